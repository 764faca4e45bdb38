// Decides which finding is which across two runs: one to one, within a rule, from the surest evidence to the weakest.
import type { Place } from './places.js';

export interface Matching {
  /** Only those whose message changed. */
  reworded: [before: Place, after: Place][];
  gone: Place[];
  added: Place[];
}

/** Two findings of one rule with the same key are the same finding. One with no key sits the step out. */
type Step = (place: Place) => string | undefined;

const inFile = ({ file }: Place, key: string | number | undefined): string | undefined =>
  key === undefined ? undefined : `${file}\0${key}`;

const withMessage =
  (step: Step): Step =>
  (place) => {
    const key = step(place);
    return key === undefined ? undefined : `${key}\0${place.finding.message.replace(/\d+/g, '0')}`;
  };

// The hash guards against a diff that starts from another commit than the baseline's.
const untouchedLine: Step = (place) => inFile(place, place.line && `${place.line} ${place.finding.lineHash}`);
const sameCode: Step = (place) => inFile(place, place.finding.lineHash);
const sameHunk: Step = (place) =>
  inFile(place, place.hunk && `${place.hunk.removed.start} ${place.hunk.added.start}`);
const movedCode: Step = ({ finding, line }) =>
  finding.commonLine || line !== undefined ? undefined : finding.lineHash?.toString();
const wholeFile: Step = (place) => ((place.finding.line ?? 1) <= 1 ? place.file : undefined);
const unknownLine: Step = (place) => (place.unknown ? place.file : undefined);

const STEPS: Step[] = [
  withMessage(untouchedLine),
  untouchedLine,
  // One of the runs had no source at hand.
  withMessage((place) => inFile(place, place.line)),
  withMessage(sameCode),
  sameCode,
  withMessage(sameHunk),
  withMessage(movedCode),
  movedCode,
  sameHunk,
  withMessage(wholeFile),
  withMessage((place) => (place.unknown ? inFile(place, place.finding.line) : undefined)),
  withMessage(unknownLine),
];

export function matchFindings(befores: Place[], afters: Place[]): Matching {
  const matching: Matching = { reworded: [], gone: [], added: [] };
  setAsideUnchanged(befores, afters, matching);
  for (const step of STEPS) pairBy(step, step, matching);
  // What was carried past a crash has lost its line, if that line was edited meanwhile.
  const anywhere = withMessage(({ file }) => file);
  pairBy((place) => (place.finding.line === undefined ? anywhere(place) : undefined), anywhere, matching);
  return matching;
}

/** Tools list findings in a steady order and most do not change, so most need no key. */
function setAsideUnchanged(befores: Place[], afters: Place[], { gone, added }: Matching): void {
  const waiting = new Map<string, { places: Place[]; next: number }>();
  for (const place of befores) {
    const queue = waiting.get(place.file);
    if (queue) queue.places.push(place);
    else waiting.set(place.file, { places: [place], next: 0 });
  }
  for (const after of afters) {
    const queue = waiting.get(after.file);
    if (queue && isUnchanged(queue.places[queue.next], after)) queue.next++;
    else added.push(after);
  }
  for (const { places, next } of waiting.values()) for (const place of places.slice(next)) gone.push(place);
}

function isUnchanged(before: Place | undefined, { line, finding }: Place): boolean {
  return (
    line !== undefined &&
    before?.line === line &&
    before.finding.rule === finding.rule &&
    before.finding.message === finding.message &&
    before.finding.lineHash === finding.lineHash
  );
}

function pairBy(keyBefore: Step, keyAfter: Step, matching: Matching): void {
  if (matching.gone.length === 0 || matching.added.length === 0) return;
  const waiting = new Map<string, Place[]>();
  // Last first, so that `pop` takes them in order.
  for (const place of matching.gone.toReversed()) {
    const key = keyBefore(place);
    if (key === undefined) continue;
    const alike = waiting.get(`${place.finding.rule}\0${key}`);
    if (alike) alike.push(place);
    else waiting.set(`${place.finding.rule}\0${key}`, [place]);
  }
  if (waiting.size === 0) return;

  const paired = new Set<Place>();
  matching.added = matching.added.filter((after) => {
    const key = keyAfter(after);
    const before = key === undefined ? undefined : waiting.get(`${after.finding.rule}\0${key}`)?.pop();
    if (!before) return true;
    paired.add(before);
    if (before.finding.message !== after.finding.message) matching.reworded.push([before, after]);
    return false;
  });
  matching.gone = matching.gone.filter((place) => !paired.has(place));
}
