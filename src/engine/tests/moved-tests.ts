// A test that moves between a monorepo's projects is not removed: it takes its past along to the other's baseline.
import { groupBy } from '../../base/group.js';
import type { Snapshot } from '../model/detail.js';
import type { TestResult } from '../model/results.js';
import { summaryOf } from '../series/run-summary.js';
import type { ProjectInput } from '../verdict/judge.js';

export function withMovedTests(projects: ProjectInput[]): ProjectInput[] {
  const measured = projects.filter(
    ({ state, current }) => state !== 'carried' && !current.checkpoint.partial,
  );
  const gone = measured.flatMap(({ baseline, current }) => surplus(baseline, current));
  if (gone.length === 0) return projects;

  const byName = groupBy(gone, ({ name }) => name);
  const left = new Set<TestResult>();
  const arrivals = new Map(
    measured.map((project) => {
      const own = new Set(project.baseline?.detail?.tests);
      const came = surplus(project.current, project.baseline).flatMap((test): TestResult[] => {
        const earlier = byName.get(test.name)?.find((namesake) => !own.has(namesake) && !left.has(namesake));
        if (earlier) left.add(earlier);
        return earlier ? [{ ...earlier, suite: test.suite, file: test.file }] : [];
      });
      return [project, came];
    }),
  );
  // A project whose tests mostly went to a new one was renamed, so the new one answers for the rest as well.
  for (const { baseline } of measured.filter(({ state }) => state === 'deleted')) {
    const tests = baseline?.detail?.tests ?? [];
    const names = new Set(tests.filter((test) => left.has(test)).map(({ name }) => name));
    const [, heirs] =
      [...arrivals].find(
        ([project, came]) =>
          !project.baseline && came.filter(({ name }) => names.has(name)).length * 2 >= tests.length,
      ) ?? [];
    for (const test of heirs ? tests.filter((each) => !left.has(each)) : []) {
      heirs?.push(test);
      left.add(test);
    }
  }
  return projects.map((project) => {
    const came = arrivals.get(project) ?? [];
    const baseline = project.baseline ?? (came.length > 0 ? emptyBaseline(projects) : null);
    const before = baseline?.detail?.tests ?? [];
    if (!baseline?.detail || (came.length === 0 && !before.some((test) => left.has(test)))) return project;
    const tests = [...before.filter((test) => !left.has(test)), ...came];
    const { tests: counts, test_pass_rate: passRate } = summaryOf({
      tests,
      coverage: null,
      sources: [],
      notices: [],
    });
    const checkpoint = { ...baseline.checkpoint, tests: counts, test_pass_rate: passRate };
    return { ...project, baseline: { checkpoint, detail: { ...baseline.detail, tests } } };
  });
}

/** For a project that is new or renamed: the moment of another's baseline, with nothing in it. */
function emptyBaseline(projects: ProjectInput[]): Snapshot | null {
  const other = projects.find(({ baseline }) => baseline)?.baseline;
  if (!other) return null;
  const { id, timestamp, commit } = other.checkpoint;
  return {
    checkpoint: { id, timestamp, commit, responseCount: null, test_pass_rate: null, coverage: null },
    detail: { tests: [], files: null, change: null },
  };
}

/** The tests of one run whose names the other lacks. */
function surplus(run: Snapshot | null, other: Snapshot | null): TestResult[] {
  const [tests, others] = [run?.detail?.tests ?? [], other?.detail?.tests ?? []];
  if (tests.every(({ name }, index) => name === others[index]?.name)) return [];
  const names = new Set(others.map(({ name }) => name));
  return tests.filter(({ name, wholeSuite }) => !wholeSuite && !names.has(name));
}
