export const id = 108;
export const ids = [108];
export const modules = {

/***/ 8360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspect: () => (/* binding */ inspect)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/results.ts
var engine_results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/text-table.ts
var text_table = __webpack_require__(4444);
;// CONCATENATED MODULE: ./src/render/inspection.ts




const MAX_FAILURES = 10;
const MAX_SOURCES = 10;
function inspectionOf({ tests, coverage }) {
    return {
        tests: tests && (0,engine_results/* countTests */.tu)(tests),
        coverage: coverage && {
            percent: (0,engine_results/* percentOf */.pR)(coverage.headline),
            unit: coverage.headline.unit,
            lines: coverage.lines,
            branches: coverage.branches,
            statements: coverage.statements,
        },
    };
}
function share(count) {
    const percent = (0,engine_results/* percentOf */.pR)(count);
    return percent === null ? 'n/a' : `${percent.toFixed(2)}%`;
}
function testRows(counts) {
    const total = (0,engine_results/* totalOf */.e6)(counts);
    const row = (label, covered, colour) => [
        `  ${label}`,
        `${covered}`,
        share({ covered, total }),
        covered > 0 ? colour : undefined,
    ];
    return [
        ['Tests', `${total}`, '', 'bold'],
        row('passed', counts.passed, 'green'),
        row('failed', counts.failed, 'red'),
        row('skipped', counts.skipped, 'yellow'),
    ];
}
function coverageRows(coverage) {
    const row = (label, count, colour) => [
        label,
        `${count.covered}/${count.total}`,
        share(count),
        colour,
    ];
    const parts = ['lines', 'branches', 'statements'].flatMap((part) => coverage[part] ? [row(`  ${part}`, coverage[part])] : []);
    return [row(`Coverage (${coverage.headline.unit})`, coverage.headline, 'bold'), ...parts];
}
function table(sections, colours, ruled) {
    const cellsOf = ([label, count, percent, colour]) => [label, count, percent].map((cell) => (colour ? colours[colour](cell) : cell));
    return sections.length > 0
        ? [
            (0,text_table/* textTable */.e)(sections.map((rows) => rows.map(cellsOf)), ruled),
        ]
        : [];
}
function atMost(limit, items, line) {
    const more = items.length > limit ? [`  and ${items.length - limit} more`] : [];
    return [...items.slice(0, limit).map(line), ...more];
}
/** `shown` gives a report's path as the person would type it. */
function renderInspection(results, shown, terminal) {
    const colours = picocolors_default().createColors(terminal);
    const { tests, coverage, sources, notices } = results;
    const sections = [tests && testRows((0,engine_results/* countTests */.tu)(tests)), coverage && coverageRows(coverage)].filter((rows) => rows !== null);
    const failures = atMost(MAX_FAILURES, tests?.filter(({ outcome }) => outcome === 'failed') ?? [], (test) => {
        const cause = (0,plain/* logLine */.BP)(test.message?.split('\n')[0] ?? '', 120);
        return `  ${colours.red((0,plain/* logLine */.BP)((0,engine_results/* testId */.ec)(test), 200) || '(the whole run)')}${cause && colours.dim(`: ${cause}`)}`;
    });
    return [
        atMost(MAX_SOURCES, sources, ({ path, format }) => colours.dim(`Read ${(0,plain/* logLine */.BP)(shown(path))} (${format})`)),
        table(sections, colours, terminal),
        failures.length > 0 ? [colours.bold('Failed'), ...failures] : [],
        notices.map((notice) => `${colours.yellow('note:')} ${(0,plain/* logLine */.BP)(notice)}`),
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}

// EXTERNAL MODULE: ./src/reports/read.ts + 8 modules
var read = __webpack_require__(31);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/inspect.ts






/** Asking git would take longer than reading a small report. */
function rootAbove(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : rootAbove((0,external_node_path_.dirname)(folder));
}
/** Expands folders, and the globs that Windows' shells leave as they are. */
async function expand(names, cwd) {
    if (names.every((name) => (0,external_node_fs_.existsSync)(name) && !(0,external_node_fs_.statSync)(name).isDirectory()))
        return names;
    const { findReports } = await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(786)]).then(__webpack_require__.bind(__webpack_require__, 7786));
    const { files, unmatched } = await findReports({ cwd, tests: names, coverage: names });
    const absent = names.find((name) => unmatched.filter((pattern) => pattern === name).length > 1);
    if (absent === undefined && files.length > 0)
        return files;
    throw new refusal/* Refusal */.P(`No report matches ${absent ?? names.join(' ')}. Check the path, and that the tests wrote it.`);
}
async function inspect(names, flags) {
    const cwd = process.cwd();
    const results = await (0,read/* readReports */.o)(await expand(names, cwd), { root: rootAbove(cwd) ?? cwd, cwd });
    const shown = (path) => (path.startsWith(cwd) ? (0,external_node_path_.relative)(cwd, path) : path);
    const sources = results.sources.map((source) => ({ ...source, path: shown(source.path) }));
    const printed = { ...inspectionOf(results), sources, notices: results.notices };
    (0,output/* printResult */.R)(flags, printed, (terminal) => renderInspection(results, shown, terminal));
    return 0;
}


