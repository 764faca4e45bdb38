import type { FileVersion, Span } from '../engine/diff.js';
import type { Aside, Language } from './languages/language.js';
import { fingerprint, TextFile } from './text-file.js';

/** A test or a group of tests. */
export interface TestBlock {
  name: string;
  group: boolean;
  line: number;
  endLine: number;
}

/** A file with the same offsets, its comments blanked and its strings turned into `"§§§`. */
export function mask(text: string, asides: Iterable<Aside>): string {
  let code = '';
  for (const { kind, start, end } of asides) {
    const filler = kind === 'comment' ? ' ' : '§';
    const filled = text.slice(start, end).replace(/[^\n]+/g, (line) => filler.repeat(line.length));
    // The part of a template that follows a `${...}` opens no new string.
    const opens = kind === 'string' && /["'`/]/.test(text[start] ?? '');
    code += text.slice(code.length, start) + (opens ? `"${filled.slice(1)}` : filled);
  }
  return code + text.slice(code.length);
}

/** A changed file in a known language, with its code told apart from its comments and strings. */
export class SourceFile extends TextFile {
  readonly isTest: boolean;
  readonly code: string;
  readonly codeLines: string[];
  readonly comments: Aside[];
  /** In the order of the file. */
  readonly tests: TestBlock[];
  private readonly uncommented: string[];

  constructor(
    version: FileVersion & { text: string },
    spans: Span[],
    readonly language: Language,
  ) {
    super(version, spans);
    const asides = [...language.asides(this.text)];
    this.isTest = language.testFiles.test(this.path);
    this.comments = asides.filter(({ kind }) => kind === 'comment');
    this.code = mask(this.text, asides);
    this.codeLines = this.code.split('\n');
    this.uncommented = mask(this.text, this.comments).split('\n');
    this.tests = (this.isTest ? language.tests(this.code, this.text) : []).map(({ offset, name, group }) => {
      const line = this.lineAt(offset);
      return { name, group, line, endLine: this.endOfStatement(line) };
    });
  }

  /** The last line of the statement or block that starts on `line`, going by indentation. */
  endOfStatement(line: number): number {
    const depth = this.indentAt(line);
    let end = line;
    for (let next = line + 1; next <= this.codeLines.length; next++) {
      const indent = this.indentAt(next);
      if (indent < 0) continue;
      const code = this.codeLines[next - 1] ?? '';
      const continues = code.startsWith('§') || (indent === depth && this.language.continuation.test(code));
      if (indent <= depth && !continues) break;
      end = next;
    }
    return end;
  }

  /** The line that opens the block which `line` is in, or 0 at the top level. */
  parentOf(line: number): number {
    const depth = this.indentAt(line);
    for (let above = depth > 0 ? line - 1 : 0; above > 0; above--) {
      const indent = this.indentAt(above);
      if (
        indent >= 0 &&
        indent < depth &&
        !/^(§|\s*[)\]](?!.*\belse\b))/.test(this.codeLines[above - 1] ?? '')
      )
        return above;
    }
    return 0;
  }

  /** The first line with code, from `line` on. */
  nextCodeLine(line: number): number {
    let next = line;
    while (next < this.codeLines.length && this.indentAt(next) < 0) next++;
    return next;
  }

  /** The tests and groups that hold `line`, outermost first. */
  testsAround(line: number): TestBlock[] {
    return this.tests.filter((test) => test.line <= line && line <= test.endLine);
  }

  /** The lines without their comments. */
  excerpt(first: number, last = first): string {
    return this.uncommented.slice(first - 1, last).join('\n');
  }

  fingerprintOf(first: number, last = first): string {
    return fingerprint(this.excerpt(first, last));
  }

  /** -1 for a line with no code. */
  private indentAt(line: number): number {
    return this.codeLines[line - 1]?.search(/\S/) ?? -1;
  }
}
