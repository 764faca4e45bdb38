// Proves that the tests use the copy's source, and not a build or an installed package: code that cannot be parsed must fail them.
import { languageOf } from '../analysis/languages/table.js';
import { isAuthored, isTooling } from '../engine/paths.js';
import { projectFiles } from '../git/files.js';
import type { Experiments, Selection } from './experiments.js';
import { isInProject } from './job.js';
import { isTestSide } from './test-side.js';

export const NOT_IMPORTED =
  "The tests pass even when the scratch copy's source is destroyed, so they use other code, such as a build or an " +
  'installed package. Have the test command build first, or install the project as editable.';

/** A compiler works on the folder that it is started in. An interpreter can find a module anywhere. */
const INTERPRETED = /\.([cm]?[jt]sx?|py)$/;

/** Whether the tests would have noticed a change to `file`, had they loaded it. */
export async function usesTheCopy(experiments: Experiments, file: string, near: Selection): Promise<boolean> {
  const { provenFiles, job } = experiments;
  if (provenFiles.has(file) || !INTERPRETED.test(file)) return true;
  const isLoaded = job.current.coverage?.files.some(({ path, lines }) => path === file && lines.covered > 0);
  // Where no test loads the file, or that is not known, it is enough that they load any other from the copy.
  return isLoaded ? failsWithout(experiments, [file], near) : usesAnyOfTheCopy(experiments, [file], near);
}

/** Whether the tests use any of the copy's source in the languages of `files`. */
export async function usesAnyOfTheCopy(
  experiments: Experiments,
  files: string[],
  near: Selection,
): Promise<boolean> {
  const { provenFiles, copy, job } = experiments;
  if (provenFiles.size > 0) return true;
  const languages = new Set(files.filter((path) => INTERPRETED.test(path)).map(languageOf));
  // Tooling runs before any test, and so would fail without proving anything.
  const isSource = (path: string): boolean => isAuthored(path) && !isTestSide(path) && !isTooling(path);
  const source = (await projectFiles(copy.root)).filter(
    (path) => languages.has(languageOf(path)) && isInProject(job, path) && isSource(path),
  );
  return source.length === 0 || failsWithout(experiments, source, near);
}

async function failsWithout(experiments: Experiments, files: string[], near: Selection): Promise<boolean> {
  experiments.job.onProgress?.('Checking that the tests use the copy');
  const destroyed = Object.fromEntries(files.map((path) => [path, ')(\n']));
  for (const selection of new Set<Selection>([near, 'all'])) {
    if ((await experiments.reactionTo(destroyed, selection)) !== 'unnoticed') {
      // Of several files, it proves only that some are in use.
      experiments.provenFiles.add(files.length === 1 ? files.join() : '');
      return true;
    }
  }
  return false;
}
