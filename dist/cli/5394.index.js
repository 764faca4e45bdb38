export const id = 5394;
export const ids = [5394];
export const modules = {

/***/ 2629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ LocalRun)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_partial_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3490);
/* harmony import */ var _git_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3437);
/* harmony import */ var _load_detail_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6592);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7430);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5540);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9097);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8163);
// Where a run on this machine gets its diffs and its baselines' detail from. Each is read once, for all projects.








class LocalRun {
    workspace;
    how;
    end;
    notices = [];
    loadDetail;
    #recovered = new Map();
    #diffs = new Map();
    /** Baselines are measured one after the other, so that projects of one commit share the result. */
    #recovering = Promise.resolve();
    /** `end` says where diffs end: at its `tree`, or else at the working tree. */
    constructor(workspace, how, end) {
        this.workspace = workspace;
        this.how = how;
        this.end = end;
        const load = (0,_local_series_js__WEBPACK_IMPORTED_MODULE_3__/* .detailLoader */ .PM)(workspace);
        this.loadDetail = async (key) => this.#recovered.get(key) ?? load(key);
    }
    sourcesFor(baseline) {
        const { workspace } = this;
        return {
            loadDetail: this.loadDetail,
            root: workspace.root,
            readDiff: baseline && (() => this.#diffSince(baseline)),
            configPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(workspace, workspace.configPath),
            historyPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(workspace, workspace.shared.path),
            allowAcceptAndReset: true,
            probe: baseline && this.#probeSince(baseline),
        };
    }
    #probeSince(baseline) {
        const { workspace, end } = this;
        const { plan, probes = true, budget = Infinity, say } = this.how;
        const { verify, settings } = workspace.config;
        if (!verify || !probes || !plan?.steps.length || end.partial)
            return undefined;
        const job = {
            site: workspace,
            plan,
            settings,
            tree: end.tree,
            budget: Math.min(budget, verify.budget),
            onProgress: say,
        };
        return (0,_probe_js__WEBPACK_IMPORTED_MODULE_6__/* .probeOf */ .u)(job, () => (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionMeasured */ .GA)(workspace, baseline));
    }
    /** Adds what a partial run has to answer for, and measures the baseline again if its detail is not here. */
    async optionsFor(options, folder) {
        const { series, baseline } = options;
        const recovery = this.#recovering.then(() => this.#recover(baseline, folder));
        this.#recovering = recovery;
        const unchecked = await recovery;
        const open = this.end.partial ? (0,_engine_partial_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .runsWithOpenErrors */ .yg)(series.checkpoints, baseline) : [];
        return { ...options, unchecked, openRuns: await (0,_load_detail_js__WEBPACK_IMPORTED_MODULE_7__/* .snapshotsOf */ .XO)(open, this.loadDetail) };
    }
    async #recover(baseline, folder) {
        const { workspace, how } = this;
        const { plan, say } = how;
        const key = baseline?.detail;
        if (!key || baseline.projects || !plan?.steps.length || !workspace.repository)
            return undefined;
        if (!(baseline.tests ?? baseline.lint) || (await this.loadDetail(key)))
            return undefined;
        const { recoverDetail } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(3734), __webpack_require__.e(3382), __webpack_require__.e(408), __webpack_require__.e(1815), __webpack_require__.e(2457), __webpack_require__.e(7402)]).then(__webpack_require__.bind(__webpack_require__, 7402));
        const prefix = `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(workspace, workspace.dir), folder ?? '.')}/`;
        const within = prefix === './' || !folder ? undefined : (path) => path.startsWith(prefix);
        const { detail, notices, unchecked } = await recoverDetail(workspace, { ...baseline, detail: key }, { plan, say, within });
        if (detail)
            this.#recovered.set(key, detail);
        this.notices.push(...notices);
        return unchecked;
    }
    #diffSince(baseline) {
        const { workspace, end } = this;
        const start = baseline.tree ?? baseline.commit ?? '';
        const diff = this.#diffs.get(start) ??
            (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionMeasured */ .GA)(workspace, baseline).then((from) => (0,_git_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .readDiff */ .i)(workspace.root, from, end.tree));
        this.#diffs.set(start, diff);
        return diff;
    }
}


/***/ }),

