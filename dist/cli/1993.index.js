export const id = 1993;
export const ids = [1993];
export const modules = {

/***/ 4010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ stillBrokenTests),
/* harmony export */   SZ: () => (/* binding */ brokenSince),
/* harmony export */   VA: () => (/* binding */ MOST_REMEMBERED),
/* harmony export */   wm: () => (/* binding */ brokenAfter),
/* harmony export */   xr: () => (/* binding */ brokenSoFar)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);

/** In a checkpoint, since the history file has to stay small. A longer list is whole in the detail. */
const MOST_REMEMBERED = 50;
/** The tests that were broken as of the last of `earlier`. A partial run speaks only for its own. */
function brokenSoFar(earlier) {
    const lastFull = earlier.findLastIndex(({ partial }) => !partial);
    return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}
/** What a run adds to that: a broken test stays so while it is skipped or gone. */
function brokenAfter(findings, earlier, partial = false) {
    const before = brokenSoFar(earlier);
    const broken = findings.flatMap(({ rule, level, tests }) => {
        if (rule === 'test-broken' || rule === 'still-broken')
            return tests;
        // In a partial run this tells a real skip from a test that a name filter left out.
        if (rule === 'test-skipped' && partial && level === 'error')
            return tests;
        return rule === 'test-skipped' || rule === 'tests-removed'
            ? tests.filter((test) => before.has(test))
            : [];
    });
    return [...new Set(broken)];
}
/** The unbroken stretch of full runs, at the end of `checkpoints`, in which a test was broken. */
function brokenSince(test, checkpoints) {
    const full = checkpoints.filter(({ partial }) => !partial);
    const mayHold = ({ broken = [] }) => broken.length >= MOST_REMEMBERED || broken.includes(test);
    return full.slice(full.findLastIndex((point) => !mayHold(point)) + 1);
}
/** The tests that were already broken at the baseline and still do not pass, unless a person accepted that. */
function stillBrokenTests({ current, baseline, comparison, accepted }) {
    const before = new Set(baseline?.detail?.broken ?? baseline?.checkpoint.broken);
    // What broke before the ratchet was installed is inherited, like anything else that it found failing.
    const isStart = baseline?.checkpoint.id === accepted || baseline?.checkpoint.backfilled;
    if (before.size === 0 || isStart)
        return [];
    // Another rule names these. And what a partial run reports as skipped may only be filtered out.
    const named = new Set([...(comparison?.broken ?? []), ...(comparison?.skipped ?? [])].map(({ after }) => after));
    const counts = ({ outcome }) => outcome === 'failed' || (outcome === 'skipped' && !current.checkpoint.partial);
    return (current.detail?.tests?.filter((test) => counts(test) && before.has((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test)) && !named.has(test)) ??
        []);
}


/***/ }),

/***/ 7810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ successorIn),
/* harmony export */   xu: () => (/* binding */ isResultOf),
/* harmony export */   yP: () => (/* binding */ wentWithItsSource)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(605);
/* harmony import */ var _rules_test_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6358);


/** What a runner fills in: `%s`, `$size`, `${size}`. */
const PLACEHOLDER = /%[sdifjop#$]|\$\{[^}]*\}|\$[\w.#]+/;
/** Marks a name whose groups are told apart. Other reports leave them out, or join them with spaces. */
const SEPARATOR = / > |::|^Test\w*\//;
/** What ends a name, or starts one of its cases or subtests. */
const AFTER_NAME = /^($|[[(/]| > |::)/;
/** A check of whether a result is of the test declared with these names, or one of its cases or subtests. */
function isResultOf(names) {
    const [own = '', ...groups] = names.map(spaced).reverse();
    return (result) => {
        const [name, isSeparated] = [spaced(result.name), SEPARATOR.test(result.name)];
        if (!own || (isSeparated && !groups.every((group) => isAmong(group, name))))
            return false;
        if (PLACEHOLDER.test(own))
            return isAmong(own, name);
        const beforeName = isSeparated ? /(^|> |[:/])$/ : /(^|[ .])$/;
        for (let at = name.indexOf(own); at >= 0; at = name.indexOf(own, at + 1))
            if (beforeName.test(result.name.slice(0, at)) && AFTER_NAME.test(name.slice(at + own.length)))
                return true;
        return false;
    };
}
/** Go writes the spaces of a subtest's name as underscores. */
function spaced(name) {
    return name.replaceAll('_', ' ');
}
function isAmong(declared, name) {
    let at = 0;
    return declared.split(PLACEHOLDER).every((piece) => {
        const found = name.indexOf(piece, at);
        at = found + piece.length;
        return found >= 0;
    });
}
/** Finds the declaration of a test that is gone: of those that fit, the one that spells most of its name. */
function removalIn(change) {
    const files = Array.from((0,_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(change?.removedTests ?? [], ({ file }) => file), ([file, removed]) => ({
        holds: (0,_rules_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .liesIn */ .z$)([file, ...(change?.renamed.find(([from]) => from === file) ?? [])]),
        removed: removed
            .map((removal) => ({ removal, fits: isResultOf(removal.names) }))
            .sort((a, b) => b.removal.names.join().length - a.removal.names.join().length),
    }));
    return (test) => files.flatMap(({ holds, removed }) => (holds(test) && removed.find(({ fits }) => fits(test))) || [])[0]
        ?.removal;
}
/** A check of whether a test that is gone tested code that the change deletes. */
function wentWithItsSource(change) {
    const removalOf = removalIn(change);
    // For the cases of a table, and names that are computed, the file is all there is to go by.
    const inSuchFile = (0,_rules_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .liesIn */ .z$)(change?.testedDeletedSource ?? []);
    return (test) => removalOf(test)?.wentWithItsSource ?? inSuchFile(test);
}
/** What the bodies say of a test that went and one that came; `undefined` if the diff does not show both. */
function successorIn(change) {
    const removalOf = removalIn(change);
    const added = change?.addedTests?.map(isResultOf) ?? [];
    return (before, after) => {
        const removal = removalOf(before);
        if (removal?.renamedTo.some((names) => isResultOf(names)(after)))
            return 'same';
        return removal && added.some((fits) => fits(after)) ? 'unrelated' : undefined;
    };
}


/***/ }),

/***/ 2845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   Cv: () => (/* binding */ withoutCaseNumber),
/* harmony export */   Gu: () => (/* binding */ steadyName),
/* harmony export */   IF: () => (/* binding */ withoutLineNumber),
/* harmony export */   cv: () => (/* binding */ firstCaseNumber),
/* harmony export */   eo: () => (/* binding */ leafOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   ih: () => (/* binding */ SIMILAR),
/* harmony export */   k8: () => (/* binding */ similarity),
/* harmony export */   lj: () => (/* binding */ isGoSubtest),
/* harmony export */   yu: () => (/* binding */ areRelated)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
// What a test's name tells about it.

const GROUP_SEPARATOR = / > |::/;
const GO_SUBTEST = /^((?:Test|Fuzz|Example)[^/\s]*)\/.*/s;
const PARAMETERS = /\[.*\]|\(.+\)|"[^"]*"|(?<!\w)'[^']*'/gs;
const COMPARED_LENGTH = 200;
const LINE_NUMBER = /(?<=\.[a-z]{1,4}:|\bline |\(line:? ?)\d+/gi;
/** What differs from run to run: a UUID, a date or time, a port, a duration, a temporary folder, an address or a long id. */
const VOLATILE = new RegExp([
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/,
    /(?:(?:mon|tue|wed|thu|fri|sat|sun),? )?(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) \d\d?,?|\d\d? [a-z]{3}) \d{4}/,
    /\d{4}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: [ap]m)?/,
    /(?<=[\w\]]:|port[ =:]{1,2})\d{4,5}\b|\b\d+(?:\.\d+)? ?ms\b/,
    /(?<=\b(?:tmp|temp|T)[\\/])[\w.-]+/,
    /0x[\da-f]{6,}|(?<=@)[\da-f]{6,8}\b|0\.\d{8,}|(?<![a-z\d])(?=[a-f]*\d)[\da-f]{10,}/,
    LINE_NUMBER,
]
    .map(({ source }) => source)
    .join('|'), 'gi');
