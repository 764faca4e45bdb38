import { expect, test } from 'vitest';
import { editsThatMatter } from '../../src/agents/ignored-edits.js';
import { Project } from '../support/project.js';

const project = new Project();
project.git('init', '--quiet');

async function matters(path, files, ignore) {
  project.write(files);
  const left = await editsThatMatter(project.root, [path], {
    dir: project.root,
    config: { hook: { ignore } },
  });
  project.write(Object.fromEntries(Object.keys(files).map((name) => [name, null])));
  return left.length > 0;
}

test.each([
  ['README.md', { 'a.js': 'export {};' }],
  ['docs/logo.png', { 'README.md': '![](docs/logo.png)' }],
  ['README.md', { 'package.json': { files: ['README.md'] }, 'pyproject.toml': 'readme = "README.md"' }],
  ['README.md', { 'a.py': '# See README.md.', 'a.js': '/**\n * See README.md.\n */' }],
  ['README.md', { '.github/workflows/ci.yml': "paths-ignore: ['*.md']", '.npmignore': '*.md' }],
])('an edit of %s runs nothing beside %j', async (path, files) => {
  expect(await matters(path, files)).toBe(false);
});

test.each([
  ['a.js', {}],
  ['tests/data/page.md', {}],
  ['README.md', { 'a.test.js': "readFileSync('README.md')" }],
  ['README.md', { 'lib.rs': '#![doc = include_str!("../README.md")]' }],
  ['help.md', { 'main.go': '//go:embed help.md' }],
  ['src/icon.svg', { 'src/App.jsx': "import icon from './icon.svg';" }],
  ['docs/usage.md', { 'test_docs.py': 'for page in Path("docs").iterdir():' }],
  ['prompts/review.md', { 'load.js': 'read(`${folder}/${name}.md`)' }],
  ['guide.rst', { 'pyproject.toml': 'addopts = "--doctest-glob=*.rst"' }],
  ['README.md', { '.quality-ratchet.json': { checks: { prose: 'markdownlint README.md' } } }],
])('an edit of %s counts beside %j', async (path, files) => {
  expect(await matters(path, files)).toBe(true);
});

test('hook.ignore adds globs', async () => {
  const results = [
    await matters('notes/.plan.json', {}, ['notes/**']),
    await matters('a.js', {}, ['notes/**']),
  ];
  expect(results).toEqual([false, true]);
});
