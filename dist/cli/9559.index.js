export const id = 9559;
export const ids = [9559];
export const modules = {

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

/***/ 5072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ assessProjects)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/engine/projects.ts + 1 modules
var engine_projects = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/pipeline/assess.ts + 2 modules
var assess = __webpack_require__(210);
// EXTERNAL MODULE: ./src/engine/partial-runs.ts
var partial_runs = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/engine/series.ts
var series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/pipeline/load-detail.ts
var load_detail = __webpack_require__(6592);
;// CONCATENATED MODULE: ./src/pipeline/carry-forward.ts



/** The project's last results if they have open errors, which another project's change may have caused. */
async function openResults(baseline, { series }, loadDetail) {
    // In CI each run is judged afresh, and what a push broke lives on as `still-broken`.
    const runs = (0,partial_runs/* runsWithOpenErrors */.yg)(series.checkpoints, baseline.checkpoint).filter(({ run }) => !run);
    const [full, ...partials] = await (0,load_detail/* snapshotsOf */.XO)(runs, loadDetail);
    if (!full)
        return undefined;
    const { checkpoint, detail } = partials.reduce((sum, partial) => (0,partial_runs/* overlay */.Lw)(sum, partial, baseline), full);
    return { checkpoint: { ...checkpoint, errors: runs.at(-1)?.errors }, detail };
}
/** `doubt` says why it is not known whether the project was touched. */
function carried({ folder, baseline, options }, open, doubt) {
    if (open) {
        const before = { ...options, series: (0,series/* seriesBefore */.Xi)(options.series, open.checkpoint), openRuns: undefined };
        return { folder, state: 'carried', current: open, baseline, options: before };
    }
    const cause = `It has no report, and whether it was touched is not known: ${doubt ?? ''}`;
    const unchecked = doubt === undefined ? [] : [{ rule: 'report-missing', cause }];
    const detail = { tests: null, files: null, ...baseline.detail, change: null, probes: undefined, unchecked };
    const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail };
    return { folder, state: 'carried', current, baseline, options };
}
/** A linter or a metric covers a project whose tests were not run. Those are carried, and the rest is judged. */
function withTestsOf(earlier, { checkpoint, detail }) {
    const { tests, test_pass_rate, coverage, coverage_counts, duration } = earlier.checkpoint;
    if (!tests && coverage === null)
        return { checkpoint, detail };
    return {
        checkpoint: { ...checkpoint, tests, test_pass_rate, coverage, coverage_counts, duration, carried: true },
        detail: detail && {
            ...detail,
            tests: earlier.detail?.tests ?? null,
            files: earlier.detail?.files ?? null,
        },
    };
}
/** A copy of the project's checkpoint at this run's commit, by which it stays a baseline in CI. */
function carriedPart({ current, verdict }, { id, timestamp, branch, commit, run, pull_request }) {
    const checkpoint = {
        ...current.checkpoint,
        ...{ id, timestamp, branch, commit, run, pull_request },
        carried: true,
        baseline: current.checkpoint.id,
        findings: undefined,
        summaries: undefined,
        flaky: undefined,
        backfilled: undefined,
    };
    return { ...current, checkpoint, verdict };
}

;// CONCATENATED MODULE: ./src/pipeline/assess-projects.ts
// Assesses a monorepo: each project against its own series, and all of them pooled as the monorepo's.







