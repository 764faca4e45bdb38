import { Refusal } from '../../base/refusal.js';
import type { Sighting } from '../../engine/tests/blame.js';
import { blame as findBreak } from '../../past/blame.js';
import { renderBlameText } from '../../render/blame-text.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export interface BlameFlags extends CommonFlags {
  /** In seconds. */
  timeout: number;
}

const WORDS: Record<Sighting, string> = {
  passed: 'passes',
  failed: 'fails',
  absent: 'has no such test',
  unknown: 'cannot tell: it does not build, or skips the test',
};

export async function blame(test: string, flags: BlameFlags): Promise<ExitCode> {
  if (!test.trim()) throw new Refusal("Give a part of the failing test's name.");
  const found = await findBreak(await openWorkspace(process.cwd(), flags), test, {
    timeoutMs: flags.timeout * 1000,
    onSighting: (revision, sighting) =>
      process.stderr.write(`blame: ${revision.slice(0, 10)} ${WORDS[sighting]}\n`),
  });
  printResult(flags, found, () => renderBlameText(found));
  return 0;
}
