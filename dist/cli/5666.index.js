export const id = 5666;
export const ids = [5666];
export const modules = {

/***/ 3632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ commandsOf)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8989);
// Shell scripts, as their commands.

/**
 * The words of each simple command, in the script's order, with leading assignments such as `CI=1`.
 * Redirections and the commands inside `$(...)` are left out.
 */
function commandsOf(script) {
    return statementsOf(script)
        .flatMap((node) => (node.type === 'Command' ? [wordsOf(node)] : []))
        .filter((words) => words.length > 0);
}
/** Every command, list and block, each before those that it holds. */
function statementsOf(script) {
    const nodes = [];
    const visit = (node) => {
        nodes.push(node);
        if (node.type !== 'Command' && node.type !== 'Word')
            (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, visit);
    };
    visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script));
    return nodes;
}
function wordsOf({ prefix, name, args }) {
    return [...prefix, ...(name ? [name] : []), ...args].flatMap((node) => {
        const place = { start: node.pos, end: node.end };
        if (node.type === 'Word')
            return { text: node.value, ...place };
        if (node.type !== 'Assignment')
            return [];
        return { text: node.value.type === 'Word' ? `${node.name}=${node.value.value}` : node.text, ...place };
    });
}


/***/ }),

/***/ 7607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** One word for the shell. */
function quote(word) {
    if (/^[\w=./:@-]+$/.test(word))
        return word;
    return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ }),

/***/ 5666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qU: () => (/* binding */ detectRunner),
  C: () => (/* binding */ findRunner),
  p$: () => (/* binding */ runnerCalledBy)
});

// EXTERNAL MODULE: ./src/analysis/shell.ts
var shell = __webpack_require__(3632);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/measuring/launch.ts
var launch = __webpack_require__(1871);
// EXTERNAL MODULE: ./src/measuring/quote.ts
var quote = __webpack_require__(7607);
// EXTERNAL MODULE: ./src/reports/tests/failure.ts
var failure = __webpack_require__(7439);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
;// CONCATENATED MODULE: ./src/measuring/runners/cargo/targets.ts
// The libraries, programs and test files of a Cargo workspace.





const Metadata = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({
    workspace_root: dist/* string */.YjP(),
    packages: dist/* array */.YOg(dist/* object */.Ikc({
        name: dist/* string */.YjP(),
        manifest_path: dist/* string */.YjP(),
        targets: dist/* array */.YOg(dist/* object */.Ikc({
            name: dist/* string */.YjP(),
            kind: dist/* array */.YOg(dist/* string */.YjP()),
            src_path: dist/* string */.YjP(),
            doctest: dist/* optional */.lqM(dist/* boolean */.zMY(), false),
        })),
    })),
}));
/** None where Cargo cannot tell; the run then shows why. */
async function readTargets(supervision) {
    let json = '';
    const digestStdout = (text) => ((json += text), '');
    await (0,launch/* ask */.kA)({ program: 'cargo', args: ['metadata', '--no-deps', '--format-version=1'], digestStdout }, supervision);
    const metadata = dist/* safeParse */.xLC(Metadata, json);
    if (!metadata.success)
        return [];
    const { packages, workspace_root: workspace } = metadata.output;
    return packages.flatMap(({ name: crate, manifest_path: manifest, targets }) => targets.map(({ name, kind: [kind = ''], src_path: source, doctest }) => {
        const own = kind === 'test' ? name : /^(bin|example|bench|custom-build)$/.test(kind) ? `${kind}/${name}` : '';
        return {
            suite: own ? `${crate}::${own}` : crate,
            name,
            source,
            manifest,
            workspace,
            hasDocTests: doctest,
        };
    }));
}
/** Gives each test its file, from the root: that of its innermost module which has one. */
function placed(tests, targets, root) {
    const sources = new Map(targets.map(({ suite, source }) => [suite, source]));
    return tests.map((test) => {
        const source = sources.get(test.suite);
        if (!source)
            return test;
        const modules = test.name.split('::').slice(0, -1);
        const files = modules
            .map((_, index) => (0,external_node_path_.join)((0,external_node_path_.dirname)(source), ...modules.slice(0, index + 1)))
            .flatMap((path) => [`${path}.rs`, (0,external_node_path_.join)(path, 'mod.rs')]);
        const isDocTest = test.name.startsWith(DOC_TEST);
        const file = (isDocTest ? test.file : files.findLast((path) => (0,external_node_fs_.existsSync)(path))) ?? source;
        // A panic in a dependency or in the standard library has no place in the project.
        const thrownIn = test.source && (0,globs/* pathBetween */.y)(root, (0,external_node_path_.resolve)(root, test.source.file));
        const thrown = test.source && thrownIn && !thrownIn.startsWith('../') ? { ...test.source, file: thrownIn } : undefined;
        return { ...test, file: (0,globs/* pathBetween */.y)(root, file), source: thrown };
    });
}
const DOC_TEST = 'doc ';

;// CONCATENATED MODULE: ./src/measuring/runners/cargo/output.ts
// Reads what Cargo, libtest and nextest print. A stable toolchain writes no report.



const PROGRAM = /^ +(?:Running (?:unittests )?.* \((.*)\)|Doc-tests (\S+))$/gm;
const RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm;
const DOC_NAME = /^(.*?) - (.*?) ?\(line (\d+)\)$/;
/** `null` when no test program was started. */
function readLibtest(printed, targets) {
    const output = printed.replaceAll('\r\n', '\n');
    const sources = sourcesByProgram(output);
    const starts = [...output.matchAll(PROGRAM)].flatMap(({ 1: program = '', 2: library, index }) => {
        const target = library
            ? targets.find(({ name, hasDocTests }) => hasDocTests && name.replaceAll('-', '_') === library.replaceAll('-', '_'))
            : targets.find(({ source }) => source === sources.get((0,external_node_path_.basename)(program)));
        return target ? [{ target, index }] : [];
    });
    if (starts.length === 0)
        return null;
    return starts.flatMap(({ target, index }, at) => readProgram(output.slice(index, starts[at + 1]?.index), target));
}
function sourcesByProgram(output) {
    const artifacts = output.match(/^\{"reason":"compiler-artifact".*"executable":".*\}$/gm) ?? [];
    return new Map(artifacts.map((line) => {
        const { executable, target } = JSON.parse(line);
        return [(0,external_node_path_.basename)(executable), target.src_path];
    }));
}
function readProgram(output, target) {
    // Examples in documentation come in two runs.
    const runs = output.split(/^running \d+ tests?$/m).slice(1);
    const tests = new Map(runs.flatMap((run) => [...readRun(run, target)]));
    const hasFailed = /^error: (doc)?test failed/m.test(output);
    const explained = /^test result: FAILED/m.test(output);
    const whole = { suite: target.suite, name: '', wholeSuite: true };
    if (hasFailed && !explained) {
        const cause = /^(thread .* has overflowed.*)|\((signal: .*|exit (?:status|code): .*)\)$/m.exec(output);
        const message = `The test program ended early: ${cause?.[1] ?? cause?.[2] ?? 'it failed'}`;
        return [...tests.values(), { ...whole, outcome: 'failed', crash: true, message }];
    }
    return [...tests.values()];
}
/** By the name that was printed. */
function readRun(output, { suite, workspace }) {
    // What failed tests printed follows the results, and may look like them.
    const [results = ''] = output.split(/^(?:failures|successes):$/m);
    const failed = new Set(/^failures:\n((?: {4}.*\n)+)\ntest result: FAILED/m.exec(output)?.[1]?.trim().split(/\n +/));
    const accounts = output.split(/^---- (.+) stdout ----$/m);
    const tests = new Map();
    for (const [, printed = '', word = ''] of results.matchAll(RESULT)) {
        // A child process can print between a test's name and its result, so the closing list decides.
        const outcome = failed.has(printed) || word === 'FAILED' ? 'failed' : word.startsWith('ignored') ? 'skipped' : 'passed';
        const [, path, item = '', line] = DOC_NAME.exec(printed) ?? [];
        const test = path
            ? {
                suite,
                name: `${DOC_TEST}${item || (0,external_node_path_.basename)(path)}`,
                outcome,
                file: (0,external_node_path_.join)(workspace, path),
                line: Number(line),
            }
            : { suite, name: printed, outcome };
        if (outcome === 'failed') {
            const account = (accounts[accounts.indexOf(printed) + 1] ?? '').split(/^(?:stack backtrace:|note: run with|failures:$)/m)[0] ?? '';
            (0,failure/* describeFailure */.I)(test, '', account);
            if (test.source)
                test.source.file = (0,external_node_path_.resolve)(workspace, test.source.file);
        }
        // With one thread, the name of a test that ended its program is the last thing printed.
        if (/^(ok|FAILED|ignored)/.test(word) || /^test result: /m.test(output))
            tests.set(printed, test);
    }
    return tests;
}
/** nextest leaves ignored tests out of its report. */
function skippedByNextest(output) {
    const lines = output.matchAll(/^ +SKIP \[[^\]]*\] (?:\([^)]*\) )?(\S+) +(\S+)\r?$/gm);
    const distinct = new Map([...lines].map(([, suite = '', name = '']) => [`${suite} ${name}`, { suite, name }]));
    return [...distinct.values()].map((test) => ({ ...test, outcome: 'skipped' }));
}
/** The compiler's first error, with its place. */
function compileErrorIn(output) {
    const [, error, place] = /^(error(?:\[E\d+\])?: .*?)\r?\n +--> (.*?)\r?$/m.exec(output) ?? [];
    return error && `${error} (${place ?? ''})`;
}

