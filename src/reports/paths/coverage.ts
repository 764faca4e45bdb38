import { groupBy } from '../../base/group.js';
import { dropStaleBlocks } from '../coverage/go-cover.js';
import type { CoverageReport, CoveredFile } from '../report.js';
import { goModules } from './go.js';
import { isAbsolute, joined, type Origin } from './origin.js';
import { findByTail, normalized, resolvePaths } from './resolve.js';
import type { Tree } from './tree.js';

const SOURCE_FOLDERS = ['', 'src/main/java', 'src/main/kotlin', 'src'];
/** What bundlers put around a path: `webpack://app/./src/a.js`, `src/Menu.vue?vue&type=script`. */
const BUNDLERS_ADDITIONS = /^webpack:\/\/[^/]*\/|(?<=\.\w+)\?[^/]*(?:=.*)?$/g;
const INSTALLED_COPY = /^.*[\\/](?:site|dist)-packages[\\/]/;

/** Whether a source file is long enough to be the one that the report means. */
function fits({ hits }: CoveredFile, path: string, tree: Tree): boolean {
  return tree.text(path).replace(/\n$/, '').split('\n').length >= (hits?.length ?? 0) - 1;
}

/** Where a file that is named from some source folder lies, if that can be told. */
async function inSourceFolder(
  file: CoveredFile,
  roots: string[],
  origin: Origin,
): Promise<string | undefined> {
  const { path, module = '' } = file;
  const tail = normalized(path);
  if (isAbsolute(tail)) return undefined;
  const usual = origin.bases.flatMap((base) =>
    SOURCE_FOLDERS.map((folder) => joined(joined(joined(base, module), folder), tail)),
  );
  return (
    usual.find((each) => origin.tree.has(each)) ?? findByTail(tail, [module, ...roots].join('/'), origin)
  );
}

/**
 * Packages' reports that were joined in one file name their sources each from its own folder. So a path that is not
 * there, or comes twice, goes to the namesake that is long enough and lies in the package of the record beside it.
 */
async function placeJoined(
  files: CoveredFile[],
  written: Map<CoveredFile, string>,
  tree: Tree,
): Promise<void> {
  const byPath = groupBy(files, ({ path }) => path);
  const inDoubt = (file: CoveredFile): boolean =>
    !isAbsolute(written.get(file) ?? '/') && (!tree.has(file.path) || byPath.get(file.path)?.length !== 1);
  if (!files.some(inDoubt)) return;

  const byName = await tree.byName();
  const records = files.map((file) => {
    const tail = written.get(file) ?? '';
    const namesakes = inDoubt(file) ? (byName.get(tail.replace(/.*\//, '')) ?? []) : [];
    const others = namesakes.filter((path) => `/${path}`.endsWith(`/${tail}`));
    const paths = others.some((path) => path !== file.path)
      ? others.filter((path) => fits(file, path, tree))
      : [];
    return {
      file,
      tail,
      bases: (paths.length > 0 ? paths : [file.path]).map((path) => path.slice(0, -tail.length)),
      placed: paths.length === 0,
    };
  });
  const taken = new Set(records.flatMap(({ file, placed }) => (placed ? file.path : [])));
  records.forEach(({ file, tail, bases, placed }, index) => {
    if (placed) return;
    const free = bases.filter((base) => !taken.has(base + tail));
    const beside = [records[index - 1], records[index + 1]].flatMap((each) =>
      each?.bases.length === 1 ? each.bases : [],
    );
    // A path that comes twice from one package is two shards' records of one file.
    const base =
      beside.find((each) => free.includes(each)) ??
      (bases.length === 1 || (free.length === 1 && !tree.has(file.path)) ? free[0] : undefined);
    if (base === undefined) return;
    file.path = base + tail;
    bases.splice(0, bases.length, base);
  });
}

/** Rewrites the paths of a report's files as the repository's. Returns those that it lacks. */
export async function placeCoverage(report: CoverageReport, origin: Origin): Promise<string[]> {
  const { roots } = report;
  const { tree } = origin;
  // Node measures the loaders of Yarn's Plug'n'Play, as they lie outside node_modules.
  report.files = report.files.filter(({ path }) => !/(^|[\\/])\.pnp\.(cjs|loader\.mjs)$/.test(path));
  const named = report.files.filter(({ path }) => path);
  for (const file of named) file.path = file.path.replace(BUNDLERS_ADDITIONS, '');
  const goPath = named.some(({ path }) => path.endsWith('.go')) ? await goModules(origin) : undefined;

  const open: CoveredFile[] = [];
  for (const file of named) {
    const installed = installedPath(file, roots);
    const placed = installed
      ? await inSourceFolder({ ...file, path: installed }, [], origin)
      : goPath?.(file.path);
    if (placed) file.path = placed;
    else open.push(file);
  }
  const written = new Map(open.map((file) => [file, normalized(file.path)]));
  const readings = ({ path, module }: CoveredFile): string[] =>
    roots?.length && !isAbsolute(normalized(path))
      ? roots.map((root) => `${root}/${path}`)
      : [module ? `${module}/${path}` : path];
  // With several roots, each one's files vote apart from the readings under the others.
  const byRoot: Map<string, string>[] = [];
  for (let index = 0; index < (roots?.length || 1); index++)
    byRoot.push(
      await resolvePaths(
        open.flatMap((file) => readings(file)[index] ?? []),
        origin,
        (roots?.length ?? 0) > 1,
      ),
    );

  for (const file of open) {
    const candidates = readings(file).map((reading, index) => byRoot[index]?.get(reading) ?? reading);
    const present = candidates.filter((path) => tree.has(path));
    const found =
      (present.length > 1 ? present.find((path) => fits(file, path, tree)) : undefined) ??
      present[0] ??
      (roots && (await inSourceFolder(file, roots, origin)));
    file.path = found ?? candidates[0] ?? file.path;
  }
  if (!roots) await placeJoined(open, written, tree);
  for (const file of named) if (file.doubtfulBlocks) dropStaleBlocks(file, tree.text(file.path));
  return named.map(({ path }) => path).filter((path) => !tree.has(path));
}

/** tox and nox measure the copy of a package that they installed. This gives the path within it. */
function installedPath({ path }: CoveredFile, roots: string[] = []): string | undefined {
  const readings = roots.length === 1 ? [path, `${roots.join()}/${path}`] : [path];
  return readings.find((each) => INSTALLED_COPY.test(each))?.replace(INSTALLED_COPY, '');
}
