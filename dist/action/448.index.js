export const id = 448;
export const ids = [448];
export const modules = {

/***/ 55448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86166);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16919);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69200);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25652);
// Go's cover profile. With -coverpkg each block comes once for every test binary.




const BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+ \d+) (\d+)$/;
const MAX_BLOCK_LINES = 100_000;
/** `blocks` maps "line.column,line.column statements" to whether it ran. */
function fileOf(path, blocks, lines) {
    const marks = [];
    for (const [block, ran] of blocks) {
        const [first = 0, , end = 0, endColumn = 0, total = 0] = block.split(/\D/).map(Number);
        (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .markSome */ .g7)(marks, first, { covered: ran ? total : 0, total }, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(block));
        const last = Math.min(endColumn <= 1 && end > first ? end - 1 : end, first + MAX_BLOCK_LINES);
        for (let line = first; total > 0 && line <= last; line++)
            lines.add(line, ran);
    }
    return { ...lines.take(path), statements: (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)(marks) };
}
const read = (text) => {
    const byPath = new Map();
    let garbled = '';
    for (const padded of (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text)) {
        const line = padded.trim();
        if (line === '' || line.startsWith('mode: '))
            continue;
        if (garbled)
            throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`"${garbled.slice(0, 80)}" is not a block of a Go profile. Write the report again.`);
        const [, path, block, count] = BLOCK.exec(line) ?? [];
        if (!path || !block) {
            garbled = line;
            continue;
        }
        let blocks = byPath.get(path);
        if (!blocks)
            byPath.set((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(path), (blocks = new Map()));
        if (!blocks.get(block))
            blocks.set((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(block), count !== '0');
    }
    if (garbled)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .cutOff */ .qG)('its last block is incomplete');
    const lines = new _tally_js__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    const files = [...byPath].map(([path, blocks]) => fileOf(path, blocks, lines));
    return { kind: 'coverage', unit: 'statements', files };
};


/***/ }),

/***/ 25652:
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
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86166);
/* harmony import */ var _engine_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14812);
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
