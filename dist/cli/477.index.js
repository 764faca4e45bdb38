export const id = 477;
export const ids = [477];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 2153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/engine/baseline.ts
var engine_baseline = __webpack_require__(6187);
// EXTERNAL MODULE: ./src/engine/judge.ts + 5 modules
var judge = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/assessment/assess.ts + 20 modules
var assess = __webpack_require__(7380);
// EXTERNAL MODULE: ./src/assessment/local-series.ts + 1 modules
var local_series = __webpack_require__(78);
;// CONCATENATED MODULE: ./src/assessment/latest.ts





/** The verdict on a workspace's latest checkpoint, by today's configuration. */
async function judgeLatest(workspace) {
    const { settings } = workspace.config;
    const loadDetail = (0,local_series/* detailLoader */.P)(workspace);
    const whole = await (0,local_series/* readSeries */.w)(workspace);
    const current = await (0,assess/* snapshotOf */.eY)(whole.checkpoints.at(-1), { loadDetail });
    if (!current)
        return (0,judge/* emptyVerdict */.Lm)(workspace.name);
    const accept = (0,engine_series/* lastAccept */.NO)(whole);
    if (accept?.checkpoint === current.checkpoint.id) {
        const start = { ...current, detail: current.detail && { ...current.detail, change: null } };
        const verdict = (0,judge/* judge */.S4)(start, start, { series: { checkpoints: [], marks: [] }, settings });
        return {
            ...verdict,
            notices: [`This checkpoint was accepted as the new start: ${accept.reason ?? 'no reason given'}`],
        };
    }
    const series = (0,engine_series/* seriesBefore */.Xi)(whole, current.checkpoint);
    const baseline = await (0,assess/* snapshotOf */.eY)((0,engine_baseline/* lastGoodCheckpoint */.g0)(series, settings), { loadDetail });
    const verdict = (0,judge/* judge */.S4)(current, baseline, { series, settings });
    const hadNoDiff = baseline !== null && current.detail?.change === null;
    const notices = [
        ...verdict.notices,
        ...(hadNoDiff ? [`${assess/* NO_DIFF */.mq}.`] : []),
        ...errorsLeftOpen(current.checkpoint, series),
    ];
    return { ...verdict, notices };
}
/** A partial run is judged on what it holds, which says nothing of what was wrong elsewhere. */
function errorsLeftOpen({ partial }, series) {
    const full = series.checkpoints.findLast((point) => !point.partial);
    if (!partial || !full?.errors?.length || (0,engine_series/* lastAccept */.NO)(series)?.checkpoint === full.id)
        return [];
    return [
        `The last full run had errors (${full.errors.join(', ')}). Only a full \`record\` shows that they are gone.`,
    ];
}

// EXTERNAL MODULE: ./src/assessment/workspace.ts
var workspace = __webpack_require__(1951);
// EXTERNAL MODULE: ./src/cli/print-verdict.ts
var print_verdict = __webpack_require__(9421);
;// CONCATENATED MODULE: ./src/cli/commands/check.ts



async function check(flags) {
    const verdict = await judgeLatest(await (0,workspace/* openWorkspace */.OH)(process.cwd(), flags));
    (0,print_verdict/* printVerdict */.z)(flags, verdict);
    return verdict.status === 'degraded' ? 1 : 0;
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

/***/ 9421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printVerdict)
/* harmony export */ });
/* unused harmony export howToAccept */
/* harmony import */ var _render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8793);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6657);


// Coding agents set these in the shells that they run. Accepting is a person's decision.
const AGENT_SHELLS = [
    'AI_AGENT',
    'CLAUDECODE',
    'CODEX_THREAD_ID',
    'CODEX_SANDBOX',
    'CURSOR_AGENT',
    'GEMINI_CLI',
    'COPILOT_CLI',
];
function howToAccept() {
    return AGENT_SHELLS.some((name) => process.env[name])
        ? 'If the change is right, tell the person why and let them decide.'
        : 'If this is intended: quality-ratchet accept --reason "why"';
}
function printVerdict(flags, verdict) {
    (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printResult */ .R)(flags, verdict, (terminal) => (0,_render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .renderVerdictText */ .r)(verdict, { terminal, howToAccept: howToAccept() }));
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
