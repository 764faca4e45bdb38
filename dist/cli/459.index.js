export const id = 459;
export const ids = [459];
export const modules = {

/***/ 4459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ detectRunner)
});

// EXTERNAL MODULE: ./src/runners/go.ts
var go = __webpack_require__(4949);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/runners/project-folders.ts
var project_folders = __webpack_require__(8830);
;// CONCATENATED MODULE: ./src/runners/javascript/tool.ts
const LAUNCHERS = /^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;
/** The place after the program that `name` matches, when it starts the command or follows a launcher. */
function afterProgram(words, name) {
    const at = words.findIndex((word) => name.test(word.replace(/^[^=]*[\\/]/, '')));
    return at === 0 || (at > 0 && LAUNCHERS.test(words[0] ?? '')) ? at + 1 : -1;
}

;// CONCATENATED MODULE: ./src/runners/javascript/jest.ts


const jest = {
    id: 'jest',
    bareCommand: 'jest',
    flagsFirst: false,
    argumentsAt(words) {
        const wrapped = afterProgram(words, /^(react-scripts|react-app-rewired|craco)$/);
        return words[wrapped] === 'test' ? wrapped + 1 : afterProgram(words, /^jest(\.js)?$/);
    },
    isUsedBy: (project) => project.dependencies.includes('jest'),
    adapt(_project, _args, { folder, measureCoverage }) {
        const tests = (0,external_node_path_.join)(folder, 'jest.json');
        const add = [
            '--watchAll=false',
            '--bail=0',
            '--json',
            `--outputFile=${tests}`,
            '--testLocationInResults',
        ];
        const switches = /^(--watch|--watchAll|--json|-b)$/;
        const options = /^--(bail|outputFile)$/;
        if (!measureCoverage)
            return { add, drop: { switches, options }, reports: { tests }, notices: [] };
        return {
            add: [...add, '--coverage', '--coverageReporters=lcovonly', `--coverageDirectory=${folder}`],
            drop: { switches, options: new RegExp(`${options.source}|^--coverage(Directory|-directory)$`) },
            reports: { tests, coverage: (0,external_node_path_.join)(folder, 'lcov.info') },
            notices: [],
        };
    },
};

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
;// CONCATENATED MODULE: ./src/runners/javascript/node-reporter.ts
/**
 * A reporter module for `node --test` that writes Jest's JSON. Node 20's JUnit names no files, so tests of
 * the same name could not be told apart, and a file that no longer loads would read as removed tests.
 */
const NODE_REPORTER = String.raw `
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export default async function* (events) {
  const files = new Map();
  const titles = [];
  for await (const { type, data } of events) {
    if (type === 'test:start') titles[data.nesting] = data.name;
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const name = data.file?.startsWith('file:') ? fileURLToPath(data.file) : (data.file ?? '');
    if (!files.has(name)) files.set(name, { name, status: 'passed', message: '', assertionResults: [] });
    const file = files.get(name);
    const error = data.details?.error;
    const message = String(error?.cause?.message ?? error?.message ?? '');
    const failed = type === 'test:fail' && !data.todo;
    if (failed) file.status = 'failed';

    if (data.nesting === 0 && resolve(data.name) === name) {
      if (failed) file.message = 'The test file did not run to its end.';
    } else if (data.details?.type !== 'suite' || data.skip || (failed && error?.failureType !== 'subtestsFailed')) {
      const ancestorTitles = titles.slice(0, data.nesting);
      file.assertionResults.push({
        ancestorTitles,
        title: data.name,
        fullName: [...ancestorTitles, data.name].join(' '),
        status: data.skip || data.todo ? 'pending' : failed ? 'failed' : 'passed',
        failureMessages: failed ? [message] : [],
        location: { line: data.line, column: data.column },
      });
    }
  }
  const testResults = [...files.values()];
  const numTotalTests = testResults.reduce((sum, file) => sum + file.assertionResults.length, 0);
  yield JSON.stringify({ numTotalTestSuites: files.size, numTotalTests, testResults });
}
`;

