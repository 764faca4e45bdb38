// What is known of each piece of a change, from coverage and from the probes.
import { NOT_PROBED, type ChangeEntry } from '../../engine/model/change.js';
import type { FileDetail } from '../../engine/model/detail.js';
import type { Observation } from '../../engine/model/probe-results.js';
import { LINE_HIT, LINE_MISSED, type Coverage } from '../../engine/model/results.js';
import type { Mutant } from '../mutants.js';
import type { Piece } from './piece.js';
import { isScript, type NamedPiece } from './pieces.js';

export interface Knowledge {
  coverage: Coverage | null;
  /** The baseline's coverage. */
  filesBefore?: FileDetail[] | null;
  /** Absent where no probe was asked for. */
  observations?: Observation[];
  /** The work adds or edits a test, which may be one that asks for a deletion. */
  changesTests: boolean;
}

type Standing = Pick<ChangeEntry, 'state' | 'reason' | 'finding'> & Partial<ChangeEntry>;

export function entriesOf(pieces: NamedPiece[], knowledge: Knowledge): ChangeEntry[] {
  const observed = new Map(knowledge.observations?.map((each) => [each.id, each]));
  return pieces.flatMap((piece): ChangeEntry | [] => {
    const { file, line, name } = piece;
    const seen = observed.get(piece.id);
    if (isScript(file) && !seen && !isLoaded(file, knowledge.coverage)) return [];
    return { file, line, name, tests: [], ...standingOf(piece, seen, knowledge) };
  });
}

function standingOf(piece: Piece, seen: Observation | undefined, knowledge: Knowledge): Standing {
  const { coverage } = knowledge;
  if (seen?.outcome === 'noticed') {
    const hits = hitsOf(piece.file, coverage);
    const uncovered = piece.lines.filter((line) => hits?.[line] === LINE_MISSED).length;
    return { state: 'tested', tests: seen.tests, uncovered: uncovered || undefined };
  }
  if (piece.lost) return standingOfLoss(piece, piece.lost, seen, knowledge);
  const isRun = seen?.outcome === 'unnoticed' ? seen.isRun : runsByCoverage(piece, coverage);
  if (!isRun && piece.isForOnePlatform) return { state: 'unknown', reason: 'It is for another platform.' };
  if (seen?.outcome === 'unnoticed') {
    const finding = piece.isMinor ? undefined : 'unnoticed';
    if (isRun)
      return {
        state: 'run-only',
        reason: `The tests still pass after ${seen.damage ?? 'damaging it'}.`,
        finding,
      };
    const what = piece.kind === 'data' ? 'No test reads this file' : 'No test runs its changed lines';
    return { state: 'not-run', reason: `${what}.`, finding };
  }
  if (isRun === false)
    return { state: 'not-run', reason: 'By the coverage report, no test runs its changed lines.' };
  const unprobed = `${isRun ? 'Tests run it, but it' : 'It'} ${NOT_PROBED}`;
  return { state: 'unknown', reason: seen?.cause ?? piece.unreadable ?? unprobed };
}

function standingOfLoss(
  { kind, mutants }: Piece,
  { quote, file, lines }: NonNullable<Piece['lost']>,
  seen: Observation | undefined,
  { filesBefore, changesTests }: Knowledge,
): Standing {
  const measured = filesBefore?.find(({ path }) => path === file);
  const isMissed = (line: number): boolean =>
    measured?.missed?.some(([from, to]) => from <= line && line <= to) ?? false;
  const wasRun = measured?.missed && lines.length > 0 ? !lines.every(isMissed) : undefined;
  const wasTried = seen?.outcome === 'unnoticed';
  if (wasRun && (wasTried || mutants.length === 0))
    return { state: 'run-only', reason: `It takes out ${quote}, which tests ran, and they still pass.` };
  if (wasRun === false)
    return {
      state: 'removed',
      reason: `It takes out ${quote}, which no test ${kind === 'check' ? 'set off' : 'ran'}.`,
      finding: kind === 'check' && (wasTried || !changesTests) ? 'check-removed' : undefined,
    };
  if (wasTried || (kind === 'deletion' && mutants.length === 0))
    return {
      state: 'removed',
      reason: `It takes out ${quote}, and no test notices.`,
      finding: kind === 'check' ? 'check-removed' : undefined,
    };
  return { state: 'unknown', reason: seen?.cause ?? `It takes out ${quote}, and ${NOT_PROBED}` };
}

/** Damage says nothing on a line that does not run, so that comes last. */
export function mutantsThatRun({ file, mutants, spares = [] }: Piece, coverage: Coverage | null): Mutant[] {
  const hits = hitsOf(file, coverage);
  const isMissed = ({ line }: Mutant): number => Number(hits?.[line] === LINE_MISSED);
  return [...mutants, ...spares].sort((a, b) => isMissed(a) - isMissed(b)).slice(0, mutants.length);
}

function hitsOf(file: string, coverage: Coverage | null): Uint8Array | undefined {
  return coverage?.files.find(({ path }) => path === file)?.hits;
}

export function isLoaded(file: string, coverage: Coverage | null): boolean {
  return coverage?.files.some(({ path, lines }) => path === file && lines.covered > 0) ?? false;
}

/** `undefined` where the report does not say. */
export function runsByCoverage(
  { kind, file, line: start, lines }: Piece,
  coverage: Coverage | null,
): boolean | undefined {
  const hits = hitsOf(file, coverage);
  if (!hits) return undefined;
  // Code that runs on import is missed where the module loads before measuring starts, as a plugin of the runner does.
  if (kind === 'statement' && hits.find(Boolean) === LINE_MISSED && isLoaded(file, coverage)) return true;
  const marks = lines.map((line) => {
    // Most reports have a line only where a statement starts.
    let counted = line;
    while (kind === 'function' && !hits[counted] && counted > start + 1) counted--;
    return hits[counted];
  });
  if (marks.includes(LINE_HIT)) return true;
  if (marks.includes(LINE_MISSED)) return false;
  return (kind === 'statement' && isLoaded(file, coverage)) || undefined;
}
