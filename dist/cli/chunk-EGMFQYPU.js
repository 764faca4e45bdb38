import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  NO_FIGURE,
  showPercent
} from "./chunk-5BZLWIF7.js";
import {
  pointsOf
} from "./chunk-546PRTOX.js";
import {
  require_picocolors,
  textTable
} from "./chunk-GMSTZBGS.js";
import {
  DEFAULT_NAME,
  METRICS,
  exceeds,
  fallOf2 as fallOf,
  highest,
  mean,
  timeOf
} from "./chunk-XACAPDRY.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  logLine,
  oneLine
} from "./chunk-ZDXYRTD6.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/engine/stats.ts
function summarize(series, name, settings) {
  const points = pointsOf(series.checkpoints);
  const responses = series.checkpoints.flatMap(({ response_count: count }) => count ?? []);
  const any = responses.length > 0;
  return {
    name,
    checkpoints: series.checkpoints.length,
    coverage: metricStats(points, "coverage"),
    test_pass_rate: metricStats(points, "test_pass_rate"),
    response_count: {
      average: any ? mean(responses) : null,
      min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
      max: any ? highest(responses) : null
    },
    conversations: conversationsOf(series.checkpoints).map((turns) => conversationStats(turns, settings))
  };
}
function conversationsOf(checkpoints) {
  let unnamed = 0;
  let previous = Infinity;
  const counted2 = checkpoints.filter(({ response_count: count }) => count !== null);
  const groups = groupBy(counted2, ({ conversation, response_count: count }) => {
    if (conversation !== void 0) return conversation;
    if ((count ?? 0) <= previous) unnamed++;
    previous = count ?? 0;
    return unnamed;
  });
  return [...groups.values()].filter((turns) => turns.length > 1);
}
function metricStats(points, metric) {
  const values = points.flatMap((point) => point[metric] ?? []);
  const any = values.length > 0;
  return {
    current: points.at(-1)?.[metric] ?? null,
    peak: any ? highest(values) : null,
    average: any ? mean(values) : null,
    last_five: values.slice(-5)
  };
}
function conversationStats(turns, settings) {
  const full = turns.filter(({ partial }) => !partial);
  const ends = (metric) => ({
    first: full[0]?.[metric] ?? null,
    last: full.at(-1)?.[metric] ?? null
  });
  return {
    id: turns[0]?.conversation ?? null,
    started: turns[0]?.timestamp ?? "",
    responses: turns.at(-1)?.response_count ?? 0,
    coverage: ends("coverage"),
    test_pass_rate: ends("test_pass_rate"),
    fell_at_response: firstFall(turns, settings)?.response_count ?? null
  };
}
function firstFall(turns, { warnThreshold }) {
  const inherited = new Set(turns[0]?.errors);
  const peaks = { coverage: 0, test_pass_rate: 0 };
  return turns.find((turn, index) => {
    if (turn.errors?.some((rule) => !inherited.has(rule))) return true;
    const metrics = turn.errors ? ["coverage"] : ["coverage", "test_pass_rate"];
    for (const metric of METRICS) peaks[metric] = Math.max(peaks[metric], turn[metric] ?? 0);
    if (!metrics.some((metric) => peaks[metric] - (turn[metric] ?? Infinity) > warnThreshold)) return false;
    const fellFrom = (earlier) => !earlier.partial && metrics.some((metric) => exceeds(fallOf(metric, earlier, turn) ?? 0, warnThreshold));
    return !turn.partial && turns.slice(0, index).some(fellFrom);
  });
}

// src/render/stats.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/render/markdown.ts
var ZERO_WIDTH_SPACE = "\u200B";
function code(text, limit = 200) {
  const line = oneLine(text, limit).replaceAll("##[", "## [").replaceAll("<!--", `<!${ZERO_WIDTH_SPACE}--`) || " ";
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function prose(text, limit = 500) {
  return oneLine(text, limit).replace(/[@#]|<!|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*_[\]<>|~&$#]|^[-+=]/g, "\\$&").replace(/^(\d+)([.)] )/, "$1\\$2");
}
function table([head = [], ...rows]) {
  const rule = head.map((_, index) => index === 0 ? ":--" : "--:");
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function paragraphs(blocks) {
  return blocks.filter(Boolean).join("\n\n");
}

// src/render/stats.ts
var MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
  const { bold } = import_picocolors.default.createColors(terminal);
  const name = stats.name === DEFAULT_NAME ? "" : ` in ${logLine(stats.name)}`;
  const asTable = ([head = [], ...rows]) => textTable([[head.map(bold)], rows], terminal);
  return paragraphs([bold(`${counted(stats.checkpoints, "checkpoint")}${name}`), ...body(stats, asTable)]);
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

export {
  summarize,
  conversationsOf,
  firstFall,
  code,
  prose,
  table,
  paragraphs,
  renderStatsText,
  conversationRows
};
