// A process with all that it started: ending them, and adding up their memory.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { readText } from '../base/read-text.js';

/** Ends a process that leads its own group, and all that it started. Synchronous, so a signal handler can finish it. */
export function endProcessTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true });
    // If taskkill is missing or refuses, the wait for this process must still end.
    kill(pid);
    return;
  }
  // A descendant may lead a group of its own, as browsers and servers started by tests do.
  for (const member of treeOf(pid).keys()) {
    kill(-member);
    kill(member);
  }
}

/** Ends what is left in the group of a process that has exited. Windows has no such groups. */
export function endProcessGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid);
}

/** Ends those in a running process's group that no longer descend from it. Only on Linux. */
export function endOrphans(leader: number): void {
  const tree = treeOf(leader);
  for (const pid of readdirSync('/proc').map(Number)) {
    if (!pid || tree.has(pid)) continue;
    // The group is the third field after the program's name, which may hold anything.
    const group = readText(`/proc/${pid}/stat`)?.split(') ').at(-1)?.split(' ')[2];
    if (Number(group) === leader) kill(pid);
  }
}

/** Tells `onSample` how many bytes the tree holds, until the function that it returns is called. Not on Windows. */
export function watchMemory(pid: number, onSample: (bytes: number) => void): () => void {
  if (process.platform === 'win32') return () => undefined;
  const sample = (): void => onSample([...treeOf(pid).values()].reduce((sum, bytes) => sum + bytes, 0));
  // Starting `ps` costs far more than reading /proc.
  const timer = setInterval(sample, process.platform === 'linux' ? 50 : 250);
  return () => clearInterval(timer);
}

/** Process id -> bytes of memory. */
function treeOf(root: number): Map<number, number> {
  const describe = process.platform === 'linux' ? describeFromProc : describerFromPs();
  const tree = new Map([[root, 0]]);
  for (const pid of tree.keys()) {
    const { bytes, children } = describe(pid);
    tree.set(pid, bytes);
    for (const child of children) tree.set(child, 0);
  }
  return tree;
}

interface Process {
  bytes: number;
  children: number[];
}

function describeFromProc(pid: number): Process {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'latin1');
  const found: Process = { bytes: 0, children: [] };
  try {
    found.bytes = 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(read('status'))?.[1] ?? 0);
    for (const thread of readdirSync(`/proc/${pid}/task`))
      found.children.push(...(read(`task/${thread}/children`).match(/\d+/g) ?? []).map(Number));
  } catch {
    // It has just ended.
  }
  return found;
}

function describerFromPs(): (pid: number) => Process {
  const { stdout, error } = spawnSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = (error ? [] : stdout.split('\n')).map((row) => row.trim().split(/ +/).map(Number));
  return (pid) => ({
    bytes: 1024 * (rows.find(([id]) => id === pid)?.[2] ?? 0),
    children: rows.flatMap(([id = 0, parent]) => (parent === pid ? id : [])),
  });
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already, or leads no group.
  }
}
