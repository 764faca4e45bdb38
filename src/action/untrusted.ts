// Running the project's code, whose tests get neither this step's secrets nor its means of talking to the runner.
import { randomUUID } from 'node:crypto';
import { info } from '@actions/core';
import { setVariablesOfInstalls } from '../measuring/scratch/install-variables.js';
import { logLine } from '../render/plain.js';
import type { WorkflowStep } from './step.js';

/** The inputs, the runner's own tokens and services, and the files in which a step gives it commands. */
const WITHHELD =
  /^(INPUT_|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)$)/i;
/** The runner keeps those files in one folder, so this also finds the kinds that it adds later. */
const COMMAND_FILE = /[\\/](_runner_|github[\\/])file_commands[\\/]/;

/**
 * They are taken out of this process's environment, so that no program inherits them, whoever starts it.
 * The cache and the artifacts therefore cannot be used during `work`.
 */
export async function runUntrusted<T>({ inputs }: WorkflowStep, work: () => Promise<T>): Promise<T> {
  const withheld = Object.entries(process.env).filter(
    ([name, value = '']) => WITHHELD.test(name) || COMMAND_FILE.test(value),
  );
  for (const [name] of withheld) Reflect.deleteProperty(process.env, name);
  const tokens = Object.entries(process.env).filter(([, value]) => value === inputs.token);
  for (const [name] of tokens) {
    // Yarn does not start if its settings name a variable that is unset.
    process.env[name] = '';
    info(
      logLine(
        `${name} is empty for tests and checks, as it holds this step's token. If they need one, give them another.`,
      ),
    );
  }
  // The workflow may have set them for a registry, from which an earlier commit's packages come too.
  setVariablesOfInstalls(Object.fromEntries(tokens));
  // Until it sees this word again, the runner takes nothing in the log for a command.
  const resume = randomUUID();
  info(`::stop-commands::${resume}`);
  try {
    return await work();
  } finally {
    info(`\n::${resume}::`);
    Object.assign(process.env, Object.fromEntries([...withheld, ...tokens]));
  }
}
