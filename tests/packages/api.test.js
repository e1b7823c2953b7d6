// What is JavaScript's own in the npm package. scenario_test.sh holds its results to the C library's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Camera, SidecamError, SplitScreen, settingInfo, version } from 'sidecam';

const DT = 1 / 60;
const ORIGIN = { x: 0, y: 0 };
const lab = readFileSync('lab.ini', 'utf8');

test('the package is private, and its module has no imports', () => {
    const manifest = JSON.parse(readFileSync('node_modules/sidecam/package.json', 'utf8'));
    assert.equal(manifest.private, true);
    assert.deepEqual([manifest.version, version], [process.env.SIDECAM_VERSION, process.env.SIDECAM_VERSION]);
    const module = new WebAssembly.Module(readFileSync('node_modules/sidecam/sidecam.wasm'));
    assert.deepEqual(WebAssembly.Module.imports(module), []);
});

test('it has every setting that the lab saves, with its default', () => {
    let section = '';
    const names = [...lab.matchAll(/^(?:\[(\w+)\]|(\w+) =)/gm)].flatMap(([, heading, key]) =>
        heading ? ((section = heading), []) : [`${section}.${key}`],
    );
    assert.deepEqual(
        settingInfo.map(({ name }) => name),
        names,
    );
    const camera = new Camera();
    for (const info of settingInfo)
        assert.deepEqual([camera.get(info.name), camera.get(info.key)], [info.default, info.default]);
});

test('a refused change of settings throws, and changes none', () => {
    const camera = new Camera();
    const before = camera.settings;
    const refuses = (changes, message) =>
        assert.throws(() => camera.configure({ view: { roll: 5 }, ...changes }), {
            name: 'SidecamError',
            message,
        });
    refuses({ glide: { time: -1 } }, /^glide\.time must be from/);
    refuses({ glide: { tmie: 1 } }, /did you mean "glide\.time"/);
    refuses({ follow: { law: 'spring' } }, /follow\.law must be glide/);
    refuses({ platform: { snap: 'false' } }, /platform\.snap must be true or false/);
    refuses({ bounds: { left: 5, right: 1 } }, /bounds\.left must not/);
    assert.throws(() => camera.set('glide.time', '1'), TypeError);
    assert.throws(() => (camera.settings.glide.time = 1), TypeError);
    assert.deepEqual(camera.settings, before);
});

test('a refused update fills in the view before it throws', () => {
    const camera = new Camera();
    const shots = [{ id: 1, centre: { x: NaN, y: 0 } }];
    assert.throws(() => camera.update(DT, { x: 50, y: 0 }, { shots }), SidecamError);
    assert.equal(camera.view.centre.x, 50);
    assert.equal(camera.update(DT, { x: 50, y: 0 }).refused, null);
    assert.throws(() => camera.update(DT, { x: 1 }), SidecamError);
    assert.throws(() => camera.update({ dt: DT }, ORIGIN), /dt must be/);
    assert.throws(() => camera.update(DT), TypeError);
});

test('input of the wrong shape is named', () => {
    const refuses = (input, message) =>
        assert.throws(() => new Camera().update(DT, ORIGIN, input), { name: 'TypeError', message });
    refuses({ target: { airbourne: true } }, /target has no field 'airbourne'; it has .*airborne/);
    refuses({ follow: 'everyone' }, /input\.follow must be one of target, group/);
    refuses({ members: [{ id: 'ann', position: ORIGIN }] }, /member\.id must be a whole number/);
    refuses({ members: [{ id: 1 }] }, /member\.position is needed/);
    refuses({ shots: { id: 1, centre: ORIGIN } }, /input\.shots must be an array/);
    refuses({ level: 3 }, /level must be an object/);
});

test("one frame's input does not linger, in this camera or another", () => {
    const [first, second] = [new Camera(), new Camera()];
    first.update(DT, ORIGIN, { shots: [{ id: 1, centre: { x: 99, y: 0 }, blendIn: 0, blendOut: 0 }] });
    assert.equal(first.view.centre.x, 99);
    assert.equal(second.update(DT, ORIGIN).centre.x, 0);
    assert.equal(first.update(DT, ORIGIN).centre.x, 0);
});

test('a field may be a getter of a class', () => {
    class Shot {
        id = 1;
        centre = ORIGIN;
        blendIn = 0;
        get zoom() {
            return 2;
        }
    }
    assert.equal(new Camera().update(DT, ORIGIN, { shots: [new Shot()] }).zoom, 2);
});

test('a profile loads as people save it, and an error has its line', () => {
    const camera = new Camera().loadProfile(
        Buffer.from(`\uFEFF${lab.toUpperCase().replaceAll('\n', '\r\n')}`),
    );
    assert.deepEqual(camera.settings, new Camera().loadProfile(lab).settings);
    assert.equal(camera.settings.glide.time, 0.45);
    assert.throws(() => camera.loadProfile('[glide]\ntime = 1\ntime = soon'), {
        name: 'SidecamError',
        line: 3,
    });
    assert.throws(() => camera.loadProfile(' '.repeat(2 << 20)), /larger than the limit/);
    assert.throws(() => camera.loadProfile(undefined), TypeError);
    assert.equal(camera.settings.glide.time, 0.45);
});

test("a profile can keep the game's units and bounds", () => {
    const camera = new Camera({ view: { height: 180, yDown: true }, bounds: { left: 7 } });
    const { view, bounds, deadZone, glide } = camera.loadProfile(lab, { keepUnits: true }).settings;
    assert.deepEqual([view.height, view.yDown, bounds.left, glide.time], [180, true, 7, 0.45]);
    assert.equal(deadZone.left, 10 * new Camera().loadProfile(lab).settings.deadZone.left);
});

test('any number of cameras, clones and split screens keep their own state', () => {
    const run = (pairs) => {
        for (let frame = 0; frame < 20; frame++)
            for (const pair of pairs) {
                pair.first = frame === 10 ? pair.first.clone() : pair.first;
                pair.first.update(DT, { x: pair.speed * frame, y: 0 });
                pair.second.update(DT, { x: -frame, y: 0 });
                for (const other of frame % 5 ? [pair] : pairs) other.first.falloff(ORIGIN);
                pair.split.update(pair.first, pair.second, DT);
            }
        return pairs.map(({ split }) => JSON.stringify(split));
    };
    const makePairs = () =>
        Array.from({ length: 70 }, (_, i) => ({
            speed: i / 50,
            first: new Camera(),
            second: new Camera(),
            split: new SplitScreen(),
        }));
    assert.deepEqual(
        run(makePairs()),
        makePairs().flatMap((pair) => run([pair])),
    );
});

test('a level larger than the memory makes it grow', () => {
    const area = (i) => ({ min: { x: 50 * i, y: -20 }, max: { x: 50 * i + 50, y: 20 } });
    const regions = Array.from({ length: 50000 }, (_, i) => ({ area: area(i), zoom: i === 49999 ? 2 : 1 }));
    assert.equal(new Camera().update(DT, { x: 50 * 49999.5, y: 0 }, { level: { regions } }).zoom, 2);
});
