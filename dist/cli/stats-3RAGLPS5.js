import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  firstStep,
  readForReport,
  renderStatsText,
  statsJson,
  summarize
} from "./chunk-LKRDYSTA.js";
import "./chunk-4FCQJGCK.js";
import "./chunk-BIEEV3CJ.js";
import "./chunk-OO52KBOK.js";
import "./chunk-Q6DFXLIR.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-Q4W4OW6Z.js";
import "./chunk-A4WIJWPN.js";
import "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/stats.ts
async function stats(flags) {
  const workspace = await openWorkspace(process.cwd(), flags);
  const { series, names, responseCounts } = await readForReport(workspace);
  const summary = summarize(series, workspace.name, workspace.config.settings, responseCounts);
  const hint = names ? `
${logLine(firstStep({ names }))}` : "";
  printResult(
    flags,
    { ...statsJson(summary), names },
    (terminal) => renderStatsText(summary, terminal) + hint
  );
  return 0;
}
export {
  stats
};
