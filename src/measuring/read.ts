// Finding and reading reports, so that one that cannot be read is a result like any other.
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathBetween } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { REST, type Plan, type ReportGlobs } from '../engine/model/plan.js';
import type { Results } from '../engine/model/results.js';
import { findReports, type Found } from '../reports/find.js';
import { Tree } from '../reports/paths/tree.js';
import { readReports } from '../reports/read.js';
import { rebased } from './globs.js';
import { joinResults, noResults } from './join-results.js';
import { projectFinder, projectPaths } from './projects.js';
import { mapBack } from './scratch/map-back.js';
import type { Site } from './site.js';

export interface ReportsRead {
  /** Reports in a temporary folder, which `sources` may name, are already deleted. */
  results: Results;
  /** In a monorepo, `results` by the project in whose folder each report lay. */
  shares?: Record<string, Results>;
  /** Why a report that is there could not be read. `results` then lacks it. */
  unreadable?: string;
}

/** Where reports are looked for. In a monorepo, also in each of these projects, by its folder from the site's. */
export interface Search {
  site: Site;
  cwd: string;
  globs: ReportGlobs;
  projects?: Record<string, ReportGlobs>;
}

const NONE = { tests: [], coverage: [], lint: [] };

/** `only` outranks every glob. A pattern is unmatched if it matches nothing in any place. */
export async function findIn({ site, cwd, globs, projects }: Search, only: ReportGlobs = {}): Promise<Found> {
  if (!projects) return findReports({ cwd, ...globs, ...only });
  const projectOf = projectFinder(projectPaths(site, Object.keys(projects)));
  const found: Found[] = [];
  const matched = new Set<string>();
  for (const kind of ['tests', 'coverage', 'lint'] as const) {
    const find = async (folder: string, patterns: string[] | undefined): Promise<Found> => {
      const result = await findReports({ cwd: folder, ...NONE, [kind]: patterns });
      for (const pattern of patterns ?? []) if (!result.unmatched.includes(pattern)) matched.add(pattern);
      return result;
    };
    // One search from the root serves every project that names no reports.
    const atRoot = await find(cwd, only[kind] ?? globs[kind]);
    const isWanted = (file: string): boolean =>
      globs[kind] !== undefined || projects[projectOf(pathBetween(site.root, file))]?.[kind] === undefined;
    found.push({ ...atRoot, files: atRoot.files.filter(isWanted) });
    for (const [folder, own] of Object.entries(projects))
      found.push(await find(join(site.dir, folder), only[kind] ?? own[kind] ?? []));
  }
  const all = (key: keyof Found): string[] => [...new Set(found.flatMap((each) => each[key]))];
  return {
    files: all('files'),
    lint: all('lint'),
    unmatched: all('unmatched').filter((glob) => !matched.has(glob)),
  };
}

/** A report that lies in a project's folder is that project's, and its paths start there. */
export async function readFound(
  search: Search,
  { files, lint }: Omit<Found, 'unmatched'>,
): Promise<ReportsRead> {
  const { site, cwd, projects } = search;
  const tree = new Tree(realpathSync.native(site.root));
  const read = async (folder: string, own: string[], ownLint: string[]): Promise<Results> => {
    if (own.length + ownLint.length === 0) return noResults();
    const results = await readReports(own, { root: site.root, cwd: folder, tree }, ownLint);
    return site.scratch ? mapBack(results, site.root, site.scratch.originalRoot) : results;
  };
  try {
    if (!projects) return { results: await read(cwd, files, lint) };
    const projectOf = projectFinder(projectPaths(site, Object.keys(projects)));
    const owners = new Map(
      [...files, ...lint].map((file) => [file, projectOf(pathBetween(site.root, file))]),
    );
    const shares: Record<string, Results> = {};
    for (const folder of new Set(owners.values())) {
      const isOwn = (file: string): boolean => owners.get(file) === folder;
      const from = folder === REST ? cwd : join(site.dir, folder);
      shares[folder] = await read(from, files.filter(isOwn), lint.filter(isOwn));
    }
    return { results: joinResults(Object.values(shares)), shares };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { results: noResults(error.message), unreadable: error.message };
  }
}

/** Puts what was found out apart from the reports, such as a notice, before them. */
export function withResults(reading: ReportsRead, more: Partial<Results>): ReportsRead {
  const joined = (results = noResults()): Results => joinResults([{ ...noResults(), ...more }, results]);
  const { results, shares } = reading;
  return {
    ...reading,
    results: joined(results),
    shares: shares && { ...shares, [REST]: joined(shares[REST]) },
  };
}

interface ExistingReports {
  /** In place of where the tests ran. */
  folders?: string[];
  /** Tells a lint report that is not to be read. */
  isOld?: (file: string) => boolean;
}

/** Reads the reports that are not a step's own. */
export async function readExisting(
  site: Site,
  plan: Plan,
  { folders, isOld }: ExistingReports,
): Promise<ReportsRead> {
  const cwd = resolve(site.dir, plan.ranIn ?? '');
  const search = { site, cwd, globs: rebased(plan.reports, site.dir, cwd), projects: plan.projects };
  // Steps read their own reports. A lint report may be a step's work or an earlier command's, and is read last.
  const only = plan.steps.length > 0 ? { tests: [], coverage: [] } : {};
  const searches = folders?.map((folder) => ({ ...search, cwd: folder, projects: undefined })) ?? [search];
  const found = await Promise.all(searches.map((each) => findIn(each, only)));
  const notices = (found[0]?.unmatched ?? [])
    .filter((pattern) => pattern !== '.' && found.every(({ unmatched }) => unmatched.includes(pattern)))
    .map((pattern) => `"${pattern}" matches no file. Check the path, and that it was written.`);
  const all = {
    files: found.flatMap(({ files }) => files),
    lint: found.flatMap(({ lint }) => lint).filter((file) => !isOld?.(file)),
  };
  return withResults(await readFound(search, all), { notices });
}
