export const id = 7430;
export const ids = [7430];
export const modules = {

/***/ 8774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q8: () => (/* binding */ isBranchName),
/* harmony export */   SN: () => (/* binding */ deleteBranch),
/* harmony export */   S_: () => (/* binding */ switchTo),
/* harmony export */   cZ: () => (/* binding */ setRef),
/* harmony export */   eu: () => (/* binding */ refsMatching),
/* harmony export */   hM: () => (/* binding */ pullFastForward),
/* harmony export */   m9: () => (/* binding */ switchToNewBranch),
/* harmony export */   ob: () => (/* binding */ moveBranch),
/* harmony export */   uJ: () => (/* binding */ OWN_IDENTITY)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
// Making, moving and switching branches and other refs.

/** For commits and reflog entries that the ratchet makes, so that a missing identity stops neither. */
const OWN_IDENTITY = (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .identity */ .D_)('quality-ratchet', 'quality-ratchet@localhost');
async function isBranchName(root, name) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['check-ref-format', '--branch', name])) === name;
}
/** To the branch, or with none to the commit. Fails rather than overwrite a file, even an ignored one. */
async function switchTo(root, place) {
    const target = place.branch ? [place.branch] : ['--detach', place.commit];
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['switch', '--quiet', '--no-overwrite-ignore', ...target]);
}
async function switchToNewBranch(root, branch) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['switch', '--quiet', '--no-track', '--create', branch]);
}
/** Fails if a worktree has the branch checked out, as `deleteBranch` does. */
async function moveBranch(root, branch, commit) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['branch', '--force', '--no-track', branch, commit]);
}
async function deleteBranch(root, branch) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['branch', '--delete', '--force', branch]);
}
async function pullFastForward(root) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['pull', '--ff-only']);
}
/** With `keepOlder`, what the ref held before stays in its reflog. */
async function setRef(root, ref, commit, keepOlder = false) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['update-ref', ...(keepOlder ? ['--create-reflog'] : []), ref, commit], {
        env: OWN_IDENTITY,
    });
}
async function refsMatching(root, patterns) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['for-each-ref', '--format=%(refname)', ...patterns])).split('\n').filter(Boolean);
}


/***/ }),

/***/ 1638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ readReflog),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   Ss: () => (/* binding */ treeAt),
/* harmony export */   T1: () => (/* binding */ areAllPushed),
/* harmony export */   du: () => (/* binding */ commitAt),
/* harmony export */   kS: () => (/* binding */ commitsIn),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
// Questions about commits, and how they descend from each other.

function resolveRevision(root, revision) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', revision]);
}
/** `null` if this clone has no such commit. */
function commitAt(root, revision) {
    return resolveRevision(root, `${revision}^{commit}`);
}
/** The tree that a commit or a tree names, or `null` if this clone lacks it. */
function treeAt(root, revision) {
    return resolveRevision(root, `${revision}^{tree}`);
}
function tipOf(root, branch) {
    return commitAt(root, `refs/heads/${branch}`);
}
/** A commit counts as its own ancestor. */
async function isAncestor(root, older, newer) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['merge-base', '--is-ancestor', '--end-of-options', older, newer])) !== null;
}
function mergeBase(root, first, second) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['merge-base', '--end-of-options', first, second]);
}
/** The commits that `range` names, such as `['a..b']` or `['b', '^a']`, newest first. None if it names an unknown one. */
async function commitsIn(root, range, limit) {
    const flags = limit === undefined ? [] : [`--max-count=${limit}`];
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['rev-list', ...flags, '--end-of-options', ...range, '--']);
    return listed?.split('\n').filter(Boolean) ?? [];
}
/** Whether a remote has every commit from `older` to `newer`. */
async function areAllPushed(root, older, newer) {
    return !(await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['rev-list', '--max-count=1', newer, '--not', older, '--remotes']));
}
/** HEAD's reflog, newest first. Empty where none is kept. */
async function readReflog(root) {
    const log = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['reflog', 'show', '--no-show-signature', '--format=%H %gs', 'HEAD', '--']);
    return [...(log ?? '').matchAll(/^(\w+) (.*)$/gm)].map(([, id = '', action = '']) => ({ id, action }));
}
/** The branch that origin's HEAD names, else `main`, else `master`. */
async function defaultBranch(root) {
    const usual = ['main', 'master'].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
    const wanted = ['refs/remotes/origin/HEAD', ...usual];
    const listed = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ['for-each-ref', '--format=%(refname) %(symref)', ...wanted])) ?? '';
    const targets = new Map(listed.split('\n').map((line) => line.split(' ')));
    const found = wanted.find((candidate) => targets.has(candidate));
    const ref = found && (targets.get(found) || found);
    return ref ? { name: ref.replace(/^refs\/(heads|remotes\/origin)\//, ''), ref } : null;
}


/***/ }),

