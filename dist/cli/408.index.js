export const id = 408;
export const ids = [408];
export const modules = {

/***/ 7623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ withoutProlog),
/* harmony export */   be: () => (/* binding */ formatOf),
/* harmony export */   hR: () => (/* binding */ FORMATS)
/* harmony export */ });
// The first match wins. So does the earlier format when one run is found in two, so the richer go first.
// prettier-ignore
const FORMATS = [
    { name: 'go-json', kind: 'tests', syntax: 'lines', sign: /^\{(?="(?:Time|Action|ImportPath|Package)").*"Action": ?"/m, load: () => __webpack_require__.e(/* import() */ 1738).then(__webpack_require__.bind(__webpack_require__, 1738)) },
    { name: 'jest-json', kind: 'tests', syntax: 'json', sign: /"(?:num(?:Failed|Total)Test(?:Suite)?s|assertionResults)"\s*:/, load: () => __webpack_require__.e(/* import() */ 2130).then(__webpack_require__.bind(__webpack_require__, 2130)) },
    { name: 'pytest-json', kind: 'tests', syntax: 'json', sign: /^(?![^]*"\$report_type")[^]*"nodeid"\s*:|"exitcode"\s*:\s*\d+,\s*"(?:root|summary)"/, load: () => __webpack_require__.e(/* import() */ 981).then(__webpack_require__.bind(__webpack_require__, 981)) },
    { name: 'mocha-json', kind: 'tests', syntax: 'json', sign: /"stats"\s*:\s*\{[^{}]*"passes"[^{}]*\},\s*"tests"|"currentRetry"\s*:/, load: () => __webpack_require__.e(/* import() */ 8338).then(__webpack_require__.bind(__webpack_require__, 8338)) },
    { name: 'nunit3', kind: 'tests', syntax: 'xml', sign: /^<test-run[\s>/]|^<test-suite\s[^>]*fullname=/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(3472)]).then(__webpack_require__.bind(__webpack_require__, 3472)) },
    { name: 'xunit-net', kind: 'tests', syntax: 'xml', sign: /^<assemblies[\s>/]|^<assembly\s[^>]*test-framework=/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(6321)]).then(__webpack_require__.bind(__webpack_require__, 6321)) },
    { name: 'trx', kind: 'tests', syntax: 'xml', sign: /^<TestRun[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(5483)]).then(__webpack_require__.bind(__webpack_require__, 5483)) },
    { name: 'junit', kind: 'tests', syntax: 'xml', sign: /^<testsuites?[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(1720)]).then(__webpack_require__.bind(__webpack_require__, 1720)) },
    { name: 'ctrf', kind: 'tests', syntax: 'json', sign: /"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"\s*:/, load: () => __webpack_require__.e(/* import() */ 5518).then(__webpack_require__.bind(__webpack_require__, 5518)) },
    { name: 'coverage-py', kind: 'coverage', syntax: 'json', sign: /"(?:executed_lines|num_statements|percent_covered)"\s*:/, load: () => __webpack_require__.e(/* import() */ 6020).then(__webpack_require__.bind(__webpack_require__, 6020)) },
    { name: 'go-cover', kind: 'coverage', syntax: 'lines', sign: /^mode: (?:set|count|atomic)\b/, load: () => __webpack_require__.e(/* import() */ 3374).then(__webpack_require__.bind(__webpack_require__, 3374)) },
    { name: 'istanbul-final', kind: 'coverage', syntax: 'json', sign: /"statementMap"\s*:/, load: () => __webpack_require__.e(/* import() */ 1603).then(__webpack_require__.bind(__webpack_require__, 1603)) },
    { name: 'simplecov', kind: 'coverage', syntax: 'json', sign: /"simplecov_version"|"coverage"\s*:\s*\{\s*"[^"]+"\s*:\s*(?:\{\s*"lines"\s*:\s*)?\[/, load: () => __webpack_require__.e(/* import() */ 6396).then(__webpack_require__.bind(__webpack_require__, 6396)) },
    { name: 'jacoco', kind: 'coverage', syntax: 'xml', sign: /^<report\s[^>]*(?:\/>|>\s*<(?:sessioninfo|group|package|counter|\/report)\b)/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(5465)]).then(__webpack_require__.bind(__webpack_require__, 5465)) },
    { name: 'lcov', kind: 'coverage', syntax: 'lines', sign: /^(?:#.*\s+)*(?:TN|SF):/, load: () => __webpack_require__.e(/* import() */ 7856).then(__webpack_require__.bind(__webpack_require__, 7856)) },
    { name: 'cobertura', kind: 'coverage', syntax: 'xml', sign: /^<coverage\s[^>]*(?:line-rate|lines-valid)\s*=|^<coverage\b[^>]*>\s*<(?:sources|packages)\b/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(1115)]).then(__webpack_require__.bind(__webpack_require__, 1115)) },
    { name: 'clover', kind: 'coverage', syntax: 'xml', sign: /^<coverage\s[^>]*(?:generated|clover)\s*=|^<coverage\b[^>]*>\s*<project\b/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(2697)]).then(__webpack_require__.bind(__webpack_require__, 2697)) },
    { name: 'istanbul-summary', kind: 'coverage', syntax: 'json', sign: /"lines"\s*:\s*\{(?=[^{}]*"covered")[^{}]*"pct"/, load: () => __webpack_require__.e(/* import() */ 3331).then(__webpack_require__.bind(__webpack_require__, 3331)) },
    { name: 'tap', kind: 'tests', syntax: 'lines', sign: /^(?:TAP version \d+\s*$|1\.\.\d+\s*(?:#|$)|(?:not )?ok(?: \d+(?: |\r?$)| - |\r?$))/m, load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3415), __webpack_require__.e(6552)]).then(__webpack_require__.bind(__webpack_require__, 6552)) },
];
const XML_PROLOG = /^(?:\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>)*/;
function withoutProlog(text) {
    return text.startsWith('<') ? text.replace(XML_PROLOG, '') : text;
}
/** Tells a file's format from the start of its text. */
function formatOf(head) {
    const text = head.trimStart();
    const xml = text.startsWith('<');
    const body = withoutProlog(text);
    return FORMATS.find(({ syntax, sign }) => (syntax === 'xml') === xml && (syntax !== 'json' || text.startsWith('{')) && sign.test(body));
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

/***/ 6200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ mergeCoverage),
/* harmony export */   _: () => (/* binding */ coverageOf)
/* harmony export */ });
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);

