import { type Camera, placeLevel } from './camera.js';
import { type Level, Split, readSplit } from './generated/api.js';
import { releaseScratch, wasm } from './memory.js';
import { State } from './state.js';

/** Two cameras' views on one screen. They are the same while the targets are near, and part smoothly. */
export class SplitScreen extends Split {
    readonly #state = new State();

    /** Call it after updating both cameras, with the same `dt` and level. */
    update(first: Camera, second: Camera, dt: number, level?: Level | null): this {
        releaseScratch();
        const levelCopy = placeLevel(first, level);
        // A state that takes a slot may oust one of the other two, which in turn may oust the third.
        for (let round = 0; round < 3; round++) {
            this.#state.address();
            first.address();
            second.address();
        }
        const split = this.#state.address();
        wasm.sidecam_split(split, first.address(), second.address(), dt, levelCopy);
        readSplit(split, this);
        return this;
    }
}
