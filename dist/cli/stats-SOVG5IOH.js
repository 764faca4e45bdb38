import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  renderStatsText,
  summarize
} from "./chunk-EGMFQYPU.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-5BZLWIF7.js";
import "./chunk-546PRTOX.js";
import {
  readSeries
} from "./chunk-TOMKCOEN.js";
import "./chunk-GMSTZBGS.js";
import "./chunk-EIL5JBEQ.js";
import "./chunk-QAUIZFFR.js";
import {
  openWorkspace
} from "./chunk-4F7T5FOD.js";
import "./chunk-2G2WEXXQ.js";
import "./chunk-XACAPDRY.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-45RQUQGP.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-OPG7CT5P.js";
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
