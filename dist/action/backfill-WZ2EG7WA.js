import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  assess,
  combine,
  measure,
  openProject,
  ownFilesOf,
  readDiff,
  runUntrusted,
  testPlanOf
} from "./chunk-E4QORUJJ.js";
import "./chunk-VQDFAK3I.js";
import {
  openBranch,
  refuseUnavailable
} from "./chunk-33QCPDMG.js";
import "./chunk-2UYUFB2Z.js";
import "./chunk-LNBNYR3X.js";
import {
  prose,
  setFigures,
  writeSummary
} from "./chunk-6NNKQYAS.js";
import {
  withCopy
} from "./chunk-CAYU6MSB.js";
import "./chunk-ILICLT5G.js";
import {
  noResults
} from "./chunk-DBF2QIAR.js";
import "./chunk-LWQ2YYMB.js";
import "./chunk-AOOTCRTQ.js";
import "./chunk-ISDEUPFW.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-3R7SRI4K.js";
import {
  Interruption
} from "./chunk-ZIX62FP4.js";
import "./chunk-LPZPUWWU.js";
import "./chunk-NK3TFA2R.js";
import {
  fetchAncestors,
  lastGoodCheckpoint,
  seriesOf,
  unite
} from "./chunk-6T35RK6R.js";
import {
  logLine
} from "./chunk-JRCDJPSB.js";
import "./chunk-S72FCO2D.js";
import {
  git
} from "./chunk-OPG7CT5P.js";
import "./chunk-T3DPLU5J.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  info
} from "./chunk-OFMECGMS.js";
import "./chunk-CUB2VHGH.js";
import "./chunk-2AQQYQZR.js";
import "./chunk-XQSYS32M.js";
import {
  DEFAULT_NAME,
  timeOf
} from "./chunk-MPGQAS6X.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-PSPHJJQF.js";
import {
  counted,
  percent
} from "./chunk-NZBBR4ZO.js";
import "./chunk-YGV5AAJG.js";
import "./chunk-JR4AIPRQ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/git/log.ts
async function firstParentLog(root, tip, limit) {
  const flags = ["--first-parent", "--format=%ct%x00%an%x00%s", `--max-count=${limit ?? -1}`];
  const log = await git(root, ["rev-list", ...flags, "--end-of-options", tip, "--"]);
  return log.split(/(?:^|\n)commit /).slice(1).map((entry) => {
    const [id = "", seconds, author = "", subject = ""] = entry.split(/[\n\0]/);
    return { id, timestamp: new Date(Number(seconds) * 1e3).toISOString(), author, subject };
  });
}

// src/probes/past-revision.ts
async function measureRevision(copy, revision, plan, options) {
  try {
    await copy.moveTo(revision);
    return await measure(copy, plan, options);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return combine([], { results: noResults(error.message) });
  }
}
function whyNotBuilt(measured) {
  const { tests, coverage, exitCode, timedOut, unreadable, notices, runs } = measured;
  if (unreadable) return unreadable;
  const hasNoSuite = !tests && !runs.some(({ step }) => step.isSuite);
  if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics)) return null;
  if (timedOut || !tests?.length)
    return coverage && exitCode === 0 && !timedOut ? null : notices[0] ?? "No test ran.";
  const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === "failed");
  const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
  if (unloaded.length < loaded.size) return null;
  const [first] = unloaded;
  return first ? `${first.suite} did not load: ${first.message ?? "no reason given"}` : "No test ran.";
}

