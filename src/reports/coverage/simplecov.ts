// SimpleCov's .resultset.json, with one result for each test command, and its formatter's coverage.json.
import type { CoveredFile, Reader } from '../report.js';
import { type Fields, fields, list, number, parseJson, string } from '../syntax/json.js';
import { idOf, LineCounter, mark, tallyOf } from './tally.js';

function branchMarks(branches: unknown): number[] {
  const formatted = list(branches)
    .map(fields)
    .flatMap(({ type, start_line, coverage }, index) =>
      typeof coverage === 'number'
        ? [mark(number(start_line) ?? 0, idOf(`${string(type)} ${index}`), coverage > 0)]
        : [],
    );
  // An arm is "[:then, id, line, column, last line, last column]".
  const raw = Object.values(fields(branches)).flatMap((arms) =>
    Object.entries(fields(arms)).map(([arm, count]) =>
      mark(Number(arm.split(',')[2]), idOf(arm), Number(count) > 0),
    ),
  );
  return [...formatted, ...raw];
}

function readFile(path: string, entry: unknown, lines: LineCounter): CoveredFile {
  list(fields(entry).lines ?? entry).forEach((count, index) => {
    if (typeof count === 'number') lines.add(index + 1, count > 0);
  });
  return { ...lines.take(path), branches: tallyOf(branchMarks(fields(entry).branches)) };
}

/** SimpleCov's default `merge_timeout`, and what projects with slow suites usually raise it to. */
const [MERGE_SECONDS, LONGEST_MERGE_SECONDS] = [600, 3600];

/** SimpleCov keeps expired results in the file, and leaves them out of its figure. */
function unexpired(json: Fields): Fields[] {
  const results = Object.entries(json).map(([name, result]) => ({
    command: name.replace(/\d+/g, ''),
    time: number(fields(result).timestamp) ?? Infinity,
    result: fields(result),
  }));
  return results
    .filter(
      ({ command, time }) =>
        !results.some(
          (other) =>
            other.time < Infinity &&
            other.time - time > (other.command === command ? MERGE_SECONDS : LONGEST_MERGE_SECONDS),
        ),
    )
    .map(({ result }) => result);
}

export const read: Reader = (text) => {
  const json = parseJson(text);
  const lines = new LineCounter();
  const results = json.meta ? [json] : unexpired(json);
  const files = results.flatMap(({ coverage }) =>
    Object.entries(fields(coverage)).map(([path, entry]) => readFile(path, entry, lines)),
  );
  return { kind: 'coverage', unit: 'lines', files };
};
