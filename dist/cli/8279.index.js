export const id = 8279;
export const ids = [8279];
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

/***/ 8279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runMetric: () => (/* binding */ runMetric)
/* harmony export */ });
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1871);
/* harmony import */ var _metrics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3878);
/* harmony import */ var _runners_project_folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1790);



/** The value is the last line that the command prints, as a package manager prints its own lines first. */
async function runMetric(name, command, supervision) {
    const printed = { stdout: '', stderr: '' };
    const { exitCode, timedOut, tail } = await (0,_launch_js__WEBPACK_IMPORTED_MODULE_0__/* .launch */ .ql)({ program: command, path: (0,_runners_project_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .toolFolders */ .Sg)(supervision.cwd, supervision.env) }, { ...supervision, output: null, printed });
    const text = printed.stdout.trim().split('\n').at(-1) ?? '';
    const value = (0,_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .numberIn */ .Po)(text);
    // `grep -c` exits with 1 when it counts none, as many tools do that count faults.
    if (value !== null && (exitCode === 0 || (exitCode === 1 && printed.stderr.trim() === '')))
        return { value };
    const unchecked = (cause) => ({ rule: 'metric-worse', cause });
    if (exitCode === 0)
        return { unchecked: unchecked((0,_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .notANumber */ .Qx)(name, text)), refusal: (0,_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .notANumber */ .Qx)(name, text) };
    const how = timedOut
        ? 'timed out.'
        : `failed: ${tail.split('\n').at(-1)?.slice(0, 300) || 'it printed nothing.'}`;
    return { unchecked: unchecked(`The metric ${name} has no value, as \`${command}\` ${how}`) };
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
