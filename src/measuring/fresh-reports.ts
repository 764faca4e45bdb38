import { stat } from 'node:fs/promises';
import { relative } from 'node:path';
import { someOf } from '../engine/wording.js';
import { findReports } from '../reports/find.js';

export interface ReportSearch {
  cwd: string;
  tests?: string[];
  coverage?: string[];
}

export interface FreshReports {
  files: string[];
  notices: string[];
}

/**
 * Notes the reports that are there now, and returns a function that finds those written since.
 * Files are compared with themselves and not with a clock, which a file system need not agree with.
 */
export async function noteReports({
  cwd,
  tests,
  coverage,
}: ReportSearch): Promise<(only?: Omit<ReportSearch, 'cwd'>) => Promise<FreshReports>> {
  const before = await stampsOf((await findReports({ cwd, tests, coverage })).files);
  return async (only) => {
    const { files, unmatched } = await findReports({ cwd, tests, coverage, ...only });
    const after = await stampsOf(files);
    const stale = new Set(files.filter((file) => after.get(file) === before.get(file)));
    const names = someOf([...stale].map((file) => relative(cwd, file)));
    return {
      files: files.filter((file) => !stale.has(file)),
      notices: [
        ...unmatched.map((pattern) => `No file matches ${pattern}.`),
        ...(stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []),
      ],
    };
  };
}

async function stampsOf(files: string[]): Promise<Map<string, string>> {
  const stamps = new Map<string, string>();
  for (const file of files) {
    const stats = await stat(file, { bigint: true }).catch(() => null);
    if (stats) stamps.set(file, `${stats.mtimeNs} ${stats.size}`);
  }
  return stamps;
}
