// The one comment that each `name` keeps on a pull request.
import type { RunRef } from '../../engine/model/checkpoint.js';
import { PREFIX, slugOf } from '../names.js';
import { Forbidden, NotFound, PAGE_SIZE, type Api } from './api.js';

const DEFAULT_AUTHOR = 'github-actions[bot]';

export interface Post {
  pull: number;
  name: string;
  /** The run that the verdict is from. */
  run: RunRef;
  markdown: string;
}

interface Posted {
  id: number;
  url: string;
  author: string;
  run: RunRef;
}

/** Returns the comment's address. A comment from a later run is left as it is. */
export async function keepComment(api: Api, post: Post): Promise<string> {
  const body = `<!-- ${markerOf(post)} run=${post.run.id}.${post.run.attempt} -->\n${post.markdown}`;
  const [existing, ...spare] = await findOwn(api, post);
  if (existing) return settle(api, [existing, ...spare], post.run, body);

  const { data: created } = await api.rest.issues.createComment({
    ...api.repo,
    issue_number: post.pull,
    body,
  });
  // Another run may have made its own at the same moment.
  const [first, ...later] = await findOwn(api, post, created.user?.login).catch(() => []);
  return !first || first.id === created.id
    ? created.html_url
    : settle(api, [first, ...later], post.run, body);
}

function markerOf({ name }: Post): string {
  return `${PREFIX} name=${slugOf(name)}`;
}

/** The oldest comment stays, with the newest run's text. A spare from a later run is that run's to clear. */
async function settle(
  api: Api,
  [kept, ...spare]: [Posted, ...Posted[]],
  run: RunRef,
  body: string,
): Promise<string> {
  const isLater = (other: Posted): boolean => (other.run.id - run.id || other.run.attempt - run.attempt) > 0;
  if (![kept, ...spare].some(isLater)) {
    await api.rest.issues.updateComment({ ...api.repo, comment_id: kept.id, body });
  }
  for (const { id } of spare.filter((other) => !isLater(other))) {
    await api.rest.issues.deleteComment({ ...api.repo, comment_id: id }).catch((error: unknown) => {
      if (!(error instanceof NotFound)) throw error;
    });
  }
  return kept.url;
}

/** Oldest first. Anyone can paste the marker, so the author counts too. */
async function findOwn(api: Api, post: Post, knownAuthor?: string): Promise<Posted[]> {
  const marker = new RegExp(`^<!-- ${markerOf(post)} run=(\\d+)\\.(\\d+) -->`);
  const query = { ...api.repo, issue_number: post.pull, per_page: PAGE_SIZE };
  const comments = await api.paginate(api.rest.issues.listComments, query);
  const marked = comments.flatMap(({ id, html_url: url, user, body }): Posted[] => {
    const [, runId, attempt] = marker.exec(body ?? '') ?? [];
    const run = { id: Number(runId), attempt: Number(attempt) };
    return runId && user ? [{ id, url, author: user.login, run }] : [];
  });
  if (marked.every(({ author }) => author === DEFAULT_AUTHOR)) return marked;
  const own = [DEFAULT_AUTHOR, knownAuthor ?? (await loginOf(api))];
  return marked.filter(({ author }) => own.includes(author));
}

async function loginOf(api: Api): Promise<string> {
  try {
    return (await api.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (!(error instanceof Forbidden)) throw error;
    // Only GraphQL tells an app's token whose it is.
    const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
    return viewer.login.replace(/(\[bot\])?$/, '[bot]');
  }
}
