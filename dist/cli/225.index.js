export const id = 225;
export const ids = [225];
export const modules = {

/***/ 78:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ detailLoader),
  w: () => (/* binding */ readSeries)
});

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/series.ts
var series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(5986);
// EXTERNAL MODULE: ./src/history/merge.ts
var merge = __webpack_require__(4292);
;// CONCATENATED MODULE: ./src/assessment/load-detail.ts
/** Decoding is slow, and the baseline is often an earlier run of the same code too. */
function loadingOnce(load) {
    const loads = new Map();
    return (key) => {
        const loading = loads.get(key) ?? load(key);
        loads.set(key, loading);
        return loading;
    };
}

// EXTERNAL MODULE: ./src/assessment/work-tree.ts
var work_tree = __webpack_require__(1554);
;// CONCATENATED MODULE: ./src/assessment/local-series.ts
// Reads a workspace's two histories as one series.






/** What was recorded under this name, on this branch or on a commit that HEAD descends from. */
async function readSeries(workspace, repository = workspace.repository) {
    const shared = await workspace.shared.read();
    const local = (await workspace.local?.read()) ?? { checkpoints: [], marks: [] };
    const isNamed = (placement) => (0,checkpoint/* nameOf */.Vb)(placement) === workspace.name;
    if (!repository)
        return (0,series/* selectSeries */.W0)(shared, isNamed);
    // Uncommitted work on another branch went with that branch, whatever commit it started from.
    const { root, branch, commit } = repository;
    const wentElsewhere = (point) => point.dirty === true && point.branch !== undefined && point.branch !== branch;
    // Unless it is still here, as after `git switch --create`.
    const last = local.checkpoints.at(-1);
    const cameAlong = last?.tree !== undefined &&
        wentElsewhere(last) &&
        (await (0,work_tree/* haveSameWork */.A)(workspace, last.tree, await (0,work_tree/* treeOf */.g)(workspace)));
    const history = (0,merge/* interleave */.C)(shared, {
        ...local,
        checkpoints: local.checkpoints.filter((point) => !wentElsewhere(point) || (cameAlong && point.branch === last.branch)),
    });
    const isOnBranch = (placement) => placement.branch === undefined ? placement.commit === undefined : placement.branch === branch;
    const others = [...history.checkpoints, ...history.marks].filter((placement) => !isOnBranch(placement));
    const ancestors = await (0,git_repository/* ancestorsAmong */.v4)(root, commit ? others.flatMap((placement) => placement.commit ?? []) : []);
    return (0,series/* selectSeries */.W0)(history, (placement) => isNamed(placement) && (isOnBranch(placement) || ancestors.has(placement.commit ?? '')));
}
function detailLoader({ shared, local }) {
    return loadingOnce(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}


/***/ }),

/***/ 1554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ haveSameWork),
/* harmony export */   g: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9142);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1951);
// The working tree as a git tree, by which two moments of the work are compared.



function treeOf({ root }) {
    return (0,_git_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotTree */ .v)(root, { skipLarge: true });
}
/** Whether two trees differ in nothing but the history. */
async function haveSameWork(workspace, first, second) {
    if (first === second)
        return true;
    const names = await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(workspace.root, [
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--end-of-options',
        first,
        second,
    ]);
    return names?.split('\0').every((path) => !path || (0,_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .isHistoryFile */ .LD)(workspace, path)) ?? false;
}


/***/ }),

/***/ 7225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   accept: () => (/* binding */ accept)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assessment_local_series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78);
/* harmony import */ var _assessment_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1951);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6166);
/* harmony import */ var _render_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2969);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6657);






async function accept(flags) {
    const reason = flags.reason.trim();
    if (!reason)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P('--reason is empty. Say why the change is right; it is kept in the history.');
    const workspace = await (0,_assessment_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkspace */ .OH)(process.cwd(), flags);
    const latest = (await (0,_assessment_local_series_js__WEBPACK_IMPORTED_MODULE_1__/* .readSeries */ .w)(workspace)).checkpoints.at(-1);
    if (!latest)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P(`There is no checkpoint to accept in ${workspace.shared.path}. Run \`record\` first.`);
    if (latest.partial) {
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P('The latest checkpoint is a partial run, which cannot be a baseline. Run a full `record`, then accept.');
    }
    const mark = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        kind: 'accept',
        timestamp: new Date().toISOString(),
        name: latest.name,
        branch: workspace.repository?.branch,
        commit: workspace.repository?.commit,
        checkpoint: latest.id,
        reason,
    };
    // A checkpoint of the hook or the guard is copied over, so that the accept holds in every clone.
    const bytes = latest.detail === undefined ? null : await workspace.local?.readDetailBytes(latest.detail);
    await workspace.shared.update((history) => ({
        ...history,
        checkpoints: history.checkpoints.some(({ id }) => id === latest.id)
            ? history.checkpoints
            : [...history.checkpoints, { ...latest, tree: undefined }],
        marks: [...history.marks, mark],
    }), bytes && latest.detail ? [{ key: latest.detail, bytes }] : []);
    const figures = `coverage ${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .showPercent */ .XD)(latest.coverage)}, pass rate ${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .showPercent */ .XD)(latest.test_pass_rate)}`;
    (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .R)(flags, { accepted: mark }, () => `Accepted. The new start is the latest checkpoint: ${figures}.`);
    return 0;
}


