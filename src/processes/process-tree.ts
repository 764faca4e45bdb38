import { spawnSync } from 'node:child_process';

/** Ends a process that leads its own group, and all that it started. Synchronous, so a signal handler can finish it. */
export function endProcessTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true });
    return;
  }
  // A descendant may lead a group of its own, as browsers and servers started by tests do.
  for (const member of treeOf(pid)) {
    kill(-member);
    kill(member);
  }
}

/** Ends what is left in the group of a process that has exited. Windows has no such groups. */
export function endProcessGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid);
}

function treeOf(root: number): Set<number> {
  const { stdout, error } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = error ? [] : [...stdout.matchAll(/(\d+) +(\d+)/g)];
  const tree = new Set([root]);
  for (const member of tree) {
    for (const [, pid, parent] of rows) if (Number(parent) === member) tree.add(Number(pid));
  }
  return tree;
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already, or leads no group.
  }
}
