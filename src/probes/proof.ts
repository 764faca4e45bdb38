// Proves that the tests use the copy's source, and not a build or an installed package: code that cannot be parsed must fail them.
import { extname } from 'node:path/posix';
import { isAuthored, isTooling } from '../engine/paths.js';
import { projectFiles } from '../git/files.js';
import type { Experiments, Selection } from './experiments.js';
import { isInProject } from './job.js';
import { isTestSide } from './test-side.js';

export const NOT_IMPORTED =
  "The tests pass even when the scratch copy's source is destroyed, so they use other code, such as a build or an " +
  'installed package. Have the test command build first, or install the project as editable.';

const SCRIPT = /^\.[cm]?[jt]sx?$/;
/** A compiler works on the folder that it is started in. An interpreter can find a module anywhere. */
const CAN_BE_BYPASSED = ['.js', '.py'];

/** Files of one language can test each other. */
export function languageOf(path: string): string {
  return SCRIPT.test(extname(path)) ? '.js' : extname(path);
}

/** Whether the tests would have noticed a change to `file`, had they loaded it. */
export async function usesTheCopy(experiments: Experiments, file: string, near: Selection): Promise<boolean> {
  const { provenFiles, job } = experiments;
  if (provenFiles.has(file) || !CAN_BE_BYPASSED.includes(languageOf(file))) return true;
  const { coverage } = job.current;
  const isLoaded = coverage?.files.some(({ path, lines }) => path === file && lines.covered > 0);
  if (isLoaded) return failsWithout(experiments, [file], near);
  // No test loads the file, or that is not known. It is enough that they load any other from the copy.
  return usesAnyOfTheCopy(experiments, [languageOf(file)], near);
}

export async function usesAnyOfTheCopy(
  experiments: Experiments,
  languages: string[],
  near: Selection,
): Promise<boolean> {
  const { provenFiles, copy, job } = experiments;
  if (provenFiles.size > 0) return true;
  // Tooling runs before any test, and so would fail without proving anything.
  const source = (await projectFiles(copy.root)).filter(
    (path) =>
      CAN_BE_BYPASSED.includes(languageOf(path)) &&
      languages.includes(languageOf(path)) &&
      isInProject(job, path) &&
      isAuthored(path) &&
      !isTestSide(path) &&
      !isTooling(path),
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
