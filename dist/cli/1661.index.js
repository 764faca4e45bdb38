export const id = 1661;
export const ids = [1661];
export const modules = {

/***/ 6331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/baseline.ts
var engine_baseline = __webpack_require__(6187);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var engine_checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/judge.ts + 2 modules
var judge = __webpack_require__(3880);
// EXTERNAL MODULE: ./src/engine/projects.ts + 1 modules
var engine_projects = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/pipeline/examine-change.ts
var examine_change = __webpack_require__(3718);
// EXTERNAL MODULE: ./src/pipeline/load-detail.ts
var load_detail = __webpack_require__(6592);
// EXTERNAL MODULE: ./src/pipeline/local-projects.ts
var local_projects = __webpack_require__(736);
// EXTERNAL MODULE: ./src/pipeline/local-run.ts
var local_run = __webpack_require__(2629);
// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/pipeline/report-series.ts
var report_series = __webpack_require__(6798);
// EXTERNAL MODULE: ./src/pipeline/work-tree.ts + 1 modules
var work_tree = __webpack_require__(9097);
;// CONCATENATED MODULE: ./src/pipeline/latest.ts
// The verdict of `check`: the latest checkpoint, judged again by today's configuration. No test runs.















async function judgeLatest(workspace) {
    const seriesNamed = await (0,local_series/* readAllSeries */.Fw)(workspace);
    const series = seriesNamed(workspace.name);
    const latest = series.checkpoints.at(-1);
    if (!latest) {
        const names = await (0,report_series/* otherNames */.J)(workspace);
        const notices = names.length > 0 ? [`The history has other names: ${names.join(', ')}. Choose one with --name.`] : [];
        return { ...(0,judge/* emptyVerdict */.Lm)(workspace.name), notices };
    }
    const accept = (0,engine_series/* lastAccept */.NO)(series);
    const input = await latestRun(workspace, series, workspace.config.settings);
    const verdict = latest.projects || !input
        ? (await judgeMonorepo(workspace, latest, seriesNamed)).verdict
        : ((await judgeAsProject(workspace, latest, seriesNamed)) ??
            (0,judge/* judge */.S4)(input.current, input.baseline, input.options));
    const notices = [
        ...verdict.notices,
        ...openErrorsNotice(verdict, input),
        ...(await headMoved(workspace, latest)),
    ];
    if (accept?.checkpoint !== latest.id)
        return { ...verdict, notices };
    return {
        ...verdict,
        status: 'ok',
        findings: verdict.findings.filter(({ level }) => level === 'note'),
        notices: [
            `This checkpoint was accepted as the new start: ${accept.reason ?? 'no reason given'}`,
            ...notices,
        ],
    };
}
/** What it takes to judge a series' latest checkpoint. One that was accepted is its own baseline. */
async function latestRun(workspace, whole, settings) {
    const checkpoint = whole.checkpoints.at(-1);
    if (!checkpoint)
        return null;
    const partial = checkpoint.partial && checkpoint.unjudged === undefined;
    const run = new local_run/* LocalRun */.t(workspace, {}, { tree: checkpoint.tree ?? checkpoint.commit, partial });
    const stored = await (0,load_detail/* snapshotOf */.eY)(checkpoint, run.loadDetail);
    if (!stored)
        return null;
    const accept = (0,engine_series/* lastAccept */.NO)(whole);
    if (accept?.checkpoint === checkpoint.id) {
        const detail = stored.detail && {
            ...stored.detail,
            change: null,
            probes: undefined,
            unchecked: undefined,
        };
        const start = { checkpoint: { ...checkpoint, errors: [], broken: undefined }, detail };
        return { current: start, baseline: start, options: { series: { checkpoints: [], marks: [] }, settings } };
    }
    const series = (0,engine_series/* seriesBefore */.Xi)(whole, checkpoint);
    const options = await run.optionsFor({
        series,
        settings,
        baseline: baselineOf(checkpoint, series, settings),
    });
    const baseline = await (0,load_detail/* snapshotOf */.eY)(options.baseline, run.loadDetail);
    return { current: await withChangeSince(baseline, stored, { run, settings }), baseline, options };
}
/** A conversation that began with errors has a baseline of its own. While it has errors of its own, those come first. */
function baselineOf({ conversation, errors, baseline, backfilled }, series, settings) {
    const own = conversation && errors?.length ? (0,engine_series/* sinceStart */.Bx)(series).find(({ id }) => id === baseline) : undefined;
    const good = own ?? (0,engine_baseline/* lastGoodCheckpoint */.g0)(series, settings);
    // The first run is the start, also once the commits before it have been backfilled.
    return good?.backfilled && !backfilled && baseline === undefined ? undefined : good;
}
/** A stored change belongs to the baseline that the run was recorded against. For another, it is read anew. */
async function withChangeSince(baseline, stored, { run, settings }) {
    const { checkpoint, detail } = stored;
    if (!detail || checkpoint.baseline === baseline?.checkpoint.id)
        return stored;
    // Hits by line are not stored, so the coverage of the changed lines is not known for this pair.
    const results = { tests: detail.tests, lint: detail.lint, coverage: null, sources: [], notices: [] };
    const { change, unchecked } = await (0,examine_change/* examineChange */.U)({ results, baseline }, settings, run.sourcesFor(baseline?.checkpoint));
    const gaps = [...(detail.unchecked ?? []), ...unchecked];
    return { checkpoint, detail: { ...detail, change, probes: undefined, unchecked: gaps } };
}
async function judgeMonorepo(workspace, checkpoint, seriesNamed) {
    const { settings } = workspace.config;
    const whole = seriesNamed((0,engine_checkpoint/* nameOf */.Vb)(checkpoint));
    const series = (0,engine_series/* seriesBefore */.Xi)(whole, checkpoint);
    const isAccepted = (0,engine_series/* lastAccept */.NO)(whole)?.checkpoint === checkpoint.id;
    const baseline = isAccepted ? checkpoint : (0,engine_baseline/* lastGoodCheckpoint */.g0)(series, settings);
    const listed = [...(checkpoint.projects ?? []), engine_projects/* REST */.pX];
    const settingsOf = (0,local_projects/* projectSettings */.t)(workspace);
    const inputs = [...new Set([...listed, ...(baseline?.projects ?? [])])].map(async (folder) => {
        const input = await latestRun(workspace, seriesNamed((0,engine_projects/* seriesNameOf */.O$)(folder, checkpoint.name)), await settingsOf(folder));
        if (!input)
            return [];
        const { current } = input;
        if (!listed.includes(folder)) {
            const state = (await hasFiles(workspace, folder)) ? 'unlisted' : 'deleted';
            return [{ ...input, folder, state, baseline: current, current: { ...current, detail: null } }];
        }
        if (current.checkpoint.part_of === checkpoint.id)
            return [{ ...input, folder, state: 'measured' }];
        return [
            {
                ...input,
                folder,
                state: 'carried',
                baseline: current.checkpoint.errors?.length ? input.baseline : current,
            },
        ];
    });
    const projects = (0,engine_projects/* judgeProjects */.Ek)((await Promise.all(inputs)).flat(), baseline?.projects !== undefined);
    return { verdict: (0,engine_projects/* poolVerdicts */.PX)({ checkpoint, baseline, series, settings }, projects), projects };
}
/** One project is judged among the others, since tests may have moved between them. */
async function judgeAsProject(workspace, { id, part_of: wholeId }, seriesNamed) {
    const whole = [engine_checkpoint/* DEFAULT_NAME */.Ib, workspace.name.split('/')[0] ?? '']
        .map((name) => seriesNamed(name).checkpoints.at(-1))
        .find((point) => point && point.id === wholeId);
    if (!whole)
        return undefined;
    const { projects } = await judgeMonorepo(workspace, whole, seriesNamed);
    return projects.find(({ current }) => current.checkpoint.id === id)?.verdict;
}
/** A deleted project leaves behind what git ignores. */
async function hasFiles({ dir }, folder) {
    const path = (0,external_node_path_.join)(dir, folder);
    return (0,external_node_fs_.existsSync)(path) && (await (0,files/* projectFiles */.x6)(path)).some((file) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, file)));
}
function openErrorsNotice({ status }, input) {
    const earlier = input?.options.openRuns?.[0]?.checkpoint.errors ?? [];
    if (status !== 'degraded' || earlier.length === 0)
        return [];
    return [
        `The last full run had errors (${earlier.join(', ')}). A partial run clears only those of its own tests.`,
    ];
}
async function headMoved(workspace, { commit, tree }) {
    const head = workspace.repository?.commit;
    if (!head || !commit || head.startsWith(commit) || (await (0,work_tree/* haveSameWork */.Ar)(workspace, tree ?? commit, head)))
        return [];
    return [
        `HEAD has moved on to ${head.slice(0, 7)} since this checkpoint was taken at ${commit.slice(0, 7)}. Run \`record\` to judge it.`,
    ];
}

// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/print-verdict.ts
var print_verdict = __webpack_require__(9421);
;// CONCATENATED MODULE: ./src/cli/commands/check.ts




async function check(flags) {
    const verdict = await judgeLatest(await (0,workspace/* openWorkspace */.OH)(process.cwd(), flags));
    (0,print_verdict/* printVerdict */.z)(flags, verdict);
    return (0,output/* exitCodeOf */.FO)(verdict);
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

/***/ 9421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ printVerdict)
/* harmony export */ });
/* unused harmony export howToAccept */
/* harmony import */ var _render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(202);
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
    (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .printResult */ .RS)(flags, verdict, (terminal) => (0,_render_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .renderVerdictText */ .rP)(verdict, { terminal, howToAccept: howToAccept() }));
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

/***/ 3437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readDiff)
/* harmony export */ });
/* harmony import */ var _engine_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4886);
/* harmony import */ var _engine_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8794);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9142);





const MAX_TEXT_MB = 100;
const MOST_TESTS_FOUND = 20;
/** From one commit or tree to another, or to the working tree with its untracked files. */
async function readDiff(root, from, to) {
    const [start = '', end = ''] = await idsOf(root, [
        from,
        to ?? (await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotTree */ .v)(root, { skipLarge: true })),
    ]);
    const pairs = await changedPairs(root, start, end);
    const read = await readerOf(root, pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
    const version = (file) => file && read(file);
    const files = pairs.map((pair) => {
        const [before, after] = [version(pair.before), version(pair.after)];
        return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
    });
    const edited = files.map(({ before, after }) => typeof before?.text === 'string' && typeof after?.text === 'string' && before.text !== after.text);
    for (const [index, hunk] of await readHunks(root, pairs, edited))
        files[index]?.hunks.push(hunk);
    return { files, testsNaming: (words) => testsNaming(root, end, words) };
}
async function idsOf(root, revisions) {
    const ids = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectname)'], asLines(revisions))).split('\n');
    const missing = revisions.find((_, index) => !/^[0-9a-f]+$/.test(ids[index] ?? ''));
    if (missing === undefined)
        return ids;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`This clone does not have ${missing}. Fetch it to have the changed lines judged.`);
}
function asLines(lines) {
    return { input: lines.map((line) => `${line}\n`).join('') };
}
async function testsNaming(root, tree, words) {
    const search = ['grep', '-l', '-z', '-I', '-w', '-F', '--no-color', '-f', '-', tree];
    // Git fails, with no message, when nothing matches.
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, [...search, '--', ':(icase)*test*', ':(icase)*spec*'], asLines(words)).catch(() => '');
    const files = found
        .split('\0')
        .map((name) => ({ path: name.slice(tree.length + 1), mode: '100644', blob: name }))
        .filter(({ path }) => (0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path) && !path.includes('\n'))
        .slice(0, MOST_TESTS_FOUND);
    return files.map(await readerOf(root, files));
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
    return mode.startsWith('100') && (0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAuthored */ .jI)(path);
}
/** Reads those of the files that are worth it, all at once. */
async function readerOf(root, files) {
    const texts = await readTexts(root, files.filter(isReadable));
    return (file) => {
        const [{ path }, text] = [file, texts.get(file.blob)];
        if (!isReadable(file))
            return { path, text: null };
        if (text === undefined)
            return { path, text: null, tooLarge: true };
        // A test may have a zero byte in a string.
        return { path, text: text.includes('\0') && !(0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path) ? null : text };
    };
}
/** Blob id -> text, for the files that are not too large. */
async function readTexts(root, files) {
    const texts = new Map();
    if (files.length === 0)
        return texts;
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['cat-file', '--batch-check=%(objectsize)'], asLines(files.map(({ blob }) => blob)));
    const sizes = new Map();
    listed.split('\n').forEach((size, index) => {
        const file = files[index];
        if (size.endsWith('missing'))
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`This clone lacks the contents of ${file?.path ?? ''}.`);
        if (file && Number(size) <= (0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeLimit */ .Le)(file.path))
            sizes.set(file.blob, Number(size));
    });
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`);
    const contents = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(root, ['cat-file', '--batch'], asLines([...sizes.keys()]));
    let at = 0;
    for (const [blob, size] of sizes) {
        at = contents.indexOf('\n', at) + 1;
        const text = (0,_engine_json_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonText */ .s)(contents.subarray(at, at + size));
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
    const listing = (side) => pairs
        .map((pair, index) => (wanted[index] ? `100644 blob ${pair[side]?.blob ?? ''}\t${index}\n` : ''))
        .join('');
    const trees = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['mktree', '--batch'], asLines([listing('before'), listing('after')]))).split('\n');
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

/***/ 736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ asOf),
/* harmony export */   t: () => (/* binding */ projectSettings)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1036);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8353);
/* harmony import */ var _engine_baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6187);
/* harmony import */ var _engine_projects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1853);
/* harmony import */ var _engine_series_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1729);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5986);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8163);
// A monorepo on this machine: each project's settings and baseline.









/**
 * A project's own settings, else the monorepo's. `since` is the tree at which the work began: an edit of the
 * configuration after that does not count.
 */
function projectSettings(workspace, since) {
    const { root, dir, config } = workspace;
    return async (folder) => {
        if (folder === _engine_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .REST */ .pX)
            return config.settings;
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, folder, _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g);
        const bytes = since
            ? await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .readFileAt */ ._T)(root, since, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryPath */ .SH)(workspace, path))
            : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => null);
        return bytes ? (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfig */ .o)(bytes, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g)).settings : config.settings;
    };
}
/** The project's checkpoint that stood when the monorepo's `moment` was made, or one that was accepted since. */
function asOf(moment, whole, project, settings) {
    const earlier = whole.checkpoints.slice(0, whole.checkpoints.findIndex(({ id }) => id === moment.id) + 1);
    const ids = new Set(earlier.map(({ id }) => id));
    const held = (0,_engine_series_js__WEBPACK_IMPORTED_MODULE_8__/* .sinceStart */ .Bx)(project).findLast(({ part_of: id, partial }) => !partial && ids.has(id));
    return held ?? (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .lastGoodCheckpoint */ .g0)(project, settings);
}


/***/ }),

/***/ 2629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ LocalRun)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_partial_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3490);
/* harmony import */ var _git_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3437);
/* harmony import */ var _load_detail_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6592);
/* harmony import */ var _local_series_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7430);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5540);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9097);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8163);
// Where a run on this machine gets its diffs and its baselines' detail from. Each is read once, for all projects.








class LocalRun {
    workspace;
    how;
    end;
    notices = [];
    loadDetail;
    #recovered = new Map();
    #diffs = new Map();
    /** Baselines are measured one after the other, so that projects of one commit share the result. */
    #recovering = Promise.resolve();
    /** `end` says where diffs end: at its `tree`, or else at the working tree. */
    constructor(workspace, how, end) {
        this.workspace = workspace;
        this.how = how;
        this.end = end;
        const load = (0,_local_series_js__WEBPACK_IMPORTED_MODULE_3__/* .detailLoader */ .PM)(workspace);
        this.loadDetail = async (key) => this.#recovered.get(key) ?? load(key);
    }
    sourcesFor(baseline) {
        const { workspace } = this;
        return {
            loadDetail: this.loadDetail,
            root: workspace.root,
            readDiff: baseline && (() => this.#diffSince(baseline)),
            configPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(workspace, workspace.configPath),
            historyPath: (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(workspace, workspace.shared.path),
            allowAcceptAndReset: true,
            probe: baseline && this.#probeSince(baseline),
        };
    }
    #probeSince(baseline) {
        const { workspace, end } = this;
        const { plan, probes = true, budget = Infinity, say } = this.how;
        const { verify, settings } = workspace.config;
        if (!verify || !probes || !plan?.steps.length || end.partial)
            return undefined;
        const job = {
            site: workspace,
            plan,
            settings,
            tree: end.tree,
            budget: Math.min(budget, verify.budget),
            onProgress: say,
        };
        return (0,_probe_js__WEBPACK_IMPORTED_MODULE_6__/* .probeOf */ .u)(job, () => (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionMeasured */ .GA)(workspace, baseline));
    }
    /** Adds what a partial run has to answer for, and measures the baseline again if its detail is not here. */
    async optionsFor(options, folder) {
        const { series, baseline } = options;
        const recovery = this.#recovering.then(() => this.#recover(baseline, folder));
        this.#recovering = recovery;
        const unchecked = await recovery;
        const open = this.end.partial ? (0,_engine_partial_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .runsWithOpenErrors */ .yg)(series.checkpoints, baseline) : [];
        return { ...options, unchecked, openRuns: await (0,_load_detail_js__WEBPACK_IMPORTED_MODULE_7__/* .snapshotsOf */ .XO)(open, this.loadDetail) };
    }
    async #recover(baseline, folder) {
        const { workspace, how } = this;
        const { plan, say } = how;
        const key = baseline?.detail;
        if (!key || baseline.projects || !plan?.steps.length || !workspace.repository)
            return undefined;
        if (!(baseline.tests ?? baseline.lint) || (await this.loadDetail(key)))
            return undefined;
        const { recoverDetail } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(3734), __webpack_require__.e(3382), __webpack_require__.e(408), __webpack_require__.e(1815), __webpack_require__.e(2457), __webpack_require__.e(7402)]).then(__webpack_require__.bind(__webpack_require__, 7402));
        const prefix = `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(workspace, workspace.dir), folder ?? '.')}/`;
        const within = prefix === './' || !folder ? undefined : (path) => path.startsWith(prefix);
        const { detail, notices, unchecked } = await recoverDetail(workspace, { ...baseline, detail: key }, { plan, say, within });
        if (detail)
            this.#recovered.set(key, detail);
        this.notices.push(...notices);
        return unchecked;
    }
    #diffSince(baseline) {
        const { workspace, end } = this;
        const start = baseline.tree ?? baseline.commit ?? '';
        const diff = this.#diffs.get(start) ??
            (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionMeasured */ .GA)(workspace, baseline).then((from) => (0,_git_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .readDiff */ .i)(workspace.root, from, end.tree));
        this.#diffs.set(start, diff);
        return diff;
    }
}


/***/ }),

/***/ 5540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ probeOf)
/* harmony export */ });
/** `base` is asked only once there is a diff. The probes' code loads only then, too. */
function probeOf(job, base) {
    return async ({ diff, baseline, results }) => {
        const { runProbes } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(3734), __webpack_require__.e(3382), __webpack_require__.e(408), __webpack_require__.e(1815), __webpack_require__.e(2457), __webpack_require__.e(8945), __webpack_require__.e(741)]).then(__webpack_require__.bind(__webpack_require__, 741));
        return runProbes({
            ...job,
            diff,
            base: await base(),
            current: results,
            baselineTests: baseline.detail?.tests ?? null,
        });
    };
}


/***/ }),

/***/ 6798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ otherNames)
/* harmony export */ });
/* harmony import */ var _engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7126);

/** The names, but for the workspace's own, under which its histories have checkpoints. */
async function otherNames({ shared, local, name }) {
    const checkpoints = [...(await shared.read()).checkpoints, ...((await local?.read())?.checkpoints ?? [])];
    return [...new Set(checkpoints.map(_engine_checkpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb))].filter((other) => other !== name).sort();
}


/***/ }),

/***/ 202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t1: () => (/* binding */ causeLines),
  Jg: () => (/* binding */ causeSentence),
  rP: () => (/* binding */ renderVerdictText)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/causes.ts
var engine_causes = __webpack_require__(2048);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/figures.ts
var render_figures = __webpack_require__(2969);
// EXTERNAL MODULE: ./src/engine/figures.ts
var figures = __webpack_require__(9703);
// EXTERNAL MODULE: ./src/engine/measures/compare.ts
var compare = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
;// CONCATENATED MODULE: ./src/render/headline.ts
// The verdict in a few words.






const NOT_FULLY_CHECKED = 'Not fully checked';
function headlineOf(verdict) {
    const own = (0,engine_causes/* causesOf */.cZ)(verdict.findings).filter(engine_causes/* needsAttention */.e_);
    const unchecked = verdict.findings.find(({ rule }) => engine_causes/* UNCHECKED_RULES */.p$.includes(rule));
    const plain = (title, reason) => ({ title, reason, tally: reason });
    const more = own.length > 1 ? ` (${(0,wording/* counted */.hS)(own.length - 1, 'more finding')})` : '';
    const first = `${own[0]?.message.replace(/\.$/, '') ?? ''}${more}.`;
    switch (verdict.status) {
        case 'degraded':
            return { title: 'Quality degraded', reason: first, tally: tallyOf(own) };
        case 'warning':
            return { title: warningTitle(own), reason: first, tally: tallyOf(own) };
        case 'unjudged': {
            const reason = verdict.findings.find(not_checked/* leavesUnjudged */.zg)?.message;
            return reason === undefined
                ? plain('Not judged', 'The history could not be read, so nothing was compared.')
                : { title: 'Not judged', reason, tally: 'Something that must be checked could not be.' };
        }
        case 'no-baseline':
            return plain('No baseline', noBaselineReason(verdict));
        case 'ok': {
            const scope = verdict.current?.partial ? ' among the tests of this partial run' : '';
            if (unchecked)
                return plain(NOT_FULLY_CHECKED, `No regression was found${scope}. ${unchecked.message}`);
            return plain('Quality holds', `No regression was found${scope}.${inheritedRemark(verdict)}`);
        }
    }
}
function inheritedRemark({ findings, inherited_tests: failing }) {
    if (failing.length > 0)
        return ` ${(0,wording/* counted */.hS)(failing.length, 'test')} already failed before this work.`;
    const any = findings.some(({ level, inherited }) => inherited && level !== 'note');
    return any ? ' What is still wrong was so before this work.' : '';
}
function warningTitle(own) {
    if (own.some(({ accepted }) => accepted))
        return 'Accepted';
    if (own.every(({ rule }) => engine_causes/* UNCHECKED_RULES */.p$.includes(rule)))
        return NOT_FULLY_CHECKED;
    if (own.some(({ rule }) => rule === 'still-broken'))
        return 'Still broken';
    return own.every(({ rule }) => rule === 'expectation-changed') ? 'Behaviour changed' : 'Warning';
}
function noBaselineReason({ current, projects = [] }) {
    const without = projects.filter(({ status }) => status === 'no-baseline').length;
    if (without < projects.length)
        return `There is nothing to compare with yet in ${without} of ${projects.length} projects.`;
    return current
        ? 'There is nothing to compare with yet.'
        : 'The history has no checkpoint for this name and branch.';
}
/** Such as "2 errors and 1 warning in 2 projects." */
function tallyOf(own) {
    const errors = own.filter(({ level }) => level === 'error').length;
    const projects = new Set(own.flatMap(({ project }) => project ?? [])).size;
    const parts = [
        errors > 0 && (0,wording/* counted */.hS)(errors, 'error'),
        own.length > errors && (0,wording/* counted */.hS)(own.length - errors, 'warning'),
    ];
    return `${parts.filter(Boolean).join(' and ')}${projects > 0 ? ` in ${(0,wording/* counted */.hS)(projects, 'project')}` : ''}.`;
}
/** What got better, such as "2 tests fixed, coverage up 1.3 points"; or nothing. May hold a metric's name. */
function creditOf({ current, baseline, findings, fixed_tests: fixed, metric_settings, }) {
    const raised = new Set(findings.filter(engine_causes/* needsAttention */.e_).map(({ rule }) => rule));
    // A figure that rose while a gate was weakened may have risen because of it.
    const comparable = current && baseline && !current.partial && !raised.has('gate-weakened');
    const gains = comparable
        ? (0,table/* measuresOf */.d6)([current], metric_settings).map((measure) => {
            const gain = -((0,compare/* fallOf */.vf)(measure, baseline, current) ?? 0);
            const isReal = (0,figures/* exceeds */.Or)(gain, leastGain(measure, current)) && !measure.rules.some((rule) => raised.has(rule));
            return isReal && measure.praise?.(gain);
        })
        : [];
    const lintFixed = current?.lint?.fixed ?? 0;
    return [
        fixed.length > 0 && `${(0,wording/* counted */.hS)(fixed.length, 'test')} fixed`,
        lintFixed > 0 && `${(0,wording/* counted */.hS)(lintFixed, 'lint finding')} fixed`,
        ...gains,
    ]
        .filter(Boolean)
        .join(', ');
}
/** A count is worth a word from 1 on, a share from what shows in one decimal, and an amount from half a percent. */
function leastGain({ unit, valueOf }, current) {
    if (unit === '')
        return 0;
    return unit === '%' ? 0.05 : Math.abs(valueOf(current) ?? 0) / 200;
}
/** What sets a finding apart from an ordinary one of its level, such as " (inherited)"; or nothing. */
function qualifierOf({ inherited, accepted }) {
    return inherited ? ' (inherited)' : accepted ? ' (accepted)' : '';
}

// EXTERNAL MODULE: ./src/render/listing.ts
var listing = __webpack_require__(4524);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/engine/verdict.ts
var verdict = __webpack_require__(6559);
;// CONCATENATED MODULE: ./src/render/projects.ts
// A monorepo's table of projects, for the comment and the terminal. Names are users' text.





const STATUS_WORDS = {
    degraded: 'degraded',
    unjudged: 'not judged',
    'no-baseline': 'no baseline',
    warning: 'warning',
    ok: 'holds',
};
function projectTableOf({ projects = [], metric_settings }) {
    const points = projects.flatMap(({ current }) => current ?? []);
    const measures = (0,table/* measuresOf */.d6)(points, metric_settings).filter(({ better, valueOf }) => better !== null && points.some((point) => valueOf(point) !== null));
    const hasMoved = ({ project }) => project.status !== 'ok' ||
        project.change !== undefined ||
        measures.some((measure) => noteOf(measure, project));
    const rows = projects
        .toSorted((a, b) => verdict/* STATUSES */.f.indexOf(a.status) - verdict/* STATUSES */.f.indexOf(b.status))
        .map((project) => ({ project, cells: cellsOf(project, measures) }));
    return {
        head: ['Project', 'Status', ...measures.map(({ label }) => label)],
        moved: rows.filter(hasMoved),
        unmoved: rows.filter((row) => !hasMoved(row)),
    };
}
/** Such as "5 projects did not move (3 carried forward)". */
function describeUnmoved(rows) {
    const carried = rows.filter(({ project }) => project.carried).length;
    return `${(0,wording/* counted */.hS)(rows.length, 'project')} did not move${carried > 0 ? ` (${carried} carried forward)` : ''}`;
}
function cellsOf(project, measures) {
    const { name, status, carried, change, current } = project;
    const remark = carried ? 'carried forward' : change;
    const isPlain = status === 'ok' || status === 'no-baseline';
    return [
        name,
        remark ? (isPlain ? remark : `${STATUS_WORDS[status]}, ${remark}`) : STATUS_WORDS[status],
        ...measures.map((measure) => (0,render_figures/* showValue */.vp)(measure, current && measure.valueOf(current)) + noteOf(measure, project)),
    ];
}
function noteOf(measure, { current, baseline }) {
    return (0,render_figures/* changeNote */.vV)(measure, current && baseline && (0,compare/* changeOf */.C2)(measure, baseline, current));
}

// EXTERNAL MODULE: ./src/render/text-table.ts
var text_table = __webpack_require__(4444);
;// CONCATENATED MODULE: ./src/render/verdict-text.ts
// The verdict for a terminal, a pipe or a CI log.










const MOST_ITEMS = 10;
const STATUS_COLOURS = {
    degraded: 'red',
    unjudged: 'yellow',
    'no-baseline': 'cyan',
    warning: 'yellow',
    ok: 'green',
};
const LEVEL_COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' };
function renderVerdictText(verdict, { terminal, howToAccept }) {
    const colours = picocolors_default().createColors(terminal);
    const { title, reason } = headlineOf(verdict);
    const name = verdict.name === checkpoint/* DEFAULT_NAME */.Ib ? '' : ` in ${(0,plain/* logLine */.BP)(verdict.name)}`;
    const commit = (0,render_figures/* shortCommit */.Ax)(verdict.baseline?.commit);
    const credit = creditOf(verdict);
    const causes = (0,engine_causes/* causesOf */.cZ)(verdict.findings, verdict.patch);
    const figures = [
        (0,text_table/* plainTable */.$)((0,render_figures/* figureTable */.jq)((0,render_figures/* figureRowsOf */.jv)(verdict)).map((row) => (terminal ? row : row.slice(0, -1))), terminal),
        verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ''}${(0,render_figures/* baselineAge */.HP)(verdict)}`),
        credit && `${colours.green('Better:')} ${(0,plain/* logLine */.BP)(credit)}.`,
        ...patchLines(verdict, causes),
    ];
    return [
        [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${(0,plain/* logLine */.BP)(reason)}`],
        verdict.current ? figures : [],
        projectLines(verdict, terminal),
        ...causes.map((cause) => causeLines(cause, terminal)),
        testList('Fixed', verdict.fixed_tests),
        testList('Already failing at the baseline (inherited)', (0,listing/* unnamedInherited */.bY)(verdict)),
        verdict.recommendations,
        verdict.status === 'degraded' ? [howToAccept] : [],
        verdict.notices.map((notice) => `${colours.cyan('note:')} ${(0,plain/* logLine */.BP)(notice)}`),
    ]
        .map((lines) => lines.filter(Boolean).join('\n'))
        .filter(Boolean)
        .join('\n\n');
}
/** A cause, what it is about, and what to do. */
function causeLines(cause, terminal = false) {
    const colours = picocolors_default().createColors(terminal);
    const project = cause.project === undefined ? '' : ` in ${(0,plain/* logLine */.BP)(cause.project, 100)}`;
    const tag = `${cause.level} ${cause.rule}${project}${qualifierOf(cause)}:`;
    const { items, more } = (0,listing/* listingOf */.K7)(cause, MOST_ITEMS);
    const others = cause.rules.length > 1 && `(also ${cause.rules.slice(1).join(', ')})`;
    const said = [cause.message, cause.effect, others].filter(Boolean).join(' ');
    return [
        `${colours[cause.inherited ? 'dim' : LEVEL_COLOURS[cause.level]](tag)} ${(0,plain/* logLine */.BP)(said)}`,
        ...items.flatMap((item) => itemLines(item, cause)),
        ...moreLine(more, '  '),
        `  ${(0,plain/* logLine */.BP)(cause.advice)}`,
    ];
}
/** A cause in one line, which names the first of each way of failing before the second of any. */
function causeSentence(cause) {
    const { items } = (0,listing/* listingOf */.K7)(cause, MOST_ITEMS);
    const inTurn = [0, 1, 2].flatMap((turn) => items.flatMap(({ shown }) => shown[turn] ?? []));
    const names = inTurn.map((item) => (0,listing/* isOnlySentence */.yZ)(item, cause)
        ? (0,plain/* logLine */.BP)(item.message ?? '', 500).replace(/\.$/, '')
        : (0,plain/* logLine */.BP)(cause.tests.length > 0 ? item.label : `${labelOf(item)} ${item.message ?? ''}`, 120));
    const named = names.length > 0 ? `: ${(0,wording/* someOf */.yU)(names, cause.evidence_count)}` : '';
    return (0,plain/* logLine */.BP)(`${cause.project === undefined ? '' : `In ${cause.project}: `}${cause.message.replace(/\.$/, '')}${named}.`);
}
function itemLines({ shown, count, shared }, cause) {
    const lines = (lead, about, indent) => {
        const particulars = (0,listing/* particularsOf */.ME)(about, cause);
        const first = `${indent}- ${lead}${about.message ? `: ${(0,plain/* logLine */.BP)(about.message, cause.tests.length > 0 ? 300 : 500)}` : ''}`;
        return particulars ? [first, `${indent}  ${particulars}`] : [first];
    };
    if (shown[0] && (0,listing/* isOnlySentence */.yZ)(shown[0], cause))
        return [`  - ${(0,plain/* logLine */.BP)(shown[0].message ?? '', 1000)}`];
    if (!shared)
        return shown.flatMap((item) => lines(labelOf(item), item, '  '));
    return [
        ...lines(`${(0,wording/* counted */.hS)(count, 'test')} fail alike`, shared, '  '),
        ...shown.flatMap((item) => lines(labelOf(item), item, '    ')),
        ...moreLine(count - shown.length, '    '),
    ];
}
function labelOf(evidence) {
    const { label, file } = evidence;
    const [name, lines] = [(0,plain/* logLine */.BP)((0,plain/* shortName */.EU)(label)), (0,listing/* linesOf */.Dx)(evidence)];
    if (!file || !lines)
        return name;
    if (label === file)
        return `${name}:${lines}`;
    return `${name} (${label.startsWith(file) ? 'line ' : `${(0,plain/* logLine */.BP)(file, 200)}:`}${lines})`;
}
function projectLines(verdict, terminal) {
    const { head, moved, unmoved } = projectTableOf(verdict);
    return [
        moved.length > 0 ? (0,text_table/* plainTable */.$)([head, ...moved.map(({ cells }) => cells)], terminal) : '',
        unmoved.length > 0 ? `${describeUnmoved(unmoved)}.` : '',
    ];
}
function patchLines({ patch, current }, causes) {
    if (!patch?.total)
        return [];
    const told = new Set(causes.flatMap(({ evidence }) => evidence.filter(({ message }) => message === 'not covered').map(({ file }) => file)));
    const uncovered = patch.uncovered
        .filter(({ file }) => !told.has(file))
        .map(({ file, ranges }) => {
        const lines = ranges.map(([line, end_line]) => (0,listing/* linesOf */.Dx)({ line, end_line })).join(', ');
        return `not covered: ${(0,plain/* logLine */.BP)(file, 200)}:${(0,plain/* logLine */.BP)(lines, 100)}`;
    });
    const share = `${(0,wording/* grouped */.zD)(patch.covered)} of ${(0,wording/* counted */.hS)(patch.total, 'line')}`;
    return [
        `Changed lines: ${(0,render_figures/* showPercent */.XD)(current?.patch_coverage ?? null)} covered (${share})`,
        ...bullets(uncovered),
    ];
}
function testList(title, tests) {
    return tests.length === 0 ? [] : [`${title}:`, ...bullets(tests, (test) => (0,plain/* logLine */.BP)((0,plain/* shortName */.EU)(test)))];
}
function bullets(items, write = (item) => item) {
    return [
        ...items.slice(0, MOST_ITEMS).map((item) => `  - ${write(item)}`),
        ...moreLine(items.length - MOST_ITEMS, '  '),
    ];
}
function moreLine(count, indent) {
    return count > 0 ? [`${indent}- and ${(0,wording/* grouped */.zD)(count)} more`] : [];
}


/***/ })

};
