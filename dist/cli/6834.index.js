export const id = 6834;
export const ids = [6834];
export const modules = {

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

/***/ 6834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8702);
// What linters and type checkers print for people: `file:line: message`, and the layouts of the commonest tools.


const MAX_LINE = 2000;
const FILE = String.raw `(?<file>(?:[A-Za-z]:)?[^\s:"'<>|][^:"<>|]*?)`;
const line = (pattern) => new RegExp(`^${pattern.replace('FILE', FILE)}$`);
const ARROW = line(String.raw `\s*--> FILE(?::cell \d+)?:(?<line>\d+):\d+`);
// The first match wins.
// prettier-ignore
const LAYOUTS = [
    { tool: 'tsc', pattern: line(String.raw `FILE(?:\(|:)(?<line>\d+)[,:]\d+(?:\):| -) (?<severity>error|warning) (?<rule>TS\d+): (?<message>.*)`) },
    { tool: 'pyright', pattern: line(String.raw `\s+FILE:(?<line>\d+):\d+ - (?<severity>error|warning): (?<message>.*?)(?: \((?<rule>report\w+)\))?`) },
    { tool: 'eslint', pattern: /^\s+(?<line>\d+):\d+ +(?<severity>error|warning) +(?<message>.*?\S)(?: {2,}(?<rule>[@\w/-]+))?$/ },
    { tool: 'ruff', pattern: ARROW, heading: /^(?<rule>[A-Z]+\d+|(?!error|warning|note|help)[a-z-]+):? (?:\[\*\] )?(?<message>.*)/ },
    { tool: 'ruff', pattern: ARROW, heading: /^(?<severity>error|warning)\[(?!E0\d{3})(?<rule>[\w-]+)\](?:\[\*\])?: (?<message>.*)/ },
    { tool: 'clippy', pattern: ARROW, heading: /^(?<severity>error|warning)(?<fatal>\[(?<rule>E\d+)\]|(?=: (?:expected|unexpected|mismatched|.*unclosed) ))?: (?<message>.*)/ },
    { tool: 'mypy', pattern: line(String.raw `FILE(?<=\.pyi?):(?<line>\d+)(?::\d+){0,3}: (?<severity>error|warning): (?<message>.*?)  \[(?<rule>[a-z-]+)\]`) },
    { pattern: line(String.raw `(?<fatal>vet(?:\.exe)?: )?FILE:(?<line>\d+)(?::\d+){0,3}:? (?:(?<severity>(?:fatal )?error|warning|note|info|style): )?(?<message>.*)`) },
];
/** Where plain lines name their rule: first, as flake8 does, or last, as golangci-lint and compilers do. */
const RULE_IN_MESSAGE = [
    /^(?<rule>[A-Z]+\d+|invalid-syntax):? (?:\[\*\] )?(?<message>.*)/,
    /^(?<message>.*) \[(?:(?<severity>Error|Warning)\/)?(?<rule>[@\w./=,-]*)\]$/,
    /^(?<message>.*) \((?<rule>[a-z][\w-]+|[A-Z]+\d+)\)$/,
];
const CRASH = /^(?:error TS\d+: |Traceback \(most recent call last\)|Oops! Something went wrong|ruff failed|panic: |FATAL ERROR: )|errors prevented further checking|: error: INTERNAL ERROR/;
const SETTINGS = /^(?:tsc .*\.json|clippy .*\.toml)$/;
const ALL_CLEAR = /^(?:Success: no issues found|All checks passed|0 errors, 0 warnings|0 issues|\s*Finished .* target)/;
/** What a package manager or Go prints around a tool's own output. */
const FRAMING = /^(?:[>$#] |yarn run |Done in |\s*$)/;
const read = (text) => {
    const report = { findings: [] };
    let [previous, lastFileName, unexplained] = ['', '', ''];
    let allClear = false;
    for (const written of (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text)) {
        const current = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(written.slice(0, MAX_LINE)).replaceAll('\u00a0', ' ').trimEnd();
        const found = /:\d|\(\d/.test(current) ? match(current, previous) : undefined;
        if (found)
            add(report, { file: lastFileName, ...found.parts }, found.tool);
        else if (CRASH.test(current))
            report.failure ??= `it stopped early (${current.slice(0, 200)})`;
        else if (ALL_CLEAR.test(current))
            allClear = true;
        else if (!FRAMING.test(current))
            unexplained ||= current.trim();
        // ESLint names a file once, above its findings.
        if (!found && /^\S.*\.\w+$/.test(current))
            lastFileName = current;
        previous = current;
    }
    if (report.findings.length === 0 && unexplained && !allClear)
        report.failure ??= `it names no finding in a known format, and says "${unexplained.slice(0, 200)}"`;
    return report;
};
function match(current, previous) {
    for (const { tool, pattern, heading } of LAYOUTS) {
        const parts = pattern.exec(current)?.groups;
        const above = parts && heading?.exec(previous)?.groups;
        if (!parts || (heading && !above))
            continue;
        if (tool)
            return { tool, parts: { ...parts, ...above } };
        // A time of day, or prose, is no path.
        if (!/\.[A-Za-z]\w*$|^[\w./-]*[A-Za-z]{4}$/.test(parts.file ?? ''))
            return undefined;
        const named = RULE_IN_MESSAGE.map((each) => each.exec(parts.message ?? '')).find(Boolean)?.groups ?? {};
        return { parts: { ...parts, ...named, severity: parts.severity ?? named.severity } };
    }
    return undefined;
}
function add(report, parts, tool) {
    const { file = '', rule = '', severity = '', message = '' } = parts;
    // A note explains the finding before it.
    if (severity === 'note')
        return;
    report.tool ??= tool;
    (0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .addFinding */ .X)(report, {
        rule: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(rule),
        severity,
        message,
        file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(file),
        line: Number(parts.line),
        // After an error in their settings, tsc and Cargo check nothing.
        fatal: parts.fatal !== undefined || (severity === 'error' && SETTINGS.test(`${tool ?? ''} ${file}`)),
    });
}


/***/ })

};
