import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  whyNotBuilt
} from "./chunk-KY4UWSQ2.js";
import {
  environmentStamp
} from "./chunk-FJRI2WRS.js";
import {
  REST,
  detailOf,
  summaryOf
} from "./chunk-6DX3X3GB.js";
import {
  decodeDetail,
  encodeDetail
} from "./chunk-DUFZE6GB.js";
import {
  writeFileAtomic
} from "./chunk-IXUBFDB7.js";
import {
  measure
} from "./chunk-X4K5FNHX.js";
import {
  DEFAULT_NAME
} from "./chunk-U4ZS6LHX.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  Interruption
} from "./chunk-EYS7HJCE.js";
import {
  countTests
} from "./chunk-ESAQEWV2.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/pipeline/verify-commit.ts
import { createHash } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
var MOST_REMEMBERED = 20;
async function measureCommit(job) {
  const { site, plan, commit, tree, options } = job;
  const file = memoryFile(job);
  const remembered = file && await recall(file);
  if (remembered) return remembered;
  job.onStart?.();
  const failure = (why2) => ({
    cause: `The base ${commit.slice(0, 7)} could not be measured in a scratch copy. ${why2}`
  });
  let measured;
  try {
    measured = await measure({ root: site.root, dir: site.dir, revision: tree ?? commit }, plan, options);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return failure(error.message);
  }
  const why = whyNoBaseline(measured);
  if (why) return failure(why);
  const projects = Object.entries(measured.projects ?? {}).flatMap(
    ([folder, share]) => folder === REST || (share.tests ?? share.coverage ?? share.lint) ? [[folder, snapshotFor(job, share)]] : []
  );
  const result = {
    ...snapshotFor(job, measured),
    projects: measured.projects && Object.fromEntries(projects),
    notices: measured.notices.filter((notice) => notice.includes("today's dependencies"))
  };
  if (file) await remember(file, result).catch(() => void 0);
  return result;
}
function snapshotFor({ site, commit, tree }, measurement) {
  const detail = detailOf(measurement, null);
  const encoded = encodeDetail(detail);
  const checkpoint = {
    id: `measured-${encoded.key}-${commit.slice(0, 12)}`,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    response_count: null,
    ...summaryOf(measurement),
    name: site.name === DEFAULT_NAME ? void 0 : site.name,
    commit,
    ...tree && { tree, dirty: true },
    checks: measurement.checks,
    metrics: measurement.metrics,
    exit_code: measurement.exitCode,
    errors: [],
    detail: encoded.key
  };
  return { checkpoint, detail, encoded };
}
function whyNoBaseline(measured) {
  return whyNotBuilt(measured) ?? whyMostlyFailing(measured);
}
function whyMostlyFailing({ tests }) {
  const { passed, failed } = countTests(tests ?? []);
  if (failed <= passed) return null;
  const message = tests?.find(({ outcome }) => outcome === "failed")?.message?.split("\n")[0];
  return `${failed} of its ${counted(passed + failed, "test")} failed${message ? `, the first with: ${message}` : "."}`;
}
function memoryFile({ site, plan, commit, tree }) {
  if (!site.repository) return null;
  const facts = [commit, tree, relative(site.root, site.dir), site.name, plan, environmentStamp(site, plan)];
  const key = createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 32);
  return join(site.repository.gitDir, "quality-ratchet", "measured", `${key}.json`);
}
async function recall(file) {
  const revive = (key, value) => key === "bytes" && typeof value === "string" ? Buffer.from(value, "base64") : value;
  try {
    const stored = JSON.parse(await readFile(file, "utf8"), revive);
    const snapshots = [stored, ...Object.values(stored.projects ?? {})];
    for (const snapshot of snapshots) snapshot.detail = decodeDetail(snapshot.encoded.bytes);
    return snapshots.every(({ detail }) => detail) ? stored : null;
  } catch {
    return null;
  }
}
async function remember(file, { notices, projects, ...whole }) {
  const compact = ({ checkpoint, encoded: { key, bytes } }) => ({
    checkpoint,
    encoded: { key, bytes: Buffer.from(bytes).toString("base64") }
  });
  const shares = projects && Object.entries(projects).map(([folder2, share]) => [folder2, compact(share)]);
  await writeFileAtomic(
    file,
    JSON.stringify({ ...compact(whole), notices, projects: shares && Object.fromEntries(shares) })
  );
  const folder = dirname(file);
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_REMEMBERED)) await rm(path);
}

export {
  measureCommit,
  whyNoBaseline
};
