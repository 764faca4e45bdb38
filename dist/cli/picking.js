// Lets the pointer, a finger and the keyboard pick a point of a chart, and open it.
/* global document */
/** @import { PagePoint } from '../data.js' */
import { fillPanel, isOpen, panel, placePanel } from './details.js';
import { element } from './dom.js';
import { showStretch, viewOf, zoomBy } from './zoom.js';

/** How far from a mark, in pixels, a finger or a click still means it. */
const REACH = { touch: 22, mouse: 5 };
/** A press that moves fewer pixels than this is a click. */
const LEAST_DRAG = 6;

/** @typedef {{ press: (key: string, chooses?: boolean) => boolean, leave: () => void }} Picker */

/** Each chart's picker, by the chart's element. @type {Map<EventTarget | null, Picker>} */
const pickers = new Map();

/** The chart that the panel tells of. The others only follow its cursor. @type {Picker | null} */
let active = null;

/** By default uPlot swallows a click that moved by one pixel. @param {boolean} zooms @returns {uPlot.Cursor.Drag} */
export const dragOptions = (zooms) => ({ x: zooms, dist: LEAST_DRAG, click() {} });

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
  const isInView = (index) => !zooms || (index >= viewOf(plot).min && index <= viewOf(plot).max);
  /** The mark within reach of a place on the screen, or else the nearest point. @param {number} clientX @param {number} reach */
  const indexAt = (clientX, reach) => {
    const x = Math.max(0, Math.min(clientX - plot.over.getBoundingClientRect().left, plot.over.clientWidth));
    /** @param {number} index */
    const distanceOf = (index) => Math.abs(xOf(index) - x);
    const [mark] = marks
      .filter((index) => isInView(index) && distanceOf(index) <= reach)
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    return mark ?? plot.posToIdx(x);
  };

  // The cursor goes on following the mouse, so the open point has a line of its own.
  const marker = plot.over.appendChild(element('div', '', 'picked'));
  const placeMarker = () => {
    marker.hidden = active !== self || !isOpen() || !isInView(picked);
    marker.style.left = `${xOf(picked)}px`;
  };
  /** @param {number[]} pointer */
  const place = (...pointer) => {
    const x = Math.max(0, Math.min(xOf(picked), plot.over.clientWidth));
    placePanel(box.getBoundingClientRect(), [plot.over.getBoundingClientRect().left + x, ...pointer]);
  };

  /** @param {number} index */
  const tellOf = (index) => {
    if (active !== self) active?.leave();
    active = self;
    picked = index;
    fillPanel(points[index]);
  };
  /** @param {number} index */
  const pick = (index) => {
    tellOf(index);
    const { min, span } = viewOf(plot);
    if (!isInView(index)) showStretch(plot, index < min ? index : index - span, span);
    plot.setCursor({ left: Math.max(0, xOf(index)), top: 0 }, false);
    const [from, to] = [xOf(Math.min(index, anchor ?? index)), xOf(Math.max(index, anchor ?? index))];
    plot.setSelect({ left: from, width: to - from, top: 0, height: plot.over.clientHeight }, false);
    placeMarker();
    if (!isOpen()) place();
  };
  /** @param {number} index @param {number[]} pointer */
  const open = (index, ...pointer) => {
    anchor = null;
    pick(index);
    panel.classList.add('open');
    placeMarker();
    place(...pointer);
  };
  const leave = () => {
    if (panel.contains(document.activeElement)) box.focus({ preventScroll: true });
    anchor = null;
    active = null;
    panel.classList.remove('open');
    fillPanel(undefined);
    placeMarker();
    plot.setSelect({ left: 0, width: 0, top: 0, height: 0 }, false);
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
      if (from !== null && from !== picked)
        return changeView(() => showStretch(plot, Math.min(from, picked), Math.abs(picked - from)))();
      open(picked);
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
  const self = { press, leave };
  pickers.set(box, self);

  box.addEventListener('focus', () => box.matches(':focus-visible') && pick(picked));
  box.addEventListener('blur', () => active === self && !isOpen() && leave());
  plot.over.addEventListener('pointermove', ({ clientX, pointerType, buttons }) => {
    const isDraggedIn = buttons > 0 && active !== self;
    if (isOpen() || pointerType === 'touch' || isDraggedIn) return;
    tellOf(indexAt(clientX, REACH.mouse));
    place(clientX);
  });
  plot.over.addEventListener('pointerleave', () => active === self && !isOpen() && fillPanel(undefined));

  let [pressedAt, reach] = [0, 0];
  box.addEventListener(
    'pointerdown',
    ({ pointerType }) => (reach = pointerType === 'touch' ? REACH.touch : REACH.mouse),
  );
  box.addEventListener('mousedown', ({ clientX }) => (pressedAt = clientX));
  // A click is the last event of a tap, so nothing of the tap is left to press what opens.
  box.addEventListener('click', ({ clientX }) => {
    if (Math.abs(clientX - pressedAt) < LEAST_DRAG) open(indexAt(clientX, reach), clientX);
  });
  box.addEventListener('dblclick', () => {
    leave();
    if (zooms) showStretch(plot, 0, last);
  });
  (plot.hooks.draw ??= []).push(placeMarker);
  (plot.hooks.setSize ??= []).push(() => active === self && place());
  return () => picked;
}

// An open panel takes the keys wherever the focus is, or they would scroll the page from under it.
document.addEventListener('keydown', (event) => {
  const { key, target } = event;
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  if (key === 'Enter' && !pickers.has(target)) return;
  const picker = isOpen() || key === 'Escape' ? active : pickers.get(target);
  if (picker?.press(key, event.shiftKey)) event.preventDefault();
});
panel.addEventListener('click', ({ target }) =>
  active?.press(/** @type {HTMLElement} */ (target).dataset.key ?? ''),
);
panel.addEventListener('keydown', (event) => {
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
