export const id = 741;
export const ids = [741];
export const modules = {

/***/ 2512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ onlySteps),
/* harmony export */   c5: () => (/* binding */ isOfPackage),
/* harmony export */   kb: () => (/* binding */ onlyTests)
/* harmony export */ });
/** Whether a step is that of one package among several. A command has a folder also where it was typed. */
function isOfPackage(step) {
    return step.project !== undefined || (step.folder !== undefined && !('command' in step));
}
/** The plan with only these steps, as for running them again. */
function onlySteps(plan, names) {
    const steps = plan.steps.filter(({ name }) => names.includes(name));
    // With no step left, old reports would be read in their place.
    const narrowed = ({ tests, coverage }) => steps.length > 0 ? { tests, coverage } : { tests: [], coverage: [] };
    const projects = plan.projects && Object.entries(plan.projects).map(([folder, own]) => [folder, narrowed(own)]);
    return {
        ...plan,
        steps,
        reports: narrowed(plan.reports),
        metrics: undefined,
        projects: projects && Object.fromEntries(projects),
    };
}
/** The plan without its checks, lint and metrics. */
function onlyTests(plan) {
    const fallbacks = plan.steps.filter(({ isFallback }) => isFallback);
    const suites = fallbacks.length > 0 ? fallbacks : plan.steps.filter(({ isSuite }) => isSuite);
    return {
        ...onlySteps(plan, suites.map(({ name }) => name)),
        testsOnly: true,
    };
}


/***/ }),

/***/ 741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runProbes: () => (/* binding */ runProbes)
});

;// CONCATENATED MODULE: ./src/engine/probe-results.ts
function noProbeResults() {
    return { oldTestsFailing: [], oldTestsNotLoading: [], untestedFunctions: [], unchecked: [] };
}

// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
// EXTERNAL MODULE: ./src/measuring/plan.ts
var measuring_plan = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/measuring/scratch/copy.ts + 4 modules
var copy = __webpack_require__(2457);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/measuring/measure.ts
var measure = __webpack_require__(1815);
;// CONCATENATED MODULE: ./src/probes/experiments.ts
// Runs tests in the scratch copy, and tells whether they notice what was done to it.





/** Damaged code that takes this much longer than the control hangs. */
const HANG = { times: 3, plusMs: 5000 };
const COMPILER_ERROR = /\b(SyntaxError|IndentationError|PARSE_ERROR|Transform failed|error TS\d+|could not compile|COMPILATION ERROR)\b|\[(build|setup) failed\]/;
class Experiments {
    copy;
    job;
    /** Source files whose damage a test noticed, which proves that the copy's are the ones in use. */
    provenFiles = new Set();
    controls = [];
    failedAtBaseline;
    failingOutside;
    constructor(copy, job) {
        this.copy = copy;
        this.job = job;
        this.failedAtBaseline = new Set(failuresIn(job.baselineTests).keys());
        this.failingOutside = new Set(failuresIn(job.current.tests).keys());
    }
    run(selection, options = {}) {
        const { plan, baseEnv, signal, log } = this.job;
        const only = selection === 'all' ? undefined : selection;
        const quick = { only, coverage: false, direct: true };
        return (0,measure/* measure */.x)(this.copy, (0,measuring_plan/* onlyTests */.kb)(plan), { baseEnv, signal, log, ...quick, ...options });
    }
    /** One that covers `selection`, run if there is none yet. Refuses a copy in which the tests do not work. */
    async control(selection) {
        const known = this.controls.find((control) => covers(control, selection));
        if (known)
            return known;
        this.job.onProgress?.(`Control run in a scratch copy (${selection === 'all' ? 'all tests' : (0,wording/* someOf */.yU)(selection)})`);
        this.copy.lay({});
        const started = Date.now();
        const measured = await this.run(selection);
        const { tests, runs } = measured;
        const failures = failuresIn(tests);
        const control = {
            selection,
            isWhole: selection === 'all' || ranEverything(measured, this.job.current.tests),
            passed: runs.every(({ outcome }) => outcome !== 'fail'),
            crashedSteps: stepsWithoutReport(measured),
            ms: Date.now() - started,
            failures,
            failingOnlyHere: [...failures].flatMap(([id, test]) => (this.failingOutside.has(id) ? [] : test)),
        };
        const failsAsOutside = failures.size > 0 && control.failingOnlyHere.length === 0;
        if (!control.passed && !failsAsOutside && !tests?.some(({ outcome }) => outcome === 'passed'))
            throw new refusal/* Refusal */.P(this.whyUnfaithful(control, measured.notices[0]));
        this.controls.push(control);
        return control;
    }
    whyUnfaithful({ failingOnlyHere: [first] }, notice = 'The test command failed.') {
        const example = first ? `${(0,results/* testId */.ec)(first)}: ${first.message?.split('\n')[0] ?? 'it failed'}` : notice;
        const { tooLarge } = this.copy;
        const lacking = tooLarge.length > 0 ? ` The copy lacks ${(0,wording/* someOf */.yU)(tooLarge)}, too large to copy.` : '';
        return `Tests fail in a scratch copy that do not fail in the project.${lacking} ${example}`;
    }
    async reactionTo(damage, selection) {
        const control = await this.control(selection);
        this.copy.lay(damage);
        // A test that fails anyway would end the run before another could notice.
        const measured = await this.run(selection, {
            failFast: control.passed,
            timeoutMs: control.ms * HANG.times + HANG.plusMs,
        });
        if (measured.timedOut)
            return 'noticed';
        const news = [...failuresIn(measured.tests)].flatMap(([id, test]) => {
            const before = control.failures.get(id);
            // A test that this work makes fail depends on the damaged code if it now fails in another way.
            const isNews = !before || (before.message !== test.message && !this.failedAtBaseline.has(id));
            return isNews ? test : [];
        });
        if (news.some(({ wholeSuite }) => !wholeSuite))
            return 'noticed';
        const failedRuns = measured.runs.filter(({ outcome }) => outcome === 'fail');
        // Beside a report the exit code says nothing: damage also lowers coverage, which a threshold may fail.
        const crashed = stepsWithoutReport(measured).some((name) => !control.crashedSteps.includes(name));
        if (news.length === 0 && !crashed)
            return 'unnoticed';
        const said = [...news.map(({ message }) => message), ...failedRuns.map(({ tail }) => tail)];
        return COMPILER_ERROR.test(said.join('\n')) ? 'does-not-compile' : 'noticed';
    }
}
function failuresIn(tests) {
    return new Map(tests?.filter(({ outcome }) => outcome === 'failed').map((test) => [(0,results/* testId */.ec)(test), test]));
}
function joined(selections) {
    return selections.includes('all') ? 'all' : [...new Set(selections.flat())];
}
function stepsWithoutReport({ runs }) {
    return runs.flatMap(({ step, outcome, results }) => outcome === 'fail' && !results.tests?.length ? step.name : []);
}
function covers({ selection, isWhole }, wanted) {
    return isWhole || (wanted !== 'all' && wanted.every((path) => selection.includes(path)));
}
/** As a plain command does, whatever it is asked for. */
function ranEverything({ tests, runs }, all) {
    return runs.every(({ outcome }) => outcome !== 'skip') && (tests?.length ?? 0) >= (all?.length ?? 0);
}

