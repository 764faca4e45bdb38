// The jobs and steps of CI files.
import { groupBy } from '../base/group.js';
import { CI_FILE } from './commands.js';
import { yamlSettings, type Setting } from './settings-files.js';
import type { FileEdit } from './text-file.js';

/** A job or a step. */
export interface CiUnit {
  edit: FileEdit;
  isStep: boolean;
  /** The key of the job that it is, or is in. */
  job: string;
  /** By the keys that lead to each from the unit, joined by dots, such as `with.threshold`. */
  settings: Map<string, Setting>;
  line: number;
}

/** The units on each side of the change. A file is left out if either side of it does not parse. */
export function ciUnits(edits: FileEdit[]): Record<keyof FileEdit, CiUnit[]> {
  const units: Record<keyof FileEdit, CiUnit[]> = { before: [], after: [] };
  for (const edit of edits) {
    const [before, after] = [edit.before, edit.after].map((file) =>
      file && CI_FILE.test(file.path) ? yamlSettings(file) : [],
    );
    if (!before || !after) continue;
    units.before.push(...unitsOf(before, edit));
    units.after.push(...unitsOf(after, edit));
  }
  return units;
}

/** How many of a path's keys lead to its unit. GitLab keeps its jobs at the top level. */
function unitDepth(path: string[]): number {
  const steps = path.lastIndexOf('steps');
  return steps >= 0 ? steps + 2 : path[0] === 'jobs' ? 2 : 1;
}

function unitsOf(settings: Setting[], edit: FileEdit): CiUnit[] {
  const groups = groupBy(settings, ({ path }) => path.slice(0, unitDepth(path)).join('\0'));
  return Array.from(groups.values(), (members) => {
    const [path, line] = [members[0]?.path ?? [], members[0]?.line ?? 1];
    const own = members.map((member) => [member.path.slice(unitDepth(path)).join('.'), member] as const);
    const job = path[path[0] === 'jobs' ? 1 : 0] ?? '';
    return { edit, isStep: path.includes('steps'), job, settings: new Map(own), line };
  });
}

export function valueOf(unit: CiUnit, key: string): string {
  return unit.settings.get(key)?.value.trim() ?? '';
}
