// `verify`: judges the working tree against its base, by every rule and the probes. It needs no history, and adds to none.
import { isDeepStrictEqual } from 'node:util';
import { NO_HISTORY, type Against } from '../assess/against.js';
import { gateAt, planFor, type FileReader } from '../assess/gate.js';
import { judgeWork } from '../assess/judge-work.js';
import { cachedMeasurement, cacheMeasurement, type CacheKey } from '../assess/measurement-cache.js';
import { Refusal } from '../base/refusal.js';
import type { Measurement } from '../engine/model/measurement.js';
import { DEFAULT_VERIFY_BUDGET } from '../engine/model/settings.js';
import { failuresIn } from '../engine/tests/failures.js';
import { fallenMeasure } from '../engine/verdict/causes.js';
import type { Finding, Verdict } from '../engine/verdict/verdict.js';
import { readFilesAt } from '../git/repository.js';
import { baseCommit } from '../git/revisions.js';
import { measure } from '../measuring/measure.js';
import type { PlanRequest } from '../measuring/resolve-plan.js';
import { lastWriteOutsideGit } from '../measuring/scratch/ignored-files.js';
import { placementOf } from './record.js';
import { detailedSeries, flakyFor, readAllSeries, type DetailedSeries } from './series.js';
import { haveSameWork, treeOf } from './work-tree.js';
import type { Workspace } from './workspace.js';

export interface Verification {
  /** A ref. The base is where the work left it. */
  base?: string;
  request: PlanRequest;
  /** In seconds. */
  budget?: number;
  /** The person named the configuration, so the base's does not apply. */
  isConfigNamed: boolean;
  say: (line: string) => void;
}

export async function verifyWork(workspace: Workspace, verification: Verification): Promise<Verdict> {
  const { repository, root } = workspace;
  const { request, say } = verification;
  if (!repository)
    throw new Refusal(`${workspace.dir} is not in a git repository, so there is no base to compare with.`);

  // 1. The base is where the work began. Settings and commands come from there, so the work cannot loosen them.
  const base = await baseCommit(repository, verification.base);
  const atBase: FileReader = (paths) => readFilesAt(root, base, paths);
  const gate = await gateAt(workspace, request, verification.isConfigNamed ? undefined : atBase);

  // 2. The tests run in the working tree, unless they passed on exactly these files before. Its snapshot comes first,
  //    so that what they write is not taken for work.
  const [tree, plan, seriesNamed] = await Promise.all([
    treeOf(workspace),
    planFor(workspace, gate),
    readAllSeries(workspace),
  ]);
  const measurement = await measureOnce({ site: workspace, gate, plan, tree }, say);
  // Measuring the base may take minutes, so the person hears now that the command needs mending.
  if (request.run !== undefined && !measurement.tests) for (const notice of measurement.notices) say(notice);
  const isCommitted = await haveSameWork(workspace, repository.commit ?? base, tree);
  const place = {
    ...placementOf(workspace, NO_HISTORY),
    responseCount: null,
    dirty: !isCommitted || undefined,
    tree,
  };

  // 3. The work is judged against the base alone. The history only tells which tests are flaky, or failed there.
  const against: Against = {
    standing: (name) => ({
      series: NO_HISTORY,
      baseline: undefined,
      flaky: flakyFor(name, workspace, seriesNamed),
    }),
    loadDetail: () => Promise.resolve(null),
    revisionOf: () => Promise.resolve(base),
    base: {
      commit: base,
      isRequired: true,
      witnessed: await failuresSeenAt(base, detailedSeries(workspace, seriesNamed)),
    },
  };

  // 4. The path that every front shares: it measures the base in a scratch copy, or recalls it; runs new failures once
  //    more; runs the old tests on the new code and the new tests on damaged code; and applies the rules.
  const budget =
    verification.budget === undefined
      ? { seconds: gate.config.verify?.budget ?? DEFAULT_VERIFY_BUDGET }
      : { seconds: verification.budget, cure: 'Raise --budget.' };
  const work = { site: workspace, gate, plan, measurement, place, revision: tree, allowAcceptAndReset: true };
  const { verdict } = await judgeWork(work, against, { say, budget: () => budget });

  const notices = [...verdict.notices];
  if (isCommitted && base === repository.commit)
    notices.push('Nothing differs from the base, which is HEAD. To verify the last commit: --base HEAD~1');
  if (!isDeepStrictEqual(gate.config.written, workspace.config.written))
    notices.push(
      "The configuration has changed since the base, and the base's was used. To use yours, name it with --config.",
    );
  // Two measurements make no history.
  const findings = verdict.findings.filter((finding) => !repeatsDrop(finding, verdict.findings));
  return { ...verdict, findings, notices, peak: {}, trend: [] };
}

function repeatsDrop(finding: Finding, all: Finding[]): boolean {
  const isSameFall = (other: Finding): boolean =>
    other.project === finding.project &&
    fallenMeasure(other) === fallenMeasure(finding) &&
    (other.level === 'error' || finding.level !== 'error');
  return (
    ['trend', 'drift'].includes(finding.rule) &&
    all.some((other) => other.rule === 'drop' && isSameFall(other))
  );
}

async function measureOnce(key: CacheKey, say: Verification['say']): Promise<Measurement> {
  // The tests may use what git ignores, such as a build that has been made anew since.
  const known = await cachedMeasurement(
    key,
    async (storedAt) => (await lastWriteOutsideGit(key.site.root)) < storedAt,
  );
  // A scratch copy lacks some of what the working tree has.
  if (known && !known.inCopy) {
    say('The tests passed on these same files before, so they are not run again');
    return known;
  }
  say('Running the tests in the working tree');
  const measurement = await measure(key.site, key.plan);
  if (measurement.unreadable) throw new Refusal(measurement.unreadable);
  await cacheMeasurement(key, measurement);
  return measurement;
}

/** The ids of the tests that `record`, the guard or the hook last saw failing on exactly a commit's files. */
async function failuresSeenAt(
  commit: string,
  { checkpoints, detailOf }: DetailedSeries,
): Promise<Set<string>> {
  const seen = checkpoints.findLast(
    (point) => point.commit === commit && !point.dirty && !point.backfilled && point.tests,
  );
  const detail = seen?.tests?.failed ? await detailOf(seen) : null;
  return new Set(failuresIn(detail && !detail.inCopy ? detail.tests : null).keys());
}
