// Notices what was done to the gate itself during a conversation.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { repositoryPath } from '../assess/project-site.js';
import type { Mark } from '../engine/model/checkpoint.js';
import type { OwnFiles } from '../history/conversation-state.js';
import { entryOf } from '../history/format.js';
import { oneLine } from '../render/plain.js';
import type { Workspace } from '../workspace/workspace.js';

export interface GateChanges {
  ownFiles: OwnFiles;
  accepts: Mark[];
  configEdited: boolean;
  /** Entries or accepts were changed or taken out. Appending is what `record` does. */
  historyEdited: boolean;
}

export async function inspectGate(workspace: Workspace, last?: OwnFiles): Promise<GateChanges> {
  const { checkpoints, marks } = await workspace.shared.read();
  const hash = (content: string): string => createHash('sha256').update(content).digest('hex');
  const hashOfFirst = (count: number): string =>
    hash(JSON.stringify(checkpoints.slice(0, count).map(entryOf)));
  const gate = {
    config: hash(await readFile(workspace.configPath, 'latin1').catch(() => '')),
    entries: checkpoints.length,
    entriesHash: hashOfFirst(checkpoints.length),
    marks: marks.map(({ id }) => id),
  };
  const before = last ?? gate;
  return {
    ownFiles: gate,
    accepts: marks.filter(({ id, kind }) => kind === 'accept' && !before.marks.includes(id)),
    configEdited: before.config !== gate.config,
    historyEdited:
      (before.entriesHash !== undefined && hashOfFirst(before.entries) !== before.entriesHash) ||
      before.marks.some((id) => !gate.marks.includes(id)),
  };
}

export function describeGateChanges(
  workspace: Workspace,
  changes: GateChanges,
  keepsConfig: boolean,
): string[] {
  const named = (path: string): string => oneLine(repositoryPath(workspace, path));
  const stays = keepsConfig
    ? ' The conversation is still judged by the configuration that it began with.'
    : '';
  return [
    ...changes.accepts.map(
      ({ reason }) => `An accept was recorded during this conversation: "${oneLine(reason ?? '', 200)}".`,
    ),
    ...(changes.configEdited
      ? [`The configuration ${named(workspace.configPath)} was edited during this conversation.${stays}`]
      : []),
    ...(changes.historyEdited
      ? [`The history ${named(workspace.shared.path)} was edited during this conversation.`]
      : []),
  ];
}
