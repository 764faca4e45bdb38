// Runs one prompt through a real agent against a scripted model, and prints what the model was sent.
// Start it in a network namespace of its own. Its input is { agent, install, home, path, replies }. `install` is the
// folder that npm installed the agent into, and `path` the agent's PATH. A reply is a text, { path, content } for a file
// to write, or { command }.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import process from 'node:process';
import { json, text } from 'node:stream/consumers';
import { claude } from './claude.mjs';
import { codex } from './codex.mjs';
import { copilot } from './copilot.mjs';
import { gemini } from './gemini.mjs';

const { agent: name, install, home, path, replies } = await json(process.stdin);
const agent = { claude, codex, copilot, gemini }[name];
// Never from PATH, which may lead to the person's own agent.
const program = join(install, 'node_modules', agent.program);
const requests = [];

const server = createServer(async (request, response) => {
  const body = await text(request);
  if (!agent.endpoint.test(request.url)) return response.writeHead(404).end();
  const reply = replies[requests.length];
  requests.push(agent.textsOf(JSON.parse(body)));
  // An error ends an agent that would be blocked for ever.
  if (reply === undefined) return response.writeHead(400).end('The script has ended.');
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(
    agent
      .eventsFor(reply, requests.length)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
      .join(''),
  );
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const base = { PATH: path, HOME: home, TMPDIR: home, NO_COLOR: '1' };
const url = `http://127.0.0.1:${server.address().port}`;
const { args, env } = await agent.prepare({ program, home, url, env: base, cwd: process.cwd() });
const child = spawn(process.execPath, [program, ...args, 'Tidy up add.js.'], {
  env,
  stdio: ['ignore', 'pipe', 'pipe'],
});
const [stdout, stderr, [code]] = await Promise.all([
  text(child.stdout),
  text(child.stderr),
  once(child, 'close'),
]);
server.close();
server.closeAllConnections();
process.stdout.write(JSON.stringify({ code, output: stdout + stderr, requests }));
