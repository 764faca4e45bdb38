export const id = 2753;
export const ids = [2753];
export const modules = {

/***/ 3028:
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
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/measuring/quote.ts
var quote = __webpack_require__(7607);
// EXTERNAL MODULE: ./src/engine/baseline.ts
var baseline = __webpack_require__(6187);
// EXTERNAL MODULE: ./src/measuring/measure.ts
var measure = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/pipeline/record.ts
var record = __webpack_require__(8953);
// EXTERNAL MODULE: ./src/git/branches.ts
var git_branches = __webpack_require__(8774);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
;// CONCATENATED MODULE: ./src/git/restore.ts


/** Forgets a merge, rebase or the like, and leaves the files as they are. */
async function quitOperation(root, operation) {
    await (0,run/* git */.$Y)(root, [operation, '--quit']);
}
/** Detaches HEAD at `commit`, and has the index hold it. No file and no branch changes. */
async function detachAt(root, commit, reason) {
    await (0,run/* git */.$Y)(root, ['update-ref', '--no-deref', '-m', reason, 'HEAD', commit]);
    await (0,run/* git */.$Y)(root, ['reset', '--quiet', '--mixed', commit]);
}
/** The tracked paths that `restoreFromIndex` would change, submodules aside. */
function pathsUnlikeIndex(root) {
    return (0,run/* gitPaths */.BQ)(root, ['diff-files', '-z', '--name-only', '--ignore-submodules']);
}
async function restoreFromIndex(root, paths) {
    await (0,run/* git */.$Y)(root, ['checkout-index', '--force', '--index', '-z', '--stdin'], { input: (0,run/* pathList */.CN)(paths) });
}
/** Changes the files on disk from what the tree `from` holds to what `to` holds. The user's index stays. */
function rewriteFiles(root, from, to) {
    return (0,trees/* withOwnIndex */.Hp)(root, async (indexed) => {
        await indexed(['read-tree', from]);
        await indexed(['update-index', '-q', '--refresh']);
        await indexed(['read-tree', '-m', '-u', '--no-recurse-submodules', from, to]);
    });
}

// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(9142);
;// CONCATENATED MODULE: ./src/guard/working-tree.ts
// Keeping a working tree as it was while checks run.





const CHECK_OUTPUT_REF = 'refs/quality-ratchet/check-output';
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
            const saved = await (0,trees/* commitTree */.SC)(root, after, ['HEAD'], 'What the checks wrote');
            await (0,git_branches/* setRef */.cZ)(root, CHECK_OUTPUT_REF, saved, true);
            await rewriteFiles(root, after, before);
            onUndone(await (0,files/* changedPaths */.vl)(root, before, after));
        }
    }
}

;// CONCATENATED MODULE: ./src/guard/checks.ts
// Running the checks once, and recording what they gave.






/** Before the task, a check that cannot start is refused. After it, it has failed: the task may have broken package.json. */
function runChecks(session, workspace, plan, label) {
    const onStep = ({ step, outcome, command, timedOut }) => {
        const how = command === null ? '' : ` (${command}${timedOut ? ', timed out' : ''})`;
        session.say(`${label}: ${step.name} ${outcome}${how}`);
    };
    const options = { timeoutMs: session.timeoutMs, lenient: label !== 'before', onStep };
    return undoingWrites(workspace.root, () => (0,measure/* measure */.x)(workspace, plan, options), (paths) => {
        const what = `${(0,wording/* counted */.hS)(paths.length, 'file')} that git does not ignore, such as ${paths[0] ?? ''}`;
        session.say(`The checks wrote ${what}. That is undone; a copy is in ${CHECK_OUTPUT_REF}.`);
    });
}
/**
 * Adds a checkpoint to the history under the git directory. One that may have measured other things than
 * `record` does is partial there, or the difference would read as lost tests or a lost report.
 */
