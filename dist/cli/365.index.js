export const id = 365;
export const ids = [365,68,786];
export const modules = {

/***/ 7365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  look: () => (/* binding */ look)
});

// EXTERNAL MODULE: ./src/assessment/local-series.ts + 1 modules
var local_series = __webpack_require__(78);
// EXTERNAL MODULE: ./src/assessment/workspace.ts
var assessment_workspace = __webpack_require__(1951);
// EXTERNAL MODULE: ./src/assessment/work-tree.ts
var work_tree = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/config/load.ts + 1 modules
var load = __webpack_require__(3548);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/agents/foreign-commits.ts
// Tells the agent's own commits from those that a checkout, pull or rebase brings in.



const MAKES_A_COMMIT = /^(commit|revert|rebase( -i)? \((pick|reword|squash|fixup|edit|continue)\))|: Merge made by /;
/** Until it is over, the tree holds other people's commits, and conflict markers, that HEAD does not show. */
function isMerging({ gitDir }) {
    return ['MERGE_HEAD', 'rebase-merge', 'rebase-apply'].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(gitDir, name)));
}
/** `last` is absent at a conversation's start. */
async function followHead({ root, commit }, last) {
    const lines = async (...args) => (await (0,run/* tryGit */.Ii)(root, args))?.split('\n').filter(Boolean) ?? [];
    const reflog = await lines('reflog', 'show', '--no-show-signature', '--format=%H %gs', 'HEAD', '--');
    const moves = reflog
        .slice(0, last ? Math.max(0, reflog.length - last.reflogLength) : 0)
        .map((line) => ({ id: line.slice(0, line.indexOf(' ')), action: line.slice(line.indexOf(' ') + 1) }));
    const made = moves.filter(({ action }) => MAKES_A_COMMIT.test(action)).map(({ id }) => id);
    const own = new Set([...(last?.ownCommits ?? []), ...made]);
    const head = { commit, reflogLength: reflog.length, ownCommits: [...own] };
    // With no reflog to ask, the commits count as the agent's: a wrong block can be answered, a silent pass cannot.
    if (!last?.commit || !commit || moves.length === 0)
        return { head, foreign: false, leftWork: false };
    // An amend or a reset also leaves commits behind, but that is the agent's own doing.
    const switched = moves.some(({ action }) => action.startsWith('checkout:'));
    const crossed = await lines('rev-list', `${last.commit}${switched ? '...' : '..'}${commit}`, '--');
    const left = switched ? await lines('rev-list', '-1', last.commit, ...made, `^${commit}`, '--') : [];
    return { head, foreign: crossed.some((id) => !own.has(id)), leftWork: left.length > 0 };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/assessment/last-run.ts
var last_run = __webpack_require__(6192);
// EXTERNAL MODULE: ./src/assessment/record.ts
var record = __webpack_require__(9037);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/runners/run-tests.ts + 1 modules
var run_tests = __webpack_require__(3068);
// EXTERNAL MODULE: ./src/agents/conversation.ts
var agents_conversation = __webpack_require__(8939);
// EXTERNAL MODULE: ./src/engine/judge.ts + 5 modules
var judge = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/verdict-text.ts + 1 modules
var verdict_text = __webpack_require__(8793);
;// CONCATENATED MODULE: ./src/agents/open-errors.ts
// A verdict, reduced to what a conversation has to remember of it.





const MOST_CHARACTERS = 7_000;
const NAMED = 3;
function openErrorsOf({ findings, notices, current }) {
    const errors = findings.filter(judge/* isError */.bJ);
    if (errors.length === 0)
        return undefined;
    // Where nothing was measured, the notices say why.
    const causes = current?.tests ? [] : notices.map((notice) => (0,plain/* oneLine */.TN)(notice, 500));
    return {
        keys: errors.flatMap(keysOf),
        report: [...errors.flatMap((finding) => (0,verdict_text/* findingLines */.h)(finding)), ...causes]
            .join('\n')
            .slice(0, MOST_CHARACTERS),
        summary: errors.map(summaryOf).join(' '),
        trend: errors.some(({ rule }) => rule === 'trend') && errors.every(({ tests }) => tests.length === 0),
    };
}
/** A finding has changed when it names another test, place or figure, not when its numbers move. */
function keysOf({ rule, tests, evidence, message }) {
    const subjects = tests.length > 0 ? tests : evidence.map((item) => `${item.label} ${item.message ?? ''}`);
    // A fall that lasts turns from `drop` into `trend`, and is the same fall.
    if (rule === 'drop' || rule === 'trend')
        return [`fall ${message.slice(0, 8)}`];
    return (subjects.length > 0 ? subjects : [message]).map((subject) => (0,external_node_crypto_.createHash)('sha256').update(`${rule} ${subject}`).digest('base64url').slice(0, 12));
}
function summaryOf({ message, evidence, evidence_count: count, tests }) {
    const names = evidence
        .slice(0, NAMED)
        .map(({ label, message: detail }) => (0,plain/* oneLine */.TN)(tests.length > 0 || !detail ? label : `${label} ${detail}`, 120));
    if (count > NAMED)
        names.push(`${(0,wording/* grouped */.zD)(count - NAMED)} more`);
    return names.length > 0 ? `${message.replace(/\.$/, '')}: ${names.join(', ')}.` : message;
}

;// CONCATENATED MODULE: ./src/agents/measure.ts
// Runs the tests for the hook and records what they gave.









/** What shells give for a command that is not there. */
const NOT_FOUND = [126, 127, 9009];
/** Warnings that do not block, but that the person would want to hear of. */
const WORTH_TELLING = ['gate-weakened', 'tests-removed', 'test-skipped', 'detail-missing'];
/** `replaces` is the baseline from before other commits came in. */
async function takeBaseline(scene, replaces) {
    const { conversation, watch, workspace, tree } = scene;
    const place = { conversation: conversation.id, tree };
    const reused = await (0,last_run/* reusableCheckpoint */.o)(workspace, tree);
    if (reused) {
        const { repository } = workspace;
        const now = {
            id: (0,external_node_crypto_.randomUUID)(),
            timestamp: new Date().toISOString(),
            branch: repository?.branch,
            commit: repository?.commit,
        };
        const copy = {
            ...reused.checkpoint,
            ...now,
            ...place,
            response_count: conversation.responses,
            flaky: undefined,
        };
        await workspace.local?.append(copy, reused.encoded);
        Object.assign(watch, { origin: copy, baseline: copy, tree });
        return;
    }
    const { results } = await measure(scene, workspace.config.run);
    if (!results.tests && !results.coverage)
        throw new refusal/* Refusal */.P(`no baseline could be taken. ${results.notices.join(' ')}`);
    const responseCount = conversation.responses;
    const { checkpoint, verdict } = await (0,record/* recordRun */.v)(workspace, {
        results,
        store: 'local',
        responseCount,
        baseline: replaces,
        ...place,
    });
    Object.assign(watch, { origin: checkpoint, baseline: checkpoint });
    await (0,last_run/* rememberRun */.j)(workspace, checkpoint, watch.tree);
    const cameIn = replaces && openErrorsOf(verdict);
    if (cameIn)
        scene.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
    scene.toPerson.push(...results.notices.filter((notice) => (0,agents_conversation/* firstTime */.I)(conversation, notice)));
}
async function judgeResponse(scene) {
    const { conversation, watch, workspace, tree } = scene;
    const quicker = workspace.config.hook?.run;
    const { results, exitCode } = await measure(scene, quicker ?? workspace.config.run);
    if (quicker && exitCode === 0 && !results.tests)
        throw new refusal/* Refusal */.P(`hook.run wrote no test report, so nothing was judged. ${results.notices.join(' ')}`);
    const { checkpoint, verdict } = await (0,record/* recordRun */.v)(workspace, {
        results,
        store: 'local',
        responseCount: conversation.responses,
        conversation: conversation.id,
        partial: quicker !== undefined,
        tree,
        baseline: watch.baseline,
        origin: watch.origin,
    });
    watch.open = openErrorsOf(verdict);
    if (!checkpoint.partial) {
        if (!watch.open)
            watch.baseline = checkpoint;
        await (0,last_run/* rememberRun */.j)(workspace, checkpoint, watch.tree);
    }
    const news = verdict.findings.filter((finding) => finding.level === 'warning' &&
        WORTH_TELLING.includes(finding.rule) &&
        (0,agents_conversation/* firstTime */.I)(conversation, keysOf(finding)));
    scene.toPerson.push(...news.map(summaryOf));
}
/** What is not the work's fault, such as a timeout, is refused and so goes to the person. */
async function measure({ watch, workspace, tree }, run) {
    const { dir, root, config } = workspace;
    const seconds = config.hook?.timeout ?? schema/* DEFAULT_HOOK_TIMEOUT */.UD;
    watch.tree = tree;
    const { tests, coverage } = config;
    const ending = await (0,run_tests.runTests)({
        cwd: dir,
        root,
        run,
        tests,
        coverage,
        output: null,
        timeoutMs: seconds * 1000,
    });
    // Whatever the tests leave behind is not the next response's change.
    watch.tree = await (0,work_tree/* treeOf */.g)(workspace);
    watch.tooSlow = ending.timedOut;
    if (ending.timedOut) {
        throw new refusal/* Refusal */.P(`the tests timed out after ${seconds} s, so nothing was judged. Raise hook.timeout, or give a quicker hook.run.`);
    }
    const { results, exitCode } = ending;
    if (!results.tests && (exitCode === null || NOT_FOUND.includes(exitCode))) {
        throw new refusal/* Refusal */.P(`the tests could not be run, so nothing was judged. ${results.notices.join(' ')}`);
    }
    return ending;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
;// CONCATENATED MODULE: ./src/agents/oversight.ts
// Notices what was done to the gate itself during a conversation.




async function inspectGate(workspace, last) {
    const { checkpoints, marks } = await workspace.shared.read();
    const hash = (content) => (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
    const hashOfFirst = (count) => hash(JSON.stringify(checkpoints.slice(0, count)));
    const gate = {
        config: hash(await (0,promises_.readFile)(workspace.configPath, 'latin1').catch(() => '')),
        entries: checkpoints.length,
        entriesHash: hashOfFirst(checkpoints.length),
        marks: marks.map(({ id }) => id),
    };
    const before = last ?? gate;
    return {
        gate,
        accepts: marks.filter(({ id, kind }) => kind === 'accept' && !before.marks.includes(id)),
        configEdited: before.config !== gate.config,
        historyEdited: hashOfFirst(before.entries) !== before.entriesHash ||
            before.marks.some((id) => !gate.marks.includes(id)),
    };
}
function describeGateChanges(workspace, changes, keepsConfig) {
    const named = (path) => (0,plain/* oneLine */.TN)((0,assessment_workspace/* repositoryPath */.SH)(workspace, path));
    const stays = keepsConfig
        ? ' The conversation is still judged by the configuration that it began with.'
        : '';
    return [
        ...changes.accepts.map(({ reason }) => `An accept was recorded during this conversation: "${(0,plain/* oneLine */.TN)(reason ?? '', 200)}".`),
        ...(changes.configEdited
            ? [`The configuration ${named(workspace.configPath)} was edited during this conversation.${stays}`]
            : []),
        ...(changes.historyEdited
            ? [`The history ${named(workspace.shared.path)} was edited during this conversation.`]
            : []),
    ];
}

;// CONCATENATED MODULE: ./src/agents/look.ts
// A full look at the project: what happened to the gate and to HEAD, and, if the tree changed, the tests.









/** How many good responses back an undo is recognised. Each costs a call of git. */
const MOST_UNDONE = 10;
/** Returns false if a change is still to be judged, at the end of the next response. */
async function look(conversation, { cwd, options, starting, toPerson }) {
    const last = conversation.watch;
    const frozen = last?.baseline && last.config;
    const workspace = await (0,assessment_workspace/* openWorkspace */.OH)(last?.dir ?? cwd, options, frozen);
    const { repository, local } = workspace;
    if (!repository || !local)
        throw new refusal/* Refusal */.P('the hook needs a git repository.');
    conversation.glance = { fingerprint: '', files: [workspace.configPath, workspace.shared.path, local.path] };
    if (isMerging(repository))
        throw new refusal/* Refusal */.P('a merge or rebase is under way, so nothing is judged until it is over.');
    const { head, foreign, leftWork } = await followHead(repository, last?.head);
    const changes = await inspectGate(workspace, last?.gate);
    const watch = { ...last, dir: workspace.dir, config: workspace.config, head, gate: changes.gate };
    conversation.watch = watch;
    const scene = { conversation, watch, workspace, tree: await (0,work_tree/* treeOf */.g)(workspace), toPerson };
    const { baseline } = watch;
    const wasReset = baseline !== undefined && (await isForgotten(workspace, watch));
    // The history travels with the commits, so its changes are then not this conversation's.
    const own = {
        accepts: foreign ? [] : changes.accepts,
        historyEdited: changes.historyEdited && !foreign && !wasReset,
    };
    toPerson.push(...describeGateChanges(workspace, { ...changes, ...own }, frozen !== undefined && !foreign));
    if (wasReset)
        toPerson.push('The history was reset during this conversation, so a new baseline is taken.');
    if (foreign && baseline) {
        toPerson.push('A checkout, pull or rebase brought in other commits, so a new baseline is taken.');
        if (watch.open)
            toPerson.push(`Still open before that: ${watch.open.summary}`);
        watch.config = workspace.config = await (0,load/* loadConfig */.Z9)(workspace.configPath).catch(() => watch.config);
    }
    if (wasReset || foreign)
        Object.assign(watch, { origin: undefined, baseline: undefined, open: undefined, tree: undefined });
    else if (own.accepts.length > 0)
        await startFromAccepted(workspace, watch);
    else if (leftWork)
        watch.baseline = watch.origin;
    const changed = !watch.tree || !(await (0,work_tree/* haveSameWork */.A)(workspace, watch.tree, scene.tree));
    if (watch.baseline) {
        if (changed && starting)
            return false;
        if (changed) {
            watch.baseline = (await baselineReturnedTo(scene)) ?? watch.baseline;
            await judgeResponse(scene);
        }
    }
    else if (starting || changes.configEdited || (changed && !watch.tooSlow)) {
        await takeBaseline(scene, foreign ? baseline : undefined);
        if (!starting && !baseline)
            toPerson.push('There was no baseline yet, so this response is the baseline and was not judged.');
    }
    return true;
}
/** The first checkpoint is in the local history, which only `reset` empties. */
async function isForgotten({ local }, { origin }) {
    const ids = (await local?.read())?.checkpoints.map(({ id }) => id) ?? [];
    return !ids.some((id) => id === origin?.id);
}
/** Undoing or stashing work takes its new tests along, and that is no removal. */
async function baselineReturnedTo({ workspace, watch, tree }) {
    const checkpoints = (await workspace.local?.read())?.checkpoints ?? [];
    const earlier = [];
    let point = watch.baseline;
    while (point && point.id !== watch.origin?.id && earlier.length < MOST_UNDONE) {
        const previous = point.baseline;
        earlier.push((point = checkpoints.findLast(({ id }) => id === previous)));
    }
    for (const candidate of [...earlier, watch.origin])
        if (candidate?.tree && (await (0,work_tree/* haveSameWork */.A)(workspace, candidate.tree, tree)))
            return candidate;
    return undefined;
}
async function startFromAccepted(workspace, watch) {
    const series = await (0,local_series/* readSeries */.w)(workspace);
    const accepted = series.checkpoints.find(({ id }) => id === (0,engine_series/* lastAccept */.NO)(series)?.checkpoint);
    if (accepted && watch.baseline)
        Object.assign(watch, { baseline: accepted, open: undefined });
}


/***/ }),

/***/ 6192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ rememberRun),
/* harmony export */   o: () => (/* binding */ reusableCheckpoint)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var atomically__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5847);
/* harmony import */ var _history_file_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8597);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1554);
// Remembers which working tree the last full run measured, so that a conversation need not measure it again.






async function rememberRun(workspace, checkpoint, tree) {
    if (!workspace.local || !checkpoint.tests)
        return;
    const path = notePath(workspace.local.path);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    await (0,atomically__WEBPACK_IMPORTED_MODULE_2__/* .writeFile */ ._h)(path, `${checkpoint.id} ${tree ?? (await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g)(workspace))}`);
}
/** The last full run's checkpoint, if it is in the series and `tree` is what it measured. */
async function reusableCheckpoint(workspace, tree) {
    const { local, shared } = workspace;
    const [id, measured] = local
        ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(notePath(local.path), 'utf8').catch(() => '')).split(' ')
        : [];
    if (!measured || !(await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .haveSameWork */ .A)(workspace, measured, tree)))
        return null;
    const checkpoint = (await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_4__/* .readSeries */ .w)(workspace)).checkpoints.find((point) => point.id === id);
    const key = checkpoint?.detail;
    const bytes = key && ((await shared.readDetailBytes(key)) ?? (await local?.readDetailBytes(key)));
    return bytes ? { checkpoint, encoded: { key, bytes } } : null;
}
function notePath(localHistory) {
    return `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_3__/* .stemOf */ .Vc)(localHistory)}.last-run`;
}


/***/ }),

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