/** `options` are those of the monorepo's own series. Stores nothing: the result has each project's run in `parts`. */
async function assessProjects(run, options, sources, projectOf) {
    const { results, identity } = run;
    const listed = Object.keys(results.projects ?? {});
    const folders = [...new Set([...listed, engine_projects/* REST */.pX, ...(options.baseline?.projects ?? [])])];
    const contexts = await Promise.all(folders.map(async (folder) => ({
        folder,
        ...(await projectOf({ folder, name: (0,engine_projects/* seriesNameOf */.O$)(folder, identity.name) })),
    })));
    if (!contexts.some((context) => context.options.baseline))
        (0,assess/* refuseEmpty */.Ot)(results);
    const baselines = contexts.flatMap((context) => context.options.baseline ?? []);
    const whole = { ...sources, probe: probeOfWhole(results, baselines, sources) };
    const monorepo = { run, sources: whole, holderOf: holderAmong(folders, external_node_path_.posix.dirname(sources.configPath)) };
    const inputs = (await Promise.all(contexts.map((context) => inputOf(context, monorepo)))).flat();
    const projects = (0,engine_projects/* judgeProjects */.Ek)(inputs, options.baseline?.projects !== undefined);
    const { id, timestamp, response_count, ...placement } = identity;
    const present = (0,engine_projects/* presentRuns */.Qy)(projects);
    const checkpoint = {
        id,
        timestamp,
        response_count,
        ...(0,table/* poolFigures */.uk)(present),
        ...placement,
        checks: identity.checks ?? results.checks,
        metrics: results.metrics,
        partial: present.some(({ partial }) => partial) || undefined,
        baseline: options.baseline?.id,
        projects: listed.filter((folder) => folder !== engine_projects/* REST */.pX),
    };
    const series = {
        ...options.series,
        checkpoints: options.series.checkpoints.filter((point) => point.id !== id),
    };
    const verdict = (0,engine_projects/* poolVerdicts */.PX)({ ...options, series, checkpoint }, projects);
    const pooled = (0,assess/* conclude */.Ep)({ current: { checkpoint, detail: null }, baseline: null, options }, verdict, results.notices);
    const idOf = new Map(contexts.map((context) => [context.folder, context.id]));
    return {
        ...pooled,
        parts: projects.flatMap((project) => {
            if (project.state === 'measured')
                return (0,assess/* conclude */.Ep)(project, project.verdict);
            return project.state === 'carried'
                ? carriedPart(project, { ...identity, id: idOf.get(project.folder) ?? id })
                : [];
        }),
    };
}
/** The deepest of `folders`, which are named from `base`. */
function holderAmong(folders, base) {
    const byPath = new Map(folders.map((folder) => [external_node_path_.posix.join(base, folder), folder]));
    const holderOf = (path) => byPath.get(path) ?? (path === '.' ? engine_projects/* REST */.pX : holderOf(external_node_path_.posix.dirname(path)));
    return holderOf;
}
/** The experiments run once, on all projects together. */
function probeOfWhole(results, baselines, { probe, loadDetail }) {
    if (!probe)
        return undefined;
    return async ({ diff, baseline: { checkpoint } }) => {
        const tests = (await (0,load_detail/* snapshotsOf */.XO)(baselines, loadDetail)).flatMap(({ detail }) => detail?.tests ?? []);
        return probe({ diff, results, baseline: { checkpoint, detail: { tests, files: null, change: null } } });
    };
}
const NOTHING = { tests: null, coverage: null, sources: [], notices: [] };
/** None for a folder in which nothing has ever been measured. */
async function inputOf(context, monorepo) {
    const { folder, id, options } = context;
    const { run, holderOf } = monorepo;
    const share = run.results.projects?.[folder];
    const results = share ?? NOTHING;
    const within = (path) => holderOf(path) === folder;
    const { readDiff = monorepo.sources.readDiff } = context;
    const sources = {
        ...monorepo.sources,
        readDiff,
        within,
        probe: folder === engine_projects/* REST */.pX ? monorepo.sources.probe : undefined,
    };
    const ranNoTests = !results.tests && !results.coverage && results.exitCode === undefined;
    const ranNothing = ranNoTests && (0,assess/* measuredNothing */.MI)(results);
    if (ranNothing && !options.baseline && folder !== engine_projects/* REST */.pX)
        return [];
    const baseline = ranNoTests ? await (0,load_detail/* snapshotOf */.eY)(options.baseline, sources.loadDetail) : null;
    const edits = baseline ? await editsIn(readDiff, within) : [];
    const doubt = typeof edits === 'string' ? edits : undefined;
    const isUntouched = doubt !== undefined || edits.length === 0;
    if (baseline && !share && folder !== engine_projects/* REST */.pX) {
        const isDeleted = typeof edits !== 'string' && !isUntouched && edits.every(({ after }) => !after || !within(after.path));
        const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail: null };
        return [{ folder, state: isDeleted ? 'deleted' : 'unlisted', current, baseline, options }];
    }
    const open = baseline && isUntouched ? await openResults(baseline, options, sources.loadDetail) : undefined;
    if (baseline && isUntouched && ranNothing && folder !== engine_projects/* REST */.pX)
        return [carried({ folder, baseline, options }, open, doubt)];
    const identity = {
        ...run.identity,
        id,
        name: (0,engine_projects/* seriesNameOf */.O$)(folder, run.identity.name),
        follows: run.identity.follows && options.series.checkpoints.at(-1)?.id,
        part_of: run.identity.id,
        checks: folder === engine_projects/* REST */.pX ? run.identity.checks : undefined,
    };
    const input = await (0,assess/* prepare */.iA)({ results, identity }, options, sources);
    const current = baseline && isUntouched ? withTestsOf(open ?? baseline, input.current) : input.current;
    return [{ ...input, folder, state: 'measured', current }];
}
/** The diff's files in a project, or why they are not known. */
async function editsIn(readDiff, within) {
    try {
        const { files } = (await readDiff?.()) ?? { files: null };
        return (files?.filter((file) => [file.before, file.after].some((side) => side && within(side.path))) ??
            'there is no diff.');
    }
    catch (error) {
        return (0,refusal/* messageOf */.b)(error);
    }
}


