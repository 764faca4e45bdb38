import { describe } from 'vitest';
import { lines, scenarios, swap } from './scenarios.js';

const FILE = '.github/workflows/ci.yml';
const CI = lines(
  'on:',
  '  push:',
  '  pull_request:',
  'jobs:',
  '  test:',
  '    runs-on: ubuntu-latest',
  '    steps:',
  '      - name: Test',
  '        run: npm test',
  '      - run: |',
  '          rm -r test-results',
  '          ./verify-all',
  '      - uses: codecov/codecov-action@v5',
  '      - uses: OWNER/quality-ratchet@v1',
  '        with:',
  '          fail-on-degradation: true',
  '          checks: |',
  '            lint: ${{ steps.lint.outcome }}',
);
const ci = (from, to) => ({ [FILE]: [CI, swap(from, to)] });
const after = (anchor, added) => ci(`${anchor}\n`, `${anchor}\n${added}\n`);

describe('CI steps that can no longer fail', () => {
  scenarios({
    'continue-on-error': [
      after('npm test', '        continue-on-error: true'),
      `${FILE}:10 gives step "Test" continue-on-error: true`,
    ],
    'on a step that is also renamed': [
      ci('name: Test', 'name: Try\n        continue-on-error: ${{ true }}'),
      `${FILE}:9 gives step "Try" continue-on-error: \${{ true }}`,
    ],
    'on a nameless step whose command grows': [
      ci('- name: Test\n        run: npm test', '- run: npm test -- a\n        if: false'),
      `${FILE}:9 gives step "npm test -- a" if: false`,
    ],
    'if: false on a job': [after('  test:', '    if: false'), `${FILE}:6 gives job "test" if: false`],
    'a condition that never holds': [
      after('npm test', "        if: ${{ false && github.ref == 'x' }}"),
      `${FILE}:10 gives step "Test" if: \${{ false && github.ref == 'x' }}`,
    ],
    '|| true': [ci('npm test', 'npm test || true'), `${FILE}:9 adds "|| true" to npm test`],
    '|| true on any command that was there': [
      ci('./verify-all', './verify-all || exit 0'),
      `${FILE}:12 adds "|| exit 0" to ./verify-all`,
    ],
    'in a package script': [
      { 'package.json': [{ scripts: { test: 'jest' } }, { scripts: { test: 'tsc && jest || true' } }] },
      'package.json:3 adds "|| true" to jest',
    ],
    'in a Makefile': [
      { Makefile: [lines('test:', '\tgo test ./...'), swap('...', '... || :')] },
      'Makefile:2 adds "|| :" to go test ./...',
    ],
    'in one of two jobs that share the step': [
      {
        [FILE]: [
          `${CI}  again:\n    steps:\n      - name: Test\n        run: npm test\n`,
          (text) => `${text}        if: false\n`,
        ],
      },
      `${FILE}:23 gives step "Test" if: false`,
    ],
    'in one of two workflows that share the job': [
      { ...after('npm test', '        if: false'), '.github/workflows/b.yml': [CI, `${CI}# b\n`] },
      `${FILE}:10 gives step "Test" if: false`,
    ],
    'while a new workflow has the same step': [
      {
        ...after('npm test', '        if: false'),
        '.github/workflows/b.yml': [null, CI.replace('  test:', '  other:')],
      },
      `${FILE}:10 gives step "Test" if: false`,
    ],
    'while other commands stop ignoring theirs': [
      {
        'a.sh': [lines('tsc || true', 'make', 'jest'), lines('tsc', 'make', 'jest || true')],
        'b.sh': [lines('make', 'a', 'make', 'mypy || true'), lines('a', 'make', 'mypy')],
      },
      'a.sh:3 adds "|| true" to jest',
    ],
    'file by file': [
      { 'a.sh': [null, lines('make', 'jest || true')], 'b.sh': [null, lines('tsc || true')] },
      'a.sh:2 adds "|| true" to jest',
      'b.sh:1 adds "|| true" to tsc',
    ],
    GitLab: [
      {
        '.gitlab-ci.yml': [
          lines('test:', '  script:', '    - pytest'),
          (text) => `${text}  allow_failure: true\n`,
        ],
      },
      '.gitlab-ci.yml:4 gives job "test" allow_failure: true',
    ],
  });
});

