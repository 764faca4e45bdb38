// The functions whose behaviour a change adds or edits, for `verify` to damage.
import { groupBy } from '../base/group.js';
import { Tally } from '../base/tally.js';
import type { Diff } from '../engine/model/diff.js';
import { isTestSupport, isTooling } from '../engine/model/paths.js';
import { openDiff } from './edits.js';
import type { FunctionNode } from './languages/language.js';
import type { Node } from './languages/node.js';
import { mutantsOf, type Mutant } from './mutants.js';
import type { SourceFile } from './source-file.js';

export type { Mutant };

export interface ChangedFunction {
  file: string;
  /** Such as `Cart.total`. */
  name: string;
  line: number;
  /** Its body, less comments, layout, types and logging. */
  code: string;
  /** The changed lines of its body that do something. */
  lines: number[];
  /** One to three, the strongest first. */
  mutants: Mutant[];
}

/** A function with the code of its body, less types, logging and the named functions inside it. */
interface Body {
  owner: FunctionNode;
  /** By line. */
  code: Map<number, string>;
  whole: string;
}

/** A function that only moved, or changed only in its name, comments, layout, types or logging, is left out. */
export async function changedFunctions(diff: Diff): Promise<ChangedFunction[]> {
  const edits = (await openDiff(diff)).sources.filter(({ before, after }) => isProduct(after ?? before));
  if (!edits.some(({ after }) => after?.changedLines.length)) return [];
  const old = edits.map(({ before }) => (before ? bodiesOf(before) : []));
  const unchanged = new Set(old.flat().map(({ whole }) => whole));

  return edits.flatMap(({ before, after }, index) => {
    if (!after?.changedLines.length) return [];
    const predecessors = groupBy(old[index] ?? [], ({ owner }) => functionName(owner));
    return bodiesOf(after).flatMap(({ owner, code, whole }): ChangedFunction | [] => {
      if (unchanged.has(whole)) return [];
      const name = functionName(owner);
      const removed = new Tally(
        (predecessors.get(name) ?? []).flatMap((body) =>
          [...body.code].flatMap(([line, text]) => (before?.isChanged(line) ? text : [])),
        ),
      );
      const lines = [...code].flatMap(([line, text]) =>
        after.isChanged(line) && !removed.take(text) ? line : [],
      );
      const isNew = lines.length === code.size || (!predecessors.has(name) && lines.length * 2 > code.size);
      const mutants =
        lines.length > 0
          ? mutantsOf(after, owner, { lines, isNew, skips: (node) => isApart(after, node) })
          : [];
      return mutants.length > 0
        ? { file: after.path, name, line: after.lineAt(owner.node.from), code: whole, lines, mutants }
        : [];
    });
  });
}

/** The text of a file with these of its mutants in it. They must not overlap. */
export function mutate(text: string, mutants: Mutant[]): string {
  const mutated = mutants
    .toSorted((a, b) => b.from - a.from)
    .reduce(
      (edited, { from, to, replacement }) => edited.slice(0, from) + replacement + edited.slice(to),
      text,
    );
  const heading = mutants[0]?.heading;
  return heading ? mutated.replace(/^(#!.*\n)?/, `$1${heading}\n`) : mutated;
}

export function isProduct(file: SourceFile | null): file is SourceFile {
  return file !== null && !file.isTest && !isTestSupport(file.path) && !isTooling(file.path);
}

/** A callback belongs to the function around it, if there is one. */
export function functionsOf(file: SourceFile): FunctionNode[] {
  let end = 0;
  return file.root.find(file.language.functions).filter(({ node, name }) => {
    const isOutermost = node.from >= end;
    end = Math.max(end, node.to);
    return (name !== undefined || isOutermost) && !file.testAt(node.from);
  });
}

export function functionName({ node, name, owner }: FunctionNode): string {
  if (name !== undefined) return owner ? `${owner}.${name}` : name;
  const call = node.parent?.parent?.chain ?? '';
  return call.endsWith('()') ? `the callback of ${call}` : 'a function with no name';
}

function bodiesOf(file: SourceFile): Body[] {
  return functionsOf(file).map((owner) => {
    const tokens = file
      .runningTokensOf(owner.body, (node) => isApart(file, node))
      .filter(({ text }) => !/^[(){}[\]:]?$/.test(text));
    const lines = [...groupBy(tokens, ({ line }) => line)];
    const code = new Map(lines.map(([line, onLine]) => [line, onLine.map(({ text }) => text).join(' ')]));
    return { owner, code, whole: [...code.values()].join(' ') };
  });
}

/** Logging, or a function that is judged on its own. */
function isApart({ language }: SourceFile, node: Node): boolean {
  if (node.is(...language.types.calls)) return language.logging.test(node.chain);
  return node.read(language.functions).some(({ name }) => name !== undefined);
}
