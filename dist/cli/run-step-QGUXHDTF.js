import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  noteReports
} from "./chunk-3NLXOTQF.js";
import {
  detectRunner,
  findRunner
} from "./chunk-LE3NR2EI.js";
import "./chunk-VJZRFH4Y.js";
import {
  noResults,
  readFiles,
  withNotices
} from "./chunk-Z7DN5PLS.js";
import "./chunk-7HCE6OXL.js";
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import "./chunk-NZBBR4ZO.js";
import {
  Interruption,
  cleanUpIfKilled,
  launch
} from "./chunk-4MKDAMSK.js";
import {
  readPackage,
  scriptLaunch
} from "./chunk-PBC5QJVI.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-3522PP7Q.js";
import "./chunk-SGKZWQYC.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-EXWYAK54.js";
import "./chunk-3I74BHZ4.js";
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
  const { output = null, log, timeoutMs, signal, baseEnv = process.env } = options;
  const cwd = resolve(site.dir, step.folder ?? "");
  const env = { ...baseEnv, ...site.env, ...options.env };
  const supervision = { cwd, env, output, log, timeoutMs, signal, endsLeftovers: options.failFast };
  const job = { ...context, step, supervision };
  try {
    const target = await targetOf(step, cwd);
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
async function targetOf(step, cwd) {
  if ("runner" in step) return findRunner(step.runner, cwd);
  if ("command" in step) {
    const runner2 = step.isCheck ? await detectRunner(cwd).catch(() => null) : null;
    const isUsual = runner2?.command === step.command.replace(/^(npm|pnpm|yarn) run /, "$1 ");
    return isUsual ? runner2 : { program: step.command, command: step.command };
  }
  const project = await readPackage(cwd);
  if (!project?.scripts[step.script]) return null;
  const runner = step.script === "test" ? await detectRunner(cwd) : null;
  return runner?.viaTestScript ? runner : scriptLaunch(project, step.script);
}
function watchReports({ site, plan, supervision: { cwd } }) {
  const { tests, coverage } = rebased(plan.reports, site.dir, cwd);
  return noteReports({ cwd, tests, coverage });
}
async function runCommand(command, job) {
  if (job.options.affectedBy) return notRun(job.step);
  const findFresh = await watchReports(job);
  const ending = await launch(command, job.supervision);
  const { files, notices } = await findFresh();
  return conclude({ ...ending, command: command.command }, files, job.step.isSuite ? notices : [], job);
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
  const isMissing = job.step.isSuite && !results.tests && (exitCode !== 0 || !results.coverage);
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
