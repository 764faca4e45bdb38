import { isAbsolute, join } from 'node:path';
import { pathBetween } from '../base/paths.js';
import type { ReportGlobs } from '../engine/model/plan.js';

/** Globs that start at the folder `from`, written so that they start at `to`. */
export function rebased({ tests, coverage, lint }: ReportGlobs, from: string, to: string): ReportGlobs {
  const rebase = (glob: string): string => {
    if (glob.startsWith('!')) return `!${rebase(glob.slice(1))}`;
    return from === to || isAbsolute(glob) ? glob : pathBetween(to, join(from, glob)) || '.';
  };
  return { tests: tests?.map(rebase), coverage: coverage?.map(rebase), lint: lint?.map(rebase) };
}
