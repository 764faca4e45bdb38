export const id = 339;
export const ids = [339,68,786];
export const modules = {

/***/ 9037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ recordRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6187);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7126);
/* harmony import */ var _engine_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1540);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6166);
/* harmony import */ var _git_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3437);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5986);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3073);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7380);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1554);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1951);
// Records a run in a workspace, for the CLI, the guard and the hook.












/** Judges by `workspace.config`, and reads afresh where HEAD is. */
async function recordRun(workspace, recording) {
    const store = workspace[recording.store];
    if (!store)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
    const repository = workspace.repository && (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(workspace.root));
    const now = { ...workspace, repository };
    const { settings } = workspace.config;
    const series = await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_8__/* .readSeries */ .w)(now);
    const lastGood = (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastGoodCheckpoint */ .g0)(series, settings);
    const { baseline = lastGood, origin, results } = recording;
    const loadDetail = (0,_local_series_js__WEBPACK_IMPORTED_MODULE_8__/* .detailLoader */ .P)(workspace);
    const identity = await identityOf(now, recording);
    const assessment = await (0,_assess_js__WEBPACK_IMPORTED_MODULE_6__/* .assess */ .no)({ results, identity }, { series, settings, baseline, origin }, {
        loadDetail,
        readDiff: baseline && (() => diffSince(baseline, now, identity.tree)),
        configPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, workspace.configPath),
        historyPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, workspace.shared.path),
        allowAcceptAndReset: true,
    });
    // What is stored is the verdict of `check`, which goes on reporting what this work only inherited.
    if (origin !== undefined || baseline?.id !== lastGood?.id) {
        const verdict = (0,_engine_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(assessment, await (0,_assess_js__WEBPACK_IMPORTED_MODULE_6__/* .snapshotOf */ .eY)(lastGood, { loadDetail }), { series, settings });
        assessment.checkpoint = (0,_assess_js__WEBPACK_IMPORTED_MODULE_6__/* .withVerdict */ .m3)(assessment.checkpoint, verdict, series);
    }
    await store.append(assessment.checkpoint, assessment.encoded);
    return assessment;
}
async function identityOf(workspace, recording) {
    const { results, responseCount, partial, checks, conversation, tree } = recording;
    const { repository, name } = workspace;
    const reports = new Set(results.sources.map(({ path }) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, path)));
    const isWork = (path) => !reports.has(path) && !(0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .isHistoryFile */ .LD)(workspace, path);
    const dirty = repository !== null && (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .uncommittedPaths */ .mS)(repository.root)).some(isWork);
    // Checks alone say nothing of the tests, so they cannot be their baseline.
    const checksOnly = checks !== undefined && !results.tests && !results.coverage;
    return {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        timestamp: new Date().toISOString(),
        response_count: responseCount ?? null,
        name: name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFAULT_NAME */ .Ib ? undefined : name,
        branch: repository?.branch,
        commit: repository?.commit,
        dirty: dirty || undefined,
        // The next diff must start from what was measured. If git cannot say, the commit stands in.
        tree: tree ?? (dirty ? await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .treeOf */ .g)(workspace).catch(() => undefined) : undefined),
        partial: partial === true || checksOnly || undefined,
        conversation,
        checks,
    };
}
async function diffSince(baseline, { repository }, tree) {
    if (!repository)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P('this is not a git repository.');
    // Nothing refers to a snapshot of the working tree, so git collects it in time.
    for (const from of [baseline.tree, baseline.commit]) {
        const id = from &&
            (await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_5__/* .tryGit */ .Ii)(repository.root, [
                'rev-parse',
                '--verify',
                '--quiet',
                '--end-of-options',
                `${from}^{tree}`,
            ]));
        if (id)
            return (0,_git_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiff */ .i)(repository.root, id, tree);
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P(baseline.commit ? "the baseline's commit is not in this clone." : 'the baseline names no commit.');
}


/***/ }),

/***/ 8720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  guard: () => (/* binding */ guard)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/assessment/workspace.ts
var assessment_workspace = __webpack_require__(1951);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/runners/javascript/shell-line.ts
var shell_line = __webpack_require__(1876);
// EXTERNAL MODULE: ./src/assessment/assess.ts + 20 modules
var assess = __webpack_require__(7380);
// EXTERNAL MODULE: ./src/engine/judge.ts + 5 modules
var judge = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/runners/detect.ts + 7 modules
var detect = __webpack_require__(4459);
// EXTERNAL MODULE: ./src/runners/go.ts
var go = __webpack_require__(4949);
// EXTERNAL MODULE: ./src/runners/javascript/package.ts
var javascript_package = __webpack_require__(6159);
// EXTERNAL MODULE: ./src/runners/launch.ts + 1 modules
var launch = __webpack_require__(644);
// EXTERNAL MODULE: ./src/runners/pytest.ts
var pytest = __webpack_require__(4384);
// EXTERNAL MODULE: ./src/runners/run-tests.ts + 1 modules
var run_tests = __webpack_require__(3068);
;// CONCATENATED MODULE: ./src/guard/checks.ts







const OTHER_RUNNERS = { go: go/* detectGo */.y, pytest: pytest/* detectPytest */.j };
async function chooseChecks(cwd, config) {
    if (config.checks)
        return Object.entries(config.checks).map(([name, command]) => ({ name, command }));
    const project = await (0,javascript_package/* readPackage */.LY)(cwd);
    const typecheck = project ? [{ name: 'typecheck', script: 'typecheck' }] : [];
    const script = [
        { name: 'typecheck', script: 'typecheck' },
        { name: 'test', script: 'test' },
    ];
    if (project?.scripts.test)
        return script;
    if (config.run)
        return [...typecheck, { name: 'test', command: config.run }];
    const runner = (await (0,detect/* detectRunner */.q)(cwd))?.id;
    return runner === 'go' || runner === 'pytest' ? [...typecheck, { name: 'test', runner }] : script;
}
/** Refuses a check that cannot even start, such as one whose package manager is missing. */
async function runCheck(check, job) {
    const run = await start(check, { ...job, keepExitCode: true, lenient: true });
    if (!run)
        return { outcome: 'skip', command: null, timedOut: false, tail: '', results: null };
    const { command, exitCode, timedOut, tail, results } = run;
    const reported = results.tests !== null || results.coverage !== null;
    return {
        outcome: exitCode === 0 && !timedOut ? 'pass' : 'fail',
        command,
        timedOut,
        tail,
        results: reported ? results : null,
    };
}
/** After a task, a check that cannot start has failed: the task may have broken package.json. */
function runCheckAfterTask(check, job) {
    return runCheck(check, job).catch((error) => {
        if (!(error instanceof refusal/* Refusal */.P) || error instanceof launch/* Interruption */._n)
            throw error;
        return { outcome: 'fail', command: null, timedOut: false, tail: error.message, results: null };
    });
}
async function start(check, job) {
    if ('runner' in check) {
        const runner = await OTHER_RUNNERS[check.runner](job.cwd);
        return runner && (0,run_tests/* runRunner */.E)(runner, job);
    }
    if ('command' in check) {
        // Spelling out the usual command must not cost its per-test results.
        const runner = await (0,detect/* detectRunner */.q)(job.cwd).catch(() => null);
        const isUsual = runner?.command === check.command.replace(/^(npm|pnpm|yarn) run /, '$1 ');
        return isUsual
            ? (0,run_tests/* runRunner */.E)(runner, job)
            : (0,run_tests/* runCommand */.d)({ program: check.command, command: check.command }, job);
    }
    const project = await (0,javascript_package/* readPackage */.LY)(job.cwd);
    if (!project?.scripts[check.script])
        return null;
    const runner = check.script === 'test' ? await (0,detect/* detectRunner */.q)(job.cwd) : null;
    return runner?.viaTestScript
        ? (0,run_tests/* runRunner */.E)(runner, job)
        : (0,run_tests/* runCommand */.d)((0,javascript_package/* scriptLaunch */.jT)(project, check.script), job);
}

// EXTERNAL MODULE: ./src/assessment/record.ts
var record = __webpack_require__(9037);
// EXTERNAL MODULE: ./src/assessment/local-series.ts + 1 modules
var local_series = __webpack_require__(78);
// EXTERNAL MODULE: ./src/engine/baseline.ts
var baseline = __webpack_require__(6187);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(9142);
;// CONCATENATED MODULE: ./src/guard/working-tree.ts
// Questions about a working tree, and keeping it as it was while checks run.






