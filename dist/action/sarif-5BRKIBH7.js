import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  decodedUri
} from "./chunk-SNGZ6XK4.js";
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  toolsNamedIn
} from "./chunk-7G4MDOI7.js";
import {
  fields,
  list,
  number,
  parseJson,
  requiredList,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/sarif.ts
var read = (text) => {
  const report = { findings: [] };
  const runs = requiredList(parseJson(text), "runs");
  for (const run of runs) readRun(run, report);
  if (runs.length === 0) report.failure = "it holds no run";
  return report;
};
function readRun(run, report) {
  const tool = fields(run.tool);
  const driver = fields(tool.driver);
  const name = string(driver.name).toLowerCase();
  report.tool ??= toolsNamedIn(name)[0] ?? (name || void 0);
  report.version ??= string(driver.semanticVersion ?? driver.version) || void 0;
  report.failure ??= failureOf(run);
  const components = [driver, ...list(tool.extensions).map(fields)];
  const rules = new Map(
    components.flatMap((each) => list(each.rules).map(fields)).map((rule) => [rule.id, rule])
  );
  for (const result of list(run.results).map(fields)) {
    if (!isFinding(result)) continue;
    const reference = fields(result.rule);
    const indexed = list(driver.rules)[number(result.ruleIndex ?? reference.index) ?? -1];
    const id = string(result.ruleId ?? reference.id ?? fields(indexed).id);
    const rule = rules.get(id) ?? {};
    const severity = string(result.level ?? fields(rule.defaultConfiguration).level) || "warning";
    if (severity === "none") continue;
    const { artifactLocation, region } = fields(fields(list(result.locations)[0]).physicalLocation);
    addFinding(report, {
      rule: id,
      severity,
      message: messageOf(fields(result.message), rule),
      file: pathOf(fields(artifactLocation), run),
      line: number(fields(region).startLine)
    });
  }
}
function isFinding({ kind = "fail", baselineState, suppressions }) {
  const isSuppressed = list(suppressions).some((each) => (fields(each).status ?? "accepted") === "accepted");
  return kind === "fail" && baselineState !== "absent" && !isSuppressed;
}
function failureOf(run) {
  for (const invocation of list(run.invocations).map(fields)) {
    const error = [
      ...list(invocation.toolExecutionNotifications),
      ...list(invocation.toolConfigurationNotifications)
    ].map(fields).find(({ level }) => level === "error");
    const reason = string(fields(error?.message).text).split("\n", 1)[0]?.slice(0, 200);
    if (error || invocation.executionSuccessful === false)
      return `the tool says that it failed${reason ? ` (${reason})` : ""}`;
  }
  return Array.isArray(run.results) ? void 0 : "its run has no list of results";
}
function messageOf(message, rule) {
  const template = string(message.text ?? fields(fields(rule.messageStrings)[string(message.id)]).text);
  const values = list(message.arguments);
  return template.replace(/\{(\d+)\}/g, (whole, index) => string(values[Number(index)]) || whole);
}
function pathOf(location, run) {
  const listed = fields(fields(list(run.artifacts)[number(location.index) ?? -1]).location);
  const { uri, uriBaseId } = location.uri === void 0 ? listed : location;
  if (string(uri).startsWith("file:")) return string(uri).replace(/^file:\/(?!\/)/, "file:///");
  const base = string(fields(fields(run.originalUriBaseIds)[string(uriBaseId)]).uri);
  return base.startsWith("file://") ? base + string(uri) : decodedUri(base + string(uri));
}
export {
  read
};
