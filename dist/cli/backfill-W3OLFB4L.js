import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  firstParentLog
} from "./chunk-2OSZLYCO.js";
import {
  measureRevision,
  whyNotBuilt
} from "./chunk-E4YAS6FM.js";
import {
  resolvePlan
} from "./chunk-CDINPWF3.js";
import {
  assess
} from "./chunk-C7VGKCXX.js";
import "./chunk-2Y3CZEAN.js";
import "./chunk-Z7DN5PLS.js";
import "./chunk-7HCE6OXL.js";
import "./chunk-WDEGOYWI.js";
import {
  readDiff
} from "./chunk-J3KN4ER7.js";
import "./chunk-WLLNPGRE.js";
import "./chunk-FUEV3J4R.js";
import "./chunk-SVVTG7K6.js";
import "./chunk-7RLUMI2X.js";
import "./chunk-7MMXOY35.js";
import "./chunk-RJBKYR57.js";
import {
  humanStream,
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-546PRTOX.js";
import {
  detailLoader,
  readSeries
} from "./chunk-TOMKCOEN.js";
import "./chunk-EIL5JBEQ.js";
import "./chunk-QAUIZFFR.js";
import {
  lastGoodCheckpoint,
  openWorkspace,
  repositoryPath
} from "./chunk-4F7T5FOD.js";
import "./chunk-2G2WEXXQ.js";
import {
  DEFAULT_NAME,
  timeOf
} from "./chunk-XACAPDRY.js";
import {
  counted,
  percent
} from "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import {
  withCopy
} from "./chunk-RPASSBJP.js";
import "./chunk-4MKDAMSK.js";
import "./chunk-45RQUQGP.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-3522PP7Q.js";
import "./chunk-SGKZWQYC.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-LPZPUWWU.js";
import "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-EXWYAK54.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/engine/dates.ts
var DATE_FORMS = 'a date such as 2026-01-31 or "3 weeks ago"';
var DAYS = { day: 1, week: 7, month: 30, year: 365 };
function parseDate(text, now) {
  const [, count, unit = ""] = /^(\d{1,4})[ .]?(day|week|month|year)s?(?:[ .]ago)?$/i.exec(text) ?? [];
  const days = DAYS[unit.toLowerCase()];
  if (days) return now - Number(count) * days * 24 * 3600 * 1e3;
  const day = /^\d{4}-\d\d-\d\d(?=$|[T ]\d\d:\d\d)/.exec(text)?.[0];
  const time = timeOf({ timestamp: text.replace(" ", "T") });
  return day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day) ? time : null;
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

// src/cli/commands/backfill.ts
async function backfill2(flags) {
  const range = rangeOf(flags);
  const workspace = await openWorkspace(process.cwd(), flags);
  const { repository, config, shared } = workspace;
  if (!repository?.commit) throw new Refusal(`${workspace.dir} has no commits to measure.`);
  const result = await backfill({
    site: workspace,
    plan: await resolvePlan(workspace, config),
    range,
    name: workspace.name,
    branch: repository.branch,
    settings: config.settings,
    series: await readSeries(workspace),
    options: { setup: config.setup, timeoutMs: flags.timeout * 1e3 },
    loadDetail: detailLoader(workspace),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, shared.path),
    save: (checkpoint, detail) => shared.insert(checkpoint, detail),
    onProgress: (progress) => humanStream(flags).write(`${progressLine(progress)}
`)
  });
  const next = result.measured > 0 ? "\nTo see the history, run `quality-ratchet report --html report.html`." : "";
  printResult(flags, result, () => summary(result) + next);
  return result.measured + result.skipped > 0 ? 0 : 2;
}
function rangeOf({ commits, since, every }) {
  if (since === void 0) return { commits, every };
  if (commits !== void 0) throw new Refusal("Give --commits or --since, not both.");
  const time = parseDate(since, Date.now());
  if (time === null) throw new Refusal(`--since "${since}" is not ${DATE_FORMS}.`);
  return { since: time, every };
}
export {
  backfill2 as backfill
};