/***/ 9142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ snapshotTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _engine_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4886);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3073);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6185);






/**
 * The working tree as a tree id, untracked files included. Left out are ignored files and untracked
 * packages, virtual environments and nested repositories. The user's index is only read.
 */
async function snapshotTree(root, options = {}) {
    const [index, untracked] = await Promise.all([
        (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, ['rev-parse', '--git-path', 'index']),
        untrackedFiles(root, options),
    ]);
    return (0,_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .withOwnIndex */ .Hp)(root, async (indexed, indexFile) => {
        // A copy spares hashing unchanged files. Git needs its timestamp to notice an edit made in the same instant.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, index), { throwIfNoEntry: false }))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, index), indexFile, { preserveTimestamps: true, dereference: true });
        await indexed(['add', '--update']);
        if (untracked.length > 0) {
            const input = Buffer.from((0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .pathList */ .CN)(untracked), 'latin1');
            await indexed(['update-index', '--add', '--remove', '-z', '--stdin'], input);
        }
        return indexed(['write-tree']);
    });
}
/** Names are Latin-1 strings, one character a byte, so that those in any encoding go back to git intact. */
async function untrackedFiles(root, { skipLarge }) {
    const excludes = _engine_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .INSTALL_FOLDERS */ .ar.map((folder) => `--exclude=${folder}`);
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitBytes */ .s0)(root, ['ls-files', '-z', '--others', '--exclude-standard', ...excludes]);
    const paths = listed.toString('latin1').split('\0').slice(0, -1);
    const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
    const isLarge = (path) => {
        const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
        return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.size ?? 0) > (0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeLimit */ .Le)(path);
    };
    return paths.filter((path) => !path.endsWith('/') &&
        !environments.some((folder) => path.startsWith(folder)) &&
        !(skipLarge && !(0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestFile */ .hl)(path) && isLarge(path)));
}


/***/ }),

/***/ 6185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ withOwnIndex),
/* harmony export */   Jx: () => (/* binding */ treeWithPathsFrom),
/* harmony export */   S4: () => (/* binding */ treeWithFiles),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   Vz: () => (/* binding */ stagedTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8774);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3073);
// Making trees and commits, with no effect on the user's index or HEAD.





// Settings that would refuse a file, or leave files in the git directory.
const SETTINGS = ['-c', 'core.safecrlf=false', '-c', 'core.splitIndex=false'];
/** Lends `work` a git whose index is a file of its own, which does not exist yet. */
async function withOwnIndex(root, work) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'quality-ratchet-'));
    const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
    try {
        return await work((args, input) => (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, [...SETTINGS, ...args], { env, input }), env.GIT_INDEX_FILE);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
    }
}
async function editTree(root, tree, command, paths) {
    if (paths.length === 0)
        return tree;
    return withOwnIndex(root, async (indexed) => {
        await indexed(['read-tree', tree]);
        await indexed(command, (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .pathList */ .CN)(paths));
        return indexed(['write-tree']);
    });
}
/** `tree`, with `paths` as they are on disk, ignored or not. */
function treeWithFiles(root, tree, paths) {
    return editTree(root, tree, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], paths);
}
/** `tree`, with `paths` as the commit or tree `source` has them. Those that it lacks are left out. */
function treeWithPathsFrom(root, tree, source, paths) {
    return editTree(root, tree, ['reset', '--quiet', source, '--pathspec-from-file=-', '--pathspec-file-nul'], paths);
}
/** What is staged, or `null` during a conflict. */
function stagedTree(root) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(root, ['write-tree']);
}
/** Makes a commit that no hook, signing key or missing identity can stop. */
function commitTree(root, tree, parents, message) {
    const flags = parents.flatMap((parent) => ['-p', parent]);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, ['commit-tree', '--no-gpg-sign', ...flags, '-m', message, tree], { env: _branches_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_IDENTITY */ .uJ });
}


