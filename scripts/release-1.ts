// Release 1 as it was published, taken from git, for the compatibility test and the benchmark.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';

const COMMIT = 'e8079f30da21db12a0ccc29708e15d7bf571981e';
const cwd = join(import.meta.dirname, '..');

export const NO_RELEASE_1 = `This clone lacks release 1 (commit ${COMMIT}). "git fetch --unshallow" brings it.`;

export function hasRelease1(): boolean {
  return spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd }).status === 0;
}

/** Writes its `dist/` into `folder`, and returns that folder. */
export function unpackRelease1(folder: string): string {
  if (!hasRelease1()) throw new Error(NO_RELEASE_1);
  const zip = execFileSync('git', ['archive', '--format=zip', '-0', COMMIT, 'dist'], {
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
