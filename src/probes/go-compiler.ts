// In Go one undefined name stops a whole package, and would hide what every other old test has to say.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TestResult } from '../engine/model/results.js';
import { failuresIn } from '../engine/tests/failures.js';
import { liesIn } from '../engine/tests/places.js';
import type { Overlay } from '../measuring/scratch/copy.js';
import type { Measured } from '../measuring/step-run.js';
import type { Experiments } from './experiments.js';
import type { TestEdits } from './test-edits.js';

/** The compiler names ten errors at a time, and what is taken out can leave an import unused. */
const MOST_RUNS = 6;

/** Runs the old tests, taking out of Go's what the compiler rejects. `leftOut` are the tests that went that way. */
export async function runWhatCompiles(
  experiments: Experiments,
  { files, selection }: TestEdits,
  overlay: Overlay,
): Promise<{ measured: Measured; leftOut: TestResult[] }> {
  const { copy } = experiments;
  const texts = new Map<string, string[]>();
  const leftOut: TestResult[] = [];
  for (let runs = 1; ; runs++) {
    const mended = Object.fromEntries(Array.from(texts, ([path, lines]) => [path, lines.join('\n')]));
    const measured = await experiments.run(selection, { ...overlay, ...mended });
    let isMended = false;
    for (const failure of failuresIn(measured.tests).values()) {
      if (!failure.wholeSuite) continue;
      const output = [failure.message, ...measured.runs.map(({ tail }) => tail)].join('\n');
      for (const [, path = '', line, message] of output.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)) {
        const file = files.find(
          ({ before }) => basename(before) === basename(path) && liesIn([before])(failure),
        );
        if (!file) continue;
        const lines =
          texts.get(file.before) ?? readFileSync(join(copy.root, file.before), 'utf8').split('\n');
        texts.set(file.before, lines);
        const removed = takeOutDeclaration(lines, Number(line) - 1);
        isMended ||= removed !== null;
        const name = /^func ((?:Test|Example|Fuzz)\w*)/.exec(removed ?? '')?.[1];
        if (name) leftOut.push({ suite: failure.suite, name, outcome: 'failed', file: file.before, message });
      }
    }
    if (!isMended || runs === MOST_RUNS) return { measured, leftOut };
  }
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
