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

// src/reports/coverage/jacoco.ts
function countOf(covered = "0", missed = "0") {
  return { covered: Number(covered), total: Number(covered) + Number(missed) };
}
var read = (text) => {
  const files = [];
  const lines = new LineCounter();
  const groups = [];
  let folder = "";
  let path = "";
  let branches = [];
  visitXml(text, {
    open(element, attributes) {
      const { name = "" } = attributes;
      if (element === "line") {
        lines.add(Number(attributes.nr), Number(attributes.ci) > 0);
        markSome(branches, Number(attributes.nr), countOf(attributes.cb, attributes.mb));
      } else if (element === "group") groups.push(detached(name));
      else if (element === "package") folder = name && `${name}/`;
      else if (element === "sourcefile") path = detached(folder + name);
      return void 0;
    },
    close(element) {
      if (element === "group") groups.pop();
      if (element !== "sourcefile") return;
      files.push({ ...lines.take(path), module: groups.join("/"), branches: tallyOf(branches) });
      branches = [];
    }
  });
  return { kind: "coverage", unit: "lines", files, roots: [] };
};
export {
  read
};
