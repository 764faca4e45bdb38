// The one comment that each `name` keeps on a pull request.
import { text } from 'node:stream/consumers';
import type { RunRef } from '../../engine/model/checkpoint.js';
import { PREFIX, slugOf } from '../names.js';
import { Forbidden, NotFound, PAGE_SIZE, type Api, type Schema } from './api.js';

const DEFAULT_AUTHOR = 'github-actions[bot]';
// GitHub takes no more than 2,500 comments on a pull request.
const MOST_PAGES = 25;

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

  const created = await api.json<Schema<'issue-comment'>>(`issues/${post.pull}/comments`, {
    method: 'POST',
    body: { body },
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
    await api.json(`issues/comments/${kept.id}`, { method: 'PATCH', body: { body } });
  }
  for (const { id } of spare.filter((other) => !isLater(other))) {
    await api.read(`issues/comments/${id}`, { method: 'DELETE' }, text).catch((error: unknown) => {
      if (!(error instanceof NotFound)) throw error;
    });
  }
  return kept.url;
}

/** Oldest first. Anyone can paste the marker, so the author counts too. */
async function findOwn(api: Api, post: Post, knownAuthor?: string): Promise<Posted[]> {
  const marker = new RegExp(`^<!-- ${markerOf(post)} run=(\\d+)\\.(\\d+) -->`);
  const marked: Posted[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const query = { per_page: PAGE_SIZE, page };
    const data = await api.json<Schema<'issue-comment'>[]>(`issues/${post.pull}/comments`, { query });
    for (const { id, html_url: url, user, body } of data) {
      const [, runId, attempt] = marker.exec(body ?? '') ?? [];
      const run = { id: Number(runId), attempt: Number(attempt) };
      if (runId && user) marked.push({ id: Number(id), url, author: user.login, run });
    }
    if (data.length < PAGE_SIZE) break;
  }
  if (marked.every(({ author }) => author === DEFAULT_AUTHOR)) return marked;
  const own = [DEFAULT_AUTHOR, knownAuthor ?? (await loginOf(api))];
  return marked.filter(({ author }) => own.includes(author));
}

async function loginOf(api: Api): Promise<string> {
  try {
    return (await api.json<Schema<'public-user'>>('/user')).login;
  } catch (error) {
    if (!(error instanceof Forbidden)) throw error;
    // Only GraphQL tells an app's token whose it is.
    const body = { query: '{ viewer { login } }' };
    const { data } = await api.json<{ data: { viewer: { login: string } } }>('/graphql', {
      method: 'POST',
      body,
    });
    return data.viewer.login.replace(/(\[bot\])?$/, '[bot]');
  }
}
