import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  assess,
  combine,
  conclude,
  emptyVerdict,
  figuresOf,
  judge,
  measure,
  measuredNothing,
  openProject,
  overviewOf,
  ownFilesOf,
  prepare,
  readDiff,
  refuseEmpty,
  runUntrusted,
  statusOf,
  summaryOf,
  testPlanOf,
  worstOf
} from "./chunk-WDKQTF2J.js";
import "./chunk-LNBNYR3X.js";
import {
  noResults
} from "./chunk-EOAFRRRA.js";
import "./chunk-AOOTCRTQ.js";
import "./chunk-WDEGOYWI.js";
import {
  openBranch,
  refuseUnavailable
} from "./chunk-5I6H223Q.js";
import "./chunk-3W3FSWPT.js";
import {
  snapshotOf,
  snapshotsOf
} from "./chunk-2JDE4KBI.js";
import {
  gravestFirst,
  prose,
  setFigures,
  toFinding,
  writeSummary
} from "./chunk-HTSFDL7Q.js";
import "./chunk-UEYDEIVQ.js";
import "./chunk-55NCCOWW.js";
import {
  withCopy
} from "./chunk-CYRSRHDS.js";
import "./chunk-DC6QNFEF.js";
import {
  Interruption
} from "./chunk-ZIX62FP4.js";
import "./chunk-M2C7FSHR.js";
import "./chunk-SNGZ6XK4.js";
import "./chunk-YF4VP3L5.js";
import "./chunk-2AQQYQZR.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-SZSND5NY.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import {
  fetchAncestors,
  lastGoodCheckpoint,
  seriesBefore,
  seriesOf,
  unite
} from "./chunk-4W5IN35B.js";
import {
  logLine
} from "./chunk-IZ6ZQBNR.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-S72FCO2D.js";
import {
  git
} from "./chunk-OPG7CT5P.js";
import "./chunk-IUAPAPBJ.js";
import {
  DEFAULT_NAME,
  nameOf,
  poolFigures,
  timeOf
} from "./chunk-B76T56ZU.js";
import {
  counted,
  percent
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import "./chunk-AHIOAPCW.js";
import {
  percentOf
} from "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-JFVOI3CJ.js";
import "./chunk-SVLF3YMO.js";
import {
  info
} from "./chunk-OFMECGMS.js";
import "./chunk-OVRNMJZG.js";

// src/git/log.ts
async function firstParentLog(root, tip, limit) {
  const flags = ["--first-parent", "--format=%ct%x00%an%x00%s", `--max-count=${limit ?? -1}`];
  const log = await git(root, ["rev-list", ...flags, "--end-of-options", tip, "--"]);
  return log.split(/(?:^|\n)commit /).slice(1).map((entry) => {
    const [id = "", seconds, author = "", subject = ""] = entry.split(/[\n\0]/);
    return { id, timestamp: new Date(Number(seconds) * 1e3).toISOString(), author, subject };
  });
}

// src/probes/past-revision.ts
async function measureRevision(copy, revision, plan, options) {
  try {
    await copy.moveTo(revision);
    return await measure(copy, plan, options);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return combine([], { results: noResults(error.message) });
  }
}
function whyNotBuilt(measured) {
  const { tests, coverage, exitCode, timedOut, unreadable, notices, runs } = measured;
  if (unreadable) return unreadable;
  const hasNoSuite = !tests && !runs.some(({ step }) => step.isSuite);
  if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics)) return null;
  if (timedOut || !tests?.length)
    return coverage && exitCode === 0 && !timedOut ? null : notices[0] ?? "No test ran.";
  const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === "failed");
  const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
  if (unloaded.length < loaded.size) return null;
  const [first] = unloaded;
  return first ? `${first.suite} did not load: ${first.message ?? "no reason given"}` : "No test ran.";
}

// src/pipeline/assess-projects.ts
import { posix } from "node:path";

