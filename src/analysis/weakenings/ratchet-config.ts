// The ratchet's own configuration, loosened. A key that is absent stands for its default.
import { RULES } from '../../engine/rules/table.js';
import { DEFAULT_SETTINGS, LEVELS } from '../../engine/settings.js';
import { versionsAt } from '../edits.js';
import { asObject, settingsOf, parseJson, type Json } from '../settings-files.js';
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
  return [limits, ruleLevels, whatIsMeasured]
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

function whatIsMeasured(old: Json, now: Json): Loosening[] {
  const checks = asObject(now.checks);
  const loosenings = Object.entries(asObject(old.checks)).flatMap(([name, command]): Loosening[] => {
    const current = checks[name];
    if (current === command) return [];
    if (typeof current === 'string' && /^(true|:|exit 0|echo\b[^&|;]*)$/.test(current.trim()))
      return [[['checks', name], `gives the ratchet's check ${name} a command that cannot fail`]];
    const isKept = name in checks || Object.values(checks).includes(command);
    return isKept ? [] : [[['checks'], `removes the ratchet's check ${name}`]];
  });
  const isNone = (globs: unknown): boolean => Array.isArray(globs) && globs.length === 0;
  if (isNone(now.coverage) && !isNone(old.coverage))
    loosenings.push([['coverage'], 'stops the ratchet reading coverage']);
  const quickRun = asObject(now.hook).run;
  if (typeof quickRun === 'string' && quickRun !== asObject(old.hook).run)
    loosenings.push([['hook', 'run'], `has the hook run only ${quickRun}`]);
  return loosenings;
}
