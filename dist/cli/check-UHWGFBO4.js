import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  printVerdict
} from "./chunk-JTDJLXON.js";
import {
  emptyVerdict,
  judge,
  localSources,
  runsWithOpenErrors
} from "./chunk-R5QXGEMQ.js";
import "./chunk-Y4PQG27C.js";
import "./chunk-MLA4KR7S.js";
import {
  detailLoader,
  examineChange,
  haveSameWork,
  readSeries,
  snapshotOf,
  snapshotsOf
} from "./chunk-LSDX6AZF.js";
import "./chunk-VA2JE2YS.js";
import {
  lastAccept,
  lastGoodCheckpoint,
  openWorkspace,
  seriesBefore,
  sinceStart
} from "./chunk-E2OQ7CQP.js";
import "./chunk-2G2WEXXQ.js";
import "./chunk-HVCE6KNY.js";
import "./chunk-5DWOQ3IF.js";
import {
  exitCodeOf
} from "./chunk-HW3ALLL5.js";
import "./chunk-NQKJM4BP.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/latest.ts
async function judgeLatest(workspace) {
  const whole = await readSeries(workspace);
  const latest = await snapshotOf(whole.checkpoints.at(-1), detailLoader(workspace));
  if (!latest) return emptyVerdict(workspace.name);
  const accept = lastAccept(whole);
  const verdict = accept?.checkpoint === latest.checkpoint.id ? judgeAccepted(latest, accept.reason, workspace.config.settings) : await judgeAgain(workspace, latest, seriesBefore(whole, latest.checkpoint));
  return { ...verdict, notices: [...verdict.notices, ...await headMoved(workspace, latest.checkpoint)] };
}
function judgeAccepted({ checkpoint, detail }, reason, settings) {
  const start = { checkpoint, detail };
  const verdict = judge(start, start, { series: { checkpoints: [], marks: [] }, settings });
  return {
    ...verdict,
    status: "ok",
    findings: verdict.findings.filter(({ rule }) => rule === "flaky" || rule === "long-conversation"),
    recommendations: [],
    patch: null,
    current: verdict.current && { ...verdict.current, patch_coverage: null },
    notices: [`This checkpoint was accepted as the new start: ${reason ?? "no reason given"}`]
  };
}
async function judgeAgain(workspace, latest, series) {
  const { settings } = workspace.config;
  const loadDetail = detailLoader(workspace);
  const open = latest.checkpoint.partial && latest.checkpoint.unjudged === void 0;
  const against = async (checkpoint) => {
    const baseline = await snapshotOf(checkpoint, loadDetail);
    const current = await withChangeSince(baseline, latest, workspace);
    const openRuns = await snapshotsOf(open ? runsWithOpenErrors(series.checkpoints, checkpoint) : [], loadDetail);
    return judge(current, baseline, { series, settings, openRuns });
  };
  const lastGood = lastGoodCheckpoint(series, settings);
  const verdict = await against(lastGood);
  const { errors, baseline: id, conversation } = latest.checkpoint;
  const own = sinceStart(series).find((point) => point.id === id);
  const hidesErrors = conversation && errors?.length && verdict.status !== "degraded";
  return hidesErrors && own && own !== lastGood ? against(own) : verdict;
}
async function withChangeSince(baseline, latest, workspace) {
  const { checkpoint, detail } = latest;
  if (!detail || checkpoint.baseline === baseline?.checkpoint.id) return latest;
  const sources = localSources(workspace, baseline?.checkpoint, checkpoint.tree ?? checkpoint.commit);
  const results = { tests: detail.tests, coverage: null, sources: [], notices: [] };
  const { change, unchecked } = await examineChange({ results, baseline }, workspace.config.settings, sources);
  const gaps = [...detail.unchecked ?? [], ...unchecked];
  return { checkpoint, detail: { ...detail, change, probes: void 0, unchecked: gaps } };
}
async function headMoved(workspace, { commit, tree }) {
  const head = workspace.repository?.commit;
  if (!head || !commit || head.startsWith(commit) || await haveSameWork(workspace, tree ?? commit, head)) return [];
  return [
    `HEAD has moved on to ${head.slice(0, 7)} since this checkpoint was taken at ${commit.slice(0, 7)}. Run \`record\` to judge it.`
  ];
}

// src/cli/commands/check.ts
async function check(flags) {
  const verdict = await judgeLatest(await openWorkspace(process.cwd(), flags));
  printVerdict(flags, verdict);
  return exitCodeOf(verdict);
}
export {
  check
};
