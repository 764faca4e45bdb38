export const id = 6399;
export const ids = [6399];
export const modules = {

/***/ 6657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   RS: () => (/* binding */ printResult),
/* harmony export */   wW: () => (/* binding */ humanStream)
/* harmony export */ });
function exitCodeOf({ status }) {
    return status === 'degraded' ? 1 : status === 'unjudged' ? 2 : 0;
}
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

/***/ 3233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readForReport)
/* harmony export */ });
/* harmony import */ var _pipeline_local_series_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7430);
/* harmony import */ var _pipeline_report_series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6798);


async function readForReport(workspace) {
    const series = await (0,_pipeline_local_series_js__WEBPACK_IMPORTED_MODULE_0__/* .readSeries */ .wF)(workspace);
    const names = series.checkpoints.length === 0 ? await (0,_pipeline_report_series_js__WEBPACK_IMPORTED_MODULE_1__/* .otherNames */ .J)(workspace) : [];
    const gitDir = series.checkpoints.some(({ conversation }) => conversation) && workspace.repository?.gitDir;
    return {
        series,
        names: names.length > 0 ? names : undefined,
        responseCounts: gitDir ? await (await __webpack_require__.e(/* import() */ 2537).then(__webpack_require__.bind(__webpack_require__, 2537))).responseCounts(gitDir) : undefined,
    };
}


/***/ }),

/***/ 7094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ conversationsOf)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9703);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(605);
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4657);
/* harmony import */ var _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(632);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _past_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4067);






/** The hook names its conversations. Among other checkpoints, one lasts while the response count goes up. */
function conversationsOf(checkpoints, settings, counts = new Map()) {
    let unnamed = 0;
    let previous = Infinity;
    const counted = checkpoints.filter(({ response_count: count }) => count !== null);
    const groups = (0,_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(counted, ({ conversation, response_count: count }) => {
        if (conversation !== undefined)
            return conversation;
        if ((count ?? 0) <= previous)
            unnamed++;
        previous = count ?? 0;
        return unnamed;
    });
    return [...groups]
        .filter(([, turns]) => turns.length > 1)
        .map(([id, turns]) => ({
        id: typeof id === 'string' ? id : null,
        turns,
        responses: Math.max(turns.at(-1)?.response_count ?? 0, counts.get(String(id)) ?? 0),
        fellAt: firstFall(turns, settings)?.response_count ?? null,
    }));
}
function firstFall(turns, { warnThreshold }) {
    const [start] = turns;
    const atStart = start ? (0,_past_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .pastFindingsOf */ .Ys)(start) : [];
    const watches = _measures_table_js__WEBPACK_IMPORTED_MODULE_1__/* .GATED_MEASURES */ .Yo.map((measure) => ({ measure, best: 0 }));
    return turns.find((turn, index) => {
        if ((0,_past_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .newErrors */ .KJ)((0,_past_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .pastFindingsOf */ .Ys)(turn), atStart).length > 0)
            return true;
        if (turn.partial)
            return false;
        // Where a verdict was given, the pass rate counts only with a broken test: new failing tests are no fall.
        const brokeMore = start && turn.errors?.includes('test-broken') && (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)((0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .fallOf */ .vf)(_measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s, start, turn) ?? 0, 0);
        const fell = watches.filter((watch) => {
            const { measure } = watch;
            const value = measure.valueOf(turn);
            watch.best = Math.max(watch.best, value ?? 0);
            // Looking back from every turn would take a minute in a very long conversation.
            if ((measure === _measures_pass_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .s && turn.errors) || watch.best - (value ?? Infinity) <= warnThreshold)
                return false;
            return turns
                .slice(0, index)
                .some((earlier) => !earlier.partial && (0,_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)((0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .fallOf */ .vf)(measure, earlier, turn) ?? 0, warnThreshold));
        });
        return brokeMore === true || fell.length > 0;
    });
}


/***/ }),

/***/ 4067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KJ: () => (/* binding */ newErrors),
/* harmony export */   Ys: () => (/* binding */ pastFindingsOf),
/* harmony export */   fe: () => (/* binding */ isOwnError),
/* harmony export */   jP: () => (/* binding */ withoutRepeats)
/* harmony export */ });
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2048);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(605);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
// The findings of a stored checkpoint, read back for the reports. Users may have edited any of it.



