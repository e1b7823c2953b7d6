// Once V8 has compiled it, a frame must allocate nothing. The young generation must be large enough that no
// collection hides a round's garbage: run with --expose-gc --min-semi-space-size=64.
import assert from 'node:assert/strict';
import { getHeapStatistics } from 'node:v8';
import { Camera, SplitScreen } from 'sidecam';

const FRAMES = 5000;
const ROUNDS = 200;

const point = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const box = (x) => ({ min: point(x, -30), max: point(x + 60, 30) });
const [player, friend, out] = [point(0, 0), point(9, 0), point(0, 0)];
const [plain, full, split] = [new Camera(), new Camera({ target: { point: 'lead' } }), new SplitScreen()];
const level = {
    regions: [
        { area: box(-60), zoom: 1.2 },
        { area: box(0), settings: { glide: { time: 0.15 } } },
        { area: box(60), confines: true },
    ],
    cues: [{ position: point(5, 5), innerRadius: 1.5, outerRadius: 9.5 }],
    rail: [point(-90, 0), point(0, 3), point(90, 0)],
};
const input = {
    follow: 'group',
    target: { size: point(1, 2), airborne: true },
    level,
    foresight: { points: [friend, point(20, 0)], interval: 0.25 },
    members: [
        { id: 1, position: player },
        { id: 2, position: friend, weight: 0.5 },
    ],
    shots: [{ id: 1, centre: friend, priority: -1 }],
};

const FRAME_OF = {
    'a default update': () => plain.update(1 / 60, player),
    'an update with lists': () => full.update(1 / 60, player, input),
    'the other calls': () => {
        full.shake(0.01);
        full.set('view.roll', 1.5);
        full.view.screenToWorld(friend, out);
        split.update(plain, full, 1 / 60, level);
    },
};

function run(frame) {
    for (let i = 0; i < FRAMES; i++) {
        player.x = 40 * Math.sin(i / 100);
        frame();
    }
}

// Node 18 boxes each number that is passed to WebAssembly, and only a default update passes none.
const frames = Object.entries(FRAME_OF).slice(0, parseInt(process.versions.node) < 20 ? 1 : undefined);

// The best round counts, as the compiler works in the background at the machine's own pace.
for (const [name, frame] of frames) {
    let least = Infinity;
    for (let round = 0; round < ROUNDS && least >= 1; round++) {
        globalThis.gc();
        const before = getHeapStatistics().used_heap_size;
        run(frame);
        const grown = getHeapStatistics().used_heap_size - before;
        if (grown >= 0) least = Math.min(least, grown / FRAMES);
    }
    assert.ok(least < 1, `${name} allocates ${least} bytes a frame`);
}