function countHits(hits) {
    const count = { covered: 0, total: 0 };
    for (const state of hits) {
        if (state > 0)
            count.total++;
        if (state === _engine_results_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_HIT */ .vB)
            count.covered++;
    }
    return count;
}
function countMarks(marks) {
    const distinct = new Set(marks);
    const count = { covered: 0, total: 0 };
    for (const mark of distinct) {
        if (mark & 1)
            count.covered++;
        if (mark & 1 || !distinct.has(mark + 1))
            count.total++;
    }
    return count;
}
/** A report may state more or less than it lists. What the others add to its list is added to its statement. */
function extended(stated, listed, united) {
    const total = stated.total + united.total - listed.total;
    return { covered: Math.min(stated.covered + united.covered - listed.covered, total), total };
}
/** Counts that cannot be united give a lower bound: the best of them. */
function best(first, others) {
    const { covered, total } = others.reduce((a, b) => (b.total === a.total && b.covered > a.covered ? b : a), first);
    return { covered, total };
}
function uniteLines(path, first, files) {
    if (files.length === 1)
        return { path, lines: first.lines, hits: first.hits };
    const counts = files.map(({ lines }) => lines);
    const detailed = files.find(({ hits }) => hits);
    if (!detailed?.hits)
        return { path, lines: best(first.lines, counts) };
    const united = new Uint8Array(files.reduce((length, { hits }) => Math.max(length, hits?.length ?? 0), 0));
    for (const { hits } of files)
        hits?.forEach((state, line) => {
            if (state > (united[line] ?? 0))
                united[line] = state;
        });
    return {
        path,
        lines: best(extended(detailed.lines, countHits(detailed.hits), countHits(united)), counts),
        hits: united,
    };
}
/** Formats tell branches apart in different ways, so only those of one format unite. */
function uniteTallies(entries, part) {
    const only = entries.length === 1 ? entries[0]?.file[part] : undefined;
    if (only)
        return { covered: only.covered, total: only.total };
    const byFormat = new Map();
    for (const { file, source } of entries) {
        const tally = file[part];
        if (tally?.total)
            byFormat.set(source.format, [...(byFormat.get(source.format) ?? []), tally]);
    }
    const [first, ...others] = [...byFormat.values()].map((tallies) => {
        const fullest = tallies.reduce((a, b) => (b.total > a.total ? b : a));
        if (!fullest.marks)
            return best(fullest, tallies);
        return extended(fullest, countMarks(fullest.marks), countMarks(tallies.flatMap(({ marks = [] }) => marks)));
    });
    return first && best(first, others);
}
/** With no source on disk, one format's `src/a.c` is still another's `/build/src/a.c`. Maps the longer to the shorter. */
function aliases(sources) {
    const formats = new Map();
    if (new Set(sources.map(({ format }) => format)).size > 1)
        for (const { format, missing } of sources)
            for (const path of missing)
                formats.set(path, (formats.get(path) ?? new Set()).add(format));
    const longer = new Map();
    for (const [path, own] of formats) {
        const names = path.split('/');
        const tail = names.map((_, cut) => names.slice(cut + 1).join('/')).find((each) => formats.has(each));
        if (tail && ![...own].some((format) => formats.get(tail)?.has(format)))
            longer.set(tail, [...(longer.get(tail) ?? []), path]);
    }
    return new Map([...longer].flatMap(([tail, [path, ...rivals]]) => (path && rivals.length === 0 ? [[path, tail]] : [])));
}
function entriesByPath(sources) {
    const alias = aliases(sources);
    const byPath = new Map();
    for (const source of sources) {
        for (const file of source.report.files) {
            const path = alias.get(file.path) ?? file.path;
            const entries = byPath.get(path);
            if (entries)
                entries.push({ file, source });
            else
                byPath.set(path, [{ file, source }]);
        }
    }
    return byPath;
}
function sumOf(files, ...parts) {
    const sum = { covered: 0, total: 0 };
    for (const part of parts) {
        for (const file of files) {
            sum.covered += file[part]?.covered ?? 0;
            sum.total += file[part]?.total ?? 0;
        }
    }
    return sum;
}
/** The figures of some files, with the headline in `unit`. */
function coverageOf(files, unit) {
    const [branches, statements] = [sumOf(files, 'branches'), sumOf(files, 'statements')];
    return {
        headline: {
            ...(unit === 'lines+branches' ? sumOf(files, 'lines', 'branches') : sumOf(files, unit)),
            unit,
        },
        lines: unit === 'statements' ? null : sumOf(files, 'lines'),
        branches: branches.total > 0 ? branches : null,
        statements: statements.total > 0 ? statements : null,
        files,
    };
}
/** `sources` come richest format first. A line hit in any of them is covered. */
function mergeCoverage(sources, notices) {
    const files = [];
    const units = new Set();
    let inexact = 0;
    const byPath = entriesByPath(sources);
    const totalsOnly = byPath.get('') ?? [];
    byPath.delete('');
    for (const [path, entries] of byPath) {
        const own = entries.map(({ file }) => file);
        const file = uniteLines(path, entries[0].file, own);
        file.branches = uniteTallies(entries, 'branches');
        file.statements = uniteTallies(entries, 'statements');
        files.push(file);
        if (file.lines.total > 0)
            units.add(entries[0].source.report.unit);
        if (!file.hits && own.some((each) => each.lines.covered !== file.lines.covered))
            inexact++;
    }
    const totals = [];
    for (const { file, source } of totalsOnly) {
        const lines = sumOf([...files, ...totals], 'lines');
        // The same totals again are the same run.
        if (file.lines.total === lines.total && file.lines.covered === lines.covered)
            continue;
        totals.push(file);
        units.add(source.report.unit);
    }
    if (inexact > 0)
        notices.push(`Summaries disagree on ${inexact} source file(s) and list no lines, so coverage may be understated. Give LCOV from each shard.`);
    // Tools with different headlines have only lines in common.
    const [unit = sources[0]?.report.unit ?? 'lines'] = units.size > 1 ? ['lines'] : units;
    return {
        ...coverageOf([...files, ...totals], unit),
        files: files.sort((a, b) => (a.path < b.path ? -1 : 1)),
    };
}


/***/ }),

/***/ 1620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ parseReport),
/* harmony export */   NL: () => (/* binding */ openReport),
/* harmony export */   SM: () => (/* binding */ endsTooSoon)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7623);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2532);




const HEAD_LENGTH = 1 << 16;
function openReport(pieces) {
    let start = '';
    for (let next; start.length < HEAD_LENGTH && !(next = pieces.next()).done;)
        start += next.value;
    function* text() {
        yield start;
        for (let next; !(next = pieces.next()).done;)
            yield next.value;
    }
    const head = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutColour */ .Zb)(start.slice(0, HEAD_LENGTH));
    return { head, format: (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)(head), text: text() };
}
/** Whether text that is in no known format is XML or JSON that stops before its format shows. */
function endsTooSoon(head) {
    const text = head.trim();
    if (head.length >= HEAD_LENGTH / 2)
        return false;
    if (text.startsWith('{'))
        return text.split('{').length > text.split('}').length;
    return text.startsWith('<') && !/<\/[^<>]+>$|\/>$|-->$/.test(text);
}
function whyUnknown(head) {
    if (!head.trim())
        return new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('it is empty. The tool that writes it may have crashed; run it again.');
    if (endsTooSoon(head))
        return (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .cutOff */ .qG)('it ends before its format shows');
    return new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('it is not a test or coverage report in a known format. See docs/formats.md for the flag that writes one.');
}
/** Reads one report of `bytes` bytes from its text. */
async function parseReport(pieces, bytes = 0) {
    try {
        const { head, format, text } = openReport(pieces);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSize */ .C1)(bytes, format ? format.syntax === 'json' : head.trimStart().startsWith('{'));
        if (!format)
            throw whyUnknown(head);
        const { read } = await format.load();
        return { format, report: read(text) };
    }
    finally {
        pieces.return?.();
    }
}


