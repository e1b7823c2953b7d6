// The API's types for LuaJIT's FFI, and as annotations for lua-language-server.
import { type Struct, type Type, declare, prototype } from './api.js';
import { twinOf } from './ffi.js';
import { type Member, type Plan, choicesOf, membersOf, onlyList, shortName } from './plan.js';

/** A struct with private fields is allocated by sidecam_size_of(), so only those before them are declared. */
function declareStruct({ name, fields }: Struct): string {
    if (name === 'Sidecam' || fields.length === 0) return `typedef struct ${name} ${name};`;
    return `typedef struct { ${fields.map((each) => `${declare(each.type, each.name)};`).join(' ')} } ${name};`;
}

export function cDeclarations(plan: Plan): string {
    const { enums, structs, calls } = plan.api;
    return [
        'typedef const char *SidecamRefusal;',
        ...enums.map(({ name }) => `typedef int ${name};`),
        ...structs.map(declareStruct),
        ...calls.map((call) => `${prototype(twinOf(call))};`),
    ].join('\n');
}

export function luaType(type: Type): string {
    switch (type.kind) {
        case 'number':
            return 'number';
        case 'bool':
            return 'boolean';
        case 'refusal':
            return 'string?';
        case 'enum':
        case 'struct':
            return `sidecam.${shortName(type.of)}`;
        case 'array':
            return `${luaType(type.of)}[]`;
        case 'pointer':
            return luaType(type.to);
        default:
            throw new Error(`Lua has no form for a ${type.kind} here`);
    }
}

export function memberType({ type, count }: Member): string {
    return luaType(type) + (count ? '[]' : '');
}

/** What a result holds before it is first read; nothing, unless it is a table. */
export function blank(type: Type): string | undefined {
    if (type.kind === 'struct') return onlyList(type.of) ? '{}' : `api.new${shortName(type.of)}()`;
    if (type.kind !== 'array') return undefined;
    return `{${type.of.kind === 'struct' ? Array(type.length).fill(blank(type.of)).join(', ') : ''}}`;
}

function annotate(plan: Plan, struct: Struct): string {
    const name = `sidecam.${shortName(struct)}`;
    const list = onlyList(struct);
    if (list) return `---@alias ${name} ${memberType(list)}\n`;
    const field = (each: Member): string =>
        `---@field ${each.key}${plan.isRequired(struct, each) ? '' : '?'} ${memberType(each)}${each.doc && ` # ${each.doc}`}\n`;
    return `${struct.doc && `---${struct.doc}\n`}---@class ${name}\n${membersOf(struct.fields).map(field).join('')}`;
}

export function annotations(plan: Plan): string {
    const choices = plan.choices.map(
        (each) =>
            `---@alias sidecam.${shortName(each)} ${choicesOf(each)
                .map(({ key }) => `'${key}'`)
                .join(' | ')}\n`,
    );
    const structs = plan.api.structs.filter(
        (struct) => plan.written.includes(struct) || plan.read.includes(struct),
    );
    return [...choices, ...structs.map((struct) => annotate(plan, struct))].join('\n');
}
