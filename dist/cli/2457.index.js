export const id = 2457;
export const ids = [2457];
export const modules = {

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

/***/ 2457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withCopy: () => (/* binding */ withCopy)
});

// UNUSED EXPORTS: Copy

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/paths.ts
var engine_paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/git/second-checkout.ts
// A checkout of the user's commits in another folder. Unlike a worktree, it leaves no trace in the user's repository.





// The user's filters and line ends apply. Settings that would leave files out, or write to their git directory, do not.
const SETTINGS = ['sparseCheckout', 'splitIndex', 'fsmonitor', 'untrackedCache'].flatMap((name) => [
    '-c',
    `core.${name}=false`,
]);
/** A repository of its own that borrows the user's objects, so that tests which call git still can. */
class SecondCheckout {
    repository;
    folder;
    gitDir;
    env;
    constructor(repository, folder) {
        this.repository = repository;
        this.folder = folder;
        this.gitDir = (0,external_node_path_.join)(folder, '.git');
        this.env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: (0,external_node_path_.join)(this.gitDir, 'index') };
    }
    /** `kept` are untracked paths that stay when it moves. */
    async create(kept) {
        const { root, commonDir } = this.repository;
        const [format, tags] = await Promise.all([
            (0,run/* git */.$Y)(root, ['rev-parse', '--show-object-format']),
            (0,run/* tryGit */.Ii)(root, ['show-ref', '--tags']),
        ]);
        for (const name of ['objects/info', 'refs', 'info'])
            await (0,promises_.mkdir)((0,external_node_path_.join)(this.gitDir, name), { recursive: true });
        const files = {
            HEAD: 'ref: refs/heads/main\n',
            config: format === 'sha1'
                ? ''
                : `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${format}\n`,
            'objects/info/alternates': `${(0,external_node_path_.join)(commonDir, 'objects')}\n`,
            'packed-refs': tags ? `${tags}\n` : '',
            'info/exclude': kept.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join(''),
        };
        for (const [name, text] of Object.entries(files))
            await (0,promises_.writeFile)((0,external_node_path_.join)(this.gitDir, name), text);
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonDir, 'shallow')))
            await (0,promises_.copyFile)((0,external_node_path_.join)(commonDir, 'shallow'), (0,external_node_path_.join)(this.gitDir, 'shallow'));
    }
    /** Writes only the files that differ, and removes what earlier runs left unless git ignores it. */
    async moveTo(revision) {
        const { root, gitDir, commit: head } = this.repository;
        const input = `${revision}^{commit}\n${revision}^{tree}\n`;
        const [commit, tree] = (await (0,run/* git */.$Y)(root, ['cat-file', '--batch-check=%(objectname)'], { input }))
            .split('\n')
            .map((line) => (line.includes(' ') ? undefined : line));
        if (!tree)
            throw new refusal/* Refusal */.P(`This clone does not have ${revision}. Fetch it.`);
        const isFirst = !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.gitDir, 'index'));
        await (0,run/* git */.$Y)(this.folder, [...SETTINGS, 'read-tree', '--reset', '-u', '--no-recurse-submodules', tree], {
            env: { ...this.env, GIT_DIR: gitDir },
        });
        const shown = commit ?? head;
        if (shown)
            await (0,promises_.writeFile)((0,external_node_path_.join)(this.gitDir, 'HEAD'), `${shown}\n`);
        if (isFirst)
            return;
        await (0,run/* git */.$Y)(this.folder, [...SETTINGS, 'clean', '-dfq', '--exclude=node_modules', '--exclude=.venv'], {
            env: { ...this.env, GIT_DIR: this.gitDir },
        });
    }
}
/** The folders of submodules, which a checkout leaves empty. */
async function submodulePaths(root) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.gitmodules')))
        return [];
    const entries = await (0,run/* gitPaths */.BQ)(root, ['ls-files', '-z', '--stage']);
    return entries.flatMap((entry) => /^160000 .*?\t(.*)$/s.exec(entry)?.[1] ?? []);
}
/** What no snapshot holds: ignored files and, as one entry each, ignored folders and `installFolders`. */
async function pathsOutsideGit(root, installFolders) {
    const excludes = installFolders.map((name) => `--exclude=${name}`);
    const flags = ['--others', '--ignored', '--directory', '--exclude-standard', ...excludes];
    const paths = await (0,run/* gitPaths */.BQ)(root, ['ls-files', '-z', ...flags]);
    // Git also lists a folder that is not ignored but holds only what is, and then what it holds.
    return paths
        .filter((path, index) => !(path.endsWith('/') && paths[index + 1]?.startsWith(path)))
        .map((path) => path.replace(/\/$/, ''));
}

// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/measuring/runners/project-folders.ts
var project_folders = __webpack_require__(1790);
// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
;// CONCATENATED MODULE: ./src/measuring/scratch/dependencies.ts
// Whether a revision asks for other dependencies than those installed, and installing them in the copy.





const LISTS = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|(yarn|uv|poetry|pdm|Pipfile|Gemfile|composer|Cargo)\.lock|go\.sum|.*requirements.*\.txt)$/;
/** Go and Cargo take what each revision asks for from their own caches. */
const NEED_NO_INSTALL = /(go\.sum|Cargo\.lock)$/;
const PYTHON_PROJECT = /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/;
/** Of a manifest, only what names dependencies: its version and scripts change far more often. */
const MANIFESTS = {
    'package.json': /"\w*[dD]ependencies"\s*:\s*\{[^}]*\}/g,
    'pyproject.toml': /^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm,
    'setup.py': /\w+_requires?\s*=[^]*?[\]}],?$/gm,
};
function readDependencyLists({ root, dir }) {
    const lists = new Map();
    for (const folder of (0,project_folders/* foldersUpFrom */.tD)(dir).filter((path) => (0,external_node_fs_.existsSync)(path))) {
        for (const name of (0,external_node_fs_.readdirSync)(folder)) {
            const [path, part] = [(0,external_node_path_.join)(folder, name), MANIFESTS[name]];
            if (!(part instanceof RegExp || LISTS.test(name)) || !(0,external_node_fs_.existsSync)(path))
                continue;
            const text = (0,external_node_fs_.readFileSync)(path, 'utf8').replaceAll('\r\n', '\n');
            lists.set((0,external_node_path_.relative)(root, path), part ? (text.match(part) ?? []).join() : text);
        }
    }
    return lists;
}
function differingLists(first, second) {
    const paths = new Set([...first.keys(), ...second.keys()]);
    return [...paths].filter((path) => (first.get(path) ?? '') !== (second.get(path) ?? ''));
}
function noticesOfTodaysDependencies(differing) {
    const lists = differing.filter((path) => !NEED_NO_INSTALL.test(path));
    if (lists.length === 0)
        return [];
    return [
        `An earlier commit was measured with today's dependencies, though it asks for others in ${lists.join(', ')}. ` +
            'To install its own, give a command such as `npm ci` as "setup" in .quality-ratchet.json.',
    ];
}
/** In a Python project the copy gets an environment of its own, since `pip install` would write to the active one. */
async function ownPythonEnvironment({ dir }, original, supervision) {
    if (!(0,external_node_fs_.readdirSync)(dir).some((name) => PYTHON_PROJECT.test(name)))
        return {};
    const [programs, python] = process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python3'];
    const usersOwn = (0,project_folders/* foldersUpFrom */.tD)(original.dir)
        .flatMap((folder) => ['.venv', 'venv'].map((name) => (0,external_node_path_.join)(folder, name, programs, python)))
        .find((path) => (0,external_node_fs_.existsSync)(path));
    const environment = (0,external_node_path_.join)(dir, '.venv');
    await (0,launch/* launch */.ql)({ program: usersOwn ?? python, args: ['-m', 'venv', environment] }, supervision).catch((error) => {
        // A project in another language can have such files too, and no Python.
        if (error instanceof launch/* Interruption */._n)
            throw error;
    });
    return {
        VIRTUAL_ENV: environment,
        UV_PROJECT_ENVIRONMENT: environment,
        PIP_REQUIRE_VIRTUALENV: '1',
        PATH: [(0,external_node_path_.join)(environment, programs), supervision.env.PATH].join(external_node_path_.delimiter),
    };
}
async function runSetup(command, supervision) {
    const { exitCode, tail } = await (0,launch/* launch */.ql)({ program: command }, supervision);
    if (exitCode === 0)
        return;
    const lastLine = tail.split('\n').at(-1)?.trim().slice(0, 300);
    throw new refusal/* Refusal */.P(`The setup command \`${command}\` failed in a scratch copy${lastLine ? `: ${lastLine}` : '.'}`);
}

