// Shell scripts, as their commands.
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';

export interface Word {
  /** Without its quotes. */
  text: string;
  start: number;
  end: number;
}

/**
 * The words of each simple command, in the script's order, with leading assignments such as `CI=1`.
 * Redirections and the commands inside `$(...)` are left out.
 */
export function commandsOf(script: string): Word[][] {
  return statementsOf(script)
    .flatMap((node) => (node.type === 'Command' ? [wordsOf(node)] : []))
    .filter((words) => words.length > 0);
}

/** Every command, list and block, each before those that it holds. */
function statementsOf(script: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const visit = (node: SyntaxNode): void => {
    nodes.push(node);
    if (node.type !== 'Command' && node.type !== 'Word') forEachChild(node, visit);
  };
  visit(parse(script));
  return nodes;
}

function wordsOf({ prefix, name, args }: Command): Word[] {
  return [...prefix, ...(name ? [name] : []), ...args].flatMap((node) => {
    const place = { start: node.pos, end: node.end };
    if (node.type === 'Word') return { text: node.value, ...place };
    if (node.type !== 'Assignment') return [];
    return { text: node.value.type === 'Word' ? `${node.name}=${node.value.value}` : node.text, ...place };
  });
}