;// CONCATENATED MODULE: ./src/measuring/runners/cargo/cargo.ts






const PROFILE = 'quality-ratchet';
// The output is read, so it must be whole and plain. llvm-cov must not offer to install anything.
const ENV = { CARGO_TERM_COLOR: 'never', CARGO_TERM_QUIET: 'false', CARGO_LLVM_COV_SETUP: 'no' };
/** Adds a line of JSON for each test program, which says what it was built from. */
const WITH_ARTIFACTS = '--message-format=json-render-diagnostics';
function detectCargo(cwd) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'Cargo.toml')))
        return null;
    return { id: 'cargo', command: 'cargo test', viaTestScript: false, invocation };
}
/** The runner of a command such as `cargo test --all-features`. */
function cargoTestIn([program, verb, ...args], command) {
    if (program !== 'cargo' || verb !== 'test')
        return null;
    // These would change the output that is read, or be given twice.
    const own = args.filter((arg) => !/^(-q|--quiet|--no-fail-fast|--no-?capture)$/.test(arg));
    return { id: 'cargo', command, viaTestScript: false, invocation: (request) => invocation(request, own) };
}
/** Cargo has no way to run the tests of a file, and stops only between test programs, so every run is whole. */
async function invocation(request, ownArgs = []) {
    const { folder, supervision, only, affectedBy } = request;
    if (affectedBy || only?.length === 0)
        return null;
    const works = async (...args) => (await (0,launch/* ask */.kA)({ program: 'cargo', args, env: ENV }, supervision))?.exitCode === 0;
    const wantsCoverage = request.coverage !== 'off';
    const [targets, hasNextest, hasCoverage] = await Promise.all([
        readTargets(supervision),
        ownArgs.length === 0 && works('nextest', '--version'),
        // This fails, too, when LLVM's own tools are missing.
        wantsCoverage && works('llvm-cov', 'show-env'),
    ]);
    const tests = (0,external_node_path_.join)(folder, 'junit.xml');
    const coverage = (0,external_node_path_.join)(folder, 'lcov.info');
    const args = ownArgs.length === 0 && testsEveryMember(request) ? ['--workspace'] : ownArgs;
    const withCoverage = ['--ignore-run-fail', '--lcov', `--output-path=${coverage}`];
    const start = hasCoverage
        ? ['llvm-cov', hasNextest ? 'nextest' : 'test', ...withCoverage]
        : [...(hasNextest ? ['nextest', 'run'] : ['test']), '--no-fail-fast'];
    const hasDocTests = targets.some(({ hasDocTests, manifest }) => hasDocTests && (args.includes('--workspace') || manifest === (0,external_node_path_.join)(supervision.cwd, 'Cargo.toml')));
    // Neither tool runs the examples in documentation. A check that chooses its targets may leave them out.
    const runsDocTests = (hasNextest || hasCoverage) && hasDocTests && !args.some((arg) => TARGET_FLAGS.test(arg));
    const outputs = [];
    const cargo = (words) => {
        const index = outputs.push('') - 1;
        return {
            // Cargo names each test program on stderr, and its tests follow on stdout: only one pipe keeps their order.
            program: `${['cargo', ...words].map(quote/* quote */.h).join(' ')} 2>&1`,
            env: ENV,
            digestStdout: withoutJson((text) => (outputs[index] = `${outputs[index] ?? ''}${text}`)),
        };
    };
    return {
        ...cargo([...start, ...(hasNextest ? nextestFlags(folder, tests) : [WITH_ARTIFACTS]), ...args]),
        next: runsDocTests ? cargo(['test', '--doc', '--no-fail-fast', ...args]) : undefined,
        reports: [{ tests, coverage }],
        notices: wantsCoverage && !hasCoverage ? [NO_COVERAGE] : [],
        complete(reported) {
            const [main = '', docs = ''] = outputs;
            const found = hasNextest
                ? reported && [...reported, ...skippedByNextest(main)]
                : readLibtest(main, targets);
            const all = found && [...found, ...(readLibtest(docs, targets) ?? [])];
            return { tests: all && placed(all, targets, request.root), cause: compileErrorIn(main) };
        },
    };
}
const NO_COVERAGE = 'Coverage was not measured. To measure it: cargo install cargo-llvm-cov && rustup component add llvm-tools';
const TARGET_FLAGS = /^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;
/** By itself, Cargo tests only the root's package. A workspace that names default members means that. */
function testsEveryMember({ supervision, isProject }) {
    const manifest = (0,external_node_path_.join)(supervision.cwd, 'Cargo.toml');
    const text = (0,external_node_fs_.existsSync)(manifest) ? (0,external_node_fs_.readFileSync)(manifest, 'utf8') : '';
    return !isProject && /^\s*\[workspace[\].]/m.test(text) && !/^\s*default-members\b/m.test(text);
}
function nextestFlags(folder, junit) {
    const settings = (0,external_node_path_.join)(folder, 'nextest.toml');
    (0,external_node_fs_.writeFileSync)(settings, `[profile.${PROFILE}.junit]\npath = ${JSON.stringify(junit)}\n`);
    return [
        `--tool-config-file=${PROFILE}:${settings}`,
        `--profile=${PROFILE}`,
        '--status-level=skip',
        '--no-tests=pass',
    ];
}
/** Hands on all output, and shows all but Cargo's messages for machines. */
function withoutJson(keep) {
    let unfinishedLine = '';
    return (text) => {
        keep(text);
        const lines = (unfinishedLine + text).split('\n');
        unfinishedLine = lines.pop() ?? '';
        return lines.map((line) => (line.startsWith('{"reason":') ? '' : `${line}\n`)).join('');
    };
}

// EXTERNAL MODULE: ./src/measuring/runners/project-folders.ts
var project_folders = __webpack_require__(1790);
;// CONCATENATED MODULE: ./src/measuring/runners/go.ts





