// Which changed files make up "the tests", as against the code that they test.
import { basename } from 'node:path/posix';
import type { RunnerSettings } from '../ecosystems/ecosystem.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import type { Diff, FileDiff } from '../engine/model/diff.js';
import { isProse, isTestFile, isTestSupport } from '../engine/model/paths.js';
import type { Overlay } from '../measuring/scratch/copy.js';

const RUNNER_SETTINGS = ECOSYSTEMS.flatMap(({ runnerSettings = [] }) => runnerSettings);

function settingsAt(path = ''): RunnerSettings | undefined {
  return RUNNER_SETTINGS.find(({ file }) => file.test(basename(path)));
}

/** They cannot change what the code does. */
const BOOKKEEPING = /(^|\/)(\.github\/|\.claude\/|\.git\w+$|\.quality-ratchet\.json$)/;

export function isTestSide(path: string): boolean {
  const settings = settingsAt(path);
  return isTestFile(path) || isTestSupport(path) || (settings !== undefined && !settings.part);
}

export function pathsOf({ before, after }: FileDiff): string[] {
  return [...new Set([before?.path, after?.path])].filter((path) => path !== undefined);
}

export function changesRunnerConfig(file: FileDiff): boolean {
  const settings = settingsAt(pathsOf(file)[0]);
  const { part } = settings ?? {};
  return part ? part(file.before?.text ?? '') !== part(file.after?.text ?? '') : settings !== undefined;
}

/** The changed files that can alter what the code under test does. */
export function changedSource({ files }: Diff): FileDiff[] {
  return files.filter(
    (file) =>
      !changesRunnerConfig(file) &&
      pathsOf(file).some((path) => !isTestSide(path) && !isProse(path) && !BOOKKEEPING.test(path)),
  );
}

/** What turns the new revision into the old tests on the new code. */
export function oldTestSide({ files }: Diff): { paths: string[]; overlay: Overlay } {
  const paths: string[] = [];
  const overlay: Overlay = {};
  for (const file of files) {
    const { before, after } = file;
    const withOldPart = settingsAt(pathsOf(file)[0])?.withOldPart;
    if (!changesRunnerConfig(file)) paths.push(...pathsOf(file).filter(isTestSide));
    else if (!withOldPart) paths.push(...pathsOf(file));
    else if (before?.text && after?.text) overlay[after.path] = withOldPart(after.text, before.text);
  }
  return { paths, overlay };
}
