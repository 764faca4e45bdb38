import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/measuring/runners/project-folders.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function foldersUpFrom(cwd) {
  const parent = dirname(cwd);
  return parent === cwd || existsSync(join(cwd, ".git")) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}
var FOREIGN_FOLDERS = ["**/{node_modules,site-packages,venv,vendor,target}/**"];
function usualEnvironments(cwd, env) {
  const local = foldersUpFrom(cwd).flatMap(
    (folder) => [".venv", "venv", "env"].map((name) => join(folder, name))
  );
  return [...env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : [], ...local];
}

export {
  foldersUpFrom,
  FOREIGN_FOLDERS,
  usualEnvironments
};
