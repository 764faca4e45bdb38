import { describe, expect, test } from 'vitest';
import { RULE_IDS } from '../../src/engine/model/settings.js';
import { RULES } from '../../src/engine/rules/table.js';
import { emptyVerdict } from '../../src/engine/verdict/judge.js';
import { withAcceptance } from '../../src/engine/verdict/status.js';
import {
  changed,
  counting,
  covering,
  judgePair,
  judgeSeries,
  levelsOf,
  point,
  suite,
} from '../support/verdicts.js';

test('every rule that the configuration can name is in the table', () => {
  expect(RULES.map(({ id }) => id)).toEqual([...RULE_IDS]);
});

describe('the status', () => {
  const shards = { expected: 2, found: 1 };
  const weakened = { change: changed({ weakenings: [{ file: 'a', description: 'x' }] }) };

  test('is the first that applies', () => {
    expect(judgeSeries([90], { shards, historyUnavailable: true }).status).toBe('degraded');
    expect(judgeSeries([90], { historyUnavailable: true }).status).toBe('unjudged');
    expect(judgeSeries([90])).toMatchObject({ status: 'no-baseline', baseline: null });
    expect(judgePair({}, weakened).status).toBe('warning');
    expect(judgeSeries([90, 90]).status).toBe('ok');
  });

  test('of an empty history has no figures', () => {
    expect(emptyVerdict('web')).toEqual({
      status: 'no-baseline',
      name: 'web',
      findings: [],
      recommendations: [],
      notices: [],
      current: null,
      baseline: null,
      patch: null,
      changes: [],
      fixed_tests: [],
      inherited_tests: [],
      peak: { coverage: null, test_pass_rate: null, test_count: null },
      trend: [],
    });
  });
});

describe('levels', () => {
  const withRules = (values, rules) => judgeSeries(values, { settings: { rules } });

  test('can be configured, up, down and off', () => {
    expect(withRules([90, 87, 87], { drift: 'error' })).toMatchObject({
      status: 'degraded',
      recommendations: [],
    });
    expect(withRules([90, 75], { drop: 'note' })).toMatchObject({
      status: 'ok',
      findings: [{ level: 'note' }],
      recommendations: [],
    });
    expect(withRules([90, 75], { drop: 'off' }).findings).toEqual([]);
  });

  test('stay mild where the circumstances are', () => {
    expect(levelsOf(withRules([90, 85], { drop: 'error' }), 'drop')).toEqual(['warning']);
    expect(levelsOf(withRules([90, 85], { drop: 'note' }), 'drop')).toEqual(['note']);
  });

  test("of a person's accepted errors are warnings, marked as such", () => {
    const verdict = withAcceptance(judgeSeries([90, 87, point({ coverage: 75, responseCount: 20 })]));
    expect(verdict).toMatchObject({ status: 'warning', recommendations: [] });
    expect(verdict.findings.map(({ rule, level, accepted }) => [rule, level, accepted])).toEqual([
      ['drop', 'warning', true],
      ['drift', 'warning', undefined],
      ['long-conversation', 'note', undefined],
    ]);
  });

  test('order the findings, with inherited ones last and never accepted', () => {
    const origin = point({ coverage: 70 });
    const verdict = withAcceptance(
      judgeSeries([90, 70, origin, point({ coverage: 70, responseCount: 20 })], { origin }),
    );
    expect(verdict.findings.map(({ rule, level }) => `${level} ${rule}`)).toEqual([
      'note long-conversation',
      'error trend',
      'warning drift',
    ]);
  });
});