/***/ }),

/***/ 4164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   sq: () => (/* binding */ withSlashes),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const MANIFEST = /^(?:package\.json|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Cargo\.toml|composer\.json|Gemfile|.+\.[cf]sproj)$/;
const WORKSPACE_MEMBER = /(?:^|\/)(?:packages|apps|libs|services|crates|modules)\/(?:@[^/]+\/)?[^/@][^/]*$/;
/** Follows links, as git does for the root. */
function realPath(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        return path;
    }
}
function withSlashes(path) {
    return path.replaceAll('\\', '/');
}
function isAbsolute(path) {
    return /^(?:[A-Za-z]:)?\//.test(path);
}
function joined(folder, path) {
    if (!folder)
        return path;
    return path.startsWith('.') || !path ? node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, path).replace(/^\.$/, '') : `${folder}/${path}`;
}
/** `path` relative to `root`, if it lies within. Both are absolute and have forward slashes. */
function within(root, path) {
    const prefix = root.endsWith('/') ? root : `${root}/`;
    const start = `${path}/`.slice(0, prefix.length);
    const same = prefix.startsWith('/') ? start === prefix : start.toLowerCase() === prefix.toLowerCase();
    return same ? path.slice(prefix.length) : undefined;
}
function upFrom(folder) {
    const names = folder ? folder.split('/') : [];
    return names.map((_, index) => names.slice(0, names.length - index).join('/'));
}
function originOf(report, cwd, tree) {
    const root = withSlashes(tree.root);
    const ranIn = within(root, withSlashes(cwd)) ?? '';
    const reportFolder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(withSlashes(report));
    const folder = within(root, reportFolder);
    const around = upFrom(folder);
    const below = around.filter((each) => !ranIn || each.startsWith(`${ranIn}/`));
    const isPackage = (each) => WORKSPACE_MEMBER.test(each) || [...tree.namesIn(each)].some((name) => MANIFEST.test(name));
    return {
        tree,
        bases: [...new Set([...below, ...upFrom(ranIn), '', ...around])],
        home: below.find(isPackage) ?? ranIn,
        hint: folder ?? reportFolder,
    };
}


/***/ }),

/***/ 948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ normalized),
/* harmony export */   LN: () => (/* binding */ resolvePaths),
/* harmony export */   PB: () => (/* binding */ decodedUri),
/* harmony export */   pk: () => (/* binding */ findByTail)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4164);
// Turns the paths in a report into the repository's. One tool wrote them all from one folder, so they vote on
// which folder that was, and the winner places even the files that are no longer on disk.


