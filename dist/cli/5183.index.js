export const id = 5183;
export const ids = [5183];
export const modules = {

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


/***/ }),

/***/ 5183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  changesSince: () => (/* binding */ changesSince)
});

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/dates.ts
var dates = __webpack_require__(615);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/comparison.ts + 3 modules
var comparison = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/lint/report.ts
var report = __webpack_require__(2758);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/since.ts




const MOST_LISTED = 10;
const NO_CHANGE = { touched: [], testedDeletedSource: [], lostOnlyCases: [], weakenings: [], patch: null };
function compareOverPeriod(period) {
    const { from, to, checkpoints } = period;
    const moves = coverageMoves(period);
    const flaky = (0,group/* groupBy */.$)(checkpoints.flatMap((point) => point.flaky ?? []), (test) => test);
    return {
        from: endOf(from.checkpoint),
        to: endOf(to.checkpoint),
        ...testChanges(period),
        coverage_lost: greatest(moves, (move) => -linesGained(move)),
        coverage_gained: greatest(moves, linesGained),
        lint: lintByRule(period),
        slowest: slowestTests(period),
        flakiest: greatest([...flaky].map(([test, runs]) => ({ test, runs: runs.length })), ({ runs }) => runs),
    };
}
function endOf({ commit, timestamp, dirty }) {
    return { commit: commit ?? null, timestamp, dirty: dirty ?? false };
}
/** The few with the greatest size above 0. */
function greatest(items, sizeOf) {
    return items
        .filter((item) => sizeOf(item) > 0)
        .sort((a, b) => sizeOf(b) - sizeOf(a))
        .slice(0, MOST_LISTED);
}
function testChanges({ from, to, checkpoints, renamed, }) {
    const [before, after] = [from.detail.tests, to.detail.tests];
    if (!before || !after)
        return { broken: [], mended: [], removed: [], added: 0 };
    const { broken, lostSuites, newlyFailing, fixed, gone, added } = (0,comparison/* compareTests */.l)(before, after, {
        partial: false,
        change: { ...NO_CHANGE, renamed },
    });
    const failing = [
        ...broken.map((pair) => pair.after),
        ...lostSuites.map(({ entry }) => entry).filter(({ outcome }) => outcome === 'failed'),
        ...newlyFailing,
    ];
    return {
        broken: failing.map((test) => ({
            test: (0,results/* testId */.ec)(test),
            commit: whereBroken((0,results/* testId */.ec)(test), checkpoints),
            message: test.message,
        })),
        mended: fixed.map(results/* testId */.ec),
        removed: gone.map(results/* testId */.ec),
        added: added.length,
    };
}
/** The start of the last stretch of checkpoints that name the test as broken. */
function whereBroken(test, checkpoints) {
    const names = (point) => point?.broken?.includes(test) ?? false;
    const full = checkpoints.filter(({ partial }) => !partial);
    const first = full.findLast((point, index) => names(point) && !names(full[index - 1]));
    return first?.dirty ? null : (first?.commit ?? null);
}
/** A file that is new had no lines. One that is gone lost nothing that could be tested. */
function coverageMoves({ from, to, renamed }) {
    if (!from.detail.files || !to.detail.files)
        return [];
    const newPaths = new Map(renamed);
    const earlier = new Map(from.detail.files.map((file) => [newPaths.get(file.path) ?? file.path, file]));
    const countOf = (file) => ({ covered: file?.covered ?? 0, total: file?.total ?? 0 });
    return to.detail.files.map((file) => ({
        path: file.path,
        before: countOf(earlier.get(file.path)),
        after: countOf(file),
    }));
}
/**
 * Covered lines beyond those that the file's earlier share would give, so that a point in a large file
 * outweighs ten in a tiny one. A new file is held to full coverage.
 */
function linesGained({ before, after }) {
    return before.total === 0
        ? after.covered - after.total
        : (after.covered * before.total - before.covered * after.total) / before.total;
}
/** A run whose linter was missing or crashed would read as all findings fixed, or as all being new. */
function lintByRule({ from, to }) {
    if ((0,report/* lintTotal */.e)(from.detail.lint) === null || (0,report/* lintTotal */.e)(to.detail.lint) === null)
        return [];
    const byRule = ({ lint }) => (0,group/* groupBy */.$)((0,report/* findingsOf */.W)(lint), ({ rule }) => rule);
    const [before, after] = [byRule(from.detail), byRule(to.detail)];
    return [...new Set([...after.keys(), ...before.keys()])]
        .map((rule) => ({ rule, before: before.get(rule)?.length ?? 0, after: after.get(rule)?.length ?? 0 }))
        .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before) || b.after - a.after);
}
function slowestTests({ from, to }) {
    const earlier = new Map(from.detail.tests?.map((test) => [(0,results/* testId */.ec)(test), test.duration]));
    return greatest(to.detail.tests ?? [], ({ duration = 0 }) => duration).map((test) => ({
        test: (0,results/* testId */.ec)(test),
        duration: test.duration ?? 0,
        before: earlier.get((0,results/* testId */.ec)(test)) ?? null,
    }));
}

// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/pipeline/whole-detail.ts
var whole_detail = __webpack_require__(3871);
;// CONCATENATED MODULE: ./src/pipeline/since.ts
// Finds the two checkpoints that `report --since` compares, and their detail.







const CURE = '`quality-ratchet backfill` measures past commits.';
/** `since` is a date or a revision. The start is the last checkpoint up to it that still has its detail. */
async function changesSince(workspace, series, since) {
    const isUpToStart = await startOf(workspace, since);
    const { checkpoints: all, detailOf } = await (0,whole_detail/* withDetail */._)(workspace, series);
    const full = all.filter(({ partial, unjudged }) => !partial && !unjudged);
    const upToStart = full.filter(isUpToStart).reverse();
    const to = await firstWithDetail(full.toReversed(), detailOf);
    const from = await firstWithDetail([...upToStart, ...full], detailOf);
    if (!from || !to)
        throw new refusal/* Refusal */.P(`--since needs per-test results, and this clone has none. ${CURE}`);
    const notices = [];
    if (upToStart.length === 0)
        notices.push(`The history begins after ${since}. ${CURE}`);
    else if (from.checkpoint !== upToStart[0])
        notices.push(`The per-test results for ${since} are not kept here, so the nearest that are stand in.`);
    if (to.checkpoint !== full.at(-1))
        notices.push("The latest checkpoint's per-test results are not here, so an earlier one stands in.");
    const [older, newer] = [from.checkpoint.commit, to.checkpoint.commit];
    const renamed = older && newer ? await (0,files/* renamedPaths */.ve)(workspace.root, older, newer) : [];
    const checkpoints = all.slice(all.indexOf(from.checkpoint) + 1);
    return { ...compareOverPeriod({ from, to, checkpoints, renamed }), notices };
}
async function startOf({ root }, since) {
    const commit = await (0,revisions/* commitAt */.du)(root, since);
    if (commit) {
        const ancestors = new Set(await (0,revisions/* commitsIn */.kS)(root, [commit]));
        // Uncommitted work on top of the commit came after it.
        return (point) => ancestors.has(point.commit ?? '') && !(point.dirty && point.commit === commit);
    }
    const time = (0,dates/* parseDate */._)(since, Date.now());
    if (time === null)
        throw new refusal/* Refusal */.P(`--since "${since}" is neither a commit, tag or branch of this clone, nor ${dates/* DATE_FORMS */.B}.`);
    return (point) => (0,checkpoint/* timeOf */.nR)(point) <= time;
}
async function firstWithDetail(checkpoints, detailOf) {
    for (const checkpoint of checkpoints) {
        const detail = await detailOf(checkpoint);
        if (detail)
            return { checkpoint, detail };
    }
    return null;
}


/***/ }),

/***/ 3871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ withDetail)
/* harmony export */ });
/* harmony import */ var _engine_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1853);
/* harmony import */ var _load_detail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6592);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7430);



async function withDetail(workspace, { checkpoints }) {
    const loadDetail = (0,_local_series_js__WEBPACK_IMPORTED_MODULE_1__/* .detailLoader */ .PM)(workspace);
    const ownDetail = async (point) => (await (0,_load_detail_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotOf */ .eY)(point, loadDetail))?.detail ?? null;
    if (!checkpoints.some(({ projects }) => projects))
        return { checkpoints, detailOf: ownDetail };
    const seriesNamed = await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_1__/* .readAllSeries */ .Fw)(workspace);
    const places = new Map(checkpoints.map(({ id }, place) => [id, place]));
    // A project that was carried forward stands as its last full run left it.
    const partsOf = ({ id, name, projects = [] }) => [...projects, _engine_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .REST */ .pX].flatMap((folder) => seriesNamed((0,_engine_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .seriesNameOf */ .O$)(folder, name)).checkpoints.findLast(({ part_of: whole, partial }) => whole === id || (!partial && (places.get(whole) ?? Infinity) < (places.get(id) ?? 0))) ?? []);
    const flakyIn = (point) => partsOf(point).flatMap((part) => (part.part_of === point.id && part.flaky) || []);
    return {
        checkpoints: checkpoints.map((point) => (point.projects ? { ...point, flaky: flakyIn(point) } : point)),
        detailOf: async (point) => point.projects ? joined(await Promise.all(partsOf(point).map(ownDetail))) : ownDetail(point),
    };
}
function joined(parts) {
    if (parts.length === 0 || !parts.every((part) => part !== null))
        return null;
    return {
        tests: parts.flatMap(({ tests }) => tests ?? []),
        files: parts.some(({ files }) => files) ? parts.flatMap(({ files }) => files ?? []) : null,
        lint: parts.flatMap(({ lint }) => lint ?? []),
        change: null,
    };
}


/***/ })

};
