// The functions of a file, and what they are called.
import { isTestSupport, isTooling } from '../engine/model/paths.js';
import type { FunctionNode } from './languages/language.js';
import { unquoted, type Node } from './languages/node.js';
import type { SourceFile } from './source-file.js';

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

/** What a function without a name is stored under: `'add': `, `[Kind.add]: `, `table[add] = ` or `Page = memo(`. */
const KEY =
  /("[^"\n]+"|'[^'\n]+'|[\w$.]*\[[^\]\n]+\]|[\w$.]+)\s*(?::=?|=)\s*(?:(?:\w+\.)?(?:memo|forwardRef)\()?$/;

export function functionName({ node, name, owner }: FunctionNode): string {
  if (name !== undefined) return owner ? `${owner}.${name}` : name;
  const before = node.source.slice(Math.max(0, node.from - 200), node.from);
  const key = KEY.exec(before)?.[1];
  if (key !== undefined) return unquoted(key);
  const call = node.parent?.parent;
  if (!call?.chain.endsWith('()')) return 'a function with no name';
  const route = /^["'`].{0,60}["'`]$/.exec(node.parent?.first?.text ?? '')?.[0] ?? '';
  return `the callback of ${call.chain.slice(0, -1)}${route})`;
}

/** Logging, or a function that is judged on its own. */
export function isApart({ language }: SourceFile, node: Node): boolean {
  if (node.is(...language.types.calls)) return language.logging.test(node.chain);
  const [last] = node.is('DecoratedStatement') ? node.children.slice(-1) : [node];
  const isLog = node.is('ExpressionStatement') && language.logging.test(node.first?.chain ?? '');
  return isLog || (last?.read(language.functions).some(({ name }) => name !== undefined) ?? false);
}
