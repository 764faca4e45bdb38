export const id = 1519;
export const ids = [1519,2051];
export const modules = {

/***/ 4234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkSteps: () => (/* binding */ checkSteps),
/* harmony export */   checksAndTests: () => (/* binding */ checksAndTests),
/* harmony export */   usualChecks: () => (/* binding */ usualChecks)
/* harmony export */ });
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2512);
/* harmony import */ var _runners_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5666);
/* harmony import */ var _runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8559);
// Fits the configuration's checks and the tests together, so that the tests run once.
// Throughout, `found` are the steps that would run the tests if there were no checks.



const TEST_SCRIPT = /^(npm|pnpm|yarn) (run )?test$|^bun run test$/;
/** Whether a check is just another name for the steps that were found. */
function standsFor(command, found) {
    return (command === 'auto' ||
        found.some((step) => 'command' in step && step.command === command && step.project === undefined) ||
        (TEST_SCRIPT.test(command) && found.some(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfPackage */ .c5)));
}
/** The checks alone, as the guard runs them. */
async function checkSteps(dir, checks, found) {
    const steps = [];
    for (const [name, command] of Object.entries(checks)) {
        if (standsFor(command, found)) {
            const named = (step) => step.name.replace(/^test(?= |$)/, () => name);
            steps.push(...found.map((step) => ({ ...asCheck(step), name: named(step) })));
        }
        else {
            const isSuite = /^tests?$/.test(name) || (await (0,_runners_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .runnerCalledBy */ .p$)(command, dir)) !== null;
            steps.push({ name, command, isCheck: true, isSuite });
        }
    }
    return steps;
}
function asCheck(step) {
    return step.isCheck ? step : { ...step, isCheck: true, ...('command' in step && { isRun: true }) };
}
/** The steps of `record` and the hook: the checks, and the tests unless a check runs them. */
async function checksAndTests(dir, checks, found) {
    const steps = await checkSteps(dir, checks, found);
    if (Object.values(checks).some((command) => standsFor(command, found)))
        return steps;
    const others = steps.filter(({ isSuite }) => !isSuite);
    // `run`, and the projects' own commands, outrank a check that runs tests in another way.
    const isOutranked = found.some((step) => 'command' in step || step.project !== undefined);
    if (isOutranked || others.length === steps.length)
        return [...others, ...found];
    for (const command of Object.values(checks))
        if (await (0,_runners_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .runnerCalledBy */ .p$)(command, dir))
            return steps;
    // Nothing is known of a command such as `make test`, which may write no report.
    return [
        ...steps,
        ...found.map((step) => ({ ...step, name: `${step.name}, for its report`, isFallback: true })),
    ];
}
/** The guard's checks where the configuration names none. */
async function usualChecks(dir, found) {
    const project = await (0,_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_1__/* .readPackage */ .LY)(dir);
    const typecheck = { name: 'typecheck', script: 'typecheck', isCheck: true };
    if (found.length === 0 || (project?.scripts.test && !found.some(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfPackage */ .c5)))
        return [typecheck, { name: 'test', script: 'test', isCheck: true, isSuite: true }];
    return [...(project ? [typecheck] : []), ...found.map(asCheck)];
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


/***/ }),

/***/ 9697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   projectSteps: () => (/* binding */ projectSteps),
/* harmony export */   suiteSteps: () => (/* binding */ suiteSteps)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _check_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4234);
/* harmony import */ var _runners_detect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5666);
/* harmony import */ var _runners_javascript_detect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4078);
/* harmony import */ var _runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8559);
/* harmony import */ var _workspaces_hand_over_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2988);
// Finds the steps that run a project's tests: one, or one for each package of a workspace.







