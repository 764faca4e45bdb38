import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  REST
} from "./chunk-5CG6ZE55.js";
import {
  readDiff
} from "./chunk-J3KN4ER7.js";
import {
  STATUSES,
  groupAlike,
  runsWithOpenErrors,
  sharedMessage,
  sizeOf
} from "./chunk-WLLNPGRE.js";
import {
  baselineAge,
  changeNote,
  figureRowsOf,
  figureTable,
  shortCommit,
  showPercent,
  showValue
} from "./chunk-5BZLWIF7.js";
import {
  detailLoader,
  snapshotsOf
} from "./chunk-TOMKCOEN.js";
import {
  plainTable,
  require_picocolors
} from "./chunk-GMSTZBGS.js";
import {
  revisionMeasured
} from "./chunk-EIL5JBEQ.js";
import {
  CONFIG_FILE,
  lastGoodCheckpoint,
  parseConfig,
  repositoryPath,
  sinceStart
} from "./chunk-4F7T5FOD.js";
import {
  DEFAULT_NAME,
  GATED_MEASURES,
  LEVELS,
  changeOf,
  coverage,
  exceeds,
  fallOf,
  measuresOf
} from "./chunk-XACAPDRY.js";
import {
  counted,
  grouped,
  someOf
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  readFileAt
} from "./chunk-TQNAQ4U3.js";
import {
  logLine,
  shortName
} from "./chunk-ZDXYRTD6.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/pipeline/local-projects.ts
import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
function projectSettings(workspace, since) {
  const { root, dir, config } = workspace;
  return async (folder) => {
    if (folder === REST) return config.settings;
    const path = join(dir, folder, CONFIG_FILE);
    const bytes = since ? await readFileAt(root, since, repositoryPath(workspace, path)) : await readFile(path).catch(() => null);
    return bytes ? parseConfig(bytes, posix.join(folder, CONFIG_FILE)).settings : config.settings;
  };
}
function asOf(moment, whole, project, settings) {
  const earlier = whole.checkpoints.slice(0, whole.checkpoints.findIndex(({ id }) => id === moment.id) + 1);
  const ids = new Set(earlier.map(({ id }) => id));
  const held = sinceStart(project).findLast(({ part_of: id, partial }) => !partial && ids.has(id));
  return held ?? lastGoodCheckpoint(project, settings);
}

// src/pipeline/local-run.ts
import { posix as posix2 } from "node:path";
var LocalRun = class {
  /** `end` says where diffs end: at its `tree`, or else at the working tree. */
  constructor(workspace, how, end) {
    this.workspace = workspace;
    this.how = how;
    this.end = end;
    const load = detailLoader(workspace);
    this.loadDetail = async (key) => this.#recovered.get(key) ?? load(key);
  }
  workspace;
  how;
  end;
  notices = [];
  loadDetail;
  #recovered = /* @__PURE__ */ new Map();
  #diffs = /* @__PURE__ */ new Map();
  /** Baselines are measured one after the other, so that projects of one commit share the result. */
  #recovering = Promise.resolve();
  sourcesFor(baseline) {
    const { workspace } = this;
    return {
      loadDetail: this.loadDetail,
      readDiff: baseline && (() => this.#diffSince(baseline)),
      configPath: repositoryPath(workspace, workspace.configPath),
      historyPath: repositoryPath(workspace, workspace.shared.path),
      allowAcceptAndReset: true
    };
  }
  /** Adds what a partial run has to answer for, and measures the baseline again if its detail is not here. */
  async optionsFor(options, folder) {
    const { series, baseline } = options;
    const recovery = this.#recovering.then(() => this.#recover(baseline, folder));
    this.#recovering = recovery;
    const unchecked = await recovery;
    const open = this.end.partial ? runsWithOpenErrors(series.checkpoints, baseline) : [];
    return { ...options, unchecked, openRuns: await snapshotsOf(open, this.loadDetail) };
  }
  async #recover(baseline, folder) {
    const { workspace, how } = this;
    const { plan, say } = how;
    const key = baseline?.detail;
    if (!key || baseline.projects || !plan?.steps.length || !workspace.repository) return void 0;
    if (!(baseline.tests ?? baseline.lint) || await this.loadDetail(key)) return void 0;
    const { recoverDetail } = await import("./missing-detail-MKHNOIOE.js");
    const prefix = `${posix2.join(repositoryPath(workspace, workspace.dir), folder ?? ".")}/`;
    const within = prefix === "./" || !folder ? void 0 : (path) => path.startsWith(prefix);
    const { detail, notices, unchecked } = await recoverDetail(workspace, { ...baseline, detail: key }, { plan, say, within });
    if (detail) this.#recovered.set(key, detail);
    this.notices.push(...notices);
    return unchecked;
  }
  #diffSince(baseline) {
    const { workspace, end } = this;
    const start = baseline.tree ?? baseline.commit ?? "";
    const diff = this.#diffs.get(start) ?? revisionMeasured(workspace, baseline).then((from) => readDiff(workspace.root, from, end.tree));
    this.#diffs.set(start, diff);
    return diff;
  }
};

