const SPEAKS_OF_A_LIMIT =
  /too (?:many|long|complex|deep|large|much)|complexity|\bmax(?:imum)?\b|exceed|\d > \d|(?:longer|more|greater) than|\blimit|duplicat|clone/i;
/** Quoted code, and numbers that say where. */
const NO_MEASURE =
  /`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|\b(?:lines?|columns?|col|rows?) \d+(?:-\d+)?|\.\w+:\d[\d:,-]*|\[?\d+:\d+(?: - \d+:\d+)?|^\d+-\d+/gi;

/**
 * What a finding measures, such as the 11 of "too complex (11 > 10)". Tools put the limit first or last,
 * but what they report is always above it.
 */
export function measuredNumber(message: string): number | undefined {
  if (!SPEAKS_OF_A_LIMIT.test(message)) return undefined;
  const numbers = message.replace(NO_MEASURE, ' ').match(/\b\d+(?:\.\d+)?\b/g);
  return numbers ? Math.max(...numbers.map(Number)) : undefined;
}
