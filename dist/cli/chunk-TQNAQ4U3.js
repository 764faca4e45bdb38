import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git,
  gitBytes,
  tryGit
} from "./chunk-OPG7CT5P.js";

// src/git/repository.ts
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
async function findRepository(cwd) {
  const folders = ["--path-format=absolute", "--show-toplevel", "--absolute-git-dir", "--git-common-dir"];
  const found = await tryGit(cwd, [
    "rev-parse",
    "--revs-only",
    ...folders,
    "HEAD",
    "--symbolic-full-name",
    "HEAD"
  ]);
  const [root, gitDir, commonDir, commit, fullName] = found?.split("\n") ?? [];
  if (!root || !gitDir || !commonDir) return null;
  const ref = fullName ?? await tryGit(cwd, ["symbolic-ref", "--quiet", "HEAD"]);
  return {
    root: resolve(root),
    gitDir: resolve(gitDir),
    commonDir: resolve(cwd, commonDir),
    commit,
    branch: ref && ref !== "HEAD" ? ref.replace(/^refs\/heads\//, "") : void 0
  };
}
var OPERATIONS = [
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
  ["REVERT_HEAD", "revert"],
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["sequencer", "cherry-pick"]
];
function operationInProgress({ gitDir }) {
  return OPERATIONS.find(([marker]) => existsSync(join(gitDir, marker)))?.[1];
}
async function uncommittedPaths(root) {
  const status = await git(root, ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]);
  return status.split("\0").flatMap((entry) => entry ? [entry.slice(3)] : []);
}
async function ancestorsAmong(root, commits) {
  const asked = [...new Set(commits)].filter((commit) => /^[0-9a-f]{7,64}$/.test(commit));
  if (asked.length === 0) return /* @__PURE__ */ new Set();
  const input = asked.map((commit) => `${commit}^{commit}
`).join("");
  const fullIds = (await git(root, ["cat-file", "--batch-check=%(objectname)"], { input })).split("\n");
  const present = fullIds.filter((id) => !id.includes(" "));
  const beyondHead = await git(root, ["rev-list", "--stdin"], {
    input: ["^HEAD", ...present, ""].join("\n")
  });
  const ancestors = new Set(present);
  for (const id of beyondHead.split("\n")) ancestors.delete(id);
  return new Set(asked.filter((_, index) => ancestors.has(fullIds[index] ?? "")));
}
async function readFileAt(root, commit, path) {
  const listed = await git(root, ["ls-tree", "--name-only", "--end-of-options", commit, path]);
  return listed ? gitBytes(root, ["cat-file", "blob", `${commit}:${path}`]) : null;
}

export {
  findRepository,
  operationInProgress,
  uncommittedPaths,
  ancestorsAmong,
  readFileAt
};