// src/pipeline/backfill.ts
var DEFAULT_COMMITS = 20;
async function backfill(job) {
  const line = await firstParentLog(job.site.root, "HEAD");
  const wanted = commitsToMeasure(line, job.range);
  const recorded = new Set(job.series.checkpoints.filter(standsForItsCommit).map(({ commit }) => commit));
  const [newest, ...older] = wanted.filter(({ id }) => !recorded.has(id));
  const queue = newest ? [newest, ...older.reverse()] : [];
  const result = {
    measured: 0,
    skipped: wanted.length - queue.length,
    gaps: [],
    notices: []
  };
  if (!newest) return result;
  const plan = { ...job.plan, testsOnly: true };
  const record = recorder(job, line);
  await withCopy(
    job.site,
    async (copy) => {
      const started = Date.now();
      let ofNewest;
      for (const [index, commit] of queue.entries()) {
        const measured = await measureRevision(copy, commit.id, plan, job.options);
        let outcome = whyNotBuilt(measured);
        result.notices = [.../* @__PURE__ */ new Set([...result.notices, ...copy.notices])];
        if (outcome !== null) result.gaps.push({ commit: commit.id, reason: outcome });
        else {
          outcome = await record(commit, measured);
          result.measured++;
          if (commit === newest) ofNewest = measured;
        }
        const [done, total] = [index + 1, queue.length];
        job.onProgress({
          commit,
          outcome,
          done,
          total,
          msLeft: (Date.now() - started) / done * (total - done)
        });
      }
      if (ofNewest && result.measured > 1) await record(newest, ofNewest);
    },
    job.options
  );
  return result;
}
function commitsToMeasure(line, { commits, since, every = 1 }) {
  const count = since === void 0 ? commits ?? DEFAULT_COMMITS : line.findLastIndex((commit) => timeOf(commit) >= since) + 1;
  return line.slice(0, Math.max(1, count)).filter((_, age) => age % every === 0);
}
function standsForItsCommit({ dirty, partial, unjudged }) {
  return !dirty && !partial && !unjudged;
}
function recorder(job, line) {
  const { site, name, branch, settings, configPath, historyPath } = job;
  const ages = new Map(line.map(({ id }, age) => [id, age]));
  const ageOf = ({ commit }) => ages.get(commit ?? "") ?? -1;
  const known = job.series.checkpoints.filter(standsForItsCommit);
  let last;
  const loadDetail = (key) => key === last?.encoded.key ? Promise.resolve(last.detail) : job.loadDetail(key);
  return async ({ id: commit, timestamp }, results) => {
    const checkpoints = known.filter((point) => ageOf(point) > ageOf({ commit })).sort((a, b) => ageOf(b) - ageOf(a));
    const series = { checkpoints, marks: job.series.marks };
    const baseline = lastGoodCheckpoint(series, settings);
    const identity = {
      // The same in every clone, so that two people's backfills merge into one.
      id: `backfill-${commit.slice(0, 16)}-${name}`,
      timestamp,
      response_count: null,
      name: name === DEFAULT_NAME ? void 0 : name,
      branch,
      commit,
      checks: results.checks,
      backfilled: true
    };
    const from = baseline?.commit;
    const diff = from === void 0 ? void 0 : () => readDiff(site.root, from, commit);
    last = await assess(
      { results, identity },
      { series, settings, baseline },
      { loadDetail, readDiff: diff, configPath, historyPath, allowAcceptAndReset: true }
    );
    const wasGated = checkpoints.some(({ backfilled }) => !backfilled);
    const checkpoint = wasGated ? last.checkpoint : { ...last.checkpoint, errors: [] };
    known.push(checkpoint);
    await job.save(checkpoint, last.encoded);
    return checkpoint;
  };
}

// src/render/backfill-text.ts
function progressLine({ commit, outcome, done, total, msLeft }) {
  const figures = typeof outcome === "string" ? [`gap: ${logLine(outcome, 200)}`] : [
    outcome.tests && `${outcome.tests.passed} passed, ${outcome.tests.failed} failed`,
    outcome.coverage !== null && `coverage ${percent(outcome.coverage)}`
  ];
  const time = msLeft < 9e4 ? `${Math.ceil(msLeft / 1e3)} s` : `${Math.round(msLeft / 6e4)} min`;
  const place = `[${done}/${total}] ${commit.id.slice(0, 7)} ${commit.timestamp.slice(0, 10)}`;
  return `${place}  ${figures.filter(Boolean).join(", ")}${done < total ? `  (about ${time} left)` : ""}`;
}
function summary({ measured, skipped, gaps, notices }) {
  return [
    ...notices.map((notice) => `note: ${logLine(notice)}`),
    [
      `Measured ${counted(measured, "commit")}.`,
      skipped > 0 && `Skipped ${skipped} already recorded.`,
      gaps.length > 0 && `${gaps.length} could not be measured.`
    ].filter(Boolean).join(" ")
  ].join("\n");
}

// src/action/commands/backfill.ts
var FETCH_SECONDS = 300;
async function backfillCommand(step) {
  const [stores, stored] = await openBranch(step);
  refuseUnavailable(stored);
  const { commits = DEFAULT_COMMITS } = step.inputs;
  await fetchPast(step, commits);
  const project = await openProject(step);
  const { name, site, config } = project;
  const plan = await testPlanOf(step, project);
  const checkpoints = /* @__PURE__ */ new Map();
  const details = /* @__PURE__ */ new Map();
  const measuring = runUntrusted(
    step,
    () => backfill({
      ...ownFilesOf(step, project),
      name,
      site,
      plan,
      range: { commits },
      branch: stored.track.branch,
      settings: config.settings,
      series: seriesOf(stored, name),
      options: { setup: config.setup },
      loadDetail: stores.loadDetail,
      save(checkpoint, { key, bytes }) {
        checkpoints.set(checkpoint.id, checkpoint);
        details.set(key, bytes);
        return Promise.resolve();
      },
      onProgress: (progress) => info(progressLine(progress))
    })
  );
  await measuring.catch(() => void 0);
  const news = { history: { checkpoints: [...checkpoints.values()], marks: [] }, details };
  const saved = checkpoints.size === 0 || await stores.write(stored, news);
  const result = await measuring;
  if (!saved) throw new Refusal("The checkpoints were not saved. Run this again later.");
  const series = seriesOf(unite(stored, news), name).checkpoints;
  info(summary(result));
  await writeSummary(prose(summary(result)));
  setFigures(series.at(-1) ?? null, series.length);
  if (series.length === 0) throw new Refusal("No commit could be measured. The log says why.");
}
async function fetchPast({ root, head, remote }, count) {
  if (!head)
    throw new Refusal("The command backfill needs a checkout. Run actions/checkout before this step.");
  await fetchAncestors(
    root,
    { commit: head, count },
    remote,
    AbortSignal.timeout(FETCH_SECONDS * 1e3)
  ).catch((error) => {
    throw new Refusal(`The past commits could not be fetched: ${messageOf(error)}`);
  });
}
export {
  backfillCommand
};
