import { stripVTControlCharacters } from 'node:util';

// Control characters, and the marks that reorder text on screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Users' text as one printable line, cut to `limit` characters. */
export function oneLine(text: string, limit = Infinity): string {
  const line = stripVTControlCharacters(text).replace(UNPRINTABLE, ' ').trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}

/** As `oneLine`, and inert in the log of a CI runner, which obeys a leading `::` and `##[` anywhere. */
export function logLine(text: string, limit?: number): string {
  return oneLine(text, limit).replaceAll('##[', '## [').replace(/^::/, ': :');
}

/** A long name loses its middle, since its end is what tells it from its neighbours. */
export function shortName(name: string): string {
  const line = oneLine(name);
  return line.length > 200 ? `${oneLine(line, 70)}${line.slice(-130).replace(/^[\udc00-\udfff]/, '')}` : line;
}
