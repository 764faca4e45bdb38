import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  otherNames
} from "./chunk-4FCQJGCK.js";
import {
  FALL_RULES,
  UNCHECKED_RULES,
  fallenMeasure
} from "./chunk-BIEEV3CJ.js";
import {
  plainTable
} from "./chunk-OO52KBOK.js";
import {
  require_picocolors
} from "./chunk-Q6DFXLIR.js";
import {
  NO_FIGURE,
  peakWord,
  shortCommit,
  showValue
} from "./chunk-Q4W4OW6Z.js";
import {
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  lastGoodCheckpoint,
  replayErrors
} from "./chunk-DUFZE6GB.js";
import {
  DEFAULT_NAME,
  GATED_MEASURES,
  MEASURES,
  exceeds,
  fallOf,
  highest,
  mean,
  measuresOf,
  nameOf,
  passRate,
  readingsOf,
  runningPeaks,
  sinceInstalled,
  timeOf,
  worseBy
} from "./chunk-U4ZS6LHX.js";
import {
  counted,
  grouped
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

// src/engine/past-findings.ts
function isOwnError({ level, inherited }) {
  return level === "error" && !inherited;
}
function pastFindingsOf(checkpoint, replayed = []) {
  const { findings: messages = [], summaries, errors } = checkpoint;
  if (!errors && replayed.length > 0)
    return replayed.map(({ rule, measure, message }) => pastFinding(rule, message, { measure: measure.id }));
  if (summaries?.length !== messages.length) return withoutSummaries(checkpoint);
  return summaries.map(({ key, level, inherited = false, names = [], count = 0 }, index) => {
    const [rule = "", ...subject] = key.split(":");
    const isAboutFigure = [...FALL_RULES, "metric-worse"].includes(rule) && subject.length > 0;
    return pastFinding(rule, messages[index] ?? "", {
      level,
      inherited,
      names,
      count,
      ...isAboutFigure && { measure: subject.join(":") }
    });
  });
}
function newErrors(findings, earlier) {
  const identityOf = (finding) => isFall(finding) ? `fall ${finding.measure ?? ""}` : finding.rule + (finding.measure ?? "");
  return findings.filter(isOwnError).filter((finding) => {
    const before = earlier.filter(
      (other) => other.level === "error" && identityOf(other) === identityOf(finding)
    );
    const known = new Set(before.flatMap(({ names }) => names));
    const count = before.reduce((sum, other) => sum + other.count, 0);
    const namesMore = known.size >= count && finding.names.some((name) => !known.has(name));
    return before.length === 0 || finding.count > count || namesMore;
  });
}
function withoutRepeats(findings) {
  return findings.filter(
    (finding) => !isFall(finding) || findings.find((other) => isFall(other) && other.measure === finding.measure) === finding
  );
}
function isFall({ rule }) {
  return FALL_RULES.includes(rule);
}
function pastFinding(rule, message, fields) {
  const measure = MEASURES.find(({ rules }) => rules.some((id) => id === rule)) ?? fallenMeasure({ rule, message });
  return {
    rule,
    level: "error",
    inherited: false,
    message,
    measure: measure?.id,
    names: [],
    count: 0,
    ...fields
  };
}
function withoutSummaries({ findings: messages = [], errors = [], broken = [] }) {
  const fallRuleOf = (message) => /; the limit is \S+$/.test(message) ? message.includes(" averages ") ? "trend" : "drop" : void 0;
  const unmatched = errors.filter((rule) => !messages.some((message) => fallRuleOf(message) === rule));
  const ofRule = (rule, message) => pastFinding(rule, message, rule === "test-broken" ? { names: broken, count: broken.length } : {});
  const told = messages.map((message) => {
    const fall = fallRuleOf(message);
    if (fall) return pastFinding(fall, message, { inherited: !errors.includes(fall) });
    const rule = unmatched.shift();
    return rule === void 0 ? pastFinding("", message, { level: "warning" }) : ofRule(rule, message);
  });
  return [...told, ...unmatched.map((rule) => ofRule(rule, rule))];
}

// src/engine/conversations.ts
function conversationsOf(checkpoints, settings, counts = /* @__PURE__ */ new Map()) {
  let unnamed = 0;
  let previous = Infinity;
  const counted2 = checkpoints.filter(({ response_count: count }) => count !== null);
  const groups = groupBy(counted2, ({ conversation, response_count: count }) => {
    if (conversation !== void 0) return conversation;
    if ((count ?? 0) <= previous) unnamed++;
    previous = count ?? 0;
    return unnamed;
  });
  return [...groups].filter(([, turns]) => turns.length > 1).map(([id, turns]) => ({
    id: typeof id === "string" ? id : null,
    turns,
    responses: Math.max(turns.at(-1)?.response_count ?? 0, counts.get(String(id)) ?? 0),
    fellAt: firstFall(turns, settings)?.response_count ?? null
  }));
}
function firstFall(turns, { warnThreshold }) {
  const [start] = turns;
  const atStart = start ? pastFindingsOf(start) : [];
  const watches = GATED_MEASURES.map((measure) => ({ measure, best: 0 }));
  return turns.find((turn, index) => {
    if (newErrors(pastFindingsOf(turn), atStart).length > 0) return true;
    if (turn.partial) return false;
    const brokeMore = start && turn.errors?.includes("test-broken") && exceeds(fallOf(passRate, start, turn) ?? 0, 0);
    const fell = watches.filter((watch) => {
      const { measure } = watch;
      const value = measure.valueOf(turn);
      watch.best = Math.max(watch.best, value ?? 0);
      if (measure === passRate && turn.errors || watch.best - (value ?? Infinity) <= warnThreshold)
        return false;
      return turns.slice(0, index).some((earlier) => !earlier.partial && exceeds(fallOf(measure, earlier, turn) ?? 0, warnThreshold));
    });
    return brokeMore === true || fell.length > 0;
  });
}

// src/engine/timeline.ts
function timelineOf(series, settings) {
  const accepts = new Map(
    series.marks.filter(({ kind }) => kind === "accept").map((mark) => [mark.checkpoint, mark])
  );
  const stretches = stretchesOf(series.checkpoints, ({ id }) => accepts.has(id));
  const full = stretches.map((stretch) => stretch.filter(({ partial }) => !partial));
  const replayed = new Map(full.flatMap((stretch) => [...replayErrors(stretch, settings)]));
  const steps = series.checkpoints.map((checkpoint) => ({
    checkpoint,
    findings: pastFindingsOf(checkpoint, replayed.get(checkpoint)),
    accept: accepts.get(checkpoint.id)
  }));
  const restart = accepts.has(stretches.at(-1)?.[0]?.id) ? "since the last accept" : "since the ratchet was installed";
  return {
    steps,
    runs: steps.filter(({ checkpoint }) => !checkpoint.partial),
    lastGood: lastGoodCheckpoint(series, settings),
    courses: measuresOf(full.flat(), settings.metrics).map((measure) => courseOf(measure, full, restart))
  };
}
function stretchesOf(checkpoints, isAccepted) {
  let accepts = 0;
  return [...groupBy(checkpoints, (checkpoint) => isAccepted(checkpoint) ? ++accepts : accepts).values()].flatMap((stretch) => {
    const held = sinceInstalled(stretch);
    return [stretch.slice(0, stretch.length - held.length), held];
  }).filter((stretch) => stretch.length > 0);
}
function courseOf(measure, stretches, restart) {
  const readings = new Map(
    readingsOf(measure, stretches.flat()).map((reading) => [reading.checkpoint, reading])
  );
  const valuesOf = (runs) => runs.map((run) => readings.get(run)?.value ?? null);
  const peaks = stretches.flatMap((runs) => {
    const running = runningPeaks(
      measure,
      runs.flatMap((run) => readings.get(run) ?? [])
    );
    let seen = 0;
    return runs.map((run) => running[(readings.has(run) ? ++seen : seen) - 1] ?? null);
  });
  const peak = peaks.at(-1) ?? null;
  const hasBetter = (runs) => valuesOf(runs).some(
    (value) => value !== null && peak !== null && exceeds(worseBy(measure, value, peak), 0)
  );
  const notes = [
    hasBetter(stretches.slice(0, -1).flat()) && restart,
    hasBetter(stretches.at(-1) ?? []) && "deleted code aside"
  ];
  return {
    measure,
    values: valuesOf(stretches.flat()),
    peaks,
    peakNote: notes.filter(Boolean).join(", ") || void 0
  };
}
function standingOf({ steps, runs, lastGood }) {
  const [latest, run] = [steps.at(-1), runs.at(-1)];
  if (!latest) return { standing: "empty", findings: [] };
  if (latest.accept) return { standing: "accepted", findings: latest.findings };
  const leftOpen = run && run !== latest && !run.accept ? newErrors(run.findings, latest.findings) : [];
  const sinceGood = runs.slice(runs.findIndex(({ checkpoint }) => checkpoint === lastGood) + 1);
  const earlier = sinceGood.findLast((step) => step.findings.some(isOwnError));
  const inherited = earlier && earlier !== run ? newErrors(earlier.findings, latest.findings) : [];
  const findings = [
    ...latest.findings,
    ...leftOpen,
    ...inherited.map((error) => ({ ...error, inherited: true }))
  ];
  const conditions = [
    ["degraded", findings.some(isOwnError)],
    ["unjudged", latest.checkpoint.errors?.includes("not-checked") ?? false],
    ["inherited", findings.some(({ level, rule }) => level === "error" || rule === "still-broken")],
    ["unchecked", findings.some(({ rule }) => UNCHECKED_RULES.includes(rule))],
    ["first", steps.length === 1],
    ["warning", findings.some(({ inherited: inherited2 }) => !inherited2)]
  ];
  return { standing: conditions.find(([, holds]) => holds)?.[0] ?? "holding", findings };
}
function breaksOf({ runs }) {
  return runs.map((run, index) => {
    const before = runs[index - 1];
    return { ...run, findings: newErrors(run.findings, before && !before.accept ? before.findings : []) };
  }).filter(({ findings }) => findings.length > 0).reverse();
}
function acceptsOf({
  marks,
  checkpoints
}) {
  const byId2 = new Map(
    checkpoints.map((checkpoint) => [checkpoint.id, checkpoint])
  );
  return marks.filter(({ kind }) => kind === "accept").map((accept) => ({ accept, checkpoint: byId2.get(accept.checkpoint) })).reverse();
}
function flakiestTests({ checkpoints }) {
  const sightings = checkpoints.flatMap((last) => (last.flaky ?? []).map((test) => ({ test, last })));
  return [...groupBy(sightings.reverse(), ({ test }) => test).values()].flatMap((seen) => seen[0] ? { ...seen[0], count: seen.length } : []).sort((a, b) => b.count - a.count);
}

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
function statsJson({ figures, conversations, ...stats }) {
  return {
    ...stats,
    ...byId(figures),
    conversations: conversations.map(({ figures: ends, ...conversation }) => ({
      ...conversation,
      ...byId(ends)
    }))
  };
}
function byId(figures) {
  const named = figures.filter(({ measure }) => measure.id.startsWith("metrics."));
  const keyed = (some, key) => Object.fromEntries(some.map(({ measure, ...rest }) => [measure[key], rest]));
  return {
    ...keyed(
      figures.filter((figure) => !named.includes(figure)),
      "id"
    ),
    ...named.length > 0 && { metrics: keyed(named, "label") }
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

// src/render/trend/words.ts
var MOST_NAMES = 100;
var STANDINGS = {
  empty: "No checkpoints yet",
  first: "Nothing to compare with yet",
  degraded: "Quality degraded",
  unjudged: "The latest run was not judged",
  unchecked: "Not fully checked",
  inherited: "Still degraded by earlier work",
  accepted: "Accepted as the new start",
  warning: "No error, but there are warnings",
  holding: "Quality holds"
};
function firstStep({ names = [] }) {
  return names.length > 0 ? `The history has other names: ${names.slice(0, MOST_NAMES).join(", ")}${names.length > MOST_NAMES ? ", \u2026" : ""}. Choose one with --name.` : "Run quality-ratchet record to take the first one.";
}
function remarkOn({ steps, runs }, findings) {
  const [latest, failing] = [steps.at(-1), runs.at(-1)?.checkpoint.tests?.failed ?? 0];
  return [
    latest?.checkpoint.unjudged,
    latest?.accept?.reason,
    latest?.checkpoint.partial && "The latest run was partial, so the figures are those of the last full one.",
    failing > 0 && findings.length === 0 && `${counted(failing, "test")} already failed before the latest run.`
  ].filter(Boolean).join(" ");
}
function showTime(entry, to = "minute") {
  return new Date(timeOf(entry)).toISOString().slice(0, { day: 10, minute: 16, second: 19 }[to]).replace("T", " ");
}
function beforeCommit({
  dirty,
  commit
}) {
  if (!dirty) return "";
  return shortCommit(commit) ? "uncommitted work on " : "uncommitted work";
}
function seriesName({ checkpoints }) {
  const name = checkpoints[0] ? nameOf(checkpoints[0]) : DEFAULT_NAME;
  return name === DEFAULT_NAME ? null : name;
}
function extentOf({ checkpoints }) {
  const [first, last] = [checkpoints[0], checkpoints.at(-1)].map((end) => end && showTime(end, "day"));
  if (!first || !last) return "";
  return `${counted(checkpoints.length, "checkpoint")} ${first === last ? `on ${first}` : `from ${first} to ${last}`}`;
}
function latestOf({ measure, values, peaks }) {
  const [now = null, was = null] = [values.at(-1), values.at(-2)];
  return {
    measure,
    now,
    change: now === null || was === null ? null : now - was,
    peak: peaks.at(-1) ?? null,
    values: values.flatMap((value) => value ?? [])
  };
}
function peakNotes(courses) {
  return [...groupBy(courses, ({ peakNote }) => peakNote)].filter(([note]) => note).map(
    ([note = "", alike]) => `${alike.map(({ measure }) => measure.label).join(", ")}: the best is taken ${note.startsWith("since") ? "" : "with "}${note}.`
  ).join(" ");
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
function link(label, url) {
  return url ? `[${label}](${url.replace(/[()\s<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, "0")}`)})` : label;
}
function table([head = [], ...rows]) {
  const rule = head.map((_, index) => index === 0 ? ":--" : "--:");
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function proseTable(rows) {
  return table(rows.map((cells) => cells.map((cell) => prose(cell, 200).replace(/^\\(?=[-+])/, ""))));
}
function folded(summary, blocks) {
  return `<details><summary>${summary}</summary>

${paragraphs(blocks)}

</details>`;
}
function paragraphs(blocks) {
  return blocks.filter(Boolean).join("\n\n");
}
function moreBullet(count) {
  return count > 0 ? [`- \u2026 and ${grouped(count)} more`] : [];
}
function bulletList(items, most, write) {
  return [...items.slice(0, most).map((item) => `- ${write(item)}`), ...moreBullet(items.length - most)].join(
    "\n"
  );
}

// src/render/stats.ts
var MOST_CONVERSATIONS = 10;
function renderStatsText(stats, terminal) {
  const { bold } = import_picocolors.default.createColors(terminal);
  const name = stats.name === DEFAULT_NAME ? "" : ` in ${logLine(stats.name)}`;
  const blocks = body(stats, (rows) => plainTable(rows, terminal), logLine);
  return paragraphs([bold(`${counted(stats.checkpoints, "checkpoint")}${name}`), ...blocks]);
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

// src/cli/report-series.ts
async function readForReport(workspace) {
  const series = await readSeries(workspace);
  const names = series.checkpoints.length === 0 ? await otherNames(workspace) : [];
  const gitDir = series.checkpoints.some(({ conversation }) => conversation) && workspace.repository?.gitDir;
  return {
    series,
    names: names.length > 0 ? names : void 0,
    responseCounts: gitDir ? await (await import("./activity-VK2CU6JW.js")).responseCounts(gitDir) : void 0
  };
}

export {
  isOwnError,
  withoutRepeats,
  conversationsOf,
  timelineOf,
  standingOf,
  breaksOf,
  acceptsOf,
  flakiestTests,
  summarize,
  statsJson,
  conversationStats,
  code,
  prose,
  link,
  table,
  proseTable,
  folded,
  paragraphs,
  bulletList,
  STANDINGS,
  firstStep,
  remarkOn,
  showTime,
  beforeCommit,
  seriesName,
  extentOf,
  latestOf,
  peakNotes,
  renderStatsText,
  conversationRows,
  readForReport
};
