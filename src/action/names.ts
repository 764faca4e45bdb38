// What things are called on GitHub. Later releases find their history by these names.
import { createHash } from 'node:crypto';

export const PREFIX = 'quality-ratchet';

/** Whose history: a branch's or a pull request's, for one `name`. */
export interface Track {
  name: string;
  /** For a pull request, its head branch. */
  branch: string;
  pull?: { number: number; fork: boolean };
}

function hashOf(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}

/** Safe in a key, a file name and a comment on any system. Different texts give different slugs. */
export function slugOf(text: string): string {
  const slug = (text.toLowerCase().match(/[a-z0-9]+/g) ?? ['x']).join('-').slice(0, 40);
  return slug === text ? slug : `${slug}_${hashOf(text, 8)}`;
}

/** The ref whose cache holds the track. */
export function refOf({ branch, pull }: Track): string {
  return pull ? `refs/pull/${pull.number}/merge` : `refs/heads/${branch}`;
}

/** The artifact's name, and the start of the cache's keys. */
export function historyName(track: Track): string {
  return `${PREFIX}-history-v1-${slugOf(track.name)}-${hashOf(`${track.name}\n${refOf(track)}`, 12)}`;
}

export function reportName(name: string): string {
  return `${PREFIX}-report-${slugOf(name)}`;
}

export function verdictName(name: string): string {
  return `${PREFIX}-verdict-${slugOf(name)}`;
}

export function isOwnArtifact(artifactName: string): boolean {
  return ['history', 'report', 'verdict'].some((kind) => artifactName.startsWith(`${PREFIX}-${kind}-`));
}
