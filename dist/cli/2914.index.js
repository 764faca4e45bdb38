export const id = 2914;
export const ids = [2914];
export const modules = {

/***/ 2914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backfill: () => (/* binding */ backfill_backfill)
});

// EXTERNAL MODULE: ./src/engine/dates.ts
var dates = __webpack_require__(615);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/git/log.ts
var log = __webpack_require__(9070);
// EXTERNAL MODULE: ./src/measuring/scratch/copy.ts + 4 modules
var copy = __webpack_require__(2457);
// EXTERNAL MODULE: ./src/probes/past-revision.ts
var past_revision = __webpack_require__(861);
// EXTERNAL MODULE: ./src/engine/baseline.ts
var baseline = __webpack_require__(6187);
// EXTERNAL MODULE: ./src/engine/judge.ts + 2 modules
var judge = __webpack_require__(3880);
// EXTERNAL MODULE: ./src/git/diff.ts
var git_diff = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/history/detail-format.ts + 1 modules
var detail_format = __webpack_require__(3248);
// EXTERNAL MODULE: ./src/pipeline/assess.ts + 2 modules
var assess = __webpack_require__(210);
// EXTERNAL MODULE: ./src/pipeline/assess-projects.ts + 1 modules
var assess_projects = __webpack_require__(5072);
// EXTERNAL MODULE: ./src/pipeline/load-detail.ts
var load_detail = __webpack_require__(6592);
;// CONCATENATED MODULE: ./src/pipeline/backfill-judge.ts
// Judges each past commit against those before it on the line, and has it saved.








class PastJudge {
    job;
    ages;
    made = [];
    /** By key. The caller may store nothing until the end. */
    encoded = new Map();
    /** `line` is newest first. */
    constructor(job, line) {
        this.job = job;
        this.ages = new Map(line.map(({ id }, age) => [id, age]));
    }
    loadDetail = async (key) => {
        const bytes = this.encoded.get(key);
        return bytes ? (0,detail_format/* decodeDetail */.Qy)(bytes) : this.job.loadDetail(key);
    };
    async record({ id: commit, timestamp }, results) {
        const { job } = this;
        const { site, name, branch, configPath, historyPath } = job;
        // The same in every clone, so that two people's backfills merge into one.
        const idOf = (series) => `backfill-${commit.slice(0, 16)}-${series}`;
        const placement = { name: name === checkpoint/* DEFAULT_NAME */.Ib ? undefined : name, branch, commit, backfilled: true };
        const run = { results, identity: { id: idOf(name), timestamp, response_count: null, ...placement } };
        const options = this.before(commit, job);
        const from = options.baseline?.commit;
        let diff;
        const sources = {
            loadDetail: this.loadDetail,
            readDiff: from === undefined ? undefined : () => (diff ??= (0,git_diff/* readDiff */.i)(site.root, from, commit)),
            configPath,
            historyPath,
            allowAcceptAndReset: true,
        };
        if (!results.projects)
            return this.save(await (0,assess/* assess */.no)(run, options, sources), options);
        const unrecorded = { series: { checkpoints: [], marks: [] }, settings: job.settings };
        const whole = await (0,assess_projects/* assessProjects */.j)(run, options, sources, async (project) => ({
            id: idOf(project.name),
            options: this.before(commit, {
                name: project.name,
                ...((await job.projectOf?.(project)) ?? unrecorded),
            }),
        }));
        return this.save(whole, options);
    }
    /** A backfill that was stopped, or went less far back, left a checkpoint with nothing to be compared with. */
    async compareEarlierBackfills() {
        for (const checkpoint of this.job.series.checkpoints) {
            if (!checkpoint.backfilled || checkpoint.baseline || checkpoint.projects)
                continue;
            const options = this.before(checkpoint.commit, this.job);
            const baseline = await (0,load_detail/* snapshotOf */.eY)(options.baseline, this.loadDetail);
            const current = await (0,load_detail/* snapshotOf */.eY)({ ...checkpoint, baseline: options.baseline?.id }, this.loadDetail);
            if (baseline && current?.detail)
                await this.save((0,assess/* conclude */.Ep)({ current, baseline, options }, (0,judge/* judge */.S4)(current, baseline, options)), options);
        }
    }
    /** The series as it stood before `commit`. Uncommitted work comes after the commit that it was done on. */
    before(commit, { name, series, settings }) {
        const ageOf = (id) => this.ages.get(id) ?? -1;
        const checkpoints = [...this.made.filter((point) => (0,checkpoint/* nameOf */.Vb)(point) === name), ...series.checkpoints]
            .filter((point) => ageOf(point.commit) > ageOf(commit))
            .sort((a, b) => ageOf(b.commit) - ageOf(a.commit));
        const earlier = { ...series, checkpoints };
        return { series: earlier, settings, baseline: (0,baseline/* lastGoodCheckpoint */.g0)(earlier, settings) };
    }
    async save(whole, { series }) {
        // What went wrong before the ratchet was there stays on record, but is nobody's to mend or accept.
        const wasGated = series.checkpoints.some(({ backfilled }) => !backfilled);
        const toStore = (point) => (wasGated ? point : { ...point, errors: [] });
        const checkpoint = toStore(whole.checkpoint);
        const parts = (whole.parts ?? []).flatMap((part) => part.encoded ? { checkpoint: toStore(part.checkpoint), encoded: part.encoded } : []);
        for (const run of [{ checkpoint, encoded: whole.encoded }, ...parts]) {
            this.made.push(run.checkpoint);
            this.encoded.set(run.encoded.key, run.encoded.bytes);
        }
        await this.job.save(checkpoint, whole.encoded, parts);
        return checkpoint;
    }
}

