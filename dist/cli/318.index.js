export const id = 318;
export const ids = [318];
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

/***/ 9766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Mr: () => (/* binding */ groupAlike),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(605);
// Which failing tests fail in the same way, so that many cases of one test do not hide a second cause.

const VALUES = /(["'`]).*?\1|-?\d[\d.]*/g;
/** Tests fail alike with the same message, or at the same place with messages that differ only in their values. */
function groupAlike(tests) {
    const byPlace = (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(tests, (test) => {
        const { file, line } = test.source ?? test;
        // With no message there is nothing to be alike in.
        return test.message
            ? `${file ?? ''}:${line ?? ''} ${test.message.slice(0, 200).replace(VALUES, '#')}`
            : test;
    });
    const byMessage = (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(byPlace.values(), (group) => {
        const message = sharedMessage(group);
        return message ? JSON.stringify([message, group[0]?.source]) : group;
    });
    return [...byMessage.values()].map((groups) => groups.flat());
}
function sharedMessage(group) {
    const message = group[0]?.message;
    return group.every((test) => test.message === message) ? message : undefined;
}
/** How many tests a group stands for, with those that `sampleOf` left out. */
function sizeOf(group) {
    return group.reduce((size, test) => size + 1 + (test.more_alike ?? 0), 0);
}
/** At most `most` of the tests, in their order. Each way of failing gets a place before any gets a second. */
function sampleOf(tests, most) {
    if (tests.length <= most)
        return tests;
    const groups = groupAlike(tests).slice(0, most);
    const inTurn = Array.from({ length: most }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
    const kept = new Set(inTurn.flat().slice(0, most));
    const leftOut = new Map(groups.map((group) => [group[0], group.filter((test) => !kept.has(test)).length]));
    return tests
        .filter((test) => kept.has(test))
        .map((test) => (leftOut.get(test) ? { ...test, more_alike: leftOut.get(test) } : test));
}


/***/ }),

/***/ 2048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ FALL_RULES),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   e_: () => (/* binding */ needsAttention),
/* harmony export */   hg: () => (/* binding */ fallenMeasure),
/* harmony export */   p$: () => (/* binding */ UNCHECKED_RULES)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8166);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(605);
/* harmony import */ var _measures_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(950);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3265);
// Findings as people and agents are told them: one entry a cause. The JSON keeps every finding.




/** The rules that tell of something that was not checked. */
const UNCHECKED_RULES = [
    'not-checked',
    'detail-missing',
    'unit-changed',
];
/** The rules that tell of a figure's fall. */
const FALL_RULES = ['drop', 'trend', 'drift'];
const FAILING_TEST_RULES = ['test-broken', 'new-test-failing'];
/** The gravest first, and inherited ones last. `patch` lends a fall in coverage the lines that would mend it. */
function causesOf(findings, patch = null) {
    const byProject = (0,_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)((0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .gravestFirst */ .Ln)(findings), ({ project }) => project);
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .gravestFirst */ .Ln)([...byProject.values()].flatMap((inProject) => causesIn(inProject, patch)));
}
/** An error or a warning that is this work's own. */
function needsAttention({ level, inherited }) {
    return level !== 'note' && !inherited;
}
/** The figure whose fall a finding tells of. The first release gave no key, but began with the figure's name. */
function fallenMeasure({ rule, key, message, }) {
    if (!FALL_RULES.includes(rule))
        return undefined;
    return _measures_table_js__WEBPACK_IMPORTED_MODULE_2__/* .GATED_MEASURES */ .Yo.find(({ id, gate }) => key?.endsWith(id) ?? (gate && message.startsWith(gate.noun)));
}
function causesIn(findings, patch) {
    const namesLines = findings.some(({ rule }) => rule === 'patch-coverage');
    return [...(0,_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(findings, (finding) => leaderOf(finding, findings))].map(([leader, all]) => {
        const [gravest = leader] = all;
        const fall = all.find(fallenMeasure);
        const lacksLines = fall && needsAttention(fall) && fallenMeasure(fall) === _measures_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .coverage */ .v && !namesLines;
        const lines = lacksLines ? uncoveredLines(patch, leader.project) : [];
        const checks = all.filter((finding) => finding !== leader && isSuiteCheck(finding));
        const effects = [
            ...checks.flatMap(({ evidence }) => evidence.map(({ label }) => `The check ${label} went from pass to fail.`)),
            ...(fall && fall !== leader ? [fall.message] : []),
        ];
        return {
            ...leader,
            level: gravest.level,
            accepted: gravest.level !== 'error' && all.some(({ accepted }) => accepted),
            rules: [...new Set([leader, ...all].map(({ rule }) => rule))],
            effect: effects.join(' ') || undefined,
            evidence: [...leader.evidence, ...lines],
            evidence_count: leader.evidence_count + lines.length,
        };
    });
}
/** The finding that this one is told with: the one that explains it, or else the gravest fall of the same figure. */
function leaderOf(finding, findings) {
    const measure = fallenMeasure(finding);
    const alone = (measure && findings.find((other) => fallenMeasure(other) === measure)) ?? finding;
    const explainers = measure?.rules ?? (isSuiteCheck(finding) ? FAILING_TEST_RULES : []);
    const explains = (other) => explainers.includes(other.rule) &&
        other.evidence_count > 0 &&
        needsAttention(other) === needsAttention(alone);
    return (explainers.length > 0 ? findings.find(explains) : undefined) ?? alone;
}
/** Whether it only says that checks which are named for running the tests now fail. */
function isSuiteCheck({ key, evidence }) {
    return key === 'check-broken' && evidence.every(({ label }) => /(^|[ :])(py)?tests?($|[ :])/.test(label));
}
/** The longest stretches first. */
function uncoveredLines(patch, project = '.') {
    return (patch?.uncovered ?? [])
        .filter(({ file }) => project === '.' || file.startsWith(`${project}/`))
        .flatMap(({ file, ranges }) => ranges.map(([line, end_line]) => ({ label: file, message: 'not covered', file, line, end_line })))
        .sort((a, b) => b.end_line - b.line - (a.end_line - a.line));
}


/***/ }),

