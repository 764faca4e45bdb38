import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  causesOf,
  creditOf,
  describeUnmoved,
  encodeSharedVerdict,
  headlineOf,
  latestVerdictOf,
  linesOf,
  listingOf,
  particularsOf,
  projectTableOf,
  qualifierOf,
  renderComment,
  unnamedInherited
} from "./chunk-F2ZRLEV2.js";
import {
  conversationsOf,
  firstFall,
  plainTable,
  require_picocolors
} from "./chunk-5KLYZEAO.js";
import {
  acceptOf,
  placementOf
} from "./chunk-CBTSLFVH.js";
import {
  assess,
  keysOf,
  measure,
  openProject,
  ownFilesOf,
  readDiff,
  resolvePlan,
  runUntrusted,
  withErrorsAccepted
} from "./chunk-XJGBYJI4.js";
import "./chunk-YMJSJ5SS.js";
import "./chunk-ILICLT5G.js";
import "./chunk-L3YDFGEQ.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-H65K3ZSZ.js";
import {
  FIGURES,
  FIRST_STEP,
  HistoryStores,
  LABELS,
  STANDINGS,
  acceptsByCheckpoint,
  extentOf,
  findingsOf,
  flakiestTests,
  readingOf,
  renderBadge,
  seriesName,
  showFigure,
  showTime,
  signed,
  standingOfSeries,
  timelineOf
} from "./chunk-E2UORGUP.js";
import {
  ACCEPT_LABEL,
  NO_FIGURE,
  annotate,
  baselineAge,
  figureRowsOf,
  figureTable,
  isAccepted,
  linksOf,
  mergedPullsOf,
  postComment,
  pullNumbered,
  queuedPulls,
  setVerdict,
  shortCommit,
  showPercent,
  writeSummary
} from "./chunk-DEC55YSR.js";
import "./chunk-2XVJFNQR.js";
import "./chunk-LPZPUWWU.js";
import "./chunk-EUIWSUTU.js";
import {
  baseCandidates,
  baselineOfPush,
  endingAt,
  fetchCommit,
  notify,
  readCommit,
  repositoryPath,
  serializeHistory,
  seriesOf,
  shownPath,
  withEarlierPushes
} from "./chunk-DVYMUQCX.js";
import {
  NotFound,
  PAGE_SIZE,
  isOwnArtifact,
  logLine,
  oneLine,
  reportName,
  shortName,
  verdictName,
  writeFiles
} from "./chunk-JRCDJPSB.js";
import {
  readFileAt
} from "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import {
  glob
} from "./chunk-2IXSW4MY.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  group,
  info,
  notice,
  warning
} from "./chunk-OFMECGMS.js";
import "./chunk-NYZOKAAU.js";
import "./chunk-TM3MDRF6.js";
import {
  DEFAULT_NAME,
  METRICS,
  nameOf,
  timeOf
} from "./chunk-P35ZXYM3.js";
import "./chunk-6ICUDOSB.js";
import {
  counted,
  grouped,
  percent
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  totalOf
} from "./chunk-EXWYAK54.js";
import "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/action/commands/judge.ts
import { join as join4 } from "node:path";