;// CONCATENATED MODULE: ./src/measuring/scratch/environment.ts
// What commands need in their environment to use a copy's code, and to leave the user's folders alone.


// An editable install names the user's folder, in a .pth file or in an import hook. Python loads this module after
// both are in place, whichever interpreter runs and however it was started.
const SITE_CUSTOMIZE = `
import os, sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

def in_copy(path):
    real = os.path.realpath(path)
    def within(folder):
        return (real + os.sep).startswith(os.path.realpath(folder) + os.sep)
    installed = "site-packages" in real.split(os.sep) or within(os.path.dirname(os.__file__))
    if installed or within(os.path.dirname(COPY)) or not within(ORIGINAL):
        return path
    return COPY + real[len(ORIGINAL):]

class Redirect:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if not spec or not spec.has_location or in_copy(spec.origin) == spec.origin:
            return spec
        origin = in_copy(spec.origin)
        return spec_from_file_location(name, origin) if os.path.exists(origin) else None

def is_editable_hook(finder):
    return "editable" in getattr(finder, "__module__", "")

sys.path[:] = [in_copy(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path[:] = [Redirect(finder) if is_editable_hook(finder) else finder for finder in sys.meta_path]

hidden = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != os.path.dirname(__file__)])
if hidden:
    hidden.loader.exec_module(module_from_spec(hidden))
`;
/** `folder` holds the copy and goes with it. */
function environmentFor(folder, { original, copy }, { PYTHONPATH }) {
    const [python, temporary] = [(0,external_node_path_.join)(folder, '.python'), (0,external_node_path_.join)(folder, '.tmp')];
    for (const made of [python, temporary])
        (0,external_node_fs_.mkdirSync)(made);
    const roots = `ORIGINAL, COPY = ${JSON.stringify(original)}, ${JSON.stringify(copy)}`;
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(python, 'sitecustomize.py'), roots + SITE_CUSTOMIZE);
    return {
        PYTHONPATH: [python, PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
        // Bytecode would be written into a linked environment, and could outlive a mutant of the same size and second.
        PYTHONDONTWRITEBYTECODE: '1',
        TMPDIR: temporary,
        TEMP: temporary,
        // These would install the copy into the user's environment before they run anything.
        UV_NO_SYNC: '1',
        pnpm_config_verify_deps_before_run: 'false',
    };
}

// EXTERNAL MODULE: ./src/measuring/scratch/janitor.ts
var janitor = __webpack_require__(4443);
;// CONCATENATED MODULE: ./src/measuring/scratch/outside-git.ts
// Brings into a copy what git does not hold: generated files are copied, and dependencies are linked.


