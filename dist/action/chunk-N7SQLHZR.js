import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  STATUSES
} from "./chunk-LNBNYR3X.js";
import {
  UNCHECKED_RULES,
  baselineAge,
  bulletList,
  causesOf,
  changeNote,
  code,
  downloadArtifact,
  figureRowsOf,
  figureTable,
  folded,
  isOnlySentence,
  linesOf,
  link,
  listingOf,
  moreBullet,
  needsAttention,
  newestOf,
  paragraphs,
  particularsOf,
  prose,
  proseTable,
  shortCommit,
  showPercent,
  showValue,
  unnamedInherited
} from "./chunk-HTSFDL7Q.js";
import {
  leavesUnjudged
} from "./chunk-2AQQYQZR.js";
import {
  PAGE_SIZE,
  shortName,
  verdictName
} from "./chunk-IZ6ZQBNR.js";
import {
  array,
  boolean,
  check,
  finite,
  getDotPath,
  literal,
  maxValue,
  minValue,
  nullable,
  number,
  object,
  objectWithRest,
  optional,
  parseJson,
  picklist,
  pipe,
  record,
  regex,
  safeInteger,
  safeParse,
  string,
  tuple
} from "./chunk-YR62PZ3A.js";
import {
  DEFAULT_NAME,
  GATED_MEASURES,
  LEVELS,
  RULE_IDS,
  changeOf,
  exceeds,
  fallOf,
  measuresOf,
  timeOf
} from "./chunk-B76T56ZU.js";
import {
  counted,
  grouped
} from "./chunk-NZBBR4ZO.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/render/headline.ts
var NOT_FULLY_CHECKED = "Not fully checked";
function headlineOf(verdict) {
  const own = causesOf(verdict.findings).filter(needsAttention);
  const unchecked = verdict.findings.find(({ rule }) => UNCHECKED_RULES.includes(rule));
  const plain = (title, reason) => ({ title, reason, tally: reason });
  const more = own.length > 1 ? ` (${counted(own.length - 1, "more finding")})` : "";
  const first = `${own[0]?.message.replace(/\.$/, "") ?? ""}${more}.`;
  switch (verdict.status) {
    case "degraded":
      return { title: "Quality degraded", reason: first, tally: tallyOf(own) };
    case "warning":
      return { title: warningTitle(own), reason: first, tally: tallyOf(own) };
    case "unjudged": {
      const reason = verdict.findings.find(leavesUnjudged)?.message;
      return reason === void 0 ? plain("Not judged", "The history could not be read, so nothing was compared.") : { title: "Not judged", reason, tally: "Something that must be checked could not be." };
    }
    case "no-baseline":
      return plain("No baseline", noBaselineReason(verdict));
    case "ok": {
      const scope = verdict.current?.partial ? " among the tests of this partial run" : "";
      if (unchecked) return plain(NOT_FULLY_CHECKED, `No regression was found${scope}. ${unchecked.message}`);
      const inherited = verdict.findings.some((finding) => finding.inherited && finding.level !== "note");
      const rest = inherited ? "; what is still wrong was so before" : "";
      return plain("Quality holds", `No regression was found${scope}${rest}.`);
    }
  }
}
function warningTitle(own) {
  if (own.some(({ accepted }) => accepted)) return "Accepted";
  if (own.every(({ rule }) => UNCHECKED_RULES.includes(rule))) return NOT_FULLY_CHECKED;
  if (own.some(({ rule }) => rule === "still-broken")) return "Still broken";
  return own.every(({ rule }) => rule === "expectation-changed") ? "Behaviour changed" : "Warning";
}
function noBaselineReason({ current, projects = [] }) {
  const without = projects.filter(({ status }) => status === "no-baseline").length;
  if (without < projects.length)
    return `There is nothing to compare with yet in ${without} of ${projects.length} projects.`;
  return current ? "There is nothing to compare with yet." : "The history has no checkpoint for this name and branch.";
}
function tallyOf(own) {
  const errors = own.filter(({ level }) => level === "error").length;
  const projects = new Set(own.flatMap(({ project }) => project ?? [])).size;
  const parts = [
    errors > 0 && counted(errors, "error"),
    own.length > errors && counted(own.length - errors, "warning")
  ];
  return `${parts.filter(Boolean).join(" and ")}${projects > 0 ? ` in ${counted(projects, "project")}` : ""}.`;
}
function creditOf({
  current,
  baseline,
  findings,
  fixed_tests: fixed,
  metric_settings
}) {
  const raised = new Set(findings.filter(needsAttention).map(({ rule }) => rule));
  const comparable = current && baseline && !current.partial && !raised.has("gate-weakened");
  const gains = comparable ? measuresOf([current], metric_settings).map((measure) => {
    const gain = -(fallOf(measure, baseline, current) ?? 0);
    const isReal = exceeds(gain, measure.unit === "%" ? 0.05 : 0) && !measure.rules.some((rule) => raised.has(rule));
    return isReal && measure.praise?.(gain);
  }) : [];
  const lintFixed = current?.lint?.fixed ?? 0;
  return [
    fixed.length > 0 && `${counted(fixed.length, "test")} fixed`,
    lintFixed > 0 && `${counted(lintFixed, "lint finding")} fixed`,
    ...gains
  ].filter(Boolean).join(", ");
}
function qualifierOf({ inherited, accepted }) {
  return inherited ? " (inherited)" : accepted ? " (accepted)" : "";
}