const CHECK_OUTPUT_REF = 'refs/quality-ratchet/check-output';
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
    return OPERATIONS.find(([marker]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(gitDir, marker)))?.[1];
}
function commitAt(root, revision) {
    return (0,run/* tryGit */.Ii)(root, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]);
}
function tipOf(root, branch) {
    return commitAt(root, `refs/heads/${branch}`);
}
async function isAncestor(root, older, newer) {
    return (await (0,run/* tryGit */.Ii)(root, ['merge-base', '--is-ancestor', older, newer])) !== null;
}
function switchTo({ branch, commit }) {
    return ['switch', '--quiet', '--no-overwrite-ignore', ...(branch ? [branch] : ['--detach', commit])];
}
/** In Base64, or `null` if there is no such file. */
function contentOf(file) {
    return (0,promises_.readFile)(file, 'base64').catch(() => null);
}
/** Runs a git command that lists paths with `-z`. */
async function listPaths(root, args) {
    return (await (0,run/* git */.$Y)(root, args)).split('\0').filter(Boolean);
}
/** Files and, with a closing `/`, folders that git ignores now. */
async function ignoredPaths(root) {
    const entries = await listPaths(root, [
        'status',
        '--porcelain',
        '-z',
        '--ignored=matching',
        '-uall',
        '--no-renames',
    ]);
    return entries.flatMap((entry) => (entry.startsWith('!! ') ? [entry.slice(3)] : []));
}
const IDENTITY = {
    GIT_AUTHOR_NAME: 'quality-ratchet',
    GIT_AUTHOR_EMAIL: 'quality-ratchet@localhost',
    GIT_COMMITTER_NAME: 'quality-ratchet',
    GIT_COMMITTER_EMAIL: 'quality-ratchet@localhost',
};
/** Makes a commit that no hook, signing key or missing identity can stop. */
function commitTree(root, tree, parents, message) {
    const flags = parents.flatMap((parent) => ['-p', parent]);
    return (0,run/* git */.$Y)(root, ['commit-tree', '--no-gpg-sign', ...flags, '-m', message, tree], { env: IDENTITY });
}
/** Lends `work` a git whose index holds `tree`, and is not the user's. */
async function withIndexOf(root, tree, work) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'quality-ratchet-'));
    const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
    const settings = ['-c', 'core.safecrlf=false', '-c', 'core.splitIndex=false'];
    const indexed = (args, input) => (0,run/* git */.$Y)(root, [...settings, ...args], { env, input });
    try {
        await indexed(['read-tree', tree]);
        return await work(indexed);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
/**
 * Runs `checks`, then undoes what they wrote to files that git does not ignore, so that a report or a
 * formatter's edit is never taken for the task's work. It is saved first: a person may have been typing.
 */
async function undoingWrites(root, checks, onUndone) {
    const before = await (0,snapshot/* snapshotTree */.v)(root);
    try {
        return await checks();
    }
    finally {
        const after = await (0,snapshot/* snapshotTree */.v)(root);
        if (after !== before) {
            const saved = await commitTree(root, after, ['HEAD'], 'What the checks wrote');
            await (0,run/* git */.$Y)(root, ['update-ref', '--create-reflog', CHECK_OUTPUT_REF, saved], { env: IDENTITY });
            await withIndexOf(root, after, async (indexed) => {
                await indexed(['update-index', '-q', '--refresh']);
                await indexed(['read-tree', '-m', '-u', '--no-recurse-submodules', after, before]);
            });
            onUndone(await listPaths(root, ['diff-tree', '-r', '-z', '--name-only', before, after]));
        }
    }
}

;// CONCATENATED MODULE: ./src/guard/rounds.ts
// Running every check once, and adding up what they reported.





function runRound(session, workspace, { label, checks, run }) {
    const { dir, root, config } = workspace;
    const { tests, coverage } = config;
    const runAll = async () => {
        const round = new Map();
        for (const check of checks) {
            const result = await run(check, {
                cwd: dir,
                root,
                tests,
                coverage,
                output: null,
                timeoutMs: session.timeoutMs,
            });
            const how = result.command === null ? '' : ` (${result.command}${result.timedOut ? ', timed out' : ''})`;
            session.say(`${label}: ${check.name} ${result.outcome}${how}`);
            round.set(check.name, result);
        }
        return round;
    };
    return undoingWrites(root, runAll, (paths) => {
        const what = `${(0,wording/* counted */.hS)(paths.length, 'file')} that git does not ignore, such as ${paths[0] ?? ''}`;
        session.say(`The checks wrote ${what}. That is undone; a copy is in ${CHECK_OUTPUT_REF}.`);
    });
}
function outcomesOf(round) {
    return Object.fromEntries([...round].map(([name, { outcome }]) => [name, outcome]));
}
/** The tests of all checks, and the coverage of the first that has any. */
function resultsOf(round) {
    const all = [...round.values()].flatMap(({ results }) => results ?? []);
    return {
        tests: all.some(({ tests }) => tests) ? all.flatMap(({ tests }) => tests ?? []) : null,
        coverage: all.find(({ coverage }) => coverage)?.coverage ?? null,
        sources: all.flatMap(({ sources }) => sources),
        notices: [...new Set(all.flatMap(({ notices }) => notices))],
    };
}
/**
 * Adds a round to the history under the git directory. One that may have measured other things than
 * `record` does is partial there, or the difference would read as lost tests or a lost report.
 */
async function remember(workspace, round) {
    const { config } = workspace;
    const results = resultsOf(round);
    const usual = (0,baseline/* lastGoodCheckpoint */.g0)(await (0,local_series/* readSeries */.w)(workspace), config.settings);
    const lacksCoverage = typeof usual?.coverage === 'number' && !results.coverage;
    const partial = config.checks !== undefined || config.run !== undefined || !results.tests || lacksCoverage;
    return (await (0,record/* recordRun */.v)(workspace, { results, checks: outcomesOf(round), store: 'local', partial }))
        .checkpoint;
}

;// CONCATENATED MODULE: ./src/guard/judgement.ts
// Runs the checks after a task, and decides.








async function judgeTask(session, workspace, task) {
    const { checks } = task.baseline;
    const run = runCheckAfterTask;
    const round = await runRound(session, workspace, { label: 'after', checks, run });
    let verdict = await verdictOn(round, workspace, task);
    const suspects = regressed(checks, round, verdict);
    if (suspects.length > 0) {
        for (const [name, second] of await runRound(session, workspace, {
            label: 'again',
            checks: suspects,
            run,
        })) {
            round.set(name, withFlakyTests(second, round.get(name)?.results?.tests ?? []));
        }
        verdict = await verdictOn(round, workspace, task);
    }
    const confirmed = regressed(checks, round, verdict);
    const reports = checks.map((check) => {
        const { outcome: after = 'skip', timedOut, tail } = round.get(check.name) ?? {};
        const report = { before: check.before, after };
        if (confirmed.includes(check))
            report.output = tail;
        else if (suspects.includes(check))
            report.flaky = true;
        if (timedOut)
            report.timed_out = true;
        return [check.name, report];
    });
    return { ...decide(task, round, verdict), checks: Object.fromEntries(reports), verdict, round };
}
/** Against the baseline alone: the task may have changed the history file, too. */
async function verdictOn(round, workspace, task) {
    const { checkpoint: baseline, detail } = task.baseline;
    // Over two checkpoints, `trend` would only say again what `drop` says.
    const settings = {
        ...task.config.settings,
        rules: { ...task.config.settings.rules, trend: 'off' },
    };
    const identity = {
        id: task.id,
        timestamp: new Date().toISOString(),
        response_count: null,
        name: baseline.name,
        commit: workspace.repository?.commit,
        checks: outcomesOf(round),
    };
    const { verdict } = await (0,assess/* assess */.no)({ results: resultsOf(round), identity }, {
        series: { checkpoints: [baseline], marks: [] },
        settings,
        baseline,
        origin: baseline,
    }, {
        // The key is a hash of the content, and no other detail is asked for.
        loadDetail: () => Promise.resolve(detail),
        readDiff: () => (0,diff/* readDiff */.i)(workspace.root, task.base),
        configPath: (0,assessment_workspace/* repositoryPath */.SH)(workspace, workspace.configPath),
        historyPath: (0,assessment_workspace/* repositoryPath */.SH)(workspace, workspace.shared.path),
    });
    return verdict;
}
/** The checks that went from pass to fail, collapsed, or hold a broken test. */
function regressed(checks, round, { findings }) {
    const broken = new Set(findings.filter(({ rule }) => rule === 'test-broken').flatMap(({ tests }) => tests));
    return checks.filter((check) => {
        const run = round.get(check.name);
        return ((check.before === 'pass' && run?.outcome === 'fail') ||
            collapsed(check, round) ||
            run?.results?.tests?.some((test) => test.outcome === 'failed' && broken.has((0,results/* testId */.ec)(test))));
    });
}
/** A check that failed with some tests passing, and now crashes or hangs before it reports any. */
function collapsed({ name, before, hadPassingTests }, round) {
    const run = round.get(name);
    return before === 'fail' && hadPassingTests && run?.outcome === 'fail' && !run.results?.tests;
}
/** A test that failed in one run of the same code and passed in the other has passed on retry. */
function withFlakyTests(second, first) {
    if (!second.results?.tests)
        return second;
    const idsWith = (tests, outcome) => new Set(tests.filter((test) => test.outcome === outcome).map(results/* testId */.ec));
    const [failedFirst, passedFirst] = [idsWith(first, 'failed'), idsWith(first, 'passed')];
    const failedSecond = idsWith(second.results.tests, 'failed');
    const tests = second.results.tests.map((test) => {
        const id = (0,results/* testId */.ec)(test);
        const flaky = test.outcome === 'failed'
            ? passedFirst.has(id) && !failedFirst.has(id)
            : test.outcome === 'passed' && failedFirst.has(id) && !failedSecond.has(id);
        return flaky ? { ...test, outcome: 'passed', retries: 1, message: undefined } : test;
    });
    return { ...second, results: { ...second.results, tests } };
}
function decide({ baseline: { checks }, config, strict }, round, { findings }) {
    const errors = findings.filter(judge/* isError */.bJ);
    const isRegression = ({ rule }) => rule === 'check-broken' || rule === 'test-broken';
    const brokenTestsRevert = (config.settings.rules['test-broken'] ?? 'error') === 'error';
    const regressions = [
        ...errors.filter(isRegression).map(reasonOf),
        ...checks
            .filter((check) => brokenTestsRevert && collapsed(check, round))
            .map(({ name }) => `The ${name} check had passing tests, and now ends before it reports any.`),
    ];
    if (regressions.length > 0)
        return { decision: 'revert', reasons: regressions };
    const lesser = [
        ...checks
            .filter(({ name, before }) => before !== 'skip' && round.get(name)?.outcome === 'skip')
            .map(({ name }) => `The ${name} check is gone.`),
        ...errors.map(reasonOf),
    ];
    return { decision: strict && lesser.length > 0 ? 'revert' : 'keep', reasons: lesser };
}
function reasonOf({ message, evidence, evidence_count: count }) {
    const labels = evidence.map(({ label }) => label);
    return count === 0 ? message : `${message.replace(/\.$/, '')}: ${(0,wording/* someOf */.yU)(labels, count)}.`;
}

;// CONCATENATED MODULE: ./src/guard/rescue.ts
// Saves a task's work under a ref before any of it is removed.



const REVERTED_REFS = 'refs/quality-ratchet/reverted/';
/** The ref holds the task's commits and, if any files were not committed, one more commit with those. */
async function rescue(root, { name, base, branches, notWork }) {
    const ref = await unusedRef(root, name);
    const head = (await commitAt(root, 'HEAD')) ?? base;
    const headTree = await (0,run/* git */.$Y)(root, ['rev-parse', `${head}^{tree}`]);
    const merging = await commitAt(root, 'MERGE_HEAD');
    const onDisk = await (0,snapshot/* snapshotTree */.v)(root);
    let tree = onDisk;
    const change = async (args, paths) => {
        if (paths.length > 0) {
            tree = await withIndexOf(root, tree, async (indexed) => {
                await indexed(args, paths.map((path) => `${path}\0`).join(''));
                return indexed(['write-tree']);
            });
        }
        const parents = merging ? [head, merging] : [head];
        const allCommitted = tree === headTree && !merging;
        const saved = allCommitted
            ? head
            : await commitTree(root, tree, parents, 'Uncommitted work of a reverted task');
        await (0,run/* git */.$Y)(root, ['update-ref', ref, saved]);
    };
    await change(['reset', '--quiet', base, '--pathspec-from-file=-', '--pathspec-file-nul'], notWork);
    for (const { label, branch, was } of branches) {
        const tip = await tipOf(root, branch);
        if (tip && tip !== was && !(await isAncestor(root, tip, head))) {
            await (0,run/* git */.$Y)(root, ['update-ref', `${ref}.${label}`, tip]);
        }
    }
    // Fails during a conflict, whose sides are in the commits.
    const staged = await (0,run/* tryGit */.Ii)(root, ['write-tree']);
    if (staged && staged !== headTree && staged !== onDisk) {
        const commit = await commitTree(root, staged, [head], 'Staged work of a reverted task');
        await (0,run/* git */.$Y)(root, ['update-ref', `${ref}.staged`, commit]);
    }
    return {
        add: (paths) => change(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], paths),
    };
}
/** A revert that was cut short and is run again must not overwrite what it saved the first time. */
async function unusedRef(root, name) {
    for (let attempt = 1;; attempt++) {
        const ref = REVERTED_REFS + (attempt === 1 ? name : `${name}.${attempt}`);
        if (!(await commitAt(root, ref)))
            return ref;
    }
}
/** The ref with the task's work, then any that hold more. */
async function savedRefs(root, name) {
    const patterns = [REVERTED_REFS + name, `${REVERTED_REFS}${name}.*`];
    return (await (0,run/* git */.$Y)(root, ['for-each-ref', '--format=%(refname)', ...patterns])).split('\n');
}

// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(3648);
// EXTERNAL MODULE: ./node_modules/atomically/dist/index.js + 16 modules
var dist = __webpack_require__(5847);
;// CONCATENATED MODULE: ./src/guard/state.ts
// What the guard remembers between its two halves, and past a kill.





const VERSION = 1;
function guardFolder({ gitDir }) {
    return (0,external_node_path_.join)(gitDir, 'quality-ratchet');
}
// Waits just long enough for the lock of a killed guard to go stale.
const LOCKING = {
    realpath: false,
    stale: 4000,
    retries: { retries: 24, factor: 1, minTimeout: 250 },
    // A laptop that slept has missed a renewal; the task goes on.
    onCompromised: () => undefined,
};
/** Runs `work` as the only guard in this working tree. */
async function withState(repository, work) {
    const path = (0,external_node_path_.join)(guardFolder(repository), 'guard.json');
    await (0,promises_.mkdir)(guardFolder(repository), { recursive: true });
    const release = await (0,proper_lockfile.lock)(path, LOCKING).catch(() => {
        throw new refusal/* Refusal */.P('Another guard is running in this working tree. Wait for it, or use another `git worktree`.');
    });
    try {
        const state = {
            ...(await readState(path)),
            async save(change) {
                const { task, marked } = Object.assign(state, change);
                await (0,dist/* writeFile */._h)(path, JSON.stringify({ version: VERSION, task, marked }));
            },
        };
        return await work(state);
    }
    finally {
        await release().catch(() => undefined);
    }
}
async function readState(path) {
    try {
        const { version, task, marked } = JSON.parse(await (0,promises_.readFile)(path, 'utf8'));
        if (version === VERSION)
            return { task, marked };
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return { task: null, marked: [] };
    }
    throw new refusal/* Refusal */.P(`${path} is damaged, or from a newer quality-ratchet. Delete it to start afresh; it holds no work.`);
}

;// CONCATENATED MODULE: ./src/guard/revert.ts
// Takes a repository back to where a task started. Nothing is removed before it is saved.










