import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  INSTALL_FOLDERS,
  isTestFile,
  sizeLimit
} from "./chunk-VA2JE2YS.js";
import {
  ancestorsAmong,
  interleave,
  isHistoryFile,
  parseHistory,
  readFileAt,
  repositoryPath,
  selectSeries
} from "./chunk-E2OQ7CQP.js";
import {
  groupBy,
  nameOf,
  timeOf
} from "./chunk-HVCE6KNY.js";
import {
  counted,
  grouped,
  percent
} from "./chunk-NQKJM4BP.js";
import {
  git,
  gitBytes,
  gitPaths,
  identity,
  pathList,
  tryGit
} from "./chunk-OPG7CT5P.js";
import {
  totalOf
} from "./chunk-EXWYAK54.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/git/files.ts
function untrackedPaths(root) {
  return gitPaths(root, ["ls-files", "-z", "--others", "--exclude-standard"]);
}
async function ignoredPaths(root) {
  const flags = ["--porcelain", "-z", "--ignored=matching", "-uall", "--no-renames"];
  const entries = await gitPaths(root, ["status", ...flags]);
  return entries.flatMap((entry) => entry.startsWith("!! ") ? [entry.slice(3)] : []);
}
function changedPaths(root, from, to) {
  return gitPaths(root, ["diff-tree", "-r", "-z", "--name-only", "--end-of-options", from, to]);
}

// src/git/revisions.ts
function resolveRevision(root, revision) {
  return tryGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", revision]);
}
function commitAt(root, revision) {
  return resolveRevision(root, `${revision}^{commit}`);
}
function treeAt(root, revision) {
  return resolveRevision(root, `${revision}^{tree}`);
}
function tipOf(root, branch) {
  return commitAt(root, `refs/heads/${branch}`);
}
async function isAncestor(root, older, newer) {
  return await tryGit(root, ["merge-base", "--is-ancestor", "--end-of-options", older, newer]) !== null;
}
function mergeBase(root, first, second) {
  return tryGit(root, ["merge-base", "--end-of-options", first, second]);
}
async function areAllPushed(root, older, newer) {
  return !await git(root, ["rev-list", "--max-count=1", newer, "--not", older, "--remotes"]);
}
async function readReflog(root) {
  const log = await tryGit(root, ["reflog", "show", "--no-show-signature", "--format=%H %gs", "HEAD", "--"]);
  return [...(log ?? "").matchAll(/^(\w+) (.*)$/gm)].map(([, id = "", action = ""]) => ({ id, action }));
}

// src/git/snapshot.ts
import { lstatSync } from "node:fs";
import { cp } from "node:fs/promises";
import { resolve } from "node:path";

// src/git/trees.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/git/branches.ts
var OWN_IDENTITY = identity("quality-ratchet", "quality-ratchet@localhost");
async function isBranchName(root, name) {
  return await tryGit(root, ["check-ref-format", "--branch", name]) === name;
}
async function switchTo(root, place) {
  const target = place.branch ? [place.branch] : ["--detach", place.commit];
  await git(root, ["switch", "--quiet", "--no-overwrite-ignore", ...target]);
}
async function switchToNewBranch(root, branch) {
  await git(root, ["switch", "--quiet", "--no-track", "--create", branch]);
}
async function moveBranch(root, branch, commit) {
  await git(root, ["branch", "--force", "--no-track", branch, commit]);
}
async function deleteBranch(root, branch) {
  await git(root, ["branch", "--delete", "--force", branch]);
}
async function pullFastForward(root) {
  await git(root, ["pull", "--ff-only"]);
}
async function setRef(root, ref, commit, keepOlder = false) {
  await git(root, ["update-ref", ...keepOlder ? ["--create-reflog"] : [], ref, commit], {
    env: OWN_IDENTITY
  });
}
async function refsMatching(root, patterns) {
  return (await git(root, ["for-each-ref", "--format=%(refname)", ...patterns])).split("\n").filter(Boolean);
}

