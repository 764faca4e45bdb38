import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  firstParentLog
} from "./chunk-2OSZLYCO.js";
import {
  assess,
  assessProjects
} from "./chunk-PWUMJ7DL.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  projectSettings,
  readDiff
} from "./chunk-WLF4YSPB.js";
import {
  DATE_FORMS,
  parseDate
} from "./chunk-KNGFIBVC.js";
import {
  humanStream,
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  detailLoader,
  readAllSeries
} from "./chunk-A4WIJWPN.js";
import {
  measureRevision,
  whyNotBuilt
} from "./chunk-KY4UWSQ2.js";
import "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  lastGoodCheckpoint,
  openWorkspace,
  repositoryPath
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-X4K5FNHX.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import {
  DEFAULT_NAME,
  nameOf,
  timeOf
} from "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import {
  withCopy
} from "./chunk-MDQWABMN.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import {
  counted,
  percent
} from "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NEKZYZVH.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/backfill.ts
var DEFAULT_COMMITS = 20;
var NO_SERIES = { checkpoints: [], marks: [] };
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
  const { site, name, branch, configPath, historyPath } = job;
  const ages = new Map(line.map(({ id }, age) => [id, age]));
  const ageOf = ({ commit }) => ages.get(commit) ?? -1;
  const made = [];
  let lastDetails = /* @__PURE__ */ new Map();
  const loadDetail = async (key) => lastDetails.get(key) ?? job.loadDetail(key);
  return async ({ id: commit, timestamp }, results) => {
    const idOf = (series) => `backfill-${commit.slice(0, 16)}-${series}`;
    const optionsOf = (of, { series, settings }) => {
      const checkpoints = [...series.checkpoints, ...made.filter((point) => nameOf(point) === of)].filter((point) => standsForItsCommit(point) && ageOf(point) > ageOf({ commit })).sort((a, b) => ageOf(b) - ageOf(a));
      const before = { ...series, checkpoints };
      return { series: before, settings, baseline: lastGoodCheckpoint(before, settings) };
    };
    const options = optionsOf(name, job);
    const placement = { name: name === DEFAULT_NAME ? void 0 : name, branch, commit, backfilled: true };
    const run = { results, identity: { id: idOf(name), timestamp, response_count: null, ...placement } };
    const from = options.baseline?.commit;
    let diff;
    const sources = {
      loadDetail,
      readDiff: from === void 0 ? void 0 : () => diff ??= readDiff(site.root, from, commit),
      configPath,
      historyPath,
      allowAcceptAndReset: true
    };
    const whole = results.projects ? await assessProjects(run, options, sources, async (project) => ({
      id: idOf(project.name),
      options: optionsOf(project.name, await job.projectOf?.(project) ?? { ...job, series: NO_SERIES })
    })) : await assess(run, options, sources);
    const wasGated = options.series.checkpoints.some(({ backfilled }) => !backfilled);
    const toStore = (point) => wasGated ? point : { ...point, errors: [] };
    const parts = (whole.parts ?? []).flatMap(
      ({ checkpoint: checkpoint2, encoded, detail }) => encoded ? { checkpoint: toStore(checkpoint2), encoded, detail } : []
    );
    const checkpoint = toStore(whole.checkpoint);
    made.push(checkpoint, ...parts.map((part) => part.checkpoint));
    lastDetails = new Map([whole, ...parts].map(({ encoded, detail }) => [encoded.key, detail]));
    await job.save(checkpoint, whole.encoded, parts);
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
  const seriesNamed = await readAllSeries(workspace);
  const result = await backfill({
    site: workspace,
    plan: await resolvePlan(workspace, config),
    range,
    name: workspace.name,
    branch: repository.branch,
    settings: config.settings,
    series: seriesNamed(workspace.name),
    projectOf: async ({ name, folder }) => ({
      series: seriesNamed(name),
      settings: await projectSettings(workspace)(folder)
    }),
    options: { setup: config.setup, timeoutMs: flags.timeout * 1e3 },
    loadDetail: detailLoader(workspace),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, shared.path),
    save: (checkpoint, encoded, parts) => shared.insert([...parts, { checkpoint, encoded }]),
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
