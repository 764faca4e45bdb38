export const id = 3984;
export const ids = [3984];
export const modules = {

/***/ 5652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   HN: () => (/* binding */ LineCounter),
/* harmony export */   Js: () => (/* binding */ statedCount),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   Yr: () => (/* binding */ hashed),
/* harmony export */   g7: () => (/* binding */ markSome),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);
// Counting one source file's lines, branches and statements.


/** Lines past this, such as .NET's 16707566 for hidden code, count in the totals but get no place in `hits`. */
const MAX_LINE = 2 ** 20 - 1;
const MAX_HITS_BYTES = 2 ** 29;
const MAX_PER_LINE = 100_000;
/** Gathers the lines of one file after another. A line named twice is hit if either says so. */
class LineCounter {
    states = new Uint8Array(MAX_LINE + 1);
    beyond = new Map();
    last = 0;
    covered = 0;
    total = 0;
    bytes = 0;
    add(line, hit) {
        const before = this.states[line];
        if (before === undefined) {
            this.addBeyond(line, hit);
            return;
        }
        if (before === _engine_results_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_HIT */ .vB)
            return;
        if (before === 0)
            this.total++;
        if (hit)
            this.covered++;
        this.states[line] = hit ? _engine_results_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_HIT */ .vB : _engine_results_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_MISSED */ .zh;
        if (line > this.last)
            this.last = line;
    }
    addBeyond(line, hit) {
        if (!Number.isInteger(line))
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('a line has no number. Give the report as its tool wrote it.');
        this.beyond.set(line, hit || this.beyond.get(line) === true);
    }
    /** The lines added since the last call. */
    take(path) {
        this.bytes += this.last;
        if (this.bytes > MAX_HITS_BYTES)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('its files run to more than 500 million lines, which is the limit.');
        const lines = { covered: this.covered, total: this.total + this.beyond.size };
        if (this.beyond.size > 0) {
            for (const hit of this.beyond.values())
                if (hit)
                    lines.covered++;
            this.beyond.clear();
        }
        const hits = this.states.slice(0, this.last + 1);
        this.states.fill(0, 0, this.last + 1);
        this.last = this.covered = this.total = 0;
        return { path, lines, hits, branches: undefined };
    }
}
/** One branch or statement as a number: its line, what tells it from others there, and in the lowest bit whether it ran. */
function mark(line, id, taken) {
    return (line & MAX_LINE) * 2 ** 32 + (id & 0x7fffffff) * 2 + (taken ? 1 : 0);
}
/** One step of FNV-1a. */
function hashed(hash, code) {
    return Math.imul(hash ^ code, 0x01000193);
}
/** An id for `mark` from text. */
function idOf(text) {
    let hash = 0;
    for (let at = 0; at < text.length; at++)
        hash = hashed(hash, text.charCodeAt(at));
    return hash;
}
/** For formats that only say how many of a line's branches were taken. */
function markSome(marks, line, { covered, total }, firstId = 0) {
    if (total > MAX_PER_LINE)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`line ${line} claims ${total} branches or statements, which cannot be.`);
    for (let index = 0; index < total; index++)
        marks.push(mark(line, firstId + index, index < covered));
}
function tallyOf(marks) {
    let covered = 0;
    for (const each of marks)
        covered += each & 1;
    return { covered, total: marks.length, marks };
}
/** A count that the report states. */
function statedCount(covered, total) {
    if (typeof covered === 'number' && typeof total === 'number' && covered >= 0 && covered <= total)
        return { covered, total };
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('a count of covered lines or branches is missing or impossible. Give the report as its tool wrote it.');
}


/***/ }),

/***/ 3984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isLintFile: () => (/* binding */ isLintFile),
/* harmony export */   readLintFile: () => (/* binding */ readLintFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6919);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1620);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2532);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6389);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5662);
// Reads a file that was named as a lint report.








/** Where nothing else tells whether an empty file is a clean run, its name may. */
const NEVER_EMPTY = /\.(?:sarif|xml)$|(?:ruff|eslint|golangci|clippy|pyright|sarif).*\.json$/i;
async function readLintFile(path, source, origin) {
    const pieces = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(path);
    try {
        const { head, text, format: other } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .openReport */ .NL)(pieces);
        if (!head.trim()) {
            const failure = NEVER_EMPTY.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))
                ? 'it is empty, so its tool may have crashed'
                : undefined;
            return { format: 'empty', report: { source, findings: [], empty: true, failure } };
        }
        const { name, syntax, load } = (0,_formats_js__WEBPACK_IMPORTED_MODULE_4__/* .lintFormatOf */ .k)(head) ?? textFormatFor(head, other?.kind);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkSize */ .C1)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size, syntax === 'json');
        const parsed = (await load()).read(text);
        await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .placeFindings */ .k)(parsed.findings, origin);
        const neverEmpty = syntax === 'json' || syntax === 'xml';
        return { format: name, report: { source, ...parsed, neverEmpty } };
    }
    finally {
        pieces.return();
    }
}
function textFormatFor(head, kind) {
    if (kind)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P(`it is a report of ${kind}, not of lint. Name it under \`${kind}\`.`);
    if ((0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .endsTooSoon */ .SM)(head) || /^\s*\[\s*(?:\{[^\]]*)?$/.test(head))
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .cutOff */ .qG)('it ends before its format shows');
    if (!/^\s*(?:[{<]|\[\s*\{)/.test(head))
        return _formats_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT_FORMAT */ .e;
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P('it is not a lint report in a known format. See docs/lint.md for the flag that writes one.');
}
/** For `inspect`, which is not told the kind. Plain text must hold a finding, or say that there is none. */
async function isLintFile(path) {
    const pieces = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(path);
    try {
        const { head, format } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .openReport */ .NL)(pieces);
        if (format || !head.trim())
            return false;
        if ((0,_formats_js__WEBPACK_IMPORTED_MODULE_4__/* .lintFormatOf */ .k)(head))
            return true;
        if (/^\s*[{<]/.test(head))
            return false;
        const { findings, failure } = (await _formats_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT_FORMAT */ .e.load()).read([head]);
        return findings.length > 0 || !failure?.startsWith('it names no finding');
    }
    catch {
        // Reading it as a report of tests gives the cause.
        return false;
    }
    finally {
        pieces.return();
    }
}


/***/ }),

/***/ 6389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ TEXT_FORMAT),
/* harmony export */   k: () => (/* binding */ lintFormatOf)
/* harmony export */ });
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7623);

