import { expect, test } from 'vitest';
import { lcov, readSamples, readText } from '../support/reports.js';

const count = (text) => text && { covered: Number(text.split('/')[0]), total: Number(text.split('/')[1]) };

test.each([
  ['clover/istanbul-jest.xml', 'lines', '8/10', '7/13'],
  ['clover/phpunit.xml', 'lines', '3/5', null],
  ['cobertura/istanbul-vitest.xml', 'lines', '7/12', '5/12'],
  ['coverage-py/branch.json', 'lines+branches', '19/31', '7/12'],
  ['go-cover/coverpkg-set.out', 'statements', '10/16', null],
  ['istanbul-final/jest.json', 'lines', '8/10', '7/13'],
  ['istanbul-summary/jest.json', 'lines', '8/10', '7/13'],
  ['jacoco/shared-line.xml', 'lines', '6/8', '2/6'],
  ['lcov/gcovr-checksums.info', 'lines', '7/15', '2/10'],
  ['lcov/lcov-duplicate-sf.info', 'lines', '10/15', '5/10'],
  ['quirks/cobertura-shared-line.xml', 'lines', '3/4', null],
  ['quirks/end-of-record-in-name.info', 'lines', '3/4', null],
  ['quirks/jacoco-aggregate-groups.xml', 'lines', '3/5', null],
  ['simplecov/resultset-branches.json', 'lines', '5/7', '1/4'],
])('%s has %s %s and branches %s', async (name, unit, headline, branches) => {
  expect((await readSamples([name])).coverage).toMatchObject({
    headline: { unit, ...count(headline) },
    branches: count(branches),
  });
});

test.each([
  ['lcov/istanbul-jest.info', 'istanbul-final/jest.json'],
  ['lcov/istanbul-jest.info', 'clover/istanbul-jest.xml'],
  ['lcov/istanbul-jest.info', 'cobertura/istanbul-jest.xml'],
  ['lcov/coverage-py.info', 'coverage-py/branch.json'],
  ['lcov/coverage-py.info', 'cobertura/coverage-py.xml'],
])('%s and %s agree on every line, and count once together', async (first, second) => {
  const [a, b, both] = await Promise.all(
    [[first], [second], [first, second]].map((names) => readSamples(names)),
  );
  const linesOf = ({ coverage }) => coverage.files.map(({ path, lines, hits }) => ({ path, lines, hits }));
  expect(linesOf(b)).toEqual(linesOf(a));
  expect(both.coverage).toMatchObject({ files: linesOf(a), branches: a.coverage.branches });
});

test('hits are indexed by line', async () => {
  const { coverage } = await readText('SF:a.c\nDA:2,0\nDA:4,1e+21\nDA:5,-1\nend_of_record');
  expect([...coverage.files[0].hits]).toEqual([0, 0, 1, 0, 2, 1]);
});

test('an absurd line number counts, and takes no memory', async () => {
  const { coverage } = await readText('SF:a.cs\nDA:1,1\nDA:4294967295,0\nend_of_record\n');
  expect(coverage.lines).toEqual({ covered: 1, total: 2 });
  expect(coverage.files[0].hits).toHaveLength(2);
});

test('LCOV files joined without a line end between them are both read', async () => {
  expect((await readText(lcov('a.c', '1').trim() + lcov('b.c', '0'))).coverage.lines).toEqual(count('1/2'));
});

test('shards unite their lines and their branches', async () => {
  const shard = (a, b) =>
    `SF:a.c\nDA:1,${a}\nDA:2,${b}\nDA:3,0\nBRDA:1,0,0,${a}\nBRDA:1,0,1,${b}\nend_of_record\n`;
  expect((await readText(shard(1, 0), shard(0, 1))).coverage).toMatchObject({
    lines: count('2/3'),
    branches: count('2/2'),
  });
});

test('summaries of shards give a lower bound, and say so', async () => {
  const summary = (covered) => ({ 'a.js': { lines: { total: 9, covered, pct: 0 } } });
  const { coverage, notices } = await readText(summary(3), summary(5));
  expect(coverage.lines).toEqual(count('5/9'));
  expect(notices.join()).toContain('understated');
});

test('tools with different headlines are merged by lines', async () => {
  const { coverage } = await readSamples(['coverage-py/branch.json', 'lcov/istanbul-jest.info']);
  expect(coverage.headline).toEqual({ unit: 'lines', ...count('20/29') });
});
