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
import { CALLS_THE_HOOK, flagsIn, hookCommand, OUR_SCRIPT, safeFromPasting } from './hook-command.js';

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
  /** Keys that the stop's entry needs besides. A value that the person set stays. */
  atStop?: Record<string, unknown>;
  /** Keeps the agent from changing a line before a shell reads it. */
  escape?: (line: string) => string;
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
    escape: safeFromPasting,
  },
  copilot: {
    file: '.github/hooks/quality-ratchet.json',
    signs: ['.github/copilot-instructions.md', '.github/hooks', '.github/instructions'],
    notice:
      'Copilot CLI runs the hooks only in a trusted folder. With -p, trust it first or add --trust-folder.',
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
    // By default Cursor takes five follow-ups, perhaps for a whole conversation. The hook limits its own blocks.
    atStop: { loop_limit: null },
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
  const { events, entry, version, atStop } = SETTINGS[agent];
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
    const seconds = (workspace.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT) + GRACE_SECONDS;
    const command = commandFor(workspace, agent, flags);
    for (const event of events) {
      if (callsIn(settings, event).length === 0)
        set(['hooks', event, -1], { ...entry({ command, seconds }), ...(event === events[1] && atStop) });
    }
    for (const { place, value } of mendsFor(workspace, agent, settings)) set(place, value);
    return bom + text;
  });
}

/** Whether `init` would mend an entry that it wrote before. */
export function isOutdated(workspace: Workspace, agent: Agent): boolean {
  const text = readFileSync(settingsPath(workspace, agent), 'utf8');
  const settings = (parse(text) ?? {}) as Settings;
  return mendsFor(workspace, agent, settings).some(({ line }) => OUR_SCRIPT.test(line));
}

function commandFor(workspace: Workspace, agent: Agent, flags: string[]): string {
  const named = flags.some((flag) => /^--agent(=|$)/.test(flag)) ? flags : [...flags, '--agent', agent];
  const line = hookCommand(workspace, agent, named);
  return SETTINGS[agent].escape?.(line) ?? line;
}

/** A value to set in the entry that holds `line`. */
interface Mend {
  line: string;
  place: JsonPath;
  value: unknown;
}

function mendsFor(workspace: Workspace, agent: Agent, settings: Settings): Mend[] {
  const { events, escape, atStop = {} } = SETTINGS[agent];
  return events.flatMap((event) =>
    callsIn(settings, event).flatMap(({ place, value: line, entry }) => {
      const flags = flagsIn(line);
      const current = flags ? commandFor(workspace, agent, flags) : (escape?.(line) ?? line);
      const missing = Object.entries(event === events[1] ? atStop : {}).filter(([key]) => !(key in entry));
      return [
        ...(current === line ? [] : [{ line, place, value: current }]),
        ...missing.map(([key, value]) => ({ line, place: [...place.slice(0, -1), key], value })),
      ];
    }),
  );
}

function callsIn(settings: Settings, event: string): FoundString[] {
  return stringsIn(settings.hooks?.[event], ['hooks', event], {}).filter(
    ({ place, value }) => COMMAND_KEYS.includes(String(place.at(-1))) && CALLS_THE_HOOK.test(value),
  );
}

type JsonPath = (string | number)[];

interface FoundString {
  place: JsonPath;
  value: string;
  /** The object or list that holds it. */
  entry: object;
}

function stringsIn(value: unknown, place: JsonPath, entry: object): FoundString[] {
  if (typeof value === 'string') return [{ place, value, entry }];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value ?? {});
  return entries.flatMap(([key, inner]) => stringsIn(inner, [...place, key], value as object));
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
