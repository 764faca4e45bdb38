import { Refusal } from '../../base/refusal.js';
import { describeFigures } from '../../render/figures.js';
import { logLine } from '../../render/plain.js';
import { acceptLatest } from '../../workspace/accept.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export async function accept(flags: CommonFlags & { reason: string }): Promise<ExitCode> {
  const reason = flags.reason.trim();
  if (!reason)
    throw new Refusal('--reason is empty. Say why the change is right; it is kept in the history.');
  const workspace = await openWorkspace(process.cwd(), flags);
  const { mark, latest } = await acceptLatest(workspace, reason);
  const figures = logLine(describeFigures(latest, workspace.config.settings.metrics));
  printResult(
    flags,
    { accepted: mark },
    () => `Accepted. The new start is the latest checkpoint: ${figures}.`,
  );
  return 0;
}
