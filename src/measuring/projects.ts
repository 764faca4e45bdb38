// A monorepo's measurement, shared out among its projects.
import { join } from 'node:path';
import { groupBy } from '../base/group.js';
import { pathBetween } from '../base/paths.js';
import type { Coverage, Results } from '../engine/model/results.js';
import { REST } from '../engine/verdict/projects.js';
import { coverageOf } from '../reports/merge/coverage.js';
import { noResults } from './join-results.js';
import type { Site } from './site.js';

/** From the root, by each project's folder. */
export function projectPaths({ root, dir }: Site, folders: string[]): Record<string, string> {
  return Object.fromEntries(folders.map((folder) => [folder, pathBetween(root, join(dir, folder))]));
}

/** Gives the innermost project that holds a path. `starts` are the projects' paths from the root, by their folders. */
export function projectFinder(starts: Record<string, string>): (path: string) => string {
  const byPath = new Map(Object.entries(starts).map(([folder, start]) => [start, folder]));
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const folder = byPath.get(path.slice(0, end));
      if (folder !== undefined) return folder;
    }
    return REST;
  };
}

/** What was read at the root, split by path. A linter that looked at everything has a report in every project. */
export function splitResults(results: Results, starts: Record<string, string>): Map<string, Results> {
  const projectOf = projectFinder(starts);
  const tests = groupBy(results.tests ?? [], ({ file, suite }) => projectOf(file ?? suite));
  const files = groupBy(results.coverage?.files ?? [], ({ path }) => projectOf(path));
  const lint = results.lint?.map((report) => ({
    report,
    found: groupBy(report.findings, ({ file }) => projectOf(file)),
  }));
  const coverageIn = (folder: string): Coverage | null => {
    const own = files.get(folder);
    if (files.size === 0) return folder === REST ? results.coverage : null;
    return own && results.coverage ? coverageOf(own, results.coverage.headline.unit) : null;
  };

  return new Map(
    [REST, ...Object.keys(starts)].map((folder) => {
      const isRoot = folder === REST;
      const share: Results = {
        ...(isRoot ? results : noResults()),
        // A report of no tests at all is the root's.
        tests: tests.get(folder) ?? (isRoot && tests.size === 0 ? results.tests : null),
        coverage: coverageIn(folder),
        lint: lint?.map(({ report, found }) => ({ ...report, findings: found.get(folder) ?? [] })),
        stoppedEarly: results.stoppedEarly,
      };
      return [folder, share];
    }),
  );
}
