import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeDetail, encodeDetail } from '../../src/history/detail-format.js';
import { parseHistory, serializeHistory } from '../../src/history/format.js';
import { interleave, mergeHistories } from '../../src/history/merge.js';
import { detailInUse } from '../../src/history/retention.js';
import { changed, point, suite } from '../support/verdicts.js';

const ENTRY = { timestamp: '2025-11-09T10:30:00', response_count: 5, test_pass_rate: 100, coverage: 85.5 };
const AS_READ = { timestamp: ENTRY.timestamp, responseCount: 5, test_pass_rate: 100, coverage: 85.5 };
const parse = (content) =>
  parseHistory(
    Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 2)),
    'h.json',
  );
const ids = ({ checkpoints }) => checkpoints.map(({ id }) => id);

describe('the history file', () => {
  const { coverage, ...rest } = ENTRY;

  test.each([
    ['four fields', { history: [ENTRY] }],
    ['a bare array', [ENTRY]],
    ['"metrics"', { metrics: [ENTRY] }],
    ['"coverage_percentage"', { history: [{ ...rest, coverage_percentage: coverage }] }],
  ])('is read with %s, and written in the current spelling', (_, content) => {
    const history = parse(content);
    expect(history.checkpoints).toMatchObject([AS_READ]);
    const written = JSON.parse(serializeHistory(history));
    expect([Object.keys(written), written.version, written.history]).toMatchObject([
      ['version', 'history'],
      1,
      [ENTRY],
    ]);
    expect(ids(parse(written))).toEqual(ids(history));
  });

  test.each(['utf8', 'utf16le'])('is read in %s with a byte order mark and CRLF', (encoding) => {
    const text = `\ufeff${JSON.stringify({ history: [{ ...ENTRY, branch: 'größe' }] }, null, 2).replaceAll('\n', '\r\n')}`;
    expect(parseHistory(Buffer.from(text, encoding), 'h.json').checkpoints).toMatchObject([
      { ...AS_READ, branch: 'größe' },
    ]);
  });

  test('keeps fields that are not ours, even under our names', () => {
    const content = {
      version: 1,
      team: 'core',
      history: [
        { ...ENTRY, id: 7, tests: 120, note: 'x' },
        { ...ENTRY, id: 'a', later: true, tests: 120, errors: 0, run: 'nightly' },
      ],
    };
    const history = parse(content);
    expect(history.checkpoints[0].tests).toBeUndefined();
    expect(JSON.parse(serializeHistory(history))).toEqual(content);
  });

  test.each(['09/11/2025 10:30', '9.11.2025'])('is refused with the date %s', (timestamp) => {
    expect(() => parse([{ ...ENTRY, timestamp }])).toThrow(/entry 1.*ambiguous/);
  });

  test('keeps identical entries apart', () => {
    expect(new Set(ids(parse([ENTRY, ENTRY]))).size).toBe(2);
  });

  test('names no detail outside its folder', () => {
    expect(parse([{ ...ENTRY, id: 'a', detail: '../../secret' }]).checkpoints[0].detail).toBeUndefined();
  });

  test.each(['', '||||||| base\nnot JSON\n'])('is read as both sides of a merge conflict', (base) => {
    const [common, ours, theirs] = ['10', '12', '11'].map((hour) =>
      JSON.stringify({ ...ENTRY, timestamp: `2025-11-09T${hour}:00:00` }),
    );
    const text = `{"history": [\n${common},\n<<<<<<< HEAD\n${ours}\n${base}=======\n${theirs}\n>>>>>>> other\n]}\n`;
    for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
      expect(parse(saved).checkpoints.map(({ timestamp }) => timestamp.slice(11, 13))).toEqual([
        '10',
        '11',
        '12',
      ]);
    }
  });

  test.each([
    ['', /it is empty/],
    ['{"history": [', /JSON/],
    ['null', /no "history" list/],
    [{ name: 'a package' }, /no "history" list/],
    [{ version: 2, history: [] }, /version, 2, is newer.*Upgrade/],
    [[ENTRY, { ...ENTRY, coverage: '85%' }], /entry 2 has a bad "coverage"/],
    [[{ ...ENTRY, timestamp: 'soon' }], /entry 1 has a bad "timestamp"/],
    [{ history: [], records: [{}] }, /"records" has a bad/],
  ])('is refused by name when it holds %j', (content, cause) => {
    expect(() => parse(content)).toThrow(cause);
    expect(() => parse(content)).toThrow('h.json');
  });
});

