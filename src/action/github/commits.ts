// What a shallow checkout does not know about the repository's commits.
import { buffer } from 'node:stream/consumers';
import { NotFound, PAGE_SIZE, type Api } from './api.js';

const MOST_PAGES = 3;

export interface Nearest {
  commit: string;
  distance: number;
}

/** A commit and those before it, newest first. Each page is asked for once, and only when it is needed. */
export class Ancestors {
  readonly #pages: ReturnType<Api['rest']['repos']['listCommits']>[] = [];

  constructor(
    private readonly api: Api,
    private readonly start: string,
  ) {}

  /** `null` when none of `wanted` is among them, and `undefined` when none is within the commits searched. */
  async nearest(wanted: Set<string | undefined>): Promise<Nearest | null | undefined> {
    const parents = new Map<string, string[]>();
    for (let page = 1; page <= MOST_PAGES; page++) {
      const query = { ...this.api.repo, sha: this.start, per_page: PAGE_SIZE, page };
      const { data: commits } = await (this.#pages[page] ??= this.api.rest.repos.listCommits(query));
      for (const commit of commits)
        parents.set(
          commit.sha,
          commit.parents.map(({ sha }) => sha),
        );
      // The fewest steps would mislead: a merged branch leads back to where it began.
      const commit = commits.find(({ sha }) => wanted.has(sha))?.sha;
      if (commit) return { commit, distance: stepsBetween(this.start, commit, parents) };
      if (commits.length < PAGE_SIZE) return null;
    }
    return undefined;
  }
}

function stepsBetween(start: string, end: string, parents: Map<string, string[]>): number {
  const steps = new Map([[start, 0]]);
  for (const [commit, count] of steps) {
    for (const parent of parents.get(commit) ?? []) if (!steps.has(parent)) steps.set(parent, count + 1);
  }
  return steps.get(end) ?? parents.size;
}

export async function parentsOf(api: Api, commit: string): Promise<string[]> {
  const { data } = await api.rest.git.getCommit({ ...api.repo, commit_sha: commit });
  return data.parents.map(({ sha }) => sha);
}

/** `commits` are those that only `head` has, oldest first. */
export async function compare(
  api: Api,
  base: string,
  head: string,
): Promise<{ mergeBase: string; commits: string[] }> {
  const { data } = await api.rest.repos.compareCommitsWithBasehead({
    ...api.repo,
    basehead: `${base}...${head}`,
  });
  return { mergeBase: data.merge_base_commit.sha, commits: data.commits.map(({ sha }) => sha) };
}

/** `null` if the commit has no such file. */
export async function fileAt(api: Api, commit: string, path: string): Promise<Buffer | null> {
  try {
    const file = { ...api.repo, path, ref: commit, mediaType: { format: 'raw' } };
    return await api.download((request) => api.rest.repos.getContent({ ...file, request }), { read: buffer });
  } catch (error) {
    if (error instanceof NotFound) return null;
    throw error;
  }
}
