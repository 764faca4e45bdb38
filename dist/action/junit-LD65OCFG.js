import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  goFailure
} from "./chunk-X5EYLR7Z.js";
import {
  visitXml
} from "./chunk-KYMXWFKH.js";
import {
  describeFailure,
  pythonError
} from "./chunk-UMF5U3RQ.js";
import {
  addTest,
  asCrash,
  fromSeconds,
  groupedName,
  isTestPath,
  newTest,
  replaceAttempt,
  wholeSuite
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/junit-dialects.ts
var PYTHON_MODULE = /(?:^|\.)(?:test_\w+|\w+_test)(?:\.|$)/;
var NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;
var OUTSIDE_TESTS = /"(?:before|after) (?:all|each)" hook|Uncaught error outside test suite|^(?:initializationError|executionError|failed to execute tests)$/;
var JVM_METHOD = /^\w+(?:\(\))?$/;
var JVM_CLASS = /^(?:\w+\.)*[A-Z][\w$]*$/;
var GO_PACKAGE_FAILURE = /^(?:TestMain|Failure|\[(?:build|setup) failed\])$/;
function dialectOf(suite, { classname = "", name = "", file }) {
  const outer = suite.parent?.attributes ?? {};
  if (suite.go) return "go";
  if (suite.name === "pytest" || outer.name === "pytest tests") return "pytest";
  if (classname === "test" && (suite.groups.length === 0 || "disabled" in suite.attributes && "hostname" in suite.attributes))
    return "node";
  if ("id" in outer && classname === suite.name && isTestPath(classname)) return "playwright";
  const python = classname ? name.startsWith("test") && !isTestPath(classname) : !name.includes(" ");
  const pythonFile = file?.endsWith(".py") ?? "hostname" in suite.attributes;
  return python && pythonFile && PYTHON_MODULE.test(classname || name) && suite.name !== classname ? "pytest" : "other";
}
function outcomeOf({ attributes: { status }, failure, skipped }) {
  if (failure) return skipped?.type === "todo" ? "skipped" : "failed";
  if (skipped)
    return /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)$/.test(
      skipped.message ?? ""
    ) ? "failed" : "skipped";
  if (status === void 0) return "passed";
  if (/^(?:fail|failed|error)$/i.test(status)) return "failed";
  return NOT_RUN.test(status) ? "skipped" : "passed";
}
function isJvmClass({ suite, name }) {
  return JVM_CLASS.test(suite) && (suite.includes(".") || name.endsWith("()"));
}
function isOutsideTests({ name = "", classname }) {
  return OUTSIDE_TESTS.test(name) || classname === "vitest unhandled errors" || `${classname ?? ""}.${name}` === "pytest.internal";
}
function isRedundant(classname, name, file) {
  if (name.startsWith(classname) || name.endsWith(classname) || isTestPath(classname)) return true;
  const stem = /([^\\/]+)\.\w+$/.exec(file)?.[1] ?? "";
  return classname === stem || classname.endsWith(`.${stem}`);
}
var JunitRun = class {
  report = {
    kind: "tests",
    tests: [],
    pythonSuites: /* @__PURE__ */ new Set(),
    goPackages: /* @__PURE__ */ new Set()
  };
  failedToLoad = /* @__PURE__ */ new Set();
  failedCasesAndGroups = 0;
  vitestFailed = false;
  lastShared = "";
  lastIsPath = false;
  addCase(found, suite) {
    suite.dialect ??= dialectOf(suite, found.attributes);
    if (suite.dialect === "pytest" && found.attributes.name === void 0 || this.wasNeverReached(found, suite)) {
      this.report.stoppedEarly = true;
      return;
    }
    const test = this[suite.dialect](found, suite, outcomeOf(found));
    test.duration = fromSeconds(found.attributes.time);
    if (found.retries > 0) test.retries = found.retries;
    if (test.outcome === "failed") this.explain(test, found, suite);
    if (suite.dialect === "pytest" || suite.dialect === "go") this.addAttempt(test, suite);
    else if (test.wholeSuite) this.addOnce(test);
    else if (!suite.holdsFailedCase || !this.addRetry(test, suite)) addTest(this.report.tests, test);
  }
  addOnce(entry) {
    if (!this.failedToLoad.has(entry.suite)) addTest(this.report.tests, entry);
    this.failedToLoad.add(entry.suite);
  }
  /** After `--bail`, Vitest writes the tests that it never reached as passed in no time at all. */
  wasNeverReached({ attributes: { time = "" }, failure, skipped }, suite) {
    if (failure)
      this.vitestFailed ||= suite.parent?.attributes.name === "vitest tests" && /\.\d{5}/.test(time);
    return this.vitestFailed && time === "0" && !failure && !skipped;
  }
  /** A JVM method has its name to itself, so a repeat of one that failed is a retry, as Gradle writes them. */
  addRetry(test, suite) {
    if (test.outcome !== "failed" && !suite.failedNames?.has(test.name)) return false;
    const earlier = suite.failedNames?.get(test.name);
    if (earlier?.suite === test.suite && earlier.outcome === "failed") {
      replaceAttempt(earlier, test);
      return true;
    }
    if (test.outcome === "failed" && JVM_METHOD.test(test.name) && isJvmClass(test))
      (suite.failedNames ??= /* @__PURE__ */ new Map()).set(test.name, test);
    return false;
  }
  /** Node leaves out a test that fails after its subtests have passed. Only its closing count shows that one did. */
  addSummary(comment) {
    if (!(Number(/^ fail (\d+) $/.exec(comment)?.[1]) > this.failedCasesAndGroups)) return;
    const test = addTest(this.report.tests, newTest("", "a test with subtests", "failed"));
    test.message = "It failed although its subtests passed. Node's JUnit report does not name it; its output does.";
  }
  closeSuite(suite) {
    if (suite.holdsFailedCase) this.failedCasesAndGroups++;
    if (suite.failure && (suite.failure.isError || !suite.holdsFailedCase)) {
      const file = suite.attributes.file ?? (isTestPath(suite.name) ? suite.name : void 0);
      const test = addTest(this.report.tests, wholeSuite(file ?? suite.name, "failed", file));
      if (suite.dialect) asCrash(test);
      describeFailure(test, suite.failure.message, suite.failure.trace);
    }
    if (suite.parent && (suite.failure || suite.holdsFailedCase)) suite.parent.holdsFailedCase = true;
  }
  explain(test, { attributes, failure, skipped }, suite) {
    if (isOutsideTests(attributes)) asCrash(test);
    suite.holdsFailedCase = true;
    this.failedCasesAndGroups++;
    const { message, trace } = failure ?? { message: skipped?.message ?? "", trace: "" };
    if (suite.dialect === "go") goFailure(test, trace || message);
    else describeFailure(test, message === "collection failure" ? pythonError(trace) : message, trace);
  }
  /** Names are unique in pytest and Go, so a repeat is another attempt. */
  addAttempt(test, suite) {
    const key = `${test.suite}\0${test.name}`;
    const earlier = (suite.seen ??= /* @__PURE__ */ new Map()).get(key);
    if (!earlier) {
      suite.seen.set(key, addTest(this.report.tests, test));
      return;
    }
    if (suite.dialect === "pytest" && earlier.outcome === "failed" && test.outcome === "failed") return;
    if (suite.dialect === "go" && earlier.outcome !== "failed" && test.outcome !== "failed") return;
    replaceAttempt(earlier, test);
  }
  /** One copy of a class or path for all the cases in a row that have it. */
  shared(text) {
    if (text !== this.lastShared) {
      this.lastShared = detached(text);
      this.lastIsPath = isTestPath(text);
    }
    return this.lastShared;
  }
  inFile(file, name, outcome, line) {
    const path = this.shared(file);
    const test = newTest(path, name, outcome, path);
    if (Number(line) > 0) test.line = Number(line);
    return test;
  }
  /** A case that stands for a file. Node writes a passing one for a file with no tests in it. */
  forFile(file, outcome) {
    const path = this.shared(file);
    return outcome === "passed" ? newTest(path, "", outcome, path) : wholeSuite(path, outcome, path);
  }
  go({ attributes: { name = "", classname } }, suite, outcome) {
    const packagePath = suite.name || this.shared(classname ?? "");
    this.report.goPackages.add(packagePath);
    return GO_PACKAGE_FAILURE.test(name) ? wholeSuite(packagePath, outcome) : newTest(packagePath, name, outcome);
  }
  pytest({ attributes }, _, outcome) {
    const { name = "", classname, file, line } = attributes;
    if (classname === void 0 || classname === "pytest") return newTest("", name, outcome);
    const dotted = this.shared(classname || name);
    this.report.pythonSuites.add(dotted);
    if (!classname) return outcome === "passed" ? newTest(dotted, "", outcome) : wholeSuite(dotted, outcome);
    const test = newTest(dotted, name, outcome);
    const module = file?.replace(/.*[\\/]|\.py$/g, "");
    if (line && (!module || `.${dotted}.`.includes(`.${module}.`))) test.line = Number(line) + 1;
    return test;
  }
  node({ attributes }, suite, outcome) {
    const { name = "", file } = attributes;
    const namesFile = file ? file.replaceAll("\\", "/").endsWith(name.replaceAll("\\", "/")) && /\.[cm]?[jt]s$/.test(name) : isTestPath(name);
    if (suite.groups.length === 0 && namesFile) return this.forFile(file ?? name, outcome);
    const title = groupedName([...suite.groups, name]).replaceAll("&quot;", '"');
    return file ? this.inFile(file, title, outcome) : newTest("", title, outcome);
  }
  playwright({ attributes }, suite, outcome) {
    const project = suite.attributes.hostname ?? "";
    return this.inFile(suite.name, groupedName([project, ...(attributes.name ?? "").split(" \u203A ")]), outcome);
  }
  other({ attributes }, suite, outcome) {
    const { name = "", classname = "" } = attributes;
    if (classname === "Test suite failed to run" && isTestPath(name)) return this.forFile(name, outcome);
    if (classname === name && "status" in attributes) return newTest("", name, outcome);
    let file = attributes.file ?? suite.attributes.file;
    const isTitle = suite.parent?.attributes.name === "Mocha Tests" && name.endsWith(` ${classname}`);
    const holder = this.shared(classname && classname !== name && !isTitle ? classname : suite.name);
    if (!file && this.lastIsPath) file = holder;
    if (!file && (suite.isPath ??= isTestPath(suite.name))) file = suite.name;
    if (!file) return newTest(holder === "undefined" ? "" : holder, name, outcome);
    if (name === file && classname === file) return this.forFile(file, outcome);
    return this.inFile(
      file,
      isRedundant(classname, name, file) ? name : `${classname} > ${name}`,
      outcome,
      attributes.line
    );
  }
};