/** Left out. Tools make them again, and would otherwise write to the user's. */
const CACHES = /^(\.git|__pycache__|\.(\w+[_-])?cache|\.vite(st|-temp)?|\.tmp|\.tox|\.nox|\.hypothesis|\.turbo|\.next|\.gradle|\.nyc_output|\.stryker-tmp|htmlcov|lcov-report)$/;
const DEPENDENCIES = /^(bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn)$/;
const MOST_BYTES = 200 * 2 ** 20;
const MOST_FILES = 10_000;
/** `paths` are from the root. */
function bringAlong(paths, roots) {
    const brought = { linked: [], tooLarge: [] };
    for (const path of paths) {
        const found = contentsOf((0,external_node_path_.join)(roots.original, path));
        if (!found)
            brought.tooLarge.push(path);
        for (const [source, kind] of found ?? []) {
            const target = inCopy(source, roots);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
            if (kind === 'file')
                (0,external_node_fs_.cpSync)(source, target, { preserveTimestamps: true, mode: external_node_fs_.constants.COPYFILE_FICLONE });
            else if (kind === 'folder')
                (0,external_node_fs_.mkdirSync)(target, { recursive: true });
            else if ((0,external_node_path_.basename)(source) === 'node_modules')
                linkPackages(source, target, roots);
            else
                outside_git_link(source, target, roots);
            if (kind === 'dependencies')
                brought.linked.push(target);
        }
    }
    return brought;
}
/** What is to be brought of a file or folder; `null` as soon as that proves too much. */
function contentsOf(top) {
    const contents = new Map();
    const waiting = [top];
    let bytes = 0;
    for (const path of waiting) {
        const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats || CACHES.test((0,external_node_path_.basename)(path)))
            continue;
        if (stats.isFile()) {
            contents.set(path, 'file');
            bytes += stats.size;
        }
        else if (holdsDependencies(path))
            contents.set(path, 'dependencies');
        else if (stats.isSymbolicLink())
            contents.set(path, 'link');
        else if (stats.isDirectory() && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, 'CACHEDIR.TAG'))) {
            contents.set(path, 'folder');
            for (const name of (0,external_node_fs_.readdirSync)(path))
                waiting.push((0,external_node_path_.join)(path, name));
        }
        if (bytes > MOST_BYTES || waiting.length > MOST_FILES)
            return null;
    }
    return contents;
}
function holdsDependencies(folder) {
    const name = (0,external_node_path_.basename)(folder);
    if (name === 'node_modules' || DEPENDENCIES.test(name))
        return (0,external_node_fs_.existsSync)(folder);
    return ['pyvenv.cfg', 'conda-meta'].some((marker) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, marker)));
}
/** A real folder with a link for each package, so that caches land in the copy and a workspace's links lead into it. */
function linkPackages(source, target, roots) {
    (0,external_node_fs_.mkdirSync)(target);
    for (const name of (0,external_node_fs_.readdirSync)(source)) {
        const [from, to] = [(0,external_node_path_.join)(source, name), (0,external_node_path_.join)(target, name)];
        if (CACHES.test(name))
            continue;
        const isGroup = name.startsWith('@') || name === '.bin';
        if (isGroup && (0,external_node_fs_.statSync)(from, { throwIfNoEntry: false })?.isDirectory())
            linkPackages(from, to, roots);
        // Package managers rewrite their own files here, such as .package-lock.json.
        else if ((0,external_node_fs_.lstatSync)(from).isFile())
            (0,external_node_fs_.cpSync)(from, to, { preserveTimestamps: true });
        else
            outside_git_link(from, to, roots);
    }
}
/** A link that leads to somewhere in the project is made to lead to that place in the copy. */
function outside_git_link(source, target, roots) {
    const leadsTo = (0,external_node_fs_.lstatSync)(source).isSymbolicLink() && (0,external_node_path_.resolve)((0,external_node_path_.dirname)(source), (0,external_node_fs_.readlinkSync)(source));
    (0,external_node_fs_.symlinkSync)(leadsTo && isWithin(roots.original, leadsTo) ? inCopy(leadsTo, roots) : source, target, 'junction');
}
/** Node also finds packages in the folders above a repository. */
function linkPackagesAbove(roots) {
    for (let folder = roots.original; folder !== (0,external_node_path_.dirname)(folder);) {
        const source = (0,external_node_path_.join)((folder = (0,external_node_path_.dirname)(folder)), 'node_modules');
        if (!(0,external_node_fs_.existsSync)(source))
            continue;
        linkPackages(source, (0,external_node_path_.join)((0,external_node_path_.dirname)(roots.copy), 'node_modules'), roots);
        return;
    }
}
function inCopy(path, { original, copy }) {
    return (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(original, path));
}
function isWithin(folder, path) {
    const way = (0,external_node_path_.relative)(folder, path);
    return way.split(external_node_path_.sep)[0] !== '..' && !(0,external_node_path_.isAbsolute)(way);
}

;// CONCATENATED MODULE: ./src/measuring/scratch/copy.ts
// A scratch copy: a folder outside the project in which any revision can be run and damaged.














