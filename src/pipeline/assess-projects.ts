// Assesses a monorepo: each project against its own series, and all of them pooled as the monorepo's.
import { posix } from 'node:path';
import {
  conclude,
  measuredNothing,
  prepare,
  refuseEmpty,
  type Assessment,
  type AssessOptions,
  type AssessSources,
  type Part,
  type Run,
} from '../assess/assess.js';
import { carried, carriedPart, openResults, withTestsOf } from '../assess/carry-forward.js';
import { snapshotOf, snapshotsOf } from '../assess/load-detail.js';
import { messageOf } from '../base/refusal.js';
import { poolFigures } from '../engine/measures/table.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Diff } from '../engine/model/diff.js';
import type { Measurement } from '../engine/model/measurement.js';
import {
  judgeProjects,
  poolVerdicts,
  presentRuns,
  REST,
  seriesNameOf,
  type ProjectInput,
} from '../engine/verdict/projects.js';
import { noResults } from '../measuring/join-results.js';
import { projectFinder } from '../measuring/projects.js';

export interface ProjectContext {
  /** For its checkpoint. */
  id: string;
  options: AssessOptions;
  /** Where its baseline is not of the same commit as the monorepo's. */
  readDiff?: AssessSources['readDiff'];
}

export type ProjectOf = (project: { name: string; folder: string }) => Promise<ProjectContext>;

interface Monorepo {
  run: Run;
  sources: AssessSources;
  /** The folder of the project that holds a path from the repository's root. */
  holderOf: (path: string) => string;
}

/** `options` are those of the monorepo's own series. Stores nothing: the result has each project's run in `parts`. */
export async function assessProjects(
  run: Run,
  options: AssessOptions,
  sources: AssessSources,
  projectOf: ProjectOf,
): Promise<Assessment> {
  const { results, identity } = run;
  const listed = Object.keys(results.projects ?? {});
  const folders = [...new Set([...listed, REST, ...(options.baseline?.projects ?? [])])];
  const contexts = await Promise.all(
    folders.map(async (folder) => ({
      folder,
      ...(await projectOf({ folder, name: seriesNameOf(folder, identity.name) })),
    })),
  );
  if (!contexts.some((context) => context.options.baseline)) refuseEmpty(results);

  const baselines = contexts.flatMap((context) => context.options.baseline ?? []);
  const whole = { ...sources, probe: probeOfWhole(results, baselines, sources) };
  const base = posix.dirname(sources.configPath);
  const holderOf = projectFinder(
    Object.fromEntries(folders.map((folder) => [folder, posix.join(base, folder)])),
  );
  const monorepo = { run, sources: whole, holderOf };
  const inputs = (await Promise.all(contexts.map((context) => inputOf(context, monorepo)))).flat();
  const projects = judgeProjects(inputs, options.baseline?.projects !== undefined);

  const { id, timestamp, response_count, ...placement } = identity;
  const present = presentRuns(projects);
  const checkpoint: Checkpoint = {
    id,
    timestamp,
    response_count,
    ...poolFigures(present),
    ...placement,
    checks: identity.checks ?? results.checks,
    metrics: results.metrics,
    partial: present.some(({ partial }) => partial) || undefined,
    baseline: options.baseline?.id,
    projects: listed.filter((folder) => folder !== REST),
  };
  const series = {
    ...options.series,
    checkpoints: options.series.checkpoints.filter((point) => point.id !== id),
  };
  const verdict = poolVerdicts({ ...options, series, checkpoint }, projects);
  const pooled = conclude(
    { current: { checkpoint, detail: null }, baseline: null, options },
    verdict,
    results.notices,
  );
  const idOf = new Map(contexts.map((context) => [context.folder, context.id]));
  return {
    ...pooled,
    parts: projects.flatMap((project): Part | [] => {
      if (project.state === 'measured') return conclude(project, project.verdict);
      return project.state === 'carried'
        ? carriedPart(project, { ...identity, id: idOf.get(project.folder) ?? id })
        : [];
    }),
  };
}

/** The experiments run once, on all projects together. */
function probeOfWhole(
  results: Measurement,
  baselines: Checkpoint[],
  { probe, loadDetail }: AssessSources,
): AssessSources['probe'] {
  if (!probe) return undefined;
  return async ({ diff, baseline: { checkpoint } }) => {
    const tests = (await snapshotsOf(baselines, loadDetail)).flatMap(({ detail }) => detail?.tests ?? []);
    return probe({ diff, results, baseline: { checkpoint, detail: { tests, files: null, change: null } } });
  };
}

/** None for a folder in which nothing has ever been measured. */
async function inputOf(
  context: ProjectContext & { folder: string },
  monorepo: Monorepo,
): Promise<ProjectInput[]> {
  const { folder, id, options } = context;
  const { run, holderOf } = monorepo;
  const share = run.results.projects?.[folder];
  const results: Measurement = share ?? noResults();
  const within = (path: string): boolean => holderOf(path) === folder;
  const { readDiff = monorepo.sources.readDiff } = context;
  const sources = {
    ...monorepo.sources,
    readDiff,
    within,
    probe: folder === REST ? monorepo.sources.probe : undefined,
  };

  const ranNoTests = !results.tests && !results.coverage && results.exitCode === undefined;
  const ranNothing = ranNoTests && measuredNothing(results);
  if (ranNothing && !options.baseline && folder !== REST) return [];
  const baseline = ranNoTests ? await snapshotOf(options.baseline, sources.loadDetail) : null;
  const edits = baseline ? await editsIn(readDiff, within) : [];
  const doubt = typeof edits === 'string' ? edits : undefined;
  const isUntouched = doubt !== undefined || edits.length === 0;
  if (baseline && !share && folder !== REST) {
    const isDeleted =
      typeof edits !== 'string' && !isUntouched && edits.every(({ after }) => !after || !within(after.path));
    const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail: null };
    return [{ folder, state: isDeleted ? 'deleted' : 'unlisted', current, baseline, options }];
  }
  const open = baseline && isUntouched ? await openResults(baseline, options, sources.loadDetail) : undefined;
  if (baseline && isUntouched && ranNothing && folder !== REST)
    return [carried({ folder, baseline, options }, open, doubt)];

  const identity = {
    ...run.identity,
    id,
    name: seriesNameOf(folder, run.identity.name),
    follows: run.identity.follows && options.series.checkpoints.at(-1)?.id,
    part_of: run.identity.id,
    checks: folder === REST ? run.identity.checks : undefined,
  };
  const input = await prepare({ results, identity }, options, sources);
  const current = baseline && isUntouched ? withTestsOf(open ?? baseline, input.current) : input.current;
  return [{ ...input, folder, state: 'measured', current }];
}

/** The diff's files in a project, or why they are not known. */
async function editsIn(
  readDiff: AssessSources['readDiff'],
  within: (path: string) => boolean,
): Promise<Diff['files'] | string> {
  try {
    const { files } = (await readDiff?.()) ?? { files: null };
    return (
      files?.filter((file) => [file.before, file.after].some((side) => side && within(side.path))) ??
      'there is no diff.'
    );
  } catch (error) {
    return messageOf(error);
  }
}
