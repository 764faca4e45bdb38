import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeSeries, levelsOf, point } from '../support/verdicts.js';

const FOLDER = join(process.env.QUALITY_RATCHET_CORPUS, 'series');

test('trend raises two alarm episodes in eleven real coverage histories, and none on a rise', () => {
  const episodes = [];
  let total = 0;
  for (const file of readdirSync(FOLDER)) {
    const series = JSON.parse(readFileSync(join(FOLDER, file), 'utf8')).points.map(({ coverage }) =>
      point({ coverage }),
    );
    const alarms = series.map(
      (_, index) => levelsOf(judgeSeries(series.slice(0, index + 1)), 'trend').length > 0,
    );
    total += series.length;
    alarms.forEach((alarm, index) => {
      if (!alarm || alarms[index - 1]) return;
      episodes.push(`${file} ${index}`);
      const peak = Math.max(...series.slice(0, index).map(({ coverage }) => coverage));
      expect(series[index].coverage).toBeLessThan(peak - 10);
    });
  }
  expect(total).toBe(3294);
  expect(episodes).toEqual(['ibkr-porez-py.json 6', 'ibkr-porez-py.json 69']);
});
