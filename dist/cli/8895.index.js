export const id = 8895;
export const ids = [8895];
export const modules = {

/***/ 8895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  look: () => (/* binding */ look)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/measuring/environment.ts
var environment = __webpack_require__(9062);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: ./src/pipeline/record.ts
var record = __webpack_require__(8953);
// EXTERNAL MODULE: ./src/pipeline/work-tree.ts + 1 modules
var work_tree = __webpack_require__(9097);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(8353);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
;// CONCATENATED MODULE: ./src/git/incoming.ts
// What the hook asks to tell a conversation's own commits from those that came in, and to put the two together.


/** What remotes have, and what is tagged or was fetched by its address. */
const PUBLISHED = ['--remotes', '--tags', 'FETCH_HEAD'];
/** Revisions go in on stdin, as there may be thousands. Those that git has since collected are passed over. */
async function revList(root, flags, revisions) {
    const input = revisions.map((revision) => `${revision}\n`).join('');
    const listed = await (0,run/* git */.$Y)(root, ['rev-list', '--ignore-missing', '--stdin', ...flags, '--'], { input });
    return listed.split('\n').filter(Boolean);
}
async function branchTips(root) {
    return [...new Set((await (0,run/* git */.$Y)(root, ['rev-parse', '--branches'])).split('\n').filter(Boolean))];
}
/** `commits` and their ancestors, as far as none of `known` holds them. */
function commitsBeyond(root, commits, known) {
    return revList(root, [], [...commits, ...known.map((id) => `^${id}`)]);
}
/** HEAD's commits that are neither held by one of `known` nor published. */
function unpublishedCommits(root, known) {
    return revList(root, ['--not', ...PUBLISHED], ['HEAD', ...known.map((id) => `^${id}`)]);
}
async function parentsOf(root, commits) {
    const lines = await revList(root, ['--no-walk', '--parents'], commits);
    return new Map(lines.map((line) => line.split(' ')).map(([id = '', ...parents]) => [id, parents]));
}
/** Whether one of `known`, or something published, holds a commit that `pick` is a copy of. */
async function hasOriginal(root, pick, known) {
    const format = '--format=%at %ae %s';
    const [, authorship = ''] = await revList(root, ['--no-walk', format], [pick]);
    const since = `--max-age=${authorship.slice(0, authorship.indexOf(' '))}`;
    return (await revList(root, [format, since, ...PUBLISHED], [...known, `^${pick}`])).includes(authorship);
}
/** `tree` with the change from `from` to `to` made in it. `null` on a conflict, and before git 2.38. */
async function treeWithChange(root, tree, [from, to]) {
    const commit = (revision, parents) => (0,trees/* commitTree */.SC)(root, `${revision}^{tree}`, parents, 'quality-ratchet');
    const base = await commit(from, []);
    const sides = await Promise.all([commit(tree, [base]), commit(to, [base])]);
    return (0,run/* tryGit */.Ii)(root, ['merge-tree', '--write-tree', ...sides]);
}

// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(1638);
;// CONCATENATED MODULE: ./src/agents/incoming.ts



const MAKES_A_COMMIT = /^(commit|revert|cherry-pick|rebase( -i)? \((pick|reword|squash|fixup|edit|continue)\))|: Merge made by /;
async function startTrail({ root, commit, branch }) {
    const [reflog, tips] = await Promise.all([(0,revisions/* readReflog */.Af)(root), branchTips(root)]);
    const startTips = commit ? [commit, ...tips] : tips;
    return { head: { commit, branch, reflogLength: reflog.length, ownCommits: [], startTips } };
}
/** `entered` is true when `last` is from another worktree. */
async function followHead({ root, commit, branch }, last, entered) {
    const reflog = await (0,revisions/* readReflog */.Af)(root);
    const moves = reflog.slice(0, entered ? undefined : Math.max(0, reflog.length - last.reflogLength));
    const head = { ...last, commit, branch, reflogLength: reflog.length };
    // With no reflog to ask, the commits count as the agent's: a wrong block can be answered, a silent pass cannot.
    if (!commit || (moves.length === 0 && !entered))
        return { head };
    const known = last.startTips ?? (last.commit ? [last.commit] : []);
    const made = moves.filter(({ action }) => MAKES_A_COMMIT.test(action));
    const madeIds = made.map(({ id }) => id);
    const isNew = new Set(await commitsBeyond(root, madeIds, known));
    const picks = new Set();
    for (const { id, action } of made)
        if (isNew.has(id) && action.startsWith('cherry-pick') && (await hasOriginal(root, id, known)))
            picks.add(id);
    // The reflog does not show what the agent, or a subagent, committed in another worktree and then merged.
    const elsewhere = last.startTips ? await unpublishedCommits(root, known) : [];
    const own = new Set([...last.ownCommits, ...madeIds.filter((id) => isNew.has(id)), ...elsewhere]);
    head.ownCommits = [...own];
    if (!last.commit)
        return { head };
    const { under, picked } = await foreignParts(root, commit, own, picks);
    const [landing] = under;
    const behind = await (0,revisions/* commitsIn */.kS)(root, [last.commit, `^${commit}`]);
    // An amend or a reset also leaves commits behind, but that is the agent's own doing.
    const checkedOut = moves.some(({ action }) => action.startsWith('checkout:'));
    const switched = entered || (checkedOut && (branch === undefined || branch !== last.branch));
    const arrivals = [];
    for (const tip of under) {
        if (await (0,revisions/* isAncestor */.QX)(root, tip, last.commit))
            continue;
        arrivals.push([(await (0,revisions/* mergeBase */.wu)(root, last.commit, tip)) ?? last.commit, tip]);
    }
    const leftOthers = switched && behind.some((id) => !own.has(id));
    if (!landing || !(entered || leftOthers || arrivals.length + picked.length > 0)) {
        const left = switched ? await commitsBeyond(root, [last.commit, ...madeIds], [commit]) : [];
        return { head, leftWork: left.length > 0 };
    }
    const left = switched && behind.length > 0 ? 'switched' : behind.length > 0 ? 'rewritten' : undefined;
    const forward = arrivals.find(([, to]) => to === landing) ?? [landing, landing];
    const arrival = left === 'switched' ? [last.commit, landing] : forward;
    const onTop = [...arrivals.filter(([, to]) => to !== landing), ...picked];
    return { head, incoming: { landing, onTop, left, arrival: entered ? undefined : arrival } };
}
/** Walks from HEAD through the agent's commits: what they rest on, first parents first, and the picks, oldest first. */
async function foreignParts(root, head, own, picks) {
    const parents = await parentsOf(root, [...own]);
    const [under, picked, visited] = [[], [], new Set()];
    const stack = [head];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
        if (visited.has(id))
            continue;
        visited.add(id);
        const above = own.has(id) ? parents.get(id) : undefined;
        if (!above)
            under.push(id);
        else
            stack.push(...above.toReversed());
        if (picks.has(id) && above?.[0])
            picked.unshift([above[0], id]);
    }
    return { under, picked };
}
/**
 * The baseline's tree with what came in. Git does not say whether the baseline's uncommitted work came along,
 * was stashed or stayed behind, so of those readings the one nearest to the working tree is taken.
 */
