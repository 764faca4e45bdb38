// A .NET test may run once for each target framework, under one name.
import { groupBy } from '../../base/group.js';
import type { TestReport } from '../report.js';

const FRAMEWORK = /[\\/_](net(?:coreapp)?\d[\w.-]*)[\\/]/i;

/** Adds the framework to the names of tests whose assembly ran on several, so that each is compared with itself. */
export function nameFrameworks(reports: TestReport[]): void {
  const byPath = groupBy(
    reports.flatMap(({ assemblies = [] }) => [...assemblies]),
    ([, path]) => path,
  );
  const builds = [...byPath].map(([path, tests]) => ({
    assembly: path.replace(/.*[\\/]/, '').toLowerCase(),
    framework: FRAMEWORK.exec(path)?.[1]?.toLowerCase(),
    tests,
  }));
  for (const alike of groupBy(builds, ({ assembly }) => assembly).values()) {
    if (new Set(alike.map(({ framework }) => framework)).size < 2) continue;
    for (const { framework, tests } of alike)
      for (const [test] of framework ? tests : []) test.name += ` [${framework ?? ''}]`;
  }
}
