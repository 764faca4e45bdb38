import { Interruption } from '../base/refusal.js';
import { ENDING_SIGNALS, spawnCommand, type Launch } from '../processes/launch.js';
import { mergedVariables } from '../processes/variables.js';
import type { GuardCall } from './call.js';

/** Runs a person's own command on their terminal. Resolves to what went wrong, or `null`. */
export async function passThrough(command: Launch, { cwd, stdout }: GuardCall): Promise<string | null> {
  const child = spawnCommand(command, {
    cwd,
    env: mergedVariables(process.env, command.env),
    stdio: ['inherit', stdout, 'inherit'],
  });
  const heard: NodeJS.Signals[] = [];
  const forward = (name: NodeJS.Signals): void => {
    // A library that cleans up on a signal raises it once more.
    if (heard.includes(name)) return;
    heard.push(name);
    // A terminal has sent its Ctrl-C to the command too, and many take a second one as "quit now".
    if (name !== 'SIGINT' || !process.stdin.isTTY) child.kill(name);
  };
  for (const name of ENDING_SIGNALS) process.on(name, forward);
  try {
    const failure = await new Promise<string | null>((resolve) => {
      child.once('error', (error) => resolve(`could not be started (${error.message})`));
      child.once('exit', (code, signal) => {
        resolve(
          code === 0 ? null : signal ? `was ended by ${signal}` : `ended with exit code ${String(code)}`,
        );
      });
    });
    if (heard[0]) throw new Interruption(`Stopped by ${heard[0]}.`);
    return failure;
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, forward);
  }
}
