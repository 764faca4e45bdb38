// What a task runner builds before the tests. Each package's test script is run directly, so its graph is not followed.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { decodeText } from '../../base/text.js';
import type { Package } from './package.js';

export const BUILD_SCRIPT = /^(build|compile|bundle)([:_-]|$)/;

export interface TaskGraph {
  runner: 'turbo' | 'nx' | 'lerna' | 'lage';
  tasks: Task[];
}

interface Task {
  /** `test`, or `web#test` for one package's. */
  name: string;
  /** A name that starts with `^` is a task of the package's dependencies. */
  dependsOn: string[];
  hasOutputs?: boolean;
}

const NxDependency = v.pipe(
  v.object({ target: v.string(), dependencies: v.optional(v.boolean()), projects: v.optional(v.unknown()) }),
  v.transform(({ target, dependencies, projects = 'self' }) =>
    dependencies || projects !== 'self' ? `^${target}` : target,
  ),
);
const List = v.fallback(v.array(v.fallback(v.union([v.string(), NxDependency]), '')), []);
const Tasks = v.fallback(
  v.record(
    v.string(),
    v.fallback(v.object({ dependsOn: List, outputs: List }), { dependsOn: [], outputs: [] }),
  ),
  {},
);
const Settings = v.object({ tasks: Tasks, pipeline: Tasks, targetDefaults: Tasks });

/** A task runner that the root does not depend on is left out, since no workflow would install it. */
export async function readTaskGraph({ folder, dependencies }: Package): Promise<TaskGraph | undefined> {
  const candidates = [
    ['turbo', ['turbo.json', 'turbo.jsonc'], tasksInJson],
    ['nx', ['nx.json'], tasksInJson],
    ['lerna', ['nx.json'], tasksInJson],
    ['lage', ['lage.config.js', 'lage.config.cjs', 'lage.config.mjs'], tasksInCode],
  ] as const;
  for (const [runner, files, tasksIn] of candidates) {
    const path = files.map((file) => join(folder, file)).find(existsSync);
    if (path && dependencies.includes(runner))
      return { runner, tasks: tasksIn(decodeText(await readFile(path))) };
  }
  return undefined;
}

/** The task runner will say what is wrong with a file that does not parse. */
function tasksInJson(text: string): Task[] {
  const settings = v.safeParse(Settings, parse(text));
  return Object.values(settings.success ? settings.output : {})
    .flatMap((tasks) => Object.entries(tasks))
    .map(([name, { dependsOn, outputs }]) => ({ name, dependsOn, hasOutputs: outputs.length > 0 }));
}

/** Lage's settings are a program, which `init` must not run. This finds `test: [...]` and `test: { dependsOn: [...] }`. */
function tasksInCode(text: string): Task[] {
  const entries = text.matchAll(/([\w@/#:-]+)['"]?\s*:\s*(?:\{[^{}]*?dependsOn['"]?\s*:\s*)?\[([^\]]*)\]/g);
  return [...entries].map(([, name = '', list = '']) => ({
    name,
    dependsOn: list.match(/[\w@/#:^-]+/g) ?? [],
  }));
}

/** The script that a task runs, as `build` for `^build` or `web#build`. */
export function scriptOf(task: string): string {
  return task.replace(/^.*[#^]/, '');
}

/** The build tasks that `scripts` depend on, directly or through other tasks. */
export function buildsBefore({ tasks }: TaskGraph, scripts: string[]): string[] {
  const reached = new Set(scripts);
  for (const task of reached) {
    if (BUILD_SCRIPT.test(scriptOf(task))) continue;
    const next = tasks.flatMap(({ name, dependsOn }) => (scriptOf(name) === scriptOf(task) ? dependsOn : []));
    for (const each of next) reached.add(task.startsWith('^') ? `^${scriptOf(each)}` : each);
  }
  return [...reached].filter((task) => BUILD_SCRIPT.test(scriptOf(task)));
}
