import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  acceptOf,
  placementOf
} from "./chunk-EYHZ6X6F.js";
import {
  assess,
  measure,
  openProject,
  ownFilesOf,
  readDiff,
  resolvePlan,
  runUntrusted,
  withErrorsAccepted
} from "./chunk-WDKQTF2J.js";
import {
  commitUrl,
  creditOf,
  describeUnmoved,
  encodeSharedVerdict,
  headlineOf,
  latestVerdictOf,
  projectTableOf,
  qualifierOf,
  renderComment
} from "./chunk-N7SQLHZR.js";
import "./chunk-LNBNYR3X.js";
import "./chunk-EOAFRRRA.js";
import "./chunk-AOOTCRTQ.js";
import "./chunk-WDEGOYWI.js";
import {
  conversationsOf,
  plainTable,
  require_picocolors
} from "./chunk-XUD2LHQZ.js";
import "./chunk-3W3FSWPT.js";
import {
  HistoryStores,
  Html,
  STANDINGS,
  acceptsOf,
  beforeCommit,
  breaksOf,
  extentOf,
  firstStep,
  flakiestTests,
  html,
  isOwnError,
  jsonElement,
  latestOf,
  remarkOn,
  renderBadge,
  seriesName,
  showTime,
  standingOf,
  timelineOf,
  withoutRepeats
} from "./chunk-2JDE4KBI.js";
import {
  ACCEPT_LABEL,
  NO_CHANGE,
  annotate,
  baselineAge,
  causesOf,
  describeFigures,
  figureRowsOf,
  figureTable,
  isAccepted,
  isOnlySentence,
  keysOf,
  leastRange,
  linesOf,
  linksOf,
  listingOf,
  mergedPullsOf,
  particularsOf,
  peakWord,
  postComment,
  pullNumbered,
  queuedPulls,
  setVerdict,
  shortCommit,
  showChange,
  showPercent,
  showValue,
  unnamedInherited,
  writeSummary
} from "./chunk-HTSFDL7Q.js";
import "./chunk-UEYDEIVQ.js";
import "./chunk-55NCCOWW.js";
import "./chunk-M2C7FSHR.js";
import "./chunk-SNGZ6XK4.js";
import "./chunk-YF4VP3L5.js";
import "./chunk-2AQQYQZR.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-SZSND5NY.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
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
} from "./chunk-4W5IN35B.js";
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
} from "./chunk-IZ6ZQBNR.js";
import "./chunk-YR62PZ3A.js";
import {
  glob
} from "./chunk-2IXSW4MY.js";
import {
  readFileAt
} from "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-IUAPAPBJ.js";
import {
  DEFAULT_NAME,
  GATED_MEASURES,
  MEASURES,
  exceeds,
  highest,
  nameOf,
  passRate,
  testTime,
  timeOf,
  worseBy
} from "./chunk-B76T56ZU.js";
import {
  counted,
  grouped
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import "./chunk-AHIOAPCW.js";
import {
  percentOf
} from "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  group,
  info,
  notice,
  warning
} from "./chunk-OFMECGMS.js";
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
var inline = (file) => read(file).replace(/^import .*\n|^export /gm, "");
function readPageAssets() {
  return {
    style: [
      read(new URL("../../node_modules/uplot/dist/uPlot.min.css", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      read(new URL("../render/page/browser/page.css", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts"))
    ].join("\n"),
    script: [
      read(new URL("../../node_modules/uplot/dist/uPlot.iife.min.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/dom.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/details.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/zoom.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/picking.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts")),
      inline(new URL("../render/page/browser/charts.js", "file:///tmp/team/w/lead/src/pipeline/page-assets.ts"))
    ].join("\n")
  };
}

// src/render/page/chart-data.ts
var MOST_FINDINGS = 10;
var MOST_NAMES = 5;
var COLOURS = 6;
function chartData(timeline, conversations2, settings) {
  const turns = new Set(conversations2.flatMap((conversation) => conversation.turns));
  const shown = [
    ...timeline.runs,
    ...timeline.steps.filter(({ checkpoint }) => checkpoint.partial && turns.has(checkpoint))
  ];
  const indexes = new Map(shown.map(({ checkpoint }, index) => [checkpoint, index]));
  const starts = new Set(
    conversations2.map((conversation) => conversation.turns.find(({ partial }) => !partial))
  );
  return {
    points: shown.map((step) => ({
      ...pointOf(step, settings),
      ...starts.has(step.checkpoint) && { startsConversation: true }
    })),
    trends: chartedCourses(timeline).map((course, index) => ({
      id: chartId(course.measure, index),
      ...trendOf(course, timeline.runs, settings)
    })),
    conversations: conversations2.map((conversation, index) => conversationOf(conversation, index + 1, shown, indexes)).reverse()
  };
}
function chartedCourses({ courses }) {
  return courses.filter(({ values }) => values.some((value) => value !== null));
}
function chartId(measure2, index) {
  return MEASURES.includes(measure2) ? measure2.id : `metric-${index}`;
}
function colourOf(measure2) {
  return `line-${MEASURES.includes(measure2) ? MEASURES.indexOf(measure2) % (COLOURS - 1) : COLOURS - 1}`;
}
function pageFindings(findings) {
  const all = withoutRepeats(findings);
  const shown = all.slice(0, MOST_FINDINGS).map(({ message, level, inherited, names, count }) => {
    const named = names.slice(0, MOST_NAMES).map((name) => oneLine(name, 200));
    return {
      message: `${oneLine(message, 300)}${inherited ? " (inherited)" : ""}`,
      tone: inherited ? "inherited" : level === "error" ? "error" : "warning",
      ...named.length > 0 && {
        names: count > named.length ? [...named, `and ${grouped(count - named.length)} more`] : named
      }
    };
  });
  return all.length > shown.length ? [...shown, { message: `and ${all.length - shown.length} more`, tone: "warning" }] : shown;
}
function pointOf({ checkpoint, findings, accept }, settings) {
  const { response_count: response, unjudged } = checkpoint;
  const told = [
    ...pageFindings(findings),
    ...unjudged ? [{ message: `Not judged: ${oneLine(unjudged, 300)}`, tone: "warning" }] : []
  ];
  return {
    time: showTime(checkpoint),
    work: beforeCommit(checkpoint) || void 0,
    commit: shortCommit(checkpoint.commit) ? checkpoint.commit : void 0,
    place: [
      oneLine(checkpoint.branch ?? "", 60),
      checkpoint.pull_request !== void 0 && `pull request ${checkpoint.pull_request}`,
      response !== null && !checkpoint.run && `response ${response}`,
      checkpoint.partial && "partial run",
      checkpoint.backfilled && "measured later"
    ].filter(Boolean).join(" \xB7 "),
    figures: oneLine(
      describeFigures(checkpoint.partial ? { ...checkpoint, coverage: null } : checkpoint, settings.metrics),
      500
    ),
    findings: told.length > 0 ? told : void 0,
    accepted: accept && (oneLine(accept.reason ?? "") || "no reason given")
  };
}
function rounded(value) {
  return value === null ? null : Number(value.toPrecision(Math.abs(value) < 1e3 ? 5 : 12));
}
function errorsAbout({ id }, steps) {
  return steps.flatMap(
    (step, index) => step?.findings.some((finding) => isOwnError(finding) && finding.measure === id) ? index : []
  );
}
function trendOf(course, runs, { threshold }) {
  const { measure: measure2, values, peaks } = course;
  const errors = errorsAbout(measure2, runs);
  const floorAt = (peak, index) => peak === null || runs[index]?.checkpoint.backfilled ? null : rounded(Math.max(0, peak - threshold));
  return {
    colour: colourOf(measure2),
    unit: measure2.unit.length === 1 ? measure2.unit : "",
    leastRange: leastRange(measure2, highest(values.map((value) => Math.abs(value ?? 0)))),
    values: values.map(rounded),
    peaks: peaks.map(rounded),
    floors: measure2.gate && peaks.map(floorAt),
    errors,
    falls: startsOfFalls(course, errors)
  };
}
function startsOfFalls({ measure: measure2, values }, errors) {
  const fellAt = (index) => {
    const [was = null, is = null] = [values[index - 1], values[index]];
    return was !== null && is !== null && exceeds(worseBy(measure2, was, is), 0);
  };
  const starts = errors.filter((index, at) => errors[at - 1] !== index - 1 && fellAt(index)).map((index) => {
    while (fellAt(index - 1)) index--;
    return index;
  });
  return [...new Set(starts)];
}
function conversationOf({ turns, responses: total, fellAt }, number, shown, indexes) {
  const byResponse = [...new Map(turns.map((turn) => [turn.response_count ?? 0, turn]))].sort(
    ([a], [b]) => a - b
  );
  const points = byResponse.map(([, turn]) => indexes.get(turn) ?? 0);
  return {
    title: `Conversation ${number} \xB7 ${turns[0] ? showTime(turns[0], "second") : ""}`,
    outcome: fellAt === null ? `Held for ${counted(total, "response")}` : `Began to fall at response ${fellAt} of ${total}`,
    fellAt,
    responses: byResponse.map(([response]) => response),
    lines: GATED_MEASURES.map((measure2) => ({
      colour: colourOf(measure2),
      // Of a partial run only the pass rate means anything.
      values: byResponse.map(
        ([, turn]) => turn.partial && measure2 !== passRate ? null : rounded(measure2.valueOf(turn))
      ),
      errors: errorsAbout(
        measure2,
        points.map((index) => shown[index])
      )
    })),
    points
  };
}

// src/render/page/chart-sections.ts
var KEYS_HINT = "The arrow keys read its points, and Enter opens one.";
function overTime(timeline, { threshold }) {
  const courses = chartedCourses(timeline);
  return courses.length > 0 && html`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${courses.map(figureRow)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${counted(threshold, "point")} of it</li>
          <li class="fall">A fall starts</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint for-mouse">
        Each step is one checkpoint; click to open it. Drag to zoom and double-click to go back. On a focused
        chart, the arrow keys move a step, Page Up and Page Down move between findings, Shift with either
        chooses a stretch, Enter opens the point or zooms to the stretch, and 0 shows all.
      </p>
      <p class="muted hint for-touch">Each step is one checkpoint; tap to open it. Pinch to zoom.</p>
    </section>`;
}
function figureRow(course, index) {
  const { measure: measure2, now, change, peak } = latestOf(course);
  const step = change === null ? "" : showChange(measure2, change);
  const isNeutral = change === null || step === NO_CHANGE || measure2.better === null;
  const direction = isNeutral ? "muted" : change > 0 === (measure2.better === "higher") ? "better" : "worse";
  const label = oneLine(measure2.label, 60);
  return html`<div class="figure ${colourOf(measure2)}">
    <div class="reading">
      <h3>${label}</h3>
      <p class="now">
        ${showValue(measure2, now)}
        <span class="${direction}" title="Since the checkpoint before">${step}</span>
      </p>
      <p class="muted best">
        ${peak !== null && `${peakWord([measure2])} ${measure2.show(peak)}${course.peakNote ? `, ${course.peakNote}` : ""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${chartId(measure2, index)}"
      tabindex="0"
      role="application"
      aria-label="${label} over time. ${KEYS_HINT}"
    ></div>
  </div>`;
}
function conversations(count) {
  return count > 0 && html`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${GATED_MEASURES.map((measure2) => html`<li class="line ${colourOf(measure2)}">${measure2.label}</li>`)}
          <li class="fall">A fall starts</li>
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
var DETAILS = html`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;

// src/render/trend/since.ts
function sinceLists(since) {
  const named = (name) => ({ name });
  const time = (milliseconds) => testTime.show(milliseconds / 1e3);
  const lists = [
    {
      title: "Tests broken",
      items: since.broken.map(({ test, commit, message }) => ({
        name: test,
        note: message,
        brokenBy: commit
      }))
    },
    { title: "Tests mended", items: since.mended.map(named) },
    { title: "Tests removed", items: since.removed.map(named) },
    { title: "Files that lost most coverage", items: since.coverage_lost.map(moveOf) },
    { title: "Files that gained most coverage", items: since.coverage_gained.map(moveOf) },
    {
      title: "Lint by rule",
      items: since.lint.map(({ rule, before, after }) => ({
        name: rule,
        note: `${grouped(before)} \u2192 ${grouped(after)}`
      }))
    },
    {
      title: "Slowest tests",
      items: since.slowest.map(({ test, duration, before }) => ({
        name: test,
        note: before === null ? `${time(duration)}, new` : `${time(before)} \u2192 ${time(duration)}`
      }))
    },
    {
      title: "Flakiest tests since then",
      items: since.flakiest.map(({ test, runs }) => ({ name: test, note: counted(runs, "time") }))
    }
  ];
  return lists.filter(({ items }) => items.length > 0);
}
function sinceTally({ broken, mended, removed, added }) {
  const counts = { broken: broken.length, mended: mended.length, removed: removed.length, added };
  return `Tests: ${Object.entries(counts).map(([word, count]) => `${grouped(count)} ${word}`).join(", ")}.`;
}
function moveOf({ path, before, after }) {
  const now = `${showPercent(percentOf(after))} (${grouped(after.covered)} of ${grouped(after.total)})`;
  return {
    name: path,
    note: before.total === 0 ? `new, ${now}` : `${showPercent(percentOf(before))} \u2192 ${now}`
  };
}

// src/render/page/list-sections.ts
var MOST_ROWS = 10;
var MOST_BREAKS = 20;
function summary({ series, timeline, names }, title) {
  const { standing, findings } = standingOf(timeline);
  const remark = oneLine(remarkOn(timeline, findings));
  return html`<header>
    <h1>${title}</h1>
    <p class="muted">
      ${standing === "empty" ? oneLine(firstStep({ names })) : `${extentOf(series)}. Times are UTC.`}
    </p>
    <div class="standing ${standing}">
      <strong>${STANDINGS[standing]}</strong>
      ${remark && html`<p>${remark}</p>`} ${findingList(pageFindings(findings))}
    </div>
  </header>`;
}
function changesSince({ repositoryUrl }, since) {
  const cards = sinceLists(since).map(({ title, items }) => {
    const rows = items.map(
      ({ name, note, brokenBy: commit }) => html`<li class="row">
          <code>${oneLine(name, 300)}</code>
          <span class="muted"
            >${commit && html`at ${commitOf({ commit }, repositoryUrl)} `}${oneLine(note ?? "", 200)}</span
          >
        </li>`
    );
    return html`<article class="card">
      <h3>${title}</h3>
      ${foldedList(rows, title)}
    </article>`;
  });
  return html`<section id="since">
    <div class="heading">
      <h2>Since ${showTime(since.from, "day")}</h2>
      <p class="muted">
        From ${commitOf(since.from, repositoryUrl) || "the checkpoint of that day"}. ${sinceTally(since)}
      </p>
    </div>
    ${since.notices.map((notice2) => html`<p class="note">${oneLine(notice2)}</p>`)}
    <div class="cards">${cards}</div>
  </section>`;
}
function breaks({ timeline, repositoryUrl }) {
  const all = breaksOf(timeline);
  const rows = all.slice(0, MOST_BREAKS).map(
    ({ checkpoint, findings }) => html`<li class="entry">
        <p>${showTime(checkpoint)} ${commitOf(checkpoint, repositoryUrl)}</p>
        ${findingList(pageFindings(findings))}
      </li>`
  );
  return listSection("Where things broke", rows, all.length, 5);
}
function flakyTests({ series }) {
  const tests = flakiestTests(series);
  const rows = tests.slice(0, MOST_ROWS).map(
    ({ test, count, last }) => html`<li class="row">
        <code>${oneLine(test, 300)}</code>
        <span class="muted">${counted(count, "time")}, last on ${showTime(last, "day")}</span>
      </li>`
  );
  return listSection("Flakiest tests", rows, tests.length);
}
function acceptedDrops({ series, repositoryUrl }) {
  const rows = acceptsOf(series).map(
    ({ accept, checkpoint }) => html`<li class="entry">
        <p>${showTime(accept)} ${commitOf(checkpoint ?? {}, repositoryUrl)}</p>
        <p class="note accept">${oneLine(accept.reason ?? "") || "No reason given"}</p>
      </li>`
  );
  return listSection("Accepted drops", rows, rows.length);
}
function latestCheckpoints({
  timeline: { runs },
  settings,
  repositoryUrl
}) {
  const rows = runs.slice(-MOST_ROWS).reverse().map((step) => {
    const { time, place, figures, findings = [], accepted } = pointOf(step, settings);
    const errors = new Set(step.findings.filter(isOwnError).map(({ rule }) => rule));
    return html`<li>
        <details>
          <summary>
            <span>${time} ${commitOf(step.checkpoint, repositoryUrl)}</span>
            <span class="worse">${oneLine([...errors].join(", "), 100)}</span>
            <span class="muted figures">${figures}</span>
          </summary>
          <p class="muted">${place}</p>
          ${findings.length > 0 ? findingList(findings) : html`<p>No findings.</p>`}
          ${accepted && html`<p class="note accept">Accepted: ${accepted}</p>`}
        </details>
      </li>`;
  });
  return listSection("Latest checkpoints", rows, runs.length);
}
function commitOf(point, repositoryUrl) {
  const [short, url] = [shortCommit(point.commit), commitUrl(repositoryUrl, point.commit)];
  if (!short) return beforeCommit(point);
  return html`${beforeCommit(point)}${url ? html`<a class="commit" href="${url}">${short}</a>` : html`<code>${short}</code>`}`;
}
function findingList(findings) {
  return findings.map(
    ({ message, tone, names = [] }) => html`<div class="note ${tone}">${message}${names.map((name) => html`<code>${name}</code>`)}</div>`
  );
}
function listSection(title, rows, total, inView = MOST_ROWS) {
  return rows.length > 0 && html`<section>
      <div class="heading">
        <h2>${title}</h2>
        ${total > rows.length && html`<p class="muted">${rows.length} of ${grouped(total)}</p>`}
      </div>
      <div class="card">${foldedList(rows, title, inView)}</div>
    </section>`;
}
function foldedList(rows, label, inView = MOST_ROWS) {
  const rest = rows.slice(inView);
  return html`<ul class="list" aria-label="${label}">
      ${rows.slice(0, inView)}
    </ul>
    ${rest.length > 0 && html`<details class="more">
        <summary>${grouped(rest.length)} more</summary>
        <ul class="list">
          ${rest}
        </ul>
      </details>`}`;
}

// src/render/page.ts
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
function renderPage(series, settings, assets, extras = {}) {
  const { repositoryUrl, since, responseCounts } = extras;
  const name = seriesName(series);
  const title = `Quality trend${name === null ? "" : ` of ${oneLine(name, 100)}`}`;
  const timeline = timelineOf(series, settings);
  const conversations2 = conversationsOf(series.checkpoints, settings, responseCounts);
  const data = {
    ...chartData(timeline, conversations2, settings),
    commitsUrl: repositoryUrl && `${repositoryUrl}/commit/`
  };
  const content = { series, timeline, settings, ...extras };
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
    summary(content, title),
    overTime(timeline, settings),
    since && changesSince(content, since),
    breaks(content),
    conversations(conversations2.length),
    flakyTests(content),
    acceptedDrops(content),
    latestCheckpoints(content)
  ]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${DETAILS} ${jsonElement("data", data)}
        ${new Html(`<script type="module">${assets.script}</script>`)}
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