/** Returns what a person should know beyond "reverted". Safe to run again after it was cut short. */
async function revert(repository, task) {
    const { root } = repository;
    const { base, branch, start } = task;
    const saved = await rescue(root, {
        name: task.id,
        base,
        branches: [
            { label: 'task-branch', branch, was: base },
            ...(start.branch ? [{ label: 'starting-branch', branch: start.branch, was: start.commit }] : []),
        ],
        notWork: await pathsThatAreNotWork(root, task),
    });
    const attic = (0,external_node_path_.join)(guardFolder(repository), 'reverted', task.id);
    const site = { root, task, saved, attic, notices: [] };
    const operation = operationInProgress(repository);
    if (operation)
        await (0,run/* git */.$Y)(root, [operation, '--quit']);
    // Not `reset --hard`: that deletes an ignored file, such as .env, if the task committed it.
    await (0,run/* git */.$Y)(root, ['update-ref', '--no-deref', '-m', 'quality-ratchet: revert', 'HEAD', base]);
    await (0,run/* git */.$Y)(root, ['reset', '--quiet', '--mixed', base]);
    await restoreTracked(site);
    await removeUntracked(site);
    for (const [path, content] of Object.entries(task.excused))
        await putBack((0,external_node_path_.join)(root, path), content);
    await restoreBranches(site);
    const left = (await (0,git_repository/* uncommittedPaths */.mS)(root)).filter((path) => !Object.hasOwn(task.excused, path));
    if (left.length > 0)
        site.notices.push(`Left as the task had them: ${(0,wording/* someOf */.yU)(left)}.`);
    return site.notices;
}
/** What was ignored before the task, and the excused files that it did not change. */
async function pathsThatAreNotWork(root, { excused, ignored, file }) {
    const unchanged = file?.inRepository ? [file.inRepository] : [];
    for (const [path, content] of Object.entries(excused)) {
        if ((await contentOf((0,external_node_path_.join)(root, path))) === content)
            unchanged.push(path);
    }
    const holderOf = holderAmong(ignored);
    const untracked = await listPaths(root, ['ls-files', '-z', '--others', '--exclude-standard']);
    return [...unchanged, ...new Set(untracked.flatMap((path) => holderOf(path) ?? []))];
}
/** Finds the one of `entries` that is a path, or a folder above it. */
function holderAmong(entries) {
    const known = new Set(entries);
    const holderOf = (path) => {
        if (path === '.')
            return undefined;
        return [path, `${path}/`].find((entry) => known.has(entry)) ?? holderOf(external_node_path_.posix.dirname(path));
    };
    return holderOf;
}
async function putBack(file, content) {
    if (content === null)
        return (0,promises_.rm)(file, { force: true });
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
    await (0,promises_.writeFile)(file, content, 'base64');
}
async function restoreTracked(site) {
    const { root, task, saved } = site;
    const listed = await listPaths(root, ['diff-files', '-z', '--name-only', '--ignore-submodules']);
    const changed = listed.filter((path) => !Object.hasOwn(task.excused, path));
    const folders = changed.filter((path) => statOf(root, path)?.isDirectory());
    for (const folder of folders)
        await moveToAttic(site, folder);
    // The task may have had git ignore a file that it went on editing.
    await saved.add(changed.filter((path) => statOf(root, path)));
    const input = changed.map((path) => `${path}\0`).join('');
    await (0,run/* git */.$Y)(root, ['checkout-index', '--force', '--index', '-z', '--stdin'], { input });
}
/** In rounds, since removing a .gitignore that the task wrote shows more of its files. */
async function removeUntracked(site) {
    const { root, task, saved } = site;
    const keptAs = holderAmong([...task.ignored, ...Object.keys(task.excused)]);
    const seen = new Set();
    for (;;) {
        const untracked = await listPaths(root, ['ls-files', '-z', '--others', '--exclude-standard']);
        const paths = untracked.filter((path) => !keptAs(path) && !seen.has(path));
        if (paths.length === 0)
            return;
        await saved.add(paths.filter((path) => !path.endsWith('/')));
        for (const path of paths) {
            seen.add(path);
            if (!path.endsWith('/'))
                await (0,promises_.rm)((0,external_node_path_.join)(root, path), { force: true });
            // A worktree or submodule has a .git file, and would break if moved.
            else if (statOf(root, `${path}.git`)?.isDirectory())
                await moveToAttic(site, path);
            await removeEmptyParents(root, path);
        }
    }
}
async function removeEmptyParents(root, path) {
    const parent = external_node_path_.posix.dirname(path);
    if (parent === '.')
        return;
    await (0,promises_.rmdir)((0,external_node_path_.join)(root, parent)).then(() => removeEmptyParents(root, parent), () => undefined);
}
async function moveToAttic({ root, attic, notices }, path) {
    const target = (0,external_node_path_.join)(attic, path);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
    await (0,promises_.rename)((0,external_node_path_.join)(root, path), target);
    notices.push(`The folder ${path} was moved to ${target}.`);
}
/** `git branch` and `git switch` refuse a branch that another worktree has checked out; that is then reported. */
async function restoreBranches({ root, task, notices }) {
    const { branch, base, branchExisted, start } = task;
    const attempt = (args) => (0,run/* git */.$Y)(root, args).catch((error) => notices.push((0,refusal/* messageOf */.b)(error)));
    if (branchExisted)
        await attempt(['branch', '--force', '--no-track', branch, base]);
    else if (await tipOf(root, branch))
        await attempt(['branch', '--delete', '--force', branch]);
    if (start.branch && (await tipOf(root, start.branch)) !== start.commit) {
        notices.push(`${start.branch} was moved during the task. Its commits are saved too.`);
        await attempt(['branch', '--force', '--no-track', start.branch, start.commit]);
    }
    await attempt(switchTo(start));
}
/** As git sees it: nothing is there if a file or a link stands where one of its folders was. */
function statOf(root, path) {
    const parent = external_node_path_.posix.dirname(path);
    if (parent !== '.' && !statOf(root, parent)?.isDirectory())
        return undefined;
    return (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var valibot_dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/engine/json.ts
var json = __webpack_require__(8794);
;// CONCATENATED MODULE: ./src/guard/task-file.ts







const Settings = valibot_dist/* object */.Ikc({ category: valibot_dist/* nullish */.cl6(valibot_dist/* string */.YjP()), ratchet: valibot_dist/* nullish */.cl6(valibot_dist/* boolean */.zMY()) });
async function readTaskFile(path) {
    try {
        const text = (0,json/* jsonText */.s)(await (0,promises_.readFile)(path));
        const parsed = JSON.parse(text);
        if (!text.trimStart().startsWith('{'))
            throw new Error('it must hold one JSON object');
        const settings = valibot_dist/* safeParse */.xLC(Settings, parsed);
        if (!settings.success)
            throw new Error('"category" must be text, and "ratchet" true or false');
        return {
            text,
            category: settings.output.category ?? undefined,
            ratchet: settings.output.ratchet ?? undefined,
        };
    }
    catch (error) {
        throw new refusal/* Refusal */.P(`The task file ${path} cannot be used: ${(0,refusal/* messageOf */.b)(error)}. Correct it, or the --task flag.`);
    }
}
/** The file with what was written to it during the task, unless that spoilt it. */
async function refreshed(file) {
    const { text } = await readTaskFile(file.path).catch(() => file);
    return { ...file, text };
}
/** Edits the text in place, so that the rest, long numeric ids included, stays as it was written. */
async function markFailed({ path, text }, reason) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
    const formattingOptions = indent ? { insertSpaces: indent !== '\t', tabSize: indent.length } : undefined;
    const marked = Object.entries({ status: 'failed', failure_reason: reason }).reduce((json, [key, value]) => (0,main/* applyEdits */.ct)(json, (0,main/* modify */.JP)(json, [key], value, { formattingOptions })), text);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    await (0,dist/* writeFile */._h)(path, marked);
}

;// CONCATENATED MODULE: ./src/guard/whereabouts.ts
// Where a task left its work. Tasks switch branches, commit on the wrong one and stop in mid-merge.




/** Goes back to the task branch if that has every commit of the place that the task wandered off to. */
async function returnToTaskBranch(repository, { branch }) {
    if (repository.branch === branch || operationInProgress(repository))
        return;
    const tip = await tipOf(repository.root, branch);
    if (tip && (await isAncestor(repository.root, 'HEAD', tip))) {
        await (0,run/* tryGit */.Ii)(repository.root, switchTo({ branch, commit: tip }));
    }
}
/** Why what is checked out is not something to push, if so. A further branch that the task made is fine. */
async function misplacement(repository, task) {
    const { root, branch } = repository;
    const operation = operationInProgress(repository);
    if (operation)
        return `The task left a git ${operation} in progress. Finish it`;
    if (branch === task.branch)
        return null;
    const cure = `Bring its work to ${task.branch}`;
    if (branch === undefined)
        return `The task left HEAD detached. ${cure}`;
    const tip = (await tipOf(root, task.branch)) ?? task.base;
    const continuesTask = branch !== task.start.branch && (await isAncestor(root, tip, 'HEAD'));
    return continuesTask ? null : `The task ended on ${branch}, not on its own branch. ${cure}`;
}
async function uncommittedWork(workspace, { excused, file }) {
    return (await (0,git_repository/* uncommittedPaths */.mS)(workspace.root)).filter((path) => !Object.hasOwn(excused, path) && path !== file?.inRepository && !(0,assessment_workspace/* isHistoryFile */.LD)(workspace, path));
}
async function startingTip(root, { start }) {
    return start.branch === undefined ? null : tipOf(root, start.branch);
}
/**
 * The task, with its start moved to the starting branch's tip where that move is not for a revert to undo:
 * the commits came from a remote, or were made after the task had been handed back.
 */
async function withOthersCommits(root, task) {
    const tip = await startingTip(root, task);
    if (!tip || tip === task.start.commit || task.start.branch === task.branch)
        return task;
    const movedSinceParked = task.parked !== undefined && tip !== task.parked.startTip;
    const pulled = (await isAncestor(root, task.start.commit, tip)) &&
        !(await (0,run/* git */.$Y)(root, ['rev-list', '--max-count=1', tip, '--not', task.start.commit, '--remotes']));
    return movedSinceParked || pulled ? { ...task, start: { ...task.start, commit: tip } } : task;
}

;// CONCATENATED MODULE: ./src/guard/after.ts
// The second half: judge, then keep or revert.












const THEN_JUDGE = 'then run `quality-ratchet guard after`.';
/** The report on a task that has not been judged. */
function openReport({ applicability, branch, baseline }) {
    const checks = baseline?.checks.map(({ name, before }) => [name, { before, after: null }]);
    return {
        decision: applicability.on ? null : 'off',
        applies: applicability,
        branch,
        checks: Object.fromEntries(checks ?? []),
        verdict: null,
        reasons: [],
        saved: null,
        notices: [],
    };
}
/** Unless it was reverted, the task is left parked, for the caller to close once `--on-keep` has run. */
async function after(session, options) {
    const { root } = session.repository;
    const acts = options.revert !== false;
    const stored = await taskToJudge(session);
    if (stored.reverting)
        return acts ? undo(session, stored, stored.reverting) : stored.reverting;
    const task = await withOthersCommits(root, { ...stored, strict: options.strict ?? stored.strict });
    if (acts)
        await returnToTaskBranch((await (0,git_repository/* findRepository */.W1)(root)) ?? session.repository, task);
    // The task may have deleted the project's folder; its checks then fail or are gone.
    const { dir, ...paths } = task.workspace;
    const workspace = { ...(await (0,assessment_workspace/* openWorkspace */.OH)((0,external_node_fs_.existsSync)(dir) ? dir : root, paths, task.config)), dir };
    const repository = workspace.repository ?? session.repository;
    const uncommitted = await uncommittedWork(workspace, task);
    let report = { ...openReport(task), branch: repository.branch ?? task.branch };
    if (task.baseline) {
        const { round, ...judgement } = await judgeTask(session, workspace, { ...task, baseline: task.baseline });
        report = { ...report, ...judgement };
        if (judgement.decision === 'revert' && acts)
            return undo(session, task, report);
        if (judgement.decision === 'keep') {
            await remember(workspace, round).catch((error) => report.notices.push((0,refusal/* messageOf */.b)(error)));
        }
    }
    await park(session, task);
    if (report.decision === 'revert')
        return report;
    if (task.start.branch !== task.branch &&
        ![null, task.start.commit].includes(await startingTip(root, task))) {
        session.warn(`The task moved ${task.start.branch ?? ''}, the branch that it started from. Look at it before you push it.`);
    }
    const misplaced = await misplacement(repository, task);
    if (misplaced)
        return { ...report, error: `${misplaced}, ${THEN_JUDGE}` };
    if (uncommitted.length === 0) {
        if (repository.commit === task.base)
            report.notices.push('The task made no change.');
        return report;
    }
    const left = `The task left work uncommitted: ${(0,wording/* someOf */.yU)(uncommitted)}.`;
    if (!acts || (options.onKeep ?? task.onKeep) === undefined)
        return { ...report, notices: [...report.notices, left] };
    return {
        ...report,
        error: `${left} --on-keep was skipped, as it would push something else. Commit the work, ${THEN_JUDGE}`,
    };
}
async function taskToJudge({ state: { task }, repository }) {
    if (!task)
        throw new refusal/* Refusal */.P('No task is being guarded here. Start one with `quality-ratchet guard before`.');
    // Its owner may have moved on to other work since, which is not for the guard to revert.
    const { branch } = (await (0,git_repository/* findRepository */.W1)(repository.root)) ?? repository;
    if (task.parked &&
        !task.reverting &&
        branch !== task.branch &&
        (!branch || branch !== task.parked.branch)) {
        throw new refusal/* Refusal */.P(`The last task is on ${task.branch}. Switch to that branch to have it judged.`);
    }
    return task;
}
async function park({ state, repository: { root } }, task) {
    const branch = (await (0,git_repository/* findRepository */.W1)(root))?.branch;
    const parked = {
        branch: branch === task.start.branch ? undefined : branch,
        startTip: await startingTip(root, task),
    };
    await state.save({ task: { ...task, parked } });
}
async function undo(session, task, report) {
    const { state, repository } = session;
    const file = task.file && (task.reverting ? task.file : await refreshed(task.file));
    await state.save({ task: { ...task, file, reverting: report } });
    const notices = await revert(repository, task).catch((error) => {
        throw new refusal/* Refusal */.P(`The revert stopped, and no work is lost: ${(0,refusal/* messageOf */.b)(error)}\nPut that right, ${THEN_JUDGE}`);
    });
    if (![task.branch, task.start.branch].includes(report.branch)) {
        notices.push(`The task also worked on ${report.branch}, which is left as it is.`);
    }
    const refs = await savedRefs(repository.root, task.id);
    const branch = task.branchExisted ? `recovered/${task.id}` : task.branch;
    const recover = `git switch -c ${(0,shell_line/* quote */.h)(branch)} ${(0,shell_line/* quote */.h)(refs[0] ?? '')}`;
    if (file) {
        await markFailed(file, `${report.reasons.join(' ')} The work was reverted. To get it back: ${recover}`).catch((error) => session.warn(`The task file could not be marked as failed: ${(0,refusal/* messageOf */.b)(error)}`));
    }
    await state.save({
        task: null,
        marked: [...state.marked, ...(file?.inRepository ? [file.inRepository] : [])],
    });
    return {
        ...report,
        branch: task.branch,
        saved: { refs, recover },
        notices: [...report.notices, ...notices],
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/measure.ts
var measure = __webpack_require__(7718);
;// CONCATENATED MODULE: ./src/guard/baseline.ts





async function takeBaseline(session, workspace) {
    const flaky = [...(0,flakiness/* knownFlaky */.hM)((await (0,local_series/* readSeries */.w)(workspace)).checkpoints)];
    const checks = await chooseChecks(workspace.dir, workspace.config);
    const round = await runRound(session, workspace, { label: 'before', checks, run: runCheck });
    for (const warning of blindSpots(round, session.timeoutMs))
        session.warn(warning);
    const checkpoint = await remember(workspace, round);
    return {
        checks: checks.map((check) => {
            const { outcome = 'skip', results } = round.get(check.name) ?? {};
            const hadPassingTests = results?.tests?.some((test) => test.outcome === 'passed') ?? false;
            return { ...check, before: outcome, hadPassingTests };
        }),
        checkpoint: {
            ...checkpoint,
            partial: undefined,
            errors: [],
            flaky: [...flaky, ...(checkpoint.flaky ?? [])],
        },
        detail: (0,measure/* detailOf */.R)(resultsOf(round), null),
    };
}
function blindSpots(round, timeoutMs) {
    if ([...round.values()].every(({ outcome }) => outcome === 'skip')) {
        return [
            'There is no check to run, so nothing guards this task. Name some under "checks" in .quality-ratchet.json.',
        ];
    }
    return [...round].flatMap(([name, { outcome, timedOut, results }]) => {
        if (timedOut) {
            return `The baseline of ${name} timed out after ${timeoutMs / 1000} s, so it cannot guard this task. Raise CC_RATCHET_TIMEOUT.`;
        }
        return outcome === 'fail' && !results?.tests
            ? `${name} already fails and gives no per-test results, so it cannot show new failures.`
            : [];
    });
}

;// CONCATENATED MODULE: ./src/guard/environment.ts

const NEVER_GUARDED = ['docs', 'tests', 'research', 'deploy'];
const GUARDED = ['refactor', 'bugfix'];
const DEFAULT_TIMEOUT_SECONDS = 180;
function applicabilityOf(task, env) {
    const [forced, disabled] = [switchOf('CC_RATCHET', env), switchOf('CC_DISABLE_RATCHET', env)];
    if (forced === '0')
        return { on: false, because: 'CC_RATCHET=0' };
    if (disabled === '1')
        return { on: false, because: 'CC_DISABLE_RATCHET=1' };
    if (forced === '1')
        return { on: true, because: 'CC_RATCHET=1' };
    const category = task.category?.trim().toLowerCase();
    if (category && NEVER_GUARDED.includes(category))
        return { on: false, because: `category ${category}` };
    if (task.ratchet !== undefined) {
        return { on: task.ratchet, because: `"ratchet": ${String(task.ratchet)} in the task file` };
    }
    if (!category)
        return { on: true, because: 'no category' };
    return { on: GUARDED.includes(category), because: `category ${category}` };
}
function switchOf(name, env) {
    const value = env[name]?.trim() ?? '';
    if (['', '0', '1'].includes(value))
        return value;
    throw new refusal/* Refusal */.P(`${name} is "${value}". Set it to 0 or 1, or unset it.`);
}
function timeoutMsOf(env) {
    const value = env.CC_RATCHET_TIMEOUT?.trim();
    const seconds = value ? Number(value) : DEFAULT_TIMEOUT_SECONDS;
    if (seconds > 0 && Number.isFinite(seconds))
        return seconds * 1000;
    throw new refusal/* Refusal */.P(`CC_RATCHET_TIMEOUT is "${value ?? ''}". Set it to a number of seconds above 0, such as 600.`);
}

;// CONCATENATED MODULE: ./src/guard/before.ts
// The first half: measure, and put the task on its branch.













const HOW_TO_GO_ON = 'Run `quality-ratchet guard after` to judge it, or `quality-ratchet guard cancel` to leave everything as it is.';
async function before(session, options) {
    const { cwd, repository, state } = session;
    const { root } = repository;
    refuseUnready(session);
    const paths = absolutePaths(cwd, options);
    const taskFile = options.task === undefined ? undefined : locate(root, (0,external_node_path_.resolve)(cwd, options.task));
    const id = idOf(taskFile?.path);
    const branch = await validBranch(root, options.branch ?? `task/${id}`);
    // The configuration is read only once the pull and the switch have brought the right one.
    const layout = await (0,assessment_workspace/* openWorkspace */.OH)(cwd, paths, { settings: settings/* DEFAULT_SETTINGS */.a$ });
    const excused = await excusedPaths(layout, [
        ...state.marked,
        ...(taskFile?.inRepository ? [taskFile.inRepository] : []),
    ]);
    if (options.pull)
        await (0,run/* git */.$Y)(root, ['pull', '--ff-only']);
    const read = taskFile && (await readTaskFile(taskFile.path));
    const applicability = applicabilityOf({ ...read, category: options.category ?? read?.category }, process.env);
    session.say(`The guard is ${applicability.on ? 'on' : 'off'}: ${applicability.because}.`);
    const start = { branch: repository.branch, commit: await (0,run/* git */.$Y)(root, ['rev-parse', 'HEAD']) };
    const existingTip = await tipOf(root, branch);
    if (existingTip)
        await (0,run/* git */.$Y)(root, switchTo({ branch, commit: existingTip }));
    try {
        const workspace = await (0,assessment_workspace/* openWorkspace */.OH)(layout.dir, paths);
        warnOfUnjudgedWork(session, workspace);
        const task = {
            id,
            applicability,
            start,
            branch,
            branchExisted: existingTip !== null,
            base: existingTip ?? start.commit,
            file: read && { ...taskFile, text: read.text },
            workspace: { ...paths, dir: workspace.dir },
            config: workspace.config,
            strict: options.strict ?? false,
            onKeep: options.onKeep,
            baseline: applicability.on ? await takeBaseline(session, workspace) : null,
            excused: await contentsOf(root, excused),
            ignored: await ignoredPaths(root),
        };
        if (!existingTip)
            await (0,run/* git */.$Y)(root, ['switch', '--quiet', '--no-track', '--create', branch]);
        await state.save({ task, marked: state.marked.filter((path) => excused.includes(path)) });
        session.say(`The task runs on ${existingTip ? 'the existing branch ' : ''}${branch}.`);
        return task;
    }
    catch (error) {
        if (existingTip)
            await (0,run/* tryGit */.Ii)(root, switchTo(start));
        throw error;
    }
}
function refuseUnready({ repository, state: { task } }) {
    if (task?.reverting) {
        throw new refusal/* Refusal */.P(`The revert of ${task.branch} was cut short. Run \`quality-ratchet guard after\` to finish it.`);
    }
    if (task && !task.parked) {
        throw new refusal/* Refusal */.P(`The task on ${task.branch} was started and never judged. Its work is untouched.\n${HOW_TO_GO_ON}`);
    }
    if (!repository.commit)
        throw new refusal/* Refusal */.P('This repository has no commit to go back to. Make a first commit.');
    const operation = operationInProgress(repository);
    if (operation)
        throw new refusal/* Refusal */.P(`A git ${operation} is in progress. Finish or abort it first.`);
}
function warnOfUnjudgedWork(session, { repository }) {
    const { task } = session.state;
    if (task?.baseline && task.branch === repository?.branch && task.base !== repository.commit) {
        session.warn(`${task.branch} holds an earlier task's work that was never kept. Whatever it broke now counts as inherited.`);
    }
}
function absolutePaths(cwd, { historyFile, config, name }) {
    return {
        name,
        historyFile: historyFile && (0,external_node_path_.resolve)(cwd, historyFile),
        config: config && (0,external_node_path_.resolve)(cwd, config),
    };
}
function locate(root, given) {
    const path = (0,external_node_fs_.existsSync)(given) ? external_node_fs_.realpathSync.native(given) : given;
    const fromRoot = (0,assessment_workspace/* repositoryPath */.SH)({ root }, path);
    return {
        path,
        inRepository: /^(\.\.|\.git)\//.test(fromRoot) || (0,external_node_path_.isAbsolute)(fromRoot) ? undefined : fromRoot,
    };
}
/** Such as `fix-login-20260131-093000-1f2e`. */
function idOf(taskPath) {
    const name = (0,external_node_path_.parse)(taskPath ?? '')
        .name.match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 40);
    const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
    return [name, time, (0,external_node_crypto_.randomBytes)(2).toString('hex')].filter(Boolean).join('-');
}
async function validBranch(root, name) {
    if ((await (0,run/* tryGit */.Ii)(root, ['check-ref-format', '--branch', name])) === name)
        return name;
    throw new refusal/* Refusal */.P(`--branch "${name}" is not a name that git allows for a branch. Choose another.`);
}
/** The ratchet's own files and the task files may be uncommitted. Anything else is refused. */
async function excusedPaths(workspace, taskFiles) {
    const uncommitted = await (0,git_repository/* uncommittedPaths */.mS)(workspace.root);
    const own = [...taskFiles, (0,assessment_workspace/* repositoryPath */.SH)(workspace, workspace.configPath)];
    const dirty = uncommitted.filter((path) => !own.includes(path) && !(0,assessment_workspace/* isHistoryFile */.LD)(workspace, path));
    if (dirty.length === 0)
        return uncommitted;
    throw new refusal/* Refusal */.P(`The working tree has uncommitted changes: ${(0,wording/* someOf */.yU)(dirty)}. Commit, stash or ignore them, so that a revert cannot take them.`);
}
async function contentsOf(root, paths) {
    const entries = paths.map(async (path) => [path, await contentOf((0,external_node_path_.join)(root, path))]);
    return Object.fromEntries(await Promise.all(entries));
}

// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
;// CONCATENATED MODULE: ./src/guard/task-command.ts


/** Runs a person's own command on their terminal. Resolves to what went wrong, or `null`. */
async function passThrough({ program, args, env }, { cwd, stdout }) {
    const child = cross_spawn_default()(program, args ?? [], {
        cwd,
        env: { ...process.env, ...env },
        shell: !args,
        stdio: ['inherit', stdout, 'inherit'],
    });
    const heard = [];
    const forward = (name) => {
        // A library that cleans up on a signal raises it once more.
        if (heard.includes(name))
            return;
        heard.push(name);
        // A terminal has sent its Ctrl-C to the command too, and many take a second one as "quit now".
        if (name !== 'SIGINT' || !process.stdin.isTTY)
            child.kill(name);
    };
    for (const name of launch/* ENDING_SIGNALS */.gR)
        process.on(name, forward);
    try {
        const failure = await new Promise((resolve) => {
            child.once('error', (error) => resolve(`could not be started (${error.message})`));
            child.once('exit', (code, signal) => {
                resolve(code === 0 ? null : signal ? `was ended by ${signal}` : `ended with exit code ${String(code)}`);
            });
        });
        if (heard[0])
            throw new launch/* Interruption */._n(`Stopped by ${heard[0]}.`);
        return failure;
    }
    finally {
        for (const name of launch/* ENDING_SIGNALS */.gR)
            process.off(name, forward);
    }
}

;// CONCATENATED MODULE: ./src/guard/lifecycle.ts





/** Returns a report only if the command failed. */
async function runTask(session, task, [program = '', ...args]) {
    const env = environmentOf(task, task.branch);
    const failure = await passThrough({ program, args, env }, session).catch((error) => {
        if (!(error instanceof launch/* Interruption */._n))
            throw error;
        throw new refusal/* Refusal */.P(`${error.message} The task's work is on ${task.branch}, untouched.\n${HOW_TO_GO_ON}`);
    });
    if (failure === null)
        return null;
    await park(session, task);
    const error = `${program} ${failure}. Whatever it did is on ${task.branch}, unjudged. ` +
        'To judge it all the same, run `quality-ratchet guard after`.';
    return { ...openReport(task), error };
}
/** Runs `--on-keep` for a kept task, and forgets the task if that went well. */
async function lifecycle_close(session, report, onKeep) {
    const { task } = session.state;
    if (!task || report.error)
        return report;
    const program = onKeep ?? task.onKeep;
    const failure = program && (await passThrough({ program, env: environmentOf(task, report.branch) }, session));
    if (failure) {
        return {
            ...report,
            error: `--on-keep ${failure}. The work is on ${report.branch}; \`quality-ratchet guard after\` tries again.`,
        };
    }
    await session.state.save({ task: null });
    return report;
}
/** Forgets the task and touches nothing. Returns its branch. */
async function cancel({ state }) {
    const branch = state.task?.branch ?? null;
    await state.save({ task: null });
    return branch;
}
function environmentOf({ start }, branch) {
    return { QUALITY_RATCHET_BRANCH: branch, QUALITY_RATCHET_BASE: start.branch ?? start.commit };
}

// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/text-table.ts
var text_table = __webpack_require__(4444);
// EXTERNAL MODULE: ./src/render/verdict-text.ts + 1 modules
var verdict_text = __webpack_require__(8793);
;// CONCATENATED MODULE: ./src/render/guard-text.ts
// The guard's decision for a terminal or a log.




const OUTCOME_COLOURS = { pass: 'green', fail: 'red', skip: 'dim' };
/** The decision comes last, where the eye lands after a task's long output. */
function renderGuardText(report, terminal) {
    const colours = picocolors_default().createColors(terminal);
    const checks = Object.entries(report.checks);
    const { findings = [], notices = [] } = report.verdict ?? {};
    return [
        ...checks.map(([name, { output }]) => outputLines(name, output, colours)),
        report.verdict && checks.length > 0 ? [checkTable(checks, terminal)] : [],
        ...findings.map((finding) => (0,verdict_text/* findingLines */.h)(finding, terminal)),
        [...notices, ...report.notices].map((notice) => `${colours.cyan('note:')} ${(0,plain/* logLine */.BP)(notice)}`),
        decisionLines(report, colours),
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}
function outputLines(name, output, colours) {
    if (!output)
        return [];
    const indented = (line) => /^ */.exec(line)?.[0].concat((0,plain/* logLine */.BP)(line, 300)) ?? '';
    return [
        colours.bold(`The output of ${(0,plain/* logLine */.BP)(name)} ends:`),
        ...output.split('\n').map((line) => `${colours.dim('|')} ${indented(line)}`.trimEnd()),
    ];
}
function checkTable(checks, terminal) {
    const colours = picocolors_default().createColors(terminal);
    const rows = checks.map(([name, { before, after, flaky, timed_out: timedOut }]) => [
        (0,plain/* logLine */.BP)(name, 40),
        colours[OUTCOME_COLOURS[before]](before),
        (after ? colours[OUTCOME_COLOURS[after]](after) : '') +
            (flaky ? ' (flaky)' : '') +
            (timedOut ? ' (timed out)' : ''),
    ]);
    return (0,text_table/* textTable */.e)([[['Check', 'Before', 'After'].map(colours.bold)], rows], terminal);
}
function decisionLines({ decision, reasons, saved, ...report }, colours) {
    const branch = (0,plain/* logLine */.BP)(report.branch);
    const why = reasons.map((reason) => `  - ${(0,plain/* logLine */.BP)(reason)}`);
    const title = (colour, text) => colours.bold(colours[colour](text));
    if (decision === null)
        return [];
    if (decision === 'off')
        return [
            `${title('yellow', 'Kept unchecked')} on ${branch}: the guard is off (${(0,plain/* logLine */.BP)(report.applies.because)}).`,
        ];
    if (decision === 'keep') {
        if (why.length === 0)
            return [`${title('green', 'Kept')} on ${branch}: no check regressed.`];
        return [`${title('yellow', 'Kept with errors')} on ${branch}. --strict would have reverted it:`, ...why];
    }
    if (!saved)
        return [`${title('red', 'Regressed')}, and left on ${branch} as asked:`, ...why];
    const [, ...more] = saved.refs;
    return [
        `${title('red', 'Reverted')} ${branch}:`,
        ...why,
        'The work is saved. To get it back:',
        `  ${(0,plain/* logLine */.BP)(saved.recover)}`,
        ...more.map((ref) => `More of it is in ${ref}`),
    ];
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/guard.ts












async function guard(words, flags) {
    const half = words.length === 1 ? words[0] : undefined;
    if (flags.revert === false && half !== 'after')
        throw new refusal/* Refusal */.P('--no-revert goes with `guard after`.');
    const cwd = external_node_fs_.realpathSync.native(process.cwd());
    const repository = await (0,git_repository/* findRepository */.W1)(cwd);
    if (!repository)
        throw new refusal/* Refusal */.P(`${cwd} is not in a git repository, and the guard works on branches. Run \`git init\` and commit.`);
    const stream = (0,output/* humanStream */.w)(flags);
    const terminal = stream.isTTY && stream.hasColors();
    const { bold, yellow } = picocolors_default().createColors(terminal);
    const warnings = [];
    const timeoutMs = timeoutMsOf(process.env);
    return withState(repository, async (state) => {
        const session = {
            cwd,
            repository,
            state,
            timeoutMs,
            stdout: stream,
            say: (line) => stream.write(`guard: ${(0,plain/* logLine */.BP)(line)}\n`),
            warn(line) {
                warnings.push(line);
                process.stderr.write(`${bold(yellow(`guard: WARNING: ${(0,plain/* logLine */.BP)(line)}`))}\n`);
            },
        };
        if (half === 'cancel') {
            const branch = await cancel(session);
            const text = branch === null ? 'No task is being guarded here.' : `${(0,plain/* logLine */.BP)(branch)} is left as it is, unjudged.`;
            (0,output/* printResult */.R)(flags, { cancelled: branch }, () => text);
            return 0;
        }
        let report;
        if (half === 'before')
            report = openReport(await before(session, flags));
        else {
            const failed = half === 'after' ? null : await runTask(session, await before(session, flags), words);
            report = failed ?? (await after(session, flags));
            if (!failed)
                stream.write(`\n${renderGuardText(report, terminal)}\n`);
            if (flags.revert !== false)
                report = await lifecycle_close(session, report, flags.onKeep);
        }
        if (report.error)
            process.stderr.write(`error: ${(0,plain/* logLine */.BP)(report.error)}\n`);
        if (flags.json)
            (0,output/* printResult */.R)(flags, { ...report, warnings }, () => '');
        return report.error ? 2 : report.decision === 'revert' ? 1 : 0;
    });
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

/***/ 3437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readDiff)
/* harmony export */ });
/* harmony import */ var _engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8296);
/* harmony import */ var _engine_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8794);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9142);






