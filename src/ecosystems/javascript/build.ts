// Finds the command that must run before a project's tests, for `init` to propose as `build`.
import { join, resolve } from 'node:path';
import { commandsOf } from '../../analysis/shell.js';
import { hasBuiltEntry, isAliased, outputsNamedBy } from './built-files.js';
import { handOverIn } from './hand-over.js';
import { readPackage, type Package } from './package.js';
import { BUILD_SCRIPT, buildsBefore, readTaskGraph, scriptOf, type TaskGraph } from './task-graph.js';
import { afterProgram } from './tool.js';

const BUILDERS =
  /^(tsc|tsgo|tsup|tsdown|unbuild|rollup|rolldown|esbuild|webpack|babel|swc|ncc|tshy|microbundle|bunchee|pkgroll|make)$/;
const SCRIPT_RUNNERS = /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?)$/;
const TASK_RUNNERS = /^(turbo|nx|lerna|lage|wsrun|ultra|vite|next|nuxt|astro|gulp|grunt)$/;
const REACHES_OTHERS =
  /^(turbo|nx|lerna|lage|workspaces?|-[brwFC]|-ws|--(build|recursive|filter|workspaces?|prefix)(=.*)?)$/;

/** The name under which the configured test command is read as if it were a script. No script has it. */
const CONFIGURED = ' ';

interface Workspace {
  root: Package;
  members: Package[];
  graph?: TaskGraph;
}

interface Need {
  scripts: string[];
  /** The packages to build, each after its dependencies. */
  packages: Package[];
  /** The tests use only builds of packages that others depend on. */
  onlyDependencies: boolean;
}

/**
 * `undefined` when the tests need no build, or make it themselves.
 * `members` are the folders of the workspace's packages, and `run` is a configured test command.
 */
export async function neededBuild(
  dir: string,
  { members: folders = [], run }: { members?: string[]; run?: string } = {},
): Promise<string | undefined> {
  const found = await readPackage(resolve(dir));
  if (!found) return undefined;
  const root = run ? { ...found, scripts: { ...found.scripts, [CONFIGURED]: run } } : found;
  const read = folders
    .filter((folder) => folder !== '.')
    .map((folder) => readPackage(join(root.folder, folder)));
  const members = (await Promise.all(read)).filter((member) => member !== null);
  const workspace = { root, members, graph: await readTaskGraph(root) };

  const commands = commandsRunBy(root, run ? CONFIGURED : 'test');
  // A command that hands over to the packages is replaced by their test scripts, unless it is the configured one.
  const handOvers = run ? [] : commands.filter(handOverIn);
  const own = commands.filter((words) => !handOvers.includes(words));
  const followsGraph = own.some((words) => handOverIn(words) && afterProgram(words, TASK_RUNNERS) >= 0);
  // With `projects`, a root script that hands nothing over is skipped if every package has a test script.
  const isSkipped =
    !run && handOvers.length === 0 && members.length > 1 && members.every(({ scripts }) => scripts.test);
  if (followsGraph || (!isSkipped && own.some(builds))) return undefined;

  const scripts = [...new Set(['test', ...handOvers.flatMap((words) => handOverIn(words)?.scripts ?? [])])];
  const testers = new Map<Package, string[][]>();
  const testsAtRoot = handOvers.length === 0 && !isSkipped && (own.length > 0 || members.length === 0);
  if (testsAtRoot) testers.set(root, own);
  for (const member of members) {
    const theirs = scripts.flatMap((script) => commandsRunBy(member, script));
    if (theirs.length > 0) testers.set(member, theirs);
  }

  const declared = [
    ...(workspace.graph && !run ? buildsBefore(workspace.graph, scripts) : []),
    ...handOvers.flatMap((words) => words.flatMap((word) => word.split(/[,=]/))).filter(isBuildScript),
  ];
  const need =
    declaredNeed(workspace, [...testers.keys()], declared) ?? (await observedNeed(workspace, testers));
  return need && commandFor(workspace, need);
}

