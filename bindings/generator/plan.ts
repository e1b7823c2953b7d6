// How the C API appears in a scripting language. JavaScript and Lua share these decisions.
import { type Api, type Call, type Enum, type Field, type Struct, type Type, structNamed } from './api.js';

/** A field, joined with the C fields that only serve it. */
export interface Member extends Field {
    /** Its name in the scripting language. */
    key: string;
    /** The field that holds the length, if this is a list. */
    count?: string;
    /** The field that says whether it was given. */
    flag?: string;
}

/** A call that the generators wrap. `receiver` is its first parameter, which `parameters` leaves out. */
export interface Method {
    call: Call;
    key: string;
    receiver?: 'camera' | 'view' | 'settings';
    parameters: Member[];
}

/** Each package writes these itself, because they make or hold state, or deal in text. */
const BY_HAND = new RegExp(
    '^sidecam_(new|update|configure|split|debug_shapes|default_settings|check_settings|' +
        'setting_(count|at|find|get|set)|profile_(load|parse|set|fit)|set|get|version|size_of|offset_of|constant)$',
);

const RECEIVERS: Partial<Record<string, Method['receiver']>> = {
    Sidecam: 'camera',
    SidecamView: 'view',
    SidecamSettings: 'settings',
};

export function camel(name: string): string {
    return name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function shortName(type: Struct | Enum): string {
    return type.name.replace(/^Sidecam/, '');
}

/** Each enumerator without the words that they all begin with. */
export function choicesOf({ values }: Enum): { key: string; value: number }[] {
    let prefix = values[0].name.replace(/[^_]*$/, '');
    while (!values.every(({ name }) => name.startsWith(prefix))) prefix = prefix.replace(/[^_]*_$/, '');
    return values.map(({ name, value }) => ({ key: camel(name.slice(prefix.length)), value }));
}

export function membersOf(fields: Field[]): Member[] {
    const members = fields.map((field, i): Member => ({
        ...field,
        key: camel(field.name),
        count:
            field.type.kind === 'pointer'
                ? /^(\w+_)?count$/.exec(fields.at(i + 1)?.name ?? '')?.[0]
                : undefined,
        flag: fields.find(({ name }) => name === `has_${field.name}`)?.name,
    }));
    return members.filter(({ name }) => !members.some(({ count, flag }) => name === count || name === flag));
}

/** The list that is all there is to a struct such as SidecamPath, which is then a plain array. */
export function onlyList(struct: Struct): Member | undefined {
    const members = membersOf(struct.fields);
    return members.length === 1 && members[0].count ? members[0] : undefined;
}

export function isNamed(type: Type, name: string): boolean {
    return type.kind === 'struct' && type.of.name === name;
}

/** What a pointer points at, or the type itself. */
export function pointee(type: Type): Type {
    return type.kind === 'pointer' ? type.to : type;
}

/** The structs and enums in these types, each after those that it contains. */
function typesIn(types: Type[], found = new Set<Struct | Enum>()): Set<Struct | Enum> {
    for (const type of types) {
        if (type.kind === 'pointer') typesIn([type.to], found);
        if (type.kind === 'array') typesIn([type.of], found);
        if (isNamed(type, 'SidecamSettings')) continue;
        if (type.kind === 'struct' && !found.has(type.of))
            typesIn(
                type.of.fields.map((field) => field.type),
                found,
            );
        if (type.kind === 'struct' || type.kind === 'enum') found.add(type.of);
    }
    return found;
}

function methodOf(call: Call): Method {
    const first = call.parameters.at(0)?.type;
    const receiver =
        first?.kind === 'pointer' && first.to.kind === 'struct' ? RECEIVERS[first.to.of.name] : undefined;
    const parameters = membersOf(call.parameters.slice(receiver ? 1 : 0));
    if (parameters.some(({ type }) => type.kind === 'pointer' && !type.constant))
        throw new Error(`${call.name}() writes through a pointer, so each package must wrap it by hand`);
    return { call, key: camel(call.name.replace(/^sidecam_/, '')), receiver, parameters };
}

export class Plan {
    readonly methods: Method[];
    /** The structs that scripts give to C, and those that they get back. */
    readonly written: Struct[];
    readonly read: Struct[];
    /** Enums that some field or parameter has as its type. Scripts use their names as strings. */
    readonly choices: Enum[];
    /** Enums of bits, which scripts use as numbers. */
    readonly flags: Enum[];

    constructor(readonly api: Api) {
        const makers = api.structs.map((struct) => this.makerOf(struct));
        this.methods = api.calls
            .filter((call) => !BY_HAND.test(call.name) && !makers.includes(call))
            .map(methodOf);
        const named = (name: string): Type => ({ kind: 'struct', of: structNamed(api, name) });
        const given = this.methods.flatMap(({ parameters }) => parameters.map(({ type }) => type));
        const results = this.methods.map(({ call }) => call.result);
        const written = typesIn([named('SidecamInput'), named('SidecamView'), ...given]);
        const read = typesIn([named('SidecamSplit'), named('SidecamShape'), ...results]);
        this.written = api.structs.filter((struct) => written.has(struct));
        this.read = api.structs.filter((struct) => read.has(struct));
        this.choices = api.enums.filter((each) => written.has(each) || read.has(each));
        this.flags = api.enums.filter(({ values }) => values.every(({ value }, i) => value === 2 ** i));
    }

    /** The call that fills in a struct's defaults: it returns one, and takes only fields of it. */
    makerOf(struct: Struct): Call | undefined {
        return this.api.calls.find(
            ({ result, parameters }) =>
                !struct.hasPrivateFields &&
                isNamed(result, struct.name) &&
                parameters.every(
                    ({ name, type }) =>
                        type.kind !== 'pointer' && struct.fields.some((field) => field.name === name),
                ),
        );
    }

    /** Points, boxes and views have every field, and may be objects that have others too, such as sprites. */
    isComplete(struct: Struct): boolean {
        return this.read.includes(struct);
    }

    isRequired(struct: Struct, member: Member): boolean {
        return (
            this.isComplete(struct) ||
            (this.makerOf(struct)?.parameters.some(({ name }) => name === member.name) ?? false)
        );
    }
}
