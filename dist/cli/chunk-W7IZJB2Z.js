import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  projectFiles
} from "./chunk-746ADP7S.js";

// src/reports/paths/tree.ts
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
var Tree = class {
  constructor(root) {
    this.root = root;
  }
  root;
  folders = /* @__PURE__ */ new Map();
  listing;
  namesIn(folder) {
    let names = this.folders.get(folder);
    if (!names) this.folders.set(folder, names = new Set(this.list(folder)));
    return names;
  }
  has(path) {
    const slash = path.lastIndexOf("/");
    return this.namesIn(path.slice(0, Math.max(slash, 0))).has(path.slice(slash + 1));
  }
  /** Empty for a file that cannot be read. */
  text(path) {
    try {
      return readFileSync(join(this.root, path), "utf8");
    } catch {
      return "";
    }
  }
  /** The files that git does not ignore, by their last name. Empty outside a repository. */
  byName() {
    return this.listing ??= this.listAll();
  }
  list(folder) {
    if (folder === ".." || folder.startsWith("../")) return [];
    if (folder && !this.has(folder)) return [];
    try {
      return readdirSync(join(this.root, folder));
    } catch {
      return [];
    }
  }
  async listAll() {
    const byName = /* @__PURE__ */ new Map();
    if (!this.has(".git")) return byName;
    for (const path of await projectFiles(this.root)) {
      const alike = byName.get(posix.basename(path));
      if (alike) alike.push(path);
      else byName.set(posix.basename(path), [path]);
    }
    return byName;
  }
};

export {
  Tree
};
