// Running the checks once, and recording what they gave.
import type { Assessment } from '../assess/assess.js';
import { counted } from '../base/wording.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { measure } from '../measuring/measure.js';
import type { Plan } from '../measuring/plan.js';
import type { Measured, StepRun } from '../measuring/step-run.js';
import { readSeries } from '../workspace/local-series.js';
import { recordRun } from '../workspace/record.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Session } from './session.js';
import { CHECK_OUTPUT_REF, undoingWrites } from './working-tree.js';

/** Before the task, a check that cannot start is refused. After it, it has failed: the task may have broken package.json. */
export function runChecks(
  session: Session,
  workspace: Workspace,
  plan: Plan,
  label: 'before' | 'after' | 'again',
): Promise<Measured> {
  const onStep = ({ step, outcome, command, exceeded }: StepRun): void => {
    const how = command === null ? '' : ` (${command}${exceeded ? ', timed out' : ''})`;
    session.say(`${label}: ${step.name} ${outcome}${how}`);
  };
  const options = { timeoutMs: session.timeoutMs, lenient: label !== 'before', onStep };
  return undoingWrites(
    workspace.root,
    () => measure(workspace, plan, options),
    (paths) => {
      const what = `${counted(paths.length, 'file')} that git does not ignore, such as ${paths[0] ?? ''}`;
      session.say(`The checks wrote ${what}. That is undone; a copy is in ${CHECK_OUTPUT_REF}.`);
    },
  );
}

/**
 * Adds a checkpoint to the history under the git directory. One that may have measured other things than
 * `record` does is partial there, or the difference would read as lost tests or a lost report.
 */
export async function remember(workspace: Workspace, results: Measured): Promise<Assessment> {
  const { config } = workspace;
  const usual = lastGoodCheckpoint(await readSeries(workspace), config.settings);
  const lacksCoverage = typeof usual?.coverage === 'number' && !results.coverage;
  const partial = config.checks !== undefined || config.run !== undefined || !results.tests || lacksCoverage;
  return recordRun(workspace, { results, store: 'local', partial });
}