function isOwnError({ level, inherited }) {
    return level === 'error' && !inherited;
}
/** `replayed` stands in for the verdict of an entry that has none. */
function pastFindingsOf(checkpoint, replayed = []) {
    const { findings: messages = [], summaries, errors } = checkpoint;
    if (!errors && replayed.length > 0)
        return replayed.map(({ rule, measure, message }) => pastFinding(rule, message, { measure: measure.id }));
    if (summaries?.length !== messages.length)
        return withoutSummaries(checkpoint);
    return summaries.map(({ key, project, level, inherited = false, names = [], count = 0 }, index) => {
        const [rule = '', ...subject] = key.split(':');
        const isAboutFigure = [..._causes_js__WEBPACK_IMPORTED_MODULE_0__/* .FALL_RULES */ .GS, 'metric-worse'].includes(rule) && subject.length > 0;
        const where = typeof project === 'string' ? `In ${project}: ` : '';
        return pastFinding(rule, where + (messages[index] ?? ''), {
            project,
            level,
            inherited,
            names,
            count,
            ...(isAboutFigure && { measure: subject.join(':') }),
        });
    });
}
/** The errors of `findings` that `earlier` did not have, or that name more than they did there. */
function newErrors(findings, earlier) {
    return findings.filter(isOwnError).filter((finding) => {
        const before = earlier.filter((other) => other.level === 'error' && identityOf(other) === identityOf(finding));
        const known = new Set(before.flatMap(({ names }) => names));
        const count = before.reduce((sum, other) => sum + other.count, 0);
        // Of a long list only the first few were kept, so there the count decides.
        const namesMore = known.size >= count && finding.names.some((name) => !known.has(name));
        return before.length === 0 || finding.count > count || namesMore;
    });
}
/** One for each fall, however many rules told of it. */
function withoutRepeats(findings) {
    const groups = (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(findings, (finding) => _causes_js__WEBPACK_IMPORTED_MODULE_0__/* .FALL_RULES */ .GS.includes(finding.rule) ? identityOf(finding) : finding);
    return [...groups.values()].flatMap((same) => same.slice(0, 1));
}
/** A fall that lasts turns from `drop` into `trend`, and is the same fall. */
function identityOf({ rule, measure, project }) {
    return JSON.stringify([_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .FALL_RULES */ .GS.includes(rule) ? 'fall' : rule, measure, project]);
}
function pastFinding(rule, message, fields) {
    const measure = _measures_table_js__WEBPACK_IMPORTED_MODULE_1__/* .MEASURES */ .sF.find(({ rules }) => rules.some((id) => id === rule)) ?? (0,_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .fallenMeasure */ .hg)({ rule, message });
    return {
        rule,
        level: 'error',
        inherited: false,
        message,
        measure: measure?.id,
        names: [],
        count: 0,
        ...fields,
    };
}
/** The first release kept messages, errors first, and apart from them the rules that gave an error and the broken tests. */
function withoutSummaries({ findings: messages = [], errors = [], broken = [] }) {
    const fallRuleOf = (message) => /; the limit is \S+$/.test(message) ? (message.includes(' averages ') ? 'trend' : 'drop') : undefined;
    const unmatched = errors.filter((rule) => !messages.some((message) => fallRuleOf(message) === rule));
    const ofRule = (rule, message) => pastFinding(rule, message, rule === 'test-broken' ? { names: broken, count: broken.length } : {});
    const told = messages.map((message) => {
        const fall = fallRuleOf(message);
        if (fall)
            return pastFinding(fall, message, { inherited: !errors.includes(fall) });
        const rule = unmatched.shift();
        return rule === undefined ? pastFinding('', message, { level: 'warning' }) : ofRule(rule, message);
    });
    return [...told, ...unmatched.map((rule) => ofRule(rule, rule))];
}


/***/ }),

/***/ 4886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ sizeLimit),
/* harmony export */   O4: () => (/* binding */ isTestSupport),
/* harmony export */   PS: () => (/* binding */ isReport),
/* harmony export */   ar: () => (/* binding */ INSTALL_FOLDERS),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   jI: () => (/* binding */ isAuthored),
/* harmony export */   po: () => (/* binding */ isTooling),
/* harmony export */   y6: () => (/* binding */ isProse)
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
const TEST_FILES = [
    /(^|\/)(__tests__|tests?|specs?|e2e)\/.*\.[cm]?[jt]sx?$/,
    /((^|[/._-])(tests?|spec|cy|test-d|tst)|(^|\/)test-[^/]*)\.[cm]?[jt]sx?$/,
    /(^|\/)(testing\/.*\.pyi?|(test_[^/]*|tests?|conftest)\.py)$/,
    /(^|\/)tests?\/.*\.(pyi?|rs|java|kt|cs|rb|php)$/,
    /(_tests?\.(py|rs)|_test\.go|_(test|spec)\.rb|\/tests\.rs|(\wTests?|[a-z\d]IT)\.(java|kt|cs|php))$/,
];
/** Test code, by the usual conventions. That includes the helpers in a folder of tests. */
function isTestFile(path) {
    return TEST_FILES.some((pattern) => pattern.test(path));
}
const TEST_SUPPORT = [
    /(^|\/)(__tests__|tests?|e2e|testdata|test[-_]?(utils?|helpers?)|(__)?(fixtures|snapshots)(__)?|__mocks__)\//,
    /\.(snap|snapshot|ambr|golden)$/,
    /(^|\/)(conftest\.py|((jest|vitest|tests?)[._-]setup|setup[-_]?[Tt]ests|test[-_]?([Uu]tils?|[Hh]elpers?))\.\w+)$/,
];
/** What tests rest on: snapshots, fixtures, mocks, set-up files, and all else in a folder of tests. */
function isTestSupport(path) {
    return TEST_SUPPORT.some((pattern) => pattern.test(path));
}
const PROSE = /\.(md|markdown|rst|adoc|svg|png|jpe?g|gif|webp|ico|pdf)$|(^|\/)(readme|licen[cs]e|changelog|changes|authors|notice|codeowners)(\.txt)?$/i;
/** Documents and pictures, unless they lie among the tests' data. */
function isProse(path) {
    return PROSE.test(path) && !isTestSupport(path);
}
/** A coverage or test report, under one of the names that tools give them. */
function isReport(path) {
    return /\.(info|lcov)$|(^|\/)(cover(age)?|cobertura|clover|jacoco|junit)[^/]*\.(xml|out)$|(^|\/)coverage(-final|-summary)?\.json$/.test(path);
}
const TOOLING = /^(docs?|examples?|scripts?|tools|bench(marks?|es)?)\/|(^|\/)(\.[^/]+(\/|$)|([^/]*\.(conf(ig)?|stories|bench)\.\w+|(setup|noxfile|manage)\.py|build\.rs|[Gg](ulp|runt)file\.\w+)$)|\.(d\.[cm]?ts|pyi)$/;
/** Code that builds, configures, types or shows the product, and that no test is expected to run. */
function isTooling(path) {
    return TOOLING.test(path);
}


