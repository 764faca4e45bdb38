import { realpathSync } from 'node:fs';
import { pathBetween } from '../../base/paths.js';
import { logLine } from '../../render/plain.js';
import { renderVerdictText } from '../../render/verdict-text.js';
import { verifyWork } from '../../workspace/verify.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { exitCodeOf, printResult, type CommonFlags, type ExitCode } from '../output.js';

export interface VerifyFlags extends CommonFlags {
  base?: string;
  run?: string;
  budget?: number;
}

export async function verify(flags: VerifyFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  const verdict = await verifyWork(workspace, {
    base: flags.base,
    request:
      flags.run === undefined
        ? {}
        : { run: flags.run, from: pathBetween(workspace.dir, realpathSync.native('.')) },
    budget: flags.budget,
    isConfigNamed: flags.config !== undefined,
    say: (line) => process.stderr.write(`${logLine(line)}...\n`),
  });
  process.stderr.write('\n');
  // There is no checkpoint to accept, so it does not say how.
  printResult(flags, verdict, (terminal) => renderVerdictText(verdict, { terminal }));
  return exitCodeOf(verdict);
}