/***/ 5540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ probeOf)
/* harmony export */ });
/** `base` is asked only once there is a diff. The probes' code loads only then, too. */
function probeOf(job, base) {
    return async ({ diff, baseline, results }) => {
        const { runProbes } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(3734), __webpack_require__.e(3382), __webpack_require__.e(408), __webpack_require__.e(1815), __webpack_require__.e(2457), __webpack_require__.e(8945), __webpack_require__.e(741)]).then(__webpack_require__.bind(__webpack_require__, 741));
        return runProbes({
            ...job,
            diff,
            base: await base(),
            current: results,
            baselineTests: baseline.detail?.tests ?? null,
        });
    };
}


/***/ }),

/***/ 8953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WD: () => (/* binding */ recordUnjudged),
/* harmony export */   vj: () => (/* binding */ recordRun),
/* harmony export */   xc: () => (/* binding */ placementOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6187);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7126);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6166);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5986);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(210);
/* harmony import */ var _assess_projects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5072);
/* harmony import */ var _local_projects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(736);
/* harmony import */ var _local_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2629);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7430);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9097);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8163);
// Records a run in a workspace, for the CLI, the guard and the hook.












/** Judges by `workspace.config`, and reads afresh where HEAD is. */
async function recordRun(workspace, recording) {
    const store = workspace[recording.store];
    if (!store)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
    const now = await withCurrentHead(workspace);
    const { settings } = workspace.config;
    const seriesNamed = await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_7__/* .readAllSeries */ .Fw)(now);
    const series = seriesNamed(workspace.name);
    const identity = await identityOf(now, recording, series);
    const { baseline = (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastGoodCheckpoint */ .g0)(series, settings), origin } = recording;
    const run = new _local_run_js__WEBPACK_IMPORTED_MODULE_6__/* .LocalRun */ .t(now, recording, identity);
    const options = await run.optionsFor({ series, settings, baseline, origin });
    const sources = run.sourcesFor(baseline);
    let assessment;
    if (recording.results.projects) {
        const settingsOf = (0,_local_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .projectSettings */ .t)(now, origin && (await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .revisionMeasured */ .GA)(now, origin).catch(() => undefined)));
        const projectOf = async ({ name, folder }) => {
            const own = { series: seriesNamed(name), settings: await settingsOf(folder) };
            const at = (moment) => moment && (0,_local_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .asOf */ .s)(moment, series, own.series, own.settings);
            const start = at(recording.baseline) ?? (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastGoodCheckpoint */ .g0)(own.series, own.settings);
            const held = await run.optionsFor({ ...own, baseline: start, origin: at(origin) }, folder);
            return { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), options: held, readDiff: run.sourcesFor(start ?? baseline).readDiff };
        };
        assessment = await (0,_assess_projects_js__WEBPACK_IMPORTED_MODULE_4__/* .assessProjects */ .j)({ results: recording.results, identity }, options, sources, projectOf);
    }
    else
        assessment = await (0,_assess_js__WEBPACK_IMPORTED_MODULE_3__/* .assess */ .no)({ results: recording.results, identity }, options, sources);
    // A project that was carried forward keeps its last checkpoint: a copy a run would only swell the file.
    const stored = [...(assessment.parts ?? []), assessment].filter(({ encoded }) => encoded);
    await store.update((history) => ({
        ...history,
        checkpoints: [...history.checkpoints, ...stored.map(({ checkpoint }) => checkpoint)],
    }), stored.flatMap(({ encoded }) => encoded ?? []));
    const { verdict } = assessment;
    return {
        ...assessment,
        verdict: { ...verdict, notices: [...new Set([...verdict.notices, ...run.notices])] },
    };
}
/** Notes that a run gave nothing to judge, so that `check` does not repeat the verdict before it. */
async function recordUnjudged(workspace, cause, place = {}) {
    const now = await withCurrentHead(workspace);
    const series = await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_7__/* .readSeries */ .wF)(now);
    // Outside git there is only the shared file, which is not made for this alone.
    if (!workspace.local && series.checkpoints.length === 0)
        return;
    const checkpoint = {
        ...placementOf(now, series),
        response_count: place.responseCount ?? null,
        test_pass_rate: null,
        coverage: null,
        partial: true,
        conversation: place.conversation,
        unjudged: cause,
    };
    await (workspace.local ?? workspace.shared).update((history) => ({
        ...history,
        checkpoints: [...history.checkpoints, checkpoint],
    }));
}
async function withCurrentHead(workspace) {
    return { ...workspace, repository: workspace.repository && (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepository */ .W1)(workspace.root)) };
}
/** The place of a checkpoint that is made now, at the end of `series`. */
function placementOf({ repository, name }, series) {
    return {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        timestamp: new Date().toISOString(),
        name: name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFAULT_NAME */ .Ib ? undefined : name,
        branch: repository?.branch,
        commit: repository?.commit,
        follows: series.checkpoints.at(-1)?.id,
    };
}
async function identityOf(workspace, recording, series) {
    const { results, responseCount, partial, checks = results.checks, conversation, tree } = recording;
    const { repository } = workspace;
    const reports = new Set(results.sources.map(({ path }) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, path)));
    const isWork = (path) => !reports.has(path) && !(0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .isHistoryFile */ .LD)(workspace, path);
    const dirty = repository !== null && (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .uncommittedPaths */ .mS)(repository.root)).some(isWork);
    // Checks alone say nothing of the tests, so they cannot be their baseline.
    const ranNoTests = !results.tests && !results.coverage && results.exitCode === undefined;
    const checksOnly = checks !== undefined && ranNoTests && series.checkpoints.some(({ tests }) => tests);
    return {
        ...placementOf(workspace, series),
        response_count: responseCount ?? null,
        dirty: dirty || undefined,
        // The next diff must start from what was measured. If git cannot say, the commit stands in.
        tree: tree ?? (dirty ? await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .treeOf */ .g7)(workspace).catch(() => undefined) : undefined),
        partial: partial === true || checksOnly || undefined,
        conversation,
        checks,
    };
}