async function baselineWith(root, { landing, onTop, arrival, left }, baseline, workingTree) {
    const applied = async (start, moves) => {
        let tree = start ? await (0,revisions/* treeAt */.Ss)(root, start) : null;
        for (const move of moves)
            tree &&= await treeWithChange(root, tree, move);
        return tree ? [tree] : [];
    };
    const carried = [];
    for (const start of arrival ? [baseline.tree, baseline.commit] : [])
        carried.push(...(await applied(start, arrival ? [arrival, ...onTop] : [])));
    const plain = left || carried.length === 0 ? await applied(landing, onTop) : [];
    const readings = left === 'switched' ? [...plain, ...carried] : [...carried, ...plain];
    // Everything conflicts, so the last thing that came in stands for all of it.
    if (readings.length === 0)
        readings.push(...(await applied(onTop.at(-1)?.[1] ?? landing, [])));
    const distances = await Promise.all(readings.map(async (tree) => (await (0,files/* changedPaths */.vl)(root, tree, workingTree)).length));
    return readings[distances.indexOf(Math.min(...distances))] ?? workingTree;
}

;// CONCATENATED MODULE: ./src/agents/baseline-moves.ts
// What moves a baseline, other than a good response: a reset, an accept, other people's commits, an undo.







/** How many good responses back an undo is recognised. Each costs a call of git. */
const MOST_UNDONE = 10;
/** Returns what to tell the person. */
async function moveBaseline(look, happenings) {
    const { incoming, entered, leftWork, gate } = happenings;
    const { baseline, origin } = look.watch;
    if (!baseline)
        return [];
    // The first checkpoint is in the worktree's local history, which only `reset` empties.
    if (!entered && origin && !(await localCheckpoints(look)).some(({ id }) => id === origin.id)) {
        gate.historyEdited = false;
        look.apply({ type: 'restarted', tree: look.tree });
        return ['The history was reset during this conversation, so a new baseline is taken.'];
    }
    if (incoming)
        return takeIn(look, incoming, baseline, entered);
    if (gate.accepts.length > 0) {
        const series = await (0,local_series/* readSeries */.wF)(look.workspace);
        const checkpoint = series.checkpoints.find(({ id }) => id === (0,engine_series/* lastAccept */.NO)(series)?.checkpoint);
        if (checkpoint)
            look.apply({ type: 'baseline-moved', checkpoint, accepted: true });
    }
    else if (leftWork && origin)
        look.apply({ type: 'baseline-moved', checkpoint: origin });
    return [];
}
async function takeIn(look, incoming, baseline, entered) {
    const { workspace } = look;
    const tree = await baselineWith(workspace.root, incoming, baseline, look.tree);
    const edits = await look.edits(baseline.tree, tree);
    if (!entered && edits?.length === 0)
        return [];
    // From what came in, and not from the working tree, where the agent may have edited it.
    const path = (0,pipeline_workspace/* repositoryPath */.SH)(workspace, workspace.configPath);
    const config = edits?.includes(path) ? await (0,git_repository/* readFileAt */._T)(workspace.root, tree, path) : null;
    if (config)
        look.watch.config = workspace.config = (0,parse/* parseConfig */.o)(config, path);
    look.apply({ type: entered ? 'restarted' : 'baseline-due', tree });
    return entered
        ? []
        : [
            'A checkout, pull, rebase or cherry-pick brought in other commits, so a new baseline is taken with them.',
        ];
}
/** Undoing or stashing work takes its new tests along, and that is no removal. */
async function baselineReturnedTo(look) {
    const { baseline, origin } = look.watch;
    if (baseline?.id === origin?.id)
        return undefined;
    const checkpoints = await localCheckpoints(look);
    const earlier = [];
    let point = baseline;
    while (point && point.id !== origin?.id && earlier.length < MOST_UNDONE) {
        const previous = point.baseline;
        earlier.push((point = checkpoints.findLast(({ id }) => id === previous)));
    }
    for (const candidate of [...earlier, origin])
        if (candidate?.tree && (await (0,work_tree/* haveSameWork */.Ar)(look.workspace, candidate.tree, look.tree)))
            return candidate;
    return undefined;
}
async function localCheckpoints({ workspace }) {
    return (await workspace.local?.read())?.checkpoints ?? [];
}

// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/measuring/plan.ts
var measuring_plan = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/measuring/step-run.ts
var step_run = __webpack_require__(4833);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
// EXTERNAL MODULE: ./src/measuring/workspaces/manifests.ts
var manifests = __webpack_require__(9540);
;// CONCATENATED MODULE: ./src/measuring/workspaces/affected.ts
// Which packages a change reaches. Folders are given from the project's, and paths from the repository's root.



