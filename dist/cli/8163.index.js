export const id = 8163;
export const ids = [8163];
export const modules = {

/***/ 1036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ loadConfig),
/* harmony export */   g: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4441);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8353);




const CONFIG_FILE = '.quality-ratchet.json';
const NO_CONFIG = { settings: _engine_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SETTINGS */ .a$ };
/** An absent file means the defaults, unless the user named it. */
async function loadConfig(path, { required = false } = {}) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((error) => {
        if (!required && error.code === 'ENOENT')
            return null;
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`The configuration ${path} cannot be read: ${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    });
    return bytes ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o)(bytes, path) : NO_CONFIG;
}


/***/ }),

/***/ 8353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _engine_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8794);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6166);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4441);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(131);






const KEYS_UNDER = {
    rules: _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .RulesSchema */ .t9.entries,
    hook: _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .HookSchema */ .NK.entries,
    verify: _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .VerifySchema */ .L0.entries,
    metrics: _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .MetricSchema */ .My.entries,
};
/** `name` is what a refusal calls the file. */
function parseConfig(bytes, name) {
    let parsed;
    try {
        parsed = JSON.parse((0,_engine_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonText */ .s)(bytes));
    }
    catch (error) {
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P(`${name} is not valid JSON (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)}). JSON allows no comments or trailing commas.`);
    }
    const result = valibot__WEBPACK_IMPORTED_MODULE_5__/* .safeParse */ .xLC(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigSchema */ .Sk, Array.isArray(parsed) ? 'a list' : parsed);
    if (!result.success)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P(`${name}: ${explain(result.issues[0])}`);
    const { tests, coverage, lint, run, setup, checks, verify, projects, hook, ...settings } = result.output;
    const commands = Object.entries(settings.metrics ?? {}).flatMap(([metric, { run: command }]) => command === undefined ? [] : [[metric, command]]);
    delete settings.$schema;
    return {
        settings: { ..._engine_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SETTINGS */ .a$, ...settings },
        tests: listed(tests),
        coverage: listed(coverage),
        lint: listed(lint),
        run,
        setup,
        checks,
        metrics: commands.length > 0 ? Object.fromEntries(commands) : undefined,
        verify: verify ? { budget: _engine_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_VERIFY_BUDGET */ .QG, ...(verify !== true && verify) } : undefined,
        projects: listed(projects),
        hook: hook && { ...hook, ignore: listed(hook.ignore) },
    };
}
function listed(globs) {
    return typeof globs === 'string' ? [globs] : globs;
}
function explain(issue) {
    const path = valibot__WEBPACK_IMPORTED_MODULE_5__/* .getDotPath */ .BuJ(issue);
    if (path === null)
        return 'it must hold one JSON object.';
    if (issue.expected !== 'never')
        return `"${path}" is wrong. ${issue.message}.`;
    const keys = issue.path?.map(({ key }) => String(key)) ?? [];
    const known = (keys.length > 1 && KEYS_UNDER[keys[0] ?? '']) || _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigSchema */ .Sk.entries;
    return `unknown key "${path}". Did you mean "${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(keys.at(-1) ?? '', Object.keys(known))}"?`;
}


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L0: () => (/* binding */ VerifySchema),
/* harmony export */   My: () => (/* binding */ MetricSchema),
/* harmony export */   NK: () => (/* binding */ HookSchema),
/* harmony export */   Sk: () => (/* binding */ ConfigSchema),
/* harmony export */   UD: () => (/* binding */ DEFAULT_HOOK_TIMEOUT),
/* harmony export */   t9: () => (/* binding */ RulesSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4441);
// .quality-ratchet.json. The JSON Schema and the manual's table are generated from this.


const DEFAULT_HOOK_TIMEOUT = 240;
function option(schema, description) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description)));
}
const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq('It is empty'));
const globs = valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)]);
const points = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(100));
const positive = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(1));
const level = valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO([..._engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_, 'off']));
const RulesSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(Object.fromEntries(_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_IDS */ .Iu.map((id) => [id, level])));
const HookSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    run: option(text, 'A quicker command for the end of each response, judged as a partial run.'),
    timeout: option(positive, `Seconds that the hook lets the tests run. Default: ${DEFAULT_HOOK_TIMEOUT}.`),
    ignore: option(globs, 'Globs of files whose changes run no tests, beside prose and pictures.'),
});
const VerifySchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ budget: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(positive) });
const MetricSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    run: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
    better: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['lower', 'higher'])),
    tolerance: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0)), valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^\d+(\.\d+)? ?%$/))], 'It must be a number, or a percentage such as "5%"')),
    unit: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
});
const ConfigSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    $schema: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    tests: option(globs, 'Globs of the test reports. Default: found.'),
    coverage: option(globs, 'Globs of the coverage reports; `[]` for none. Default: found.'),
    lint: option(globs, 'Globs of the reports of linters and type checkers. Default: none.'),
    run: option(text, 'The shell command that runs the tests and writes the reports. Default: the runner that is found.'),
    checks: option(valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text), "Name -> shell command, for `record`, the guard and the hook. Output that is a lint report is ratcheted, and the command `auto` is the project's tests. The guard's default: typecheck and test."),
    metrics: option(valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), MetricSchema), 'Name -> `run` (a command that prints the number), `better` (`lower` or `higher`), `tolerance` and `unit`.'),
    verify: option(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), VerifySchema]), `\`true\`, or \`{ "budget": SECONDS }\`, runs the probes in \`record\`, the guard and the hook. Default: off; ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_VERIFY_BUDGET */ .QG} seconds.`),
    setup: option(text, 'The shell command that installs dependencies in a copy of another commit, such as `npm ci`.'),
    projects: option(globs, "Folders or globs of a monorepo's projects, or `auto` for those of its workspace."),
    threshold: option(points, `Points of fall that make \`drop\` and \`trend\` an error. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.threshold}.`),
    warnThreshold: option(points, `Points of fall in coverage that get a warning. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.warnThreshold}.`),
    window: option(positive, `How many checkpoints \`trend\` averages. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.window}.`),
    maxResponses: option(positive, `The response count at which a conversation is long. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.maxResponses}.`),
    minPatchCoverage: option(points, 'The least coverage of changed lines, in percent. Default: none.'),
    rules: option(RulesSchema, 'Rule -> `error`, `warning`, `note` or `off`.'),
    hook: option(HookSchema, 'Settings of the agent hook.'),
});


/***/ }),

/***/ 6187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ baselineCandidates),
/* harmony export */   g0: () => (/* binding */ lastGoodCheckpoint)
/* harmony export */ });
/* unused harmony exports previousCheckpoint, baselineOfPush, baseCandidates, endingAt, withEarlierPushes */
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9211);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1729);


/**
 * The checkpoints that may be a baseline, oldest first. A run that lost a report is none unless it was
 * accepted, or the loss would pass in silence from the next run on.
 */
