export const id = 8945;
export const ids = [8945];
export const modules = {

/***/ 8945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UV: () => (/* binding */ changedFunctions),
  TW: () => (/* binding */ functionsOf),
  gD: () => (/* binding */ isProduct),
  Tk: () => (/* binding */ mutate),
  Vb: () => (/* binding */ nameOf)
});

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/engine/tally.ts
var tally = __webpack_require__(1156);
// EXTERNAL MODULE: ./src/analysis/edits.ts
var analysis_edits = __webpack_require__(2103);
// EXTERNAL MODULE: ./src/analysis/text-file.ts
var text_file = __webpack_require__(5710);
;// CONCATENATED MODULE: ./src/analysis/mutants.ts

const MOST_MUTANTS = 3;
const LONGEST_QUOTE = 60;
/** The strongest first. */
const KINDS = {
    result: (code) => `returning something else in place of ${code}`,
    condition: (code) => `negating the condition ${code}`,
    statement: (code) => `leaving out ${code}`,
    value: (code) => `putting another value in place of ${code}`,
    operator: (code) => `changing the operator of ${code}`,
};
/** Each keeps the types of its operands and its result. `+` is absent, as it also joins strings. */
const OTHER_OPERATOR = {
    ...{ '==': '!=', '!=': '==', '<': '>=', '>': '<=', '<=': '>', '>=': '<' },
    ...{ '&&': '||', '||': '&&', '-': '+', '*': '+', '/': '*', '%': '*' },
};
function mutantsOf(file, owner, target) {
    const { heading } = file.language.mutation(file.path);
    const damages = damagesOf(file, owner, target);
    // One of each kind comes before a second of any.
    const byKind = Object.keys(KINDS).map((kind) => damages.filter((damage) => damage.kind === kind));
    const ranked = Array.from({ length: MOST_MUTANTS }, (_, rank) => byKind.flatMap((list) => list[rank] ?? [])).flat();
    const mutants = ranked.map(({ kind, node, replacement }) => {
        const { from, to } = node;
        return { line: file.lineAt(from), description: KINDS[kind](quoted(node)), from, to, replacement };
    });
    // In an old function, the old tests would notice an early return whatever the new lines do. It is a last resort.
    if (target.isNew || mutants.length === 0)
        mutants.unshift(...earlyReturn(file, owner, target));
    return mutants.slice(0, MOST_MUTANTS).map((mutant) => ({ ...mutant, heading }));
}
function damagesOf(file, { node: whole, body }, target) {
    const { branches, types, inert, functions } = file.language;
    const { damage, negate } = file.language.mutation(file.path);
    const found = [];
    const visit = (node) => {
        if (!touches(file, node, target) || node.read(inert).length > 0)
            return false;
        const isOwn = node.from === whole.from && node.type === whole.type;
        if (!isOwn && (node.to <= body.from || target.skips(node)))
            return false;
        found.push(...node.read(damage));
        for (const { test, labels } of node.read(branches))
            if (!labels)
                found.push({ kind: 'condition', node: test, replacement: negate(test.text) });
        const [left, operator, right] = node.is(...types.binary) ? node.children : [];
        const other = OTHER_OPERATOR[operator?.text ?? ''];
        if (left && right && other)
            found.push({ kind: 'operator', node, replacement: `${left.text} ${other} ${right.text}` });
        return true;
    };
    whole.walk(visit);
    // To damage a statement around a callback is to damage all of the callback, of which little may have changed.
    const isSound = ({ node }) => {
        let sound = true;
        node.walk((inner) => (sound &&= !inner.isError && (target.isNew || !changesInside(inner))));
        return sound;
    };
    const changesInside = (node) => !file.isChanged(file.lineAt(node.from)) &&
        node.read(functions).some((inner) => touches(file, inner.body, target));
    return found.filter((candidate) => touches(file, candidate.node, target) && isSound(candidate));
}
function earlyReturn(file, owner, { lines, isNew }) {
    const { types, inert, functions } = file.language;
    const start = file.root.at(file.startOf(lines[0] ?? 0));
    const around = [start, ...start.ancestors].filter((node) => owner.body.holds(node));
    if (!owner.body.is(...types.blocks) || (!isNew && around.some((node) => node.read(functions).length > 0)))
        return [];
    const statement = isNew
        ? owner.body.children.find((child) => child.read(inert).length === 0)
        : around.find(({ parent }) => parent?.type === owner.body.type);
    const replacement = statement && file.language.mutation(file.path).leave(owner, statement);
    if (!statement || !replacement)
        return [];
    const line = file.lineAt(statement.from);
    const description = isNew ? 'emptying its body' : `returning before line ${line}`;
    return [{ line, description, from: statement.from, to: statement.from, replacement }];
}
function touches(file, node, { lines }) {
    const { line, endLine } = file.linesOf(node);
    return (lines[(0,text_file/* countWhile */.PR)(lines.length, (index) => (lines[index] ?? 0) < line)] ?? Infinity) <= endLine;
}
function quoted({ text }) {
    const code = text
        .slice(0, LONGEST_QUOTE * 10)
        .replace(/\s+/g, ' ')
        .replace(/;$/, '');
    return `\`${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code}\``;
}

