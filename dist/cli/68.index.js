export const id = 68;
export const ids = [68];
export const modules = {

/***/ 3068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand),
  E: () => (/* binding */ runRunner),
  runTests: () => (/* binding */ runTests)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/reports/read.ts + 8 modules
var read = __webpack_require__(31);
// EXTERNAL MODULE: ./src/runners/detect.ts + 7 modules
var detect = __webpack_require__(4459);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/reports/find.ts + 1 modules
var find = __webpack_require__(7786);
;// CONCATENATED MODULE: ./src/runners/fresh-reports.ts




/**
 * Notes the reports that are there now, and returns a function that finds those written since.
 * Files are compared with themselves and not with a clock, which a file system need not agree with.
 */
async function noteReports({ cwd, tests, coverage, }) {
    const before = await stampsOf((await (0,find.findReports)({ cwd, tests, coverage })).files);
    return async (only) => {
        const { files, unmatched } = await (0,find.findReports)({ cwd, tests, coverage, ...only });
        const after = await stampsOf(files);
        const stale = new Set(files.filter((file) => after.get(file) === before.get(file)));
        const names = (0,wording/* someOf */.yU)([...stale].map((file) => (0,external_node_path_.relative)(cwd, file)));
        return {
            files: files.filter((file) => !stale.has(file)),
            notices: [
                ...unmatched.map((pattern) => `No file matches ${pattern}.`),
                ...(stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []),
            ],
        };
    };
}
async function stampsOf(files) {
    const stamps = new Map();
    for (const file of files) {
        const stats = await (0,promises_.stat)(file, { bigint: true }).catch(() => null);
        if (stats)
            stamps.set(file, `${stats.mtimeNs} ${stats.size}`);
    }
    return stamps;
}

// EXTERNAL MODULE: ./src/runners/launch.ts + 1 modules
var launch = __webpack_require__(644);
;// CONCATENATED MODULE: ./src/runners/run-tests.ts









/** Runs the project's tests and reads the reports of that run. Failing tests and a crash are results. */
async function runTests(job) {
    if (job.run)
        return runCommand({ program: job.run, command: job.run }, job);
    const runner = await (0,detect/* detectRunner */.q)(job.cwd);
    if (runner)
        return runRunner(runner, job);
    throw new refusal/* Refusal */.P(`Found no pytest, Vitest, Jest, node --test or go test project in ${job.cwd}. ` +
        'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.');
}
/** Runs a command as it is, and reads the reports that it leaves in the project. */
async function runCommand(command, job) {
    const findFresh = await noteReports(job);
    const ending = await (0,launch/* launch */.ql)(command, job);
    const { files, notices } = await findFresh();
    return conclude({ ...ending, command: command.command }, files, notices, job);
}
async function runRunner(runner, job) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'quality-ratchet-'));
    try {
        const measureCoverage = !(job.keepExitCode && runner.viaTestScript);
        const plan = await runner.plan({ folder, measureCoverage, signal: job.signal });
        const findOwn = await noteReports(job);
        const ending = await (0,launch/* launch */.ql)(plan, job);
        const written = (kind) => plan.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
        const [tests, coverage] = [written('tests'), written('coverage')];
        // Where the project's own settings outrank our flags, its own reports stand in.
        const own = await findOwn({
            ...(tests.length > 0 && { tests: [] }),
            ...(coverage.length > 0 && { coverage: [] }),
        });
        const files = [...tests, ...coverage, ...own.files];
        return await conclude({ ...ending, command: runner.command }, files, files.length > 0 ? plan.notices : [], job);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** A crash can leave an empty file. */
function holdsSomething(file) {
    return ((0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
async function conclude(run, files, notices, { root, cwd, timeoutMs = 0, lenient }) {
    const nothing = (...causes) => ({
        tests: null,
        coverage: null,
        sources: [],
        notices: causes,
    });
    // Half a report would read as tests that were removed.
    if (run.timedOut) {
        return { ...run, results: nothing(`\`${run.command}\` was stopped after ${timeoutMs / 1000} s.`) };
    }
    if (run.exitCode === null)
        return { ...run, results: nothing(`\`${run.command}\` was killed by a signal.`) };
    const results = files.length === 0
        ? nothing()
        : await (0,read/* readReports */.o)(files, { root, cwd }).catch((error) => {
            if (run.exitCode === 0 && !lenient)
                throw error;
            return nothing((0,refusal/* messageOf */.b)(error));
        });
    const missing = results.tests === null && (run.exitCode !== 0 || !results.coverage) ? [whyNoReport(run)] : [];
    return { ...run, results: { ...results, notices: [...missing, ...notices, ...results.notices] } };
}
function whyNoReport({ command, exitCode, tail }) {
    if (exitCode === 0) {
        return `\`${command}\` wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
    }
    const lines = tail.split('\n').filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
    const cause = lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
    const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : '.';
    return `\`${command}\` ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}


/***/ })

};
