// The panel that tells of one checkpoint. It follows the cursor until it is opened, and then stays put.
/* global innerHeight, document, matchMedia */
/** @import { PagePoint } from '../data.js' */
import { data, element, find } from './dom.js';

/** In pixels: the panel's distance from the screen's edges, and from the pointer. */
const [MARGIN, GAP] = [8, 16];
const WIDEST = 400;
/** An open panel does not move, so it starts with room for a longer checkpoint. */
const LEAST_ROOM = 320;
const NARROW = matchMedia('(max-width: 560px), (max-width: 700px) and (min-height: 480px)');

export const panel = find('#details');

export const isOpen = () => panel.classList.contains('open');

/** @param {PagePoint} point */
function placeLine({ work = '', commit, place }) {
  const line = element('p', work, 'muted');
  if (commit) {
    const name = element(data.commitsUrl ? 'a' : 'code', commit.slice(0, 7), 'commit');
    if (data.commitsUrl) name.setAttribute('href', data.commitsUrl + commit);
    line.append(name);
  }
  line.append(line.textContent && place ? ` · ${place}` : place);
  return line;
}

/** @param {PagePoint | undefined} point */
export function fillPanel(point) {
  // The commit's link is about to be replaced, and the focus would be lost with it.
  if (document.activeElement?.matches('#details a')) panel.focus({ preventScroll: true });
  panel.classList.toggle('shown', point !== undefined);
  const findings = (point?.findings ?? []).map(({ message, tone, names = [] }) => {
    const note = element('div', message, `note ${tone}`);
    note.append(...names.map((name) => element('code', name)));
    return note;
  });
  const lines = point && [
    element('strong', point.time),
    placeLine(point),
    element('p', point.figures),
    ...findings,
    element('p', point.accepted ? `Accepted: ${point.accepted}` : '', 'note accept'),
  ];
  find('[role=status]', panel).replaceChildren(...(lines ?? []).filter((line) => line.textContent));
  panel.scrollTop = 0;
}

/**
 * The panel never lies under the pointer, where it would take the second half of a double-click or double tap.
 * @param {DOMRect} chart @param {number[]} keptClear Where the point and the pointer are, from the screen's left.
 */
export function placePanel(chart, keptClear) {
  panel.removeAttribute('style');
  if (NARROW.matches) placeAtEdge(chart);
  else placeBeside(chart, Math.min(...keptClear) - GAP, Math.max(...keptClear) + GAP);
}

/** At the top or the foot of the screen, whichever the chart leaves more room at. @param {DOMRect} chart */
function placeAtEdge(chart) {
  const [above, below] = [chart.top, innerHeight - chart.bottom];
  panel.dataset.edge = above > below ? 'top' : 'foot';
  panel.style.maxHeight = `${Math.min(innerHeight / 2, Math.max(above, below)) - 2 * MARGIN}px`;
}

/** @param {DOMRect} chart @param {number} left @param {number} right */
function placeBeside(chart, left, right) {
  delete panel.dataset.edge;
  const [before, after] = [left - MARGIN, document.body.clientWidth - MARGIN - right];
  const isAfter = after >= Math.min(WIDEST, before);
  panel.style[isOpen() ? 'width' : 'maxWidth'] = `${Math.min(WIDEST, isAfter ? after : before)}px`;
  panel.style.left = `${isAfter ? right : left - panel.offsetWidth}px`;
  const height = Math.max(panel.offsetHeight, isOpen() ? LEAST_ROOM : 0);
  const top = Math.max(MARGIN, Math.min(chart.top, innerHeight - MARGIN - height));
  panel.style.top = `${top}px`;
  panel.style.maxHeight = `${innerHeight - MARGIN - top}px`;
}
