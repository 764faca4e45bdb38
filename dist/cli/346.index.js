export const id = 346;
export const ids = [346];
export const modules = {

/***/ 246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reset: () => (/* binding */ reset)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assessment_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1951);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7126);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6166);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1466);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6657);







async function reset(flags) {
    const { shared, local } = await (0,_assessment_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .openWorkspace */ .OH)(process.cwd(), flags);
    const stores = local ? [shared, local] : [shared];
    const histories = await Promise.all(stores.map((store) => store.read()));
    const doomed = histories
        .flatMap(({ checkpoints }) => checkpoints)
        .filter((checkpoint) => flags.name === undefined || (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(checkpoint) === flags.name);
    const count = new Set(doomed.map(({ id }) => id)).size;
    if (!flags.yes &&
        !(await confirmed(`Empty the history of ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(count, 'checkpoint')}? A backup is kept. [y/N] `))) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .R)(flags, { removed: 0, backups: [] }, () => 'The history was left as it is.');
        return 0;
    }
    const now = new Date();
    const backups = (await Promise.all(stores.map((store) => store.empty(flags.name, now)))).flatMap((path) => path ?? []);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .R)(flags, { removed: count, backups }, () => [`Removed ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(count, 'checkpoint')}.`, ...backups.map((path) => `Backup: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP)(path)}`)].join('\n'));
    return 0;
}
async function confirmed(question) {
    if (!process.stdin.isTTY)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P('reset has no terminal to ask on. Pass --yes to empty the history.');
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    try {
        return /^y(es)?$/i.test((await terminal.question(question).catch(() => '')).trim());
    }
    finally {
        terminal.close();
    }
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

/***/ 1466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** "1 test", "1,200 tests". */
function counted(count, noun) {
    return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Thousands with commas. `toLocaleString` would load locale data at start-up. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** One decimal, but never 100% for nearly all or 0% for a few. */
function percent(value) {
    if (value === 0 || value === 100)
        return `${value}%`;
    return `${Math.min(99.9, Math.max(0.1, value)).toFixed(1)}%`;
}
function points(value) {
    return `${value.toFixed(1)} points`;
}
/** The first few of `count` names: "a, b, c and 4 more". */
function someOf(names, count = names.length) {
    const shown = names.slice(0, 3);
    return shown.join(', ') + (count > shown.length ? ` and ${grouped(count - shown.length)} more` : '');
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


/***/ })

};
