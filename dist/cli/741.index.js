export const id = 741;
export const ids = [741,786];
export const modules = {

/***/ 6192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ rememberRun),
/* harmony export */   o: () => (/* binding */ reusableCheckpoint)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var atomically__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5847);
/* harmony import */ var _history_file_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8597);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1554);
// Remembers which working tree the last full run measured, so that a conversation need not measure it again.






async function rememberRun(workspace, checkpoint, tree) {
    if (!workspace.local || !checkpoint.tests)
        return;
    const path = notePath(workspace.local.path);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    await (0,atomically__WEBPACK_IMPORTED_MODULE_2__/* .writeFile */ ._h)(path, `${checkpoint.id} ${tree ?? (await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g)(workspace))}`);
}
/** The last full run's checkpoint, if it is in the series and `tree` is what it measured. */
async function reusableCheckpoint(workspace, tree) {
    const { local, shared } = workspace;
    const [id, measured] = local
        ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(notePath(local.path), 'utf8').catch(() => '')).split(' ')
        : [];
    if (!measured || !(await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .haveSameWork */ .A)(workspace, measured, tree)))
        return null;
    const checkpoint = (await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_4__/* .readSeries */ .w)(workspace)).checkpoints.find((point) => point.id === id);
    const key = checkpoint?.detail;
    const bytes = key && ((await shared.readDetailBytes(key)) ?? (await local?.readDetailBytes(key)));
    return bytes ? { checkpoint, encoded: { key, bytes } } : null;
}
function notePath(localHistory) {
    return `${(0,_history_file_store_js__WEBPACK_IMPORTED_MODULE_3__/* .stemOf */ .Vc)(localHistory)}.last-run`;
}


/***/ }),

/***/ 9037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ recordRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6187);
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7126);
/* harmony import */ var _engine_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1540);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6166);
/* harmony import */ var _git_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3437);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5986);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3073);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7380);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1554);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1951);
// Records a run in a workspace, for the CLI, the guard and the hook.












/** Judges by `workspace.config`, and reads afresh where HEAD is. */
async function recordRun(workspace, recording) {
    const store = workspace[recording.store];
    if (!store)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
    const repository = workspace.repository && (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(workspace.root));
    const now = { ...workspace, repository };
    const { settings } = workspace.config;
    const series = await (0,_local_series_js__WEBPACK_IMPORTED_MODULE_8__/* .readSeries */ .w)(now);
    const lastGood = (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastGoodCheckpoint */ .g0)(series, settings);
    const { baseline = lastGood, origin, results } = recording;
    const loadDetail = (0,_local_series_js__WEBPACK_IMPORTED_MODULE_8__/* .detailLoader */ .P)(workspace);
    const identity = await identityOf(now, recording);
    const assessment = await (0,_assess_js__WEBPACK_IMPORTED_MODULE_6__/* .assess */ .no)({ results, identity }, { series, settings, baseline, origin }, {
        loadDetail,
        readDiff: baseline && (() => diffSince(baseline, now, identity.tree)),
        configPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, workspace.configPath),
        historyPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, workspace.shared.path),
        allowAcceptAndReset: true,
    });
    // What is stored is the verdict of `check`, which goes on reporting what this work only inherited.
    if (origin !== undefined || baseline?.id !== lastGood?.id) {
        const verdict = (0,_engine_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(assessment, await (0,_assess_js__WEBPACK_IMPORTED_MODULE_6__/* .snapshotOf */ .eY)(lastGood, { loadDetail }), { series, settings });
        assessment.checkpoint = (0,_assess_js__WEBPACK_IMPORTED_MODULE_6__/* .withVerdict */ .m3)(assessment.checkpoint, verdict, series);
    }
    await store.append(assessment.checkpoint, assessment.encoded);
    return assessment;
}
async function identityOf(workspace, recording) {
    const { results, responseCount, partial, checks, conversation, tree } = recording;
    const { repository, name } = workspace;
    const reports = new Set(results.sources.map(({ path }) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryPath */ .SH)(workspace, path)));
    const isWork = (path) => !reports.has(path) && !(0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .isHistoryFile */ .LD)(workspace, path);
    const dirty = repository !== null && (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .uncommittedPaths */ .mS)(repository.root)).some(isWork);
    // Checks alone say nothing of the tests, so they cannot be their baseline.
    const checksOnly = checks !== undefined && !results.tests && !results.coverage;
    return {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        timestamp: new Date().toISOString(),
        response_count: responseCount ?? null,
        name: name === _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFAULT_NAME */ .Ib ? undefined : name,
        branch: repository?.branch,
        commit: repository?.commit,
        dirty: dirty || undefined,
        // The next diff must start from what was measured. If git cannot say, the commit stands in.
        tree: tree ?? (dirty ? await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .treeOf */ .g)(workspace).catch(() => undefined) : undefined),
        partial: partial === true || checksOnly || undefined,
        conversation,
        checks,
    };
}
async function diffSince(baseline, { repository }, tree) {
    if (!repository)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P('this is not a git repository.');
    // Nothing refers to a snapshot of the working tree, so git collects it in time.
    for (const from of [baseline.tree, baseline.commit]) {
        const id = from &&
            (await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_5__/* .tryGit */ .Ii)(repository.root, [
                'rev-parse',
                '--verify',
                '--quiet',
                '--end-of-options',
                `${from}^{tree}`,
            ]));
        if (id)
            return (0,_git_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiff */ .i)(repository.root, id, tree);
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P(baseline.commit ? "the baseline's commit is not in this clone." : 'the baseline names no commit.');
}


