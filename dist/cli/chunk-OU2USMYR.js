import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LEVELS
} from "./chunk-U4ZS6LHX.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";

// src/engine/alike.ts
var VALUES = /(["'`]).*?\1|-?\d[\d.]*/g;
function groupAlike(tests) {
  const byPlace = groupBy(tests, (test) => {
    const { file, line } = test.source ?? test;
    return test.message ? `${file ?? ""}:${line ?? ""} ${test.message.slice(0, 200).replace(VALUES, "#")}` : test;
  });
  const byMessage = groupBy(byPlace.values(), (group) => {
    const message = sharedMessage(group);
    return message ? JSON.stringify([message, group[0]?.source]) : group;
  });
  return [...byMessage.values()].map((groups) => groups.flat());
}
function sharedMessage(group) {
  const message = group[0]?.message;
  return group.every((test) => test.message === message) ? message : void 0;
}
function sizeOf(group) {
  return group.reduce((size, test) => size + 1 + (test.more_alike ?? 0), 0);
}
function sampleOf(tests, most) {
  if (tests.length <= most) return tests;
  const groups = groupAlike(tests).slice(0, most);
  const inTurn = Array.from({ length: most }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
  const kept = new Set(inTurn.flat().slice(0, most));
  const leftOut = new Map(groups.map((group) => [group[0], group.filter((test) => !kept.has(test)).length]));
  return tests.filter((test) => kept.has(test)).map((test) => leftOut.get(test) ? { ...test, more_alike: leftOut.get(test) } : test);
}

// src/engine/findings.ts
var MOST_EVIDENCE = 100;
function toFinding(rule, observation, configured) {
  const { subject, inherited = false, message, advice, tests = [], evidence = [] } = observation;
  return {
    rule,
    key: subject === void 0 ? rule : `${rule}:${subject}`,
    level: levelOf(observation, configured),
    inherited,
    message,
    advice,
    tests,
    evidence: tests.length > 0 ? sampleOf(evidence, MOST_EVIDENCE) : evidence.slice(0, MOST_EVIDENCE),
    evidence_count: evidence.length
  };
}
function levelOf({ level }, configured) {
  return level && LEVELS.indexOf(level) > LEVELS.indexOf(configured) ? level : configured;
}
function gravestFirst(findings) {
  return findings.toSorted(
    (a, b) => Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)
  );
}
function isError({ level, inherited }) {
  return level === "error" && !inherited;
}
function keysOf({ rule, key = rule, project, tests, evidence }) {
  const places = evidence.map(({ label, message = "" }) => `${label} ${message}`);
  const subjects = tests.length > 0 ? tests : places;
  const isFall = rule === "drop" || rule === "trend";
  const keys = isFall || subjects.length === 0 ? [isFall ? `fall${key.slice(rule.length)}` : key] : subjects.map((subject) => `${rule} ${subject}`);
  return project === void 0 ? keys : keys.map((own) => `${project} ${own}`);
}

export {
  groupAlike,
  sizeOf,
  toFinding,
  gravestFirst,
  isError,
  keysOf
};
