import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Launch } from '../../launch.js';
import { foldersUpFrom } from '../project-folders.js';
import type { Invocation, RunRequest, Runner } from '../runner.js';
import { jest } from './jest.js';
import { nodeTest } from './node-test.js';
import { NO_DOWNLOADS, readPackage, scriptLaunch, usesPlugAndPlay, type Package } from './package.js';
import { adaptScript, type ToolCall } from './script.js';
import type { Adaptation, Tool } from './tool.js';
import { vitest } from './vitest.js';

const TOOLS = [vitest, jest, nodeTest];

export async function detectJavaScript(cwd: string): Promise<Runner | null> {
  const project = await readPackage(cwd);
  if (!project) return null;
  const called = firstToolCalled(project);
  if (called) return runner(called, project, true);
  for (const tool of TOOLS) {
    if (await tool.isUsedBy(project))
      return runner(tool, { ...project, scripts: { test: tool.bareCommand } }, false);
  }
  return null;
}

function firstToolCalled(project: Package): Tool | undefined {
  const called: Tool[] = [];
  const adapt = ({ tool }: ToolCall): Pick<Adaptation, 'add' | 'drop'> => {
    called.push(tool);
    return { add: [], drop: { switches: /^$/, options: /^$/ } };
  };
  adaptScript('test', { project, tools: TOOLS, adapt });
  return called[0];
}

function runner(tool: Tool, project: Package, viaTestScript: boolean): Runner {
  return {
    id: tool.id,
    command: viaTestScript ? scriptLaunch(project, 'test').command : tool.bareCommand,
    viaTestScript,
    invocation: (options) => Promise.resolve(invocation(project, viaTestScript, options)),
  };
}

function invocation(project: Package, viaTestScript: boolean, options: RunRequest): Invocation {
  const adaptations: Adaptation[] = [];
  const adapt = ({ tool, args }: ToolCall): Adaptation => {
    const folder = join(options.folder, String(adaptations.length));
    mkdirSync(folder);
    const adaptation = tool.adapt(project, args, { ...options, folder });
    adaptations.push(adaptation);
    return adaptation;
  };
  const { line = '', appendable } = adaptScript('test', { project, tools: TOOLS, adapt }) ?? {};
  return {
    ...(viaTestScript && appendable ? scriptLaunch(project, 'test', appendable) : shellLaunch(project, line)),
    reports: adaptations.map(({ reports }) => reports),
    notices: [...new Set(adaptations.flatMap(({ notices }) => notices))],
  };
}

/** Runs a line as the package manager would run a script. */
function shellLaunch(project: Package, line: string): Launch {
  if (usesPlugAndPlay(project)) return { program: 'yarn', args: ['exec', line], env: NO_DOWNLOADS };
  const bins = foldersUpFrom(project.folder).map((folder) => join(folder, 'node_modules', '.bin'));
  return { program: line, env: { ...NO_DOWNLOADS, npm_lifecycle_event: 'test' }, path: bins };
}