const MAX_TEXT_MB = 100;
/** From one commit or tree to another, or to the working tree with its untracked files. */
async function readDiff(root, from, to) {
    const [start, end] = await Promise.all([
        idOf(root, from),
        to === undefined ? (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotTree */ .v)(root, { skipLarge: true }) : idOf(root, to),
    ]);
    const pairs = await changedPairs(root, start, end);
    const texts = await readTexts(root, pairs);
    const version = (entry) => entry && { path: entry.path, text: isReadable(entry) ? (texts.get(entry.blob) ?? null) : null };
    const files = pairs.map((pair) => {
        const [before, after] = [version(pair.before), version(pair.after)];
        return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
    });
    const edited = files.map(({ before, after }) => typeof before?.text === 'string' && typeof after?.text === 'string' && before.text !== after.text);
    for (const [index, hunk] of await readHunks(root, pairs, edited))
        files[index]?.hunks.push(hunk);
    return { files };
}
async function idOf(root, revision) {
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectname)'], { input: `${revision}\n` });
    if (/^[0-9a-f]+$/.test(found))
        return found;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`This clone does not have ${revision}. Fetch it to have the changed lines judged.`);
}
async function changedPairs(root, start, end) {
    const raw = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['diff-tree', '-r', '-z', '--raw', '--find-renames', '-l2000', start, end]);
    const fields = raw.split('\0');
    const pairs = [];
    for (let at = 0; at < fields.length - 1;) {
        const [oldMode = '', mode = '', oldBlob = '', blob = '', status = ''] = fields[at++]?.slice(1).split(' ') ?? [];
        const oldPath = fields[at++] ?? '';
        const path = status.startsWith('R') ? (fields[at++] ?? '') : oldPath;
        pairs.push({
            before: status === 'A' ? null : { path: oldPath, mode: oldMode, blob: oldBlob },
            after: status === 'D' ? null : { path, mode, blob },
        });
    }
    return pairs;
}
function isReadable({ path, mode }) {
    return mode.startsWith('100') && (0,_engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAuthored */ .jI)(path);
}
/** Blob id -> text, for the files that are worth reading. */
async function readTexts(root, pairs) {
    const texts = new Map();
    const entries = pairs
        .flatMap(({ before, after }) => [before, after])
        .filter((entry) => entry !== null && isReadable(entry));
    if (entries.length === 0)
        return texts;
    const ask = (blobs) => ({ input: blobs.map((blob) => `${blob}\n`).join('') });
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectsize)'], ask(entries.map(({ blob }) => blob)));
    const sizes = new Map();
    listed.split('\n').forEach((size, index) => {
        const entry = entries[index];
        if (size.endsWith('missing'))
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`This clone lacks the contents of ${entry?.path ?? ''}.`);
        if (entry && Number(size) <= (0,_engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeLimit */ .Le)(entry.path))
            sizes.set(entry.blob, Number(size));
    });
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`);
    const contents = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(root, ['cat-file', '--batch'], ask([...sizes.keys()]));
    let at = 0;
    for (const [blob, size] of sizes) {
        at = contents.indexOf('\n', at) + 1;
        const text = (0,_engine_json_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonText */ .s)(contents.subarray(at, at + size));
        if (!text.includes('\0'))
            texts.set(blob, text.replaceAll('\r\n', '\n'));
        at += size + 1;
    }
    return texts;
}
function wholeFile(before, after) {
    const text = (before ?? after)?.text;
    if (!text)
        return [];
    const all = { start: 1, count: text.replace(/\n$/, '').split('\n').length };
    const none = { start: 0, count: 0 };
    return [before ? { removed: all, added: none } : { removed: none, added: all }];
}
/**
 * The hunks of the `wanted` pairs, each with its pair's index. Git compares two trees that hold just those
 * files, named by index, so no file name needs parsing and no attribute or huge neighbour has a say.
 */
async function readHunks(root, pairs, wanted) {
    if (!wanted.includes(true))
        return [];
    const numberedTree = (side) => {
        const rows = pairs.map((pair, index) => wanted[index] ? `100644 blob ${pair[side]?.blob ?? ''}\t${index}\n` : '');
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['mktree'], { input: rows.join('') });
    };
    const trees = await Promise.all([numberedTree('before'), numberedTree('after')]);
    const flags = ['--unified=0', '--text', '--no-prefix', '--ignore-cr-at-eol', '--indent-heuristic'];
    const patch = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['diff-tree', ...flags, ...trees], { env: { GIT_DIFF_OPTS: '' } });
    const hunks = [];
    let index = 0;
    const headers = /(?:^|\n)(?:diff --git (\d+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?)/g;
    for (const [, name, oldStart, oldCount = 1, start, count = 1] of patch.matchAll(headers)) {
        if (name !== undefined) {
            index = Number(name);
            continue;
        }
        const removed = { start: Number(oldStart), count: Number(oldCount) };
        hunks.push([index, { removed, added: { start: Number(start), count: Number(count) } }]);
    }
    return hunks;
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

/***/ 7786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findReports: () => (/* binding */ findReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/reports/parse.ts
var parse = __webpack_require__(1620);
// EXTERNAL MODULE: ./src/reports/syntax/text.ts
var syntax_text = __webpack_require__(2532);
;// CONCATENATED MODULE: ./src/reports/discover.ts
// Finds reports that nobody named: by their place and name first, then by their content.






const EXTENSIONS = 'xml,json,jsonl,ndjson,info,lcov,dat,out,cov,coverprofile,txt,tap,trx';
const OTHER_PEOPLES_FOLDERS = [
    ...[
        '.git',
        '.hg',
        '.claude',
        'node_modules',
        'bower_components',
        '.yarn',
        '.pnpm-store',
        '.cache',
        '.next',
        '.nx',
        '.turbo',
    ],
    ...[
        '.venv',
        'venv',
        '.tox',
        '.nox',
        'site-packages',
        '__pycache__',
        '.mypy_cache',
        '.gradle',
        '.m2',
        '.cargo',
        '.stryker-tmp',
    ],
    ...['vendor', 'third_party', 'third-party', 'Pods', '.nyc_output', 'lcov-report', 'htmlcov'],
    ...['fixtures', '__fixtures__', 'testdata', 'test-classes', '__snapshots__', 'resources'],
];
/** Names that tools give their reports. Such a file is a report even when it is empty or stops too soon to tell. */
const REPORT_NAMES = {
    tests: /^(?:.*junit.*\.xml|TEST-.+\.xml|test-?(?:results?|report)\.(?:xml|json)|\.report\.json|ctrf-report\.json|.+\.trx)$/i,
    coverage: /^(?:lcov\.info|.+\.lcov|cover(?:age)?\.out|coverage(?:-final|-summary)?\.(?:xml|json)|.*(?:cobertura|clover|jacoco).*\.xml|\.resultset\.json)$/i,
};
const LIKELY_PATH = /test|spec|junit|[xn]unit|report|result|cov|clover|jacoco|cobertura|ctrf|jest|mocha|\.(?:tap|trx|out)$/i;
// A saved console log may quote TAP or Go events; it is not the run's report.
const TEXT_REPORT = /(?:^|\/)cover[^/]*\.txt$/;
// Committed reports are samples or stale, unless they lie where a tool writes its own.
const OUTPUT_PLACE = /^(?:(?:coverage|reports?|test-results|test-reports)\/)?[^/]+$/;
function kindOf(path) {
    const pieces = (0,syntax_text/* textOf */.b6)(path);
    try {
        const { head, format } = (0,parse/* openReport */.NL)(pieces);
        if (format || (head.trim() && !(0,parse/* endsTooSoon */.SM)(head)))
            return format?.kind;
        const name = path.replace(/.*[\\/]/, '');
        return ['tests', 'coverage'].find((kind) => REPORT_NAMES[kind].test(name));
    }
    catch {
        // Nobody asked for this file, and it cannot be opened.
        return undefined;
    }
    finally {
        pieces.return();
    }
}
/** Whether a path lies in a virtualenv of any name, or in another repository or worktree. */
function inForeignTree(folder, path) {
    const parent = external_node_path_.posix.dirname(path);
    if (parent === '.')
        return false;
    return (['pyvenv.cfg', 'conda-meta', '.git'].some((sign) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, parent, sign))) ||
        inForeignTree(folder, parent));
}
async function committedSamples(folder) {
    const [tracked, modified] = await Promise.all(['--cached', '--modified'].map(async (which) => (await (0,run/* tryGit */.Ii)(folder, ['ls-files', '-z', which]))?.split('\0') ?? []));
    const rewritten = new Set(modified);
    return new Set(tracked?.filter((path) => !rewritten.has(path) && !OUTPUT_PLACE.test(path)));
}
/** The reports under `folder`. `usual` looks only at likely names, and leaves out what is committed or someone else's. */
async function discover(folder, kinds, where) {
    const skipped = where === 'usual' ? OTHER_PEOPLES_FOLDERS : ['.git', 'node_modules'];
    let paths = await (0,dist/* glob */.TI)(`**/*.{${EXTENSIONS}}`, {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        ignore: skipped.map((name) => `**/${name}/**`),
    });
    paths = paths.filter((path) => !path.endsWith('.txt') || TEXT_REPORT.test(path));
    if (where === 'usual') {
        const samples = await committedSamples(folder);
        paths = paths.filter((path) => LIKELY_PATH.test(path) && !samples.has(path) && !inForeignTree(folder, path));
    }
    return paths
        .map((path) => (0,external_node_path_.resolve)(folder, path))
        .filter((path) => kinds.some((kind) => kind === kindOf(path)));
}

// EXTERNAL MODULE: ./src/reports/paths/origin.ts
var origin = __webpack_require__(4164);
;// CONCATENATED MODULE: ./src/reports/find.ts





function statOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path);
    }
    catch {
        return undefined;
    }
}
async function match(pattern, cwd, kinds) {
    for (const literal of new Set([pattern, (0,origin/* withSlashes */.sq)(pattern)])) {
        const path = (0,external_node_path_.resolve)(cwd, literal);
        const stat = statOf(path);
        if (stat)
            return stat.isDirectory() ? discover(path, kinds, 'anywhere') : [path];
    }
    // The folders before the first wildcard are taken as they are, brackets and all.
    const [, start = '', rest = ''] = /^([^*?]*\/)?(.*)$/s.exec((0,origin/* withSlashes */.sq)(pattern)) ?? [];
    const literalStart = statOf((0,external_node_path_.resolve)(cwd, start)) !== undefined;
    const found = await (0,dist/* glob */.TI)(literalStart ? rest : start + rest, {
        cwd: literalStart ? (0,external_node_path_.resolve)(cwd, start) : cwd,
        absolute: true,
        dot: true,
        expandDirectories: false,
        ignore: ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**'])],
    });
    return found.map((path) => (0,external_node_path_.resolve)(path));
}
/** The files that each pattern names. One that starts with `!` takes files away, and a folder stands for the reports in it. */
async function matchAll(patterns, cwd, kind) {
    const matches = await Promise.all(patterns.map(async (pattern) => [
        pattern,
        await match(pattern.replace(/^!/, ''), cwd, [kind]),
    ]));
    const excluded = new Set(matches.flatMap(([pattern, files]) => (pattern.startsWith('!') ? files : [])));
    return matches
        .filter(([pattern]) => !pattern.startsWith('!'))
        .map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}
