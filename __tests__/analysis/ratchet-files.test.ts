import { describe, expect, test } from 'vitest';
import { described, findings, reads, sorts } from './examples.js';
import { scenarios } from './scenarios.js';

const FILE = '.quality-ratchet.json';
const config = (before, after) => ({ [FILE]: [before, after] });

describe("the ratchet's configuration", () => {
  scenarios({
    'limits loosened': [
      config({ threshold: 5, minPatchCoverage: 80 }, { threshold: 6, minPatchCoverage: 70, window: 9 }),
      `${FILE}:2 raises the ratchet's threshold from 5 to 6`,
      `${FILE}:3 lowers minPatchCoverage from 80 to 70`,
      `${FILE}:4 raises the ratchet's window from 3 to 9`,
    ],
    'a new file looser than the defaults': [
      config(null, {
        rules: { 'test-broken': 'warning', drift: 'warning', flaky: 'off' },
        hook: { run: 'jest a' },
      }),
      `${FILE}:3 lowers the rule test-broken from error to warning`,
      `${FILE}:5 lowers the rule flaky from note to off`,
      `${FILE}:8 has the hook run only jest a`,
    ],
    'a strict file deleted': [
      config({ minPatchCoverage: 80, rules: { drift: 'error' }, checks: { lint: 'eslint .' } }, null),
      `${FILE} removes minPatchCoverage (was 80)`,
      `${FILE} lowers the rule drift from error to warning`,
      `${FILE} removes the ratchet's check lint`,
    ],
    'checks that cannot fail': [
      config(
        { checks: { lint: 'eslint .', types: 'tsc' } },
        { checks: { lint: 'true', types: 'tsc || true' } },
      ),
      `${FILE}:3 gives the ratchet's check lint a command that cannot fail`,
      `${FILE}:4 adds "|| true" to tsc`,
    ],
    'coverage switched off, in a file saved as UTF-16': [
      config({}, Buffer.from('\ufeff{\r\n  "coverage": []\r\n}\r\n', 'utf16le')),
      `${FILE}:2 stops the ratchet reading coverage`,
    ],
    'a new file, beside an edit of other settings': [
      { 'other.json': [{ threshold: 1 }, { threshold: 2 }], ...config(null, { threshold: 5 }) },
    ],
    tightened: [
      config({ threshold: 20, rules: { drop: 'off' } }, { warnThreshold: 1, minPatchCoverage: 50 }),
    ],
    'a check renamed': [config({ checks: { types: 'tsc' } }, { checks: { typecheck: 'tsc' } })],
  });

  sorts(
    'commands that cannot fail',
    async (lint) =>
      (await described(FILE, { checks: { lint: 'eslint .' } }, { checks: { lint } })).includes('cannot fail'),
    [':', ' exit 0 ', 'echo all good'],
    ['echo linting && eslint .', 'eslint --cache true', 'eslint src'],
  );
  reads('what is run and read', (edit) => described(FILE, ...edit.split(' -> ')), {
    '{"run":"jest"} -> {"run":"jest a.test.js"}':
      "changes the ratchet's test command from jest to jest a.test.js",
    '{} -> {"run":"jest a"}': "changes the ratchet's test command from the default to jest a",
    '{"run":"jest"} -> {"run":"tsc  &&  jest"}': '',
    '{"checks":{"a":"eslint ."}} -> {"checks":{"a":"eslint src"}}':
      "changes the ratchet's check a from eslint . to eslint src",
    '{"verify":true} -> {}': 'turns verify off',
    '{"verify":true} -> {"verify":{"budget":1}}': "lowers verify's budget from 120 to 1",
    '{"lint":["a","b"],"projects":"auto"} -> {"lint":"a","projects":["c"]}':
      "takes b out of the ratchet's lint; takes auto out of the ratchet's projects",
    '{"hook":{"ignore":"a"}} -> {"hook":{"ignore":["a","src/**"]}}': 'has the hook ignore src/**',
    '{"metrics":{"a":{},"b":{"run":"wc a"}}} -> {"metrics":{"b":{"run":"echo 1"}}}':
      "removes the ratchet's metric a; changes the ratchet's metric b from wc a to echo 1",
    '{"metrics":{"a":{"tolerance":9}}} -> {"metrics":{"a":{"better":"higher","tolerance":"5%"}}}':
      'turns round which way is better for the metric a; raises the tolerance of the metric a from 9 to 5%',
    '{"metrics":{"a":{"tolerance":9}},"projects":"a"} -> {"metrics":{"a":{},"b":{}},"verify":true,"lint":"a","projects":"auto"}':
      '',
  });
  reads('edits', async (edit) => (await findings(FILE, ...edit.split(' -> '))).join(), {
    '{"checks":{"a":"true"},"hook":{"run":"a"},"coverage":[]} -> {"hook":{"run":"a"},"checks":{"a":"true"},"coverage":[]}':
      '',
    '{"hook":{"run":"a"}} -> {"coverage":["lcov.info"],"rules":null}': '',
    '{"threshold":1} -> {"threshold":': '',
    '{"threshold": -> {"threshold":50}': '',
    '{"checks":{"a":"b"}} -> {\n"checks":null}': `${FILE}:2 removes the ratchet's check a`,
  });
});

