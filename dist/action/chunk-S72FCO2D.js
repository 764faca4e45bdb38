import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git,
  gitBytes,
  tryGit
} from "./chunk-OPG7CT5P.js";

// src/git/repository.ts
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
async function readFileAt(root, commit, path) {
  const listed = await git(root, ["ls-tree", "--name-only", "--end-of-options", commit, path]);
  return listed ? gitBytes(root, ["cat-file", "blob", `${commit}:${path}`]) : null;
}

export {
  findRepository,
  readFileAt
};