/***/ }),

/***/ 202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t1: () => (/* binding */ causeLines),
  Jg: () => (/* binding */ causeSentence),
  rP: () => (/* binding */ renderVerdictText)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/causes.ts
var engine_causes = __webpack_require__(2048);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/figures.ts
var render_figures = __webpack_require__(2969);
// EXTERNAL MODULE: ./src/engine/figures.ts
var figures = __webpack_require__(9703);
// EXTERNAL MODULE: ./src/engine/measures/compare.ts
var compare = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
;// CONCATENATED MODULE: ./src/render/headline.ts
// The verdict in a few words.






const NOT_FULLY_CHECKED = 'Not fully checked';
function headlineOf(verdict) {
    const own = (0,engine_causes/* causesOf */.cZ)(verdict.findings).filter(engine_causes/* needsAttention */.e_);
    const unchecked = verdict.findings.find(({ rule }) => engine_causes/* UNCHECKED_RULES */.p$.includes(rule));
    const plain = (title, reason) => ({ title, reason, tally: reason });
    const more = own.length > 1 ? ` (${(0,wording/* counted */.hS)(own.length - 1, 'more finding')})` : '';
    const first = `${own[0]?.message.replace(/\.$/, '') ?? ''}${more}.`;
    switch (verdict.status) {
        case 'degraded':
            return { title: 'Quality degraded', reason: first, tally: tallyOf(own) };
        case 'warning':
            return { title: warningTitle(own), reason: first, tally: tallyOf(own) };
        case 'unjudged': {
            const reason = verdict.findings.find(not_checked/* leavesUnjudged */.zg)?.message;
            return reason === undefined
                ? plain('Not judged', 'The history could not be read, so nothing was compared.')
                : { title: 'Not judged', reason, tally: 'Something that must be checked could not be.' };
        }
        case 'no-baseline':
            return plain('No baseline', noBaselineReason(verdict));
        case 'ok': {
            const scope = verdict.current?.partial ? ' among the tests of this partial run' : '';
            if (unchecked)
                return plain(NOT_FULLY_CHECKED, `No regression was found${scope}. ${unchecked.message}`);
            return plain('Quality holds', `No regression was found${scope}.${inheritedRemark(verdict)}`);
        }
    }
}
function inheritedRemark({ findings, inherited_tests: failing }) {
    if (failing.length > 0)
        return ` ${(0,wording/* counted */.hS)(failing.length, 'test')} already failed before this work.`;
    const any = findings.some(({ level, inherited }) => inherited && level !== 'note');
    return any ? ' What is still wrong was so before this work.' : '';
}
function warningTitle(own) {
    if (own.some(({ accepted }) => accepted))
        return 'Accepted';
    if (own.every(({ rule }) => engine_causes/* UNCHECKED_RULES */.p$.includes(rule)))
        return NOT_FULLY_CHECKED;
    if (own.some(({ rule }) => rule === 'still-broken'))
        return 'Still broken';
    return own.every(({ rule }) => rule === 'expectation-changed') ? 'Behaviour changed' : 'Warning';
}
function noBaselineReason({ current, projects = [] }) {
    const without = projects.filter(({ status }) => status === 'no-baseline').length;
    if (without < projects.length)
        return `There is nothing to compare with yet in ${without} of ${projects.length} projects.`;
    return current
        ? 'There is nothing to compare with yet.'
        : 'The history has no checkpoint for this name and branch.';
}
/** Such as "2 errors and 1 warning in 2 projects." */
function tallyOf(own) {
    const errors = own.filter(({ level }) => level === 'error').length;
    const projects = new Set(own.flatMap(({ project }) => project ?? [])).size;
    const parts = [
        errors > 0 && (0,wording/* counted */.hS)(errors, 'error'),
        own.length > errors && (0,wording/* counted */.hS)(own.length - errors, 'warning'),
    ];
    return `${parts.filter(Boolean).join(' and ')}${projects > 0 ? ` in ${(0,wording/* counted */.hS)(projects, 'project')}` : ''}.`;
}
/** What got better, such as "2 tests fixed, coverage up 1.3 points"; or nothing. May hold a metric's name. */
function creditOf({ current, baseline, findings, fixed_tests: fixed, metric_settings, }) {
    const raised = new Set(findings.filter(engine_causes/* needsAttention */.e_).map(({ rule }) => rule));
    // A figure that rose while a gate was weakened may have risen because of it.
    const comparable = current && baseline && !current.partial && !raised.has('gate-weakened');
    const gains = comparable
        ? (0,table/* measuresOf */.d6)([current], metric_settings).map((measure) => {
            const gain = -((0,compare/* fallOf */.vf)(measure, baseline, current) ?? 0);
            const isReal = (0,figures/* exceeds */.Or)(gain, leastGain(measure, current)) && !measure.rules.some((rule) => raised.has(rule));
            return isReal && measure.praise?.(gain);
        })
        : [];
    const lintFixed = current?.lint?.fixed ?? 0;
    return [
        fixed.length > 0 && `${(0,wording/* counted */.hS)(fixed.length, 'test')} fixed`,
        lintFixed > 0 && `${(0,wording/* counted */.hS)(lintFixed, 'lint finding')} fixed`,
        ...gains,
    ]
        .filter(Boolean)
        .join(', ');
}
/** A count is worth a word from 1 on, a share from what shows in one decimal, and an amount from half a percent. */
function leastGain({ unit, valueOf }, current) {
    if (unit === '')
        return 0;
    return unit === '%' ? 0.05 : Math.abs(valueOf(current) ?? 0) / 200;
}
/** What sets a finding apart from an ordinary one of its level, such as " (inherited)"; or nothing. */
function qualifierOf({ inherited, accepted }) {
    return inherited ? ' (inherited)' : accepted ? ' (accepted)' : '';
}