const FILLER_WORDS = /^(?:a|an|the|is|it|of|to|in|on|for|with|when|if|and|should|tests?)$/;
const SIMILAR = 0.6;
/** The name without its enclosing groups. */
function leafOf(name) {
    return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}
/** The name with its parameters blanked, which all cases of one parameterised test share. */
function familyOf(name) {
    return name.replace(GO_SUBTEST, '$1/…').replace(PARAMETERS, '…');
}
/** The name with what changes from run to run blanked. */
function steadyName(name) {
    return /\d|tmp/.test(name) ? name.replace(VOLATILE, '…') : name;
}
function withoutLineNumber(name) {
    return name.replace(LINE_NUMBER, '…');
}
function isGoSubtest(name) {
    return GO_SUBTEST.test(name);
}
/** The names of the Go tests that enclose a subtest. */
function parentsOf(name) {
    if (!isGoSubtest(name))
        return [];
    return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}
const CASE_NUMBER = /(?<=[[(/]\D*)\d+/;
/** The number of the first case, if a family's cases are named by their place in the table: `[case0]`, `[case1]`, `#02`. */
function firstCaseNumber(names) {
    const numbers = names.map((name) => Number(CASE_NUMBER.exec(name)?.[0])).sort((a, b) => a - b);
    const first = numbers[0];
    return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index)
        ? first
        : undefined;
}
/** The name of a numbered case without that number, which pytest repeats for each argument: `[cart2-user2-free]`. */
function withoutCaseNumber(name) {
    const number = CASE_NUMBER.exec(name)?.[0];
    return name.replace(/[[(/].*/s, (parameters) => parameters.replace(/\d+/g, (digits) => (digits === number ? '…' : digits)));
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
/** Whether two names have enough in common for the same place in a file to make them one test. */
function areRelated(first, second) {
    // Quick, for when a group or a verb is renamed throughout.
    const longest = Math.max(first.length, second.length);
    const ending = Math.ceil(longest * SIMILAR);
    if (second.length >= ending && first.endsWith(second.slice(-ending)))
        return true;
    if (familyOf(steadyName(first)) === familyOf(steadyName(second)) || similarity(first, second) >= SIMILAR)
        return true;
    const [a, b] = [wordsOf(first), wordsOf(second)];
    return [...a].filter((word) => b.has(word)).length * 2 > Math.min(a.size, b.size);
}
function wordsOf(name) {
    const words = leafOf(name).match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{L}\d]+/gu) ?? [];
    return new Set(words
        .map((word) => word.toLowerCase().replace(/(?<=..)s$/, ''))
        .filter((word) => !FILLER_WORDS.test(word)));
}
function essenceOf(name) {
    return leafOf(name)
        .replace(/^(test_?|should )/i, '')
        .slice(0, COMPARED_LENGTH)
        .toLowerCase();
}


/***/ }),

/***/ 9295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ matchFindings)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(605);
// Decides which finding is which across two runs: one to one, within a rule, from the surest evidence to the weakest.

const LONG_LINE_WORDS = 6;
const NEARBY_LINES = 3;
// Trying each candidate is quadratic.
const MOST_CANDIDATES = 200;
const inFile = ({ file }, key) => key === undefined ? undefined : `${file}\0${key}`;
const withMessage = (keyOf) => (place) => {
    const key = keyOf(place);
    return key === undefined ? undefined : `${key}\0${place.finding.message.replace(/\d+/g, '0')}`;
};
// The hash guards against a diff that starts from another commit than the baseline's.
const untouchedLine = (place) => inFile(place, place.line && `${place.line} ${place.finding.lineHash ?? ''}`);
const sameCode = (place) => inFile(place, place.finding.lineHash);
const sameHunk = (place) => inFile(place, place.hunk && `${place.hunk.removed.start} ${place.hunk.added.start}`);
// A line of one word, such as `else:`, says too little to be recognised in another file.
const movedCode = (place) => place.line === undefined && wordCount(place) > 1 ? place.finding.lineHash?.toString() : undefined;
const sameFileAndMessage = withMessage(({ file }) => file);
const STEPS = [
    { key: withMessage(untouchedLine) },
    { key: untouchedLine },
    // One of the runs had no source at hand.
    { key: withMessage((place) => inFile(place, place.line)) },
    { key: withMessage(sameCode) },
    { key: sameCode },
    // Edited, and perhaps moved. Anything looser would take a similar line elsewhere for the one that was fixed.
    { key: withMessage(({ hunk, file }) => hunk && file), fits: hasAllWords },
    { key: withMessage(sameHunk) },
    { key: withMessage(movedCode) },
    { key: movedCode },
    { key: withMessage(({ hunk }) => hunk && ''), fits: differsByOneWord },
    { key: sameHunk },
    // A finding about the file as a whole, or about a block whose first line is now another.
    { key: withMessage(({ file, finding }) => ((finding.line ?? 1) <= 1 ? file : undefined)) },
    { key: sameFileAndMessage, fits: isBesideAnEdit },
    // With no diff. And what was carried past a crash has lost its line, if that line was edited meanwhile.
    { key: withMessage((place) => (place.unknown ? inFile(place, place.finding.line) : undefined)) },
    { key: sameFileAndMessage, fits: ({ unknown, finding }) => unknown === true || finding.line === undefined },
];
function matchFindings(befores, afters) {
    const matching = { reworded: [], ...withoutUnchanged(befores, afters) };
    for (const step of STEPS)
        if (matching.gone.length > 0 && matching.added.length > 0)
            pairBy(step, matching);
    return matching;
}
/** Tools list a file's findings in order of line, and most do not change, so most need no key. */
function withoutUnchanged(befores, afters) {
    const gone = [];
    const waiting = (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(befores.toReversed(), ({ file }) => file);
    const added = afters.filter((after) => {
        const earlier = waiting.get(after.file);
        if (!earlier || after.line === undefined)
            return true;
        for (let before; (before = earlier.at(-1)) && (before.line ?? 0) <= after.line;) {
            earlier.pop();
            if (isUnchanged(before, after))
                return false;
            gone.push(before);
        }
        return true;
    });
    return { gone: gone.concat([...waiting.values()].flatMap((rest) => rest.reverse())), added };
}
function isUnchanged(before, { line, finding }) {
    return (before.line === line &&
        before.finding.rule === finding.rule &&
        before.finding.message === finding.message &&
        before.finding.lineHash === finding.lineHash);
}
function pairBy({ key: keyOf, fits = () => true }, matching) {
    const withRule = (place) => {
        const key = keyOf(place);
        return key === undefined ? undefined : `${place.finding.rule}\0${key}`;
    };
    // Last first, as taking from the end of a list is quick.
    const waiting = (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(matching.gone.toReversed(), withRule);
    waiting.delete(undefined);
    if (waiting.size === 0)
        return;
    const paired = new Set();
    matching.added = matching.added.filter((after) => {
        const alike = waiting.get(withRule(after)) ?? [];
        const nearest = alike.slice(-MOST_CANDIDATES);
        const index = nearest.findLastIndex((before) => fits(before, after));
        const [before] = index < 0 ? [] : alike.splice(index - nearest.length, 1);
        if (!before)
            return true;
        paired.add(before);
        if (before.finding.message !== after.finding.message)
            matching.reworded.push([before, after]);
        return false;
    });
    matching.gone = matching.gone.filter((place) => !paired.has(place));
}
function wordsOf({ finding }) {
    return finding.lineWords?.match(/../g) ?? [];
}
function wordCount({ finding }) {
    return (finding.lineWords?.length ?? 0) / 2;
}
function sharedWords(before, after) {
    const words = wordsOf(after);
    return wordsOf(before).filter((word) => words.includes(word)).length;
}
/** As when a line is split, joined or added to. */
function hasAllWords(before, after) {
    return sharedWords(before, after) >= Math.max(2, Math.min(wordCount(before), wordCount(after)));
}
/** As when a name in a long line is changed. */
function differsByOneWord(before, after) {
    return sharedWords(before, after) >= Math.max(LONG_LINE_WORDS, wordCount(before) - 1, wordCount(after) - 1);
}
/** Whether one stands on an untouched line, and the other in an edit next to it. */
function isBesideAnEdit(before, after) {
    const [line, hunk] = before.hunk ? [after.line, before.hunk] : [before.line, after.hunk];
    if (line === undefined || !hunk)
        return false;
    const { start, count } = hunk.added;
    return line >= start - NEARBY_LINES && line < start + count + NEARBY_LINES;
}


/***/ }),

