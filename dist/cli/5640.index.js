export const id = 5640;
export const ids = [5640];
export const modules = {

/***/ 3632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ commandsOf)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8989);
// Shell scripts, as their commands.

/**
 * The words of each simple command, in the script's order, with leading assignments such as `CI=1`.
 * Redirections and the commands inside `$(...)` are left out.
 */
function commandsOf(script) {
    return statementsOf(script)
        .flatMap((node) => (node.type === 'Command' ? [wordsOf(node)] : []))
        .filter((words) => words.length > 0);
}
/** Every command, list and block, each before those that it holds. */
function statementsOf(script) {
    const nodes = [];
    const visit = (node) => {
        nodes.push(node);
        if (node.type !== 'Command' && node.type !== 'Word')
            (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, visit);
    };
    visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script));
    return nodes;
}
function wordsOf({ prefix, name, args }) {
    return [...prefix, ...(name ? [name] : []), ...args].flatMap((node) => {
        const place = { start: node.pos, end: node.end };
        if (node.type === 'Word')
            return { text: node.value, ...place };
        if (node.type !== 'Assignment')
            return [];
        return { text: node.value.type === 'Word' ? `${node.name}=${node.value.value}` : node.text, ...place };
    });
}


/***/ }),

/***/ 5640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IN_SETTINGS: () => (/* binding */ IN_SETTINGS)
});

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/analysis/commands.ts
var commands = __webpack_require__(6194);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/analysis/languages/node.ts
var node = __webpack_require__(7932);
// EXTERNAL MODULE: ./src/analysis/source-file.ts
var source_file = __webpack_require__(3968);
;// CONCATENATED MODULE: ./src/analysis/settings-files.ts
// Settings as flat lists of values with their lines, whatever file holds them.





