import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  PLACEHOLDER,
  appended,
  detectAgents,
  hookNotices,
  lintersOf,
  planEdit,
  planHooks,
  planWorkflows,
  reviewWorkflows,
  toolchainsOf
} from "./chunk-WMKXBQCU.js";
import "./chunk-DKYUXNM4.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  agentNamed
} from "./chunk-K2PD5SQM.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-DCUOHYFO.js";
import {
  openWorkspace,
  repositoryPath,
  serializeHistory,
  stemOf
} from "./chunk-DUFZE6GB.js";
import {
  writeFileAtomic
} from "./chunk-IXUBFDB7.js";
import {
  DEFAULT_NAME
} from "./chunk-U4ZS6LHX.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-NZBBR4ZO.js";
import {
  projectFolders,
  workspaceFolders
} from "./chunk-EYX7LZXL.js";
import "./chunk-2PLDCDIW.js";
import "./chunk-OUK4SO22.js";
import "./chunk-BYGLQ5E7.js";
import "./chunk-VJZRFH4Y.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-CTWZFNNV.js";
import {
  isIgnored
} from "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-UMF5U3RQ.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/setup/plan.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2, relative, sep } from "node:path";

// src/setup/instructions.ts
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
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
var OWN_FILES = { claude: "CLAUDE.md", gemini: "GEMINI.md" };
var COMMON_FILE = "AGENTS.md";
function planInstructions(dir, agents) {
  const exists = (file) => existsSync(join(dir, file));
  const imports = (file) => exists(file) && /^@(\.\/)?AGENTS\.md\s*$/m.test(readFileSync(join(dir, file), "utf8"));
  const wanted = [
    ...[...Object.values(OWN_FILES), COMMON_FILE].filter(exists),
    ...agents.map((agent) => OWN_FILES[agent] ?? COMMON_FILE)
  ].map((file) => imports(file) ? COMMON_FILE : file);
  const paths = (wanted.length > 0 ? wanted : [COMMON_FILE]).map(
    (file) => exists(file) ? realpathSync(join(dir, file)) : join(dir, file)
  );
  return Promise.all(
    [...new Set(paths)].map(
      (path) => planEdit(path, (before) => before?.includes(MARKER) ? before : appended(before, SECTION))
    )
  );
}

// src/setup/plan.ts
var SCHEMA = "./node_modules/quality-ratchet/quality-ratchet.schema.json";
async function planSetup(workspace, { agents, uses }) {
  const { dir, root, configPath, shared, name } = workspace;
  await shared.read();
  const { config, notices: configNotices } = await chooseConfig(workspace);
  const folders = await (config.projects ? projectFolders(dir, [config.projects].flat()) : workspaceFolders(dir));
  const workflows = await planWorkflows(
    workspace,
    await toolchainsOf(workspace, folders, Object.values(config.checks ?? {})),
    uses
  );
  const hookFlags = name === DEFAULT_NAME ? [] : ["--name", name];
  const edits = [
    ...workflows,
    ...created(configPath, `${JSON.stringify(config, null, 2)}
`),
    ...created(shared.path, serializeHistory({ checkpoints: [], marks: [] })),
    await planIgnores(workspace),
    ...await planInstructions(dir, agents),
    ...await Promise.all(agents.map((agent) => planHooks(workspace, agent, hookFlags)))
  ];
  const [workflow] = workflows;
  const faults = workflow.before === null ? [] : await reviewWorkflows(root);
  const notices = [
    workflow.after.includes(`uses: ${PLACEHOLDER}`) && `The workflow's "uses: ${PLACEHOLDER}" is a placeholder. Run init again with --uses and the address of your copy of this action.`,
    ...faults.map(
      ({ summary, cure }) => cure !== void 0 && !summary.includes(PLACEHOLDER) && `${summary} ${cure}`
    ),
    ...configNotices,
    await isIgnored(root, shared.path) && `git ignores ${repositoryPath(workspace, shared.path)}. It is meant to be committed: use git add --force.`,
    agents.length === 0 && "No hooks were installed. For those, run init with --agent NAME.",
    ...hookNotices(agents)
  ];
  return {
    edits: edits.filter(({ before, after }) => before !== after),
    notices: notices.filter((notice) => notice !== false)
  };
}
async function chooseConfig({
  dir,
  configPath,
  config: present
}) {
  const linters = await lintersOf(dir);
  const projects = (await workspaceFolders(dir)).length > 1 ? "auto" : void 0;
  const isNew = !existsSync2(configPath);
  const hasTests = present.run !== void 0 || await resolvePlan({ dir }, { projects: present.projects ?? (projects && [projects]) }).then(
    ({ steps }) => steps.length > 0,
    () => false
  );
  const checks = Object.keys(linters).length > 0 ? { ...linters, ...hasTests && { test: "auto" } } : void 0;
  const proposals = {
    projects: present.projects ? void 0 : projects,
    checks: present.checks ? void 0 : checks
  };
  const notices = [
    !hasTests && 'No known test runner was found. Put your test command under "run" in the configuration.',
    isNew && checks !== void 0 && `These checks were found, and are now ratcheted: ${Object.keys(linters).join(", ")}.`,
    !isNew && (proposals.projects ?? proposals.checks) !== void 0 && `The configuration could also have: ${JSON.stringify(proposals).slice(1, -1)}`
  ].filter((notice) => notice !== false);
  const $schema = existsSync2(join2(dir, SCHEMA)) ? SCHEMA : void 0;
  return {
    config: isNew ? { $schema, verify: true, ...proposals } : { projects: present.projects, checks: present.checks },
    notices
  };
}
function created(path, after) {
  return existsSync2(path) ? [] : [{ path, before: null, after }];
}
function planIgnores({ dir, shared }) {
  const backups = `${stemOf(relative(dir, shared.path).split(sep).join("/"))}.backup-*.json`;
  return planEdit(
    join2(dir, ".gitignore"),
    (before) => before?.split("\n").some((line) => line.trim() === backups) ? before : appended(before, ["# Backups of quality-ratchet", backups])
  );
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
    await writeFileAtomic(path, after).catch((error) => {
      throw new Refusal(
        `${path} could not be written (${messageOf(error)}), and is as it was. Mend that, and run init again.`
      );
    });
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
      ...files.length > 0 && !dryRun ? [
        "Next: run `quality-ratchet record` for a first checkpoint, and commit these files. `doctor` checks the rest."
      ] : []
    ].join("\n")
  );
  return 0;
}
export {
  init
};
