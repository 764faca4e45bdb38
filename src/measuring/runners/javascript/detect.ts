import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathBetween } from '../../globs.js';
import type { Launch } from '../../launch.js';
import { foldersUpFrom } from '../project-folders.js';
import type { Invocation, RunRequest, Runner } from '../runner.js';
import { jest } from './jest.js';
import { nodeTest } from './node-test.js';
import { NO_DOWNLOADS, readPackage, scriptLaunch, usesPlugAndPlay, type Package } from './package.js';
import { adaptScript } from './script.js';
import type { Adaptation, Tool, ToolCall } from './tool.js';
import { vitest } from './vitest.js';

const TOOLS = [vitest, jest, nodeTest];
const CODE = /\.([cm]?[jt]sx?|vue|svelte)$/;

export async function detectJavaScript(cwd: string): Promise<Runner | null> {
  const project = await readPackage(cwd);
  if (!project) return null;
  const called = firstToolCalled(project, 'test');
  if (called) {
    return {
      id: called.id,
      command: scriptLaunch(project, 'test').command,
      viaTestScript: true,
      invocation: (request) => Promise.resolve(invocation(project, 'test', request)),
    };
  }
  for (const tool of TOOLS) if (await tool.isUsedBy(project)) return runnerOfLine(project, tool.bareCommand);
  return null;
}

/** The runner that a line for the shell calls, by itself or through the project's scripts. */
export async function javaScriptIn(line: string, cwd: string): Promise<Runner | null> {
  const project = await readPackage(cwd);
  return project && runnerOfLine(project, line);
}

/** The name under which a line is looked at as if it were a script. No script has it. */
const LINE = ' ';

function runnerOfLine(original: Package, line: string): Runner | null {
  const project = { ...original, scripts: { ...original.scripts, [LINE]: line } };
  const called = firstToolCalled(project, LINE);
  if (!called) return null;
  return {
    id: called.id,
    command: line,
    viaTestScript: false,
    invocation: (request) => Promise.resolve(invocation(project, LINE, request)),
  };
}

function firstToolCalled(project: Package, script: string): Tool | undefined {
  const called: Tool[] = [];
  const adapt = ({ tool }: ToolCall): null => {
    called.push(tool);
    return null;
  };
  adaptScript(script, { project, tools: TOOLS, adapt });
  return called[0];
}

function invocation(project: Package, script: string, request: RunRequest): Invocation | null {
  const adaptations: Adaptation[] = [];
  const adapt = (call: ToolCall): Adaptation | null => {
    const only = request.only && chosenBy(call, request.only, project);
    if (only?.length === 0) return null;
    const folder = join(request.folder, String(adaptations.length));
    mkdirSync(folder, { recursive: true });
    const adaptation = call.tool.adapt(project, call, { ...request, folder, only });
    if (adaptation) adaptations.push(adaptation);
    return adaptation;
  };
  const withoutLinters = request.testsOnly;
  const { line = '', appendable } =
    adaptScript(script, { project, tools: TOOLS, adapt, withoutLinters }) ?? {};
  if (adaptations.length === 0) return null;
  return {
    ...(script !== LINE && appendable
      ? scriptLaunch(project, script, appendable)
      : shellLaunch(project, line)),
    reports: adaptations.map(({ reports }) => reports),
    notices: [...new Set(adaptations.flatMap(({ notices }) => notices))],
  };
}

/** Those of the files that the call would have run. */
function chosenBy({ tool, patterns }: ToolCall, files: string[], { folder }: Package): string[] {
  const choosers = patterns.map((pattern) => tool.chooser(pattern, folder));
  const isChosen = (file: string): boolean =>
    choosers.length === 0 || choosers.some((chooses) => chooses(pathBetween(folder, file)));
  return files.filter((file) => CODE.test(file) && isChosen(file));
}

/** Runs a line as the package manager would run a script. */
function shellLaunch(project: Package, line: string): Launch {
  if (usesPlugAndPlay(project)) return { program: 'yarn', args: ['exec', line], env: NO_DOWNLOADS };
  const bins = foldersUpFrom(project.folder).map((folder) => join(folder, 'node_modules', '.bin'));
  return { program: line, env: { ...NO_DOWNLOADS, npm_lifecycle_event: 'test' }, path: bins };
}