// src/render/cause-markdown.ts
var LEVEL_MARKS = { error: "\u274C", warning: "\u26A0\uFE0F", note: "\u2139\uFE0F" };
function causeMarkdown(cause, style) {
  const { items, rest } = listingOf(cause, style.inView);
  const folds = rest.slice(0, style.inFold).map((item) => `- ${evidenceText(item, cause, style)}`);
  const hidden = cause.evidence_count - (cause.evidence.length - rest.length);
  const sentences = [
    markOf(cause),
    cause.project !== void 0 && `${code(cause.project)}:`,
    `**${prose(cause.message)}**`,
    cause.effect && prose(cause.effect),
    prose(cause.advice),
    cause.rules.map((rule) => code(rule)).join(" ") + qualifierOf(cause)
  ];
  return paragraphs([
    sentences.filter(Boolean).join(" "),
    [
      ...items.flatMap((item) => itemBullets(item, cause, style)),
      ...folds.length > 0 ? [] : moreBullet(hidden)
    ].join("\n"),
    folds.length > 0 && folded(`${grouped(hidden)} more`, [[...folds, ...moreBullet(hidden - folds.length)].join("\n")])
  ]);
}
function markOf({ rule, level, inherited }) {
  if (inherited) return LEVEL_MARKS.note;
  return UNCHECKED_RULES.includes(rule) && level !== "error" ? "\u2754" : LEVEL_MARKS[level];
}
function itemBullets({ shown, count: count3, shared }, cause, style) {
  const bullets = shown.map((item) => `- ${evidenceText(item, cause, style)}`);
  if (!shared) return bullets;
  return [
    `- ${counted(count3, "test")} fail alike${aboutText(shared, cause, style)}`,
    ...bullets.map((bullet) => `  ${bullet}`)
  ];
}
function evidenceText(evidence, cause, style) {
  const { label, file, message = "" } = evidence;
  if (isOnlySentence(evidence, cause)) return prose(message, 1e3);
  const [url, lines] = [style.urlOf(evidence), linesOf(evidence)];
  const place = file && code(shortName(lines ? `${file}:${lines}` : file));
  const name = place && (label === file || cause.tests.length === 0) ? `${link(place, url)}${label === file ? "" : ` ${code(shortName(label))}`}` : link(code(shortName(label)), url);
  return name + aboutText(evidence, cause, style);
}
function aboutText(about, cause, { urlOf }) {
  const message = about.message && (cause.tests.length > 0 ? code(about.message) : prose(about.message));
  const particulars = particularsOf(about, cause, {
    value: (text2) => code(text2, 100),
    place: (place) => link(code(shortName(`${place.file}:${place.line}`)), urlOf(place))
  });
  const parts = (about.expected ?? about.actual) === void 0 ? [[message, particulars].filter(Boolean).join(" ")] : [particulars, message];
  const text = parts.filter(Boolean).join("<br>");
  return text && `: ${text}`;
}

