import type { Outcome, TestResult } from '../../engine/model/results.js';
import type { Reader } from '../report.js';
import { detached } from '../syntax/text.js';
import { visitXml } from '../syntax/xml.js';
import { addTest, asCrash, fromSeconds, newTest, outcomeIn, withoutClass } from './case.js';
import { failurePart } from './dotnet-failure.js';

const OUTCOMES: Record<string, Outcome> = {
  Pass: 'passed',
  Fail: 'failed',
  Skip: 'skipped',
  NotRun: 'skipped',
};

const lastName = (path: string): string => path.replace(/.*[\\/]/, '');

export const read: Reader = (text) => {
  const tests: TestResult[] = [];
  const assemblies = new Map<TestResult, string>();
  let assembly = '';

  visitXml(text, {
    open(element, attributes, parent) {
      const { name = '', type = '' } = attributes;
      if (element === 'assembly') assembly = detached(name);
      else if (element === 'test') {
        const outcome = outcomeIn(OUTCOMES, attributes.result);
        const file = attributes['source-file'];
        const test = addTest(
          tests,
          newTest(detached(type), withoutClass(name, type), outcome, file && detached(file)),
        );
        test.duration = fromSeconds(attributes.time);
        assemblies.set(test, assembly);
        if (attributes['source-line']) test.line = Number(attributes['source-line']);
      } else if (element === 'error' && parent === 'errors') {
        // A fixture that failed to clean up, or a crash: no test carries it.
        addTest(tests, asCrash(newTest(lastName(assembly), `${type} ${lastName(name)}`, 'failed')));
      }
      return parent === 'failure' ? failurePart(tests.at(-1), element) : undefined;
    },
  });
  return { kind: 'tests', tests, assemblies };
};
