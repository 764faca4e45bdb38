import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  refuseUnavailable
} from "./chunk-5I6H223Q.js";
import {
  conversationsOf,
  plainTable,
  require_picocolors
} from "./chunk-XUD2LHQZ.js";
import {
  readConfig
} from "./chunk-3W3FSWPT.js";
import {
  HistoryStores,
  peakNotes,
  showTime,
  timelineOf
} from "./chunk-2JDE4KBI.js";
import {
  NO_FIGURE,
  code,
  paragraphs,
  peakWord,
  prose,
  proseTable,
  setFigures,
  showValue,
  writeSummary
} from "./chunk-HTSFDL7Q.js";
import {
  seriesOf
} from "./chunk-4W5IN35B.js";
import {
  logLine
} from "./chunk-IZ6ZQBNR.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-IUAPAPBJ.js";
import {
  DEFAULT_NAME,
  GATED_MEASURES,
  highest,
  mean
} from "./chunk-B76T56ZU.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  info
} from "./chunk-OFMECGMS.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/engine/stats.ts
function summarize(series, name, settings, counts) {
  const responses = series.checkpoints.flatMap(({ response_count: count }) => count ?? []);
  const any = responses.length > 0;
  return {
    name,
    checkpoints: series.checkpoints.length,
    coverage: { current: series.checkpoints.findLast((c) => !c.partial)?.coverage ?? null },
    test_pass_rate: { current: series.checkpoints.findLast((c) => !c.partial)?.test_pass_rate ?? null },
    figures: timelineOf(series, settings).courses.map(figureStats),
    response_count: {
      average: any ? mean(responses) : null,
      min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
      max: any ? highest(responses) : null
    },
    conversations: conversationsOf(series.checkpoints, settings, counts).map(conversationStats)
  };
}
function figureStats({ measure, values: all, peaks, peakNote }) {
  const values = all.flatMap((value) => value ?? []);
  return {
    measure,
    current: all.at(-1) ?? null,
    peak: peaks.at(-1) ?? null,
    peak_note: peakNote,
    average: values.length > 0 ? mean(values) : null,
    last_five: values.slice(-5)
  };
}
function conversationStats({ id, turns, responses, fellAt }) {
  const full = turns.filter(({ partial }) => !partial);
  const [first, last] = [full[0], full.at(-1)];
  return {
    id,
    started: turns[0]?.timestamp ?? "",
    responses,
    fell_at_response: fellAt,
    figures: GATED_MEASURES.map((measure) => ({
      measure,
      first: first ? measure.valueOf(first) : null,
      last: last ? measure.valueOf(last) : null
    }))
  };
}

// src/render/stats.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
  const { bold } = import_picocolors.default.createColors(terminal);
  const name = stats.name === DEFAULT_NAME ? "" : ` in ${logLine(stats.name)}`;
  const blocks = body(stats, (rows) => plainTable(rows, terminal), logLine);
  return paragraphs([bold(`${counted(stats.checkpoints, "checkpoint")}${name}`), ...blocks]);
}
function renderStatsMarkdown(stats) {
  const name = stats.name === DEFAULT_NAME ? "" : ` in ${code(stats.name)}`;
  return paragraphs([
    `**${counted(stats.checkpoints, "checkpoint")}**${name}`,
    ...body(stats, proseTable, prose)
  ]);
}
function body(stats, asTable, asText) {
  if (stats.checkpoints === 0) return [];
  const { average, min, max } = stats.response_count;
  return [
    asTable([
      ["", "Current", peakWord(stats.figures.map(({ measure }) => measure)), "Average", "Last five"],
      ...stats.figures.map(({ measure, last_five: lastFive, ...figure }) => [
        measure.label,
        ...[figure.current, figure.peak, figure.average].map((value) => showValue(measure, value)),
        lastFive.map(measure.show).join(", ") || NO_FIGURE
      ])
    ]),
    asText(peakNotes(stats.figures.map(({ measure, peak_note: peakNote }) => ({ measure, peakNote })))),
    average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
    stats.conversations.length > 0 && asTable(conversationRows(stats.conversations))
  ];
}
function conversationRows(conversations) {
  const rows = conversations.map(({ started, responses, figures, fell_at_response: fellAt }, index) => [
    String(index + 1),
    showTime({ timestamp: started }, "second"),
    String(responses),
    ...figures.map(
      ({ measure, first, last }) => first === null && last === null ? NO_FIGURE : `${showValue(measure, first)} \u2192 ${showValue(measure, last)}`
    ),
    fellAt === null ? "no fall" : `at response ${fellAt}`
  ]);
  return [
    [
      "Conversation",
      "Began (UTC)",
      "Responses",
      ...GATED_MEASURES.map(({ label }) => label),
      "Began to fall"
    ],
    ...rows.slice(-MOST_CONVERSATIONS)
  ];
}

// src/action/commands/stats.ts
async function statsCommand(step) {
  const { event, inputs, defaultBranch } = step;
  const { settings } = await readConfig(step, step.cwd);
  const branch = event.kind === "branch" ? event.branch ?? defaultBranch : event.base.branch;
  const stored = await new HistoryStores(step).read({ branch });
  refuseUnavailable(stored);
  const stats = summarize(seriesOf(stored, inputs.name), inputs.name, settings);
  info(renderStatsText(stats, false));
  const notices = [...step.notices].map((text) => `\u2139\uFE0F ${prose(text)}`);
  await writeSummary(paragraphs([renderStatsMarkdown(stats), ...notices]));
  setFigures(
    { coverage: stats.coverage.current, test_pass_rate: stats.test_pass_rate.current },
    stats.checkpoints
  );
}
export {
  statsCommand
};
