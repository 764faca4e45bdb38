import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isError,
  judge
} from "./chunk-WLLNPGRE.js";
import {
  FLAKY_MEMORY,
  findFlaky
} from "./chunk-FUEV3J4R.js";
import {
  leavesUnjudged
} from "./chunk-SVVTG7K6.js";
import {
  MOST_REMEMBERED,
  brokenAfter
} from "./chunk-7RLUMI2X.js";
import {
  detailOf,
  summaryOf
} from "./chunk-7MMXOY35.js";
import {
  snapshotOf
} from "./chunk-TOMKCOEN.js";
import {
  examineChange
} from "./chunk-EIL5JBEQ.js";
import {
  encodeDetail
} from "./chunk-4F7T5FOD.js";
import {
  Refusal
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
  const gaps = [results.unchecked ?? [], options.unchecked ?? [], unchecked].flat();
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

export {
  assess,
  prepare,
  conclude,
  measuredNothing,
  refuseEmpty
};
