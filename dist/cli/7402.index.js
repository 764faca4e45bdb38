export const id = 7402;
export const ids = [7402];
export const modules = {

/***/ 9062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ environmentStamp)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _runners_project_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1790);
// What a measurement rests on besides the project's files: installed packages, toolchains and some variables.





const VARIABLES = ['NODE_ENV', 'NODE_OPTIONS', 'PYTHONPATH', 'PYTEST_ADDOPTS', 'GOFLAGS', 'RUSTFLAGS', 'TZ'];
const PROGRAMS = ['node', 'python', 'python3', 'pytest', 'go', 'cargo-nextest', 'cargo-llvm-cov'];
/** Git ignores these, so no tree tells of them. */
const LOCAL_FILES = ['.env', '.env.local', '.env.test', '.env.test.local', '.pnp.cjs'];
/** Changes when the same files could give other results. It starts no process, and running tests does not change it. */
function environmentStamp({ dir }, plan, env = process.env) {
    const cwds = [dir, ...(plan?.steps ?? []).map(({ folder = '' }) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(dir, folder))];
    const folders = [...new Set(cwds.flatMap(_runners_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD))];
    const programs = PROGRAMS.flatMap((name) => onPath(name, env) ?? []);
    const pythons = new Set([
        ...cwds.flatMap((cwd) => (0,_runners_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .usualEnvironments */ .x1)(cwd, env)),
        ...programs.filter((path) => /pyt\w+(\.exe)?$/.test(path)).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path))),
        ...[(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.local'), '/usr/local'],
    ]);
    const parts = [
        VARIABLES.map((name) => env[name]),
        programs.map((path) => versionOf((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path))),
        folders.map((folder) => LOCAL_FILES.map((name) => versionOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)))),
        folders.map((folder) => nodePackages((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'node_modules'))),
        [...pythons].map(pythonPackages),
    ];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
function onPath(name, env) {
    const file = process.platform === 'win32' ? `${name}.exe` : name;
    return (env.PATH ?? '')
        .split(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter)
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, file))
        .find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path));
}
function versionOf(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path) : undefined;
    return stats && `${stats.size} ${stats.mtimeMs}`;
}
/** Without caches, which tests write. */
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder)
            .filter((name) => !/^(\.|__pycache__$)/.test(name))
            .sort();
    }
    catch {
        return [];
    }
}
function nodePackages(folder) {
    return namesIn(folder).map((name) => [
        name,
        name.startsWith('@') ? nodePackages((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)) : versionOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name, 'package.json')),
    ]);
}
/** The names of the `.dist-info` folders hold the versions. */
function pythonPackages(prefix) {
    const lib = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(prefix, 'lib');
    const versions = namesIn(lib).filter((name) => name.startsWith('python'));
    return ['', ...versions].flatMap((version) => ['site-packages', 'dist-packages'].flatMap((name) => namesIn((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(lib, version, name))));
}


/***/ }),

/***/ 7402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recoverDetail: () => (/* binding */ recoverDetail)
/* harmony export */ });
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4812);
/* harmony import */ var _history_detail_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3248);
/* harmony import */ var _verify_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3575);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9097);




/** `within` picks one project's share of a monorepo's files. What is measured is kept, so that `check` finds it too. */
async function recoverDetail(workspace, baseline, { plan, say, within }) {
    const failure = (cause) => ({ notices: [], unchecked: [{ rule: 'test-broken', cause }] });
    const revision = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionMeasured */ .GA)(workspace, baseline).catch(() => null);
    if (!revision || !baseline.commit)
        return failure("The baseline's detail is not here, and nor is its commit.");
    const isTree = revision === baseline.tree;
    const commit = isTree ? baseline.commit : revision;
    const measured = await (0,_verify_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .measureCommit */ .E)({
        site: workspace,
        plan,
        commit,
        tree: isTree ? revision : undefined,
        options: { setup: workspace.config.setup, timeoutMs: TIMEOUT_MS },
        onStart: () => say?.(`Measuring the baseline, ${commit.slice(0, 7)}, in a scratch copy.`),
    });
    if ('cause' in measured)
        return failure(measured.cause);
    const detail = measured.detail && (within ? shareOf(measured.detail, within) : measured.detail);
    if (!detail || !agreesWith(baseline, detail)) {
        return failure(`Measured again, ${commit.slice(0, 7)} does not give the test counts that the history has for it.`);
    }
    await workspace.local?.update((history) => history, [{ ...(0,_history_detail_format_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeDetail */ .uv)(detail), key: baseline.detail }]);
    const notice = `The baseline's detail was not in this clone, so ${commit.slice(0, 7)} was measured in a scratch copy.`;
    return { detail, notices: [notice, ...measured.notices], unchecked: [] };
}
const TIMEOUT_MS = 30 * 60_000;
function shareOf({ tests, files, lint }, within) {
    return {
        tests: tests?.filter(({ file, suite }) => within(file ?? suite)) ?? null,
        files: files?.filter(({ path }) => within(path)) ?? null,
        lint: lint?.map((report) => ({
            ...report,
            findings: report.findings.filter(({ file }) => within(file)),
        })),
        change: null,
    };
}
/** A worse result than the stored one would excuse whatever it fails or lacks. */
function agreesWith({ tests: stored }, { tests }) {
    const counts = (0,_engine_results_js__WEBPACK_IMPORTED_MODULE_3__/* .countTests */ .tu)(tests ?? []);
    return !stored || (counts.failed <= stored.failed && (0,_engine_results_js__WEBPACK_IMPORTED_MODULE_3__/* .totalOf */ .e6)(counts) >= (0,_engine_results_js__WEBPACK_IMPORTED_MODULE_3__/* .totalOf */ .e6)(stored));
}


