import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { messageOf, Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import type { ReportSource, Results } from '../engine/model/results.js';
import { FORMATS, type Format } from './formats.js';
import { checkTestCount } from './limits.js';
import type { LintFile } from './lint/file.js';
import { mergeCoverage, type CoverageSource } from './merge/coverage.js';
import { findEarlierRuns } from './merge/earlier-runs.js';
import { nameFrameworks } from './merge/frameworks.js';
import { mergeTests, type TestSource } from './merge/tests.js';
import { parseReport } from './parse.js';
import { placeCoverage } from './paths/coverage.js';
import { originOf, realPath, within, withSlashes, type Place } from './paths/origin.js';
import { placeTests } from './paths/tests.js';
import { Tree } from './paths/tree.js';
import type { Report } from './report.js';
import { textOf } from './syntax/text.js';

export type { Place };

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

function shown(path: string, cwd: string): string {
  return within(withSlashes(cwd), withSlashes(path)) || path;
}

function unreadable(path: string, error: unknown): Refusal {
  const cause = SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new Refusal(`Cannot read ${path}: ${cause}`, { cause: error });
}

async function readLint(paths: string[], cwd: string, tree: Tree): Promise<(LintFile & { path: string })[]> {
  const read = [];
  for (const path of new Set(paths)) {
    const { readLintFile } = await import('./lint/file.js');
    const source = within(withSlashes(tree.root), withSlashes(realPath(path))) ?? basename(path);
    try {
      read.push({
        path,
        ...(await readLintFile(path, source, originOf(realPath(path), realPath(cwd), tree))),
      });
    } catch (error) {
      throw unreadable(shown(path, cwd), error);
    }
  }
  return read;
}

async function parseAll(paths: string[], cwd: string): Promise<Parsed[]> {
  const parsed = new Map<string, Parsed>();
  let tests = 0;
  for (const path of paths) {
    if (parsed.has(realPath(path))) continue;
    try {
      const { format, report } = await parseReport(textOf(path), statSync(path).size);
      if (report.kind === 'tests') checkTestCount((tests += report.tests.length));
      parsed.set(realPath(path), { path, format, report });
    } catch (error) {
      throw unreadable(shown(path, cwd), error);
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

/** A file that does not load, or a crash, is an error of its own, which accounts for the tests that it stopped. */
function stoppedEarly({ report }: TestSource): boolean {
  return report.stoppedEarly === true && !report.tests.every(({ wholeSuite }) => wholeSuite);
}

/** Reads and merges one run's reports. The order of `files` does not matter. */
export async function readReports(
  files: string[],
  { root, cwd, tree = new Tree(realPath(root)) }: Place,
  lintFiles: string[] = [],
): Promise<Results> {
  const inOrder = (paths: string[]): string[] => paths.map((path) => resolve(cwd, path)).sort();
  const all = await parseAll(inOrder(files), cwd);
  const { retries, leftovers } = findEarlierRuns(all);
  const parsed = all.filter((file) => !retries.includes(file) && !leftovers.includes(file));
  nameFrameworks(parsed.flatMap(({ report }) => (report.kind === 'tests' ? report : [])));
  const sources: ReportSource[] = all
    .filter((file) => !leftovers.includes(file))
    .map(({ path, format }) => ({
      path,
      format: format.name,
      kind: format.kind,
    }));
  parsed.sort((a, b) => FORMATS.indexOf(a.format) - FORMATS.indexOf(b.format));

  const tests: TestSource[] = [];
  const coverage: CoverageSource[] = [];
  const notices =
    leftovers.length > 0
      ? [`Left out as an earlier run's: ${someOf(leftovers.map(({ path }) => shown(path, cwd)))}.`]
      : [];
  for (const { path, format, report } of parsed) {
    const origin = originOf(realPath(path), realPath(cwd), tree);
    if (report.kind === 'coverage') {
      coverage.push({ format: format.name, report, missing: await placeCoverage(report, origin) });
      continue;
    }
    tests.push({ format: format.name, report, home: origin.home, missing: await placeTests(report, origin) });
    if (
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
  const lint = await readLint(inOrder(lintFiles), cwd, tree);
  for (const { path, format } of lint) sources.push({ path, format, kind: 'lint' });
  return {
    tests: tests.length > 0 ? mergeTests(tests) : null,
    coverage: coverage.length > 0 ? mergeCoverage(coverage, notices) : null,
    sources,
    notices,
    ...(lint.length > 0 && { lint: lint.map(({ report }) => report) }),
    ...(tests.some(stoppedEarly) && { stoppedEarly: true }),
  };
}
