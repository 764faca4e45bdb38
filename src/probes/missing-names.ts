// Tells an old test that no longer loads, as after a rename, from one that fails.
import type { Diff } from '../engine/model/diff.js';
import type { TestResult } from '../engine/model/results.js';
import { changedSource } from './test-side.js';

const DOES_NOT_LOAD =
  /\b(ImportError|ModuleNotFoundError)\b|Cannot find (module|package)|does not provide an export|unexpected keyword argument|missing \d+ required|takes (from )?\d+ .*positional argument/;
const MISSING_NAME =
  /(?:has no attribute|does not have the attribute|Property) ['"`](\w+)|(\w+)\)? is not (?:a function|a constructor|defined)/;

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
    const [, attribute, callee] = MISSING_NAME.exec(message) ?? [];
    const name = message.includes("'NoneType'") ? undefined : (attribute ?? callee);
    return (
      wholeSuite === true || DOES_NOT_LOAD.test(message) || (name !== undefined && removedWords.has(name))
    );
  };
}