function detectGo(cwd) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'go.mod')) ? goTestIn(['go', 'test', './...'], 'go test ./...') : null;
}
/** The runner of a command such as `go test -race ./...`. */
function goTestIn([program, verb, ...args], command) {
    if (program !== 'go' || verb !== 'test')
        return null;
    return {
        id: 'go',
        command,
        viaTestScript: false,
        invocation: (request) => Promise.resolve(go_invocation(request, args)),
    };
}
function go_invocation(request, ownArgs) {
    const { folder, coverage, failFast, testsOnly } = request;
    // Packages that the project names itself cannot be told from its flags' values, so they all run.
    const args = ownArgs.includes('./...') ? narrowed(ownArgs, request) : ownArgs;
    if (!args)
        return null;
    const events = (0,external_node_path_.join)(folder, 'go-test.jsonl');
    const profile = (0,external_node_path_.join)(folder, 'cover.out');
    const progress = progressOfEvents();
    return {
        program: 'go',
        args: [
            ...['test', '-json'],
            ...(coverage === 'off' ? [] : [`-coverprofile=${profile}`]),
            ...(failFast ? ['-failfast'] : []),
            ...(testsOnly ? ['-vet=off'] : []),
            ...args,
        ],
        env: { GOPROXY: 'off' },
        digestStdout(text) {
            (0,external_node_fs_.appendFileSync)(events, text);
            return progress(text);
        },
        reports: [{ tests: events, coverage: profile }],
        notices: [],
    };
}
/** The arguments with `./...` narrowed to what was asked for, or `null` if that is nothing. */
function narrowed(args, { only, affectedBy, supervision: { cwd } }) {
    const paths = (only ?? affectedBy)?.filter((path) => isTestedPackage(packageOf(path), cwd));
    if (!paths)
        return args;
    if (paths.length === 0)
        return null;
    const packages = new Set(paths.map((path) => `./${(0,globs/* pathBetween */.y)(cwd, packageOf(path))}`));
    const names = only ? paths.map(testNamesIn) : [[]];
    // A folder, or a file of helpers, stands for its whole package.
    const run = names.every(({ length }) => length > 0) ? [`-run=^(${names.flat().join('|')})$`] : [];
    return [...run, ...args.flatMap((arg) => (arg === './...' ? [...packages] : arg))];
}
function packageOf(path) {
    return (0,external_node_fs_.statSync)(path).isDirectory() ? path : (0,external_node_path_.dirname)(path);
}
/** Whether `./...` would run tests in the folder. */
function isTestedPackage(folder, cwd) {
    return (!/(^|\/)([._]|(testdata|vendor)(\/|$))/.test((0,globs/* pathBetween */.y)(cwd, folder)) &&
        (0,project_folders/* foldersUpFrom */.tD)(folder).find((above) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(above, 'go.mod'))) === cwd &&
        (0,external_node_fs_.readdirSync)(folder).some((name) => name.endsWith('_test.go')));
}
function testNamesIn(path) {
    if (!path.endsWith('_test.go'))
        return [];
    const text = (0,external_node_fs_.readFileSync)(path, 'utf8');
    // A method of a suite is run by a function that may be in another file.
    if (/^\s*func \(.*\) Test/m.test(text))
        return [];
    return text.match(/(?<=^\s*func )(?!TestMain\b)(Test|Example|Fuzz)[\p{L}\d_]*/gmu) ?? [];
}
const Event = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({
    Action: dist/* string */.YjP(),
    Package: dist/* optional */.lqM(dist/* string */.YjP(), ''),
    Test: dist/* optional */.lqM(dist/* string */.YjP()),
    Output: dist/* optional */.lqM(dist/* string */.YjP(), ''),
}));
/** Turns events back into what plain `go test` prints: a line a package, and the output of failed tests. */
function progressOfEvents() {
    const heldBack = new Map();
    let unfinishedLine = '';
    const show = (line) => {
        const event = dist/* safeParse */.xLC(Event, line);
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

// EXTERNAL MODULE: ./src/measuring/runners/javascript/detect.ts + 6 modules
var detect = __webpack_require__(4078);
// EXTERNAL MODULE: ./src/measuring/runners/javascript/package.ts
var javascript_package = __webpack_require__(8559);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
;// CONCATENATED MODULE: ./src/measuring/runners/python/plugins.ts
// Small pytest plugins, each written to a run's temporary folder.


/**
 * Only pytest knows what its plugins, ini files and PYTEST_ADDOPTS come to. This asks it, writes facts.json,
 * and stops it before any of the project's code is loaded.
 */
const FACTS_PLUGIN = {
    name: 'quality_ratchet_facts',
    source: `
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
`,
};
/** Collects only the files in selected.json. Given as arguments, they would run though the project excludes them. */
const SELECTION_PLUGIN = {
    name: 'quality_ratchet_selection',
    source: `
import json, os, pytest

with open(os.path.join(os.path.dirname(__file__), "selected.json"), encoding="utf-8") as file:
    SELECTED = [os.path.realpath(path) for path in json.load(file)]

def is_left_out(path):
    path = os.path.realpath(str(path))
    is_needed = any(file == path or file.startswith(path + os.sep) for file in SELECTED)
    return None if is_needed or os.path.basename(path) == "__init__.py" else True

if int(pytest.__version__.split(".")[0]) >= 7:
    def pytest_ignore_collect(collection_path):
        return is_left_out(collection_path)
else:
    def pytest_ignore_collect(path):
        return is_left_out(path)
`,
};
async function withPlugin(pytest, { name, source }, { folder, supervision }) {
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, `${name}.py`), source);
    const PYTHONPATH = [folder, supervision.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter);
    return { ...pytest, args: [...pytest.args, '-p', name], env: { ...pytest.env, PYTHONPATH } };
}

;// CONCATENATED MODULE: ./src/measuring/runners/python/find-pytest.ts
// Which interpreter has the project's pytest, and how that is set up.







/** What Python, a version manager's shim and the stub in Windows say when there is nothing to run. */
const ABSENT = /No module named '?pytest'?$|command not found|was not found/m;
/** Asking costs a start of pytest, which the many short runs without coverage are spared. */
const answers = new Map();
/** `spelled` is a command that starts pytest, in place of the one that would be found. */
async function findPytest(request, args, spelled) {
    const { folder, supervision, coverage } = request;
    const key = JSON.stringify([supervision.cwd, supervision.env.VIRTUAL_ENV, spelled, args]);
    const known = coverage === 'off' ? answers.get(key) : undefined;
    const { pytest, facts } = known ?? (await tryCandidates(request, args, spelled));
    if (facts)
        answers.set(key, { pytest, facts });
    const env = { ...pytest.env, COVERAGE_FILE: (0,external_node_path_.join)(folder, '.coverage'), PYTHONDONTWRITEBYTECODE: '1' };
    return { pytest: { ...pytest, env }, facts };
}
async function tryCandidates(request, args, spelled) {
    const { folder, supervision } = request;
    const [program, ...launcherArgs] = spelled ?? [];
    for await (const candidate of program ? [{ program, args: launcherArgs }] : candidates(supervision)) {
        const pytest = { ...candidate, args: [...candidate.args, ...args] };
        const listing = { ...pytest, args: [...pytest.args, '--collect-only'] };
        const ending = await (0,launch/* ask */.kA)(await withPlugin(listing, FACTS_PLUGIN, request), supervision);
        const facts = await (0,promises_.readFile)((0,external_node_path_.join)(folder, 'facts.json'), 'utf8').catch(() => null);
        if (facts)
            return { pytest, facts: JSON.parse(facts) };
        if (spelled ?? (ending && !ABSENT.test(ending.tail)))
            return { pytest, facts: null };
    }
    throw new refusal/* Refusal */.P('This looks like a pytest project, but pytest is not installed. Activate its virtual environment, ' +
        'run `pip install pytest pytest-cov`, or give the test command with --run.');
}
async function* candidates(supervision) {
    const { cwd, env } = supervision;
    for (const environment of (0,project_folders/* usualEnvironments */.x1)(cwd, env))
        yield* pytestOf(environment);
    for (const [file, program] of [
        ['poetry.lock', 'poetry env info --path'],
        ['Pipfile', 'pipenv --venv'],
    ]) {
        const answer = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, file)) ? await (0,launch/* ask */.kA)({ program }, supervision) : null;
        if (answer?.exitCode === 0)
            yield* pytestOf(answer.tail.split('\n').at(-1) ?? '');
    }
    for (const program of ['python', 'python3'])
        yield { program, args: ['-m', 'pytest'] };
    yield { program: 'pytest', args: [] };
}
function pytestOf(environment) {
    const program = (0,external_node_path_.join)(environment, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
    const activated = { env: { VIRTUAL_ENV: environment }, path: [(0,external_node_path_.dirname)(program)] };
    return (0,external_node_fs_.existsSync)(program) ? [{ program, args: ['-m', 'pytest'], ...activated }] : [];
}

;// CONCATENATED MODULE: ./src/measuring/runners/python/pytest.ts







const OWN_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'];
const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const TEST_FILES = '**/{test_*,*_test}.py';
async function detectPytest(cwd) {
    const texts = await Promise.all(SHARED_FILES.map((name) => (0,promises_.readFile)((0,external_node_path_.join)(cwd, name), 'utf8').catch(() => '')));
    const found = OWN_FILES.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, name))) ||
        texts.some((text) => text.includes('pytest')) ||
        (!isRust(cwd) && (await (0,tinyglobby_dist/* glob */.TI)(TEST_FILES, { cwd, deep: 4, ignore: project_folders/* FOREIGN_FOLDERS */.rN })).length > 0);
    return found ? { id: 'pytest', command: 'pytest', viaTestScript: false, invocation: pytest_invocation } : null;
}
/** A stray test file, as of a build script, does not make a crate a Python project. */
function isRust(cwd) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'Cargo.toml')) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'pyproject.toml'));
}
/** The runner of a command such as `uv run pytest -q tests`. */
function pytestIn(words, command) {
    const at = words.findIndex((word) => /^(pytest|py\.test)$/.test((0,external_node_path_.basename)(word)));
    const launcher = words.slice(0, at).join(' ');
    if (at < 0 || !/^((uv|poetry|pipenv|pdm|hatch) run( -\S+)* ?)?(\S*python[\d.]* -m)?$/.test(launcher))
        return null;
    // A bare `pytest` means the project's, even where its environment is not active.
    const spelled = words[0] === 'pytest' ? undefined : words.slice(0, at + 1);
    return {
        id: 'pytest',
        command,
        viaTestScript: false,
        invocation: (request) => pytest_invocation(request, words.slice(at + 1), spelled),
    };
}
async function pytest_invocation(request, ownArgs = [], spelled) {
    const { folder, supervision, only, affectedBy, failFast } = request;
    const selected = affectedBy
        ? await testsAffectedBy(affectedBy, supervision.cwd)
        : only?.filter((file) => file.endsWith('.py'));
    if (selected?.length === 0)
        return null;
    const { pytest, facts } = await findPytest(request, ownArgs, spelled);
    // Not pytest-json-report, even where it is installed: it shows a test with a failed subtest as passed.
    const tests = (0,external_node_path_.join)(folder, 'junit.xml');
    const coverage = (0,external_node_path_.join)(folder, 'coverage.json');
    const measured = [...(await coverageFlags(facts, folder)), `--cov-report=json:${coverage}`];
    const command = {
        ...pytest,
        args: [
            ...pytest.args,
            '--continue-on-collection-errors',
            `--maxfail=${failFast ? 1 : 0}`,
            `--junitxml=${tests}`,
            // Only this family gives each test's line.
            '--override-ini=junit_family=xunit1',
            ...(facts?.cov ? (request.coverage === 'off' ? ['--no-cov'] : measured) : []),
        ],
    };
    if (selected)
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'selected.json'), JSON.stringify(selected));
    return {
        ...(selected ? await withPlugin(command, SELECTION_PLUGIN, request) : command),
        reports: [{ tests, coverage }],
        notices: facts && request.coverage !== 'off' ? coverageNotices(facts) : [],
    };
}
/** pytest keeps no graph of imports, so these are the test files that changed or that name a changed module. */
async function testsAffectedBy(changed, cwd) {
    const sources = changed.filter((file) => file.endsWith('.py'));
    if (sources.length === 0)
        return [];
    const modules = sources.map((file) => (0,external_node_path_.basename)(file.endsWith('__init__.py') ? (0,external_node_path_.dirname)(file) : file, '.py'));
    const affected = [];
    for (const found of await (0,tinyglobby_dist/* glob */.TI)(TEST_FILES, { cwd, ignore: project_folders/* FOREIGN_FOLDERS */.rN })) {
        const file = (0,external_node_path_.join)(cwd, found);
        const imports = (await (0,promises_.readFile)(file, 'utf8')).match(/^[ \t]*(from|import) (.*\([^)]*|.*)/gm) ?? [];
        const names = [(0,external_node_path_.basename)(file).replace(/^test_|(_test)?\.py$/g, ''), ...imports.join(' ').split(/\W+/)];
        if (sources.includes(file) || modules.some((name) => names.includes(name)))
            affected.push(file);
    }
    return affected;
}
// Counted as code, tests hide a fall in coverage, and a test that fails early makes one.
const WITHOUT_TESTS = `[run]
omit = */test_*.py, */*_test.py, */conftest.py, tests/*, test/*
`;
async function coverageFlags(facts, folder) {
    if (!facts || facts.covOn || facts.covOff)
        return [];
    // `--cov=.` also counts modules that no test imports. A threshold must not fail a run that did not ask for it.
    const flags = [facts.covSources ? '--cov' : '--cov=.', '--cov-fail-under=0'];
    if (facts.covConfig)
        return flags;
    const config = (0,external_node_path_.join)(folder, 'coveragerc');
    await (0,promises_.writeFile)(config, WITHOUT_TESTS);
    return [...flags, `--cov-config=${config}`];
}
function coverageNotices({ cov, covOff }) {
    if (!cov)
        return ['Coverage was not measured. To measure it: pip install pytest-cov'];
    return covOff ? ["Coverage was not measured, as pytest's options include --no-cov."] : [];
}

