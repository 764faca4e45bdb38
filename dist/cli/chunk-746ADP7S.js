import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git,
  gitPaths,
  tryGit
} from "./chunk-OPG7CT5P.js";

// src/git/files.ts
function listFiles(folder, flags) {
  return gitPaths(folder, ["ls-files", "-z", ...flags]).catch(() => []);
}
async function projectFiles(folder) {
  const flags = ["--cached", "--others", "--exclude-standard", "--exclude=node_modules"];
  return [...new Set(await listFiles(folder, flags))];
}
function trackedFiles(folder) {
  return listFiles(folder, ["--cached"]);
}
function modifiedFiles(folder) {
  return listFiles(folder, ["--modified"]);
}
function untrackedPaths(root) {
  return gitPaths(root, ["ls-files", "-z", "--others", "--exclude-standard"]);
}
async function ignoredPaths(root) {
  const flags = ["--porcelain", "-z", "--ignored=matching", "-uall", "--no-renames"];
  const entries = await gitPaths(root, ["status", ...flags]);
  return entries.flatMap((entry) => entry.startsWith("!! ") ? [entry.slice(3)] : []);
}
async function isIgnored(root, path) {
  return await tryGit(root, ["check-ignore", "--", path]) !== null;
}
function changedPaths(root, from, to) {
  return gitPaths(root, ["diff-tree", "-r", "-z", "--name-only", "--end-of-options", from, to]);
}
var STATUS_FIELDS = { "1": 8, u: 10, "?": 1 };
async function readStatus(cwd) {
  const flags = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "-uall"];
  const text = await git(cwd, ["status", ...flags]);
  const paths = text.split("\0").flatMap((line) => {
    const fields = STATUS_FIELDS[line.charAt(0)];
    return fields ? line.split(" ").slice(fields).join(" ") : [];
  });
  return { text, paths };
}
async function renamedPaths(root, from, to) {
  const flags = ["-r", "-z", "--name-status", "--find-renames", "--diff-filter=R", "--end-of-options"];
  const fields = await gitPaths(root, ["diff-tree", ...flags, from, to]).catch(() => []);
  return fields.flatMap(
    (_, at) => at % 3 ? [] : [[fields[at + 1] ?? "", fields[at + 2] ?? ""]]
  );
}
async function pathsAt(root, revision, paths) {
  if (paths.length === 0) return [];
  return gitPaths(root, [
    "--literal-pathspecs",
    "ls-tree",
    "-z",
    "--name-only",
    "--end-of-options",
    revision,
    ...paths
  ]);
}

export {
  projectFiles,
  trackedFiles,
  modifiedFiles,
  untrackedPaths,
  ignoredPaths,
  isIgnored,
  changedPaths,
  readStatus,
  renamedPaths,
  pathsAt
};
