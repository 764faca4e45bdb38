// Tables of constants that a function answers from, in front of a computation or in place of one.
import { functionName, functionsOf } from '../functions.js';
import type { FunctionNode } from '../languages/language.js';
import { each, unquoted, type Node, type Reader } from '../languages/node.js';
import type { SourceFile } from '../source-file.js';
import type { FileEdit } from '../text-file.js';
import { constantsOf, isTelling, literalsOf } from './constants.js';
import { computes, inputNamesOf, LOOPS, mentions, resultsOf } from './results.js';
import { entriesOf, MOST_CASES, type Answer, type SpecialCase } from './special-cases.js';

/** Each row is a key and a value. */
interface Literal {
  node: Node;
  rows: Node[][];
}

interface Table {
  file: SourceFile;
  node: Node;
  /** Absent if it is used where it is written. */
  name?: string;
  /** The line of the first added row, whose answer comes first. */
  line: number;
  answers: Answer[];
}

const MOST_ROWS = 100;

const rowsIn = (list: Node | undefined): Node[][] => list?.children.map(({ children }) => children) ?? [];

const LITERALS: Reader<Literal> = {
  ObjectExpression: (node) => ({ node, rows: rowsIn(node) }),
  NewExpression: (node) =>
    /^new Map\b/.test(node.text) && { node, rows: rowsIn(node.child('ArgList')?.first) },
  DictionaryExpression: (node) => {
    const { children } = node;
    return { node, rows: children.flatMap((_, at) => (at % 2 === 0 ? [children.slice(at, at + 2)] : [])) };
  },
  TypedLiteral: (node) => node.child('MapType') && { node, rows: rowsIn(node.child('LiteralValue')) },
};

/** `edits` are those of product code. */
export function lookupTablesIn(
  edits: FileEdit<SourceFile>[],
  isAdded: (file: SourceFile, line: number) => boolean,
): SpecialCase[] {
  const tables = edits.flatMap(({ after }) => (after ? addedTablesIn(after, isAdded) : []));
  return tables.slice(0, MOST_CASES).flatMap((table) =>
    edits.flatMap(({ before, after }): SpecialCase[] => {
      if (!after || !(after === table.file || (table.name && after.text.includes(table.name)))) return [];
      const functions = functionsOf(after);
      const owner = functions.find(
        (candidate) =>
          answersFrom(table, after, candidate) &&
          (computes(after, candidate) || computedBefore(before, candidate)) &&
          !heldAnswers(before, table),
      );
      if (!owner) return [];
      const { file, line, answers } = table;
      return [{ file, line, owner, entries: entriesOf(after, owner, functions), answers, inTable: true }];
    }),
  );
}

function addedTablesIn(file: SourceFile, isAdded: (file: SourceFile, line: number) => boolean): Table[] {
  return file.changedParts
    .flatMap((part) => part.find(LITERALS))
    .flatMap(({ node, rows }): Table | [] => {
      const { line, endLine } = file.linesOf(node);
      if (rows.length > MOST_ROWS || !file.hasChange(line, endLine)) return [];
      const read = rows.flatMap(([key, value]) => {
        const inputs = key?.is('PropertyDefinition') ? [`"${key.text}"`] : key && constantsOf(file, key);
        const outputs = value && constantsOf(file, value);
        return key && inputs?.length && outputs?.length
          ? { inputs, outputs, line: file.lineAt(key.from) }
          : [];
      });
      const answers = read.filter(({ inputs, outputs }) => isTelling(inputs, outputs));
      const added = answers.find((answer) => isAdded(file, answer.line));
      if (!added || read.length < rows.length) return [];
      return { file, node, name: nameOf(node), line: added.line, answers: [...new Set([added, ...answers])] };
    });
}

/** The name that is given to it, past a type and a wrapper such as `Object.freeze`. */
function nameOf({ source, from, to }: Node): string | undefined {
  if (/^(\??\.|\[)/.test(source.slice(to, to + 2))) return undefined;
  const lead = source.slice(Math.max(0, from - 200), from);
  return /([\w$#]+)(?:: ?[^=\n]+| map\[[^=\n]+)? *:?=\s*(?:[\w.]*\(\s*)?$/.exec(lead)?.[1];
}

/** It looks its input up, and returns the value as it is. A table of factors, of digits or of a cache is used otherwise. */
function answersFrom({ node, name }: Table, file: SourceFile, owner: FunctionNode): boolean {
  const isInline = file.text === node.source && owner.body.holds(node);
  if (name === undefined ? !isInline : !owner.body.text.includes(name)) return false;
  const inputs = inputNamesOf(owner);
  const isTable = (head: Node): boolean =>
    name === undefined ? head.holds(node) : head.chain.split('.').includes(name);
  const isLookup = (result: Node): boolean => {
    const { first } = result;
    if (!first || !result.is('MemberExpression', 'CallExpression', 'IndexExpr')) return false;
    const isKeyed = result.is('CallExpression') ? /\.get\s*$/.test(first.text) : result.text.endsWith(']');
    return isKeyed && ((isTable(first) && mentions(result, inputs)) || isLookup(first));
  };
  return (
    !(name !== undefined && writesTo(name, owner)) &&
    resultsOf(file, owner).some(
      (result) => isLookup(result) && !result.ancestors.some((above) => above.is(...LOOPS)),
    )
  );
}

function writesTo(name: string, { body }: FunctionNode): boolean {
  const writes = body.find({
    ...each(['AssignmentExpression', 'AssignStatement', 'Assignment'], ({ first }) =>
      first?.chain.includes(`${name}[`),
    ),
    CallExpression: ({ first }) => first?.chain.endsWith(`${name}.set`),
  });
  return writes.length > 0;
}

function computedBefore(before: SourceFile | null, owner: FunctionNode): boolean {
  const old = before && functionsOf(before).find((other) => functionName(other) === functionName(owner));
  return before && old ? computes(before, old) : false;
}

/** A `switch` that becomes a table gives no new answer. */
function heldAnswers(before: SourceFile | null, { answers }: Table): boolean {
  if (!before) return false;
  const old = new Set([
    ...literalsOf(before, before.root).map(unquoted),
    ...before.namesOn(before.linesOf(before.root)),
  ]);
  return answers.every(({ inputs, outputs }) =>
    [...inputs, ...outputs].every((value) => old.has(unquoted(value))),
  );
}