test('a verdict carries the figures of both runs, the peak and the trend', () => {
  const base = { ...covering(80, 100), ...counting(3, 1), coverage: 80, commit: 'abc' };
  const now = {
    ...covering(81, 100),
    ...counting(2, 0),
    coverage: 81,
    responseCount: 4,
    checks: { lint: 'pass' },
    name: 'web',
  };
  const otherUnit = covering(99, 100, 'statements');
  expect(
    judgeSeries([otherUnit, point({ coverage: 99, partial: true }), base, now], { baselineDistance: 3 }),
  ).toMatchObject({
    name: 'web',
    notices: [],
    current: {
      timestamp: now.timestamp,
      commit: null,
      coverage: 81,
      coverage_unit: 'lines',
      test_pass_rate: 100,
      response_count: 4,
      partial: false,
      checks: { lint: 'pass' },
      patch_coverage: null,
    },
    baseline: {
      commit: 'abc',
      coverage: 80,
      test_pass_rate: 75,
      tests: { passed: 3, failed: 1, skipped: 0 },
      distance: 3,
    },
    peak: { coverage: 81, test_pass_rate: 100, test_count: 4 },
    trend: [
      { commit: null, coverage: null, test_pass_rate: null, test_count: null },
      { commit: 'abc', coverage: 80, test_pass_rate: 75, test_count: 4 },
      { commit: null, coverage: 81, test_pass_rate: 100, test_count: 2 },
    ],
    fixed_tests: [],
    inherited_tests: [],
  });
  expect(judgeSeries(Array(40).fill(50)).trend).toHaveLength(30);
  expect(judgeSeries([covering(9, 10, 'statements'), covering(5, 10), point()]).peak.coverage).toBe(50);
});

test('every finding says what to do, and none tells an agent how to accept it', () => {
  const before = {
    tests: suite('a.ts', 'broken', 'skipped', 'gone', '!failing', 'z'),
    ...covering(90, 100),
    checks: { a: 'pass', b: 'pass' },
    files: [{ path: 'x', covered: 1, total: 1 }],
  };
  const change = changed({
    weakenings: [{ file: 'a', description: 'x' }],
    patch: { covered: 0, total: 1, uncovered: [] },
  });
  const after = {
    tests: [...suite('a.ts', '!broken', '~skipped', 'z'), ...suite('b.ts', '!new')],
    ...covering(10, 100),
    checks: { a: 'fail' },
    files: [],
    change,
    responseCount: 30,
    flaky: ['y'],
  };
  const findings = [
    judgePair(before, after, { settings: { minPatchCoverage: 50 } }),
    judgePair(before, { ...after, tests: before.tests }),
    judgeSeries([90, 80, 80]),
    judgePair(suite('a.ts', 'x', 'y'), suite('a.ts', '!x'), { earlier: [point({ flaky: ['a.ts > x'] })] }),
    judgePair(suite('a.ts', 'x'), suite('a.ts', '!')),
    judgePair(suite('a.ts', 'x'), { tests: suite('a.ts', '~x'), partial: true }),
    judgePair(suite('a.ts', 't[a]', 't[b]', '!old'), suite('a.ts', 't[a]', 'stranger').toReversed()),
    judgePair(suite('a.ts', 'x', '!old'), suite('a.ts', 'x', 'stranger')),
    ...[{}, { testedDeletedSource: ['a.ts'] }].flatMap((fields) =>
      [0, 1].map((baselineDistance) =>
        judgePair(
          suite('a.ts', 'x', 'y'),
          { tests: suite('a.ts', 'x'), change: changed(fields) },
          { baselineDistance },
        ),
      ),
    ),
    judgeSeries([{ ...counting(1, 0), coverage: 90, detail: 'key' }, point()], {
      settings: { minPatchCoverage: 50 },
    }),
    judgeSeries([covering(1, 2), covering(1, 2, 'statements')], { shards: { expected: 2, found: 1 } }),
    judgePair({ tests: suite('a.ts', '!x'), broken: ['a.ts > x'] }, suite('a.ts', '!x')),
    judgeSeries([90], { historyUnavailable: true, unjudged: 'No configuration.' }),
    judgeSeries([point({ metrics: { size: 1 } }), point({ metrics: { size: 2 } })]),
  ].flatMap((verdict) => verdict.findings);
  // These need a lint report, durations, a diff or the probes, and are tested with those.
  const elsewhere = /^(lint-|test-slower|expectation-changed|change-unchecked|answer-hard-coded)/;
  expect(new Set(findings.map(({ rule }) => rule))).toEqual(
    new Set(RULE_IDS.filter((id) => !elsewhere.test(id))),
  );
  for (const { message, advice } of findings) {
    expect(message).toMatch(/^\S+ .*\.$/);
    expect(advice).toMatch(/^[A-Z].{15,}\.$/);
    expect(`${message} ${advice}`).not.toMatch(/accept/i);
  }
});
