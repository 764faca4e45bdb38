export const id = 1591;
export const ids = [1591];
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

/***/ 1591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStep: () => (/* binding */ runStep)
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
// EXTERNAL MODULE: ./src/measuring/fresh-reports.ts
var fresh_reports = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
// EXTERNAL MODULE: ./src/measuring/join-results.ts
var join_results = __webpack_require__(3000);
// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
// EXTERNAL MODULE: ./src/measuring/options.ts
var measuring_options = __webpack_require__(3725);
// EXTERNAL MODULE: ./src/measuring/plan.ts
var plan = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/measuring/read.ts + 1 modules
var read = __webpack_require__(3510);
// EXTERNAL MODULE: ./src/measuring/runners/detect.ts + 7 modules
var detect = __webpack_require__(5666);
// EXTERNAL MODULE: ./src/measuring/runners/javascript/detect.ts + 6 modules
var javascript_detect = __webpack_require__(4078);
// EXTERNAL MODULE: ./src/measuring/runners/javascript/package.ts
var javascript_package = __webpack_require__(8559);
// EXTERNAL MODULE: ./src/measuring/runners/project-folders.ts
var project_folders = __webpack_require__(1790);
// EXTERNAL MODULE: ./src/measuring/scratch/janitor.ts
var janitor = __webpack_require__(4443);
;// CONCATENATED MODULE: ./src/measuring/step-results.ts




async function conclude(ended, search, options) {
    const { step, command, exitCode, timedOut, tail, files, notices } = ended;
    const run = { step, command, exitCode, timedOut, tail, outcome: 'fail', results: (0,join_results/* noResults */.w)() };
    // Half a report would read as tests that were removed.
    if (timedOut || exitCode === null) {
        const how = timedOut ? `stopped after ${(options.timeoutMs ?? 0) / 1000} s` : 'killed by a signal';
        return { ...run, results: (0,join_results/* noResults */.w)(`\`${command}\` was ${how}.`) };
    }
    const { unreadable, ...reading } = await (0,read/* readFound */.$C)(search, { files, lint: [] });
    const { results } = reading;
    const { tests, cause } = ended.complete?.(results.tests) ?? { tests: results.tests };
    // A tool that goes on to write its coverage hides the tests' exit code.
    if (ended.complete && exitCode === 0 && tests?.some(({ outcome }) => outcome === 'failed'))
        run.exitCode = 1;
    // A runner calls the tests that it did not reach skipped.
    const wasCutShort = options.failFast === true && exitCode !== 0;
    results.tests = wasCutShort && tests ? tests.filter(({ outcome }) => outcome !== 'skipped') : tests;
    // `complete` is given the reports joined, so they are split anew.
    if (ended.complete)
        reading.shares = undefined;
    const isMissing = step.isSuite && !tests && (exitCode !== 0 || !(results.coverage ?? step.withoutHandOver));
    const missing = isMissing ? whyNoReport(ended, cause) : undefined;
    // Beside other packages' reports, the lack of this one's would not be seen.
    const crash = missing && exitCode !== 0 && (0,plan/* isOfPackage */.c5)(step) ? [crashOf(search, missing)] : null;
    return {
        ...run,
        ...(0,read/* withResults */.F2)(reading, { tests: crash, notices: [...(missing && !crash ? [missing] : []), ...notices] }),
        outcome: run.exitCode === 0 ? 'pass' : 'fail',
        // A crash is the cause of a report that it cut short, and is judged as a crash.
        unreadable: exitCode === 0 && step.isSuite ? unreadable : undefined,
    };
}
function crashOf({ site, cwd }, message) {
    return {
        suite: (0,globs/* pathBetween */.y)(site.root, cwd),
        name: '',
        outcome: 'failed',
        wholeSuite: true,
        crash: true,
        message,
    };
}
function whyNoReport({ step, command, exitCode, tail }, known) {
    const subject = `\`${command}\`${(0,plan/* isOfPackage */.c5)(step) ? ` in ${step.folder ?? '.'}` : ''}`;
    if (exitCode === 0)
        return `${subject} wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
    const lines = tail.split('\n').filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
    const cause = known ?? lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
    const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : '.';
    return `${subject} ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}

;// CONCATENATED MODULE: ./src/measuring/run-step.ts
// Runs one step of a plan, and reads the reports of that run.


















