import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { countTests } from '../../src/engine/model/results.js';
import { readReports } from '../../src/reports/read.js';
import { Project, scratchFolder } from '../support/project.js';

const folder = join(process.env.QUALITY_RATCHET_CORPUS, 'reports');
const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));

describe('the bundled CLI on each real report', () => {
  test.each(manifest)('$file', async ({ file, kind, format, expect: { error, percent, ...counts } }) => {
    const { code, json, stderr } = await new Project().json(['inspect', join(folder, file)]);
    if (error) {
      expect(code).toBe(2);
      expect(stderr).toContain(basename(file));
      expect(stderr).toMatch(/truncated \(|is empty|not a test or coverage report/);
      return;
    }
    expect(json.sources).toMatchObject([{ format, kind }]);
    expect(json[kind]).toMatchObject(counts);
    if (percent === undefined) return;
    // The tool printed it rounded or cut, so one unit in the last digit is allowed.
    const unit = 10 ** -Math.min(String(percent).split('.')[1]?.length ?? 0, 9);
    expect(Math.abs(json.coverage.percent - percent)).toBeLessThanOrEqual(unit);
  });
});

describe('one run in several formats counts once', () => {
  const RUNS = ['py-a', 'py-a-rerun', 'jest-a', 'vitest-a', 'node-a', 'go-a'];
  const read = (entries) => {
    const root = scratchFolder();
    return readReports(
      entries.map(({ file }) => join(folder, file)),
      { root, cwd: root },
    );
  };

  test.each(RUNS)('%s', async (run) => {
    // Two JUnit files from one tool may be two packages, so one of Jest's is left out.
    const entries = manifest.filter(
      (entry) => entry.run === run && !entry.file.includes('jest-junit-default'),
    );
    const { tests, coverage } = await read(entries);
    expect(countTests(tests)).toEqual(entries.find(({ kind, lossy }) => kind === 'tests' && !lossy).expect);
    for (const { kind, expect: figures } of entries) {
      const counts = Object.entries(figures).filter(([part]) => part !== 'percent');
      if (kind === 'coverage') expect(coverage).toMatchObject(Object.fromEntries(counts));
    }
  });

  test('absolute paths in LCOV and relative ones in Clover', async () => {
    const { coverage } = await read([{ file: 'lcov/lcov-duplicate-sf.info' }, { file: 'clover/gcovr.xml' }]);
    expect(coverage.lines).toEqual({ covered: 10, total: 15 });
  });
});