/***/ 8166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ln: () => (/* binding */ gravestFirst),
/* harmony export */   N6: () => (/* binding */ toFinding),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   bJ: () => (/* binding */ isError)
/* harmony export */ });
/* harmony import */ var _alike_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9766);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4441);
// From what the rules observe to findings, at the levels that the project asked for.


const MOST_EVIDENCE = 100;
function toFinding(rule, observation, configured) {
    const { subject, inherited = false, message, advice, tests = [], evidence = [] } = observation;
    return {
        rule,
        key: subject === undefined ? rule : `${rule}:${subject}`,
        level: levelOf(observation, configured),
        inherited,
        message,
        advice,
        tests,
        evidence: tests.length > 0 ? (0,_alike_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(evidence, MOST_EVIDENCE) : evidence.slice(0, MOST_EVIDENCE),
        evidence_count: evidence.length,
    };
}
/** What circumstances made milder stays mild, whatever the rule's configured level. */
function levelOf({ level }, configured) {
    return level && _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(level) > _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(configured) ? level : configured;
}
/** The gravest first, and inherited ones last. */
function gravestFirst(findings) {
    return findings.toSorted((a, b) => Number(a.inherited) - Number(b.inherited) || _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(a.level) - _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(b.level));
}
/** An error that is this work's own. */
function isError({ level, inherited }) {
    return level === 'error' && !inherited;
}
/** One key for each test, place or figure that a finding is about. They stay the same when its numbers move. */
function keysOf({ rule, key = rule, project, tests, evidence }) {
    const places = evidence.map(({ label, message = '' }) => `${label} ${message}`);
    const subjects = tests.length > 0 ? tests : places;
    // A fall that lasts turns from `drop` into `trend`, and is the same fall.
    const isFall = rule === 'drop' || rule === 'trend';
    const keys = isFall || subjects.length === 0
        ? [isFall ? `fall${key.slice(rule.length)}` : key]
        : subjects.map((subject) => `${rule} ${subject}`);
    return project === undefined ? keys : keys.map((own) => `${project} ${own}`);
}


/***/ }),

/***/ 9891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ trendOf),
/* harmony export */   bq: () => (/* binding */ overviewOf),
/* harmony export */   h5: () => (/* binding */ figuresOf)
/* harmony export */ });
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4657);
/* harmony import */ var _measures_peak_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6239);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1729);




