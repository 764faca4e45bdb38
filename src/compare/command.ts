// The command to compare, and the words in it that may be paths.
import { basename } from 'node:path';
import { commandsOf } from '../analysis/shell.js';
import type { Launch } from '../processes/launch.js';
import { quote } from '../processes/quote.js';

export type Command = Pick<Launch, 'program' | 'args'>;

/** One word is a line for the shell. So are several that begin with an assignment, such as `TZ=UTC`. */
export function commandFrom([program = '', ...args]: string[]): Command {
  if (args.length === 0) return { program };
  const [, name, value = ''] = /^(\w+=)([^]*)/.exec(program) ?? [];
  return name ? { program: [name + quote(value), ...args.map(quote)].join(' ') } : { program, args };
}

/** Matches the start of `--input=cases.json` and of `INPUT=cases.json`. */
const OPTION = /^[\w-]+=/;

function isShellLine(words: string[], at: number): boolean {
  return /^(ba|da|z)?sh$/.test(basename(words[0] ?? '')) && /^-[a-z]*c$/.test(words[at - 1] ?? '');
}

export interface Names {
  /** Paths and globs, which need not exist. */
  paths: string[];
  /** The folders that it changes to. */
  folders: string[];
}

export function namesIn({ program, args }: Command): Names {
  const commands = args
    ? [[program, ...args]]
    : commandsOf(program).map((all) => all.map(({ text }) => text));
  // A simple command's words leave out redirections, the lists of loops and what is inside `$(...)`.
  const bare = args ? [] : program.replace(/'[^']*'|"[^"]*"/g, ' ').split(/[\s;&|<>()`]+/);
  const redirected = args ? [] : (program.match(/(?<=<\s*['"])[^'"]+/g) ?? []);
  const inner = commands.flatMap((words) =>
    words.flatMap((word, at) => (isShellLine(words, at) ? namesIn({ program: word }) : [])),
  );
  const paths = [
    ...commands.flatMap((words) => words.flatMap((word, at) => filesMeant(word, words[at - 1]))),
    ...bare,
    ...redirected,
    ...inner.flatMap((names) => names.paths),
  ];
  const folders = commands.flatMap(([name, folder]) => (name === 'cd' && folder ? folder : []));
  return {
    paths: [...new Set(paths)].filter(Boolean),
    folders: [...folders, ...inner.flatMap((names) => names.folders)],
  };
}

/** Python, Cargo and Node also take a script by its name alone. */
function filesMeant(word: string, previous: string | undefined): string[] {
  const module = word.replaceAll('.', '/');
  if (previous === '-m') return [word, module, `${module}.py`];
  if (previous === '--example') return [word, `examples/${word}.rs`];
  if (previous === 'node') return [word, `${word}.js`];
  return [word.replace(OPTION, '')];
}

/** `forPath` may give another path for a word that is one. `forText` rewrites all the rest. */
export function rewritten(
  { program, args }: Command,
  forPath: (word: string) => string | undefined,
  forText: (text: string) => string,
): Command {
  const replacement = (words: string[], at: number): [option: string, value: string] | undefined => {
    const word = words[at] ?? '';
    if (isShellLine(words, at)) return ['', rewritten({ program: word }, forPath, forText).program];
    const option = OPTION.exec(word)?.[0] ?? '';
    const path = forPath(word.slice(option.length));
    return path === undefined ? undefined : [option, path];
  };
  if (args) {
    const [first = '', ...rest] = [program, ...args].map(
      (word, at, words) => replacement(words, at)?.join('') ?? forText(word),
    );
    return { program: first, args: rest };
  }
  let [line, done] = ['', 0];
  for (const words of commandsOf(program)) {
    const texts = words.map(({ text }) => text);
    for (const [at, { start, end }] of words.entries()) {
      const found = replacement(texts, at);
      if (!found || start < done) continue;
      line += forText(program.slice(done, start)) + found[0] + quote(found[1]);
      done = end;
    }
  }
  return { program: line + forText(program.slice(done)) };
}