const isBuildScript = (word: string): boolean => BUILD_SCRIPT.test(word);

/** The commands of a script, with those of its `pre` script and of the scripts that it calls. */
function commandsRunBy(project: Package, script: string, seen = new Set<string>()): string[][] {
  if (!Object.hasOwn(project.scripts, script) || seen.has(script)) return [];
  seen.add(script);
  const commands = commandsOf(project.scripts[script] ?? '').map((words) => words.map(({ text }) => text));
  return [
    ...(project.skipsPreAndPost ? [] : commandsRunBy(project, `pre${script}`, seen)),
    ...commands.flatMap((words) => {
      const callsOwn = afterProgram(words, SCRIPT_RUNNERS) >= 0 && !handOverIn(words);
      const called = callsOwn ? Object.keys(project.scripts).filter((name) => names(words, name)) : [];
      return [words, ...called.flatMap((name) => commandsRunBy(project, name, seen))];
    }),
  ];
}

/** `run-s test:*` names every script that starts so. */
function names(words: string[], script: string): boolean {
  return words.some(
    (word) => word === script || (/:\*+$/.test(word) && script.startsWith(word.replace(/\*+$/, ''))),
  );
}

function builds(words: string[]): boolean {
  if (afterProgram(words, BUILDERS) >= 0)
    return !words.some((word) => /^--(noEmit|emitDeclarationOnly)$/i.test(word));
  const at = Math.max(afterProgram(words, SCRIPT_RUNNERS), afterProgram(words, TASK_RUNNERS));
  const runsFile = words[0] === 'node' && words.some((word) => /(^|\/)build\.[cm]?[jt]s$/.test(word));
  return runsFile || (at >= 0 && words.slice(at).some(isBuildScript));
}

/** The members that `packages` depend on, directly or not, each after its own dependencies. */
function dependenciesOf(packages: Package[], members: Package[], seen = new Set<Package>()): Package[] {
  return packages.flatMap(({ dependencies }) =>
    members.flatMap((member) => {
      if (!dependencies.includes(member.name ?? '') || seen.has(member)) return [];
      seen.add(member);
      return [...dependenciesOf([member], members, seen), member];
    }),
  );
}

