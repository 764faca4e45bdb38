import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  git,
  gitPaths
} from "./chunk-OPG7CT5P.js";

// src/git/log.ts
async function firstParentLog(root, tip, limit) {
  const flags = ["--first-parent", "--format=%ct%x00%an%x00%s", `--max-count=${limit ?? -1}`];
  const log = await git(root, ["rev-list", ...flags, "--end-of-options", tip, "--"]);
  return log.split(/(?:^|\n)commit /).slice(1).map((entry) => {
    const [id = "", seconds, author = "", subject = ""] = entry.split(/[\n\0]/);
    return { id, timestamp: new Date(Number(seconds) * 1e3).toISOString(), author, subject };
  });
}
async function formerPaths(root, path) {
  const flags = ["--follow", "--no-show-signature", "--diff-filter=R", "--format=", "--name-status", "-z"];
  const fields = await gitPaths(root, ["log", ...flags, "HEAD", "--", `:(literal)${path}`]);
  return [.../* @__PURE__ */ new Set([path, ...fields.filter((_, index) => index % 3 === 1)])];
}

export {
  firstParentLog,
  formerPaths
};