;// CONCATENATED MODULE: ./src/runners/javascript/node-test.ts








const TEST_FILES = ['**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}', 'test/**/*.{js,cjs,mjs}'];
const FILES_TO_SAMPLE = 20;
// Node warns of a leak in itself when it has three reporters.
const COVERAGE = ['--experimental-test-coverage', '--disable-warning=MaxListenersExceededWarning'];
const nodeTest = {
    id: 'node',
    bareCommand: 'node --test',
    flagsFirst: true,
    argumentsAt: (words) => (words.includes('--test') ? afterProgram(words, /^(node|tsx)$/) : -1),
    async isUsedBy({ folder }) {
        const files = await (0,dist/* glob */.TI)(TEST_FILES, { cwd: folder, absolute: true, deep: 4, ignore: project_folders/* FOREIGN_FOLDERS */.r });
        const texts = await Promise.all(files.slice(0, FILES_TO_SAMPLE).map((file) => (0,promises_.readFile)(file, 'utf8')));
        return texts.some((text) => /['"]node:test['"]/.test(text));
    },
    adapt(_project, _args, { folder, measureCoverage }) {
        const module = (0,external_node_path_.join)(folder, 'reporter.mjs');
        (0,external_node_fs_.writeFileSync)(module, NODE_REPORTER);
        const tests = (0,external_node_path_.join)(folder, 'tests.json');
        const coverage = (0,external_node_path_.join)(folder, 'lcov.info');
        return {
            add: [
                ...reporter('spec', 'stdout'),
                ...reporter((0,external_node_url_.pathToFileURL)(module).href, tests),
                ...(measureCoverage ? [...COVERAGE, ...reporter('lcov', coverage)] : []),
            ],
            drop: { switches: /^--watch$/, options: /^--(test-reporter(-destination)?|watch-path)$/ },
            reports: { tests, coverage },
            notices: [],
        };
    },
};
function reporter(name, destination) {
    return [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
}

// EXTERNAL MODULE: ./src/runners/javascript/package.ts
var javascript_package = __webpack_require__(6159);
// EXTERNAL MODULE: ./src/runners/javascript/shell-line.ts
var shell_line = __webpack_require__(1876);
;// CONCATENATED MODULE: ./src/runners/javascript/script.ts

/** `null` when the script calls none of the tools. `callers` are the scripts that led here. */
function adaptScript(name, rewriting, callers = []) {
    const { scripts } = rewriting.project;
    const body = scripts[name];
    if (body === undefined || callers.includes(name))
        return null;
    const adapted = adaptLine(body, rewriting, [...callers, name]);
    if (!adapted)
        return null;
    const steps = [scripts[`pre${name}`], adapted.line, scripts[`post${name}`]];
    return { ...adapted, line: steps.flatMap((step) => (step ? [`(${step})`] : [])).join(' && ') };
}
function adaptLine(line, rewriting, callers = []) {
    const changes = (0,shell_line/* commandsOf */.K)(line).flatMap((words) => adaptScriptCall(line, words, rewriting, callers) ?? adaptToolCall(line, words, rewriting) ?? []);
    if (changes.length === 0)
        return null;
    const edits = changes.flatMap((change) => change.edits).sort((a, b) => b.start - a.start);
    return {
        line: edits.reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), line),
        appendable: changes.length === 1 ? changes[0]?.appendable : undefined,
    };
}
function adaptToolCall(line, words, rewriting) {
    const texts = words.map((word) => word.text);
    const tool = rewriting.tools.find((candidate) => candidate.argumentsAt(texts) >= 0);
    if (!tool)
        return null;
    const at = tool.argumentsAt(texts);
    const { add, drop } = rewriting.adapt({ tool, args: texts.slice(at) });
    const dropped = clashing(words.slice(at), drop);
    const separator = texts.indexOf('--', at);
    const place = words.at(tool.flagsFirst ? at - 1 : separator < 0 ? -1 : separator - 1)?.end ?? line.length;
    return {
        edits: [
            { start: place, end: place, text: ` ${add.map(shell_line/* quote */.h).join(' ')}` },
            ...dropped.map((word) => ({ ...word, text: '' })),
        ],
        appendable: !tool.flagsFirst && dropped.length === 0 && place === line.trimEnd().length ? add : undefined,
    };
}
function clashing(args, { switches, options }) {
    return args.filter(({ text }, index) => {
        const flag = text.replace(/=.*/s, '');
        const isValue = !text.startsWith('-') && options.test(args[index - 1]?.text ?? '');
        return isValue || switches.test(flag) || options.test(flag);
    });
}
/** Writes out a call such as `npm run test:unit -- --silent` in place. */
function adaptScriptCall(line, words, rewriting, callers) {
    const [manager, ...rest] = words;
    if (!manager || !/^(npm|pnpm|yarn|bun)$/.test(manager.text))
        return null;
    const [name, ...args] = rest.filter(({ text }, index) => !(index < 3 && /^(run|run-script|-s|--)$/.test(text)));
    const { project } = rewriting;
    const body = name && project.scripts[name.text];
    const aimedElsewhere = args.some(({ text }) => /^(-w|-ws|--workspaces?|--prefix)(=|$)/.test(text));
    if (!name || !body || aimedElsewhere)
        return null;
    const withArgs = [body, ...args.map(({ start, end }) => line.slice(start, end))].join(' ');
    const scripts = { ...project.scripts, [name.text]: withArgs };
    const adapted = adaptScript(name.text, { ...rewriting, project: { ...project, scripts } }, callers);
    return (adapted && { edits: [{ start: manager.start, end: words.at(-1)?.end ?? 0, text: `(${adapted.line})` }] });
}

;// CONCATENATED MODULE: ./src/runners/javascript/vitest.ts



const OTHER_COMMANDS = ['bench', 'list', 'init', 'typecheck'];
const vitest = {
    id: 'vitest',
    bareCommand: 'vitest',
    flagsFirst: false,
    argumentsAt(words) {
        const at = afterProgram(words, /^vitest(\.mjs)?$/);
        return OTHER_COMMANDS.includes(words[at] ?? '') ? -1 : at;
    },
    isUsedBy: (project) => project.dependencies.includes('vitest'),
    adapt(project, args, { folder, measureCoverage }) {
        const tests = (0,external_node_path_.join)(folder, 'vitest.json');
        const add = ['--run', '--bail=0', '--reporter=default', '--reporter=json', `--outputFile.json=${tests}`];
        const switches = /^(--run|--watch|-w|--ui)$/;
        const options = /^--(bail|reporter|outputFile(\.\w+)?)$/;
        if (!measureCoverage)
            return { add, drop: { switches, options }, reports: { tests }, notices: [] };
        const providers = ['v8', 'istanbul'].filter((name) => (0,javascript_package/* isInstalled */.j$)(project, `@vitest/coverage-${name}`));
        const chosen = args.some((arg) => arg.startsWith('--coverage.provider'));
        const coverage = [
            '--coverage.enabled',
            '--coverage.reportOnFailure',
            '--coverage.reporter=lcovonly',
            `--coverage.reportsDirectory=${(0,external_node_path_.join)(folder, 'coverage')}`,
            // It would rewrite the project's configuration.
            '--coverage.thresholds.autoUpdate=false',
            ...(providers[0] === 'istanbul' && !chosen ? ['--coverage.provider=istanbul'] : []),
        ];
        const install = (0,javascript_package/* installCommand */.Je)(project, '@vitest/coverage-v8');
        return {
            add: [...add, ...(providers.length > 0 ? coverage : ['--coverage.enabled=false'])],
            drop: {
                switches: new RegExp(`${switches.source}|^--(no-)?coverage(\\.(enabled|reportOnFailure|thresholds\\.autoUpdate))?$`),
                options: new RegExp(`${options.source}|^--coverage\\.(reporter|reportsDirectory)$`),
            },
            reports: { tests, coverage: (0,external_node_path_.join)(folder, 'coverage/lcov.info') },
            notices: providers.length > 0 ? [] : [`Coverage was not measured. To measure it: ${install}`],
        };
    },
};

;// CONCATENATED MODULE: ./src/runners/javascript/detect.ts








const TOOLS = [vitest, jest, nodeTest];
async function detectJavaScript(cwd) {
    const project = await (0,javascript_package/* readPackage */.LY)(cwd);
    if (!project)
        return null;
    const called = firstToolCalled(project);
    if (called)
        return runner(called, project, true);
    for (const tool of TOOLS) {
        if (await tool.isUsedBy(project))
            return runner(tool, { ...project, scripts: { test: tool.bareCommand } }, false);
    }
    return null;
}
function firstToolCalled(project) {
    const called = [];
    const adapt = ({ tool }) => {
        called.push(tool);
        return { add: [], drop: { switches: /^$/, options: /^$/ } };
    };
    adaptScript('test', { project, tools: TOOLS, adapt });
    return called[0];
}
function runner(tool, project, viaTestScript) {
    return {
        id: tool.id,
        command: viaTestScript ? (0,javascript_package/* scriptLaunch */.jT)(project, 'test').command : tool.bareCommand,
        viaTestScript,
        plan: (options) => Promise.resolve(plan(project, viaTestScript, options)),
    };
}
function plan(project, viaTestScript, options) {
    const adaptations = [];
    const adapt = ({ tool, args }) => {
        const folder = (0,external_node_path_.join)(options.folder, String(adaptations.length));
        (0,external_node_fs_.mkdirSync)(folder);
        const adaptation = tool.adapt(project, args, { ...options, folder });
        adaptations.push(adaptation);
        return adaptation;
    };
    const { line = '', appendable } = adaptScript('test', { project, tools: TOOLS, adapt }) ?? {};
    return {
        ...(viaTestScript && appendable ? (0,javascript_package/* scriptLaunch */.jT)(project, 'test', appendable) : shellLaunch(project, line)),
        reports: adaptations.map(({ reports }) => reports),
        notices: [...new Set(adaptations.flatMap(({ notices }) => notices))],
    };
}
/** Runs a line as the package manager would run a script. */
function shellLaunch(project, line) {
    if ((0,javascript_package/* usesPlugAndPlay */.Uz)(project))
        return { program: 'yarn', args: ['exec', line], env: javascript_package/* NO_DOWNLOADS */.qu };
    const bins = (0,project_folders/* foldersUpFrom */.t)(project.folder).map((folder) => (0,external_node_path_.join)(folder, 'node_modules', '.bin'));
    const PATH = [...bins, process.env.PATH].join(external_node_path_.delimiter);
    return { program: line, env: { ...javascript_package/* NO_DOWNLOADS */.qu, PATH, npm_lifecycle_event: 'test' } };
}

// EXTERNAL MODULE: ./src/runners/pytest.ts
var pytest = __webpack_require__(4384);
;// CONCATENATED MODULE: ./src/runners/detect.ts



// In a project of several languages the first match wins. pytest is last, as a stray test file is enough for it.
const DETECTORS = [
    detectJavaScript,
    go/* detectGo */.y,
    pytest/* detectPytest */.j,
];
async function detectRunner(cwd) {
    for (const detect of DETECTORS) {
        const runner = await detect(cwd);
        if (runner)
            return runner;
    }
    return null;
}


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ detectGo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);