/***/ }),

/***/ 3718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ examineChange),
/* harmony export */   q: () => (/* binding */ NoRepository)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);

/** A project outside git never has a diff, so that is a finding only for a rule that it made an error. */
class NoRepository extends _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P {
}
async function examineChange({ results, baseline }, settings, sources) {
    const { readDiff, probe } = sources;
    if (!readDiff)
        return { change: null, unchecked: [] };
    let diff;
    let change;
    try {
        diff = await readDiff();
        const { describeChange } = await Promise.all(/* import() */[__webpack_require__.e(8945), __webpack_require__.e(1955)]).then(__webpack_require__.bind(__webpack_require__, 1955));
        change = await describeChange(diff, {
            ...sources,
            coverage: results.coverage,
            ratchetsLint: results.lint !== undefined,
        });
    }
    catch (error) {
        const rules = ['gate-weakened', 'answer-hard-coded'];
        if (results.coverage)
            rules.push('coverage-lost');
        if (settings.minPatchCoverage !== undefined)
            rules.push('patch-coverage');
        if (probe)
            rules.push('expectation-changed', 'change-unchecked');
        const cause = `There is no diff: ${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`;
        const gaps = rules.map((rule) => ({ rule, cause }));
        if (!(error instanceof NoRepository))
            return { change: null, unchecked: gaps };
        const required = gaps.filter(({ rule }) => settings.rules[rule] === 'error');
        return {
            change: null,
            unchecked: required,
            notices: ['Outside git there is no diff, so the rules that read one do not apply.'],
        };
    }
    return { change, probes: baseline ? await probe?.({ diff, baseline, results }) : undefined, unchecked: [] };
}


/***/ }),

/***/ 6592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XO: () => (/* binding */ snapshotsOf),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   ou: () => (/* binding */ loadingOnce)
/* harmony export */ });
/** Decoding is slow, and the baseline is often an earlier run of the same code too. */
function loadingOnce(load) {
    const loads = new Map();
    return (key) => {
        const loading = loads.get(key) ?? load(key);
        loads.set(key, loading);
        return loading;
    };
}
async function snapshotOf(checkpoint, load) {
    if (!checkpoint)
        return null;
    return { checkpoint, detail: checkpoint.detail === undefined ? null : await load(checkpoint.detail) };
}
async function snapshotsOf(checkpoints, load) {
    const snapshots = await Promise.all(checkpoints.map((checkpoint) => snapshotOf(checkpoint, load)));
    return snapshots.filter((snapshot) => snapshot !== null);
}


/***/ }),

