export const id = 4001;
export const ids = [4001];
export const modules = {

/***/ 4138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ senderOf),
/* harmony export */   XC: () => (/* binding */ agentNamed),
/* harmony export */   ex: () => (/* binding */ parsePayload),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   jw: () => (/* binding */ AGENTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
// What the five agents send, as one event.


const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'];
const KINDS = {
    sessionstart: 'start',
    stop: 'stop',
    agentstop: 'stop',
    afteragent: 'stop',
};
function agentNamed(name) {
    const agent = AGENTS.find((known) => known === name);
    if (!agent)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`--agent ${name} is not known. Use one of ${AGENTS.join(', ')}.`);
    return agent;
}
function parsePayload(text) {
    try {
        const payload = JSON.parse(text);
        if (typeof payload === 'object' && payload !== null)
            return payload;
    }
    catch {
        // Refused below.
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P("the hook expects an agent's event on stdin, as one JSON object.");
}
/** For a command without `--agent`. Those that pass for Claude Code take the same replies as it does. */
function senderOf(payload) {
    if ('conversation_id' in payload)
        return 'cursor';
    if (payload.hook_event_name === 'AfterAgent')
        return 'gemini';
    return 'sessionId' in payload && !('hookEventName' in payload) ? 'copilot' : 'claude';
}
function readEvent(payload, agent) {
    const text = (...keys) => keys
        .map((key) => payload[key])
        .find((value) => typeof value === 'string' && value !== '');
    // Copilot's camelCase events do not carry their name.
    const implied = 'source' in payload
        ? 'sessionStart'
        : 'stopReason' in payload && !('agentName' in payload)
            ? 'agentStop'
            : '';
    const name = text('hook_event_name', 'hookEventName') ?? implied;
    const kind = KINDS[name.toLowerCase()];
    const session = text('conversation_id', 'session_id', 'sessionId');
    if (kind !== 'start' && kind !== 'stop') {
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`the hook serves the start of a session and the end of a response, not ${name ? `"${name}"` : 'this event'}.`);
    }
    if (!session)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('the event names no session.');
    const { stop_hook_active: active, loop_count: loops, workspace_roots: roots, timestamp } = payload;
    const root = Array.isArray(roots) ? roots[0] : undefined;
    return {
        kind: kind === 'stop' && ['aborted', 'error'].includes(text('status') ?? '') ? 'aborted' : kind,
        agent,
        session,
        // Cursor writes Windows folders as /c:/...
        cwd: text('cwd') ?? (typeof root === 'string' ? root.replace(/^\/(?=[a-z]:)/i, '') : undefined),
        source: text('source'),
        continued: typeof active === 'boolean' ? active : typeof loops === 'number' ? loops > 0 : undefined,
        tasks: runningTasks(payload.background_tasks),
        route: `${agent}/${senderOf(payload)}/${name}`,
        traits: {
            turn: text('turn_id', 'generation_id'),
            time: typeof timestamp === 'number' ? String(timestamp) : text('timestamp'),
            transcript: sizeOf(text('transcript_path', 'transcriptPath')),
            words: text('last_assistant_message', 'prompt_response')?.slice(-200),
            prompt: text('prompt')?.slice(-200),
        },
    };
}
function runningTasks(listed) {
    return (Array.isArray(listed) ? listed : []).flatMap((task) => {
        const { id, type, status, command } = { ...task };
        if (['completed', 'failed', 'killed', 'stopped'].includes(String(status)))
            return [];
        return { id: String(id), isCommand: command !== undefined || type === 'shell' || type === 'monitor' };
    });
}
/** The transcript's format is not stable, so it is never opened. */
function sizeOf(transcript) {
    try {
        return transcript === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(transcript).size;
    }
    catch {
        return undefined;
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

/***/ 9349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YP: () => (/* binding */ appended),
/* harmony export */   q3: () => (/* binding */ planEdit),
/* harmony export */   vN: () => (/* binding */ lineEndOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);


async function planEdit(path, change) {
    let before = null;
    try {
        before = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path));
    }
    catch (error) {
        if (error.code !== 'ENOENT') {
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`${path} cannot be read as UTF-8 text (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}), so nothing was written.`);
        }
    }
    return { path, before, after: change(before) };
}
function lineEndOf(text) {
    return text?.includes('\r\n') ? '\r\n' : '\n';
}
/** `lines` after a blank line, with the line ends that the file has. */
function appended(before, lines) {
    const end = lineEndOf(before);
    const gap = !before ? '' : before.endsWith('\n') ? end : end + end;
    return `${before ?? ''}${gap}${lines.join(end)}${end}`;
}


