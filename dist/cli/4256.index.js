export const id = 4256;
export const ids = [4256];
export const modules = {

/***/ 4256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4137);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8702);



const ESLINT = 'eslint.rules.';
const read = (text) => {
    const report = { findings: [] };
    let file = '';
    (0,_syntax_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .visitXml */ .V)(text, {
        open(name, attributes) {
            const { source = '', severity = '', message = '', line } = attributes;
            if (name === 'file')
                file = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(attributes.name ?? '');
            else if (name === 'exception')
                report.failure ??= 'the tool threw an exception';
            else if (name === 'error' && severity !== 'ignore') {
                if (source.startsWith(ESLINT))
                    report.tool = 'eslint';
                const rule = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(source.replace(ESLINT, ''));
                (0,_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .addFinding */ .X)(report, {
                    rule,
                    severity,
                    message: message.replace(` (${rule})`, ''),
                    file,
                    line: Number(line),
                });
            }
            return undefined;
        },
    });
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