// src/engine/moved-tests.ts
function withMovedTests(projects) {
  const measured = projects.filter(
    ({ state, current }) => state !== "carried" && !current.checkpoint.partial
  );
  const gone = measured.flatMap(({ baseline, current }) => surplus(baseline, current));
  if (gone.length === 0) return projects;
  const byName = groupBy(gone, ({ name }) => name);
  const left = /* @__PURE__ */ new Set();
  const arrivals = new Map(
    measured.map((project) => {
      const own = new Set(project.baseline?.detail?.tests);
      const came = surplus(project.current, project.baseline).flatMap((test) => {
        const earlier = byName.get(test.name)?.find((namesake) => !own.has(namesake) && !left.has(namesake));
        if (earlier) left.add(earlier);
        return earlier ? [{ ...earlier, suite: test.suite, file: test.file }] : [];
      });
      return [project, came];
    })
  );
  return projects.map((project) => {
    const { baseline } = project;
    const before = baseline?.detail?.tests ?? [];
    const came = arrivals.get(project) ?? [];
    if (!baseline?.detail || came.length === 0 && !before.some((test) => left.has(test))) return project;
    const tests = [...before.filter((test) => !left.has(test)), ...came];
    const { tests: counts, test_pass_rate: passRate } = summaryOf({
      tests,
      coverage: null,
      sources: [],
      notices: []
    });
    const checkpoint = { ...baseline.checkpoint, tests: counts, test_pass_rate: passRate };
    return { ...project, baseline: { checkpoint, detail: { ...baseline.detail, tests } } };
  });
}
function surplus(run, other) {
  const [tests, others] = [run?.detail?.tests ?? [], other?.detail?.tests ?? []];
  if (tests.every(({ name }, index) => name === others[index]?.name)) return [];
  const names = new Set(others.map(({ name }) => name));
  return tests.filter(({ name, wholeSuite }) => !wholeSuite && !names.has(name));
}

