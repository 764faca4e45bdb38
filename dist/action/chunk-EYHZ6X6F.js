import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  slugOf
} from "./chunk-IZ6ZQBNR.js";
import {
  DEFAULT_NAME,
  nameOf
} from "./chunk-B76T56ZU.js";

// src/action/records.ts
function placementOf({ event, run, head, sha }, name) {
  const source = event.kind === "pull" ? `pull-${event.number}-${event.head.commit}` : `run-${run.id}`;
  return {
    id: `${source}-${slugOf(name)}`,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    name: name === DEFAULT_NAME ? void 0 : name,
    branch: event.kind === "branch" ? event.branch : void 0,
    commit: head ?? sha,
    run,
    pull_request: event.kind === "pull" ? event.number : void 0
  };
}
function acceptOf(step, accepted, reason) {
  return { ...markOf(step, "accept", nameOf(accepted)), checkpoint: accepted.id, reason };
}
function markOf(step, kind, name) {
  const placement = placementOf(step, name);
  return { ...placement, id: `${kind}-${placement.id}`, kind };
}

export {
  placementOf,
  acceptOf,
  markOf
};
