export const id = 738;
export const ids = [738];
export const modules = {

/***/ 46665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   GS: () => (/* binding */ requiredList),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   gP: () => (/* binding */ lacking),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16919);


function parseJson(text) {
    const pieces = [];
    const nesting = new Nesting();
    for (const piece of text) {
        nesting.scan(piece);
        pieces.push(piece);
    }
    try {
        return fields(JSON.parse(pieces.join('')));
    }
    catch (error) {
        if (nesting.depth > 0)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .cutOff */ .qG)('the JSON never closes');
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`it is not valid JSON (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}). Have the tool write it to a file of its own.`);
    }
}
/** Follows the brackets, so that the limit on depth holds before any memory is spent. */
class Nesting {
    depth = 0;
    inString = false;
    escaped = false;
    scan(text) {
        for (let at = 0; at < text.length; at++) {
            const character = text[at];
            if (this.escaped)
                this.escaped = false;
            else if (character === '"')
                this.inString = !this.inString;
            else if (this.inString)
                this.escaped = character === '\\';
            else if (character === '{' || character === '[')
                (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkDepth */ .kP)(++this.depth);
            else if (character === '}' || character === ']')
                this.depth--;
        }
    }
}
function isFields(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function fields(value) {
    return isFields(value) ? value : {};
}
function list(value) {
    return Array.isArray(value) ? value : [];
}
function string(value) {
    return typeof value === 'string' ? value : '';
}
function number(value) {
    return typeof value === 'number' ? value : undefined;
}
function lacking(what) {
    return new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`it has no ${what}. Give the report as its tool wrote it.`);
}
/** The objects in a list that the format cannot do without. */
function requiredList(owner, key) {
    const value = owner[key];
    if (!Array.isArray(value))
        throw lacking(`"${key}" list`);
    return value.map(fields);
}


/***/ }),

/***/ 90785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ wholeSuite),
/* harmony export */   FH: () => (/* binding */ pythonError),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   MM: () => (/* binding */ groupedName),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   _A: () => (/* binding */ outcomeIn),
/* harmony export */   d6: () => (/* binding */ withoutClass),
/* harmony export */   j7: () => (/* binding */ newTest),
/* harmony export */   yS: () => (/* binding */ addTest)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69200);
// What every reader of tests does to a single case.



const MAX_NAME = 4096;
const MAX_MESSAGE = 500;
const MAX_TRACE = 8192;
function newTest(suite, name, outcome, file) {
    const kept = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(name.length > MAX_NAME ? name.slice(0, MAX_NAME) : name);
    return { suite, name: /[[\t\n\r]/.test(kept) ? tidied(kept) : kept.trim(), outcome, file };
}
/** XML turns a line end or tab in a name into a space, so every format does. */
function tidied(name) {
    return (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(name)
        .replace(/\r\n|[\t\n\r]/g, ' ')
        .trim();
}
/** The entry for a file or package that never got as far as listing its tests. */
function wholeSuite(suite, outcome, file) {
    return { suite, name: '', outcome, file, wholeSuite: true };
}
function addTest(tests, test) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkTestCount */ .w4)(tests.push(test));
    return test;
}
function groupedName(parts) {
    return parts.filter(Boolean).join(' > ');
}
/** Looks up a format's word for an outcome. A word that is not known must not count as a pass. */
function outcomeIn(words, word = '') {
    const outcome = Object.hasOwn(words, word) ? words[word] : undefined;
    if (outcome)
        return outcome;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`a test has the outcome "${word.slice(0, 40)}", not one of ${Object.keys(words).join(', ')}.`);
}
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|lua|exs|dart|sh|bats|feature|t)$/;
const TEST_FILE = /[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test[_-][^\\/]*$|Tests?\.\w+$|\.(?:bats|feature|t)$/;
/** Whether a suite's name is a test file's path, and not a title such as "parses a.js". */
function isTestPath(name) {
    if (!SOURCE.test(name))
        return false;
    return TEST_FILE.test(name) || /^(?:[A-Za-z]:|[\w.@-]*)[\\/]/.test(name);
}
// `name.ext:12` or `name.ext:line 12`.
const LINE_NUMBER = /\.\w{1,7}:(?:line )?(\d+)/g;
// What stack traces put before a path.
const BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;
const baseName = (path) => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
/** Keeps the start of a failure's message, and the line of the test's own file that `trace` points to. */
function describeFailure(test, message, trace = message) {
    const text = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(message.trim() || trace)
        .replaceAll('\r\n', '\n')
        .trim();
    const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, '');
    if (start)
        test.message = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(start.trimEnd());
    const frames = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(trace.slice(0, MAX_TRACE));
    for (const { 0: ending, 1: line, index } of frames.matchAll(LINE_NUMBER)) {
        const frame = frames.slice(frames.lastIndexOf('\n', index) + 1, index + ending.indexOf(':'));
        const path = frame.replace(BEFORE_PATH, '').trim();
        const own = test.file ? baseName(path) === baseName(test.file) : TEST_FILE.test(path.slice(-80));
        if (!own || path.includes('node_modules'))
            continue;
        // A bare name, as Java and Go print it, is placed later by the test's class or package.
        if (path !== baseName(path))
            test.file ??= (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(path);
        test.line = Number(line);
        return;
    }
}
/** pytest ends its account with the exception, on lines that start with "E". */
function pythonError(account) {
    const errors = account.match(/^E {2,}.*/gm);
    return errors ? errors.map((line) => line.slice(1).trim()).join('\n') : account;
}
/** .NET runners repeat the class in the test's name. */
function withoutClass(name, className) {
    return name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}


/***/ }),

