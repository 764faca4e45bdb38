import { particularsOf } from '../../src/render/listing.js';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { causesOf } from '../../src/engine/verdict/causes.js';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderComment } from '../../src/render/comment.js';
import { sparkline } from '../../src/render/figures.js';
import { causeSentence, renderVerdictText } from '../../src/render/verdict-text.js';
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
    '📈 Better: coverage up 1.3 points.',
    'Coverage **81.3%** (+1.3) ▁▇█ peak 81.3% · Pass rate **100%** ▅▅▅ peak 100% · Tests **40**',
    `<sub>Baseline: [\`aaaaaaa\`](https://github.localhost/o/r/commit/${BASE}), 3 hours earlier, 2 commits before the base · [Reports](https://github.localhost/a) · quality-ratchet</sub>`,
  ]);
  expect(comment).toContain('| Coverage | 81.3% | +1.3 | 81.3% | ▁▇█ |');
  expect(comment).toContain('line [70, 80, 81.26]');
});

test.each([
  ['a slow slide', judgeSeries([90, 86, 82, 78, 75, 72].map((coverage) => run(coverage))), true],
  ['a small step down', judgeSeries([90, 90, 87].map((coverage) => run(coverage))), false],
  ['a broken test', judgePair(suite('a.ts', 'x', 'y'), suite('a.ts', '!x', 'y')), false],
])('after %s the chart is drawn once, and in view only for a trend', (_, verdict, isOpen) => {
  const comment = renderComment(verdict);
  expect(comment.match(/```mermaid/g)).toHaveLength(1);
  expect(unfolded(comment).includes('```mermaid')).toBe(isOpen);
});

test('a cause in one line has one full stop, also where its evidence is a sentence', () => {
  const finding = {
    rule: 'change-unchecked',
    level: 'warning',
    message: 'No test notices damage.',
    tests: [],
    evidence: ['refund', 'total'].map((label) => ({ label, message: 'The tests still pass.' })),
    evidence_count: 2,
  };
  expect(causeSentence(causesOf([finding])[0])).toBe(
    'No test notices damage: refund The tests still pass, total The tests still pass.',
  );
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
    /^❌ \*\*Quality degraded\*\*: 1 error\.\n\n❌ \*\*1 test that passed at the baseline now fails\./,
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

describe('one entry a cause', () => {
  const text = (verdict) => renderVerdictText(verdict, { terminal: false });
  const inView = (verdict) => renderComment(verdict).replace(/<details>[^]*?<\/details>/g, '');
  const failing = (name, fields) => ({ ...suite('a.ts', `!${name}`)[0], ...fields });
  const breaking = (tests) =>
    judgePair(
      tests.map((result) => ({ ...result, outcome: 'passed' })),
      tests,
    );

  test('a fall in coverage is told once, with the lines that would mend it in view', () => {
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
    const earlier = [95, 95].map((coverage) => point({ coverage }));
    const verdict = judgePair({ coverage: 90 }, { coverage: 60, change: changed({ patch }) }, { earlier });
    expect(verdict.findings.map(({ rule }) => rule)).toEqual(['drop', 'trend', 'drift']);
    expect(annotationsOf(verdict).map(({ title }) => title)).toEqual(['drop', 'Not covered', 'Not covered']);
    for (const shown of [inView(verdict), text(verdict).replace(/.*/, '')]) {
      expect(shown.match(/Coverage (fell|averages|has slid)/g)).toEqual(['Coverage fell']);
      expect(shown).toMatch(/drop.*trend.*drift[^]*lib\.ts:4-11[^]*lib\.ts:1\b/);
    }
  });

  test('broken tests explain the pass rate and the check that runs them, but no other check', () => {
    const judged = (name) =>
      causesOf(
        judgePair(
          { tests: suite('a.ts', 'x'), checks: { [name]: 'pass' } },
          { tests: suite('a.ts', '!x'), checks: { [name]: 'fail' } },
        ).findings,
      );
    expect(judged('test')).toMatchObject([
      {
        rules: ['test-broken', 'check-broken', 'drop', 'trend'],
        effect: expect.stringMatching(/check test went.*pass rate fell/),
      },
    ]);
    expect(judged('build').map(({ rule }) => rule)).toEqual(['check-broken', 'test-broken']);
  });

  test.each(['error', 'warning'])(
    'a new lint %s explains the check that printed it, but no other',
    (level) => {
      const ruff = (...findings) => [{ source: 'ruff', check: true, findings }];
      const { findings } = judgePair(
        { lintReports: ruff(), checks: { ruff: 'pass', build: 'pass' } },
        {
          lintReports: ruff({ rule: 'F401', level, message: 'os is unused', file: 'a.py', line: 1 }),
          checks: { ruff: 'fail', build: 'fail' },
        },
      );
      expect(causesOf(findings)).toMatchObject([
        { rules: ['check-broken'], evidence: [{ label: 'build' }] },
        {
          rules: ['lint-added', 'check-broken'],
          level: 'error',
          effect: 'The check ruff went from pass to fail.',
        },
      ]);
    },
  );

  test.each([60, 600])('%d cases of one test do not hide a second cause', (count) => {
    const cases = Array.from({ length: count }, (_, n) =>
      failing(`adds ${n}`, { line: 3, message: `expected ${n} to be "x${n}"` }),
    );
    const source = { file: 'lib.ts', line: 12 };
    const others = ['p', 'q'].map((name, n) =>
      failing(name, { line: 20 + n, message: 'tax is not defined', source }),
    );
    const verdict = breaking([...cases, ...others]);
    for (const shown of [inView(verdict), text(verdict)]) {
      expect(shown).toMatch(new RegExp(`${count} tests fail alike[^]*adds 2\\b[^]*2 tests fail alike`));
      expect(shown.match(/tax is not defined|lib\.ts:12/g)).toHaveLength(2);
      expect(shown).not.toContain('adds 3');
    }
    expect(causeSentence(causesOf(verdict.findings)[0])).toContain(
      `adds 0, a.ts > p, a.ts > adds 1 and ${count - 1} more.`,
    );
  });

  test('the expected and the actual value are given', () => {
    const verdict = breaking([failing('x', { message: 'AssertionError', expected: '1199', actual: '' })]);
    expect(inView(verdict)).toContain('`a.ts > x`: expected `1199`, got ` `<br>`AssertionError`');
    expect(text(verdict)).toContain('  - a.ts > x: AssertionError\n    expected 1199, got ""');
  });
});

describe('what was not checked', () => {
  const cause = `The diff could not be read: ${'a long reason, '.repeat(20)}and its end.`;
  const judged = (settings) =>
    judgePair(
      { coverage: 90 },
      { coverage: 90, change: changed({ unchecked: [{ rule: 'gate-weakened', cause }] }) },
      { settings },
    );

  test.each([
    [{}, 'Not fully checked'],
    [{ rules: { 'not-checked': 'note' } }, 'Not fully checked'],
    [{ rules: { 'gate-weakened': 'error' } }, 'Not judged'],
  ])('with %j is "%s", and its cause is given whole', (settings, title) => {
    for (const shown of [
      renderComment(judged(settings)),
      renderVerdictText(judged(settings), { terminal: false }),
    ]) {
      expect(shown.split('\n')[0]).toContain(title);
      expect(shown).toContain(`- ${cause}`);
      expect(shown).not.toMatch(/Quality holds|✅/);
    }
  });
});

test('every figure is shown, and what got better gets credit unless a gate was weakened', () => {
  const figures = (n) => ({
    coverage: 90 - n,
    lint: { total: n },
    duration: n * 1000,
    metrics: { bundle: n * 1000 },
  });
  const settings = { metrics: { bundle: { unit: 'B' } } };
  const judged = (change) =>
    judgePair(
      { ...figures(5), tests: suite('a.ts', '!x') },
      { ...figures(3), tests: suite('a.ts', 'x', 'y'), change },
      { settings },
    );
  expect(unfolded(renderComment(judged())).slice(1, 3)).toEqual([
    '📈 Better: 1 test fixed, coverage up 2.0 points, 1 more test, bundle down 2,000 B.',
    'Coverage **87.0%** (+2.0) ▃▆ peak 87.0% · Pass rate **100%** (+100.0) ▁█ peak 100% · Tests **2** (+1) · Lint findings **3** (-2) · Test time **3.0 s** · bundle **3,000 B** (-2,000 B) █▁ best 3,000 B',
  ]);
  expect(renderVerdictText(judged(), { terminal: false })).toMatch(
    /Best\n[^]*^bundle +3,000 B +-2,000 B +3,000 B$/m,
  );
  const weakenings = [{ file: 'a.ts', description: 'ignores lines' }];
  expect(renderComment(judged(changed({ weakenings })))).toContain('Better: 1 test fixed.');
});

describe('a monorepo', () => {
  const [before, same] = [suite('a.ts', 'x'), { tests: suite('a.ts', 'x'), commit: HEAD }];
  const whole = (verdicts) => {
    const named = Object.entries(verdicts);
    return {
      ...named[0][1],
      findings: named.flatMap(([project, { findings }]) =>
        findings.map((finding) => ({ ...finding, project })),
      ),
      projects: named.map(([name, { status, current, baseline, carried = false, change }]) => ({
        name,
        status,
        current,
        baseline,
        carried,
        change,
      })),
    };
  };

  test('has a row for each project that moved, and folds the rest', () => {
    const verdict = whole({
      api: judgePair(before, suite('a.ts', '!x')),
      cli: judgePair(before, suite('a.ts', 'x', 'y')),
      docs: { ...judgePair(before, same), carried: true },
      web: judgePair(before, same),
      'new|one': { ...judgeSeries([counting(1, 0)]), change: 'new' },
    });
    const comment = renderComment(verdict);
    expect(comment.slice(0, comment.indexOf('<details>')).match(/^\| [^ :P].*/gm)).toEqual([
      '| ❌ api | degraded | 0% (-100.0) | 1 |',
      '| 🆕 new\\|one | new | 100% | 1 |',
      '| ✅ cli | holds | 100% | 2 (+1) |',
    ]);
    expect(comment).toMatch(
      /1 error in 1 project[^]*`api`: \*\*1 test[^]*2 projects did not move \(1 carried forward\)[^]*docs \| carried forward/,
    );
    expect(renderVerdictText(verdict, { terminal: false })).toMatch(
      /^api +degraded[^]*error test-broken in api:/m,
    );
  });

  test('fits with 100 projects broken, and names each', () => {
    const tests = suite(
      `${'folder/'.repeat(10)}a.ts`,
      ...Array.from({ length: 200 }, (_, n) => `${'name '.repeat(20)}${n}`),
    );
    const broken = judgePair(tests, {
      commit: HEAD,
      tests: tests.map((result, line) => ({
        ...result,
        outcome: 'failed',
        line,
        message: `${'誤'.repeat(300)}`.slice(line),
      })),
    });
    const names = Array.from({ length: 100 }, (_, n) => `packages/number-${n}`);
    const comment = renderComment(whole(Object.fromEntries(names.map((name) => [name, broken]))), LINKS);
    expect(Buffer.byteLength(comment)).toBeLessThan(65_000);
    expect(comment).toContain('100 errors in 100 projects');
    for (const name of names) expect(comment).toContain(`| ❌ ${name} |`);
  });
});

test('missing figures and different units show no change', () => {
  expect(renderComment(judgeSeries([point()]))).toContain('| Coverage | – | – |');
  expect(renderComment(judgeSeries([covering(9, 10), covering(1, 10, 'statements')]))).toContain(
    '| Coverage | 10.0% | – | 10.0% |',
  );
  expect(sparkline([80, 80.1, 80], { unit: '%' })).toMatch(/^[▄▅]{3}$/);
});

test('50,000 broken tests fit, with the verdict first and the counts exact', () => {
  const names = Array.from({ length: 50_000 }, (_, index) => `${'長'.repeat(300)} ${index}`);
  const before = suite(`${'folder/'.repeat(40)}a.ts`, ...names);
  const after = before.map((result) => ({ ...result, outcome: 'failed', message: '誤'.repeat(500) }));
  const verdict = judgePair(before, { tests: after, commit: HEAD });
  const comment = renderComment(verdict, LINKS);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_000);
  expect(comment).toMatch(/^❌ \*\*Quality degraded\*\*: 1 error\.\n\n❌ \*\*50,000 tests/);
  expect(comment).toContain('長 9`');
  expect(comment).toContain('- 50,000 tests fail alike');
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
      tests: [
        { ...result, outcome: 'failed', message: text, expected: text, source: { file: text, line: 1 } },
      ],
      metrics: { [text]: 2 },
      commit: HEAD,
      change,
      name: text,
      checks: { [text]: 'fail' },
    };
    return {
      ...judgePair(
        { tests: [result], commit: text, checks: { [text]: 'pass' }, metrics: { [text]: 1 } },
        after,
        { settings: { metrics: { [text]: { unit: text } } } },
      ),
      projects: [{ name: text, status: 'degraded', carried: false, current: null, baseline: null }],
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

test('the changes to read are in view with links, the tested ones are folded, and their text stays text', () => {
  const changes = [
    { file: 'a.ts', line: 3, name: 'fee', state: 'tested', tests: ['a.test.ts > fee'] },
    {
      file: 'a.ts',
      line: 9,
      name: '@all',
      state: 'removed',
      tests: [],
      reason: 'It takes out `a` <b> `c`, and @you.',
    },
  ];
  const verdict = { ...judgeSeries([point({ commit: 'abcdef1' })]), changes, failing_before: [] };
  const [inView, inFold] = renderComment(verdict, { repositoryUrl: 'https://example.test/o/r' }).split(
    '<details>',
  );
  expect(inView).toContain('**2 changes: 1 tested, 1 to read.**');
  expect(inView).toContain(
    '- **removed** [`a.ts:9`](https://example.test/o/r/blob/abcdef1/a.ts#L9) `@all`: It takes out `` a` <b> `c ``, and @\u200byou.',
  );
  expect(inView).not.toContain('fee');
  expect(inFold).toMatch(/`fee`: `a.test.ts > fee`[^]*No test tells the new code from the old/);
});

test.each([
  ['expected 50 to be 45', false],
  ['expected 450 to be 45', true],
])('values that the message %s gives are not given twice', (message, isGiven) => {
  const said = particularsOf({ message, expected: '45', actual: '50' }, { rule: 'test-broken' });
  expect(said).toBe(isGiven ? 'expected 45, got 50' : '');
});
