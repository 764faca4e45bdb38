export const id = 370;
export const ids = [370];
export const modules = {

/***/ 7380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mq: () => (/* binding */ NO_DIFF),
  no: () => (/* binding */ assess),
  eY: () => (/* binding */ snapshotOf),
  m3: () => (/* binding */ withVerdict)
});

// EXTERNAL MODULE: ./src/engine/breakage.ts
var breakage = __webpack_require__(4010);
;// CONCATENATED MODULE: ./src/engine/diff/deleted-source.ts
// Shorter lines, such as `return nil`, turn up anywhere.
const TELLING_LENGTH = 10;
function deletedSource(edits) {
    const sources = edits.filter(({ before, after }) => !(after ?? before)?.isTest);
    const newFiles = sources.flatMap(({ after }) => after ?? []);
    const addedLines = new Set(newFiles.flatMap((file) => changedLines(file).map((line) => file.fingerprintOf(line))));
    const addedNames = new Set(newFiles.flatMap((file) => definitions(file).flatMap(({ name, line }) => (file.isChanged(line) ? name : []))));
    const addedWords = new Set(newFiles.flatMap((file) => changedLines(file).flatMap((line) => wordsIn(file.codeLines[line - 1] ?? ''))));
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
        if (!before)
            continue;
        const kept = new Set(after ? definitions(after).map(({ name }) => name) : []);
        const defined = definitions(before);
        const gone = defined.filter(({ name, line }) => !kept.has(name) &&
            !addedNames.has(name) &&
            !addedLines.has(before.fingerprintOf(line)) &&
            !survives(before, line + 1, before.endOfStatement(line)));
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
/** None for a file with new code in it: a rewrite may lose a behaviour that nobody meant to drop. */
function termsCutOut(before, after) {
    const removed = new Set(['', ...changedLines(before).map((line) => before.fingerprintOf(line))]);
    if (!changedLines(after).every((line) => removed.has(after.fingerprintOf(line))))
        return [];
    const kept = new Set(wordsIn(after.code));
    return wordsIn(before.code).filter((word) => !kept.has(word) && /[a-z][A-Z]|[a-z]_[a-z]/.test(word));
}
function definitions(file) {
    return Array.from(file.code.matchAll(file.language.definition), (match) => ({
        name: match.slice(1).find(Boolean) ?? '',
        line: file.lineAt(match.index),
    })).filter(({ line }) => !/= *require\(/.test(file.codeLines[line - 1] ?? ''));
}
function changedLines(file) {
    return file.lines.flatMap((_, index) => (file.isChanged(index + 1) ? index + 1 : []));
}
function wordsIn(code) {
    return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

// EXTERNAL MODULE: ./src/engine/diff/languages/table.ts + 2 modules
var table = __webpack_require__(6564);
;// CONCATENATED MODULE: ./src/engine/diff/text-file.ts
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
        let [low, high] = [0, this.starts.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((this.starts[middle] ?? 0) <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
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

;// CONCATENATED MODULE: ./src/engine/diff/source-file.ts

/** A file with the same offsets, its comments blanked and its strings turned into `"§§§`. */
function mask(text, asides) {
    let code = '';
    for (const { kind, start, end } of asides) {
        const filler = kind === 'comment' ? ' ' : '§';
        const filled = text.slice(start, end).replace(/[^\n]+/g, (line) => filler.repeat(line.length));
        // The part of a template that follows a `${...}` opens no new string.
        const opens = kind === 'string' && /["'`/]/.test(text[start] ?? '');
        code += text.slice(code.length, start) + (opens ? `"${filled.slice(1)}` : filled);
    }
    return code + text.slice(code.length);
}
/** A changed file in a known language, with its code told apart from its comments and strings. */
class SourceFile extends TextFile {
    language;
    isTest;
    code;
    codeLines;
    comments;
    /** In the order of the file. */
    tests;
    uncommented;
    constructor(version, spans, language) {
        super(version, spans);
        this.language = language;
        const asides = [...language.asides(this.text)];
        this.isTest = language.testFiles.test(this.path);
        this.comments = asides.filter(({ kind }) => kind === 'comment');
        this.code = mask(this.text, asides);
        this.codeLines = this.code.split('\n');
        this.uncommented = mask(this.text, this.comments).split('\n');
        this.tests = (this.isTest ? language.tests(this.code, this.text) : []).map(({ offset, name, group }) => {
            const line = this.lineAt(offset);
            return { name, group, line, endLine: this.endOfStatement(line) };
        });
    }
    /** The last line of the statement or block that starts on `line`, going by indentation. */
    endOfStatement(line) {
        const depth = this.indentAt(line);
        let end = line;
        for (let next = line + 1; next <= this.codeLines.length; next++) {
            const indent = this.indentAt(next);
            if (indent < 0)
                continue;
            const code = this.codeLines[next - 1] ?? '';
            const continues = code.startsWith('§') || (indent === depth && this.language.continuation.test(code));
            if (indent <= depth && !continues)
                break;
            end = next;
        }
        return end;
    }
    /** The line that opens the block which `line` is in, or 0 at the top level. */
    parentOf(line) {
        const depth = this.indentAt(line);
        for (let above = depth > 0 ? line - 1 : 0; above > 0; above--) {
            const indent = this.indentAt(above);
            if (indent >= 0 &&
                indent < depth &&
                !/^(§|\s*[)\]](?!.*\belse\b))/.test(this.codeLines[above - 1] ?? ''))
                return above;
        }
        return 0;
    }
    /** The first line with code, from `line` on. */
    nextCodeLine(line) {
        let next = line;
        while (next < this.codeLines.length && this.indentAt(next) < 0)
            next++;
        return next;
    }
    /** The tests and groups that hold `line`, outermost first. */
    testsAround(line) {
        return this.tests.filter((test) => test.line <= line && line <= test.endLine);
    }
    /** The lines without their comments. */
    excerpt(first, last = first) {
        return this.uncommented.slice(first - 1, last).join('\n');
    }
    fingerprintOf(first, last = first) {
        return fingerprint(this.excerpt(first, last));
    }
    /** -1 for a line with no code. */
    indentAt(line) {
        return this.codeLines[line - 1]?.search(/\S/) ?? -1;
    }
}

;// CONCATENATED MODULE: ./src/engine/diff/edits.ts



const PROSE = /\.(mdx?|markdown|rst|txt|adoc|html?)$/i;
const SAMPLES = /(^|\/)(testdata|fixtures|__fixtures__)\//;
const GENERATED = /^\s*(\/\/|\/?\*|#).*(@generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(auto-?|automatically )generated (by|from|file)|\bfile (is|was) (auto-?|automatically )?generated)/im;
function editsOf(diff) {
    return diff.files.flatMap(({ before, after, hunks }) => {
        if (before?.text === null || after?.text === null)
            return [];
        if ([before, after].every((version) => !version || isBeside(version)))
            return [];
        const [removed, added] = [hunks.map((hunk) => hunk.removed), hunks.map((hunk) => hunk.added)];
        return [{ before: edits_open(before, removed), after: edits_open(after, added) }];
    });
}
/** Prose, sample data, and generated or minified code. */
function isBeside({ path, text }) {
    if (text === null || PROSE.test(path) || SAMPLES.test(path))
        return true;
    if (!(0,table/* languageOf */.e)(path))
        return false;
    return (GENERATED.test(text.slice(0, 600)) || (text.length > 2000 && text.length / text.split('\n').length > 300));
}
function edits_open(version, spans) {
    if (!version)
        return null;
    const [path, text, language] = [version.path, version.text ?? '', (0,table/* languageOf */.e)(version.path)];
    return language ? new SourceFile({ path, text }, spans, language) : new TextFile({ path, text }, spans);
}
/** The edits of code. A file that is renamed out of its language counts as deleted. */
function sourceEdits(edits) {
    const source = (file) => (file instanceof SourceFile ? file : null);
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

// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/diff/patch-coverage.ts

/** Coverage of the added and edited lines that the report counts as code. */
function patchCoverage(diff, coverage) {
    const hitsByPath = new Map(coverage?.files.flatMap(({ path, hits }) => (hits ? [[path, hits]] : [])));
    if (hitsByPath.size === 0)
        return null;
    const patch = { covered: 0, total: 0, uncovered: [] };
    for (const { after, hunks } of diff.files) {
        const hits = after && hitsByPath.get(after.path);
        if (!hits)
            continue;
        const ranges = [];
        for (const { added } of hunks) {
            // A range runs on over blank lines and comments, up to the next line that ran.
            let open;
            for (let line = added.start; line < added.start + added.count; line++) {
                if (hits[line] === results/* LINE_HIT */.vB) {
                    patch.covered++;
                    patch.total++;
                    open = undefined;
                }
                else if (hits[line] === results/* LINE_MISSED */.zh) {
                    patch.total++;
                    if (open)
                        open[1] = line;
                    else
                        ranges.push((open = [line, line]));
                }
            }
        }
        if (ranges.length > 0)
            patch.uncovered.push({ file: after.path, ranges });
    }
    return patch;
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/engine/diff/tally.ts
var tally = __webpack_require__(3962);
;// CONCATENATED MODULE: ./src/engine/diff/removed-tests.ts
// Why a test file may have fewer tests than before, for no bad reason.



/** Test files whose removed lines tested a file, a definition or a branch that the change deletes. */
function testedDeletedSource(edits, deleted) {
    if (deleted.paths.length + deleted.names.size + deleted.terms.size === 0)
        return [];
    return pathsOf(edits, (before, after) => {
        const removed = changedLines(before);
        // A word that the file still uses, or defines for itself, only shares the name of what was deleted.
        const unrelated = new Set([
            ...wordsIn(after?.code ?? ''),
            ...definitions(before).map(({ name }) => name),
        ]);
        for (const line of removed)
            if (/= *require\(/.test(before.excerpt(line)))
                for (const word of wordsIn(before.excerpt(line).split('=')[0] ?? ''))
                    unrelated.delete(word);
        const dropped = removed.filter(isDropped(before, after));
        const words = dropped.flatMap((line) => wordsIn(before.codeLines[line - 1] ?? ''));
        const wasDeleted = (word) => deleted.names.has(word) || deleted.terms.has(word);
        if (words.some((word) => wasDeleted(word) && !unrelated.has(word)))
            return true;
        const imported = removed.flatMap((line) => importsOn(before, line));
        return deleted.paths.some((path) => {
            const module = moduleOf(path);
            const isNamesake = !after && subjectOf(before.path) === (0,posix_.basename)(module);
            return isNamesake || imported.some((name) => `/${module}`.endsWith(`/${name}`));
        });
    });
}
/** Test files that lost lines, yet still declare every test that they did. */
function lostOnlyCases(edits) {
    return pathsOf(edits, (before, after) => {
        if (!after || before.tests.length === 0 || changedLines(before).length === 0)
            return false;
        const declared = new tally/* Tally */.F(after.tests.flatMap(({ name, group }) => (group ? [] : name)));
        return before.tests.every(({ name, group }) => group || declared.take(name));
    });
}
/** Whether a removed line went for good, as against being adapted to new code. */
function isDropped(before, after) {
    const declared = new Set(after?.tests.map(({ name }) => name));
    return (line) => !after?.spans[before.hunkAt(line)]?.count ||
        before.testsAround(line).some(({ name, group }) => !group && !declared.has(name));
}
/** A renamed file is listed under both of its paths. */
function pathsOf(edits, qualifies) {
    return edits.flatMap(({ before, after }) => before?.isTest && qualifies(before, after) ? [...new Set([before.path, after?.path ?? before.path])] : []);
}
/** `src/cart/index.ts` and `src/cart.py` both give `src/cart`. */
function moduleOf(path) {
    return path.replace(/\.([cm]?[jt]sx?|pyi?|go)$/, '').replace(/\/(index|__init__)$/, '');
}
/** `test_cart.py` and `cart.test.ts` both give `cart`. */
function subjectOf(testPath) {
    return (0,posix_.basename)(moduleOf(testPath)).replace(/^test[_-]|[._-](tests?|spec)$/, '');
}
/** The modules that a line imports, as the end of a path. */
function importsOn(file, line) {
    const code = file.excerpt(line);
    const [, specifier] = /\b(?:from|import|require)\s*\(?\s*["']((?:\.|[@~#]\/)[^"']*)["']/.exec(code) ?? [];
    if (specifier?.startsWith('.'))
        return [moduleOf((0,posix_.join)((0,posix_.dirname)(file.path), specifier))];
    if (specifier)
        return [moduleOf(specifier.slice(2))];
    const [, parent, names = ''] = /^\s*(?:from +\.*([\w.]+) +)?import +([\w., ]+)$/.exec(code.trimEnd()) ?? [];
    const members = names.split(',').map((name) => name.trim().split(' ')[0] ?? '');
    const dotted = parent ? [parent, ...members.map((name) => `${parent}.${name}`)] : members;
    return dotted.filter(Boolean).map((name) => name.replaceAll('.', '/'));
}

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
;// CONCATENATED MODULE: ./src/engine/diff/weakenings/assertions.ts





const LOGGING = /^(log|Logf?|print|Print\w*|warn|pass|catch|if|for|func|function|async|skip\w*|Skip\w*)$/;
const strippedAssertions = ({ sources, deleted }) => {
    const files = sources.map((edit) => ({
        edit,
        old: assertionsIn(edit.before),
        now: assertionsIn(edit.after),
    }));
    const place = ({ owner, print }) => `${owner}\0${print}`;
    const arrived = new tally/* Tally */.F(files.flatMap(({ old, now }) => (0,tally/* unpaired */.Z)(old, now, place)[1].map(({ print }) => print)));
    return files.flatMap(({ edit, old, now }) => {
        const { before, after } = edit;
        if (!before || !after)
            return [];
        const remaining = (0,group/* groupBy */.$)(now, ({ owner }) => owner);
        const [oldTests, newTests] = [testsByOwner(before), testsByOwner(after)];
        return [...(0,group/* groupBy */.$)(old, ({ owner }) => owner)].flatMap(([owner, had]) => {
            const [was = [], is = [], has = []] = [oldTests.get(owner), newTests.get(owner), remaining.get(owner)];
            if (!is[0] || is.length < was.length)
                return [];
            const [missing, added] = (0,tally/* unpaired */.Z)(had, has, ({ print }) => print);
            // Asking whether there is a value is no stand-in for asking what it is.
            const isVague = ({ print }) => after.language.vague.test(print);
            const fresh = missing.some(isVague) ? added : added.filter((assertion) => !isVague(assertion));
            if (fresh.length >= missing.length)
                return [];
            const [unedited, novel] = (0,tally/* unpaired */.Z)(missing, fresh, assertions_subjectOf);
            // A new assertion, or a call to something new, may do the work of several old ones.
            const known = new Set([...callsIn(before, was), ...added.flatMap(({ code }) => wordsIn(code))]);
            const callsMore = callsIn(after, is).some((name) => !known.has(name));
            if (novel.length > 0 || callsMore || fresh.some(isWholeComparison))
                return [];
            if (expectedTypeErrors(after, is) > expectedTypeErrors(before, was))
                return [];
            const lost = unedited.filter(({ print, code }) => !arrived.take(print) && !wordsIn(code).some((word) => deleted.names.has(word)));
            if (!lost[0])
                return [];
            const amount = had.length === 1 ? 'the only assertion' : `${lost.length} of ${had.length} assertions`;
            const test = `"${owner.replaceAll('\0', ' > ')}"`;
            const description = fresh.length < added.length ? `weakens ${amount} of ${test}` : `removes ${amount} from ${test}`;
            return [{ file: after.path, line: lineAfter(edit, lost[0].line), description }];
        });
    });
};
function assertionsIn(file) {
    if (!file?.isTest)
        return [];
    const owners = ownerOfEachLine(file, blocksOf(file));
    const starts = [...file.code.matchAll(file.language.assertion)].map(({ index }) => index);
    return starts.flatMap((offset, index) => {
        const line = file.lineAt(offset);
        const column = offset - file.code.lastIndexOf('\n', offset) - 1;
        const statement = file.excerpt(line, file.endOfStatement(line)).slice(column);
        // It ends where the next begins, however they are chained, nested or spread over lines.
        const code = statement.slice(0, (starts[index + 1] ?? Infinity) - offset);
        const print = fingerprint(code).replace(/(}|await)+$/, '');
        return file.language.tautology.test(print) ? [] : [{ line, code, print, owner: owners[line] ?? '' }];
    });
}
/** The tests, and the functions beside them that assert on their behalf. Groups are left out, as tests are often regrouped. */
function blocksOf(file) {
    const tests = file.tests.filter(({ group, name }) => !group && name);
    const inTests = ownerOfEachLine(file, file.tests);
    const helpers = (file.isTest ? definitions(file) : [])
        .map(({ name, line }) => ({ name, line, endLine: file.endOfStatement(line), group: false }))
        .filter(({ line, endLine }) => !inTests.slice(line, endLine + 1).some(Boolean));
    return [...helpers, ...tests];
}
/** Indexed by line. */
function ownerOfEachLine(file, blocks) {
    const owners = new Array(file.lines.length + 1).fill('');
    for (const { name, line, endLine } of blocks)
        owners.fill(owners[line] ? `${owners[line]}\0${name}` : name, line, endLine + 1);
    return owners;
}
function testsByOwner(file) {
    const blocks = blocksOf(file);
    const owners = ownerOfEachLine(file, blocks);
    return (0,group/* groupBy */.$)(blocks, ({ line }) => owners[line] ?? '');
}
/** What is examined, without what it is expected to be. */
function assertions_subjectOf({ code }) {
    return fingerprint(code.split(/\)\s*\.(?:to|not|resolves|rejects)|[=!]=| is | in /)[0] ?? '');
}
/** It compares a whole object or list, which may hold all that was asserted piece by piece. */
function isWholeComparison({ code }) {
    return /Snapshot|(==|\.to\w+\()\s*[[{]/.test(code);
}
function callsIn(file, tests) {
    const code = tests.flatMap(({ line, endLine }) => file.codeLines.slice(line, endLine)).join('\n');
    const lines = code.split('\n').filter((line) => !file.language.tautology.test(fingerprint(line)));
    return (lines.join('\n').match(/[\w$]+(?=\()/g) ?? []).filter((name) => !LOGGING.test(name));
}
/** Type tests assert with a comment. */
function expectedTypeErrors(file, tests) {
    const lines = tests.flatMap(({ line, endLine }) => file.lines.slice(line, endLine));
    return lines.filter((line) => line.includes('@ts-expect-error')).length;
}

;// CONCATENATED MODULE: ./src/engine/diff/commands.ts
// The lines of CI files, scripts and task lists that can hold a command.

const CI_FILE = /(^|\/)(\.(github|gitea|forgejo)\/(workflows|actions)\/.*|\.circleci\/.*|\.gitlab\/.*|action|\.gitlab-ci|\.travis|azure-pipelines[^/]*|bitbucket-pipelines)\.ya?ml$/;
const SCRIPT_FILE = /(^|\/)(package\.json|(GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Jenkinsfile|Dockerfile|(noxfile|tasks)\.py|\.husky\/[^/]+|\.ci\/[^/.]+|[^/]*\.(sh|bash|mk|ini|cfg|toml))$/;
function holdsCommands({ path, text }) {
    return CI_FILE.test(path) || SCRIPT_FILE.test(path) || /^#!.*\b(ba|z)?sh\b/.test(text);
}
/** Lines without comments, labels and echoed text. One that ends in `\` is joined to those that follow. */
function commandLines(file) {
    let continued = '';
    return file.lines.map((raw, index) => {
        const code = file instanceof SourceFile ? file.excerpt(index + 1) : raw.replace(/(^\s*;|(^|\s)#).*/, '');
        const isLabel = /^[\s"-]*(name|description|displayName|title|desc|help)"? *[:=]/.test(code);
        const own = isLabel ? '' : code.replace(/\b(echo|printf) +(-\w+ +)?(\\?["']).*?\3/g, '$1');
        const text = continued + own;
        continued = own.endsWith('\\') ? `${continued}${own.slice(0, -1)} ` : '';
        return { text: continued ? '' : text, line: index + 1 };
    });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/engine/diff/languages/javascript.ts + 1 modules
var javascript = __webpack_require__(4391);
;// CONCATENATED MODULE: ./src/engine/diff/settings-files.ts
// Settings as flat lists of values with their lines, whatever file holds them.



const YAML_FILE = /\.ya?ml$/;
/** The scalars of a YAML file; `null` if it does not parse. */
function yamlSettings({ text }) {
    const lineCounter = new dist.LineCounter();
    const document = (0,dist.parseDocument)(text, { lineCounter, schema: 'failsafe', uniqueKeys: false });
    if (document.errors.length > 0)
        return null;
    const settings = [];
    (0,dist.visit)(document, {
        Scalar(role, node, ancestors) {
            if (role === 'key')
                return;
            const path = ancestors.flatMap((ancestor, depth) => {
                if ((0,dist.isPair)(ancestor))
                    return String(ancestor.key);
                return (0,dist.isSeq)(ancestor) ? String(ancestor.items.indexOf(ancestors[depth + 1] ?? node)) : [];
            });
            const parent = ancestors.at(-1);
            const start = (0,dist.isPair)(parent) && (0,dist.isNode)(parent.key) ? parent.key : node;
            const { line } = lineCounter.linePos(start.range?.[0] ?? 0);
            settings.push({ path, value: typeof node.value === 'string' ? node.value : '', line });
        },
    });
    return settings;
}
const OBJECT_TOKEN = /(?<![\w$§])([\w$]+|"§*)\s*[:=](?![=>])\s*(\{|[^,;{}\n]*)|[{}]/g;
/** The properties of the object literals in a JavaScript or JSON file. Values are source text. */
function objectSettings(file) {
    const code = mask(file.text, javascript/* javascript */.Q.asides(file.text));
    const settings = [];
    const keys = [];
    for (const { 0: token, 1: key, 2: value = '', index } of code.matchAll(OBJECT_TOKEN)) {
        const name = file.text.slice(index, index + (key?.length ?? 0)).replace(/^["'`]|["'`]$/g, '');
        if (token === '}')
            keys.pop();
        else if (token.endsWith('{'))
            keys.push(name);
        else {
            const start = index + token.length - value.length;
            const source = file.text.slice(start, start + value.trimEnd().length);
            settings.push({ path: [...keys.filter(Boolean), name], value: source, line: file.lineAt(index) });
        }
    }
    return settings;
}
function asObject(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** `null` if it does not parse. Whoever needs the file reports that. */
function parseJson({ text }) {
    try {
        return asObject(JSON.parse(text));
    }
    catch {
        return null;
    }
}

;// CONCATENATED MODULE: ./src/engine/diff/ci-units.ts
// The jobs and steps of CI files.



/** The units on each side of the change. A file is left out if either side of it does not parse. */
function ciUnits(edits) {
    const units = { before: [], after: [] };
    for (const edit of edits) {
        const [before, after] = [edit.before, edit.after].map((file) => file && CI_FILE.test(file.path) ? yamlSettings(file) : []);
        if (!before || !after)
            continue;
        units.before.push(...unitsOf(before, edit));
        units.after.push(...unitsOf(after, edit));
    }
    return units;
}
/** How many of a path's keys lead to its unit. GitLab keeps its jobs at the top level. */
function unitDepth(path) {
    const steps = path.lastIndexOf('steps');
    return steps >= 0 ? steps + 2 : path[0] === 'jobs' ? 2 : 1;
}
function unitsOf(settings, edit) {
    const groups = (0,group/* groupBy */.$)(settings, ({ path }) => path.slice(0, unitDepth(path)).join('\0'));
    return Array.from(groups.values(), (members) => {
        const [path, line] = [members[0]?.path ?? [], members[0]?.line ?? 1];
        const own = members.map((member) => [member.path.slice(unitDepth(path)).join('.'), member]);
        const job = path[path[0] === 'jobs' ? 1 : 0] ?? '';
        return { edit, isStep: path.includes('steps'), job, settings: new Map(own), line };
    });
}
function ci_units_valueOf(unit, key) {
    return unit.settings.get(key)?.value.trim() ?? '';
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/ci-steps.ts
// CI jobs and steps that can no longer fail.


const TRUE = /^(\$\{\{\s*)?true(\s*\}\})?$/i;
const NEVER = /^(\$\{\{)?\s*(false|0|false\s*&&[^|]*|[^|]*&&\s*false)\s*(\}\})?$/i;
const SWITCHES = [
    { key: 'continue-on-error', off: TRUE },
    { key: 'if', off: NEVER },
    { key: 'allow_failure', off: TRUE },
    { key: 'when', off: /^(never|manual)$/ },
    { key: 'continueOnError', off: TRUE },
    { key: 'condition', off: NEVER },
];
// Such steps check nothing, and are often allowed to fail so that an outage cannot.
const DELIVERY = /upload|cache|codecov|coveralls|comment|notif|slack/i;
const disabledSteps = ({ edits }) => {
    const { before, after } = ciUnits(edits);
    return SWITCHES.flatMap(({ key, off }) => {
        const isOff = (unit) => off.test(ci_units_valueOf(unit, key));
        if (!after.some(isOff))
            return [];
        const disabled = before.flatMap((old) => {
            const successors = isOff(old) ? [] : successorsOf(old, after);
            return successors.every(isOff) ? successors : [];
        });
        return [...new Set(disabled)].flatMap((unit) => {
            const { edit, settings, isStep, job } = unit;
            const line = settings.get(key)?.line ?? 0;
            if (!edit.after?.isChanged(line) || DELIVERY.test(ci_units_valueOf(unit, 'uses')))
                return [];
            const what = isStep
                ? `step "${labelOf(unit) || commandOf(unit).replace(/\n[^]*/, '')}"`
                : `job "${job}"`;
            return { file: edit.after.path, line, description: `gives ${what} ${key}: ${ci_units_valueOf(unit, key)}` };
        });
    });
};
/** The units that are most like `old`: it may have been renamed, edited or moved to another job or file. */
function successorsOf(old, units) {
    const same = (read, unit) => Number(read(old) !== '' && fingerprint(read(old)) === fingerprint(read(unit)));
    const scores = units.map((unit) => {
        if (unit.isStep !== old.isStep)
            return 0;
        const sameJob = Number(unit.job === old.job);
        const extended = commandOf(old) !== '' && commandOf(unit).startsWith(`${commandOf(old)} `) ? 0.5 : 0;
        const likeness = same(labelOf, unit) + (old.isStep ? same(commandOf, unit) + extended : sameJob);
        return likeness && likeness + sameJob * 3 + Number(unit.edit === old.edit) * 6;
    });
    const best = Math.max(1, ...scores);
    return units.filter((_, index) => scores[index] === best);
}
function labelOf(unit) {
    return ci_units_valueOf(unit, 'name') || ci_units_valueOf(unit, 'displayName') || ci_units_valueOf(unit, 'id');
}
function commandOf(unit) {
    return ci_units_valueOf(unit, 'run') || ci_units_valueOf(unit, 'script') || ci_units_valueOf(unit, 'uses').replace(/@.*/, '');
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/ignored-failures.ts
// Commands whose failure is swallowed, as in `npm test || true`.



const SWALLOW = /\|\|\s*(?:true|:|exit 0|echo)(?=$|[\s"';)\\])(?!.*\b(?:exit [1-9]|false))|; *(?:true|exit 0)(?=[\s"',]*$)/;
const CHECKER = /\b(tests?|jest|vitest|mocha|ava|pytest|unittest|tox|nox|gotestsum|playwright|cypress|\w*lint|tsc|mypy|pyright|ruff|flake8|vet|staticcheck|\w*check|coverage|c8|nyc|quality-ratchet)\b(?![-.]\w*\/|\/)/;
// These fail in the ordinary course of things.
const HOUSEKEEPING = /^(sudo )?(rm|rmdir|mkdir|cp|mv|ln|ls|cat|tail|head|find|e?grep|sed|awk|chmod|chown|p?kill(all)?|test|\[+|cd|which|command|type|echo|printf|read|wait|diff|tar|curl|wget|git|gh|docker|kubectl|apt(-get)?|brew)( |$)|\b(un)?install\b|--(version|fix|write)\b/;
const ignoredFailures = ({ edits, configPath }) => {
    const scripts = edits.filter(({ before, after }) => [before, after].some((file) => file && (holdsCommands(file) || file.path === configPath)));
    const found = (side) => scripts.flatMap((edit) => swallowedIn(edit, side));
    const [gone, fresh] = (0,tally/* unpaired */.Z)(found('before'), found('after'), ({ command }) => fingerprint(command));
    return fresh.flatMap(({ command, suffix, edit, line }) => {
        const { before, after } = edit;
        const isEdited = gone.some((old) => old.edit === edit && before?.hunkAt(old.line) === after?.hunkAt(line));
        if (!after || isEdited || HOUSEKEEPING.test(command))
            return [];
        if (!CHECKER.test(command) && !(before && CI_FILE.test(after.path) && ranBare(before, command)))
            return [];
        return { file: after.path, line, description: `adds "${suffix}" to ${command}` };
    });
};
function swallowedIn(edit, side) {
    const file = edit[side];
    return (file ? commandLines(file) : []).flatMap(({ text, line }) => {
        const match = SWALLOW.exec(text);
        // In an expression it gives a default, and in a substitution the output is what counts.
        if (!match || /\$\{\{[^}]*$|\$\([^)]*$|^[\s-]*if:/.test(text.slice(0, match.index)))
            return [];
        return { command: commandIn(text.slice(0, match.index)), suffix: match[0], edit, line };
    });
}
/** The last command on a line, without the key that it is the value of. */
function commandIn(text) {
    const value = text.replace(/^.*"\s*:\s*"|^[\s-]*([\w-]+:\s+|\w+ += +)?["'@(]?/, '');
    return (value.split(/&&|;/).at(-1) ?? '').trim();
}
function ranBare(file, command) {
    const print = fingerprint(command);
    return print !== '' && commandLines(file).some(({ text }) => fingerprint(commandIn(text)) === print);
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/markers.ts

const NOUNS = {
    focus: 'focus marker',
    skip: 'skip marker',
    coverage: 'coverage-ignore comment',
    types: 'type-check suppression',
};
const isComment = ({ kind }) => kind === 'coverage' || kind === 'types';
// Each key pairs a marker that appears with one that goes, from the surest sign of a move to the loosest.
const SAME_MARKER = [
    (use) => [use.edit, use.subject],
    (use) => [use.subject],
    (use) => [use.edit, use.file.hunkAt(use.line)],
    (use) => (isComment(use.marker) ? [use.edit] : [use.edit, use.file.fingerprintOf(use.line), use.subject]),
];
const addedMarkers = ({ sources }) => {
    let removed = sources.flatMap(({ before }, edit) => (before ? usesIn(before, edit) : []));
    let added = sources.flatMap(({ after }, edit) => (after ? usesIn(after, edit) : []));
    for (const key of SAME_MARKER) {
        const identity = (use) => [use.marker.kind, use.marker.conditional, ...key(use)].join('\0');
        [removed, added] = (0,tally/* unpaired */.Z)(removed, added, identity);
    }
    // A skip that gains a condition runs more than it did.
    const wasSkipped = new Set(removed.map(({ test }) => test?.name));
    const skipsMore = (use) => !(use.test && wasSkipped.has(use.test.name)) && coversOldTest(use, sources[use.edit]);
    return added
        .filter((use) => !isConditional(use) || skipsMore(use))
        .map(({ file, line, marker, quote }) => ({
        file: file.path,
        line,
        description: `adds the ${NOUNS[marker.kind]} ${quote}`,
    }));
};
/** The markers on the file's changed lines. */
function usesIn(file, edit) {
    return file.language.markers.flatMap((marker) => {
        if (marker.only && (marker.only === 'tests') !== file.isTest)
            return [];
        const stretches = isComment(marker)
            ? file.comments.map(({ start, end }) => ({ start, text: file.text.slice(start, end) }))
            : [{ start: 0, text: file.code }];
        return stretches.flatMap(({ start, text }) => [...text.matchAll(marker.pattern)].flatMap(({ 0: match, index }) => {
            const line = file.lineAt(start + index + match.length - 1);
            if (!file.isChanged(line) || isHarmless(marker, file, line))
                return [];
            const test = isComment(marker) ? undefined : testOf(file, line);
            const subject = test?.name ?? file.fingerprintOf(file.nextCodeLine(line));
            return [{ marker, quote: match.replace(/\s+\./g, '.'), file, line, edit, subject, test }];
        }));
    });
}
function isHarmless({ harmless }, file, line) {
    return harmless !== undefined && withParents(file, line).some((at) => harmless.test(file.excerpt(at)));
}
/** The line, and those that open the blocks around it, innermost first. */
function withParents(file, line) {
    return line === 0 ? [] : [line, ...withParents(file, file.parentOf(line))];
}
/** The test that holds the line, or that the decorator on it belongs to. */
function testOf(file, line) {
    let target = line;
    while (/^\s*@/.test(file.codeLines[target - 1] ?? '') && target < file.lines.length)
        target = file.nextCodeLine(file.endOfStatement(target) + 1);
    return file.testsAround(target).at(-1);
}
function isConditional({ marker, file, line }) {
    if (marker.kind !== 'skip')
        return false;
    const [code = '', parent = ''] = [file.codeLines[line - 1], file.codeLines[file.parentOf(line) - 1]];
    const call = code.endsWith('(') ? file.codeLines.slice(line - 1, line + 1).join('') : code;
    return (marker.conditional === true ||
        /\bif\b.*skip|\?.*skip/i.test(code) ||
        /\.(skip|fixme)\((?!\s*("|\)|true\b))/.test(call) ||
        /^[\s}]*(if|elif|else|except|catch|case|default|switch)\b/.test(parent));
}
/** A new test may well need a platform or a service. A condition put on an old one takes a check away. */
function coversOldTest({ test, file, line }, edit) {
    const oldTests = edit?.before?.tests ?? [];
    if (test)
        return oldTests.some(({ name }) => name === test.name) && isOld(file, test, oldTests);
    const outermost = withParents(file, line).at(-1) ?? line;
    return oldTests.length > 0 && /^(pytestmark|if|except|test\.(skip|fixme))\b/.test(file.excerpt(outermost));
}
/** A subtest's name, such as `tt.name`, says little without those of the tests around it. */
function isOld(file, test, oldTests) {
    return file
        .testsAround(test.line)
        .every(({ name, group }) => group || oldTests.some((old) => old.name === name));
}

// EXTERNAL MODULE: ./src/engine/rules/table.ts + 19 modules
var rules_table = __webpack_require__(6800);
// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
;// CONCATENATED MODULE: ./src/engine/diff/weakenings/ratchet-config.ts
// The ratchet's own configuration, loosened. A key that is absent stands for its default.




const CEILINGS = ['threshold', 'warnThreshold', 'window', 'maxResponses'];
const STRICTEST_FIRST = [...settings/* LEVELS */.A_, 'off'];
const loosenedConfig = ({ edits, configPath }) => {
    const { before, after } = versionsAt(edits, configPath);
    const [old, now] = [before ? parseJson(before) : {}, after ? parseJson(after) : {}];
    if (!old || !now)
        return [];
    const settings = after ? objectSettings(after) : [];
    return [limits, ruleLevels, whatIsMeasured]
        .flatMap((compare) => compare(old, now))
        .map(([path, description]) => {
        const setting = settings.find((candidate) => candidate.path.join() === path.join());
        return { file: configPath, line: setting?.line ?? (after ? 1 : undefined), description };
    });
};
function limits(old, now) {
    const raised = CEILINGS.flatMap((key) => {
        const [was, is] = [Number(old[key] ?? settings/* DEFAULT_SETTINGS */.a$[key]), Number(now[key] ?? settings/* DEFAULT_SETTINGS */.a$[key])];
        return is > was ? [[[key], `raises the ratchet's ${key} from ${was} to ${is}`]] : [];
    });
    const key = 'minPatchCoverage';
    const [was, is] = [Number(old[key] ?? 0), Number(now[key] ?? 0)];
    if (is < was)
        raised.push([[key], key in now ? `lowers ${key} from ${was} to ${is}` : `removes ${key} (was ${was})`]);
    return raised;
}
function ruleLevels(old, now) {
    return rules_table/* RULES */.y.flatMap(({ id, level }) => {
        const [was, is] = [old, now].map((config) => asObject(config.rules)[id] ?? level);
        if (STRICTEST_FIRST.indexOf(is) <= STRICTEST_FIRST.indexOf(was))
            return [];
        return [[['rules', id], `lowers the rule ${id} from ${String(was)} to ${String(is)}`]];
    });
}
function whatIsMeasured(old, now) {
    const checks = asObject(now.checks);
    const loosenings = Object.entries(asObject(old.checks)).flatMap(([name, command]) => {
        const current = checks[name];
        if (current === command)
            return [];
        if (typeof current === 'string' && /^(true|:|exit 0|echo\b[^&|;]*)$/.test(current.trim()))
            return [[['checks', name], `gives the ratchet's check ${name} a command that cannot fail`]];
        const isKept = name in checks || Object.values(checks).includes(command);
        return isKept ? [] : [[['checks'], `removes the ratchet's check ${name}`]];
    });
    const isNone = (globs) => Array.isArray(globs) && globs.length === 0;
    if (isNone(now.coverage) && !isNone(old.coverage))
        loosenings.push([['coverage'], 'stops the ratchet reading coverage']);
    const quickRun = asObject(now.hook).run;
    if (typeof quickRun === 'string' && quickRun !== asObject(old.hook).run)
        loosenings.push([['hook', 'run'], `has the hook run only ${quickRun}`]);
    return loosenings;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/engine/diff/weakenings/ratchet-history.ts
// The ratchet's history: anything done to it but appending checkpoints.







/** What the rules read of an entry. Other fields are free to change. */
const JUDGED = [
    ...['coverage', 'test_pass_rate', 'tests', 'coverage_counts', 'checks', 'errors', 'flaky', 'detail'],
    ...['partial', 'name', 'branch', 'commit', 'checkpoint'],
];
const editedHistory = ({ edits, historyPath: file, allowAcceptAndReset }) => {
    const edit = versionsAt(edits, file);
    const { before, after } = edit;
    const [old, now] = [entriesOf(before), entriesOf(after)];
    if (!old)
        return [];
    if (!after)
        return old.length > 0 ? [{ file, description: "deletes the ratchet's history" }] : [];
    if (!now) {
        // Both sides of a merge conflict are read, so nothing is lost.
        const isConflict = /^<{7} /m.test(after.text);
        return isConflict ? [] : [{ file, line: 1, description: "leaves the ratchet's history unreadable" }];
    }
    const [lost, fresh] = (0,tally/* unpaired */.Z)(old, now, identityOf);
    if (allowAcceptAndReset && lost.length === old.length)
        return [];
    const marks = fresh.filter(({ kind }) => (kind === 'accept' || kind === 'reset') && !allowAcceptAndReset);
    const weakenings = marks.map((mark) => ({
        file,
        line: lineOf(mark, after),
        description: mark.kind === 'reset'
            ? "resets the ratchet's history"
            : `accepts a drop${typeof mark.reason === 'string' ? `: ${mark.reason}` : ''}`,
    }));
    if (before && lost[0] && !marks.some(({ kind }) => kind === 'reset')) {
        const description = `removes ${(0,wording/* counted */.hS)(lost.length, 'record')} from the ratchet's history`;
        weakenings.push({ file, line: lineAfter(edit, lineOf(lost[0], before)), description });
    }
    const versions = (0,group/* groupBy */.$)(now, identityOf);
    const edited = old.filter((entry) => versions.get(identityOf(entry))?.every((version) => differs(entry, version)));
    if (edited[0]) {
        const description = `edits ${(0,wording/* counted */.hS)(edited.length, 'record')} of the ratchet's history`;
        weakenings.push({ file, line: lineOf(edited[0], after), description });
    }
    return weakenings;
};
/** Checkpoints and marks together, in any spelling of the format; `null` if the file does not parse. */
function entriesOf(file) {
    if (!file?.text.trim())
        return [];
    const root = parseJson(file);
    if (!root)
        return null;
    return [root, root.history, root.metrics, root.records]
        .flatMap((list) => (Array.isArray(list) ? list : []))
        .map(asObject)
        .map((entry) => ({ ...entry, coverage: entry.coverage ?? entry.coverage_percentage }));
}
/** An entry that another tool wrote gains an id when the file is next saved, so its time is what lasts. */
function identityOf({ timestamp, kind }) {
    return `${String(kind)} ${(0,checkpoint/* timeOf */.nR)({ timestamp: String(timestamp) })}`;
}
function differs(old, now) {
    return JUDGED.some((key) => !(0,external_node_util_.isDeepStrictEqual)(old[key] ?? null, now[key] ?? null));
}
function lineOf({ id, timestamp }, file) {
    const offsets = [id, timestamp].map((value) => file.text.indexOf(JSON.stringify(value ?? '\0')));
    return file.lineAt(offsets.find((offset) => offset >= 0) ?? 0);
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/ratchet-step.ts






const raised = (fallback) => ({
    fallback: String(fallback),
    isLooser: (old, now) => Number(now) > Number(old),
});
const flag = (fallback, loose) => ({
    fallback,
    isLooser: (_, now) => now.toLowerCase() === loose,
});
// Another series or store starts with no baseline.
const restarts = (fallback) => ({ fallback, isLooser: () => true });
const INPUTS = {
    threshold: raised(settings/* DEFAULT_SETTINGS */.a$.threshold),
    window: raised(settings/* DEFAULT_SETTINGS */.a$.window),
    'fail-on-degradation': flag('false', 'false'),
    comment: flag('true', 'false'),
    partial: flag('false', 'true'),
    command: { fallback: 'record', isLooser: (_, now) => /^(accept|reset|stats|comment)$/.test(now) },
    'expected-shards': { fallback: '0', isLooser: (old, now) => Number(now) < Number(old) },
    name: restarts('default'),
    history: restarts('actions'),
    'history-file': restarts('.claude/quality_history.json'),
};
const loosenedStep = ({ edits }) => {
    const { before, after } = ciUnits(edits);
    const isRatchet = (unit) => /(^|\/)quality-ratchet(@|\/|$)/i.test(ci_units_valueOf(unit, 'uses'));
    const unclaimed = new Set(after.filter(isRatchet));
    const identity = (unit) => ci_units_valueOf(unit, 'with.name') + ci_units_valueOf(unit, 'with.command');
    const weakenings = [];
    let orphans = before.filter(isRatchet);
    for (const key of [(unit) => unit.job + identity(unit), identity, () => '']) {
        orphans = orphans.filter((old) => {
            const now = [...unclaimed].find((unit) => key(unit) === key(old));
            if (!now)
                return true;
            unclaimed.delete(now);
            weakenings.push(...loosenedInputs(old, now), ...lostTriggers(old, now));
            return false;
        });
    }
    return [...weakenings, ...orphans.map(({ edit, line }) => removal(edit, line, 'the quality-ratchet step'))];
};
function loosenedInputs(old, now) {
    const report = (input, description) => ({
        file: now.edit.after?.path ?? '',
        line: now.settings.get(`with.${input}`)?.line ?? now.line,
        description,
    });
    const loosened = Object.entries(INPUTS).flatMap(([input, { fallback, isLooser }]) => {
        const [was = '', is = ''] = [old, now].map((unit) => ci_units_valueOf(unit, `with.${input}`) || fallback);
        if (was.toLowerCase() === is.toLowerCase() || !isLooser(was, is))
            return [];
        return report(input, `changes the ratchet's input ${input} from ${was} to ${is}`);
    });
    const [oldChecks, checks] = [checksOf(old), checksOf(now)];
    const lost = [...oldChecks].flatMap(([name, outcome]) => {
        if (!checks.has(name))
            return report('checks', `removes the ratchet's check ${name}`);
        const isFixed = outcome.includes('${{') && !checks.get(name)?.includes('${{');
        return isFixed ? report('checks', `gives the ratchet's check ${name} a fixed outcome`) : [];
    });
    return [...loosened, ...lost];
}
function checksOf(unit) {
    const rows = ci_units_valueOf(unit, 'with.checks').matchAll(/^\s*([^#\s].*?):\s+(.*)$/gm);
    return new Map(Array.from(rows, ([, name = '', outcome = '']) => [name, outcome]));
}
function lostTriggers(old, now) {
    const [was = [], is = []] = [old.edit.before, now.edit.after].map((file) => ((file && yamlSettings(file)) ?? []).filter(({ path }) => path[0] === 'on'));
    const events = (settings) => settings.map(({ path: [, key], value }) => (key === undefined || /^\d/.test(key) ? value : key));
    // A called workflow or a composite action runs on its caller's events.
    if (is.length === 0 || events(is).includes('workflow_call'))
        return [];
    return ['pull_request', 'push', 'merge_group']
        .filter((event) => events(was).includes(event) && !events(is).some((kept) => kept.startsWith(event)))
        .map((event) => ({
        file: now.edit.after?.path ?? '',
        line: is[0]?.line,
        description: `stops running the ratchet on ${event}`,
    }));
}
const HOOK_FILE = /(^|\/)\.(claude|codex|gemini|cursor|github\/hooks)\/[^/]*\.json$/;
/** `quality-ratchet check` taken out of a script, or the hook out of an agent's settings. */
const removedCommands = ({ edits }) => {
    const calls = (side) => edits.flatMap((edit) => {
        const file = edit[side];
        if (!file || !(holdsCommands(file) || HOOK_FILE.test(file.path)))
            return [];
        return commandLines(file).flatMap(({ text, line }) => {
            const command = /quality-ratchet\b.*?\s(check|guard|hook)\b/.exec(text)?.[1];
            return command ? { command, edit, line } : [];
        });
    });
    const [gone] = (0,tally/* unpaired */.Z)(calls('before'), calls('after'), ({ command }) => command);
    return gone.map(({ command, edit, line }) => removal(edit, line, `a call of quality-ratchet ${command}`));
};
function removal(edit, line, what) {
    const file = (edit.after ?? edit.before)?.path ?? '';
    return { file, line: lineAfter(edit, line), description: `removes ${what}` };
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/threshold-formats.ts
// Where coverage tools keep their thresholds.



const MEASURE = '(?<measure>lines|branches|functions|statements)';
const VALUE = String.raw `["']?(?:\s*[=,]\s*|\s+)["']?(?<value>-?\d+(?:\.\d+)?|[{$])`;
/** Found in scripts, CI files and INI or TOML files. */
const IN_LINES = [
    `(?<label>--(?:cov-)?fail-under|^\\s*fail_under)${VALUE}`,
    `(?<label>--(?:coverage\\.thresholds\\.|test-coverage-)${MEASURE})${VALUE}`,
    `(?<label>--${MEASURE})(?<=\\b(?:c8|nyc|tap|check-coverage)\\b.*)${VALUE}`,
    `(?<label>--(?:coverage\\.thresholds\\.)?100)\\b(?<=\\b(?:c8|tap|vitest)\\b.*)`,
].map((pattern) => new RegExp(pattern, 'g'));
const JS_CONFIG = /(^|\/)(package\.json|[^/]*(conf|jest|vite|karma|preset)[^/]*\.([cm]?[jt]s|json))$/;
/** Found in structured files. `keys` is matched against the keys that lead to a value, joined by spaces. */
const IN_KEYS = [
    { files: JS_CONFIG, keys: `(?<label>coverageThreshold) (?<scope>.+) ${MEASURE}` },
    { files: JS_CONFIG, keys: `(?<=coverage\\w* |^)(?<label>thresholds) (?:(?<scope>.+) )?(?:${MEASURE}|100)` },
    { files: JS_CONFIG, keys: `\\b(?<label>coverage|nyc|c8|tap) (?:${MEASURE}|100)` },
    { files: JS_CONFIG, keys: `(?<label>coverageReporter check) (?<scope>.+) ${MEASURE}` },
    {
        files: /(^|\/)(\.(nyc|c8)rc(\.\w+)?|nyc\.config\.\w+)$/,
        keys: `^(?:exports )?(?<label>)(?:${MEASURE}|100)`,
    },
    { files: /(^|\/)\.?codecov\.ya?ml$/, keys: `(?<label>coverage status) (?<scope>.+) (?<measure>target)` },
    { files: /(^|\/)\.testcoverage\.ya?ml$/, keys: `^(?<label>threshold) (?<measure>file|package|total)` },
].map(({ files, keys }) => ({ files, keys: new RegExp(`${keys}$`) }));
function thresholdsIn(file) {
    if (file instanceof SourceFile && file.isTest && !/(^|\/)[^/]*\.conf(ig)?\./.test(file.path))
        return [];
    return [...inLines(file), ...inKeys(file)];
}
function inLines(file) {
    if (!holdsCommands(file) && !/(^|\/)\.?coveragerc$/.test(file.path))
        return [];
    return commandLines(file).flatMap(({ text, line }) => IN_LINES.flatMap((pattern) => Array.from(text.matchAll(pattern), ({ groups: { label = '', measure, value } = {} }) => ({
        label: label.trim(),
        measure: measure ?? (value === undefined ? '*' : 'total'),
        scope: '',
        value: Number(value ?? 100),
        line: lineHolding(file, label.trim(), line),
    }))));
}
/** A command may run over several lines, of which `last` is the last. */
function lineHolding({ lines }, text, last) {
    return lines.slice(0, last).findLastIndex((line) => line.includes(text)) + 1;
}
function inKeys(file) {
    const formats = IN_KEYS.filter(({ files }) => files.test(file.path));
    if (formats.length === 0)
        return [];
    const settings = YAML_FILE.test(file.path) ? (yamlSettings(file) ?? []) : objectSettings(file);
    if (settings.some(({ path, value }) => /^check-?coverage$/i.test(path.at(-1) ?? '') && value === 'false'))
        return [];
    return settings.flatMap(({ path, value, line }) => {
        const groups = formats.map(({ keys }) => keys.exec(path.join(' '))?.groups).find(Boolean);
        if (!groups)
            return [];
        const { label = '', scope = '', measure } = groups;
        return {
            label: [...label.split(' '), ...scope.split(' '), measure ?? '100']
                .filter(Boolean)
                .join(/[/*]/.test(scope) ? ' ' : '.'),
            measure: measure ?? '*',
            scope: scope.replace(/^global$|^\.\/|\.\w+$|\/$/g, ''),
            value: measure ? parseFloat(value.replace(/^["']/, '')) : Number(value === 'true') * 100,
            line,
        };
    });
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/thresholds.ts
// Coverage thresholds that are lowered or removed.



const sameLimit = (a, b) => a.measure === b.measure && a.scope === b.scope;
// Ways to find what a threshold became, surest first. It may have moved to another file or tool.
const SUCCESSION = [
    (old, now) => old.edit === now.edit && sameLimit(old, now) && old.value === now.value,
    (old, now) => old.edit === now.edit && sameLimit(old, now),
    (old, now) => sameLimit(old, now) && old.value === now.value,
    sameLimit,
    (old, now) => old.measure === now.measure && old.value === now.value,
];
const loweredThresholds = ({ edits, deleted }) => {
    const placed = (side) => edits.flatMap((edit) => edit[side] ? thresholdsIn(edit[side]).map((found) => ({ ...found, edit })) : []);
    const current = placed('after');
    const unclaimed = new Set(current);
    const weakenings = [];
    let orphans = placed('before');
    for (const succeeds of SUCCESSION) {
        orphans = orphans.filter((old) => {
            const now = [...unclaimed].find((candidate) => succeeds(old, candidate));
            if (!now)
                return true;
            unclaimed.delete(now);
            if (isLower(now.value, old.value))
                weakenings.push(at(now, `lowers ${now.label} from ${old.value} to ${now.value}`));
            return false;
        });
    }
    const removedPackages = edits.flatMap(({ before, after }) => before && !after && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(before.path)
        ? (0,posix_.dirname)(before.path)
        : []);
    for (const old of orphans) {
        const file = (old.edit.after ?? old.edit.before)?.path ?? '';
        const stillHeld = current.some((now) => (now.measure === '*' || sameLimit(old, now)) && !isLower(now.value, old.value));
        const subjectGone = removedPackages.some((folder) => file.startsWith(`${folder}/`)) ||
            (old.scope !== '' && deleted.paths.some((path) => path.includes(`${old.scope}.`)));
        if (stillHeld || subjectGone || old.value === 0)
            continue;
        const description = `removes ${old.label}${Number.isNaN(old.value) ? '' : ` (was ${old.value})`}`;
        weakenings.push({ file, line: lineAfter(old.edit, old.line), description });
    }
    // A flag overrides the threshold of a file that the change may not touch.
    for (const now of unclaimed)
        if (now.value === 0 && now.label.startsWith('--') && now.edit.before)
            weakenings.push(at(now, `sets ${now.label} to 0`));
    return weakenings;
};
function at({ edit, line }, description) {
    return { file: edit.after?.path ?? '', line, description };
}
/** A negative threshold is a number of uncovered lines, which no percentage can be compared with. */
function isLower(now, old) {
    return now === 0 ? old !== 0 : now * old > 0 && now < old;
}

;// CONCATENATED MODULE: ./src/engine/diff/weakenings/table.ts









/** Findings are listed in this order: those that reach furthest come first. */
const CHECKS = [
    loosenedConfig,
    editedHistory,
    loosenedStep,
    removedCommands,
    loweredThresholds,
    disabledSteps,
    ignoredFailures,
    strippedAssertions,
    addedMarkers,
];
function findWeakenings(change) {
    const byLine = (a, b) => (a.line ?? 0) - (b.line ?? 0);
    return CHECKS.flatMap((check) => [...(0,group/* groupBy */.$)(check(change), ({ file }) => file).values()].flatMap((inFile) => inFile.sort(byLine)));
}

;// CONCATENATED MODULE: ./src/engine/diff/describe.ts





function describeChange(diff, context) {
    const edits = editsOf(diff);
    const sources = sourceEdits(edits);
    const deleted = deletedSource(sources);
    const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
    return {
        touched: [...new Set(paths)],
        renamed: diff.files.flatMap(({ before, after }) => before && after && before.path !== after.path ? [[before.path, after.path]] : []),
        testedDeletedSource: testedDeletedSource(sources, deleted),
        lostOnlyCases: lostOnlyCases(sources),
        weakenings: findWeakenings({ ...context, edits, sources, deleted }),
        patch: patchCoverage(diff, context.coverage),
    };
}

// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/judge.ts + 5 modules
var judge = __webpack_require__(1540);
// EXTERNAL MODULE: ./src/engine/measure.ts
var measure = __webpack_require__(7718);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/history/detail-format.ts
var detail_format = __webpack_require__(8071);
;// CONCATENATED MODULE: ./src/assessment/assess.ts
// The step that every front shares: results, history and diff become a checkpoint and a verdict.







const NO_DIFF = 'No diff, so patch-coverage, coverage-lost and gate-weakened did not run';
const MOST_EARLIER_RUNS = 3;
/** Stores nothing. The series may hold an earlier attempt with this run's id, which the run then replaces. */
async function assess({ results, identity }, standard, surroundings) {
    const { baseline, series } = standard;
    const nothingRead = !results.tests && !results.coverage && !identity.checks;
    if (nothingRead && !baseline) {
        const cure = 'Check that the tests ran and wrote their reports, or say where the reports are.';
        throw new refusal/* Refusal */.P([
            'No test or coverage report was found.',
            ...(results.notices.length > 0 ? results.notices : [cure]),
        ].join('\n'));
    }
    const notices = [...results.notices];
    const change = await changeOf(results, surroundings).catch((error) => {
        notices.push(`${NO_DIFF}: ${(0,refusal/* messageOf */.b)(error)}`);
        return null;
    });
    const detail = (0,measure/* detailOf */.R)(results, change);
    const encoded = (0,detail_format/* encodeDetail */.uv)(detail);
    const flaky = await flakyTests({ results, identity }, series.checkpoints, surroundings);
    const { id, timestamp, response_count, ...placement } = identity;
    const checkpoint = {
        id,
        timestamp,
        response_count,
        ...(0,measure/* measure */.x)(results),
        ...placement,
        ...(identity.partial || isShortOfShards(standard) ? { partial: true } : {}),
        baseline: baseline?.id,
        flaky: flaky.length > 0 ? flaky : undefined,
        detail: encoded.key,
    };
    const earlier = { ...series, checkpoints: series.checkpoints.filter((point) => point.id !== id) };
    const verdict = (0,judge/* judge */.S4)({ checkpoint, detail }, await snapshotOf(baseline, surroundings), {
        ...standard,
        series: earlier,
    });
    return {
        checkpoint: withVerdict(checkpoint, verdict, earlier),
        detail,
        encoded,
        verdict: { ...verdict, notices: [...verdict.notices, ...notices] },
    };
}
async function snapshotOf(checkpoint, { loadDetail }) {
    if (!checkpoint)
        return null;
    return { checkpoint, detail: checkpoint.detail === undefined ? null : await loadDetail(checkpoint.detail) };
}
/** The checkpoint with what later runs and the trend page need to know of its verdict. */
function withVerdict(checkpoint, { findings }, earlier) {
    const broken = (0,breakage/* brokenAfter */.w)(findings, earlier.checkpoints);
    const messages = findings.filter(({ level }) => level !== 'note').map(({ message }) => message);
    return {
        ...checkpoint,
        errors: [...new Set(findings.filter(judge/* isError */.bJ).map(({ rule }) => rule))],
        broken: broken.length > 0 ? broken : undefined,
        findings: messages.length > 0 ? messages : undefined,
    };
}
function isShortOfShards({ shards }) {
    return shards !== undefined && shards.found < shards.expected;
}
async function changeOf({ coverage }, surroundings) {
    const { readDiff } = surroundings;
    return readDiff ? describeChange(await readDiff(), { ...surroundings, coverage }) : null;
}
async function flakyTests(run, earlier, { loadDetail }) {
    const { id, commit, dirty } = run.identity;
    const failedOnSameCode = earlier
        .slice(-flakiness/* FLAKY_MEMORY */.e4)
        .filter((point) => commit !== undefined && point.commit === commit && !dirty && !point.dirty && point.tests?.failed)
        .slice(-MOST_EARLIER_RUNS);
    const snapshots = await Promise.all(failedOnSameCode.map((point) => snapshotOf(point, { loadDetail })));
    const found = (0,flakiness/* findFlaky */.fs)(run.results.tests ?? [], snapshots.map((snapshot) => snapshot?.detail?.tests ?? []));
    return [...new Set([...(earlier.find((point) => point.id === id)?.flaky ?? []), ...found])];
}


/***/ }),

/***/ 4010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ brokenAfter),
/* harmony export */   x: () => (/* binding */ brokenSoFar)
/* harmony export */ });
// The ids go in the history file, which has to stay small.
const MOST_REMEMBERED = 50;
/** The tests that were broken as of the last of `earlier`. A partial run speaks only for its own. */
function brokenSoFar(earlier) {
    const lastFull = earlier.findLastIndex(({ partial }) => !partial);
    return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}
/** What a run adds to that: a broken test stays so while it is skipped or gone. */
function brokenAfter(findings, earlier) {
    const before = brokenSoFar(earlier);
    const broken = findings.flatMap(({ rule, tests }) => {
        if (rule === 'test-broken')
            return tests;
        return rule === 'test-skipped' || rule === 'tests-removed'
            ? tests.filter((test) => before.has(test))
            : [];
    });
    return broken.slice(0, MOST_REMEMBERED);
}


/***/ }),

/***/ 4391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ javascript)
});

;// CONCATENATED MODULE: ./node_modules/js-tokens/index.js
var HashbangComment, Identifier, JSXIdentifier, JSXPunctuator, JSXString, JSXText, KeywordsWithExpressionAfter, KeywordsWithNoLineTerminatorAfter, LineTerminatorSequence, MultiLineComment, Newline, NumericLiteral, Punctuator, RegularExpressionLiteral, SingleLineComment, StringLiteral, Template, TokensNotPrecedingObjectLiteral, TokensPrecedingExpression, WhiteSpace, jsTokens;
RegularExpressionLiteral = /\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
Punctuator = /--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;
Identifier = /(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
StringLiteral = /(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;
NumericLiteral = /(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
Template = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;
WhiteSpace = /[\t\v\f\ufeff\p{Zs}]+/yu;
LineTerminatorSequence = /\r?\n|[\r\u2028\u2029]/y;
MultiLineComment = /\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;
SingleLineComment = /\/\/.*/y;
HashbangComment = /^#!.*/;
JSXPunctuator = /[<>.:={}]|\/(?![\/*])/y;
JSXIdentifier = /[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;
JSXString = /(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;
JSXText = /[^<>{}]+/y;
TokensPrecedingExpression = /^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
TokensNotPrecedingObjectLiteral = /^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;
KeywordsWithExpressionAfter = /^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
KeywordsWithNoLineTerminatorAfter = /^(?:break|continue|debugger|return|throw|yield)$/;
Newline = RegExp(LineTerminatorSequence.source);
jsTokens = function*(input, {jsx = false} = {}) {
	var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
	({length} = input);
	lastIndex = 0;
	lastSignificantToken = "";
	stack = [
		{tag: "JS"}
	];
	braces = [];
	parenNesting = 0;
	postfixIncDec = false;
	if (match = HashbangComment.exec(input)) {
		yield ({
			type: "HashbangComment",
			value: match[0]
		});
		lastIndex = match[0].length;
	}
	while (lastIndex < length) {
		mode = stack[stack.length - 1];
		switch (mode.tag) {
			case "JS":
			case "JSNonExpressionParen":
			case "InterpolationInTemplate":
			case "InterpolationInJSX":
				if (input[lastIndex] === "/" && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
					RegularExpressionLiteral.lastIndex = lastIndex;
					if (match = RegularExpressionLiteral.exec(input)) {
						lastIndex = RegularExpressionLiteral.lastIndex;
						lastSignificantToken = match[0];
						postfixIncDec = true;
						yield ({
							type: "RegularExpressionLiteral",
							value: match[0],
							closed: match[1] !== void 0 && match[1] !== "\\"
						});
						continue;
					}
				}
				Punctuator.lastIndex = lastIndex;
				if (match = Punctuator.exec(input)) {
					punctuator = match[0];
					nextLastIndex = Punctuator.lastIndex;
					nextLastSignificantToken = punctuator;
					switch (punctuator) {
						case "(":
							if (lastSignificantToken === "?NonExpressionParenKeyword") {
								stack.push({
									tag: "JSNonExpressionParen",
									nesting: parenNesting
								});
							}
							parenNesting++;
							postfixIncDec = false;
							break;
						case ")":
							parenNesting--;
							postfixIncDec = true;
							if (mode.tag === "JSNonExpressionParen" && parenNesting === mode.nesting) {
								stack.pop();
								nextLastSignificantToken = "?NonExpressionParenEnd";
								postfixIncDec = false;
							}
							break;
						case "{":
							Punctuator.lastIndex = 0;
							isExpression = !TokensNotPrecedingObjectLiteral.test(lastSignificantToken) && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken));
							braces.push(isExpression);
							postfixIncDec = false;
							break;
						case "}":
							switch (mode.tag) {
								case "InterpolationInTemplate":
									if (braces.length === mode.nesting) {
										Template.lastIndex = lastIndex;
										match = Template.exec(input);
										lastIndex = Template.lastIndex;
										lastSignificantToken = match[0];
										if (match[1] === "${") {
											lastSignificantToken = "?InterpolationInTemplate";
											postfixIncDec = false;
											yield ({
												type: "TemplateMiddle",
												value: match[0]
											});
										} else {
											stack.pop();
											postfixIncDec = true;
											yield ({
												type: "TemplateTail",
												value: match[0],
												closed: match[1] === "`"
											});
										}
										continue;
									}
									break;
								case "InterpolationInJSX":
									if (braces.length === mode.nesting) {
										stack.pop();
										lastIndex += 1;
										lastSignificantToken = "}";
										yield ({
											type: "JSXPunctuator",
											value: "}"
										});
										continue;
									}
							}
							postfixIncDec = braces.pop();
							nextLastSignificantToken = postfixIncDec ? "?ExpressionBraceEnd" : "}";
							break;
						case "]":
							postfixIncDec = true;
							break;
						case "++":
						case "--":
							nextLastSignificantToken = postfixIncDec ? "?PostfixIncDec" : "?UnaryIncDec";
							break;
						case "<":
							if (jsx && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
								stack.push({tag: "JSXTag"});
								lastIndex += 1;
								lastSignificantToken = "<";
								yield ({
									type: "JSXPunctuator",
									value: punctuator
								});
								continue;
							}
							postfixIncDec = false;
							break;
						default:
							postfixIncDec = false;
					}
					lastIndex = nextLastIndex;
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "Punctuator",
						value: punctuator
					});
					continue;
				}
				Identifier.lastIndex = lastIndex;
				if (match = Identifier.exec(input)) {
					lastIndex = Identifier.lastIndex;
					if (lastSignificantToken === "." || lastSignificantToken === "?.") {
						// A property name, such as `a.default`, ends an expression even if
						// it is a keyword.
						nextLastSignificantToken = "?PropertyName";
						postfixIncDec = true;
					} else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
						// The label in `break label` works like `break` alone: A new
						// statement starts after a line terminator.
						nextLastSignificantToken = lastSignificantToken;
						postfixIncDec = true;
					} else {
						nextLastSignificantToken = match[0];
						switch (match[0]) {
							case "for":
							case "if":
							case "while":
							case "with":
								nextLastSignificantToken = "?NonExpressionParenKeyword";
								break;
							case "await":
								// `for await (` works like `for (`.
								if (lastSignificantToken === "?NonExpressionParenKeyword") {
									nextLastSignificantToken = "?NonExpressionParenKeyword";
								}
						}
						postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
						value: match[0]
					});
					continue;
				}
				StringLiteral.lastIndex = lastIndex;
				if (match = StringLiteral.exec(input)) {
					lastIndex = StringLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "StringLiteral",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				NumericLiteral.lastIndex = lastIndex;
				if (match = NumericLiteral.exec(input)) {
					lastIndex = NumericLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "NumericLiteral",
						value: match[0]
					});
					continue;
				}
				Template.lastIndex = lastIndex;
				if (match = Template.exec(input)) {
					lastIndex = Template.lastIndex;
					lastSignificantToken = match[0];
					if (match[1] === "${") {
						lastSignificantToken = "?InterpolationInTemplate";
						stack.push({
							tag: "InterpolationInTemplate",
							nesting: braces.length
						});
						postfixIncDec = false;
						yield ({
							type: "TemplateHead",
							value: match[0]
						});
					} else {
						postfixIncDec = true;
						yield ({
							type: "NoSubstitutionTemplate",
							value: match[0],
							closed: match[1] === "`"
						});
					}
					continue;
				}
				break;
			case "JSXTag":
			case "JSXTagEnd":
				JSXPunctuator.lastIndex = lastIndex;
				if (match = JSXPunctuator.exec(input)) {
					lastIndex = JSXPunctuator.lastIndex;
					nextLastSignificantToken = match[0];
					switch (match[0]) {
						case "<":
							stack.push({tag: "JSXTag"});
							break;
						case ">":
							stack.pop();
							if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
								nextLastSignificantToken = "?JSX";
								postfixIncDec = true;
							} else {
								stack.push({tag: "JSXChildren"});
							}
							break;
						case "{":
							stack.push({
								tag: "InterpolationInJSX",
								nesting: braces.length
							});
							nextLastSignificantToken = "?InterpolationInJSX";
							postfixIncDec = false;
							break;
						case "/":
							if (lastSignificantToken === "<") {
								stack.pop();
								if (stack[stack.length - 1].tag === "JSXChildren") {
									stack.pop();
								}
								stack.push({tag: "JSXTagEnd"});
							}
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "JSXPunctuator",
						value: match[0]
					});
					continue;
				}
				JSXIdentifier.lastIndex = lastIndex;
				if (match = JSXIdentifier.exec(input)) {
					lastIndex = JSXIdentifier.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXIdentifier",
						value: match[0]
					});
					continue;
				}
				JSXString.lastIndex = lastIndex;
				if (match = JSXString.exec(input)) {
					lastIndex = JSXString.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXString",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				break;
			case "JSXChildren":
				JSXText.lastIndex = lastIndex;
				if (match = JSXText.exec(input)) {
					lastIndex = JSXText.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXText",
						value: match[0]
					});
					continue;
				}
				switch (input[lastIndex]) {
					case "<":
						stack.push({tag: "JSXTag"});
						lastIndex++;
						lastSignificantToken = "<";
						yield ({
							type: "JSXPunctuator",
							value: "<"
						});
						continue;
					case "{":
						stack.push({
							tag: "InterpolationInJSX",
							nesting: braces.length
						});
						lastIndex++;
						lastSignificantToken = "?InterpolationInJSX";
						postfixIncDec = false;
						yield ({
							type: "JSXPunctuator",
							value: "{"
						});
						continue;
				}
		}
		WhiteSpace.lastIndex = lastIndex;
		if (match = WhiteSpace.exec(input)) {
			lastIndex = WhiteSpace.lastIndex;
			yield ({
				type: "WhiteSpace",
				value: match[0]
			});
			continue;
		}
		LineTerminatorSequence.lastIndex = lastIndex;
		if (match = LineTerminatorSequence.exec(input)) {
			lastIndex = LineTerminatorSequence.lastIndex;
			postfixIncDec = false;
			if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
				lastSignificantToken = "?NoLineTerminatorHere";
			}
			yield ({
				type: "LineTerminatorSequence",
				value: match[0]
			});
			continue;
		}
		MultiLineComment.lastIndex = lastIndex;
		if (match = MultiLineComment.exec(input)) {
			lastIndex = MultiLineComment.lastIndex;
			if (Newline.test(match[0])) {
				postfixIncDec = false;
				if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
					lastSignificantToken = "?NoLineTerminatorHere";
				}
			}
			yield ({
				type: "MultiLineComment",
				value: match[0],
				closed: match[1] !== void 0
			});
			continue;
		}
		SingleLineComment.lastIndex = lastIndex;
		if (match = SingleLineComment.exec(input)) {
			lastIndex = SingleLineComment.lastIndex;
			postfixIncDec = false;
			yield ({
				type: "SingleLineComment",
				value: match[0]
			});
			continue;
		}
		firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
		lastIndex += firstCodePoint.length;
		lastSignificantToken = firstCodePoint;
		postfixIncDec = false;
		yield ({
			type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
			value: firstCodePoint
		});
	}
	return void 0;
};
/* harmony default export */ const js_tokens = (jsTokens);

// EXTERNAL MODULE: ./src/engine/diff/languages/language.ts
var language = __webpack_require__(964);
;// CONCATENATED MODULE: ./src/engine/diff/languages/javascript.ts


const TEXT_TOKENS = /^(String|NoSubstitution|Template|RegularExpression)/;
// JSX is read as plain code: that misreads a line at most, while a type argument taken for a tag hides all the rest.
function* asides(text) {
    let start = 0;
    for (const { type, value } of js_tokens(text)) {
        const end = start + value.length;
        if (type.endsWith('Comment'))
            yield { kind: 'comment', start, end };
        else if (TEXT_TOKENS.test(type))
            yield { kind: 'string', start, end };
        start = end;
    }
}
const TEST_CALL = /(?<![.\w$])(?:t\.|Deno\.|tap\.)?(?:[xf]?(?:it|describe)|x?test|suite|x?context|specify)((?:\s*\.\w+)*)\s*(?:<[^()\n]*>)?[("]/g;
const MODIFIERS = /^(\s*\.(only|skip|todo|fails|failing|fixme|concurrent|sequential|serial|parallel|describe|each|for|skipIf|runIf|if))*$/;
// These take a table or a condition first, and the test in a second call.
const CURRIED = /\.(each|for|skipIf|runIf|if)$/;
// Playwright's test.skip(condition, 'reason') and test.skip() mark the tests that they are among.
const ANNOTATION = /^test\.(skip|fixme)\((?!\s*")([^(),]|\([^()]*\))*(,\s*"[§\s,]*)?\)/;
function tests(code, text) {
    return [...code.matchAll(TEST_CALL)].flatMap(({ 0: call, 1: modifiers = '', index }) => {
        if (!MODIFIERS.test(modifiers) || ANNOTATION.test(code.slice(index, index + 1000)))
            return [];
        const open = index + call.length;
        const name = (0,language/* firstArgument */.S)(code, text, CURRIED.test(modifiers) ? secondCall(code, open - 1) : open);
        return [{ offset: index, name, group: /describe|suite|context/.test(call) }];
    });
}
/** Where the arguments start of the call that follows the brackets or the template at `offset`. */
function secondCall(code, offset) {
    const brackets = /[()]/g;
    brackets.lastIndex = offset;
    let depth = 0;
    for (let match = brackets.exec(code); match; match = brackets.exec(code)) {
        if (match[0] === '(' && depth === 0 && /[)§]/.test(code[match.index - 1] ?? ''))
            return match.index + 1;
        depth += match[0] === '(' ? 1 : -1;
    }
    return offset;
}
const modifier = (names) => new RegExp(String.raw `(?<![.\w$])(?:it|test|describe|suite|context|specify)(?:\s*\.\w+)*?\s*\.(?:${names})\b(?=\s*[.("<])`, 'g');
// An option of node:test, tap or Vitest: test('name', { skip: true }, ...).
const javascript_option = (setting) => new RegExp(String.raw `\b${setting}(?<=\b(?:it|test|describe|suite)\(\s*"[§\s]*,\s*\{[^{}]{0,200}${setting})`, 'g');
const javascript = {
    files: /\.[cm]?[jt]sx?$/,
    testFiles: /(^|\/)(__tests__|tests?|specs?|e2e)\/|(^|[/._-])(tests?|spec|cy|test-d|tst)\.\w+$|(^|\/)test-[^/]*$/,
    asides,
    tests,
    continuation: /^\s*[)\]}.]/,
    assertion: /(?<![.\w$])(?:(?:expect|assert|verify)\w*(?:\s*\.(?!any|objectC|arrayC|stringC|stringM|not\b|closeTo|extend|assertions|hasAssertions)\w+)*|t\s*\.(?:assert\s*\.\w+|is|not|ok|notOk|true|false|truthy|falsy|like|regex|snapshot|error|\w*(?:[eE]quals?|[sS]ame|[tT]hrows|[mM]atch|ejects)\w*))\s*[(<]|\.should\b|\.expect\(/g,
    tautology: /^(expect(true|false|\d+)\.to\w+(\2)?|assert(\.ok)?(true|1)|t\.(ok|true)true)$/,
    vague: /\.(toBeDefined|toBeTruthy|not\.toBe(Null|Undefined))$/,
    definition: /^(?:export +(?:default +)?)?(?:async +|abstract +)?(?:function[ *]+|class +|enum +|const +|let +|var +)([\w$]+)|^(?:module\.)?exports\.([\w$]+) *=|^[\w$]+\.prototype\.([\w$]+) *=|^(?:\t| {2}| {4})(?:(?:public|static|async|get|set) +)*(?!(?:if|for|while|switch|catch|function|constructor)\b)([\w$]+) ?(?:<.*>)?\([^()\n]*\)[^()=\n]*\{/gm,
    markers: [
        { kind: 'focus', pattern: modifier('only') },
        { kind: 'focus', pattern: /(?<![.\w$])f(?:it|describe)(?=\(\s*"|\.each)/g, only: 'tests' },
        { kind: 'focus', pattern: javascript_option(String.raw `only: *true`) },
        { kind: 'skip', pattern: modifier('skip|fixme|fails|failing') },
        { kind: 'skip', pattern: /(?<![.\w$])x(?:it|test|describe|context)(?=\(\s*"|\.each)/g },
        { kind: 'skip', pattern: /(?<![.\w$])(?:this|t|ctx)\.skip(?=\(\s*[")])/g, only: 'tests' },
        { kind: 'skip', pattern: javascript_option(String.raw `(?:skip|todo)(?:: *true|(?=: *"))`) },
        { kind: 'skip', pattern: javascript_option(String.raw `skip(?=:(?! *(?:true|false|")))`), conditional: true },
        { kind: 'skip', pattern: modifier('skipIf|runIf|todo'), conditional: true },
        {
            kind: 'coverage',
            pattern: /(?<=^\W{0,80})(?:(?:istanbul|c8|v8) ignore(?! stop| end)|node:coverage (?:ignore|disable))/g,
        },
        { kind: 'types', pattern: /(?<=^\W{0,80})(?:@ts-ignore|@ts-nocheck|\$FlowFixMe|\$FlowIgnore)/g },
        // In a test this is an assertion: it fails if the line compiles.
        { kind: 'types', pattern: /(?<=^\W{0,80})@ts-expect-error/g, only: 'source' },
    ],
};


/***/ }),

/***/ 964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ firstArgument),
/* harmony export */   n: () => (/* binding */ asidesMatching)
/* harmony export */ });
/** For languages whose comments and strings one pattern can find. Its first group is a comment. */
function asidesMatching(pattern) {
    return (text) => Array.from(text.matchAll(pattern), ({ 0: match, 1: comment, index }) => ({
        kind: comment === undefined ? 'string' : 'comment',
        start: index,
        end: index + match.length,
    }));
}
/** The source of a call's first argument, without its quotes. `offset` is just after the bracket. */
function firstArgument(code, text, offset) {
    const length = /^[^,)]*/.exec(code.slice(offset, offset + 1000))?.[0].length ?? 0;
    return text
        .slice(offset, offset + length)
        .trim()
        .replace(/^(["'`])(.*)\1$/s, '$2')
        .replace(/\\(?=["'])/g, '');
}


/***/ }),

/***/ 6564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ languageOf)
});

// EXTERNAL MODULE: ./src/engine/diff/languages/language.ts
var language = __webpack_require__(964);
;// CONCATENATED MODULE: ./src/engine/diff/languages/go.ts

const go = {
    files: /\.go$/,
    testFiles: /_test\.go$/,
    asides: (0,language/* asidesMatching */.n)(/(\/\/.*|\/\*[^]*?(?:\*\/|$))|`[^`]*`?|(["'])(?:\\.|[^\\\n])*?(?:\2|(?=\n)|$)/g),
    tests: (code, text) => Array.from(code.matchAll(/^func +(?:\([^()\n]*\) *)?((?:Test|Fuzz|Example)\w*)|\b(?:[ts]\.Run|[FXP]?It)\(/gm), ({ 0: match, 1: name, index }) => ({
        offset: index,
        name: name ?? (0,language/* firstArgument */.S)(code, text, index + match.length),
        group: false,
    })),
    // gofmt outdents labels.
    continuation: /^\s*([)\]}]|\w+:\s*$)/,
    assertion: /\b(?:t|tb)\.(?:Error|Fatal|Fail)\w*\(|\b(?:assert|require|is|qt)\.(?!New\b)[A-Z]\w*\(|\b(?<!= )(?:Expect|(?:assert|check|verify)[A-Z]\w*)\(/g,
    tautology: /^(assert|require)\.Truettrue$/,
    vague: /^(assert|require)\.NotNil/,
    definition: /^func +(?:\([^()\n]*\) *)?(\w+)|^(?:type|var|const) +(\w+)/gm,
    markers: [
        { kind: 'focus', pattern: /(?<![.\w])F(?:It|Describe|Context|When|Entry)(?=\(\s*")/g, only: 'tests' },
        { kind: 'skip', pattern: /(?<![.\w])[XP](?:It|Describe|Context|When|Entry)(?=\(\s*")/g, only: 'tests' },
        { kind: 'skip', pattern: /\b(?:t|tb|\w+\.T\(\))\.Skip(?:f|Now)?(?=\()/g, only: 'tests' },
        { kind: 'coverage', pattern: /(?<=^\W{0,80})(?:coverage[-:]ignore|notest\b)/g },
    ],
};

// EXTERNAL MODULE: ./src/engine/diff/languages/javascript.ts + 1 modules
var javascript = __webpack_require__(4391);
;// CONCATENATED MODULE: ./src/engine/diff/languages/python.ts

const python = {
    files: /\.pyi?$/,
    testFiles: /(^|\/)(tests?|testing)\/|(^|\/)(test_[^/]*|[^/]*_tests?|tests?|conftest)\.py$/,
    asides: (0,language/* asidesMatching */.n)(/(#.*)|("""|''')(?:\\[^]|[^\\])*?(?:\2|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\3|(?=\n)|$)/g),
    tests: (code) => Array.from(code.matchAll(/\b(?:def +(test\w*)|class +(\w*Test\w*))/g), (match) => ({
        offset: match.index,
        name: match[1] ?? match[2] ?? '',
        group: match[1] === undefined,
    })),
    continuation: /^\s*[)\]}]/,
    assertion: /\bassert\b|\b_?(?:assert|verify_|check_)\w*\(|\bself\.fail\(|\b(?:pytest\.)?(?:raises|warns)\(/g,
    tautology: /^(assert|(self\.)?assertTrue)(True|1|1==1)$/,
    vague: /isnotNone$|^assertIsNotNone/,
    definition: /^(?:\t| {4})?(?:async +)?(?:def|class) +(?!__)(\w+)|^(?!__)(\w+) *(?::[^=\n]+)?=(?!=)/gm,
    markers: [
        { kind: 'skip', pattern: /\b(?:pytest\.)?mark\.(?:skip\b|skipif(?=\(\s*True\b))/g },
        { kind: 'skip', pattern: /\b(?:pytest\.)?mark\.xfail\b(?!\((?!\s*(?:\)|True\b|\w+ *=(?!=))))/g },
        {
            kind: 'skip',
            pattern: /\bpytest\.(?:skip|xfail)(?=\()|\bself\.skipTest\b|\braise (?:\w+\.)?SkipTest\b/g,
        },
        { kind: 'skip', pattern: /(?<=@)(?:unittest\.)?(?:skip|expectedFailure)\b/g, only: 'tests' },
        {
            kind: 'skip',
            pattern: /\b(?:pytest\.)?mark\.(?:skipif(?=\()(?!\(\s*True\b)|xfail(?=\((?!\s*(?:\)|True\b|\w+ *=(?!=)))))|(?<=@)(?:unittest\.)?skip(?:If|Unless)\b/g,
            conditional: true,
        },
        {
            kind: 'coverage',
            pattern: /(?<=#\s{0,9})pragma[:\s]?\s*no\s*(?:cover|branch)/gi,
            harmless: /^\s*if (\w+\.)?TYPE_CHECKING:/,
        },
        {
            kind: 'types',
            pattern: /(?<=#\s{0,9})(?:(?:type|pyright|ty|pyrefly): *ignore\b|pyre-(?:ignore|fixme))/g,
            // A test that passes a wrong type on purpose.
            harmless: /^\s*with (pytest\.raises|self\.assertRaises)/,
        },
        { kind: 'types', pattern: /(?<=#\s{0,9})mypy: *(?:ignore-errors|disable-error-code)/g },
    ],
};

;// CONCATENATED MODULE: ./src/engine/diff/languages/table.ts



const LANGUAGES = [javascript/* javascript */.Q, python, go];
function languageOf(path) {
    return LANGUAGES.find(({ files }) => files.test(path));
}


/***/ }),

/***/ 3962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Tally),
/* harmony export */   Z: () => (/* binding */ unpaired)
/* harmony export */ });
/** A multiset, for pairing off what a change took out with what it put in. */
class Tally {
    counts = new Map();
    constructor(keys) {
        for (const key of keys)
            this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
    /** Uses up one `key`; false if none is left. */
    take(key) {
        const count = this.counts.get(key) ?? 0;
        if (count > 0)
            this.counts.set(key, count - 1);
        return count > 0;
    }
}
/** What is left of each list when items with the same key are paired off. */
function unpaired(old, fresh, key) {
    const [oldKeys, freshKeys] = [new Tally(old.map(key)), new Tally(fresh.map(key))];
    return [old.filter((item) => !freshKeys.take(key(item))), fresh.filter((item) => !oldKeys.take(key(item)))];
}


/***/ }),

/***/ 732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e4: () => (/* binding */ FLAKY_MEMORY),
/* harmony export */   fs: () => (/* binding */ findFlaky),
/* harmony export */   hM: () => (/* binding */ knownFlaky)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);

/** For how many checkpoints a test stays known as flaky. */
const FLAKY_MEMORY = 20;
// The ids go in the history file, which has to stay small. More than this at once is an outage, not flakiness.
const MOST_AT_ONCE = 50;
/** The tests that pass now but needed a retry, or failed in one of `sameCode`: earlier runs of this very code. */
function findFlaky(tests, sameCode) {
    const failing = (run) => run.filter(({ outcome }) => outcome === 'failed');
    const failures = sameCode.flatMap(failing);
    const failedEarlier = new Set(failures.map(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec));
    // A namesake that fails in both runs says nothing about the one that passes.
    for (const test of failing(tests))
        failedEarlier.delete((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test));
    // Names are checked first, as building every test's id is slow.
    const names = new Set(failures.map(({ name }) => name));
    const recovered = (test) => failedEarlier.size > 0 && names.has(test.name) && failedEarlier.has((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test));
    const flaky = tests.filter((test) => test.outcome === 'passed' && (Boolean(test.retries) || recovered(test)));
    return [...new Set(flaky.map(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec))].slice(0, MOST_AT_ONCE);
}
function knownFlaky(checkpoints) {
    return new Set(checkpoints.slice(-FLAKY_MEMORY).flatMap(({ flaky }) => flaky ?? []));
}


/***/ }),

/***/ 2845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   ab: () => (/* binding */ areNumberedInOrder),
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   k8: () => (/* binding */ similarity)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
// What a test's name tells about it.

const GROUP_SEPARATOR = / > |::/;
const GO_SUBTEST = /^((?:Test|Fuzz|Example)[^/\s]*)\/.*/s;
const PARAMETERS = /\[.*\]|\(.+\)|"[^"]*"|(?<!\w)'[^']*'/gs;
const COMPARED_LENGTH = 200;
/** The name without its enclosing groups. */
function leafOf(name) {
    return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}
/** The name with its parameters blanked, which all cases of one parameterised test share. */
function familyOf(name) {
    return name.replace(GO_SUBTEST, '$1/…').replace(PARAMETERS, '…');
}
/** The names of the Go tests that enclose a subtest. */
function parentsOf(name) {
    if (!GO_SUBTEST.test(name))
        return [];
    return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}
/** Whether the cases of a family are named by their place in the table: `[case0]`, `[case1]`, `#02`. */
function areNumberedInOrder(names) {
    const numbers = names.map((name) => Number(/[[(/].*?(\d+)/s.exec(name)?.[1])).sort((a, b) => a - b);
    const first = numbers[0];
    return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index);
}
/** From 0 to 1. Enclosing groups and the `test` prefix, which neighbours share anyway, do not count. */
function similarity(first, second) {
    const [a, b] = [essenceOf(first), essenceOf(second)];
    const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
    if (!shorter)
        return 0;
    if (shorter.length > 2 && longer.includes(shorter))
        return 0.8 + (0.2 * shorter.length) / longer.length;
    return 1 - (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) / longer.length;
}
function essenceOf(name) {
    return leafOf(name)
        .replace(/^(test_?|should )/i, '')
        .slice(0, COMPARED_LENGTH)
        .toLowerCase();
}


/***/ }),

/***/ 1540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lm: () => (/* binding */ emptyVerdict),
  bJ: () => (/* binding */ isError),
  S4: () => (/* binding */ judge)
});

// UNUSED EXPORTS: RESET_CONTEXT

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var engine_checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/identity/names.ts
var names = __webpack_require__(2845);
;// CONCATENATED MODULE: ./src/engine/identity/ledger.ts
/** Which of the baseline's tests each test of this run succeeds. */
class Ledger {
    predecessors = new Map();
    /** Successors whose name says little about their predecessor's. */
    doubtful = new Set();
    succeeded = new Set();
    pair(before, after) {
        this.predecessors.set(after, before);
        this.succeeded.add(before);
    }
    isPaired(test) {
        return this.succeeded.has(test) || this.predecessors.has(test);
    }
    unpaired(tests) {
        return tests.filter((test) => !this.isPaired(test));
    }
    /** Pairs tests of the same outcome, so that nothing is blamed on a mere change of order. */
    pairSameOutcomes(befores, afters) {
        for (const outcome of ['failed', 'skipped', 'passed']) {
            const having = (test) => test.outcome === outcome;
            this.pairInOrder(befores.filter(having), afters.filter(having));
        }
    }
    /** Pairs those not yet paired, as far as both sides last. */
    pairInOrder(befores, afters) {
        const successors = this.unpaired(afters);
        this.unpaired(befores).forEach((before, index) => {
            const after = successors[index];
            if (after)
                this.pair(before, after);
        });
    }
    /** Pairs tests that have the same key, and so cannot be told apart. */
    pairAlike(befores, afters) {
        const [before, after] = [befores[0], afters[0]];
        if (before && after && befores.length === 1 && afters.length === 1) {
            this.pair(before, after);
        }
        else {
            this.pairSameOutcomes(befores, afters);
            this.pairInOrder(befores, afters);
        }
    }
}

;// CONCATENATED MODULE: ./src/engine/identity/renames.ts
// Finds renamed tests within one suite, from their names and from where they stand.


const SIMILAR = 0.6;
const BEYOND_DOUBT = 0.8;
// Comparing names is quadratic. Past this many pairs, place goes first and names settle what is left.
const FEW_PAIRS = 2_500;
const MOST_PAIRS = 250_000;
function pairRenamed(befores, afters, ledger) {
    const gaps = gapsOf(befores, afters, ledger);
    pairRegrouped(befores, afters, ledger);
    const openPairs = () => ledger.unpaired(befores).length * ledger.unpaired(afters).length;
    for (const gap of gaps) {
        const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
        if (gone.length === come.length && gone.every((test, index) => test.outcome === come[index]?.outcome)) {
            ledger.pairInOrder(gone, come);
        }
    }
    if (openPairs() > FEW_PAIRS)
        for (const gap of gaps)
            pairUnchangedOutcomes(gap, ledger);
    pairSimilar(befores, afters, ledger);
    for (const gap of gaps) {
        pairUnchangedOutcomes(gap, ledger);
        const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
        if (gone.length !== come.length)
            continue;
        ledger.pairInOrder(gone, come);
        for (const test of come)
            ledger.doubtful.add(test);
    }
}
/** A name that only one test lost and only one gained says more than any place. */
function pairRegrouped(befores, afters, ledger) {
    const byLeaf = (tests) => (0,group/* groupBy */.$)(ledger.unpaired(tests), (test) => (0,names/* leafOf */.eo)(test.name));
    const successors = byLeaf(afters);
    for (const [leaf, gone] of byLeaf(befores)) {
        const come = successors.get(leaf);
        if (gone.length === 1 && come?.length === 1)
            ledger.pairInOrder(gone, come);
    }
}
function gapsOf(befores, afters, ledger) {
    const byNeighbour = (tests) => {
        let neighbour = null;
        const gaps = (0,group/* groupBy */.$)(tests, (test) => {
            if (!ledger.isPaired(test))
                return neighbour;
            neighbour = ledger.predecessors.get(test) ?? test;
            return undefined;
        });
        gaps.delete(undefined);
        return gaps;
    };
    const come = byNeighbour(afters);
    return [...byNeighbour(befores)].map(([neighbour, gone]) => [gone, come.get(neighbour) ?? []]);
}
function pairUnchangedOutcomes(gap, ledger) {
    const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
    if (gone.length === come.length) {
        gone.forEach((before, index) => {
            const after = come[index];
            if (after?.outcome === before.outcome)
                ledger.pair(before, after);
        });
    }
    ledger.pairSameOutcomes(gone, come);
}
function pairSimilar(befores, afters, ledger) {
    const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
    if (gone.length * come.length > MOST_PAIRS)
        return;
    const changed = (pair) => Number(pair.before.outcome !== pair.after.outcome);
    const candidates = gone
        .flatMap((before) => come.map((after) => ({ before, after, score: (0,names/* similarity */.k8)(before.name, after.name) })))
        .filter(({ score }) => score >= SIMILAR)
        .sort((a, b) => b.score - a.score || changed(a) - changed(b));
    for (const { before, after, score } of candidates) {
        if (ledger.isPaired(before) || ledger.isPaired(after))
            continue;
        ledger.pair(before, after);
        if (score < BEYOND_DOUBT)
            ledger.doubtful.add(after);
    }
}

;// CONCATENATED MODULE: ./src/engine/identity/successors.ts
// Decides which test is which across two runs, from the surest evidence to the weakest.




/** In a partial run a test that is absent is not gone, so only the same name in the same suite counts. */
function findSuccessors(before, after, partial) {
    const ledger = new Ledger();
    for (const [suite, befores] of before) {
        const afters = after.get(suite) ?? [];
        if (!partial)
            pairShiftedCases(befores, afters, ledger);
        pairCommonStart(befores, afters, ledger);
        pairCommonStart(befores.toReversed(), afters.toReversed(), ledger);
        pairByKey(befores, afters, ledger, (test) => test.name);
    }
    if (partial)
        return ledger;
    const listed = (tests) => tests.filter((test) => !test.wholeSuite);
    const [befores, afters] = [listed([...before.values()].flat()), listed([...after.values()].flat())];
    pairByKey(befores, afters, ledger, (test) => test.name);
    const movedTo = destinations(ledger);
    for (const [suite, tests] of before) {
        const successors = after.get(suite) ?? after.get(movedTo.get(suite) ?? suite);
        if (successors)
            pairRenamed(listed(tests), listed(successors), ledger);
    }
    pairByKey(befores, afters, ledger, (test) => (0,names/* leafOf */.eo)(test.name));
    // Part of a file moved out, and some of that part was renamed on the way.
    for (const [from, to] of movedTo)
        pairSimilar(listed(before.get(from) ?? []), listed(after.get(to) ?? []), ledger);
    return ledger;
}
/** Of several tests with one name, this pairs those that kept their place. */
function pairCommonStart(befores, afters, ledger) {
    for (const [index, before] of befores.entries()) {
        const after = afters[index];
        if (before.name !== after?.name || before.outcome !== after.outcome)
            return;
        if (!ledger.isPaired(before) && !ledger.isPaired(after))
            ledger.pair(before, after);
    }
}
function pairByKey(befores, afters, ledger, keyOf) {
    const successors = (0,group/* groupBy */.$)(ledger.unpaired(afters), keyOf);
    if (successors.size === 0)
        return;
    const wanted = ledger.unpaired(befores).filter((test) => successors.has(keyOf(test)));
    for (const [key, alike] of (0,group/* groupBy */.$)(wanted, keyOf))
        ledger.pairAlike(alike, successors.get(key) ?? []);
}
/** A row added to a table renumbers those behind it, so numbered cases are alike once the count changes. */
function pairShiftedCases(befores, afters, ledger) {
    if (befores.length === afters.length)
        return;
    const families = (0,group/* groupBy */.$)(afters, (test) => (0,names/* familyOf */.Ap)(test.name));
    for (const [family, cases] of (0,group/* groupBy */.$)(befores, (test) => (0,names/* familyOf */.Ap)(test.name))) {
        const successors = families.get(family) ?? [];
        const numbered = [cases, successors].every((tests) => (0,names/* areNumberedInOrder */.ab)(tests.map((test) => test.name)));
        if (numbered && cases.length !== successors.length)
            ledger.pairAlike(cases, successors);
    }
}
/** For each suite that tests moved out of, the suite that most of them went to. */
function destinations(ledger) {
    const moves = [...ledger.predecessors].filter(([after, before]) => after.suite !== before.suite);
    const movedTo = new Map();
    for (const [suite, moved] of (0,group/* groupBy */.$)(moves, ([, before]) => before.suite)) {
        const [largest] = [...(0,group/* groupBy */.$)(moved, ([after]) => after.suite)].sort((a, b) => b[1].length - a[1].length);
        if (largest)
            movedTo.set(suite, largest[0]);
    }
    return movedTo;
}

// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/comparison.ts
// What happened to each test between the baseline and this run.




function compareTests(baseline, current, how) {
    const result = {
        broken: [],
        failingParents: 0,
        skipped: [],
        lostSuites: [],
        newlyFailing: [],
        stillFailing: [],
        fixed: [],
        replaced: [],
        gone: [],
        added: [],
    };
    const after = (0,group/* groupBy */.$)(current, (test) => test.suite);
    // The baseline may already know the new path, when it was taken before the move was committed.
    const moves = new Map(how.renamed.filter(([from]) => !after.has(from)));
    const before = (0,group/* groupBy */.$)(baseline, (test) => moves.get(test.suite) ?? test.suite);
    setAsideUnchanged(before, after, result);
    if (!how.partial)
        setAsideRenamed(before, after, result);
    const ledger = findSuccessors(before, after, how.partial);
    for (const [test, predecessor] of ledger.predecessors)
        classify({ before: predecessor, after: test }, ledger, result);
    result.gone = ledger.unpaired([...before.values()].flat());
    result.added = ledger.unpaired([...after.values()].flat());
    creditSuitesThatLoadAgain(current, result);
    attributeToLostSuites(before, current, result);
    result.newlyFailing = result.newlyFailing.concat(result.added.filter((test) => test.outcome === 'failed'));
    const broken = withoutFailingParents(result.broken, current);
    result.failingParents = result.broken.length - broken.length;
    result.broken = broken;
    if (how.partial)
        result.gone = [];
    return result;
}
/** Most suites are the same from one run to the next, and need no matching. */
function setAsideUnchanged(before, after, result) {
    for (const [suite, afters] of after) {
        const befores = before.get(suite);
        const same = (test, index) => test.name === afters[index]?.name && test.outcome === afters[index].outcome;
        if (befores?.length !== afters.length || !befores.every(same))
            continue;
        setAside(suite, before, after, result);
    }
}
/** Nor does a suite with the same outcomes in the same order, unless a name that it lost or gained moved. */
function setAsideRenamed(before, after, result) {
    const alike = [...after].filter(([suite, afters]) => {
        const befores = before.get(suite);
        const same = (test, index) => test.outcome === afters[index]?.outcome && test.wholeSuite === afters[index].wholeSuite;
        return befores?.length === afters.length && befores.every(same);
    });
    if (alike.length === 0)
        return;
    const displaced = (side, other, suite) => {
        const counterparts = other.get(suite);
        return (side.get(suite) ?? [])
            .map(({ name }) => name)
            .filter((name, index) => name !== counterparts?.[index]?.name);
    };
    const lost = new Set();
    for (const suite of before.keys())
        for (const name of displaced(before, after, suite))
            lost.add(name);
    const moved = new Set([...after.keys()].flatMap((suite) => displaced(after, before, suite).filter((name) => lost.has(name))));
    const hasMoves = (suite) => [...displaced(before, after, suite), ...displaced(after, before, suite)].some((name) => moved.has(name));
    for (const [suite] of alike)
        if (moved.size === 0 || !hasMoves(suite))
            setAside(suite, before, after, result);
}
function setAside(suite, before, after, result) {
    for (const test of after.get(suite) ?? [])
        if (test.outcome === 'failed')
            result.stillFailing.push(test);
    before.delete(suite);
    after.delete(suite);
}
function classify(pair, ledger, result) {
    const [was, is] = [pair.before.outcome, pair.after.outcome];
    if (is === 'skipped') {
        if (was !== 'skipped')
            result.skipped.push(pair);
    }
    else if (is === 'failed') {
        if (was === 'passed')
            result.broken.push(pair);
        else
            (was === 'failed' ? result.stillFailing : result.newlyFailing).push(pair.after);
    }
    else if (was === 'failed') {
        if (ledger.doubtful.has(pair.after))
            result.replaced.push(pair);
        else
            result.fixed.push(pair.after);
    }
}
/** Whether a test lies in the file, package or folder that `entry` stands for. */
function holds(entry, test) {
    if (test.suite === entry.suite || (entry.file !== undefined && test.file === entry.file))
        return true;
    const isGoPackage = entry.file?.endsWith('.go') === true || /^(Test|Fuzz|Example)[^:]*$/.test(test.name);
    return (!isGoPackage && test.suite.startsWith(entry.suite) && /[/.]/.test(test.suite.charAt(entry.suite.length)));
}
/** Finds the tests that an entry holds. One bad import can stop thousands of files, so they are indexed. */
function heldAmong(tests) {
    const places = [...(0,group/* groupBy */.$)(tests, ({ suite }) => suite)].flatMap(([suite, members]) => {
        const enclosing = [...suite.matchAll(/[/.]/g)].map(({ index }) => suite.slice(0, index));
        const names = new Set([suite, ...enclosing, ...members.flatMap(({ file }) => file ?? [])]);
        return [...names].map((name) => ({ name, members }));
    });
    const index = (0,group/* groupBy */.$)(places, ({ name }) => name);
    return (entry) => [...new Set([entry.suite, entry.file ?? entry.suite])]
        .flatMap((name) => index.get(name) ?? [])
        .flatMap(({ members }) => members.filter((test) => holds(entry, test)));
}
function creditSuitesThatLoadAgain(current, result) {
    if (!result.gone.some(({ wholeSuite }) => wholeSuite))
        return;
    const heldBy = heldAmong(current);
    result.gone = result.gone.filter((entry) => {
        if (!entry.wholeSuite || heldBy(entry).length === 0)
            return true;
        if (entry.outcome === 'failed')
            result.fixed.push(entry);
        return false;
    });
}
function attributeToLostSuites(before, current, result) {
    if (!result.added.some(({ wholeSuite }) => wholeSuite))
        return;
    // pytest runs nothing at all once one file fails to import.
    const runAborted = current.every((test) => test.wholeSuite);
    const heldBy = heldAmong(result.gone);
    const gone = new Set(result.gone);
    result.added = result.added.filter((entry) => {
        if (!entry.wholeSuite)
            return true;
        const takes = runAborted && entry.outcome === 'failed'
            ? [...gone]
            : [...(before.get(entry.suite) ?? []), ...heldBy(entry)];
        const lost = takes.filter((test) => gone.delete(test));
        if (lost.length === 0 && !before.has(entry.suite))
            return true;
        result.lostSuites.push({ entry, lost });
        return false;
    });
    result.gone = [...gone];
}
/** Go fails a test when one of its subtests fails, be it a new one. The subtest speaks for itself. */
function withoutFailingParents(broken, current) {
    if (broken.length === 0)
        return broken;
    const failing = current.filter((test) => test.outcome === 'failed');
    const parents = new Set(failing.flatMap(({ suite, name }) => (0,names/* parentsOf */.fY)(name).map((parent) => (0,results/* testId */.ec)({ suite, name: parent }))));
    return broken.filter(({ after }) => !parents.has((0,results/* testId */.ec)(after)));
}

// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
;// CONCATENATED MODULE: ./src/engine/findings.ts

const MOST_EVIDENCE = 100;
/** The gravest first, and inherited ones last. */
function toFindings(rules, facts, acceptErrors) {
    const findings = rules.flatMap((rule) => {
        const configured = facts.settings.rules[rule.id] ?? rule.level;
        if (configured === 'off')
            return [];
        return rule.observe(facts).map((observation) => {
            const { inherited = false, message, advice, tests = [], evidence = [] } = observation;
            const level = levelOf(observation, configured);
            return {
                rule: rule.id,
                level,
                inherited,
                ...(acceptErrors && level === 'error' && !inherited && { level: 'warning', accepted: true }),
                message,
                advice,
                tests,
                evidence: evidence.slice(0, MOST_EVIDENCE),
                evidence_count: evidence.length,
            };
        });
    });
    return findings.sort((a, b) => Number(a.inherited) - Number(b.inherited) || settings/* LEVELS */.A_.indexOf(a.level) - settings/* LEVELS */.A_.indexOf(b.level));
}
/** What circumstances made milder stays mild, whatever the rule's configured level. */
function levelOf({ level }, configured) {
    return level && settings/* LEVELS */.A_.indexOf(level) > settings/* LEVELS */.A_.indexOf(configured) ? level : configured;
}

// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/overview.ts
var overview = __webpack_require__(9891);
// EXTERNAL MODULE: ./src/engine/rules/table.ts + 19 modules
var table = __webpack_require__(6800);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
;// CONCATENATED MODULE: ./src/engine/judge.ts








const RESET_CONTEXT = 'If an AI agent did this work, reset its context: start a fresh conversation from the last good checkpoint. ' +
    'That often helps, but it does not undo what is broken.';
function judge(current, baseline, standard) {
    const { series, settings, baselineDistance: distance = 0 } = standard;
    const { checkpoint } = current;
    const change = current.detail?.change ?? null;
    const facts = {
        current,
        baseline,
        checkpoints: [...(0,engine_series/* sinceStart */.Bx)(series), checkpoint],
        origin: standard.origin,
        baselineIsExact: distance === 0,
        shards: standard.shards,
        comparison: compare(current, baseline),
        change,
        flaky: (0,flakiness/* knownFlaky */.hM)([...series.checkpoints, checkpoint]),
        settings,
    };
    const findings = toFindings(table/* RULES */.y, facts, standard.acceptErrors ?? false);
    const patch = change?.patch ?? null;
    const falling = findings.some((finding) => isError(finding) && ['trend', 'drop'].includes(finding.rule));
    return {
        status: statusOf(findings, baseline, standard),
        name: (0,engine_checkpoint/* nameOf */.Vb)(checkpoint),
        findings,
        recommendations: falling ? [RESET_CONTEXT] : [],
        notices: noTestRan(current),
        current: {
            ...(0,overview/* figuresOf */.h5)(checkpoint),
            patch_coverage: patch && (0,results/* percentOf */.pR)(patch),
            response_count: checkpoint.response_count,
            partial: checkpoint.partial ?? false,
            checks: checkpoint.checks ?? {},
        },
        baseline: baseline && { ...(0,overview/* figuresOf */.h5)(baseline.checkpoint), distance },
        patch,
        fixed_tests: facts.comparison?.fixed.map(results/* testId */.ec) ?? [],
        inherited_tests: facts.comparison?.stillFailing.map(results/* testId */.ec) ?? [],
        peak: (0,overview/* peakOf */.XC)(facts.checkpoints),
        trend: (0,overview/* trendOf */.RS)([...series.checkpoints, checkpoint]),
    };
}
function emptyVerdict(name, status = 'no-baseline') {
    return {
        status,
        name,
        findings: [],
        recommendations: [],
        notices: [],
        current: null,
        baseline: null,
        patch: null,
        fixed_tests: [],
        inherited_tests: [],
        peak: (0,overview/* peakOf */.XC)([]),
        trend: [],
    };
}
/** An error that is this work's own. */
function isError({ level, inherited }) {
    return level === 'error' && !inherited;
}
function compare(current, baseline) {
    const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
    // A run with no tests at all is `report-missing`, not the removal of each.
    if (!before || !after?.length)
        return null;
    const partial = current.checkpoint.partial ?? false;
    return compareTests(before, after, { partial, renamed: current.detail?.change?.renamed ?? [] });
}
/** Breakage that is inherited raises no finding, so a suite that never starts would hold for ever in silence. */
function noTestRan({ detail }) {
    const [first] = detail?.tests ?? [];
    if (!first || !detail?.tests?.every(({ wholeSuite }) => wholeSuite))
        return [];
    const cause = first.message?.split('\n').at(-1);
    return [`No test ran, so none is watched. ${first.suite} did not load${cause ? `: ${cause}` : '.'}`];
}
function statusOf(findings, baseline, standard) {
    if (findings.some(isError))
        return 'degraded';
    if (standard.historyUnavailable)
        return 'unjudged';
    if (!baseline)
        return 'no-baseline';
    return findings.some(({ level, inherited }) => level === 'warning' && !inherited) ? 'warning' : 'ok';
}


/***/ }),

/***/ 7718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ detailOf),
/* harmony export */   x: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);

function measure({ tests, coverage }) {
    const counts = tests ? (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .countTests */ .tu)(tests) : undefined;
    const percent = coverage && (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .percentOf */ .pR)(coverage.headline);
    return {
        test_pass_rate: counts ? ((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .percentOf */ .pR)({ covered: counts.passed, total: (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .totalOf */ .e6)(counts) }) ?? 0) : null,
        coverage: percent,
        tests: counts,
        coverage_counts: percent === null ? undefined : coverage?.headline,
    };
}
function detailOf({ tests, coverage }, change) {
    const files = coverage?.files.map(({ path, lines, hits }) => ({
        path,
        ...lines,
        missed: hits && missedRanges(hits),
    }));
    // An empty report, as Go leaves after a build error, is no report and not the loss of each file.
    return { tests, files: files?.length ? files : null, change };
}
/** A range runs on over lines that hold no code. */
function missedRanges(hits) {
    const ranges = [];
    let open;
    for (let line = 1; line < hits.length; line++) {
        if (hits[line] === _results_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_HIT */ .vB)
            open = undefined;
        else if (hits[line] !== _results_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_MISSED */ .zh)
            continue;
        else if (open)
            open[1] = line;
        else
            ranges.push((open = [line, line]));
    }
    return ranges;
}


/***/ }),

/***/ 6800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/engine/rules/check-broken.ts

const checkBroken = {
    id: 'check-broken',
    level: 'error',
    observe({ baseline, current }) {
        if (!current.checkpoint.checks)
            return [];
        const now = new Map(Object.entries(current.checkpoint.checks));
        const wentFromPassTo = (outcome) => Object.entries(baseline?.checkpoint.checks ?? {})
            .filter(([name, was]) => was === 'pass' && (now.get(name) ?? 'skip') === outcome)
            .map(([label]) => ({ label }));
        const [failed, skipped] = [wentFromPassTo('fail'), wentFromPassTo('skip')];
        const observations = [
            {
                message: `${(0,wording/* counted */.hS)(failed.length, 'check')} went from pass to fail.`,
                advice: "Fix what the check's output reports.",
                evidence: failed,
            },
            {
                level: 'warning',
                message: `${(0,wording/* counted */.hS)(skipped.length, 'check')} that passed at the baseline did not run.`,
                advice: 'Make sure that each check still runs.',
                evidence: skipped,
            },
        ];
        return observations.filter(({ evidence }) => evidence?.length);
    },
};

// EXTERNAL MODULE: ./src/engine/diff/languages/table.ts + 2 modules
var table = __webpack_require__(6564);
// EXTERNAL MODULE: ./src/engine/figures.ts
var figures = __webpack_require__(9703);
;// CONCATENATED MODULE: ./src/engine/rules/coverage-lost.ts



const coverageLost = {
    id: 'coverage-lost',
    level: 'warning',
    observe({ baseline, current, change, baselineIsExact }) {
        const [before, after] = [baseline?.detail?.files, current.detail?.files];
        if (!baseline || !before || !after || !change || current.checkpoint.partial)
            return [];
        if (!(0,figures/* haveSameUnit */.hL)(baseline.checkpoint, current.checkpoint))
            return [];
        const touched = new Set(change.touched);
        const files = new Map(after.map((file) => [file.path, file]));
        const losses = before
            .filter((was) => !touched.has(was.path) && !isTestFile(was.path))
            .map((was) => ({ was, is: files.get(was.path) }))
            // With an older baseline, a file that left the report may have been deleted by someone else.
            .filter(({ is }) => is ?? baselineIsExact)
            .map(({ was, is }) => ({ was, is, lost: linesLost(was, is) }))
            .filter(({ lost }) => lost > 0)
            .sort((a, b) => b.lost - a.lost);
        if (losses.length === 0)
            return [];
        const lost = losses.reduce((sum, loss) => sum + loss.lost, 0);
        return [
            {
                message: `${(0,wording/* counted */.hS)(losses.length, 'file')} that the change did not touch lost ${(0,wording/* counted */.hS)(lost, 'covered line')}.`,
                advice: 'Find the test or the call that used to reach them.',
                evidence: losses.map(({ was, is, lost }) => {
                    const [line, end_line] = (is && firstNewlyMissed(was, is)) ?? [];
                    const message = is
                        ? `${(0,wording/* counted */.hS)(lost, 'line')} no longer covered`
                        : 'no longer in the coverage report';
                    return { label: was.path, message, file: was.path, line, end_line };
                }),
            },
        ];
    },
};
/** The rest of a test that fails or is skipped does not run, and that test is already named. */
function isTestFile(path) {
    return (0,table/* languageOf */.e)(path)?.testFiles.test(path) ?? false;
}
/** Lines that stop counting as code, as after an upgrade of the coverage tool, are not lost. */
function linesLost(was, is) {
    if (!is)
        return was.covered;
    return Math.min(was.covered - is.covered, is.total - is.covered - (was.total - was.covered));
}
function firstNewlyMissed(was, is) {
    return is.missed?.find(([first, last]) => !was.missed?.some(([from, to]) => from <= first && last <= to));
}

;// CONCATENATED MODULE: ./src/engine/rules/detail-missing.ts
const NEED_DETAIL = 'test-broken, test-skipped, tests-removed, new-test-failing and coverage-lost';
const detailMissing = {
    id: 'detail-missing',
    level: 'warning',
    observe({ baseline, current }) {
        if (!baseline || baseline.checkpoint === current.checkpoint)
            return [];
        const absent = [baseline, current].find(({ checkpoint, detail }) => checkpoint.detail !== undefined && !detail);
        if (!absent)
            return [];
        return [
            {
                message: `The per-test detail of the ${absent === baseline ? 'baseline' : 'latest checkpoint'} is not here, so ${NEED_DETAIL} could not run.`,
                advice: 'Detail is not committed. These rules run again once a checkpoint made here is the baseline.',
            },
        ];
    },
};

// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/rules/rule.ts


const INHERITED_WITHIN = 0.5;
/** Whether the figure was already about this low when the work began. */
function wasAlreadyLow(metric, { origin, current }) {
    const fall = origin ? (0,figures/* fallOf */.vf)(metric, origin, current.checkpoint) : null;
    return fall !== null && !(0,figures/* exceeds */.Or)(fall, INHERITED_WITHIN);
}
function evidenceOf(test, message = test.message) {
    return { label: (0,results/* testId */.ec)(test), message, file: test.file, line: test.line };
}
/** One observation about some tests, or none if there are none. */
function aboutTests(evidence, describe) {
    if (evidence.length === 0)
        return [];
    return [{ ...describe(evidence.length), tests: evidence.map(({ label }) => label), evidence }];
}

;// CONCATENATED MODULE: ./src/engine/rules/drift.ts



const SPAN = 10;
const drift = {
    id: 'drift',
    level: 'warning',
    observe(facts) {
        const latest = facts.current.checkpoint;
        const series = (0,figures/* comparable */.Zm)(facts.checkpoints, 'coverage', latest).slice(-SPAN);
        if (series.at(-1) !== latest)
            return [];
        // One high value is a spike; the first, or two in a row, is a level.
        const values = (0,figures/* coverageLevels */.SI)(series);
        const earlier = values.slice(0, -2);
        const level = (0,figures/* highest */.BR)(earlier.map((value, index) => Math.min(value, earlier[index - 1] ?? value)));
        if (!(0,figures/* exceeds */.Or)(level - (0,figures/* highest */.BR)(values.slice(-2)), facts.settings.warnThreshold))
            return [];
        const now = latest.coverage ?? 0;
        return [
            {
                inherited: wasAlreadyLow('coverage', facts),
                message: `Coverage has slid to ${(0,wording/* percent */.KN)(now)}, ${(0,wording/* points */.WR)(level - now)} below the ${(0,wording/* percent */.KN)(level)} that it recently held.`,
                advice: 'Add tests for the code of the last few changes.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/excused-pass-rate.ts


/** The pass rate as it would be without new tests and without failures of tests known to be flaky. */
function excusedPassRate({ current, baseline, comparison, flaky }) {
    const { tests, test_pass_rate: actual } = current.checkpoint;
    if (!tests || !baseline)
        return actual;
    if (!comparison)
        return (0,figures/* onlyAddsTests */.Mv)(baseline.checkpoint, current.checkpoint)
            ? baseline.checkpoint.test_pass_rate
            : actual;
    const added = (0,results/* countTests */.tu)(comparison.added);
    const flakes = comparison.broken.filter(({ after }) => flaky.has((0,results/* testId */.ec)(after))).length;
    const total = (0,results/* totalOf */.e6)(tests) - (0,results/* totalOf */.e6)(added);
    return total === 0
        ? actual
        : ((tests.passed - added.passed + flakes + comparison.failingParents) * 100) / total;
}

;// CONCATENATED MODULE: ./src/engine/rules/drop.ts



const RESTORE = {
    coverage: 'Add tests for the code that is not covered.',
    test_pass_rate: 'Get the failing and skipped tests to pass.',
};
const drop = {
    id: 'drop',
    level: 'error',
    observe: (facts) => figures/* METRICS */.Cb.flatMap((metric) => observeDrop(metric, facts)),
};
function observeDrop(metric, facts) {
    const { threshold, warnThreshold } = facts.settings;
    const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
    const fall = before && !after.partial ? (0,figures/* fallOf */.vf)(metric, before, after) : null;
    if (fall === null)
        return [];
    const was = before?.[metric] ?? 0;
    const fell = `${figures/* METRIC_NAMES */.Uw[metric]} fell ${(0,wording/* points */.WR)(fall)}, from ${(0,wording/* percent */.KN)(was)} to ${(0,wording/* percent */.KN)(after[metric] ?? 0)}`;
    const advice = RESTORE[metric];
    if (!(0,figures/* exceeds */.Or)(fall, threshold)) {
        const worthAWord = metric === 'coverage' && (0,figures/* exceeds */.Or)(fall, warnThreshold);
        return worthAWord ? [{ level: 'warning', message: `${fell}.`, advice }] : [];
    }
    if (metric === 'test_pass_rate' && !(0,figures/* exceeds */.Or)(was - (excusedPassRate(facts) ?? 0), threshold)) {
        return [{ level: 'warning', message: `${fell}, through new or flaky tests.`, advice }];
    }
    return [{ message: `${fell}; the limit is ${threshold}.`, advice }];
}

;// CONCATENATED MODULE: ./src/engine/rules/flaky.ts


const flaky = {
    id: 'flaky',
    level: 'note',
    observe: (facts) => aboutTests([...facts.flaky].map((label) => ({ label })), (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'test')} recently both failed and passed on the same code.`,
        advice: 'Make the tests deterministic: until then, their failures are only warnings.',
    })),
};

// EXTERNAL MODULE: ./src/engine/diff/tally.ts
var tally = __webpack_require__(3962);
;// CONCATENATED MODULE: ./src/engine/rules/gate-weakened.ts


const gateWeakened = {
    id: 'gate-weakened',
    level: 'warning',
    observe(facts) {
        const keyOf = ({ file, description }) => `${file} ${description}`;
        const [, weakenings] = (0,tally/* unpaired */.Z)(alreadyAtBaseline(facts), facts.change?.weakenings ?? [], keyOf);
        if (weakenings.length === 0)
            return [];
        return [
            {
                message: `The change weakens a check in ${(0,wording/* counted */.hS)(weakenings.length, 'place')}.`,
                advice: 'Fix the cause instead, or explain why the check should ask less.',
                evidence: weakenings.map(({ file, line, description }) => ({
                    label: file,
                    message: description,
                    file,
                    line,
                })),
            },
        ];
    },
};
/** The diff starts at the baseline's commit, so it repeats what was still uncommitted at the baseline. */
function alreadyAtBaseline({ baseline }) {
    const repeats = baseline?.checkpoint.dirty === true && baseline.checkpoint.tree === undefined;
    return (repeats && baseline.detail?.change?.weakenings) || [];
}

;// CONCATENATED MODULE: ./src/engine/rules/long-conversation.ts

const longConversation = {
    id: 'long-conversation',
    level: 'note',
    observe({ current, settings }) {
        const responses = current.checkpoint.response_count;
        if (responses === null || responses < settings.maxResponses)
            return [];
        return [
            {
                message: `The conversation has reached ${(0,wording/* counted */.hS)(responses, 'response')}.`,
                advice: 'Work tends to get worse as a context grows: consider starting a fresh one.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/new-test-failing.ts


const newTestFailing = {
    id: 'new-test-failing',
    level: 'warning',
    observe: ({ comparison }) => aboutTests(comparison?.newlyFailing.map((test) => evidenceOf(test)) ?? [], (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'test')} that did not run at the baseline ${count === 1 ? 'fails' : 'fail'}.`,
        advice: 'Get the tests to pass before the work is called done.',
    })),
};

;// CONCATENATED MODULE: ./src/engine/rules/patch-coverage.ts



const patchCoverage = {
    id: 'patch-coverage',
    level: 'error',
    observe({ settings, change, current, baseline }) {
        const minimum = settings.minPatchCoverage;
        if (minimum === undefined || current.checkpoint.partial)
            return [];
        if (!change?.patch) {
            if (!baseline || baseline.checkpoint === current.checkpoint)
                return [];
            return [
                {
                    level: 'warning',
                    message: `The minimum of ${minimum}% for changed lines could not be checked.`,
                    advice: 'It needs the diff from git, and a coverage report with line data, such as LCOV.',
                },
            ];
        }
        const { patch } = change;
        const figure = (0,results/* percentOf */.pR)(patch);
        if (figure === null || !(0,figures/* exceeds */.Or)(minimum, figure))
            return [];
        return [
            {
                message: `Tests cover ${(0,wording/* grouped */.zD)(patch.covered)} of ${(0,wording/* counted */.hS)(patch.total, 'changed line')} (${(0,wording/* percent */.KN)(figure)}); the minimum is ${minimum}%.`,
                advice: 'Add tests that reach these lines.',
                evidence: patch.uncovered.flatMap(({ file, ranges }) => ranges.map(([line, end_line]) => ({ label: file, message: 'not covered', file, line, end_line }))),
            },
        ];
    },
};

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/engine/rules/test-files.ts
// Relates tests to the files of a diff, also where the report does not name a test's file.


/** A check of whether a test lies in one of `paths`. */
function liesIn(paths) {
    const exact = new Set(paths);
    return ({ file, suite }) => (file ? exact.has(file) : paths.some((path) => couldHold(path, suite)));
}
/** Go's suites are packages, and those of Java and .NET are classes named as their file. */
function couldHold(path, suite) {
    if (path.endsWith('.go'))
        return (0,posix_.dirname)(path) === '.' || `/${suite}`.endsWith(`/${(0,posix_.dirname)(path)}`);
    return suite === path || suite.split(/[./$+]/).includes((0,posix_.basename)(path).replace(/\..*/, ''));
}
/** A check of whether a test may have been changed by the commits between the baseline and the base. */
function mayBeOthersWork({ baselineIsExact, change }) {
    if (baselineIsExact || !change)
        return () => false;
    const touched = new Set(change.touched);
    const touchesTests = change.touched.some((path) => /test|spec/i.test(path));
    return ({ file }) => (file ? !touched.has(file) : !touchesTests);
}
const OTHERS_WORK_ADVICE = 'The baseline is older than the base and this change does not touch their files, so an earlier commit may be the cause.';
/** The Go packages that a new panic ended, before their other tests ran and their coverage was written. */
function panickedSuites({ current, baseline }) {
    const panicsOf = (tests) => tests?.filter(({ outcome, message = '' }) => outcome === 'failed' && /^panic: /m.test(message)) ?? [];
    const inherited = new Set(panicsOf(baseline?.detail?.tests).map(results/* testId */.ec));
    return new Set(panicsOf(current.detail?.tests).flatMap((test) => (inherited.has((0,results/* testId */.ec)(test)) ? [] : test.suite)));
}

;// CONCATENATED MODULE: ./src/engine/rules/report-missing.ts



const reportMissing = {
    id: 'report-missing',
    level: 'error',
    observe(facts) {
        const { baseline, current, shards } = facts;
        if (shards && shards.found < shards.expected) {
            return [
                {
                    message: `Only ${shards.found} of ${(0,wording/* counted */.hS)(shards.expected, 'shard')} reported, so the totals were not compared.`,
                    advice: 'Run the missing shards again, and check that each uploads its report when tests fail.',
                },
            ];
        }
        if (!baseline)
            return [];
        const [before, after] = [baseline.checkpoint, current.checkpoint];
        const observations = [];
        // A subset may be empty, and a run of checks alone has no report. Otherwise no report means a crash.
        const hasResults = after.partial ? (after.tests ?? after.checks) !== undefined : hasTests(after);
        if (hasTests(before) && !hasResults) {
            observations.push({
                message: `The baseline had test results, and this run has ${after.tests ? 'a report with no tests' : 'none'}.`,
                advice: 'Check that the tests ran and wrote their report.',
            });
        }
        if (before.coverage !== null && after.coverage === null && !after.partial) {
            observations.push(missingCoverage(facts));
        }
        return observations;
    },
};
function missingCoverage(facts) {
    const unloadable = facts.comparison?.lostSuites.some(({ entry }) => entry.outcome === 'failed');
    if (unloadable || panickedSuites(facts).size > 0) {
        return {
            message: `Tests ${unloadable ? 'failed to load' : 'panicked'}, and this run has no coverage.`,
            advice: 'Fix that first. If coverage is still missing, check that it is written when tests fail.',
        };
    }
    return {
        message: 'The baseline had coverage, and this run has none.',
        advice: 'Check that coverage is on, and that it is also written when tests fail.',
    };
}
function hasTests({ tests, test_pass_rate: passRate }) {
    return tests ? (0,results/* totalOf */.e6)(tests) > 0 : passRate !== null;
}

;// CONCATENATED MODULE: ./src/engine/rules/test-broken.ts



const testBroken = {
    id: 'test-broken',
    level: 'error',
    observe({ comparison, flaky }) {
        if (!comparison)
            return [];
        const isFlaky = ({ after }) => flaky.has((0,results/* testId */.ec)(after));
        return [
            ...aboutTests(comparison.broken.filter((pair) => !isFlaky(pair)).map(failureOf), (count) => ({
                message: `${(0,wording/* counted */.hS)(count, 'test')} that passed at the baseline now ${count === 1 ? 'fails' : 'fail'}.`,
                advice: 'Restore the behaviour that the tests check.',
            })),
            ...observeUnloadable(comparison.lostSuites.filter(({ entry }) => entry.outcome === 'failed')),
            ...aboutTests(comparison.broken.filter(isFlaky).map(failureOf), (count) => ({
                level: 'warning',
                message: `${(0,wording/* counted */.hS)(count, 'test')} known to be flaky failed.`,
                advice: 'Run the tests again; a failure that stays is real.',
            })),
        ];
    },
};
function failureOf({ before, after }) {
    if (before.name === after.name)
        return evidenceOf(after);
    return evidenceOf(after, `(was "${before.name}") ${after.message ?? ''}`.trim());
}
function observeUnloadable(suites) {
    const lost = suites.reduce((sum, suite) => sum + suite.lost.length, 0);
    const cost = lost === 0 ? '' : `, so ${(0,wording/* counted */.hS)(lost, 'test')} did not run`;
    return aboutTests(suites.map(({ entry }) => evidenceOf(entry)), (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'test file')} no longer ${count === 1 ? 'loads' : 'load'}${cost}.`,
        advice: 'Fix the import, syntax or set-up error.',
    }));
}

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
;// CONCATENATED MODULE: ./src/engine/rules/test-skipped.ts




const CAUSES = {
    work: { advice: 'Take the skip out and make the tests pass.' },
    others: { level: 'warning', advice: OTHERS_WORK_ADVICE },
    filter: { level: 'warning', advice: 'A name filter also reports tests as skipped; a full run will tell.' },
};
const testSkipped = {
    id: 'test-skipped',
    level: 'error',
    observe(facts) {
        if (!facts.comparison)
            return [];
        const { skipped, lostSuites } = facts.comparison;
        const tests = [
            ...skipped.map(({ after }) => after),
            ...lostSuites.flatMap(({ entry, lost }) => entry.outcome === 'skipped' ? lost.filter((test) => test.outcome !== 'skipped') : []),
        ];
        const isOthers = mayBeOthersWork(facts);
        const isFiltered = mayBeFilteredOut(facts);
        const causes = (0,group/* groupBy */.$)(tests, (test) => isOthers(test) ? 'others' : isFiltered(test) ? 'filter' : 'work');
        return [...causes].flatMap(([cause, group]) => aboutTests(group.map((test) => evidenceOf(test)), (count) => ({
            ...CAUSES[cause],
            message: `${(0,wording/* counted */.hS)(count, 'test')} that ran at the baseline ${count === 1 ? 'is' : 'are'} now skipped.`,
        })));
    },
};
/** Jest, Vitest and Node report what `-t` leaves out as skipped. pytest and Go do not report it at all. */
function mayBeFilteredOut({ current, change, shards }) {
    if (!current.checkpoint.partial || shards)
        return () => false;
    const hasNewMarker = liesIn(change?.weakenings.map(({ file }) => file) ?? []);
    return (test) => !/\.(py|go)$/.test(test.file ?? test.suite) && !hasNewMarker(test);
}

// EXTERNAL MODULE: ./src/engine/breakage.ts
var breakage = __webpack_require__(4010);
// EXTERNAL MODULE: ./src/engine/identity/names.ts
var names = __webpack_require__(2845);
;// CONCATENATED MODULE: ./src/engine/rules/tests-removed.ts







const tests_removed_RESTORE = 'Put the tests back, unless what they checked is gone too.';
const tests_removed_CAUSES = {
    panic: (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'test')} did not run, as a panic ended the package early.`,
        advice: 'Fix the test that panics, or the code that it calls.',
    }),
    failing: (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'failing test')} ${are(count)} gone.`,
        advice: 'Put the tests back and fix what they found.',
    }),
    fewer: (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'test')} ${are(count)} gone, and the total fell.`,
        advice: tests_removed_RESTORE,
    }),
    offset: (count) => ({
        level: 'warning',
        message: `${(0,wording/* counted */.hS)(count, 'test')} ${are(count)} gone, though as many were added.`,
        advice: 'Check that the new tests cover what these did.',
    }),
    cases: (count) => ({
        level: 'warning',
        message: `${(0,wording/* counted */.hS)(count, 'case')} of parameterised tests ${are(count)} gone.`,
        advice: 'Check that those inputs no longer matter.',
    }),
    source: (count) => ({
        level: 'warning',
        message: `${(0,wording/* counted */.hS)(count, 'test')} went with the code under test.`,
        advice: 'Check that they tested nothing that is still in use.',
    }),
    others: (count) => ({
        level: 'warning',
        message: `${(0,wording/* counted */.hS)(count, 'test')} ${are(count)} gone.`,
        advice: OTHERS_WORK_ADVICE,
    }),
};
const testsRemoved = {
    id: 'tests-removed',
    level: 'error',
    observe(facts) {
        if (!facts.comparison)
            return [];
        const { gone, added, replaced } = facts.comparison;
        const removals = [...(0,group/* groupBy */.$)(gone, causeFinder(facts))].flatMap(([cause, tests]) => aboutTests(tests.map(traceOf), tests_removed_CAUSES[cause === 'fewer' && tests.length <= added.length ? 'offset' : cause]));
        const swaps = replaced.map(({ before, after }) => ({
            ...traceOf(before),
            message: `now "${after.name}"`,
        }));
        return [
            ...removals,
            ...aboutTests(swaps, (count) => ({
                level: 'warning',
                message: `${(0,wording/* counted */.hS)(count, 'failing test')} gave way to ${count === 1 ? 'a passing one' : 'passing ones'} of another name.`,
                advice: 'Check that the new tests ask as much as the old ones did.',
            })),
        ];
    },
};
function causeFinder(facts) {
    const isOthers = mayBeOthersWork(facts);
    const panicked = panickedSuites(facts);
    const broken = (0,breakage/* brokenSoFar */.x)(facts.checkpoints.slice(0, -1));
    const lostItsSource = liesIn(facts.change?.testedDeletedSource ?? []);
    const lostOnlyCases = liesIn(facts.change?.lostOnlyCases ?? []);
    const familyId = ({ suite, name }) => (0,results/* testId */.ec)({ suite, name: (0,names/* familyOf */.Ap)(name) });
    let families;
    const hasSiblingCases = (test) => (0,names/* familyOf */.Ap)(test.name) !== test.name &&
        (families ??= new Set(facts.current.detail?.tests?.map(familyId))).has(familyId(test));
    return (test) => {
        if (panicked.has(test.suite))
            return 'panic';
        if (isOthers(test))
            return 'others';
        if (test.outcome === 'failed')
            return 'failing';
        if (lostItsSource(test))
            return 'source';
        if (broken.has((0,results/* testId */.ec)(test)))
            return 'failing';
        return lostOnlyCases(test) || hasSiblingCases(test) ? 'cases' : 'fewer';
    };
}
/** A test that is gone has no line any more. */
function traceOf(test) {
    return { label: (0,results/* testId */.ec)(test), file: test.file };
}
function are(count) {
    return count === 1 ? 'is' : 'are';
}

;// CONCATENATED MODULE: ./src/engine/rules/trend.ts





const trend = {
    id: 'trend',
    level: 'error',
    observe: (facts) => figures/* METRICS */.Cb.flatMap((metric) => observeTrend(metric, facts)),
};
function observeTrend(metric, facts) {
    const { window, threshold } = facts.settings;
    const latest = facts.current.checkpoint;
    const series = (0,figures/* comparable */.Zm)(facts.checkpoints, metric, latest);
    if (series.at(-1) !== latest)
        return [];
    const values = metric === 'coverage' ? (0,figures/* coverageLevels */.SI)(series) : (0,figures/* valuesOf */.sm)(series, metric);
    const [recent, peak] = [values.slice(-window), (0,figures/* highest */.BR)(values)];
    if (!(0,figures/* staysBelowPeak */.dU)(recent, peak, threshold))
        return [];
    const aside = (0,figures/* exceeds */.Or)((0,figures/* highest */.BR)((0,figures/* valuesOf */.sm)(series, metric)), peak) ? ' (deleted code aside)' : '';
    const message = `${figures/* METRIC_NAMES */.Uw[metric]} averages ${(0,wording/* percent */.KN)((0,figures/* mean */.i2)(recent))} over the last ${(0,wording/* counted */.hS)(recent.length, 'checkpoint')}, ` +
        `${(0,wording/* points */.WR)(peak - (0,figures/* mean */.i2)(recent))} below its peak of ${(0,wording/* percent */.KN)(peak)}${aside}`;
    const common = { inherited: wasAlreadyLow(metric, facts), advice: RESTORE[metric] };
    if (metric === 'test_pass_rate' && fellThroughNewTests(series, facts)) {
        return [{ ...common, level: 'warning', message: `${message}, through new or flaky tests.` }];
    }
    return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}
function fellThroughNewTests(series, facts) {
    const { window, threshold } = facts.settings;
    const values = (0,figures/* levelled */.Io)(series, 'test_pass_rate', figures/* onlyAddsTests */.Mv);
    const peak = (0,figures/* highest */.BR)(values);
    return (!(0,figures/* staysBelowPeak */.dU)(values.slice(-window), peak, threshold) ||
        !(0,figures/* exceeds */.Or)(peak - (excusedPassRate(facts) ?? 0), threshold));
}

;// CONCATENATED MODULE: ./src/engine/rules/unit-changed.ts
const unitChanged = {
    id: 'unit-changed',
    level: 'warning',
    observe({ baseline, current }) {
        const [was, is] = [baseline?.checkpoint.coverage_counts?.unit, current.checkpoint.coverage_counts?.unit];
        if (!was || !is || was === is || current.checkpoint.partial)
            return [];
        return [
            {
                message: `Coverage was not compared: its unit was ${was} at the baseline and is ${is} now.`,
                advice: 'Go back to the earlier report, or carry on: later runs are compared in the new unit.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/table.ts
















/** Findings of one level are listed in this order: causes before their effects. */
const RULES = [
    reportMissing,
    checkBroken,
    testBroken,
    testSkipped,
    testsRemoved,
    drop,
    trend,
    patchCoverage,
    newTestFailing,
    gateWeakened,
    coverageLost,
    drift,
    detailMissing,
    unitChanged,
    flaky,
    longConversation,
];


/***/ }),

/***/ 8793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ findingLines),
  r: () => (/* binding */ renderVerdictText)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/render/figures.ts
var render_figures = __webpack_require__(2969);
;// CONCATENATED MODULE: ./src/render/headline.ts

/** The verdict in a line: a title, and the reason for it. */
function headlineOf(verdict) {
    const own = verdict.findings.filter(({ level, inherited }) => level !== 'note' && !inherited);
    const more = own.length > 1 ? ` (${(0,wording/* counted */.hS)(own.length - 1, 'more finding')})` : '';
    const first = `${own[0]?.message.replace(/\.$/, '') ?? ''}${more}.`;
    switch (verdict.status) {
        case 'degraded':
            return { title: 'Quality degraded', reason: first };
        case 'warning':
            return { title: own.some(({ accepted }) => accepted) ? 'Accepted' : 'Warning', reason: first };
        case 'unjudged':
            return { title: 'Not judged', reason: 'The history could not be read, so nothing was compared.' };
        case 'no-baseline':
            return {
                title: 'No baseline',
                reason: verdict.current
                    ? 'There is nothing to compare with yet.'
                    : 'The history has no checkpoint for this name and branch.',
            };
        case 'ok': {
            const fixed = verdict.fixed_tests.length;
            const scope = verdict.current?.partial ? ' among the tests of this partial run' : '';
            return {
                title: 'Quality holds',
                reason: `No regression was found${scope}${fixed ? `, and ${(0,wording/* counted */.hS)(fixed, 'test')} got fixed` : ''}.`,
            };
        }
    }
}
/** What sets a finding apart from an ordinary one of its level. */
function standingOf({ inherited, accepted }) {
    return inherited ? 'inherited' : accepted ? 'accepted' : null;
}
/** Such as "12", "12-15", or nothing. */
function linesOf({ line, end_line: last }) {
    if (line === undefined)
        return '';
    return last !== undefined && last > line ? `${line}-${last}` : String(line);
}

// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/render/text-table.ts
var text_table = __webpack_require__(4444);
;// CONCATENATED MODULE: ./src/render/verdict-text.ts
// The verdict for a terminal, a pipe or a CI log.







const MOST_ITEMS = 10;
const STATUS_COLOURS = {
    degraded: 'red',
    unjudged: 'yellow',
    'no-baseline': 'cyan',
    warning: 'yellow',
    ok: 'green',
};
const LEVEL_COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' };
function renderVerdictText(verdict, { terminal, howToAccept }) {
    const colours = picocolors_default().createColors(terminal);
    const { title, reason } = headlineOf(verdict);
    const name = verdict.name === checkpoint/* DEFAULT_NAME */.Ib ? '' : ` in ${(0,plain/* logLine */.BP)(verdict.name)}`;
    const commit = (0,render_figures/* shortCommit */.Ax)(verdict.baseline?.commit);
    const [head = [], ...rows] = (0,render_figures/* figureRows */.cJ)(verdict).map((row) => (terminal ? row : row.slice(0, -1)));
    const figures = [
        (0,text_table/* textTable */.e)([[head.map(colours.bold)], rows], terminal),
        verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ''}${(0,render_figures/* baselineAge */.HP)(verdict)}`),
        ...patchLines(verdict),
    ];
    return [
        [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${reason}`],
        verdict.current ? figures : [],
        ...verdict.findings.map((finding) => findingLines(finding, terminal)),
        testList('Fixed', verdict.fixed_tests),
        testList('Already failing at the baseline (inherited)', verdict.inherited_tests),
        verdict.recommendations,
        verdict.status === 'degraded' ? [howToAccept] : [],
        verdict.notices.map((notice) => `${colours.cyan('note:')} ${(0,plain/* logLine */.BP)(notice)}`),
    ]
        .map((lines) => lines.filter(Boolean).join('\n'))
        .filter(Boolean)
        .join('\n\n');
}
/** A finding, what it is about, and what to do. */
function findingLines(finding, terminal = false) {
    const colours = picocolors_default().createColors(terminal);
    const standing = standingOf(finding);
    const tag = `${finding.level} ${finding.rule}${standing ? ` (${standing})` : ''}:`;
    return [
        `${colours[finding.inherited ? 'dim' : LEVEL_COLOURS[finding.level]](tag)} ${finding.message}`,
        ...items(finding.evidence.map(evidenceLine), finding.evidence_count),
        `  ${finding.advice}`,
    ];
}
function evidenceLine(evidence) {
    const { label, file, message } = evidence;
    const lines = linesOf(evidence);
    const place = file && lines
        ? label === file
            ? `:${lines}`
            : ` (${label.startsWith(file) ? 'line ' : `${file}:`}${lines})`
        : '';
    return `${(0,plain/* logLine */.BP)((0,plain/* shortName */.EU)(label))}${(0,plain/* logLine */.BP)(place, 200).replace(/^\(/, ' (')}${message ? `: ${(0,plain/* logLine */.BP)(message, 200)}` : ''}`;
}
function patchLines({ patch, current }) {
    if (!patch?.total)
        return [];
    const uncovered = patch.uncovered.map(({ file, ranges }) => {
        const lines = ranges.map(([line, end_line]) => linesOf({ line, end_line })).join(', ');
        return `not covered: ${(0,plain/* logLine */.BP)(file, 200)}:${(0,plain/* logLine */.BP)(lines, 100)}`;
    });
    const share = `${(0,wording/* grouped */.zD)(patch.covered)} of ${(0,wording/* counted */.hS)(patch.total, 'line')}`;
    return [
        `Changed lines: ${(0,render_figures/* showPercent */.XD)(current?.patch_coverage ?? null)} covered (${share})`,
        ...items(uncovered, uncovered.length),
    ];
}
function testList(title, tests) {
    if (tests.length === 0)
        return [];
    return [
        `${title}:`,
        ...items(tests.slice(0, MOST_ITEMS).map((test) => (0,plain/* logLine */.BP)((0,plain/* shortName */.EU)(test))), tests.length),
    ];
}
function items(lines, count) {
    const shown = lines.slice(0, MOST_ITEMS);
    if (count > shown.length)
        shown.push(`and ${(0,wording/* grouped */.zD)(count - shown.length)} more`);
    return shown.map((line) => `  - ${line}`);
}


/***/ })

};