// src/render/verdict-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);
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
    verdict.notices.map((notice2) => `${colours.cyan("note:")} ${logLine(notice2)}`)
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
  const share2 = `${grouped(patch.covered)} of ${counted(patch.total, "line")}`;
  return [
    `Changed lines: ${showPercent(current?.patch_coverage ?? null)} covered (${share2})`,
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

// src/action/github/commits.ts
import { buffer } from "node:stream/consumers";
var MOST_PAGES = 3;
var Ancestors = class {
  constructor(api, start) {
    this.api = api;
    this.start = start;
  }
  api;
  start;
  #pages = [];
  /** `null` when none of `wanted` is among them, and `undefined` when none is within the commits searched. */
  async nearest(wanted) {
    const parents = /* @__PURE__ */ new Map();
    for (let page = 1; page <= MOST_PAGES; page++) {
      const commits = await (this.#pages[page] ??= this.api.call(
        async ({ rest }, repo) => (await rest.repos.listCommits({ ...repo, sha: this.start, per_page: PAGE_SIZE, page })).data
      ));
      for (const commit2 of commits)
        parents.set(
          commit2.sha,
          commit2.parents.map(({ sha }) => sha)
        );
      const commit = commits.find(({ sha }) => wanted.has(sha))?.sha;
      if (commit) return { commit, distance: stepsBetween(this.start, commit, parents) };
      if (commits.length < PAGE_SIZE) return null;
    }
    return void 0;
  }
};
function stepsBetween(start, end, parents) {
  const steps = /* @__PURE__ */ new Map([[start, 0]]);
  for (const [commit, count] of steps) {
    for (const parent of parents.get(commit) ?? []) if (!steps.has(parent)) steps.set(parent, count + 1);
  }
  return steps.get(end) ?? parents.size;
}
async function parentsOf(api, commit) {
  const { data } = await api.call(({ rest }, repo) => rest.git.getCommit({ ...repo, commit_sha: commit }));
  return data.parents.map(({ sha }) => sha);
}
async function compare(api, base, head) {
  const { data } = await api.call(
    ({ rest }, repo) => rest.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}` })
  );
  return { mergeBase: data.merge_base_commit.sha, commits: data.commits.map(({ sha }) => sha) };
}
async function fileAt(api, commit, path) {
  try {
    const { data } = await api.call(
      ({ rest }, repo) => rest.repos.getContent({
        ...repo,
        path,
        ref: commit,
        mediaType: { format: "raw" },
        request: { parseSuccessResponseBody: false }
      })
    );
    return await buffer(data);
  } catch (error) {
    if (error instanceof NotFound) return null;
    throw error;
  }
}

// src/action/acceptance.ts
var MOST_COMMITS = 10;
async function isLabelled(step, event) {
  const inPayload = event.kind === "pull" && isAccepted(event);
  if (!event.number || event.kind === "pull" && step.run.attempt === 1) return inPayload;
  try {
    return isAccepted(await pullNumbered(step.api, event.number));
  } catch (error) {
    notify(step, cannotLook(error));
    return inPayload;
  }
}
async function findAcceptedMerge(step, push) {
  const { branch, commit, since, degraded } = push;
  if (since === commit) return void 0;
  try {
    const [pushed] = await acceptedMerges(step, branch, [commit]);
    if (pushed || !degraded || !since) return pushed?.number;
    const earlier = (await compare(step.api, since, commit)).commits.filter((other) => other !== commit);
    return (await acceptedMerges(step, branch, earlier))[0]?.number;
  } catch (error) {
    if (degraded) notify(step, cannotLook(error));
    return void 0;
  }
}
async function acceptedAhead(step, event, { since, base }) {
  const accepted = [];
  try {
    const between = since === base ? [] : (await compare(step.api, since, base)).commits;
    const merged = await acceptedMerges(step, event.base.branch, between);
    const queued = event.kind === "queue" ? await acceptedInQueue(step, event, since) : [];
    for (const pull of [...merged, ...queued]) {
      const verdict = await latestVerdictOf(step, pull);
      if (!verdict)
        notify(step, `#${pull.number} was accepted, but its verdict is gone, so its errors count here.`);
      accepted.push(...verdict?.findings.filter((each) => each.accepted || each.level === "error") ?? []);
    }
  } catch (error) {
    notify(step, cannotLook(error));
  }
  return (finding) => isAmong(finding, accepted);
}
function isAmong(finding, accepted) {
  const alike = accepted.filter(({ rule, project }) => rule === finding.rule && project === finding.project);
  const keys = new Set(alike.flatMap(keysOf));
  const isCut = ({ evidence, evidence_count: count }) => evidence.length < count;
  return keysOf(finding).every((key) => keys.has(key)) || alike.some((other) => isCut(other) && finding.evidence_count <= other.evidence_count);
}
async function acceptedMerges({ api }, branch, commits) {
  const pulls = /* @__PURE__ */ new Map();
  for (const commit of commits.slice(-MOST_COMMITS)) {
    for (const pull of await mergedPullsOf(api, commit, branch)) pulls.set(pull.number, pull);
  }
  return [...pulls.values()].filter(isAccepted);
}
async function acceptedInQueue({ api, sha }, event, since) {
  const { commits } = await compare(api, since, sha);
  const ahead = (await queuedPulls(api, event.base.branch)).filter(
    ({ number, commit }) => number !== event.number && commits.includes(commit)
  );
  return (await Promise.all(ahead.map(({ number }) => pullNumbered(api, number)))).filter(isAccepted);
}
function cannotLook(error) {
  return `The label ${ACCEPT_LABEL} could not be looked up, which needs "pull-requests: read": ${messageOf(error)}`;
}

