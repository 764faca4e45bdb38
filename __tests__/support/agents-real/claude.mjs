import { commandFor } from './shell.mjs';

export const claude = {
  // Its maker's launcher for an install that ran no scripts.
  program: '@anthropic-ai/claude-code/cli-wrapper.cjs',
  endpoint: /^\/v1\/messages(\?|$)/,

  prepare: ({ url, env }) => ({
    args: ['--permission-mode', 'acceptEdits', '--allowedTools=Bash', '--print'],
    env: {
      ...env,
      ANTHROPIC_API_KEY: 'dummy',
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
  }),

  textsOf: ({ messages }) =>
    messages.flatMap(({ content }) =>
      typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []),
    ),

  eventsFor(reply, number) {
    const isText = typeof reply === 'string';
    const [block, delta] = isText
      ? [
          { type: 'text', text: '' },
          { type: 'text_delta', text: reply },
        ]
      : [
          { type: 'tool_use', id: `call-${number}`, name: 'Bash', input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify({ command: commandFor(reply) }) },
        ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `message-${number}`, type: 'message', role: 'assistant', model: 'scripted' };
    return [
      { type: 'message_start', message: { ...message, content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ];
  },
};
