// The page's script. Browsers run it as it is written, so its types are in comments.
/* global uPlot, document, getComputedStyle, matchMedia, ResizeObserver, devicePixelRatio, scrollX, scrollY */
/** @import { PageConversation, PageData, PagePoint, PageTrend } from '../data.js' */

const RANGES = [100, 1000];
const CONVERSATIONS_AT_ONCE = 6;

/** @param {string} selector @param {ParentNode} within */
const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} name */
const colour = (name) => () => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @type {PageData} */
const data = JSON.parse(find('#data').textContent);
const details = find('#details');
/** @type {uPlot[]} */
const plots = [];
/** The chart that the pointer or the keyboard is on. The others only follow its cursor. @type {uPlot | null} */
let active = null;

/** @param {string} tag @param {string} text */
function element(tag, text, className = '') {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {uPlot} plot @param {PagePoint | undefined} point */
function showDetails(plot, point) {
  if (!point) return details.replaceChildren();
  const lines = [
    element('strong', point.time),
    element('p', point.place, 'muted'),
    element('p', point.figures),
    ...(point.findings ?? []).map((finding) => element('p', finding, point.error ? 'note error' : 'note')),
    element('p', point.accepted ? `Accepted: ${point.accepted}` : '', 'note accept'),
  ];
  details.replaceChildren(...lines.filter((line) => line.textContent));

  // Beside the cursor where there is room, else under the chart.
  const area = plot.over.getBoundingClientRect();
  const [x, width, page] = [
    area.left + (plot.cursor.left ?? 0),
    details.offsetWidth,
    document.body.clientWidth,
  ];
  const beside = [x + 16, x - 16 - width].find((left) => left >= 8 && left + width <= page - 8);
  const left = beside ?? Math.max(8, Math.min(x - width / 2, page - 8 - width));
  details.style.left = `${scrollX + left}px`;
  details.style.top = `${scrollY + (beside === undefined ? area.bottom + 28 : area.top)}px`;
}

/** Lets the pointer, a finger and the keyboard pick a point. @param {uPlot} plot @param {HTMLElement} box @param {PagePoint[]} points */
function makeReadable(plot, box, points) {
  const last = points.length - 1;
  let picked = last;
  /** @param {number} index */
  const pick = (index) => {
    active = plot;
    picked = Math.max(0, Math.min(index, last));
    const x = plot.data[0][picked] ?? 0;
    const { min = x, max = x } = plot.scales.x ?? {};
    const shift = x < min ? x - min : Math.max(0, x - max);
    if (shift) plot.batch(() => plot.setScale('x', { min: min + shift, max: max + shift }));
    plot.setCursor({ left: Math.max(0, plot.valToPos(x, 'x')), top: 0 });
  };
  const leave = () => {
    if (active !== plot) return;
    plot.setCursor({ left: -10, top: -10 });
    active = null;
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

  box.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') leave();
    const index = event.altKey || event.metaKey ? undefined : moves[event.key]?.();
    if (index === undefined) return;
    event.preventDefault();
    pick(index < 0 ? picked : index);
  });
  box.addEventListener('focus', () => box.matches(':focus-visible') && pick(picked));
  box.addEventListener('blur', leave);
  for (const type of /** @type {const} */ (['pointerdown', 'pointermove']))
    plot.over.addEventListener(type, (event) => {
      active = plot;
      if (event.pointerType === 'touch') pick(plot.posToIdx(event.offsetX));
    });
  (plot.hooks.setCursor ??= []).push(() => {
    if (active !== plot) return;
    picked = plot.cursor.idx ?? picked;
    showDetails(plot, points[plot.cursor.idx ?? -1]);
  });
}

/**
 * Draws conversation boundaries, accepts and errors.
 * @param {uPlot} plot @param {PagePoint[]} points @param {(index: number) => boolean} isBoundary
 */