/** Lends `use` a copy of `site`, which is gone afterwards, also when this process is killed. */
async function withCopy(site, use, options = {}) {
    const repository = await (0,git_repository/* findRepository */.W1)(site.root);
    if (!repository)
        throw new refusal/* Refusal */.P(`${site.dir} is not in a git repository. Run \`git init\` first.`);
    return (0,janitor/* withJanitor */.s)(async () => {
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_os_.tmpdir)()), 'quality-ratchet-'));
        const release = (0,janitor/* cleanUpIfKilled */.R)({ folder });
        try {
            const copy = new Copy(site, repository, folder, options);
            await copy.fill(site.revision ?? (await (0,snapshot/* snapshotTree */.v)(site.root, { skipLarge: true })));
            copy.lay(site.overlay ?? {});
            return await use(copy);
        }
        finally {
            // What cannot be removed yet stays on the janitor's list.
            await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 }).then(release, () => undefined);
        }
    });
}
class Copy {
    source;
    options;
    root;
    dir;
    /** The root that it is a copy of. */
    original;
    env;
    /** What the person should know about a measurement of the revision that it now holds. */
    notices = [];
    /** Ignored files and folders that it lacks. */
    tooLarge = [];
    checkout;
    linked = [];
    installed;
    underOverlay = {};
    constructor(source, repository, folder, options) {
        this.source = source;
        this.options = options;
        this.original = source.root;
        // The name is kept, as tests and tools may go by it.
        this.root = (0,external_node_path_.join)(folder, (0,external_node_path_.basename)(source.root) || 'project');
        this.dir = (0,external_node_path_.join)(this.root, (0,external_node_path_.relative)(source.root, source.dir));
        this.env = environmentFor(folder, { original: this.original, copy: this.root }, options.baseEnv ?? process.env);
        this.checkout = new SecondCheckout(repository, this.root);
        this.installed = readDependencyLists(source);
    }
    async fill(revision) {
        const roots = { original: this.original, copy: this.root };
        const [outside, submodules] = await Promise.all([
            pathsOutsideGit(this.original, [...engine_paths/* INSTALL_FOLDERS */.ar, '.venv', 'venv']),
            submodulePaths(this.original),
        ]);
        // Another checkout, such as an agent's worktree, is no part of this one.
        const paths = [
            ...outside.filter((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.original, path, '.git'))),
            ...submodules,
        ];
        await this.checkout.create(paths);
        ({ linked: this.linked, tooLarge: this.tooLarge } = bringAlong(paths, roots));
        linkPackagesAbove(roots);
        await this.moveTo(revision);
    }
    /** Becomes a copy of another commit or tree. Refuses one that is absent or cannot be set up, and can then move on. */
    async moveTo(revision) {
        this.lay({});
        await this.checkout.moveTo(revision);
        if (!(0,external_node_fs_.existsSync)(this.dir))
            throw new refusal/* Refusal */.P(`There is no ${(0,external_node_path_.relative)(this.root, this.dir)} at ${revision.slice(0, 12)}.`);
        const wanted = readDependencyLists(this);
        const differing = differingLists(this.installed, wanted);
        const { setup } = this.options;
        this.notices = setup ? [] : noticesOfTodaysDependencies(differing);
        if (!setup || differing.length === 0)
            return;
        // A setup that fails leaves neither the old dependencies nor the new.
        this.installed = new Map([['', 'unknown']]);
        await this.install(setup);
        this.installed = wanted;
    }
    /** Lays files over the revision, in place of those laid before. */
    lay(overlay) {
        for (const [path, content] of Object.entries(this.underOverlay))
            this.write(path, content);
        this.underOverlay = {};
        for (const [path, content] of Object.entries(overlay)) {
            const file = (0,external_node_path_.join)(this.root, path);
            const before = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file) : null;
            this.write(path, content);
            this.underOverlay[path] = before;
        }
    }
    write(path, content) {
        const file = (0,external_node_path_.join)(this.root, path);
        let folder = (0,external_node_path_.dirname)(file);
        while (!(0,external_node_fs_.existsSync)(folder))
            folder = (0,external_node_path_.dirname)(folder);
        if (!isWithin(this.root, external_node_fs_.realpathSync.native(folder)))
            throw new refusal/* Refusal */.P(`${path} lies outside the scratch copy, so it cannot be changed there.`);
        if (content === null || isLink(file))
            (0,external_node_fs_.rmSync)(file, { force: true });
        if (content === null)
            return;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, content);
    }
    async install(setup) {
        // Git may track such a link too, and an installer would follow it.
        const tracked = (0,project_folders/* foldersUpFrom */.tD)(this.dir)
            .flatMap((folder) => ['node_modules', '.venv'].map((name) => (0,external_node_path_.join)(folder, name)))
            .filter(isLink);
        for (const path of [...this.linked.splice(0), ...tracked])
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
        const { baseEnv = process.env, output = null, log, signal, timeoutMs } = this.options;
        const supervision = { cwd: this.dir, output, log, signal, timeoutMs };
        if (!this.env.VIRTUAL_ENV)
            Object.assign(this.env, await ownPythonEnvironment(this, this.source, { ...supervision, env: baseEnv }));
        await runSetup(setup, { ...supervision, env: { ...baseEnv, ...this.env, UV_NO_SYNC: undefined } });
    }
}
function isLink(path) {
    return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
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
