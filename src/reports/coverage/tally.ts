// Counting one source file's lines, branches and statements.
import { Refusal } from '../../base/refusal.js';
import { LINE_HIT, LINE_MISSED, type Count } from '../../engine/model/results.js';
import type { CoveredFile, Tally } from '../report.js';

/** Lines past this, such as .NET's 16707566 for hidden code, count in the totals but get no place in `hits`. */
const MAX_LINE = 2 ** 20 - 1;
const MAX_HITS_BYTES = 2 ** 29;
const MAX_PER_LINE = 100_000;
const MAX_PER_FILE = 5e6;

/** Gathers the lines of one file after another. A line named twice is hit if either says so. */
export class LineCounter {
  private readonly states = new Uint8Array(MAX_LINE + 1);
  private readonly beyond = new Map<number, boolean>();
  private last = 0;
  private covered = 0;
  private total = 0;
  private bytes = 0;

  add(line: number, hit: boolean): void {
    const before = this.states[line];
    if (before === undefined) {
      this.addBeyond(line, hit);
      return;
    }
    if (before === LINE_HIT) return;
    if (before === 0) this.total++;
    if (hit) this.covered++;
    this.states[line] = hit ? LINE_HIT : LINE_MISSED;
    if (line > this.last) this.last = line;
  }

  private addBeyond(line: number, hit: boolean): void {
    if (!Number.isInteger(line))
      throw new Refusal('a line has no number. Give the report as its tool wrote it.');
    this.beyond.set(line, hit || this.beyond.get(line) === true);
  }

  /** The lines added since the last call. */
  take(path: string): CoveredFile {
    this.bytes += this.last;
    if (this.bytes > MAX_HITS_BYTES)
      throw new Refusal('its files run to more than 500 million lines, which is the limit.');
    const lines = { covered: this.covered, total: this.total + this.beyond.size };
    if (this.beyond.size > 0) {
      for (const hit of this.beyond.values()) if (hit) lines.covered++;
      this.beyond.clear();
    }
    const hits = this.states.slice(0, this.last + 1);
    this.states.fill(0, 0, this.last + 1);
    this.last = this.covered = this.total = 0;
    return { path, lines, hits, branches: undefined };
  }
}

/** One branch or statement as a number: its line, what tells it from others there, and in the lowest bit whether it ran. */
export function mark(line: number, id: number, taken: boolean): number {
  return (line & MAX_LINE) * 2 ** 32 + (id & 0x7fffffff) * 2 + (taken ? 1 : 0);
}

/** One step of FNV-1a. */
export function hashed(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** An id for `mark` from text. */
export function idOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = hashed(hash, text.charCodeAt(at));
  return hash;
}

/** For formats that only say how many of a line's branches were taken. */
export function markSome(marks: number[], line: number, { covered, total }: Count, firstId = 0): void {
  if (total > MAX_PER_LINE)
    throw new Refusal(`line ${line} claims ${total} branches or statements, which cannot be.`);
  if (marks.length > MAX_PER_FILE)
    throw new Refusal('one file claims over 5 million branches or statements, which is the limit.');
  for (let index = 0; index < total; index++) marks.push(mark(line, firstId + index, index < covered));
}

export function tallyOf(marks: number[]): Tally {
  let covered = 0;
  for (const each of marks) covered += each & 1;
  return { covered, total: marks.length, marks };
}

/** A count that the report states. */
export function statedCount(covered: unknown, total: unknown): Count {
  if (typeof covered === 'number' && typeof total === 'number' && covered >= 0 && covered <= total)
    return { covered, total };
  throw new Refusal(
    'a count of covered lines or branches is missing or impossible. Give the report as its tool wrote it.',
  );
}
