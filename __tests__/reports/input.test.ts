import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { checkTestCount } from '../../src/reports/limits.js';
import { parseReport } from '../../src/reports/parse.js';
import { withShortSections } from '../../src/reports/syntax/long-sections.js';
import { Project } from '../support/project.js';
import { junit, listed, readIn, readSamples, readText, sampleNames, SAMPLES } from '../support/reports.js';

const seed = 20_261;
const utf8Samples = sampleNames.filter((name) => !name.includes('utf16'));
const textOf = (name) => readFileSync(join(SAMPLES, name), 'utf8');
const parse = (text) => parseReport([text].values());

describe('properties', () => {
  test.each(utf8Samples)('chunk boundaries never change %s', async (name) => {
    const text = textOf(name).replaceAll('\n', '\r\n');
    const { format, report } = await parse(text);
    const { read } = await format.load();
    const cuts = fc.array(fc.nat(text.length), { maxLength: 300, size: 'max' });
    const property = fc.property(cuts, (places) => {
      const ends = [...places.sort((a, b) => a - b), text.length];
      expect(read(ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end)))).toEqual(report);
    });
    fc.assert(property, { seed, numRuns: 5 });
    expect(read(text.split(''))).toEqual(report);
  });

  test.each(['utf8', 'utf16le'])('characters that straddle a read survive in %s', async (encoding) => {
    const names = Array.from({ length: 300 }, (_, index) => `${'日🛒ö'.repeat(100)}${index}`);
    const { tests } = await readText(Buffer.from(`\ufeff${junit('A', ...names)}`, encoding));
    expect(tests.map(({ name }) => name)).toEqual(names);
  });

  test('the order of files never changes a result', async () => {
    const project = new Project();
    const orders = fc
      .subarray(sampleNames, { minLength: 2, maxLength: 8 })
      .chain((names) =>
        fc.tuple(fc.constant(names), fc.shuffledSubarray(names, { minLength: names.length })),
      );
    const property = fc.asyncProperty(orders, async ([sorted, shuffled]) => {
      expect(await readSamples(shuffled, project)).toEqual(await readSamples(sorted, project));
    });
    await fc.assert(property, { seed, numRuns: 20 });
  });

  test.each(utf8Samples.filter((name) => /\.(xml|json)$/.test(name)))(
    '%s is refused wherever it is cut',
    async (name) => {
      const text = textOf(name).trimEnd();
      const property = fc.asyncProperty(fc.nat(text.length - 1), async (length) => {
        await expect(parse(text.slice(0, length))).rejects.toThrow(Refusal);
      });
      await fc.assert(property, {
        seed,
        numRuns: 40,
        examples: [[text.length - 1], [text.lastIndexOf('\n') + 1]],
      });
    },
  );
});

test.each(utf8Samples)('%s reads the same with a BOM, and from a PowerShell redirect', async (name) => {
  const text = textOf(name);
  const project = new Project({
    clean: text,
    bom: `\ufeff${text}`,
    shell: Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  const [clean, ...others] = await Promise.all(
    ['clean', 'bom', 'shell'].map((file) => readIn(project, [file])),
  );
  for (const { tests, coverage } of others) expect([tests, coverage]).toEqual([clean.tests, clean.coverage]);
});

test.each(['lcov/istanbul-jest.info', 'go-cover/coverpkg-set.out', 'tap/perl-test-more.tap'])(
  '%s reads the same with trailing spaces or bare CRs',
  async (name) => {
    const clean = await parse(textOf(name));
    for (const end of ['  \n', '\r'])
      expect((await parse(textOf(name).replaceAll('\n', end))).report).toEqual(clean.report);
  },
);

test('XML is read in the encoding that it declares', async () => {
  const report = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${junit('A', 'größe')}`, 'latin1');
  expect(listed(await readText(report))).toEqual(['passed A | größe']);
});

test('colour escapes leave names and messages', async () => {
  expect((await readSamples(['quirks/ansi-escapes.xml'])).tests[1].message).toBe('still running');
  expect(listed(await readText(junit('A', '&#27;[1mbold\x1b[0m')))).toEqual(['passed A | bold']);
  expect(listed(await readText('1..1\n\x1b[32mok 1 - green\x1b[0m\n'))).toEqual(['passed  | green']);
});

test('what is cut from a long CDATA section or comment hides nothing after it, wherever the pieces end', () => {
  const xml = `<a><![CDATA[${']]x<!--'.repeat(30)}]]><b/><!--${'<![CDATA[ '.repeat(30)}--><![CDATA[kept]]><c/></a>`;
  for (let size = 1; size < 40; size++) {
    const short = [...withShortSections(xml.match(new RegExp(`.{1,${size}}`, 'g')), 20)].join('');
    expect(short).toMatch(/^<a><!\[CDATA\[.{20,130}]]><b\/><!--.{20,130}--><!\[CDATA\[kept]]><c\/><\/a>$/);
  }
});

test('a long message is cut, however long', async () => {
  const { tests } = await readText(
    `<testsuite><testcase name="a"><failure><![CDATA[${'x'.repeat(1e6)}]]></failure></testcase></testsuite>`,
  );
  expect(tests[0].message).toBe('x'.repeat(500));
});

test.each([
  ['', 'is empty'],
  ['{"name": "shop", "files": []}', 'not a test or coverage report'],
  ['<html></html>', 'not a test or coverage report'],
  ['<testsuite><testcase name="a"/>', 'truncated'],
  ['{"numTotalTests": 1, "testResults": [', 'truncated'],
  ['{"numTotalTests": 1}', 'no "testResults" list'],
  ['SF:a.c\nDA:1,1\nDA:2', 'truncated'],
  ['TN:\nSF:a.c\nDA:1,1\nend_of_record\nTN:\n', 'truncated'],
  ['SF:a.c\nDA:x\nend_of_record\n', 'not a valid LCOV record'],
  ['mode: set\nm/a.go:1.1,2.', 'truncated'],
  [`${junit('A', 'a')}<testsuites><testsuite>`, 'truncated'],
  [`<!DOCTYPE x [<!ENTITY e "boom">]>${junit('A', '&e;')}`, 'undefined entity'],
  ['<testsuite>'.repeat(201), '200 levels'],
  [`{"numTotalTests": ${'['.repeat(200)}`, '200 levels'],
])('case %# is refused by name and with the cause', async (text, cause) => {
  await expect(readText(text)).rejects.toThrow(new RegExp(`^Cannot read report-0: .*${cause}`));
});

// Windows would write the bytes that others leave as a hole.
test.skipIf(process.platform === 'win32').each([
  ['<testsuite>', 4e9, '4 GB'],
  ['{"numTotalTests": 1', 4e8, '400 MB'],
])('%s past its limit is refused unread', async (start, limit, words) => {
  const project = new Project({ big: start });
  truncateSync(project.path('big'), limit + 1);
  await expect(readIn(project, ['big'])).rejects.toThrow(`over ${words}`);
});

test('five million tests are the limit', () => {
  expect(() => checkTestCount(5e6)).not.toThrow();
  expect(() => checkTestCount(5e6 + 1)).toThrow('5 million');
});

test('a long document reads the same wherever its pieces end', async () => {
  const names = Array.from({ length: 3000 }, (_, index) => `${'🧾'.repeat(index % 7)} "${index}"`.trim());
  const cases = names.map((name) => `<testcase\r\nname="${name.replaceAll('"', '&quot;')}"/>`);
  const { tests } = await readText(`<testsuite>${cases.join('\r\n')}</testsuite>`);
  expect(tests.map(({ name }) => name)).toEqual(names);
});
