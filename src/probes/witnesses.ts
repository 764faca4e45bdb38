// Which tests can notice damage to a piece of a change, and which of them to ask first.
import type { Piece } from '../analysis/pieces/piece.js';
import { groupBy } from '../base/group.js';
import { once } from '../base/once.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import { hasRun } from '../engine/model/reach.js';
import { projectFiles } from '../git/files.js';
import { ImportGraph } from './import-graph.js';
import type { Lab, Selection } from './lab.js';

export interface Witnesses {
  /** The likeliest and cheapest, which usually settle it. */
  first: Selection;
  /** Those that coverage saw run it. Without such coverage, any test may. */
  all: Selection;
  /** Those that could notice at all. */
  any: Selection;
  /** Coverage saw all that the tests ran, as nothing in the project starts another process. */
  isCertain: boolean;
  /** No chain of imports leads to it from a test. */
  isNotImported?: boolean;
}

/** Where only imports tell, a test file may load the function and never call it. */
const MOST_GUESSES = 3;

export async function witnessFinder({ copy, job }: Lab): Promise<(changed: Piece) => Witnesses> {
  const { tests, reach = [] } = job.current;
  const byFile = groupBy(
    tests?.filter(({ file, outcome }) => file && outcome !== 'skipped') ?? [],
    ({ file = '' }) => file,
  );
  const testFiles = Array.from(byFile, ([path, own]) => ({
    path,
    ms: own.reduce((sum, { duration = 0 }) => sum + duration, 0),
  }));
  const touched = new Set(job.diff.files.map(({ after }) => after?.path));
  const graph = new ImportGraph(copy.root, await projectFiles(copy.root));
  const distances = new Map<string, Map<string, number>>();
  const traced = new Set(reach.map(({ test }) => test));
  const isCertain =
    !graph.startsProcesses && testFiles.length > 0 && testFiles.every(({ path }) => traced.has(path));

  return (changed) => {
    const { file } = changed;
    const unit = ecosystemOf(file)?.unitOf?.(file);
    if (unit !== undefined) return { first: [unit], all: 'all', any: 'all', isCertain: false };
    const seen = new Set(reach.filter((each) => hasRun(each, changed)).map(({ test }) => test));
    const running = testFiles.filter(({ path }) => seen.has(path));
    const away = once(distances, file, () => graph.distancesTo(file));
    // A test that the work wrote is the likeliest to check what the work changed.
    const unlikeliness = (path: string): number =>
      (away.get(path) ?? 1000 - sharedFolders(path, file)) - (touched.has(path) ? 100 : 0);
    const ranked = (running.length > 0 ? running : testFiles)
      .map((test) => ({ ...test, rank: unlikeliness(test.path) }))
      .sort((a, b) => a.rank - b.rank || a.ms - b.ms);
    const first = ranked
      .filter(({ rank }) => rank === ranked[0]?.rank)
      .slice(0, running.length > 0 ? 1 : MOST_GUESSES)
      .map(({ path }) => path);
    // What runs on import is noted for no test in particular.
    const isKnown = running.length > 0 && !seen.has('');
    const all = isKnown ? running.map(({ path }) => path) : 'all';
    const loaders = new Set(reach.filter(({ ran }) => ran[file]).map(({ test }) => test));
    const loading = testFiles.filter(({ path }) => loaders.has(path)).map(({ path }) => path);
    // Where tests share a process, a module loads only once, so a function's own lines are all there is to go by.
    const any = loaders.has('')
      ? changed.kind === 'function'
        ? all
        : 'all'
      : traced.has('') || loading.length === 0
        ? 'all'
        : loading;
    return {
      first: first.length > 0 ? first : 'all',
      all,
      any: isCertain ? any : 'all',
      isCertain,
      isNotImported:
        ecosystemOf(file)?.importsIn !== undefined && !testFiles.some(({ path }) => away.has(path)),
    };
  };
}

function sharedFolders(a: string, b: string): number {
  const [one, other] = [a.split('/'), b.split('/')];
  return one.findIndex((name, index) => name !== other[index]);
}
