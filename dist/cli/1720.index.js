export const id = 1720;
export const ids = [1720];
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

/***/ 8821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ goFailure)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7439);

const FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |# \S+(?: \[.*\])?$|(?:FAIL|PASS)$).*\n?/gm;
/** Describes a failure by what a Go test or build printed, without the lines that `go test` adds. */
function goFailure(test, output) {
    const account = output.replaceAll('\r\n', '\n').replace(FRAMING, '');
    const [message = '', trace = ''] = account.split(/^goroutine \d+ .*/m);
    const { file, line } = test;
    (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFailure */ .I)(test, message, trace);
    // Of a panic's trace only the source is wanted: the test is placed by its declaration.
    Object.assign(test, { file, line });
}


/***/ }),

/***/ 1720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: () => (/* binding */ read)
});

// EXTERNAL MODULE: ./src/reports/syntax/text.ts
var syntax_text = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/reports/syntax/xml.ts + 1 modules
var xml = __webpack_require__(4137);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/reports/tests/case.ts
var tests_case = __webpack_require__(785);
// EXTERNAL MODULE: ./src/reports/tests/failure.ts
var tests_failure = __webpack_require__(7439);
// EXTERNAL MODULE: ./src/reports/tests/go-output.ts
var go_output = __webpack_require__(8821);
;// CONCATENATED MODULE: ./src/reports/tests/junit-dialects.ts
// JUnit XML has no specification: each tool names tests, retries and load failures in its own way.





const PYTHON_MODULE = /(?:^|\.)(?:test_\w+|\w+_test)(?:\.|$)/;
const NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;
/** The names that Mocha, Gradle, Vitest and pytest give to a failure outside any test. */
const OUTSIDE_TESTS = /"(?:before|after) (?:all|each)" hook|Uncaught error outside test suite|^(?:initializationError|executionError|failed to execute tests)$/;
const JVM_METHOD = /^\w+(?:\(\))?$/;
const JVM_CLASS = /^(?:\w+\.)*[A-Z][\w$]*$/;
const GO_PACKAGE_FAILURE = /^(?:TestMain|Failure|\[(?:build|setup) failed\])$/;
function dialectOf(suite, { classname = '', name = '', file }) {
    const outer = suite.parent?.attributes ?? {};
    if (suite.go)
        return 'go';
    if (outer.name === 'Mocha Tests')
        return 'mocha';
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
function isJvmClass({ suite, name }) {
    return JVM_CLASS.test(suite) && (suite.includes('.') || name.endsWith('()'));
}
function isOutsideTests({ name = '', classname }) {
    return (OUTSIDE_TESTS.test(name) ||
        classname === 'vitest unhandled errors' ||
        `${classname ?? ''}.${name}` === 'pytest.internal');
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
    vitestFailed = false;
    lastShared = '';
    lastIsPath = false;
    addCase(found, suite) {
        suite.dialect ??= dialectOf(suite, found.attributes);
        // An interrupted pytest leaves a case with no name.
        if ((suite.dialect === 'pytest' && found.attributes.name === undefined) || this.wasNeverReached(found)) {
            this.report.stoppedEarly = true;
            return;
        }
        const test = this[suite.dialect === 'mocha' ? 'other' : suite.dialect](found, suite, outcomeOf(found));
        test.duration = (0,tests_case/* fromSeconds */.I6)(found.attributes.time);
        if (found.retries > 0)
            test.retries = found.retries;
        if (test.outcome === 'failed')
            this.explain(test, found, suite);
        if (suite.dialect === 'pytest' || suite.dialect === 'go')
            this.addAttempt(test, suite);
        else if (test.wholeSuite)
            this.addOnce(test);
        else if (!suite.holdsFailedCase || !this.addRetry(test, suite))
            (0,tests_case/* addTest */.yS)(this.report.tests, test);
    }
    addOnce(entry) {
        const id = (0,results/* testId */.ec)(entry);
        if (!this.failedToLoad.has(id))
            (0,tests_case/* addTest */.yS)(this.report.tests, entry);
        this.failedToLoad.add(id);
    }
    /** After `--bail`, Vitest writes the tests that it never reached as passed in no time at all. */
    wasNeverReached({ attributes, failure, skipped }) {
        return this.vitestFailed && attributes.time === '0' && !failure && !skipped;
    }
    /** A JVM method has its name to itself, so a repeat of one that failed is a retry, as Gradle writes them. */
    addRetry(test, suite) {
        if (test.outcome !== 'failed' && !suite.failedNames?.has(test.name))
            return false;
        const earlier = suite.failedNames?.get(test.name);
        if (earlier?.suite === test.suite && earlier.outcome === 'failed') {
            (0,tests_case/* replaceAttempt */.U7)(earlier, test);
            return true;
        }
        if (test.outcome === 'failed' && JVM_METHOD.test(test.name) && isJvmClass(test))
            (suite.failedNames ??= new Map()).set(test.name, test);
        return false;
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
        if (suite.failure && (suite.failure.isError || !suite.holdsFailedCase)) {
            const file = suite.attributes.file ?? ((0,tests_case/* isTestPath */.MQ)(suite.name) ? suite.name : undefined);
            const test = (0,tests_case/* addTest */.yS)(this.report.tests, (0,tests_case/* wholeSuite */.CY)(file ?? suite.name, 'failed', file));
            if (suite.dialect)
                (0,tests_case/* asCrash */.iC)(test);
            (0,tests_failure/* describeFailure */.I)(test, suite.failure.message, suite.failure.trace);
        }
        if (suite.parent && (suite.failure || suite.holdsFailedCase))
            suite.parent.holdsFailedCase = true;
    }
    explain(test, { attributes, failure, skipped }, suite) {
        if (isOutsideTests(attributes))
            (0,tests_case/* asCrash */.iC)(test);
        this.vitestFailed ||=
            suite.parent?.attributes.name === 'vitest tests' && /\.\d{5}/.test(attributes.time ?? '');
        suite.holdsFailedCase = true;
        this.failedCasesAndGroups++;
        const { message, trace } = failure ?? { message: skipped?.message ?? '', trace: '' };
        if (suite.dialect === 'go')
            (0,go_output/* goFailure */.b)(test, trace || message);
        else
            (0,tests_failure/* describeFailure */.I)(test, message === 'collection failure' ? (0,tests_failure/* pythonError */.F)(trace) : message, trace);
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
        (0,tests_case/* replaceAttempt */.U7)(earlier, test);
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
        if (classname === undefined || classname === 'pytest')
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
        // mocha-junit-reporter puts the test's own title there.
        const isTitle = suite.dialect === 'mocha' && name.endsWith(` ${classname}`);
        const holder = this.shared(classname && classname !== name && !isTitle ? classname : suite.name);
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
                return (trace) => (suite.failure ??= { message: attributes.message ?? '', trace, isError: name === 'error' });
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
