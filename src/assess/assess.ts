// A measurement, what it is judged against and the diff become checkpoints and a verdict. Nothing is stored here.
import { randomUUID } from 'node:crypto';
import { Refusal } from '../base/refusal.js';
import { poolFigures } from '../engine/measures/table.js';
import type { Checkpoint, History } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import { measuredNothing, type Measurement } from '../engine/model/measurement.js';
import { REST } from '../engine/model/plan.js';
import type { ProbeResults } from '../engine/model/probe-results.js';
import { seriesNameOf } from '../engine/model/projects.js';
import { leavesUnjudged } from '../engine/rules/not-checked.js';
import { summariesOf } from '../engine/series/finding-summary.js';
import { brokenAfter, MOST_REMEMBERED, rememberedTests } from '../engine/tests/breakage.js';
import { isError } from '../engine/verdict/findings.js';
import type { JudgeInput, ProjectInput } from '../engine/verdict/judge.js';
import { judgeRun, presentRuns } from '../engine/verdict/projects.js';
import { withAcceptance } from '../engine/verdict/status.js';
import type { Finding, Verdict } from '../engine/verdict/verdict.js';
import { encodeDetail, type EncodedDetail } from '../history/detail-format.js';
import { projectFinder, projectPaths } from '../measuring/projects.js';
import type { ProbeJob } from '../probes/probe.js';
import {
  baselineTestsOf,
  membersOfRun,
  type Against,
  type Member,
  type Place,
  type Work,
} from './against.js';
import { diffReader } from './examine-change.js';
import { settingsOf } from './gate.js';
import { optionsOf, projectInput, type RunContext } from './project-input.js';
import { runStage, type Running } from './running.js';

export interface Assessed extends Snapshot {
  verdict: Verdict;
  /** A project that was carried forward has none: it names its baseline's detail. */
  encoded?: EncodedDetail;
}

export interface Assessment extends Assessed {
  encoded: EncodedDetail;
  /** In a monorepo, the projects' runs. This one then holds only their pooled figures. */
  parts?: Assessed[];
  /** The series before this run. An earlier attempt with this run's id is not in it. */
  series: History;
}

export async function assess(work: Work, against: Against, running: Running = {}): Promise<Assessment> {
  const { site, measurement, place } = work;
  const { whole, projects } = await membersOfRun(work, against);
  if (!projects.some(({ baseline }) => baseline))
    refuseEmpty({ ...measurement, checks: place.checks ?? measurement.checks });
  const folderOf = projectFinder(
    projectPaths(
      site,
      projects.map(({ folder }) => folder),
    ),
  );
  const diffFrom = diffReader(site.root, against, work.revision);
  const context: RunContext = { work, against, whole, projects, folderOf, diffFrom };
  const probes = await probe(context, running);
  const inputs = (
    await Promise.all(projects.map((project) => projectInput(project, context, probes)))
  ).flat();

  const options = optionsOf(whole, place.id, work);
  const [single] = measurement.projects ? [] : inputs;
  const checkpoint = single?.current.checkpoint ?? pooledCheckpoint(work, whole, inputs);
  const { verdict, projects: judged } = judgeRun(
    { ...options, checkpoint, baseline: whole.standing.baseline },
    inputs,
  );
  const notices = new Set([
    ...verdict.notices,
    ...measurement.notices,
    ...inputs.flatMap((input) => input.notices ?? []),
  ]);
  const justBroke = inputs.flatMap((input) => input.options.justBroke ?? []);
  const run = single ?? {
    current: { checkpoint, detail: null },
    baseline: null,
    options: { ...options, justBroke: justBroke.length > 0 ? justBroke : undefined },
  };
  const parts = judged.flatMap((project): Assessed | [] => {
    if (single || project.state === 'deleted' || project.state === 'unlisted') return [];
    if (project.state === 'measured') return conclude(project, project.verdict);
    const id = work.idOf?.(seriesNameOf(project.folder, place.name)) ?? randomUUID();
    return {
      ...project.current,
      checkpoint: carriedCheckpoint(project.current.checkpoint, { ...place, id }),
      verdict: project.verdict,
    };
  });
  return {
    ...conclude(run, { ...verdict, notices: [...notices] }),
    parts: single ? undefined : parts,
    series: options.series,
  };
}

