import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/verdict.ts
var STATUSES = ["degraded", "unjudged", "no-baseline", "warning", "ok"];

export {
  STATUSES
};
