import { closeSync, openSync, readSync } from 'node:fs';
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { checkPartLength } from '../limits.js';

const CHUNK_BYTES = 1 << 16;

/** A file's text, piece by piece. */
export function* textOf(path: string): Generator<string, void> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let decoder;
    for (let size; (size = readSync(file, buffer)) > 0;) {
      const bytes = buffer.subarray(0, size);
      // 128 bytes reach the end of an XML declaration, and no <meta charset> in a test's output.
      decoder ??= new TextDecoder(getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: 128 }));
      yield decoder.decode(bytes, { stream: true });
    }
    if (decoder) yield decoder.decode();
  } finally {
    closeSync(file);
  }
}

/** The same text in pieces that each end with a line end. */
export function* wholeLines(text: Iterable<string>): Generator<string, void> {
  const ended = (lines: string): string => (lines.includes('\r') ? lines.replace(/\r(?!\n)/g, '\n') : lines);
  let rest = '';
  for (const piece of text) {
    const end = piece.lastIndexOf('\n') + 1;
    if (end > 0) yield ended(rest + piece.slice(0, end));
    rest = end > 0 ? piece.slice(end) : rest + piece;
    checkPartLength(rest.length, 'a line');
  }
  if (rest) yield ended(`${rest}\n`);
}

export function* linesOf(text: Iterable<string>): Generator<string, void> {
  for (const piece of wholeLines(text)) yield* piece.split(/\r?\n/).slice(0, -1);
}

/** A copy to keep. A substring keeps all of its parent alive, which would hold the whole report in memory. */
export function detached(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}

// XML cannot hold an escape character, so tools spell it in several ways.
// eslint-disable-next-line no-control-regex
const COLOUR = /(?:\x1b|&#0*27;|&#x0*1b;|#x1b|\ufffd)\[[\d;]*[mK]/gi;

export function withoutColour(text: string): string {
  return text.includes('[') ? text.replace(COLOUR, '') : text;
}
