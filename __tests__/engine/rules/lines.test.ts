import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/engine/model/settings.js';
import { judge } from '../../../src/engine/verdict/judge.js';
import {
  changed,
  covering,
  findingsOf,
  judgePair,
  judgeSeries,
  levelsOf,
  point,
  snapshot,
  suite,
} from '../../support/verdicts.js';

describe('patch-coverage', () => {
  const patch = { covered: 3, total: 4, uncovered: [{ file: 'a.ts', ranges: [[5, 6]] }] };
  const judged = (minPatchCoverage, after = { change: changed({ patch }) }) =>
    judgePair({}, after, { settings: { minPatchCoverage } });

  test('is always shown, and gates only under a minimum', () => {
    expect(judged(undefined)).toMatchObject({ findings: [], current: { patch_coverage: 75 }, patch });
    expect(judged(75).findings).toEqual([]);
    expect(judged(75.01).findings).toMatchObject([
      {
        rule: 'patch-coverage',
        level: 'error',
        message: 'Tests cover 3 of 4 changed lines (75.0%); the minimum is 75.01%.',
        evidence: [{ label: 'a.ts', message: 'not covered', file: 'a.ts', line: 5, end_line: 6 }],
      },
    ]);
  });

  test('passes a change with no code in it, and a partial run', () => {
    const noCode = judged(80, { change: changed({ patch: { covered: 0, total: 0, uncovered: [] } }) });
    expect(noCode).toMatchObject({ findings: [], current: { patch_coverage: null } });
    expect(judged(80, { change: changed({ patch }), partial: true }).findings).toEqual([]);
  });

  test('names changed source that the report does not measure, where there is a minimum', () => {
    const change = changed({ patch, unmeasured: [{ file: 'b.ts', cause: 'path' }] });
    expect(judged(50, { change }).findings).toMatchObject([
      {
        rule: 'not-checked',
        evidence: [{ file: 'b.ts', message: expect.stringContaining('matches no path') }],
      },
    ]);
    expect(judged(undefined, { change }).findings).toEqual([]);
  });

  test('warns when a minimum cannot be checked, but not on a first run', () => {
    for (const after of [{}, { change: changed() }]) {
      expect(judged(80, after).findings).toMatchObject([
        {
          rule: 'not-checked',
          level: 'warning',
          evidence: [{ message: expect.stringContaining('line data') }],
        },
      ]);
    }
    expect(judged(undefined, {}).findings).toEqual([]);
    expect(judgeSeries([90], { settings: { minPatchCoverage: 80 } }).findings).toEqual([]);
  });
});

describe('coverage-lost', () => {
  const file = (path, covered, total, missed) => ({ path, covered, total, missed });
  const lost = (before, after, { touched = [], fields, ...standard } = {}) =>
    findingsOf(
      judgePair(
        { files: before, ...covering(1, 2) },
        { files: after, change: changed({ touched }), ...fields },
        standard,
      ),
      'coverage-lost',
    );

  test('blames nobody when no code changed', () => {
    const fields = { change: changed({ codeUnchanged: true }) };
    expect(lost([file('a.ts', 10, 10)], [file('a.ts', 9, 10)], { fields })).toEqual([]);
  });

  test('says nothing beside a broken test, and nor does a small fall in coverage', () => {
    const rules = (passed, failed, standard) =>
      judgePair(
        { files: [file('a.ts', 100, 100)], ...covering(100, 100), tests: suite('a.ts', 'x', 'y') },
        {
          files: [file('a.ts', 97, 100)],
          change: changed(),
          ...covering(97, 100),
          tests: suite('a.ts', ...passed, ...failed),
        },
        standard,
      ).findings.map(({ key }) => key);
    expect(rules(['x', 'y'], ['!new'])).toEqual(expect.arrayContaining(['coverage-lost', 'drop:coverage']));
    expect(rules(['x'], ['!y'], { earlier: [point({ flaky: ['a.ts > y'] })] })).toContain('coverage-lost');
    expect(rules(['x'], ['!y']).filter((key) => key.includes('coverage'))).toEqual([]);
  });

  test('leaves out a test file that the report counts as code', () => {
    expect(lost([file('test_a.py', 10, 10)], [file('test_a.py', 4, 10)])).toEqual([]);
  });

  test('names the untouched files that lost lines, the worst first, at the first line lost', () => {
    const before = [
      file('a.ts', 9, 10, [[1, 1]]),
      file('b.ts', 7, 10, [
        [2, 3],
        [9, 9],
      ]),
      file('c.ts', 9, 10),
      file('same.ts', 9, 10),
    ];
    const after = [
      file('a.ts', 8, 10, [[1, 2]]),
      file('b.ts', 4, 10, [
        [2, 3],
        [5, 7],
        [9, 9],
      ]),
      file('c.ts', 0, 10),
      file('same.ts', 9, 10),
    ];
    expect(lost(before, after, { touched: ['c.ts'] })).toMatchObject([
      {
        level: 'warning',
        message: '2 files that the change did not touch lost 4 covered lines.',
        evidence: [
          { label: 'b.ts', file: 'b.ts', message: '3 lines no longer covered', line: 5, end_line: 7 },
          { label: 'a.ts', file: 'a.ts', message: '1 line no longer covered', line: 1, end_line: 2 },
        ],
      },
    ]);
  });

  test('works without line data on either side', () => {
    expect(lost([file('a.ts', 9, 10)], [file('a.ts', 8, 10)])[0].evidence).toMatchObject([
      { line: undefined },
    ]);
    expect(lost([file('a.ts', 9, 10)], [file('a.ts', 8, 10, [[3, 4]])])[0].evidence).toMatchObject([
      { line: 3 },
    ]);
  });

  test('sees a file that left the report, unless someone else may have deleted it', () => {
    expect(lost([file('a.ts', 9, 10)], [])[0].evidence).toMatchObject([
      { message: 'no longer in the coverage report' },
    ]);
    expect(lost([file('a.ts', 9, 10)], [], { baselineDistance: 1 })).toEqual([]);
    expect(lost([file('a.ts', 9, 10)], [file('a.ts', 8, 10)], { baselineDistance: 1 })).toHaveLength(1);
  });

  test('is silent where lines stop or start counting as code', () => {
    expect(lost([file('a.ts', 9, 10)], [file('a.ts', 5, 6)])).toEqual([]);
    expect(lost([file('a.ts', 9, 10)], [file('a.ts', 9, 14)])).toEqual([]);
  });

  test('needs a diff, a full run, one unit and files on both sides', () => {
    const [before, after] = [[file('a.ts', 9, 10)], [file('a.ts', 1, 10)]];
    for (const fields of [
      { change: null },
      { partial: true },
      covering(1, 2, 'statements'),
      { files: null },
    ]) {
      expect(lost(before, after, { fields })).toEqual([]);
    }
    expect(lost(null, after)).toEqual([]);
  });
});

