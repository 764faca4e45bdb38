export const id = 4541;
export const ids = [4541,4870,8841];
export const modules = {

/***/ 4197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/agents/event.ts
var agents_event = __webpack_require__(4138);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/history/atomic-write.ts
var atomic_write = __webpack_require__(181);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/setup/hooks.ts + 1 modules
var hooks = __webpack_require__(9313);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/history/file-store.ts + 1 modules
var file_store = __webpack_require__(8597);
// EXTERNAL MODULE: ./src/history/format.ts + 1 modules
var format = __webpack_require__(6300);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: ./src/measuring/workspaces/members.ts
var members = __webpack_require__(8841);
// EXTERNAL MODULE: ./src/setup/edit.ts
var edit = __webpack_require__(9349);
;// CONCATENATED MODULE: ./src/setup/instructions.ts
// The section that tells an agent about checkpoints.



const MARKER = '<!-- quality-ratchet -->';
const SECTION = [
    MARKER,
    '',
    '## Quality checkpoints',
    '',
    'This project uses quality-ratchet to notice when work makes its tests or coverage worse.',
    '',
    '- Record a checkpoint before you start, after each piece of work, at least every five responses, and before',
    '  you commit: `quality-ratchet record -r N`, where N is the number of responses so far. Where its hook is',
    '  installed, this happens by itself.',
    '- If the verdict is "Quality degraded", stop and restore what the findings name. `quality-ratchet check`',
    '  shows them again. Failures listed as inherited are not yours.',
    '- Never skip, delete or weaken a test, lower a threshold, or change the history or configuration of the',
    '  ratchet to get past a finding. If the change is right, or you cannot fix it, tell the person why and let',
    '  them decide.',
    '- If it recommends resetting the context, say so to the person before you go on.',
];
/** These agents read a file of their own, which may import AGENTS.md. The others read AGENTS.md. */
const OWN_FILES = { claude: 'CLAUDE.md', gemini: 'GEMINI.md' };
const COMMON_FILE = 'AGENTS.md';
function planInstructions(dir, agents) {
    const exists = (file) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, file));
    const imports = (file) => exists(file) && /^@(\.\/)?AGENTS\.md\s*$/m.test((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, file), 'utf8'));
    const wanted = [
        ...[...Object.values(OWN_FILES), COMMON_FILE].filter(exists),
        ...agents.map((agent) => OWN_FILES[agent] ?? COMMON_FILE),
    ].map((file) => (imports(file) ? COMMON_FILE : file));
    // One file may be a link to another, and gets the section once.
    const paths = (wanted.length > 0 ? wanted : [COMMON_FILE]).map((file) => exists(file) ? (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(dir, file)) : (0,external_node_path_.join)(dir, file));
    return Promise.all([...new Set(paths)].map((path) => (0,edit/* planEdit */.q3)(path, (before) => (before?.includes(MARKER) ? before : (0,edit/* appended */.YP)(before, SECTION)))));
}

// EXTERNAL MODULE: ./src/setup/linters.ts
var setup_linters = __webpack_require__(2462);
// EXTERNAL MODULE: ./src/setup/toolchains.ts + 1 modules
var setup_toolchains = __webpack_require__(3388);
// EXTERNAL MODULE: ./src/setup/workflow-review.ts
var workflow_review = __webpack_require__(2117);
// EXTERNAL MODULE: ./src/setup/workflow.ts
var setup_workflow = __webpack_require__(1956);
;// CONCATENATED MODULE: ./src/setup/plan.ts
// All that `init` would change. Nothing is written until every file has been read and understood.
















