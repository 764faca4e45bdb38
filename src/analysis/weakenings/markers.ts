// Focus, skip and retry markers, coverage-ignore comments, and suppressions of type checkers and linters.
import { unpaired } from '../../base/tally.js';
import { isTooling } from '../../engine/model/paths.js';
import type { CommentMarker, Marker, MarkerKind } from '../languages/language.js';
import type { Node } from '../languages/node.js';
import type { SourceFile, TestBlock } from '../source-file.js';
import type { FileEdit } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

const NOUNS: Record<MarkerKind, string> = {
  focus: 'focus marker',
  skip: 'skip marker',
  retry: 'retry marker',
  coverage: 'coverage-ignore comment',
  types: 'type-check suppression',
  lint: 'lint suppression',
};

/** A marker on a changed line. One that silences several rules is a use for each. */
interface Use extends Marker {
  file: SourceFile;
  line: number;
  /** The index of its edit. */
  edit: number;
  /** What it applies to: a test's name, or else a line of code. */
  subject: string;
  test?: TestBlock;
  /** It says which error it suppresses. */
  isNamed?: boolean;
}

const isOnTests = ({ kind }: Marker): boolean => kind === 'focus' || kind === 'skip' || kind === 'retry';
const hunkOf = ({ edit, file, line }: Use): string => `${edit} ${file.hunkAt(line)}`;

// Each key pairs a marker that appears with one that goes, from the surest sign of a move to the loosest.
const SAME_MARKER: ((use: Use) => unknown[])[] = [
  (use) => [use.edit, use.subject, use.rules],
  (use) => [use.subject, use.rules],
  (use) => [hunkOf(use), use.rules],
  (use) =>
    isOnTests(use) ? [use.edit, use.file.fingerprintOf(use.line), use.subject] : [use.edit, use.rules],
  (use) => [hunkOf(use), use.rules === undefined],
];

export const addedMarkers: WeakeningFinder = ({ sources, ratchetsLint }) => {
  const uses = (side: keyof FileEdit): Use[] =>
    sources
      .flatMap((edit, index) => usesIn(edit[side], index))
      .filter(({ kind }) => ratchetsLint === true || kind !== 'lint');
  let added = uses('after');
  let removed = added.length > 0 ? uses('before') : [];
  for (const key of SAME_MARKER) {
    const identity = (use: Use): string =>
      [use.kind, use.conditional === true, use.times, ...key(use)].join('\0');
    [removed, added] = unpaired(removed, added, identity);
  }
  // A skip that gains a condition runs more than it did, and a suppression that gains rules hides less.
  const wasSkipped = new Set(removed.flatMap(({ kind, test }) => (kind === 'retry' ? [] : test?.name)));
  const hidAll = new Set(removed.flatMap((use) => (use.kind === 'lint' && !use.rules ? hunkOf(use) : [])));
  const oldTests = sources.map(({ before }, edit) =>
    added.some((use) => use.edit === edit && isOnTests(use))
      ? new Set(before?.tests.map(({ name }) => name))
      : undefined,
  );
  const hidesTypeError = ({ kind, isNamed, file }: Use): boolean =>
    kind === 'types' && !(isNamed && (file.isTest || isTooling(file.path)));
  // Those that the change takes out elsewhere make room for as many.
  const isOneMore = added.filter(hidesTypeError).length <= 1 + removed.filter(hidesTypeError).length;
  const counts = (use: Use): boolean => {
    if (use.kind === 'coverage') return !use.file.isTest;
    if (use.kind === 'lint') return !hidAll.has(hunkOf(use));
    if (use.kind === 'types')
      return hidesTypeError(use) && !(isOneMore && use.isNamed && isOnNewCode(use, sources));
    if (use.kind === 'retry') return retriesOldTest(use, oldTests[use.edit] ?? new Set(), removed);
    if (!isConditional(use)) return true;
    return (
      !(use.test && wasSkipped.has(use.test.name)) && coversOldTest(use, oldTests[use.edit] ?? new Set())
    );
  };
  // The uses of one suppression share its node.
  const isRepeat = (use: Use, index: number, all: Use[]): boolean =>
    use.rules !== undefined && all[index - 1]?.node === use.node;
  return added
    .filter(counts)
    .filter((...entry) => !isRepeat(...entry))
    .map(({ file, line, kind, quote }) => ({
      file: file.path,
      line,
      description: `adds the ${NOUNS[kind]} ${quote}`,
    }));
};

/** Where changed lines silence a linter or a type checker. */
export function suppressionsIn(sources: FileEdit<SourceFile>[]): { file: string; line: number }[] {
  return sources
    .flatMap(({ after }, index) => usesIn(after, index))
    .flatMap(({ kind, file, line }) =>
      kind === 'lint' || kind === 'types' ? { file: file.path, line } : [],
    );
}

