import { exceeds, fallOf, METRIC_NAMES, METRICS, type Metric } from '../figures.js';
import { percent, points } from '../wording.js';
import { excusedPassRate } from './excused-pass-rate.js';
import type { Facts, Observation, Rule } from './rule.js';

export const RESTORE: Record<Metric, string> = {
  coverage: 'Add tests for the code that is not covered.',
  test_pass_rate: 'Get the failing and skipped tests to pass.',
};

export const drop: Rule = {
  id: 'drop',
  level: 'error',
  observe: (facts) => METRICS.flatMap((metric) => observeDrop(metric, facts)),
};

function observeDrop(metric: Metric, facts: Facts): Observation[] {
  const { threshold, warnThreshold } = facts.settings;
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const fall = before && !after.partial ? fallOf(metric, before, after) : null;
  if (fall === null) return [];

  const was = before?.[metric] ?? 0;
  const fell = `${METRIC_NAMES[metric]} fell ${points(fall)}, from ${percent(was)} to ${percent(after[metric] ?? 0)}`;
  const advice = RESTORE[metric];
  if (!exceeds(fall, threshold)) {
    const worthAWord = metric === 'coverage' && exceeds(fall, warnThreshold);
    return worthAWord ? [{ level: 'warning', message: `${fell}.`, advice }] : [];
  }
  if (metric === 'test_pass_rate' && !exceeds(was - (excusedPassRate(facts) ?? 0), threshold)) {
    return [{ level: 'warning', message: `${fell}, through new or flaky tests.`, advice }];
  }
  return [{ message: `${fell}; the limit is ${threshold}.`, advice }];
}
