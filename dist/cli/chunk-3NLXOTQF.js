import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  someOf
} from "./chunk-NZBBR4ZO.js";
import {
  findReports
} from "./chunk-SGKZWQYC.js";

// src/measuring/fresh-reports.ts
import { stat } from "node:fs/promises";
import { relative } from "node:path";
async function noteReports({
  cwd,
  tests,
  coverage
}) {
  const before = await stampsOf((await findReports({ cwd, tests, coverage })).files);
  return async (only) => {
    const { files, unmatched } = await findReports({ cwd, tests, coverage, ...only });
    const after = await stampsOf(files);
    const stale = new Set(files.filter((file) => after.get(file) === before.get(file)));
    const names = someOf([...stale].map((file) => relative(cwd, file)));
    return {
      files: files.filter((file) => !stale.has(file)),
      notices: [
        ...unmatched.map((pattern) => `No file matches ${pattern}.`),
        ...stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []
      ]
    };
  };
}
async function stampsOf(files) {
  const stamps = /* @__PURE__ */ new Map();
  for (const file of files) {
    const stats = await stat(file, { bigint: true }).catch(() => null);
    if (stats) stamps.set(file, `${stats.mtimeNs} ${stats.size}`);
  }
  return stamps;
}

export {
  noteReports
};
