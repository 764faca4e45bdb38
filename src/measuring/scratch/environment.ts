// The variables with which commands use a copy's code, temporary folder and caches.
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative } from 'node:path';
import { isWithin } from '../../base/paths.js';
import type { CopyPlaces, CopyPurpose, Variables } from '../../ecosystems/ecosystem.js';
import { cacheHome } from '../../ecosystems/project-folders.js';
import { ECOSYSTEMS } from '../../ecosystems/table.js';
import { supervisionOf } from '../options.js';

/** Content-addressed caches, such as npm's and Go's, are shared by all copies and never with the user's. */
export function sharedCachesOr(fallback: string): string {
  const folder = join(cacheHome(process.env), 'quality-ratchet', 'copies');
  try {
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch {
    // A container's home folder may be read-only.
    return fallback;
  }
}

/** Also has each ecosystem prepare the copy. */
export async function environmentOfCopy(
  places: CopyPlaces,
  { temporary, purpose, signal }: { temporary: string; purpose: CopyPurpose; signal?: AbortSignal },
): Promise<Variables> {
  const own = { TMPDIR: temporary, TEMP: temporary, TMP: temporary, XDG_CACHE_HOME: places.caches };
  const inProject = supervisionOf(places.original, { signal });
  for (const ecosystem of ECOSYSTEMS)
    Object.assign(own, await ecosystem.prepareCopy?.(places, purpose, inProject));

  // PATH, GITHUB_WORKSPACE and the like may name the project's folders.
  const inCopy = (path: string): string => {
    if (!isAbsolute(path) || !isWithin(places.original.root, path)) return path;
    const copied = join(places.root, relative(places.original.root, path));
    return existsSync(copied) ? copied : path;
  };
  const moved = Object.entries({ ...inProject.env, ...own }).flatMap(([name, value]) => {
    const mapped = value.split(delimiter).map(inCopy).join(delimiter);
    return mapped === value ? [] : [[name, mapped] as const];
  });
  return { ...own, ...Object.fromEntries(moved) };
}
