export const id = 6111;
export const ids = [6111];
export const modules = {

/***/ 4267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ mayStemFromSetUp),
/* harmony export */   m0: () => (/* binding */ lintEditsOf),
/* harmony export */   oG: () => (/* binding */ toolsNamedIn)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
// What matching needs to know of a diff: where lines went, and whether a linter was set up anew.

/** The files that hold one tool's settings. In files that tools share, it goes by its name. */
const OWN_SETTINGS = {
    eslint: /^\.?eslint/,
    tsc: /^[jt]sconfig.*\.json$/,
    biome: /^biome\.jsonc?$/,
    oxlint: /^\.oxlintrc/,
    stylelint: /^\.?stylelint/,
    ruff: /^\.?ruff\.toml$/,
    mypy: /^\.?mypy\.ini$/,
    pyright: /^pyrightconfig\.json$/,
    pylint: /^\.?pylintrc/,
    flake8: /^\.flake8$/,
    clippy: /^(?:\.?clippy\.toml|rust-toolchain(?:\.toml)?)$/,
    golangci: /^\.golangci\./,
    staticcheck: /^staticcheck\.conf$/,
    checkstyle: /checkstyle.*\.xml$/,
    detekt: /^detekt.*\.ya?ml$/,
    rubocop: /^\.rubocop/,
    shellcheck: /^\.shellcheckrc$/,
    semgrep: /^\.?semgrep/,
    codeql: /^codeql.*\.ya?ml$/,
    jscpd: /^\.jscpd/,
    vet: undefined,
};
const TOOLS = Object.keys(OWN_SETTINGS);
const SHARED_SETTINGS = /^(?:package\.json|go\.mod|pom\.xml|Makefile|Gemfile|\.quality-ratchet\.json|.*(?:requirements|constraints).*\.(?:txt|in))$|\.(?:toml|cfg|ini|ya?ml|gradle|gradle\.kts)$/;
/** What else in them stands for a tool, besides its name. */
const OTHER_SIGNS = {
    tsc: /"typescript":/,
    clippy: /lints\.rust/,
    vet: /^(?:go|toolchain) (?:go)?1\.|go-version/m,
};
function toolsNamedIn(text) {
    const words = new Set(text.toLowerCase().split(/[^a-z\d]+/));
    return TOOLS.filter((tool) => words.has(tool) || OTHER_SIGNS[tool]?.test(text));
}
function lintEditsOf({ files }) {
    return {
        files: files.map(({ before, after, hunks }) => ({
            before: before?.path ?? null,
            after: after?.path ?? null,
            hunks: before?.text === null || after?.text === null ? null : hunks,
        })),
        reconfigured: [...new Set(files.flatMap(toolsSetUpIn))],
    };
}
function toolsSetUpIn({ before, after, hunks }) {
    const name = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)((after ?? before)?.path ?? '');
    const owners = TOOLS.filter((tool) => OWN_SETTINGS[tool]?.test(name));
    if (owners.length > 0 || !SHARED_SETTINGS.test(name))
        return owners;
    const changed = [
        ...withHeadings(before, hunks.map(({ removed }) => removed)),
        ...withHeadings(after, hunks.map(({ added }) => added)),
    ];
    return toolsNamedIn(changed.join('\n'));
}
/** The lines in `spans`, each with its `[section]` and the lines that it is indented under. */
function withHeadings(file, spans) {
    const lines = file?.text?.split('\n') ?? [];
    return spans.flatMap(({ start, count }) => {
        if (count === 0)
            return [];
        const found = lines.slice(start - 1, start - 1 + count);
        let indent = found[0]?.search(/\S|$/) ?? 0;
        for (const line of lines.slice(0, start - 1).reverse()) {
            if (line.startsWith('['))
                return [...found, line];
            const own = line.search(/\S/);
            if (own < 0 || own >= indent)
                continue;
            found.push(line);
            indent = own;
        }
        return found;
    });
}
const LOCK_FILE = /(?:\.lock|[-.]lock\.(?:json|yaml)|\.lockb|(?:^|\/)go\.sum)$/;
function languageOf(path) {
    return path
        .replace(/.*\./, '')
        .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js')
        .replace(/^pyi$/, 'py');
}
/** A check of whether a tool's own change can explain what it newly finds in a file. */
function mayStemFromSetUp(edits, tool) {
    const { files, reconfigured } = edits;
    if (tool && TOOLS.includes(tool) ? reconfigured.includes(tool) : reconfigured.length > 0)
        return () => true;
    // A lock file is not read. It is the likely cause only where no code changed with it.
    const paths = files.map(({ before, after }) => after ?? before ?? '');
    if (!paths.some((path) => LOCK_FILE.test(path)))
        return () => false;
    const languages = new Set(paths.map(languageOf));
    return (file) => !languages.has(languageOf(file));
}