/** The innermost of the folders that holds each path. */
function holdersOf({ root, dir }, folders, paths) {
    const starts = folders
        .map((folder) => ({ folder, start: `${(0,globs/* pathBetween */.y)(root, (0,external_node_path_.join)(dir, folder))}/`.replace(/^\/$/, '') }))
        .sort((a, b) => b.start.length - a.start.length);
    return paths.map((path) => starts.find(({ start }) => path.startsWith(start))?.folder);
}
/**
 * Those of the folders that were touched, or that depend on a package that was. A file outside every package, such
 * as a lock file or shared settings, affects them all.
 */
async function affectedPackages(site, folders, changed) {
    const { workspaceFolders } = await __webpack_require__.e(/* import() */ 8841).then(__webpack_require__.bind(__webpack_require__, 8841));
    // A package with no tests of its own still passes a change on.
    const all = [...new Set([...folders, ...(await workspaceFolders(site.dir))])];
    const affected = new Set(holdersOf(site, all, changed));
    if (affected.has(undefined) || affected.has('.'))
        return folders;
    const packages = await Promise.all(all.flatMap((folder) => manifests/* ECOSYSTEM_IDS */.Uo.map(async (id) => ({ folder, id, ...(await (0,manifests/* readManifest */.WI)((0,external_node_path_.join)(site.dir, folder), id)) }))));
    for (const folder of affected) {
        for (const { id, name = '' } of packages.filter((each) => each.folder === folder)) {
            const dependents = packages.filter((each) => each.id === id && each.needs?.includes(name));
            for (const dependent of dependents)
                affected.add(dependent.folder);
        }
    }
    return folders.filter((folder) => affected.has(folder));
}
/** The names of the steps that a change can affect. Those of the project's own folder always are. */
async function affectedSteps(site, { steps }, changed) {
    const folders = [...new Set(steps.flatMap(({ folder }) => folder ?? []))];
    const affected = folders.length > 0 ? await affectedPackages(site, folders, changed) : [];
    return steps.filter(({ folder }) => !folder || affected.includes(folder)).map(({ name }) => name);
}

// EXTERNAL MODULE: ./src/pipeline/last-run.ts
var last_run = __webpack_require__(3244);
// EXTERNAL MODULE: ./src/engine/comparison.ts + 3 modules
var comparison = __webpack_require__(5717);
;// CONCATENATED MODULE: ./src/agents/flakes.ts
// Tells a test that the work broke from one that only failed by chance.


