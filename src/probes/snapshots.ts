// Jest and Vitest report only that a snapshot does not match. The change to its file shows how.
import { basename } from 'node:path/posix';
import { unpaired } from '../base/tally.js';
import type { TestResult } from '../engine/model/results.js';
import { readFilesAt } from '../git/repository.js';
import { valuesOf } from '../reports/tests/values.js';
import type { ProbeJob } from './probe.js';
import { pathsOf } from './test-side.js';

/** Gives a test that fails on a snapshot the lines of it that the work edits: as they were, and as they are. */
export async function snapshotExplainer(
  job: ProbeJob & { tree: string },
): Promise<(test: TestResult) => TestResult> {
  const paths = job.diff.files.flatMap(pathsOf).filter((path) => path.endsWith('.snap'));
  if (paths.length === 0) return (test) => test;
  const [before, after] = await Promise.all(
    [job.base, job.tree].map((revision) => readFilesAt(job.site.root, revision, paths)),
  );
  return (test) => {
    const name = /Snapshot (?:name: )?`(.+)`/.exec(test.message ?? '')?.[1];
    const at = paths.findIndex((path) => path.endsWith(`/${basename(test.file ?? '')}.snap`));
    const [old, now] = [before, after].map((texts) =>
      texts?.[at]
        ?.toString()
        .split(`exports[\`${name ?? ''}\`] = \``)[1]
        ?.split(/`;\r?\n/)[0]
        ?.split('\n')
        .map((line) => line.trim()),
    );
    const sides = unpaired(old ?? [], now ?? [], (line) => line);
    if (!old || !now || sides.flat().length === 0) return test;
    const [expected, actual] = sides.map((lines) => lines.join(' ').replace(/,$/, '') || '(nothing)');
    return { ...test, ...valuesOf(expected, actual) };
  };
}
