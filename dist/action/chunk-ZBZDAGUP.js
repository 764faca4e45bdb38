import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  foldersUpFrom
} from "./chunk-3522PP7Q.js";
import {
  fallback,
  object,
  parseJson,
  pipe,
  record,
  safeParse,
  string,
  trim,
  unknown
} from "./chunk-YR62PZ3A.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/runners/javascript/package.ts
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
var MANAGERS = ["npm", "pnpm", "yarn", "bun"];
var LOCKFILES = {
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"]
};
var Table = fallback(record(string(), unknown()), {});
var Manifest = pipe(
  string(),
  trim(),
  parseJson(),
  object({
    scripts: Table,
    dependencies: Table,
    devDependencies: Table,
    packageManager: fallback(string(), "")
  })
);
async function readPackage(folder) {
  const path = join(folder, "package.json");
  if (!existsSync(path)) return null;
  const parsed = safeParse(Manifest, await readFile(path, "utf8"));
  if (!parsed.success) throw new Refusal(`${path} cannot be read (${parsed.issues[0].message}). Correct it.`);
  const { scripts, dependencies, devDependencies, packageManager } = parsed.output;
  return {
    folder,
    manager: MANAGERS.find((name) => packageManager.startsWith(`${name}@`)) ?? managerByLockfile(folder),
    scripts: Object.fromEntries(Object.entries(scripts).filter(isScript)),
    dependencies: Object.keys({ ...dependencies, ...devDependencies })
  };
}
function isScript(entry) {
  return typeof entry[1] === "string" && entry[1].trim() !== "" && !entry[1].includes("Error: no test specified");
}
function managerByLockfile(folder) {
  for (const above of foldersUpFrom(folder)) {
    const manager = MANAGERS.findLast(
      (name) => LOCKFILES[name].some((file) => existsSync(join(above, file)))
    );
    if (manager) return manager;
  }
  return "npm";
}
function usesPlugAndPlay({ folder }) {
  return foldersUpFrom(folder).some((above) => existsSync(join(above, ".pnp.cjs")));
}
function isInstalled(project, name) {
  if (usesPlugAndPlay(project)) return project.dependencies.includes(name);
  const folders = createRequire(join(project.folder, "package.json")).resolve.paths(name) ?? [];
  return folders.some((folder) => existsSync(join(folder, name, "package.json")));
}
function installCommand({ manager }, name) {
  return `${manager} ${manager === "npm" ? "install" : "add"} -D ${name}`;
}
var NO_DOWNLOADS = { npm_config_yes: "false", COREPACK_ENABLE_NETWORK: "0" };
function scriptLaunch({ manager }, script, flags = []) {
  const words = script === "test" && manager !== "bun" ? [script] : ["run", script];
  const separator = manager === "npm" && flags.length > 0 ? ["--"] : [];
  return {
    command: [manager, ...words].join(" "),
    program: manager,
    args: [...words, ...separator, ...flags],
    env: NO_DOWNLOADS
  };
}

export {
  readPackage,
  usesPlugAndPlay,
  isInstalled,
  installCommand,
  NO_DOWNLOADS,
  scriptLaunch
};
