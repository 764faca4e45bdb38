// Running every check once, and adding up what they reported.
import { recordRun } from '../pipeline/record.js';
import { readSeries } from '../pipeline/local-series.js';
import type { Workspace } from '../pipeline/workspace.js';
import { lastGoodCheckpoint } from '../engine/baseline.js';
import type { CheckOutcome, Checkpoint } from '../engine/checkpoint.js';
import type { Results } from '../engine/results.js';
import { counted } from '../engine/wording.js';
import type { Check, CheckRun, runCheck } from './checks.js';
import type { Session } from './session.js';
import { CHECK_OUTPUT_REF, undoingWrites } from './working-tree.js';

/** By the check's name. */
export type Round = Map<string, CheckRun>;

export interface RoundOrder {
  label: 'before' | 'after' | 'again';
  checks: Check[];
  run: typeof runCheck;
}

export function runRound(
  session: Session,
  workspace: Workspace,
  { label, checks, run }: RoundOrder,
): Promise<Round> {
  const { dir, root, config } = workspace;
  const { tests, coverage } = config;
  const runAll = async (): Promise<Round> => {
    const round: Round = new Map();
    for (const check of checks) {
      const result = await run(check, {
        cwd: dir,
        root,
        tests,
        coverage,
        output: null,
        timeoutMs: session.timeoutMs,
      });
      const how =
        result.command === null ? '' : ` (${result.command}${result.timedOut ? ', timed out' : ''})`;
      session.say(`${label}: ${check.name} ${result.outcome}${how}`);
      round.set(check.name, result);
    }
    return round;
  };
  return undoingWrites(root, runAll, (paths) => {
    const what = `${counted(paths.length, 'file')} that git does not ignore, such as ${paths[0] ?? ''}`;
    session.say(`The checks wrote ${what}. That is undone; a copy is in ${CHECK_OUTPUT_REF}.`);
  });
}

export function outcomesOf(round: Round): Record<string, CheckOutcome> {
  return Object.fromEntries([...round].map(([name, { outcome }]) => [name, outcome]));
}

/** The tests of all checks, and the coverage of the first that has any. */
export function resultsOf(round: Round): Results {
  const all = [...round.values()].flatMap(({ results }) => results ?? []);
  return {
    tests: all.some(({ tests }) => tests) ? all.flatMap(({ tests }) => tests ?? []) : null,
    coverage: all.find(({ coverage }) => coverage)?.coverage ?? null,
    sources: all.flatMap(({ sources }) => sources),
    notices: [...new Set(all.flatMap(({ notices }) => notices))],
  };
}

/**
 * Adds a round to the history under the git directory. One that may have measured other things than
 * `record` does is partial there, or the difference would read as lost tests or a lost report.
 */
export async function remember(workspace: Workspace, round: Round): Promise<Checkpoint> {
  const { config } = workspace;
  const results = resultsOf(round);
  const usual = lastGoodCheckpoint(await readSeries(workspace), config.settings);
  const lacksCoverage = typeof usual?.coverage === 'number' && !results.coverage;
  const partial = config.checks !== undefined || config.run !== undefined || !results.tests || lacksCoverage;
  return (await recordRun(workspace, { results, checks: outcomesOf(round), store: 'local', partial }))
    .checkpoint;
}
