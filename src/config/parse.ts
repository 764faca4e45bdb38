import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { jsonText } from '../engine/json.js';
import { messageOf, Refusal } from '../engine/refusal.js';
import { DEFAULT_SETTINGS, type Settings } from '../engine/settings.js';
import { ConfigSchema, HookSchema, RulesSchema } from './schema.js';

export interface Config {
  settings: Settings;
  tests?: string[];
  coverage?: string[];
  run?: string;
  checks?: Record<string, string>;
  hook?: { run?: string; timeout?: number };
}

const KEYS_UNDER: Record<string, object> = { rules: RulesSchema.entries, hook: HookSchema.entries };

/** `name` is what a refusal calls the file. */
export function parseConfig(bytes: Uint8Array, name: string): Config {
  let parsed: unknown;
  try {
    parsed = JSON.parse(jsonText(bytes));
  } catch (error) {
    throw new Refusal(
      `${name} is not valid JSON (${messageOf(error)}). JSON allows no comments or trailing commas.`,
    );
  }
  const result = v.safeParse(ConfigSchema, Array.isArray(parsed) ? 'a list' : parsed);
  if (!result.success) throw new Refusal(`${name}: ${explain(result.issues[0])}`);

  const { tests, coverage, run, checks, hook, ...settings } = result.output;
  delete settings.$schema;
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    tests: listed(tests),
    coverage: listed(coverage),
    run,
    checks,
    hook,
  };
}

function listed(globs: string | string[] | undefined): string[] | undefined {
  return typeof globs === 'string' ? [globs] : globs;
}

function explain(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null) return 'it must hold one JSON object.';
  if (issue.expected !== 'never') return `"${path}" is wrong. ${issue.message}.`;
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const known = (keys.length > 1 && KEYS_UNDER[keys[0] ?? '']) || ConfigSchema.entries;
  return `unknown key "${path}". Did you mean "${closest(keys.at(-1) ?? '', Object.keys(known))}"?`;
}
