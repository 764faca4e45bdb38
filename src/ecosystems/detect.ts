// Questions that are put to every ecosystem.
import { existsSync } from 'node:fs';
import { commandsOf } from '../analysis/shell.js';
import type { Supervision } from '../processes/launch.js';
import type { Ecosystem, ProjectPlace, Scripts, Toolchain } from './ecosystem.js';
import type { Runner, Session } from './runner.js';
import { ECOSYSTEMS } from './table.js';
import { membersOf } from './workspace.js';

const RUNNERS = ECOSYSTEMS.flatMap(({ runners }) => runners);

export const RUNNER_NAMES = RUNNERS.map(({ name }) => name);

/** The runner of a folder's tests. */
export async function detectRunner(cwd: string, among: Ecosystem[] = ECOSYSTEMS): Promise<Runner | null> {
  for (const runner of among.flatMap(({ runners }) => runners)) {
    const session = await runner.open(cwd);
    await session?.close?.();
    if (session) return runner;
  }
  return null;
}

/** With the runner that a plan names, or with another of its ecosystem that has taken its place. */
export async function openRunner(id: string, cwd: string): Promise<Session | null> {
  const runners =
    ECOSYSTEMS.find((ecosystem) => ecosystem.runners.some((runner) => runner.id === id))?.runners ?? [];
  for (const runner of runners.toSorted((a, b) => Number(b.id === id) - Number(a.id === id))) {
    const session = await runner.open(cwd);
    if (session) return session;
  }
  return null;
}

/** For the runner that a line for the shell calls, as in `npm run unit`, `pytest -q` or `go test -race ./...`. */
export async function openCalledBy(line: string, cwd: string): Promise<Session | null> {
  // A command that asks for a report has a use for it, and that report is read.
  if (/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(line)) return null;
  const needsShell = /[$`*?~<>;&|\n]/.test(line.replace(/'[^']*'/g, ''));
  const words = needsShell ? [] : (commandsOf(line)[0]?.map(({ text }) => text) ?? []);
  for (const runner of RUNNERS) {
    const session = await runner.recognise?.(line, words, cwd);
    if (session) return session;
  }
  return null;
}

export async function callsRunner(line: string, cwd: string): Promise<boolean> {
  const session = await openCalledBy(line, cwd);
  await session?.close?.();
  return session !== null;
}

/** The scripts of a folder's manifest, and their ecosystem's way of running them. */
export async function scriptsIn(dir: string): Promise<{ names: string[]; scripts: Scripts } | null> {
  for (const { scripts } of ECOSYSTEMS) {
    const names = await scripts?.namesIn(dir);
    if (scripts && names) return { names, scripts };
  }
  return null;
}

export async function toolFolders(supervision: Supervision): Promise<string[]> {
  const folders: string[] = [];
  for (const ecosystem of ECOSYSTEMS) folders.push(...((await ecosystem.toolFolders?.(supervision)) ?? []));
  return folders.filter(existsSync);
}

/** The members of every workspace at `dir`, sorted. */
export async function workspaceFolders(dir: string): Promise<string[]> {
  const members = await Promise.all(
    ECOSYSTEMS.flatMap(({ workspace }) => (workspace ? membersOf(dir, workspace) : [])),
  );
  return [...new Set(members.flat())].sort();
}

/** Name -> command. */
export async function lintersOf(dir: string): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const ecosystem of ECOSYSTEMS) Object.assign(found, await ecosystem.linters?.(dir));
  return found;
}

export async function readsNoSource(command: string, dir: string): Promise<boolean> {
  for (const ecosystem of ECOSYSTEMS) if (await ecosystem.readsNoSource?.(command, dir)) return true;
  return false;
}

export async function buildNeededIn(dir: string, run: string | undefined): Promise<string | undefined> {
  const commands = await Promise.all(
    ECOSYSTEMS.flatMap((ecosystem) => ecosystem.neededBuild?.(dir, run) ?? []),
  );
  return commands.filter(Boolean).join(' && ') || undefined;
}

/** `projects` are a monorepo's folders, and `checks` the commands that will run. */
export async function toolchainsOf(
  project: ProjectPlace,
  projects: string[],
  checks: string[],
): Promise<Toolchain[]> {
  const folders = [...new Set(['.', ...projects])];
  const found: Toolchain[] = [];
  for (const ecosystem of ECOSYSTEMS)
    found.push(...[(await ecosystem.toolchain?.(project, folders, checks)) ?? []].flat());
  return found;
}

export function ecosystemOf(path: string): Ecosystem | undefined {
  return ECOSYSTEMS.find(({ source }) => source.test(path));
}