async function remember(workspace, results) {
    const { config } = workspace;
    const usual = (0,baseline/* lastGoodCheckpoint */.g0)(await (0,local_series/* readSeries */.wF)(workspace), config.settings);
    const lacksCoverage = typeof usual?.coverage === 'number' && !results.coverage;
    const partial = config.checks !== undefined || config.run !== undefined || !results.tests || lacksCoverage;
    return (0,record/* recordRun */.vj)(workspace, { results, store: 'local', partial });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/history/format.ts + 1 modules
var format = __webpack_require__(6300);
// EXTERNAL MODULE: ./src/history/merge.ts
var merge = __webpack_require__(4292);
;// CONCATENATED MODULE: ./src/guard/excused-files.ts
// The files that may be uncommitted while a task runs: the history, the configuration and task files.









/** The uncommitted paths, if all are excused. Anything else is refused. */
async function excusedPaths(workspace, taskFiles) {
    const uncommitted = await (0,git_repository/* uncommittedPaths */.mS)(workspace.root);
    const dirty = uncommitted.filter((path) => !taskFiles.includes(path) && !isOwnFile(workspace, path));
    if (dirty.length === 0)
        return uncommitted;
    throw new refusal/* Refusal */.P(`The working tree has uncommitted changes: ${(0,wording/* someOf */.yU)(dirty)}. Commit, stash or ignore them, so that a revert cannot take them.`);
}
function isOwnFile(workspace, path) {
    return path === (0,pipeline_workspace/* repositoryPath */.SH)(workspace, workspace.configPath) || (0,pipeline_workspace/* isHistoryFile */.LD)(workspace, path);
}
/** In Base64, or `null` if there is no such file. */
function contentOf(file) {
    return (0,promises_.readFile)(file, 'base64').catch(() => null);
}
async function contentsOf(root, paths) {
    const entries = paths.map(async (path) => [path, await contentOf((0,external_node_path_.join)(root, path))]);
    return Object.fromEntries(await Promise.all(entries));
}
async function putBack(file, content) {
    if (content === null)
        return (0,promises_.rm)(file, { force: true });
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
    await (0,promises_.writeFile)(file, content, 'base64');
}
/**
 * Brings back what was uncommitted in the history and the configuration, if the task threw it away with
 * `git checkout -- .`, `git clean` or the like. Returns the paths. Task files are for their queue to move.
 */
async function restoreDiscarded(workspace, { excused, base }) {
    const { root, shared } = workspace;
    const restored = [];
    for (const [path, content] of Object.entries(excused)) {
        const file = (0,external_node_path_.join)(root, path);
        if (content === null || !isOwnFile(workspace, path) || (await contentOf(file)) === content)
            continue;
        const edited = [...(await (0,git_repository/* uncommittedPaths */.mS)(root)), ...(await (0,files/* changedPaths */.vl)(root, base, 'HEAD'))];
        if (!edited.includes(path))
            await putBack(file, content);
        else if (file !== shared.path || !(await addLostEntries(workspace, content)))
            continue;
        restored.push(path);
    }
    return restored;
}
/** For a history that the task also wrote to. Returns whether anything was lost. */
async function addLostEntries({ shared }, content) {
    const before = (0,format/* parseHistory */.i6)(Buffer.from(content, 'base64'), shared.path);
    const entriesOf = ({ checkpoints, marks }) => [...checkpoints, ...marks];
    const now = await shared.read().catch(() => null);
    const present = new Set(now && entriesOf(now).map(({ id }) => id));
    if (entriesOf(before).every(({ id }) => present.has(id)))
        return false;
    if (now)
        await shared.update((history) => ({ ...history, ...(0,merge/* mergeHistories */.d)(before, history) }));
    else
        await putBack(shared.path, content);
    return true;
}

// EXTERNAL MODULE: ./src/git/diff.ts
var git_diff = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/measuring/plan.ts
var measuring_plan = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/measuring/step-run.ts
var step_run = __webpack_require__(4833);
// EXTERNAL MODULE: ./src/pipeline/assess.ts + 2 modules
var assess = __webpack_require__(210);
// EXTERNAL MODULE: ./src/pipeline/assess-projects.ts + 1 modules
var assess_projects = __webpack_require__(5072);
// EXTERNAL MODULE: ./src/pipeline/probe.ts
var probe = __webpack_require__(5540);
// EXTERNAL MODULE: ./src/engine/causes.ts
var causes = __webpack_require__(2048);
// EXTERNAL MODULE: ./src/engine/findings.ts
var findings = __webpack_require__(8166);
// EXTERNAL MODULE: ./src/engine/lint/report.ts
var report = __webpack_require__(2758);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
// EXTERNAL MODULE: ./src/render/verdict-text.ts + 2 modules
var verdict_text = __webpack_require__(202);
;// CONCATENATED MODULE: ./src/guard/decision.ts
// What the guard makes of its checks' runs and of the verdict on them. Nothing here runs or reads anything.






/** What a shell exits with when it cannot find or start a program. */
const NOT_STARTED = [126, 127];
function baselineChecks(runs) {
    return runs.map(({ step, outcome, results }) => ({
        ...step,
        before: outcome,
        hadPassingTests: results.tests?.some((test) => test.outcome === 'passed') ?? false,
    }));
}
/** What a person must know about checks that cannot show what a task breaks. */
function blindSpots(runs, timeoutMs) {
    if (runs.every(({ outcome }) => outcome === 'skip')) {
        return [
            'There is no check to run, so nothing guards this task. Name some under "checks" in .quality-ratchet.json.',
        ];
    }
    return runs.flatMap(({ step: { name }, outcome, timedOut, results }) => {
        if (timedOut) {
            return `The baseline of ${name} timed out after ${timeoutMs / 1000} s, so it cannot guard this task. Raise CC_RATCHET_TIMEOUT.`;
        }
        return outcome === 'fail' && !results.tests && (0,report/* lintTotal */.e)(results.lint) === null
            ? `${name} already fails and gives no per-test results or lint findings, so it cannot show new failures.`
            : [];
    });
}
/** The names of the checks that went from pass to fail, stopped reporting, or hold a broken test. */
function regressedChecks({ checks, runs, verdict: { findings } }) {
    const broken = new Set(findings.filter(({ rule }) => rule === 'test-broken').flatMap(({ tests }) => tests));
    const hasRegressed = (check, run) => (check.before === 'pass' && run?.outcome === 'fail') ||
        stoppedReporting(check, run) ||
        run?.results.tests?.some((test) => test.outcome === 'failed' && broken.has((0,results/* testId */.ec)(test)));
    return checks.filter((check) => hasRegressed(check, runOf(check, runs))).map(({ name }) => name);
}
/** A test that failed in one run of the same code and passed in the other has passed on retry. */
function withFlakyTests(second, earlier) {
    if (!second.results.tests)
        return second;
    const first = runOf(second.step, earlier)?.results.tests ?? [];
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
/** `runAgain` names the checks that had regressed in their first run. */
function checkReports(task, runAgain) {
    const regressed = regressedChecks(task);
    const reports = task.checks.map((check) => {
        const { outcome: after = 'skip', timedOut, tail } = runOf(check, task.runs) ?? {};
        const report = { before: check.before, after };
        if (regressed.includes(check.name))
            report.output = tail;
        else if (runAgain.includes(check.name))
            report.flaky = true;
        if (timedOut)
            report.timed_out = true;
        return [check.name, report];
    });
    return Object.fromEntries(reports);
}
function decide(task, { rules }, strict) {
    const { checks, runs, verdict } = task;
    const errors = (0,causes/* causesOf */.cZ)(verdict.findings.filter(findings/* isError */.bJ));
    const isRegression = (cause) => cause.rules.some((rule) => rule === 'check-broken' || rule === 'test-broken');
    const brokenTestsRevert = (rules['test-broken'] ?? 'error') === 'error';
    const silent = checks
        .filter((check) => brokenTestsRevert && stoppedReporting(check, runOf(check, runs)))
        .map(({ name }) => `The ${name} check had passing tests, and now ends before it reports any.`);
    const regressions = errors.filter(isRegression).flatMap((cause) => explained(cause, task));
    if (regressions.length + silent.length > 0)
        return { decision: 'revert', reasons: [...new Set(regressions), ...silent] };
    const lesser = [
        ...checks
            .filter((check) => check.before !== 'skip' && runOf(check, runs)?.outcome === 'skip')
            .map(({ name }) => `The ${name} check is gone.`),
        ...lostFigures(verdict),
        ...errors.map(verdict_text/* causeSentence */.Jg),
    ];
    if (!strict)
        return { decision: 'keep', reasons: lesser };
    if (lesser.length > 0)
        return { decision: 'revert', reasons: lesser };
    const unjudged = whyUnjudged(task);
    return { decision: unjudged.length > 0 ? null : 'keep', reasons: unjudged };
}
/** A check that went from pass to fail is one cause with the new lint findings or broken tests that it holds. */
function explained(cause, { runs, verdict }) {
    if (cause.rule !== 'check-broken')
        return [(0,verdict_text/* causeSentence */.Jg)(cause)];
    const others = (0,causes/* causesOf */.cZ)(verdict.findings.filter(causes/* needsAttention */.e_));
    const explanations = cause.evidence.map(({ label: name }) => {
        const { tests, lint } = runOf({ name }, runs)?.results ?? {};
        const files = new Set((0,report/* findingsOf */.W)(lint).map(({ file }) => file));
        const failing = new Set(tests?.filter(({ outcome }) => outcome === 'failed').map(results/* testId */.ec));
        return others.filter(({ rule, evidence, tests: named }) => rule === 'lint-added'
            ? evidence.some(({ file = '' }) => files.has(file))
            : rule === 'test-broken' && named.some((test) => failing.has(test)));
    });
    const isExplained = explanations.every((causes) => causes.length > 0);
    return [...(isExplained ? [] : [cause]), ...explanations.flat()].map(verdict_text/* causeSentence */.Jg);
}
/** Breaking the linter or a metric's command is as easy a way past it as deleting a check. */
function lostFigures({ baseline, current, findings }) {
    const lintUnread = findings.some(({ rule, key }) => rule === 'not-checked' && key?.includes('lint-added'));
    return [
        ...(baseline?.lint && lintUnread
            ? ['A linter gave a whole report before the task, and no longer does.']
            : []),
        ...Object.keys(baseline?.metrics ?? {})
            .filter((name) => current?.metrics?.[name] === undefined)
            .map((name) => `The metric ${name} is gone.`),
    ];
}
function whyUnjudged({ runs, verdict }) {
    if (!runs.some(couldRun))
        return ['No check could run.'];
    return (0,causes/* causesOf */.cZ)(verdict.findings.filter(not_checked/* leavesUnjudged */.zg)).map(verdict_text/* causeSentence */.Jg);
}
/** A check that fails did run, unless it never got as far as the project's code. */
function couldRun({ step, outcome, exitCode, timedOut, tail, results: { tests } }) {
    if (tests)
        return tests.some((test) => !test.wholeSuite && test.outcome !== 'skipped');
    if (outcome !== 'fail')
        return outcome === 'pass';
    const isNpmPlaceholder = tail.includes('Error: no test specified');
    return !(timedOut ||
        exitCode === null ||
        NOT_STARTED.includes(exitCode) ||
        'runner' in step ||
        isNpmPlaceholder);
}
/** A check that failed with some tests passing, and now crashes or hangs before it reports any. */
function stoppedReporting({ before, hadPassingTests }, run) {
    return before === 'fail' && hadPassingTests && run?.outcome === 'fail' && !run.results.tests;
}
function runOf({ name }, runs) {
    return runs.find(({ step }) => step.name === name);
}

;// CONCATENATED MODULE: ./src/guard/judgement.ts










async function judgeTask(session, workspace, task) {
    const { plan, checks } = task.baseline;
    let measured = await runChecks(session, workspace, plan, 'after');
    let verdict = await verdictOn(measured, workspace, task);
    const suspects = regressedChecks({ checks, runs: measured.runs, verdict });
    if (suspects.length > 0) {
        const first = measured.runs;
        const again = await runChecks(session, workspace, (0,measuring_plan/* onlySteps */.Ch)(plan, suspects), 'again');
        measured = (0,step_run/* withRuns */.R)(measured, again.runs.map((run) => withFlakyTests(run, first)));
        verdict = await verdictOn(measured, workspace, task);
    }
    const decisionOn = (judged) => decide({ checks, runs: measured.runs, verdict: judged }, task.config.settings, task.strict);
    // The probes take long, and could change nothing for work that is reverted anyway.
    const { verify, settings } = task.config;
    if (verify && decisionOn(verdict).decision === 'keep') {
        const job = {
            site: workspace,
            plan,
            settings,
            budget: verify.budget,
            onProgress: (line) => session.say(line),
        };
        verdict = await verdictOn(measured, workspace, task, (0,probe/* probeOf */.u)(job, () => startOf(workspace, task)));
    }
    const reports = checkReports({ checks, runs: measured.runs, verdict }, suspects);
    return { ...decisionOn(verdict), checks: reports, verdict, measured };
}
/** Nothing refers to the baseline's tree, so git collects it in time. */
async function startOf({ root }, { baseline: { tree }, base }) {
    return (tree && (await (0,revisions/* treeAt */.Ss)(root, tree))) || base;
}
/** Against the baseline alone: the task may have changed the history file, too. */
async function verdictOn(results, workspace, task, probe) {
    const { baseline, config } = task;
    const { projects } = baseline;
    const from = await startOf(workspace, task);
    const starts = [...Object.values(projects ?? {}), baseline];
    let diff;
    const sources = {
        loadDetail: (key) => Promise.resolve(starts.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null),
        readDiff: () => (diff ??= (0,git_diff/* readDiff */.i)(workspace.root, from)),
        configPath: (0,pipeline_workspace/* repositoryPath */.SH)(workspace, workspace.configPath),
        historyPath: (0,pipeline_workspace/* repositoryPath */.SH)(workspace, workspace.shared.path),
        probe,
    };
    const identity = {
        id: task.id,
        timestamp: new Date().toISOString(),
        response_count: null,
        name: baseline.checkpoint.name,
        commit: workspace.repository?.commit,
        checks: results.checks ?? {},
    };
    const options = heldTo(baseline, config.settings);
    if (!projects)
        return (await (0,assess/* assess */.no)({ results, identity }, options, sources)).verdict;
    const projectOf = ({ name, folder }) => {
        const start = projects[folder];
        return Promise.resolve({
            id: `${task.id} ${name}`,
            options: heldTo(start, start?.settings ?? config.settings),
        });
    };
    return (await (0,assess_projects/* assessProjects */.j)({ results, identity }, options, sources, projectOf)).verdict;
}
function heldTo(start, settings) {
    if (!start)
        return { series: { checkpoints: [], marks: [] }, settings, baseline: undefined };
    const { checkpoint: baseline, flaky, bestMetrics: metrics } = start;
    const { timestamp } = baseline;
    const best = { id: 'best', timestamp, response_count: null, test_pass_rate: null, coverage: null, metrics };
    return {
        series: { checkpoints: metrics ? [best, baseline] : [baseline], marks: [] },
        // Over two checkpoints, `trend` would only say again what `drop` says.
        settings: { ...settings, rules: { ...settings.rules, trend: 'off' } },
        baseline,
        origin: baseline,
        flaky,
    };
}

;// CONCATENATED MODULE: ./src/guard/rescue.ts
// Saves a task's work under a ref before any of it is removed.




const REVERTED_REFS = 'refs/quality-ratchet/reverted/';
/** The ref holds the task's commits and, if any files were not committed, one more commit with those. */
async function rescue(root, { name, base, branches, notWork }) {
    const ref = await unusedRef(root, name);
    const head = (await (0,revisions/* commitAt */.du)(root, 'HEAD')) ?? base;
    const headTree = await (0,revisions/* treeAt */.Ss)(root, head);
    const merging = await (0,revisions/* commitAt */.du)(root, 'MERGE_HEAD');
    const onDisk = await (0,snapshot/* snapshotTree */.v)(root);
    let tree = await (0,trees/* treeWithPathsFrom */.Jx)(root, onDisk, base, notWork);
    const save = async () => {
        const parents = merging ? [head, merging] : [head];
        const allCommitted = tree === headTree && !merging;
        const saved = allCommitted
            ? head
            : await (0,trees/* commitTree */.SC)(root, tree, parents, 'Uncommitted work of a reverted task');
        await (0,git_branches/* setRef */.cZ)(root, ref, saved);
    };
    await save();
    for (const { label, branch, was } of branches) {
        const tip = await (0,revisions/* tipOf */.nM)(root, branch);
        if (tip && tip !== was && !(await (0,revisions/* isAncestor */.QX)(root, tip, head))) {
            await (0,git_branches/* setRef */.cZ)(root, `${ref}.${label}`, tip);
        }
    }
    // There is none during a conflict, whose sides are in the commits.
    const staged = await (0,trees/* stagedTree */.Vz)(root);
    if (staged && staged !== headTree && staged !== onDisk) {
        const commit = await (0,trees/* commitTree */.SC)(root, staged, [head], 'Staged work of a reverted task');
        await (0,git_branches/* setRef */.cZ)(root, `${ref}.staged`, commit);
    }
    return {
        async add(paths) {
            tree = await (0,trees/* treeWithFiles */.S4)(root, tree, paths);
            await save();
        },
    };
}
/** A revert that was cut short and is run again must not overwrite what it saved the first time. */
async function unusedRef(root, name) {
    for (let attempt = 1;; attempt++) {
        const ref = REVERTED_REFS + (attempt === 1 ? name : `${name}.${attempt}`);
        if (!(await (0,revisions/* commitAt */.du)(root, ref)))
            return ref;
    }
}
/** The ref with the task's work, then any that hold more. */
function savedRefs(root, name) {
    return (0,git_branches/* refsMatching */.eu)(root, [REVERTED_REFS + name, `${REVERTED_REFS}${name}.*`]);
}

// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
// EXTERNAL MODULE: ./src/history/locked-file.ts
var locked_file = __webpack_require__(9899);
;// CONCATENATED MODULE: ./src/guard/state.ts
// What the guard remembers between its two halves, and past a kill.



function guardFolder({ gitDir }) {
    return (0,external_node_path_.join)(gitDir, 'quality-ratchet');
}
// Waits just long enough for the lock of a killed guard to go stale.
const LOCKING = {
    staleSeconds: 4,
    waitSeconds: 6,
    busy: 'Another guard is running in this working tree. Wait for it, or use another `git worktree`.',
};
/** Runs `work` as the only guard in this working tree. */
function withState(repository, work) {
    const path = (0,external_node_path_.join)(guardFolder(repository), 'guard.json');
    return (0,locked_file/* withLockedFile */.Df)(path, LOCKING, async (write) => {
        const stored = await (0,locked_file/* readState */.un)(path);
        const state = {
            task: stored?.task ? upgraded(stored.task) : null,
            marked: stored?.marked ?? [],
            save({ task = state.task, marked = state.marked }) {
                state.task = task;
                state.marked = marked;
                return write((0,locked_file/* stateJson */.mE)({ task, marked }));
            },
        };
        return work(state);
    });
}
/** Release 1 kept its checks and no plan, and knew fewer settings. */
function upgraded(task) {
    const { baseline, config } = task;
    if (!baseline || Object.hasOwn(baseline, 'plan'))
        return task;
    const checks = baseline.checks.map((check) => ({
        ...check,
        isCheck: true,
        isSuite: check.name === 'test',
    }));
    const plan = {
        steps: checks,
        reports: { tests: config.tests, coverage: config.coverage },
        keepExitCode: true,
    };
    return {
        ...task,
        config: { ...config, settings: { ...settings/* DEFAULT_SETTINGS */.a$, ...config.settings } },
        baseline: { ...baseline, checks, plan, flaky: baseline.checkpoint.flaky },
    };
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
    const keptFolders = (0,external_node_path_.join)(guardFolder(repository), 'reverted', task.id);
    const reverting = { root, task, saved, keptFolders, notices: [] };
    const operation = (0,git_repository/* operationInProgress */.yD)(repository);
    if (operation)
        await quitOperation(root, operation);
    // Not `reset --hard`: that deletes an ignored file, such as .env, if the task committed it.
    await detachAt(root, base, 'quality-ratchet: revert');
    await restoreTracked(reverting);
    await removeUntracked(reverting);
    for (const [path, content] of Object.entries(task.excused))
        await putBack((0,external_node_path_.join)(root, path), content);
    await restoreBranches(reverting);
    const left = (await (0,git_repository/* uncommittedPaths */.mS)(root)).filter((path) => !Object.hasOwn(task.excused, path));
    if (left.length > 0)
        reverting.notices.push(`Left as the task had them: ${(0,wording/* someOf */.yU)(left)}.`);
    return reverting.notices;
}
/** What was ignored before the task, and the excused files that it did not change. */
async function pathsThatAreNotWork(root, { excused, ignored, file }) {
    const unchanged = file?.inRepository ? [file.inRepository] : [];
    for (const [path, content] of Object.entries(excused)) {
        if ((await contentOf((0,external_node_path_.join)(root, path))) === content)
            unchanged.push(path);
    }
    const holderOf = holderAmong(ignored);
    const untracked = await (0,files/* untrackedPaths */.kN)(root);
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
async function restoreTracked(reverting) {
    const { root, task, saved } = reverting;
    const listed = await pathsUnlikeIndex(root);
    const changed = listed.filter((path) => !Object.hasOwn(task.excused, path));
    const folders = changed.filter((path) => statOf(root, path)?.isDirectory());
    for (const folder of folders)
        await moveAside(reverting, folder);
    // The task may have had git ignore a file that it went on editing.
    await saved.add(changed.filter((path) => statOf(root, path)));
    await restoreFromIndex(root, changed);
}
/** In rounds, since removing a .gitignore that the task wrote shows more of its files. */
async function removeUntracked(reverting) {
    const { root, task, saved } = reverting;
    const keptAs = holderAmong([...task.ignored, ...Object.keys(task.excused)]);
    const seen = new Set();
    for (;;) {
        const untracked = await (0,files/* untrackedPaths */.kN)(root);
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
                await moveAside(reverting, path);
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
async function moveAside({ root, keptFolders, notices }, path) {
    const target = (0,external_node_path_.join)(keptFolders, path);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
    await (0,promises_.rename)((0,external_node_path_.join)(root, path), target);
    notices.push(`The folder ${path} was moved to ${target}.`);
}
/** `git branch` and `git switch` refuse a branch that another worktree has checked out; that is then reported. */
async function restoreBranches({ root, task, notices }) {
    const { branch, base, branchExisted, start } = task;
    const attempt = (step) => step.catch((error) => notices.push((0,refusal/* messageOf */.b)(error)));
    if (branchExisted)
        await attempt((0,git_branches/* moveBranch */.ob)(root, branch, base));
    else if (await (0,revisions/* tipOf */.nM)(root, branch))
        await attempt((0,git_branches/* deleteBranch */.SN)(root, branch));
    if (start.branch && (await (0,revisions/* tipOf */.nM)(root, start.branch)) !== start.commit) {
        notices.push(`${start.branch} was moved during the task. Its commits are saved too.`);
        await attempt((0,git_branches/* moveBranch */.ob)(root, start.branch, start.commit));
    }
    await attempt((0,git_branches/* switchTo */.S_)(root, start));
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
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/engine/json.ts
var json = __webpack_require__(8794);
// EXTERNAL MODULE: ./src/history/atomic-write.ts
var atomic_write = __webpack_require__(181);
;// CONCATENATED MODULE: ./src/guard/task-file.ts






const Settings = dist/* object */.Ikc({ category: dist/* nullish */.cl6(dist/* string */.YjP()), ratchet: dist/* nullish */.cl6(dist/* boolean */.zMY()) });
async function readTaskFile(path) {
    try {
        const text = (0,json/* jsonText */.s)(await (0,promises_.readFile)(path));
        const parsed = JSON.parse(text);
        if (!text.trimStart().startsWith('{'))
            throw new Error('it must hold one JSON object');
        const settings = dist/* safeParse */.xLC(Settings, parsed);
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
    await (0,atomic_write/* writeFileAtomic */.Z)(path, marked);
}

;// CONCATENATED MODULE: ./src/guard/whereabouts.ts
// Where a task left its work. Tasks switch branches, commit on the wrong one and stop in mid-merge.




/** Goes back to the task branch if that has every commit of the place that the task wandered off to. */
async function returnToTaskBranch(repository, { branch }) {
    if (repository.branch === branch || (0,git_repository/* operationInProgress */.yD)(repository))
        return;
    const tip = await (0,revisions/* tipOf */.nM)(repository.root, branch);
    if (tip && (await (0,revisions/* isAncestor */.QX)(repository.root, 'HEAD', tip))) {
        await (0,git_branches/* switchTo */.S_)(repository.root, { branch, commit: tip }).catch(() => undefined);
    }
}
/** Why what is checked out is not something to push, if so. A further branch that the task made is fine. */
async function misplacement(repository, task) {
    const { root, branch } = repository;
    const operation = (0,git_repository/* operationInProgress */.yD)(repository);
    if (operation)
        return `The task left a git ${operation} in progress. Finish it`;
    if (branch === task.branch)
        return null;
    const cure = `Bring its work to ${task.branch}`;
    if (branch === undefined)
        return `The task left HEAD detached. ${cure}`;
    const tip = (await (0,revisions/* tipOf */.nM)(root, task.branch)) ?? task.base;
    const continuesTask = branch !== task.start.branch && (await (0,revisions/* isAncestor */.QX)(root, tip, 'HEAD'));
    return continuesTask ? null : `The task ended on ${branch}, not on its own branch. ${cure}`;
}
async function uncommittedWork(workspace, { excused, file }) {
    return (await (0,git_repository/* uncommittedPaths */.mS)(workspace.root)).filter((path) => !Object.hasOwn(excused, path) && path !== file?.inRepository && !(0,pipeline_workspace/* isHistoryFile */.LD)(workspace, path));
}
async function startingTip(root, { start }) {
    return start.branch === undefined ? null : (0,revisions/* tipOf */.nM)(root, start.branch);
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
    const pulled = (await (0,revisions/* isAncestor */.QX)(root, task.start.commit, tip)) && (await (0,revisions/* areAllPushed */.T1)(root, task.start.commit, tip));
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
    const workspace = await reopenProject(session, task);
    const repository = workspace.repository ?? session.repository;
    const uncommitted = await uncommittedWork(workspace, task);
    let report = { ...openReport(task), branch: repository.branch ?? task.branch };
    if (task.baseline) {
        const { measured, ...judgement } = await judgeTask(session, workspace, {
            ...task,
            baseline: task.baseline,
        });
        report = { ...report, ...judgement };
        if (judgement.decision === 'revert' && acts)
            return undo(session, task, report);
        if (judgement.decision === 'keep') {
            await remember(workspace, measured).catch((error) => report.notices.push((0,refusal/* messageOf */.b)(error)));
        }
    }
    await park(session, task);
    if (report.decision === 'revert')
        return report;
    if (report.decision === null) {
        const cure = `Look at the branch ${report.branch} yourself, or put that right and run \`quality-ratchet guard after\`.`;
        return { ...report, error: `${report.reasons.join(' ')} --strict passes on no unjudged work. ${cure}` };
    }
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
/** The project as the task left it, with what the task should not have thrown away restored. */
async function reopenProject(session, task) {
    // The task may have deleted the project's folder; its checks then fail or are gone.
    const { dir, ...paths } = task.workspace;
    const from = (0,external_node_fs_.existsSync)(dir) ? dir : session.repository.root;
    const workspace = { ...(await (0,pipeline_workspace/* openWorkspace */.OH)(from, paths, task.config)), dir };
    // Once the task has been handed back, changes to those files are their owner's.
    const restored = task.parked ? [] : await restoreDiscarded(workspace, task);
    if (restored.length > 0)
        session.warn(`The task threw away uncommitted changes to ${(0,wording/* someOf */.yU)(restored)}. They are restored.`);
    return workspace;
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
    const recover = `git switch -c ${(0,quote/* quote */.h)(branch)} ${(0,quote/* quote */.h)(refs[0] ?? '')}`;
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
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var engine_checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/measures/peak.ts
var measures_peak = __webpack_require__(6239);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/engine/projects.ts + 1 modules
var engine_projects = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/engine/run-summary.ts + 1 modules
var run_summary = __webpack_require__(8961);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: ./src/pipeline/local-projects.ts
var local_projects = __webpack_require__(736);
;// CONCATENATED MODULE: ./src/guard/baseline.ts













async function takeBaseline(session, workspace, isClean) {
    const { config, root } = workspace;
    const seriesNamed = await (0,local_series/* readAllSeries */.Fw)(workspace);
    const plan = await (0,resolve_plan/* resolvePlan */.y)(workspace, config, { purpose: 'guard' });
    const measured = await runChecks(session, workspace, plan, 'before');
    for (const warning of blindSpots(measured.runs, session.timeoutMs))
        session.warn(warning);
    const { checkpoint, parts = [] } = await remember(workspace, measured);
    const startAt = (point, results, settings) => ({
        checkpoint: { ...point, partial: undefined, errors: [] },
        detail: (0,run_summary/* detailOf */.R)(results, null),
        flaky: [...(0,flakiness/* knownFlaky */.hM)(seriesNamed((0,engine_checkpoint/* nameOf */.Vb)(point)).checkpoints)],
        bestMetrics: bestMetricsOf(seriesNamed((0,engine_checkpoint/* nameOf */.Vb)(point)), settings),
    });
    const projects = {};
    for (const [folder, results] of Object.entries(measured.projects ?? {})) {
        const name = (0,engine_projects/* seriesNameOf */.O$)(folder, checkpoint.name);
        const part = parts.find((run) => run.encoded && run.checkpoint.name === name);
        const settings = await (0,local_projects/* projectSettings */.t)(workspace)(folder);
        if (part)
            projects[folder] = { ...startAt(part.checkpoint, results, settings), settings };
    }
    return {
        ...startAt(checkpoint, measured, config.settings),
        plan,
        checks: baselineChecks(measured.runs),
        projects: measured.projects && projects,
        tree: isClean ? undefined : await (0,snapshot/* snapshotTree */.v)(root, { skipLarge: true }),
    };
}
/** The guard's own checkpoints are often partial, for their tests. Their metrics are whole. */
function bestMetricsOf(series, settings) {
    const checkpoints = (0,engine_series/* sinceStart */.Bx)(series).map((point) => ({ ...point, partial: false }));
    const peaks = (0,table/* namedMetricsOf */.QK)(checkpoints, settings.metrics)
        .filter(({ label }) => Object.hasOwn(settings.metrics ?? {}, label))
        .flatMap((metric) => {
        const peak = (0,measures_peak/* peakOf */.XC)(metric, checkpoints);
        return peak === null ? [] : [[metric.label, peak]];
    });
    return peaks.length > 0 ? Object.fromEntries(peaks) : undefined;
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
    const layout = await (0,pipeline_workspace/* openWorkspace */.OH)(cwd, paths, { settings: settings/* DEFAULT_SETTINGS */.a$ });
    const excused = await excusedPaths(layout, [
        ...state.marked,
        ...(taskFile?.inRepository ? [taskFile.inRepository] : []),
    ]);
    if (options.pull)
        await (0,git_branches/* pullFastForward */.hM)(root);
    const read = taskFile && (await readTaskFile(taskFile.path));
    const applicability = applicabilityOf({ ...read, category: options.category ?? read?.category }, process.env);
    session.say(`The guard is ${applicability.on ? 'on' : 'off'}: ${applicability.because}.`);
    const start = { branch: repository.branch, commit: (await (0,revisions/* commitAt */.du)(root, 'HEAD')) ?? '' };
    const existingTip = await (0,revisions/* tipOf */.nM)(root, branch);
    if (existingTip)
        await (0,git_branches/* switchTo */.S_)(root, { branch, commit: existingTip });
    try {
        const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)(layout.dir, paths);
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
            baseline: applicability.on ? await takeBaseline(session, workspace, excused.length === 0) : null,
            excused: await contentsOf(root, excused),
            ignored: await (0,files/* ignoredPaths */.jo)(root),
        };
        if (!existingTip)
            await (0,git_branches/* switchToNewBranch */.m9)(root, branch);
        await state.save({ task, marked: state.marked.filter((path) => excused.includes(path)) });
        session.say(`The task runs on ${existingTip ? 'the existing branch ' : ''}${branch}.`);
        return task;
    }
    catch (error) {
        if (existingTip)
            await (0,git_branches/* switchTo */.S_)(root, start).catch(() => undefined);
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
    const operation = (0,git_repository/* operationInProgress */.yD)(repository);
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
    const fromRoot = (0,pipeline_workspace/* repositoryPath */.SH)({ root }, path);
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
    if (await (0,git_branches/* isBranchName */.Q8)(root, name))
        return name;
    throw new refusal/* Refusal */.P(`--branch "${name}" is not a name that git allows for a branch. Choose another.`);
}

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
;// CONCATENATED MODULE: ./src/guard/check-totals.ts

/** The report as JSON gives it. A person is shown the packages alone. */
function withTotals(report, steps = []) {
    const totals = totalsOf(steps, report.checks);
    const { verdict } = report;
    const outcomes = Object.entries(totals).map(([name, { after }]) => [name, after ?? 'skip']);
    const current = verdict?.current && {
        ...verdict.current,
        checks: { ...verdict.current.checks, ...Object.fromEntries(outcomes) },
    };
    return {
        ...report,
        checks: { ...report.checks, ...totals },
        verdict: verdict && { ...verdict, current: current ?? null },
    };
}
/** By the plain name: failed if any package's check did, else passed if any did. */
function totalsOf(steps, reports) {
    const plainName = ({ name, folder }) => name.replace(` (${folder ?? ''})`, '');
    const groups = [...(0,group/* groupBy */.$)(steps, plainName)].filter(([plain, group]) => group.some(({ name }) => name !== plain));
    const totals = groups.map(([plain, group]) => {
        const parts = group.flatMap(({ name }) => reports[name] ?? []);
        const total = (side) => ['fail', 'pass', 'skip'].find((outcome) => parts.some((part) => part[side] === outcome));
        // The other fields are those of any package that has them.
        const merged = parts.reduce((all, part) => ({ ...part, ...all }));
        return [plain, { ...merged, before: total('before') ?? 'skip', after: total('after') ?? null }];
    });
    return Object.fromEntries(totals);
}

// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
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
    await reopenProject(session, task);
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
/** Forgets the task and leaves its work alone. Returns its branch. */
async function cancel(session) {
    const { state } = session;
    // The state may hold the only copy of what the task threw away.
    if (state.task)
        await reopenProject(session, state.task);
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
;// CONCATENATED MODULE: ./src/render/guard-text.ts
// The guard's decision for a terminal or a log.





const OUTCOME_COLOURS = { pass: 'green', fail: 'red', skip: 'dim' };
/** The decision comes last, where the eye lands after a task's long output. */
function renderGuardText(report, terminal) {
    const colours = picocolors_default().createColors(terminal);
    const checks = Object.entries(report.checks);
    const { findings = [], notices = [], patch } = report.verdict ?? {};
    return [
        ...checks.map(([name, { output }]) => outputLines(name, output, colours)),
        report.verdict && checks.length > 0 ? [checkTable(checks, terminal)] : [],
        ...(0,causes/* causesOf */.cZ)(findings, patch).map((cause) => (0,verdict_text/* causeLines */.t1)(cause, terminal)),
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
    const stream = (0,output/* humanStream */.wW)(flags);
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
            (0,output/* printResult */.RS)(flags, { cancelled: branch }, () => text);
            return 0;
        }
        const task = half === 'after' ? state.task : await before(session, flags);
        let report;
        if (task && half === 'before')
            report = openReport(task);
        else {
            const failed = task && half !== 'after' ? await runTask(session, task, words) : null;
            report = failed ?? (await after(session, flags));
            if (!failed)
                stream.write(`\n${renderGuardText(report, terminal)}\n`);
            if (flags.revert !== false)
                report = await lifecycle_close(session, report, flags.onKeep);
        }
        if (report.error)
            process.stderr.write(`error: ${(0,plain/* logLine */.BP)(report.error)}\n`);
        if (flags.json)
            (0,output/* printResult */.RS)(flags, { ...withTotals(report, task?.baseline?.checks), warnings }, () => '');
        return report.error ? 2 : report.decision === 'revert' ? 1 : 0;
    });
}


/***/ }),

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

/***/ 1871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ Interruption),
/* harmony export */   gR: () => (/* binding */ ENDING_SIGNALS),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   ql: () => (/* binding */ launch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6166);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3651);
/* harmony import */ var _scratch_janitor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4443);







class Interruption extends _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P {
}
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const TAIL_CHARACTERS = 16_000;
const PRINTED_CHARACTERS = 200_000_000;
const TAIL_LINES = 40;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long output may go on after the exit. A server that the tests left running holds the pipes for ever. */
const DRAIN_MS = 1000;
/** Runs a command to its end, with no input. A timeout, an abort or Ctrl-C ends its whole process tree. */
async function launch(command, supervision) {
    const { cwd, env, log, output, printed, timeoutMs, signal } = supervision;
    signal?.throwIfAborted();
    const child = cross_spawn__WEBPACK_IMPORTED_MODULE_3___default()(command.program, command.args ?? [], {
        cwd,
        env: { ...env, ...command.env, ...(command.path && pathWith(command.path, env)) },
        shell: !command.args,
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    const release = child.pid === undefined ? undefined : (0,_scratch_janitor_js__WEBPACK_IMPORTED_MODULE_5__/* .cleanUpIfKilled */ .R)({ pid: child.pid });
    let tail = '';
    const follow = (name, digest = (text) => text) => {
        child[name]?.setEncoding('utf8').on('data', (text) => {
            if (printed && printed[name].length < PRINTED_CHARACTERS)
                printed[name] += text;
            const shown = digest(text);
            tail = (tail + shown).slice(-TAIL_CHARACTERS);
            output?.write(shown);
            if (log)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(log, shown);
        });
    };
    follow('stdout', command.digestStdout);
    follow('stderr');
    let timedOut = false;
    const end = () => {
        if (child.pid !== undefined)
            (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .endProcessTree */ .x)(child.pid);
    };
    const timeOut = () => {
        timedOut = true;
        end();
    };
    // In a group of its own, the child does not hear the terminal's Ctrl-C.
    const heard = [];
    const interrupt = (name) => {
        heard.push(name);
        end();
    };
    const timer = timeoutMs ? setTimeout(timeOut, Math.min(timeoutMs, LONGEST_TIMER_MS)) : undefined;
    child.once('exit', () => {
        clearTimeout(timer);
        if (supervision.endsLeftovers && child.pid !== undefined)
            (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .endProcessGroup */ .A)(child.pid);
    });
    signal?.addEventListener('abort', end);
    for (const name of ENDING_SIGNALS)
        process.on(name, interrupt);
    try {
        const exitCode = await exitOf(child, command.program);
        if (heard[0])
            throw new Interruption(`Stopped by ${heard[0]}.`);
        signal?.throwIfAborted();
        const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(tail).trimEnd().split(/\r?\n/);
        return { exitCode, timedOut, tail: lines.slice(-TAIL_LINES).join('\n') };
    }
    finally {
        release?.();
        clearTimeout(timer);
        signal?.removeEventListener('abort', end);
        for (const name of ENDING_SIGNALS)
            process.off(name, interrupt);
    }
}
/** Runs a command unseen, for what it answers. `null` if it is not installed. */
function ask(command, supervision) {
    return launch(command, { ...supervision, output: null, log: undefined, printed: undefined }).catch((error) => {
        if (error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P && !(error instanceof Interruption))
            return null;
        throw error;
    });
}
function pathWith(folders, env) {
    // Windows spells it Path.
    const key = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
    return { [key]: [...folders, env[key]].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) };
}
function exitOf(child, program) {
    return new Promise((resolve, reject) => {
        child.once('error', (error) => {
            reject(new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P(`Could not start ${program} (${error.message}). Install it, or put it on PATH.`));
        });
        child.once('exit', () => {
            setTimeout(() => {
                child.stdout?.destroy();
                child.stderr?.destroy();
            }, DRAIN_MS).unref();
        });
        child.once('close', resolve);
    });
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

/***/ 3651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ endProcessGroup),
/* harmony export */   x: () => (/* binding */ endProcessTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/** Ends a process that leads its own group, and all that it started. Synchronous, so a signal handler can finish it. */
function endProcessTree(pid) {
    if (process.platform === 'win32') {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true });
        return;
    }
    // A descendant may lead a group of its own, as browsers and servers started by tests do.
    for (const member of treeOf(pid)) {
        kill(-member);
        kill(member);
    }
}
/** Ends what is left in the group of a process that has exited. Windows has no such groups. */
function endProcessGroup(pid) {
    if (process.platform !== 'win32')
        kill(-pid);
}
function treeOf(root) {
    const { stdout, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
    const rows = error ? [] : [...stdout.matchAll(/(\d+) +(\d+)/g)];
    const tree = new Set([root]);
    for (const member of tree) {
        for (const [, pid, parent] of rows)
            if (Number(parent) === member)
                tree.add(Number(pid));
    }
    return tree;
}
function kill(target) {
    try {
        process.kill(target, 'SIGKILL');
    }
    catch {
        // It has ended already, or leads no group.
    }
}


/***/ }),

/***/ 7607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** One word for the shell. */
function quote(word) {
    if (/^[\w=./:@-]+$/.test(word))
        return word;
    return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ }),

