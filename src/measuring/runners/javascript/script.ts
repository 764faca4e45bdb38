// Finds the test runners that a package.json script calls, and gives each the flags that it needs.
import type { Package } from './package.js';
import { commandsOf, quote, type Word } from './shell-line.js';
import type { Adaptation, Tool } from './tool.js';

export interface ToolCall {
  tool: Tool;
  args: string[];
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface AdaptedScript {
  /** A line for the shell that does all that the script would, its `pre` and `post` scripts included. */
  line: string;
  /** Flags that have the same effect when the package manager appends them, where that is so. */
  appendable?: string[];
}

export interface Rewriting {
  project: Package;
  tools: Tool[];
  /** Called once for each call of a tool, in the order in which they would run. */
  adapt(call: ToolCall): Pick<Adaptation, 'add' | 'drop'>;
}

/** `null` when the script calls none of the tools. `callers` are the scripts that led here. */
export function adaptScript(
  name: string,
  rewriting: Rewriting,
  callers: string[] = [],
): AdaptedScript | null {
  const { scripts } = rewriting.project;
  const body = scripts[name];
  if (body === undefined || callers.includes(name)) return null;
  const adapted = adaptLine(body, rewriting, [...callers, name]);
  if (!adapted) return null;
  const steps = [scripts[`pre${name}`], adapted.line, scripts[`post${name}`]];
  return { ...adapted, line: steps.flatMap((step) => (step ? [`(${step})`] : [])).join(' && ') };
}

export function adaptLine(line: string, rewriting: Rewriting, callers: string[] = []): AdaptedScript | null {
  const changes = commandsOf(line).flatMap(
    (words) =>
      adaptScriptCall(line, words, rewriting, callers) ?? adaptToolCall(line, words, rewriting) ?? [],
  );
  if (changes.length === 0) return null;
  const edits = changes.flatMap((change) => change.edits).sort((a, b) => b.start - a.start);
  return {
    line: edits.reduce(
      (edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end),
      line,
    ),
    appendable: changes.length === 1 ? changes[0]?.appendable : undefined,
  };
}

interface Change {
  edits: Edit[];
  appendable?: string[];
}

function adaptToolCall(line: string, words: Word[], rewriting: Rewriting): Change | null {
  const texts = words.map((word) => word.text);
  const tool = rewriting.tools.find((candidate) => candidate.argumentsAt(texts) >= 0);
  if (!tool) return null;
  const at = tool.argumentsAt(texts);
  const { add, drop } = rewriting.adapt({ tool, args: texts.slice(at) });
  const dropped = clashing(words.slice(at), drop);
  const separator = texts.indexOf('--', at);
  const place = words.at(tool.flagsFirst ? at - 1 : separator < 0 ? -1 : separator - 1)?.end ?? line.length;
  return {
    edits: [
      { start: place, end: place, text: ` ${add.map(quote).join(' ')}` },
      ...dropped.map((word) => ({ ...word, text: '' })),
    ],
    appendable: !tool.flagsFirst && dropped.length === 0 && place === line.trimEnd().length ? add : undefined,
  };
}

function clashing(args: Word[], { switches, options }: Adaptation['drop']): Word[] {
  return args.filter(({ text }, index) => {
    const flag = text.replace(/=.*/s, '');
    const isValue = !text.startsWith('-') && options.test(args[index - 1]?.text ?? '');
    return isValue || switches.test(flag) || options.test(flag);
  });
}

/** Writes out a call such as `npm run test:unit -- --silent` in place. */
function adaptScriptCall(
  line: string,
  words: Word[],
  rewriting: Rewriting,
  callers: string[],
): Change | null {
  const [manager, ...rest] = words;
  if (!manager || !/^(npm|pnpm|yarn|bun)$/.test(manager.text)) return null;
  const [name, ...args] = rest.filter(
    ({ text }, index) => !(index < 3 && /^(run|run-script|-s|--)$/.test(text)),
  );
  const { project } = rewriting;
  const body = name && project.scripts[name.text];
  const aimedElsewhere = args.some(({ text }) => /^(-w|-ws|--workspaces?|--prefix)(=|$)/.test(text));
  if (!name || !body || aimedElsewhere) return null;
  const withArgs = [body, ...args.map(({ start, end }) => line.slice(start, end))].join(' ');
  const scripts = { ...project.scripts, [name.text]: withArgs };
  const adapted = adaptScript(name.text, { ...rewriting, project: { ...project, scripts } }, callers);
  return (
    adapted && { edits: [{ start: manager.start, end: words.at(-1)?.end ?? 0, text: `(${adapted.line})` }] }
  );
}
