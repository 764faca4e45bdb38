export const id = 9390;
export const ids = [9390];
export const modules = {

/***/ 9390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  blame: () => (/* binding */ blame_blame)
});

// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/engine/blame.ts
// Which test `blame` is asked about, what a run says of it, and the answer.



/** The test that `part` names. Where it fits several, a whole name wins, and then being the one that fails. */
function findTest(tests, part) {
    const lower = part.toLowerCase();
    const matches = [
        (test) => (0,results/* testId */.ec)(test) === part,
        (test) => test.name === part,
        (test) => (0,results/* testId */.ec)(test).includes(part),
        (test) => (0,results/* testId */.ec)(test).toLowerCase().includes(lower),
    ]
        .map((fits) => tests.filter(fits))
        .find((found) => found.length > 0) ?? [];
    const failing = matches.filter(({ outcome }) => outcome === 'failed');
    const best = failing.length > 0 ? failing : matches;
    const ids = [...new Set(best.map(results/* testId */.ec))];
    if (ids.length <= 1)
        return best[0];
    throw new refusal/* Refusal */.P(`"${part}" fits ${ids.length} tests: ${(0,wording/* someOf */.yU)(ids)}. Give more of the name.`);
}
/** What a run that should have held the test says of it. `paths` are those that its file has had. */
function sightingOf(test, tests, paths) {
    if (!tests)
        return 'unknown';
    const beside = tests.filter((other) => isBeside(test, other, paths));
    if (test.wholeSuite && beside.length > 0)
        return beside.some(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed') ? 'failed' : 'passed';
    const outcomes = beside.filter(({ name }) => name === test.name).map(({ outcome }) => outcome);
    if (outcomes.includes('failed'))
        return 'failed';
    if (outcomes.includes('passed'))
        return 'passed';
    // pytest runs nothing at all once one file fails to import.
    const aborted = tests.length > 0 && tests.every(({ wholeSuite }) => wholeSuite);
    return outcomes.length > 0 || aborted || beside.some(({ wholeSuite }) => wholeSuite) ? 'unknown' : 'absent';
}
function isBeside(test, other, paths) {
    return (other.suite === test.suite || (other.file !== test.file && paths.includes(other.file ?? other.suite)));
}

// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/git/log.ts
var log = __webpack_require__(9070);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/measuring/plan.ts
var measuring_plan = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: ./src/measuring/scratch/copy.ts + 4 modules
var copy = __webpack_require__(2457);
;// CONCATENATED MODULE: ./src/probes/bisect.ts
/** Most breaks are recent, and old commits often no longer build, so the search reaches back in steps. */
const FIRST_REACH = 256;
const MOST_UNKNOWN = 16;
async function bisect(line) {
    const seen = new Map([...line.known, [0, 'failed']]);
    const agesOf = (...wanted) => [...seen].flatMap(([age, sighting]) => (wanted.includes(sighting) ? age : [])).sort((a, b) => a - b);
    for (let reach = FIRST_REACH;;) {
        const before = agesOf('passed', 'absent')[0] ?? line.length;
        const failing = agesOf('failed').findLast((age) => age < before) ?? 0;
        const unknown = agesOf('unknown').filter((age) => age > failing && age < before);
        const age = nextToTry([failing, ...unknown, Math.max(failing, ...unknown, Math.min(before, reach))]);
        if (age !== null)
            seen.set(age, await line.look(age));
        else if (reach < before && unknown.length < MOST_UNKNOWN)
            reach *= 16;
        else
            return { failing, before, was: seen.get(before) === 'passed' ? 'passed' : 'absent' };
    }
}
/** The middle of the widest gap. Gaps at the two ends come first: revisions that do not build lie together. */
function nextToTry(ages) {
    const gaps = ages
        .slice(1)
        .map((end, index) => ({ start: ages[index] ?? 0, width: end - (ages[index] ?? 0) }));
    const widest = (among) => among.filter(({ width }) => width > 1).sort((a, b) => b.width - a.width)[0];
    const gap = widest([...gaps.slice(0, 1), ...gaps.slice(-1)]) ??
        (gaps.length <= MOST_UNKNOWN ? widest(gaps) : undefined);
    return gap ? gap.start + Math.floor(gap.width / 2) : null;
}
/** Runs the two sides of a boundary again, at most `runs` times, and says whether each gave what it gave before. */
async function holds(line, { failing, before, was }, runs) {
    const sides = [[failing, 'passed']];
    if (was === 'passed')
        sides.push([before, 'failed']);
    for (const [age, contrary] of sides.flatMap((side) => [side, side]).slice(0, runs)) {
        if ((await line.look(age)) === contrary)
            return false;
    }
    return true;
}

// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/probes/past-revision.ts
var past_revision = __webpack_require__(861);
;// CONCATENATED MODULE: ./src/probes/past-runs.ts
// Runs one test's file at one revision after another, in the same scratch copy.




class PastRuns {
    copy;
    plan;
    options;
    count = 0;
    notices = [];
    constructor(copy, plan, options) {
        this.copy = copy;
        this.plan = plan;
        this.options = options;
    }
    /** Every test, or only those beside `test` where its file is known. */
    async testsAt(revision, test) {
        const only = await (0,files/* pathsAt */.uN)(this.copy.original, revision, test?.file ? [test.file] : []);
        const { tests, notices } = await this.run(revision, only);
        if (tests?.length)
            return tests;
        throw new refusal/* Refusal */.P(['The tests gave no results in a scratch copy of the project.', ...notices].join('\n'));
    }
    /** `paths` are those that the test's file has had. A revision with none of them needs no run. */
    async sightingAt(revision, test, paths) {
        const only = await (0,files/* pathsAt */.uN)(this.copy.original, revision, paths);
        const isAbsent = paths.length > 0 && only.length === 0;
        const sighting = isAbsent ? 'absent' : sightingOf(test, (await this.run(revision, only)).tests, paths);
        this.options.onSighting(revision, sighting);
        return sighting;
    }
    async run(revision, only) {
        this.count++;
        const options = {
            timeoutMs: this.options.timeoutMs,
            coverage: false,
            only: only.length > 0 ? only : undefined,
        };
        const measured = await (0,past_revision/* measureRevision */.E)(this.copy, revision, this.plan, options);
        this.notices = [...new Set([...this.notices, ...this.copy.notices])];
        return measured;
    }
}

;// CONCATENATED MODULE: ./src/pipeline/blame-history.ts
// What the history already knows of one test.



/** The test that `part` names, in the last full run or a partial one after it. */
async function lastSighting({ checkpoints, detailOf }, part) {
    for (const checkpoint of checkpoints.filter(({ tests }) => tests).reverse()) {
        const test = findTest((await detailOf(checkpoint))?.tests ?? [], part);
        if (test)
            return { test, checkpoint };
        if (!checkpoint.partial)
            break;
    }
    return null;
}
async function readTrail({ checkpoints, detailOf }, test, paths) {
    const trail = { byCommit: new Map(), wasFlaky: (0,flakiness/* knownFlaky */.hM)(checkpoints).has((0,results/* testId */.ec)(test)) };
    let later;
    let hasPassed = false;
    for (const checkpoint of checkpoints.filter(({ tests }) => tests).reverse()) {
        const tests = (await detailOf(checkpoint))?.tests;
        const sighting = tests ? sightingOf(test, tests, paths) : sightingByCounts(test, checkpoint);
        if (checkpoint.partial && sighting !== 'passed' && sighting !== 'failed')
            continue;
        if (sighting === 'passed' && !hasPassed && later?.sighting === 'failed')
            trail.turn = { passed: checkpoint, failed: later.checkpoint };
        hasPassed ||= sighting === 'passed';
        later = { checkpoint, sighting };
        const { commit, dirty } = checkpoint;
        if (commit === undefined || dirty || sighting === 'unknown' || trail.byCommit.has(commit))
            continue;
        trail.byCommit.set(commit, sighting);
        if (sighting !== 'failed')
            break;
    }
    return trail;
}
/** For a checkpoint whose detail is not here. */
function sightingByCounts(test, { tests, partial, broken }) {
    if (tests?.failed === 0)
        return partial || tests.passed === 0 ? 'unknown' : 'passed';
    return broken?.includes((0,results/* testId */.ec)(test)) ? 'failed' : 'unknown';
}

// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/pipeline/whole-detail.ts
var whole_detail = __webpack_require__(3871);
// EXTERNAL MODULE: ./src/pipeline/work-tree.ts + 1 modules
var work_tree = __webpack_require__(9097);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
;// CONCATENATED MODULE: ./src/pipeline/blame.ts
// Names the commit or the response at which a test broke: from the history, and where that is not enough by bisecting.

















/** What bisecting leaves of this many runs goes into seeing whether its answer holds. */
const USUAL_RUNS = 10;
const MOST_RERUNS = 4;
async function blame(workspace, part, options) {
    const { root, repository, config } = workspace;
    const commits = repository?.commit ? await (0,log/* firstParentLog */.l)(root, 'HEAD') : [];
    const history = await (0,whole_detail/* withDetail */._)(workspace, await (0,local_series/* readSeries */.wF)(workspace));
    const failureOf = async (test, place) => {
        const paths = test.file && commits.length > 0 ? await (0,log/* formerPaths */.e)(root, test.file) : [];
        return { test, paths, ...place, trail: await readTrail(history, test, paths) };
    };
    const last = await lastSighting(history, part);
    const recorded = last?.test.outcome === 'failed'
        ? await failureOf(last.test, await placeOf(last.checkpoint, workspace, commits))
        : null;
    const fromHistory = recorded && (await explain(recorded, null));
    if (fromHistory?.isSure)
        return fromHistory.blame;
    const plan = await (0,resolve_plan/* resolvePlan */.y)(workspace, config).catch((error) => {
        if (!fromHistory)
            throw error;
    });
    if (fromHistory && (!plan || commits.length === 0))
        return {
            ...fromHistory.blame,
            notices: ['No tests can be run here, so this is all that the history tells.'],
        };
    if (!plan || commits.length === 0)
        throw new refusal/* Refusal */.P(`${workspace.dir} has no commits to search.`);
    const copyOptions = { ...options, setup: config.setup };
    return (0,copy.withCopy)(workspace, async (copy) => {
        const runs = new PastRuns(copy, (0,measuring_plan/* onlyTests */.kb)(plan), options);
        let failure = recorded?.commits.length ? recorded : null;
        if (!failure) {
            const isDirty = (await (0,git_repository/* uncommittedPaths */.mS)(root)).some((path) => !(0,pipeline_workspace/* isHistoryFile */.LD)(workspace, path));
            const tree = isDirty ? await (0,work_tree/* treeOf */.g7)(workspace) : undefined;
            const test = named(await runs.testsAt(tree ?? 'HEAD', last?.test), part);
            if (test.outcome !== 'failed')
                return { ...notFailing(test, history.checkpoints), runs: runs.count };
            failure = await failureOf(test, { commits, tree });
        }
        const { blame: found } = await explain(failure, runs);
        return { ...found, runs: runs.count, notices: runs.notices };
    }, copyOptions);
}
/** No commits where the checkpoint lies off today's line, as after a rebase, or its uncommitted work has gone on. */
async function placeOf({ commit, dirty, tree }, workspace, commits) {
    const age = commits.findIndex(({ id }) => id === commit);
    if (!dirty)
        return { commits: age < 0 ? [] : commits.slice(age) };
    if (tree && (await (0,work_tree/* haveSameWork */.Ar)(workspace, tree, 'HEAD')))
        return { commits };
    return age === 0 && tree ? { commits, tree } : { commits: [] };
}
function named(tests, part) {
    const test = findTest(tests, part);
    if (test)
        return test;
    const failing = tests.filter(({ outcome }) => outcome === 'failed').map(results/* testId */.ec);
    throw new refusal/* Refusal */.P(`No test's name holds "${part}". ${failing.length > 0 ? `Failing: ${(0,wording/* someOf */.yU)(failing)}.` : 'None fails.'}`);
}
function answer(test, status) {
    const nobody = { commit: null, response: null, conversation: null, suspects: [] };
    return { test: (0,results/* testId */.ec)(test), status, ...nobody, message: test.message ?? null, runs: 0, notices: [] };
}
function notFailing(test, checkpoints) {
    if (test.outcome === 'skipped')
        return answer(test, 'skipped');
    return answer(test, test.retries || (0,flakiness/* knownFlaky */.hM)(checkpoints).has((0,results/* testId */.ec)(test)) ? 'flaky' : 'passing');
}
/** With no `runs`, by the history alone; the answer is then sure only if no run could improve on it. */
async function explain(failure, runs) {
    const { test, paths, commits, tree, trail } = failure;
    const { passed, failed } = trail.turn ?? {};
    const culprit = { response: failed?.response_count || null, conversation: failed?.conversation ?? null };
    if (passed?.commit !== undefined && passed.commit === failed?.commit) {
        if (!passed.dirty && !failed.dirty)
            return { blame: answer(test, 'flaky'), isSure: true };
        if (tree && failed.commit === commits[0]?.id && !trail.wasFlaky)
            return { blame: { ...answer(test, 'uncommitted'), ...culprit }, isSure: true };
    }
    if (commits.length === 0) {
        const commit = failed?.dirty ? null : (failed?.commit ?? null);
        return { blame: { ...answer(test, 'broken'), ...culprit, commit }, isSure: false };
    }
    const revisions = [...(tree ? [tree] : []), ...commits.map(({ id }) => id)];
    const line = {
        length: revisions.length,
        known: new Map(revisions.flatMap((id, age) => {
            const sighting = trail.byCommit.get(id);
            return sighting ? [[age, sighting]] : [];
        })),
        look: async (age) => (runs ? runs.sightingAt(revisions[age] ?? '', test, paths) : 'unknown'),
    };
    const boundary = await bisect(line);
    const reruns = trail.wasFlaky
        ? MOST_RERUNS
        : Math.min(MOST_RERUNS, Math.max(1, USUAL_RUNS - (runs?.count ?? 0)));
    if (!(await holds(line, boundary, reruns)))
        return { blame: answer(test, 'flaky'), isSure: true };
    const { failing, before, was } = boundary;
    const between = new Set(revisions.slice(failing, before));
    const suspects = commits.filter(({ id }) => between.has(id));
    const isUncommitted = tree !== undefined && failing === 0;
    const isExact = before === failing + 1;
    const status = was === 'absent' && isExact ? 'never-passed' : isUncommitted ? 'uncommitted' : 'broken';
    const commit = status === 'broken' ? (suspects[0]?.id ?? null) : null;
    return {
        blame: { ...answer(test, status), ...culprit, commit, suspects },
        isSure: isExact && !trail.wasFlaky,
    };
}

// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
;// CONCATENATED MODULE: ./src/render/blame-text.ts


const MOST_SUSPECTS = 10;
function renderBlameText(blame) {
    const { test, suspects, message, runs, notices } = blame;
    const commitLines = suspects
        .slice(0, MOST_SUSPECTS)
        .map(({ id, timestamp, author, subject }) => `  ${id.slice(0, 10)} ${timestamp.slice(0, 10)} ${(0,plain/* logLine */.BP)(`${author}: ${subject}`, 120)}`);
    return [
        (0,plain/* logLine */.BP)(test),
        ...(message ? [`  ${(0,plain/* logLine */.BP)(message, 200)}`] : []),
        '',
        conclusionOf(blame),
        ...commitLines,
        ...(suspects.length > MOST_SUSPECTS
            ? [`  and ${(0,wording/* counted */.hS)(suspects.length - MOST_SUSPECTS, 'older commit')}`]
            : []),
        runs === 0 ? 'The history told this, and no test was run.' : `It took ${(0,wording/* counted */.hS)(runs, 'run')}.`,
        ...notices.map((notice) => `note: ${(0,plain/* logLine */.BP)(notice)}`),
    ].join('\n');
}
function conclusionOf({ status, commit, response, conversation, suspects }) {
    const where = conversation === null ? '' : ` of conversation ${(0,plain/* logLine */.BP)(conversation).slice(0, 8)}`;
    const inResponse = response === null ? '' : ` in response ${response}${where}`;
    switch (status) {
        case 'passing':
            return 'It passes now.';
        case 'skipped':
            return 'It is skipped now.';
        case 'flaky':
            return 'It both passed and failed on the same code. It is flaky, or depends on other tests or on this machine.';
        case 'never-passed':
            return suspects.length > 0
                ? 'It never passed under this name. The oldest commit here that has it is:'
                : 'It never passed: no commit has it yet.';
        case 'uncommitted':
            return suspects.length > 0
                ? `It broke${inResponse} in uncommitted work, or in one of these commits, which could not be tested:`
                : `It broke${inResponse} in work that is not committed.`;
        case 'broken':
            if (suspects.length > 1)
                return `It broke${inResponse} in one of these commits. It fails at the first, and the others could not be tested:`;
            if (suspects.length === 1)
                return `It broke${inResponse}${inResponse && ','} in this commit:`;
            return inResponse || commit
                ? `It broke${inResponse}${commit ? ` at ${(0,plain/* logLine */.BP)(commit, 41)}` : ''}.`
                : 'When it broke is not known.';
    }
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/blame.ts





const WORDS = {
    passed: 'passes',
    failed: 'fails',
    absent: 'has no such test',
    unknown: 'cannot tell: it does not build, or skips the test',
};
async function blame_blame(test, flags) {
    if (!test.trim())
        throw new refusal/* Refusal */.P("Give a part of the failing test's name.");
    const found = await blame(await (0,pipeline_workspace/* openWorkspace */.OH)(process.cwd(), flags), test, {
        timeoutMs: flags.timeout * 1000,
        onSighting: (revision, sighting) => process.stderr.write(`blame: ${revision.slice(0, 10)} ${WORDS[sighting]}\n`),
    });
    (0,output/* printResult */.RS)(flags, found, () => renderBlameText(found));
    return 0;
}


/***/ }),

