import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  placementOf
} from "./chunk-PIT4ZJVZ.js";
import {
  assess,
  assessProjects
} from "./chunk-PWUMJ7DL.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  LocalRun,
  renderVerdictText
} from "./chunk-PZJPLIV7.js";
import {
  projectSettings,
  readDiff
} from "./chunk-WLF4YSPB.js";
import "./chunk-F4IZFNAW.js";
import "./chunk-BIEEV3CJ.js";
import "./chunk-OO52KBOK.js";
import "./chunk-Q6DFXLIR.js";
import {
  exitCodeOf,
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-Q4W4OW6Z.js";
import {
  detailLoader,
  readSeries,
  snapshotOf
} from "./chunk-A4WIJWPN.js";
import {
  runProbes
} from "./chunk-7KQVUMFP.js";
import "./chunk-IXLE4SFK.js";
import "./chunk-SRKWEROX.js";
import "./chunk-BHDSKRAT.js";
import {
  measureCommit
} from "./chunk-WGMHFKJB.js";
import "./chunk-KY4UWSQ2.js";
import "./chunk-FJRI2WRS.js";
import {
  REST,
  knownFlaky
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import {
  haveSameWork,
  treeOf
} from "./chunk-XCUYWRQ6.js";
import {
  commitAt,
  defaultBranch,
  isAncestor,
  mergeBase,
  tipOf,
  treeAt
} from "./chunk-DCUOHYFO.js";
import {
  DEFAULT_VERIFY_BUDGET,
  openWorkspace,
  parseConfig,
  repositoryPath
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
import "./chunk-MDQWABMN.js";
import "./chunk-DZYVXVAI.js";
import {
  readFileAt
} from "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import {
  withJanitor
} from "./chunk-EYS7HJCE.js";
import "./chunk-WKEGA6RU.js";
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
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/pipeline/verify.ts
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";

// src/pipeline/verify-base.ts
async function baseCommit({ root, commit, branch }, ref) {
  if (!commit) throw new Refusal("There is no commit to compare with yet. Commit first.");
  if (ref !== void 0) {
    const named = await commitAt(root, ref);
    if (!named)
      throw new Refusal(`--base ${ref} names no commit in this clone. Check the name, or fetch it.`);
    return await mergeBase(root, named, commit) ?? named;
  }
  const main = await defaultBranch(root);
  if (!main || main.name === branch) return commit;
  const fork = await mergeBase(root, main.ref, commit);
  if (!fork) {
    throw new Refusal(
      `HEAD and ${main.name} have no commit in common in this clone. Run \`git fetch --unshallow\`, or give --base.`
    );
  }
  const local = await tipOf(root, main.name);
  const localFork = local && await mergeBase(root, local, commit);
  return localFork && await isAncestor(root, fork, localFork) ? localFork : fork;
}
async function configAt(workspace, commit) {
  const path = repositoryPath(workspace, workspace.configPath);
  const bytes = await readFileAt(workspace.root, commit, path);
  return bytes && parseConfig(bytes, `${path} at ${commit.slice(0, 7)}`);
}
async function storedMeasurement(workspace, checkpoints, commit) {
  const tree = await treeAt(workspace.root, commit);
  const loadDetail = detailLoader(workspace);
  for (const checkpoint of checkpoints.toReversed()) {
    const isOfBase = checkpoint.dirty ? checkpoint.tree === tree : checkpoint.commit === commit;
    if (!isOfBase || checkpoint.partial || !checkpoint.tests?.passed) continue;
    const snapshot = await snapshotOf(checkpoint, loadDetail);
    if (snapshot?.detail?.tests) return snapshot;
  }
  return null;
}

// src/pipeline/verify.ts
function verifyWork(workspace, request) {
  return withJanitor(() => verify(workspace, request));
}
async function verify(opened, request) {
  const { repository, root } = opened;
  const { run, from, say } = request;
  if (!repository)
    throw new Refusal(`${opened.dir} is not in a git repository, so there is no base to compare with.`);
  const base = await baseCommit(repository, request.base);
  const config = (request.isConfigNamed ? null : await configAt(opened, base)) ?? opened.config;
  const workspace = { ...opened, config };
  const plan = await resolvePlan(workspace, config, run === void 0 ? {} : { run, from });
  const tree = await treeOf(workspace);
  const history = await readSeries(workspace);
  const stored = run === void 0 ? await storedMeasurement(workspace, history.checkpoints, base) : null;
  const onStart = () => say(`Running the tests at the base, ${base.slice(0, 7)}, in a scratch copy`);
  const measured = stored ?? await measureCommit({ site: workspace, plan, commit: base, onStart });
  const baseline = "cause" in measured ? void 0 : measured;
  say("Running the tests in the working tree");
  const results = await measure(workspace, plan);
  if (results.unreadable) throw new Refusal(results.unreadable);
  const { settings } = config;
  const budget = request.budget ?? config.verify?.budget ?? DEFAULT_VERIFY_BUDGET;
  const snapshots = baseline ? [baseline, ...Object.values(baseline.projects ?? {})] : [];
  let diff;
  const sources = {
    ...new LocalRun(workspace, {}, { tree }).sourcesFor(void 0),
    loadDetail: (key) => Promise.resolve(snapshots.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null),
    readDiff: () => diff ??= readDiff(root, base, tree),
    probe: (subject) => runProbes({
      ...{ site: workspace, plan, base, tree, settings, budget, onProgress: say },
      diff: subject.diff,
      current: results,
      baselineTests: baseline?.detail?.tests ?? null
    })
  };
  const against = (checkpoint, own) => ({
    series: { checkpoints: checkpoint ? [checkpoint] : [], marks: [] },
    settings: own,
    baseline: checkpoint,
    origin: checkpoint,
    flaky: [...knownFlaky(history.checkpoints)],
    unjudged: "cause" in measured ? measured.cause : void 0
  });
  const isCommitted = await haveSameWork(workspace, repository.commit ?? base, tree);
  const identity = {
    ...placementOf(workspace, history),
    response_count: null,
    dirty: !isCommitted || void 0,
    tree
  };
  const projects = baseline?.projects && Object.keys(baseline.projects).filter((folder) => folder !== REST);
  const options = against(baseline && { ...baseline.checkpoint, projects }, settings);
  const settingsOf = projectSettings(workspace, request.isConfigNamed ? void 0 : base);
  const { verdict } = await (results.projects ? assessProjects({ results, identity }, options, sources, async ({ folder }) => ({
    id: randomUUID(),
    options: against(baseline?.projects?.[folder]?.checkpoint, await settingsOf(folder))
  })) : assess({ results, identity }, options, sources));
  const notices = [...verdict.notices, ...baseline?.notices ?? []];
  if (isCommitted && base === repository.commit)
    notices.push("Nothing differs from the base, which is HEAD. To verify the last commit: --base HEAD~1");
  if (!isDeepStrictEqual(config, opened.config))
    notices.push(
      "The configuration has changed since the base, and the base's was used. To use yours, name it with --config."
    );
  return { ...verdict, notices };
}

// src/cli/commands/verify.ts
async function verify2(flags) {
  const from = process.cwd();
  const verdict = await verifyWork(await openWorkspace(from, flags), {
    base: flags.base,
    run: flags.run,
    from,
    budget: flags.budget,
    isConfigNamed: flags.config !== void 0,
    say: (line) => process.stderr.write(`${logLine(line)}...
`)
  });
  process.stderr.write("\n");
  printResult(flags, verdict, (terminal) => renderVerdictText(verdict, { terminal }));
  return exitCodeOf(verdict);
}
export {
  verify2 as verify
};
