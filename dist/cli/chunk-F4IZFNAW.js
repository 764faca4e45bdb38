import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupAlike,
  sizeOf
} from "./chunk-OU2USMYR.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";

// src/render/listing.ts
var NAMED_IN_A_CROWD = 3;
function listingOf({ tests, evidence, evidence_count: total }, most) {
  const groups = (tests.length > 0 ? groupAlike(evidence) : evidence.map((item) => [item])).slice(0, most);
  const named = total <= most ? most : NAMED_IN_A_CROWD;
  const inView = new Set(groups.flatMap((group) => group.slice(0, named)));
  const items = groups.map((group) => itemOf(group, named));
  return {
    items,
    more: total - items.reduce((sum, { count }) => sum + count, 0),
    rest: evidence.filter((item) => !inView.has(item))
  };
}
function itemOf(group, named) {
  const [shown, count] = [group.slice(0, named), sizeOf(group)];
  if (count === 1) return { shown, count };
  const { message, source, expected, actual } = group[0] ?? {};
  const isSame = group.every(
    (test) => test.message === message && test.expected === expected && test.actual === actual
  );
  const withoutFailure = ({ label, file, line, end_line }) => ({
    label,
    file,
    line,
    end_line
  });
  const isTold = (index) => !isSame && (index === 0 || count <= named);
  return {
    count,
    shared: isSame ? { message, source, expected, actual } : { source },
    shown: shown.map(
      (test, index) => isTold(index) ? { ...test, source: void 0 } : withoutFailure(test)
    )
  };
}
var AS_PLAIN_TEXT = {
  value: (text) => logLine(text, 200) || '""',
  place: ({ file, line }) => `${logLine(file, 200)}:${line}`
};
function particularsOf({ expected, actual, source }, { rule }, write = AS_PLAIN_TEXT) {
  const got = rule === "expectation-changed" ? "now gets" : "got";
  return [
    expected !== void 0 && `expected ${write.value(expected)}`,
    actual !== void 0 && `${got} ${write.value(actual)}`,
    source && `at ${write.place(source)}`
  ].filter(Boolean).join(", ");
}
function isOnlySentence({ file, message }, { rule }) {
  return rule === "not-checked" && file === void 0 && message !== void 0;
}
function unnamedInherited({ findings, inherited_tests: failing }) {
  const named = new Set(findings.flatMap(({ tests }) => tests));
  return failing.filter((test) => !named.has(test));
}
function linesOf({ line, end_line: last }) {
  if (line === void 0) return "";
  return last !== void 0 && last > line ? `${line}-${last}` : String(line);
}

export {
  listingOf,
  particularsOf,
  isOnlySentence,
  unnamedInherited,
  linesOf
};