function detectGo(cwd) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, 'go.mod')))
        return null;
    return {
        id: 'go',
        command: 'go test ./...',
        viaTestScript: false,
        plan: (options) => Promise.resolve(plan(options)),
    };
}
function plan({ folder }) {
    const events = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'go-test.jsonl');
    const profile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'cover.out');
    const progress = progressOfEvents();
    return {
        program: 'go',
        args: ['test', '-json', `-coverprofile=${profile}`, './...'],
        env: { GOPROXY: 'off' },
        digestStdout(text) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(events, text);
            return progress(text);
        },
        reports: [{ tests: events, coverage: profile }],
        notices: [],
    };
}
const Event = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qFJ(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    Action: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Package: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ''),
    Test: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    Output: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ''),
}));
/** Turns events back into what plain `go test` prints: a line a package, and the output of failed tests. */
function progressOfEvents() {
    const heldBack = new Map();
    let unfinishedLine = '';
    const show = (line) => {
        const event = valibot__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xLC(Event, line);
        if (!event.success)
            return `${line}\n`;
        const { Action, Package, Test, Output } = event.output;
        if (Test === undefined)
            return /^(PASS\n|FAIL\n|coverage: )/.test(Output) ? '' : Output;
        const key = `${Package} ${Test}`;
        const held = heldBack.get(key) ?? '';
        if (Action === 'output' && !Output.startsWith('=== '))
            heldBack.set(key, held + Output);
        if (['pass', 'skip', 'fail'].includes(Action))
            heldBack.delete(key);
        return Action === 'fail' ? held : '';
    };
    return (text) => {
        const lines = (unfinishedLine + text).split('\n');
        unfinishedLine = lines.pop() ?? '';
        return lines.map(show).join('');
    };
}