/***/ }),

/***/ 6657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   w: () => (/* binding */ humanStream)
/* harmony export */ });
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

/***/ 8296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ sizeLimit),
/* harmony export */   ar: () => (/* binding */ INSTALL_FOLDERS),
/* harmony export */   jI: () => (/* binding */ isAuthored)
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


/***/ }),

/***/ 4812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   pR: () => (/* binding */ percentOf),
/* harmony export */   tu: () => (/* binding */ countTests),
/* harmony export */   vB: () => (/* binding */ LINE_HIT),
/* harmony export */   zh: () => (/* binding */ LINE_MISSED)
/* harmony export */ });
// The one model that every report format lands in. Paths are relative to the repository's root, with `/`.
const LINE_MISSED = 1;
const LINE_HIT = 2;
function countTests(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const test of tests)
        counts[test.outcome]++;
    return counts;
}
function totalOf(counts) {
    return counts.passed + counts.failed + counts.skipped;
}
function percentOf({ covered, total }) {
    return total === 0 ? null : (covered * 100) / total;
}
/** How a test is named to people. */
function testId({ suite, name }) {
    if (!suite || !name)
        return suite || name;
    return suite.endsWith('.py') ? `${suite}::${name}` : `${suite} > ${name}`;
}


/***/ }),

/***/ 1729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ sinceStart),
/* harmony export */   NO: () => (/* binding */ lastAccept),
/* harmony export */   W0: () => (/* binding */ selectSeries),
/* harmony export */   Xi: () => (/* binding */ seriesBefore)
/* harmony export */ });
/* harmony import */ var _checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

/** The checkpoints and marks that `belongs` picks, from the last reset on. */
function selectSeries(history, belongs) {
    const marks = history.marks.filter(belongs);
    const resets = marks.filter((mark) => mark.kind === 'reset');
    const survives = (placement) => !resets.some((reset) => (0,_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .precedes */ .yN)(placement, reset));
    return { checkpoints: history.checkpoints.filter(belongs).filter(survives), marks: marks.filter(survives) };
}
/** The accept in force: the one whose checkpoint is latest in the series. */
function lastAccept(series) {
    const accepts = new Map(series.marks.map((mark) => [mark.kind === 'accept' && mark.checkpoint, mark]));
    const start = series.checkpoints.findLast((checkpoint) => accepts.has(checkpoint.id));
    return start && accepts.get(start.id);
}
/** The checkpoints that the rules look at: the last accepted one, and all after it. */
function sinceStart(series) {
    const start = lastAccept(series)?.checkpoint;
    return series.checkpoints.slice(Math.max(0, series.checkpoints.findIndex(({ id }) => id === start)));
}
/** The series as it was before `checkpoint`. */
function seriesBefore(series, checkpoint) {
    return { ...series, checkpoints: series.checkpoints.slice(0, series.checkpoints.indexOf(checkpoint)) };
}


/***/ }),

/***/ 1466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   hS: () => (/* binding */ counted),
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


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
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


/***/ }),

/***/ 9142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ snapshotTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8296);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3073);






// Settings that would refuse a file, or leave files in the git directory.
const SETTINGS = ['-c', 'core.safecrlf=false', '-c', 'core.splitIndex=false'];
/**
 * The working tree as a tree id, untracked files included. Left out are ignored files and untracked
 * packages, virtual environments and nested repositories. The user's index is only read.
 */
