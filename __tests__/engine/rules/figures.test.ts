import { describe, expect, test } from 'vitest';
import { RESET_CONTEXT } from '../../../src/engine/verdict/judge.js';
import {
  changed,
  counting,
  covering,
  findingsOf,
  judgePair,
  judgeSeries,
  levelsOf,
  point,
  suite,
} from '../../support/verdicts.js';

const rates = (...values) => values.map((value) => point({ test_pass_rate: value }));

describe('trend', () => {
  test('fires when the last three average more than 10 points under the peak, and so does the latest', () => {
    const verdict = judgeSeries([90, 84, 78, 72]);
    expect(verdict.status).toBe('degraded');
    expect(verdict.recommendations).toEqual([RESET_CONTEXT]);
    expect(findingsOf(verdict, 'trend')).toEqual([
      {
        rule: 'trend',
        key: 'trend:coverage',
        level: 'error',
        inherited: false,
        message:
          'Coverage averages 78.0% over the last 3 checkpoints, 12.0 points below its peak of 90.0%; the limit is 10.',
        advice: 'Add tests for the code that is not covered.',
        tests: [],
        evidence: [],
        evidence_count: 0,
      },
    ]);
  });

  test.each([
    ['exactly the threshold', [90, 80, 80, 80], []],
    ['the threshold but for floating-point noise', [70.4, 60.4, 60.4, 60.4], []],
    ['just past it', [90, 79.99, 79.99, 79.99], ['error']],
    ['a rise', [60, 60, 80], []],
    ['a recovery in the latest value', [90, 60, 60, 80], []],
    ['one low value', [90, 90, 90, 70], []],
    ['fewer values than the window', [90, 60], ['error']],
  ])('at %s', (_, values, levels) => expect(levelsOf(judgeSeries(values), 'trend')).toEqual(levels));

  test('follows the configured threshold and window', () => {
    expect(levelsOf(judgeSeries([90, 90, 84], { settings: { threshold: 5, window: 1 } }), 'trend')).toEqual([
      'error',
    ]);
    expect(levelsOf(judgeSeries([90, 90, 84], { settings: { threshold: 5 } }), 'trend')).toEqual([]);
  });

  test('watches the pass rate too', () => {
    expect(findingsOf(judgeSeries(rates(100, 92, 84, 76)), 'trend')).toMatchObject([
      {
        level: 'error',
        message: expect.stringMatching(/^The pass rate averages 84.0%/),
        advice: 'Get the failing and skipped tests to pass.',
      },
    ]);
  });

  test('leaves out partial runs, missing figures and other units', () => {
    expect(levelsOf(judgeSeries([point({ coverage: 99, partial: true }), 70, 70, 70]), 'trend')).toEqual([]);
    expect(levelsOf(judgeSeries([90, 70, 70, point({ coverage: 10, partial: true })]), 'trend')).toEqual([]);
    expect(levelsOf(judgeSeries([90, 70, 70, 70, point()]), 'trend')).toEqual([]);
    expect(levelsOf(judgeSeries([90, point(), point(), 85]), 'trend')).toEqual([]);
    expect(
      levelsOf(judgeSeries([covering(99, 100, 'statements'), covering(60, 100), covering(60, 100)]), 'trend'),
    ).toEqual([]);
  });

  test('keeps the pass rate whole when the unit of coverage changes', () => {
    const runs = [100, 70, 70].map((rate, index) => ({
      ...covering(1, 2, index ? 'lines' : 'statements'),
      test_pass_rate: rate,
    }));
    expect(levelsOf(judgeSeries(runs), 'trend')).toEqual(['error']);
  });

  test('is not set off by deleting covered code, however long after the peak', () => {
    const deleted = [
      covering(95, 100),
      covering(940, 1000),
      covering(140, 200),
      covering(140, 200),
      covering(140, 201),
    ];
    expect(judgeSeries(deleted).findings).toEqual([]);
  });

  test('still sees a real fall after a deletion, and says what it left out', () => {
    const runs = [covering(900, 1000), covering(400, 500), ...[1, 2, 3].map(() => covering(300, 500))];
    expect(findingsOf(judgeSeries(runs), 'trend')[0].message).toContain(
      '20.0 points below its peak of 80.0% (deleted code aside)',
    );
  });

  test('does not take a rise for a deletion, so the peak stays the real one', () => {
    const runs = [covering(80, 100), covering(90, 100), ...[1, 2, 3].map(() => covering(70, 100))];
    expect(findingsOf(judgeSeries(runs), 'trend')[0].message).toContain('below its peak of 90.0%;');
  });

  test('sees no fall where no more is uncovered than at the peak', () => {
    const runs = [covering(990, 1000), covering(80, 100), covering(40, 60), covering(30, 40)];
    expect(levelsOf(judgeSeries(runs, { settings: { threshold: 1 } }), 'trend')).toEqual([]);
  });

  test('is a warning while the pass rate is down through tests written first', () => {
    const verdict = judgeSeries([counting(10, 0), counting(10, 10), counting(10, 10)]);
    expect(findingsOf(verdict, 'trend')).toMatchObject([
      { level: 'warning', message: expect.stringMatching(/through new or flaky tests\.$/) },
    ]);
    expect(verdict.recommendations).toEqual([]);
  });

  test.each([
    ['fewer pass', counting(9, 11)],
    ['the total is the same', counting(5, 5)],
    ['some broke among the additions', counting(10, 10, { errors: ['drop', 'test-broken'] })],
  ])('is an error where %s', (_, fallen) => {
    expect(levelsOf(judgeSeries([counting(10, 0), fallen, counting(5, 5), counting(5, 5)]), 'trend')).toEqual(
      ['error'],
    );
  });

  test("is inherited up to half a point under the origin's figure", () => {
    const origin = point({ coverage: 70 });
    const inherited = judgeSeries([90, 70, origin, 69.5], { origin });
    expect(inherited).toMatchObject({ status: 'ok', recommendations: [] });
    expect(inherited.findings.map(({ rule, inherited }) => [rule, inherited])).toEqual([
      ['trend', true],
      ['drift', true],
    ]);
    expect(judgeSeries([90, 70, origin, 69.49], { origin }).status).toBe('degraded');
    expect(judgeSeries([90, 70, 70, 70], { origin: point() }).status).toBe('degraded');
  });

  test('starts afresh at an accept', () => {
    const accepted = point({ coverage: 70 });
    const marks = [{ ...point(), kind: 'accept', checkpoint: accepted.id }];
    const verdict = judgeSeries([90, 70, accepted, 70], { marks });
    expect(verdict).toMatchObject({ status: 'ok', findings: [], peak: { coverage: 70 } });
    expect(verdict.trend.map(({ coverage }) => coverage)).toEqual([90, 70, 70, 70]);
  });
});

