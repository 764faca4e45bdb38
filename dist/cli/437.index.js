export const id = 437;
export const ids = [437];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 2537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lastFired: () => (/* binding */ lastFired),
/* harmony export */   noteFired: () => (/* binding */ noteFired),
/* harmony export */   responseCounts: () => (/* binding */ responseCounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _conversation_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4399);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4138);
// What other commands may want to know of the hook: when it last fired, and how long its conversations were.




function markOf({ commonDir }, agent) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'quality-ratchet', 'fired', agent);
}
function noteFired(repository, agent) {
    const mark = markOf(repository, agent);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(mark), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(mark, '\n');
}
/** In any worktree of this clone. An agent whose hook never fired is left out. */
function lastFired(repository) {
    return Object.fromEntries(_event_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENTS */ .jw.flatMap((agent) => {
        const time = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(markOf(repository, agent), { throwIfNoEntry: false })?.mtime;
        return time ? [[agent, time]] : [];
    }));
}
/** By conversation id. A response that changed no file leaves no checkpoint, and is counted only here. */
async function responseCounts(gitDir) {
    return new Map((await (0,_conversation_store_js__WEBPACK_IMPORTED_MODULE_2__/* .readConversations */ .p)(gitDir)).map(({ id, responses }) => [id, responses]));
}


/***/ }),

/***/ 4399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ConversationStore),
/* harmony export */   p: () => (/* binding */ readConversations)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9899);
// One file a conversation, under the worktree's own git directory.




