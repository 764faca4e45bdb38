import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  GATED_MEASURES,
  coverage,
  exceeds,
  fallOf,
  highest,
  levelled,
  levelsOf,
  mean,
  passRate,
  readingsOf,
  staysBelowPeak,
  worseBy
} from "./chunk-MPGQAS6X.js";
import {
  isProse
} from "./chunk-6ICUDOSB.js";
import {
  counted,
  points
} from "./chunk-NZBBR4ZO.js";
import {
  countTests,
  testId,
  totalOf
} from "./chunk-EXWYAK54.js";

// src/engine/measures/peak.ts
function peakOf(measure, checkpoints) {
  return runningPeaks(measure, readingsOf(measure, sinceInstalled(checkpoints))).at(-1) ?? null;
}
function runningPeaks(measure, readings) {
  if (measure.better === null) return [];
  const isAsGood = (before, after) => measure.isAsGood?.(before.checkpoint, after.checkpoint) ?? false;
  let peak;
  return readings.map((reading, index) => {
    const previous = readings[index - 1];
    if (peak && previous && worseBy(measure, previous.value, reading.value) > 0 && isAsGood(previous, reading))
      peak = { ...peak, value: peak.value + reading.value - previous.value };
    if (!peak || worseBy(measure, peak.value, reading.value) <= 0 || isAsGood(peak, reading)) peak = reading;
    return peak.value;
  });
}
function sinceInstalled(checkpoints) {
  const first = checkpoints.findIndex(({ backfilled, partial }) => !backfilled && !partial);
  const last = checkpoints.findLastIndex(({ backfilled }, index) => backfilled && index < first);
  if (last < 0) return checkpoints;
  return checkpoints.slice(checkpoints[first]?.baseline === checkpoints[last]?.id ? last : last + 1);
}

// src/engine/rules/excused-pass-rate.ts
function onlyAddsTests(before, after) {
  if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith("test-"))) return false;
  return after.tests.passed >= before.tests.passed && totalOf(after.tests) > totalOf(before.tests);
}
function excusedPassRate({ current: { checkpoint }, baseline, comparison, flaky }) {
  const { tests } = checkpoint;
  const actual = passRate.valueOf(checkpoint) ?? 0;
  if (!tests || !baseline) return actual;
  if (!comparison)
    return onlyAddsTests(baseline.checkpoint, checkpoint) ? passRate.valueOf(baseline.checkpoint) ?? 0 : actual;
  const added = countTests(comparison.added);
  const flakes = comparison.broken.filter(({ after }) => flaky.has(testId(after))).length;
  const total = totalOf(tests) - totalOf(added);
  return total === 0 ? actual : (tests.passed - added.passed + flakes + comparison.failingParents) * 100 / total;
}

// src/engine/rules/figure-fall.ts
var INHERITED_WITHIN = 0.5;
function heldReadings(measure, { checkpoints, current: { checkpoint } }) {
  const readings = checkpoint.backfilled ? [] : readingsOf(measure, sinceInstalled(checkpoints));
  return readings.at(-1)?.checkpoint === checkpoint ? readings : [];
}
function wasAlreadyLow(measure, { origin, current }) {
  const fall = origin ? fallOf(measure, origin, current.checkpoint) : null;
  return fall !== null && !exceeds(fall, INHERITED_WITHIN);
}
function onlyEditsProse({ change }) {
  return change?.codeUnchanged === true && change.touched.some(isProse);
}
function adviceFor(measure, facts) {
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const notPassing = ({ tests }) => tests ? tests.failed + tests.skipped : 0;
  if (measure === coverage && before?.tests && after.tests) {
    if (notPassing(after) > notPassing(before))
      return "Get the tests to pass first: one that fails or is skipped leaves code unreached.";
    if (after.tests.passed < before.tests.passed)
      return "Restore the tests that went, or cover their code with others.";
  }
  if (measure === coverage && onlyEditsProse(facts))
    return "No code changed, so look at how coverage is measured, and at what the tests depend on.";
  return measure.gate?.advice ?? "";
}

// src/engine/rules/drop.ts
var drop = {
  id: "drop",
  level: "error",
  observe: (facts) => GATED_MEASURES.flatMap((measure) => observeDrop(measure, facts))
};
function describeDrop(measure, before, after) {
  const [was, is] = [measure.valueOf(before) ?? 0, measure.valueOf(after) ?? 0];
  return `${measure.gate?.noun ?? ""} fell ${points(was - is)}, from ${measure.show(was)} to ${measure.show(is)}`;
}
function observeDrop(measure, facts) {
  const { threshold, warnThreshold } = facts.settings;
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const fall = before && !after.partial ? fallOf(measure, before, after) : null;
  if (!before || fall === null) return [];
  const fell = describeDrop(measure, before, after);
  const common = { subject: measure.id, advice: adviceFor(measure, facts) };
  if (!exceeds(fall, threshold)) {
    const worthAWord = measure !== passRate && exceeds(fall, warnThreshold) && !onlyEditsProse(facts);
    return worthAWord ? [{ ...common, level: "warning", message: `${fell}.` }] : [];
  }
  if (measure === passRate && !exceeds((passRate.valueOf(before) ?? 0) - excusedPassRate(facts), threshold)) {
    return [{ ...common, level: "warning", message: `${fell}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${fell}; the limit is ${threshold}.` }];
}

// src/engine/rules/trend.ts
var trend = {
  id: "trend",
  level: "error",
  observe: (facts) => GATED_MEASURES.flatMap((measure) => observeTrend(measure, facts))
};
function describeTrend({ gate, show }, recent, peak) {
  return `${gate?.noun ?? ""} averages ${show(mean(recent))} over the last ${counted(recent.length, "checkpoint")}, ${points(peak - mean(recent))} below its peak of ${show(peak)}`;
}
function observeTrend(measure, facts) {
  const { window, threshold } = facts.settings;
  const readings = heldReadings(measure, facts);
  const [recent, peak] = [
    levelsOf(measure, readings.slice(-window)),
    peakOf(measure, facts.checkpoints) ?? 0
  ];
  if (readings.length === 0 || !staysBelowPeak(recent, peak, threshold)) return [];
  const wasLowered = readings.some(({ value }) => exceeds(value, peak));
  const message = describeTrend(measure, recent, peak) + (wasLowered ? " (deleted code aside)" : "");
  const common = {
    subject: measure.id,
    inherited: wasAlreadyLow(measure, facts),
    advice: adviceFor(measure, facts)
  };
  if (measure === passRate && fellThroughNewTests(readings, facts)) {
    return [{ ...common, level: "warning", message: `${message}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}
function fellThroughNewTests(readings, facts) {
  const { window, threshold } = facts.settings;
  const values = levelled(readings, onlyAddsTests);
  const peak = highest(values);
  return !staysBelowPeak(values.slice(-window), peak, threshold) || !exceeds(peak - excusedPassRate(facts), threshold);
}

export {
  peakOf,
  runningPeaks,
  sinceInstalled,
  heldReadings,
  wasAlreadyLow,
  onlyEditsProse,
  drop,
  describeDrop,
  trend,
  describeTrend
};
