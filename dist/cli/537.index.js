export const id = 537;
export const ids = [537];
export const modules = {

/***/ 4138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ senderOf),
/* harmony export */   XC: () => (/* binding */ agentNamed),
/* harmony export */   ex: () => (/* binding */ parsePayload),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   jw: () => (/* binding */ AGENTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
// What the five agents send, as one event.


const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'];
const KINDS = {
    sessionstart: 'start',
    stop: 'stop',
    agentstop: 'stop',
    afteragent: 'stop',
};
function agentNamed(name) {
    const agent = AGENTS.find((known) => known === name);
    if (!agent)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`--agent ${name} is not known. Use one of ${AGENTS.join(', ')}.`);
    return agent;
}
function parsePayload(text) {
    try {
        const payload = JSON.parse(text);
        if (typeof payload === 'object' && payload !== null)
            return payload;
    }
    catch {
        // Refused below.
    }
    throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P("the hook expects an agent's event on stdin, as one JSON object.");
}
/** Claude Code, Codex and Gemini CLI take the same replies, so they need not be told apart. */
function senderOf(payload) {
    if ('conversation_id' in payload)
        return 'cursor';
    return 'sessionId' in payload && !('hookEventName' in payload) ? 'copilot' : 'claude';
}
function readEvent(payload, agent) {
    const text = (...keys) => keys
        .map((key) => payload[key])
        .find((value) => typeof value === 'string' && value !== '');
    // Copilot's camelCase events do not carry their name.
    const implied = 'source' in payload
        ? 'sessionStart'
        : 'stopReason' in payload && !('agentName' in payload)
            ? 'agentStop'
            : '';
    const name = text('hook_event_name', 'hookEventName') ?? implied;
    const kind = KINDS[name.toLowerCase()];
    const session = text('conversation_id', 'session_id', 'sessionId');
    if (kind !== 'start' && kind !== 'stop') {
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`the hook serves the start of a session and the end of a response, not ${name ? `"${name}"` : 'this event'}.`);
    }
    if (!session)
        throw new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('the event names no session.');
    const { stop_hook_active: active, loop_count: loops, workspace_roots: roots, timestamp } = payload;
    const root = Array.isArray(roots) ? roots[0] : undefined;
    return {
        kind: kind === 'stop' && ['aborted', 'error'].includes(text('status') ?? '') ? 'aborted' : kind,
        session,
        // Cursor writes Windows folders as /c:/...
        cwd: text('cwd') ?? (typeof root === 'string' ? root.replace(/^\/(?=[a-z]:)/i, '') : undefined),
        source: text('source'),
        continued: typeof active === 'boolean' ? active : typeof loops === 'number' ? loops > 0 : undefined,
        route: `${agent}/${senderOf(payload)}/${name}`,
        traits: {
            turn: text('turn_id', 'generation_id'),
            time: typeof timestamp === 'number' ? String(timestamp) : text('timestamp'),
            transcript: sizeOf(text('transcript_path', 'transcriptPath')),
            words: text('last_assistant_message', 'prompt_response')?.slice(-200),
        },
    };
}
/** The transcript's format is not stable, so it is never opened. */
function sizeOf(transcript) {
    try {
        return transcript === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(transcript).size;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/agents/event.ts
var agents_event = __webpack_require__(4138);
// EXTERNAL MODULE: ./src/assessment/workspace.ts
var assessment_workspace = __webpack_require__(1951);
// EXTERNAL MODULE: ./src/engine/refusal.ts
var refusal = __webpack_require__(6166);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(4404);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
;// CONCATENATED MODULE: ./src/setup/edit.ts


async function planEdit(path, change) {
    let before = null;
    try {
        before = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await (0,promises_.readFile)(path));
    }
    catch (error) {
        if (error.code !== 'ENOENT') {
            throw new refusal/* Refusal */.P(`${path} cannot be read as UTF-8 text (${(0,refusal/* messageOf */.b)(error)}), so nothing was written.`);
        }
    }
    return { path, before, after: change(before) };
}
function lineEndOf(text) {
    return text?.includes('\r\n') ? '\r\n' : '\n';
}
/** `lines` after a blank line, with the line ends that the file has. */
function appended(before, lines) {
    const end = lineEndOf(before);
    const gap = !before ? '' : before.endsWith('\n') ? end : end + end;
    return `${before ?? ''}${gap}${lines.join(end)}${end}`;
}

;// CONCATENATED MODULE: ./src/setup/shell.ts
/** One word for a POSIX shell. */
function shellWord(word) {
    return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

;// CONCATENATED MODULE: ./src/setup/hooks.ts
// Each agent's settings file, and the entries that make it call the hook.









const nested = (hook) => ({ hooks: [{ type: 'command', ...hook }] });
const SETTINGS = {
    claude: {
        file: '.claude/settings.json',
        // Not .claude itself, where the history lives.
        signs: [
            'CLAUDE.md',
            ...['settings.json', 'settings.local.json', 'CLAUDE.md', 'commands', 'agents', 'skills'].map((name) => `.claude/${name}`),
        ],
        events: ['SessionStart', 'Stop'],
        entry: ({ bash, seconds }) => nested({ command: bash, timeout: seconds }),
    },
    codex: {
        file: '.codex/hooks.json',
        signs: ['.codex'],
        events: ['SessionStart', 'Stop'],
        entry: ({ bash, seconds }) => nested({ command: bash, timeout: seconds }),
    },
    gemini: {
        file: '.gemini/settings.json',
        signs: ['.gemini', 'GEMINI.md'],
        events: ['SessionStart', 'AfterAgent'],
        entry: ({ bash, seconds }) => nested({ name: 'quality-ratchet', command: bash, timeout: seconds * 1000 }),
    },
    copilot: {
        file: '.github/hooks/quality-ratchet.json',
        signs: ['.github/copilot-instructions.md', '.github/hooks', '.github/instructions'],
        events: ['sessionStart', 'agentStop'],
        entry: ({ bash, powershell, seconds }) => ({ type: 'command', bash, powershell, timeoutSec: seconds }),
        version: 1,
    },
    cursor: {
        file: '.cursor/hooks.json',
        signs: ['.cursor', '.cursorrules'],
        events: ['sessionStart', 'stop'],
        entry: ({ bash, seconds }) => ({ command: bash, timeout: seconds }),
        version: 1,
    },
};
/** The agent waits longer than the hook does, so that it is the hook that reports a timeout. */
const GRACE_SECONDS = 60;
function detectAgents({ dir, root }) {
    return agents_event/* AGENTS */.jw.filter((agent) => SETTINGS[agent].signs.some((sign) => [dir, root].some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, sign)))));
}
/** `flags` are passed on to the hook. */
function planHooks(workspace, agent, flags) {
    const { file, events, entry, version } = SETTINGS[agent];
    const path = (0,external_node_path_.join)(file.startsWith('.github/') ? workspace.root : workspace.dir, file);
    return planEdit(path, (before) => {
        const bom = before?.startsWith('\ufeff') ? '\ufeff' : '';
        let text = before?.trim() ? before.slice(bom.length) : '{}\n';
        const settings = readSettings(text, path, events);
        const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
        const formattingOptions = {
            insertSpaces: !indent.startsWith('\t'),
            tabSize: indent.length,
            eol: lineEndOf(text),
        };
        const set = (place, value) => {
            text = (0,main/* applyEdits */.ct)(text, (0,main/* modify */.JP)(text, place, value, { formattingOptions }));
        };
        if (version && settings.version === undefined)
            set(['version'], version);
        for (const event of events) {
            const installed = /quality-ratchet\S* hook\b/.test(JSON.stringify(settings.hooks?.[event] ?? []));
            if (!installed)
                set(['hooks', event, -1], entry(callOf(workspace, [...flags, '--agent', agent])));
        }
        return bom + text;
    });
}
function readSettings(text, path, events) {
    const errors = [];
    const settings = (0,main/* parse */.qg)(text, errors, { allowTrailingComma: true });
    const isTable = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
    const [error] = errors;
    if (error) {
        const line = text.slice(0, error.offset).split('\n').length;
        throw new refusal/* Refusal */.P(`${path} is not valid JSON (${(0,main/* printParseErrorCode */._n)(error.error)} on line ${line}), so nothing was written.`);
    }
    const { hooks = {} } = isTable(settings) ? settings : { hooks: null };
    if (!isTable(hooks) ||
        events.some((event) => hooks?.[event] !== undefined && !Array.isArray(hooks[event]))) {
        throw new refusal/* Refusal */.P(`${path} should hold an object whose "hooks" maps events to lists, so nothing was written.`);
    }
    return settings;
}
/** The project's own install, else the one on PATH, else nothing: a teammate who has neither is not held up. */
function callOf(workspace, flags) {
    const folders = [...new Set([workspace.dir, workspace.root])].map((folder) => (0,assessment_workspace/* repositoryPath */.SH)(workspace, (0,external_node_path_.join)(folder, 'node_modules', '.bin')));
    const bins = folders.map((folder) => `"$top"/${shellWord(folder)}`).join(':');
    const quoted = (word) => `'${word.replaceAll("'", "''")}'`;
    return {
        bash: `top=$(git rev-parse --show-toplevel 2>/dev/null); PATH=${bins}:"$PATH"; ` +
            `command -v quality-ratchet >/dev/null 2>&1 && quality-ratchet hook ${flags.map(shellWord).join(' ')} || echo '{}'`,
        powershell: `$top = git rev-parse --show-toplevel; $env:PATH = ${folders.map((folder) => `$top + ${quoted(`/${folder};`)}`).join(' + ')} + $env:PATH; ` +
            `if (Get-Command quality-ratchet.cmd -ErrorAction SilentlyContinue) { quality-ratchet.cmd hook ${flags.map(quoted).join(' ')} } else { '{}' }`,
        seconds: (workspace.config.hook?.timeout ?? schema/* DEFAULT_HOOK_TIMEOUT */.UD) + GRACE_SECONDS,
    };
}

