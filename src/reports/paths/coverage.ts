import type { CoverageReport, CoveredFile } from '../report.js';
import { goModules } from './go.js';
import { isAbsolute, joined, type Origin } from './origin.js';
import { findByTail, normalized, resolvePaths } from './resolve.js';

const SOURCE_FOLDERS = ['', 'src/main/java', 'src/main/kotlin', 'src'];

/** Where a file that is named from some source folder lies, if that can be told. */
async function inSourceFolder(
  { path, module = '' }: CoveredFile,
  roots: string[],
  origin: Origin,
): Promise<string | undefined> {
  const tail = normalized(path);
  if (isAbsolute(tail)) return undefined;
  const usual = origin.bases.flatMap((base) =>
    SOURCE_FOLDERS.map((folder) => joined(joined(joined(base, module), folder), tail)),
  );
  return (
    usual.find((each) => origin.tree.has(each)) ?? findByTail(tail, [module, ...roots].join('/'), origin)
  );
}

/** Rewrites the paths of a report's files as the repository's. Returns those that it lacks. */
export async function placeCoverage(report: CoverageReport, origin: Origin): Promise<string[]> {
  const { roots } = report;
  const { tree } = origin;
  const goPath = report.files.some(({ path }) => path.endsWith('.go')) ? await goModules(origin) : undefined;
  const named = report.files.filter(({ path }) => path);

  const open = named.filter((file) => {
    const placed = goPath?.(file.path);
    if (placed) file.path = placed;
    return !placed;
  });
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
      ),
    );

  for (const file of open) {
    const candidates = readings(file).map((reading, index) => byRoot[index]?.get(reading) ?? reading);
    const found =
      candidates.find((path) => tree.has(path)) ?? (roots && (await inSourceFolder(file, roots, origin)));
    file.path = found ?? candidates[0] ?? file.path;
  }
  return named.map(({ path }) => path).filter((path) => !tree.has(path));
}
