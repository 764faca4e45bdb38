import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  general: { enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
};

export const gemini = {
  program: '.bin/gemini',
  endpoint: /:streamGenerateContent/,

  prepare({ home, url, env }) {
    mkdirSync(join(home, '.gemini'), { recursive: true });
    writeFileSync(join(home, '.gemini/settings.json'), JSON.stringify(SETTINGS));
    return {
      args: ['--model', 'gemini-2.5-flash', '--approval-mode', 'auto_edit', '--prompt'],
      env: {
        ...env,
        GEMINI_API_KEY: 'dummy',
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
      },
    };
  },

  textsOf: ({ systemInstruction, contents }) =>
    [systemInstruction, ...contents].flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? [])),

  eventsFor(reply) {
    const part =
      typeof reply === 'string'
        ? { text: reply }
        : { functionCall: { name: 'write_file', args: { file_path: reply.path, content: reply.content } } };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  },
};