/***/ }),

/***/ 2877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   vJ: () => (/* binding */ conversationStats),
/* harmony export */   yt: () => (/* binding */ statsJson)
/* harmony export */ });
/* harmony import */ var _conversations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7094);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9703);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(767);




function summarize(series, name, settings, counts) {
    const responses = series.checkpoints.flatMap(({ response_count: count }) => count ?? []);
    const any = responses.length > 0;
    return {
        name,
        checkpoints: series.checkpoints.length,
        figures: (0,_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .timelineOf */ .hf)(series, settings).courses.map(figureStats),
        response_count: {
            average: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)(responses) : null,
            min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
            max: any ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .highest */ .BR)(responses) : null,
        },
        conversations: (0,_conversations_js__WEBPACK_IMPORTED_MODULE_0__/* .conversationsOf */ .i)(series.checkpoints, settings, counts).map(conversationStats),
    };
}
function statsJson({ figures, conversations, ...stats }) {
    return {
        ...stats,
        ...byId(figures),
        conversations: conversations.map(({ figures: ends, ...conversation }) => ({
            ...conversation,
            ...byId(ends),
        })),
    };
}
/** The id `metrics.bundle` gives `{ metrics: { bundle } }`, as in a verdict. */
function byId(figures) {
    const named = figures.filter(({ measure }) => measure.id.startsWith('metrics.'));
    const keyed = (some, key) => Object.fromEntries(some.map(({ measure, ...rest }) => [measure[key], rest]));
    return {
        ...keyed(figures.filter((figure) => !named.includes(figure)), 'id'),
        ...(named.length > 0 && { metrics: keyed(named, 'label') }),
    };
}
function figureStats({ measure, values: all, peaks, peakNote }) {
    const values = all.flatMap((value) => value ?? []);
    return {
        measure,
        current: all.at(-1) ?? null,
        peak: peaks.at(-1) ?? null,
        peak_note: peakNote,
        average: values.length > 0 ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)(values) : null,
        last_five: values.slice(-5),
    };
}
function conversationStats({ id, turns, responses, fellAt }) {
    const full = turns.filter(({ partial }) => !partial);
    const [first, last] = [full[0], full.at(-1)];
    return {
        id,
        started: turns[0]?.timestamp ?? '',
        responses,
        fell_at_response: fellAt,
        figures: _measures_table_js__WEBPACK_IMPORTED_MODULE_1__/* .GATED_MEASURES */ .Yo.map((measure) => ({
            measure,
            first: first ? measure.valueOf(first) : null,
            last: last ? measure.valueOf(last) : null,
        })),
    };
}


/***/ }),

/***/ 767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ acceptsOf),
/* harmony export */   Dm: () => (/* binding */ flakiestTests),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   cV: () => (/* binding */ breaksOf),
/* harmony export */   hf: () => (/* binding */ timelineOf)
/* harmony export */ });
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6187);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2048);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9703);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(605);
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4657);
/* harmony import */ var _measures_peak_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6239);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3265);
/* harmony import */ var _past_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4067);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9211);
// A series as the reports show it: each figure beside the peak that it was held to, and what each run found.