/***/ }),

/***/ 9313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KG: () => (/* binding */ detectAgents),
  vs: () => (/* binding */ hookNotices),
  pl: () => (/* binding */ installedAgents),
  qf: () => (/* binding */ planHooks)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
// EXTERNAL MODULE: ./src/agents/event.ts
var agents_event = __webpack_require__(4138);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
;// CONCATENATED MODULE: ./src/setup/hook-command.ts
// The line that an agent runs to call the hook. Most agents take one line for all systems, and on Windows hand
// it to PowerShell. So the script is an alias of git's, which runs it in its own `sh` from the worktree's root,
// and what is left is one quoted word that both shells read alike.


/**
 * Finds the project's own install, else that of the main worktree, else the one on PATH. A teammate who has
 * none is not held up.
 */
function hookCommand(workspace, flags) {
    const folders = [...new Set([workspace.dir, workspace.root])].map((folder) => unquoted((0,pipeline_workspace/* repositoryPath */.SH)(workspace, (0,external_node_path_.join)(folder, 'node_modules', '.bin'))));
    const bins = ['$PWD', '$main'].flatMap((top) => folders.map((folder) => `${top}/${folder}`));
    const script = [
        // With no IFS, a path with a space needs no double quotes, which Windows PowerShell would drop.
        'IFS=',
        'main=$(cd $(git rev-parse --git-common-dir)/.. && pwd)',
        // Git sets these for an alias, and tests that use git must not get them.
        'unset GIT_DIR GIT_WORK_TREE GIT_PREFIX GIT_CONFIG_PARAMETERS',
        `PATH=${bins.join(':')}:$PATH`,
        `command -v quality-ratchet >/dev/null && quality-ratchet hook ${flags.map(unquoted).join(' ')} || echo {}`,
    ];
    return `git -c 'alias.ratchet-hook=!${script.join('; ')}' ratchet-hook`;
}
/** One word for `sh` that holds no quotation mark of any kind, since PowerShell also takes the curly ones. */
function unquoted(word) {
    return word.replace(/[^\p{L}\p{N}_./@-]/gu, (character) => {
        if (/[ -~]/.test(character) && !/['"]/.test(character))
            return `\\${character}`;
        const bytes = [...Buffer.from(character)].map((byte) => `\\\\${byte.toString(8)}`);
        return `$(printf ${bytes.join('')})`;
    });
}
/** Release 1's line, for one shell and one worktree, with no flags but those that `init` would give it today. */
function isFromRelease1(command, flags) {
    const call = /^\$?top ?= ?.*git rev-parse --show-toplevel.* hook (.*) (\|\| echo|\} else \{) '\{\}'( \})?$/.exec(command);
    return call?.[1]?.replaceAll("'", '').replace(/ ?--agent \w+$/, '') === flags.join(' ');
}

// EXTERNAL MODULE: ./src/setup/edit.ts
var edit = __webpack_require__(9349);
;// CONCATENATED MODULE: ./src/setup/hooks.ts
// Each agent's settings file, and the entries that make it call the hook.








const nested = (hook) => ({ hooks: [{ type: 'command', ...hook }] });
const SETTINGS = {
    claude: {
        file: '.claude/settings.json',
        // Not .claude itself, where the history lives.
        signs: [
            'CLAUDE.md',
            ...['settings.json', 'settings.local.json', 'CLAUDE.md', 'commands', 'agents', 'skills'].map((name) => `.claude/${name}`),
        ],
        events: ['SessionStart', 'Stop'],
        entry: ({ command, seconds }) => nested({ command, timeout: seconds }),
    },
    codex: {
        file: '.codex/hooks.json',
        signs: ['.codex'],
        notice: 'Codex skips hooks, without a word, until you trust them. Open /hooks in Codex and trust both.',
        events: ['SessionStart', 'Stop'],
        entry: ({ command, seconds }) => nested({ command, timeout: seconds }),
    },
    gemini: {
        file: '.gemini/settings.json',
        signs: ['.gemini', 'GEMINI.md'],
        notice: 'Gemini CLI runs the hooks only in a trusted folder, and only when it is started in this one.',
        events: ['SessionStart', 'AfterAgent'],
        entry: ({ command, seconds }) => nested({ name: 'quality-ratchet', command, timeout: seconds * 1000 }),
    },
    copilot: {
        file: '.github/hooks/quality-ratchet.json',
        signs: ['.github/copilot-instructions.md', '.github/hooks', '.github/instructions'],
        events: ['sessionStart', 'agentStop'],
        entry: ({ command, seconds }) => ({
            type: 'command',
            bash: command,
            powershell: command,
            timeoutSec: seconds,
        }),
        version: 1,
    },
    cursor: {
        file: '.cursor/hooks.json',
        signs: ['.cursor', '.cursorrules'],
        events: ['sessionStart', 'stop'],
        entry: ({ command, seconds }) => ({ command, timeout: seconds }),
        version: 1,
    },
};
const CALLS_THE_HOOK = /quality-ratchet\S* hook\b/;
/** The agent waits longer than the hook does, so that it is the hook that reports a timeout. */
const GRACE_SECONDS = 60;
/** What the person has to do before an agent runs the hooks that `init` wrote. */
function hookNotices(agents) {
    return agents.flatMap((agent) => SETTINGS[agent].notice ?? []);
}
function detectAgents({ dir, root }) {
    return agents_event/* AGENTS */.jw.filter((agent) => SETTINGS[agent].signs.some((sign) => [dir, root].some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, sign)))));
}
/** The agents whose settings call the hook. */
function installedAgents(workspace) {
    return agents_event/* AGENTS */.jw.filter((agent) => {
        const path = settingsPath(workspace, agent);
        return (0,external_node_fs_.existsSync)(path) && CALLS_THE_HOOK.test((0,external_node_fs_.readFileSync)(path, 'utf8'));
    });
}
function settingsPath({ root, dir }, agent) {
    const { file } = SETTINGS[agent];
    return (0,external_node_path_.join)(file.startsWith('.github/') ? root : dir, file);
}
/** `flags` are passed on to the hook. */
function planHooks(workspace, agent, flags) {
    const { events, entry, version } = SETTINGS[agent];
    const path = settingsPath(workspace, agent);
    return (0,edit/* planEdit */.q3)(path, (before) => {
        const bom = before?.startsWith('\ufeff') ? '\ufeff' : '';
        let text = before?.trim() ? before.slice(bom.length) : '{}\n';
        const settings = readSettings(text, path, events);
        const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
        const formattingOptions = {
            insertSpaces: !indent.startsWith('\t'),
            tabSize: indent.length,
            eol: (0,edit/* lineEndOf */.vN)(text),
        };
        const set = (place, value) => {
            text = (0,main/* applyEdits */.ct)(text, (0,main/* modify */.JP)(text, place, value, { formattingOptions }));
        };
        if (version && settings.version === undefined)
            set(['version'], version);
        const command = hookCommand(workspace, [...flags, '--agent', agent]);
        const seconds = (workspace.config.hook?.timeout ?? schema/* DEFAULT_HOOK_TIMEOUT */.UD) + GRACE_SECONDS;
        for (const event of events) {
            const calls = stringsIn(settings.hooks?.[event], ['hooks', event]).filter(({ value }) => CALLS_THE_HOOK.test(value));
            if (calls.length === 0)
                set(['hooks', event, -1], entry({ command, seconds }));
            for (const { place, value } of calls)
                if (isFromRelease1(value, flags))
                    set(place, command);
        }
        return bom + text;
    });
}
function stringsIn(value, place) {
    if (typeof value === 'string')
        return [{ place, value }];
    const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value ?? {});
    return entries.flatMap(([key, inner]) => stringsIn(inner, [...place, key]));
}
function readSettings(text, path, events) {
    const errors = [];
    const settings = (0,main/* parse */.qg)(text, errors, { allowTrailingComma: true });
    const isTable = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
    const [error] = errors;
    if (error) {
        const line = text.slice(0, error.offset).split('\n').length;
        throw new refusal/* Refusal */.P(`${path} is not valid JSON (${(0,main/* printParseErrorCode */._n)(error.error)} on line ${line}), so nothing was written.`);
    }
    const { hooks = {} } = isTable(settings) ? settings : { hooks: null };
    if (!isTable(hooks) ||
        events.some((event) => hooks?.[event] !== undefined && !Array.isArray(hooks[event]))) {
        throw new refusal/* Refusal */.P(`${path} should hold an object whose "hooks" maps events to lists, so nothing was written.`);
    }
    return settings;
}


