import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  detectAgents,
  hookNotices,
  lintersOf,
  reviewWorkflows
} from "./chunk-WMKXBQCU.js";
import "./chunk-DKYUXNM4.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  lastFired
} from "./chunk-NQOP4M32.js";
import {
  AGENTS
} from "./chunk-K2PD5SQM.js";
import {
  require_picocolors
} from "./chunk-Q6DFXLIR.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  onlyTests
} from "./chunk-IXLE4SFK.js";
import "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import {
  measure
} from "./chunk-X4K5FNHX.js";
import "./chunk-U4ZS6LHX.js";
import {
  withCopy
} from "./chunk-MDQWABMN.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import {
  isTestFile
} from "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import {
  counted,
  percent,
  someOf
} from "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-OUK4SO22.js";
import "./chunk-BYGLQ5E7.js";
import "./chunk-VJZRFH4Y.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import {
  Interruption
} from "./chunk-EYS7HJCE.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-CTWZFNNV.js";
import "./chunk-NEKZYZVH.js";
import {
  projectFiles
} from "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import {
  countTests,
  percentOf
} from "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-UMF5U3RQ.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/cli/commands/doctor.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/measuring/scratch/trial.ts
import { relative, sep } from "node:path";
var FILES_TO_TRY = 3;
var TIMEOUT_MS = 6e4;
async function tryCopy(site, plan) {
  const files = (await projectFiles(site.dir)).filter((path) => isTestFile(path) && /(^|\/)test_|[._](test|spec)\.\w+$/.test(path)).slice(0, FILES_TO_TRY).map((path) => [...relative(site.root, site.dir).split(sep).filter(Boolean), path].join("/"));
  const options = { coverage: false, timeoutMs: TIMEOUT_MS };
  try {
    return await withCopy({ root: site.root, dir: site.dir }, async (copy) => {
      const few = files.length > 0 ? await measure(copy, onlyTests(plan), { ...options, only: files }) : null;
      const ranAny = few?.runs.some(({ outcome }) => outcome !== "skip");
      const { tests, exitCode, notices } = few && ranAny ? few : await measure(copy, onlyTests(plan), options);
      const passed = tests?.filter(({ outcome }) => outcome === "passed").length ?? 0;
      if (passed > 0) return { works: true, summary: `${counted(passed, "test")} passed in a scratch copy.` };
      if (exitCode === 0) return { works: true, summary: "The test command passed in a scratch copy." };
      const cause = tests?.find(({ message }) => message)?.message?.split("\n")[0] ?? notices[0] ?? "";
      const lacking = copy.tooLarge.length > 0 ? ` It lacks ${someOf(copy.tooLarge)}, too large to copy.` : "";
      return { works: false, summary: `No test passed in a scratch copy.${lacking} ${cause}`.trim() };
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return { works: false, summary: error.message };
  }
}

// src/setup/hook-review.ts
async function reviewHooks(workspace) {
  const topic = "hook";
  const fired = workspace.repository ? lastFired(workspace.repository) : {};
  const [installed, used] = [await Promise.resolve(detectAgents(workspace)), detectAgents(workspace)];
  const found = AGENTS.flatMap((agent) => {
    const time = fired[agent]?.toISOString();
    if (installed.includes(agent) && time)
      return [
        {
          topic,
          status: "ok",
          summary: `${agent}'s last fired at ${time.slice(0, 16).replace("T", " ")} UTC.`
        }
      ];
    if (installed.includes(agent)) {
      const cure = [
        ...hookNotices([agent]),
        "Start a conversation in this folder, with quality-ratchet in the project or on PATH."
      ];
      return [
        {
          topic,
          status: "warning",
          summary: `${agent}'s is installed, and has never fired.`,
          cure: cure.join(" ")
        }
      ];
    }
    if (!used.includes(agent)) return [];
    return [
      {
        topic,
        status: "warning",
        summary: `${agent} has none.`,
        cure: `Run \`quality-ratchet init --agent ${agent}\`.`
      }
    ];
  });
  return found.length > 0 ? found : [{ topic, status: "ok", summary: "No coding agent is set up here." }];
}

// src/setup/doctor.ts
var TIMEOUT_MS2 = 10 * 6e4;
var NOT_FOUND = [126, 127, 9009];
async function diagnose(workspace, say) {
  return [
    ...await orProblem("history", () => reviewHistory(workspace)),
    ...await orProblem("runner", () => reviewMeasuring(workspace, say)),
    ...await orProblem("hook", () => reviewHooks(workspace)),
    ...await reviewWorkflows(workspace.root)
  ];
}
async function orProblem(topic, review) {
  try {
    return await review();
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return [{ topic, status: "problem", summary: error.message }];
  }
}
async function reviewHistory(workspace) {
  const { length } = (await readSeries(workspace)).checkpoints;
  const summary = `The series has ${counted(length, "checkpoint")}.`;
  const cure = "Run `quality-ratchet record`, or `quality-ratchet backfill` for the past too.";
  return [
    length > 0 ? { topic: "history", status: "ok", summary } : { topic: "history", status: "warning", summary, cure }
  ];
}
async function reviewMeasuring(workspace, say) {
  const plan = await resolvePlan(workspace, workspace.config);
  say("Running the tests and checks.");
  const measured = await measure(workspace, plan, { timeoutMs: TIMEOUT_MS2, lenient: true });
  const found = [
    reviewRunner(measured),
    reviewCoverage(measured),
    ...await reviewChecks(measured, workspace)
  ];
  if (!measured.tests) return found;
  say("Running tests in a scratch copy.");
  const { works, summary } = await tryCopy(workspace, plan);
  const cure = 'verify, backfill and blame need one. If dependencies are missing there, name their install command under "setup".';
  const status = workspace.config.verify ? "problem" : "warning";
  return [
    ...found,
    works ? { topic: "scratch copy", status: "ok", summary } : { topic: "scratch copy", status, summary, cure }
  ];
}
function reviewRunner({ tests, runs, notices, unreadable }) {
  const commands = [
    ...new Set(runs.flatMap(({ step, command }) => step.isSuite && command ? `\`${command}\`` : []))
  ].join(", ");
  const ran = tests?.filter(({ wholeSuite }) => !wholeSuite) ?? [];
  if (ran.length === 0) {
    const cause = unreadable ?? tests?.[0]?.message?.split("\n").at(-1) ?? notices[0] ?? "";
    const cure = 'Get the tests to run, or name a command that writes a report under "run" in the configuration.';
    return { topic: "runner", status: "problem", summary: `No test ran. ${cause}`.trim(), cure };
  }
  const { failed } = countTests(tests ?? []);
  return {
    topic: "runner",
    status: "ok",
    summary: `${commands} ran ${counted(ran.length, "test")}${failed > 0 ? `; ${failed} failed` : ""}.`
  };
}
function reviewCoverage({ coverage, notices }) {
  const figure = coverage && percentOf(coverage.headline);
  if (coverage && figure !== null) {
    return {
      topic: "coverage",
      status: "ok",
      summary: `${percent(figure)} of ${counted(coverage.files.length, "file")}.`
    };
  }
  const cure = notices.find((notice) => /^coverage/i.test(notice)) ?? "Have the test command write a coverage report.";
  return { topic: "coverage", status: "warning", summary: "None is measured.", cure };
}
async function reviewChecks({ runs, unchecked = [] }, { dir, config }) {
  const checks = runs.filter(({ step }) => step.isCheck && !step.isSuite).map(reviewCheck);
  const metrics = unchecked.filter(({ rule }) => rule === "metric-worse");
  const unused = config.checks ?? config.lint ? {} : await lintersOf(dir);
  const found = [
    ...checks,
    ...metrics.map(({ cause }) => ({ topic: "checks", status: "problem", summary: cause }))
  ];
  if (Object.keys(unused).length > 0) {
    const cure = `Add to the configuration: "checks": ${JSON.stringify({ ...unused, test: "auto" })}`;
    found.push({
      topic: "checks",
      status: "warning",
      summary: `Not ratcheted: ${Object.keys(unused).join(", ")}.`,
      cure
    });
  }
  return found.length > 0 ? found : [{ topic: "checks", status: "ok", summary: "There are none beside the tests." }];
}
function reviewCheck({ step: { name }, outcome, exitCode, timedOut, tail, results }) {
  const topic = "checks";
  if (timedOut || exitCode === null || NOT_FOUND.includes(exitCode)) {
    const summary2 = `${name} ${timedOut ? "timed out" : `could not run: ${tail.split("\n").at(-1) ?? ""}`}`;
    return {
      topic,
      status: "problem",
      summary: summary2,
      cure: 'Install what it calls, or correct it under "checks".'
    };
  }
  const findings = results.lint?.reduce((sum, report) => sum + report.findings.length, 0) ?? 0;
  if (outcome === "pass" || findings > 0) {
    return {
      topic,
      status: "ok",
      summary: `${name} ${findings > 0 ? `has ${counted(findings, "finding")}, and no more are let in` : "passes"}.`
    };
  }
  const summary = `${name} fails, and its output is no lint report, so it cannot show new failures.`;
  return {
    topic,
    status: "warning",
    summary,
    cure: "Mend it, or have it print JSON, SARIF or file:line: lines."
  };
}

// src/cli/commands/doctor.ts
async function doctor(flags) {
  const workspace = await openWorkspace(process.cwd(), flags).catch((error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  const diagnoses = workspace instanceof Refusal ? [{ topic: "configuration", status: "problem", summary: workspace.message }] : await diagnose(workspace, (line) => process.stderr.write(`${line}
`));
  const ok = diagnoses.every(({ status }) => status !== "problem");
  printResult(
    flags,
    { ok, diagnoses },
    (terminal) => diagnoses.map((found) => describe(found, terminal)).join("\n")
  );
  return ok ? 0 : 1;
}
function describe({ topic, status, summary, cure }, terminal) {
  const { green, yellow, red } = import_picocolors.default.createColors(terminal);
  const mark = { ok: green, warning: yellow, problem: red }[status](status.padEnd(8));
  return `${mark}${topic.padEnd(14)}${logLine(summary)}${cure ? `
${" ".repeat(22)}${logLine(cure)}` : ""}`;
}
export {
  doctor
};
