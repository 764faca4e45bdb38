import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git,
  tryGit
} from "./chunk-OPG7CT5P.js";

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
async function commitsIn(root, range, limit) {
  const flags = limit === void 0 ? [] : [`--max-count=${limit}`];
  const listed = await tryGit(root, ["rev-list", ...flags, "--end-of-options", ...range, "--"]);
  return listed?.split("\n").filter(Boolean) ?? [];
}
async function areAllPushed(root, older, newer) {
  return !await git(root, ["rev-list", "--max-count=1", newer, "--not", older, "--remotes"]);
}
async function readReflog(root) {
  const log = await tryGit(root, ["reflog", "show", "--no-show-signature", "--format=%H %gs", "HEAD", "--"]);
  return [...(log ?? "").matchAll(/^(\w+) (.*)$/gm)].map(([, id = "", action = ""]) => ({ id, action }));
}
async function defaultBranch(root) {
  const usual = ["main", "master"].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
  const wanted = ["refs/remotes/origin/HEAD", ...usual];
  const listed = await tryGit(root, ["for-each-ref", "--format=%(refname) %(symref)", ...wanted]) ?? "";
  const targets = new Map(listed.split("\n").map((line) => line.split(" ")));
  const found = wanted.find((candidate) => targets.has(candidate));
  const ref = found && (targets.get(found) || found);
  return ref ? { name: ref.replace(/^refs\/(heads|remotes\/origin)\//, ""), ref } : null;
}

export {
  commitAt,
  treeAt,
  tipOf,
  isAncestor,
  mergeBase,
  commitsIn,
  areAllPushed,
  readReflog,
  defaultBranch
};