const KEPT = 100;
// A second delivery of an event waits here while the first runs the tests.
const LOCKING = { staleSeconds: 20, waitSeconds: 300 };
class ConversationStore {
    repository;
    /** The output of the last run. */
    log;
    folderIn;
    file;
    /** `series` keeps apart hooks that follow the same session with different flags. */
    constructor(repository, series, session) {
        this.repository = repository;
        this.folderIn = (gitDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(conversationsFolder(gitDir), digest(series));
        this.file = `${digest(session)}.json`;
        this.log = logOf(this.pathIn(repository.gitDir));
    }
    locked(work) {
        return (0,_history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__/* .withLockedFile */ .Df)(this.pathIn(this.repository.gitDir), LOCKING, (write) => work((conversation) => write((0,_history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stateJson */ .mE)({ conversation }))));
    }
    read() {
        return readConversation(this.pathIn(this.repository.gitDir));
    }
    /** This session, as it was in the worktree that the agent came from. */
    readFromOtherWorktree() {
        const { commonDir } = this.repository;
        const paths = [commonDir, ...entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(commonDir, 'worktrees'))].map((dir) => this.pathIn(dir));
        return readConversation(newestFirst(paths.filter(node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync))[0]);
    }
    /** A cleared or forked context arrives under a new session id, with no word of the old one. */
    readMostRecent() {
        return readConversation(this.newestFirst()[0]);
    }
    forgetOldest() {
        for (const path of this.newestFirst().slice(KEPT))
            for (const file of [path, logOf(path)])
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
    }
    pathIn(gitDir) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folderIn(gitDir), this.file);
    }
    newestFirst() {
        return newestFirst(statesIn(this.folderIn(this.repository.gitDir)));
    }
}
/** Every conversation of a worktree that is still remembered. */
async function readConversations(gitDir) {
    const paths = entriesOf(conversationsFolder(gitDir)).flatMap(statesIn);
    return (await Promise.all(paths.map(readConversation))).filter((found) => found !== undefined);
}
/** A conversation that cannot be read starts again, and the person is told of the new baseline. */
async function readConversation(path) {
    try {
        const state = path === undefined ? null : await (0,_history_locked_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readState */ .un)(path);
        return state?.conversation;
    }
    catch {
        return undefined;
    }
}
function conversationsFolder(gitDir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'quality-ratchet', 'conversations');
}
function logOf(state) {
    return state.replace(/json$/, 'log');
}
function digest(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}
function entriesOf(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)) : [];
}
function statesIn(folder) {
    return entriesOf(folder).filter((path) => path.endsWith('.json'));
}
function newestFirst(paths) {
    const times = new Map(paths.map((path) => [path, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
    return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}


/***/ }),

/***/ 437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/pipeline/workspace.ts
var pipeline_workspace = __webpack_require__(8163);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: ./src/engine/results.ts
var results = __webpack_require__(4812);
// EXTERNAL MODULE: ./src/engine/wording.ts
var wording = __webpack_require__(1466);
// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
// EXTERNAL MODULE: ./src/measuring/measure.ts
var measure = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/measuring/resolve-plan.ts
var resolve_plan = __webpack_require__(8963);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/engine/paths.ts
var paths = __webpack_require__(4886);
// EXTERNAL MODULE: ./src/git/files.ts
var git_files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
// EXTERNAL MODULE: ./src/measuring/plan.ts
var measuring_plan = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/measuring/scratch/copy.ts + 4 modules
var copy = __webpack_require__(2457);
;// CONCATENATED MODULE: ./src/measuring/scratch/trial.ts
// For `doctor`: whether the project's tests run in a scratch copy.










const FILES_TO_TRY = 3;
const TIMEOUT_MS = 60_000;
/** Runs a few test files, or the whole of a plain command. `summary` is a sentence, with the cure if there is one. */
async function tryCopy(site, plan) {
    const files = (await (0,git_files/* projectFiles */.x6)(site.dir))
        .filter((path) => (0,paths/* isTestFile */.hl)(path) && /(^|\/)test_|[._](test|spec)\.\w+$/.test(path))
        .slice(0, FILES_TO_TRY)
        .map((path) => external_node_path_.posix.join((0,globs/* pathBetween */.y)(site.root, site.dir), path));
    const options = { coverage: false, timeoutMs: TIMEOUT_MS };
    try {
        return await (0,copy.withCopy)({ root: site.root, dir: site.dir }, async (copy) => {
            const few = files.length > 0 ? await (0,measure/* measure */.x)(copy, (0,measuring_plan/* onlyTests */.kb)(plan), { ...options, only: files }) : null;
            const ranAny = few?.runs.some(({ outcome }) => outcome !== 'skip');
            const { tests, exitCode, notices } = few && ranAny ? few : await (0,measure/* measure */.x)(copy, (0,measuring_plan/* onlyTests */.kb)(plan), options);
            const passed = tests?.filter(({ outcome }) => outcome === 'passed').length ?? 0;
            if (passed > 0)
                return { works: true, summary: `A sample of ${(0,wording/* counted */.hS)(passed, 'test')} passed in a scratch copy.` };
            if (exitCode === 0)
                return { works: true, summary: 'The test command passed in a scratch copy.' };
            const cause = tests?.find(({ message }) => message)?.message?.split('\n')[0] ?? notices[0] ?? '';
            const lacking = copy.tooLarge.length > 0 ? ` It lacks ${(0,wording/* someOf */.yU)(copy.tooLarge)}, too large to copy.` : '';
            return { works: false, summary: `No test passed in a scratch copy.${lacking} ${cause}`.trim() };
        });
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P) || error instanceof launch/* Interruption */._n)
            throw error;
        return { works: false, summary: error.message };
    }
}

// EXTERNAL MODULE: ./src/pipeline/local-series.ts + 3 modules
var local_series = __webpack_require__(7430);
// EXTERNAL MODULE: ./src/agents/activity.ts
var activity = __webpack_require__(2537);
// EXTERNAL MODULE: ./src/agents/event.ts
var agents_event = __webpack_require__(4138);
// EXTERNAL MODULE: ./src/setup/hooks.ts + 1 modules
var hooks = __webpack_require__(9313);
;// CONCATENATED MODULE: ./src/setup/hook-review.ts
// Whether each agent's hook is installed, and when it last fired.



