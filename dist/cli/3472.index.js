export const id = 3472;
export const ids = [3472];
export const modules = {

/***/ 4137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ visitXml)
});

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/reports/limits.ts
var limits = __webpack_require__(6919);
;// CONCATENATED MODULE: ./src/reports/syntax/long-sections.ts
// An XML parser gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes.
const OPENER = /<!(?:\[CDATA\[|--)/g;
const OPENER_START = /<!/;
const LONGEST_OPENER = '<![CDATA['.length;
/** The same XML, less the pieces that lie wholly within a CDATA section or comment, past its first `limit` characters. */
function* withShortSections(text, limit) {
    let closer = '';
    let length = 0;
    let skipping = false;
    // An opener or closer may begin at the end of the piece before.
    let overlap = '';
    for (const piece of text) {
        // Most pieces have no such section, and joining one to the overlap would copy it.
        if (!closer && !overlap.includes('<') && !OPENER_START.test(piece)) {
            overlap = piece.slice(-LONGEST_OPENER);
            yield piece;
            continue;
        }
        const searched = overlap + piece;
        const skip = length > limit && !searched.includes(closer);
        // The space keeps what is left of a section from joining with its end.
        if (!skip)
            yield skipping ? ` ${searched}` : piece;
        skipping = skip;
        let at = 0;
        for (;;) {
            if (closer) {
                const end = searched.indexOf(closer, at);
                if (end < 0)
                    break;
                [at, closer, length] = [end + closer.length, '', 0];
            }
            OPENER.lastIndex = at;
            const opener = OPENER.exec(searched);
            if (!opener)
                break;
            [at, closer] = [OPENER.lastIndex, opener[0] === '<!--' ? '-->' : ']]>'];
        }
        const cut = Math.max(at, searched.length - LONGEST_OPENER);
        overlap = searched.slice(cut);
        if (closer)
            length += cut - at;
    }
}

;// CONCATENATED MODULE: ./src/reports/syntax/xml.ts




const MAX_TEXT = 1 << 16;
// Faults that cannot hide an element: in the output that tools quote, and from joining documents in one file.
const HARMLESS = /^(?:disallowed character$|malformed character entity|malformed comment|the string "]]>"|an XML declaration must be at the start|documents may contain only one root|inappropriately located doctype|expected one of|expected the name)/;
/** Streams a document through `visitor`. No entity is expanded but XML's own five. */
function visitXml(text, visitor) {
    const parser = new saxes/* SaxesParser */.wT();
    let atEnd = false;
    const open = [];
    let sink;
    let sinkDepth = 0;
    let gathered = '';
    const gather = (piece) => {
        if (sink && gathered.length < MAX_TEXT)
            gathered += piece;
    };
    parser.on('error', ({ message }) => {
        const fault = message.replace(/^\d+:\d+: |\.$/g, '');
        if (HARMLESS.test(fault))
            return;
        if (atEnd)
            throw (0,limits/* cutOff */.qG)(fault);
        throw new refusal/* Refusal */.P(`it is not well-formed XML (line ${parser.line}: ${fault}). Write the report again.`);
    });
    parser.on('cdata', gather);
    parser.on('comment', (comment) => visitor.comment?.(comment));
    parser.on('opentag', ({ name, attributes }) => {
        const wanted = visitor.open(name, attributes, open.at(-1));
        (0,limits/* checkDepth */.kP)(open.push(name));
        if (!wanted || sink)
            return;
        sink = wanted;
        sinkDepth = open.length;
        parser.on('text', gather);
    });
    parser.on('closetag', ({ name }) => {
        if (sink && open.length === sinkDepth) {
            sink(gathered.slice(0, MAX_TEXT));
            sink = undefined;
            gathered = '';
            parser.off('text');
        }
        open.pop();
        visitor.close?.(name);
    });
    for (const piece of withShortSections(text, MAX_TEXT))
        parser.write(piece);
    atEnd = true;
    parser.close();
}


/***/ }),

/***/ 892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ failurePart)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7439);

/** Takes the message and the stack trace that .NET's formats give, in that order, in elements of their own. */
function failurePart(test, element) {
    if (test?.outcome !== 'failed')
        return undefined;
    if (/^message$/i.test(element))
        return (message) => (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .I)(test, message, '');
    if (/^stack-?trace$/i.test(element))
        return (trace) => (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .I)(test, test.message ?? '', trace);
    return undefined;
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

/***/ 3472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4137);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(785);
/* harmony import */ var _dotnet_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(892);




const OUTCOMES = {
    Passed: 'passed',
    Warning: 'passed',
    Failed: 'failed',
    Skipped: 'skipped',
    Inconclusive: 'skipped',
};
const read = (text) => {
    const tests = [];
    // A suite repeats the failures of its cases, so its own counts only where none of them failed.
    const suites = [];
    const assemblies = new Map();
    let assembly = '';
    let failures = 0;
    let current;
    (0,_syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .visitXml */ .V)(text, {
        open(name, attributes, parent) {
            if (name === 'test-suite') {
                const title = attributes.classname ?? (attributes.type === 'Assembly' ? attributes.name : attributes.fullname);
                current = (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeSuite */ .CY)((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(title ?? ''), attributes.result === 'Failed' ? 'failed' : 'passed');
                if (attributes.type === 'Assembly')
                    assembly = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(attributes.fullname ?? '');
                // No case answers for a failed tear-down.
                if (attributes.site === 'TearDown')
                    (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .asCrash */ .iC)(current);
                suites.push({ own: current, failuresBefore: failures });
            }
            else if (name === 'test-case') {
                // The full name has the fixture's arguments, and the subclass for an inherited test.
                const { name: title = '', fullname = '', classname = suites.at(-1)?.own.suite ?? '' } = attributes;
                const fixture = fullname.endsWith(`.${title}`) ? fullname.slice(0, -title.length - 1) : classname;
                current = (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .addTest */ .yS)(tests, (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .newTest */ .j7)((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(fixture), title, (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeIn */ ._A)(OUTCOMES, attributes.result)));
                current.duration = (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .fromSeconds */ .I6)(attributes.duration);
                assemblies.set(current, assembly);
                if (current.outcome === 'failed')
                    failures++;
            }
            return parent === 'failure' || parent === 'reason' ? (0,_dotnet_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .failurePart */ .E)(current, name) : undefined;
        },
        close(name) {
            if (name === 'test-case')
                current = suites.at(-1)?.own;
            const suite = name === 'test-suite' ? suites.pop() : undefined;
            if (suite?.own.outcome !== 'failed' || (suite.failuresBefore < failures && !suite.own.crash))
                return;
            (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .addTest */ .yS)(tests, suite.own);
            failures++;
        },
    });
    return { kind: 'tests', tests, assemblies };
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
