export const id = 951;
export const ids = [951];
export const modules = {

/***/ 1951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ isHistoryFile),
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   SH: () => (/* binding */ repositoryPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3548);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7126);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5986);
/* harmony import */ var _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8597);
// A project on this machine: where it is, its configuration, and its two histories.







const OWN_FILES = [_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILE */ .g2, _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_HISTORY_FILE */ .aq];
const MANIFESTS = [
    'package.json',
    'pyproject.toml',
    'setup.py',
    'setup.cfg',
    'pytest.ini',
    'tox.ini',
    'go.mod',
];
/** `config` stands in for the file's, for work that is judged by the configuration at its start. */
async function openWorkspace(from, options, config) {
    const cwd = node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(from);
    const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(cwd);
    const dir = repository ? projectFolder(cwd, repository.root) : cwd;
    const root = repository?.root ?? dir;
    const configPath = options.config ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, options.config) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, _config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILE */ .g2);
    const historyPath = options.historyFile
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, options.historyFile)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_HISTORY_FILE */ .aq);
    return {
        dir,
        root,
        repository,
        name: options.name ?? _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_NAME */ .Ib,
        config: config ?? (await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(configPath, { required: options.config !== undefined })),
        configPath,
        shared: new _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .FileStore */ .yI(historyPath),
        local: repository && new _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .FileStore */ .yI(localHistoryPath(repository, historyPath)),
    };
}
/** A path as git spells it: from the root, with `/`. */
function repositoryPath({ root }, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep).join('/');
}
/** Whether a path, as git spells it, is the history or its detail, lock or a backup. */
function isHistoryFile(workspace, path) {
    const history = repositoryPath(workspace, workspace.shared.path);
    const companions = [`${history}.`, `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(history)}.detail/`, `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .stemOf */ .Vc)(history)}.backup-`];
    return path === history || companions.some((start) => path.startsWith(start));
}
/** The nearest folder that is set up for the ratchet, else the nearest that is a project, else the root. */
function projectFolder(cwd, root) {
    const folders = [cwd];
    for (let folder = cwd; folder !== root && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);)
        folders.push((folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)));
    const nearestWith = (files) => folders.find((folder) => files.some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file))));
    return nearestWith(OWN_FILES) ?? nearestWith(MANIFESTS) ?? root;
}
/** Each history file has a local one of its own, so that the packages of a monorepo stay apart. */
function localHistoryPath(repository, historyPath) {
    const path = repositoryPath(repository, historyPath);
    const suffix = path === _history_file_store_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_HISTORY_FILE */ .aq ? '' : `-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(path).digest('hex').slice(0, 12)}`;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.gitDir, 'quality-ratchet', `history${suffix}.json`);
}


/***/ }),

/***/ 3548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g2: () => (/* binding */ CONFIG_FILE),
  Z9: () => (/* binding */ loadConfig)
});

// UNUSED EXPORTS: loadConfigAt

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/settings.ts
var engine_settings = __webpack_require__(4441);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/engine/json.ts
var json = __webpack_require__(8794);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
;// CONCATENATED MODULE: ./src/config/parse.ts






const KEYS_UNDER = { rules: schema/* RulesSchema */.t9.entries, hook: schema/* HookSchema */.NK.entries };
/** `name` is what a refusal calls the file. */
function parse_parseConfig(bytes, name) {
    let parsed;
    try {
        parsed = JSON.parse((0,json/* jsonText */.s)(bytes));
    }
    catch (error) {
        throw new refusal/* Refusal */.P(`${name} is not valid JSON (${(0,refusal/* messageOf */.b)(error)}). JSON allows no comments or trailing commas.`);
    }
    const result = dist/* safeParse */.xLC(schema/* ConfigSchema */.Sk, Array.isArray(parsed) ? 'a list' : parsed);
    if (!result.success)
        throw new refusal/* Refusal */.P(`${name}: ${explain(result.issues[0])}`);
    const { tests, coverage, run, checks, hook, ...settings } = result.output;
    delete settings.$schema;
    return {
        settings: { ...engine_settings/* DEFAULT_SETTINGS */.a$, ...settings },
        tests: listed(tests),
        coverage: listed(coverage),
        run,
        checks,
        hook,
    };
}
function listed(globs) {
    return typeof globs === 'string' ? [globs] : globs;
}
function explain(issue) {
    const path = dist/* getDotPath */.BuJ(issue);
    if (path === null)
        return 'it must hold one JSON object.';
    if (issue.expected !== 'never')
        return `"${path}" is wrong. ${issue.message}.`;
    const keys = issue.path?.map(({ key }) => String(key)) ?? [];
    const known = (keys.length > 1 && KEYS_UNDER[keys[0] ?? '']) || schema/* ConfigSchema */.Sk.entries;
    return `unknown key "${path}". Did you mean "${(0,mod/* closest */.kp)(keys.at(-1) ?? '', Object.keys(known))}"?`;
}

