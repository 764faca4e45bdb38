export const id = 522;
export const ids = [522];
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

/***/ 78:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ detailLoader),
  w: () => (/* binding */ readSeries)
});

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/series.ts
var series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/history/merge.ts
var merge = __webpack_require__(4292);
;// CONCATENATED MODULE: ./src/assessment/load-detail.ts
/** Decoding is slow, and the baseline is often an earlier run of the same code too. */
function loadingOnce(load) {
    const loads = new Map();
    return (key) => {
        const loading = loads.get(key) ?? load(key);
        loads.set(key, loading);
        return loading;
    };
}

// EXTERNAL MODULE: ./src/assessment/work-tree.ts
var work_tree = __webpack_require__(1554);
;// CONCATENATED MODULE: ./src/assessment/local-series.ts
// Reads a workspace's two histories as one series.






/** What was recorded under this name, on this branch or on a commit that HEAD descends from. */
async function readSeries(workspace, repository = workspace.repository) {
    const shared = await workspace.shared.read();
    const local = (await workspace.local?.read()) ?? { checkpoints: [], marks: [] };
    const isNamed = (placement) => (0,checkpoint/* nameOf */.Vb)(placement) === workspace.name;
    if (!repository)
        return (0,series/* selectSeries */.W0)(shared, isNamed);
    // Uncommitted work on another branch went with that branch, whatever commit it started from.
    const { root, branch, commit } = repository;
    const wentElsewhere = (point) => point.dirty === true && point.branch !== undefined && point.branch !== branch;
    // Unless it is still here, as after `git switch --create`.
    const last = local.checkpoints.at(-1);
    const cameAlong = last?.tree !== undefined &&
        wentElsewhere(last) &&
        (await (0,work_tree/* haveSameWork */.A)(workspace, last.tree, await (0,work_tree/* treeOf */.g)(workspace)));
    const history = (0,merge/* interleave */.C)(shared, {
        ...local,
        checkpoints: local.checkpoints.filter((point) => !wentElsewhere(point) || (cameAlong && point.branch === last.branch)),
    });
    const isOnBranch = (placement) => placement.branch === undefined ? placement.commit === undefined : placement.branch === branch;
    const others = [...history.checkpoints, ...history.marks].filter((placement) => !isOnBranch(placement));
    const ancestors = await (0,git_repository/* ancestorsAmong */.v4)(root, commit ? others.flatMap((placement) => placement.commit ?? []) : []);
    return (0,series/* selectSeries */.W0)(history, (placement) => isNamed(placement) && (isOnBranch(placement) || ancestors.has(placement.commit ?? '')));
}
function detailLoader({ shared, local }) {
    return loadingOnce(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}


/***/ }),

/***/ 1554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ haveSameWork),
/* harmony export */   g: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9142);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1951);
// The working tree as a git tree, by which two moments of the work are compared.



function treeOf({ root }) {
    return (0,_git_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotTree */ .v)(root, { skipLarge: true });
}
/** Whether two trees differ in nothing but the history. */
async function haveSameWork(workspace, first, second) {
    if (first === second)
        return true;
    const names = await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(workspace.root, [
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--end-of-options',
        first,
        second,
    ]);
    return names?.split('\0').every((path) => !path || (0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .isHistoryFile */ .LD)(workspace, path)) ?? false;
}


/***/ }),

/***/ 6522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   stats: () => (/* binding */ stats)
/* harmony export */ });
/* harmony import */ var _assessment_local_series_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
/* harmony import */ var _assessment_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1951);
/* harmony import */ var _engine_stats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2877);
/* harmony import */ var _render_stats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3183);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6657);





async function stats(flags) {
    const workspace = await (0,_assessment_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .openWorkspace */ .OH)(process.cwd(), flags);
    const summary = (0,_engine_stats_js__WEBPACK_IMPORTED_MODULE_2__/* .summarize */ .eh)(await (0,_assessment_local_series_js__WEBPACK_IMPORTED_MODULE_0__/* .readSeries */ .w)(workspace), workspace.name, workspace.config.settings);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printResult */ .R)(flags, summary, (terminal) => (0,_render_stats_js__WEBPACK_IMPORTED_MODULE_3__/* .renderStatsText */ .pp)(summary, terminal));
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

