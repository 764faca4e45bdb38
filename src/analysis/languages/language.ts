/** A stretch of text that is not code. */
export interface Aside {
  kind: 'comment' | 'string';
  start: number;
  end: number;
}

export type MarkerKind = 'focus' | 'skip' | 'coverage' | 'types';

export interface Marker {
  kind: MarkerKind;
  /** Focus and skip markers are sought in code, the others in comments. The match is what a finding quotes. */
  pattern: RegExp;
  /** Where it counts, if not in every file. */
  only?: 'tests' | 'source';
  /** It takes a condition, as a test for one platform does. */
  conditional?: boolean;
  /** Matches its line, or one that opens a block around it, where it hides nothing. */
  harmless?: RegExp;
}

export interface Declaration {
  offset: number;
  name: string;
  /** A group of tests, such as `describe` or a class. */
  group: boolean;
}

/**
 * What the checks know of a language. Patterns over code are global, and see the text with its comments
 * blanked and each string turned into `"` followed by `§` signs.
 */
export interface Language {
  files: RegExp;
  testFiles: RegExp;
  asides: (text: string) => Iterable<Aside>;
  tests: (code: string, text: string) => Declaration[];
  /** Matches a line that belongs to the statement above it, though it is indented no deeper. */
  continuation: RegExp;
  assertion: RegExp;
  /** Matches an assertion, with its spaces, quotes and brackets removed, that cannot fail. */
  tautology: RegExp;
  /** Matches one, written the same way, that asks only whether there is a value. */
  vague: RegExp;
  /** Something that a test could use. The name is the one group that matched. */
  definition: RegExp;
  markers: Marker[];
}

/** For languages whose comments and strings one pattern can find. Its first group is a comment. */
export function asidesMatching(pattern: RegExp): Language['asides'] {
  return (text) =>
    Array.from(text.matchAll(pattern), ({ 0: match, 1: comment, index }) => ({
      kind: comment === undefined ? 'string' : 'comment',
      start: index,
      end: index + match.length,
    }));
}

/** The source of a call's first argument, without its quotes. `offset` is just after the bracket. */
export function firstArgument(code: string, text: string, offset: number): string {
  const length = /^[^,)]*/.exec(code.slice(offset, offset + 1000))?.[0].length ?? 0;
  return text
    .slice(offset, offset + length)
    .trim()
    .replace(/^(["'`])(.*)\1$/s, '$2')
    .replace(/\\(?=["'])/g, '');
}
