import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  goFailure
} from "./chunk-X5EYLR7Z.js";
import {
  jsonLines,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-UMF5U3RQ.js";
import {
  addTest,
  asCrash,
  fromSeconds,
  newTest,
  wholeSuite
} from "./chunk-O25NM5AP.js";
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
var MAX_OUTPUT = 4096;
var CRASH = /^(?:panic: |fatal error: |WARNING: DATA RACE|goleak: )/m;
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
    else if (name) endTest(owner, name, OUTCOMES[action]).duration = fromSeconds(event.Elapsed);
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
      const interrupted = [...owner.running.keys()].filter((name) => name && !name.startsWith("Benchmark"));
      owner.crashed = interrupted.length === 0 && CRASH.test(output) && !hasPanicked(owner);
      owner.failure ??= this.buildOutput.get(build || owner.path) ?? output;
      for (const name of interrupted) endTest(owner, name, "failed");
    } else owner.failure = void 0;
    owner.running.clear();
  }
};
function hasPanicked({ tests }) {
  return [...tests.values()].some((test) => CRASH.test(test?.message ?? ""));
}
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
  return test;
}
var read = (text) => {
  const run = new GoRun();
  for (const entry of jsonLines(text)) {
    if (typeof entry === "string") run.addPlainLine(entry);
    else run.addEvent(entry);
  }
  const tests = [];
  for (const { path, tests: own, ended, failure, crashed } of run.packages.values()) {
    if (!ended) throw cutOff(`package ${path} has no result`);
    for (const test of own.values()) if (test) addTest(tests, test);
    if (failure === void 0) continue;
    if (!crashed && [...own.values()].some((test) => test?.outcome === "failed")) continue;
    const entry = addTest(tests, wholeSuite(path, "failed"));
    goFailure(own.size > 0 ? asCrash(entry) : entry, failure);
  }
  if (run.packages.size === 0) throw cutOff("no package has a result");
  return { kind: "tests", tests, goPackages: new Set(run.packages.keys()) };
};
export {
  read
};