/***/ }),

/***/ 3575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ measureCommit),
/* harmony export */   H: () => (/* binding */ whyNoBaseline)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7126);
/* harmony import */ var _engine_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1853);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6166);
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4812);
/* harmony import */ var _engine_run_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8961);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(1466);
/* harmony import */ var _history_atomic_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(181);
/* harmony import */ var _history_detail_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3248);
/* harmony import */ var _measuring_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9062);
/* harmony import */ var _measuring_launch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1871);
/* harmony import */ var _measuring_measure_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1815);
/* harmony import */ var _measuring_scratch_copy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2457);
/* harmony import */ var _probes_past_revision_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(861);
// Measures one commit in a scratch copy, to stand as a baseline, and remembers it for the next time.
















const MOST_REMEMBERED = 20;
/** Gives a `cause`, as a sentence, for a commit that does not build or whose tests mostly fail. */
async function measureCommit(job) {
    const { site, plan, commit, tree, options } = job;
    const file = memoryFile(job);
    const remembered = file && (await recall(file));
    if (remembered)
        return remembered;
    job.onStart?.();
    const failure = (why) => ({
        cause: `The base ${commit.slice(0, 7)} could not be measured in a scratch copy. ${why}`,
    });
    let measured;
    let notices;
    try {
        [measured, notices] = await (0,_measuring_scratch_copy_js__WEBPACK_IMPORTED_MODULE_10__.withCopy)({ root: site.root, dir: site.dir, revision: tree ?? commit }, async (copy) => [await (0,_measuring_measure_js__WEBPACK_IMPORTED_MODULE_9__/* .measure */ .x)(copy, plan, options), copy.notices], { setup: plan.setup, ...options });
    }
    catch (error) {
        if (!(error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_12__/* .Refusal */ .P) || error instanceof _measuring_launch_js__WEBPACK_IMPORTED_MODULE_8__/* .Interruption */ ._n)
            throw error;
        return failure(error.message);
    }
    const { sound, unchecked } = soundProjects(measured, commit);
    const why = Object.keys(sound).some((folder) => folder !== _engine_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .REST */ .pX) ? null : whyNoBaseline(measured);
    if (why)
        return failure(why);
    const projects = Object.entries(sound).map(([folder, share]) => [folder, snapshotFor(job, share)]);
    const result = {
        ...snapshotFor(job, measured),
        projects: measured.projects && Object.fromEntries(projects),
        notices,
        unchecked,
    };
    // A failure may have been a flake or an outage, and would go on excusing that test.
    const isClean = unchecked.length === 0 && !result.checkpoint.tests?.failed;
    // A read-only git directory costs only the next run's time.
    if (file && isClean)
        await remember(file, result).catch(() => undefined);
    return result;
}
/** In a monorepo, one project that cannot be measured does not cost the others their baseline. */
function soundProjects(measured, commit) {
    const sound = {};
    const unchecked = [];
    for (const [folder, share] of Object.entries(measured.projects ?? {})) {
        const runs = measured.runs.filter(({ step, outcome }) => step.project === folder && outcome !== 'skip');
        const ranTests = folder !== _engine_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .REST */ .pX && (share.tests !== null || runs.some(({ step }) => step.isSuite));
        const why = ranTests &&
            whyNoBaseline({ ...share, runs, rest: measured.rest, timedOut: runs.some(({ timedOut }) => timedOut) });
        if (why) {
            const cause = `${folder} could not be measured at the base ${commit.slice(0, 7)}. ${why}`;
            unchecked.push({ rule: 'test-broken', cause });
        }
        else if (folder === _engine_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .REST */ .pX || (share.tests ?? share.coverage ?? share.lint))
            sound[folder] = share;
    }
    return { sound, unchecked };
}
function snapshotFor({ site, commit, tree }, measurement) {
    const detail = (0,_engine_run_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .detailOf */ .R)(measurement, null);
    const encoded = (0,_history_detail_format_js__WEBPACK_IMPORTED_MODULE_6__/* .encodeDetail */ .uv)(detail);
    const checkpoint = {
        id: `measured-${encoded.key}-${commit.slice(0, 12)}`,
        timestamp: new Date().toISOString(),
        response_count: null,
        ...(0,_engine_run_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryOf */ .Y)(measurement),
        name: site.name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_13__/* .DEFAULT_NAME */ .Ib ? undefined : site.name,
        commit,
        ...(tree && { tree, dirty: true }),
        checks: measurement.checks,
        metrics: measurement.metrics,
        exit_code: measurement.exitCode,
        errors: [],
        detail: encoded.key,
    };
    return { checkpoint, detail, encoded };
}
/** A sentence, or `null` if a measurement from a scratch copy can stand as a baseline. */
function whyNoBaseline(measured) {
    return (0,_probes_past_revision_js__WEBPACK_IMPORTED_MODULE_11__/* .whyNotBuilt */ .o)(measured) ?? whyMostlyFailing(measured);
}
/** That is more often a missing service or package than the commit's fault, and would excuse every break. */
function whyMostlyFailing({ tests }) {
    const { passed, failed } = (0,_engine_results_js__WEBPACK_IMPORTED_MODULE_14__/* .countTests */ .tu)(tests ?? []);
    if (failed <= passed)
        return null;
    const message = tests?.find(({ outcome }) => outcome === 'failed')?.message?.split('\n')[0];
    return `${failed} of its ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .counted */ .hS)(passed + failed, 'test')} failed${message ? `, the first with: ${message}` : '.'}`;
}
function memoryFile({ site, plan, commit, tree }) {
    if (!site.repository)
        return null;
    const facts = [commit, tree, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(site.root, site.dir), site.name, plan, (0,_measuring_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .environmentStamp */ .j)(site, plan)];
    const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 32);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(site.repository.gitDir, 'quality-ratchet', 'measured', `${key}.json`);
}
/** Anything but a whole file is as good as none. */
async function recall(file) {
    const revive = (key, value) => key === 'bytes' && typeof value === 'string' ? Buffer.from(value, 'base64') : value;
    try {
        const stored = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8'), revive);
        const snapshots = [stored, ...Object.values(stored.projects ?? {})];
        for (const snapshot of snapshots)
            snapshot.detail = (0,_history_detail_format_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeDetail */ .Qy)(snapshot.encoded.bytes);
        return snapshots.every(({ detail }) => detail) ? stored : null;
    }
    catch {
        return null;
    }
}
async function remember(file, { notices, unchecked, projects, ...whole }) {
    const compact = ({ checkpoint, encoded: { key, bytes } }) => ({
        checkpoint,
        encoded: { key, bytes: Buffer.from(bytes).toString('base64') },
    });
    const shares = projects && Object.entries(projects).map(([folder, share]) => [folder, compact(share)]);
    await (0,_history_atomic_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFileAtomic */ .Z)(file, JSON.stringify({ ...compact(whole), notices, unchecked, projects: shares && Object.fromEntries(shares) }));
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file);
    const paths = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path)).mtimeMs })));
    for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_REMEMBERED))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path);
}