// EXTERNAL MODULE: ./src/analysis/changed-functions.ts + 1 modules
var changed_functions = __webpack_require__(8945);
// EXTERNAL MODULE: ./src/analysis/languages/table.ts
var table = __webpack_require__(4110);
// EXTERNAL MODULE: ./src/engine/group.ts
var group = __webpack_require__(605);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
;// CONCATENATED MODULE: ./src/probes/job.ts

/** From the root, and empty for the root itself. */
function projectFolder({ site }) {
    return (0,globs/* pathBetween */.y)(site.root, site.dir);
}
function isInProject(job, path) {
    const folder = projectFolder(job);
    return folder === '' || path.startsWith(`${folder}/`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/probes/near-tests.ts
// The test files that are most likely to notice damage to a function. They run first, and usually settle it.



/** A test file is near if it names the function, is named after its file, or was changed too. Both kinds of sign beat one. */
function nearTestFinder({ copy, job }) {
    const testFiles = [...new Set(job.current.tests?.flatMap(({ file }) => file ?? []))];
    const touched = new Set(job.diff.files.map(({ after }) => after?.path));
    const texts = new Map(testFiles.map((path) => [path, textOf((0,posix_.join)(copy.root, path))]));
    const packages = job.plan.steps.flatMap(({ folder }) => folder ? `${(0,posix_.join)(projectFolder(job), folder)}/` : []);
    return ({ file, name }) => {
        if (file.endsWith('.go'))
            return [(0,posix_.dirname)(file)];
        const home = packages
            .filter((folder) => file.startsWith(folder))
            .sort()
            .at(-1);
        const own = testFiles.filter((path) => path.startsWith(home ?? ''));
        const ownName = new RegExp(`\\b${/\w+$/.exec(name)?.[0] ?? '$^'}\\b`);
        const related = own.filter((path) => stemOf(path) === stemOf(file) || touched.has(path));
        const namesIt = (path) => ownName.test(texts.get(path) ?? '');
        const guesses = [
            related.filter(namesIt),
            [...new Set([...related, ...own.filter(namesIt)])],
            home ? own : [],
        ];
        return guesses.find(({ length }) => length > 0) ?? 'all';
    };
}
/** `cart` for src/cart.ts, cart.test.ts and test_cart.py. */
function stemOf(path) {
    return (0,posix_.basename)(path).replace(/^(test)?_|(_test)?\..*$/g, '');
}
function textOf(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, 'utf8');
    }
    catch {
        return '';
    }
}

// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/git/files.ts
var git_files = __webpack_require__(151);
;// CONCATENATED MODULE: ./src/probes/test-side.ts
// Which changed files make up "the tests", as against the code that they test.