/***/ 8296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ sizeLimit),
/* harmony export */   ar: () => (/* binding */ INSTALL_FOLDERS),
/* harmony export */   jI: () => (/* binding */ isAuthored)
/* harmony export */ });
// What a path alone says about a file.
/** Folders that package managers fill. */
const INSTALL_FOLDERS = ['node_modules', 'bower_components', 'site-packages', '__pycache__'];
const FOREIGN_FOLDERS = new Set([
    ...INSTALL_FOLDERS,
    ...['vendor', '_vendor', 'vendored', 'third_party', '.yarn', '.venv', '.tox', '.nox'],
    ...['dist', '.next', '.nuxt', '.svelte-kit', '.nyc_output', 'htmlcov', 'lcov-report'],
]);
const MACHINE_WRITTEN = /(\.(min\.js|map|snap|lock|sum|xml|info|lcov|out|log|csv|svg|png|jpe?g|gif|webp|ico|woff2?|pdf|zip|gz)|[-.]lock\.(json|yaml)|coverage-final\.json)$/;
/** False for dependencies, build output, reports and media, whose lines say nothing about the work. */
function isAuthored(path) {
    return !MACHINE_WRITTEN.test(path) && !path.split('/').some((folder) => FOREIGN_FOLDERS.has(folder));
}
/** The size in bytes above which a file is not read. A history is the one large file that matters. */
function sizeLimit(path) {
    return (/history[^/]*\.json$/.test(path) ? 32 : 1) * 2 ** 20;
}


/***/ }),

/***/ 9703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ highest),
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   Io: () => (/* binding */ levelled),
/* harmony export */   Mv: () => (/* binding */ onlyAddsTests),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   SI: () => (/* binding */ coverageLevels),
/* harmony export */   Uw: () => (/* binding */ METRIC_NAMES),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   dU: () => (/* binding */ staysBelowPeak),
/* harmony export */   hL: () => (/* binding */ haveSameUnit),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vf: () => (/* binding */ fallOf)
/* harmony export */ });
/* unused harmony export leavesNoMoreUncovered */
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);

const METRICS = ['coverage', 'test_pass_rate'];
const METRIC_NAMES = { coverage: 'Coverage', test_pass_rate: 'The pass rate' };
const NOISE = 1e-9;
/** Strictly more, with floating-point noise never enough to cross. */
function exceeds(amount, limit) {
    return amount > limit + NOISE;
}
function mean(values) {
    return values.reduce((sum, value) => sum + value, 0) / values.length;
}
function highest(values) {
    return values.reduce((best, value) => Math.max(best, value), -Infinity);
}
/** Whether both the latest value and the mean of the last few are more than `threshold` below the peak. */
function staysBelowPeak(recent, peak, threshold) {
    return exceeds(peak - mean(recent), threshold) && exceeds(peak - (recent.at(-1) ?? peak), threshold);
}
/** Entries with no counts name no unit, and are taken to match any. */
function haveSameUnit(first, second) {
    const [a, b] = [first.coverage_counts?.unit, second.coverage_counts?.unit];
    return a === undefined || b === undefined || a === b;
}
/** The full runs among `checkpoints` whose figure can be compared with `reference`'s. */
function comparable(checkpoints, metric, reference) {
    return checkpoints.filter((point) => !point.partial && point[metric] !== null && (metric !== 'coverage' || haveSameUnit(point, reference)));
}
function valuesOf(checkpoints, metric) {
    return checkpoints.flatMap((point) => point[metric] ?? []);
}
/** Whether no more code is uncovered than before, so that any fall comes from deleting covered code. */
function leavesNoMoreUncovered(before, after) {
    const [was, is] = [before.coverage_counts, after.coverage_counts];
    return was !== undefined && is !== undefined && is.total - is.covered <= was.total - was.covered;
}
/** Whether the counts show tests that were added, with as many passing as before. */
function onlyAddsTests(before, after) {
    if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith('test-')))
        return false;
    return after.tests.passed >= before.tests.passed && (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .totalOf */ .e6)(after.tests) > (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .totalOf */ .e6)(before.tests);
}
/** By how many points a figure fell; `null` when the two cannot be compared. */
function fallOf(metric, before, after) {
    const [was, is] = [before[metric], after[metric]];
    if (was === null || is === null)
        return null;
    if (metric === 'test_pass_rate')
        return was - is;
    if (!haveSameUnit(before, after))
        return null;
    return leavesNoMoreUncovered(before, after) ? Math.min(0, was - is) : was - is;
}
/**
 * The values with every excused fall taken out: all that came before such a fall is lowered by it.
 * The latest value stays as it is.
 */