function timelineOf(series, settings) {
    const accepts = new Map(series.marks.filter(({ kind }) => kind === 'accept').map((mark) => [mark.checkpoint, mark]));
    const stretches = stretchesOf(series.checkpoints, ({ id }) => accepts.has(id));
    const full = stretches.map((stretch) => stretch.filter(({ partial }) => !partial));
    const replayed = new Map(full.flatMap((stretch) => [...(0,_replay_js__WEBPACK_IMPORTED_MODULE_4__/* .replayErrors */ .B)(stretch, settings)]));
    const steps = series.checkpoints.map((checkpoint) => ({
        checkpoint,
        findings: (0,_past_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .pastFindingsOf */ .Ys)(checkpoint, replayed.get(checkpoint)),
        accept: accepts.get(checkpoint.id),
    }));
    const restart = accepts.has(stretches.at(-1)?.[0]?.id)
        ? 'since the last accept'
        : 'since the ratchet was installed';
    return {
        steps,
        runs: steps.filter(({ checkpoint }) => !checkpoint.partial),
        lastGood: (0,_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .lastGoodCheckpoint */ .g0)(series, settings),
        courses: (0,_measures_table_js__WEBPACK_IMPORTED_MODULE_2__/* .measuresOf */ .d6)(full.flat(), settings.metrics).map((measure) => courseOf(measure, full, restart)),
    };
}
/** The peak starts afresh at each accept, and where the ratchet was installed. */
function stretchesOf(checkpoints, isAccepted) {
    let accepts = 0;
    return [...(0,_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(checkpoints, (checkpoint) => (isAccepted(checkpoint) ? ++accepts : accepts)).values()]
        .flatMap((stretch) => {
        const held = (0,_measures_peak_js__WEBPACK_IMPORTED_MODULE_6__/* .sinceInstalled */ .pI)(stretch);
        return [stretch.slice(0, stretch.length - held.length), held];
    })
        .filter((stretch) => stretch.length > 0);
}
function courseOf(measure, stretches, restart) {
    const readings = new Map((0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_7__/* .readingsOf */ .RO)(measure, stretches.flat()).map((reading) => [reading.checkpoint, reading]));
    const valuesOf = (runs) => runs.map((run) => readings.get(run)?.value ?? null);
    const peaks = stretches.flatMap((runs) => {
        const running = (0,_measures_peak_js__WEBPACK_IMPORTED_MODULE_6__/* .runningPeaks */ .ao)(measure, runs.flatMap((run) => readings.get(run) ?? []));
        let seen = 0;
        return runs.map((run) => running[(readings.has(run) ? ++seen : seen) - 1] ?? null);
    });
    const peak = peaks.at(-1) ?? null;
    const hasBetter = (runs) => valuesOf(runs).some((value) => value !== null && peak !== null && (0,_figures_js__WEBPACK_IMPORTED_MODULE_8__/* .exceeds */ .Or)((0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_7__/* .worseBy */ .ut)(measure, value, peak), 0));
    const notes = [
        hasBetter(stretches.slice(0, -1).flat()) && restart,
        hasBetter(stretches.at(-1) ?? []) && 'deleted code aside',
    ];
    return {
        measure,
        values: valuesOf(stretches.flat()),
        peaks,
        peakNote: notes.filter(Boolean).join(', ') || undefined,
    };
}
/** How the series stands, and the findings that say why. A partial run says nothing of errors elsewhere. */
function standingOf({ steps, runs, lastGood }) {
    const [latest, run] = [steps.at(-1), runs.at(-1)];
    if (!latest)
        return { standing: 'empty', findings: [] };
    if (latest.accept)
        return { standing: 'accepted', findings: latest.findings };
    const leftOpen = run && run !== latest && !run.accept ? (0,_past_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .newErrors */ .KJ)(run.findings, latest.findings) : [];
    // A conversation that only inherited errors has none of its own, and they are still there.
    const sinceGood = runs.slice(runs.findIndex(({ checkpoint }) => checkpoint === lastGood) + 1);
    const earlier = sinceGood.findLast((step) => step.findings.some(_past_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnError */ .fe)) ?? unmendedBreak(runs);
    const isTold = earlier === run || latest.findings.some(({ rule }) => rule === 'still-broken');
    const inherited = earlier && !isTold ? (0,_past_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .newErrors */ .KJ)(earlier.findings, latest.findings) : [];
    const findings = [
        ...latest.findings,
        ...leftOpen,
        ...inherited.map((error) => ({ ...error, inherited: true })),
    ];
    const conditions = [
        ['degraded', findings.some(_past_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnError */ .fe)],
        ['unjudged', latest.checkpoint.errors?.includes('not-checked') ?? false],
        ['inherited', findings.some(({ level, rule }) => level === 'error' || rule === 'still-broken')],
        ['unchecked', findings.some(({ rule }) => _causes_js__WEBPACK_IMPORTED_MODULE_1__/* .UNCHECKED_RULES */ .p$.includes(rule))],
        ['first', steps.length === 1],
        ['warning', findings.some(({ inherited }) => !inherited)],
    ];
    return { standing: conditions.find(([, holds]) => holds)?.[0] ?? 'holding', findings };
}
/** The last run that broke tests, if more have failed ever since than did before it, and nobody accepted that. */
function unmendedBreak(runs) {
    const at = runs.findLastIndex(({ checkpoint }) => checkpoint.errors?.includes('test-broken'));
    const failedIn = (run) => run?.checkpoint.tests?.failed ?? 0;
    const lasts = (run) => !run.accept && failedIn(run) > failedIn(runs[at - 1]);
    return at >= 0 && runs.slice(at).every(lasts) ? runs[at] : undefined;
}
/** The full runs at which something new went wrong, each with only that. Latest first. */
function breaksOf({ runs }) {
    return runs
        .map((run, index) => {
        const before = runs[index - 1];
        return { ...run, findings: (0,_past_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .newErrors */ .KJ)(run.findings, before && !before.accept ? before.findings : []) };
    })
        .filter(({ findings }) => findings.length > 0)
        .reverse();
}
/** Every accept, with the checkpoint that it accepted if the history still has it. Latest first. */
function acceptsOf({ marks, checkpoints, }) {
    const byId = new Map(checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]));
    return marks
        .filter(({ kind }) => kind === 'accept')
        .map((accept) => ({ accept, checkpoint: byId.get(accept.checkpoint) }))
        .reverse();
}
/** Most often flaky first. */
function flakiestTests({ checkpoints }) {
    const sightings = checkpoints.flatMap((last) => (last.flaky ?? []).map((test) => ({ test, last })));
    return [...(0,_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(sightings.reverse(), ({ test }) => test).values()]
        .flatMap((seen) => (seen[0] ? { ...seen[0], count: seen.length } : []))
        .sort((a, b) => b.count - a.count);
}


/***/ }),

