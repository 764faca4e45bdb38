// Every command and flag. Each command's code loads only when it runs, which keeps start-up short.
import { Command } from 'commander';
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

  command('inspect <files...>', 'Show what test and coverage reports hold, merged.').action(
    async (files: string[], flags: CommonFlags) =>
      exit(await (await import('./commands/inspect.js')).inspect(files, flags)),
  );

  return program;
}
