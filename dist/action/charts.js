// Draws the charts.
/* global uPlot, document, getComputedStyle, matchMedia, ResizeObserver, devicePixelRatio */
/** @import { PageConversation, PageLine, PagePoint, PageTrend } from '../data.js' */
import { data, find } from './dom.js';
import { dragOptions, makePickable } from './picking.js';
import { addZoomButtons, enablePinch, viewOf, wholeSteps } from './zoom.js';

const CONVERSATIONS_AT_ONCE = 6;

/**
 * @typedef {object} Content
 * @property {PagePoint[]} points
 * @property {PageLine[]} lines
 * @property {number[]} falls
 * @property {string} unit
 * @property {number} leastRange
 * @property {uPlot.Axis} xAxis
 * @property {boolean} zooms
 */

/** @param {string} name */
const colour = (name) => () => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @type {uPlot[]} */
const plots = [];

/** Draws the starts of conversations and of falls, accepts and errors. @param {uPlot} plot @param {Content} content */
function drawMarks(plot, { points, lines, falls, zooms }) {
  const { ctx, bbox } = plot;
  const { min, max } = viewOf(plot);
  /** @param {number} index */
  const isVisible = (index) => (plot.data[0][index] ?? 0) >= min && (plot.data[0][index] ?? 0) <= max;
  const visible = [...points.keys()].filter(isVisible);
  /** @param {number} index */
  const xOf = (index) => plot.valToPos(plot.data[0][index] ?? 0, 'x', true);
  /** @param {number[]} indexes @param {string} name @param {number} width */
  const rules = (indexes, name, width) => {
    ctx.fillStyle = colour(name)();
    for (const index of indexes)
      ctx.fillRect(Math.round(xOf(index)), bbox.top, width * devicePixelRatio, bbox.height);
  };

  ctx.save();
  const boundaries = visible.filter((index) => zooms && points[index]?.startsConversation);
  // Packed closer than this they would hide the line; zooming in brings them back.
  if (boundaries.length * 8 * devicePixelRatio < bbox.width) rules(boundaries, 'boundary', 1);
  rules(
    visible.filter((index) => points[index]?.accepted),
    'accept',
    2,
  );

  ctx.fillStyle = colour('fall')();
  const size = 5 * devicePixelRatio;
  for (const x of falls.filter(isVisible).map(xOf)) {
    ctx.beginPath();
    ctx.moveTo(x - size, bbox.top - 1.6 * size);
    ctx.lineTo(x + size, bbox.top - 1.6 * size);
    ctx.lineTo(x, bbox.top);
    ctx.fill();
  }

  ctx.fillStyle = colour('error')();
  for (const { values, errors } of lines) {
    const marked = errors.filter(isVisible);
    // A crowd of errors runs along the foot, where it does not hide the line.
    const isCrowded =
      marked.length * 8 * devicePixelRatio > bbox.width && visible.length * devicePixelRatio > bbox.width / 2;
    for (const index of marked) {
      const value = isCrowded ? null : values[index];
      const y = typeof value === 'number' ? plot.valToPos(value, 'y', true) : bbox.top + bbox.height;
      ctx.beginPath();
      ctx.arc(xOf(index), y, (isCrowded ? 1.5 : 4) * devicePixelRatio, 0, 2 * Math.PI);
      ctx.fill();
    }
  }
  ctx.restore();
}

/** @param {number} least */
const stepsFrom = (least) =>
  Array.from({ length: 24 }, (_, power) => least * 10 ** power).flatMap((step) => [step, 2 * step, 5 * step]);

/** @param {uPlot.Axis} options @returns {uPlot.Axis} */
function axis(options) {
  const font = `12px ${getComputedStyle(document.body).fontFamily}`;
  const grid = { stroke: colour('grid'), width: 1 };
  return {
    stroke: colour('muted'),
    font,
    labelFont: font,
    grid,
    ticks: { show: false },
    incrs: stepsFrom(1),
    ...options,
  };
}

