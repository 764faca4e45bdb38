import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderComment } from '../../src/render/comment.js';
import { sparkline } from '../../src/render/figures.js';
import { renderVerdictText } from '../../src/render/verdict-text.js';
import { changed, counting, covering, judgePair, judgeSeries, point, suite } from '../support/verdicts.js';

const LINKS = {
  repositoryUrl: 'https://github.localhost/o/r',
  artifactUrl: 'https://github.localhost/a',
  accept: 'label',
};
const [BASE, HEAD] = ['a', 'b'].map((digit) => digit.repeat(40));
const run = (coverage, fields) => ({ ...counting(40, 0), coverage, ...fields });
const unfolded = (comment) =>
  comment
    .replace(/<details>[^]*<\/details>/, '')
    .split('\n')
    .filter(Boolean);

test('a healthy run takes a few lines, with the chart folded', () => {
  const base = run(80, { commit: BASE, timestamp: '2026-01-01T00:00:00Z' });
  const comment = renderComment(
    judgeSeries([run(70), base, run(81.26, { timestamp: '2026-01-01T03:10:00Z' })], { baselineDistance: 2 }),
    LINKS,
  );
  expect(unfolded(comment)).toEqual([
    '✅ **Quality holds**: No regression was found.',
    '|  | Now | Change | Peak | Trend |',
    '| :-- | --: | --: | --: | --: |',
    '| Coverage | 81.3% | +1.3 | 81.3% | ▁▇█ |',
    '| Pass rate | 100% | ±0 | 100% | ▅▅▅ |',
    '| Tests | 40 | ±0 | 40 | ▅▅▅ |',
    `<sub>Baseline: [\`aaaaaaa\`](https://github.localhost/o/r/commit/${BASE}), 3 hours earlier, 2 commits before the base · [Reports](https://github.localhost/a) · quality-ratchet</sub>`,
  ]);
  expect(comment).toContain('line [70, 80, 81.26]');
});

test('a degraded run names the tests, links the lines, and says what to do', () => {
  const patch = { covered: 1, total: 4, uncovered: [{ file: 'src/a (1).ts', ranges: [[3, 5]] }] };
  const tests = [
    { ...suite('a.ts', '!x')[0], line: 7, message: 'expected 1\nto be 2' },
    ...suite('a.ts', '!old'),
  ];
  const comment = renderComment(
    judgePair(suite('a.ts', 'x', '!old'), { tests, commit: HEAD, change: changed({ patch }) }),
    LINKS,
  );
  expect(comment).toMatch(
    /^❌ \*\*Quality degraded\*\*: 1 test that passed at the baseline now fails \(\d more findings\)\./,
  );
  expect(comment).toContain(
    `- [\`a.ts > x\`](https://github.localhost/o/r/blob/${HEAD}/a.ts#L7): \`expected 1 to be 2\``,
  );
  expect(comment).toContain(`[3-5](https://github.localhost/o/r/blob/${HEAD}/src/a%20%281%29.ts#L3-L5)`);
  for (const words of [
    'Restore the behaviour',
    'reset its context',
    '`ratchet-accept`',
    '1 test already failing',
    '- `a.ts > old`',
  ]) {
    expect(comment).toContain(words);
  }
});

test('missing figures and different units show no change', () => {
  expect(renderComment(judgeSeries([point()]))).toContain('| Coverage | – | – | – |  |');
  expect(renderComment(judgeSeries([covering(9, 10), covering(1, 10, 'statements')]))).toContain(
    '| Coverage | 10.0% | – | 10.0% |',
  );
  expect(sparkline([80, 80.1, 80])).toMatch(/^[▄▅]{3}$/);
});

test('50,000 broken tests fit, with the verdict first and the counts exact', () => {
  const names = Array.from({ length: 50_000 }, (_, index) => `${'長'.repeat(300)} ${index}`);
  const before = suite(`${'folder/'.repeat(40)}a.ts`, ...names);
  const after = before.map((result) => ({ ...result, outcome: 'failed', message: '誤'.repeat(500) }));
  const verdict = judgePair(before, { tests: after, commit: HEAD });
  const comment = renderComment(verdict, LINKS);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_000);
  expect(comment).toMatch(/^❌ \*\*Quality degraded\*\*: 50,000 tests/);
  expect(comment).toContain('長 9`');
  expect(comment).toContain('and 49,990 more');
  expect(annotationsOf(verdict).filter(({ level }) => level === 'error')).toHaveLength(10);
});