const RUNNER_CONFIG = /^((vitest|jest)\.(config|workspace|projects)\b.*|\.?pytest\.(ini|toml)|\.mocharc.*)$/;
/** Files that configure the runner among other things, each with the part that does. */
const SHARED_CONFIG = [
    [
        /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
        (text) => text
            .match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)
            ?.join()
            .trim() ?? '',
    ],
    [/^vite\.config\./, (text) => /\btest\s*:[^]*/.exec(text)?.[0] ?? ''],
    [/^package\.json$/, (text) => JSON.stringify(runnerPartOf(text))],
];
/** They cannot change what the code does. */
const BOOKKEEPING = /(^|\/)(\.github\/|\.claude\/|\.git\w+$|\.quality-ratchet\.json$)/;
function isTestSide(path) {
    return (0,paths/* isTestFile */.hl)(path) || (0,paths/* isTestSupport */.O4)(path) || RUNNER_CONFIG.test((0,posix_.basename)(path));
}
function pathsOf({ before, after }) {
    return [...new Set([before?.path, after?.path])].filter((path) => path !== undefined);
}
function changesRunnerConfig(file) {
    const name = (0,posix_.basename)(pathsOf(file)[0] ?? '');
    const partOf = SHARED_CONFIG.find(([pattern]) => pattern.test(name))?.[1];
    return partOf
        ? partOf(file.before?.text ?? '') !== partOf(file.after?.text ?? '')
        : RUNNER_CONFIG.test(name);
}
/** The changed files that can alter what the code under test does. */
function changedSource({ files }) {
    return files.filter((file) => !changesRunnerConfig(file) &&
        pathsOf(file).some((path) => !isTestSide(path) && !(0,paths/* isProse */.y6)(path) && !BOOKKEEPING.test(path)));
}
/** What turns the new revision into the old tests on the new code. */
function oldTestSide({ files }) {
    const paths = [];
    const overlay = {};
    for (const file of files) {
        const { before, after } = file;
        if (!changesRunnerConfig(file))
            paths.push(...pathsOf(file).filter(isTestSide));
        else if (!pathsOf(file).some((path) => (0,posix_.basename)(path) === 'package.json'))
            paths.push(...pathsOf(file));
        // The rest of package.json says how the new code is loaded.
        else if (before?.text && after?.text)
            overlay[after.path] = withRunnerPart(after.text, before.text);
    }
    return { paths, overlay };
}
function manifestOf(text) {
    try {
        return { ...JSON.parse(text) };
    }
    catch {
        return {};
    }
}
function runnerPartOf(text) {
    const { scripts, jest, mocha } = manifestOf(text);
    const testScripts = Object.entries(scripts ?? {}).filter(([name]) => /^test(:|$)/.test(name));
    return { scripts: Object.fromEntries(testScripts), jest, mocha };
}
function withRunnerPart(text, source) {
    const [manifest, part] = [manifestOf(text), runnerPartOf(source)];
    return JSON.stringify({ ...manifest, ...part, scripts: { ...manifest.scripts, ...part.scripts } });
}

;// CONCATENATED MODULE: ./src/probes/proof.ts
// Proves that the tests use the copy's source, and not a build or an installed package: code that cannot be parsed must fail them.





const NOT_IMPORTED = "The tests pass even when the scratch copy's source is destroyed, so they use other code, such as a build or an " +
    'installed package. Have the test command build first, or install the project as editable.';
/** A compiler works on the folder that it is started in. An interpreter can find a module anywhere. */
const INTERPRETED = /\.([cm]?[jt]sx?|py)$/;
/** Whether the tests would have noticed a change to `file`, had they loaded it. */
async function usesTheCopy(experiments, file, near) {
    const { provenFiles, job } = experiments;
    if (provenFiles.has(file) || !INTERPRETED.test(file))
        return true;
    const isLoaded = job.current.coverage?.files.some(({ path, lines }) => path === file && lines.covered > 0);
    // Where no test loads the file, or that is not known, it is enough that they load any other from the copy.
    return isLoaded ? failsWithout(experiments, [file], near) : usesAnyOfTheCopy(experiments, [file], near);
}
/** Whether the tests use any of the copy's source in the languages of `files`. */
async function usesAnyOfTheCopy(experiments, files, near) {
    const { provenFiles, copy, job } = experiments;
    if (provenFiles.size > 0)
        return true;
    const languages = new Set(files.filter((path) => INTERPRETED.test(path)).map(table/* languageOf */.e));
    // Tooling runs before any test, and so would fail without proving anything.
    const isSource = (path) => (0,paths/* isAuthored */.jI)(path) && !isTestSide(path) && !(0,paths/* isTooling */.po)(path);
    const source = (await (0,git_files/* projectFiles */.x6)(copy.root)).filter((path) => languages.has((0,table/* languageOf */.e)(path)) && isInProject(job, path) && isSource(path));
    return source.length === 0 || failsWithout(experiments, source, near);
}
async function failsWithout(experiments, files, near) {
    experiments.job.onProgress?.('Checking that the tests use the copy');
    const destroyed = Object.fromEntries(files.map((path) => [path, ')(\n']));
    for (const selection of new Set([near, 'all'])) {
        if ((await experiments.reactionTo(destroyed, selection)) !== 'unnoticed') {
            // Of several files, it proves only that some are in use.
            experiments.provenFiles.add(files.length === 1 ? files.join() : '');
            return true;
        }
    }
    return false;
}