function reviewHooks(workspace) {
    const topic = 'hook';
    const fired = workspace.repository ? (0,activity.lastFired)(workspace.repository) : {};
    const [installed, used] = [(0,hooks/* installedAgents */.pl)(workspace), (0,hooks/* detectAgents */.KG)(workspace)];
    const found = agents_event/* AGENTS */.jw.flatMap((agent) => {
        const time = fired[agent]?.toISOString();
        if (installed.includes(agent) && time)
            return [
                {
                    topic,
                    status: 'ok',
                    summary: `${agent}'s last fired at ${time.slice(0, 16).replace('T', ' ')} UTC.`,
                },
            ];
        if (installed.includes(agent)) {
            const cure = [
                ...(0,hooks/* hookNotices */.vs)([agent]),
                'Start a conversation in this folder, with quality-ratchet in the project or on PATH.',
            ];
            return [
                {
                    topic,
                    status: 'warning',
                    summary: `${agent}'s is installed, and has never fired.`,
                    cure: cure.join(' '),
                },
            ];
        }
        if (!used.includes(agent))
            return [];
        return [
            {
                topic,
                status: 'warning',
                summary: `${agent} has none.`,
                cure: `Run \`quality-ratchet init --agent ${agent}\`.`,
            },
        ];
    });
    return found.length > 0 ? found : [{ topic, status: 'ok', summary: 'No coding agent is set up here.' }];
}

// EXTERNAL MODULE: ./src/setup/linters.ts
var linters = __webpack_require__(2462);
// EXTERNAL MODULE: ./src/setup/workflow-review.ts
var workflow_review = __webpack_require__(2117);
;// CONCATENATED MODULE: ./src/setup/doctor.ts











