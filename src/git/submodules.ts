import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '../base/refusal.js';
import { FETCH } from './fetch.js';
import { findRepository, type Repository } from './repository.js';
import { commitAt } from './revisions.js';
import { git, gitPaths } from './run.js';

const FETCH_MS = 120_000;

/** The folders of the submodules that are checked out, those within them included. */
export async function submodulePaths(root: string): Promise<string[]> {
  if (!existsSync(join(root, '.gitmodules'))) return [];
  const entries = await gitPaths(root, ['ls-files', '-z', '--stage']);
  const paths = entries
    .flatMap((entry) => /^160000 .*?\t(.*)$/s.exec(entry)?.[1] ?? [])
    .filter((path) => existsSync(join(root, path, '.git')));
  const nested = await Promise.all(paths.map((path) => submodulePaths(join(root, path))));
  return paths.flatMap((path, index) => [path, ...(nested[index] ?? []).map((inner) => `${path}/${inner}`)]);
}

/** The repository of the submodule at `path`, with `commit` fetched if need be. `null` if the user has none there. */
export async function submoduleWith(
  parent: Repository,
  path: string,
  commit: string,
): Promise<Repository | null> {
  const folder = join(parent.root, path);
  const repository = existsSync(join(folder, '.git'))
    ? await findRepository(folder)
    : formerSubmodule(parent, path);
  if (!repository || (await commitAt(repository.root, commit))) return repository;
  // A submodule in CI has only the one commit that was checked out.
  const depth = existsSync(join(repository.commonDir, 'shallow')) ? ['--depth=1'] : [];
  await git(repository.root, [...FETCH, ...depth, 'origin', commit], {
    signal: AbortSignal.timeout(FETCH_MS),
  }).catch((error: unknown) => {
    throw new Refusal(`The submodule ${path} lacks ${commit.slice(0, 7)}, and ${messageOf(error)}`);
  });
  return repository;
}

/** Git keeps the repository of a submodule that the work removed. One that was never checked out has none. */
function formerSubmodule({ root, gitDir }: Repository, path: string): Repository | null {
  const kept = join(gitDir, 'modules', path);
  const isRemoved =
    !existsSync(join(root, path, '.git')) && existsSync(kept) && !isEmptyFolder(join(root, path));
  return isRemoved ? { root: kept, gitDir: kept, commonDir: kept } : null;
}

/** That is how git leaves a submodule that is listed but not checked out. */
function isEmptyFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === true && readdirSync(path).length === 0;
}