;// CONCATENATED MODULE: ./src/analysis/changed-functions.ts





/** A function that only moved, or changed only in its name, comments, layout, types or logging, is left out. */
async function changedFunctions(diff) {
    const edits = (await (0,analysis_edits/* openDiff */.wQ)(diff)).sources.filter(({ before, after }) => isProduct(after ?? before));
    if (!edits.some(({ after }) => after?.changedLines.length))
        return [];
    const old = edits.map(({ before }) => (before ? bodiesOf(before) : []));
    const unchanged = new Set(old.flat().map(({ whole }) => whole));
    return edits.flatMap(({ before, after }, index) => {
        if (!after?.changedLines.length)
            return [];
        const predecessors = (0,group/* groupBy */.$)(old[index] ?? [], ({ owner }) => nameOf(owner));
        return bodiesOf(after).flatMap(({ owner, code, whole }) => {
            if (unchanged.has(whole))
                return [];
            const name = nameOf(owner);
            const removed = new tally/* Tally */.F((predecessors.get(name) ?? []).flatMap((body) => [...body.code].flatMap(([line, text]) => (before?.isChanged(line) ? text : []))));
            const lines = [...code].flatMap(([line, text]) => after.isChanged(line) && !removed.take(text) ? line : []);
            const isNew = lines.length === code.size || (!predecessors.has(name) && lines.length * 2 > code.size);
            const mutants = lines.length > 0
                ? mutantsOf(after, owner, { lines, isNew, skips: (node) => isApart(after, node) })
                : [];
            return mutants.length > 0
                ? { file: after.path, name, line: after.lineAt(owner.node.from), lines, mutants }
                : [];
        });
    });
}
/** The text of a file with these of its mutants in it. They must not overlap. */
function mutate(text, mutants) {
    const mutated = mutants
        .toSorted((a, b) => b.from - a.from)
        .reduce((edited, { from, to, replacement }) => edited.slice(0, from) + replacement + edited.slice(to), text);
    const heading = mutants[0]?.heading;
    return heading ? mutated.replace(/^(#!.*\n)?/, `$1${heading}\n`) : mutated;
}
function isProduct(file) {
    return file !== null && !file.isTest && !(0,paths/* isTestSupport */.O4)(file.path) && !(0,paths/* isTooling */.po)(file.path);
}
/** A callback belongs to the function around it, if there is one. */
function functionsOf(file) {
    let end = 0;
    return file.root.find(file.language.functions).filter(({ node, name }) => {
        const isOutermost = node.from >= end;
        end = Math.max(end, node.to);
        return (name !== undefined || isOutermost) && !file.testAt(node.from);
    });
}
function nameOf({ node, name, owner }) {
    if (name !== undefined)
        return owner ? `${owner}.${name}` : name;
    const call = node.parent?.parent?.chain ?? '';
    return call.endsWith('()') ? `the callback of ${call}` : 'a function with no name';
}
function bodiesOf(file) {
    return functionsOf(file).map((owner) => {
        const tokens = file
            .runningTokensOf(owner.body, (node) => isApart(file, node))
            .filter(({ text }) => !/^[(){}[\]:]?$/.test(text));
        const lines = [...(0,group/* groupBy */.$)(tokens, ({ line }) => line)];
        const code = new Map(lines.map(([line, onLine]) => [line, onLine.map(({ text }) => text).join(' ')]));
        return { owner, code, whole: [...code.values()].join(' ') };
    });
}
/** Logging, or a function that is judged on its own. */
function isApart({ language }, node) {
    if (node.is(...language.types.calls))
        return language.logging.test(node.chain);
    return node.read(language.functions).some(({ name }) => name !== undefined);
}


/***/ }),

