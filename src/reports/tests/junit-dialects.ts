// JUnit XML has no specification: each tool names tests, retries and load failures in its own way.
import { testId, type Outcome, type TestResult } from '../../engine/model/results.js';
import type { TestReport } from '../report.js';
import { detached } from '../syntax/text.js';
import type { Attributes } from '../syntax/xml.js';
import {
  addTest,
  asCrash,
  fromSeconds,
  groupedName,
  isTestPath,
  newTest,
  replaceAttempt,
  wholeSuite,
} from './case.js';
import { describeFailure, pythonError } from './failure.js';
import { goFailure } from './go-output.js';

interface Failure {
  message: string;
  trace: string;
  /** An `error` element, as against a `failure`, which may only repeat a case's. */
  isError?: boolean;
}

export interface JunitSuite {
  name: string;
  attributes: Attributes;
  /** The names of this suite and those around it, outermost first. */
  groups: string[];
  parent?: JunitSuite;
  go?: boolean;
  /** A failure of the suite itself, outside any case. */
  failure?: Failure;
  holdsFailedCase?: boolean;
  dialect?: Dialect;
  isPath?: boolean;
  /** By class and name, in dialects where a repeat is the same test. */
  seen?: Map<string, TestResult>;
  failedNames?: Map<string, TestResult>;
}

export interface JunitCase {
  attributes: Attributes;
  retries: number;
  failure: Failure | undefined;
  skipped: Attributes | undefined;
}

type Dialect = 'go' | 'pytest' | 'node' | 'playwright' | 'mocha' | 'other';

const PYTHON_MODULE = /(?:^|\.)(?:test_\w+|\w+_test)(?:\.|$)/;
const NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;
/** The names that Mocha, Gradle, Vitest and pytest give to a failure outside any test. */
const OUTSIDE_TESTS =
  /"(?:before|after) (?:all|each)" hook|Uncaught error outside test suite|^(?:initializationError|executionError|failed to execute tests)$/;
const JVM_METHOD = /^\w+(?:\(\))?$/;
const JVM_CLASS = /^(?:\w+\.)*[A-Z][\w$]*$/;
const GO_PACKAGE_FAILURE = /^(?:TestMain|Failure|\[(?:build|setup) failed\])$/;

function dialectOf(suite: JunitSuite, { classname = '', name = '', file }: Attributes): Dialect {
  const outer = suite.parent?.attributes ?? {};
  if (suite.go) return 'go';
  if (outer.name === 'Mocha Tests') return 'mocha';
  if (suite.name === 'pytest' || outer.name === 'pytest tests') return 'pytest';
  if (
    classname === 'test' &&
    (suite.groups.length === 0 || ('disabled' in suite.attributes && 'hostname' in suite.attributes))
  )
    return 'node';
  if ('id' in outer && classname === suite.name && isTestPath(classname)) return 'playwright';
  // pytest before 8.4, under a `junit_suite_name` of the project's choice.
  const python = classname ? name.startsWith('test') && !isTestPath(classname) : !name.includes(' ');
  const pythonFile = file?.endsWith('.py') ?? 'hostname' in suite.attributes;
  return python && pythonFile && PYTHON_MODULE.test(classname || name) && suite.name !== classname
    ? 'pytest'
    : 'other';
}

function outcomeOf({ attributes: { status }, failure, skipped }: JunitCase): Outcome {
  // Node writes a failing todo as both.
  if (failure) return skipped?.type === 'todo' ? 'skipped' : 'failed';
  // CTest fails a test that it cannot start, but writes it as skipped.
  if (skipped)
    return /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)$/.test(
      skipped.message ?? '',
    )
      ? 'failed'
      : 'skipped';
  if (status === undefined) return 'passed';
  if (/^(?:fail|failed|error)$/i.test(status)) return 'failed';
  return NOT_RUN.test(status) ? 'skipped' : 'passed';
}

function isJvmClass({ suite, name }: TestResult): boolean {
  return JVM_CLASS.test(suite) && (suite.includes('.') || name.endsWith('()'));
}

function isOutsideTests({ name = '', classname }: Attributes): boolean {
  return (
    OUTSIDE_TESTS.test(name) ||
    classname === 'vitest unhandled errors' ||
    `${classname ?? ''}.${name}` === 'pytest.internal'
  );
}

/** Whether a class adds nothing to a test's file and name. */
function isRedundant(classname: string, name: string, file: string): boolean {
  if (name.startsWith(classname) || name.endsWith(classname) || isTestPath(classname)) return true;
  const stem = /([^\\/]+)\.\w+$/.exec(file)?.[1] ?? '';
  return classname === stem || classname.endsWith(`.${stem}`);
}