const SCHEMA = './node_modules/quality-ratchet/quality-ratchet.schema.json';
async function planSetup(workspace, { agents, uses }) {
    const { dir, root, configPath, shared, name } = workspace;
    await shared.read();
    const { config, notices: configNotices } = await chooseConfig(workspace);
    const folders = await (config.projects
        ? (0,members.projectFolders)(dir, [config.projects].flat())
        : (0,members.workspaceFolders)(dir));
    const toolchains = await (0,setup_toolchains/* toolchainsOf */.Y)(workspace, folders, Object.values(config.checks ?? {}));
    const workflows = await (0,setup_workflow/* planWorkflows */.s)(workspace, { toolchains, verify: config.verify === true, uses });
    const hookFlags = name === checkpoint/* DEFAULT_NAME */.Ib ? [] : ['--name', name];
    const edits = [
        ...workflows,
        ...created(configPath, `${JSON.stringify(config, null, 2)}\n`),
        ...created(shared.path, (0,format/* serializeHistory */.ph)({ checkpoints: [], marks: [] })),
        await planIgnores(workspace),
        ...(await planInstructions(dir, agents)),
        ...(await Promise.all(agents.map((agent) => (0,hooks/* planHooks */.qf)(workspace, agent, hookFlags)))),
    ];
    const [workflow] = workflows;
    const faults = workflow.before === null ? [] : await (0,workflow_review/* reviewWorkflows */.$)(root);
    const notices = [
        workflow.after.includes(`uses: ${setup_workflow/* PLACEHOLDER */.K}`) &&
            `The workflow's "uses: ${setup_workflow/* PLACEHOLDER */.K}" is a placeholder. Run init again with --uses and the address of your copy of this action.`,
        ...faults.map(({ summary, cure }) => cure !== undefined && !summary.includes(setup_workflow/* PLACEHOLDER */.K) && `${summary} ${cure}`),
        ...configNotices,
        (await (0,files/* isIgnored */.pi)(root, shared.path)) &&
            `git ignores ${(0,pipeline_workspace/* repositoryPath */.SH)(workspace, shared.path)}. It is meant to be committed: use git add --force.`,
        agents.length === 0 && 'No hooks were installed. For those, run init with --agent NAME.',
        ...(0,hooks/* hookNotices */.vs)(agents),
    ];
    return {
        edits: edits.filter(({ before, after }) => before !== after),
        notices: notices.filter((notice) => notice !== false),
    };
}
/** A configuration that is already there is the project's. What would suit it is only proposed. */
async function chooseConfig({ dir, configPath, config: present, }) {
    const linters = await (0,setup_linters/* lintersOf */.V)(dir);
    const projects = (await (0,members.workspaceFolders)(dir)).length > 1 ? 'auto' : undefined;
    const isNew = !(0,external_node_fs_.existsSync)(configPath);
    const hasTests = present.run !== undefined ||
        (await (0,resolve_plan/* resolvePlan */.y)({ dir }, { projects: present.projects ?? (projects && [projects]) }).then(({ steps }) => steps.length > 0, () => false));
    const checks = Object.keys(linters).length > 0 ? { ...linters, ...(hasTests && { test: 'auto' }) } : undefined;
    const proposals = {
        projects: present.projects ? undefined : projects,
        checks: present.checks ? undefined : checks,
    };
    const notices = [
        !hasTests && 'No known test runner was found. Put your test command under "run" in the configuration.',
        isNew &&
            checks !== undefined &&
            `These checks were found, and are now ratcheted: ${Object.keys(linters).join(', ')}.`,
        !isNew &&
            (proposals.projects ?? proposals.checks) !== undefined &&
            `The configuration could also have: ${JSON.stringify(proposals).slice(1, -1)}`,
    ].filter((notice) => notice !== false);
    const $schema = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, SCHEMA)) ? SCHEMA : undefined;
    return {
        config: isNew
            ? { $schema, verify: true, ...proposals }
            : { verify: present.verify !== undefined, projects: present.projects, checks: present.checks },
        notices,
    };
}
function created(path, after) {
    return (0,external_node_fs_.existsSync)(path) ? [] : [{ path, before: null, after }];
}
function planIgnores({ dir, shared }) {
    const backups = `${(0,file_store/* stemOf */.Vc)((0,external_node_path_.relative)(dir, shared.path).split(external_node_path_.sep).join('/'))}.backup-*.json`;
    return (0,edit/* planEdit */.q3)((0,external_node_path_.join)(dir, '.gitignore'), (before) => before?.split('\n').some((line) => line.trim() === backups)
        ? before
        : (0,edit/* appended */.YP)(before, ['# Backups of quality-ratchet', backups]));
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts








const ACTION_ADDRESS = /^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/;
async function init(flags) {
    const { uses, dryRun = false } = flags;
    if (uses !== undefined && !ACTION_ADDRESS.test(uses)) {
        throw new refusal/* Refusal */.P(`--uses ${uses} is not an action's address. Give OWNER/REPOSITORY@REF, or a path that starts with ./`);
    }
    if (flags.config ?? flags.historyFile) {
        throw new refusal/* Refusal */.P('init sets up the default files, which the workflow and the hooks look for. Leave out --config and --history-file.');
    }
    const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)(process.cwd(), flags);
    if (!workspace.repository)
        throw new refusal/* Refusal */.P(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
    const named = flags.agent?.filter((name) => name !== 'none').map(agents_event/* agentNamed */.XC);
    const agents = [...new Set(named ?? (0,hooks/* detectAgents */.KG)(workspace))];
    const { edits, notices } = await planSetup(workspace, { agents, uses });
    for (const { path, after } of dryRun ? [] : edits) {
        await (0,atomic_write/* writeFileAtomic */.Z)(path, after).catch((error) => {
            throw new refusal/* Refusal */.P(`${path} could not be written (${(0,refusal/* messageOf */.b)(error)}), and is as it was. Mend that, and run init again.`);
        });
    }
    const files = edits.map(({ path, before }) => ({
        path: (0,pipeline_workspace/* repositoryPath */.SH)(workspace, path),
        change: before === null ? 'create' : 'update',
    }));
    (0,output/* printResult */.RS)(flags, { dry_run: dryRun, agents, files, notices }, () => [
        ...files.map(({ path, change }) => `${dryRun ? `would ${change}` : `${change}d`} ${(0,plain/* logLine */.BP)(path)}`),
        ...(files.length === 0 ? ['Nothing to change.'] : []),
        ...notices.map((notice) => `note: ${(0,plain/* logLine */.BP)(notice)}`),
        ...(files.length > 0 && !dryRun
            ? [
                'Next: run `quality-ratchet record` for a first checkpoint, and commit these files. `doctor` checks the rest.',
            ]
            : []),
    ].join('\n'));
    return 0;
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

/***/ 176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ rebased),
/* harmony export */   y: () => (/* binding */ pathBetween)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path from one folder to another, with `/`. Empty where they are the same. */
function pathBetween(from, to) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(from, to).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/');
}
/** Globs that start at the folder `from`, written so that they start at `to`. */
function rebased({ tests, coverage, lint }, from, to) {
    const rebase = (glob) => {
        if (glob.startsWith('!'))
            return `!${rebase(glob.slice(1))}`;
        return from === to || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(glob) ? glob : pathBetween(to, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(from, glob)) || '.';
    };
    return { tests: tests?.map(rebase), coverage: coverage?.map(rebase), lint: lint?.map(rebase) };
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

/***/ 8841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   projectFolders: () => (/* binding */ projectFolders),
/* harmony export */   workspaceFolders: () => (/* binding */ workspaceFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var _git_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(151);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9540);
// The packages of a workspace. Folders are given from the workspace's own, with `/`; that one is `.`.





/** The members of the npm, pnpm, Yarn, Bun, uv, Cargo and Go workspaces at `dir`, sorted. */
async function workspaceFolders(dir, ecosystems = _manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .ECOSYSTEM_IDS */ .Uo) {
    const folders = new Set();
    for (const ecosystem of ecosystems) {
        const { members = [] } = await (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifest */ .WI)(dir, ecosystem);
        for (const folder of await foldersMatching(dir, members))
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, folder, _manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .ECOSYSTEMS */ .SQ[ecosystem].packageFile)))
                folders.add(folder);
    }
    return [...folders].sort();
}
/** The folders that `projects` names: folders, globs, `auto`, and with `!` what to leave out. */
async function projectFolders(dir, projects) {
    const members = projects.includes('auto') ? await workspaceFolders(dir) : [];
    const folders = await foldersMatching(dir, [
        ...members,
        ...projects.filter((pattern) => pattern !== 'auto'),
    ]);
    // A deleted project leaves behind what git ignores, such as its node_modules. Outside git no file is listed.
    const files = await (0,_git_files_js__WEBPACK_IMPORTED_MODULE_2__/* .projectFiles */ .x6)(dir);
    const hasFiles = (folder) => files.some((file) => (file.startsWith(`${folder}/`) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, file)) : file === folder));
    return folders.filter((folder) => folder === '.' || files.length === 0 || hasFiles(folder));
}
async function foldersMatching(dir, patterns) {
    const folders = new Set();
    const leftOut = new Set();
    for (const pattern of patterns) {
        const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(pattern.replace(/^!/, '').replaceAll('\\', '/')).replace(/\/$/, '');
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, path))
            ? [path]
            : await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(path, {
                cwd: dir,
                onlyDirectories: true,
                expandDirectories: false,
                ignore: ['**/node_modules/**'],
            });
        for (const folder of found)
            (pattern.startsWith('!') ? leftOut : folders).add(folder.replace(/\/$/, ''));
    }
    return [...folders].filter((folder) => !leftOut.has(folder) && !folder.startsWith('..')).sort();
}


