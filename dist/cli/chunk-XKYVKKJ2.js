import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  coverageOf,
  mergeCoverage,
  readReports
} from "./chunk-T6Z5QO4P.js";
import {
  someOf
} from "./chunk-NZBBR4ZO.js";
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  findReports
} from "./chunk-NEKZYZVH.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/join-results.ts
function noResults(...notices) {
  return { tests: null, coverage: null, sources: [], notices };
}
function joinResults(all) {
  return {
    tests: all.some(({ tests }) => tests) ? [].concat(...all.map(({ tests }) => tests ?? [])) : null,
    coverage: joinCoverage(all.flatMap(({ coverage }) => coverage ?? [])),
    lint: all.some(({ lint }) => lint) ? all.flatMap(({ lint }) => lint ?? []) : void 0,
    sources: all.flatMap(({ sources }) => sources),
    notices: [...new Set(all.flatMap(({ notices }) => notices))],
    stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly) || void 0,
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? [])
  };
}
function joinCoverage(parts) {
  if (parts.length <= 1) return parts[0] ?? null;
  const sources = parts.map(({ headline, lines, branches, statements, files }) => {
    const totals = {
      path: "",
      lines: lines ?? headline,
      branches: branches ?? void 0,
      statements: statements ?? void 0
    };
    const report = {
      kind: "coverage",
      unit: headline.unit,
      files: files.length > 0 ? files : [totals]
    };
    return { format: "joined", report, missing: [] };
  });
  return mergeCoverage(sources, []);
}

// src/measuring/read.ts
import { join, resolve } from "node:path";

// src/measuring/projects.ts
var ROOT_PROJECT = ".";
function projectFinder(starts) {
  const byPath = new Map(Object.entries(starts).map(([folder, start]) => [start, folder]));
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      const folder = byPath.get(path.slice(0, end));
      if (folder !== void 0) return folder;
    }
    return ROOT_PROJECT;
  };
}
function splitResults(results, starts) {
  const projectOf = projectFinder(starts);
  const tests = groupBy(results.tests ?? [], ({ file, suite }) => projectOf(file ?? suite));
  const files = groupBy(results.coverage?.files ?? [], ({ path }) => projectOf(path));
  const lint = results.lint?.map((report) => ({
    report,
    found: groupBy(report.findings, ({ file }) => projectOf(file))
  }));
  const coverageIn = (folder) => {
    const own = files.get(folder);
    if (files.size === 0) return folder === ROOT_PROJECT ? results.coverage : null;
    return own && results.coverage ? coverageOf(own, results.coverage.headline.unit) : null;
  };
  return new Map(
    [ROOT_PROJECT, ...Object.keys(starts)].map((folder) => {
      const isRoot = folder === ROOT_PROJECT;
      const share = {
        ...isRoot ? results : noResults(),
        // A report of no tests at all is the root's.
        tests: tests.get(folder) ?? (isRoot && tests.size === 0 ? results.tests : null),
        coverage: coverageIn(folder),
        lint: lint?.map(({ report, found }) => ({ ...report, findings: found.get(folder) ?? [] })),
        stoppedEarly: results.stoppedEarly
      };
      return [folder, share];
    })
  );
}

// src/measuring/scratch/map-back.ts
import { pathToFileURL } from "node:url";
function mapBack(found, copy, original) {
  const spellings = [(path) => pathToFileURL(path).href, (path) => path];
  const pairs = spellings.map((spell) => [spell(copy), spell(original)]);
  const mapped = (text) => pairs.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
  const tests = found.tests?.map((test) => ({
    ...test,
    suite: mapped(test.suite),
    name: mapped(test.name),
    ...test.message !== void 0 && { message: mapped(test.message) }
  }));
  return { ...found, tests: tests ?? null, notices: found.notices.map(mapped) };
}