/***/ }),

/***/ 210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  no: () => (/* binding */ assess),
  Ep: () => (/* binding */ conclude),
  MI: () => (/* binding */ measuredNothing),
  iA: () => (/* binding */ prepare),
  Ot: () => (/* binding */ refuseEmpty)
});

// UNUSED EXPORTS: withErrorsAccepted

// EXTERNAL MODULE: ./src/engine/breakage.ts
var breakage = __webpack_require__(4010);
;// CONCATENATED MODULE: ./src/engine/finding-summary.ts
// The history is committed, so it has to stay small.
const MOST_FINDINGS = 20;
const MOST_NAMES = 5;
const MOST_CHARACTERS = 160;
function summariesOf(all) {
    const findings = all.filter(({ level }) => level !== 'note').slice(0, MOST_FINDINGS);
    if (findings.length === 0)
        return { findings: undefined, summaries: undefined };
    return {
        findings: findings.map(({ message }) => message),
        summaries: findings.map(({ rule, key = rule, project, level, inherited, tests, evidence, evidence_count: count }) => ({
            key,
            project,
            level,
            ...(inherited && { inherited }),
            ...(count > 0 && {
                names: evidence
                    .slice(0, MOST_NAMES)
                    .map((item) => cut(tests.length > 0 ? item.label : placeOf(item))),
                count,
            }),
        })),
    };
}
function placeOf({ label, file, line, message }) {
    const place = file !== undefined && line !== undefined ? `${file}:${line}` : file;
    return [place, label === file ? message : label].filter(Boolean).join(' ');
}
function cut(name) {
    return name.length > MOST_CHARACTERS ? `${name.slice(0, 50)}…${name.slice(51 - MOST_CHARACTERS)}` : name;
}

// EXTERNAL MODULE: ./src/engine/findings.ts
var engine_findings = __webpack_require__(8166);
// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/judge.ts + 2 modules
var judge = __webpack_require__(3880);
// EXTERNAL MODULE: ./src/engine/partial-runs.ts
var partial_runs = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
// EXTERNAL MODULE: ./src/engine/run-summary.ts + 1 modules
var run_summary = __webpack_require__(8961);
// EXTERNAL MODULE: ./src/engine/status.ts
var engine_status = __webpack_require__(8678);
// EXTERNAL MODULE: ./src/history/detail-format.ts + 1 modules
var detail_format = __webpack_require__(3248);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
;// CONCATENATED MODULE: ./src/measuring/stale-reports.ts
// Reports that were only read may be older than the work that they are taken to measure.





