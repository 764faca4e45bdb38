// Lets the pointer, a finger and the keyboard pick a point of a chart, and open it.
/* global document, innerHeight, scrollBy, getComputedStyle */
/** @import { PagePoint } from '../data.js' */
import { fillPanel, isOpen, panel, placePanel } from './details.js';
import { showStretch, viewOf, zoomBy } from './zoom.js';

/** How far from a mark, in pixels, a finger or a click still means it. */
const REACH = { touch: 22, mouse: 5 };

/**
 * The chart that the panel tells of. The others only follow its cursor.
 * @type {{ plot: uPlot, box: HTMLElement, press: (key: string) => boolean, leave: () => void } | null}
 */
let active = null;

/**
 * `marks` are the indexes that the chart marks. Returns what gives the index that was picked last.
 * @param {uPlot} plot @param {HTMLElement} box @param {{ points: PagePoint[], marks: number[], zooms: boolean }} content
 */
export function makePickable(plot, box, { points, marks, zooms }) {
  const last = points.length - 1;
  let picked = last;
  /** Where the stretch that is being chosen began. @type {number | null} */
  let anchor = null;
  /** @param {number} index */
  const xOf = (index) => plot.valToPos(plot.data[0][index] ?? 0, 'x');

  /** @param {number} index */
  const pick = (index) => {
    active = self;
    picked = index;
    const { min, max, span } = viewOf(plot);
    if (zooms && (index < min || index > max)) showStretch(plot, index < min ? index : index - span, span);
    plot.setCursor({ left: Math.max(0, xOf(index)), top: 0 }, false);
    const [from, to] = [xOf(Math.min(index, anchor ?? index)), xOf(Math.max(index, anchor ?? index))];
    plot.setSelect({ left: from, width: to - from, top: 0, height: plot.over.clientHeight }, false);
    fillPanel(points[index]);
    if (!isOpen()) placePanel(plot);
  };
  const open = () => {
    panel.classList.add('open');
    placePanel(plot);
    // At the foot of a phone's screen the panel must not cover the chart.
    const covered = box.getBoundingClientRect().bottom - panel.getBoundingClientRect().top;
    if (getComputedStyle(panel).getPropertyValue('--at-foot') && covered > 0)
      scrollBy(0, Math.min(covered, innerHeight / 2));
  };
  const leave = () => {
    const hadFocus = panel.contains(document.activeElement);
    if (hadFocus) box.focus({ preventScroll: true });
    anchor = null;
    panel.classList.remove('open');
    fillPanel(undefined);
    plot.setSelect({ left: 0, width: 0, top: 0, height: 0 }, false);
    active = null;
    plot.setCursor({ left: -10, top: -10 });
  };

  /** @param {PagePoint} point */
  const isNotable = (point) => point.findings ?? point.accepted;
  /** @type {Record<string, () => number>} */
  const moves = {
    ArrowLeft: () => picked - 1,
    ArrowRight: () => picked + 1,
    Home: () => 0,
    End: () => last,
    PageUp: () => points.findLastIndex((point, index) => index < picked && isNotable(point)),
    PageDown: () => points.findIndex((point, index) => index > picked && isNotable(point)),
  };
  /** @param {() => void} change */
  const changeView = (change) => () => {
    if (zooms) change();
    anchor = null;
    pick(picked);
  };
  /** @type {Record<string, () => void>} */
  const commands = {
    Escape: leave,
    Enter() {
      const from = anchor;
      if (from !== null)
        return changeView(() => showStretch(plot, Math.min(from, picked), Math.abs(picked - from)))();
      pick(picked);
      open();
      panel.focus({ preventScroll: true });
    },
    '+': changeView(() => zoomBy(plot, 2, picked)),
    '-': changeView(() => zoomBy(plot, 1 / 2, picked)),
    0: changeView(() => showStretch(plot, 0, last)),
  };
  /** Returns whether the key means anything here. @param {string} key */
  const press = (key, chooses = false) => {
    const index = moves[key]?.();
    if (index === undefined) commands[key]?.();
    else {
      anchor = chooses && zooms ? (anchor ?? picked) : null;
      pick(index < 0 || index > last ? picked : index);
    }
    return key in moves || key in commands;
  };
  const self = { plot, box, press, leave };

  box.addEventListener('keydown', (event) => {
    if (!event.altKey && !event.metaKey && !event.ctrlKey && press(event.key, event.shiftKey))
      event.preventDefault();
  });
  box.addEventListener('focus', () => box.matches(':focus-visible') && pick(picked));
  box.addEventListener('blur', () => active === self && !isOpen() && leave());
  plot.over.addEventListener('pointermove', () => isOpen() || (active = self));
  let pressedAt = 0;
  plot.over.addEventListener('pointerdown', (event) => (pressedAt = event.clientX));
  plot.over.addEventListener('pointerup', (event) => {
    if (!event.isPrimary || Math.abs(event.clientX - pressedAt) > REACH.mouse) return;
    const x = event.clientX - plot.over.getBoundingClientRect().left;
    const [nearest, reach] = [plot.posToIdx(x), event.pointerType === 'touch' ? REACH.touch : REACH.mouse];
    /** @param {number} index */
    const distanceOf = (index) => Math.abs(xOf(index) - x);
    const [mark] = marks
      .filter((index) => distanceOf(index) <= reach)
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    anchor = null;
    pick(mark ?? nearest);
    open();
  });
  plot.over.addEventListener('dblclick', leave);
  (plot.hooks.setCursor ??= []).push(() => {
    if (active !== self || isOpen()) return;
    picked = plot.cursor.idx ?? picked;
    fillPanel(points[plot.cursor.idx ?? -1]);
    placePanel(plot);
  });
  return () => picked;
}

panel.addEventListener('click', ({ target }) =>
  active?.press(/** @type {HTMLElement} */ (target).dataset.key ?? ''),
);
panel.addEventListener('keydown', (event) => {
  if (['Escape', 'ArrowLeft', 'ArrowRight'].includes(event.key) && active?.press(event.key))
    event.preventDefault();
  // The panel is last in the page, so Tab would leave the page from it. It goes back to its chart.
  const stops = [...panel.querySelectorAll('button, a')];
  const isAtEnd = event.shiftKey
    ? [panel, stops[0]].includes(/** @type {Element} */ (event.target))
    : event.target === stops.at(-1);
  if (event.key !== 'Tab' || !isAtEnd) return;
  event.preventDefault();
  active?.leave();
});
document.addEventListener('pointerdown', ({ target }) => {
  if (isOpen() && !(/** @type {Element} */ (target).closest('#details, #ranges, .chart'))) active?.leave();
});
