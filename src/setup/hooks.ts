// Each agent's settings file, and the entries that make it call the hook.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  applyEdits,
  modify,
  parse,
  printParseErrorCode,
  type ParseError,
} from 'jsonc-parser/lib/esm/main.js';
import { AGENTS, type Agent } from '../agents/event.js';
import { repositoryPath, type Workspace } from '../pipeline/workspace.js';
import { DEFAULT_HOOK_TIMEOUT } from '../config/schema.js';
import { Refusal } from '../engine/refusal.js';
import { lineEndOf, planEdit, type Edit } from './edit.js';
import { shellWord } from './shell.js';

interface Call {
  bash: string;
  powershell: string;
  seconds: number;
}

interface AgentSettings {
  file: string;
  /** Files that show that the project is worked on with this agent. */
  signs: string[];
  events: [start: string, stop: string];
  entry: (call: Call) => object;
  version?: 1;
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
    entry: ({ bash, seconds }) => nested({ command: bash, timeout: seconds }),
  },
  codex: {
    file: '.codex/hooks.json',
    signs: ['.codex'],
    events: ['SessionStart', 'Stop'],
    entry: ({ bash, seconds }) => nested({ command: bash, timeout: seconds }),
  },
  gemini: {
    file: '.gemini/settings.json',
    signs: ['.gemini', 'GEMINI.md'],
    events: ['SessionStart', 'AfterAgent'],
    entry: ({ bash, seconds }) => nested({ name: 'quality-ratchet', command: bash, timeout: seconds * 1000 }),
  },
  copilot: {
    file: '.github/hooks/quality-ratchet.json',
    signs: ['.github/copilot-instructions.md', '.github/hooks', '.github/instructions'],
    events: ['sessionStart', 'agentStop'],
    entry: ({ bash, powershell, seconds }) => ({ type: 'command', bash, powershell, timeoutSec: seconds }),
    version: 1,
  },
  cursor: {
    file: '.cursor/hooks.json',
    signs: ['.cursor', '.cursorrules'],
    events: ['sessionStart', 'stop'],
    entry: ({ bash, seconds }) => ({ command: bash, timeout: seconds }),
    version: 1,
  },
};

/** The agent waits longer than the hook does, so that it is the hook that reports a timeout. */
const GRACE_SECONDS = 60;

export function detectAgents({ dir, root }: Workspace): Agent[] {
  return AGENTS.filter((agent) =>
    SETTINGS[agent].signs.some((sign) => [dir, root].some((folder) => existsSync(join(folder, sign)))),
  );
}

/** `flags` are passed on to the hook. */
export function planHooks(workspace: Workspace, agent: Agent, flags: string[]): Promise<Edit> {
  const { file, events, entry, version } = SETTINGS[agent];
  const path = join(file.startsWith('.github/') ? workspace.root : workspace.dir, file);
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
    const set = (place: (string | number)[], value: unknown): void => {
      text = applyEdits(text, modify(text, place, value, { formattingOptions }));
    };

    if (version && settings.version === undefined) set(['version'], version);
    for (const event of events) {
      const installed = /quality-ratchet\S* hook\b/.test(JSON.stringify(settings.hooks?.[event] ?? []));
      if (!installed) set(['hooks', event, -1], entry(callOf(workspace, [...flags, '--agent', agent])));
    }
    return bom + text;
  });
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

/** The project's own install, else the one on PATH, else nothing: a teammate who has neither is not held up. */
function callOf(workspace: Workspace, flags: string[]): Call {
  const folders = [...new Set([workspace.dir, workspace.root])].map((folder) =>
    repositoryPath(workspace, join(folder, 'node_modules', '.bin')),
  );
  const bins = folders.map((folder) => `"$top"/${shellWord(folder)}`).join(':');
  const quoted = (word: string): string => `'${word.replaceAll("'", "''")}'`;
  return {
    bash:
      `top=$(git rev-parse --show-toplevel 2>/dev/null); PATH=${bins}:"$PATH"; ` +
      `command -v quality-ratchet >/dev/null 2>&1 && quality-ratchet hook ${flags.map(shellWord).join(' ')} || echo '{}'`,
    powershell:
      `$top = git rev-parse --show-toplevel; $env:PATH = ${folders.map((folder) => `$top + ${quoted(`/${folder};`)}`).join(' + ')} + $env:PATH; ` +
      `if (Get-Command quality-ratchet.cmd -ErrorAction SilentlyContinue) { quality-ratchet.cmd hook ${flags.map(quoted).join(' ')} } else { '{}' }`,
    seconds: (workspace.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT) + GRACE_SECONDS,
  };
}