const TREND_LENGTH = 30;
function figuresOf(checkpoint) {
    const { timestamp, commit = null, coverage, test_pass_rate, tests = null, lint, duration, metrics, } = checkpoint;
    const coverage_unit = checkpoint.coverage_counts?.unit ?? null;
    return { timestamp, commit, coverage, coverage_unit, test_pass_rate, tests, lint, duration, metrics };
}
/** What a verdict tells of its series, which ends with the run that was judged. */
function overviewOf(series, { metrics }) {
    const measures = (0,_measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .measuresOf */ .d6)(series.checkpoints.slice(-1), metrics);
    const held = (0,_series_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceStart */ .Bx)(series);
    const peaked = measures.filter(({ better }) => better !== null);
    return {
        peak: valuesBy(peaked, (measure) => (0,_measures_peak_js__WEBPACK_IMPORTED_MODULE_2__/* .peakOf */ .XC)(measure, held)),
        trend: trendOf(series.checkpoints, measures),
        metric_settings: metricSettingsOf(metrics),
    };
}
/** What it takes to show the named metrics. Their commands are left out. */
function metricSettingsOf(metrics) {
    return (metrics &&
        Object.fromEntries(Object.entries(metrics).map(([name, { better, unit }]) => [name, { better, unit }])));
}
function valuesBy(measures, valueOf) {
    return Object.fromEntries(measures.map((measure) => [measure.id, valueOf(measure)]));
}
/** The latest full runs, with a figure left out where its scale is not the latest one. */
function trendOf(checkpoints, measures) {
    const runs = checkpoints.filter(({ partial }) => !partial).slice(-TREND_LENGTH);
    const readings = new Map(measures.map((measure) => [measure, (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .readingsOf */ .RO)(measure, runs)]));
    const valueAt = (run, measure) => readings.get(measure)?.find(({ checkpoint }) => checkpoint === run)?.value ?? null;
    return runs.map((run) => Object.assign({ commit: run.commit ?? null }, valuesBy(measures, (measure) => valueAt(run, measure))));
}


/***/ }),

/***/ 2969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   HC: () => (/* binding */ leastRange),
/* harmony export */   HP: () => (/* binding */ baselineAge),
/* harmony export */   Mk: () => (/* binding */ peakWord),
/* harmony export */   XD: () => (/* binding */ showPercent),
/* harmony export */   XG: () => (/* binding */ NO_CHANGE),
/* harmony export */   Xk: () => (/* binding */ NO_FIGURE),
/* harmony export */   eO: () => (/* binding */ showChange),
/* harmony export */   jq: () => (/* binding */ figureTable),
/* harmony export */   jv: () => (/* binding */ figureRowsOf),
/* harmony export */   pU: () => (/* binding */ describeFigures),
/* harmony export */   vV: () => (/* binding */ changeNote),
/* harmony export */   vp: () => (/* binding */ showValue)
/* harmony export */ });
/* unused harmony export sparkline */
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7126);
/* harmony import */ var _engine_measures_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4657);
/* harmony import */ var _engine_measures_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1466);
// How figures are written. Labels and units of named metrics are users' text, which the caller makes safe.




const NO_FIGURE = '–';
const NO_CHANGE = '±0';
const BARS = '▁▂▃▄▅▆▇█';
const SPARKLINE_LENGTH = 12;
function figureRowsOf({ current, baseline, peak, trend, metric_settings }) {
    return (0,_engine_measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .measuresOf */ .d6)([current ?? [], baseline ?? []].flat(), metric_settings).map((measure) => ({
        measure,
        now: current && measure.valueOf(current),
        change: current && baseline && !current.partial ? (0,_engine_measures_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .changeOf */ .C2)(measure, baseline, current) : null,
        peak: peak[measure.id] ?? null,
        values: trend.flatMap((point) => point[measure.id] ?? []),
    }));
}
/** A head, and a row a figure. */
function figureTable(rows) {
    return [
        ['', 'Now', 'Change', peakWord(rows.map(({ measure }) => measure)), 'Trend'],
        ...rows.map(({ measure, now, change, peak, values }) => [
            measure.label,
            showValue(measure, now),
            showChange(measure, change),
            showValue(measure, peak),
            sparkline(values, measure),
        ]),
    ];
}
/** The lowest value is no "peak". */
function peakWord(measures) {
    return measures.some(({ better }) => better === 'lower') ? 'Best' : 'Peak';
}
function showValue(measure, value) {
    return value === null || value === undefined ? NO_FIGURE : measure.show(value);
}
function showChange(measure, change) {
    if (change === null)
        return NO_FIGURE;
    const write = measure.showChange ?? measure.show;
    const size = write(Math.abs(change));
    return size === write(0) ? NO_CHANGE : `${change > 0 ? '+' : '-'}${size}`;
}
/** Such as " (+1.3)"; nothing where the figure did not move, or moves with the machine. */
function changeNote(measure, change) {
    const shown = showChange(measure, change);
    return change === null || shown === NO_CHANGE || measure.better === null ? '' : ` (${shown})`;
}
/** The figures that a run has, such as "coverage 81.3%, pass rate 100%, tests 40". */
function describeFigures(point, settings) {
    return (0,_engine_measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .measuresOf */ .d6)([point], settings)
        .filter(({ valueOf }) => valueOf(point) !== null)
        .map((measure) => `${_engine_measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .MEASURES */ .sF.includes(measure) ? measure.label.toLowerCase() : measure.label} ${showValue(measure, measure.valueOf(point))}`)
        .join(', ');
}
function showPercent(value) {
    return value === null ? NO_FIGURE : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(value);
}
/** The least range that a chart stretches to its full height, so that noise looks flat. */
function leastRange({ unit }, largest) {
    return unit === '%' ? 5 : Math.abs(largest) / 10 || 1;
}
function sparkline(all, measure) {
    const values = all.slice(-SPARKLINE_LENGTH);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [middle, range] = [(low + high) / 2, Math.max(leastRange(measure, high), high - low)];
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
    const minutes = Math.floor(((0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .timeOf */ .nR)(current) - (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .timeOf */ .nR)(baseline)) / 60_000);
    const span = minutes >= 2 * 24 * 60
        ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(Math.floor(minutes / (24 * 60)), 'day')
        : minutes >= 120
            ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(Math.floor(minutes / 60), 'hour')
            : minutes >= 1
                ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(minutes, 'minute')
                : 'moments';
    if (baseline.distance === 0)
        return `${span} earlier`;
    return `${span} earlier, ${baseline.distance === null ? 'some commits' : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(baseline.distance, 'commit')} before the base`;
}


