export const id = 5465;
export const ids = [5465];
export const modules = {

/***/ 5465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4137);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5652);



function countOf(covered = '0', missed = '0') {
    return { covered: Number(covered), total: Number(covered) + Number(missed) };
}
const read = (text) => {
    const files = [];
    const lines = new _tally_js__WEBPACK_IMPORTED_MODULE_2__/* .LineCounter */ .HN();
    const groups = [];
    let folder = '';
    let path = '';
    let branches = [];
    (0,_syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .visitXml */ .V)(text, {
        open(element, attributes) {
            const { name = '' } = attributes;
            if (element === 'line') {
                lines.add(Number(attributes.nr), Number(attributes.ci) > 0);
                (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .markSome */ .g7)(branches, Number(attributes.nr), countOf(attributes.cb, attributes.mb));
            }
            else if (element === 'group')
                groups.push((0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(name));
            else if (element === 'package')
                folder = name && `${name}/`;
            else if (element === 'sourcefile')
                path = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(folder + name);
            return undefined;
        },
        close(element) {
            if (element === 'group')
                groups.pop();
            if (element !== 'sourcefile')
                return;
            files.push({ ...lines.take(path), module: groups.join('/'), branches: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(branches) });
            branches = [];
        },
    });
    return { kind: 'coverage', unit: 'lines', files, roots: [] };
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

/***/ 4137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ visitXml)
});

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/reports/limits.ts
var limits = __webpack_require__(6919);
;// CONCATENATED MODULE: ./src/reports/syntax/long-sections.ts
// An XML parser gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes.
const OPENER = /<!(?:\[CDATA\[|--)/g;
const OPENER_START = /<!/;
const LONGEST_OPENER = '<![CDATA['.length;
/** The same XML, less the pieces that lie wholly within a CDATA section or comment, past its first `limit` characters. */
function* withShortSections(text, limit) {
    let closer = '';
    let length = 0;
    let skipping = false;
    // An opener or closer may begin at the end of the piece before.
    let overlap = '';
    for (const piece of text) {
        // Most pieces have no such section, and joining one to the overlap would copy it.
        if (!closer && !overlap.includes('<') && !OPENER_START.test(piece)) {
            overlap = piece.slice(-LONGEST_OPENER);
            yield piece;
            continue;
        }
        const searched = overlap + piece;
        const skip = length > limit && !searched.includes(closer);
        // The space keeps what is left of a section from joining with its end.
        if (!skip)
            yield skipping ? ` ${searched}` : piece;
        skipping = skip;
        let at = 0;
        for (;;) {
            if (closer) {
                const end = searched.indexOf(closer, at);
                if (end < 0)
                    break;
                [at, closer, length] = [end + closer.length, '', 0];
            }
            OPENER.lastIndex = at;
            const opener = OPENER.exec(searched);
            if (!opener)
                break;
            [at, closer] = [OPENER.lastIndex, opener[0] === '<!--' ? '-->' : ']]>'];
        }
        const cut = Math.max(at, searched.length - LONGEST_OPENER);
        overlap = searched.slice(cut);
        if (closer)
            length += cut - at;
    }
}

;// CONCATENATED MODULE: ./src/reports/syntax/xml.ts




const MAX_TEXT = 1 << 16;
// Faults that cannot hide an element: in the output that tools quote, and from joining documents in one file.
const HARMLESS = /^(?:disallowed character$|malformed character entity|malformed comment|the string "]]>"|an XML declaration must be at the start|documents may contain only one root|inappropriately located doctype|expected one of|expected the name)/;
/** Streams a document through `visitor`. No entity is expanded but XML's own five. */
function visitXml(text, visitor) {
    const parser = new saxes/* SaxesParser */.wT();
    let atEnd = false;
    const open = [];
    let sink;
    let sinkDepth = 0;
    let gathered = '';
    const gather = (piece) => {
        if (sink && gathered.length < MAX_TEXT)
            gathered += piece;
    };
    parser.on('error', ({ message }) => {
        const fault = message.replace(/^\d+:\d+: |\.$/g, '');
        if (HARMLESS.test(fault))
            return;
        if (atEnd)
            throw (0,limits/* cutOff */.qG)(fault);
        throw new refusal/* Refusal */.P(`it is not well-formed XML (line ${parser.line}: ${fault}). Write the report again.`);
    });
    parser.on('cdata', gather);
    parser.on('comment', (comment) => visitor.comment?.(comment));
    parser.on('opentag', ({ name, attributes }) => {
        const wanted = visitor.open(name, attributes, open.at(-1));
        (0,limits/* checkDepth */.kP)(open.push(name));
        if (!wanted || sink)
            return;
        sink = wanted;
        sinkDepth = open.length;
        parser.on('text', gather);
    });
    parser.on('closetag', ({ name }) => {
        if (sink && open.length === sinkDepth) {
            sink(gathered.slice(0, MAX_TEXT));
            sink = undefined;
            gathered = '';
            parser.off('text');
        }
        open.pop();
        visitor.close?.(name);
    });
    for (const piece of withShortSections(text, MAX_TEXT))
        parser.write(piece);
    atEnd = true;
    parser.close();
}


/***/ })

};
