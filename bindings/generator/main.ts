// node main.js ROOT WORK VERSION: writes the two files, the module and the generated sources into WORK.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { apiInTypeScript, exportedCalls, indexInTypeScript, moduleInTypeScript } from './javascript.js';
import { apiInLua, declarationsInLua } from './lua.js';
import { Plan } from './plan.js';
import { settingsInLua, settingsInTypeScript } from './settings.js';
import { makeTwoFiles } from './two_files.js';
import { Probe, WasmBuild } from './wasm.js';

const [root, work, version] = process.argv.slice(2);

function save(name: string, content: string | Buffer): void {
    mkdirSync(dirname(join(work, name)), { recursive: true });
    writeFileSync(join(work, name), content);
}

function saveSource(name: string, text: string): void {
    save(
        name,
        `${name.endsWith('.lua') ? '--' : '//'} Generated from Sidecam's C headers: do not edit.\n${text}`,
    );
}

const { header, source, api } = makeTwoFiles(root, version);
save('out/sidecam.h', header);
save('out/sidecam.c', source);

const plan = new Plan(api);
const build = new WasmBuild(join(work, 'out/sidecam.c'), join(work, 'include'), join(work, 'out'));
const probe = new Probe(build);
const settings = probe.settings(api);
const binary = build.link(['memset', 'memcpy', ...exportedCalls(plan).map(({ name }) => name)]);
save('js/sidecam.wasm', binary);
saveSource('js/src/generated/module.ts', moduleInTypeScript(plan, probe, binary, version));
saveSource('js/src/generated/api.ts', apiInTypeScript(plan, probe));
saveSource('js/src/generated/index.ts', indexInTypeScript(plan));
saveSource('js/src/generated/settings.ts', settingsInTypeScript(settings));
saveSource('lua/sidecam/generated/declarations.lua', declarationsInLua(plan, version));
saveSource('lua/sidecam/generated/api.lua', apiInLua(plan));
saveSource('lua/sidecam/generated/settings.lua', settingsInLua(settings));
