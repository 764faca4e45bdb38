// The sandbox on macOS: a profile for sandbox-exec.
import { execFileSync } from 'node:child_process';
import type { Limits } from './limits.js';

/** The words to put before a command. Paths are parameters of the profile, so they need no escaping. */
export function macosPrefix(
  { writable, network }: Limits,
  busyPorts = network ? [] : portsInUse(),
): string[] {
  const own = writable.map((_, index) => `(subpath (param "PATH${index}"))`);
  const sealed = [
    '(deny network-outbound)',
    '(allow network-outbound (remote ip "localhost:*"))',
    ...own.map((path) => `(allow network-outbound (remote unix-socket ${path}))`),
    // A profile cannot ask who listens on a port, so it names those that were taken before the command began.
    ...busyPorts.map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
  ];
  const profile = [
    '(version 1)',
    '(allow default)',
    '(deny file-write*)',
    `(allow file-write* (subpath "/dev") ${own.join(' ')})`,
    '(deny signal)',
    '(allow signal (target same-sandbox))',
    ...(network ? [] : sealed),
  ];
  const parameters = writable.flatMap((path, index) => ['-D', `PATH${index}=${path}`]);
  return ['/usr/bin/sandbox-exec', ...parameters, '-p', profile.join('\n')];
}

function portsInUse(): number[] {
  return listeningPorts(execFileSync('/usr/sbin/netstat', ['-an'], { encoding: 'utf8' }));
}

/** A row of `netstat -an` for a server has `*.*` as its foreign address. */
export function listeningPorts(table: string): number[] {
  const rows = table.matchAll(/^(?:tcp|udp)\S*\s+\d+\s+\d+\s+\S+\.(\d+)\s+\*\.\*/gm);
  return [...new Set(Array.from(rows, ([, port]) => Number(port)))];
}
