export const id = 720;
export const ids = [720];
export const modules = {

/***/ 20202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ visitXml)
/* harmony export */ });
/* harmony import */ var saxes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59800);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16919);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69200);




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


/***/ }),

/***/ 91720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: () => (/* binding */ read)
});

// EXTERNAL MODULE: ./src/reports/syntax/text.ts + 8 modules
var syntax_text = __webpack_require__(69200);
// EXTERNAL MODULE: ./src/reports/syntax/xml.ts
var xml = __webpack_require__(20202);
// EXTERNAL MODULE: ./src/reports/tests/case.ts
var tests_case = __webpack_require__(90785);
// EXTERNAL MODULE: ./src/reports/tests/go-output.ts
var go_output = __webpack_require__(28821);
;// CONCATENATED MODULE: ./src/reports/tests/junit-dialects.ts



const PYTHON_MODULE = /(?:^|\.)(?:test_\w+|\w+_test)(?:\.|$)/;
const NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;
const GO_PACKAGE_FAILURE = /^(?:TestMain|Failure|\[(?:build|setup) failed\])$/;
function dialectOf(suite, { classname = '', name = '', file }) {
    const outer = suite.parent?.attributes ?? {};
    if (suite.go)
        return 'go';
    if (suite.name === 'pytest' || outer.name === 'pytest tests')
        return 'pytest';
    if (classname === 'test' &&
        (suite.groups.length === 0 || ('disabled' in suite.attributes && 'hostname' in suite.attributes)))
        return 'node';
    if ('id' in outer && classname === suite.name && (0,tests_case/* isTestPath */.MQ)(classname))
        return 'playwright';
    // pytest before 8.4, under a `junit_suite_name` of the project's choice.
    const python = classname ? name.startsWith('test') && !(0,tests_case/* isTestPath */.MQ)(classname) : !name.includes(' ');
    const pythonFile = file?.endsWith('.py') ?? 'hostname' in suite.attributes;
    return python && pythonFile && PYTHON_MODULE.test(classname || name) && suite.name !== classname
        ? 'pytest'
        : 'other';
}
function outcomeOf({ attributes: { status }, failure, skipped }) {
    // Node writes a failing todo as both.
    if (failure)
        return skipped?.type === 'todo' ? 'skipped' : 'failed';
    // CTest fails a test that it cannot start, but writes it as skipped.
    if (skipped)
        return /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)$/.test(skipped.message ?? '')
            ? 'failed'
            : 'skipped';
    if (status === undefined)
        return 'passed';
    if (/^(?:fail|failed|error)$/i.test(status))
        return 'failed';
    return NOT_RUN.test(status) ? 'skipped' : 'passed';
}
/** Whether a class adds nothing to a test's file and name. */
function isRedundant(classname, name, file) {
    if (name.startsWith(classname) || name.endsWith(classname) || (0,tests_case/* isTestPath */.MQ)(classname))
        return true;
    const stem = /([^\\/]+)\.\w+$/.exec(file)?.[1] ?? '';
    return classname === stem || classname.endsWith(`.${stem}`);
}
class JunitRun {
    report = {
        kind: 'tests',
        tests: [],
        pythonSuites: new Set(),
        goPackages: new Set(),
    };
    failedToLoad = new Set();
    failedCasesAndGroups = 0;
    lastShared = '';
    lastIsPath = false;
    addCase(found, suite) {
        suite.dialect ??= dialectOf(suite, found.attributes);
        // An interrupted pytest leaves a case with no name.
        if (suite.dialect === 'pytest' && found.attributes.name === undefined)
            return;
        const test = this[suite.dialect](found, suite, outcomeOf(found));
        if (found.retries > 0)
            test.retries = found.retries;
        if (test.outcome === 'failed')
            this.explain(test, found, suite);
        if (suite.dialect === 'pytest' || suite.dialect === 'go')
            this.addAttempt(test, suite);
        else if (!test.wholeSuite || !this.failedToLoad.has(test.suite))
            (0,tests_case/* addTest */.yS)(this.report.tests, test);
        if (test.wholeSuite)
            this.failedToLoad.add(test.suite);
    }
    /** Node leaves out a test that fails after its subtests have passed. Only its closing count shows that one did. */
    addSummary(comment) {
        if (!(Number(/^ fail (\d+) $/.exec(comment)?.[1]) > this.failedCasesAndGroups))
            return;
        const test = (0,tests_case/* addTest */.yS)(this.report.tests, (0,tests_case/* newTest */.j7)('', 'a test with subtests', 'failed'));
        test.message =
            "It failed although its subtests passed. Node's JUnit report does not name it; its output does.";
    }
    closeSuite(suite) {
        if (suite.holdsFailedCase)
            this.failedCasesAndGroups++;
        if (suite.failure && !suite.holdsFailedCase) {
            const file = suite.attributes.file ?? ((0,tests_case/* isTestPath */.MQ)(suite.name) ? suite.name : undefined);
            const test = (0,tests_case/* addTest */.yS)(this.report.tests, (0,tests_case/* wholeSuite */.CY)(file ?? suite.name, 'failed', file));
            (0,tests_case/* describeFailure */.Ic)(test, suite.failure.message, suite.failure.trace);
        }
        if (suite.parent && (suite.failure || suite.holdsFailedCase))
            suite.parent.holdsFailedCase = true;
    }
    explain(test, { failure, skipped }, suite) {
        suite.holdsFailedCase = true;
        this.failedCasesAndGroups++;
        const { message, trace } = failure ?? { message: skipped?.message ?? '', trace: '' };
        if (suite.dialect === 'go')
            (0,go_output/* goFailure */.b)(test, trace || message);
        else
            (0,tests_case/* describeFailure */.Ic)(test, message === 'collection failure' ? (0,tests_case/* pythonError */.FH)(trace) : message, trace);
    }
    /** Names are unique in pytest and Go, so a repeat is another attempt. */
    addAttempt(test, suite) {
        const key = `${test.suite}\0${test.name}`;
        const earlier = (suite.seen ??= new Map()).get(key);
        if (!earlier) {
            suite.seen.set(key, (0,tests_case/* addTest */.yS)(this.report.tests, test));
            return;
        }
        // pytest writes a second case for a failed test whose teardown fails too.
        if (suite.dialect === 'pytest' && earlier.outcome === 'failed' && test.outcome === 'failed')
            return;
        // `go test -count` repeats tests that never failed.
        if (suite.dialect === 'go' && earlier.outcome !== 'failed' && test.outcome !== 'failed')
            return;
        Object.assign(earlier, { message: undefined, line: undefined }, test, {
            retries: (earlier.retries ?? 0) + 1,
        });
    }
    /** One copy of a class or path for all the cases in a row that have it. */
    shared(text) {
        if (text !== this.lastShared) {
            this.lastShared = (0,syntax_text/* detached */.ht)(text);
            this.lastIsPath = (0,tests_case/* isTestPath */.MQ)(text);
        }
        return this.lastShared;
    }
    inFile(file, name, outcome, line) {
        const path = this.shared(file);
        const test = (0,tests_case/* newTest */.j7)(path, name, outcome, path);
        if (Number(line) > 0)
            test.line = Number(line);
        return test;
    }
    /** A case that stands for a file. Node writes a passing one for a file with no tests in it. */
    forFile(file, outcome) {
        const path = this.shared(file);
        return outcome === 'passed' ? (0,tests_case/* newTest */.j7)(path, '', outcome, path) : (0,tests_case/* wholeSuite */.CY)(path, outcome, path);
    }
    go({ attributes: { name = '', classname } }, suite, outcome) {
        const packagePath = suite.name || this.shared(classname ?? '');
        this.report.goPackages.add(packagePath);
        return GO_PACKAGE_FAILURE.test(name)
            ? (0,tests_case/* wholeSuite */.CY)(packagePath, outcome)
            : (0,tests_case/* newTest */.j7)(packagePath, name, outcome);
    }
    pytest({ attributes }, _, outcome) {
        const { name = '', classname, file, line } = attributes;
        if (classname === undefined)
            return (0,tests_case/* newTest */.j7)('', name, outcome);
        const dotted = this.shared(classname || name);
        this.report.pythonSuites.add(dotted);
        if (!classname)
            return outcome === 'passed' ? (0,tests_case/* newTest */.j7)(dotted, '', outcome) : (0,tests_case/* wholeSuite */.CY)(dotted, outcome);
        const test = (0,tests_case/* newTest */.j7)(dotted, name, outcome);
        // An inherited test has the file and line of its base class.
        const module = file?.replace(/.*[\\/]|\.py$/g, '');
        if (line && (!module || `.${dotted}.`.includes(`.${module}.`)))
            test.line = Number(line) + 1;
        return test;
    }
    node({ attributes }, suite, outcome) {
        const { name = '', file } = attributes;
        const namesFile = file
            ? file.replaceAll('\\', '/').endsWith(name.replaceAll('\\', '/')) && /\.[cm]?[jt]s$/.test(name)
            : (0,tests_case/* isTestPath */.MQ)(name);
        if (suite.groups.length === 0 && namesFile)
            return this.forFile(file ?? name, outcome);
        // Node escapes a quotation mark twice.
        const title = (0,tests_case/* groupedName */.MM)([...suite.groups, name]).replaceAll('&quot;', '"');
        return file ? this.inFile(file, title, outcome) : (0,tests_case/* newTest */.j7)('', title, outcome);
    }
    playwright({ attributes }, suite, outcome) {
        const project = suite.attributes.hostname ?? '';
        return this.inFile(suite.name, (0,tests_case/* groupedName */.MM)([project, ...(attributes.name ?? '').split(' › ')]), outcome);
    }
    other({ attributes }, suite, outcome) {
        const { name = '', classname = '' } = attributes;
        if (classname === 'Test suite failed to run' && (0,tests_case/* isTestPath */.MQ)(name))
            return this.forFile(name, outcome);
        // CTest's suite is named after the machine that built it.
        if (classname === name && 'status' in attributes)
            return (0,tests_case/* newTest */.j7)('', name, outcome);
        let file = attributes.file ?? suite.attributes.file;
        const holder = this.shared(classname && classname !== name ? classname : suite.name);
        if (!file && this.lastIsPath)
            file = holder;
        if (!file && (suite.isPath ??= (0,tests_case/* isTestPath */.MQ)(suite.name)))
            file = suite.name;
        // jest-junit calls a file with no `describe` "undefined".
        if (!file)
            return (0,tests_case/* newTest */.j7)(holder === 'undefined' ? '' : holder, name, outcome);
        if (name === file && classname === file)
            return this.forFile(file, outcome);
        return this.inFile(file, isRedundant(classname, name, file) ? name : `${classname} > ${name}`, outcome, attributes.line);
    }
}

