// Tables of spellings, too many to take through git one by one.
import { expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { CONTEXT, weakenings } from './scenarios.js';

/** One test: `holds` is true of all of `yes` and none of `no`. */
export function sorts(name, holds, yes, no) {
  test(name, async () => {
    const held = [];
    for (const example of [...yes, ...no]) if (await holds(example)) held.push(example);
    expect(held).toEqual(yes);
  });
}

/** One test: `table` maps each input to what `read` makes of it. */
export function reads(name, read, table) {
  test(name, async () => {
    const results = {};
    for (const input of Object.keys(table)) results[input] = await read(input);
    expect(results).toEqual(table);
  });
}

/** The edit of one file, whose sides are written as for `scenarios`. */
export function fileDiff(path, before, after) {
  const version = (content) =>
    content === null
      ? null
      : { path, text: typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n` };
  const file = { before: version(before), after: version(after) };
  const hunks = [hunkBetween(file.before?.text.split('\n') ?? [], file.after?.text.split('\n') ?? [])];
  return { ...file, hunks };
}

/** The weakenings of such an edit. */
export async function findings(path, before, after, context = {}) {
  return weakenings(
    await describeChange({ files: [fileDiff(path, before, after)] }, { ...CONTEXT, ...context }),
  );
}

/** The same, without their places. */
export const described = async (...edit) =>
  (await findings(...edit)).map((finding) => finding.replace(/^\S+ /, '')).join('; ');

export const isQuiet = async (...edit) => (await described(...edit)) === '';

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
