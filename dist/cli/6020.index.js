export const id = 6020;
export const ids = [6020];
export const modules = {

/***/ 6020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6665);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5652);


function counted(path, summary) {
    const branches = 'num_branches' in summary ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .statedCount */ .Js)(summary.covered_branches, summary.num_branches) : undefined;
    return { path, lines: (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .statedCount */ .Js)(summary.covered_lines, summary.num_statements), branches };
}
function arcs(pairs, taken) {
    return (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(pairs).map((pair) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(Number((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(pair)[0]), Number((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(pair)[1]), taken));
}
function readFile(path, entry, lines) {
    // The counts are the summary's, because the lines that ran may include docstrings and excluded lines.
    const file = counted(path, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(entry.summary));
    const excluded = new Set((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(entry.excluded_lines));
    for (const line of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(entry.executed_lines))
        if (!excluded.has(line))
            lines.add(Number(line), true);
    for (const line of (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(entry.missing_lines))
        lines.add(Number(line), false);
    if (entry.executed_lines)
        file.hits = lines.take(path).hits;
    else
        lines.take(path);
    if (file.branches && entry.executed_branches)
        file.branches.marks = [...arcs(entry.executed_branches, true), ...arcs(entry.missing_branches, false)];
    return file;
}
const read = (text) => {
    const json = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    const lines = new _tally_js__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    const files = Object.entries((0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(json.files)).map(([path, entry]) => readFile(path, (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(entry), lines));
    if (files.length === 0)
        files.push(counted('', (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(json.totals)));
    return { kind: 'coverage', unit: files[0]?.branches ? 'lines+branches' : 'lines', files };
};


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
