// The trend of a series as one HTML file that needs nothing else.
import type { History } from '../engine/model/checkpoint.js';
import type { Settings } from '../engine/model/settings.js';
import { conversationsOf } from '../engine/series/conversations.js';
import { timelineOf } from '../engine/series/timeline.js';
import { chartData } from './page/chart-data.js';
import * as charts from './page/chart-sections.js';
import { html, Html, jsonElement } from './page/html.js';
import * as lists from './page/list-sections.js';
import { oneLine } from './plain.js';
import { seriesName, type ReportExtras } from './trend/words.js';

/** The page's styles and scripts, as `readPageAssets` gives them. */
export interface PageAssets {
  style: string;
  script: string;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

export function renderPage(
  series: History,
  settings: Settings,
  assets: PageAssets,
  extras: ReportExtras = {},
): string {
  const { repositoryUrl, since, responseCounts } = extras;
  const name = seriesName(series);
  const title = `Quality trend${name === null ? '' : ` of ${oneLine(name, 100)}`}`;
  const timeline = timelineOf(series, settings);
  const conversations = conversationsOf(series.checkpoints, settings, responseCounts);
  const data = {
    ...chartData(timeline, conversations, settings),
    commitsUrl: repositoryUrl && `${repositoryUrl}/commit/`,
  };
  const content = { series, timeline, settings, ...extras };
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
            lists.summary(content, title),
            charts.overTime(timeline, settings),
            lists.breaks(content),
            since && lists.changesSince(content, since),
            charts.conversations(conversations.length),
            lists.flakyTests(content),
            lists.acceptedDrops(content),
            lists.latestCheckpoints(content),
          ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${charts.DETAILS} ${jsonElement('data', data)}
        ${new Html(`<script type="module">${assets.script}</script>`)}
      </body>
    </html>`.source;
}