function baselineCandidates(series, checkpoints = (0,_series_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceStart */ .Bx)(series)) {
    const accepted = (0,_series_js__WEBPACK_IMPORTED_MODULE_1__/* .lastAccept */ .NO)(series)?.checkpoint;
    return checkpoints.filter(({ id, partial, errors }) => !partial && (id === accepted || !errors?.includes('report-missing')));
}
function previousCheckpoint(series) {
    return baselineCandidates(series).at(-1);
}
/** Of a push: the previous checkpoint, by when the workflow runs were created. */
function baselineOfPush(all, { id, run }) {
    const checkpoints = all.checkpoints.filter((point) => (point.run?.id ?? 0) <= (run?.id ?? 0));
    const others = checkpoints.filter((point) => point.id !== id);
    return { series: { ...all, checkpoints }, baseline: previousCheckpoint({ ...all, checkpoints: others }) };
}
/** The checkpoints that may stand for a pull request's base, oldest first. */
function baseCandidates(all) {
    return baselineCandidates(all, all.checkpoints).filter(({ dirty }) => !dirty);
}
/** Of a pull request: the series ends at the base's checkpoint. */
function endingAt(all, baseline, baselineDistance) {
    if (!baseline)
        return { series: { checkpoints: [], marks: [] }, baseline };
    const checkpoints = all.checkpoints.slice(0, all.checkpoints.indexOf(baseline) + 1);
    return { series: { ...all, checkpoints }, baseline, baselineDistance };
}
/** A pull request's earlier pushes go on top, except those from before the base's last accept or reset. */
function withEarlierPushes({ series, baseline }, pushes, runId) {
    const baselines = new Set(sinceStart(series).map(({ id }) => id));
    if (!baseline)
        baselines.add(undefined);
    const earlier = pushes.filter((point) => (point.run?.id ?? 0) <= runId && baselines.has(point.baseline));
    return { ...series, checkpoints: [...series.checkpoints, ...earlier] };
}
/** The baseline of the CLI: a regression stays flagged until it is fixed or accepted. */
function lastGoodCheckpoint(series, settings) {
    const candidates = baselineCandidates(series);
    const accepted = (0,_series_js__WEBPACK_IMPORTED_MODULE_1__/* .lastAccept */ .NO)(series)?.checkpoint;
    const replayed = (0,_replay_js__WEBPACK_IMPORTED_MODULE_0__/* .replayErrors */ .B)(candidates, settings);
    const started = series.checkpoints.findIndex((point) => point === candidates[0]);
    // Holding up against one of these proves nothing: the accept was not known there, or an error was inherited.
    const outdated = new Set(series.checkpoints.slice(0, Math.max(0, started)).map(({ id }) => id));
    const bad = new Set();
    let good;
    for (const checkpoint of candidates) {
        const { id, errors, baseline = '', conversation, run } = checkpoint;
        const hasError = Boolean(errors?.length) || replayed.has(checkpoint);
        // A renamed project's first run is judged by the tests that it took along.
        const isJudged = good !== undefined || (checkpoint.part_of !== undefined && id !== accepted);
        if (good && !run && outdated.has(baseline))
            outdated.add(id);
        else if (isJudged && (hasError || (conversation && bad.has(baseline))))
            bad.add(id);
        else
            good = checkpoint;
    }
    return good;
}


/***/ }),

/***/ 7126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ib: () => (/* binding */ DEFAULT_NAME),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   yN: () => (/* binding */ precedes)
/* harmony export */ });
const DEFAULT_NAME = 'default';
function nameOf(placement) {
    return placement.name ?? DEFAULT_NAME;
}
/** A timestamp with no zone is UTC. */
function timeOf({ timestamp }) {
    return Date.parse(/\d:\d\d(\.\d+)?$/.test(timestamp) && !/[+-]\d\d:\d\d$/.test(timestamp) ? `${timestamp}Z` : timestamp);
}
/** Whether `first` was made before `second`. Workflow runs go by when they were created. */
function precedes(first, second) {
    if (first.run && second.run && first.run.id !== second.run.id)
        return first.run.id < second.run.id;
    return timeOf(first) <= timeOf(second);
}


/***/ }),

/***/ 9703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ highest),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   dU: () => (/* binding */ staysBelowPeak),
/* harmony export */   i2: () => (/* binding */ mean)
/* harmony export */ });
// Arithmetic on figures.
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


/***/ }),

/***/ 605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 8794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ jsonText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6035);

/** A JSON file's text: UTF-8, unless a byte order mark says otherwise. */
function jsonText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
}


/***/ }),

/***/ 4657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Io: () => (/* binding */ levelled),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   jF: () => (/* binding */ haveSameScale),
/* harmony export */   pd: () => (/* binding */ levelsOf),
/* harmony export */   ut: () => (/* binding */ worseBy),
/* harmony export */   vf: () => (/* binding */ fallOf)
/* harmony export */ });
function haveSameScale({ scaleOf }, first, second) {
    const [a, b] = [scaleOf?.(first), scaleOf?.(second)];
    return a === undefined || b === undefined || a === b;
}
/** `after` less `before`; `null` when the two cannot be compared. */
function changeOf(measure, before, after) {
    const [was, is] = [measure.valueOf(before), measure.valueOf(after)];
    return was === null || is === null || !haveSameScale(measure, before, after) ? null : is - was;
}
/** By how much `is` is worse than `was`. Negative if it is better. */
function worseBy({ better }, was, is) {
    return better === 'lower' ? is - was : was - is;
}
/** By how much a figure got worse, leaving out what its measure excuses; `null` when the two cannot be compared. */
function fallOf(measure, before, after) {
    const change = changeOf(measure, before, after);
    if (change === null)
        return null;
    const fall = worseBy(measure, 0, change);
    return measure.isAsGood?.(before, after) ? Math.min(0, fall) : fall;
}
/** The full runs that have the figure in the scale of the latest one. */
function readingsOf(measure, checkpoints) {
    const readings = checkpoints.flatMap((checkpoint) => {
        const value = checkpoint.partial ? null : measure.valueOf(checkpoint);
        return value === null ? [] : { checkpoint, value };
    });
    const latest = readings.at(-1)?.checkpoint;
    return readings.filter(({ checkpoint }) => latest && haveSameScale(measure, checkpoint, latest));
}
/**
 * The values with every excused fall taken out: all that came before such a fall is lowered by it.
 * The latest value stays as it is.
 */
function levelled(readings, isExcused = () => false) {
    let excused = 0;
    const levels = readings.toReversed().map(({ checkpoint, value }, back) => {
        const next = readings[readings.length - back];
        if (next && value > next.value && isExcused(checkpoint, next.checkpoint))
            excused += value - next.value;
        return value - excused;
    });
    return levels.reverse();
}
/** The values as they stand against the latest: none is above it that the latest is as good as. */
function levelsOf({ isAsGood }, readings) {
    const latest = readings.at(-1);
    return levelled(readings, isAsGood).map((level, index) => {
        const reading = readings[index];
        return reading && latest && isAsGood?.(reading.checkpoint, latest.checkpoint)
            ? Math.min(level, latest.value)
            : level;
    });
}


/***/ }),

/***/ 950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ coverage)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4812);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1466);
/* harmony import */ var _measure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1578);



const coverage = {
    id: 'coverage',
    label: 'Coverage',
    better: 'higher',
    unit: '%',
    alwaysListed: true,
    gate: { noun: 'Coverage', advice: 'Add tests for the code that is not covered.' },
    rules: ['patch-coverage', 'coverage-lost', 'drift', 'unit-changed'],
    valueOf: (point) => point.coverage,
    scaleOf: (point) => point.coverage_counts?.unit ?? point.coverage_unit ?? undefined,
    // With no more uncovered than before, any fall comes from deleting covered code.
    isAsGood: ({ coverage_counts: was }, { coverage_counts: is }) => was !== undefined && is !== undefined && is.total - is.covered <= was.total - was.covered,
    pool(parts) {
        const counts = parts.flatMap((part) => part.coverage_counts ?? []);
        const [unit, ...otherUnits] = new Set(counts.map((count) => count.unit));
        const covered = (0,_measure_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(counts, (count) => count.covered) ?? 0;
        const total = (0,_measure_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(counts, (count) => count.total) ?? 0;
        return {
            coverage: (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .percentOf */ .pR)({ covered, total }),
            coverage_counts: unit && otherUnits.length === 0 ? { covered, total, unit } : undefined,
        };
    },
    show: _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN,
    showChange: (size) => size.toFixed(1),
    praise: (size) => `coverage up ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .points */ .WR)(size)}`,
};


/***/ }),

/***/ 1578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
/** The sum of what `amountOf` finds in the parts; `undefined` if it finds nothing. */
function sumOf(parts, amountOf) {
    const amounts = parts.flatMap((part) => amountOf(part) ?? []);
    return amounts.length > 0 ? amounts.reduce((sum, amount) => sum + amount) : undefined;
}


/***/ }),

/***/ 632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ passRate)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4812);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1466);
/* harmony import */ var _measure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1578);



const passRate = {
    id: 'test_pass_rate',
    label: 'Pass rate',
    better: 'higher',
    unit: '%',
    alwaysListed: true,
    gate: { noun: 'The pass rate', advice: 'Get the failing and skipped tests to pass.' },
    rules: ['test-broken', 'test-skipped', 'still-broken', 'new-test-failing'],
    valueOf: (point) => point.test_pass_rate,
    pool(parts) {
        const covered = (0,_measure_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(parts, ({ tests }) => tests?.passed);
        const total = (0,_measure_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(parts, ({ tests }) => tests && (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(tests)) ?? 0;
        return { test_pass_rate: covered === undefined ? null : ((0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .percentOf */ .pR)({ covered, total }) ?? 0) };
    },
    show: _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN,
    showChange: (size) => size.toFixed(1),
};


/***/ }),

/***/ 6239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XC: () => (/* binding */ peakOf),
/* harmony export */   ao: () => (/* binding */ runningPeaks),
/* harmony export */   pI: () => (/* binding */ sinceInstalled)
/* harmony export */ });
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4657);

