import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  haveSameWork,
  treeOf
} from "./chunk-XCUYWRQ6.js";
import {
  mergeBase,
  readReflog
} from "./chunk-DCUOHYFO.js";
import {
  interleave,
  isHistoryFile,
  parseHistory,
  repositoryPath,
  selectSeries
} from "./chunk-DUFZE6GB.js";
import {
  nameOf
} from "./chunk-U4ZS6LHX.js";
import {
  ancestorsAmong,
  readFileAt
} from "./chunk-TQNAQ4U3.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  changedPaths
} from "./chunk-746ADP7S.js";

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
    const [, from, to] = /^(?:checkout: moving from|Branch: renamed) (\S+) to (\S+)$/.exec(
      action.replaceAll("refs/heads/", "")
    ) ?? [];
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
  for (let parent = own?.parent; parent; parent = parent.parent)
    for (const name of parent.names) parents.add(name);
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
  const ancestors = await ancestorsAmong(
    root,
    entries.flatMap((entry) => isOwn(entry) ? [] : entry.commit ?? [])
  );
  const start = lineage.starts.get(branch ?? "");
  if (start) ancestors.add(start);
  const isAncestral = ({ commit = "" }) => ancestors.has(commit);
  const isInherited = (entry) => lineage.names.has(entry.branch ?? "") || isAncestral(entry) && (entry.branch === void 0 || lineage.parents.has(entry.branch));
  const add = (found) => found.forEach(({ id }) => members.add(id));
  add([...shared.checkpoints, ...shared.marks].filter(isInherited));
  add(
    checkpoints.filter(
      (point) => lineage.names.has(point.branch ?? "") || isAncestral(point) && !(point.dirty && point.branch)
    )
  );
  add((await cameAlong(checkout, local.checkpoints, members)).filter(isAncestral));
  add(predecessorsOf(members, checkpoints));
  const left = (found) => found.some(({ id }) => !members.has(id));
  if (!left(shared.checkpoints) && !left(shared.marks)) return members;
  const committed = await committedEntries(checkout, head);
  const others = [
    ...groupBy(
      shared.checkpoints.filter(({ id }) => !members.has(id)),
      (point) => point.branch
    ).values()
  ];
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
  return (await readAllSeries(workspace))(workspace.name);
}
async function readAllSeries(workspace) {
  const { repository, local } = workspace;
  const shared = await workspace.shared.read();
  const own = await local?.read() ?? { checkpoints: [], marks: [] };
  const members = repository && await entriesOfBranch({ ...workspace, repository }, shared, own);
  const byName = ({ checkpoints, marks }) => {
    const [points, records] = [groupBy(checkpoints, nameOf), groupBy(marks, nameOf)];
    return (name) => ({ checkpoints: points.get(name) ?? [], marks: records.get(name) ?? [] });
  };
  const [inShared, inLocal] = [byName(shared), byName(own)];
  return (name) => selectSeries(interleave(inShared(name), inLocal(name)), ({ id }) => members?.has(id) ?? true);
}
function detailLoader({ shared, local }) {
  return loadingOnce(async (key) => await shared.readDetail(key) ?? await local?.readDetail(key) ?? null);
}

export {
  snapshotOf,
  snapshotsOf,
  readSeries,
  readAllSeries,
  detailLoader
};