/***/ }),

/***/ 6919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ checkSize),
/* harmony export */   db: () => (/* binding */ checkFindingCount),
/* harmony export */   kP: () => (/* binding */ checkDepth),
/* harmony export */   qG: () => (/* binding */ cutOff),
/* harmony export */   w4: () => (/* binding */ checkTestCount)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);

const MAX_BYTES = 4e9;
const MAX_JSON_BYTES = 4e8;
const MAX_DEPTH = 200;
const MAX_TESTS = 5e6;
const MAX_FINDINGS = 2e6;
function checkSize(bytes, json) {
    if (json && bytes > MAX_JSON_BYTES)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('it is over 400 MB, the limit for a JSON report. Use JUnit XML or LCOV instead.');
    if (bytes > MAX_BYTES)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('it is over 4 GB, the limit for a report. Leave the output of tests out of it.');
}
function checkDepth(depth) {
    if (depth > MAX_DEPTH)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('it nests more than 200 levels deep, which is the limit.');
}
function checkTestCount(count) {
    if (count > MAX_TESTS)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('there are more than 5 million tests, the limit. Split them into series with a name each.');
}
function checkFindingCount(count) {
    if (count > MAX_FINDINGS)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('it has more than 2 million findings, the limit. Leave generated code out of it.');
}
function cutOff(sign) {
    return new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(`it is truncated (${sign}). Let the tool that writes it finish, or run it again.`);
}