describe('drop', () => {
  test.each([
    [88, []],
    [87.99, ['warning']],
    [80, ['warning']],
    [79.99, ['error']],
    [95, []],
  ])('of coverage from 90 to %d', (now, levels) =>
    expect(levelsOf(judgeSeries([90, now]), 'drop')).toEqual(levels),
  );

  test.each([
    [90, []],
    [89.99, ['error']],
  ])('of the pass rate from 100 to %d', (now, levels) =>
    expect(levelsOf(judgeSeries(rates(100, now)), 'drop')).toEqual(levels),
  );

  test('says what fell and from where, and advises a reset only for an error', () => {
    const [error, warning] = [judgeSeries([90, 75]), judgeSeries([90, 85])];
    expect(findingsOf(error, 'drop')[0].message).toBe(
      'Coverage fell 15.0 points, from 90.0% to 75.0%; the limit is 10.',
    );
    expect(findingsOf(warning, 'drop')[0].message).toBe('Coverage fell 5.0 points, from 90.0% to 85.0%.');
    expect([error.recommendations, warning.recommendations]).toEqual([[RESET_CONTEXT], []]);
    expect(RESET_CONTEXT).toMatch(/reset its context.*does not undo/);
  });

  test('does not count deleting covered code, to the line', () => {
    expect(levelsOf(judgeSeries([covering(90, 100), covering(10, 20)]), 'drop')).toEqual([]);
    expect(levelsOf(judgeSeries([covering(90, 100), covering(10, 21)]), 'drop')).toEqual(['error']);
    expect(levelsOf(judgeSeries([90, covering(10, 20)]), 'drop')).toEqual(['error']);
    expect(levelsOf(judgeSeries([covering(90, 100), 50]), 'drop')).toEqual(['error']);
  });

  test('is a warning where counts show that only new tests fail', () => {
    expect(findingsOf(judgeSeries([counting(10, 0), counting(10, 5)]), 'drop')).toMatchObject([
      {
        level: 'warning',
        message: 'The pass rate fell 33.3 points, from 100% to 66.7%, through new or flaky tests.',
      },
    ]);
    expect(levelsOf(judgeSeries([counting(10, 0), counting(9, 6)]), 'drop')).toEqual(['error']);
    expect(levelsOf(judgeSeries([...rates(100), counting(10, 5)]), 'drop')).toEqual(['error']);
  });

  test('of the pass rate is judged whatever coverage did', () => {
    const [before, after] = [
      { ...covering(9, 10), test_pass_rate: 100 },
      { ...covering(9, 10, 'statements'), test_pass_rate: 50 },
    ];
    expect(levelsOf(judgeSeries([before, after]), 'drop')).toEqual(['error']);
  });

  test('of coverage is not excused by a good pass rate', () => {
    expect(
      levelsOf(judgeSeries([counting(5, 0, { coverage: 90 }), counting(9, 0, { coverage: 70 })]), 'drop'),
    ).toEqual(['error']);
  });

  test('does not judge a partial run or a missing figure', () => {
    expect(levelsOf(judgeSeries([90, point({ coverage: 10, partial: true })]), 'drop')).toEqual([]);
    expect(levelsOf(judgeSeries([90, point()]), 'drop')).toEqual([]);
  });
});

