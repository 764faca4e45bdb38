import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Api, Forbidden } from '../../src/action/github/api.js';
import { fileAt } from '../../src/action/github/commits.js';
import { Deadlines, TimedOut } from '../../src/action/github/deadlines.js';
import { downloadArtifact } from '../../src/action/github/other-artifacts.js';

const paused = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms) => paused.push(ms) }));

/** Answers with each of `replies` in turn: a status, then headers and a body if it has any. */
const JSON_TYPE = { 'content-type': 'application/json; charset=utf-8' };

const pulls = async (api) => (await api.rest.pulls.list(api.repo)).data;

async function apiAnswering(...replies) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const reply = replies.shift();
    if (typeof reply === 'function') return reply(response);
    const [status, headers = {}, body = '{}'] = reply;
    if (headers.location) headers.location = `http://localhost:${port}${headers.location}`;
    response.writeHead(status, { ...JSON_TYPE, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  vi.stubEnv('no_proxy', '*');
  onTestFinished(() => (vi.unstubAllEnvs(), server.close().closeAllConnections()));
  paused.length = 0;
  const access = {
    token: 'secret',
    apiUrl: `http://127.0.0.1:${port}/api/v3`,
    repository: 'a/b',
    server: 'enterprise',
  };
  const deadlines = new Deadlines();
  return { api: new Api(access, deadlines), requests, deadlines };
}

it('tries twice more after a server error, but never repeats a POST', async () => {
  const { api } = await apiAnswering(
    (response) => response.destroy(),
    [502],
    [200, {}, '[1]'],
    [502, {}, '<html>'],
    [500],
    [500],
    [503],
  );
  expect(await pulls(api)).toEqual([1]);
  await expect(api.rest.issues.createComment({ ...api.repo, issue_number: 1, body: '' })).rejects.toThrow(
    'status 502',
  );
  await expect(pulls(api)).rejects.toThrow('status 503');
  expect(paused).toEqual([1000, 4000, 1000, 4000]);
});

it('tells a missing permission from a rate limit, and makes no call while a long one lasts', async () => {
  const spent = {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 900),
  };
  const { api, requests } = await apiAnswering([403], [429, { 'retry-after': '2' }], [200], [403, spent]);
  await expect(pulls(api)).rejects.toThrow(Forbidden);
  expect(await pulls(api)).toEqual({});
  expect(paused).toEqual([2000]);
  await expect(pulls(api)).rejects.toThrow('rate limit lasts');
  await expect(fileAt(api, 'abc', 'a.json')).rejects.toThrow('rate limit lasts');
  expect(requests).toHaveLength(4);
});

it("keeps the token from the host that a download is redirected to, and finds Enterprise Server's GraphQL", async () => {
  const { api, requests } = await apiAnswering([302, { location: '/blob' }], [200], [200]);
  const archive = { ...api.repo, artifact_id: 1, archive_format: 'zip' };
  await api.download((request) => api.rest.actions.downloadArtifact({ ...archive, request }), {
    read: buffer,
  });
  await api.graphql('{ viewer { login } }');
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/api/v3/repos/a/b/actions/artifacts/1/zip', 'token secret'],
    ['/blob', undefined],
    ['/api/graphql', 'token secret'],
  ]);
  expect(requests[0].headers['x-github-api-version']).toBe('2022-11-28');
});

it("returns a file's bytes whatever type GitHub gives them, and null for a missing file", async () => {
  const bytes = Buffer.from('\ufeff{}', 'utf16le');
  const { api } = await apiAnswering([200, {}, bytes], [200, {}, ''], [404]);
  expect(await fileAt(api, 'abc', 'a.json')).toEqual(bytes);
  expect(await fileAt(api, 'abc', 'empty.json')).toEqual(Buffer.alloc(0));
  expect(await fileAt(api, 'abc', 'b.json')).toBeNull();
});

it('does not take a list that was cut short for an empty one', async () => {
  const { api } = await apiAnswering((response) =>
    response.writeHead(200, JSON_TYPE).write('[', () => response.destroy()),
  );
  await expect(api.paginate(api.rest.pulls.list, api.repo)).rejects.toThrow('not valid JSON');
});

it('gives up on a body that stalls, and on a download that outgrows its limit', async () => {
  const stall = (response) => response.writeHead(200, JSON_TYPE).write('['.repeat(100));
  const { api, deadlines } = await apiAnswering(stall, stall, stall);
  await expect(downloadArtifact(api, { id: 1, size_in_bytes: 1 }, 10)).rejects.toThrow('larger than');
  deadlines.limit = () => 300;
  await expect(pulls(api)).rejects.toThrow(TimedOut);
  await expect(fileAt(api, 'abc', 'a.json')).rejects.toThrow(TimedOut);
});
