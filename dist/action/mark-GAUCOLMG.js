import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  acceptOf,
  markOf
} from "./chunk-EYHZ6X6F.js";
import {
  openBranch,
  refuseUnavailable
} from "./chunk-5I6H223Q.js";
import "./chunk-2JDE4KBI.js";
import {
  prose,
  setFigures,
  writeSummary
} from "./chunk-HTSFDL7Q.js";
import {
  NO_CONTENTS,
  seriesOf
} from "./chunk-4W5IN35B.js";
import {
  logLine
} from "./chunk-IZ6ZQBNR.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-IUAPAPBJ.js";
import "./chunk-B76T56ZU.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  info
} from "./chunk-OFMECGMS.js";
import "./chunk-OVRNMJZG.js";

// src/action/commands/mark.ts
async function acceptCommand(step) {
  const [stores, stored] = await openBranch(step);
  refuseUnavailable(stored);
  const { checkpoints } = seriesOf(stored, step.inputs.name);
  const latest = checkpoints.findLast(({ partial }) => !partial);
  if (!latest) throw new Refusal(`${stored.track.branch} has no checkpoint to accept. Record one first.`);
  await add(stores, stored, acceptOf(step, latest, step.inputs.reason));
  setFigures(latest, checkpoints.length);
  await announce(
    `The checkpoint of ${latest.timestamp} is the new start of ${stored.track.branch}: ${step.inputs.reason}`
  );
}
async function resetCommand(step) {
  const [stores, stored] = await openBranch(step);
  await add(stores, stored, {
    ...markOf(step, "reset", step.inputs.name),
    reason: step.inputs.reason || void 0
  });
  setFigures(null, 0);
  await announce(
    `The series of ${stored.track.branch} starts afresh. Its earlier checkpoints are no longer used.`
  );
}
async function add(stores, stored, mark) {
  const saved = await stores.write(stored, { ...NO_CONTENTS, history: { checkpoints: [], marks: [mark] } });
  if (!saved) throw new Refusal(`The ${mark.kind} was not saved. Run this again later.`);
}
async function announce(message) {
  info(logLine(message));
  await writeSummary(prose(message));
}
export {
  acceptCommand,
  resetCommand
};
