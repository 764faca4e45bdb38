// Whether each agent's hook is installed, and when it last fired.
import { lastFired } from '../agents/activity.js';
import { AGENTS, type Agent } from '../agents/event.js';
import type { Diagnosis } from '../engine/model/diagnosis.js';
import type { Workspace } from '../workspace/workspace.js';
import { detectAgents, hookNotices, installedAgents, isOutdated } from './hooks.js';

/** What goes wrong with the entries that earlier releases wrote. */
const FAULTS: Partial<Record<Agent, string>> = {
  claude: 'It judges nothing when a turn ends in another repository.',
  gemini:
    'Gemini CLI pastes PATH into it: with a space there it never fires, and with a bracket it blocks for ever.',
  cursor: 'Cursor may ignore it after five blocks in a conversation.',
};

export function reviewHooks(workspace: Workspace): Diagnosis[] {
  const topic = 'hook';
  const fired = workspace.repository ? lastFired(workspace.repository) : {};
  const [installed, used] = [installedAgents(workspace), detectAgents(workspace)];
  const found = AGENTS.flatMap((agent): Diagnosis[] => {
    if (installed.includes(agent) && FAULTS[agent] && isOutdated(workspace, agent))
      return [
        {
          topic,
          status: agent === 'gemini' ? 'problem' : 'warning',
          summary: `${agent}'s is out of date. ${FAULTS[agent]}`,
          cure: `Run \`quality-ratchet init --agent ${agent}\`.`,
        },
      ];
    const time = fired[agent]?.toISOString();
    if (installed.includes(agent) && time)
      return [
        {
          topic,
          status: 'ok',
          summary: `${agent}'s last fired at ${time.slice(0, 16).replace('T', ' ')} UTC.`,
        },
      ];
    if (installed.includes(agent)) {
      const cure = [
        ...hookNotices([agent]),
        'Start a conversation in this folder, with quality-ratchet in the project or on PATH.',
      ];
      return [
        {
          topic,
          status: 'warning',
          summary: `${agent}'s is installed, and has never fired.`,
          cure: cure.join(' '),
        },
      ];
    }
    if (!used.includes(agent)) return [];
    return [
      {
        topic,
        status: 'warning',
        summary: `${agent} has none.`,
        cure: `Run \`quality-ratchet init --agent ${agent}\`.`,
      },
    ];
  });
  return found.length > 0 ? found : [{ topic, status: 'ok', summary: 'No coding agent is set up here.' }];
}
