// Changed code outside any function's body: constants, tables, fields, decorators, default values and routes.
import { groupBy } from '../../base/group.js';
import { unpaired } from '../../base/tally.js';
import { lineAfter } from '../edits.js';
import { functionsOf } from '../functions.js';
import type { FunctionNode } from '../languages/language.js';
import type { Node } from '../languages/node.js';
import { quoted, replacing, withComma, withOtherLiterals, type Mutant } from '../mutants.js';
import { respelled, spellerOf, variablesOf, type Renames, type Speller } from '../renames.js';
import type { SourceFile, Token } from '../source-file.js';
import type { FileEdit } from '../text-file.js';
import { codeOf, onChangedLines, shapeOf, tokensIn, type Bodies, type Body } from './bodies.js';
import { PROTECTS } from './checks.js';
import { isWording, platformLines } from './minor.js';
import { UNDO, undoing, type Piece } from './piece.js';

/** A node that holds no function's body, in one that does or at the top of its file. */
interface Part {
  edit: FileEdit<SourceFile>;
  file: SourceFile;
  node: Node;
  tokens: Token[];
  spell: Speller;
  /** The function whose head it is, or whose statement it shares. */
  holder?: Body;
  /** The name of that function, or else of the class or table around it. */
  scope: string;
}

const TABLE = /^(Object|Array|Dictionary)Expression$|^LiteralValue$/;
/** Without one of these a function may be slower or be called in another way, but it checks no less. */
const HARMLESS_DECORATOR =
  /cache|memo|staticmethod|classmethod|property|wraps|deprecat|trace|timed|log(?!in)|jit\b/i;

export function piecesOfStatements(edits: FileEdit<SourceFile>[], bodies: Bodies, renames: Renames): Piece[] {
  const place = ({ edit, file, node }: Part): string => {
    const { line, endLine } = file.linesOf(node);
    const hunk = file.spans.findIndex(
      ({ start, count }) => start <= endLine && start + Math.max(count, 1) > line,
    );
    return `${edits.indexOf(edit)} ${hunk}`;
  };
  let old = edits.flatMap((edit) => partsOf(edit, edit.before, bodies.old, spellerOf(renames)));
  let now = edits.flatMap((edit) => partsOf(edit, edit.after, bodies.now, spellerOf()));
  for (const where of [({ scope }: Part) => scope, place])
    [old, now] = unpaired(old, now, (part) => `${where(part)} ${codeOf(part)} ${shapeOf(part)}`);

  const pieces: Piece[] = [];
  const keys: ((part: Part) => string)[] = [
    (part) => `${edits.indexOf(part.edit)} ${part.scope} ${keyOf(part)}`,
    (part) => `${place(part)} ${part.scope && part.node.type} ${part.scope ? '' : keyOf(part)}`,
  ];
  for (const key of keys) {
    const waiting = groupBy(old, key);
    now = now.filter((part) => {
      const before = waiting.get(key(part))?.shift();
      if (before) pieces.push(...editOf(before, part));
      return !before;
    });
    old = [...waiting.values()].flat();
  }
  // The head of a function that comes or goes belongs to that function's own piece.
  const isOwn = ({ holder, node }: Part): boolean =>
    !holder || (holder.other !== undefined && !isParameters(holder, node));
  const added = now.filter(isOwn);
  const movedTo = new Set(now.map(codeOf));
  return [
    ...pieces,
    ...added.flatMap(additionOf),
    ...old.filter(isOwn).flatMap((part) => deletionOf(part, movedTo.has(codeOf(part)))),
  ];
}

