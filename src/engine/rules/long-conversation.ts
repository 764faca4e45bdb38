import { counted } from '../../base/wording.js';
import type { Rule } from './rule.js';

export const longConversation: Rule = {
  id: 'long-conversation',
  level: 'note',
  observe({ current, settings }) {
    const responses = current.checkpoint.responseCount;
    if (responses === null || responses < settings.maxResponses) return [];
    return [
      {
        message: `The conversation has reached ${counted(responses, 'response')}.`,
        advice: 'Work tends to get worse as a context grows: consider starting a fresh one.',
      },
    ];
  },
};
