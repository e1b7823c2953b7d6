// Plays the scenario through the npm package.
import { readFileSync } from 'node:fs';
import * as sidecam from 'sidecam';
import steps from './scenario.js';

const { Camera, SidecamError, SplitScreen } = sidecam;
const [camera, second, split] = [new Camera(), new Camera(), new SplitScreen()];
const receivers = { camera, second, view: camera.view, sidecam };
const lines = [];

function print(path, value) {
    if (value === null || value === undefined || value instanceof Camera) return;
    if (typeof value !== 'object') lines.push(`${path} ${value}`);
    else for (const [key, each] of Object.entries(value)) print(`${path}.${key}`, each);
}

function take([receiver, key, ...values]) {
    if (receiver === 'split') return split.update(camera, second, ...values);
    if (key === 'settings') return camera.settings;
    try {
        return receivers[receiver][key](...(key === 'loadProfile' ? [readFileSync(values[0])] : values));
    } catch (error) {
        if (!(error instanceof SidecamError)) throw error;
        return { ...(key === 'update' && camera.view), refused: error.message };
    }
}

steps.forEach((step, index) => print(index, take(step)));
console.log(lines.join('\n'));