// src/render/chart.ts
var MOST_POINTS = 20;
var COLOURS = [
  { colour: "#2f81f7", dot: "\u{1F535}" },
  { colour: "#2da44e", dot: "\u{1F7E2}" }
];
var LINES = COLOURS.flatMap(({ colour, dot }, index) => {
  const measure = GATED_MEASURES[index];
  return measure ? { metric: measure.id, colour, legend: `${dot} ${measure.label.toLowerCase()}` } : [];
});
function trendChart(trend) {
  const lines = LINES.filter(({ metric }) => typeof trend.at(-1)?.[metric] === "number");
  const points = trend.filter((point) => lines.every(({ metric }) => typeof point[metric] === "number")).slice(-MOST_POINTS);
  if (lines.length === 0 || points.length < 2) return null;
  const series = lines.map(({ metric }) => points.map((point) => Number((point[metric] ?? 0).toFixed(2))));
  const floor = Math.max(0, Math.floor(Math.min(...series.flat()) / 10 - 0.25) * 10);
  const labels = points.map(
    (_, index) => index === points.length - 1 ? '"now"' : `"${index + 1 - points.length}"`
  );
  const look = {
    xyChart: { width: 720, height: 240 },
    themeVariables: { xyChart: { plotColorPalette: lines.map(({ colour }) => colour).join(", ") } }
  };
  return [
    "```mermaid",
    `%%{init: ${JSON.stringify(look)}}%%`,
    "xychart-beta",
    `  x-axis [${labels.join(", ")}]`,
    `  y-axis "%" ${floor} --> 100`,
    ...series.map((values) => `  line [${values.join(", ")}]`),
    "```",
    "",
    `<sub>${lines.map(({ legend }) => legend).join(" \xB7 ")} \xB7 last ${points.length} checkpoints</sub>`
  ].join("\n");
}

// src/render/links.ts
function fileUrl(repositoryUrl, commit2, place) {
  const segments = place.file?.split("/") ?? [""];
  const outsideRepository = segments.some((segment) => new RegExp("^\\.{0,2}$|:|\\p{Cs}", "u").test(segment));
  if (!repositoryUrl || !commit2 || !shortCommit(commit2) || outsideRepository) return void 0;
  const lines = linesOf(place);
  const anchor = lines ? `#L${lines.replace("-", "-L")}` : "";
  return `${repositoryUrl}/blob/${commit2}/${segments.map(encodeURIComponent).join("/")}${anchor}`;
}
function commitUrl(repositoryUrl, commit2) {
  return repositoryUrl && commit2 && shortCommit(commit2) ? `${repositoryUrl}/commit/${commit2}` : void 0;
}

// src/render/projects.ts
var STATUS_WORDS = {
  degraded: "degraded",
  unjudged: "not judged",
  "no-baseline": "no baseline",
  warning: "warning",
  ok: "holds"
};
function projectTableOf({ projects = [], metric_settings }) {
  const points = projects.flatMap(({ current }) => current ?? []);
  const measures = measuresOf(points, metric_settings).filter(
    ({ better, valueOf }) => better !== null && points.some((point) => valueOf(point) !== null)
  );
  const hasMoved = ({ project }) => project.status !== "ok" || project.change !== void 0 || measures.some((measure) => noteOf(measure, project));
  const rows = projects.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status)).map((project) => ({ project, cells: cellsOf(project, measures) }));
  return {
    head: ["Project", "Status", ...measures.map(({ label }) => label)],
    moved: rows.filter(hasMoved),
    unmoved: rows.filter((row) => !hasMoved(row))
  };
}
function describeUnmoved(rows) {
  const carried = rows.filter(({ project }) => project.carried).length;
  return `${counted(rows.length, "project")} did not move${carried > 0 ? ` (${carried} carried forward)` : ""}`;
}
function cellsOf(project, measures) {
  const { name, status, carried, change, current } = project;
  const remark = carried ? "carried forward" : change;
  const isPlain = status === "ok" || status === "no-baseline";
  return [
    name,
    remark ? isPlain ? remark : `${STATUS_WORDS[status]}, ${remark}` : STATUS_WORDS[status],
    ...measures.map(
      (measure) => showValue(measure, current && measure.valueOf(current)) + noteOf(measure, project)
    )
  ];
}
function noteOf(measure, { current, baseline }) {
  return changeNote(measure, current && baseline && changeOf(measure, baseline, current));
}