/***/ 7430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PM: () => (/* binding */ detailLoader),
  Fw: () => (/* binding */ readAllSeries),
  wF: () => (/* binding */ readSeries)
});

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/series.ts
var series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/history/merge.ts
var merge = __webpack_require__(4292);
// EXTERNAL MODULE: ./src/pipeline/load-detail.ts
var load_detail = __webpack_require__(6592);
;// CONCATENATED MODULE: ./src/engine/lineage.ts
// Where a branch comes from, as far as HEAD's reflog tells. It needs no clock.
/** `moves` is the reflog, newest first. */
function lineageOf(branch, moves) {
    const known = new Map();
    for (const { id, action } of moves.toReversed()) {
        const [, from, to] = /^(?:checkout: moving from|Branch: renamed) (\S+) to (\S+)$/.exec(action.replaceAll('refs/heads/', '')) ?? [];
        if (from === undefined || to === undefined)
            continue;
        const source = known.get(from) ?? { names: [from] };
        known.set(from, source);
        if (action.startsWith('Branch')) {
            source.names.push(to);
            known.delete(from);
            known.set(to, source);
        }
        else if (!known.has(to))
            known.set(to, { names: [to], parent: source, start: id });
    }
    const own = branch === undefined ? undefined : (known.get(branch) ?? { names: [branch] });
    const parents = new Set();
    for (let parent = own?.parent; parent; parent = parent.parent)
        for (const name of parent.names)
            parents.add(name);
    return {
        // A former name that has been given to another branch since is that branch's.
        names: new Set(own?.names.filter((name) => (known.get(name) ?? own) === own)),
        parents,
        starts: new Map([...known].flatMap(([name, { start }]) => (start ? [[name, start]] : []))),
    };
}

// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/git/branch-log.ts

/** When a branch was made, and the commits that it has been at. `null` if its reflog does not go back that far. */
async function branchLife(root, branch) {
    const flags = ['--no-show-signature', '--date=unix', '--format=%H %gd %gs'];
    const log = await (0,run/* tryGit */.Ii)(root, ['reflog', 'show', ...flags, `refs/heads/${branch}`, '--']);
    const seconds = /@\{(\d+)\} branch: Created from .*$/.exec(log ?? '')?.[1];
    return seconds ? { created: Number(seconds) * 1000, commits: new Set(log?.match(/^\w+/gm)) } : null;
}

// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/history/format.ts + 1 modules
var format = __webpack_require__(6300);
// EXTERNAL MODULE: ./src/pipeline/work-tree.ts + 1 modules
var work_tree = __webpack_require__(9097);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var workspace = __webpack_require__(8163);
;// CONCATENATED MODULE: ./src/pipeline/series-members.ts
// Which checkpoints and marks are about the work in this branch. The history file alone cannot say: uncommitted,
// it follows a switch to another branch, and a squash or a rebase leaves no trace of the commits that it names.