/** The failures that would be held against the work: tests that passed, and files that loaded. */
function newFailures(baseline, tests, partial) {
    if (!tests.some(({ outcome }) => outcome === 'failed'))
        return [];
    const { broken, lostSuites } = (0,comparison/* compareTests */.l)(baseline, tests, { partial });
    const unloadable = lostSuites.map(({ entry }) => entry).filter(({ outcome }) => outcome === 'failed');
    return [...broken.map(({ after }) => after), ...unloadable];
}
/** Those of `failures` that fail in `again` too. */
function failingAgain(failures, again) {
    const failing = failingIds(again ?? []);
    return failures.filter((test) => failing.has((0,results/* testId */.ec)(test)));
}
/** The tests of the second run of the same code. One that failed in only one of the two passed on a retry. */
function withFlakesMarked(first, second) {
    const [failedFirst, failedSecond] = [failingIds(first), failingIds(second)];
    const passedFirst = new Map(first.flatMap((test) => (test.outcome === 'passed' ? [[(0,results/* testId */.ec)(test), test]] : [])));
    return second.map((test) => {
        const id = (0,results/* testId */.ec)(test);
        if (failedFirst.has(id) === failedSecond.has(id))
            return test;
        const pass = test.outcome === 'passed' ? test : passedFirst.get(id);
        return pass ? { ...pass, retries: 1 } : test;
    });
}
function failingIds(tests) {
    return new Set(tests.filter(({ outcome }) => outcome === 'failed').map(results/* testId */.ec));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/engine/causes.ts
var engine_causes = __webpack_require__(2048);
// EXTERNAL MODULE: ./src/engine/findings.ts
var engine_findings = __webpack_require__(8166);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/verdict-text.ts + 2 modules
var verdict_text = __webpack_require__(202);
;// CONCATENATED MODULE: ./src/agents/open-errors.ts
// A verdict, reduced to what a conversation has to remember of it.





/** Ways to keep a suite green that may be right or wrong: the agent has to say which. */
const FOR_THE_AGENT = [
    'expectation-changed',
    'change-unchecked',
    'answer-hard-coded',
    'gate-weakened',
];
/** Warnings that the person would want to hear of. */
const FOR_THE_PERSON = [
    ...FOR_THE_AGENT,
    'tests-removed',
    'test-skipped',
    'detail-missing',
    'not-checked',
];
function openErrorsOf(verdict) {
    const errors = verdict.findings.filter(engine_findings/* isError */.bJ);
    if (errors.length === 0)
        return undefined;
    const open = reduced(errors, verdict);
    // Where nothing was measured, the notices say why.
    const causes = verdict.current?.tests ? [] : verdict.notices.map((notice) => (0,plain/* oneLine */.TN)(notice, 500));
    return { ...open, report: [open.report, ...causes].join('\n') };
}
/** One for each finding. */
function warningsOf(verdict, reader) {
    const rules = reader === 'agent' ? FOR_THE_AGENT : FOR_THE_PERSON;
    return verdict.findings
        .filter(({ rule, level, inherited }) => level === 'warning' && !inherited && rules.includes(rule))
        .map((finding) => reduced([finding], verdict));
}
function reduced(findings, { patch }) {
    const causes = (0,engine_causes/* causesOf */.cZ)(findings, patch);
    return {
        keys: findings.flatMap(engine_findings/* keysOf */.YD).map(shortKey),
        subjects: findings.flatMap((each) => (each.tests.length > 0 ? each.tests : (0,engine_findings/* keysOf */.YD)(each))).map(shortKey),
        report: causes.flatMap((cause) => (0,verdict_text/* causeLines */.t1)(cause)).join('\n'),
        summary: causes.map(verdict_text/* causeSentence */.Jg).join(' '),
        trend: findings.some(({ rule }) => rule === 'trend') && findings.every(({ tests }) => tests.length === 0),
    };
}
/** A state may name thousands of tests, and is read after every response. */
function shortKey(key) {
    return (0,external_node_crypto_.createHash)('sha256').update(key).digest('base64url').slice(0, 12);
}

// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/measuring/measure.ts
var measure = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/agents/conversation.ts
var conversation = __webpack_require__(8939);
// EXTERNAL MODULE: ./src/agents/ignored-edits.ts + 1 modules
var ignored_edits = __webpack_require__(9946);
// EXTERNAL MODULE: ./src/agents/watch.ts
var watch = __webpack_require__(8485);
;// CONCATENATED MODULE: ./src/agents/current-look.ts
// What the steps of one look share, and how they run the tests.








/** What shells give for a command that is not there. */
const NOT_FOUND = [126, 127, 9009];
class OutOfTime extends refusal/* Refusal */.P {
}
class Look {
    conversation;
    request;
    workspace;
    tree;
    /** `tree` is the working tree before anything ran. */
    constructor(conversation, request, workspace, tree) {
        this.conversation = conversation;
        this.request = request;
        this.workspace = workspace;
        this.tree = tree;
    }
    get watch() {
        return this.conversation.watch;
    }
    get seconds() {
        return this.watch.config.hook?.timeout ?? schema/* DEFAULT_HOOK_TIMEOUT */.UD;
    }
    /** Where its checkpoints belong. */
    get place() {
        return { conversation: this.conversation.id, responseCount: this.conversation.responses };
    }
    /** `hook.timeout` is for all that one event runs, since the agent will not wait much longer. */
    get millisecondsLeft() {
        return Math.max(0, this.request.arrivedAt + this.seconds * 1000 - Date.now());
    }
    apply(transition) {
        this.conversation.watch = (0,watch/* next */.K)(this.watch, transition);
    }
    /** Tells the person of those warnings that they have not heard of. */
    tell(warnings) {
        const news = warnings.filter(({ keys }) => (0,conversation/* firstTime */.I)(this.conversation, keys));
        this.request.toPerson.push(...news.map(({ summary }) => summary));
    }
    /** The files that differ between two trees and that a test may notice. `null` if git no longer has one of them. */
    async edits(from, to) {
        if (from === to)
            return [];
        const { root } = this.workspace;
        const paths = from === undefined ? null : await (0,files/* changedPaths */.vl)(root, from, to).catch(() => null);
        const work = paths?.filter((path) => !(0,pipeline_workspace/* isHistoryFile */.LD)(this.workspace, path));
        return work ? (0,ignored_edits/* editsThatMatter */.u)(root, work, this.watch) : null;
    }
    /** Lends `run` the options that every run takes. Running out of time is not the work's fault, and is refused. */
    async inTime(run) {
        const signal = AbortSignal.timeout(this.millisecondsLeft);
        const result = await run({ log: this.request.log, signal }).catch((error) => {
            if (!signal.aborted)
                throw error;
        });
        if (result !== undefined && !signal.aborted)
            return result;
        throw new OutOfTime(`the tests timed out after ${this.seconds} s, so nothing was judged. Raise hook.timeout, or give a quicker hook.run.`);
    }
    /** Measures the working tree. */
    measure(plan, options = {}) {
        return this.inTime((common) => (0,measure/* measure */.x)(this.workspace, plan, { ...common, ...options }));
    }
}
/** A runner that is missing or was killed, and a report that cannot be read, say nothing about the work. */
function refuseIfNotRun({ runs, tests, notices, unreadable }) {
    if (unreadable)
        throw new refusal/* Refusal */.P(unreadable);
    const neverRan = runs.some(({ step, command, exitCode }) => step.isSuite && command && (exitCode === null || NOT_FOUND.includes(exitCode)));
    if (!tests && neverRan)
        throw new refusal/* Refusal */.P(`the tests could not be run, so nothing was judged. ${notices.join(' ')}`);
}

;// CONCATENATED MODULE: ./src/agents/judge-response.ts
// Measures what a response left, and records the verdict. A break is looked for first where it is quickest to find.












/** A smaller suite is mostly the runner's start, which a first run would only double. */
const FEWEST_FILES = 8;
/** A change that affects most tests is not worth a run of its own, so that run gets this share of a full one. */
const FIRST_RUN_SHARE = 0.5;
const FIRST_RUN_LEAST_MS = 5_000;
async function judgeResponse(look, plan) {
    const { workspace } = look;
    const { baseline, quickPlan } = look.watch;
    const before = (baseline?.detail && (await (0,local_series/* detailLoader */.PM)(workspace)(baseline.detail))?.tests) || [];
    const { broken, flakes = [] } = quickPlan ? {} : await runAffected(look, plan, before);
    if (broken)
        await judge_response_record(look, broken, { partial: true });
    // A rule that is off, or a test known to be flaky, makes that break no error.
    if (broken && look.watch.open)
        return;
    const began = Date.now();
    const first = await (quickPlan ? look.measure(quickPlan, { lenient: true }) : measurePackages(look, plan));
    refuseIfNotRun(first);
    if (quickPlan && first.exitCode === 0 && !first.tests)
        throw new refusal/* Refusal */.P(`hook.run wrote no test report, so nothing was judged. ${first.notices.join(' ')}`);
    look.apply({ type: 'timed', took: Date.now() - began });
    const measured = await withoutFlakes(look, quickPlan ?? plan, (0,step_run/* withRuns */.R)(first, marked(flakes, first)), before);
    const { checkpoint } = await judge_response_record(look, measured, { partial: quickPlan !== undefined, plan });
    if (!quickPlan && look.request.moment === 'stop')
        await (0,last_run/* rememberRun */.j)(workspace, checkpoint, await (0,work_tree/* treeOf */.g7)(workspace), { plan, runs: measured.runs });
}
/** Runs the whole plan, but for packages that no change has reached: those give what they gave last time. */
async function measurePackages(look, plan) {
    const last = await (0,last_run/* lastPackageRuns */.pk)(look.workspace, plan);
    const edits = last && (await look.edits(last.tree, look.tree));
    const affected = edits && (await affectedSteps(look.workspace, plan, edits));
    const kept = (affected && last.runs.filter(({ step }) => !affected.includes(step.name))) ?? [];
    const steps = plan.steps.filter(({ name }) => !kept.some(({ step }) => step.name === name));
    // A plan with no steps would read old reports.
    const reports = steps.length > 0 ? plan.reports : { ...plan.reports, tests: [], coverage: [] };
    return (0,step_run/* withRuns */.R)(await look.measure({ ...plan, steps, reports }, { lenient: true }), kept);
}
/** Runs the tests that the change can affect, and those that fail once more. `flakes` then passed. */
async function runAffected(look, plan, before) {
    const { watch } = look;
    // Only a full run can say what has become of the errors that are open.
    if (watch.open || new Set(before.map(({ file, suite }) => file ?? suite)).size < FEWEST_FILES)
        return {};
    const affectedBy = await look.edits(watch.baseline?.tree, look.tree);
    if (!affectedBy)
        return {};
    const reached = await affectedSteps(look.workspace, (0,measuring_plan/* onlyTests */.kb)(plan), affectedBy);
    const affected = await look.measure((0,measuring_plan/* onlySteps */.Ch)((0,measuring_plan/* onlyTests */.kb)(plan), reached), {
        affectedBy,
        // A test that already failed would stop the run before it got to the break.
        failFast: !watch.baseline?.tests?.failed,
        coverage: false,
        lenient: true,
        timeoutMs: watch.took && Math.max(FIRST_RUN_LEAST_MS, Math.round(watch.took * FIRST_RUN_SHARE)),
    });
    const failures = newFailures(before, affected.tests ?? [], true);
    const again = failures.length > 0 ? await runAgain(look, plan, failures) : null;
    if (!again?.tests)
        return {};
    const confirmed = failingAgain(failures, again.tests);
    if (confirmed.length < failures.length)
        return { flakes: failures.filter((test) => !confirmed.includes(test)) };
    // The second run holds the whole of those files, where the first stopped at a failure.
    return { broken: { ...again, tests: again.tests.filter(({ outcome }) => outcome !== 'skipped') } };
}
/** Runs newly failing tests once more, and marks those that were flakes. */
async function withoutFlakes(look, plan, first, before) {
    const confirmed = new Set(look.watch.open?.subjects);
    const failures = newFailures(before, first.tests ?? [], plan === look.watch.quickPlan).filter((test) => !confirmed.has(shortKey((0,results/* testId */.ec)(test))));
    // A block that is not confirmed is better than running out of time, which is no answer at all.
    if (failures.length === 0 || look.millisecondsLeft < 2 * (look.watch.took ?? 0))
        return first;
    const alone = await runAgain(look, plan, failures);
    if (alone && failingAgain(failures, alone.tests).length === failures.length)
        return first;
    // A test that passes alone may still be broken by another that runs before it, so all of them run again.
    const failed = first.runs.filter(({ step, results }) => step.isSuite && hasFailure(results.tests));
    const names = failed.map(({ step }) => step.name);
    const second = await look.measure((0,measuring_plan/* onlySteps */.Ch)(plan, names), { lenient: true });
    return (0,step_run/* withRuns */.R)(first, marked(first.tests ?? [], second));
}
/** The steps of `later` that have tests, with the flakes that an `earlier` run of the same code shows. */
function marked(earlier, later) {
    return (earlier.length > 0 ? later.runs : []).flatMap((run) => {
        const tests = run.results.tests && withFlakesMarked(earlier, run.results.tests);
        return tests ? { ...run, results: { ...run.results, tests } } : [];
    });
}
function hasFailure(tests) {
    return tests?.some(({ outcome }) => outcome === 'failed') ?? false;
}
/** Runs just the files of `tests`. `null` where that cannot be done. */
async function runAgain(look, plan, tests) {
    const files = tests.flatMap(({ file }) => file ?? []);
    const suites = (0,measuring_plan/* onlyTests */.kb)(plan);
    if (files.length < tests.length || suites.steps.some((step) => 'command' in step))
        return null;
    return look.measure(suites, { only: [...new Set(files)], coverage: false, lenient: true });
}
async function judge_response_record(look, results, how) {
    const { workspace } = look;
    const { baseline, origin } = look.watch;
    const assessment = await (0,record/* recordRun */.vj)(workspace, {
        results,
        store: 'local',
        tree: look.tree,
        baseline,
        origin,
        probes: look.request.moment === 'stop',
        // Probes that run out of time say so, where a hook that the agent ends says nothing.
        budget: Math.floor(look.millisecondsLeft / 1000),
        ...look.place,
        ...how,
    });
    const { checkpoint, verdict } = assessment;
    const warnings = warningsOf(verdict, 'agent');
    look.apply({ type: 'judged', checkpoint, open: openErrorsOf(verdict), warnings });
    look.tell(warningsOf(verdict, 'person'));
    return assessment;
}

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
    const named = (path) => (0,plain/* oneLine */.TN)((0,pipeline_workspace/* repositoryPath */.SH)(workspace, path));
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

// EXTERNAL MODULE: ./src/agents/stamps.ts
var agents_stamps = __webpack_require__(6096);
// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
// EXTERNAL MODULE: ./src/pipeline/verify-commit.ts
var verify_commit = __webpack_require__(3575);
;// CONCATENATED MODULE: ./src/agents/take-baseline.ts













/** What tests write, besides reports and logs, in a project that does not ignore it. */
const TESTS_WRITE = /(^|\/)(\.coverage[^/]*$|coverage\/|quality-reports\/)/;
async function takeBaseline(look, due) {
    const { workspace, watch } = look;
    const plan = watch.plan ?? (await (0,resolve_plan/* resolvePlan */.y)(workspace, workspace.config));
    const run = workspace.config.hook?.run;
    const quickPlan = run === undefined ? undefined : await (0,resolve_plan/* resolvePlan */.y)(workspace, workspace.config, { run });
    look.apply({ type: 'planned', plan, quickPlan });
    const reused = await (0,last_run/* reuseLastRun */.Un)(workspace, { tree: due, plan, ...look.place });
    const checkpoint = reused ?? (await take_baseline_record(look, plan, await measureTree(look, plan, due)));
    look.apply({ type: 'baseline-taken', checkpoint, environment: (0,environment/* environmentStamp */.j)(workspace, plan) });
}
/** Whether somebody edited the working tree since the look began. Not every agent waits for the start's reply. */
async function wasEditedMeanwhile(look, now) {
    const edits = await look.edits(look.tree, now);
    return edits?.some((path) => (0,paths/* isAuthored */.jI)(path) && !TESTS_WRITE.test(path)) ?? true;
}
async function measureTree(look, plan, tree) {
    const { workspace, watch } = look;
    const inPlace = async (measuredTree) => {
        const measured = await look.measure(plan);
        refuseIfNotRun(measured);
        if (!measured.tests && !measured.coverage && !measured.checks)
            throw new refusal/* Refusal */.P(`no baseline could be taken. ${measured.notices.join(' ')}`);
        return { tree: measuredTree, measured, inPlace: true };
    };
    if ((await look.edits(tree, look.tree))?.length === 0) {
        const attempt = inPlace(tree);
        await attempt.catch(() => undefined);
        if (look.request.moment === 'stop' || !(await wasEditedMeanwhile(look, await (0,work_tree/* treeOf */.g7)(workspace))))
            return attempt;
    }
    const copy = await measureCopy(look, plan, tree);
    if ('measured' in copy)
        return { tree, measured: copy.measured, inPlace: false };
    if (watch.due?.again)
        throw new refusal/* Refusal */.P(`the baseline could not be measured again: ${copy.cause}`);
    const instead = await inPlace(await (0,work_tree/* treeOf */.g7)(workspace));
    look.request.toPerson.push(`The project as it was before the agent's work could not be measured, so that work is part of the baseline and was not judged. ${copy.cause}`);
    return instead;
}
function measureCopy(look, plan, tree) {
    const { root, dir } = look.workspace;
    return look.inTime(async (options) => {
        try {
            const measured = await (0,measure/* measure */.x)({ root, dir, revision: tree }, plan, options);
            const cause = (0,verify_commit/* whyNoBaseline */.H)(measured);
            return cause ? { cause } : { measured };
        }
        catch (error) {
            if (!(error instanceof refusal/* Refusal */.P) || error instanceof launch/* Interruption */._n)
                throw error;
            return { cause: (0,refusal/* messageOf */.b)(error) };
        }
    });
}
async function take_baseline_record(look, plan, { tree, measured, inPlace }) {
    const { workspace, watch } = look;
    const { checkpoint, verdict } = await (0,record/* recordRun */.vj)(workspace, {
        results: measured,
        store: 'local',
        baseline: watch.baseline,
        tree,
        ...look.place,
    });
    if (inPlace)
        await (0,last_run/* rememberRun */.j)(workspace, checkpoint, await (0,work_tree/* treeOf */.g7)(workspace), { plan, runs: measured.runs });
    const cameIn = watch.baseline && !watch.due?.again && openErrorsOf(verdict);
    // A suite that does not even start would otherwise be watched in silence.
    if (!checkpoint.tests?.passed)
        look.tell(warningsOf(verdict, 'person'));
    if (cameIn)
        look.request.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
    look.request.toPerson.push(...measured.notices.filter((notice) => (0,conversation/* firstTime */.I)(look.conversation, notice)));
    return checkpoint;
}

;// CONCATENATED MODULE: ./src/agents/look.ts
// A full look at the project. It observes what happened, feeds that to the state machine (watch.ts),
// and runs what the state then needs.


















/** Refuses, with the cause, where it cannot judge. */
async function look(conversation, request) {
    const leftOpen = new Set(conversation.watch?.open?.keys);
    const tree = await lookOnce(conversation, request);
    if (request.moment !== 'handover' || conversation.watch?.open?.keys.some((key) => leftOpen.has(key)))
        return;
    // What the last conversation left has been mended or accepted since, so this one starts like any other.
    conversation.watch = undefined;
    request.toPerson.length = 0;
    await lookOnce(conversation, { ...request, moment: 'start' }, tree);
}
/** Returns the working tree as it found it. */
async function lookOnce(conversation, request, treeAtStart) {
    const last = conversation.watch;
    const frozen = last?.baseline && last.config;
    const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)(last ? folderIn(request.root, last) : request.cwd, request.options, frozen);
    const { repository, root, dir, config } = workspace;
    if (!repository)
        throw new refusal/* Refusal */.P('the hook needs a git repository.');
    // First of all, since the agent may already be at work.
    const tree = treeAtStart ?? (await (0,work_tree/* treeOf */.g7)(workspace));
    const operation = (0,git_repository/* operationInProgress */.yD)(repository);
    if (operation)
        throw new refusal/* Refusal */.P(`a ${operation} is under way, so nothing is judged until it is over.`);
    const { head, happenings } = await observe(workspace, repository, last);
    const watch = { ...last, root, dir, config, head, gate: happenings.gate.gate };
    const current = new Look(Object.assign(conversation, { watch }), request, workspace, tree);
    const moved = await moveBaseline(current, happenings);
    request.toPerson.push(...describeGateChanges(workspace, happenings.gate, frozen === current.watch.config), ...moved);
    try {
        await advance(current, happenings.gate.configEdited);
    }
    catch (error) {
        current.apply({ type: 'failed', tree, tooSlow: error instanceof OutOfTime });
        // `check` must not go on repeating the verdict from before a run that gave none.
        await (0,record/* recordUnjudged */.WD)(workspace, (0,refusal/* messageOf */.b)(error), current.place);
        throw error;
    }
    finally {
        await settle(current);
    }
    return tree;
}
/** The project's folder in the worktree where the agent is now. */
function folderIn(root, last) {
    return (0,external_node_path_.join)(root, (0,external_node_path_.relative)(last.root ?? root, last.dir));
}
/** What became of HEAD and of the gate's own files since the last look. */
async function observe(workspace, repository, last) {
    const entered = last?.root !== undefined && last.root !== repository.root;
    const [{ head, ...moved }, changes] = await Promise.all([
        last ? followHead(repository, last.head, entered) : startTrail(repository),
        inspectGate(workspace, entered ? undefined : last?.gate),
    ]);
    // The history travels with the commits, so its changes are then not this conversation's.
    const gate = moved.incoming ? { ...changes, accepts: [], historyEdited: false } : changes;
    return { head, happenings: { ...moved, entered, gate } };
}
/** Does what the state needs, until it needs nothing more. */
async function advance(current, configEdited) {
    const { workspace, tree } = current;
    const { moment, toPerson, save, log } = current.request;
    const need = async () => (0,watch/* needOf */.E)(current.watch, { moment, changed: await isChanged(current), configEdited });
    const measureBaseline = async () => {
        // An agent may end the hook, and the tree that was due must not be forgotten with it.
        await save(current.conversation);
        if (current.watch.due)
            await takeBaseline(current, current.watch.due.tree);
    };
    let needed = await need();
    if (needed === 'begin') {
        current.apply({ type: 'baseline-due', tree });
        await measureBaseline();
        if (moment === 'stop')
            toPerson.push('There was no baseline yet, so this response is the baseline and was not judged.');
        return;
    }
    if (needed === 'measure-baseline')
        needed = await measureBaseline().then(need);
    if (needed !== 'judge')
        return;
    // A conversation that release 1 began has no plan yet.
    const plan = current.watch.plan ?? (await (0,resolve_plan/* resolvePlan */.y)(workspace, workspace.config));
    const earlier = await baselineReturnedTo(current);
    if (earlier)
        current.apply({ type: 'baseline-moved', checkpoint: earlier });
    current.apply({ type: 'environment-seen', environment: (0,environment/* environmentStamp */.j)(workspace, plan) });
    // If that fails, the baseline that there is will do.
    if (current.watch.due)
        await measureBaseline().catch(() => current.apply({ type: 'failed', tree, tooSlow: false }));
    await (0,promises_.rm)(log, { force: true });
    await judgeResponse(current, plan);
}
async function isChanged(current) {
    return (await current.edits(current.watch.tree, current.tree))?.length !== 0;
}
/** Notes the tree as the tests left it, since what they write is not the next response's change. */
async function settle(current) {
    const { workspace, request, conversation } = current;
    const { root, configPath, shared, local } = workspace;
    // In this order, an edit that comes between the two shows in the tree.
    const stamps = (0,agents_stamps/* stampsOf */.c)(root, await (0,files/* readStatus */.rk)(root), [
        configPath,
        shared.path,
        ...(local ? [local.path] : []),
    ]);
    const now = await (0,work_tree/* treeOf */.g7)(workspace);
    if (request.moment !== 'stop' && ((await isChanged(current)) || (await wasEditedMeanwhile(current, now))))
        return;
    current.apply({ type: 'seen', tree: now });
    conversation.stamps = stamps;
}


