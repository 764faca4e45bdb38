import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readSeries
} from "./chunk-TOMKCOEN.js";
import {
  haveSameWork,
  treeOf
} from "./chunk-EIL5JBEQ.js";
import {
  stemOf
} from "./chunk-4F7T5FOD.js";
import {
  writeFile
} from "./chunk-2G2WEXXQ.js";

// src/pipeline/last-run.ts
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
async function rememberRun(workspace, checkpoint, tree) {
  if (!workspace.local || !checkpoint.tests) return;
  const path = notePath(workspace.local.path);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${checkpoint.id} ${tree ?? await treeOf(workspace)}`);
}
async function reusableCheckpoint(workspace, tree) {
  const { local, shared } = workspace;
  const [id, measured] = local ? (await readFile(notePath(local.path), "utf8").catch(() => "")).split(" ") : [];
  if (!measured || !await haveSameWork(workspace, measured, tree)) return null;
  const checkpoint = (await readSeries(workspace)).checkpoints.find((point) => point.id === id);
  const key = checkpoint?.detail;
  const bytes = key && (await shared.readDetailBytes(key) ?? await local?.readDetailBytes(key));
  return bytes ? { checkpoint, encoded: { key, bytes } } : null;
}
function notePath(localHistory) {
  return `${stemOf(localHistory)}.last-run`;
}

export {
  rememberRun,
  reusableCheckpoint
};