const VOTERS = 100;
const MAX_ROUNDS = 8;
const GITHUB_CHECKOUT = /^(?:.*?\/(?:_{0,2}w|_?work)|[A-Za-z]:\/a)\/([^/]+)\/\1\/|^\/github\/workspace\//;
const DEPENDENCY = /\/(?:node_modules|\.cargo|pkg\/mod)\/|^\/usr\/(?:local\/)?include\//;
function normalized(written) {
    if (!/\\|\/\/|(?:^|\/)\.\.?(?:\/|$)/.test(written))
        return written;
    const path = written.startsWith('file://')
        ? decodedUri(written.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, ''))
        : (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .withSlashes */ .sq)(written).replace(/^\/\/\?\//, '');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
}
/** Unlike `decodeURIComponent`, this leaves a lone `%` as it is. */
function decodedUri(uri) {
    return uri.replace(/(?:%[0-9a-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
}
/** How many names two paths share at their ends. */
function sharedTail(left, right) {
    let count = 0;
    while (count < left.length && left.at(-1 - count) === right.at(-1 - count))
        count++;
    return count;
}
/** How many of a folder's names occur in `hint`, whole or between punctuation. */
function echoes(folder, hint) {
    const words = (text) => `-${text.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}-`;
    return folder.split('/').filter((name) => name && words(hint).includes(words(name))).length;
}
/** The one item with the highest score, if there is just one. */
function clearWinner(items, score) {
    const [first, second] = [...items]
        .map((item) => ({ item, score: score(item) }))
        .sort((a, b) => b.score - a.score);
    return first?.score === second?.score ? undefined : first?.item;
}
class Ballot {
    mappings = new Map();
    vote(strip, base) {
        const prefix = strip.map((name) => `${name}/`).join('');
        const mapping = this.mappings.get(`${prefix}\0${base}`) ?? { strip: prefix, base, votes: 0 };
        mapping.votes++;
        this.mappings.set(`${prefix}\0${base}`, mapping);
    }
}
/** The best mapping onto a folder that the tool is likely to have run in. */
function amongBases(paths, { tree, bases }) {
    const ballot = new Ballot();
    for (const path of paths) {
        const names = path.split('/');
        const cuts = (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsolute */ .oP)(path) ? [...names.keys()].slice(1) : new Set([0, names.lastIndexOf('..') + 1]);
        for (const cut of cuts)
            for (const base of bases)
                if (tree.has((0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(base, names.slice(cut).join('/'))))
                    ballot.vote(names.slice(0, cut), base);
    }
    return [...ballot.mappings.values()].sort((a, b) => b.votes - a.votes || a.strip.length - b.strip.length || bases.indexOf(a.base) - bases.indexOf(b.base))[0];
}
/** The best mapping onto any folder, as for a package's report that was downloaded elsewhere. */
async function amongAll(paths, { tree, hint }) {
    const byName = await tree.byName();
    const ballot = new Ballot();
    for (const path of paths) {
        const names = path.split('/');
        const needed = (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsolute */ .oP)(path) ? 2 : names.length - names.lastIndexOf('..') - 1;
        for (const candidate of byName.get(names.at(-1) ?? '') ?? []) {
            const known = candidate.split('/');
            const shared = sharedTail(names, known);
            if (shared >= needed)
                ballot.vote(names.slice(0, -shared), known.slice(0, -shared).join('/'));
        }
    }
    return clearWinner(ballot.mappings.values(), ({ votes, strip, base }) => votes * 1e6 - strip.length * 100 + echoes(base, hint));
}
async function elect(paths, origin) {
    const step = Math.ceil(paths.length / VOTERS);
    const voters = paths.filter((_, index) => index % step === 0);
    let best = amongBases(voters, origin);
    if (best?.votes !== voters.length) {
        const other = await amongAll(voters, origin);
        if (other && other.votes > (best?.votes ?? 0))
            best = other;
    }
    return best && { ...best, majority: best.votes * 2 > voters.length };
}
/** Maps what it can of `paths`, which are all absolute or all relative, into `placed`. */
async function placeByVote(paths, origin, placed) {
    let rest = paths;
    const unproven = new Map();
    for (let round = 0; round < MAX_ROUNDS && rest.length > 0; round++) {
        const mapping = await elect(rest, origin);
        if (!mapping)
            break;
        for (const path of rest.filter((each) => each.startsWith(mapping.strip))) {
            const mapped = (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(mapping.base, path.slice(mapping.strip.length));
            if (mapping.majority || origin.tree.has(mapped))
                placed.set(path, mapped);
            else if (!unproven.has(path))
                unproven.set(path, mapped);
        }
        rest = rest.filter((path) => !placed.has(path));
    }
    for (const [path, mapped] of unproven)
        if (!placed.has(path))
            placed.set(path, mapped);
}
/** The repository's path for each of `written`. One that cannot be placed may stay absolute. */
async function resolvePaths(written, origin) {
    const root = (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .withSlashes */ .sq)(origin.tree.root);
    const paths = [...new Set(written)].map((raw) => ({ raw, path: normalized(raw) }));
    const placed = new Map();
    const relative = [];
    const foreign = [];
    for (const { path } of paths) {
        const local = (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsolute */ .oP)(path) ? (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(root, path) : undefined;
        if (local !== undefined)
            placed.set(path, local);
        else if (!(0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsolute */ .oP)(path))
            relative.push(path);
        else if (!DEPENDENCY.test(path))
            foreign.push(path);
    }
    await placeByVote(relative, origin, placed);
    await placeByVote(foreign, origin, placed);
    const guess = (path) => (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsolute */ .oP)(path) ? path.replace(GITHUB_CHECKOUT, '') : (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(origin.home, path);
    return new Map(paths.map(({ raw, path }) => [raw, placed.get(path) ?? guess(path)]));
}
/** Finds a file that is named from some source folder, such as `com/shop/Cart.java`. `clue` says which is meant. */
async function findByTail(tail, clue, origin) {
    const names = tail.split('/');
    // These languages do not tie folders to packages.
    const needed = /\.(?:kt|scala|cs|fs)$/.test(tail) ? 1 : names.length;
    const candidates = ((await origin.tree.byName()).get(names.at(-1) ?? '') ?? [])
        .map((path) => ({ path, shared: sharedTail(names, path.split('/')) }))
        .filter(({ shared }) => shared >= needed);
    const declared = new RegExp(`^\\s*(?:package|namespace) ${names.slice(0, -1).join('.').replace(/\W/g, '\\$&')}\\s*[;{]?\\s*$`, 'm');
    const inPackage = needed === 1 && candidates.length > 1
        ? candidates.filter(({ path }) => declared.test(origin.tree.text(path)))
        : [];
    return clearWinner(inPackage.length > 0 ? inPackage : candidates, ({ path, shared }) => {
        const folders = path.split('/').slice(0, -shared);
        const atHome = origin.home && path.startsWith(`${origin.home}/`) ? 1 : 0;
        return (shared * 1e8 +
            echoes(folders.join('/'), clue) * 1e6 +
            atHome * 1e4 +
            echoes(folders.join('/'), origin.hint) * 100 -
            folders.length);
    })?.path;
}


/***/ }),

/***/ 8038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(151);



/** The repository's files, read only as far as they are asked for. Paths are relative to the root. */
class Tree {
    root;
    folders = new Map();
    listing;
    constructor(root) {
        this.root = root;
    }
    namesIn(folder) {
        let names = this.folders.get(folder);
        if (!names)
            this.folders.set(folder, (names = new Set(this.list(folder))));
        return names;
    }
    has(path) {
        const slash = path.lastIndexOf('/');
        return this.namesIn(path.slice(0, Math.max(slash, 0))).has(path.slice(slash + 1));
    }
    /** Empty for a file that cannot be read. */
    text(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path), 'utf8');
        }
        catch {
            return '';
        }
    }
    /** The files that git does not ignore, by their last name. Empty outside a repository. */
    byName() {
        return (this.listing ??= this.listAll());
    }
    list(folder) {
        if (folder === '..' || folder.startsWith('../'))
            return [];
        if (folder && !this.has(folder))
            return [];
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
        }
        catch {
            return [];
        }
    }
    async listAll() {
        const byName = new Map();
        if (!this.has('.git'))
            return byName;
        for (const path of await (0,_git_files_js__WEBPACK_IMPORTED_MODULE_2__/* .projectFiles */ .x6)(this.root)) {
            const alike = byName.get(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path));
            if (alike)
                alike.push(path);
            else
                byName.set(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path), [path]);
        }
        return byName;
    }
}


/***/ }),

/***/ 408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ readReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/reports/formats.ts
var formats = __webpack_require__(7623);
// EXTERNAL MODULE: ./src/reports/limits.ts
var limits = __webpack_require__(6919);
// EXTERNAL MODULE: ./src/reports/merge/coverage.ts
var merge_coverage = __webpack_require__(6200);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/reports/tests/case.ts
var tests_case = __webpack_require__(785);
;// CONCATENATED MODULE: ./src/reports/merge/earlier-runs.ts
// `dotnet test` never overwrites a report. A folder can hold yesterday's beside today's, and a file for each retry.




