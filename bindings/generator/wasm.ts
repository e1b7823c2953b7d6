// Builds the WebAssembly module, and asks the library in it for its layout and its table of settings.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Api, type Enum } from './api.js';

export interface SettingInfo {
    name: string;
    type: 'number' | 'whole' | 'limit' | 'switch' | 'choice';
    unit: string;
    default: number;
    min: number;
    max: number;
    usualMin: number;
    usualMax: number;
    choices: string[];
    help: string;
}

const TARGET = ['--target=wasm32-wasi', `--sysroot=${process.env.WASI_SYSROOT ?? '/usr'}`, '-O2'];

// snprintf() and strtod() name stderr, for a message about long doubles that we never cause. These take the place
// of the C library's calls to the system for it, which would be the module's only imports.
const NO_STDERR = `
unsigned long __stdio_write(void *file, const void *bytes, unsigned long size) { __builtin_trap(); }
long long __stdio_seek(void *file, long long offset, int from) { __builtin_trap(); }
int __stdio_close(void *file) { __builtin_trap(); }
`;

// SIMD copies structs with no call to memcpy(). More inlining than this costs much size for little speed.
const SPEED = ['-msimd128', '-mllvm', '-inline-threshold=1000'];

export class WasmBuild {
    private readonly object: string;

    /** `includes` is a folder that has cglm's headers, and none of the host's. */
    constructor(
        source: string,
        includes: string,
        private readonly folder: string,
    ) {
        this.object = join(folder, 'sidecam.o');
        const flags = ['-std=c17', ...SPEED, '-DNDEBUG', '-DSIDECAM_MATRICES=1', '-isystem', includes];
        execFileSync('clang', [...TARGET, ...flags, '-c', source, '-o', this.object], { stdio: 'inherit' });
    }

    /** A module that holds only what these functions need. */
    link(functions: string[]): Buffer<ArrayBuffer> {
        const output = join(this.folder, 'linked.wasm');
        // Unless __wasm_call_ctors is exported, the linker wraps each call in the C library's start and exit.
        const flags = [
            '--no-entry',
            '--strip-all',
            '--stack-first',
            ...[...functions, '__heap_base', '__wasm_call_ctors'].map((name) => `--export=${name}`),
        ];
        const inputs = [this.object, '-x', 'c', '-'];
        execFileSync(
            'clang',
            [...TARGET, '-nostartfiles', `-Wl,${flags.join(',')}`, ...inputs, '-o', output],
            { input: NO_STDERR },
        );
        return readFileSync(output);
    }
}

export class Probe {
    private readonly calls: Record<string, (argument?: number) => number>;
    private readonly memory: Buffer;
    private readonly scratch: number;

    constructor(build: WasmBuild) {
        const bytes = build.link([
            'sidecam_size_of',
            'sidecam_offset_of',
            'sidecam_setting_count',
            'sidecam_setting_at',
        ]);
        const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
        const memory = exports.memory as WebAssembly.Memory;
        this.scratch = memory.grow(1) * 65536;
        this.memory = Buffer.from(memory.buffer);
        this.calls = exports as typeof this.calls;
    }

    sizeOf(name: string): number {
        this.memory.write(`${name}\0`, this.scratch);
        const size = this.calls.sidecam_size_of(this.scratch);
        if (size === 0) throw new Error(`the library has no ${name}`);
        return size;
    }

    offsetOf(struct: string, field: string): number {
        this.sizeOf(`${struct}.${field}`);
        return this.calls.sidecam_offset_of(this.scratch);
    }

    settings(api: Api): SettingInfo[] {
        const types = api.enums.find(({ name }) => name === 'SidecamSettingType') as Enum;
        return Array.from({ length: this.calls.sidecam_setting_count() }, (_, index) => {
            const at = (field: string): number =>
                this.calls.sidecam_setting_at(index) + this.offsetOf('SidecamSettingInfo', field);
            const number = (field: string): number => this.memory.readDoubleLE(at(field));
            const type = types.values[this.memory.readInt32LE(at('type'))].name;
            return {
                name: this.text(at('name')),
                type: type.replace('SIDECAM_SETTING_', '').toLowerCase() as SettingInfo['type'],
                unit: this.text(at('unit')),
                default: number('default_value'),
                min: number('min'),
                max: number('max'),
                usualMin: number('usual_min'),
                usualMax: number('usual_max'),
                choices: this.texts(this.memory.readUInt32LE(at('choices'))),
                help: this.text(at('help')),
            };
        });
    }

    /** The string to which the pointer at this address points. */
    private text(address: number): string {
        const start = this.memory.readUInt32LE(address);
        return this.memory.toString('utf8', start, this.memory.indexOf(0, start));
    }

    private texts(list: number): string[] {
        return list && this.memory.readUInt32LE(list) ? [this.text(list), ...this.texts(list + 4)] : [];
    }
}