;// CONCATENATED MODULE: ./src/probes/mutants.ts
// Damages each changed function, and sees whether a test notices.








/** Those that this project's tests could check: a script in another language is not theirs to. */
async function functionsToDamage(job) {
    const { tests, coverage } = job.current;
    const tested = [
        ...(tests ?? []).flatMap(({ file }) => file ?? []),
        ...(coverage?.files ?? []).map(({ path }) => path),
    ];
    const languages = new Set(tested.flatMap((path) => (0,table/* languageOf */.e)(path) ?? []));
    return (await (0,changed_functions/* changedFunctions */.UV)(job.diff)).filter(({ file }) => isInProject(job, file) && (languages.size === 0 || languages.has((0,table/* languageOf */.e)(file))));
}
/** Each function is taken out of `open` as it is settled, so that it tells what is left if time runs out. */
async function tryMutants(experiments, open, results) {
    const { job, provenFiles } = experiments;
    const nearTestsOf = nearTestFinder(experiments);
    const suspects = new Set(Array.from(open, (changed) => ({
        changed,
        near: nearTestsOf(changed),
        neverRun: isNeverRun(changed, job),
        missed: [],
    })));
    const close = (suspect, cause) => {
        if (cause)
            results.unchecked.push({ rule: 'change-unchecked', cause, file: suspect.changed.file });
        suspects.delete(suspect);
        open.delete(suspect.changed);
    };
    const acquit = (suspect) => {
        provenFiles.add(suspect.changed.file);
        close(suspect);
    };
    // One control for them all.
    const run = [...suspects].filter(({ neverRun }) => !neverRun);
    if (run.length > 0)
        await experiments.control(joined(run.map(({ near }) => near)));
    for (const [index, suspect] of run.entries()) {
        job.onProgress?.(`Damaging ${suspect.changed.name} in ${suspect.changed.file} (${index + 1} of ${run.length})`);
        if (await isNoticedNearby(experiments, suspect))
            acquit(suspect);
        else if (suspect.missed.length === 0)
            close(suspect, `No damage to ${suspect.changed.name} compiles.`);
    }
    // Coverage misses other processes and Go's other packages, and the near tests are a guess. So all tests get a say.
    for (const suspect of suspects)
        if (suspect.neverRun)
            suspect.missed = suspect.changed.mutants.slice(0, 1);
    for (let round = 0; round < 3; round++) {
        const waiting = [...suspects].filter((suspect) => suspect.missed[round] && !metAllTests(suspect, job));
        if (waiting.length > 0)
            job.onProgress?.('Running all tests on the damage that went unnoticed');
        for (const suspect of await noticedByAnyTest(experiments, waiting, round))
            acquit(suspect);
    }
    for (const suspect of suspects) {
        const { changed, near, neverRun, missed } = suspect;
        const { file, name, line } = changed;
        const control = await experiments.control('all');
        if (!(await usesTheCopy(experiments, file, near)))
            close(suspect, NOT_IMPORTED);
        else if (control.failingOnlyHere.length > 0 && !neverRun)
            close(suspect, experiments.whyUnfaithful(control));
        else {
            results.untestedFunctions.push({
                file,
                name,
                line,
                neverRun,
                damage: missed[0]?.description ?? 'damaging it',
            });
            close(suspect);
        }
    }
}
function isNeverRun({ file, lines }, { current: { coverage } }) {
    const hits = coverage?.files.find(({ path }) => path === file)?.hits;
    const measured = lines.filter((line) => hits?.[line]);
    return measured.length > 0 && measured.every((line) => hits?.[line] !== results/* LINE_HIT */.vB);
}
function metAllTests({ near, neverRun }, { current: { tests } }) {
    return (!neverRun &&
        (near === 'all' || (tests ?? []).every(({ file }) => file !== undefined && near.includes(file))));
}
async function isNoticedNearby(experiments, suspect) {
    const { changed, near, missed } = suspect;
    for (const mutant of changed.mutants) {
        const reaction = await experiments.reactionTo(damageOf(experiments.job, [{ ...mutant, file: changed.file }]), near);
        if (reaction === 'noticed')
            return true;
        if (reaction === 'unnoticed')
            missed.push(mutant);
    }
    return false;
}
/** All are damaged at once, as most will again go unnoticed. Only a run that fails is split in two. */
async function noticedByAnyTest(experiments, suspects, round) {
    const mutants = suspects.flatMap(({ changed: { file }, missed }) => missed.slice(round, round + 1).map((mutant) => ({ ...mutant, file })));
    if (mutants.length === 0)
        return [];
    const reaction = overlap(mutants)
        ? null
        : await experiments.reactionTo(damageOf(experiments.job, mutants), 'all');
    if (reaction === 'unnoticed')
        return [];
    if (suspects.length === 1)
        return reaction === 'noticed' ? suspects : [];
    const half = Math.ceil(suspects.length / 2);
    return [
        ...(await noticedByAnyTest(experiments, suspects.slice(0, half), round)),
        ...(await noticedByAnyTest(experiments, suspects.slice(half), round)),
    ];
}
/** As those of a function and of one inside it do. */
function overlap(mutants) {
    return mutants.some((a, index) => mutants.slice(0, index).some((b) => a.file === b.file && a.from <= b.to && b.from <= a.to));
}
function damageOf({ diff }, mutants) {
    const textOf = (file) => diff.files.find(({ after }) => after?.path === file)?.after?.text ?? '';
    return Object.fromEntries(Array.from((0,group/* groupBy */.$)(mutants, ({ file }) => file), ([file, own]) => [file, (0,changed_functions/* mutate */.Tk)(textOf(file), own)]));
}