const RUNNER_SETTINGS = /^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;
const MANIFEST_WITH_MEMBERS = /^(pnpm-workspace\.yaml|go\.work)$/;
async function suiteSteps(dir) {
    const packages = await packageSteps(dir);
    if (packages.length > 0 &&
        (packages.some((step) => 'runner' in step) || (await (0,_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_5__/* .readPackage */ .LY)(dir))?.scripts.test))
        return packages;
    const runner = await (0,_runners_detect_js__WEBPACK_IMPORTED_MODULE_3__/* .detectRunner */ .qU)(dir);
    // With no script to say otherwise, a Python or Go project is tested beside its JavaScript packages.
    const runsToo = runner && (packages.length === 0 || runner.id === 'pytest' || runner.id === 'go');
    return runsToo ? [{ name: 'test', runner: runner.id, isSuite: true }, ...packages] : packages;
}
function inFolder(step, folder) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, step.folder ?? '');
    return path === '.' ? step : { ...step, name: `${step.name.replace(/ \(.*/, '')} (${path})`, folder: path };
}
/** Each project's own tests and checks, by its own configuration. */
async function projectSteps(dir, projects) {
    const steps = [];
    const untested = [];
    for (const [project, { run, checks }] of projects) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, project);
        const found = run
            ? [{ name: 'test', command: run, isSuite: true }]
            : await ownSteps(folder, project);
        if (found.length === 0)
            untested.push(folder);
        const all = checks && project !== '.' ? await (0,_check_steps_js__WEBPACK_IMPORTED_MODULE_2__.checksAndTests)(folder, checks, found) : found;
        steps.push(...all.map((step) => ({ ...inFolder(step, project), project })));
    }
    const atRoot = projects.has('.') ? [] : (await suiteSteps(dir)).filter(({ folder }) => !folder);
    if (atRoot.some(({ withoutHandOver }) => withoutHandOver) || !steps.some(({ isSuite }) => isSuite))
        return [...atRoot, ...steps];
    // One Vitest or Jest at the root may test packages that have no script. Its report is split by path.
    const isPackage = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'));
    const rootTestsThem = atRoot.some((step) => 'runner' in step && /^(vitest|jest|node)$/.test(step.runner));
    if (!rootTestsThem || !untested.some(isPackage))
        return steps;
    return [
        ...atRoot,
        ...steps.filter(({ isSuite, folder = '' }) => !isSuite || !isPackage((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, folder))),
    ];
}
async function ownSteps(folder, project) {
    const found = await suiteSteps(folder);
    // The root of a workspace may be a project itself, and then finds the others again.
    if (project === '.')
        return found.filter((step) => !step.folder);
    const script = (await (0,_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_5__/* .readPackage */ .LY)(folder))?.scripts.test;
    return found.length === 0 && script ? [{ name: 'test', script: 'test', isSuite: true }] : found;
}
/** None unless `dir` is the root of a workspace that leaves the testing to its packages. */
async function packageSteps(dir) {
    const root = await (0,_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_5__/* .readPackage */ .LY)(dir);
    const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir);
    if (!root?.hasWorkspaces && !files.some((file) => MANIFEST_WITH_MEMBERS.test(file)))
        return [];
    const { workspaceFolders } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(4870)]).then(__webpack_require__.bind(__webpack_require__, 8841));
    const { handOvers, doesMore } = root?.scripts.test
        ? (0,_runners_javascript_detect_js__WEBPACK_IMPORTED_MODULE_4__/* .surveyScript */ .kj)(root, 'test')
        : {
            handOvers: files.some((file) => RUNNER_SETTINGS.test(file))
                ? []
                : [{ scripts: ['test'], filters: [] }],
            doesMore: false,
        };
    const steps = [];
    for (const folder of await workspaceFolders(dir, ['javascript'])) {
        const member = folder === '.' ? null : await (0,_runners_javascript_package_js__WEBPACK_IMPORTED_MODULE_5__/* .readPackage */ .LY)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, folder));
        for (const script of member ? scriptsOf(member, folder, handOvers) : [])
            steps.push(inFolder({ name: script, script, isSuite: true }, folder));
    }
    if (steps.length > 0)
        return doesMore
            ? [{ name: 'test', script: 'test', isSuite: true, withoutHandOver: true }, ...steps]
            : steps;
    if (root?.scripts.test || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'go.work')))
        return [];
    const modules = await workspaceFolders(dir, ['go']);
    return modules.map((folder) => inFolder({ name: 'test', runner: 'go', isSuite: true }, folder));
}
function scriptsOf({ name, scripts }, folder, handOvers) {
    const asked = handOvers.flatMap((handOver) => (0,_workspaces_hand_over_js__WEBPACK_IMPORTED_MODULE_6__/* .isChosen */ .l)(handOver, { folder, name }) ? handOver.scripts : []);
    return new Set(asked.filter((script) => Object.hasOwn(scripts, script)));
}


/***/ })

};
