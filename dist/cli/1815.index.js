export const id = 1815;
export const ids = [1815,7786];
export const modules = {

/***/ 6421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ noteReports),
/* harmony export */   y: () => (/* binding */ noteFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1466);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3510);




/**
 * Notes the reports of tests and coverage that are there now, and returns a function that finds those written since.
 * Files are compared with themselves and not with a clock, which a file system need not agree with.
 */
async function noteReports(search) {
    const isUnchanged = noteFiles((await (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .findIn */ .r9)(search, { lint: [] })).files);
    return async (only) => {
        const { files, unmatched } = await (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .findIn */ .r9)(search, { ...only, lint: [] });
        const stale = new Set(files.filter(isUnchanged));
        const names = (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)([...stale].map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(search.cwd, file)));
        return {
            files: files.filter((file) => !stale.has(file)),
            notices: [
                ...unmatched.map((pattern) => `No file matches ${pattern}.`),
                ...(stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []),
            ],
        };
    };
}
/** Returns what tells whether a file is still as it is now. */
function noteFiles(files) {
    const stampOf = (file) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { bigint: true, throwIfNoEntry: false });
        return stats ? `${stats.mtimeNs} ${stats.size}` : '';
    };
    const stamps = new Map(files.map((file) => [file, stampOf(file)]));
    return (file) => stamps.get(file) === stampOf(file);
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

/***/ 3000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ joinResults),
/* harmony export */   w: () => (/* binding */ noResults)
/* harmony export */ });
/* harmony import */ var _reports_merge_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6200);

function noResults(...notices) {
    return { tests: null, coverage: null, sources: [], notices };
}
function joinResults(all) {
    return {
        tests: all.some(({ tests }) => tests)
            ? [].concat(...all.map(({ tests }) => tests ?? []))
            : null,
        coverage: joinCoverage(all.flatMap(({ coverage }) => coverage ?? [])),
        lint: all.some(({ lint }) => lint) ? all.flatMap(({ lint }) => lint ?? []) : undefined,
        sources: all.flatMap(({ sources }) => sources),
        notices: [...new Set(all.flatMap(({ notices }) => notices))],
        stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly) || undefined,
        unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
    };
}
function joinCoverage(parts) {
    if (parts.length <= 1)
        return parts[0] ?? null;
    const sources = parts.map(({ headline, lines, branches, statements, files }) => {
        // A summary lists no files, and stands as one without a path.
        const totals = {
            path: '',
            lines: lines ?? headline,
            branches: branches ?? undefined,
            statements: statements ?? undefined,
        };
        const report = {
            kind: 'coverage',
            unit: headline.unit,
            files: files.length > 0 ? files : [totals],
        };
        return { format: 'joined', report, missing: [] };
    });
    return (0,_reports_merge_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeCoverage */ .P)(sources, []);
}


/***/ }),

/***/ 1815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _fresh_reports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6421);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3725);
/* harmony import */ var _projects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3969);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3510);
/* harmony import */ var _step_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4833);
// The one way in which the CLI, the guard, the hook, the action and the probes measure a project.






