// node scenario_compare.js EXPECTED ACTUAL TOLERANCE: both must have the same results, in any order.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

function read(file) {
    const lines = readFileSync(file, 'utf8').trim().split('\n');
    return new Map(
        lines.map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)]),
    );
}

const [expected, actual] = process.argv.slice(2, 4).map(read);
const tolerance = Number(process.argv[4]);
const number = (text) => Number(text?.replace(/inf$/, 'Infinity'));

assert.ok(expected.size > 1000);
for (const path of new Set([...expected.keys(), ...actual.keys()])) {
    const [want, got] = [expected.get(path), actual.get(path)];
    const same =
        want === got || number(want) === number(got) || Math.abs(number(want) - number(got)) <= tolerance;
    assert.ok(same, `${process.argv[3]}: step ${path} is ${got}, but in C it is ${want}`);
}