// prettier-ignore
const STRUCTURED = [
    { name: 'sarif', syntax: 'json', sign: /^\{[^]*"runs"\s*:\s*\[/, load: () => __webpack_require__.e(/* import() */ 5212).then(__webpack_require__.bind(__webpack_require__, 5212)) },
    { name: 'checkstyle', syntax: 'xml', sign: /^<checkstyle[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(4256)]).then(__webpack_require__.bind(__webpack_require__, 4256)) },
    { name: 'pyright-json', syntax: 'json', sign: /^\{[^]*"generalDiagnostics"\s*:/, load: () => __webpack_require__.e(/* import() */ 5994).then(__webpack_require__.bind(__webpack_require__, 5994)) },
    { name: 'eslint-json', syntax: 'json', sign: /^(?:\[|\{\s*"(?:results|metadata)")[^]*"filePath"\s*:/, load: () => __webpack_require__.e(/* import() */ 9580).then(__webpack_require__.bind(__webpack_require__, 9580)) },
    // An empty list is the same to either tool.
    { name: 'ruff-json', syntax: 'json', sign: /^\[(?:\s*\]|[^]*"(?:end_location|noqa_row)"\s*:)/, load: () => __webpack_require__.e(/* import() */ 3740).then(__webpack_require__.bind(__webpack_require__, 3740)) },
    { name: 'clippy-json', syntax: 'json', sign: /^\{.*"reason": ?"(?:compiler-|build-)/m, load: () => __webpack_require__.e(/* import() */ 6060).then(__webpack_require__.bind(__webpack_require__, 6060)) },
    { name: 'mypy-json', syntax: 'json-lines', sign: /^\{(?=.*"file": ?")(?=.*"severity": ?")/m, load: () => __webpack_require__.e(/* import() */ 8016).then(__webpack_require__.bind(__webpack_require__, 5635)) },
];
const TEXT_FORMAT = {
    name: 'lint-text',
    syntax: 'text',
    sign: /^/,
    load: () => __webpack_require__.e(/* import() */ 6834).then(__webpack_require__.bind(__webpack_require__, 6834)),
};
/** Tells a format other than plain text from the start of a report. */
function lintFormatOf(head) {
    const text = (0,_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutProlog */ .CE)(head.trimStart());
    return STRUCTURED.find(({ sign }) => sign.test(text));
}


/***/ }),

/***/ 5662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ placeFindings)
/* harmony export */ });
/* harmony import */ var _engine_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(605);
/* harmony import */ var _coverage_tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5652);
/* harmony import */ var _paths_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(948);



/** What formatters change: spaces, the kind of quotation mark, and what ends the line. */
const LAYOUT = /[\s"'`]+|[,;]\s*$/g;
/** A minified file has thousands of findings on one long line. */
const MAX_LINE = 400;
/** Two characters for each distinct word. */
function wordHashes(line) {
    let hashes = '';
    for (const word of new Set(line.match(/[\w$]+/g))) {
        const hash = ((0,_coverage_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(word) >>> 0) % 4093;
        hashes += String.fromCharCode(0x3f + (hash >> 6), 0x3f + (hash & 63));
    }
    return hashes;
}
/** Rewrites the findings' paths as the repository's, and notes what stands on each one's line. */
async function placeFindings(findings, origin) {
    const byFile = (0,_engine_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(findings, ({ file }) => file);
    byFile.delete('');
    const paths = await (0,_paths_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePaths */ .LN)(byFile.keys(), origin);
    for (const [written, own] of byFile) {
        const file = paths.get(written) ?? written;
        const lines = origin.tree.has(file) ? origin.tree.text(file).split('\n') : [];
        for (const finding of own) {
            finding.file = file;
            const code = lines[(finding.line ?? 0) - 1]?.slice(0, MAX_LINE);
            if (code === undefined)
                continue;
            finding.lineHash = (0,_coverage_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(code.replace(LAYOUT, ''));
            finding.lineWords = wordHashes(code);
        }
    }
}


/***/ })

};