async function snapshotTree(root, options = {}) {
    const [index, untracked] = await Promise.all([
        (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, ['rev-parse', '--git-path', 'index']),
        untrackedFiles(root, options),
    ]);
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'quality-ratchet-'));
    const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'index') };
    try {
        // A copy spares hashing unchanged files. Git needs its timestamp to notice an edit made in the same instant.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root, index), { throwIfNoEntry: false }))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root, index), env.GIT_INDEX_FILE, { preserveTimestamps: true, dereference: true });
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, [...SETTINGS, 'add', '--update'], { env });
        if (untracked.length > 0) {
            const input = Buffer.from(untracked.map((path) => `${path}\0`).join(''), 'latin1');
            await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, [...SETTINGS, 'update-index', '--add', '--remove', '-z', '--stdin'], { env, input });
        }
        return await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(root, [...SETTINGS, 'write-tree'], { env });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
}
/** Names are Latin-1 strings, one character a byte, so that those in any encoding go back to git intact. */
async function untrackedFiles(root, { skipLarge }) {
    const excludes = _engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .INSTALL_FOLDERS */ .ar.map((folder) => `--exclude=${folder}`);
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .gitBytes */ .s0)(root, ['ls-files', '-z', '--others', '--exclude-standard', ...excludes]);
    const paths = listed.toString('latin1').split('\0').slice(0, -1);
    const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
    const isLarge = (path) => {
        const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
        return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.size ?? 0) > (0,_engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeLimit */ .Le)(path);
    };
    return paths.filter((path) => !path.endsWith('/') &&
        !environments.some((folder) => path.startsWith(folder)) &&
        !(skipLarge && isLarge(path)));
}


/***/ }),

/***/ 2969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   HP: () => (/* binding */ baselineAge),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   XD: () => (/* binding */ showPercent),
/* harmony export */   Xk: () => (/* binding */ NO_FIGURE),
/* harmony export */   cJ: () => (/* binding */ figureRows),
/* harmony export */   kg: () => (/* binding */ LABELS),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7126);
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4812);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1466);
// The rows of the table that the comment and the terminal both show.



const NO_FIGURE = '–';
const BARS = '▁▂▃▄▅▆▇█';
const SPARKLINE_LENGTH = 12;
const LABELS = {
    coverage: 'Coverage',
    test_pass_rate: 'Pass rate',
    test_count: 'Tests',
};
/** A head and a row a figure. It holds no users' text. */
function figureRows(verdict) {
    const { current, baseline, peak, trend } = verdict;
    const rows = Object.keys(LABELS).map((figure) => {
        const show = (value) => value === null ? NO_FIGURE : figure === 'test_count' ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(value) : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(value);
        const [now, was] = [valueOf(figure, current), valueOf(figure, baseline)];
        const units = [current?.coverage_unit, baseline?.coverage_unit];
        const unitChanged = figure === 'coverage' && units.every(Boolean) && units[0] !== units[1];
        const change = now === null || was === null || current?.partial || unitChanged ? NO_FIGURE : signed(now - was, figure);
        return [
            LABELS[figure],
            show(now),
            change,
            show(peak[figure]),
            sparkline(trend.flatMap((point) => point[figure] ?? [])),
        ];
    });
    return [['', 'Now', 'Change', 'Peak', 'Trend'], ...rows];
}
function showPercent(value) {
    return value === null ? NO_FIGURE : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(value);
}
/** A range of under 5 is not stretched to the full height, so that noise looks flat. */
function sparkline(all) {
    const values = all.slice(-SPARKLINE_LENGTH);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [middle, range] = [(low + high) / 2, Math.max(5, high - low)];
    return values
        .map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1))))
        .join('');
}
function shortCommit(commit) {
    return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}
/** Such as "3 hours earlier, 2 commits before the base". */
function baselineAge({ baseline, current }) {
    if (!baseline || !current)
        return '';
    const minutes = Math.floor(((0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(current) - (0,_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(baseline)) / 60_000);
    const span = minutes >= 2 * 24 * 60
        ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Math.floor(minutes / (24 * 60)), 'day')
        : minutes >= 120
            ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Math.floor(minutes / 60), 'hour')
            : minutes >= 1
                ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(minutes, 'minute')
                : 'moments';
    if (baseline.distance === 0)
        return `${span} earlier`;
    return `${span} earlier, ${baseline.distance === null ? 'some commits' : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(baseline.distance, 'commit')} before the base`;
}
function valueOf(figure, figures) {
    if (!figures)
        return null;
    return figure === 'test_count' ? figures.tests && (0,_engine_results_js__WEBPACK_IMPORTED_MODULE_2__/* .totalOf */ .e6)(figures.tests) : figures[figure];
}
function signed(change, figure) {
    const size = figure === 'test_count' ? (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(Math.abs(change)) : Math.abs(change).toFixed(1);
    if (Number(size) === 0)
        return '±0';
    return `${change > 0 ? '+' : '-'}${size}`;
}


/***/ })

};
