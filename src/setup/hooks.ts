// Each agent's settings file, and the entries that make it call the hook.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  applyEdits,
  modify,
  parse,
  printParseErrorCode,
  type ParseError,
} from 'jsonc-parser/lib/esm/main.js';
import { AGENTS, type Agent } from '../agents/event.js';
import { Refusal } from '../base/refusal.js';
import { DEFAULT_HOOK_TIMEOUT } from '../config/schema.js';
import type { Workspace } from '../workspace/workspace.js';
import { lineEndOf, planEdit, type Edit } from './edit.js';
import { CALLS_THE_HOOK, flagsIn, hookCommand } from './hook-command.js';

interface Call {
  command: string;
  seconds: number;
}

interface AgentSettings {
  file: string;
  /** Files that show that the project is worked on with this agent. */
  signs: string[];
  events: [start: string, stop: string];
  entry: (call: Call) => object;
  version?: 1;
  notice?: string;
}

const nested = (hook: object): object => ({ hooks: [{ type: 'command', ...hook }] });

const SETTINGS: Record<Agent, AgentSettings> = {
  claude: {
    file: '.claude/settings.json',
    // Not .claude itself, where the history lives.
    signs: [
      'CLAUDE.md',
      ...['settings.json', 'settings.local.json', 'CLAUDE.md', 'commands', 'agents', 'skills'].map(
        (name) => `.claude/${name}`,
      ),
    ],
    events: ['SessionStart', 'Stop'],
    entry: ({ command, seconds }) => nested({ command, timeout: seconds }),
  },
  codex: {
    file: '.codex/hooks.json',
    signs: ['.codex'],
    notice: 'Codex skips hooks, without a word, until you trust them. Open /hooks in Codex and trust both.',
    events: ['SessionStart', 'Stop'],
    entry: ({ command, seconds }) => nested({ command, timeout: seconds }),
  },
  gemini: {
    file: '.gemini/settings.json',
    signs: ['.gemini', 'GEMINI.md'],
    notice: 'Gemini CLI runs the hooks only in a trusted folder, and only when it is started in this one.',
    events: ['SessionStart', 'AfterAgent'],
    entry: ({ command, seconds }) => nested({ name: 'quality-ratchet', command, timeout: seconds * 1000 }),
  },
  copilot: {
    file: '.github/hooks/quality-ratchet.json',
    signs: ['.github/copilot-instructions.md', '.github/hooks', '.github/instructions'],
    events: ['sessionStart', 'agentStop'],
    entry: ({ command, seconds }) => ({
      type: 'command',
      bash: command,
      powershell: command,
      timeoutSec: seconds,
    }),
    version: 1,
  },
  cursor: {
    file: '.cursor/hooks.json',
    signs: ['.cursor', '.cursorrules'],
    events: ['sessionStart', 'stop'],
    entry: ({ command, seconds }) => ({ command, timeout: seconds }),
    version: 1,
  },
};

const COMMAND_KEYS = ['command', 'bash', 'powershell'];

/** The agent waits longer than the hook does, so that it is the hook that reports a timeout. */
const GRACE_SECONDS = 60;

/** What the person has to do before an agent runs the hooks that `init` wrote. */
export function hookNotices(agents: Agent[]): string[] {
  return agents.flatMap((agent) => SETTINGS[agent].notice ?? []);
}

export function detectAgents({ dir, root }: Workspace): Agent[] {
  return AGENTS.filter((agent) =>
    SETTINGS[agent].signs.some((sign) => [dir, root].some((folder) => existsSync(join(folder, sign)))),
  );
}

/** The agents whose settings call the hook. */
export function installedAgents(workspace: Workspace): Agent[] {
  return AGENTS.filter((agent) => {
    const path = settingsPath(workspace, agent);
    return existsSync(path) && CALLS_THE_HOOK.test(readFileSync(path, 'utf8'));
  });
}

function settingsPath({ root, dir }: Workspace, agent: Agent): string {
  const { file } = SETTINGS[agent];
  return join(file.startsWith('.github/') ? root : dir, file);
}

/** `flags` are for a new entry. A line that already calls the hook is written afresh, with the flags that it has. */
export function planHooks(workspace: Workspace, agent: Agent, flags: string[]): Promise<Edit> {
  const { events, entry, version } = SETTINGS[agent];
  const path = settingsPath(workspace, agent);
  return planEdit(path, (before) => {
    const bom = before?.startsWith('\ufeff') ? '\ufeff' : '';
    let text = before?.trim() ? before.slice(bom.length) : '{}\n';
    const settings = readSettings(text, path, events);
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = {
      insertSpaces: !indent.startsWith('\t'),
      tabSize: indent.length,
      eol: lineEndOf(text),
    };
    const set = (place: JsonPath, value: unknown): void => {
      text = applyEdits(text, modify(text, place, value, { formattingOptions }));
    };

    if (version && settings.version === undefined) set(['version'], version);
    const commandWith = (given: string[]): string =>
      hookCommand(
        workspace,
        given.some((flag) => /^--agent(=|$)/.test(flag)) ? given : [...given, '--agent', agent],
      );
    const seconds = (workspace.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT) + GRACE_SECONDS;
    for (const event of events) {
      const calls = stringsIn(settings.hooks?.[event], ['hooks', event]).filter(
        ({ place, value }) => COMMAND_KEYS.includes(String(place.at(-1))) && CALLS_THE_HOOK.test(value),
      );
      if (calls.length === 0) set(['hooks', event, -1], entry({ command: commandWith(flags), seconds }));
      for (const { place, value } of calls) {
        const own = flagsIn(value);
        if (own && commandWith(own) !== value) set(place, commandWith(own));
      }
    }
    return bom + text;
  });
}

type JsonPath = (string | number)[];

function stringsIn(value: unknown, place: JsonPath): { place: JsonPath; value: string }[] {
  if (typeof value === 'string') return [{ place, value }];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value ?? {});
  return entries.flatMap(([key, inner]) => stringsIn(inner, [...place, key]));
}

interface Settings {
  version?: unknown;
  hooks?: Record<string, unknown>;
}

function readSettings(text: string, path: string, events: string[]): Settings {
  const errors: ParseError[] = [];
  const settings = parse(text, errors, { allowTrailingComma: true }) as Settings;
  const isTable = (value: unknown): boolean =>
    typeof value === 'object' && value !== null && !Array.isArray(value);
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length;
    throw new Refusal(
      `${path} is not valid JSON (${printParseErrorCode(error.error)} on line ${line}), so nothing was written.`,
    );
  }
  const { hooks = {} } = isTable(settings) ? settings : { hooks: null };
  if (
    !isTable(hooks) ||
    events.some((event) => hooks?.[event] !== undefined && !Array.isArray(hooks[event]))
  ) {
    throw new Refusal(
      `${path} should hold an object whose "hooks" maps events to lists, so nothing was written.`,
    );
  }
  return settings;
}