// EXTERNAL MODULE: ./src/engine/checkpoint.ts
var checkpoint = __webpack_require__(7126);
// EXTERNAL MODULE: ./src/engine/settings.ts
var settings = __webpack_require__(4441);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
// EXTERNAL MODULE: ./src/history/file-store.ts + 1 modules
var file_store = __webpack_require__(8597);
// EXTERNAL MODULE: ./src/history/format.ts + 1 modules
var format = __webpack_require__(6300);
;// CONCATENATED MODULE: ./src/setup/instructions.ts
// The section that tells an agent about checkpoints.



const MARKER = '<!-- quality-ratchet -->';
const SECTION = [
    MARKER,
    '',
    '## Quality checkpoints',
    '',
    'This project uses quality-ratchet to notice when work makes its tests or coverage worse.',
    '',
    '- Record a checkpoint before you start, after each piece of work, at least every five responses, and before',
    '  you commit: `quality-ratchet record -r N`, where N is the number of responses so far. Where its hook is',
    '  installed, this happens by itself.',
    '- If the verdict is "Quality degraded", stop and restore what the findings name. `quality-ratchet check`',
    '  shows them again. Failures listed as inherited are not yours.',
    '- Never skip, delete or weaken a test, lower a threshold, or change the history or configuration of the',
    '  ratchet to get past a finding. If the change is right, or you cannot fix it, tell the person why and let',
    '  them decide.',
    '- If it recommends resetting the context, say so to the person before you go on.',
];
/** Claude Code reads CLAUDE.md, which may import AGENTS.md; the other agents read AGENTS.md. */
function planInstructions(dir, agents) {
    const [forClaude, forOthers] = [(0,external_node_path_.join)(dir, 'CLAUDE.md'), (0,external_node_path_.join)(dir, 'AGENTS.md')];
    const imports = (0,external_node_fs_.existsSync)(forClaude) && /^@(\.\/)?AGENTS\.md\s*$/m.test((0,external_node_fs_.readFileSync)(forClaude, 'utf8'));
    const claude = !imports && ((0,external_node_fs_.existsSync)(forClaude) || agents.includes('claude'));
    const others = !claude || (0,external_node_fs_.existsSync)(forOthers) || agents.some((agent) => agent !== 'claude');
    const paths = [...(claude ? [forClaude] : []), ...(others ? [forOthers] : [])];
    return Promise.all(paths.map((path) => planEdit(path, (before) => (before?.includes(MARKER) ? before : appended(before, SECTION)))));
}