// src/action/baseline.ts
var NO_BASELINE = {
  series: { checkpoints: [], marks: [] },
  baseline: void 0,
  historyUnavailable: false
};
var BaselineSearch = class {
  constructor(step, checkout, stores, name) {
    this.step = step;
    this.checkout = checkout;
    this.stores = stores;
    this.name = name;
  }
  step;
  checkout;
  stores;
  name;
  /** The branch's previous checkpoint. A tag has no track. */
  async ofPush(stored) {
    const own = stored && {
      ...baselineOfPush(seriesOf(stored, this.name), placementOf(this.step, this.name)),
      historyUnavailable: stored.outcome === "unavailable"
    };
    const found = await this.#orFromDefaultBranch(own ?? NO_BASELINE, stored, this.checkout.commit);
    return { ...found, baselineDistance: 0 };
  }
  /** The base commit's checkpoint, else the nearest earlier one. */
  async ofBase(stored, commit) {
    return this.#orFromDefaultBranch(await this.#at(stored, commit), stored, commit);
  }
  /** A branch with no checkpoint of its own starts from where it left the default branch. */
  async #orFromDefaultBranch(own, stored, commit) {
    const { defaultBranch } = this.step;
    const wasReset = stored?.history.marks.some(
      (mark) => mark.kind === "reset" && nameOf(mark) === this.name
    );
    if (own.baseline || own.historyUnavailable || wasReset || stored?.track.branch === defaultBranch)
      return own;
    const borrowed = await this.#at(await this.stores.read({ branch: defaultBranch }), commit);
    if (borrowed.baselineDistance === null) return own;
    return borrowed.baseline || borrowed.historyUnavailable ? borrowed : own;
  }
  async #at(stored, commit) {
    const series = seriesOf(stored, this.name);
    const [baseline, distance] = await this.#nearest(baseCandidates(series), commit);
    return { ...endingAt(series, baseline, distance), historyUnavailable: stored.outcome === "unavailable" };
  }
  async #nearest(candidates, commit) {
    const at = (wanted) => candidates.findLast((point) => point.commit === wanted);
    if (at(commit) || candidates.length === 0) return [at(commit), 0];
    const commits = new Set(candidates.map((point) => point.commit));
    const ancestor = await this.checkout.ancestorsOf(commit).nearest(commits).catch(() => void 0);
    if (ancestor) return [at(ancestor.commit), ancestor.distance];
    if (ancestor === null) return [at(void 0), null];
    const madeAt = await this.checkout.time() ?? Infinity;
    return [candidates.findLast((point) => timeOf(point) <= madeAt), null];
  }
};

