// Changes to what a file loads, and to the order in which its own statements run.
import { basename, parse } from 'node:path/posix';
import { unpaired } from '../../base/tally.js';
import { lineAfter } from '../edits.js';
import type { Node } from '../languages/node.js';
import { mutate, quoted, replacing } from '../mutants.js';
import type { SourceFile } from '../source-file.js';
import type { FileEdit } from '../text-file.js';
import { significant, UNDO, undoing, type Piece } from './piece.js';

interface Loading {
  node: Node;
  /** Empty for an import that is there for its effect. */
  names: string;
  /** Less its extension and the way to it, which an alias or a move may spell differently. */
  module: string;
}

/** Imports that give the same names from another module, unless the change moved them there, and those of no name. */
export function piecesOfImports(edit: FileEdit<SourceFile>, edits: FileEdit<SourceFile>[]): Piece[] {
  const { before, after } = edit;
  if (!before || !after) return [];
  const [gone, fresh] = unpaired(
    importsOf(before),
    importsOf(after),
    ({ names, module }) => `${names} ${module}`,
  );
  const isChanged = ({ module }: Loading): boolean =>
    edits.some(({ after: file }) => file && parse(file.path).name === basename(module));
  const pieceOf = (
    { module, names }: Loading,
    line: number,
    range: Pick<Node, 'from' | 'to'>,
    text: string,
  ): Piece => ({
    kind: 'statement',
    file: after.path,
    line,
    name: `the import of ${module}`,
    code: names,
    lines: [line],
    mutants: [undoing(replacing(after, range, text, UNDO))],
    isMinor: true,
  });
  const edited = fresh.flatMap((now) => {
    const old = gone.find(({ names }) => names === now.names);
    const isSame =
      old &&
      [`/${old.module}`, `/${now.module}`].some((path, index, both) => path.endsWith(both[1 - index] ?? ''));
    if (isSame || isChanged(now) || (!old && now.names)) return [];
    return pieceOf(now, after.lineAt(now.node.from), now.node, old?.node.text ?? '');
  });
  const dropped = gone.flatMap((old) => {
    if (old.names || fresh.some(({ names }) => !names)) return [];
    const line = lineAfter(edit, before.lineAt(old.node.from)) ?? 1;
    return pieceOf(old, line, { from: after.offsetOf(line), to: after.offsetOf(line) }, `${old.node.text}\n`);
  });
  return [...edited, ...dropped];
}

function importsOf(file: SourceFile): Loading[] {
  const { inert, imports } = file.language;
  return file.changedParts
    .flatMap((part) => (part.read(inert).length > 0 ? [] : part.read(imports)))
    .flatMap(({ node }) => {
      const code = significant(file.tokensOf(node))
        .map(({ text }) => text)
        .join(' ');
      const [spelled] = /"[^"]*"|(?<=^from ).*(?= import )/.exec(code) ?? [];
      if (!spelled || code.startsWith('import type ') || file.path.endsWith('.go')) return [];
      const path = spelled.startsWith('"')
        ? spelled.slice(1, -1)
        : spelled.replaceAll(' ', '').replaceAll('.', '/');
      const module = path.replace(/^(node:|[.@~#]*\/)+|(\/index)?(\.[cm]?[jt]sx?)?$/g, '');
      return { node, module, names: code.replace(spelled, '').replace(/^import $/, '') };
    });
}

/** Calls and decorators that stay as they were, and only change places, as middleware can. */
export function piecesOfOrder({ before, after }: FileEdit<SourceFile>): Piece[] {
  if (!before || !after) return [];
  const stepsOf = (file: SourceFile): Node[][] => [
    file.root.children.filter(
      (node) => node.is('ExpressionStatement') && node.read(file.language.inert).length === 0,
    ),
    ...file.changedParts.map((part) => part.children.filter((node) => node.is('Decorator'))),
  ];
  const spelled = (steps: Node[]): string[] => steps.map(({ text }) => text.trim());
  const old = stepsOf(before).map(spelled);
  return stepsOf(after).flatMap((steps): Piece | [] => {
    const now = spelled(steps);
    const was = old.find((texts) => String(texts.toSorted()) === String(now.toSorted()));
    const moved = was ? steps.filter((_, index) => was[index] !== now[index]) : [];
    const [first, last] = [moved[0], moved.at(-1)];
    if (!was || !first || !last || old.some((texts) => String(texts) === String(now))) return [];
    const edits = steps.flatMap((node, index) =>
      moved.includes(node)
        ? {
            from: node.from - first.from,
            to: node.from - first.from + (now[index]?.length ?? 0),
            replacement: was[index] ?? '',
          }
        : [],
    );
    const range = { from: first.from, to: last.to };
    const undo = replacing(
      after,
      range,
      mutate(after.text.slice(range.from, range.to), edits),
      'putting the old order back',
    );
    const line = after.lineAt(first.from);
    return {
      kind: 'statement',
      file: after.path,
      line,
      name: `the order of ${quoted(first).slice(1, -1)}`,
      code: String(now),
      lines: [line],
      mutants: [undoing(undo)],
      isMinor: true,
    };
  });
}