const RETRIES_FOLDER = /[\\/]Retries[\\/]/;
/** coverlet's folder is a new GUID each time, and the TRX logger keeps a copy under `In`. */
const RUN_FOLDER = /[\\/](?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[^\\/]+[\\/]In[\\/][^\\/]+)$/i;
const SAME_RUN_MS = 10 * 60_000;
/** Folds each retry into its first attempt. Returns those retries, and the leftovers of earlier runs. */
function findEarlierRuns(files) {
    const timed = files.filter(({ report }) => report.kind === 'tests' && report.startedAt);
    const runs = timed.length > 1 ? timed.map(timedRunOf).sort((a, b) => a.startedAt - b.startedAt) : [];
    const [retries, leftovers] = [new Set(), new Set()];
    let kept = [];
    for (const run of runs) {
        const first = kept.findLast((earlier) => isRetryOf(earlier, run));
        if (first) {
            foldInto(first, run);
            retries.add(run.file);
            continue;
        }
        for (const earlier of kept)
            if (isReplacedBy(earlier, run))
                leftovers.add(earlier.file);
        kept = [...kept.filter(({ file }) => !leftovers.has(file)), run];
    }
    const starts = timed.filter((file) => !leftovers.has(file)).map(({ report }) => report.startedAt ?? 0);
    for (const file of oldCoverage(files, starts))
        leftovers.add(file);
    return {
        retries: files.filter((file) => retries.has(file)),
        leftovers: files.filter((file) => leftovers.has(file)),
    };
}
function timedRunOf(file) {
    const report = file.report;
    const tests = (0,group/* groupBy */.$)(report.tests.filter(({ crash }) => !crash), (test) => `${report.assemblies?.get(test) ?? ''}\0${(0,results/* testId */.ec)(test)}`);
    return { file, report, startedAt: report.startedAt ?? 0, tests };
}
/** Where a run's reports go. Other jobs' reports, as of a matrix, lie elsewhere. */
function folderOf({ file }) {
    return (0,external_node_path_.dirname)(file.path).split(RETRIES_FOLDER)[0] ?? '';
}
function isRetryOf(first, later) {
    if (folderOf(first) !== folderOf(later) || later.startedAt === first.startedAt)
        return false;
    const earlier = [...later.tests.keys()].map((id) => first.tests.get(id));
    const failed = earlier.filter((tests) => tests?.some(({ outcome }) => outcome === 'failed'));
    if (failed.length === 0 || earlier.includes(undefined))
        return false;
    // A theory is tried again whole, with its rows that passed.
    if (RETRIES_FOLDER.test(first.file.path))
        return later.tests.size < first.tests.size || failed.length === earlier.length;
    return failed.length === earlier.length && later.tests.size < first.tests.size;
}
function foldInto(first, retry) {
    for (const [id, attempts] of retry.tests) {
        first.tests.get(id)?.forEach((test, index) => {
            const attempt = attempts[index];
            if (test.outcome === 'failed' && attempt)
                (0,tests_case/* replaceAttempt */.U7)(test, attempt);
        });
    }
    first.report.tests.push(...retry.report.tests.filter(({ crash }) => crash));
}
/** Shards of one assembly share no tests. */
function isReplacedBy(earlier, later) {
    if (folderOf(earlier) !== folderOf(later) || earlier.startedAt === later.startedAt)
        return false;
    const shared = [...later.tests.keys()].filter((id) => earlier.tests.has(id)).length;
    return (shared * 2 >= Math.min(earlier.tests.size, later.tests.size) && (shared > 0 || earlier.tests.size === 0));
}
/** Those written before the tests began or, where no report tells when that was, well before the newest. */
function oldCoverage(files, testStarts) {
    const candidates = files.filter(({ path, report }) => report.kind === 'coverage' && report.startedAt && RUN_FOLDER.test((0,external_node_path_.dirname)(path)));
    const timeOf = ({ report }) => report.startedAt ?? 0;
    const siblings = (0,group/* groupBy */.$)(candidates, ({ path }) => `${(0,external_node_path_.dirname)(path).replace(RUN_FOLDER, '')}\0${(0,external_node_path_.basename)(path)}`);
    return [...siblings.values()].flatMap((group) => {
        const newest = Math.max(...group.map(timeOf));
        // coverlet gives whole seconds.
        const start = testStarts.length > 0 ? Math.min(newest, ...testStarts) - 1000 : newest - SAME_RUN_MS;
        return group.filter((file) => timeOf(file) < start);
    });
}

;// CONCATENATED MODULE: ./src/reports/merge/frameworks.ts
// A .NET test may run once for each target framework, under one name.

const FRAMEWORK = /[\\/_](net(?:coreapp)?\d[\w.-]*)[\\/]/i;
/** Adds the framework to the names of tests whose assembly ran on several, so that each is compared with itself. */
function nameFrameworks(reports) {
    const byPath = (0,group/* groupBy */.$)(reports.flatMap(({ assemblies = [] }) => [...assemblies]), ([, path]) => path);
    const builds = [...byPath].map(([path, tests]) => ({
        assembly: path.replace(/.*[\\/]/, '').toLowerCase(),
        framework: FRAMEWORK.exec(path)?.[1]?.toLowerCase(),
        tests,
    }));
    for (const alike of (0,group/* groupBy */.$)(builds, ({ assembly }) => assembly).values()) {
        if (new Set(alike.map(({ framework }) => framework)).size < 2)
            continue;
        for (const { framework, tests } of alike)
            for (const [test] of framework ? tests : [])
                test.name += ` [${framework ?? ''}]`;
    }
}

;// CONCATENATED MODULE: ./src/reports/merge/tests.ts
/** Formats join groups in different ways. */
function looseName({ name, suite, wholeSuite }) {
    return wholeSuite ? suite.slice(suite.lastIndexOf('/') + 1) : name.replace(/ [>›] |\s+/g, ' ');
}
const inFile = (test) => test.suite === test.file;
function absorb(kept, other, sameFormat) {
    const { message, expected, actual, source } = other;
    // A failure anywhere stands. A shard lists the other shards' tests as skipped, but a poorer format calls a todo passed.
    if (other.outcome === 'failed' && kept.outcome !== 'failed')
        Object.assign(kept, { outcome: 'failed', message, expected, actual, source });
    else if (sameFormat && kept.outcome === 'skipped')
        kept.outcome = other.outcome;
    if (kept.duration === undefined || (sameFormat && kept.duration < (other.duration ?? 0)))
        kept.duration = other.duration;
    if ((other.retries ?? 0) > (kept.retries ?? 0))
        kept.retries = other.retries;
}
/** Searches lists of namesakes, never passing twice over those that are taken: thousands may share a name. */
function newSearch() {
    const taken = new Map();
    return (alike, isFree, fits) => {
        if (!alike)
            return undefined;
        let start = taken.get(alike) ?? 0;
        for (let index = start, each; (each = alike[index]); index++) {
            const free = isFree(each);
            if (free && (!fits || fits(each)))
                return each;
            if (!free && index === start)
                taken.set(alike, ++start);
        }
        return undefined;
    };
}
class Merger {
    tests = [];
    bySuiteAndName = new Map();
    byLooseName = new Map();
    /** The tests of the format being added. They enter `byLooseName` when another format comes. */
    ofThisFormat = [];
    add(source) {
        if (this.ofThisFormat[0]?.source.format !== source.format) {
            for (const counted of this.ofThisFormat)
                file(this.byLooseName, looseName(counted.test), counted);
            this.ofThisFormat = [];
        }
        const { tests, goPackages } = source.report;
        const missing = new Set(source.missing);
        const twins = new Map();
        const firstFree = newSearch();
        const pair = (test, twin) => {
            twin?.foundIn.push(source);
            if (twin)
                twins.set(test, twin);
        };
        const newToFormat = ({ foundIn, source: { home } }) => home === source.home && foundIn.every(({ format }) => format !== source.format);
        for (const test of tests) {
            // Only a real file or an import path proves that a name in two reports is one test, and not two packages' tests.
            const proven = inFile(test) ? !missing.has(test.suite) : goPackages?.has(test.suite);
            const alike = this.bySuiteAndName.get(`${test.suite}\0${test.name}`);
            pair(test, firstFree(alike, (each) => (proven ? !each.foundIn.includes(source) : newToFormat(each))));
        }
        const exact = new Set(twins.keys());
        for (const test of this.byLooseName.size > 0 ? tests : []) {
            if (exact.has(test))
                continue;
            const alike = this.byLooseName.get(looseName(test));
            pair(test, firstFree(alike, newToFormat, (each) => mayShareSuite(each.test, test)));
        }
        // Names alone show the same run only when most of them agree.
        const sameRun = twins.size * 2 > tests.length;
        for (const test of tests) {
            const twin = twins.get(test);
            if (twin && (sameRun || exact.has(test)))
                absorb(twin.test, test, twin.source.format === source.format);
            else {
                twin?.foundIn.pop();
                this.count({ test, source, foundIn: [source] });
            }
        }
    }
    count(counted) {
        const { test } = counted;
        this.tests.push(test);
        file(this.bySuiteAndName, `${test.suite}\0${test.name}`, counted);
        this.ofThisFormat.push(counted);
    }
}
function file(index, key, counted) {
    const alike = index.get(key);
    if (alike)
        alike.push(counted);
    else
        index.set(key, [counted]);
}
function mayShareSuite(left, right) {
    if (!inFile(left) || !inFile(right))
        return true;
    return `/${left.suite}`.endsWith(`/${right.suite}`) || `/${right.suite}`.endsWith(`/${left.suite}`);
}
/** `sources` come richest format first, and the first to have a test names it. */
function mergeTests(sources) {
    if (sources.length === 1 && sources[0])
        return sources[0].report.tests;
    const merger = new Merger();
    for (const source of sources)
        merger.add(source);
    return merger.tests;
}

