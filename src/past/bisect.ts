// Finds where a test began to fail, along a line of revisions. It runs nothing itself.
import type { Sighting } from '../engine/tests/blame.js';

/** Revisions go by age: 0 is where the test is known to fail, and 1 is the one before. */
export interface Line {
  length: number;
  /** What is known without a run. */
  known: ReadonlyMap<number, Sighting>;
  look(age: number): Promise<Sighting>;
}

export interface Boundary {
  /** The oldest revision at which it was seen to fail, with no pass since. */
  failing: number;
  /** The newest before that at which it did not fail, or the line's length. Those between are `unknown`. */
  before: number;
  /** What was seen at `before`. */
  was: 'passed' | 'absent';
}

/** Most breaks are recent, and old commits often no longer build, so the search reaches back in steps. */
const FIRST_REACH = 256;
const MOST_UNKNOWN = 16;

export async function bisect(line: Line): Promise<Boundary> {
  const seen = new Map<number, Sighting>([...line.known, [0, 'failed']]);
  const agesOf = (...wanted: Sighting[]): number[] =>
    [...seen].flatMap(([age, sighting]) => (wanted.includes(sighting) ? age : [])).sort((a, b) => a - b);

  for (let reach = FIRST_REACH; ;) {
    const before = agesOf('passed', 'absent')[0] ?? line.length;
    const failing = agesOf('failed').findLast((age) => age < before) ?? 0;
    const unknown = agesOf('unknown').filter((age) => age > failing && age < before);
    const age = nextToTry([failing, ...unknown, Math.max(failing, ...unknown, Math.min(before, reach))]);
    if (age !== null) seen.set(age, await line.look(age));
    else if (reach < before && unknown.length < MOST_UNKNOWN) reach *= 16;
    else return { failing, before, was: seen.get(before) === 'passed' ? 'passed' : 'absent' };
  }
}

/** The middle of the widest gap. Gaps at the two ends come first: revisions that do not build lie together. */
function nextToTry(ages: number[]): number | null {
  const gaps = ages
    .slice(1)
    .map((end, index) => ({ start: ages[index] ?? 0, width: end - (ages[index] ?? 0) }));
  const widest = (among: typeof gaps): (typeof gaps)[number] | undefined =>
    among.filter(({ width }) => width > 1).sort((a, b) => b.width - a.width)[0];
  const gap =
    widest([...gaps.slice(0, 1), ...gaps.slice(-1)]) ??
    (gaps.length <= MOST_UNKNOWN ? widest(gaps) : undefined);
  return gap ? gap.start + Math.floor(gap.width / 2) : null;
}

/** Runs the two sides of a boundary again, at most `runs` times, and says whether each gave what it gave before. */
export async function holds(line: Line, { failing, before, was }: Boundary, runs: number): Promise<boolean> {
  const sides: [number, Sighting][] = [[failing, 'passed']];
  if (was === 'passed') sides.push([before, 'failed']);
  for (const [age, contrary] of sides.flatMap((side) => [side, side]).slice(0, runs)) {
    if ((await line.look(age)) === contrary) return false;
  }
  return true;
}
