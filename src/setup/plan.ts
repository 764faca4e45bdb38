// All that `init` would change. Nothing is written until every file has been read and understood.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Agent } from '../agents/event.js';
import { repositoryPath, type Workspace } from '../pipeline/workspace.js';
import { DEFAULT_NAME } from '../engine/checkpoint.js';
import { DEFAULT_SETTINGS } from '../engine/settings.js';
import { isIgnored } from '../git/files.js';
import { stemOf } from '../history/file-store.js';
import { serializeHistory } from '../history/format.js';
import { appended, planEdit, type Edit } from './edit.js';
import { planHooks } from './hooks.js';
import { planInstructions } from './instructions.js';
import { recipeFor, REPORTS } from './recipes.js';
import { PLACEHOLDER, planWorkflow } from './workflow.js';

const SCHEMA = './node_modules/quality-ratchet/quality-ratchet.schema.json';

export async function planSetup(
  workspace: Workspace,
  { agents, uses }: { agents: Agent[]; uses?: string },
): Promise<{ edits: Edit[]; notices: string[] }> {
  const { dir, root, configPath, shared, name } = workspace;
  await shared.read();
  const recipe = await recipeFor(workspace);
  const workflow = await planWorkflow(workspace, recipe, uses);
  const hookFlags = name === DEFAULT_NAME ? [] : ['--name', name];
  const edits = [
    workflow,
    ...created(configPath, configText(dir)),
    ...created(shared.path, serializeHistory({ checkpoints: [], marks: [] })),
    await planIgnores(workspace),
    ...(await planInstructions(dir, agents)),
    ...(await Promise.all(agents.map((agent) => planHooks(workspace, agent, hookFlags)))),
  ];

  const historyIsIgnored = await isIgnored(root, shared.path);
  const notices = [
    workflow.after.includes(`uses: ${PLACEHOLDER}`) &&
      `The workflow's "uses: ${PLACEHOLDER}" is a placeholder. Run init again with --uses and the address of your copy of this action.`,
    ...(workflow.before === null ? recipe.notices : []),
    historyIsIgnored &&
      `git ignores ${repositoryPath(workspace, shared.path)}. It is meant to be committed: use git add --force.`,
    agents.length === 0 && 'No hooks were installed. For those, run init with --agent NAME.',
    agents.includes('codex') && 'Codex may ask you to trust the new hooks under /hooks.',
  ];
  return {
    edits: edits.filter(({ before, after }) => before !== after),
    notices: notices.filter((notice) => notice !== false),
  };
}

function created(path: string, after: string): Edit[] {
  return existsSync(path) ? [] : [{ path, before: null, after }];
}

function configText(dir: string): string {
  const { threshold, warnThreshold, window } = DEFAULT_SETTINGS;
  const $schema = existsSync(join(dir, SCHEMA)) ? SCHEMA : undefined;
  return `${JSON.stringify({ $schema, threshold, warnThreshold, window }, null, 2)}\n`;
}

function planIgnores({ dir, shared }: Workspace): Promise<Edit> {
  const stem = stemOf(relative(dir, shared.path).split(sep).join('/'));
  return planEdit(join(dir, '.gitignore'), (before) => {
    const present = new Set(before?.split('\n').map((line) => line.trim()));
    const missing = [`${REPORTS}/`, `${stem}.backup-*.json`].filter((line) => !present.has(line));
    return before !== null && missing.length === 0
      ? before
      : appended(before, ['# Scratch files of quality-ratchet', ...missing]);
  });
}