/***/ 6465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vo: () => (/* binding */ namesOnLines),
/* harmony export */   f: () => (/* binding */ deletedSource)
/* harmony export */ });
/* unused harmony export TELLING_LENGTH */
// Shorter lines, such as `return nil`, turn up anywhere.
const TELLING_LENGTH = 10;
function deletedSource(edits) {
    const sources = edits.filter(({ before, after }) => !(after ?? before)?.isTest);
    const newFiles = sources.flatMap(({ after }) => (after?.changedLines.length ? after : []));
    const addedLines = new Set(newFiles.flatMap((file) => file.changedLines.map((line) => file.fingerprintOf(line))));
    const addedNames = new Set(newFiles.flatMap((file) => definitionsOf(file).flatMap(({ name, line }) => (file.isChanged(line) ? name : []))));
    const addedWords = new Set(newFiles.flatMap((file) => namesOnLines(file, file.changedLines)));
    /** Most of these lines are still in the file, or were added somewhere. */
    const survives = (file, first, last) => {
        let balance = 0;
        for (let line = first; line <= last; line++) {
            const print = file.fingerprintOf(line);
            if (print.length >= TELLING_LENGTH)
                balance += !file.isChanged(line) || addedLines.has(print) ? 1 : -1;
        }
        return balance > 0;
    };
    const deleted = { paths: [], names: new Set(), terms: new Set() };
    for (const { before, after } of sources) {
        if (!before || (after && before.changedLines.length === 0))
            continue;
        const kept = new Set(after ? definitionsOf(after).map(({ name }) => name) : []);
        const defined = definitionsOf(before);
        const gone = defined.filter(({ name, line, endLine }) => !kept.has(name) &&
            !addedNames.has(name) &&
            !addedLines.has(before.fingerprintOf(line)) &&
            !survives(before, line + 1, endLine));
        for (const { name } of gone)
            deleted.names.add(name);
        for (const term of after ? termsCutOut(before, after) : [])
            if (!addedWords.has(term))
                deleted.terms.add(term);
        if (!after && gone.length * 2 >= defined.length && !survives(before, 1, before.lines.length))
            deleted.paths.push(before.path);
    }
    return deleted;
}
/** Rust keeps tests beside the code. */
function definitionsOf(file) {
    return file.definitions.filter(({ node }) => !file.testAt(node.from));
}
/** None for a file with new code in it: a rewrite may lose a behaviour that nobody meant to drop. */
function termsCutOut(before, after) {
    const removed = new Set(['', ...before.changedLines.map((line) => before.fingerprintOf(line))]);
    if (!after.changedLines.every((line) => removed.has(after.fingerprintOf(line))))
        return [];
    const kept = new Set(after.namesOn({ line: 1, endLine: Infinity }));
    const inCode = before.changedLines.filter((line) => !before.testAt(before.startOf(line)));
    return namesOnLines(before, inCode).filter((word) => !kept.has(word) && /[a-z][A-Z]|[a-z]_[a-z]/.test(word));
}
function namesOnLines(file, lines) {
    return lines.flatMap((line) => file.namesOn({ line, endLine: line }));
}


/***/ }),

/***/ 2103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ isSetAside),
/* harmony export */   Lj: () => (/* binding */ versionsAt),
/* harmony export */   Tq: () => (/* binding */ openFile),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   pD: () => (/* binding */ lineAfter),
/* harmony export */   wQ: () => (/* binding */ openDiff)
/* harmony export */ });
/* harmony import */ var _engine_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4886);
/* harmony import */ var _deleted_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6465);
/* harmony import */ var _languages_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4110);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3968);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5710);





