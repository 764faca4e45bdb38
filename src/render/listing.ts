// Which of a cause's evidence is put in view. The comment and the terminal lay the same choice out.
import { groupAlike, sizeOf } from '../engine/tests/alike.js';
import type { Evidence, Finding, Verdict } from '../engine/verdict/verdict.js';
import { logLine } from './plain.js';

const NAMED_IN_A_CROWD = 3;

/** One piece of evidence, or tests that fail alike. */
export interface ListItem {
  /** Without what `shared` has. */
  shown: Evidence[];
  count: number;
  /** What the tests have in common. */
  shared?: Omit<Evidence, 'label'>;
}

export interface Listing {
  items: ListItem[];
  /** What `items` do not stand for. */
  more: number;
  /** The evidence that is not in view. */
  rest: Evidence[];
}

export function listingOf({ tests, evidence, evidence_count: total }: Finding, most: number): Listing {
  const groups = (tests.length > 0 ? groupAlike(evidence) : evidence.map((item) => [item])).slice(0, most);
  const named = total <= most ? most : NAMED_IN_A_CROWD;
  const inView = new Set(groups.flatMap((group) => group.slice(0, named)));
  const items = groups.map((group) => itemOf(group, named));
  return {
    items,
    more: total - items.reduce((sum, { count }) => sum + count, 0),
    rest: evidence.filter((item) => !inView.has(item)),
  };
}

function itemOf(group: Evidence[], named: number): ListItem {
  const [shown, count] = [group.slice(0, named), sizeOf(group)];
  if (count === 1) return { shown, count };
  const { message, source, expected, actual } = group[0] ?? {};
  const isSame = group.every(
    (test) => test.message === message && test.expected === expected && test.actual === actual,
  );
  const withoutFailure = ({ label, file, line, end_line }: Evidence): Evidence => ({
    label,
    file,
    line,
    end_line,
  });
  // Where the values differ, each test of a few gives its own, and the first stands for a crowd.
  const isTold = (index: number): boolean => !isSame && (index === 0 || count <= named);
  return {
    count,
    shared: isSame ? { message, source, expected, actual } : { source },
    shown: shown.map((test, index) =>
      isTold(index) ? { ...test, source: undefined } : withoutFailure(test),
    ),
  };
}

const AS_PLAIN_TEXT = {
  value: (text: string): string => logLine(text, 200) || '""',
  place: ({ file, line }: { file: string; line: number }): string => `${logLine(file, 200)}:${line}`,
};

/** Whether the start of a failure's message, which is all that is shown, has both values in it. */
function saysValues({ message = '', expected, actual }: Omit<Evidence, 'label'>): boolean {
  const words = (text: string): string =>
    ` ${text.replace(/[^\p{L}\d.-]+|\.(?!\d)/gu, ' ').trim()} `.replace(/ +/g, ' ');
  const start = words(message.slice(0, 200));
  return [expected, actual].every(
    (value) => value !== undefined && /\w/.test(value) && start.includes(words(value)),
  );
}

/** Such as "expected 3, got 4, at src/sum.js:12", with each value and the place written by `write`. */
export function particularsOf(
  { expected, actual, source, message }: Omit<Evidence, 'label'>,
  { rule }: Finding,
  write = AS_PLAIN_TEXT,
): string {
  const got = rule === 'expectation-changed' ? 'now gets' : 'got';
  const isNews = !saysValues({ message, expected, actual });
  return [
    isNews && expected !== undefined && `expected ${write.value(expected)}`,
    isNews && actual !== undefined && `${got} ${write.value(actual)}`,
    source && `at ${write.place(source)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Whether the evidence is only a sentence: why a rule was not checked, where no file is concerned. */
export function isOnlySentence({ file, message }: Evidence, { rule }: Finding): boolean {
  return rule === 'not-checked' && file === undefined && message !== undefined;
}

/** The tests that already failed, but for those that a finding names. */
export function unnamedInherited({ findings, inherited_tests: failing }: Verdict): string[] {
  const named = new Set(findings.flatMap(({ tests }) => tests));
  return failing.filter((test) => !named.has(test));
}

/** Such as "12", "12-15", or nothing. */
export function linesOf({ line, end_line: last }: { line?: number; end_line?: number }): string {
  if (line === undefined) return '';
  return last !== undefined && last > line ? `${line}-${last}` : String(line);
}
