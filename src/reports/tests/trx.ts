// Visual Studio's TRX. Results come first, and name their class through a definition further on.
import type { Outcome, TestResult } from '../../engine/results.js';
import { checkTestCount } from '../limits.js';
import type { Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { visitXml } from '../syntax/xml.js';
import { describeFailure, newTest, outcomeIn, wholeSuite, withoutClass } from './case.js';
import { failurePart } from './dotnet-failure.js';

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

export const read: Reader = (text) => {
  const results: { test: TestResult; id: string }[] = [];
  const classes = new Map<string, string>();
  const run = wholeSuite('', 'passed');
  let definition = '';
  let opened: TestResult | undefined;

  visitXml(text, {
    open(name, attributes, parent) {
      if (name === 'UnitTestResult') {
        // The rows of a data-driven test take the place of the result that holds them.
        if (parent === 'InnerResults' && opened) results.pop();
        // "Error" is the schema's default, which writers leave out.
        opened = newTest('', attributes.testName ?? '', outcomeIn(OUTCOMES, attributes.outcome ?? 'Error'));
        checkTestCount(results.push({ test: opened, id: detached(attributes.testId ?? '') }));
      } else if (name === 'UnitTest') definition = detached(attributes.id ?? '');
      else if (name === 'TestMethod')
        classes.set(definition, detached((attributes.className ?? '').replace(/, [\w.]+, Version=.*/, '')));
      else if (name === 'ResultSummary' && OUTCOMES[attributes.outcome ?? ''] === 'failed')
        run.outcome = 'failed';
      else if (name === 'RunInfo' && attributes.outcome === 'Error')
        return (account) => describeFailure(run, account, '');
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
  // The test host crashed.
  if (run.outcome === 'failed' && run.message && !tests.some((test) => test.outcome === 'failed'))
    tests.push(run);
  return { kind: 'tests', tests };
};
