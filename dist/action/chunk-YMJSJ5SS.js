import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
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

// src/engine/verdict.ts
var STATUSES = ["degraded", "unjudged", "no-baseline", "warning", "ok"];

export {
  groupAlike,
  sharedMessage,
  sizeOf,
  sampleOf,
  STATUSES
};