// EXTERNAL MODULE: ./src/render/listing.ts
var listing = __webpack_require__(4524);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/engine/verdict.ts
var verdict = __webpack_require__(6559);
;// CONCATENATED MODULE: ./src/render/projects.ts
// A monorepo's table of projects, for the comment and the terminal. Names are users' text.





const STATUS_WORDS = {
    degraded: 'degraded',
    unjudged: 'not judged',
    'no-baseline': 'no baseline',
    warning: 'warning',
    ok: 'holds',
};
function projectTableOf({ projects = [], metric_settings }) {
    const points = projects.flatMap(({ current }) => current ?? []);
    const measures = (0,table/* measuresOf */.d6)(points, metric_settings).filter(({ better, valueOf }) => better !== null && points.some((point) => valueOf(point) !== null));
    const hasMoved = ({ project }) => project.status !== 'ok' ||
        project.change !== undefined ||
        measures.some((measure) => noteOf(measure, project));
    const rows = projects
        .toSorted((a, b) => verdict/* STATUSES */.f.indexOf(a.status) - verdict/* STATUSES */.f.indexOf(b.status))
        .map((project) => ({ project, cells: cellsOf(project, measures) }));
    return {
        head: ['Project', 'Status', ...measures.map(({ label }) => label)],
        moved: rows.filter(hasMoved),
        unmoved: rows.filter((row) => !hasMoved(row)),
    };
}
/** Such as "5 projects did not move (3 carried forward)". */
function describeUnmoved(rows) {
    const carried = rows.filter(({ project }) => project.carried).length;
    return `${(0,wording/* counted */.hS)(rows.length, 'project')} did not move${carried > 0 ? ` (${carried} carried forward)` : ''}`;
}
function cellsOf(project, measures) {
    const { name, status, carried, change, current } = project;
    const remark = carried ? 'carried forward' : change;
    const isPlain = status === 'ok' || status === 'no-baseline';
    return [
        name,
        remark ? (isPlain ? remark : `${STATUS_WORDS[status]}, ${remark}`) : STATUS_WORDS[status],
        ...measures.map((measure) => (0,render_figures/* showValue */.vp)(measure, current && measure.valueOf(current)) + noteOf(measure, project)),
    ];
}
function noteOf(measure, { current, baseline }) {
    return (0,render_figures/* changeNote */.vV)(measure, current && baseline && (0,compare/* changeOf */.C2)(measure, baseline, current));
}

