import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readSeries,
  showPercent
} from "./chunk-LSDX6AZF.js";
import "./chunk-VA2JE2YS.js";
import {
  openWorkspace
} from "./chunk-E2OQ7CQP.js";
import "./chunk-2G2WEXXQ.js";
import "./chunk-HVCE6KNY.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-NQKJM4BP.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/accept.ts
import { randomUUID } from "node:crypto";
async function accept(flags) {
  const reason = flags.reason.trim();
  if (!reason)
    throw new Refusal("--reason is empty. Say why the change is right; it is kept in the history.");
  const workspace = await openWorkspace(process.cwd(), flags);
  const latest = (await readSeries(workspace)).checkpoints.at(-1);
  if (!latest)
    throw new Refusal(`There is no checkpoint to accept in ${workspace.shared.path}. Run \`record\` first.`);
  if (latest.partial) {
    throw new Refusal(
      "The latest checkpoint is a partial run, which cannot be a baseline. Run a full `record`, then accept."
    );
  }
  const mark = {
    id: randomUUID(),
    kind: "accept",
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    name: latest.name,
    branch: workspace.repository?.branch,
    commit: workspace.repository?.commit,
    checkpoint: latest.id,
    reason
  };
  const bytes = latest.detail === void 0 ? null : await workspace.local?.readDetailBytes(latest.detail);
  await workspace.shared.update(
    (history) => ({
      ...history,
      checkpoints: history.checkpoints.some(({ id }) => id === latest.id) ? history.checkpoints : [...history.checkpoints, { ...latest, tree: void 0 }],
      marks: [...history.marks, mark]
    }),
    bytes && latest.detail ? [{ key: latest.detail, bytes }] : []
  );
  const figures = `coverage ${showPercent(latest.coverage)}, pass rate ${showPercent(latest.test_pass_rate)}`;
  printResult(
    flags,
    { accepted: mark },
    () => `Accepted. The new start is the latest checkpoint: ${figures}.`
  );
  return 0;
}
export {
  accept
};
