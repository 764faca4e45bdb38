// Reading reports, so that one that cannot be read is a result like any other.
import { resolve } from 'node:path';
import { Refusal } from '../engine/refusal.js';
import { findReports } from '../reports/find.js';
import { readReports, type Place } from '../reports/read.js';
import { rebased } from './globs.js';
import { noResults } from './join-results.js';
import type { Plan } from './plan.js';
import type { FolderSite } from './site.js';
import type { Reading } from './step-run.js';

export async function readFiles(files: string[], place: Place, lint: string[] = []): Promise<Reading> {
  if (files.length + lint.length === 0) return { results: noResults() };
  try {
    return { results: await readReports(files, place, lint) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { results: noResults(error.message), unreadable: error.message };
  }
}

export function withNotices(reading: Reading, notices: string[]): Reading {
  return { ...reading, results: { ...reading.results, notices: [...notices, ...reading.results.notices] } };
}

/** Reads the reports that are already there: in `folders`, else where the tests ran. */
export async function readExisting(site: FolderSite, plan: Plan, folders?: string[]): Promise<Reading> {
  const cwd = resolve(site.dir, plan.ranIn ?? '');
  const globs = rebased(plan.reports, site.dir, cwd);
  const found = await Promise.all((folders ?? [cwd]).map((folder) => findReports({ cwd: folder, ...globs })));
  const notices = (found[0]?.unmatched ?? [])
    .filter((pattern) => pattern !== '.' && found.every(({ unmatched }) => unmatched.includes(pattern)))
    .map((pattern) => `"${pattern}" matches no file. Check the path, and that it was written.`);
  const files = found.flatMap((each) => each.files);
  return withNotices(
    await readFiles(
      files,
      { root: site.root, cwd },
      found.flatMap(({ lint }) => lint),
    ),
    notices,
  );
}