/** For how many other branches git is asked whether their work arrived. For older ones, being committed is enough. */
const BRANCHES_EXAMINED = 5;
/** A reflog's times are whole seconds. */
const SECOND = 1000;
/** Their ids. */
async function entriesOfBranch(checkout, shared, local) {
    const { root, branch, commit: head } = checkout.repository;
    const checkpoints = [...shared.checkpoints, ...local.checkpoints];
    const entries = [...checkpoints, ...shared.marks, ...local.marks];
    const life = branch !== undefined && entries.some((entry) => entry.branch === branch)
        ? await branchLife(root, branch)
        : null;
    // A branch that was deleted may have had this name before.
    const isFormer = (entry) => life !== null &&
        entry.branch === branch &&
        (0,checkpoint/* timeOf */.nR)(entry) < life.created + SECOND &&
        (!life.commits.has(entry.commit ?? '') || (0,checkpoint/* timeOf */.nR)(entry) < life.created);
    const isOwn = (entry) => entry.branch === undefined ? entry.commit === undefined : entry.branch === branch && !isFormer(entry);
    const members = new Set(entries.filter(isOwn).map(({ id }) => id));
    if (entries.every(isOwn) || !head)
        return members;
    const lineage = lineageOf(branch, await (0,revisions/* readReflog */.Af)(root));
    const ancestors = await (0,repository/* ancestorsAmong */.v4)(root, entries.flatMap((entry) => (isOwn(entry) ? [] : (entry.commit ?? []))));
    // An amend or a rebase leaves behind the commit that the branch was made from.
    const start = lineage.starts.get(branch ?? '');
    if (start)
        ancestors.add(start);
    const isAncestral = ({ commit = '' }) => ancestors.has(commit);
    const isRenamed = (entry) => entry.branch !== branch && lineage.names.has(entry.branch ?? '');
    const isInherited = (entry) => isRenamed(entry) ||
        (isAncestral(entry) && (entry.branch === undefined || lineage.parents.has(entry.branch)));
    const add = (found) => found.forEach(({ id }) => members.add(id));
    add([...shared.checkpoints, ...shared.marks].filter(isInherited));
    add(checkpoints.filter((point) => isRenamed(point) || (isAncestral(point) && !(point.dirty && point.branch))));
    add((await cameAlong(checkout, local.checkpoints, members)).filter(isAncestral));
    add(predecessorsOf(members, checkpoints));
    const left = (found) => found.some(({ id }) => !members.has(id));
    if (!left(shared.checkpoints) && !left(shared.marks))
        return members;
    const committed = await committedEntries(checkout, head);
    const others = [
        ...(0,group/* groupBy */.$)(shared.checkpoints.filter(({ id }) => !members.has(id)), (point) => point.branch).values(),
    ];
    for (const [index, line] of others.reverse().entries()) {
        const inCommit = line.filter(({ id }) => committed.has(id));
        const last = line.at(-1);
        const examined = index < BRANCHES_EXAMINED && last;
        const arrived = examined ? await hasArrived(checkout, last, inCommit.includes(last)) : undefined;
        if (arrived !== false)
            add(arrived ? line : inCommit);
    }
    const holds = (mark) => members.has(mark.checkpoint ?? '') &&
        (committed.has(mark.id) || isAboutArrivedWork(mark, shared, lineage));
    add(shared.marks.filter((mark) => (mark.kind === 'accept' ? holds(mark) : isAncestral(mark))));
    return members;
}
/** The hook's and the guard's uncommitted work went with its branch, unless it is still here, as after `git switch --create`. */
async function cameAlong(checkout, local, members) {
    const last = local.findLast(({ unjudged }) => unjudged === undefined);
    if (!last?.tree || members.has(last.id))
        return [];
    const isHere = await (0,work_tree/* haveSameWork */.Ar)(checkout, last.tree, await (0,work_tree/* treeOf */.g7)(checkout));
    return isHere ? local.filter(({ branch }) => branch === last.branch) : [];
}
/** What a member followed was in the series then, and stays in it. */
function predecessorsOf(members, checkpoints) {
    const byId = new Map(checkpoints.map((point) => [point.id, point]));
    const found = new Set(checkpoints.filter(({ id }) => members.has(id)));
    for (const { follows = '' } of found) {
        const earlier = byId.get(follows);
        if (earlier)
            found.add(earlier);
    }
    return [...found];
}
async function committedEntries(checkout, head) {
    const path = (0,workspace/* repositoryPath */.SH)(checkout, checkout.shared.path);
    try {
        const bytes = await (0,repository/* readFileAt */._T)(checkout.root, head, path);
        const { checkpoints = [], marks = [] } = bytes ? (0,format/* parseHistory */.i6)(bytes, path) : {};
        return new Set([...checkpoints, ...marks].map(({ id }) => id));
    }
    catch {
        // It lies outside the repository, or was committed damaged and has been mended since.
        return new Set();
    }
}
/**
 * Whether the work that another branch's checkpoint measured is in HEAD, or `undefined` if git cannot tell.
 * An entry that was committed here needs only some of its files changed, as later commits may have edited them again.
 */
async function hasArrived(checkout, { commit, tree }, isCommitted) {
    const { root } = checkout;
    const fork = commit && (await (0,revisions/* mergeBase */.wu)(root, commit, 'HEAD'));
    if (!fork)
        return undefined;
    const work = await (0,files/* changedPaths */.vl)(root, fork, tree ?? commit).catch(() => []);
    const paths = work.filter((path) => !(0,workspace/* isHistoryFile */.LD)(checkout, path));
    if (paths.length === 0)
        return undefined;
    const different = new Set(await (0,files/* changedPaths */.vl)(root, isCommitted ? fork : (tree ?? commit), 'HEAD'));
    return isCommitted ? paths.some((path) => different.has(path)) : !paths.some((path) => different.has(path));
}
/** An uncommitted accept from another branch holds only for that branch's own work. */
function isAboutArrivedWork(mark, { checkpoints }, { starts }) {
    const accepted = checkpoints.find(({ id }) => id === mark.checkpoint);
    if (!accepted || accepted.branch !== mark.branch)
        return false;
    return accepted.dirty === true || accepted.commit !== starts.get(mark.branch ?? '');
}

