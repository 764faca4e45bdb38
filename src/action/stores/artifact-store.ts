import { join } from 'node:path';
import { BRANCH_EVENTS } from '../event.js';
import { Forbidden, NotFound, PAGE_SIZE, type Api } from '../github/api.js';
import {
  downloadArtifact,
  listArtifacts,
  timeOfArtifact,
  type ListedArtifact,
} from '../github/other-artifacts.js';
import type { RunArtifacts } from '../github/run-artifacts.js';
import { historyName, type Track } from '../names.js';
import { MAX_ENTRY_BYTES } from './entry.js';
import { writeFiles, type Files } from './files.js';
import type { EntryCopy, EntryStore, Listing } from './gather.js';

const MOST_PAGES = 10;
// An older entry than these has been absorbed, unless this many runs in a row failed to read it.
const ENOUGH = 25;

export interface ArtifactAccess {
  api: Api;
  /** `null` where GitHub has no artifacts. */
  artifacts: RunArtifacts | null;
  temp: string;
}

export class ArtifactStore implements EntryStore {
  readonly label = 'artifact';
  /** The token may not read other runs' artifacts. */
  forbidden = false;

  constructor(private readonly access: ArtifactAccess) {}

  async list(track: Track): Promise<Listing | null> {
    if (!this.access.artifacts || track.pull?.fork) return null;
    try {
      return await this.#listNewest(track);
    } catch (error) {
      // A personal token without the scope gets a 404.
      if (!(error instanceof Forbidden || error instanceof NotFound)) throw error;
      this.forbidden = true;
      return null;
    }
  }

  /** Returns the entry's id, or `null` where an artifact would never be read. */
  async save(track: Track, whole: boolean, files: Files): Promise<string | null> {
    if (!this.access.artifacts || track.pull?.fork) return null;
    const folder = join(this.access.temp, 'entry');
    await writeFiles(folder, files);
    // An earlier step or attempt may have taken the name. Its entry goes only when this one holds it.
    return String(await this.access.artifacts.upload(historyName(track), folder, { replace: whole }));
  }

  async #listNewest(track: Track): Promise<Listing> {
    const readPage = (page: number): ReturnType<typeof listArtifacts> =>
      listArtifacts(this.access.api, { name: historyName(track), page });
    const { total_count: total, artifacts: first } = await readPage(1);
    const pages = Array.from({ length: Math.ceil(total / PAGE_SIZE) }, (_, index) => index + 1);
    // GitHub promises no order, so the first page is asked which end is the new one.
    if (timeOfArtifact(first[0]) < timeOfArtifact(first.at(-1))) pages.reverse();

    const copies: EntryCopy[] = [];
    let read = 0;
    for (const page of pages.slice(0, MOST_PAGES)) {
      if (copies.length >= ENOUGH) break;
      const artifacts = page === 1 ? first : (await readPage(page)).artifacts;
      const own = artifacts.filter((artifact) => isFromBranch(artifact, track));
      copies.push(...own.filter(({ expired }) => !expired).map((artifact) => this.#copyOf(artifact, track)));
      // Expired artifacts stay listed, and all that are older have expired too.
      if (own.some(({ expired }) => expired)) return { copies };
      read++;
    }
    return { copies, capped: read < pages.length };
  }

  #copyOf(artifact: ListedArtifact, track: Track): EntryCopy {
    const { api } = this.access;
    const load = async (): Promise<Files | null> => {
      const runId = artifact.workflow_run?.id ?? 0;
      const { data: run } = await api.rest.actions.getWorkflowRun({ ...api.repo, run_id: runId });
      const trusted = track.pull ? run.event === 'pull_request' : BRANCH_EVENTS.includes(run.event);
      return trusted ? downloadArtifact(api, artifact, MAX_ENTRY_BYTES) : null;
    };
    return { id: String(artifact.id), createdAt: timeOfArtifact(artifact), load };
  }
}

/** A fork can give its branch and its artifact any name, but not this repository's id. */
function isFromBranch({ workflow_run: run }: ListedArtifact, { branch }: Track): boolean {
  return (
    run?.head_branch === branch && Boolean(run.repository_id) && run.head_repository_id === run.repository_id
  );
}