function usesIn(file: SourceFile | null, edit: number): Use[] {
  if (!file?.changedLines.length) return [];
  const inCode = file.changedParts
    .flatMap((part) => part.find(file.language.markers))
    .map((marker) => ({ ...marker, line: file.linesOf(marker.node).endLine }));
  const inComments = file.changedParts
    .flatMap(({ comments }) => comments)
    .flatMap((comment) =>
      file.language.commentMarkers.flatMap((marker) => markersInComment(file, comment, marker)),
    );
  return [...inCode, ...inComments].flatMap((marker) => {
    if (!file.isChanged(marker.line) || (marker.only && (marker.only === 'tests') !== file.isTest)) return [];
    const test = isOnTests(marker) ? file.testAt(marker.node.from) : undefined;
    const subject = test?.name ?? file.fingerprintOf(codeLineFrom(file, marker.line));
    const eachRule = marker.rules ? marker.rules.split(/[, ]+/) : [undefined];
    return eachRule.map((rules) => ({ ...marker, rules, file, edit, subject, test }));
  });
}

function markersInComment(
  file: SourceFile,
  node: Node,
  marker: CommentMarker,
): (Marker & Pick<Use, 'line' | 'isNamed'>)[] {
  return [...node.text.matchAll(marker.pattern)].flatMap(({ 0: quote, index, groups }) => {
    const line = file.lineAt(node.from + index);
    const isHarmless =
      marker.harmless && withOpeningLines(file, line).some((code) => marker.harmless?.test(code));
    const isNamed = marker.named?.test(node.text.slice(index + quote.length));
    return isHarmless ? [] : { ...marker, node, quote, line, isNamed, rules: groups?.rules };
  });
}

/** The line, and the first line of each statement in whose first block it lies. */
function withOpeningLines(file: SourceFile, line: number): string[] {
  const { blocks } = file.language.types;
  const openers = file.root
    .at(file.startOf(line))
    .ancestors.filter((node) => node.is(...blocks))
    .flatMap(({ parent, from }) => (parent?.child(...blocks)?.from === from ? file.lineAt(parent.from) : []));
  return [line, ...openers].map((number) => file.codeLines[number - 1] ?? '');
}

const LONGEST_COMMENT = 50;

/** The first line with code, from `line` on. The braces around a comment in JSX are not code. */
function codeLineFrom(file: SourceFile, line: number): number {
  let next = line;
  while (next < line + LONGEST_COMMENT && /^(\{\})?$/.test(file.fingerprintOf(next))) next++;
  return next;
}

/** The code under a marker was not there before, nor was it only moved or wrapped. */
function isOnNewCode({ file, line, edit, subject }: Use, sources: FileEdit<SourceFile>[]): boolean {
  const hunk = file.hunkAt(codeLineFrom(file, line));
  const before = sources[edit]?.before;
  const replaced = before?.changedLines.flatMap((old) =>
    before.hunkAt(old) === hunk ? before.fingerprintOf(old) : [],
  );
  return (
    hunk >= 0 &&
    !replaced?.join('').includes(subject) &&
    !sources.some(({ before: other }) =>
      other?.changedLines.some((old) => other.fingerprintOf(old) === subject),
    )
  );
}

/** What lies between a marker and the function around it, and whether there is such a function. */
function scopeOf({ node, file }: Use): { around: Node[]; inFunction: boolean } {
  const { ancestors } = node;
  const depth = ancestors.findIndex((above) => above.read(file.language.functions).length > 0);
  return { around: depth < 0 ? ancestors : ancestors.slice(0, depth), inFunction: depth >= 0 };
}

function isConditional(use: Use): boolean {
  if (use.kind !== 'skip') return false;
  return (
    use.conditional === true ||
    scopeOf(use).around.some((node) => node.is(...use.file.language.types.conditionals))
  );
}

/** A new test may well need a platform or a service. A condition put on an old one takes a check away. */
function coversOldTest(use: Use, oldNames: Set<string>): boolean {
  if (!use.test) return oldNames.size > 0 && !scopeOf(use).inFunction;
  // A subtest's name, such as `tt.name`, says little without those of the tests around it.
  for (let test = use.test.outer; test; test = test.outer)
    if (!test.group && !oldNames.has(test.name)) return false;
  return oldNames.has(use.test.name);
}

function retriesOldTest(use: Use, oldNames: Set<string>, removed: Use[]): boolean {
  const { file, edit, test, times = 0 } = use;
  if (removed.some((old) => old.edit === edit && old.test?.name === test?.name && (old.times ?? 0) > times))
    return false;
  if (test) return coversOldTest(use, oldNames);
  // A set-up file has no tests, and applies to those of all other files.
  return oldNames.size > 0 || (file.tests.length === 0 && /setup|conftest/i.test(file.path));
}
