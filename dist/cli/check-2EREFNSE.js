import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  printVerdict
} from "./chunk-UVLYGY77.js";
import {
  LocalRun
} from "./chunk-PZJPLIV7.js";
import {
  projectSettings
} from "./chunk-WLF4YSPB.js";
import "./chunk-F4IZFNAW.js";
import {
  otherNames
} from "./chunk-4FCQJGCK.js";
import "./chunk-BIEEV3CJ.js";
import "./chunk-OO52KBOK.js";
import "./chunk-Q6DFXLIR.js";
import {
  exitCodeOf
} from "./chunk-HW3ALLL5.js";
import "./chunk-Q4W4OW6Z.js";
import {
  readAllSeries,
  snapshotOf
} from "./chunk-A4WIJWPN.js";
import {
  REST,
  emptyVerdict,
  judge,
  judgeProjects,
  poolVerdicts,
  seriesNameOf
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import {
  examineChange,
  haveSameWork
} from "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  lastAccept,
  lastGoodCheckpoint,
  openWorkspace,
  seriesBefore,
  sinceStart
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-ZDXYRTD6.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/latest.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
async function judgeLatest(workspace) {
  const seriesNamed = await readAllSeries(workspace);
  const series = seriesNamed(workspace.name);
  const latest = series.checkpoints.at(-1);
  if (!latest) {
    const names = await otherNames(workspace);
    const notices2 = names.length > 0 ? [`The history has other names: ${names.join(", ")}. Choose one with --name.`] : [];
    return { ...emptyVerdict(workspace.name), notices: notices2 };
  }
  const accept = lastAccept(series);
  const input = await latestRun(workspace, series, workspace.config.settings);
  const verdict = latest.projects || !input ? await judgeMonorepo(workspace, latest, seriesNamed) : judge(input.current, input.baseline, input.options);
  const notices = [
    ...verdict.notices,
    ...openErrorsNotice(verdict, input),
    ...await headMoved(workspace, latest)
  ];
  if (accept?.checkpoint !== latest.id) return { ...verdict, notices };
  return {
    ...verdict,
    status: "ok",
    findings: verdict.findings.filter(({ level }) => level === "note"),
    notices: [
      `This checkpoint was accepted as the new start: ${accept.reason ?? "no reason given"}`,
      ...notices
    ]
  };
}
async function latestRun(workspace, whole, settings) {
  const checkpoint = whole.checkpoints.at(-1);
  if (!checkpoint) return null;
  const partial = checkpoint.partial && checkpoint.unjudged === void 0;
  const run = new LocalRun(workspace, {}, { tree: checkpoint.tree ?? checkpoint.commit, partial });
  const stored = await snapshotOf(checkpoint, run.loadDetail);
  if (!stored) return null;
  const accept = lastAccept(whole);
  if (accept?.checkpoint === checkpoint.id) {
    const detail = stored.detail && {
      ...stored.detail,
      change: null,
      probes: void 0,
      unchecked: void 0
    };
    const start = { checkpoint: { ...checkpoint, errors: [], broken: void 0 }, detail };
    return { current: start, baseline: start, options: { series: { checkpoints: [], marks: [] }, settings } };
  }
  const series = seriesBefore(whole, checkpoint);
  const options = await run.optionsFor({
    series,
    settings,
    baseline: baselineOf(checkpoint, series, settings)
  });
  const baseline = await snapshotOf(options.baseline, run.loadDetail);
  return { current: await withChangeSince(baseline, stored, { run, settings }), baseline, options };
}
function baselineOf({ conversation, errors, baseline }, series, settings) {
  const own = conversation && errors?.length ? sinceStart(series).find(({ id }) => id === baseline) : void 0;
  return own ?? lastGoodCheckpoint(series, settings);
}
async function withChangeSince(baseline, stored, { run, settings }) {
  const { checkpoint, detail } = stored;
  if (!detail || checkpoint.baseline === baseline?.checkpoint.id) return stored;
  const results = { tests: detail.tests, lint: detail.lint, coverage: null, sources: [], notices: [] };
  const { change, unchecked } = await examineChange(
    { results, baseline },
    settings,
    run.sourcesFor(baseline?.checkpoint)
  );
  const gaps = [...detail.unchecked ?? [], ...unchecked];
  return { checkpoint, detail: { ...detail, change, probes: void 0, unchecked: gaps } };
}
async function judgeMonorepo(workspace, checkpoint, seriesNamed) {
  const { settings } = workspace.config;
  const whole = seriesNamed(workspace.name);
  const series = seriesBefore(whole, checkpoint);
  const isAccepted = lastAccept(whole)?.checkpoint === checkpoint.id;
  const baseline = isAccepted ? checkpoint : lastGoodCheckpoint(series, settings);
  const listed = [...checkpoint.projects ?? [], REST];
  const settingsOf = projectSettings(workspace);
  const inputs = [.../* @__PURE__ */ new Set([...listed, ...baseline?.projects ?? []])].map(
    async (folder) => {
      const input = await latestRun(
        workspace,
        seriesNamed(seriesNameOf(folder, checkpoint.name)),
        await settingsOf(folder)
      );
      if (!input) return [];
      const { current } = input;
      if (!listed.includes(folder)) {
        const state = existsSync(join(workspace.dir, folder)) ? "unlisted" : "deleted";
        return [{ ...input, folder, state, baseline: current, current: { ...current, detail: null } }];
      }
      if (current.checkpoint.part_of === checkpoint.id) return [{ ...input, folder, state: "measured" }];
      return [
        {
          ...input,
          folder,
          state: "carried",
          baseline: current.checkpoint.errors?.length ? input.baseline : current
        }
      ];
    }
  );
  const projects = judgeProjects((await Promise.all(inputs)).flat(), baseline?.projects !== void 0);
  return poolVerdicts({ checkpoint, baseline, series, settings }, projects);
}
function openErrorsNotice({ status }, input) {
  const earlier = input?.options.openRuns?.[0]?.checkpoint.errors ?? [];
  if (status !== "degraded" || earlier.length === 0) return [];
  return [
    `The last full run had errors (${earlier.join(", ")}). A partial run clears only those of its own tests.`
  ];
}
async function headMoved(workspace, { commit, tree }) {
  const head = workspace.repository?.commit;
  if (!head || !commit || head.startsWith(commit) || await haveSameWork(workspace, tree ?? commit, head))
    return [];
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
