// Where a run on this machine gets its diffs and its baselines' detail from. Each is read once, for all projects.
import type { AssessOptions, AssessSources } from '../assess/assess.js';
import { snapshotsOf, type LoadDetail } from '../assess/load-detail.js';
import { once } from '../base/once.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
import type { Diff } from '../engine/model/diff.js';
import { runsWithOpenErrors } from '../engine/series/partial-runs.js';
import { REST } from '../engine/verdict/projects.js';
import { readDiff } from '../git/diff.js';
import { detailLoader } from '../workspace/local-series.js';
import type { Recording } from '../workspace/record.js';
import { revisionMeasured } from '../workspace/work-tree.js';
import { repositoryPath, type Workspace } from '../workspace/workspace.js';
import type { RecoveryJob } from './missing-detail.js';
import { probeOf } from './probe.js';

export class LocalRun {
  readonly notices: string[] = [];
  readonly loadDetail: LoadDetail;
  readonly #recovered = new Map<string, Detail>();
  readonly #diffs = new Map<string, Promise<Diff>>();
  readonly #measurements: RecoveryJob['measurements'] = new Map();
  /** Baselines are measured one after the other, as their tests may need the same port or database. */
  #recovering: Promise<unknown> = Promise.resolve();

  /** `end` says where diffs end: at its `tree`, or else at the working tree. */
  constructor(
    private readonly workspace: Workspace,
    private readonly how: Pick<Recording, 'plan' | 'say' | 'probes' | 'budget'>,
    private readonly end: Pick<Checkpoint, 'tree' | 'partial'>,
  ) {
    const load = detailLoader(workspace);
    this.loadDetail = async (key) => this.#recovered.get(key) ?? load(key);
  }

  sourcesFor(baseline: Checkpoint | undefined): AssessSources {
    const { workspace } = this;
    return {
      loadDetail: this.loadDetail,
      root: workspace.root,
      readDiff: baseline && (() => this.#diffSince(baseline)),
      configPath: repositoryPath(workspace, workspace.configPath),
      historyPath: repositoryPath(workspace, workspace.shared.path),
      allowAcceptAndReset: true,
      probe: baseline && this.#probeSince(baseline),
    };
  }

  #probeSince(baseline: Checkpoint): AssessSources['probe'] {
    const { workspace, end } = this;
    const { plan, probes = true, budget = Infinity, say } = this.how;
    const { verify, settings } = workspace.config;
    if (!verify || !probes || !plan?.steps.length || end.partial) return undefined;
    const job = {
      site: workspace,
      plan,
      settings,
      tree: end.tree,
      budget: Math.min(budget, verify.budget),
      onProgress: say,
    };
    return probeOf(job, () => revisionMeasured(workspace, baseline));
  }

  /** Adds what a partial run has to answer for, and measures the baseline again if its detail is not here. */
  async optionsFor(options: AssessOptions, folder?: string): Promise<AssessOptions> {
    const { series, baseline } = options;
    const recovery = this.#recovering.then(() => this.#recover(baseline, folder));
    this.#recovering = recovery;
    const unchecked = await recovery;
    const open = this.end.partial ? runsWithOpenErrors(series.checkpoints, baseline) : [];
    return { ...options, unchecked, openRuns: await snapshotsOf(open, this.loadDetail) };
  }

  async #recover(baseline: Checkpoint | undefined, folder?: string): Promise<AssessOptions['unchecked']> {
    const { workspace, how } = this;
    const { plan, say } = how;
    const key = baseline?.detail;
    if (!key || baseline.projects || !plan?.steps.length || !workspace.repository) return undefined;
    // A monorepo's root may have no tests, and is measured with its projects anyway.
    const isWanted = (baseline.tests ?? baseline.lint) !== undefined || folder === REST;
    if (!isWanted || (await this.loadDetail(key))) return undefined;
    const { recoverDetail } = await import('./missing-detail.js');
    const { detail, notices, unchecked } = await recoverDetail(
      workspace,
      { ...baseline, detail: key },
      { plan, say, folder, measurements: this.#measurements },
    );
    if (detail) this.#recovered.set(key, detail);
    this.notices.push(...notices);
    return unchecked;
  }

  #diffSince(baseline: Checkpoint): Promise<Diff> {
    const { workspace, end } = this;
    const start = baseline.tree ?? baseline.commit ?? '';
    return once(this.#diffs, start, async () =>
      readDiff(workspace.root, await revisionMeasured(workspace, baseline), end.tree),
    );
  }
}