/***/ }),

/***/ 4748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   record: () => (/* binding */ record)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assessment_last_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6192);
/* harmony import */ var _assessment_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9037);
/* harmony import */ var _assessment_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1951);
/* harmony import */ var _reports_find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7786);
/* harmony import */ var _reports_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6657);
/* harmony import */ var _print_verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9421);








async function record(flags) {
    const workspace = await (0,_assessment_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .openWorkspace */ .OH)(process.cwd(), flags);
    // A history that cannot be read is refused before the tests run, not after.
    await workspace.shared.read();
    const onlyReads = (flags.tests ?? flags.coverage) !== undefined && flags.run === undefined;
    const results = await (onlyReads ? readNamed(flags, workspace) : runAndRead(flags, workspace));
    const { responseCount, partial } = flags;
    const { verdict, checkpoint } = await (0,_assessment_record_js__WEBPACK_IMPORTED_MODULE_2__/* .recordRun */ .v)(workspace, {
        results,
        store: 'shared',
        responseCount,
        partial,
    });
    const ranAsTheHookWould = !onlyReads && flags.run === undefined && !partial;
    if (ranAsTheHookWould)
        await (0,_assessment_last_run_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberRun */ .j)(workspace, checkpoint, checkpoint.tree);
    (0,_print_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .printVerdict */ .z)(flags, verdict);
    return 0;
}
/** Nothing ran, so a report that was not named may be an old one, and is not looked for. */
async function readNamed({ tests = [], coverage = [] }, { root }) {
    const cwd = process.cwd();
    const { files, unmatched } = await (0,_reports_find_js__WEBPACK_IMPORTED_MODULE_4__.findReports)({ cwd, tests, coverage });
    const results = await (0,_reports_read_js__WEBPACK_IMPORTED_MODULE_5__/* .readReports */ .o)(files, { root, cwd });
    const notices = unmatched.map((pattern) => `"${pattern}" matches no file. Check the path, and that the tests wrote it.`);
    return { ...results, notices: [...notices, ...results.notices] };
}
async function runAndRead(flags, { config, dir, root }) {
    const { runTests } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(459), __webpack_require__.e(68)]).then(__webpack_require__.bind(__webpack_require__, 3068));
    // Flags are relative to where they were typed, and the configuration to the project's folder.
    const cwd = flags.run === undefined ? dir : process.cwd();
    const rebased = (globs) => globs?.map((glob) => ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(glob) ? glob : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, dir), glob).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/')));
    const { results } = await runTests({
        cwd,
        root,
        run: flags.run ?? config.run,
        tests: flags.tests ?? rebased(config.tests),
        coverage: flags.coverage ?? rebased(config.coverage),
        output: (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .humanStream */ .w)(flags),
    });
    return results;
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

