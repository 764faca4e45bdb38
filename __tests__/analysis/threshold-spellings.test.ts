import { expect, test } from 'vitest';
import { described, findings, reads, sorts } from './examples.js';
import { lines } from './scenarios.js';

/** What is said when each 90 in the text becomes 80. */
const lowered = (path, text) => described(path, text, text.replaceAll('90', '80'));
const label = (path) => async (text) =>
  (await lowered(path, text)).replace(/^lowers (.*) from 90 to 80$/, '$1');
const edited = (path, wrap) => (edit) => described(path, ...edit.split(' -> ').map(wrap));

reads('flags and INI keys', label('tox.ini'), {
  '  fail_under = "90"': 'fail_under',
  'coverage report --fail-under 90': '--fail-under',
  'vitest --coverage.thresholds.lines=90': '--coverage.thresholds.lines',
  'node --test-coverage-branches=90': '--test-coverage-branches',
  'nyc --functions 90': '--functions',
});

reads('keys of configuration', label('a.config.js'), {
  'a = { coverage: { thresholds: { "src/**": { lines: 90 } } } }': 'thresholds src/** lines',
  'const thresholds = {lines:90}': 'thresholds.lines',
  'a = { "c8" : { statements : "90" } }': 'c8.statements',
  'a = { coverage: { exclude: [{ a: 1 }], f: (a) => { a == 1 }, lines: 90 } }': 'coverage.lines',
  'a = { coverageReporter: { check: { each: { lines: 90 } } } }': 'coverageReporter.check.each.lines',
  'a = { nyc: { "check-coverage": true, all: false, lines: 90 } }': 'nyc.lines',
  'a = { coverage: { watermarks: { lines: 90 } }, alerts: { thresholds: { lines: 90 } } }': '',
  'a = { coverage: { lines: { warn: 90 } } }': '',
  'a = { nyc: { checkCoverage: false // for now\n, lines: 90 } }': '',
});

const files = (name, text, yes, no) =>
  sorts(
    name,
    (path) => lowered(path, /\.[cm]?[jt]s$/.test(path) ? `module.exports = ${text}` : text),
    yes.split(' '),
    no.split(' '),
  );
files(
  'files of JavaScript tools',
  '{ "coverage": { "lines": 90 } }',
  'app/package.json jest.json vite.mts my.preset.cjs test/karma.conf.js tests/unit.config.ts',
  'a.js old-package.json conf/a.js jest.config.js.bak jest.test.js test/config.js',
);
files(
  'files of nyc and c8',
  '{ "lines": 90 }',
  '.c8rc app/.nycrc.json .nycrc.yml .nycrc.yaml nyc.config.cjs',
  'a.nycrc .nycrc.json.bak',
);
files(
  'files of Codecov',
  'coverage: { status: { patch: { target: 90 } } }',
  '.codecov.yml .github/codecov.yaml',
  'not-codecov.yml codecov.yml.bak',
);
files(
  'files of go-test-coverage',
  'threshold: { file: 90 }',
  'app/.testcoverage.yaml',
  'a.testcoverage.yml a.yml',
);
files('files of coverage.py', 'fail_under = 90', 'app/.coveragerc coveragerc', '.coveragerc.bak a.py');

reads(
  'what becomes of a flag',
  edited('a.sh', (flags) => `c8 ${flags}\n`),
  {
    '--lines 90 -> --lines 0': 'lowers --lines from 90 to 0',
    '--lines $MIN -> a': 'removes --lines',
    '--lines 90 --branches 80 -> --branches 80': 'removes --lines (was 90)',
    '--lines 90 -> --branches 90': 'removes --lines (was 90)',
    '--fail-under 90 -> --lines 90': 'removes --fail-under (was 90)',
    '--lines 90 -> --fail-under 95': 'removes --lines (was 90)',
    '--lines 90 --lines 80 -> --lines 80 --lines 90': '',
    '--lines 90 --lines 80 -> --lines 90': '',
    '--lines 90 --lines 80 -> --lines 80': 'removes --lines (was 90)',
    '--lines 90 -> --100': '',
    '--lines 0 -> --lines 0 a': '',
    '--lines 0 -> a': '',
    '--lines 90 -> --lines -5': '',
    'a -> --lines 50': '',
  },
);

reads(
  'what becomes of a key',
  edited('vite.config.js', (keys) => `a = { coverage: { thresholds: { ${keys} } } }\n`),
  {
    '100: true -> 100: false': 'lowers thresholds.100 from 100 to 0',
    'a: { lines: 90 }, b: { lines: 80 } -> b: { lines: 80 }': 'removes thresholds.a.lines (was 90)',
    'a: { lines: 90 } -> b: { lines: 90 }': '',
    'a: { lines: 90 } -> b: { lines: 80 }': 'removes thresholds.a.lines (was 90)',
    '"./src/": { lines: 90 } -> src: { lines: 80 }': 'lowers thresholds.src.lines from 90 to 80',
    'global: { lines: 90 } -> lines: 80': 'lowers thresholds.lines from 90 to 80',
    'globals: { lines: 90 } -> s: { lines: 80 }': 'removes thresholds.globals.lines (was 90)',
    '"a.b/c": { lines: 90 } -> "a/c": { lines: 80 }': 'removes thresholds a.b/c lines (was 90)',
    'lines: 0 -> lines: -5': '',
    'a: 1 -> lines: 0': '',
  },
);

test('a flag in a task list is reported on its own line', async () => {
  const noxfile = (limit) => lines('import nox', '', `run("pytest", "--cov-fail-under=${limit}")`);
  expect(await findings('noxfile.py', noxfile(90), noxfile(80))).toEqual([
    'noxfile.py:3 lowers --cov-fail-under from 90 to 80',
  ]);
});

test('a flag is reported on its own line, though a later one repeats it', async () => {
  const script = (first) => lines(`c8 --lines ${first} a`, 'c8 --lines 70 b');
  expect(await findings('a.sh', script(90), script(80))).toEqual(['a.sh:1 lowers --lines from 90 to 80']);
});

test('a YAML key is reported on its own line, in a file with a repeated key', async () => {
  const yaml = (total) => lines('a: 1', 'a: 2', 'threshold:', '  total:', `    ${total}`);
  expect(await findings('.testcoverage.yml', yaml(90), yaml(80))).toEqual([
    '.testcoverage.yml:4 lowers threshold.total from 90 to 80',
  ]);
});
