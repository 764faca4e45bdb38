import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  emptyVerdict,
  gravestFirst,
  judge,
  statusOf,
  toFinding,
  worstOf
} from "./chunk-WLLNPGRE.js";
import {
  summaryOf
} from "./chunk-7MMXOY35.js";
import {
  figuresOf,
  overviewOf
} from "./chunk-546PRTOX.js";
import {
  nameOf,
  poolFigures
} from "./chunk-XACAPDRY.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  percentOf
} from "./chunk-EXWYAK54.js";

// src/engine/moved-tests.ts
function withMovedTests(projects) {
  const measured = projects.filter(({ state, current }) => state !== "carried" && !current.checkpoint.partial);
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
    const { tests: counts, test_pass_rate: passRate } = summaryOf({ tests, coverage: null, sources: [], notices: [] });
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
  return projects.flatMap(({ state, current }) => state === "measured" || state === "carried" ? current.checkpoint : []);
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
      ...lints.length > 0 && { lint: { total: sum(lints, "total"), added: sum(lints, "added"), fixed: sum(lints, "fixed") } },
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.response_count,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {}
    },
    baseline: since ? { ...figuresOf({ ...since, ...poolFigures(before) }), distance: distance === void 0 ? 0 : distance } : null,
    patch,
    fixed_tests: verdicts.flatMap(({ fixed_tests: tests }) => tests),
    inherited_tests: verdicts.flatMap(({ inherited_tests: tests }) => tests),
    ...overviewOf({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, settings),
    projects: listed.map((project) => rowOf(project, baseline))
  };
}
function isShown(folder, { current, baseline }) {
  return folder !== REST || [current, baseline].some((figures) => Boolean(figures?.tests ?? figures?.lint ?? typeof figures?.coverage === "number"));
}
function sum(items, key) {
  return items.reduce((total, item) => total + (item[key] ?? 0), 0);
}
function rowOf({ folder, state, verdict }, baseline) {
  const isNew = !verdict.baseline && baseline?.projects !== void 0;
  return {
    name: folder,
    status: verdict.status,
    carried: state === "carried",
    change: state === "deleted" || state === "unlisted" ? "deleted" : isNew ? "new" : void 0,
    current: verdict.current,
    baseline: verdict.baseline
  };
}

export {
  REST,
  seriesNameOf,
  judgeProjects,
  presentRuns,
  poolVerdicts
};