;// CONCATENATED MODULE: ./src/config/load.ts





const CONFIG_FILE = '.quality-ratchet.json';
const NO_CONFIG = { settings: engine_settings/* DEFAULT_SETTINGS */.a$ };
/** An absent file means the defaults, unless the user named it. */
async function loadConfig(path, { required = false } = {}) {
    const bytes = await (0,promises_.readFile)(path).catch((error) => {
        if (!required && error.code === 'ENOENT')
            return null;
        throw new refusal/* Refusal */.P(`The configuration ${path} cannot be read: ${(0,refusal/* messageOf */.b)(error)}`);
    });
    return bytes ? parse_parseConfig(bytes, path) : NO_CONFIG;
}
/** The configuration as it was at a commit; `path` is relative to `root`. */
async function loadConfigAt(root, commit, path) {
    const bytes = await readFileAt(root, commit, path);
    return bytes ? parseConfig(bytes, `${path} at ${commit.slice(0, 7)}`) : NO_CONFIG;
}


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NK: () => (/* binding */ HookSchema),
/* harmony export */   Sk: () => (/* binding */ ConfigSchema),
/* harmony export */   UD: () => (/* binding */ DEFAULT_HOOK_TIMEOUT),
/* harmony export */   t9: () => (/* binding */ RulesSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4441);
// .quality-ratchet.json. The JSON Schema and the manual's table are generated from this.


const DEFAULT_HOOK_TIMEOUT = 240;
function option(schema, description) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description)));
}
const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq('It is empty'));
const globs = valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)]);
const points = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(100));
const positive = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(1));
const level = valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO([..._engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_, 'off']));
const RulesSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(Object.fromEntries(_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .RULE_IDS */ .Iu.map((id) => [id, level])));
const HookSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    run: option(text, 'A quicker command for the end of each response, judged as a partial run.'),
    timeout: option(positive, `Seconds that the hook lets the tests run. Default: ${DEFAULT_HOOK_TIMEOUT}.`),
});
const ConfigSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    $schema: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    tests: option(globs, 'Globs of the test reports. Default: found.'),
    coverage: option(globs, 'Globs of the coverage reports; `[]` for none. Default: found.'),
    run: option(text, 'The shell command that runs the tests and writes the reports. Default: the runner that is found.'),
    checks: option(valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text), "The guard's checks: name -> shell command. Default: typecheck and test."),
    threshold: option(points, `Points of fall that make \`drop\` and \`trend\` an error. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.threshold}.`),
    warnThreshold: option(points, `Points of fall in coverage that get a warning. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.warnThreshold}.`),
    window: option(positive, `How many checkpoints \`trend\` averages. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.window}.`),
    maxResponses: option(positive, `The response count at which a conversation is long. Default: ${_engine_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.maxResponses}.`),
    minPatchCoverage: option(points, 'The least coverage of changed lines, in percent. Default: none.'),
    rules: option(RulesSchema, 'Rule -> `error`, `warning`, `note` or `off`.'),
    hook: option(HookSchema, 'Settings of the agent hook.'),
});


/***/ }),

/***/ 7126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ib: () => (/* binding */ DEFAULT_NAME),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   yN: () => (/* binding */ precedes)
/* harmony export */ });
const DEFAULT_NAME = 'default';
function nameOf(placement) {
    return placement.name ?? DEFAULT_NAME;
}
/** A timestamp with no zone is UTC. */
function timeOf({ timestamp }) {
    return Date.parse(/\d:\d\d(\.\d+)?$/.test(timestamp) && !/[+-]\d\d:\d\d$/.test(timestamp) ? `${timestamp}Z` : timestamp);
}
/** Whether `first` was made before `second`. Workflow runs go by when they were created. */
function precedes(first, second) {
    if (first.run && second.run && first.run.id !== second.run.id)
        return first.run.id < second.run.id;
    return timeOf(first) <= timeOf(second);
}


