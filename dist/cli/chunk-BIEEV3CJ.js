import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  gravestFirst
} from "./chunk-OU2USMYR.js";
import {
  GATED_MEASURES,
  coverage
} from "./chunk-U4ZS6LHX.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";

// src/engine/causes.ts
var UNCHECKED_RULES = [
  "not-checked",
  "detail-missing",
  "unit-changed"
];
var FALL_RULES = ["drop", "trend", "drift"];
var FAILING_TEST_RULES = ["test-broken", "new-test-failing"];
function causesOf(findings, patch = null) {
  const byProject = groupBy(gravestFirst(findings), ({ project }) => project);
  return gravestFirst([...byProject.values()].flatMap((inProject) => causesIn(inProject, patch)));
}
function needsAttention({ level, inherited }) {
  return level !== "note" && !inherited;
}
function fallenMeasure({
  rule,
  key,
  message
}) {
  if (!FALL_RULES.includes(rule)) return void 0;
  return GATED_MEASURES.find(({ id, gate }) => key?.endsWith(id) ?? (gate && message.startsWith(gate.noun)));
}
function causesIn(findings, patch) {
  const namesLines = findings.some(({ rule }) => rule === "patch-coverage");
  return [...groupBy(findings, (finding) => leaderOf(finding, findings))].map(([leader, all]) => {
    const [gravest = leader] = all;
    const fall = all.find(fallenMeasure);
    const lacksLines = fall && needsAttention(fall) && fallenMeasure(fall) === coverage && !namesLines;
    const lines = lacksLines ? uncoveredLines(patch, leader.project) : [];
    const checks = all.filter((finding) => finding !== leader && isSuiteCheck(finding));
    const effects = [
      ...checks.flatMap(
        ({ evidence }) => evidence.map(({ label }) => `The check ${label} went from pass to fail.`)
      ),
      ...fall && fall !== leader ? [fall.message] : []
    ];
    return {
      ...leader,
      level: gravest.level,
      accepted: gravest.level !== "error" && all.some(({ accepted }) => accepted),
      rules: [...new Set([leader, ...all].map(({ rule }) => rule))],
      effect: effects.join(" ") || void 0,
      evidence: [...leader.evidence, ...lines],
      evidence_count: leader.evidence_count + lines.length
    };
  });
}
function leaderOf(finding, findings) {
  const measure = fallenMeasure(finding);
  const alone = (measure && findings.find((other) => fallenMeasure(other) === measure)) ?? finding;
  const explainers = measure?.rules ?? (isSuiteCheck(finding) ? FAILING_TEST_RULES : []);
  const explains = (other) => explainers.includes(other.rule) && other.evidence_count > 0 && needsAttention(other) === needsAttention(alone);
  return (explainers.length > 0 ? findings.find(explains) : void 0) ?? alone;
}
function isSuiteCheck({ key, evidence }) {
  return key === "check-broken" && evidence.every(({ label }) => /(^|[ :])(py)?tests?($|[ :])/.test(label));
}
function uncoveredLines(patch, project = ".") {
  return (patch?.uncovered ?? []).filter(({ file }) => project === "." || file.startsWith(`${project}/`)).flatMap(
    ({ file, ranges }) => ranges.map(([line, end_line]) => ({ label: file, message: "not covered", file, line, end_line }))
  ).sort((a, b) => b.end_line - b.line - (a.end_line - a.line));
}

export {
  UNCHECKED_RULES,
  FALL_RULES,
  causesOf,
  needsAttention,
  fallenMeasure
};
