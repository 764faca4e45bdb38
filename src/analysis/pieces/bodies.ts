// The functions on both sides of a change, each new one paired with the one that it was.
import { groupBy } from '../../base/group.js';
import { functionName, functionsOf, isApart } from '../functions.js';
import type { FunctionNode } from '../languages/language.js';
import type { Node } from '../languages/node.js';
import { renamedVariables, spellerOf, type Renames, type Speller } from '../renames.js';
import type { SourceFile, Token } from '../source-file.js';
import type { FileEdit } from '../text-file.js';
import { significant } from './piece.js';

export interface Body {
  edit: FileEdit<SourceFile>;
  file: SourceFile;
  owner: FunctionNode;
  /** As it is called today. */
  name: string;
  /** Gives its tokens the names that they have today. */
  spell: Speller;
  /** Less types, logging and the named functions inside it. */
  tokens: Token[];
  /** Its version on the other side. */
  other?: Body;
}

export interface Bodies {
  old: Body[];
  now: Body[];
}

export function pairedBodies(edits: FileEdit<SourceFile>[], renames: Renames): Bodies {
  const [old, now] = [
    edits.flatMap((edit) => bodiesOf(edit, edit.before, renames)),
    edits.flatMap((edit) => bodiesOf(edit, edit.after, new Map())),
  ];
  const place = (body: Body): string => `${edits.indexOf(body.edit)} ${body.name}`;
  const keys: ((body: Body) => string | undefined)[] = [
    (body) => `${place(body)} ${codeOf(body)}`,
    (body) => (body.owner.name ? place(body) : undefined),
    (body) => (body.tokens.length > 0 ? codeOf(body) : undefined),
    (body) => `${place(body)} ${body.file.hunkAt(body.file.lineAt(body.owner.node.from))}`,
    place,
    (body) => body.owner.name && body.name,
    // A method that becomes a function, or the other way round.
    ({ owner: { name, owner }, file, edit }) =>
      name && `${name} ${String(!owner === (file === edit.before))}`,
  ];
  for (const key of keys) {
    const waiting = groupBy(
      old.filter(({ other }) => !other),
      key,
    );
    waiting.delete(undefined);
    for (const body of now) {
      const before = body.other ? undefined : waiting.get(key(body))?.shift();
      if (!before) continue;
      [body.other, before.other] = [before, body];

      if (codeOf(before) !== codeOf(body))
        before.spell = onChangedLines(before.file, spellerOf(renames, renamedVariables(before, body)));
    }
  }
  return { old, now };
}

function bodiesOf(edit: FileEdit<SourceFile>, file: SourceFile | null, renames: Renames): Body[] {
  if (!file) return [];
  return functionsOf(file).map((owner) => ({
    edit,
    file,
    owner,
    name: functionName(owner).replace(/[\w$]+/g, (word) => renames.get(word) ?? word),
    spell: onChangedLines(file, spellerOf(renames)),
    tokens: tokensIn(file, owner.body),
  }));
}

/** A name that stays as it was means something else than the one that was renamed. */
export function onChangedLines(file: SourceFile, spell: Speller): Speller {
  return (token) => (file.isChanged(token.line) ? spell(token) : token.text);
}

export function tokensIn(file: SourceFile, node: Node): Token[] {
  return significant(file.runningTokensOf(node, (inner) => isApart(file, inner)));
}

/** How deep each token lies in operations, calls and statements. Brackets and indentation can change only that. */
export function shapeOf({ file, tokens }: Pick<Body, 'file' | 'tokens'>): string {
  const { binary, calls } = file.language.types;
  const nests = (node: Node): boolean =>
    node.is(...binary)
      ? !node.child('as', 'satisfies')
      : node.is(...calls) || /^Unary|Statement$/.test(node.type);
  const depths = tokens.map(({ node }) => node.ancestors.filter(nests).length);
  return depths.map((depth) => depth - (depths[0] ?? 0)).join();
}

export function codeOf({ tokens, spell }: Pick<Body, 'tokens' | 'spell'>): string {
  return tokens.map(spell).join(' ');
}

const addedCode = new WeakMap<Body, string>();

/** The code of its changed lines, with a space at each end. */
export function addedCodeOf(body: Body): string {
  const tokens = (): Token[] => body.tokens.filter(({ line }) => body.file.isChanged(line));
  if (!addedCode.has(body)) addedCode.set(body, ` ${codeOf({ ...body, tokens: tokens() })} `);
  return addedCode.get(body) ?? '';
}
