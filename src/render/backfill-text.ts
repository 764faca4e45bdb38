// What `backfill` prints, for a terminal or a log.
import { counted, percent } from '../base/wording.js';
import type { BackfillProgress, BackfillResult } from '../engine/model/backfill-report.js';
import { logLine } from './plain.js';

export function progressLine({ commit, outcome, done, total, msLeft }: BackfillProgress): string {
  const figures =
    typeof outcome === 'string'
      ? [`gap: ${logLine(outcome, 200)}`]
      : [
          outcome.tests && `${outcome.tests.passed} passed, ${outcome.tests.failed} failed`,
          outcome.coverage !== null && `coverage ${percent(outcome.coverage)}`,
        ];
  const time = msLeft < 90_000 ? `${Math.ceil(msLeft / 1000)} s` : `${Math.round(msLeft / 60_000)} min`;
  const place = `[${done}/${total}] ${commit.id.slice(0, 7)} ${commit.timestamp.slice(0, 10)}`;
  return `${place}  ${figures.filter(Boolean).join(', ')}${done < total ? `  (about ${time} left)` : ''}`;
}

export function summary({ measured, skipped, gaps, notices }: BackfillResult): string {
  return [
    ...notices.map((notice) => `note: ${logLine(notice)}`),
    [
      `Measured ${counted(measured, 'commit')}.`,
      skipped > 0 && `Skipped ${skipped} already recorded.`,
      gaps.length > 0 && `${gaps.length} could not be measured.`,
    ]
      .filter(Boolean)
      .join(' '),
  ].join('\n');
}