// src/engine/projects.ts
var REST = ".";
function seriesNameOf(folder, whole) {
  return whole === void 0 ? folder : `${whole}/${folder}`;
}
function judgeProjects(inputs, isKnown) {
  return withMovedTests(inputs).map((input) => {
    const verdict = verdictOf(input);
    const hasBaseline = isKnown || verdict.baseline !== null;
    const project = isShown(input.folder, verdict) ? input.folder : void 0;
    const findings = verdict.findings.map((finding) => ({ ...finding, project }));
    return { ...input, verdict: { ...verdict, findings, status: statusOf(findings, hasBaseline) } };
  });
}
function verdictOf(input) {
  const { current, baseline, options, state } = input;
  if (state === "deleted" || state === "unlisted") {
    const before = baseline && { ...figuresOf(baseline.checkpoint), distance: 0 };
    return { ...emptyVerdict(input.folder), baseline: before, findings: departure(input) };
  }
  const verdict = judge(current, baseline, options);
  if (state === "measured" || current.checkpoint.errors?.length) return verdict;
  const findings = verdict.findings.filter(({ rule }) => rule === "still-broken" || rule === "not-checked");
  return { ...verdict, findings, recommendations: [], patch: null };
}
function departure({ state, baseline, options }) {
  const tests = baseline?.detail?.tests?.length ?? 0;
  const level = options.settings.rules["tests-removed"] ?? "error";
  if (tests === 0 || level === "off") return [];
  const observation = state === "deleted" ? {
    level: "warning",
    message: `${counted(tests, "test")} went with the project.`,
    advice: "Check that nothing still uses it."
  } : {
    message: `The project is no longer listed, so its ${counted(tests, "test")} are not watched.`,
    advice: "Put it back among the projects."
  };
  return [toFinding("tests-removed", observation, level)];
}
function presentRuns(projects) {
  return projects.flatMap(
    ({ state, current }) => state === "measured" || state === "carried" ? current.checkpoint : []
  );
}
function poolVerdicts({ checkpoint, baseline, series, settings }, projects) {
  const verdicts = projects.map(({ verdict }) => verdict);
  const listed = projects.filter(({ folder, verdict }) => isShown(folder, verdict));
  const patches = verdicts.flatMap(({ patch: patch2 }) => patch2 ?? []);
  const lints = verdicts.flatMap(({ current }) => current?.lint ?? []);
  const patch = patches.length === 0 ? null : {
    covered: sum(patches, "covered"),
    total: sum(patches, "total"),
    uncovered: patches.flatMap(({ uncovered }) => uncovered)
  };
  const before = projects.flatMap((project) => project.baseline?.checkpoint ?? []);
  const since = baseline ?? before[0];
  const distance = verdicts.find((verdict) => verdict.baseline)?.baseline?.distance;
  const rest = projects.find(({ folder }) => folder === REST)?.verdict;
  const restStatus = rest ? statusOf(rest.findings, true) : "ok";
  return {
    status: worstOf([restStatus, ...listed.map(({ verdict }) => verdict.status)]),
    name: nameOf(checkpoint),
    findings: gravestFirst(verdicts.flatMap(({ findings }) => findings)),
    recommendations: [...new Set(verdicts.flatMap(({ recommendations }) => recommendations))],
    notices: [...new Set(verdicts.flatMap(({ notices }) => notices))],
    current: {
      ...figuresOf(checkpoint),
      ...lints.length > 0 && {
        lint: { total: sum(lints, "total"), added: sum(lints, "added"), fixed: sum(lints, "fixed") }
      },
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.response_count,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {}
    },
    baseline: since ? {
      ...figuresOf({ ...since, ...poolFigures(before) }),
      distance: distance === void 0 ? 0 : distance
    } : null,
    patch,
    fixed_tests: verdicts.flatMap(({ fixed_tests: tests }) => tests),
    inherited_tests: verdicts.flatMap(({ inherited_tests: tests }) => tests),
    ...overviewOf({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, settings),
    projects: listed.map((project) => rowOf(project, baseline))
  };
}
function isShown(folder, { current, baseline }) {
  return folder !== REST || [current, baseline].some(
    (figures) => Boolean(figures?.tests ?? figures?.lint ?? typeof figures?.coverage === "number")
  );
}
function sum(items, key) {
  return items.reduce((total, item) => total + (item[key] ?? 0), 0);
}
function rowOf({ folder, state, current, verdict }, baseline) {
  const isNew = !verdict.baseline && baseline?.projects !== void 0;
  return {
    name: folder,
    status: verdict.status,
    carried: state === "carried" || state === "measured" && current.checkpoint.carried === true,
    change: state === "deleted" || state === "unlisted" ? "deleted" : isNew ? "new" : void 0,
    current: verdict.current,
    baseline: verdict.baseline
  };
}

// src/pipeline/assess-projects.ts
async function assessProjects(run, options, sources, projectOf) {
  const { results, identity } = run;
  const listed = Object.keys(results.projects ?? {});
  const folders = [.../* @__PURE__ */ new Set([...listed, REST, ...options.baseline?.projects ?? []])];
  const contexts = await Promise.all(
    folders.map(async (folder) => ({
      folder,
      ...await projectOf({ folder, name: seriesNameOf(folder, identity.name) })
    }))
  );
  if (!contexts.some((context) => context.options.baseline)) refuseEmpty(results);
  const baselines = contexts.flatMap((context) => context.options.baseline ?? []);
  const whole = { ...sources, probe: probeOfWhole(results, baselines, sources) };
  const monorepo = { run, sources: whole, holderOf: holderAmong(folders, posix.dirname(sources.configPath)) };
  const inputs = (await Promise.all(contexts.map((context) => inputOf(context, monorepo)))).flat();
  const projects = judgeProjects(inputs, options.baseline?.projects !== void 0);
  const { id, timestamp, response_count, ...placement } = identity;
  const present = presentRuns(projects);
  const checkpoint = {
    id,
    timestamp,
    response_count,
    ...poolFigures(present),
    ...placement,
    checks: identity.checks ?? results.checks,
    metrics: results.metrics,
    partial: present.some(({ partial }) => partial) || void 0,
    baseline: options.baseline?.id,
    projects: listed.filter((folder) => folder !== REST)
  };
  const series = {
    ...options.series,
    checkpoints: options.series.checkpoints.filter((point) => point.id !== id)
  };
  const verdict = poolVerdicts({ ...options, series, checkpoint }, projects);
  const pooled = conclude(
    { current: { checkpoint, detail: null }, baseline: null, options },
    verdict,
    results.notices
  );
  const idOf = new Map(contexts.map((context) => [context.folder, context.id]));
  return {
    ...pooled,
    parts: projects.flatMap(
      (project) => partOf(project, { ...identity, id: idOf.get(project.folder) ?? id })
    )
  };
}
function holderAmong(folders, base) {
  const byPath = new Map(folders.map((folder) => [posix.join(base, folder), folder]));
  const holderOf = (path) => byPath.get(path) ?? (path === "." ? REST : holderOf(posix.dirname(path)));
  return holderOf;
}
function probeOfWhole(results, baselines, { probe, loadDetail }) {
  if (!probe) return void 0;
  return async ({ diff, baseline: { checkpoint } }) => {
    const tests = (await snapshotsOf(baselines, loadDetail)).flatMap(({ detail }) => detail?.tests ?? []);
    return probe({ diff, results, baseline: { checkpoint, detail: { tests, files: null, change: null } } });
  };
}
var NOTHING = { tests: null, coverage: null, sources: [], notices: [] };
async function inputOf(context, monorepo) {
  const { folder, id, options } = context;
  const { run, holderOf } = monorepo;
  const share = run.results.projects?.[folder];
  const results = share ?? NOTHING;
  const within = (path) => holderOf(path) === folder;
  const { readDiff: readDiff2 = monorepo.sources.readDiff } = context;
  const sources = {
    ...monorepo.sources,
    readDiff: readDiff2,
    within,
    probe: folder === REST ? monorepo.sources.probe : void 0
  };
  const ranNoTests = !results.tests && !results.coverage && results.exitCode === void 0;
  const ranNothing = ranNoTests && measuredNothing(results);
  if (ranNothing && !options.baseline && folder !== REST) return [];
  const baseline = ranNoTests ? await snapshotOf(options.baseline, sources.loadDetail) : null;
  const edits = baseline ? await editsIn(readDiff2, within) : [];
  const doubt = typeof edits === "string" ? edits : void 0;
  const isUntouched = doubt !== void 0 || edits.length === 0;
  if (baseline && !share && folder !== REST) {
    const isDeleted = typeof edits !== "string" && !isUntouched && edits.every(({ after }) => !after || !within(after.path));
    const current2 = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail: null };
    return [{ folder, state: isDeleted ? "deleted" : "unlisted", current: current2, baseline, options }];
  }
  if (baseline && isUntouched && ranNothing && folder !== REST)
    return [await carried({ folder, baseline, options, sources }, doubt)];
  const identity = {
    ...run.identity,
    id,
    name: seriesNameOf(folder, run.identity.name),
    follows: run.identity.follows && options.series.checkpoints.at(-1)?.id,
    part_of: run.identity.id,
    checks: folder === REST ? run.identity.checks : void 0
  };
  const input = await prepare({ results, identity }, options, sources);
  const current = baseline && isUntouched ? withTestsOf(baseline, input.current) : input.current;
  return [{ ...input, folder, state: "measured", current }];
}
function withTestsOf(baseline, { checkpoint, detail }) {
  const { tests, test_pass_rate, coverage, coverage_counts, duration } = baseline.checkpoint;
  if (!tests && coverage === null) return { checkpoint, detail };
  return {
    checkpoint: { ...checkpoint, tests, test_pass_rate, coverage, coverage_counts, duration, carried: true },
    detail: detail && {
      ...detail,
      tests: baseline.detail?.tests ?? null,
      files: baseline.detail?.files ?? null
    }
  };
}
async function editsIn(readDiff2, within) {
  try {
    const { files } = await readDiff2?.() ?? { files: null };
    return files?.filter((file) => [file.before, file.after].some((side) => side && within(side.path))) ?? "there is no diff.";
  } catch (error) {
    return messageOf(error);
  }
}
async function carried(project, doubt) {
  const { folder, baseline, options, sources } = project;
  const last = options.series.checkpoints.findLast(({ partial }) => !partial);
  const open = last?.errors?.length && !last.run && last.id !== baseline.checkpoint.id && await snapshotOf(last, sources.loadDetail);
  if (open) {
    return {
      folder,
      state: "carried",
      current: open,
      baseline,
      options: { ...options, series: seriesBefore(options.series, last) }
    };
  }
  const cause = `It has no report, and whether it was touched is not known: ${doubt ?? ""}`;
  const unchecked = doubt === void 0 ? [] : [{ rule: "report-missing", cause }];
  const detail = { tests: null, files: null, ...baseline.detail, change: null, probes: void 0, unchecked };
  const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail };
  return { folder, state: "carried", current, baseline, options };
}
function partOf(project, { id, timestamp, branch, commit, run, pull_request }) {
  const { state, current, verdict } = project;
  if (state === "measured") return [conclude(project, verdict)];
  if (state !== "carried") return [];
  const checkpoint = {
    ...current.checkpoint,
    ...{ id, timestamp, branch, commit, run, pull_request },
    carried: true,
    baseline: current.checkpoint.id,
    findings: void 0,
    summaries: void 0,
    flaky: void 0,
    backfilled: void 0
  };
  return [{ ...current, checkpoint, verdict }];
}