/***/ 9421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printVerdict)
/* harmony export */ });
/* unused harmony export howToAccept */
/* harmony import */ var _render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8793);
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
    (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printResult */ .R)(flags, verdict, (terminal) => (0,_render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .renderVerdictText */ .r)(verdict, { terminal, howToAccept: howToAccept() }));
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

/***/ 3437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readDiff)
/* harmony export */ });
/* harmony import */ var _engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8296);
/* harmony import */ var _engine_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8794);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9142);






const MAX_TEXT_MB = 100;
/** From one commit or tree to another, or to the working tree with its untracked files. */
async function readDiff(root, from, to) {
    const [start, end] = await Promise.all([
        idOf(root, from),
        to === undefined ? (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotTree */ .v)(root, { skipLarge: true }) : idOf(root, to),
    ]);
    const pairs = await changedPairs(root, start, end);
    const texts = await readTexts(root, pairs);
    const version = (entry) => entry && { path: entry.path, text: isReadable(entry) ? (texts.get(entry.blob) ?? null) : null };
    const files = pairs.map((pair) => {
        const [before, after] = [version(pair.before), version(pair.after)];
        return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
    });
    const edited = files.map(({ before, after }) => typeof before?.text === 'string' && typeof after?.text === 'string' && before.text !== after.text);
    for (const [index, hunk] of await readHunks(root, pairs, edited))
        files[index]?.hunks.push(hunk);
    return { files };
}
async function idOf(root, revision) {
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectname)'], { input: `${revision}\n` });
    if (/^[0-9a-f]+$/.test(found))
        return found;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`This clone does not have ${revision}. Fetch it to have the changed lines judged.`);
}
async function changedPairs(root, start, end) {
    const raw = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['diff-tree', '-r', '-z', '--raw', '--find-renames', '-l2000', start, end]);
    const fields = raw.split('\0');
    const pairs = [];
    for (let at = 0; at < fields.length - 1;) {
        const [oldMode = '', mode = '', oldBlob = '', blob = '', status = ''] = fields[at++]?.slice(1).split(' ') ?? [];
        const oldPath = fields[at++] ?? '';
        const path = status.startsWith('R') ? (fields[at++] ?? '') : oldPath;
        pairs.push({
            before: status === 'A' ? null : { path: oldPath, mode: oldMode, blob: oldBlob },
            after: status === 'D' ? null : { path, mode, blob },
        });
    }
    return pairs;
}
function isReadable({ path, mode }) {
    return mode.startsWith('100') && (0,_engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAuthored */ .jI)(path);
}
/** Blob id -> text, for the files that are worth reading. */
async function readTexts(root, pairs) {
    const texts = new Map();
    const entries = pairs
        .flatMap(({ before, after }) => [before, after])
        .filter((entry) => entry !== null && isReadable(entry));
    if (entries.length === 0)
        return texts;
    const ask = (blobs) => ({ input: blobs.map((blob) => `${blob}\n`).join('') });
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectsize)'], ask(entries.map(({ blob }) => blob)));
    const sizes = new Map();
    listed.split('\n').forEach((size, index) => {
        const entry = entries[index];
        if (size.endsWith('missing'))
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`This clone lacks the contents of ${entry?.path ?? ''}.`);
        if (entry && Number(size) <= (0,_engine_diff_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeLimit */ .Le)(entry.path))
            sizes.set(entry.blob, Number(size));
    });
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`);
    const contents = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(root, ['cat-file', '--batch'], ask([...sizes.keys()]));
    let at = 0;
    for (const [blob, size] of sizes) {
        at = contents.indexOf('\n', at) + 1;
        const text = (0,_engine_json_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonText */ .s)(contents.subarray(at, at + size));
        if (!text.includes('\0'))
            texts.set(blob, text.replaceAll('\r\n', '\n'));
        at += size + 1;
    }
    return texts;
}
function wholeFile(before, after) {
    const text = (before ?? after)?.text;
    if (!text)
        return [];
    const all = { start: 1, count: text.replace(/\n$/, '').split('\n').length };
    const none = { start: 0, count: 0 };
    return [before ? { removed: all, added: none } : { removed: none, added: all }];
}
/**
 * The hunks of the `wanted` pairs, each with its pair's index. Git compares two trees that hold just those
 * files, named by index, so no file name needs parsing and no attribute or huge neighbour has a say.
 */
async function readHunks(root, pairs, wanted) {
    if (!wanted.includes(true))
        return [];
    const numberedTree = (side) => {
        const rows = pairs.map((pair, index) => wanted[index] ? `100644 blob ${pair[side]?.blob ?? ''}\t${index}\n` : '');
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['mktree'], { input: rows.join('') });
    };
    const trees = await Promise.all([numberedTree('before'), numberedTree('after')]);
    const flags = ['--unified=0', '--text', '--no-prefix', '--ignore-cr-at-eol', '--indent-heuristic'];
    const patch = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['diff-tree', ...flags, ...trees], { env: { GIT_DIFF_OPTS: '' } });
    const hunks = [];
    let index = 0;
    const headers = /(?:^|\n)(?:diff --git (\d+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?)/g;
    for (const [, name, oldStart, oldCount = 1, start, count = 1] of patch.matchAll(headers)) {
        if (name !== undefined) {
            index = Number(name);
            continue;
        }
        const removed = { start: Number(oldStart), count: Number(oldCount) };
        hunks.push([index, { removed, added: { start: Number(start), count: Number(count) } }]);
    }
    return hunks;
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

/***/ 7786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findReports: () => (/* binding */ findReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/reports/parse.ts
var parse = __webpack_require__(1620);
// EXTERNAL MODULE: ./src/reports/syntax/text.ts
var syntax_text = __webpack_require__(2532);
;// CONCATENATED MODULE: ./src/reports/discover.ts
// Finds reports that nobody named: by their place and name first, then by their content.






const EXTENSIONS = 'xml,json,jsonl,ndjson,info,lcov,dat,out,cov,coverprofile,txt,tap,trx';
const OTHER_PEOPLES_FOLDERS = [
    ...[
        '.git',
        '.hg',
        '.claude',
        'node_modules',
        'bower_components',
        '.yarn',
        '.pnpm-store',
        '.cache',
        '.next',
        '.nx',
        '.turbo',
    ],
    ...[
        '.venv',
        'venv',
        '.tox',
        '.nox',
        'site-packages',
        '__pycache__',
        '.mypy_cache',
        '.gradle',
        '.m2',
        '.cargo',
        '.stryker-tmp',
    ],
    ...['vendor', 'third_party', 'third-party', 'Pods', '.nyc_output', 'lcov-report', 'htmlcov'],
    ...['fixtures', '__fixtures__', 'testdata', 'test-classes', '__snapshots__', 'resources'],
];
/** Names that tools give their reports. Such a file is a report even when it is empty or stops too soon to tell. */
const REPORT_NAMES = {
    tests: /^(?:.*junit.*\.xml|TEST-.+\.xml|test-?(?:results?|report)\.(?:xml|json)|\.report\.json|ctrf-report\.json|.+\.trx)$/i,
    coverage: /^(?:lcov\.info|.+\.lcov|cover(?:age)?\.out|coverage(?:-final|-summary)?\.(?:xml|json)|.*(?:cobertura|clover|jacoco).*\.xml|\.resultset\.json)$/i,
};
const LIKELY_PATH = /test|spec|junit|[xn]unit|report|result|cov|clover|jacoco|cobertura|ctrf|jest|mocha|\.(?:tap|trx|out)$/i;
// A saved console log may quote TAP or Go events; it is not the run's report.
const TEXT_REPORT = /(?:^|\/)cover[^/]*\.txt$/;
// Committed reports are samples or stale, unless they lie where a tool writes its own.
const OUTPUT_PLACE = /^(?:(?:coverage|reports?|test-results|test-reports)\/)?[^/]+$/;
function kindOf(path) {
    const pieces = (0,syntax_text/* textOf */.b6)(path);
    try {
        const { head, format } = (0,parse/* openReport */.NL)(pieces);
        if (format || (head.trim() && !(0,parse/* endsTooSoon */.SM)(head)))
            return format?.kind;
        const name = path.replace(/.*[\\/]/, '');
        return ['tests', 'coverage'].find((kind) => REPORT_NAMES[kind].test(name));
    }
    catch {
        // Nobody asked for this file, and it cannot be opened.
        return undefined;
    }
    finally {
        pieces.return();
    }
}
/** Whether a path lies in a virtualenv of any name, or in another repository or worktree. */
function inForeignTree(folder, path) {
    const parent = external_node_path_.posix.dirname(path);
    if (parent === '.')
        return false;
    return (['pyvenv.cfg', 'conda-meta', '.git'].some((sign) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, parent, sign))) ||
        inForeignTree(folder, parent));
}
async function committedSamples(folder) {
    const [tracked, modified] = await Promise.all(['--cached', '--modified'].map(async (which) => (await (0,run/* tryGit */.Ii)(folder, ['ls-files', '-z', which]))?.split('\0') ?? []));
    const rewritten = new Set(modified);
    return new Set(tracked?.filter((path) => !rewritten.has(path) && !OUTPUT_PLACE.test(path)));
}
/** The reports under `folder`. `usual` looks only at likely names, and leaves out what is committed or someone else's. */
async function discover(folder, kinds, where) {
    const skipped = where === 'usual' ? OTHER_PEOPLES_FOLDERS : ['.git', 'node_modules'];
    let paths = await (0,dist/* glob */.TI)(`**/*.{${EXTENSIONS}}`, {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        ignore: skipped.map((name) => `**/${name}/**`),
    });
    paths = paths.filter((path) => !path.endsWith('.txt') || TEXT_REPORT.test(path));
    if (where === 'usual') {
        const samples = await committedSamples(folder);
        paths = paths.filter((path) => LIKELY_PATH.test(path) && !samples.has(path) && !inForeignTree(folder, path));
    }
    return paths
        .map((path) => (0,external_node_path_.resolve)(folder, path))
        .filter((path) => kinds.some((kind) => kind === kindOf(path)));
}

// EXTERNAL MODULE: ./src/reports/paths/origin.ts
var origin = __webpack_require__(4164);
;// CONCATENATED MODULE: ./src/reports/find.ts





function statOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path);
    }
    catch {
        return undefined;
    }
}
async function match(pattern, cwd, kinds) {
    for (const literal of new Set([pattern, (0,origin/* withSlashes */.sq)(pattern)])) {
        const path = (0,external_node_path_.resolve)(cwd, literal);
        const stat = statOf(path);
        if (stat)
            return stat.isDirectory() ? discover(path, kinds, 'anywhere') : [path];
    }
    // The folders before the first wildcard are taken as they are, brackets and all.
    const [, start = '', rest = ''] = /^([^*?]*\/)?(.*)$/s.exec((0,origin/* withSlashes */.sq)(pattern)) ?? [];
    const literalStart = statOf((0,external_node_path_.resolve)(cwd, start)) !== undefined;
    const found = await (0,dist/* glob */.TI)(literalStart ? rest : start + rest, {
        cwd: literalStart ? (0,external_node_path_.resolve)(cwd, start) : cwd,
        absolute: true,
        dot: true,
        expandDirectories: false,
        ignore: ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**'])],
    });
    return found.map((path) => (0,external_node_path_.resolve)(path));
}
/** The files that each pattern names. One that starts with `!` takes files away, and a folder stands for the reports in it. */
async function matchAll(patterns, cwd, kind) {
    const matches = await Promise.all(patterns.map(async (pattern) => [
        pattern,
        await match(pattern.replace(/^!/, ''), cwd, [kind]),
    ]));
    const excluded = new Set(matches.flatMap(([pattern, files]) => (pattern.startsWith('!') ? files : [])));
    return matches
        .filter(([pattern]) => !pattern.startsWith('!'))
        .map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}
async function findReports(wanted) {
    const { cwd, modifiedSince = -Infinity } = wanted;
    const isNew = (file) => Number(statOf(file)?.mtimeMs) >= modifiedSince;
    const kinds = ['tests', 'coverage'];
    const unnamed = kinds.filter((kind) => !wanted[kind]);
    const files = unnamed.length > 0 ? (await discover(cwd, unnamed, 'usual')).filter(isNew) : [];
    const unmatched = [];
    for (const kind of kinds) {
        for (const [pattern, matched] of await matchAll(wanted[kind] ?? [], cwd, kind)) {
            if (!matched.some(isNew))
                unmatched.push(pattern);
            for (const file of matched.filter(isNew))
                files.push(file);
        }
    }
    return { files: [...new Set(files)].sort(), unmatched };
}


/***/ })

};