/***/ 1466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   vj: () => (/* binding */ amount),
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
/** Any number, with two decimals at most, or three digits of one that is under 1. */
function amount(value) {
    const size = Math.abs(value);
    if (size < 1 || size >= 1e21)
        return String(Number(value.toPrecision(3)));
    const [whole = '', fraction] = String(Number(size.toFixed(2))).split('.');
    return `${value < 0 ? '-' : ''}${grouped(Number(whole))}${fraction ? `.${fraction}` : ''}`;
}


/***/ }),

/***/ 151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   XT: () => (/* binding */ modifiedFiles),
/* harmony export */   jo: () => (/* binding */ ignoredPaths),
/* harmony export */   kN: () => (/* binding */ untrackedPaths),
/* harmony export */   pi: () => (/* binding */ isIgnored),
/* harmony export */   rk: () => (/* binding */ readStatus),
/* harmony export */   uN: () => (/* binding */ pathsAt),
/* harmony export */   ve: () => (/* binding */ renamedPaths),
/* harmony export */   vl: () => (/* binding */ changedPaths),
/* harmony export */   x6: () => (/* binding */ projectFiles)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
// Which files git tracks, ignores, or sees as changed. Paths are spelled from the folder that is asked, with `/`.

/** Outside a repository there are none. */
function listFiles(folder, flags) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(folder, ['ls-files', '-z', ...flags]).catch(() => []);
}
/** Tracked files, and untracked ones that are neither ignored nor in node_modules. */
async function projectFiles(folder) {
    const flags = ['--cached', '--others', '--exclude-standard', '--exclude=node_modules'];
    return [...new Set(await listFiles(folder, flags))];
}
function trackedFiles(folder) {
    return listFiles(folder, ['--cached']);
}
/** Tracked files that differ from the index, or are gone. */
function modifiedFiles(folder) {
    return listFiles(folder, ['--modified']);
}
/** Files that are neither tracked nor ignored. A nested repository is one entry, with a closing `/`. */
function untrackedPaths(root) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['ls-files', '-z', '--others', '--exclude-standard']);
}
/** Files and, with a closing `/`, folders that git ignores now. */
async function ignoredPaths(root) {
    const flags = ['--porcelain', '-z', '--ignored=matching', '-uall', '--no-renames'];
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['status', ...flags]);
    return entries.flatMap((entry) => (entry.startsWith('!! ') ? [entry.slice(3)] : []));
}
async function isIgnored(root, path) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['check-ignore', '--', path])) !== null;
}
/** The paths that differ between two commits or trees. Fails if the clone lacks one of them. */
function changedPaths(root, from, to) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['diff-tree', '-r', '-z', '--name-only', '--end-of-options', from, to]);
}
/** How many fields come before the path, for each kind of line of `--porcelain=v2`. */
const STATUS_FIELDS = { '1': 8, u: 10, '?': 1 };
async function readStatus(cwd) {
    const flags = ['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '-uall'];
    const text = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(cwd, ['status', ...flags]);
    const paths = text.split('\0').flatMap((line) => {
        const fields = STATUS_FIELDS[line.charAt(0)];
        return fields ? line.split(' ').slice(fields).join(' ') : [];
    });
    return { text, paths };
}
/** The files that moved between two commits or trees: old path and new path. None if the clone lacks one of them. */
async function renamedPaths(root, from, to) {
    const flags = ['-r', '-z', '--name-status', '--find-renames', '--diff-filter=R', '--end-of-options'];
    const fields = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['diff-tree', ...flags, from, to]).catch(() => []);
    return fields.flatMap((_, at) => at % 3 ? [] : [[fields[at + 1] ?? '', fields[at + 2] ?? '']]);
}
/** Those of `paths` that a commit or tree holds. */
async function pathsAt(root, revision, paths) {
    if (paths.length === 0)
        return [];
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, [
        '--literal-pathspecs',
        'ls-tree',
        '-z',
        '--name-only',
        '--end-of-options',
        revision,
        ...paths,
    ]);
}


/***/ }),

/***/ 5986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _T: () => (/* binding */ readFileAt),
/* harmony export */   mS: () => (/* binding */ uncommittedPaths),
/* harmony export */   v4: () => (/* binding */ ancestorsAmong),
/* harmony export */   yD: () => (/* binding */ operationInProgress)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3073);



