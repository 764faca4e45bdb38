import { join } from 'node:path';
import { toolFolders } from '../ecosystems/detect.js';
import { metricsOf, REST, type Plan } from '../engine/model/plan.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { launch, type Supervision } from '../processes/launch.js';
import type { FailedBuild } from './build.js';
import { notANumber, numberIn } from './metrics.js';
import { supervisionOf, type MeasureOptions } from './options.js';
import type { MetricValues } from './plan-run.js';
import type { Site } from './site.js';

interface MetricRuns {
  values: MetricValues;
  unchecked: Unchecked[];
  /** Names a metric whose command printed something else. It is among the `unchecked`, too. */
  notANumber?: string;
}

export async function runMetrics(
  site: Site,
  plan: Plan,
  options: MeasureOptions,
  failedBuilds: FailedBuild[] = [],
): Promise<MetricRuns> {
  const runs: MetricRuns = { values: {}, unchecked: [] };
  for (const { folder, name, source } of metricsOf(plan)) {
    const build = failedBuilds.find(({ project }) => project === REST || project === folder);
    const supervision = { ...supervisionOf(site, options), cwd: join(site.dir, folder) };
    const run =
      typeof source === 'number'
        ? { value: source }
        : build
          ? { cause: `The metric ${name} has no value. ${build.cause}` }
          : await runMetric(name, source, supervision);
    if ('value' in run) (runs.values[folder] ??= {})[name] = run.value;
    else {
      runs.unchecked.push({ rule: 'metric-worse', cause: run.cause });
      if ('isNotANumber' in run) runs.notANumber ??= run.cause;
    }
  }
  return runs;
}

/** The value is the last line that the command prints, as a package manager prints its own lines first. */
async function runMetric(
  name: string,
  command: string,
  supervision: Supervision,
): Promise<{ value: number } | { cause: string; isNotANumber?: true }> {
  const printed = { stdout: '', stderr: '' };
  const { exitCode, exceeded, tail } = await launch(
    { program: command, path: await toolFolders(supervision) },
    { ...supervision, output: null, printed },
  );
  const text = printed.stdout.trim().split('\n').at(-1) ?? '';
  const value = numberIn(text);
  // `grep -c` exits with 1 when it counts none, as many tools do that count faults.
  if (value !== null && (exitCode === 0 || (exitCode === 1 && printed.stderr.trim() === '')))
    return { value };
  if (exitCode === 0) return { cause: notANumber(name, text), isNotANumber: true };
  const how = exceeded
    ? `ran out of ${exceeded}.`
    : `failed: ${tail.split('\n').at(-1)?.slice(0, 300) || 'it printed nothing.'}`;
  return { cause: `The metric ${name} has no value, as \`${command}\` ${how}` };
}