/** `checkpoints` run from the last accept. */
function peakOf(measure, checkpoints) {
    return runningPeaks(measure, (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(measure, sinceInstalled(checkpoints))).at(-1) ?? null;
}
/** The peak as it stood at each reading. A fall that the measure excuses takes the peak down with it. */
function runningPeaks(measure, readings) {
    if (measure.better === null)
        return [];
    const isAsGood = (before, after) => measure.isAsGood?.(before.checkpoint, after.checkpoint) ?? false;
    let peak;
    return readings.map((reading, index) => {
        const previous = readings[index - 1];
        if (peak &&
            previous &&
            (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .worseBy */ .ut)(measure, previous.value, reading.value) > 0 &&
            isAsGood(previous, reading))
            peak = { ...peak, value: peak.value + reading.value - previous.value };
        const counts = !measure.needsGoodRun || !reading.checkpoint.errors?.length;
        if (!peak || (counts && ((0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .worseBy */ .ut)(measure, peak.value, reading.value) <= 0 || isAsGood(peak, reading))))
            peak = reading;
        return peak.value;
    });
}
/**
 * Without what `backfill` measured from before the ratchet was installed, which nobody agreed to be held to.
 * The checkpoint that the first real run was compared with stays. With no real run yet, all stay.
 */
function sinceInstalled(checkpoints) {
    const first = checkpoints.findIndex(({ backfilled, partial }) => !backfilled && !partial);
    const last = checkpoints.findLastIndex(({ backfilled }, index) => backfilled && index < first);
    if (last < 0)
        return checkpoints;
    return checkpoints.slice(checkpoints[first]?.baseline === checkpoints[last]?.id ? last : last + 1);
}


/***/ }),

/***/ 3265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yo: () => (/* binding */ GATED_MEASURES),
  sF: () => (/* binding */ MEASURES),
  d6: () => (/* binding */ measuresOf),
  QK: () => (/* binding */ namedMetricsOf),
  uk: () => (/* binding */ poolFigures)
});

// EXTERNAL MODULE: ./src/engine/measures/coverage.ts
var coverage = __webpack_require__(950);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/engine/measures/measure.ts
var measure = __webpack_require__(1578);
;// CONCATENATED MODULE: ./src/engine/measures/lint-total.ts


const lintTotal = {
    id: 'lint_total',
    label: 'Lint findings',
    better: 'lower',
    unit: '',
    rules: ['lint-added', 'lint-worse'],
    valueOf: ({ lint }) => lint?.total ?? null,
    pool(parts) {
        const total = (0,measure/* sumOf */.X)(parts, ({ lint }) => lint?.total);
        return total === undefined ? {} : { lint: { total } };
    },
    show: (count) => (0,wording/* grouped */.zD)(Math.round(count)),
};

;// CONCATENATED MODULE: ./src/engine/measures/named-metric.ts

/** The measure for a number that the project names itself. */
function namedMetric(name, { better = 'lower', unit = '' } = {}) {
    const show = (value) => `${(0,wording/* amount */.vj)(value)}${unit && unit !== '%' ? ' ' : ''}${unit}`;
    return {
        id: `metrics.${name}`,
        label: name,
        better,
        unit,
        rules: [],
        needsGoodRun: true,
        valueOf: ({ metrics }) => metrics && Object.hasOwn(metrics, name) ? (metrics[name] ?? null) : null,
        // Nothing says that such a number can be summed, so each project keeps its own.
        pool: () => ({}),
        show,
        praise: (size) => `${name} ${better === 'lower' ? 'down' : 'up'} ${show(size)}`,
    };
}

// EXTERNAL MODULE: ./src/engine/measures/pass-rate.ts
var pass_rate = __webpack_require__(632);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/measures/test-count.ts



const testCount = {
    id: 'test_count',
    label: 'Tests',
    better: 'higher',
    unit: '',
    alwaysListed: true,
    rules: ['tests-removed', 'new-test-failing'],
    valueOf: ({ tests }) => (tests ? (0,results/* totalOf */.e6)(tests) : null),
    pool(parts) {
        if (!parts.some(({ tests }) => tests))
            return {};
        const sum = (outcome) => (0,measure/* sumOf */.X)(parts, ({ tests }) => tests?.[outcome]) ?? 0;
        return { tests: { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') } };
    },
    show: (count) => (0,wording/* grouped */.zD)(Math.round(count)),
    praise: (size) => (0,wording/* counted */.hS)(size, 'more test'),
};

// EXTERNAL MODULE: ./src/engine/measures/test-time.ts
var test_time = __webpack_require__(1140);
;// CONCATENATED MODULE: ./src/engine/measures/table.ts






/** In the order in which they are shown. */
const MEASURES = [coverage/* coverage */.v, pass_rate/* passRate */.s, testCount, lintTotal, test_time/* testTime */.k];
/** Those that `drop` and `trend` watch. */
const GATED_MEASURES = MEASURES.filter(({ gate }) => gate);
/** The measures to show for these points: the table's, then the named metrics. */
function measuresOf(points, settings) {
    const isListed = ({ alwaysListed, valueOf }) => alwaysListed ?? points.some((point) => valueOf(point) !== null);
    return [...MEASURES.filter(isListed), ...namedMetricsOf(points, settings)];
}
function namedMetricsOf(points, settings) {
    const names = new Set(points.flatMap(({ metrics }) => Object.keys(metrics ?? {})));
    return [...names].map((name) => namedMetric(name, settings?.[name]));
}
/** The figures of several projects taken as one. */
function poolFigures(parts) {
    return Object.assign({}, ...MEASURES.map(({ pool }) => pool(parts)));
}


/***/ }),

/***/ 1140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ testTime)
/* harmony export */ });
/* harmony import */ var _measure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1578);

/** It depends on the machine, so it is charted and never judged. */
const testTime = {
    id: 'test_time',
    label: 'Test time',
    better: null,
    unit: 's',
    rules: ['test-slower'],
    valueOf: ({ duration }) => (duration === undefined ? null : duration / 1000),
    pool: (parts) => ({ duration: (0,_measure_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(parts, ({ duration }) => duration) }),
    show(seconds) {
        if (seconds < 0.9995)
            return `${Math.round(seconds * 1000)} ms`;
        return seconds < 120 ? `${seconds.toFixed(1)} s` : `${(seconds / 60).toFixed(1)} min`;
    },
};


/***/ }),

/***/ 9211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ replayErrors)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9703);
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4657);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _rules_drop_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4565);
/* harmony import */ var _rules_trend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7817);





/** The errors of those of `checkpoints` that were never judged. They are full runs, from an accept on. */
function replayErrors(checkpoints, settings) {
    const watches = _measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .GATED_MEASURES */ .Yo.map((measure) => watch(measure, settings));
    const replayed = new Map();
    let good;
    for (const checkpoint of checkpoints) {
        const errors = watches.flatMap((errorsAt) => errorsAt(checkpoint, good));
        if (!checkpoint.errors && errors.length > 0)
            replayed.set(checkpoint, errors);
        if (!good || (checkpoint.errors ?? errors).length === 0)
            good = checkpoint;
    }
    return replayed;
}
function watch(measure, { rules, window, threshold }) {
    let recent = [];
    let peak = -Infinity;
    const error = (rule, text) => (rules[rule] ?? 'error') === 'error'
        ? [{ rule, measure, message: `${text}; the limit is ${threshold}.` }]
        : [];
    return (next, good) => {
        const value = measure.valueOf(next);
        if (value === null || next.backfilled)
            return [];
        recent = [...recent, value].slice(-window);
        peak = Math.max(peak, value);
        const dropped = good !== undefined && (0,_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .exceeds */ .Or)((0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .fallOf */ .vf)(measure, good, next) ?? 0, threshold);
        return [
            ...(dropped ? error('drop', (0,_rules_drop_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDrop */ .b)(measure, good, next)) : []),
            ...((0,_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .staysBelowPeak */ .dU)(recent, peak, threshold)
                ? error('trend', (0,_rules_trend_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTrend */ .J)(measure, recent, peak))
                : []),
        ];
    };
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
const LINE_MISSED = 1;
const LINE_HIT = 2;
function countTests(tests) {
    let [failed, skipped] = [0, 0];
    for (const { outcome } of tests) {
        if (outcome === 'failed')
            failed++;
        else if (outcome === 'skipped')
            skipped++;
    }
    return { passed: tests.length - failed - skipped, failed, skipped };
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
        return suite || name || '(the whole run)';
    return suite.endsWith('.py') ? `${suite}::${name}` : `${suite} > ${name}`;
}


/***/ }),

