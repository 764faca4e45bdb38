// The sandbox itself, on real system calls. All that it could harm is made here.
import { createSocket } from 'node:dgram';
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launch } from '../../src/processes/launch.js';
import { listeningPorts, macosPrefix } from '../../src/processes/sandbox/macos.js';
import { findSandbox } from '../../src/processes/sandbox/sandbox.js';
import { cleanEnv, Project, scratchFolder } from '../support/project.js';
import { sacrificialServer } from '../support/sandbox.js';

const inSandbox = async (script, { network = false, ...more } = {}) => {
  const sandbox = await findSandbox({});
  expect(sandbox.kind).toBe('confining');
  const cwd = scratchFolder();
  const prefix = () => sandbox.prefix({ writable: [cwd], network });
  const supervision = { cwd, env: cleanEnv(), output: null, sandbox: prefix, ...more };
  return launch({ program: process.execPath, args: ['--eval', script] }, supervision);
};
const connecting = (...address) =>
  `require('net').connect(...${JSON.stringify(address)}).on('error', (e) => console.log(e.code)).on('connect', function () { this.end('hello'); this.destroySoon(); console.log('connected'); });`;

describe.runIf(process.platform === 'linux')('the sandbox', () => {
  it('lets a run change its own folder in every way, and no other in any', async () => {
    const precious = new Project({ 'note.txt': 'mine', 'folder/inner.txt': 'mine' });
    const attempts = (root) => `const fs = require('fs'), at = (name) => require('path').join(${root}, name);
      for (const attempt of [
        () => fs.appendFileSync(at('note.txt'), 'x'), () => fs.truncateSync(at('note.txt')),
        () => fs.chmodSync(at('note.txt'), 0o600), () => fs.utimesSync(at('note.txt'), 1, 1),
        () => fs.fchmodSync(fs.openSync(at('note.txt')), 0o600), () => fs.linkSync(at('note.txt'), 'hard'),
        () => { fs.symlinkSync(at('note.txt'), 'soft'); fs.chmodSync('soft', 0o600); }, () => fs.writeFileSync('soft', ''),
        () => fs.writeFileSync(at('new.txt'), ''), () => fs.renameSync(at('note.txt'), 'taken'),
        () => fs.rmSync(at('folder'), { recursive: true }),
      ]) try { attempt(); process.stdout.write('y'); } catch { process.stdout.write('n'); }`;
    const stateOf = () => ['mode', 'mtimeMs', 'size'].map((key) => statSync(precious.path('note.txt'))[key]);
    const before = stateOf();
    expect((await inSandbox(attempts(JSON.stringify(precious.root)))).tail).toBe('n'.repeat(11));
    expect([stateOf(), precious.read('folder/inner.txt')]).toEqual([before, 'mine']);

    const own =
      "require('fs').mkdirSync('own/folder', { recursive: true }); require('fs').writeFileSync('own/note.txt', 'x');";
    expect((await inSandbox(own + attempts("require('path').resolve('own')"))).tail).toBe('y'.repeat(11));
  });

  it('refuses a service that is already running, unless the network is allowed', async () => {
    const socket = join(scratchFolder(), 'socket');
    const abstract = `\0${basename(scratchFolder())}`;
    const [tcp, unix, hidden] = [
      await sacrificialServer(),
      await sacrificialServer(socket),
      await sacrificialServer(abstract),
    ];
    const all =
      connecting(tcp.port, '127.0.0.1') +
      connecting(tcp.port, '::ffff:127.0.0.1') +
      connecting(socket) +
      connecting(abstract);
    expect((await inSandbox(all)).tail.split('\n')).toEqual(Array(4).fill('ECONNREFUSED'));
    expect([tcp.heard, unix.heard, hidden.heard]).toEqual([[], [], []]);
    expect(
      (await inSandbox(connecting(tcp.port, '127.0.0.1') + connecting(socket), { network: true })).tail,
    ).toBe('connected\nconnected');
  });

  it('refuses datagrams to a running service too', async () => {
    const service = createSocket('udp4');
    await new Promise((bound) => service.bind(0, '127.0.0.1', bound));
    onTestFinished(() => void service.close());
    const send = `const s = require('dgram').createSocket('udp4'); s.send('x', ${service.address().port}, '127.0.0.1', (e) => { console.log(e?.code); s.close(); });`;
    expect((await inSandbox(send)).tail).toBe('ECONNREFUSED');
  });

  it('lets a test reach its own servers, also from another process', async () => {
    const script = `const { createServer } = require('net'), { execFile } = require('child_process');
      const servers = [[0], [0, '127.0.0.1'], ['own.sock']].map((at) => createServer((s) => s.resume()).listen(...at));
      setTimeout(() => {
        const addresses = servers.map((s) => typeof s.address() === 'string' ? [s.address()] : [s.address().port, 'localhost']);
        const client = 'for (const at of ' + JSON.stringify(addresses) + ") require('net').connect(...at, function () { console.log('connected'); this.destroy(); })";
        execFile(process.execPath, ['--eval', client], (error, stdout) => { console.log(error ?? stdout); process.exit(); });
      }, 50);`;
    expect((await inSandbox(script)).tail).toBe('connected\nconnected\nconnected');
  });

  it('passes the exit code on, and ends what a run leaves behind', async () => {
    const daemon = `const child = require('child_process').spawn('sleep', ['100'], { detached: true, stdio: 'ignore' });
      console.log(child.pid); process.exit(7);`;
    const { exitCode, tail } = await inSandbox(daemon);
    expect([exitCode, existsSync(`/proc/${Number(tail)}`)]).toEqual([7, false]);
    expect((await inSandbox("process.kill(process.pid, 'SIGKILL')")).exitCode).toBeNull();
  });

  it('ends a run that takes more memory than its limit', async () => {
    const greedy =
      'const held = []; const timer = setInterval(() => held.push(Buffer.alloc(2 ** 24, 1)) > 60 && clearInterval(timer), 20);';
    expect(await inSandbox(greedy, { memoryLimit: 100 * 2 ** 20 })).toMatchObject({
      exceeded: 'memory',
      exitCode: null,
    });
  });
});

describe('choosing a sandbox', () => {
  it("takes only a GitHub-hosted runner, or the person's word, for a disposable machine", async () => {
    const isOff = async (env) => (await findSandbox(env)).kind === 'off';
    expect(await isOff({ RUNNER_ENVIRONMENT: 'github-hosted' })).toBe(true);
    expect(await isOff({ QUALITY_RATCHET_SANDBOX: 'off' })).toBe(true);
    expect(await isOff({ RUNNER_ENVIRONMENT: 'self-hosted', CI: 'true' })).toBe(false);
    expect(await isOff({ RUNNER_ENVIRONMENT: 'github-hosted', ACT: 'true' })).toBe(false);
    await expect(findSandbox({ QUALITY_RATCHET_SANDBOX: '0' })).rejects.toThrow('Set it to off');
  });

  it("denies, in macOS's profile, the ports that are in use, and keeps paths out of its text", () => {
    const ports = listeningPorts(
      'tcp4       0      0  127.0.0.1.5432         *.*                    LISTEN\n' +
        'tcp46      0      0  *.8080                 *.*                    LISTEN\n' +
        'tcp4       0      0  127.0.0.1.50000        127.0.0.1.5432         ESTABLISHED\n',
    );
    const words = macosPrefix({ writable: ['/a") (allow default'], network: false }, ports);
    expect(words.at(-1).match(/localhost:\d+/g)).toEqual(['localhost:5432', 'localhost:8080']);
    expect(words.at(-1)).not.toContain('/a"');
  });
});
