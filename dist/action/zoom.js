// Choosing the stretch of checkpoints that the charts show.
import { element, find } from './dom.js';

const RANGES = [100, 1000];
const FEWEST_STEPS = 4;

/** @param {uPlot} plot */
export function viewOf(plot) {
  const { min = 0, max = 0 } = plot.scales.x ?? {};
  return { min, max, span: max - min };
}

/**
 * Every way of zooming passes through this range of the scale. It widens the view to a few whole steps, and keeps it
 * within the history.
 * @param {uPlot} plot @param {number} from @param {number} to @returns {uPlot.Range.MinMax}
 */
export function wholeSteps(plot, from, to) {
  const last = plot.data[0].length - 1;
  const span = Math.min(last, Math.max(FEWEST_STEPS, Math.round(to - from)));
  const min = Math.max(0, Math.min(Math.round((from + to - span) / 2), last - span));
  return [min, min + span];
}

/** Shows `span` steps from `from` on, as far as there are any. @param {uPlot} plot @param {number} from @param {number} span */
export function showStretch(plot, from, span) {
  plot.batch(() => plot.setScale('x', { min: from, max: from + span }));
}

/** Keeps `centre` where it is. @param {uPlot} plot @param {number} factor @param {number} centre */
export function zoomBy(plot, factor, centre) {
  const { min, span } = viewOf(plot);
  const zoomed = Math.max(FEWEST_STEPS, span / factor);
  showStretch(plot, centre - ((centre - min) * zoomed) / span, zoomed);
}

/** Two fingers zoom and move the view. @param {uPlot} plot */
export function enablePinch(plot) {
  /** The steps under the two fingers when they came down. @type {number[]} */
  let held = [];
  /** @param {TouchEvent} event */
  const placesOf = ({ touches }) =>
    [...touches].map(({ clientX }) => clientX - plot.over.getBoundingClientRect().left);
  plot.root.addEventListener('touchstart', (event) => {
    held = placesOf(event).map((place) => plot.posToVal(place, 'x'));
  });
  plot.root.addEventListener(
    'touchmove',
    (event) => {
      const [[a, b], [first, second]] = [placesOf(event), held];
      if (a === undefined || b === undefined || first === undefined || second === undefined || a === b)
        return;
      if (event.cancelable) event.preventDefault();
      const stepsAPixel = Math.abs((second - first) / (b - a));
      showStretch(plot, first - a * stepsAPixel, plot.over.clientWidth * stepsAPixel);
    },
    { passive: false },
  );
}

/** @param {uPlot} plot @param {() => number | undefined} pickedStep */
export function addZoomButtons(plot, pickedStep) {
  const count = plot.data[0].length;
  /** @param {string} text @param {() => void} act @param {string | null} label */
  const add = (text, act, label = null) => {
    const button = Object.assign(element('button', text), { ariaLabel: label });
    button.addEventListener('click', act);
    find('#ranges').append(button);
    return button;
  };
  /** @param {number} factor */
  const zoom = (factor) => () => {
    const [{ min, max }, picked = Infinity] = [viewOf(plot), pickedStep()];
    zoomBy(plot, factor, picked >= min && picked <= max ? picked : max);
  };
  /** @param {number} direction */
  const move = (direction) => () => {
    const { min, span } = viewOf(plot);
    showStretch(plot, min + (direction * span) / 2, span);
  };
  // So few checkpoints are always all in view.
  if (count - 1 <= FEWEST_STEPS) return;
  add('‹', move(-1), 'Earlier');
  add('−', zoom(1 / 2), 'Zoom out');
  add('+', zoom(2), 'Zoom in');
  add('›', move(1), 'Later');
  for (const range of [...RANGES.filter((length) => length < count), count]) {
    const text = range === count ? 'All' : `Last ${range.toLocaleString('en')}`;
    const button = add(text, () => showStretch(plot, count - range, range - 1));
    plot.hooks.setScale?.push(() => {
      const { min, max } = viewOf(plot);
      button.ariaPressed = String(min === count - range && max === count - 1);
    });
  }
}
