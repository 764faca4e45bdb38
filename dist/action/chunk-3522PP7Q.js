import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/measuring/runners/project-folders.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function foldersUpFrom(cwd) {
  const parent = dirname(cwd);
  return parent === cwd || existsSync(join(cwd, ".git")) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}
var FOREIGN_FOLDERS = ["**/{node_modules,site-packages,venv,vendor}/**"];

export {
  foldersUpFrom,
  FOREIGN_FOLDERS
};
