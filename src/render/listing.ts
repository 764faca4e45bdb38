// Which of a cause's evidence is put in view. The comment and the terminal lay the same choice out.
import { groupAlike, sharedMessage, sizeOf } from '../engine/alike.js';
import type { Evidence, Finding, Verdict } from '../engine/verdict.js';

const NAMED_IN_A_CROWD = 3;

/** One piece of evidence, or tests that fail alike. */
export interface ListItem {
  /** Where the tests share their message, it is in `shared` and not in these. */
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
  const { source, expected, actual } = group[0] ?? {};
  const message = sharedMessage(group);
  const values = group.every((test) => test.expected === expected && test.actual === actual) && {
    expected,
    actual,
  };
  return {
    count,
    shared: { message, source, ...values },
    shown: shown.map((test) => ({
      ...test,
      source: undefined,
      ...(message && { message: undefined }),
      ...(values && { expected: undefined, actual: undefined }),
    })),
  };
}

/** Such as "expected 3, got 4, at src/sum.js:12", with each value and the place written by `write`. */
export function particularsOf(
  { expected, actual, source }: Omit<Evidence, 'label'>,
  { rule }: Finding,
  write: { value: (text: string) => string; place: (place: { file: string; line: number }) => string },
): string {
  const got = rule === 'expectation-changed' ? 'now gets' : 'got';
  return [
    expected !== undefined && `expected ${write.value(expected)}`,
    actual !== undefined && `${got} ${write.value(actual)}`,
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
