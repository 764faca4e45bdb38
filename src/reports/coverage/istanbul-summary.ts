import type { Count } from '../../engine/model/results.js';
import type { CoveredFile, Reader } from '../report.js';
import { fields, parseJson } from '../syntax/json.js';
import { statedCount } from './tally.js';

function countOf(metric: unknown): Count {
  return statedCount(fields(metric).covered, fields(metric).total);
}

function readFile([path, entry]: [string, unknown]): CoveredFile {
  const { lines, branches, statements } = fields(entry);
  return {
    path,
    lines: countOf(lines),
    branches: branches ? countOf(branches) : undefined,
    statements: statements ? countOf(statements) : undefined,
  };
}

export const read: Reader = (text) => {
  const { total, ...byPath } = parseJson(text);
  const files = Object.entries(byPath).map(readFile);
  return { kind: 'coverage', unit: 'lines', files: files.length > 0 ? files : [readFile(['', total])] };
};