function levelled(checkpoints, metric, isExcused) {
    const values = valuesOf(checkpoints, metric);
    const result = [...values];
    let excused = 0;
    for (let index = values.length - 2; index >= 0; index--) {
        const [before, after] = [checkpoints[index], checkpoints[index + 1]];
        const [was = 0, is = 0] = [values[index], values[index + 1]];
        if (before && after && was > is && isExcused(before, after))
            excused += was - is;
        result[index] = was - excused;
    }
    return result;
}
/** Coverage over time, with what deleting covered code did to it taken out. */
function coverageLevels(checkpoints) {
    const latest = checkpoints.at(-1);
    return levelled(checkpoints, 'coverage', leavesNoMoreUncovered).map((value, index) => {
        const point = checkpoints[index];
        return point && latest && leavesNoMoreUncovered(point, latest)
            ? Math.min(value, latest.coverage ?? value)
            : value;
    });
}


/***/ }),

/***/ 9891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ trendOf),
/* harmony export */   XC: () => (/* binding */ peakOf),
/* harmony export */   XE: () => (/* binding */ pointsOf),
/* harmony export */   h5: () => (/* binding */ figuresOf)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9703);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4812);


const TREND_LENGTH = 30;
function figuresOf(checkpoint) {
    return {
        timestamp: checkpoint.timestamp,
        commit: checkpoint.commit ?? null,
        coverage: checkpoint.coverage,
        coverage_unit: checkpoint.coverage_counts?.unit ?? null,
        test_pass_rate: checkpoint.test_pass_rate,
        tests: checkpoint.tests ?? null,
    };
}
function trendOf(checkpoints) {
    return pointsOf(checkpoints).slice(-TREND_LENGTH);
}
function peakOf(checkpoints) {
    const points = pointsOf(checkpoints);
    const best = (figure) => {
        const values = points.flatMap((point) => point[figure] ?? []);
        return values.length > 0 ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .highest */ .BR)(values) : null;
    };
    return {
        coverage: best('coverage'),
        test_pass_rate: best('test_pass_rate'),
        test_count: best('test_count'),
    };
}
/** The full runs, with coverage left out where its unit is not the latest one. */
function pointsOf(checkpoints) {
    const full = checkpoints.filter(({ partial }) => !partial);
    const reference = full.findLast(({ coverage }) => coverage !== null);
    const inUnit = new Set(reference && (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .comparable */ .Zm)(full, 'coverage', reference));
    return full.map((checkpoint) => ({
        commit: checkpoint.commit ?? null,
        coverage: inUnit.has(checkpoint) ? checkpoint.coverage : null,
        test_pass_rate: checkpoint.test_pass_rate,
        test_count: checkpoint.tests ? (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(checkpoint.tests) : null,
    }));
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

/***/ 1729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ sinceStart),
/* harmony export */   NO: () => (/* binding */ lastAccept),
/* harmony export */   W0: () => (/* binding */ selectSeries),
/* harmony export */   Xi: () => (/* binding */ seriesBefore)
/* harmony export */ });
/* harmony import */ var _checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

/** The checkpoints and marks that `belongs` picks, from the last reset on. */
function selectSeries(history, belongs) {
    const marks = history.marks.filter(belongs);
    const resets = marks.filter((mark) => mark.kind === 'reset');
    const survives = (placement) => !resets.some((reset) => (0,_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .precedes */ .yN)(placement, reset));
    return { checkpoints: history.checkpoints.filter(belongs).filter(survives), marks: marks.filter(survives) };
}
/** The accept in force: the one whose checkpoint is latest in the series. */
function lastAccept(series) {
    const accepts = new Map(series.marks.map((mark) => [mark.kind === 'accept' && mark.checkpoint, mark]));
    const start = series.checkpoints.findLast((checkpoint) => accepts.has(checkpoint.id));
    return start && accepts.get(start.id);
}
/** The checkpoints that the rules look at: the last accepted one, and all after it. */
function sinceStart(series) {
    const start = lastAccept(series)?.checkpoint;
    return series.checkpoints.slice(Math.max(0, series.checkpoints.findIndex(({ id }) => id === start)));
}
/** The series as it was before `checkpoint`. */
function seriesBefore(series, checkpoint) {
    return { ...series, checkpoints: series.checkpoints.slice(0, series.checkpoints.indexOf(checkpoint)) };
}


