// A monorepo's run is kept as one checkpoint of pooled figures, and one in a series of its own for each project.
import { DEFAULT_NAME, type Checkpoint } from './checkpoint.js';
import { REST } from './plan.js';

/** A project's series is named by its folder, under the monorepo's name if that has one. */
export function seriesNameOf(folder: string, whole: string | undefined): string {
  if (whole !== undefined) return `${whole}/${folder}`;
  // The monorepo's own series has this name.
  return folder === DEFAULT_NAME ? `./${folder}` : folder;
}

/** The folders of a monorepo's run, with that of all that belongs to no project. None for a single project. */
export function foldersOf({ projects }: Pick<Checkpoint, 'projects'>): string[] {
  return projects ? [...projects, REST] : [];
}

/** A project's checkpoint as it stood when the monorepo's `moment` was made: a carried project's is an earlier one. */
export function projectAt(
  moment: Checkpoint,
  whole: Checkpoint[],
  project: Checkpoint[],
): Checkpoint | undefined {
  const earlier = whole.slice(0, whole.findIndex(({ id }) => id === moment.id) + 1);
  const ids = new Set<string | undefined>(earlier.map(({ id }) => id));
  return project.findLast(({ partOf: id, partial }) => !partial && ids.has(id));
}

/** An accept also forgets a series' peaks, so a project that is in order is left alone. */
export function checkpointsToAccept(whole: Checkpoint, projects: Checkpoint[]): Checkpoint[] {
  return [...projects.filter(({ errors, broken }) => errors?.length || broken), whole].filter(
    ({ partial }) => !partial,
  );
}
