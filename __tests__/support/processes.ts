// A family of processes that never ends, for tests of timeouts and signals.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/** `node hang.cjs FILE` starts a child and, in a process group of its own, a grandchild. Each adds its id to FILE. */
export const HANG = `
  const [file, depth = '0'] = process.argv.slice(2);
  process.on('SIGTERM', () => {});
  require('fs').appendFileSync(file, process.pid + '\\n');
  if (depth < 2) {
    const options = { stdio: 'inherit', detached: depth === '1' };
    require('child_process').spawn(process.execPath, [__filename, file, Number(depth) + 1], options);
  }
  setTimeout(() => {}, 100000);
`;

export function idsIn(file) {
  return readFileSync(file, 'utf8').trim().split('\n').map(Number);
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container nothing may reap an orphan.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function familyStarted(file) {
  await expect.poll(() => idsIn(file), { timeout: 60_000 }).toHaveLength(3);
}

export async function familyEnded(file) {
  await expect.poll(() => idsIn(file).filter(isRunning), { timeout: 10_000 }).toEqual([]);
}
