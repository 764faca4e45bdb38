// Tables of spellings, too many to take through git one by one.
import { expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { CONTEXT, weakenings } from './scenarios.js';

/** One test: `holds` is true of all of `yes` and none of `no`. */
export function sorts(name, holds, yes, no) {
  test(name, () => expect([...yes, ...no].filter((example) => holds(example))).toEqual(yes));
}

/** One test: `table` maps each input to what `read` makes of it. */
export function reads(name, read, table) {
  test(name, () =>
    expect(Object.fromEntries(Object.keys(table).map((input) => [input, read(input)]))).toEqual(table),
  );
}

/** The weakenings of an edit to one file, whose sides are written as for `scenarios`. */
export function findings(path, before, after, context = {}) {
  const version = (content) =>
    content === null
      ? null
      : { path, text: typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n` };
  const file = { before: version(before), after: version(after) };
  const hunks = [hunkBetween(file.before?.text.split('\n') ?? [], file.after?.text.split('\n') ?? [])];
  return weakenings(describeChange({ files: [{ ...file, hunks }] }, { ...CONTEXT, ...context }));
}

/** The same, without their places. */
export const described = (...edit) =>
  findings(...edit)
    .map((finding) => finding.replace(/^\S+ /, ''))
    .join('; ');

/** All that lies between the lines that both sides start and end with. */
function hunkBetween(old, now) {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const span = ({ length }) => ({
    start: length > head + tail ? head + 1 : head,
    count: length - head - tail,
  });
  return { removed: span(old), added: span(now) };
}
