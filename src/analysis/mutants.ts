// Ways to damage the changed lines of a function, which a test of them should notice.
import { groupBy } from '../base/group.js';
import type { Diff } from '../engine/model/diff.js';
import type { Damage, FunctionNode } from './languages/language.js';
import type { Node } from './languages/node.js';
import type { SourceFile } from './source-file.js';
import { countWhile } from './text-file.js';

export interface Mutant {
  file: string;
  line: number;
  /** Such as "emptying its body". */
  description: string;
  /** Offsets in the file's new text. */
  from: number;
  to: number;
  replacement: string;
  /** A first line that the file then needs. */
  heading?: string;
}

export interface Target {
  /** In rising order. */
  lines: number[];
  /** No old behaviour is left in the function, so the whole of it may be damaged. */
  isNew: boolean;
  skips: (node: Node) => boolean;
}

type DamageKind = Damage['kind'] | 'condition' | 'operator';
type AnyDamage = Omit<Damage, 'kind'> & { kind: DamageKind };

export const MOST_MUTANTS = 3;
const LONGEST_QUOTE = 60;

/** The strongest first. */
const KINDS: Record<DamageKind, (code: string) => string> = {
  result: (code) => `returning something else in place of ${code}`,
  condition: (code) => `negating the condition ${code}`,
  statement: (code) => `leaving out ${code}`,
  value: (code) => `putting another value in place of ${code}`,
  operator: (code) => `changing the operator of ${code}`,
};

/** Each keeps the types of its operands and its result. `+` is absent, as it also joins strings. */
const OTHER_OPERATOR: Record<string, string> = {
  ...{ '==': '!=', '!=': '==', '<': '>=', '>': '<=', '<=': '>', '>=': '<' },
  ...{ '&&': '||', '||': '&&', '-': '+', '*': '+', '/': '*', '%': '*' },
};

/** Path -> the text of a changed file with these mutants in it. They must not overlap. */
export function withMutants({ files }: Diff, mutants: Mutant[]): Record<string, string> {
  const textOf = (file: string): string => files.find(({ after }) => after?.path === file)?.after?.text ?? '';
  const byFile = groupBy(mutants, ({ file }) => file);
  return Object.fromEntries(Array.from(byFile, ([file, own]) => [file, mutate(textOf(file), own)]));
}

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

/** As those of a function and of one inside it do. */
export function overlap(a: Mutant, b: Mutant): boolean {
  return a.file === b.file && a.from <= b.to && b.from <= a.to;
}

export function mutantsOf(file: SourceFile, owner: FunctionNode, target: Target): Mutant[] {
  const { heading } = file.language.mutation(file.path);
  const damages = damagesOf(file, owner, target);
  // One of each kind comes before a second of any.
  const byKind = Object.keys(KINDS).map((kind) => damages.filter((damage) => damage.kind === kind));
  const ranked = Array.from({ length: MOST_MUTANTS }, (_, rank) =>
    byKind.flatMap((list) => list[rank] ?? []),
  ).flat();
  const mutants = ranked.map(({ kind, node, replacement }): Mutant => {
    const { from, to } = node;
    return {
      file: file.path,
      line: file.lineAt(from),
      description: KINDS[kind](quoted(node)),
      from,
      to,
      replacement,
    };
  });
  // In an old function, the old tests would notice an early return whatever the new lines do. It is a last resort.
  if (target.isNew || mutants.length === 0) mutants.unshift(...earlyReturn(file, owner, target));
  return mutants.slice(0, MOST_MUTANTS).map((mutant) => ({ ...mutant, heading }));
}

function damagesOf(file: SourceFile, { node: whole, body }: FunctionNode, target: Target): AnyDamage[] {
  const { branches, types, inert, functions } = file.language;
  const { damage, negate } = file.language.mutation(file.path);
  const found: AnyDamage[] = [];
  const visit = (node: Node): boolean => {
    if (!touches(file, node, target) || node.read(inert).length > 0) return false;
    const isOwn = node.from === whole.from && node.type === whole.type;
    if (!isOwn && (node.to <= body.from || target.skips(node))) return false;
    found.push(...node.read(damage));
    for (const { test, labels } of node.read(branches))
      if (!labels) found.push({ kind: 'condition', node: test, replacement: negate(test.text) });
    const [left, operator, right] = node.is(...types.binary) ? node.children : [];
    const other = OTHER_OPERATOR[operator?.text ?? ''];
    if (left && right && other)
      found.push({ kind: 'operator', node, replacement: `${left.text} ${other} ${right.text}` });
    return true;
  };
  whole.walk(visit);
  // To damage a statement around a callback is to damage all of the callback, of which little may have changed.
  const isSound = ({ node }: AnyDamage): boolean => {
    let sound = true;
    node.walk((inner) => (sound &&= !inner.isError && (target.isNew || !changesInside(inner))));
    return sound;
  };
  const changesInside = (node: Node): boolean =>
    !file.isChanged(file.lineAt(node.from)) &&
    node.read(functions).some((inner) => touches(file, inner.body, target));
  return found.filter((candidate) => touches(file, candidate.node, target) && isSound(candidate));
}

function earlyReturn(file: SourceFile, owner: FunctionNode, { lines, isNew }: Target): Mutant[] {
  const { types, inert, functions } = file.language;
  const start = file.root.at(file.startOf(lines[0] ?? 0));
  const around = [start, ...start.ancestors].filter((node) => owner.body.holds(node));
  if (!owner.body.is(...types.blocks) || (!isNew && around.some((node) => node.read(functions).length > 0)))
    return [];
  const statement = isNew
    ? owner.body.children.find((child) => child.read(inert).length === 0)
    : around.find(({ parent }) => parent?.type === owner.body.type);
  const replacement = statement && file.language.mutation(file.path).leave(owner, statement);
  if (!statement || !replacement) return [];
  const line = file.lineAt(statement.from);
  const description = isNew ? 'emptying its body' : `returning before line ${line}`;
  return [{ file: file.path, line, description, from: statement.from, to: statement.from, replacement }];
}

function touches(file: SourceFile, node: Node, { lines }: Target): boolean {
  const { line, endLine } = file.linesOf(node);
  return (lines[countWhile(lines.length, (index) => (lines[index] ?? 0) < line)] ?? Infinity) <= endLine;
}

function quoted({ text }: Node): string {
  const code = text
    .slice(0, LONGEST_QUOTE * 10)
    .replace(/\s+/g, ' ')
    .replace(/;$/, '');
  return `\`${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code}\``;
}
