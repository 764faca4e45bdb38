// The parts of the page. All but the charts can be read with scripts turned off.
import type { History } from '../../engine/checkpoint.js';
import type { Settings } from '../../engine/settings.js';
import { FIGURES, flakiestTests, standingOfSeries, type Figure, type Moment } from '../../engine/timeline.js';
import { counted, grouped } from '../../engine/wording.js';
import { NO_FIGURE, shortCommit } from '../figures.js';
import { oneLine } from '../plain.js';
import {
  LABELS,
  signed,
  extentOf,
  findingsOf,
  FIRST_STEP,
  readingOf,
  showFigure,
  showTime,
  STANDINGS,
} from '../trend/words.js';
import { html, type Html } from './html.js';

const MOST_ROWS = 10;
const KEYS_HINT = 'Use the arrow keys to read its points.';

export function summary(series: History, title: string, settings: Settings): Html {
  const standing = standingOfSeries(series, settings);
  const latest = series.checkpoints.at(-1);
  const findings = latest ? findingsOf(latest).slice(0, MOST_ROWS) : [];
  return html`<header>
    <h1>${title}</h1>
    <p class="muted">${latest ? `${extentOf(series)}. Times are UTC.` : FIRST_STEP}</p>
    <div class="standing ${standing}">
      <strong>${STANDINGS[standing]}</strong>
      ${
        findings.length > 0 &&
        html`<ul>
          ${findings.map((finding) => html`<li>${oneLine(finding, 300)}</li>`)}
        </ul>`
      }
    </div>
  </header>`;
}

export function overTime(timeline: Moment[], { threshold }: Settings): Html | false {
  const figures = FIGURES.filter((figure) => timeline.some(({ values }) => values[figure] !== null));
  return (
    figures.length > 0 &&
    html`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${figures.map((figure) => figureRow(timeline, figure))}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${counted(threshold, 'point')} of it</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint">
        Each step is one checkpoint. Drag to zoom and double-click to go back. With a chart focused, the arrow
        keys move a step, and Page Up and Page Down move between findings.
      </p>
    </section>`
  );
}

function figureRow(timeline: Moment[], figure: Figure): Html {
  const { now, change, peak } = readingOf(timeline, figure);
  const step = change === null ? '' : signed(change, figure);
  const direction = step.startsWith('-') ? 'down' : step.startsWith('+') ? 'up' : 'muted';
  return html`<div class="figure ${figure}">
    <div class="reading">
      <h3>${LABELS[figure]}</h3>
      <p class="now">
        ${showFigure(figure, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted">Peak ${showFigure(figure, peak)}</p>
    </div>
    <div
      class="chart"
      id="${figure}"
      tabindex="0"
      role="application"
      aria-label="${LABELS[figure]} over time. ${KEYS_HINT}"
    ></div>
  </div>`;
}

export function conversations(count: number): Html | false {
  return (
    count > 0 &&
    html`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          <li class="line coverage">Coverage</li>
          <li class="line test_pass_rate">Pass rate</li>
        </ul>
      </div>
      <div id="conversations"></div>
      <button id="earlier" type="button" hidden>Show earlier conversations</button>
      <template id="conversation">
        <article class="card">
          <h3></h3>
          <p></p>
          <div
            class="chart"
            tabindex="0"
            role="application"
            aria-label="Quality against response count. ${KEYS_HINT}"
          ></div>
        </article>
      </template>
    </section>`
  );
}

export function flakyTests(series: History): Html | false {
  const tests = flakiestTests(series);
  const rows = tests.slice(0, MOST_ROWS).map(
    ({ test, count, last }) =>
      html`<tr>
        <td class="text"><code>${oneLine(test, 300)}</code></td>
        <td>
          ${grouped(count)} <meter value="${count}" max="${tests[0]?.count}" aria-hidden="true"></meter>
        </td>
        <td>${showTime(last).slice(0, 10)}</td>
      </tr>`,
  );
  return tableSection('Flakiest tests', ['Test', 'Times', 'Last'], rows, tests.length);
}

export function acceptedDrops({ marks }: History): Html | false {
  const accepts = marks.filter(({ kind }) => kind === 'accept').reverse();
  const rows = accepts.slice(0, MOST_ROWS).map(
    (accept) =>
      html`<tr>
        <td class="text">${oneLine(accept.reason ?? '', 300) || 'No reason given'}</td>
        <td><code>${shortCommit(accept.commit) ?? NO_FIGURE}</code></td>
        <td>${showTime(accept).slice(0, 10)}</td>
      </tr>`,
  );
  return tableSection('Accepted drops', ['Reason', 'Commit', 'Date'], rows, accepts.length);
}

export function latestCheckpoints(timeline: Moment[]): Html | false {
  const rows = timeline
    .slice(-MOST_ROWS)
    .reverse()
    .map(
      ({ checkpoint, values }) =>
        html`<tr>
          <td>${showTime(checkpoint)}</td>
          <td><code>${shortCommit(checkpoint.commit) ?? NO_FIGURE}</code></td>
          ${FIGURES.map((figure) => html`<td>${showFigure(figure, values[figure])}</td>`)}
          <td class="down">${oneLine(checkpoint.errors?.join(', ') ?? '', 100)}</td>
        </tr>`,
    );
  const head = ['Time', 'Commit', ...FIGURES.map((figure) => LABELS[figure]), 'Errors'];
  return tableSection('Latest checkpoints', head, rows, timeline.length);
}

function tableSection(title: string, head: string[], rows: Html[], total: number): Html | false {
  return (
    rows.length > 0 &&
    html`<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html`<p class="muted">${rows.length} of ${grouped(total)}</p>`}
      </div>
      <div class="card scrolls">
        <table aria-label="${title}">
          <thead>
            <tr>
              ${head.map((label) => html`<th scope="col">${label}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
    </section>`
  );
}
