import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_picocolors,
  summarize,
  textTable
} from "./chunk-5KLYZEAO.js";
import {
  readConfig
} from "./chunk-H65K3ZSZ.js";
import {
  refuseUnavailable
} from "./chunk-CGZJDHKD.js";
import {
  HistoryStores
} from "./chunk-E2UORGUP.js";
import {
  NO_FIGURE,
  code,
  paragraphs,
  prose,
  setFigures,
  showPercent,
  table,
  writeSummary
} from "./chunk-DEC55YSR.js";
import {
  seriesOf
} from "./chunk-DVYMUQCX.js";
import {
  logLine
} from "./chunk-JRCDJPSB.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  info
} from "./chunk-OFMECGMS.js";
import "./chunk-TM3MDRF6.js";
import {
  DEFAULT_NAME,
  timeOf
} from "./chunk-P35ZXYM3.js";
import "./chunk-6ICUDOSB.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-EXWYAK54.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/render/stats.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
  const { bold } = import_picocolors.default.createColors(terminal);
  const name = stats.name === DEFAULT_NAME ? "" : ` in ${logLine(stats.name)}`;
  const asTable = ([head = [], ...rows]) => textTable([[head.map(bold)], rows], terminal);
  return paragraphs([bold(`${counted(stats.checkpoints, "checkpoint")}${name}`), ...body(stats, asTable)]);
}
function renderStatsMarkdown(stats) {
  const name = stats.name === DEFAULT_NAME ? "" : ` in ${code(stats.name)}`;
  return paragraphs([`**${counted(stats.checkpoints, "checkpoint")}**${name}`, ...body(stats, table)]);
}
function body(stats, asTable) {
  if (stats.checkpoints === 0) return [];
  const { average, min, max } = stats.response_count;
  return [
    asTable([
      ["", "Current", "Peak", "Average", "Last five"],
      metricRow("Coverage", stats.coverage),
      metricRow("Pass rate", stats.test_pass_rate)
    ]),
    average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
    stats.conversations.length > 0 && asTable(conversationRows(stats.conversations))
  ];
}
function metricRow(label, { current, peak, average, last_five: lastFive }) {
  return [
    label,
    ...[current, peak, average].map(showPercent),
    lastFive.map(showPercent).join(", ") || NO_FIGURE
  ];
}
function conversationRows(conversations) {
  return [
    ["Conversation began (UTC)", "Responses", "Coverage", "Pass rate", "Began to fall"],
    ...conversations.slice(-MOST_CONVERSATIONS).map(conversationRow)
  ];
}
function conversationRow(conversation) {
  const course = ({ first, last }) => first === null && last === null ? NO_FIGURE : `${showPercent(first)} \u2192 ${showPercent(last)}`;
  return [
    new Date(timeOf({ timestamp: conversation.started })).toISOString().slice(0, 16).replace("T", " "),
    String(conversation.responses),
    course(conversation.coverage),
    course(conversation.test_pass_rate),
    conversation.fell_at_response === null ? "no fall" : `at response ${conversation.fell_at_response}`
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