/***/ }),

/***/ 4524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   ME: () => (/* binding */ particularsOf),
/* harmony export */   bY: () => (/* binding */ unnamedInherited),
/* harmony export */   yZ: () => (/* binding */ isOnlySentence)
/* harmony export */ });
/* harmony import */ var _engine_alike_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9766);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4404);
// Which of a cause's evidence is put in view. The comment and the terminal lay the same choice out.


const NAMED_IN_A_CROWD = 3;
function listingOf({ tests, evidence, evidence_count: total }, most) {
    const groups = (tests.length > 0 ? (0,_engine_alike_js__WEBPACK_IMPORTED_MODULE_1__/* .groupAlike */ .Mr)(evidence) : evidence.map((item) => [item])).slice(0, most);
    const named = total <= most ? most : NAMED_IN_A_CROWD;
    const inView = new Set(groups.flatMap((group) => group.slice(0, named)));
    const items = groups.map((group) => itemOf(group, named));
    return {
        items,
        more: total - items.reduce((sum, { count }) => sum + count, 0),
        rest: evidence.filter((item) => !inView.has(item)),
    };
}
function itemOf(group, named) {
    const [shown, count] = [group.slice(0, named), (0,_engine_alike_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(group)];
    if (count === 1)
        return { shown, count };
    const { message, source, expected, actual } = group[0] ?? {};
    const isSame = group.every((test) => test.message === message && test.expected === expected && test.actual === actual);
    const withoutFailure = ({ label, file, line, end_line }) => ({
        label,
        file,
        line,
        end_line,
    });
    // Where the values differ, each test of a few gives its own, and the first stands for a crowd.
    const isTold = (index) => !isSame && (index === 0 || count <= named);
    return {
        count,
        shared: isSame ? { message, source, expected, actual } : { source },
        shown: shown.map((test, index) => isTold(index) ? { ...test, source: undefined } : withoutFailure(test)),
    };
}
const AS_PLAIN_TEXT = {
    value: (text) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(text, 200) || '""',
    place: ({ file, line }) => `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(file, 200)}:${line}`,
};
/** Such as "expected 3, got 4, at src/sum.js:12", with each value and the place written by `write`. */
function particularsOf({ expected, actual, source }, { rule }, write = AS_PLAIN_TEXT) {
    const got = rule === 'expectation-changed' ? 'now gets' : 'got';
    return [
        expected !== undefined && `expected ${write.value(expected)}`,
        actual !== undefined && `${got} ${write.value(actual)}`,
        source && `at ${write.place(source)}`,
    ]
        .filter(Boolean)
        .join(', ');
}
/** Whether the evidence is only a sentence: why a rule was not checked, where no file is concerned. */
function isOnlySentence({ file, message }, { rule }) {
    return rule === 'not-checked' && file === undefined && message !== undefined;
}
/** The tests that already failed, but for those that a finding names. */
function unnamedInherited({ findings, inherited_tests: failing }) {
    const named = new Set(findings.flatMap(({ tests }) => tests));
    return failing.filter((test) => !named.has(test));
}
/** Such as "12", "12-15", or nothing. */
function linesOf({ line, end_line: last }) {
    if (line === undefined)
        return '';
    return last !== undefined && last > line ? `${line}-${last}` : String(line);
}


/***/ }),

/***/ 4444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ plainTable),
/* harmony export */   e: () => (/* binding */ textTable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4404);



/** A head and rows of cells that may be users' text. */
function plainTable(cells, terminal) {
    const [head = [], ...rows] = cells.map((row) => row.map((cell) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .logLine */ .BP)(cell, 80)));
    return textTable([[head.map(picocolors__WEBPACK_IMPORTED_MODULE_2___default().createColors(terminal).bold)], rows], terminal);
}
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