/** One process, and a second only before the first commit. */
async function findRepository(cwd) {
    const folders = ['--path-format=absolute', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
    // With --revs-only, a HEAD that names no commit yet is passed over.
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(cwd, [
        'rev-parse',
        '--revs-only',
        ...folders,
        'HEAD',
        '--symbolic-full-name',
        'HEAD',
    ]);
    const [root, gitDir, commonDir, commit, fullName] = found?.split('\n') ?? [];
    if (!root || !gitDir || !commonDir)
        return null;
    const ref = fullName ?? (await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(cwd, ['symbolic-ref', '--quiet', 'HEAD']));
    return {
        root: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root),
        gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir),
        commonDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, commonDir),
        commit,
        branch: ref && ref !== 'HEAD' ? ref.replace(/^refs\/heads\//, '') : undefined,
    };
}
/** What git leaves in its directory while a command waits to be continued. `am` also uses rebase-apply. */
const OPERATIONS = [
    ['rebase-apply/applying', 'am'],
    ['rebase-apply', 'rebase'],
    ['rebase-merge', 'rebase'],
    ['MERGE_HEAD', 'merge'],
    ['REVERT_HEAD', 'revert'],
    ['CHERRY_PICK_HEAD', 'cherry-pick'],
    ['sequencer', 'cherry-pick'],
];
function operationInProgress({ gitDir }) {
    return OPERATIONS.find(([marker]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, marker)))?.[1];
}
/** Paths that differ from HEAD, untracked files included and ignored ones left out. */
async function uncommittedPaths(root) {
    const status = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
    return status.split('\0').flatMap((entry) => (entry ? [entry.slice(3)] : []));
}
/** Those of `commits` that HEAD is or descends from. Commits that this clone lacks are not among them. */
async function ancestorsAmong(root, commits) {
    const asked = [...new Set(commits)].filter((commit) => /^[0-9a-f]{7,64}$/.test(commit));
    if (asked.length === 0)
        return new Set();
    const input = asked.map((commit) => `${commit}^{commit}\n`).join('');
    const fullIds = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectname)'], { input })).split('\n');
    const present = fullIds.filter((id) => !id.includes(' '));
    const beyondHead = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['rev-list', '--stdin'], {
        input: ['^HEAD', ...present, ''].join('\n'),
    });
    const ancestors = new Set(present);
    for (const id of beyondHead.split('\n'))
        ancestors.delete(id);
    return new Set(asked.filter((_, index) => ancestors.has(fullIds[index] ?? '')));
}
/** A file's bytes at a commit, or `null` if the commit has no such file. Fails if the commit is absent. */
async function readFileAt(root, commit, path) {
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['ls-tree', '--name-only', '--end-of-options', commit, path]);
    return listed ? (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .gitBytes */ .s0)(root, ['cat-file', 'blob', `${commit}:${path}`]) : null;
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BQ: () => (/* binding */ gitPaths),
/* harmony export */   CN: () => (/* binding */ pathList),
/* harmony export */   D_: () => (/* binding */ identity),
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
/** For commands that list paths with `-z`. */
async function gitPaths(cwd, args) {
    return (await git(cwd, args)).split('\0').filter(Boolean);
}
/** Paths as the input of a command that reads them with `-z`. */
function pathList(paths) {
    return paths.map((path) => `${path}\0`).join('');
}
/** The environment in which git makes commits and reflog entries under this name. */
function identity(name, email) {
    return {
        GIT_AUTHOR_NAME: name,
        GIT_AUTHOR_EMAIL: email,
        GIT_COMMITTER_NAME: name,
        GIT_COMMITTER_EMAIL: email,
    };
}


/***/ }),

/***/ 181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ removeLeftovers),
/* harmony export */   Z: () => (/* binding */ writeFileAtomic)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var atomically__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5847);




// Windows refuses a rename while a virus scanner has the file open, and the library tries again for this long.
const RETRY_MS = 500;
/** Replaces a file whole or not at all, making its folder if need be. Its mode stays, and so does a link to it. */
async function writeFileAtomic(path, content) {
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => path);
    await removeLeftovers((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(target));
    // Given anything but a stream, the library takes a write that a full disk cut short for a whole one.
    await (0,atomically__WEBPACK_IMPORTED_MODULE_3__/* .writeFile */ ._h)(target, node_stream__WEBPACK_IMPORTED_MODULE_2__.Readable.from([content]), {
        timeout: RETRY_MS,
        tmpCreate: (file) => `${file}.tmp-${process.pid}`,
    });
}
/** Removes what killed writers left in `folder`: of the file `name`, or of any file. */
async function removeLeftovers(folder, name) {
    for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => [])) {
        // Release 1 wrote 16 hex digits where the process id is.
        const [, file, writer] = /^(.+)\.tmp-(\d+|[0-9a-f]{16})$/.exec(entry) ?? [];
        if (writer && file === (name ?? file) && !isRunning(Number(writer)))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry), { force: true }).catch(() => undefined);
    }
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ }),

