// The functions whose behaviour a change adds, edits or takes away.
import { groupBy } from '../../base/group.js';
import { Tally, unpaired } from '../../base/tally.js';
import { someOf } from '../../base/wording.js';
import { lineAfter, pathOf } from '../edits.js';
import { isApart } from '../functions.js';
import type { Node } from '../languages/node.js';
import { MOST_MUTANTS, mutantsOf, quoted, replacing, tripwiresOn, type Mutant } from '../mutants.js';
import { respelled, variablesOf } from '../renames.js';
import type { SourceFile, Token } from '../source-file.js';
import type { FileEdit } from '../text-file.js';
import { addedCodeOf, codeOf, shapeOf, tokensIn, type Bodies, type Body } from './bodies.js';
import { isDead, lostChecks } from './checks.js';
import { areUnusedVariables, isAccessor, isPlaceholder, isWording, platformLines } from './minor.js';
import { UNDO, undoing, type Piece } from './piece.js';

/** `sources` are all the changed source files, tests too. */
export function piecesOfFunctions(bodies: Bodies, sources: FileEdit<SourceFile>[]): Piece[] {
  const testsBefore = sources.flatMap(({ before }) => (before?.isTest ? before : []));
  // Where no caller changes with it, a name is how a framework or another program finds the function.
  const isRenamedAlone = ({ owner: { name }, other }: Body): boolean =>
    name !== undefined &&
    other?.owner.name !== undefined &&
    name !== other.owner.name &&
    sources.reduce((uses, { after }) => uses + (after?.text.split(name).length ?? 1) - 1, 0) === 1;
  const edited = bodies.now.filter(
    (body) => !body.other || differs(body, body.other) || isRenamedAlone(body),
  );
  return [
    ...edited.flatMap((body) => {
      const checks = body.other ? lostChecks(body.other, body, edited) : [];
      const own = changeOf(body, checks);
      const hasLost = own.every(({ kind }) => kind === 'function');
      return [...own, ...checks, ...(hasLost ? lostStatements(body, edited, checks) : [])];
    }),
    ...deletedFunctions(bodies, testsBefore),
  ];
}

function differs(body: Body, other: Body): boolean {
  if (modifiersOf(body) !== modifiersOf(other)) return true;
  if (body.owner.body.text === other.owner.body.text) return false;
  return codeOf(body) !== codeOf(other) || shapeOf(body) !== shapeOf(other);
}

/** Such as `async`, `get`, or the star of a generator or of a Go receiver. */
function modifiersOf({ owner: { node, parameters, name = '' } }: Body): string {
  const head = node.source
    .slice(node.from, parameters?.from ?? node.from)
    .replace(new RegExp(`${name.replace(/\W/g, '.')}\\s*$`), '');
  return head.match(/\b(async|get|set|static)\b|\*/g)?.join() ?? '';
}

/** Calls that go with nothing in their place. A test of the function's other changes says nothing of them. */
function lostStatements(body: Body, edited: Body[], checks: Piece[]): Piece[] {
  const { edit, file, name, other } = body;
  if (other?.edit !== edit) return [];
  const old = other.file;
  return ownLines(other).flatMap(([line, [first]]): Piece | [] => {
    const statement = first?.node.ancestors.find(({ type }) => /^Expr(ession)?Statement$/.test(type));
    const at = lineAfter(edit, line) ?? 1;
    const isAlone = file.spans[old.hunkAt(line)]?.count === 0 && statement?.from === old.startOf(line);
    if (!isAlone || checks.some((check) => check.line === at) || isDead(old, statement)) return [];
    const code = codeOf({ ...other, tokens: tokensIn(old, statement) });
    const isInBlockThatStays = !old.isChanged(old.lineAt(statement.parent?.from ?? 0));
    if (!isInBlockThatStays || edited.some((each) => addedCodeOf(each).includes(` ${code} `))) return [];
    if (setsVariableThatIsGone(statement, other, body)) return [];
    const quote = quoted(statement);
    const text = respelled(
      old,
      { from: old.offsetOf(line), to: old.offsetOf(old.linesOf(statement).endLine + 1) },
      other.spell,
    );
    const back = replacing(
      file,
      { from: file.offsetOf(at), to: file.offsetOf(at) },
      text,
      `putting ${quote} back`,
    );
    const lost = { quote, file: old.path, lines: [line] };
    return {
      kind: 'deletion',
      file: file.path,
      line: at,
      name,
      code,
      lines: [],
      lost,
      mutants: [undoing(back)],
    };
  });
}