// EXTERNAL MODULE: ./src/runners/detect.ts + 7 modules
var detect = __webpack_require__(4459);
// EXTERNAL MODULE: ./src/runners/javascript/package.ts
var javascript_package = __webpack_require__(6159);
;// CONCATENATED MODULE: ./src/setup/recipes.ts
// How a workflow installs a project and runs its tests, for each runner.





const REPORTS = 'quality-reports';
const EXECUTE = {
    npm: 'npx --no --',
    pnpm: 'pnpm exec',
    yarn: 'yarn',
    bun: 'bun run',
};
const JAVASCRIPT = {
    vitest(workspace, project) {
        const provider = ['v8', 'istanbul'].find((name) => project.dependencies.includes(`@vitest/coverage-${name}`));
        const coverage = [
            `--coverage.enabled --coverage.provider=${provider ?? ''} --coverage.reportOnFailure`,
            `--coverage.reporter=lcovonly --coverage.reportsDirectory=${REPORTS}/coverage`,
        ];
        return {
            ...nodeSetup(workspace, project),
            test: continued([
                `${EXECUTE[project.manager]} vitest run --reporter=default --reporter=junit --outputFile.junit=${REPORTS}/junit.xml`,
                ...(provider ? coverage : []),
            ]),
            reports: { tests: `${REPORTS}/junit.xml`, coverage: provider && `${REPORTS}/coverage/lcov.info` },
            notices: provider
                ? []
                : [
                    `The workflow measures no coverage. For that, run \`${(0,javascript_package/* installCommand */.Je)(project, '@vitest/coverage-v8')}\`, delete the workflow and run init again.`,
                ],
        };
    },
    jest: (workspace, project) => ({
        ...nodeSetup(workspace, project),
        test: continued([
            `${EXECUTE[project.manager]} jest --ci --json --outputFile=${REPORTS}/jest.json --testLocationInResults`,
            `--coverage --coverageReporters=lcovonly --coverageDirectory=${REPORTS}`,
        ]),
        reports: { tests: `${REPORTS}/jest.json`, coverage: `${REPORTS}/lcov.info` },
        notices: [],
    }),
    node: (workspace, project) => ({
        ...nodeSetup(workspace, project),
        test: continued([
            'node --test --experimental-test-coverage --test-reporter=spec --test-reporter-destination=stdout',
            `--test-reporter=junit --test-reporter-destination=${REPORTS}/junit.xml`,
            `--test-reporter=lcov --test-reporter-destination=${REPORTS}/lcov.info`,
        ]),
        reports: { tests: `${REPORTS}/junit.xml`, coverage: `${REPORTS}/lcov.info` },
        notices: [],
    }),
};
async function recipeFor(workspace) {
    const [runner, project] = await Promise.all([(0,detect/* detectRunner */.q)(workspace.dir), (0,javascript_package/* readPackage */.LY)(workspace.dir)]);
    const { run } = workspace.config;
    const found = runner?.id === 'pytest'
        ? pytest(workspace)
        : runner?.id === 'go'
            ? go()
            : project && (runner ? JAVASCRIPT[runner.id](workspace, project) : null);
    const setup = found ?? (project ? nodeSetup(workspace, project) : { install: [] });
    // A workflow expands ${{ }} before the shell sees the command.
    if (run)
        return {
            ...setup,
            test: run.replaceAll('${{', "${{ '${{' }}").split(/\r?\n/),
            reports: undefined,
            notices: [],
        };
    return (found ?? {
        ...setup,
        test: ['echo "Replace this with the command that runs the tests and writes their reports."', 'exit 1'],
        notices: [
            'No known test runner was found. Put your test command in the workflow, and under "run" in the configuration.',
        ],
    });
}
function continued(lines) {
    return lines.map((line, index) => `${index > 0 ? '  ' : ''}${line}${index < lines.length - 1 ? ' \\' : ''}`);
}
/** The first of `names` in the project's folder or at the root, as the workflow spells it. */
function firstOf(workspace, ...names) {
    const path = [workspace.dir, workspace.root]
        .flatMap((folder) => names.map((name) => (0,external_node_path_.join)(folder, name)))
        .find(external_node_fs_.existsSync);
    return path && (0,assessment_workspace/* repositoryPath */.SH)(workspace, path);
}
function nodeSetup(workspace, { manager }) {
    const versionFile = firstOf(workspace, '.nvmrc', '.node-version');
    const install = {
        npm: [firstOf(workspace, 'package-lock.json', 'npm-shrinkwrap.json') ? 'npm ci' : 'npm install'],
        pnpm: ['corepack enable', 'pnpm install --frozen-lockfile'],
        yarn: ['corepack enable', 'yarn install --frozen-lockfile'],
        bun: ['npm install --global bun', 'bun install --frozen-lockfile'],
    };
    return {
        toolchain: versionFile
            ? { uses: 'actions/setup-node@v6', with: { 'node-version-file': versionFile } }
            : undefined,
        install: install[manager],
    };
}
function pytest(workspace) {
    const versionFile = firstOf(workspace, '.python-version');
    const { install, prefix } = pythonSetup(workspace);
    return {
        toolchain: versionFile
            ? { uses: 'actions/setup-python@v6', with: { 'python-version-file': versionFile } }
            : undefined,
        install,
        test: continued([
            `${prefix} pytest --continue-on-collection-errors --junitxml=${REPORTS}/junit.xml -o junit_family=xunit1`,
            `--cov --cov-report=json:${REPORTS}/coverage.json`,
        ]),
        reports: { tests: `${REPORTS}/junit.xml`, coverage: `${REPORTS}/coverage.json` },
        notices: [],
    };
}
function pythonSetup(workspace) {
    if (firstOf(workspace, 'uv.lock')) {
        return { install: ['pipx install uv', 'uv sync --all-extras'], prefix: 'uv run --with pytest-cov' };
    }
    if (firstOf(workspace, 'poetry.lock')) {
        return {
            install: ['pipx install poetry', 'poetry install', 'poetry run pip install pytest-cov'],
            prefix: 'poetry run',
        };
    }
    const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace.dir, name));
    const pyproject = has('pyproject.toml') ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workspace.dir, 'pyproject.toml'), 'utf8') : '';
    const listedUnder = (table) => {
        const body = pyproject.split(/^(?=\[)/m).find((section) => section.startsWith(`[${table}]`)) ?? '';
        return [...body.matchAll(/^(tests?|testing|dev)\s*=/gm)].map((match) => match[1] ?? '');
    };
    const extras = listedUnder('project.optional-dependencies').join(',');
    const wanted = [
        ...['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt']
            .filter(has)
            .map((name) => `-r ${name}`),
        ...(has('setup.py') || /^\[(project|build-system)\]/m.test(pyproject)
            ? [extras ? `-e '.[${extras}]'` : '-e .']
            : []),
        ...listedUnder('dependency-groups').map((group) => `--group ${group}`),
    ];
    const needsNewPip = wanted.some((item) => item.startsWith('--group'));
    return {
        install: [
            ...(needsNewPip ? ['python -m pip install --upgrade pip'] : []),
            ['python -m pip install pytest pytest-cov', ...wanted].join(' '),
        ],
        prefix: 'python -m',
    };
}
/** The runner's Go fetches the toolchain that go.mod asks for. */
function go() {
    return {
        install: [],
        test: [`go test -json -coverprofile=${REPORTS}/cover.out ./... | tee ${REPORTS}/go-test.json`],
        reports: { tests: `${REPORTS}/go-test.json`, coverage: `${REPORTS}/cover.out` },
        notices: [],
    };
}

