import type { Change } from '../engine/change.js';
import type { Coverage } from '../engine/results.js';
import { deletedSource } from './deleted-source.js';
import type { Diff } from '../engine/diff.js';
import { editsOf, sourceEdits } from './edits.js';
import { patchCoverage } from './patch-coverage.js';
import { lostOnlyCases, testedDeletedSource } from './removed-tests.js';
import { findWeakenings } from './weakenings/table.js';

export interface ChangeContext {
  coverage: Coverage | null;
  /** Relative to the repository's root, as is `historyPath`. */
  configPath: string;
  historyPath: string;
  /** On a person's own machine, what `accept` and `reset` do to the history is no finding. */
  allowAcceptAndReset?: boolean;
}

export function describeChange(diff: Diff, context: ChangeContext): Change {
  const edits = editsOf(diff);
  const sources = sourceEdits(edits);
  const deleted = deletedSource(sources);
  const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  return {
    touched: [...new Set(paths)],
    renamed: diff.files.flatMap(({ before, after }): [string, string][] =>
      before && after && before.path !== after.path ? [[before.path, after.path]] : [],
    ),
    testedDeletedSource: testedDeletedSource(sources, deleted),
    lostOnlyCases: lostOnlyCases(sources),
    weakenings: findWeakenings({ ...context, edits, sources, deleted }),
    patch: patchCoverage(diff, context.coverage),
  };
}
