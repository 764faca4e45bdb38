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
  const from = process.cwd();
  const verdict = await verifyWork(await openWorkspace(from, flags), {
    base: flags.base,
    run: flags.run,
    from,
    budget: flags.budget,
    isConfigNamed: flags.config !== undefined,
    say: (line) => process.stderr.write(`${logLine(line)}...\n`),
  });
  process.stderr.write('\n');
  // There is no checkpoint to accept, so it does not say how.
  printResult(flags, verdict, (terminal) => renderVerdictText(verdict, { terminal }));
  return exitCodeOf(verdict);
}
