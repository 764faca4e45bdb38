// The trend of a series as one HTML file that needs nothing else.
import type { History } from '../engine/checkpoint.js';
import type { Settings } from '../engine/settings.js';
import { timelineOf } from '../engine/timeline.js';
import { chartData } from './page/chart-data.js';
import { html, Html, jsonElement } from './page/html.js';
import * as sections from './page/sections.js';
import { oneLine } from './plain.js';
import { seriesName } from './trend/words.js';

/** The page's styles and scripts, as `readPageAssets` gives them. */
export interface PageAssets {
  style: string;
  script: string;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

export function renderPage(series: History, settings: Settings, assets: PageAssets): string {
  const name = seriesName(series);
  const title = `Quality trend${name === null ? '' : ` of ${oneLine(name, 100)}`}`;
  const timeline = timelineOf(series);
  const data = chartData(series, timeline, settings);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${new Html(`<style>${assets.style}</style>`)}
      </head>
      <body>
        <main>
          ${[
            sections.summary(series, title, settings),
            sections.overTime(timeline, settings),
            sections.conversations(data.conversations.length),
            sections.flakyTests(series),
            sections.acceptedDrops(series),
            sections.latestCheckpoints(timeline),
          ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        <div id="details" role="status"></div>
        ${jsonElement('data', data)} ${new Html(`<script type="module">${assets.script}</script>`)}
      </body>
    </html>`.source;
}