// src/engine/causes.ts
var FALLS = ["drop", "trend", "drift"];
function causesOf(findings, patch = null) {
  const byProject = groupBy(findings.toSorted(byGravity), ({ project }) => project);
  return [...byProject.values()].flatMap((inProject) => causesIn(inProject, patch)).sort(byGravity);
}
function needsAttention({ level, inherited }) {
  return level !== "note" && !inherited;
}
function fallenMeasure({
  rule,
  key,
  message
}) {
  if (!FALLS.includes(rule)) return void 0;
  return GATED_MEASURES.find(({ id, gate }) => key?.endsWith(id) ?? (gate && message.startsWith(gate.noun)));
}
function byGravity(a, b) {
  return Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);
}
function causesIn(findings, patch) {
  const leaderOf = (finding) => {
    const measure = fallenMeasure(finding);
    if (!measure) return finding;
    const fall = findings.find((other) => fallenMeasure(other) === measure) ?? finding;
    const explains = (other) => measure.rules.includes(other.rule) && other.evidence_count > 0 && needsAttention(other) === needsAttention(fall);
    return findings.find(explains) ?? fall;
  };
  return [...groupBy(findings, leaderOf)].map(([leader, all]) => {
    const [gravest = leader] = all;
    const fall = all.find(fallenMeasure);
    const lacksLines = fall && fallenMeasure(fall) === coverage && !findings.some(({ rule }) => rule === "patch-coverage");
    const lines = lacksLines && needsAttention(fall) ? uncoveredLines(patch, leader.project) : [];
    return {
      ...leader,
      level: gravest.level,
      accepted: gravest.level === "error" ? void 0 : all.some(({ accepted }) => accepted),
      rules: [...new Set([leader, ...all].map(({ rule }) => rule))],
      effect: fall === leader ? void 0 : fall?.message,
      evidence: [...leader.evidence, ...lines],
      evidence_count: leader.evidence_count + lines.length
    };
  });
}
function uncoveredLines(patch, project = ".") {
  return (patch?.uncovered ?? []).filter(({ file }) => project === "." || file.startsWith(`${project}/`)).flatMap(
    ({ file, ranges }) => ranges.map(([line, end_line]) => ({ label: file, message: "not covered", file, line, end_line }))
  ).sort((a, b) => b.end_line - b.line - (a.end_line - a.line));
}

// src/render/verdict-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/render/headline.ts
var UNCHECKED_RULES = ["not-checked", "detail-missing", "unit-changed"];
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
    case "unjudged":
      return unchecked ? {
        title: "Not judged",
        reason: unchecked.message,
        tally: "Something that must be checked could not be."
      } : plain("Not judged", "The history could not be read, so nothing was compared.");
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

