import { readSeries } from '../pipeline/local-series.js';
import type { Workspace } from '../pipeline/workspace.js';
import { knownFlaky } from '../engine/flakiness.js';
import { detailOf } from '../engine/run-summary.js';
import { chooseChecks, runCheck } from './checks.js';
import { remember, resultsOf, runRound, type Round } from './rounds.js';
import type { Session } from './session.js';
import type { Baseline } from './state.js';

export async function takeBaseline(session: Session, workspace: Workspace): Promise<Baseline> {
  const flaky = [...knownFlaky((await readSeries(workspace)).checkpoints)];
  const checks = await chooseChecks(workspace.dir, workspace.config);
  const round = await runRound(session, workspace, { label: 'before', checks, run: runCheck });
  for (const warning of blindSpots(round, session.timeoutMs)) session.warn(warning);
  const checkpoint = await remember(workspace, round);
  return {
    checks: checks.map((check) => {
      const { outcome = 'skip', results } = round.get(check.name) ?? {};
      const hadPassingTests = results?.tests?.some((test) => test.outcome === 'passed') ?? false;
      return { ...check, before: outcome, hadPassingTests };
    }),
    checkpoint: {
      ...checkpoint,
      partial: undefined,
      errors: [],
      flaky: [...flaky, ...(checkpoint.flaky ?? [])],
    },
    detail: detailOf(resultsOf(round), null),
  };
}

function blindSpots(round: Round, timeoutMs: number): string[] {
  if ([...round.values()].every(({ outcome }) => outcome === 'skip')) {
    return [
      'There is no check to run, so nothing guards this task. Name some under "checks" in .quality-ratchet.json.',
    ];
  }
  return [...round].flatMap(([name, { outcome, timedOut, results }]) => {
    if (timedOut) {
      return `The baseline of ${name} timed out after ${timeoutMs / 1000} s, so it cannot guard this task. Raise CC_RATCHET_TIMEOUT.`;
    }
    return outcome === 'fail' && !results?.tests
      ? `${name} already fails and gives no per-test results, so it cannot show new failures.`
      : [];
  });
}