/***/ }),

/***/ 6159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   Uz: () => (/* binding */ usesPlugAndPlay),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   jT: () => (/* binding */ scriptLaunch),
/* harmony export */   qu: () => (/* binding */ NO_DOWNLOADS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6166);
/* harmony import */ var _project_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8830);







const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const LOCKFILES = {
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
    pnpm: ['pnpm-lock.yaml'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
};
const Table = valibot__WEBPACK_IMPORTED_MODULE_5__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()), {});
const Manifest = valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qFJ(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    scripts: Table,
    dependencies: Table,
    devDependencies: Table,
    packageManager: valibot__WEBPACK_IMPORTED_MODULE_5__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ''),
}));
/** `null` when the folder has no package.json. */
async function readPackage(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'package.json');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return null;
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_5__/* .safeParse */ .xLC(Manifest, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, 'utf8'));
    if (!parsed.success)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P(`${path} cannot be read (${parsed.issues[0].message}). Correct it.`);
    const { scripts, dependencies, devDependencies, packageManager } = parsed.output;
    return {
        folder,
        manager: MANAGERS.find((name) => packageManager.startsWith(`${name}@`)) ?? managerByLockfile(folder),
        scripts: Object.fromEntries(Object.entries(scripts).filter(isScript)),
        dependencies: Object.keys({ ...dependencies, ...devDependencies }),
    };
}
/** The `test` script that `npm init` writes stands for none. */
function isScript(entry) {
    return (typeof entry[1] === 'string' && entry[1].trim() !== '' && !entry[1].includes('Error: no test specified'));
}
function managerByLockfile(folder) {
    for (const above of (0,_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .t)(folder)) {
        const manager = MANAGERS.findLast((name) => LOCKFILES[name].some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(above, file))));
        if (manager)
            return manager;
    }
    return 'npm';
}
/** Yarn's Plug'n'Play keeps packages where only Yarn finds them. */
function usesPlugAndPlay({ folder }) {
    return (0,_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .t)(folder).some((above) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(above, '.pnp.cjs')));
}
function isInstalled(project, name) {
    if (usesPlugAndPlay(project))
        return project.dependencies.includes(name);
    const folders = (0,node_module__WEBPACK_IMPORTED_MODULE_2__.createRequire)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(project.folder, 'package.json')).resolve.paths(name) ?? [];
    return folders.some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name, 'package.json')));
}
function installCommand({ manager }, name) {
    return `${manager} ${manager === 'npm' ? 'install' : 'add'} -D ${name}`;
}
/** Stops npx and Corepack from fetching what is not installed. */
const NO_DOWNLOADS = { npm_config_yes: 'false', COREPACK_ENABLE_NETWORK: '0' };
function scriptLaunch({ manager }, script, flags = []) {
    // `bun test` is Bun's own runner, not the script.
    const words = script === 'test' && manager !== 'bun' ? [script] : ['run', script];
    const separator = manager === 'npm' && flags.length > 0 ? ['--'] : [];
    return {
        command: [manager, ...words].join(' '),
        program: manager,
        args: [...words, ...separator, ...flags],
        env: NO_DOWNLOADS,
    };
}


