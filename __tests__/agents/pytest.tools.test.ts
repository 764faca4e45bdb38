import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/event.js';
import { playConversation, Session } from '../support/agents.js';
import { Project } from '../support/project.js';

const source = (operator) => `def add(a, b):\n    return a ${operator} b\n`;
const tests = (marker, more = '') => `import pytest
from calc import add

${marker}
def test_adds():
    assert add(1, 2) == 3

def test_legacy():
    assert 1 == 2
${more}`;
const ZERO = '\ndef test_zero():\n    assert add(0, 0) == 0\n';

test.concurrent.each(AGENTS)('a conversation with %s on a pytest project', async (agent) => {
  const project = Project.inGit({ 'calc.py': source('+'), 'test_calc.py': tests('') });
  await playConversation(project, agent, {
    good: { 'test_calc.py': tests('', ZERO) },
    broken: { 'calc.py': source('-') },
    skipped: { 'test_calc.py': tests('@pytest.mark.skip', ZERO) },
    fixed: { 'calc.py': source('+'), 'test_calc.py': tests('', ZERO) },
    testName: 'test_adds',
  });
});

test.concurrent(
  'a response that adds to what Ruff and mypy already find is blocked for that alone',
  async () => {
    const legacy = `import os\n\nOLD: int = "one"\n\n\n${source('+')}`;
    const project = Project.inGit({
      'calc.py': legacy,
      'test_calc.py': tests(''),
      '.quality-ratchet.json': {
        checks: { ruff: 'ruff check --output-format json calc.py', mypy: 'mypy calc.py' },
      },
    });
    const session = new Session(project);
    await session.start();
    const { block } = await session.respond({ 'calc.py': `import sys\n${legacy}\n\nNEW: str = 2\n` });
    expect(block).toMatch(/lint-added[^]*`sys`/);
    expect(block).toContain('variable has type "str"');
    expect(block).not.toMatch(/`os`|variable has type "int"/);
  },
);
