// Runs one prompt through a real agent against a scripted model, and prints what the model was sent.
// Start it in a network namespace of its own. Its input is { agent, home, replies }, where a reply is a text or
// { path, content } for a file to write.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import process from 'node:process';
import { json, text } from 'node:stream/consumers';
import { codex } from './codex.mjs';
import { gemini } from './gemini.mjs';

const { agent: name, home, replies } = await json(process.stdin);
const agent = { codex, gemini }[name];
const requests = [];

const server = createServer(async (request, response) => {
  const body = await text(request);
  if (!agent.endpoint.test(request.url)) return response.writeHead(404).end();
  const reply = replies[requests.length] ?? 'The script has ended.';
  requests.push(agent.textsOf(JSON.parse(body)));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(
    agent
      .eventsFor(reply, requests.length)
      .map((event) => `data: ${JSON.stringify(event)}\n\n`)
      .join(''),
  );
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const base = { PATH: process.env.PATH, HOME: home, NO_COLOR: '1' };
const url = `http://127.0.0.1:${server.address().port}`;
const { args, env } = await agent.prepare({ home, url, env: base, cwd: process.cwd() });
const child = spawn(name, [...args, 'Tidy up add.js.'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
const [stdout, stderr, [code]] = await Promise.all([
  text(child.stdout),
  text(child.stderr),
  once(child, 'close'),
]);
server.close();
server.closeAllConnections();
process.stdout.write(JSON.stringify({ code, output: stdout + stderr, requests }));
