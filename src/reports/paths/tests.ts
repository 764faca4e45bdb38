import type { TestResult } from '../../engine/model/results.js';
import type { TestReport } from '../report.js';
import { placeGoTests } from './go.js';
import { isAbsolute, within, withSlashes, type Origin } from './origin.js';
import { splitPythonName, type PythonName } from './python.js';
import { findByTail, normalized, resolvePaths } from './resolve.js';

const CLASS_NAME = /^((?:\w+\.)*[A-Z]\w*)(?:[$+(<].*)?$/;
const CLASS_FILES = ['java', 'kt', 'scala', 'groovy', 'cs', 'fs'];
const PROJECT_FOLDER = /\/(?:packages|apps|src|lib|tests?|__tests__|spec|e2e)\//;

/** A test's identity must not depend on the machine, even when its file cannot be found. */
function machineFree(path: string): string {
  if (!isAbsolute(path)) return path;
  const cut = path.replace(/^\/usr\/src\//, '/usr/---/').search(PROJECT_FOLDER);
  return path.slice((cut < 0 ? path.lastIndexOf('/') : cut) + 1);
}

/** Cuts tests into stretches with one suite and file. */
function runsOf(tests: TestResult[]): [TestResult, ...TestResult[]][] {
  const starts: number[] = [];
  tests.forEach(({ suite, file }, index) => {
    const previous = index > 0 ? tests[index - 1] : undefined;
    if (previous?.suite !== suite || previous.file !== file) starts.push(index);
  });
  return starts.map((start, index) => tests.slice(start, starts[index + 1]) as [TestResult, ...TestResult[]]);
}

function placePythonTests(tests: TestResult[], origin: Origin): void {
  const split = new Map<string, PythonName>();
  for (const test of tests) {
    const found = split.get(test.suite) ?? splitPythonName(test.suite, origin);
    split.set(test.suite, found);
    // The failure may point into another file than the test's, such as that of a base class.
    if (test.file && !withSlashes(test.file).endsWith(found.file.replace(/.*\//, ''))) test.line = undefined;
    test.suite = test.file = found.file;
    if (found.classes.length > 0) test.name = [...found.classes, test.name].join('::');
  }
}

async function fileOfClass(suite: string, origin: Origin): Promise<string | undefined> {
  const stem = CLASS_NAME.exec(suite)?.[1]?.replaceAll('.', '/');
  if (!stem) return undefined;
  const byName = await origin.tree.byName();
  const name = stem.slice(stem.lastIndexOf('/') + 1);
  const extension = CLASS_FILES.find((each) => byName.has(`${name}.${each}`));
  return extension && findByTail(`${stem}.${extension}`, stem, origin);
}

/** Rewrites the suites and files of a report's tests as the repository's paths. Returns the files that it lacks. */
export async function placeTests(report: TestReport, origin: Origin): Promise<string[]> {
  const { tests, pythonSuites, goPackages } = report;
  if (pythonSuites?.size)
    placePythonTests(
      tests.filter((test) => pythonSuites.has(test.suite)),
      origin,
    );

  const written = new Set<string>();
  const classes = new Map<string, string | undefined>();
  // Tests come suite by suite, so most need no look-up.
  const runs = runsOf(tests);
  for (const [{ file, suite }] of runs) {
    if (file) written.add(file);
    else classes.set(suite, undefined);
  }
  const paths = await resolvePaths(written, withStatedRoot(origin, report));
  for (const [raw, path] of paths) paths.set(raw, machineFree(path));
  for (const suite of classes.keys()) classes.set(suite, await fileOfClass(suite, origin));
  for (const run of runs) {
    const [{ file: raw, suite }] = run;
    const file = raw ? paths.get(raw) : classes.get(suite);
    if (!file) continue;
    for (const test of run) {
      test.file = file;
      if (suite === raw) test.suite = file;
    }
  }

  if (goPackages?.size)
    await placeGoTests(
      tests.filter((test) => goPackages.has(test.suite)),
      origin,
    );
  await placeSources(tests, withStatedRoot(origin, report));
  return [...paths.values()].filter((path) => !origin.tree.has(path));
}

/** A place outside the repository is no help. */
async function placeSources(tests: TestResult[], origin: Origin): Promise<void> {
  const thrown = tests.filter(({ source }) => source);
  const paths = await resolvePaths(
    thrown.map(({ source }) => source?.file ?? ''),
    origin,
  );
  for (const test of thrown) {
    const file = paths.get(test.source?.file ?? '') ?? '';
    if (test.source && file !== test.file && origin.tree.has(file)) test.source.file = file;
    else test.source = undefined;
  }
}

function withStatedRoot(origin: Origin, { root }: TestReport): Origin {
  const stated = root && within(withSlashes(origin.tree.root), normalized(root));
  return stated === undefined
    ? origin
    : { ...origin, bases: [stated, ...origin.bases.filter((base) => base !== stated)], home: stated };
}
