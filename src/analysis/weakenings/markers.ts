// Focus and skip markers, coverage-ignore comments and type-check suppressions.
import type { Edit } from '../edits.js';
import type { Marker, MarkerKind } from '../languages/language.js';
import type { SourceFile, TestBlock } from '../source-file.js';
import { unpaired } from '../../engine/tally.js';
import type { Check } from './check.js';

const NOUNS: Record<MarkerKind, string> = {
  focus: 'focus marker',
  skip: 'skip marker',
  coverage: 'coverage-ignore comment',
  types: 'type-check suppression',
};

interface Use {
  marker: Marker;
  quote: string;
  file: SourceFile;
  line: number;
  /** The index of its edit. */
  edit: number;
  /** What it applies to: a test's name, or else a line of code. */
  subject: string;
  test?: TestBlock;
}

const isComment = ({ kind }: Marker): boolean => kind === 'coverage' || kind === 'types';

// Each key pairs a marker that appears with one that goes, from the surest sign of a move to the loosest.
const SAME_MARKER: ((use: Use) => unknown[])[] = [
  (use) => [use.edit, use.subject],
  (use) => [use.subject],
  (use) => [use.edit, use.file.hunkAt(use.line)],
  (use) => (isComment(use.marker) ? [use.edit] : [use.edit, use.file.fingerprintOf(use.line), use.subject]),
];

export const addedMarkers: Check = ({ sources }) => {
  let removed = sources.flatMap(({ before }, edit) => (before ? usesIn(before, edit) : []));
  let added = sources.flatMap(({ after }, edit) => (after ? usesIn(after, edit) : []));
  for (const key of SAME_MARKER) {
    const identity = (use: Use): string => [use.marker.kind, use.marker.conditional, ...key(use)].join('\0');
    [removed, added] = unpaired(removed, added, identity);
  }
  // A skip that gains a condition runs more than it did.
  const wasSkipped = new Set(removed.map(({ test }) => test?.name));
  const skipsMore = (use: Use): boolean =>
    !(use.test && wasSkipped.has(use.test.name)) && coversOldTest(use, sources[use.edit]);
  return added
    .filter((use) => !isConditional(use) || skipsMore(use))
    .map(({ file, line, marker, quote }) => ({
      file: file.path,
      line,
      description: `adds the ${NOUNS[marker.kind]} ${quote}`,
    }));
};

/** The markers on the file's changed lines. */
function usesIn(file: SourceFile, edit: number): Use[] {
  return file.language.markers.flatMap((marker) => {
    if (marker.only && (marker.only === 'tests') !== file.isTest) return [];
    const stretches = isComment(marker)
      ? file.comments.map(({ start, end }) => ({ start, text: file.text.slice(start, end) }))
      : [{ start: 0, text: file.code }];
    return stretches.flatMap(({ start, text }) =>
      [...text.matchAll(marker.pattern)].flatMap(({ 0: match, index }) => {
        const line = file.lineAt(start + index + match.length - 1);
        if (!file.isChanged(line) || isHarmless(marker, file, line)) return [];
        const test = isComment(marker) ? undefined : testOf(file, line);
        const subject = test?.name ?? file.fingerprintOf(file.nextCodeLine(line));
        return [{ marker, quote: match.replace(/\s+\./g, '.'), file, line, edit, subject, test }];
      }),
    );
  });
}

function isHarmless({ harmless }: Marker, file: SourceFile, line: number): boolean {
  return harmless !== undefined && withParents(file, line).some((at) => harmless.test(file.excerpt(at)));
}

/** The line, and those that open the blocks around it, innermost first. */
function withParents(file: SourceFile, line: number): number[] {
  return line === 0 ? [] : [line, ...withParents(file, file.parentOf(line))];
}

/** The test that holds the line, or that the decorator on it belongs to. */
function testOf(file: SourceFile, line: number): TestBlock | undefined {
  let target = line;
  while (/^\s*@/.test(file.codeLines[target - 1] ?? '') && target < file.lines.length)
    target = file.nextCodeLine(file.endOfStatement(target) + 1);
  return file.testsAround(target).at(-1);
}

function isConditional({ marker, file, line }: Use): boolean {
  if (marker.kind !== 'skip') return false;
  const [code = '', parent = ''] = [file.codeLines[line - 1], file.codeLines[file.parentOf(line) - 1]];
  const call = code.endsWith('(') ? file.codeLines.slice(line - 1, line + 1).join('') : code;
  return (
    marker.conditional === true ||
    /\bif\b.*skip|\?.*skip/i.test(code) ||
    /\.(skip|fixme)\((?!\s*("|\)|true\b))/.test(call) ||
    /^[\s}]*(if|elif|else|except|catch|case|default|switch)\b/.test(parent)
  );
}

/** A new test may well need a platform or a service. A condition put on an old one takes a check away. */
function coversOldTest({ test, file, line }: Use, edit: Edit<SourceFile> | undefined): boolean {
  const oldTests = edit?.before?.tests ?? [];
  if (test) return oldTests.some(({ name }) => name === test.name) && isOld(file, test, oldTests);
  const outermost = withParents(file, line).at(-1) ?? line;
  return oldTests.length > 0 && /^(pytestmark|if|except|test\.(skip|fixme))\b/.test(file.excerpt(outermost));
}

/** A subtest's name, such as `tt.name`, says little without those of the tests around it. */
function isOld(file: SourceFile, test: TestBlock, oldTests: TestBlock[]): boolean {
  return file
    .testsAround(test.line)
    .every(({ name, group }) => group || oldTests.some((old) => old.name === name));
}
