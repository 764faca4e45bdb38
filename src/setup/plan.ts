// All that `init` would change. Nothing is written until every file has been read and understood.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { AGENTS, type Agent } from '../agents/event.js';
import { repositoryPath } from '../assess/project-site.js';
import { buildNeededIn, lintersOf, toolchainsOf, workspaceFolders } from '../ecosystems/detect.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import { isIgnored } from '../git/files.js';
import { stemOf } from '../history/file-store.js';
import { serializeHistory } from '../history/format.js';
import { setupAdvice } from '../measuring/advice.js';
import { projectFolders } from '../measuring/projects.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import type { Workspace } from '../workspace/workspace.js';
import { appended, planEdit, type Edit } from './edit.js';
import { hookNotices, planHooks } from './hooks.js';
import { planInstructions, programIn } from './instructions.js';
import { reviewWorkflows } from './workflow-review.js';
import { PLACEHOLDER, planWorkflows } from './workflow.js';

const SCHEMA = './node_modules/quality-ratchet/quality-ratchet.schema.json';

export async function planSetup(
  workspace: Workspace,
  { agents, uses }: { agents: Agent[]; uses?: string },
): Promise<{ edits: Edit[]; notices: string[] }> {
  const { dir, root, configPath, shared, name } = workspace;
  await shared.read();
  const { config, notices: configNotices } = await chooseConfig(workspace);
  const folders = await (config.projects
    ? projectFolders(dir, [config.projects].flat())
    : workspaceFolders(dir));
  const toolchains = await toolchainsOf(workspace, folders, Object.values(config.checks ?? {}));
  const workflows = await planWorkflows(workspace, { toolchains, verify: config.verify === true, uses });
  const hookFlags = name === DEFAULT_NAME ? [] : ['--name', name];
  const edits = [
    ...workflows,
    ...created(configPath, `${JSON.stringify(config, null, 2)}\n`),
    ...created(shared.path, serializeHistory({ checkpoints: [], marks: [] })),
    await planIgnores(workspace),
    ...(await planInstructions(dir, agents, programIn(workspace))),
    ...(await Promise.all(agents.map((agent) => planHooks(workspace, agent, hookFlags)))),
  ];

  const [workflow] = workflows;
  const faults = workflow.before === null ? [] : await reviewWorkflows(root);
  const notices = [
    workflow.after.includes(`uses: ${PLACEHOLDER}`) &&
      `The workflow's "uses: ${PLACEHOLDER}" is a placeholder. Run init again with --uses and the address of your copy of this action.`,
    ...faults.map(
      ({ summary, cure }) => cure !== undefined && !summary.includes(PLACEHOLDER) && `${summary} ${cure}`,
    ),
    ...configNotices,
    (await isIgnored(root, shared.path)) &&
      `git ignores ${repositoryPath(workspace, shared.path)}. It is meant to be committed: use git add --force.`,
    agents.length === 0 &&
      `No agent was found, so no hook was installed. For one, run init with --agent and one of ${AGENTS.join(', ')}.`,
    ...hookNotices(agents),
  ];
  return {
    edits: edits.filter(({ before, after }) => before !== after),
    notices: notices.filter((notice) => notice !== false),
  };
}

interface NewConfig {
  $schema?: string;
  verify?: boolean;
  projects?: string | string[];
  build?: string;
  checks?: Record<string, string>;
}

/** A configuration that is already there is the project's. What would suit it is only proposed. */
async function chooseConfig({
  root,
  dir,
  configPath,
  config: present,
}: Workspace): Promise<{ config: NewConfig; notices: string[] }> {
  const linters = await lintersOf(dir);
  const projects = (await workspaceFolders(dir)).length > 1 ? 'auto' : undefined;
  const isNew = !existsSync(configPath);
  const hasTests =
    present.run !== undefined ||
    (await resolvePlan({ root, dir }, { projects: present.projects ?? (projects && [projects]) }).then(
      ({ steps }) => steps.length > 0,
      () => false,
    ));
  const checks =
    Object.keys(linters).length > 0 ? { ...linters, ...(hasTests && { test: 'auto' }) } : undefined;
  const build = hasTests && present.build === undefined ? await buildNeededIn(dir, present.run) : undefined;
  const proposals = {
    projects: present.projects ? undefined : projects,
    build,
    checks: present.checks ? undefined : checks,
  };
  const notices = [
    !hasTests &&
      `No known test runner was found. ${(await setupAdvice(dir)) ?? 'Put your test command under "run" in the configuration.'}`,
    isNew &&
      checks !== undefined &&
      `These checks were found, and are now ratcheted: ${Object.keys(linters).join(', ')}.`,
    isNew && build !== undefined && `The tests need a build, so this now runs before them: ${build}`,
    !isNew &&
      (proposals.projects ?? build ?? proposals.checks) !== undefined &&
      `The configuration could also have: ${JSON.stringify(proposals).slice(1, -1)}`,
  ].filter((notice) => notice !== false);
  const $schema = existsSync(join(dir, SCHEMA)) ? SCHEMA : undefined;
  return {
    config: isNew
      ? { $schema, verify: true, ...proposals }
      : { verify: present.verify !== undefined, projects: present.projects, checks: present.checks },
    notices,
  };
}

function created(path: string, after: string): Edit[] {
  return existsSync(path) ? [] : [{ path, before: null, after }];
}

function planIgnores({ dir, shared }: Workspace): Promise<Edit> {
  const backups = `${stemOf(relative(dir, shared.path).split(sep).join('/'))}.backup-*.json`;
  return planEdit(join(dir, '.gitignore'), (before) =>
    before?.split('\n').some((line) => line.trim() === backups)
      ? before
      : appended(before, ['# Backups of quality-ratchet', backups]),
  );
}
