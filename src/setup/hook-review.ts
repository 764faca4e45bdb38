// Whether each agent's hook is installed, and when it last fired.
import { lastFired } from '../agents/activity.js';
import { AGENTS } from '../agents/event.js';
import type { Diagnosis } from '../engine/model/diagnosis.js';
import type { Workspace } from '../workspace/workspace.js';
import { detectAgents, hookNotices, installedAgents } from './hooks.js';

export function reviewHooks(workspace: Workspace): Diagnosis[] {
  const topic = 'hook';
  const fired = workspace.repository ? lastFired(workspace.repository) : {};
  const [installed, used] = [installedAgents(workspace), detectAgents(workspace)];
  const found = AGENTS.flatMap((agent): Diagnosis[] => {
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
