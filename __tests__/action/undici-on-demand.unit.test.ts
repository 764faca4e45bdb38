import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { fetch, ProxyAgent } from '../../src/action/undici-on-demand.js';

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

it('fetches directly, or through the proxy that the toolkit names', async () => {
  const port = await listening(createServer((request, response) => response.end(request.url)));
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1')).pipe(socket);
  });
  const dispatcher = new ProxyAgent({ uri: `http://127.0.0.1:${await listening(proxy)}`, pipelining: 0 });

  expect(await (await fetch(`http://127.0.0.1:${port}/direct`)).text()).toBe('/direct');
  expect(tunnels).toEqual([]);
  expect(await (await fetch(`http://127.0.0.1:${port}/proxied`, { dispatcher })).text()).toBe('/proxied');
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
});

it('fails the request, and not the process, when the proxy is no address', async () => {
  const port = await listening(createServer((_, response) => response.end()));
  const dispatcher = new ProxyAgent({ uri: 'no address' });
  await expect(fetch(`http://127.0.0.1:${port}`, { dispatcher })).rejects.toThrow('fetch failed');
});