/**
 * A line that is drawn over another has gaps and smaller dots, so that both show where they are equal.
 * @param {PageLine} line @returns {uPlot.Series}
 */
function seriesOf(line, layer = 0, lines = [line]) {
  const points = { fill: colour(line.colour), size: layer < lines.length - 1 ? 8 : 5, space: 14 };
  const dash = layer > 0 ? [6 * devicePixelRatio, 6 * devicePixelRatio] : [];
  return { stroke: colour(line.colour), width: 2, dash, spanGaps: true, points };
}

/**
 * The cursor is a ring, because a dot would hide the red dot under it.
 * @param {(series: number) => boolean} isRinged @returns {uPlot.Cursor.Points}
 */
const ringOn = (isRinged) => ({
  size: (_, series) => (isRinged(series) ? 14 : 0),
  width: (_, series) => (isRinged(series) ? 2 : 0),
  fill: 'transparent',
});

/** @param {Content} content @returns {{ scale: uPlot.Scale, axis: uPlot.Axis }} */
function vertical({ lines, unit, leastRange }) {
  /** @type {uPlot.Range.Function} */
  const range = (_, low, high) => {
    const margin = Math.max((high - low) * 0.1, (leastRange - (high - low)) / 2);
    return [
      low < 0 ? low - margin : Math.max(-margin / 4, low - margin),
      unit === '%' && high <= 100 ? Math.min(100 + margin / 2, high + margin) : high + margin,
    ];
  };
  const all = lines.flatMap(({ values }) => values.flatMap((value) => value ?? []));
  const isShare = unit === '%' && all.every((value) => value <= 100);
  const notation = all.some((value) => Math.abs(value) >= 1e5) ? 'compact' : 'standard';
  /** @type {uPlot.Axis.Values} */
  const values = (_, ticks) =>
    ticks.map((tick) =>
      isShare && tick > 100
        ? ''
        : `${tick.toLocaleString('en', { notation, maximumSignificantDigits: 5 })}${notation === 'compact' ? '' : unit}`,
    );
  const incrs = all.every(Number.isInteger)
    ? stepsFrom(1)
    : [...[1e-6, 1e-5, 1e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5], ...stepsFrom(1)];
  return { scale: { range }, axis: axis({ size: 58, space: 28, values, incrs }) };
}

/**
 * @param {HTMLElement} box @param {uPlot.AlignedData} columns @param {Content} content
 * @param {Partial<uPlot.Options> & { series: uPlot.Series[] }} options
 */
function chart(box, columns, content, options) {
  const { points, lines, falls, xAxis, zooms } = content;
  const size = () => ({ width: box.clientWidth, height: box.clientHeight });
  const [y, only] = [vertical(content), columns[0][0] ?? 0];
  /** @type {uPlot.Range.Function} */
  const range = (self, min, max) => {
    if (points.length === 1) return [only - 1, only + 1];
    return zooms ? wholeSteps(self, min, max) : [min, max];
  };
  const plot = new uPlot(
    {
      ...size(),
      padding: [10, 26, 0, 0],
      legend: { show: false },
      scales: { x: { time: false, range }, y: y.scale },
      axes: [axis({ grid: { show: false }, ...xAxis }), y.axis],
      hooks: { draw: [(drawn) => drawMarks(drawn, content)] },
      ...options,
      cursor: { y: false, drag: dragOptions(zooms), ...options.cursor },
    },
    columns,
    box,
  );
  new ResizeObserver(() => plot.width !== box.clientWidth && plot.setSize(size())).observe(box);
  plots.push(plot);
  const accepts = [...points.keys()].filter((index) => points[index]?.accepted);
  const marks = [...lines.flatMap(({ errors }) => errors), ...accepts, ...falls];
  return { plot, pickedStep: makePickable(plot, box, { points, marks, zooms }) };
}

