// The TypeScript that copies plain objects into the module's memory, and results out of it.
//
// V8 boxes a double, which is garbage, when it passes one to a call that it has not inlined, or loads one at a
// site that has met many shapes of object or a missing field. So points and boxes are copied in place, at a
// site of their own, and an optional field is loaded only after `in` has found it.
import { type Call, type Enum, type Struct, type Type } from './api.js';
import { twinOf } from './ffi.js';
import { blank, isFloatArray } from './js_types.js';
import {
    type Member,
    type Plan,
    choicesOf,
    isNamed,
    membersOf,
    onlyList,
    pointee,
    shortName,
} from './plan.js';
import { type Probe } from './wasm.js';

/** A variable that holds an address, and a constant to add to it. */
export type Address = [base: string, offset: number];

const CELLS: Partial<Record<string, [array: string, shift: number]>> = {
    double: ['f64', 3],
    float: ['f32', 2],
    int: ['i32', 2],
    int32_t: ['i32', 2],
    bool: ['u8', 0],
    enum: ['i32', 2],
};

function cellKind(type: Type): [array: string, shift: number] {
    return CELLS[type.kind === 'number' ? type.name : type.kind] ?? ['u32', 2];
}

function sum([base, offset]: Address): string {
    return offset ? `${base} + ${offset}` : base;
}

function cell(type: Type, address: Address): string {
    const [array, shift] = cellKind(type);
    return shift ? `${array}[(${sum(address)}) >> ${shift}]` : `${array}[${sum(address)}]`;
}

function word(address: Address): string {
    return cell({ kind: 'text' }, address);
}

/** A number, switch or choice, as C takes it. `what` names it in an error. */
export function toScalar(type: Type, value: string, what: string): string {
    if (type.kind === 'bool') return `${value} ? 1 : 0`;
    if (type.kind === 'enum') return `choose(${shortName(type.of)}Values, ${value}, '${what}')`;
    const [array] = cellKind(type);
    return array.startsWith('f') ? value : `${array === 'i32' ? 'signed' : 'unsigned'}(${value}, '${what}')`;
}

export function fromScalar(type: Type, value: string): string {
    if (type.kind === 'bool') return `${value} !== 0`;
    if (type.kind === 'enum') return `${shortName(type.of)}Names[${value}]`;
    return type.kind === 'refusal' ? `readText(${value})` : value;
}

export function choiceTables(each: Enum): string {
    const name = shortName(each);
    const choices = choicesOf(each);
    return `const ${name}Values = new Map<string, number>([${choices.map(({ key, value }) => `['${key}', ${value}]`).join(', ')}]);
const ${name}Names: Record<number, ${name}> = { ${choices.map(({ key, value }) => `'${value}': '${key}'`).join(', ')} };`;
}

export class Copier {
    private variables = 0;

    constructor(
        private readonly plan: Plan,
        private readonly probe: Probe,
    ) {}

    sizeOf(type: Type): number {
        if (type.kind === 'struct') return this.probe.sizeOf(type.of.name);
        return type.kind === 'array' ? type.length * this.sizeOf(type.of) : 1 << cellKind(type)[1];
    }

    /** Copies `value` to `address`, where there are zeros or defaults. */
    write(type: Type, address: Address, value: string, what: string): string {
        if (type.kind === 'refusal') return '';
        if (type.kind === 'array')
            return Array.from({ length: type.length }, (_, i) =>
                this.write(
                    type.of,
                    [address[0], address[1] + i * this.sizeOf(type.of)],
                    `${value}[${i}]`,
                    what,
                ),
            ).join('\n');
        if (type.kind === 'pointer' && isNamed(type.to, 'SidecamSettings'))
            return `const settings = placeSettings(${value});\n${word(address)} = settings;`;
        if (type.kind === 'pointer') {
            const [code, copy] = this.place(type.to, value, what);
            return `${code}\n${word(address)} = ${copy};`;
        }
        if (type.kind !== 'struct') return `${cell(type, address)} = ${toScalar(type, value, what)};`;
        const list = onlyList(type.of);
        if (list) return this.writeMember(type.of, list, address, value, what);
        if (!this.plan.isComplete(type.of)) return `write${shortName(type.of)}(${sum(address)}, ${value});`;
        const object = this.variable('object');
        const members = membersOf(type.of.fields).map((each) =>
            this.writeMember(type.of, each, address, `${object}.${each.key}`, `${what}.${each.key}`),
        );
        return `const ${object} = ${value};\n${members.join('\n')}`;
    }

    /** Code that copies `value` to scratch memory, and the variable that then holds its address. */
    place(type: Type, value: string, what: string): [code: string, address: string] {
        const at = this.variable('at');
        return [
            `const ${at} = reserve(${this.sizeOf(type)});\n${this.write(type, [at, 0], value, what)}`,
            at,
        ];
    }

