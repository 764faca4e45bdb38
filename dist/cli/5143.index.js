export const id = 5143;
export const ids = [5143];
export const modules = {

/***/ 4748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   record: () => (/* binding */ record)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6166);
/* harmony import */ var _measuring_measure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1815);
/* harmony import */ var _measuring_metrics_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3878);
/* harmony import */ var _measuring_resolve_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8963);
/* harmony import */ var _pipeline_last_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3244);
/* harmony import */ var _pipeline_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8953);
/* harmony import */ var _pipeline_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8163);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6657);
/* harmony import */ var _print_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9421);









async function record(flags) {
    const workspace = await (0,_pipeline_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .openWorkspace */ .OH)(process.cwd(), flags);
    // A history that cannot be read is refused before the tests run, not after.
    await workspace.shared.read();
    const verdict = await measureAndRecord(workspace, flags).catch(async (error) => {
        // Otherwise `check` would repeat the verdict before this run.
        if (error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P)
            await (0,_pipeline_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordUnjudged */ .WD)(workspace, error.message, flags).catch(() => undefined);
        throw error;
    });
    (0,_print_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .printVerdict */ .z)(flags, verdict);
    return 0;
}
function requestOf({ run, tests, coverage, lint, metric }) {
    const metrics = metric && (0,_measuring_metrics_js__WEBPACK_IMPORTED_MODULE_7__/* .parseMetrics */ .Bm)(metric);
    const from = process.cwd();
    if (run !== undefined)
        return { from, run, tests, coverage, lint, metrics };
    if (!tests && !coverage && !lint)
        return { metrics };
    // Nothing runs, so a report that was not named may be an old one, and is not looked for.
    return { from, purpose: 'read', tests: tests ?? [], coverage: coverage ?? [], lint, metrics };
}
async function measureAndRecord(workspace, flags) {
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .humanStream */ .wW)(flags);
    const request = requestOf(flags);
    const plan = await (0,_measuring_resolve_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePlan */ .y)(workspace, workspace.config, request);
    const results = await (0,_measuring_measure_js__WEBPACK_IMPORTED_MODULE_0__/* .measure */ .x)(workspace, plan, { output });
    const refusal = results.unreadable ?? results.rest.notANumber;
    if (refusal)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P(refusal);
    const { verdict, checkpoint } = await (0,_pipeline_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordRun */ .vj)(workspace, {
        results,
        store: 'shared',
        responseCount: flags.responseCount,
        partial: flags.partial,
        // What only reads reports runs nothing: no probe, and no missing baseline.
        plan: plan.steps.length > 0 ? plan : undefined,
        say: (line) => output.write(`${line}\n`),
    });
    const ranAsTheHookWould = request.from === undefined && !flags.metric && !flags.partial;
    if (ranAsTheHookWould)
        await (0,_pipeline_last_run_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberRun */ .j)(workspace, checkpoint, checkpoint.tree, { plan, runs: results.runs });
    return verdict;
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

/***/ 9421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printVerdict)
/* harmony export */ });
/* unused harmony export howToAccept */
/* harmony import */ var _render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(202);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6657);


// Coding agents set these in the shells that they run. Accepting is a person's decision.
const AGENT_SHELLS = [
    'AI_AGENT',
    'CLAUDECODE',
    'CODEX_THREAD_ID',
    'CODEX_SANDBOX',
    'CURSOR_AGENT',
    'GEMINI_CLI',
    'COPILOT_CLI',
];
function howToAccept() {
    return AGENT_SHELLS.some((name) => process.env[name])
        ? 'If the change is right, tell the person why and let them decide.'
        : 'If this is intended: quality-ratchet accept --reason "why"';
}
function printVerdict(flags, verdict) {
    (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printResult */ .RS)(flags, verdict, (terminal) => (0,_render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .renderVerdictText */ .rP)(verdict, { terminal, howToAccept: howToAccept() }));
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

/***/ 3878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ parseMetrics),
/* harmony export */   Po: () => (/* binding */ numberIn),
/* harmony export */   Qx: () => (/* binding */ notANumber)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
// Metrics as they are given: in a flag, in lines of an input, or by what a command prints.

/** `null` for anything but one decimal number. `1,5` and `12 kB` would have to be guessed at. */
function numberIn(text) {
    const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
    return Number.isFinite(value) ? value : null;
}
function notANumber(name, text) {
    return `The metric ${name} is ${JSON.stringify(text.trim().slice(0, 60))}, which is not a number. Give one such as 1250 or 0.75, with no unit.`;
}
/** Entries such as `bundle=1250` or `bundle: 1250`. Blank ones and `#` comments are passed over. */
function parseMetrics(entries) {
    const metrics = new Map();
    for (const entry of entries.map((text) => text.trim())) {
        if (entry === '' || entry.startsWith('#'))
            continue;
        // A name may hold a colon, as in `size:gzip`.
        const [, start = '', text = ''] = /^([^=]*)=(.*)$/s.exec(entry) ?? /^(.*?):(\s.*|[^:]*)$/s.exec(entry) ?? [];
        const name = start.trim();
        if (!name)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(`The metric "${entry}" needs a name and a value, as in bundle=1250.`);
        const value = numberIn(text);
        if (value === null)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(notANumber(name, text));
        if ((metrics.get(name) ?? value) !== value)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(`The metric ${name} is given twice. Give it once.`);
        metrics.set(name, value);
    }
    return Object.fromEntries(metrics);
}


/***/ }),

/***/ 1790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sg: () => (/* binding */ toolFolders),
/* harmony export */   rN: () => (/* binding */ FOREIGN_FOLDERS),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   x1: () => (/* binding */ usualEnvironments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** `cwd` and the folders above it, up to the root of its repository. */
function foldersUpFrom(cwd) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cwd);
    return parent === cwd || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.git')) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}
/** Folders whose test files are not the project's own. */
const FOREIGN_FOLDERS = ['**/{node_modules,site-packages,venv,vendor,target}/**'];
/** The folders in which a project's virtual environment may be, likeliest first. */
function usualEnvironments(cwd, env) {
    const local = foldersUpFrom(cwd).flatMap((folder) => ['.venv', 'venv', 'env'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
    return [...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []), ...local];
}
/** Where the project's own tools are installed, so that a check can call `eslint` or `ruff` by name. */
function toolFolders(cwd, env) {
    const scripts = process.platform === 'win32' ? 'Scripts' : 'bin';
    return [
        ...foldersUpFrom(cwd).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'node_modules', '.bin')),
        ...usualEnvironments(cwd, env)
            .filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pyvenv.cfg')))
            .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, scripts)),
    ].filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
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


/***/ })

};
