import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, Refusal } from '../engine/refusal.js';
import type { Results } from '../engine/results.js';
import { type Format, FORMATS } from './formats.js';
import { checkTestCount } from './limits.js';
import { type CoverageSource, mergeCoverage } from './merge/coverage.js';
import { mergeTests, type TestSource } from './merge/tests.js';
import { parseReport } from './parse.js';
import { placeCoverage } from './paths/coverage.js';
import { originOf, withSlashes, within } from './paths/origin.js';
import { placeTests } from './paths/tests.js';
import { Tree } from './paths/tree.js';
import type { Report } from './report.js';
import { textOf } from './syntax/text.js';

export interface Place {
  /** The repository's root, or `cwd` outside git. */
  root: string;
  /** Where the tests ran. */
  cwd: string;
}

interface Parsed {
  path: string;
  format: Format;
  report: Report;
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path, and that the tests wrote it.',
  EISDIR: 'it is a folder. Name the reports in it.',
  EACCES: 'permission is denied. Make it readable for this user.',
};

/** Follows links, as git does for the root. */
function real(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

function shown(path: string, cwd: string): string {
  return within(withSlashes(cwd), withSlashes(path)) || path;
}

async function parseAll(paths: string[], cwd: string): Promise<Parsed[]> {
  const parsed = new Map<string, Parsed>();
  let tests = 0;
  for (const path of paths) {
    if (parsed.has(real(path))) continue;
    try {
      const { format, report } = await parseReport(textOf(path), statSync(path).size);
      if (report.kind === 'tests') checkTestCount((tests += report.tests.length));
      parsed.set(real(path), { path, format, report });
    } catch (error) {
      const cause = SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
      throw new Refusal(`Cannot read ${shown(path, cwd)}: ${cause}`, { cause: error });
    }
  }
  return [...parsed.values()];
}

function missingNotice(missing: string[], kind: string): string[] {
  const paths = [...new Set(missing)];
  if (paths.length === 0) return [];
  const subject =
    paths.length === 1
      ? `1 path in the ${kind} reports matches`
      : `${paths.length} paths in the ${kind} reports match`;
  return [
    `${subject} no file in the repository, such as ${paths[0] ?? ''}. The totals include them, but they cannot be matched with a diff.`,
  ];
}

/** Reads and merges one run's reports. The order of `files` does not matter. */
export async function readReports(files: string[], { root, cwd }: Place): Promise<Results> {
  const parsed = await parseAll(files.map((file) => resolve(cwd, file)).sort(), cwd);
  const sources = parsed.map(({ path, format }) => ({ path, format: format.name, kind: format.kind }));
  parsed.sort((a, b) => FORMATS.indexOf(a.format) - FORMATS.indexOf(b.format));

  const tree = new Tree(real(root));
  const tests: TestSource[] = [];
  const coverage: CoverageSource[] = [];
  const notices: string[] = [];
  for (const { path, format, report } of parsed) {
    const origin = originOf(real(path), real(cwd), tree);
    if (report.kind === 'coverage') {
      coverage.push({ format: format.name, report, missing: await placeCoverage(report, origin) });
      continue;
    }
    tests.push({ format: format.name, report, home: origin.home, missing: await placeTests(report, origin) });
    if (report.stoppedEarly)
      notices.push(`${shown(path, cwd)} is from a run that stopped before every test had run.`);
    else if (
      report.runFailed &&
      report.tests.length > 0 &&
      !report.tests.some(({ outcome }) => outcome === 'failed')
    )
      notices.push(
        `${shown(path, cwd)} says that the run failed, but not that any test did. See the runner's output.`,
      );
  }
  notices.push(
    ...missingNotice(
      tests.flatMap(({ missing }) => missing),
      'test',
    ),
    ...missingNotice(
      coverage.flatMap(({ missing }) => missing),
      'coverage',
    ),
  );
  return {
    tests: tests.length > 0 ? mergeTests(tests) : null,
    coverage: coverage.length > 0 ? mergeCoverage(coverage, notices) : null,
    sources,
    notices,
  };
}