/***/ }),

/***/ 2462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ lintersOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _measuring_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8559);
/* harmony import */ var _measuring_runners_project_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1790);
// The linters and type checkers that a project already has, as checks whose output can be ratcheted.





const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'Cargo.toml'];
// Not the project's own `lint` script, which may fix files or print in a format of its own.
const LINTERS = [
    {
        name: 'eslint',
        command: 'eslint . --format json',
        files: /^(eslint\.config\.|\.eslintrc)/,
        dependency: 'eslint',
    },
    {
        name: 'typecheck',
        command: 'tsc --noEmit --pretty false',
        files: /^tsconfig\.json$/,
        dependency: 'typescript',
    },
    {
        name: 'ruff',
        command: 'ruff check --no-fix --output-format json',
        files: /^\.?ruff\.toml$/,
        section: /^\[tool\.ruff\b/m,
    },
    {
        name: 'flake8',
        command: 'flake8 --extend-exclude .venv,venv',
        files: /^\.flake8$/,
        section: /^\[flake8\]/m,
    },
    { name: 'mypy', command: 'mypy .', files: /^\.?mypy\.ini$/, section: /^\[(tool\.)?mypy\]/m },
    {
        name: 'pyright',
        command: 'pyright --outputjson',
        files: /^pyrightconfig\.json$/,
        section: /^\[tool\.pyright\]/m,
    },
    { name: 'vet', command: 'go vet ./...', files: /^go\.mod$/ },
    {
        name: 'clippy',
        command: 'cargo clippy --workspace --all-targets --message-format=json',
        files: /^\.?clippy\.toml$/,
        section: /^\[(workspace\.)?lints\.clippy\]/m,
    },
];
/** Name -> command. */
async function lintersOf(dir) {
    const [names, project] = await Promise.all([(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(dir), (0,_measuring_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_3__/* .readPackage */ .LY)(dir)]);
    const settings = [...SHARED_FILES, 'mypy.ini', '.mypy.ini'].filter((name) => names.includes(name));
    const texts = (await Promise.all(settings.map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name), 'utf8')))).join('\n');
    const found = LINTERS.filter(({ command, files, section, dependency }) => (names.some((name) => files.test(name)) || section?.test(texts)) &&
        (dependency ? project?.dependencies.includes(dependency) : isInstalled(command, dir)));
    const checks = Object.fromEntries(found.map(({ name, command }) => [name, command]));
    if (project?.scripts.typecheck)
        checks.typecheck = (0,_measuring_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_3__/* .scriptLaunch */ .jT)(project, 'typecheck').command;
    // Naming a folder would override the settings' own choice of files.
    if (checks.mypy && /^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(texts))
        checks.mypy = 'mypy';
    return checks;
}
function isInstalled(command, dir) {
    const [program = ''] = command.split(' ');
    const folders = [...(0,_measuring_runners_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .toolFolders */ .Sg)(dir, process.env), ...(process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter)];
    return folders.some((folder) => [program, `${program}.exe`].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))));
}


