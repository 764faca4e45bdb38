import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  removeLeftovers,
  withLockedFile,
  writeFileAtomic
} from "./chunk-IXUBFDB7.js";
import {
  DEFAULT_NAME,
  DEFAULT_SETTINGS,
  GATED_MEASURES,
  LEVELS,
  RULE_IDS,
  describeDrop,
  describeTrend,
  exceeds,
  fallOf,
  nameOf,
  precedes,
  require_mod,
  staysBelowPeak,
  timeOf
} from "./chunk-U4ZS6LHX.js";
import {
  findRepository
} from "./chunk-TQNAQ4U3.js";
import {
  array,
  boolean,
  check,
  description,
  fallback,
  finite,
  getDotPath,
  integer,
  looseObject,
  maxValue,
  minValue,
  nonEmpty,
  nullish,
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
} from "./chunk-EUZTZSKT.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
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

// src/history/detail-format.ts
import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";

// src/history/detail-lint.ts
function storeLint({ findings, carried, ...rest }) {
  return { ...rest, findings: toColumns(findings), carried: carried && toColumns(carried) };
}
function loadLint({ findings, carried, ...rest }) {
  return { ...rest, findings: fromColumns(findings), carried: carried && fromColumns(carried) };
}
function toColumns(findings) {
  const texts = [];
  const indexes = /* @__PURE__ */ new Map();
  const indexOf = (text2) => {
    let index = indexes.get(text2);
    if (index === void 0) indexes.set(text2, index = texts.push(text2) - 1);
    return index;
  };
  return {
    texts,
    rules: findings.map(({ rule }) => indexOf(rule)),
    messages: findings.map(({ message }) => indexOf(message)),
    files: findings.map(({ file }) => indexOf(file)),
    lines: findings.map(({ line = 0 }) => line),
    hashes: findings.map(({ lineHash = null }) => lineHash),
    levels: findings.map(({ level: level2, commonLine }) => (commonLine ? level2.toUpperCase() : level2).charAt(0)).join("")
  };
}
function fromColumns({ texts, rules, messages, files, lines, hashes, levels }) {
  return lines.map((line, index) => {
    const level2 = levels.charAt(index);
    return {
      rule: texts[rules[index] ?? -1] ?? "",
      level: level2 === "w" || level2 === "W" ? "warning" : "error",
      message: texts[messages[index] ?? -1] ?? "",
      file: texts[files[index] ?? -1] ?? "",
      line: line || void 0,
      lineHash: hashes[index] ?? void 0,
      commonLine: level2 < "a"
    };
  });
}

// src/history/detail-format.ts
var DETAIL_VERSION = 1;
var MOST_BYTES = 500 * 2 ** 20;
var OUTCOMES = { p: "passed", f: "failed", s: "skipped" };
function encodeDetail({ tests, lint, ...rest }) {
  const suites = tests && [...groupBy(tests, ({ suite }) => suite)].map(([suite, members]) => storeSuite(suite, members));
  const stored = {
    version: DETAIL_VERSION,
    suites,
    lintReports: lint?.map(storeLint),
    ...rest
  };
  const bytes = gzipSync(JSON.stringify(stored), { level: 1 });
  return { key: detailKey(bytes), bytes };
}
function detailKey(bytes) {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 32);
}
function decodeDetail(bytes) {
  try {
    const text2 = gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString();
    const { version, suites, lintReports, ...rest } = JSON.parse(text2);
    if (version !== DETAIL_VERSION) return null;
    const lint = lintReports && { lint: lintReports.map(loadLint) };
    return { tests: suites && suites.flatMap(loadSuite), ...lint, ...rest };
  } catch {
    return null;
  }
}
function storeSuite(suite, tests) {
  const stored = {
    suite,
    file: tests[0]?.file,
    names: tests.map(({ name }) => name),
    outcomes: tests.map(({ outcome }) => outcome.charAt(0)).join("")
  };
  if (tests.some(({ duration }) => duration !== void 0))
    stored.durations = tests.map(({ duration = -1 }) => Math.round(duration));
  tests.forEach((test, index) => {
    const file = test.file === stored.file ? void 0 : test.file;
    if (test.outcome === "passed" && !file) return;
    const { line, message, expected, actual, source, wholeSuite, crash } = test;
    if ((file ?? line ?? message ?? wholeSuite) !== void 0)
      (stored.extras ??= {})[index] = { file, line, message, expected, actual, source, wholeSuite, crash };
  });
  return stored;
}
function loadSuite({ suite, file, names, outcomes, durations, extras }) {
  return names.map((name, index) => {
    const outcome = OUTCOMES[outcomes.charAt(index)] ?? "failed";
    const duration = durations?.[index] === -1 ? void 0 : durations?.[index];
    const test = { suite, name, outcome, file, duration };
    return extras?.[index] ? { ...test, ...extras[index] } : test;
  });
}