// src/action/checkout.ts
var FETCH_SECONDS = 15;
var Checkout = class {
  constructor(step) {
    this.step = step;
  }
  step;
  #fetches = /* @__PURE__ */ new Map();
  #ancestors = /* @__PURE__ */ new Map();
  /** The commit that the reports are from. */
  get commit() {
    return this.step.head ?? this.step.sha;
  }
  /** When that commit was made, if the checkout tells. */
  async time() {
    const { root, head } = this.step;
    return head === void 0 ? void 0 : (await readCommit(root, head)).time;
  }
  /** The merge commit's first parent or, where the workflow checked out the head itself, the merge base. */
  async baseOf(pull) {
    const { root, head, sha, api, eventName } = this.step;
    try {
      const parents = head ? (await readCommit(root, head)).parents : await parentsOf(api, sha);
      const isMerge = parents[1] === pull.head.commit || this.commit === sha && eventName === "pull_request";
      if (isMerge && parents[0] && this.commit !== pull.head.commit) return { commit: parents[0] };
      if (this.commit === sha && eventName === "pull_request_target") {
        throw new Refusal(
          "This pull_request_target run has the base checked out, so its reports say nothing of the pull request. Run on pull_request, and post with the command comment in a workflow_run workflow."
        );
      }
      return { commit: (await compare(api, pull.base.commit, pull.head.commit)).mergeBase };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return { commit: pull.base.commit, doubt: messageOf(error) };
    }
  }
  ancestorsOf(commit) {
    const ancestors = this.#ancestors.get(commit) ?? new Ancestors(this.step.api, commit);
    this.#ancestors.set(commit, ancestors);
    return ancestors;
  }
  async diffFrom({ commit, doubt }) {
    if (doubt) throw new Error(`the base commit is not known for sure (${doubt}).`);
    return readDiff(await this.#fetch(commit), commit, this.commit);
  }
  /** The file at the absolute `path` as `commit` has it, or `null` if it has none. */
  async fileAt(commit, path) {
    const inRepository = repositoryPath(this.step, path);
    try {
      return await readFileAt(await this.#fetch(commit), commit, inRepository);
    } catch {
      return fileAt(this.step.api, commit, inRepository);
    }
  }
  /** Tries once for each commit, and gives the checkout's root. */
  #fetch(commit) {
    const { root, head, remote, deadlines } = this.step;
    const fetch = async () => {
      if (!head) throw new Error("there is no git checkout. Run actions/checkout before this step.");
      await deadlines.within((signal) => fetchCommit(root, commit, remote, signal), {
        seconds: FETCH_SECONDS
      });
      return root;
    };
    const fetching = this.#fetches.get(commit) ?? fetch();
    this.#fetches.set(commit, fetching);
    return fetching;
  }
};

// src/action/measurement.ts
import { sep } from "node:path";

// src/action/shards.ts
import { join } from "node:path";
var AT_ONCE = 8;
async function downloadShards(step, pattern) {
  const { artifacts } = step;
  if (!artifacts) {
    throw new Refusal(
      "The input reports-artifact cannot work on this server. Download the reports in an earlier step."
    );
  }
  const listed = await artifacts.list().catch((error) => {
    notify(step, `This run's artifacts could not be listed: ${messageOf(error)}.`);
    return [];
  });
  const download = async (artifact) => {
    const folder = join(step.temp, "shards", artifact.name);
    try {
      await artifacts.download(artifact, folder);
      return { name: artifact.name, folder };
    } catch (error) {
      notify(step, `The artifact ${artifact.name} could not be downloaded: ${messageOf(error)}.`);
      return { name: artifact.name };
    }
  };
  const waiting = latestAttempts(listed, pattern);
  if (waiting.length === 0) notify(step, `No artifact of this run matches ${pattern}.`);
  const shards = [];
  while (waiting.length > 0) shards.push(...await Promise.all(waiting.splice(0, AT_ONCE).map(download)));
  return shards;
}
function latestAttempts(artifacts, pattern) {
  const source = pattern.replace(/[^\w*?]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".");
  const wanted = new RegExp(`^${source}$`);
  const newestFirst = artifacts.filter(({ name }) => wanted.test(name) && !isOwnArtifact(name)).sort((a, b) => Number(b.createdAt) - Number(a.createdAt) || b.id - a.id);
  const attempts = groupBy(newestFirst, ({ name }) => name.replace(/[-_.]attempt[-_.]?\d+$/, ""));
  return [...attempts.values()].flatMap((uploads) => uploads.slice(0, 1));
}
function countShards(step, shards, sources) {
  const expected = step.inputs.expectedShards;
  if (!expected) return { expected: shards.length, found: shards.filter(({ folder }) => folder).length };
  const counts = [...groupBy(sources, ([, { kind }]) => kind)].map(([kind, reports]) => {
    const holders = new Set(reports.map(([{ name }]) => name));
    if (holders.size < expected)
      notify(step, `Reports of ${kind} came only from ${[...holders].join(", ")}.`);
    return holders.size;
  });
  return { expected, found: counts.length > 0 ? Math.min(...counts) : 0 };
}

// src/action/measurement.ts
async function measureRun(step, project) {
  const { site, config } = project;
  const { reportsArtifact, mayRun, run, tests, coverage, lint, metrics } = step.inputs;
  if (reportsArtifact) return readShards(step, site, reportsArtifact);
  const plan = await resolvePlan(site, config, {
    purpose: mayRun ? "test" : "read",
    run,
    tests,
    coverage,
    lint,
    metrics
  });
  return mayRun ? runUntrusted(step, () => measure(site, plan, { output: process.stdout })) : measure(site, plan);
}
async function readShards(step, site, pattern) {
  const { tests = ["."], coverage = ["."], lint, metrics } = step.inputs;
  const shards = await downloadShards(step, pattern);
  const plan = await resolvePlan(site, {}, { purpose: "read", tests, coverage, lint, metrics });
  const measured = await measure(site, plan, { readFrom: shards.flatMap(({ folder }) => folder ?? []) });
  const sources = shards.flatMap(
    (shard) => measured.sources.filter(({ path, kind }) => kind !== "lint" && shard.folder && path.startsWith(shard.folder + sep)).map((source) => [shard, source])
  );
  return { ...measured, shards: countShards(step, shards, sources) };
}

// src/action/judgement.ts
function judgeRun(step) {
  return step.event.kind === "branch" ? judgeBranch(step, step.event) : judgeProposal(step, step.event);
}
async function judgeBranch(step, { branch, writes }) {
  const [checkout, stores] = [new Checkout(step), new HistoryStores(step)];
  const project = await openProject(step);
  const measurement = await measureRun(step, project);
  const stored = branch === void 0 ? void 0 : await stores.read({ branch });
  const found = await new BaselineSearch(step, checkout, stores, project.name).ofPush(stored);
  const since = found.baseline?.commit;
  const judged = await assessRun({ step, checkout, stores }, project, measurement, {
    ...found,
    base: since === void 0 ? void 0 : { commit: since },
    audit: ["schedule", "workflow_dispatch"].includes(step.eventName)
  });
  const own = writes ? stored : void 0;
  const degraded = judged.assessment.verdict.status === "degraded";
  const pull = branch && await findAcceptedMerge(step, { branch, commit: checkout.commit, since, degraded });
  if (!pull) return { ...judged, own };
  const assessment = withErrorsAccepted(judged.assessment);
  const { checkpoint } = assessment;
  const reason = `Pull request #${pull} was merged with the label ${ACCEPT_LABEL}`;
  return {
    ...judged,
    assessment,
    own,
    accept: checkpoint.partial ? void 0 : acceptOf(step, checkpoint, reason)
  };
}
async function judgeProposal(step, event) {
  const checkout = new Checkout(step);
  const base = event.kind === "pull" ? await checkout.baseOf(event) : event.base;
  const atBase = (path) => checkout.fileAt(base.commit, path);
  const stores = new HistoryStores(step, atBase);
  const [project, stored, own, labelled] = await Promise.all([
    openProject(step, atBase),
    stores.read({ branch: event.base.branch }),
    event.writes ? stores.read({ branch: event.head.branch, pull: { number: event.number, fork: event.head.fork } }) : void 0,
    isLabelled(step, event)
  ]);
  const measurement = await measureRun(step, project);
  const found = await new BaselineSearch(step, checkout, stores, project.name).ofBase(stored, base.commit);
  const series = withEarlierPushes(found, own?.history.checkpoints ?? [], step.run.id);
  const against = { ...found, series, base, origin: found.baseline };
  const judged = await assessRun({ step, checkout, stores }, project, measurement, against);
  let { assessment } = judged;
  const since = found.baseline?.commit;
  if (labelled) assessment = withErrorsAccepted(assessment);
  else if (since && assessment.verdict.status === "degraded") {
    assessment = withErrorsAccepted(
      assessment,
      await acceptedAhead(step, event, { since, base: base.commit })
    );
  }
  return { ...judged, assessment, own };
}
async function assessRun({ step, checkout, stores }, project, measurement, { base, ...against }) {
  if (measurement.unreadable && !against.baseline) throw new Refusal(measurement.unreadable);
  const { responseCount, partial, checks } = step.inputs;
  const { settings, unreadable: unjudged } = project.config;
  const identity = {
    ...placementOf(step, project.name),
    response_count: responseCount,
    partial: partial || void 0,
    checks: checks && { ...measurement.checks, ...checks }
  };
  const assessment = await assess(
    { results: measurement, identity },
    { ...against, settings, unjudged, shards: measurement.shards },
    {
      ...ownFilesOf(step, project),
      loadDetail: stores.loadDetail,
      readDiff: base && (() => checkout.diffFrom(base))
    }
  );
  return { assessment, measurement, series: against.series, settings, stores };
}

// src/action/report-artifact.ts
import { constants, existsSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join as join2, resolve } from "node:path";

// src/pipeline/page-assets.ts
import { readFileSync } from "node:fs";
var read = (file) => readFileSync(file, "utf8");
function readPageAssets() {
  return {
    style: [
      read(new URL("../../node_modules/uplot/dist/uPlot.min.css", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      read(new URL("../render/page/browser/page.css", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts"))
    ].join("\n"),
    script: [
      read(new URL("../../node_modules/uplot/dist/uPlot.iife.min.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      read(new URL("../render/page/browser/charts.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts"))
    ].join("\n")
  };
}

// src/render/page/chart-data.ts
var MOST_FINDINGS = 5;
function chartData(series, timeline, settings) {
  const conversations2 = conversationsOf(series.checkpoints);
  const full = timeline.map(({ checkpoint }) => checkpoint);
  const shown = [...full, ...conversations2.flat().filter(({ partial }) => partial)];
  const indexes = new Map(shown.map((checkpoint, index) => [checkpoint, index]));
  const starts = new Set(conversations2.map((turns) => turns.find(({ partial }) => !partial)));
  const accepts = acceptsByCheckpoint(series);
  return {
    points: shown.map(
      (checkpoint) => pointOf(checkpoint, accepts.get(checkpoint.id), starts.has(checkpoint))
    ),
    trends: FIGURES.map((figure) => ({
      figure,
      values: timeline.map(({ values }) => rounded(values[figure])),
      peaks: timeline.map(({ peaks }) => rounded(peaks[figure])),
      threshold: figure === "test_count" ? null : settings.threshold
    })),
    conversations: conversations2.map((turns) => conversationOf(turns, indexes, settings)).reverse()
  };
}
function rounded(value) {
  return value === null ? null : Math.round(value * 100) / 100;
}
function pointOf(checkpoint, accept, startsConversation) {
  const { coverage, test_pass_rate: passRate, tests, response_count: response } = checkpoint;
  const commit = shortCommit(checkpoint.commit);
  const findings = findingsOf(checkpoint);
  const more = findings.length > MOST_FINDINGS ? [`and ${findings.length - MOST_FINDINGS} more`] : [];
  const list = (parts) => parts.filter(Boolean).join(" \xB7 ");
  return {
    time: showTime(checkpoint),
    place: list([
      commit && `${commit}${checkpoint.dirty ? " with edits" : ""}`,
      oneLine(checkpoint.branch ?? "", 60),
      checkpoint.pull_request !== void 0 && `pull request ${checkpoint.pull_request}`,
      response !== null && !checkpoint.run && `response ${response}`,
      checkpoint.partial && "partial run"
    ]),
    figures: list([
      coverage !== null && !checkpoint.partial && `${percent(coverage)} covered`,
      passRate !== null && `${percent(passRate)} passing`,
      tests && counted(totalOf(tests), "test")
    ]),
    ...findings.length > 0 && {
      findings: [...findings.slice(0, MOST_FINDINGS).map((finding) => oneLine(finding, 200)), ...more]
    },
    ...Boolean(checkpoint.errors?.length) && { error: true },
    ...accept && { accepted: oneLine(accept.reason ?? "", 200) || "no reason given" },
    ...startsConversation && { startsConversation }
  };
}
function conversationOf(turns, indexes, settings) {
  const byResponse = [...new Map(turns.map((turn) => [turn.response_count ?? 0, turn]))].sort(
    ([a], [b]) => a - b
  );
  const responses = byResponse.map(([response]) => response);
  const fellAt = firstFall(turns, settings)?.response_count ?? null;
  return {
    title: turns[0] ? showTime(turns[0]) : "",
    outcome: fellAt === null ? `Held for ${counted(responses.at(-1) ?? 0, "response")}` : `Began to fall at response ${fellAt} of ${responses.at(-1) ?? 0}`,
    fellAt,
    responses,
    lines: METRICS.map((figure) => ({
      figure,
      values: byResponse.map(
        ([, turn]) => turn.partial && figure === "coverage" ? null : rounded(turn[figure])
      )
    })),
    points: byResponse.map(([, turn]) => indexes.get(turn) ?? 0)
  };
}

// src/render/page/html.ts
var Html = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function html(template, ...parts) {
  const raw = template.map((piece) => piece.replace(/\n\s+/g, "\n"));
  return new Html(String.raw({ raw }, ...parts.map(markup)));
}
function markup(part) {
  if (Array.isArray(part)) return part.map(markup).join("");
  if (part instanceof Html) return part.source;
  if (part === false) return "";
  return String(part ?? "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
function jsonElement(id, value) {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return new Html(`<script type="application/json" id="${markup(id)}">${json}</script>`);
}

// src/render/page/sections.ts
var MOST_ROWS = 10;
var KEYS_HINT = "Use the arrow keys to read its points.";
function summary(series, title, settings) {
  const standing = standingOfSeries(series, settings);
  const latest = series.checkpoints.at(-1);
  const findings = latest ? findingsOf(latest).slice(0, MOST_ROWS) : [];
  return html`<header>
    <h1>${title}</h1>
    <p class="muted">${latest ? `${extentOf(series)}. Times are UTC.` : FIRST_STEP}</p>
    <div class="standing ${standing}">
      <strong>${STANDINGS[standing]}</strong>
      ${findings.length > 0 && html`<ul>
          ${findings.map((finding) => html`<li>${oneLine(finding, 300)}</li>`)}
        </ul>`}
    </div>
  </header>`;
}
function overTime(timeline, { threshold }) {
  const figures = FIGURES.filter((figure) => timeline.some(({ values }) => values[figure] !== null));
  return figures.length > 0 && html`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${figures.map((figure) => figureRow(timeline, figure))}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${counted(threshold, "point")} of it</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint">
        Each step is one checkpoint. Drag to zoom and double-click to go back. With a chart focused, the arrow
        keys move a step, and Page Up and Page Down move between findings.
      </p>
    </section>`;
}
function figureRow(timeline, figure) {
  const { now, change, peak } = readingOf(timeline, figure);
  const step = change === null ? "" : signed(change, figure);
  const direction = step.startsWith("-") ? "down" : step.startsWith("+") ? "up" : "muted";
  return html`<div class="figure ${figure}">
    <div class="reading">
      <h3>${LABELS[figure]}</h3>
      <p class="now">
        ${showFigure(figure, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted">Peak ${showFigure(figure, peak)}</p>
    </div>
    <div
      class="chart"
      id="${figure}"
      tabindex="0"
      role="application"
      aria-label="${LABELS[figure]} over time. ${KEYS_HINT}"
    ></div>
  </div>`;
}
function conversations(count) {
  return count > 0 && html`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          <li class="line coverage">Coverage</li>
          <li class="line test_pass_rate">Pass rate</li>
        </ul>
      </div>
      <div id="conversations"></div>
      <button id="earlier" type="button" hidden>Show earlier conversations</button>
      <template id="conversation">
        <article class="card">
          <h3></h3>
          <p></p>
          <div
            class="chart"
            tabindex="0"
            role="application"
            aria-label="Quality against response count. ${KEYS_HINT}"
          ></div>
        </article>
      </template>
    </section>`;
}
function flakyTests(series) {
  const tests = flakiestTests(series);
  const rows = tests.slice(0, MOST_ROWS).map(
    ({ test, count, last }) => html`<tr>
        <td class="text"><code>${oneLine(test, 300)}</code></td>
        <td>
          ${grouped(count)} <meter value="${count}" max="${tests[0]?.count}" aria-hidden="true"></meter>
        </td>
        <td>${showTime(last).slice(0, 10)}</td>
      </tr>`
  );
  return tableSection("Flakiest tests", ["Test", "Times", "Last"], rows, tests.length);
}
function acceptedDrops({ marks }) {
  const accepts = marks.filter(({ kind }) => kind === "accept").reverse();
  const rows = accepts.slice(0, MOST_ROWS).map(
    (accept) => html`<tr>
        <td class="text">${oneLine(accept.reason ?? "", 300) || "No reason given"}</td>
        <td><code>${shortCommit(accept.commit) ?? NO_FIGURE}</code></td>
        <td>${showTime(accept).slice(0, 10)}</td>
      </tr>`
  );
  return tableSection("Accepted drops", ["Reason", "Commit", "Date"], rows, accepts.length);
}
function latestCheckpoints(timeline) {
  const rows = timeline.slice(-MOST_ROWS).reverse().map(
    ({ checkpoint, values }) => html`<tr>
          <td>${showTime(checkpoint)}</td>
          <td><code>${shortCommit(checkpoint.commit) ?? NO_FIGURE}</code></td>
          ${FIGURES.map((figure) => html`<td>${showFigure(figure, values[figure])}</td>`)}
          <td class="down">${oneLine(checkpoint.errors?.join(", ") ?? "", 100)}</td>
        </tr>`
  );
  const head = ["Time", "Commit", ...FIGURES.map((figure) => LABELS[figure]), "Errors"];
  return tableSection("Latest checkpoints", head, rows, timeline.length);
}
function tableSection(title, head, rows, total) {
  return rows.length > 0 && html`<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html`<p class="muted">${rows.length} of ${grouped(total)}</p>`}
      </div>
      <div class="card scrolls">
        <table aria-label="${title}">
          <thead>
            <tr>
              ${head.map((label) => html`<th scope="col">${label}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
    </section>`;
}

// src/render/page.ts
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
function renderPage(series, settings, assets) {
  const name = seriesName(series);
  const title = `Quality trend${name === null ? "" : ` of ${oneLine(name, 100)}`}`;
  const timeline = timelineOf(series);
  const data = chartData(series, timeline, settings);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${new Html(`<style>${assets.style}</style>`)}
      </head>
      <body>
        <main>
          ${[
    summary(series, title, settings),
    overTime(timeline, settings),
    conversations(data.conversations.length),
    flakyTests(series),
    acceptedDrops(series),
    latestCheckpoints(timeline)
  ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        <div id="details" role="status"></div>
        ${jsonElement("data", data)} ${new Html(`<script type="module">${assets.script}</script>`)}
      </body>
    </html>`.source;
}

// src/action/report-artifact.ts
async function uploadReport(step, report) {
  if (!step.artifacts) return void 0;
  const { verdict, series, settings, sources } = report;
  const folder = join2(step.temp, "report");
  const files = /* @__PURE__ */ new Map([
    ["verdict.json", Buffer.from(JSON.stringify(verdict))],
    ["history.json", Buffer.from(serializeHistory(series))],
    ["index.html", Buffer.from(renderPage(series, settings, readPageAssets()))],
    ["badge.svg", Buffer.from(renderBadge(series, settings))]
  ]);
  try {
    await writeFiles(folder, files);
    for (const { path } of sources) if (existsSync(path)) await copyInto(join2(folder, "reports"), path, step);
    for (const path of await extraFiles(step)) await copyInto(join2(folder, "upload"), path, step);
    return await step.artifacts.upload(reportName(step.inputs.name), folder);
  } catch (error) {
    notify(step, `The report artifact could not be uploaded: ${messageOf(error)}.`);
    return void 0;
  }
}
async function extraFiles(step) {
  const patterns = step.inputs.upload.map((pattern) => pattern.replaceAll("\\", "/"));
  const ignore = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const paths = /* @__PURE__ */ new Set();
  for (const pattern of patterns.filter((candidate) => !candidate.startsWith("!"))) {
    const matches = await glob(pattern, { cwd: step.cwd, absolute: true, ignore });
    if (matches.length === 0) notify(step, `The upload pattern ${pattern} matches no file.`);
    for (const path of matches) if (!path.includes("/.git/")) paths.add(resolve(path));
  }
  return paths;
}
async function copyInto(folder, path, step) {
  const inside = shownPath(step, path).replace(/^(\.\.\/)+/, "").replace(/[":<>|*?\r\n]/g, "_");
  await mkdir(dirname(join2(folder, inside)), { recursive: true });
  await copyFile(path, join2(folder, inside), constants.COPYFILE_FICLONE);
}

// src/action/schedule-notice.ts
import { readFile } from "node:fs/promises";
import { join as join3 } from "node:path";
async function noticeSharedSchedule({ eventName, isPrivate, root }) {
  const file = /\.github\/workflows\/[^/@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[0];
  if (!file || isPrivate || eventName !== "push") return;
  const workflow = await readFile(join3(root, file), "utf8").catch(() => "");
  if (!/^\s+schedule:\s+(#.*\s+)*- cron:/m.test(workflow)) return;
  const message = `${file} has a schedule. After 60 days with no activity GitHub disables the whole workflow, for pushes and pull requests too. Move the schedule to a workflow of its own.`;
  notice(logLine(message), { file });
}

// src/action/commands/judge.ts
async function judgeCommand(step) {
  const { inputs, event, run } = step;
  const judgement = await group("Measure, and read the history", () => judgeRun(step));
  const { assessment, measurement, settings } = judgement;
  const earlier = judgement.series.checkpoints.filter(({ id }) => id !== assessment.checkpoint.id);
  const series = { ...judgement.series, checkpoints: [...earlier, assessment.checkpoint] };
  const withNotices = () => ({
    ...assessment.verdict,
    notices: [...assessment.verdict.notices, ...step.notices]
  });
  const { sources } = measurement;
  for (const { path, format } of sources) info(logLine(`Read ${shownPath(step, path)} (${format})`));
  if (inputs.command === "record") await group("Save the history", () => save(step, judgement));
  const reportId = await group(
    "Upload the report",
    () => uploadReport(step, { verdict: withNotices(), series, settings, sources })
  );
  const verdict = withNotices();
  const accept = event.kind === "branch" ? "dispatch" : "label";
  const markdown = renderComment(verdict, { ...linksOf(step, run.id, reportId), accept });
  info(renderVerdictText(verdict, { terminal: false }));
  annotate(verdict);
  await noticeSharedSchedule(step);
  await writeSummary(markdown);
  await setVerdict(step, verdict, series.checkpoints.length);
  if (event.kind === "pull" && event.open) {
    const shared = { pull_request: event.number, checkpoints: series.checkpoints.length, verdict };
    await group("Upload the verdict", () => share(step, shared));
    const missing = inputs.comment && await postComment(step, { pull: event.number, name: inputs.name, run, markdown });
    if (missing) (event.head.fork ? notice : warning)(logLine(missing));
  }
  if (measurement.unreadable) throw new Refusal(measurement.unreadable);
  if (inputs.failOnDegradation && ["degraded", "unjudged"].includes(verdict.status)) {
    throw new Refusal(
      `The status is ${verdict.status}, and fail-on-degradation is set. The summary says why.`
    );
  }
}
async function save(step, { stores, own, assessment, accept }) {
  if (!own) {
    info(`Nothing is stored for this ${step.eventName} run: it adds to no branch and no open pull request.`);
    return;
  }
  const { checkpoint, encoded } = assessment;
  const { id, attempt } = step.run;
  if (own.history.checkpoints.some(({ run }) => run?.id === id && run.attempt === attempt)) {
    const cure = "Give each job of a matrix, and each step, a name of its own.";
    notify(step, `This run had already recorded "${step.inputs.name}", and that is now replaced. ${cure}`);
  }
  const keepsDetail = !own.track.pull || Boolean(checkpoint.tests?.failed);
  await stores.write(own.track.pull ? { ...own, details: /* @__PURE__ */ new Map() } : own, {
    history: { checkpoints: [checkpoint], marks: accept ? [accept] : [] },
    details: new Map(keepsDetail ? [[encoded.key, encoded.bytes]] : [])
  });
}
async function share(step, shared) {
  const folder = join4(step.temp, "shared");
  await writeFiles(folder, encodeSharedVerdict(shared));
  await step.artifacts?.upload(verdictName(step.inputs.name), folder).catch((error) => {
    warning(logLine(`The verdict could not be uploaded for a workflow_run workflow: ${messageOf(error)}.`));
  });
}
export {
  judgeCommand
};