// src/render/comment.ts
var COMMENT_LIMIT = 64e3;
var SIZES = [
  { causes: 100, rows: 200, inView: 10, inFold: 40 },
  { causes: 100, rows: 200, inView: 10, inFold: 0 },
  { causes: 100, rows: 200, inView: 1, inFold: 0 },
  { causes: 10, rows: 100, inView: 3, inFold: 0 },
  { causes: 3, rows: 10, inView: 1, inFold: 0 }
];
var CAUSES_IN_VIEW = 8;
var ROWS_IN_VIEW = 10;
var MOST_NOTICES = 10;
var MOST_FIGURES = 30;
var STATUS_MARKS = {
  degraded: "\u274C",
  unjudged: "\u2754",
  "no-baseline": "\u{1F195}",
  warning: "\u26A0\uFE0F",
  ok: "\u2705"
};
var HOW_TO_ACCEPT = {
  label: "If this is intended, add the label `ratchet-accept` to the pull request.",
  dispatch: "If this is intended, run the workflow by hand with the command `accept` and a reason."
};
function renderComment(verdict, links = {}) {
  const causes = causesOf(verdict.findings, verdict.patch);
  const urlOf = (place) => fileUrl(links.repositoryUrl, verdict.current?.commit, place);
  const framed = (body) => paragraphs([headline(verdict), body, footer(verdict, links)]);
  for (const size of SIZES) {
    const comment = framed(layOut(verdict, causes, links, { ...size, urlOf }));
    if (new TextEncoder().encode(comment).length <= COMMENT_LIMIT) return comment;
  }
  return framed("The findings are too long for a comment. The reports have them all.");
}
function layOut(verdict, causes, { accept }, style) {
  const own = causes.filter(needsAttention);
  const entries = own.slice(0, style.causes).map((cause) => causeMarkdown(cause, style));
  const credit = creditOf(verdict);
  return paragraphs([
    ...entries.slice(0, CAUSES_IN_VIEW),
    own.length > Math.min(CAUSES_IN_VIEW, entries.length) && folded(counted(own.length - Math.min(CAUSES_IN_VIEW, entries.length), "more finding"), [
      ...entries.slice(CAUSES_IN_VIEW),
      own.length > entries.length ? `The reports have ${grouped(own.length - entries.length)} that do not fit here.` : ""
    ]),
    ...verdict.recommendations.slice(0, MOST_NOTICES).map((text) => `> \u{1F4A1} ${prose(text)}`),
    verdict.status === "degraded" && accept && HOW_TO_ACCEPT[accept],
    ...verdict.notices.slice(0, MOST_NOTICES).map((text) => `\u2139\uFE0F ${prose(text)}`),
    credit && `\u{1F4C8} Better: ${prose(credit)}.`,
    ...projectBlocks(verdict, style),
    figureLine(verdict),
    details(verdict, causes, style)
  ]);
}
function headline(verdict) {
  const { title, tally } = headlineOf(verdict);
  const name = verdict.name === DEFAULT_NAME ? "" : ` in ${code(verdict.name)}`;
  const mark = STATUS_MARKS[title === NOT_FULLY_CHECKED ? "unjudged" : verdict.status];
  return `${mark} **${title}**${name}: ${prose(tally)}`;
}
function figureLine(verdict) {
  const { patch, current, projects } = verdict;
  const figures = figureRowsOf(verdict).slice(0, MOST_FIGURES).flatMap(
    ({ measure, now, change }) => now === null ? [] : `${prose(measure.label, 60)} **${prose(measure.show(now), 60)}**${changeNote(measure, change) && ` ${prose(changeNote(measure, change), 60)}`}`
  );
  if (patch?.total) {
    const share = `${grouped(patch.covered)} of ${grouped(patch.total)}`;
    figures.push(`Changed lines covered **${showPercent(current?.patch_coverage ?? null)}** (${share})`);
  }
  return `${projects?.length && figures.length > 0 ? "In all: " : ""}${figures.join(" \xB7 ")}`;
}
function projectBlocks(verdict, { rows: most }) {
  const { head, moved, unmoved } = projectTableOf(verdict);
  const tableOf = (rows) => proseTable([
    head,
    ...rows.slice(0, most).map(({ project, cells: [name = "", ...cells] }) => [
      `${STATUS_MARKS[project.status]} ${name}`,
      ...cells
    ])
  ]);
  const later = moved.slice(ROWS_IN_VIEW);
  return [
    moved.length > 0 && tableOf(moved.slice(0, ROWS_IN_VIEW)),
    later.length > 0 && folded(`${counted(later.length, "more project")} moved`, [tableOf(later)]),
    unmoved.length > 0 && folded(describeUnmoved(unmoved), [tableOf(unmoved)])
  ];
}
function details(verdict, causes, style) {
  const minor = causes.filter((cause) => !needsAttention(cause));
  const blocks = [
    ...minor.slice(0, style.causes).map((cause) => causeMarkdown(cause, style)),
    uncoveredLines(verdict, style),
    testList("Fixed", verdict.fixed_tests, style),
    testList(
      "Already failing at the baseline, and not held against this change",
      unnamedInherited(verdict),
      style
    ),
    verdict.current && proseTable(figureTable(figureRowsOf(verdict).slice(0, MOST_FIGURES))),
    trendChart(verdict.trend)
  ].flatMap((block) => block ?? []);
  return blocks.length > 0 && folded(detailsSummary(verdict, minor), blocks);
}
function detailsSummary({ inherited_tests: failing, patch }, minor) {
  const inherited = minor.filter((cause) => cause.inherited).length;
  const uncovered = patch ? patch.total - patch.covered : 0;
  const parts = [
    uncovered > 0 && `${counted(uncovered, "changed line")} not covered`,
    failing.length > 0 && `${counted(failing.length, "test")} already failing`,
    inherited > 0 && counted(inherited, "inherited finding"),
    minor.length > inherited && counted(minor.length - inherited, "note")
  ].filter(Boolean);
  return parts.length > 0 ? `Details: ${parts.join(", ")}` : "Details";
}
function uncoveredLines({ patch }, { urlOf, inView, inFold }) {
  if (!patch?.uncovered.length) return null;
  const list = bulletList(patch.uncovered, inView + inFold, ({ file, ranges }) => {
    const shown = ranges.slice(0, inView).map(([line, end_line]) => link(linesOf({ line, end_line }), urlOf({ file, line, end_line })));
    return `${code(file)}: ${shown.join(", ")}${ranges.length > shown.length ? ", \u2026" : ""}`;
  });
  return paragraphs(["**Changed lines that no test covers**", list]);
}
function testList(title, tests, { inView, inFold }) {
  if (tests.length === 0) return null;
  return paragraphs([`**${title}**`, bulletList(tests, inView + inFold, (test) => code(shortName(test)))]);
}
function footer(verdict, links) {
  const commit2 = verdict.baseline?.commit;
  const short = shortCommit(commit2);
  const commitLink = short && link(code(short), commitUrl(links.repositoryUrl, commit2));
  const parts = [
    verdict.baseline && `Baseline: ${commitLink ? `${commitLink}, ` : ""}${baselineAge(verdict)}`,
    links.artifactUrl && link("Reports", links.artifactUrl),
    links.runUrl && link("Run", links.runUrl),
    "quality-ratchet"
  ];
  return `<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`;
}