/***/ 4565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ describeDrop),
/* harmony export */   g: () => (/* binding */ drop)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9703);
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4657);
/* harmony import */ var _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(632);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1466);
/* harmony import */ var _excused_pass_rate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5338);
/* harmony import */ var _figure_fall_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4252);







const drop = {
    id: 'drop',
    level: 'error',
    observe: (facts) => _measures_table_js__WEBPACK_IMPORTED_MODULE_1__/* .GATED_MEASURES */ .Yo.flatMap((measure) => observeDrop(measure, facts)),
};
/** With no full stop. */
function describeDrop(measure, before, after) {
    const [was, is] = [measure.valueOf(before) ?? 0, measure.valueOf(after) ?? 0];
    return `${measure.gate?.noun ?? ''} fell ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .points */ .WR)(was - is)}, from ${measure.show(was)} to ${measure.show(is)}`;
}
function observeDrop(measure, facts) {
    const { threshold, warnThreshold } = facts.settings;
    const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
    const fall = before && !after.partial ? (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .fallOf */ .vf)(measure, before, after) : null;
    if (!before || fall === null)
        return [];
    const fell = describeDrop(measure, before, after);
    const common = { subject: measure.id, advice: (0,_figure_fall_js__WEBPACK_IMPORTED_MODULE_3__/* .adviceFor */ .cp)(measure, facts) };
    if (!(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .exceeds */ .Or)(fall, threshold)) {
        // A small fall of the pass rate is told by the rules that name the tests.
        const worthAWord = measure !== _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s && (0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .exceeds */ .Or)(fall, warnThreshold) && !(0,_figure_fall_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyEditsProse */ .Tq)(facts);
        return worthAWord ? [{ ...common, level: 'warning', message: `${fell}.` }] : [];
    }
    if (measure === _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s && !(0,_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .exceeds */ .Or)((_measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s.valueOf(before) ?? 0) - (0,_excused_pass_rate_js__WEBPACK_IMPORTED_MODULE_2__/* .excusedPassRate */ .$)(facts), threshold)) {
        return [{ ...common, level: 'warning', message: `${fell}, through new or flaky tests.` }];
    }
    return [{ ...common, message: `${fell}; the limit is ${threshold}.` }];
}


/***/ }),

/***/ 5338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ excusedPassRate),
/* harmony export */   M: () => (/* binding */ onlyAddsTests)
/* harmony export */ });
/* harmony import */ var _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(632);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4812);


/** Whether the counts show tests that were added, with as many passing as before. */
function onlyAddsTests(before, after) {
    if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith('test-')))
        return false;
    return after.tests.passed >= before.tests.passed && (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(after.tests) > (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(before.tests);
}
/** The pass rate as it would be without new tests and without failures of tests known to be flaky. */
function excusedPassRate({ current: { checkpoint }, baseline, comparison, flaky }) {
    const { tests } = checkpoint;
    const actual = _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s.valueOf(checkpoint) ?? 0;
    if (!tests || !baseline)
        return actual;
    if (!comparison)
        return onlyAddsTests(baseline.checkpoint, checkpoint)
            ? (_measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s.valueOf(baseline.checkpoint) ?? 0)
            : actual;
    const added = (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countTests */ .tu)(comparison.added);
    const flakes = comparison.broken.filter(({ after }) => flaky.has((0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .testId */ .ec)(after))).length;
    const total = (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(tests) - (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(added);
    return total === 0
        ? actual
        : ((tests.passed - added.passed + flakes + comparison.failingParents) * 100) / total;
}


/***/ }),

/***/ 4252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ onlyEditsProse),
/* harmony export */   as: () => (/* binding */ wasAlreadyLow),
/* harmony export */   cp: () => (/* binding */ adviceFor),
/* harmony export */   tf: () => (/* binding */ heldReadings)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9703);
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4657);
/* harmony import */ var _measures_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(950);
/* harmony import */ var _measures_peak_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6239);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4886);





const INHERITED_WITHIN = 0.5;
/** The readings that this run is held to, ending with its own. None for a run that is held to no peak. */
function heldReadings(measure, { checkpoints, current: { checkpoint } }) {
    const readings = checkpoint.backfilled ? [] : (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .readingsOf */ .RO)(measure, (0,_measures_peak_js__WEBPACK_IMPORTED_MODULE_3__/* .sinceInstalled */ .pI)(checkpoints));
    return readings.at(-1)?.checkpoint === checkpoint ? readings : [];
}
/** Whether the figure was already about this low when the work began. */
function wasAlreadyLow(measure, { origin, current }) {
    const fall = origin ? (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .fallOf */ .vf)(measure, origin, current.checkpoint) : null;
    return fall !== null && !(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(fall, INHERITED_WITHIN);
}
/** Whether the work only edited prose, so that a small move of coverage is the measurement's own. */
function onlyEditsProse({ change }) {
    return change?.codeUnchanged === true && change.touched.some(_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6);
}
/** More tests do not mend coverage that fell because the old ones no longer run to their end. */
function adviceFor(measure, facts) {
    const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
    const notPassing = ({ tests }) => (tests ? tests.failed + tests.skipped : 0);
    if (measure === _measures_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coverage */ .v && before?.tests && after.tests) {
        if (notPassing(after) > notPassing(before))
            return 'Get the tests to pass first, since they may stop short of code. Then cover what is left.';
        if (after.tests.passed < before.tests.passed)
            return 'Restore the tests that went, or cover their code with others.';
    }
    if (measure === _measures_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coverage */ .v && onlyEditsProse(facts))
        return 'No code changed, so look at how coverage is measured, and at what the tests depend on.';
    return measure.gate?.advice ?? '';
}


/***/ }),

/***/ 7817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ trend),
/* harmony export */   J: () => (/* binding */ describeTrend)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9703);
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4657);
/* harmony import */ var _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(632);
/* harmony import */ var _measures_peak_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6239);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1466);
/* harmony import */ var _excused_pass_rate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5338);
/* harmony import */ var _figure_fall_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4252);








const trend = {
    id: 'trend',
    level: 'error',
    observe: (facts) => _measures_table_js__WEBPACK_IMPORTED_MODULE_1__/* .GATED_MEASURES */ .Yo.flatMap((measure) => observeTrend(measure, facts)),
};
/** With no full stop. */
function describeTrend({ gate, show }, recent, peak) {
    return (`${gate?.noun ?? ''} averages ${show((0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(recent))} over the last ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(recent.length, 'checkpoint')}, ` +
        `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .points */ .WR)(peak - (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(recent))} below its peak of ${show(peak)}`);
}
function observeTrend(measure, facts) {
    const { window, threshold } = facts.settings;
    const readings = (0,_figure_fall_js__WEBPACK_IMPORTED_MODULE_3__/* .heldReadings */ .tf)(measure, facts);
    const [recent, peak] = [
        (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .levelsOf */ .pd)(measure, readings.slice(-window)),
        (0,_measures_peak_js__WEBPACK_IMPORTED_MODULE_7__/* .peakOf */ .XC)(measure, facts.checkpoints) ?? 0,
    ];
    if (readings.length === 0 || !(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .staysBelowPeak */ .dU)(recent, peak, threshold))
        return [];
    const wasLowered = readings.some(({ value }) => (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(value, peak));
    const message = describeTrend(measure, recent, peak) + (wasLowered ? ' (deleted code aside)' : '');
    const common = {
        subject: measure.id,
        inherited: (0,_figure_fall_js__WEBPACK_IMPORTED_MODULE_3__/* .wasAlreadyLow */ .as)(measure, facts),
        advice: (0,_figure_fall_js__WEBPACK_IMPORTED_MODULE_3__/* .adviceFor */ .cp)(measure, facts),
    };
    if (measure === _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s && fellThroughNewTests(readings, facts)) {
        return [{ ...common, level: 'warning', message: `${message}, through new or flaky tests.` }];
    }
    return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}
function fellThroughNewTests(readings, facts) {
    const { window, threshold } = facts.settings;
    const values = (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .levelled */ .Io)(readings, _excused_pass_rate_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyAddsTests */ .M);
    const peak = (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .highest */ .BR)(values);
    return (!(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .staysBelowPeak */ .dU)(values.slice(-window), peak, threshold) ||
        !(0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(peak - (0,_excused_pass_rate_js__WEBPACK_IMPORTED_MODULE_2__/* .excusedPassRate */ .$)(facts), threshold));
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
    return {
        ...series,
        checkpoints: series.checkpoints.slice(0, series.checkpoints.findIndex(({ id }) => id === checkpoint.id)),
    };
}


/***/ }),

