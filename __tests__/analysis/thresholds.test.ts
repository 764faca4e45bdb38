import { describe } from 'vitest';
import { lines, scenarios, swap } from './scenarios.js';

const TOML = lines('[tool.coverage.report]', 'fail_under = 90', 'show_missing = true');
const JEST = lines(
  'module.exports = {',
  '  coverageThreshold: {',
  '    global: { lines: 90, branches: 80 },',
  "    './src/a.js': { lines: -10 },",
  '  },',
  '};',
);
const VITEST = lines(
  'export default defineConfig({',
  '  test: {',
  '    coverage: {',
  '      thresholds: {',
  '        lines: 90,',
  '        branches: 80,',
  '      },',
  '    },',
  '  },',
  '});',
);
const limit = (value) => lines(`fail_under = ${value}`);
const script = (from, to) => ({ 'package.json': [{ scripts: { test: from } }, { scripts: { test: to } }] });

describe('weakened thresholds', () => {
  scenarios({
    'fail_under lowered': [
      { 'pyproject.toml': [TOML, swap('90', '89.5')] },
      'pyproject.toml:2 lowers fail_under from 90 to 89.5',
    ],
    'fail_under commented out': [
      { '.coveragerc': [TOML, swap('fail', '# fail')] },
      '.coveragerc:2 removes fail_under (was 90)',
    ],
    'its file deleted': [{ '.coveragerc': [TOML, null] }, '.coveragerc removes fail_under (was 90)'],
    'lowered as it moves': [
      {
        'pytest.ini': [lines('[pytest]', 'addopts = --cov-fail-under=95'), null],
        'pyproject.toml': [null, TOML],
      },
      'pyproject.toml:2 lowers fail_under from 95 to 90',
    ],
    'a flag in a list': [
      { 'noxfile.py': [lines('session.run("pytest", "--cov-fail-under", "90")'), swap('90', '9')] },
      'noxfile.py:1 lowers --cov-fail-under from 90 to 9',
    ],
    'a flag in a long command': [
      {
        Makefile: [
          lines('test:', '\tpytest \\', '\t  --cov-fail-under 90 \\', '\t  tests'),
          swap('90', '50'),
        ],
      },
      'Makefile:3 lowers --cov-fail-under from 90 to 50',
    ],
    'a flag that overrides the configuration': [
      script('pytest', 'pytest --cov-fail-under=0'),
      'package.json:3 sets --cov-fail-under to 0',
    ],
    Jest: [
      { 'jest.config.js': [JEST, swap('80', '70')] },
      'jest.config.js:3 lowers coverageThreshold.global.branches from 80 to 70',
    ],
    'Jest, as a count of uncovered lines': [
      { 'jest.config.js': [JEST, swap("a.js': { lines: -10", "a': { lines: -20")] },
      'jest.config.js:4 lowers coverageThreshold ./src/a lines from -10 to -20',
    ],
    'Jest in package.json': [
      { 'package.json': [{ jest: { coverageThreshold: { global: { lines: 90 } } } }, { jest: {} }] },
      'package.json:2 removes coverageThreshold.global.lines (was 90)',
    ],
    Vitest: [
      { 'vitest.config.ts': [VITEST, swap('        lines: 90,\n', '')] },
      'vitest.config.ts:5 removes thresholds.lines (was 90)',
    ],
    c8: [
      script('c8 --lines 90 node --test', 'c8 --lines 60 node --test'),
      'package.json:3 lowers --lines from 90 to 60',
    ],
    'c8 --100': [script('c8 --100 node --test', 'c8 node --test'), 'package.json:3 removes --100 (was 100)'],
    'c8 --100 made a lower figure': [
      script('c8 --100 node --test', 'c8 --lines 80 node --test'),
      'package.json:3 removes --100 (was 100)',
    ],
    'nyc told not to check': [
      {
        '.nycrc': [
          { 'check-coverage': true, lines: 90 },
          { 'check-coverage': false, lines: 90 },
        ],
      },
      '.nycrc:3 removes lines (was 90)',
    ],
    Codecov: [
      {
        'codecov.yml': [
          lines('coverage:', '  status:', '    project:', '      default:', '        target: 90%'),
          swap('90', '80'),
        ],
      },
      'codecov.yml:5 lowers coverage.status.project.default.target from 90 to 80',
    ],
    'in two packages, each against its own': [
      { 'a/tox.ini': [limit(90), limit(80)], 'b/tox.ini': [limit(80), limit(90)] },
      'a/tox.ini:1 lowers fail_under from 90 to 80',
    ],
    'in one package, while a new one asks more': [
      { 'a/tox.ini': [null, limit(95)], 'b/tox.ini': [limit(90), limit(80)] },
      'b/tox.ini:1 lowers fail_under from 90 to 80',
    ],
    'though some other source file goes': [
      {
        'jest.config.js': [JEST, (text) => text.replace(/.*lines.*\n/g, '')],
        'src/b.js': [lines('export const b = 1;'), null],
      },
      'jest.config.js:3 removes coverageThreshold.global.lines (was 90)',
      'jest.config.js:3 removes coverageThreshold.global.branches (was 80)',
      'jest.config.js:3 removes coverageThreshold ./src/a.js lines (was -10)',
    ],
    'though some other package goes': [
      {
        'app/pyproject.toml': [TOML, swap('fail_under = 90\n', '')],
        'ap/package.json': [{ name: 'ap' }, null],
        'app/go.mod.old': [lines('module app'), null],
      },
      'app/pyproject.toml:2 removes fail_under (was 90)',
    ],
    'go-test-coverage': [
      { '.testcoverage.yml': [lines('threshold:', '  total: 90'), swap('90', '80')] },
      '.testcoverage.yml:2 lowers threshold.total from 90 to 80',
    ],
  });
});

