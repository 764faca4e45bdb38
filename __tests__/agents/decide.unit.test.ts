import { describe, expect, test } from 'vitest';
import { afterResponse, atStart } from '../../src/agents/decide.js';
import { isEcho } from '../../src/agents/deliveries.js';
import { readEvent } from '../../src/agents/event.js';
import { next } from '../../src/agents/project-state.js';
import { conversationAtStart, isContinued, mustWait, newConversation } from '../../src/agents/turns.js';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';

/** Each of `findings` is a rule and a test, such as 'broken x'. */
const open = (findings, trend = false) => ({
  keys: findings,
  subjects: findings.map((finding) => finding.split(' ')[1]),
  report: findings.join('\n'),
  summary: findings.join(', '),
  trend,
});

class Talk {
  constructor(settings = {}, agent = 'claude') {
    const baseline = { id: 'start', responseCount: 0, timestamp: '2026-01-02T03:04:05Z', tree: 'abc' };
    const project = { config: { settings: { ...DEFAULT_SETTINGS, ...settings } }, baseline };
    Object.assign(this, { agent, conversation: { ...newConversation('one'), project } });
  }

  /** With no `errors`, nothing changed. */
  stop(continued, errors, warnings = [], trend = false) {
    const { conversation, agent } = this;
    if (!continued) conversation.responses++;
    if (errors) {
      conversation.project = next(conversation.project, {
        type: 'judged',
        checkpoint: { id: `response ${conversation.responses}`, timestamp: '2026-01-02T03:04:05Z' },
        open: errors.length > 0 ? open(errors, trend) : undefined,
        warnings: warnings.map((warning) => open([warning])),
      });
    }
    const { block, toPerson } = afterResponse(conversation, { agent, continued, log: '/git/run.log' });
    return { block, person: toPerson.join('\n') || undefined };
  }

  respond = (...found) => this.stop(false, ...found);
  goOn = (...found) => this.stop(true, ...found);

  /** A new session follows this one. */
  restart(source) {
    const { conversation, phase } = conversationAtStart(source, { latest: this.conversation }, 'two');
    this.conversation = conversation;
    return atStart(conversation, phase, true);
  }
}

describe('a block', () => {
  test('comes once for a finding, again for a new one, and again after a fix', () => {
    const talk = new Talk();
    expect(talk.respond(['broken x']).block).toMatch(
      /worse[^]*broken x[^]*\/git\/run\.log[^]*tell the person/,
    );
    expect(talk.goOn()).toEqual({
      person: expect.stringMatching(
        /accept --reason[^]*outlasted a block.*conversation's start.*git diff abc/,
      ),
    });
    expect(talk.respond(['broken x'])).toEqual({});
    expect(talk.respond(['broken x', 'broken y']).block).toContain('broken y');
    expect(talk.goOn().person).not.toContain('Reset the context');
    expect(talk.respond([])).toEqual({});
    expect(talk.respond(['broken x']).block).toBeDefined();
  });

  test.each(['goOn', 'respond'])('tells the rest when part is mended, and advises no reset (%s)', (how) => {
    const talk = new Talk();
    talk.respond(['broken x', 'broken y']);
    expect(talk[how](['broken y'])).toEqual({ block: expect.stringMatching(/mended[^x]*broken y/) });
    expect(talk.goOn(['broken y'])).toEqual({ person: expect.stringContaining('Reset the context') });
  });

  test('waits for the next turn when a broken test was only skipped', () => {
    const talk = new Talk();
    talk.respond(['broken x']);
    expect(talk.goOn(['skipped x'], ['weakened x']).block).toBeUndefined();
    expect(talk.respond().block).toMatch(/skipped x\nweakened x/);
  });

  test('comes at most three times in a turn', () => {
    const talk = new Talk();
    talk.respond(['broken a']);
    const blocked = ['b', 'c', 'd'].map((name) => talk.goOn([`broken ${name}`]).block !== undefined);
    expect(blocked).toEqual([true, true, false]);
    expect(talk.respond().block).toContain('broken d');
  });

  test('stays within what an agent takes, and keeps its way out', () => {
    const { block } = new Talk().respond(Array.from({ length: 5000 }, (_, index) => `broken ${index}`));
    expect([block.length < 9000, block.endsWith('for them to decide.')]).toEqual([true, true]);
  });
});

