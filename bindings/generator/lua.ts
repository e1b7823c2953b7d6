// The generated half of the Lua module: the FFI's declarations, copying to and from tables, and the calls.
import { type Enum, type Struct, type Type, declare } from './api.js';
import { twinOf } from './ffi.js';
import { annotations, blank, cDeclarations, luaType, memberType } from './lua_types.js';
import {
    type Member,
    type Method,
    type Plan,
    choicesOf,
    isNamed,
    membersOf,
    onlyList,
    pointee,
    shortName,
} from './plan.js';

type Argument = [code: string, ...values: string[]];

function indent(code: string): string {
    let depth = 0;
    const lines = code.split('\n').map((each) => each.trim());
    return lines
        .filter(Boolean)
        .map((line) => {
            if (line === 'end') depth--;
            const indented = '    '.repeat(depth) + line + (line === 'end' && depth === 0 ? '\n' : '');
            if (/^(function |do$|for .* do$|if .* then$)/.test(line)) depth++;
            return indented;
        })
        .join('\n');
}

function toScalar(type: Type, value: string, what: string): string {
    if (type.kind === 'bool') return `not not ${value}`;
    if (type.kind === 'enum') return `check.choice(choices.${shortName(type.of)}, ${value}, '${what}')`;
    const name = type.kind === 'number' ? type.name : '';
    const check =
        name === 'double' || name === 'float' ? 'number' : name.startsWith('int') ? 'signed' : 'unsigned';
    return `check.${check}(${value}, '${what}')`;
}

function fromScalar(type: Type, value: string): string {
    if (type.kind === 'enum') return `names.${shortName(type.of)}[${value}]`;
    if (type.kind === 'refusal') return `${value} ~= nil and ffi.string(${value}) or nil`;
    return type.kind === 'number' && type.name === 'size_t' ? `tonumber(${value})` : value;
}

function reserve(type: Type, count: string): string {
    return `scratch.reserve('${declare(type, '').trim()}', ${count})`;
}

/** Copies `value` to `target`, where there are zeros or defaults. */
function write(type: Type, target: string, value: string, what: string): string {
    if (type.kind === 'refusal') return '';
    if (type.kind === 'array')
        return `for i = 1, ${type.length} do\n${write(type.of, `${target}[i - 1]`, `${value}[i]`, what)}\nend`;
    if (type.kind === 'pointer' && isNamed(type.to, 'SidecamSettings'))
        return `${target} = settings.place(${value})`;
    if (type.kind === 'pointer') return `do\n${place(type.to, 'copy', value, what)}\n${target} = copy\nend`;
    if (type.kind === 'struct') return `api.write${shortName(type.of)}(${target}, ${value}, '${what}')`;
    return `${target} = ${toScalar(type, value, what)}`;
}

function place(type: Type, variable: string, value: string, what: string): string {
    return `local ${variable} = ${reserve(type, '1')}\n${write(type, `${variable}[0]`, value, what)}`;
}

function placeList(type: Type, variable: string, value: string, what: string): string {
    return `local ${variable} = ${reserve(type, `check.list(${value}, '${what}')`)}
        for i = 1, #${value} do\n${write(type, `${variable}[i - 1]`, `${value}[i]`, what)}\nend`;
}

function writeMember({ name, type, count, flag }: Member, value: string, what: string): string {
    if (count)
        return `${placeList(pointee(type), 'items', value, what)}\nc['${name}'], c['${count}'] = items, #${value}`;
    return write(type, `c['${name}']`, value, what) + (flag ? `\nc['${flag}'] = true` : '');
}

function writerBody(plan: Plan, struct: Struct): string {
    const list = onlyList(struct);
    const name = shortName(struct).toLowerCase();
    if (list) return writeMember(list, 'value', name);
    if (struct.name === 'SidecamVec2') return 'c.x, c.y = check.point(value, what)';
    const members = membersOf(struct.fields);
    const writeOne = (each: Member): string =>
        writeMember(each, `value['${each.key}']`, `${name}.${each.key}`);
    const required = members.filter((each) => plan.isRequired(struct, each));
    const maker = plan.makerOf(struct);
    return [
        plan.isComplete(struct)
            ? 'check.table(value, what)'
            : `check.fields(value, fields.${shortName(struct)}, what)`,
        ...required.map(writeOne),
        maker
            ? `C.${twinOf(maker).name}(${[...maker.parameters.map((each) => `c['${each.name}']`), 'c'].join(', ')})`
            : '',
        ...members
            .filter((each) => !required.includes(each))
            .map((each) => `if value['${each.key}'] ~= nil then\n${writeOne(each)}\nend`),
    ].join('\n');
}

function read(type: Type, source: string, target: string): string {
    if (type.kind === 'array')
        return `for i = 1, ${type.length} do\n${read(type.of, `${source}[i - 1]`, `${target}[i]`)}\nend`;
    if (type.kind === 'struct') return `api.read${shortName(type.of)}(${source}, ${target})`;
    return `${target} = ${fromScalar(type, source)}`;
}

function readerBody(struct: Struct): string {
    const list = onlyList(struct);
    if (!list)
        return membersOf(struct.fields)
            .map((each) => read(each.type, `c['${each.name}']`, `value['${each.key}']`))
            .join('\n');
    const element = pointee(list.type);
    return `local count = tonumber(c['${list.count ?? ''}'])
        for i = 1, count do
        value[i] = value[i] or ${blank(element) ?? ''}
        ${read(element, `c['${list.name}'][i - 1]`, 'value[i]')}
        end
        for i = #value, count + 1, -1 do\nvalue[i] = nil\nend`;
}

