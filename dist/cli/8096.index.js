export const id = 8096;
export const ids = [8096];
export const modules = {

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

/***/ 9766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Mr: () => (/* binding */ groupAlike),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(605);
// Which failing tests fail in the same way, so that many cases of one test do not hide a second cause.

const VALUES = /(["'`]).*?\1|-?\d[\d.]*/g;
/** Tests fail alike with the same message, or at the same place with messages that differ only in their values. */
function groupAlike(tests) {
    const byPlace = (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(tests, (test) => {
        const { file, line } = test.source ?? test;
        // With no message there is nothing to be alike in.
        return test.message
            ? `${file ?? ''}:${line ?? ''} ${test.message.slice(0, 200).replace(VALUES, '#')}`
            : test;
    });
    const byMessage = (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(byPlace.values(), (group) => {
        const message = sharedMessage(group);
        return message ? JSON.stringify([message, group[0]?.source]) : group;
    });
    return [...byMessage.values()].map((groups) => groups.flat());
}
function sharedMessage(group) {
    const message = group[0]?.message;
    return group.every((test) => test.message === message) ? message : undefined;
}
/** How many tests a group stands for, with those that `sampleOf` left out. */
function sizeOf(group) {
    return group.reduce((size, test) => size + 1 + (test.more_alike ?? 0), 0);
}
/** At most `most` of the tests, in their order. Each way of failing gets a place before any gets a second. */
function sampleOf(tests, most) {
    if (tests.length <= most)
        return tests;
    const groups = groupAlike(tests).slice(0, most);
    const inTurn = Array.from({ length: most }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
    const kept = new Set(inTurn.flat().slice(0, most));
    const leftOut = new Map(groups.map((group) => [group[0], group.filter((test) => !kept.has(test)).length]));
    return tests
        .filter((test) => kept.has(test))
        .map((test) => (leftOut.get(test) ? { ...test, more_alike: leftOut.get(test) } : test));
}


/***/ }),

/***/ 8166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ln: () => (/* binding */ gravestFirst),
/* harmony export */   N6: () => (/* binding */ toFinding),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   bJ: () => (/* binding */ isError)
/* harmony export */ });
/* harmony import */ var _alike_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9766);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4441);
// From what the rules observe to findings, at the levels that the project asked for.


const MOST_EVIDENCE = 100;
function toFinding(rule, observation, configured) {
    const { subject, inherited = false, message, advice, tests = [], evidence = [] } = observation;
    return {
        rule,
        key: subject === undefined ? rule : `${rule}:${subject}`,
        level: levelOf(observation, configured),
        inherited,
        message,
        advice,
        tests,
        evidence: tests.length > 0 ? (0,_alike_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(evidence, MOST_EVIDENCE) : evidence.slice(0, MOST_EVIDENCE),
        evidence_count: evidence.length,
    };
}
/** What circumstances made milder stays mild, whatever the rule's configured level. */
function levelOf({ level }, configured) {
    return level && _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(level) > _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(configured) ? level : configured;
}
/** The gravest first, and inherited ones last. */
function gravestFirst(findings) {
    return findings.toSorted((a, b) => Number(a.inherited) - Number(b.inherited) || _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(a.level) - _settings_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(b.level));
}
/** An error that is this work's own. */
function isError({ level, inherited }) {
    return level === 'error' && !inherited;
}
/** One key for each test, place or figure that a finding is about. They stay the same when its numbers move. */
function keysOf({ rule, key = rule, project, tests, evidence }) {
    const places = evidence.map(({ label, message = '' }) => `${label} ${message}`);
    const subjects = tests.length > 0 ? tests : places;
    // A fall that lasts turns from `drop` into `trend`, and is the same fall.
    const isFall = rule === 'drop' || rule === 'trend';
    const keys = isFall || subjects.length === 0
        ? [isFall ? `fall${key.slice(rule.length)}` : key]
        : subjects.map((subject) => `${rule} ${subject}`);
    return project === undefined ? keys : keys.map((own) => `${project} ${own}`);
}


/***/ }),

/***/ 9891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ trendOf),
/* harmony export */   bq: () => (/* binding */ overviewOf),
/* harmony export */   h5: () => (/* binding */ figuresOf)
/* harmony export */ });
/* harmony import */ var _measures_compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4657);
/* harmony import */ var _measures_peak_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6239);
/* harmony import */ var _measures_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1729);