/***/ }),

/***/ 605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 8794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ jsonText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6035);

/** A JSON file's text: UTF-8, unless a byte order mark says otherwise. */
function jsonText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
}


/***/ }),

/***/ 4441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   Iu: () => (/* binding */ RULE_IDS),
/* harmony export */   a$: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const RULE_IDS = [
    'report-missing',
    'check-broken',
    'test-broken',
    'test-skipped',
    'tests-removed',
    'drop',
    'trend',
    'patch-coverage',
    'new-test-failing',
    'gate-weakened',
    'coverage-lost',
    'drift',
    'detail-missing',
    'unit-changed',
    'flaky',
    'long-conversation',
];
const LEVELS = ['error', 'warning', 'note'];
const DEFAULT_SETTINGS = {
    threshold: 10,
    warnThreshold: 2,
    window: 3,
    maxResponses: 20,
    rules: {},
};


/***/ }),

/***/ 5986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   mS: () => (/* binding */ uncommittedPaths),
/* harmony export */   v4: () => (/* binding */ ancestorsAmong)
/* harmony export */ });
/* unused harmony export readFileAt */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);


async function findRepository(cwd) {
    const [folders, commit, ref] = await Promise.all([
        (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']),
        (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(cwd, ['rev-parse', '--verify', '--quiet', 'HEAD']),
        (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(cwd, ['symbolic-ref', '--quiet', 'HEAD']),
    ]);
    const [root, gitDir] = folders?.split('\n') ?? [];
    if (!root || !gitDir)
        return null;
    const branch = ref?.replace(/^refs\/heads\//, '');
    return { root: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root), gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(gitDir), commit: commit ?? undefined, branch };
}
/** Paths that differ from HEAD, untracked files included and ignored ones left out. */
async function uncommittedPaths(root) {
    const status = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
    return status.split('\0').flatMap((entry) => (entry ? [entry.slice(3)] : []));
}
/** Those of `commits` that HEAD is or descends from. Commits that this clone lacks are not among them. */
async function ancestorsAmong(root, commits) {
    const asked = [...new Set(commits)].filter((commit) => /^[0-9a-f]{7,64}$/.test(commit));
    if (asked.length === 0)
        return new Set();
    const input = asked.map((commit) => `${commit}^{commit}\n`).join('');
    const fullIds = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectname)'], { input })).split('\n');
    const present = fullIds.filter((id) => !id.includes(' '));
    const beyondHead = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['rev-list', '--stdin'], {
        input: ['^HEAD', ...present, ''].join('\n'),
    });
    const ancestors = new Set(present);
    for (const id of beyondHead.split('\n'))
        ancestors.delete(id);
    return new Set(asked.filter((_, index) => ancestors.has(fullIds[index] ?? '')));
}
/** A file's bytes at a commit, or `null` if the commit has no such file. Fails if the commit is absent. */
async function readFileAt(root, commit, path) {
    const listed = await git(root, ['ls-tree', '--name-only', '--end-of-options', commit, path]);
    return listed ? gitBytes(root, ['cat-file', 'blob', `${commit}:${path}`]) : null;
}


/***/ }),

/***/ 8071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qy: () => (/* binding */ decodeDetail),
/* harmony export */   uv: () => (/* binding */ encodeDetail)
/* harmony export */ });
/* unused harmony export detailKey */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(605);
// Detail as it is stored: gzipped JSON, with each suite's tests in columns, named by its content's hash.



