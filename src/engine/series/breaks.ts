// What newly went wrong at a checkpoint, and which of the tests that broke are not mended.
// A verdict cannot say either: its baseline is the last good checkpoint, which may be long before.
import { counted } from '../../base/wording.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { totalOf } from '../model/results.js';
import {
  isOwnError,
  newErrors,
  pastFinding,
  type JudgedCheckpoint,
  type PastFinding,
} from './past-findings.js';

/** These report only what differs from the baseline. */
const CHANGE_RULES = ['test-broken', 'test-skipped', 'tests-removed', 'lint-added'];

/** Some tests, of which not all may be known by name. */
interface SomeTests {
  names: string[];
  count: number;
}

const NONE: SomeTests = { names: [], count: 0 };

/** The errors of `now` that `before` did not have. Tests that were already broken are not named again. */
export function newErrorsAt(now: JudgedCheckpoint, before: JudgedCheckpoint | undefined): PastFinding[] {
  if (!before || now.checkpoint.baseline === before.checkpoint.id) {
    const lasting = before?.findings.filter(({ rule }) => !CHANGE_RULES.includes(rule)) ?? [];
    return newErrors(now.findings, lasting).map((error) => withAllNames(error, now));
  }
  const errors = newErrors(now.findings, before.findings);
  if (!before.findings.some(isOwnError) && !now.findings.some(isFailingNewTest)) return errors;
  const [broken, added] = [newlyBroken(now, before), addedAndBroken(now, before)];
  const names = [...new Set([...broken.names, ...added])];
  const count = Math.max(broken.count, names.length);
  const wasRed = before.findings.some(isBreak);
  if (!wasRed && count <= testsOf(errors.filter(isBreak)).count) return errors;
  const message = `${counted(count, wasRed ? 'more test' : 'test')} broke.`;
  return [
    ...(count > 0 ? [pastFinding('test-broken', message, { names, count })] : []),
    ...errors.filter((error) => !isBreak(error)),
  ];
}

function withAllNames(error: PastFinding, run: JudgedCheckpoint): PastFinding {
  const { names } = brokenAt(run);
  return isBreak(error) && names.length === error.count ? { ...error, names } : error;
}

function isBreak(finding: PastFinding): boolean {
  return finding.rule === 'test-broken' && isOwnError(finding);
}

function isFailingNewTest({ rule }: PastFinding): boolean {
  return rule === 'new-test-failing';
}

export function testsOf(findings: PastFinding[]): SomeTests {
  return {
    names: findings.flatMap(({ names }) => names),
    count: findings.reduce((sum, { count }) => sum + count, 0),
  };
}

/** A finding keeps five names, and `broken` fifty. That list also has flaky and skipped tests, which other findings name. */
function brokenAt({ checkpoint, findings }: JudgedCheckpoint): SomeTests {
  const told = testsOf(findings.filter(isBreak));
  const isOther = (finding: PastFinding): boolean =>
    ['test-broken', 'still-broken', 'test-skipped'].includes(finding.rule) && !isBreak(finding);
  const others = testsOf(findings.filter(isOther)).names;
  return { ...told, names: checkpoint.broken?.filter((test) => !others.includes(test)) ?? told.names };
}

function newlyBroken(now: JudgedCheckpoint, before: JudgedCheckpoint): SomeTests {
  if (!now.findings.some((finding) => isBreak(finding) || isFailingNewTest(finding))) return NONE;
  const [is, was] = [brokenAt(now), brokenAt(before)];
  const more = Math.max(0, is.count - was.count);
  const { newlyBroken: first } = now.checkpoint;
  if (first !== undefined) return { names: is.names.slice(0, first), count: Math.max(first, more) };
  const known = new Set([...was.names, ...(before.checkpoint.broken ?? [])]);
  // Where the earlier list was cut, any of today's tests may have been in the rest of it.
  const names = was.count > known.size ? [] : is.names.filter((test) => !known.has(test));
  // Tests that are compared by their counts have no names, so only the number that pass can show a break.
  const passing = ({ checkpoint }: JudgedCheckpoint): number => checkpoint.tests?.passed ?? 0;
  const fewer = is.count === 0 && now.findings.some(isBreak) ? passing(before) - passing(now) : 0;
  return { names, count: Math.max(names.length, more, fewer) };
}

/**
 * Tests that were added after the baseline, passed and now fail. Releases 1 and 2 did not store them as broken,
 * but a test that newly fails while none was added or unskipped must have passed before.
 */
function addedAndBroken(now: JudgedCheckpoint, before: JudgedCheckpoint): string[] {
  const [is, was] = [now.checkpoint, before.checkpoint];
  if (!is.tests || !was.tests || is.partial || was.partial || is.baseline !== was.baseline) return [];
  if (totalOf(is.tests) !== totalOf(was.tests) || is.tests.skipped !== was.tests.skipped) return [];
  const failing = ({ findings }: JudgedCheckpoint): SomeTests => testsOf(findings.filter(isFailingNewTest));
  const [later, earlier] = [failing(now), failing(before)];
  const couldTell = earlier.names.length >= earlier.count && later.count > earlier.count;
  return couldTell ? later.names.filter((test) => !earlier.names.includes(test)) : [];
}

/** A test that broke. It has no name where the history cannot tell which it is. */
interface BrokenTest {
  name?: string;
  brokeAt: Checkpoint;
}

/** The tests that broke after the first of `runs`, and fail in the last. */
export function unmendedTests(runs: JudgedCheckpoint[]): BrokenTest[] {
  let open: BrokenTest[] = [];
  let failedAnyway = 0;
  for (const [index, run] of runs.entries()) {
    const before = runs[index - 1];
    if (!before) continue;
    if (open.length === 0) failedAnyway = failedIn(before);
    if (run.checkpoint.failing || failedIn(run) < failedIn(before))
      open = stillFailing(open, run, failedAnyway);
    const breaks = newErrorsAt(run, before).filter(isBreak);
    if (breaks.length === 0) continue;
    const { names, count } = testsOf(breaks);
    const length = Math.min(count || failedIn(run) - failedIn(before), failedIn(run));
    const broke = Array.from({ length }, (_, at) => ({ name: names[at], brokeAt: run.checkpoint }));
    open = [...open.filter(({ name }) => name === undefined || !names.includes(name)), ...broke];
  }
  return open;
}

/** `failedAnyway` is how many tests failed before any of `open` broke. */
function stillFailing(open: BrokenTest[], run: JudgedCheckpoint, failedAnyway: number): BrokenTest[] {
  if (failedIn(run) === 0) return [];
  const { failing, broken = [] } = run.checkpoint;
  const seen = new Set<string | undefined>(
    failing ?? [...broken, ...testsOf(run.findings.filter(isFailingNewTest)).names],
  );
  const certain = open.filter(({ name }) => seen.has(name));
  // With no list of the failing tests, their number says how many of the others are left, but not which.
  const possible = open.filter(({ name }) => (failing ? name === undefined : !seen.has(name)));
  const left = Math.max(0, failedIn(run) - failedAnyway - certain.length);
  return [...certain, ...possible.slice(0, left).map(({ brokeAt }) => ({ brokeAt }))];
}

function failedIn(run: JudgedCheckpoint | undefined): number {
  return run?.checkpoint.tests?.failed ?? 0;
}
