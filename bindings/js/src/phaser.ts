// The Phaser plugin. It imports only Phaser's types, so it serves a bundled Phaser and a global one alike.
import type Phaser from 'phaser';
import { Camera } from './camera.js';
import { type Input, type Target as TargetInput, Vec2 } from './generated/api.js';
import { drawShapes } from './phaser_debug.js';
import type { Settings } from './settings.js';

declare global {
    // eslint-disable-next-line @typescript-eslint/no-namespace -- Phaser declares its types in a namespace
    namespace Phaser {
        interface Scene {
            /** There when the game's config has the plugin with `mapping: 'sidecam'`. */
            sidecam: SidecamPlugin;
        }
    }
}

type PhaserCamera = Phaser.Cameras.Scene2D.Camera;

/** A game object, or anything else with an x and a y. */
export interface FollowTarget {
    x: number;
    y: number;
    displayWidth?: number;
    displayHeight?: number;
    originX?: number;
    originY?: number;
    body?: object | null;
}

export interface FollowOptions {
    /** The one to drive; the scene's main camera. */
    camera?: PhaserCamera;
    /** The text of a profile, such as one saved from the lab. It is converted to the game's pixels. */
    profile?: string;
    /** Applied after the profile, in the game's pixels. */
    settings?: Settings;
}