function resultFunctions(struct: Struct): string {
    const name = shortName(struct);
    const tables = membersOf(struct.fields).flatMap(({ key, type }) =>
        blank(type) ? [`['${key}'] = ${blank(type) ?? ''}`] : [],
    );
    const empty = `{${tables.join(', ')}}`;
    return `function api.new${name}()\nreturn ${name === 'View' ? `setmetatable(${empty}, View)` : empty}\nend
        function api.read${name}(c, value)\n${readerBody(struct)}\nreturn value\nend`;
}

/** A point is two parameters, and two results, as in LÖVE. */
function parametersOf({ key, type, count }: Member): string[] {
    return isNamed(type, 'SidecamVec2') && !count ? [`${key}X`, `${key}Y`] : [key];
}

function argumentOf({ key, type, count }: Member): Argument {
    const copy = `${key}Copy`;
    if (count) return [placeList(pointee(type), copy, key, key), copy, `#${key}`];
    if (isNamed(type, 'SidecamVec2')) {
        const [x, y] = ['X', 'Y'].map(
            (axis) => `check.number(${key}${axis}, '${key}.${axis.toLowerCase()}')`,
        );
        return [`local ${copy} = ${reserve(type, '1')}\n${copy}.x, ${copy}.y = ${x}, ${y}`, copy];
    }
    return pointee(type).kind === 'struct'
        ? [place(pointee(type), copy, key, key), copy]
        : ['', toScalar(type, key, key)];
}

function receiverOf({ receiver, call }: Method): Argument {
    if (receiver === 'view') return [place(pointee(call.parameters[0].type), 'view', 'self', 'view'), 'view'];
    if (receiver === 'settings') return ['local values = settings.copy(self._settings)', 'values'];
    return receiver ? ['', 'self._state'] : [''];
}

function wrap(method: Method): string {
    const { call, key, receiver, parameters } = method;
    const { result } = call;
    const parts = [receiverOf(method), ...parameters.map(argumentOf)];
    const invoke = (...more: string[]): string =>
        `C.${twinOf(call).name}(${[...parts.flatMap(([, ...each]) => each), ...more].join(', ')})`;
    const changes = call.parameters.some(({ type }) => type.kind === 'pointer' && !type.constant);
    const keep = !changes
        ? ''
        : receiver === 'settings'
          ? 'self:_adoptSettings(values)'
          : 'self:_refreshView()';
    const names = parameters.flatMap(parametersOf);
    const notes = parameters.flatMap((each) =>
        parametersOf(each).map(
            (name) => `---@param ${name} ${name === each.key ? memberType(each) : 'number'}`,
        ),
    );
    let body = `${result.kind === 'refusal' ? `check.accepted(${invoke()})` : invoke()}\n${keep}`;
    if (result.kind === 'struct') {
        body = `local result = ${reserve(result, '1')}\n${invoke('result')}\n${keep}\n`;
        if (isNamed(result, 'SidecamVec2')) {
            notes.push('---@return number x, number y');
            body += 'return result.x, result.y';
        } else {
            names.push('out');
            notes.push(`---@param out? ${luaType(result)}`, `---@return ${luaType(result)}`);
            body += `return api.read${shortName(result.of)}(result, out or ${blank(result) ?? ''})`;
        }
    } else if (result.kind !== 'void' && result.kind !== 'refusal') {
        notes.push(`---@return ${luaType(result)}`);
        body = `local result = ${invoke()}\n${keep}\nreturn ${fromScalar(result, 'result')}`;
    }
    const owner = receiver === 'view' ? 'View:' : receiver ? 'Camera:' : 'api.exports.';
    return `${call.doc && `---${call.doc}`}\n${notes.join('\n')}
        function ${owner}${key}(${names.join(', ')})\nscratch.release()\n${parts.map(([code]) => code).join('\n')}\n${body}\nend`;
}

function choiceTables(each: Enum): string {
    const choices = choicesOf(each);
    return `choices.${shortName(each)} = {${choices.map(({ key, value }) => `['${key}'] = ${value}`).join(', ')}}
        names.${shortName(each)} = {${choices.map(({ key, value }) => `[${value}] = '${key}'`).join(', ')}}`;
}

export function declarationsInLua(plan: Plan, version: string): string {
    return `require('ffi').cdef([[\n${cDeclarations(plan)}\n]])\n\nreturn {version = '${version}'}\n`;
}

export function apiInLua(plan: Plan): string {
    const code = [
        ...plan.choices.map(choiceTables),
        ...plan.flags.map(
            (each) =>
                `api.exports.${shortName(each)} = {${choicesOf(each)
                    .map(({ key, value }) => `['${key}'] = ${value}`)
                    .join(', ')}}`,
        ),
        ...plan.written.map(
            (struct) =>
                `fields.${shortName(struct)} = {${membersOf(struct.fields)
                    .map(({ key }) => `['${key}'] = true`)
                    .join(', ')}}`,
        ),
        ...plan.written.map(
            (struct) =>
                `function api.write${shortName(struct)}(c, value, ${onlyList(struct) ? '_' : 'what'})\n${writerBody(plan, struct)}\nend`,
        ),
        ...plan.read.map(resultFunctions),
        ...plan.methods.map(wrap),
    ];
    return `local ffi = require('ffi')
local folder = (...):match('(.*%.)generated%.')
local C = require(folder .. 'library')
local check = require(folder .. 'check')
local scratch = require(folder .. 'scratch')
local settings = require(folder .. 'settings')

${annotations(plan)}
---@class sidecam.Camera
local Camera = {}
Camera.__index = Camera

---@class sidecam.View
local View = {}
View.__index = View

local api = {Camera = Camera, exports = {}}
local choices, names, fields = {}, {}, {}

${indent(code.join('\n'))}
return api
`;
}
