// The generated half of the interface for other languages: the pointer twins, and the tables of ffi.c.
import { type Api, type Call, type Field, type Type, prototype } from './api.js';

/** `call` with each struct behind a pointer, and a returned one last. It is `call` if there are none. */
export function twinOf(call: Call): Call {
    const returns = call.result.kind === 'struct';
    if (!returns && !call.parameters.some(({ type }) => type.kind === 'struct')) return call;
    const parameters = call.parameters.map((each): Field => ({
        ...each,
        type: each.type.kind === 'struct' ? { kind: 'pointer', to: each.type, constant: true } : each.type,
    }));
    if (returns)
        parameters.push({
            name: 'result',
            type: { kind: 'pointer', to: call.result, constant: false },
            doc: '',
        });
    return { ...call, name: `${call.name}_p`, parameters, result: returns ? { kind: 'void' } : call.result };
}

/** `render` is given each call that has a twin. */
function forTwins(api: Api, render: (call: Call) => string): string {
    return api.calls
        .filter((call) => twinOf(call) !== call)
        .map(render)
        .join('\n');
}

export function twinDeclarations(api: Api): string {
    return forTwins(api, (call) => `SIDECAM_API ${prototype(twinOf(call))};`);
}

function defineTwin(call: Call): string {
    const values = call.parameters.map(({ type, name }) => (type.kind === 'struct' ? `*${name}` : name));
    const use = call.result.kind === 'struct' ? '*result = ' : call.result.kind === 'void' ? '' : 'return ';
    const code = `${prototype(twinOf(call))} {\n    ${use}${call.name}(${values.join(', ')});\n}\n`;
    return call.name.includes('matrices') ? `#if SIDECAM_MATRICES\n${code}#endif\n` : code;
}

/** The path to everything inside a value of this type, itself at `path`. */
function pathsIn(type: Type, path: string): string[] {
    if (type.kind === 'struct')
        return [path, ...type.of.fields.flatMap((field) => pathsIn(field.type, `${path}.${field.name}`))];
    if (type.kind === 'array' && type.of.kind === 'struct')
        return [
            path,
            ...Array.from({ length: type.length }, (_, i) => pathsIn(type.of, `${path}[${i}]`)).flat(),
        ];
    return [path];
}

export function ffiDefinitions(api: Api): string {
    const layout = api.structs.flatMap(({ name, fields }) => [
        `{"${name}", 0, sizeof(${name})},`,
        ...fields
            .flatMap((field) => pathsIn(field.type, field.name))
            .map((path) => `FFI_FIELD(${name}, ${path}),`),
    ]);
    const constants = api.enums.flatMap(({ values }) => values.map(({ name }) => `{"${name}", ${name}, 0},`));
    const table = (name: string, rows: string[]): string =>
        `const FfiEntry ${name}[] = {\n    ${rows.join('\n    ')}\n    {NULL, 0, 0}};\n`;
    return [
        'const char *sidecam_version(void) {\n    return SIDECAM_VERSION;\n}\n',
        '#define FFI_FIELD(type, path) {#type "." #path, (int)offsetof(type, path), sizeof(((type *)0)->path)}',
        table('sidecam__layout', layout),
        table('sidecam__constants', constants),
        forTwins(api, defineTwin),
    ].join('\n');
}