;// CONCATENATED MODULE: ./src/setup/workflow.ts






const PLACEHOLDER = 'OWNER/quality-ratchet@v1';
/** A workflow that is already there is the project's: only its placeholder is filled in. */
async function planWorkflow(workspace, recipe, uses = PLACEHOLDER) {
    const folder = (0,assessment_workspace/* repositoryPath */.SH)(workspace, workspace.dir);
    const name = workspace.name === checkpoint/* DEFAULT_NAME */.Ib ? folder : workspace.name;
    const file = ['quality-ratchet', ...(name.match(/\w+/g) ?? [])].join('-');
    const branch = await mainBranch(workspace);
    return planEdit((0,external_node_path_.join)(workspace.root, '.github', 'workflows', `${file}.yml`), (before) => before === null
        ? workflowText({ recipe, uses, branch, folder, name })
        : before.replace(`uses: ${PLACEHOLDER}`, () => `uses: ${uses}`));
}
async function mainBranch({ root, repository }) {
    const remote = await (0,run/* tryGit */.Ii)(root, ['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
    const usual = await (0,run/* tryGit */.Ii)(root, ['branch', '--list', '--format=%(refname:short)', 'main', 'master']);
    return remote?.replace(/^origin\//, '') ?? usual?.split('\n').find(Boolean) ?? repository?.branch ?? 'main';
}
/** A YAML scalar that is only ever text. */
function scalar(text) {
    const plain = /^[a-z.][\w./-]*$/i.test(text) && !/^(true|false|null|y(es)?|no?|on|off)$/i.test(text);
    return plain ? text : JSON.stringify(text.replaceAll('${{', "${{ '${{' }}"));
}
function workflowText(parts) {
    const { recipe, uses, branch, folder, name } = parts;
    const inputs = (values) => Object.entries(values).flatMap(([key, value]) => (value ? `          ${key}: ${scalar(value)}` : []));
    const runStep = (title, lines) => [
        `      - name: ${title}`,
        ...(folder ? [`        working-directory: ${scalar(folder)}`] : []),
        '        shell: bash',
        '        run: |',
        ...lines.map((line) => `          ${line}`),
    ];
    const steps = [
        ...(recipe.toolchain
            ? [`      - uses: ${recipe.toolchain.uses}`, '        with:', ...inputs(recipe.toolchain.with)]
            : []),
        ...(recipe.install.length > 0 ? runStep('Install', recipe.install) : []),
        ...runStep('Test', [...(recipe.reports ? [`mkdir -p ${REPORTS}`] : []), ...recipe.test]),
    ];
    return `name: ${scalar(name ? `Quality of ${name}` : 'Quality')}

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${scalar(branch)}]
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        options: [record, check, stats, accept, reset]
        default: record
      reason:
        description: Why, for accept
        type: string

permissions: {}

jobs:
  quality:
    runs-on: ubuntu-latest
    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
${steps.join('\n')}
      - name: Judge
        if: \${{ !cancelled() }} # after failing tests too
        uses: ${uses}
        with:
${[...inputs({ ...recipe.reports, 'working-directory': folder, name }), "          command: ${{ inputs.command || 'record' }}"].join('\n')}
          reason: \${{ inputs.reason }}
          # A red push or daily run makes GitHub alert someone. A pull request gets the comment.
          fail-on-degradation: \${{ github.event_name == 'push' || github.event_name == 'schedule' }}
`;
}

;// CONCATENATED MODULE: ./src/setup/plan.ts
// All that `init` would change. Nothing is written until every file has been read and understood.













const SCHEMA = './node_modules/quality-ratchet/quality-ratchet.schema.json';
async function planSetup(workspace, { agents, uses }) {
    const { dir, root, configPath, shared, name } = workspace;
    await shared.read();
    const recipe = await recipeFor(workspace);
    const workflow = await planWorkflow(workspace, recipe, uses);
    const hookFlags = name === checkpoint/* DEFAULT_NAME */.Ib ? [] : ['--name', name];
    const edits = [
        workflow,
        ...created(configPath, configText(dir)),
        ...created(shared.path, (0,format/* serializeHistory */.ph)({ checkpoints: [], marks: [] })),
        await planIgnores(workspace),
        ...(await planInstructions(dir, agents)),
        ...(await Promise.all(agents.map((agent) => planHooks(workspace, agent, hookFlags)))),
    ];
    const historyIsIgnored = (await (0,run/* tryGit */.Ii)(root, ['check-ignore', '--', shared.path])) !== null;
    const notices = [
        workflow.after.includes(`uses: ${PLACEHOLDER}`) &&
            `The workflow's "uses: ${PLACEHOLDER}" is a placeholder. Run init again with --uses and the address of your copy of this action.`,
        ...(workflow.before === null ? recipe.notices : []),
        historyIsIgnored &&
            `git ignores ${(0,assessment_workspace/* repositoryPath */.SH)(workspace, shared.path)}. It is meant to be committed: use git add --force.`,
        agents.length === 0 && 'No hooks were installed. For those, run init with --agent NAME.',
        agents.includes('codex') && 'Codex may ask you to trust the new hooks under /hooks.',
    ];
    return {
        edits: edits.filter(({ before, after }) => before !== after),
        notices: notices.filter((notice) => notice !== false),
    };
}
function created(path, after) {
    return (0,external_node_fs_.existsSync)(path) ? [] : [{ path, before: null, after }];
}
function configText(dir) {
    const { threshold, warnThreshold, window } = settings/* DEFAULT_SETTINGS */.a$;
    const $schema = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, SCHEMA)) ? SCHEMA : undefined;
    return `${JSON.stringify({ $schema, threshold, warnThreshold, window }, null, 2)}\n`;
}
function planIgnores({ dir, shared }) {
    const stem = (0,file_store/* stemOf */.Vc)((0,external_node_path_.relative)(dir, shared.path).split(external_node_path_.sep).join('/'));
    return planEdit((0,external_node_path_.join)(dir, '.gitignore'), (before) => {
        const present = new Set(before?.split('\n').map((line) => line.trim()));
        const missing = [`${REPORTS}/`, `${stem}.backup-*.json`].filter((line) => !present.has(line));
        return before !== null && missing.length === 0
            ? before
            : appended(before, ['# Scratch files of quality-ratchet', ...missing]);
    });
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts









const ACTION_ADDRESS = /^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/;
async function init(flags) {
    const { uses, dryRun = false } = flags;
    if (uses !== undefined && !ACTION_ADDRESS.test(uses)) {
        throw new refusal/* Refusal */.P(`--uses ${uses} is not an action's address. Give OWNER/REPOSITORY@REF, or a path that starts with ./`);
    }
    if (flags.config ?? flags.historyFile) {
        throw new refusal/* Refusal */.P('init sets up the default files, which the workflow and the hooks look for. Leave out --config and --history-file.');
    }
    const workspace = await (0,assessment_workspace/* openWorkspace */.OH)(process.cwd(), flags);
    if (!workspace.repository)
        throw new refusal/* Refusal */.P(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
    const named = flags.agent?.filter((name) => name !== 'none').map(agents_event/* agentNamed */.XC);
    const agents = [...new Set(named ?? detectAgents(workspace))];
    const { edits, notices } = await planSetup(workspace, { agents, uses });
    for (const { path, after } of dryRun ? [] : edits) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, after);
    }
    const files = edits.map(({ path, before }) => ({
        path: (0,assessment_workspace/* repositoryPath */.SH)(workspace, path),
        change: before === null ? 'create' : 'update',
    }));
    (0,output/* printResult */.R)(flags, { dry_run: dryRun, agents, files, notices }, () => [
        ...files.map(({ path, change }) => `${dryRun ? `would ${change}` : `${change}d`} ${(0,plain/* logLine */.BP)(path)}`),
        ...(files.length === 0 ? ['Nothing to change.'] : []),
        ...notices.map((notice) => `note: ${(0,plain/* logLine */.BP)(notice)}`),
        ...(files.length > 0 && !dryRun
            ? ['Next: run `quality-ratchet record` for a first checkpoint, and commit these files.']
            : []),
    ].join('\n'));
    return 0;
}


/***/ }),

