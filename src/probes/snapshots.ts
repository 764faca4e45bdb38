// Jest and Vitest report only that a snapshot does not match. The change to its file shows how.
import { basename } from 'node:path/posix';
import type { TestResult } from '../engine/model/results.js';
import { readFilesAt } from '../git/repository.js';
import type { ProbeJob } from './probe.js';
import { pathsOf } from './test-side.js';

/** Gives a test that fails on a snapshot the first line of it that the work edits: as it was, and as it is. */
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
        ?.split('\n'),
    );
    const line = old && now ? old.findIndex((text, index) => text !== now[index]) : -1;
    return line < 0 ? test : { ...test, expected: old?.[line]?.trim(), actual: now?.[line]?.trim() };
  };
}
