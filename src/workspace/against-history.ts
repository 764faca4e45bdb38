// A workspace's two histories, as what a run on this machine is judged against.
import type { Against } from '../assess/against.js';
import { snapshotsOf } from '../assess/load-detail.js';
import { once } from '../base/once.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { projectAt } from '../engine/model/projects.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { runsWithOpenErrors } from '../engine/series/partial-runs.js';
import { sinceStart } from '../engine/series/series.js';
import { encodeDetail } from '../history/detail-format.js';
import { detailLoader, type SeriesNamed } from './series.js';
import { revisionMeasured } from './work-tree.js';
import type { Workspace } from './workspace.js';

export interface HeldTo {
  /** In place of the last checkpoint without an error. */
  baseline?: Checkpoint;
  /** Where the conversation began: what was wrong there is inherited. */
  origin?: Checkpoint;
  /** A partial run also answers for the errors that are open. */
  partial?: boolean;
}

export function againstHistory(workspace: Workspace, seriesNamed: SeriesNamed, held: HeldTo = {}): Against {
  const loadDetail = detailLoader(workspace);
  const whole = seriesNamed(workspace.name).checkpoints;
  const revisions = new Map<string, Promise<string>>();
  return {
    loadDetail,
    async standing(name, settings) {
      const series = seriesNamed(name);
      // A project is held to how it stood at the monorepo's checkpoint, or to one that was accepted since.
      const at = (moment?: Checkpoint): Checkpoint | undefined =>
        moment && name !== workspace.name
          ? (projectAt(moment, whole, sinceStart(series)) ?? lastGoodCheckpoint(series, settings))
          : moment;
      const baseline = at(held.baseline) ?? lastGoodCheckpoint(series, settings);
      const open = held.partial ? runsWithOpenErrors(series.checkpoints, baseline) : [];
      return { series, baseline, origin: at(held.origin), openRuns: await snapshotsOf(open, loadDetail) };
    },
    revisionOf: (baseline) =>
      baseline &&
      once(revisions, baseline.tree ?? baseline.commit ?? '', () => revisionMeasured(workspace, baseline)),
    async keepDetail(key, detail) {
      await workspace.local?.update((history) => history, [{ ...encodeDetail(detail), key }]);
    },
  };
}
