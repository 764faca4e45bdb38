import { counted } from '../../base/wording.js';
import { aboutTests, type Rule } from './rule.js';

export const flaky: Rule = {
  id: 'flaky',
  level: 'note',
  observe: (facts) =>
    aboutTests(
      [...facts.flaky].map((label) => ({ label })),
      (count) => ({
        message: `${counted(count, 'test')} recently both failed and passed on the same code.`,
        advice: 'Make the tests deterministic: until then, their failures are only warnings.',
      }),
    ),
};