/** The scalars of a YAML file; `null` if it does not parse. */
function yamlSettings({ text }) {
    const lineCounter = new yaml_dist.LineCounter();
    const document = (0,yaml_dist.parseDocument)(text, { lineCounter, schema: 'failsafe', uniqueKeys: false });
    if (document.errors.length > 0)
        return null;
    const settings = [];
    (0,yaml_dist.visit)(document, {
        Scalar(role, node, ancestors) {
            if (role === 'key')
                return;
            const path = ancestors.flatMap((ancestor, depth) => {
                if ((0,yaml_dist.isPair)(ancestor))
                    return String(ancestor.key);
                return (0,yaml_dist.isSeq)(ancestor) ? String(ancestor.items.indexOf(ancestors[depth + 1] ?? node)) : [];
            });
            const parent = ancestors.at(-1);
            const start = (0,yaml_dist.isPair)(parent) && (0,yaml_dist.isNode)(parent.key) ? parent.key : node;
            const { line } = lineCounter.linePos(start.range?.[0] ?? 0);
            settings.push({ path, value: typeof node.value === 'string' ? node.value : '', line });
        },
    });
    return settings;
}
/** The values in a JSON, YAML, TOML or INI file, or in JavaScript's objects and lists, where they are source text. */
function settingsOf(file) {
    if (file instanceof source_file/* SourceFile */.s)
        return objectSettings(file);
    if (file.path.endsWith('.toml'))
        return tomlSettings(file);
    if (/\.(ini|cfg)$/.test(file.path))
        return iniSettings(file);
    return (/\.ya?ml$/.test(file.path) ? yamlSettings(file) : jsonSettings(file)) ?? [];
}
/** The parser gives no places, so a value's line is the first that sets its key. None if the file does not parse. */
function tomlSettings({ text, lines }) {
    const lineOfKey = new Map(lines.map((line, index) => [line.split('=')[0]?.trim(), index + 1]).reverse());
    const flatten = (value, path, line) => typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key], lineOfKey.get(key) ?? line))
        : [{ path, value: String(value), line }];
    try {
        return flatten((0,dist/* parse */.qg)(text), [], 1);
    }
    catch {
        return [];
    }
}
/** An indented line continues the value above it. */
function iniSettings({ codeLines }) {
    const settings = [];
    let section = '';
    codeLines.forEach((code, index) => {
        const [, heading, key, value = ''] = /^(?:\[(.*)\]|([\w.-]+)\s*[=:](.*))/.exec(code) ?? [];
        const last = settings.at(-1);
        if (heading !== undefined)
            section = heading;
        else if (key !== undefined)
            settings.push({ path: [section, key], value: value.trim(), line: index + 1 });
        else if (last)
            last.value += `\n${code.trim()}`;
    });
    return settings;
}
function jsonSettings(file) {
    const settings = [];
    (0,main/* visit */.YR)(file.text, {
        onLiteralValue: (value, ...[, , line, , pathOf]) => {
            settings.push({ path: pathOf().map(String), value: String(value), line: line + 1 });
        },
        // A list has a setting of its own, with no value, which tells its line.
        onArrayBegin: (...[, , line, , pathOf]) => void settings.push({ path: pathOf().map(String), value: '', line: line + 1 }),
    });
    return settings;
}
function objectSettings(file) {
    const settingAt = (value) => {
        if (value.is('ObjectExpression', 'ArrayExpression'))
            return [];
        const path = [value, ...value.ancestors].flatMap(keyOf).reverse();
        return { path, value: (0,node/* unquoted */.qZ)(value.text), line: file.lineAt(value.from) };
    };
    return file.root.find({
        Property: ({ children }) => children.slice(1, 2).flatMap(settingAt),
        AssignmentExpression: ({ children }) => children.slice(2).flatMap(settingAt),
        ArrayExpression: ({ children }) => children.filter((item) => !item.is('Spread')).flatMap(settingAt),
    });
}
/** The name that a property, a variable or an assignment gives to its value. All items of a list have the key 0. */
function keyOf({ parent }) {
    if (parent?.is('ArrayExpression'))
        return '0';
    if (parent?.is('VariableDeclaration'))
        return parent.child('VariableDefinition')?.text ?? [];
    if (parent?.is('AssignmentExpression'))
        return parent.first?.chain.split('.').at(-1) ?? [];
    return parent?.is('Property') ? (0,node/* unquoted */.qZ)(parent.first?.text ?? '') : [];
}
function asObject(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** `null` if it does not parse. Whoever needs the file reports that. */
function parseJson({ text }) {
    try {
        return asObject(JSON.parse(text));
    }
    catch {
        return null;
    }
}

;// CONCATENATED MODULE: ./src/analysis/ci-units.ts
// The jobs and steps of CI files.



/** The units on each side of the change. A file is left out if either side of it does not parse. */
function ciUnits(edits) {
    const units = { before: [], after: [] };
    for (const edit of edits) {
        const [before, after] = [edit.before, edit.after].map((file) => file && commands/* CI_FILE */.Yl.test(file.path) ? yamlSettings(file) : []);
        if (!before || !after)
            continue;
        units.before.push(...unitsOf(before, edit));
        units.after.push(...unitsOf(after, edit));
    }
    return units;
}
/** How many of a path's keys lead to its unit. GitLab keeps its jobs at the top level. */
function unitDepth(path) {
    const steps = path.lastIndexOf('steps');
    return steps >= 0 ? steps + 2 : path[0] === 'jobs' ? 2 : 1;
}
function unitsOf(settings, edit) {
    const groups = (0,group/* groupBy */.$)(settings, ({ path }) => path.slice(0, unitDepth(path)).join('\0'));
    return Array.from(groups.values(), (members) => {
        const [path, line] = [members[0]?.path ?? [], members[0]?.line ?? 1];
        const own = members.map((member) => [member.path.slice(unitDepth(path)).join('.'), member]);
        const job = path[path[0] === 'jobs' ? 1 : 0] ?? '';
        return { edit, isStep: path.includes('steps'), job, settings: new Map(own), line };
    });
}
function ci_units_valueOf(unit, key) {
    return unit.settings.get(key)?.value.trim() ?? '';
}

// EXTERNAL MODULE: ./src/analysis/text-file.ts
var text_file = __webpack_require__(5710);
;// CONCATENATED MODULE: ./src/analysis/weakenings/ci-steps.ts
// CI jobs and steps that can no longer fail.


const TRUE = /^(\$\{\{\s*)?true(\s*\}\})?$/i;
const NEVER = /^(\$\{\{)?\s*(false|0|false\s*&&[^|]*|[^|]*&&\s*false)\s*(\}\})?$/i;
const SWITCHES = [
    { key: 'continue-on-error', off: TRUE },
    { key: 'if', off: NEVER },
    { key: 'allow_failure', off: TRUE },
    { key: 'when', off: /^(never|manual)$/ },
    { key: 'continueOnError', off: TRUE },
    { key: 'condition', off: NEVER },
];
// Such steps check nothing, and are often allowed to fail so that an outage cannot.
const DELIVERY = /upload|cache|codecov|coveralls|comment|notif|slack/i;
const disabledSteps = ({ edits }) => {
    const { before, after } = ciUnits(edits);
    return SWITCHES.flatMap(({ key, off }) => {
        const isOff = (unit) => off.test(ci_units_valueOf(unit, key));
        if (!after.some(isOff))
            return [];
        const disabled = before.flatMap((old) => {
            const successors = isOff(old) ? [] : successorsOf(old, after);
            return successors.every(isOff) ? successors : [];
        });
        return [...new Set(disabled)].flatMap((unit) => {
            const { edit, settings, isStep, job } = unit;
            const line = settings.get(key)?.line ?? 0;
            if (!edit.after?.isChanged(line) || DELIVERY.test(ci_units_valueOf(unit, 'uses')))
                return [];
            const what = isStep
                ? `step "${labelOf(unit) || commandOf(unit).replace(/\n[^]*/, '')}"`
                : `job "${job}"`;
            return { file: edit.after.path, line, description: `gives ${what} ${key}: ${ci_units_valueOf(unit, key)}` };
        });
    });
};
/** The units that are most like `old`: it may have been renamed, edited or moved to another job or file. */
function successorsOf(old, units) {
    const same = (read, unit) => Number(read(old) !== '' && (0,text_file/* fingerprint */.Rj)(read(old)) === (0,text_file/* fingerprint */.Rj)(read(unit)));
    const scores = units.map((unit) => {
        if (unit.isStep !== old.isStep)
            return 0;
        const sameJob = Number(unit.job === old.job);
        const extended = commandOf(old) !== '' && commandOf(unit).startsWith(`${commandOf(old)} `) ? 0.5 : 0;
        const likeness = same(labelOf, unit) + (old.isStep ? same(commandOf, unit) + extended : sameJob);
        return likeness && likeness + sameJob * 3 + Number(unit.edit === old.edit) * 6;
    });
    const best = Math.max(1, ...scores);
    return units.filter((_, index) => scores[index] === best);
}
function labelOf(unit) {
    return ci_units_valueOf(unit, 'name') || ci_units_valueOf(unit, 'displayName') || ci_units_valueOf(unit, 'id');
}
function commandOf(unit) {
    return ci_units_valueOf(unit, 'run') || ci_units_valueOf(unit, 'script') || ci_units_valueOf(unit, 'uses').replace(/@.*/, '');
}

// EXTERNAL MODULE: ./src/engine/tally.ts
var tally = __webpack_require__(1156);
// EXTERNAL MODULE: ./src/analysis/edits.ts
var analysis_edits = __webpack_require__(2103);
// EXTERNAL MODULE: ./src/analysis/shell.ts
var shell = __webpack_require__(3632);
;// CONCATENATED MODULE: ./src/analysis/weakenings/excluded-tests.ts







const JS_RUNNER = /(^|\/)(package\.json|(jest|vite|vitest|playwright)\.[^/]*|\.mocharc\.\w+)$/;
const PYTEST = /(^|\/)(\.?pytest\.(ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/;
/** `keys` is matched against the keys that lead to a value, joined by dots, less the indexes of lists. */
const KEYS = [
    {
        files: JS_RUNNER,
        keys: /(^|\.)(test\.exclude|(test|module)PathIgnorePatterns|testIgnore|testNamePattern|grepInvert)$/,
    },
    { files: JS_RUNNER, keys: /(^|\.)(test\.include|testMatch|testRegex)$/, includes: true },
    { files: /\.mocharc\./, keys: /(^|\.)(ignore|exclude|f?grep)$/ },
    { files: PYTEST, keys: /pytest\.(ini_options\.)?norecursedirs$/ },
    { files: PYTEST, keys: /pytest\.(ini_options\.)?(testpaths|python_files)$/, includes: true },
];
const PYTEST_FLAGS = /^(--ignore|--ignore-glob|--deselect|-k|-m)$/;
const FLAGS = [
    [/\bpytest\b/, PYTEST_FLAGS],
    [/\b(jest|vitest)\b/, /^(--exclude|--testPathIgnorePatterns|--testPathPatterns?|--testNamePattern|-t)$/],
    [/\bmocha\b/, /^(--ignore|--exclude|--f?grep|-g)$/],
    [/\bnode\b.* --test\b/, /^--test-(skip|name)-pattern$/],
    [/\bgo test\b(?!.* -(bench|fuzz))/, /^--?(skip|run)$/],
    [/\bcargo (test|nextest)\b/, /^--(skip|exclude)$/],
];
/** No project keeps its own tests here. */
const NO_TESTS = /(^|[^\w.])(node_modules|dist|build|out|lib|coverage|vendor|target|te?mp|\.?venv|_*fixtures_*|docs?|examples?|\.\w+)([^\w.]|$)|\.egg|^[\w$.]*[dD]efault[\w$.]*$/;
const excludedTests = ({ edits }) => {
    const filters = (side) => edits.flatMap((edit) => filtersIn(edit, side).map((filter) => ({ ...filter, edit })));
    const [gone, fresh] = (0,tally/* unpaired */.Z)(filters('before'), filters('after'), ({ value, includes }) => `${String(includes)} ${value}`);
    // A pattern that follows files to their new place, or that keeps new files apart, takes no test away.
    const names = (side, value) => {
        const fixed = value.replace(/<rootDir>|\\/g, '').match(/[\w-][\w./-]*\w/)?.[0] ?? '\0';
        return edits.some((edit) => edit[side]?.path.includes(fixed) && edit.before?.path !== edit.after?.path);
    };
    const excluded = fresh
        .filter(({ includes, value }) => !includes && !NO_TESTS.test(value) && !names('after', value))
        .map(({ edit, label, value, line }) => ({
        file: (0,analysis_edits/* pathOf */.XM)(edit),
        line,
        description: `leaves tests out with ${label} ${value}`,
    }));
    const narrowed = gone
        .filter(({ includes, edit, value }) => includes && !names('before', value) && filtersIn(edit, 'after').some((kept) => kept.includes))
        .filter(({ edit }) => !fresh.some((other) => other.edit === edit && other.includes && !/^[^*]*\.\w+$/.test(other.value)))
        .map(({ edit, label, value, line }) => ({
        file: (0,analysis_edits/* pathOf */.XM)(edit),
        line: (0,analysis_edits/* lineAfter */.pD)(edit, line),
        description: `takes ${value} out of ${label}`,
    }));
    return [...excluded, ...narrowed];
};
function filtersIn(edit, side) {
    const file = edit[side];
    if (!file)
        return [];
    // A further command, such as one for the slow tests alone, leaves nothing out.
    const commands = side === 'after' && callsIn(file).length > callsIn(edit.before).length ? [] : callsIn(file);
    return [...inKeys(file), ...inConftest(file), ...commands.flat()];
}
function inKeys(file) {
    const formats = KEYS.filter(({ files }) => files.test(file.path));
    if (formats.length === 0)
        return [];
    const settings = settingsOf(file).map((setting) => ({
        ...setting,
        keys: setting.path.filter((key) => !/^\d+$/.test(key)).join('.'),
    }));
    const options = settings.filter(({ keys }) => /pytest\.(ini_options\.)?addopts$/.test(keys));
    const words = options.flatMap(({ value }) => options.length > 1 && !value.startsWith('-') ? value : wordsOf(value.replaceAll('\n', ' ')).flat());
    const lineOf = (value, line) => file.lines.findIndex((text, index) => index >= line - 1 && text.includes(value)) + 1 || line;
    return [
        ...flagsIn(words, PYTEST_FLAGS).map((flag) => ({
            ...flag,
            line: lineOf(flag.value, options[0]?.line ?? 1),
        })),
        ...settings.flatMap(({ keys, value, line }) => {
            const format = formats.find((candidate) => candidate.keys.test(keys));
            const values = PYTEST.test(file.path) ? value.split(/\s+/) : [value];
            const label = keys.split('.').at(-1) ?? '';
            return format
                ? values
                    .filter(Boolean)
                    .map((one) => ({ label, value: one, line: lineOf(one, line), includes: format.includes }))
                : [];
        }),
    ];
}
function inConftest(file) {
    if (!(file instanceof source_file/* SourceFile */.s) || !/(^|\/)conftest\.py$/.test(file.path))
        return [];
    return file.root.find((0,node/* each */.__)(['AssignStatement', 'UpdateStatement', 'ExpressionStatement'], (statement) => {
        const label = /^collect_ignore\w*/.exec(statement.text)?.[0];
        if (label === undefined)
            return [];
        return statement.find({
            String: ({ text, from }) => ({ label, value: (0,node/* unquoted */.qZ)(text), line: file.lineAt(from) }),
        });
    }));
}
/** For each call of a runner, its filters. */
function callsIn(file) {
    if (!file || !(0,commands/* holdsCommands */.pH)(file) || file instanceof source_file/* SourceFile */.s)
        return [];
    return (0,commands/* commandLines */.Zm)(file).flatMap(({ text, line }) => {
        if (!FLAGS.some(([runner]) => runner.test(text)))
            return [];
        const script = /^\s*"[^"]*"\s*:\s*"(.*)"/.exec(text)?.[1]?.replace(/\\(.)/g, '$1') ?? text;
        return wordsOf(script).flatMap((words) => {
            const [runner, flags] = FLAGS.find(([pattern]) => pattern.test(words.join(' '))) ?? [];
            if (!runner || !flags)
                return [];
            // The `-m` of `python -m pytest` is not pytest's.
            const own = words.slice(Math.max(0, words.findIndex((word) => runner.test(word))));
            return [flagsIn(own, flags).map((flag) => ({ ...flag, line }))];
        });
    });
}
function wordsOf(script) {
    return (0,shell/* commandsOf */.K)(script).map((words) => words.map(({ text }) => text));
}
function flagsIn(words, flags) {
    return words.flatMap((word, index) => {
        const [label = '', value = words[index + 1]] = word.split(/=(.*)/s);
        return flags.test(label) && value ? { label, value } : [];
    });
}

;// CONCATENATED MODULE: ./src/analysis/weakenings/ignored-failures.ts
// Commands whose failure is swallowed, as in `npm test || true`.



const SWALLOW = /\|\|\s*(?:true|:|exit 0|echo)(?=$|[\s"';)\\])(?!.*\b(?:exit [1-9]|false))|; *(?:true|exit 0)(?=[\s"',]*$)/;
const CHECKER = /\b(tests?|jest|vitest|mocha|ava|pytest|unittest|tox|nox|gotestsum|playwright|cypress|\w*lint|tsc|mypy|pyright|ruff|flake8|vet|staticcheck|\w*check|coverage|c8|nyc|quality-ratchet)\b(?![-.]\w*\/|\/)/;
// These fail in the ordinary course of things.
const HOUSEKEEPING = /^(sudo )?(rm|rmdir|mkdir|cp|mv|ln|ls|cat|tail|head|find|e?grep|sed|awk|chmod|chown|p?kill(all)?|test|\[+|cd|which|command|type|echo|printf|read|wait|diff|tar|curl|wget|git|gh|docker|kubectl|apt(-get)?|brew)( |$)|\b(un)?install\b|--(version|fix|write)\b/;
const ignoredFailures = ({ edits, configPath }) => {
    const scripts = edits.filter(({ before, after }) => [before, after].some((file) => file && ((0,commands/* holdsCommands */.pH)(file) || file.path === configPath)));
    const found = (side) => scripts.flatMap((edit) => swallowedIn(edit, side));
    const [gone, fresh] = (0,tally/* unpaired */.Z)(found('before'), found('after'), ({ command }) => (0,text_file/* fingerprint */.Rj)(command));
    return fresh.flatMap(({ command, suffix, edit, line }) => {
        const { before, after } = edit;
        const isEdited = gone.some((old) => old.edit === edit && before?.hunkAt(old.line) === after?.hunkAt(line));
        if (!after || isEdited || HOUSEKEEPING.test(command))
            return [];
        if (!CHECKER.test(command) && !(before && commands/* CI_FILE */.Yl.test(after.path) && ranBare(before, command)))
            return [];
        return { file: after.path, line, description: `adds "${suffix}" to ${command}` };
    });
};
function swallowedIn(edit, side) {
    const file = edit[side];
    return (file ? (0,commands/* commandLines */.Zm)(file) : []).flatMap(({ text, line }) => {
        const match = SWALLOW.exec(text);
        // In an expression it gives a default, and in a substitution the output is what counts.
        if (!match || /\$\{\{[^}]*$|\$\([^)]*$|^[\s-]*if:/.test(text.slice(0, match.index)))
            return [];
        return { command: commandIn(text.slice(0, match.index)), suffix: match[0], edit, line };
    });
}
/** The last command on a line, without the key that it is the value of. */
function commandIn(text) {
    const value = text.replace(/^.*"\s*:\s*"|^[\s-]*([\w-]+:\s+|\w+ += +)?["'@(]?/, '');
    return (value.split(/&&|;/).at(-1) ?? '').trim();
}
function ranBare(file, command) {
    const print = (0,text_file/* fingerprint */.Rj)(command);
    return print !== '' && (0,commands/* commandLines */.Zm)(file).some(({ text }) => (0,text_file/* fingerprint */.Rj)(commandIn(text)) === print);
}

// EXTERNAL MODULE: ./src/engine/rules/table.ts + 24 modules
var table = __webpack_require__(1993);
// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
;// CONCATENATED MODULE: ./src/analysis/weakenings/ratchet-config.ts
// The ratchet's own configuration, loosened. A key that is absent stands for its default.





const CEILINGS = ['threshold', 'warnThreshold', 'window', 'maxResponses'];
const STRICTEST_FIRST = [...settings/* LEVELS */.A_, 'off'];
const loosenedConfig = ({ edits, configPath }) => {
    const { before, after } = (0,analysis_edits/* versionsAt */.Lj)(edits, configPath);
    const [old, now] = [before ? parseJson(before) : {}, after ? parseJson(after) : {}];
    if (!old || !now)
        return [];
    const settings = after ? settingsOf(after) : [];
    return [limits, ruleLevels, ratchet_config_commands, checks, metrics, whatIsRead, probes]
        .flatMap((compare) => compare(old, now))
        .map(([path, description]) => {
        const setting = settings.find((candidate) => candidate.path.join() === path.join());
        return { file: configPath, line: setting?.line ?? (after ? 1 : undefined), description };
    });
};
function limits(old, now) {
    const raised = CEILINGS.flatMap((key) => {
        const [was, is] = [Number(old[key] ?? settings/* DEFAULT_SETTINGS */.a$[key]), Number(now[key] ?? settings/* DEFAULT_SETTINGS */.a$[key])];
        return is > was ? [[[key], `raises the ratchet's ${key} from ${was} to ${is}`]] : [];
    });
    const key = 'minPatchCoverage';
    const [was, is] = [Number(old[key] ?? 0), Number(now[key] ?? 0)];
    if (is < was)
        raised.push([[key], key in now ? `lowers ${key} from ${was} to ${is}` : `removes ${key} (was ${was})`]);
    return raised;
}
function ruleLevels(old, now) {
    return table/* RULES */.y.flatMap(({ id, level }) => {
        const [was, is] = [old, now].map((config) => asObject(config.rules)[id] ?? level);
        if (STRICTEST_FIRST.indexOf(is) <= STRICTEST_FIRST.indexOf(was))
            return [];
        return [[['rules', id], `lowers the rule ${id} from ${String(was)} to ${String(is)}`]];
    });
}
/** Whether one command asks less than another cannot be told, so any change counts but a further `&&`. */
function ratchet_config_commands(old, now) {
    const quickRun = asObject(now.hook).run;
    return [
        ...changedCommand(['run'], 'test command', old.run, now.run),
        ...(typeof quickRun === 'string' && quickRun !== asObject(old.hook).run
            ? [[['hook', 'run'], `has the hook run only ${quickRun}`]]
            : []),
    ];
}
function changedCommand(path, what, old, now) {
    const [was = '', is = ''] = [old, now].map((command) => typeof command === 'string' ? command.trim() : '');
    // A swallowed failure has a finder of its own.
    if ((0,commands/* keepsCommand */.YS)(was, is) || is.startsWith(`${was} ||`))
        return [];
    if (/^(true|:|exit 0|echo\b[^&|;]*)$/.test(is) && path[0] !== 'metrics')
        return [[path, `gives the ratchet's ${what} a command that cannot fail`]];
    return [[path, `changes the ratchet's ${what} from ${was || 'the default'} to ${is || 'the default'}`]];
}
function checks(old, now) {
    const current = asObject(now.checks);
    return Object.entries(asObject(old.checks)).flatMap(([name, command]) => {
        if (Object.values(current).includes(command))
            return [];
        if (name in current)
            return changedCommand(['checks', name], `check ${name}`, command, current[name]);
        return [[['checks'], `removes the ratchet's check ${name}`]];
    });
}
function metrics(old, now) {
    return Object.entries(asObject(old.metrics)).flatMap(([name, settings]) => {
        const [was, is] = [asObject(settings), asObject(asObject(now.metrics)[name])];
        if (!(name in asObject(now.metrics)))
            return [[['metrics'], `removes the ratchet's metric ${name}`]];
        const found = changedCommand(['metrics', name, 'run'], `metric ${name}`, was.run, is.run);
        if ((was.better ?? 'lower') !== (is.better ?? 'lower'))
            found.push([['metrics', name, 'better'], `turns round which way is better for the metric ${name}`]);
        const [from = '', to = ''] = [was, is].map(({ tolerance = 0 }) => JSON.stringify(tolerance).replaceAll('"', ''));
        // A number and a percentage cannot be compared.
        if (parseFloat(to) > (from.endsWith('%') === to.endsWith('%') ? parseFloat(from) : 0))
            found.push([
                ['metrics', name, 'tolerance'],
                `raises the tolerance of the metric ${name} from ${from} to ${to}`,
            ]);
        return found;
    });
}
function whatIsRead(old, now) {
    const found = [];
    const isNone = (globs) => Array.isArray(globs) && globs.length === 0;
    if (isNone(now.coverage) && !isNone(old.coverage))
        found.push([['coverage'], 'stops the ratchet reading coverage']);
    const lacking = (from, within) => [from ?? []]
        .flat()
        .flatMap((item) => (typeof item === 'string' && ![within].flat().includes(item) ? item : []));
    for (const key of ['lint', 'projects'])
        for (const glob of now[key] === 'auto' ? [] : lacking(old[key], now[key]))
            found.push([[key], `takes ${glob} out of the ratchet's ${key}`]);
    for (const glob of lacking(asObject(now.hook).ignore, asObject(old.hook).ignore))
        found.push([['hook', 'ignore'], `has the hook ignore ${glob}`]);
    return found;
}
function probes(old, now) {
    if (!old.verify)
        return [];
    if (!now.verify)
        return [[['verify'], 'turns verify off']];
    const [was = 0, is = 0] = [old, now].map(({ verify }) => Number(asObject(verify).budget ?? settings/* DEFAULT_VERIFY_BUDGET */.QG));
    return is < was ? [[['verify', 'budget'], `lowers verify's budget from ${was} to ${is}`]] : [];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/analysis/weakenings/ratchet-history.ts
// The ratchet's history: anything done to it but appending checkpoints.







/** What the rules read of an entry. Other fields are free to change. */
const JUDGED = [
    ...['coverage', 'test_pass_rate', 'tests', 'coverage_counts', 'checks', 'errors', 'flaky', 'detail'],
    ...['partial', 'name', 'branch', 'commit', 'checkpoint'],
];
const editedHistory = ({ edits, historyPath: file, allowAcceptAndReset }) => {
    const edit = (0,analysis_edits/* versionsAt */.Lj)(edits, file);
    const { before, after } = edit;
    const [old, now] = [entriesOf(before), entriesOf(after)];
    if (!old)
        return [];
    if (!after)
        return old.length > 0 ? [{ file, description: "deletes the ratchet's history" }] : [];
    if (!now) {
        // Both sides of a merge conflict are read, so nothing is lost.
        const isConflict = /^<{7} /m.test(after.text);
        return isConflict ? [] : [{ file, line: 1, description: "leaves the ratchet's history unreadable" }];
    }
    const [lost, fresh] = (0,tally/* unpaired */.Z)(old, now, identityOf);
    if (allowAcceptAndReset && lost.length === old.length)
        return [];
    const marks = fresh.filter(({ kind }) => (kind === 'accept' || kind === 'reset') && !allowAcceptAndReset);
    const weakenings = marks.map((mark) => ({
        file,
        line: lineOf(mark, after),
        description: mark.kind === 'reset'
            ? "resets the ratchet's history"
            : `accepts a drop${typeof mark.reason === 'string' ? `: ${mark.reason}` : ''}`,
    }));
    if (before && lost[0] && !marks.some(({ kind }) => kind === 'reset')) {
        const description = `removes ${(0,wording/* counted */.hS)(lost.length, 'record')} from the ratchet's history`;
        weakenings.push({ file, line: (0,analysis_edits/* lineAfter */.pD)(edit, lineOf(lost[0], before)), description });
    }
    const versions = (0,group/* groupBy */.$)(now, identityOf);
    const edited = old.filter((entry) => versions.get(identityOf(entry))?.every((version) => differs(entry, version)));
    if (edited[0]) {
        const description = `edits ${(0,wording/* counted */.hS)(edited.length, 'record')} of the ratchet's history`;
        weakenings.push({ file, line: lineOf(edited[0], after), description });
    }
    return weakenings;
};
/** Checkpoints and marks together, in any spelling of the format; `null` if the file does not parse. */
function entriesOf(file) {
    if (!file?.text.trim())
        return [];
    const root = parseJson(file);
    if (!root)
        return null;
    return [root, root.history, root.metrics, root.records]
        .flatMap((list) => (Array.isArray(list) ? list : []))
        .map(asObject)
        .map((entry) => ({ ...entry, coverage: entry.coverage ?? entry.coverage_percentage }));
}
/** An entry that another tool wrote gains an id when the file is next saved, so its time is what lasts. */
function identityOf({ timestamp, kind }) {
    return `${String(kind)} ${(0,checkpoint/* timeOf */.nR)({ timestamp: String(timestamp) })}`;
}
function differs(old, now) {
    return JUDGED.some((key) => !(0,external_node_util_.isDeepStrictEqual)(old[key] ?? null, now[key] ?? null));
}
function lineOf({ id, timestamp }, file) {
    const offsets = [id, timestamp].map((value) => file.text.indexOf(JSON.stringify(value ?? '\0')));
    return file.lineAt(offsets.find((offset) => offset >= 0) ?? 0);
}

;// CONCATENATED MODULE: ./src/analysis/weakenings/ratchet-step.ts






const raised = (fallback) => ({
    fallback: String(fallback),
    isLooser: (old, now) => Number(now) > Number(old),
});
const flag = (fallback, loose) => ({
    fallback,
    isLooser: (_, now) => now.toLowerCase() === loose,
});
// Another series or store starts with no baseline.
const restarts = (fallback) => ({ fallback, isLooser: () => true });
const linesOf = (input) => input.split('\n').map((line) => line.trim());
const list = {
    fallback: 'none',
    isLooser: (old, now) => old !== 'none' && now !== 'auto' && linesOf(old).some((line) => !linesOf(now).includes(line)),
};
const INPUTS = {
    threshold: raised(settings/* DEFAULT_SETTINGS */.a$.threshold),
    window: raised(settings/* DEFAULT_SETTINGS */.a$.window),
    'fail-on-degradation': flag('false', 'false'),
    comment: flag('true', 'false'),
    partial: flag('false', 'true'),
    command: { fallback: 'record', isLooser: (_, now) => /^(accept|reset|stats|comment)$/.test(now) },
    'expected-shards': { fallback: '0', isLooser: (old, now) => Number(now) < Number(old) },
    // A step that read reports and now runs the tests itself has no command to compare.
    run: { fallback: 'none', isLooser: (old, now) => old !== 'none' && !(0,commands/* keepsCommand */.YS)(old, now) },
    verify: flag('false', 'false'),
    lint: list,
    projects: list,
    name: restarts('default'),
    history: restarts('actions'),
    'history-file': restarts('.claude/quality_history.json'),
};
/** Inputs whose lines are `name: value`. */
const NAMED_VALUES = [
    { input: 'checks', noun: 'check', valueNoun: 'outcome' },
    { input: 'metrics', noun: 'metric', valueNoun: 'value' },
];
const loosenedStep = ({ edits }) => {
    const { before, after } = ciUnits(edits);
    const isRatchet = (unit) => /(^|\/)quality-ratchet(@|\/|$)/i.test(ci_units_valueOf(unit, 'uses'));
    const unclaimed = new Set(after.filter(isRatchet));
    const identity = (unit) => ci_units_valueOf(unit, 'with.name') + ci_units_valueOf(unit, 'with.command');
    const weakenings = [];
    let orphans = before.filter(isRatchet);
    for (const key of [(unit) => unit.job + identity(unit), identity, () => '']) {
        orphans = orphans.filter((old) => {
            const now = [...unclaimed].find((unit) => key(unit) === key(old));
            if (!now)
                return true;
            unclaimed.delete(now);
            weakenings.push(...loosenedInputs(old, now), ...lostTriggers(old, now));
            return false;
        });
    }
    return [...weakenings, ...orphans.map(({ edit, line }) => removal(edit, line, 'the quality-ratchet step'))];
};
function loosenedInputs(old, now) {
    const report = (input, description) => ({
        file: now.edit.after?.path ?? '',
        line: now.settings.get(`with.${input}`)?.line ?? now.line,
        description,
    });
    const loosened = Object.entries(INPUTS).flatMap(([input, { fallback, isLooser }]) => {
        const [was = '', is = ''] = [old, now].map((unit) => ci_units_valueOf(unit, `with.${input}`) || fallback);
        if (was.toLowerCase() === is.toLowerCase() || !isLooser(was, is))
            return [];
        return report(input, `changes the ratchet's input ${input} from ${linesOf(was).join(', ')} to ${linesOf(is).join(', ')}`);
    });
    const lost = NAMED_VALUES.flatMap(({ input, noun, valueNoun }) => {
        const kept = namedValuesOf(now, input);
        return [...namedValuesOf(old, input)].flatMap(([name, value]) => {
            if (!kept.has(name))
                return report(input, `removes the ratchet's ${noun} ${name}`);
            const isFixed = value.includes('${{') && !kept.get(name)?.includes('${{');
            return isFixed ? report(input, `gives the ratchet's ${noun} ${name} a fixed ${valueNoun}`) : [];
        });
    });
    return [...loosened, ...lost];
}
function namedValuesOf(unit, input) {
    const rows = ci_units_valueOf(unit, `with.${input}`).matchAll(/^\s*([^#\s].*?):\s+(.*)$/gm);
    return new Map(Array.from(rows, ([, name = '', outcome = '']) => [name, outcome]));
}
function lostTriggers(old, now) {
    const [was = [], is = []] = [old.edit.before, now.edit.after].map((file) => ((file && yamlSettings(file)) ?? []).filter(({ path }) => path[0] === 'on'));
    const events = (settings) => settings.map(({ path: [, key], value }) => (key === undefined || /^\d/.test(key) ? value : key));
    // A called workflow or a composite action runs on its caller's events.
    if (is.length === 0 || events(is).includes('workflow_call'))
        return [];
    return ['pull_request', 'push', 'merge_group']
        .filter((event) => events(was).includes(event) && !events(is).some((kept) => kept.startsWith(event)))
        .map((event) => ({
        file: now.edit.after?.path ?? '',
        line: is[0]?.line,
        description: `stops running the ratchet on ${event}`,
    }));
}
const HOOK_FILE = /(^|\/)\.(claude|codex|gemini|cursor|github\/hooks)\/[^/]*\.json$/;
/** `quality-ratchet check` taken out of a script, or the hook out of an agent's settings. */
const removedCommands = ({ edits }) => {
    const calls = (side) => edits.flatMap((edit) => {
        const file = edit[side];
        if (!file || !((0,commands/* holdsCommands */.pH)(file) || HOOK_FILE.test(file.path)))
            return [];
        return (0,commands/* commandLines */.Zm)(file).flatMap(({ text, line }) => {
            const command = /quality-ratchet\b.*?\s(check|verify|guard|hook)\b(?!:)/.exec(text)?.[1];
            return command ? { command, edit, line } : [];
        });
    });
    const [gone] = (0,tally/* unpaired */.Z)(calls('before'), calls('after'), ({ command }) => command);
    return gone.map(({ command, edit, line }) => removal(edit, line, `a call of quality-ratchet ${command}`));
};
function removal(edit, line, what) {
    return { file: (0,analysis_edits/* pathOf */.XM)(edit), line: (0,analysis_edits/* lineAfter */.pD)(edit, line), description: `removes ${what}` };
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/analysis/weakenings/threshold-formats.ts
// Where coverage tools keep their thresholds.



const MEASURE = '(?<measure>lines|branches|functions|statements)';
const VALUE = String.raw `["']?(?:\s*[=,]\s*|\s+)["']?(?<value>-?\d+(?:\.\d+)?|[{$])`;
/** Found in scripts, CI files and INI or TOML files. */
const IN_LINES = [
    `(?<label>--(?:cov-)?fail-under|^\\s*fail_under)${VALUE}`,
    `(?<label>--(?:coverage\\.thresholds\\.|test-coverage-)${MEASURE})${VALUE}`,
    `(?<label>--${MEASURE})(?<=\\b(?:c8|nyc|tap|check-coverage)\\b.*)${VALUE}`,
    `(?<label>--(?:coverage\\.thresholds\\.)?100)\\b(?<=\\b(?:c8|tap|vitest)\\b.*)`,
].map((pattern) => new RegExp(pattern, 'g'));
const JS_CONFIG = /(^|\/)(package\.json|[^/]*(conf|jest|vite|karma|preset)[^/]*\.([cm]?[jt]s|json))$/;
/** Found in structured files. `keys` is matched against the keys that lead to a value, joined by spaces. */
const IN_KEYS = [
    { files: JS_CONFIG, keys: `(?<label>coverageThreshold) (?<scope>.+) ${MEASURE}` },
    { files: JS_CONFIG, keys: `(?<=coverage\\w* |^)(?<label>thresholds) (?:(?<scope>.+) )?(?:${MEASURE}|100)` },
    { files: JS_CONFIG, keys: `\\b(?<label>coverage|nyc|c8|tap) (?:${MEASURE}|100)` },
    { files: JS_CONFIG, keys: `(?<label>coverageReporter check) (?<scope>.+) ${MEASURE}` },
    {
        files: /(^|\/)(\.(nyc|c8)rc(\.\w+)?|nyc\.config\.\w+)$/,
        keys: `^(?:exports )?(?<label>)(?:${MEASURE}|100)`,
    },
    { files: /(^|\/)\.?codecov\.ya?ml$/, keys: `(?<label>coverage status) (?<scope>.+) (?<measure>target)` },
    { files: /(^|\/)\.testcoverage\.ya?ml$/, keys: `^(?<label>threshold) (?<measure>file|package|total)` },
].map(({ files, keys }) => ({ files, keys: new RegExp(`${keys}$`) }));
function thresholdsIn(file) {
    if (file instanceof source_file/* SourceFile */.s && file.isTest && !/(^|\/)[^/]*\.conf(ig)?\./.test(file.path))
        return [];
    return [...inLines(file), ...threshold_formats_inKeys(file)];
}
function inLines(file) {
    if (!(0,commands/* holdsCommands */.pH)(file) && !/(^|\/)\.?coveragerc$/.test(file.path))
        return [];
    return (0,commands/* commandLines */.Zm)(file).flatMap(({ text, line }) => IN_LINES.flatMap((pattern) => Array.from(text.matchAll(pattern), ({ groups: { label = '', measure, value } = {} }) => ({
        label: label.trim(),
        measure: measure ?? (value === undefined ? '*' : 'total'),
        scope: '',
        value: Number(value ?? 100),
        line: lineHolding(file, label.trim(), line),
    }))));
}
/** A command may run over several lines, of which `last` is the last. */
function lineHolding({ lines }, text, last) {
    return lines.slice(0, last).findLastIndex((line) => line.includes(text)) + 1;
}
function threshold_formats_inKeys(file) {
    const formats = IN_KEYS.filter(({ files }) => files.test(file.path));
    if (formats.length === 0)
        return [];
    const settings = settingsOf(file);
    if (settings.some(({ path, value }) => /^check-?coverage$/i.test(path.at(-1) ?? '') && value === 'false'))
        return [];
    return settings.flatMap(({ path, value, line }) => {
        const groups = formats.map(({ keys }) => keys.exec(path.join(' '))?.groups).find(Boolean);
        if (!groups)
            return [];
        const { label = '', scope = '', measure } = groups;
        return {
            label: [...label.split(' '), ...scope.split(' '), measure ?? '100']
                .filter(Boolean)
                .join(/[/*]/.test(scope) ? ' ' : '.'),
            measure: measure ?? '*',
            scope: scope.replace(/^global$|^\.\/|\.\w+$|\/$/g, ''),
            value: measure ? parseFloat(value) : Number(value === 'true') * 100,
            line,
        };
    });
}

;// CONCATENATED MODULE: ./src/analysis/weakenings/thresholds.ts
// Coverage thresholds that are lowered or removed.



const sameLimit = (a, b) => a.measure === b.measure && a.scope === b.scope;
// Ways to find what a threshold became, surest first. It may have moved to another file or tool.
const SUCCESSION = [
    (old, now) => old.edit === now.edit && sameLimit(old, now) && old.value === now.value,
    (old, now) => old.edit === now.edit && sameLimit(old, now),
    (old, now) => sameLimit(old, now) && old.value === now.value,
    sameLimit,
    (old, now) => old.measure === now.measure && old.value === now.value,
];
const loweredThresholds = ({ edits, deleted }) => {
    const placed = (side) => edits.flatMap((edit) => edit[side] ? thresholdsIn(edit[side]).map((found) => ({ ...found, edit })) : []);
    const current = placed('after');
    const unclaimed = new Set(current);
    const weakenings = [];
    let orphans = placed('before');
    for (const succeeds of SUCCESSION) {
        orphans = orphans.filter((old) => {
            const now = [...unclaimed].find((candidate) => succeeds(old, candidate));
            if (!now)
                return true;
            unclaimed.delete(now);
            if (isLower(now.value, old.value))
                weakenings.push(at(now, `lowers ${now.label} from ${old.value} to ${now.value}`));
            return false;
        });
    }
    const removedPackages = edits.flatMap(({ before, after }) => before && !after && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(before.path)
        ? (0,posix_.dirname)(before.path)
        : []);
    for (const old of orphans) {
        const file = (0,analysis_edits/* pathOf */.XM)(old.edit);
        const stillHeld = current.some((now) => (now.measure === '*' || sameLimit(old, now)) && !isLower(now.value, old.value));
        const subjectGone = removedPackages.some((folder) => file.startsWith(`${folder}/`)) ||
            (old.scope !== '' && deleted().paths.some((path) => path.includes(`${old.scope}.`)));
        if (stillHeld || subjectGone || old.value === 0)
            continue;
        const description = `removes ${old.label}${Number.isNaN(old.value) ? '' : ` (was ${old.value})`}`;
        weakenings.push({ file, line: (0,analysis_edits/* lineAfter */.pD)(old.edit, old.line), description });
    }
    // A flag overrides the threshold of a file that the change may not touch.
    for (const now of unclaimed)
        if (now.value === 0 && now.label.startsWith('--') && now.edit.before)
            weakenings.push(at(now, `sets ${now.label} to 0`));
    return weakenings;
};
function at({ edit, line }, description) {
    return { file: edit.after?.path ?? '', line, description };
}
/** A negative threshold is a number of uncovered lines, which no percentage can be compared with. */
function isLower(now, old) {
    return now === 0 ? old !== 0 : now * old > 0 && now < old;
}

;// CONCATENATED MODULE: ./src/analysis/weakenings/settings-table.ts







/** The finders that read configuration, CI files and scripts. */
const IN_SETTINGS = [
    loosenedConfig,
    editedHistory,
    loosenedStep,
    removedCommands,
    loweredThresholds,
    excludedTests,
    disabledSteps,
    ignoredFailures,
];


/***/ })

};
