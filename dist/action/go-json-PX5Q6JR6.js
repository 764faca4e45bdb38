import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  goFailure
} from "./chunk-RNPH5W3M.js";
import {
  addTest,
  newTest,
  wholeSuite
} from "./chunk-IHM7XVJE.js";
import {
  jsonLines,
  string
} from "./chunk-2P4K5XW5.js";
import {
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/go-json.ts
var MAX_OUTPUT = 2048;
var OUTCOMES = { pass: "passed", fail: "failed", skip: "skipped" };
var GoRun = class {
  packages = /* @__PURE__ */ new Map();
  buildOutput = /* @__PURE__ */ new Map();
  building = "";
  addEvent(event) {
    const action = string(event.Action);
    if (action === "build-output") append(this.buildOutput, string(event.ImportPath), string(event.Output));
    if (!action || action.startsWith("build-")) return;
    const owner = this.packageAt(string(event.Package));
    const name = string(event.Test);
    if (action === "start" || action === "run") owner.ended = false;
    if (action === "run") startTest(owner, name);
    else if (action === "output")
      append(owner.running, owner.running.has(name) ? name : "", string(event.Output));
    else if (action !== "pass" && action !== "fail" && action !== "skip") return;
    else if (name) endTest(owner, name, OUTCOMES[action]);
    else this.endPackage(owner, action === "fail", string(event.FailedBuild));
  }
  /** Before Go 1.24, a package that does not build is named only in plain text. */
  addPlainLine(line) {
    const failed = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
    if (failed) this.endPackage(this.packageAt(detached(failed)), true, failed);
    else if (line.startsWith("# ")) this.building = line.split(" ")[1] ?? "";
    else append(this.buildOutput, this.building, `${line}
`);
  }
  packageAt(path) {
    const found = this.packages.get(path) ?? { path, tests: /* @__PURE__ */ new Map(), running: /* @__PURE__ */ new Map(), ended: false };
    this.packages.set(path, found);
    return found;
  }
  endPackage(owner, failed, build) {
    owner.ended = true;
    const output = owner.running.get("") ?? "";
    if (failed) {
      owner.failure ??= this.buildOutput.get(build || owner.path) ?? output;
      for (const name of owner.running.keys())
        if (name && !name.startsWith("Benchmark")) endTest(owner, name, "failed");
    } else owner.failure = void 0;
    owner.running.clear();
  }
};
function append(outputs, key, text) {
  const before = outputs.get(key) ?? "";
  if (before.length < MAX_OUTPUT) outputs.set(key, before + text);
}
function startTest(owner, name) {
  owner.running.set(name, "");
  owner.tests.set(name, owner.tests.get(name));
}
function endTest(owner, name, outcome) {
  const test = newTest(owner.path, name, outcome);
  const earlier = owner.tests.get(name);
  const retries = (earlier?.retries ?? 0) + (earlier?.outcome === "failed" ? 1 : 0);
  if (retries > 0) test.retries = retries;
  if (outcome === "failed") goFailure(test, owner.running.get(name) ?? "");
  owner.tests.set(name, test);
  owner.running.delete(name);
}
var read = (text) => {
  const run = new GoRun();
  for (const entry of jsonLines(text)) {
    if (typeof entry === "string") run.addPlainLine(entry);
    else run.addEvent(entry);
  }
  const tests = [];
  for (const { path, tests: own, ended, failure } of run.packages.values()) {
    if (!ended) throw cutOff(`package ${path} has no result`);
    for (const test of own.values()) if (test) addTest(tests, test);
    if (failure !== void 0 && ![...own.values()].some((test) => test?.outcome === "failed"))
      goFailure(addTest(tests, wholeSuite(path, "failed")), failure);
  }
  if (run.packages.size === 0) throw cutOff("no package has a result");
  return { kind: "tests", tests, goPackages: new Set(run.packages.keys()) };
};
export {
  read
};
