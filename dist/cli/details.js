// The panel that tells of one checkpoint. It follows the cursor until it is opened, and then stays put.
/* global innerHeight, document */
/** @import { PagePoint } from '../data.js' */
import { data, element, find } from './dom.js';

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
}

/** Beside the cursor, and always on the screen. On a phone the style sheet puts it at the foot. @param {uPlot} plot */
export function placePanel(plot) {
  const area = plot.over.getBoundingClientRect();
  const [x, width] = [area.left + (plot.cursor.left ?? 0), panel.offsetWidth];
  const left = x + 16 + width <= document.body.clientWidth - 8 ? x + 16 : x - 16 - width;
  panel.style.left = `${Math.max(8, left)}px`;
  panel.style.top = `${Math.max(8, Math.min(area.top, innerHeight - 8 - panel.offsetHeight))}px`;
}