const PROSE = /\.(mdx?|markdown|rst|txt|adoc|html?)$/i;
const SAMPLES = /(^|\/)(testdata|fixtures|__fixtures__)\//;
const GENERATED = /^\s*(\/\/|\/?\*|#).*(@generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(auto-?|automatically )generated (by|from|file)|\bfile (is|was) (auto-?|automatically )?generated)/im;
/** Parsing takes about a second for each megabyte. */
const MOST_SOURCE_MB = 16;
const opened = new WeakMap();
/** However many ask, each file of a diff is parsed once at most. */
function openDiff(diff) {
    const known = opened.get(diff) ?? openFiles(diff.files);
    opened.set(diff, known);
    return known;
}
async function openFiles(all) {
    const files = all.filter(({ before, after }) => before?.text !== null &&
        after?.text !== null &&
        [before, after].some((version) => version && !isSetAside(version)));
    const sizeOf = ({ before, after }) => (before?.text?.length ?? 0) + (after?.text?.length ?? 0);
    let room = MOST_SOURCE_MB * 2 ** 20;
    // Tests come first, as they hold most of what is sought.
    const leftOut = new Set(files
        .filter((file) => (0,_languages_table_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(pathOf(file)))
        .sort((a, b) => Number((0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(pathOf(b))) - Number((0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(pathOf(a))))
        .filter((file) => (room -= sizeOf(file)) < 0));
    const edits = [];
    for (const file of files) {
        if (leftOut.has(file))
            continue;
        const [removed, added] = [file.hunks.map((hunk) => hunk.removed), file.hunks.map((hunk) => hunk.added)];
        edits.push({ before: await openFile(file.before, removed), after: await openFile(file.after, added) });
    }
    const sources = sourceEdits(edits);
    let deleted;
    return {
        edits,
        sources,
        deleted: () => (deleted ??= (0,_deleted_source_js__WEBPACK_IMPORTED_MODULE_3__/* .deletedSource */ .f)(sources)),
        leftOut: [...leftOut].map(pathOf),
    };
}
/** Prose, sample data, and generated or minified code. */
function isSetAside({ path, text }) {
    if (PROSE.test(path) || SAMPLES.test(path))
        return true;
    if (text === null || !(0,_languages_table_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path))
        return false;
    const isMinified = text.length > 2000 && text.length / text.split('\n').length > 300;
    return GENERATED.test(text.slice(0, 600)) || (isMinified && !(0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path));
}
async function openFile(version, spans = []) {
    if (!version)
        return null;
    const [file, row] = [{ path: version.path, text: version.text ?? '' }, (0,_languages_table_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(version.path)];
    return row ? new _source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file, spans, (await row.load()).language) : new _text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .TextFile */ .ug(file, spans);
}
/** Where the file is now, or else where it was. */
function pathOf({ before, after }) {
    return (after ?? before)?.path ?? '';
}
/** The edits of code. A file that is renamed out of its language counts as deleted. */
function sourceEdits(edits) {
    const source = (file) => (file instanceof _source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s ? file : null);
    return edits
        .map(({ before, after }) => ({ before: source(before), after: source(after) }))
        .filter(({ before, after }) => before ?? after);
}
/** Where to point at something that was taken out at `line` of the old file. */
function lineAfter({ before, after }, line) {
    if (!before || !after)
        return undefined;
    let kept = 0;
    for (let old = 1; old < line; old++)
        if (!before.isChanged(old))
            kept++;
    let place = 1;
    for (; kept > 0 && place < after.lines.length; place++)
        if (!after.isChanged(place))
            kept--;
    if (!before.isChanged(line))
        while (after.isChanged(place))
            place++;
    return Math.max(1, Math.min(place, after.lines.length - (after.text.endsWith('\n') ? 1 : 0)));
}
/** What stood at `path` and what stands there now, wherever either came from or went. */
function versionsAt(edits, path) {
    return {
        before: edits.find(({ before }) => before?.path === path)?.before ?? null,
        after: edits.find(({ after }) => after?.path === path)?.after ?? null,
    };
}


/***/ }),

/***/ 7932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _T: () => (/* binding */ afterLabels),
/* harmony export */   __: () => (/* binding */ each),
/* harmony export */   bP: () => (/* binding */ Node),
/* harmony export */   pS: () => (/* binding */ wholeChain),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
const LONGEST_CHAIN = 20;
const LONGEST_LINK = 100;
/** A node of a Lezer tree, with its text. Half-written code gives a tree too, so any child may be absent. */
class Node {
    syntax;
    source;
    constructor(syntax, source) {
        this.syntax = syntax;
        this.source = source;
    }
    get type() {
        return this.syntax.name;
    }
    get from() {
        return this.syntax.from;
    }
    get to() {
        return this.syntax.to;
    }
    get text() {
        return this.source.slice(this.from, this.to);
    }
    get isComment() {
        return this.type.endsWith('Comment');
    }
    get isError() {
        return this.syntax.type.isError;
    }
    get isLeaf() {
        return this.syntax.firstChild === null;
    }
    get parent() {
        return this.syntax.parent ? new Node(this.syntax.parent, this.source) : undefined;
    }
    /** Without punctuation and comments, as are `next` and `children`. */
    get first() {
        return this.onwardFrom(this.syntax.firstChild);
    }
    get next() {
        return this.onwardFrom(this.syntax.nextSibling);
    }
    get children() {
        const children = [];
        for (let child = this.first; child; child = child.next)
            children.push(child);
        return children;
    }
    /** Innermost first. */
    get ancestors() {
        const ancestors = [];
        for (let node = this.parent; node; node = node.parent)
            ancestors.push(node);
        return ancestors;
    }
    /** A chain of names and calls without its arguments: `it.each<Row>([1, 2]).only` gives `it.each().only`. */
    get chain() {
        let [node, chain] = [this.syntax, ''];
        for (let links = 0; node.firstChild?.from === node.from; links++) {
            if (links === LONGEST_CHAIN)
                return `…${chain}`;
            chain = this.linksAfter(node.firstChild) + chain;
            node = node.firstChild;
        }
        return this.clipped(node.from, node.to) + chain;
    }
    is(...types) {
        return types.includes(this.type);
    }
    child(...types) {
        let child = this.first;
        while (child && !child.is(...types))
            child = child.next;
        return child;
    }
    holds({ from, to }) {
        return this.from <= from && to <= this.to;
    }
    /** The innermost node that starts at or holds `offset`. */
    at(offset) {
        return new Node(this.syntax.resolve(offset, 1), this.source);
    }
    /** Visits this node and all below it, in the order of the text. `enter` returns false to skip a node's insides. */
    walk(enter, leave) {
        this.syntax
            .cursor()
            .iterate(({ node }) => enter(new Node(node, this.source)) !== false, leave && (({ node }) => leave(new Node(node, this.source))));
    }
    /** What the reader makes of this node. */
    read(reader) {
        const found = Object.hasOwn(reader, this.type) && reader[this.type]?.(this);
        if (found === false || found === undefined)
            return [];
        return Array.isArray(found) ? found : [found];
    }
    /** What the reader makes of this node and all below it. */
    find(reader) {
        const found = [];
        this.walk((node) => {
            for (const item of node.read(reader))
                found.push(item);
        });
        return found;
    }
    onwardFrom(start) {
        let node = start;
        while (node && /^\W|Comment$/.test(node.name))
            node = node.nextSibling;
        return node ? new Node(node, this.source) : undefined;
    }
    linksAfter(head) {
        let [links, end] = ['', head.to];
        for (let node = head.nextSibling; node && links.length < LONGEST_LINK; node = node.nextSibling) {
            const opening = this.source.charAt(node.from);
            links += this.clipped(end, node.from);
            if ('(`'.includes(opening))
                links += '()';
            else if (opening !== '<' && !node.name.endsWith('Comment'))
                links += this.clipped(node.from, node.to);
            end = node.to;
        }
        return links;
    }
    clipped(from, to) {
        return this.source.slice(from, Math.min(to, from + LONGEST_LINK)).replace(/\s+/g, '');
    }
}
/** A reader that treats several types of node alike. */
function each(types, read) {
    return Object.fromEntries(types.map((type) => [type, read]));
}
/** What a string literal holds, whatever its quotes. Any other text is returned as it is. */
function unquoted(text) {
    const [, quote, content] = /^[a-z]{0,2}#*("""|'''|["'`])([^]*)\1#*$/i.exec(text) ?? [];
    if (content === undefined || (quote?.length === 1 && content.replace(/\\./g, '').includes(quote)))
        return text;
    return content.replace(/\\(?=["'])/g, '');
}
/** The statement that a `case` leads to, past the labels that share it. */
function afterLabels(label) {
    let node = label.next;
    for (let count = 0; node?.type === label.type; count++)
        node = count < LONGEST_CHAIN ? node.next : undefined;
    return node;
}
/** The whole of the chain of calls and properties that starts with `node`. */
function wholeChain(node, links) {
    let whole = node;
    for (let count = 0; count < LONGEST_CHAIN; count++) {
        const { parent } = whole;
        if (!parent?.is(...links) || parent.from !== whole.from)
            break;
        whole = parent;
    }
    return whole;
}


/***/ }),

/***/ 4110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
const LANGUAGES = [
    { files: /\.[cm]?[jt]sx?$/, load: () => Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(7096), __webpack_require__.e(5723)]).then(__webpack_require__.bind(__webpack_require__, 5723)) },
    { files: /\.pyi?$/, load: () => Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(1701)]).then(__webpack_require__.bind(__webpack_require__, 1701)) },
    { files: /\.go$/, load: () => Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(8900)]).then(__webpack_require__.bind(__webpack_require__, 8900)) },
    { files: /\.rs$/, load: () => Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(8691), __webpack_require__.e(5782)]).then(__webpack_require__.bind(__webpack_require__, 3401)) },
    { files: /\.java$/, load: () => Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(9149), __webpack_require__.e(196)]).then(__webpack_require__.bind(__webpack_require__, 196)) },
];
function languageOf(path) {
    return LANGUAGES.find(({ files }) => files.test(path));
}