// src/reports/tests/junit.ts
var read = (text) => {
  const run = new JunitRun();
  let suite = { name: "", attributes: {}, groups: [] };
  let current;
  function openInCase(found, name, attributes) {
    if (name === "skipped") found.skipped = attributes;
    else if (/^(?:flaky|rerun)(?:Failure|Error)$/.test(name)) found.retries++;
    else if ((name === "failure" || name === "error") && !found.failure)
      return (trace) => found.failure = { message: attributes.message ?? "", trace };
    return void 0;
  }
  visitXml(text, {
    open(name, attributes, parent) {
      if (name === "testcase") current = { attributes, retries: 0, failure: void 0, skipped: void 0 };
      else if (current) return parent === "testcase" ? openInCase(current, name, attributes) : void 0;
      else if (name === "testsuites") suite = { name: "", attributes, groups: [], parent: suite };
      else if (name === "testsuite") {
        const title = detached(attributes.name ?? "");
        suite = { name: title, attributes, groups: [...suite.groups, title], parent: suite, go: suite.go };
      } else if (name === "property" && attributes.name === "go.version") suite.go = true;
      else if ((name === "failure" || name === "error") && parent === "testsuite")
        return (trace) => suite.failure ??= { message: attributes.message ?? "", trace, isError: name === "error" };
      return void 0;
    },
    comment(comment) {
      if (suite.groups.length === 0) run.addSummary(comment);
    },
    close(name) {
      if (name === "testcase" && current) {
        run.addCase(current, suite);
        current = void 0;
      } else if (!current && (name === "testsuite" || name === "testsuites")) {
        run.closeSuite(suite);
        suite = suite.parent ?? suite;
      }
    }
  });
  return run.report;
};
export {
  read
};
