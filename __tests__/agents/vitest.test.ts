import { test } from 'vitest';
import { playConversation } from '../support/agents.js';
import { Project } from '../support/project.js';

const source = (operator) => `export const add = (a, b) => a ${operator} b;\n`;
const tests = (call, more = '') => `import { expect, test } from 'vitest';
import { add } from './add.js';
${call}('adds numbers', () => expect(add(1, 2)).toBe(3));
test('legacy', () => expect(1).toBe(2));
${more}`;
const ZERO = "test('keeps zero', () => expect(add(0, 0)).toBe(0));\n";

// The other agents' protocols are played on a pytest project.
test.concurrent.each(['claude', 'cursor'])('a conversation with %s on a Vitest project', async (agent) => {
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { type: 'module', scripts: { test: 'vitest run' }, devDependencies: { vitest: '*' } },
    'add.js': source('+'),
    'add.test.js': tests('test'),
  }).linkPackages();
  await playConversation(project, agent, {
    good: { 'add.test.js': tests('test', ZERO) },
    broken: { 'add.js': source('-') },
    skipped: { 'add.test.js': tests('test.skip', ZERO) },
    fixed: { 'add.js': source('+'), 'add.test.js': tests('test', ZERO) },
    testName: 'adds numbers',
  });
});
