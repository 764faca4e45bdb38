import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  measure,
  resolvePlan
} from "./chunk-3GNKO6AP.js";
import {
  rememberRun
} from "./chunk-MRXLQ2D5.js";
import {
  printVerdict
} from "./chunk-JTDJLXON.js";
import {
  recordRun
} from "./chunk-R5QXGEMQ.js";
import "./chunk-Y4PQG27C.js";
import "./chunk-MLA4KR7S.js";
import "./chunk-LSDX6AZF.js";
import "./chunk-VA2JE2YS.js";
import {
  openWorkspace
} from "./chunk-E2OQ7CQP.js";
import "./chunk-2G2WEXXQ.js";
import "./chunk-HVCE6KNY.js";
import "./chunk-5DWOQ3IF.js";
import {
  humanStream
} from "./chunk-HW3ALLL5.js";
import "./chunk-AXSZSGZQ.js";
import "./chunk-NQKJM4BP.js";
import "./chunk-OT7XAGLX.js";
import "./chunk-YH57U2R5.js";
import "./chunk-C2GWPADB.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-XVDUUW5B.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-ZDXYRTD6.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-PHUJAKVI.js";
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
