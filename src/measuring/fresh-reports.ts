import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { someOf } from '../base/wording.js';
import type { ReportGlobs } from '../engine/model/plan.js';
import { findIn, type Search } from './read.js';

export interface FreshReports {
  files: string[];
  notices: string[];
}

/**
 * Notes the reports of tests and coverage that are there now, and returns a function that finds those written since.
 * Files are compared with themselves and not with a clock, which a file system need not agree with.
 */
export async function noteReports(search: Search): Promise<(only?: ReportGlobs) => Promise<FreshReports>> {
  const isUnchanged = noteFiles((await findIn(search, { lint: [] })).files);
  return async (only) => {
    const { files, unmatched } = await findIn(search, { ...only, lint: [] });
    const stale = new Set(files.filter(isUnchanged));
    const names = someOf([...stale].map((file) => relative(search.cwd, file)));
    return {
      files: files.filter((file) => !stale.has(file)),
      notices: [
        ...unmatched.map((pattern) => `No file matches ${pattern}.`),
        ...(stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []),
      ],
    };
  };
}

/** Returns what tells whether a file is still as it is now. */
export function noteFiles(files: string[]): (file: string) => boolean {
  const stampOf = (file: string): string => {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.mtimeNs} ${stats.size}` : '';
  };
  const stamps = new Map(files.map((file) => [file, stampOf(file)]));
  return (file) => stamps.get(file) === stampOf(file);
}
