// Ways to damage the changed lines of a function, which a test of them should notice.
import { groupBy } from '../base/group.js';
import type { Diff } from '../engine/model/diff.js';
import type { Damage, FunctionNode } from './languages/language.js';
import type { Node } from './languages/node.js';
import { SourceFile } from './source-file.js';
import { countWhile, type TextFile } from './text-file.js';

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
  /** It may not fit the code around it, as old code may not, so only a test that fails on a result has noticed it. */
  mayNotFit?: boolean;
  removesFile?: boolean;
}

export interface Target {
  /** In rising order. */
  lines: number[];
  /** No old behaviour is left in the function, so the whole of it may be damaged. */
  isNew: boolean;
  skips: (node: Node) => boolean;
}

type DamageKind = Damage['kind'] | 'condition' | 'operator' | 'message';
type AnyDamage = Omit<Damage, 'kind'> & { kind: DamageKind };

export const MOST_MUTANTS = 3;
const MOST_OF_A_KIND = 10;
const SWITCH_BODIES = ['SwitchBlock', 'SelectBlock', 'SwitchBody'];
const LONGEST_QUOTE = 60;

/** The strongest first. */
const KINDS: Record<DamageKind, (code: string) => string> = {
  result: (code) => `returning something else in place of ${code}`,
  condition: (code) => `negating the condition ${code}`,
  statement: (code) => `leaving out ${code}`,
  value: (code) => `putting another value in place of ${code}`,
  operator: (code) => `changing the operator of ${code}`,
  message: (code) => `changing the message of ${code}`,
};

/** Each keeps the types of its operands and its result. `+` is absent, as it also joins strings. */
const OTHER_OPERATOR: Record<string, string> = {
  ...{ '==': '!=', '!=': '==', '<': '>=', '>': '<=', '<=': '>', '>=': '<' },
  ...{ '&&': '||', '||': '&&', '-': '+', '*': '+', '/': '*', '%': '*' },
};

/** Path -> the text of a changed file with these mutants in it. They must not overlap. */
export function withMutants({ files }: Diff, mutants: Mutant[]): Record<string, string | null> {
  const textOf = (file: string): string => files.find(({ after }) => after?.path === file)?.after?.text ?? '';
  const byFile = groupBy(mutants, ({ file }) => file);
  return Object.fromEntries(
    Array.from(byFile, ([file, own]) => [
      file,
      own.some(({ removesFile }) => removesFile) ? null : mutate(textOf(file), own),
    ]),
  );
}

