export const id = 5990;
export const ids = [5990];
export const modules = {

/***/ 246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reset: () => (/* binding */ reset)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4467);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _pipeline_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8163);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7126);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6166);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1466);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6657);







async function reset(flags) {
    const { shared, local } = await (0,_pipeline_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .openWorkspace */ .OH)(process.cwd(), flags);
    const stores = local ? [shared, local] : [shared];
    const histories = await Promise.all(stores.map((store) => store.read()));
    const doomed = histories
        .flatMap(({ checkpoints }) => checkpoints)
        .filter((checkpoint) => flags.name === undefined || (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(checkpoint) === flags.name);
    const count = new Set(doomed.map(({ id }) => id)).size;
    if (!flags.yes &&
        !(await confirmed(`Empty the history of ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(count, 'checkpoint')}? A backup is kept. [y/N] `))) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .RS)(flags, { removed: 0, backups: [] }, () => 'The history was left as it is.');
        return 0;
    }
    const now = new Date();
    const backups = (await Promise.all(stores.map((store) => store.empty(flags.name, now)))).flatMap((path) => path ?? []);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .RS)(flags, { removed: count, backups }, () => [`Removed ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(count, 'checkpoint')}.`, ...backups.map((path) => `Backup: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP)(path)}`)].join('\n'));
    return 0;
}
async function confirmed(question) {
    if (!process.stdin.isTTY)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P('reset has no terminal to ask on. Pass --yes to empty the history.');
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    try {
        return /^y(es)?$/i.test((await terminal.question(question).catch(() => '')).trim());
    }
    finally {
        terminal.close();
    }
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


/***/ })

};
