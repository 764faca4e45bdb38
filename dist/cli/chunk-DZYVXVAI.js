import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  INSTALL_FOLDERS,
  isTestFile,
  sizeLimit
} from "./chunk-AHIOAPCW.js";
import {
  git,
  gitBytes,
  identity,
  pathList,
  tryGit
} from "./chunk-OPG7CT5P.js";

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

export {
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
  snapshotTree
};
