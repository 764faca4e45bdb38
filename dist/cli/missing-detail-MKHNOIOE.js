import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  whyNotBuilt
} from "./chunk-E4YAS6FM.js";
import {
  measure
} from "./chunk-2Y3CZEAN.js";
import "./chunk-Z7DN5PLS.js";
import "./chunk-7HCE6OXL.js";
import "./chunk-WDEGOYWI.js";
import {
  detailOf,
  summaryOf
} from "./chunk-7MMXOY35.js";
import "./chunk-RJBKYR57.js";
import {
  revisionMeasured
} from "./chunk-EIL5JBEQ.js";
import "./chunk-QAUIZFFR.js";
import {
  decodeDetail,
  encodeDetail,
  writeFileAtomic
} from "./chunk-4F7T5FOD.js";
import "./chunk-2G2WEXXQ.js";
import {
  DEFAULT_NAME
} from "./chunk-XACAPDRY.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import {
  Interruption
} from "./chunk-4MKDAMSK.js";
import "./chunk-45RQUQGP.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-SGKZWQYC.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import {
  countTests,
  totalOf
} from "./chunk-EXWYAK54.js";
import "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/verify-commit.ts
import { createHash } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join, relative } from "node:path";
var MOST_REMEMBERED = 20;
async function measureCommit(job) {
  const { site, plan, commit, tree, options } = job;
  const file = await memoryFile(job);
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
  const why = whyNotBuilt(measured) ?? whyMostlyFailing(measured);
  if (why) return failure(why);
  const detail = detailOf(measured, null);
  const encoded = encodeDetail(detail);
  const checkpoint = {
    id: `measured-${encoded.key}-${commit.slice(0, 12)}`,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    response_count: null,
    ...summaryOf(measured),
    name: site.name === DEFAULT_NAME ? void 0 : site.name,
    commit,
    ...tree && { tree, dirty: true },
    checks: measured.checks,
    metrics: measured.metrics,
    errors: [],
    detail: encoded.key
  };
  const notices = measured.notices.filter((notice) => notice.includes("today's dependencies"));
  const result = { checkpoint, detail, encoded, notices };
  if (file) await remember(file, result).catch(() => void 0);
  return result;
}
function whyMostlyFailing({ tests }) {
  const { passed, failed } = countTests(tests ?? []);
  if (failed <= passed) return null;
  const message = tests?.find(({ outcome }) => outcome === "failed")?.message?.split("\n")[0];
  return `${failed} of its ${counted(passed + failed, "test")} failed${message ? `, the first with: ${message}` : "."}`;
}
async function memoryFile({ site, plan, commit, tree, options }) {
  if (!site.repository) return null;
  const stamp = await Promise.resolve([process.version, process.env.PATH]);
  const facts = [commit, tree, relative(site.root, site.dir), site.name, plan, options?.setup, stamp];
  const key = createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 32);
  return join(site.repository.gitDir, "quality-ratchet", "measured", `${key}.json`);
}
async function recall(file) {
  try {
    const { checkpoint, notices, detail: stored } = JSON.parse(await readFile(file, "utf8"));
    const bytes = Buffer.from(stored, "base64");
    const detail = decodeDetail(bytes);
    return detail && checkpoint.detail ? { checkpoint, notices, detail, encoded: { key: checkpoint.detail, bytes } } : null;
  } catch {
    return null;
  }
}
async function remember(file, { checkpoint, notices, encoded }) {
  const stored = { checkpoint, notices, detail: Buffer.from(encoded.bytes).toString("base64") };
  await writeFileAtomic(file, JSON.stringify(stored));
  const paths = (await readdir(join(file, ".."))).map((name) => join(file, "..", name));
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_REMEMBERED)) await rm(path);
}

// src/pipeline/missing-detail.ts
async function recoverDetail(workspace, baseline, { plan, say, within }) {
  const failure = (cause) => ({ notices: [], unchecked: [{ rule: "test-broken", cause }] });
  const revision = await revisionMeasured(workspace, baseline).catch(() => null);
  if (!revision || !baseline.commit) return failure("The baseline's detail is not here, and nor is its commit.");
  const isTree = revision === baseline.tree;
  const commit = isTree ? baseline.commit : revision;
  const measured = await measureCommit({
    site: workspace,
    plan,
    commit,
    tree: isTree ? revision : void 0,
    options: { setup: workspace.config.setup, timeoutMs: TIMEOUT_MS },
    onStart: () => say?.(`Measuring the baseline, ${commit.slice(0, 7)}, in a scratch copy.`)
  });
  if ("cause" in measured) return failure(measured.cause);
  const detail = measured.detail && (within ? shareOf(measured.detail, within) : measured.detail);
  if (!detail || !agreesWith(baseline, detail)) {
    return failure(`Measured again, ${commit.slice(0, 7)} does not give the test counts that the history has for it.`);
  }
  await workspace.local?.update((history) => history, [{ ...encodeDetail(detail), key: baseline.detail }]);
  const notice = `The baseline's detail was not in this clone, so ${commit.slice(0, 7)} was measured in a scratch copy.`;
  return { detail, notices: [notice, ...measured.notices], unchecked: [] };
}
var TIMEOUT_MS = 30 * 6e4;
function shareOf({ tests, files, lint }, within) {
  return {
    tests: tests?.filter(({ file, suite }) => within(file ?? suite)) ?? null,
    files: files?.filter(({ path }) => within(path)) ?? null,
    lint: lint?.map((report) => ({ ...report, findings: report.findings.filter(({ file }) => within(file)) })),
    change: null
  };
}
function agreesWith({ tests: stored }, { tests }) {
  const counts = countTests(tests ?? []);
  return !stored || counts.failed <= stored.failed && totalOf(counts) >= totalOf(stored);
}
export {
  recoverDetail
};
