import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { commandFor } from './shell.mjs';

const configuration = (url, cwd) => `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false, daemon_auto_start = false, daemon_updates = false }
[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
[projects.${JSON.stringify(cwd)}]
trust_level = "trusted"
`;

/** The hooks that /hooks would show to the person. */
async function listHooks(program, env, cwd) {
  const server = spawn(program, ['app-server'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } });
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 1) {
      send({ method: 'initialized' });
      send({ id: 2, method: 'hooks/list', params: { cwds: [cwd] } });
    }
    if (id !== 2) continue;
    server.stdin.end();
    await once(server, 'exit');
    return result.data.flatMap(({ hooks }) => hooks);
  }
  throw new Error('codex app-server ended before it listed the hooks.');
}

export const codex = {
  program: '.bin/codex',
  endpoint: /^\/v1\/responses$/,

  async prepare({ program, home, url, env: base, cwd }) {
    const env = { ...base, CODEX_HOME: join(home, '.codex'), SCRIPTED_KEY: 'dummy' };
    const file = join(env.CODEX_HOME, 'config.toml');
    mkdirSync(env.CODEX_HOME, { recursive: true });
    writeFileSync(file, configuration(url, cwd));
    for (const { key, currentHash } of await listHooks(program, env, cwd))
      appendFileSync(file, `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`);
    return { args: ['exec', '--sandbox', 'workspace-write'], env };
  },

  // It escapes a hook's reason as XML.
  textsOf: ({ input }) =>
    input.flatMap(({ content }) => (content ?? []).map(({ text }) => text.replaceAll('&gt;', '>'))),

  eventsFor(reply, number) {
    const item =
      typeof reply === 'string'
        ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] }
        : {
            type: 'function_call',
            call_id: `call-${number}`,
            name: 'exec_command',
            arguments: JSON.stringify({ cmd: commandFor(reply) }),
          };
    const response = { id: `response-${number}` };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response },
    ];
  },
};
