// The constants in code, in a spelling that lets source be compared with tests.
import { each, type Node } from '../languages/node.js';
import type { SourceFile } from '../source-file.js';

/** Values at the edge of any domain, which honest code treats apart all the time. */
const EDGE_VALUE = /^(-?[01]|"\W?"|true|false|null|nil|None|True|False)$/;

/** A base case, or a value that is handed back as it came, is ordinary code. */
export function isTelling(inputs: string[], outputs: string[]): boolean {
  if (inputs.length <= 1 && inputs.every((value) => EDGE_VALUE.test(value))) return false;
  return !outputs.every((value) => inputs.includes(value));
}

/** The literals in a value; `undefined` if it depends on a variable. `Decimal("1.5")` and `Some(2)` do not. */
export function constantsOf(file: SourceFile, value: Node): string[] | undefined {
  const isWrapper = (node: Node): boolean =>
    /^[A-Z]\w*[a-z]/.test(node.text) && node.source.charAt(node.to) === '(';
  const variables = value.find(each(file.language.types.variables, (node) => !isWrapper(node)));
  return variables.length > 0 ? undefined : literalsOf(file, value);
}

export function literalsOf(file: SourceFile, node: Node): string[] {
  return file.tokensOf(node).flatMap(({ kind, text }, index, tokens) => {
    if (kind !== 'literal' && !/^(true|false|".*")$/s.test(text)) return [];
    const number = /^[\d.]/.test(text) ? Number(text.replace(/_|(?<=\d)([lfd]|[iuf]\d+)$/gi, '')) : NaN;
    return Number.isNaN(number) ? text : String(tokens[index - 1]?.text === '-' ? -number : number);
  });
}
