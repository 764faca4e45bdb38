// Finds the test runners that a package.json script calls, and gives each the flags that it needs.
import picomatch from 'picomatch';
import { commandsOf, type Word } from '../../analysis/shell.js';
import { quote } from '../../processes/quote.js';
import { isWrapper } from './coverage-wrapper.js';
import type { Package } from './package.js';
import { afterProgram, type Rewrite, type Tool, type ToolCall } from './tool.js';

export interface AdaptedScript {
  /** A line for the shell that does all that the script would, its `pre` and `post` scripts included. */
  line: string;
  /** Flags that have the same effect when the package manager appends them, where that is so. */
  appendable?: string[];
}

export interface Rewriting {
  project: Package;
  tools: Tool[];
  /** Called once for each call of a tool, in the order in which they would run. `null` leaves the call out. */
  adapt(call: ToolCall): Rewrite | null;
  /** For a run of a few tests: a linter would only slow it, or keep it from starting. */
  withoutLinters?: boolean;
  /** The package manager runs no `pre` and `post` scripts. */
  withoutPreAndPost?: boolean;
  /** Sees every command that is not the call of a script. `true` leaves it out, and counts as a change. */
  leavesOut?(words: string[]): boolean;
}

interface Replacement {
  start: number;
  end: number;
  text: string;
}

interface AdaptedCommand {
  replacements: Replacement[];
  appendable?: string[];
}

/** Does nothing, in sh and in cmd.exe. */
export const NO_COMMAND = 'cd .';
const LINTERS = /^(eslint|prettier|biome|oxlint|xo|standard|stylelint|knip|tsd|publint|attw)$/;
const LINT_SCRIPTS = /^(test:)?(lint|format|fmt|prettier|type-?check)(:|$)|^test:types$/;

/** `null` when the script calls none of the tools. `callers` are the scripts that led here. */
export function adaptScript(
  name: string,
  rewriting: Rewriting,
  callers: string[] = [],
): AdaptedScript | null {
  const { scripts } = rewriting.project;
  const body = scripts[name];
  if (body === undefined || callers.includes(name)) return null;
  const commands = commandsOf(body);
  const adapted = commands.flatMap(
    (words) =>
      adaptScriptCall(body, words, rewriting, [...callers, name]) ??
      adaptScriptList(words, rewriting, [...callers, name]) ??
      (rewriting.leavesOut?.(words.map(({ text }) => text))
        ? { replacements: [leaveOut(words)] }
        : (adaptToolCall(body, words, rewriting) ?? [])),
  );
  if (adapted.length === 0) return null;

  const linters = (line: string): Replacement[] =>
    rewriting.withoutLinters ? commandsOf(line).filter(isLinter).map(leaveOut) : [];
  const [pre = '', post = ''] = rewriting.withoutPreAndPost
    ? []
    : [scripts[`pre${name}`], scripts[`post${name}`]];
  const steps = [
    replaced(pre, linters(pre)),
    replaced(body, [...adapted.flatMap(({ replacements }) => replacements), ...linters(body)]),
    replaced(post, linters(post)),
  ];
  const isAlone = adapted.length === 1 && [pre, body, post].flatMap(linters).length === 0;
  return {
    line: steps.filter(Boolean).map(inSubshell).join(' && '),
    appendable: isAlone ? adapted[0]?.appendable : undefined,
  };
}

/** A comment at the line's end must not take the bracket with it. */
function inSubshell(line: string): string {
  return `(${line}${line.includes(' #') ? '\n' : ''})`;
}

/** Of two replacements of one place, the first is made. */
function replaced(line: string, replacements: Replacement[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of replacements.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    result += line.slice(done, start) + text;
    done = end;
  }
  return result + line.slice(done);
}

function leaveOut(words: Word[]): Replacement {
  return { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0, text: NO_COMMAND };
}

function isLinter(words: Word[]): boolean {
  const texts = words.map(({ text }) => text);
  const onlyChecksTypes = afterProgram(texts, /^(vue-)?tsc$/) >= 0 && texts.includes('--noEmit');
  return (
    onlyChecksTypes ||
    afterProgram(texts, LINTERS) >= 0 ||
    LINT_SCRIPTS.test(scriptCall(words)[0]?.text ?? '')
  );
}

function adaptToolCall(line: string, words: Word[], rewriting: Rewriting): AdaptedCommand | null {
  const texts = words.map((word) => word.text);
  const tool = rewriting.tools.find((candidate) => candidate.argumentsAt(texts) >= 0);
  if (!tool) return null;
  const at = tool.argumentsAt(texts);
  const args = words.slice(at);
  const plain = plainArguments(args, tool);
  const subcommand = plain.slice(0, 1).filter(({ text }) => tool.subcommands?.includes(text));
  const patterns = plain.slice(subcommand.length);
  const rewrite = rewriting.adapt({
    tool,
    head: texts.slice(0, at),
    args: texts.slice(at),
    patterns: patterns.map(({ text }) => text),
  });
  if (!rewrite) return { replacements: [leaveOut(words)] };

  const { add, files = [], head } = rewrite;
  const dropped = [
    ...clashing(args, rewrite.drop),
    ...(head?.drop ? clashing(words.slice(head.at, at - 1), head.drop) : []),
    ...(rewrite.files ? patterns : []),
    ...(rewrite.subcommand ? subcommand : []),
  ];
  const endOf = (index: number): number => words.at(index)?.end ?? line.length;
  const insert = (place: number, added: string[]): Replacement => ({
    start: place,
    end: place,
    text: added.map((word) => ` ${quote(word)}`).join(''),
  });
  const separator = texts.indexOf('--', at);
  const place = endOf(tool.flagsFirst ? at - 1 : separator < 0 ? -1 : separator - 1);
  const onlyAppends = !tool.flagsFirst && !rewrite.subcommand && !head && dropped.length === 0;
  return {
    replacements: [
      ...(head ? [insertBefore(words[head.at], head.add)] : []),
      insert(endOf(at - 1), rewrite.subcommand ? [rewrite.subcommand] : []),
      insert(place, add),
      insert(endOf(-1), files),
      ...dropped.map((word) => ({ ...word, text: '' })),
    ],
    appendable: onlyAppends && place === line.trimEnd().length ? [...add, ...files] : undefined,
  };
}