/***/ 4441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   Iu: () => (/* binding */ RULE_IDS),
/* harmony export */   QG: () => (/* binding */ DEFAULT_VERIFY_BUDGET),
/* harmony export */   a$: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const RULE_IDS = [
    'report-missing',
    'check-broken',
    'test-broken',
    'test-skipped',
    'tests-removed',
    'still-broken',
    'lint-added',
    'metric-worse',
    'drop',
    'trend',
    'patch-coverage',
    'new-test-failing',
    'gate-weakened',
    'expectation-changed',
    'change-unchecked',
    'answer-hard-coded',
    'lint-worse',
    'test-slower',
    'coverage-lost',
    'drift',
    'detail-missing',
    'unit-changed',
    'flaky',
    'long-conversation',
    'not-checked',
];
const LEVELS = ['error', 'warning', 'note'];
/** In seconds. */
const DEFAULT_VERIFY_BUDGET = 120;
const DEFAULT_SETTINGS = {
    threshold: 10,
    warnThreshold: 2,
    window: 3,
    maxResponses: 20,
    rules: {},
};


/***/ }),

/***/ 3248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qy: () => (/* binding */ decodeDetail),
  uv: () => (/* binding */ encodeDetail)
});

// UNUSED EXPORTS: detailKey

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
;// CONCATENATED MODULE: ./src/history/detail-lint.ts
function storeLint({ findings, carried, ...rest }) {
    return { ...rest, findings: toColumns(findings), carried: carried && toColumns(carried) };
}
function loadLint({ findings, carried, ...rest }) {
    return { ...rest, findings: fromColumns(findings), carried: carried && fromColumns(carried) };
}
function toColumns(findings) {
    const texts = [];
    const indexes = new Map();
    const indexOf = (text) => {
        let index = indexes.get(text);
        if (index === undefined)
            indexes.set(text, (index = texts.push(text) - 1));
        return index;
    };
    return {
        texts,
        rules: findings.map(({ rule }) => indexOf(rule)),
        messages: findings.map(({ message }) => message),
        files: findings.map(({ file }) => indexOf(file)),
        lines: findings.map(({ line = 0 }) => line),
        hashes: findings.map(({ lineHash = null }) => lineHash),
        words: findings.map(({ lineWords = '' }) => lineWords),
        levels: findings.map(({ level }) => level.charAt(0)).join(''),
    };
}
function fromColumns({ texts, rules, messages, files, lines, hashes, words, levels, }) {
    return lines.map((line, index) => ({
        rule: texts[rules[index] ?? -1] ?? '',
        level: levels[index] === 'w' ? 'warning' : 'error',
        message: messages[index] ?? '',
        file: texts[files[index] ?? -1] ?? '',
        line: line || undefined,
        lineHash: hashes[index] ?? undefined,
        lineWords: words[index],
    }));
}

;// CONCATENATED MODULE: ./src/history/detail-format.ts
// Detail as it is stored: gzipped JSON, with each suite's tests in columns, named by its content's hash.




const DETAIL_VERSION = 1;
const MOST_BYTES = 500 * 2 ** 20;
const OUTCOMES = { p: 'passed', f: 'failed', s: 'skipped' };
function encodeDetail({ tests, lint, ...rest }) {
    const suites = tests && [...(0,group/* groupBy */.$)(tests, ({ suite }) => suite)].map(([suite, members]) => storeSuite(suite, members));
    const stored = {
        version: DETAIL_VERSION,
        suites,
        lintReports: lint?.map(storeLint),
        ...rest,
    };
    // The lowest level is several times quicker than the default, and names compress well anyway.
    const bytes = (0,external_node_zlib_.gzipSync)(JSON.stringify(stored), { level: 1 });
    return { key: detailKey(bytes), bytes };
}
function detailKey(bytes) {
    return (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex').slice(0, 32);
}
/** `null` for bytes that are damaged, or from a newer release: the verdict then says that detail is missing. */
function decodeDetail(bytes) {
    try {
        const text = (0,external_node_zlib_.gunzipSync)(bytes, { maxOutputLength: MOST_BYTES }).toString();
        const { version, suites, lintReports, ...rest } = JSON.parse(text);
        if (version !== DETAIL_VERSION)
            return null;
        const lint = lintReports && { lint: lintReports.map(loadLint) };
        return { tests: suites && suites.flatMap(loadSuite), ...lint, ...rest };
    }
    catch {
        return null;
    }
}
/** A passing test's line is not kept: findings point at this run's tests, not at the baseline's. */
function storeSuite(suite, tests) {
    const stored = {
        suite,
        file: tests[0]?.file,
        names: tests.map(({ name }) => name),
        outcomes: tests.map(({ outcome }) => outcome.charAt(0)).join(''),
    };
    if (tests.some(({ duration }) => duration !== undefined))
        stored.durations = tests.map(({ duration = -1 }) => Math.round(duration));
    tests.forEach((test, index) => {
        const file = test.file === stored.file ? undefined : test.file;
        if (test.outcome === 'passed' && !file)
            return;
        const { line, message, expected, actual, source, wholeSuite, crash } = test;
        if ((file ?? line ?? message ?? wholeSuite) !== undefined)
            (stored.extras ??= {})[index] = { file, line, message, expected, actual, source, wholeSuite, crash };
    });
    return stored;
}
function loadSuite({ suite, file, names, outcomes, durations, extras }) {
    return names.map((name, index) => {
        const outcome = OUTCOMES[outcomes.charAt(index)] ?? 'failed';
        const duration = durations?.[index] === -1 ? undefined : durations?.[index];
        const test = { suite, name, outcome, file, duration };
        return extras?.[index] ? { ...test, ...extras[index] } : test;
    });
}


/***/ }),

