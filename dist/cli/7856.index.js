export const id = 7856;
export const ids = [7856];
export const modules = {

/***/ 7856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5652);
// LCOV tracefiles run to millions of lines, so this scans bytes and makes no string of a line or branch.




const END = 'end_of_record';
const TAB = 9;
const NEWLINE = 10;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const NINE = 57;
const COLON = 58;
const A = 65;
const B = 66;
const D = 68;
const F = 70;
class Tracefile {
    files = [];
    /** Whether anything has come since the last `end_of_record`. */
    unfinished = false;
    lines = new _tally_js__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    path;
    branches = [];
    branchCount = 0;
    garbled = '';
    found = 0;
    hit = 0;
    /** `bytes` ends with a line end. Each method below returns the place of the last byte that it took. */
    scan(bytes) {
        for (let at = 0; at < bytes.length; at++) {
            const first = bytes[at];
            if (first === D && bytes[at + 1] === A && bytes[at + 2] === COLON)
                at = this.scanLine(bytes, at + 3);
            else if (first === B && bytes[at + 2] === D && bytes[at + 4] === COLON)
                at = this.scanBranch(bytes, at + 5);
            else if (first === F || first === B)
                while (bytes[at] !== NEWLINE)
                    at++;
            else
                at = this.scanOther(bytes, at);
        }
    }
    /** DA:line,count[,checksum] */
    scanLine(bytes, start) {
        let at = start;
        let line = 0;
        let code;
        while ((code = bytes[at++] ?? NEWLINE) >= ZERO && code <= NINE)
            line = line * 10 + code - ZERO;
        if (code !== COMMA)
            return this.scanOther(bytes, start - 3);
        while ((code = bytes[at] ?? NEWLINE) === ZERO || code === SPACE)
            at++;
        this.lines.add(line, code > ZERO && code <= NINE);
        while (code !== NEWLINE)
            code = bytes[++at] ?? NEWLINE;
        return at;
    }
    /** BRDA:line,block,branch,taken, where the branch is any text and `taken` may be "-". */
    scanBranch(bytes, start) {
        let at = start;
        let line = 0;
        let code;
        for (; (code = bytes[at] ?? NEWLINE) >= ZERO && code <= NINE; at++)
            line = line * 10 + code - ZERO;
        let hash = 0;
        let id = 0;
        let taken = false;
        for (; code !== NEWLINE; code = bytes[++at] ?? NEWLINE) {
            if (code === COMMA) {
                id = hash;
                taken = false;
            }
            else if (code > ZERO && code <= NINE)
                taken = true;
            hash = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .hashed */ .Yr)(hash, code);
        }
        this.branches[this.branchCount++] = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(line, id, taken);
        return at;
    }
    scanOther(bytes, start) {
        let end = start;
        while ((bytes[end] ?? NEWLINE) !== NEWLINE)
            end++;
        if (end > start && (bytes[start] === SPACE || bytes[start] === TAB))
            return start;
        const record = bytes.toString('utf8', start, end).trimEnd();
        if (record === '' || record.startsWith('#'))
            return end;
        // Node writes a lone header for a run that loaded no source.
        this.unfinished ||= record !== 'TN:' || this.files.length > 0;
        if (record.startsWith('SF:')) {
            if (this.path !== undefined)
                throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .cutOff */ .qG)(`the record of ${this.path} has no end_of_record`);
            this.path = record.slice(3).trim();
        }
        else if (record.startsWith('LF:'))
            this.found = Number(record.slice(3));
        else if (record.startsWith('LH:'))
            this.hit = Number(record.slice(3));
        else if (record.startsWith('DA:') && !record.startsWith('DA:-'))
            this.garbled = record;
        else if (record.startsWith(END)) {
            this.endRecord();
            // Joining files that lack a last line end puts the next record's start on this line.
            if (record.length > END.length)
                return start + END.length - 1;
        }
        return end;
    }
    endRecord() {
        if (this.garbled)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(`"${this.garbled.slice(0, 40)}" is not a valid LCOV record. Write the report again.`);
        const file = this.lines.take(this.path ?? '');
        if (file.lines.total === 0 && this.found > 0)
            Object.assign(file, { lines: (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .statedCount */ .Js)(this.hit, this.found), hits: undefined });
        if (this.branchCount > 0)
            file.branches = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)(this.branches.slice(0, this.branchCount));
        if (this.path !== undefined)
            this.files.push(file);
        this.path = undefined;
        this.branchCount = this.found = this.hit = 0;
        this.unfinished = false;
    }
}
const read = (text) => {
    const tracefile = new Tracefile();
    for (const piece of (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeLines */ .zo)(text))
        tracefile.scan(Buffer.from(piece));
    if (tracefile.unfinished)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .cutOff */ .qG)('its last record has no end_of_record');
    return { kind: 'coverage', unit: 'lines', files: tracefile.files };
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


/***/ })

};
