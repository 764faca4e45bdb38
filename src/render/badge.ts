import { makeBadge } from 'badge-maker';
import type { History } from '../engine/checkpoint.js';
import type { Settings } from '../engine/settings.js';
import { standingOfSeries, type Standing } from '../engine/timeline.js';
import { percent } from '../engine/wording.js';
import { oneLine } from './plain.js';
import { seriesName } from './trend/words.js';

// The colour tells whether quality held, not whether the figures are high.
const COLOURS: Record<Standing, string> = {
  empty: 'lightgrey',
  first: 'brightgreen',
  degraded: 'red',
  accepted: 'brightgreen',
  holding: 'brightgreen',
};

/** An SVG with the latest full run's figures. */
export function renderBadge(series: History, settings: Settings): string {
  const standing = standingOfSeries(series, settings);
  const { coverage = null, test_pass_rate: passRate = null } =
    series.checkpoints.findLast(({ partial }) => !partial) ?? {};
  const parts = [
    standing === 'degraded' && 'degraded',
    coverage !== null && `${percent(coverage)} covered`,
    passRate !== null && `${percent(passRate)} passing`,
  ].filter(Boolean);
  const name = seriesName(series);
  return makeBadge({
    label: name === null ? 'quality' : `quality (${oneLine(name, 40)})`,
    message: parts.join(' · ') || 'no data',
    color: parts.length > 0 ? COLOURS[standing] : COLOURS.empty,
  });
}