test('every finding gets an annotation before any gets a second', () => {
  const names = Array.from({ length: 15 }, (_, index) => `t${index}`);
  const patch = {
    covered: 0,
    total: 9,
    uncovered: [
      {
        file: 'lib.ts',
        ranges: [
          [1, 1],
          [4, 11],
        ],
      },
    ],
  };
  const tests = suite('a.ts', ...names.map((name) => `!${name}`), '~x').map((result, index) => ({
    ...result,
    line: index + 1,
  }));
  const annotations = annotationsOf(
    judgePair(suite('a.ts', ...names, 'x'), { tests, change: changed({ patch }) }),
  );
  expect(annotations.slice(0, 2)).toMatchObject([
    { title: 'test-broken', file: 'a.ts', startLine: 1 },
    { title: 'test-skipped', startLine: 16 },
  ]);
  expect(annotations.filter(({ level }) => level === 'note')).toMatchObject([
    { startLine: 4, endLine: 11 },
    { startLine: 1 },
  ]);
});

describe("users' text", () => {
  const PIECES = [
    '`',
    '``',
    '```mermaid\n',
    '\n',
    '\r',
    '|',
    '*',
    '_',
    '~~',
    '\\',
    '<img src=x>',
    '</details>',
    '<!--',
    '@team',
    '#12',
    '[x](http://e.test)',
    'http://e.test',
    'www.e.test',
    '&lt;',
    '$x$',
    ':tada:',
    '\u001b[31m',
    '\u009b',
    '\u202e',
    '::error::',
    '##[error]',
    '# ',
    '1. ',
    'word',
  ];
  const hostile = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
    .map((pieces) => pieces.join(''));
  const verdictWith = (text) => {
    const result = { suite: text, name: text, outcome: 'passed', file: text, line: 1 };
    const change = changed({
      weakenings: [{ file: text, line: 1, description: text }],
      patch: { covered: 0, total: 1, uncovered: [{ file: text, ranges: [[1, 1]] }] },
    });
    const after = {
      tests: [{ ...result, outcome: 'failed', message: text }],
      commit: HEAD,
      change,
      name: text,
      checks: { [text]: 'fail' },
    };
    return {
      ...judgePair({ tests: [result], commit: text, checks: { [text]: 'pass' } }, after),
      notices: [text],
      inherited_tests: [text],
    };
  };
  const markdown = new MarkdownIt({ html: true, linkify: true });

  test('adds no element, link or mention to the comment', () => {
    const tagsOf = (html) => html.replace(/<\/?a\b[^>]*>/g, '').match(/<[^>]*>/g);
    const expected = tagsOf(markdown.render(renderComment(verdictWith('word'), LINKS)));
    const property = fc.property(hostile, (text) => {
      const comment = renderComment(verdictWith(`word${text}`), LINKS);
      const html = markdown.render(comment);
      expect(tagsOf(html)).toEqual(expected);
      for (const [, address] of html.matchAll(/href="([^"]*)"/g))
        expect(address).toMatch(/^https:\/\/github\.localhost\//);
      expect(html.replace(/<code[^]*?<\/code>|<a [^>]*>/g, '')).not.toMatch(/@\w|#\d|:tada:/);
      expect(comment).not.toMatch(/<!--|##\[/);
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test('carries no escape or workflow command into a log or an annotation', () => {
    const property = fc.property(hostile, (text) => {
      const verdict = verdictWith(text);
      const annotations = annotationsOf(verdict).flatMap(({ message, file }) => [message, file ?? '']);
      for (const output of [renderVerdictText(verdict, { terminal: false }), ...annotations]) {
        expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
        expect(output).not.toMatch(/^\s*::|##\[/m);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

test('text has colour and a ruled table on a terminal only', () => {
  const verdict = judgeSeries([90, 70]);
  expect(renderVerdictText(verdict, { terminal: true })).toContain('\u001b[31mQuality degraded');
  expect(renderVerdictText(verdict, { terminal: true })).toContain('┌');
  expect(renderVerdictText(verdict, { terminal: false })).toMatch(/^Coverage +70\.0% +-20\.0 +90\.0%$/m);
});