/** As `seen[name] = 1` does, once the function keeps its data elsewhere. */
function setsVariableThatIsGone({ text }: Node, old: Body, now: Body): boolean {
  const [, name = ''] = /^([\w$]+)[^(]*(=|\+\+|--)/.exec(text) ?? [];
  const has = ({ file, owner }: Body): boolean => variablesOf(file, owner.node).includes(name);
  return has(old) && !has(now);
}

/** The tokens of each changed line, unless the other side has that line too. */
function ownLines(body: Body | undefined): [line: number, tokens: Token[]][] {
  const linesOf = (of: Body | undefined): [number, Token[]][] =>
    [...groupBy(of?.tokens ?? [], ({ line }) => line)].filter(
      ([line]) => of?.file.isChanged(line) || of?.edit !== of?.other?.edit,
    );
  if (!body) return [];
  const { other } = body;
  const theirs = new Tally(other ? linesOf(other).map(([, tokens]) => codeOf({ ...other, tokens })) : []);
  return linesOf(body).filter(([, tokens]) => !theirs.take(codeOf({ ...body, tokens })));
}

function changeOf(body: Body, checks: Piece[]): Piece[] {
  const { file, owner, name, other, tokens } = body;
  const [added, removed] = [ownLines(body), ownLines(other)];
  const all = added.map(([line]) => line);
  const line = file.lineAt(owner.node.from);
  const about = { file: file.path, line, name, code: codeOf(body) };
  if (!other && (tokens.length === 0 || isPlaceholder(body))) return [];
  const [lostTokens, gainedTokens] = unpaired(
    removed.flatMap(([, own]) => own.map((token) => ({ ...token, text: other?.spell(token) ?? '' }))),
    added.flatMap(([, own]) => own),
    ({ text }) => text,
  );
  const isMinor =
    isWording(lostTokens, gainedTokens) ||
    (gainedTokens.length === 0 && areUnusedVariables(lostTokens, body));

  if (other && added.length === 0 && removed.length > 0) {
    const living = removed.filter(([, [first]]) => first && !isDead(other.file, first.node));
    const [[at] = []] = living;
    if (at === undefined || checks.length > 0) return [];
    const lines = living.map(([old]) => old);
    const lost = { quote: quoted({ text: other.file.lines[at - 1] ?? '' }), file: other.file.path, lines };
    const place = other.edit === body.edit ? lineAfter(body.edit, at) : undefined;
    return [{ ...about, kind: 'deletion', line: place ?? line, lines: [], lost, mutants: oldBodyOf(body) }];
  }

  const size = new Set(tokens.map((token) => token.line)).size;
  const isNew = all.length === size || (!other && all.length * 2 > size);
  const platform = platformLines(file, all);
  const lines =
    platform ??
    (all.length > 0 ? all : tokens.flatMap((token) => (file.isChanged(token.line) ? token.line : [])));
  const target = { lines, isNew: isNew && !platform, skips: isApart.bind(null, file) };
  // Lines that only changed places, brackets or indentation are put back as they were.
  const damage = [...(all.length > 0 ? mutantsOf(file, owner, target) : []), ...oldBodyOf(body)];
  return [
    {
      ...about,
      kind: 'function',
      // The line that defines a function counts as covered whether or not it is called.
      lines: lines.filter((each) => each !== line),
      mutants: damage.slice(0, MOST_MUTANTS),
      spares: damage.slice(MOST_MUTANTS),
      tripwires: tripwiresOn(file, owner, lines),
      isMinor: isMinor || all.length === 0 || (!other && isAccessor(body)),
      isForOnePlatform: platform !== undefined,
    },
  ];
}

function oldBodyOf(body: Body): Mutant[] {
  const { file, owner, other } = body;
  if (!other) return [];
  if (codeOf(body) === codeOf(other) && shapeOf(body) === shapeOf(other))
    return [undoing(replacing(file, owner.node, other.owner.node.text, UNDO))];
  return [undoing(replacing(file, owner.body, respelled(other.file, other.owner.body, other.spell), UNDO))];
}

/** One that goes with its callers or its tests is accounted for by their changes. */
function deletedFunctions({ old, now }: Bodies, testsBefore: SourceFile[]): Piece[] {
  const gone = old.filter((body) => !body.other && body.tokens.length > 0 && !isPlaceholder(body));
  if (gone.length === 0) return [];
  const words = (bodies: Body[]): string[] => bodies.flatMap(({ tokens }) => tokens.map(({ text }) => text));
  const [unused] = unpaired(words(old), words(now), (word) => word);
  const lostUses = new Set([
    ...unused,
    ...testsBefore.flatMap((file) =>
      file.changedLines.flatMap((line) => file.namesOn({ line, endLine: line })),
    ),
  ]);
  const isNested = (body: Body): boolean =>
    old.some(
      (outer) => outer !== body && outer.file === body.file && outer.owner.body.holds(body.owner.node),
    );
  const alone = gone.filter((body) => !lostUses.has(body.owner.name ?? '') && !isNested(body));
  return [...groupBy(alone, (body) => (body.edit.after ? body : body.edit)).values()].flatMap((group) =>
    group.slice(0, 1).map(({ edit, file, owner }): Piece => {
      const name = someOf(group.map((body) => body.name));
      const lines = group.flatMap(({ tokens, owner: { node } }) =>
        tokens.flatMap(({ line }) => (line === file.lineAt(node.from) ? [] : line)),
      );
      return {
        kind: 'deletion',
        file: pathOf(edit),
        line: lineAfter(edit, file.lineAt(owner.node.from)) ?? 1,
        name,
        code: '',
        lines: [],
        lost: { quote: group.length > 1 ? 'these functions' : 'this function', file: file.path, lines },
        mutants: [],
      };
    }),
  );
}
