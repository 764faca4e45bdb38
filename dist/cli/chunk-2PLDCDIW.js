import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parse
} from "./chunk-OUK4SO22.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/measuring/workspaces/manifests.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
var ECOSYSTEMS = {
  javascript: {
    packageFile: "package.json",
    readers: { "package.json": packageJson, "pnpm-workspace.yaml": pnpmWorkspace }
  },
  python: { packageFile: "pyproject.toml", readers: { "pyproject.toml": pyproject } },
  rust: { packageFile: "Cargo.toml", readers: { "Cargo.toml": cargoToml } },
  go: { packageFile: "go.mod", readers: { "go.mod": goMod, "go.work": goWork } }
};
var ECOSYSTEM_IDS = Object.keys(ECOSYSTEMS);
async function readManifest(folder, ecosystem) {
  const manifest = {};
  for (const [file, read] of Object.entries(ECOSYSTEMS[ecosystem].readers)) {
    const path = join(folder, file);
    const bytes = await readFile(path).catch(() => null);
    try {
      if (bytes) Object.assign(manifest, await read(new TextDecoder().decode(bytes)));
    } catch (error) {
      throw new Refusal(`${path} cannot be read (${messageOf(error).split("\n")[0] ?? ""}). Correct it.`);
    }
  }
  return manifest;
}
function table(value) {
  return typeof value === "object" && value !== null ? value : {};
}
function strings(value) {
  return [value].flat().filter((item) => typeof item === "string");
}
function membersIn(workspace) {
  const { members, exclude } = table(workspace);
  return [...strings(members), ...strings(exclude).map((glob) => `!${glob}`)];
}
function packageJson(text) {
  const { name, workspaces, ...rest } = table(JSON.parse(text));
  const lists = Object.entries(rest).filter(([key]) => /^(dev|peer|optional)?dependencies$/i.test(key));
  return {
    members: strings(Array.isArray(workspaces) ? workspaces : table(workspaces).packages),
    name: strings(name)[0],
    needs: lists.flatMap(([, list]) => Object.keys(table(list)))
  };
}
async function pnpmWorkspace(text) {
  const { parse: parse2 } = await import("./dist-ZMYYNACE.js");
  return { members: strings(table(parse2(text)).packages) };
}
function pyproject(text) {
  const { project, tool, "dependency-groups": groups } = parse(text);
  const { name, dependencies, "optional-dependencies": extras } = table(project);
  const uv = table(table(tool).uv);
  const lists = [dependencies, uv["dev-dependencies"], ...[extras, groups].map(table).flatMap(Object.values)];
  const nameIn = (requirement) => (/[\w.-]+/.exec(requirement)?.[0] ?? "").toLowerCase().replace(/[-_.]+/g, "-");
  return {
    members: membersIn(uv.workspace),
    name: strings(name).map(nameIn)[0],
    needs: lists.flatMap(strings).map(nameIn)
  };
}
function cargoToml(text) {
  const manifest = parse(text);
  const needs = [manifest, ...Object.values(table(manifest.target))].flatMap((section) => Object.entries(table(section))).flatMap(([key, list]) => key.endsWith("dependencies") ? Object.entries(table(list)) : []);
  const members = membersIn(manifest.workspace);
  const paths = needs.flatMap(([, need]) => strings(table(need).path));
  return {
    members: manifest.workspace && manifest.package ? [".", ...paths, ...members] : members,
    name: strings(table(manifest.package).name)[0],
    needs: needs.map(([key, need]) => strings(table(need).package)[0] ?? key)
  };
}
function goDirective(text, verb) {
  const found = text.replace(/\/\/.*/g, "").matchAll(new RegExp(`^\\s*${verb}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, "gm"));
  return [...found].flatMap(([, block, line = ""]) => (block ?? line).match(/(?<=^\s*)("[^"]*"|\S+)/gm) ?? []).map((word) => word.replaceAll('"', ""));
}
function goMod(text) {
  return { name: goDirective(text, "module")[0], needs: goDirective(text, "require") };
}
function goWork(text) {
  return { members: goDirective(text, "use") };
}

export {
  ECOSYSTEMS,
  ECOSYSTEM_IDS,
  readManifest
};