describe('unit-changed', () => {
  test('stands in for a comparison of different units', () => {
    expect(judgeSeries([covering(90, 100), covering(10, 100, 'statements')]).findings).toMatchObject([
      {
        rule: 'unit-changed',
        level: 'warning',
        message: 'Coverage was not compared: its unit was lines at the baseline and is statements now.',
      },
    ]);
  });

  test('is silent for one unit, an unknown one, and a partial run', () => {
    const partial = { ...covering(1, 2, 'statements'), partial: true };
    for (const runs of [
      [covering(1, 2), covering(1, 2)],
      [50, covering(1, 2)],
      [covering(1, 2), 50],
      [covering(1, 2), partial],
    ]) {
      expect(judgeSeries(runs).findings).toEqual([]);
    }
  });
});

describe('drift', () => {
  test.each([
    ['two values under the first', [90, 87.9, 87.9], ['warning']],
    ['exactly two points', [90, 88, 88], []],
    ['only the latest', [90, 90, 87], []],
    ['only the one before', [90, 87, 90], []],
    ['two values only', [90, 80], []],
    ['a level that two held', [80, 90, 90, 87, 87], ['warning']],
    ['one spike', [85, 90, 85, 85, 85], []],
    ['a first value ten back', [90, ...Array(9).fill(87)], ['warning']],
    ['a first value eleven back', [90, ...Array(10).fill(87)], []],
    ['deleted code', [covering(90, 100), covering(40, 50), covering(40, 50)], []],
    ['a partial run', [90, 85, 85, point({ coverage: 85, partial: true })], []],
  ])('with %s', (_, values, levels) => expect(levelsOf(judgeSeries(values), 'drift')).toEqual(levels));

  test('names the level that was lost', () => {
    expect(findingsOf(judgeSeries([90, 89, 88, 87, 86]), 'drift')[0].message).toBe(
      'Coverage has slid to 86.0%, 4.0 points below the 90.0% that it recently held.',
    );
  });
});

describe('a fall in coverage', () => {
  const [prose, code] = [
    changed({ touched: ['README.md'], codeUnchanged: true }),
    changed({ touched: ['a.ts'] }),
  ];
  const fall = (to, change, earlier) => judgePair({ coverage: 90 }, { coverage: to, change }, { earlier });

  test('blames nobody for wobble when only prose changed', () => {
    expect(fall(85, prose).findings).toEqual([]);
    expect(fall(85, code).status).toBe('warning');
    const earlier = [point({ coverage: 95 }), point({ coverage: 95 })];
    expect(fall(89, prose, earlier)).toMatchObject({
      status: 'ok',
      findings: [{ rule: 'drift', inherited: true }],
    });
  });

  test('past the limit is no wobble, and the advice looks past the code', () => {
    expect(findingsOf(fall(50, prose), 'drop')).toMatchObject([
      { level: 'error', advice: expect.stringContaining('No code changed') },
    ]);
  });

  test.each([
    [['a', 'b', 'c'], 'Add tests'],
    [['a', '!b'], 'Get the tests to pass first'],
    [['a', 'b', '!c'], 'Get the tests to pass first'],
    [['a'], 'Restore the tests'],
  ])('with the tests %j advises "%s"', (tests, advice) => {
    const verdict = judgePair(
      { tests: suite('a.ts', 'a', 'b'), coverage: 90 },
      { tests: suite('a.ts', ...tests), coverage: 60 },
    );
    expect(verdict.findings.find(({ key }) => key === 'drop:coverage').advice).toContain(advice);
  });
});

