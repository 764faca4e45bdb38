import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  resolvePlan
} from "./chunk-CDINPWF3.js";
import {
  rememberRun
} from "./chunk-PQSUH5HA.js";
import {
  recordRun
} from "./chunk-YCXC3LBC.js";
import "./chunk-C7VGKCXX.js";
import {
  measure
} from "./chunk-2Y3CZEAN.js";
import "./chunk-Z7DN5PLS.js";
import "./chunk-7HCE6OXL.js";
import "./chunk-WDEGOYWI.js";
import {
  printVerdict
} from "./chunk-IGXBBSGM.js";
import "./chunk-GQKD57VE.js";
import "./chunk-5CG6ZE55.js";
import "./chunk-J3KN4ER7.js";
import "./chunk-WLLNPGRE.js";
import "./chunk-FUEV3J4R.js";
import "./chunk-SVVTG7K6.js";
import "./chunk-7RLUMI2X.js";
import "./chunk-7MMXOY35.js";
import "./chunk-RJBKYR57.js";
import {
  humanStream
} from "./chunk-HW3ALLL5.js";
import "./chunk-5BZLWIF7.js";
import "./chunk-546PRTOX.js";
import "./chunk-TOMKCOEN.js";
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
import "./chunk-SGKZWQYC.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-LPZPUWWU.js";
import "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-EXWYAK54.js";
import "./chunk-ZDXYRTD6.js";
import "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/record.ts
async function record(flags) {
  const workspace = await openWorkspace(process.cwd(), flags);
  await workspace.shared.read();
  const request = requestOf(flags);
  const plan = await resolvePlan(workspace, workspace.config, request);
  const results = await measure(workspace, plan, { output: humanStream(flags) });
  if (results.unreadable) throw new Refusal(results.unreadable);
  const { responseCount, partial } = flags;
  const { verdict, checkpoint } = await recordRun(workspace, {
    results,
    store: "shared",
    responseCount,
    partial
  });
  const ranAsTheHookWould = request.from === void 0 && !partial;
  if (ranAsTheHookWould) await rememberRun(workspace, checkpoint, checkpoint.tree);
  printVerdict(flags, verdict);
  return 0;
}
function requestOf({ run, tests, coverage }) {
  const from = process.cwd();
  if (run !== void 0) return { from, run, tests, coverage };
  if (!tests && !coverage) return {};
  return { from, purpose: "read", tests: tests ?? [], coverage: coverage ?? [] };
}
export {
  record
};