// src/git/trees.ts
var SETTINGS = ["-c", "core.safecrlf=false", "-c", "core.splitIndex=false"];
async function withOwnIndex(root, work) {
  const folder = await mkdtemp(join(tmpdir(), "quality-ratchet-"));
  const env = { GIT_INDEX_FILE: join(folder, "index"), GIT_LITERAL_PATHSPECS: "1" };
  try {
    return await work((args, input) => git(root, [...SETTINGS, ...args], { env, input }), env.GIT_INDEX_FILE);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
async function editTree(root, tree, command, paths) {
  if (paths.length === 0) return tree;
  return withOwnIndex(root, async (indexed) => {
    await indexed(["read-tree", tree]);
    await indexed(command, pathList(paths));
    return indexed(["write-tree"]);
  });
}
function treeWithFiles(root, tree, paths) {
  return editTree(root, tree, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], paths);
}
function treeWithPathsFrom(root, tree, source, paths) {
  return editTree(
    root,
    tree,
    ["reset", "--quiet", source, "--pathspec-from-file=-", "--pathspec-file-nul"],
    paths
  );
}
function stagedTree(root) {
  return tryGit(root, ["write-tree"]);
}
function commitTree(root, tree, parents, message) {
  const flags = parents.flatMap((parent) => ["-p", parent]);
  return git(root, ["commit-tree", "--no-gpg-sign", ...flags, "-m", message, tree], { env: OWN_IDENTITY });
}

// src/git/snapshot.ts
async function snapshotTree(root, options = {}) {
  const [index, untracked] = await Promise.all([
    git(root, ["rev-parse", "--git-path", "index"]),
    untrackedFiles(root, options)
  ]);
  return withOwnIndex(root, async (indexed, indexFile) => {
    if (lstatSync(resolve(root, index), { throwIfNoEntry: false }))
      await cp(resolve(root, index), indexFile, { preserveTimestamps: true, dereference: true });
    await indexed(["add", "--update"]);
    if (untracked.length > 0) {
      const input = Buffer.from(pathList(untracked), "latin1");
      await indexed(["update-index", "--add", "--remove", "-z", "--stdin"], input);
    }
    return indexed(["write-tree"]);
  });
}
async function untrackedFiles(root, { skipLarge }) {
  const excludes = INSTALL_FOLDERS.map((folder) => `--exclude=${folder}`);
  const listed = await gitBytes(root, ["ls-files", "-z", "--others", "--exclude-standard", ...excludes]);
  const paths = listed.toString("latin1").split("\0").slice(0, -1);
  const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  const isLarge = (path) => {
    const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, "latin1")]);
    return (lstatSync(file, { throwIfNoEntry: false })?.size ?? 0) > sizeLimit(path);
  };
  return paths.filter(
    (path) => !path.endsWith("/") && !environments.some((folder) => path.startsWith(folder)) && !(skipLarge && !isTestFile(path) && isLarge(path))
  );
}

// src/pipeline/examine-change.ts
var NoRepository = class extends Refusal {
};
async function examineChange({ results, baseline }, settings, sources) {
  const { readDiff, probe } = sources;
  if (!readDiff) return { change: null, unchecked: [] };
  let diff;
  let change;
  try {
    diff = await readDiff();
    const { describeChange } = await import("./describe-Q7SCCE6O.js");
    change = await describeChange(diff, { ...sources, coverage: results.coverage });
  } catch (error) {
    const rules = ["gate-weakened", "answer-hard-coded"];
    if (results.coverage) rules.push("coverage-lost");
    if (settings.minPatchCoverage !== void 0) rules.push("patch-coverage");
    if (probe) rules.push("expectation-changed", "change-unchecked");
    const gap = { cause: `There is no diff: ${messageOf(error)}`, permanent: error instanceof NoRepository };
    return { change: null, unchecked: rules.map((rule) => ({ rule, ...gap })) };
  }
  return { change, probes: baseline ? await probe?.({ diff, baseline, results }) : void 0, unchecked: [] };
}

// src/pipeline/work-tree.ts
function treeOf({ root }) {
  return snapshotTree(root, { skipLarge: true });
}
async function haveSameWork(workspace, first, second) {
  if (first === second) return true;
  const paths = await changedPaths(workspace.root, first, second).catch(() => null);
  return paths?.every((path) => isHistoryFile(workspace, path)) ?? false;
}
async function treeMeasured({ repository }, { tree, commit }) {
  if (!repository) throw new NoRepository("this is not a git repository.");
  for (const revision of [tree, commit]) {
    const found = revision && await treeAt(repository.root, revision);
    if (found) return found;
  }
  throw new Refusal(commit ? `the commit ${commit.slice(0, 7)} is not in this clone.` : "the baseline names no commit.");
}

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

