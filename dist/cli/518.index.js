export const id = 518;
export const ids = [518];
export const modules = {

/***/ 6665:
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
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6919);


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

/***/ 785:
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
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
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

/***/ 5518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6665);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(785);


const OUTCOMES = {
    passed: 'passed',
    failed: 'failed',
    skipped: 'skipped',
    pending: 'skipped',
    other: 'skipped',
};
function readTest(entry) {
    const file = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(entry.filePath);
    const groups = typeof entry.suite === 'string' ? entry.suite.split(' > ') : (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(entry.suite).map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj);
    let name = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(entry.name);
    // Some reporters put the file among the groups, and some the groups into the name.
    if (file && name.includes('.py::'))
        name = name.slice(name.indexOf('::') + 2);
    else if (file) {
        const inner = groups
            .map((group) => group.trim())
            .filter((group) => !(0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(group) && !file.endsWith(group));
        const prefix = [' > ', ' ']
            .map((joint) => inner.join(joint) + joint)
            .find((start) => name.startsWith(start));
        name = (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .groupedName */ .MM)([...inner, name.slice(prefix?.length)]);
    }
    const test = (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .newTest */ .j7)(file || (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .groupedName */ .MM)(groups), name, (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeIn */ ._A)(OUTCOMES, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(entry.status)), file || undefined);
    const retries = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(entry.retries) || (entry.flaky === true ? 1 : 0);
    if (retries)
        test.retries = retries;
    const line = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(entry.line);
    if (line)
        test.line = line;
    if (test.outcome === 'failed')
        (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(test, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(entry.message), (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(entry.trace));
    return test;
}
const read = (text) => {
    const tests = [];
    for (const entry of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .requiredList */ .GS)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text).results), 'tests'))
        (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .addTest */ .yS)(tests, readTest(entry));
    return { kind: 'tests', tests };
};


/***/ })

};