// EXTERNAL MODULE: ./src/engine/declared-tests.ts
var declared_tests = __webpack_require__(7810);
// EXTERNAL MODULE: ./src/engine/rules/test-files.ts
var test_files = __webpack_require__(6358);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/probes/go-compiler.ts
// In Go one undefined name stops a whole package, and would hide what every other old test has to say.




/** The compiler names ten errors at a time, and what is taken out can leave an import unused. */
const MOST_RUNS = 6;
/** Runs the old tests, taking out of Go's what the compiler rejects. `leftOut` are the tests that went that way. */
async function runWhatCompiles(experiments, { files, selection }, overlay) {
    const { copy } = experiments;
    const texts = new Map();
    const leftOut = [];
    for (let runs = 1;; runs++) {
        const measured = await experiments.run(selection);
        let isMended = false;
        for (const failure of failuresIn(measured.tests).values()) {
            if (!failure.wholeSuite)
                continue;
            const output = [failure.message, ...measured.runs.map(({ tail }) => tail)].join('\n');
            for (const [, path = '', line, message] of output.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)) {
                const file = files.find(({ before }) => (0,external_node_path_.basename)(before) === (0,external_node_path_.basename)(path) && (0,test_files/* liesIn */.z$)([before])(failure));
                if (!file)
                    continue;
                const lines = texts.get(file.before) ?? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(copy.root, file.before), 'utf8').split('\n');
                texts.set(file.before, lines);
                const removed = takeOutDeclaration(lines, Number(line) - 1);
                isMended ||= removed !== null;
                const name = /^func ((?:Test|Example|Fuzz)\w*)/.exec(removed ?? '')?.[1];
                if (name)
                    leftOut.push({ suite: failure.suite, name, outcome: 'failed', file: file.before, message });
            }
        }
        if (!isMended || runs === MOST_RUNS)
            return { measured, leftOut };
        copy.lay({
            ...overlay,
            ...Object.fromEntries(Array.from(texts, ([path, lines]) => [path, lines.join('\n')])),
        });
    }
}
/**
 * Blanks the import or the top-level declaration at a line, as gofmt lays them out, and returns its first line.
 * `null` if it is gone already. What used it is named by the next run's errors.
 */
function takeOutDeclaration(lines, at) {
    if (!lines[at]?.trim())
        return null;
    const opens = (line) => /^(func|var|const|type|import)\b/.test(line);
    const start = lines.findLastIndex((line, index) => index <= at && opens(line));
    const first = lines[start];
    if (first === undefined)
        return null;
    const next = lines.findIndex((line, index) => index > at && opens(line));
    if (first.startsWith('import'))
        lines.fill('', at, at + 1);
    else
        lines.fill('', start, next < 0 ? lines.length : next);
    return first;
}

;// CONCATENATED MODULE: ./src/probes/missing-names.ts