/***/ 8597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aq: () => (/* binding */ DEFAULT_HISTORY_FILE),
  yI: () => (/* binding */ FileStore),
  Vc: () => (/* binding */ stemOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var engine_checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/history/atomic-write.ts
var atomic_write = __webpack_require__(181);
// EXTERNAL MODULE: ./src/history/detail-format.ts + 1 modules
var detail_format = __webpack_require__(3248);
// EXTERNAL MODULE: ./src/history/format.ts + 1 modules
var format = __webpack_require__(6300);
// EXTERNAL MODULE: ./src/history/locked-file.ts
var locked_file = __webpack_require__(9899);
// EXTERNAL MODULE: ./src/engine/baseline.ts
var baseline = __webpack_require__(6187);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
;// CONCATENATED MODULE: ./src/history/retention.ts
// What a history keeps. The result depends on nothing but the history, so that all its copies come to agree.





const KEPT_CHECKPOINTS = 1000;
const IN_CI = { runs: 3, others: 20 };
const ON_DISK = { runs: 20, others: 40 };
const WEEK_MS = 7 * 24 * 3600 * 1000;
/** The last checkpoint of each of so many periods. The longer periods end where shorter ones do. */
const MILESTONES = [
    { periodMs: WEEK_MS, count: 7 },
    { periodMs: 8 * WEEK_MS, count: 3 },
];
/** The keys of the detail that is worth copying on every run, the most useful first. */
function detailToKeep(history, limits = IN_CI) {
    const branches = (0,group/* groupBy */.$)(history.checkpoints, (point) => JSON.stringify([(0,engine_checkpoint/* nameOf */.Vb)(point), point.branch]));
    const ranked = [...branches.values()].flatMap((checkpoints) => worthDetail({ ...history, checkpoints }, history, limits).map(({ detail }, rank) => ({
        detail,
        rank,
    })));
    return [...new Set(ranked.sort((a, b) => a.rank - b.rank).flatMap(({ detail }) => detail ?? []))];
}
/** The keys of the detail that stays beside a history file. */
function detailInUse(history) {
    return new Set(detailToKeep(history, ON_DISK));
}
/** A baseline may be on another branch, so it is looked for in the `whole` history. */
function worthDetail(branch, whole, { runs, others }) {
    const latest = branch.checkpoints.slice(-runs).reverse();
    const candidates = (0,baseline/* baselineCandidates */.C_)(branch, branch.checkpoints);
    const accepted = new Set(whole.marks.map(({ checkpoint }) => checkpoint));
    const comparedWith = new Set(latest.map(({ baseline }) => baseline));
    const wanted = new Set([
        ...candidates.slice(-1),
        ...candidates.filter(({ errors }) => !errors?.length).slice(-1),
        ...whole.checkpoints.filter(({ id }) => comparedWith.has(id)),
        ...branch.checkpoints.filter(({ id }) => accepted.has(id)).slice(-1),
        ...milestonesOf(candidates),
        ...lastOfEachCommit(candidates),
    ]);
    return [...new Set([...[...wanted].slice(0, others), ...latest])];
}
/** So that "what changed since last month" has an answer. */
function milestonesOf(checkpoints) {
    return MILESTONES.flatMap(({ periodMs, count }) => lastOfEach(checkpoints, (point) => Math.floor((0,engine_checkpoint/* timeOf */.nR)(point) / periodMs)).slice(0, count));
}
/** So that scheduled runs of one commit crowd out no other. */
function lastOfEachCommit(checkpoints) {
    return lastOfEach(checkpoints, ({ commit, id }) => commit ?? id);
}
/** Newest first. What was committed stands for its group rather than what was not. */
function lastOfEach(checkpoints, groupOf) {
    const groups = (0,group/* groupBy */.$)(checkpoints.toReversed(), groupOf);
    return [...groups.values()].flatMap((group) => group.find(({ dirty }) => !dirty) ?? group.slice(0, 1));
}
/** Of each name, keeps the latest checkpoints, every mark, each accepted checkpoint, and the peaks between marks. */
function prune(history, limit = KEPT_CHECKPOINTS) {
    if (history.checkpoints.length <= limit)
        return history;
    const accepted = new Set(history.marks.map((mark) => mark.checkpoint));
    const kept = new Set([...groupBy(history.checkpoints, nameOf)].flatMap(([name, checkpoints]) => {
        const series = { checkpoints, marks: history.marks.filter((mark) => nameOf(mark) === name) };
        const candidates = baselineCandidates(series, checkpoints);
        return [
            ...checkpoints.slice(-limit),
            ...checkpoints.filter(({ id }) => accepted.has(id)),
            ...stretchesOf(series, accepted).flatMap(peaksOf),
            ...milestonesOf(candidates),
            ...lastOfEachCommit(candidates).slice(0, IN_CI.others),
        ];
    }));
    return { ...history, checkpoints: history.checkpoints.filter((checkpoint) => kept.has(checkpoint)) };
}
/** An accept or a reset starts the search for a peak afresh, and no backfilled peak stands in for a real one. */
function stretchesOf(series, accepted) {
    const resets = series.marks.filter(({ kind }) => kind === 'reset');
    let accepts = 0;
    const stretches = groupBy(series.checkpoints, (checkpoint) => {
        if (accepted.has(checkpoint.id))
            accepts++;
        const marks = accepts + resets.filter((reset) => !precedes(checkpoint, reset)).length;
        return checkpoint.backfilled ? -1 - marks : marks;
    });
    return [...stretches.values()];
}
/** The latest of the best, of each figure. Settings say which way is better for a named metric, so it keeps both ends. */
function peaksOf(stretch) {
    const full = stretch.filter(({ partial }) => !partial);
    const metrics = namedMetricsOf(full, undefined).flatMap((metric) => [
        { ...metric, better: 'higher' },
        { ...metric, better: 'lower' },
    ]);
    return [...MEASURES.filter(({ better }) => better), ...metrics].flatMap((measure) => {
        const valueOf = (point) => measure.valueOf(point) ?? 0;
        const measured = full.filter((point) => measure.valueOf(point) !== null);
        return [...groupBy(measured, (point) => measure.scaleOf?.(point)).values()].map((points) => points.reduce((best, point) => (worseBy(measure, valueOf(best), valueOf(point)) > 0 ? best : point)));
    });
}

;// CONCATENATED MODULE: ./src/history/file-store.ts
// A history in a file, with its detail in a folder beside it that git ignores.










const DEFAULT_HISTORY_FILE = '.claude/quality_history.json';
const LOCKING = { staleSeconds: 10, waitSeconds: 60 };
/** What the names of a history's detail folder, backups and lock begin with. */
function stemOf(historyPath) {
    return historyPath.replace(/\.json$/, '');
}
class FileStore {
    path;
    detailFolder;
    /** Where detail from other worktrees may be. */
    othersDetail = [];
    /** Where a linked worktree puts a second copy, which outlasts it. */
    commonDetail;
    /** With `worktree`, for a history that is committed: its checkpoints travel, so their detail is shared. */
    constructor(path, worktree) {
        this.path = path;
        this.detailFolder = `${stemOf(path)}.detail`;
        if (!worktree)
            return;
        const { root, gitDir, commonDir } = worktree;
        const common = (0,external_node_path_.join)(commonDir, 'quality-ratchet', 'detail');
        this.othersDetail = [common];
        if (gitDir === commonDir)
            return;
        this.commonDetail = common;
        this.othersDetail.push((0,external_node_path_.join)((0,external_node_path_.dirname)(commonDir), (0,external_node_path_.relative)(root, this.detailFolder)));
    }
    async read() {
        const bytes = await (0,promises_.readFile)(this.path).catch((error) => {
            if (error.code === 'ENOENT')
                return null;
            throw new refusal/* Refusal */.P(`The history ${this.path} cannot be read: ${(0,refusal/* messageOf */.b)(error)}`);
        });
        return bytes ? (0,format/* parseHistory */.i6)(bytes, this.path) : { checkpoints: [], marks: [] };
    }
    async readDetailBytes(key) {
        for (const folder of [this.detailFolder, ...this.othersDetail]) {
            const bytes = await (0,promises_.readFile)((0,external_node_path_.join)(folder, detailFile(key))).catch(() => null);
            if (bytes)
                return bytes;
        }
        return null;
    }
    async readDetail(key) {
        const bytes = await this.readDetailBytes(key);
        return bytes && (0,detail_format/* decodeDetail */.Qy)(bytes);
    }
    append(checkpoint, detail) {
        return this.update((history) => ({ ...history, checkpoints: [...history.checkpoints, checkpoint] }), [detail]);
    }
    /** For checkpoints of the past. Each goes after its baseline and all that is older, and replaces any that has its id. */
    insert(runs) {
        const place = (checkpoints, { checkpoint }) => {
            const others = checkpoints.filter(({ id }) => id !== checkpoint.id);
            const time = (0,engine_checkpoint/* timeOf */.nR)(checkpoint);
            const at = others.findLastIndex((point) => point.id === checkpoint.baseline || (0,engine_checkpoint/* timeOf */.nR)(point) < time);
            return others.toSpliced(at + 1, 0, checkpoint);
        };
        return this.update((history) => ({ ...history, checkpoints: runs.reduce(place, history.checkpoints) }), runs.map(({ encoded }) => encoded));
    }
    /** Reads, changes and replaces the file under a lock. `details` are stored first; detail out of use is dropped. */
    update(change, details = []) {
        return this.locked(async (write) => {
            const history = change(await this.read());
            for (const detail of details)
                await this.writeDetail(detail);
            await write((0,format/* serializeHistory */.ph)(history));
            if (details.length > 0)
                await this.dropUnusedDetail(history);
        });
    }
    /** Empties the series called `name`, or all of them. Returns the backup's path, if there was anything to keep. */
    empty(name, now) {
        return this.locked(async (write) => {
            const history = await this.read();
            const stays = (entry) => name !== undefined && (0,engine_checkpoint/* nameOf */.Vb)(entry) !== name;
            if (history.checkpoints.every(stays))
                return null;
            const backup = `${stemOf(this.path)}.backup-${now.toISOString().replace(/[-:.]/g, '')}.json`;
            await (0,promises_.copyFile)(this.path, backup, external_node_fs_.constants.COPYFILE_EXCL);
            const rest = {
                ...history,
                checkpoints: history.checkpoints.filter(stays),
                marks: history.marks.filter(stays),
            };
            await write((0,format/* serializeHistory */.ph)(rest));
            return backup;
        });
    }
    locked(work) {
        return (0,locked_file/* withLockedFile */.Df)(this.path, LOCKING, work).catch((error) => {
            throw error instanceof refusal/* Refusal */.P
                ? error
                : new refusal/* Refusal */.P(`The history ${this.path} cannot be written: ${(0,refusal/* messageOf */.b)(error)}`);
        });
    }
    async writeDetail({ key, bytes }) {
        await (0,promises_.mkdir)(this.detailFolder, { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.detailFolder, '.gitignore'), '*\n');
        const file = (0,external_node_path_.join)(this.detailFolder, detailFile(key));
        await (0,atomic_write/* writeFileAtomic */.Z)(file, bytes);
        if (!this.commonDetail)
            return;
        const copy = (0,external_node_path_.join)(this.commonDetail, detailFile(key));
        await (0,promises_.mkdir)(this.commonDetail, { recursive: true })
            .then(() => (0,promises_.link)(file, copy))
            .catch(() => (0,atomic_write/* writeFileAtomic */.Z)(copy, bytes))
            // A sandbox may allow no write outside the worktree; sharing is then done without.
            .catch(() => undefined);
    }
    /** Files that this history does not name are left alone: another branch's copy of it may name them. */
    async dropUnusedDetail(history) {
        const inUse = detailInUse(history);
        const unused = new Set(history.checkpoints.flatMap(({ detail }) => (detail && !inUse.has(detail) ? detailFile(detail) : [])));
        for (const folder of [this.detailFolder, ...(this.commonDetail ? [this.commonDetail] : [])]) {
            await (0,atomic_write/* removeLeftovers */.D)(folder);
            for (const file of await (0,promises_.readdir)(folder).catch(() => [])) {
                if (unused.has(file))
                    await (0,promises_.rm)((0,external_node_path_.join)(folder, file), { force: true }).catch(() => undefined);
            }
        }
    }
}
function detailFile(key) {
    return `${key}.json.gz`;
}


/***/ }),

