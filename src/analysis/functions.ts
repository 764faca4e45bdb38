// The functions of a file, and what they are called.
import { isTestSupport, isTooling } from '../engine/model/paths.js';
import type { FunctionNode } from './languages/language.js';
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

export function functionName({ node, name, owner }: FunctionNode): string {
  if (name !== undefined) return owner ? `${owner}.${name}` : name;
  const call = node.parent?.parent?.chain ?? '';
  return call.endsWith('()') ? `the callback of ${call}` : 'a function with no name';
}
