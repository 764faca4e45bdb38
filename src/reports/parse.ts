import { Refusal } from '../base/refusal.js';
import { formatOf, type Format } from './formats.js';
import { checkSize, cutOff } from './limits.js';
import type { Report } from './report.js';
import { withoutColour } from './syntax/text.js';

const HEAD_LENGTH = 1 << 16;

export interface Opened {
  /** The start of the text, from which the format is told. */
  head: string;
  format: Format | undefined;
  /** All of the text. It can be read once. */
  text: Iterable<string>;
}

export function openReport(pieces: Iterator<string, void>): Opened {
  let start = '';
  for (let next; start.length < HEAD_LENGTH && !(next = pieces.next()).done;) start += next.value;
  function* text(): Generator<string, void> {
    yield start;
    for (let next; !(next = pieces.next()).done;) yield next.value;
  }
  const head = withoutColour(start.slice(0, HEAD_LENGTH));
  return { head, format: formatOf(head), text: text() };
}

/** Whether text that is in no known format is XML or JSON that stops before its format shows. */
export function endsTooSoon(head: string): boolean {
  const text = head.trim();
  if (head.length >= HEAD_LENGTH / 2) return false;
  if (text.startsWith('{')) return text.split('{').length > text.split('}').length;
  return text.startsWith('<') && !/<\/[^<>]+>$|\/>$|-->$/.test(text);
}

function whyUnknown(head: string): Refusal {
  if (!head.trim())
    return new Refusal('it is empty. The tool that writes it may have crashed; run it again.');
  if (endsTooSoon(head)) return cutOff('it ends before its format shows');
  return new Refusal(
    'it is not a test or coverage report in a known format. See docs/reference.md for those that are read.',
  );
}

/** Reads one report of `bytes` bytes from its text. */
export async function parseReport(
  pieces: Iterator<string, void>,
  bytes = 0,
): Promise<{ format: Format; report: Report }> {
  try {
    const { head, format, text } = openReport(pieces);
    checkSize(bytes, format ? format.syntax === 'json' : head.trimStart().startsWith('{'));
    if (!format) throw whyUnknown(head);
    const { read } = await format.load();
    return { format, report: read(text) };
  } finally {
    pieces.return?.();
  }
}
