import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const FILES = {
  'package.json': { scripts: { test: 'node --test' } },
  'add.js': 'exports.add = (a, b) => a + b;\n',
  'add.test.js':
    "require('node:test')('adds', () => require('node:assert').equal(require('./add').add(1, 2), 3));\n",
};
const statuses = ({ json }) => json.diagnoses.map(({ topic, status }) => `${topic}: ${status}`);

test('says what works, gives the cure for what does not, and changes nothing', async () => {
  const project = Project.inGit(FILES);
  await project.cli(['init', '--agent', 'codex']);
  project.commit({ '.quality-ratchet.json': { checks: { lint: 'no-such-linter', test: 'auto' } } });
  const before = await project.json(['doctor']);
  expect([before.code, statuses(before)]).toEqual([
    1,
    [
      'history: warning',
      'runner: ok',
      'coverage: ok',
      'checks: problem',
      'scratch copy: ok',
      'sandbox: ok',
      'hook: warning',
      'workflow: problem',
    ],
  ]);
  expect(before.json.diagnoses.find(({ topic }) => topic === 'hook').cure).toContain('trust');
  expect(project.git('status', '--porcelain')).toBe('');

  project.write({ '.quality-ratchet.json': {} });
  await project.cli(['init', '--uses', 'acme/quality-ratchet@v1']);
  const start = { hook_event_name: 'SessionStart', session_id: 's', source: 'startup', cwd: project.root };
  await project.cli(['hook', '--agent', 'codex'], { input: JSON.stringify(start) });
  const { code, stdout } = await project.cli(['doctor']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^ok +hook +codex's last fired at \d{4}-/m)]);
  expect(stdout).not.toMatch(/^(warning|problem)/m);
});

test.each([
  [{ '.quality-ratchet.json': '{ "treshold": 1 }' }, 'configuration: problem'],
  [{ 'notes.txt': '' }, 'runner: problem'],
])('%j is a problem, not a crash', async (files, status) => {
  const result = await Project.inGit(files).json(['doctor']);
  expect([result.code, statuses(result)]).toEqual([1, expect.arrayContaining([status])]);
});
