import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  snapshotOf,
  snapshotsOf
} from "./chunk-A4WIJWPN.js";
import {
  FLAKY_MEMORY,
  REST,
  detailOf,
  findFlaky,
  judge,
  judgeProjects,
  poolVerdicts,
  presentRuns,
  seriesNameOf,
  summaryOf
} from "./chunk-6DX3X3GB.js";
import {
  isError
} from "./chunk-OU2USMYR.js";
import {
  examineChange
} from "./chunk-XCUYWRQ6.js";
import {
  encodeDetail,
  seriesBefore
} from "./chunk-DUFZE6GB.js";
import {
  MOST_REMEMBERED,
  brokenAfter,
  leavesUnjudged
} from "./chunk-ULFVYK7A.js";
import {
  poolFigures
} from "./chunk-U4ZS6LHX.js";
import {
  isAuthored
} from "./chunk-AHIOAPCW.js";
import {
  pathBetween
} from "./chunk-WDEGOYWI.js";
import {
  modifiedFiles,
  trackedFiles
} from "./chunk-746ADP7S.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/engine/finding-summary.ts
var MOST_NAMES = 5;
var MOST_CHARACTERS = 160;
function summariesOf(all) {
  const findings = all.filter(({ level }) => level !== "note");
  if (findings.length === 0) return { findings: void 0, summaries: void 0 };
  return {
    findings: findings.map(({ message }) => message),
    summaries: findings.map(
      ({ rule, key = rule, level, inherited, tests, evidence, evidence_count: count }) => ({
        key,
        level,
        ...inherited && { inherited },
        ...count > 0 && {
          names: evidence.slice(0, MOST_NAMES).map((item) => cut(tests.length > 0 ? item.label : placeOf(item))),
          count
        }
      })
    )
  };
}
function placeOf({ label, file, line, message }) {
  const place = file !== void 0 && line !== void 0 ? `${file}:${line}` : file;
  return [place, label === file ? message : label].filter(Boolean).join(" ");
}
function cut(name) {
  return name.length > MOST_CHARACTERS ? `${name.slice(0, 50)}\u2026${name.slice(51 - MOST_CHARACTERS)}` : name;
}

// src/measuring/stale-reports.ts
import { statSync } from "node:fs";
import { join } from "node:path";
var SOURCE = /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|vb|rb|php|swift|dart|exs?|[ch](pp)?|cc)$/;
var RULES = { tests: "test-broken", coverage: "drop", lint: "lint-added" };
var MINUTE_MS = 6e4;
var CHECKOUT_MS = 1e3;
function writtenAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
async function staleReports(root, sources, changed) {
  const [newest] = changed.filter((path) => SOURCE.test(path) && isAuthored(path)).map((path) => ({ path, time: writtenAt(join(root, path)) ?? 0 })).sort((a, b) => b.time - a.time);
  if (!newest) return [];
  const suspects = sources.map(({ path, kind }) => ({
    file: pathBetween(root, path),
    kind,
    age: newest.time - (writtenAt(path) ?? Infinity)
  })).filter(({ age }) => age > -CHECKOUT_MS);
  if (suspects.length === 0) return [];
  const [tracked, modified] = await Promise.all([trackedFiles(root), modifiedFiles(root)]);
  return suspects.flatMap(({ file, kind, age }) => {
    const rule = RULES[kind] ?? "test-broken";
    if (tracked.includes(file) && !modified.includes(file) && !changed.includes(file)) {
      const cause2 = `${file} is tracked by git and was not rewritten after ${newest.path} changed. Write it afresh, and have git ignore it.`;
      return { rule, file, cause: cause2 };
    }
    const cause = `${file} was written before ${newest.path} was changed, so it shows older code. Write it afresh.`;
    return age > MINUTE_MS ? { rule, file, cause } : [];
  });
}