const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|vb|rb|php|swift|dart|exs?|[ch](pp)?|cc)$/;
const RULES = { tests: 'test-broken', coverage: 'drop', lint: 'lint-added' };
/** A formatter or a generator may touch the source just after the tests. */
const MINUTE_MS = 60_000;
/** A checkout writes a tracked report and the source at about the same time. */
const CHECKOUT_MS = 1000;
function writtenAt(path) {
    return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.mtimeMs;
}
/** `changed` are the paths that the work changed, from the root. */
async function staleReports(root, sources, changed) {
    const [newest] = changed
        .filter((path) => SOURCE.test(path) && (0,paths/* isAuthored */.jI)(path))
        .map((path) => ({ path, time: writtenAt((0,external_node_path_.join)(root, path)) ?? 0 }))
        .sort((a, b) => b.time - a.time);
    if (!newest)
        return [];
    const suspects = sources
        .map(({ path, kind }) => ({
        file: (0,globs/* pathBetween */.y)(root, path),
        kind,
        age: newest.time - (writtenAt(path) ?? Infinity),
    }))
        .filter(({ age }) => age > -CHECKOUT_MS);
    if (suspects.length === 0)
        return [];
    const [tracked, modified] = await Promise.all([(0,files/* trackedFiles */.O)(root), (0,files/* modifiedFiles */.XT)(root)]);
    return suspects.flatMap(({ file, kind, age }) => {
        const rule = RULES[kind] ?? 'test-broken';
        if (tracked.includes(file) && !modified.includes(file) && !changed.includes(file)) {
            const cause = `${file} is tracked by git and was not rewritten after ${newest.path} changed. Write it afresh, and have git ignore it.`;
            return { rule, file, cause };
        }
        const cause = `${file} was written before ${newest.path} was changed, so it shows older code. Write it afresh.`;
        return age > MINUTE_MS ? { rule, file, cause } : [];
    });
}

// EXTERNAL MODULE: ./src/pipeline/examine-change.ts
var examine_change = __webpack_require__(3718);
// EXTERNAL MODULE: ./src/pipeline/load-detail.ts
var load_detail = __webpack_require__(6592);
;// CONCATENATED MODULE: ./src/pipeline/assess.ts