function partsOf(
  edit: FileEdit<SourceFile>,
  file: SourceFile | null,
  bodies: Body[],
  spell: Speller,
): Part[] {
  if (!file) return [];
  const own = bodies.filter((body) => body.file === file);
  const defined = new Set(file.definitions.map(({ node }) => node.from));
  const parts: Part[] = [];
  const isTouched = (node: Node): boolean => {
    const { line, endLine } = file.linesOf(node);
    return file.hasChange(line, endLine) || file.spans.some(({ start }) => start >= line && start < endLine);
  };
  const visit = (node: Node, around: FunctionNode[], outer: Pick<Part, 'holder' | 'scope'>): void => {
    if (!isTouched(node) || file.testAt(node.from) || node.read(file.language.inert).length > 0) return;
    const inside = around.filter(({ body }) => node.holds(body));
    const [first] = inside;
    // Go declares many constants or variables in one pair of brackets.
    if (node.child('SpecList') && node.read(file.language.imports).length === 0)
      for (const spec of node.child('SpecList')?.children ?? []) visit(spec, inside, outer);
    else if (!first) {
      const tokens = tokensIn(file, node).filter(
        ({ text }) => !/^(export|default|const|let|var)$/.test(text),
      );
      const isName =
        node.isLeaf &&
        (/Definition|DefName|FieldName/.test(node.type) || node.text === outer.holder?.owner.name);
      if (!isName && tokens.some(({ kind, text }) => kind !== 'other' || text.startsWith('"')))
        parts.push({
          edit,
          file,
          node,
          tokens,
          spell: outer.holder?.spell ?? onChangedLines(file, spell),
          ...outer,
        });
    } else if (first.body.from === node.from && first.body.type === node.type) {
      // Of what is in a body, only the heads of the functions that have their own names are not its own.
      const rest = inside.slice(1);
      for (const inner of rest.filter(({ node: head }) => !rest.some(({ body }) => body.holds(head))))
        visit(inner.node.parent?.is('DecoratedStatement') ? inner.node.parent : inner.node, rest, outer);
    } else {
      const isInTable = first.node.ancestors.some((above) => node.holds(above) && TABLE.test(above.type));
      const isAlone = !isInTable && inside.every((each) => first.node.holds(each.node));
      const isItsOwn =
        isAlone && (!first.owner || first.node.to === node.to) && !/Class|^Body$/.test(node.type);
      const holder = isItsOwn ? own.find(({ owner }) => owner.node.from === first.node.from) : undefined;
      const name = defined.has(node.from)
        ? tokensIn(file, node).find(({ kind }) => kind === 'name')
        : undefined;
      const scope = holder?.name ?? (name ? spell(name) : outer.scope || node.first?.chain || '');
      for (const child of node.children) visit(child, inside, { holder, scope });
    }
  };
  const functions = functionsOf(file);
  for (const node of file.root.children) visit(node, functions, { scope: '' });
  return parts;
}

function isParameters({ owner }: Body, node: Node): boolean {
  return owner.parameters?.from === node.from || /Param|Type/.test(node.type);
}

/** What stays the same when a part is edited. */
function keyOf(part: Part): string {
  if (part.holder && isParameters(part.holder, part.node)) return part.node.type;
  const name = part.tokens.find(({ kind }) => kind === 'name');
  return name ? part.spell(name) : part.node.type;
}

function aboutPart(part: Part): Pick<Piece, 'file' | 'line' | 'name' | 'code'> {
  const { file, node, tokens, holder, scope } = part;
  const definition = file.definitions.find((each) => node.holds(each.node) || each.node.from === node.from);
  const own =
    definition?.name ??
    /(?<=^(?:[a-z]+ )*)[\w$.]+(?=\s*(:|\+?=))/.exec(node.text)?.[0] ??
    quoted({ text: node.text.split('\n')[0] ?? '' }).slice(1, -1);
  const line = tokens.find((token) => file.isChanged(token.line))?.line ?? file.lineAt(node.from);
  const isHead = holder && isParameters(holder, node);
  const name = isHead ? `the parameters of ${scope}` : scope ? `${own} in ${scope}` : own;
  return { file: file.path, line, name, code: codeOf(part) };
}

function statementOf(part: Part, mutants: Mutant[], isMinor: boolean): Piece {
  const { file, tokens } = part;
  const lines = [...new Set(tokens.map(({ line }) => line))].filter((line) => file.isChanged(line));
  return {
    ...aboutPart(part),
    kind: 'statement',
    lines,
    mutants,
    tripwires: [replacing(file, { from: 0, to: file.text.length }, ')(\n', 'destroying its file')],
    isMinor,
    isForOnePlatform: platformLines(file, lines) !== undefined,
  };
}

