export const id = 751;
export const ids = [751];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 8360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspect: () => (/* binding */ inspect)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/lint/report.ts
var report = __webpack_require__(2758);
// EXTERNAL MODULE: ./src/engine/results.ts
var engine_results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/text-table.ts
var text_table = __webpack_require__(4444);
;// CONCATENATED MODULE: ./src/render/inspection.ts






const MAX_FAILURES = 10;
const MAX_SOURCES = 10;
const MAX_RULES = 10;
function inspectionOf({ tests, coverage, lint }) {
    const findings = (0,report/* findingsOf */.W)(lint);
    const errors = findings.filter(({ level }) => level === 'error').length;
    return {
        tests: tests && (0,engine_results/* countTests */.tu)(tests),
        coverage: coverage && {
            percent: (0,engine_results/* percentOf */.pR)(coverage.headline),
            unit: coverage.headline.unit,
            lines: coverage.lines,
            branches: coverage.branches,
            statements: coverage.statements,
        },
        lint: lint && { total: findings.length, errors, warnings: findings.length - errors },
    };
}
function share(count) {
    const percent = (0,engine_results/* percentOf */.pR)(count);
    return percent === null ? 'n/a' : `${percent.toFixed(2)}%`;
}
function testRows(counts) {
    const total = (0,engine_results/* totalOf */.e6)(counts);
    const row = (label, covered, colour) => [
        `  ${label}`,
        `${covered}`,
        share({ covered, total }),
        covered > 0 ? colour : undefined,
    ];
    return [
        ['Tests', `${total}`, '', 'bold'],
        row('passed', counts.passed, 'green'),
        row('failed', counts.failed, 'red'),
        row('skipped', counts.skipped, 'yellow'),
    ];
}
function coverageRows(coverage) {
    const row = (label, count, colour) => [
        label,
        `${count.covered}/${count.total}`,
        share(count),
        colour,
    ];
    const parts = ['lines', 'branches', 'statements'].flatMap((part) => coverage[part] ? [row(`  ${part}`, coverage[part])] : []);
    return [row(`Coverage (${coverage.headline.unit})`, coverage.headline, 'bold'), ...parts];
}
/** The commonest rules. */
function lintRows(findings) {
    const rules = [...(0,group/* groupBy */.$)(findings, ({ rule }) => rule)].sort((a, b) => b[1].length - a[1].length);
    const rows = rules
        .slice(0, MAX_RULES)
        .map(([rule, { length }]) => [
        `  ${(0,plain/* logLine */.BP)(rule, 60) || '(no rule)'}`,
        `${length}`,
        share({ covered: length, total: findings.length }),
    ]);
    return [['Lint findings', `${findings.length}`, '', 'bold'], ...rows];
}
function table(sections, colours, ruled) {
    const cellsOf = ([label, count, percent, colour]) => [label, count, percent].map((cell) => (colour ? colours[colour](cell) : cell));
    return sections.length > 0
        ? [
            (0,text_table/* textTable */.e)(sections.map((rows) => rows.map(cellsOf)), ruled),
        ]
        : [];
}
function atMost(limit, items, line) {
    const more = items.length > limit ? [`  and ${items.length - limit} more`] : [];
    return [...items.slice(0, limit).map(line), ...more];
}
/** `shown` gives a report's path as the person would type it. */
function renderInspection(results, shown, terminal) {
    const colours = picocolors_default().createColors(terminal);
    const { tests, coverage, lint, sources, notices } = results;
    const sections = [
        tests && testRows((0,engine_results/* countTests */.tu)(tests)),
        coverage && coverageRows(coverage),
        lint ? lintRows((0,report/* findingsOf */.W)(lint)) : null,
    ].filter((rows) => rows !== null);
    const failures = atMost(MAX_FAILURES, tests?.filter(({ outcome }) => outcome === 'failed') ?? [], (test) => {
        const cause = (0,plain/* logLine */.BP)(test.message?.split('\n')[0] ?? '', 120);
        return `  ${colours.red((0,plain/* logLine */.BP)((0,engine_results/* testId */.ec)(test), 200))}${cause && colours.dim(`: ${cause}`)}`;
    });
    return [
        atMost(MAX_SOURCES, sources, ({ path, format }) => colours.dim(`Read ${(0,plain/* logLine */.BP)(shown(path))} (${format})`)),
        table(sections, colours, terminal),
        failures.length > 0 ? [colours.bold('Failed'), ...failures] : [],
        notices.map((notice) => `${colours.yellow('note:')} ${(0,plain/* logLine */.BP)(notice)}`),
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}

// EXTERNAL MODULE: ./src/reports/read.ts + 7 modules
var read = __webpack_require__(408);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/inspect.ts






/** Asking git would take longer than reading a small report. */
function rootAbove(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : rootAbove((0,external_node_path_.dirname)(folder));
}
/** Expands folders, and the globs that Windows' shells leave as they are. */
async function expand(names, cwd) {
    if (names.every((name) => (0,external_node_fs_.existsSync)(name) && !(0,external_node_fs_.statSync)(name).isDirectory()))
        return names;
    const { findReports } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382), __webpack_require__.e(7786)]).then(__webpack_require__.bind(__webpack_require__, 7786));
    const { files, unmatched } = await findReports({ cwd, tests: names, coverage: names });
    const absent = names.find((name) => unmatched.filter((pattern) => pattern === name).length > 1);
    if (absent === undefined && files.length > 0)
        return files;
    throw new refusal/* Refusal */.P(`No report matches ${absent ?? names.join(' ')}. Check the path, and that the tests wrote it.`);
}
/** Lint's formats are tried only once a file has proved to be in none of the others. */
async function readAnyKind(files, place) {
    const results = await (0,read/* readReports */.o)(files, place).catch(async (error) => {
        const { isLintFile } = await __webpack_require__.e(/* import() */ 3984).then(__webpack_require__.bind(__webpack_require__, 3984));
        const lint = [];
        for (const file of files)
            if (await isLintFile(file))
                lint.push(file);
        if (lint.length === 0)
            throw error;
        return (0,read/* readReports */.o)(files.filter((file) => !lint.includes(file)), place, lint);
    });
    for (const { source, failure, findings } of results.lint ?? []) {
        if (failure && findings.length === 0)
            throw new refusal/* Refusal */.P(`Cannot read ${source}: ${failure}. Mend that, and run the tool again.`);
        if (failure)
            results.notices.push(`${source} may lack findings: ${failure}.`);
    }
    return results;
}
async function inspect(names, flags) {
    const cwd = process.cwd();
    const results = await readAnyKind(await expand(names, cwd), { root: rootAbove(cwd) ?? cwd, cwd });
    const shown = (path) => (path.startsWith(cwd) ? (0,external_node_path_.relative)(cwd, path) : path);
    const sources = results.sources.map((source) => ({ ...source, path: shown(source.path) }));
    const printed = { ...inspectionOf(results), sources, notices: results.notices };
    (0,output/* printResult */.RS)(flags, printed, (terminal) => renderInspection(results, shown, terminal));
    return 0;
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

/***/ 2758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findingsOf),
/* harmony export */   e: () => (/* binding */ lintTotal)
/* harmony export */ });
// The one model that every linter's and type checker's report lands in.
function findingsOf(reports = []) {
    return reports.flatMap(({ findings }) => findings);
}
/** `null` when there is no report, or one of them is not whole. */
function lintTotal(reports = []) {
    if (reports.length === 0 || reports.some(({ failure }) => failure))
        return null;
    return reports.reduce((sum, { findings }) => sum + findings.length, 0);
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
const LINE_MISSED = 1;
const LINE_HIT = 2;
function countTests(tests) {
    let [failed, skipped] = [0, 0];
    for (const { outcome } of tests) {
        if (outcome === 'failed')
            failed++;
        else if (outcome === 'skipped')
            skipped++;
    }
    return { passed: tests.length - failed - skipped, failed, skipped };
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
        return suite || name || '(the whole run)';
    return suite.endsWith('.py') ? `${suite}::${name}` : `${suite} > ${name}`;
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

/***/ 4444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ plainTable),
/* harmony export */   e: () => (/* binding */ textTable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4404);



/** A head and rows of cells that may be users' text. */
function plainTable(cells, terminal) {
    const [head = [], ...rows] = cells.map((row) => row.map((cell) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .logLine */ .BP)(cell, 80)));
    return textTable([[head.map(picocolors__WEBPACK_IMPORTED_MODULE_2___default().createColors(terminal).bold)], rows], terminal);
}
/**
 * Sections of rows: ruled on a terminal, bare columns in a pipe. The first column is aligned left and the
 * rest right. Cells may be coloured, and hold only characters one column wide.
 */
function textTable(sections, ruled) {
    const widthOf = (cell = '') => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(cell).length;
    const rows = sections.flat();
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
    const line = (row) => {
        const cells = row.map((cell, column) => {
            const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
            return column === 0 ? cell + padding : padding + cell;
        });
        return ruled ? `│ ${cells.join(' │ ')} │` : cells.join('  ').trimEnd();
    };
    if (!ruled)
        return rows.map(line).join('\n');
    const rule = (left, joint, right) => left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right;
    const body = sections.map((section) => section.map(line).join('\n')).join(`\n${rule('├', '┼', '┤')}\n`);
    return [rule('┌', '┬', '┐'), body, rule('└', '┴', '┘')].join('\n');
}


/***/ })

};