/***/ }),

/***/ 2877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ firstFall),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   iD: () => (/* binding */ conversationsOf)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9703);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(605);
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9891);



function summarize(series, name, settings) {
    const points = (0,_overview_js__WEBPACK_IMPORTED_MODULE_1__/* .pointsOf */ .XE)(series.checkpoints);
    const responses = series.checkpoints.flatMap(({ response_count: count }) => count ?? []);
    const any = responses.length > 0;
    return {
        name,
        checkpoints: series.checkpoints.length,
        coverage: metricStats(points, 'coverage'),
        test_pass_rate: metricStats(points, 'test_pass_rate'),
        response_count: {
            average: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(responses) : null,
            min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
            max: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .highest */ .BR)(responses) : null,
        },
        conversations: conversationsOf(series.checkpoints).map((turns) => conversationStats(turns, settings)),
    };
}
/** The hook names its conversations. Among other checkpoints, one lasts while the response count goes up. */
function conversationsOf(checkpoints) {
    let unnamed = 0;
    let previous = Infinity;
    const counted = checkpoints.filter(({ response_count: count }) => count !== null);
    const groups = (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(counted, ({ conversation, response_count: count }) => {
        if (conversation !== undefined)
            return conversation;
        if ((count ?? 0) <= previous)
            unnamed++;
        previous = count ?? 0;
        return unnamed;
    });
    return [...groups.values()].filter((turns) => turns.length > 1);
}
function metricStats(points, metric) {
    const values = points.flatMap((point) => point[metric] ?? []);
    const any = values.length > 0;
    return {
        current: points.at(-1)?.[metric] ?? null,
        peak: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .highest */ .BR)(values) : null,
        average: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(values) : null,
        last_five: values.slice(-5),
    };
}
function conversationStats(turns, settings) {
    const full = turns.filter(({ partial }) => !partial);
    const ends = (metric) => ({
        first: full[0]?.[metric] ?? null,
        last: full.at(-1)?.[metric] ?? null,
    });
    return {
        id: turns[0]?.conversation ?? null,
        started: turns[0]?.timestamp ?? '',
        responses: turns.at(-1)?.response_count ?? 0,
        coverage: ends('coverage'),
        test_pass_rate: ends('test_pass_rate'),
        fell_at_response: firstFall(turns, settings)?.response_count ?? null,
    };
}
function firstFall(turns, { warnThreshold }) {
    const inherited = new Set(turns[0]?.errors);
    const peaks = { coverage: 0, test_pass_rate: 0 };
    return turns.find((turn, index) => {
        if (turn.errors?.some((rule) => !inherited.has(rule)))
            return true;
        // Where a verdict was given it speaks for the pass rate, since new failing tests are no fall.
        const metrics = turn.errors ? ['coverage'] : ['coverage', 'test_pass_rate'];
        for (const metric of _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb)
            peaks[metric] = Math.max(peaks[metric], turn[metric] ?? 0);
        // Looking back from every turn would take a minute in a very long conversation.
        if (!metrics.some((metric) => peaks[metric] - (turn[metric] ?? Infinity) > warnThreshold))
            return false;
        const fellFrom = (earlier) => !earlier.partial &&
            metrics.some((metric) => (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .exceeds */ .Or)((0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .fallOf */ .vf)(metric, earlier, turn) ?? 0, warnThreshold));
        return !turn.partial && turns.slice(0, index).some(fellFrom);
    });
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


/***/ }),

/***/ 9142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ snapshotTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8296);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3073);






// Settings that would refuse a file, or leave files in the git directory.
const SETTINGS = ['-c', 'core.safecrlf=false', '-c', 'core.splitIndex=false'];
/**
 * The working tree as a tree id, untracked files included. Left out are ignored files and untracked
 * packages, virtual environments and nested repositories. The user's index is only read.
 */