// src/engine/lineage.ts
function lineageOf(branch, moves) {
  const known = /* @__PURE__ */ new Map();
  for (const { id, action } of moves.toReversed()) {
    const [, from, to] = /^(?:checkout: moving from|Branch: renamed) (\S+) to (\S+)$/.exec(action.replaceAll("refs/heads/", "")) ?? [];
    if (from === void 0 || to === void 0) continue;
    const source = known.get(from) ?? { names: [from] };
    known.set(from, source);
    if (action.startsWith("Branch")) {
      source.names.push(to);
      known.delete(from);
      known.set(to, source);
    } else if (!known.has(to)) known.set(to, { names: [to], parent: source, start: id });
  }
  const own = branch === void 0 ? void 0 : known.get(branch) ?? { names: [branch] };
  const parents = /* @__PURE__ */ new Set();
  for (let parent = own?.parent; parent; parent = parent.parent) for (const name of parent.names) parents.add(name);
  return {
    // A former name that has been given to another branch since is that branch's.
    names: new Set(own?.names.filter((name) => (known.get(name) ?? own) === own)),
    parents,
    starts: new Map([...known].flatMap(([name, { start }]) => start ? [[name, start]] : []))
  };
}

// src/pipeline/series-members.ts
var BRANCHES_EXAMINED = 5;
async function entriesOfBranch(checkout, shared, local) {
  const { root, branch, commit: head } = checkout.repository;
  const checkpoints = [...shared.checkpoints, ...local.checkpoints];
  const entries = [...checkpoints, ...shared.marks, ...local.marks];
  const isOwn = (entry) => entry.branch === void 0 ? entry.commit === void 0 : entry.branch === branch;
  const members = new Set(entries.filter(isOwn).map(({ id }) => id));
  if (entries.every(isOwn) || !head) return members;
  const lineage = lineageOf(branch, await readReflog(root));
  const ancestors = await ancestorsAmong(root, entries.flatMap((entry) => isOwn(entry) ? [] : entry.commit ?? []));
  const start = lineage.starts.get(branch ?? "");
  if (start) ancestors.add(start);
  const isAncestral = ({ commit = "" }) => ancestors.has(commit);
  const isInherited = (entry) => lineage.names.has(entry.branch ?? "") || isAncestral(entry) && (entry.branch === void 0 || lineage.parents.has(entry.branch));
  const add = (found) => found.forEach(({ id }) => members.add(id));
  add([...shared.checkpoints, ...shared.marks].filter(isInherited));
  add(checkpoints.filter((point) => lineage.names.has(point.branch ?? "") || isAncestral(point) && !(point.dirty && point.branch)));
  add((await cameAlong(checkout, local.checkpoints, members)).filter(isAncestral));
  add(predecessorsOf(members, checkpoints));
  const left = (found) => found.some(({ id }) => !members.has(id));
  if (!left(shared.checkpoints) && !left(shared.marks)) return members;
  const committed = await committedEntries(checkout, head);
  const others = [...groupBy(shared.checkpoints.filter(({ id }) => !members.has(id)), (point) => point.branch).values()];
  for (const [index, line] of others.reverse().entries()) {
    const inCommit = line.filter(({ id }) => committed.has(id));
    const last = line.at(-1);
    const examined = index < BRANCHES_EXAMINED && last;
    const arrived = examined ? await hasArrived(checkout, last, inCommit.includes(last)) : void 0;
    if (arrived !== false) add(arrived ? line : inCommit);
  }
  const holds = (mark) => members.has(mark.checkpoint ?? "") && (committed.has(mark.id) || isAboutArrivedWork(mark, shared, lineage));
  add(shared.marks.filter((mark) => mark.kind === "accept" ? holds(mark) : isAncestral(mark)));
  return members;
}
async function cameAlong(checkout, local, members) {
  const last = local.findLast(({ unjudged }) => unjudged === void 0);
  if (!last?.tree || members.has(last.id)) return [];
  const isHere = await haveSameWork(checkout, last.tree, await treeOf(checkout));
  return isHere ? local.filter(({ branch }) => branch === last.branch) : [];
}
function predecessorsOf(members, checkpoints) {
  const byId = new Map(checkpoints.map((point) => [point.id, point]));
  const found = new Set(checkpoints.filter(({ id }) => members.has(id)));
  for (const { follows = "" } of found) {
    const earlier = byId.get(follows);
    if (earlier) found.add(earlier);
  }
  return [...found];
}
async function committedEntries(checkout, head) {
  const path = repositoryPath(checkout, checkout.shared.path);
  try {
    const bytes = await readFileAt(checkout.root, head, path);
    const { checkpoints = [], marks = [] } = bytes ? parseHistory(bytes, path) : {};
    return new Set([...checkpoints, ...marks].map(({ id }) => id));
  } catch {
    return /* @__PURE__ */ new Set();
  }
}
async function hasArrived(checkout, { commit, tree }, isCommitted) {
  const { root } = checkout;
  const fork = commit && await mergeBase(root, commit, "HEAD");
  if (!fork) return void 0;
  const work = await changedPaths(root, fork, tree ?? commit).catch(() => []);
  const paths = work.filter((path) => !isHistoryFile(checkout, path));
  if (paths.length === 0) return void 0;
  const different = new Set(await changedPaths(root, isCommitted ? fork : tree ?? commit, "HEAD"));
  return isCommitted ? paths.some((path) => different.has(path)) : !paths.some((path) => different.has(path));
}
function isAboutArrivedWork(mark, { checkpoints }, { starts }) {
  const accepted = checkpoints.find(({ id }) => id === mark.checkpoint);
  if (!accepted || accepted.branch !== mark.branch) return false;
  return accepted.dirty === true || accepted.commit !== starts.get(mark.branch ?? "");
}

