export const id = 2130;
export const ids = [2130];
export const modules = {

/***/ 6665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ parseAnyJson),
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   GS: () => (/* binding */ requiredList),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   gP: () => (/* binding */ lacking),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6919);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);



function parseJson(text) {
    return fields(parseAnyJson(text));
}
function parseAnyJson(text) {
    const pieces = [];
    const nesting = new Nesting();
    for (const piece of text) {
        nesting.scan(piece);
        pieces.push(piece);
    }
    try {
        return JSON.parse(pieces.join(''));
    }
    catch (error) {
        if (nesting.depth > 0)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .cutOff */ .qG)('the JSON never closes');
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`it is not valid JSON (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}). Have the tool write it to a file of its own.`);
    }
}
/** One object a line. The lines of plain text that tools put among them are given as they are. */
function* jsonLines(text) {
    let broken = false;
    for (const line of (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text)) {
        if (!line.trim())
            continue;
        const entry = line.startsWith('{') ? parseLine(line) : undefined;
        broken = line.startsWith('{') && !entry;
        yield entry ?? line;
    }
    if (broken)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .cutOff */ .qG)('its last line is incomplete');
}
function parseLine(line) {
    try {
        return fields(JSON.parse(line));
    }
    catch {
        return undefined;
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
                (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkDepth */ .kP)(++this.depth);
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
    if (typeof value === 'string' && /^\d+$/.test(value))
        return Number(value);
    return typeof value === 'number' ? value : undefined;
}
function lacking(what) {
    return new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`it has no ${what}. Give the report as its tool wrote it.`);
}
/** The objects in a list that the format cannot do without. */
function requiredList(owner, key) {
    const value = owner[key];
    if (!Array.isArray(value))
        throw lacking(`"${key}" list`);
    return value.map(fields);
}


/***/ }),

/***/ 7439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ pythonError),
/* harmony export */   I: () => (/* binding */ describeFailure)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(785);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(603);



const MAX_MESSAGE = 500;
const MAX_SEARCHED = 2000;
const MAX_TRACE = 8192;
// `name.ext:12` or `name.ext:line 12`.
const LINE_NUMBER = /\.\w{1,7}:(?:line )?(\d+)/g;
// What stack traces put before a path.
const BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;
const FOREIGN = /node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/;
/** pytest goes from the test inwards, and ends with the place and the exception's name. */
const PYTHON_END = /(?:^|\n)([^\n:]+\.py):(\d+): \w+$/;
/** It only repeats the two values, and is noise on one line. */
const PYTEST_DIFF = /^((?:AssertionError: )?assert .*)\n\s*[-+] [^]*/;
const RUST_PANIC = /^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m;
const baseName = (path) => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
const plain = (text) => (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(text).replaceAll('\r\n', '\n').trim();
function describeFailure(test, message, trace = message) {
    const frames = plain(trace.slice(0, MAX_TRACE));
    // Rust's message says only where; the reason follows in the body.
    const [, panickedIn, panickedAt, reason] = (frames.includes('panicked') && RUST_PANIC.exec(frames)) || [];
    const text = reason ?? plain((message.trim() || trace).slice(0, MAX_TRACE));
    const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, '');
    const values = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .a)(text.slice(0, MAX_SEARCHED), frames);
    if (start)
        test.message = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)((values ? start.replace(PYTEST_DIFF, '$1') : start).trimEnd());
    Object.assign(test, values);
    if (panickedIn)
        test.source = { file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(panickedIn), line: Number(panickedAt) };
    else
        locate(test, frames);
    const [, file, line] = (frames.includes('.py:') && PYTHON_END.exec(plain(trace.slice(-300)))) || [];
    if (file)
        test.source =
            isOwn(test, file) || FOREIGN.test(file) ? undefined : { file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(file), line: Number(line) };
}
function isOwn({ file }, path) {
    return file ? baseName(path) === baseName(file) : _case_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_FILE */ .sX.test(path.slice(-80));
}
/** Finds the line of the test's own file that a trace points to, and the innermost frame of the project before it. */
function locate(test, frames) {
    let previous = '';
    for (const { 0: ending, 1: line, index } of frames.matchAll(LINE_NUMBER)) {
        const frame = frames.slice(frames.lastIndexOf('\n', index) + 1, index + ending.indexOf(':'));
        const path = frame.replace(BEFORE_PATH, '').trim();
        // A recursion, or a class's own helpers, name one file again and again.
        if (path === previous || FOREIGN.test(path))
            continue;
        previous = path;
        // A bare name, as Java and Go print it, is placed later by the test's class or package.
        const isBare = path === baseName(path);
        if (isOwn(test, path)) {
            if (!isBare)
                test.file ??= (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(path);
            test.line = Number(line);
            return;
        }
        if (!isBare)
            test.source ??= { file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(path), line: Number(line) };
    }
}
/** pytest ends its account with the exception, on lines that start with "E". */
function pythonError(account) {
    const errors = account.match(/^E {2,}.*/gm);
    return errors ? errors.map((line) => line.slice(1).trim()).join('\n') : account;
}


/***/ }),

/***/ 2130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6665);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(785);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7439);



