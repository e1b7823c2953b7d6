// What the package's types must accept and refuse.
import { Camera, type Input, type Region, Side, type View } from 'sidecam';

const camera = new Camera({ deadZone: { left: 2 }, follow: { law: 'lerp' } });
const room: Region = { area: { min: { x: 0, y: 0 }, max: { x: 40, y: 20 } }, confines: true };
const input: Input = { level: { regions: [room] }, target: { airborne: true } };
const view: View = camera.update(1 / 60, { x: 1, y: 2 }, input);
export const atWall: boolean = (view.touching & Side.left) !== 0;
export const time: number = camera.get('glide.time');

// @ts-expect-error no such law
camera.set('follow.law', 'spring');
// @ts-expect-error no such setting
camera.configure({ glide: { tmie: 1 } });
// @ts-expect-error a region needs its area
camera.update(1, null, { level: { regions: [{ zoom: 2 }] } });
// @ts-expect-error a copy of the settings cannot be changed
camera.settings.glide.time = 1;