/***/ 6300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i6: () => (/* binding */ parseHistory),
  ph: () => (/* binding */ serializeHistory)
});

// UNUSED EXPORTS: HISTORY_VERSION

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/engine/json.ts
var json = __webpack_require__(8794);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/history/merge.ts
var merge = __webpack_require__(4292);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
;// CONCATENATED MODULE: ./src/history/schema.ts
// The shape of what the history file holds. Fields that it does not name are kept.


const DETAIL_KEY = /^[0-9a-f]{32}$/;
const count = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(0));
const figure = dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* number */.aig(), dist/* minValue */.Wwf(0), dist/* maxValue */.cGV(100)), null);
/** Another tool may use one of our names for something else; such a field is then not ours to read. */
function ours(schema) {
    return dist/* optional */.lqM(dist/* fallback */.NpB(dist/* optional */.lqM(schema), undefined));
}
const placement = {
    timestamp: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* check */.z6Y((timestamp) => !Number.isNaN((0,checkpoint/* timeOf */.nR)({ timestamp })), 'Invalid date'), dist/* check */.z6Y((timestamp) => !/^\s*\d\d?[./-]/.test(timestamp), 'Day and month are ambiguous: write it as 2025-11-09T10:30:00')),
    name: ours(dist/* string */.YjP()),
    branch: ours(dist/* string */.YjP()),
    commit: ours(dist/* string */.YjP()),
    run: ours(dist/* looseObject */._H3({ id: count, attempt: count })),
    pull_request: ours(count),
};
const EntrySchema = dist/* looseObject */._H3({
    id: ours(dist/* string */.YjP()),
    ...placement,
    response_count: dist/* nullish */.cl6(count, null),
    test_pass_rate: figure,
    coverage: figure,
    dirty: ours(dist/* boolean */.zMY()),
    tree: ours(dist/* string */.YjP()),
    partial: ours(dist/* boolean */.zMY()),
    conversation: ours(dist/* string */.YjP()),
    tests: ours(dist/* looseObject */._H3({ passed: count, failed: count, skipped: count })),
    coverage_counts: ours(dist/* looseObject */._H3({
        covered: count,
        total: count,
        unit: dist/* picklist */.KIO(['lines', 'statements', 'lines+branches']),
    })),
    checks: ours(dist/* record */.g1P(dist/* string */.YjP(), dist/* picklist */.KIO(['pass', 'fail', 'skip']))),
    metrics: ours(dist/* record */.g1P(dist/* string */.YjP(), dist/* pipe */.FsL(dist/* number */.aig(), dist/* finite */.E2x()))),
    lint: ours(dist/* looseObject */._H3({ total: count })),
    duration: ours(dist/* pipe */.FsL(dist/* number */.aig(), dist/* minValue */.Wwf(0))),
    exit_code: ours(dist/* number */.aig()),
    follows: ours(dist/* string */.YjP()),
    backfilled: ours(dist/* boolean */.zMY()),
    unjudged: ours(dist/* string */.YjP()),
    baseline: ours(dist/* string */.YjP()),
    errors: ours(dist/* array */.YOg(dist/* string */.YjP())),
    findings: ours(dist/* array */.YOg(dist/* string */.YjP())),
    summaries: ours(dist/* array */.YOg(dist/* looseObject */._H3({
        key: dist/* string */.YjP(),
        level: dist/* string */.YjP(),
        inherited: dist/* optional */.lqM(dist/* boolean */.zMY()),
        project: dist/* optional */.lqM(dist/* string */.YjP()),
        names: dist/* optional */.lqM(dist/* array */.YOg(dist/* string */.YjP())),
        count: dist/* optional */.lqM(count),
    }))),
    projects: ours(dist/* array */.YOg(dist/* string */.YjP())),
    part_of: ours(dist/* string */.YjP()),
    carried: ours(dist/* boolean */.zMY()),
    broken: ours(dist/* array */.YOg(dist/* string */.YjP())),
    flaky: ours(dist/* array */.YOg(dist/* string */.YjP())),
    detail: ours(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(DETAIL_KEY))),
});
const MarkSchema = dist/* looseObject */._H3({
    id: dist/* string */.YjP(),
    kind: dist/* picklist */.KIO(['accept', 'reset']),
    ...placement,
    checkpoint: dist/* optional */.lqM(dist/* string */.YjP()),
    reason: dist/* optional */.lqM(dist/* string */.YjP()),
});

;// CONCATENATED MODULE: ./src/history/format.ts
// The history file: bytes to History and back.





