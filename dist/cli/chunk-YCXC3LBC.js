import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  assess,
  conclude,
  measuredNothing,
  prepare,
  refuseEmpty
} from "./chunk-C7VGKCXX.js";
import {
  LocalRun,
  asOf,
  projectSettings
} from "./chunk-GQKD57VE.js";
import {
  REST,
  judgeProjects,
  poolVerdicts,
  presentRuns,
  seriesNameOf
} from "./chunk-5CG6ZE55.js";
import {
  readAllSeries,
  snapshotOf,
  snapshotsOf
} from "./chunk-TOMKCOEN.js";
import {
  revisionMeasured,
  treeOf
} from "./chunk-EIL5JBEQ.js";
import {
  isHistoryFile,
  lastGoodCheckpoint,
  repositoryPath,
  seriesBefore
} from "./chunk-4F7T5FOD.js";
import {
  DEFAULT_NAME,
  poolFigures
} from "./chunk-XACAPDRY.js";
import {
  findRepository,
  uncommittedPaths
} from "./chunk-TQNAQ4U3.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/pipeline/record.ts
import { randomUUID } from "node:crypto";

// src/pipeline/assess-projects.ts
import { posix } from "node:path";
async function assessProjects(run, options, sources, projectOf) {
  const { results, identity } = run;
  const listed = Object.keys(results.projects ?? {});
  const folders = [.../* @__PURE__ */ new Set([...listed, REST, ...options.baseline?.projects ?? []])];
  const contexts = await Promise.all(
    folders.map(async (folder) => ({ folder, ...await projectOf({ folder, name: seriesNameOf(folder, identity.name) }) }))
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
  const series = { ...options.series, checkpoints: options.series.checkpoints.filter((point) => point.id !== id) };
  const verdict = poolVerdicts({ ...options, series, checkpoint }, projects);
  const pooled = conclude({ current: { checkpoint, detail: null }, baseline: null, options }, verdict, results.notices);
  const idOf = new Map(contexts.map((context) => [context.folder, context.id]));
  return { ...pooled, parts: projects.flatMap((project) => partOf(project, { ...identity, id: idOf.get(project.folder) ?? id })) };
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
  const sources = { ...monorepo.sources, readDiff, within, probe: folder === REST ? monorepo.sources.probe : void 0 };
  const ranNothing = measuredNothing(results) && results.exitCode === void 0;
  const hasPast = options.baseline !== void 0 && (folder !== REST || options.baseline.tests !== void 0);
  if (ranNothing && !hasPast && folder !== REST) return [];
  if (ranNothing && hasPast) {
    const edits = await editsIn(readDiff, within);
    const baseline = await snapshotOf(options.baseline, sources.loadDetail);
    if (baseline && !share && folder !== REST) {
      const isDeleted = typeof edits !== "string" && edits.length > 0 && edits.every(({ after }) => !after || !within(after.path));
      const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail: null };
      return [{ folder, state: isDeleted ? "deleted" : "unlisted", current, baseline, options }];
    }
    if (baseline && (typeof edits === "string" || edits.length === 0)) {
      return [await carried({ folder, baseline, options, sources }, typeof edits === "string" ? edits : void 0)];
    }
  }
  const identity = {
    ...run.identity,
    id,
    name: seriesNameOf(folder, run.identity.name),
    follows: run.identity.follows && options.series.checkpoints.at(-1)?.id,
    part_of: run.identity.id,
    checks: folder === REST ? run.identity.checks : void 0
  };
  return [{ folder, state: "measured", ...await prepare({ results, identity }, options, sources) }];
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
    return { folder, state: "carried", current: open, baseline, options: { ...options, series: seriesBefore(options.series, last) } };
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

// src/pipeline/record.ts
async function recordRun(workspace, recording) {
  const store = workspace[recording.store];
  if (!store) throw new Refusal(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
  const now = await withCurrentHead(workspace);
  const { settings } = workspace.config;
  const seriesNamed = await readAllSeries(now);
  const series = seriesNamed(workspace.name);
  const identity = await identityOf(now, recording, series);
  const { baseline = lastGoodCheckpoint(series, settings), origin } = recording;
  const run = new LocalRun(now, recording, identity);
  const options = await run.optionsFor({ series, settings, baseline, origin });
  const sources = run.sourcesFor(baseline);
  let assessment;
  if (recording.results.projects) {
    const settingsOf = projectSettings(now, origin && await revisionMeasured(now, origin).catch(() => void 0));
    const projectOf = async ({ name, folder }) => {
      const own = { series: seriesNamed(name), settings: await settingsOf(folder) };
      const at = (moment) => moment && asOf(moment, series, own.series, own.settings);
      const start = at(recording.baseline) ?? lastGoodCheckpoint(own.series, own.settings);
      const held = await run.optionsFor({ ...own, baseline: start, origin: at(origin) }, folder);
      return { id: randomUUID(), options: held, readDiff: run.sourcesFor(start ?? baseline).readDiff };
    };
    assessment = await assessProjects({ results: recording.results, identity }, options, sources, projectOf);
  } else assessment = await assess({ results: recording.results, identity }, options, sources);
  const stored = [...assessment.parts ?? [], assessment].filter(({ encoded }) => encoded);
  await store.update(
    (history) => ({ ...history, checkpoints: [...history.checkpoints, ...stored.map(({ checkpoint }) => checkpoint)] }),
    stored.flatMap(({ encoded }) => encoded ?? [])
  );
  const { verdict } = assessment;
  return { ...assessment, verdict: { ...verdict, notices: [.../* @__PURE__ */ new Set([...verdict.notices, ...run.notices])] } };
}
async function withCurrentHead(workspace) {
  return { ...workspace, repository: workspace.repository && await findRepository(workspace.root) };
}
function placementOf({ repository, name }, series) {
  return {
    id: randomUUID(),
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    name: name === DEFAULT_NAME ? void 0 : name,
    branch: repository?.branch,
    commit: repository?.commit,
    follows: series.checkpoints.at(-1)?.id
  };
}
async function identityOf(workspace, recording, series) {
  const { results, responseCount, partial, checks = results.checks, conversation, tree } = recording;
  const { repository } = workspace;
  const reports = new Set(results.sources.map(({ path }) => repositoryPath(workspace, path)));
  const isWork = (path) => !reports.has(path) && !isHistoryFile(workspace, path);
  const dirty = repository !== null && (await uncommittedPaths(repository.root)).some(isWork);
  const ranNoTests = !results.tests && !results.coverage && results.exitCode === void 0;
  const checksOnly = checks !== void 0 && ranNoTests && series.checkpoints.some(({ tests }) => tests);
  return {
    ...placementOf(workspace, series),
    response_count: responseCount ?? null,
    dirty: dirty || void 0,
    // The next diff must start from what was measured. If git cannot say, the commit stands in.
    tree: tree ?? (dirty ? await treeOf(workspace).catch(() => void 0) : void 0),
    partial: partial === true || checksOnly || void 0,
    conversation,
    checks
  };
}

export {
  recordRun
};
