import { counted } from '../../base/wording.js';
import type { CheckOutcome } from '../model/checkpoint.js';
import type { Evidence } from '../verdict/verdict.js';
import type { Facts, Observation, Rule } from './rule.js';

export const checkBroken: Rule = {
  id: 'check-broken',
  level: 'error',
  observe(facts) {
    const { checks } = facts.current.checkpoint;
    if (!checks) return [];
    const now = new Map(Object.entries(checks));
    const wentFromPassTo = (outcome: CheckOutcome, before: Map<string, CheckOutcome>): Evidence[] =>
      [...before]
        .filter(([name, was]) => was === 'pass' && (now.get(name) ?? 'skip') === outcome)
        .map(([label]) => ({ label }));

    const failed = wentFromPassTo('fail', lastOutcomes(facts));
    const skipped = wentFromPassTo('skip', new Map(Object.entries(facts.baseline?.checkpoint.checks ?? {})));
    const linters = checksWithNewLint(facts);
    const observations: Observation[] = [
      wentToFail(failed.filter(({ label }) => !linters.has(label))),
      { subject: 'lint', ...wentToFail(failed.filter(({ label }) => linters.has(label))) },
      {
        subject: 'skipped',
        level: 'warning',
        message: `${counted(skipped.length, 'check')} that passed at the baseline did not run.`,
        advice: 'Make sure that each check still runs.',
        evidence: skipped,
      },
    ];
    return observations.filter(({ evidence }) => evidence?.length);
  },
};

function wentToFail(evidence: Evidence[]): Observation {
  return {
    message: `${counted(evidence.length, 'check')} went from pass to fail.`,
    advice: "Fix what the check's output reports.",
    evidence,
  };
}

/** Their failure is told with those findings. */
function checksWithNewLint({ current, lint }: Facts): Set<string> {
  const added = new Set(lint?.added.map(({ finding }) => finding));
  return new Set(
    current.detail?.lint?.flatMap(({ check, source, findings }) =>
      check && findings.some((finding) => added.has(finding)) ? source : [],
    ),
  );
}

/** How each check did when it last ran, up to the baseline: a run that skips it does not wipe the slate. */
function lastOutcomes({ baseline, checkpoints }: Facts): Map<string, CheckOutcome> {
  if (!baseline) return new Map();
  const earlier = checkpoints.slice(
    0,
    Math.max(
      0,
      checkpoints.findIndex(({ id }) => id === baseline.checkpoint.id),
    ),
  );
  const outcomes = [...earlier, baseline.checkpoint].flatMap(({ checks = {} }) => Object.entries(checks));
  return new Map(outcomes.filter(([, outcome]) => outcome !== 'skip'));
}
