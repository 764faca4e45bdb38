import { it } from 'vitest';
import { run } from '../../support/project.js';
import { playStory } from './story.js';

it('follows a project that pytest tests', (context) =>
  playStory(context, {
    start: { 'pytest.ini': '[pytest]\npythonpath = src\n' },
    reports: ['junit.xml', 'coverage.json'],
    // A function is two statements, and its `def` always runs: 34 of 40.
    losing15Points: { functions: 8, tested: 2 },
    module: (name, functions, tested) => ({
      [`src/${name}.py`]: functions.map((n) => `def add${n}(x):\n    return x + ${n}\n`).join(''),
      [`tests/test_${name}.py`]: [
        `import ${name}\n`,
        ...tested.map((n) => `def test_adds_${n}():\n    assert ${name}.add${n}(0) == ${n}\n`),
      ].join(''),
    }),
    async test({ root }) {
      const flags = ['--junitxml=junit.xml', '--cov=src', '--cov-report=json'];
      context.expect(await run('pytest', flags, { cwd: root })).toMatchObject({ code: 0 });
    },
  }));