const MOST_EARLIER_RUNS = 3;
/** Stores nothing. The series may hold an earlier attempt with this run's id, which the run then replaces. */
async function assess(run, options, sources) {
    if (!options.baseline)
        refuseEmpty({ ...run.results, checks: run.identity.checks ?? run.results.checks });
    const { notices, ...input } = await prepare(run, options, sources);
    return conclude(input, (0,judge/* judge */.S4)(input.current, input.baseline, input.options), notices);
}
/** Gathers all that judging a run takes. */
async function prepare(run, options, sources) {
    const { results } = run;
    const baseline = await (0,load_detail/* snapshotOf */.eY)(options.baseline, sources.loadDetail);
    const { change, probes, unchecked, notices = [], } = await (0,examine_change/* examineChange */.U)({ results, baseline }, options.settings, sources);
    const stale = change && sources.root
        ? await staleReports(sources.root, results.sources, change.touched.filter(sources.within ?? Boolean))
        : [];
    const gaps = [results.unchecked ?? [], options.unchecked ?? [], unchecked, stale].flat();
    // That a partial run lacks some of the baseline's tests does not show that it stopped early.
    const before = baseline?.detail && run.identity.partial ? { ...baseline.detail, tests: null } : baseline?.detail;
    const detail = { ...(0,run_summary/* detailOf */.R)({ ...results, unchecked: gaps }, change, before), probes };
    const measured = (0,partial_runs/* withOpenValues */.tL)(await checkpointOf(run, options, sources), options.series);
    const checkpoint = detail.stoppedEarly ? { ...measured, partial: true } : measured;
    const checkpoints = options.series.checkpoints.filter(({ id }) => id !== checkpoint.id);
    return {
        current: { checkpoint, detail },
        baseline,
        options: { ...options, series: { ...options.series, checkpoints } },
        notices: [...results.notices, ...notices],
    };
}
/** The run as it is to be stored, with what later runs need to know of its verdict. */
function conclude({ current, options }, verdict, notices = []) {
    const broken = (0,breakage/* brokenAfter */.wm)(verdict.findings, options.series.checkpoints, current.checkpoint.partial);
    const measured = current.detail ?? { tests: null, files: null, change: null };
    const detail = broken.length > breakage/* MOST_REMEMBERED */.VA ? { ...measured, broken } : measured;
    const encoded = (0,detail_format/* encodeDetail */.uv)(detail);
    const checkpoint = {
        ...current.checkpoint,
        ...outcomeOf(verdict),
        broken: broken.length > 0 ? broken.slice(0, breakage/* MOST_REMEMBERED */.VA) : undefined,
        detail: encoded.key,
    };
    return { checkpoint, detail, encoded, verdict: { ...verdict, notices: [...verdict.notices, ...notices] } };
}
/** The assessment once a person has accepted the work, or the findings that `which` picks. */
function withErrorsAccepted(assessment, which = () => true) {
    const verdict = withAcceptance(assessment.verdict, which);
    const parts = assessment.parts?.map((part) => withErrorsAccepted(part, which));
    return { ...assessment, verdict, parts, checkpoint: { ...assessment.checkpoint, ...outcomeOf(verdict) } };
}
function measuredNothing({ tests, coverage, lint, checks, metrics }) {
    return !(tests ?? coverage ?? lint ?? checks ?? metrics);
}
function refuseEmpty(results) {
    if (!measuredNothing(results))
        return;
    const { notices } = results;
    const cure = 'Check that the tests ran and wrote their reports, or say where the reports are.';
    throw new refusal/* Refusal */.P(['No test or coverage report was found.', ...(notices.length > 0 ? notices : [cure])].join('\n'));
}
async function checkpointOf(run, { series, baseline, shards }, { loadDetail }) {
    const { results, identity } = run;
    const { id, timestamp, response_count, ...placement } = identity;
    const flaky = await flakyTests(run, series.checkpoints, loadDetail);
    const isShortOfShards = shards !== undefined && shards.found < shards.expected;
    return {
        id,
        timestamp,
        response_count,
        ...(0,run_summary/* summaryOf */.Y)(results),
        ...placement,
        checks: identity.checks ?? results.checks,
        metrics: results.metrics,
        exit_code: results.exitCode,
        partial: identity.partial === true || isShortOfShards || undefined,
        baseline: baseline?.id,
        flaky: flaky.length > 0 ? flaky : undefined,
    };
}
/** What later runs and the trend page need to know of a verdict. A run that is unjudged is no baseline either. */
function outcomeOf({ findings }) {
    const errors = findings.filter((finding) => (0,engine_findings/* isError */.bJ)(finding) || (0,not_checked/* leavesUnjudged */.zg)(finding));
    return { errors: [...new Set(errors.map(({ rule }) => rule))], ...summariesOf(findings) };
}
async function flakyTests(run, earlier, loadDetail) {
    const { id, commit, dirty } = run.identity;
    const failedOnSameCode = earlier
        .slice(-flakiness/* FLAKY_MEMORY */.e4)
        .filter((point) => commit !== undefined && point.commit === commit && !dirty && !point.dirty && point.tests?.failed)
        .slice(-MOST_EARLIER_RUNS);
    const snapshots = await Promise.all(failedOnSameCode.map((point) => (0,load_detail/* snapshotOf */.eY)(point, loadDetail)));
    const found = (0,flakiness/* findFlaky */.fs)(run.results.tests ?? [], snapshots.map((snapshot) => snapshot?.detail?.tests ?? []));
    return [...new Set([...(earlier.find((point) => point.id === id)?.flaky ?? []), ...found])];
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


/***/ })

};
