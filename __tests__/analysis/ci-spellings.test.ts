import { describe } from 'vitest';
import { commandLines } from '../../src/analysis/commands.js';
import { TextFile } from '../../src/analysis/text-file.js';
import { described, findings, reads, sorts } from './examples.js';
import { lines } from './scenarios.js';

const FILE = '.github/workflows/ci.yml';
const workflow = (steps, on = 'on: push') => lines(on, 'jobs:', '  test:', `    steps: ${steps}`);
const sides = (edit) => edit.split(' -> ');

describe('switches', () => {
  const step = (setting) => workflow(`\n      - run: make\n        ${setting}`);
  sorts(
    'that turn a step off',
    (setting) => described(FILE, step(''), step(setting)),
    [
      ...[
        'continue-on-error: True',
        'continue-on-error: ${{true}}',
        'continueOnError: true',
        'condition: false',
      ],
      ...[
        'if: 0',
        'if: ${{false}}',
        'if: false&&always()',
        'if: ${{ always() && false }}',
        'if: always()&&false',
      ],
      ...['when: never', 'when: manual', 'if: |\n          false'],
    ],
    [
      ...[
        'continue-on-error: false',
        'continue-on-error: ${{ a == true }}',
        'continue-on-error: ${{ true && a }}',
      ],
      ...[
        'if: false || a',
        'if: false && a || b',
        'if: a || b && false',
        'when: on_manual',
        'when: manual_run',
      ],
    ],
  );

  reads(
    'find their step again, and name it',
    (edit) => described(FILE, ...sides(edit).map((steps) => workflow(steps))),
    {
      '[{ displayName: A, script: a }] -> [{ displayName: A, script: b, if: 0 }]': 'gives step "A" if: 0',
      '[{ id: A, run: a }] -> [{ id: A, run: b, if: 0 }]': 'gives step "A" if: 0',
      '[{ script: a }] -> [{ script: a, if: 0 }]': 'gives step "a" if: 0',
      '[{ uses: a/lint@v1 }] -> [{ uses: a/lint@v2, if: 0 }]': 'gives step "a/lint" if: 0',
      '[{ run: "a\\nb\\nc" }] -> [{ run: "a\\nb\\nc", if: 0 }]': 'gives step "a" if: 0',
      '[{ run: a }] -> [{ run: a, if: 0 }, { run: a b }]': 'gives step "a" if: 0',
      '[{ name: A, run: a }] -> [{ name: A, run: a b, if: 0 }, { name: A, run: c }]': 'gives step "A" if: 0',
      '[{ run: a }] -> [{ run: a }, { run: a, if: 0 }]': '',
      '[{ run: a }] -> [{ run: b, if: 0 }]': '',
      '[{ run: a, if: 0 }] -> [{ run: a b, if: 0 }]': '',
    },
  );
});

reads(
  'command lines lose their comments, labels and echoed text',
  (text) => commandLines(new TextFile({ path: 'a.sh', text }, [])).map((line) => line.text),
  {
    '# a\n  ; b\n;c\nd; e#f # g': ['', '', '', 'd; e#f'],
    '  - name: a\n"description": "b"\nrun --name=c': ['', '', 'run --name=c'],
    'echo "a b" && printf  \'c\' && d': ['echo && printf && d'],
    'echo -ne  \\"a b\\" && c': ['echo && c'],
    'a\\\nb\\\nc\nd': ['', '', 'a b c', 'd'],
  },
);

describe('swallowed failures', () => {
  reads('in a script', (line) => described('a.sh', null, `${line}\n`), {
    'jest||true': 'adds "||true" to jest',
    'jest || echo failed': 'adds "|| echo" to jest',
    '(cd app; jest || true)': 'adds "|| true" to jest',
    'jest; exit 0': 'adds "; exit 0" to jest',
    'jest;true  ': 'adds ";true" to jest',
    '\t@eslint . || true': 'adds "|| true" to eslint .',
    'commands  =  tox || true': 'adds "|| true" to tox',
    '- cmd:  make test || true': 'adds "|| true" to make test',
    '"ci" : "jest; true",': 'adds "; true" to jest',
    '"ci":"jest || true"': 'adds "|| true" to jest',
    'jest $(ls) ${{ a }} || true': 'adds "|| true" to jest $(ls) ${{ a }}',
    'jest || true # $(': 'adds "|| true" to jest',
    'jest -t if: || true': 'adds "|| true" to jest -t if:',
    'jest || trueish': '',
    'jest; true && a': '',
    'jest || echo failed && false': '',
    'out=$(npx jest || true)': '',
    'a: ${{ inputs.test || true }}': '',
    '  - if: inputs.test || true': '',
  });

  sorts(
    'of a check count even when it is new',
    (command) => described('a.sh', null, `${command} || true\n`),
    [
      'make tests',
      'make lint',
      'make check',
      'make typecheck',
      'go vet',
      'npx jest --git',
      'lsof-check',
      'pytest a/b',
    ],
    [
      ...['./deploy', 'node test/seed.js', 'node test-data/seed.js', 'rm coverage', 'sudo rm coverage'],
      ...['grep test', 'egrep test', 'kill jest', 'pkill jest', 'killall jest', '[[ -d coverage ]]', 'test'],
      ...['apt show jest', 'apt-get show jest', 'pip install tox', 'pip uninstall tox', 'eslint --fix'],
    ],
  );

  const step = (command) => workflow(`\n      - run: ${command}\n      - run: other\n`);
  reads('of another command count if CI ran it bare', (edit) => described(FILE, ...sides(edit).map(step)), {
    './deploy -> ./deploy || true': 'adds "|| true" to ./deploy',
    './build -> ./deploy || true': '',
    './build -> |\n          (./build\n          ) || true': '',
  });
  sorts(
    'in files of no other kind',
    (path) => described(path, 'jest\n', 'jest || true\n'),
    ['a.sh'],
    ['a.js', 'a.json'],
  );
  sorts('of another command, only in CI', (path) => described(path, 'a\n', 'a || true\n'), [FILE], ['a.sh']);
});