// src/pipeline/assess.ts
var MOST_EARLIER_RUNS = 3;
async function assess(run, options, sources) {
  if (!options.baseline) refuseEmpty({ ...run.results, checks: run.identity.checks ?? run.results.checks });
  const { notices, ...input } = await prepare(run, options, sources);
  return conclude(input, judge(input.current, input.baseline, input.options), notices);
}
async function prepare(run, options, sources) {
  const { results } = run;
  const baseline = await snapshotOf(options.baseline, sources.loadDetail);
  const {
    change,
    probes,
    unchecked,
    notices = []
  } = await examineChange({ results, baseline }, options.settings, sources);
  const stale = change && sources.root ? await staleReports(sources.root, results.sources, change.touched.filter(sources.within ?? Boolean)) : [];
  const gaps = [results.unchecked ?? [], options.unchecked ?? [], unchecked, stale].flat();
  const detail = { ...detailOf({ ...results, unchecked: gaps }, change, baseline?.detail), probes };
  const measured = await checkpointOf(run, options, sources);
  const checkpoint = detail.stoppedEarly ? { ...measured, partial: true } : measured;
  const checkpoints = options.series.checkpoints.filter(({ id }) => id !== checkpoint.id);
  return {
    current: { checkpoint, detail },
    baseline,
    options: { ...options, series: { ...options.series, checkpoints } },
    notices: [...results.notices, ...notices]
  };
}
function conclude({ current, options }, verdict, notices = []) {
  const broken = brokenAfter(verdict.findings, options.series.checkpoints, current.checkpoint.partial);
  const measured = current.detail ?? { tests: null, files: null, change: null };
  const detail = broken.length > MOST_REMEMBERED ? { ...measured, broken } : measured;
  const encoded = encodeDetail(detail);
  const checkpoint = {
    ...current.checkpoint,
    ...outcomeOf(verdict),
    broken: broken.length > 0 ? broken.slice(0, MOST_REMEMBERED) : void 0,
    detail: encoded.key
  };
  return { checkpoint, detail, encoded, verdict: { ...verdict, notices: [...verdict.notices, ...notices] } };
}
function measuredNothing({ tests, coverage, lint, checks, metrics }) {
  return !(tests ?? coverage ?? lint ?? checks ?? metrics);
}
function refuseEmpty(results) {
  if (!measuredNothing(results)) return;
  const { notices } = results;
  const cure = "Check that the tests ran and wrote their reports, or say where the reports are.";
  throw new Refusal(
    ["No test or coverage report was found.", ...notices.length > 0 ? notices : [cure]].join("\n")
  );
}
async function checkpointOf(run, { series, baseline, shards }, { loadDetail }) {
  const { results, identity } = run;
  const { id, timestamp, response_count, ...placement } = identity;
  const flaky = await flakyTests(run, series.checkpoints, loadDetail);
  const isShortOfShards = shards !== void 0 && shards.found < shards.expected;
  return {
    id,
    timestamp,
    response_count,
    ...summaryOf(results),
    ...placement,
    checks: identity.checks ?? results.checks,
    metrics: results.metrics,
    exit_code: results.exitCode,
    partial: identity.partial === true || isShortOfShards || void 0,
    baseline: baseline?.id,
    flaky: flaky.length > 0 ? flaky : void 0
  };
}
function outcomeOf({ findings }) {
  const errors = findings.filter((finding) => isError(finding) || leavesUnjudged(finding));
  return { errors: [...new Set(errors.map(({ rule }) => rule))], ...summariesOf(findings) };
}
async function flakyTests(run, earlier, loadDetail) {
  const { id, commit, dirty } = run.identity;
  const failedOnSameCode = earlier.slice(-FLAKY_MEMORY).filter(
    (point) => commit !== void 0 && point.commit === commit && !dirty && !point.dirty && point.tests?.failed
  ).slice(-MOST_EARLIER_RUNS);
  const snapshots = await Promise.all(failedOnSameCode.map((point) => snapshotOf(point, loadDetail)));
  const found = findFlaky(
    run.results.tests ?? [],
    snapshots.map((snapshot) => snapshot?.detail?.tests ?? [])
  );
  return [.../* @__PURE__ */ new Set([...earlier.find((point) => point.id === id)?.flaky ?? [], ...found])];
}