function editOf(old: Part, now: Part): Piece[] {
  const before = old.tokens.map((token) => ({ ...token, text: old.spell(token) }));
  const [lost, gained] = unpaired(before, now.tokens, ({ text }) => text);
  const isValue = ({ kind, text }: Token): boolean => kind === 'literal' || text.startsWith('"');
  // Parameters that come or go matter only through the body.
  const isHead = now.holder && isParameters(now.holder, now.node);
  const parameters = isHead ? variablesOf(old.file, old.node) : [];
  const losesDefault = lost.some((token) => token.kind !== 'other' && !parameters.includes(token.node.text));
  const onlyGoes = gained.length === 0 && !lost.some(({ text }) => PROTECTS.test(text) || /Pipe$/.test(text));
  if (isHead && lost.length + gained.length > 0 && (!losesDefault || onlyGoes)) return [];
  const undo = undoing(replacing(now.file, now.node, respelled(old.file, old.node, old.spell), UNDO));
  const isVersion = /^_*version_*$/i.test(keyOf(now));
  const losesOnlyRepeats =
    gained.length === 0 && lost.every(({ text }) => now.tokens.some((token) => token.text === text));
  const matters =
    !isVersion && !losesOnlyRepeats && lost.some((token) => isValue(token) || PROTECTS.test(token.text));
  return [
    statementOf(now, [undo, ...withOtherLiterals(now.file, now.node)], !matters || isWording(lost, gained)),
  ];
}

function additionOf(part: Part): Piece[] {
  const { file, node } = part;
  // The name and the bases of a new class, and the like, do nothing by themselves.
  const standsAlone = file.startOf(file.lineAt(node.from)) === node.from || node.parent?.is('ArgList');
  const isBase =
    /\bextends\s+$/.test(file.text.slice(Math.max(0, node.from - 20), node.from)) &&
    part.edit.before?.text.includes(`class ${part.scope}`);
  if (isBase) return [statementOf(part, [undoing(replacing(file, node, 'Object', 'leaving it out'))], true)];
  if (!standsAlone || (part.scope && !part.holder && node.isLeaf)) return [];
  const [damage] = node.read(file.language.mutation(file.path).damage);
  const without = damage
    ? replacing(
        file,
        damage.node,
        damage.replacement,
        damage.kind === 'value' ? 'replacing its value' : 'leaving it out',
      )
    : undoing(replacing(file, withComma(node), '', 'leaving it out'));
  return [statementOf(part, [...withOtherLiterals(file, node), without], true)];
}

function deletionOf(part: Part, hasMoved: boolean): Piece[] {
  const { edit, file, node, holder, scope } = part;
  const { after } = edit;
  const { line, endLine } = file.linesOf(node);
  const isDecorator = /Decorator|Annotation/.test(node.type);
  const standsAlone = file.startOf(line) === node.from;
  // A definition that goes matters only through the code that used it.
  const isDefinition = !scope && file.definitions.some((each) => node.holds(each.node));
  if (!after || isDefinition || !(standsAlone || node.parent?.is('ArgList'))) return [];
  const at = lineAfter(edit, line) ?? 1;
  const isCheck =
    !hasMoved &&
    ((isDecorator && holder !== undefined && !HARMLESS_DECORATOR.test(node.text.split('(')[0] ?? '')) ||
      PROTECTS.test(codeOf(part)));
  const quote = quoted(node);
  const callback = holder?.other?.owner.node.from;
  const [from, text] =
    node.parent?.is('ArgList') && callback !== undefined
      ? [callback, `${respelled(file, node, part.spell)}, `]
      : [
          after.offsetOf(at),
          respelled(file, { from: file.offsetOf(line), to: file.offsetOf(endLine + 1) }, part.spell),
        ];
  const fits = holder ? holder.other?.file === after : standsAlone;
  return [
    {
      kind: isCheck ? 'check' : 'deletion',
      file: after.path,
      line: at,
      name: scope || quote.slice(1, -1),
      code: codeOf(part),
      lines: [],
      // A decorator's line runs on import, whether or not it ever does anything.
      lost: { quote, file: file.path, lines: isCheck ? [] : [line] },
      mutants: fits ? [undoing(replacing(after, { from, to: from }, text, `putting ${quote} back`))] : [],
    },
  ];
}
