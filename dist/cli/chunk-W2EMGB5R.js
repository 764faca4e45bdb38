import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/reports/paths/origin.ts
import { realpathSync } from "node:fs";
import { posix } from "node:path";
var MANIFEST = /^(?:package\.json|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Cargo\.toml|composer\.json|Gemfile|.+\.[cf]sproj)$/;
var WORKSPACE_MEMBER = /(?:^|\/)(?:packages|apps|libs|services|crates|modules)\/(?:@[^/]+\/)?[^/@][^/]*$/;
function realPath(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
function withSlashes(path) {
  return path.replaceAll("\\", "/");
}
function isAbsolute(path) {
  return /^(?:[A-Za-z]:)?\//.test(path);
}
function joined(folder, path) {
  if (!folder) return path;
  return path.startsWith(".") || !path ? posix.join(folder, path).replace(/^\.$/, "") : `${folder}/${path}`;
}
function within(root, path) {
  const prefix = root.endsWith("/") ? root : `${root}/`;
  const start = `${path}/`.slice(0, prefix.length);
  const same = prefix.startsWith("/") ? start === prefix : start.toLowerCase() === prefix.toLowerCase();
  return same ? path.slice(prefix.length) : void 0;
}
function upFrom(folder) {
  const names = folder ? folder.split("/") : [];
  return names.map((_, index) => names.slice(0, names.length - index).join("/"));
}
function originOf(report, cwd, tree) {
  const root = withSlashes(tree.root);
  const ranIn = within(root, withSlashes(cwd)) ?? "";
  const reportFolder = posix.dirname(withSlashes(report));
  const folder = within(root, reportFolder);
  const around = upFrom(folder);
  const below = around.filter((each) => !ranIn || each.startsWith(`${ranIn}/`));
  const isPackage = (each) => WORKSPACE_MEMBER.test(each) || [...tree.namesIn(each)].some((name) => MANIFEST.test(name));
  return {
    tree,
    bases: [.../* @__PURE__ */ new Set([...below, ...upFrom(ranIn), "", ...around])],
    home: below.find(isPackage) ?? ranIn,
    hint: folder ?? reportFolder
  };
}

export {
  realPath,
  withSlashes,
  isAbsolute,
  joined,
  within,
  originOf
};