;// CONCATENATED MODULE: ./src/pipeline/backfill.ts





const DEFAULT_COMMITS = 20;
async function backfill(job) {
    const line = await (0,log/* firstParentLog */.l)(job.site.root, 'HEAD');
    const wanted = commitsToMeasure(line, job.range);
    const recorded = new Set(job.series.checkpoints.filter(standsForItsCommit).map(({ commit }) => commit));
    const [newest, ...older] = wanted.filter(({ id }) => !recorded.has(id));
    // The newest goes first, so that a run which is stopped leaves no old commit as today's baseline.
    const queue = newest ? [newest, ...older.reverse()] : [];
    const result = {
        measured: 0,
        skipped: wanted.length - queue.length,
        gaps: [],
        notices: [],
    };
    if (!newest)
        return result;
    // Today's linters often refuse old code, and a test script that calls them first would then run no test.
    const plan = { ...job.plan, testsOnly: true };
    const judge = new PastJudge(job, line);
    await (0,copy.withCopy)(job.site, async (copy) => {
        const started = Date.now();
        let ofNewest;
        for (const [index, commit] of queue.entries()) {
            const measured = await (0,past_revision/* measureRevision */.E)(copy, commit.id, plan, job.options);
            let outcome = (0,past_revision/* whyNotBuilt */.o)(measured);
            result.notices = [...new Set([...result.notices, ...copy.notices])];
            if (outcome !== null)
                result.gaps.push({ commit: commit.id, reason: outcome });
            else {
                outcome = await judge.record(commit, measured);
                result.measured++;
                if (commit === newest)
                    ofNewest = measured;
            }
            const [done, total] = [index + 1, queue.length];
            job.onProgress({
                commit,
                outcome,
                done,
                total,
                msLeft: ((Date.now() - started) / done) * (total - done),
            });
        }
        // Only now can it be compared with the commit before it.
        if (ofNewest && result.measured > 1)
            await judge.record(newest, ofNewest);
    }, job.options);
    await judge.compareEarlierBackfills();
    return result;
}
/** `line` is newest first, and so is the result. */
function commitsToMeasure(line, { commits, since, every = 1 }) {
    // One commit with a wrong clock does not end the range.
    const count = since === undefined
        ? (commits ?? DEFAULT_COMMITS)
        : line.findLastIndex((commit) => (0,checkpoint/* timeOf */.nR)(commit) >= since) + 1;
    return line.slice(0, Math.max(1, count)).filter((_, age) => age % every === 0);
}
function standsForItsCommit({ dirty, partial, unjudged }) {
    return !dirty && !partial && !unjudged;
}

// EXTERNAL MODULE: ./src/pipeline/local-projects.ts
var local_projects = __webpack_require__(736);
// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
;// CONCATENATED MODULE: ./src/render/backfill-text.ts