describe('thresholds that hold', () => {
  scenarios({
    raised: [{ 'pyproject.toml': [TOML, swap('90', '95')], 'jest.config.js': [JEST, swap('-10', '-5')] }],
    added: [{ 'pyproject.toml': [lines('[project]'), TOML] }],
    'moved to another file': [
      { 'setup.cfg': [lines('[coverage:report]', 'fail_under=90'), null], 'pyproject.toml': [null, TOML] },
    ],
    'moved to another tool': [
      { 'jest.config.js': [JEST.replace(/.*a\.js.*\n/, ''), null], 'vitest.config.ts': [null, VITEST] },
    ],
    reformatted: [
      {
        'vitest.config.ts': [
          VITEST,
          'export default { test: { coverage: { thresholds: { "branches": 80, "lines": 90 } } } }\n',
        ],
      },
    ],
    'two that move at once': [
      {
        'a.sh': [lines('c8 --lines 90', 'c8 --lines 80'), lines('make')],
        'b.sh': [lines('make'), lines('c8 --lines 80', 'c8 --lines 90')],
      },
    ],
    'in a file that can no longer be read': [{ 'tox.ini': [limit(90), `${limit(90)}\0`] }],
    'in a comment of a task list': [
      { 'noxfile.py': [lines('a()', 'b()', '# --cov-fail-under=90', 'c()', 'd()'), swap('90', '80')] },
    ],
    'given a name': [{ 'vitest.config.ts': [VITEST, swap('90', 'MINIMUM')] }],
    'raised to 100 for all': [
      { 'vitest.config.ts': [VITEST, swap('lines: 90,\n        branches: 80,', '100: true,')] },
    ],
    'gone with its file': [
      {
        'jest.config.js': [JEST, (text) => text.replace(/.*a\.js.*\n/, '')],
        'src/a.js': [lines('export const a = 1;'), null],
        'src/b.js': [lines('export const b = 2;'), null],
      },
    ],
    'gone with its package': [
      { 'old/jest.config.js': [JEST, null], 'old/package.json': [{ name: 'old' }, null] },
    ],
    'other numbers': [
      {
        'docs/testing.md': [TOML, swap('90', '80')],
        'setup.cfg': [lines('# fail_under = 90'), swap('90', '80')],
        'app.config.js': [lines('export default { editor: { lines: 90 } };'), swap('90', '80')],
        Makefile: [lines('log:', '\ttail --lines 90 log'), swap('90', '80')],
      },
    ],
  });
});
