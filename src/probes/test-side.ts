// Which changed files make up "the tests", as against the code that they test.
import { basename } from 'node:path/posix';
import type { Diff, FileDiff } from '../engine/model/diff.js';
import { isProse, isTestFile, isTestSupport } from '../engine/model/paths.js';
import type { Overlay } from '../measuring/scratch/copy.js';

const RUNNER_CONFIG = /^((vitest|jest)\.(config|workspace|projects)\b.*|\.?pytest\.(ini|toml)|\.mocharc.*)$/;

/** Files that configure the runner among other things, each with the part that does. */
const SHARED_CONFIG: [RegExp, (text: string) => string][] = [
  [
    /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
    (text) =>
      text
        .match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)
        ?.join()
        .trim() ?? '',
  ],
  [/^vite\.config\./, (text) => /\btest\s*:[^]*/.exec(text)?.[0] ?? ''],
  [/^package\.json$/, (text) => JSON.stringify(runnerPartOf(text))],
];

/** They cannot change what the code does. */
const BOOKKEEPING = /(^|\/)(\.github\/|\.claude\/|\.git\w+$|\.quality-ratchet\.json$)/;

export function isTestSide(path: string): boolean {
  return isTestFile(path) || isTestSupport(path) || RUNNER_CONFIG.test(basename(path));
}

export function pathsOf({ before, after }: FileDiff): string[] {
  return [...new Set([before?.path, after?.path])].filter((path) => path !== undefined);
}

export function changesRunnerConfig(file: FileDiff): boolean {
  const name = basename(pathsOf(file)[0] ?? '');
  const partOf = SHARED_CONFIG.find(([pattern]) => pattern.test(name))?.[1];
  return partOf
    ? partOf(file.before?.text ?? '') !== partOf(file.after?.text ?? '')
    : RUNNER_CONFIG.test(name);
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
    if (!changesRunnerConfig(file)) paths.push(...pathsOf(file).filter(isTestSide));
    else if (!pathsOf(file).some((path) => basename(path) === 'package.json')) paths.push(...pathsOf(file));
    // The rest of package.json says how the new code is loaded.
    else if (before?.text && after?.text) overlay[after.path] = withRunnerPart(after.text, before.text);
  }
  return { paths, overlay };
}

interface Manifest {
  scripts?: Record<string, string>;
  jest?: unknown;
  mocha?: unknown;
}

function manifestOf(text: string): Manifest {
  try {
    return { ...(JSON.parse(text) as Manifest) };
  } catch {
    return {};
  }
}

function runnerPartOf(text: string): Manifest {
  const { scripts, jest, mocha } = manifestOf(text);
  const testScripts = Object.entries(scripts ?? {}).filter(([name]) => /^test(:|$)/.test(name));
  return { scripts: Object.fromEntries(testScripts), jest, mocha };
}

function withRunnerPart(text: string, source: string): string {
  const [manifest, part] = [manifestOf(text), runnerPartOf(source)];
  return JSON.stringify({ ...manifest, ...part, scripts: { ...manifest.scripts, ...part.scripts } });
}
