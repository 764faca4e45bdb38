// Records a run in a workspace, for the CLI, the guard and the hook.
import { randomUUID } from 'node:crypto';
import { lastGoodCheckpoint } from '../engine/baseline.js';
import { DEFAULT_NAME, type Checkpoint } from '../engine/checkpoint.js';
import type { Diff } from '../engine/diff.js';
import { judge } from '../engine/judge.js';
import { Refusal } from '../engine/refusal.js';
import type { Results } from '../engine/results.js';
import { readDiff } from '../git/diff.js';
import { findRepository, uncommittedPaths } from '../git/repository.js';
import { tryGit } from '../git/run.js';
import { assess, snapshotOf, withVerdict, type Assessment, type Run } from './assess.js';
import { treeOf } from './work-tree.js';
import { detailLoader, readSeries } from './local-series.js';
import { isHistoryFile, repositoryPath, type Workspace } from './workspace.js';

export interface Recording extends Pick<Checkpoint, 'partial' | 'checks' | 'conversation' | 'tree'> {
  results: Results;
  /** `local` never dirties the working tree. */
  store: 'shared' | 'local';
  responseCount?: number;
  /** Judge against this, not the last checkpoint without an error. */
  baseline?: Checkpoint;
  /** Where the conversation or the task began: what was wrong there is inherited. */
  origin?: Checkpoint;
}

/** Judges by `workspace.config`, and reads afresh where HEAD is. */
export async function recordRun(workspace: Workspace, recording: Recording): Promise<Assessment> {
  const store = workspace[recording.store];
  if (!store) throw new Refusal(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
  const repository = workspace.repository && (await findRepository(workspace.root));
  const now = { ...workspace, repository };

  const { settings } = workspace.config;
  const series = await readSeries(now);
  const lastGood = lastGoodCheckpoint(series, settings);
  const { baseline = lastGood, origin, results } = recording;
  const loadDetail = detailLoader(workspace);
  const identity = await identityOf(now, recording);
  const assessment = await assess(
    { results, identity },
    { series, settings, baseline, origin },
    {
      loadDetail,
      readDiff: baseline && (() => diffSince(baseline, now, identity.tree)),
      configPath: repositoryPath(workspace, workspace.configPath),
      historyPath: repositoryPath(workspace, workspace.shared.path),
      allowAcceptAndReset: true,
    },
  );

  // What is stored is the verdict of `check`, which goes on reporting what this work only inherited.
  if (origin !== undefined || baseline?.id !== lastGood?.id) {
    const verdict = judge(assessment, await snapshotOf(lastGood, { loadDetail }), { series, settings });
    assessment.checkpoint = withVerdict(assessment.checkpoint, verdict, series);
  }
  await store.append(assessment.checkpoint, assessment.encoded);
  return assessment;
}

async function identityOf(workspace: Workspace, recording: Recording): Promise<Run['identity']> {
  const { results, responseCount, partial, checks, conversation, tree } = recording;
  const { repository, name } = workspace;
  const reports = new Set(results.sources.map(({ path }) => repositoryPath(workspace, path)));
  const isWork = (path: string): boolean => !reports.has(path) && !isHistoryFile(workspace, path);
  const dirty = repository !== null && (await uncommittedPaths(repository.root)).some(isWork);
  // Checks alone say nothing of the tests, so they cannot be their baseline.
  const checksOnly = checks !== undefined && !results.tests && !results.coverage;
  return {
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    response_count: responseCount ?? null,
    name: name === DEFAULT_NAME ? undefined : name,
    branch: repository?.branch,
    commit: repository?.commit,
    dirty: dirty || undefined,
    // The next diff must start from what was measured. If git cannot say, the commit stands in.
    tree: tree ?? (dirty ? await treeOf(workspace).catch(() => undefined) : undefined),
    partial: partial === true || checksOnly || undefined,
    conversation,
    checks,
  };
}

async function diffSince(
  baseline: Checkpoint,
  { repository }: Workspace,
  tree: string | undefined,
): Promise<Diff> {
  if (!repository) throw new Refusal('this is not a git repository.');
  // Nothing refers to a snapshot of the working tree, so git collects it in time.
  for (const from of [baseline.tree, baseline.commit]) {
    const id =
      from &&
      (await tryGit(repository.root, [
        'rev-parse',
        '--verify',
        '--quiet',
        '--end-of-options',
        `${from}^{tree}`,
      ]));
    if (id) return readDiff(repository.root, id, tree);
  }
  throw new Refusal(
    baseline.commit ? "the baseline's commit is not in this clone." : 'the baseline names no commit.',
  );
}
