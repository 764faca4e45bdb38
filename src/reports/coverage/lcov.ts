// LCOV tracefiles run to millions of lines, so this scans characters and cuts no strings but paths.
import { Refusal } from '../../engine/refusal.js';
import { cutOff } from '../limits.js';
import type { CoveredFile, Reader } from '../report.js';
import { detached, wholeLines } from '../syntax/text.js';
import { LineCounter, mark, statedCount, tallyOf } from './tally.js';

const NEWLINE = 10;
const COMMA = 44;
const MINUS = 45;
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
  private branches: number[] = [];
  private garbled = '';
  private found = 0;
  private hit = 0;

  /** `text` ends with a line end. */
  scan(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const first = text.charCodeAt(at);
      if (first === D && text.charCodeAt(at + 1) === A && text.charCodeAt(at + 2) === COLON)
        at = this.scanLine(text, at + 3);
      else if (first === B && text.charCodeAt(at + 2) === D) at = this.scanBranch(text, at + 5);
      else if (first === F) at = text.indexOf('\n', at);
      else at = this.scanOther(text, at);
    }
  }

  /** DA:line,count[,checksum] */
  private scanLine(text: string, start: number): number {
    let at = start;
    let line = 0;
    let code;
    while ((code = text.charCodeAt(at++)) >= ZERO && code <= NINE) line = line * 10 + code - ZERO;
    if (code !== COMMA) return this.scanOther(text, start - 3);
    while ((code = text.charCodeAt(at)) === ZERO) at++;
    this.lines.add(line, code > ZERO && code <= NINE);
    while (code !== NEWLINE) code = text.charCodeAt(++at);
    return at;
  }

  /** BRDA:line,block,branch,taken, where the branch is any text and `taken` may be "-". */
  private scanBranch(text: string, start: number): number {
    let at = start;
    let line = 0;
    let code;
    while ((code = text.charCodeAt(at)) >= ZERO && code <= NINE) {
      line = line * 10 + code - ZERO;
      at++;
    }
    let hash = 0;
    let id = 0;
    let taken = false;
    for (; code !== NEWLINE && at < text.length; code = text.charCodeAt(++at)) {
      if (code === COMMA) {
        id = hash;
        taken = false;
      } else if (code > ZERO && code <= NINE) taken = true;
      hash = Math.imul(hash ^ code, 0x01000193);
    }
    this.branches.push(mark(line, id, taken));
    return at;
  }

  private scanOther(text: string, start: number): number {
    const end = text.indexOf('\n', start);
    const record = text.slice(start, end).trim();
    if (record === '' || record.startsWith('#')) return end;
    this.unfinished = true;
    if (record.startsWith('SF:')) {
      if (this.path !== undefined) throw cutOff(`the record of ${this.path} has no end_of_record`);
      this.path = detached(record.slice(3));
    } else if (record.startsWith('LF:')) this.found = Number(record.slice(3));
    else if (record.startsWith('LH:')) this.hit = Number(record.slice(3));
    else if (record.startsWith('end_of_record')) {
      this.endRecord();
      // Joining files that lack a last line end puts the next record's start here.
      return text.indexOf('end_of_record', start) + 'end_of_record'.length - 1;
    } else if (record.startsWith('DA:') && start < text.indexOf('DA:', start))
      return text.indexOf('DA:', start) - 1;
    else if (record.startsWith('DA:') && record.charCodeAt(3) !== MINUS) this.garbled = record;
    return end;
  }

  private endRecord(): void {
    if (this.garbled)
      throw new Refusal(`"${this.garbled.slice(0, 40)}" is not a valid LCOV record. Write the report again.`);
    const file = this.lines.take(this.path ?? '');
    if (file.lines.total === 0 && this.found > 0)
      Object.assign(file, { lines: statedCount(this.hit, this.found), hits: undefined });
    if (this.branches.length > 0) file.branches = tallyOf(this.branches);
    if (this.path !== undefined) this.files.push(file);
    this.path = undefined;
    this.branches = [];
    this.found = this.hit = 0;
    this.unfinished = false;
  }
}

export const read: Reader = (text) => {
  const tracefile = new Tracefile();
  for (const piece of wholeLines(text)) tracefile.scan(piece);
  if (tracefile.unfinished) throw cutOff('its last record has no end_of_record');
  return { kind: 'coverage', unit: 'lines', files: tracefile.files };
};
