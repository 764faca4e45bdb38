import type { FileVersion, Span } from '../engine/model/diff.js';

/** One version of a changed file. Lines count from 1. */
export class TextFile {
  readonly path: string;
  readonly text: string;
  readonly lines: string[];
  private readonly starts: number[] = [];
  private readonly hunkOfLine: Int32Array;

  /** `spans` are this version's side of each hunk. */
  constructor(
    { path, text }: FileVersion & { text: string },
    readonly spans: Span[],
  ) {
    this.path = path;
    this.text = text;
    this.lines = text.split('\n');
    let offset = 0;
    for (const line of this.lines) {
      this.starts.push(offset);
      offset += line.length + 1;
    }
    this.hunkOfLine = new Int32Array(this.lines.length + 1).fill(-1);
    spans.forEach(({ start, count }, hunk) => this.hunkOfLine.fill(hunk, start, start + count));
  }

  lineAt(offset: number): number {
    return countWhile(this.starts.length, (index) => (this.starts[index] ?? 0) <= offset);
  }

  /** The offset at which the line starts, or the end of the text. */
  offsetOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** The offset of the line's first character that is not white space. */
  startOf(line: number): number {
    return (this.starts[line - 1] ?? 0) + Math.max(0, this.lines[line - 1]?.search(/\S/) ?? 0);
  }

  /** The lines without their comments, which are taken to start with `#`, or with `;` at the start of a line. */
  get codeLines(): string[] {
    return this.lines.map((line) => line.replace(/(^\s*;|(^|\s)#).*/, ''));
  }

  get changedLines(): number[] {
    return this.spans.flatMap(numbersOf);
  }

  /** The index of the hunk that holds the line, or -1 if it is unchanged. */
  hunkAt(line: number): number {
    return this.hunkOfLine[line] ?? -1;
  }

  isChanged(line: number): boolean {
    return this.hunkAt(line) >= 0;
  }

  hasChange(firstLine: number, lastLine: number): boolean {
    return this.hunkOfLine.subarray(firstLine, lastLine + 1).some((hunk) => hunk >= 0);
  }
}

export function numbersOf({ start, count }: Span): number[] {
  return Array.from({ length: count }, (_, index) => start + index);
}

/** What is left of code when all that a formatter may change is taken out. */
export function fingerprint(code: string): string {
  return code.replace(/[\s"'`,;()\\]+/g, '');
}

/** How many of the indexes below `length` pass a test that all the early ones pass and no later one does. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface FileEdit<File extends TextFile = TextFile> {
  before: File | null;
  after: File | null;
}
