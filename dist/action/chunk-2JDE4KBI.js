import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  FALL_RULES,
  UNCHECKED_RULES,
  downloadArtifact,
  fallenMeasure,
  shortCommit
} from "./chunk-HTSFDL7Q.js";
import {
  CacheStore,
  DETAIL_FOLDER,
  FileStore,
  HISTORY_FILE,
  MAX_ENTRY_BYTES,
  NO_CONTENTS,
  TimedOut,
  credentialsFor,
  decodeContents,
  decodeDetail,
  decodeEntry,
  encodeContents,
  encodeEntry,
  isEmpty,
  lastGoodCheckpoint,
  mergeHistories,
  newEntryId,
  notify,
  parseHistory,
  replayErrors,
  seriesOf,
  unite
} from "./chunk-4W5IN35B.js";
import {
  BRANCH_EVENTS,
  Forbidden,
  NotFound,
  PAGE_SIZE,
  Unusable,
  historyName,
  logLine,
  oneLine,
  readFiles,
  slugOf,
  writeFiles
} from "./chunk-IZ6ZQBNR.js";
import {
  git,
  identity
} from "./chunk-OPG7CT5P.js";
import {
  runningPeaks,
  sinceInstalled
} from "./chunk-IUAPAPBJ.js";
import {
  DEFAULT_NAME,
  DEFAULT_SETTINGS,
  MEASURES,
  coverage,
  exceeds,
  measuresOf,
  nameOf,
  passRate,
  readingsOf,
  timeOf,
  worseBy
} from "./chunk-B76T56ZU.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  info
} from "./chunk-OFMECGMS.js";

// src/pipeline/load-detail.ts
function loadingOnce(load) {
  const loads = /* @__PURE__ */ new Map();
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    return loading;
  };
}
async function snapshotOf(checkpoint, load) {
  if (!checkpoint) return null;
  return { checkpoint, detail: checkpoint.detail === void 0 ? null : await load(checkpoint.detail) };
}
async function snapshotsOf(checkpoints, load) {
  const snapshots = await Promise.all(checkpoints.map((checkpoint) => snapshotOf(checkpoint, load)));
  return snapshots.filter((snapshot) => snapshot !== null);
}

// src/action/stores/artifact-store.ts
import { join } from "node:path";
var MOST_PAGES = 10;
var ENOUGH = 25;
var ArtifactStore = class {
  constructor(access) {
    this.access = access;
  }
  access;
  label = "artifact";
  /** The token may not read other runs' artifacts. */
  forbidden = false;
  async list(track) {
    if (!this.access.artifacts || track.pull?.fork) return null;
    try {
      return await this.#listNewest(track);
    } catch (error) {
      if (!(error instanceof Forbidden || error instanceof NotFound)) throw error;
      this.forbidden = true;
      return null;
    }
  }
  /** Returns the entry's id, or `null` where an artifact would never be read. */
  async save(track, whole, files) {
    if (!this.access.artifacts || track.pull?.fork) return null;
    const folder = join(this.access.temp, "entry");
    await writeFiles(folder, files);
    return String(await this.access.artifacts.upload(historyName(track), folder, { replace: whole }));
  }
  async #listNewest(track) {
    const readPage = async (page) => {
      const query = { name: historyName(track), per_page: PAGE_SIZE, page };
      const { api } = this.access;
      return (await api.call(({ rest }, repo) => rest.actions.listArtifactsForRepo({ ...repo, ...query }))).data;
    };
    const { total_count: total, artifacts: first } = await readPage(1);
    const pages = Array.from({ length: Math.ceil(total / PAGE_SIZE) }, (_, index) => index + 1);
    if (timeOf2(first[0]) < timeOf2(first.at(-1))) pages.reverse();
    const copies = [];
    let read = 0;
    for (const page of pages.slice(0, MOST_PAGES)) {
      if (copies.length >= ENOUGH) break;
      const artifacts = page === 1 ? first : (await readPage(page)).artifacts;
      const own = artifacts.filter((artifact) => isFromBranch(artifact, track));
      copies.push(...own.filter(({ expired }) => !expired).map((artifact) => this.#copyOf(artifact, track)));
      if (own.some(({ expired }) => expired)) return { copies };
      read++;
    }
    return { copies, capped: read < pages.length };
  }
  #copyOf(artifact, track) {
    const { api } = this.access;
    const load = async () => {
      const { data: run } = await api.call(
        ({ rest }, repo) => rest.actions.getWorkflowRun({ ...repo, run_id: artifact.workflow_run?.id ?? 0 })
      );
      const trusted = track.pull ? run.event === "pull_request" : BRANCH_EVENTS.includes(run.event);
      return trusted ? downloadArtifact(api, artifact, MAX_ENTRY_BYTES) : null;
    };
    return { id: String(artifact.id), createdAt: timeOf2(artifact), load };
  }
};
function isFromBranch({ workflow_run: run }, { branch }) {
  return run?.head_branch === branch && Boolean(run.repository_id) && run.head_repository_id === run.repository_id;
}
function timeOf2(artifact) {
  return Date.parse(artifact?.created_at ?? "") || 0;
}