/** Add `{ key: 'sidecam', plugin: SidecamPlugin, mapping: 'sidecam' }` to the game's `plugins.scene`. */
export class SidecamPlugin {
    /** Goes into every update: set its level, shots, members and so on. Its target and cursor are filled in. */
    input = this.#newInput();
    readonly #scene: Phaser.Scene;
    readonly #position = new Vec2();
    #camera: Camera | null = null;
    #following: { target: FollowTarget; output: PhaserCamera } | null = null;
    /** Phaser's camera as it was last seen or set, to notice what the game changes. */
    readonly #seen = {
        width: NaN,
        height: NaN,
        zoom: NaN,
        startZoom: NaN,
        startRotation: NaN,
        fixedHeight: false,
    };
    #bounds: Phaser.Geom.Rectangle | undefined;
    #bounded = false;

    constructor(scene: Phaser.Scene) {
        this.#scene = scene;
        scene.sys.events.on('shutdown', this.#reset);
    }

    /** Phaser calls it on a plugin that is added to a running scene. */
    boot(): void {
        this.#reset();
    }

    /** The Sidecam camera, for shake, zoom, shots and settings. startFollow() makes it. */
    get camera(): Camera {
        if (!this.#camera) throw new Error('call sidecam.startFollow() first');
        return this.#camera;
    }

    get isFollowing(): boolean {
        return this.#following !== null;
    }

    /** Takes over a Phaser camera. Called again while following, it travels to the new target. */
    startFollow(target: FollowTarget, options: FollowOptions = {}): Camera {
        const output = options.camera ?? this.#following?.output ?? this.#scene.cameras.main;
        if (this.#following?.output !== output) this.stopFollow();
        const camera = this.#following ? this.camera : this.#makeCamera(output);
        if (options.profile !== undefined) camera.loadProfile(options.profile, { keepUnits: true });
        camera.configure(options.settings ?? {});
        if (!this.#following) this.#takeOver(camera, output);
        if (options.settings?.view?.height !== undefined) this.#seen.fixedHeight = true;
        if (this.#following?.target !== target) this.input.target.id++;
        this.#following = { target, output };
        return camera;
    }

    /** Gives the Phaser camera back, where it is, with its own bounds, zoom and rotation. */
    stopFollow(): void {
        if (!this.#following) return;
        const { output } = this.#following;
        output.setZoom(this.#seen.startZoom).setRotation(this.#seen.startRotation);
        output.useBounds ||= this.#bounded;
        this.#detach();
    }

    /** Takes a profile at any time, converted to the game's pixels. It replaces earlier settings. */
    loadProfile(profile: string): void {
        this.camera.loadProfile(profile, { keepUnits: true });
    }

    /** Clears `graphics`, and draws the dead zone, bounds, regions and the rest into it. */
    drawDebug(graphics: Phaser.GameObjects.Graphics): void {
        graphics.clear();
        if (this.#following)
            drawShapes(graphics, this.camera.debugShapes(this.input.level), 1 / this.#seen.zoom);
    }

    #newInput(): Omit<Input, 'dt'> & { target: TargetInput & { id: number; size: Vec2 }; cursor: Vec2 } {
        return { target: { id: 0, size: new Vec2(), airborne: false }, cursor: new Vec2() };
    }

    #makeCamera(output: PhaserCamera): Camera {
        const camera = new Camera();
        camera.convertSettings(output.height / output.zoom, true);
        return camera.set('pixels.perUnit', output.roundPixels ? 1 : 0);
    }

    #takeOver(camera: Camera, output: PhaserCamera): void {
        output.stopFollow();
        // In create() the first frame is framed on the target. Later the view sets off from where it is.
        if (this.#scene.sys.isActive())
            camera.place({ x: output.scrollX + output.width / 2, y: output.scrollY + output.height / 2 });
        const { height, zoom } = output;
        const startRotation = (output as PhaserCamera & { rotation: number }).rotation;
        Object.assign(this.#seen, {
            width: NaN,
            height,
            zoom,
            startZoom: zoom,
            startRotation,
            fixedHeight: false,
        });
        this.#camera = camera;
        // Added now, it runs after physics has moved the sprites, which listens from the scene's start.
        this.#scene.sys.events.on('postupdate', this.#update);
    }

    #detach(): void {
        this.#scene.sys.events.off('postupdate', this.#update);
        this.#following = null;
        this.#bounded = false;
    }

    readonly #reset = (): void => {
        this.#detach();
        this.#camera = null;
        this.input = this.#newInput();
    };

    readonly #update = (_time: number, delta: number): void => {
        if (!this.#following) return;
        const { target, output } = this.#following;
        const { camera, input } = this;
        this.#adoptSizeAndZoom(camera, output);
        this.#adoptBounds(camera, output);
        this.#describe(target);
        const pointer = (this.#scene.input as Phaser.Input.InputPlugin | undefined)?.activePointer;
        input.cursor.x = pointer?.moveTime ? (2 * (pointer.x - output.x)) / output.width - 1 : 0;
        input.cursor.y = pointer?.moveTime ? 1 - (2 * (pointer.y - output.y)) / output.height : 0;

        const view = camera.update(delta / 1000, this.#position, input);
        output.zoom = output.height / view.height;
        this.#seen.zoom = output.zoom;
        output.setRotation((-view.roll * Math.PI) / 180);
        output.scrollX = view.centre.x - output.width / 2;
        output.scrollY = view.centre.y - output.height / 2;
    };

    #describe(target: FollowTarget): void {
        const { size } = this.input.target;
        const body = target.body as Partial<Phaser.Physics.Arcade.Body> | null | undefined;
        const width = target.displayWidth ?? 0;
        const height = target.displayHeight ?? 0;
        this.#position.x = target.x + (0.5 - (target.originX ?? 0.5)) * width;
        this.#position.y = target.y + (0.5 - (target.originY ?? 0.5)) * height;
        size.x = Math.abs(width);
        size.y = Math.abs(height);
        // Only an Arcade body knows. For any other the game may set input.target.airborne itself.
        if (body?.blocked && body.touching)
            this.input.target.airborne =
                body.allowGravity === true && !body.blocked.down && !body.touching.down;
    }

    #adoptSizeAndZoom(camera: Camera, output: PhaserCamera): void {
        const seen = this.#seen;
        if (output.width !== seen.width || output.height !== seen.height)
            camera.setAspect(output.width / output.height);
        if (output.height !== seen.height && !seen.fixedHeight)
            camera.set('view.height', output.height / seen.startZoom);
        seen.width = output.width;
        seen.height = output.height;
        if (output.zoom !== seen.zoom)
            camera.zoomTo((output.zoom * camera.get('view.height')) / output.height);
    }

    // Phaser's own clamp is switched off, as it would undo a soft arrival. setBounds() switches it on again.
    #adoptBounds(camera: Camera, output: PhaserCamera): void {
        const box = (this.#bounds = output.getBounds(this.#bounds));
        if (output.useBounds) {
            camera.configure({
                bounds: { left: box.left, top: box.top, right: box.right, bottom: box.bottom },
            });
            output.useBounds = false;
            this.#bounded = true;
        } else if (this.#bounded && box.isEmpty()) {
            camera.configure({
                bounds: { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity },
            });
            this.#bounded = false;
        }
    }
}