// EXTERNAL MODULE: ./src/reports/parse.ts
var parse = __webpack_require__(1620);
// EXTERNAL MODULE: ./src/reports/paths/origin.ts
var paths_origin = __webpack_require__(4164);
;// CONCATENATED MODULE: ./src/reports/paths/go.ts
// Go names files and tests by import path. go.mod says which folder that is.


/** Gives the repository's path for an import path, or for a file under one. */
async function goModules({ tree, bases, }) {
    const listed = (await tree.byName()).get('go.mod') ?? [];
    const modules = [...new Set([...bases.map((base) => (0,paths_origin/* joined */.oR)(base, 'go.mod')), ...listed])]
        .flatMap((file) => {
        const name = /^\s*module\s+"?([^\s"]+)/m.exec(tree.text(file))?.[1];
        return name ? [{ name, folder: file.slice(0, -'go.mod'.length).replace(/\/$/, '') }] : [];
    })
        .sort((a, b) => b.name.length - a.name.length);
    return (importPath) => {
        for (const { name, folder } of modules) {
            const rest = (0,paths_origin/* within */.ux)(`/${name}`, `/${importPath}`);
            if (rest !== undefined)
                return (0,paths_origin/* joined */.oR)(folder, rest);
        }
        return undefined;
    };
}
function declarationsIn(folder, tree) {
    const found = new Map();
    for (const name of tree.namesIn(folder)) {
        if (!name.endsWith('_test.go'))
            continue;
        const file = (0,paths_origin/* joined */.oR)(folder, name);
        tree
            .text(file)
            .split('\n')
            .forEach((text, index) => {
            const declared = /^func ((?:Test|Example|Fuzz)[^\s(]*)\(/.exec(text)?.[1];
            if (declared)
                found.set(declared, { file, line: index + 1 });
        });
    }
    return found;
}
/** No Go report says which file a test is in, so this looks for its function. */
async function placeGoTests(tests, origin) {
    const folderOf = await goModules(origin);
    const packages = new Map();
    for (const test of tests) {
        if (!packages.has(test.suite)) {
            const folder = folderOf(test.suite);
            packages.set(test.suite, folder === undefined ? undefined : declarationsIn(folder, origin.tree));
        }
        const declared = packages.get(test.suite)?.get(test.name.replace(/\/.*/, ''));
        if (!declared)
            continue;
        const [, failedIn, line] = /([^\s/]+_test\.go):(\d+)/.exec(test.message ?? '') ?? [];
        test.file = declared.file;
        test.line = failedIn === external_node_path_.posix.basename(declared.file) ? Number(line) : declared.line;
    }
}

// EXTERNAL MODULE: ./src/reports/paths/resolve.ts
var resolve = __webpack_require__(948);
;// CONCATENATED MODULE: ./src/reports/paths/coverage.ts




const SOURCE_FOLDERS = ['', 'src/main/java', 'src/main/kotlin', 'src'];
/** What bundlers put around a path: `webpack://app/./src/a.js`, `src/Menu.vue?vue&type=script`. */
const BUNDLERS_ADDITIONS = /^webpack:\/\/[^/]*\/|(?<=\.\w+)\?[^/]*(?:=.*)?$/g;
const INSTALLED_COPY = /^.*[\\/](?:site|dist)-packages[\\/]/;
/** Whether a source file is long enough to be the one that the report means. */
function fits({ hits }, path, tree) {
    return tree.text(path).replace(/\n$/, '').split('\n').length >= (hits?.length ?? 0) - 1;
}
/** Where a file that is named from some source folder lies, if that can be told. */
async function inSourceFolder(file, roots, origin) {
    const { path, module = '' } = file;
    const tail = (0,resolve/* normalized */.A9)(path);
    if ((0,paths_origin/* isAbsolute */.oP)(tail))
        return undefined;
    const usual = origin.bases.flatMap((base) => SOURCE_FOLDERS.map((folder) => (0,paths_origin/* joined */.oR)((0,paths_origin/* joined */.oR)((0,paths_origin/* joined */.oR)(base, module), folder), tail)));
    return (usual.find((each) => origin.tree.has(each)) ?? (0,resolve/* findByTail */.pk)(tail, [module, ...roots].join('/'), origin));
}
/**
 * Packages' reports that were joined in one file name their sources each from its own folder. So a path that is not
 * there, or comes twice, goes to the namesake that is long enough and lies in the package of the record beside it.
 */
async function placeJoined(files, written, tree) {
    const byPath = (0,group/* groupBy */.$)(files, ({ path }) => path);
    const inDoubt = (file) => !(0,paths_origin/* isAbsolute */.oP)(written.get(file) ?? '/') && (!tree.has(file.path) || byPath.get(file.path)?.length !== 1);
    if (!files.some(inDoubt))
        return;
    const byName = await tree.byName();
    const records = files.map((file) => {
        const tail = written.get(file) ?? '';
        const namesakes = inDoubt(file) ? (byName.get(tail.replace(/.*\//, '')) ?? []) : [];
        const others = namesakes.filter((path) => `/${path}`.endsWith(`/${tail}`));
        const paths = others.some((path) => path !== file.path)
            ? others.filter((path) => fits(file, path, tree))
            : [];
        return {
            file,
            tail,
            bases: (paths.length > 0 ? paths : [file.path]).map((path) => path.slice(0, -tail.length)),
            placed: paths.length === 0,
        };
    });
    const taken = new Set(records.flatMap(({ file, placed }) => (placed ? file.path : [])));
    records.forEach(({ file, tail, bases, placed }, index) => {
        if (placed)
            return;
        const free = bases.filter((base) => !taken.has(base + tail));
        const beside = [records[index - 1], records[index + 1]].flatMap((each) => each?.bases.length === 1 ? each.bases : []);
        // A path that comes twice from one package is two shards' records of one file.
        const base = beside.find((each) => free.includes(each)) ??
            (bases.length === 1 || (free.length === 1 && !tree.has(file.path)) ? free[0] : undefined);
        if (base === undefined)
            return;
        file.path = base + tail;
        bases.splice(0, bases.length, base);
    });
}
/** Rewrites the paths of a report's files as the repository's. Returns those that it lacks. */
async function placeCoverage(report, origin) {
    const { roots } = report;
    const { tree } = origin;
    const named = report.files.filter(({ path }) => path);
    for (const file of named)
        file.path = file.path.replace(BUNDLERS_ADDITIONS, '');
    const goPath = named.some(({ path }) => path.endsWith('.go')) ? await goModules(origin) : undefined;
    const open = [];
    for (const file of named) {
        const installed = installedPath(file, roots);
        const placed = installed
            ? await inSourceFolder({ ...file, path: installed }, [], origin)
            : goPath?.(file.path);
        if (placed)
            file.path = placed;
        else
            open.push(file);
    }
    const written = new Map(open.map((file) => [file, (0,resolve/* normalized */.A9)(file.path)]));
    const readings = ({ path, module }) => roots?.length && !(0,paths_origin/* isAbsolute */.oP)((0,resolve/* normalized */.A9)(path))
        ? roots.map((root) => `${root}/${path}`)
        : [module ? `${module}/${path}` : path];
    // With several roots, each one's files vote apart from the readings under the others.
    const byRoot = [];
    for (let index = 0; index < (roots?.length || 1); index++)
        byRoot.push(await (0,resolve/* resolvePaths */.LN)(open.flatMap((file) => readings(file)[index] ?? []), origin));
    for (const file of open) {
        const candidates = readings(file).map((reading, index) => byRoot[index]?.get(reading) ?? reading);
        const present = candidates.filter((path) => tree.has(path));
        const found = (present.length > 1 ? present.find((path) => fits(file, path, tree)) : undefined) ??
            present[0] ??
            (roots && (await inSourceFolder(file, roots, origin)));
        file.path = found ?? candidates[0] ?? file.path;
    }
    if (!roots)
        await placeJoined(open, written, tree);
    return named.map(({ path }) => path).filter((path) => !tree.has(path));
}
/** tox and nox measure the copy of a package that they installed. This gives the path within it. */
function installedPath({ path }, roots = []) {
    const readings = roots.length === 1 ? [path, `${roots.join()}/${path}`] : [path];
    return readings.find((each) => INSTALLED_COPY.test(each))?.replace(INSTALLED_COPY, '');
}

;// CONCATENATED MODULE: ./src/reports/paths/python.ts
// pytest's JUnit turns `tests/test_cart.py::TestTax` into `tests.test_cart.TestTax`. This turns it back.

const DOCTEST_FILE = /^(?:rst|txt|md)$/;
/** Every way to read dotted names as a path under `folder`, since a folder's name may hold dots too. */
function onDisk(names, folder, origin) {
    const present = origin.tree.namesIn(folder);
    for (let count = 1; count <= names.length; count++) {
        const name = names.slice(0, count).join('.');
        const rest = names.slice(count);
        const inner = present.has(name) ? onDisk(rest, (0,paths_origin/* joined */.oR)(folder, name), origin) : undefined;
        if (inner)
            return { ...inner, file: `${name}/${inner.file}` };
        if (present.has(`${name}.py`))
            return { file: `${name}.py`, classes: rest };
        if (present.has(name) && rest.length === 0)
            return { file: name, classes: [] };
    }
    return undefined;
}
function byConvention(names) {
    const last = names.at(-1) ?? '';
    if (names.length > 1 && DOCTEST_FILE.test(last))
        return { file: `${names.slice(0, -1).join('/')}.${last}`, classes: [] };
    const count = Math.max(names.findLastIndex((name) => !/^_*\p{Lu}/u.test(name)), 0) + 1;
    return { file: `${names.slice(0, count).join('/')}.py`, classes: names.slice(count) };
}
function splitPythonName(dotted, origin) {
    const names = dotted.split('.');
    const usual = byConvention(names);
    if (origin.bases.some((base) => origin.tree.has((0,paths_origin/* joined */.oR)(base, usual.file))))
        return usual;
    for (const base of origin.bases) {
        const found = onDisk(names, base, origin);
        if (found)
            return found;
    }
    return usual;
}

;// CONCATENATED MODULE: ./src/reports/paths/tests.ts




const CLASS_NAME = /^((?:\w+\.)*[A-Z]\w*)(?:[$+(<].*)?$/;
const CLASS_FILES = ['java', 'kt', 'scala', 'groovy', 'cs', 'fs'];
const PROJECT_FOLDER = /\/(?:packages|apps|src|lib|tests?|__tests__|spec|e2e)\//;
/** A test's identity must not depend on the machine, even when its file cannot be found. */
function machineFree(path) {
    if (!(0,paths_origin/* isAbsolute */.oP)(path))
        return path;
    const cut = path.replace(/^\/usr\/src\//, '/usr/---/').search(PROJECT_FOLDER);
    return path.slice((cut < 0 ? path.lastIndexOf('/') : cut) + 1);
}
/** Cuts tests into stretches with one suite and file. */
function runsOf(tests) {
    const starts = [];
    tests.forEach(({ suite, file }, index) => {
        const previous = index > 0 ? tests[index - 1] : undefined;
        if (previous?.suite !== suite || previous.file !== file)
            starts.push(index);
    });
    return starts.map((start, index) => tests.slice(start, starts[index + 1]));
}
function placePythonTests(tests, origin) {
    const split = new Map();
    for (const test of tests) {
        const found = split.get(test.suite) ?? splitPythonName(test.suite, origin);
        split.set(test.suite, found);
        // The failure may point into another file than the test's, such as that of a base class.
        if (test.file && !(0,paths_origin/* withSlashes */.sq)(test.file).endsWith(found.file.replace(/.*\//, '')))
            test.line = undefined;
        test.suite = test.file = found.file;
        if (found.classes.length > 0)
            test.name = [...found.classes, test.name].join('::');
    }
}
async function fileOfClass(suite, origin) {
    const stem = CLASS_NAME.exec(suite)?.[1]?.replaceAll('.', '/');
    if (!stem)
        return undefined;
    const byName = await origin.tree.byName();
    const name = stem.slice(stem.lastIndexOf('/') + 1);
    const extension = CLASS_FILES.find((each) => byName.has(`${name}.${each}`));
    return extension && (0,resolve/* findByTail */.pk)(`${stem}.${extension}`, stem, origin);
}
/** Rewrites the suites and files of a report's tests as the repository's paths. Returns the files that it lacks. */
async function placeTests(report, origin) {
    const { tests, pythonSuites, goPackages } = report;
    if (pythonSuites?.size)
        placePythonTests(tests.filter((test) => pythonSuites.has(test.suite)), origin);
    const written = new Set();
    const classes = new Map();
    // Tests come suite by suite, so most need no look-up.
    const runs = runsOf(tests);
    for (const [{ file, suite }] of runs) {
        if (file)
            written.add(file);
        else
            classes.set(suite, undefined);
    }
    const paths = await (0,resolve/* resolvePaths */.LN)(written, withStatedRoot(origin, report));
    for (const [raw, path] of paths)
        paths.set(raw, machineFree(path));
    for (const suite of classes.keys())
        classes.set(suite, await fileOfClass(suite, origin));
    for (const run of runs) {
        const [{ file: raw, suite }] = run;
        const file = raw ? paths.get(raw) : classes.get(suite);
        if (!file)
            continue;
        for (const test of run) {
            test.file = file;
            if (suite === raw)
                test.suite = file;
        }
    }
    if (goPackages?.size)
        await placeGoTests(tests.filter((test) => goPackages.has(test.suite)), origin);
    await placeSources(tests, withStatedRoot(origin, report));
    return [...paths.values()].filter((path) => !origin.tree.has(path));
}
/** A place outside the repository is no help. */
async function placeSources(tests, origin) {
    const thrown = tests.filter(({ source }) => source);
    const paths = await (0,resolve/* resolvePaths */.LN)(thrown.map(({ source }) => source?.file ?? ''), origin);
    for (const test of thrown) {
        const file = paths.get(test.source?.file ?? '') ?? '';
        if (test.source && file !== test.file && origin.tree.has(file))
            test.source.file = file;
        else
            test.source = undefined;
    }
}
function withStatedRoot(origin, { root }) {
    const stated = root && (0,paths_origin/* within */.ux)((0,paths_origin/* withSlashes */.sq)(origin.tree.root), (0,resolve/* normalized */.A9)(root));
    return stated === undefined
        ? origin
        : { ...origin, bases: [stated, ...origin.bases.filter((base) => base !== stated)], home: stated };
}

// EXTERNAL MODULE: ./src/reports/paths/tree.ts
var paths_tree = __webpack_require__(8038);
// EXTERNAL MODULE: ./src/reports/syntax/text.ts
var syntax_text = __webpack_require__(2532);
;// CONCATENATED MODULE: ./src/reports/read.ts
















const SYSTEM_CAUSES = {
    ENOENT: 'there is no such file. Check the path, and that the tests wrote it.',
    EISDIR: 'it is a folder. Name the reports in it.',
    EACCES: 'permission is denied. Make it readable for this user.',
};
function shown(path, cwd) {
    return (0,paths_origin/* within */.ux)((0,paths_origin/* withSlashes */.sq)(cwd), (0,paths_origin/* withSlashes */.sq)(path)) || path;
}
function unreadable(path, error) {
    const cause = SYSTEM_CAUSES[error.code ?? ''] ?? (0,refusal/* messageOf */.b)(error);
    return new refusal/* Refusal */.P(`Cannot read ${path}: ${cause}`, { cause: error });
}
async function readLint(paths, cwd, tree) {
    const read = [];
    for (const path of new Set(paths)) {
        const { readLintFile } = await __webpack_require__.e(/* import() */ 3984).then(__webpack_require__.bind(__webpack_require__, 3984));
        const source = (0,paths_origin/* within */.ux)((0,paths_origin/* withSlashes */.sq)(tree.root), (0,paths_origin/* withSlashes */.sq)((0,paths_origin/* realPath */.Ye)(path))) ?? (0,external_node_path_.basename)(path);
        try {
            read.push({
                path,
                ...(await readLintFile(path, source, (0,paths_origin/* originOf */.yv)((0,paths_origin/* realPath */.Ye)(path), (0,paths_origin/* realPath */.Ye)(cwd), tree))),
            });
        }
        catch (error) {
            throw unreadable(shown(path, cwd), error);
        }
    }
    return read;
}
async function parseAll(paths, cwd) {
    const parsed = new Map();
    let tests = 0;
    for (const path of paths) {
        if (parsed.has((0,paths_origin/* realPath */.Ye)(path)))
            continue;
        try {
            const { format, report } = await (0,parse/* parseReport */.MM)((0,syntax_text/* textOf */.b6)(path), (0,external_node_fs_.statSync)(path).size);
            if (report.kind === 'tests')
                (0,limits/* checkTestCount */.w4)((tests += report.tests.length));
            parsed.set((0,paths_origin/* realPath */.Ye)(path), { path, format, report });
        }
        catch (error) {
            throw unreadable(shown(path, cwd), error);
        }
    }
    return [...parsed.values()];
}
function missingNotice(missing, kind) {
    const paths = [...new Set(missing)];
    if (paths.length === 0)
        return [];
    const subject = paths.length === 1
        ? `1 path in the ${kind} reports matches`
        : `${paths.length} paths in the ${kind} reports match`;
    return [
        `${subject} no file in the repository, such as ${paths[0] ?? ''}. The totals include them, but they cannot be matched with a diff.`,
    ];
}
/** A file that does not load, or a crash, is an error of its own, which accounts for the tests that it stopped. */
function stoppedEarly({ report }) {
    return report.stoppedEarly === true && !report.tests.every(({ wholeSuite }) => wholeSuite);
}
/** Reads and merges one run's reports. The order of `files` does not matter. */
async function readReports(files, { root, cwd, tree = new paths_tree/* Tree */.P((0,paths_origin/* realPath */.Ye)(root)) }, lintFiles = []) {
    const inOrder = (paths) => paths.map((path) => (0,external_node_path_.resolve)(cwd, path)).sort();
    const all = await parseAll(inOrder(files), cwd);
    const { retries, leftovers } = findEarlierRuns(all);
    const parsed = all.filter((file) => !retries.includes(file) && !leftovers.includes(file));
    nameFrameworks(parsed.flatMap(({ report }) => (report.kind === 'tests' ? report : [])));
    const sources = all
        .filter((file) => !leftovers.includes(file))
        .map(({ path, format }) => ({
        path,
        format: format.name,
        kind: format.kind,
    }));
    parsed.sort((a, b) => formats/* FORMATS */.hR.indexOf(a.format) - formats/* FORMATS */.hR.indexOf(b.format));
    const tests = [];
    const coverage = [];
    const notices = leftovers.length > 0
        ? [`Left out as an earlier run's: ${(0,wording/* someOf */.yU)(leftovers.map(({ path }) => shown(path, cwd)))}.`]
        : [];
    for (const { path, format, report } of parsed) {
        const origin = (0,paths_origin/* originOf */.yv)((0,paths_origin/* realPath */.Ye)(path), (0,paths_origin/* realPath */.Ye)(cwd), tree);
        if (report.kind === 'coverage') {
            coverage.push({ format: format.name, report, missing: await placeCoverage(report, origin) });
            continue;
        }
        tests.push({ format: format.name, report, home: origin.home, missing: await placeTests(report, origin) });
        if (report.runFailed &&
            report.tests.length > 0 &&
            !report.tests.some(({ outcome }) => outcome === 'failed'))
            notices.push(`${shown(path, cwd)} says that the run failed, but not that any test did. See the runner's output.`);
    }
    notices.push(...missingNotice(tests.flatMap(({ missing }) => missing), 'test'), ...missingNotice(coverage.flatMap(({ missing }) => missing), 'coverage'));
    const lint = await readLint(inOrder(lintFiles), cwd, tree);
    for (const { path, format } of lint)
        sources.push({ path, format, kind: 'lint' });
    return {
        tests: tests.length > 0 ? mergeTests(tests) : null,
        coverage: coverage.length > 0 ? (0,merge_coverage/* mergeCoverage */.P)(coverage, notices) : null,
        sources,
        notices,
        ...(lint.length > 0 && { lint: lint.map(({ report }) => report) }),
        ...(tests.some(stoppedEarly) && { stoppedEarly: true }),
    };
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