;// CONCATENATED MODULE: ./src/reports/tests/junit.ts



const read = (text) => {
    const run = new JunitRun();
    let suite = { name: '', attributes: {}, groups: [] };
    let current;
    function openInCase(found, name, attributes) {
        if (name === 'skipped')
            found.skipped = attributes;
        else if (/^(?:flaky|rerun)(?:Failure|Error)$/.test(name))
            found.retries++;
        else if ((name === 'failure' || name === 'error') && !found.failure)
            return (trace) => (found.failure = { message: attributes.message ?? '', trace });
        return undefined;
    }
    (0,xml/* visitXml */.V)(text, {
        open(name, attributes, parent) {
            if (name === 'testcase')
                current = { attributes, retries: 0, failure: undefined, skipped: undefined };
            else if (current)
                return parent === 'testcase' ? openInCase(current, name, attributes) : undefined;
            else if (name === 'testsuites')
                suite = { name: '', attributes, groups: [], parent: suite };
            else if (name === 'testsuite') {
                const title = (0,syntax_text/* detached */.ht)(attributes.name ?? '');
                suite = { name: title, attributes, groups: [...suite.groups, title], parent: suite, go: suite.go };
            }
            else if (name === 'property' && attributes.name === 'go.version')
                suite.go = true;
            else if ((name === 'failure' || name === 'error') && parent === 'testsuite')
                return (trace) => (suite.failure ??= { message: attributes.message ?? '', trace });
            return undefined;
        },
        comment(comment) {
            if (suite.groups.length === 0)
                run.addSummary(comment);
        },
        close(name) {
            if (name === 'testcase' && current) {
                run.addCase(current, suite);
                current = undefined;
            }
            else if (!current && (name === 'testsuite' || name === 'testsuites')) {
                run.closeSuite(suite);
                suite = suite.parent ?? suite;
            }
        },
    });
    return run.report;
};


/***/ })

};