/**
 * Ticks are checkpoints, named by their day, or by their time where the day repeats. The year stands under the first
 * tick, and wherever it changes.
 * @type {uPlot.Axis.Values}
 */
const timeLabels = (_, ticks) =>
  ticks.map((tick, index) => {
    const [time, before = ''] = [tick, ticks[index - 1] ?? -1].map((step) => data.points[step]?.time);
    if (!time) return '';
    const [year, day] = [time.slice(0, 4), time.slice(0, 10)];
    if (before.startsWith(day)) return time.slice(11);
    return uPlot.fmtDate(before.startsWith(year) ? '{MMM} {D}' : '{MMM} {D}\n{YYYY}')(
      new Date(`${day}T12:00`),
    );
  });

/** @param {PageTrend} trend */
function trendChart(trend) {
  const { id, values, peaks, floors = values.map(() => null) } = trend;
  const points = data.points.slice(0, values.length);
  const guide = { width: 1, paths: uPlot.paths.stepped?.({ align: 1 }), points: { show: false } };
  return chart(
    find(`#${id}`),
    [[...points.keys()], peaks, floors, values],
    {
      ...trend,
      points,
      lines: [trend],
      xAxis: { size: 38, space: 72, lineGap: 1.2, values: timeLabels },
      zooms: true,
    },
    {
      series: [
        {},
        { ...guide, stroke: colour('muted'), dash: [4, 4] },
        { ...guide, stroke: 'transparent' },
        seriesOf(trend),
      ],
      bands: floors.some((floor) => floor !== null) ? [{ series: [1, 2], fill: colour('band') }] : [],
      cursor: { sync: { key: 'trend' }, points: ringOn((series) => series === 3) },
    },
  );
}

function showTrends() {
  const charts = data.trends.map(trendChart);
  let touched = charts[0];
  for (const one of charts) {
    const { plot } = one;
    enablePinch(plot);
    plot.root.addEventListener('pointerup', () => (touched = one));
    (plot.hooks.setScale ??= []).push((_, key) => {
      const { min, max } = viewOf(plot);
      if (key !== 'x') return;
      for (const { plot: other } of charts)
        if (viewOf(other).min !== min || viewOf(other).max !== max) other.setScale('x', { min, max });
    });
  }
  if (charts[0]) addZoomButtons(charts[0].plot, () => touched?.pickedStep());
}

/** Returns its chart's element. @param {PageConversation} conversation */
function showConversation({ title, outcome, fellAt, responses, lines, points }) {
  const template = /** @type {HTMLTemplateElement} */ (find('#conversation'));
  const card = find('article', document.importNode(template.content, true));
  find('h3', card).textContent = title;
  Object.assign(find('p', card), { textContent: outcome, className: fellAt === null ? 'muted' : 'worse' });
  find('#conversations').append(card);
  const box = find('.chart', card);
  chart(
    box,
    [responses, ...lines.map(({ values }) => values)],
    {
      points: points.flatMap((index) => data.points[index] ?? []),
      lines,
      falls: fellAt === null ? [] : [responses.indexOf(fellAt)],
      unit: '%',
      leastRange: 5,
      xAxis: { size: 24, label: 'Response', labelSize: 16, space: 36 },
      zooms: false,
    },
    { series: [{}, ...lines.map(seriesOf)], cursor: { points: ringOn(() => true) } },
  );
  return box;
}

function showConversations() {
  const waiting = [...data.conversations];
  const button = find('#earlier');
  const showMore = () => {
    const boxes = waiting.splice(0, CONVERSATIONS_AT_ONCE).map(showConversation);
    button.hidden = waiting.length === 0;
    return boxes;
  };
  // The button may go, so the focus moves on to what it brought.
  button.addEventListener('click', () => showMore()[0]?.focus());
  showMore();
}

showTrends();
if (data.conversations.length > 0) showConversations();
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
  for (const plot of plots) plot.redraw(false);
});
