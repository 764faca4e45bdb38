import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  nameOf
} from "./chunk-U4ZS6LHX.js";

// src/pipeline/report-series.ts
async function otherNames({ shared, local, name }) {
  const checkpoints = [...(await shared.read()).checkpoints, ...(await local?.read())?.checkpoints ?? []];
  return [...new Set(checkpoints.map(nameOf))].filter((other) => other !== name).sort();
}

export {
  otherNames
};