// src/pipeline/assess-projects.ts
import { posix } from "node:path";
async function assessProjects(run, options, sources, projectOf) {
  const { results, identity } = run;
  const listed = Object.keys(results.projects ?? {});
  const folders = [.../* @__PURE__ */ new Set([...listed, REST, ...options.baseline?.projects ?? []])];
  const contexts = await Promise.all(
    folders.map(async (folder) => ({
      folder,
      ...await projectOf({ folder, name: seriesNameOf(folder, identity.name) })
    }))
  );
  if (!contexts.some((context) => context.options.baseline)) refuseEmpty(results);
  const baselines = contexts.flatMap((context) => context.options.baseline ?? []);
  const whole = { ...sources, probe: probeOfWhole(results, baselines, sources) };
  const monorepo = { run, sources: whole, holderOf: holderAmong(folders, posix.dirname(sources.configPath)) };
  const inputs = (await Promise.all(contexts.map((context) => inputOf(context, monorepo)))).flat();
  const projects = judgeProjects(inputs, options.baseline?.projects !== void 0);
  const { id, timestamp, response_count, ...placement } = identity;
  const present = presentRuns(projects);
  const checkpoint = {
    id,
    timestamp,
    response_count,
    ...poolFigures(present),
    ...placement,
    checks: identity.checks ?? results.checks,
    metrics: results.metrics,
    partial: present.some(({ partial }) => partial) || void 0,
    baseline: options.baseline?.id,
    projects: listed.filter((folder) => folder !== REST)
  };
  const series = {
    ...options.series,
    checkpoints: options.series.checkpoints.filter((point) => point.id !== id)
  };
  const verdict = poolVerdicts({ ...options, series, checkpoint }, projects);
  const pooled = conclude(
    { current: { checkpoint, detail: null }, baseline: null, options },
    verdict,
    results.notices
  );
  const idOf = new Map(contexts.map((context) => [context.folder, context.id]));
  return {
    ...pooled,
    parts: projects.flatMap(
      (project) => partOf(project, { ...identity, id: idOf.get(project.folder) ?? id })
    )
  };
}
function holderAmong(folders, base) {
  const byPath = new Map(folders.map((folder) => [posix.join(base, folder), folder]));
  const holderOf = (path) => byPath.get(path) ?? (path === "." ? REST : holderOf(posix.dirname(path)));
  return holderOf;
}
function probeOfWhole(results, baselines, { probe, loadDetail }) {
  if (!probe) return void 0;
  return async ({ diff, baseline: { checkpoint } }) => {
    const tests = (await snapshotsOf(baselines, loadDetail)).flatMap(({ detail }) => detail?.tests ?? []);
    return probe({ diff, results, baseline: { checkpoint, detail: { tests, files: null, change: null } } });
  };
}
var NOTHING = { tests: null, coverage: null, sources: [], notices: [] };
async function inputOf(context, monorepo) {
  const { folder, id, options } = context;
  const { run, holderOf } = monorepo;
  const share = run.results.projects?.[folder];
  const results = share ?? NOTHING;
  const within = (path) => holderOf(path) === folder;
  const { readDiff = monorepo.sources.readDiff } = context;
  const sources = {
    ...monorepo.sources,
    readDiff,
    within,
    probe: folder === REST ? monorepo.sources.probe : void 0
  };
  const ranNoTests = !results.tests && !results.coverage && results.exitCode === void 0;
  const ranNothing = ranNoTests && measuredNothing(results);
  if (ranNothing && !options.baseline && folder !== REST) return [];
  const baseline = ranNoTests ? await snapshotOf(options.baseline, sources.loadDetail) : null;
  const edits = baseline ? await editsIn(readDiff, within) : [];
  const doubt = typeof edits === "string" ? edits : void 0;
  const isUntouched = doubt !== void 0 || edits.length === 0;
  if (baseline && !share && folder !== REST) {
    const isDeleted = typeof edits !== "string" && !isUntouched && edits.every(({ after }) => !after || !within(after.path));
    const current2 = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail: null };
    return [{ folder, state: isDeleted ? "deleted" : "unlisted", current: current2, baseline, options }];
  }
  if (baseline && isUntouched && ranNothing && folder !== REST)
    return [await carried({ folder, baseline, options, sources }, doubt)];
  const identity = {
    ...run.identity,
    id,
    name: seriesNameOf(folder, run.identity.name),
    follows: run.identity.follows && options.series.checkpoints.at(-1)?.id,
    part_of: run.identity.id,
    checks: folder === REST ? run.identity.checks : void 0
  };
  const input = await prepare({ results, identity }, options, sources);
  const current = baseline && isUntouched ? withTestsOf(baseline, input.current) : input.current;
  return [{ ...input, folder, state: "measured", current }];
}
function withTestsOf(baseline, { checkpoint, detail }) {
  const { tests, test_pass_rate, coverage, coverage_counts, duration } = baseline.checkpoint;
  if (!tests && coverage === null) return { checkpoint, detail };
  return {
    checkpoint: { ...checkpoint, tests, test_pass_rate, coverage, coverage_counts, duration, carried: true },
    detail: detail && {
      ...detail,
      tests: baseline.detail?.tests ?? null,
      files: baseline.detail?.files ?? null
    }
  };
}
async function editsIn(readDiff, within) {
  try {
    const { files } = await readDiff?.() ?? { files: null };
    return files?.filter((file) => [file.before, file.after].some((side) => side && within(side.path))) ?? "there is no diff.";
  } catch (error) {
    return messageOf(error);
  }
}
async function carried(project, doubt) {
  const { folder, baseline, options, sources } = project;
  const last = options.series.checkpoints.findLast(({ partial }) => !partial);
  const open = last?.errors?.length && !last.run && last.id !== baseline.checkpoint.id && await snapshotOf(last, sources.loadDetail);
  if (open) {
    return {
      folder,
      state: "carried",
      current: open,
      baseline,
      options: { ...options, series: seriesBefore(options.series, last) }
    };
  }
  const cause = `It has no report, and whether it was touched is not known: ${doubt ?? ""}`;
  const unchecked = doubt === void 0 ? [] : [{ rule: "report-missing", cause }];
  const detail = { tests: null, files: null, ...baseline.detail, change: null, probes: void 0, unchecked };
  const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail };
  return { folder, state: "carried", current, baseline, options };
}
function partOf(project, { id, timestamp, branch, commit, run, pull_request }) {
  const { state, current, verdict } = project;
  if (state === "measured") return [conclude(project, verdict)];
  if (state !== "carried") return [];
  const checkpoint = {
    ...current.checkpoint,
    ...{ id, timestamp, branch, commit, run, pull_request },
    carried: true,
    baseline: current.checkpoint.id,
    findings: void 0,
    summaries: void 0,
    flaky: void 0,
    backfilled: void 0
  };
  return [{ ...current, checkpoint, verdict }];
}

export {
  assess,
  assessProjects
};