/** The experiments run once, on all projects together. `undefined` where they are not asked for. */
async function probe(
  { work, against, whole, projects, folderOf, diffFrom }: RunContext,
  running: Running,
): Promise<Map<string, ProbeResults> | undefined> {
  const { site, gate, plan, measurement, place } = work;
  const { baseline } = whole.standing;
  if (!running.budget || place.partial || !baseline) return undefined;
  // `examineChange` says why there is no diff.
  const [base, diff] = await Promise.all([against.revisionOf(baseline), diffFrom(baseline)]).catch(() => []);
  if (!base || !diff) return new Map();
  const { runProbes } = await import('../probes/run.js');
  const job: ProbeJob = {
    ...{ site, plan, diff, base, tree: work.revision, current: measurement },
    baselineTests: baselineTestsOf(projects),
    projectOf: (path) => ({ folder: folderOf(path), settings: settingsOf(gate, folderOf(path)) }),
    budget: running.budget(),
    memory: (await import('./measurement-cache.js')).evidenceFile(work),
    onProgress: running.say,
  };
  return runStage(running, 'copy', () => runProbes(job));
}

function pooledCheckpoint(
  { place, measurement }: Work,
  { standing }: Member,
  inputs: ProjectInput[],
): Checkpoint {
  const present = presentRuns(inputs);
  return {
    ...poolFigures(present),
    ...place,
    checks: place.checks ?? measurement.checks,
    metrics: measurement.metrics,
    partial: present.some(({ partial }) => partial) || undefined,
    baseline: standing.baseline?.id,
    projects: Object.keys(measurement.projects ?? {}).filter((folder) => folder !== REST),
  };
}

/** A copy of a project's checkpoint at this run's commit, by which it stays a baseline in CI. */
function carriedCheckpoint(
  last: Checkpoint,
  { id, timestamp, branch, commit, run, pullRequest }: Place,
): Checkpoint {
  const ofThatRun = { findings: undefined, summaries: undefined, flaky: undefined, backfilled: undefined };
  return {
    ...last,
    id,
    timestamp,
    branch,
    commit,
    run,
    pullRequest,
    carried: true,
    baseline: last.id,
    ...ofThatRun,
  };
}

/** The run as it is to be stored, with what later runs need to know of its verdict. */
export function conclude(
  { current, options }: JudgeInput,
  verdict: Verdict,
): Assessed & { encoded: EncodedDetail } {
  const justBroke = options.justBroke && new Set(options.justBroke);
  const broken = brokenAfter(
    verdict.findings,
    options.series.checkpoints,
    current.checkpoint.partial,
    justBroke,
  );
  const measured = current.detail ?? { tests: null, files: null, change: null };
  const detail = broken.length > MOST_REMEMBERED ? { ...measured, broken } : measured;
  const encoded = encodeDetail(detail);
  const checkpoint: Checkpoint = {
    ...current.checkpoint,
    ...outcomeOf(verdict),
    ...rememberedTests(broken, current, justBroke),
    detail: encoded.key,
  };
  return { checkpoint, detail, encoded, verdict };
}

/** The assessment once a person has accepted the work, or the findings that `which` picks. */
export function withErrorsAccepted<Accepted extends Assessed & Pick<Assessment, 'parts'>>(
  assessment: Accepted,
  which: (finding: Finding) => boolean = () => true,
): Accepted {
  const verdict = withAcceptance(assessment.verdict, which);
  const parts = assessment.parts?.map((part) => withErrorsAccepted(part, which));
  return { ...assessment, verdict, parts, checkpoint: { ...assessment.checkpoint, ...outcomeOf(verdict) } };
}

/** What later runs and the trend page need to know of a verdict. A run that is unjudged is no baseline either. */
function outcomeOf({ findings }: Verdict): Pick<Checkpoint, 'errors' | 'findings' | 'summaries'> {
  const errors = findings.filter((finding) => isError(finding) || leavesUnjudged(finding));
  return { errors: [...new Set(errors.map(({ rule }) => rule))], ...summariesOf(findings) };
}

function refuseEmpty(measurement: Measurement): void {
  if (!measuredNothing(measurement)) return;
  const { notices } = measurement;
  const cure = 'Check that the tests ran and wrote their reports, or say where the reports are.';
  throw new Refusal(
    ['No test or coverage report was found.', ...(notices.length > 0 ? notices : [cure])].join('\n'),
  );
}
