import { describe, expect, it } from 'vitest';
import { withFlakes } from '../../src/assess/confirm.js';
import { withTotals } from '../../src/guard/check-totals.js';
import { baselineChecks, blindSpots, checkReports, decide } from '../../src/guard/decision.js';
import { noResults } from '../../src/measuring/join-results.js';
import { combine } from '../../src/measuring/plan-run.js';
import { judgePair, suite } from '../support/verdicts.js';

function run(outcome, { name = 'test', tests = null, step = { script: name }, ...ending } = {}) {
  const exitCode = { pass: 0, fail: 1, skip: null }[outcome];
  const results = { tests, coverage: null, sources: [], notices: [] };
  return {
    step: { ...step, name, role: 'check' },
    outcome,
    exitCode,
    tail: '',
    results,
    ...ending,
  };
}

function running(...specs) {
  const tests = suite('a.test.js', ...specs);
  return run(tests.some(({ outcome }) => outcome === 'failed') ? 'fail' : 'pass', { tests });
}

/** Each side is a run or several. The verdict is the engine's. */
function checked(before, after, rules = {}) {
  const [first, runs] = [[before].flat(), [after].flat()];
  const [was, is] = [first, runs]
    .map((all) => combine(all, { results: noResults() }))
    .map(({ tests, checks }) => ({ tests, checks }));
  return { checks: baselineChecks(first), runs, verdict: judgePair(was, is, { settings: { rules } }) };
}

/** Without and with --strict. */
const decisions = (task, rules = {}) =>
  [false, true].map((strict) => decide(task, { rules }, strict).decision);

it.each([
  ['pass', 'pass', 'keep', 'keep'],
  ['pass', 'fail', 'revert', 'revert'],
  ['pass', 'skip', 'keep', 'revert'],
  ['fail', 'pass', 'keep', 'keep'],
  ['fail', 'fail', 'keep', 'keep'],
  ['fail', 'skip', 'keep', 'revert'],
  ['skip', 'pass', 'keep', 'keep'],
  ['skip', 'fail', 'keep', 'keep'],
  ['skip', 'skip', 'keep', null],
])('a check that goes from %s to %s: %s, and under --strict %s', (before, after, ...expected) => {
  expect(decisions(checked(run(before), run(after)))).toEqual(expected);
});

describe('behind an old failure', () => {
  const before = running('!old', 'new');

  it('a broken test reverts, and its check is run again', () => {
    const task = checked(
      [run('pass', { name: 'lint' }), before],
      [run('pass', { name: 'lint' }), running('!old', '!new')],
    );
    expect(decide(task, { rules: {} }, false)).toEqual({
      decision: 'revert',
      reasons: [expect.stringContaining('a.test.js > new')],
    });
    expect(checkReports(task, ['test']).test).toMatchObject({ output: '' });
  });

  it('a check that no longer reports reverts, unless broken tests are no error', () => {
    expect(decide(checked(before, run('fail')), { rules: {} }, false)).toEqual({
      decision: 'revert',
      reasons: ['The test check had passing tests, and now ends before it reports any.'],
    });
    const rules = { 'test-broken': 'warning' };
    expect(decisions(checked(before, run('fail'), rules), rules)[0]).toBe('keep');
  });

  it.each([[['!old', '~new']], [['!old']]])(
    'a skipped or removed test reverts only under --strict: %j',
    (specs) => {
      const task = checked(before, running(...specs));
      expect(decisions(task)).toEqual(['keep', 'revert']);
      expect(decide(task, { rules: {} }, false).reasons[0]).toContain('new');
    },
  );

  it('a test that passes in either of two runs is flaky', () => {
    const [second] = withFlakes(
      [running('!old', 'new', '!other')],
      running('!old', '!new', 'other').results.tests,
    );
    const task = checked(running('!old', 'new', 'other'), second);
    expect(second.results.tests.map(({ retries }) => retries)).toEqual([undefined, 1, 1]);
    expect(decisions(task)).toEqual(['keep', 'keep']);
    expect(checkReports(task, ['test'])).toEqual({ test: { before: 'fail', after: 'fail', flaky: true } });
  });
});

describe('under --strict, work is left unjudged', () => {
  it.each([
    ['a program that is not installed', run('fail', { exitCode: 127 })],
    ['a timeout', run('fail', { exceeded: 'time' })],
    ['a runner that crashes', run('fail', { step: { runner: 'pytest' } })],
    ['test files that do not load', running('!')],
    ["npm's placeholder", run('fail', { tail: 'Error: no test specified' })],
  ])('when the only check ends, as before, in %s', (_, same) => {
    expect(decide(checked(same, same), { rules: {} }, true)).toEqual({
      decision: null,
      reasons: ['No check could run.'],
    });
    const both = [same, run('pass', { name: 'lint' })];
    expect(decide({ ...checked(both, both), verdict: { findings: [] } }, { rules: {} }, true).decision).toBe(
      'keep',
    );
  });

  it('when the verdict is', () => {
    const verdict = judgePair({}, {}, { unjudged: 'The diff cannot be read.' });
    const task = { ...checked(run('pass'), run('pass')), verdict };
    expect(decisions(task)).toEqual(['keep', null]);
  });
});

it.each([
  [5, []],
  [6, [expect.stringContaining('The metric size is 6')]],
  [undefined, ['The metric size is gone.']],
])('a metric that goes from 5 to %s gives --strict the reasons %j', (size, reasons) => {
  const verdict = judgePair({ metrics: { size: 5 } }, { metrics: size && { size } });
  expect(decide({ ...checked(run('pass'), run('pass')), verdict }, { rules: {} }, true).reasons).toEqual(
    reasons,
  );
});

it("tells a package's check that failed and the test that it holds as one reason", () => {
  const named = (run) => ({ ...run, step: { ...run.step, name: 'test (packages/a)' } });
  const reasons = (...others) =>
    decide(
      checked([named(running('a')), run('pass', { name: 'build' })], [named(running('!a')), ...others]),
      { rules: {} },
      false,
    ).reasons;
  expect(reasons(run('pass', { name: 'build' }))).toEqual([expect.stringContaining('a.test.js > a')]);
  expect(reasons(run('fail', { name: 'build' })).join()).toMatch(/build/);
});

it("also gives a workspace's checks under their plain name", () => {
  const steps = [
    { name: 'lint (all)' },
    ...['a', 'b'].map((folder) => ({ name: `test (${folder})`, folder })),
  ];
  const checks = {
    'lint (all)': { before: 'pass', after: 'pass' },
    'test (a)': { before: 'skip', after: 'pass' },
    'test (b)': { before: 'pass', after: 'fail', output: 'Wrong.' },
  };
  expect(withTotals({ checks, verdict: null }, steps).checks).toEqual({
    ...checks,
    test: { before: 'pass', after: 'fail', output: 'Wrong.' },
  });
});

it('warns of checks that can guard nothing', () => {
  expect(blindSpots([run('skip')], 1000)).toEqual([expect.stringContaining('no check to run')]);
  expect(blindSpots([run('fail', { exceeded: 'time' })], 1000)).toEqual([
    expect.stringContaining('after 1 s'),
  ]);
  expect(blindSpots([run('fail')], 1000)).toEqual([expect.stringContaining('already fails')]);
  expect(blindSpots([running('!old'), run('pass'), run('skip')], 1000)).toEqual([]);
});
