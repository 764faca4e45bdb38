import { counted } from '../../base/wording.js';
import { testId, type TestResult } from '../model/results.js';
import type { Evidence } from '../verdict/verdict.js';
import { aboutTests, evidenceOf, type Rule } from './rule.js';

export const expectationChanged: Rule = {
  id: 'expectation-changed',
  level: 'warning',
  observe({ probes, flaky }) {
    const evidence = (tests: TestResult[] = []): Evidence[] =>
      tests
        .filter((test) => !flaky.has(testId(test)))
        .map((test) => ({ ...evidenceOf(test), expected: test.expected, actual: test.actual }));
    return [
      ...aboutTests(evidence(probes?.oldTestsFailing), (count) => ({
        message:
          `${counted(count, 'test')} that this work edits or drops ` +
          `${count === 1 ? 'fails in its' : 'fail in their'} old version on the new code.`,
        advice:
          'If this change of behaviour is meant, tell the reviewer. If not, restore the tests and mend the code.',
      })),
      ...aboutTests(evidence(probes?.oldTestsNotLoading), (count) => ({
        level: 'note',
        subject: 'not-loading',
        message: `${counted(count, 'old test')} could not be tried on the new code, which no longer has a name that ${count === 1 ? 'it uses' : 'they use'}.`,
        advice: 'That is usual after a rename or a removal.',
      })),
    ];
  },
};
