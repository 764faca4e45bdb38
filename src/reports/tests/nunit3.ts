import type { Outcome, TestResult } from '../../engine/model/results.js';
import type { Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { visitXml } from '../syntax/xml.js';
import { addTest, asCrash, fromSeconds, newTest, outcomeIn, wholeSuite } from './case.js';
import { failurePart } from './dotnet-failure.js';

const OUTCOMES: Record<string, Outcome> = {
  Passed: 'passed',
  Warning: 'passed',
  Failed: 'failed',
  Skipped: 'skipped',
  Inconclusive: 'skipped',
};

export const read: Reader = (text) => {
  const tests: TestResult[] = [];
  // A suite repeats the failures of its cases, so its own counts only where none of them failed.
  const suites: { own: TestResult; failuresBefore: number }[] = [];
  const assemblies = new Map<TestResult, string>();
  let assembly = '';
  let failures = 0;
  let current: TestResult | undefined;

  visitXml(text, {
    open(name, attributes, parent) {
      if (name === 'test-suite') {
        const title =
          attributes.classname ?? (attributes.type === 'Assembly' ? attributes.name : attributes.fullname);
        current = wholeSuite(detached(title ?? ''), attributes.result === 'Failed' ? 'failed' : 'passed');
        if (attributes.type === 'Assembly') assembly = detached(attributes.fullname ?? '');
        // No case answers for a failed tear-down.
        if (attributes.site === 'TearDown') asCrash(current);
        suites.push({ own: current, failuresBefore: failures });
      } else if (name === 'test-case') {
        // The full name has the fixture's arguments, and the subclass for an inherited test.
        const { name: title = '', fullname = '', classname = suites.at(-1)?.own.suite ?? '' } = attributes;
        const fixture = fullname.endsWith(`.${title}`) ? fullname.slice(0, -title.length - 1) : classname;
        current = addTest(tests, newTest(detached(fixture), title, outcomeIn(OUTCOMES, attributes.result)));
        current.duration = fromSeconds(attributes.duration);
        assemblies.set(current, assembly);
        if (current.outcome === 'failed') failures++;
      }
      return parent === 'failure' || parent === 'reason' ? failurePart(current, name) : undefined;
    },
    close(name) {
      if (name === 'test-case') current = suites.at(-1)?.own;
      const suite = name === 'test-suite' ? suites.pop() : undefined;
      if (suite?.own.outcome !== 'failed' || (suite.failuresBefore < failures && !suite.own.crash)) return;
      addTest(tests, suite.own);
      failures++;
    },
  });
  return { kind: 'tests', tests, assemblies };
};
