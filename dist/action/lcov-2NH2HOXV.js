import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  hashed,
  mark,
  statedCount,
  tallyOf
} from "./chunk-CYV3JYUE.js";
import {
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  wholeLines
} from "./chunk-RDE2OPFE.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/lcov.ts
var END = "end_of_record";
var TAB = 9;
var NEWLINE = 10;
var SPACE = 32;
var COMMA = 44;
var ZERO = 48;
var NINE = 57;
var COLON = 58;
var A = 65;
var B = 66;
var D = 68;
var F = 70;
var Tracefile = class {
  files = [];
  /** Whether anything has come since the last `end_of_record`. */
  unfinished = false;
  lines = new LineCounter();
  path;
  branches = [];
  branchCount = 0;
  garbled = "";
  found = 0;
  hit = 0;
  /** `bytes` ends with a line end. Each method below returns the place of the last byte that it took. */
  scan(bytes) {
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
  scanLine(bytes, start) {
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
  scanBranch(bytes, start) {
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
  scanOther(bytes, start) {
    let end = start;
    while ((bytes[end] ?? NEWLINE) !== NEWLINE) end++;
    if (end > start && (bytes[start] === SPACE || bytes[start] === TAB)) return start;
    const record = bytes.toString("utf8", start, end).trimEnd();
    if (record === "" || record.startsWith("#")) return end;
    this.unfinished ||= record !== "TN:" || this.files.length > 0;
    if (record.startsWith("SF:")) {
      if (this.path !== void 0) throw cutOff(`the record of ${this.path} has no end_of_record`);
      this.path = record.slice(3).trim();
    } else if (record.startsWith("LF:")) this.found = Number(record.slice(3));
    else if (record.startsWith("LH:")) this.hit = Number(record.slice(3));
    else if (record.startsWith("DA:") && !record.startsWith("DA:-")) this.garbled = record;
    else if (record.startsWith(END)) {
      this.endRecord();
      if (record.length > END.length) return start + END.length - 1;
    }
    return end;
  }
  endRecord() {
    if (this.garbled)
      throw new Refusal(`"${this.garbled.slice(0, 40)}" is not a valid LCOV record. Write the report again.`);
    const file = this.lines.take(this.path ?? "");
    if (file.lines.total === 0 && this.found > 0)
      Object.assign(file, { lines: statedCount(this.hit, this.found), hits: void 0 });
    if (this.branchCount > 0) file.branches = tallyOf(this.branches.slice(0, this.branchCount));
    if (this.path !== void 0) this.files.push(file);
    this.path = void 0;
    this.branchCount = this.found = this.hit = 0;
    this.unfinished = false;
  }
};
var read = (text) => {
  const tracefile = new Tracefile();
  for (const piece of wholeLines(text)) tracefile.scan(Buffer.from(piece));
  if (tracefile.unfinished) throw cutOff("its last record has no end_of_record");
  return { kind: "coverage", unit: "lines", files: tracefile.files };
};
export {
  read
};