/***/ }),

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

/***/ 6111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCheckOutput: () => (/* binding */ readCheckOutput)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_lint_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4267);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6166);
/* harmony import */ var _paths_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4164);
/* harmony import */ var _paths_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8038);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2532);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6389);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5662);
// Reads what a check printed as a lint report, if it is one.








/** Failed tests are printed as `file:line: message` too. */
const TEST_RUN = /^(?:=+ (?:test session starts|FAILURES|short test summary)|\s*--- FAIL: |\s*Test (?:Files|Suites:) )/m;
const PYRIGHT_CRASH = 2;
/** From here on, exit codes are the shell's: a time limit, a missing program or a signal. */
const FIRST_SHELL_CODE = 124;
/** `undefined` for output that is no linter's. */
async function readCheckOutput(check, { root, cwd }) {
    const { name, command, exitCode } = check;
    const output = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutColour */ .Zb)(check.output);
    if (TEST_RUN.test(output))
        return undefined;
    const structured = await readStructured(output);
    const parsed = structured ?? (await _formats_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT_FORMAT */ .e.load()).read([output]);
    const origin = (0,_paths_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_paths_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(cwd), name.replace(/\W/g, '-')), (0,_paths_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(cwd), new _paths_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .P((0,_paths_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(root)));
    await (0,_place_js__WEBPACK_IMPORTED_MODULE_6__/* .placeFindings */ .k)(parsed.findings, origin);
    // Logs and stack traces have such lines too, but mostly about other people's files.
    if (!structured && !parsed.tool)
        parsed.findings = parsed.findings.filter(({ file }) => origin.tree.has(file));
    // A package manager prints the script that it runs.
    const named = (0,_engine_lint_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsNamedIn */ .oG)([command, ...(output.match(/^[>$] .*/gm) ?? [])].join('\n'));
    const isLinter = structured !== undefined || named.length > 0 || /lint|type-?check|^types$/i.test(name);
    if (parsed.findings.length === 0 && !isLinter)
        return undefined;
    const tool = parsed.tool ?? (named.length === 1 ? named[0] : undefined);
    return { source: name, check: true, ...parsed, tool, failure: failureOf(parsed, exitCode, output) };
}
function failureOf({ findings, failure, tool }, code, output) {
    if (code === null)
        return 'it was stopped';
    if (code === 0 && findings.length === 0)
        return undefined;
    const crashed = code >= FIRST_SHELL_CODE ||
        (tool === 'pyright' && code > PYRIGHT_CRASH) ||
        (findings.length === 0 && !/^(?:All checks passed|Success: no issues)/m.test(output));
    return failure ?? (crashed ? `it ended with exit code ${code}` : undefined);
}
/** A package manager's banner may come before JSON or XML, and standard error after it. */
async function readStructured(output) {
    const start = output.search(/^(?:[{<]|\[\s*[{\]])/m);
    const format = start < 0 ? undefined : (0,_formats_js__WEBPACK_IMPORTED_MODULE_5__/* .lintFormatOf */ .k)(output.slice(start, start + 2 ** 16));
    if (!format)
        return undefined;
    const closer = format.syntax === 'xml' ? /<\/checkstyle>/g : /^[\]}]|^[[{].*[\]}]/gm;
    const last = [...output.matchAll(closer)].at(-1);
    const end = last && format.syntax !== 'json-lines' ? last.index + last[0].length : undefined;
    try {
        return (await format.load()).read([output.slice(start, end)]);
    }
    catch (error) {
        if (error instanceof _engine_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P)
            return { findings: [], failure: error.message.replace(/\. .*/, '') };
        throw error;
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