/***/ 2512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ onlySteps),
/* harmony export */   c5: () => (/* binding */ isOfPackage),
/* harmony export */   kb: () => (/* binding */ onlyTests)
/* harmony export */ });
/** Whether a step is that of one package among several. A command has a folder also where it was typed. */
function isOfPackage(step) {
    return step.project !== undefined || (step.folder !== undefined && !('command' in step));
}
/** The plan with only these steps, as for running them again. */
function onlySteps(plan, names) {
    const steps = plan.steps.filter(({ name }) => names.includes(name));
    // With no step left, old reports would be read in their place.
    const narrowed = ({ tests, coverage }) => steps.length > 0 ? { tests, coverage } : { tests: [], coverage: [] };
    const projects = plan.projects && Object.entries(plan.projects).map(([folder, own]) => [folder, narrowed(own)]);
    return {
        ...plan,
        steps,
        reports: narrowed(plan.reports),
        metrics: undefined,
        projects: projects && Object.fromEntries(projects),
    };
}
/** The plan without its checks, lint and metrics. */
function onlyTests(plan) {
    const fallbacks = plan.steps.filter(({ isFallback }) => isFallback);
    const suites = fallbacks.length > 0 ? fallbacks : plan.steps.filter(({ isSuite }) => isSuite);
    return {
        ...onlySteps(plan, suites.map(({ name }) => name)),
        testsOnly: true,
    };
}


