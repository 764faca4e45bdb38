// The test files that are most likely to notice damage to a function. They run first, and usually settle it.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path/posix';
import type { ChangedFunction } from '../analysis/changed-functions.js';
import type { Experiments, Selection } from './experiments.js';

/** By their name, by the function's name in their text, or else because the work changed them too. */
export function nearTestFinder({ copy, job }: Experiments): (changed: ChangedFunction) => Selection {
  const testFiles = [...new Set(job.current.tests?.flatMap(({ file }) => file ?? []))];
  const touched = new Set(job.diff.files.map(({ after }) => after?.path));
  const texts = new Map(testFiles.map((path) => [path, textOf(join(copy.root, path))]));
  return ({ file, name }) => {
    if (file.endsWith('.go')) return [dirname(file)];
    const ownName = new RegExp(`\\b${/\w+$/.exec(name)?.[0] ?? '$^'}\\b`);
    const named = testFiles.filter(
      (path) => stemOf(path) === stemOf(file) || ownName.test(texts.get(path) ?? ''),
    );
    const changed = testFiles.filter((path) => touched.has(path));
    return [named, changed].find(({ length }) => length > 0) ?? 'all';
  };
}

/** `cart` for src/cart.ts, cart.test.ts and test_cart.py. */
function stemOf(path: string): string {
  return basename(path).replace(/^(test)?_|(_test)?\..*$/g, '');
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
