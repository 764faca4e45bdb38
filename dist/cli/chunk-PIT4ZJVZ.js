import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  assess,
  assessProjects
} from "./chunk-PWUMJ7DL.js";
import {
  LocalRun
} from "./chunk-PZJPLIV7.js";
import {
  asOf,
  projectSettings
} from "./chunk-WLF4YSPB.js";
import {
  readAllSeries,
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  revisionMeasured,
  treeOf
} from "./chunk-XCUYWRQ6.js";
import {
  isHistoryFile,
  lastGoodCheckpoint,
  repositoryPath
} from "./chunk-DUFZE6GB.js";
import {
  DEFAULT_NAME
} from "./chunk-U4ZS6LHX.js";
import {
  findRepository,
  uncommittedPaths
} from "./chunk-TQNAQ4U3.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/pipeline/record.ts
import { randomUUID } from "node:crypto";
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
    const settingsOf = projectSettings(
      now,
      origin && await revisionMeasured(now, origin).catch(() => void 0)
    );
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
    (history) => ({
      ...history,
      checkpoints: [...history.checkpoints, ...stored.map(({ checkpoint }) => checkpoint)]
    }),
    stored.flatMap(({ encoded }) => encoded ?? [])
  );
  const { verdict } = assessment;
  return {
    ...assessment,
    verdict: { ...verdict, notices: [.../* @__PURE__ */ new Set([...verdict.notices, ...run.notices])] }
  };
}
async function recordUnjudged(workspace, cause, place = {}) {
  const now = await withCurrentHead(workspace);
  const series = await readSeries(now);
  if (!workspace.local && series.checkpoints.length === 0) return;
  const checkpoint = {
    ...placementOf(now, series),
    response_count: place.responseCount ?? null,
    test_pass_rate: null,
    coverage: null,
    partial: true,
    conversation: place.conversation,
    unjudged: cause
  };
  await (workspace.local ?? workspace.shared).update((history) => ({
    ...history,
    checkpoints: [...history.checkpoints, checkpoint]
  }));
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
  recordRun,
  recordUnjudged,
  placementOf
};