;// CONCATENATED MODULE: ./src/measuring/runners/detect.ts






// In a project of several languages the first match wins. A Python extension written in Rust is tested by pytest.
const DETECTORS = {
    vitest: detect/* detectJavaScript */.Jm,
    jest: detect/* detectJavaScript */.Jm,
    node: detect/* detectJavaScript */.Jm,
    go: detectGo,
    pytest: detectPytest,
    cargo: detectCargo,
};
async function detectRunner(cwd) {
    for (const detect of new Set(Object.values(DETECTORS))) {
        const runner = await detect(cwd);
        if (runner)
            return runner;
    }
    return null;
}
/** The runner that a plan names, or the one of its language that has taken its place. */
async function findRunner(id, cwd) {
    return DETECTORS[id](cwd);
}
/** The runner that a line for the shell calls, as in `npm run unit`, `pytest -q` or `go test -race ./...`. */
async function runnerCalledBy(line, cwd) {
    // A command that asks for a report has a use for it, and that report is read.
    if (/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(line))
        return null;
    const project = await (0,javascript_package/* readPackage */.LY)(cwd).catch(() => null);
    const scripted = project && (0,detect/* runnerOfLine */.wj)(project, line);
    if (scripted)
        return scripted;
    // The others are started with no shell, so the line must need none.
    if (/[$`*?~<>;&|\n]/.test(line.replace(/'[^']*'/g, '')))
        return null;
    const words = (0,shell/* commandsOf */.K)(line)[0]?.map(({ text }) => text) ?? [];
    return goTestIn(words, line) ?? pytestIn(words, line) ?? cargoTestIn(words, line);
}


/***/ }),

/***/ 4078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jm: () => (/* binding */ detectJavaScript),
  Fw: () => (/* binding */ restOfScript),
  wj: () => (/* binding */ runnerOfLine),
  jv: () => (/* binding */ runnerOfScript),
  kj: () => (/* binding */ surveyScript)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/measuring/globs.ts
var globs = __webpack_require__(176);
// EXTERNAL MODULE: ./src/measuring/workspaces/hand-over.ts
var hand_over = __webpack_require__(2988);
// EXTERNAL MODULE: ./src/measuring/runners/project-folders.ts
var project_folders = __webpack_require__(1790);
;// CONCATENATED MODULE: ./src/measuring/runners/javascript/jest-reporter.ts
/** A reporter module that writes Jest's own JSON beside itself. When Jest bails, it exits before it writes that. */
const JEST_REPORTER = String.raw `
module.exports = class {
  onRunComplete(_contexts, { numTotalTestSuites, numTotalTests, testResults }) {
    const files = testResults.map((file) => ({
      name: file.testFilePath,
      status: file.testExecError || file.numFailingTests > 0 ? 'failed' : 'passed',
      message: file.failureMessage ?? '',
      assertionResults: file.testResults.map((test) => ({ ...test, failureDetails: undefined })),
    }));
    const report = { numTotalTestSuites, numTotalTests, testResults: files };
    require('node:fs').writeFileSync(__dirname + '/jest.json', JSON.stringify(report));
  }
};
`;

// EXTERNAL MODULE: ./src/measuring/runners/javascript/tool.ts
var tool = __webpack_require__(8641);
;// CONCATENATED MODULE: ./src/measuring/runners/javascript/jest.ts




const SWITCHES = /^(-[beiou]|--no-.*|--(bail|ci|coverage|collectCoverage|watch|watchAll|runInBand|verbose|silent|colors?|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|json|cache|expand|noStackTrace|randomize|updateSnapshot|runTestsByPath))$/;
const LISTS = /^--(\w*[pP]rojects|roots|\w*[rR]eporters|\w+Patterns|setupFiles\w*|testMatch|testRegex|module(Paths|Directories|FileExtensions))$/;
const jest = {
    id: 'jest',
    bareCommand: 'jest',
    flagsFirst: false,
    argumentsAt(words) {
        const wrapped = (0,tool/* afterProgram */.j)(words, /^(react-scripts|react-app-rewired|craco)$/);
        return words[wrapped] === 'test' ? wrapped + 1 : (0,tool/* afterProgram */.j)(words, /^jest(\.js)?$/);
    },
    valuesOf: (flag) => (SWITCHES.test(flag) ? 0 : LISTS.test(flag) ? Infinity : 1),
    chooser: (pattern) => (file) => {
        try {
            return new RegExp(pattern.replace(/^\.\//, ''), 'i').test(`/${file}`);
        }
        catch {
            // Jest, too, runs every test for a pattern that is no regular expression.
            return true;
        }
    },
    isUsedBy: (project) => project.dependencies.includes('jest'),
    adapt(_project, { args, patterns }, { folder, coverage, only, affectedBy, failFast }) {
        // A search for related tests takes no patterns, so it would run tests that the script leaves out.
        if (affectedBy && (patterns.length > 0 || args.some((arg) => arg.startsWith('--testPathPattern'))))
            return null;
        const files = affectedBy ?? only;
        const tests = (0,external_node_path_.join)(folder, 'jest.json');
        const reporter = (0,external_node_path_.join)(folder, 'reporter.cjs');
        if (failFast)
            (0,external_node_fs_.writeFileSync)(reporter, JEST_REPORTER);
        const coverageFlags = {
            on: ['--coverage', '--coverageReporters=lcovonly', `--coverageDirectory=${folder}`],
            off: ['--coverage=false'],
            'as-it-is': [],
        };
        return {
            add: [
                '--watchAll=false',
                ...(failFast
                    ? ['--bail=true', '--reporters=default', `--reporters=${reporter}`]
                    : ['--bail=false', '--json', `--outputFile=${tests}`]),
                '--testLocationInResults',
                ...coverageFlags[coverage],
                ...(files ? ['--passWithNoTests', affectedBy ? '--findRelatedTests' : '--runTestsByPath'] : []),
            ],
            drop: {
                switches: /^(--watch|--watchAll|--json|--bail|-b)$/,
                options: (0,tool/* either */.g)(/^--outputFile$/, ...(coverage === 'on' ? [/^--coverage(D|-d)irectory$/] : [])),
            },
            files,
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
;// CONCATENATED MODULE: ./src/measuring/runners/javascript/node-reporter.ts
/**
 * A reporter module for `node --test` that writes Jest's JSON. Node 20's JUnit names no files, so tests of
 * the same name could not be told apart, and a file that no longer loads would read as removed tests.
 */
function nodeReporter(settings) {
    return `const settings = ${JSON.stringify(settings)};${SOURCE}`;
}
const SOURCE = String.raw `
import { writeFileSync } from 'node:fs';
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
        duration: data.details?.duration_ms,
        location: { line: data.line, column: data.column },
      });
    }
    if (failed && settings.failFast) {
      write(files);
      // Node has no flag for it. The files that are still running are ended from outside.
      process.exit(1);
    }
  }
  write(files);
}