export function mutate(
  text: string,
  mutants: Pick<Mutant, 'from' | 'to' | 'replacement' | 'heading'>[],
): string {
  let [mutated, end] = ['', 0];
  for (const { from, to, replacement } of mutants.toSorted((a, b) => a.from - b.from)) {
    mutated += text.slice(end, from) + replacement;
    end = Math.max(end, to);
  }
  mutated += text.slice(end);
  const heading = mutants[0]?.heading;
  return heading ? mutated.replace(/^(#!.*\n)?/, `$1${heading}\n`) : mutated;
}

/** Those that can be in place at once, and the rest: as a function's damage does, each overlaps one of the first. */
export function apartFirst<Item>(items: Item[], mutantsIn: (item: Item) => Mutant[]): [Item[], Item[]] {
  const [apart, rest, placed]: [Item[], Item[], Mutant[]] = [[], [], []];
  for (const item of items) {
    const own = mutantsIn(item);
    const overlaps = own.some((a) =>
      placed.some((b) => a.file === b.file && a.from <= b.to && b.from <= a.to),
    );
    (overlaps ? rest : apart).push(item);
    if (!overlaps) placed.push(...own);
  }
  return [apart, rest];
}

/** The strongest first. */
export function mutantsOf(file: SourceFile, owner: FunctionNode, target: Target): Mutant[] {
  const { heading } = file.language.mutation(file.path);
  const itself = returnOfItself(owner);
  const damages = damagesOf(file, owner, target).filter(
    ({ kind, node }) => kind !== 'result' || node.text.replace(/^return |;$/g, '') !== itself,
  );
  // One of each kind comes before a second of any.
  const byKind = Object.keys(KINDS).map((kind) => damages.filter((damage) => damage.kind === kind));
  const ranked = Array.from({ length: MOST_OF_A_KIND }, (_, rank) =>
    byKind.flatMap((list) => list[rank] ?? []),
  ).flat();
  const mutants = ranked.map(({ kind, node, replacement, takesComma }): Mutant => {
    const { from, to } = takesComma ? withComma(node) : node;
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
  return mutants.map((mutant) => ({ ...mutant, heading }));
}

/**
 * `this` for a method that ends by returning that, and the like for `self` and a Go receiver. Without that result a
 * chain of calls would crash, whatever the test checks.
 */
function returnOfItself({ node, body, owner }: FunctionNode): string | undefined {
  const [, result] = /^(?:return )?(\w+);?$/.exec(body.children.at(-1)?.text.trim() ?? '') ?? [];
  const receiver = owner && /^func \((\w+)/.exec(node.text)?.[1];
  return ['this', 'self', receiver].includes(result) ? result : undefined;
}

/** Code that throws wherever one of the lines is about to run. */
export function tripwiresOn(file: SourceFile, { body }: FunctionNode, lines: number[]): Mutant[] {
  const { fail, heading } = file.language.mutation(file.path);
  const places = lines.flatMap((line) => {
    const start = file.root.at(Math.max(file.startOf(line), (body.first ?? body).from));
    const isStatement = ({ parent, type }: Node): boolean =>
      (parent?.type === body.type ||
        (parent?.is(...SWITCH_BODIES) === true && !/Case|Label|Rule/.test(type))) &&
      body.holds(parent);
    if (!body.is(...file.language.types.blocks)) return body;
    return [start, ...start.ancestors].find((node) => /^\w/.test(node.type) && isStatement(node)) ?? [];
  });
  return [...new Map(places.map((node) => [node.from, node]))].map(([from, node]) => {
    const place = { file: file.path, line: file.lineAt(from), from, to: from };
    return { ...place, description: 'throwing there', replacement: fail(node), heading };
  });
}

/** One mutant that changes every literal on the changed lines of a node, and keeps its type. */
export function withOtherLiterals(file: SourceFile, node: Node): Mutant[] {
  const edits = file.runningTokensOf(node).flatMap(({ kind, line, node: { text, from, to } }, index) => {
    const replacement = kind === 'literal' && file.isChanged(line) ? otherLiteral(text, index) : text;
    return replacement === text ? [] : { from: from - node.from, to: to - node.from, replacement };
  });
  if (edits.length === 0) return [];
  return [replacing(file, node, mutate(node.text, edits), 'changing its values')];
}

/** `index` keeps the keys of a table apart. */
function otherLiteral(text: string, index: number): string {
  const opposites: Record<string, string> = { true: 'false', false: 'true', True: 'False', False: 'True' };
  if (/^\d/.test(text))
    return text.replace(/^[\d_]+(?![xob\d_])/, (digits) => `${digits === '0' ? '' : digits}1`);
  return opposites[text] ?? text.replace(/^([a-z]{0,2})("""|'''|["'`/])[^]*\2/i, `$1$2x${index}$2`);
}

export function replacing(
  file: TextFile,
  { from, to }: Pick<Node, 'from' | 'to'>,
  replacement: string,
  description: string,
): Mutant {
  const heading = file instanceof SourceFile ? file.language.mutation(file.path).heading : undefined;
  return { file: file.path, line: file.lineAt(from), description, from, to, replacement, heading };
}

function damagesOf(file: SourceFile, { node: whole, body }: FunctionNode, target: Target): AnyDamage[] {
  const { branches, types, inert, functions } = file.language;
  const { damage, negate, item } = file.language.mutation(file.path);
  const [found, items]: [AnyDamage[], AnyDamage[]] = [[], []];
  const visit = (node: Node): boolean => {
    if (!touches(file, node, target) || node.read(inert).length > 0) return false;
    const isOwn = node.from === whole.from && node.type === whole.type;
    if (!isOwn && (node.to <= body.from || target.skips(node))) return false;
    found.push(...node.read(damage));
    if (!target.isNew && /^\w/.test(node.type) && !node.isComment) items.push(...[item?.(node) ?? []].flat());
    for (const { test, labels } of node.read(branches))
      if (!labels) found.push({ kind: 'condition', node: test, replacement: negate(test.text) });
    // Another check may throw the same once this one is left out.
    if (node.is('ThrowStatement', 'RaiseStatement'))
      for (const { replacement } of withOtherLiterals(file, node))
        found.push({ kind: 'message', node, replacement });
    const [, loopTest] = node.is('WhileStatement') ? node.children : [];
    const test = loopTest?.is('ParenthesizedExpression') ? loopTest.first : loopTest;
    if (test) found.push({ kind: 'condition', node: test, replacement: negate(test.text) });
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
  const sound = found.filter((candidate) => touches(file, candidate.node, target) && isSound(candidate));
  if (target.isNew) return sound;
  // The old tests would notice damage to the old lines of a long statement, whatever its new ones do.
  const isAllNew = ({ node }: AnyDamage): boolean => {
    const { line, endLine } = file.linesOf(node);
    const isOld = (each: number): boolean => !file.isChanged(each) && /\w/.test(file.lines[each - 1] ?? '');
    return !Array.from({ length: endLine - line + 1 }, (_, index) => line + index).some(isOld);
  };
  const narrow = sound.filter(isAllNew);
  for (const candidate of items) {
    const isCovered = narrow.some(({ node }) => node.holds(candidate.node));
    if (!isCovered && touches(file, candidate.node, target) && isAllNew(candidate)) narrow.push(candidate);
  }
  return narrow.length > 0 ? narrow : sound;
}

export function withComma({ source, from, to }: Node): Pick<Node, 'from' | 'to'> {
  return { from, to: source.charAt(to) === ',' ? to + 1 : to };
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
  const replacement =
    statement && file.language.mutation(file.path).leave(owner, statement, returnOfItself(owner));
  if (!statement || !replacement || statement.text.replace(/^return |;$/g, '') === returnOfItself(owner))
    return [];
  const line = file.lineAt(statement.from);
  const description = isNew ? 'emptying its body' : `returning before line ${line}`;
  return [{ file: file.path, line, description, from: statement.from, to: statement.from, replacement }];
}

function touches(file: SourceFile, node: Node, { lines }: Target): boolean {
  const { line, endLine } = file.linesOf(node);
  return (lines[countWhile(lines.length, (index) => (lines[index] ?? 0) < line)] ?? Infinity) <= endLine;
}

export function quoted({ text }: Pick<Node, 'text'>): string {
  const code = text
    .slice(0, LONGEST_QUOTE * 10)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/;$/, '');
  return `\`${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code}\``;
}
