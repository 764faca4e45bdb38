// The repository itself: a real bare one, served by git's own HTTP backend and described over REST.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { cleanEnv } from '../project.js';
import {
  NOT_FOUND,
  paged,
  REPOSITORY,
  rest,
  type Reply,
  type Request,
  type Route,
  type Schema,
  type State,
} from './model.js';

function ask({ gitDir }: State, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: gitDir, env: cleanEnv(), encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

function commits(state: State, ...range: string[]): Schema<'commit'>[] | undefined {
  return ask(state, 'rev-list', '--parents', ...range)
    ?.split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '))
    .map(([sha, ...parents]) => ({ sha, parents: parents.map((parent) => ({ sha: parent })) }));
}

async function serveGit(request: Request, state: State): Promise<Reply> {
  const { url, method, headers, params, caller } = request;
  if (url.href.includes('git-receive-pack') && caller.permissions.contents !== 'write') {
    return { status: 403, body: Buffer.from('Write access to repository not granted.') };
  }
  const backend = spawn('git', ['http-backend'], {
    env: cleanEnv({
      GIT_PROJECT_ROOT: state.gitDir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'] ?? '',
      PATH_INFO: params[0],
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      REMOTE_USER: caller.account.login,
      CONTENT_TYPE: headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    }),
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  backend.stdin.on('error', () => {}).end(request.body);
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status = '200', ...cgiHeaders } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: parseInt(Status), headers: cgiHeaders, body: output.subarray(end + 4) };
}

const READ: Route['needs'] = ['contents', 'read'];

export const commitRoutes: Route[] = [
  ...['GET', 'POST'].map((method): Route => ({
    service: 'git',
    method,
    path: new RegExp(`^/${REPOSITORY}(?:\\.git)?(/info/refs|/git-upload-pack|/git-receive-pack)$`),
    needs: READ,
    reply: serveGit,
  })),
  {
    service: 'git',
    method: 'POST',
    path: new RegExp(`^/${REPOSITORY}\\.git/info/lfs/objects/batch$`),
    needs: READ,
    reply: ({ json, headers: { authorization } }, { url }) => {
      const download = ({ oid }) => ({ href: `${url}/lfs/${oid}`, header: { authorization } });
      return {
        body: {
          objects: json.objects.map((object) => ({ ...object, actions: { download: download(object) } })),
        },
      };
    },
  },
  {
    service: 'git',
    method: 'GET',
    path: /^\/(lfs\/\w+)$/,
    needs: READ,
    reply: ({ params: [path] }, { gitDir }) => ({ body: readFileSync(join(gitDir, path)) }),
  },
  rest('GET /commits', READ, (request, state) => {
    const ancestry = commits(state, request.url.searchParams.get('sha')!);
    return ancestry ? paged(request, ancestry) : NOT_FOUND;
  }),
  rest('GET /git/commits/(\\w+)', READ, ({ params: [sha] }, state) => {
    const [commit] = commits(state, '--max-count=1', sha) ?? [];
    return commit ? { body: commit } : NOT_FOUND;
  }),
  rest('GET /git/matching-refs/(.+)', READ, ({ params: [prefix] }, state) => ({
    body: ask(state, 'for-each-ref', '--format=%(refname) %(objectname)')!
      .split('\n')
      .filter((line) => line.startsWith(`refs/${decodeURIComponent(prefix)}`))
      .map((line) => line.split(' '))
      .map(([ref, sha]): Schema<'git-ref'> => ({ ref, object: { sha } })),
  })),
  rest('GET /compare/(\\w+)\\.\\.\\.(\\w+)', READ, ({ params: [base, head] }, state) => {
    const sha = ask(state, 'merge-base', base, head)?.trim();
    if (!sha) return NOT_FOUND;
    const between = commits(state, '--reverse', `${base}..${head}`);
    return { body: { merge_base_commit: { sha }, commits: between } satisfies Schema<'commit-comparison'> };
  }),
  rest('GET /contents/(.+)', READ, ({ params: [path], url }, state) => {
    const text = ask(state, 'cat-file', 'blob', `${url.searchParams.get('ref')}:${decodeURIComponent(path)}`);
    if (text === undefined) return NOT_FOUND;
    return { body: Buffer.from(text), headers: { 'content-type': 'application/vnd.github.raw' } };
  }),
];
