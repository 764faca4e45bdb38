// Pull requests, their comments, and who a token belongs to.
import { FORBIDDEN, FORK_ID, FORK_OWNER, NOT_FOUND, OWNER, paged } from './model.js';
import { REPOSITORY, REPOSITORY_ID, rest } from './model.js';
import type { Comment, Pull, Reply, Route, Schema, State } from './model.js';

const COMMENT_LIMIT = 65_536;
const TOO_LONG: Reply = { status: 422, body: { message: 'Body is too long (maximum is 65536 characters)' } };

/** As the REST version 2026-03-10 does, with no `merge_commit_sha`. */
export function describePull(pull: Pull): Schema<'pull-request-simple'> {
  return {
    number: pull.number,
    state: pull.mergeCommit ? 'closed' : 'open',
    merged_at: pull.mergeCommit ? new Date(0).toISOString() : null,
    labels: pull.labels.map((name) => ({ name })),
    base: { ref: pull.base, repo: { id: REPOSITORY_ID } },
    head: {
      ref: pull.head,
      sha: pull.headSha,
      label: `${pull.fork ? FORK_OWNER : OWNER}:${pull.head}`,
      repo: { id: pull.fork ? FORK_ID : REPOSITORY_ID },
    },
  };
}

function describeComment({ id, pull, user, body }: Comment, state: State): Schema<'issue-comment'> {
  return { id, user, body, html_url: `${state.serverUrl}/${REPOSITORY}/pull/${pull}#issuecomment-${id}` };
}

const READ: Route['needs'] = ['pull-requests', 'read'];
const WRITE: Route['needs'] = ['pull-requests', 'write'];

export const pullRoutes: Route[] = [
  rest('GET /pulls', READ, (request, state) => {
    const head = request.url.searchParams.get('head');
    const open = state.pulls.filter((pull) => !pull.mergeCommit).map(describePull);
    const matching = open.filter((pull) => !head || pull.head!.label === head);
    return paged(request, matching);
  }),
  rest('GET /pulls/(\\d+)', READ, ({ params: [number] }, state) => {
    const pull = state.pulls.find((candidate) => candidate.number === +number);
    return pull ? { body: describePull(pull) } : NOT_FOUND;
  }),
  rest('GET /commits/(\\w+)/pulls', READ, ({ params: [sha] }, state) => ({
    body: state.pulls.filter((pull) => [pull.mergeCommit, pull.headSha].includes(sha)).map(describePull),
  })),

  rest('GET /issues/(\\d+)/comments', READ, (request, state) => {
    const comments = state.comments.filter(({ pull }) => pull === +request.params[0]);
    return paged(request, comments, (page) => page.map((comment) => describeComment(comment, state)));
  }),
  rest('POST /issues/(\\d+)/comments', WRITE, ({ params: [pull], caller, json: { body } }, state) => {
    if (body.length > COMMENT_LIMIT) return TOO_LONG;
    const comment = { id: state.nextId(), pull: +pull, user: caller.account, body };
    state.comments.push(comment);
    return { status: 201, body: describeComment(comment, state) };
  }),
  // As on GitHub, write access is enough to edit or delete anyone's comment.
  rest('PATCH /issues/comments/(\\d+)', WRITE, ({ params: [id], json: { body } }, state) => {
    const comment = state.comments.find((candidate) => candidate.id === +id);
    if (!comment) return NOT_FOUND;
    if (body.length > COMMENT_LIMIT) return TOO_LONG;
    comment.body = body;
    return { body: describeComment(comment, state) };
  }),
  rest('DELETE /issues/comments/(\\d+)', WRITE, ({ params: [id] }, state) => {
    if (!state.comments.some((comment) => comment.id === +id)) return NOT_FOUND;
    state.comments = state.comments.filter((comment) => comment.id !== +id);
    return { status: 204 };
  }),

  {
    service: 'rest',
    method: 'GET',
    path: /^\/user$/,
    reply: ({ caller: { account } }) => (account.type === 'User' ? { body: account } : FORBIDDEN),
  },
  {
    service: 'rest',
    method: 'POST',
    path: /^\/graphql$/,
    reply: ({ caller: { account } }) => ({ body: { data: { viewer: { login: account.login } } } }),
  },
];
