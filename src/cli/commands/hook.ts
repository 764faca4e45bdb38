import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { answer } from '../../agents/answer.js';
import { agentNamed, dialectOf, parsePayload, readEvent, senderOf, type Agent } from '../../agents/event.js';
import { messageToPerson, wireReply, type Reply } from '../../agents/reply.js';
import { messageOf } from '../../base/refusal.js';
import { oneLine } from '../../render/plain.js';
import type { ExitCode } from '../output.js';

const FLAGS = {
  agent: { type: 'string' },
  json: { type: 'boolean' },
  'history-file': { type: 'string' },
  config: { type: 'string' },
  name: { type: 'string' },
} as const;

/** Whatever goes wrong, the agent gets one JSON object and exit 0. */
export async function hook(args: string[]): Promise<ExitCode> {
  const arrivedAt = Date.now();
  let dialect: Agent = 'claude';
  let reply: Reply;
  try {
    const payload = parsePayload(process.stdin.isTTY ? '' : await text(process.stdin));
    dialect = senderOf(payload);
    const { values } = parseArgs({ args, options: FLAGS });
    const agent = values.agent === undefined ? dialect : agentNamed(values.agent);
    if (values.agent !== undefined) dialect = dialectOf(payload, agent);
    const options = { name: values.name, config: values.config, historyFile: values['history-file'] };
    reply = await answer(readEvent(payload, agent), options, arrivedAt);
  } catch (error) {
    reply = { toPerson: [oneLine(messageOf(error), 1000)] };
  }
  // Not every agent shows the person a reply's message, but each keeps a hook's stderr in its log.
  const message = messageToPerson(reply);
  if (message) process.stderr.write(`${message}\n`);
  process.stdout.write(`${JSON.stringify(wireReply(reply, dialect))}\n`);
  return 0;
}
