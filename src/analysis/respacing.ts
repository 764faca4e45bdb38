// An edit that changes the text of the changed code, and nothing that it does.
import type { Diff } from '../engine/model/diff.js';
import { openDiff } from './edits.js';
import { functionsOf, isProduct } from './functions.js';
import { mutate } from './mutants.js';
import type { SourceFile } from './source-file.js';

/** Path -> the text of each changed source file, with more spaces on the changed lines of its functions. */
export async function respacedChanges(diff: Diff): Promise<Record<string, string>> {
  const files = (await openDiff(diff)).sources.flatMap(({ after }) => (isProduct(after) ? after : []));
  return Object.fromEntries(files.map((file) => [file.path, `${respaced(file)}\n`]));
}

function respaced(file: SourceFile): string {
  const { text, language } = file;
  const spaces: { from: number; to: number; replacement: string }[] = [];
  let end = -1;
  let reached = 0;
  for (const { body } of functionsOf(file)) {
    const { line, endLine } = file.linesOf(body);
    if (body.from < reached || !file.hasChange(line, endLine)) continue;
    reached = body.to;
    body.walk((node) => {
      if (node.isComment || node.isError) return false;
      if (!node.isLeaf && !node.is(...language.types.literals)) return true;
      const { from, to, type } = node;
      const followsSpace = from === end + 1 && text[end] === ' ';
      const followsBracket = from === end && text[end - 1] === '(' && !type.startsWith('JSX');
      if ((followsSpace || followsBracket) && file.isChanged(file.lineAt(from)))
        spaces.push({ from, to: from, replacement: ' ' });
      // What follows a line's end is indentation.
      end = /\n\s*$/.test(text.slice(Math.max(from, to - 80), to)) || from === to ? -1 : to;
      return false;
    });
  }
  return mutate(text, spaces);
}