/***/ 9899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withLockedFile),
/* harmony export */   mE: () => (/* binding */ stateJson),
/* harmony export */   un: () => (/* binding */ readState)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6166);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(181);
// A JSON file that one process at a time reads, changes and replaces: a history, or the guard's or the hook's state.






const STATE_VERSION = 1;
/** Runs `work` while no other process can. A folder that cannot be written to is refused at once. */
async function withLockedFile(path, locking, work) {
    const refuse = (error) => {
        throw error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P ? error : new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(`${path} cannot be written: ${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
    };
    const release = await acquire(path, locking).catch(refuse);
    try {
        return await work((json) => (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFileAtomic */ .Z)(path, json).catch(refuse));
    }
    finally {
        await release().catch(() => undefined);
    }
}
async function acquire(path, { staleSeconds, waitSeconds, busy }) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const deadline = Date.now() + waitSeconds * 1000;
    // A laptop that slept has missed a renewal; the work goes on.
    const options = { realpath: false, stale: staleSeconds * 1000, onCompromised: () => undefined };
    for (;;) {
        try {
            return await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_3__.lock)(path, options);
        }
        catch (error) {
            if (error.code !== 'ELOCKED')
                throw error;
        }
        if (Date.now() >= deadline)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(busy ?? `Another process has been writing ${path} for ${waitSeconds} s. Try again.`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20 + Math.random() * 100);
    }
}
function stateJson(state) {
    return JSON.stringify({ version: STATE_VERSION, ...state });
}
/** What `stateJson` made, or `null` if there is no such file. */
async function readState(path) {
    try {
        const stored = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8'));
        if (stored.version === STATE_VERSION)
            return stored;
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return null;
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P(`${path} is damaged, or from a newer quality-ratchet. Delete it to start afresh; it holds no work.`);
}


/***/ }),

/***/ 6798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ otherNames)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

/** The names, but for the workspace's own, under which its histories have checkpoints. */
async function otherNames({ shared, local, name }) {
    const checkpoints = [...(await shared.read()).checkpoints, ...((await local?.read())?.checkpoints ?? [])];
    return [...new Set(checkpoints.map(_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb))].filter((other) => other !== name).sort();
}


/***/ }),

/***/ 2495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   GW: () => (/* binding */ proseTable),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   fF: () => (/* binding */ bulletList),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony export moreBullet */
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1466);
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
/** A table whose cells may be users' text. A sign needs no escape inside a cell. */
function proseTable(rows) {
    return table(rows.map((cells) => cells.map((cell) => prose(cell, 200).replace(/^\\(?=[-+])/, ''))));
}
/** `summary` must be our own words. */
function folded(summary, blocks) {
    return `<details><summary>${summary}</summary>\n\n${paragraphs(blocks)}\n\n</details>`;
}
function paragraphs(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** The last bullet of a list that leaves `count` items out; or none. */
function moreBullet(count) {
    return count > 0 ? [`- … and ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(count)} more`] : [];
}
/** The first `most` items as bullets, and the exact number of those left out. */
function bulletList(items, most, write) {
    return [...items.slice(0, most).map((item) => `- ${write(item)}`), ...moreBullet(items.length - most)].join('\n');
}


/***/ }),

/***/ 3183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ conversationRows),
/* harmony export */   pp: () => (/* binding */ renderStatsText)
/* harmony export */ });
/* unused harmony export renderStatsMarkdown */
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7126);
/* harmony import */ var _engine_measures_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1466);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2969);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2495);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4404);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4444);
/* harmony import */ var _trend_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2345);









const MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
    const { bold } = picocolors__WEBPACK_IMPORTED_MODULE_6___default().createColors(terminal);
    const name = stats.name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_NAME */ .Ib ? '' : ` in ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP)(stats.name)}`;
    const blocks = body(stats, (rows) => (0,_text_table_js__WEBPACK_IMPORTED_MODULE_4__/* .plainTable */ .$)(rows, terminal), _plain_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)([bold(`${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(stats.checkpoints, 'checkpoint')}${name}`), ...blocks]);
}
function renderStatsMarkdown(stats) {
    const name = stats.name === DEFAULT_NAME ? '' : ` in ${code(stats.name)}`;
    return paragraphs([
        `**${counted(stats.checkpoints, 'checkpoint')}**${name}`,
        ...body(stats, proseTable, prose),
    ]);
}
function body(stats, asTable, asText) {
    if (stats.checkpoints === 0)
        return [];
    const { average, min, max } = stats.response_count;
    return [
        asTable([
            ['', 'Current', (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .peakWord */ .Mk)(stats.figures.map(({ measure }) => measure)), 'Average', 'Last five'],
            ...stats.figures.map(({ measure, last_five: lastFive, ...figure }) => [
                measure.label,
                ...[figure.current, figure.peak, figure.average].map((value) => (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .showValue */ .vp)(measure, value)),
                lastFive.map(measure.show).join(', ') || _figures_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FIGURE */ .Xk,
            ]),
        ]),
        asText((0,_trend_words_js__WEBPACK_IMPORTED_MODULE_5__/* .peakNotes */ .L)(stats.figures.map(({ measure, peak_note: peakNote }) => ({ measure, peakNote })))),
        average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
        stats.conversations.length > 0 && asTable(conversationRows(stats.conversations)),
    ];
}
/** They are numbered, since two may begin in the same second. */
function conversationRows(conversations) {
    const rows = conversations.map(({ started, responses, figures, fell_at_response: fellAt }, index) => [
        String(index + 1),
        (0,_trend_words_js__WEBPACK_IMPORTED_MODULE_5__/* .showTime */ .lY)({ timestamp: started }, 'second'),
        String(responses),
        ...figures.map(({ measure, first, last }) => first === null && last === null
            ? _figures_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FIGURE */ .Xk
            : `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .showValue */ .vp)(measure, first)} → ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .showValue */ .vp)(measure, last)}`),
        fellAt === null ? 'no fall' : `at response ${fellAt}`,
    ]);
    return [
        [
            'Conversation',
            'Began (UTC)',
            'Responses',
            ..._engine_measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .GATED_MEASURES */ .Yo.map(({ label }) => label),
            'Began to fall',
        ],
        ...rows.slice(-MOST_CONVERSATIONS),
    ];
}


/***/ }),

/***/ 2345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ STANDINGS),
/* harmony export */   L: () => (/* binding */ peakNotes),
/* harmony export */   LQ: () => (/* binding */ beforeCommit),
/* harmony export */   OY: () => (/* binding */ extentOf),
/* harmony export */   Te: () => (/* binding */ latestOf),
/* harmony export */   VB: () => (/* binding */ firstStep),
/* harmony export */   f_: () => (/* binding */ seriesName),
/* harmony export */   lY: () => (/* binding */ showTime),
/* harmony export */   yY: () => (/* binding */ remarkOn)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7126);
/* harmony import */ var _engine_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(605);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1466);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2969);
// What the Markdown report, the page and the badge all say.




const MOST_NAMES = 100;
const STANDINGS = {
    empty: 'No checkpoints yet',
    first: 'Nothing to compare with yet',
    degraded: 'Quality degraded',
    unjudged: 'The latest run was not judged',
    unchecked: 'Not fully checked',
    inherited: 'Still degraded by earlier work',
    accepted: 'Accepted as the new start',
    warning: 'No error, but there are warnings',
    holding: 'Quality holds',
};
/** What to do about an empty series. Holds users' text. */
function firstStep({ names = [] }) {
    return names.length > 0
        ? `The history has other names: ${names.slice(0, MOST_NAMES).join(', ')}${names.length > MOST_NAMES ? ', …' : ''}. Choose one with --name.`
        : 'Run quality-ratchet record to take the first one.';
}
/** What the standing and its findings leave unsaid. May hold users' text. */
function remarkOn({ steps, runs }, findings) {
    const [latest, failing] = [steps.at(-1), runs.at(-1)?.checkpoint.tests?.failed ?? 0];
    return [
        latest?.checkpoint.unjudged,
        latest?.accept?.reason,
        latest?.checkpoint.partial &&
            'The latest run was partial, so the figures are those of the last full one.',
        failing > 0 &&
            findings.length === 0 &&
            `${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(failing, 'test')} already failed before the latest run.`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** In UTC, such as "2025-11-09 10:30". */
function showTime(entry, to = 'minute') {
    return new Date((0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .timeOf */ .nR)(entry))
        .toISOString()
        .slice(0, { day: 10, minute: 16, second: 19 }[to])
        .replace('T', ' ');
}
/** What stands before a checkpoint's commit, so that the commit is not blamed for work that is not in it. */
function beforeCommit({ dirty, commit, }) {
    if (!dirty)
        return '';
    return (0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommit */ .Ax)(commit) ? 'uncommitted work on ' : 'uncommitted work';
}
/** `null` for the default series. Users' text. */
function seriesName({ checkpoints }) {
    const name = checkpoints[0] ? (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(checkpoints[0]) : _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_NAME */ .Ib;
    return name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_NAME */ .Ib ? null : name;
}
/** Such as "40 checkpoints from 2025-01-02 to 2025-03-04". */
function extentOf({ checkpoints }) {
    const [first, last] = [checkpoints[0], checkpoints.at(-1)].map((end) => end && showTime(end, 'day'));
    if (!first || !last)
        return '';
    return `${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(checkpoints.length, 'checkpoint')} ${first === last ? `on ${first}` : `from ${first} to ${last}`}`;
}
/** The latest value, against the full run before. */
function latestOf({ measure, values, peaks }) {
    const [now = null, was = null] = [values.at(-1), values.at(-2)];
    return {
        measure,
        now,
        change: now === null || was === null ? null : now - was,
        peak: peaks.at(-1) ?? null,
        values: values.flatMap((value) => value ?? []),
    };
}
/** Such as "Coverage, Tests: the best since the last accept."; or nothing. Holds metrics' names. */
function peakNotes(courses) {
    return [...(0,_engine_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(courses, ({ peakNote }) => peakNote)]
        .filter(([note]) => note)
        .map(([note = '', alike]) => `${alike.map(({ measure }) => measure.label).join(', ')}: the best is taken ${note.startsWith('since') ? '' : 'with '}${note}.`)
        .join(' ');
}


/***/ })

};
