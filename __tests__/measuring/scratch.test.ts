import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withCopy } from '../../src/measuring/scratch/copy.js';
import { mapBack } from '../../src/measuring/scratch/map-back.js';
import { Project, run } from '../support/project.js';

const siteOf = ({ root }, more = {}) => ({ root, dir: root, ...more });
const textIn = (copy, path) =>
  existsSync(join(copy.root, path)) ? readFileSync(join(copy.root, path), 'utf8') : null;
const everything = ({ root }) =>
  readdirSync(root, { recursive: true })
    .filter((path) => !path.startsWith('.git/objects'))
    .sort();

describe('a scratch copy', () => {
  it('holds the working tree, moves to a commit, takes files laid over it, and leaves no trace', async () => {
    const project = Project.inGit({
      '.gitignore': '_version.py\n.mypy_cache\n',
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
    });
    const before = everything(project);
    const paths = ['a.txt', 'b.txt', 'gone.txt', 'p/_version.py', '.mypy_cache/x'];

    const root = await withCopy(siteOf(project), async (copy) => {
      const texts = () => paths.map((path) => textIn(copy, path));
      expect(texts()).toEqual(['new', 'untracked', null, '1', null]);
      copy.lay({ 'a.txt': 'laid', 'b.txt': null });
      expect(texts()).toEqual(['laid', null, null, '1', null]);
      copy.lay({ 'gone.txt': 'laid' });
      expect(texts()).toEqual(['new', 'untracked', 'laid', '1', null]);

      writeFileSync(join(copy.root, 'left-by-a-test'), '');
      await expect(copy.moveTo('0'.repeat(40))).rejects.toThrow('This clone does not have');
      await copy.moveTo(first);
      expect(texts()).toEqual(['old', null, 'here', '1', null]);
      expect(textIn(copy, 'left-by-a-test')).toBeNull();
      expect((await run('git', ['log', '--format=%H'], { cwd: copy.root })).stdout.trim()).toBe(first);
      return copy.root;
    });
    expect(existsSync(join(root, '..'))).toBe(false);
    expect(everything(project)).toEqual(before);
  });

  it("leads a workspace's links into the copy, and keeps caches out of the user's node_modules", async () => {
    const project = Project.inGit({
      '.gitignore': 'node_modules\n',
      'packages/a/index.js': 'exports.is = "old"',
    });
    project.write({
      'packages/a/index.js': 'exports.is = "new"',
      'node_modules/dep/index.js': 'exports.is = "dep"',
    });
    project.write({ 'node_modules/.vite/results.json': '{}' });
    mkdirSync(project.path('node_modules/@scope'));
    symlinkSync('../../packages/a', project.path('node_modules/@scope/a'));

    await withCopy(siteOf(project, { revision: 'HEAD' }), async (copy) => {
      const script = 'require("@scope/a").is + " " + require("dep").is';
      expect((await run('node', ['--print', script], { cwd: copy.dir })).stdout).toBe('old dep\n');
      mkdirSync(join(copy.root, 'node_modules/.vite'));
      writeFileSync(join(copy.root, 'node_modules/.vite/results.json'), 'changed');
      expect(() => copy.lay({ 'node_modules/dep/index.js': '' })).toThrow('lies outside the scratch copy');
    });
    expect(project.read('node_modules/.vite/results.json')).toBe('{}');
    expect(project.read('node_modules/dep/index.js')).toBe('exports.is = "dep"');
  });

  it("runs setup only where the dependencies differ, and never on the user's", async () => {
    const manifest = (version, dep) => ({ 'package.json': { version, dependencies: { dep } } });
    const project = Project.inGit({ '.gitignore': 'node_modules\n', ...manifest('1.0.0', '1') });
    project.commit(manifest('1.0.0', '2'));
    project.commit(manifest('1.0.1', '2'));
    project.write({ 'node_modules/dep/index.js': 'today' });
    const setup = 'mkdir -p node_modules/dep && printf installed > node_modules/dep/index.js';

    await withCopy(
      siteOf(project, { revision: 'HEAD~1' }),
      async (copy) => {
        expect(textIn(copy, 'node_modules/dep/index.js')).toBe('today');
        await copy.moveTo('HEAD~2');
        expect([textIn(copy, 'node_modules/dep/index.js'), copy.notices]).toEqual(['installed', []]);
      },
      { setup },
    );
    expect(project.read('node_modules/dep/index.js')).toBe('today');

    const oldest = siteOf(project, { revision: 'HEAD~2' });
    expect(await withCopy(oldest, async ({ notices }) => notices)).toEqual([
      expect.stringContaining("today's dependencies"),
    ]);
    await expect(withCopy(oldest, async () => {}, { setup: 'echo no registry; exit 1' })).rejects.toThrow(
      'failed in a scratch copy: no registry',
    );
  });

  it('gives tests the names that they have in the original', () => {
    const tests = [{ suite: 'a.py', name: 'test_reads[/tmp/copy/data.json]', outcome: 'passed' }];
    expect(mapBack({ tests, notices: [] }, '/tmp/copy', '/home/$&').tests[0].name).toBe(
      'test_reads[/home/$&/data.json]',
    );
  });
});