/***/ }),

/***/ 8963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ resolvePlan)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1036);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(176);
// Flags, configuration and detection, resolved once into a plan.




/** Refuses a request to run tests where there is nothing at all to measure. */
async function resolvePlan({ dir }, config, request = {}) {
    const { purpose = 'test', from = dir } = request;
    const configs = await projectConfigs(dir, request.projects ?? config.projects, request.configOf);
    const onlyReads = purpose === 'read';
    const steps = onlyReads ? [] : await stepsOf(dir, { ...config, configs }, request);
    const named = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .rebased */ .R)(request, from, dir);
    // Where no tests run, any report of theirs that was not asked for is an old one.
    const asked = steps.length === 0 && !onlyReads ? { ...named, tests: [], coverage: [] } : named;
    const commandsOf = (own) => (onlyReads ? undefined : own.metrics);
    const reports = firstGlobs(asked, config);
    const metrics = { ...commandsOf(config), ...request.metrics };
    if (purpose === 'test' && [...steps, ...(reports.lint ?? []), ...Object.keys(metrics)].length === 0) {
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`Found no pytest, Vitest, Jest, node --test, Go or Cargo project in ${dir}. ` +
            'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.');
    }
    const projects = [...(configs ?? [])].map(([folder, own]) => [folder, { ...firstGlobs(asked, own, config), metrics: commandsOf(own) }]);
    return {
        steps,
        reports,
        ranIn: (onlyReads && (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .pathBetween */ .y)(dir, from)) || undefined,
        metrics,
        projects: configs && Object.fromEntries(projects),
        setup: config.setup,
        keepExitCode: purpose === 'guard' || undefined,
    };
}
/** Detection is loaded only here, so that a run which only reads starts quickly. */
async function stepsOf(dir, { run, checks, configs }, request) {
    const { projectSteps, suiteSteps } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8989), __webpack_require__.e(5666), __webpack_require__.e(1519)]).then(__webpack_require__.bind(__webpack_require__, 9697));
    const { checkSteps, checksAndTests, usualChecks } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8989), __webpack_require__.e(5666), __webpack_require__.e(2051)]).then(__webpack_require__.bind(__webpack_require__, 4234));
    const command = request.run ?? run;
    const folder = (request.run && (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .pathBetween */ .y)(dir, request.from ?? dir)) || undefined;
    const found = command
        ? [{ name: 'test', command, folder, isSuite: true }]
        : await (configs ? projectSteps(dir, configs) : suiteSteps(dir));
    if (request.purpose === 'guard')
        return checks ? checkSteps(dir, checks, found) : usualChecks(dir, found);
    return checks ? checksAndTests(dir, checks, found) : found;
}
/** Of each kind, the globs of the first that names any. */
function firstGlobs(...all) {
    const first = (kind) => all.find((globs) => globs[kind])?.[kind];
    return { tests: first('tests'), coverage: first('coverage'), lint: first('lint') };
}
/** Each project's own configuration, by its folder. The root's is the plan's already. */
async function projectConfigs(dir, projects, configOf = (folder) => (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g))) {
    if (!projects?.length)
        return undefined;
    const { projectFolders } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(4870)]).then(__webpack_require__.bind(__webpack_require__, 8841));
    const configs = new Map();
    for (const folder of await projectFolders(dir, projects))
        configs.set(folder, folder === '.' ? {} : ((await configOf((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, folder))) ?? {}));
    if (configs.size > 0)
        return configs;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`"projects" is ${projects.join(', ')}, which names no folder in ${dir}. Give folders or globs, or auto at the root of an npm, pnpm, Yarn, uv, Cargo or Go workspace.`);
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