/***/ }),

/***/ 3388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ ACTIONS),
  Y: () => (/* binding */ toolchainsOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/measuring/quote.ts
var quote = __webpack_require__(7607);
// EXTERNAL MODULE: ./src/measuring/runners/detect.ts + 7 modules
var detect = __webpack_require__(5666);
// EXTERNAL MODULE: ./src/measuring/runners/javascript/package.ts
var javascript_package = __webpack_require__(8559);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var valibot_dist = __webpack_require__(7934);
;// CONCATENATED MODULE: ./src/setup/python-install.ts
// How a workflow installs Python projects, with what their tests need.







const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
const REQUIREMENTS = [
    'requirements.txt',
    '{requirements[-_]{dev,test,tests},{dev,test,tests}[-_]requirements}.txt',
    'requirements/{dev,test,tests}.txt',
];
const Names = valibot_dist/* fallback */.NpB(valibot_dist/* record */.g1P(valibot_dist/* string */.YjP(), valibot_dist/* unknown */.L5J()), {});
const Pyproject = valibot_dist/* object */.Ikc({
    project: valibot_dist/* optional */.lqM(valibot_dist/* object */.Ikc({ 'optional-dependencies': Names })),
    'build-system': valibot_dist/* optional */.lqM(valibot_dist/* unknown */.L5J()),
    'dependency-groups': Names,
});
/** `folders` are named from `dir`. `tools` are the packages that the project's checks call. */
async function pythonInstall(dir, folders, tools) {
    const packages = ['pytest', 'pytest-cov', ...tools].join(' ');
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, 'uv.lock')))
        return ['pipx install uv', 'uv sync --all-extras --all-packages', `uv pip install ${packages}`];
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, 'poetry.lock')))
        return ['pipx install poetry', 'poetry install --all-extras', `poetry run pip install ${packages}`];
    const wanted = (await Promise.all(folders.map((folder) => pipArguments(dir, folder)))).flat();
    const needsNewPip = wanted.some((argument) => argument.startsWith('--group'));
    return [
        ...(needsNewPip ? ['python -m pip install --upgrade pip'] : []),
        [`python -m pip install ${packages}`, ...wanted].join(' '),
    ];
}
async function pipArguments(dir, folder) {
    const read = (name) => (0,promises_.readFile)((0,external_node_path_.join)(dir, folder, name), 'utf8').catch(() => '');
    const [pyprojectText, setupCfg, setupPy] = await Promise.all([
        read('pyproject.toml'),
        read('setup.cfg'),
        read('setup.py'),
    ]);
    const pyproject = readPyproject(pyprojectText);
    const inSetupCfg = /^\[options\.extras_require\]([^]*?)(?=^\[|(?![^]))/m
        .exec(setupCfg)?.[1]
        ?.match(/^[\w-]+(?=\s*=)/gm);
    const inSetupPy = /extras_require[^]*/.exec(setupPy)?.[0].match(/(?<=['"])[\w-]+(?=['"]\s*:)/g);
    const declared = [
        ...Object.keys(pyproject?.project?.['optional-dependencies'] ?? {}),
        ...(inSetupCfg ?? []),
        ...(inSetupPy ?? []),
    ];
    const extras = [...new Set(declared.filter((name) => FOR_TESTS.test(name)))].join(',');
    const isPackage = Boolean(pyproject?.project ?? pyproject?.['build-system'] ?? setupPy);
    const groups = Object.keys(pyproject?.['dependency-groups'] ?? {}).filter((name) => FOR_TESTS.test(name));
    const path = folder === '.' ? '.' : `./${folder}`;
    return [
        ...(0,tinyglobby_dist/* globSync */.AZ)(REQUIREMENTS, { cwd: (0,external_node_path_.join)(dir, folder) })
            .sort()
            .map((name) => `-r ${(0,quote/* quote */.h)(external_node_path_.posix.join(folder, name))}`),
        ...(isPackage ? [`-e ${(0,quote/* quote */.h)(extras ? `${path}[${extras}]` : path)}`] : []),
        ...groups.map((group) => `--group ${(0,quote/* quote */.h)(folder === '.' ? group : `${folder}/pyproject.toml:${group}`)}`),
    ];
}
/** pip will say what is wrong with a file that does not parse. */
function readPyproject(text) {
    try {
        return valibot_dist/* parse */.qgA(Pyproject, (0,dist/* parse */.qg)(text.trimStart()));
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/setup/toolchains.ts
// What a workflow sets up and installs before the action runs the tests.







/** By commit, since a tag can be moved. */
const ACTIONS = {
    checkout: 'actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0',
    node: 'actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0',
    python: 'actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0',
    go: 'actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0',
};
/** `projects` are a monorepo's folders, and `commands` the checks that will run. */
async function toolchainsOf(workspace, projects, commands) {
    const folders = [...new Set(['.', ...projects])];
    const found = [
        await node(workspace, folders),
        await python(workspace, folders, commands),
        go(workspace, folders),
    ];
    return found.flatMap((toolchain) => toolchain ?? []);
}
/** The first of `names` in the project's folder or at the root, as the workflow spells it. */
function firstOf(workspace, ...names) {
    const path = [workspace.dir, workspace.root]
        .flatMap((folder) => names.map((name) => (0,external_node_path_.join)(folder, name)))
        .find(external_node_fs_.existsSync);
    return path && (0,pipeline_workspace/* repositoryPath */.SH)(workspace, path);
}
const NODE_INSTALL = {
    pnpm: ['corepack enable', 'pnpm install --frozen-lockfile'],
    yarn: ['corepack enable', 'yarn install --frozen-lockfile'],
    bun: ['npm install --global bun', 'bun install --frozen-lockfile'],
};
async function node(workspace, folders) {
    const packages = await Promise.all(folders.map((folder) => (0,javascript_package/* readPackage */.LY)((0,external_node_path_.join)(workspace.dir, folder))));
    // A package at the top installs for its whole workspace.
    const install = packages.slice(0, packages[0] ? 1 : undefined).flatMap((project, index) => {
        if (!project)
            return [];
        const folder = folders[index] ?? '.';
        const isLocked = firstOf(workspace, ...['package-lock.json', 'npm-shrinkwrap.json'].map((name) => (0,external_node_path_.join)(folder, name)));
        const lines = project.manager === 'npm' ? [isLocked ? 'npm ci' : 'npm install'] : NODE_INSTALL[project.manager];
        return folder === '.' ? lines : `(cd ${(0,quote/* quote */.h)(folder)} && ${lines.join(' && ')})`;
    });
    if (install.length === 0)
        return undefined;
    const versionFile = firstOf(workspace, '.nvmrc', '.node-version');
    const settings = versionFile && { 'node-version-file': versionFile };
    return { action: settings ? { uses: ACTIONS.node, with: settings } : undefined, install };
}
async function python(workspace, folders, commands) {
    const own = [];
    for (const folder of folders) {
        const path = (0,external_node_path_.join)(workspace.dir, folder);
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, 'pyproject.toml')) || (await (0,detect/* detectRunner */.qU)(path))?.id === 'pytest')
            own.push(folder);
    }
    if (own.length === 0)
        return undefined;
    const tools = ['ruff', 'mypy', 'pyright', 'flake8'].filter((tool) => commands.some((command) => command.startsWith(tool)));
    const versionFile = firstOf(workspace, '.python-version');
    return {
        action: versionFile ? { uses: ACTIONS.python, with: { 'python-version-file': versionFile } } : undefined,
        install: await pythonInstall(workspace.dir, own, tools),
    };
}
/** The tests run with the module proxy off, so the modules are fetched first. */
function go(workspace, folders) {
    const modules = folders.filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace.dir, folder, 'go.mod')));
    const versionFile = firstOf(workspace, 'go.work', ...modules.map((folder) => external_node_path_.posix.join(folder, 'go.mod')));
    if (modules.length === 0 || !versionFile)
        return undefined;
    return {
        action: { uses: ACTIONS.go, with: { 'go-version-file': versionFile } },
        install: modules.map((folder) => folder === '.' ? 'go mod download' : `go -C ${(0,quote/* quote */.h)(folder)} mod download`),
    };
}


