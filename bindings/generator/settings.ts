// The table of settings, and its types, in TypeScript and in Lua.
import { camel } from './plan.js';
import { type SettingInfo } from './wasm.js';

/** The settings of each section, by its key in a script. */
function sectionsOf(settings: SettingInfo[]): [string, SettingInfo[]][] {
    const sectionOf = ({ name }: SettingInfo): string => camel(name.split('.')[0]);
    return [...new Set(settings.map(sectionOf))].map((key) => [
        key,
        settings.filter((each) => sectionOf(each) === key),
    ]);
}

function keyOf({ name }: SettingInfo): string {
    return camel(name.split('.')[1]);
}

/** TypeScript and Lua's annotations spell these alike. */
function typeOf({ type, choices }: SettingInfo): string {
    return type === 'choice'
        ? choices.map((each) => `'${each}'`).join(' | ')
        : type === 'switch'
          ? 'boolean'
          : 'number';
}

function defaultOf(info: SettingInfo): number | boolean | string {
    return info.type === 'choice'
        ? info.choices[info.default]
        : info.type === 'switch'
          ? info.default !== 0
          : info.default;
}

function docOf(info: SettingInfo): string {
    return `${info.help}. Default: ${`${String(defaultOf(info))} ${info.unit}`.trim()}`;
}

function literal(value: unknown, lua: boolean): string {
    if (typeof value === 'number')
        return lua ? String(value).replace('Infinity', 'math.huge') : String(value);
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    if (Array.isArray(value)) {
        const items = value.map((each) => literal(each, lua)).join(', ');
        return lua ? `{${items}}` : `[${items}]`;
    }
    return `{${Object.entries(value)
        .map(([key, each]) => `${key}${lua ? ' =' : ':'} ${literal(each, lua)}`)
        .join(', ')}}`;
}

function rows(settings: SettingInfo[], lua: boolean): string {
    return settings
        .map((info) => `${literal({ ...info, key: camel(info.name), default: defaultOf(info) }, lua)},`)
        .join('\n');
}

/** A region's settings are written in every frame, so a number goes straight to C, and is never boxed. */
function writeOne(info: SettingInfo, index: number): string {
    const value = `section.${keyOf(info)}`;
    const set = (number: string): string =>
        `wasm.sidecam_setting_set(at, wasm.sidecam_setting_at(${index}), ${number})`;
    const checked = set(`toNumber(${index}, ${value})`);
    const call =
        typeOf(info) === 'number' ? `typeof ${value} === 'number' ? ${set(value)} : ${checked}` : checked;
    return `if ('${keyOf(info)}' in section && ${value} !== undefined) refuse(${call});`;
}

export function settingsInTypeScript(settings: SettingInfo[]): string {
    const section = ([key, infos]: [string, SettingInfo[]]): string =>
        `${key}: {\n${infos.map((info) => `/** ${docOf(info)} */\n${keyOf(info)}: ${typeOf(info)};`).join('\n')}\n};`;
    const names = settings.flatMap((info) =>
        [...new Set([camel(info.name), info.name])].map((name) => `'${name}': ${typeOf(info)};`),
    );
    const write = ([key, infos]: [string, SettingInfo[]]): string =>
        `if ('${key}' in value && value.${key} !== undefined) {
            const section = object(value.${key}, '${key}');
            for (const key in section) if (${infos.map((info) => `key !== '${keyOf(info)}'`).join(' && ')}) unknownSetting('${key}.' + key);
            ${infos.map((info) => writeOne(info, settings.indexOf(info))).join('\n')}
        }`;
    return `import { object, refuse } from '../errors.js';
import { wasm } from '../memory.js';
import { type SettingInfo, type Settings, toNumber, unknownSetting } from '../settings.js';

/** Every setting. Lengths are in your game's units, times in seconds and angles in degrees. */
export interface AllSettings {
${sectionsOf(settings).map(section).join('\n')}
}

/** The type of each setting, by its name in JavaScript and in a profile. */
export interface SettingTypes {
${names.join('\n')}
}

/** Describes every setting, for an inspector. */
export const settingInfo: readonly SettingInfo[] = [
${rows(settings, false)}
];

/** @internal */
export function writeSettings(at: number, value: Settings): void {
for (const key in object(value, 'settings')) if (${sectionsOf(settings)
        .map(([key]) => `key !== '${key}'`)
        .join(' && ')}) unknownSetting(key);
${sectionsOf(settings).map(write).join('\n')}
}
`;
}

export function settingsInLua(settings: SettingInfo[]): string {
    const sections = sectionsOf(settings);
    const section = ([key, infos]: [string, SettingInfo[]]): string =>
        `---@class sidecam.Settings.${key}\n${infos.map((info) => `---@field ${keyOf(info)}? ${typeOf(info)} # ${docOf(info)}\n`).join('')}`;
    return `${sections.map(section).join('\n')}
---@class sidecam.Settings
${sections.map(([key]) => `---@field ${key}? sidecam.Settings.${key}`).join('\n')}

---@type sidecam.SettingInfo[]
return {
${rows(settings, true)}
}
`;
}
