// The step's inputs, checked once.
import { getBooleanInput, getInput, getMultilineInput } from '@actions/core';
import { Refusal } from '../base/refusal.js';
import { DEFAULT_NAME, type CheckOutcome } from '../engine/model/checkpoint.js';
import { parseMetrics } from '../measuring/metrics.js';

const COMMANDS = ['record', 'check', 'stats', 'accept', 'reset', 'backfill', 'comment'] as const;
const STORES = ['actions', 'branch', 'file'] as const;

// Nobody means the shell's `true` or `false` as the tests.
const NO_RUN = ['', 'false'];
const USUAL_RUN = ['auto', 'true'];

// A cancelled step says nothing of the code.
const OUTCOMES = new Map<string, CheckOutcome>([
  ['success', 'pass'],
  ['failure', 'fail'],
  ['cancelled', 'skip'],
  ['skipped', 'skip'],
]);

export interface Inputs {
  command: (typeof COMMANDS)[number];
  name: string;
  workingDirectory: string;
  projects?: string[];
  /** A project's folder -> the name of the step that it used to have. */
  formerNames?: Record<string, string>;
  tests?: string[];
  coverage?: string[];
  lint?: string[];
  metrics?: Record<string, number>;
  /** The step may run the project's code. */
  mayRun: boolean;
  /** Absent where the configuration's command, or the runner found, is meant. */
  run?: string;
  verify: boolean;
  partial: boolean;
  checks?: Record<string, CheckOutcome>;
  commits?: number;
  reason: string;
  failOnDegradation: boolean;
  threshold?: number;
  window?: number;
  responseCount: number;
  comment: boolean;
  history: (typeof STORES)[number];
  historyBranch: string;
  historyFile: string;
  reportsArtifact?: string;
  expectedShards?: number;
  upload: string[];
  token: string;
}

export function readInputs(): Inputs {
  const command = choice('command', COMMANDS);
  const [run, verify, metrics] = [getInput('run'), flag('verify'), lines('metrics')];
  const inputs: Inputs = {
    command,
    name: getInput('name') || DEFAULT_NAME,
    workingDirectory: getInput('working-directory') || '.',
    projects: lines('projects'),
    formerNames: formerNames(),
    tests: lines('tests'),
    coverage: lines('coverage'),
    lint: lines('lint'),
    metrics: metrics && parseMetrics(metrics),
    mayRun:
      command === 'backfill' || (['record', 'check'].includes(command) && (verify || !NO_RUN.includes(run))),
    run: [...NO_RUN, ...USUAL_RUN].includes(run) ? undefined : run,
    verify,
    partial: flag('partial'),
    checks: checks(),
    commits: count('commits', 1),
    reason: getInput('reason'),
    failOnDegradation: flag('fail-on-degradation'),
    threshold: number('threshold', 'a number from 0 to 100', (value) => value <= 100),
    window: count('window', 1),
    responseCount: count('response-count', 0) ?? 1,
    comment: flag('comment', true),
    history: choice('history', STORES),
    historyBranch: getInput('history-branch') || 'quality-ratchet-history',
    historyFile: getInput('history-file') || '.claude/quality_history.json',
    reportsArtifact: getInput('reports-artifact') || undefined,
    expectedShards: count('expected-shards', 1),
    upload: lines('upload') ?? [],
    token: getInput('github-token'),
  };
  if (!inputs.token)
    throw new Refusal("The input github-token is empty. Leave it out to use the job's token.");
  if (inputs.expectedShards && !inputs.reportsArtifact) {
    throw new Refusal(
      "The input expected-shards needs reports-artifact, the pattern of the shards' artifacts.",
    );
  }
  if (inputs.command === 'accept' && !inputs.reason) {
    throw new Refusal('The command accept needs the input reason. Say why the change is acceptable.');
  }
  return inputs;
}

function invalid(name: string, expected: string): Refusal {
  return new Refusal(`The input ${name} must be ${expected}, not "${getInput(name)}".`);
}

// An empty input means its default: that is what `${{ inputs.x }}` gives on events other than a dispatch.

function choice<Option extends string>(name: string, options: readonly [Option, ...Option[]]): Option {
  const chosen = options.find((option) => option === (getInput(name) || options[0]));
  if (!chosen) throw invalid(name, `one of ${options.join(', ')}`);
  return chosen;
}

function flag(name: string, byDefault = false): boolean {
  try {
    return getInput(name) ? getBooleanInput(name) : byDefault;
  } catch {
    throw invalid(name, 'true or false');
  }
}

function number(name: string, expected: string, fits: (value: number) => boolean): number | undefined {
  const text = getInput(name);
  if (!text) return undefined;
  if (!/^\d*\.?\d+$/.test(text) || !fits(Number(text))) throw invalid(name, expected);
  return Number(text);
}

function count(name: string, least: number): number | undefined {
  return number(
    name,
    `a whole number from ${least}`,
    (value) => Number.isSafeInteger(value) && value >= least,
  );
}

function lines(name: string): string[] | undefined {
  const given = getMultilineInput(name).filter((line) => line && !line.startsWith('#'));
  return given.length > 0 ? given : undefined;
}

/** Reads lines of `name: value`. A name may hold a colon. */
function named<Value>(
  input: string,
  read: (text: string, line: string) => Value,
): Record<string, Value> | undefined {
  const entries = lines(input)?.map((line): [string, Value] => {
    const [, name = '', text = ''] = /^(.+):(.*)$/.exec(line) ?? [];
    return [name.trim(), read(text.trim(), line)];
  });
  return entries && Object.fromEntries(entries);
}

function checks(): Inputs['checks'] {
  return named('checks', (word, line) => {
    const outcome = OUTCOMES.get(word);
    if (outcome) return outcome;
    throw new Refusal(
      `The line "${line}" of the input checks must be "name: outcome", with one of ` +
        `${[...OUTCOMES.keys()].join(', ')}. An empty outcome means that no earlier step has that id.`,
    );
  });
}

function formerNames(): Inputs['formerNames'] {
  return named('former-names', (name, line) => {
    if (name) return name;
    throw new Refusal(`The line "${line}" of the input former-names must be "folder: name".`);
  });
}