/** Failing tests, a crash, a timeout and an unreadable report are results. What cannot start is refused. */
async function measure(site, plan, options = {}) {
    if (site.revision === undefined && !site.overlay)
        return measureFolder(site, plan, options);
    const { withCopy } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(2457)]).then(__webpack_require__.bind(__webpack_require__, 2457));
    return withCopy(site, (copy) => measureFolder(copy, plan, options), { setup: plan.setup, ...options });
}
async function measureFolder(site, plan, options) {
    // A scratch copy also holds today's ignored files, whose lint reports say nothing of its revision.
    const search = { site, cwd: site.dir, globs: plan.reports, projects: plan.projects };
    const isOld = site.original
        ? (0,_fresh_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .noteFiles */ .y)((await (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .findIn */ .r9)(search, { tests: [], coverage: [] })).lint)
        : undefined;
    const runs = await runSteps(site, plan, options);
    const existing = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .withResults */ .F2)(await (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readExisting */ .Y7)(site, plan, { folders: options.readFrom, isOld }), {
        notices: site.notices ?? [],
    });
    const projects = plan.projects && (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .projectPaths */ .gW)(site, plan.projects);
    return (0,_step_run_js__WEBPACK_IMPORTED_MODULE_3__/* .combine */ .k)(runs, await withMetrics({ ...existing, projects }, { site, plan, options }));
}
async function withMetrics(start, { site, plan, options }) {
    let rest = start;
    for (const [folder, { metrics = {} }] of [
        [_projects_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_PROJECT */ .VD, plan],
        ...Object.entries(plan.projects ?? {}),
    ]) {
        const supervision = { ...(0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .supervisionOf */ .h)(site, options), cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(site.dir, folder) };
        for (const [name, source] of Object.entries(metrics)) {
            const run = typeof source === 'number'
                ? { value: source }
                : await (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8279)]).then(__webpack_require__.bind(__webpack_require__, 8279))).runMetric(name, source, supervision);
            if ('value' in run)
                rest.metrics = { ...rest.metrics, [folder]: { ...rest.metrics?.[folder], [name]: run.value } };
            else
                rest = {
                    ...rest,
                    ...(0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .withResults */ .F2)(rest, { unchecked: [run.unchecked] }),
                    notANumber: rest.notANumber ?? run.refusal,
                };
        }
    }
    return rest;
}
async function runSteps(site, plan, options) {
    const runs = [];
    for (const step of plan.steps) {
        if (step.isFallback && runs.some((run) => !run.step.isFallback && run.results.tests))
            continue;
        const { runStep } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8989), __webpack_require__.e(5666), __webpack_require__.e(1591)]).then(__webpack_require__.bind(__webpack_require__, 1591));
        const run = await runStep(step, { site, plan, options });
        options.onStep?.(run);
        runs.push(run);
        if (options.failFast && step.isSuite && run.outcome === 'fail')
            break;
    }
    return runs;
}


/***/ }),

/***/ 3725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ supervisionOf)
/* harmony export */ });
/** How a command is run in the site's folder. */
function supervisionOf(site, options) {
    const { output = null, log, timeoutMs, signal, baseEnv = process.env, failFast } = options;
    const env = { ...baseEnv, ...site.env, ...options.env };
    return { cwd: site.dir, env, output, log, timeoutMs, signal, endsLeftovers: failFast };
}


/***/ }),

/***/ 3969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OT: () => (/* binding */ projectFinder),
/* harmony export */   VD: () => (/* binding */ ROOT_PROJECT),
/* harmony export */   tD: () => (/* binding */ splitResults)
/* harmony export */ });
/* harmony import */ var _engine_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(605);
/* harmony import */ var _reports_merge_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6200);
/* harmony import */ var _join_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3000);
// A monorepo's measurement, shared out among its projects.



