// No handler runs on SIGKILL. So while a scratch copy is open, a second process waits for this one's pipe to close,
// and then ends the processes and removes the folders that are still on its list.
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { endProcessGroup } from './process-tree.js';

export type Leftover = { pid: number } | { folder: string };

const JANITOR = String.raw`
const { spawnSync } = require('node:child_process');
const listed = new Set();
const lines = require('node:readline').createInterface({ input: process.stdin });
lines.on('line', (line) => listed[line[0] === '+' ? 'add' : 'delete'](line.slice(1)));
lines.on('close', () => {
  const leftovers = [...listed].map((line) => JSON.parse(line));
  if (leftovers.length === 0) return;
  const pids = new Set(leftovers.flatMap(({ pid }) => pid ?? []));
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  for (const pid of pids) {
    for (const [, child, parent] of table.matchAll(/(\d+) +(\d+)/g)) if (+parent === pid) pids.add(+child);
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    for (const target of [-pid, pid]) try { process.kill(target, 'SIGKILL'); } catch {}
  }
  const remove = () => {
    for (const { folder } of leftovers) try { if (folder) require('node:fs').rmSync(folder, { recursive: true, force: true }); } catch {}
  };
  remove();
  // Git may still have been writing.
  setTimeout(remove, 1000);
});`;

let janitor: Writable | undefined;
let users = 0;

/** While `work` runs, `cleanUpIfKilled` has effect. */
export async function withJanitor<Result>(work: () => Promise<Result>): Promise<Result> {
  if (users++ === 0) janitor = startJanitor();
  try {
    return await work();
  } finally {
    if (--users === 0) {
      janitor?.end();
      janitor = undefined;
    }
  }
}

/** Returns what to call once the process has ended or the folder is gone. */
export function cleanUpIfKilled(leftover: Leftover): () => void {
  const pipe = janitor;
  if (!pipe) return () => undefined;
  pipe.write(`+${JSON.stringify(leftover)}\n`);
  return () => {
    // A server that the tests left running would go on using a copy that is about to change.
    if ('pid' in leftover) endProcessGroup(leftover.pid);
    pipe.write(`-${JSON.stringify(leftover)}\n`);
  };
}

function startJanitor(): Writable {
  // In a group of its own, it outlives Ctrl-C and a kill of our whole group.
  const child = spawn(process.execPath, ['--eval', JANITOR], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: process.env.PATH },
    detached: true,
    windowsHide: true,
  });
  child.on('error', () => undefined).unref();
  return child.stdin.on('error', () => undefined);
}