// src/action/stores/committed-file.ts
import { resolve } from "node:path";
var CommittedFile = class {
  constructor(step, atBase) {
    this.step = step;
    this.atBase = atBase;
    this.#store = new FileStore(resolve(step.cwd, step.inputs.historyFile));
  }
  step;
  atBase;
  #store;
  async read({ name, branch }) {
    const chosen = this.step.inputs.history === "file";
    const belongs = (entry) => nameOf(entry) === name && (chosen || entry.run !== void 0) && (entry.branch === void 0 ? entry.commit === void 0 : entry.branch === branch);
    const { checkpoints, marks } = await this.#readAll();
    return {
      ...NO_CONTENTS,
      history: { checkpoints: checkpoints.filter(belongs), marks: marks.filter(belongs) }
    };
  }
  write({ history }) {
    return this.#store.update((stored) => mergeHistories(stored, history));
  }
  async #readAll() {
    if (!this.atBase) return this.#store.read();
    const bytes = await this.atBase(this.#store.path);
    return bytes ? parseHistory(bytes, `${this.step.inputs.historyFile} of the base`) : NO_CONTENTS.history;
  }
};

// src/action/stores/data-branch.ts
import { rm } from "node:fs/promises";
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/git/branch-clone.ts
import { mkdir } from "node:fs/promises";
var BranchClone = class {
  constructor(folder, remote, branch) {
    this.folder = folder;
    this.remote = remote;
    this.ref = `refs/heads/${branch}`;
  }
  folder;
  remote;
  ref;
  async init() {
    await mkdir(this.folder);
    await git(this.folder, ["init", "--quiet", "--template="]);
    await git(this.folder, ["config", "core.symlinks", "false"]);
  }
  /** `null` while the remote has no such branch. */
  async remoteTip(signal) {
    const refs = await this.transfer(["ls-remote", "--", this.remote.url, this.ref], signal);
    const rows = refs.split("\n").map((line) => line.split("	"));
    return rows.find(([, ref]) => ref === this.ref)?.[0] ?? null;
  }
  /** Drops what is here for what the remote has. Returns the new tip. */
  async resetToRemote(signal) {
    await this.transfer(
      ["fetch", "--quiet", "--no-tags", "--depth=1", "--", this.remote.url, this.ref],
      signal
    );
    await git(this.folder, ["reset", "--quiet", "--hard", "FETCH_HEAD"]);
    return git(this.folder, ["rev-parse", "HEAD"]);
  }
  async commitAll(message, author) {
    await git(this.folder, ["add", "--all", "--force"]);
    const flags = ["--quiet", "--allow-empty", "--no-verify", "--no-gpg-sign", `--message=${message}`];
    await git(this.folder, ["commit", ...flags], { env: identity(author.name, author.email) });
  }
  /** Never forces. */
  async push(signal) {
    await this.transfer(
      ["push", "--quiet", "--no-verify", "--", this.remote.url, `HEAD:${this.ref}`],
      signal
    );
  }
  transfer(args, signal) {
    return git(this.folder, args, { env: credentialsFor(this.remote), signal });
  }
};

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
  const byId = new Map(
    checkpoints.map((checkpoint) => [checkpoint.id, checkpoint])
  );
  return marks.filter(({ kind }) => kind === "accept").map((accept) => ({ accept, checkpoint: byId.get(accept.checkpoint) })).reverse();
}
function flakiestTests({ checkpoints }) {
  const sightings = checkpoints.flatMap((last) => (last.flaky ?? []).map((test) => ({ test, last })));
  return [...groupBy(sightings.reverse(), ({ test }) => test).values()].flatMap((seen) => seen[0] ? { ...seen[0], count: seen.length } : []).sort((a, b) => b.count - a.count);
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

// src/render/badge.ts
var [GREY, GREEN, AMBER, RED] = ["#767676", "#2e8540", "#a86500", "#d1332e"];
var LOOKS = {
  empty: { colour: GREY },
  first: { colour: GREEN },
  degraded: { colour: RED, word: "degraded" },
  unjudged: { colour: GREY, word: "not judged" },
  unchecked: { colour: AMBER, word: "not fully checked" },
  inherited: { colour: AMBER, word: "still degraded" },
  accepted: { colour: GREEN },
  warning: { colour: GREEN },
  holding: { colour: GREEN }
};
var FIGURES = [
  { measure: coverage, word: "covered" },
  { measure: passRate, word: "passing" }
];
var CHARACTER_WIDTH = 6.3;
var PADDING = 6;
function renderBadge(series, settings) {
  const timeline = timelineOf(series, settings);
  const { colour, word } = LOOKS[standingOf(timeline).standing];
  const latest = timeline.runs.at(-1)?.checkpoint;
  const figures = FIGURES.map(({ measure, word: word2 }) => {
    const value = latest ? measure.valueOf(latest) : null;
    return value !== null && `${measure.show(value)} ${word2}`;
  });
  const message = [word, ...figures].filter(Boolean).join(" \xB7 ");
  const name = seriesName(series);
  const label = name === null ? "quality" : `quality (${oneLine(name, 40)})`;
  return draw(label, message || "no data", message ? colour : GREY).source;
}
function draw(label, message, colour) {
  const widthOf = (text) => Math.round(text.length * CHARACTER_WIDTH) + 2 * PADDING;
  const part = (text, x, fill) => html`<rect x="${x}" width="${widthOf(text)}" height="20" fill="${fill}" /><text
        x="${x + PADDING}"
        y="14"
        fill="#fff"
        textLength="${widthOf(text) - 2 * PADDING}"
        >${text}</text
      >`;
  const width = widthOf(label) + widthOf(message);
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    width="${width}"
    height="20"
    role="img"
    aria-label="${label}: ${message}"
  >
    <clipPath id="corners"><rect width="${width}" height="20" rx="3" /></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${part(label, 0, "#555")}${part(message, widthOf(label), colour)}
    </g>
  </svg>`;
}

// src/action/stores/data-branch.ts
var TRANSFER_SECONDS = 20;
var MOST_PUSHES = 50;
var AUTHOR = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com"
};
var DataBranch = class {
  constructor(step) {
    this.step = step;
    this.#clone = new BranchClone(join2(step.temp, "data-branch"), step.remote, step.inputs.historyBranch);
  }
  step;
  #clone;
  #opened;
  /** `null` while the branch does not exist. */
  #tip = null;
  async read(track) {
    await (this.#opened ??= this.#clone.init().then(() => this.#catchUp()));
    const files = this.#tip ? await readFiles(join2(this.#clone.folder, pathOf(track))) : null;
    const shownAs = `${pathOf(track)}/${HISTORY_FILE} on the branch ${this.step.inputs.historyBranch}`;
    return files?.has(HISTORY_FILE) ? decodeContents(files, shownAs) : NO_CONTENTS;
  }
  /** Never forces: a push that another got ahead of is made again on top of it. */
  async write(track, contents) {
    let inVain = 0;
    for (let pushes = 1; ; pushes++) {
      await this.#commit(track, unite(await this.read(track), contents));
      const refusal = await this.#transfer((signal) => this.#clone.push(signal).then(() => null, messageOf));
      if (refusal === null) return;
      await sleep(Math.random() * 100 * pushes);
      const moved = await this.#catchUp();
      if (!moved && ++inVain === 2 || pushes === MOST_PUSHES) throw new Error(refusal);
    }
  }
  /** Returns whether the branch had moved. */
  async #catchUp() {
    const tip = await this.#transfer((signal) => this.#clone.remoteTip(signal));
    if (!tip || tip === this.#tip) return false;
    this.#tip = await this.#transfer((signal) => this.#clone.resetToRemote(signal));
    return true;
  }
  async #commit(track, contents) {
    const folder = join2(this.#clone.folder, pathOf(track));
    const badge = renderBadge(seriesOf(contents, track.name), DEFAULT_SETTINGS);
    await rm(join2(folder, DETAIL_FOLDER), { recursive: true, force: true });
    await writeFiles(folder, encodeContents(contents).set("badge.svg", Buffer.from(badge)));
    await this.#clone.commitAll(`Update ${pathOf(track)} [skip ci]`, AUTHOR);
  }
  #transfer(work) {
    return this.step.deadlines.within(work, { seconds: TRANSFER_SECONDS });
  }
};
function pathOf({ name, branch }) {
  return `${slugOf(name)}/${slugOf(branch)}`;
}

// src/action/stores/gather.ts
var MOST_READS = 25;
async function gather(stores, track) {
  const problems = [];
  const listings = await Promise.all(
    stores.map(async (store) => {
      const listing = await store.list(track).catch((error) => {
        problems.push(`The ${store.label} store is unavailable: ${messageOf(error)}.`);
        return { copies: [], capped: true };
      });
      return listing ? [{ ...listing, store: store.label }] : [];
    })
  ).then((all) => all.flat());
  const listed = listings.flatMap(({ copies, store }) => copies.map((copy) => ({ ...copy, store })));
  const newest = (copies) => Math.max(...copies.map(({ createdAt }) => createdAt));
  const entries = [...groupBy(listed, ({ id }) => id).values()].sort((a, b) => newest(b) - newest(a));
  const union = new Union(problems);
  for (const copies of entries) await union.absorb(copies);
  const unread = entries.filter((copies) => union.lacks(copies)).length;
  if (unread > 0) {
    problems.push(`The history may have gaps: ${counted(unread, "stored run")} had to be left for later.`);
  }
  const sawAll = !listings.some(({ capped }) => capped) && unread === 0;
  const { contents, absorbed } = union;
  return { ...contents, absorbed, problems, outcome: listings.length > 0 ? union.outcome(sawAll) : "unused" };
}
var Union = class {
  constructor(problems) {
    this.problems = problems;
  }
  problems;
  contents = NO_CONTENTS;
  absorbed = /* @__PURE__ */ new Map();
  #stalled = /* @__PURE__ */ new Set();
  #tried = 0;
  #read = 0;
  #anyWhole = false;
  #anyUnusable = false;
  lacks(copies) {
    return copies.some((copy) => this.#wants(copy));
  }
  async absorb(copies) {
    for (const copy of copies) {
      if (!this.#wants(copy) || this.#stalled.has(copy.store) || this.#tried++ >= MOST_READS) continue;
      try {
        const files = await copy.load();
        if (files) this.#add(copy, decodeEntry(files));
        else this.#passOver(copy);
      } catch (error) {
        if (error instanceof TimedOut) this.#stalled.add(copy.store);
        if (error instanceof Unusable) {
          this.#anyUnusable = true;
          this.#passOver(copy);
        }
        this.problems.push(`Skipped the history's ${copy.store} entry ${copy.id}: ${messageOf(error)}.`);
      }
    }
  }
  /** Entries written during an outage are only the whole history when there is nothing else. */
  outcome(sawAll) {
    if (this.#anyWhole) return "found";
    if (!sawAll || this.#anyUnusable) return "unavailable";
    return this.#read > 0 ? "found" : "empty";
  }
  #wants({ id, store }) {
    return !this.absorbed.has(id) && !this.absorbed.has(`${store}:${id}`);
  }
  /** Only this copy is written off: the other store's may be sound. */
  #passOver({ id, store, createdAt }) {
    this.absorbed.set(`${store}:${id}`, createdAt);
  }
  #add({ id, createdAt }, entry) {
    this.contents = unite(entry, this.contents);
    for (const [other, time] of entry.absorbed) this.absorbed.set(other, time);
    this.absorbed.set(id, createdAt);
    this.#anyWhole ||= entry.whole;
    this.#read++;
  }
};