/***/ }),

/***/ 861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ measureRevision),
/* harmony export */   o: () => (/* binding */ whyNotBuilt)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _measuring_join_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3000);
/* harmony import */ var _measuring_launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1871);
/* harmony import */ var _measuring_measure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1815);
/* harmony import */ var _measuring_step_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4833);
// Measuring a past commit, which may well not build.





/** A revision that cannot be set up gives no results, and a notice that says why. */
async function measureRevision(copy, revision, plan, options) {
    try {
        await copy.moveTo(revision);
        return await (0,_measuring_measure_js__WEBPACK_IMPORTED_MODULE_1__/* .measure */ .x)(copy, plan, options);
    }
    catch (error) {
        if (!(error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P) || error instanceof _measuring_launch_js__WEBPACK_IMPORTED_MODULE_0__/* .Interruption */ ._n)
            throw error;
        return (0,_measuring_step_run_js__WEBPACK_IMPORTED_MODULE_3__/* .combine */ .k)([], { results: (0,_measuring_join_results_js__WEBPACK_IMPORTED_MODULE_4__/* .noResults */ .w)(error.message) });
    }
}
/** Why a measurement says nothing of its revision's quality, or `null` if it does. */
function whyNotBuilt(measured) {
    const { tests, coverage, exitCode, timedOut, unreadable, notices, runs } = measured;
    if (unreadable)
        return unreadable;
    const hasNoSuite = !tests && !runs.some(({ step }) => step.isSuite);
    if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics))
        return null;
    if (timedOut || !tests?.length)
        return coverage && exitCode === 0 && !timedOut ? null : (notices[0] ?? 'No test ran.');
    const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed');
    const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
    if (unloaded.length < loaded.size)
        return null;
    const [first] = unloaded;
    return first ? `${first.suite} did not load: ${first.message ?? 'no reason given'}` : 'No test ran.';
}


/***/ })

};
