// A value that the library refuses is a SidecamError. One that cannot even be given to it is a TypeError.
import { readText } from './memory.js';

/** The camera refused a value, which has changed nothing. */
export class SidecamError extends Error {
    override readonly name = 'SidecamError';

    /** @param line In a profile, the line at fault; otherwise 0. */
    constructor(
        message: string,
        readonly line = 0,
    ) {
        super(line ? `line ${line}: ${message}` : message);
    }
}

export function refuse(refusal: number): void {
    if (refusal !== 0) throw new SidecamError(readText(refusal) ?? '');
}

export function wrongType(what: string, expected: string, value: unknown): never {
    const shown =
        typeof value === 'string'
            ? `'${value}'`
            : typeof value === 'object' && value
              ? 'an object'
              : String(value);
    throw new TypeError(`${what} must be ${expected}, but is ${shown}`);
}

export function unknownField(key: string, what: string, known: string): never {
    throw new TypeError(`${what} has no field '${key}'; it has ${known}`);
}

export function missingField(what: string): never {
    throw new TypeError(`${what} is needed`);
}

export function object<T>(value: T, what: string): T {
    return typeof value === 'object' && value !== null ? value : wrongType(what, 'an object', value);
}

export function array<T>(value: readonly T[], what: string): readonly T[] {
    const isArray: boolean = Array.isArray(value);
    return isArray ? value : wrongType(what, 'an array', value);
}

export function signed(value: number, what: string): number {
    return (value | 0) === value ? value : wrongType(what, 'a whole number of 32 bits', value);
}

export function unsigned(value: number, what: string): number {
    return value >>> 0 === value ? value : wrongType(what, 'a whole number from 0 to 4294967295', value);
}

export function choose(values: ReadonlyMap<string, number>, name: string, what: string): number {
    return values.get(name) ?? wrongType(what, `one of ${[...values.keys()].join(', ')}`, name);
}
