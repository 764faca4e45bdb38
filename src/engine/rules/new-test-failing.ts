import { counted } from '../wording.js';
import { aboutTests, evidenceOf, type Rule } from './rule.js';

export const newTestFailing: Rule = {
  id: 'new-test-failing',
  level: 'warning',
  observe: ({ comparison }) =>
    aboutTests(comparison?.newlyFailing.map((test) => evidenceOf(test)) ?? [], (count) => ({
      message: `${counted(count, 'test')} that did not run at the baseline ${count === 1 ? 'fails' : 'fail'}.`,
      advice: 'Get the tests to pass before the work is called done.',
    })),
};
