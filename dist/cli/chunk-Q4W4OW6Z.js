import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  changeOf,
  measuresOf,
  timeOf
} from "./chunk-U4ZS6LHX.js";
import {
  counted,
  percent
} from "./chunk-NZBBR4ZO.js";

// src/render/figures.ts
var NO_FIGURE = "\u2013";
var NO_CHANGE = "\xB10";
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
var SPARKLINE_LENGTH = 12;
function figureRowsOf({ current, baseline, peak, trend, metric_settings }) {
  return measuresOf([current ?? [], baseline ?? []].flat(), metric_settings).map((measure) => ({
    measure,
    now: current && measure.valueOf(current),
    change: current && baseline && !current.partial ? changeOf(measure, baseline, current) : null,
    peak: peak[measure.id] ?? null,
    values: trend.flatMap((point) => point[measure.id] ?? [])
  }));
}
function figureTable(rows) {
  return [
    ["", "Now", "Change", peakWord(rows.map(({ measure }) => measure)), "Trend"],
    ...rows.map(({ measure, now, change, peak, values }) => [
      measure.label,
      showValue(measure, now),
      showChange(measure, change),
      showValue(measure, peak),
      sparkline(values, measure)
    ])
  ];
}
function peakWord(measures) {
  return measures.some(({ better }) => better === "lower") ? "Best" : "Peak";
}
function showValue(measure, value) {
  return value === null || value === void 0 ? NO_FIGURE : measure.show(value);
}
function showChange(measure, change) {
  if (change === null) return NO_FIGURE;
  const write = measure.showChange ?? measure.show;
  const size = write(Math.abs(change));
  return size === write(0) ? NO_CHANGE : `${change > 0 ? "+" : "-"}${size}`;
}
function changeNote(measure, change) {
  const shown = showChange(measure, change);
  return change === null || shown === NO_CHANGE || measure.better === null ? "" : ` (${shown})`;
}
function describeFigures(point, settings) {
  return measuresOf([point], settings).filter(({ valueOf }) => valueOf(point) !== null).map((measure) => `${measure.label.toLowerCase()} ${showValue(measure, measure.valueOf(point))}`).join(", ");
}
function showPercent(value) {
  return value === null ? NO_FIGURE : percent(value);
}
function leastRange({ unit }, largest) {
  return unit === "%" ? 5 : Math.abs(largest) / 10 || 1;
}
function sparkline(all, measure) {
  const values = all.slice(-SPARKLINE_LENGTH);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [middle, range] = [(low + high) / 2, Math.max(leastRange(measure, high), high - low)];
  return values.map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1)))).join("");
}
function shortCommit(commit) {
  return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}
function baselineAge({ baseline, current }) {
  if (!baseline || !current) return "";
  const minutes = Math.floor((timeOf(current) - timeOf(baseline)) / 6e4);
  const span = minutes >= 2 * 24 * 60 ? counted(Math.floor(minutes / (24 * 60)), "day") : minutes >= 120 ? counted(Math.floor(minutes / 60), "hour") : minutes >= 1 ? counted(minutes, "minute") : "moments";
  if (baseline.distance === 0) return `${span} earlier`;
  return `${span} earlier, ${baseline.distance === null ? "some commits" : counted(baseline.distance, "commit")} before the base`;
}

export {
  NO_FIGURE,
  NO_CHANGE,
  figureRowsOf,
  figureTable,
  peakWord,
  showValue,
  showChange,
  changeNote,
  describeFigures,
  showPercent,
  leastRange,
  shortCommit,
  baselineAge
};
