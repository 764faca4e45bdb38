import { judgeLatest } from '../../workspace/check.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { exitCodeOf, type CommonFlags, type ExitCode } from '../output.js';
import { printVerdict } from '../print-verdict.js';

export async function check(flags: CommonFlags): Promise<ExitCode> {
  const verdict = await judgeLatest(await openWorkspace(process.cwd(), flags));
  printVerdict(flags, verdict);
  return exitCodeOf(verdict);
}
