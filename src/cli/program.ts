// Every command and flag. Each command's code loads only when it runs, which keeps start-up short.
import { Command, InvalidArgumentError } from 'commander';
import type { BackfillFlags } from './commands/backfill.js';
import type { BlameFlags } from './commands/blame.js';
import type { CompareFlags } from './commands/compare.js';
import type { GuardFlags } from './commands/guard.js';
import type { InitFlags } from './commands/init.js';
import type { RecordFlags } from './commands/record.js';
import type { VerifyFlags } from './commands/verify.js';
import type { CommonFlags, ExitCode } from './output.js';

export function buildProgram(exit: (code: ExitCode) => void): Command {
  const program = new Command('quality-ratchet')
    .description('Notices when work makes tests or coverage worse.')
    .version('1.0.0')
    .exitOverride();

  const command = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .option('--json', 'print one JSON object on stdout, and all else on stderr')
      .option('--history-file <file>', 'the history (default: .claude/quality_history.json)')
      .option('--config <file>', 'the configuration (default: .quality-ratchet.json)')
      .option('--name <name>', 'the series, in a monorepo or matrix (default: default)');

  command(
    'verify',
    'Test the claim that the suite is green: the old tests on the new code, the new tests on damaged code.',
  )
    .option('--base <ref>', 'the commit to compare with (default: the merge base with the default branch)')
    .option('--run <command>', 'the shell command that runs the tests and writes the reports')
    .option('--budget <seconds>', 'how long the probes may take (default: 120)', positiveNumber)
    .action(async (flags: VerifyFlags) => exit(await (await import('./commands/verify.js')).verify(flags)));

  command('compare', 'Run a command at the base and on the work; exit 1 if its output or exit code differs.')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'its words, or one line for the shell')
    .option('--base <ref>', 'the commit to compare with (default: the merge base with the default branch)')
    .option('--timeout <seconds>', 'how long one run may take', positiveNumber, 120)
    .action(async (words: string[], flags: CompareFlags) =>
      exit(await (await import('./commands/compare.js')).compare(words, flags)),
    );

  command('record', 'Run the tests, read their reports, append a checkpoint and print the verdict.')
    .option('-r, --response-count <n>', 'how many responses the conversation has had', wholeNumber)
    .option('--tests <glob>', 'test reports; repeatable. Without --run, nothing is run', repeatable)
    .option('--coverage <glob>', 'coverage reports; repeatable. Without --run, nothing is run', repeatable)
    .option(
      '--lint <glob>',
      'reports of linters and type checkers; repeatable. Without --run, nothing is run',
      repeatable,
    )
    .option('--metric <name=value>', 'a number to ratchet; repeatable', repeatable)
    .option('--run <command>', 'the shell command that runs the tests and writes the reports')
    .option('--partial', 'a subset of the tests: judged on what it holds, and never a baseline')
    .action(async (flags: RecordFlags) => exit(await (await import('./commands/record.js')).record(flags)));

  command(
    'check',
    'Print the verdict on the latest checkpoint; exit 1 if it is degraded, and 2 if unjudged.',
  ).action(async (flags: CommonFlags) => exit(await (await import('./commands/check.js')).check(flags)));

  command('stats', 'Sum up the series, and each conversation in it.').action(async (flags: CommonFlags) =>
    exit(await (await import('./commands/stats.js')).stats(flags)),
  );

  command('report', 'Show the trend as Markdown, or write it as a page or a badge.')
    .option('--html <file>', 'write one self-contained page with charts')
    .option('--since <when>', 'add what changed since a date, such as "3 weeks ago", or a commit')
    .option('--badge <file>', 'write an SVG badge')
    .action(async (flags: CommonFlags) => exit(await (await import('./commands/report.js')).report(flags)));

  command('accept', 'Make the latest checkpoint the new start for every rule.')
    .requiredOption('--reason <text>', 'why the change is right; kept in the history')
    .action(async (flags: CommonFlags & { reason: string }) =>
      exit(await (await import('./commands/accept.js')).accept(flags)),
    );

  command('backfill', 'Measure past commits in a scratch copy, and add them to the history.')
    .option('--commits <n>', 'how many commits to go back over, HEAD included (default: 20)', positiveNumber)
    .option('--since <date>', 'go back to a date, such as 2026-01-31 or "3 weeks ago"')
    .option('--every <n>', 'measure only every nth of them', positiveNumber)
    .option('--timeout <seconds>', 'how long the tests may take at one commit', positiveNumber, 1800)
    .action(async (flags: BackfillFlags) =>
      exit(await (await import('./commands/backfill.js')).backfill(flags)),
    );

  command('blame', 'Name the commit or the response at which a failing test broke.')
    .argument('<test>', "any part of the test's name that fits no other")
    .option('--timeout <seconds>', 'how long one run may take', positiveNumber, 600)
    .action(async (test: string, flags: BlameFlags) =>
      exit(await (await import('./commands/blame.js')).blame(test, flags)),
    );

  command('reset', 'Empty the history, or with --name one series of it, keeping a backup.')
    .option('-y, --yes', 'do not ask')
    .action(async (flags: CommonFlags) => exit(await (await import('./commands/reset.js')).reset(flags)));

  command('inspect <files...>', 'Show what test, coverage and lint reports hold, merged.').action(
    async (files: string[], flags: CommonFlags) =>
      exit(await (await import('./commands/inspect.js')).inspect(files, flags)),
  );

  command('guard', 'Run a task on a branch of its own, and revert it if a check regresses.')
    .usage('[options] -- <command...> | before | after | cancel')
    .argument('<command...>', "the task's command; or `before`, `after` or `cancel`, for a loop of your own")
    .option('--task <file>', 'a JSON file with "category" and "ratchet"; marked as failed on a revert')
    .option('--category <name>', "the kind of task, in place of the task file's")
    .option('--branch <name>', 'the task branch (default: a new one under task/)')
    .option('--pull', 'run `git pull --ff-only` first')
    .option('--on-keep <command>', 'a shell command for work that is kept, such as the push')
    .option('--strict', 'also revert for any other error, such as a skipped or removed test')
    .option('--no-revert', 'with `after`: only report')
    .action(async (words: string[], flags: GuardFlags) =>
      exit(await (await import('./commands/guard.js')).guard(words, flags)),
    );

  command('hook', "Answer a coding agent's event on stdin. Always exits 0.").option(
    '--agent <name>',
    'whose protocol to reply in: claude, codex, gemini, copilot or cursor (default: told from the event)',
  );

  command('init', 'Set the repository up: workflow, configuration, history, instructions and hooks.')
    .option(
      '--agent <name>',
      'claude, codex, gemini, copilot, cursor or none; repeatable (default: those found)',
      repeatable,
    )
    .option('--uses <action>', "the workflow's address for this action, such as OWNER/quality-ratchet@v1")
    .option('--dry-run', 'show what would change, and write nothing')
    .action(async (flags: InitFlags) => exit(await (await import('./commands/init.js')).init(flags)));

  command(
    'doctor',
    'Say whether each part is working, and the cure where it is not; exit 1 for a problem.',
  ).action(async (flags: CommonFlags) => exit(await (await import('./commands/doctor.js')).doctor(flags)));

  return program;
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number, such as 5.');
  return Number(text);
}

function positiveNumber(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError('It must be at least 1.');
  return Number(text);
}

function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
