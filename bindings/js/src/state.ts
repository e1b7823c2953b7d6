// A camera's state is plain bytes. They belong to a JavaScript object, and are lent a slot in the module's
// memory while in use. So the garbage collector frees a camera like any other object, with no dispose().
import { SLOTS, SLOT_COUNT, SLOT_SIZE, u8 } from './memory.js';

const owners: (State | undefined)[] = [];
let nextSlot = 0;

export class State {
    private readonly saved = new Uint8Array(SLOT_SIZE);
    private slotAddress = 0;

    /** It holds until another state is given a slot. */
    address(): number {
        return this.slotAddress !== 0 ? this.slotAddress : this.takeSlot();
    }

    copyFrom(other: State): void {
        const from = other.address();
        // If this takes the other's slot, the bytes must be those from before.
        const bytes = u8.slice(from, from + SLOT_SIZE);
        u8.set(bytes, this.address());
    }

    private takeSlot(): number {
        owners[nextSlot]?.leaveSlot();
        owners[nextSlot] = this;
        this.slotAddress = SLOTS + nextSlot * SLOT_SIZE;
        nextSlot = (nextSlot + 1) % SLOT_COUNT;
        u8.set(this.saved, this.slotAddress);
        return this.slotAddress;
    }

    private leaveSlot(): void {
        this.saved.set(u8.subarray(this.slotAddress, this.slotAddress + SLOT_SIZE));
        this.slotAddress = 0;
    }
}
