// The generated half of the npm package: the module's exports, its layout, and a wrapper for each call.
import { type Call } from './api.js';
import { twinOf } from './ffi.js';
import { Copier, choiceTables, fromScalar, toScalar } from './js_memory.js';
import { blank, jsDoc, jsType, jsTypes, memberType } from './js_types.js';
import { type Member, type Method, type Plan, onlyList, pointee, shortName } from './plan.js';
import { type Probe } from './wasm.js';

/** These need files, or tables that the generated code makes needless. */
const LEFT_OUT = /^sidecam_(profile_load|size_of|offset_of|constant|version|set|get)$/;

const SIZES = [
    'Sidecam',
    'SidecamSettings',
    'SidecamInput',
    'SidecamView',
    'SidecamSplit',
    'SidecamShape',
    'SidecamLevel',
    'SidecamProfileError',
];
const OFFSETS = [
    'Sidecam.settings',
    'Sidecam.view',
    'SidecamInput.dt',
    'SidecamInput.target.position.x',
    'SidecamInput.target.position.y',
    'SidecamProfileError.line',
    'SidecamProfileError.cause',
];

/**
 * WebAssembly's C ABI passes structs by pointer already, with the result first. An update is called that way,
 * because its twin's two copies would be a sixth of its time.
 */
function inModule(call: Call): Call {
    const twin = twinOf(call);
    if (call.name !== 'sidecam_update') return twin;
    return {
        ...twin,
        name: call.name,
        parameters: [...twin.parameters.slice(-1), ...twin.parameters.slice(0, -1)],
    };
}

export function exportedCalls(plan: Plan): Call[] {
    return plan.api.calls.filter(({ name }) => !LEFT_OUT.test(name)).map(inModule);
}

export function moduleInTypeScript(plan: Plan, probe: Probe, binary: Buffer, version: string): string {
    const signature = ({ name, parameters, result }: Call): string =>
        `${name}(${parameters.map((each) => `${each.name}: number`).join(', ')}): ${result.kind === 'void' ? 'void' : 'number'};`;
    const offset = (path: string): number =>
        probe.offsetOf(path.split('.')[0], path.slice(path.indexOf('.') + 1));
    return `export const version = '${version}';

export interface Exports {
memory: WebAssembly.Memory;
__heap_base: WebAssembly.Global;
memset(address: number, byte: number, size: number): number;
memcpy(to: number, from: number, size: number): number;
${exportedCalls(plan).map(signature).join('\n')}
}

export const enum Size {
${SIZES.map((name) => `'${name}' = ${probe.sizeOf(name)},`).join('\n')}
}

export const enum Offset {
${OFFSETS.map((path) => `'${path}' = ${offset(path)},`).join('\n')}
}

export const base64: string = '${binary.toString('base64')}';
`;
}

function argumentOf(copier: Copier, { key, type, count }: Member): [code: string, ...values: string[]] {
    if (count) return copier.placeList(pointee(type), key, key);
    return pointee(type).kind === 'struct'
        ? copier.place(pointee(type), key, key)
        : ['', toScalar(type, key, key)];
}

function receiverOf(copier: Copier, { receiver, call }: Method): [code: string, ...values: string[]] {
    if (receiver === 'view') return copier.place(pointee(call.parameters[0].type), 'this', 'view');
    if (receiver === 'settings') return ['const settings = copySettings(this.address());', 'settings'];
    return receiver ? ['', 'this.address()'] : [''];
}

function wrap(copier: Copier, method: Method): string {
    const { call, key, receiver, parameters } = method;
    const { result } = call;
    const parts = [receiverOf(copier, method), ...parameters.map((each) => argumentOf(copier, each))];
    const declared = parameters.map((each) => `${each.key}: ${memberType(each)}`);
    const values = parts.flatMap(([, ...each]) => each);
    const invoke = (...more: string[]): string =>
        `wasm.${twinOf(call).name}(${[...values, ...more].join(', ')})`;
    const changes = call.parameters.some(({ type }) => type.kind === 'pointer' && !type.constant);
    const keep = !changes
        ? ''
        : receiver === 'settings'
          ? 'this.adoptSettings(settings);'
          : 'this.refreshView();';
    let body = `const result = ${fromScalar(result, invoke())};\n${keep}\nreturn result;`;
    if (result.kind === 'void') body = `${invoke()};\n${keep}`;
    if (result.kind === 'refusal') body = `refuse(${invoke()});\n${keep}`;
    if (result.kind === 'struct') {
        declared.push(`out: ${jsType(result)} = ${blank(result)}`);
        body = `const result = reserve(${copier.sizeOf(result)});\n${invoke('result')};\n${keep}\nreturn read${shortName(result.of)}(result, out);`;
    }
    return `${jsDoc(call.doc)}${receiver ? '' : 'export function '}${key}(${declared.join(', ')}): ${result.kind === 'refusal' ? 'void' : jsType(result)} {
        releaseScratch();
        ${parts.map(([code]) => code).join('\n')}
        ${body}
    }\n`;
}

export function apiInTypeScript(plan: Plan, probe: Probe): string {
    const copier = new Copier(plan, probe);
    const methodsOf = (...receivers: Method['receiver'][]): string =>
        plan.methods
            .filter(({ receiver }) => receivers.includes(receiver))
            .map((each) => wrap(copier, each))
            .join('\n');
    const writers = plan.written.filter((struct) => !plan.isComplete(struct) && !onlyList(struct));
    return `import { array, choose, missingField, object, refuse, signed, unknownField, unsigned } from '../errors.js';
import { f32, f64, i32, readText, releaseScratch, reserve, u32, u8, wasm } from '../memory.js';
import * as memory from '../memory.js';
import { type Settings, copySettings, placeSettings } from '../settings.js';

${jsTypes(plan, methodsOf('view'))}

${plan.choices.map(choiceTables).join('\n')}

${writers.map((struct) => copier.writer(struct)).join('\n\n')}

${plan.read
    .filter((struct) => !onlyList(struct))
    .map((struct) => copier.reader(struct))
    .join('\n\n')}

${methodsOf(undefined)}

export abstract class CameraCalls {
/** @internal */
abstract address(): number;
/** @internal */
protected abstract refreshView(): void;
/** @internal */
protected abstract adoptSettings(settings: number): void;

${methodsOf('camera', 'settings')}
}
`;
}

/** What the package's index exports of it. */
export function indexInTypeScript(plan: Plan): string {
    const types = [...new Set([...plan.choices, ...plan.written, ...plan.read])].map(shortName);
    const values = [
        ...plan.flags.map(shortName),
        ...plan.methods.filter(({ receiver }) => !receiver).map(({ key }) => key),
    ];
    return `export type { ${types.join(', ')} } from './api.js';\nexport { ${values.join(', ')} } from './api.js';\n`;
}
