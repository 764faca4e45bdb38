import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  testId
} from "./chunk-ESAQEWV2.js";

// src/engine/rules/test-files.ts
import { basename, dirname } from "node:path/posix";
function liesIn(paths) {
  const exact = new Set(paths);
  return ({ file, suite }) => file ? exact.has(file) : paths.some((path) => couldHold(path, suite));
}
function couldHold(path, suite) {
  if (path.endsWith(".go")) return dirname(path) === "." || `/${suite}`.endsWith(`/${dirname(path)}`);
  return suite === path || suite.split(/[./$+]/).includes(basename(path).replace(/\..*/, ""));
}
function mayBeOthersWork({
  baselineIsExact,
  change
}) {
  if (baselineIsExact || !change) return () => false;
  const touched = new Set(change.touched);
  const touchesTests = change.touched.some((path) => /test|spec/i.test(path));
  return ({ file }) => file ? !touched.has(file) : !touchesTests;
}
var OTHERS_WORK_ADVICE = "The baseline is older than the base and this change does not touch their files, so an earlier commit may be the cause.";
function failingTests({ current }) {
  return current.detail?.tests?.filter(({ outcome }) => outcome === "failed") ?? [];
}
function panickedSuites({ current, baseline }) {
  const panicsOf = (tests) => tests?.filter(({ outcome, message = "" }) => outcome === "failed" && /^panic: /m.test(message)) ?? [];
  const inherited = new Set(panicsOf(baseline?.detail?.tests).map(testId));
  return new Set(
    panicsOf(current.detail?.tests).flatMap((test) => inherited.has(testId(test)) ? [] : test.suite)
  );
}

// src/engine/declared-tests.ts
var PLACEHOLDER = /%[sdifjop#$]|\$\{[^}]*\}|\$[\w.#]+/;
var BEFORE_NAME = /(^|[\s:./])$/;
var AFTER_NAME = /^($|[[(/]| > |::)/;
function isResultOf(names) {
  const [own = "", ...groups] = names.map(spaced).reverse();
  const [first = "", ...rest] = own.split(PLACEHOLDER);
  return (result) => {
    const name = spaced(result.name);
    if (!own || !groups.every((group) => isAmong(group, name) || !name.includes(" > "))) return false;
    if (rest.length > 0) return isAmong(own, name);
    for (let at = name.indexOf(first); at >= 0; at = name.indexOf(first, at + 1)) {
      const startsName = BEFORE_NAME.test(result.name.slice(0, at));
      if (startsName && AFTER_NAME.test(name.slice(at + first.length))) return true;
    }
    return false;
  };
}
function spaced(name) {
  return name.replaceAll("_", " ");
}
function isAmong(declared, name) {
  let at = 0;
  return declared.split(PLACEHOLDER).every((piece) => {
    const found = name.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}
function removalIn(change) {
  const files = Array.from(
    groupBy(change?.removedTests ?? [], ({ file }) => file),
    ([file, removed]) => ({
      holds: liesIn([file, ...change?.renamed.find(([from]) => from === file) ?? []]),
      removed: removed.map((removal) => ({ removal, fits: isResultOf(removal.names) })).sort((a, b) => b.removal.names.join().length - a.removal.names.join().length)
    })
  );
  return (test) => files.flatMap(({ holds, removed }) => holds(test) && removed.find(({ fits }) => fits(test)) || [])[0]?.removal;
}
function wentWithItsSource(change) {
  const removalOf = removalIn(change);
  const inSuchFile = liesIn(change?.testedDeletedSource ?? []);
  return (test) => removalOf(test)?.wentWithItsSource ?? inSuchFile(test);
}
function successorIn(change) {
  const removalOf = removalIn(change);
  const added = change?.addedTests?.map(isResultOf) ?? [];
  return (before, after) => {
    const removal = removalOf(before);
    if (removal?.renamedTo.some((names) => isResultOf(names)(after))) return "same";
    return removal && added.some((fits) => fits(after)) ? "unrelated" : void 0;
  };
}

export {
  liesIn,
  mayBeOthersWork,
  OTHERS_WORK_ADVICE,
  failingTests,
  panickedSuites,
  isResultOf,
  wentWithItsSource,
  successorIn
};