// src/pipeline/backfill.ts
var DEFAULT_COMMITS = 20;
var NO_SERIES = { checkpoints: [], marks: [] };
async function backfill(job) {
  const line = await firstParentLog(job.site.root, "HEAD");
  const wanted = commitsToMeasure(line, job.range);
  const recorded = new Set(job.series.checkpoints.filter(standsForItsCommit).map(({ commit }) => commit));
  const [newest, ...older] = wanted.filter(({ id }) => !recorded.has(id));
  const queue = newest ? [newest, ...older.reverse()] : [];
  const result = {
    measured: 0,
    skipped: wanted.length - queue.length,
    gaps: [],
    notices: []
  };
  if (!newest) return result;
  const plan = { ...job.plan, testsOnly: true };
  const record = recorder(job, line);
  await withCopy(
    job.site,
    async (copy) => {
      const started = Date.now();
      let ofNewest;
      for (const [index, commit] of queue.entries()) {
        const measured = await measureRevision(copy, commit.id, plan, job.options);
        let outcome = whyNotBuilt(measured);
        result.notices = [.../* @__PURE__ */ new Set([...result.notices, ...copy.notices])];
        if (outcome !== null) result.gaps.push({ commit: commit.id, reason: outcome });
        else {
          outcome = await record(commit, measured);
          result.measured++;
          if (commit === newest) ofNewest = measured;
        }
        const [done, total] = [index + 1, queue.length];
        job.onProgress({
          commit,
          outcome,
          done,
          total,
          msLeft: (Date.now() - started) / done * (total - done)
        });
      }
      if (ofNewest && result.measured > 1) await record(newest, ofNewest);
    },
    job.options
  );
  return result;
}
function commitsToMeasure(line, { commits, since, every = 1 }) {
  const count = since === void 0 ? commits ?? DEFAULT_COMMITS : line.findLastIndex((commit) => timeOf(commit) >= since) + 1;
  return line.slice(0, Math.max(1, count)).filter((_, age) => age % every === 0);
}
function standsForItsCommit({ dirty, partial, unjudged }) {
  return !dirty && !partial && !unjudged;
}
function recorder(job, line) {
  const { site, name, branch, configPath, historyPath } = job;
  const ages = new Map(line.map(({ id }, age) => [id, age]));
  const ageOf = ({ commit }) => ages.get(commit) ?? -1;
  const made = [];
  let lastDetails = /* @__PURE__ */ new Map();
  const loadDetail = async (key) => lastDetails.get(key) ?? job.loadDetail(key);
  return async ({ id: commit, timestamp }, results) => {
    const idOf = (series) => `backfill-${commit.slice(0, 16)}-${series}`;
    const optionsOf = (of, { series, settings }) => {
      const checkpoints = [...series.checkpoints, ...made.filter((point) => nameOf(point) === of)].filter((point) => standsForItsCommit(point) && ageOf(point) > ageOf({ commit })).sort((a, b) => ageOf(b) - ageOf(a));
      const before = { ...series, checkpoints };
      return { series: before, settings, baseline: lastGoodCheckpoint(before, settings) };
    };
    const options = optionsOf(name, job);
    const placement = { name: name === DEFAULT_NAME ? void 0 : name, branch, commit, backfilled: true };
    const run = { results, identity: { id: idOf(name), timestamp, response_count: null, ...placement } };
    const from = options.baseline?.commit;
    let diff;
    const sources = {
      loadDetail,
      readDiff: from === void 0 ? void 0 : () => diff ??= readDiff(site.root, from, commit),
      configPath,
      historyPath,
      allowAcceptAndReset: true
    };
    const whole = results.projects ? await assessProjects(run, options, sources, async (project) => ({
      id: idOf(project.name),
      options: optionsOf(project.name, await job.projectOf?.(project) ?? { ...job, series: NO_SERIES })
    })) : await assess(run, options, sources);
    const wasGated = options.series.checkpoints.some(({ backfilled }) => !backfilled);
    const toStore = (point) => wasGated ? point : { ...point, errors: [] };
    const parts = (whole.parts ?? []).flatMap(
      ({ checkpoint: checkpoint2, encoded, detail }) => encoded ? { checkpoint: toStore(checkpoint2), encoded, detail } : []
    );
    const checkpoint = toStore(whole.checkpoint);
    made.push(checkpoint, ...parts.map((part) => part.checkpoint));
    lastDetails = new Map([whole, ...parts].map(({ encoded, detail }) => [encoded.key, detail]));
    await job.save(checkpoint, whole.encoded, parts);
    return checkpoint;
  };
}

