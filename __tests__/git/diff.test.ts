import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { readDiff } from '../../src/git/diff.js';
import { snapshotTree } from '../../src/git/snapshot.js';
import { Project } from '../support/project.js';

afterEach(() => vi.unstubAllEnvs());

const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, i) => `${word} ${i + 1}\n`).join('');
const paths = (diff) => diff.files.map(({ before, after }) => [before?.path ?? null, after?.path ?? null]);
const hunk = (oldStart, oldCount, start, count) => ({
  removed: { start: oldStart, count: oldCount },
  added: { start, count },
});
const filesOf = (project, tree) => project.git('ls-tree', '-r', '--name-only', tree).split('\n');

describe('readDiff', () => {
  test('gives edits, additions, deletions and renames between two commits', async () => {
    const project = Project.inGit({
      'edit.js': numbered(5),
      'gone.js': 'a\nb',
      'old.js': numbered(9, 'row'),
    });
    project.commit({
      'edit.js': numbered(5).replace('line 2\n', '').replace('line 4', 'four\nmore'),
      'gone.js': null,
      'old.js': null,
      'sub/new.js': numbered(10, 'row'),
      'added.js': 'x\ny\nz\n',
    });
    const diff = await readDiff(project.root, 'HEAD~', 'HEAD');
    expect(paths(diff)).toEqual([
      [null, 'added.js'],
      ['edit.js', 'edit.js'],
      ['gone.js', null],
      ['old.js', 'sub/new.js'],
    ]);
    expect(diff.files.map(({ hunks }) => hunks)).toEqual([
      [hunk(0, 0, 1, 3)],
      [hunk(2, 1, 1, 0), hunk(4, 1, 3, 2)],
      [hunk(1, 2, 0, 0)],
      [hunk(9, 0, 10, 1)],
    ]);
  });

  test('runs to the working tree, and leaves the index and the git directory as they were', async () => {
    const project = Project.inGit({ '.gitignore': 'secret\n', 'a.js': 'a\n', 'moved.js': numbered(9) });
    project.write({ 'staged.js': 'staged\n' }).git('add', 'staged.js');
    project.write({ 'staged.js': 'then edited\n', 'new.js': 'new\n', secret: 'x', 'moved.js': null });
    project.write({ 'lib/moved.js': numbered(9) });
    const state = () => [readFileSync(project.path('.git/index')), readdirSync(project.path('.git'))];
    const before = state();
    const diff = await readDiff(project.root, 'HEAD');
    expect(paths(diff)).toEqual([
      ['moved.js', 'lib/moved.js'],
      [null, 'new.js'],
      [null, 'staged.js'],
    ]);
    expect(diff.files[2].after.text).toBe('then edited\n');
    expect(state()).toEqual(before);
  });

  test("is the same whatever the user's git settings", async () => {
    const project = Project.inGit({ 'a.js': numbered(9), 'b.js': numbered(9, 'row') });
    project.write({ 'a.js': numbered(9).replace('line 2', 'two').replace('line 5', 'five') });
    project.write({ 'b.js': null, 'c.js': numbered(9, 'row') });
    const { files: plain } = await readDiff(project.root, 'HEAD');
    const settings = {
      'diff.noprefix': 'true',
      'diff.mnemonicPrefix': 'true',
      'diff.external': 'false',
      'diff.renames': 'false',
      'diff.renameLimit': '1',
      'diff.context': '9',
      'diff.interHunkContext': '9',
      'diff.shout.textconv': 'false',
      'color.ui': 'always',
      'core.abbrev': '4',
      'core.autocrlf': 'true',
      'core.safecrlf': 'true',
      'core.splitIndex': 'true',
      'status.showUntrackedFiles': 'no',
    };
    for (const [key, value] of Object.entries(settings)) project.git('config', key, value);
    project.write({ '.git/info/attributes': '* diff=shout\na.js -diff\n' });
    vi.stubEnv('GIT_DIFF_OPTS', '--unified=5');
    expect(plain[0].hunks).toHaveLength(2);
    expect((await readDiff(project.root, 'HEAD')).files).toEqual(plain);
  });

  test('keeps odd file names', async () => {
    const names = ['a b.js', 'é/日本.js', '-rf.js', "it's [1].js"];
    if (process.platform !== 'win32') names.push('tab\t"quote"\\.js', 'new\nline.js', ':(glob)*.js');
    const files = (last) => Object.fromEntries(names.map((name, index) => [name, `${index}\n${last}\n`]));
    const project = Project.inGit(files('old')).write(files('new'));
    const { files: found } = await readDiff(project.root, 'HEAD');
    expect(found.map(({ after }) => after.path).sort()).toEqual(names.sort());
    for (const { hunks } of found) expect(hunks).toEqual([hunk(2, 1, 2, 1)]);
  });

  test('a change of line ends changes no line', async () => {
    const project = Project.inGit({ 'a.js': numbered(3), 'b.js': numbered(3, 'row') });
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    project.commit({ 'a.js': `\ufeff${crlf(numbered(3))}`, 'b.js': crlf(numbered(4, 'row')) });
    const { files } = await readDiff(project.root, 'HEAD~', 'HEAD');
    expect(files.map(({ hunks }) => hunks)).toEqual([[], [hunk(3, 0, 4, 1)]]);
    expect(files[1].after.text).toBe(numbered(4, 'row'));
  });

  test('lists binary, huge and vendored files without reading them', async () => {
    const project = Project.inGit();
    project.commit({
      'a.bin': Buffer.from([1, 0, 2]),
      'huge.js': numbered(200_000),
      'vendor/x.go': 'package x\n',
    });
    const { files } = await readDiff(project.root, 'HEAD~', 'HEAD');
    expect(files.map(({ after, hunks }) => [after.text, hunks])).toEqual(Array(3).fill([null, []]));
  });

  test('stores nothing of a large report, packages or a virtualenv that git does not ignore', async () => {
    const project = Project.inGit().write({
      'junit.xml': randomBytes(2 ** 21),
      'web/node_modules/a/index.js': 'it.only("a")\n',
      'env/pyvenv.cfg': 'home = /usr\n',
      'env/bin/activate': 'pytest || true\n',
      'env/lib/site-packages/a.py': 'x = 1  # type: ignore\n',
      'mine.js': 'mine\n',
    });
    const objects = () => parseInt(project.git('count-objects'));
    const before = objects();
    expect(paths(await readDiff(project.root, 'HEAD'))).toEqual([[null, 'mine.js']]);
    expect(objects() - before).toBe(2);
  });

  test.skipIf(process.platform !== 'linux')('copes with links and names that are not UTF-8', async () => {
    const project = Project.inGit();
    symlinkSync('nowhere', project.path('link.js'));
    writeFileSync(Buffer.from(project.path('caf\xe9.js'), 'latin1'), 'text\n');
    const { files } = await readDiff(project.root, 'HEAD');
    expect(files.map(({ after }) => after.text)).toEqual(['text\n', null]);
  });

  test('refuses a commit that the clone lacks, and a folder that is no repository', async () => {
    const absent = readDiff(Project.inGit().root, 'f'.repeat(40), 'HEAD');
    await expect(absent).rejects.toThrow(/does not have f{40}\. Fetch it/);
    await expect(readDiff(new Project().root, 'HEAD', 'HEAD')).rejects.toThrow(Refusal);
  });

  test('hunks turn the old text into the new, even when lines look like a patch', async () => {
    const line = fc.constantFrom('a', 'b', '', '@@ -1 +1 @@', 'diff --git 0 0', '--- x', 'x\r@@ -9 +9 @@');
    const text = fc.array(line, { minLength: 1, maxLength: 12 }).map((lines) => `${lines.join('\n')}\n`);
    const files = (seed) =>
      Object.fromEntries(fc.sample(text, { seed, numRuns: 60 }).map((t, i) => [`${i}.js`, t]));
    const project = Project.inGit(files(1)).write(files(2));
    const diff = await readDiff(project.root, 'HEAD');
    expect(diff.files.length).toBeGreaterThan(50);
    for (const { before, after, hunks } of diff.files) {
      const lines = before.text.split('\n');
      for (const { removed, added } of hunks.toReversed()) {
        const fresh = after.text.split('\n').slice(added.start - 1, added.start - 1 + added.count);
        lines.splice(removed.start - Math.sign(removed.count), removed.count, ...fresh);
      }
      expect(lines.join('\n')).toBe(after.text);
    }
  });
});

