// What the rules need to know of a diff. It is stored with the detail, so `check` needs no working tree.
import type { LintEdits } from '../lint/edits.js';
import type { Count } from './results.js';
import type { Unchecked } from './unchecked.js';

/** First and last line, both included. */
export type LineRange = [number, number];

export interface Weakening {
  file: string;
  /** In the new file; absent when the file is gone. */
  line?: number;
  /** Such as "lowers fail_under from 90 to 80". */
  description: string;
}

export interface PatchCoverage extends Count {
  uncovered: { file: string; ranges: LineRange[] }[];
}

/** A test that the old source declares and the new source does not, under that name. */
export interface RemovedTest {
  /** The old path. */
  file: string;
  /** Those of its groups and then its own, as the source spells them. */
  names: string[];
  /** It tested a file, a definition or a branch that the same change deletes. */
  wentWithItsSource: boolean;
  /** The names of the new tests in its file that have much the same body. */
  renamedTo: string[][];
}

export interface HardCodedAnswer {
  file: string;
  line: number;
  /** Such as "total returns 120 when given 5". */
  description: string;
  /** The test that expects it. Absent for code that asks whether it is being tested. */
  test?: { file: string; line: number; name: string };
}

export const CHANGE_STATES = ['tested', 'run-only', 'not-run', 'removed', 'unknown'] as const;

/** How the reason ends of an entry that is unknown because no probe was asked for. */
export const NOT_PROBED = 'was not probed.';

/** What the tests prove about one changed function, or one other piece of source or data. */
export interface ChangeEntry {
  file: string;
  line: number;
  name: string;
  state: (typeof CHANGE_STATES)[number];
  /** The tests that fail when it is damaged or undone. */
  tests: string[];
  /** A sentence, for every state but `tested`. */
  reason?: string;
  /** Why `change-unchecked` names it, if it does. */
  finding?: 'unnoticed' | 'check-removed';
  /** How many lines of a tested change the coverage report calls missed, as it does those of another process. */
  uncovered?: number;
}

/** The optional fields are absent from what release 1 stored. */
export interface Change {
  /** Every path that was added, edited or deleted, and both paths of a rename. */
  touched: string[];
  /** Old path and new path. */
  renamed: [string, string][];
  /** Test files whose removed lines tested source that the same change deletes. */
  testedDeletedSource: string[];
  /** Test files that lost lines but no declaration of a test: only rows of a table can have gone. */
  lostOnlyCases: string[];
  weakenings: Weakening[];
  /** `null` when the coverage report has no line data. */
  patch: PatchCoverage | null;
  /** Only prose, pictures, reports or white space with no meaning changed, which cannot move coverage. */
  codeUnchanged?: boolean;
  /** Changed files with code that runs, which the coverage report does not name or which were too large to read. */
  unmeasured?: { file: string; cause: 'path' | 'size' }[];
  removedTests?: RemovedTest[];
  /** The names of the new tests, in the files that `removedTests` names. */
  addedTests?: string[][];
  hardCoded?: HardCodedAnswer[];
  entries?: ChangeEntry[];
  /** New comments and attributes that silence a linter or a type checker, where lint is ratcheted. */
  suppressions?: { file: string; line: number }[];
  lint?: LintEdits;
  unchecked?: Unchecked[];
}