/***/ }),

/***/ 1876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ commandsOf),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
// As much of a shell's syntax as it takes to find a command in a script and add flags to it.
const TOKEN = /(?<redirect>\d?[<>]+&?\s*[^\s;&|()]+)|(?<operator>[;&|()\n]+)|(?:"[^"]*"|'[^']*'|\$\([^)]*\)|\\.|[^\s;&|()<>])+/g;
/** The words of each command in a line. Redirections are left out. */
function commandsOf(line) {
    const commands = [[]];
    for (const { 0: raw, index, groups } of line.matchAll(TOKEN)) {
        if (groups?.operator)
            commands.push([]);
        else if (!groups?.redirect) {
            const text = raw.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
            commands.at(-1)?.push({ text, start: index, end: index + raw.length });
        }
    }
    return commands.filter((words) => words.length > 0);
}
function quote(word) {
    if (/^[\w=./:@-]+$/.test(word))
        return word;
    return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ }),

/***/ 644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gR: () => (/* binding */ ENDING_SIGNALS),
  _n: () => (/* binding */ Interruption),
  ql: () => (/* binding */ launch)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/runners/process-tree.ts

/** Ends a process that leads its own group, and all that it started. Synchronous, so a signal handler can finish it. */
function endProcessTree(pid) {
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true });
        return;
    }
    // A descendant may lead a group of its own, as browsers and servers started by tests do.
    for (const member of treeOf(pid)) {
        kill(-member);
        kill(member);
    }
}
function treeOf(root) {
    const { stdout, error } = (0,external_node_child_process_.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
    const rows = error ? [] : [...stdout.matchAll(/(\d+) +(\d+)/g)];
    const tree = new Set([root]);
    for (const member of tree) {
        for (const [, pid, parent] of rows)
            if (Number(parent) === member)
                tree.add(Number(pid));
    }
    return tree;
}
function kill(target) {
    try {
        process.kill(target, 'SIGKILL');
    }
    catch {
        // It has ended already, or leads no group.
    }
}

;// CONCATENATED MODULE: ./src/runners/launch.ts




class Interruption extends refusal/* Refusal */.P {
}
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const TAIL_CHARACTERS = 16_000;
const TAIL_LINES = 40;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long output may go on after the exit. A server that the tests left running holds the pipes for ever. */
const DRAIN_MS = 1000;
/** Runs a command to its end, with no input. A timeout, an abort or Ctrl-C ends its whole process tree. */
async function launch(command, supervision) {
    const { cwd, output, timeoutMs, signal } = supervision;
    signal?.throwIfAborted();
    const child = cross_spawn_default()(command.program, command.args ?? [], {
        cwd,
        env: { ...process.env, ...command.env },
        shell: !command.args,
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    let tail = '';
    const follow = (stream, digest = (text) => text) => {
        stream?.setEncoding('utf8').on('data', (text) => {
            const shown = digest(text);
            tail = (tail + shown).slice(-TAIL_CHARACTERS);
            output?.write(shown);
        });
    };
    follow(child.stdout, command.digestStdout);
    follow(child.stderr);
    let timedOut = false;
    const end = () => {
        if (child.pid !== undefined)
            endProcessTree(child.pid);
    };
    const timeOut = () => {
        timedOut = true;
        end();
    };
    // In a group of its own, the child does not hear the terminal's Ctrl-C.
    const heard = [];
    const interrupt = (name) => {
        heard.push(name);
        end();
    };
    const timer = timeoutMs ? setTimeout(timeOut, Math.min(timeoutMs, LONGEST_TIMER_MS)) : undefined;
    child.once('exit', () => clearTimeout(timer));
    signal?.addEventListener('abort', end);
    for (const name of ENDING_SIGNALS)
        process.on(name, interrupt);
    try {
        const exitCode = await exitOf(child, command.program);
        if (heard[0])
            throw new Interruption(`Stopped by ${heard[0]}.`);
        signal?.throwIfAborted();
        const lines = (0,external_node_util_.stripVTControlCharacters)(tail).trimEnd().split(/\r?\n/);
        return { exitCode, timedOut, tail: lines.slice(-TAIL_LINES).join('\n') };
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', end);
        for (const name of ENDING_SIGNALS)
            process.off(name, interrupt);
    }
}
function exitOf(child, program) {
    return new Promise((resolve, reject) => {
        child.once('error', (error) => {
            reject(new refusal/* Refusal */.P(`Could not start ${program} (${error.message}). Install it, or put it on PATH.`));
        });
        child.once('exit', () => {
            setTimeout(() => {
                child.stdout?.destroy();
                child.stderr?.destroy();
            }, DRAIN_MS).unref();
        });
        child.once('close', resolve);
    });
}


/***/ }),

/***/ 8830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ FOREIGN_FOLDERS),
/* harmony export */   t: () => (/* binding */ foldersUpFrom)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** `cwd` and the folders above it, up to the root of its repository. */
function foldersUpFrom(cwd) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cwd);
    return parent === cwd || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.git')) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}
