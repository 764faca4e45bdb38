// Records a run in a workspace, for the CLI, the guard and the hook.
import { randomUUID } from 'node:crypto';
import { assess, type Assessment, type Run } from '../assess/assess.js';
import { Refusal } from '../base/refusal.js';
import { DEFAULT_NAME, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { findRepository, uncommittedPaths } from '../git/repository.js';
import type { Plan } from '../measuring/plan.js';
import { assessProjects, type ProjectOf } from '../pipeline/assess-projects.js';
import { asOf, projectSettings } from '../pipeline/local-projects.js';
import { LocalRun } from '../pipeline/local-run.js';
import { readAllSeries, readSeries } from './local-series.js';
import { revisionMeasured, treeOf } from './work-tree.js';
import { isHistoryFile, repositoryPath, type Workspace } from './workspace.js';

export interface Recording extends Pick<Checkpoint, 'partial' | 'checks' | 'conversation' | 'tree'> {
  results: Measurement;
  /** `local` never dirties the working tree. */
  store: 'shared' | 'local';
  responseCount?: number;
  /** Judge against this, not the last checkpoint without an error. */
  baseline?: Checkpoint;
  /** Where the conversation or the task began: what was wrong there is inherited. */
  origin?: Checkpoint;
  /** How `results` were measured. With it, missing detail is measured too, and `verify` runs the probes. */
  plan?: Plan;
  /** `false` keeps the probes off, whatever the configuration says. */
  probes?: boolean;
  /** The seconds that the probes may take, if fewer than the configuration's. */
  budget?: number;
  /** Shows a line of progress. */
  say?: (line: string) => void;
}

/** Judges by `workspace.config`, and reads afresh where HEAD is. */
export async function recordRun(workspace: Workspace, recording: Recording): Promise<Assessment> {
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

  let assessment: Assessment;
  if (recording.results.projects) {
    const settingsOf = projectSettings(
      now,
      origin && (await revisionMeasured(now, origin).catch(() => undefined)),
    );
    const projectOf: ProjectOf = async ({ name, folder }) => {
      const own = { series: seriesNamed(name), settings: await settingsOf(folder) };
      const at = (moment?: Checkpoint): Checkpoint | undefined =>
        moment && asOf(moment, series, own.series, own.settings);
      const start = at(recording.baseline) ?? lastGoodCheckpoint(own.series, own.settings);
      const held = await run.optionsFor({ ...own, baseline: start, origin: at(origin) }, folder);
      return { id: randomUUID(), options: held, readDiff: run.sourcesFor(start ?? baseline).readDiff };
    };
    assessment = await assessProjects({ results: recording.results, identity }, options, sources, projectOf);
  } else assessment = await assess({ results: recording.results, identity }, options, sources);

  // A project that was carried forward keeps its last checkpoint: a copy a run would only swell the file.
  const stored = [...(assessment.parts ?? []), assessment].filter(({ encoded }) => encoded);
  await store.update(
    (history) => ({
      ...history,
      checkpoints: [...history.checkpoints, ...stored.map(({ checkpoint }) => checkpoint)],
    }),
    stored.flatMap(({ encoded }) => encoded ?? []),
  );
  const { verdict } = assessment;
  return {
    ...assessment,
    verdict: { ...verdict, notices: [...new Set([...verdict.notices, ...run.notices])] },
  };
}

/** Notes that a run gave nothing to judge, so that `check` does not repeat the verdict before it. */
export async function recordUnjudged(
  workspace: Workspace,
  cause: string,
  place: Pick<Recording, 'conversation' | 'responseCount'> = {},
): Promise<void> {
  const now = await withCurrentHead(workspace);
  const series = await readSeries(now);
  // Outside git there is only the shared file, which is not made for this alone.
  if (!workspace.local && series.checkpoints.length === 0) return;
  const checkpoint: Checkpoint = {
    ...placementOf(now, series),
    response_count: place.responseCount ?? null,
    test_pass_rate: null,
    coverage: null,
    partial: true,
    conversation: place.conversation,
    unjudged: cause,
  };
  await (workspace.local ?? workspace.shared).update((history) => ({
    ...history,
    checkpoints: [...history.checkpoints, checkpoint],
  }));
}

async function withCurrentHead(workspace: Workspace): Promise<Workspace> {
  return { ...workspace, repository: workspace.repository && (await findRepository(workspace.root)) };
}

/** The place of a checkpoint that is made now, at the end of `series`. */
export function placementOf(
  { repository, name }: Workspace,
  series: History,
): Pick<Checkpoint, 'id' | 'timestamp' | 'name' | 'branch' | 'commit' | 'follows'> {
  return {
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    name: name === DEFAULT_NAME ? undefined : name,
    branch: repository?.branch,
    commit: repository?.commit,
    follows: series.checkpoints.at(-1)?.id,
  };
}

async function identityOf(
  workspace: Workspace,
  recording: Recording,
  series: History,
): Promise<Run['identity']> {
  const { results, responseCount, partial, checks = results.checks, conversation, tree } = recording;
  const { repository } = workspace;
  const reports = new Set(results.sources.map(({ path }) => repositoryPath(workspace, path)));
  const isWork = (path: string): boolean => !reports.has(path) && !isHistoryFile(workspace, path);
  const dirty = repository !== null && (await uncommittedPaths(repository.root)).some(isWork);
  // Checks alone say nothing of the tests, so they cannot be their baseline.
  const ranNoTests = !results.tests && !results.coverage && results.exitCode === undefined;
  const checksOnly = checks !== undefined && ranNoTests && series.checkpoints.some(({ tests }) => tests);
  return {
    ...placementOf(workspace, series),
    response_count: responseCount ?? null,
    dirty: dirty || undefined,
    // The next diff must start from what was measured. If git cannot say, the commit stands in.
    tree: tree ?? (dirty ? await treeOf(workspace).catch(() => undefined) : undefined),
    partial: partial === true || checksOnly || undefined,
    conversation,
    checks,
  };
}
