// Which stored checkpoint a run is judged against. The rules are the engine's; here GitHub is asked what they need.
import { nameOf, timeOf, type Checkpoint } from '../engine/model/checkpoint.js';
import { baseCandidates, baselineOfPush, endingAt, type BaselineChoice } from '../engine/series/baseline.js';
import type { Checkout } from './checkout.js';
import { placementOf } from './records.js';
import type { WorkflowStep } from './step.js';
import { seriesOf } from './stores/contents.js';
import type { HistoryStores, StoredTrack } from './stores/history-stores.js';

export interface StoredBaseline extends BaselineChoice {
  historyUnavailable: boolean;
}

const NO_BASELINE: StoredBaseline = {
  series: { checkpoints: [], marks: [] },
  baseline: undefined,
  historyUnavailable: false,
};

export class BaselineSearch {
  constructor(
    private readonly step: WorkflowStep,
    private readonly checkout: Checkout,
    private readonly stores: HistoryStores,
  ) {}

  /** The branch's previous checkpoint. A tag has no track. */
  async ofPush(stored: StoredTrack | undefined, name: string): Promise<StoredBaseline> {
    const own = stored && {
      ...baselineOfPush(seriesOf(stored, name), placementOf(this.step, name)),
      historyUnavailable: stored.outcome === 'unavailable',
    };
    const found = await this.#orFromDefaultBranch(own ?? NO_BASELINE, stored, name, this.checkout.commit);
    // The diff starts at the baseline's own commit, however far back that is.
    return { ...found, baselineDistance: 0 };
  }

  /** The base commit's checkpoint, else the nearest earlier one. */
  async ofBase(stored: StoredTrack, name: string, commit: string): Promise<StoredBaseline> {
    return this.#orFromDefaultBranch(await this.#at(stored, name, commit), stored, name, commit);
  }

  /** A branch with no checkpoint of its own starts from where it left the default branch. */
  async #orFromDefaultBranch(
    own: StoredBaseline,
    stored: StoredTrack | undefined,
    name: string,
    commit: string,
  ): Promise<StoredBaseline> {
    const { defaultBranch } = this.step;
    const wasReset = stored?.history.marks.some((mark) => mark.kind === 'reset' && nameOf(mark) === name);
    if (own.baseline || own.historyUnavailable || wasReset || stored?.track.branch === defaultBranch)
      return own;
    const borrowed = await this.#at(await this.stores.read({ branch: defaultBranch }), name, commit);
    // The search may have given up, and the default branch's latest says nothing of another branch.
    if (borrowed.baselineDistance === null) return own;
    return borrowed.baseline || borrowed.historyUnavailable ? borrowed : own;
  }

  async #at(stored: StoredTrack, name: string, commit: string): Promise<StoredBaseline> {
    const series = seriesOf(stored, name);
    const [baseline, distance] = await this.#nearest(baseCandidates(series), commit);
    return { ...endingAt(series, baseline, distance), historyUnavailable: stored.outcome === 'unavailable' };
  }

  async #nearest(candidates: Checkpoint[], commit: string): Promise<[Checkpoint | undefined, number | null]> {
    const at = (wanted: string | undefined): Checkpoint | undefined =>
      candidates.findLast((point) => point.commit === wanted);
    if (at(commit) || candidates.length === 0) return [at(commit), 0];

    const commits = new Set(candidates.map((point) => point.commit));
    const ancestor = await this.checkout
      .ancestorsOf(commit)
      .nearest(commits)
      .catch(() => undefined);
    if (ancestor) return [at(ancestor.commit), ancestor.distance];
    if (ancestor === null) return [at(undefined), null];
    // A merge commit is made on the base's tip, so what was recorded before it is not ahead of the base.
    const madeAt = (await this.checkout.time()) ?? Infinity;
    return [candidates.findLast((point) => timeOf(point) <= madeAt), null];
  }
}
