// What one file holds, with paths and suites as its tool wrote them.
import type { Count, CoverageUnit, TestResult } from '../engine/model/results.js';
import type { Block } from './coverage/go-stale-blocks.js';

export interface TestReport {
  kind: 'tests';
  /** Where a test's `suite` equals its `file`, both become the repository's path. */
  tests: TestResult[];
  /** Suites that are dotted Python names, which stand for a file and the classes in it. */
  pythonSuites?: Set<string>;
  /** Suites that are Go import paths. */
  goPackages?: Set<string>;
  /** The folder that relative paths start from, on the machine that ran the tests. */
  root?: string;
  /** Set when the runner says that it gave up before running every test. */
  stoppedEarly?: boolean;
  /** Set when the runner says that the run failed, whatever its tests say. */
  runFailed?: boolean;
  /** The path of each .NET test's assembly, which names its target framework. */
  assemblies?: Map<TestResult, string>;
  /** In milliseconds since 1970, for formats that leave their old reports lying. */
  startedAt?: number;
}

/** Branches or statements. `marks` (see `mark`) tell them apart, so that shards can be united. */
export interface Tally extends Count {
  marks?: number[];
}

export interface CoveredFile {
  /** Empty when the report gives totals only. */
  path: string;
  /** The build module that holds the file, where a path alone does not tell. */
  module?: string;
  lines: Count;
  hits?: Uint8Array;
  branches?: Tally;
  statements?: Tally;
  /** Go's blocks as the profile lists them, where only the file's text can tell whether some are stale. */
  doubtfulBlocks?: (Block | undefined)[];
}

export interface CoverageReport {
  kind: 'coverage';
  unit: CoverageUnit;
  files: CoveredFile[];
  /** Relative paths start from one of these folders, or from any source folder if the list is empty. */
  roots?: string[];
  /** As for tests. */
  startedAt?: number;
}

export type Report = TestReport | CoverageReport;

/** Reads a report from its text, which arrives in pieces. Throws a `Refusal` that gives the cause. */
export type Reader = (text: Iterable<string>) => Report;