async function snapshotTree(root, options = {}) {
    const [index, untracked] = await Promise.all([
        (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, ['rev-parse', '--git-path', 'index']),
        untrackedFiles(root, options),
    ]);
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'quality-ratchet-'));
    const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'index') };
    try {
        // A copy spares hashing unchanged files. Git needs its timestamp to notice an edit made in the same instant.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root, index), { throwIfNoEntry: false }))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root, index), env.GIT_INDEX_FILE, { preserveTimestamps: true, dereference: true });
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, [...SETTINGS, 'add', '--update'], { env });
        if (untracked.length > 0) {
            const input = Buffer.from(untracked.map((path) => `${path}\0`).join(''), 'latin1');
            await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, [...SETTINGS, 'update-index', '--add', '--remove', '-z', '--stdin'], { env, input });
        }
        return await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, [...SETTINGS, 'write-tree'], { env });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
}
/** Names are Latin-1 strings, one character a byte, so that those in any encoding go back to git intact. */
async function untrackedFiles(root, { skipLarge }) {
    const excludes = _engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .INSTALL_FOLDERS */ .ar.map((folder) => `--exclude=${folder}`);
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .gitBytes */ .s0)(root, ['ls-files', '-z', '--others', '--exclude-standard', ...excludes]);
    const paths = listed.toString('latin1').split('\0').slice(0, -1);
    const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
    const isLarge = (path) => {
        const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
        return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.size ?? 0) > (0,_engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeLimit */ .Le)(path);
    };
    return paths.filter((path) => !path.endsWith('/') &&
        !environments.some((folder) => path.startsWith(folder)) &&
        !(skipLarge && isLarge(path)));
}


/***/ }),

/***/ 2969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   HP: () => (/* binding */ baselineAge),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   XD: () => (/* binding */ showPercent),
/* harmony export */   Xk: () => (/* binding */ NO_FIGURE),
/* harmony export */   cJ: () => (/* binding */ figureRows),
/* harmony export */   kg: () => (/* binding */ LABELS),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7126);
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4812);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1466);
// The rows of the table that the comment and the terminal both show.



const NO_FIGURE = '–';
const BARS = '▁▂▃▄▅▆▇█';
const SPARKLINE_LENGTH = 12;
const LABELS = {
    coverage: 'Coverage',
    test_pass_rate: 'Pass rate',
    test_count: 'Tests',
};
/** A head and a row a figure. It holds no users' text. */
function figureRows(verdict) {
    const { current, baseline, peak, trend } = verdict;
    const rows = Object.keys(LABELS).map((figure) => {
        const show = (value) => value === null ? NO_FIGURE : figure === 'test_count' ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(value) : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(value);
        const [now, was] = [valueOf(figure, current), valueOf(figure, baseline)];
        const units = [current?.coverage_unit, baseline?.coverage_unit];
        const unitChanged = figure === 'coverage' && units.every(Boolean) && units[0] !== units[1];
        const change = now === null || was === null || current?.partial || unitChanged ? NO_FIGURE : signed(now - was, figure);
        return [
            LABELS[figure],
            show(now),
            change,
            show(peak[figure]),
            sparkline(trend.flatMap((point) => point[figure] ?? [])),
        ];
    });
    return [['', 'Now', 'Change', 'Peak', 'Trend'], ...rows];
}
function showPercent(value) {
    return value === null ? NO_FIGURE : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(value);
}
/** A range of under 5 is not stretched to the full height, so that noise looks flat. */
function sparkline(all) {
    const values = all.slice(-SPARKLINE_LENGTH);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [middle, range] = [(low + high) / 2, Math.max(5, high - low)];
    return values
        .map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1))))
        .join('');
}
function shortCommit(commit) {
    return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}
/** Such as "3 hours earlier, 2 commits before the base". */
function baselineAge({ baseline, current }) {
    if (!baseline || !current)
        return '';
    const minutes = Math.floor(((0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(current) - (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(baseline)) / 60_000);
    const span = minutes >= 2 * 24 * 60
        ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Math.floor(minutes / (24 * 60)), 'day')
        : minutes >= 120
            ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Math.floor(minutes / 60), 'hour')
            : minutes >= 1
                ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(minutes, 'minute')
                : 'moments';
    if (baseline.distance === 0)
        return `${span} earlier`;
    return `${span} earlier, ${baseline.distance === null ? 'some commits' : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(baseline.distance, 'commit')} before the base`;
}
function valueOf(figure, figures) {
    if (!figures)
        return null;
    return figure === 'test_count' ? figures.tests && (0,_engine_results_js__WEBPACK_IMPORTED_MODULE_2__/* .totalOf */ .e6)(figures.tests) : figures[figure];
}
function signed(change, figure) {
    const size = figure === 'test_count' ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(Math.abs(change)) : Math.abs(change).toFixed(1);
    if (Number(size) === 0)
        return '±0';
    return `${change > 0 ? '+' : '-'}${size}`;
}


