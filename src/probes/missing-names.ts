// Tells an old test that no longer loads, as after a rename, from one that fails.
import { ECOSYSTEMS } from '../ecosystems/table.js';
import type { Diff } from '../engine/model/diff.js';
import type { TestResult } from '../engine/model/results.js';
import { changedSource } from './test-side.js';

const PATTERNS = ECOSYSTEMS.flatMap(({ missingName = [] }) => missingName);

/** Whether a test failed before it could check anything, because the code has renamed or removed what it calls. */
export function missingNameCheck(diff: Diff): (test: TestResult) => boolean {
  const removedWords = new Set(
    changedSource(diff).flatMap(({ before, hunks }) => {
      const lines = before?.text?.split('\n') ?? [];
      const removed = hunks.flatMap(({ removed: { start, count } }) =>
        lines.slice(start - 1, start - 1 + count),
      );
      return removed.join('\n').match(/\w+/g) ?? [];
    }),
  );
  return ({ wholeSuite, message = '' }) => {
    const matches = PATTERNS.flatMap((pattern) => [pattern.exec(message) ?? []]).filter(
      ({ length }) => length > 0,
    );
    return wholeSuite === true || matches.some(([, name]) => name === undefined || removedWords.has(name));
  };
}
