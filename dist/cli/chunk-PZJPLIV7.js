import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readDiff
} from "./chunk-WLF4YSPB.js";
import {
  isOnlySentence,
  linesOf,
  listingOf,
  particularsOf,
  unnamedInherited
} from "./chunk-F4IZFNAW.js";
import {
  UNCHECKED_RULES,
  causesOf,
  needsAttention
} from "./chunk-BIEEV3CJ.js";
import {
  plainTable
} from "./chunk-OO52KBOK.js";
import {
  require_picocolors
} from "./chunk-Q6DFXLIR.js";
import {
  baselineAge,
  changeNote,
  figureRowsOf,
  figureTable,
  shortCommit,
  showPercent,
  showValue
} from "./chunk-Q4W4OW6Z.js";
import {
  detailLoader,
  snapshotsOf
} from "./chunk-A4WIJWPN.js";
import {
  STATUSES,
  runsWithOpenErrors
} from "./chunk-6DX3X3GB.js";
import {
  revisionMeasured
} from "./chunk-XCUYWRQ6.js";
import {
  repositoryPath
} from "./chunk-DUFZE6GB.js";
import {
  leavesUnjudged
} from "./chunk-ULFVYK7A.js";
import {
  DEFAULT_NAME,
  changeOf,
  exceeds,
  fallOf,
  measuresOf
} from "./chunk-U4ZS6LHX.js";
import {
  counted,
  grouped,
  someOf
} from "./chunk-NZBBR4ZO.js";
import {
  logLine,
  shortName
} from "./chunk-ZDXYRTD6.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/render/verdict-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);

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
  const tag = `${cause.level} ${cause.rule}${project}${qualifierOf(cause)}:`;
  const { items, more } = listingOf(cause, MOST_ITEMS);
  const others = cause.rules.length > 1 && `(also ${cause.rules.slice(1).join(", ")})`;
  const said = [cause.message, cause.effect, others].filter(Boolean).join(" ");
  return [
    `${colours[cause.inherited ? "dim" : LEVEL_COLOURS[cause.level]](tag)} ${logLine(said)}`,
    ...items.flatMap((item) => itemLines(item, cause)),
    ...moreLine(more, "  "),
    `  ${logLine(cause.advice)}`
  ];
}
function causeSentence(cause) {
  const { items } = listingOf(cause, MOST_ITEMS);
  const inTurn = [0, 1, 2].flatMap((turn) => items.flatMap(({ shown }) => shown[turn] ?? []));
  const names = inTurn.map(
    (item) => isOnlySentence(item, cause) ? logLine(item.message ?? "", 500).replace(/\.$/, "") : logLine(cause.tests.length > 0 ? item.label : `${labelOf(item)} ${item.message ?? ""}`, 120)
  );
  const named = names.length > 0 ? `: ${someOf(names, cause.evidence_count)}` : "";
  return logLine(
    `${cause.project === void 0 ? "" : `In ${cause.project}: `}${cause.message.replace(/\.$/, "")}${named}.`
  );
}
function itemLines({ shown, count, shared }, cause) {
  const lines = (lead, about, indent) => {
    const particulars = particularsOf(about, cause);
    const first = `${indent}- ${lead}${about.message ? `: ${logLine(about.message, cause.tests.length > 0 ? 300 : 500)}` : ""}`;
    return particulars ? [first, `${indent}  ${particulars}`] : [first];
  };
  if (shown[0] && isOnlySentence(shown[0], cause)) return [`  - ${logLine(shown[0].message ?? "", 1e3)}`];
  if (!shared) return shown.flatMap((item) => lines(labelOf(item), item, "  "));
  return [
    ...lines(`${counted(count, "test")} fail alike`, shared, "  "),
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

// src/pipeline/local-run.ts
import { posix } from "node:path";

// src/pipeline/probe.ts
function probeOf(job, base) {
  return async ({ diff, baseline, results }) => {
    const { runProbes } = await import("./run-6I6ZQTUE.js");
    return runProbes({
      ...job,
      diff,
      base: await base(),
      current: results,
      baselineTests: baseline.detail?.tests ?? null
    });
  };
}

// src/pipeline/local-run.ts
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
      root: workspace.root,
      readDiff: baseline && (() => this.#diffSince(baseline)),
      configPath: repositoryPath(workspace, workspace.configPath),
      historyPath: repositoryPath(workspace, workspace.shared.path),
      allowAcceptAndReset: true,
      probe: baseline && this.#probeSince(baseline)
    };
  }
  #probeSince(baseline) {
    const { workspace, end } = this;
    const { plan, probes = true, budget = Infinity, say } = this.how;
    const { verify, settings } = workspace.config;
    if (!verify || !probes || !plan?.steps.length || end.partial) return void 0;
    const job = {
      site: workspace,
      plan,
      settings,
      tree: end.tree,
      budget: Math.min(budget, verify.budget),
      onProgress: say
    };
    return probeOf(job, () => revisionMeasured(workspace, baseline));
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
    const { recoverDetail } = await import("./missing-detail-YX53A3KO.js");
    const prefix = `${posix.join(repositoryPath(workspace, workspace.dir), folder ?? ".")}/`;
    const within = prefix === "./" || !folder ? void 0 : (path) => path.startsWith(prefix);
    const { detail, notices, unchecked } = await recoverDetail(
      workspace,
      { ...baseline, detail: key },
      { plan, say, within }
    );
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

export {
  LocalRun,
  renderVerdictText,
  causeLines,
  causeSentence
};