describe('backfilled checkpoints', () => {
  const past = (...values) =>
    values.map((value) => point({ coverage: value, metrics: { size: 100 - value }, backfilled: true }));
  const today = (value, baseline) =>
    point({ coverage: value, metrics: { size: 100 - value }, baseline: baseline?.id });

  test("set no peak for today's work, nor for each other", () => {
    const before = past(95, 95, 70, 70);
    expect(judgeSeries(before).findings).toEqual([]);
    expect(judgeSeries([...before, today(70, before.at(-1))])).toMatchObject({
      findings: [],
      peak: { coverage: 70, 'metrics.size': 30 },
    });
    expect(judgeSeries([...past(95, 95), today(70), today(70)]).findings).toEqual([]);
  });

  test('but the one that the first real run was compared with does', () => {
    const before = past(95, 80);
    const verdict = judgeSeries([...before, today(72, before[1]), today(68), today(64)]);
    expect(findingsOf(verdict, 'trend')[0].message).toContain('below its peak of 80.0%');
  });
});

describe('metric-worse', () => {
  const sized = (value, fields) => point({ metrics: { size: value }, ...fields });
  const judged = (values, size, options) =>
    judgeSeries(
      values.map((value) => (typeof value === 'number' ? sized(value) : value)),
      { settings: size && { metrics: { size } }, ...options },
    );

  test.each([
    [[100, 100], undefined, 'ok'],
    [[100, 101], undefined, 'degraded'],
    [[100, 99], undefined, 'ok'],
    [[100, 99], { better: 'higher' }, 'degraded'],
    [[100, 110], { tolerance: 10 }, 'ok'],
    [[100, 110.01], { tolerance: 10 }, 'degraded'],
    [[100, 103, 105], { tolerance: '5%' }, 'ok'],
    [[100, 103, 106], { tolerance: '5%' }, 'degraded'],
    [[-100, -96], { tolerance: '5 %' }, 'ok'],
    [[0, 1], { tolerance: '5%' }, 'degraded'],
    [[0.3, 0.1 + 0.2], undefined, 'ok'],
    [[1e-12, 2e-12], undefined, 'degraded'],
    [[sized(1, { partial: true }), 100, 100], undefined, 'ok'],
  ])('%j with %j is %s', (values, size, status) => expect(judged(values, size).status).toBe(status));

  test('says how far from the best it is, and where to get back to', () => {
    const verdict = judged([20_000, 20_900, 21_500.5], { tolerance: '5%', unit: 'B' });
    expect(verdict.findings).toMatchObject([
      {
        key: 'metric-worse:metrics.size',
        message: 'The metric size is 21,500.5 B, 1,500.5 B above its best of 20,000 B; the tolerance is 5%.',
        advice: 'Bring it back to 21,000 B or less.',
      },
    ]);
    expect(verdict.current.metrics).toEqual({ size: 21_500.5 });
  });

  test('is inherited where the work did not make it worse, and starts afresh at an accept', () => {
    const origin = sized(120);
    expect(judged([100, origin, 130, 119], undefined, { origin })).toMatchObject({
      status: 'ok',
      findings: [{ inherited: true }],
    });
    expect(judged([100, origin, 130, 121], undefined, { origin }).status).toBe('degraded');
    const marks = [{ ...point(), kind: 'accept', checkpoint: origin.id }];
    expect(judged([100, origin, 120], undefined, { marks }).findings).toEqual([]);
  });

  test('a metric that vanishes is not checked, for as long as the configuration names it', () => {
    const causes = (...args) =>
      findingsOf(judged(...args), 'not-checked').map(({ evidence }) => evidence[0].message);
    expect(causes([100, point()])).toEqual([expect.stringContaining('The metric size was measured before')]);
    expect(causes([100, point(), point()])).toEqual([]);
    expect(causes([100, point(), point()], {})).toHaveLength(1);
    expect(causes([100, point({ partial: true })])).toEqual([]);
  });

  test('takes any name', () => {
    const verdict = judgeSeries([
      point({ metrics: {} }),
      point({ metrics: { constructor: 1, coverage: 2 } }),
    ]);
    expect(verdict).toMatchObject({
      status: 'ok',
      peak: { coverage: null, 'metrics.constructor': 1, 'metrics.coverage': 2 },
    });
  });
});

