// A command in a root's script that runs a script of its workspace's packages, such as `pnpm -r test`.
import picomatch from 'picomatch';
import { afterProgram } from './tool.js';

export interface HandOver {
  /** Words, of which one or more are the scripts that it runs. */
  scripts: string[];
  /** Names, folders or globs of either. One that starts with `!` takes packages away. */
  filters: string[];
}

const MANAGERS = /^(npm|pnpm|yarn|bun)$/;
const TASK_RUNNERS = /^(turbo|lerna|nx|lage|wsrun|ultra)$/;
const TO_ALL = /^(-r|--recursive|-ws|--workspaces|workspaces)$/;
const CHOOSING = /^(--workspace|workspace|--filter|-F|--scope|--include|--projects)$/;
const LEAVING_OUT = /^--(exclude|ignore)$/;
const NAMING_SCRIPTS = /^(-t|--targets?)$/;

export function handOverIn(words: string[]): HandOver | null {
  const afterRunner = afterProgram(words, TASK_RUNNERS);
  const at = afterRunner >= 0 ? afterRunner : afterProgram(words, MANAGERS);
  if (at < 0) return null;
  const own = words.slice(at, words.includes('--', at) ? words.indexOf('--', at) : undefined);
  const args = own.flatMap((word) => /^(-[^=]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  // To pnpm, -w is the root.
  const isChoosing = (flag: string): boolean =>
    CHOOSING.test(flag) || (flag === '-w' && words[at - 1] === 'npm');

  const handOver: HandOver = { scripts: [], filters: [] };
  for (const [index, word] of args.entries()) {
    const flag = args[index - 1] ?? '';
    if (isChoosing(flag)) handOver.filters.push(word);
    else if (LEAVING_OUT.test(flag)) handOver.filters.push(`!${word}`);
    else if (NAMING_SCRIPTS.test(flag)) handOver.scripts.push(...word.split(','));
    else if (!word.startsWith('-')) handOver.scripts.push(word === 't' ? 'test' : word);
  }
  const reachesPackages =
    afterRunner >= 0 || handOver.filters.length > 0 || args.some((word) => TO_ALL.test(word));
  // A build or a type check of every package stays in the root's script.
  handOver.scripts = handOver.scripts.filter(
    (name) =>
      /(^|[:_-])(tests?|unit|spec|e2e|coverage|vitest|jest)($|[:_-])/.test(name) &&
      !/lint|type|format/.test(name),
  );
  return reachesPackages && handOver.scripts.length > 0 ? handOver : null;
}

/** A filter that goes by dependencies or by git, such as `...[main]`, chooses every package. */
export function isChosen(
  { filters }: HandOver,
  { folder, name = '' }: { folder: string; name?: string },
): boolean {
  const matches = (filter: string): boolean => {
    const glob = filter.replace(/^!?(?:\{(.*)\}$)?/, '$1').replace(/^\.\/|\/$/g, '');
    // The root's filter does not choose the packages below it.
    if (glob === '' || glob === '.') return folder === glob;
    // With `bash`, a star also matches a slash, as in `*-utils` for `@acme/date-utils`.
    const isMatch = picomatch([glob, `${glob}/**`], { bash: true, dot: true, nonegate: true });
    return [folder, name, name.replace(/^@.*\//, '')].some((text) => isMatch(text));
  };
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  return (
    (wanted.length === 0 || wanted.some((filter) => /\.\.\.|\[/.test(filter) || matches(filter))) &&
    !filters.some((filter) => filter.startsWith('!') && matches(filter))
  );
}
