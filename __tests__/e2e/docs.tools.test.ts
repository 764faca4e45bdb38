import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { allBlocks, blocksIn, read } from '../support/manual.js';
import { CLI, Project, REPOSITORY, run } from '../support/project.js';

test('every workflow and step in the manual passes actionlint, with the inputs that the action has', async () => {
  const workflows = allBlocks('yaml').map((text) => {
    const shown = parse(text.replaceAll('OWNER/quality-ratchet@v1', './'));
    const job = { 'runs-on': 'ubuntu-latest', steps: shown };
    return Array.isArray(shown) ? { on: 'push', jobs: { job } } : shown;
  });
  const files = Object.fromEntries(workflows.map((flow, index) => [`.github/workflows/${index}.yml`, flow]));
  const project = Project.inGit({ ...files, 'action.yml': read('action.yml'), 'dist/action/index.js': '' });
  expect(workflows.length).toBeGreaterThan(4);
  expect(await run('actionlint', [], { cwd: project.root })).toMatchObject({ code: 0, stdout: '' });
});

test.each([['actionlint'], ['zizmor', '--offline', '.github', 'action.yml']])(
  "this repository's workflows pass %s",
  async (program, ...args) => {
    const { code, stdout } = await run(program, args, { cwd: REPOSITORY });
    expect(code, stdout).toBe(0);
  },
);

test('the tour does what its comments say', async () => {
  const script = blocksIn(read('docs/start.md').split('## Setting up')[0], 'sh').join('');
  const promised = [...script.matchAll(/^quality-ratchet .*# (.*)$/gm)].map(([, words]) => words);
  const define = `ratchet() { echo '<step>'; "$NODE" "$CLI" "$@"; }\n`;
  const options = { cwd: new Project().root, env: { NODE: process.execPath, CLI } };
  const { stdout } = await run(
    'sh',
    ['-c', define + script.replace(/^quality-ratchet /gm, 'ratchet ')],
    options,
  );
  expect(stdout.split('<step>').slice(1)).toEqual(promised.map((words) => expect.stringContaining(words)));
  expect(promised.length).toBeGreaterThan(4);
});
