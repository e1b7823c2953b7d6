// Writes two minutes of a runner who turns, rests and jumps, as pairs of doubles.
const path = new Float64Array(2 * 120 * 60);
let [x, speed] = [0, 0];
for (let frame = 0; 2 * frame < path.length; frame++) {
    const time = frame / 60;
    speed += 0.15 * (12 * Math.round(Math.sin(time * 0.9) + 0.5 * Math.sin(time * 2.3) + 0.2) - speed);
    x += speed / 60;
    path.set([x, 4 * Math.max(0, Math.sin(time * 3.7)) + 6 * Math.sin(time / 3)], 2 * frame);
}
process.stdout.write(new Uint8Array(path.buffer));
