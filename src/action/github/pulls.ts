import { queuedNumberOf, type FinishedRun } from '../event.js';
import { encodePath, PAGE_SIZE, type Api, type Schema } from './api.js';

export const ACCEPT_LABEL = 'ratchet-accept';

export interface Pull {
  number: number;
  labels: { name: string }[];
  head: { sha: string };
}

/** GitHub's labels ignore case. */
export function isAccepted({ labels }: Pick<Pull, 'labels'>): boolean {
  return labels.some(({ name }) => name.toLowerCase() === ACCEPT_LABEL);
}

export function pullNumbered(api: Api, number: number): Promise<Pull> {
  return api.json<Schema<'pull-request'>>(`pulls/${number}`);
}

/** The pull requests whose merge put `commit` on `branch`. */
export async function mergedPullsOf(api: Api, commit: string, branch: string): Promise<Pull[]> {
  const data = await api.json<Schema<'pull-request-simple'>[]>(`commits/${commit}/pulls`);
  return data.filter((pull) => pull.merged_at !== null && pull.base.ref === branch);
}

/** The merge queue keeps a branch for each pull request, at the commit that would merge it. */
export async function queuedPulls(api: Api, branch: string): Promise<{ number: number; commit: string }[]> {
  const data = await api.json<Schema<'git-ref'>[]>(
    `git/matching-refs/heads/gh-readonly-queue/${encodePath(branch)}/`,
  );
  return data.flatMap(({ ref, object }) => {
    const number = queuedNumberOf(ref);
    return number ? [{ number, commit: object.sha }] : [];
  });
}

/** The open pull requests whose head is still the one that a run tested. */
export async function openPullsAt(api: Api, head: FinishedRun['head']): Promise<number[]> {
  const query = { state: 'open', head: `${head.owner}:${head.branch}`, per_page: PAGE_SIZE };
  const data = await api.json<Schema<'pull-request-simple'>[]>('pulls', { query });
  return data
    .filter((pull) => pull.head.sha === head.commit)
    .filter((pull) => (pull.head.repo as { id: number } | null)?.id === head.repositoryId)
    .map(({ number }) => number);
}