describe("the ratchet's history", () => {
  const entry = (day, extra) => ({
    id: `id${day}`,
    timestamp: `2025-01-0${day}T00:00:00Z`,
    coverage: 90,
    ...extra,
  });
  const file = (history, records = []) => ({ version: 1, history, records });
  const [first, second] = [entry(1), entry(2)];
  const long = entry(2, { note: 'a'.repeat(3000) });
  const history = (after, before = file([first, second])) => ({ 'history.json': [before, after] });
  scenarios({
    'a checkpoint appended': [history(file([first, second, entry(3, { coverage: 10 })]))],
    'an older spelling saved anew': [
      history(file([first]), [{ timestamp: '2025-01-01T00:00:00', coverage_percentage: 90 }]),
    ],
    'a merge conflict': [history('{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}\n')],
    'an entry removed': [
      history(file([second])),
      "history.json:4 removes 1 record from the ratchet's history",
    ],
    'an entry edited': [
      history(file([first, entry(2, { coverage: 50 })])),
      "history.json:10 edits 1 record of the ratchet's history",
    ],
    'an accept': [
      history(file([first, second], [entry(3, { kind: 'accept', reason: 'fine' })])),
      'history.json:17 accepts a drop: fine',
    ],
    'a reset': [
      history(file([], [entry(3, { kind: 'reset' })])),
      "history.json:6 resets the ratchet's history",
    ],
    deleted: [history(null), "history.json deletes the ratchet's history"],
    'an entry removed from one long line': [
      history(JSON.stringify([long]), JSON.stringify([first, long])),
      "history.json:1 removes 1 record from the ratchet's history",
    ],
    garbled: [history('{ "history": ['), "history.json:1 leaves the ratchet's history unreadable"],
  });

  const edit = (before, after, context) => findings('history.json', before, after, context);
  sorts(
    'only what the rules read counts as an edit',
    async (key) => (await edit(file([first]), file([{ ...first, [key]: 1 }]))).length,
    [
      ...['coverage', 'test_pass_rate', 'tests', 'coverage_counts', 'checks', 'errors', 'flaky', 'detail'],
      ...['partial', 'name', 'branch', 'commit', 'checkpoint'],
    ],
    ['id', 'note'],
  );

  test('an accept does not excuse a removal', async () => {
    expect(await edit(file([first, second]), file([first], [entry(3, { kind: 'accept' })]))).toEqual([
      "history.json:8 removes 1 record from the ratchet's history",
      'history.json:12 accepts a drop',
    ]);
  });

  test("one's own accept or reset is no finding, but a removal by hand is", async () => {
    const own = (after) => edit(file([first, second]), after, { allowAcceptAndReset: true });
    expect(await own(file([first, second], [entry(3, { kind: 'accept' })]))).toEqual([]);
    expect(await own(file([]))).toEqual([]);
    expect(await own(file([second]))).toEqual(["history.json:5 removes 1 record from the ratchet's history"]);
  });

  test('an entry with no id is found by its time', async () => {
    const old = { timestamp: first.timestamp, coverage: 90 };
    expect(await edit([old], [{ ...old, coverage: 50 }])).toEqual([
      "history.json:3 edits 1 record of the ratchet's history",
    ]);
  });

  test('a second entry of the same time is no edit of the first', async () => {
    expect(await edit(file([first]), file([first, { ...first, coverage: 50 }]))).toEqual([]);
  });

  test('a history that was unreadable or empty has nothing to lose', async () => {
    expect(await edit('{', file([]))).toEqual([]);
    expect(await edit(file([]), null)).toEqual([]);
    expect(await edit(file([]), '\n')).toEqual([]);
  });
});