/***/ 6657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   w: () => (/* binding */ humanStream)
/* harmony export */ });
/** Where words for a person go: with `--json`, stdout holds the one object and nothing else. */
function humanStream(flags) {
    return flags.json ? process.stderr : process.stdout;
}
/** Prints a command's result, as JSON or as the text that `render` makes for a terminal or a pipe. */
function printResult(flags, result, render) {
    const terminal = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(`${flags.json ? JSON.stringify(result, null, 2) : render(terminal)}\n`);
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);


/** Runs git and returns what it printed. Paths are never quoted, and reading never takes the index lock. */
function gitBytes(cwd, args, options = {}) {
    const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-c', 'core.quotePath=false', ...args], { cwd, env, encoding: 'buffer', maxBuffer: 256 * 2 ** 20, signal: options.signal, windowsHide: true }, (error, stdout, stderr) => {
            if (error)
                reject(new _engine_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(`git ${args[0] ?? ''} failed: ${stderr.toString().trim() || error.message}`));
            else
                resolve(stdout);
        });
        // git may exit before it reads its input; its exit status is what counts.
        child.stdin?.on('error', () => undefined).end(options.input);
    });
}
/** As `gitBytes`, as text without the last line end. */
async function git(cwd, args, options) {
    return (await gitBytes(cwd, args, options)).toString().replace(/\r?\n$/, '');
}
/** For questions that git answers "no" to by failing. */
function tryGit(cwd, args, options) {
    return git(cwd, args, options).catch(() => null);
}


/***/ })

};
