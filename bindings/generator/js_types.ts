// The TypeScript types of the API's enums and structs.
import { type Struct, type Type } from './api.js';
import {
    type Member,
    type Plan,
    camel,
    choicesOf,
    isNamed,
    membersOf,
    onlyList,
    pointee,
    shortName,
} from './plan.js';

export function jsDoc(text: string): string {
    const inJavaScript = text.replace(/\bsidecam_(\w+)\(/g, (_, name: string) => `${camel(name)}(`);
    return text ? `/** ${inJavaScript} */\n` : '';
}

export function isFloatArray(type: Type): boolean {
    return type.kind === 'array' && type.of.kind === 'number' && type.of.name === 'float';
}

export function jsType(type: Type): string {
    switch (type.kind) {
        case 'number':
        case 'void':
            return type.kind;
        case 'bool':
            return 'boolean';
        case 'refusal':
            return 'string | null';
        case 'enum':
        case 'struct':
            return shortName(type.of);
        case 'array':
            return isFloatArray(type) ? 'Float32Array' : `${jsType(type.of)}[]`;
        case 'pointer':
            return jsType(type.to);
        default:
            throw new Error(`JavaScript has no form for a ${type.kind} here`);
    }
}

export function memberType({ type, count }: Member): string {
    return count ? `readonly ${jsType(type)}[]` : jsType(type);
}

/** What a result holds before it is first read. Numbers start as NaN so that they are stored unboxed. */
export function blank(type: Type): string {
    switch (type.kind) {
        case 'number':
            return type.name === 'double' || type.name === 'float' ? 'NaN' : '0';
        case 'bool':
            return 'false';
        case 'enum':
            return `'${choicesOf(type.of)[0].key}'`;
        case 'struct':
            return onlyList(type.of) ? '[]' : `new ${shortName(type.of)}()`;
        case 'array':
            return isFloatArray(type)
                ? `new Float32Array(${type.length})`
                : `[${Array<string>(type.length).fill(blank(type.of)).join(', ')}]`;
        default:
            return 'null';
    }
}

function structType(plan: Plan, struct: Struct, methods: string): string {
    const name = shortName(struct);
    const list = onlyList(struct);
    if (list) return `export type ${name} = readonly ${jsType(pointee(list.type))}[];`;
    const members = membersOf(struct.fields);
    if (plan.isComplete(struct)) {
        const fields = members.map(
            (each) => `${jsDoc(each.doc)}${each.key}: ${memberType(each)} = ${blank(each.type)};`,
        );
        const body = `{\n${fields.join('\n')}\n${methods}}`;
        if (methods || !plan.written.includes(struct))
            return `${jsDoc(struct.doc)}export class ${name} ${body}`;
        // Users give plain objects. Ours have a class, so that V8 keeps their fields unboxed whatever users' hold.
        const declared = members.map((each) => `${each.key}: ${memberType(each)};`).join(' ');
        return `${jsDoc(struct.doc)}export interface ${name} { ${declared} }\n/** @internal */\nexport const ${name}: new () => ${name} = class ${body};`;
    }
    const field = (each: Member): string =>
        `${jsDoc(each.doc)}${each.key}${plan.isRequired(struct, each) ? `: ${memberType(each)}` : `?: ${memberType(each)} | null`};`;
    return `${jsDoc(struct.doc)}export interface ${name} {\n${members.map(field).join('\n')}\n}`;
}

export function jsTypes(plan: Plan, viewMethods: string): string {
    const choices = plan.choices.map((each) => {
        const keys = choicesOf(each).map(({ key }) => `'${key}'`);
        const meanings = each.values.flatMap(({ doc }, i) => (doc ? [`${keys[i]}: ${doc}.`] : []));
        return `${jsDoc(meanings.join(' '))}export type ${shortName(each)} = ${keys.join(' | ')};`;
    });
    const flags = plan.flags.map((each) => {
        const bits = choicesOf(each).map(({ key, value }) => `${key}: ${value}`);
        return `export const ${shortName(each)} = Object.freeze({ ${bits.join(', ')} });`;
    });
    const structs = plan.api.structs
        .filter((struct) => plan.written.includes(struct) || plan.read.includes(struct))
        .map((struct) =>
            structType(
                plan,
                struct,
                isNamed({ kind: 'struct', of: struct }, 'SidecamView') ? viewMethods : '',
            ),
        );
    return [...choices, ...flags, ...structs].join('\n\n');
}