// src/engine/verdict-schema.ts
var count = pipe(number(), safeInteger(), minValue(0));
var amount = pipe(number(), finite());
var percent = nullable(pipe(number(), minValue(0), maxValue(100)));
var commit = nullable(pipe(string(), regex(/^[0-9a-f]{4,64}$/)));
var texts = array(string());
var EvidenceSchema = object({
  label: string(),
  message: optional(string()),
  expected: optional(string()),
  actual: optional(string()),
  file: optional(string()),
  line: optional(count),
  end_line: optional(count),
  /** Where a test's failure was thrown in the code under test. */
  source: optional(object({ file: string(), line: count })),
  /** How many more tests failed in this way and are left out of `evidence`. */
  more_alike: optional(count)
});
var FindingSchema = object({
  rule: picklist(RULE_IDS),
  /** The rule, and what it is about where a rule can fire more than once, such as `drop:coverage`. */
  key: optional(string()),
  /** The one of `projects` that it was found in. */
  project: optional(string()),
  level: picklist(LEVELS),
  /** Already wrong before this work: shown, but leaves the status alone. */
  inherited: boolean(),
  /** An error that a person accepted, now a warning. */
  accepted: optional(boolean()),
  /** What got worse, against what. Holds no users' text but a metric's name and unit. */
  message: string(),
  /** What to do next. Never says how to accept, since an agent may read it. */
  advice: string(),
  /** Every test concerned. */
  tests: texts,
  /** Some of `evidence_count`, with each way of failing among them. */
  evidence: array(EvidenceSchema),
  evidence_count: count
});
var FiguresSchema = object({
  timestamp: pipe(
    string(),
    check((timestamp) => !Number.isNaN(timeOf({ timestamp })), "Invalid date")
  ),
  commit,
  coverage: percent,
  coverage_unit: nullable(picklist(["lines", "statements", "lines+branches"])),
  test_pass_rate: percent,
  tests: nullable(object({ passed: count, failed: count, skipped: count })),
  /** `added` and `fixed` are against the baseline, so only `current` has them. */
  lint: optional(object({ total: count, added: optional(count), fixed: optional(count) })),
  /** The sum of the tests' durations, in milliseconds. */
  duration: optional(amount),
  metrics: optional(record(string(), amount))
});
var ProjectSchema = object({
  name: string(),
  status: picklist(STATUSES),
  /** Not touched and not measured: `current` repeats its last checkpoint. */
  carried: boolean(),
  change: optional(picklist(["new", "deleted"])),
  current: nullable(FiguresSchema),
  baseline: nullable(FiguresSchema)
});
var VerdictSchema = object({
  status: picklist(STATUSES),
  name: string(),
  findings: array(FindingSchema),
  recommendations: texts,
  /** What the person should know about how this was read and judged. May hold users' text. */
  notices: texts,
  /** `null` only for an empty history. */
  current: nullable(
    object({
      ...FiguresSchema.entries,
      patch_coverage: percent,
      response_count: nullable(count),
      partial: boolean(),
      checks: record(string(), picklist(["pass", "fail", "skip"]))
    })
  ),
  /** `distance`: commits from the baseline to a pull request's base; `null` when it is some unknown number. */
  baseline: nullable(object({ ...FiguresSchema.entries, distance: nullable(count) })),
  patch: nullable(
    object({
      covered: count,
      total: count,
      uncovered: array(object({ file: string(), ranges: array(tuple([count, count])) }))
    })
  ),
  /** Tests that failed at the baseline and pass now. */
  fixed_tests: texts,
  /** Tests that failed at the baseline and still do. */
  inherited_tests: texts,
  /** The best of each measure since the series' start, by the measure's id. */
  peak: record(string(), nullable(amount)),
  /** The end of the series, oldest first, with each measure's value by its id. */
  trend: array(objectWithRest({ commit }, nullable(amount))),
  /** Which way is better for each of `current.metrics`, and its unit, where the configuration says. */
  metric_settings: optional(
    record(
      string(),
      object({ better: optional(picklist(["lower", "higher"])), unit: optional(string()) })
    )
  ),
  /** In a monorepo. The status above is the worst of theirs, and the figures pool their counts. */
  projects: optional(array(ProjectSchema))
});

