import { test } from 'vitest';
import { playConversation, PROTOCOLS } from '../support/agents.js';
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

test.concurrent.each(Object.keys(PROTOCOLS))('a conversation with %s on a pytest project', async (agent) => {
  const project = Project.inGit({ 'calc.py': source('+'), 'test_calc.py': tests('') });
  await playConversation(project, agent, {
    good: { 'test_calc.py': tests('', ZERO) },
    broken: { 'calc.py': source('-') },
    skipped: { 'test_calc.py': tests('@pytest.mark.skip', ZERO) },
    fixed: { 'calc.py': source('+'), 'test_calc.py': tests('', ZERO) },
    testName: 'test_adds',
  });
});