describe('report-missing', () => {
  const messages = (runs, standard) =>
    findingsOf(judgeSeries(runs, standard), 'report-missing').map(
      ({ level, message }) => `${level}: ${message}`,
    );
  const empty = () => point({ test_pass_rate: 0, tests: { passed: 0, failed: 0, skipped: 0 } });

  test('fires for each kind of report that the baseline had', () => {
    expect(messages([90, point()])).toEqual(['error: The baseline had coverage, and this run has none.']);
    expect(messages([...rates(0), point()])).toEqual([
      'error: The baseline had test results, and this run has none.',
    ]);
    expect(messages([counting(1, 0), empty()])).toEqual([
      'error: The baseline had test results, and this run has a report with no tests.',
    ]);
  });

  test('is silent where the baseline had none either, and for a partial run', () => {
    for (const runs of [
      [point(), point()],
      [empty(), empty()],
      [point()],
      [90, 0],
      [90, point({ partial: true })],
    ]) {
      expect(messages(runs)).toEqual([]);
    }
  });

  test('fires for an absent shard, with or without a baseline', () => {
    expect(messages([90], { shards: { expected: 3, found: 2 } })).toEqual([
      'error: Only 2 of 3 shards reported, so the totals were not compared.',
    ]);
    expect(messages([90, 90], { shards: { expected: 3, found: 3 } })).toEqual([]);
  });
});

describe('long-conversation', () => {
  test.each([
    [19, []],
    [20, [{ level: 'note', message: 'The conversation has reached 20 responses.' }]],
    [null, []],
  ])('at %s responses', (count, findings) => {
    expect(judgeSeries([90, point({ coverage: 90, responseCount: count })])).toMatchObject({
      status: 'ok',
      findings,
    });
  });
});

describe('check-broken', () => {
  const withChecks = (before, after) => judgeSeries([point({ checks: before }), point({ checks: after })]);

  test.each(['pass', 'fail', 'skip'].flatMap((was) => ['pass', 'fail', 'skip'].map((is) => [was, is])))(
    '%s -> %s',
    (was, is) => {
      const expected = { 'pass fail': ['error'], 'pass skip': ['warning'] }[`${was} ${is}`] ?? [];
      expect(levelsOf(withChecks({ lint: was }, { lint: is }), 'check-broken')).toEqual(expected);
    },
  );

  test('names the checks, and takes one that vanished as skipped', () => {
    expect(withChecks({ lint: 'pass', types: 'pass' }, { lint: 'fail', new: 'fail' }).findings).toMatchObject(
      [
        { message: '1 check went from pass to fail.', evidence: [{ label: 'lint' }] },
        { message: '1 check that passed at the baseline did not run.', evidence: [{ label: 'types' }] },
      ],
    );
  });

  test('needs checks on both sides', () => {
    expect(withChecks({ lint: 'pass' }, undefined).findings).toEqual([]);
    expect(withChecks(undefined, { lint: 'fail' }).findings).toEqual([]);
    expect(judgeSeries([point({ checks: { lint: 'fail' } })]).findings).toEqual([]);
  });
});

test.each([
  ['tests/benchmarks/test_speed.py', []],
  ['src/speed.py', ['error']],
])('coverage that falls as the report begins to count %s', (path, levels) => {
  const files = [{ path: 'src/a.py', covered: 80, total: 100 }];
  const run = (all, total) => ({
    files: all,
    coverage: 8000 / total,
    coverageCounts: { covered: 80, total, unit: 'lines' },
  });
  const verdict = judgePair(run(files, 100), run([...files, { path, covered: 0, total: 60 }], 160));
  expect(levelsOf(verdict, 'drop')).toEqual(levels);
});