function progressLine({ commit, outcome, done, total, msLeft }) {
    const figures = typeof outcome === 'string'
        ? [`gap: ${(0,plain/* logLine */.BP)(outcome, 200)}`]
        : [
            outcome.tests && `${outcome.tests.passed} passed, ${outcome.tests.failed} failed`,
            outcome.coverage !== null && `coverage ${(0,wording/* percent */.KN)(outcome.coverage)}`,
        ];
    const time = msLeft < 90_000 ? `${Math.ceil(msLeft / 1000)} s` : `${Math.round(msLeft / 60_000)} min`;
    const place = `[${done}/${total}] ${commit.id.slice(0, 7)} ${commit.timestamp.slice(0, 10)}`;
    return `${place}  ${figures.filter(Boolean).join(', ')}${done < total ? `  (about ${time} left)` : ''}`;
}
function summary({ measured, skipped, gaps, notices }) {
    return [
        ...notices.map((notice) => `note: ${(0,plain/* logLine */.BP)(notice)}`),
        [
            `Measured ${(0,wording/* counted */.hS)(measured, 'commit')}.`,
            skipped > 0 && `Skipped ${skipped} already recorded.`,
            gaps.length > 0 && `${gaps.length} could not be measured.`,
        ]
            .filter(Boolean)
            .join(' '),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/backfill.ts









async function backfill_backfill(flags) {
    const range = rangeOf(flags);
    const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)(process.cwd(), flags);
    const { repository, config, shared } = workspace;
    if (!repository?.commit)
        throw new refusal/* Refusal */.P(`${workspace.dir} has no commits to measure.`);
    const seriesNamed = await (0,local_series/* readAllSeries */.Fw)(workspace);
    const result = await backfill({
        site: workspace,
        plan: await (0,resolve_plan/* resolvePlan */.y)(workspace, config),
        range,
        name: workspace.name,
        branch: repository.branch,
        settings: config.settings,
        series: seriesNamed(workspace.name),
        projectOf: async ({ name, folder }) => ({
            series: seriesNamed(name),
            settings: await (0,local_projects/* projectSettings */.t)(workspace)(folder),
        }),
        options: { setup: config.setup, timeoutMs: flags.timeout * 1000 },
        loadDetail: (0,local_series/* detailLoader */.PM)(workspace),
        configPath: (0,pipeline_workspace/* repositoryPath */.SH)(workspace, workspace.configPath),
        historyPath: (0,pipeline_workspace/* repositoryPath */.SH)(workspace, shared.path),
        save: (checkpoint, encoded, parts) => shared.insert([...parts, { checkpoint, encoded }]),
        onProgress: (progress) => (0,output/* humanStream */.wW)(flags).write(`${progressLine(progress)}\n`),
    });
    const next = result.measured > 0 ? '\nTo see the history, run `quality-ratchet report --html report.html`.' : '';
    (0,output/* printResult */.RS)(flags, result, () => summary(result) + next);
    return result.measured + result.skipped > 0 ? 0 : 2;
}
function rangeOf({ commits, since, every }) {
    if (since === undefined)
        return { commits, every };
    if (commits !== undefined)
        throw new refusal/* Refusal */.P('Give --commits or --since, not both.');
    const time = (0,dates/* parseDate */._)(since, Date.now());
    if (time === null)
        throw new refusal/* Refusal */.P(`--since "${since}" is not ${dates/* DATE_FORMS */.B}.`);
    return { since: time, every };
}


/***/ }),

/***/ 615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DATE_FORMS),
/* harmony export */   _: () => (/* binding */ parseDate)
/* harmony export */ });
/* harmony import */ var _checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

const DATE_FORMS = 'a date such as 2026-01-31 or "3 weeks ago"';
const DAYS = { day: 1, week: 7, month: 30, year: 365 };
/** The time, in milliseconds, that a person means. `null` for anything else: git would read that as "now". */
function parseDate(text, now) {
    const [, count, unit = ''] = /^(\d{1,4})[ .]?(day|week|month|year)s?(?:[ .]ago)?$/i.exec(text) ?? [];
    const days = DAYS[unit.toLowerCase()];
    if (days)
        return now - Number(count) * days * 24 * 3600 * 1000;
    const day = /^\d{4}-\d\d-\d\d(?=$|[T ]\d\d:\d\d)/.exec(text)?.[0];
    const time = (0,_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)({ timestamp: text.replace(' ', 'T') });
    // JavaScript takes 31 February for a day in March.
    return day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day) ? time : null;
}


/***/ })

};
