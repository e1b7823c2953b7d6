// Settings by name. They live in the module's memory, and only the library's table knows where.
import { SidecamError, refuse, wrongType } from './errors.js';
import { Offset, Size } from './generated/module.js';
import { type AllSettings, settingInfo, writeSettings } from './generated/settings.js';
import { i32, placeBytes, readText, reserve, wasm } from './memory.js';

export type SettingValue = number | boolean | string;

/** Some of the settings, as in `{ glide: { time: 0.2 } }`. */
export type Settings = { [Section in keyof AllSettings]?: Partial<AllSettings[Section]> };

export type ReadonlySettings = { readonly [Section in keyof AllSettings]: Readonly<AllSettings[Section]> };

export interface SettingInfo {
    /** In a profile: `dead_zone.left`. */
    readonly name: string;
    /** In JavaScript: `deadZone.left`. */
    readonly key: string;
    /** A limit is a number that may be infinite. */
    readonly type: 'number' | 'whole' | 'limit' | 'switch' | 'choice';
    readonly unit: string;
    readonly default: SettingValue;
    readonly min: number;
    readonly max: number;
    /** For a slider, when `view.height` has its default. */
    readonly usualMin: number;
    readonly usualMax: number;
    readonly choices: readonly string[];
    readonly help: string;
}

// Made on first use, as this file and the generated one import each other.
let indices: Map<string, number> | undefined;

function profileError(error: number): SidecamError {
    const cause = readText(error + Offset['SidecamProfileError.cause']) ?? '';
    return new SidecamError(cause, i32[(error + Offset['SidecamProfileError.line']) >> 2]);
}

export function unknownSetting(name: string): never {
    // The profile reader suggests the nearest name. With no value it changes nothing.
    const assignment = placeBytes(
        new TextEncoder().encode(`${name.replace(/[A-Z]/g, '_$&').replaceAll('=', '')}=`),
    );
    const error = reserve(Size.SidecamProfileError);
    wasm.sidecam_profile_set(reserve(Size.SidecamSettings), assignment, error);
    const { message } = profileError(error);
    const nearest = settingInfo.find(
        (info) => message.startsWith(`${info.name} `) || message.endsWith(`"${info.name}"?`),
    );
    const [section, key] = nearest?.key.split('.') ?? [];
    const advice = nearest ? `; did you mean "${nearest.key}", as in { ${section}: { ${key} } }?` : '';
    throw new SidecamError(`unknown setting "${name}"${advice}`);
}

function indexOf(name: string): number {
    indices ??= new Map(
        settingInfo.flatMap(({ name, key }, index) => [[name, index] as const, [key, index] as const]),
    );
    return indices.get(name) ?? unknownSetting(name);
}

/** What is no choice or switch of the setting becomes a number that its own rule refuses. */
export function toNumber(index: number, value: unknown): number {
    const { type, key, choices } = settingInfo[index];
    if (type === 'choice') return choices.indexOf(value as string);
    if (type === 'switch') return typeof value === 'boolean' ? Number(value) : -1;
    return typeof value === 'number' ? value : wrongType(key, 'a number', value);
}

export function setSetting(settings: number, name: string, value: unknown): void {
    const index = indexOf(name);
    refuse(wasm.sidecam_setting_set(settings, wasm.sidecam_setting_at(index), toNumber(index, value)));
}

export function getSetting(settings: number, name: string): SettingValue {
    const index = indexOf(name);
    const { type, choices } = settingInfo[index];
    const value = wasm.sidecam_setting_get(settings, wasm.sidecam_setting_at(index));
    return type === 'choice' ? choices[value] : type === 'switch' ? value !== 0 : value;
}

/** A copy in scratch space of the settings of the camera at this address. */
export function copySettings(camera: number): number {
    const from = camera + Offset['Sidecam.settings'];
    const to = reserve(Size.SidecamSettings);
    wasm.memcpy(to, from, Size.SidecamSettings);
    return to;
}

let presentCamera = 0;

/** Settings inside this call's arguments, such as a region's, are changes to this camera's. */
export function inheritSettings(camera: number): void {
    presentCamera = camera;
}

export function placeSettings(changes: Settings): number {
    const settings = copySettings(presentCamera);
    writeSettings(settings, changes);
    return settings;
}

export function readSettings(settings: number): ReadonlySettings {
    const sections: Record<string, Record<string, SettingValue>> = {};
    for (const { key } of settingInfo) {
        const [section, name] = key.split('.');
        (sections[section] ??= {})[name] = getSetting(settings, key);
    }
    Object.values(sections).forEach(Object.freeze);
    return Object.freeze(sections) as unknown as ReadonlySettings;
}

export function readProfile(settings: number, profile: string | Uint8Array, keepUnits: boolean): void {
    const bytes = typeof profile === 'string' ? new TextEncoder().encode(profile) : profile;
    if (!ArrayBuffer.isView(bytes)) wrongType('a profile', "a file's text or bytes", profile);
    const [text, error] = [placeBytes(bytes), reserve(Size.SidecamProfileError)];
    const read = keepUnits ? 'sidecam_profile_fit' : 'sidecam_profile_parse';
    if (!wasm[read](settings, text, bytes.length, error)) throw profileError(error);
}
