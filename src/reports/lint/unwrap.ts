// Joins the messages that a tool prints on several lines, so that each finding is one line.

interface Wrapping {
  /** Matches the first line of a message that may go on. */
  start: RegExp;
  /** Matches a line that may belong to it. */
  more: RegExp;
  /** `undefined` if the lines turn out not to belong together. `next` is the line after them. */
  join: (first: string, rest: string[], next: string) => string | undefined;
}

const MOST_LINES = 100;
const MYPY_RULE = /(?:^| {2})\[[a-z-]+\]$/;

const WRAPPINGS: Wrapping[] = [
  // With `pretty`, mypy wraps a message at 80 columns, and then quotes the code, indented.
  {
    start: /\.pyi?(?::\d+){1,4}: (?:error|warning):(?!.* {2}\[[a-z-]+\]$)/,
    more: /^(?!\S.*\.pyi?(?::\d+){0,4}: (?:error|warning|note):|Found \d+ error)\S/,
    join: (first, rest, next) =>
      next.startsWith('    ') || MYPY_RULE.test(rest.at(-1) ?? '')
        ? [first, ...rest.map((line) => line.replace(/^\[[a-z-]+\]$/, ' $&'))].join(' ')
        : undefined,
  },
  // Pylint lists the modules that hold a copy below the message.
  {
    start: /Similar lines in \d+ files$/,
    more: /^==.+:\[\d+:\d+\]$/,
    join: (first, rest) =>
      rest.length > 0
        ? `${first} (${rest.map((line) => line.slice(2, line.lastIndexOf(':['))).join(', ')})`
        : undefined,
  },
];

export function* unwrapped(lines: Iterable<string>): Generator<string, void> {
  let held: { wrapping: Wrapping; first: string; rest: string[] } | undefined;
  const release = (next: string): string[] => {
    if (!held) return [];
    const { wrapping, first, rest } = held;
    const joined = wrapping.join(first, rest, next);
    return joined === undefined ? [first, ...rest] : [joined];
  };
  for (const line of lines) {
    if (held && held.rest.length < MOST_LINES && held.wrapping.more.test(line)) {
      held.rest.push(line);
      continue;
    }
    if (held) yield* release(line);
    const wrapping = WRAPPINGS.find(({ start }) => start.test(line));
    held = wrapping && { wrapping, first: line, rest: [] };
    if (!held) yield line;
  }
  yield* release('');
}
