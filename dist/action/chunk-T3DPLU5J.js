import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  array,
  boolean,
  description,
  getDotPath,
  integer,
  maxValue,
  minValue,
  nonEmpty,
  number,
  optional,
  picklist,
  pipe,
  record,
  regex,
  safeParse,
  strictObject,
  string,
  union
} from "./chunk-YR62PZ3A.js";
import {
  require_mod
} from "./chunk-YGV5AAJG.js";
import {
  DEFAULT_SETTINGS,
  LEVELS,
  RULE_IDS
} from "./chunk-JR4AIPRQ.js";
import {
  legacyHookDecode
} from "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/config/load.ts
import { readFile } from "node:fs/promises";

// src/config/parse.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/engine/json.ts
function jsonText(bytes) {
  return legacyHookDecode(bytes);
}

// src/config/schema.ts
var DEFAULT_HOOK_TIMEOUT = 240;
var DEFAULT_VERIFY_BUDGET = 120;
function option(schema, description2) {
  return optional(pipe(schema, description(description2)));
}
var text = pipe(string(), nonEmpty("It is empty"));
var globs = union([text, array(text)]);
var points = pipe(number(), minValue(0), maxValue(100));
var positive = pipe(number(), integer(), minValue(1));
var level = optional(picklist([...LEVELS, "off"]));
var RulesSchema = strictObject(
  Object.fromEntries(RULE_IDS.map((id) => [id, level]))
);
var HookSchema = strictObject({
  run: option(text, "A quicker command for the end of each response, judged as a partial run."),
  timeout: option(positive, `Seconds that the hook lets the tests run. Default: ${DEFAULT_HOOK_TIMEOUT}.`),
  ignore: option(globs, "Globs of files whose changes run no tests, beside prose and pictures.")
});
var VerifySchema = strictObject({ budget: optional(positive) });
var MetricSchema = strictObject({
  run: optional(text),
  better: optional(picklist(["lower", "higher"])),
  tolerance: optional(
    union(
      [pipe(number(), minValue(0)), pipe(string(), regex(/^\d+(\.\d+)? ?%$/))],
      'It must be a number, or a percentage such as "5%"'
    )
  ),
  unit: optional(text)
});
var ConfigSchema = strictObject({
  $schema: optional(string()),
  tests: option(globs, "Globs of the test reports. Default: found."),
  coverage: option(globs, "Globs of the coverage reports; `[]` for none. Default: found."),
  lint: option(globs, "Globs of the reports of linters and type checkers. Default: none."),
  run: option(
    text,
    "The shell command that runs the tests and writes the reports. Default: the runner that is found."
  ),
  checks: option(
    record(string(), text),
    "Name -> shell command, for `record`, the guard and the hook. Output that is a lint report is ratcheted. The guard's default: typecheck and test."
  ),
  metrics: option(
    record(string(), MetricSchema),
    "Name -> `run` (a command that prints the number), `better` (`lower` or `higher`), `tolerance` and `unit`."
  ),
  verify: option(
    union([boolean(), VerifySchema]),
    `\`true\`, or \`{ "budget": SECONDS }\`, runs the probes in \`record\`, the guard and the hook. Default: off; ${DEFAULT_VERIFY_BUDGET} seconds.`
  ),
  setup: option(
    text,
    "The shell command that installs dependencies in a copy of another commit, such as `npm ci`."
  ),
  projects: option(globs, "Folders or globs of a monorepo's projects, or `auto` for those of its workspace."),
  threshold: option(
    points,
    `Points of fall that make \`drop\` and \`trend\` an error. Default: ${DEFAULT_SETTINGS.threshold}.`
  ),
  warnThreshold: option(
    points,
    `Points of fall in coverage that get a warning. Default: ${DEFAULT_SETTINGS.warnThreshold}.`
  ),
  window: option(positive, `How many checkpoints \`trend\` averages. Default: ${DEFAULT_SETTINGS.window}.`),
  maxResponses: option(
    positive,
    `The response count at which a conversation is long. Default: ${DEFAULT_SETTINGS.maxResponses}.`
  ),
  minPatchCoverage: option(points, "The least coverage of changed lines, in percent. Default: none."),
  rules: option(RulesSchema, "Rule -> `error`, `warning`, `note` or `off`."),
  hook: option(HookSchema, "Settings of the agent hook.")
});

// src/config/parse.ts
var KEYS_UNDER = {
  rules: RulesSchema.entries,
  hook: HookSchema.entries,
  verify: VerifySchema.entries,
  metrics: MetricSchema.entries
};
function parseConfig(bytes, name) {
  let parsed;
  try {
    parsed = JSON.parse(jsonText(bytes));
  } catch (error) {
    throw new Refusal(
      `${name} is not valid JSON (${messageOf(error)}). JSON allows no comments or trailing commas.`
    );
  }
  const result = safeParse(ConfigSchema, Array.isArray(parsed) ? "a list" : parsed);
  if (!result.success) throw new Refusal(`${name}: ${explain(result.issues[0])}`);
  const { tests, coverage, lint, run, setup, checks, verify, projects, hook, ...settings } = result.output;
  const commands = Object.entries(settings.metrics ?? {}).flatMap(
    ([metric, { run: command }]) => command === void 0 ? [] : [[metric, command]]
  );
  delete settings.$schema;
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    tests: listed(tests),
    coverage: listed(coverage),
    lint: listed(lint),
    run,
    setup,
    checks,
    metrics: commands.length > 0 ? Object.fromEntries(commands) : void 0,
    verify: verify ? { budget: DEFAULT_VERIFY_BUDGET, ...verify !== true && verify } : void 0,
    projects: listed(projects),
    hook: hook && { ...hook, ignore: listed(hook.ignore) }
  };
}
function listed(globs2) {
  return typeof globs2 === "string" ? [globs2] : globs2;
}
function explain(issue) {
  const path = getDotPath(issue);
  if (path === null) return "it must hold one JSON object.";
  if (issue.expected !== "never") return `"${path}" is wrong. ${issue.message}.`;
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const known = keys.length > 1 && KEYS_UNDER[keys[0] ?? ""] || ConfigSchema.entries;
  return `unknown key "${path}". Did you mean "${(0, import_fastest_levenshtein.closest)(keys.at(-1) ?? "", Object.keys(known))}"?`;
}

// src/config/load.ts
var CONFIG_FILE = ".quality-ratchet.json";
var NO_CONFIG = { settings: DEFAULT_SETTINGS };
async function loadConfig(path, { required = false } = {}) {
  const bytes = await readFile(path).catch((error) => {
    if (!required && error.code === "ENOENT") return null;
    throw new Refusal(`The configuration ${path} cannot be read: ${messageOf(error)}`);
  });
  return bytes ? parseConfig(bytes, path) : NO_CONFIG;
}

export {
  jsonText,
  parseConfig,
  CONFIG_FILE,
  loadConfig
};
