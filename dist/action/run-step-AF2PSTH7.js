import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  findRunner,
  readPackage,
  restOfScript,
  runnerCalledBy,
  runnerOfScript,
  scriptLaunch
} from "./chunk-XCDGG37I.js";
import {
  noResults,
  noteReports,
  readFound,
  supervisionOf,
  withResults
} from "./chunk-EOAFRRRA.js";
import "./chunk-AOOTCRTQ.js";
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import "./chunk-UEYDEIVQ.js";
import "./chunk-55NCCOWW.js";
import "./chunk-DC6QNFEF.js";
import {
  Interruption,
  cleanUpIfKilled,
  launch
} from "./chunk-ZIX62FP4.js";
import "./chunk-SNGZ6XK4.js";
import "./chunk-UMF5U3RQ.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-ESAQEWV2.js";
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

// src/measuring/step-results.ts
async function conclude(ended, search, options) {
  const { step, command, exitCode, timedOut, tail, files, notices } = ended;
  const run = { step, command, exitCode, timedOut, tail, outcome: "fail", results: noResults() };
  if (timedOut || exitCode === null) {
    const how = timedOut ? `stopped after ${(options.timeoutMs ?? 0) / 1e3} s` : "killed by a signal";
    return { ...run, results: noResults(`\`${command}\` was ${how}.`) };
  }
  const { unreadable, ...reading } = await readFound(search, { files, lint: [] });
  const { results } = reading;
  const { tests, cause } = ended.complete?.(results.tests) ?? { tests: results.tests };
  if (ended.complete && exitCode === 0 && tests?.some(({ outcome }) => outcome === "failed"))
    run.exitCode = 1;
  const wasCutShort = options.failFast === true && exitCode !== 0;
  results.tests = wasCutShort && tests ? tests.filter(({ outcome }) => outcome !== "skipped") : tests;
  if (ended.complete) reading.shares = void 0;
  const isMissing = step.isSuite && !tests && (exitCode !== 0 || !(results.coverage ?? step.withoutHandOver));
  const missing = isMissing ? whyNoReport(ended, cause) : void 0;
  const isPackage = step.project !== void 0 || step.folder !== void 0 && !("command" in step);
  const crash = missing && exitCode !== 0 && isPackage ? [crashOf(search, missing)] : null;
  return {
    ...run,
    ...withResults(reading, { tests: crash, notices: [...missing ? [missing] : [], ...notices] }),
    outcome: run.exitCode === 0 ? "pass" : "fail",
    // A crash is the cause of a report that it cut short, and is judged as a crash.
    unreadable: exitCode === 0 && step.isSuite ? unreadable : void 0
  };
}
function crashOf({ site, cwd }, message) {
  return {
    suite: pathBetween(site.root, cwd),
    name: "",
    outcome: "failed",
    wholeSuite: true,
    crash: true,
    message
  };
}
function whyNoReport({ step, command, exitCode, tail }, known) {
  const subject = `\`${command}\`${step.folder && !("command" in step) ? ` in ${step.folder}` : ""}`;
  if (exitCode === 0)
    return `${subject} wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
  const lines = tail.split("\n").filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
  const cause = known ?? lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
  const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : ".";
  return `${subject} ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}

// src/measuring/run-step.ts
async function runStep(step, context) {
  const { site, options } = context;
  const supervision = { ...supervisionOf(site, options), cwd: resolve(site.dir, step.folder ?? "") };
  const job = { ...context, step, supervision, search: searchOf(step, context, supervision.cwd) };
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
function searchOf(step, { site, plan }, cwd) {
  const own = step.project === void 0 ? void 0 : plan.projects?.[step.project];
  return own ? { site, cwd, globs: rebased(own, join(site.dir, step.project ?? ""), cwd) } : { site, cwd, globs: rebased(plan.reports, site.dir, cwd), projects: plan.projects };
}
async function runCommand(plain, { step, search, supervision, options }) {
  if (options.affectedBy && !step.withoutHandOver) return notRun(step);
  const findFresh = await noteReports(search);
  const printed = step.isSuite ? void 0 : { stdout: "", stderr: "" };
  const ended = { ...await launch(plain, { ...supervision, printed }), step, command: plain.command };
  const { files, notices } = await findFresh();
  const run = await conclude(
    { ...ended, files, notices: step.isSuite && !step.withoutHandOver ? notices : [] },
    search,
    options
  );
  if (!printed) return run;
  const { readCheckOutput } = await import("./check-output-2GOEJQPR.js");
  const output = `${printed.stdout}
${printed.stderr}`;
  const lint = await readCheckOutput(
    { ...ended, name: step.name, output },
    { root: search.site.root, cwd: search.cwd }
  );
  return lint ? { ...run, ...withResults(run, { lint: [lint] }) } : run;
}
async function runRunner(runner, job) {
  const { step, search, options, supervision } = job;
  const folder = await mkdtemp(join(tmpdir(), "quality-ratchet-"));
  const release = cleanUpIfKilled({ folder });
  try {
    const request = requestOf(runner, job, folder);
    const invocation = request.affectedBy?.length === 0 ? null : await runner.invocation(request);
    if (!invocation) return notRun(step);
    const named = { tests: search.globs.tests ?? [], coverage: [] };
    const findOwn = await noteReports(
      options.coverage === false ? { ...search, globs: named, projects: void 0 } : search
    );
    const ending = await launchBoth(invocation, supervision);
    const written = (kind) => invocation.reports.flatMap(({ [kind]: file }) => file && holdsSomething(file) ? file : []);
    const [tests, coverage] = [written("tests"), written("coverage")];
    const own = await findOwn({
      ...(tests.length > 0 || invocation.complete) && { tests: [] },
      ...coverage.length > 0 && { coverage: [] }
    });
    const files = [...tests, ...coverage, ...own.files];
    const { complete } = invocation;
    const run = await conclude(
      { ...ending, step, command: runner.command, files, notices: [], complete },
      search,
      options
    );
    return run.results.tests ? { ...run, ...withResults(run, { notices: invocation.notices }) } : run;
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    release();
  }
}
function requestOf(runner, { step, site, plan, options, supervision }, folder) {
  const existing = (paths) => paths?.map((path) => join(site.root, path)).filter((path) => existsSync(path));
  const asItIs = plan.keepExitCode && runner.viaTestScript;
  return {
    root: site.root,
    folder,
    supervision,
    coverage: options.coverage === false ? "off" : asItIs ? "as-it-is" : "on",
    only: existing(options.only)?.filter((path) => !pathBetween(supervision.cwd, path).startsWith("../")),
    affectedBy: existing(options.affectedBy),
    failFast: options.failFast,
    testsOnly: plan.testsOnly,
    isProject: step.project !== void 0
  };
}
async function launchBoth(invocation, supervision) {
  const first = await launch(invocation, supervision);
  if (!invocation.next || first.exitCode === null) return first;
  const second = await launch(invocation.next, supervision);
  return second.exitCode === null || first.exitCode === 0 && second.exitCode !== 0 ? second : first;
}
function holdsSomething(file) {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
export {
  runStep
};
