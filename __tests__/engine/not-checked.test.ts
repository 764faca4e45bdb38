import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { keysOf } from '../../src/engine/verdict/findings.js';
import { judge } from '../../src/engine/verdict/judge.js';
import { withAcceptance } from '../../src/engine/verdict/status.js';
import { changed, findingsOf, judgePair, judgeSeries, point, snapshot, suite } from '../support/verdicts.js';

const causes = (verdict) =>
  findingsOf(verdict, 'not-checked').flatMap(({ evidence }) => evidence.map(({ message }) => message));

describe('what could not be checked', () => {
  const unchecked = ['gate-weakened', 'coverage-lost'].map((rule) => ({ rule, cause: 'There is no diff.' }));
  const judged = (rules) => judgePair({}, { change: changed({ unchecked }) }, { settings: { rules } });

  test('is one warning that names the rules and the cause', () => {
    expect(judged({})).toMatchObject({
      status: 'warning',
      findings: [
        {
          rule: 'not-checked',
          message: 'The rules gate-weakened and coverage-lost could not be checked.',
          evidence: [{ message: 'There is no diff.' }],
        },
      ],
    });
  });

  test('is nothing for a rule that is off', () => {
    expect(judged({ 'gate-weakened': 'off', 'coverage-lost': 'off' }).status).toBe('ok');
  });

  test('leaves the run unjudged where the project made the rule an error, even with not-checked off', () => {
    expect(judged({ 'gate-weakened': 'error' }).status).toBe('unjudged');
    const silenced = judged({ 'gate-weakened': 'error', 'not-checked': 'off' });
    expect([silenced.status, silenced.findings.map(({ message }) => message)]).toEqual([
      'unjudged',
      ['The rule gate-weakened could not be checked.'],
    ]);
  });

  test('can be accepted, unless it is the history', () => {
    expect(withAcceptance(judged({ 'gate-weakened': 'error' })).status).toBe('warning');
    expect(withAcceptance(judgeSeries([90, 90], { unjudged: 'Bad configuration.' })).status).toBe('warning');
    expect(withAcceptance(judgeSeries([90], { historyUnavailable: true })).status).toBe('unjudged');
  });

  test('includes a rule that lacks the detail it needs', () => {
    const runs = [point({ detail: 'absent', coverage: 90 }), point({ coverage: 90 })];
    expect(judgeSeries(runs, { settings: { rules: { 'test-broken': 'error' } } }).status).toBe('unjudged');
  });
});

describe('a report without a new failure', () => {
  const unloadable = [{ ...suite('a.py', '!')[0], message: "No module named 'shop'" }];

  test.each([
    [unloadable, "No test ran. a.py did not load: No module named 'shop'"],
    [[], 'No test ran. The report holds none.'],
    [suite('a.py', '~x'), 'No test ran. Every one is skipped.'],
  ])('is not ok if no test ran, even if none did before', (tests, cause) => {
    const verdict = judgePair(tests, tests);
    expect([verdict.status, causes(verdict)]).toEqual(['warning', [cause]]);
    expect(
      causes(
        judge(snapshot({ tests }), null, {
          series: { checkpoints: [], marks: [] },
          settings: DEFAULT_SETTINGS,
        }),
      ),
    ).toEqual([cause]);
  });

  test('is ok if some test ran, or a subset is empty', () => {
    expect(causes(judgePair(unloadable, [...unloadable, ...suite('b.py', 'x')]))).toEqual([]);
    expect(judgePair([], { tests: [], partial: true }).status).toBe('ok');
  });

  test('is not ok once the exit code has turned non-zero, for as long as it stays so', () => {
    const run = (exitCode, ...tests) => ({ tests: suite('a.py', 'x', ...tests), exitCode });
    const exit = [expect.stringContaining('exit code 1')];
    expect(causes(judgePair(run(0), run(1)))).toEqual(exit);
    expect(causes(judgePair(run(1), run(1), { earlier: [point({ exitCode: 0 })] }))).toEqual(exit);
    expect(causes(judgePair(run(1), run(1)))).toEqual([]);
    expect(causes(judgePair(run(1, '!y'), run(1, '!y')))).toEqual([]);
  });
});

test('a check that goes pass, skip, fail is broken', () => {
  const after = (...outcomes) => judgeSeries(outcomes.map((lint) => point({ checks: { lint } }))).status;
  expect([after('pass', 'skip', 'fail'), after('fail', 'skip', 'fail'), after('skip', 'fail')]).toEqual([
    'degraded',
    'ok',
    'ok',
  ]);
});

test('keys tell tests and figures apart, and stay when a drop turns into a trend', () => {
  const keys = (verdict) => verdict.findings.filter(({ level }) => level === 'error').flatMap(keysOf);
  expect(keys(judgePair(suite('a.ts', 'x', 'y'), suite('a.ts', '!x', '!y')))).toEqual(
    expect.arrayContaining(['test-broken a.ts > x', 'test-broken a.ts > y', 'fall:test_pass_rate']),
  );
  expect([keys(judgeSeries([90, 75])), keys(judgeSeries([90, 70, 71, 70]))]).toEqual([
    ['fall:coverage'],
    ['fall:coverage'],
  ]);
});
