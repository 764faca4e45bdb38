import type { FinishedRun } from '../event.js';
import { PAGE_SIZE, type Api } from './api.js';

export const ACCEPT_LABEL = 'ratchet-accept';

export async function labelsOf(api: Api, number: number): Promise<string[]> {
  const { data } = await api.call(({ rest }, repo) => rest.pulls.get({ ...repo, pull_number: number }));
  return data.labels.map(({ name }) => name);
}

/** GitHub's labels ignore case. */
export function isAccepted(labels: string[]): boolean {
  return labels.some((label) => label.toLowerCase() === ACCEPT_LABEL);
}

/** The number of the pull request with the accept label whose merge put `commit` on `branch`. */
export async function acceptedMerge(api: Api, commit: string, branch: string): Promise<number | undefined> {
  const { data } = await api.call(({ rest }, repo) =>
    rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit }),
  );
  return data.find(
    (pull) =>
      pull.merged_at !== null && pull.base.ref === branch && isAccepted(pull.labels.map(({ name }) => name)),
  )?.number;
}

/** The open pull requests whose head is still the one that a run tested. */
export async function openPullsAt(api: Api, head: FinishedRun['head']): Promise<number[]> {
  const { data } = await api.call(({ rest }, repo) =>
    rest.pulls.list({ ...repo, state: 'open', head: `${head.owner}:${head.branch}`, per_page: PAGE_SIZE }),
  );
  return data
    .filter((pull) => pull.head.sha === head.commit)
    .filter((pull) => (pull.head.repo as { id: number } | null)?.id === head.repositoryId)
    .map(({ number }) => number);
}