// src/measuring/read.ts
var NONE = { tests: [], coverage: [], lint: [] };
function projectPaths({ root, dir }, projects) {
  return Object.fromEntries(
    Object.keys(projects).map((folder) => [folder, pathBetween(root, join(dir, folder))])
  );
}
async function findIn({ site, cwd, globs, projects }, only = {}) {
  if (!projects) return findReports({ cwd, ...globs, ...only });
  const projectOf = projectFinder(projectPaths(site, projects));
  const found = [];
  const matched = /* @__PURE__ */ new Set();
  for (const kind of ["tests", "coverage", "lint"]) {
    const find = async (folder, patterns) => {
      const result = await findReports({ cwd: folder, ...NONE, [kind]: patterns });
      for (const pattern of patterns ?? []) if (!result.unmatched.includes(pattern)) matched.add(pattern);
      return result;
    };
    const atRoot = await find(cwd, only[kind] ?? globs[kind]);
    const isWanted = (file) => globs[kind] !== void 0 || projects[projectOf(pathBetween(site.root, file))]?.[kind] === void 0;
    found.push({ ...atRoot, files: atRoot.files.filter(isWanted) });
    for (const [folder, own] of Object.entries(projects))
      found.push(await find(join(site.dir, folder), only[kind] ?? own[kind] ?? []));
  }
  const all = (key) => [...new Set(found.flatMap((each) => each[key]))];
  return {
    files: all("files"),
    lint: all("lint"),
    unmatched: all("unmatched").filter((glob) => !matched.has(glob))
  };
}
async function readFound(search, { files, lint }) {
  const { site, cwd, projects } = search;
  const read = async (folder, own, ownLint) => {
    if (own.length + ownLint.length === 0) return noResults();
    const results = await readReports(own, { root: site.root, cwd: folder }, ownLint);
    return site.original ? mapBack(results, site.root, site.original) : results;
  };
  try {
    if (!projects) return { results: await read(cwd, files, lint) };
    const projectOf = projectFinder(projectPaths(site, projects));
    const owners = new Map(
      [...files, ...lint].map((file) => [file, projectOf(pathBetween(site.root, file))])
    );
    const shares = {};
    for (const folder of new Set(owners.values())) {
      const isOwn = (file) => owners.get(file) === folder;
      const from = folder === ROOT_PROJECT ? cwd : join(site.dir, folder);
      shares[folder] = await read(from, files.filter(isOwn), lint.filter(isOwn));
    }
    return { results: joinResults(Object.values(shares)), shares };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { results: noResults(error.message), unreadable: error.message };
  }
}
function withResults(reading, more) {
  const joined = (results2 = noResults()) => joinResults([{ ...noResults(), ...more }, results2]);
  const { results, shares } = reading;
  return {
    ...reading,
    results: joined(results),
    shares: shares && { ...shares, [ROOT_PROJECT]: joined(shares[ROOT_PROJECT]) }
  };
}
async function readExisting(site, plan, { folders, isOld }) {
  const cwd = resolve(site.dir, plan.ranIn ?? "");
  const search = { site, cwd, globs: rebased(plan.reports, site.dir, cwd), projects: plan.projects };
  const only = plan.steps.length > 0 ? { tests: [], coverage: [] } : {};
  const searches = folders?.map((folder) => ({ ...search, cwd: folder, projects: void 0 })) ?? [search];
  const found = await Promise.all(searches.map((each) => findIn(each, only)));
  const notices = (found[0]?.unmatched ?? []).filter((pattern) => pattern !== "." && found.every(({ unmatched }) => unmatched.includes(pattern))).map((pattern) => `"${pattern}" matches no file. Check the path, and that it was written.`);
  const all = {
    files: found.flatMap(({ files }) => files),
    lint: found.flatMap(({ lint }) => lint).filter((file) => !isOld?.(file))
  };
  return withResults(await readFound(search, all), { notices });
}

// src/measuring/fresh-reports.ts
import { statSync } from "node:fs";
import { relative } from "node:path";
async function noteReports(search) {
  const isUnchanged = noteFiles((await findIn(search, { lint: [] })).files);
  return async (only) => {
    const { files, unmatched } = await findIn(search, { ...only, lint: [] });
    const stale = new Set(files.filter(isUnchanged));
    const names = someOf([...stale].map((file) => relative(search.cwd, file)));
    return {
      files: files.filter((file) => !stale.has(file)),
      notices: [
        ...unmatched.map((pattern) => `No file matches ${pattern}.`),
        ...stale.size > 0 ? [`Not read, as left by an earlier run: ${names}.`] : []
      ]
    };
  };
}
function noteFiles(files) {
  const stampOf = (file) => {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.mtimeNs} ${stats.size}` : "";
  };
  const stamps = new Map(files.map((file) => [file, stampOf(file)]));
  return (file) => stamps.get(file) === stampOf(file);
}

// src/measuring/options.ts
function supervisionOf(site, options) {
  const { output = null, log, timeoutMs, signal, baseEnv = process.env, failFast } = options;
  const env = { ...baseEnv, ...site.env, ...options.env };
  return { cwd: site.dir, env, output, log, timeoutMs, signal, endsLeftovers: failFast };
}

export {
  noResults,
  joinResults,
  ROOT_PROJECT,
  splitResults,
  projectPaths,
  findIn,
  readFound,
  withResults,
  readExisting,
  noteReports,
  noteFiles,
  supervisionOf
};
