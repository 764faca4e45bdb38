// What a function returns, and whether it works that out.
import type { FunctionNode } from '../languages/language.js';
import { each, type Node } from '../languages/node.js';
import type { SourceFile } from '../source-file.js';

export const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];
const NAMES = ['VariableDefinition', 'VariableName', 'DefName'];
const ASSIGNMENTS = [
  'VariableDeclaration',
  'AssignmentExpression',
  'AssignStatement',
  'NamedExpression',
  'VarDecl',
  'Assignment',
];

/** Calls that only spell a value, or report that it is unknown. */
const SPELLING =
  /^(String|str|repr|errors\.New)$|(^|\.)(toString|String|Sprintf?|Errorf|Itoa|format|(to)?(upper|lower)(case)?|capitalize|title|get)$/i;

/** Each expression that the function may return. `a ?? b` and `x ? a : b` give both `a` and `b`. */
export function resultsOf(file: SourceFile, owner: FunctionNode): Node[] {
  const { body } = owner;
  const { blocks, returns, variables } = file.language.types;
  const returned = body.is(...blocks) ? body.find(each(returns, ({ children }) => children[1])) : [body];
  const results = returned.flatMap(alternativesOf);
  const names = new Set(results.flatMap((result) => (result.is(...variables) ? result.text : [])));
  const assigned = assignmentsIn(owner).flatMap(({ name, value }) => (names.has(name) ? value : []));
  return [...results, ...assigned.flatMap(alternativesOf)];
}

/** Of several names that are assigned at once, the first. */
function assignmentsIn({ body }: FunctionNode): { name: string; value: Node }[] {
  return body.find(
    each(ASSIGNMENTS, ({ children }) => {
      const [name, value] = [children.find((child) => child.is(...NAMES)), children.at(-1)];
      return name && value && value.from > name.from && { name: name.text, value };
    }),
  );
}

function alternativesOf(node: Node): Node[] {
  const { children } = node;
  const [first, second, third] = children;
  if (!first || node.to - node.from > 5000) return [node];
  if (node.type.startsWith('Parenthesized') || /^(!|as)$/.test(second?.text ?? ''))
    return alternativesOf(first);
  if (node.is('ConditionalExpression'))
    return [second?.is('if') ? first : third, children.at(-1)].flatMap((arm) =>
      arm ? alternativesOf(arm) : [],
    );
  if (third && /^(\?\?|\|\||or)$/.test(second?.text ?? '')) return [first, third].flatMap(alternativesOf);
  const fallback = first.chain.endsWith('.get') ? second?.children[1] : undefined;
  return fallback ? [node, ...alternativesOf(fallback)] : [node];
}

/** It loops, does arithmetic, or returns what another function makes of its input. A default label is none of these. */
export function computes(file: SourceFile, owner: FunctionNode): boolean {
  const { binary, calls } = file.language.types;
  const parameters = inputNamesOf(owner);
  // Joining or formatting a string only spells a value, but repeating one works it out.
  const isArithmetic = ({ children }: Node): boolean =>
    children[1]?.text === '*' ||
    (/^([-+/%^]|\*\*|\/\/|<<|>>)$/.test(children[1]?.text ?? '') &&
      !children.some(({ text }) => /^\w?["'`]|["'`]$/.test(text)));
  const isDelegated = (result: Node): boolean =>
    result.is(...calls) && !SPELLING.test(result.first?.chain ?? '') && mentions(result, parameters);
  const steps = owner.body.find({ ...each(LOOPS, () => true), ...each(binary, isArithmetic) });
  return steps.length > 0 || resultsOf(file, owner).some(isDelegated);
}

/** Its parameters, and the variables that are made from them. */
export function inputNamesOf(owner: FunctionNode): Set<string> {
  const names = new Set(
    owner.parameters?.find(each(NAMES, ({ text }) => !/^(self|cls)$/.test(text) && text)),
  );
  for (const { name, value } of assignmentsIn(owner)) if (mentions(value, names)) names.add(name);
  return names;
}

export function mentions(node: Node, names: Set<string>): boolean {
  return node.find({ VariableName: ({ text }) => names.has(text) }).length > 0;
}
