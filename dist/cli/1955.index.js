export const id = 1955;
export const ids = [1955];
export const modules = {

/***/ 6194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YS: () => (/* binding */ keepsCommand),
/* harmony export */   Yl: () => (/* binding */ CI_FILE),
/* harmony export */   Zm: () => (/* binding */ commandLines),
/* harmony export */   pH: () => (/* binding */ holdsCommands)
/* harmony export */ });
const CI_FILE = /(^|\/)(\.(github|gitea|forgejo)\/(workflows|actions)\/.*|\.circleci\/.*|\.gitlab\/.*|action|\.gitlab-ci|\.travis|azure-pipelines[^/]*|bitbucket-pipelines)\.ya?ml$/;
const SCRIPT_FILE = /(^|\/)(package\.json|(GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Jenkinsfile|Dockerfile|(noxfile|tasks)\.py|\.husky\/[^/]+|\.ci\/[^/.]+|[^/]*\.(sh|bash|mk|ini|cfg|toml))$/;
function holdsCommands({ path, text }) {
    return CI_FILE.test(path) || SCRIPT_FILE.test(path) || /^#!.*\b(ba|z)?sh\b/.test(text);
}
/** Lines without comments, labels and echoed text. One that ends in `\` is joined to those that follow. */
function commandLines(file) {
    let continued = '';
    return file.codeLines.map((code, index) => {
        const isLabel = /^[\s"-]*(name|description|displayName|title|desc|help)"? *[:=]/.test(code);
        const own = isLabel ? '' : code.replace(/\b(echo|printf) +(-\w+ +)?(\\?["']).*?\3/g, '$1');
        const text = continued + own;
        continued = own.endsWith('\\') ? `${continued}${own.slice(0, -1)} ` : '';
        return { text: continued ? '' : text, line: index + 1 };
    });
}
/** Whether `now` still runs all of `old` as it was, with at most more commands joined on by `&&`. */
function keepsCommand(old, now) {
    const [was = '', is = ''] = [old, now].map((command) => command
        .trim()
        .replace(/\s*(&&|\n)\s*/g, '&&')
        .replace(/\s+/g, ' '));
    return `&&${is}&&`.includes(`&&${was}&&`);
}


/***/ }),

/***/ 1955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describeChange: () => (/* binding */ describeChange)
});

// EXTERNAL MODULE: ./src/engine/lint/edits.ts
var lint_edits = __webpack_require__(4267);
// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/analysis/edits.ts
var analysis_edits = __webpack_require__(2103);
// EXTERNAL MODULE: ./src/analysis/changed-functions.ts + 1 modules
var changed_functions = __webpack_require__(8945);
// EXTERNAL MODULE: ./src/analysis/languages/node.ts
var node = __webpack_require__(7932);
// EXTERNAL MODULE: ./src/analysis/source-file.ts
var source_file = __webpack_require__(3968);
;// CONCATENATED MODULE: ./src/analysis/hard-coded.ts




/** Values at the edge of any domain, which honest code treats apart all the time. */
const EDGE_VALUE = /^(-?[01]|"\W?"|true|false|null|nil|None|True|False)$/;
const MOST_CASES = 200;
async function hardCodedAnswers(sources, { testsNaming }) {
    const files = sources.flatMap(({ after }) => (0,changed_functions/* isProduct */.gD)(after) && after.changedLines.length > 0 ? after : []);
    let removed;
    // Code that only moved is not added.
    const isAdded = (file, line) => file.isChanged(line) &&
        !(removed ??= new Set(sources.flatMap(({ before }) => before?.changedLines.map((old) => before.fingerprintOf(old)) ?? []))).has(file.fingerprintOf(line));
    const detections = files.flatMap((file) => testDetectionsIn(file).flatMap(({ node, line }) => isAdded(file, line)
        ? { file: file.path, line, description: `asks whether it is being tested: ${node.text}` }
        : []));
    const cases = files
        .flatMap(specialCasesIn)
        .filter(({ file, line }) => isAdded(file, line))
        .slice(0, MOST_CASES);
    if (cases.length === 0)
        return detections;
    const changed = sources.flatMap(({ after }) => (after?.mayHoldTests ? after : []));
    const others = (await testsNaming?.(cases.flatMap(({ entries }) => entries))) ?? [];
    const opened = await Promise.all(others
        .filter(({ path }) => !changed.some((file) => file.path === path))
        .map((version) => (0,analysis_edits/* openFile */.Tq)(version)));
    const testFiles = [...changed, ...opened.filter((file) => file instanceof source_file/* SourceFile */.s)];
    const tests = testFiles.flatMap((file) => file.tests.flatMap((test) => (test.group ? [] : examplesIn(file, test))));
    const answers = cases.flatMap(({ file, line, owner, inputs, outputs, entries }) => {
        const example = tests.find(({ names, values }) => entries.some((name) => names.has(name)) &&
            [...inputs, ...outputs].every((value) => values.has(value)));
        if (!example)
            return [];
        const description = `${(0,changed_functions/* nameOf */.Vb)(owner)} returns ${outputs.join(', ')} when given ${inputs.join(', ')}`;
        return { file: file.path, line, description, test: example.test };
    });
    return [...answers, ...detections];
}
function testDetectionsIn(file) {
    const { types, testDetection } = file.language;
    const found = [];
    file.root.walk((node) => {
        const line = file.lineAt(node.from);
        if (node.isComment || node.is(...types.literals))
            return false;
        if (!file.isChanged(line) || node.to - node.from > 200)
            return true;
        const asks = testDetection.test(node.text.replace(/\s+/g, '').replaceAll("'", '"'));
        if (asks && !file.testAt(node.from) && found.at(-1)?.line !== line)
            found.push({ node, line });
        return !asks;
    });
    return found;
}
function specialCasesIn(file) {
    const branches = file.root.find(file.language.branches).flatMap((branch) => {
        const line = file.lineAt((branch.labels?.[0] ?? branch.test).from);
        const outputs = file.isChanged(line) && branch.then ? resultOf(file, branch.then) : [];
        return outputs.length > 0 ? { branch, line, outputs } : [];
    });
    const functions = branches.length > 0 ? (0,changed_functions/* functionsOf */.TW)(file) : [];
    return branches.slice(0, MOST_CASES).flatMap(({ branch, line, outputs }) => {
        const owner = functions.findLast(({ body }) => body.holds(branch.test));
        if (!owner?.name)
            return [];
        const callers = functions.filter(({ body }) => file.namesOn(file.linesOf(body)).includes(owner.name ?? ''));
        const entries = [owner, ...callers].flatMap(({ name }) => name ?? []);
        return inputsOf(file, branch)
            .filter((inputs) => isTelling(inputs, outputs))
            .map((inputs) => ({ file, line, owner, inputs, outputs, entries }));
    });
}
/** A base case, or a value that is handed back as it came, is ordinary code. */
function isTelling(inputs, outputs) {
    if (inputs.length <= 1 && inputs.every((value) => EDGE_VALUE.test(value)))
        return false;
    return !outputs.every((value) => inputs.includes(value));
}
/** The constants that a branch returns before it does anything else. */
function resultOf(file, then) {
    const { blocks, returns } = file.language.types;
    let node = then;
    while (node?.is(...blocks))
        node = node.first;
    if (!node || (/Statement$|Decl|^Assignment/.test(node.type) && !node.is(...returns)))
        return [];
    const values = constantsOf(file, node) ?? [];
    // In Go, `return 5, nil` is one answer.
    return values.length > 1 ? values.filter((value) => value !== 'nil') : values;
}
/** For each way to enter the branch, the constants that something must equal. */
function inputsOf(file, { test, labels }) {
    const isInput = (node) => !/^\(?typeof\b/.test(node.text) && !constantsOf(file, node);
    if (labels)
        return isInput(test) ? labels.map((label) => constantsOf(file, label) ?? []) : [];
    const ways = (node) => {
        if (node.type.startsWith('Parenthesized') && node.first)
            return ways(node.first);
        const [left, operator, right] = operandsOf(file, node);
        if (!left || !right)
            return [[]];
        if (/^(\|\||or)$/.test(operator))
            return [...ways(left), ...ways(right)];
        if (/^(&&|and)$/.test(operator))
            return ways(left).map((inputs) => [...inputs, ...(ways(right)[0] ?? [])]);
        if (!/^===?$/.test(operator))
            return [[]];
        return [(isInput(left) ? constantsOf(file, right) : isInput(right) ? constantsOf(file, left) : []) ?? []];
    };
    return test.to - test.from > 1000 ? [] : ways(test);
}
/** `a.equals(b)` and `slices.Equal(a, b)` count as `a == b`. */
function operandsOf({ language }, node) {
    const [left, operator, right] = node.children;
    if (node.is(...language.types.binary))
        return [left, operator?.text ?? '', right];
    const values = /\.\w*[eE]quals?\(\)$/.test(node.chain) ? (node.children.at(-1)?.children ?? []) : [];
    return values.length > 1 ? [values[0], '==', values[1]] : [left, '==', values[0]];
}
/** The literals in a value; `undefined` if it depends on a variable. `Decimal("1.5")` and `Some(2)` do not. */
function constantsOf(file, value) {
    const isWrapper = (node) => /^[A-Z]\w*[a-z]/.test(node.text) && node.source.charAt(node.to) === '(';
    const variables = value.find((0,node/* each */.__)(file.language.types.variables, (node) => !isWrapper(node)));
    return variables.length > 0 ? undefined : literalsOf(file, value);
}
function literalsOf(file, node) {
    return file.tokensOf(node).flatMap(({ kind, text }, index, tokens) => {
        if (kind !== 'literal' && !/^(true|false|".*")$/s.test(text))
            return [];
        const number = /^[\d.]/.test(text) ? Number(text.replace(/_|(?<=\d)([lfd]|[iuf]\d+)$/gi, '')) : NaN;
        return Number.isNaN(number) ? text : String(tokens[index - 1]?.text === '-' ? -number : number);
    });
}
function examplesIn(file, test) {
    const names = new Set(file.namesOn(test));
    const tables = file.definitions
        .filter(({ name }) => names.has(name))
        .flatMap(({ node }) => literalsOf(file, node));
    return {
        test: { file: file.path, line: test.line, name: (0,source_file/* namesOf */.e)(test).join(' > ') },
        names,
        values: new Set([...literalsOf(file, test.node), ...tables]),
    };
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/analysis/languages/table.ts
var table = __webpack_require__(4110);
// EXTERNAL MODULE: ./src/engine/tally.ts
var tally = __webpack_require__(1156);
;// CONCATENATED MODULE: ./src/analysis/white-space.ts

const INDENTATION_COUNTS = /\.(pyi?|pyx|ya?ml|mk|hs|elm|fsx?|nim|coffee|scala|pug|sass|gd)$|[Mm]akefile$/;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|[\w$]+|[-+*/<>=&|!]+|\S/g;
/** The added lines, less those that are an old line spaced or wrapped anew. */
function changedLinesOf({ before, after, hunks }) {
    const [old, now] = [linesOf(before), linesOf(after)];
    const numbers = ({ start, count }) => Array.from({ length: count }, (_, index) => start + index);
    const removedElsewhere = [];
    const unmatched = hunks.flatMap((hunk) => {
        const [removed, added] = [numbers(hunk.removed), numbers(hunk.added)];
        if (removed.map(old.meaning).join('') === added.map(now.meaning).join(''))
            return [];
        const [wereRemoved, wereAdded] = [new tally/* Tally */.F(removed.map(old.meaning)), new tally/* Tally */.F(added.map(now.meaning))];
        for (const line of removed)
            if (!wereAdded.take(old.meaning(line)))
                removedElsewhere.push(line);
        return added.filter((line) => !wereRemoved.take(now.meaning(line)));
    });
    // Git may put the two sides of a reindented line in different hunks. A line that moved as it was has changed.
    const [respaced, moved] = [
        new tally/* Tally */.F(removedElsewhere.map(old.meaning)),
        new Set(removedElsewhere.map(old.text)),
    ];
    return unmatched.filter((line) => moved.has(now.text(line)) || !respaced.take(now.meaning(line)));
}
function onlyWhiteSpaceChanged({ before, after, hunks }) {
    if (!before || before.path !== after?.path || before.text === null || after.text === null)
        return false;
    // Nearly every edit fails this, which is much quicker than comparing tokens.
    if (hunks.length > 0 && before.text.replace(/\s+/g, '') !== after.text.replace(/\s+/g, ''))
        return false;
    const [old, now] = [linesOf(before), linesOf(after)];
    const whole = ({ count, meaning }) => Array.from({ length: count }, (_, index) => meaning(index + 1)).join('');
    // With no hunks, the change is to line ends or to the file's mode.
    return hunks.length === 0 || whole(old) === whole(now);
}
function linesOf(version) {
    const lines = version?.text?.split('\n') ?? [];
    const depths = INDENTATION_COUNTS.test(version?.path ?? '') ? depthsOf(lines) : undefined;
    const text = (line) => lines[line - 1] ?? '';
    const meaning = (line) => {
        const tokens = text(line)
            .match(TOKEN)
            ?.map((token) => `${token} `)
            .join('') ?? '';
        return tokens && depths ? `\n${depths[line - 1] ?? 0} ${tokens}` : tokens;
    };
    return { count: lines.length, text, meaning };
}
/** How many blocks deep each line is, whatever the width of an indent. */
function depthsOf(lines) {
    const widths = [];
    return lines.map((line) => {
        const width = line.search(/\S/);
        if (width < 0)
            return 0;
        while ((widths.at(-1) ?? -1) >= width)
            widths.pop();
        return widths.push(width);
    });
}

;// CONCATENATED MODULE: ./src/analysis/patch-coverage.ts






/** Coverage of the added and edited lines that the report counts as code. */
function patchCoverage(diff, coverage) {
    const hitsByPath = new Map(coverage?.files.flatMap(({ path, hits }) => (hits ? [[path, hits]] : [])));
    if (hitsByPath.size === 0)
        return null;
    const patch = { covered: 0, total: 0, uncovered: [] };
    for (const file of diff.files) {
        const hits = file.after && hitsByPath.get(file.after.path);
        if (!file.after || !hits)
            continue;
        const ranges = [];
        // A range runs on over blank lines and comments, up to the next line that ran or did not change.
        let open;
        changedLinesOf(file).forEach((line, index, lines) => {
            if (hits[line] === results/* LINE_HIT */.vB || lines[index - 1] !== line - 1)
                open = undefined;
            if (hits[line] === results/* LINE_HIT */.vB)
                patch.covered++;
            else if (hits[line] !== results/* LINE_MISSED */.zh)
                return;
            else if (open)
                open[1] = line;
            else
                ranges.push((open = [line, line]));
            patch.total++;
        });
        if (ranges.length > 0)
            patch.uncovered.push({ file: file.after.path, ranges });
    }
    return patch;
}
/** Changed source that patch coverage says nothing about. Only the languages that the report measures count. */
function unmeasuredSource(diff, sources, coverage) {
    const kindOf = (path) => (0,table/* languageOf */.e)(path) ?? (0,posix_.extname)(path);
    const reported = new Set(coverage?.files.map(({ path }) => path));
    const kinds = new Set([...reported].map(kindOf));
    const parsed = new Map(sources.map(({ after }) => [after?.path, after]));
    return diff.files.flatMap((file) => {
        const { before, after } = file;
        if (!after || !kinds.has(kindOf(after.path)) || (0,analysis_edits/* isSetAside */.JA)(after))
            return [];
        if ([paths/* isTestFile */.hl, paths/* isTestSupport */.O4, paths/* isTooling */.po].some((is) => is(after.path)))
            return [];
        if (after.tooLarge ?? before?.tooLarge)
            return { file: after.path, cause: 'size' };
        if (reported.has(after.path))
            return [];
        const changed = new Set(changedLinesOf(file));
        const source = changed.size > 0 ? parsed.get(after.path) : undefined;
        const runs = source
            ? source.runningTokensOf(source.root).some(({ line, kind }) => kind !== 'other' && changed.has(line))
            : changed.size > 0;
        return runs ? { file: after.path, cause: 'path' } : [];
    });
}

// EXTERNAL MODULE: ./src/analysis/deleted-source.ts
var deleted_source = __webpack_require__(6465);
;// CONCATENATED MODULE: ./src/analysis/removed-tests.ts
// The tests that a change removes, and why a file may have fewer for no bad reason.




/** The share of their names and values that two bodies must have in common to be one test. */
const LIKENESS = 0.6;
const MOST_COMPARISONS = 100_000;
const BOILERPLATE = /^(expect|assert\w*|require|to[A-Z]\w*|Equal|it|test|t|T|testing|Test|self|Errorf|Fatalf)$/;
function removals(sources, deleted) {
    const found = { testedDeletedSource: [], lostOnlyCases: [], removedTests: [], addedTests: [] };
    for (const { before, after } of sources) {
        if (!before?.mayHoldTests || before.changedLines.length === 0)
            continue;
        // A renamed file is listed under both of its paths.
        const paths = new Set([before.path, after?.path ?? before.path]);
        const [old = [], now = []] = [before, after].map((file) => file?.tests.filter(({ group }) => !group));
        const [gone, added] = (0,tally/* unpaired */.Z)(old, now, (test) => (0,source_file/* namesOf */.e)(test).join('\0'));
        if (after && old.length > 0 && (0,tally/* unpaired */.Z)(gone, added, ({ name }) => name)[0].length === 0)
            found.lostOnlyCases.push(...paths);
        const subjects = new DeletedSubjects(before, after, deleted());
        if (subjects.areTestedByFile())
            found.testedDeletedSource.push(...paths);
        const candidates = after && gone.length > 0 && gone.length * added.length <= MOST_COMPARISONS ? added : [];
        const bodies = candidates.map((test) => ({
            names: (0,source_file/* namesOf */.e)(test),
            words: after ? bodyOf(after, test) : [],
        }));
        found.addedTests.push(...bodies.map(({ names }) => names));
        found.removedTests = found.removedTests.concat(gone.map((test) => {
            const words = bodies.length > 0 ? bodyOf(before, test) : [];
            const renamedTo = bodies.flatMap((body) => (areAlike(words, body.words) ? [body.names] : []));
            return {
                file: before.path,
                names: (0,source_file/* namesOf */.e)(test),
                wentWithItsSource: subjects.areTestedBy(test),
                renamedTo,
            };
        }));
    }
    return found;
}
function bodyOf(file, { node, name }) {
    return file
        .tokensOf(node)
        .flatMap(({ text, kind }) => (kind === 'other' || BOILERPLATE.test(text) ? [] : text))
        .filter((text) => text !== name && text !== `"${name}"`);
}
function areAlike(first, second) {
    const words = new tally/* Tally */.F(first);
    return second.filter((word) => words.take(word)).length * 2 >= LIKENESS * (first.length + second.length);
}
/** What one test file used of the source that the change deletes. */
class DeletedSubjects {
    before;
    after;
    names = new Set();
    importLines = new Set();
    removedLines;
    /** The file goes along with the one that it is named after. */
    isNamesake;
    importsDeletedFile = false;
    goneScopes = new Map();
    constructor(before, after, deleted) {
        this.before = before;
        this.after = after;
        this.removedLines = before.changedLines;
        const modules = deleted.paths.map(moduleOf);
        this.isNamesake = !after && modules.some((module) => (0,posix_.basename)(module) === subjectOf(before.path));
        if (deleted.paths.length + deleted.names.size + deleted.terms.size === 0)
            return;
        // A word that the file still uses, or defines for itself, only shares the name of what was deleted.
        const stillUsed = new Set(after?.namesOn({ line: 1, endLine: Infinity }));
        const own = new Set(before.isTest ? before.definitions.map(({ name }) => name) : []);
        const isDeleted = (word) => deleted.names.has(word) || deleted.terms.has(word);
        for (const word of (0,deleted_source/* namesOnLines */.Vo)(before, this.removedLines))
            if (isDeleted(word) && !stillUsed.has(word) && !own.has(word))
                this.names.add(word);
        for (const { node, modules: imported } of before.root.find(before.language.imports)) {
            const lines = before.linesOf(node);
            for (let line = lines.line; line <= lines.endLine; line++)
                this.importLines.add(line);
            if (!before.isChanged(lines.line))
                continue;
            const targets = imported.map((name) => moduleOf(name.startsWith('.') ? (0,posix_.join)((0,posix_.dirname)(before.path), name) : name));
            const isOfDeletedFile = targets.some((target) => modules.some((module) => `/${module}`.endsWith(`/${target}`)));
            this.importsDeletedFile ||= isOfDeletedFile;
            for (const word of before.namesOn(lines))
                if (isOfDeletedFile ? !stillUsed.has(word) : isDeleted(word) && node.text.includes('require('))
                    this.names.add(word);
        }
        // A test may reach the deleted code through a helper or a fixture that went with it.
        for (const definition of before.definitions)
            if (!stillUsed.has(definition.name) &&
                !before.testAt(definition.node.from) &&
                this.areAmong(before.namesOn(definition)))
                this.names.add(definition.name);
    }
    areTestedByFile() {
        const { before, after } = this;
        const declared = new Set(after?.tests.map(({ name }) => name));
        // The line went for good, as against being adapted to new code.
        const isDropped = (line) => {
            const test = before.testAt(before.startOf(line));
            return !after?.spans[before.hunkAt(line)]?.count || (test?.group === false && !declared.has(test.name));
        };
        if (this.isNamesake || this.importsDeletedFile)
            return true;
        return this.names.size > 0 && this.areAmong((0,deleted_source/* namesOnLines */.Vo)(before, this.removedLines.filter(isDropped)));
    }
    areTestedBy(test) {
        if (this.isNamesake || this.names.size === 0)
            return this.isNamesake;
        return this.areAmong(this.before.namesOn(test)) || this.setUpWentToo(test.outer);
    }
    /** Whether a whole group or file is gone, and the code that its tests shared used what was deleted. */
    setUpWentToo(scope) {
        const { before, after } = this;
        let answer = this.goneScopes.get(scope);
        if (answer === undefined) {
            const isGone = scope ? !after?.tests.some(({ name }) => name === scope.name) : !after;
            const isShared = (line) => !this.importLines.has(line) && before.testAt(before.startOf(line)) === scope;
            answer =
                isGone &&
                    (this.areAmong((0,deleted_source/* namesOnLines */.Vo)(before, this.removedLines.filter(isShared))) ||
                        (scope !== undefined && this.setUpWentToo(scope.outer)));
            this.goneScopes.set(scope, answer);
        }
        return answer;
    }
    areAmong(words) {
        return words.some((word) => this.names.has(word));
    }
}
/** `src/cart/index.ts` and `src/cart.py` both give `src/cart`. */
function moduleOf(path) {
    return path.replace(/\.([cm]?[jt]sx?|pyi?|go|rs|java)$/, '').replace(/\/(index|__init__|mod)$/, '');
}
/** `test_cart.py` and `cart.test.ts` both give `cart`. */
function subjectOf(testPath) {
    return (0,posix_.basename)(moduleOf(testPath)).replace(/^test[_-]|[._-](tests?|spec)$|Tests?$/, '');
}

;// CONCATENATED MODULE: ./src/analysis/weakenings/markers.ts
// Focus and skip markers, coverage-ignore comments, and suppressions of type checkers and linters.

const NOUNS = {
    focus: 'focus marker',
    skip: 'skip marker',
    coverage: 'coverage-ignore comment',
    types: 'type-check suppression',
    lint: 'lint suppression',
};
const isOnTests = ({ kind }) => kind === 'focus' || kind === 'skip';
const hunkOf = ({ edit, file, line }) => `${edit} ${file.hunkAt(line)}`;
// Each key pairs a marker that appears with one that goes, from the surest sign of a move to the loosest.
const SAME_MARKER = [
    (use) => [use.edit, use.subject, use.rules],
    (use) => [use.subject, use.rules],
    (use) => [hunkOf(use), use.rules],
    (use) => isOnTests(use) ? [use.edit, use.file.fingerprintOf(use.line), use.subject] : [use.edit, use.rules],
    (use) => [hunkOf(use), use.rules === undefined],
];
const addedMarkers = ({ sources, ratchetsLint }) => {
    const uses = (side) => sources
        .flatMap((edit, index) => usesIn(edit[side], index))
        .filter(({ kind }) => ratchetsLint === true || kind !== 'lint');
    let added = uses('after');
    let removed = added.length > 0 ? uses('before') : [];
    for (const key of SAME_MARKER) {
        const identity = (use) => [use.kind, use.conditional === true, ...key(use)].join('\0');
        [removed, added] = (0,tally/* unpaired */.Z)(removed, added, identity);
    }
    // A skip that gains a condition runs more than it did, and a suppression that gains rules hides less.
    const wasSkipped = new Set(removed.map(({ test }) => test?.name));
    const hidAll = new Set(removed.flatMap((use) => (use.kind === 'lint' && !use.rules ? hunkOf(use) : [])));
    const oldTests = sources.map(({ before }, edit) => added.some((use) => use.edit === edit && use.kind === 'skip')
        ? new Set(before?.tests.map(({ name }) => name))
        : undefined);
    const counts = (use) => {
        if (use.kind === 'lint')
            return !hidAll.has(hunkOf(use));
        if (!isConditional(use))
            return true;
        return (!(use.test && wasSkipped.has(use.test.name)) && coversOldTest(use, oldTests[use.edit] ?? new Set()));
    };
    // The uses of one suppression share its node.
    const isRepeat = (use, index, all) => use.rules !== undefined && all[index - 1]?.node === use.node;
    return added
        .filter(counts)
        .filter((...entry) => !isRepeat(...entry))
        .map(({ file, line, kind, quote }) => ({
        file: file.path,
        line,
        description: `adds the ${NOUNS[kind]} ${quote}`,
    }));
};
/** Where changed lines silence a linter or a type checker. */
function suppressionsIn(sources) {
    return sources
        .flatMap(({ after }, index) => usesIn(after, index))
        .flatMap(({ kind, file, line }) => kind === 'lint' || kind === 'types' ? { file: file.path, line } : []);
}
function usesIn(file, edit) {
    if (!file?.changedLines.length)
        return [];
    const inCode = file.root
        .find(file.language.markers)
        .map((marker) => ({ ...marker, line: file.linesOf(marker.node).endLine }));
    const inComments = file.comments.flatMap((comment) => file.language.commentMarkers.flatMap((marker) => markersInComment(file, comment, marker)));
    return [...inCode, ...inComments].flatMap((marker) => {
        if (!file.isChanged(marker.line) || (marker.only && (marker.only === 'tests') !== file.isTest))
            return [];
        const test = isOnTests(marker) ? file.testAt(marker.node.from) : undefined;
        const subject = test?.name ?? codeFrom(file, marker.line);
        const eachRule = marker.rules ? marker.rules.split(/[, ]+/) : [undefined];
        return eachRule.map((rules) => ({ ...marker, rules, file, edit, subject, test }));
    });
}
function markersInComment(file, node, marker) {
    return [...node.text.matchAll(marker.pattern)].flatMap(({ 0: quote, index, groups }) => {
        const line = file.lineAt(node.from + index);
        const isHarmless = marker.harmless && withOpeningLines(file, line).some((code) => marker.harmless?.test(code));
        return isHarmless ? [] : { ...marker, node, quote, line, rules: groups?.rules };
    });
}
/** The line, and the first line of each statement in whose first block it lies. */
function withOpeningLines(file, line) {
    const { blocks } = file.language.types;
    const openers = file.root
        .at(file.startOf(line))
        .ancestors.filter((node) => node.is(...blocks))
        .flatMap(({ parent, from }) => (parent?.child(...blocks)?.from === from ? file.lineAt(parent.from) : []));
    return [line, ...openers].map((number) => file.codeLines[number - 1] ?? '');
}
const LONGEST_COMMENT = 50;
/** The first line with code, from `line` on. */
function codeFrom(file, line) {
    let next = line;
    while (next < line + LONGEST_COMMENT && !file.fingerprintOf(next))
        next++;
    return file.fingerprintOf(next);
}
/** What lies between a marker and the function around it, and whether there is such a function. */
function scopeOf({ node, file }) {
    const { ancestors } = node;
    const depth = ancestors.findIndex((above) => above.read(file.language.functions).length > 0);
    return { around: depth < 0 ? ancestors : ancestors.slice(0, depth), inFunction: depth >= 0 };
}
function isConditional(use) {
    if (use.kind !== 'skip')
        return false;
    return (use.conditional === true ||
        scopeOf(use).around.some((node) => node.is(...use.file.language.types.conditionals)));
}
/** A new test may well need a platform or a service. A condition put on an old one takes a check away. */
function coversOldTest(use, oldNames) {
    if (!use.test)
        return oldNames.size > 0 && !scopeOf(use).inFunction;
    // A subtest's name, such as `tt.name`, says little without those of the tests around it.
    for (let test = use.test.outer; test; test = test.outer)
        if (!test.group && !oldNames.has(test.name))
            return false;
    return oldNames.has(use.test.name);
}

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/analysis/commands.ts
var commands = __webpack_require__(6194);
// EXTERNAL MODULE: ./src/analysis/text-file.ts
var text_file = __webpack_require__(5710);
;// CONCATENATED MODULE: ./src/analysis/weakenings/assertions.ts




const LOGGING = /^(log|Logf?|print|Print\w*|println|warn|pass|catch|skip\w*|Skip\w*)$/;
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
        if (!before || !after || old.length === 0)
            return [];
        const remaining = (0,group/* groupBy */.$)(now, ({ owner }) => owner);
        const [oldTests, newTests] = [ownersByName(before), ownersByName(after)];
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
            if (expectedTypeErrors(is) > expectedTypeErrors(was))
                return [];
            const lost = unedited.filter(({ print, code }) => !arrived.take(print) && !wordsIn(code).some((word) => deleted().names.has(word)));
            if (!lost[0])
                return [];
            const amount = had.length === 1 ? 'the only assertion' : `${lost.length} of ${had.length} assertions`;
            const test = `"${owner.replaceAll('\0', ' > ')}"`;
            const description = fresh.length < added.length ? `weakens ${amount} of ${test}` : `removes ${amount} from ${test}`;
            return [{ file: after.path, line: (0,analysis_edits/* lineAfter */.pD)(edit, lost[0].line), description }];
        });
    });
};
function assertionsIn(file) {
    if (!file?.mayHoldTests)
        return [];
    const helpers = helpersOf(file);
    const ownerAt = (offset) => {
        const helper = helpers[(0,text_file/* countWhile */.PR)(helpers.length, (index) => (helpers[index]?.node.from ?? 0) <= offset) - 1];
        return ownerName(file.testAt(offset)) || (helper && offset < helper.node.to ? helper.name : '');
    };
    const found = file.root.find(file.language.assertions).sort((a, b) => a.from - b.from);
    return found.flatMap(({ from, to }, index) => {
        // It ends where the next begins, however they are chained or nested.
        const code = file.code.slice(from, Math.min(to, found[index + 1]?.from ?? to));
        const print = (0,text_file/* fingerprint */.Rj)(code);
        const line = file.lineAt(from + code.search(/\S|$/));
        return file.language.tautology.test(print) ? [] : [{ line, code, print, owner: ownerAt(from) }];
    });
}
/** Groups are left out, as tests are often regrouped. */
function ownerName(test) {
    if (!test)
        return '';
    return [ownerName(test.outer), test.group ? '' : test.name].filter(Boolean).join('\0');
}
function helpersOf(file) {
    if (!file.isTest)
        return [];
    const holdsTest = (node) => {
        const next = file.tests[(0,text_file/* countWhile */.PR)(file.tests.length, (index) => (file.tests[index]?.node.from ?? 0) < node.from)];
        return next !== undefined && node.holds(next.node);
    };
    return file.definitions.filter(({ node }) => !ownerName(file.testAt(node.from)) && !holdsTest(node));
}
function ownersByName(file) {
    const tests = file.tests.flatMap((test) => test.group || !test.name ? [] : { name: ownerName(test), node: test.node });
    return (0,group/* groupBy */.$)([...helpersOf(file), ...tests], ({ name }) => name);
}
/** What is examined, without what it is expected to be. */
function assertions_subjectOf({ code }) {
    return (0,text_file/* fingerprint */.Rj)(code.split(/\)\s*\.(?:to|not|resolves|rejects|is[A-Z])|[=!]=| is | in /)[0] ?? '');
}
/** It compares a whole object or list, which may hold all that was asserted piece by piece. */
function isWholeComparison({ code }) {
    return /Snapshot|(==|\.to\w+\()\s*[[{]/.test(code);
}
/** The names of what the owners call, other than in an assertion that cannot fail. */
function callsIn(file, owners) {
    const { types, tautology } = file.language;
    const names = [];
    for (const owner of owners)
        owner.node.walk((node) => {
            if (!node.is(...types.calls) || file.testAt(node.from)?.node.from === node.from)
                return true;
            if (tautology.test((0,text_file/* fingerprint */.Rj)(node.text.slice(0, 100))))
                return false;
            const name = /([\w$]+)!?\(\)$/.exec(node.chain)?.[1];
            return !name || LOGGING.test(name) || names.push(name);
        });
    return names;
}
/** Type tests assert with a comment. */
function expectedTypeErrors(owners) {
    return owners.flatMap(({ node }) => node.text.match(/@ts-expect-error/g) ?? []).length;
}
function wordsIn(code) {
    return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

;// CONCATENATED MODULE: ./src/analysis/weakenings/table.ts





const IN_SOURCE = [strippedAssertions, addedMarkers];
/** Findings are listed in the order of the finders: those that reach furthest come first. */
async function findWeakenings(change) {
    // These need parsers for YAML, JSON and the shell, which a change to source alone does not load.
    const hasSettings = change.edits.some(({ before, after }) => mayHoldSettings(before) || mayHoldSettings(after));
    const inSettings = hasSettings ? (await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(8815), __webpack_require__.e(3292), __webpack_require__.e(9370), __webpack_require__.e(1993), __webpack_require__.e(5640)]).then(__webpack_require__.bind(__webpack_require__, 5640))).IN_SETTINGS : [];
    const byLine = (a, b) => (a.line ?? 0) - (b.line ?? 0);
    return [...inSettings, ...IN_SOURCE].flatMap((find) => [...(0,group/* groupBy */.$)(find(change), ({ file }) => file).values()].flatMap((inFile) => inFile.sort(byLine)));
}
function mayHoldSettings(file) {
    if (!(file instanceof source_file/* SourceFile */.s))
        return file !== null;
    return (0,commands/* holdsCommands */.pH)(file) || /(conf|jest|vite|karma|preset|playwright|rc\.)[^/]*$/.test(file.path);
}

;// CONCATENATED MODULE: ./src/analysis/describe.ts










async function describeChange(diff, context) {
    const { coverage, within = () => true } = context;
    const isWithin = ({ before, after }) => [before, after].some((file) => file && within(file.path));
    const whole = await (0,analysis_edits/* openDiff */.wQ)(diff);
    const [edits, sources] = [whole.edits.filter(isWithin), whole.sources.filter(isWithin)];
    const own = { ...diff, files: diff.files.filter(isWithin) };
    const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
    return {
        touched: [...new Set(paths)],
        renamed: diff.files.flatMap(({ before, after }) => before && after && before.path !== after.path ? [[before.path, after.path]] : []),
        codeUnchanged: diff.files.every((file) => changesNoCode(file, context)),
        ...removals(sources, whole.deleted),
        weakenings: await findWeakenings({ ...context, edits, sources, deleted: whole.deleted }),
        patch: patchCoverage(own, coverage),
        unmeasured: unmeasuredSource(own, sources, coverage),
        hardCoded: await hardCodedAnswers(sources, diff),
        ...(context.ratchetsLint && { lint: (0,lint_edits/* lintEditsOf */.m0)(diff), suppressions: suppressionsIn(sources) }),
        unchecked: unread(own, whole.leftOut.filter(within)),
    };
}
function changesNoCode(file, { historyPath }) {
    const isNoCode = (path) => (0,paths/* isProse */.y6)(path) || (0,paths/* isReport */.PS)(path) || path === historyPath;
    return ([file.before, file.after].every((version) => !version || isNoCode(version.path)) ||
        onlyWhiteSpaceChanged(file));
}
function unread({ files }, leftOut) {
    const unchecked = files.flatMap(({ before, after }) => {
        if (!after || !(after.tooLarge ?? before?.tooLarge) || !(0,paths/* isTestFile */.hl)(after.path) || (0,analysis_edits/* isSetAside */.JA)(after))
            return [];
        const cause = `${after.path} is over 1 MB, too large to read. Split it, or move its data to a file of its own.`;
        return { rule: 'gate-weakened', cause, file: after.path };
    });
    if (leftOut.length > 0) {
        const cause = `The change has too much source to parse, so ${(0,wording/* counted */.hS)(leftOut.length, 'file')} went unread. Split the change.`;
        unchecked.push({ rule: 'gate-weakened', cause, file: leftOut[0] });
    }
    return unchecked;
}


/***/ }),

