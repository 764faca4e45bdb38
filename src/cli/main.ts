import { CommanderError } from 'commander';
import { messageOf } from '../base/refusal.js';
import { logLine } from '../render/plain.js';
import type { ExitCode } from './output.js';
import { buildProgram } from './program.js';

export async function main(args: string[]): Promise<ExitCode> {
  // To an agent, exit 2 means "go on working", so the hook does not let a usage error end it.
  if (args[0] === 'hook' && !args.includes('--help') && !args.includes('-h')) {
    return (await import('./commands/hook.js')).hook(args.slice(1));
  }
  let exitCode: ExitCode = 0;
  try {
    await buildProgram((code) => (exitCode = code)).parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    // Commander has already printed its help or its complaint.
    const usage = error instanceof CommanderError;
    if (usage && error.exitCode === 0) return 0;
    const message = messageOf(error);
    if (!usage)
      process.stderr.write(
        `error: ${message
          .split('\n')
          .map((line) => logLine(line))
          .join('\n  ')}\n`,
      );
    // What follows `--` belongs to the user's command.
    const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    if (own.includes('--json')) process.stdout.write(`${JSON.stringify({ error: message })}\n`);
    return 2;
  }
}
