import type { Invocation, RunRequest } from '../runner.js';
import type { Package } from './package.js';

/** One call of a tool in a script. */
export interface ToolCall {
  tool: Tool;
  /** The command's words up to and including the tool's name, such as `nyc mocha`. */
  head: string[];
  args: string[];
  /** The arguments that choose test files. */
  patterns: string[];
}

/** What to change in one call of a tool. */
export interface Rewrite {
  add: string[];
  /** The project's own flags that would clash. A value that follows as a word of its own goes with its flag. */
  drop: { switches: RegExp; options?: RegExp };
  /** Words to put before the word `at` of the call's head, and flags to drop from the head after it. */
  head?: { at: number; add: string[]; drop?: Rewrite['drop'] };
  /** In place of the call's patterns. */
  files?: string[];
  /** In place of the call's subcommand. */
  subcommand?: string;
}

/** A rewrite that makes a tool run once and write its reports. */
export interface Adaptation extends Rewrite {
  reports: Invocation['reports'][number];
  notices: string[];
  order?: Invocation['order'];
}

/** A test runner that package.json scripts call. */
export interface Tool {
  id: string;
  /** The command for a project whose `test` script does not call it. */
  bareCommand: string;
  /** It takes flags only before its file patterns, so they cannot be passed through `npm test --`. */
  flagsFirst: boolean;
  subcommands?: string[];
  /** Where the tool's own arguments start among a command's words, or -1 if the command is another. */
  argumentsAt(words: string[]): number;
  /** How many of the words after this flag can be its values. */
  valuesOf(flag: string): number;
  /** Tells whether a pattern on the command line chooses a file, given from the package's folder. */
  chooser(pattern: string, folder: string): (file: string) => boolean;
  /** For a project whose `test` script calls no known tool. */
  isUsedBy(project: Package): boolean | Promise<boolean>;
  /** `request.only` holds just the files that the call would run. `null` when it has nothing to run. */
  adapt(project: Package, call: ToolCall, request: RunRequest): Adaptation | null;
}

const LAUNCHERS = /^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;

/** The place after the program that `name` matches, when it starts the command or follows a launcher. */
export function afterProgram(words: string[], name: RegExp): number {
  const at = words.findIndex((word) => name.test(word.replace(/^[^=]*[\\/]/, '')));
  return at === 0 || (at > 0 && LAUNCHERS.test(words[0] ?? '')) ? at + 1 : -1;
}

export function either(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}
