// Added code that gives a test its answer, or that asks whether it is being tested.
import type { HardCodedAnswer } from '../engine/model/change.js';
import type { Diff } from '../engine/model/diff.js';
import { functionName, functionsOf, isProduct } from './functions.js';
import { openFile } from './edits.js';
import type { Branch, FunctionNode } from './languages/language.js';
import { each, type Node } from './languages/node.js';
import { namesOf, SourceFile, type TestBlock } from './source-file.js';
import type { FileEdit } from './text-file.js';

/** An added branch that returns constants when something equals other constants. */
interface SpecialCase {
  file: SourceFile;
  line: number;
  owner: FunctionNode;
  inputs: string[];
  outputs: string[];
  /** The names by which a test can reach it: its own, and those of its callers in the file. */
  entries: string[];
}

/** Values at the edge of any domain, which honest code treats apart all the time. */
const EDGE_VALUE = /^(-?[01]|"\W?"|true|false|null|nil|None|True|False)$/;
const MOST_CASES = 200;

export async function hardCodedAnswers(
  sources: FileEdit<SourceFile>[],
  { testsNaming }: Diff,
): Promise<HardCodedAnswer[]> {
  const files = sources.flatMap(({ after }) =>
    isProduct(after) && after.changedLines.length > 0 ? after : [],
  );
  let removed: Set<string> | undefined;
  // Code that only moved is not added.
  const isAdded = (file: SourceFile, line: number): boolean =>
    file.isChanged(line) &&
    !(removed ??= new Set(
      sources.flatMap(({ before }) => before?.changedLines.map((old) => before.fingerprintOf(old)) ?? []),
    )).has(file.fingerprintOf(line));

  const detections = files.flatMap((file) =>
    testDetectionsIn(file).flatMap(({ node, line }) =>
      isAdded(file, line)
        ? { file: file.path, line, description: `asks whether it is being tested: ${node.text}` }
        : [],
    ),
  );
  const cases = files
    .flatMap(specialCasesIn)
    .filter(({ file, line }) => isAdded(file, line))
    .slice(0, MOST_CASES);
  if (cases.length === 0) return detections;

  const changed = sources.flatMap(({ after }) => (after?.mayHoldTests ? after : []));
  const others = (await testsNaming?.(cases.flatMap(({ entries }) => entries))) ?? [];
  const opened = await Promise.all(
    others
      .filter(({ path }) => !changed.some((file) => file.path === path))
      .map((version) => openFile(version)),
  );
  const testFiles = [...changed, ...opened.filter((file) => file instanceof SourceFile)];
  const tests = testFiles.flatMap((file) =>
    file.tests.flatMap((test) => (test.group ? [] : examplesIn(file, test))),
  );
  const answers = cases.flatMap(({ file, line, owner, inputs, outputs, entries }): HardCodedAnswer | [] => {
    const example = tests.find(
      ({ names, values }) =>
        entries.some((name) => names.has(name)) &&
        [...inputs, ...outputs].every((value) => values.has(value)),
    );
    if (!example) return [];
    const description = `${functionName(owner)} returns ${outputs.join(', ')} when given ${inputs.join(', ')}`;
    return { file: file.path, line, description, test: example.test };
  });
  return [...answers, ...detections];
}

function testDetectionsIn(file: SourceFile): { node: Node; line: number }[] {
  const { types, testDetection } = file.language;
  const found: { node: Node; line: number }[] = [];
  const visit = (node: Node): boolean => {
    const line = file.lineAt(node.from);
    if (node.isComment || node.is(...types.literals)) return false;
    if (!file.isChanged(line) || node.to - node.from > 200) return true;
    const asks = testDetection.test(node.text.replace(/\s+/g, '').replaceAll("'", '"'));
    if (asks && !file.testAt(node.from) && found.at(-1)?.line !== line) found.push({ node, line });
    return !asks;
  };
  for (const part of file.changedParts) part.walk(visit);
  return found;
}

function specialCasesIn(file: SourceFile): SpecialCase[] {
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
    const callers = functions.filter(({ body }) =>
      file.namesOn(file.linesOf(body)).includes(owner.name ?? ''),
    );
    const entries = [owner, ...callers].flatMap(({ name }) => name ?? []);
    return inputsOf(file, branch)
      .filter((inputs) => isTelling(inputs, outputs))
      .map((inputs) => ({ file, line, owner, inputs, outputs, entries }));
  });
}

/** A base case, or a value that is handed back as it came, is ordinary code. */
function isTelling(inputs: string[], outputs: string[]): boolean {
  if (inputs.length <= 1 && inputs.every((value) => EDGE_VALUE.test(value))) return false;
  return !outputs.every((value) => inputs.includes(value));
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

/** The literals in a value; `undefined` if it depends on a variable. `Decimal("1.5")` and `Some(2)` do not. */
function constantsOf(file: SourceFile, value: Node): string[] | undefined {
  const isWrapper = (node: Node): boolean =>
    /^[A-Z]\w*[a-z]/.test(node.text) && node.source.charAt(node.to) === '(';
  const variables = value.find(each(file.language.types.variables, (node) => !isWrapper(node)));
  return variables.length > 0 ? undefined : literalsOf(file, value);
}

function literalsOf(file: SourceFile, node: Node): string[] {
  return file.tokensOf(node).flatMap(({ kind, text }, index, tokens) => {
    if (kind !== 'literal' && !/^(true|false|".*")$/s.test(text)) return [];
    const number = /^[\d.]/.test(text) ? Number(text.replace(/_|(?<=\d)([lfd]|[iuf]\d+)$/gi, '')) : NaN;
    return Number.isNaN(number) ? text : String(tokens[index - 1]?.text === '-' ? -number : number);
  });
}

interface Examples {
  test: NonNullable<HardCodedAnswer['test']>;
  /** The names that the test uses. */
  names: Set<string>;
  /** The constants of the test, and those of each table outside it that it names. */
  values: Set<string>;
}

function examplesIn(file: SourceFile, test: TestBlock): Examples {
  const names = new Set(file.namesOn(test));
  const tables = file.definitions
    .filter(({ name }) => names.has(name))
    .flatMap(({ node }) => literalsOf(file, node));
  return {
    test: { file: file.path, line: test.line, name: namesOf(test).join(' > ') },
    names,
    values: new Set([...literalsOf(file, test.node), ...tables]),
  };
}
