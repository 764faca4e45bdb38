import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  HistoryStores
} from "./chunk-2JDE4KBI.js";
import {
  ACCEPT_LABEL
} from "./chunk-HTSFDL7Q.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/action/commands/branch.ts
async function openBranch(step) {
  const { event, inputs } = step;
  if (event.kind !== "branch" || !event.writes || event.branch === void 0) {
    const instead = inputs.command === "accept" ? ` On a pull request, use the label ${ACCEPT_LABEL}.` : "";
    throw new Refusal(
      `The command ${inputs.command} needs a push, schedule or workflow_dispatch run on a branch.${instead}`
    );
  }
  const stores = new HistoryStores(step);
  return [stores, await stores.read({ branch: event.branch })];
}
function refuseUnavailable({ outcome }) {
  if (outcome === "unavailable") throw new Refusal("The history could not be read. Run this again later.");
}

export {
  openBranch,
  refuseUnavailable
};
