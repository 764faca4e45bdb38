import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { commandsOf } from '../../analysis/shell.js';
import { pathBetween } from '../../base/paths.js';
import type { Scripts } from '../ecosystem.js';
import {
  commandSession,
  processSession,
  type Invocation,
  type Runner,
  type RunRequest,
  type Session,
} from '../runner.js';
import { handOverIn, type HandOver } from './hand-over.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { readPackage, scriptLaunch, type Package } from './package.js';
import { scriptShellOf } from './script-shell.js';
import { adaptScript, NO_COMMAND } from './script.js';
import { SOURCE_FILE } from './source.js';
import type { Adaptation, Tool, ToolCall } from './tool.js';
import { vitest } from './vitest.js';

const TOOLS = [vitest, jest, mocha, nodeTest];

/** The name under which a line is looked at as if it were a script. No script has it. */
const LINE = ' ';

/** One runner stands for all the tools, since one script can call several. */
export const javascriptRunner: Runner = {
  id: 'javascript',
  name: 'Vitest, Jest, Mocha, node --test',
  async open(cwd) {
    const project = await readPackage(cwd);
    if (!project) return null;
    const scripted = sessionOfScript(project, 'test');
    if (scripted) return scripted;
    for (const tool of TOOLS)
      if (await tool.isUsedBy(project)) return sessionOfLine(project, tool.bareCommand);
    return null;
  },
  async recognise(line, _, cwd) {
    const project = await readPackage(cwd).catch(() => null);
    return project && sessionOfLine(project, line);
  },
};

export const PACKAGE_SCRIPTS: Scripts = {
  testCall: /^(npm|pnpm|yarn) (run )?test$|^bun run test$/,
  async namesIn(dir) {
    const project = await readPackage(dir);
    return project && Object.keys(project.scripts);
  },
  async open(cwd, script, { runsTests, withoutHandOver, withoutLinters }) {
    const project = await readPackage(cwd);
    if (!project?.scripts[script]) return null;
    return (
      (runsTests ? sessionOfScript(project, script, withoutHandOver) : null) ??
      (withoutHandOver
        ? restOfScript(project, script, withoutLinters)
        : commandSession(scriptLaunch(project, script)))
    );
  },
};

/** For the tool that a line for the shell calls, by itself or through the project's scripts. */
function sessionOfLine(project: Package, line: string): Session | null {
  const [, manager, script = ''] = /^(npm|pnpm|yarn)(?: run)? (\S+)$/.exec(line) ?? [];
  if (manager === project.manager && Object.hasOwn(project.scripts, script))
    return sessionOfScript(project, script);
  const session = sessionOfScript({ ...project, scripts: { ...project.scripts, [LINE]: line } }, LINE);
  return session && { ...session, command: line, viaTestScript: false };
}

function sessionOfScript(project: Package, script: string, withoutHandOver = false): Session | null {
  const [tool] = surveyScript(project, script).tools;
  if (!tool) return null;
  return processSession(
    {
      tool: tool.id,
      command: scriptLaunch(project, script).command,
      can: { select: 'file', useThread: tool.id === 'vitest' },
      viaTestScript: true,
    },
    (request) => invocation(project, script, request, withoutHandOver),
  );
}

const isHandOver = (words: string[]): boolean => handOverIn(words) !== null;

/** A script that calls no runner, less what it hands over to a workspace's packages. */
function restOfScript(project: Package, script: string, withoutLinters: boolean): Session {
  const whole = scriptLaunch(project, script);
  return processSession({ command: whole.command, can: { select: 'none' } }, async (request) => {
    const shell = await scriptShellOf(project, script, request);
    const rest = adaptScript(script, {
      project,
      tools: [],
      adapt: () => null,
      leavesOut: isHandOver,
      withoutLinters,
      withoutPreAndPost: !shell.runsPreAndPost,
    });
    return { ...(rest ? shell.launch(rest.line) : whole), reports: [] };
  });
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
    withoutPreAndPost: project.hasModernYarn,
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

async function invocation(
  project: Package,
  script: string,
  request: RunRequest,
  withoutHandOver: boolean,
): Promise<Invocation | null> {
  const shell = await scriptShellOf(project, script, request);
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
  const leftOut = {
    withoutPreAndPost: !shell.runsPreAndPost,
    withoutLinters: request.testsOnly,
    leavesOut: withoutHandOver ? isHandOver : undefined,
  };
  const { line = '', appendable } = adaptScript(script, { project, tools: TOOLS, adapt, ...leftOut }) ?? {};
  if (adaptations.length === 0) return null;
  const launch =
    script !== LINE && appendable && !request.repeated
      ? scriptLaunch(project, script, appendable)
      : shell.launch(line);
  return {
    ...launch,
    // A script that does more than call its tool has to do that again for each run.
    order: commandsOf(line).length === 1 ? adaptations[0]?.order : undefined,
    reports: adaptations.map(({ reports }) => reports),
    notices: [...new Set(adaptations.flatMap(({ notices }) => notices))],
  };
}

/** Those of the files that the call would have run. */
function chosenBy({ tool, patterns }: ToolCall, files: string[], { folder }: Package): string[] {
  const choosers = patterns.map((pattern) => tool.chooser(pattern, folder));
  const isChosen = (file: string): boolean =>
    choosers.length === 0 || choosers.some((chooses) => chooses(pathBetween(folder, file)));
  return files.filter((file) => SOURCE_FILE.test(file) && isChosen(file));
}
