// In Go one undefined name stops a whole package, and would hide what every other old test has to say.
import { basename } from 'node:path';
import type { TestResult } from '../../engine/model/results.js';
import type { OldTestFile, Repair } from '../ecosystem.js';

export function takeOutRejected(
  failure: TestResult,
  output: string,
  linesOf: (name: string) => OldTestFile | undefined,
): Repair {
  const repair: Repair = { isMended: false, leftOut: [] };
  for (const [, path = '', line, message] of output.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)) {
    const file = linesOf(basename(path));
    const removed = file ? takeOutDeclaration(file.lines, Number(line) - 1) : null;
    repair.isMended ||= removed !== null;
    const name = /^func ((?:Test|Example|Fuzz)\w*)/.exec(removed ?? '')?.[1];
    if (name)
      repair.leftOut.push({ suite: failure.suite, name, outcome: 'failed', file: file?.path, message });
  }
  return repair;
}

/**
 * Blanks the import or the top-level declaration at a line, as gofmt lays them out, and returns its first line.
 * `null` if it is gone already. What used it is named by the next run's errors.
 */
function takeOutDeclaration(lines: string[], at: number): string | null {
  if (!lines[at]?.trim()) return null;
  const opens = (line: string): boolean => /^(func|var|const|type|import)\b/.test(line);
  const start = lines.findLastIndex((line, index) => index <= at && opens(line));
  const first = lines[start];
  if (first === undefined) return null;
  const next = lines.findIndex((line, index) => index > at && opens(line));
  if (first.startsWith('import')) lines.fill('', at, at + 1);
  else lines.fill('', start, next < 0 ? lines.length : next);
  return first;
}
