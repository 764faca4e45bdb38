export const id = 9029;
export const ids = [9029];
export const modules = {

/***/ 8064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verify: () => (/* binding */ verify_verify)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/projects.ts + 1 modules
var engine_projects = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
// EXTERNAL MODULE: ./src/git/diff.ts
var git_diff = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/measuring/measure.ts
var measure = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: ./src/measuring/scratch/janitor.ts
var janitor = __webpack_require__(4443);
// EXTERNAL MODULE: ./src/pipeline/assess.ts + 2 modules
var assess = __webpack_require__(210);
// EXTERNAL MODULE: ./src/pipeline/assess-projects.ts + 1 modules
var assess_projects = __webpack_require__(5072);
// EXTERNAL MODULE: ./src/pipeline/local-projects.ts
var local_projects = __webpack_require__(736);
// EXTERNAL MODULE: ./src/pipeline/local-run.ts
var local_run = __webpack_require__(2629);
// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/pipeline/probe.ts
var probe = __webpack_require__(5540);
// EXTERNAL MODULE: ./src/pipeline/record.ts
var record = __webpack_require__(8953);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(8353);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(1638);
// EXTERNAL MODULE: ./src/pipeline/load-detail.ts
var load_detail = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
;// CONCATENATED MODULE: ./src/pipeline/verify-base.ts
// What `verify` compares the working tree with: which commit, by which configuration, and how it measured.







/** Where the work left `ref`, or else the default branch. On that branch, HEAD. */
async function baseCommit({ root, commit, branch }, ref) {
    if (!commit)
        throw new refusal/* Refusal */.P('There is no commit to compare with yet. Commit first.');
    if (ref !== undefined) {
        const named = await (0,revisions/* commitAt */.du)(root, ref);
        if (!named)
            throw new refusal/* Refusal */.P(`--base ${ref} names no commit in this clone. Check the name, or fetch it.`);
        return (await (0,revisions/* mergeBase */.wu)(root, named, commit)) ?? named;
    }
    const main = await (0,revisions/* defaultBranch */.OR)(root);
    if (!main || main.name === branch)
        return commit;
    const fork = await (0,revisions/* mergeBase */.wu)(root, main.ref, commit);
    if (!fork) {
        throw new refusal/* Refusal */.P(`HEAD and ${main.name} have no commit in common in this clone. Run \`git fetch --unshallow\`, or give --base.`);
    }
    // The work may have started from commits of the default branch that are not pushed yet.
    const local = await (0,revisions/* tipOf */.nM)(root, main.name);
    const localFork = local && (await (0,revisions/* mergeBase */.wu)(root, local, commit));
    return localFork && (await (0,revisions/* isAncestor */.QX)(root, fork, localFork)) ? localFork : fork;
}
/** The base's, so that the work cannot loosen its own gate. `null` if the base has none. */
async function configAt(workspace, commit) {
    const path = (0,pipeline_workspace/* repositoryPath */.SH)(workspace, workspace.configPath);
    const bytes = await (0,repository/* readFileAt */._T)(workspace.root, commit, path);
    return bytes && (0,parse/* parseConfig */.o)(bytes, `${path} at ${commit.slice(0, 7)}`);
}
/** The latest full, green run of exactly the base's files, of those whose per-test results are at hand. */
async function storedMeasurement(workspace, checkpoints, commit) {
    const tree = await (0,revisions/* treeAt */.Ss)(workspace.root, commit);
    const loadDetail = (0,local_series/* detailLoader */.PM)(workspace);
    for (const checkpoint of checkpoints.toReversed()) {
        const isOfBase = checkpoint.dirty ? checkpoint.tree === tree : checkpoint.commit === commit;
        // Reports that were only read may be of other tests, and a failure may have been an outage.
        const isGreenRun = checkpoint.exit_code === 0 && !checkpoint.partial && !checkpoint.tests?.failed;
        if (!isOfBase || !isGreenRun)
            continue;
        const snapshot = await (0,load_detail/* snapshotOf */.eY)(checkpoint, loadDetail);
        if (snapshot?.detail?.tests)
            return snapshot;
    }
    return null;
}

// EXTERNAL MODULE: ./src/pipeline/verify-commit.ts
var verify_commit = __webpack_require__(3575);
// EXTERNAL MODULE: ./src/pipeline/work-tree.ts + 1 modules
var work_tree = __webpack_require__(9097);
;// CONCATENATED MODULE: ./src/pipeline/verify.ts
// Judges the working tree against its base by every rule and the probes. It needs no history, and adds to none.




















function verifyWork(workspace, request) {
    return (0,janitor/* withJanitor */.s)(() => verify(workspace, request));
}
async function verify(opened, request) {
    const { repository, root } = opened;
    const { run, from, say } = request;
    if (!repository)
        throw new refusal/* Refusal */.P(`${opened.dir} is not in a git repository, so there is no base to compare with.`);
    const base = await baseCommit(repository, request.base);
    const config = (request.isConfigNamed ? null : await configAt(opened, base)) ?? opened.config;
    const workspace = { ...opened, config };
    const plan = await (0,resolve_plan/* resolvePlan */.y)(workspace, config, run === undefined ? {} : { run, from });
    // Taken first, so that what the tests write is not taken for work.
    const tree = await (0,work_tree/* treeOf */.g7)(workspace);
    const history = await (0,local_series/* readSeries */.wF)(workspace);
    const stored = run === undefined ? await storedMeasurement(workspace, history.checkpoints, base) : null;
    const onStart = () => say(`Running the tests at the base, ${base.slice(0, 7)}, in a scratch copy`);
    const before = stored ?? (await (0,verify_commit/* measureCommit */.E)({ site: workspace, plan, commit: base, onStart }));
    say('Running the tests in the working tree');
    const results = await (0,measure/* measure */.x)(workspace, plan);
    if (results.unreadable)
        throw new refusal/* Refusal */.P(results.unreadable);
    const isCommitted = await (0,work_tree/* haveSameWork */.Ar)(workspace, repository.commit ?? base, tree);
    const identity = {
        ...(0,record/* placementOf */.xc)(workspace, history),
        response_count: null,
        dirty: !isCommitted || undefined,
        tree,
    };
    const budget = request.budget ?? config.verify?.budget ?? settings/* DEFAULT_VERIFY_BUDGET */.QG;
    let diff;
    const verdict = await judgeAgainst(before, { results, identity }, {
        ...new local_run/* LocalRun */.t(workspace, {}, { tree }).sourcesFor(undefined),
        readDiff: () => (diff ??= (0,git_diff/* readDiff */.i)(root, base, tree)),
        probe: (0,probe/* probeOf */.u)({ site: workspace, plan, tree, settings: config.settings, budget, onProgress: say }, () => base),
        settingsOf: (0,local_projects/* projectSettings */.t)(workspace, request.isConfigNamed ? undefined : base),
        flaky: [...(0,flakiness/* knownFlaky */.hM)(history.checkpoints)],
    });
    const notices = [...verdict.notices];
    if (isCommitted && base === repository.commit)
        notices.push('Nothing differs from the base, which is HEAD. To verify the last commit: --base HEAD~1');
    if (!(0,external_node_util_.isDeepStrictEqual)(config, opened.config))
        notices.push("The configuration has changed since the base, and the base's was used. To use yours, name it with --config.");
    return { ...verdict, notices };
}
/** The base is the whole of the series, for the monorepo and for each of its projects. */
async function judgeAgainst(before, run, given) {
    const [base, unjudged] = 'cause' in before ? [undefined, before.cause] : [before, undefined];
    const snapshots = base ? [base, ...Object.values(base.projects ?? {})] : [];
    const loadDetail = (key) => Promise.resolve(snapshots.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null);
    const sources = { ...given, loadDetail };
    const optionsFor = async (folder, baseline) => ({
        series: { checkpoints: baseline ? [baseline] : [], marks: [] },
        settings: await given.settingsOf(folder),
        baseline,
        origin: baseline,
        flaky: given.flaky,
        unjudged,
        unchecked: folder === engine_projects/* REST */.pX ? base?.unchecked : undefined,
    });
    const projects = base?.projects && Object.keys(base.projects).filter((folder) => folder !== engine_projects/* REST */.pX);
    const options = await optionsFor(engine_projects/* REST */.pX, base && { ...base.checkpoint, projects });
    const projectOf = async ({ folder }) => ({
        id: (0,external_node_crypto_.randomUUID)(),
        options: await optionsFor(folder, base?.projects?.[folder]?.checkpoint),
    });
    const { verdict } = await (run.results.projects
        ? (0,assess_projects/* assessProjects */.j)(run, options, sources, projectOf)
        : (0,assess/* assess */.no)(run, options, sources));
    return { ...verdict, notices: [...verdict.notices, ...(base?.notices ?? [])] };
}

// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/verdict-text.ts + 2 modules
var verdict_text = __webpack_require__(202);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/verify.ts





async function verify_verify(flags) {
    const from = process.cwd();
    const verdict = await verifyWork(await (0,pipeline_workspace/* openWorkspace */.OH)(from, flags), {
        base: flags.base,
        run: flags.run,
        from,
        budget: flags.budget,
        isConfigNamed: flags.config !== undefined,
        say: (line) => process.stderr.write(`${(0,plain/* logLine */.BP)(line)}...\n`),
    });
    process.stderr.write('\n');
    // There is no checkpoint to accept, so it does not say how.
    (0,output/* printResult */.RS)(flags, verdict, (terminal) => (0,verdict_text/* renderVerdictText */.rP)(verdict, { terminal }));
    return (0,output/* exitCodeOf */.FO)(verdict);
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
