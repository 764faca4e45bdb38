// Decides which finding is which across two runs: one to one, within a rule, from the surest evidence to the weakest.
import { groupBy } from '../../base/group.js';
import { ANY_MODULE, shareAModule } from './across-modules.js';
import type { FindingPlace } from './places.js';

export interface Matching {
  /** Only those whose message changed. */
  reworded: [before: FindingPlace, after: FindingPlace][];
  gone: FindingPlace[];
  added: FindingPlace[];
}

/** A finding with no key sits the step out. */
type Key = (place: FindingPlace) => string | undefined;

/** Two findings of one rule are the same if they have the same key, and fit. */
interface MatchingPass {
  key: Key;
  fits?: (before: FindingPlace, after: FindingPlace) => boolean;
  /** Pairs findings of different rules too. */
  anyRule?: boolean;
}

const LONG_LINE_WORDS = 6;
const NEARBY_LINES = 3;
// Trying each candidate is quadratic.
const MOST_CANDIDATES = 200;

const inFile = ({ file }: FindingPlace, key: string | number | undefined): string | undefined =>
  key === undefined ? undefined : `${file}\0${key}`;

const withMessage =
  (keyOf: Key): Key =>
  (place) => {
    const key = keyOf(place);
    return key === undefined ? undefined : `${key}\0${place.finding.message.replace(/\d+/g, '0')}`;
  };

// The hash guards against a diff that starts from another commit than the baseline's.
const untouchedLine: Key = (place) =>
  inFile(place, place.line && `${place.line} ${place.finding.lineHash ?? ''}`);
const sameCode: Key = (place) =>
  place.file === ANY_MODULE ? undefined : inFile(place, place.finding.lineHash);
const sameHunk: Key = (place) =>
  inFile(place, place.hunk && `${place.hunk.removed.start} ${place.hunk.added.start}`);
// A line of one word, such as `else:`, says too little to be recognised in another file.
const movedCode: Key = (place) =>
  place.line === undefined && place.file !== ANY_MODULE && wordCount(place) > 1
    ? place.finding.lineHash?.toString()
    : undefined;
const sameFileAndMessage = withMessage(({ file }) => file);

const STEPS: MatchingPass[] = [
  { key: withMessage(untouchedLine) },
  { key: untouchedLine },
  // One of the runs had no source at hand.
  { key: withMessage((place) => inFile(place, place.line)) },
  { key: withMessage(sameCode) },
  { key: sameCode },
  // Edited, and perhaps moved. Anything looser would take a similar line elsewhere for the one that was fixed.
  { key: withMessage(({ hunk, file }) => hunk && file), fits: hasAllWords },
  { key: withMessage(sameHunk) },
  { key: withMessage(movedCode) },
  { key: movedCode },
  { key: withMessage(({ hunk }) => hunk && ''), fits: differsByOneWord },
  { key: sameHunk },
  // A finding about the file as a whole, or about a block whose first line is now another.
  { key: withMessage(({ file, finding }) => ((finding.line ?? 1) <= 1 ? file : undefined)) },
  { key: sameFileAndMessage, fits: isBesideAnEdit },
  // With no diff. And what was carried past a crash has lost its line, if that line was edited meanwhile.
  { key: withMessage((place) => (place.unknown ? inFile(place, place.finding.line) : undefined)) },
  { key: sameFileAndMessage, fits: ({ unknown, finding }) => unknown === true || finding.line === undefined },
  {
    key: ({ file }) => (file === ANY_MODULE ? file : undefined),
    fits: (before, after) => shareAModule(before.finding, after.finding),
  },
  // The earlier report's format named no rule.
  { key: untouchedLine, anyRule: true, fits: ({ finding }) => finding.rule === '' },
];

export function matchFindings(befores: FindingPlace[], afters: FindingPlace[]): Matching {
  const matching: Matching = { reworded: [], ...withoutUnchanged(befores, afters) };
  for (const step of STEPS) if (matching.gone.length > 0 && matching.added.length > 0) pairBy(step, matching);
  return matching;
}

/** Tools list a file's findings in order of line, and most do not change, so most need no key. */
function withoutUnchanged(befores: FindingPlace[], afters: FindingPlace[]): Pick<Matching, 'gone' | 'added'> {
  const gone: FindingPlace[] = [];
  const waiting = groupBy(befores.toReversed(), ({ file }) => file);
  const added = afters.filter((after) => {
    const earlier = waiting.get(after.file);
    if (!earlier || after.line === undefined) return true;
    for (let before; (before = earlier.at(-1)) && (before.line ?? 0) <= after.line;) {
      earlier.pop();
      if (isUnchanged(before, after)) return false;
      gone.push(before);
    }
    return true;
  });
  return { gone: gone.concat([...waiting.values()].flatMap((rest) => rest.reverse())), added };
}

function isUnchanged(before: FindingPlace, { line, finding }: FindingPlace): boolean {
  return (
    before.line === line &&
    before.finding.rule === finding.rule &&
    before.finding.message === finding.message &&
    before.finding.lineHash === finding.lineHash
  );
}

function pairBy({ key: keyOf, fits = () => true, anyRule }: MatchingPass, matching: Matching): void {
  const withRule: Key = (place) => {
    const key = keyOf(place);
    return key === undefined || anyRule ? key : `${place.finding.rule}\0${key}`;
  };
  // Last first, as taking from the end of a list is quick.
  const waiting = groupBy(matching.gone.toReversed(), withRule);
  waiting.delete(undefined);
  if (waiting.size === 0) return;

  const paired = new Set<FindingPlace>();
  matching.added = matching.added.filter((after) => {
    const alike = waiting.get(withRule(after)) ?? [];
    const nearest = alike.slice(-MOST_CANDIDATES);
    const index = nearest.findLastIndex((before) => fits(before, after));
    const [before] = index < 0 ? [] : alike.splice(index - nearest.length, 1);
    if (!before) return true;
    paired.add(before);
    if (before.finding.message !== after.finding.message) matching.reworded.push([before, after]);
    return false;
  });
  matching.gone = matching.gone.filter((place) => !paired.has(place));
}

function wordsOf({ finding }: FindingPlace): string[] {
  return finding.lineWords?.match(/../g) ?? [];
}

function wordCount({ finding }: FindingPlace): number {
  return (finding.lineWords?.length ?? 0) / 2;
}

function sharedWords(before: FindingPlace, after: FindingPlace): number {
  const words = wordsOf(after);
  return wordsOf(before).filter((word) => words.includes(word)).length;
}

/** As when a line is split, joined or added to. */
function hasAllWords(before: FindingPlace, after: FindingPlace): boolean {
  return sharedWords(before, after) >= Math.max(2, Math.min(wordCount(before), wordCount(after)));
}

/** As when a name in a long line is changed. */
function differsByOneWord(before: FindingPlace, after: FindingPlace): boolean {
  return sharedWords(before, after) >= Math.max(LONG_LINE_WORDS, wordCount(before) - 1, wordCount(after) - 1);
}

/** Whether one stands on an untouched line, and the other in an edit next to it. */
function isBesideAnEdit(before: FindingPlace, after: FindingPlace): boolean {
  const [line, hunk] = before.hunk ? [after.line, before.hunk] : [before.line, after.hunk];
  if (line === undefined || !hunk) return false;
  const { start, count } = hunk.added;
  return line >= start - NEARBY_LINES && line < start + count + NEARBY_LINES;
}
