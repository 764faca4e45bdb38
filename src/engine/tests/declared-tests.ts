// Relates the tests of a report to the tests that the source declares.
import { groupBy } from '../../base/group.js';
import type { Change, RemovedTest } from '../model/change.js';
import type { TestResult } from '../model/results.js';
import { liesIn } from './places.js';

type Named = Pick<TestResult, 'name'>;

/** What a runner fills in: `%s`, `$size`, `${size}`. */
const PLACEHOLDER = /%[sdifjop#$]|\$\{[^}]*\}|\$[\w.#]+/;
/** Marks a name whose groups are told apart. Other reports leave them out, or join them with spaces. */
const SEPARATOR = / > |::|^Test\w*\//;
/** What ends a name, or starts one of its cases or subtests. */
const AFTER_NAME = /^($|[[(/]| > |::)/;

/** A check of whether a result is of the test declared with these names, or one of its cases or subtests. */
export function isResultOf(names: string[]): (result: Named) => boolean {
  const [own = '', ...groups] = names.map(spaced).reverse();
  return (result) => {
    const [name, isSeparated] = [spaced(result.name), SEPARATOR.test(result.name)];
    if (!own || (isSeparated && !groups.every((group) => isAmong(group, name)))) return false;
    if (PLACEHOLDER.test(own)) return isAmong(own, name);
    const beforeName = isSeparated ? /(^|> |[:/])$/ : /(^|[ .])$/;
    for (let at = name.indexOf(own); at >= 0; at = name.indexOf(own, at + 1))
      if (beforeName.test(result.name.slice(0, at)) && AFTER_NAME.test(name.slice(at + own.length)))
        return true;
    return false;
  };
}

/** Go writes the spaces of a subtest's name as underscores. */
function spaced(name: string): string {
  return name.replaceAll('_', ' ');
}

function isAmong(declared: string, name: string): boolean {
  let at = 0;
  return declared.split(PLACEHOLDER).every((piece) => {
    const found = name.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}

/** Finds the declaration of a test that is gone: of those that fit, the one that spells most of its name. */
function removalIn(change: Change | null): (test: TestResult) => RemovedTest | undefined {
  const files = Array.from(
    groupBy(change?.removedTests ?? [], ({ file }) => file),
    ([file, removed]) => ({
      holds: liesIn([file, ...(change?.renamed.find(([from]) => from === file) ?? [])]),
      removed: removed
        .map((removal) => ({ removal, fits: isResultOf(removal.names) }))
        .sort((a, b) => b.removal.names.join().length - a.removal.names.join().length),
    }),
  );
  return (test) =>
    files.flatMap(({ holds, removed }) => (holds(test) && removed.find(({ fits }) => fits(test))) || [])[0]
      ?.removal;
}

/** A check of whether a test that is gone tested code that the change deletes. */
export function wentWithItsSource(change: Change | null): (test: TestResult) => boolean {
  const removalOf = removalIn(change);
  // For the cases of a table, and names that are computed, the file is all there is to go by.
  const inSuchFile = liesIn(change?.testedDeletedSource ?? []);
  return (test) => removalOf(test)?.wentWithItsSource ?? inSuchFile(test);
}

/** What the bodies say of a test that went and one that came; `undefined` if the diff does not show both. */
export function successorIn(
  change: Change | null,
): (before: TestResult, after: TestResult) => 'same' | 'unrelated' | undefined {
  const removalOf = removalIn(change);
  const added = change?.addedTests?.map(isResultOf) ?? [];
  return (before, after) => {
    const removal = removalOf(before);
    if (removal?.renamedTo.some((names) => isResultOf(names)(after))) return 'same';
    return removal && added.some((fits) => fits(after)) ? 'unrelated' : undefined;
  };
}
