// For `doctor`: whether the project's tests run in a scratch copy.
import { posix } from 'node:path';
import { pathBetween } from '../../base/paths.js';
import { causeOf } from '../../base/refusal.js';
import { counted } from '../../base/wording.js';
import { isTestFile } from '../../engine/model/paths.js';
import { onlyTests, type Plan } from '../../engine/model/plan.js';
import type { TestResult } from '../../engine/model/results.js';
import { failuresIn } from '../../engine/tests/failures.js';
import { projectFiles } from '../../git/files.js';
import { snapshotTree } from '../../git/snapshot.js';
import { findSandbox } from '../../processes/sandbox/sandbox.js';
import { measure } from '../measure.js';
import type { Site } from '../site.js';
import { withCopy } from './copy.js';
import { cureForCopy } from './explain.js';

const FILES_TO_TRY = 3;
const TIMEOUT_MS = 60_000;

/** Runs a few test files, or the whole of a plain command. `inProject` is what the tests gave outside it. */
export async function tryCopy(
  site: Site,
  plan: Plan,
  inProject: TestResult[],
): Promise<{ works: boolean; summary: string; cure?: string }> {
  const failingAnyway = failuresIn(inProject);
  const files = (await projectFiles(site.dir))
    .filter((path) => isTestFile(path) && /(^|\/)test_|[._](test|spec)\.\w+$/.test(path))
    .slice(0, FILES_TO_TRY)
    .map((path) => posix.join(pathBetween(site.root, site.dir), path));
  const options = { coverage: false, timeoutMs: TIMEOUT_MS };
  try {
    const use = (await findSandbox()).kind === 'none' ? 'base' : 'experiments';
    return await withCopy(site, { plan, use }, async (copy) => {
      await copy.moveTo(await snapshotTree(site.root, { skipLarge: true }), { isWork: true });
      const few = files.length > 0 ? await measure(copy, onlyTests(plan), { ...options, only: files }) : null;
      const ranAny = few?.runs.some(({ outcome }) => outcome !== 'skip');
      const { tests, exitCode, notices } =
        few && ranAny ? few : await measure(copy, onlyTests(plan), options);
      const passed = tests?.filter(({ outcome }) => outcome === 'passed').length ?? 0;
      const [onlyHere] = [...failuresIn(tests)].filter(([id]) => !failingAnyway.has(id));
      if (onlyHere) {
        const [id, { message = '' }] = onlyHere;
        const summary = `${id} fails only in a scratch copy: ${message.split('\n')[0] ?? ''}`;
        return { works: false, summary, cure: cureForCopy(message, copy) };
      }
      if (passed > 0)
        return { works: true, summary: `A sample of ${counted(passed, 'test')} passed in a scratch copy.` };
      if (exitCode === 0) return { works: true, summary: 'The test command passed in a scratch copy.' };
      const cause = tests?.find(({ message }) => message)?.message?.split('\n')[0] ?? notices[0] ?? '';
      return {
        works: false,
        summary: `No test passed in a scratch copy. ${cause}`.trim(),
        cure: cureForCopy(cause, copy),
      };
    });
  } catch (error) {
    return { works: false, summary: causeOf(error) };
  }
}
