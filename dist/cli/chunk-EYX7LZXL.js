import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  ECOSYSTEMS,
  ECOSYSTEM_IDS,
  readManifest
} from "./chunk-2PLDCDIW.js";
import {
  glob
} from "./chunk-RMZTBOGG.js";

// src/measuring/workspaces/members.ts
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
async function workspaceFolders(dir, ecosystems = ECOSYSTEM_IDS) {
  const folders = /* @__PURE__ */ new Set();
  for (const ecosystem of ecosystems) {
    const { members = [] } = await readManifest(dir, ecosystem);
    for (const folder of await foldersMatching(dir, members))
      if (existsSync(join(dir, folder, ECOSYSTEMS[ecosystem].packageFile))) folders.add(folder);
  }
  return [...folders].sort();
}
async function projectFolders(dir, projects) {
  const members = projects.includes("auto") ? await workspaceFolders(dir) : [];
  return foldersMatching(dir, [...members, ...projects.filter((pattern) => pattern !== "auto")]);
}
async function foldersMatching(dir, patterns) {
  const folders = /* @__PURE__ */ new Set();
  const leftOut = /* @__PURE__ */ new Set();
  for (const pattern of patterns) {
    const path = posix.normalize(pattern.replace(/^!/, "").replaceAll("\\", "/")).replace(/\/$/, "");
    const found = existsSync(join(dir, path)) ? [path] : await glob(path, {
      cwd: dir,
      onlyDirectories: true,
      expandDirectories: false,
      ignore: ["**/node_modules/**"]
    });
    for (const folder of found) (pattern.startsWith("!") ? leftOut : folders).add(folder.replace(/\/$/, ""));
  }
  return [...folders].filter((folder) => !leftOut.has(folder) && !folder.startsWith("..")).sort();
}

export {
  workspaceFolders,
  projectFolders
};