/***/ }),

/***/ 2495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony exports link, folded */
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4404);
// The only ways in which users' text enters Markdown.

const ZERO_WIDTH_SPACE = '\u200b';
/** A code span: GitHub finds no markup, mention or link inside one. Not for table cells. */
function code(text, limit = 200) {
    const line = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, limit).replaceAll('##[', '## [').replaceAll('<!--', `<!${ZERO_WIDTH_SPACE}--`) || ' ';
    const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
/** Running text. GitHub finds mentions, issue numbers, links and emoji after unescaping, so those are split. */
function prose(text, limit = 500) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, limit)
        .replace(/[@#]|<!|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
        .replace(/[\\`*_[\]<>|~&$#]|^[-+=]/g, '\\$&')
        .replace(/^(\d+)([.)] )/, '$1\\$2');
}
/** `label` is Markdown already. */
function link(label, url) {
    return url
        ? `[${label}](${url.replace(/[()\s<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)})`
        : label;
}
/** The first column is aligned left and the rest right. Cells are Markdown already. */
function table([head = [], ...rows]) {
    const rule = head.map((_, index) => (index === 0 ? ':--' : '--:'));
    return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** `summary` must be our own words. */
function folded(summary, blocks) {
    return `<details><summary>${summary}</summary>\n\n${paragraphs(blocks)}\n\n</details>`;
}
function paragraphs(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 3183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ conversationRows),
/* harmony export */   pp: () => (/* binding */ renderStatsText)
/* harmony export */ });
/* unused harmony export renderStatsMarkdown */
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7126);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1466);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2969);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2495);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4444);







const MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
    const { bold } = picocolors__WEBPACK_IMPORTED_MODULE_4___default().createColors(terminal);
    const name = stats.name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_NAME */ .Ib ? '' : ` in ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP)(stats.name)}`;
    const asTable = ([head = [], ...rows]) => (0,_text_table_js__WEBPACK_IMPORTED_MODULE_3__/* .textTable */ .e)([[head.map(bold)], rows], terminal);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([bold(`${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(stats.checkpoints, 'checkpoint')}${name}`), ...body(stats, asTable)]);
}
function renderStatsMarkdown(stats) {
    const name = stats.name === DEFAULT_NAME ? '' : ` in ${code(stats.name)}`;
    return paragraphs([`**${counted(stats.checkpoints, 'checkpoint')}**${name}`, ...body(stats, table)]);
}
function body(stats, asTable) {
    if (stats.checkpoints === 0)
        return [];
    const { average, min, max } = stats.response_count;
    return [
        asTable([
            ['', 'Current', 'Peak', 'Average', 'Last five'],
            metricRow('Coverage', stats.coverage),
            metricRow('Pass rate', stats.test_pass_rate),
        ]),
        average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
        stats.conversations.length > 0 && asTable(conversationRows(stats.conversations)),
    ];
}
function metricRow(label, { current, peak, average, last_five: lastFive }) {
    return [
        label,
        ...[current, peak, average].map(_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD),
        lastFive.map(_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD).join(', ') || _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FIGURE */ .Xk,
    ];
}
function conversationRows(conversations) {
    return [
        ['Conversation began (UTC)', 'Responses', 'Coverage', 'Pass rate', 'Began to fall'],
        ...conversations.slice(-MOST_CONVERSATIONS).map(conversationRow),
    ];
}
function conversationRow(conversation) {
    const course = ({ first, last }) => first === null && last === null ? _figures_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FIGURE */ .Xk : `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD)(first)} → ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .showPercent */ .XD)(last)}`;
    return [
        new Date((0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)({ timestamp: conversation.started })).toISOString().slice(0, 16).replace('T', ' '),
        String(conversation.responses),
        course(conversation.coverage),
        course(conversation.test_pass_rate),
        conversation.fell_at_response === null ? 'no fall' : `at response ${conversation.fell_at_response}`,
    ];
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
