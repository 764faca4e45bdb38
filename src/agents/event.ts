// What the five agents send, as one event.
import { statSync } from 'node:fs';
import { Refusal } from '../base/refusal.js';

export const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'] as const;

export type Agent = (typeof AGENTS)[number];

export interface HookEvent {
  /** `aborted`: the person stopped the response, so there is nothing to judge yet. */
  kind: 'start' | 'stop' | 'aborted';
  agent: Agent;
  session: string;
  cwd: string | undefined;
  /** The folder that the agent was started in, if `cwd` follows its shell. */
  home?: string;
  /** Why a context starts: `startup`, `clear`, `compact`, `resume`, `fork`, or unknown. */
  source: string | undefined;
  /** A hook has already made this turn go on. Not every agent says. */
  continued: boolean | undefined;
  /** What still runs in the background. A command may be a server, which never ends. */
  tasks?: { id: string; isCommand: boolean }[];
  /** Which settings file and spelling it came through. */
  route: string;
  /** What tells one response from the next. */
  traits: {
    turn?: string;
    time?: string;
    transcript?: number;
    words?: string;
    prompt?: string;
    loops?: number;
  };
}

export type Payload = Record<string, unknown>;

const KINDS: Record<string, 'start' | 'stop'> = {
  sessionstart: 'start',
  stop: 'stop',
  agentstop: 'stop',
  afteragent: 'stop',
};

export function agentNamed(name: string): Agent {
  const agent = AGENTS.find((known) => known === name);
  if (!agent) throw new Refusal(`--agent ${name} is not known. Use one of ${AGENTS.join(', ')}.`);
  return agent;
}

export function parsePayload(text: string): Payload {
  try {
    const payload: unknown = JSON.parse(text);
    if (typeof payload === 'object' && payload !== null) return payload as Payload;
  } catch {
    // Refused below.
  }
  throw new Refusal("the hook expects an agent's event on stdin, as one JSON object.");
}

/** For a command without `--agent`. */
export function senderOf(payload: Payload): Agent {
  if ('conversation_id' in payload) return 'cursor';
  if (payload.hook_event_name === 'AfterAgent') return 'gemini';
  // Copilot also sends Claude Code's spelling, but with a timestamp. A start with one may be Gemini CLI's.
  const isDatedStop = 'timestamp' in payload && payload.hook_event_name !== 'SessionStart';
  return 'sessionId' in payload || isDatedStop ? 'copilot' : 'claude';
}

/** Whose protocol a command with `--agent` replies in. Copilot also runs Claude Code's hooks, and adds a timestamp. */
export function dialectOf(payload: Payload, agent: Agent): Agent {
  return agent === 'claude' && 'timestamp' in payload ? 'copilot' : agent;
}

export function readEvent(payload: Payload, agent: Agent): HookEvent {
  const text = (...keys: string[]): string | undefined =>
    keys
      .map((key) => payload[key])
      .find((value): value is string => typeof value === 'string' && value !== '');
  // Copilot's camelCase events do not carry their name.
  const implied =
    'source' in payload
      ? 'sessionStart'
      : 'stopReason' in payload && !('agentName' in payload)
        ? 'agentStop'
        : '';
  const name = text('hook_event_name', 'hookEventName') ?? implied;
  const kind = KINDS[name.toLowerCase()];
  const session = text('conversation_id', 'session_id', 'sessionId');
  if (kind !== 'start' && kind !== 'stop') {
    throw new Refusal(
      `the hook serves the start of a session and the end of a response, not ${name ? `"${name}"` : 'this event'}.`,
    );
  }
  if (!session) throw new Refusal('the event names no session.');

  const { stop_hook_active: active, loop_count: loops, workspace_roots: roots, timestamp } = payload;
  const root: unknown = Array.isArray(roots) ? roots[0] : undefined;
  return {
    kind: kind === 'stop' && ['aborted', 'error'].includes(text('status') ?? '') ? 'aborted' : kind,
    agent,
    session,
    // Cursor writes Windows folders as /c:/...
    cwd: text('cwd') ?? (typeof root === 'string' ? root.replace(/^\/(?=[a-z]:)/i, '') : undefined),
    home: agent === 'claude' ? process.env.CLAUDE_PROJECT_DIR : undefined,
    source: text('source'),
    // Cursor's count may run on from turn to turn, so only zero says anything.
    continued: typeof active === 'boolean' ? active : loops === 0 ? false : undefined,
    tasks: runningTasks(payload.background_tasks),
    route: `${agent}/${senderOf(payload)}/${name}`,
    traits: {
      turn: text('turn_id', 'generation_id'),
      time: typeof timestamp === 'number' ? String(timestamp) : text('timestamp'),
      transcript: sizeOf(text('transcript_path', 'transcriptPath')),
      words: text('last_assistant_message', 'prompt_response')?.slice(-200),
      prompt: text('prompt')?.slice(-200),
      loops: typeof loops === 'number' ? loops : undefined,
    },
  };
}

function runningTasks(listed: unknown): HookEvent['tasks'] {
  return (Array.isArray(listed) ? listed : []).flatMap((task: unknown) => {
    const { id, type, status, command } = { ...(task as Payload | null) };
    if (['completed', 'failed', 'killed', 'stopped'].includes(String(status))) return [];
    return { id: String(id), isCommand: command !== undefined || type === 'shell' || type === 'monitor' };
  });
}

/** The transcript's format is not stable, so it is never opened. */
function sizeOf(transcript: string | undefined): number | undefined {
  try {
    return transcript === undefined ? undefined : statSync(transcript).size;
  } catch {
    return undefined;
  }
}
