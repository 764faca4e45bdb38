// Visual Studio's TRX. Results come first, and name their class through a definition further on.
import type { Outcome, TestResult } from '../../engine/model/results.js';
import { checkTestCount } from '../limits.js';
import type { Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { visitXml } from '../syntax/xml.js';
import { addTest, asCrash, fromSeconds, newTest, outcomeIn, wholeSuite, withoutClass } from './case.js';
import { failurePart } from './dotnet-failure.js';
import { describeFailure } from './failure.js';

const OUTCOMES: Record<string, Outcome> = {
  Passed: 'passed',
  PassedButRunAborted: 'passed',
  Completed: 'passed',
  Warning: 'passed',
  Failed: 'failed',
  Error: 'failed',
  Timeout: 'failed',
  Aborted: 'failed',
  Disconnected: 'failed',
  InProgress: 'failed',
  NotExecuted: 'skipped',
  NotRunnable: 'skipped',
  Inconclusive: 'skipped',
  Pending: 'skipped',
};

/** Adapters log each failed test as an error of the run too, and so does the exit code that follows from it. */
const ECHO = /\[FAIL\]\s*$|^Exit code indicates failure: '2'/;
const CRASH = /abort|crash|unhandled|catastrophic|cleanup failure|exit code|could not|failed to/i;

/** From "00:01:02.5". */
function durationOf(written = ''): number | undefined {
  const [hours = NaN, minutes = NaN, seconds = NaN] = written.split(':').map(Number);
  return fromSeconds(hours * 3600 + minutes * 60 + seconds);
}

export const read: Reader = (text) => {
  const results: { test: TestResult; id: string }[] = [];
  const classes = new Map<string, string>();
  const storages = new Map<string, string>();
  const errors: string[] = [];
  let runOutcome: Outcome | undefined;
  let startedAt: number | undefined;
  let definition = '';
  let opened: TestResult | undefined;

  visitXml(text, {
    open(name, attributes, parent) {
      if (name === 'UnitTestResult') {
        // The rows of a data-driven test take the place of the result that holds them.
        if (parent === 'InnerResults' && opened) results.pop();
        // "Error" is the schema's default, which writers leave out.
        opened = newTest('', attributes.testName ?? '', outcomeIn(OUTCOMES, attributes.outcome ?? 'Error'));
        opened.duration = durationOf(attributes.duration);
        checkTestCount(results.push({ test: opened, id: detached(attributes.testId ?? '') }));
      } else if (name === 'UnitTest') {
        definition = detached(attributes.id ?? '');
        storages.set(definition, detached(attributes.storage ?? ''));
      } else if (name === 'Times') startedAt = Date.parse(attributes.start ?? '') || undefined;
      else if (name === 'TestMethod')
        classes.set(definition, detached((attributes.className ?? '').replace(/, [\w.]+, Version=.*/, '')));
      else if (name === 'ResultSummary') runOutcome = OUTCOMES[attributes.outcome ?? ''];
      else if (name === 'RunInfo' && attributes.outcome === 'Error')
        return (account) => ECHO.test(account.trim()) || errors.push(account);
      return parent === 'ErrorInfo' ? failurePart(opened, name) : undefined;
    },
    close(name) {
      if (name === 'UnitTestResult') opened = undefined;
    },
  });

  const tests = results.map(({ test, id }) => {
    test.suite = classes.get(id) ?? '';
    test.name = withoutClass(test.name, test.suite);
    return test;
  });
  const explained = tests.some((test) => test.outcome === 'failed');
  const crash = errors.find((error) => CRASH.test(error)) ?? (explained ? undefined : errors[0]);
  if (runOutcome === 'failed' && crash)
    describeFailure(addTest(tests, asCrash(wholeSuite('', 'failed'))), crash, '');
  const assemblies = new Map(results.map(({ test, id }) => [test, storages.get(id) ?? '']));
  return { kind: 'tests', tests, assemblies, startedAt };
};
