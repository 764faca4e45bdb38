export const id = 3374;
export const ids = [3374];
export const modules = {

/***/ 3374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: () => (/* binding */ read)
});

// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/reports/limits.ts
var limits = __webpack_require__(6919);
// EXTERNAL MODULE: ./src/reports/syntax/text.ts
var syntax_text = __webpack_require__(2532);
;// CONCATENATED MODULE: ./src/reports/coverage/go-stale-blocks.ts
// With -coverpkg, Go's test cache repeats a file's blocks as they once were, for the packages that do not use the
// file. Those blocks never ran, and overlap today's.
function rangeOf({ key }) {
    const [line = 0, column = 0, endLine = 0, endColumn = 0] = key.split(/\D/).map(Number);
    return { key, start: line * 1e6 + column, end: endLine * 1e6 + endColumn };
}
function hasOverlap(blocks) {
    const ranges = Array.from(blocks, rangeOf).sort((a, b) => a.start - b.start || a.end - b.end);
    return ranges.some(({ start }, index) => start < (ranges[index - 1]?.end ?? 0));
}
/** `listed` has one file's blocks in the profile's order, with `undefined` where another file's came between. */
function currentBlocks(listed) {
    const all = new Set(listed.filter((block) => block !== undefined));
    if (!hasOverlap(all))
        return all;
    // A listing's own blocks are those that no other has. Today's is the one whose own blocks ran.
    const listings = listingsIn(listed);
    const ranAlone = (listing) => [...listing].filter((block) => block.ran && listings.some((other) => !other.has(block))).length;
    const kept = new Set([...all].filter(({ ran }) => ran));
    const ranked = listings
        .map((listing) => ({ listing, rank: ranAlone(listing) }))
        .sort((a, b) => b.rank - a.rank);
    for (const [index, { listing, rank }] of ranked.entries())
        if (index === 0 || rank > 0 || !hasOverlap(new Set([...kept, ...listing])))
            for (const block of listing)
                kept.add(block);
    return kept;
}
/** The distinct lists that the packages gave. One ends where a block repeats or overlaps another. */
function listingsIn(listed) {
    const listings = new Map();
    let ranges = [];
    let blocks = new Set();
    for (const block of [...listed, undefined]) {
        const range = block && rangeOf(block);
        if (!block ||
            !range ||
            blocks.has(block) ||
            ranges.some(({ start, end }) => start < range.end && range.start < end)) {
            if (blocks.size > 0)
                listings.set(ranges.map(({ key }) => key).join(), blocks);
            [ranges, blocks] = [[], new Set()];
        }
        if (block && range) {
            ranges.push(range);
            blocks.add(block);
        }
    }
    return [...listings.values()];
}

// EXTERNAL MODULE: ./src/reports/coverage/tally.ts
var tally = __webpack_require__(5652);
;// CONCATENATED MODULE: ./src/reports/coverage/go-cover.ts
// Go's cover profile. With -coverpkg each block comes once for every test binary.





const BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+ \d+) (\d+)$/;
const MAX_BLOCK_LINES = 100_000;
function fileOf(path, blocks, lines) {
    const marks = [];
    for (const { key: block, ran } of blocks) {
        const [first = 0, , end = 0, endColumn = 0, total = 0] = block.split(/\D/).map(Number);
        (0,tally/* markSome */.g7)(marks, first, { covered: ran ? total : 0, total }, (0,tally/* idOf */.TH)(block));
        const last = Math.min(endColumn <= 1 && end > first ? end - 1 : end, first + MAX_BLOCK_LINES);
        for (let line = first; total > 0 && line <= last; line++)
            lines.add(line, ran);
    }
    return { ...lines.take(path), statements: (0,tally/* tallyOf */.sv)(marks) };
}
const read = (text) => {
    const byPath = new Map();
    let lastPath = '';
    let garbled = '';
    for (const padded of (0,syntax_text/* linesOf */.Dx)(text)) {
        const line = padded.trim();
        if (line === '' || line.startsWith('mode: '))
            continue;
        if (garbled)
            throw new refusal/* Refusal */.P(`"${garbled.slice(0, 80)}" is not a block of a Go profile. Write the report again.`);
        const [, path, key, count] = BLOCK.exec(line) ?? [];
        if (!path || !key) {
            garbled = line;
            continue;
        }
        let file = byPath.get(path);
        if (!file)
            byPath.set((0,syntax_text/* detached */.ht)(path), (file = { blocks: new Map(), listed: [] }));
        let block = file.blocks.get(key);
        if (!block) {
            block = { key: (0,syntax_text/* detached */.ht)(key), ran: false };
            file.blocks.set(block.key, block);
        }
        block.ran ||= count !== '0';
        if (path !== lastPath)
            file.listed.push(undefined);
        file.listed.push(block);
        lastPath = path;
    }
    if (garbled)
        throw (0,limits/* cutOff */.qG)('its last block is incomplete');
    const lines = new tally/* LineCounter */.HN();
    const files = [...byPath].map(([path, { listed }]) => fileOf(path, currentBlocks(listed), lines));
    return { kind: 'coverage', unit: 'statements', files };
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
