// The expected and the actual value, from the words that assertion libraries put around them.
import { detached } from '../syntax/text.js';

export interface Values {
  expected: string;
  actual: string;
}

const MAX_VALUE = 200;

// The first match wins. Where a library does not say which is which, the actual value is taken to come first.
const WORDINGS = [
  // Jest, xUnit.net, NUnit, RSpec, testify and GoogleTest's matchers.
  /^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,
  // pytest.approx, and Rust.
  /^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,
  /^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,
  // Python's doctest.
  /^Expected:\n(?<expected>(?: {4}.*\n)+)Got:\n(?<actual>(?: {4}.*\n?)+)/m,
  // JUnit and MSTest.
  /expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,
  // Chai and Vitest. What they cut short is better read from a diff.
  /^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
  // Node and unittest.
  /^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,
  // PHPUnit.
  /^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,
  // Go, by convention.
  /(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,
  /\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i,
];

/** Strings are passed over whole, as they may hold ` == ` themselves. */
const PYTEST = /^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m;
const DIFF_LEGEND = /^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;

export function valuesIn(message: string, trace: string): Values | undefined {
  const found = worded(message) ?? fromPytest(message) ?? fromDiff(message) ?? fromDiff(trace);
  return found && valuesOf(found.expected, found.actual);
}

/** For reports that give the two as data. */
export function valuesOf(expected: unknown, actual: unknown): Values | undefined {
  if (expected === undefined || actual === undefined) return undefined;
  const shown = (value: unknown): string => {
    const text = (typeof value === 'string' ? value : JSON.stringify(value)).trim();
    return text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE).replace(/[\ud800-\udbff]$/, '')}…` : text;
  };
  return { expected: detached(shown(expected)), actual: detached(shown(actual)) };
}

function worded(message: string): Values | undefined {
  for (const wording of WORDINGS) {
    const { expected, actual } = wording.exec(message)?.groups ?? {};
    if (expected && actual) return { expected, actual };
  }
  return undefined;
}

function fromPytest(message: string): Values | undefined {
  const [, left, right] = PYTEST.exec(message) ?? [];
  if (!left || !right) return undefined;
  // pytest explains the side that was computed.
  const flipped = message.includes(`where ${right} = `) && !message.includes(`where ${left} = `);
  return flipped ? { expected: left, actual: right } : { expected: right, actual: left };
}

/** The lines that differ. */
function fromDiff(text: string): Values | undefined {
  const legend = DIFF_LEGEND.exec(text);
  if (!legend) return undefined;
  const [diff = ''] = text.slice(legend.index + legend[0].length).split(/\n\s*(?:at |❯ |\] \{)/, 1);
  const side = (sign: string): string =>
    diff
      .split('\n')
      .flatMap((line) => (line.startsWith(sign) ? line.slice(1).trim() : []))
      .join(' ')
      .replace(/,$/, '');
  const [expected, actual] = [side('- '), side('+ ')];
  return expected || actual
    ? { expected: expected || '(nothing)', actual: actual || '(nothing)' }
    : undefined;
}