async function runStep(step, context) {
    const { site, options } = context;
    const supervision = { ...(0,measuring_options/* supervisionOf */.h)(site, options), cwd: (0,external_node_path_.resolve)(site.dir, step.folder ?? '') };
    const job = { ...context, step, supervision, search: searchOf(step, context, supervision.cwd) };
    const isInside = (path) => !(0,globs/* pathBetween */.y)(supervision.cwd, (0,external_node_path_.join)(site.root, path)).startsWith('../');
    if ((0,plan/* isOfPackage */.c5)(step) && options.only?.some(isInside) === false)
        return notRun(step);
    try {
        const target = await targetOf(job);
        if (!target)
            return notRun(step);
        return await ('invocation' in target ? runRunner(target, job) : runCommand(target, job));
    }
    catch (error) {
        if (!options.lenient || !(error instanceof refusal/* Refusal */.P) || error instanceof launch/* Interruption */._n)
            throw error;
        return { ...notRun(step), outcome: 'fail', tail: error.message };
    }
}
function notRun(step) {
    const ending = { exitCode: null, timedOut: false, tail: '' };
    return { step, outcome: 'skip', command: null, ...ending, results: (0,join_results/* noResults */.w)() };
}
/** Scripts are the project's code, so they are looked up as they are now. */
async function targetOf({ step, plan, supervision: { cwd, env }, }) {
    if (!(0,external_node_fs_.existsSync)(cwd))
        return null;
    if ('runner' in step)
        return (0,detect/* findRunner */.C)(step.runner, cwd);
    if ('command' in step) {
        // Spelling out the test command in a check must not cost its per-test results.
        const plain = { program: step.command, command: step.command };
        if (!step.isCheck || step.isRun)
            return plain;
        return (await (0,detect/* runnerCalledBy */.p$)(step.command, cwd)) ?? { ...plain, path: (0,project_folders/* toolFolders */.Sg)(cwd, env) };
    }
    const project = await (0,javascript_package/* readPackage */.LY)(cwd);
    if (!project?.scripts[step.script])
        return null;
    const runner = step.isSuite ? (0,javascript_detect/* runnerOfScript */.jv)(project, step.script, step.withoutHandOver) : null;
    const whole = (0,javascript_package/* scriptLaunch */.jT)(project, step.script);
    if (runner || !step.withoutHandOver)
        return runner ?? whole;
    return { ...(0,javascript_detect/* restOfScript */.Fw)(project, step.script, plan.testsOnly), command: whole.command };
}
/** A project's step looks for that project's reports, and any other step for all. */
function searchOf(step, { site, plan }, cwd) {
    const own = step.project === undefined ? undefined : plan.projects?.[step.project];
    return own
        ? { site, cwd, globs: (0,globs/* rebased */.R)(own, (0,external_node_path_.join)(site.dir, step.project ?? ''), cwd) }
        : { site, cwd, globs: (0,globs/* rebased */.R)(plan.reports, site.dir, cwd), projects: plan.projects };
}
/** Runs a command as it is, and reads the reports that it leaves. What a check prints may be a lint report. */
async function runCommand(plain, { step, search, supervision, options }) {
    // What is left of a root's script builds what its packages' tests need.
    if (options.affectedBy && !step.withoutHandOver)
        return notRun(step);
    const findFresh = await (0,fresh_reports/* noteReports */.c)(search);
    const printed = step.isSuite ? undefined : { stdout: '', stderr: '' };
    const ended = { ...(await (0,launch/* launch */.ql)(plain, { ...supervision, printed })), step, command: plain.command };
    const { files, notices } = await findFresh();
    const run = await conclude({ ...ended, files, notices: step.isSuite && !step.withoutHandOver ? notices : [] }, search, options);
    if (!printed)
        return run;
    const { readCheckOutput } = await __webpack_require__.e(/* import() */ 6111).then(__webpack_require__.bind(__webpack_require__, 6111));
    const output = `${printed.stdout}\n${printed.stderr}`;
    const lint = await readCheckOutput({ ...ended, name: step.name, output }, { root: search.site.root, cwd: search.cwd });
    return lint ? { ...run, ...(0,read/* withResults */.F2)(run, { lint: [lint] }) } : run;
}
async function runRunner(runner, job) {
    const { step, search, options, supervision } = job;
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'quality-ratchet-'));
    const release = (0,janitor/* cleanUpIfKilled */.R)({ folder });
    try {
        const request = requestOf(runner, job, folder);
        const invocation = request.affectedBy?.length === 0 ? null : await runner.invocation(request);
        if (!invocation)
            return notRun(step);
        // The many short runs without coverage are spared a search of the whole project.
        const named = { tests: search.globs.tests ?? [], coverage: [] };
        const findOwn = await (0,fresh_reports/* noteReports */.c)(options.coverage === false ? { ...search, globs: named, projects: undefined } : search);
        const ending = await launchBoth(invocation, supervision);
        const written = (kind) => invocation.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
        const [tests, coverage] = [written('tests'), written('coverage')];
        // Where the project's own settings outrank our flags, its own reports stand in.
        const own = await findOwn({
            ...((tests.length > 0 || invocation.complete) && { tests: [] }),
            ...(coverage.length > 0 && { coverage: [] }),
        });
        const files = [...tests, ...coverage, ...own.files];
        const { complete } = invocation;
        const run = await conclude({ ...ending, step, command: runner.command, files, notices: [], complete }, search, options);
        return run.results.tests ? { ...run, ...(0,read/* withResults */.F2)(run, { notices: invocation.notices }) } : run;
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
        release();
    }
}
function requestOf(runner, { step, site, plan, options, supervision }, folder) {
    const existing = (paths) => paths?.map((path) => (0,external_node_path_.join)(site.root, path)).filter((path) => (0,external_node_fs_.existsSync)(path));
    const asItIs = plan.keepExitCode && runner.viaTestScript;
    return {
        root: site.root,
        folder,
        supervision,
        coverage: options.coverage === false ? 'off' : asItIs ? 'as-it-is' : 'on',
        only: existing(options.only)?.filter((path) => !(0,globs/* pathBetween */.y)(supervision.cwd, path).startsWith('../')),
        affectedBy: existing(options.affectedBy),
        failFast: options.failFast,
        direct: options.direct,
        testsOnly: plan.testsOnly,
        isProject: step.project !== undefined,
    };
}
/** Ends as the first command does that fails. */
async function launchBoth(invocation, supervision) {
    const first = await (0,launch/* launch */.ql)(invocation, supervision);
    if (!invocation.next || first.exitCode === null)
        return first;
    const second = await (0,launch/* launch */.ql)(invocation.next, supervision);
    return second.exitCode === null || (first.exitCode === 0 && second.exitCode !== 0) ? second : first;
}
/** A crash can leave an empty file. */
function holdsSomething(file) {
    return ((0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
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