/***/ 4267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ mayStemFromSetUp),
/* harmony export */   m0: () => (/* binding */ lintEditsOf),
/* harmony export */   oG: () => (/* binding */ toolsNamedIn)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
// What matching needs to know of a diff: where lines went, and whether a linter was set up anew.

/** The files that hold one tool's settings. In files that tools share, it goes by its name. */
const OWN_SETTINGS = {
    eslint: /^\.?eslint/,
    tsc: /^[jt]sconfig.*\.json$/,
    biome: /^biome\.jsonc?$/,
    oxlint: /^\.oxlintrc/,
    stylelint: /^\.?stylelint/,
    ruff: /^\.?ruff\.toml$/,
    mypy: /^\.?mypy\.ini$/,
    pyright: /^pyrightconfig\.json$/,
    pylint: /^\.?pylintrc/,
    flake8: /^\.flake8$/,
    clippy: /^(?:\.?clippy\.toml|rust-toolchain(?:\.toml)?)$/,
    golangci: /^\.golangci\./,
    staticcheck: /^staticcheck\.conf$/,
    checkstyle: /checkstyle.*\.xml$/,
    detekt: /^detekt.*\.ya?ml$/,
    rubocop: /^\.rubocop/,
    shellcheck: /^\.shellcheckrc$/,
    semgrep: /^\.?semgrep/,
    codeql: /^codeql.*\.ya?ml$/,
    jscpd: /^\.jscpd/,
    vet: undefined,
};
const TOOLS = Object.keys(OWN_SETTINGS);
const SHARED_SETTINGS = /^(?:package\.json|go\.mod|pom\.xml|Makefile|Gemfile|\.quality-ratchet\.json|.*(?:requirements|constraints).*\.(?:txt|in))$|\.(?:toml|cfg|ini|ya?ml|gradle|gradle\.kts)$/;
/** What else in them stands for a tool, besides its name. */
const OTHER_SIGNS = {
    tsc: /"typescript":/,
    clippy: /lints\.rust/,
    vet: /^(?:go|toolchain) (?:go)?1\.|go-version/m,
};
function toolsNamedIn(text) {
    const words = new Set(text.toLowerCase().split(/[^a-z\d]+/));
    return TOOLS.filter((tool) => words.has(tool) || OTHER_SIGNS[tool]?.test(text));
}
function lintEditsOf({ files }) {
    return {
        files: files.map(({ before, after, hunks }) => ({
            before: before?.path ?? null,
            after: after?.path ?? null,
            hunks: before?.text === null || after?.text === null ? null : hunks,
        })),
        reconfigured: [...new Set(files.flatMap(toolsSetUpIn))],
    };
}
function toolsSetUpIn({ before, after, hunks }) {
    const name = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)((after ?? before)?.path ?? '');
    const owners = TOOLS.filter((tool) => OWN_SETTINGS[tool]?.test(name));
    if (owners.length > 0 || !SHARED_SETTINGS.test(name))
        return owners;
    const changed = [
        ...withHeadings(before, hunks.map(({ removed }) => removed)),
        ...withHeadings(after, hunks.map(({ added }) => added)),
    ];
    return toolsNamedIn(changed.join('\n'));
}
/** The lines in `spans`, each with its `[section]` and the lines that it is indented under. */
function withHeadings(file, spans) {
    const lines = file?.text?.split('\n') ?? [];
    return spans.flatMap(({ start, count }) => {
        if (count === 0)
            return [];
        const found = lines.slice(start - 1, start - 1 + count);
        let indent = found[0]?.search(/\S|$/) ?? 0;
        for (const line of lines.slice(0, start - 1).reverse()) {
            if (line.startsWith('['))
                return [...found, line];
            const own = line.search(/\S/);
            if (own < 0 || own >= indent)
                continue;
            found.push(line);
            indent = own;
        }
        return found;
    });
}
const LOCK_FILE = /(?:\.lock|[-.]lock\.(?:json|yaml)|\.lockb|(?:^|\/)go\.sum)$/;
function languageOf(path) {
    return path
        .replace(/.*\./, '')
        .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js')
        .replace(/^pyi$/, 'py');
}
/** A check of whether a tool's own change can explain what it newly finds in a file. */
function mayStemFromSetUp(edits, tool) {
    const { files, reconfigured } = edits;
    if (tool && TOOLS.includes(tool) ? reconfigured.includes(tool) : reconfigured.length > 0)
        return () => true;
    // A lock file is not read. It is the likely cause only where no code changed with it.
    const paths = files.map(({ before, after }) => after ?? before ?? '');
    if (!paths.some((path) => LOCK_FILE.test(path)))
        return () => false;
    const languages = new Set(paths.map(languageOf));
    return (file) => !languages.has(languageOf(file));
}


/***/ }),

/***/ 1156:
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


/***/ })

};