// src/render/listing.ts
var NAMED_IN_A_CROWD = 3;
function listingOf({ tests, evidence, evidence_count: total }, most) {
  const groups = (tests.length > 0 ? groupAlike(evidence) : evidence.map((item) => [item])).slice(0, most);
  const named = total <= most ? most : NAMED_IN_A_CROWD;
  const inView = new Set(groups.flatMap((group) => group.slice(0, named)));
  const items = groups.map((group) => itemOf(group, named));
  return {
    items,
    more: total - items.reduce((sum, { count }) => sum + count, 0),
    rest: evidence.filter((item) => !inView.has(item))
  };
}
function itemOf(group, named) {
  const [shown, count] = [group.slice(0, named), sizeOf(group)];
  if (count === 1) return { shown, count };
  const { source, expected, actual } = group[0] ?? {};
  const message = sharedMessage(group);
  const values = group.every((test) => test.expected === expected && test.actual === actual) && {
    expected,
    actual
  };
  return {
    count,
    shared: { message, source, ...values },
    shown: shown.map((test) => ({
      ...test,
      source: void 0,
      ...message && { message: void 0 },
      ...values && { expected: void 0, actual: void 0 }
    }))
  };
}
function particularsOf({ expected, actual, source }, { rule }, write) {
  const got = rule === "expectation-changed" ? "now gets" : "got";
  return [
    expected !== void 0 && `expected ${write.value(expected)}`,
    actual !== void 0 && `${got} ${write.value(actual)}`,
    source && `at ${write.place(source)}`
  ].filter(Boolean).join(", ");
}
function unnamedInherited({ findings, inherited_tests: failing }) {
  const named = new Set(findings.flatMap(({ tests }) => tests));
  return failing.filter((test) => !named.has(test));
}
function linesOf({ line, end_line: last }) {
  if (line === void 0) return "";
  return last !== void 0 && last > line ? `${line}-${last}` : String(line);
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

// src/render/verdict-text.ts
var MOST_ITEMS = 10;
var STATUS_COLOURS = {
  degraded: "red",
  unjudged: "yellow",
  "no-baseline": "cyan",
  warning: "yellow",
  ok: "green"
};
var LEVEL_COLOURS = { error: "red", warning: "yellow", note: "cyan" };
function renderVerdictText(verdict, { terminal, howToAccept }) {
  const colours = import_picocolors.default.createColors(terminal);
  const { title, reason } = headlineOf(verdict);
  const name = verdict.name === DEFAULT_NAME ? "" : ` in ${logLine(verdict.name)}`;
  const commit = shortCommit(verdict.baseline?.commit);
  const credit = creditOf(verdict);
  const causes = causesOf(verdict.findings, verdict.patch);
  const figures = [
    plainTable(
      figureTable(figureRowsOf(verdict)).map((row) => terminal ? row : row.slice(0, -1)),
      terminal
    ),
    verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ""}${baselineAge(verdict)}`),
    credit && `${colours.green("Better:")} ${logLine(credit)}.`,
    ...patchLines(verdict, causes)
  ];
  return [
    [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${logLine(reason)}`],
    verdict.current ? figures : [],
    projectLines(verdict, terminal),
    ...causes.map((cause) => causeLines(cause, terminal)),
    testList("Fixed", verdict.fixed_tests),
    testList("Already failing at the baseline (inherited)", unnamedInherited(verdict)),
    verdict.recommendations,
    verdict.status === "degraded" ? [howToAccept] : [],
    verdict.notices.map((notice) => `${colours.cyan("note:")} ${logLine(notice)}`)
  ].map((lines) => lines.filter(Boolean).join("\n")).filter(Boolean).join("\n\n");
}
function causeLines(cause, terminal = false) {
  const colours = import_picocolors.default.createColors(terminal);
  const project = cause.project === void 0 ? "" : ` in ${logLine(cause.project, 100)}`;
  const tag = `${cause.level} ${cause.rules.join(", ")}${project}${qualifierOf(cause)}:`;
  const { items, more } = listingOf(cause, MOST_ITEMS);
  return [
    `${colours[cause.inherited ? "dim" : LEVEL_COLOURS[cause.level]](tag)} ${logLine(`${cause.message} ${cause.effect ?? ""}`)}`,
    ...items.flatMap((item) => itemLines(item, cause)),
    ...moreLine(more, "  "),
    `  ${logLine(cause.advice)}`
  ];
}
function causeSentence(cause) {
  const { items } = listingOf(cause, MOST_ITEMS);
  const inTurn = [0, 1, 2].flatMap((turn) => items.flatMap(({ shown }) => shown[turn] ?? []));
  const names = inTurn.map(
    (item) => logLine(cause.tests.length > 0 ? item.label : `${labelOf(item)} ${item.message ?? ""}`, 120)
  );
  const named = names.length > 0 ? `: ${someOf(names, cause.evidence_count)}` : "";
  return logLine(
    `${cause.project === void 0 ? "" : `In ${cause.project}: `}${cause.message.replace(/\.$/, "")}${named}.`
  );
}
function findingLines(finding, terminal = false) {
  return causeLines({ ...finding, rules: [finding.rule] }, terminal);
}
function itemLines({ shown, count, shared }, cause) {
  const lines = (lead, about, indent) => {
    const particulars = particularsOf(about, cause, {
      value: (text) => logLine(text, 200) || '""',
      place: ({ file, line }) => `${logLine(file, 200)}:${line}`
    });
    const first = `${indent}- ${lead}${about.message ? `: ${logLine(about.message, 300)}` : ""}`;
    return particulars ? [first, `${indent}  ${particulars}`] : [first];
  };
  if (!shared) return shown.flatMap((item) => lines(labelOf(item), item, "  "));
  return [
    ...lines(`${counted(count, "test")} alike`, shared, "  "),
    ...shown.flatMap((item) => lines(labelOf(item), item, "    ")),
    ...moreLine(count - shown.length, "    ")
  ];
}
function labelOf(evidence) {
  const { label, file } = evidence;
  const [name, lines] = [logLine(shortName(label)), linesOf(evidence)];
  if (!file || !lines) return name;
  if (label === file) return `${name}:${lines}`;
  return `${name} (${label.startsWith(file) ? "line " : `${logLine(file, 200)}:`}${lines})`;
}
function projectLines(verdict, terminal) {
  const { head, moved, unmoved } = projectTableOf(verdict);
  return [
    moved.length > 0 ? plainTable([head, ...moved.map(({ cells }) => cells)], terminal) : "",
    unmoved.length > 0 ? `${describeUnmoved(unmoved)}.` : ""
  ];
}
function patchLines({ patch, current }, causes) {
  if (!patch?.total) return [];
  const told = new Set(
    causes.flatMap(
      ({ evidence }) => evidence.filter(({ message }) => message === "not covered").map(({ file }) => file)
    )
  );
  const uncovered = patch.uncovered.filter(({ file }) => !told.has(file)).map(({ file, ranges }) => {
    const lines = ranges.map(([line, end_line]) => linesOf({ line, end_line })).join(", ");
    return `not covered: ${logLine(file, 200)}:${logLine(lines, 100)}`;
  });
  const share = `${grouped(patch.covered)} of ${counted(patch.total, "line")}`;
  return [
    `Changed lines: ${showPercent(current?.patch_coverage ?? null)} covered (${share})`,
    ...bullets(uncovered)
  ];
}
function testList(title, tests) {
  return tests.length === 0 ? [] : [`${title}:`, ...bullets(tests, (test) => logLine(shortName(test)))];
}
function bullets(items, write = (item) => item) {
  return [
    ...items.slice(0, MOST_ITEMS).map((item) => `  - ${write(item)}`),
    ...moreLine(items.length - MOST_ITEMS, "  ")
  ];
}
function moreLine(count, indent) {
  return count > 0 ? [`${indent}- and ${grouped(count)} more`] : [];
}

export {
  projectSettings,
  asOf,
  LocalRun,
  causesOf,
  renderVerdictText,
  causeLines,
  causeSentence,
  findingLines
};
