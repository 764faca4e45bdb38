import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  AGENTS,
  agentNamed
} from "./chunk-HWL5OBOW.js";
import {
  applyEdits,
  modify,
  parse,
  printParseErrorCode
} from "./chunk-DKYUXNM4.js";
import {
  detectRunner
} from "./chunk-LE3NR2EI.js";
import "./chunk-VJZRFH4Y.js";
import "./chunk-WDEGOYWI.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  defaultBranch
} from "./chunk-QAUIZFFR.js";
import {
  DEFAULT_HOOK_TIMEOUT,
  openWorkspace,
  repositoryPath,
  serializeHistory,
  stemOf
} from "./chunk-4F7T5FOD.js";
import "./chunk-2G2WEXXQ.js";
import {
  DEFAULT_NAME,
  DEFAULT_SETTINGS
} from "./chunk-XACAPDRY.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-4MKDAMSK.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-6ICUDOSB.js";
import {
  installCommand,
  readPackage
} from "./chunk-PBC5QJVI.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-3522PP7Q.js";
import "./chunk-2IXSW4MY.js";
import {
  isIgnored
} from "./chunk-WZY2LO6E.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-EXWYAK54.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/init.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

// src/setup/hooks.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/setup/edit.ts
import { readFile } from "node:fs/promises";
async function planEdit(path, change) {
  let before = null;
  try {
    before = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(await readFile(path));
  } catch (error) {
    if (error.code !== "ENOENT") {
      throw new Refusal(
        `${path} cannot be read as UTF-8 text (${messageOf(error)}), so nothing was written.`
      );
    }
  }
  return { path, before, after: change(before) };
}
function lineEndOf(text) {
  return text?.includes("\r\n") ? "\r\n" : "\n";
}
function appended(before, lines) {
  const end = lineEndOf(before);
  const gap = !before ? "" : before.endsWith("\n") ? end : end + end;
  return `${before ?? ""}${gap}${lines.join(end)}${end}`;
}

// src/setup/shell.ts
function shellWord(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// src/setup/hooks.ts
var nested = (hook) => ({ hooks: [{ type: "command", ...hook }] });
var SETTINGS = {
  claude: {
    file: ".claude/settings.json",
    // Not .claude itself, where the history lives.
    signs: [
      "CLAUDE.md",
      ...["settings.json", "settings.local.json", "CLAUDE.md", "commands", "agents", "skills"].map(
        (name) => `.claude/${name}`
      )
    ],
    events: ["SessionStart", "Stop"],
    entry: ({ bash, seconds }) => nested({ command: bash, timeout: seconds })
  },
  codex: {
    file: ".codex/hooks.json",
    signs: [".codex"],
    events: ["SessionStart", "Stop"],
    entry: ({ bash, seconds }) => nested({ command: bash, timeout: seconds })
  },
  gemini: {
    file: ".gemini/settings.json",
    signs: [".gemini", "GEMINI.md"],
    events: ["SessionStart", "AfterAgent"],
    entry: ({ bash, seconds }) => nested({ name: "quality-ratchet", command: bash, timeout: seconds * 1e3 })
  },
  copilot: {
    file: ".github/hooks/quality-ratchet.json",
    signs: [".github/copilot-instructions.md", ".github/hooks", ".github/instructions"],
    events: ["sessionStart", "agentStop"],
    entry: ({ bash, powershell, seconds }) => ({ type: "command", bash, powershell, timeoutSec: seconds }),
    version: 1
  },
  cursor: {
    file: ".cursor/hooks.json",
    signs: [".cursor", ".cursorrules"],
    events: ["sessionStart", "stop"],
    entry: ({ bash, seconds }) => ({ command: bash, timeout: seconds }),
    version: 1
  }
};
var GRACE_SECONDS = 60;
function detectAgents({ dir, root }) {
  return AGENTS.filter(
    (agent) => SETTINGS[agent].signs.some((sign) => [dir, root].some((folder) => existsSync(join(folder, sign))))
  );
}
function planHooks(workspace, agent, flags) {
  const { file, events, entry, version } = SETTINGS[agent];
  const path = join(file.startsWith(".github/") ? workspace.root : workspace.dir, file);
  return planEdit(path, (before) => {
    const bom = before?.startsWith("\uFEFF") ? "\uFEFF" : "";
    let text = before?.trim() ? before.slice(bom.length) : "{}\n";
    const settings = readSettings(text, path, events);
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = {
      insertSpaces: !indent.startsWith("	"),
      tabSize: indent.length,
      eol: lineEndOf(text)
    };
    const set = (place, value) => {
      text = applyEdits(text, modify(text, place, value, { formattingOptions }));
    };
    if (version && settings.version === void 0) set(["version"], version);
    for (const event of events) {
      const installed = /quality-ratchet\S* hook\b/.test(JSON.stringify(settings.hooks?.[event] ?? []));
      if (!installed) set(["hooks", event, -1], entry(callOf(workspace, [...flags, "--agent", agent])));
    }
    return bom + text;
  });
}
function readSettings(text, path, events) {
  const errors = [];
  const settings = parse(text, errors, { allowTrailingComma: true });
  const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    throw new Refusal(
      `${path} is not valid JSON (${printParseErrorCode(error.error)} on line ${line}), so nothing was written.`
    );
  }
  const { hooks = {} } = isTable(settings) ? settings : { hooks: null };
  if (!isTable(hooks) || events.some((event) => hooks?.[event] !== void 0 && !Array.isArray(hooks[event]))) {
    throw new Refusal(
      `${path} should hold an object whose "hooks" maps events to lists, so nothing was written.`
    );
  }
  return settings;
}
function callOf(workspace, flags) {
  const folders = [.../* @__PURE__ */ new Set([workspace.dir, workspace.root])].map(
    (folder) => repositoryPath(workspace, join(folder, "node_modules", ".bin"))
  );
  const bins = folders.map((folder) => `"$top"/${shellWord(folder)}`).join(":");
  const quoted = (word) => `'${word.replaceAll("'", "''")}'`;
  return {
    bash: `top=$(git rev-parse --show-toplevel 2>/dev/null); PATH=${bins}:"$PATH"; command -v quality-ratchet >/dev/null 2>&1 && quality-ratchet hook ${flags.map(shellWord).join(" ")} || echo '{}'`,
    powershell: `$top = git rev-parse --show-toplevel; $env:PATH = ${folders.map((folder) => `$top + ${quoted(`/${folder};`)}`).join(" + ")} + $env:PATH; if (Get-Command quality-ratchet.cmd -ErrorAction SilentlyContinue) { quality-ratchet.cmd hook ${flags.map(quoted).join(" ")} } else { '{}' }`,
    seconds: (workspace.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT) + GRACE_SECONDS
  };
}