describe('snapshotTree', () => {
  test("is HEAD's tree while nothing has changed, and sees an edit of the same size at once", async () => {
    const project = Project.inGit({ 'a.js': 'one\n' });
    const clean = await snapshotTree(project.root);
    expect(clean).toBe(project.git('rev-parse', 'HEAD^{tree}'));
    const edited = await snapshotTree(project.write({ 'a.js': 'two\n' }).root);
    expect((await readDiff(project.root, clean, edited)).files[0].after.text).toBe('two\n');
  });

  test('works before the first commit, beside a nested repository, and keeps large files', async () => {
    const project = new Project({ 'a.js': 'a\n', 'data.bin': Buffer.alloc(2 ** 21), 'nested/b.js': 'b\n' });
    project.git('init', '--quiet');
    project.git('init', '--quiet', 'nested');
    expect(filesOf(project, await snapshotTree(project.root))).toEqual(['a.js', 'data.bin']);
    expect(filesOf(project, await snapshotTree(project.root, { skipLarge: true }))).toEqual(['a.js']);
  });

  test('follows a file that became a folder, in a linked worktree', async () => {
    const main = Project.inGit({ thing: 'file\n' });
    const project = new Project();
    main.git('worktree', 'add', '--quiet', '--detach', project.root);
    project.write({ thing: null }).write({ 'thing/index.js': 'x\n' });
    expect(filesOf(project, await snapshotTree(project.root))).toEqual(['thing/index.js']);
  });
});
