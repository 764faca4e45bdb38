// The guards, throws and validations that a function loses. Coverage rises when an untested one goes.
import { groupBy } from '../../base/group.js';
import { Tally } from '../../base/tally.js';
import { lineAfter } from '../edits.js';
import { isApart } from '../functions.js';
import type { Node } from '../languages/node.js';
import { quoted, replacing, type Mutant } from '../mutants.js';
import { respelled, variablesOf } from '../renames.js';
import type { SourceFile } from '../source-file.js';
import { addedCodeOf, codeOf, tokensIn, type Body } from './bodies.js';
import { undoing, type Piece } from './piece.js';

/** A condition, or a statement that checks by itself. */
interface Check {
  test: Node;
  statement: Node;
  leaves: boolean;
  /** The statement by which it refuses to go on. A condition with none is no guard. */
  exit?: Node;
  /** The operands of its `and` and `or`, each of which can be lost alone. */
  terms: Term[];
}

interface Term {
  code: string;
  names: string[];
}

const EXIT = /^(return|throw|raise|continue)\b|^([\w$]+\.)*(panic!?|abort|[eE]xit|Fatal\w*)\(/;
const THROW = /^(throw|raise|assert)\b|^panic!?\(/;
/** A `return` of any other value is one of the function's results, and no refusal. */
const REFUSAL =
  /^return (null|undefined|None|nil|false|False)\b|\b[45]\d\d\b|[eE]rr(or|ors|orf)?\b|redirect|forbid|denied|unauth|not_?found|bad_?request|fail|invalid|reject/i;
const VALIDATION =
  /^(?:(?:const |let |var |if )?[\w$, ]+:?= )?(?:await )?(?:[\w$]+\.)*[_#]?(?:(?:assert|check|ensure|validate|verify|authori[sz]e|authenticate|guard|invariant|full_clean|raise_for|raise_if|throwIf)(?![a-z])|(?:[A]ssert|Check|Ensure|Validate|Verify|Authori[sz]e)(?![a-z])|require[A-Z_])[\w.]*!?\(/;
/** Words that tell of access control or validation. */
export const PROTECTS =
  /auth(?!or(?!i[sz]))|permission|guard|valid|csrf|login|protect|require[A-Z_d]|admin|role|owner|rate_?limit|throttl|sanit/i;
/** A longer branch is one of the function's ways to do its work. */
const MOST_STATEMENTS = 3;

/** `edited` are all the functions that the change adds or edits, to any of which a check may have moved. */
export function lostChecks(old: Body, now: Body, edited: Body[]): Piece[] {
  const [before, after] = [checksOf(old), checksOf(now)];
  const codesOf = (checks: Check[]): Tally =>
    new Tally(checks.flatMap(({ terms }) => terms.map(({ code }) => code)));
  // A condition that stays, and no longer leaves the function, has stopped being a check.
  const disarmed = new Map(
    after.flatMap((check) => {
      const was = before.find(({ exit, test }) => exit && test.text === check.test.text);
      const isIdle =
        was &&
        !check.leaves &&
        !check.statement.child('else') &&
        !after.some(({ exit, test }) => exit && test.text === check.test.text);
      return isIdle &&
        now.file.hasChange(now.file.lineAt(check.test.from), now.file.lineAt(check.statement.to) + 1)
        ? [[was, check] as const]
        : [];
    }),
  );
  const [had, has] = [
    codesOf(before),
    codesOf(after.filter((check) => ![...disarmed.values()].includes(check))),
  ];
  const gained = after.flatMap((check) =>
    check.terms.filter(({ code }) => !had.take(code)).map((term) => ({ ...term, check })),
  );
  // Those on unchanged lines are matched first, so that of two equal checks the deleted one is left.
  const isChanged = ({ test }: Check): number =>
    Number(old.file.hasChange(old.file.lineAt(test.from), old.file.lineAt(test.to)));
  const missing = before
    .toSorted((a, b) => isChanged(a) - isChanged(b))
    .map((check) => ({ check, terms: check.terms.filter(({ code }) => !has.take(code)) }))
    .filter(({ check, terms }) => check.exit && terms.length > 0 && !isDead(old.file, check.exit));
  if (missing.length === 0 || handsChecksOn(old, now, edited)) return [];

  const hasMoved = ({ code }: Term): boolean =>
    edited.some(
      (body) => (body !== now || code.split(' ').length > 2) && addedCodeOf(body).includes(` ${code} `),
    );
  const isRewritten = ({ names }: Term, { exit, test }: Check): boolean => {
    const leaves = exit && codeOf({ ...old, tokens: tokensIn(old.file, exit) });
    const sharesNames = (others: string[], share: number): boolean =>
      names.length > 0 && names.filter((name) => others.includes(name)).length >= names.length * share;
    // An early return can become a condition around the rest, or a part of an expression.
    if (!THROW.test(exit?.text ?? '') && sharesNames(addedCodeOf(now).split(' '), 1)) return true;
    const derived = derivedFrom(
      names.filter((name) => variablesOf(old.file, old.owner.node).includes(name)),
      now,
    );
    return gained.some(
      ({ names: others, check }) =>
        check.exit &&
        (sharesNames(others, 0.5) ||
          others.some((name) => derived.includes(name)) ||
          (exit === test && check.exit === check.test) ||
          codeOf({ ...now, tokens: tokensIn(now.file, check.exit) }) === leaves),
    );
  };
  const isLost = (term: Term, check: Check): boolean =>
    !hasMoved(term) && !isRewritten(term, check) && !guardsWhatIsGone(term, check, old, now);
  return missing
    .filter(({ check, terms }) => disarmed.has(check) || terms.some((term) => isLost(term, check)))
    .map(({ check, terms }) => pieceOf(check, terms, { old, now, after, disarmed: disarmed.get(check) }));
}

/** The variables that a changed line works out from all of `sources`. */
function derivedFrom(sources: string[], { file, tokens }: Body): string[] {
  const added = tokens.filter(({ line }) => sources.length > 0 && file.isChanged(line));
  return [...groupBy(added, ({ line }) => line).values()].flatMap((own) => {
    const [name = '', operator = '', ...value] = own.map(({ text }) => text);
    return /^:?=$/.test(operator) && sources.every((source) => value.includes(source)) ? name : [];
  });
}

function checksOf(body: Body): Check[] {
  const { file, owner } = body;
  const { branches, types } = file.language;
  const checks: Check[] = [];
  const termsOf = (node: Node): Term[] => {
    if (node.type.startsWith('Parenthesized') && node.first) return termsOf(node.first);
    const [left, operator, right] = node.is(...types.binary) ? node.children : [];
    if (left && right && /^(&&|\|\||and|or)$/.test(operator?.text ?? ''))
      return [left, right].flatMap(termsOf);
    const tokens = tokensIn(file, node);
    return [
      {
        code: codeOf({ ...body, tokens }),
        names: tokens.filter(({ kind }) => kind === 'name').map(body.spell),
      },
    ];
  };
  owner.body.walk((node) => {
    if (isApart(file, node)) return false;
    for (const { test, labels, then } of node.read(branches)) {
      const statements = then?.is(...types.blocks) ? then.children : [then];
      const last = statements.at(-1)?.text.trim() ?? '';
      const leaves = EXIT.test(last);
      const isBare = /^(return|continue)\s*;?$/.test(last);
      const refuses = isBare
        ? statements.length === 1 || REFUSAL.test(then?.text ?? '')
        : !last.startsWith('return') || REFUSAL.test(last) || PROTECTS.test(test.text);
      const exit = leaves && refuses && statements.length <= MOST_STATEMENTS ? statements.at(-1) : undefined;
      const endsLoop = /^break\b/.test(last);
      if (!labels)
        checks.push({ test, statement: node, leaves: leaves || endsLoop, exit, terms: termsOf(test) });
    }
    const start = node.parent?.is(...types.blocks)
      ? node.source.slice(node.from, Math.min(node.to, node.from + 200))
      : '';
    const isOwn =
      checks.at(-1)?.exit?.from !== node.from &&
      !(THROW.test(start) && checks.some(({ exit }) => exit?.from === node.from));
    if (isOwn && (THROW.test(start) || VALIDATION.test(start)))
      checks.push({ test: node, statement: node, leaves: true, exit: node, terms: termsOf(node) });
    return true;
  });
  return checks;
}

/** Whether it newly calls a function to which the change adds checks, or has gained a decorator. */
function handsChecksOn(old: Body, now: Body, edited: Body[]): boolean {
  const used = new Set(old.tokens.map(old.spell));
  const called = new Set(now.tokens.flatMap(({ text }) => (used.has(text) ? [] : text)));
  const decorators = ({ owner: { node } }: Body): number =>
    (node.parent?.is('DecoratedStatement') ? node.parent : node).children.filter((child) =>
      child.is('Decorator'),
    ).length;
  return (
    decorators(now) > decorators(old) ||
    edited.some((body) => called.has(body.owner.name ?? '') && checksOf(body).some(({ exit }) => exit))
  );
}

/** As `if (!file) return` does, once the function no longer takes or uses a file. */
function guardsWhatIsGone({ names, code }: Term, { statement }: Check, old: Body, now: Body): boolean {
  const { file, owner } = old;
  // In Go, such a check belongs to the call before it.
  if (/^(err != nil|! ok)$/.test(code))
    return file.isChanged(file.lineAt(statement.from) - 1) || /^if [^{]*;/.test(statement.text);
  const kept = new Set(variablesOf(now.file, now.owner.node));
  const parameters = owner.parameters ? variablesOf(file, owner.parameters) : [];
  const usedLater = new Set(old.tokens.flatMap(({ node, text }) => (node.from >= statement.to ? text : [])));
  return variablesOf(file, owner.node).some(
    (name) => names.includes(name) && !kept.has(name) && (parameters.includes(name) || usedLater.has(name)),
  );
}

/** Whether it stands after a `return` or a `throw`, or under a condition that is never true. */
export function isDead({ language: { types, branches } }: SourceFile, node: Node): boolean {
  return [node, ...node.ancestors].some((each) => {
    const earlier = each.parent?.is(...types.blocks)
      ? each.parent.children.filter(({ to }) => to <= each.from)
      : [];
    return (
      earlier.some(({ text }) => /^(return|throw|raise)\b/.test(text)) ||
      each
        .read(branches)
        .some(({ test, then }) => /^(false|False|0)$/.test(test.text) && node.from < (then?.to ?? 0))
    );
  });
}

function pieceOf(
  check: Check,
  lost: Term[],
  { old, now, after, disarmed }: { old: Body; now: Body; after: Check[]; disarmed?: Check },
): Piece {
  const { file } = old;
  const { test, statement, exit = statement } = check;
  const quote = `the check ${quoted(test)}`;
  const [first, exitLine] = [file.lineAt(test.from), file.lineAt(exit.from)];
  const kept = check.terms.filter((term) => !lost.includes(term)).map(({ code }) => code);
  const weakened = after.find(({ terms }) => terms.some(({ code }) => kept.includes(code)));
  const successor = disarmed ?? weakened;
  const line = successor
    ? now.file.lineAt(successor.test.from)
    : old.edit === now.edit
      ? lineAfter(now.edit, first)
      : undefined;

  const mutants: Mutant[] = [];
  const description = `putting ${quote} back`;
  if (disarmed)
    mutants.push(replacing(now.file, disarmed.statement, respelled(file, statement, old.spell), description));
  else if (weakened)
    mutants.push(replacing(now.file, weakened.test, respelled(file, test, old.spell), description));
  else if (line !== undefined) {
    const last = file.linesOf(
      exit.parent?.is(...file.language.types.blocks) && exit !== statement ? exit.parent : exit,
    ).endLine;
    const span = { from: file.offsetOf(first), to: file.offsetOf(last + 1) };
    const at = now.file.offsetOf(line);
    if (at > now.owner.body.from)
      mutants.push(replacing(now.file, { from: at, to: at }, respelled(file, span, old.spell), description));
  }
  return {
    kind: 'check',
    file: now.file.path,
    line: line ?? now.file.lineAt(now.owner.node.from),
    name: now.name,
    code: lost.map(({ code }) => code).join(),
    lines: [],
    // Only an exit on a line of its own shows whether the check ever fired.
    lost: {
      quote,
      file: file.path,
      lines: !weakened && (exitLine > first || /^(throw|raise)/.test(test.text)) ? [exitLine] : [],
    },
    mutants: mutants.map(undoing),
  };
}