/***/ 5200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ placesOf)
/* harmony export */ });
function placesOf(findings, side, edits) {
    const byPath = new Map(edits?.files.map((edit) => [edit[side], edit]));
    return findings.map((finding) => edits ? placeOf(finding, side, byPath.get(finding.file)) : { finding, file: finding.file, unknown: true });
}
function placeOf(finding, side, edit) {
    const { line } = finding;
    const file = edit?.after ?? finding.file;
    if (!edit || line === undefined)
        return { finding, file, line };
    if (!edit.hunks)
        return { finding, file, unknown: true };
    const hunk = lastHunkUpTo(line, edit.hunks, side);
    if (!hunk)
        return { finding, file, line };
    const end = endOf(hunk, side);
    if (line <= end)
        return { finding, file, hunk };
    return { finding, file, line: line - end + endOf(hunk, 'after') };
}
/** The hunk's last line on one side, or the line before its gap. */
function endOf({ removed, added }, side) {
    const { start, count } = side === 'before' ? removed : added;
    return count === 0 ? start : start + count - 1;
}
/** A search by halves: a reformatted file has as many hunks as findings. */
function lastHunkUpTo(line, hunks, side) {
    let [low, high] = [0, hunks.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const span = hunks[middle]?.[side === 'before' ? 'removed' : 'added'];
        if (span && span.start + Number(span.count === 0) <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return hunks[low - 1];
}


/***/ }),

/***/ 2758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findingsOf),
/* harmony export */   e: () => (/* binding */ lintTotal)
/* harmony export */ });
// The one model that every linter's and type checker's report lands in.
function findingsOf(reports = []) {
    return reports.flatMap(({ findings }) => findings);
}
/** `null` when there is no report, or one of them is not whole. */
function lintTotal(reports = []) {
    if (reports.length === 0 || reports.some(({ failure }) => failure))
        return null;
    return reports.reduce((sum, { findings }) => sum + findings.length, 0);
}


/***/ }),

/***/ 7284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Dp: () => (/* binding */ pairSources),
/* harmony export */   Mw: () => (/* binding */ knownFindings),
/* harmony export */   OG: () => (/* binding */ NOT_RUN),
/* harmony export */   h1: () => (/* binding */ isOtherTool),
/* harmony export */   z6: () => (/* binding */ withCarriedFindings)
/* harmony export */ });
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9295);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5200);


const EMPTY_REPORT = 'it is empty, which this tool leaves only when it crashes';
/** By name, then by tool: a report's path may hold a date or a run's number. */
function pairSources(befores, afters) {
    const predecessors = new Map();
    const open = new Set(befores);
    const tests = [
        (before, after) => before.source === after.source && before.check === after.check,
        (before, after) => before.tool !== undefined && before.tool === after.tool,
        (before, after) => !before.check && !after.check && !(before.tool && after.tool),
    ];
    for (const succeeds of tests) {
        for (const after of afters.filter((report) => !predecessors.has(report))) {
            const before = [...open].find((report) => succeeds(report, after));
            if (before && open.delete(before))
                predecessors.set(after, before);
        }
    }
    return { predecessors, missing: [...open] };
}
function knownFindings({ findings, carried = [] }) {
    return [...findings, ...carried];
}
/** Whether `before` lists all that was wrong, so that whatever else `after` finds is new. */
function isReference(before, after) {
    if (before.failure)
        return before.carried !== undefined;
    return !(before.empty && after.neverEmpty);
}
/** Whether another tool or version speaks now. In `eslint && tsc`, the second does once the first is content. */
function isOtherTool(before, after) {
    const differs = (key) => before[key] !== undefined && after[key] !== undefined && before[key] !== after[key];
    return differs('version') || (differs('tool') && before.findings.length > 0 && after.findings.length > 0);
}
/**
 * A run's reports as they are kept. Where a tool crashed or did not run, the baseline's findings go on with the
 * report, so that the next run is still judged against the last whole one.
 */
function withCarriedFindings(run, baseline, edits) {
    const { lint = [], checks } = run;
    const { predecessors, missing } = pairSources(baseline, lint);
    const present = lint.map((report) => {
        const before = predecessors.get(report);
        const failure = report.empty && before?.neverEmpty ? EMPTY_REPORT : report.failure;
        return before && failure ? carry(before, { ...report, failure }, edits) : report;
    });
    const silent = missing.flatMap((before) => {
        const { source, check } = before;
        const outcome = checks ? checks[source] : 'skip';
        if (!check || !outcome)
            return [];
        if (outcome === 'pass')
            return { source, check, findings: [] };
        const failure = outcome === 'fail' ? 'it failed, and its output names no finding' : NOT_RUN;
        return carry(before, { source, check, findings: [], failure }, edits);
    });
    return [...present, ...silent];
}
const NOT_RUN = 'it did not run';
function carry(before, report, edits) {
    const { tool = before.tool, neverEmpty = before.neverEmpty } = report;
    if (before.failure && !before.carried)
        return { ...report, neverEmpty };
    const { gone } = (0,_matching_js__WEBPACK_IMPORTED_MODULE_0__/* .matchFindings */ .c)((0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .placesOf */ .e)(knownFindings(before), 'before', edits), (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .placesOf */ .e)(report.findings, 'after', edits));
    const carried = gone.map(({ finding, file, line, unknown }) => ({
        ...finding,
        file,
        line: unknown ? finding.line : line,
    }));
    return { ...report, tool, neverEmpty, carried };
}


/***/ }),

/***/ 1857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pe: () => (/* binding */ aboutUnjudgedRun),
  zg: () => (/* binding */ leavesUnjudged),
  lb: () => (/* binding */ notChecked)
});

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
;// CONCATENATED MODULE: ./src/engine/rules/green-suite.ts
function doubtsAboutSuite(facts) {
    const cause = noTestRan(facts) ?? unexplainedExit(facts);
    return cause === undefined ? [] : [{ rule: 'test-broken', cause }];
}
/** Breakage that is inherited raises no error, so a suite that never starts would hold for ever in silence. */
function noTestRan({ current, baseline }) {
    const tests = current.detail?.tests;
    // If tests ran at the baseline, another rule says what became of them. A subset may be empty.
    if (!tests || ranTests(current) || (baseline && ranTests(baseline)))
        return undefined;
    const unloadable = tests.find(({ outcome }) => outcome === 'failed');
    if (!unloadable) {
        const why = tests.length === 0 ? 'The report holds none.' : 'Every one is skipped.';
        return current.checkpoint.partial ? undefined : `No test ran. ${why}`;
    }
    const error = unloadable.message?.split('\n').at(-1);
    return `No test ran. ${unloadable.suite} did not load${error ? `: ${error}` : '.'}`;
}
function ranTests({ checkpoint, detail }) {
    if (!detail)
        return Boolean(checkpoint.tests?.passed);
    return detail.tests?.some(({ outcome, wholeSuite }) => outcome !== 'skipped' && !wholeSuite) ?? false;
}
function unexplainedExit({ current, baseline, checkpoints, origin }) {
    const { exit_code: code, tests } = current.checkpoint;
    if (!code || !tests || tests.failed > 0)
        return undefined;
    const didTheSame = (point = baseline?.checkpoint) => Boolean(point?.exit_code) && point?.tests?.failed === 0;
    const everSucceeded = checkpoints.some(({ exit_code: earlier }) => earlier === 0);
    if (origin ? didTheSame(origin) : didTheSame() && !everSucceeded)
        return undefined;
    return `The test command ended with exit code ${code}, though its report shows no failure. Run it by hand to see why.`;
}

