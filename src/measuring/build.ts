// Runs the project's `build`, and then each of its projects' own.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toolFolders } from '../ecosystems/detect.js';
import { partsOf, type Plan } from '../engine/model/plan.js';
import { launch, quotedError, type Ending } from '../processes/launch.js';
import { supervisionOf, type MeasureOptions } from './options.js';
import type { Site } from './site.js';

export interface FailedBuild extends Ending {
  project: string;
  command: string;
  /** A sentence. */
  cause: string;
}

export async function runBuilds(site: Site, plan: Plan, options: MeasureOptions): Promise<FailedBuild[]> {
  const failed: FailedBuild[] = [];
  for (const [project, { build: command }] of partsOf(plan)) {
    const supervision = { ...supervisionOf(site, options), cwd: join(site.dir, project) };
    if (!command || !existsSync(supervision.cwd)) continue;
    const ending = await launch({ program: command, path: await toolFolders(supervision) }, supervision);
    const how = ending.exceeded ? `ran out of ${ending.exceeded}.` : `failed${quotedError(ending.tail)}`;
    if (ending.exitCode !== 0)
      failed.push({ ...ending, project, command, cause: `The build \`${command}\` ${how}` });
  }
  return failed;
}
