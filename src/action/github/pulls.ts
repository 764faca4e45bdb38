import { queuedNumberOf, type FinishedRun } from '../event.js';
import { PAGE_SIZE, type Api } from './api.js';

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

export async function pullNumbered(api: Api, number: number): Promise<Pull> {
  return (await api.rest.pulls.get({ ...api.repo, pull_number: number })).data;
}

/** The pull requests whose merge put `commit` on `branch`. */
export async function mergedPullsOf(api: Api, commit: string, branch: string): Promise<Pull[]> {
  const { data } = await api.rest.repos.listPullRequestsAssociatedWithCommit({
    ...api.repo,
    commit_sha: commit,
  });
  return data.filter((pull) => pull.merged_at !== null && pull.base.ref === branch);
}

/** The merge queue keeps a branch for each pull request, at the commit that would merge it. */
export async function queuedPulls(api: Api, branch: string): Promise<{ number: number; commit: string }[]> {
  const { data } = await api.rest.git.listMatchingRefs({
    ...api.repo,
    ref: `heads/gh-readonly-queue/${branch}/`,
  });
  return data.flatMap(({ ref, object }) => {
    const number = queuedNumberOf(ref);
    return number ? [{ number, commit: object.sha }] : [];
  });
}

/** The open pull requests whose head is still the one that a run tested. */
export async function openPullsAt(api: Api, head: FinishedRun['head']): Promise<number[]> {
  const query = { ...api.repo, head: `${head.owner}:${head.branch}`, per_page: PAGE_SIZE };
  const { data } = await api.rest.pulls.list({ ...query, state: 'open' });
  return data
    .filter((pull) => pull.head.sha === head.commit)
    .filter((pull) => (pull.head.repo as { id: number } | null)?.id === head.repositoryId)
    .map(({ number }) => number);
}