const OUTCOMES = {
    passed: 'passed',
    failed: 'failed',
    error: 'failed',
    pending: 'skipped',
    skipped: 'skipped',
    todo: 'skipped',
    disabled: 'skipped',
};
function readTest(entry, file) {
    const name = (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .groupedName */ .MM)([...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(entry.ancestorTitles), entry.title ?? entry.fullName].map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj));
    const test = (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .newTest */ .j7)(file, name, (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeIn */ ._A)(OUTCOMES, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(entry.status)), file);
    const failures = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(entry.failureMessages).map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj);
    // Vitest counts no attempts, but keeps the errors of those that failed.
    const attempts = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(entry.invocations) ?? (test.outcome === 'passed' ? failures.length + 1 : 1);
    if (attempts > 1)
        test.retries = attempts - 1;
    test.duration = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(entry.duration);
    const line = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(entry.location).line);
    if (line)
        test.line = line;
    if (test.outcome === 'failed')
        (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .I)(test, failures[0] ?? '');
    return test;
}
/** Why a failed file failed outside its tests. Jest's message repeats the tests' failures first; Vitest's does not. */
function fileFailureIn(message, tests) {
    const [start = '', own] = message.split(/.*Test suite failed to run.*/);
    const failures = tests.filter(({ outcome }) => outcome === 'failed');
    if (own !== undefined || failures.length === 0)
        return own?.trim() || start || 'It failed outside its tests.';
    const repeats = start.includes('●') || failures.some((test) => start.includes(test.message ?? ''));
    return repeats ? undefined : start;
}
const read = (text) => {
    const json = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    const results = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .requiredList */ .GS)(json, 'testResults');
    const failed = Number(json.numFailedTests) > 0;
    // After `--bail`, Vitest calls the tests that it never reached pending, and counts them nowhere.
    const pending = results
        .flatMap((result) => (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(result.assertionResults))
        .filter((each) => (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(each).status === 'pending');
    const vitestBailed = failed && pending.length > Number(json.numPendingTests);
    // Jest counts the files that it meant to run. Vitest counts groups there.
    const jestBailed = failed && 'wasInterrupted' in json && results.length < Number(json.numTotalTestSuites);
    const tests = [];
    for (const result of results) {
        const file = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(result.name);
        // jest-junit, as a results processor, adds a case with the status "error" to a suite that failed to run.
        const isStandIn = (status) => status === 'error' && result.status === 'failed';
        const own = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .requiredList */ .GS)(result, 'assertionResults')
            .filter(({ status }) => !isStandIn(status) && !(vitestBailed && status === 'pending'))
            .map((entry) => (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .addTest */ .yS)(tests, readTest(entry, file)));
        const reason = fileFailureIn((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(result.message), own);
        if (result.status === 'failed' && reason) {
            const entry = (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .addTest */ .yS)(tests, (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeSuite */ .CY)(file, 'failed', file));
            (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .I)(own.length > 0 ? (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .asCrash */ .iC)(entry) : entry, reason);
        }
        else if (own.length === 0 && result.status === 'skipped')
            (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .addTest */ .yS)(tests, (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeSuite */ .CY)(file, 'skipped', file));
    }
    return {
        kind: 'tests',
        tests,
        stoppedEarly: json.wasInterrupted === true || vitestBailed || jestBailed,
        runFailed: json.success === false,
    };
};


/***/ }),

/***/ 603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ valuesIn),
/* harmony export */   s: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
// The expected and the actual value, from the words that assertion libraries put around them.

const MAX_VALUE = 200;
// The first match wins. Where a library does not say which is which, the actual value is taken to come first.
const WORDINGS = [
    // Jest, xUnit.net, NUnit, RSpec, testify and GoogleTest's matchers.
    /^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,
    // pytest.approx, and Rust.
    /^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,
    /^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,
    // JUnit and MSTest.
    /expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,
    // Chai and Vitest. What they cut short is better read from a diff.
    /^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
    // Node and unittest.
    /^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,
    // PHPUnit.
    /^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,
    // Go, by convention.
    /(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,
    /\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i,
];
/** Strings are passed over whole, as they may hold ` == ` themselves. */
const PYTEST = /^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m;
const DIFF_LEGEND = /^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;
function valuesIn(message, trace) {
    const found = worded(message) ?? fromPytest(message) ?? fromDiff(message) ?? fromDiff(trace);
    return found && valuesOf(found.expected, found.actual);
}
/** For reports that give the two as data. */
function valuesOf(expected, actual) {
    if (expected === undefined || actual === undefined)
        return undefined;
    const shown = (value) => {
        const text = (typeof value === 'string' ? value : JSON.stringify(value)).trim();
        return text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE).replace(/[\ud800-\udbff]$/, '')}…` : text;
    };
    return { expected: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(shown(expected)), actual: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(shown(actual)) };
}
function worded(message) {
    for (const wording of WORDINGS) {
        const { expected, actual } = wording.exec(message)?.groups ?? {};
        if (expected && actual)
            return { expected, actual };
    }
    return undefined;
}
function fromPytest(message) {
    const [, left, right] = PYTEST.exec(message) ?? [];
    if (!left || !right)
        return undefined;
    // pytest explains the side that was computed.
    const flipped = message.includes(`where ${right} = `) && !message.includes(`where ${left} = `);
    return flipped ? { expected: left, actual: right } : { expected: right, actual: left };
}
/** The lines that differ. */
function fromDiff(text) {
    const legend = DIFF_LEGEND.exec(text);
    if (!legend)
        return undefined;
    const [diff = ''] = text.slice(legend.index + legend[0].length).split(/\n\s*(?:at |❯ |\] \{)/, 1);
    const side = (sign) => diff
        .split('\n')
        .flatMap((line) => (line.startsWith(sign) ? line.slice(1).trim() : []))
        .join(' ')
        .replace(/,$/, '');
    const [expected, actual] = [side('- '), side('+ ')];
    return expected || actual
        ? { expected: expected || '(nothing)', actual: actual || '(nothing)' }
        : undefined;
}


/***/ })

};
