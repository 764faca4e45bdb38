// The ratchet's own configuration, loosened. A key that is absent stands for its default.
import { DEFAULT_SETTINGS, DEFAULT_VERIFY_BUDGET, LEVELS } from '../../engine/model/settings.js';
import { RULES } from '../../engine/rules/table.js';
import { keepsCommand } from '../commands.js';
import { versionsAt } from '../edits.js';
import { asObject, parseJson, settingsOf, type Json } from '../settings-files.js';
import type { WeakeningFinder } from './finder.js';

/** The keys that lead to the setting, and what happened to it. */
type Loosening = [path: string[], description: string];

const CEILINGS = ['threshold', 'warnThreshold', 'window', 'maxResponses'] as const;
const STRICTEST_FIRST: unknown[] = [...LEVELS, 'off'];

export const loosenedConfig: WeakeningFinder = ({ edits, configPath }) => {
  const { before, after } = versionsAt(edits, configPath);
  const [old, now] = [before ? parseJson(before) : {}, after ? parseJson(after) : {}];
  if (!old || !now) return [];
  const settings = after ? settingsOf(after) : [];
  return [limits, ruleLevels, commands, checks, metrics, whatIsRead, probes, sandbox]
    .flatMap((compare) => compare(old, now))
    .map(([path, description]) => {
      const setting = settings.find((candidate) => candidate.path.join() === path.join());
      return { file: configPath, line: setting?.line ?? (after ? 1 : undefined), description };
    });
};

function limits(old: Json, now: Json): Loosening[] {
  const raised = CEILINGS.flatMap((key): Loosening[] => {
    const [was, is] = [Number(old[key] ?? DEFAULT_SETTINGS[key]), Number(now[key] ?? DEFAULT_SETTINGS[key])];
    return is > was ? [[[key], `raises the ratchet's ${key} from ${was} to ${is}`]] : [];
  });
  const key = 'minPatchCoverage';
  const [was, is] = [Number(old[key] ?? 0), Number(now[key] ?? 0)];
  if (is < was)
    raised.push([[key], key in now ? `lowers ${key} from ${was} to ${is}` : `removes ${key} (was ${was})`]);
  return raised;
}

function ruleLevels(old: Json, now: Json): Loosening[] {
  return RULES.flatMap(({ id, level }): Loosening[] => {
    const [was, is] = [old, now].map((config): unknown => asObject(config.rules)[id] ?? level);
    if (STRICTEST_FIRST.indexOf(is) <= STRICTEST_FIRST.indexOf(was)) return [];
    return [[['rules', id], `lowers the rule ${id} from ${String(was)} to ${String(is)}`]];
  });
}

/** Whether one command asks less than another cannot be told, so any change counts but a further `&&`. */
function commands(old: Json, now: Json): Loosening[] {
  const quickRun = asObject(now.hook).run;
  return [
    ...changedCommand(['run'], 'test command', old.run, now.run),
    ...(old.build === undefined ? [] : changedCommand(['build'], 'build command', old.build, now.build)),
    ...(typeof quickRun === 'string' && quickRun !== asObject(old.hook).run
      ? [[['hook', 'run'], `has the hook run only ${quickRun}`] satisfies Loosening]
      : []),
  ];
}

function changedCommand(path: string[], what: string, old: unknown, now: unknown): Loosening[] {
  const [was = '', is = ''] = [old, now].map((command) =>
    typeof command === 'string' ? command.trim() : '',
  );
  // A swallowed failure has a finder of its own.
  if (keepsCommand(was, is) || is.startsWith(`${was} ||`)) return [];
  if (/^(true|:|exit 0|echo\b[^&|;]*)$/.test(is) && path[0] !== 'metrics')
    return [[path, `gives the ratchet's ${what} a command that cannot fail`]];
  return [[path, `changes the ratchet's ${what} from ${was || 'the default'} to ${is || 'the default'}`]];
}

function checks(old: Json, now: Json): Loosening[] {
  const current = asObject(now.checks);
  return Object.entries(asObject(old.checks)).flatMap(([name, command]): Loosening[] => {
    if (Object.values(current).includes(command)) return [];
    if (name in current) return changedCommand(['checks', name], `check ${name}`, command, current[name]);
    return [[['checks'], `removes the ratchet's check ${name}`]];
  });
}

function metrics(old: Json, now: Json): Loosening[] {
  return Object.entries(asObject(old.metrics)).flatMap(([name, settings]): Loosening[] => {
    const [was, is] = [asObject(settings), asObject(asObject(now.metrics)[name])];
    if (!(name in asObject(now.metrics))) return [[['metrics'], `removes the ratchet's metric ${name}`]];
    const found = changedCommand(['metrics', name, 'run'], `metric ${name}`, was.run, is.run);
    if ((was.better ?? 'lower') !== (is.better ?? 'lower'))
      found.push([['metrics', name, 'better'], `turns round which way is better for the metric ${name}`]);
    const [from = '', to = ''] = [was, is].map(({ tolerance = 0 }) =>
      JSON.stringify(tolerance).replaceAll('"', ''),
    );
    // A number and a percentage cannot be compared.
    if (parseFloat(to) > (from.endsWith('%') === to.endsWith('%') ? parseFloat(from) : 0))
      found.push([
        ['metrics', name, 'tolerance'],
        `raises the tolerance of the metric ${name} from ${from} to ${to}`,
      ]);
    return found;
  });
}

function whatIsRead(old: Json, now: Json): Loosening[] {
  const found: Loosening[] = [];
  const isNone = (globs: unknown): boolean => Array.isArray(globs) && globs.length === 0;
  if (isNone(now.coverage) && !isNone(old.coverage))
    found.push([['coverage'], 'stops the ratchet reading coverage']);

  for (const key of ['lint', 'projects'])
    for (const glob of now[key] === 'auto' ? [] : lacking(old[key], now[key]))
      found.push([[key], `takes ${glob} out of the ratchet's ${key}`]);
  for (const glob of lacking(asObject(now.hook).ignore, asObject(old.hook).ignore))
    found.push([['hook', 'ignore'], `has the hook ignore ${glob}`]);
  return found;
}

function lacking(from: unknown, within: unknown): string[] {
  return [from ?? []]
    .flat()
    .flatMap((item) => (typeof item === 'string' && ![within].flat().includes(item) ? item : []));
}

function sandbox(old: Json, now: Json): Loosening[] {
  const [was, is] = [asObject(old.sandbox), asObject(now.sandbox)];
  const found = lacking(is.write, was.write).map((path): Loosening => [
    ['sandbox', 'write'],
    `lets tests in the sandbox write to ${path}`,
  ]);
  if (is.network === true && was.network !== true)
    found.push([['sandbox', 'network'], 'lets damaged code reach the network']);
  return found;
}

function probes(old: Json, now: Json): Loosening[] {
  if (!old.verify) return [];
  if (!now.verify) return [[['verify'], 'turns verify off']];
  const [was = 0, is = 0] = [old, now].map(({ verify }) =>
    Number(asObject(verify).budget ?? DEFAULT_VERIFY_BUDGET),
  );
  return is < was ? [[['verify', 'budget'], `lowers verify's budget from ${was} to ${is}`]] : [];
}
