export const id = 472;
export const ids = [472];
export const modules = {

/***/ 202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ visitXml)
/* harmony export */ });
/* harmony import */ var saxes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9800);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6919);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2532);




const MAX_TEXT = 1 << 16;
// Faults that tools commit in the output they quote, and that cannot hide an element.
const HARMLESS = /^(?:disallowed character\.|malformed character entity|malformed comment|the string "]]>"|an XML declaration must be at the start)/;
class Parser extends saxes__WEBPACK_IMPORTED_MODULE_0__/* .SaxesParser */ .wT {
    atEnd = false;
    gathered = { name: undefined, classname: undefined };
    fail(message) {
        if (HARMLESS.test(message))
            return this;
        const fault = message.replace(/\.$/, '');
        if (this.atEnd)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .cutOff */ .qG)(fault);
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`it is not well-formed XML (line ${this.line}: ${fault}). Write the report again.`);
    }
    /** saxes gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes. */
    dropExcessText() {
        const inner = this;
        if (inner.text.length > 4 * MAX_TEXT)
            inner.text = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(inner.text.slice(0, MAX_TEXT));
    }
}
// saxes lists each tag's attributes and then copies them into a hash table, which is slow.
// Were these two private steps renamed, it would only be slower.
Object.assign(Parser.prototype, {
    pushAttribPlain(name, value) {
        if (name === 'name')
            this.gathered.name = value;
        else if (name === 'classname')
            this.gathered.classname = value;
        else if (name !== 'time')
            this.gathered[name] = value;
    },
    processAttribsPlain() {
        this.tag.attributes = this.gathered;
        this.gathered = { name: undefined, classname: undefined };
    },
});
/** Streams a document through `visitor`. No entity is expanded but XML's own five. */
function visitXml(text, visitor) {
    const parser = new Parser();
    const open = [];
    let sink;
    let sinkDepth = 0;
    let gathered = '';
    const gather = (piece) => {
        if (sink && gathered.length < MAX_TEXT)
            gathered += piece;
    };
    parser.on('cdata', gather);
    parser.on('comment', (comment) => visitor.comment?.(comment));
    parser.on('opentag', ({ name, attributes }) => {
        const wanted = visitor.open(name, attributes, open.at(-1));
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkDepth */ .kP)(open.push(name));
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
    for (const piece of text)
        parser.write(piece).dropExcessText();
    parser.atEnd = true;
    parser.close();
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

/***/ 892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ failurePart)
/* harmony export */ });
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(785);

/** Takes the message and the stack trace that .NET's formats give, in that order, in elements of their own. */
function failurePart(test, element) {
    if (test?.outcome !== 'failed')
        return undefined;
    if (/^message$/i.test(element))
        return (message) => (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(test, message, '');
    if (/^stack-?trace$/i.test(element))
        return (trace) => (0,_case_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .Ic)(test, test.message ?? '', trace);
    return undefined;
}


/***/ }),

/***/ 3472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(202);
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
    let failures = 0;
    let current;
    (0,_syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .visitXml */ .V)(text, {
        open(name, attributes, parent) {
            if (name === 'test-suite') {
                const title = attributes.classname ?? (attributes.type === 'Assembly' ? attributes.name : attributes.fullname);
                current = (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeSuite */ .CY)((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(title ?? ''), attributes.result === 'Failed' ? 'failed' : 'passed');
                suites.push({ own: current, failuresBefore: failures });
            }
            else if (name === 'test-case') {
                // The full name has the fixture's arguments, and the subclass for an inherited test.
                const { name: title = '', fullname = '', classname = suites.at(-1)?.own.suite ?? '' } = attributes;
                const fixture = fullname.endsWith(`.${title}`) ? fullname.slice(0, -title.length - 1) : classname;
                current = (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .addTest */ .yS)(tests, (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .newTest */ .j7)((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(fixture), title, (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeIn */ ._A)(OUTCOMES, attributes.result)));
                if (current.outcome === 'failed')
                    failures++;
            }
            return parent === 'failure' || parent === 'reason' ? (0,_dotnet_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .failurePart */ .E)(current, name) : undefined;
        },
        close(name) {
            if (name === 'test-case')
                current = suites.at(-1)?.own;
            const suite = name === 'test-suite' ? suites.pop() : undefined;
            if (suite?.own.outcome !== 'failed' || suite.failuresBefore < failures)
                return;
            (0,_case_js__WEBPACK_IMPORTED_MODULE_2__/* .addTest */ .yS)(tests, suite.own);
            failures++;
        },
    });
    return { kind: 'tests', tests };
};


/***/ })

};
