// npm, pnpm, Yarn and Bun workspaces, and which of their packages a root's `test` script tests.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PackageSuites } from '../ecosystem.js';
import { membersOf, stringsIn, tableOf, type WorkspaceKind } from '../workspace.js';
import { surveyScript } from './detect.js';
import { isChosen, type HandOver } from './hand-over.js';
import { readPackage, type Package } from './package.js';

export const NODE_WORKSPACE: WorkspaceKind = {
  packageFile: 'package.json',
  readers: {
    'package.json'(text) {
      const { name, workspaces, ...rest } = tableOf(JSON.parse(text));
      const lists = Object.entries(rest).filter(([key]) => /^(dev|peer|optional)?dependencies$/i.test(key));
      return {
        members: stringsIn(Array.isArray(workspaces) ? workspaces : tableOf(workspaces).packages),
        name: stringsIn(name)[0],
        needs: lists.flatMap(([, list]) => Object.keys(tableOf(list))),
      };
    },
    async 'pnpm-workspace.yaml'(text) {
      const { parseYaml } = await import('./pnpm.js');
      return { members: stringsIn(tableOf(parseYaml(text)).packages) };
    },
  },
};

const RUNNER_AT_ROOT = /^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;

export async function handedOverSuites(dir: string): Promise<PackageSuites | null> {
  const root = await readPackage(dir);
  const files = readdirSync(dir);
  if (!root?.hasWorkspaces && !files.includes('pnpm-workspace.yaml')) return null;
  const everyTest = files.some((file) => RUNNER_AT_ROOT.test(file))
    ? []
    : [{ scripts: ['test'], filters: [] }];
  const { handOvers, doesMore } = root?.scripts.test
    ? surveyScript(root, 'test')
    : { handOvers: everyTest, doesMore: false };
  const suites: PackageSuites['suites'] = [];
  for (const folder of await membersOf(dir, NODE_WORKSPACE)) {
    const member = folder === '.' ? null : await readPackage(join(dir, folder));
    for (const script of member ? scriptsOf(member, folder, handOvers) : [])
      suites.push({ kind: 'script', script, name: script, folder });
  }
  if (suites.length === 0) return null;
  if (doesMore) suites.unshift({ kind: 'rest-of-script', script: 'test', name: 'test' });
  return { suites, isImplied: !root?.scripts.test };
}

function scriptsOf({ name, scripts }: Package, folder: string, handOvers: HandOver[]): Set<string> {
  const asked = handOvers.flatMap((handOver) =>
    isChosen(handOver, { folder, name }) ? handOver.scripts : [],
  );
  return new Set(asked.filter((script) => Object.hasOwn(scripts, script)));
}
