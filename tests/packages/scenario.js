// One scenario that uses everything, as data in JavaScript's terms. A step is [receiver, call, ...arguments].
import { settingInfo } from 'sidecam';

const DT = 1 / 60;
const point = (x, y) => ({ x, y });
const box = (left, bottom, right, top) => ({ min: point(left, bottom), max: point(right, top) });

const LEVEL = {
    outline: [point(-60, -30), point(260, -30), point(260, 40), point(90, 40), point(90, 70), point(-60, 70)],
    rail: [point(-40, 2), point(30, 4), point(240, 0)],
    regions: [
        { area: box(8, -20, 26, 30), zoom: 1.3, offset: point(1, 2), rail: [point(0, 6), point(40, 3)] },
        { area: box(20, -20, 44, 30), priority: 2, confines: true, bounds: box(2, -22, 62, 32) },
        { area: box(44, -20, 60, 30), anchorsX: true, anchorsY: true, anchor: point(53, 3) },
        {
            area: box(60, -20, 90, 30),
            transition: 0.3,
            settings: { glide: { time: 0.1 }, deadZone: { left: 0.5 }, follow: { law: 'damp' } },
        },
    ],
    cues: [
        { position: point(6, 5), innerRadius: 2, outerRadius: 12 },
        { position: point(66, -3), innerRadius: 1, outerRadius: 14, pull: -0.3, zoom: 0.8 },
    ],
};

const steps = [];
let frame = 0;

const playerAt = (at) => point(at * 0.3, 3 * Math.abs(Math.sin(at / 14)));

/** `inputAt` gives the input from the player's position and the frame within these. */
function play(count, inputAt = () => undefined) {
    for (let i = 0; i < count; i++, frame++)
        steps.push(['camera', 'update', DT, playerAt(frame), inputAt(playerAt(frame), i)]);
}

function call(name, ...values) {
    steps.push(['camera', name, ...values]);
}

function followThroughALevel() {
    call('loadProfile', 'lab.ini');
    call('configure', { bounds: { left: -10, bottom: -25 }, offset: { mode: 'rotation', x: 1 } });
    call('setAspect', 1.6);
    play(10);
    play(220, (_, i) => ({
        follow: 'target',
        target: {
            size: point(1, 2),
            airborne: i % 44 > 3,
            angle: i,
            facing: i % 90 < 60 ? 1 : -1,
            id: i < 150 ? 0 : 4000000000,
        },
        level: LEVEL,
    }));
    call('debugShapes', LEVEL);
}

function followOtherThings() {
    call('configure', { target: { point: 'lead' } });
    play(15, () => ({ target: { velocity: point(30, -4) } }));
    call('configure', { target: { point: 'cursor' } });
    play(15, () => ({ cursor: point(0.6, -0.4) }));
    play(15, ({ x }) => ({ point: point(x + 6, 5) }));
    play(8, (_, i) => ({ cursor: point(i / 20, 0), manual: { grabbed: true } }));
    play(8, (_, i) => ({ manual: { push: point(1, -0.5), wheel: i % 2 } }));
    for (let i = 0; i < 20; i++, frame++) {
        const members = [
            { id: 1, position: playerAt(frame) },
            { id: 2, position: point(110, 9), size: point(3, 3), weight: 2 },
        ];
        call('update', DT, null, { follow: 'group', members });
    }
    play(10, () => ({ peek: point(0, 4), rumble: 0.3 }));
    play(30, () => ({
        foresight: {
            points: Array.from({ length: 6 }, (_, i) => playerAt(frame + 5 * (i + 1))),
            interval: 5 * DT,
        },
    }));
    play(5, () => ({ follow: 'stop' }));
    call('place', point(95, 2));
    play(5, () => ({ follow: 'nothing' }));
    call('update', DT, null, { target: { position: playerAt(frame) } });
}

function direct() {
    const shot = {
        id: 7,
        priority: 3,
        centre: point(120, 12),
        zoom: 1.5,
        roll: 10,
        blendIn: 0.2,
        blendOut: 0.3,
        easing: 'inOut',
        staysInRoom: true,
    };
    play(20, () => ({ shots: [{ id: 6, centre: point(0, 0) }, shot] }));
    call('lookAt', { id: 8, centre: point(90, 8) }, 0.1);
    call('lookNext', { id: 9, centre: point(130, 2), blendIn: 0.1, easing: 'linear' }, 0.1);
    call('addQuake', { distance: 0.5, time: 0.4, frequency: 9, roll: 2, direction: point(0, 1) });
    call('shake', 0.8);
    call('kick', point(1, -2));
    call('falloff', point(100, 3));
    play(15);
    call('zoomTo', 1.4);
    play(10);
    call('zoomAbout', 0.8, point(105, 6));
    call('warp', point(-0.5, 0.25));
    play(10);
}

function askTheView() {
    steps.push(
        ['view', 'matrices', point(100, 0)],
        ['view', 'matricesFor', point(100, 0), 'vulkan'],
        ['view', 'screenToWorld', point(0.5, -0.25)],
        ['view', 'worldToScreen', point(104, 3)],
        ['view', 'visible', 12],
        ['view', 'parallax', 30],
    );
}

function splitTheScreen() {
    call('snap');
    for (let i = 0; i < 25; i++) {
        play(1);
        steps.push(
            ['second', 'update', DT, point(playerAt(frame).x + 3 * i, 1), undefined],
            ['split', 'update', DT, i % 2 ? LEVEL : null],
        );
    }
}

function beRefused() {
    call('zoomTo', -1);
    call('configure', { glide: { time: 1e9 } });
    call('update', -1, playerAt(frame), undefined);
    play(1, () => ({ members: [{ id: 1, position: point(NaN, 0) }], follow: 'group' }));
}

function changeEverySetting() {
    for (const { key, type, choices, usualMin, usualMax, default: usual } of settingInfo) {
        const [section, name] = key.split('.');
        const number = usualMin + 0.4 * (usualMax - usualMin);
        const values =
            type === 'choice'
                ? choices
                : type === 'switch'
                  ? [!usual]
                  : [type === 'whole' ? Math.round(number) : number];
        for (const value of [...values, usual]) {
            call('configure', { [section]: { [name]: value } });
            play(1);
        }
    }
    call('scaleSettings', 2);
    play(3);
    call('convertSettings', 180, true);
    play(3);
    call('settings');
}

followThroughALevel();
followOtherThings();
direct();
askTheView();
splitTheScreen();
beRefused();
changeEverySetting();

export default steps;
