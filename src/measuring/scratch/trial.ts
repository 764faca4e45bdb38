// For `doctor`: whether the project's tests run in a scratch copy.
import { posix } from 'node:path';
import { pathBetween } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { counted, someOf } from '../../base/wording.js';
import { isTestFile } from '../../engine/paths.js';
import { projectFiles } from '../../git/files.js';
import { Interruption } from '../../processes/launch.js';
import { measure } from '../measure.js';
import { onlyTests, type Plan } from '../plan.js';
import type { FolderSite } from '../site.js';
import { withCopy } from './copy.js';

const FILES_TO_TRY = 3;
const TIMEOUT_MS = 60_000;

/** Runs a few test files, or the whole of a plain command. `summary` is a sentence, with the cure if there is one. */
export async function tryCopy(site: FolderSite, plan: Plan): Promise<{ works: boolean; summary: string }> {
  const files = (await projectFiles(site.dir))
    .filter((path) => isTestFile(path) && /(^|\/)test_|[._](test|spec)\.\w+$/.test(path))
    .slice(0, FILES_TO_TRY)
    .map((path) => posix.join(pathBetween(site.root, site.dir), path));
  const options = { coverage: false, timeoutMs: TIMEOUT_MS };
  try {
    return await withCopy({ root: site.root, dir: site.dir }, async (copy) => {
      const few = files.length > 0 ? await measure(copy, onlyTests(plan), { ...options, only: files }) : null;
      const ranAny = few?.runs.some(({ outcome }) => outcome !== 'skip');
      const { tests, exitCode, notices } =
        few && ranAny ? few : await measure(copy, onlyTests(plan), options);
      const passed = tests?.filter(({ outcome }) => outcome === 'passed').length ?? 0;
      if (passed > 0)
        return { works: true, summary: `A sample of ${counted(passed, 'test')} passed in a scratch copy.` };
      if (exitCode === 0) return { works: true, summary: 'The test command passed in a scratch copy.' };
      const cause = tests?.find(({ message }) => message)?.message?.split('\n')[0] ?? notices[0] ?? '';
      const lacking =
        copy.tooLarge.length > 0 ? ` It lacks ${someOf(copy.tooLarge)}, too large to copy.` : '';
      return { works: false, summary: `No test passed in a scratch copy.${lacking} ${cause}`.trim() };
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return { works: false, summary: error.message };
  }
}
