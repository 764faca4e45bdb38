// Reports that were only read may be older than the work that they are taken to measure.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathBetween } from '../base/paths.js';
import { isAuthored } from '../engine/model/paths.js';
import type { ReportSource } from '../engine/model/results.js';
import type { RuleId } from '../engine/model/settings.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { unmodifiedAmong } from '../git/files.js';

const SOURCE =
  /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|vb|rb|php|swift|dart|exs?|[ch](pp)?|cc)$/;
const RULES: Record<string, RuleId> = { tests: 'test-broken', coverage: 'drop', lint: 'lint-added' };
/** A formatter or a generator may touch the source just after the tests. */
const MINUTE_MS = 60_000;
/** A checkout writes a tracked report and the source at about the same time. */
const CHECKOUT_MS = 1000;

function writtenAt(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}

/** `changed` are the paths that the work changed, from the root. */
export async function staleReports(
  root: string,
  sources: ReportSource[],
  changed: string[],
): Promise<Unchecked[]> {
  const [newest] = changed
    .filter((path) => SOURCE.test(path) && isAuthored(path))
    .map((path) => ({ path, time: writtenAt(join(root, path)) ?? 0 }))
    .sort((a, b) => b.time - a.time);
  if (!newest) return [];
  const suspects = sources
    .map(({ path, kind }) => ({
      file: pathBetween(root, path),
      kind,
      age: newest.time - (writtenAt(path) ?? Infinity),
    }))
    .filter(({ age }) => age > -CHECKOUT_MS);
  const unmodified = await unmodifiedAmong(
    root,
    suspects.map(({ file }) => file),
  );
  return suspects.flatMap(({ file, kind, age }) => {
    const rule = RULES[kind] ?? 'test-broken';
    if (unmodified.has(file) && !changed.includes(file)) {
      const cause = `${file} is tracked by git and was not rewritten after ${newest.path} changed. Write it afresh, and have git ignore it.`;
      return { rule, file, cause };
    }
    const cause = `${file} was written before ${newest.path} was changed, so it shows older code. Write it afresh.`;
    return age > MINUTE_MS ? { rule, file, cause } : [];
  });
}
