import type { Node } from '../languages/node.js';
import type { Mutant } from '../mutants.js';
import type { Token } from '../source-file.js';

/** A part of a change that can alter behaviour, and that is judged on its own. */
export interface Piece {
  /**
   * - `function`: the changed lines of a function's body.
   * - `statement`: code outside any body, such as a constant, a table, a decorator or a default value.
   * - `text`: code in a language that has no grammar here.
   * - `data`: a hunk of any other file.
   * - `check`: a guard, throw, validation or decorator that a function has lost.
   * - `deletion`: any other code that is gone.
   */
  kind: 'function' | 'statement' | 'text' | 'data' | 'check' | 'deletion';
  file: string;
  line: number;
  /** Such as `Cart.total`. */
  name: string;
  /** Tells it from another piece of the same name. It holds no comment, layout or offset. */
  code: string;
  /** The new lines whose coverage says whether it runs. */
  lines: number[];
  /** For what is gone: a quote, and the old lines whose coverage says whether it ran. */
  lost?: { quote: string; file: string; lines: number[] };
  /** Up to three ways to damage or undo it, the strongest first. */
  mutants: Mutant[];
  /** Further ways, to take the place of those on lines that never run. */
  spares?: Mutant[];
  /** Together they fail any test that runs it. */
  tripwires?: Mutant[];
  /** Nobody expects a test of it, as of a help text, so it is listed but raises no finding. */
  isMinor?: boolean;
  isForOnePlatform?: boolean;
  /** Why it cannot be tried. */
  unreadable?: string;
}

/** The `_, _ =` that a linter asks for before a call in Go. */
function discardsResult({ parent, to }: Node): boolean {
  const [blanks = ''] = (parent?.is('Assignment') && /^_(, *_)* *=/.exec(parent.text)) || [];
  return to <= (parent?.from ?? 0) + blanks.length;
}

/** Whether a formatter could not have added it or taken it away, as it can a bracket that only groups. */
function hasMeaning({ text, node }: Token): boolean {
  if (node.is('const', 'let', 'var') || discardsResult(node)) return false;
  if (!/^[(){}[\]:]?$/.test(text.trim())) return true;
  const around = node.parent?.type ?? '';
  if (text === '(') return /^Arg(List|uments)$/.test(around);
  if (text === '{') return /^(Object|Dictionary|Set)/.test(around);
  return text === '[' || (text === ':' && /Member|Slice|Index/.test(around));
}

export function significant(tokens: Token[]): Token[] {
  // The code inside a template has tokens of its own.
  const isTemplate = ({ kind, text, node }: Token): boolean =>
    kind === 'other' && text.startsWith('"') && !node.is('String');
  return tokens
    .filter(hasMeaning)
    .map((token) => (isTemplate(token) ? { ...token, text: token.text.replace(/\{[^{}:!]*/g, '{') } : token));
}

export function undoing(mutant: Mutant): Mutant {
  return { ...mutant, mayNotFit: true };
}

export const UNDO = 'putting the old code back';
