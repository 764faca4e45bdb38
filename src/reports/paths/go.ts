// Go names files and tests by import path. go.mod says which folder that is.
import { posix } from 'node:path';
import type { TestResult } from '../../engine/model/results.js';
import { joined, within, type Origin } from './origin.js';
import type { Tree } from './tree.js';

/** Gives the repository's path for an import path, or for a file under one. */
export async function goModules({
  tree,
  bases,
}: Origin): Promise<(importPath: string) => string | undefined> {
  const listed = (await tree.byName()).get('go.mod') ?? [];
  const modules = [...new Set([...bases.map((base) => joined(base, 'go.mod')), ...listed])]
    .flatMap((file) => {
      const name = /^\s*module\s+"?([^\s"]+)/m.exec(tree.text(file))?.[1];
      return name ? [{ name, folder: file.slice(0, -'go.mod'.length).replace(/\/$/, '') }] : [];
    })
    .sort((a, b) => b.name.length - a.name.length);
  return (importPath) => {
    for (const { name, folder } of modules) {
      const rest = within(`/${name}`, `/${importPath}`);
      if (rest !== undefined) return joined(folder, rest);
    }
    return undefined;
  };
}

type Declarations = Map<string, { file: string; line: number }>;

function declarationsIn(folder: string, tree: Tree): Declarations {
  const found: Declarations = new Map();
  for (const name of tree.namesIn(folder)) {
    if (!name.endsWith('_test.go')) continue;
    const file = joined(folder, name);
    tree
      .text(file)
      .split('\n')
      .forEach((text, index) => {
        const declared = /^func ((?:Test|Example|Fuzz)[^\s(]*)\(/.exec(text)?.[1];
        if (declared) found.set(declared, { file, line: index + 1 });
      });
  }
  return found;
}

/** No Go report says which file a test is in, so this looks for its function. */
export async function placeGoTests(tests: TestResult[], origin: Origin): Promise<void> {
  const folderOf = await goModules(origin);
  const packages = new Map<string, Declarations | undefined>();
  for (const test of tests) {
    if (!packages.has(test.suite)) {
      const folder = folderOf(test.suite);
      packages.set(test.suite, folder === undefined ? undefined : declarationsIn(folder, origin.tree));
    }
    const declared = packages.get(test.suite)?.get(test.name.replace(/\/.*/, ''));
    if (!declared) continue;
    const [, failedIn, line] = /([^\s/]+_test\.go):(\d+)/.exec(test.message ?? '') ?? [];
    test.file = declared.file;
    test.line = failedIn === posix.basename(declared.file) ? Number(line) : declared.line;
  }
}
