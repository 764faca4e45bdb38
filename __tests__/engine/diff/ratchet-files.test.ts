import { describe } from 'vitest';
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
    tightened: [
      config({ threshold: 20, rules: { drop: 'off' } }, { warnThreshold: 1, minPatchCoverage: 50 }),
    ],
    'a check renamed': [config({ checks: { types: 'tsc' } }, { checks: { typecheck: 'tsc' } })],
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
    garbled: [history('{ "history": ['), "history.json:1 leaves the ratchet's history unreadable"],
  });
});