test('gate-weakened lists what the diff shows', () => {
  const weakenings = [{ file: 'pyproject.toml', line: 4, description: 'lowers fail_under from 90 to 80' }];
  expect(judgePair({}, { change: changed({ weakenings }) }).findings).toMatchObject([
    {
      rule: 'gate-weakened',
      level: 'warning',
      message: 'The change weakens a check in 1 place.',
      evidence: [
        {
          label: 'pyproject.toml',
          file: 'pyproject.toml',
          line: 4,
          message: 'lowers fail_under from 90 to 80',
        },
      ],
    },
  ]);
  expect(judgePair({}, { change: changed() }).findings).toEqual([]);
});

test('gate-weakened does not repeat what the baseline already held uncommitted', () => {
  const marker = (file, line) => ({ file, line, description: 'adds a skip' });
  const after = {
    change: changed({ weakenings: [marker('a.ts', 9), marker('a.ts', 20), marker('b.ts', 1)] }),
  };
  const count = (fields) =>
    judgePair({ change: changed({ weakenings: [marker('a.ts', 3)] }), ...fields }, after).findings[0]
      .evidence_count;
  const earlier = { dirty: true, change: changed({ weakenings: [marker('b.ts', 1)] }) };
  expect(judgePair(earlier, after).findings[0].evidence.map(({ file }) => file)).toEqual(['a.ts', 'a.ts']);
  expect([
    count({ dirty: true }),
    count({}),
    count({ dirty: true, tree: 'abc' }),
    count({ dirty: true, change: null }),
  ]).toEqual([2, 3, 3, 3]);
});

describe('detail-missing', () => {
  const absent = () => point({ detail: 'key', coverage: 90 });

  test('says which rules could not run, and whose detail is absent', () => {
    expect(judgeSeries([absent(), point({ coverage: 90 })])).toMatchObject({
      status: 'warning',
      findings: [
        {
          rule: 'detail-missing',
          message: expect.stringMatching(
            /of the baseline is not here, so test-broken, .*coverage-lost could not run/,
          ),
        },
      ],
    });
    expect(judgeSeries([point({ coverage: 90 }), absent()]).findings[0].message).toContain(
      'of the latest checkpoint',
    );
  });

  test('is silent where none was written, it is there, or there is nothing to compare', () => {
    expect(
      levelsOf(judgeSeries([point({ coverage: 90 }), point({ coverage: 90 })]), 'detail-missing'),
    ).toEqual([]);
    expect(judgePair({ detail: 'key' }, { detail: 'key' }).findings).toEqual([]);
    expect(judgeSeries([absent()]).findings).toEqual([]);
    const start = { ...snapshot({ detail: 'key' }), detail: null };
    const settings = { ...DEFAULT_SETTINGS, minPatchCoverage: 80 };
    expect(judge(start, start, { series: { checkpoints: [], marks: [] }, settings }).findings).toEqual([]);
  });
});