const DETAIL_VERSION = 1;
const MOST_BYTES = 500 * 2 ** 20;
const OUTCOMES = { p: 'passed', f: 'failed', s: 'skipped' };
function encodeDetail({ tests, files, change }) {
    const suites = tests && [...(0,_engine_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(tests, ({ suite }) => suite)].map(([suite, members]) => storeSuite(suite, members));
    const stored = { version: DETAIL_VERSION, suites, files, change };
    // The lowest level is several times quicker than the default, and names compress well anyway.
    const bytes = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(JSON.stringify(stored), { level: 1 });
    return { key: detailKey(bytes), bytes };
}
function detailKey(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex').slice(0, 32);
}
/** `null` for bytes that are damaged, or from a newer release: the verdict then says that detail is missing. */
function decodeDetail(bytes) {
    try {
        const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(bytes, { maxOutputLength: MOST_BYTES }).toString();
        const { version, suites, files, change } = JSON.parse(text);
        return version === DETAIL_VERSION ? { tests: suites && suites.flatMap(loadSuite), files, change } : null;
    }
    catch {
        return null;
    }
}
/** A passing test's line is not kept: findings point at this run's tests, not at the baseline's. */
function storeSuite(suite, tests) {
    const stored = {
        suite,
        file: tests[0]?.file,
        names: tests.map(({ name }) => name),
        outcomes: tests.map(({ outcome }) => outcome.charAt(0)).join(''),
    };
    tests.forEach(({ outcome, file, line, message, wholeSuite }, index) => {
        const otherFile = file === stored.file ? undefined : file;
        const unusual = outcome !== 'passed' && (line ?? message ?? wholeSuite) !== undefined;
        if (unusual || otherFile)
            (stored.extras ??= {})[index] = { file: otherFile, line, message, wholeSuite };
    });
    return stored;
}
function loadSuite({ suite, file, names, outcomes, extras }) {
    return names.map((name, index) => {
        const test = { suite, name, outcome: OUTCOMES[outcomes.charAt(index)] ?? 'failed', file };
        return extras?.[index] ? { ...test, ...extras[index] } : test;
    });
}


/***/ }),

