import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { messageOf, Refusal } from '../base/refusal.js';
import { refuseReserved } from '../base/reserved-names.js';
import { decodeText } from '../base/text.js';
import { DEFAULT_SETTINGS, DEFAULT_VERIFY_BUDGET, type Settings } from '../engine/model/settings.js';
import {
  ConfigSchema,
  HookSchema,
  MetricSchema,
  RulesSchema,
  SandboxSchema,
  VerifySchema,
} from './schema.js';

export interface Config {
  /** The file's JSON, which is how a configuration is stored. */
  written: object;
  settings: Settings;
  tests?: string[];
  coverage?: string[];
  lint?: string[];
  run?: string;
  build?: string;
  setup?: string;
  sandbox?: { network?: boolean; write?: string[] };
  checks?: Record<string, string>;
  /** Name -> the command that prints it. How each is judged is in `settings`. */
  metrics?: Record<string, string>;
  /** Absent when the probes are off. In seconds. */
  verify?: { budget: number };
  projects?: string[];
  hook?: { run?: string; timeout?: number; ignore?: string[] };
}

const KEYS_UNDER: Record<string, object> = {
  rules: RulesSchema.entries,
  hook: HookSchema.entries,
  sandbox: SandboxSchema.entries,
  verify: VerifySchema.entries,
  metrics: MetricSchema.entries,
};

/** `name` is what a refusal calls the file. */
export function parseConfig(bytes: Uint8Array, name: string): Config {
  let parsed: unknown;
  try {
    parsed = JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new Refusal(
      `${name} is not valid JSON (${messageOf(error)}). JSON allows no comments or trailing commas.`,
    );
  }
  return configOf(parsed, name);
}

export function configOf(parsed: unknown, name: string): Config {
  const result = v.safeParse(ConfigSchema, Array.isArray(parsed) ? 'a list' : parsed);
  if (!result.success) throw new Refusal(`${name}: ${explain(result.issues[0])}`);
  const written = parsed as Pick<Config, 'checks' | 'metrics'>;
  refuseReserved(`${name}: a check or metric`, Object.keys({ ...written.checks, ...written.metrics }));

  const { tests, coverage, lint, run, build, setup, sandbox, checks, verify, projects, hook, ...settings } =
    result.output;
  const commands = Object.entries(settings.metrics ?? {}).flatMap(([metric, { run: command }]) =>
    command === undefined ? [] : [[metric, command] as const],
  );
  delete settings.$schema;
  return {
    written,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    tests: listed(tests),
    coverage: listed(coverage),
    lint: listed(lint),
    run,
    build,
    setup,
    sandbox,
    checks,
    metrics: commands.length > 0 ? Object.fromEntries(commands) : undefined,
    verify: verify ? { budget: DEFAULT_VERIFY_BUDGET, ...(verify !== true && verify) } : undefined,
    projects: listed(projects),
    hook: hook && { ...hook, ignore: listed(hook.ignore) },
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