async function findReports(wanted) {
    const { cwd, modifiedSince = -Infinity } = wanted;
    const isNew = (file) => Number(statOf(file)?.mtimeMs) >= modifiedSince;
    const kinds = ['tests', 'coverage'];
    const unnamed = kinds.filter((kind) => !wanted[kind]);
    const files = unnamed.length > 0 ? (await discover(cwd, unnamed, 'usual')).filter(isNew) : [];
    const unmatched = [];
    for (const kind of kinds) {
        for (const [pattern, matched] of await matchAll(wanted[kind] ?? [], cwd, kind)) {
            if (!matched.some(isNew))
                unmatched.push(pattern);
            for (const file of matched.filter(isNew))
                files.push(file);
        }
    }
    return { files: [...new Set(files)].sort(), unmatched };
}


/***/ }),

/***/ 3068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand),
  E: () => (/* binding */ runRunner),
  runTests: () => (/* binding */ runTests)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/reports/read.ts + 8 modules
var read = __webpack_require__(31);
// EXTERNAL MODULE: ./src/runners/detect.ts + 7 modules
var detect = __webpack_require__(4459);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/reports/find.ts + 1 modules
var find = __webpack_require__(7786);
;// CONCATENATED MODULE: ./src/runners/fresh-reports.ts




/**
 * Notes the reports that are there now, and returns a function that finds those written since.
 * Files are compared with themselves and not with a clock, which a file system need not agree with.
 */
