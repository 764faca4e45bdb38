import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathBetween } from '../../base/paths.js';
import type { Launch } from '../../processes/launch.js';
import { foldersUpFrom } from '../project-folders.js';
import type { Invocation, Runner, RunRequest } from '../runner.js';
import { handOverIn, type HandOver } from './hand-over.js';
import { jest } from './jest.js';
import { nodeTest } from './node-test.js';
import { NO_DOWNLOADS, readPackage, scriptLaunch, usesPlugAndPlay, type Package } from './package.js';
import { adaptScript, NO_COMMAND } from './script.js';
import type { Adaptation, Tool, ToolCall } from './tool.js';
import { vitest } from './vitest.js';

const TOOLS = [vitest, jest, nodeTest];
const CODE = /\.([cm]?[jt]sx?|vue|svelte)$/;

/** The name under which a line is looked at as if it were a script. No script has it. */
const LINE = ' ';

export async function detectJavaScript(cwd: string): Promise<Runner | null> {
  const project = await readPackage(cwd);
  if (!project) return null;
  const scripted = runnerOfScript(project, 'test');
  if (scripted) return scripted;
  for (const tool of TOOLS) if (await tool.isUsedBy(project)) return runnerOfLine(project, tool.bareCommand);
  return null;
}

/** The runner that a line for the shell calls, by itself or through the project's scripts. */
export function runnerOfLine(project: Package, line: string): Runner | null {
  const [, manager, script = ''] = /^(npm|pnpm|yarn)(?: run)? (\S+)$/.exec(line) ?? [];
  if (manager === project.manager && Object.hasOwn(project.scripts, script))
    return runnerOfScript(project, script);
  const runner = runnerOfScript({ ...project, scripts: { ...project.scripts, [LINE]: line } }, LINE);
  return runner && { ...runner, command: line, viaTestScript: false };
}

export function runnerOfScript(project: Package, script: string, withoutHandOver = false): Runner | null {
  const [tool] = surveyScript(project, script).tools;
  if (!tool) return null;
  return {
    id: tool.id,
    command: scriptLaunch(project, script).command,
    viaTestScript: true,
    invocation: (request) => Promise.resolve(invocation(project, script, request, withoutHandOver)),
  };
}

const isHandOver = (words: string[]): boolean => handOverIn(words) !== null;

/** A script that calls no runner, less what it hands over to a workspace's packages. */
export function restOfScript(project: Package, script: string, withoutLinters?: boolean): Launch {
  const rest = adaptScript(script, {
    project,
    tools: [],
    adapt: () => null,
    leavesOut: isHandOver,
    withoutLinters,
  });
  return rest ? shellLaunch(project, rest.line) : scriptLaunch(project, script);
}

interface Survey {
  tools: Tool[];
  handOvers: HandOver[];
  /** It has other commands besides its hand-overs. */
  doesMore: boolean;
}

/** What a script calls, by itself or through other scripts. */
export function surveyScript(project: Package, script: string): Survey {
  const tools: Tool[] = [];
  const handOvers: HandOver[] = [];
  const adapted = adaptScript(script, {
    project,
    tools: TOOLS,
    adapt({ tool }) {
      tools.push(tool);
      return null;
    },
    leavesOut(words) {
      const handOver = handOverIn(words);
      if (handOver) handOvers.push(handOver);
      return handOver !== null;
    },
  });
  return {
    tools,
    handOvers,
    doesMore: tools.length > 0 || /\w/.test(adapted?.line.replaceAll(NO_COMMAND, '') ?? ''),
  };
}

function invocation(
  project: Package,
  script: string,
  request: RunRequest,
  withoutHandOver: boolean,
): Invocation | null {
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
  const leftOut = { withoutLinters: request.testsOnly, leavesOut: withoutHandOver ? isHandOver : undefined };
  const { line = '', appendable } = adaptScript(script, { project, tools: TOOLS, adapt, ...leftOut }) ?? {};
  if (adaptations.length === 0) return null;
  const launch =
    script !== LINE && appendable && !request.repeated
      ? scriptLaunch(project, script, appendable)
      : shellLaunch(project, line);
  return {
    ...launch,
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
