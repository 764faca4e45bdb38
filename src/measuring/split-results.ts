// A monorepo's measurement, shared out among its projects.
import { groupBy } from '../base/group.js';
import { REST } from '../engine/model/plan.js';
import type { Coverage, Results } from '../engine/model/results.js';
import { coverageOf } from '../reports/merge/coverage.js';
import { noResults } from './join-results.js';
import { projectFinder } from './projects.js';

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
