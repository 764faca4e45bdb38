// LCOV tracefiles run to millions of lines, so this scans bytes and makes no string of a line or branch.
import { Refusal } from '../../base/refusal.js';
import { cutOff } from '../limits.js';
import type { CoveredFile, Reader } from '../report.js';
import { wholeLines } from '../syntax/text.js';
import { hashed, LineCounter, mark, statedCount, tallyOf } from './tally.js';

const END = 'end_of_record';
const TAB = 9;
const NEWLINE = 10;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const NINE = 57;
const COLON = 58;
const A = 65;
const B = 66;
const D = 68;
const F = 70;

class Tracefile {
  readonly files: CoveredFile[] = [];
  /** Whether anything has come since the last `end_of_record`. */
  unfinished = false;
  private readonly lines = new LineCounter();
  private path: string | undefined;
  private readonly branches: number[] = [];
  private branchCount = 0;
  private garbled = '';
  private found = 0;
  private hit = 0;

  /** `bytes` ends with a line end. Each method below returns the place of the last byte that it took. */
  scan(bytes: Buffer): void {
    for (let at = 0; at < bytes.length; at++) {
      const first = bytes[at];
      if (first === D && bytes[at + 1] === A && bytes[at + 2] === COLON) at = this.scanLine(bytes, at + 3);
      else if (first === B && bytes[at + 2] === D && bytes[at + 4] === COLON)
        at = this.scanBranch(bytes, at + 5);
      else if (first === F || first === B) while (bytes[at] !== NEWLINE) at++;
      else at = this.scanOther(bytes, at);
    }
  }

  /** DA:line,count[,checksum] */
  private scanLine(bytes: Buffer, start: number): number {
    let at = start;
    let line = 0;
    let code;
    while ((code = bytes[at++] ?? NEWLINE) >= ZERO && code <= NINE) line = line * 10 + code - ZERO;
    if (code !== COMMA) return this.scanOther(bytes, start - 3);
    while ((code = bytes[at] ?? NEWLINE) === ZERO || code === SPACE) at++;
    this.lines.add(line, code > ZERO && code <= NINE);
    while (code !== NEWLINE) code = bytes[++at] ?? NEWLINE;
    return at;
  }

  /** BRDA:line,block,branch,taken, where the branch is any text and `taken` may be "-". */
  private scanBranch(bytes: Buffer, start: number): number {
    let at = start;
    let line = 0;
    let code;
    for (; (code = bytes[at] ?? NEWLINE) >= ZERO && code <= NINE; at++) line = line * 10 + code - ZERO;
    let hash = 0;
    let id = 0;
    let taken = false;
    for (; code !== NEWLINE; code = bytes[++at] ?? NEWLINE) {
      if (code === COMMA) {
        id = hash;
        taken = false;
      } else if (code > ZERO && code <= NINE) taken = true;
      hash = hashed(hash, code);
    }
    this.branches[this.branchCount++] = mark(line, id, taken);
    return at;
  }

  private scanOther(bytes: Buffer, start: number): number {
    let end = start;
    while ((bytes[end] ?? NEWLINE) !== NEWLINE) end++;
    if (end > start && (bytes[start] === SPACE || bytes[start] === TAB)) return start;
    const record = bytes.toString('utf8', start, end).trimEnd();
    if (record === '' || record.startsWith('#')) return end;
    // Node writes a lone header for a run that loaded no source.
    this.unfinished ||= record !== 'TN:' || this.files.length > 0;
    if (record.startsWith('SF:')) {
      if (this.path !== undefined) throw cutOff(`the record of ${this.path} has no end_of_record`);
      this.path = record.slice(3).trim();
    } else if (record.startsWith('LF:')) this.found = Number(record.slice(3));
    else if (record.startsWith('LH:')) this.hit = Number(record.slice(3));
    else if (record.startsWith('DA:') && !record.startsWith('DA:-')) this.garbled = record;
    else if (record.startsWith(END)) {
      this.endRecord();
      // Joining files that lack a last line end puts the next record's start on this line.
      if (record.length > END.length) return start + END.length - 1;
    }
    return end;
  }

  private endRecord(): void {
    if (this.garbled)
      throw new Refusal(`"${this.garbled.slice(0, 40)}" is not a valid LCOV record. Write the report again.`);
    const file = this.lines.take(this.path ?? '');
    if (file.lines.total === 0 && this.found > 0)
      Object.assign(file, { lines: statedCount(this.hit, this.found), hits: undefined });
    if (this.branchCount > 0) file.branches = tallyOf(this.branches.slice(0, this.branchCount));
    if (this.path !== undefined) this.files.push(file);
    this.path = undefined;
    this.branchCount = this.found = this.hit = 0;
    this.unfinished = false;
  }
}

export const read: Reader = (text) => {
  const tracefile = new Tracefile();
  for (const piece of wholeLines(text)) tracefile.scan(Buffer.from(piece));
  if (tracefile.unfinished) throw cutOff('its last record has no end_of_record');
  return { kind: 'coverage', unit: 'lines', files: tracefile.files };
};