    /** The same for a list. */
    placeList(type: Type, value: string, what: string): [code: string, address: string, count: string] {
        const [list, start, at] = ['list', 'start', 'at'].map((name) => this.variable(name));
        const size = this.sizeOf(type);
        const code = `const ${list} = array(${value}, '${what}');
            const ${start} = reserve(${list}.length * ${size});
            for (let i = 0, ${at} = ${start}; i < ${list}.length; i++, ${at} += ${size}) {
                ${this.write(type, [at, 0], `${list}[i]`, what)}
            }`;
        return [code, start, `${list}.length`];
    }

    /** Copies from `address` into `target`, keeping the objects that are there. */
    read(type: Type, address: Address, target: string): string {
        if (type.kind === 'array' && isFloatArray(type))
            return `for (let i = 0; i < ${type.length}; i++) ${target}[i] = f32[((${sum(address)}) >> 2) + i];`;
        if (type.kind === 'array')
            return Array.from({ length: type.length }, (_, i) =>
                this.read(type.of, [address[0], address[1] + i * this.sizeOf(type.of)], `${target}[${i}]`),
            ).join('\n');
        if (type.kind === 'pointer') throw new Error(`${target} is a pointer, which a result cannot hold`);
        if (type.kind !== 'struct') return `${target} = ${fromScalar(type, cell(type, address))};`;
        const list = onlyList(type.of);
        if (list) return this.readList(type.of, list, address, target);
        const object = this.variable('object');
        const members = membersOf(type.of.fields).map((each) =>
            this.read(each.type, this.field(type.of, each.name, address), `${object}.${each.key}`),
        );
        return `const ${object} = ${target};\n${members.join('\n')}`;
    }

    writer(struct: Struct): string {
        const name = shortName(struct);
        const members = membersOf(struct.fields);
        const write = (each: Member): string =>
            this.writeMember(
                struct,
                each,
                ['at', 0],
                `value.${each.key}`,
                `${name.toLowerCase()}.${each.key}`,
            );
        const required = members.filter((each) => this.plan.isRequired(struct, each));
        const optional = members.filter((each) => !required.includes(each));
        const maker = this.plan.makerOf(struct);
        return `/** @internal */
            export function write${name}(at: number, value: ${name}): void {
                for (const key in object(value, '${name.toLowerCase()}')) {
                    if (${members.map(({ key }) => `key !== '${key}'`).join(' && ')})
                        unknownField(key, '${name.toLowerCase()}', '${members.map(({ key }) => key).join(', ')}');
                }
                ${required.map(({ key }) => `if (!('${key}' in value)) missingField('${name.toLowerCase()}.${key}');`).join('\n')}
                ${required.map(write).join('\n')}
                ${maker ? this.fillDefaults(struct, maker) : ''}
                ${optional.map((each) => `if ('${each.key}' in value && value.${each.key} != null) {\n${write(each)}\n}`).join('\n')}
            }`;
    }

    /** Reading never grows the memory, so it keeps the arrays in locals, which V8 then checks only once. */
    reader(struct: Struct): string {
        const name = shortName(struct);
        const body = this.read({ kind: 'struct', of: struct }, ['at', 0], 'value');
        const arrays = new Set(body.match(/\b(f64|f32|i32|u32|u8)(?=\[)/g));
        return `/** @internal */
            export function read${name}(at: number, value: ${name}): ${name} {
                const { ${[...arrays].join(', ')} } = memory;
                ${body}
                return value;
            }`;
    }

    private variable(name: string): string {
        return `${name}${++this.variables}`;
    }

    private field(struct: Struct, name: string, [base, offset]: Address): Address {
        return [base, offset + this.probe.offsetOf(struct.name, name)];
    }

    private fillDefaults(struct: Struct, maker: Call): string {
        const values = maker.parameters.map(({ name, type }) => {
            const address = this.field(struct, name, ['at', 0]);
            return type.kind === 'struct' ? sum(address) : cell(type, address);
        });
        return `wasm.${twinOf(maker).name}(${[...values, 'at'].join(', ')});`;
    }

    private writeMember(struct: Struct, member: Member, base: Address, value: string, what: string): string {
        const address = this.field(struct, member.name, base);
        if (member.count) {
            const [code, start, count] = this.placeList(pointee(member.type), value, what);
            return `${code}\n${word(address)} = ${start};\n${word(this.field(struct, member.count, base))} = ${count};`;
        }
        const flag = member.flag
            ? `\n${cell({ kind: 'bool' }, this.field(struct, member.flag, base))} = 1;`
            : '';
        return this.write(member.type, address, value, what) + flag;
    }

    private readList(
        struct: Struct,
        { name, type, count = '' }: Member,
        base: Address,
        target: string,
    ): string {
        const element = pointee(type);
        if (!isNamed(element, 'SidecamVec2'))
            throw new Error(`${struct.name} is a result, but not a list of points`);
        const [list, at] = ['list', 'at'].map((each) => this.variable(each));
        return `const ${list} = ${target} as Vec2[];
            ${list}.length = ${word(this.field(struct, count, base))};
            for (let i = 0, ${at} = ${word(this.field(struct, name, base))}; i < ${list}.length; i++, ${at} += ${this.sizeOf(element)}) {
                ${this.read(element, [at, 0], `(${list}[i] ??= ${blank(element)})`)}
            }`;
    }
}