const HISTORY_VERSION = 1;
/** On entries that other tools wrote: what has to be written back as it was read. */
const AS_READ = Symbol('as read');
const CONFLICT = /^<{7}.*\r?\n([^]*?)(?:^\|{7}.*\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;
class Malformed extends Error {
}
/** `name` is what a refusal calls the file. */
function parseHistory(bytes, name) {
    const text = (0,json/* jsonText */.s)(bytes);
    const [ours, theirs] = [text.replace(CONFLICT, '$1'), text.replace(CONFLICT, '$2')];
    try {
        return ours === text ? readRoot(text) : (0,merge/* mergeHistories */.d)(readRoot(ours), readRoot(theirs));
    }
    catch (error) {
        const cure = error instanceof refusal/* Refusal */.P ? '' : ' Mend it, restore it from git, or move it away to start afresh.';
        throw new refusal/* Refusal */.P(`The history ${name} was left as it is: ${(0,refusal/* messageOf */.b)(error)}.${cure}`);
    }
}
function serializeHistory({ checkpoints, marks, extra }) {
    const history = checkpoints.map((checkpoint) => ({
        ...checkpoint,
        ...checkpoint[AS_READ],
    }));
    const root = { version: HISTORY_VERSION, ...extra, history, records: marks.length > 0 ? marks : undefined };
    return `${JSON.stringify(root, null, 2)}\n`;
}
function readRoot(text) {
    if (!text.trim())
        throw new Malformed('it is empty');
    const parsed = JSON.parse(text);
    const { version = HISTORY_VERSION, history, records = [], ...extra } = fieldsOf(Array.isArray(parsed) ? { history: parsed } : parsed);
    if (Number(version) > HISTORY_VERSION) {
        throw new refusal/* Refusal */.P(`its version, ${JSON.stringify(version)}, is newer than this release reads. Upgrade quality-ratchet`);
    }
    const entries = history ?? extra.metrics;
    if (history === undefined)
        delete extra.metrics;
    if (!Array.isArray(entries))
        throw new Malformed('it has no "history" list');
    const seen = new Map();
    return {
        checkpoints: entries.map((entry, index) => readEntry(fieldsOf(entry), `entry ${index + 1}`, seen)),
        marks: validated(dist/* array */.YOg(MarkSchema), records, '"records"'),
        ...(Object.keys(extra).length > 0 && { extra }),
    };
}
function readEntry(fields, where, seen) {
    const older = fields.coverage === undefined ? { coverage: fields.coverage_percentage ?? null } : {};
    const asRead = { ...fields, ...older };
    const entry = validated(EntrySchema, asRead, where);
    if (entry.id !== undefined) {
        const notOurs = Object.entries(fields).filter(([key]) => entry[key] === undefined);
        return { ...entry, id: entry.id, ...(notOurs.length > 0 && { [AS_READ]: Object.fromEntries(notOurs) }) };
    }
    // The id follows from the content, so that it is the same in every copy of the file.
    const content = [entry.timestamp, entry.response_count, entry.test_pass_rate, entry.coverage].join('/');
    seen.set(content, (seen.get(content) ?? 0) + 1);
    const checkpoint = {
        ...entry,
        id: `${content}/${seen.get(content) ?? 1}`,
        [AS_READ]: { id: undefined, ...asRead },
    };
    return checkpoint;
}
function fieldsOf(value) {
    return typeof value === 'object' ? { ...value } : {};
}
function validated(schema, value, where) {
    const result = dist/* safeParse */.xLC(schema, value, { abortEarly: true });
    if (result.success)
        return result.output;
    const [issue] = result.issues;
    throw new Malformed(`${where} has a bad "${dist/* getDotPath */.BuJ(issue) ?? 'value'}" (${issue.message})`);
}


/***/ }),

/***/ 4292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ interleave),
/* harmony export */   d: () => (/* binding */ mergeHistories)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

/**
 * The union, oldest first. Of two with one id the later attempt stands, so a re-run replaces its own point.
 * Whatever else the first history carries is kept.
 */
function mergeHistories(first, ...others) {
    const all = [first, ...others];
    return {
        ...first,
        checkpoints: bySuccession(ordered(union(all.flatMap(({ checkpoints }) => checkpoints)))),
        marks: ordered(union(all.flatMap(({ marks }) => marks))),
    };
}
/** Two local histories as one. Each keeps its own order, since clocks and time zones differ between people. */
function interleave(first, second) {
    const inFirst = new Set(first.checkpoints.map(({ id }) => id));
    const lists = [first.checkpoints, second.checkpoints.filter(({ id }) => !inFirst.has(id))];
    const toCome = new Set(lists.flat().map(({ id }) => id));
    const waits = (point) => predecessorsOf(point).some((id) => toCome.has(id));
    const next = [0, 0];
    const checkpoints = [];
    for (;;) {
        const [ours, theirs] = [lists[0][next[0]], lists[1][next[1]]];
        if (!ours || !theirs)
            break;
        // The clock only decides between two of which neither knew the other.
        const side = (waits(ours) === waits(theirs) ? (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(theirs) < (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(ours) : waits(ours)) ? 1 : 0;
        const taken = side === 0 ? ours : theirs;
        checkpoints.push(taken);
        toCome.delete(taken.id);
        next[side]++;
    }
    return {
        checkpoints: [...checkpoints, ...lists[0].slice(next[0]), ...lists[1].slice(next[1])],
        marks: [...first.marks, ...second.marks],
    };
}
/** Whatever the clocks say, a checkpoint was made after these. */
function predecessorsOf({ follows, baseline }) {
    return [follows ?? [], baseline ?? []].flat();
}
/** Moves each checkpoint behind its predecessors, and leaves the order alone otherwise. */
function bySuccession(checkpoints) {
    const toCome = new Map(checkpoints.map((point) => [point.id, point]));
    const placed = [];
    for (const first of checkpoints) {
        const stack = toCome.delete(first.id) ? [first] : [];
        for (let point = stack.at(-1); point; point = stack.at(-1)) {
            const [earlier] = predecessorsOf(point).flatMap((id) => toCome.get(id) ?? []);
            if (earlier) {
                toCome.delete(earlier.id);
                stack.push(earlier);
            }
            else
                placed.push(...stack.splice(-1));
        }
    }
    return placed;
}
function union(items) {
    const byId = new Map();
    for (const item of items) {
        const rival = byId.get(item.id);
        if (!rival || supersedes(item, rival))
            byId.set(item.id, item);
    }
    return [...byId.values()];
}
function supersedes(item, rival) {
    return ((item.run?.attempt ?? 0) - (rival.run?.attempt ?? 0) || (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(item) - (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(rival)) > 0;
}
/** By time, except that workflow runs take their places in the order in which they were created. */
function ordered(items) {
    const byTime = items
        .map((item) => ({ item, time: (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(item) }))
        .sort((a, b) => a.time - b.time)
        .map(({ item }) => item);
    const runs = byTime.filter(({ run }) => run).sort((a, b) => (a.run?.id ?? 0) - (b.run?.id ?? 0));
    let next = 0;
    return byTime.map((item) => (item.run ? (runs[next++] ?? item) : item));
}


/***/ }),

/***/ 8163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ isHistoryFile),
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   SH: () => (/* binding */ repositoryPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1036);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7126);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5986);
/* harmony import */ var _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8597);
// A project on this machine: where it is, its configuration, and its two histories.







const OWN_FILES = [_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILE */ .g, _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_HISTORY_FILE */ .aq];
const MANIFESTS = [
    'package.json',
    'pyproject.toml',
    'setup.py',
    'setup.cfg',
    'pytest.ini',
    'tox.ini',
    'go.mod',
];
/** `config` stands in for the file's, for work that is judged by the configuration at its start. */
async function openWorkspace(from, options, config) {
    const cwd = node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(from);
    const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(cwd);
    const dir = repository ? projectFolder(cwd, repository.root) : cwd;
    const root = repository?.root ?? dir;
    const configPath = options.config ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, options.config) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, _config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILE */ .g);
    const historyPath = options.historyFile
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, options.historyFile)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_HISTORY_FILE */ .aq);
    return {
        dir,
        root,
        repository,
        name: options.name ?? _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_NAME */ .Ib,
        config: config ?? (await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z)(configPath, { required: options.config !== undefined })),
        configPath,
        shared: new _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .FileStore */ .yI(historyPath, repository),
        local: repository && new _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .FileStore */ .yI(localHistoryPath(repository, historyPath)),
    };
}
/** A path as git spells it: from the root, with `/`. */
function repositoryPath({ root }, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep).join('/');
}
/** Whether a path, as git spells it, is the history or its detail, lock or a backup. */
function isHistoryFile(workspace, path) {
    const history = repositoryPath(workspace, workspace.shared.path);
    const companions = [`${history}.`, `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(history)}.detail/`, `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(history)}.backup-`];
    return path === history || companions.some((start) => path.startsWith(start));
}
/** The nearest folder that is set up for the ratchet, else the nearest that is a project, else the root. */
function projectFolder(cwd, root) {
    const folders = [cwd];
    for (let folder = cwd; folder !== root && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);)
        folders.push((folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)));
    const nearestWith = (files) => folders.find((folder) => files.some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file))));
    return nearestWith(OWN_FILES) ?? nearestWith(MANIFESTS) ?? root;
}
/** Each history file has a local one of its own, so that the packages of a monorepo stay apart. */
function localHistoryPath(repository, historyPath) {
    const path = repositoryPath(repository, historyPath);
    const suffix = path === _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_HISTORY_FILE */ .aq ? '' : `-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(path).digest('hex').slice(0, 12)}`;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.gitDir, 'quality-ratchet', `history${suffix}.json`);
}


/***/ })

};