describe("the ratchet's step", () => {
  const ratchet = (inputs = '') => `{ uses: OWNER/quality-ratchet@v1, with: { ${inputs} } }`;
  const withInputs = (side) => workflow(`[${side.split(' + ').map(ratchet).join()}]`);
  const changed = async (edit) =>
    (await described(FILE, ...sides(edit).map(withInputs))).replaceAll(
      /changes the ratchet's input |the ratchet's /g,
      '',
    );

  reads('inputs', changed, {
    ' -> window: 9': 'window from 3 to 9',
    ' -> comment: False': 'comment from true to False',
    ' -> partial: true': 'partial from false to true',
    'expected-shards: 4 -> ': 'expected-shards from 4 to 0',
    ' -> history: file': 'history from actions to file',
    ' -> history-file: a.json': 'history-file from .claude/quality_history.json to a.json',
    'comment: false, partial: true -> fail-on-degradation: true, expected-shards: 2': '',
    'threshold: 5, expected-shards: 2 -> threshold: 5.0, expected-shards: 2.0': '',
    'command: accept -> command: record': '',
    'run: auto -> run: jest a': 'run from auto to jest a',
    'verify: true, lint: "a\\nb" -> lint: a': 'verify from true to false; lint from a, b to a',
    'projects: a -> run: jest, verify: true, lint: a, projects: auto': '',
    'metrics: "size: ${{ a }}" -> metrics: "size: 1"': 'gives metric size a fixed value',
    ' -> fail-on-degradation: false, name: default': '',
    'checks: "a: ${{ a }}\\nb: success" -> checks: "a:  ${{ b }}\\n  b: failure"': '',
    'checks: "a: success\\n# b: success" -> checks: "a: success"': '',
    'checks: "unit tests: ${{ a }}" -> ': 'removes check unit tests',
  });

  reads('several steps', changed, {
    'name: a + name: b -> name: b + name: a': '',
    'command: stats + command: record -> command: record + command: stats': '',
    'name: a + name: b -> name: b': 'removes the quality-ratchet step',
    'name: a + name: a -> name: a': 'removes the quality-ratchet step',
  });

  sorts(
    'is known by its name',
    (uses) => described(FILE, workflow(`[{ uses: ${uses} }]`), workflow('[]')),
    [
      'a/Quality-Ratchet@v1',
      './.github/actions/quality-ratchet',
      'a/quality-ratchet/b@v1',
      'quality-ratchet',
    ],
    ['a/quality-ratchet-docs@v1', 'a/my-quality-ratchet@v1'],
  );

  reads(
    'triggers',
    async (edit) => (await findings(FILE, ...sides(edit).map((on) => workflow(`[${ratchet()}]`, on)))).join(),
    {
      'on: push -> on: pull_request': `${FILE}:1 stops running the ratchet on push`,
      'on: [push, merge_group] -> name: push\non:\n  push:\n    branches: [a]': `${FILE}:4 stops running the ratchet on merge_group`,
      'on: pull_request -> on: pull_request_target': '',
      'on: push -> on: workflow_call': '',
      'on: push -> name: a': '',
      'on: [push, schedule] -> on: push': '',
    },
  );

  const call = 'quality-ratchet hook\n';
  sorts(
    'calls are looked for in scripts and agent settings',
    (path) => described(path, call, '\n'),
    ['Makefile', '.cursor/hooks.json', 'app/.claude/settings.local.json'],
    ['notes.json', '.claude/a/b.json', '.claude/a.jsonl', 'my.claude/a.json'],
  );
  reads('calls', (edit) => described('a.sh', ...sides(edit)), {
    'quality-ratchet check -> npx quality-ratchet check --json': '',
    'quality-ratchet check -> quality-ratchet guard': 'removes a call of quality-ratchet check',
    'quality-ratchet stats -> a': '',
  });
});