/***/ 8597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aq: () => (/* binding */ DEFAULT_HISTORY_FILE),
  yI: () => (/* binding */ FileStore),
  Vc: () => (/* binding */ stemOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(3648);
// EXTERNAL MODULE: ./node_modules/atomically/dist/index.js + 16 modules
var dist = __webpack_require__(5847);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/history/detail-format.ts
var detail_format = __webpack_require__(8071);
// EXTERNAL MODULE: ./src/history/format.ts + 1 modules
var format = __webpack_require__(6300);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
;// CONCATENATED MODULE: ./src/history/retention.ts


const RECENT = 20;
/** The keys of the detail that a file's checkpoints may still be compared by. */
function detailInUse({ checkpoints, marks }) {
    const lines = (0,group/* groupBy */.$)(checkpoints, (point) => JSON.stringify([(0,checkpoint/* nameOf */.Vb)(point), point.branch]));
    const recent = [...lines.values()].flatMap((line) => [
        ...line.slice(-RECENT),
        ...lastOfRecentCommits(line),
    ]);
    const lastGood = [...lines.values()].flatMap((line) => line.findLast(({ partial, errors }) => !partial && !errors?.length) ?? []);
    const referredTo = new Set([
        ...recent.map(({ baseline }) => baseline),
        ...marks.map(({ checkpoint }) => checkpoint),
    ]);
    const kept = [...recent, ...lastGood, ...checkpoints.filter(({ id }) => referredTo.has(id))];
    return new Set(kept.flatMap(({ detail }) => detail ?? []));
}
function lastOfRecentCommits(line) {
    const full = line.filter(({ partial }) => !partial);
    return [...new Map(full.map((point) => [point.commit, point])).values()].slice(-RECENT);
}

;// CONCATENATED MODULE: ./src/history/file-store.ts
// A history in a file, with its detail in a folder beside it that git ignores.










const DEFAULT_HISTORY_FILE = '.claude/quality_history.json';
// A killed writer's lock is taken over once it is stale; the others wait about a minute at most.
const LOCKING = {
    realpath: false,
    stale: 10_000,
    retries: { retries: 300, minTimeout: 20, maxTimeout: 200, randomize: true },
};
/** What the names of a history's detail folder, backups and lock begin with. */
function stemOf(historyPath) {
    return historyPath.replace(/\.json$/, '');
}
class FileStore {
    path;
    detailFolder;
    constructor(path) {
        this.path = path;
        this.detailFolder = `${stemOf(path)}.detail`;
    }
    async read() {
        const bytes = await (0,promises_.readFile)(this.path).catch((error) => {
            if (error.code === 'ENOENT')
                return null;
            throw new refusal/* Refusal */.P(`The history ${this.path} cannot be read: ${(0,refusal/* messageOf */.b)(error)}`);
        });
        return bytes ? (0,format/* parseHistory */.i6)(bytes, this.path) : { checkpoints: [], marks: [] };
    }
    readDetailBytes(key) {
        return (0,promises_.readFile)((0,external_node_path_.join)(this.detailFolder, `${key}.json.gz`)).catch(() => null);
    }
    async readDetail(key) {
        const bytes = await this.readDetailBytes(key);
        return bytes && (0,detail_format/* decodeDetail */.Qy)(bytes);
    }
    append(checkpoint, detail) {
        return this.update((history) => ({ ...history, checkpoints: [...history.checkpoints, checkpoint] }), [detail]);
    }
    mark(mark) {
        return this.update((history) => ({ ...history, marks: [...history.marks, mark] }));
    }
    /** Reads, changes and replaces the file under a lock. `details` are stored first; detail out of use is dropped. */
    update(change, details = []) {
        return this.locked(async () => {
            const history = change(await this.read());
            for (const detail of details)
                await this.writeDetail(detail);
            await (0,dist/* writeFile */._h)(this.path, (0,format/* serializeHistory */.ph)(history));
            if (details.length > 0)
                await this.dropUnusedDetail(history);
        });
    }
    /** Empties the series called `name`, or all of them. Returns the backup's path, if there was anything to keep. */
    empty(name, now) {
        return this.locked(async () => {
            const history = await this.read();
            const stays = (entry) => name !== undefined && (0,checkpoint/* nameOf */.Vb)(entry) !== name;
            if (history.checkpoints.every(stays))
                return null;
            const backup = `${stemOf(this.path)}.backup-${now.toISOString().replace(/[-:.]/g, '')}.json`;
            await (0,promises_.copyFile)(this.path, backup, external_node_fs_.constants.COPYFILE_EXCL);
            const rest = {
                ...history,
                checkpoints: history.checkpoints.filter(stays),
                marks: history.marks.filter(stays),
            };
            await (0,dist/* writeFile */._h)(this.path, (0,format/* serializeHistory */.ph)(rest));
            return backup;
        });
    }
    async locked(work) {
        let release;
        try {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(this.path), { recursive: true });
            release = await (0,proper_lockfile.lock)(this.path, LOCKING);
            return await work();
        }
        catch (error) {
            throw error instanceof refusal/* Refusal */.P
                ? error
                : new refusal/* Refusal */.P(`The history ${this.path} cannot be written: ${(0,refusal/* messageOf */.b)(error)}`);
        }
        finally {
            await release?.();
        }
    }
    async writeDetail({ key, bytes }) {
        await (0,promises_.mkdir)(this.detailFolder, { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.detailFolder, '.gitignore'), '*\n');
        await (0,dist/* writeFile */._h)((0,external_node_path_.join)(this.detailFolder, `${key}.json.gz`), bytes);
    }
    /** Files that this history does not name are left alone: another branch's copy of it may name them. */
    async dropUnusedDetail(history) {
        const inUse = detailInUse(history);
        const unused = new Set(history.checkpoints.flatMap(({ detail }) => (detail && !inUse.has(detail) ? `${detail}.json.gz` : [])));
        for (const file of await (0,promises_.readdir)(this.detailFolder)) {
            if (unused.has(file))
                await (0,promises_.rm)((0,external_node_path_.join)(this.detailFolder, file), { force: true });
        }
    }
}


/***/ }),

/***/ 6300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i6: () => (/* binding */ parseHistory),
  ph: () => (/* binding */ serializeHistory)
});

// UNUSED EXPORTS: HISTORY_VERSION

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/engine/json.ts
var json = __webpack_require__(8794);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/history/merge.ts
var merge = __webpack_require__(4292);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
;// CONCATENATED MODULE: ./src/history/schema.ts
// The shape of what the history file holds. Fields that it does not name are kept.


