export const id = 8016;
export const ids = [8016];
export const modules = {

/***/ 5635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6665);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8702);
// `mypy -O json`: one finding a line. What stops it early may come as plain text among them.


const read = (text) => {
    const report = { tool: 'mypy', findings: [] };
    for (const entry of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonLines */ .i7)(text)) {
        if (typeof entry === 'string') {
            if (/^\{|\berror: /.test(entry))
                report.failure ??= `it has a line that is no finding (${entry.slice(0, 200)})`;
        }
        else if (entry.severity !== 'note') {
            (0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .addFinding */ .X)(report, {
                rule: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(entry.code),
                severity: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(entry.severity),
                message: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(entry.message),
                file: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(entry.file),
                line: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(entry.line),
                // Only what blocks further checking has no code.
                fatal: entry.code === null,
            });
        }
    }
    return report;
};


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
