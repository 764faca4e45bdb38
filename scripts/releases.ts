// Earlier releases as they were published, taken from git, for the compatibility tests and the benchmark.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';

export const RELEASES = {
  1: 'e8079f30da21db12a0ccc29708e15d7bf571981e',
  2: '6249b2bded2e17284af8ffe1a33b404022c5b0c9',
};
type Release = keyof typeof RELEASES;

const cwd = join(import.meta.dirname, '..');

export const NO_RELEASES = 'This clone lacks the earlier releases. "git fetch --unshallow" brings them.';

export function hasRelease(release: Release): boolean {
  return spawnSync('git', ['cat-file', '-e', `${RELEASES[release]}^{commit}`], { cwd }).status === 0;
}

/** Writes its `dist/` into `folder`, and returns that folder. */
export function unpackRelease(release: Release, folder: string): string {
  if (!hasRelease(release)) throw new Error(NO_RELEASES);
  const zip = execFileSync('git', ['archive', '--format=zip', '-0', RELEASES[release], 'dist'], {
    cwd,
    maxBuffer: 2 ** 26,
  });
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    if (path.endsWith('/')) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}
