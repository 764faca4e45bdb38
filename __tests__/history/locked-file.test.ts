import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeFileAtomic } from '../../src/base/atomic-write.js';
import { encodeDetail } from '../../src/history/detail-format.js';
import { FileStore } from '../../src/history/file-store.js';
import { withLockedFile } from '../../src/history/locked-file.js';
import { readState } from '../../src/history/state-file.js';
import { Project } from '../support/project.js';
import { point, suite } from '../support/verdicts.js';

const LOCKING = { staleSeconds: 10, waitSeconds: 600 };

const storeWith = (store, detail) =>
  store.update((history) => ({ ...history, checkpoints: [point({ detail: detail.key })] }), [detail]);

it('lets one writer in at a time', async () => {
  const path = new Project().path('new/count.json');
  const count = () => (existsSync(path) ? Number(readFileSync(path, 'utf8')) : 0);
  const add = () => withLockedFile(path, LOCKING, (write) => write(String(count() + 1)));
  await Promise.all([add(), add(), add(), add()]);
  expect(count()).toBe(4);
});

it('says who is in the way, once it has waited', async () => {
  const path = new Project().path('a.json');
  const second = () => withLockedFile(path, { ...LOCKING, waitSeconds: 0, busy: 'Busy.' }, async () => {});
  await expect(withLockedFile(path, LOCKING, second)).rejects.toThrow('Busy.');
});

it('does not wait for a lock that can never be made', async () => {
  // Unlike a read-only folder, a name that is too long stops root as well.
  const path = new Project().path(`${'a'.repeat(250)}.json`);
  await expect(withLockedFile(path, LOCKING, async () => {})).rejects.toThrow(
    /cannot be written: ENAMETOOLONG/,
  );
});

it.each(['{"version":3}', '{"vers', 'null'])('refuses the state %s', async (text) => {
  await expect(readState(new Project({ 'a.json': text }).path('a.json'))).rejects.toThrow(
    'damaged, or from a newer',
  );
});

it('clears what killed writers left, and nothing else', async () => {
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const others = [`h.json.tmp-${process.ppid}`, 'h.json.tmp-notes', `other.tmp-${dead}`];
  const left = [`h.json.tmp-${dead}`, 'h.json.tmp-1766735135a1b2c3', `h.detail/abc.json.gz.tmp-${dead}`];
  const project = new Project(Object.fromEntries([...left, ...others].map((name) => [name, ''])));
  const detail = encodeDetail({ tests: suite('a.js', 'a'), files: null, change: null });
  await storeWith(new FileStore(project.path('h.json')), detail);
  const temporary = readdirSync(project.root, { recursive: true }).filter((name) => name.includes('.tmp-'));
  expect(temporary.sort()).toEqual(others.sort());
});

it.skipIf(process.platform === 'win32')('writes through a link, and keeps the mode', async () => {
  const project = new Project({ real: 'old' });
  chmodSync(project.path('real'), 0o600);
  symlinkSync('real', project.path('link'));
  await writeFileAtomic(project.path('link'), 'né');
  expect([project.read('real'), statSync(project.path('real')).mode & 0o777]).toEqual(['né', 0o600]);
});

it("shares a committed history's detail between worktrees, even once its own is gone", async () => {
  const project = new Project();
  const commonDir = project.path('main/.git');
  const storeIn = (name) =>
    new FileStore(project.path(`${name}/.claude/h.json`), {
      root: project.path(name),
      gitDir: name === 'main' ? commonDir : `${commonDir}/worktrees/${name}`,
      commonDir,
    });
  for (const name of ['main', 'gone']) {
    const detail = encodeDetail({ tests: suite('a.js', name), files: null, change: null });
    await storeWith(storeIn(name), detail);
    project.write({ gone: null });
    for (const reader of ['main', 'other'])
      expect((await storeIn(reader).readDetail(detail.key)).tests).toMatchObject([{ name }]);
  }
});
