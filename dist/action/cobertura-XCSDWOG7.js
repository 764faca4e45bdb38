import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  idOf,
  markSome,
  tallyOf
} from "./chunk-CYV3JYUE.js";
import {
  visitXml
} from "./chunk-KYMXWFKH.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/cobertura.ts
function addUnlistedBranches(files, header) {
  const rest = { ...header };
  for (const { branches } of files) {
    rest.covered -= branches?.covered ?? 0;
    rest.total -= branches?.total ?? 0;
  }
  const first = files[0]?.branches;
  if (!first || !(rest.covered >= 0 && rest.covered <= rest.total)) return;
  first.covered += rest.covered;
  first.total += rest.total;
}
var read = (text) => {
  const files = [];
  const roots = [];
  const lines = new LineCounter();
  let header = {};
  let owner = {};
  let inMethod = false;
  let classLines = [];
  let methodLines = [];
  function endClass() {
    const branches = [];
    for (const { number, hits, "condition-coverage": conditions = "" } of classLines.length > 0 ? classLines : methodLines) {
      lines.add(Number(number), Number(hits) > 0);
      const [, covered, total] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
      if (total)
        markSome(
          branches,
          Number(number),
          { covered: Number(covered), total: Number(total) },
          idOf(owner.name ?? "")
        );
    }
    files.push({ ...lines.take(detached(owner.filename ?? owner.name ?? "")), branches: tallyOf(branches) });
    classLines = [];
    methodLines = [];
  }
  visitXml(text, {
    open(name, attributes) {
      if (name === "line") (inMethod ? methodLines : classLines).push(attributes);
      else if (name === "method") inMethod = true;
      else if (name === "class") owner = attributes;
      else if (name === "coverage") header = attributes;
      else if (name === "source") return (root) => roots.push(detached(root.trim()));
      return void 0;
    },
    close(name) {
      if (name === "method") inMethod = false;
      else if (name === "class") endClass();
    }
  });
  addUnlistedBranches(files, {
    covered: Number(header["branches-covered"]),
    total: Number(header["branches-valid"])
  });
  const time = Number(header.timestamp);
  const startedAt = (time < 1e11 ? time * 1e3 : time) || void 0;
  return { kind: "coverage", unit: "lines", files, roots: roots.filter(Boolean), startedAt };
};
export {
  read
};
