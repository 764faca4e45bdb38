import { messageOf, Refusal } from '../../base/refusal.js';
import { checkDepth, checkMemory, cutOff } from '../limits.js';
import { linesOf } from './text.js';

export type Fields = Record<string, unknown>;

/** A shorter line is harmless however it nests. */
const LONG_LINE = 1 << 16;
/** What V8 takes for an empty object. */
const BYTES_PER_OBJECT = 56;

export function parseJson(text: Iterable<string>): Fields {
  return fields(parseAnyJson(text));
}

export function parseAnyJson(text: Iterable<string>): unknown {
  const pieces = [];
  const nesting = new Nesting();
  for (const piece of text) {
    nesting.scan(piece);
    pieces.push(piece);
  }
  try {
    return JSON.parse(pieces.join(''));
  } catch (error) {
    if (nesting.depth > 0) throw cutOff('the JSON never closes');
    throw new Refusal(
      `it is not valid JSON (${messageOf(error)}). Have the tool write it to a file of its own.`,
    );
  }
}

/** One object a line. The lines of plain text that tools put among them are given as they are. */
export function* jsonLines(text: Iterable<string>): Generator<Fields | string, void> {
  let broken = false;
  for (const line of linesOf(text)) {
    if (!line.trim()) continue;
    const entry = line.startsWith('{') ? parseLine(line) : undefined;
    broken = line.startsWith('{') && !entry;
    yield entry ?? line;
  }
  if (broken) throw cutOff('its last line is incomplete');
}

function parseLine(line: string): Fields | undefined {
  if (line.length > LONG_LINE) new Nesting().scan(line);
  try {
    return fields(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Follows the brackets, so that the limits on depth and memory hold before any is spent. */
class Nesting {
  depth = 0;
  private bytes = 0;
  private inString = false;
  private escaped = false;

  scan(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (this.escaped) this.escaped = false;
      else if (character === '"') this.inString = !this.inString;
      else if (this.inString) this.escaped = character === '\\';
      else if (character === '{' || character === '[') {
        checkDepth(++this.depth);
        this.bytes += BYTES_PER_OBJECT;
      } else if (character === '}' || character === ']') this.depth--;
    }
    checkMemory((this.bytes += text.length));
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function string(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function number(value: unknown): number | undefined {
  if (typeof value === 'string' && /^\d+$/.test(value)) return Number(value);
  return typeof value === 'number' ? value : undefined;
}

export function lacking(what: string): Refusal {
  return new Refusal(`it has no ${what}. Give the report as its tool wrote it.`);
}

/** The objects in a list that the format cannot do without. */
export function requiredList(owner: Fields, key: string): Fields[] {
  const value = owner[key];
  if (!Array.isArray(value)) throw lacking(`"${key}" list`);
  return value.map(fields);
}
