// The functions whose behaviour a change adds or edits, for `verify` to damage.
import { groupBy } from '../base/group.js';
import { Tally } from '../base/tally.js';
import type { Diff } from '../engine/model/diff.js';
import { openDiff } from './edits.js';
import { functionName, functionsOf, isProduct } from './functions.js';
import type { FunctionNode } from './languages/language.js';
import type { Node } from './languages/node.js';
import { mutantsOf, type Mutant } from './mutants.js';
import type { SourceFile } from './source-file.js';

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