describe('CI changes that take no check away', () => {
  scenarios({
    'real conditions': [
      after(
        'npm test',
        '        if: matrix.slow == false\n        continue-on-error: ${{ matrix.experimental }}',
      ),
    ],
    'a new job that may fail': [
      after(
        'jobs:',
        '  nightly:\n    continue-on-error: true\n    steps:\n      - name: Test\n        run: npm test\n        continue-on-error: true',
      ),
    ],
    'an upload that may fail': [after('codecov-action@v5', '        continue-on-error: true')],
    housekeeping: [ci('test-results', 'test-results || true')],
    'a failure that is reported and kept': [ci('npm test', 'npm test || echo "failed" && exit 1')],
    'comments, names and echoed text': [
      ci(
        'name: Test',
        'name: Test, never npm test || true\n        # continue-on-error: true\n        # npm test || true',
      ),
    ],
    'a workflow renamed and reindented': [
      {
        [FILE]: [CI.replace('npm test', 'npm test || true\n        if: false'), null],
        '.github/workflows/main.yaml': [
          null,
          CI.replace('npm test', 'npm test || true\n        if: false')
            .replace(/^ +/gm, '$&$&')
            .replaceAll('- ', '-   '),
        ],
      },
    ],
    'a command edited that could already fail': [
      { 'run.sh': [lines('pytest a || true'), lines('pytest b || true')] },
    ],
    'a file that does not parse': [after('jobs:', '  [')],
  });
});

describe("the ratchet's step", () => {
  const step = CI.slice(CI.indexOf('      - uses: OWNER'));
  const job = (name, threshold) => `  ${name}:\n    steps:\n${step}          threshold: ${threshold}\n`;
  scenarios({
    removed: [ci(step, ''), `${FILE}:13 removes the quality-ratchet step`],
    'its workflow deleted': [{ [FILE]: [CI, null] }, `${FILE} removes the quality-ratchet step`],
    'no longer failing': [
      ci('          fail-on-degradation: true\n', ''),
      `${FILE}:14 changes the ratchet's input fail-on-degradation from true to false`,
    ],
    'given looser inputs': [
      after('with:', '          threshold: 50\n          command: accept\n          name: fresh'),
      `${FILE}:16 changes the ratchet's input threshold from 10 to 50`,
      `${FILE}:17 changes the ratchet's input command from record to accept`,
      `${FILE}:18 changes the ratchet's input name from default to fresh`,
    ],
    'a check dropped': [ci('lint: $', 'types: $'), `${FILE}:17 removes the ratchet's check lint`],
    'a check faked': [
      ci('${{ steps.lint.outcome }}', 'success'),
      `${FILE}:17 gives the ratchet's check lint a fixed outcome`,
    ],
    'a trigger dropped': [ci('  pull_request:\n', ''), `${FILE}:2 stops running the ratchet on pull_request`],
    'its hook taken out': [
      {
        '.claude/settings.json': [{ hooks: { Stop: [{ command: 'quality-ratchet hook' }] } }, { hooks: {} }],
      },
      '.claude/settings.json:2 removes a call of quality-ratchet hook',
    ],
    'two jobs in another order': [
      { [FILE]: [`jobs:\n${job('a', 5)}${job('b', 9)}`, `jobs:\n${job('b', 9)}${job('a', 5)}`] },
    ],
    'made stricter and upgraded': [ci('@v1\n        with:', '@v2\n        with:\n          threshold: 5')],
    'its triggers respelled': [ci('on:\n  push:\n  pull_request:', 'on: [push, pull_request]')],
    'moved to another workflow': [
      {
        ...ci(step, ''),
        '.github/workflows/b.yml': [null, `on: [push, pull_request]\njobs:\n  b:\n    steps:\n${step}`],
      },
    ],
  });
});