function write(files) {
  const testResults = [...files.values()];
  const numTotalTests = testResults.reduce((sum, file) => sum + file.assertionResults.length, 0);
  writeFileSync(settings.file, JSON.stringify({ numTotalTestSuites: files.size, numTotalTests, testResults }));
}
`;

;// CONCATENATED MODULE: ./src/measuring/runners/javascript/node-test.ts








const TEST_FILES = ['**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}', 'test/**/*.{js,cjs,mjs}'];
const FILES_TO_SAMPLE = 20;
// Node warns of a leak in itself when it has three reporters.
const COVERAGE = ['--experimental-test-coverage', '--disable-warning=MaxListenersExceededWarning'];
const OPTIONS = /^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file.*|tsconfig|disable-warning|watch-path|test-(concurrency|timeout|shard|isolation|global-setup|reporter.*|coverage-.*|.*-pattern)))$/;
const nodeTest = {
    id: 'node',
    bareCommand: 'node --test',
    flagsFirst: true,
    argumentsAt: (words) => (words.includes('--test') ? (0,tool/* afterProgram */.j)(words, /^(node|tsx)$/) : -1),
    valuesOf: (flag) => (OPTIONS.test(flag) ? 1 : 0),
    chooser(pattern, cwd) {
        // What the shell works out cannot be known here.
        if (/[$`]/.test(pattern))
            return () => true;
        const files = new Set((0,dist/* globSync */.AZ)(pattern, { cwd, ignore: project_folders/* FOREIGN_FOLDERS */.rN }));
        return (file) => files.has(file);
    },
    async isUsedBy({ folder }) {
        const files = await (0,dist/* glob */.TI)(TEST_FILES, { cwd: folder, absolute: true, deep: 4, ignore: project_folders/* FOREIGN_FOLDERS */.rN });
        const texts = await Promise.all(files.slice(0, FILES_TO_SAMPLE).map((file) => (0,promises_.readFile)(file, 'utf8')));
        return texts.some((text) => /['"]node:test['"]/.test(text));
    },
    adapt(_project, _call, { folder, coverage: wanted, only, affectedBy, failFast = false }) {
        if (affectedBy)
            return null;
        const module = (0,external_node_path_.join)(folder, 'reporter.mjs');
        const tests = (0,external_node_path_.join)(folder, 'tests.json');
        const coverage = (0,external_node_path_.join)(folder, 'lcov.info');
        (0,external_node_fs_.writeFileSync)(module, nodeReporter({ file: tests, failFast }));
        return {
            add: [
                ...reporter('spec', 'stdout'),
                ...reporter((0,external_node_url_.pathToFileURL)(module).href, 'stderr'),
                ...(wanted === 'on' ? [...COVERAGE, ...reporter('lcov', coverage)] : []),
            ],
            drop: {
                switches: wanted === 'off' ? /^--(watch|experimental-test-coverage)$/ : /^--watch$/,
                options: (0,tool/* either */.g)(/^--(test-reporter(-destination)?|watch-path)$/, ...(wanted === 'off' ? [/^--test-coverage-/] : [])),
            },
            files: only,
            reports: { tests, coverage },
            notices: [],
        };
    },
};
function reporter(name, destination) {
    return [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
}

// EXTERNAL MODULE: ./src/measuring/runners/javascript/package.ts
var javascript_package = __webpack_require__(8559);
// EXTERNAL MODULE: ./src/analysis/shell.ts
var shell = __webpack_require__(3632);
// EXTERNAL MODULE: ./src/measuring/quote.ts
var quote = __webpack_require__(7607);
;// CONCATENATED MODULE: ./src/measuring/runners/javascript/script.ts
// Finds the test runners that a package.json script calls, and gives each the flags that it needs.



/** Does nothing, in sh and in cmd.exe. */
const NO_COMMAND = 'cd .';
const LINTERS = /^(eslint|prettier|biome|oxlint|xo|standard|stylelint|knip|tsd|publint|attw)$/;
const LINT_SCRIPTS = /^(test:)?(lint|format|fmt|prettier|type-?check)(:|$)|^test:types$/;
/** `null` when the script calls none of the tools. `callers` are the scripts that led here. */
function adaptScript(name, rewriting, callers = []) {
    const { scripts } = rewriting.project;
    const body = scripts[name];
    if (body === undefined || callers.includes(name))
        return null;
    const commands = (0,shell/* commandsOf */.K)(body);
    const adapted = commands.flatMap((words) => adaptScriptCall(body, words, rewriting, [...callers, name]) ??
        adaptScriptList(words, rewriting, [...callers, name]) ??
        (rewriting.leavesOut?.(words.map(({ text }) => text))
            ? { replacements: [leaveOut(words)] }
            : (adaptToolCall(body, words, rewriting) ?? [])));
    if (adapted.length === 0)
        return null;
    const linters = (line) => rewriting.withoutLinters ? (0,shell/* commandsOf */.K)(line).filter(isLinter).map(leaveOut) : [];
    const [pre = '', post = ''] = [scripts[`pre${name}`], scripts[`post${name}`]];
    const steps = [
        replaced(pre, linters(pre)),
        replaced(body, [...adapted.flatMap(({ replacements }) => replacements), ...linters(body)]),
        replaced(post, linters(post)),
    ];
    const isAlone = adapted.length === 1 && [pre, body, post].flatMap(linters).length === 0;
    return {
        line: steps.filter(Boolean).map(inSubshell).join(' && '),
        appendable: isAlone ? adapted[0]?.appendable : undefined,
    };
}
/** A comment at the line's end must not take the bracket with it. */
function inSubshell(line) {
    return `(${line}${line.includes(' #') ? '\n' : ''})`;
}
/** Of two replacements of one place, the first is made. */
function replaced(line, replacements) {
    let result = '';
    let done = 0;
    for (const { start, end, text } of replacements.toSorted((a, b) => a.start - b.start)) {
        if (start < done)
            continue;
        result += line.slice(done, start) + text;
        done = end;
    }
    return result + line.slice(done);
}
function leaveOut(words) {
    return { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0, text: NO_COMMAND };
}
function isLinter(words) {
    const texts = words.map(({ text }) => text);
    const onlyChecksTypes = (0,tool/* afterProgram */.j)(texts, /^(vue-)?tsc$/) >= 0 && texts.includes('--noEmit');
    return (onlyChecksTypes ||
        (0,tool/* afterProgram */.j)(texts, LINTERS) >= 0 ||
        LINT_SCRIPTS.test(scriptCall(words)[0]?.text ?? ''));
}
function adaptToolCall(line, words, rewriting) {
    const texts = words.map((word) => word.text);
    const tool = rewriting.tools.find((candidate) => candidate.argumentsAt(texts) >= 0);
    if (!tool)
        return null;
    const at = tool.argumentsAt(texts);
    const args = words.slice(at);
    const plain = plainArguments(args, tool);
    const subcommand = plain.slice(0, 1).filter(({ text }) => tool.subcommands?.includes(text));
    const patterns = plain.slice(subcommand.length);
    const rewrite = rewriting.adapt({
        tool,
        args: texts.slice(at),
        patterns: patterns.map(({ text }) => text),
    });
    if (!rewrite)
        return { replacements: [leaveOut(words)] };
    const { add, files = [] } = rewrite;
    const dropped = [
        ...clashing(args, rewrite.drop),
        ...(rewrite.files ? patterns : []),
        ...(rewrite.subcommand ? subcommand : []),
    ];
    const endOf = (index) => words.at(index)?.end ?? line.length;
    const insert = (place, added) => ({
        start: place,
        end: place,
        text: added.map((word) => ` ${(0,quote/* quote */.h)(word)}`).join(''),
    });
    const separator = texts.indexOf('--', at);
    const place = endOf(tool.flagsFirst ? at - 1 : separator < 0 ? -1 : separator - 1);
    const onlyAppends = !tool.flagsFirst && !rewrite.subcommand && dropped.length === 0;
    return {
        replacements: [
            insert(endOf(at - 1), rewrite.subcommand ? [rewrite.subcommand] : []),
            insert(place, add),
            insert(endOf(-1), files),
            ...dropped.map((word) => ({ ...word, text: '' })),
        ],
        appendable: onlyAppends && place === line.trimEnd().length ? [...add, ...files] : undefined,
    };
}
/** A switch may be followed by its value, as in `--watch false` or `--bail 1`. */
const SWITCH_VALUE = /^(true|false|\d+)$/;
/** The arguments that are neither flags nor their values. */
function plainArguments(args, tool) {
    let values = 0;
    return args.filter(({ text }) => {
        if (!text.startsWith('-'))
            return values-- <= 0 && !SWITCH_VALUE.test(text);
        values = text.includes('=') || text === '--' ? 0 : tool.valuesOf(text);
        return false;
    });
}
function clashing(args, { switches, options }) {
    return args.filter(({ text }, index) => {
        const flag = text.replace(/=.*/s, '');
        const before = args[index - 1]?.text ?? '';
        const isValue = !text.startsWith('-') && (options.test(before) || (switches.test(before) && SWITCH_VALUE.test(text)));
        return isValue || switches.test(flag) || options.test(flag);
    });
}
/** The script's name and its arguments, where a command such as `npm run test:unit -- --silent` calls one. */
function scriptCall([manager, ...rest]) {
    if (!manager || !/^(npm|pnpm|yarn|bun)$/.test(manager.text))
        return [];
    return rest.filter(({ text }, index) => !(index < 3 && /^(run|run-script|-s|--)$/.test(text)));
}
/** Writes out the call of a script in place. */
function adaptScriptCall(line, words, rewriting, callers) {
    const [name, ...args] = scriptCall(words);
    const { project } = rewriting;
    const body = name && project.scripts[name.text];
    const aimedElsewhere = args.some(({ text }) => /^(-[wrF]|-ws|--workspaces?|--prefix|--recursive|--filter)(=|$)/.test(text));
    if (!name || !body || aimedElsewhere)
        return null;
    const withArgs = [body, ...args.map(({ start, end }) => line.slice(start, end))].join(' ');
    const scripts = { ...project.scripts, [name.text]: withArgs };
    const adapted = adaptScript(name.text, { ...rewriting, project: { ...project, scripts } }, callers);
    return adapted && { replacements: [{ ...leaveOut(words), text: `(${adapted.line})` }] };
}
/** Writes out `run-s lint test:*` as those scripts, one after another. */
function adaptScriptList(words, rewriting, callers) {
    const texts = words.map(({ text }) => text);
    const at = (0,tool/* afterProgram */.j)(texts, /^(run-[sp]|npm-run-all2?)$/);
    // A race ends a server when the tests are over, which a sequence would not.
    if (at < 0 || texts.some((text) => /^(-[a-z]*r[a-z]*|--race)$|\s/.test(text)))
        return null;
    const { manager, scripts } = rewriting.project;
    const names = texts.slice(at).flatMap((text) => {
        const source = text
            .replace(/[^\w*:-]/g, '\\$&')
            .replace(/\*+/g, (stars) => (stars === '*' ? '[^:]*' : '.*'));
        return Object.keys(scripts).filter((name) => new RegExp(`^${source}$`).test(name));
    });
    const line = [...new Set(names)].map((name) => `${manager} run ${(0,quote/* quote */.h)(name)}`).join(' && ');
    const name = `${callers.join(' ')} `;
    const adapted = adaptScript(name, { ...rewriting, project: { ...rewriting.project, scripts: { ...scripts, [name]: line } } }, callers);
    return adapted && { replacements: [{ ...leaveOut(words), text: adapted.line }] };
}

;// CONCATENATED MODULE: ./src/measuring/runners/javascript/vitest.ts



const OTHER_COMMANDS = ['bench', 'list', 'init', 'typecheck'];
const vitest_SWITCHES = /^(-[uw]|--no-.*|--(run|watch|ui|update|coverage|silent|globals|dom|typecheck|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|.*\.(enabled|only|headless)))$/;
const vitest = {
    id: 'vitest',
    bareCommand: 'vitest',
    flagsFirst: false,
    subcommands: ['run', 'watch', 'dev', 'related'],
    argumentsAt(words) {
        const at = (0,tool/* afterProgram */.j)(words, /^vitest(\.mjs)?$/);
        return OTHER_COMMANDS.includes(words[at] ?? '') ? -1 : at;
    },
    valuesOf: (flag) => (vitest_SWITCHES.test(flag) ? 0 : 1),
    chooser: (pattern) => (file) => file.toLowerCase().includes(pattern.replace(/^\.\/?/, '').toLowerCase()),
    isUsedBy: (project) => project.dependencies.includes('vitest'),
    adapt(project, { args, patterns }, request) {
        const { folder, only, affectedBy, failFast } = request;
        // `related` takes no patterns, so it would run tests that the script leaves out.
        if (affectedBy && patterns.length > 0)
            return null;
        const files = affectedBy ?? only;
        const tests = (0,external_node_path_.join)(folder, 'vitest.json');
        const coverage = coverageFlags(project, args, request);
        return {
            add: [
                ...['--run', `--bail=${failFast ? 1 : 0}`, '--reporter=default', '--reporter=json'],
                ...(files && !args.some((arg) => arg.startsWith('--passWithNoTests'))
                    ? ['--passWithNoTests=true']
                    : []),
                `--outputFile.json=${tests}`,
                ...(coverage?.add ?? []),
            ],
            drop: {
                switches: (0,tool/* either */.g)(/^(--run|--watch|-w|--ui)$/, ...(coverage ? [COVERAGE_SWITCHES] : [])),
                options: (0,tool/* either */.g)(/^--(bail|reporter|outputFile(\.\w+)?)$/, ...(coverage ? [COVERAGE_OPTIONS] : [])),
            },
            files,
            subcommand: affectedBy && 'related',
            reports: { tests, coverage: (0,external_node_path_.join)(folder, 'coverage/lcov.info') },
            notices: coverage?.notices ?? [],
        };
    },
};
const COVERAGE_SWITCHES = /^--(no-)?coverage(\.(enabled|reportOnFailure|thresholds\.autoUpdate))?$/;
const COVERAGE_OPTIONS = /^--coverage\.(reporter|reportsDirectory)$/;
/** `null` leaves coverage as the project has it. */
function coverageFlags(project, args, { folder, coverage }) {
    if (coverage === 'as-it-is')
        return null;
    const off = ['--coverage.enabled=false'];
    if (coverage === 'off')
        return { add: off, notices: [] };
    const provider = ['v8', 'istanbul'].find((name) => (0,javascript_package/* isInstalled */.j$)(project, `@vitest/coverage-${name}`));
    if (!provider) {
        const install = (0,javascript_package/* installCommand */.Je)(project, '@vitest/coverage-v8');
        return { add: off, notices: [`Coverage was not measured. To measure it: ${install}`] };
    }
    const chosen = args.some((arg) => arg.startsWith('--coverage.provider'));
    const add = [
        '--coverage.enabled',
        '--coverage.reportOnFailure',
        '--coverage.reporter=lcovonly',
        `--coverage.reportsDirectory=${(0,external_node_path_.join)(folder, 'coverage')}`,
        // It would rewrite the project's configuration.
        '--coverage.thresholds.autoUpdate=false',
        ...(provider === 'istanbul' && !chosen ? ['--coverage.provider=istanbul'] : []),
    ];
    return { add, notices: [] };
}

;// CONCATENATED MODULE: ./src/measuring/runners/javascript/detect.ts










const TOOLS = [vitest, jest, nodeTest];
const CODE = /\.([cm]?[jt]sx?|vue|svelte)$/;
/** The name under which a line is looked at as if it were a script. No script has it. */
const LINE = ' ';
async function detectJavaScript(cwd) {
    const project = await (0,javascript_package/* readPackage */.LY)(cwd);
    if (!project)
        return null;
    const scripted = runnerOfScript(project, 'test');
    if (scripted)
        return scripted;
    for (const tool of TOOLS)
        if (await tool.isUsedBy(project))
            return runnerOfLine(project, tool.bareCommand);
    return null;
}
/** The runner that a line for the shell calls, by itself or through the project's scripts. */
function runnerOfLine(project, line) {
    const [, manager, script = ''] = /^(npm|pnpm|yarn)(?: run)? (\S+)$/.exec(line) ?? [];
    if (manager === project.manager && Object.hasOwn(project.scripts, script))
        return runnerOfScript(project, script);
    const runner = runnerOfScript({ ...project, scripts: { ...project.scripts, [LINE]: line } }, LINE);
    return runner && { ...runner, command: line, viaTestScript: false };
}
function runnerOfScript(project, script, withoutHandOver = false) {
    const [tool] = surveyScript(project, script).tools;
    if (!tool)
        return null;
    return {
        id: tool.id,
        command: (0,javascript_package/* scriptLaunch */.jT)(project, script).command,
        viaTestScript: true,
        invocation: (request) => Promise.resolve(invocation(project, script, request, withoutHandOver)),
    };
}
const isHandOver = (words) => (0,hand_over/* handOverIn */.v)(words) !== null;
/** A script that calls no runner, less what it hands over to a workspace's packages. */
function restOfScript(project, script, withoutLinters) {
    const rest = adaptScript(script, {
        project,
        tools: [],
        adapt: () => null,
        leavesOut: isHandOver,
        withoutLinters,
    });
    return rest ? shellLaunch(project, rest.line) : (0,javascript_package/* scriptLaunch */.jT)(project, script);
}
/** What a script calls, by itself or through other scripts. */
function surveyScript(project, script) {
    const tools = [];
    const handOvers = [];
    const adapted = adaptScript(script, {
        project,
        tools: TOOLS,
        adapt({ tool }) {
            tools.push(tool);
            return null;
        },
        leavesOut(words) {
            const handOver = (0,hand_over/* handOverIn */.v)(words);
            if (handOver)
                handOvers.push(handOver);
            return handOver !== null;
        },
    });
    return {
        tools,
        handOvers,
        doesMore: tools.length > 0 || /\w/.test(adapted?.line.replaceAll(NO_COMMAND, '') ?? ''),
    };
}
function invocation(project, script, request, withoutHandOver) {
    const adaptations = [];
    const adapt = (call) => {
        const only = request.only && chosenBy(call, request.only, project);
        if (only?.length === 0)
            return null;
        const folder = (0,external_node_path_.join)(request.folder, String(adaptations.length));
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const adaptation = call.tool.adapt(project, call, { ...request, folder, only });
        if (adaptation)
            adaptations.push(adaptation);
        return adaptation;
    };
    const leftOut = { withoutLinters: request.testsOnly, leavesOut: withoutHandOver ? isHandOver : undefined };
    const { line = '', appendable } = adaptScript(script, { project, tools: TOOLS, adapt, ...leftOut }) ?? {};
    if (adaptations.length === 0)
        return null;
    return {
        ...(script !== LINE && appendable && !request.direct
            ? (0,javascript_package/* scriptLaunch */.jT)(project, script, appendable)
            : shellLaunch(project, line)),
        reports: adaptations.map(({ reports }) => reports),
        notices: [...new Set(adaptations.flatMap(({ notices }) => notices))],
    };
}
/** Those of the files that the call would have run. */
function chosenBy({ tool, patterns }, files, { folder }) {
    const choosers = patterns.map((pattern) => tool.chooser(pattern, folder));
    const isChosen = (file) => choosers.length === 0 || choosers.some((chooses) => chooses((0,globs/* pathBetween */.y)(folder, file)));
    return files.filter((file) => CODE.test(file) && isChosen(file));
}
/** Runs a line as the package manager would run a script. */
function shellLaunch(project, line) {
    if ((0,javascript_package/* usesPlugAndPlay */.Uz)(project))
        return { program: 'yarn', args: ['exec', line], env: javascript_package/* NO_DOWNLOADS */.qu };
    const bins = (0,project_folders/* foldersUpFrom */.tD)(project.folder).map((folder) => (0,external_node_path_.join)(folder, 'node_modules', '.bin'));
    return { program: line, env: { ...javascript_package/* NO_DOWNLOADS */.qu, npm_lifecycle_event: 'test' }, path: bins };
}


/***/ }),