/***/ }),

/***/ 3968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ namesOf),
/* harmony export */   s: () => (/* binding */ SourceFile)
/* harmony export */ });
/* harmony import */ var _engine_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4886);
/* harmony import */ var _languages_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7932);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5710);



// These keep the work in proportion to the size of a file, however it is written.
const LONGEST_FINGERPRINT = 500;
const DEEPEST_TEST = 16;
/** A changed file in a known language. It is parsed when something is first asked of its tree. */
class SourceFile extends _text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug {
    language;
    isTest;
    cache = new Map();
    constructor(version, spans, language) {
        super(version, spans);
        this.language = language;
        this.isTest = (0,_engine_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(this.path);
    }
    get root() {
        return this.once('root', () => new _languages_node_js__WEBPACK_IMPORTED_MODULE_2__/* .Node */ .bP(this.language.parse(this.text, this.path).topNode, this.text));
    }
    get mayHoldTests() {
        return this.once('mayHoldTests', () => this.isTest || this.language.inlineTests?.test(this.text) === true);
    }
    /** In the order of the file, each before those that it holds. */
    get tests() {
        return this.once('tests', () => {
            const around = [];
            return (this.mayHoldTests ? this.root.find(this.language.tests) : []).flatMap((test) => {
                while (around.at(-1)?.node.holds(test.node) === false)
                    around.pop();
                if (around.length === DEEPEST_TEST)
                    return [];
                const block = { ...test, ...this.linesOf(test.node), outer: around.at(-1) };
                around.push(block);
                return block;
            });
        });
    }
    get definitions() {
        return this.once('definitions', () => this.root.find(this.language.definitions).map((name) => {
            const node = name.parent ?? name;
            return { name: name.text, node, line: this.lineAt(name.from), endLine: this.linesOf(node).endLine };
        }));
    }
    get comments() {
        return this.once('comments', () => {
            const comments = [];
            this.root.walk((node) => !node.isComment || !comments.push(node));
            return comments;
        });
    }
    linesOf({ from, to }) {
        // A Python block takes in the line ends that follow it.
        let end = to - 1;
        while (end > from && /\s/.test(this.text.charAt(end)))
            end--;
        return { line: this.lineAt(from), endLine: this.lineAt(Math.max(from, end)) };
    }
    /** The innermost test or group that holds this place in the text. */
    testAt(offset) {
        const { tests } = this;
        let test = tests[(0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .countWhile */ .PR)(tests.length, (index) => (tests[index]?.node.from ?? 0) <= offset) - 1];
        while (test && test.node.to <= offset)
            test = test.outer;
        return test;
    }
    /** The code of a node, free of all that a formatter may change. `skips` leaves out a node and its insides. */
    tokensOf(top, skips = () => false) {
        const { literals, blocks } = this.language.types;
        const tokens = [];
        const add = (text, kind, at) => tokens.push({ text, kind, line: this.lineAt(at) });
        top.walk((node) => {
            if (node.isComment || node.is(',', ';') || skips(node))
                return false;
            const isLiteral = node.is(...literals) && (node.isLeaf || !node.text.includes('{'));
            if (isLiteral)
                add(canonical(node.text), 'literal', node.from);
            else if (node.is(...literals))
                add(canonical(node.text), 'other', node.from);
            else if (node.isLeaf && node.to > node.from)
                add(node.text, /(Name|Definition|Identifier)$/.test(node.type) ? 'name' : 'other', node.from);
            return !isLiteral;
        }, 
        // Where a block ends is all that Python's indentation says.
        (node) => node.is(...blocks) && add('', 'other', node.to - 1));
        return tokens;
    }
    /** The tokens that can run: no imports and no types. */
    runningTokensOf(top, skips = () => false) {
        const { inert, imports, types } = this.language;
        const isImport = (node) => !node.is(...types.calls) && node.read(imports).length > 0;
        return this.tokensOf(top, (node) => node.read(inert).length > 0 || isImport(node) || skips(node));
    }
    /** The names that the code on these lines uses or defines. */
    namesOn({ line, endLine }) {
        const byLine = this.once('names', () => {
            const names = this.lines.map(() => []);
            for (const token of this.tokensOf(this.root))
                if (token.kind === 'name')
                    names[token.line - 1]?.push(token.text);
            return names;
        });
        return byLine.slice(line - 1, endLine).flat();
    }
    /** The text with its comments blanked, so that all else keeps its place. */
    get code() {
        return this.once('code', () => {
            let code = '';
            for (const { from, text } of this.comments)
                code += this.text.slice(code.length, from) + text.replace(/[^\n]/g, ' ');
            return code + this.text.slice(code.length);
        });
    }
    get codeLines() {
        return this.once('codeLines', () => this.code.split('\n'));
    }
    fingerprintOf(line) {
        const prints = this.once('prints', () => this.codeLines.map((code) => (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(code).slice(0, LONGEST_FINGERPRINT)));
        return prints[line - 1] ?? '';
    }
    once(key, make) {
        if (!this.cache.has(key))
            this.cache.set(key, make());
        return this.cache.get(key);
    }
}
/** The names of a test's groups, and then its own. */
function namesOf(test) {
    return [...(test.outer ? namesOf(test.outer) : []), test.name];
}
function canonical(literal) {
    const content = (0,_languages_node_js__WEBPACK_IMPORTED_MODULE_2__/* .unquoted */ .qZ)(literal);
    return content === literal ? literal : `"${content}"`;
}


/***/ }),

