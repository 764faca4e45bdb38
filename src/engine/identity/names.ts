// What a test's name tells about it.
import { distance } from 'fastest-levenshtein';

const GROUP_SEPARATOR = / > |::/;
const GO_SUBTEST = /^((?:Test|Fuzz|Example)[^/\s]*)\/.*/s;
const PARAMETERS = /\[.*\]|\(.+\)|"[^"]*"|(?<!\w)'[^']*'/gs;
const COMPARED_LENGTH = 200;

/** The name without its enclosing groups. */
export function leafOf(name: string): string {
  return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}

/** The name with its parameters blanked, which all cases of one parameterised test share. */
export function familyOf(name: string): string {
  return name.replace(GO_SUBTEST, '$1/…').replace(PARAMETERS, '…');
}

export function isGoSubtest(name: string): boolean {
  return GO_SUBTEST.test(name);
}

/** The names of the Go tests that enclose a subtest. */
export function parentsOf(name: string): string[] {
  if (!isGoSubtest(name)) return [];
  return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}

/** Whether the cases of a family are named by their place in the table: `[case0]`, `[case1]`, `#02`. */
export function areNumberedInOrder(names: string[]): boolean {
  const numbers = names.map((name) => Number(/[[(/].*?(\d+)/s.exec(name)?.[1])).sort((a, b) => a - b);
  const first = numbers[0];
  return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index);
}

/** From 0 to 1. Enclosing groups and the `test` prefix, which neighbours share anyway, do not count. */
export function similarity(first: string, second: string): number {
  const [a, b] = [essenceOf(first), essenceOf(second)];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (!shorter) return 0;
  if (shorter.length > 2 && longer.includes(shorter)) return 0.8 + (0.2 * shorter.length) / longer.length;
  return 1 - distance(a, b) / longer.length;
}

function essenceOf(name: string): string {
  return leafOf(name)
    .replace(/^(test_?|should )/i, '')
    .slice(0, COMPARED_LENGTH)
    .toLowerCase();
}
