// node scenario_write.js ROOT: writes the scenario in C and in Lua, and fails unless it uses the whole API.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { Plan, membersOf } from './generator/plan.js';
import { makeTwoFiles } from './generator/two_files.js';
import steps from './scenario.js';
import { Program } from './scenario_in_c.js';

/** The packages reach these through their settings and profiles, which the scenario changes one by one. */
const INDIRECT = /^sidecam_(setting_\w+|default_settings|check_settings)$/;

function inLua(value) {
    if (value === null || value === undefined) return 'nil';
    if (typeof value === 'number')
        return Number.isNaN(value) ? '0/0' : String(value).replace('Infinity', 'math.huge');
    if (typeof value !== 'object') return JSON.stringify(value);
    if (Array.isArray(value)) return `{${value.map(inLua).join(', ')}}`;
    return `{${Object.entries(value)
        .map(([key, each]) => `["${key}"] = ${inLua(each)}`)
        .join(', ')}}`;
}

function luaStep([receiver, key, ...values]) {
    const isPoint = (value) => Object.keys(value ?? {}).join() === 'x,y';
    const spread = values.flatMap((value, i) =>
        isPoint(value)
            ? [value.x, value.y]
            : key === 'update' && receiver !== 'split' && i === 1
              ? [null, null]
              : [value],
    );
    return `function() return ${[receiver, key, ...spread].map(inLua).join(', ')} end,`;
}

const plan = new Plan(makeTwoFiles(process.argv[2], '').api);
const program = new Program(plan);
const source = program.source(steps);
writeFileSync('scenario.c', source);
writeFileSync('scenario_steps.lua', `return {\n${steps.map(luaStep).join('\n')}\n}\n`);

const calls = readFileSync('public_functions', 'utf8').trim().split('\n');
const inputs = plan.written.filter((struct) => !plan.isComplete(struct));
const members = inputs.flatMap((struct) => membersOf(struct.fields).map((member) => ({ struct, member })));
const unused = [
    ...calls.filter((name) => !INDIRECT.test(name) && !source.includes(`${name}(`)),
    ...members
        .map(({ struct, member }) => `${struct.name}.${member.name}`)
        .filter((name) => !program.used.has(name)),
];
assert.deepEqual(unused, [], `tests/packages/scenario.js does not use ${unused.join(', ')}`);
