// The five agents' sides of the hook protocols, after their makers' docs and schemas.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from './project.js';

const snake = (name, { session, cwd, transcript }) => ({
  session_id: session,
  cwd,
  transcript_path: transcript,
  hook_event_name: name,
});

const likeClaude = {
  start: (state, source) => ({ ...snake('SessionStart', state), source }),
  keys: { start: ['hookSpecificOutput', 'systemMessage'], stop: ['decision', 'reason', 'systemMessage'] },
  read: (reply) => ({
    block: reply.decision === 'block' ? reply.reason : undefined,
    context:
      reply.hookSpecificOutput?.hookEventName === 'SessionStart'
        ? reply.hookSpecificOutput.additionalContext
        : undefined,
    person: reply.systemMessage,
  }),
};

const copilotKeys = {
  start: [...likeClaude.keys.start, 'additionalContext'],
  stop: [...likeClaude.keys.stop, 'hookSpecificOutput'],
};

export const PROTOCOLS = {
  claude: {
    ...likeClaude,
    stop: (state, loops) => ({
      ...snake('Stop', state),
      stop_hook_active: loops > 0,
      background_tasks: state.tasks,
    }),
  },
  codex: {
    ...likeClaude,
    stop: (state, loops) => ({
      ...snake('Stop', state),
      transcript_path: null,
      turn_id: `turn-${state.turn}`,
      stop_hook_active: loops > 0,
    }),
  },
  gemini: {
    ...likeClaude,
    stop: (state) => ({
      ...snake('AfterAgent', state),
      timestamp: new Date().toISOString(),
      prompt: `Request ${state.turn}.`,
      prompt_response: 'Done.',
      // As it is after any tool call, blocked or not.
      stop_hook_active: false,
    }),
  },
  copilot: {
    start: ({ session, cwd }) => ({ sessionId: session, timestamp: Date.now(), cwd, source: 'new' }),
    stop: ({ session, cwd, transcript }) => ({
      sessionId: session,
      timestamp: Date.now(),
      cwd,
      transcriptPath: transcript,
      stopReason: 'end_turn',
    }),
    keys: copilotKeys,
    read: (reply) => ({ ...likeClaude.read(reply), context: reply.additionalContext }),
  },
  // Copilot in VS Code.
  vscode: {
    start: (state) => ({ ...likeClaude.start(state, 'new'), timestamp: new Date().toISOString() }),
    stop: (state, loops) => ({
      ...snake('Stop', state),
      timestamp: new Date().toISOString(),
      stop_hook_active: loops > 0,
    }),
    keys: copilotKeys,
    read: ({ hookSpecificOutput: nested = {}, systemMessage }) => ({
      block: nested.hookEventName === 'Stop' && nested.decision === 'block' ? nested.reason : undefined,
      context: nested.hookEventName === 'SessionStart' ? nested.additionalContext : undefined,
      person: systemMessage,
    }),
  },
  cursor: {
    start: ({ session, cwd }) => ({
      conversation_id: session,
      hook_event_name: 'sessionStart',
      workspace_roots: [cwd],
    }),
    stop: ({ session, cwd, turn }, loops) => ({
      conversation_id: session,
      generation_id: `${turn}-${loops}`,
      hook_event_name: 'stop',
      status: 'completed',
      loop_count: loops,
      workspace_roots: [cwd],
    }),
    keys: { start: ['additional_context', 'user_message'], stop: ['followup_message', 'user_message'] },
    read: (reply) => ({
      block: reply.followup_message,
      context: reply.additional_context,
      person: reply.user_message,
    }),
  },
};

let sessions = 0;

/** One session of an agent. Replies come back as `{ block, context, person }`. */
export class Session {
  turn = 0;
  tasks = [];
  flags = [];
  session = `session-${++sessions}`;
  transcript = join(scratchFolder(), 'transcript.jsonl');

  constructor(project, agent = 'claude') {
    Object.assign(this, { project, cwd: project.root, protocol: PROTOCOLS[agent] });
  }

  start(source = 'startup') {
    return this.send('start', this.protocol.start(this, source));
  }

  /** A response to the person that leaves `files` behind. */
  respond(files = {}) {
    this.turn++;
    return this.stop(files, 0);
  }

  /** The rest of a turn, after a block. */
  goOn(files = {}) {
    return this.stop(files, 1);
  }

  stop(files, loops) {
    this.project.write(files);
    appendFileSync(this.transcript, '{}\n');
    return this.send('stop', this.protocol.stop(this, loops));
  }

  async send(kind, payload) {
    const { code, stdout } = await this.project.cli(['hook', ...this.flags], {
      input: JSON.stringify(payload),
      env: this.env,
    });
    const reply = JSON.parse(stdout);
    expect(code).toBe(0);
    expect(this.protocol.keys[kind]).toEqual(expect.arrayContaining(Object.keys(reply)));
    return this.protocol.read(reply);
  }
}

/** Good turns, a broken test, a block, the test skipped to get past it, a clear, and a fix. */
export async function playConversation(project, agent, { good, broken, skipped, fixed, testName }) {
  const first = new Session(project, agent);
  expect(await first.start()).toMatchObject({
    context: expect.stringMatching(/baseline was taken.*1 test already failed/),
    block: undefined,
  });
  expect(await first.respond(good)).toEqual({});
  expect(await first.respond()).toEqual({});

  const { block } = await first.respond(broken);
  expect(block).toMatch(new RegExp(`test-broken[^]*${testName}[^]*tell the person why`));
  expect(block).not.toMatch(/accept|legacy/);

  const afterSkip = await first.goOn(skipped);
  expect(afterSkip.block).toBeUndefined();
  expect(afterSkip.person).toMatch(
    new RegExp(`now skipped: .*${testName}[^]*Reset the context.*after response 1 `),
  );
  expect((await first.respond()).block).toContain('test-skipped');
  expect((await first.goOn()).block).toBeUndefined();

  const second = new Session(project, agent);
  expect((await second.start('clear')).context).toMatch(new RegExp(`still stands[^]*${testName}`));
  expect((await project.json(['check'])).code).toBe(1);
  expect(await second.respond(fixed)).toEqual({});
  expect((await project.json(['check'])).json.status).toBe('ok');
  expect((await project.json(['stats'])).json.conversations[0]).toMatchObject({
    // The fourth changed no file.
    responses: 4,
    fell_at_response: 3,
  });
  expect(project.git('status', '--porcelain')).not.toContain('.claude');
}
