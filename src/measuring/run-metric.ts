import { toolFolders } from '../ecosystems/project-folders.js';
import type { Unchecked } from '../engine/unchecked.js';
import { launch, type Supervision } from '../processes/launch.js';
import { notANumber, numberIn } from './metrics.js';

export type MetricRun = { value: number } | { unchecked: Unchecked; refusal?: string };

/** The value is the last line that the command prints, as a package manager prints its own lines first. */
export async function runMetric(name: string, command: string, supervision: Supervision): Promise<MetricRun> {
  const printed = { stdout: '', stderr: '' };
  const { exitCode, timedOut, tail } = await launch(
    { program: command, path: toolFolders(supervision.cwd, supervision.env) },
    { ...supervision, output: null, printed },
  );
  const text = printed.stdout.trim().split('\n').at(-1) ?? '';
  const value = numberIn(text);
  // `grep -c` exits with 1 when it counts none, as many tools do that count faults.
  if (value !== null && (exitCode === 0 || (exitCode === 1 && printed.stderr.trim() === '')))
    return { value };

  const unchecked = (cause: string): Unchecked => ({ rule: 'metric-worse', cause });
  if (exitCode === 0)
    return { unchecked: unchecked(notANumber(name, text)), refusal: notANumber(name, text) };
  const how = timedOut
    ? 'timed out.'
    : `failed: ${tail.split('\n').at(-1)?.slice(0, 300) || 'it printed nothing.'}`;
  return { unchecked: unchecked(`The metric ${name} has no value, as \`${command}\` ${how}`) };
}
