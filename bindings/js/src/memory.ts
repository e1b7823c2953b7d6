// The one instance of the WebAssembly module, and its memory: fixed areas first, and then scratch space that
// holds a call's arguments and grows as they need.
import { type Exports, Size, base64 } from './generated/module.js';

const PAGE = 65536;
const ALIGNMENT = 16;

function decodeModule(): Uint8Array<ArrayBuffer> {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
}

// The module is inside the script and compiled at once, so no user needs a loader, a fetch or an await.
export const wasm = new WebAssembly.Instance(new WebAssembly.Module(decodeModule()))
    .exports as unknown as Exports;

// Growing the memory replaces these, so do not hold one across reserve().
export let u8: Uint8Array, i32: Int32Array, u32: Uint32Array, f32: Float32Array, f64: Float64Array;

function viewMemory(): void {
    const { buffer } = wasm.memory;
    u8 = new Uint8Array(buffer);
    i32 = new Int32Array(buffer);
    u32 = new Uint32Array(buffer);
    f32 = new Float32Array(buffer);
    f64 = new Float64Array(buffer);
}
viewMemory();

function aligned(size: number): number {
    return size + (-size & (ALIGNMENT - 1));
}

let top = aligned(wasm.__heap_base.value as number);

/** The address of `size` zeroed bytes, which last until releaseScratch(). */
export function reserve(size: number): number {
    const address = top;
    top += aligned(size);
    if (top > u8.length) {
        wasm.memory.grow(Math.ceil((top - u8.length) / PAGE));
        viewMemory();
    }
    wasm.memset(address, 0, size);
    return address;
}

export const SLOT_COUNT = 32;
export const SLOT_SIZE = aligned(Math.max(Size.Sidecam, Size.SidecamSplit));
export const SLOTS = reserve(SLOT_COUNT * SLOT_SIZE);
/** An update's input when it has only a time and a position. All the rest stays zero. */
export const PLAIN_INPUT = reserve(Size.SidecamInput);
export const VIEW = reserve(Size.SidecamView);
const SCRATCH = top;

export function releaseScratch(): void {
    top = SCRATCH;
}

export function readText(address: number): string | null {
    return address === 0 ? null : new TextDecoder().decode(u8.subarray(address, u8.indexOf(0, address)));
}

/** Copies the bytes to scratch space, with a zero after them. */
export function placeBytes(bytes: Uint8Array): number {
    const address = reserve(bytes.length + 1);
    u8.set(bytes, address);
    return address;
}
