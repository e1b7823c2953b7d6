import { SidecamError, refuse } from './errors.js';
import {
    CameraCalls,
    type Input,
    type Level,
    Shape,
    type Vec2,
    View,
    readShape,
    readView,
    writeInput,
    writeLevel,
} from './generated/api.js';
import { Offset, Size } from './generated/module.js';
import { type SettingTypes, writeSettings } from './generated/settings.js';
import { PLAIN_INPUT, VIEW, f64, releaseScratch, reserve, wasm } from './memory.js';
import {
    type ReadonlySettings,
    type Settings,
    copySettings,
    getSetting,
    inheritSettings,
    readProfile,
    readSettings,
    setSetting,
} from './settings.js';
import { State } from './state.js';

const NO_INPUT: Input = {};

/** @internal */
export function placeLevel(camera: Camera, level: Level | null | undefined): number {
    if (!level) return 0;
    inheritSettings(camera.address());
    const address = reserve(Size.SidecamLevel);
    writeLevel(address, level);
    return address;
}

function placeInput(camera: Camera, input: Input): number {
    releaseScratch();
    inheritSettings(camera.address());
    const address = reserve(Size.SidecamInput);
    writeInput(address, input);
    return address;
}

/** A side-view follow camera. A value that it refuses throws a SidecamError, and changes nothing. */
export class Camera extends CameraCalls {
    /** What the camera sees. Every update fills in this same object, so copy what you want to keep. */
    readonly view = new View();
    readonly #state = new State();
    readonly #shapes: Shape[] = [];

    /** Its first frame is already framed. The defaults suit a view 18 units high, with y up. */
    constructor(settings: Settings = {}) {
        super();
        wasm.sidecam_new_p(this.address());
        this.configure(settings);
    }

    /**
     * Takes one frame. If part of the input is refused, the camera carries on without that part, fills in
     * `view`, and then throws.
     *
     * @param dt Seconds; 0 pauses.
     * @param position Where the target's centre is drawn: any object with x and y. null for no single target.
     * @param input All else that takes part in this frame. It is read during the call, and not kept.
     */
    update(dt: number, position: Readonly<Vec2> | null, input?: Omit<Input, 'dt'>): View {
        const at = input ? placeInput(this, input) : position ? PLAIN_INPUT : placeInput(this, NO_INPUT);
        f64[(at + Offset['SidecamInput.dt']) >> 3] = dt;
        if (position !== null) {
            f64[(at + Offset['SidecamInput.target.position.x']) >> 3] = position.x;
            f64[(at + Offset['SidecamInput.target.position.y']) >> 3] = position.y;
        }
        return this.#advance(at);
    }

    /** A frozen copy of every setting. Change them with configure() or set(). */
    get settings(): ReadonlySettings {
        return readSettings(this.address() + Offset['Sidecam.settings']);
    }

    /** Changes the given settings, all or none, at any time: the view eases to them. */
    configure(changes: Settings): this {
        releaseScratch();
        const settings = copySettings(this.address());
        writeSettings(settings, changes);
        this.adoptSettings(settings);
        return this;
    }

    /** Changes one setting. Unlike configure(), it makes no garbage. */
    set<Name extends keyof SettingTypes>(name: Name, value: SettingTypes[Name]): this {
        releaseScratch();
        const settings = copySettings(this.address());
        setSetting(settings, name, value);
        this.adoptSettings(settings);
        return this;
    }

    get<Name extends keyof SettingTypes>(name: Name): SettingTypes[Name] {
        return getSetting(this.address() + Offset['Sidecam.settings'], name) as SettingTypes[Name];
    }

    /**
     * Takes the settings in a profile, such as one saved from the lab, all or none.
     *
     * @param options.keepUnits Converts the profile to this camera's view height and y direction, and keeps
     * its pixel grid, and its aspect and bounds unless the profile has its own.
     * All other settings are replaced.
     */
    loadProfile(profile: string | Uint8Array, options: { keepUnits?: boolean } = {}): this {
        releaseScratch();
        const settings = copySettings(this.address());
        readProfile(settings, profile, options.keepUnits ?? false);
        this.adoptSettings(settings);
        return this;
    }

    /** A camera that continues exactly as this one would. */
    clone(): Camera {
        const copy = new Camera();
        copy.#state.copyFrom(this.#state);
        copy.refreshView();
        return copy;
    }

    /** Describes the last update for a debug overlay, in world units. The next call reuses the array. */
    debugShapes(level?: Level | null): readonly Shape[] {
        releaseScratch();
        const levelCopy = placeLevel(this, level);
        const camera = this.address();
        const shapes = this.#shapes;
        shapes.length = wasm.sidecam_debug_shapes(camera, levelCopy, 0, 0);
        const start = reserve(shapes.length * Size.SidecamShape);
        wasm.sidecam_debug_shapes(camera, levelCopy, start, shapes.length);
        for (let i = 0; i < shapes.length; i++)
            readShape(start + i * Size.SidecamShape, (shapes[i] ??= new Shape()));
        return shapes;
    }

    /** @internal */
    address(): number {
        return this.#state.address();
    }

    /** @internal */
    protected refreshView(): void {
        readView(this.address() + Offset['Sidecam.view'], this.view);
    }

    /** @internal */
    protected adoptSettings(settings: number): void {
        refuse(wasm.sidecam_configure(this.address(), settings));
        this.refreshView();
    }

    // Apart from update(), so that that is small enough to be inlined and its caller need not box `dt`.
    #advance(input: number): View {
        wasm.sidecam_update(VIEW, this.address(), input);
        const view = readView(VIEW, this.view);
        if (view.refused !== null) throw new SidecamError(view.refused);
        return view;
    }
}
