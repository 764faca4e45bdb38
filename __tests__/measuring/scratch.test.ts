import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { snapshotTree } from '../../src/git/snapshot.js';
import { supervisionOf } from '../../src/measuring/options.js';
import { withCopy } from '../../src/measuring/scratch/copy.js';
import { mapBack } from '../../src/measuring/scratch/map-back.js';
import { measureRevision } from '../../src/measuring/scratch/revision.js';
import { launch } from '../../src/processes/launch.js';
import { CLI, Project, run } from '../support/project.js';
const PLAN = { steps: [], reports: {} };
const inCopy = ({ root }, work, plan = {}) =>
  withCopy({ root, dir: root }, { plan: { ...PLAN, ...plan }, use: 'base' }, work);
const textIn = (copy, path) =>
  existsSync(join(copy.root, path)) ? readFileSync(join(copy.root, path), 'utf8') : null;
const everything = ({ root }) =>
  readdirSync(root, { recursive: true })
    .filter((path) => !path.startsWith(join('.git', 'objects')))
    .sort();
const withSh = it.skipIf(process.platform === 'win32');
const shell = async (copy, program) => (await launch({ program }, supervisionOf(copy, {}))).tail;

describe('a scratch copy', () => {
  it('holds the working tree, moves to a commit, takes files laid over it, and leaves no trace', async () => {
    const project = Project.inGit({
      '.gitignore': '_version.py\n.mypy_cache\ndist\n',
      'a.txt': 'old',
      'gone.txt': 'here',
    });
    const first = project.git('rev-parse', 'HEAD');
    project.write({
      'a.txt': 'new',
      'gone.txt': null,
      'b.txt': 'untracked',
      'p/_version.py': '1',
      '.mypy_cache/x': '',
      'dist/a.js': 'built',
    });
    const tree = await snapshotTree(project.root);
    const before = everything(project);
    const paths = ['a.txt', 'b.txt', 'gone.txt', 'p/_version.py', '.mypy_cache/x', 'dist/a.js'];

    const root = await inCopy(project, async (copy) => {
      const texts = () => paths.map((path) => textIn(copy, path));
      await copy.moveTo(tree, { isWork: true });
      expect(texts()).toEqual(['new', 'untracked', null, '1', null, 'built']);
      await copy.lay({ 'a.txt': 'laid', 'b.txt': null });
      expect(texts()).toEqual(['laid', null, null, '1', null, 'built']);
      await copy.lay({ 'gone.txt': 'laid' });
      expect(texts()).toEqual(['new', 'untracked', 'laid', '1', null, 'built']);

      await expect(copy.moveTo('0'.repeat(40))).rejects.toThrow('This clone does not have');
      await copy.moveTo(first);
      expect(texts()).toEqual(['old', null, 'here', '1', null, null]);
      expect(await shell(copy, 'git rev-list HEAD && git branch --show-current && git status --short')).toBe(
        `${first}\nmain`,
      );
      return copy.root;
    });
    expect(existsSync(join(root, '../..'))).toBe(false);
    expect(everything(project)).toEqual(before);
  });

  withSh('keeps nothing of one run for the next', async () => {
    const project = Project.inGit({
      '.gitignore': 'node_modules\n.env\n*.lock\n',
      'src/a.txt': 'a',
      'b.txt': 'b',
    });
    project.write({ 'node_modules/dep/index.js': 'dep', '.env': 'secret' });
    const look = 'find .. "$TMPDIR" -path "*/.git" -prune -o -type f -exec cksum {} + | sort; git tag';
    await inCopy(project, async (copy) => {
      await copy.moveTo('HEAD');
      await copy.lay();
      const before = await shell(copy, look);
      await shell(
        copy,
        'git tag left; rm -r src .env; echo x | tee b.txt job.lock ../beside "$TMPDIR/t" node_modules/dep/index.js; mkdir shut; touch shut/x; chmod 0 shut',
      );
      expect(await shell(copy, look)).not.toBe(before);
      await copy.lay();
      expect(await shell(copy, look)).toBe(before);
    });
  });

  withSh("has packages of its own, which follow the project's from one copy to the next", async () => {
    const project = Project.inGit({
      '.gitignore': 'node_modules\n',
      'packages/a/index.js': 'exports.is = "old"',
    });
    project.write({
      'packages/a/index.js': 'exports.is = "new"',
      'node_modules/dep/index.js': 'exports.is = "one"',
    });
    mkdirSync(project.path('node_modules/@scope'));
    symlinkSync('../../packages/a', project.path('node_modules/@scope/a'));
    const loaded = () =>
      inCopy(project, async (copy) => {
        await copy.moveTo('HEAD');
        return shell(
          copy,
          `node --print 'require("@scope/a").is + " " + require("dep").is'; echo spoilt > node_modules/dep/index.js`,
        );
      });
    expect(await loaded()).toBe('old one');
    expect(await loaded()).toBe('old one');
    project.write({ 'node_modules/dep/index.js': 'exports.is = "two"' });
    expect(await loaded()).toBe('old two');
  });

  it('is as sparse as the project, and leaves out what is too large', async () => {
    const project = Project.inGit({ '.gitignore': 'huge\n', 'app/a.txt': 'a', 'other/b.txt': 'b' });
    project.git('sparse-checkout', 'set', 'app');
    truncateSync(project.write({ 'huge/data': '' }).path('huge/data'), 300 * 2 ** 20);
    await inCopy(project, async (copy) => {
      await copy.moveTo('HEAD');
      expect([readdirSync(copy.root).sort(), copy.ignored.tooLarge]).toEqual([
        ['.git', '.gitignore', 'app'],
        ['huge'],
      ]);
    });
  });

  it('stops copying at an overall limit', async () => {
    const names = Array.from({ length: 7 }, (_, index) => `${index}.bin`);
    const project = Project.inGit({ '.gitignore': '*.bin\n' });
    for (const name of names) truncateSync(project.write({ [name]: '' }).path(name), 190 * 2 ** 20);
    expect(await inCopy(project, async ({ ignored }) => ignored.tooLarge)).toEqual(['5.bin', '6.bin']);
  });

  it.runIf(process.platform === 'linux')('skips an ignored folder that cannot be read', async () => {
    const project = Project.inGit({
      '.gitignore': 'volume\n',
      // Node 20's own search for tests stops at an unreadable folder.
      'package.json': { scripts: { test: 'node --test a.test.js' } },
      'a.test.js': "require('node:test')('passes', () => {});",
    }).write({ 'volume/database/table': '', 'volume/file': '', 'README.md': 'Hello' });
    for (const path of ['volume/database', 'volume/file']) chmodSync(project.path(path), 0);
    // Root reads anything, unless it gives up that right.
    const asUser =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : ['env'];
    const { stdout } = await run(asUser[0], [...asUser.slice(1), process.execPath, CLI, 'verify', '--json'], {
      cwd: project.root,
    });
    chmodSync(project.path('volume/database'), 0o700);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'ok' });
  });

  withSh("runs setup only where the dependencies differ, and never on the user's", async () => {
    const manifest = (version, dep) => ({ 'package.json': { version, dependencies: { dep } } });
    const project = Project.inGit({ '.gitignore': 'node_modules\n', ...manifest('1.0.0', '1') });
    project.commit(manifest('1.0.0', '2'));
    project.commit(manifest('1.0.1', '2'));
    project.write({ 'node_modules/dep/index.js': 'today' });
    const packagesAt = async (copy, revision) => {
      await measureRevision(copy, revision, {});
      return copy.whyNotInstalled ?? textIn(copy, 'node_modules/dep/index.js');
    };
    const setup = 'mkdir -p node_modules/dep && printf installed > node_modules/dep/index.js';
    const inTurn = async (copy) => [
      await packagesAt(copy, 'HEAD~1'),
      await packagesAt(copy, 'HEAD~2'),
      await packagesAt(copy, 'HEAD'),
    ];
    expect(await inCopy(project, inTurn, { setup })).toEqual(['today', 'installed', 'today']);
    expect(project.read('node_modules/dep/index.js')).toBe('today');
    expect(await inCopy(project, inTurn, { setup: 'echo no registry; exit 1' })).toEqual([
      'today',
      expect.stringContaining('failed in a scratch copy: no registry'),
      'today',
    ]);
  });

  it('gives tests the names that they have in the original', () => {
    const tests = [{ suite: 'a.py', name: 'test_reads[/tmp/copy/data.json]', outcome: 'passed' }];
    expect(mapBack({ tests, notices: [] }, '/tmp/copy', '/home/$&').tests[0].name).toBe(
      'test_reads[/home/$&/data.json]',
    );
  });
});