const DETAIL_KEY = /^[0-9a-f]{32}$/;
const count = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(0));
const figure = dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* number */.aig(), dist/* minValue */.Wwf(0), dist/* maxValue */.cGV(100)), null);
/** Another tool may use one of our names for something else; such a field is then not ours to read. */
function ours(schema) {
    return dist/* optional */.lqM(dist/* fallback */.NpB(dist/* optional */.lqM(schema), undefined));
}
const placement = {
    timestamp: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* check */.z6Y((timestamp) => !Number.isNaN((0,checkpoint/* timeOf */.nR)({ timestamp })), 'Invalid date'), dist/* check */.z6Y((timestamp) => !/^\s*\d\d?[./-]/.test(timestamp), 'Day and month are ambiguous: write it as 2025-11-09T10:30:00')),
    name: ours(dist/* string */.YjP()),
    branch: ours(dist/* string */.YjP()),
    commit: ours(dist/* string */.YjP()),
    run: ours(dist/* looseObject */._H3({ id: count, attempt: count })),
    pull_request: ours(count),
};
const EntrySchema = dist/* looseObject */._H3({
    id: ours(dist/* string */.YjP()),
    ...placement,
    response_count: dist/* nullish */.cl6(count, null),
    test_pass_rate: figure,
    coverage: figure,
    dirty: ours(dist/* boolean */.zMY()),
    tree: ours(dist/* string */.YjP()),
    partial: ours(dist/* boolean */.zMY()),
    conversation: ours(dist/* string */.YjP()),
    tests: ours(dist/* looseObject */._H3({ passed: count, failed: count, skipped: count })),
    coverage_counts: ours(dist/* looseObject */._H3({
        covered: count,
        total: count,
        unit: dist/* picklist */.KIO(['lines', 'statements', 'lines+branches']),
    })),
    checks: ours(dist/* record */.g1P(dist/* string */.YjP(), dist/* picklist */.KIO(['pass', 'fail', 'skip']))),
    baseline: ours(dist/* string */.YjP()),
    errors: ours(dist/* array */.YOg(dist/* string */.YjP())),
    findings: ours(dist/* array */.YOg(dist/* string */.YjP())),
    broken: ours(dist/* array */.YOg(dist/* string */.YjP())),
    flaky: ours(dist/* array */.YOg(dist/* string */.YjP())),
    detail: ours(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(DETAIL_KEY))),
});
const MarkSchema = dist/* looseObject */._H3({
    id: dist/* string */.YjP(),
    kind: dist/* picklist */.KIO(['accept', 'reset']),
    ...placement,
    checkpoint: dist/* optional */.lqM(dist/* string */.YjP()),
    reason: dist/* optional */.lqM(dist/* string */.YjP()),
});

;// CONCATENATED MODULE: ./src/history/format.ts
// The history file: bytes to History and back.