/***/ 91738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16919);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46665);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69200);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90785);
/* harmony import */ var _go_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28821);





const MAX_OUTPUT = 2048;
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped' };
class GoRun {
    packages = new Map();
    buildOutput = new Map();
    building = '';
    addEvent(event) {
        const action = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.Action);
        if (action === 'build-output')
            append(this.buildOutput, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.ImportPath), (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.Output));
        if (!action || action.startsWith('build-'))
            return;
        const owner = this.packageAt((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.Package));
        const name = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.Test);
        if (action === 'start' || action === 'run')
            owner.ended = false;
        if (action === 'run')
            startTest(owner, name);
        else if (action === 'output')
            append(owner.running, owner.running.has(name) ? name : '', (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.Output));
        else if (action !== 'pass' && action !== 'fail' && action !== 'skip')
            return;
        else if (name)
            endTest(owner, name, OUTCOMES[action]);
        else
            this.endPackage(owner, action === 'fail', (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(event.FailedBuild));
    }
    /** Before Go 1.24, a package that does not build is named only in plain text. */
    addPlainLine(line) {
        const failed = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
        if (failed)
            this.endPackage(this.packageAt((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(failed)), true, failed);
        else if (line.startsWith('# '))
            this.building = line.split(' ')[1] ?? '';
        else
            append(this.buildOutput, this.building, `${line}\n`);
    }
    packageAt(path) {
        const found = this.packages.get(path) ?? { path, tests: new Map(), running: new Map(), ended: false };
        this.packages.set(path, found);
        return found;
    }
    endPackage(owner, failed, build) {
        owner.ended = true;
        const output = owner.running.get('') ?? '';
        if (failed) {
            owner.failure ??= this.buildOutput.get(build || owner.path) ?? output;
            // A panic or a timeout ends the package with no verdict on the tests that were running.
            for (const name of owner.running.keys())
                if (name && !name.startsWith('Benchmark'))
                    endTest(owner, name, 'failed');
        }
        else
            owner.failure = undefined;
        owner.running.clear();
    }
}
function append(outputs, key, text) {
    const before = outputs.get(key) ?? '';
    if (before.length < MAX_OUTPUT)
        outputs.set(key, before + text);
}
function startTest(owner, name) {
    owner.running.set(name, '');
    owner.tests.set(name, owner.tests.get(name));
}
function endTest(owner, name, outcome) {
    const test = (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .newTest */ .j7)(owner.path, name, outcome);
    const earlier = owner.tests.get(name);
    const retries = (earlier?.retries ?? 0) + (earlier?.outcome === 'failed' ? 1 : 0);
    if (retries > 0)
        test.retries = retries;
    if (outcome === 'failed')
        (0,_go_output_js__WEBPACK_IMPORTED_MODULE_2__/* .goFailure */ .b)(test, owner.running.get(name) ?? '');
    owner.tests.set(name, test);
    owner.running.delete(name);
}
const read = (text) => {
    const run = new GoRun();
    let brokenEvent = false;
    for (const line of (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text)) {
        if (!line.trim())
            continue;
        const event = line.startsWith('{') ? parseEvent(line) : undefined;
        brokenEvent = line.startsWith('{') && !event;
        if (event)
            run.addEvent(event);
        else
            run.addPlainLine(line);
    }
    if (brokenEvent)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .cutOff */ .qG)('its last event is incomplete');
    const tests = [];
    for (const { path, tests: own, ended, failure } of run.packages.values()) {
        if (!ended)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .cutOff */ .qG)(`package ${path} has no result`);
        for (const test of own.values())
            if (test)
                (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .addTest */ .yS)(tests, test);
        if (failure !== undefined && ![...own.values()].some((test) => test?.outcome === 'failed'))
            (0,_go_output_js__WEBPACK_IMPORTED_MODULE_2__/* .goFailure */ .b)((0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .addTest */ .yS)(tests, (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeSuite */ .CY)(path, 'failed')), failure);
    }
    if (run.packages.size === 0)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .cutOff */ .qG)('no package has a result');
    return { kind: 'tests', tests, goPackages: new Set(run.packages.keys()) };
};
function parseEvent(line) {
    try {
        return (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 28821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ goFailure)
/* harmony export */ });
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90785);

const FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |# \S+(?: \[.*\])?$|(?:FAIL|PASS)$).*\n?/gm;
/** Describes a failure by what a Go test or build printed, without the lines that `go test` adds. */
function goFailure(test, output) {
    (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(test, output.replaceAll('\r\n', '\n').replace(FRAMING, ''), '');
}


/***/ })

};