/***/ }),

/***/ 6657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   w: () => (/* binding */ humanStream)
/* harmony export */ });
/** Where words for a person go: with `--json`, stdout holds the one object and nothing else. */
function humanStream(flags) {
    return flags.json ? process.stderr : process.stdout;
}
/** Prints a command's result, as JSON or as the text that `render` makes for a terminal or a pipe. */
function printResult(flags, result, render) {
    const terminal = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(`${flags.json ? JSON.stringify(result, null, 2) : render(terminal)}\n`);
}


/***/ }),

/***/ 4812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   pR: () => (/* binding */ percentOf),
/* harmony export */   tu: () => (/* binding */ countTests),
/* harmony export */   vB: () => (/* binding */ LINE_HIT),
/* harmony export */   zh: () => (/* binding */ LINE_MISSED)
/* harmony export */ });
// The one model that every report format lands in. Paths are relative to the repository's root, with `/`.
const LINE_MISSED = 1;
const LINE_HIT = 2;
function countTests(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const test of tests)
        counts[test.outcome]++;
    return counts;
}
function totalOf(counts) {
    return counts.passed + counts.failed + counts.skipped;
}
function percentOf({ covered, total }) {
    return total === 0 ? null : (covered * 100) / total;
}
/** How a test is named to people. */
function testId({ suite, name }) {
    if (!suite || !name)
        return suite || name;
    return suite.endsWith('.py') ? `${suite}::${name}` : `${suite} > ${name}`;
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);


/** Runs git and returns what it printed. Paths are never quoted, and reading never takes the index lock. */
function gitBytes(cwd, args, options = {}) {
    const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-c', 'core.quotePath=false', ...args], { cwd, env, encoding: 'buffer', maxBuffer: 256 * 2 ** 20, signal: options.signal, windowsHide: true }, (error, stdout, stderr) => {
            if (error)
                reject(new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`git ${args[0] ?? ''} failed: ${stderr.toString().trim() || error.message}`));
            else
                resolve(stdout);
        });
        // git may exit before it reads its input; its exit status is what counts.
        child.stdin?.on('error', () => undefined).end(options.input);
    });
}
/** As `gitBytes`, as text without the last line end. */
async function git(cwd, args, options) {
    return (await gitBytes(cwd, args, options)).toString().replace(/\r?\n$/, '');
}
/** For questions that git answers "no" to by failing. */
function tryGit(cwd, args, options) {
    return git(cwd, args, options).catch(() => null);
}


/***/ }),

/***/ 4444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ textTable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Sections of rows: ruled on a terminal, bare columns in a pipe. The first column is aligned left and the
 * rest right. Cells may be coloured, and hold only characters one column wide.
 */
function textTable(sections, ruled) {
    const widthOf = (cell = '') => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(cell).length;
    const rows = sections.flat();
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
    const line = (row) => {
        const cells = row.map((cell, column) => {
            const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
            return column === 0 ? cell + padding : padding + cell;
        });
        return ruled ? `│ ${cells.join(' │ ')} │` : cells.join('  ').trimEnd();
    };
    if (!ruled)
        return rows.map(line).join('\n');
    const rule = (left, joint, right) => left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right;
    const body = sections.map((section) => section.map(line).join('\n')).join(`\n${rule('├', '┼', '┤')}\n`);
    return [rule('┌', '┬', '┐'), body, rule('└', '┴', '┘')].join('\n');
}


/***/ })

};