/***/ 8559:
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
/* harmony import */ var _project_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1790);







const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const LOCKFILES = {
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
    pnpm: ['pnpm-lock.yaml'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
};
const Table = valibot__WEBPACK_IMPORTED_MODULE_5__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()), {});
const Manifest = valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qFJ(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: valibot__WEBPACK_IMPORTED_MODULE_5__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ''),
    workspaces: valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()),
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
    const { name, workspaces, scripts, dependencies, devDependencies, packageManager } = parsed.output;
    return {
        folder,
        name,
        hasWorkspaces: workspaces !== undefined,
        manager: MANAGERS.find((manager) => packageManager.startsWith(`${manager}@`)) ?? managerByLockfile(folder),
        scripts: Object.fromEntries(Object.entries(scripts).filter(isScript)),
        dependencies: Object.keys({ ...dependencies, ...devDependencies }),
    };
}
/** The `test` script that `npm init` writes stands for none. */
function isScript(entry) {
    return (typeof entry[1] === 'string' && entry[1].trim() !== '' && !entry[1].includes('Error: no test specified'));
}
function managerByLockfile(folder) {
    for (const above of (0,_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)) {
        const manager = MANAGERS.findLast((name) => LOCKFILES[name].some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(above, file))));
        if (manager)
            return manager;
    }
    return 'npm';
}
/** Yarn's Plug'n'Play keeps packages where only Yarn finds them. */
function usesPlugAndPlay({ folder }) {
    return (0,_project_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder).some((above) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(above, '.pnp.cjs')));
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