const TREND_LENGTH = 30;
function figuresOf(checkpoint) {
    const { timestamp, commit = null, coverage, test_pass_rate, tests = null, lint, duration, metrics, } = checkpoint;
    const coverage_unit = checkpoint.coverage_counts?.unit ?? null;
    return { timestamp, commit, coverage, coverage_unit, test_pass_rate, tests, lint, duration, metrics };
}
/** What a verdict tells of its series, which ends with the run that was judged. */
function overviewOf(series, { metrics }) {
    const measures = (0,_measures_table_js__WEBPACK_IMPORTED_MODULE_0__/* .measuresOf */ .d6)(series.checkpoints.slice(-1), metrics);
    const held = (0,_series_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceStart */ .Bx)(series);
    const peaked = measures.filter(({ better }) => better !== null);
    return {
        peak: valuesBy(peaked, (measure) => (0,_measures_peak_js__WEBPACK_IMPORTED_MODULE_2__/* .peakOf */ .XC)(measure, held)),
        trend: trendOf(series.checkpoints, measures),
        metric_settings: metricSettingsOf(metrics),
    };
}
/** What it takes to show the named metrics. Their commands are left out. */
function metricSettingsOf(metrics) {
    return (metrics &&
        Object.fromEntries(Object.entries(metrics).map(([name, { better, unit }]) => [name, { better, unit }])));
}
function valuesBy(measures, valueOf) {
    return Object.fromEntries(measures.map((measure) => [measure.id, valueOf(measure)]));
}
/** The latest full runs, with a figure left out where its scale is not the latest one. */
function trendOf(checkpoints, measures) {
    const runs = checkpoints.filter(({ partial }) => !partial).slice(-TREND_LENGTH);
    const readings = new Map(measures.map((measure) => [measure, (0,_measures_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .readingsOf */ .RO)(measure, runs)]));
    const valueAt = (run, measure) => readings.get(measure)?.find(({ checkpoint }) => checkpoint === run)?.value ?? null;
    return runs.map((run) => Object.assign({ commit: run.commit ?? null }, valuesBy(measures, (measure) => valueAt(run, measure))));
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

/***/ 9070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ formerPaths),
/* harmony export */   l: () => (/* binding */ firstParentLog)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);
// The line of commits that led to a commit.

/** `tip` and its first parents, newest first. A merged branch counts as its merge. */
async function firstParentLog(root, tip, limit) {
    const flags = ['--first-parent', '--format=%ct%x00%an%x00%s', `--max-count=${limit ?? -1}`];
    const log = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ['rev-list', ...flags, '--end-of-options', tip, '--']);
    return log
        .split(/(?:^|\n)commit /)
        .slice(1)
        .map((entry) => {
        const [id = '', seconds, author = '', subject = ''] = entry.split(/[\n\0]/);
        return { id, timestamp: new Date(Number(seconds) * 1000).toISOString(), author, subject };
    });
}
/** A file's path, then those that it had before, newest first. */
async function formerPaths(root, path) {
    const flags = ['--follow', '--no-show-signature', '--diff-filter=R', '--format=', '--name-status', '-z'];
    const fields = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .gitPaths */ .BQ)(root, ['log', ...flags, 'HEAD', '--', `:(literal)${path}`]);
    // Each rename is three fields: its likeness, the old path and the new.
    return [...new Set([path, ...fields.filter((_, index) => index % 3 === 1)])];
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

/***/ 861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ measureRevision),
/* harmony export */   o: () => (/* binding */ whyNotBuilt)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _measuring_join_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3000);
/* harmony import */ var _measuring_launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1871);
/* harmony import */ var _measuring_measure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1815);
/* harmony import */ var _measuring_step_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4833);
// Measuring a past commit, which may well not build.





/** A revision that cannot be set up gives no results, and a notice that says why. */
async function measureRevision(copy, revision, plan, options) {
    try {
        await copy.moveTo(revision);
        return await (0,_measuring_measure_js__WEBPACK_IMPORTED_MODULE_1__/* .measure */ .x)(copy, plan, options);
    }
    catch (error) {
        if (!(error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P) || error instanceof _measuring_launch_js__WEBPACK_IMPORTED_MODULE_0__/* .Interruption */ ._n)
            throw error;
        return (0,_measuring_step_run_js__WEBPACK_IMPORTED_MODULE_3__/* .combine */ .k)([], { results: (0,_measuring_join_results_js__WEBPACK_IMPORTED_MODULE_4__/* .noResults */ .w)(error.message) });
    }
}
/** Why a measurement says nothing of its revision's quality, or `null` if it does. */
function whyNotBuilt(measured) {
    const { tests, coverage, exitCode, timedOut, unreadable, notices, runs } = measured;
    if (unreadable)
        return unreadable;
    const hasNoSuite = !tests && !runs.some(({ step }) => step.isSuite);
    if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics))
        return null;
    if (timedOut || !tests?.length)
        return coverage && exitCode === 0 && !timedOut ? null : (notices[0] ?? 'No test ran.');
    const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed');
    const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
    if (unloaded.length < loaded.size)
        return null;
    const [first] = unloaded;
    return first ? `${first.suite} did not load: ${first.message ?? 'no reason given'}` : 'No test ran.';
}


/***/ })

};
