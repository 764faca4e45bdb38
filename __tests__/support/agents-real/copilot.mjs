import { commandFor } from './shell.mjs';

export const copilot = {
  program: '.bin/copilot',
  endpoint: /\/chat\/completions$/,

  prepare: ({ url, env }) => ({
    args: ['--allow-tool=shell', '--allow-tool=write', '--no-auto-update', '--trust-folder', '--prompt'],
    env: {
      ...env,
      COPILOT_OFFLINE: 'true',
      COPILOT_MODEL: 'scripted',
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    },
  }),

  textsOf: ({ messages }) =>
    messages.flatMap(({ content }) =>
      typeof content === 'string' ? content : (content ?? []).flatMap(({ text }) => text ?? []),
    ),

  eventsFor(reply, number) {
    const isText = typeof reply === 'string';
    const call = {
      name: 'bash',
      arguments: JSON.stringify({ command: commandFor(reply), description: 'Edit' }),
    };
    const delta = isText
      ? { content: reply }
      : { tool_calls: [{ index: 0, id: `call-${number}`, type: 'function', function: call }] };
    const choice = {
      index: 0,
      delta: { role: 'assistant', ...delta },
      finish_reason: isText ? 'stop' : 'tool_calls',
    };
    return [
      {
        id: `chat-${number}`,
        object: 'chat.completion.chunk',
        created: 0,
        model: 'scripted',
        choices: [choice],
      },
    ];
  },
};
