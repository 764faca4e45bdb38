import { pathBetween } from '../base/paths.js';
import type { Diff } from '../engine/model/diff.js';
import type { Results, TestResult } from '../engine/model/results.js';
import type { Settings } from '../engine/model/settings.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import type { Site } from '../measuring/site.js';

/** A change that has been measured, and how to experiment on it. */
export interface ProbeJob extends Pick<MeasureOptions, 'signal' | 'log'> {
  site: Site;
  plan: Plan;
  diff: Diff;
  /** The commit or tree that the diff starts from. */
  base: string;
  /** The commit or tree that it ends at; by default the working tree. */
  tree?: string;
  /** What the tests gave on the new code, outside any copy. */
  current: Pick<Results, 'tests' | 'coverage'>;
  /** `null` where they are not known; the base is then run when that matters. */
  baselineTests: TestResult[] | null;
  settings: Pick<Settings, 'rules'>;
  /** In seconds, for all experiments together. */
  budget: number;
  onProgress?: (line: string) => void;
}

/** From the root, and empty for the root itself. */
export function projectFolder({ site }: ProbeJob): string {
  return pathBetween(site.root, site.dir);
}

export function isInProject(job: ProbeJob, path: string): boolean {
  const folder = projectFolder(job);
  return folder === '' || path.startsWith(`${folder}/`);
}
