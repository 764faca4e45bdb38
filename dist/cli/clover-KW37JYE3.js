import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  markSome,
  tallyOf
} from "./chunk-CYV3JYUE.js";
import "./chunk-ESAQEWV2.js";
import {
  visitXml
} from "./chunk-KYMXWFKH.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/clover.ts
var read = (text) => {
  const files = [];
  const lines = new LineCounter();
  let path = "";
  let metrics = {};
  let branches = [];
  let inTestProject = false;
  function addLine({ num, type, count, truecount, falsecount }) {
    if (type === "method") return;
    if (count !== void 0) lines.add(Number(num), Number(count) > 0);
    if (type !== "cond") return;
    const [yes, no] = [Number(truecount ?? 0), Number(falsecount ?? 0)];
    if (count === void 0)
      markSome(branches, Number(num), { covered: Math.sign(yes) + Math.sign(no), total: 2 }, branches.length);
    else markSome(branches, Number(num), { covered: yes, total: yes + no });
  }
  function endFile() {
    const tally = tallyOf(branches);
    if (Number(metrics.conditionals) > tally.total)
      Object.assign(tally, {
        covered: Number(metrics.coveredconditionals ?? 0),
        total: Number(metrics.conditionals)
      });
    const file = { ...lines.take(path), branches: tally };
    if (!inTestProject) files.push(file);
    branches = [];
    metrics = {};
  }
  visitXml(text, {
    open(name, attributes, parent) {
      if (name === "line") addLine(attributes);
      else if (name === "file") path = detached(attributes.path ?? attributes.name ?? "");
      else if (name === "metrics" && parent === "file") metrics = attributes;
      else if (parent === "coverage") inTestProject = name === "testproject";
      return void 0;
    },
    close(name) {
      if (name === "file") endFile();
    }
  });
  return { kind: "coverage", unit: "lines", files };
};
export {
  read
};
