// ESLint's bulk suppressions: a file that says how many findings of each rule every source file may have.
import { dirname, join } from 'node:path/posix';
import { groupBy } from '../../base/group.js';
import { pathOf } from '../edits.js';
import type { FileEdit, TextFile } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

const SUPPRESSIONS_FILE = /(?:^|\/)\.?eslint-suppressions\.json$/;
const ESLINT_SETUP = /(?:^|\/)(?:eslint\.config\.\w+|\.eslintrc[^/]*)$/;

interface Allowance {
  /** Relative to the repository's root. */
  source: string;
  rule: string;
  count: number;
}

function allowancesIn(file: TextFile | null): Allowance[] {
  if (!file) return [];
  try {
    const bySource = JSON.parse(file.text) as Record<string, Record<string, { count: number }>>;
    return Object.entries(bySource).flatMap(([source, rules]) =>
      Object.entries(rules).map(([rule, { count }]) => ({
        source: join(dirname(file.path), source),
        rule,
        count,
      })),
    );
  } catch {
    // ESLint stops on such a file, which the check reports.
    return [];
  }
}

/** For each value of `keyOf` whose count grew, one of its allowances and both counts. */
function grown(
  { before, after }: FileEdit,
  keyOf: (allowance: Allowance) => string,
): (Allowance & { was: number })[] {
  if (!after || !SUPPRESSIONS_FILE.test(after.path)) return [];
  const sum = (allowances: Allowance[] = []): number =>
    allowances.reduce((total, { count }) => total + count, 0);
  const old = groupBy(allowancesIn(before), keyOf);
  return [...groupBy(allowancesIn(after), keyOf)].flatMap(([key, now]) => {
    const [was, count] = [sum(old.get(key)), sum(now)];
    return now[0] && count > was ? { ...now[0], count, was } : [];
  });
}

/** Counts are summed by rule, so that findings may move with their code. */
export const addedBulkSuppressions: WeakeningFinder = ({ edits, ratchetsLint }) => {
  if (!ratchetsLint) return [];
  // Suppressing the old findings of a rule is how ESLint has one turned on.
  const maySetUpRules = edits.some((edit) => ESLINT_SETUP.test(pathOf(edit)));
  return edits.flatMap((edit) =>
    grown(edit, ({ rule }) => rule)
      .filter(({ was }) => was > 0 || !maySetUpRules)
      .map(({ rule, was, count }) => ({
        file: pathOf(edit),
        line: edit.after?.changedLines[0],
        description: `raises the suppressed findings of ${rule} from ${was} to ${count}`,
      })),
  );
};

/** The source files in which more findings are suppressed than before. No line of theirs holds the suppression. */
export function bulkSuppressionsIn(edits: FileEdit[]): { file: string; line: number }[] {
  return edits
    .flatMap((edit) => grown(edit, ({ source, rule }) => `${source}\0${rule}`))
    .map(({ source }) => ({ file: source, line: 0 }));
}