async function noteReports({ cwd, tests, coverage, }) {
    const before = await stampsOf((await (0,find.findReports)({ cwd, tests, coverage })).files);
    return async (only) => {
        const { files, unmatched } = await (0,find.findReports)({ cwd, tests, coverage, ...only });
        const after = await stampsOf(files);
        const stale = new Set(files.filter((file) => after.get(file) === before.get(file)));
        const names = (0,wording/* someOf */.yU)([...stale].map((file) => (0,external_node_path_.relative)(cwd, file)));
        return {
            files: files.filter((file) => !stale.has(file)),
            notices: [
                ...unmatched.map((pattern) => `No file matches ${pattern}.`),
                ...(stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []),
            ],
        };
    };
}
async function stampsOf(files) {
    const stamps = new Map();
    for (const file of files) {
        const stats = await (0,promises_.stat)(file, { bigint: true }).catch(() => null);
        if (stats)
            stamps.set(file, `${stats.mtimeNs} ${stats.size}`);
    }
    return stamps;
}

// EXTERNAL MODULE: ./src/runners/launch.ts + 1 modules
var launch = __webpack_require__(644);
;// CONCATENATED MODULE: ./src/runners/run-tests.ts









/** Runs the project's tests and reads the reports of that run. Failing tests and a crash are results. */
async function runTests(job) {
    if (job.run)
        return runCommand({ program: job.run, command: job.run }, job);
    const runner = await (0,detect/* detectRunner */.q)(job.cwd);
    if (runner)
        return runRunner(runner, job);
    throw new refusal/* Refusal */.P(`Found no pytest, Vitest, Jest, node --test or go test project in ${job.cwd}. ` +
        'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.');
}
/** Runs a command as it is, and reads the reports that it leaves in the project. */
async function runCommand(command, job) {
    const findFresh = await noteReports(job);
    const ending = await (0,launch/* launch */.ql)(command, job);
    const { files, notices } = await findFresh();
    return conclude({ ...ending, command: command.command }, files, notices, job);
}
async function runRunner(runner, job) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'quality-ratchet-'));
    try {
        const measureCoverage = !(job.keepExitCode && runner.viaTestScript);
        const plan = await runner.plan({ folder, measureCoverage, signal: job.signal });
        const findOwn = await noteReports(job);
        const ending = await (0,launch/* launch */.ql)(plan, job);
        const written = (kind) => plan.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
        const [tests, coverage] = [written('tests'), written('coverage')];
        // Where the project's own settings outrank our flags, its own reports stand in.
        const own = await findOwn({
            ...(tests.length > 0 && { tests: [] }),
            ...(coverage.length > 0 && { coverage: [] }),
        });
        const files = [...tests, ...coverage, ...own.files];
        return await conclude({ ...ending, command: runner.command }, files, files.length > 0 ? plan.notices : [], job);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** A crash can leave an empty file. */
function holdsSomething(file) {
    return ((0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
async function conclude(run, files, notices, { root, cwd, timeoutMs = 0, lenient }) {
    const nothing = (...causes) => ({
        tests: null,
        coverage: null,
        sources: [],
        notices: causes,
    });
    // Half a report would read as tests that were removed.
    if (run.timedOut) {
        return { ...run, results: nothing(`\`${run.command}\` was stopped after ${timeoutMs / 1000} s.`) };
    }
    if (run.exitCode === null)
        return { ...run, results: nothing(`\`${run.command}\` was killed by a signal.`) };
    const results = files.length === 0
        ? nothing()
        : await (0,read/* readReports */.o)(files, { root, cwd }).catch((error) => {
            if (run.exitCode === 0 && !lenient)
                throw error;
            return nothing((0,refusal/* messageOf */.b)(error));
        });
    const missing = results.tests === null && (run.exitCode !== 0 || !results.coverage) ? [whyNoReport(run)] : [];
    return { ...run, results: { ...results, notices: [...missing, ...notices, ...results.notices] } };
}
function whyNoReport({ command, exitCode, tail }) {
    if (exitCode === 0) {
        return `\`${command}\` wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
    }
    const lines = tail.split('\n').filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
    const cause = lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
    const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : '.';
    return `\`${command}\` ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}


/***/ })

};
