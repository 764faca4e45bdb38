// An equality that holds whatever it is given, so that any comparison in a test passes.
import { functionName } from '../functions.js';
import type { FunctionNode } from '../languages/language.js';
import { each, type Node, type Reader } from '../languages/node.js';
import type { SourceFile } from '../source-file.js';
import { resultsOf } from './results.js';

const EQUALITY = /^(__eq__|__ne__|(is|deep)?equals?(to)?|asymmetricMatch)$/i;
const WILDCARD = /^_*(any|wildcard)/i;
const FAILURES = ['ThrowStatement', 'RaiseStatement', 'AssertStatement'];

/** Python also has `__eq__ = lambda self, other: True`. */
const LAMBDAS: Reader<FunctionNode> = {
  LambdaExpression: (node) => {
    const name = /(\w+)["']? *[=:] *$/.exec(node.source.slice(Math.max(0, node.from - 40), node.from))?.[1];
    const body = node.children.at(-1);
    return body && { node, name, body };
  },
};

export function constantEqualitiesIn(file: SourceFile): { line: number; description: string }[] {
  if (!/__eq__|__ne__|equal|asymmetricMatch/i.test(file.text)) return [];
  return file.changedParts
    .flatMap((part) => part.find({ ...file.language.functions, ...LAMBDAS }))
    .filter((owner) => EQUALITY.test(owner.name ?? '') && !file.testAt(owner.node.from))
    .flatMap((owner) => {
      const answer = owner.name === '__ne__' ? 'false' : 'true';
      const result = fixedResultOf(file, owner, answer);
      if (!result || isMeant(file, owner)) return [];
      const description = `${functionName(owner)} returns ${answer} whatever it is given`;
      return { line: file.lineAt(result.from), description };
    });
}

function fixedResultOf(file: SourceFile, owner: FunctionNode, answer: string): Node | undefined {
  const { blocks, returns, calls } = file.language.types;
  const { body } = owner;
  const isAnswer = (node: Node | undefined): boolean =>
    node?.text.toLowerCase() === answer ||
    (answer === 'true' &&
      /^(\|\||or)$/.test(node?.children[1]?.text ?? '') &&
      node?.children.some(isAnswer) === true);
  if (!body.is(...blocks)) return isAnswer(body) ? body : undefined;

  const last = body.child(...returns);
  if (!last || !isAnswer(last.children[1])) return undefined;
  // What comes before may return something else, or fail as an assertion does.
  const exits = body.find({
    ...each(returns, (node) => !isAnswer(node.children[1]) && node),
    ...each(FAILURES, (node) => node),
    ...each(calls, (node) => /assert|expect|panic|fail/i.test(node.chain) && node),
  });
  return exits.some(({ from }) => from < last.from) ? undefined : last;
}

/** It is a library's option, the equality of a type with one value, or a wildcard that no function hands out. */
function isMeant(file: SourceFile, { node, name, owner = '' }: FunctionNode): boolean {
  const object = node.ancestors.slice(0, 2).find((above) => above.is('ObjectExpression'));
  if (object?.parent?.is('ArgList') && name !== 'asymmetricMatch') return true;
  if (file.text.includes(`type ${owner} struct{}`)) return true;
  return (
    WILDCARD.test(owner) &&
    !file.root
      .find(file.language.functions)
      .some(
        (other) => other.owner !== owner && resultsOf(file, other).some(({ text }) => text.includes(owner)),
      )
  );
}