const HISTORY_VERSION = 1;
/** On entries that other tools wrote: what has to be written back as it was read. */
const AS_READ = Symbol('as read');
const CONFLICT = /^<{7}.*\r?\n([^]*?)(?:^\|{7}.*\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;
class Malformed extends Error {
}
/** `name` is what a refusal calls the file. */
function parseHistory(bytes, name) {
    const text = (0,json/* jsonText */.s)(bytes);
    const [ours, theirs] = [text.replace(CONFLICT, '$1'), text.replace(CONFLICT, '$2')];
    try {
        return ours === text ? readRoot(text) : (0,merge/* mergeHistories */.d)(readRoot(ours), readRoot(theirs));
    }
    catch (error) {
        const cure = error instanceof refusal/* Refusal */.P ? '' : ' Mend it, restore it from git, or move it away to start afresh.';
        throw new refusal/* Refusal */.P(`The history ${name} was left as it is: ${(0,refusal/* messageOf */.b)(error)}.${cure}`);
    }
}
function serializeHistory({ checkpoints, marks, extra }) {
    const history = checkpoints.map((checkpoint) => ({
        ...checkpoint,
        ...checkpoint[AS_READ],
    }));
    const root = { version: HISTORY_VERSION, ...extra, history, records: marks.length > 0 ? marks : undefined };
    return `${JSON.stringify(root, null, 2)}\n`;
}
function readRoot(text) {
    if (!text.trim())
        throw new Malformed('it is empty');
    const parsed = JSON.parse(text);
    const { version = HISTORY_VERSION, history, records = [], ...extra } = fieldsOf(Array.isArray(parsed) ? { history: parsed } : parsed);
    if (Number(version) > HISTORY_VERSION) {
        throw new refusal/* Refusal */.P(`its version, ${JSON.stringify(version)}, is newer than this release reads. Upgrade quality-ratchet`);
    }
    const entries = history ?? extra.metrics;
    if (history === undefined)
        delete extra.metrics;
    if (!Array.isArray(entries))
        throw new Malformed('it has no "history" list');
    const seen = new Map();
    return {
        checkpoints: entries.map((entry, index) => readEntry(fieldsOf(entry), `entry ${index + 1}`, seen)),
        marks: validated(dist/* array */.YOg(MarkSchema), records, '"records"'),
        ...(Object.keys(extra).length > 0 && { extra }),
    };
}
function readEntry(fields, where, seen) {
    const older = fields.coverage === undefined ? { coverage: fields.coverage_percentage ?? null } : {};
    const asRead = { ...fields, ...older };
    const entry = validated(EntrySchema, asRead, where);
    if (entry.id !== undefined) {
        const notOurs = Object.entries(fields).filter(([key]) => entry[key] === undefined);
        return { ...entry, id: entry.id, ...(notOurs.length > 0 && { [AS_READ]: Object.fromEntries(notOurs) }) };
    }
    // The id follows from the content, so that it is the same in every copy of the file.
    const content = [entry.timestamp, entry.response_count, entry.test_pass_rate, entry.coverage].join('/');
    seen.set(content, (seen.get(content) ?? 0) + 1);
    const checkpoint = {
        ...entry,
        id: `${content}/${seen.get(content) ?? 1}`,
        [AS_READ]: { id: undefined, ...asRead },
    };
    return checkpoint;
}
function fieldsOf(value) {
    return typeof value === 'object' ? { ...value } : {};
}
function validated(schema, value, where) {
    const result = dist/* safeParse */.xLC(schema, value, { abortEarly: true });
    if (result.success)
        return result.output;
    const [issue] = result.issues;
    throw new Malformed(`${where} has a bad "${dist/* getDotPath */.BuJ(issue) ?? 'value'}" (${issue.message})`);
}


/***/ }),

/***/ 4292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ interleave),
/* harmony export */   d: () => (/* binding */ mergeHistories)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

/**
 * The union, oldest first. Of two with one id the later attempt stands, so a re-run replaces its own point.
 * Whatever else the first history carries is kept.
 */
function mergeHistories(first, ...others) {
    const all = [first, ...others];
    return {
        ...first,
        checkpoints: ordered(union(all.flatMap(({ checkpoints }) => checkpoints))),
        marks: ordered(union(all.flatMap(({ marks }) => marks))),
    };
}
/** Two local histories as one. Each keeps its own order, since clocks and time zones differ between people. */
function interleave(first, second) {
    const toCome = new Set(first.checkpoints.map(({ id }) => id));
    const others = second.checkpoints.filter(({ id }) => !toCome.has(id));
    const checkpoints = [];
    let next = 0;
    for (const checkpoint of first.checkpoints) {
        let other;
        // Whatever the clocks say, a checkpoint was made after its baseline.
        while ((other = others[next]) &&
            (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(other) < (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(checkpoint) &&
            !toCome.has(other.baseline ?? '')) {
            checkpoints.push(other);
            next++;
        }
        checkpoints.push(checkpoint);
        toCome.delete(checkpoint.id);
    }
    return {
        checkpoints: checkpoints.concat(others.slice(next)),
        marks: [...first.marks, ...second.marks],
    };
}
function union(items) {
    const byId = new Map();
    for (const item of items) {
        const rival = byId.get(item.id);
        if (!rival || supersedes(item, rival))
            byId.set(item.id, item);
    }
    return [...byId.values()];
}
function supersedes(item, rival) {
    return ((item.run?.attempt ?? 0) - (rival.run?.attempt ?? 0) || (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(item) - (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(rival)) > 0;
}
/** By time, except that workflow runs take their places in the order in which they were created. */
function ordered(items) {
    const byTime = items
        .map((item) => ({ item, time: (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(item) }))
        .sort((a, b) => a.time - b.time)
        .map(({ item }) => item);
    const runs = byTime.filter(({ run }) => run).sort((a, b) => (a.run?.id ?? 0) - (b.run?.id ?? 0));
    let next = 0;
    return byTime.map((item) => (item.run ? (runs[next++] ?? item) : item));
}


/***/ })

};
