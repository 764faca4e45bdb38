// The test files that are most likely to notice damage to a function. They run first, and usually settle it.
import { basename, join } from 'node:path/posix';
import type { ChangedFunction } from '../analysis/changed-functions.js';
import { readText } from '../base/read-text.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import type { Lab, Selection } from './lab.js';
import { projectFolder } from './probe.js';

/** A test file is near if it names the function, is named after its file, or was changed too. Both kinds of sign beat one. */
export function nearTestFinder({ copy, job }: Lab): (changed: ChangedFunction) => Selection {
  const testFiles = [...new Set(job.current.tests?.flatMap(({ file }) => file ?? []))];
  const touched = new Set(job.diff.files.map(({ after }) => after?.path));
  const texts = new Map(testFiles.map((path) => [path, readText(join(copy.root, path))]));
  const packages = job.plan.steps.flatMap(({ folder }) =>
    folder ? `${join(projectFolder(job), folder)}/` : [],
  );
  return ({ file, name }) => {
    const unit = ecosystemOf(file)?.unitOf?.(file);
    if (unit !== undefined) return [unit];
    const home = packages
      .filter((folder) => file.startsWith(folder))
      .sort()
      .at(-1);
    const own = testFiles.filter((path) => path.startsWith(home ?? ''));
    const ownName = new RegExp(`\\b${/\w+$/.exec(name)?.[0] ?? '$^'}\\b`);
    const related = own.filter((path) => stemOf(path) === stemOf(file) || touched.has(path));
    const namesIt = (path: string): boolean => ownName.test(texts.get(path) ?? '');
    const guesses = [
      related.filter(namesIt),
      [...new Set([...related, ...own.filter(namesIt)])],
      home ? own : [],
    ];
    return guesses.find(({ length }) => length > 0) ?? 'all';
  };
}

/** `cart` for src/cart.ts, cart.test.ts and test_cart.py. */
function stemOf(path: string): string {
  return basename(path).replace(/^(test)?_|(_test)?\..*$/g, '');
}