function drawMarks(plot, points, isBoundary) {
  const { ctx, bbox } = plot;
  const [first = 0, last = -1] = plot.series[0]?.idxs ?? [];
  const visible = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  /** @param {number} index */
  const xOf = (index) => plot.valToPos(plot.data[0][index] ?? 0, 'x', true);
  /** @param {number[]} indexes @param {string} name @param {number} width */
  const rules = (indexes, name, width) => {
    ctx.fillStyle = colour(name)();
    for (const index of indexes)
      ctx.fillRect(Math.round(xOf(index)), bbox.top, width * devicePixelRatio, bbox.height);
  };

  ctx.save();
  const boundaries = visible.filter(isBoundary);
  // Packed closer than this they would hide the line; zooming in brings them back.
  if (boundaries.length * 8 * devicePixelRatio < bbox.width) rules(boundaries, 'boundary', 1);
  rules(
    visible.filter((index) => points[index]?.accepted),
    'accept',
    2,
  );
  ctx.fillStyle = colour('error')();
  // In a crowded chart errors run along the foot, for the same reason.
  const isCrowded = visible.length * devicePixelRatio > bbox.width / 2;
  const radius = (isCrowded ? 1.5 : 3.5) * devicePixelRatio;
  for (const index of visible.filter((candidate) => points[candidate]?.error)) {
    const value = isCrowded ? null : plot.data.at(-1)?.[index];
    const y = typeof value === 'number' ? plot.valToPos(value, 'y', true) : bbox.top + bbox.height;
    ctx.beginPath();
    ctx.arc(xOf(index), y, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
  ctx.restore();
}

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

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
    incrs: WHOLE_STEPS,
    ...options,
  };
}

/** @param {string} figure @returns {uPlot.Series} */
function line(figure) {
  const points = { fill: colour(figure), size: 5, space: 14 };
  return { stroke: colour(figure), width: 2, spanGaps: true, points };
}

/**
 * @param {HTMLElement} box @param {uPlot.AlignedData} columns
 * @param {{ points: PagePoint[], unit: string, xAxis: uPlot.Axis, isBoundary: (index: number) => boolean }} content
 * @param {Partial<uPlot.Options> & { series: uPlot.Series[] }} options
 */
function chart(box, columns, { points, unit, xAxis, isBoundary }, options) {
  /** A range of a few points is not stretched to the full height, so that noise looks flat. @type {uPlot.Range.Function} */
  const range = (_, low, high) => {
    const margin = Math.max((high - low) * 0.1, (5 - (high - low)) / 2);
    return [
      Math.max(-margin / 4, low - margin),
      unit ? Math.min(100 + margin / 2, high + margin) : high + margin,
    ];
  };
  /** @type {uPlot.Axis.Values} */
  const values = (_, ticks) =>
    ticks.map((tick) => (unit && tick > 100 ? '' : `${tick.toLocaleString('en')}${unit}`));
  const size = () => ({ width: box.clientWidth, height: box.clientHeight });
  const plot = new uPlot(
    {
      ...size(),
      padding: [8, 26, 0, 0],
      legend: { show: false },
      scales: {
        x: { time: false, range: (_, min, max) => (points.length > 1 ? [min, max] : [-1, 1]) },
        y: { range },
      },
      axes: [axis({ grid: { show: false }, ...xAxis }), axis({ size: 54, space: 28, values })],
      hooks: { draw: [(drawn) => drawMarks(drawn, points, isBoundary)] },
      ...options,
    },
    columns,
    box,
  );
  new ResizeObserver(() => plot.width !== box.clientWidth && plot.setSize(size())).observe(box);
  makeReadable(plot, box, points);
  plots.push(plot);
  return plot;
}

