// `dotnet test` never overwrites a report. A folder can hold yesterday's beside today's, and a file for each retry.
import { basename, dirname } from 'node:path';
import { groupBy } from '../../base/group.js';
import { testId, type TestResult } from '../../engine/model/results.js';
import type { Report, TestReport } from '../report.js';
import { replaceAttempt } from '../tests/case.js';

interface ReportFile {
  path: string;
  report: Report;
}

interface TimedRun {
  file: ReportFile;
  report: TestReport;
  startedAt: number;
  /** By assembly and id. */
  tests: Map<string, TestResult[]>;
}

const RETRIES_FOLDER = /[\\/]Retries[\\/]/;
/** coverlet's folder is a new GUID each time, and the TRX logger keeps a copy under `In`. */
const RUN_FOLDER = /[\\/](?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[^\\/]+[\\/]In[\\/][^\\/]+)$/i;
const SAME_RUN_MS = 10 * 60_000;

/** Folds each retry into its first attempt. Returns those retries, and the leftovers of earlier runs. */
export function findEarlierRuns<File extends ReportFile>(
  files: File[],
): { retries: File[]; leftovers: File[] } {
  const timed = files.filter(({ report }) => report.kind === 'tests' && report.startedAt);
  const runs = timed.length > 1 ? timed.map(timedRunOf).sort((a, b) => a.startedAt - b.startedAt) : [];
  const [retries, leftovers] = [new Set<ReportFile>(), new Set<ReportFile>()];
  let kept: TimedRun[] = [];
  for (const run of runs) {
    const first = kept.findLast((earlier) => isRetryOf(earlier, run));
    if (first) {
      foldInto(first, run);
      retries.add(run.file);
      continue;
    }
    for (const earlier of kept) if (isReplacedBy(earlier, run)) leftovers.add(earlier.file);
    kept = [...kept.filter(({ file }) => !leftovers.has(file)), run];
  }

  const starts = timed.filter((file) => !leftovers.has(file)).map(({ report }) => report.startedAt ?? 0);
  for (const file of oldCoverage(files, starts)) leftovers.add(file);
  return {
    retries: files.filter((file) => retries.has(file)),
    leftovers: files.filter((file) => leftovers.has(file)),
  };
}

function timedRunOf(file: ReportFile): TimedRun {
  const report = file.report as TestReport;
  const tests = groupBy(
    report.tests.filter(({ crash }) => !crash),
    (test) => `${report.assemblies?.get(test) ?? ''}\0${testId(test)}`,
  );
  return { file, report, startedAt: report.startedAt ?? 0, tests };
}

/** Where a run's reports go. Other jobs' reports, as of a matrix, lie elsewhere. */
function folderOf({ file }: TimedRun): string {
  return dirname(file.path).split(RETRIES_FOLDER)[0] ?? '';
}

function isRetryOf(first: TimedRun, later: TimedRun): boolean {
  if (folderOf(first) !== folderOf(later) || later.startedAt === first.startedAt) return false;
  const earlier = [...later.tests.keys()].map((id) => first.tests.get(id));
  const failed = earlier.filter((tests) => tests?.some(({ outcome }) => outcome === 'failed'));
  if (failed.length === 0 || earlier.includes(undefined)) return false;
  // A theory is tried again whole, with its rows that passed.
  if (RETRIES_FOLDER.test(first.file.path))
    return later.tests.size < first.tests.size || failed.length === earlier.length;
  return failed.length === earlier.length && later.tests.size < first.tests.size;
}

function foldInto(first: TimedRun, retry: TimedRun): void {
  for (const [id, attempts] of retry.tests) {
    first.tests.get(id)?.forEach((test, index) => {
      const attempt = attempts[index];
      if (test.outcome === 'failed' && attempt) replaceAttempt(test, attempt);
    });
  }
  first.report.tests.push(...retry.report.tests.filter(({ crash }) => crash));
}

/** Shards of one assembly share no tests. */
function isReplacedBy(earlier: TimedRun, later: TimedRun): boolean {
  if (folderOf(earlier) !== folderOf(later) || earlier.startedAt === later.startedAt) return false;
  const shared = [...later.tests.keys()].filter((id) => earlier.tests.has(id)).length;
  return (
    shared * 2 >= Math.min(earlier.tests.size, later.tests.size) && (shared > 0 || earlier.tests.size === 0)
  );
}

/** Those written before the tests began or, where no report tells when that was, well before the newest. */
function oldCoverage(files: ReportFile[], testStarts: number[]): ReportFile[] {
  const candidates = files.filter(
    ({ path, report }) => report.kind === 'coverage' && report.startedAt && RUN_FOLDER.test(dirname(path)),
  );
  const timeOf = ({ report }: ReportFile): number => report.startedAt ?? 0;
  const siblings = groupBy(
    candidates,
    ({ path }) => `${dirname(path).replace(RUN_FOLDER, '')}\0${basename(path)}`,
  );
  return [...siblings.values()].flatMap((group) => {
    const newest = Math.max(...group.map(timeOf));
    // coverlet gives whole seconds.
    const start = testStarts.length > 0 ? Math.min(newest, ...testStarts) - 1000 : newest - SAME_RUN_MS;
    return group.filter((file) => timeOf(file) < start);
  });
}