/***/ }),

/***/ 2117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ reviewWorkflows)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3382);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7934);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1956);
// What is amiss with the workflows that use the action.






const Table = valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
const Permissions = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), Table]));
const JobStep = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    uses: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ''),
    name: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()),
    with: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(Table, {}),
});
const Workflow = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    on: valibot__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi((name) => [name])),
        valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(Table, valibot__WEBPACK_IMPORTED_MODULE_4__/* .transform */ .pdi(Object.keys)),
    ]),
    permissions: Permissions,
    jobs: valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ permissions: Permissions, steps: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(JobStep), []) })),
});
/** A local path names no action, so there the inputs tell. */
function isOurs({ uses, with: inputs }) {
    return uses.includes('ratchet') || (uses.startsWith('./') && 'fail-on-degradation' in inputs);
}
async function usesIn(root) {
    const files = (await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .glob */ .TI)('.github/workflows/*.{yml,yaml}', { cwd: root, dot: true })).sort();
    const uses = files.map(async (file) => {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file), 'utf8');
        try {
            const { on: triggers, permissions, jobs } = valibot__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .qgA(Workflow, (0,yaml__WEBPACK_IMPORTED_MODULE_2__.parse)(text));
            return Object.values(jobs).flatMap((job) => job.steps
                .filter(isOurs)
                .map((step) => ({ file, triggers, permissions: job.permissions ?? permissions, step })));
        }
        catch {
            // GitHub does not run it either.
            return [];
        }
    });
    return (await Promise.all(uses)).flat();
}
async function reviewWorkflows(root) {
    const uses = (await usesIn(root)).filter(({ step }) => step.with.command !== 'comment');
    if (uses.length === 0) {
        const summary = 'No workflow that can be read uses the action.';
        return [{ topic: 'workflow', status: 'warning', summary, cure: 'Run `quality-ratchet init`.' }];
    }
    const faults = [...missingTriggers(uses), ...uses.flatMap(faultsOf)];
    const files = [...new Set(uses.map(({ file }) => file))].join(', ');
    return faults.length > 0
        ? faults
        : [
            {
                topic: 'workflow',
                status: 'ok',
                summary: `The triggers and permissions of ${files} are in order.`,
            },
        ];
}
const NEEDED_TRIGGERS = [
    ['push', 'problem', 'pull requests have no baseline'],
    ['pull_request', 'warning', 'pull requests are not judged'],
    ['merge_group', 'warning', 'a merge queue would wait for it for ever'],
];
function missingTriggers(uses) {
    return NEEDED_TRIGGERS.filter(([trigger]) => !uses.some(({ triggers }) => triggers.includes(trigger))).map(([trigger, status, effect]) => ({
        topic: 'workflow',
        status,
        summary: `The action does not run on ${trigger}, so ${effect}.`,
        cure: `Add "${trigger}:" under "on:" in ${uses[0]?.file ?? ''}.`,
    }));
}
function faultsOf({ file, triggers, permissions, step }) {
    const fault = (status, summary, cure) => ({
        topic: 'workflow',
        status,
        summary: `${file} ${summary}`,
        cure,
    });
    const needed = {
        contents: step.with.history === 'branch' ? 'write' : 'read',
        actions: 'read',
        ...(triggers.includes('pull_request') && step.with.comment !== false && { 'pull-requests': 'write' }),
    };
    const granted = (scope) => typeof permissions === 'string' ? permissions.replace('-all', '') : permissions?.[scope];
    const lacking = Object.entries(needed).flatMap(([scope, level]) => ['write', level].includes(String(granted(scope))) ? [] : `${scope}: ${level}`);
    return [
        step.uses === _workflow_js__WEBPACK_IMPORTED_MODULE_3__/* .PLACEHOLDER */ .K &&
            fault('problem', `has the placeholder "uses: ${_workflow_js__WEBPACK_IMPORTED_MODULE_3__/* .PLACEHOLDER */ .K}".`, 'Run `quality-ratchet init --uses` with the address of your copy of this action.'),
        triggers.includes('schedule') &&
            triggers.some((trigger) => trigger === 'push' || trigger === 'pull_request') &&
            fault('warning', 'has a schedule. After 60 days without activity in a public repository, GitHub disables the whole file.', 'Move the schedule to a file of its own, or delete the file and run `quality-ratchet init` again.'),
        lacking.length > 0 &&
            fault(permissions === undefined ? 'warning' : 'problem', `does not grant ${lacking.join(', ')}.`, 'Add that under "permissions:" in the job.'),
    ].filter((found) => found !== false);
}