describe('merging', () => {
  const run = (id, attempt = 1) => point({ id: `run-${id}`, run: { id, attempt } });
  const of = (...checkpoints) => ({ checkpoints, marks: [] });

  test('orders runs as they were created, and lets a re-run replace its point', () => {
    const [local, second, first, again] = [point({ id: 'local' }), run(2), run(1), run(1, 2)];
    expect(mergeHistories(of(again), of(local, second, first)).checkpoints).toEqual([local, again, second]);
  });

  test('gives the same history in any order and grouping', () => {
    const runs = [run(3), run(1), run(2), run(1, 2), run(4), point(), run(3, 2)];
    const part = fc.shuffledSubarray(runs).map((checkpoints) => of(...checkpoints));
    const property = fc.property(part, part, part, (a, b, c) => {
      expect(mergeHistories(mergeHistories(a, b), c)).toEqual(mergeHistories(c, mergeHistories(b, a), a));
    });
    fc.assert(property, { seed: 2 });
  });

  test('of two local histories keeps the order of each, and a copied checkpoint once', () => {
    const [a, b, c, d] = [point(), point(), point(), point()];
    expect(interleave(of(c, a), of(a, b, d)).checkpoints).toEqual([b, c, a, d]);
  });

  test('of two local histories puts a checkpoint after a baseline whose clock is ahead', () => {
    const ahead = point({ timestamp: '2099-01-01T00:00:00' });
    const [local, recorded, last] = [point({ baseline: ahead.id }), point(), point()];
    expect(interleave(of(ahead, recorded), of(local, last)).checkpoints).toEqual([
      ahead,
      local,
      recorded,
      last,
    ]);
  });
});

describe('detail', () => {
  test('comes back as it went in', () => {
    const [passing, failing] = suite('a.ts', 'größe', '!y');
    const tests = [
      passing,
      { ...failing, line: 3, message: 'boom', file: 'other.ts' },
      ...suite('pkg', '~z'),
      ...suite('b.ts', '!'),
    ];
    const detail = {
      tests,
      files: [{ path: 'a', covered: 1, total: 2, missed: [[2, 2]] }],
      change: changed({ touched: ['a'] }),
    };
    const back = decodeDetail(encodeDetail(detail).bytes);
    expect({ ...back, tests: back.tests.map((result) => ({ file: 'a.ts', ...result })) }).toMatchObject(
      detail,
    );
  });

  test("keeps release 2's untested functions, as entries", () => {
    const place = { file: 'a.ts', name: 'total', line: 3 };
    const untestedFunctions = [
      { ...place, neverRun: true },
      { ...place, neverRun: false, damage: 'emptying its body' },
    ];
    const probes = { oldTestsFailing: [], oldTestsNotLoading: [], untestedFunctions, unchecked: [] };
    const stored = { version: 1, suites: [], files: null, change: changed(), probes };
    expect(decodeDetail(gzipSync(JSON.stringify(stored))).change.entries).toMatchObject([
      { ...place, state: 'not-run', finding: 'unnoticed' },
      { ...place, state: 'run-only', reason: 'The tests still pass after emptying its body.' },
    ]);
  });

  test('that is damaged counts as absent', () => {
    expect(decodeDetail(encodeDetail({ tests: [], files: null, change: null }).bytes.subarray(0, 20))).toBe(
      null,
    );
  });

  test('is kept for recent runs and commits, and for every baseline in use', () => {
    const entry = (detail, fields) =>
      point({ id: detail, detail, commit: 'same', errors: ['drop'], ...fields });
    const checkpoints = [
      entry('old'),
      entry('accepted'),
      entry('compared'),
      entry('good', { errors: [] }),
      entry('earlier commit', { commit: 'other' }),
      entry('other branch', { branch: 'topic' }),
      ...Array.from({ length: 20 }, () => entry('recent', { baseline: 'compared' })),
    ];
    expect([...detailInUse({ checkpoints, marks: [{ checkpoint: 'accepted' }] })].sort()).toEqual([
      'accepted',
      'compared',
      'earlier commit',
      'good',
      'other branch',
      'recent',
    ]);
  });
});