/***/ 4443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ cleanUpIfKilled),
/* harmony export */   s: () => (/* binding */ withJanitor)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3651);
// No handler runs on SIGKILL. So while a scratch copy is open, a second process waits for this one's pipe to close,
// and then ends the processes and removes the folders that are still on its list.


const JANITOR = String.raw `
const { spawnSync } = require('node:child_process');
const listed = new Set();
const lines = require('node:readline').createInterface({ input: process.stdin });
lines.on('line', (line) => listed[line[0] === '+' ? 'add' : 'delete'](line.slice(1)));
lines.on('close', () => {
  const leftovers = [...listed].map((line) => JSON.parse(line));
  if (leftovers.length === 0) return;
  const pids = new Set(leftovers.flatMap(({ pid }) => pid ?? []));
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  for (const pid of pids) {
    for (const [, child, parent] of table.matchAll(/(\d+) +(\d+)/g)) if (+parent === pid) pids.add(+child);
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    for (const target of [-pid, pid]) try { process.kill(target, 'SIGKILL'); } catch {}
  }
  const remove = () => {
    for (const { folder } of leftovers) try { if (folder) require('node:fs').rmSync(folder, { recursive: true, force: true }); } catch {}
  };
  remove();
  // Git may still have been writing.
  setTimeout(remove, 1000);
});`;
let janitor;
let users = 0;
/** While `work` runs, `cleanUpIfKilled` has effect. */
async function withJanitor(work) {
    if (users++ === 0)
        janitor = startJanitor();
    try {
        return await work();
    }
    finally {
        if (--users === 0) {
            janitor?.end();
            janitor = undefined;
        }
    }
}
/** Returns what to call once the process has ended or the folder is gone. */
function cleanUpIfKilled(leftover) {
    const pipe = janitor;
    if (!pipe)
        return () => undefined;
    pipe.write(`+${JSON.stringify(leftover)}\n`);
    return () => {
        // A server that the tests left running would go on using a copy that is about to change.
        if ('pid' in leftover)
            (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .endProcessGroup */ .A)(leftover.pid);
        pipe.write(`-${JSON.stringify(leftover)}\n`);
    };
}
function startJanitor() {
    // In a group of its own, it outlives Ctrl-C and a kill of our whole group.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['--eval', JANITOR], {
        stdio: ['pipe', 'ignore', 'ignore'],
        env: { PATH: process.env.PATH },
        detached: true,
        windowsHide: true,
    });
    child.on('error', () => undefined).unref();
    return child.stdin.on('error', () => undefined);
}


/***/ })

};