// src/action/stores/history-stores.ts
var CACHE_ALONE = "so the history is read from the cache alone: it is gone after 7 days without a run";
var HistoryStores = class {
  constructor(step, atBase) {
    this.step = step;
    const { event, inputs, ref, defaultBranch } = step;
    const base = event.kind === "branch" ? event.branch : event.base.branch;
    if (inputs.history === "branch" && [base, defaultBranch].includes(inputs.historyBranch)) {
      throw new Refusal(`The history-branch ${inputs.historyBranch} holds code. Name a branch of its own.`);
    }
    const branches = event.kind === "pull" ? [event.base.branch, defaultBranch] : [defaultBranch];
    const readableRefs = [ref, ...branches.map((branch) => `refs/heads/${branch}`)];
    this.#cache = new CacheStore({ ...step, readableRefs });
    this.#artifacts = new ArtifactStore(step);
    this.#permanent = { branch: new DataBranch(step), file: new CommittedFile(step, atBase) };
  }
  step;
  #cache;
  #artifacts;
  #permanent;
  #reads = /* @__PURE__ */ new Map();
  #details = /* @__PURE__ */ new Map();
  /** From any track that was read. */
  loadDetail = loadingOnce((key) => {
    const bytes = this.#details.get(key);
    return Promise.resolve(bytes ? decodeDetail(bytes) : null);
  });
  /** Asks the stores once for each track. */
  async read(where) {
    const track = { ...where, name: this.step.inputs.name };
    const reading = this.#reads.get(historyName(track)) ?? this.#read(track);
    this.#reads.set(historyName(track), reading);
    const stored = await reading;
    for (const [key, bytes] of stored.details) this.#details.set(key, bytes);
    return stored;
  }
  async #read(track) {
    const [{ problems, ...gathered }, permanent] = await Promise.all([
      gather([this.#cache, this.#artifacts], track),
      this.#readPermanent(track)
    ]);
    for (const problem of problems) notify(this.step, problem);
    if (track.pull) return { ...gathered, track };
    this.#sayWhatIsMissing();
    const inActions = this.step.inputs.history === "actions";
    let contents = unite(gathered, permanent ?? NO_CONTENTS);
    let found = gathered.outcome === "found" || !isEmpty(permanent ?? NO_CONTENTS);
    if (inActions ? gathered.outcome === "empty" : permanent && isEmpty(permanent)) {
      const former = await this.#readFormerStores(track);
      contents = unite(contents, former);
      found ||= !isEmpty(former);
    }
    const doubt = !permanent || gathered.outcome === "unavailable" || inActions && gathered.outcome === "unused";
    return { ...gathered, ...contents, track, outcome: found ? "found" : doubt ? "unavailable" : "empty" };
  }
  /** Writes what was stored together with `news`. Returns whether any store took it. */
  async write(stored, news) {
    const whole = stored.outcome !== "unavailable" || news.history.marks.some(({ kind }) => kind === "reset");
    const entry = { ...unite(stored, news), whole, absorbed: stored.absorbed };
    const saved = await Promise.all([
      this.#writeEntry(stored.track, entry),
      this.#writePermanent(stored.track, entry)
    ]);
    if (!saved.includes(true)) notify(this.step, "This run could not be saved in any store.");
    return saved.includes(true);
  }
  /** `null` when it is unavailable. */
  async #readPermanent(track) {
    const { history } = this.step.inputs;
    if (history === "actions" || track.pull) return NO_CONTENTS;
    return this.#permanent[history].read(track).catch((error) => {
      notify(this.step, `The history ${history} could not be read. ${messageOf(error)}`);
      return null;
    });
  }
  /** A store that holds nothing yet may have been switched to. Most never were, so a failure is no outage. */
  async #readFormerStores(track) {
    let contents = NO_CONTENTS;
    for (const [name, store] of Object.entries(this.#permanent)) {
      if (name === this.step.inputs.history) continue;
      try {
        contents = unite(contents, await store.read(track));
      } catch (error) {
        info(logLine(`No history was carried over from a ${name}: ${messageOf(error)}`));
      }
    }
    return contents;
  }
  #sayWhatIsMissing() {
    const { inputs, artifacts } = this.step;
    if (inputs.history !== "actions") return;
    if (!artifacts) {
      notify(this.step, `This server has no artifacts, ${CACHE_ALONE}. "history: branch" keeps it for good.`);
    } else if (this.#artifacts.forbidden) {
      const overlap = "and runs that overlap can lose a checkpoint";
      notify(this.step, `The job lacks the permission "actions: read", ${CACHE_ALONE}, ${overlap}.`);
    }
  }
  /** The artifact goes first: its id names both copies, so that a reader fetches only one. */
  async #writeEntry(track, entry) {
    const files = encodeEntry(entry);
    const failed = (store) => (error) => {
      notify(this.step, `The history could not be saved ${store}: ${messageOf(error)}.`);
      return null;
    };
    const id = await this.#artifacts.save(track, entry.whole, files).catch(failed("as an artifact"));
    const cached = await this.#cache.save(track, { id: id ?? newEntryId(), whole: entry.whole }, files).catch(failed("in the cache"));
    return id !== null || cached === true;
  }
  async #writePermanent(track, contents) {
    const { history } = this.step.inputs;
    if (history === "actions" || track.pull) return false;
    if (history === "file") return this.#permanent.file.write(contents).then(() => true);
    try {
      await this.#permanent.branch.write(track, contents);
      return true;
    } catch (error) {
      const needs = 'It needs the permission "contents: write", and no rule against pushing to it.';
      notify(this.step, `The data branch could not be written. ${needs} ${messageOf(error)}`);
      return false;
    }
  }
};

export {
  snapshotOf,
  snapshotsOf,
  isOwnError,
  pastFindingsOf,
  newErrors,
  withoutRepeats,
  timelineOf,
  standingOf,
  breaksOf,
  acceptsOf,
  flakiestTests,
  Html,
  html,
  jsonElement,
  STANDINGS,
  firstStep,
  remarkOn,
  showTime,
  beforeCommit,
  seriesName,
  extentOf,
  latestOf,
  peakNotes,
  renderBadge,
  HistoryStores
};
