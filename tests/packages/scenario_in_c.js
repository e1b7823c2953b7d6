// Writes the scenario as a C program that uses only the library's documented API. It prints each result as
// lines of "step.path value".
import { settingInfo } from 'sidecam';
import { camel, choicesOf, isNamed, membersOf, onlyList, pointee } from './generator/plan.js';

function number(value) {
    return Number.isNaN(value) ? 'NAN' : String(value).replace('Infinity', 'INFINITY');
}

export class Program {
    /** The fields that have been given a value, as "Struct.field". */
    used = new Set();
    #declarations = [];
    #variables = 0;

    constructor(plan) {
        this.plan = plan;
    }

    #struct(name) {
        return { kind: 'struct', of: this.plan.api.structs.find((each) => each.name === name) };
    }

    #list(type, items) {
        const name = `v${this.#variables++}`;
        this.#declarations.push(
            `const ${type.of.name} ${name}[] = {${items.map((item) => this.#value(type, item)).join(', ')}};`,
        );
        return name;
    }

    #value(type, value) {
        if (value === null) return 'NULL';
        if (isNamed(pointee(type), 'SidecamSettings')) {
            const name = `v${this.#variables++}`;
            this.#declarations.push(
                `SidecamSettings ${name} = camera.settings; ${this.#assign(name, value)}`,
            );
            return `&${name}`;
        }
        if (type.kind === 'pointer') return this.#list(type.to, [value]);
        if (type.kind === 'enum')
            return type.of.values[choicesOf(type.of).findIndex(({ key }) => key === value)].name;
        if (type.kind !== 'struct') return number(value);
        const struct = type.of;
        const fields = onlyList(struct) ? { [onlyList(struct).key]: value } : value;
        const maker = this.plan.makerOf(struct);
        const start = maker
            ? `${maker.name}(${maker.parameters.map((each) => this.#value(each.type, fields[camel(each.name)])).join(', ')})`
            : '{0}';
        const name = `v${this.#variables++}`;
        const lines = [`${struct.name} ${name} = ${start};`];
        for (const member of membersOf(struct.fields).filter(({ key }) => key in fields)) {
            const given = fields[member.key];
            this.used.add(`${struct.name}.${member.name}`);
            lines.push(
                `${name}.${member.name} = ${member.count ? this.#list(pointee(member.type), given) : this.#value(member.type, given)};`,
            );
            if (member.count) lines.push(`${name}.${member.count} = ${given.length};`);
            if (member.flag) lines.push(`${name}.${member.flag} = true;`);
        }
        this.#declarations.push(...lines);
        return name;
    }

    /** `path` is a format, and `indices` its arguments. */
    #print(type, value, path, indices = '') {
        const line = (format, shown) => `printf("%d${path} ${format}\\n", step${indices}, ${shown});`;
        const each = (element, count, items) => {
            const i = `i${indices.length}`;
            return `for (int ${i} = 0; ${i} < (int)${count}; ${i}++) {${this.#print(element, `${items}[${i}]`, `${path}.%d`, `${indices}, ${i}`)}}`;
        };
        if (type.kind === 'refusal') return `if (${value}) ${line('%s', value)}`;
        if (type.kind === 'bool') return line('%s', `${value} ? "true" : "false"`);
        if (type.kind === 'enum')
            return choicesOf(type.of)
                .map((choice) => `if (${value} == ${choice.value}) ${line('%s', `"${choice.key}"`)}`)
                .join('\n');
        if (type.kind === 'array') return each(type.of, type.length, value);
        if (type.kind !== 'struct') return line('%.17g', `(double)${value}`);
        const list = onlyList(type.of);
        if (list) return each(pointee(list.type), `${value}.${list.count}`, `${value}.${list.name}`);
        return membersOf(type.of.fields)
            .map((member) =>
                this.#print(member.type, `${value}.${member.name}`, `${path}.${member.key}`, indices),
            )
            .join('\n');
    }

    #assign(settings, changes) {
        const lines = Object.entries(changes).flatMap(([section, values]) =>
            Object.entries(values).map(([key, value]) => {
                const { name, type, choices } = settingInfo.find((info) => info.key === `${section}.${key}`);
                return `${settings}.${name} = ${type === 'choice' ? choices.indexOf(value) : number(value)};`;
            }),
        );
        return lines.join('\n');
    }

    #configure(changes) {
        return `${this.#assign('settings', changes)} refusal(sidecam_configure(&camera, &settings));`;
    }

    #method(key, values) {
        const { call, receiver, parameters } = this.plan.methods.find((each) => each.key === key);
        const first =
            { camera: ['&camera'], view: ['&camera.view'], settings: ['&settings'] }[receiver] ?? [];
        const invoke = `${call.name}(${[...first, ...parameters.map(({ type }, i) => this.#value(type, values[i]))].join(', ')})`;
        const keep = receiver === 'settings' ? 'refusal(sidecam_configure(&camera, &settings));' : '';
        if (call.result.kind === 'void') return `${invoke}; ${keep}`;
        if (call.result.kind === 'refusal') return `refusal(${invoke}); ${keep}`;
        return `const __auto_type result = ${invoke}; ${this.#print(call.result, 'result', '')}`;
    }

    #statement([receiver, key, ...values]) {
        const level = (value) => this.#value({ kind: 'pointer', to: this.#struct('SidecamLevel') }, value);
        if (receiver === 'split')
            return `sidecam_split(&split, &camera, &second, ${values[0]}, ${level(values[1])}); print_split();`;
        switch (key) {
            case 'update': {
                const [dt, position, input = {}] = values;
                const target = { ...input.target, ...(position && { position }) };
                return `print_view(sidecam_update(&${receiver}, ${this.#value(this.#struct('SidecamInput'), { ...input, dt, target })}));`;
            }
            case 'configure':
                return this.#configure(values[0]);
            case 'loadProfile':
                return `SidecamProfileError error; if (!sidecam_profile_load(&settings, "${values[0]}", &error)) refusal(error.cause); ${this.#configure({})}`;
            case 'settings':
                return settingInfo
                    .map(({ name, key: path, type, choices }) =>
                        type === 'choice'
                            ? `printf("%d.${path} %s\\n", step, (const char *[]){${choices.map((each) => `"${each}"`)}}[settings.${name}]);`
                            : this.#print(
                                  { kind: type === 'switch' ? 'bool' : 'number' },
                                  `settings.${name}`,
                                  `.${path}`,
                              ),
                    )
                    .join('\n');
            case 'debugShapes':
                return `SidecamShape shapes[99]; const size_t count = sidecam_debug_shapes(&camera, ${level(values[0])}, shapes, 99);
                    ${this.#print({ kind: 'array', of: this.#struct('SidecamShape'), length: 'count' }, 'shapes', '')}`;
            default:
                return this.#method(key, values);
        }
    }

    source(steps) {
        const functions = steps.map((step, index) => {
            const statement = this.#statement(step);
            return `static void step${index}(void) {\n${this.#declarations.splice(0).join('\n')}\n${statement}\n}`;
        });
        return `#include <math.h>
            #include <stdio.h>
            static Sidecam camera, second;
            static SidecamSplit split;
            static SidecamSettings settings;
            static int step;
            static void refusal(SidecamRefusal text) { if (text) printf("%d.refused %s\\n", step, text); }
            static void print_view(SidecamView view) { ${this.#print(this.#struct('SidecamView'), 'view', '')} }
            static void print_split(void) { ${this.#print(this.#struct('SidecamSplit'), 'split', '')} }
            ${functions.join('\n')}
            static void (*const STEPS[])(void) = {${steps.map((_, index) => `step${index}`).join(', ')}};
            int main(void) {
                camera = second = sidecam_new();
                for (; step < ${steps.length}; step++) { settings = camera.settings; STEPS[step](); }
            }\n`;
    }
}