/** `tasks` are as a task runner spells them. Most templates say `^build`, whether or not any package has a build. */
function declaredNeed({ members, graph }: Workspace, testers: Package[], tasks: string[]): Need | undefined {
  const scripts = [...new Set(tasks.map(scriptOf))];
  const onlyDependencies = tasks.every((task) => task.startsWith('^'));
  const named = members.filter(({ name }) => tasks.some((task) => task.startsWith(`${name ?? ''}#`)));
  const built = [...named, ...(tasks.some((task) => !/[#^]/.test(task)) ? testers : [])];
  const packages = [...new Set([...dependenciesOf([...testers, ...named], members), ...built])].filter(
    // Nx also finds a package's tasks in its project.json and through plugins.
    (each) => graph?.runner === 'nx' || scripts.some((script) => Object.hasOwn(each.scripts, script)),
  );
  return scripts.length > 0 && packages.length > 0 ? { scripts, packages, onlyDependencies } : undefined;
}

async function observedNeed(
  { root, members }: Workspace,
  testers: Map<Package, string[][]>,
): Promise<Need | undefined> {
  const withEntry = new Set<Package>();
  for (const each of dependenciesOf([root, ...members], members))
    if (await hasBuiltEntry(each)) withEntry.add(each);

  const used = new Set<Package>();
  for (const [tester, commands] of testers) {
    const building = commands.filter(builds);
    if (building.flat().some((word) => REACHES_OTHERS.test(word))) continue;
    // A runner at the root tests the packages too.
    for (const each of dependenciesOf(tester === root ? [root, ...members] : [tester], members))
      if (withEntry.has(each) && !(await isAliased(each, [tester.folder, root.folder]))) used.add(each);
    const words = commands.flatMap(filesGivenTo);
    for (const each of await outputsNamedBy(tester, words, [root, ...members]))
      if (each !== tester || building.length === 0) used.add(each);
  }

  const packages = [...new Set([...dependenciesOf([...used], members), ...used])];
  const script = ['build', 'compile', 'bundle'].find((name) =>
    [root, ...used].some(({ scripts }) => Object.hasOwn(scripts, name)),
  );
  if (used.size === 0 || !script) return undefined;
  return {
    scripts: [script],
    packages: packages.filter((each) => used.has(each) || Object.hasOwn(each.scripts, script)),
    onlyDependencies: [...used].every((each) => withEntry.has(each)),
  };
}

/** A folder that a command deletes or leaves out is not one that it uses. */
function filesGivenTo(words: string[]): string[] {
  if (afterProgram(words, /^(rm|rimraf|del|shx|mkdir)$/) >= 0) return [];
  return words.filter(
    (_, at) => at > 0 && !/^(-x|--.*(exclude|ignore|dir|out).*)$/i.test(words[at - 1] ?? ''),
  );
}

/** Double quotes mean the same to sh and to cmd.exe, and the configuration is shared. */
const flag = (name: string, value: string): string => `${name} "${value}"`;

/** It names the packages to leave out where it can, so that one which is added later is built too. */
function commandFor(
  { root, members, graph }: Workspace,
  { scripts, packages, onlyDependencies }: Need,
): string | undefined {
  const hasScript = (each: Package): boolean => scripts.some((script) => Object.hasOwn(each.scripts, script));
  const unneeded = members.flatMap(
    (each) => (hasScript(each) && !packages.includes(each) && each.name) || [],
  );
  const filters = (onlyDependencies ? ['*^...'] : unneeded.map((name) => `!${name}`)).map((filter) =>
    flag('--filter', filter),
  );
  const line = (...words: string[]): string => words.join(' ');
  const forEach = (command: (script: string) => string): string => scripts.map(command).join(' && ');

  const tasks = graph?.tasks.filter(({ name }) => scripts.includes(scriptOf(name))) ?? [];
  const buildThemselves = packages.every((each) => each !== root && hasScript(each));
  if (graph?.runner === 'nx' && (tasks.length > 0 || !hasScript(root)))
    return line(
      'nx run-many -t',
      scripts.join(),
      ...(unneeded.length > 0 ? [flag('--exclude', unneeded.join())] : []),
    );
  if (graph?.runner === 'turbo' && buildThemselves && tasks.length > 0)
    // Without `outputs`, a hit in Turborepo's cache restores nothing and leaves another revision's build in place.
    return line(
      'turbo run',
      ...scripts,
      ...filters,
      ...(tasks.every(({ hasOutputs }) => hasOutputs) ? [] : ['--force']),
    );
  if (graph?.runner === 'lerna' && buildThemselves)
    return forEach((script) => line('lerna run', script, ...unneeded.map((name) => flag('--ignore', name))));
  if (graph?.runner === 'lage' && buildThemselves && tasks.length > 0) return line('lage', ...scripts);

  const { manager } = root;
  const rootHasAll = scripts.every((script) => Object.hasOwn(root.scripts, script));
  if (rootHasAll && (!buildThemselves || unneeded.length === 0))
    return forEach((script) => `${manager} run ${script}`);
  if (manager === 'pnpm') return forEach((script) => line('pnpm -r', ...filters, 'run', script));
  // The other package managers do not all build in the order of dependencies.
  const each = packages.flatMap(({ name = '', scripts: own }) =>
    scripts.filter((script) => Object.hasOwn(own, script)).map((script) => IN_MEMBER[manager](name, script)),
  );
  return each.join(' && ') || undefined;
}

const IN_MEMBER: Record<'npm' | 'yarn' | 'bun', (name: string, script: string) => string> = {
  npm: (name, script) => `npm run ${script} -w ${name}`,
  yarn: (name, script) => `yarn workspace ${name} run ${script}`,
  bun: (name, script) => `bun run --filter ${name} ${script}`,
};