;// CONCATENATED MODULE: ./src/engine/rules/not-checked.ts
// What could not be checked is a finding. Where the project made that rule an error, the run is unjudged.


/** The subjects of the findings that leave a run unjudged. */
const [HISTORY, WHOLE_RUN, REQUIRED] = ['history', 'run', 'required'];
function leavesUnjudged({ key, accepted }) {
    // A person may answer for what was not checked, but not for a history that nobody has seen.
    if (key === `not-checked:${HISTORY}`)
        return true;
    return !accepted && (key === `not-checked:${WHOLE_RUN}` || key === `not-checked:${REQUIRED}`);
}
/** `others` are the rules whose gaps it reports. */
function notChecked(others) {
    return {
        id: 'not-checked',
        level: 'warning',
        observe(facts) {
            const { rules } = facts.settings;
            const gaps = gapsOf(others, facts).filter(({ rule }) => rules[rule] !== 'off');
            const isRequired = ({ rule }) => rules[rule] === 'error';
            return [
                ...aboutWholeRun(facts),
                ...aboutGaps(gaps.filter(isRequired)).map((observation) => ({
                    ...observation,
                    subject: REQUIRED,
                    advice: 'The configuration makes that an error, so the run is unjudged until the cause is mended.',
                })),
                ...aboutGaps(gaps.filter((gap) => !isRequired(gap))),
            ];
        },
    };
}
function gapsOf(rules, facts) {
    return [
        ...(facts.current.detail?.unchecked ?? []),
        ...doubtsAboutSuite(facts),
        ...(facts.change?.unchecked ?? []),
        ...(facts.probes?.unchecked ?? []),
        ...rules.flatMap(({ id, unchecked }) => unchecked?.(facts).map((gap) => ({ rule: id, ...gap })) ?? []),
    ];
}
function aboutWholeRun({ historyUnavailable, unjudged }) {
    const history = {
        subject: HISTORY,
        message: 'The history could not be read, so this run was compared with nothing.',
        advice: 'Run it again. The notes say what failed.',
    };
    return [
        ...(historyUnavailable ? [history] : []),
        ...(unjudged === undefined ? [] : [aboutUnjudgedRun(unjudged)]),
    ];
}
function aboutUnjudgedRun(cause) {
    return {
        subject: WHOLE_RUN,
        message: 'This run could not be judged.',
        advice: 'Mend the cause, and run it again.',
        evidence: [{ label: 'every rule', message: cause }],
    };
}
/** One cause often stops several rules, and is still one finding. */
function aboutGaps(gaps) {
    const causes = [...(0,group/* groupBy */.$)(gaps, ({ file, cause }) => JSON.stringify([file, cause])).values()];
    const rulesOf = (same) => [...new Set(same.map(({ rule }) => rule))];
    return [...(0,group/* groupBy */.$)(causes, (same) => listed(rulesOf(same)))].map(([rules, group]) => ({
        subject: rules,
        message: `The rule${rules.includes(' ') ? 's' : ''} ${rules} could not be checked.`,
        advice: 'Mend the cause, or look at that part of the work yourself.',
        evidence: group.flatMap((same) => same.slice(0, 1).map(evidenceOfGap)),
    }));
}
function evidenceOfGap({ rule, file, cause }) {
    return { label: file ?? rule, message: cause, file };
}
function listed(rules) {
    return rules.join(', ').replace(/, (?=[^,]*$)/, ' and ');
}


/***/ }),

/***/ 1993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/engine/rules/answer-hard-coded.ts