/***/ 8641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ either),
/* harmony export */   j: () => (/* binding */ afterProgram)
/* harmony export */ });
const LAUNCHERS = /^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;
/** The place after the program that `name` matches, when it starts the command or follows a launcher. */
function afterProgram(words, name) {
    const at = words.findIndex((word) => name.test(word.replace(/^[^=]*[\\/]/, '')));
    return at === 0 || (at > 0 && LAUNCHERS.test(words[0] ?? '')) ? at + 1 : -1;
}
function either(...patterns) {
    return new RegExp(patterns.map(({ source }) => source).join('|'));
}


/***/ }),

/***/ 2988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ isChosen),
/* harmony export */   v: () => (/* binding */ handOverIn)
/* harmony export */ });
/* harmony import */ var _runners_javascript_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8641);
// A command in a root's script that runs a script of its workspace's packages, such as `pnpm -r test`.

const MANAGERS = /^(npm|pnpm|yarn|bun)$/;
const TASK_RUNNERS = /^(turbo|lerna|nx|lage|wsrun|ultra)$/;
const TO_ALL = /^(-r|--recursive|-ws|--workspaces|workspaces)$/;
const CHOOSING = /^(--workspace|workspace|--filter|-F|--scope|--include|--projects)$/;
const LEAVING_OUT = /^--(exclude|ignore)$/;
const NAMING_SCRIPTS = /^(-t|--targets?)$/;
function handOverIn(words) {
    const afterRunner = (0,_runners_javascript_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .afterProgram */ .j)(words, TASK_RUNNERS);
    const at = afterRunner >= 0 ? afterRunner : (0,_runners_javascript_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .afterProgram */ .j)(words, MANAGERS);
    if (at < 0)
        return null;
    const own = words.slice(at, words.includes('--', at) ? words.indexOf('--', at) : undefined);
    const args = own.flatMap((word) => /^(-[^=]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
    // To pnpm, -w is the root.
    const isChoosing = (flag) => CHOOSING.test(flag) || (flag === '-w' && words[at - 1] === 'npm');
    const handOver = { scripts: [], filters: [] };
    for (const [index, word] of args.entries()) {
        const flag = args[index - 1] ?? '';
        if (isChoosing(flag))
            handOver.filters.push(word);
        else if (LEAVING_OUT.test(flag))
            handOver.filters.push(`!${word}`);
        else if (NAMING_SCRIPTS.test(flag))
            handOver.scripts.push(...word.split(','));
        else if (!word.startsWith('-'))
            handOver.scripts.push(word === 't' ? 'test' : word);
    }
    const reachesPackages = afterRunner >= 0 || handOver.filters.length > 0 || args.some((word) => TO_ALL.test(word));
    // A build or a type check of every package stays in the root's script.
    handOver.scripts = handOver.scripts.filter((name) => /(^|[:_-])(tests?|unit|spec|e2e|coverage|vitest|jest)($|[:_-])/.test(name) &&
        !/lint|type|format/.test(name));
    return reachesPackages && handOver.scripts.length > 0 ? handOver : null;
}
/** A filter that goes by dependencies or by git, such as `...[main]`, chooses every package. */
function isChosen({ filters }, { folder, name = '' }) {
    const matches = (filter) => {
        const glob = filter.replace(/^!?\{?(\.\/)?|\/?\}?$/g, '');
        const source = glob.replace(/[.+?^$()|[\]\\]/g, '\\$&').replace(/\*+/g, '.*');
        const pattern = new RegExp(`^${source.replace(/\{([^{}]*)\}/g, (_, list) => `(${list.replaceAll(',', '|')})`)}(/.*)?$`);
        return [folder, name, name.replace(/^@.*\//, '')].some((text) => pattern.test(text));
    };
    const wanted = filters.filter((filter) => !filter.startsWith('!'));
    return ((wanted.length === 0 || wanted.some((filter) => /\.\.\.|\[/.test(filter) || matches(filter))) &&
        !filters.some((filter) => filter.startsWith('!') && matches(filter)));
}


/***/ }),

/***/ 7439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ pythonError),
/* harmony export */   I: () => (/* binding */ describeFailure)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(785);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(603);



const MAX_MESSAGE = 500;
const MAX_SEARCHED = 2000;
const MAX_TRACE = 8192;
// `name.ext:12` or `name.ext:line 12`.
const LINE_NUMBER = /\.\w{1,7}:(?:line )?(\d+)/g;
// What stack traces put before a path.
const BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;
const FOREIGN = /node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/;
/** pytest goes from the test inwards, and ends with the place and the exception's name. */
const PYTHON_END = /(?:^|\n)([^\n:]+\.py):(\d+): \w+$/;
/** It only repeats the two values, and is noise on one line. */
const PYTEST_DIFF = /^((?:AssertionError: )?assert .*)\n\s*[-+] [^]*/;
const RUST_PANIC = /^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m;
const baseName = (path) => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
const plain = (text) => (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(text).replaceAll('\r\n', '\n').trim();
function describeFailure(test, message, trace = message) {
    const frames = plain(trace.slice(0, MAX_TRACE));
    // Rust's message says only where; the reason follows in the body.
    const [, panickedIn, panickedAt, reason] = (frames.includes('panicked') && RUST_PANIC.exec(frames)) || [];
    const text = reason ?? plain((message.trim() || trace).slice(0, MAX_TRACE));
    const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, '');
    const values = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .a)(text.slice(0, MAX_SEARCHED), frames);
    if (start)
        test.message = (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)((values ? start.replace(PYTEST_DIFF, '$1') : start).trimEnd());
    Object.assign(test, values);
    if (panickedIn)
        test.source = { file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(panickedIn), line: Number(panickedAt) };
    else
        locate(test, frames);
    const [, file, line] = (frames.includes('.py:') && PYTHON_END.exec(plain(trace.slice(-300)))) || [];
    if (file)
        test.source =
            isOwn(test, file) || FOREIGN.test(file) ? undefined : { file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(file), line: Number(line) };
}
function isOwn({ file }, path) {
    return file ? baseName(path) === baseName(file) : _case_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_FILE */ .sX.test(path.slice(-80));
}
/** Finds the line of the test's own file that a trace points to, and the innermost frame of the project before it. */
function locate(test, frames) {
    let previous = '';
    for (const { 0: ending, 1: line, index } of frames.matchAll(LINE_NUMBER)) {
        const frame = frames.slice(frames.lastIndexOf('\n', index) + 1, index + ending.indexOf(':'));
        const path = frame.replace(BEFORE_PATH, '').trim();
        // A recursion, or a class's own helpers, name one file again and again.
        if (path === previous || FOREIGN.test(path))
            continue;
        previous = path;
        // A bare name, as Java and Go print it, is placed later by the test's class or package.
        const isBare = path === baseName(path);
        if (isOwn(test, path)) {
            if (!isBare)
                test.file ??= (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(path);
            test.line = Number(line);
            return;
        }
        if (!isBare)
            test.source ??= { file: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(path), line: Number(line) };
    }
}
/** pytest ends its account with the exception, on lines that start with "E". */
function pythonError(account) {
    const errors = account.match(/^E {2,}.*/gm);
    return errors ? errors.map((line) => line.slice(1).trim()).join('\n') : account;
}


/***/ }),

