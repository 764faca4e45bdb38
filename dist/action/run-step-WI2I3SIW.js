import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  findReports,
  noResults,
  readFiles,
  supervisionOf,
  withNotices
} from "./chunk-DBF2QIAR.js";
import "./chunk-LWQ2YYMB.js";
import "./chunk-AOOTCRTQ.js";
import "./chunk-ISDEUPFW.js";
import {
  findRunner,
  readPackage,
  restOfScript,
  runnerCalledBy,
  runnerOfScript,
  scriptLaunch
} from "./chunk-ODV5KXGY.js";
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import "./chunk-3R7SRI4K.js";
import {
  Interruption,
  cleanUpIfKilled,
  launch
} from "./chunk-ZIX62FP4.js";
import "./chunk-NK3TFA2R.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import {
  someOf
} from "./chunk-NZBBR4ZO.js";
import "./chunk-EXWYAK54.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/measuring/run-step.ts
import { existsSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

// src/measuring/fresh-reports.ts
import { stat } from "node:fs/promises";
import { relative } from "node:path";
async function noteReports({
  cwd,
  tests,
  coverage
}) {
  const before = await stampsOf((await findReports({ cwd, tests, coverage })).files);
  return async (only) => {
    const { files, unmatched } = await findReports({ cwd, tests, coverage, ...only });
    const after = await stampsOf(files);
    const stale = new Set(files.filter((file) => after.get(file) === before.get(file)));
    const names = someOf([...stale].map((file) => relative(cwd, file)));
    return {
      files: files.filter((file) => !stale.has(file)),
      notices: [
        ...unmatched.map((pattern) => `No file matches ${pattern}.`),
        ...stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []
      ]
    };
  };
}
async function stampsOf(files) {
  const stamps = /* @__PURE__ */ new Map();
  for (const file of files) {
    const stats = await stat(file, { bigint: true }).catch(() => null);
    if (stats) stamps.set(file, `${stats.mtimeNs} ${stats.size}`);
  }
  return stamps;
}

// src/measuring/scratch/map-back.ts
import { pathToFileURL } from "node:url";
function mapBack(found, copy, original) {
  const spellings = [(path) => pathToFileURL(path).href, (path) => path];
  const pairs = spellings.map((spell) => [spell(copy), spell(original)]);
  const mapped = (text) => pairs.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
  const tests = found.tests?.map((test) => ({
    ...test,
    suite: mapped(test.suite),
    name: mapped(test.name),
    ...test.message !== void 0 && { message: mapped(test.message) }
  }));
  return { ...found, tests: tests ?? null, notices: found.notices.map(mapped) };
}

// src/measuring/run-step.ts
async function runStep(step, context) {
  const { site, options } = context;
  const supervision = { ...supervisionOf(site, options), cwd: resolve(site.dir, step.folder ?? "") };
  const job = { ...context, step, supervision };
  try {
    const target = await targetOf(job);
    if (!target) return notRun(step);
    return await ("invocation" in target ? runRunner(target, job) : runCommand(target, job));
  } catch (error) {
    if (!options.lenient || !(error instanceof Refusal) || error instanceof Interruption) throw error;
    return { ...notRun(step), outcome: "fail", tail: error.message };
  }
}
function notRun(step) {
  const ending = { exitCode: null, timedOut: false, tail: "" };
  return { step, outcome: "skip", command: null, ...ending, results: noResults() };
}
async function targetOf({ step, plan, supervision: { cwd } }) {
  if (!existsSync(cwd)) return null;
  if ("runner" in step) return findRunner(step.runner, cwd);
  if ("command" in step) {
    const runner2 = step.isCheck && !step.asItIs ? await runnerCalledBy(step.command, cwd) : null;
    return runner2 ?? { program: step.command, command: step.command };
  }
  const project = await readPackage(cwd);
  if (!project?.scripts[step.script]) return null;
  const runner = step.isSuite ? runnerOfScript(project, step.script, step.withoutHandOver) : null;
  const whole = scriptLaunch(project, step.script);
  if (runner || !step.withoutHandOver) return runner ?? whole;
  return { ...restOfScript(project, step.script, plan.testsOnly), command: whole.command };
}
function watchReports({ site, plan, step, supervision: { cwd } }) {
  const planned = step.reports ? plan.reports : rebased(plan.reports, site.dir, cwd);
  const { tests = planned.tests, coverage = planned.coverage } = step.reports ?? {};
  return noteReports({ cwd, tests, coverage });
}
async function runCommand(command, job) {
  if (job.options.affectedBy && !job.step.withoutHandOver) return notRun(job.step);
  const findFresh = await watchReports(job);
  const { step, site, supervision } = job;
  const printed = step.isSuite ? void 0 : { stdout: "", stderr: "" };
  const ended = { ...await launch(command, { ...supervision, printed }), command: command.command };
  const { files, notices } = await findFresh();
  const run = await conclude(ended, files, step.isSuite ? notices : [], job);
  if (!printed) return run;
  const { readCheckOutput } = await import("./check-output-BCRSTLZW.js");
  const output = `${printed.stdout}
${printed.stderr}`;
  const lint = await readCheckOutput(
    { ...ended, name: step.name, output },
    { root: site.root, cwd: supervision.cwd }
  );
  return lint ? { ...run, results: { ...run.results, lint: [lint] } } : run;
}
async function runRunner(runner, job) {
  const { site, plan, options, supervision } = job;
  const folder = await mkdtemp(join(tmpdir(), "quality-ratchet-"));
  const release = cleanUpIfKilled({ folder });
  const absolute = (paths) => paths?.map((path) => join(site.root, path)).filter((path) => existsSync(path));
  try {
    const asItIs = plan.keepExitCode && runner.viaTestScript;
    const affectedBy = absolute(options.affectedBy);
    if (affectedBy?.length === 0) return notRun(job.step);
    const invocation = await runner.invocation({
      folder,
      supervision,
      coverage: options.coverage === false ? "off" : asItIs ? "as-it-is" : "on",
      only: absolute(options.only)?.filter((path) => !pathBetween(supervision.cwd, path).startsWith("../")),
      affectedBy,
      failFast: options.failFast,
      testsOnly: plan.testsOnly
    });
    if (!invocation) return notRun(job.step);
    const findOwn = await watchReports(job);
    const ending = await launch(invocation, supervision);
    const written = (kind) => invocation.reports.flatMap(({ [kind]: file }) => file && holdsSomething(file) ? file : []);
    const [tests, coverage] = [written("tests"), written("coverage")];
    const own = await findOwn({
      ...tests.length > 0 && { tests: [] },
      ...(coverage.length > 0 || options.coverage === false) && { coverage: [] }
    });
    const files = [...tests, ...coverage, ...own.files];
    const notices = files.length > 0 ? invocation.notices : [];
    return await conclude({ ...ending, command: runner.command }, files, notices, job);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    release();
  }
}
function holdsSomething(file) {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
async function conclude(ended, files, notices, job) {
  const { command, exitCode, timedOut } = ended;
  const { cwd, timeoutMs = 0 } = job.supervision;
  const run = { ...ended, step: job.step, outcome: exitCode === 0 && !timedOut ? "pass" : "fail" };
  if (timedOut)
    return { ...run, results: noResults(`\`${command}\` was stopped after ${timeoutMs / 1e3} s.`) };
  if (exitCode === null) return { ...run, results: noResults(`\`${command}\` was killed by a signal.`) };
  const { root, original } = job.site;
  const { results: read, unreadable } = await readFiles(files, { root, cwd });
  const results = original ? mapBack(read, root, original) : read;
  if (job.options.failFast && exitCode !== 0)
    results.tests &&= results.tests.filter(({ outcome }) => outcome !== "skipped");
  const isMissing = job.step.isSuite && !(job.step.withoutHandOver && exitCode === 0) && !results.tests && (exitCode !== 0 || !results.coverage);
  if (isMissing && exitCode !== 0 && job.step.folder && !("command" in job.step)) {
    const suite = pathBetween(root, cwd);
    results.tests = [
      { suite, name: "", outcome: "failed", wholeSuite: true, crash: true, message: whyNoReport(ended) }
    ];
  }
  return {
    ...run,
    ...withNotices({ results }, [...isMissing ? [whyNoReport(ended)] : [], ...notices]),
    // A crash is the cause of a report that it cut short, and is judged as a crash.
    unreadable: exitCode === 0 && job.step.isSuite ? unreadable : void 0
  };
}
function whyNoReport({ command, exitCode, tail }) {
  if (exitCode === 0) {
    return `\`${command}\` wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
  }
  const lines = tail.split("\n").filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
  const cause = lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
  const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : ".";
  return `\`${command}\` ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}
export {
  runStep
};
