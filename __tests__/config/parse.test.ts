import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.js';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';

const parse = (text) => parseConfig(Buffer.from(text), 'config.json');

test('what it leaves out has its default', () => {
  expect(
    parse(
      '\ufeff{"$schema": "x", "threshold": 5, "tests": "a.xml", "coverage": [], "rules": {"drift": "off"}}',
    ),
  ).toEqual({
    written: expect.objectContaining({ threshold: 5 }),
    settings: { ...DEFAULT_SETTINGS, threshold: 5, rules: { drift: 'off' } },
    tests: ['a.xml'],
    coverage: [],
  });
});

test.each([
  ['{"treshold": 5}', 'config.json: unknown key "treshold". Did you mean "threshold"?'],
  ['{"rules": {"test-broke": "off"}}', 'unknown key "rules.test-broke". Did you mean "test-broken"?'],
  ['{"hook": {"rnu": "x"}}', 'Did you mean "run"?'],
  ['{"rules": {"drift": "warn"}}', /"rules.drift" is wrong.*"warning"/],
  ['{"window": 0}', '"window" is wrong'],
  ['{"threshold": "5"}', '"threshold" is wrong'],
  ['{"checks": {"prototype": "make"}}', 'config.json: a check or metric cannot be named prototype'],
  ['{"metrics": {"__proto__": {}}}', 'cannot be named __proto__'],
  ['[]', 'must hold one JSON object'],
  ['{"window": 3,}', 'config.json is not valid JSON'],
])('%s is refused', (text, message) => expect(() => parse(text)).toThrow(message));