export class JunitRun {
  readonly report: TestReport & { pythonSuites: Set<string>; goPackages: Set<string> } = {
    kind: 'tests',
    tests: [],
    pythonSuites: new Set(),
    goPackages: new Set(),
  };

  private readonly failedToLoad = new Set<string>();
  private failedCasesAndGroups = 0;
  private vitestFailed = false;
  private lastShared = '';
  private lastIsPath = false;

  addCase(found: JunitCase, suite: JunitSuite): void {
    suite.dialect ??= dialectOf(suite, found.attributes);
    // An interrupted pytest leaves a case with no name.
    if ((suite.dialect === 'pytest' && found.attributes.name === undefined) || this.wasNeverReached(found)) {
      this.report.stoppedEarly = true;
      return;
    }
    const test = this[suite.dialect === 'mocha' ? 'other' : suite.dialect](found, suite, outcomeOf(found));
    test.duration = fromSeconds(found.attributes.time);
    if (found.retries > 0) test.retries = found.retries;
    if (test.outcome === 'failed') this.explain(test, found, suite);

    if (suite.dialect === 'pytest' || suite.dialect === 'go') this.addAttempt(test, suite);
    else if (test.wholeSuite) this.addOnce(test);
    else if (!suite.holdsFailedCase || !this.addRetry(test, suite)) addTest(this.report.tests, test);
  }

  private addOnce(entry: TestResult): void {
    const id = testId(entry);
    if (!this.failedToLoad.has(id)) addTest(this.report.tests, entry);
    this.failedToLoad.add(id);
  }

  /** After `--bail`, Vitest writes the tests that it never reached as passed in no time at all. */
  private wasNeverReached({ attributes, failure, skipped }: JunitCase): boolean {
    return this.vitestFailed && attributes.time === '0' && !failure && !skipped;
  }

  /** A JVM method has its name to itself, so a repeat of one that failed is a retry, as Gradle writes them. */
  private addRetry(test: TestResult, suite: JunitSuite): boolean {
    if (test.outcome !== 'failed' && !suite.failedNames?.has(test.name)) return false;
    const earlier = suite.failedNames?.get(test.name);
    if (earlier?.suite === test.suite && earlier.outcome === 'failed') {
      replaceAttempt(earlier, test);
      return true;
    }
    if (test.outcome === 'failed' && JVM_METHOD.test(test.name) && isJvmClass(test))
      (suite.failedNames ??= new Map()).set(test.name, test);
    return false;
  }

  /** Node leaves out a test that fails after its subtests have passed. Only its closing count shows that one did. */
  addSummary(comment: string): void {
    if (!(Number(/^ fail (\d+) $/.exec(comment)?.[1]) > this.failedCasesAndGroups)) return;
    const test = addTest(this.report.tests, newTest('', 'a test with subtests', 'failed'));
    test.message =
      "It failed although its subtests passed. Node's JUnit report does not name it; its output does.";
  }

  closeSuite(suite: JunitSuite): void {
    if (suite.holdsFailedCase) this.failedCasesAndGroups++;
    if (suite.failure && (suite.failure.isError || !suite.holdsFailedCase)) {
      const file = suite.attributes.file ?? (isTestPath(suite.name) ? suite.name : undefined);
      const test = addTest(this.report.tests, wholeSuite(file ?? suite.name, 'failed', file));
      if (suite.dialect) asCrash(test);
      describeFailure(test, suite.failure.message, suite.failure.trace);
    }
    if (suite.parent && (suite.failure || suite.holdsFailedCase)) suite.parent.holdsFailedCase = true;
  }

  private explain(test: TestResult, { attributes, failure, skipped }: JunitCase, suite: JunitSuite): void {
    if (isOutsideTests(attributes)) asCrash(test);
    this.vitestFailed ||=
      suite.parent?.attributes.name === 'vitest tests' && /\.\d{5}/.test(attributes.time ?? '');
    suite.holdsFailedCase = true;
    this.failedCasesAndGroups++;
    const { message, trace } = failure ?? { message: skipped?.message ?? '', trace: '' };
    if (suite.dialect === 'go') goFailure(test, trace || message);
    else describeFailure(test, message === 'collection failure' ? pythonError(trace) : message, trace);
  }

