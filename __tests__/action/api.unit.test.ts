import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Api, Forbidden } from '../../src/action/github/api.js';
import { Deadlines } from '../../src/action/github/deadlines.js';

const paused = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms) => paused.push(ms) }));

/** Answers with each of `replies` in turn: a status, then headers and a body if it has any. */
async function apiAnswering(...replies) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const [status, headers = {}, body = '{}'] = replies.shift();
    if (headers.location) headers.location = `http://localhost:${port}${headers.location}`;
    response.writeHead(status, headers).end(body);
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
  return { api: new Api(access, new Deadlines()), requests };
}

it('tries twice more after a server error, but never repeats a POST', async () => {
  const { api } = await apiAnswering(
    [500],
    [502],
    [200, {}, '[1]'],
    [502, {}, '<html>'],
    [500],
    [500],
    [503],
  );
  expect(await api.json('pulls')).toEqual([1]);
  await expect(api.json('issues/1/comments', { method: 'POST', body: {} })).rejects.toThrow('status 502');
  await expect(api.json('pulls')).rejects.toThrow('status 503');
  expect(paused).toEqual([1000, 4000, 1000, 4000]);
});

it('tells a missing permission from a rate limit, and makes no call while a long one lasts', async () => {
  const spent = {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 900),
  };
  const { api, requests } = await apiAnswering([403], [429, { 'retry-after': '2' }], [200], [403, spent]);
  await expect(api.json('pulls')).rejects.toThrow(Forbidden);
  expect(await api.json('pulls')).toEqual({});
  expect(paused).toEqual([2000]);
  for (const path of ['pulls', 'commits']) await expect(api.json(path)).rejects.toThrow('rate limit lasts');
  expect(requests).toHaveLength(4);
});

it("keeps the token from the host that a download is redirected to, and finds Enterprise Server's GraphQL", async () => {
  const { api, requests } = await apiAnswering([302, { location: '/blob' }], [200], [200]);
  await api.json('actions/artifacts/1/zip');
  await api.json('/graphql', { method: 'POST', body: {} });
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/api/v3/repos/a/b/actions/artifacts/1/zip', 'Bearer secret'],
    ['/blob', undefined],
    ['/api/graphql', 'Bearer secret'],
  ]);
});
