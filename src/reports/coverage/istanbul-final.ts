// Istanbul's raw data. It has no lines: a line is where a statement starts, and is hit if any such statement is.
import type { CoveredFile, Reader } from '../report.js';
import { type Fields, fields, isFields, lacking, list, number, parseJson, string } from '../syntax/json.js';
import { idOf, LineCounter, mark, tallyOf } from './tally.js';

/** Shards number their statements and branches differently, so these are known by their place. */
function markAt(range: unknown, kind: string, taken: boolean): number {
  const [start, end] = [fields(fields(range).start), fields(fields(range).end)];
  const place = [start.column, end.line, end.column].map((value) => number(value)).join();
  return mark(number(start.line) ?? 0, idOf(`${place} ${kind}`), taken);
}

function readFile(path: string, entry: Fields, lines: LineCounter): CoveredFile {
  if (!isFields(entry.s)) throw lacking(`statement counts for ${path}`);
  const statements = Object.entries(entry.s).map(([id, count]) => {
    const range = fields(entry.statementMap)[id];
    const line = number(fields(fields(range).start).line);
    if (line !== undefined) lines.add(line, Number(count) > 0);
    return markAt(range, '', Number(count) > 0);
  });
  const branches = Object.entries(fields(entry.b)).flatMap(([id, counts]) => {
    const { loc, locations, type } = fields(fields(entry.branchMap)[id]);
    return list(counts).map((count, arm) =>
      markAt(loc ?? list(locations)[0], `${string(type)} ${arm}`, Number(count) > 0),
    );
  });
  return { ...lines.take(path), statements: tallyOf(statements), branches: tallyOf(branches) };
}

export const read: Reader = (text) => {
  const lines = new LineCounter();
  const files = Object.entries(parseJson(text)).map(([path, entry]) =>
    readFile(path, fields(fields(entry).data ?? entry), lines),
  );
  return { kind: 'coverage', unit: 'lines', files };
};
