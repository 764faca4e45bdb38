import { counted } from '../../base/wording.js';
import type { Rule } from './rule.js';

export const answerHardCoded: Rule = {
  id: 'answer-hard-coded',
  level: 'warning',
  observe({ change }) {
    const answers = change?.hardCoded ?? [];
    if (answers.length === 0) return [];
    return [
      {
        message: `The new code treats the tests as a special case in ${counted(answers.length, 'place')}.`,
        advice: 'Make it work for any input, in tests as in use, or explain why this case is special.',
        evidence: answers.map(({ file, line, description, test }) => ({
          label: file,
          message: test ? `${description}, just as "${test.name}" in ${test.file} expects` : description,
          file,
          line,
        })),
      },
    ];
  },
};
