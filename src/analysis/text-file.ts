import type { FileVersion, Span } from '../engine/diff.js';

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
    let [low, high] = [0, this.starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The index of the hunk that holds the line, or -1 if it is unchanged. */
  hunkAt(line: number): number {
    return this.hunkOfLine[line] ?? -1;
  }

  isChanged(line: number): boolean {
    return this.hunkAt(line) >= 0;
  }
}

/** What is left of code when all that a formatter may change is taken out. */
export function fingerprint(code: string): string {
  return code.replace(/[\s"'`,;()\\]+/g, '');
}