/***/ 603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ valuesIn),
/* harmony export */   s: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);
// The expected and the actual value, from the words that assertion libraries put around them.

const MAX_VALUE = 200;
// The first match wins. Where a library does not say which is which, the actual value is taken to come first.
const WORDINGS = [
    // Jest, xUnit.net, NUnit, RSpec, testify and GoogleTest's matchers.
    /^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,
    // pytest.approx, and Rust.
    /^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,
    /^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,
    // JUnit and MSTest.
    /expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,
    // Chai and Vitest. What they cut short is better read from a diff.
    /^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
    // Node and unittest.
    /^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,
    // PHPUnit.
    /^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,
    // Go, by convention.
    /(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,
    /\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i,
];
/** Strings are passed over whole, as they may hold ` == ` themselves. */
const PYTEST = /^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m;
const DIFF_LEGEND = /^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;
function valuesIn(message, trace) {
    const found = worded(message) ?? fromPytest(message) ?? fromDiff(message) ?? fromDiff(trace);
    return found && valuesOf(found.expected, found.actual);
}
/** For reports that give the two as data. */
function valuesOf(expected, actual) {
    if (expected === undefined || actual === undefined)
        return undefined;
    const shown = (value) => {
        const text = (typeof value === 'string' ? value : JSON.stringify(value)).trim();
        return text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE).replace(/[\ud800-\udbff]$/, '')}…` : text;
    };
    return { expected: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(shown(expected)), actual: (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(shown(actual)) };
}
function worded(message) {
    for (const wording of WORDINGS) {
        const { expected, actual } = wording.exec(message)?.groups ?? {};
        if (expected && actual)
            return { expected, actual };
    }
    return undefined;
}
function fromPytest(message) {
    const [, left, right] = PYTEST.exec(message) ?? [];
    if (!left || !right)
        return undefined;
    // pytest explains the side that was computed.
    const flipped = message.includes(`where ${right} = `) && !message.includes(`where ${left} = `);
    return flipped ? { expected: left, actual: right } : { expected: right, actual: left };
}
/** The lines that differ. */
function fromDiff(text) {
    const legend = DIFF_LEGEND.exec(text);
    if (!legend)
        return undefined;
    const [diff = ''] = text.slice(legend.index + legend[0].length).split(/\n\s*(?:at |❯ |\] \{)/, 1);
    const side = (sign) => diff
        .split('\n')
        .flatMap((line) => (line.startsWith(sign) ? line.slice(1).trim() : []))
        .join(' ')
        .replace(/,$/, '');
    const [expected, actual] = [side('- '), side('+ ')];
    return expected || actual
        ? { expected: expected || '(nothing)', actual: actual || '(nothing)' }
        : undefined;
}


/***/ })

};
