// How a series stands, in a word, and the findings that say why.
import { groupBy } from '../../base/group.js';
import { counted, points } from '../../base/wording.js';
import { readingsOf } from '../measures/compare.js';
import { exceeds } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { passRate } from '../measures/pass-rate.js';
import { peakOf, runningPeaks } from '../measures/peak.js';
import { GATED_MEASURES } from '../measures/table.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { commitName } from '../rules/still-broken.js';
import { FALL_RULES, UNCHECKED_RULES } from '../verdict/causes.js';
import { testsOf, unmendedTests } from './breaks.js';
import { isOwnError, newErrors, pastFinding, type PastFinding } from './past-findings.js';
import type { Timeline, TimelineEntry } from './timeline.js';

export type Standing =
  | 'empty'
  | 'first'
  | 'degraded'
  | 'unjudged'
  | 'unchecked'
  | 'inherited'
  | 'accepted'
  | 'warning'
  /** A figure is clearly below its peak, though no rule objects. */
  | 'slipped'
  /** Commits that `backfill` measured from before the ratchet was installed left something worse. */
  | 'fell-before'
  | 'holding';

/** Findings of the time since the ratchet was installed, and of the time before it. */
interface Losses {
  held: PastFinding[];
  past: PastFinding[];
}

export function standingOf(timeline: Timeline): { standing: Standing; findings: PastFinding[] } {
  const { steps, runs, settings } = timeline;
  const latest = steps.at(-1);
  if (!latest) return { standing: 'empty', findings: [] };
  if (latest.accept) return { standing: 'accepted', findings: latest.findings };

  const lastAccept = runs.findLastIndex(({ accept }) => accept);
  const sinceAccept = runs.slice(Math.max(0, lastAccept));
  const open = openFindings(timeline, latest);
  const tests = unmendedBreaks(sinceAccept, open.held);
  const falls = fallsOf(sinceAccept, settings.warnThreshold);
  const held = [...open.held, ...tests.held];
  const slips = unexplained(falls.held, held);
  const past = [...tests.past, ...unexplained(falls.past, tests.past), ...open.past];
  const conditions: [Standing, boolean][] = [
    ['degraded', held.some(isOwnError)],
    ['unjudged', latest.checkpoint.errors?.includes('not-checked') ?? false],
    ['inherited', held.some(({ level, rule }) => level === 'error' || rule === 'still-broken')],
    ['unchecked', held.some(({ rule }) => UNCHECKED_RULES.includes(rule))],
    ['first', steps.length === 1],
    ['fell-before', past.length > 0 && isPast(latest.checkpoint)],
    ['warning', held.some(({ inherited }) => !inherited)],
    ['slipped', slips.length > 0],
    ['fell-before', past.length > 0],
  ];
  return {
    standing: conditions.find(([, holds]) => holds)?.[0] ?? 'holding',
    findings: [...held, ...slips, ...past.map((finding) => ({ ...finding, inherited: true }))],
  };
}

/** `backfill` stores the findings of a commit from before the ratchet was installed, but no errors. */
function isPast({ backfilled, errors }: Checkpoint): boolean {
  return backfilled === true && !errors?.length;
}

/** What the latest verdict says, and the errors of earlier runs that it leaves unsaid. */
function openFindings({ runs, lastGood }: Timeline, latest: TimelineEntry): Losses {
  if (isPast(latest.checkpoint)) {
    // Broken tests and falls are told over the whole past, and not for its last commit alone.
    const own = latest.findings.filter(({ rule }) => rule !== 'test-broken' && !FALL_RULES.includes(rule));
    return { held: own.filter((finding) => !isOwnError(finding)), past: own.filter(isOwnError) };
  }
  // A partial run says nothing of errors elsewhere.
  const run = runs.at(-1);
  const isOpen = run && run !== latest && !run.accept && !isPast(run.checkpoint);
  const leftOpen = isOpen ? newErrors(run.findings, latest.findings) : [];
  // A conversation that only inherited errors has none of its own, and they are still there.
  const sinceGood = runs.slice(runs.findIndex(({ checkpoint }) => checkpoint === lastGood) + 1);
  const earlier = sinceGood.findLast((step) => step.findings.some(isOwnError));
  const isTold = earlier === run || latest.findings.some(({ rule }) => rule === 'still-broken');
  const inherited = earlier && !isTold ? newErrors(earlier.findings, latest.findings) : [];
  return {
    held: [...latest.findings, ...leftOpen, ...inherited.map((error) => ({ ...error, inherited: true }))],
    past: [],
  };
}

/** The tests that broke and still fail, by where they broke, apart from those that `told` has. */
function unmendedBreaks(runs: TimelineEntry[], told: PastFinding[]): Losses {
  const aboutBreaks = told.filter(({ rule }) => rule === 'test-broken' || rule === 'still-broken');
  const { names: known, count } = testsOf(aboutBreaks);
  const mayBeTold = (name: string | undefined): boolean =>
    aboutBreaks.length > 0 && (name === undefined || count > known.length || known.includes(name));
  const untold = unmendedTests(runs).filter(({ name }) => !mayBeTold(name));
  const losses: Losses = { held: [], past: [] };
  for (const [brokeAt, tests] of groupBy(untold, (test) => test.brokeAt)) {
    const where = commitName(brokeAt.dirty ? undefined : brokeAt.commit);
    const message = `${counted(tests.length, 'test')} that broke ${where} still ${tests.length === 1 ? 'fails' : 'fail'}.`;
    const names = tests.flatMap(({ name }) => name ?? []);
    losses[isPast(brokeAt) ? 'past' : 'held'].push(
      pastFinding('still-broken', message, { level: 'warning', inherited: true, names, count: tests.length }),
    );
  }
  return losses;
}

/** Those of `falls` that `findings` do not already tell of. Failing tests say enough of the pass rate. */
function unexplained(falls: PastFinding[], findings: PastFinding[]): PastFinding[] {
  const told = findings.filter(({ rule, measure }) => FALL_RULES.includes(rule) || measure === passRate.id);
  return falls.filter((fall) => !told.some(({ measure }) => measure === fall.measure));
}

/** The figures that are more than `tolerance` below the peak that they are held to, or below one of the past. */
function fallsOf(runs: TimelineEntry[], tolerance: number): Losses {
  const checkpoints = runs.map(({ checkpoint }) => checkpoint);
  const falls = GATED_MEASURES.map((measure) => fallOfFigure(measure, checkpoints, tolerance));
  return { held: falls.flatMap(({ held }) => held), past: falls.flatMap(({ past }) => past) };
}

function fallOfFigure(measure: Measure, checkpoints: Checkpoint[], tolerance: number): Losses {
  const readings = readingsOf(measure, checkpoints);
  const now = readings.at(-1)?.value;
  if (now === undefined) return { held: [], past: [] };
  const heldTo = checkpoints.every(isPast) ? now : (peakOf(measure, checkpoints) ?? now);
  const best = runningPeaks(measure, readings).at(-1) ?? now;
  const below = (peak: number, which: string): PastFinding[] => {
    const message = `${measure.gate?.noun ?? ''} is ${measure.show(now)}, ${points(peak - now)} below its ${which} of ${measure.show(peak)}.`;
    return [pastFinding('', message, { level: 'warning', measure: measure.id })];
  };
  return {
    held: exceeds(heldTo - now, tolerance) ? below(heldTo, 'peak') : [],
    past: exceeds(best - heldTo, tolerance) ? below(best, 'earlier peak') : [],
  };
}