/***/ }),

/***/ 1956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ PLACEHOLDER),
/* harmony export */   s: () => (/* binding */ planWorkflows)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7126);
/* harmony import */ var _git_revisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1638);
/* harmony import */ var _pipeline_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8163);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9349);
/* harmony import */ var _toolchains_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3388);
// The two workflows that `init` writes. The action runs the tests itself, so CI measures what `record` does.






const PLACEHOLDER = 'OWNER/quality-ratchet@v1';
/** A workflow that is already there is the project's: only its placeholder is filled in. */
async function planWorkflows(workspace, { toolchains, verify, uses = PLACEHOLDER }) {
    const folder = (0,_pipeline_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .SH)(workspace, workspace.dir);
    const name = workspace.name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_NAME */ .Ib ? folder : workspace.name;
    const stem = `.github/workflows/${['quality-ratchet', ...(name.match(/\w+/g) ?? [])].join('-')}`;
    const branch = (await (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranch */ .OR)(workspace.root))?.name ?? workspace.repository?.branch ?? 'main';
    const title = name ? `Quality of ${name}` : 'Quality';
    const main = await (0,_edit_js__WEBPACK_IMPORTED_MODULE_3__/* .planEdit */ .q3)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workspace.root, `${stem}.yml`), (before) => before === null
        ? workflowText({ toolchains, verify, uses, branch, folder, name, title })
        : before.replace(/uses: OWNER\/quality-ratchet@v1.*/, (line) => uses === PLACEHOLDER ? line : usesLine(uses)));
    if (main.before !== null)
        return [main];
    return [
        main,
        await (0,_edit_js__WEBPACK_IMPORTED_MODULE_3__/* .planEdit */ .q3)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workspace.root, `${stem}.daily.yml`), (before) => before ?? dailyText(title, `${stem}.yml`)),
    ];
}
function usesLine(uses) {
    const isPinned = uses.startsWith('./') || /@[0-9a-f]{40}$/.test(uses);
    return `uses: ${uses}${isPinned ? '' : ' # zizmor: ignore[unpinned-uses] your own copy'}`;
}
/** A YAML scalar that is only ever text. */
function scalar(text) {
    const plain = /^[a-z.][\w./-]*$/i.test(text) && !/^(true|false|null|y(es)?|no?|on|off)$/i.test(text);
    return plain ? text : JSON.stringify(inert(text));
}
/** A workflow expands ${{ }} before anything else reads the text. */
function inert(text) {
    return text.replaceAll('${{', "${{ '${{' }}");
}
function inputLines(values) {
    return Object.entries(values).flatMap(([key, value]) => value ? `          ${key}: ${scalar(value)}` : []);
}
function setupSteps(toolchains, folder) {
    const install = toolchains.flatMap((toolchain) => toolchain.install);
    const installStep = [
        '      - name: Install',
        ...(folder ? [`        working-directory: ${scalar(folder)}`] : []),
        '        shell: bash',
        '        run: |',
        ...install.map((line) => `          ${inert(line)}`),
    ];
    return [
        ...toolchains.flatMap(({ action }) => action ? [`      - uses: ${action.uses}`, '        with:', ...inputLines(action.with)] : []),
        ...(install.length > 0 ? installStep : []),
    ];
}
const PERMISSIONS = `    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # the comment`;
function workflowText({ toolchains, verify, uses, branch, folder, name, title }) {
    const steps = [
        ...setupSteps(toolchains, folder),
        '      - name: Test and judge',
        `        ${usesLine(uses)}`,
        '        with:',
        '          run: auto # what `quality-ratchet record` runs',
        ...(verify ? ['          verify: true'] : []),
        ...inputLines({ 'working-directory': folder, name }),
    ];
    return `name: ${scalar(title)}

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${scalar(branch)}]
  merge_group:
  workflow_call: # from the daily workflow
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        options: [record, check, stats, accept, reset, backfill]
        default: record
      reason:
        description: Why, for accept
        type: string

permissions: {}

jobs:
  quality:
    runs-on: ubuntu-latest
${PERMISSIONS}
    steps:
      - uses: ${_toolchains_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTIONS */ .k.checkout}
        with:
          persist-credentials: false
${steps.join('\n')}
          command: \${{ inputs.command || 'record' }}
          reason: \${{ inputs.reason }}
          # A red push or daily run makes GitHub alert someone. A pull request gets the comment.
          fail-on-degradation: \${{ github.event_name == 'push' || github.event_name == 'schedule' }}
`;
}
function dailyText(title, workflow) {
    return `name: ${scalar(`${title}, daily`)}

# In a file of its own: after 60 days without activity GitHub disables a workflow that has a schedule, for every trigger.
on:
  schedule:
    - cron: '17 5 * * *'

permissions: {}

jobs:
  quality:
${PERMISSIONS}
    uses: ./${workflow}
`;
}


/***/ })

};