// src/setup/plan.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join5, relative, sep } from "node:path";

// src/setup/instructions.ts
import { existsSync as existsSync2, readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var MARKER = "<!-- quality-ratchet -->";
var SECTION = [
  MARKER,
  "",
  "## Quality checkpoints",
  "",
  "This project uses quality-ratchet to notice when work makes its tests or coverage worse.",
  "",
  "- Record a checkpoint before you start, after each piece of work, at least every five responses, and before",
  "  you commit: `quality-ratchet record -r N`, where N is the number of responses so far. Where its hook is",
  "  installed, this happens by itself.",
  '- If the verdict is "Quality degraded", stop and restore what the findings name. `quality-ratchet check`',
  "  shows them again. Failures listed as inherited are not yours.",
  "- Never skip, delete or weaken a test, lower a threshold, or change the history or configuration of the",
  "  ratchet to get past a finding. If the change is right, or you cannot fix it, tell the person why and let",
  "  them decide.",
  "- If it recommends resetting the context, say so to the person before you go on."
];
function planInstructions(dir, agents) {
  const [forClaude, forOthers] = [join2(dir, "CLAUDE.md"), join2(dir, "AGENTS.md")];
  const imports = existsSync2(forClaude) && /^@(\.\/)?AGENTS\.md\s*$/m.test(readFileSync(forClaude, "utf8"));
  const claude = !imports && (existsSync2(forClaude) || agents.includes("claude"));
  const others = !claude || existsSync2(forOthers) || agents.some((agent) => agent !== "claude");
  const paths = [...claude ? [forClaude] : [], ...others ? [forOthers] : []];
  return Promise.all(
    paths.map(
      (path) => planEdit(path, (before) => before?.includes(MARKER) ? before : appended(before, SECTION))
    )
  );
}

// src/setup/recipes.ts
import { existsSync as existsSync3, readFileSync as readFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
var REPORTS = "quality-reports";
var EXECUTE = {
  npm: "npx --no --",
  pnpm: "pnpm exec",
  yarn: "yarn",
  bun: "bun run"
};
var JAVASCRIPT = {
  vitest(workspace, project) {
    const provider = ["v8", "istanbul"].find(
      (name) => project.dependencies.includes(`@vitest/coverage-${name}`)
    );
    const coverage = [
      `--coverage.enabled --coverage.provider=${provider ?? ""} --coverage.reportOnFailure`,
      `--coverage.reporter=lcovonly --coverage.reportsDirectory=${REPORTS}/coverage`
    ];
    return {
      ...nodeSetup(workspace, project),
      test: continued([
        `${EXECUTE[project.manager]} vitest run --reporter=default --reporter=junit --outputFile.junit=${REPORTS}/junit.xml`,
        ...provider ? coverage : []
      ]),
      reports: { tests: `${REPORTS}/junit.xml`, coverage: provider && `${REPORTS}/coverage/lcov.info` },
      notices: provider ? [] : [
        `The workflow measures no coverage. For that, run \`${installCommand(project, "@vitest/coverage-v8")}\`, delete the workflow and run init again.`
      ]
    };
  },
  jest: (workspace, project) => ({
    ...nodeSetup(workspace, project),
    test: continued([
      `${EXECUTE[project.manager]} jest --ci --json --outputFile=${REPORTS}/jest.json --testLocationInResults`,
      `--coverage --coverageReporters=lcovonly --coverageDirectory=${REPORTS}`
    ]),
    reports: { tests: `${REPORTS}/jest.json`, coverage: `${REPORTS}/lcov.info` },
    notices: []
  }),
  node: (workspace, project) => ({
    ...nodeSetup(workspace, project),
    test: continued([
      "node --test --experimental-test-coverage --test-reporter=spec --test-reporter-destination=stdout",
      `--test-reporter=junit --test-reporter-destination=${REPORTS}/junit.xml`,
      `--test-reporter=lcov --test-reporter-destination=${REPORTS}/lcov.info`
    ]),
    reports: { tests: `${REPORTS}/junit.xml`, coverage: `${REPORTS}/lcov.info` },
    notices: []
  })
};
async function recipeFor(workspace) {
  const [runner, project] = await Promise.all([detectRunner(workspace.dir), readPackage(workspace.dir)]);
  const { run } = workspace.config;
  const found = runner?.id === "pytest" ? pytest(workspace) : runner?.id === "go" ? go() : project && (runner ? JAVASCRIPT[runner.id](workspace, project) : null);
  const setup = found ?? (project ? nodeSetup(workspace, project) : { install: [] });
  if (run)
    return {
      ...setup,
      test: run.replaceAll("${{", "${{ '${{' }}").split(/\r?\n/),
      reports: void 0,
      notices: []
    };
  return found ?? {
    ...setup,
    test: ['echo "Replace this with the command that runs the tests and writes their reports."', "exit 1"],
    notices: [
      'No known test runner was found. Put your test command in the workflow, and under "run" in the configuration.'
    ]
  };
}
function continued(lines) {
  return lines.map(
    (line, index) => `${index > 0 ? "  " : ""}${line}${index < lines.length - 1 ? " \\" : ""}`
  );
}
function firstOf(workspace, ...names) {
  const path = [workspace.dir, workspace.root].flatMap((folder) => names.map((name) => join3(folder, name))).find(existsSync3);
  return path && repositoryPath(workspace, path);
}
function nodeSetup(workspace, { manager }) {
  const versionFile = firstOf(workspace, ".nvmrc", ".node-version");
  const install = {
    npm: [firstOf(workspace, "package-lock.json", "npm-shrinkwrap.json") ? "npm ci" : "npm install"],
    pnpm: ["corepack enable", "pnpm install --frozen-lockfile"],
    yarn: ["corepack enable", "yarn install --frozen-lockfile"],
    bun: ["npm install --global bun", "bun install --frozen-lockfile"]
  };
  return {
    toolchain: versionFile ? { uses: "actions/setup-node@v6", with: { "node-version-file": versionFile } } : void 0,
    install: install[manager]
  };
}
function pytest(workspace) {
  const versionFile = firstOf(workspace, ".python-version");
  const { install, prefix } = pythonSetup(workspace);
  return {
    toolchain: versionFile ? { uses: "actions/setup-python@v6", with: { "python-version-file": versionFile } } : void 0,
    install,
    test: continued([
      `${prefix} pytest --continue-on-collection-errors --junitxml=${REPORTS}/junit.xml -o junit_family=xunit1`,
      `--cov --cov-report=json:${REPORTS}/coverage.json`
    ]),
    reports: { tests: `${REPORTS}/junit.xml`, coverage: `${REPORTS}/coverage.json` },
    notices: []
  };
}
function pythonSetup(workspace) {
  if (firstOf(workspace, "uv.lock")) {
    return { install: ["pipx install uv", "uv sync --all-extras"], prefix: "uv run --with pytest-cov" };
  }
  if (firstOf(workspace, "poetry.lock")) {
    return {
      install: ["pipx install poetry", "poetry install", "poetry run pip install pytest-cov"],
      prefix: "poetry run"
    };
  }
  const has = (name) => existsSync3(join3(workspace.dir, name));
  const pyproject = has("pyproject.toml") ? readFileSync2(join3(workspace.dir, "pyproject.toml"), "utf8") : "";
  const listedUnder = (table) => {
    const body = pyproject.split(/^(?=\[)/m).find((section) => section.startsWith(`[${table}]`)) ?? "";
    return [...body.matchAll(/^(tests?|testing|dev)\s*=/gm)].map((match) => match[1] ?? "");
  };
  const extras = listedUnder("project.optional-dependencies").join(",");
  const wanted = [
    ...["requirements.txt", "requirements-dev.txt", "requirements-test.txt"].filter(has).map((name) => `-r ${name}`),
    ...has("setup.py") || /^\[(project|build-system)\]/m.test(pyproject) ? [extras ? `-e '.[${extras}]'` : "-e ."] : [],
    ...listedUnder("dependency-groups").map((group) => `--group ${group}`)
  ];
  const needsNewPip = wanted.some((item) => item.startsWith("--group"));
  return {
    install: [
      ...needsNewPip ? ["python -m pip install --upgrade pip"] : [],
      ["python -m pip install pytest pytest-cov", ...wanted].join(" ")
    ],
    prefix: "python -m"
  };
}
function go() {
  return {
    install: [],
    test: [`go test -json -coverprofile=${REPORTS}/cover.out ./... | tee ${REPORTS}/go-test.json`],
    reports: { tests: `${REPORTS}/go-test.json`, coverage: `${REPORTS}/cover.out` },
    notices: []
  };
}

// src/setup/workflow.ts
import { join as join4 } from "node:path";
var PLACEHOLDER = "OWNER/quality-ratchet@v1";
async function planWorkflow(workspace, recipe, uses = PLACEHOLDER) {
  const folder = repositoryPath(workspace, workspace.dir);
  const name = workspace.name === DEFAULT_NAME ? folder : workspace.name;
  const file = ["quality-ratchet", ...name.match(/\w+/g) ?? []].join("-");
  const branch = await mainBranch(workspace);
  return planEdit(
    join4(workspace.root, ".github", "workflows", `${file}.yml`),
    (before) => before === null ? workflowText({ recipe, uses, branch, folder, name }) : before.replace(`uses: ${PLACEHOLDER}`, () => `uses: ${uses}`)
  );
}
async function mainBranch({ root, repository }) {
  return (await defaultBranch(root))?.name ?? repository?.branch ?? "main";
}
function scalar(text) {
  const plain = /^[a-z.][\w./-]*$/i.test(text) && !/^(true|false|null|y(es)?|no?|on|off)$/i.test(text);
  return plain ? text : JSON.stringify(text.replaceAll("${{", "${{ '${{' }}"));
}
function workflowText(parts) {
  const { recipe, uses, branch, folder, name } = parts;
  const inputs = (values) => Object.entries(values).flatMap(([key, value]) => value ? `          ${key}: ${scalar(value)}` : []);
  const runStep = (title, lines) => [
    `      - name: ${title}`,
    ...folder ? [`        working-directory: ${scalar(folder)}`] : [],
    "        shell: bash",
    "        run: |",
    ...lines.map((line) => `          ${line}`)
  ];
  const steps = [
    ...recipe.toolchain ? [`      - uses: ${recipe.toolchain.uses}`, "        with:", ...inputs(recipe.toolchain.with)] : [],
    ...recipe.install.length > 0 ? runStep("Install", recipe.install) : [],
    ...runStep("Test", [...recipe.reports ? [`mkdir -p ${REPORTS}`] : [], ...recipe.test])
  ];
  return `name: ${scalar(name ? `Quality of ${name}` : "Quality")}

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
${steps.join("\n")}
      - name: Judge
        if: \${{ !cancelled() }} # after failing tests too
        uses: ${uses}
        with:
${[...inputs({ ...recipe.reports, "working-directory": folder, name }), "          command: ${{ inputs.command || 'record' }}"].join("\n")}
          reason: \${{ inputs.reason }}
          # A red push or daily run makes GitHub alert someone. A pull request gets the comment.
          fail-on-degradation: \${{ github.event_name == 'push' || github.event_name == 'schedule' }}
`;
}

// src/setup/plan.ts
var SCHEMA = "./node_modules/quality-ratchet/quality-ratchet.schema.json";
async function planSetup(workspace, { agents, uses }) {
  const { dir, root, configPath, shared, name } = workspace;
  await shared.read();
  const recipe = await recipeFor(workspace);
  const workflow = await planWorkflow(workspace, recipe, uses);
  const hookFlags = name === DEFAULT_NAME ? [] : ["--name", name];
  const edits = [
    workflow,
    ...created(configPath, configText(dir)),
    ...created(shared.path, serializeHistory({ checkpoints: [], marks: [] })),
    await planIgnores(workspace),
    ...await planInstructions(dir, agents),
    ...await Promise.all(agents.map((agent) => planHooks(workspace, agent, hookFlags)))
  ];
  const historyIsIgnored = await isIgnored(root, shared.path);
  const notices = [
    workflow.after.includes(`uses: ${PLACEHOLDER}`) && `The workflow's "uses: ${PLACEHOLDER}" is a placeholder. Run init again with --uses and the address of your copy of this action.`,
    ...workflow.before === null ? recipe.notices : [],
    historyIsIgnored && `git ignores ${repositoryPath(workspace, shared.path)}. It is meant to be committed: use git add --force.`,
    agents.length === 0 && "No hooks were installed. For those, run init with --agent NAME.",
    agents.includes("codex") && "Codex may ask you to trust the new hooks under /hooks."
  ];
  return {
    edits: edits.filter(({ before, after }) => before !== after),
    notices: notices.filter((notice) => notice !== false)
  };
}
function created(path, after) {
  return existsSync4(path) ? [] : [{ path, before: null, after }];
}
function configText(dir) {
  const { threshold, warnThreshold, window } = DEFAULT_SETTINGS;
  const $schema = existsSync4(join5(dir, SCHEMA)) ? SCHEMA : void 0;
  return `${JSON.stringify({ $schema, threshold, warnThreshold, window }, null, 2)}
`;
}
function planIgnores({ dir, shared }) {
  const stem = stemOf(relative(dir, shared.path).split(sep).join("/"));
  return planEdit(join5(dir, ".gitignore"), (before) => {
    const present = new Set(before?.split("\n").map((line) => line.trim()));
    const missing = [`${REPORTS}/`, `${stem}.backup-*.json`].filter((line) => !present.has(line));
    return before !== null && missing.length === 0 ? before : appended(before, ["# Scratch files of quality-ratchet", ...missing]);
  });
}

// src/cli/commands/init.ts
var ACTION_ADDRESS = /^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/;
async function init(flags) {
  const { uses, dryRun = false } = flags;
  if (uses !== void 0 && !ACTION_ADDRESS.test(uses)) {
    throw new Refusal(
      `--uses ${uses} is not an action's address. Give OWNER/REPOSITORY@REF, or a path that starts with ./`
    );
  }
  if (flags.config ?? flags.historyFile) {
    throw new Refusal(
      "init sets up the default files, which the workflow and the hooks look for. Leave out --config and --history-file."
    );
  }
  const workspace = await openWorkspace(process.cwd(), flags);
  if (!workspace.repository)
    throw new Refusal(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
  const named = flags.agent?.filter((name) => name !== "none").map(agentNamed);
  const agents = [...new Set(named ?? detectAgents(workspace))];
  const { edits, notices } = await planSetup(workspace, { agents, uses });
  for (const { path, after } of dryRun ? [] : edits) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, after);
  }
  const files = edits.map(({ path, before }) => ({
    path: repositoryPath(workspace, path),
    change: before === null ? "create" : "update"
  }));
  printResult(
    flags,
    { dry_run: dryRun, agents, files, notices },
    () => [
      ...files.map(({ path, change }) => `${dryRun ? `would ${change}` : `${change}d`} ${logLine(path)}`),
      ...files.length === 0 ? ["Nothing to change."] : [],
      ...notices.map((notice) => `note: ${logLine(notice)}`),
      ...files.length > 0 && !dryRun ? ["Next: run `quality-ratchet record` for a first checkpoint, and commit these files."] : []
    ].join("\n")
  );
  return 0;
}
export {
  init
};
