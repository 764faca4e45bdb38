import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  describeFigures
} from "./chunk-Q4W4OW6Z.js";
import {
  readAllSeries
} from "./chunk-A4WIJWPN.js";
import {
  REST,
  seriesNameOf
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/accept.ts
import { randomUUID } from "node:crypto";
async function acceptLatest(workspace, reason) {
  const seriesNamed = await readAllSeries(workspace);
  const latest = seriesNamed(workspace.name).checkpoints.at(-1);
  if (!latest)
    throw new Refusal(`There is no checkpoint to accept in ${workspace.shared.path}. Run \`record\` first.`);
  if (latest.partial) {
    const what = latest.unjudged === void 0 ? "is a partial run" : "holds no results";
    throw new Refusal(
      `The latest checkpoint ${what}, which cannot be a baseline. Run a full \`record\`, then accept.`
    );
  }
  const folders = latest.projects ? [...latest.projects, REST] : [];
  const projects = folders.flatMap((folder) => seriesNamed(seriesNameOf(folder, latest.name)).checkpoints.slice(-1)).filter(({ partial, errors }) => !partial && errors?.length);
  const markOf = ({ id, name }) => ({
    id: randomUUID(),
    kind: "accept",
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    name,
    branch: workspace.repository?.branch,
    commit: workspace.repository?.commit,
    checkpoint: id,
    reason
  });
  const mark = markOf(latest);
  const accepted = [...projects, latest];
  const details = await Promise.all(accepted.map((checkpoint) => localDetail(workspace, checkpoint)));
  await workspace.shared.update((history) => {
    const present = new Set(history.checkpoints.map(({ id }) => id));
    return {
      ...history,
      checkpoints: [...history.checkpoints, ...accepted.filter(({ id }) => !present.has(id))],
      marks: [...history.marks, ...projects.map(markOf), mark]
    };
  }, details.flat());
  return { mark, latest };
}
async function localDetail({ local }, { detail: key }) {
  const bytes = key && await local?.readDetailBytes(key);
  return bytes ? [{ key, bytes }] : [];
}

// src/cli/commands/accept.ts
async function accept(flags) {
  const reason = flags.reason.trim();
  if (!reason)
    throw new Refusal("--reason is empty. Say why the change is right; it is kept in the history.");
  const workspace = await openWorkspace(process.cwd(), flags);
  const { mark, latest } = await acceptLatest(workspace, reason);
  const figures = logLine(describeFigures(latest, workspace.config.settings.metrics));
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
