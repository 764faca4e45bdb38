import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  placementOf
} from "./chunk-PIT4ZJVZ.js";
import {
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  environmentStamp
} from "./chunk-FJRI2WRS.js";
import {
  haveSameWork,
  treeOf
} from "./chunk-XCUYWRQ6.js";
import {
  stemOf
} from "./chunk-DUFZE6GB.js";
import {
  writeFileAtomic
} from "./chunk-IXUBFDB7.js";

// src/pipeline/last-run.ts
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
async function rememberRun(workspace, checkpoint, tree, run) {
  if (!workspace.local || !checkpoint.tests || !run) return;
  const path = notePath(workspace, workspace.local.path);
  const note = [tree ?? await treeOf(workspace), conditionsOf(workspace, run.plan)];
  await writeFileAtomic(path, [checkpoint.id, ...note].join(" "));
  const packages = run.runs.filter(({ step }) => step.folder);
  if (packages.length > 1) await writeFileAtomic(`${path}.packages`, serialize([...note, packages]));
}
async function lastPackageRuns(workspace, plan) {
  if (!workspace.local) return null;
  const [tree, conditions, runs] = await readFile(`${notePath(workspace, workspace.local.path)}.packages`).then((bytes) => deserialize(bytes)).catch(() => []);
  return tree && runs && conditions === conditionsOf(workspace, plan) ? { tree, runs } : null;
}
async function reuseLastRun(workspace, reuse) {
  const { local, shared } = workspace;
  const { tree, plan, conversation, responseCount } = reuse;
  if (!local) return null;
  const note = await readFile(notePath(workspace, local.path), "utf8").catch(() => "");
  const [id, measured, conditions] = note.split(" ");
  if (!measured || conditions !== conditionsOf(workspace, plan)) return null;
  if (!await haveSameWork(workspace, measured, tree)) return null;
  const series = await readSeries(workspace);
  const last = series.checkpoints.find((point) => point.id === id);
  if (!last?.detail || last.tests?.failed || Object.values(last.checks ?? {}).includes("fail")) return null;
  const bytes = await shared.readDetailBytes(last.detail) ?? await local.readDetailBytes(last.detail);
  if (!bytes) return null;
  const place = { ...placementOf(workspace, series), conversation, response_count: responseCount, tree };
  const copy = { ...last, ...place, flaky: void 0 };
  await local.append(copy, { key: last.detail, bytes });
  return copy;
}
function conditionsOf(workspace, plan) {
  const conditions = JSON.stringify([plan, environmentStamp(workspace, plan)]);
  return createHash("sha256").update(conditions).digest("hex");
}
function notePath({ name }, localHistory) {
  return `${stemOf(localHistory)}.last-run-${encodeURIComponent(name)}`;
}

export {
  rememberRun,
  lastPackageRuns,
  reuseLastRun
};
