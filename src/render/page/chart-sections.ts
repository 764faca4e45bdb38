// The parts of the page that its script draws in.
import { counted } from '../../base/wording.js';
import { GATED_MEASURES } from '../../engine/measures/table.js';
import type { Settings } from '../../engine/model/settings.js';
import type { Course, Timeline } from '../../engine/series/timeline.js';
import { NO_CHANGE, peakWord, showChange, showValue } from '../figures.js';
import { oneLine } from '../plain.js';
import { latestOf } from '../trend/words.js';
import { chartedCourses, chartId, colourOf } from './chart-data.js';
import { html, type Html } from './html.js';

const KEYS_HINT = 'The arrow keys read its points, and Enter opens one.';

export function overTime(timeline: Timeline, { threshold }: Settings): Html | false {
  const courses = chartedCourses(timeline);
  return (
    courses.length > 0 &&
    html`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${courses.map(figureRow)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${counted(threshold, 'point')} of it</li>
          <li class="fall">A fall starts</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint for-mouse">
        Each step is one checkpoint; click to open it. Drag to zoom and double-click to go back. On a focused
        chart, the arrow keys move a step, Page Up and Page Down move between findings, Shift with either
        chooses a stretch, Enter opens the point or zooms to the stretch, and 0 shows all.
      </p>
      <p class="muted hint for-touch">Each step is one checkpoint; tap to open it. Pinch to zoom.</p>
    </section>`
  );
}

function figureRow(course: Course, index: number): Html {
  const { measure, now, change, peak } = latestOf(course);
  const step = change === null ? '' : showChange(measure, change);
  const isNeutral = change === null || step === NO_CHANGE || measure.better === null;
  const direction = isNeutral ? 'muted' : change > 0 === (measure.better === 'higher') ? 'better' : 'worse';
  const label = oneLine(measure.label, 60);
  return html`<div class="figure ${colourOf(measure)}">
    <div class="reading">
      <h3>${label}</h3>
      <p class="now">
        ${showValue(measure, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted best">
        ${peak !== null && `${peakWord([measure])} ${measure.show(peak)}${course.peakNote ? `, ${course.peakNote}` : ''}`}
      </p>
    </div>
    <div
      class="chart"
      id="${chartId(measure, index)}"
      tabindex="0"
      role="application"
      aria-label="${label} over time. ${KEYS_HINT}"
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
          ${GATED_MEASURES.map((measure) => html`<li class="line ${colourOf(measure)}">${measure.label}</li>`)}
          <li class="fall">A fall starts</li>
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

/** Where a point is shown: beside the pointer, and with its buttons once it is opened. */
export const DETAILS = html`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;
