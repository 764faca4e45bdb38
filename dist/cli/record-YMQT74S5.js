import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  rememberRun
} from "./chunk-MGP5TIGR.js";
import {
  recordRun,
  recordUnjudged
} from "./chunk-PIT4ZJVZ.js";
import "./chunk-PWUMJ7DL.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  printVerdict
} from "./chunk-UVLYGY77.js";
import "./chunk-PZJPLIV7.js";
import "./chunk-WLF4YSPB.js";
import "./chunk-F4IZFNAW.js";
import "./chunk-BIEEV3CJ.js";
import "./chunk-OO52KBOK.js";
import "./chunk-Q6DFXLIR.js";
import {
  humanStream
} from "./chunk-HW3ALLL5.js";
import "./chunk-Q4W4OW6Z.js";
import "./chunk-A4WIJWPN.js";
import "./chunk-FJRI2WRS.js";
import "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import {
  measure
} from "./chunk-X4K5FNHX.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import {
  parseMetrics
} from "./chunk-5RTMAAGA.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NEKZYZVH.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/cli/commands/record.ts
async function record(flags) {
  const workspace = await openWorkspace(process.cwd(), flags);
  await workspace.shared.read();
  const verdict = await measureAndRecord(workspace, requestOf(flags), flags).catch(async (error) => {
    if (error instanceof Refusal)
      await recordUnjudged(workspace, error.message, flags).catch(() => void 0);
    throw error;
  });
  printVerdict(flags, verdict);
  return 0;
}
function requestOf({ run, tests, coverage, lint, metric }) {
  const metrics = metric && parseMetrics(metric);
  const from = process.cwd();
  if (run !== void 0) return { from, run, tests, coverage, lint, metrics };
  if (!tests && !coverage && !lint) return { metrics };
  return { from, purpose: "read", tests: tests ?? [], coverage: coverage ?? [], lint, metrics };
}
async function measureAndRecord(workspace, request, flags) {
  const output = humanStream(flags);
  const plan = await resolvePlan(workspace, workspace.config, request);
  const results = await measure(workspace, plan, { output });
  const refusal = results.unreadable ?? results.rest.notANumber;
  if (refusal) throw new Refusal(refusal);
  const { verdict, checkpoint } = await recordRun(workspace, {
    results,
    store: "shared",
    responseCount: flags.responseCount,
    partial: flags.partial,
    // What only reads reports runs nothing: no probe, and no missing baseline.
    plan: plan.steps.length > 0 ? plan : void 0,
    say: (line) => output.write(`${line}
`)
  });
  const ranAsTheHookWould = request.from === void 0 && !flags.metric && !flags.partial;
  if (ranAsTheHookWould)
    await rememberRun(workspace, checkpoint, checkpoint.tree, { plan, runs: results.runs });
  return verdict;
}
export {
  record
};