/** Folders whose test files are not the project's own. */
const FOREIGN_FOLDERS = ['**/{node_modules,site-packages,venv,vendor}/**'];


/***/ }),

/***/ 4384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ detectPytest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3382);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6166);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(644);
/* harmony import */ var _project_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8830);







const OWN_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'];
const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
async function detectPytest(cwd) {
    const texts = await Promise.all(SHARED_FILES.map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, name), 'utf8').catch(() => '')));
    const found = OWN_FILES.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, name))) ||
        texts.some((text) => text.includes('pytest')) ||
        (await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .glob */ .TI)('**/{test_*,*_test}.py', { cwd, deep: 4, ignore: _project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .FOREIGN_FOLDERS */ .r })).length > 0;
    return found
        ? { id: 'pytest', command: 'pytest', viaTestScript: false, plan: (options) => plan(cwd, options) }
        : null;
}
// Only pytest knows what its plugins, ini files and PYTEST_ADDOPTS come to. This plugin asks it, then stops
// it before any of the project's code is loaded.
const PROBE = `
import json, os, pytest

@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = vars(early_config.known_args_namespace)
    facts = {
        "cov": "cov_source" in options,
        "covOn": bool(options.get("cov_source")),
        "covOff": bool(options.get("no_cov")),
    }
    if facts["cov"]:
        import coverage
        config = coverage.Coverage(config_file=options["cov_config"]).config
        names = ("source", "source_pkgs", "source_dirs", "run_include")
        facts["covSources"] = any(getattr(config, name, None) for name in names)
        facts["covConfig"] = bool(config.config_file)
    with open(os.path.join(os.path.dirname(__file__), "facts.json"), "w") as file:
        json.dump(facts, file)
    os._exit(0)
`;
async function plan(cwd, options) {
    const { folder } = options;
    const { pytest, facts } = await findPytest(cwd, options);
    // Not pytest-json-report, even where it is installed: it shows a test with a failed subtest as passed.
    const tests = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'junit.xml');
    const coverage = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'coverage.json');
    return {
        ...pytest,
        args: [
            ...pytest.args,
            '--continue-on-collection-errors',
            '--maxfail=0',
            `--junitxml=${tests}`,
            // Only this family gives each test's line.
            '--override-ini=junit_family=xunit1',
            ...(facts?.cov ? [...(await coverageFlags(facts, folder)), `--cov-report=json:${coverage}`] : []),
        ],
        reports: [{ tests, coverage }],
        notices: facts ? coverageNotices(facts) : [],
    };
}
// Counted as code, tests hide a fall in coverage, and a test that fails early makes one.
const WITHOUT_TESTS = `[run]
omit = */test_*.py, */*_test.py, */conftest.py, tests/*, test/*
`;
async function coverageFlags({ covOn, covOff, covSources, covConfig }, folder) {
    if (covOn || covOff)
        return [];
    // `--cov=.` also counts modules that no test imports. A threshold must not fail a run that did not ask for it.
    const flags = [covSources ? '--cov' : '--cov=.', '--cov-fail-under=0'];
    if (covConfig)
        return flags;
    const config = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'coveragerc');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(config, WITHOUT_TESTS);
    return [...flags, `--cov-config=${config}`];
}
function coverageNotices({ cov, covOff }) {
    if (!cov)
        return ['Coverage was not measured. To measure it: pip install pytest-cov'];
    return covOff ? ["Coverage was not measured, as pytest's options include --no-cov."] : [];
}
/** `facts` is `null` when pytest is there but cannot start; the real run then shows why. */
async function findPytest(cwd, { folder, signal }) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'quality_ratchet_probe.py'), PROBE);
    const PYTHONPATH = [folder, process.env.PYTHONPATH].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    for await (const candidate of candidates(cwd)) {
        const env = { ...candidate.env, COVERAGE_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.coverage'), PYTHONDONTWRITEBYTECODE: '1' };
        const pytest = { ...candidate, env };
        const args = [...pytest.args, '-p', 'quality_ratchet_probe', '--collect-only'];
        const probe = { ...pytest, args, env: { ...env, PYTHONPATH } };
        const ending = await (0,_launch_js__WEBPACK_IMPORTED_MODULE_3__/* .launch */ .ql)(probe, { cwd, output: null, signal }).catch((error) => {
            if (error instanceof _launch_js__WEBPACK_IMPORTED_MODULE_3__/* .Interruption */ ._n || signal?.aborted)
                throw error;
            return null;
        });
        const facts = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'facts.json'), 'utf8').catch(() => null);
        if (facts)
            return { pytest, facts: JSON.parse(facts) };
        if (ending && !ABSENT.test(ending.tail))
            return { pytest, facts: null };
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P('This looks like a pytest project, but pytest is not installed. Activate its virtual environment, ' +
        'run `pip install pytest pytest-cov`, or give the test command with --run.');
}
/** What Python, a version manager's shim and the stub in Windows say when there is nothing to run. */
const ABSENT = /No module named '?pytest'?$|command not found|was not found/m;
async function* candidates(cwd) {
    const local = (0,_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .t)(cwd).flatMap((folder) => ['.venv', 'venv', 'env'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)));
    for (const environment of [process.env.VIRTUAL_ENV, ...local])
        yield* pytestIn(environment);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'poetry.lock')))
        yield* pytestIn(await ask(cwd, 'poetry env info --path'));
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'Pipfile')))
        yield* pytestIn(await ask(cwd, 'pipenv --venv'));
    for (const program of ['python', 'python3'])
        yield { program, args: ['-m', 'pytest'], env: {} };
    yield { program: 'pytest', args: [], env: {} };
}
function pytestIn(environment) {
    if (!environment)
        return [];
    const program = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(environment, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
    const env = { VIRTUAL_ENV: environment, PATH: [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program), process.env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) };
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(program) ? [{ program, args: ['-m', 'pytest'], env }] : [];
}
async function ask(cwd, program) {
    const { exitCode, tail } = await (0,_launch_js__WEBPACK_IMPORTED_MODULE_3__/* .launch */ .ql)({ program }, { cwd, output: null });
    return exitCode === 0 ? tail.split('\n').at(-1) : undefined;
}


/***/ })

};
