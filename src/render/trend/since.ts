// What changed since a date or a commit, as lists that the Markdown report and the page both show.
import { counted, grouped } from '../../base/wording.js';
import { testTime } from '../../engine/measures/test-time.js';
import { percentOf } from '../../engine/model/results.js';
import type { ChangesSince, CoverageMove } from '../../engine/series/since.js';
import { showPercent } from '../figures.js';

/** Quicker tests are ranked by chance, and nobody waits for them. */
const SLOW_MS = 100;

/** All but `title` is users' text. */
export interface SinceList {
  title: string;
  items: { name: string; note?: string; brokenBy?: string | null }[];
}

/** Those that have something in them. */
export function sinceLists(since: ChangesSince): SinceList[] {
  const named = (name: string): { name: string } => ({ name });
  const time = (milliseconds: number): string => testTime.show(milliseconds / 1000);
  const lists: SinceList[] = [
    {
      title: 'Tests broken',
      items: since.broken.map(({ test, commit, message }) => ({
        name: test,
        note: message,
        brokenBy: commit,
      })),
    },
    { title: 'Tests mended', items: since.mended.map(named) },
    { title: 'Tests removed', items: since.removed.map(named) },
    { title: 'Files that lost most coverage', items: since.coverage_lost.map(moveOf) },
    { title: 'Files that gained most coverage', items: since.coverage_gained.map(moveOf) },
    {
      title: 'Lint by rule',
      items: since.lint.map(({ rule, before, after }) => ({
        name: rule,
        note: `${grouped(before)} → ${grouped(after)}`,
      })),
    },
    {
      title: 'Slowest tests',
      items: since.slowest
        .filter(({ duration }) => duration >= SLOW_MS)
        .map(({ test, duration, before }) => ({
          name: test,
          note: before === null ? time(duration) : `${time(before)} → ${time(duration)}`,
        })),
    },
    {
      title: 'Flakiest tests since then',
      items: since.flakiest.map(({ test, runs }) => ({ name: test, note: counted(runs, 'time') })),
    },
  ];
  return lists.filter(({ items }) => items.length > 0);
}

/** Such as "Tests: 1 broken, 0 mended, 2 removed, 14 added." */
export function sinceTally({ broken, mended, removed, added }: ChangesSince): string {
  const counts = { broken: broken.length, mended: mended.length, removed: removed.length, added };
  return `Tests: ${Object.entries(counts)
    .map(([word, count]) => `${grouped(count)} ${word}`)
    .join(', ')}.`;
}

function moveOf({ path, before, after }: CoverageMove): SinceList['items'][number] {
  const now = `${showPercent(percentOf(after))} (${grouped(after.covered)} of ${grouped(after.total)})`;
  return {
    name: path,
    note: before.total === 0 ? `new, ${now}` : `${showPercent(percentOf(before))} → ${now}`,
  };
}
