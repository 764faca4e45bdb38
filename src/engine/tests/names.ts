// What a test's name tells about it.
import { distance } from 'fastest-levenshtein';

const GROUP_SEPARATOR = / > |::/;
const GO_SUBTEST = /^((?:Test|Fuzz|Example)[^/\s]*)\/.*/s;
const PARAMETERS = /\[.*\]|\(.+\)|"[^"]*"|(?<!\w)'[^']*'/gs;
const COMPARED_LENGTH = 200;
/** As in `a.feature:12:5`, `Cart.cs(12,5)`, `a.md#L12-L14`, `line_12` and `testLine12`. */
const LINE_NUMBER =
  /(?<=\.[A-Za-z]\w{0,9}:|\.(?:[cf]s|vb|[ch]pp|cc|[jt]sx?)\(|(?:(?<![A-Za-z])(?:line|ln|LINE)|Line|Ln)(?:s|_?[Nn]o|[ _]?[Nn]umber)?[ _:=#.-]{0,2}|(?:#|\.[A-Za-z]\w{0,9}[: ])L)\d+(?:(?:[:,-]L?|,? col(?:umn)? )\d+)*/g;
/** What differs from run to run: a UUID, a date or time, a port, a duration, a temporary folder, an address or a long id. */
const VOLATILE = new RegExp(
  [
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/,
    /(?:(?:mon|tue|wed|thu|fri|sat|sun),? )?(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) \d\d?,?|\d\d? [a-z]{3}) \d{4}/,
    /\d{4}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: [ap]m)?/,
    /(?<=[\w\]]:|port[ =:]{1,2})\d{4,5}\b|\b\d+(?:\.\d+)? ?ms\b/,
    /(?<=\b(?:tmp|temp|T)[\\/])[\w.-]+/,
    /0x[\da-f]{6,}|(?<=@)[\da-f]{6,8}\b|0\.\d{8,}|(?<![a-z\d])(?=[a-f]*\d)[\da-f]{10,}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
const FILLER_WORDS = /^(?:a|an|the|is|it|of|to|in|on|for|with|when|if|and|should|tests?)$/;

export const SIMILAR = 0.6;

/** The name without its enclosing groups. */
export function leafOf(name: string): string {
  return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}

/** The name with its parameters blanked, which all cases of one parameterised test share. */
export function familyOf(name: string): string {
  return name.replace(GO_SUBTEST, '$1/…').replace(PARAMETERS, '…');
}

/** The name with what changes from run to run blanked. */
export function steadyName(name: string): string {
  return /\d|tmp/.test(name) ? withoutLineNumber(name).replace(VOLATILE, '…') : name;
}

export function withoutLineNumber(name: string): string {
  return name.replace(LINE_NUMBER, '…');
}

export function isGoSubtest(name: string): boolean {
  return GO_SUBTEST.test(name);
}

/** The names of the Go tests that enclose a subtest. */
export function parentsOf(name: string): string[] {
  if (!isGoSubtest(name)) return [];
  return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}

const CASE_NUMBER = /(?<=[[(/]\D*)\d+/;

/** The number of the first case, if a family's cases are named by their place in the table: `[case0]`, `[case1]`, `#02`. */
export function firstCaseNumber(names: string[]): number | undefined {
  const numbers = names.map((name) => Number(CASE_NUMBER.exec(name)?.[0])).sort((a, b) => a - b);
  const first = numbers[0];
  return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index)
    ? first
    : undefined;
}

/** The name of a numbered case without that number, which pytest repeats for each argument: `[cart2-user2-free]`. */
export function withoutCaseNumber(name: string): string {
  const number = CASE_NUMBER.exec(name)?.[0];
  return name.replace(/[[(/].*/s, (parameters) =>
    parameters.replace(/\d+/g, (digits) => (digits === number ? '…' : digits)),
  );
}

/** From 0 to 1. Enclosing groups and the `test` prefix, which neighbours share anyway, do not count. */
export function similarity(first: string, second: string): number {
  const [a, b] = [essenceOf(first), essenceOf(second)];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (!shorter) return 0;
  if (shorter.length > 2 && longer.includes(shorter)) return 0.8 + (0.2 * shorter.length) / longer.length;
  return 1 - distance(a, b) / longer.length;
}

/** Whether two names have enough in common for the same place in a file to make them one test. */
export function areRelated(first: string, second: string): boolean {
  // Quick, for when a group or a verb is renamed throughout.
  const longest = Math.max(first.length, second.length);
  const ending = Math.ceil(longest * SIMILAR);
  if (second.length >= ending && first.endsWith(second.slice(-ending))) return true;
  if (familyOf(steadyName(first)) === familyOf(steadyName(second)) || similarity(first, second) >= SIMILAR)
    return true;
  const [a, b] = [wordsOf(first), wordsOf(second)];
  return [...a].filter((word) => b.has(word)).length * 2 > Math.min(a.size, b.size);
}

function wordsOf(name: string): Set<string> {
  const words = leafOf(name).match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{L}\d]+/gu) ?? [];
  return new Set(
    words
      .map((word) => word.toLowerCase().replace(/(?<=..)s$/, ''))
      .filter((word) => !FILLER_WORDS.test(word)),
  );
}

function essenceOf(name: string): string {
  return leafOf(name)
    .replace(/^(test_?|should )/i, '')
    .slice(0, COMPARED_LENGTH)
    .toLowerCase();
}
