// Proves that the tests use a copy's source, and not a build or an installed package: source that cannot be parsed
// must change what they give.
import { join } from 'node:path';
import { isWithin } from '../../base/paths.js';
import { ecosystemOf } from '../../ecosystems/detect.js';
import { ECOSYSTEMS } from '../../ecosystems/table.js';
import { isAuthored, isTestFile, isTestSupport, isTooling } from '../../engine/model/paths.js';
import { onlyTests } from '../../engine/model/plan.js';
import type { TestResult } from '../../engine/model/results.js';
import { failAlike, failuresIn } from '../../engine/tests/failures.js';
import { projectFiles } from '../../git/files.js';
import { measure } from '../measure.js';
import { supervisionOf, type MeasureOptions } from '../options.js';
import type { Copy, Overlay } from './copy.js';

export const NOT_IMPORTED =
  "The tests give the same even when the scratch copy's source is destroyed, so they use other code, such as a build " +
  'or an installed package. Give the command that builds or installs the project as "build" in .quality-ratchet.json, ' +
  'or install it as editable.';

export function isInterpreted(path: string): boolean {
  return ecosystemOf(path)?.isInterpreted === true;
}

export function destroyed(paths: string[]): Overlay {
  return Object.fromEntries(paths.map((path) => [path, ')(\n']));
}

/** The project's source in the interpreted languages of `changed`. Paths are from the root. */
export async function sourceLike(changed: string[], copy: Copy): Promise<string[]> {
  // Tooling runs before any test, and so would fail without proving anything.
  const isSource = (path: string): boolean =>
    isAuthored(path) &&
    !isTestFile(path) &&
    !isTestSupport(path) &&
    !isTooling(path) &&
    isWithin(copy.dir, join(copy.root, path));
  const languages = ECOSYSTEMS.filter(
    ({ source, isInterpreted }) =>
      isInterpreted && changed.some((path) => source.test(path) && isSource(path)),
  );
  if (languages.length === 0) return [];
  return (await projectFiles(copy.root)).filter(
    (path) => languages.some(({ source }) => source.test(path)) && isSource(path),
  );
}

/** Why the tests would not use the copy's source, where an installer's records tell. */
export async function installedElsewhere(copy: Copy): Promise<string | undefined> {
  for (const ecosystem of ECOSYSTEMS) {
    const name = await ecosystem.installedFromProject?.(
      copy.places,
      supervisionOf(copy, { signal: copy.job.signal }),
    );
    if (name)
      return `The package ${name} was installed from today's source, and another revision would use that. Install it as editable, or give the command that installs it as "build" in .quality-ratchet.json.`;
  }
  return undefined;
}

/** `undefined` if the tests follow the source of the copy's revision. The files in `options.only` are tried first. */
export async function whyNotUsingCopy(
  copy: Copy,
  changed: string[],
  intact: TestResult[],
  options: MeasureOptions,
): Promise<string | undefined> {
  const source = await sourceLike(changed, copy);
  if (source.length === 0) return undefined;
  const installed = await installedElsewhere(copy);
  if (installed) return installed;
  const before = failuresIn(intact);
  const isNews = ([id, test]: [string, TestResult]): boolean => !failAlike(before.get(id), test);
  for (const only of new Set([options.only, undefined])) {
    await copy.lay(destroyed(source));
    const { tests } = await measure(copy, onlyTests(copy.plan), {
      ...options,
      only,
      coverage: false,
      lenient: true,
    });
    if (!tests?.length || [...failuresIn(tests)].some(isNews)) return undefined;
  }
  return NOT_IMPORTED;
}
