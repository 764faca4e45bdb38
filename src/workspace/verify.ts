// Judges the working tree against its base by every rule and the probes. It needs no history, and adds to none.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { assess, type AssessOptions, type AssessSources, type Run } from '../assess/assess.js';
import type { LoadDetail } from '../assess/load-detail.js';
import { withUnproven } from '../assess/measure-at.js';
import { Refusal } from '../base/refusal.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { Diff } from '../engine/model/diff.js';
import { DEFAULT_VERIFY_BUDGET, type Settings } from '../engine/model/settings.js';
import { knownFlaky } from '../engine/tests/flakiness.js';
import { REST } from '../engine/verdict/projects.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { readDiff } from '../git/diff.js';
import { measure } from '../measuring/measure.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import { assessProjects, type ProjectOf } from '../pipeline/assess-projects.js';
import { projectSettings } from '../pipeline/local-projects.js';
import { LocalRun } from '../pipeline/local-run.js';
import { probeOf } from '../pipeline/probe.js';
import { baseCommit, configAt, failuresSeenAt } from '../pipeline/verify-base.js';
import { measureCommit, type MeasuredCommit } from '../pipeline/verify-commit.js';
import { withJanitor } from '../processes/janitor.js';
import { readSeries } from './local-series.js';
import { placementOf } from './record.js';
import { haveSameWork, treeOf } from './work-tree.js';
import { isHistoryFile, type Workspace } from './workspace.js';

export interface Verification {
  base?: string;
  /** A line for the shell that runs the tests, and the folder that it was given in. */
  run?: string;
  from: string;
  /** In seconds. */
  budget?: number;
  /** The person named the configuration, so the base's does not apply. */
  isConfigNamed: boolean;
  say: (line: string) => void;
}

type Base = Snapshot & Partial<Pick<MeasuredCommit, 'projects' | 'unchecked'>>;

export function verifyWork(workspace: Workspace, request: Verification): Promise<Verdict> {
  return withJanitor(() => verify(workspace, request));
}

async function verify(opened: Workspace, request: Verification): Promise<Verdict> {
  const { repository, root } = opened;
  const { run, from, say } = request;
  if (!repository)
    throw new Refusal(`${opened.dir} is not in a git repository, so there is no base to compare with.`);
  const base = await baseCommit(repository, request.base);
  const config = (request.isConfigNamed ? null : await configAt(opened, base)) ?? opened.config;
  const workspace = { ...opened, config };
  const plan = await resolvePlan(workspace, config, run === undefined ? {} : { run, from });
  // Taken first, so that what the tests write is not taken for work.
  const tree = await treeOf(workspace);
  const history = await readSeries(workspace);

  say('Running the tests in the working tree');
  const measured = await measure(workspace, plan);
  if (measured.unreadable) throw new Refusal(measured.unreadable);
  const witnessed = await failuresSeenAt(workspace, history.checkpoints, base);
  const work = { tests: measured.tests ?? [], revision: tree, witnessed };
  const isIrrelevant = (path: string): boolean => isHistoryFile(workspace, path);
  const before = await measureCommit({ site: workspace, plan, commit: base, work, say, isIrrelevant });
  const results = 'cause' in before ? measured : withUnproven(measured, before.unproven);

  const isCommitted = await haveSameWork(workspace, repository.commit ?? base, tree);
  const identity = {
    ...placementOf(workspace, history),
    response_count: null,
    dirty: !isCommitted || undefined,
    tree,
  };
  const budget = request.budget ?? config.verify?.budget ?? DEFAULT_VERIFY_BUDGET;
  let diff: Promise<Diff> | undefined;
  const verdict = await judgeAgainst(
    before,
    { results, identity },
    {
      ...new LocalRun(workspace, {}, { tree }).sourcesFor(undefined),
      readDiff: () => (diff ??= readDiff(root, base, tree)),
      probe: probeOf(
        { site: workspace, plan, tree, settings: config.settings, budget, onProgress: say },
        () => base,
      ),
      settingsOf: projectSettings(workspace, request.isConfigNamed ? undefined : base),
      flaky: [...knownFlaky(history.checkpoints)],
    },
  );

  const notices = [...verdict.notices];
  if (isCommitted && base === repository.commit)
    notices.push('Nothing differs from the base, which is HEAD. To verify the last commit: --base HEAD~1');
  if (!isDeepStrictEqual(config, opened.config))
    notices.push(
      "The configuration has changed since the base, and the base's was used. To use yours, name it with --config.",
    );
  return { ...verdict, notices };
}

interface JudgingSources extends AssessSources {
  /** By a project's folder. */
  settingsOf: (folder: string) => Promise<Settings>;
  flaky: string[];
}

/** The base is the whole of the series, for the monorepo and for each of its projects. */
async function judgeAgainst(
  before: Base | { cause: string },
  run: Run,
  given: JudgingSources,
): Promise<Verdict> {
  const [base, unjudged] = 'cause' in before ? [undefined, before.cause] : [before, undefined];
  const snapshots = base ? [base, ...Object.values(base.projects ?? {})] : [];
  const loadDetail: LoadDetail = (key) =>
    Promise.resolve(snapshots.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null);
  const sources = { ...given, loadDetail };
  const optionsFor = async (folder: string, baseline: Checkpoint | undefined): Promise<AssessOptions> => ({
    series: { checkpoints: baseline ? [baseline] : [], marks: [] },
    settings: await given.settingsOf(folder),
    baseline,
    origin: baseline,
    flaky: given.flaky,
    unjudged,
    unchecked: folder === REST ? base?.unchecked : undefined,
  });

  const projects = base?.projects && Object.keys(base.projects).filter((folder) => folder !== REST);
  const options = await optionsFor(REST, base && { ...base.checkpoint, projects });
  const projectOf: ProjectOf = async ({ folder }) => ({
    id: randomUUID(),
    options: await optionsFor(folder, base?.projects?.[folder]?.checkpoint),
  });
  const { verdict } = await (run.results.projects
    ? assessProjects(run, options, sources, projectOf)
    : assess(run, options, sources));
  return verdict;
}
