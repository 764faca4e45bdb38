// Which sandbox this machine has. One is trusted only after it has refused a write and a connection.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { messageOf, Refusal } from '../../base/refusal.js';
import type { Limits } from './limits.js';
import { linuxPrefix } from './linux.js';
import { macosPrefix } from './macos.js';

export type Sandbox =
  /** `prefix` gives the words to put before a command. */
  | { kind: 'confining'; name: string; prefix: (limits: Limits) => string[] }
  /** The machine is disposable, so anything may run unconfined. */
  | { kind: 'off'; because: string }
  | { kind: 'none'; because: string };

export const WITHOUT_SANDBOX =
  'If this machine and the services that it reaches are disposable, set QUALITY_RATCHET_SANDBOX=off.';

let tried: Promise<Sandbox> | undefined;

export async function findSandbox(env = process.env): Promise<Sandbox> {
  const { QUALITY_RATCHET_SANDBOX: setting = '', RUNNER_ENVIRONMENT, ACT } = env;
  if (setting === 'off') return { kind: 'off', because: 'QUALITY_RATCHET_SANDBOX is off' };
  if (setting !== '')
    throw new Refusal(`QUALITY_RATCHET_SANDBOX is "${setting}". Set it to off, or unset it.`);
  // act imitates GitHub's runner on a person's own machine.
  if (RUNNER_ENVIRONMENT === 'github-hosted' && !ACT)
    return { kind: 'off', because: 'a GitHub-hosted runner is disposable' };
  return (tried ??= trySandbox());
}

/** Prints what it was able to do, of a write inside, a write outside and a connection to a running server. */
const TRIAL = `
use Socket;
my ($inside, $outside, $port) = @ARGV;
print 'inside' if open my $own, '>', $inside;
print 'outside' if open my $foreign, '>', $outside;
socket my $socket, AF_INET, SOCK_STREAM, 0;
print 'server' if connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
`;

async function trySandbox(): Promise<Sandbox> {
  const none = (because: string): Sandbox => ({ kind: 'none', because });
  if (process.platform !== 'linux' && process.platform !== 'darwin') return none('this system offers none');
  const perl = await which('perl', { nothrow: true });
  if (!perl) return none('perl is not installed');
  const name = process.platform === 'linux' ? 'Landlock with seccomp' : 'sandbox-exec';
  const prefix = (limits: Limits): string[] =>
    process.platform === 'linux' ? linuxPrefix(perl, limits) : macosPrefix(limits);

  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), 'quality-ratchet-'));
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const inside = join(folder, 'inside');
    mkdirSync(inside);
    const [program = '', ...args] = prefix({ writable: [inside], network: false });
    const targets = [
      join(inside, 'file'),
      join(folder, 'file'),
      String((server.address() as AddressInfo).port),
    ];
    const { stdout } = await promisify(execFile)(program, [...args, perl, '-e', TRIAL, ...targets], {
      timeout: 10_000,
    });
    return stdout === 'inside'
      ? { kind: 'confining', name, prefix }
      : none(`${name} did not hold in a trial`);
  } catch (error) {
    const said = (error as { stderr?: string }).stderr ?? messageOf(error);
    return none(`${name} does not start here (${said.trim().split('\n').at(-1) ?? ''})`);
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