// EXTERNAL MODULE: ./src/render/text-table.ts
var text_table = __webpack_require__(4444);
;// CONCATENATED MODULE: ./src/render/verdict-text.ts
// The verdict for a terminal, a pipe or a CI log.










const MOST_ITEMS = 10;
const STATUS_COLOURS = {
    degraded: 'red',
    unjudged: 'yellow',
    'no-baseline': 'cyan',
    warning: 'yellow',
    ok: 'green',
};
const LEVEL_COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' };
function renderVerdictText(verdict, { terminal, howToAccept }) {
    const colours = picocolors_default().createColors(terminal);
    const { title, reason } = headlineOf(verdict);
    const name = verdict.name === checkpoint/* DEFAULT_NAME */.Ib ? '' : ` in ${(0,plain/* logLine */.BP)(verdict.name)}`;
    const commit = (0,render_figures/* shortCommit */.Ax)(verdict.baseline?.commit);
    const credit = creditOf(verdict);
    const causes = (0,engine_causes/* causesOf */.cZ)(verdict.findings, verdict.patch);
    const figures = [
        (0,text_table/* plainTable */.$)((0,render_figures/* figureTable */.jq)((0,render_figures/* figureRowsOf */.jv)(verdict)).map((row) => (terminal ? row : row.slice(0, -1))), terminal),
        verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ''}${(0,render_figures/* baselineAge */.HP)(verdict)}`),
        credit && `${colours.green('Better:')} ${(0,plain/* logLine */.BP)(credit)}.`,
        ...patchLines(verdict, causes),
    ];
    return [
        [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${(0,plain/* logLine */.BP)(reason)}`],
        verdict.current ? figures : [],
        projectLines(verdict, terminal),
        ...causes.map((cause) => causeLines(cause, terminal)),
        testList('Fixed', verdict.fixed_tests),
        testList('Already failing at the baseline (inherited)', (0,listing/* unnamedInherited */.bY)(verdict)),
        verdict.recommendations,
        verdict.status === 'degraded' ? [howToAccept] : [],
        verdict.notices.map((notice) => `${colours.cyan('note:')} ${(0,plain/* logLine */.BP)(notice)}`),
    ]
        .map((lines) => lines.filter(Boolean).join('\n'))
        .filter(Boolean)
        .join('\n\n');
}
/** A cause, what it is about, and what to do. */
function causeLines(cause, terminal = false) {
    const colours = picocolors_default().createColors(terminal);
    const project = cause.project === undefined ? '' : ` in ${(0,plain/* logLine */.BP)(cause.project, 100)}`;
    const tag = `${cause.level} ${cause.rule}${project}${qualifierOf(cause)}:`;
    const { items, more } = (0,listing/* listingOf */.K7)(cause, MOST_ITEMS);
    const others = cause.rules.length > 1 && `(also ${cause.rules.slice(1).join(', ')})`;
    const said = [cause.message, cause.effect, others].filter(Boolean).join(' ');
    return [
        `${colours[cause.inherited ? 'dim' : LEVEL_COLOURS[cause.level]](tag)} ${(0,plain/* logLine */.BP)(said)}`,
        ...items.flatMap((item) => itemLines(item, cause)),
        ...moreLine(more, '  '),
        `  ${(0,plain/* logLine */.BP)(cause.advice)}`,
    ];
}
/** A cause in one line, which names the first of each way of failing before the second of any. */
function causeSentence(cause) {
    const { items } = (0,listing/* listingOf */.K7)(cause, MOST_ITEMS);
    const inTurn = [0, 1, 2].flatMap((turn) => items.flatMap(({ shown }) => shown[turn] ?? []));
    const names = inTurn.map((item) => (0,listing/* isOnlySentence */.yZ)(item, cause)
        ? (0,plain/* logLine */.BP)(item.message ?? '', 500).replace(/\.$/, '')
        : (0,plain/* logLine */.BP)(cause.tests.length > 0 ? item.label : `${labelOf(item)} ${item.message ?? ''}`, 120));
    const named = names.length > 0 ? `: ${(0,wording/* someOf */.yU)(names, cause.evidence_count)}` : '';
    return (0,plain/* logLine */.BP)(`${cause.project === undefined ? '' : `In ${cause.project}: `}${cause.message.replace(/\.$/, '')}${named}.`);
}
function itemLines({ shown, count, shared }, cause) {
    const lines = (lead, about, indent) => {
        const particulars = (0,listing/* particularsOf */.ME)(about, cause);
        const first = `${indent}- ${lead}${about.message ? `: ${(0,plain/* logLine */.BP)(about.message, cause.tests.length > 0 ? 300 : 500)}` : ''}`;
        return particulars ? [first, `${indent}  ${particulars}`] : [first];
    };
    if (shown[0] && (0,listing/* isOnlySentence */.yZ)(shown[0], cause))
        return [`  - ${(0,plain/* logLine */.BP)(shown[0].message ?? '', 1000)}`];
    if (!shared)
        return shown.flatMap((item) => lines(labelOf(item), item, '  '));
    return [
        ...lines(`${(0,wording/* counted */.hS)(count, 'test')} fail alike`, shared, '  '),
        ...shown.flatMap((item) => lines(labelOf(item), item, '    ')),
        ...moreLine(count - shown.length, '    '),
    ];
}
function labelOf(evidence) {
    const { label, file } = evidence;
    const [name, lines] = [(0,plain/* logLine */.BP)((0,plain/* shortName */.EU)(label)), (0,listing/* linesOf */.Dx)(evidence)];
    if (!file || !lines)
        return name;
    if (label === file)
        return `${name}:${lines}`;
    return `${name} (${label.startsWith(file) ? 'line ' : `${(0,plain/* logLine */.BP)(file, 200)}:`}${lines})`;
}
function projectLines(verdict, terminal) {
    const { head, moved, unmoved } = projectTableOf(verdict);
    return [
        moved.length > 0 ? (0,text_table/* plainTable */.$)([head, ...moved.map(({ cells }) => cells)], terminal) : '',
        unmoved.length > 0 ? `${describeUnmoved(unmoved)}.` : '',
    ];
}
function patchLines({ patch, current }, causes) {
    if (!patch?.total)
        return [];
    const told = new Set(causes.flatMap(({ evidence }) => evidence.filter(({ message }) => message === 'not covered').map(({ file }) => file)));
    const uncovered = patch.uncovered
        .filter(({ file }) => !told.has(file))
        .map(({ file, ranges }) => {
        const lines = ranges.map(([line, end_line]) => (0,listing/* linesOf */.Dx)({ line, end_line })).join(', ');
        return `not covered: ${(0,plain/* logLine */.BP)(file, 200)}:${(0,plain/* logLine */.BP)(lines, 100)}`;
    });
    const share = `${(0,wording/* grouped */.zD)(patch.covered)} of ${(0,wording/* counted */.hS)(patch.total, 'line')}`;
    return [
        `Changed lines: ${(0,render_figures/* showPercent */.XD)(current?.patch_coverage ?? null)} covered (${share})`,
        ...bullets(uncovered),
    ];
}
function testList(title, tests) {
    return tests.length === 0 ? [] : [`${title}:`, ...bullets(tests, (test) => (0,plain/* logLine */.BP)((0,plain/* shortName */.EU)(test)))];
}
function bullets(items, write = (item) => item) {
    return [
        ...items.slice(0, MOST_ITEMS).map((item) => `  - ${write(item)}`),
        ...moreLine(items.length - MOST_ITEMS, '  '),
    ];
}
function moreLine(count, indent) {
    return count > 0 ? [`${indent}- and ${(0,wording/* grouped */.zD)(count)} more`] : [];
}


/***/ })

};