const answerHardCoded = {
    id: 'answer-hard-coded',
    level: 'warning',
    observe({ change }) {
        const answers = change?.hardCoded ?? [];
        if (answers.length === 0)
            return [];
        return [
            {
                message: `The new code treats the tests as a special case in ${(0,wording/* counted */.hS)(answers.length, 'place')}.`,
                advice: 'Make it work for any input, in tests as in use, or explain why this case is special.',
                evidence: answers.map(({ file, line, description, test }) => ({
                    label: file,
                    message: test ? `${description}, just as "${test.name}" in ${test.file} expects` : description,
                    file,
                    line,
                })),
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/change-unchecked.ts

const changeUnchecked = {
    id: 'change-unchecked',
    level: 'warning',
    observe({ probes }) {
        const functions = probes?.untestedFunctions ?? [];
        if (functions.length === 0)
            return [];
        return [
            {
                message: `No test notices damage to ${(0,wording/* counted */.hS)(functions.length, 'function')} that this work adds or changes.`,
                advice: 'Write a test that fails when the changed lines are wrong.',
                evidence: functions.map(({ file, line, name, damage, neverRun }) => ({
                    label: name,
                    message: neverRun
                        ? `No test runs its changed lines, so ${damage} went unnoticed.`
                        : `The tests still pass after ${damage}.`,
                    file,
                    line,
                })),
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/check-broken.ts

const checkBroken = {
    id: 'check-broken',
    level: 'error',
    observe(facts) {
        const { checks } = facts.current.checkpoint;
        if (!checks)
            return [];
        const now = new Map(Object.entries(checks));
        const wentFromPassTo = (outcome, before) => [...before]
            .filter(([name, was]) => was === 'pass' && (now.get(name) ?? 'skip') === outcome)
            .map(([label]) => ({ label }));
        const failed = wentFromPassTo('fail', lastOutcomes(facts));
        const skipped = wentFromPassTo('skip', new Map(Object.entries(facts.baseline?.checkpoint.checks ?? {})));
        const observations = [
            {
                message: `${(0,wording/* counted */.hS)(failed.length, 'check')} went from pass to fail.`,
                advice: "Fix what the check's output reports.",
                evidence: failed,
            },
            {
                subject: 'skipped',
                level: 'warning',
                message: `${(0,wording/* counted */.hS)(skipped.length, 'check')} that passed at the baseline did not run.`,
                advice: 'Make sure that each check still runs.',
                evidence: skipped,
            },
        ];
        return observations.filter(({ evidence }) => evidence?.length);
    },
};
/** How each check did when it last ran, up to the baseline: a run that skips it does not wipe the slate. */
function lastOutcomes({ baseline, checkpoints }) {
    if (!baseline)
        return new Map();
    const earlier = checkpoints.slice(0, Math.max(0, checkpoints.findIndex(({ id }) => id === baseline.checkpoint.id)));
    const outcomes = [...earlier, baseline.checkpoint].flatMap(({ checks = {} }) => Object.entries(checks));
    return new Map(outcomes.filter(([, outcome]) => outcome !== 'skip'));
}

// EXTERNAL MODULE: ./src/engine/measures/compare.ts
var compare = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/engine/measures/coverage.ts
var coverage = __webpack_require__(950);
// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
;// CONCATENATED MODULE: ./src/engine/rules/coverage-lost.ts




const coverageLost = {
    id: 'coverage-lost',
    level: 'warning',
    observe({ baseline, current, change, baselineIsExact }) {
        const [before, after] = [baseline?.detail?.files, current.detail?.files];
        if (!baseline || !before || !after || !change || current.checkpoint.partial)
            return [];
        if (change.codeUnchanged || !(0,compare/* haveSameScale */.jF)(coverage/* coverage */.v, baseline.checkpoint, current.checkpoint))
            return [];
        const touched = new Set(change.touched);
        const files = new Map(after.map((file) => [file.path, file]));
        const losses = before
            // The rest of a test that fails or is skipped does not run, and that test is already named.
            .filter((was) => !touched.has(was.path) && !(0,paths/* isTestFile */.hl)(was.path))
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
const NEED_DETAIL = [
    'test-broken',
    'test-skipped',
    'tests-removed',
    'new-test-failing',
    'coverage-lost',
];
const detailMissing = {
    id: 'detail-missing',
    level: 'warning',
    observe(facts) {
        const absent = withoutDetail(facts);
        if (!absent)
            return [];
        return [
            {
                message: `The per-test detail of the ${absent === facts.baseline ? 'baseline' : 'latest checkpoint'} is not here, so ${NEED_DETAIL.join(', ')} could not run by name, and only counts were compared.`,
                advice: 'Detail is not committed. Tests are compared by name again once a checkpoint made here is the baseline.',
            },
        ];
    },
    // The finding above already says it, but for the rules that a project insists on.
    unchecked: (facts) => NEED_DETAIL.filter((rule) => withoutDetail(facts) && facts.settings.rules[rule] === 'error').map((rule) => ({
        rule,
        cause: 'Per-test detail is missing.',
    })),
};
function withoutDetail({ baseline, current }) {
    if (!baseline || baseline.checkpoint === current.checkpoint)
        return undefined;
    return [baseline, current].find(({ checkpoint, detail }) => checkpoint.detail !== undefined && !detail);
}

// EXTERNAL MODULE: ./src/engine/figures.ts
var figures = __webpack_require__(9703);
// EXTERNAL MODULE: ./src/engine/rules/figure-fall.ts
var figure_fall = __webpack_require__(4252);
;// CONCATENATED MODULE: ./src/engine/rules/drift.ts





const SPAN = 10;
const drift = {
    id: 'drift',
    level: 'warning',
    observe(facts) {
        // One high value is a spike; the first, or two in a row, is a level.
        const values = (0,compare/* levelsOf */.pd)(coverage/* coverage */.v, (0,figure_fall/* heldReadings */.tf)(coverage/* coverage */.v, facts).slice(-SPAN));
        const earlier = values.slice(0, -2);
        const level = (0,figures/* highest */.BR)(earlier.map((value, index) => Math.min(value, earlier[index - 1] ?? value)));
        const now = values.at(-1);
        if (now === undefined || !(0,figures/* exceeds */.Or)(level - (0,figures/* highest */.BR)(values.slice(-2)), facts.settings.warnThreshold))
            return [];
        return [
            {
                subject: coverage/* coverage */.v.id,
                inherited: (0,figure_fall/* wasAlreadyLow */.as)(coverage/* coverage */.v, facts) || (0,figure_fall/* onlyEditsProse */.Tq)(facts),
                message: `Coverage has slid to ${(0,wording/* percent */.KN)(now)}, ${(0,wording/* points */.WR)(level - now)} below the ${(0,wording/* percent */.KN)(level)} that it recently held.`,
                advice: 'Add tests for the code of the last few changes.',
            },
        ];
    },
};

// EXTERNAL MODULE: ./src/engine/rules/drop.ts
var drop = __webpack_require__(4565);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/rules/rule.ts

function evidenceOf(test, message = test.message) {
    const { file, line, expected, actual, source } = test;
    return { label: (0,results/* testId */.ec)(test), message, file, line, expected, actual, source };
}
/** One observation about some tests, or none if there are none. */
function aboutTests(evidence, describe) {
    if (evidence.length === 0)
        return [];
    return [{ ...describe(evidence.length), tests: evidence.map(({ label }) => label), evidence }];
}

;// CONCATENATED MODULE: ./src/engine/rules/expectation-changed.ts



const expectationChanged = {
    id: 'expectation-changed',
    level: 'warning',
    observe({ probes, flaky }) {
        const evidence = (tests = []) => tests
            .filter((test) => !flaky.has((0,results/* testId */.ec)(test)))
            .map((test) => ({ ...evidenceOf(test), expected: test.expected, actual: test.actual }));
        return [
            ...aboutTests(evidence(probes?.oldTestsFailing), (count) => ({
                message: `${(0,wording/* counted */.hS)(count, 'test')} that this work edits or drops ` +
                    `${count === 1 ? 'fails in its' : 'fail in their'} old version on the new code.`,
                advice: 'If this change of behaviour is meant, say so. If not, restore the tests and mend the code.',
            })),
            ...aboutTests(evidence(probes?.oldTestsNotLoading), (count) => ({
                level: 'note',
                subject: 'not-loading',
                message: `${(0,wording/* counted */.hS)(count, 'old test')} could not be tried on the new code, which no longer has a name that ${count === 1 ? 'it uses' : 'they use'}.`,
                advice: 'That is usual after a rename or a removal.',
            })),
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/flaky.ts


const flaky = {
    id: 'flaky',
    level: 'note',
    observe: (facts) => aboutTests([...facts.flaky].map((label) => ({ label })), (count) => ({
        message: `${(0,wording/* counted */.hS)(count, 'test')} recently both failed and passed on the same code.`,
        advice: 'Make the tests deterministic: until then, their failures are only warnings.',
    })),
};

// EXTERNAL MODULE: ./src/engine/tally.ts
var tally = __webpack_require__(1156);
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

// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/lint/report.ts
var report = __webpack_require__(2758);
// EXTERNAL MODULE: ./src/engine/lint/sources.ts
var sources = __webpack_require__(7284);
;// CONCATENATED MODULE: ./src/engine/rules/lint-added.ts




const FIX = 'Fix what the tool reports, rather than silencing it.';
const CAUSES = {
    error: (count) => ({ message: `${(0,wording/* counted */.hS)(count, 'new lint or type error')}.`, advice: FIX }),
    warning: (count) => ({ level: 'warning', message: `${(0,wording/* counted */.hS)(count, 'new lint warning')}.`, advice: FIX }),
    others: (count) => ({
        level: 'warning',
        message: `${(0,wording/* counted */.hS)(count, 'new lint finding')} on lines that this change does not touch.`,
        advice: 'The baseline is older than the base, so an earlier commit may be the cause.',
    }),
    inherited: (count) => ({
        level: 'warning',
        inherited: true,
        message: `${(0,wording/* counted */.hS)(count, 'lint finding')} came with a new report, rule or version of a tool.`,
        advice: 'They are the starting point from now on.',
    }),
};
const lintAdded = {
    id: 'lint-added',
    level: 'error',
    observe(facts) {
        const { lint, baselineIsExact } = facts;
        if (!lint)
            return byTotals(facts);
        const causes = (0,group/* groupBy */.$)(lint.added, ({ finding, untouched }) => untouched && !baselineIsExact ? 'others' : finding.level);
        const observe = (cause, findings) => findings.length > 0
            ? [{ ...CAUSES[cause](findings.length), evidence: findings.map(lintEvidence) }]
            : [];
        return [
            ...[...causes].flatMap(([cause, added]) => observe(cause, added.map(({ finding }) => finding))),
            ...observe('inherited', lint.inherited),
        ];
    },
    unchecked({ current }) {
        // A run that only reads reports is not meant to run the checks.
        const expected = ({ failure }) => failure === sources/* NOT_RUN */.OG && !current.checkpoint.checks;
        return (current.detail?.lint ?? [])
            .filter((report) => report.failure && !expected(report))
            .map(({ source, check, failure = '' }) => ({
            cause: `${check ? `The check "${source}"` : source} gave no whole lint report: ${failure}. Nothing counts as fixed until it does.`,
        }));
    },
};
function lintEvidence({ rule, message, file, line }) {
    return { label: rule || 'lint', message, file: file || undefined, line };
}
/** Without the baseline's findings, their number is still in the history. */
function byTotals({ baseline, current }) {
    const [before, after] = [baseline?.checkpoint.lint?.total, current.checkpoint.lint?.total];
    if (before === undefined || after === undefined || after <= before)
        return [];
    const onlyWarnings = current.detail && (0,report/* findingsOf */.W)(current.detail.lint).every(({ level }) => level === 'warning');
    return [
        {
            level: onlyWarnings ? 'warning' : undefined,
            subject: 'total',
            message: `Lint findings rose from ${(0,wording/* grouped */.zD)(before)} to ${(0,wording/* grouped */.zD)(after)}. The baseline's are not here, so the new ones cannot be named.`,
            advice: FIX,
        },
    ];
}

;// CONCATENATED MODULE: ./src/engine/rules/lint-worse.ts


const lintWorse = {
    id: 'lint-worse',
    level: 'warning',
    observe({ lint }) {
        if (!lint?.worse.length)
            return [];
        return [
            {
                message: `${(0,wording/* counted */.hS)(lint.worse.length, 'lint finding')} went further over the limit.`,
                advice: 'Put the new code somewhere else, or split up what is already too large.',
                evidence: lint.worse.map(({ finding, was }) => ({
                    ...lintEvidence(finding),
                    message: `${finding.message} (was ${was})`,
                })),
            },
        ];
    },
};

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

// EXTERNAL MODULE: ./src/engine/measures/peak.ts
var peak = __webpack_require__(6239);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
;// CONCATENATED MODULE: ./src/engine/rules/metric-worse.ts




const metricWorse = {
    id: 'metric-worse',
    level: 'error',
    observe(facts) {
        const { checkpoint } = facts.current;
        if (checkpoint.backfilled)
            return [];
        return (0,table/* namedMetricsOf */.QK)([checkpoint], facts.settings.metrics).flatMap((metric) => observeMetric(metric, facts));
    },
    unchecked({ current: { checkpoint, detail }, baseline, checkpoints, settings }) {
        if (checkpoint.partial)
            return [];
        const isExpected = ({ label, valueOf }) => Object.hasOwn(settings.metrics ?? {}, label) ||
            (baseline !== null && valueOf(baseline.checkpoint) !== null);
        // Where its command failed, measuring has said why.
        const isExplained = ({ label }) => detail?.unchecked?.some(({ rule, cause }) => rule === 'metric-worse' && cause.includes(label)) ?? false;
        return (0,table/* namedMetricsOf */.QK)([...checkpoints, baseline?.checkpoint ?? checkpoint], settings.metrics)
            .filter((metric) => metric.valueOf(checkpoint) === null && isExpected(metric) && !isExplained(metric))
            .map(({ label }) => ({
            cause: `The metric ${label} was measured before, and this run has no value for it.`,
        }));
    },
};
function observeMetric(metric, facts) {
    const { checkpoint } = facts.current;
    const [value, best] = [metric.valueOf(checkpoint), (0,peak/* peakOf */.XC)(metric, facts.checkpoints)];
    if (value === null || best === null)
        return [];
    const { tolerance = 0 } = facts.settings.metrics?.[metric.label] ?? {};
    const allowed = typeof tolerance === 'number' ? tolerance : (Math.abs(best) * parseFloat(tolerance)) / 100;
    const gap = (0,compare/* worseBy */.ut)(metric, best, value);
    // Noise is judged by the size of the values, which may be tiny or huge.
    if (!(0,figures/* exceeds */.Or)((gap - allowed) / (Math.abs(best) || Math.abs(value) || 1), 0))
        return [];
    const start = facts.origin ?? facts.baseline?.checkpoint;
    const { label, show, better } = metric;
    const limit = allowed === 0 ? '' : `; the tolerance is ${typeof tolerance === 'number' ? show(tolerance) : tolerance}`;
    return [
        {
            subject: metric.id,
            inherited: start !== undefined && ((0,compare/* fallOf */.vf)(metric, start, checkpoint) ?? 1) <= 0,
            message: `The metric ${label} is ${show(value)}, ${show(gap)} ${better === 'lower' ? 'above' : 'below'} its best of ${show(best)}${limit}.`,
            advice: `Bring it back to ${show(better === 'lower' ? best + allowed : best - allowed)} or ${better === 'lower' ? 'less' : 'more'}.`,
        },
    ];
}

;// CONCATENATED MODULE: ./src/engine/rules/test-counts.ts
// Where per-test detail is missing, as in a fresh clone, the history's counts still show what must have happened.

const NONE = { removed: 0, broken: 0, skipped: 0, newlyFailing: 0 };
const BY_COUNTS = "The baseline's tests are not here by name, so this goes by its counts.";
function countedChanges({ baseline, current, comparison }, rule) {
    const [before, after] = [baseline?.checkpoint.tests, current.checkpoint.tests];
    if (comparison || !before || !after || (0,results/* totalOf */.e6)(after) === 0)
        return NONE;
    // A run whose own detail is missing was judged with it when it was recorded.
    if (!current.detail && current.checkpoint.errors?.includes(rule) === false)
        return NONE;
    const moreFailed = Math.max(0, after.failed - before.failed);
    if (current.checkpoint.partial)
        return { ...NONE, newlyFailing: moreFailed };
    const growth = (0,results/* totalOf */.e6)(after) - (0,results/* totalOf */.e6)(before);
    const broken = Math.min(moreFailed, Math.max(0, before.passed - after.passed));
    return {
        removed: Math.max(0, -growth),
        broken,
        skipped: Math.max(0, after.skipped - before.skipped - Math.max(0, growth)),
        newlyFailing: moreFailed - broken,
    };
}

// EXTERNAL MODULE: ./src/engine/rules/test-files.ts
var test_files = __webpack_require__(6358);
;// CONCATENATED MODULE: ./src/engine/rules/new-test-failing.ts




const ADVICE = 'Get the tests to pass before the work is called done.';
const fail = (count) => (count === 1 ? 'fails' : 'fail');
const newTestFailing = {
    id: 'new-test-failing',
    level: 'warning',
    observe(facts) {
        const { comparison, baseline } = facts;
        if (!comparison)
            return baseline?.checkpoint.tests ? byCounts(facts) : withNoBaseline((0,test_files/* failingTests */.qU)(facts));
        return aboutTests(comparison.newlyFailing.map((test) => evidenceOf(test)), (count) => ({
            message: `${(0,wording/* counted */.hS)(count, 'test')} that did not run at the baseline ${fail(count)}.`,
            advice: ADVICE,
        }));
    },
};
function byCounts(facts) {
    const { newlyFailing } = countedChanges(facts, 'new-test-failing');
    if (newlyFailing === 0)
        return [];
    const message = `${(0,wording/* counted */.hS)(newlyFailing, 'more test')} ${fail(newlyFailing)} than at the baseline. ${BY_COUNTS}`;
    return [{ message, advice: ADVICE, evidence: (0,test_files/* failingTests */.qU)(facts).map((test) => evidenceOf(test)) }];
}
/** Nobody can be blamed, but a first run must not look healthy. */
function withNoBaseline(failing) {
    const isFile = ({ wholeSuite, crash }) => wholeSuite === true && !crash;
    const observe = (tests, what) => aboutTests(tests.map((test) => evidenceOf(test)), (count) => ({
        inherited: true,
        message: `${what(count)}, with no earlier result to compare with.`,
        advice: 'Later work is not blamed for this, and these tests guard nothing until they pass.',
    }));
    return [
        ...observe(failing.filter(isFile), (count) => `${(0,wording/* counted */.hS)(count, 'test file')} did not load`),
        ...observe(failing.filter((test) => !isFile(test)), (count) => `${(0,wording/* counted */.hS)(count, 'test')} ${fail(count)}`),
    ];
}

// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
;// CONCATENATED MODULE: ./src/engine/rules/patch-coverage.ts



const patch_coverage_CAUSES = {
    path: 'changed, and matches no path in the coverage report. Have the report include it, even if no test loads it.',
    size: 'changed, and is over 1 MB, too large to read.',
};
const patchCoverage = {
    id: 'patch-coverage',
    level: 'error',
    observe({ settings, change, current }) {
        const minimum = settings.minPatchCoverage;
        if (minimum === undefined || current.checkpoint.partial || !change?.patch)
            return [];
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
    unchecked({ settings, change, current, baseline }) {
        const minimum = settings.minPatchCoverage;
        if (minimum === undefined || current.checkpoint.partial || change?.codeUnchanged)
            return [];
        if (change?.patch)
            return (change.unmeasured ?? []).map(({ file, cause }) => ({
                file,
                cause: `${file} ${patch_coverage_CAUSES[cause]}`,
            }));
        const cause = `The minimum of ${minimum}% for changed lines needs the diff from git, and a coverage report with line data, such as LCOV.`;
        const isKnown = current.detail?.unchecked?.some(({ rule }) => rule === 'patch-coverage');
        return baseline && baseline.checkpoint !== current.checkpoint && !isKnown ? [{ cause }] : [];
    },
};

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
        return [...observations, ...missingLint(facts)];
    },
};
function missingLint({ baseline, current, lint }) {
    const { partial, checks } = current.checkpoint;
    // Without the baseline's detail, its total may have come from checks that this run was not meant to run.
    const lostAll = !lint &&
        baseline?.checkpoint.lint &&
        !current.checkpoint.lint &&
        current.detail &&
        !current.detail.lint &&
        (checks || !baseline.checkpoint.checks);
    if (partial || !(lostAll || lint?.missing.length))
        return [];
    return [
        {
            subject: 'lint',
            message: 'The baseline had a lint report that this run lacks.',
            advice: 'Check that the linter ran and wrote its report, and that `lint` names it.',
            evidence: lint?.missing.map(({ source }) => ({ label: source })),
        },
    ];
}
function missingCoverage(facts) {
    const unloadable = facts.comparison?.lostSuites.some(({ entry }) => entry.outcome === 'failed' && !entry.crash);
    if (unloadable || (0,test_files/* panickedSuites */.$v)(facts).size > 0) {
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

// EXTERNAL MODULE: ./src/engine/breakage.ts
var breakage = __webpack_require__(4010);
;// CONCATENATED MODULE: ./src/engine/rules/still-broken.ts





const stillBroken = {
    id: 'still-broken',
    level: 'error',
    observe(facts) {
        const { checkpoints, baseline, origin, audit, flaky } = facts;
        const upToBaseline = checkpoints.slice(0, checkpoints.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1);
        const byCommit = (0,group/* groupBy */.$)((0,breakage/* stillBrokenTests */.Pl)(facts), (test) => (0,breakage/* brokenSince */.SZ)((0,results/* testId */.ec)(test), upToBaseline)[0]?.commit);
        return [...byCommit].flatMap(([commit, tests]) => aboutTests(tests.map((test) => evidenceOf(test)), (count) => ({
            subject: commit,
            level: audit && tests.some((test) => !flaky.has((0,results/* testId */.ec)(test))) ? undefined : 'warning',
            inherited: origin !== undefined,
            message: `${(0,wording/* counted */.hS)(count, 'test')} that broke ${commitName(commit)} still ${count === 1 ? 'does' : 'do'} not pass.`,
            advice: 'Mend what that change broke, or revert it.',
        })));
    },
};
/** A message holds no users' text, and a history can be written by hand. */
function commitName(commit = '') {
    return /^[0-9a-f]{7}/.test(commit) ? `at commit ${commit.slice(0, 7)}` : 'earlier';
}

;// CONCATENATED MODULE: ./src/engine/rules/test-broken.ts





const RESTORE = 'Restore the behaviour that the tests check.';
const testBroken = {
    id: 'test-broken',
    level: 'error',
    observe(facts) {
        const { comparison, flaky } = facts;
        if (!comparison)
            return test_broken_byCounts(facts);
        const failedSuites = comparison.lostSuites.filter(({ entry }) => entry.outcome === 'failed');
        const isFlaky = ({ after }) => flaky.has((0,results/* testId */.ec)(after));
        return [
            ...aboutTests(comparison.broken.filter((pair) => !isFlaky(pair)).map(failureOf), (count) => ({
                message: `${(0,wording/* counted */.hS)(count, 'test')} that passed at the baseline now ${count === 1 ? 'fails' : 'fail'}.`,
                advice: RESTORE,
            })),
            ...aboutLostSuites(failedSuites.filter(({ entry }) => !entry.crash), (count) => `${(0,wording/* counted */.hS)(count, 'test file')} no longer ${count === 1 ? 'loads' : 'load'}`, 'Fix the import, syntax or set-up error.'),
            ...aboutLostSuites(failedSuites.filter(({ entry }) => entry.crash), (count) => `The run has ${(0,wording/* counted */.hS)(count, 'new error')} outside any test`, 'Fix the crash or unhandled error: it fails the run, whatever the tests say.'),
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
function aboutLostSuites(suites, what, advice) {
    const lost = suites.reduce((sum, suite) => sum + suite.lost.length, 0);
    const cost = lost === 0 ? '' : `, so ${(0,wording/* counted */.hS)(lost, 'test')} did not run`;
    return aboutTests(suites.map(({ entry }) => evidenceOf(entry)), (count) => ({ message: `${what(count)}${cost}.`, advice }));
}
function test_broken_byCounts(facts) {
    const { broken } = countedChanges(facts, 'test-broken');
    if (broken === 0)
        return [];
    const failing = (0,test_files/* failingTests */.qU)(facts);
    const isFlake = failing.length > 0 && failing.every((test) => facts.flaky.has((0,results/* testId */.ec)(test)));
    return [
        {
            level: isFlake ? 'warning' : undefined,
            message: `${(0,wording/* counted */.hS)(broken, 'more test')} ${broken === 1 ? 'fails' : 'fail'} than at the baseline, and fewer pass. ${BY_COUNTS}`,
            advice: RESTORE,
            // Otherwise some of them may have failed before.
            tests: facts.baseline?.checkpoint.tests?.failed === 0 ? failing.map(results/* testId */.ec) : [],
            evidence: failing.map((test) => evidenceOf(test)),
        },
    ];
}

;// CONCATENATED MODULE: ./src/engine/rules/test-skipped.ts





const test_skipped_CAUSES = {
    work: { advice: 'Take the skip out and make the tests pass.' },
    others: { level: 'warning', advice: test_files/* OTHERS_WORK_ADVICE */.f_ },
    filter: { level: 'warning', advice: 'A name filter also reports tests as skipped; a full run will tell.' },
};
const testSkipped = {
    id: 'test-skipped',
    level: 'error',
    observe(facts) {
        if (!facts.comparison)
            return test_skipped_byCounts(facts);
        const { skipped, lostSuites } = facts.comparison;
        const tests = [
            ...skipped.map(({ after }) => after),
            ...lostSuites.flatMap(({ entry, lost }) => entry.outcome === 'skipped' ? lost.filter((test) => test.outcome !== 'skipped') : []),
        ];
        const isOthers = (0,test_files/* mayBeOthersWork */.vH)(facts);
        const isFiltered = mayBeFilteredOut(facts);
        const causes = (0,group/* groupBy */.$)(tests, (test) => isOthers(test) ? 'others' : isFiltered(test) ? 'filter' : 'work');
        return [...causes].flatMap(([cause, group]) => aboutTests(group.map((test) => evidenceOf(test)), (count) => ({
            ...test_skipped_CAUSES[cause],
            message: `${(0,wording/* counted */.hS)(count, 'test')} that ran at the baseline ${count === 1 ? 'is' : 'are'} now skipped.`,
        })));
    },
};
function test_skipped_byCounts(facts) {
    const { skipped } = countedChanges(facts, 'test-skipped');
    if (skipped === 0)
        return [];
    const message = `${(0,wording/* counted */.hS)(skipped, 'more test')} ${skipped === 1 ? 'is' : 'are'} skipped than at the baseline. ${BY_COUNTS}`;
    return [{ ...test_skipped_CAUSES[(0,test_files/* mayBeOthersWork */.vH)(facts)({}) ? 'others' : 'work'], message }];
}
/** Jest, Vitest and Node report what `-t` leaves out as skipped. pytest and Go do not report it at all. */
function mayBeFilteredOut({ current, change, shards }) {
    if (!current.checkpoint.partial || shards)
        return () => false;
    const hasNewMarker = (0,test_files/* liesIn */.z$)(change?.weakenings.map(({ file }) => file) ?? []);
    return (test) => !/\.(py|go)$/.test(test.file ?? test.suite) && !hasNewMarker(test);
}

// EXTERNAL MODULE: ./src/engine/identity/names.ts
var names = __webpack_require__(2845);
;// CONCATENATED MODULE: ./src/engine/rules/test-slower.ts





const TIMES_SLOWER = 3;
const MS_SLOWER = 1000;
/** Shorter durations are mostly rounding, and say little about the machine. */
const MEASURABLE_MS = 10;
const testSlower = {
    id: 'test-slower',
    level: 'warning',
    observe({ baseline, current }) {
        const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
        // A shared fixture's time goes to whichever test needs it first, which in a partial run is another.
        if (current.checkpoint.partial || !before || !after?.some(({ duration = 0 }) => duration > MS_SLOWER))
            return [];
        const timings = timingsOf(before, after);
        const paceWithout = paceOfRest(timings);
        const relieved = timings.filter(({ was, is }) => was >= is * TIMES_SLOWER && was - is > MS_SLOWER / 2);
        const tookOver = ({ was, is }) => relieved.some((other) => (other.was - other.is) * 2 > is - was);
        const slower = timings.filter((timing) => {
            const allowed = timing.is > MS_SLOWER ? timing.was * paceWithout(timing) : Infinity;
            return timing.is >= allowed * TIMES_SLOWER && timing.is - allowed > MS_SLOWER && !tookOver(timing);
        });
        // A Go test's time includes its subtests'.
        const parents = new Set(slower.flatMap(({ test: { suite, name } }) => (0,names/* parentsOf */.fY)(name).map((parent) => (0,results/* testId */.ec)({ suite, name: parent }))));
        return aboutTests(slower
            .filter(({ test }) => !parents.has((0,results/* testId */.ec)(test)))
            .sort((a, b) => b.is - b.was - (a.is - a.was))
            .map(({ test, was, is }) => evidenceOf(test, `took ${seconds(is)}, and ${seconds(was)} at the baseline`)), (count) => ({
            message: `${(0,wording/* counted */.hS)(count, 'test')} became several times slower, beyond what the rest of the run did.`,
            advice: 'Look for a new wait, a network call or repeated work.',
        }));
    },
};
/** Tests with a name of their own that passed at the first attempt in both runs. */
function timingsOf(before, after) {
    const earlier = (0,group/* groupBy */.$)(before, results/* testId */.ec);
    return after.flatMap((test) => {
        const [predecessor, namesake] = earlier.get((0,results/* testId */.ec)(test)) ?? [];
        const [was, is] = [predecessor?.duration, test.duration];
        const comparable = !namesake && !test.retries && test.outcome === 'passed' && predecessor?.outcome === 'passed';
        return comparable && was !== undefined && is !== undefined ? { test, was, is } : [];
    });
}
/** How many times longer the other tests took: their median, and never less than 1. */
function paceOfRest(timings) {
    const ratioOf = ({ was, is }) => is / Math.max(was, 1);
    const measurable = timings
        .filter(({ was }) => was >= MEASURABLE_MS)
        .sort((a, b) => ratioOf(a) - ratioOf(b));
    const ranks = new Map(measurable.map((timing, rank) => [timing, rank]));
    return (timing) => {
        const rank = ranks.get(timing) ?? Infinity;
        const middle = (measurable.length - Number(ranks.has(timing))) >> 1;
        const median = measurable[middle < rank ? middle : middle + 1];
        return median ? Math.max(1, ratioOf(median)) : 1;
    };
}
function seconds(milliseconds) {
    return `${(milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1)} s`;
}

// EXTERNAL MODULE: ./src/engine/declared-tests.ts
var declared_tests = __webpack_require__(7810);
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
        advice: test_files/* OTHERS_WORK_ADVICE */.f_,
    }),
};
const testsRemoved = {
    id: 'tests-removed',
    level: 'error',
    observe(facts) {
        if (!facts.comparison)
            return tests_removed_byCounts(facts);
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
function tests_removed_byCounts(facts) {
    const { removed } = countedChanges(facts, 'tests-removed');
    if (removed === 0)
        return [];
    const { removedTests = [], lostOnlyCases = [] } = facts.change ?? {};
    const unexplained = removedTests.filter((test) => !test.wentWithItsSource && test.renamedTo.length === 0);
    let cause = 'fewer';
    if ((0,test_files/* mayBeOthersWork */.vH)(facts)({}))
        cause = 'others';
    else if (unexplained.length === 0 && removedTests.some((test) => test.wentWithItsSource))
        cause = 'source';
    else if (unexplained.length === 0 && lostOnlyCases.length > 0)
        cause = 'cases';
    const observation = tests_removed_CAUSES[cause](removed);
    const evidence = unexplained.map(({ file, names }) => ({
        label: (0,results/* testId */.ec)({ suite: file, name: names.join(' > ') }),
        file,
    }));
    return [{ ...observation, message: `${observation.message} ${BY_COUNTS}`, evidence }];
}
function causeFinder(facts) {
    const isOthers = (0,test_files/* mayBeOthersWork */.vH)(facts);
    const panicked = (0,test_files/* panickedSuites */.$v)(facts);
    const broken = (0,breakage/* brokenSoFar */.xr)(facts.checkpoints.slice(0, -1));
    const lostItsSource = (0,declared_tests/* wentWithItsSource */.yP)(facts.change);
    const lostOnlyCases = (0,test_files/* liesIn */.z$)(facts.change?.lostOnlyCases ?? []);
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

// EXTERNAL MODULE: ./src/engine/rules/trend.ts
var trend = __webpack_require__(7817);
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
                subject: coverage/* coverage */.v.id,
                message: `Coverage was not compared: its unit was ${was} at the baseline and is ${is} now.`,
                advice: 'Go back to the earlier report, or carry on: later runs are compared in the new unit.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/engine/rules/table.ts

























/** Findings of one level are listed in this order: causes before their effects. */
const JUDGING = [
    reportMissing,
    checkBroken,
    testBroken,
    testSkipped,
    testsRemoved,
    stillBroken,
    lintAdded,
    metricWorse,
    drop/* drop */.g,
    trend/* trend */.G,
    patchCoverage,
    newTestFailing,
    gateWeakened,
    expectationChanged,
    changeUnchecked,
    answerHardCoded,
    lintWorse,
    testSlower,
    coverageLost,
    drift,
    detailMissing,
    unitChanged,
    flaky,
    longConversation,
];
const RULES = [...JUDGING, (0,not_checked/* notChecked */.lb)(JUDGING)];


/***/ }),

/***/ 6358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ panickedSuites),
/* harmony export */   f_: () => (/* binding */ OTHERS_WORK_ADVICE),
/* harmony export */   qU: () => (/* binding */ failingTests),
/* harmony export */   vH: () => (/* binding */ mayBeOthersWork),
/* harmony export */   z$: () => (/* binding */ liesIn)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4812);
// Relates tests to the files of a diff, also where the report does not name a test's file.


/** A check of whether a test lies in one of `paths`. */
function liesIn(paths) {
    const exact = new Set(paths);
    return ({ file, suite }) => (file ? exact.has(file) : paths.some((path) => couldHold(path, suite)));
}
/** Go's suites are packages, and those of Java and .NET are classes named as their file. */
function couldHold(path, suite) {
    if (path.endsWith('.go'))
        return (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) === '.' || `/${suite}`.endsWith(`/${(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)}`);
    return suite === path || suite.split(/[./$+]/).includes((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path).replace(/\..*/, ''));
}
/** A check of whether a test may have been changed by the commits between the baseline and the base. */
function mayBeOthersWork({ baselineIsExact, change, }) {
    if (baselineIsExact || !change)
        return () => false;
    const touched = new Set(change.touched);
    const touchesTests = change.touched.some((path) => /test|spec/i.test(path));
    return ({ file }) => (file ? !touched.has(file) : !touchesTests);
}
const OTHERS_WORK_ADVICE = 'The baseline is older than the base and this change does not touch their files, so an earlier commit may be the cause.';
function failingTests({ current }) {
    return current.detail?.tests?.filter(({ outcome }) => outcome === 'failed') ?? [];
}
/** The Go packages that a new panic ended, before their other tests ran and their coverage was written. */
function panickedSuites({ current, baseline }) {
    const panicsOf = (tests) => tests?.filter(({ outcome, message = '' }) => outcome === 'failed' && /^panic: /m.test(message)) ?? [];
    const inherited = new Set(panicsOf(baseline?.detail?.tests).map(_results_js__WEBPACK_IMPORTED_MODULE_1__/* .testId */ .ec));
    return new Set(panicsOf(current.detail?.tests).flatMap((test) => (inherited.has((0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .testId */ .ec)(test)) ? [] : test.suite)));
}


/***/ })

};
