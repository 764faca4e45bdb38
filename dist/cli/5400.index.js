export const id = 5400;
export const ids = [5400];
export const modules = {

/***/ 5717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ compareTests)
});

// EXTERNAL MODULE: ./src/engine/declared-tests.ts
var declared_tests = __webpack_require__(7810);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/identity/names.ts
var names = __webpack_require__(2845);
;// CONCATENATED MODULE: ./src/engine/identity/ledger.ts

/** Whether a test that stands where another stood is that test, renamed. */
function isRenamed(before, after, bodies) {
    const verdict = bodies(before, after);
    if (verdict)
        return verdict === 'same';
    // With only the place to go by, a failure or skip keeps its predecessor, so that a rename hides no break.
    return before.outcome !== 'passed' || after.outcome !== 'passed' || (0,names/* areRelated */.yu)(before.name, after.name);
}
/** Which of the baseline's tests each test of this run succeeds. */
class Ledger {
    bodies;
    predecessors = new Map();
    /** Successors whose name says little about their predecessor's. */
    doubtful = new Set();
    succeeded = new Set();
    constructor(bodies) {
        this.bodies = bodies;
    }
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



const BEYOND_DOUBT = 0.8;
const FEWEST_CASES = 6;
// Comparing names is quadratic. Past this many pairs, place goes first and names settle what is left.
const FEW_PAIRS = 2_500;
const MOST_PAIRS = 250_000;
function pairRenamed(befores, afters, ledger) {
    const replacements = replacementsOf(befores, afters, ledger);
    pairRegrouped(befores, afters, ledger);
    pairSameBodies(befores, afters, ledger);
    const sameOutcome = (before, after) => before.outcome === after.outcome;
    const isLarge = ledger.unpaired(befores).length * ledger.unpaired(afters).length > FEW_PAIRS;
    for (const replacement of replacements) {
        const pairs = inPlace(replacement, ledger);
        if (!isLarge && !pairs.every((pair) => sameOutcome(...pair)))
            continue;
        for (const pair of pairs)
            if (sameOutcome(...pair) && isRenamed(...pair, ledger.bodies))
                ledger.pair(...pair);
    }
    pairSimilar(befores, afters, ledger);
    for (const [gone, come] of replacements) {
        pairWhere(gone, come, ledger, (before, after) => sameOutcome(before, after) && isRenamed(before, after, ledger.bodies));
        for (const [before, after] of inPlace([gone, come], ledger)) {
            if (!isRenamed(before, after, ledger.bodies))
                continue;
            ledger.pair(before, after);
            ledger.doubtful.add(after);
        }
        pairRestOfTable([gone, come], ledger);
    }
}
/** A new title for a table renames all of its cases, though the names of short ones may then share nothing. */
function pairRestOfTable([gone, come], ledger) {
    const isMostlyRenamed = ledger.unpaired(gone).length * 2 <= gone.length;
    if (gone.length < FEWEST_CASES || come.length < gone.length || !isMostlyRenamed)
        return;
    pairWhere(gone, come, ledger, (before, after) => before.outcome === after.outcome && !ledger.bodies(before, after));
}
/** Each test that went with the one that came in its place, if as many came as went. */
function inPlace(replacement, ledger) {
    const [gone, come] = [ledger.unpaired(replacement[0]), ledger.unpaired(replacement[1])];
    if (gone.length !== come.length)
        return [];
    return gone.flatMap((before, index) => come[index] ? [[before, come[index]]] : []);
}
function pairSameBodies(befores, afters, ledger) {
    // The cases of one declaration all have its body, so those that kept their outcome go first.
    const isSame = (before, after) => ledger.bodies(before, after) === 'same';
    pairWhere(befores, afters, ledger, (before, after) => before.outcome === after.outcome && isSame(before, after));
    pairWhere(befores, afters, ledger, isSame);
}
function pairWhere(befores, afters, ledger, fits) {
    const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
    if (gone.length * come.length > FEW_PAIRS)
        return;
    for (const before of gone) {
        const after = come.find((test) => !ledger.isPaired(test) && fits(before, test));
        if (after)
            ledger.pair(before, after);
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
function replacementsOf(befores, afters, ledger) {
    const byNeighbour = (tests) => {
        let neighbour = null;
        const stretches = (0,group/* groupBy */.$)(tests, (test) => {
            if (!ledger.isPaired(test))
                return neighbour;
            neighbour = ledger.predecessors.get(test) ?? test;
            return undefined;
        });
        stretches.delete(undefined);
        return stretches;
    };
    const come = byNeighbour(afters);
    return [...byNeighbour(befores)].map(([neighbour, gone]) => [gone, come.get(neighbour) ?? []]);
}
function pairSimilar(befores, afters, ledger) {
    const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
    if (gone.length * come.length > MOST_PAIRS)
        return;
    const changed = (pair) => Number(pair.before.outcome !== pair.after.outcome);
    const candidates = gone
        .flatMap((before) => come.map((after) => ({ before, after, score: (0,names/* similarity */.k8)(before.name, after.name) })))
        .filter(({ score }) => score >= names/* SIMILAR */.ih)
        .sort((a, b) => b.score - a.score || changed(a) - changed(b));
    for (const { before, after, score } of candidates) {
        if (ledger.isPaired(before) || ledger.isPaired(after))
            continue;
        if (score < BEYOND_DOUBT && ledger.bodies(before, after) === 'unrelated')
            continue;
        ledger.pair(before, after);
        if (score < BEYOND_DOUBT)
            ledger.doubtful.add(after);
    }
}

;// CONCATENATED MODULE: ./src/engine/identity/successors.ts
// Decides which test is which across two runs, from the surest evidence to the weakest.




/** In a partial run a test that is absent is not gone, so only the same name in the same suite counts. */
function findSuccessors(before, after, partial, bodies) {
    const ledger = new Ledger(bodies);
    for (const [suite, befores] of before) {
        const afters = after.get(suite) ?? [];
        if (!partial) {
            pairShiftedCases(befores, afters, ledger);
            pairShiftedLines(befores, afters, ledger);
        }
        pairCommonStart(befores, afters, ledger);
        pairCommonStart(befores.toReversed(), afters.toReversed(), ledger);
        pairByKey(befores, afters, ledger, (test) => test.name);
        pairByKey(befores, afters, ledger, (test) => (0,names/* steadyName */.Gu)(test.name));
    }
    if (partial)
        return ledger;
    const listed = (tests) => tests.filter((test) => !test.wholeSuite);
    const [befores, afters] = [listed([...before.values()].flat()), listed([...after.values()].flat())];
    pairByKey(befores, afters, ledger, (test) => test.name);
    pairByKey(befores, afters, ledger, (test) => (0,names/* steadyName */.Gu)(test.name));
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
        if (cases.length === successors.length)
            continue;
        const [was, is] = [cases, successors].map((tests) => (0,names/* firstCaseNumber */.cv)(tests.map((test) => test.name)));
        if (was === undefined || was !== is)
            continue;
        // The rest of a name, or the same name, says which row it is. Only what is left goes by outcome alone.
        const keys = (test) => (0,names/* withoutCaseNumber */.Cv)(test.name);
        if (new Set(cases.map(keys)).size > 1) {
            pairByKey(cases, successors, ledger, keys);
        }
        else {
            pairByKey(cases, successors, ledger, (test) => `${test.outcome} ${test.name}`);
            ledger.pairAlike(cases, successors);
        }
    }
}
/** A test that is named by its line takes its neighbour's name when lines are added above them. */
function pairShiftedLines(befores, afters, ledger) {
    const byRest = (tests) => (0,group/* groupBy */.$)(tests.filter(({ name }) => (0,names/* withoutLineNumber */.IF)(name) !== name), ({ name }) => (0,names/* withoutLineNumber */.IF)(name));
    const successors = byRest(afters);
    for (const [rest, gone] of byRest(befores)) {
        const come = successors.get(rest) ?? [];
        const names = new Set(come.map(({ name }) => name));
        if (gone.every(({ name }) => names.has(name)) && gone.length === come.length)
            continue;
        // Runners that shuffle their tests still number them in order.
        const inOrder = (tests) => tests.toSorted((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
        if (gone.length === come.length)
            ledger.pairInOrder(inOrder(gone), inOrder(come));
        else
            ledger.pairAlike(gone, come);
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
    const moves = new Map(how.change?.renamed.filter(([from]) => !after.has(from)));
    const before = (0,group/* groupBy */.$)(baseline, (test) => moves.get(test.suite) ?? test.suite);
    setAsideUnchanged(before, after, result);
    const bodies = (0,declared_tests/* successorIn */.E2)(how.change ?? null);
    if (!how.partial)
        setAsideRenamed(before, after, result, bodies);
    const ledger = findSuccessors(before, after, how.partial, bodies);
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
/** Nor does a suite whose tests were only renamed in their places, unless a name that it lost or gained moved. */
function setAsideRenamed(before, after, result, bodies) {
    const alike = [...after].filter(([suite, afters]) => {
        const befores = before.get(suite);
        const same = (test, index) => {
            const other = afters[index];
            if (test.outcome !== other?.outcome || test.wholeSuite !== other.wholeSuite)
                return false;
            return test.name === other.name || isRenamed(test, other, bodies);
        };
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
/** A crash that no file answers for. Release 1 stored one as an entry with no suite. */
function isOfWholeRun({ crash, suite, file }) {
    return crash ? file === undefined : suite === '';
}
function creditSuitesThatLoadAgain(current, result) {
    if (!result.gone.some(({ wholeSuite }) => wholeSuite))
        return;
    const heldBy = heldAmong(current);
    result.gone = result.gone.filter((entry) => {
        if (!entry.wholeSuite || (!isOfWholeRun(entry) && heldBy(entry).length === 0))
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
        const takes = (runAborted || entry.suite === '') && entry.outcome === 'failed'
            ? [...gone]
            : [...(before.get(entry.suite) ?? []), ...heldBy(entry)];
        const lost = takes.filter((test) => gone.delete(test));
        if (lost.length === 0 && !before.has(entry.suite) && !isOfWholeRun(entry))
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


/***/ }),

/***/ 732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cD: () => (/* binding */ withLastingFailures),
/* harmony export */   e4: () => (/* binding */ FLAKY_MEMORY),
/* harmony export */   fs: () => (/* binding */ findFlaky),
/* harmony export */   hM: () => (/* binding */ knownFlaky)
/* harmony export */ });
/* harmony import */ var _breakage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4010);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4812);


/** For how many checkpoints a test stays known as flaky. */
const FLAKY_MEMORY = 20;
const FAILURES_IN_A_ROW = 3;
/** So many tests fail together for a common cause, such as an outage, which says nothing about any one of them. */
function isMassFailure(failed, total) {
    return failed > Math.min(20, Math.max(5, total / 100)) || (failed > 2 && failed * 2 >= total);
}
/** The tests that pass now but needed a retry, or failed in one of `sameCode`: earlier runs of this very code. */
function findFlaky(tests, sameCode) {
    const retried = tests.filter(({ outcome, retries }) => outcome === 'passed' && Boolean(retries));
    const sightings = [retried, ...sameCode.map((earlier) => recovered(tests, earlier))];
    return [
        ...new Set(sightings
            .filter(({ length }) => !isMassFailure(length, tests.length))
            .flat()
            .map(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)),
    ];
}
function recovered(tests, earlier) {
    const failing = (run) => run.filter(({ outcome }) => outcome === 'failed');
    const failures = failing(earlier);
    const failedEarlier = new Set(failures.map(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec));
    // A namesake that fails in both runs says nothing about the one that passes.
    for (const test of failing(tests))
        failedEarlier.delete((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test));
    // Names are checked first, as building every test's id is slow.
    const names = new Set(failures.map(({ name }) => name));
    return tests.filter((test) => test.outcome === 'passed' && names.has(test.name) && failedEarlier.has((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test)));
}
/** A stored history may have taken an outage for flakiness, so that is checked on reading too. */
function knownFlaky(checkpoints) {
    return new Set(checkpoints
        .slice(-FLAKY_MEMORY)
        .flatMap(({ flaky = [], tests }) => isMassFailure(flaky.length, tests ? (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .totalOf */ .e6)(tests) : Infinity) ? [] : flaky));
}
/** The facts, with each flaky test that has now failed on three commits in a row counted as broken. */
function withLastingFailures(facts) {
    const { comparison, checkpoints, baseline, origin, current } = facts;
    if (!comparison || facts.flaky.size === 0)
        return facts;
    const commitsIn = (runs) => new Set(runs.map(({ tree, commit, id }) => tree ?? commit ?? id)).size;
    const streakOf = (test) => [
        ...(0,_breakage_js__WEBPACK_IMPORTED_MODULE_1__/* .brokenSince */ .SZ)((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test), checkpoints.slice(0, -1)),
        current.checkpoint,
    ];
    const lasts = (test) => facts.flaky.has((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec)(test)) && commitsIn(streakOf(test)) >= FAILURES_IN_A_ROW;
    const lasting = new Set([...comparison.broken.map(({ after }) => after), ...comparison.stillFailing].filter(lasts));
    // One that failed at the baseline was only a warning there, unless it had already lasted or the work inherited it.
    const breaksNow = (test) => {
        const streak = streakOf(test);
        const upToBaseline = streak.slice(0, streak.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1);
        const excused = streak.some(({ id }) => id === origin?.id || id === facts.accepted);
        return lasting.has(test) && !excused && commitsIn(upToBaseline) < FAILURES_IN_A_ROW;
    };
    const broken = comparison.stillFailing.filter(breaksNow);
    const lastingIds = new Set([...lasting].map(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .testId */ .ec));
    return {
        ...facts,
        flaky: new Set([...facts.flaky].filter((test) => !lastingIds.has(test))),
        comparison: {
            ...comparison,
            broken: [...comparison.broken, ...broken.map((test) => ({ before: test, after: test }))],
            stillFailing: comparison.stillFailing.filter((test) => !broken.includes(test)),
        },
    };
}


/***/ }),

/***/ 3880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lm: () => (/* binding */ emptyVerdict),
  S4: () => (/* binding */ judge)
});

// UNUSED EXPORTS: RESET_CONTEXT

// EXTERNAL MODULE: ./src/engine/breakage.ts
var breakage = __webpack_require__(4010);
// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var engine_checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/comparison.ts + 3 modules
var comparison = __webpack_require__(5717);
// EXTERNAL MODULE: ./src/engine/findings.ts
var engine_findings = __webpack_require__(8166);
// EXTERNAL MODULE: ./src/engine/flakiness.ts
var flakiness = __webpack_require__(732);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/lint/edits.ts
var lint_edits = __webpack_require__(4267);
// EXTERNAL MODULE: ./src/engine/lint/matching.ts
var matching = __webpack_require__(9295);
;// CONCATENATED MODULE: ./src/engine/lint/measured-number.ts
const SPEAKS_OF_A_LIMIT = /too (?:many|long|complex|deep|large|much)|complexity|\bmax(?:imum)?\b|exceed|\d > \d|(?:longer|more|greater) than|\blimit|duplicat|clone/i;
/** Quoted code, and numbers that say where. */
const NO_MEASURE = /`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|\b(?:lines?|columns?|col|rows?) \d+(?:-\d+)?|\.\w+:\d[\d:,-]*|\[?\d+:\d+(?: - \d+:\d+)?|^\d+-\d+/gi;
/**
 * What a finding measures, such as the 11 of "too complex (11 > 10)". Tools put the limit first or last,
 * but what they report is always above it.
 */
function measuredNumber(message) {
    if (!SPEAKS_OF_A_LIMIT.test(message))
        return undefined;
    const numbers = message.replace(NO_MEASURE, ' ').match(/\b\d+(?:\.\d+)?\b/g);
    return numbers ? Math.max(...numbers.map(Number)) : undefined;
}

// EXTERNAL MODULE: ./src/engine/lint/places.ts
var places = __webpack_require__(5200);
// EXTERNAL MODULE: ./src/engine/lint/report.ts
var report = __webpack_require__(2758);
// EXTERNAL MODULE: ./src/engine/lint/sources.ts
var sources = __webpack_require__(7284);
;// CONCATENATED MODULE: ./src/engine/lint/comparison.ts







/** `null` unless one of the runs has lint, and all of it is at hand. */
function compareLint(current, baseline, change) {
    if (!baseline || !current.detail || (baseline.checkpoint.lint && !baseline.detail))
        return null;
    const afters = current.detail.lint ?? [];
    const befores = baseline.detail?.lint ?? [];
    if (befores.length + afters.length === 0)
        return null;
    const { predecessors, missing } = (0,sources/* pairSources */.Dp)(befores, afters);
    const edits = change?.lint;
    const { reworded, gone, added } = (0,matching/* matchFindings */.c)((0,places/* placesOf */.e)(befores.flatMap(sources/* knownFindings */.Mw), 'before', edits), (0,places/* placesOf */.e)((0,report/* findingsOf */.W)(afters), 'after', edits));
    const comparison = {
        added: [],
        inherited: [],
        worse: reworded.flatMap(([before, { finding }]) => {
            const [was, is] = [measuredNumber(before.finding.message), measuredNumber(finding.message)];
            return was !== undefined && is !== undefined && is > was ? { finding, was } : [];
        }),
        fixed: [],
        missing: missing.filter(({ check }) => !check),
    };
    const isSuppressed = suppressedIn(change);
    for (const after of afters) {
        const before = predecessors.get(after);
        const passedBefore = after.check && baseline.checkpoint.checks?.[after.source] === 'pass';
        const hasReference = before ? (0,sources/* isReference */.A_)(before, after) : passedBefore;
        const upgraded = before && (0,sources/* isOtherTool */.h1)(before, after);
        const stemsFromSetUp = edits && (0,lint_edits/* mayStemFromSetUp */.EZ)(edits, after.tool ?? before?.tool);
        const isToolsDoing = ({ file, hunk }) => !hunk && Boolean(upgraded || stemsFromSetUp?.(file));
        for (const place of among(added, after.findings)) {
            const { finding, hunk, unknown } = place;
            if (!hasReference || isToolsDoing(place))
                comparison.inherited.push(finding);
            else
                comparison.added.push({ finding, untouched: !hunk && !unknown });
        }
        if (!before || after.failure || current.checkpoint.partial)
            continue;
        for (const place of among(gone, (0,sources/* knownFindings */.Mw)(before)))
            if (!isToolsDoing(place) && !isSuppressed(place))
                comparison.fixed.push(place.finding);
    }
    return comparison;
}
function among(places, findings) {
    if (places.length === 0)
        return [];
    const own = new Set(findings);
    return places.filter(({ finding }) => own.has(finding));
}
/** A check of whether a finding went with a new suppression in its hunk, or in its file while its line stayed. */
function suppressedIn(change) {
    const byFile = (0,group/* groupBy */.$)(change?.suppressions ?? [], ({ file }) => file);
    return ({ file, hunk }) => byFile
        .get(file)
        ?.some(({ line }) => !hunk || (line >= hunk.added.start && line < hunk.added.start + hunk.added.count)) ?? false;
}
/** The verdict's `current.lint`. `null` when there is no report, or a tool crashed before it found anything. */
function lintFiguresOf({ current, lint, }) {
    const reports = current.detail?.lint;
    const total = current.checkpoint.lint?.total ?? (0,report/* lintTotal */.e)(reports) ?? ((0,report/* findingsOf */.W)(reports).length || null);
    return total === null ? null : { total, added: lint?.added.length ?? 0, fixed: lint?.fixed.length ?? 0 };
}

// EXTERNAL MODULE: ./src/engine/overview.ts
var overview = __webpack_require__(9891);
// EXTERNAL MODULE: ./src/engine/partial-runs.ts
var partial_runs = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
// EXTERNAL MODULE: ./src/engine/rules/table.ts + 24 modules
var table = __webpack_require__(1993);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
// EXTERNAL MODULE: ./src/engine/status.ts
var engine_status = __webpack_require__(8678);
;// CONCATENATED MODULE: ./src/engine/judge.ts














const RESET_CONTEXT = 'If an AI agent did this work, reset its context: start a fresh conversation from the last good checkpoint. ' +
    'That often helps, but it does not undo what is broken.';
function judge(current, baseline, options) {
    const { series, baselineDistance: distance = 0 } = options;
    const { checkpoint } = current;
    const facts = factsOf(current, baseline, options);
    const findings = (0,engine_findings/* gravestFirst */.Ln)(withOpenErrors(findingsOf(facts), facts, options));
    const patch = facts.change?.patch ?? null;
    const falling = findings.some((finding) => (0,engine_findings/* isError */.bJ)(finding) && ['trend', 'drop'].includes(finding.rule));
    return {
        status: (0,engine_status/* statusOf */.c2)(findings, baseline !== null),
        name: (0,engine_checkpoint/* nameOf */.Vb)(checkpoint),
        findings,
        recommendations: falling ? [RESET_CONTEXT] : [],
        notices: [],
        current: {
            ...(0,overview/* figuresOf */.h5)(checkpoint),
            lint: lintFiguresOf(facts) ?? undefined,
            patch_coverage: patch && (0,results/* percentOf */.pR)(patch),
            response_count: checkpoint.response_count,
            partial: checkpoint.partial ?? false,
            checks: checkpoint.checks ?? {},
        },
        baseline: baseline && { ...(0,overview/* figuresOf */.h5)(baseline.checkpoint), distance },
        patch,
        fixed_tests: facts.comparison?.fixed.map(results/* testId */.ec) ?? [],
        inherited_tests: facts.comparison?.stillFailing.map(results/* testId */.ec) ?? [],
        ...(0,overview/* overviewOf */.bq)({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, options.settings),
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
        ...(0,overview/* overviewOf */.bq)({ checkpoints: [], marks: [] }, {}),
    };
}
function factsOf(current, baseline, options) {
    const { series, baselineDistance = 0, flaky = [] } = options;
    const change = current.detail?.change ?? null;
    return (0,flakiness/* withLastingFailures */.cD)({
        current,
        baseline,
        checkpoints: [...(0,engine_series/* sinceStart */.Bx)(series), current.checkpoint],
        origin: options.origin,
        accepted: (0,engine_series/* lastAccept */.NO)(series)?.checkpoint,
        baselineIsExact: baselineDistance === 0,
        shards: options.shards,
        comparison: compare(current, baseline),
        lint: compareLint(current, baseline, change),
        change,
        probes: current.detail?.probes ?? null,
        flaky: new Set([...flaky, ...(0,flakiness/* knownFlaky */.hM)([...series.checkpoints, current.checkpoint])]),
        audit: options.audit ?? false,
        historyUnavailable: options.historyUnavailable ?? false,
        unjudged: options.unjudged ?? current.checkpoint.unjudged,
        settings: options.settings,
    });
}
function compare(current, baseline) {
    const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
    // A run with no tests at all is `report-missing`, not the removal of each.
    if (!before || !after?.length)
        return null;
    const partial = current.checkpoint.partial ?? false;
    return (0,comparison/* compareTests */.l)(before, after, { partial, change: current.detail?.change ?? null });
}
function findingsOf(facts) {
    const measuredNothing = facts.current.checkpoint.unjudged !== undefined;
    return table/* RULES */.y.flatMap((rule) => {
        const level = facts.settings.rules[rule.id] ?? rule.level;
        if (rule.id !== 'not-checked' && (level === 'off' || measuredNothing))
            return [];
        const findings = rule
            .observe(facts)
            .map((seen) => (0,engine_findings/* toFinding */.N6)(rule.id, seen, level === 'off' ? 'warning' : level));
        // Turning `not-checked` off cannot hide why a run is unjudged.
        return level === 'off' ? findings.filter(not_checked/* leavesUnjudged */.zg) : findings;
    });
}
/** A partial run's own findings, and the errors of earlier runs that it did not show to be mended. */
function withOpenErrors(own, { current, baseline }, options) {
    const [full, ...partials] = options.openRuns ?? [];
    if (!full)
        return own;
    const open = (partials.at(-1) ?? full).checkpoint.errors ?? [];
    const latest = { ...current, checkpoint: { ...current.checkpoint, broken: (0,breakage/* brokenAfter */.wm)(own, [], true) } };
    const whole = [...partials, latest].reduce((sum, partial) => (0,partial_runs/* overlay */.Lw)(sum, partial, baseline), full);
    const series = (0,engine_series/* seriesBefore */.Xi)(options.series, full.checkpoint);
    const measuredAnew = ({ rule }) => rule.startsWith('lint-') && current.checkpoint.lint !== undefined;
    const errors = findingsOf(factsOf(whole, baseline, { ...options, series })).filter((finding) => ((0,engine_findings/* isError */.bJ)(finding) || (0,not_checked/* leavesUnjudged */.zg)(finding)) && open.includes(finding.rule) && !measuredAnew(finding));
    const untraced = [full, ...partials].some(({ detail }) => !detail)
        ? settings/* RULE_IDS */.Iu.filter((rule) => open.includes(rule) && !errors.some((error) => error.rule === rule))
        : [];
    const left = [...errors, ...untraced.map((rule) => (0,engine_findings/* toFinding */.N6)(rule, LEFT_OPEN, 'error'))];
    return [
        ...left,
        ...own.filter((finding) => !(0,engine_findings/* isError */.bJ)(finding) || !errors.some(({ key }) => key === finding.key)),
    ];
}
const LEFT_OPEN = {
    message: 'An earlier run had this error, and its detail is not here to show that a partial run mended it.',
    advice: 'Run all of the tests.',
};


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

/***/ 3490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lw: () => (/* binding */ overlay),
/* harmony export */   tL: () => (/* binding */ withOpenValues),
/* harmony export */   yg: () => (/* binding */ runsWithOpenErrors)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(605);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4812);
/* harmony import */ var _run_summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8961);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1729);




/** The last full run from the baseline on and the partial ones after it, or none if they left no error open. */
function runsWithOpenErrors(series, baseline) {
    const start = series.findIndex(({ id }) => id === baseline?.id);
    const judged = series.slice(start).filter(({ unjudged }) => unjudged === undefined);
    if (start < 0 || judged.length < 2 || !judged.at(-1)?.errors?.length)
        return [];
    return judged.slice(Math.max(0, judged.findLastIndex(({ partial }) => !partial)));
}
/** The full run as it would have been with the partial runs' results. */
function overlay(full, partial, baseline) {
    const { checkpoint, detail } = full;
    const tests = detail?.tests ? overlayTests(detail.tests, partial, baseline?.detail?.tests ?? []) : null;
    const { tests: counts, test_pass_rate: passRate } = (0,_run_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .summaryOf */ .Y)({
        tests,
        coverage: null,
        sources: [],
        notices: [],
    });
    const { checks, metrics, lint } = partial.checkpoint;
    return {
        checkpoint: {
            ...checkpoint,
            ...(tests && { tests: counts, test_pass_rate: passRate }),
            ...(checks && { checks: { ...checkpoint.checks, ...checks } }),
            ...(metrics && { metrics: { ...checkpoint.metrics, ...metrics } }),
            lint: lint ?? checkpoint.lint,
        },
        // A lint report covers the whole project even in a partial run, whose own findings then stand.
        detail: detail && { ...detail, tests },
    };
}
function overlayTests(tests, { checkpoint, detail }, atBaseline) {
    const reallySkipped = new Set(checkpoint.broken);
    const ran = (detail?.tests ?? []).filter((test) => test.outcome !== 'skipped' || reallySkipped.has((0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .testId */ .ec)(test)));
    const [suites, before] = [(0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(tests, ({ suite }) => suite), (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(atBaseline, ({ suite }) => suite)];
    for (const [suite, results] of (0,_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(ran, (test) => test.suite)) {
        const ids = new Set(results.map(_results_js__WEBPACK_IMPORTED_MODULE_1__/* .testId */ .ec));
        const earlier = suites.get(suite) ?? [];
        // A file that loads again has its other tests back, as they were when it last loaded.
        const rest = earlier.some(({ wholeSuite }) => wholeSuite) ? (before.get(suite) ?? []) : earlier;
        const kept = results.some(({ wholeSuite }) => wholeSuite) ? [] : rest;
        suites.set(suite, [...kept.filter((test) => !test.wholeSuite && !ids.has((0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .testId */ .ec)(test))), ...results]);
    }
    return [...suites.values()].flat();
}
/** A run that leaves out the checks or a metric does not mend them: it repeats the values that were in error. */
function withOpenValues(checkpoint, series) {
    const last = series.checkpoints.findLast(({ partial }) => !partial);
    if (!last || last.run || checkpoint.partial || (0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .lastAccept */ .NO)(series)?.checkpoint === last.id)
        return checkpoint;
    return {
        ...checkpoint,
        ...(last.errors?.includes('check-broken') && { checks: checkpoint.checks ?? last.checks }),
        ...(last.errors?.includes('metric-worse') && { metrics: { ...last.metrics, ...checkpoint.metrics } }),
    };
}


/***/ }),

/***/ 1853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pX: () => (/* binding */ REST),
  Ek: () => (/* binding */ judgeProjects),
  PX: () => (/* binding */ poolVerdicts),
  Qy: () => (/* binding */ presentRuns),
  O$: () => (/* binding */ seriesNameOf)
});

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var engine_checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/findings.ts
var findings = __webpack_require__(8166);
// EXTERNAL MODULE: ./src/engine/judge.ts + 2 modules
var judge = __webpack_require__(3880);
// EXTERNAL MODULE: ./src/engine/measures/table.ts + 3 modules
var table = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/engine/run-summary.ts + 1 modules
var run_summary = __webpack_require__(8961);
;// CONCATENATED MODULE: ./src/engine/moved-tests.ts


function withMovedTests(projects) {
    const measured = projects.filter(({ state, current }) => state !== 'carried' && !current.checkpoint.partial);
    const gone = measured.flatMap(({ baseline, current }) => surplus(baseline, current));
    if (gone.length === 0)
        return projects;
    const byName = (0,group/* groupBy */.$)(gone, ({ name }) => name);
    const left = new Set();
    const arrivals = new Map(measured.map((project) => {
        const own = new Set(project.baseline?.detail?.tests);
        const came = surplus(project.current, project.baseline).flatMap((test) => {
            const earlier = byName.get(test.name)?.find((namesake) => !own.has(namesake) && !left.has(namesake));
            if (earlier)
                left.add(earlier);
            return earlier ? [{ ...earlier, suite: test.suite, file: test.file }] : [];
        });
        return [project, came];
    }));
    return projects.map((project) => {
        const came = arrivals.get(project) ?? [];
        const baseline = project.baseline ?? (came.length > 0 ? emptyBaseline(projects) : null);
        const before = baseline?.detail?.tests ?? [];
        if (!baseline?.detail || (came.length === 0 && !before.some((test) => left.has(test))))
            return project;
        const tests = [...before.filter((test) => !left.has(test)), ...came];
        const { tests: counts, test_pass_rate: passRate } = (0,run_summary/* summaryOf */.Y)({
            tests,
            coverage: null,
            sources: [],
            notices: [],
        });
        const checkpoint = { ...baseline.checkpoint, tests: counts, test_pass_rate: passRate };
        return { ...project, baseline: { checkpoint, detail: { ...baseline.detail, tests } } };
    });
}
/** For a project that is new or renamed: the moment of another's baseline, with nothing in it. */
function emptyBaseline(projects) {
    const other = projects.find(({ baseline }) => baseline)?.baseline;
    if (!other)
        return null;
    const { id, timestamp, commit } = other.checkpoint;
    return {
        checkpoint: { id, timestamp, commit, response_count: null, test_pass_rate: null, coverage: null },
        detail: { tests: [], files: null, change: null },
    };
}
/** The tests of one run whose names the other lacks. */
function surplus(run, other) {
    const [tests, others] = [run?.detail?.tests ?? [], other?.detail?.tests ?? []];
    if (tests.every(({ name }, index) => name === others[index]?.name))
        return [];
    const names = new Set(others.map(({ name }) => name));
    return tests.filter(({ name, wholeSuite }) => !wholeSuite && !names.has(name));
}

// EXTERNAL MODULE: ./src/engine/overview.ts
var overview = __webpack_require__(9891);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/engine/rules/not-checked.ts + 1 modules
var not_checked = __webpack_require__(1857);
// EXTERNAL MODULE: ./src/engine/series.ts
var engine_series = __webpack_require__(1729);
// EXTERNAL MODULE: ./src/engine/status.ts
var engine_status = __webpack_require__(8678);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
;// CONCATENATED MODULE: ./src/engine/projects.ts
// A monorepo's projects are judged one by one, and their verdicts pooled.











/** The project of all that belongs to no other. */
const REST = '.';
/** A project's series is named by its folder, under the monorepo's name if that has one. */
function seriesNameOf(folder, whole) {
    return whole === undefined ? folder : `${whole}/${folder}`;
}
/** `isKnown`: the monorepo has a baseline, so a project without one is new, which is no reason to withhold `ok`. */
function judgeProjects(inputs, isKnown) {
    return withMovedTests(inputs).map((input) => {
        const verdict = verdictOf(input);
        const hasBaseline = isKnown || verdict.baseline !== null;
        const project = isShown(input.folder, verdict) ? input.folder : undefined;
        const findings = verdict.findings.map((finding) => ({ ...finding, project }));
        return { ...input, verdict: { ...verdict, findings, status: (0,engine_status/* statusOf */.c2)(findings, hasBaseline) } };
    });
}
function verdictOf(input) {
    const { current, baseline, options, state } = input;
    if (state === 'deleted' || state === 'unlisted') {
        const before = baseline && { ...(0,overview/* figuresOf */.h5)(baseline.checkpoint), distance: 0 };
        return { ...(0,judge/* emptyVerdict */.Lm)(input.folder), baseline: before, findings: departure(input) };
    }
    const verdict = (0,judge/* judge */.S4)(current, baseline, options);
    if (state === 'measured' || current.checkpoint.errors?.length)
        return verdict;
    // Nothing new is known of it, so only what is still open, or cannot be known, is said.
    const findings = verdict.findings.filter(({ rule }) => rule === 'still-broken' || rule === 'not-checked');
    return { ...verdict, findings, recommendations: [], patch: null };
}
function departure({ state, baseline, options }) {
    const tests = baseline?.detail?.tests?.length ?? 0;
    const level = options.settings.rules['tests-removed'] ?? 'error';
    if (tests === 0 || level === 'off')
        return [];
    const observation = state === 'deleted'
        ? {
            level: 'warning',
            message: `${(0,wording/* counted */.hS)(tests, 'test')} went with the project.`,
            advice: 'Check that nothing still uses it.',
        }
        : {
            message: `The project is no longer listed, so its ${(0,wording/* counted */.hS)(tests, 'test')} are not watched.`,
            advice: 'Put it back among the projects.',
        };
    return [(0,findings/* toFinding */.N6)('tests-removed', observation, level)];
}
/** The runs whose figures make up the monorepo's. */
function presentRuns(projects) {
    return projects.flatMap(({ state, current }) => state === 'measured' || state === 'carried' ? current.checkpoint : []);
}
function poolVerdicts({ checkpoint, baseline, series, settings }, projects) {
    const verdicts = projects.map(({ verdict }) => verdict);
    const listed = projects.filter(({ folder, verdict }) => isShown(folder, verdict));
    const patches = verdicts.flatMap(({ patch }) => patch ?? []);
    const lints = verdicts.flatMap(({ current }) => current?.lint ?? []);
    const patch = patches.length === 0
        ? null
        : {
            covered: sum(patches, 'covered'),
            total: sum(patches, 'total'),
            uncovered: patches.flatMap(({ uncovered }) => uncovered),
        };
    const before = projects.flatMap((project) => project.baseline?.checkpoint ?? []);
    const since = baseline ?? before[0];
    const distance = verdicts.find((verdict) => verdict.baseline)?.baseline?.distance;
    const rest = projects.find(({ folder }) => folder === REST)?.verdict;
    const earlier = errorsFromBefore(series, baseline);
    const restStatus = (0,engine_status/* statusOf */.c2)([...(rest?.findings ?? []), ...earlier], true);
    return {
        status: (0,engine_status/* worstOf */.hm)([restStatus, ...listed.map(({ verdict }) => verdict.status)]),
        name: (0,engine_checkpoint/* nameOf */.Vb)(checkpoint),
        findings: (0,findings/* gravestFirst */.Ln)([...verdicts.flatMap(({ findings }) => findings), ...earlier]),
        recommendations: [...new Set(verdicts.flatMap(({ recommendations }) => recommendations))],
        notices: [...new Set(verdicts.flatMap(({ notices }) => notices))],
        current: {
            ...(0,overview/* figuresOf */.h5)(checkpoint),
            ...(lints.length > 0 && {
                lint: { total: sum(lints, 'total'), added: sum(lints, 'added'), fixed: sum(lints, 'fixed') },
            }),
            patch_coverage: patch && (0,results/* percentOf */.pR)(patch),
            response_count: checkpoint.response_count,
            partial: checkpoint.partial ?? false,
            checks: checkpoint.checks ?? {},
        },
        baseline: since
            ? {
                ...(0,overview/* figuresOf */.h5)({ ...since, ...(0,table/* poolFigures */.uk)(before) }),
                distance: distance === undefined ? 0 : distance,
            }
            : null,
        patch,
        fixed_tests: verdicts.flatMap(({ fixed_tests: tests }) => tests),
        inherited_tests: verdicts.flatMap(({ inherited_tests: tests }) => tests),
        ...(0,overview/* overviewOf */.bq)({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, settings),
        projects: listed.map((project) => rowOf(project, baseline)),
    };
}
/** Errors that were open when `projects` was set are in no project's series, and would be forgiven in silence. */
function errorsFromBefore(series, baseline) {
    const last = (0,engine_series/* sinceStart */.Bx)(series).findLast(({ projects, unjudged }) => !projects && unjudged === undefined);
    if (!baseline || baseline.projects || !last?.errors?.length || last.run || last.id === baseline.id)
        return [];
    const cause = `Before "projects" was set, these errors were open: ${last.errors.join(', ')}. Mend them without that setting first.`;
    return [(0,findings/* toFinding */.N6)('not-checked', (0,not_checked/* aboutUnjudgedRun */.pe)(cause), 'warning')];
}
/** What lies outside every project is one only if it has figures of its own. */
function isShown(folder, { current, baseline }) {
    return (folder !== REST ||
        [current, baseline].some((figures) => Boolean(figures?.tests ?? figures?.lint ?? typeof figures?.coverage === 'number')));
}
function sum(items, key) {
    return items.reduce((total, item) => total + (item[key] ?? 0), 0);
}
function rowOf({ folder, state, current, verdict }, baseline) {
    const isNew = folder !== REST && baseline?.projects?.includes(folder) === false;
    return {
        name: folder,
        status: verdict.status,
        carried: state === 'carried' || (state === 'measured' && current.checkpoint.carried === true),
        change: state === 'deleted' || state === 'unlisted' ? 'deleted' : isNew ? 'new' : undefined,
        current: verdict.current,
        baseline: verdict.baseline,
    };
}


/***/ }),

/***/ 8961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ detailOf),
  Y: () => (/* binding */ summaryOf)
});

// EXTERNAL MODULE: ./src/engine/declared-tests.ts
var declared_tests = __webpack_require__(7810);
// EXTERNAL MODULE: ./src/engine/rules/test-files.ts
var test_files = __webpack_require__(6358);
;// CONCATENATED MODULE: ./src/engine/identity/fail-fast.ts


const PARSED = /\.(?:[cm]?[jt]sx?|py|go|rs|java)$/;
/** Whether the run ended on a new failure, and lacks the tests that used to follow although the change kept them. */
function stoppedAtFailure(baseline, current, change) {
    const last = current.at(-1);
    // A file that does not load, a crash and a panic are errors of their own, which account for what they stopped.
    if (last?.outcome !== 'failed' || last.wholeSuite || /^panic: /m.test(last.message ?? ''))
        return false;
    const isLast = ({ suite, name }) => suite === last.suite && name === last.name;
    const predecessor = baseline.find(isLast);
    if (predecessor?.outcome === 'failed')
        return false;
    const names = new Set(current.map(({ name }) => name));
    const suites = new Set(current.map(({ suite }) => suite));
    const reached = baseline.findLastIndex(({ suite, name }) => suites.has(suite) && names.has(name));
    // A last test with a new name may be the next one, renamed.
    const rest = baseline.slice(reached + (!predecessor && baseline[reached + 1]?.suite === last.suite ? 2 : 1));
    // The diff tells which tests went only where it could parse the file, and for a table's cases not even there.
    const { touched = [], lostOnlyCases = [], removedTests } = change ?? {};
    const mayHaveGone = (0,test_files/* liesIn */.z$)([
        ...touched.filter((path) => !removedTests || !PARSED.test(path)),
        ...lostOnlyCases,
    ]);
    const wasRemoved = (test) => mayHaveGone(test) ||
        removedTests?.some((removed) => (0,test_files/* liesIn */.z$)([removed.file])(test) && (0,declared_tests/* isResultOf */.xu)(removed.names)(test)) === true;
    return rest.some((test) => !test.wholeSuite && !names.has(test.name) && !wasRemoved(test));
}

// EXTERNAL MODULE: ./src/engine/identity/names.ts
var names = __webpack_require__(2845);
// EXTERNAL MODULE: ./src/engine/lint/report.ts
var report = __webpack_require__(2758);
// EXTERNAL MODULE: ./src/engine/lint/sources.ts
var sources = __webpack_require__(7284);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
;// CONCATENATED MODULE: ./src/engine/run-summary.ts





const STOPPED_EARLY = {
    rule: 'tests-removed',
    cause: 'The run stopped before every test had run, so only those that ran were judged. Turn off fail-fast options, such as -x or --bail.',
};
function summaryOf({ tests, coverage, lint }) {
    const counts = tests ? (0,results/* countTests */.tu)(tests) : undefined;
    const percent = coverage && (0,results/* percentOf */.pR)(coverage.headline);
    const total = (0,report/* lintTotal */.e)(lint);
    return {
        test_pass_rate: counts ? ((0,results/* percentOf */.pR)({ covered: counts.passed, total: (0,results/* totalOf */.e6)(counts) }) ?? 0) : null,
        coverage: percent,
        tests: counts,
        coverage_counts: percent === null ? undefined : coverage?.headline,
        lint: total === null ? undefined : { total },
        duration: durationOf(tests ?? []),
    };
}
function durationOf(tests) {
    let sum;
    // A Go test's time includes its subtests'.
    for (const { duration, name } of tests)
        if (duration !== undefined && !(0,names/* isGoSubtest */.lj)(name))
            sum = (sum ?? 0) + duration;
    return sum && Math.round(sum);
}
/** `baseline` shows where a run stopped short, and lends its lint findings to a tool that crashed. */
function detailOf(measurement, change, baseline) {
    const { tests, coverage } = measurement;
    const files = coverage?.files.map(({ path, lines, hits }) => ({
        path,
        ...lines,
        missed: hits && missedRanges(hits),
    }));
    const lint = (0,sources/* withCarriedFindings */.z6)(measurement, baseline?.lint ?? [], change?.lint);
    const stoppedEarly = measurement.stoppedEarly || stoppedAtFailure(baseline?.tests ?? [], tests ?? [], change);
    const unchecked = [...(measurement.unchecked ?? []), ...(stoppedEarly ? [STOPPED_EARLY] : [])];
    return {
        tests,
        // An empty report, as Go leaves after a build error, is no report and not the loss of each file.
        files: files?.length ? files : null,
        change,
        ...(lint.length > 0 && { lint }),
        ...(stoppedEarly && { stoppedEarly }),
        ...(unchecked.length > 0 && { unchecked }),
    };
}
/** A range runs on over lines that hold no code. */
function missedRanges(hits) {
    const ranges = [];
    let open;
    for (let line = 1; line < hits.length; line++) {
        if (hits[line] === results/* LINE_HIT */.vB)
            open = undefined;
        else if (hits[line] !== results/* LINE_MISSED */.zh)
            continue;
        else if (open)
            open[1] = line;
        else
            ranges.push((open = [line, line]));
    }
    return ranges;
}


/***/ }),

/***/ 8678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   hm: () => (/* binding */ worstOf)
/* harmony export */ });
/* unused harmony export withAcceptance */
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8166);
/* harmony import */ var _rules_not_checked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1857);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6559);



function statusOf(findings, hasBaseline) {
    if (findings.some(_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ))
        return 'degraded';
    if (findings.some(_rules_not_checked_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesUnjudged */ .zg))
        return 'unjudged';
    if (!hasBaseline)
        return 'no-baseline';
    return findings.some(({ level, inherited }) => level === 'warning' && !inherited) ? 'warning' : 'ok';
}
function worstOf(statuses) {
    return _verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f.find((status) => statuses.includes(status)) ?? 'no-baseline';
}
/** The verdict once a person has accepted the work: its errors, and what could not be checked, are warnings. */
function withAcceptance(verdict, which = () => true) {
    const findings = verdict.findings.map((finding) => (isError(finding) || leavesUnjudged(finding)) && which(finding)
        ? { ...finding, level: 'warning', accepted: true }
        : finding);
    const projects = verdict.projects?.map((project) => {
        const own = findings.filter((finding) => finding.project === project.name);
        return { ...project, status: statusOf(own, project.baseline !== null || project.change === 'new') };
    });
    const status = worstOf([
        statusOf(findings, verdict.baseline !== null),
        ...(projects ?? []).map((project) => project.status),
    ]);
    const recommendations = status === 'degraded' ? verdict.recommendations : [];
    return { ...verdict, status, projects, findings: gravestFirst(findings), recommendations };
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


/***/ }),

/***/ 6559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ STATUSES)
/* harmony export */ });
/** The worst first. */
const STATUSES = ['degraded', 'unjudged', 'no-baseline', 'warning', 'ok'];


/***/ })

};
