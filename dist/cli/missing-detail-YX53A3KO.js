import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  measureCommit
} from "./chunk-WGMHFKJB.js";
import "./chunk-KY4UWSQ2.js";
import "./chunk-FJRI2WRS.js";
import "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import {
  revisionMeasured
} from "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  encodeDetail
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-X4K5FNHX.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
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
import {
  countTests,
  totalOf
} from "./chunk-ESAQEWV2.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/missing-detail.ts
async function recoverDetail(workspace, baseline, { plan, say, within }) {
  const failure = (cause) => ({ notices: [], unchecked: [{ rule: "test-broken", cause }] });
  const revision = await revisionMeasured(workspace, baseline).catch(() => null);
  if (!revision || !baseline.commit)
    return failure("The baseline's detail is not here, and nor is its commit.");
  const isTree = revision === baseline.tree;
  const commit = isTree ? baseline.commit : revision;
  const measured = await measureCommit({
    site: workspace,
    plan,
    commit,
    tree: isTree ? revision : void 0,
    options: { setup: workspace.config.setup, timeoutMs: TIMEOUT_MS },
    onStart: () => say?.(`Measuring the baseline, ${commit.slice(0, 7)}, in a scratch copy.`)
  });
  if ("cause" in measured) return failure(measured.cause);
  const detail = measured.detail && (within ? shareOf(measured.detail, within) : measured.detail);
  if (!detail || !agreesWith(baseline, detail)) {
    return failure(
      `Measured again, ${commit.slice(0, 7)} does not give the test counts that the history has for it.`
    );
  }
  await workspace.local?.update((history) => history, [{ ...encodeDetail(detail), key: baseline.detail }]);
  const notice = `The baseline's detail was not in this clone, so ${commit.slice(0, 7)} was measured in a scratch copy.`;
  return { detail, notices: [notice, ...measured.notices], unchecked: [] };
}
var TIMEOUT_MS = 30 * 6e4;
function shareOf({ tests, files, lint }, within) {
  return {
    tests: tests?.filter(({ file, suite }) => within(file ?? suite)) ?? null,
    files: files?.filter(({ path }) => within(path)) ?? null,
    lint: lint?.map((report) => ({
      ...report,
      findings: report.findings.filter(({ file }) => within(file))
    })),
    change: null
  };
}
function agreesWith({ tests: stored }, { tests }) {
  const counts = countTests(tests ?? []);
  return !stored || counts.failed <= stored.failed && totalOf(counts) >= totalOf(stored);
}
export {
  recoverDetail
};
