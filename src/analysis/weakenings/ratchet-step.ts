// The ratchet's own workflow step, commands and hooks.
import { unpaired } from '../../base/tally.js';
import type { Weakening } from '../../engine/model/change.js';
import { DEFAULT_SETTINGS } from '../../engine/model/settings.js';
import { ciUnits, valueOf, type CiUnit } from '../ci-units.js';
import { commandLines, holdsCommands, keepsCommand } from '../commands.js';
import { lineAfter, pathOf } from '../edits.js';
import { yamlSettings } from '../settings-files.js';
import type { FileEdit } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

interface Input {
  fallback: string;
  isLooser: (old: string, now: string) => boolean;
}

const raised = (fallback: number): Input => ({
  fallback: String(fallback),
  isLooser: (old, now) => Number(now) > Number(old),
});
const flag = (fallback: string, loose: string): Input => ({
  fallback,
  isLooser: (_, now) => now.toLowerCase() === loose,
});
// Another series or store starts with no baseline.
const restarts = (fallback: string): Input => ({ fallback, isLooser: () => true });

const linesOf = (input: string): string[] => input.split('\n').map((line) => line.trim());
const list: Input = {
  fallback: 'none',
  isLooser: (old, now) =>
    old !== 'none' && now !== 'auto' && linesOf(old).some((line) => !linesOf(now).includes(line)),
};

const INPUTS: Record<string, Input> = {
  threshold: raised(DEFAULT_SETTINGS.threshold),
  window: raised(DEFAULT_SETTINGS.window),
  'fail-on-degradation': flag('false', 'false'),
  comment: flag('true', 'false'),
  partial: flag('false', 'true'),
  command: { fallback: 'record', isLooser: (_, now) => /^(accept|reset|stats|comment)$/.test(now) },
  'expected-shards': { fallback: '0', isLooser: (old, now) => Number(now) < Number(old) },
  // A step that read reports and now runs the tests itself has no command to compare.
  run: { fallback: 'none', isLooser: (old, now) => old !== 'none' && !keepsCommand(old, now) },
  verify: flag('false', 'false'),
  lint: list,
  projects: list,
  name: restarts('default'),
  history: restarts('actions'),
  'history-file': restarts('.claude/quality_history.json'),
};

/** Inputs whose lines are `name: value`. */
const NAMED_VALUES = [
  { input: 'checks', noun: 'check', valueNoun: 'outcome' },
  { input: 'metrics', noun: 'metric', valueNoun: 'value' },
];

export const loosenedStep: WeakeningFinder = ({ edits }) => {
  const { before, after } = ciUnits(edits);
  const isRatchet = (unit: CiUnit): boolean => /(^|\/)quality-ratchet(@|\/|$)/i.test(valueOf(unit, 'uses'));
  const unclaimed = new Set(after.filter(isRatchet));
  const identity = (unit: CiUnit): string => valueOf(unit, 'with.name') + valueOf(unit, 'with.command');
  const weakenings: Weakening[] = [];
  let orphans = before.filter(isRatchet);
  for (const key of [(unit: CiUnit) => unit.job + identity(unit), identity, () => '']) {
    orphans = orphans.filter((old) => {
      const now = [...unclaimed].find((unit) => key(unit) === key(old));
      if (!now) return true;
      unclaimed.delete(now);
      weakenings.push(...loosenedInputs(old, now), ...lostTriggers(old, now));
      return false;
    });
  }
  return [...weakenings, ...orphans.map(({ edit, line }) => removal(edit, line, 'the quality-ratchet step'))];
};

function loosenedInputs(old: CiUnit, now: CiUnit): Weakening[] {
  const report = (input: string, description: string): Weakening => ({
    file: now.edit.after?.path ?? '',
    line: now.settings.get(`with.${input}`)?.line ?? now.line,
    description,
  });
  const loosened = Object.entries(INPUTS).flatMap(([input, { fallback, isLooser }]) => {
    const [was = '', is = ''] = [old, now].map((unit) => valueOf(unit, `with.${input}`) || fallback);
    if (was.toLowerCase() === is.toLowerCase() || !isLooser(was, is)) return [];
    return report(
      input,
      `changes the ratchet's input ${input} from ${linesOf(was).join(', ')} to ${linesOf(is).join(', ')}`,
    );
  });
  const lost = NAMED_VALUES.flatMap(({ input, noun, valueNoun }) => {
    const kept = namedValuesOf(now, input);
    return [...namedValuesOf(old, input)].flatMap(([name, value]) => {
      if (!kept.has(name)) return report(input, `removes the ratchet's ${noun} ${name}`);
      const isFixed = value.includes('${{') && !kept.get(name)?.includes('${{');
      return isFixed ? report(input, `gives the ratchet's ${noun} ${name} a fixed ${valueNoun}`) : [];
    });
  });
  return [...loosened, ...lost];
}

function namedValuesOf(unit: CiUnit, input: string): Map<string, string> {
  const rows = valueOf(unit, `with.${input}`).matchAll(/^\s*([^#\s].*?):\s+(.*)$/gm);
  return new Map(Array.from(rows, ([, name = '', outcome = '']) => [name, outcome]));
}

function lostTriggers(old: CiUnit, now: CiUnit): Weakening[] {
  const [was = [], is = []] = [old.edit.before, now.edit.after].map((file) =>
    ((file && yamlSettings(file)) ?? []).filter(({ path }) => path[0] === 'on'),
  );
  const events = (settings: typeof was): string[] =>
    settings.map(({ path: [, key], value }) => (key === undefined || /^\d/.test(key) ? value : key));
  // A called workflow or a composite action runs on its caller's events.
  if (is.length === 0 || events(is).includes('workflow_call')) return [];
  return ['pull_request', 'push', 'merge_group']
    .filter((event) => events(was).includes(event) && !events(is).some((kept) => kept.startsWith(event)))
    .map((event) => ({
      file: now.edit.after?.path ?? '',
      line: is[0]?.line,
      description: `stops running the ratchet on ${event}`,
    }));
}

const HOOK_FILE = /(^|\/)\.(claude|codex|gemini|cursor|github\/hooks)\/[^/]*\.json$/;

/** `quality-ratchet check` taken out of a script, or the hook out of an agent's settings. */
export const removedCommands: WeakeningFinder = ({ edits }) => {
  const calls = (side: keyof FileEdit): { command: string; edit: FileEdit; line: number }[] =>
    edits.flatMap((edit) => {
      const file = edit[side];
      if (!file || !(holdsCommands(file) || HOOK_FILE.test(file.path))) return [];
      return commandLines(file).flatMap(({ text, line }) => {
        const command = /quality-ratchet\b.*?\s(check|verify|guard|hook)\b(?!:)/.exec(text)?.[1];
        return command ? { command, edit, line } : [];
      });
    });
  const [gone] = unpaired(calls('before'), calls('after'), ({ command }) => command);
  return gone.map(({ command, edit, line }) => removal(edit, line, `a call of quality-ratchet ${command}`));
};

function removal(edit: FileEdit, line: number, what: string): Weakening {
  return { file: pathOf(edit), line: lineAfter(edit, line), description: `removes ${what}` };
}
