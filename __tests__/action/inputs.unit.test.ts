import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.js';

afterEach(() => vi.unstubAllEnvs());

function read(given) {
  for (const [name, value] of Object.entries({ 'github-token': 'token', ...given })) {
    vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);
  }
  return readInputs();
}

it("takes an empty input for action.yml's default", () => {
  const { inputs } = parse(readFileSync('action.yml', 'utf8'));
  const all = (valueOf) => ({
    ...Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, valueOf(input)])),
    'github-token': 'token',
  });
  expect(read(all(() => ''))).toEqual(read(all((input) => input.default ?? '')));
});

it('reads lists and checks as people write them', () => {
  const checks =
    'lint: success\r\n\r\n# slow ones\r\n  test:unit :failure \r\nbuild: cancelled\r\ne2e: skipped';
  expect(read({ checks, tests: ' a.xml \n\nb/*.xml\n', threshold: '0.5' })).toMatchObject({
    checks: { lint: 'pass', 'test:unit': 'fail', build: 'skip', e2e: 'skip' },
    tests: ['a.xml', 'b/*.xml'],
    threshold: 0.5,
  });
});

it.for([
  [{}, false, undefined],
  [{ run: 'false' }, false, undefined],
  [{ run: 'auto' }, true, undefined],
  [{ run: 'true' }, true, undefined],
  [{ run: 'make test' }, true, 'make test'],
  [{ verify: 'true' }, true, undefined],
  [{ command: 'backfill' }, true, undefined],
  [{ command: 'stats', verify: 'true' }, false, undefined],
])('tells from %j whether to run code, and which', ([given, mayRun, run]) => {
  expect(read(given)).toMatchObject({ mayRun, run });
});

it.for([
  [{ command: 'recrod' }, 'command must be one of record, check'],
  [{ history: 'cache' }, 'history must be one of'],
  [{ partial: 'yes' }, 'partial must be true or false, not "yes"'],
  [{ threshold: '10%' }, 'threshold must be a number from 0 to 100'],
  [{ threshold: '101' }, 'threshold must be'],
  [{ window: '0' }, 'window must be a whole number from 1'],
  [{ 'response-count': '1.5' }, 'response-count must be'],
  [{ checks: 'lint: ' }, 'no earlier step has that id'],
  [{ checks: 'success' }, 'must be "name: outcome"'],
  [{ metrics: 'bundle: 12 kB' }, 'The metric bundle is "12 kB"'],
  [{ 'former-names': 'api' }, 'must be "folder: name"'],
  [{ commits: '0' }, 'commits must be a whole number from 1'],
  [{ 'expected-shards': '4' }, 'needs reports-artifact'],
  [{ command: 'accept' }, 'needs the input reason'],
  [{ 'github-token': '' }, 'github-token is empty'],
])('refuses %j', ([given, message]) => {
  expect(() => read(given)).toThrow(message);
});
