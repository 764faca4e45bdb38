import type { Change } from '../change.js';
import type { Coverage } from '../results.js';
import type { Diff } from './diff.js';
import { patchCoverage } from './patch-coverage.js';

export interface ChangeContext {
  coverage: Coverage | null;
  /** Relative to the repository's root, as is `historyPath`. */
  configPath: string;
  historyPath: string;
}

export function describeChange(diff: Diff, context: ChangeContext): Change {
  const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  return {
    touched: [...new Set(paths)],
    renamed: diff.files.flatMap(({ before, after }): [string, string][] =>
      before && after && before.path !== after.path ? [[before.path, after.path]] : [],
    ),
    testedDeletedSource: [],
    lostOnlyCases: [],
    weakenings: [],
    patch: patchCoverage(diff, context.coverage),
  };
}
