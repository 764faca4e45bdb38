// What the rules need to know of a diff. It is stored with the detail, so `check` needs no working tree.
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
  unchecked?: Unchecked[];
}