const doctor_TIMEOUT_MS = 10 * 60_000;
/** What shells give for a command that is not there. */
const NOT_FOUND = [126, 127, 9009];
async function diagnose(workspace, say) {
    return [
        ...(await orProblem('history', () => reviewHistory(workspace))),
        ...(await orProblem('runner', () => reviewMeasuring(workspace, say))),
        ...reviewHooks(workspace),
        ...(await (0,workflow_review/* reviewWorkflows */.$)(workspace.root)),
    ];
}
/** A refusal names its own cure. */
async function orProblem(topic, review) {
    try {
        return await review();
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P) || error instanceof launch/* Interruption */._n)
            throw error;
        return [{ topic, status: 'problem', summary: error.message }];
    }
}
async function reviewHistory(workspace) {
    const { length } = (await (0,local_series/* readSeries */.wF)(workspace)).checkpoints;
    const summary = `The series has ${(0,wording/* counted */.hS)(length, 'checkpoint')}.`;
    const cure = 'Run `quality-ratchet record`, or `quality-ratchet backfill` for the past too.';
    return [
        length > 0
            ? { topic: 'history', status: 'ok', summary }
            : { topic: 'history', status: 'warning', summary, cure },
    ];
}
async function reviewMeasuring(workspace, say) {
    const plan = await (0,resolve_plan/* resolvePlan */.y)(workspace, workspace.config);
    say('Running the tests and checks.');
    const measured = await (0,measure/* measure */.x)(workspace, plan, { timeoutMs: doctor_TIMEOUT_MS, lenient: true });
    const found = [
        reviewRunner(measured),
        reviewCoverage(measured),
        ...(await reviewChecks(measured, workspace)),
    ];
    if (!measured.tests)
        return found;
    say('Running tests in a scratch copy.');
    const { works, summary } = await tryCopy(workspace, plan);
    const cure = 'verify, backfill and blame need one. If dependencies are missing there, name their install command under "setup".';
    const status = workspace.config.verify ? 'problem' : 'warning';
    return [
        ...found,
        works
            ? { topic: 'scratch copy', status: 'ok', summary }
            : { topic: 'scratch copy', status, summary, cure },
    ];
}
function reviewRunner({ tests, runs, notices, unreadable }) {
    const commands = [
        ...new Set(runs.flatMap(({ step, command }) => (step.isSuite && command ? `\`${command}\`` : []))),
    ].join(', ');
    const ran = tests?.filter(({ wholeSuite }) => !wholeSuite) ?? [];
    if (ran.length === 0) {
        const cause = unreadable ?? tests?.[0]?.message?.split('\n').at(-1) ?? notices[0] ?? '';
        const cure = 'Get the tests to run, or name a command that writes a report under "run" in the configuration.';
        return { topic: 'runner', status: 'problem', summary: `No test ran. ${cause}`.trim(), cure };
    }
    const { failed } = (0,results/* countTests */.tu)(tests ?? []);
    return {
        topic: 'runner',
        status: 'ok',
        summary: `${commands} ran ${(0,wording/* counted */.hS)(ran.length, 'test')}${failed > 0 ? `; ${failed} failed` : ''}.`,
    };
}
function reviewCoverage({ coverage, notices }) {
    const figure = coverage && (0,results/* percentOf */.pR)(coverage.headline);
    if (coverage && figure !== null) {
        return {
            topic: 'coverage',
            status: 'ok',
            summary: `${(0,wording/* percent */.KN)(figure)} of ${(0,wording/* counted */.hS)(coverage.files.length, 'file')}.`,
        };
    }
    const cure = notices.find((notice) => /^coverage/i.test(notice)) ?? 'Have the test command write a coverage report.';
    return { topic: 'coverage', status: 'warning', summary: 'None is measured.', cure };
}
async function reviewChecks({ runs, unchecked = [] }, { dir, config }) {
    const checks = runs.filter(({ step }) => step.isCheck && !step.isSuite).map(reviewCheck);
    const metrics = unchecked.filter(({ rule }) => rule === 'metric-worse');
    const unused = (config.checks ?? config.lint) ? {} : await (0,linters/* lintersOf */.V)(dir);
    const found = [
        ...checks,
        ...metrics.map(({ cause }) => ({ topic: 'checks', status: 'problem', summary: cause })),
    ];
    if (Object.keys(unused).length > 0) {
        const cure = `Add to the configuration: "checks": ${JSON.stringify({ ...unused, test: 'auto' })}`;
        found.push({
            topic: 'checks',
            status: 'warning',
            summary: `Not ratcheted: ${Object.keys(unused).join(', ')}.`,
            cure,
        });
    }
    return found.length > 0
        ? found
        : [{ topic: 'checks', status: 'ok', summary: 'There are none beside the tests.' }];
}
function reviewCheck({ step: { name }, outcome, exitCode, timedOut, tail, results }) {
    const topic = 'checks';
    if (timedOut || exitCode === null || NOT_FOUND.includes(exitCode)) {
        const summary = `${name} ${timedOut ? 'timed out' : `could not run: ${tail.split('\n').at(-1) ?? ''}`}`;
        return {
            topic,
            status: 'problem',
            summary,
            cure: 'Install what it calls, or correct it under "checks".',
        };
    }
    const findings = results.lint?.reduce((sum, report) => sum + report.findings.length, 0) ?? 0;
    if (outcome === 'pass' || findings > 0) {
        return {
            topic,
            status: 'ok',
            summary: `${name} ${findings > 0 ? `has ${(0,wording/* counted */.hS)(findings, 'finding')}, and no more are let in` : 'passes'}.`,
        };
    }
    const summary = `${name} fails, and its output is no lint report, so it cannot show new failures.`;
    return {
        topic,
        status: 'warning',
        summary,
        cure: 'Mend it, or have it print JSON, SARIF or file:line: lines.',
    };
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts






async function doctor(flags) {
    const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)(process.cwd(), flags).catch((error) => {
        if (error instanceof refusal/* Refusal */.P)
            return error;
        throw error;
    });
    const diagnoses = workspace instanceof refusal/* Refusal */.P
        ? [{ topic: 'configuration', status: 'problem', summary: workspace.message }]
        : await diagnose(workspace, (line) => process.stderr.write(`${line}\n`));
    const ok = diagnoses.every(({ status }) => status !== 'problem');
    (0,output/* printResult */.RS)(flags, { ok, diagnoses }, (terminal) => diagnoses.map((found) => describe(found, terminal)).join('\n'));
    return ok ? 0 : 1;
}
function describe({ topic, status, summary, cure }, terminal) {
    const { green, yellow, red } = picocolors_default().createColors(terminal);
    const mark = { ok: green, warning: yellow, problem: red }[status](status.padEnd(8));
    return `${mark}${topic.padEnd(14)}${(0,plain/* logLine */.BP)(summary)}${cure ? `\n${' '.repeat(22)}${(0,plain/* logLine */.BP)(cure)}` : ''}`;
}


/***/ }),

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


/***/ })

};
