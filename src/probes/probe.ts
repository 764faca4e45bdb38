// A probe tests the claim that a suite is green. Each is a file here, and a row of the table in run.ts.
import { join } from 'node:path';
import { isWithin } from '../base/paths.js';
import type { Diff } from '../engine/model/diff.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { Plan } from '../engine/model/plan.js';
import type { ProbeResults } from '../engine/model/probe-results.js';
import type { TestResult } from '../engine/model/results.js';
import type { Settings } from '../engine/model/settings.js';
import type { MeasureOptions } from '../measuring/options.js';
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
  current: Pick<Measurement, 'tests' | 'coverage' | 'reach'>;
  /** `null` where they are not known; the base is then run when that matters. */
  baselineTests: TestResult[] | null;
  /** The project that holds a path from the root. */
  projectOf: (path: string) => { folder: string; settings: Pick<Settings, 'rules'> };
  budget: Budget;
  /** A file in which evidence is kept for later runs under the same conditions. */
  memory?: string;
  onProgress?: (line: string) => void;
}

export interface Budget {
  /** For all experiments together. */
  seconds: number;
  /** How to get more, where that is not the setting `verify.budget`. */
  cure?: string;
}

/** Something that a probe is to find out about. */
export interface Subject {
  /** From the root. Its project's settings say whether it is tried. */
  file: string;
  name: string;
  /** All else that tells it from another, such as the damage to be tried. Evidence is remembered by it. */
  question?: string;
  /** It is no gap in the verdict if there is no time or no sandbox for it. */
  isOptional?: boolean;
  /** What is known of it with no experiment. */
  answer?: ProbeEvidence;
}

/** What an experiment showed. It goes to the project that holds `file`. */
export interface ProbeEvidence extends Partial<ProbeResults> {
  file: string;
  /** Nothing more is to be found out about this subject. */
  settles?: Subject;
  /** The one test file that showed it. The evidence holds as long as nothing changes that this file runs. */
  restsOn?: string;
}

export function isInProject(job: ProbeJob, path: string): boolean {
  return isWithin(job.site.dir, join(job.site.root, path));
}