/** The share of what belongs to no project. */
const ROOT_PROJECT = '.';
/** Gives the innermost project that holds a path. `starts` are the projects' paths from the root, by their folders. */
function projectFinder(starts) {
    const byPath = new Map(Object.entries(starts).map(([folder, start]) => [start, folder]));
    return (path) => {
        for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
            const folder = byPath.get(path.slice(0, end));
            if (folder !== undefined)
                return folder;
        }
        return ROOT_PROJECT;
    };
}
/** What was read at the root, split by path. A linter that looked at everything has a report in every project. */
function splitResults(results, starts) {
    const projectOf = projectFinder(starts);
    const tests = (0,_engine_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(results.tests ?? [], ({ file, suite }) => projectOf(file ?? suite));
    const files = (0,_engine_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(results.coverage?.files ?? [], ({ path }) => projectOf(path));
    const lint = results.lint?.map((report) => ({
        report,
        found: (0,_engine_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(report.findings, ({ file }) => projectOf(file)),
    }));
    const coverageIn = (folder) => {
        const own = files.get(folder);
        if (files.size === 0)
            return folder === ROOT_PROJECT ? results.coverage : null;
        return own && results.coverage ? (0,_reports_merge_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageOf */ ._)(own, results.coverage.headline.unit) : null;
    };
    return new Map([ROOT_PROJECT, ...Object.keys(starts)].map((folder) => {
        const isRoot = folder === ROOT_PROJECT;
        const share = {
            ...(isRoot ? results : (0,_join_results_js__WEBPACK_IMPORTED_MODULE_2__/* .noResults */ .w)()),
            // A report of no tests at all is the root's.
            tests: tests.get(folder) ?? (isRoot && tests.size === 0 ? results.tests : null),
            coverage: coverageIn(folder),
            lint: lint?.map(({ report, found }) => ({ ...report, findings: found.get(folder) ?? [] })),
            stoppedEarly: results.stoppedEarly,
        };
        return [folder, share];
    }));
}


/***/ }),

/***/ 3510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r9: () => (/* binding */ findIn),
  gW: () => (/* binding */ projectPaths),
  Y7: () => (/* binding */ readExisting),
  $C: () => (/* binding */ readFound),
  F2: () => (/* binding */ withResults)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/reports/find.ts + 1 modules
var reports_find = __webpack_require__(7786);
// EXTERNAL MODULE: ./src/reports/paths/tree.ts
var paths_tree = __webpack_require__(8038);
// EXTERNAL MODULE: ./src/reports/read.ts + 7 modules
var reports_read = __webpack_require__(408);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var measuring_globs = __webpack_require__(176);
// EXTERNAL MODULE: ./src/measuring/join-results.ts
var join_results = __webpack_require__(3000);
// EXTERNAL MODULE: ./src/measuring/projects.ts
var measuring_projects = __webpack_require__(3969);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./src/measuring/scratch/map-back.ts

/** Results from a copy, as the same run would have given them in the user's folder: names can hold the working directory. */
function mapBack(found, copy, original) {
    const spellings = [(path) => (0,external_node_url_.pathToFileURL)(path).href, (path) => path];
    const pairs = spellings.map((spell) => [spell(copy), spell(original)]);
    const mapped = (text) => pairs.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
    const tests = found.tests?.map((test) => ({
        ...test,
        suite: mapped(test.suite),
        name: mapped(test.name),
        ...(test.message !== undefined && { message: mapped(test.message) }),
    }));
    return { ...found, tests: tests ?? null, notices: found.notices.map(mapped) };
}

;// CONCATENATED MODULE: ./src/measuring/read.ts
// Finding and reading reports, so that one that cannot be read is a result like any other.










const NONE = { tests: [], coverage: [], lint: [] };
function projectPaths({ root, dir }, projects) {
    return Object.fromEntries(Object.keys(projects).map((folder) => [folder, (0,measuring_globs/* pathBetween */.y)(root, (0,external_node_path_.join)(dir, folder))]));
}
/** `only` outranks every glob. A pattern is unmatched if it matches nothing in any place. */
async function findIn({ site, cwd, globs, projects }, only = {}) {
    if (!projects)
        return (0,reports_find.findReports)({ cwd, ...globs, ...only });
    const projectOf = (0,measuring_projects/* projectFinder */.OT)(projectPaths(site, projects));
    const found = [];
    const matched = new Set();
    for (const kind of ['tests', 'coverage', 'lint']) {
        const find = async (folder, patterns) => {
            const result = await (0,reports_find.findReports)({ cwd: folder, ...NONE, [kind]: patterns });
            for (const pattern of patterns ?? [])
                if (!result.unmatched.includes(pattern))
                    matched.add(pattern);
            return result;
        };
        // One search from the root serves every project that names no reports.
        const atRoot = await find(cwd, only[kind] ?? globs[kind]);
        const isWanted = (file) => globs[kind] !== undefined || projects[projectOf((0,measuring_globs/* pathBetween */.y)(site.root, file))]?.[kind] === undefined;
        found.push({ ...atRoot, files: atRoot.files.filter(isWanted) });
        for (const [folder, own] of Object.entries(projects))
            found.push(await find((0,external_node_path_.join)(site.dir, folder), only[kind] ?? own[kind] ?? []));
    }
    const all = (key) => [...new Set(found.flatMap((each) => each[key]))];
    return {
        files: all('files'),
        lint: all('lint'),
        unmatched: all('unmatched').filter((glob) => !matched.has(glob)),
    };
}
/** A report that lies in a project's folder is that project's, and its paths start there. */
async function readFound(search, { files, lint }) {
    const { site, cwd, projects } = search;
    const tree = new paths_tree/* Tree */.P(external_node_fs_.realpathSync.native(site.root));
    const read = async (folder, own, ownLint) => {
        if (own.length + ownLint.length === 0)
            return (0,join_results/* noResults */.w)();
        const results = await (0,reports_read/* readReports */.o)(own, { root: site.root, cwd: folder, tree }, ownLint);
        return site.original ? mapBack(results, site.root, site.original) : results;
    };
    try {
        if (!projects)
            return { results: await read(cwd, files, lint) };
        const projectOf = (0,measuring_projects/* projectFinder */.OT)(projectPaths(site, projects));
        const owners = new Map([...files, ...lint].map((file) => [file, projectOf((0,measuring_globs/* pathBetween */.y)(site.root, file))]));
        const shares = {};
        for (const folder of new Set(owners.values())) {
            const isOwn = (file) => owners.get(file) === folder;
            const from = folder === measuring_projects/* ROOT_PROJECT */.VD ? cwd : (0,external_node_path_.join)(site.dir, folder);
            shares[folder] = await read(from, files.filter(isOwn), lint.filter(isOwn));
        }
        return { results: (0,join_results/* joinResults */.F)(Object.values(shares)), shares };
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        return { results: (0,join_results/* noResults */.w)(error.message), unreadable: error.message };
    }
}
/** Puts what was found out apart from the reports, such as a notice, before them. */
function withResults(reading, more) {
    const joined = (results = (0,join_results/* noResults */.w)()) => (0,join_results/* joinResults */.F)([{ ...(0,join_results/* noResults */.w)(), ...more }, results]);
    const { results, shares } = reading;
    return {
        ...reading,
        results: joined(results),
        shares: shares && { ...shares, [measuring_projects/* ROOT_PROJECT */.VD]: joined(shares[measuring_projects/* ROOT_PROJECT */.VD]) },
    };
}
/** Reads the reports that are not a step's own. */
async function readExisting(site, plan, { folders, isOld }) {
    const cwd = (0,external_node_path_.resolve)(site.dir, plan.ranIn ?? '');
    const search = { site, cwd, globs: (0,measuring_globs/* rebased */.R)(plan.reports, site.dir, cwd), projects: plan.projects };
    // Steps read their own reports. A lint report may be a step's work or an earlier command's, and is read last.
    const only = plan.steps.length > 0 ? { tests: [], coverage: [] } : {};
    const searches = folders?.map((folder) => ({ ...search, cwd: folder, projects: undefined })) ?? [search];
    const found = await Promise.all(searches.map((each) => findIn(each, only)));
    const notices = (found[0]?.unmatched ?? [])
        .filter((pattern) => pattern !== '.' && found.every(({ unmatched }) => unmatched.includes(pattern)))
        .map((pattern) => `"${pattern}" matches no file. Check the path, and that it was written.`);
    const all = {
        files: found.flatMap(({ files }) => files),
        lint: found.flatMap(({ lint }) => lint).filter((file) => !isOld?.(file)),
    };
    return withResults(await readFound(search, all), { notices });
}


/***/ }),

