import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  applyEdits,
  modify,
  parse as parse3,
  printParseErrorCode
} from "./chunk-DKYUXNM4.js";
import {
  AGENTS
} from "./chunk-K2PD5SQM.js";
import {
  defaultBranch
} from "./chunk-DCUOHYFO.js";
import {
  DEFAULT_HOOK_TIMEOUT,
  repositoryPath
} from "./chunk-DUFZE6GB.js";
import {
  DEFAULT_NAME
} from "./chunk-U4ZS6LHX.js";
import {
  parse as parse2
} from "./chunk-OUK4SO22.js";
import {
  detectRunner,
  readPackage,
  scriptLaunch
} from "./chunk-BYGLQ5E7.js";
import {
  quote
} from "./chunk-VJZRFH4Y.js";
import {
  array,
  fallback,
  object,
  optional,
  parse,
  pipe,
  record,
  string,
  transform,
  union,
  unknown
} from "./chunk-EUZTZSKT.js";
import {
  require_dist
} from "./chunk-CTWZFNNV.js";
import {
  glob,
  globSync
} from "./chunk-RMZTBOGG.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/setup/hooks.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/setup/hook-command.ts
import { join } from "node:path";
function hookCommand(workspace, flags) {
  const folders = [.../* @__PURE__ */ new Set([workspace.dir, workspace.root])].map(
    (folder) => unquoted(repositoryPath(workspace, join(folder, "node_modules", ".bin")))
  );
  const bins = ["$PWD", "$main"].flatMap((top) => folders.map((folder) => `${top}/${folder}`));
  const script = [
    // With no IFS, a path with a space needs no double quotes, which Windows PowerShell would drop.
    "IFS=",
    "main=$(cd $(git rev-parse --git-common-dir)/.. && pwd)",
    // Git sets these for an alias, and tests that use git must not get them.
    "unset GIT_DIR GIT_WORK_TREE GIT_PREFIX GIT_CONFIG_PARAMETERS",
    `PATH=${bins.join(":")}:$PATH`,
    `command -v quality-ratchet >/dev/null && quality-ratchet hook ${flags.map(unquoted).join(" ")} || echo {}`
  ];
  return `git -c 'alias.ratchet-hook=!${script.join("; ")}' ratchet-hook`;
}
function unquoted(word) {
  return word.replace(/[^\p{L}\p{N}_./@-]/gu, (character) => {
    if (/[ -~]/.test(character) && !/['"]/.test(character)) return `\\${character}`;
    const bytes = [...Buffer.from(character)].map((byte) => `\\\\${byte.toString(8)}`);
    return `$(printf ${bytes.join("")})`;
  });
}
function isFromRelease1(command, flags) {
  const call = /^\$?top ?= ?.*git rev-parse --show-toplevel.* hook (.*) (\|\| echo|\} else \{) '\{\}'( \})?$/.exec(
    command
  );
  return call?.[1]?.replaceAll("'", "").replace(/ ?--agent \w+$/, "") === flags.join(" ");
}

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
    entry: ({ command, seconds }) => nested({ command, timeout: seconds })
  },
  codex: {
    file: ".codex/hooks.json",
    signs: [".codex"],
    notice: "Codex skips hooks, without a word, until you trust them. Open /hooks in Codex and trust both.",
    events: ["SessionStart", "Stop"],
    entry: ({ command, seconds }) => nested({ command, timeout: seconds })
  },
  gemini: {
    file: ".gemini/settings.json",
    signs: [".gemini", "GEMINI.md"],
    notice: "Gemini CLI runs the hooks only in a trusted folder, and only when it is started in this one.",
    events: ["SessionStart", "AfterAgent"],
    entry: ({ command, seconds }) => nested({ name: "quality-ratchet", command, timeout: seconds * 1e3 })
  },
  copilot: {
    file: ".github/hooks/quality-ratchet.json",
    signs: [".github/copilot-instructions.md", ".github/hooks", ".github/instructions"],
    events: ["sessionStart", "agentStop"],
    entry: ({ command, seconds }) => ({
      type: "command",
      bash: command,
      powershell: command,
      timeoutSec: seconds
    }),
    version: 1
  },
  cursor: {
    file: ".cursor/hooks.json",
    signs: [".cursor", ".cursorrules"],
    events: ["sessionStart", "stop"],
    entry: ({ command, seconds }) => ({ command, timeout: seconds }),
    version: 1
  }
};
var CALLS_THE_HOOK = /quality-ratchet\S* hook\b/;
var GRACE_SECONDS = 60;
function hookNotices(agents) {
  return agents.flatMap((agent) => SETTINGS[agent].notice ?? []);
}
function detectAgents({ dir, root }) {
  return AGENTS.filter(
    (agent) => SETTINGS[agent].signs.some((sign) => [dir, root].some((folder) => existsSync(join2(folder, sign))))
  );
}
function settingsPath({ root, dir }, agent) {
  const { file } = SETTINGS[agent];
  return join2(file.startsWith(".github/") ? root : dir, file);
}
function planHooks(workspace, agent, flags) {
  const { events, entry, version } = SETTINGS[agent];
  const path = settingsPath(workspace, agent);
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
    const command = hookCommand(workspace, [...flags, "--agent", agent]);
    const seconds = (workspace.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT) + GRACE_SECONDS;
    for (const event of events) {
      const calls = stringsIn(settings.hooks?.[event], ["hooks", event]).filter(
        ({ value }) => CALLS_THE_HOOK.test(value)
      );
      if (calls.length === 0) set(["hooks", event, -1], entry({ command, seconds }));
      for (const { place, value } of calls) if (isFromRelease1(value, flags)) set(place, command);
    }
    return bom + text;
  });
}
function stringsIn(value, place) {
  if (typeof value === "string") return [{ place, value }];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value ?? {});
  return entries.flatMap(([key, inner]) => stringsIn(inner, [...place, key]));
}
function readSettings(text, path, events) {
  const errors = [];
  const settings = parse3(text, errors, { allowTrailingComma: true });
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

// src/setup/linters.ts
import { readdir, readFile as readFile2 } from "node:fs/promises";
import { join as join3 } from "node:path";
var SHARED_FILES = ["pyproject.toml", "setup.cfg", "tox.ini", "Cargo.toml"];
var LINTERS = [
  {
    name: "eslint",
    command: "eslint . --format json",
    files: /^(eslint\.config\.|\.eslintrc)/,
    dependency: "eslint"
  },
  {
    name: "typecheck",
    command: "tsc --noEmit --pretty false",
    files: /^tsconfig\.json$/,
    dependency: "typescript"
  },
  {
    name: "ruff",
    command: "ruff check --no-fix --output-format json",
    files: /^\.?ruff\.toml$/,
    section: /^\[tool\.ruff\b/m
  },
  {
    name: "flake8",
    command: "flake8 --extend-exclude .venv,venv",
    files: /^\.flake8$/,
    section: /^\[flake8\]/m
  },
  { name: "mypy", command: "mypy .", files: /^\.?mypy\.ini$/, section: /^\[(tool\.)?mypy\]/m },
  {
    name: "pyright",
    command: "pyright --outputjson",
    files: /^pyrightconfig\.json$/,
    section: /^\[tool\.pyright\]/m
  },
  { name: "vet", command: "go vet ./...", files: /^go\.mod$/ },
  {
    name: "clippy",
    command: "cargo clippy --workspace --all-targets --message-format=json",
    files: /^\.?clippy\.toml$/,
    section: /^\[(workspace\.)?lints\.clippy\]/m
  }
];
async function lintersOf(dir) {
  const [names, project] = await Promise.all([readdir(dir), readPackage(dir)]);
  const settings = [...SHARED_FILES, "mypy.ini", ".mypy.ini"].filter((name) => names.includes(name));
  const texts = (await Promise.all(settings.map((name) => readFile2(join3(dir, name), "utf8")))).join("\n");
  const found = LINTERS.filter(
    ({ files, section, dependency }) => (names.some((name) => files.test(name)) || section?.test(texts)) && (!dependency || project?.dependencies.includes(dependency))
  );
  const checks = Object.fromEntries(found.map(({ name, command }) => [name, command]));
  if (project?.scripts.typecheck) checks.typecheck = scriptLaunch(project, "typecheck").command;
  if (checks.mypy && /^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(texts))
    checks.mypy = "mypy";
  return checks;
}

// src/setup/toolchains.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join5, posix as posix2 } from "node:path";

// src/setup/python-install.ts
import { existsSync as existsSync2 } from "node:fs";
import { readFile as readFile3 } from "node:fs/promises";
import { join as join4, posix } from "node:path";
var FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
var REQUIREMENTS = [
  "requirements.txt",
  "{requirements[-_]{dev,test,tests},{dev,test,tests}[-_]requirements}.txt",
  "requirements/{dev,test,tests}.txt"
];
var Names = fallback(record(string(), unknown()), {});
var Pyproject = object({
  project: optional(object({ "optional-dependencies": Names })),
  "build-system": optional(unknown()),
  "dependency-groups": Names
});
async function pythonInstall(dir, folders, tools) {
  const packages = ["pytest", "pytest-cov", ...tools].join(" ");
  if (existsSync2(join4(dir, "uv.lock")))
    return ["pipx install uv", "uv sync --all-extras --all-packages", `uv pip install ${packages}`];
  if (existsSync2(join4(dir, "poetry.lock")))
    return ["pipx install poetry", "poetry install --all-extras", `poetry run pip install ${packages}`];
  const wanted = (await Promise.all(folders.map((folder) => pipArguments(dir, folder)))).flat();
  const needsNewPip = wanted.some((argument) => argument.startsWith("--group"));
  return [
    ...needsNewPip ? ["python -m pip install --upgrade pip"] : [],
    [`python -m pip install ${packages}`, ...wanted].join(" ")
  ];
}
async function pipArguments(dir, folder) {
  const read = (name) => readFile3(join4(dir, folder, name), "utf8").catch(() => "");
  const [pyprojectText, setupCfg, setupPy] = await Promise.all([
    read("pyproject.toml"),
    read("setup.cfg"),
    read("setup.py")
  ]);
  const pyproject = readPyproject(pyprojectText);
  const inSetupCfg = /^\[options\.extras_require\]([^]*?)(?=^\[|(?![^]))/m.exec(setupCfg)?.[1]?.match(/^[\w-]+(?=\s*=)/gm);
  const inSetupPy = /extras_require[^]*/.exec(setupPy)?.[0].match(/(?<=['"])[\w-]+(?=['"]\s*:)/g);
  const declared = [
    ...Object.keys(pyproject?.project?.["optional-dependencies"] ?? {}),
    ...inSetupCfg ?? [],
    ...inSetupPy ?? []
  ];
  const extras = [...new Set(declared.filter((name) => FOR_TESTS.test(name)))].join(",");
  const isPackage = Boolean(pyproject?.project ?? pyproject?.["build-system"] ?? setupPy);
  const groups = Object.keys(pyproject?.["dependency-groups"] ?? {}).filter((name) => FOR_TESTS.test(name));
  const path = folder === "." ? "." : `./${folder}`;
  return [
    ...globSync(REQUIREMENTS, { cwd: join4(dir, folder) }).sort().map((name) => `-r ${quote(posix.join(folder, name))}`),
    ...isPackage ? [`-e ${quote(extras ? `${path}[${extras}]` : path)}`] : [],
    ...groups.map(
      (group) => `--group ${quote(folder === "." ? group : `${folder}/pyproject.toml:${group}`)}`
    )
  ];
}
function readPyproject(text) {
  try {
    return parse(Pyproject, parse2(text.trimStart()));
  } catch {
    return void 0;
  }
}

// src/setup/toolchains.ts
var ACTIONS = {
  checkout: "actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0",
  node: "actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0",
  python: "actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0",
  go: "actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0"
};
async function toolchainsOf(workspace, projects, commands) {
  const folders = [.../* @__PURE__ */ new Set([".", ...projects])];
  const found = await Promise.all([
    node(workspace, folders),
    python(workspace, folders, commands),
    go(workspace, folders)
  ]);
  return found.flatMap((toolchain) => toolchain ?? []);
}
function firstOf(workspace, ...names) {
  const path = [workspace.dir, workspace.root].flatMap((folder) => names.map((name) => join5(folder, name))).find(existsSync3);
  return path && repositoryPath(workspace, path);
}
var NODE_INSTALL = {
  pnpm: ["corepack enable", "pnpm install --frozen-lockfile"],
  yarn: ["corepack enable", "yarn install --frozen-lockfile"],
  bun: ["npm install --global bun", "bun install --frozen-lockfile"]
};
async function node(workspace, folders) {
  const packages = await Promise.all(folders.map((folder) => readPackage(join5(workspace.dir, folder))));
  const install = packages.slice(0, packages[0] ? 1 : void 0).flatMap((project, index) => {
    if (!project) return [];
    const folder = folders[index] ?? ".";
    const isLocked = firstOf(
      workspace,
      ...["package-lock.json", "npm-shrinkwrap.json"].map((name) => join5(folder, name))
    );
    const lines = project.manager === "npm" ? [isLocked ? "npm ci" : "npm install"] : NODE_INSTALL[project.manager];
    return folder === "." ? lines : `(cd ${quote(folder)} && ${lines.join(" && ")})`;
  });
  if (install.length === 0) return void 0;
  const versionFile = firstOf(workspace, ".nvmrc", ".node-version");
  const settings = versionFile && { "node-version-file": versionFile };
  return { action: settings ? { uses: ACTIONS.node, with: settings } : void 0, install };
}
async function python(workspace, folders, commands) {
  const own = [];
  for (const folder of folders) {
    const path = join5(workspace.dir, folder);
    if (existsSync3(join5(path, "pyproject.toml")) || (await detectRunner(path))?.id === "pytest")
      own.push(folder);
  }
  if (own.length === 0) return void 0;
  const tools = ["ruff", "mypy", "pyright", "flake8"].filter(
    (tool) => commands.some((command) => command.startsWith(tool))
  );
  const versionFile = firstOf(workspace, ".python-version");
  return {
    action: versionFile ? { uses: ACTIONS.python, with: { "python-version-file": versionFile } } : void 0,
    install: await pythonInstall(workspace.dir, own, tools)
  };
}
function go(workspace, folders) {
  const modules = folders.filter((folder) => existsSync3(join5(workspace.dir, folder, "go.mod")));
  const versionFile = firstOf(workspace, "go.work", ...modules.map((folder) => posix2.join(folder, "go.mod")));
  if (modules.length === 0 || !versionFile) return void 0;
  return {
    action: { uses: ACTIONS.go, with: { "go-version-file": versionFile } },
    install: modules.map(
      (folder) => folder === "." ? "go mod download" : `go -C ${quote(folder)} mod download`
    )
  };
}

// src/setup/workflow.ts
import { join as join6 } from "node:path";
var PLACEHOLDER = "OWNER/quality-ratchet@v1";
async function planWorkflows(workspace, toolchains, uses = PLACEHOLDER) {
  const folder = repositoryPath(workspace, workspace.dir);
  const name = workspace.name === DEFAULT_NAME ? folder : workspace.name;
  const stem = `.github/workflows/${["quality-ratchet", ...name.match(/\w+/g) ?? []].join("-")}`;
  const branch = (await defaultBranch(workspace.root))?.name ?? workspace.repository?.branch ?? "main";
  const title = name ? `Quality of ${name}` : "Quality";
  const main = await planEdit(
    join6(workspace.root, `${stem}.yml`),
    (before) => before === null ? workflowText({ toolchains, uses, branch, folder, name, title }) : before.replace(
      /uses: OWNER\/quality-ratchet@v1.*/,
      (line) => uses === PLACEHOLDER ? line : usesLine(uses)
    )
  );
  if (main.before !== null) return [main];
  return [
    main,
    await planEdit(
      join6(workspace.root, `${stem}.daily.yml`),
      (before) => before ?? dailyText(title, `${stem}.yml`)
    )
  ];
}
function usesLine(uses) {
  const isPinned = uses.startsWith("./") || /@[0-9a-f]{40}$/.test(uses);
  return `uses: ${uses}${isPinned ? "" : " # zizmor: ignore[unpinned-uses] your own copy"}`;
}
function scalar(text) {
  const plain = /^[a-z.][\w./-]*$/i.test(text) && !/^(true|false|null|y(es)?|no?|on|off)$/i.test(text);
  return plain ? text : JSON.stringify(inert(text));
}
function inert(text) {
  return text.replaceAll("${{", "${{ '${{' }}");
}
function inputLines(values) {
  return Object.entries(values).flatMap(
    ([key, value]) => value ? `          ${key}: ${scalar(value)}` : []
  );
}
function setupSteps(toolchains, folder) {
  const install = toolchains.flatMap((toolchain) => toolchain.install);
  const installStep = [
    "      - name: Install",
    ...folder ? [`        working-directory: ${scalar(folder)}`] : [],
    "        shell: bash",
    "        run: |",
    ...install.map((line) => `          ${inert(line)}`)
  ];
  return [
    ...toolchains.flatMap(
      ({ action }) => action ? [`      - uses: ${action.uses}`, "        with:", ...inputLines(action.with)] : []
    ),
    ...install.length > 0 ? installStep : []
  ];
}
var PERMISSIONS = `    permissions:
      contents: read # the checkout and the diff
      actions: read # the history in earlier runs' artifacts
      pull-requests: write # the comment`;
function workflowText({ toolchains, uses, branch, folder, name, title }) {
  const steps = [
    ...setupSteps(toolchains, folder),
    "      - name: Test and judge",
    `        ${usesLine(uses)}`,
    "        with:",
    "          run: auto # what `quality-ratchet record` runs",
    ...inputLines({ "working-directory": folder, name })
  ];
  return `name: ${scalar(title)}

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${scalar(branch)}]
  merge_group:
  workflow_call: # from the daily workflow
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        options: [record, check, stats, accept, reset, backfill]
        default: record
      reason:
        description: Why, for accept
        type: string

permissions: {}

jobs:
  quality:
    runs-on: ubuntu-latest
${PERMISSIONS}
    steps:
      - uses: ${ACTIONS.checkout}
        with:
          persist-credentials: false
${steps.join("\n")}
          command: \${{ inputs.command || 'record' }}
          reason: \${{ inputs.reason }}
          # A red push or daily run makes GitHub alert someone. A pull request gets the comment.
          fail-on-degradation: \${{ github.event_name == 'push' || github.event_name == 'schedule' }}
`;
}
function dailyText(title, workflow) {
  return `name: ${scalar(`${title}, daily`)}

# In a file of its own: after 60 days without activity GitHub disables a workflow that has a schedule, for every trigger.
on:
  schedule:
    - cron: '17 5 * * *'

permissions: {}

jobs:
  quality:
${PERMISSIONS}
    uses: ./${workflow}
`;
}

// src/setup/workflow-review.ts
import { readFile as readFile4 } from "node:fs/promises";
import { join as join7 } from "node:path";
var import_yaml = __toESM(require_dist(), 1);
var Table = record(string(), unknown());
var Permissions = optional(union([string(), Table]));
var Step = object({
  uses: optional(string(), ""),
  name: optional(unknown()),
  with: optional(Table, {})
});
var Workflow = object({
  on: union([
    pipe(
      string(),
      transform((name) => [name])
    ),
    array(string()),
    pipe(Table, transform(Object.keys))
  ]),
  permissions: Permissions,
  jobs: record(string(), object({ permissions: Permissions, steps: optional(array(Step), []) }))
});
function isOurs({ uses, with: inputs }) {
  return uses.includes("ratchet") || uses.startsWith("./") && "fail-on-degradation" in inputs;
}
async function usesIn(root) {
  const files = (await glob(".github/workflows/*.{yml,yaml}", { cwd: root, dot: true })).sort();
  const uses = files.map(async (file) => {
    const text = await readFile4(join7(root, file), "utf8");
    try {
      const { on: triggers, permissions, jobs } = parse(Workflow, (0, import_yaml.parse)(text));
      return Object.values(jobs).flatMap(
        (job) => job.steps.filter(isOurs).map((step) => ({ file, triggers, permissions: job.permissions ?? permissions, step }))
      );
    } catch {
      return [];
    }
  });
  return (await Promise.all(uses)).flat();
}
async function reviewWorkflows(root) {
  const uses = (await usesIn(root)).filter(({ step }) => step.with.command !== "comment");
  if (uses.length === 0) {
    const summary = "No workflow that can be read uses the action.";
    return [{ topic: "workflow", status: "warning", summary, cure: "Run `quality-ratchet init`." }];
  }
  const faults = [...missingTriggers(uses), ...uses.flatMap(faultsOf)];
  const files = [...new Set(uses.map(({ file }) => file))].join(", ");
  return faults.length > 0 ? faults : [
    {
      topic: "workflow",
      status: "ok",
      summary: `The triggers and permissions of ${files} are in order.`
    }
  ];
}
var NEEDED_TRIGGERS = [
  ["push", "problem", "pull requests have no baseline"],
  ["pull_request", "warning", "pull requests are not judged"],
  ["merge_group", "warning", "a merge queue would wait for it for ever"]
];
function missingTriggers(uses) {
  return NEEDED_TRIGGERS.filter(([trigger]) => !uses.some(({ triggers }) => triggers.includes(trigger))).map(
    ([trigger, status, effect]) => ({
      topic: "workflow",
      status,
      summary: `The action does not run on ${trigger}, so ${effect}.`,
      cure: `Add "${trigger}:" under "on:" in ${uses[0]?.file ?? ""}.`
    })
  );
}
function faultsOf({ file, triggers, permissions, step }) {
  const fault = (status, summary, cure) => ({
    topic: "workflow",
    status,
    summary: `${file} ${summary}`,
    cure
  });
  const needed = {
    contents: step.with.history === "branch" ? "write" : "read",
    actions: "read",
    ...triggers.includes("pull_request") && step.with.comment !== false && { "pull-requests": "write" }
  };
  const granted = (scope) => typeof permissions === "string" ? permissions.replace("-all", "") : permissions?.[scope];
  const lacking = Object.entries(needed).flatMap(
    ([scope, level]) => ["write", level].includes(String(granted(scope))) ? [] : `${scope}: ${level}`
  );
  return [
    step.uses === PLACEHOLDER && fault(
      "problem",
      `has the placeholder "uses: ${PLACEHOLDER}".`,
      "Run `quality-ratchet init --uses` with the address of your copy of this action."
    ),
    triggers.includes("schedule") && triggers.some((trigger) => trigger === "push" || trigger === "pull_request") && fault(
      "warning",
      "has a schedule. After 60 days without activity in a public repository, GitHub disables the whole file.",
      "Move the schedule to a file of its own, or delete the file and run `quality-ratchet init` again."
    ),
    lacking.length > 0 && fault(
      permissions === void 0 ? "warning" : "problem",
      `does not grant ${lacking.join(", ")}.`,
      'Add that under "permissions:" in the job.'
    )
  ].filter((found) => found !== false);
}

export {
  planEdit,
  appended,
  hookNotices,
  detectAgents,
  planHooks,
  lintersOf,
  toolchainsOf,
  PLACEHOLDER,
  planWorkflows,
  reviewWorkflows
};
