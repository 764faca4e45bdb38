// The one path from a measurement to a verdict. `verify`, `record`, the guard, the hook and the action all take it.
//
//   gateAt(start) -> measure(work) -> measure the base, if need be -> confirmFailures -> assess, with the probes
import { withTests } from '../engine/model/measurement.js';
import { testId } from '../engine/model/results.js';
import { membersOfRun, remembering, type Against, type RunSnapshots, type Work } from './against.js';
import { assess, type Assessment } from './assess.js';
import type { Running } from './running.js';

export async function judgeWork(
  work: Work,
  history: Against,
  running?: Running,
): Promise<Assessment & { base?: RunSnapshots }> {
  const { work: confirmed, against, notices, base } = await confirmWork(work, history, running);
  const assessment = await assess(confirmed, against, running);
  const { verdict } = assessment;
  return {
    ...assessment,
    base,
    verdict: { ...verdict, notices: [...new Set([...verdict.notices, ...notices])] },
  };
}

/** All that has to run before the work can be blamed or excused. Without `running`, nothing does. */
export async function confirmWork(
  work: Work,
  history: Against,
  running?: Running,
): Promise<{ work: Work; against: Against; notices: string[]; base?: RunSnapshots }> {
  const stored = remembering(history);
  if (!running || work.plan.steps.length === 0) return { work, against: stored, notices: [] };
  const [{ withMeasuredBase }, { confirmFailures, confirmSlowness }] = await Promise.all([
    import('./measured-base.js'),
    import('./confirm.js'),
  ]);
  const { against, unproven, notices, base } = await withMeasuredBase(work, stored, running);
  const { projects } = await membersOfRun(work, against);
  const retried = { ...work, measurement: await confirmFailures(work, projects, running) };
  const measurement = withUnproven(await confirmSlowness(retried, projects, running), unproven);
  return { work: { ...work, measurement }, against, notices, base };
}

function withUnproven(measurement: Work['measurement'], unproven: Map<string, string>): Work['measurement'] {
  if (unproven.size === 0) return measurement;
  return withTests(measurement, (test) =>
    test.outcome === 'failed' && unproven.has(testId(test))
      ? { ...test, unproven: unproven.get(testId(test)) }
      : test,
  );
}
