import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  renderStatsText,
  summarize
} from "./chunk-LSEVQIUL.js";
import "./chunk-MLA4KR7S.js";
import {
  readSeries
} from "./chunk-LSDX6AZF.js";
import "./chunk-VA2JE2YS.js";
import {
  openWorkspace
} from "./chunk-E2OQ7CQP.js";
import "./chunk-2G2WEXXQ.js";
import "./chunk-HVCE6KNY.js";
import "./chunk-5DWOQ3IF.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-NQKJM4BP.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/stats.ts
async function stats(flags) {
  const workspace = await openWorkspace(process.cwd(), flags);
  const summary = summarize(await readSeries(workspace), workspace.name, workspace.config.settings);
  printResult(flags, summary, (terminal) => renderStatsText(summary, terminal));
  return 0;
}
export {
  stats
};
