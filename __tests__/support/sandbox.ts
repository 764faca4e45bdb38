// The three ways in which a machine can stand, and things for a run to harm.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter } from 'node:path';
import { onTestFinished } from 'vitest';
import { Project } from './project.js';

/** A `perl` that starts the command and confines nothing, as a sandbox that only seems to work would. */
function perlThatConfinesNothing() {
  const real = execFileSync('sh', ['-c', 'command -v perl'], { encoding: 'utf8' }).trim();
  const script = `#!/bin/sh\n[ "$3" = -- ] && shift $((6 + $6)) && exec "$@"\nexec "${real}" "$@"\n`;
  const folder = new Project({ perl: script });
  chmodSync(folder.path('perl'), 0o755);
  return { PATH: folder.root + delimiter + process.env.PATH };
}

export const MACHINES = {
  'a sandbox': () => ({}),
  'no sandbox': perlThatConfinesNothing,
  'the sandbox off': () => ({ QUALITY_RATCHET_SANDBOX: 'off' }),
};

/** A service that is already running: on a loopback port, or on a Unix socket at `path`. */
export async function sacrificialServer(path?: string) {
  const heard = [];
  const server = createServer((socket) =>
    socket.on('error', () => {}).on('data', (data) => heard.push(String(data))),
  );
  await once(path ? server.listen(path) : server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { heard, port: server.address().port };
}