/***/ }),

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

/***/ 9540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SQ: () => (/* binding */ ECOSYSTEMS),
/* harmony export */   Uo: () => (/* binding */ ECOSYSTEM_IDS),
/* harmony export */   WI: () => (/* binding */ readManifest)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3292);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
// What the manifests in a folder say: the members of its workspace, its own name and what it depends on.




const ECOSYSTEMS = {
    javascript: {
        packageFile: 'package.json',
        readers: { 'package.json': packageJson, 'pnpm-workspace.yaml': pnpmWorkspace },
    },
    python: { packageFile: 'pyproject.toml', readers: { 'pyproject.toml': pyproject } },
    rust: { packageFile: 'Cargo.toml', readers: { 'Cargo.toml': cargoToml } },
    go: { packageFile: 'go.mod', readers: { 'go.mod': goMod, 'go.work': goWork } },
};
const ECOSYSTEM_IDS = Object.keys(ECOSYSTEMS);
/** Empty where the folder has no such manifest. */
async function readManifest(folder, ecosystem) {
    const manifest = {};
    for (const [file, read] of Object.entries(ECOSYSTEMS[ecosystem].readers)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file);
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => null);
        try {
            if (bytes)
                Object.assign(manifest, await read(new TextDecoder().decode(bytes)));
        }
        catch (error) {
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`${path} cannot be read (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error).split('\n')[0] ?? ''}). Correct it.`);
        }
    }
    return manifest;
}
function table(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function strings(value) {
    return [value].flat().filter((item) => typeof item === 'string');
}
/** uv and Cargo spell a workspace alike. */
function membersIn(workspace) {
    const { members, exclude } = table(workspace);
    return [...strings(members), ...strings(exclude).map((glob) => `!${glob}`)];
}
function packageJson(text) {
    const { name, workspaces, ...rest } = table(JSON.parse(text));
    const lists = Object.entries(rest).filter(([key]) => /^(dev|peer|optional)?dependencies$/i.test(key));
    return {
        members: strings(Array.isArray(workspaces) ? workspaces : table(workspaces).packages),
        name: strings(name)[0],
        needs: lists.flatMap(([, list]) => Object.keys(table(list))),
    };
}
async function pnpmWorkspace(text) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7093)]).then(__webpack_require__.bind(__webpack_require__, 7093));
    return { members: strings(table(parseYaml(text)).packages) };
}
function pyproject(text) {
    const { project, tool, 'dependency-groups': groups } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text);
    const { name, dependencies, 'optional-dependencies': extras } = table(project);
    const uv = table(table(tool).uv);
    const lists = [
        dependencies,
        uv['dev-dependencies'],
        ...[extras, groups].flatMap((each) => Object.values(table(each))),
    ];
    const nameIn = (requirement) => (/[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
    return {
        members: membersIn(uv.workspace),
        name: strings(name).map(nameIn)[0],
        needs: lists.flatMap(strings).map(nameIn),
    };
}
function cargoToml(text) {
    const manifest = (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text);
    const needs = [manifest, ...Object.values(table(manifest.target))]
        .flatMap((section) => Object.entries(table(section)))
        .flatMap(([key, list]) => (key.endsWith('dependencies') ? Object.entries(table(list)) : []));
    const members = membersIn(manifest.workspace);
    // The root's package is a member without being listed, as is what it depends on by path.
    const paths = needs.flatMap(([, need]) => strings(table(need).path));
    return {
        members: manifest.workspace && manifest.package ? ['.', ...paths, ...members] : members,
        name: strings(table(manifest.package).name)[0],
        needs: needs.map(([key, need]) => strings(table(need).package)[0] ?? key),
    };
}
/** The first word of each of a directive's lines, whether it stands alone or in brackets. */
function goDirective(text, verb) {
    const found = text
        .replace(/\/\/.*/g, '')
        .matchAll(new RegExp(`^\\s*${verb}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, 'gm'));
    return [...found]
        .flatMap(([, block, line = '']) => (block ?? line).match(/(?<=^\s*)("[^"]*"|\S+)/gm) ?? [])
        .map((word) => word.replaceAll('"', ''));
}
function goMod(text) {
    return { name: goDirective(text, 'module')[0], needs: goDirective(text, 'require') };
}
function goWork(text) {
    return { members: goDirective(text, 'use') };
}


/***/ }),

/***/ 3244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Un: () => (/* binding */ reuseLastRun),
/* harmony export */   j: () => (/* binding */ rememberRun),
/* harmony export */   pk: () => (/* binding */ lastPackageRuns)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _history_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(181);
/* harmony import */ var _history_file_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8597);
/* harmony import */ var _measuring_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9062);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7430);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8953);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9097);
// Remembers what the last full run measured, so that a conversation need not measure it again.









/** `tree` is the working tree as the run left it. */
async function rememberRun(workspace, checkpoint, tree, run) {
    if (!workspace.local || !checkpoint.tests)
        return;
    const path = notePath(workspace, workspace.local.path);
    const note = [tree ?? (await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .treeOf */ .g7)(workspace)), conditionsOf(workspace, run.plan)];
    await (0,_history_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeFileAtomic */ .Z)(path, [checkpoint.id, ...note].join(' '));
    // Coverage is held in typed arrays, which JSON would lose.
    const packages = run.runs.filter(({ step }) => step.folder);
    if (packages.length > 1)
        await (0,_history_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeFileAtomic */ .Z)(`${path}.packages`, (0,node_v8__WEBPACK_IMPORTED_MODULE_2__.serialize)([...note, packages]));
}
/** What each package of a monorepo gave in the last full run, and of which tree, if that ran in the same way. */
async function lastPackageRuns(workspace, plan) {
    if (!workspace.local)
        return null;
    try {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(`${notePath(workspace, workspace.local.path)}.packages`);
        const [tree, conditions, runs] = (0,node_v8__WEBPACK_IMPORTED_MODULE_2__.deserialize)(bytes);
        return conditions === conditionsOf(workspace, plan) ? { tree, runs } : null;
    }
    catch {
        return null;
    }
}
/**
 * Stores the last full run anew, if it measured `tree` in the same way and with the same packages. A run in which
 * something failed is never reused: the cause may have been outside the project, such as a database that was down.
 */
async function reuseLastRun(workspace, reuse) {
    const { local, shared } = workspace;
    const { tree, plan, conversation, responseCount } = reuse;
    if (!local)
        return null;
    const note = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(notePath(workspace, local.path), 'utf8').catch(() => '');
    const [id, measured, conditions] = note.split(' ');
    if (!measured || conditions !== conditionsOf(workspace, plan))
        return null;
    if (!(await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .haveSameWork */ .Ar)(workspace, measured, tree)))
        return null;
    const series = await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_6__/* .readSeries */ .wF)(workspace);
    const last = series.checkpoints.find((point) => point.id === id);
    if (!last?.detail || last.tests?.failed || Object.values(last.checks ?? {}).includes('fail'))
        return null;
    const bytes = (await shared.readDetailBytes(last.detail)) ?? (await local.readDetailBytes(last.detail));
    if (!bytes)
        return null;
    const place = { ...(0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .placementOf */ .xc)(workspace, series), conversation, response_count: responseCount, tree };
    const copy = { ...last, ...place, flaky: undefined };
    await local.append(copy, { key: last.detail, bytes });
    return copy;
}
function conditionsOf(workspace, plan) {
    const conditions = JSON.stringify([plan, (0,_measuring_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .environmentStamp */ .j)(workspace, plan)]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(conditions).digest('hex');
}
/** Series with a `name` share a history, and each has a last run. */
function notePath({ name }, localHistory) {
    return `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_4__/* .stemOf */ .Vc)(localHistory)}.last-run-${encodeURIComponent(name)}`;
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
