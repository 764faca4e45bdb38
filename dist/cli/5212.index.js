export const id = 5212;
export const ids = [5212];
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

/***/ 8702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ addFinding)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);


const MAX_MESSAGE = 300;
const MILD = /^(?:warn|info|note|hint|style|suggestion|convention|refactor)/i;
// TypeScript's are its parser's errors: after any of them it checks no types.
const FATAL_RULE = /^(?:invalid-syntax|syntax|E999|E0001|E902|typecheck|Lint\/Syntax|TS(?:100[2359]|1010|1068|11(?:09|10|2[5-9]|3\d|4[0-46]|6[01]|8[015])|138[12]|14(?:3[4-9]|4[0-3]|72)|170(?:02|08|14|15)))$/;
const FATAL_MESSAGE = /^(?:Parsing error|SyntaxError):/;
function addFinding(report, written) {
    const { rule, severity, file, line } = written;
    // The first line says what is wrong, and the rest explains it.
    const [first = ''] = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(written.message.trim()).split(/\r?\n/, 1);
    const message = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(first.slice(0, MAX_MESSAGE).replaceAll('\u00a0', ' '));
    const level = MILD.test(severity) ? 'warning' : 'error';
    const finding = { rule, level, message, file, line: line && line > 0 ? line : undefined };
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkFindingCount */ .db)(report.findings.push(finding));
    if (written.fatal || FATAL_RULE.test(rule) || FATAL_MESSAGE.test(message))
        report.failure ??= `${file.replace(/.*[\\/]/, '') || 'the project'} could not be analysed (${message})`;
}


/***/ }),

/***/ 5212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _engine_lint_edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4267);
/* harmony import */ var _paths_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(948);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6665);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8702);
// SARIF 2.1. A result may leave its rule, level, message and file to tables elsewhere in its run.




const read = (text) => {
    const report = { findings: [] };
    const runs = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .requiredList */ .GS)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text), 'runs');
    for (const run of runs)
        readRun(run, report);
    if (runs.length === 0)
        report.failure = 'it holds no run';
    return report;
};
function readRun(run, report) {
    const tool = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(run.tool);
    const driver = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(tool.driver);
    const name = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(driver.name).toLowerCase();
    report.tool ??= (0,_engine_lint_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .toolsNamedIn */ .oG)(name)[0] ?? (name || undefined);
    report.version ??= (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(driver.semanticVersion ?? driver.version) || undefined;
    report.failure ??= failureOf(run);
    const components = [driver, ...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(tool.extensions).map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)];
    const rules = new Map(components.flatMap((each) => (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(each.rules).map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)).map((rule) => [rule.id, rule]));
    for (const result of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(run.results).map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)) {
        if (!isFinding(result))
            continue;
        const reference = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(result.rule);
        const indexed = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(driver.rules)[(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(result.ruleIndex ?? reference.index) ?? -1];
        const id = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(result.ruleId ?? reference.id ?? (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(indexed).id);
        const rule = rules.get(id) ?? {};
        const severity = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(result.level ?? (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(rule.defaultConfiguration).level) || 'warning';
        if (severity === 'none')
            continue;
        const { artifactLocation, region } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(result.locations)[0]).physicalLocation);
        (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .addFinding */ .X)(report, {
            rule: id,
            severity,
            message: messageOf((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(result.message), rule),
            file: pathOf((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(artifactLocation), run),
            line: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(region).startLine),
        });
    }
}
function isFinding({ kind = 'fail', baselineState, suppressions }) {
    const isSuppressed = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(suppressions).some((each) => ((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(each).status ?? 'accepted') === 'accepted');
    return kind === 'fail' && baselineState !== 'absent' && !isSuppressed;
}
function failureOf(run) {
    for (const invocation of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(run.invocations).map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)) {
        const error = [
            ...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(invocation.toolExecutionNotifications),
            ...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(invocation.toolConfigurationNotifications),
        ]
            .map(_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)
            .find(({ level }) => level === 'error');
        const reason = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(error?.message).text).split('\n', 1)[0]?.slice(0, 200);
        if (error || invocation.executionSuccessful === false)
            return `the tool says that it failed${reason ? ` (${reason})` : ''}`;
    }
    // The standard keeps an empty list for a run that found nothing.
    return Array.isArray(run.results) ? undefined : 'its run has no list of results';
}
function messageOf(message, rule) {
    const template = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(message.text ?? (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(rule.messageStrings)[(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(message.id)]).text);
    const values = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(message.arguments);
    return template.replace(/\{(\d+)\}/g, (whole, index) => (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(values[Number(index)]) || whole);
}
function pathOf(location, run) {
    const listed = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(run.artifacts)[(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(location.index) ?? -1]).location);
    const { uri, uriBaseId } = location.uri === undefined ? listed : location;
    if ((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(uri).startsWith('file:'))
        return (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(uri).replace(/^file:\/(?!\/)/, 'file:///');
    const base = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)(run.originalUriBaseIds)[(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(uriBaseId)]).uri);
    return base.startsWith('file://') ? base + (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(uri) : (0,_paths_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .decodedUri */ .PB)(base + (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(uri));
}


/***/ }),

/***/ 6665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ parseAnyJson),
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   GS: () => (/* binding */ requiredList),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   gP: () => (/* binding */ lacking),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6919);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);



function parseJson(text) {
    return fields(parseAnyJson(text));
}
function parseAnyJson(text) {
    const pieces = [];
    const nesting = new Nesting();
    for (const piece of text) {
        nesting.scan(piece);
        pieces.push(piece);
    }
    try {
        return JSON.parse(pieces.join(''));
    }
    catch (error) {
        if (nesting.depth > 0)
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .cutOff */ .qG)('the JSON never closes');
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`it is not valid JSON (${(0,_engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}). Have the tool write it to a file of its own.`);
    }
}
/** One object a line. The lines of plain text that tools put among them are given as they are. */
function* jsonLines(text) {
    let broken = false;
    for (const line of (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text)) {
        if (!line.trim())
            continue;
        const entry = line.startsWith('{') ? parseLine(line) : undefined;
        broken = line.startsWith('{') && !entry;
        yield entry ?? line;
    }
    if (broken)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .cutOff */ .qG)('its last line is incomplete');
}
function parseLine(line) {
    try {
        return fields(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
/** Follows the brackets, so that the limit on depth holds before any memory is spent. */
class Nesting {
    depth = 0;
    inString = false;
    escaped = false;
    scan(text) {
        for (let at = 0; at < text.length; at++) {
            const character = text[at];
            if (this.escaped)
                this.escaped = false;
            else if (character === '"')
                this.inString = !this.inString;
            else if (this.inString)
                this.escaped = character === '\\';
            else if (character === '{' || character === '[')
                (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkDepth */ .kP)(++this.depth);
            else if (character === '}' || character === ']')
                this.depth--;
        }
    }
}
function isFields(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function fields(value) {
    return isFields(value) ? value : {};
}
function list(value) {
    return Array.isArray(value) ? value : [];
}
function string(value) {
    return typeof value === 'string' ? value : '';
}
function number(value) {
    if (typeof value === 'string' && /^\d+$/.test(value))
        return Number(value);
    return typeof value === 'number' ? value : undefined;
}
function lacking(what) {
    return new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`it has no ${what}. Give the report as its tool wrote it.`);
}
/** The objects in a list that the format cannot do without. */
function requiredList(owner, key) {
    const value = owner[key];
    if (!Array.isArray(value))
        throw lacking(`"${key}" list`);
    return value.map(fields);
}


/***/ })

};
