// A family of processes that never ends, for tests of timeouts and signals.
import { existsSync, readFileSync } from 'node:fs';
import { vi } from 'vitest';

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

function idsIn(file) {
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

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

export const familyStarted = (file) => until(() => existsSync(file) && idsIn(file).length === 3);

export const familyEnded = (file) => until(() => !idsIn(file).some(isRunning));