/***/ }),

/***/ 2532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Zb: () => (/* binding */ withoutColour),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   zo: () => (/* binding */ wholeLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6035);
/* harmony import */ var encoding_sniffer_sniffer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3734);



const CHUNK_BYTES = 1 << 16;
/** A file's text, piece by piece. */
function* textOf(path) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        let decoder;
        for (let size; (size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, buffer)) > 0;) {
            const bytes = buffer.subarray(0, size);
            // 128 bytes reach the end of an XML declaration, and no <meta charset> in a test's output.
            decoder ??= new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .TextDecoder */ .Ay((0,encoding_sniffer_sniffer__WEBPACK_IMPORTED_MODULE_2__/* .getEncoding */ ._1)(bytes, { defaultEncoding: 'utf-8', maxBytes: 128 }));
            yield decoder.decode(bytes, { stream: true });
        }
        if (decoder)
            yield decoder.decode();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** The same text in pieces that each end with a line end. */
function* wholeLines(text) {
    const ended = (lines) => (lines.includes('\r') ? lines.replace(/\r(?!\n)/g, '\n') : lines);
    let rest = '';
    for (const piece of text) {
        const end = piece.lastIndexOf('\n') + 1;
        if (end > 0)
            yield ended(rest + piece.slice(0, end));
        rest = end > 0 ? piece.slice(end) : rest + piece;
    }
    if (rest)
        yield ended(`${rest}\n`);
}
function* linesOf(text) {
    for (const piece of wholeLines(text))
        yield* piece.split(/\r?\n/).slice(0, -1);
}
/** A copy to keep. A substring keeps all of its parent alive, which would hold the whole report in memory. */
function detached(text) {
    return ` ${text}`.slice(1);
}
// XML cannot hold an escape character, so tools spell it in several ways.
// eslint-disable-next-line no-control-regex
const COLOUR = /(?:\x1b|&#0*27;|&#x0*1b;|#x1b|\ufffd)\[[\d;]*[mK]/gi;
function withoutColour(text) {
    return text.includes('[') ? text.replace(COLOUR, '') : text;
}


/***/ }),

