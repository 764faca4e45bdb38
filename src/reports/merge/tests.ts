import type { TestResult } from '../../engine/model/results.js';
import type { TestReport } from '../report.js';

export interface TestSource {
  format: string;
  report: TestReport;
  /** The package that the report belongs to. */
  home: string;
  /** Its paths that match no file. */
  missing: string[];
}

/** A test that has been counted. */
interface Counted {
  test: TestResult;
  source: TestSource;
  /** The reports that have it, each of which may have it only once. */
  foundIn: TestSource[];
}

/** Formats join groups in different ways. */
function looseName({ name, suite, wholeSuite }: TestResult): string {
  return wholeSuite ? suite.slice(suite.lastIndexOf('/') + 1) : name.replace(/ [>›] |\s+/g, ' ');
}

const inFile = (test: TestResult): boolean => test.suite === test.file;

function absorb(kept: TestResult, other: TestResult, sameFormat: boolean): void {
  const { message, expected, actual, source } = other;
  // A failure anywhere stands. A shard lists the other shards' tests as skipped, but a poorer format calls a todo passed.
  if (other.outcome === 'failed' && kept.outcome !== 'failed')
    Object.assign(kept, { outcome: 'failed', message, expected, actual, source });
  else if (sameFormat && kept.outcome === 'skipped') kept.outcome = other.outcome;
  if (kept.duration === undefined || (sameFormat && kept.duration < (other.duration ?? 0)))
    kept.duration = other.duration;
  if ((other.retries ?? 0) > (kept.retries ?? 0)) kept.retries = other.retries;
}

type Condition = (counted: Counted) => boolean;

/** Searches lists of namesakes, never passing twice over those that are taken: thousands may share a name. */
function newSearch(): (
  alike: Counted[] | undefined,
  isFree: Condition,
  fits?: Condition,
) => Counted | undefined {
  const taken = new Map<Counted[], number>();
  return (alike, isFree, fits) => {
    if (!alike) return undefined;
    let start = taken.get(alike) ?? 0;
    for (let index = start, each; (each = alike[index]); index++) {
      const free = isFree(each);
      if (free && (!fits || fits(each))) return each;
      if (!free && index === start) taken.set(alike, ++start);
    }
    return undefined;
  };
}

class Merger {
  readonly tests: TestResult[] = [];
  private readonly bySuiteAndName = new Map<string, Counted[]>();
  private readonly byLooseName = new Map<string, Counted[]>();

  /** The tests of the format being added. They enter `byLooseName` when another format comes. */
  private ofThisFormat: Counted[] = [];

  add(source: TestSource): void {
    if (this.ofThisFormat[0]?.source.format !== source.format) {
      for (const counted of this.ofThisFormat) file(this.byLooseName, looseName(counted.test), counted);
      this.ofThisFormat = [];
    }
    const { tests, goPackages } = source.report;
    const missing = new Set(source.missing);
    const twins = new Map<TestResult, Counted>();
    const firstFree = newSearch();
    const pair = (test: TestResult, twin: Counted | undefined): void => {
      twin?.foundIn.push(source);
      if (twin) twins.set(test, twin);
    };
    const newToFormat = ({ foundIn, source: { home } }: Counted): boolean =>
      home === source.home && foundIn.every(({ format }) => format !== source.format);

    for (const test of tests) {
      // Only a real file or an import path proves that a name in two reports is one test, and not two packages' tests.
      const proven = inFile(test) ? !missing.has(test.suite) : goPackages?.has(test.suite);
      const alike = this.bySuiteAndName.get(`${test.suite}\0${test.name}`);
      pair(
        test,
        firstFree(alike, (each) => (proven ? !each.foundIn.includes(source) : newToFormat(each))),
      );
    }

    const exact = new Set(twins.keys());
    for (const test of this.byLooseName.size > 0 ? tests : []) {
      if (exact.has(test)) continue;
      const alike = this.byLooseName.get(looseName(test));
      pair(
        test,
        firstFree(alike, newToFormat, (each) => mayShareSuite(each.test, test)),
      );
    }
    // Names alone show the same run only when most of them agree.
    const sameRun = twins.size * 2 > tests.length;

    for (const test of tests) {
      const twin = twins.get(test);
      if (twin && (sameRun || exact.has(test))) absorb(twin.test, test, twin.source.format === source.format);
      else {
        twin?.foundIn.pop();
        this.count({ test, source, foundIn: [source] });
      }
    }
  }

  private count(counted: Counted): void {
    const { test } = counted;
    this.tests.push(test);
    file(this.bySuiteAndName, `${test.suite}\0${test.name}`, counted);
    this.ofThisFormat.push(counted);
  }
}

function file(index: Map<string, Counted[]>, key: string, counted: Counted): void {
  const alike = index.get(key);
  if (alike) alike.push(counted);
  else index.set(key, [counted]);
}

function mayShareSuite(left: TestResult, right: TestResult): boolean {
  if (!inFile(left) || !inFile(right)) return true;
  return `/${left.suite}`.endsWith(`/${right.suite}`) || `/${right.suite}`.endsWith(`/${left.suite}`);
}

/** `sources` come richest format first, and the first to have a test names it. */
export function mergeTests(sources: TestSource[]): TestResult[] {
  if (sources.length === 1 && sources[0]) return sources[0].report.tests;
  const merger = new Merger();
  for (const source of sources) merger.add(source);
  return merger.tests;
}
