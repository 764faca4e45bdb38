// Branches that return constants when something equals other constants.
import { functionsOf } from '../functions.js';
import type { Branch, FunctionNode } from '../languages/language.js';
import type { Node } from '../languages/node.js';
import type { SourceFile } from '../source-file.js';
import { constantsOf, isTelling } from './constants.js';

export interface Answer {
  inputs: string[];
  outputs: string[];
}

/** A place where a function has answers ready. It is hard-coded if tests expect every one of them. */
export interface SpecialCase {
  file: SourceFile;
  line: number;
  owner: FunctionNode;
  /** The names by which a test can reach it. */
  entries: string[];
  /** The first is the one that a finding quotes. */
  answers: Answer[];
  inTable?: true;
}

export const MOST_CASES = 200;

export function specialBranchesIn(file: SourceFile): SpecialCase[] {
  const branches = file.changedParts
    .flatMap((part) => part.find(file.language.branches))
    .flatMap((branch) => {
      const line = file.lineAt((branch.labels?.[0] ?? branch.test).from);
      const outputs = file.isChanged(line) && branch.then ? resultOf(file, branch.then) : [];
      return outputs.length > 0 ? { branch, line, outputs } : [];
    });
  const functions = branches.length > 0 ? functionsOf(file) : [];
  return branches.slice(0, MOST_CASES).flatMap(({ branch, line, outputs }) => {
    const owner = functions.findLast(({ body }) => body.holds(branch.test));
    if (!owner?.name) return [];
    const entries = entriesOf(file, owner, functions);
    return inputsOf(file, branch)
      .filter((inputs) => isTelling(inputs, outputs))
      .map((inputs) => ({ file, line, owner, entries, answers: [{ inputs, outputs }] }));
  });
}

/** A function's own name, and those of its callers in the file. */
export function entriesOf(file: SourceFile, owner: FunctionNode, functions: FunctionNode[]): string[] {
  const callers = functions.filter(({ body }) => file.namesOn(file.linesOf(body)).includes(owner.name ?? ''));
  return [owner, ...callers].flatMap(({ name }) => name ?? []);
}

/** The constants that a branch returns before it does anything else. */
function resultOf(file: SourceFile, then: Node): string[] {
  const { blocks, returns } = file.language.types;
  let node: Node | undefined = then;
  while (node?.is(...blocks)) node = node.first;
  if (!node || (/Statement$|Decl|^Assignment/.test(node.type) && !node.is(...returns))) return [];
  const values = constantsOf(file, node) ?? [];
  // In Go, `return 5, nil` is one answer.
  return values.length > 1 ? values.filter((value) => value !== 'nil') : values;
}

/** For each way to enter the branch, the constants that something must equal. */
function inputsOf(file: SourceFile, { test, labels }: Branch): string[][] {
  const isInput = (node: Node): boolean => !/^\(?typeof\b/.test(node.text) && !constantsOf(file, node);
  if (labels) return isInput(test) ? labels.map((label) => constantsOf(file, label) ?? []) : [];

  const ways = (node: Node): string[][] => {
    if (node.type.startsWith('Parenthesized') && node.first) return ways(node.first);
    const [left, operator, right] = operandsOf(file, node);
    if (!left || !right) return [[]];
    if (/^(\|\||or)$/.test(operator)) return [...ways(left), ...ways(right)];
    if (/^(&&|and)$/.test(operator))
      return ways(left).map((inputs) => [...inputs, ...(ways(right)[0] ?? [])]);
    if (!/^===?$/.test(operator)) return [[]];
    return [(isInput(left) ? constantsOf(file, right) : isInput(right) ? constantsOf(file, left) : []) ?? []];
  };
  return test.to - test.from > 1000 ? [] : ways(test);
}

/** `a.equals(b)` and `slices.Equal(a, b)` count as `a == b`. */
function operandsOf({ language }: SourceFile, node: Node): [Node | undefined, string, Node | undefined] {
  const [left, operator, right] = node.children;
  if (node.is(...language.types.binary)) return [left, operator?.text ?? '', right];
  const values = /\.\w*[eE]quals?\(\)$/.test(node.chain) ? (node.children.at(-1)?.children ?? []) : [];
  return values.length > 1 ? [values[0], '==', values[1]] : [left, '==', values[0]];
}