// src/action/shared-verdict.ts
var MAX_VERDICT_BYTES = 8 * 2 ** 20;
var FILE = "verdict.json";
var MOST_ITEMS = 100;
var MOST_CHARACTERS = 1e3;
var count2 = pipe(number(), safeInteger(), minValue(0));
var SharedSchema = pipe(
  string(),
  parseJson(),
  object({ version: literal(1), pull_request: count2, checkpoints: count2, verdict: VerdictSchema })
);
function encodeSharedVerdict({ verdict, ...rest }) {
  const abridged = (names) => names.map((name, index) => index < MOST_ITEMS ? name : "");
  const shown = {
    ...verdict,
    findings: verdict.findings.map((finding) => ({ ...finding, tests: finding.tests.slice(0, MOST_ITEMS) })),
    fixed_tests: abridged(verdict.fixed_tests),
    inherited_tests: abridged(verdict.inherited_tests)
  };
  const json = JSON.stringify(
    { version: 1, ...rest, verdict: shown },
    (_, value) => typeof value === "string" ? value.slice(0, MOST_CHARACTERS) : value
  );
  return /* @__PURE__ */ new Map([[FILE, Buffer.from(json)]]);
}
async function latestVerdictOf(step, { head }) {
  const { data } = await step.api.call(
    ({ rest }, repo) => rest.actions.listArtifactsForRepo({ ...repo, name: verdictName(step.inputs.name), per_page: PAGE_SIZE })
  );
  const artifact = newestOf(data.artifacts.filter(({ workflow_run: run }) => run?.head_sha === head.sha));
  return artifact && !artifact.expired ? (await downloadSharedVerdict(step, artifact)).verdict : void 0;
}
async function downloadSharedVerdict({ api }, artifact) {
  const files = await downloadArtifact(api, artifact, MAX_VERDICT_BYTES);
  const result = safeParse(SharedSchema, files.get(FILE)?.toString(), { abortEarly: true });
  if (result.success) return result.output;
  const where = getDotPath(result.issues[0]) ?? FILE;
  throw new Refusal(
    `The uploaded verdict is not valid at ${where}, so it was not posted. Check that both workflows use the same release of the action.`
  );
}

export {
  headlineOf,
  creditOf,
  qualifierOf,
  commitUrl,
  projectTableOf,
  describeUnmoved,
  renderComment,
  encodeSharedVerdict,
  latestVerdictOf,
  downloadSharedVerdict
};
