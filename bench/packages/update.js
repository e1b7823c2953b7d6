// node update.js CASE [COUNT] <path: prints the nanoseconds of an update through the npm package.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Camera } from 'sidecam';
import { SidecamPlugin } from 'sidecam/phaser';

const [name, count = 0] = process.argv.slice(2);
const PASSES = count > 100 ? 5 : 300;
const path = new Float64Array(Uint8Array.from(readFileSync(0)).buffer);
const player = { x: 0.5, y: 0.5 };

/** @param {number} dt @param {import('sidecam').Input} [input] @returns {() => unknown} */
function cameraFrame(dt, input) {
    const camera = new Camera();
    return () => camera.update(dt, player, input);
}

/** The plugin drives a real Phaser camera, in a scene that has nothing else. @returns {() => unknown} */
function pluginFrame() {
    const require = createRequire(import.meta.url);
    const source = require.resolve('phaser/package.json').replace(/package\.json$/, 'src/');
    require.cache[require.resolve(`${source}device`)] = {
        loaded: true,
        exports: { browser: {}, features: {}, os: {} },
    };
    const main = new (require(`${source}cameras/2d/Camera`))(0, 0, 32, 18);
    const events = new EventEmitter();
    new SidecamPlugin({ sys: { events, isActive: () => false }, cameras: { main } }).startFollow(player);
    const [update] = events.listeners('postupdate');
    return () => {
        main.update(0, 1000 / 60);
        update(0, 1000 / 60);
        main.preRender();
    };
}

const regions = Array.from({ length: Number(count) }, (_, i) => ({
    area: { min: { x: 40 * i, y: -1000 }, max: { x: 40 * i + 30, y: 1000 } },
    zoom: i % 2 ? 0.8 : 1.2,
}));
const makeFrame = {
    default: () => cameraFrame(1 / 60),
    uneven: () => cameraFrame(1 / 59.94),
    target: () => cameraFrame(1 / 60, { target: { size: { x: 1, y: 2 }, airborne: false } }),
    regions: () => cameraFrame(1 / 60, { level: { regions } }),
    plugin: pluginFrame,
}[name];

/** @returns {number} */
function timePass() {
    const frame = makeFrame();
    const began = process.hrtime.bigint();
    for (let at = 0; at < path.length; at += 2) {
        player.x = path[at];
        player.y = path[at + 1];
        frame();
    }
    return Number(process.hrtime.bigint() - began) / (path.length / 2);
}

console.log(Math.min(...Array.from({ length: PASSES }, timePass)));
