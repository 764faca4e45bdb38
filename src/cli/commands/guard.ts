import { realpathSync } from 'node:fs';
import picocolors from 'picocolors';
import { Refusal } from '../../base/refusal.js';
import type { GuardReport } from '../../engine/model/guard-report.js';
import { findRepository } from '../../git/repository.js';
import { after, openReport, type AfterOptions } from '../../guard/after.js';
import { before, type BeforeOptions } from '../../guard/before.js';
import type { GuardCall } from '../../guard/call.js';
import { withTotals } from '../../guard/check-totals.js';
import { timeoutMsOf } from '../../guard/environment.js';
import { cancel, close, runTask } from '../../guard/lifecycle.js';
import { withState } from '../../guard/state.js';
import { renderGuardText } from '../../render/guard-text.js';
import { logLine } from '../../render/plain.js';
import { humanStream, showsColours, printResult, type CommonFlags, type ExitCode } from '../output.js';

export type GuardFlags = CommonFlags & BeforeOptions & AfterOptions;

export async function guard(words: string[], flags: GuardFlags): Promise<ExitCode> {
  const half = words.length === 1 ? words[0] : undefined;
  if (flags.revert === false && half !== 'after') throw new Refusal('--no-revert goes with `guard after`.');
  const cwd = realpathSync.native(process.cwd());
  const repository = await findRepository(cwd);
  if (!repository)
    throw new Refusal(
      `${cwd} is not in a git repository, and the guard works on branches. Run \`git init\` and commit.`,
    );

  const stream = humanStream(flags);
  const terminal = showsColours(stream);
  const { bold, yellow } = picocolors.createColors(terminal);
  const warnings: string[] = [];
  const timeoutMs = timeoutMsOf(process.env);

  return withState(repository, async (state) => {
    const session: GuardCall = {
      cwd,
      repository,
      state,
      timeoutMs,
      stdout: stream,
      say: (line) => stream.write(`guard: ${logLine(line)}\n`),
      warn(line) {
        warnings.push(line);
        process.stderr.write(`${bold(yellow(`guard: WARNING: ${logLine(line)}`))}\n`);
      },
    };
    if (half === 'cancel') {
      const branch = await cancel(session);
      const text =
        branch === null ? 'No task is being guarded here.' : `${logLine(branch)} is left as it is, unjudged.`;
      printResult(flags, { cancelled: branch }, () => text);
      return 0;
    }

    const task = half === 'after' ? state.task : await before(session, flags);
    let report: GuardReport;
    if (task && half === 'before') report = openReport(task);
    else {
      const failed = task && half !== 'after' ? await runTask(session, task, words) : null;
      report = failed ?? (await after(session, flags));
      if (!failed) stream.write(`\n${renderGuardText(report, terminal)}\n`);
      if (flags.revert !== false) report = await close(session, report, flags.onKeep);
    }

    if (report.error) process.stderr.write(`error: ${logLine(report.error)}\n`);
    if (flags.json) printResult(flags, { ...withTotals(report, task?.baseline?.checks), warnings }, () => '');
    return report.error ? 2 : report.decision === 'revert' ? 1 : 0;
  });
}
