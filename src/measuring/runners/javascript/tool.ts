import type { Invocation, RunRequest, RunnerId } from '../runner.js';
import type { Package } from './package.js';

/** What to change in one call of a tool, so that it runs once and writes its reports. */
export interface Adaptation {
  add: string[];
  /** The project's own flags that would clash. A value that follows as a word of its own goes with its flag. */
  drop: { switches: RegExp; options: RegExp };
  reports: Invocation['reports'][number];
  notices: string[];
}

/** A test runner that package.json scripts call. */
export interface Tool {
  id: RunnerId;
  /** The command for a project whose `test` script does not call it. */
  bareCommand: string;
  /** It takes flags only before its file patterns, so they cannot be passed through `npm test --`. */
  flagsFirst: boolean;
  /** Where the tool's own arguments start among a command's words, or -1 if the command is another. */
  argumentsAt(words: string[]): number;
  /** For a project whose `test` script calls no known tool. */
  isUsedBy(project: Package): boolean | Promise<boolean>;
  adapt(project: Package, args: string[], options: RunRequest): Adaptation;
}

const LAUNCHERS = /^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;

/** The place after the program that `name` matches, when it starts the command or follows a launcher. */
export function afterProgram(words: string[], name: RegExp): number {
  const at = words.findIndex((word) => name.test(word.replace(/^[^=]*[\\/]/, '')));
  return at === 0 || (at > 0 && LAUNCHERS.test(words[0] ?? '')) ? at + 1 : -1;
}