const DOES_NOT_LOAD = /\b(ImportError|ModuleNotFoundError)\b|Cannot find (module|package)|does not provide an export|unexpected keyword argument|missing \d+ required|takes (from )?\d+ .*positional argument/;
const MISSING_NAME = /(?:has no attribute|does not have the attribute|Property) ['"`](\w+)|(\w+)\)? is not (?:a function|a constructor|defined)/;
/** Whether a test failed before it could check anything, because the code has renamed or removed what it calls. */
function missingNameCheck(diff) {
    const removedWords = new Set(changedSource(diff).flatMap(({ before, hunks }) => {
        const lines = before?.text?.split('\n') ?? [];
        const removed = hunks.flatMap(({ removed: { start, count } }) => lines.slice(start - 1, start - 1 + count));
        return removed.join('\n').match(/\w+/g) ?? [];
    }));
    return ({ wholeSuite, message = '' }) => {
        const [, attribute, callee] = MISSING_NAME.exec(message) ?? [];
        const name = message.includes("'NoneType'") ? undefined : (attribute ?? callee);
        return (wholeSuite === true || DOES_NOT_LOAD.test(message) || (name !== undefined && removedWords.has(name)));
    };
}

// EXTERNAL MODULE: ./src/engine/tally.ts
var tally = __webpack_require__(1156);
// EXTERNAL MODULE: ./src/analysis/edits.ts
var edits = __webpack_require__(2103);
// EXTERNAL MODULE: ./src/analysis/source-file.ts
var source_file = __webpack_require__(3968);
;// CONCATENATED MODULE: ./src/analysis/edited-tests.ts



/** A file that only gained tests, or was only reformatted or moved, is left out. */
async function editedTestFiles(diff) {
    return (await (0,edits/* openDiff */.wQ)(diff)).sources.flatMap(({ before, after }) => {
        if (!before?.isTest || (after?.isTest && after.text === before.text))
            return [];
        const now = after?.isTest ? after : null;
        const kept = new tally/* Tally */.F(now ? testsOf(now).map((test) => spellingOf(now, test)) : []);
        const tests = testsOf(before).map((test) => {
            const { line, endLine } = test;
            return { names: (0,source_file/* namesOf */.e)(test), line, endLine, edited: !kept.take(spellingOf(before, test)) };
        });
        const sharedCodeChanged = !now || sharedCodeOf(before, now) !== sharedCodeOf(now, before) || lostImport(before, now);
        if (!sharedCodeChanged && !tests.some(({ edited }) => edited))
            return [];
        return { before: before.path, after: after?.path ?? null, sharedCodeChanged, tests };
    });
}
function testsOf(file) {
    return file.tests.filter(({ group }) => !group);
}
function spellingOf(file, test) {
    return [...(0,source_file/* namesOf */.e)(test), ...file.tokensOf(test.node).map(({ text }) => text)].join('\0');
}
/** The code outside tests and imports. A group that `other` lacks holds none of its tests, and is left out too. */
function sharedCodeOf(file, other) {
    const groups = new Set(other.tests.map((test) => (0,source_file/* namesOf */.e)(test).join('\0')));
    const isTest = (node) => {
        const test = file.testAt(node.from);
        return (test !== undefined && test.node.holds(node) && !(test.group && groups.has((0,source_file/* namesOf */.e)(test).join('\0'))));
    };
    const skips = (node) => isTest(node) || node.read(file.language.imports).length > 0;
    return file
        .tokensOf(file.root, skips)
        .map(({ text }) => text)
        .join('\0');
}
/** Whether a name now comes from elsewhere. To import more changes nothing for the old tests. */
function lostImport(before, after) {
    const [old = [], now = []] = [before, after].map((file) => file.root.find(file.language.imports).map(({ node }) => file.tokensOf(node).map(({ text }) => text)));
    const [gone, fresh] = (0,tally/* unpaired */.Z)(old, now, (tokens) => tokens.join());
    return gone.some((tokens) => !fresh.some((candidate) => tokens.every((token) => /^\W$/.test(token) || candidate.includes(token))));
}

;// CONCATENATED MODULE: ./src/probes/doctests.ts

/** Path -> the new file with its old doctests, for each file in which the runner finds some that the work edited. */
function withOldDoctests({ diff, baselineTests, current }) {
    const holders = new Set((baselineTests ?? current.tests)?.map(({ file }) => file));
    const texts = {};
    for (const file of diff.files) {
        const { before, after } = file;
        if (!before?.text?.includes('>>>') || !after?.text || before.path !== after.path)
            continue;
        if (!holders.has(before.path) || isTestSide(before.path))
            continue;
        const text = withOldDocstrings(file, before.text, after.text);
        if (text !== after.text)
            texts[after.path] = text;
    }
    return texts;
}
/** Undoes the hunks that lie within a docstring with examples. */
function withOldDocstrings({ hunks }, before, after) {
    const [oldLines, lines] = [before.split('\n'), after.split('\n')];
    const [examples, docstrings] = [docstringsIn(before, '>>>'), docstringsIn(after)];
    for (const { removed, added } of hunks.toReversed()) {
        if (!liesWithin(removed, examples) || (added.count > 0 && !liesWithin(added, docstrings)))
            continue;
        const old = oldLines.slice(removed.start - 1, removed.start - 1 + removed.count);
        lines.splice(added.count > 0 ? added.start - 1 : added.start, added.count, ...old);
    }
    return lines.join('\n');
}
function docstringsIn(text, holding = '') {
    let line = 1;
    // The separators are kept, so every second piece is a string in triple quotes.
    return text.split(/("""[^]*?"""|'''[^]*?''')/).flatMap((piece, index) => {
        const first = line;
        line += piece.split('\n').length - 1;
        return index % 2 === 1 && piece.includes(holding) ? [[first, line]] : [];
    });
}
/** An empty span is the gap after its line. */
function liesWithin({ start, count }, ranges) {
    const end = count === 0 ? start + 1 : start + count - 1;
    return ranges.some(([first, last]) => first <= start && end <= last);
}

;// CONCATENATED MODULE: ./src/probes/test-edits.ts
// Which old tests a change makes worth running.










/** New files that take effect without any old test naming them. */
const LOADS_BY_ITSELF = /(^|\/)(conftest\.py$|__mocks__\/)/;
/** `null` when no old test can give another result than it did. */
async function testEditsOf(job) {
    if (changedSource(job.diff).length === 0)
        return null;
    const diff = {
        files: job.diff.files.filter((file) => pathsOf(file).some((path) => isInProject(job, path))),
    };
    const edited = await editedTestFiles(diff);
    const files = edited.filter(({ tests }) => tests.length > 0);
    const support = [
        ...edited.filter(({ tests }) => tests.length === 0).map(({ before }) => before),
        ...diff.files.filter(changesSupport).flatMap((file) => pathsOf(file).slice(0, 1)),
    ];
    const changedPaths = diff.files.flatMap(pathsOf).filter(paths/* isTestFile */.hl);
    const doctests = withOldDoctests(job);
    const selection = joined([
        Object.keys(doctests),
        files.map(({ before }) => (before.endsWith('.go') ? (0,posix_.dirname)(before) : before)),
        ...support.map(testsRestingOn),
        ...droppedTests(job).map((test) => {
            const paths = test.file ? [test.file] : changedPaths.filter((path) => (0,test_files/* liesIn */.z$)([path])(test));
            return paths.length > 0 ? paths : 'all';
        }),
    ]);
    return selection.length > 0 ? { files, doctests, selection, supportChanged: support.length > 0 } : null;
}
/** Apart from test code that can be parsed, for which `editedTestFiles` knows better. */
function changesSupport(file) {
    const { before, after } = file;
    if (changesRunnerConfig(file))
        return true;
    if (!before)
        return LOADS_BY_ITSELF.test(after?.path ?? '');
    const isParsed = (0,paths/* isTestFile */.hl)(before.path) && (0,table/* languageOf */.e)(before.path) && before.text !== null && after?.text !== null;
    return isTestSide(before.path) && !isParsed;
}
function testsRestingOn(path) {
    const snapshot = /^(.*?)(__snapshots__\/)?([^/]+)\.(snap|snapshot)$/.exec(path);
    const testFile = snapshot && `${snapshot[1] ?? ''}${snapshot[3] ?? ''}`;
    return testFile && (0,paths/* isTestFile */.hl)((0,posix_.basename)(testFile)) ? [testFile] : 'all';
}
/** Those that passed at the baseline, and now are gone or skipped. */
function droppedTests({ baselineTests, current }) {
    if (!baselineTests || !current.tests)
        return [];
    const ran = new Set(current.tests.filter(({ outcome }) => outcome !== 'skipped').map(results/* testId */.ec));
    const unloaded = new Set([...failuresIn(current.tests).values()].flatMap((test) => (test.wholeSuite ? test.suite : [])));
    return baselineTests.filter((test) => test.outcome === 'passed' && !ran.has((0,results/* testId */.ec)(test)) && !unloaded.has(test.suite));
}

;// CONCATENATED MODULE: ./src/probes/old-tests.ts
// Runs the baseline's tests on the new code.










const MOST_MESSAGE = 500;
async function tryOldTests(experiments, edits, results) {
    const { copy, job } = experiments;
    const control = await experiments.control(edits.selection);
    job.onProgress?.('Running the old tests on the new code');
    const { paths, overlay: manifests } = oldTestSide(job.diff);
    const overlay = { ...manifests, ...edits.doctests };
    await copy.moveTo(await (0,trees/* treeWithPathsFrom */.Jx)(job.site.root, job.tree, job.base, paths));
    copy.lay(overlay);
    const { measured, leftOut } = await runWhatCompiles(experiments, edits, overlay);
    if (!measured.tests && measured.exitCode)
        throw new refusal/* Refusal */.P(`The old tests fail on the new code, but no report says which. ${measured.notices[0] ?? ''}`);
    // What fails in its new version too is told by other rules, or is the copy's fault.
    const failingNow = failuresIn(job.current.tests);
    const failing = [...failuresIn(measured.tests)].flatMap(([id, test]) => failingNow.has(id) || control.failures.has(id) ? [] : test);
    const isEdited = editedCheck(job, edits);
    const [edited, others] = [failing.filter(isEdited), failing.filter((test) => !isEdited(test))];
    const resting = edits.supportChanged ? await failingAlone(experiments, others, edited) : [];
    const found = await thosePassingAtBase(experiments, withoutParents([...edited, ...resting]), edits.selection);
    const namesWhatIsGone = missingNameCheck(job.diff);
    results.oldTestsFailing = found
        .filter((test) => !namesWhatIsGone(test))
        .map((test) => forTheRecord(test, job));
    results.oldTestsNotLoading = [...found.filter(namesWhatIsGone), ...leftOut].map((test) => forTheRecord(test, job));
    if (control.failingOnlyHere.some(isEdited))
        results.unchecked.push({ rule: 'expectation-changed', cause: experiments.whyUnfaithful(control) });
}
/** One old test can leak state into hundreds of others, so only those count that the work itself changed. */
function editedCheck(job, { files, doctests }) {
    const dropped = new Set(droppedTests(job).map(results/* testId */.ec));
    const checks = files.map(({ before, sharedCodeChanged, tests }) => {
        const declared = tests
            .filter(({ edited }) => edited || sharedCodeChanged)
            .map(({ names }) => (0,declared_tests/* isResultOf */.xu)(names));
        const holds = (0,test_files/* liesIn */.z$)([before]);
        return (test) => holds(test) &&
            (test.wholeSuite === true ||
                (sharedCodeChanged && test.file === before) ||
                declared.some((fits) => fits(test)));
    });
    return (test) => dropped.has((0,results/* testId */.ec)(test)) ||
        Object.hasOwn(doctests, test.file ?? '') ||
        checks.some((check) => check(test));
}
/** Of unedited tests, those that fail through an old helper or fixture, and not through an old test that ran before. */
async function failingAlone(experiments, tests, edited) {
    const withEdited = new Set(edited.map(({ file }) => file));
    const files = new Set(tests.flatMap(({ file }) => (file === undefined || withEdited.has(file) ? [] : file)));
    if (edited.length === 0 || files.size === 0)
        return tests;
    const again = failuresIn((await experiments.run([...files])).tests);
    return tests.filter((test) => !files.has(test.file ?? '') || again.has((0,results/* testId */.ec)(test)));
}
/** Go fails a test along with its subtest. */
function withoutParents(tests) {
    const parents = new Set(tests.flatMap((test) => /^(.*)\/[^/]*$/.exec(test.name)?.[1] ?? []));
    return tests.filter(({ name }) => !parents.has(name));
}
async function thosePassingAtBase(experiments, tests, selection) {
    if (tests.length === 0)
        return [];
    let before = experiments.job.baselineTests;
    if (!before) {
        await experiments.copy.moveTo(experiments.job.base);
        before = (await experiments.run(selection)).tests ?? [];
    }
    const passing = before.filter(({ outcome }) => outcome === 'passed');
    const [ids, suites] = [new Set(passing.map(results/* testId */.ec)), new Set(passing.map(({ suite }) => suite))];
    return tests.filter((test) => (test.wholeSuite ? suites.has(test.suite) : ids.has((0,results/* testId */.ec)(test))));
}
/** The old version's line means nothing in the new file, so it points to where the test is now, if anywhere. */
function forTheRecord(test, { current }) {
    const { suite, name, outcome, expected, actual } = test;
    const now = current.tests?.find((other) => other.name === name && other.suite === suite);
    const message = test.message?.slice(0, MOST_MESSAGE);
    return { suite, name, outcome, file: now?.file ?? test.file, line: now?.line, message, expected, actual };
}

;// CONCATENATED MODULE: ./src/probes/run.ts
// Tests the claim that the suite is green: the old tests on the new code, and the new tests on damaged code.













const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Starts no process unless source changed. What it could not find out is in `unchecked`; only an interruption throws. */
async function runProbes(job) {
    const isOn = (rule) => job.settings.rules[rule] !== 'off';
    const edits = isOn('expectation-changed') ? await testEditsOf(job) : null;
    const functions = new Set(isOn('change-unchecked') ? await functionsToDamage(job) : []);
    const results = noProbeResults();
    const open = new Set();
    if (edits)
        open.add('expectation-changed');
    if (functions.size > 0)
        open.add('change-unchecked');
    if (open.size === 0)
        return results;
    const budget = AbortSignal.timeout(Math.min(Math.ceil(job.budget * 1000), LONGEST_TIMER_MS));
    const signal = AbortSignal.any([budget, ...(job.signal ? [job.signal] : [])]);
    /** Turns what stops `work` into `unchecked` for those of `rules` that are still open. */
    const attempt = async (rules, work) => {
        try {
            await work();
        }
        catch (error) {
            const isOverBudget = budget.aborted && error === budget.reason;
            if (!isOverBudget && (!(error instanceof refusal/* Refusal */.P) || error instanceof launch/* Interruption */._n))
                throw error;
            for (const rule of rules.filter((id) => open.has(id))) {
                const left = rule === 'change-unchecked' ? (0,wording/* someOf */.yU)(Array.from(functions, ({ name }) => name)) : 'the old tests';
                const cause = isOverBudget
                    ? `The budget of ${job.budget} s ran out before ${left} had been tried. Raise it: "verify": { "budget": SECONDS }.`
                    : error.message;
                results.unchecked.push({ rule, cause });
            }
        }
        for (const rule of rules)
            open.delete(rule);
    };
    await attempt([...open], async () => {
        if ((0,measuring_plan/* onlyTests */.kb)(job.plan).steps.length === 0)
            throw new refusal/* Refusal */.P('There is no command that runs the tests.');
        const { root, dir } = job.site;
        const tree = job.tree ?? (await (0,snapshot/* snapshotTree */.v)(root, { skipLarge: true }));
        await (0,copy.withCopy)({ root, dir, revision: tree }, async (copy) => {
            const experiments = new Experiments(copy, { ...job, tree, signal });
            if (edits) {
                await attempt(['expectation-changed'], async () => {
                    await tryOldTests(experiments, edits, results).finally(() => copy.moveTo(tree));
                    // The mutants bring their own proof, and so does an old test that fails.
                    if (functions.size > 0 || results.oldTestsFailing.length + results.oldTestsNotLoading.length > 0)
                        return;
                    const changed = changedSource(job.diff).flatMap(pathsOf);
                    if (!(await usesAnyOfTheCopy(experiments, changed, edits.selection)))
                        throw new refusal/* Refusal */.P(NOT_IMPORTED);
                });
            }
            if (functions.size > 0)
                await tryMutants(experiments, functions, results);
        });
    });
    return results;
}


/***/ })

};