  /** Names are unique in pytest and Go, so a repeat is another attempt. */
  private addAttempt(test: TestResult, suite: JunitSuite): void {
    const key = `${test.suite}\0${test.name}`;
    const earlier = (suite.seen ??= new Map<string, TestResult>()).get(key);
    if (!earlier) {
      suite.seen.set(key, addTest(this.report.tests, test));
      return;
    }
    // pytest writes a second case for a failed test whose teardown fails too.
    if (suite.dialect === 'pytest' && earlier.outcome === 'failed' && test.outcome === 'failed') return;
    // `go test -count` repeats tests that never failed.
    if (suite.dialect === 'go' && earlier.outcome !== 'failed' && test.outcome !== 'failed') return;
    replaceAttempt(earlier, test);
  }

  /** One copy of a class or path for all the cases in a row that have it. */
  private shared(text: string): string {
    if (text !== this.lastShared) {
      this.lastShared = detached(text);
      this.lastIsPath = isTestPath(text);
    }
    return this.lastShared;
  }

  private inFile(file: string, name: string, outcome: Outcome, line?: string): TestResult {
    const path = this.shared(file);
    const test = newTest(path, name, outcome, path);
    if (Number(line) > 0) test.line = Number(line);
    return test;
  }

  /** A case that stands for a file. Node writes a passing one for a file with no tests in it. */
  private forFile(file: string, outcome: Outcome): TestResult {
    const path = this.shared(file);
    return outcome === 'passed' ? newTest(path, '', outcome, path) : wholeSuite(path, outcome, path);
  }

  private go(
    { attributes: { name = '', classname } }: JunitCase,
    suite: JunitSuite,
    outcome: Outcome,
  ): TestResult {
    const packagePath = suite.name || this.shared(classname ?? '');
    this.report.goPackages.add(packagePath);
    return GO_PACKAGE_FAILURE.test(name)
      ? wholeSuite(packagePath, outcome)
      : newTest(packagePath, name, outcome);
  }

  private pytest({ attributes }: JunitCase, _: JunitSuite, outcome: Outcome): TestResult {
    const { name = '', classname, file, line } = attributes;
    if (classname === undefined || classname === 'pytest') return newTest('', name, outcome);
    const dotted = this.shared(classname || name);
    this.report.pythonSuites.add(dotted);
    if (!classname) return outcome === 'passed' ? newTest(dotted, '', outcome) : wholeSuite(dotted, outcome);
    const test = newTest(dotted, name, outcome);
    // An inherited test has the file and line of its base class.
    const module = file?.replace(/.*[\\/]|\.py$/g, '');
    if (line && (!module || `.${dotted}.`.includes(`.${module}.`))) test.line = Number(line) + 1;
    return test;
  }

  private node({ attributes }: JunitCase, suite: JunitSuite, outcome: Outcome): TestResult {
    const { name = '', file } = attributes;
    const namesFile = file
      ? file.replaceAll('\\', '/').endsWith(name.replaceAll('\\', '/')) && /\.[cm]?[jt]s$/.test(name)
      : isTestPath(name);
    if (suite.groups.length === 0 && namesFile) return this.forFile(file ?? name, outcome);
    // Node escapes a quotation mark twice.
    const title = groupedName([...suite.groups, name]).replaceAll('&quot;', '"');
    return file ? this.inFile(file, title, outcome) : newTest('', title, outcome);
  }

  private playwright({ attributes }: JunitCase, suite: JunitSuite, outcome: Outcome): TestResult {
    const project = suite.attributes.hostname ?? '';
    return this.inFile(suite.name, groupedName([project, ...(attributes.name ?? '').split(' › ')]), outcome);
  }

  private other({ attributes }: JunitCase, suite: JunitSuite, outcome: Outcome): TestResult {
    const { name = '', classname = '' } = attributes;
    if (classname === 'Test suite failed to run' && isTestPath(name)) return this.forFile(name, outcome);
    // CTest's suite is named after the machine that built it.
    if (classname === name && 'status' in attributes) return newTest('', name, outcome);

    let file = attributes.file ?? suite.attributes.file;
    // mocha-junit-reporter puts the test's own title there.
    const isTitle = suite.dialect === 'mocha' && name.endsWith(` ${classname}`);
    const holder = this.shared(classname && classname !== name && !isTitle ? classname : suite.name);
    if (!file && this.lastIsPath) file = holder;
    if (!file && (suite.isPath ??= isTestPath(suite.name))) file = suite.name;
    // jest-junit calls a file with no `describe` "undefined".
    if (!file) return newTest(holder === 'undefined' ? '' : holder, name, outcome);
    if (name === file && classname === file) return this.forFile(file, outcome);
    return this.inFile(
      file,
      isRedundant(classname, name, file) ? name : `${classname} > ${name}`,
      outcome,
      attributes.line,
    );
  }
}