/***/ 785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ wholeSuite),
/* harmony export */   I6: () => (/* binding */ fromSeconds),
/* harmony export */   MM: () => (/* binding */ groupedName),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   U7: () => (/* binding */ replaceAttempt),
/* harmony export */   _A: () => (/* binding */ outcomeIn),
/* harmony export */   d6: () => (/* binding */ withoutClass),
/* harmony export */   iC: () => (/* binding */ asCrash),
/* harmony export */   j7: () => (/* binding */ newTest),
/* harmony export */   sX: () => (/* binding */ TEST_FILE),
/* harmony export */   yS: () => (/* binding */ addTest)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
// What every reader of tests does to a single case.



const MAX_NAME = 4096;
function newTest(suite, name, outcome, file) {
    const kept = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(name.length > MAX_NAME ? name.slice(0, MAX_NAME) : name);
    return {
        suite,
        name: /[[\t\n\r]/.test(kept) ? tidied(kept) : kept.trim(),
        outcome,
        file,
        duration: undefined,
    };
}
/** XML turns a line end or tab in a name into a space, so every format does. */
function tidied(name) {
    return (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(name)
        .replace(/\r\n|[\t\n\r]/g, ' ')
        .trim();
}
/** The entry for a file or package that never got as far as listing its tests. */
function wholeSuite(suite, outcome, file) {
    return { suite, name: '', outcome, file, wholeSuite: true };
}
/** Marks an entry as a failure outside any test. */
function asCrash(entry) {
    return Object.assign(entry, { wholeSuite: true, crash: true });
}
/** Puts a later attempt in the place of an earlier one. */
function replaceAttempt(earlier, later) {
    const cleared = {
        message: undefined,
        line: undefined,
        expected: undefined,
        actual: undefined,
        source: undefined,
    };
    Object.assign(earlier, cleared, later, { retries: (earlier.retries ?? 0) + 1 });
}
/** In milliseconds, from a report's seconds. Some tools group thousands, and some write a decimal comma. */
function fromSeconds(written) {
    let seconds = written === '' || written === null ? NaN : Number(written);
    if (Number.isNaN(seconds) && typeof written === 'string' && written)
        seconds = Number(written.replace(',', written.includes('.') ? '' : '.'));
    return seconds >= 0 && seconds < Infinity ? Math.round(seconds * 1000) : undefined;
}
function addTest(tests, test) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkTestCount */ .w4)(tests.push(test));
    return test;
}
function groupedName(parts) {
    return parts.filter(Boolean).join(' > ');
}
/** Looks up a format's word for an outcome. A word that is not known must not count as a pass. */
function outcomeIn(words, word = '') {
    const outcome = Object.hasOwn(words, word) ? words[word] : undefined;
    if (outcome)
        return outcome;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`a test has the outcome "${word.slice(0, 40)}", not one of ${Object.keys(words).join(', ')}.`);
}
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|lua|exs|dart|sh|bats|feature|t)$/;
const TEST_FILE = /[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test[_-][^\\/]*$|Tests?\.\w+$|\.(?:bats|feature|t)$/;
/** Whether a suite's name is a test file's path, and not a title such as "parses a.js". */
function isTestPath(name) {
    if (!SOURCE.test(name))
        return false;
    return TEST_FILE.test(name) || /^(?:[A-Za-z]:|[\w.@-]*)[\\/]/.test(name);
}
/** .NET runners repeat the class in the test's name. */
function withoutClass(name, className) {
    return name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}


/***/ })

};