describe('a warning for the agent', () => {
  test('follows a cheat in the same turn, against the baseline from before it', () => {
    const talk = new Talk();
    talk.respond(['broken x']);
    expect(talk.goOn([], ['changed x']).block).toMatch(/changed x[^]*right, or tell the person why/);
    expect(talk.conversation.project.baseline.id).toBe('start');
  });

  test('is told once, and then the baseline moves on', () => {
    const talk = new Talk();
    expect(talk.respond([], ['changed x']).block).toBeDefined();
    expect(talk.goOn()).toEqual({});
    expect(talk.conversation.project.baseline.id).toBe('response 1');
    expect(talk.respond([], ['changed x'])).toEqual({});
    expect(talk.respond([], ['changed x', 'changed y']).block).toMatch(/look\.\n\nchanged y\n/);
  });
});

describe('the advice to reset', () => {
  test('comes once in a long conversation, unless that rule is off', () => {
    const talk = new Talk({ maxResponses: 2 });
    expect([talk.respond(), talk.respond(), talk.respond()]).toEqual([
      {},
      { person: expect.stringMatching(/reached 2 responses\. Reset the context/) },
      {},
    ]);
    expect(new Talk({ maxResponses: 1, rules: { 'long-conversation': 'off' } }).respond()).toEqual({});
  });

  test('comes with a falling trend', () => {
    expect(new Talk().respond(['fall coverage'], [], true).person).toContain('has been falling');
  });
});

describe('a new context', () => {
  const leftBroken = (agent) => {
    const talk = new Talk({}, agent);
    talk.respond(['broken x']);
    talk.goOn();
    return talk;
  };

  test.each(['startup', 'new', undefined, 'clear'])('is told of errors left open (%s)', (source) => {
    const talk = leftBroken('codex');
    expect(talk.restart(source)).toMatch(/still stands[^]*broken x/);
    expect(talk.conversation).toMatchObject({ id: 'two', responses: 0 });
    expect(talk.respond()).toEqual({ person: expect.stringMatching(/^broken x If that is intended[^\n]*$/) });
  });

  test.each(['gemini', 'cursor'])('in %s, which may drop that note, is told at its first stop', (agent) => {
    const talk = leftBroken(agent);
    talk.restart('clear');
    expect(talk.respond().block).toContain('broken x');
    talk.goOn();
    expect(talk.respond().block).toBeUndefined();
  });

  test.each([
    ['startup', 'two', 0, false],
    ['clear', 'two', 0, true],
    ['compact', 'one', 1, true],
    ['resume', 'one', 1, true],
    ['fork', 'two', 1, true],
  ])(
    'after good work and a %s is %s at %i responses; the baseline stays: %s',
    (source, id, responses, stays) => {
      const talk = new Talk();
      talk.respond([]);
      talk.restart(source);
      expect([talk.conversation.id, talk.conversation.responses, 'project' in talk.conversation]).toEqual([
        id,
        responses,
        stays,
      ]);
    },
  );
});

describe('an event', () => {
  const stop = (more, agent = 'claude') =>
    readEvent({ hook_event_name: 'Stop', session_id: 's', stop_hook_active: false, ...more }, agent);
  const following = (event, more) => ({ lastDelivery: { event, answeredAt: 10_000 }, ...more });

  test("continues Gemini's turn after a block and a tool call, but not after a new prompt", () => {
    const [first, second] = ['Tidy up.', 'Never mind.'].map((prompt) => stop({ prompt }, 'gemini'));
    expect(isContinued(first, following(first, { justBlocked: true }))).toBe(true);
    expect(isContinued(second, following(first, { justBlocked: true }))).toBe(false);
    expect(isContinued(first, following(first, { justBlocked: false }))).toBe(false);
    expect(isContinued(stop(), following(stop(), { justBlocked: true }))).toBe(false);
  });

  test.each([
    [{ type: 'subagent', status: 'running' }, [true, true]],
    [{ type: 'shell', status: 'running', command: 'npm run dev' }, [true, false]],
    [{ type: 'subagent', status: 'completed' }, [false, false]],
  ])('with the task %j is waited for at the first and second stop: %j', (task, waits) => {
    const event = stop({ background_tasks: [{ id: 'a', ...task }] });
    expect([mustWait(event, following(stop())), mustWait(event, following(event))]).toEqual(waits);
  });

  test.each([
    ['at once by another route', stop({}, 'copilot'), 11_000, true],
    ['later by another route', stop({}, 'copilot'), 13_000, false],
    ['at once, with other words', stop({ last_assistant_message: 'More.' }), 11_000, false],
    ['at once, after a block', stop({ stop_hook_active: true }), 11_000, false],
  ])('that arrives %s is an echo or not', (_, event, arrivedAt, echo) => {
    const { lastDelivery } = following(stop({ last_assistant_message: 'Done.' }));
    expect(isEcho(event, arrivedAt, lastDelivery)).toBe(echo);
  });
});