// src/render/backfill-text.ts
function progressLine({ commit, outcome, done, total, msLeft }) {
  const figures = typeof outcome === "string" ? [`gap: ${logLine(outcome, 200)}`] : [
    outcome.tests && `${outcome.tests.passed} passed, ${outcome.tests.failed} failed`,
    outcome.coverage !== null && `coverage ${percent(outcome.coverage)}`
  ];
  const time = msLeft < 9e4 ? `${Math.ceil(msLeft / 1e3)} s` : `${Math.round(msLeft / 6e4)} min`;
  const place = `[${done}/${total}] ${commit.id.slice(0, 7)} ${commit.timestamp.slice(0, 10)}`;
  return `${place}  ${figures.filter(Boolean).join(", ")}${done < total ? `  (about ${time} left)` : ""}`;
}
function summary({ measured, skipped, gaps, notices }) {
  return [
    ...notices.map((notice) => `note: ${logLine(notice)}`),
    [
      `Measured ${counted(measured, "commit")}.`,
      skipped > 0 && `Skipped ${skipped} already recorded.`,
      gaps.length > 0 && `${gaps.length} could not be measured.`
    ].filter(Boolean).join(" ")
  ].join("\n");
}

// src/action/commands/backfill.ts
var FETCH_SECONDS = 300;
async function backfillCommand(step) {
  const [stores, stored] = await openBranch(step);
  refuseUnavailable(stored);
  const { commits = DEFAULT_COMMITS } = step.inputs;
  await fetchPast(step, commits);
  const project = await openProject(step);
  const { name, site, config } = project;
  const plan = await testPlanOf(step, project);
  const checkpoints = /* @__PURE__ */ new Map();
  const details = /* @__PURE__ */ new Map();
  const measuring = runUntrusted(
    step,
    () => backfill({
      ...ownFilesOf(step, project),
      name,
      site,
      plan,
      range: { commits },
      branch: stored.track.branch,
      settings: config.settings,
      series: seriesOf(stored, name),
      options: { setup: config.setup },
      loadDetail: stores.loadDetail,
      save(checkpoint, { key, bytes }) {
        checkpoints.set(checkpoint.id, checkpoint);
        details.set(key, bytes);
        return Promise.resolve();
      },
      onProgress: (progress) => info(progressLine(progress))
    })
  );
  await measuring.catch(() => void 0);
  const news = { history: { checkpoints: [...checkpoints.values()], marks: [] }, details };
  const saved = checkpoints.size === 0 || await stores.write(stored, news);
  const result = await measuring;
  if (!saved) throw new Refusal("The checkpoints were not saved. Run this again later.");
  const series = seriesOf(unite(stored, news), name).checkpoints;
  info(summary(result));
  await writeSummary(prose(summary(result)));
  setFigures(series.at(-1) ?? null, series.length);
  if (series.length === 0) throw new Refusal("No commit could be measured. The log says why.");
}
async function fetchPast({ root, head, remote }, count) {
  if (!head)
    throw new Refusal("The command backfill needs a checkout. Run actions/checkout before this step.");
  await fetchAncestors(
    root,
    { commit: head, count },
    remote,
    AbortSignal.timeout(FETCH_SECONDS * 1e3)
  ).catch((error) => {
    throw new Refusal(`The past commits could not be fetched: ${messageOf(error)}`);
  });
}
export {
  backfillCommand
};
