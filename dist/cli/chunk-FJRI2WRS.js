import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  foldersUpFrom,
  usualEnvironments
} from "./chunk-DC6QNFEF.js";

// src/measuring/environment.ts
import { createHash } from "node:crypto";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
var VARIABLES = ["NODE_ENV", "NODE_OPTIONS", "PYTHONPATH", "PYTEST_ADDOPTS", "GOFLAGS", "RUSTFLAGS", "TZ"];
var PROGRAMS = ["node", "python", "python3", "pytest", "go", "cargo-nextest", "cargo-llvm-cov"];
var LOCAL_FILES = [".env", ".env.local", ".env.test", ".env.test.local", ".pnp.cjs"];
function environmentStamp({ dir }, plan, env = process.env) {
  const cwds = [dir, ...(plan?.steps ?? []).map(({ folder = "" }) => resolve(dir, folder))];
  const folders = [...new Set(cwds.flatMap(foldersUpFrom))];
  const programs = PROGRAMS.flatMap((name) => onPath(name, env) ?? []);
  const pythons = /* @__PURE__ */ new Set([
    ...cwds.flatMap((cwd) => usualEnvironments(cwd, env)),
    ...programs.filter((path) => /pyt\w+(\.exe)?$/.test(path)).map((path) => dirname(dirname(path))),
    ...[join(homedir(), ".local"), "/usr/local"]
  ]);
  const parts = [
    VARIABLES.map((name) => env[name]),
    programs.map((path) => versionOf(realpathSync(path))),
    folders.map((folder) => LOCAL_FILES.map((name) => versionOf(join(folder, name)))),
    folders.map((folder) => nodePackages(join(folder, "node_modules"))),
    [...pythons].map(pythonPackages)
  ];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
function onPath(name, env) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (env.PATH ?? "").split(delimiter).map((folder) => join(folder, file)).find((path) => existsSync(path));
}
function versionOf(path) {
  const stats = existsSync(path) ? statSync(path) : void 0;
  return stats && `${stats.size} ${stats.mtimeMs}`;
}
function namesIn(folder) {
  try {
    return readdirSync(folder).filter((name) => !/^(\.|__pycache__$)/.test(name)).sort();
  } catch {
    return [];
  }
}
function nodePackages(folder) {
  return namesIn(folder).map((name) => [
    name,
    name.startsWith("@") ? nodePackages(join(folder, name)) : versionOf(join(folder, name, "package.json"))
  ]);
}
function pythonPackages(prefix) {
  const lib = join(prefix, "lib");
  const versions = namesIn(lib).filter((name) => name.startsWith("python"));
  return ["", ...versions].flatMap(
    (version) => ["site-packages", "dist-packages"].flatMap((name) => namesIn(join(lib, version, name)))
  );
}

export {
  environmentStamp
};
