// The public API, as clang reads it from the headers. Everything else here is made from this description.
import { execFileSync } from 'node:child_process';

export type Type =
    | { kind: 'void' | 'bool' | 'char' | 'text' | 'refusal' }
    | { kind: 'number'; name: string }
    | { kind: 'enum'; of: Enum }
    | { kind: 'struct'; of: Struct }
    | { kind: 'array'; of: Type; length: number }
    | { kind: 'pointer'; to: Type; constant: boolean };

export interface Field {
    name: string;
    type: Type;
    doc: string;
}

export interface Struct {
    name: string;
    doc: string;
    /** The public ones. */
    fields: Field[];
    hasPrivateFields: boolean;
}

export interface Enum {
    name: string;
    values: { name: string; value: number; doc: string }[];
}

export interface Call {
    name: string;
    doc: string;
    parameters: Field[];
    result: Type;
}

export interface Api {
    enums: Enum[];
    structs: Struct[];
    calls: Call[];
}

interface AstNode {
    kind: string;
    name?: string;
    text?: string;
    value?: string;
    type?: { qualType: string };
    inner?: AstNode[];
}

const NUMBERS = ['double', 'float', 'int', 'unsigned int', 'int32_t', 'uint32_t', 'size_t'];

function children(node: AstNode | undefined, kind: string): AstNode[] {
    return node?.inner?.filter((child) => child.kind === kind) ?? [];
}

function docOf(node: AstNode): string {
    const text = (part: AstNode): string => part.text ?? part.inner?.map(text).join(' ') ?? '';
    return children(node, 'FullComment').map(text).join(' ').replace(/\s+/g, ' ').trim();
}

function parseType(api: Api, spelling: string): Type {
    const text = spelling.replace(/\*const\b/g, '*').trim();
    const array = /^(.*?)\s*\[(\d+)\]$/.exec(text);
    if (array) return { kind: 'array', of: parseType(api, array[1]), length: Number(array[2]) };
    if (text === 'const char *') return { kind: 'text' };
    if (text.endsWith('*'))
        return {
            kind: 'pointer',
            to: parseType(api, text.slice(0, -1)),
            constant: text.startsWith('const '),
        };
    const name = text.replace(/^const /, '').replace('_Bool', 'bool');
    if (name === 'void' || name === 'bool' || name === 'char') return { kind: name };
    if (name === 'SidecamRefusal') return { kind: 'refusal' };
    if (NUMBERS.includes(name)) return { kind: 'number', name };
    const choice = api.enums.find((each) => each.name === name);
    return choice ? { kind: 'enum', of: choice } : { kind: 'struct', of: structNamed(api, name) };
}

function parseField(api: Api, node: AstNode): Field {
    return { name: node.name ?? '', type: parseType(api, node.type?.qualType ?? ''), doc: docOf(node) };
}

function parseEnum(name: string, body: AstNode): Enum {
    let value = -1;
    const values = children(body, 'EnumConstantDecl').map((node) => {
        value = Number(children(node, 'ConstantExpr').at(0)?.value ?? value + 1);
        return { name: node.name ?? '', value, doc: docOf(node) };
    });
    return { name, values };
}

function isPublic(struct: string, field: string): boolean {
    if (struct === 'Sidecam') return field === 'settings' || field === 'view';
    // Settings are reached by name, through their table.
    return struct !== 'SidecamSettings' && !field.startsWith('private_');
}

function parseStruct(api: Api, name: string, body: AstNode): Struct {
    const all = children(body, 'FieldDecl');
    const fields = all.filter((node) => isPublic(name, node.name ?? '')).map((node) => parseField(api, node));
    return { name, doc: docOf(body), fields, hasPrivateFields: fields.length < all.length };
}

function parseCall(api: Api, node: AstNode): Call {
    return {
        name: node.name ?? '',
        doc: docOf(node),
        parameters: children(node, 'ParmVarDecl').map((parameter) => parseField(api, parameter)),
        result: parseType(api, node.type?.qualType.split('(')[0] ?? ''),
    };
}

/** `header` is the text of a header. Of the types that `privateHeader` defines, only Sidecam is described. */
export function readApi(header: string, privateHeader: string): Api {
    const flags = ['-Xclang', '-ast-dump=json', '-fparse-all-comments', '-fsyntax-only', '-x', 'c', '-'];
    const json = execFileSync('clang', flags, { input: header, encoding: 'utf8', maxBuffer: Infinity });
    const nodes = (JSON.parse(json) as AstNode).inner ?? [];
    const hidden = Array.from(privateHeader.matchAll(/\} (Sidecam\w+);/g), (match) => match[1]);
    const api: Api = { enums: [], structs: [], calls: [] };
    nodes.forEach((node, index) => {
        const name = node.name ?? '';
        if (node.kind === 'FunctionDecl' && name.startsWith('sidecam_')) api.calls.push(parseCall(api, node));
        if (node.kind !== 'TypedefDecl' || !name.startsWith('Sidecam') || hidden.includes(name)) return;
        const body = nodes[index - 1];
        if (body.kind === 'EnumDecl') api.enums.push(parseEnum(name, body));
        if (body.kind === 'RecordDecl') api.structs.push(parseStruct(api, name, body));
    });
    return api;
}

export function structNamed(api: Api, name: string): Struct {
    const struct = api.structs.find((each) => each.name === name);
    if (!struct) throw new Error(`the public API uses the type "${name}", which the bindings cannot express`);
    return struct;
}

/** The C declaration of `name`. */
export function declare(type: Type, name: string): string {
    switch (type.kind) {
        case 'number':
            return `${type.name} ${name}`;
        case 'enum':
        case 'struct':
            return `${type.of.name} ${name}`;
        case 'array':
            return declare(type.of, `${name}[${type.length}]`);
        case 'pointer':
            return (type.constant && type.to.kind !== 'text' ? 'const ' : '') + declare(type.to, `*${name}`);
        case 'text':
            return `const char *${name}`;
        case 'refusal':
            return `SidecamRefusal ${name}`;
        default:
            return `${type.kind} ${name}`;
    }
}

export function prototype(call: Call): string {
    const parameters = call.parameters.map(({ type, name }) => declare(type, name)).join(', ');
    return declare(call.result, `${call.name}(${parameters || 'void'})`);
}