// src/pipeline/workspace.ts
import { createHash as createHash2 } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { dirname as dirname2, join as join2, relative as relative2, resolve, sep } from "node:path";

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

// src/history/file-store.ts
import { constants } from "node:fs";
import { copyFile, link, mkdir, readdir, readFile as readFile2, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";

// src/history/merge.ts
function mergeHistories(first, ...others) {
  const all = [first, ...others];
  return {
    ...first,
    checkpoints: bySuccession(ordered(union2(all.flatMap(({ checkpoints }) => checkpoints)))),
    marks: ordered(union2(all.flatMap(({ marks }) => marks)))
  };
}
function interleave(first, second) {
  const inFirst = new Set(first.checkpoints.map(({ id }) => id));
  const lists = [first.checkpoints, second.checkpoints.filter(({ id }) => !inFirst.has(id))];
  const toCome = new Set(lists.flat().map(({ id }) => id));
  const waits = (point) => predecessorsOf(point).some((id) => toCome.has(id));
  const next = [0, 0];
  const checkpoints = [];
  for (; ; ) {
    const [ours2, theirs] = [lists[0][next[0]], lists[1][next[1]]];
    if (!ours2 || !theirs) break;
    const side = (waits(ours2) === waits(theirs) ? timeOf(theirs) < timeOf(ours2) : waits(ours2)) ? 1 : 0;
    const taken = side === 0 ? ours2 : theirs;
    checkpoints.push(taken);
    toCome.delete(taken.id);
    next[side]++;
  }
  return {
    checkpoints: [...checkpoints, ...lists[0].slice(next[0]), ...lists[1].slice(next[1])],
    marks: [...first.marks, ...second.marks]
  };
}
function predecessorsOf({ follows, baseline }) {
  return [follows ?? [], baseline ?? []].flat();
}
function bySuccession(checkpoints) {
  const toCome = new Map(checkpoints.map((point) => [point.id, point]));
  const placed = [];
  for (const first of checkpoints) {
    const stack = toCome.delete(first.id) ? [first] : [];
    for (let point = stack.at(-1); point; point = stack.at(-1)) {
      const [earlier] = predecessorsOf(point).flatMap((id) => toCome.get(id) ?? []);
      if (earlier) {
        toCome.delete(earlier.id);
        stack.push(earlier);
      } else placed.push(...stack.splice(-1));
    }
  }
  return placed;
}
function union2(items) {
  const byId = /* @__PURE__ */ new Map();
  for (const item of items) {
    const rival = byId.get(item.id);
    if (!rival || supersedes(item, rival)) byId.set(item.id, item);
  }
  return [...byId.values()];
}
function supersedes(item, rival) {
  return ((item.run?.attempt ?? 0) - (rival.run?.attempt ?? 0) || timeOf(item) - timeOf(rival)) > 0;
}
function ordered(items) {
  const byTime = items.map((item) => ({ item, time: timeOf(item) })).sort((a, b) => a.time - b.time).map(({ item }) => item);
  const runs = byTime.filter(({ run }) => run).sort((a, b) => (a.run?.id ?? 0) - (b.run?.id ?? 0));
  let next = 0;
  return byTime.map((item) => item.run ? runs[next++] ?? item : item);
}

// src/history/schema.ts
var DETAIL_KEY = /^[0-9a-f]{32}$/;
var count = pipe(number(), integer(), minValue(0));
var figure = nullish(pipe(number(), minValue(0), maxValue(100)), null);
function ours(schema) {
  return optional(fallback(optional(schema), void 0));
}
var placement = {
  timestamp: pipe(
    string(),
    check((timestamp) => !Number.isNaN(timeOf({ timestamp })), "Invalid date"),
    check(
      (timestamp) => !/^\s*\d\d?[./-]/.test(timestamp),
      "Day and month are ambiguous: write it as 2025-11-09T10:30:00"
    )
  ),
  name: ours(string()),
  branch: ours(string()),
  commit: ours(string()),
  run: ours(looseObject({ id: count, attempt: count })),
  pull_request: ours(count)
};
var EntrySchema = looseObject({
  id: ours(string()),
  ...placement,
  response_count: nullish(count, null),
  test_pass_rate: figure,
  coverage: figure,
  dirty: ours(boolean()),
  tree: ours(string()),
  partial: ours(boolean()),
  conversation: ours(string()),
  tests: ours(looseObject({ passed: count, failed: count, skipped: count })),
  coverage_counts: ours(
    looseObject({
      covered: count,
      total: count,
      unit: picklist(["lines", "statements", "lines+branches"])
    })
  ),
  checks: ours(record(string(), picklist(["pass", "fail", "skip"]))),
  metrics: ours(record(string(), pipe(number(), finite()))),
  lint: ours(looseObject({ total: count })),
  duration: ours(pipe(number(), minValue(0))),
  exit_code: ours(number()),
  follows: ours(string()),
  backfilled: ours(boolean()),
  unjudged: ours(string()),
  baseline: ours(string()),
  errors: ours(array(string())),
  findings: ours(array(string())),
  summaries: ours(
    array(
      looseObject({
        key: string(),
        level: string(),
        inherited: optional(boolean()),
        names: optional(array(string())),
        count: optional(count)
      })
    )
  ),
  projects: ours(array(string())),
  part_of: ours(string()),
  carried: ours(boolean()),
  broken: ours(array(string())),
  flaky: ours(array(string())),
  detail: ours(pipe(string(), regex(DETAIL_KEY)))
});
var MarkSchema = looseObject({
  id: string(),
  kind: picklist(["accept", "reset"]),
  ...placement,
  checkpoint: optional(string()),
  reason: optional(string())
});

// src/history/format.ts
var HISTORY_VERSION = 1;
var AS_READ = /* @__PURE__ */ Symbol("as read");
var CONFLICT = /^<{7}.*\r?\n([^]*?)(?:^\|{7}.*\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;
var Malformed = class extends Error {
};
function parseHistory(bytes, name) {
  const text2 = jsonText(bytes);
  const [ours2, theirs] = [text2.replace(CONFLICT, "$1"), text2.replace(CONFLICT, "$2")];
  try {
    return ours2 === text2 ? readRoot(text2) : mergeHistories(readRoot(ours2), readRoot(theirs));
  } catch (error) {
    const cure = error instanceof Refusal ? "" : " Mend it, restore it from git, or move it away to start afresh.";
    throw new Refusal(`The history ${name} was left as it is: ${messageOf(error)}.${cure}`);
  }
}
function serializeHistory({ checkpoints, marks, extra }) {
  const history = checkpoints.map((checkpoint) => ({
    ...checkpoint,
    ...checkpoint[AS_READ]
  }));
  const root = { version: HISTORY_VERSION, ...extra, history, records: marks.length > 0 ? marks : void 0 };
  return `${JSON.stringify(root, null, 2)}
`;
}
function readRoot(text2) {
  if (!text2.trim()) throw new Malformed("it is empty");
  const parsed = JSON.parse(text2);
  const {
    version = HISTORY_VERSION,
    history,
    records = [],
    ...extra
  } = fieldsOf(Array.isArray(parsed) ? { history: parsed } : parsed);
  if (Number(version) > HISTORY_VERSION) {
    throw new Refusal(
      `its version, ${JSON.stringify(version)}, is newer than this release reads. Upgrade quality-ratchet`
    );
  }
  const entries = history ?? extra.metrics;
  if (history === void 0) delete extra.metrics;
  if (!Array.isArray(entries)) throw new Malformed('it has no "history" list');
  const seen = /* @__PURE__ */ new Map();
  return {
    checkpoints: entries.map((entry, index) => readEntry(fieldsOf(entry), `entry ${index + 1}`, seen)),
    marks: validated(array(MarkSchema), records, '"records"'),
    ...Object.keys(extra).length > 0 && { extra }
  };
}
function readEntry(fields, where, seen) {
  const older = fields.coverage === void 0 ? { coverage: fields.coverage_percentage ?? null } : {};
  const asRead = { ...fields, ...older };
  const entry = validated(EntrySchema, asRead, where);
  if (entry.id !== void 0) {
    const notOurs = Object.entries(fields).filter(([key]) => entry[key] === void 0);
    return { ...entry, id: entry.id, ...notOurs.length > 0 && { [AS_READ]: Object.fromEntries(notOurs) } };
  }
  const content = [entry.timestamp, entry.response_count, entry.test_pass_rate, entry.coverage].join("/");
  seen.set(content, (seen.get(content) ?? 0) + 1);
  const checkpoint = {
    ...entry,
    id: `${content}/${seen.get(content) ?? 1}`,
    [AS_READ]: { id: void 0, ...asRead }
  };
  return checkpoint;
}
function fieldsOf(value) {
  return typeof value === "object" ? { ...value } : {};
}
function validated(schema, value, where) {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Malformed(`${where} has a bad "${getDotPath(issue) ?? "value"}" (${issue.message})`);
}

// src/engine/replay.ts
function replayErrors(checkpoints, settings) {
  const watches = GATED_MEASURES.map((measure) => watch(measure, settings));
  const replayed = /* @__PURE__ */ new Map();
  let good;
  for (const checkpoint of checkpoints) {
    const errors = watches.flatMap((errorsAt) => errorsAt(checkpoint, good));
    if (!checkpoint.errors && errors.length > 0) replayed.set(checkpoint, errors);
    if (!good || (checkpoint.errors ?? errors).length === 0) good = checkpoint;
  }
  return replayed;
}
function watch(measure, { rules, window, threshold }) {
  let recent = [];
  let peak = -Infinity;
  const error = (rule, text2) => (rules[rule] ?? "error") === "error" ? [{ rule, measure, message: `${text2}; the limit is ${threshold}.` }] : [];
  return (next, good) => {
    const value = measure.valueOf(next);
    if (value === null || next.backfilled) return [];
    recent = [...recent, value].slice(-window);
    peak = Math.max(peak, value);
    const dropped = good !== void 0 && exceeds(fallOf(measure, good, next) ?? 0, threshold);
    return [
      ...dropped ? error("drop", describeDrop(measure, good, next)) : [],
      ...staysBelowPeak(recent, peak, threshold) ? error("trend", describeTrend(measure, recent, peak)) : []
    ];
  };
}

// src/engine/series.ts
function selectSeries(history, belongs) {
  const marks = history.marks.filter(belongs);
  const resets = marks.filter((mark) => mark.kind === "reset");
  const survives = (placement2) => !resets.some((reset) => precedes(placement2, reset));
  return { checkpoints: history.checkpoints.filter(belongs).filter(survives), marks: marks.filter(survives) };
}
function lastAccept(series) {
  const accepts = new Map(series.marks.map((mark) => [mark.kind === "accept" && mark.checkpoint, mark]));
  const start = series.checkpoints.findLast((checkpoint) => accepts.has(checkpoint.id));
  return start && accepts.get(start.id);
}
function sinceStart(series) {
  const start = lastAccept(series)?.checkpoint;
  return series.checkpoints.slice(
    Math.max(
      0,
      series.checkpoints.findIndex(({ id }) => id === start)
    )
  );
}
function seriesBefore(series, checkpoint) {
  return {
    ...series,
    checkpoints: series.checkpoints.slice(
      0,
      series.checkpoints.findIndex(({ id }) => id === checkpoint.id)
    )
  };
}

// src/engine/baseline.ts
function baselineCandidates(series, checkpoints = sinceStart(series)) {
  const accepted = lastAccept(series)?.checkpoint;
  return checkpoints.filter(
    ({ id, partial, errors }) => !partial && (id === accepted || !errors?.includes("report-missing"))
  );
}
function lastGoodCheckpoint(series, settings) {
  const candidates = baselineCandidates(series);
  const replayed = replayErrors(candidates, settings);
  const started = series.checkpoints.findIndex((point) => point === candidates[0]);
  const outdated = new Set(series.checkpoints.slice(0, Math.max(0, started)).map(({ id }) => id));
  const bad = /* @__PURE__ */ new Set();
  let good;
  for (const checkpoint of candidates) {
    const { id, errors, baseline = "", conversation, run } = checkpoint;
    const hasError = Boolean(errors?.length) || replayed.has(checkpoint);
    if (good && !run && outdated.has(baseline)) outdated.add(id);
    else if (good && (hasError || conversation && bad.has(baseline))) bad.add(id);
    else good = checkpoint;
  }
  return good;
}

// src/history/retention.ts
var IN_CI = { runs: 3, others: 20 };
var ON_DISK = { runs: 20, others: 40 };
var WEEK_MS = 7 * 24 * 3600 * 1e3;
var MILESTONES = [
  { periodMs: WEEK_MS, count: 7 },
  { periodMs: 8 * WEEK_MS, count: 3 }
];
function detailToKeep(history, allowance = IN_CI) {
  const branches = groupBy(history.checkpoints, (point) => JSON.stringify([nameOf(point), point.branch]));
  const ranked = [...branches.values()].flatMap(
    (checkpoints) => worthDetail({ ...history, checkpoints }, history, allowance).map(({ detail }, rank) => ({
      detail,
      rank
    }))
  );
  return [...new Set(ranked.sort((a, b) => a.rank - b.rank).flatMap(({ detail }) => detail ?? []))];
}
function detailInUse(history) {
  return new Set(detailToKeep(history, ON_DISK));
}
function worthDetail(branch, whole, { runs, others }) {
  const latest = branch.checkpoints.slice(-runs).reverse();
  const candidates = baselineCandidates(branch, branch.checkpoints);
  const accepted = new Set(whole.marks.map(({ checkpoint }) => checkpoint));
  const comparedWith = new Set(latest.map(({ baseline }) => baseline));
  const wanted = /* @__PURE__ */ new Set([
    ...candidates.slice(-1),
    ...candidates.filter(({ errors }) => !errors?.length).slice(-1),
    ...whole.checkpoints.filter(({ id }) => comparedWith.has(id)),
    ...branch.checkpoints.filter(({ id }) => accepted.has(id)).slice(-1),
    ...milestonesOf(candidates),
    ...lastOfEachCommit(candidates)
  ]);
  return [.../* @__PURE__ */ new Set([...[...wanted].slice(0, others), ...latest])];
}
function milestonesOf(checkpoints) {
  return MILESTONES.flatMap(
    ({ periodMs, count: count2 }) => lastOfEach(checkpoints, (point) => Math.floor(timeOf(point) / periodMs)).slice(0, count2)
  );
}
function lastOfEachCommit(checkpoints) {
  return lastOfEach(checkpoints, ({ commit, id }) => commit ?? id);
}
function lastOfEach(checkpoints, groupOf) {
  const groups = groupBy(checkpoints.toReversed(), groupOf);
  return [...groups.values()].flatMap((group) => group.find(({ dirty }) => !dirty) ?? group.slice(0, 1));
}

// src/history/file-store.ts
var DEFAULT_HISTORY_FILE = ".claude/quality_history.json";
var LOCKING = { staleSeconds: 10, waitSeconds: 60 };
function stemOf(historyPath) {
  return historyPath.replace(/\.json$/, "");
}
var FileStore = class {
  /** With `worktree`, for a history that is committed: its checkpoints travel, so their detail is shared. */
  constructor(path, worktree) {
    this.path = path;
    this.detailFolder = `${stemOf(path)}.detail`;
    if (!worktree) return;
    const { root, gitDir, commonDir } = worktree;
    const common = join(commonDir, "quality-ratchet", "detail");
    this.othersDetail = [common];
    if (gitDir === commonDir) return;
    this.commonDetail = common;
    this.othersDetail.push(join(dirname(commonDir), relative(root, this.detailFolder)));
  }
  path;
  detailFolder;
  /** Where detail from other worktrees may be. */
  othersDetail = [];
  /** Where a linked worktree puts a second copy, which outlasts it. */
  commonDetail;
  async read() {
    const bytes = await readFile2(this.path).catch((error) => {
      if (error.code === "ENOENT") return null;
      throw new Refusal(`The history ${this.path} cannot be read: ${messageOf(error)}`);
    });
    return bytes ? parseHistory(bytes, this.path) : { checkpoints: [], marks: [] };
  }
  async readDetailBytes(key) {
    for (const folder of [this.detailFolder, ...this.othersDetail]) {
      const bytes = await readFile2(join(folder, detailFile(key))).catch(() => null);
      if (bytes) return bytes;
    }
    return null;
  }
  async readDetail(key) {
    const bytes = await this.readDetailBytes(key);
    return bytes && decodeDetail(bytes);
  }
  append(checkpoint, detail) {
    return this.update(
      (history) => ({ ...history, checkpoints: [...history.checkpoints, checkpoint] }),
      [detail]
    );
  }
  /** For checkpoints of the past. Each goes after its baseline and all that is older, and replaces any that has its id. */
  insert(runs) {
    const place = (checkpoints, { checkpoint }) => {
      const others = checkpoints.filter(({ id }) => id !== checkpoint.id);
      const time = timeOf(checkpoint);
      const at = others.findLastIndex((point) => point.id === checkpoint.baseline || timeOf(point) < time);
      return others.toSpliced(at + 1, 0, checkpoint);
    };
    return this.update(
      (history) => ({ ...history, checkpoints: runs.reduce(place, history.checkpoints) }),
      runs.map(({ encoded }) => encoded)
    );
  }
  /** Reads, changes and replaces the file under a lock. `details` are stored first; detail out of use is dropped. */
  update(change, details = []) {
    return this.locked(async (write) => {
      const history = change(await this.read());
      for (const detail of details) await this.writeDetail(detail);
      await write(serializeHistory(history));
      if (details.length > 0) await this.dropUnusedDetail(history);
    });
  }
  /** Empties the series called `name`, or all of them. Returns the backup's path, if there was anything to keep. */
  empty(name, now) {
    return this.locked(async (write) => {
      const history = await this.read();
      const stays = (entry) => name !== void 0 && nameOf(entry) !== name;
      if (history.checkpoints.every(stays)) return null;
      const backup = `${stemOf(this.path)}.backup-${now.toISOString().replace(/[-:.]/g, "")}.json`;
      await copyFile(this.path, backup, constants.COPYFILE_EXCL);
      const rest = {
        ...history,
        checkpoints: history.checkpoints.filter(stays),
        marks: history.marks.filter(stays)
      };
      await write(serializeHistory(rest));
      return backup;
    });
  }
  locked(work) {
    return withLockedFile(this.path, LOCKING, work).catch((error) => {
      throw error instanceof Refusal ? error : new Refusal(`The history ${this.path} cannot be written: ${messageOf(error)}`);
    });
  }
  async writeDetail({ key, bytes }) {
    await mkdir(this.detailFolder, { recursive: true });
    await writeFile(join(this.detailFolder, ".gitignore"), "*\n");
    const file = join(this.detailFolder, detailFile(key));
    await writeFileAtomic(file, bytes);
    if (!this.commonDetail) return;
    const copy = join(this.commonDetail, detailFile(key));
    await mkdir(this.commonDetail, { recursive: true }).then(() => link(file, copy)).catch(() => writeFileAtomic(copy, bytes)).catch(() => void 0);
  }
  /** Files that this history does not name are left alone: another branch's copy of it may name them. */
  async dropUnusedDetail(history) {
    const inUse = detailInUse(history);
    const unused = new Set(
      history.checkpoints.flatMap(({ detail }) => detail && !inUse.has(detail) ? detailFile(detail) : [])
    );
    for (const folder of [this.detailFolder, ...this.commonDetail ? [this.commonDetail] : []]) {
      await removeLeftovers(folder);
      for (const file of await readdir(folder).catch(() => [])) {
        if (unused.has(file)) await rm(join(folder, file), { force: true }).catch(() => void 0);
      }
    }
  }
};
function detailFile(key) {
  return `${key}.json.gz`;
}

// src/pipeline/workspace.ts
var OWN_FILES = [CONFIG_FILE, DEFAULT_HISTORY_FILE];
var MANIFESTS = [
  "package.json",
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  "pytest.ini",
  "tox.ini",
  "go.mod"
];
async function openWorkspace(from, options, config) {
  const cwd = realpathSync.native(from);
  const repository = await findRepository(cwd);
  const dir = repository ? projectFolder(cwd, repository.root) : cwd;
  const root = repository?.root ?? dir;
  const configPath = options.config ? resolve(cwd, options.config) : join2(dir, CONFIG_FILE);
  const historyPath = options.historyFile ? resolve(cwd, options.historyFile) : join2(dir, DEFAULT_HISTORY_FILE);
  return {
    dir,
    root,
    repository,
    name: options.name ?? DEFAULT_NAME,
    config: config ?? await loadConfig(configPath, { required: options.config !== void 0 }),
    configPath,
    shared: new FileStore(historyPath, repository),
    local: repository && new FileStore(localHistoryPath(repository, historyPath))
  };
}
function repositoryPath({ root }, path) {
  return relative2(root, path).split(sep).join("/");
}
function isHistoryFile(workspace, path) {
  const history = repositoryPath(workspace, workspace.shared.path);
  const companions = [`${history}.`, `${stemOf(history)}.detail/`, `${stemOf(history)}.backup-`];
  return path === history || companions.some((start) => path.startsWith(start));
}
function projectFolder(cwd, root) {
  const folders = [cwd];
  for (let folder = cwd; folder !== root && folder !== dirname2(folder); )
    folders.push(folder = dirname2(folder));
  const nearestWith = (files) => folders.find((folder) => files.some((file) => existsSync(join2(folder, file))));
  return nearestWith(OWN_FILES) ?? nearestWith(MANIFESTS) ?? root;
}
function localHistoryPath(repository, historyPath) {
  const path = repositoryPath(repository, historyPath);
  const suffix = path === DEFAULT_HISTORY_FILE ? "" : `-${createHash2("sha256").update(path).digest("hex").slice(0, 12)}`;
  return join2(repository.gitDir, "quality-ratchet", `history${suffix}.json`);
}

export {
  DEFAULT_HOOK_TIMEOUT,
  DEFAULT_VERIFY_BUDGET,
  selectSeries,
  lastAccept,
  sinceStart,
  seriesBefore,
  jsonText,
  parseConfig,
  CONFIG_FILE,
  loadConfig,
  encodeDetail,
  decodeDetail,
  replayErrors,
  lastGoodCheckpoint,
  mergeHistories,
  interleave,
  parseHistory,
  serializeHistory,
  stemOf,
  openWorkspace,
  repositoryPath,
  isHistoryFile
};