// src/pipeline/local-series.ts
async function readSeries(workspace) {
  const isNamed = (placement) => nameOf(placement) === workspace.name;
  const named = ({ checkpoints, marks }) => ({
    checkpoints: checkpoints.filter(isNamed),
    marks: marks.filter(isNamed)
  });
  const shared = named(await workspace.shared.read());
  const { repository, local } = workspace;
  if (!repository || !local) return selectSeries(shared, () => true);
  const own = named(await local.read());
  const members = await entriesOfBranch({ ...workspace, repository }, shared, own);
  return selectSeries(interleave(shared, own), ({ id }) => members.has(id));
}
function detailLoader({ shared, local }) {
  return loadingOnce(async (key) => await shared.readDetail(key) ?? await local?.readDetail(key) ?? null);
}

// src/render/figures.ts
var NO_FIGURE = "\u2013";
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
var SPARKLINE_LENGTH = 12;
var LABELS = {
  coverage: "Coverage",
  test_pass_rate: "Pass rate",
  test_count: "Tests"
};
function figureRows(verdict) {
  const { current, baseline, peak, trend } = verdict;
  const rows = Object.keys(LABELS).map((figure) => {
    const show = (value) => value === null ? NO_FIGURE : figure === "test_count" ? grouped(value) : percent(value);
    const [now, was] = [valueOf(figure, current), valueOf(figure, baseline)];
    const units = [current?.coverage_unit, baseline?.coverage_unit];
    const unitChanged = figure === "coverage" && units.every(Boolean) && units[0] !== units[1];
    const change = now === null || was === null || current?.partial || unitChanged ? NO_FIGURE : signed(now - was, figure);
    return [
      LABELS[figure],
      show(now),
      change,
      show(peak[figure]),
      sparkline(trend.flatMap((point) => point[figure] ?? []))
    ];
  });
  return [["", "Now", "Change", "Peak", "Trend"], ...rows];
}
function showPercent(value) {
  return value === null ? NO_FIGURE : percent(value);
}
function sparkline(all) {
  const values = all.slice(-SPARKLINE_LENGTH);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [middle, range] = [(low + high) / 2, Math.max(5, high - low)];
  return values.map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1)))).join("");
}
function shortCommit(commit) {
  return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}
function baselineAge({ baseline, current }) {
  if (!baseline || !current) return "";
  const minutes = Math.floor((timeOf(current) - timeOf(baseline)) / 6e4);
  const span = minutes >= 2 * 24 * 60 ? counted(Math.floor(minutes / (24 * 60)), "day") : minutes >= 120 ? counted(Math.floor(minutes / 60), "hour") : minutes >= 1 ? counted(minutes, "minute") : "moments";
  if (baseline.distance === 0) return `${span} earlier`;
  return `${span} earlier, ${baseline.distance === null ? "some commits" : counted(baseline.distance, "commit")} before the base`;
}
function valueOf(figure, figures) {
  if (!figures) return null;
  return figure === "test_count" ? figures.tests && totalOf(figures.tests) : figures[figure];
}
function signed(change, figure) {
  const size = figure === "test_count" ? grouped(Math.abs(change)) : Math.abs(change).toFixed(1);
  if (Number(size) === 0) return "\xB10";
  return `${change > 0 ? "+" : "-"}${size}`;
}

export {
  snapshotOf,
  snapshotsOf,
  untrackedPaths,
  ignoredPaths,
  changedPaths,
  commitAt,
  treeAt,
  tipOf,
  isAncestor,
  areAllPushed,
  isBranchName,
  switchTo,
  switchToNewBranch,
  moveBranch,
  deleteBranch,
  pullFastForward,
  setRef,
  refsMatching,
  withOwnIndex,
  treeWithFiles,
  treeWithPathsFrom,
  stagedTree,
  commitTree,
  snapshotTree,
  examineChange,
  treeOf,
  haveSameWork,
  treeMeasured,
  readSeries,
  detailLoader,
  NO_FIGURE,
  LABELS,
  figureRows,
  showPercent,
  sparkline,
  shortCommit,
  baselineAge,
  signed
};