function insertBefore(word: Word | undefined, added: string[]): Replacement {
  const start = word?.start ?? 0;
  return { start, end: start, text: added.map((each) => `${quote(each)} `).join('') };
}

/** A switch may be followed by its value, as in `--watch false` or `--bail 1`. */
const SWITCH_VALUE = /^(true|false|\d+)$/;

/** The arguments that are neither flags nor their values. */
function plainArguments(args: Word[], tool: Tool): Word[] {
  let values = 0;
  return args.filter(({ text }) => {
    if (!text.startsWith('-')) return values-- <= 0 && !SWITCH_VALUE.test(text);
    values = text.includes('=') || text === '--' ? 0 : tool.valuesOf(text);
    return false;
  });
}

function clashing(args: Word[], { switches, options }: Rewrite['drop']): Word[] {
  return args.filter(({ text }, index) => {
    const flag = text.replace(/=.*/s, '');
    const before = args[index - 1]?.text ?? '';
    const isValue =
      !text.startsWith('-') && (options?.test(before) || (switches.test(before) && SWITCH_VALUE.test(text)));
    return isValue || switches.test(flag) || options?.test(flag);
  });
}

/** The script's name and its arguments, where a command such as `npm run test:unit -- --silent` calls one. */
function scriptCall([manager, ...rest]: Word[]): Word[] {
  if (!manager || !/^(npm|pnpm|yarn|bun)$/.test(manager.text)) return [];
  return rest.filter(({ text }, index) => !(index < 3 && /^(run|run-script|-s|--)$/.test(text)));
}

/** Writes out the call of a script in place. */
function adaptScriptCall(
  line: string,
  words: Word[],
  rewriting: Rewriting,
  callers: string[],
): AdaptedCommand | null {
  const managerAt = words.findIndex((_, index) => scriptCall(words.slice(index)).length > 0);
  const wrapper = words.slice(0, Math.max(0, managerAt));
  const [name, ...args] = scriptCall(words.slice(wrapper.length));
  const { project } = rewriting;
  const body = name && project.scripts[name.text];
  const aimedElsewhere = args.some(({ text }) =>
    /^(-[wrF]|-ws|--workspaces?|--prefix|--recursive|--filter)(=|$)/.test(text),
  );
  if (!name || !body || aimedElsewhere) return null;
  // In `nyc npm run unit`, nyc can go in front of the script only if that is one plain command.
  const canWrap = wrapper.some(({ text }) => isWrapper(text)) && !/^\s*\w+=|[;&|\n]/.test(body);
  if (wrapper.length > 0 && !canWrap) return null;
  const written = ({ start, end }: Word): string => line.slice(start, end);
  const withArgs = [...wrapper.map(written), body, ...args.map(written)].join(' ');
  const scripts = { ...project.scripts, [name.text]: withArgs };
  // In a project of Yarn's, `npm run unit` still runs `preunit`.
  const withoutPreAndPost = rewriting.withoutPreAndPost && words[wrapper.length]?.text === project.manager;
  const adapted = adaptScript(
    name.text,
    { ...rewriting, withoutPreAndPost, project: { ...project, scripts } },
    callers,
  );
  return adapted && { replacements: [{ ...leaveOut(words), text: `(${adapted.line})` }] };
}

/** Writes out `run-s lint test:*` as those scripts, one after another. */
function adaptScriptList(words: Word[], rewriting: Rewriting, callers: string[]): AdaptedCommand | null {
  const texts = words.map(({ text }) => text);
  const at = afterProgram(texts, /^(run-[sp]|npm-run-all2?)$/);
  // A race ends a server when the tests are over, which a sequence would not.
  if (at < 0 || texts.some((text) => /^(-[a-z]*r[a-z]*|--race)$|\s/.test(text))) return null;
  const { manager, scripts } = rewriting.project;
  const names = texts.slice(at).flatMap((glob) => scriptsMatching(glob, Object.keys(scripts)));
  const line = [...new Set(names)].map((name) => `${manager} run ${quote(name)}`).join(' && ');
  const name = `${callers.join(' ')} `;
  const adapted = adaptScript(
    name,
    { ...rewriting, project: { ...rewriting.project, scripts: { ...scripts, [name]: line } } },
    callers,
  );
  return adapted && { replacements: [{ ...leaveOut(words), text: adapted.line }] };
}

/** To npm-run-all a colon is what a slash is in a path: `test:*` matches `test:unit`, but not `test:unit:fast`. */
function scriptsMatching(glob: string, names: string[]): string[] {
  if (!glob) return [];
  const asPath = (name: string): string => name.replace(/[:/]/g, (mark) => (mark === ':' ? '/' : ':'));
  // Without `strictSlashes`, `test:**` would match `test` itself.
  const isMatch = picomatch(asPath(glob), { dot: true, nonegate: true, strictSlashes: true });
  return names.filter((name) => isMatch(asPath(name)));
}