/***/ 4833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ withRuns),
/* harmony export */   k: () => (/* binding */ combine)
/* harmony export */ });
/* harmony import */ var _join_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3000);
/* harmony import */ var _projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3969);


function combine(runs, rest) {
    const readings = [...runs, rest];
    return {
        ...(0,_join_results_js__WEBPACK_IMPORTED_MODULE_0__/* .joinResults */ .F)(readings.map(({ results }) => results)),
        ...endingsOf(runs),
        metrics: rest.metrics?.[_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT_PROJECT */ .VD],
        projects: rest.projects && projectsOf(runs, rest, rest.projects),
        unreadable: readings.find(({ unreadable }) => unreadable)?.unreadable,
        timedOut: runs.some(({ step, timedOut }) => step.isSuite && timedOut),
        runs,
        rest,
    };
}
function endingsOf(runs) {
    const checks = runs
        .filter(({ step }) => step.isCheck)
        .map(({ step, outcome }) => [step.name, outcome]);
    const exitCodes = runs.flatMap(({ step, exitCode }) => (step.isSuite ? (exitCode ?? []) : []));
    return {
        checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
        exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0],
    };
}
function projectsOf(runs, rest, paths) {
    const runsOf = (folder) => runs.filter(({ step }) => (step.project ?? _projects_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT_PROJECT */ .VD) === folder);
    const ofRoot = [...runs.filter(({ step }) => step.project === undefined), rest];
    const sharesOf = (folder) => ofRoot.map(({ results, shares = { [_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT_PROJECT */ .VD]: results } }) => shares[folder] ?? (0,_join_results_js__WEBPACK_IMPORTED_MODULE_0__/* .noResults */ .w)());
    const split = (0,_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .splitResults */ .tD)((0,_join_results_js__WEBPACK_IMPORTED_MODULE_0__/* .joinResults */ .F)(sharesOf(_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT_PROJECT */ .VD)), paths);
    // The root's command also fails for a project's test, which says nothing of the root's own.
    const isExplained = ofRoot.some(({ results }) => results.tests?.some(({ outcome }) => outcome === 'failed'));
    return Object.fromEntries([...split].map(([folder, fromRoot]) => {
        const isRoot = folder === _projects_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT_PROJECT */ .VD;
        const own = runs.filter(({ step }) => step.project === folder).map(({ results }) => results);
        const results = (0,_join_results_js__WEBPACK_IMPORTED_MODULE_0__/* .joinResults */ .F)([...own, ...(isRoot ? [] : sharesOf(folder)), fromRoot]);
        const { checks, exitCode } = endingsOf(runsOf(folder));
        const tellsOfOthers = isRoot && (isExplained || (exitCode === 0 && !results.tests));
        return [
            folder,
            {
                ...results,
                checks,
                exitCode: tellsOfOthers ? undefined : exitCode,
                metrics: rest.metrics?.[folder],
            },
        ];
    }));
}
/** The measurement with some steps' runs replaced or added, as after running them again. */
function withRuns({ runs, rest }, others) {
    return combine([...new Map([...runs, ...others].map((run) => [run.step.name, run])).values()], rest);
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
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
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
    const [tracked, modified] = await Promise.all([(0,files/* trackedFiles */.O)(folder), (0,files/* modifiedFiles */.XT)(folder)]);
    const rewritten = new Set(modified);
    return new Set(tracked.filter((path) => !rewritten.has(path) && !OUTPUT_PLACE.test(path)));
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
async function match(pattern, cwd, kind) {
    for (const literal of new Set([pattern, (0,origin/* withSlashes */.sq)(pattern)])) {
        const path = (0,external_node_path_.resolve)(cwd, literal);
        const stat = statOf(path);
        if (!stat)
            continue;
        if (!stat.isDirectory())
            return [path];
        return kind === 'lint' ? match('**/*', path, kind) : discover(path, [kind], 'anywhere');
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
        await match(pattern.replace(/^!/, ''), cwd, kind),
    ]));
    const excluded = new Set(matches.flatMap(([pattern, files]) => (pattern.startsWith('!') ? files : [])));
    return matches
        .filter(([pattern]) => !pattern.startsWith('!'))
        .map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}
async function findReports(wanted) {
    const { cwd } = wanted;
    const unmatched = [];
    const named = async (kind) => (await matchAll(wanted[kind] ?? [], cwd, kind)).flatMap(([pattern, matched]) => {
        if (matched.length === 0)
            unmatched.push(pattern);
        return matched;
    });
    const sorted = (paths) => [...new Set(paths)].sort();
    const unnamed = ['tests', 'coverage'].filter((kind) => !wanted[kind]);
    const discovered = unnamed.length > 0 ? await discover(cwd, unnamed, 'usual') : [];
    const files = [...(await named('tests')), ...(await named('coverage'))];
    const lint = sorted(await named('lint'));
    // An empty lint report may have a name that marks it as a report of tests.
    return { files: sorted([...discovered.filter((path) => !lint.includes(path)), ...files]), lint, unmatched };
}


/***/ })

};