/** Ticks are checkpoints, named as coarsely as the span in view allows. @type {uPlot.Axis.Values} */
const timeLabels = (_, ticks) => {
  const times = ticks.map((tick) => data.points[tick]?.time);
  const dates = times.map((time) => (time ? new Date(time.replace(' ', 'T')) : null));
  const isLong = Number(dates.findLast(Boolean)) - Number(dates.find(Boolean)) > 300 * 86_400_000;
  const labels = dates.map((date) =>
    date ? uPlot.fmtDate(isLong ? '{MMM} {YYYY}' : '{MMM} {D}')(date) : '',
  );
  return labels.map((label, index) =>
    label === labels[index - 1] && !isLong ? (times[index]?.slice(11) ?? '') : label,
  );
};

/** @param {PageTrend} trend @param {() => uPlot[]} siblings */
function trendChart({ figure, values, peaks, threshold }, siblings) {
  const points = data.points.slice(0, values.length);
  const floors = peaks.map((peak) =>
    peak === null || threshold === null ? null : Math.max(0, peak - threshold),
  );
  const guide = { width: 1, spanGaps: true, points: { show: false } };
  const plot = chart(
    find(`#${figure}`),
    [points.map((_, index) => index), peaks, floors, values],
    {
      points,
      unit: threshold === null ? '' : '%',
      xAxis: { size: 26, space: 72, values: timeLabels },
      isBoundary: (index) => points[index]?.startsConversation === true,
    },
    {
      series: [
        {},
        { ...guide, stroke: colour('muted'), dash: [4, 4] },
        { ...guide, stroke: 'transparent' },
        line(figure),
      ],
      bands: [{ series: [1, 2], fill: colour('band') }],
      cursor: { y: false, sync: { key: 'trend' }, points: { size: (_, series) => (series === 3 ? 9 : 0) } },
    },
  );
  (plot.hooks.setScale ??= []).push((_, key) => {
    const { min = 0, max = 0 } = plot.scales.x ?? {};
    if (key !== 'x') return;
    for (const other of siblings())
      if (other.scales.x?.min !== min || other.scales.x.max !== max) other.setScale('x', { min, max });
  });
  return plot;
}

function showTrends() {
  const trends = data.trends.filter(({ figure }) => document.getElementById(figure));
  /** @type {uPlot[]} */
  const charts = trends.map((trend) => trendChart(trend, () => charts));
  const count = trends[0]?.values.length ?? 0;
  const ranges = RANGES.filter((range) => range < count);
  for (const range of ranges.length > 0 ? [...ranges, count] : []) {
    const button = element('button', range === count ? 'All' : `Last ${range.toLocaleString('en')}`);
    button.addEventListener('click', () => charts[0]?.setScale('x', { min: count - range, max: count - 1 }));
    charts[0]?.hooks.setScale?.push(({ scales: { x } }) => {
      button.ariaPressed = String(x?.min === count - range && x.max === count - 1);
    });
    find('#ranges').append(button);
  }
}

/** @param {PageConversation} conversation */
function showConversation({ title, outcome, fellAt, responses, lines, points }) {
  const template = /** @type {HTMLTemplateElement} */ (find('#conversation'));
  const card = find('article', document.importNode(template.content, true));
  find('h3', card).textContent = title;
  Object.assign(find('p', card), { textContent: outcome, className: fellAt === null ? 'muted' : 'down' });
  find('#conversations').append(card);
  chart(
    find('.chart', card),
    [responses, ...lines.map(({ values }) => values)],
    {
      points: points.flatMap((index) => data.points[index] ?? []),
      unit: '%',
      xAxis: { size: 24, label: 'Response', labelSize: 16, space: 36 },
      isBoundary: (index) => responses[index] === fellAt,
    },
    { series: [{}, ...lines.map(({ figure }) => line(figure))], cursor: { y: false, drag: { x: false } } },
  );
}

function showConversations() {
  const waiting = [...data.conversations];
  const button = find('#earlier');
  const showMore = () => {
    waiting.splice(0, CONVERSATIONS_AT_ONCE).forEach(showConversation);
    button.hidden = waiting.length === 0;
  };
  button.addEventListener('click', showMore);
  showMore();
}

showTrends();
if (data.conversations.length > 0) showConversations();
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
  for (const plot of plots) plot.redraw(false);
});