;// CONCATENATED MODULE: ./src/pipeline/local-series.ts
// Reads a workspace's two histories as one series.






/** What was recorded under the workspace's name, of work that is in this branch. */
async function readSeries(workspace) {
    return (await readAllSeries(workspace))(workspace.name);
}
/** As `readSeries`, for any name. */
async function readAllSeries(workspace) {
    const { repository, local } = workspace;
    const shared = await workspace.shared.read();
    const own = (await local?.read()) ?? { checkpoints: [], marks: [] };
    const members = repository && (await entriesOfBranch({ ...workspace, repository }, shared, own));
    const byName = ({ checkpoints, marks }) => {
        const [points, records] = [(0,group/* groupBy */.$)(checkpoints, checkpoint/* nameOf */.Vb), (0,group/* groupBy */.$)(marks, checkpoint/* nameOf */.Vb)];
        return (name) => ({ checkpoints: points.get(name) ?? [], marks: records.get(name) ?? [] });
    };
    const [inShared, inLocal] = [byName(shared), byName(own)];
    return (name) => (0,series/* selectSeries */.W0)((0,merge/* interleave */.C)(inShared(name), inLocal(name)), ({ id }) => members?.has(id) ?? true);
}
function detailLoader({ shared, local }) {
    return (0,load_detail/* loadingOnce */.ou)(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}


/***/ }),

/***/ 9097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ar: () => (/* binding */ haveSameWork),
  GA: () => (/* binding */ revisionMeasured),
  g7: () => (/* binding */ treeOf)
});

// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/git/added-by.ts

/** The oldest first-parent commit of HEAD that brought `text` into a file. */
async function commitThatAdded(root, path, text) {
    const flags = ['--first-parent', '--format=%H', '--no-patch', '--no-show-signature', `-S${text}`];
    const found = await (0,run/* tryGit */.Ii)(root, ['log', ...flags, 'HEAD', '--', path]);
    return found?.split('\n').findLast(Boolean);
}

// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/pipeline/examine-change.ts
var examine_change = __webpack_require__(3718);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
;// CONCATENATED MODULE: ./src/pipeline/work-tree.ts







function treeOf({ root }) {
    return (0,snapshot/* snapshotTree */.v)(root, { skipLarge: true });
}
/** Whether two trees differ in nothing but the history. */
async function haveSameWork(workspace, first, second) {
    if (first === second)
        return true;
    const paths = await (0,files/* changedPaths */.vl)(workspace.root, first, second).catch(() => null);
    return paths?.every((path) => (0,pipeline_workspace/* isHistoryFile */.LD)(workspace, path)) ?? false;
}
/** The tree or commit that holds what a checkpoint measured, or is the nearest to it in this clone. */
async function revisionMeasured(workspace, { id, tree, commit, dirty }) {
    const { repository, root, shared } = workspace;
    if (!repository)
        throw new examine_change/* NoRepository */.q('this is not a git repository.');
    if (tree && (await (0,revisions/* treeAt */.Ss)(root, tree)))
        return tree;
    const found = commit && (await (0,revisions/* commitAt */.du)(root, commit));
    if (found && !dirty)
        return found;
    // Work that was uncommitted, or squashed since, came with the commit that brought its entry into the history.
    const nearest = (commit && (await commitThatAdded(root, (0,pipeline_workspace/* repositoryPath */.SH)(workspace, shared.path), id))) ?? found;
    if (nearest)
        return nearest;
    throw new refusal/* Refusal */.P(commit ? `the commit ${commit.slice(0, 7)} is not in this clone.` : 'the baseline names no commit.');
}


/***/ })

};
