// Proves that the tests use the copy's source, and not a build or an installed package: code that cannot be parsed must fail them.
import { isLoaded } from '../analysis/pieces/entries.js';
import { destroyed, isInterpreted, sourceLike } from '../measuring/scratch/uses-copy.js';
import type { Lab, Selection } from './lab.js';
import { reactOnce } from './reactions.js';
import type { Witnesses } from './witnesses.js';

/** Whether the tests would have noticed a change to `file`, had they loaded it. */
export async function usesTheCopy(
  lab: Lab,
  file: string,
  { first: near, isCertain }: Witnesses,
): Promise<boolean> {
  const { provenFiles, job } = lab;
  // Coverage saw the tests load the source itself, and its neighbours come from the copy.
  const topOf = (path: string): string => path.replace(/\/.*|^[^/]*$/, '');
  if (isCertain && [...provenFiles].some((proven) => proven && topOf(proven) === topOf(file))) return true;
  if (provenFiles.has(file) || !isInterpreted(file)) return true;

  // Where no test loads the file, or that is not known, it is enough that they load any other from the copy.
  return isLoaded(file, job.current.coverage)
    ? failsWithout(lab, [file], near)
    : usesAnyOfTheCopy(lab, [file], near);
}

/** Whether the tests use any of the copy's source in the languages of `files`. */
export async function usesAnyOfTheCopy(lab: Lab, files: string[], near: Selection): Promise<boolean> {
  if (lab.provenFiles.size > 0) return true;
  const source = await sourceLike(files, lab.copy);
  return source.length === 0 || failsWithout(lab, source, near);
}

async function failsWithout(lab: Lab, files: string[], near: Selection): Promise<boolean> {
  lab.job.onProgress?.('Checking that the tests use the copy');

  for (const selection of new Set<Selection>([near, 'all'])) {
    if ((await reactOnce(lab, destroyed(files), selection)).kind !== 'unnoticed') {
      // Of several files, it proves only that some are in use.
      lab.provenFiles.add(files.length === 1 ? files.join() : '');
      return true;
    }
  }
  return false;
}