/***/ 5710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ countWhile),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   ug: () => (/* binding */ TextFile)
/* harmony export */ });
/** One version of a changed file. Lines count from 1. */
class TextFile {
    spans;
    path;
    text;
    lines;
    starts = [];
    hunkOfLine;
    /** `spans` are this version's side of each hunk. */
    constructor({ path, text }, spans) {
        this.spans = spans;
        this.path = path;
        this.text = text;
        this.lines = text.split('\n');
        let offset = 0;
        for (const line of this.lines) {
            this.starts.push(offset);
            offset += line.length + 1;
        }
        this.hunkOfLine = new Int32Array(this.lines.length + 1).fill(-1);
        spans.forEach(({ start, count }, hunk) => this.hunkOfLine.fill(hunk, start, start + count));
    }
    lineAt(offset) {
        return countWhile(this.starts.length, (index) => (this.starts[index] ?? 0) <= offset);
    }
    /** The offset of the line's first character that is not white space. */
    startOf(line) {
        return (this.starts[line - 1] ?? 0) + Math.max(0, this.lines[line - 1]?.search(/\S/) ?? 0);
    }
    /** The lines without their comments, which are taken to start with `#`, or with `;` at the start of a line. */
    get codeLines() {
        return this.lines.map((line) => line.replace(/(^\s*;|(^|\s)#).*/, ''));
    }
    get changedLines() {
        return this.spans.flatMap(({ start, count }) => Array.from({ length: count }, (_, index) => start + index));
    }
    /** The index of the hunk that holds the line, or -1 if it is unchanged. */
    hunkAt(line) {
        return this.hunkOfLine[line] ?? -1;
    }
    isChanged(line) {
        return this.hunkAt(line) >= 0;
    }
}
/** What is left of code when all that a formatter may change is taken out. */
function fingerprint(code) {
    return code.replace(/[\s"'`,;()\\]+/g, '');
}
/** How many of the indexes below `length` pass a test that all the early ones pass and no later one does. */
function countWhile(length, passes) {
    let [low, high] = [0, length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (passes(middle))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ })

};
