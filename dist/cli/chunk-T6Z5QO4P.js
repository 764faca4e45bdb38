import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  someOf
} from "./chunk-NZBBR4ZO.js";
import {
  Tree
} from "./chunk-W7IZJB2Z.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  parseReport
} from "./chunk-UKWCVWA3.js";
import {
  FORMATS
} from "./chunk-4ZWMO3U5.js";
import {
  findByTail,
  normalized,
  resolvePaths
} from "./chunk-ROGO2UF4.js";
import {
  isAbsolute,
  joined,
  originOf,
  realPath,
  withSlashes,
  within
} from "./chunk-W2EMGB5R.js";
import {
  LINE_HIT,
  testId
} from "./chunk-ESAQEWV2.js";
import {
  replaceAttempt
} from "./chunk-O25NM5AP.js";
import {
  checkTestCount
} from "./chunk-NI3GMPGZ.js";
import {
  textOf
} from "./chunk-RDE2OPFE.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/reports/read.ts
import { statSync } from "node:fs";
import { basename as basename2, resolve } from "node:path";

// src/reports/merge/coverage.ts
function countHits(hits) {
  const count = { covered: 0, total: 0 };
  for (const state of hits) {
    if (state > 0) count.total++;
    if (state === LINE_HIT) count.covered++;
  }
  return count;
}
function countMarks(marks) {
  const distinct = new Set(marks);
  const count = { covered: 0, total: 0 };
  for (const mark of distinct) {
    if (mark & 1) count.covered++;
    if (mark & 1 || !distinct.has(mark + 1)) count.total++;
  }
  return count;
}
function extended(stated, listed, united) {
  const total = stated.total + united.total - listed.total;
  return { covered: Math.min(stated.covered + united.covered - listed.covered, total), total };
}
function best(first, others) {
  const { covered, total } = others.reduce(
    (a, b) => b.total === a.total && b.covered > a.covered ? b : a,
    first
  );
  return { covered, total };
}
function uniteLines(path, first, files) {
  if (files.length === 1) return { path, lines: first.lines, hits: first.hits };
  const counts = files.map(({ lines }) => lines);
  const detailed = files.find(({ hits }) => hits);
  if (!detailed?.hits) return { path, lines: best(first.lines, counts) };
  const united = new Uint8Array(files.reduce((length, { hits }) => Math.max(length, hits?.length ?? 0), 0));
  for (const { hits } of files)
    hits?.forEach((state, line) => {
      if (state > (united[line] ?? 0)) united[line] = state;
    });
  return {
    path,
    lines: best(extended(detailed.lines, countHits(detailed.hits), countHits(united)), counts),
    hits: united
  };
}
function uniteTallies(entries, part) {
  const only = entries.length === 1 ? entries[0]?.file[part] : void 0;
  if (only) return { covered: only.covered, total: only.total };
  const byFormat = /* @__PURE__ */ new Map();
  for (const { file: file2, source } of entries) {
    const tally = file2[part];
    if (tally?.total) byFormat.set(source.format, [...byFormat.get(source.format) ?? [], tally]);
  }
  const [first, ...others] = [...byFormat.values()].map((tallies) => {
    const fullest = tallies.reduce((a, b) => b.total > a.total ? b : a);
    if (!fullest.marks) return best(fullest, tallies);
    return extended(
      fullest,
      countMarks(fullest.marks),
      countMarks(tallies.flatMap(({ marks = [] }) => marks))
    );
  });
  return first && best(first, others);
}
function aliases(sources) {
  const formats = /* @__PURE__ */ new Map();
  if (new Set(sources.map(({ format }) => format)).size > 1)
    for (const { format, missing } of sources)
      for (const path of missing) formats.set(path, (formats.get(path) ?? /* @__PURE__ */ new Set()).add(format));
  const longer = /* @__PURE__ */ new Map();
  for (const [path, own] of formats) {
    const names = path.split("/");
    const tail = names.map((_, cut) => names.slice(cut + 1).join("/")).find((each) => formats.has(each));
    if (tail && ![...own].some((format) => formats.get(tail)?.has(format)))
      longer.set(tail, [...longer.get(tail) ?? [], path]);
  }
  return new Map(
    [...longer].flatMap(([tail, [path, ...rivals]]) => path && rivals.length === 0 ? [[path, tail]] : [])
  );
}
function entriesByPath(sources) {
  const alias = aliases(sources);
  const byPath = /* @__PURE__ */ new Map();
  for (const source of sources) {
    for (const file2 of source.report.files) {
      const path = alias.get(file2.path) ?? file2.path;
      const entries = byPath.get(path);
      if (entries) entries.push({ file: file2, source });
      else byPath.set(path, [{ file: file2, source }]);
    }
  }
  return byPath;
}
function sumOf(files, ...parts) {
  const sum = { covered: 0, total: 0 };
  for (const part of parts) {
    for (const file2 of files) {
      sum.covered += file2[part]?.covered ?? 0;
      sum.total += file2[part]?.total ?? 0;
    }
  }
  return sum;
}
function coverageOf(files, unit) {
  const [branches, statements] = [sumOf(files, "branches"), sumOf(files, "statements")];
  return {
    headline: {
      ...unit === "lines+branches" ? sumOf(files, "lines", "branches") : sumOf(files, unit),
      unit
    },
    lines: unit === "statements" ? null : sumOf(files, "lines"),
    branches: branches.total > 0 ? branches : null,
    statements: statements.total > 0 ? statements : null,
    files
  };
}
function mergeCoverage(sources, notices) {
  const files = [];
  const units = /* @__PURE__ */ new Set();
  let inexact = 0;
  const byPath = entriesByPath(sources);
  const totalsOnly = byPath.get("") ?? [];
  byPath.delete("");
  for (const [path, entries] of byPath) {
    const own = entries.map(({ file: file3 }) => file3);
    const file2 = uniteLines(path, entries[0].file, own);
    file2.branches = uniteTallies(entries, "branches");
    file2.statements = uniteTallies(entries, "statements");
    files.push(file2);
    if (file2.lines.total > 0) units.add(entries[0].source.report.unit);
    if (!file2.hits && own.some((each) => each.lines.covered !== file2.lines.covered)) inexact++;
  }
  const totals = [];
  for (const { file: file2, source } of totalsOnly) {
    const lines = sumOf([...files, ...totals], "lines");
    if (file2.lines.total === lines.total && file2.lines.covered === lines.covered) continue;
    totals.push(file2);
    units.add(source.report.unit);
  }
  if (inexact > 0)
    notices.push(
      `Summaries disagree on ${inexact} source file(s) and list no lines, so coverage may be understated. Give LCOV from each shard.`
    );
  const [unit = sources[0]?.report.unit ?? "lines"] = units.size > 1 ? ["lines"] : units;
  return {
    ...coverageOf([...files, ...totals], unit),
    files: files.sort((a, b) => a.path < b.path ? -1 : 1)
  };
}

// src/reports/merge/earlier-runs.ts
import { basename, dirname } from "node:path";
var RETRIES_FOLDER = /[\\/]Retries[\\/]/;
var RUN_FOLDER = /[\\/](?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[^\\/]+[\\/]In[\\/][^\\/]+)$/i;
var SAME_RUN_MS = 10 * 6e4;
function findEarlierRuns(files) {
  const timed = files.filter(({ report }) => report.kind === "tests" && report.startedAt);
  const runs = timed.length > 1 ? timed.map(timedRunOf).sort((a, b) => a.startedAt - b.startedAt) : [];
  const [retries, leftovers] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  let kept = [];
  for (const run of runs) {
    const first = kept.findLast((earlier) => isRetryOf(earlier, run));
    if (first) {
      foldInto(first, run);
      retries.add(run.file);
      continue;
    }
    for (const earlier of kept) if (isReplacedBy(earlier, run)) leftovers.add(earlier.file);
    kept = [...kept.filter(({ file: file2 }) => !leftovers.has(file2)), run];
  }
  const starts = timed.filter((file2) => !leftovers.has(file2)).map(({ report }) => report.startedAt ?? 0);
  for (const file2 of oldCoverage(files, starts)) leftovers.add(file2);
  return {
    retries: files.filter((file2) => retries.has(file2)),
    leftovers: files.filter((file2) => leftovers.has(file2))
  };
}
function timedRunOf(file2) {
  const report = file2.report;
  const tests = groupBy(
    report.tests.filter(({ crash }) => !crash),
    (test) => `${report.assemblies?.get(test) ?? ""}\0${testId(test)}`
  );
  return { file: file2, report, startedAt: report.startedAt ?? 0, tests };
}
function folderOf({ file: file2 }) {
  return dirname(file2.path).split(RETRIES_FOLDER)[0] ?? "";
}
function isRetryOf(first, later) {
  if (folderOf(first) !== folderOf(later) || later.startedAt === first.startedAt) return false;
  const earlier = [...later.tests.keys()].map((id) => first.tests.get(id));
  const failed = earlier.filter((tests) => tests?.some(({ outcome }) => outcome === "failed"));
  if (failed.length === 0 || earlier.includes(void 0)) return false;
  if (RETRIES_FOLDER.test(first.file.path))
    return later.tests.size < first.tests.size || failed.length === earlier.length;
  return failed.length === earlier.length && later.tests.size < first.tests.size;
}
function foldInto(first, retry) {
  for (const [id, attempts] of retry.tests) {
    first.tests.get(id)?.forEach((test, index) => {
      const attempt = attempts[index];
      if (test.outcome === "failed" && attempt) replaceAttempt(test, attempt);
    });
  }
  first.report.tests.push(...retry.report.tests.filter(({ crash }) => crash));
}
function isReplacedBy(earlier, later) {
  if (folderOf(earlier) !== folderOf(later) || earlier.startedAt === later.startedAt) return false;
  const shared = [...later.tests.keys()].filter((id) => earlier.tests.has(id)).length;
  return shared * 2 >= Math.min(earlier.tests.size, later.tests.size) && (shared > 0 || earlier.tests.size === 0);
}
function oldCoverage(files, testStarts) {
  const candidates = files.filter(
    ({ path, report }) => report.kind === "coverage" && report.startedAt && RUN_FOLDER.test(dirname(path))
  );
  const timeOf = ({ report }) => report.startedAt ?? 0;
  const siblings = groupBy(
    candidates,
    ({ path }) => `${dirname(path).replace(RUN_FOLDER, "")}\0${basename(path)}`
  );
  return [...siblings.values()].flatMap((group) => {
    const newest = Math.max(...group.map(timeOf));
    const start = testStarts.length > 0 ? Math.min(newest, ...testStarts) - 1e3 : newest - SAME_RUN_MS;
    return group.filter((file2) => timeOf(file2) < start);
  });
}

// src/reports/merge/frameworks.ts
var FRAMEWORK = /[\\/_](net(?:coreapp)?\d[\w.-]*)[\\/]/i;
function nameFrameworks(reports) {
  const byPath = groupBy(
    reports.flatMap(({ assemblies = [] }) => [...assemblies]),
    ([, path]) => path
  );
  const builds = [...byPath].map(([path, tests]) => ({
    assembly: path.replace(/.*[\\/]/, "").toLowerCase(),
    framework: FRAMEWORK.exec(path)?.[1]?.toLowerCase(),
    tests
  }));
  for (const alike of groupBy(builds, ({ assembly }) => assembly).values()) {
    if (new Set(alike.map(({ framework }) => framework)).size < 2) continue;
    for (const { framework, tests } of alike)
      for (const [test] of framework ? tests : []) test.name += ` [${framework ?? ""}]`;
  }
}

// src/reports/merge/tests.ts
function looseName({ name, suite, wholeSuite }) {
  return wholeSuite ? suite.slice(suite.lastIndexOf("/") + 1) : name.replace(/ [>›] |\s+/g, " ");
}
var inFile = (test) => test.suite === test.file;
function absorb(kept, other, sameFormat) {
  const { message, expected, actual, source } = other;
  if (other.outcome === "failed" && kept.outcome !== "failed")
    Object.assign(kept, { outcome: "failed", message, expected, actual, source });
  else if (sameFormat && kept.outcome === "skipped") kept.outcome = other.outcome;
  if (kept.duration === void 0 || sameFormat && kept.duration < (other.duration ?? 0))
    kept.duration = other.duration;
  if ((other.retries ?? 0) > (kept.retries ?? 0)) kept.retries = other.retries;
}
function newSearch() {
  const taken = /* @__PURE__ */ new Map();
  return (alike, isFree, fits2) => {
    if (!alike) return void 0;
    let start = taken.get(alike) ?? 0;
    for (let index = start, each; each = alike[index]; index++) {
      const free = isFree(each);
      if (free && (!fits2 || fits2(each))) return each;
      if (!free && index === start) taken.set(alike, ++start);
    }
    return void 0;
  };
}
var Merger = class {
  tests = [];
  bySuiteAndName = /* @__PURE__ */ new Map();
  byLooseName = /* @__PURE__ */ new Map();
  /** The tests of the format being added. They enter `byLooseName` when another format comes. */
  ofThisFormat = [];
  add(source) {
    if (this.ofThisFormat[0]?.source.format !== source.format) {
      for (const counted of this.ofThisFormat) file(this.byLooseName, looseName(counted.test), counted);
      this.ofThisFormat = [];
    }
    const { tests, goPackages } = source.report;
    const missing = new Set(source.missing);
    const twins = /* @__PURE__ */ new Map();
    const firstFree = newSearch();
    const pair = (test, twin) => {
      twin?.foundIn.push(source);
      if (twin) twins.set(test, twin);
    };
    const newToFormat = ({ foundIn, source: { home } }) => home === source.home && foundIn.every(({ format }) => format !== source.format);
    for (const test of tests) {
      const proven = inFile(test) ? !missing.has(test.suite) : goPackages?.has(test.suite);
      const alike = this.bySuiteAndName.get(`${test.suite}\0${test.name}`);
      pair(
        test,
        firstFree(alike, (each) => proven ? !each.foundIn.includes(source) : newToFormat(each))
      );
    }
    const exact = new Set(twins.keys());
    for (const test of this.byLooseName.size > 0 ? tests : []) {
      if (exact.has(test)) continue;
      const alike = this.byLooseName.get(looseName(test));
      pair(
        test,
        firstFree(alike, newToFormat, (each) => mayShareSuite(each.test, test))
      );
    }
    const sameRun = twins.size * 2 > tests.length;
    for (const test of tests) {
      const twin = twins.get(test);
      if (twin && (sameRun || exact.has(test))) absorb(twin.test, test, twin.source.format === source.format);
      else {
        twin?.foundIn.pop();
        this.count({ test, source, foundIn: [source] });
      }
    }
  }
  count(counted) {
    const { test } = counted;
    this.tests.push(test);
    file(this.bySuiteAndName, `${test.suite}\0${test.name}`, counted);
    this.ofThisFormat.push(counted);
  }
};
function file(index, key, counted) {
  const alike = index.get(key);
  if (alike) alike.push(counted);
  else index.set(key, [counted]);
}
function mayShareSuite(left, right) {
  if (!inFile(left) || !inFile(right)) return true;
  return `/${left.suite}`.endsWith(`/${right.suite}`) || `/${right.suite}`.endsWith(`/${left.suite}`);
}
function mergeTests(sources) {
  if (sources.length === 1 && sources[0]) return sources[0].report.tests;
  const merger = new Merger();
  for (const source of sources) merger.add(source);
  return merger.tests;
}

// src/reports/paths/go.ts
import { posix } from "node:path";
async function goModules({
  tree,
  bases
}) {
  const listed = (await tree.byName()).get("go.mod") ?? [];
  const modules = [.../* @__PURE__ */ new Set([...bases.map((base) => joined(base, "go.mod")), ...listed])].flatMap((file2) => {
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(tree.text(file2))?.[1];
    return name ? [{ name, folder: file2.slice(0, -"go.mod".length).replace(/\/$/, "") }] : [];
  }).sort((a, b) => b.name.length - a.name.length);
  return (importPath) => {
    for (const { name, folder } of modules) {
      const rest = within(`/${name}`, `/${importPath}`);
      if (rest !== void 0) return joined(folder, rest);
    }
    return void 0;
  };
}
function declarationsIn(folder, tree) {
  const found = /* @__PURE__ */ new Map();
  for (const name of tree.namesIn(folder)) {
    if (!name.endsWith("_test.go")) continue;
    const file2 = joined(folder, name);
    tree.text(file2).split("\n").forEach((text, index) => {
      const declared = /^func ((?:Test|Example|Fuzz)[^\s(]*)\(/.exec(text)?.[1];
      if (declared) found.set(declared, { file: file2, line: index + 1 });
    });
  }
  return found;
}
async function placeGoTests(tests, origin) {
  const folderOf2 = await goModules(origin);
  const packages = /* @__PURE__ */ new Map();
  for (const test of tests) {
    if (!packages.has(test.suite)) {
      const folder = folderOf2(test.suite);
      packages.set(test.suite, folder === void 0 ? void 0 : declarationsIn(folder, origin.tree));
    }
    const declared = packages.get(test.suite)?.get(test.name.replace(/\/.*/, ""));
    if (!declared) continue;
    const [, failedIn, line] = /([^\s/]+_test\.go):(\d+)/.exec(test.message ?? "") ?? [];
    test.file = declared.file;
    test.line = failedIn === posix.basename(declared.file) ? Number(line) : declared.line;
  }
}

// src/reports/paths/coverage.ts
var SOURCE_FOLDERS = ["", "src/main/java", "src/main/kotlin", "src"];
var BUNDLERS_ADDITIONS = /^webpack:\/\/[^/]*\/|(?<=\.\w+)\?[^/]*(?:=.*)?$/g;
var INSTALLED_COPY = /^.*[\\/](?:site|dist)-packages[\\/]/;
function fits({ hits }, path, tree) {
  return tree.text(path).replace(/\n$/, "").split("\n").length >= (hits?.length ?? 0) - 1;
}
async function inSourceFolder(file2, roots, origin) {
  const { path, module = "" } = file2;
  const tail = normalized(path);
  if (isAbsolute(tail)) return void 0;
  const usual = origin.bases.flatMap(
    (base) => SOURCE_FOLDERS.map((folder) => joined(joined(joined(base, module), folder), tail))
  );
  return usual.find((each) => origin.tree.has(each)) ?? findByTail(tail, [module, ...roots].join("/"), origin);
}
async function placeJoined(files, written, tree) {
  const byPath = groupBy(files, ({ path }) => path);
  const inDoubt = (file2) => !isAbsolute(written.get(file2) ?? "/") && (!tree.has(file2.path) || byPath.get(file2.path)?.length !== 1);
  if (!files.some(inDoubt)) return;
  const byName = await tree.byName();
  const records = files.map((file2) => {
    const tail = written.get(file2) ?? "";
    const namesakes = inDoubt(file2) ? byName.get(tail.replace(/.*\//, "")) ?? [] : [];
    const others = namesakes.filter((path) => `/${path}`.endsWith(`/${tail}`));
    const paths = others.some((path) => path !== file2.path) ? others.filter((path) => fits(file2, path, tree)) : [];
    return {
      file: file2,
      tail,
      bases: (paths.length > 0 ? paths : [file2.path]).map((path) => path.slice(0, -tail.length)),
      placed: paths.length === 0
    };
  });
  const taken = new Set(records.flatMap(({ file: file2, placed }) => placed ? file2.path : []));
  records.forEach(({ file: file2, tail, bases, placed }, index) => {
    if (placed) return;
    const free = bases.filter((base2) => !taken.has(base2 + tail));
    const beside = [records[index - 1], records[index + 1]].flatMap(
      (each) => each?.bases.length === 1 ? each.bases : []
    );
    const base = beside.find((each) => free.includes(each)) ?? (bases.length === 1 || free.length === 1 && !tree.has(file2.path) ? free[0] : void 0);
    if (base === void 0) return;
    file2.path = base + tail;
    bases.splice(0, bases.length, base);
  });
}
async function placeCoverage(report, origin) {
  const { roots } = report;
  const { tree } = origin;
  const named = report.files.filter(({ path }) => path);
  for (const file2 of named) file2.path = file2.path.replace(BUNDLERS_ADDITIONS, "");
  const goPath = named.some(({ path }) => path.endsWith(".go")) ? await goModules(origin) : void 0;
  const open = [];
  for (const file2 of named) {
    const installed = installedPath(file2, roots);
    const placed = installed ? await inSourceFolder({ ...file2, path: installed }, [], origin) : goPath?.(file2.path);
    if (placed) file2.path = placed;
    else open.push(file2);
  }
  const written = new Map(open.map((file2) => [file2, normalized(file2.path)]));
  const readings = ({ path, module }) => roots?.length && !isAbsolute(normalized(path)) ? roots.map((root) => `${root}/${path}`) : [module ? `${module}/${path}` : path];
  const byRoot = [];
  for (let index = 0; index < (roots?.length || 1); index++)
    byRoot.push(
      await resolvePaths(
        open.flatMap((file2) => readings(file2)[index] ?? []),
        origin
      )
    );
  for (const file2 of open) {
    const candidates = readings(file2).map((reading, index) => byRoot[index]?.get(reading) ?? reading);
    const present = candidates.filter((path) => tree.has(path));
    const found = (present.length > 1 ? present.find((path) => fits(file2, path, tree)) : void 0) ?? present[0] ?? (roots && await inSourceFolder(file2, roots, origin));
    file2.path = found ?? candidates[0] ?? file2.path;
  }
  if (!roots) await placeJoined(open, written, tree);
  return named.map(({ path }) => path).filter((path) => !tree.has(path));
}
function installedPath({ path }, roots = []) {
  const readings = roots.length === 1 ? [path, `${roots.join()}/${path}`] : [path];
  return readings.find((each) => INSTALLED_COPY.test(each))?.replace(INSTALLED_COPY, "");
}

// src/reports/paths/python.ts
var DOCTEST_FILE = /^(?:rst|txt|md)$/;
function onDisk(names, folder, origin) {
  const present = origin.tree.namesIn(folder);
  for (let count = 1; count <= names.length; count++) {
    const name = names.slice(0, count).join(".");
    const rest = names.slice(count);
    const inner = present.has(name) ? onDisk(rest, joined(folder, name), origin) : void 0;
    if (inner) return { ...inner, file: `${name}/${inner.file}` };
    if (present.has(`${name}.py`)) return { file: `${name}.py`, classes: rest };
    if (present.has(name) && rest.length === 0) return { file: name, classes: [] };
  }
  return void 0;
}
function byConvention(names) {
  const last = names.at(-1) ?? "";
  if (names.length > 1 && DOCTEST_FILE.test(last))
    return { file: `${names.slice(0, -1).join("/")}.${last}`, classes: [] };
  const count = Math.max(
    names.findLastIndex((name) => !new RegExp("^_*\\p{Lu}", "u").test(name)),
    0
  ) + 1;
  return { file: `${names.slice(0, count).join("/")}.py`, classes: names.slice(count) };
}
function splitPythonName(dotted, origin) {
  const names = dotted.split(".");
  const usual = byConvention(names);
  if (origin.bases.some((base) => origin.tree.has(joined(base, usual.file)))) return usual;
  for (const base of origin.bases) {
    const found = onDisk(names, base, origin);
    if (found) return found;
  }
  return usual;
}

// src/reports/paths/tests.ts
var CLASS_NAME = /^((?:\w+\.)*[A-Z]\w*)(?:[$+(<].*)?$/;
var CLASS_FILES = ["java", "kt", "scala", "groovy", "cs", "fs"];
var PROJECT_FOLDER = /\/(?:packages|apps|src|lib|tests?|__tests__|spec|e2e)\//;
function machineFree(path) {
  if (!isAbsolute(path)) return path;
  const cut = path.replace(/^\/usr\/src\//, "/usr/---/").search(PROJECT_FOLDER);
  return path.slice((cut < 0 ? path.lastIndexOf("/") : cut) + 1);
}
function runsOf(tests) {
  const runs = [];
  let run;
  for (const test of tests) {
    if (run?.[0].suite === test.suite && run[0].file === test.file) run.push(test);
    else runs.push(run = [test]);
  }
  return runs;
}
function placePythonTests(tests, origin) {
  const split = /* @__PURE__ */ new Map();
  for (const test of tests) {
    const found = split.get(test.suite) ?? splitPythonName(test.suite, origin);
    split.set(test.suite, found);
    if (test.file && !withSlashes(test.file).endsWith(found.file.replace(/.*\//, ""))) test.line = void 0;
    test.suite = test.file = found.file;
    if (found.classes.length > 0) test.name = [...found.classes, test.name].join("::");
  }
}
async function fileOfClass(suite, origin) {
  const stem = CLASS_NAME.exec(suite)?.[1]?.replaceAll(".", "/");
  if (!stem) return void 0;
  const byName = await origin.tree.byName();
  const name = stem.slice(stem.lastIndexOf("/") + 1);
  const extension = CLASS_FILES.find((each) => byName.has(`${name}.${each}`));
  return extension && findByTail(`${stem}.${extension}`, stem, origin);
}
async function placeTests(report, origin) {
  const { tests, pythonSuites, goPackages } = report;
  if (pythonSuites?.size)
    placePythonTests(
      tests.filter((test) => pythonSuites.has(test.suite)),
      origin
    );
  const written = /* @__PURE__ */ new Set();
  const classes = /* @__PURE__ */ new Map();
  const runs = runsOf(tests);
  for (const [{ file: file2, suite }] of runs) {
    if (file2) written.add(file2);
    else classes.set(suite, void 0);
  }
  const paths = await resolvePaths(written, withStatedRoot(origin, report));
  for (const [raw, path] of paths) paths.set(raw, machineFree(path));
  for (const suite of classes.keys()) classes.set(suite, await fileOfClass(suite, origin));
  for (const run of runs) {
    const [{ file: raw, suite }] = run;
    const file2 = raw ? paths.get(raw) : classes.get(suite);
    if (!file2) continue;
    for (const test of run) {
      test.file = file2;
      if (suite === raw) test.suite = file2;
    }
  }
  if (goPackages?.size)
    await placeGoTests(
      tests.filter((test) => goPackages.has(test.suite)),
      origin
    );
  await placeSources(tests, withStatedRoot(origin, report));
  return [...paths.values()].filter((path) => !origin.tree.has(path));
}
async function placeSources(tests, origin) {
  const thrown = tests.filter(({ source }) => source);
  const paths = await resolvePaths(
    thrown.map(({ source }) => source?.file ?? ""),
    origin
  );
  for (const test of thrown) {
    const file2 = paths.get(test.source?.file ?? "") ?? "";
    if (test.source && file2 !== test.file && origin.tree.has(file2)) test.source.file = file2;
    else test.source = void 0;
  }
}
function withStatedRoot(origin, { root }) {
  const stated = root && within(withSlashes(origin.tree.root), normalized(root));
  return stated === void 0 ? origin : { ...origin, bases: [stated, ...origin.bases.filter((base) => base !== stated)], home: stated };
}

// src/reports/read.ts
var SYSTEM_CAUSES = {
  ENOENT: "there is no such file. Check the path, and that the tests wrote it.",
  EISDIR: "it is a folder. Name the reports in it.",
  EACCES: "permission is denied. Make it readable for this user."
};
function shown(path, cwd) {
  return within(withSlashes(cwd), withSlashes(path)) || path;
}
function unreadable(path, error) {
  const cause = SYSTEM_CAUSES[error.code ?? ""] ?? messageOf(error);
  return new Refusal(`Cannot read ${path}: ${cause}`, { cause: error });
}
async function readLint(paths, cwd, tree) {
  const read = [];
  for (const path of new Set(paths)) {
    const { readLintFile } = await import("./file-P5SPW4XH.js");
    const source = within(withSlashes(tree.root), withSlashes(realPath(path))) ?? basename2(path);
    try {
      read.push({
        path,
        ...await readLintFile(path, source, originOf(realPath(path), realPath(cwd), tree))
      });
    } catch (error) {
      throw unreadable(shown(path, cwd), error);
    }
  }
  return read;
}
async function parseAll(paths, cwd) {
  const parsed = /* @__PURE__ */ new Map();
  let tests = 0;
  for (const path of paths) {
    if (parsed.has(realPath(path))) continue;
    try {
      const { format, report } = await parseReport(textOf(path), statSync(path).size);
      if (report.kind === "tests") checkTestCount(tests += report.tests.length);
      parsed.set(realPath(path), { path, format, report });
    } catch (error) {
      throw unreadable(shown(path, cwd), error);
    }
  }
  return [...parsed.values()];
}
function missingNotice(missing, kind) {
  const paths = [...new Set(missing)];
  if (paths.length === 0) return [];
  const subject = paths.length === 1 ? `1 path in the ${kind} reports matches` : `${paths.length} paths in the ${kind} reports match`;
  return [
    `${subject} no file in the repository, such as ${paths[0] ?? ""}. The totals include them, but they cannot be matched with a diff.`
  ];
}
function stoppedEarly({ report }) {
  return report.stoppedEarly === true && !report.tests.every(({ wholeSuite }) => wholeSuite);
}
async function readReports(files, { root, cwd }, lintFiles = []) {
  const inOrder = (paths) => paths.map((path) => resolve(cwd, path)).sort();
  const all = await parseAll(inOrder(files), cwd);
  const { retries, leftovers } = findEarlierRuns(all);
  const parsed = all.filter((file2) => !retries.includes(file2) && !leftovers.includes(file2));
  nameFrameworks(parsed.flatMap(({ report }) => report.kind === "tests" ? report : []));
  const sources = all.filter((file2) => !leftovers.includes(file2)).map(({ path, format }) => ({
    path,
    format: format.name,
    kind: format.kind
  }));
  parsed.sort((a, b) => FORMATS.indexOf(a.format) - FORMATS.indexOf(b.format));
  const tree = new Tree(realPath(root));
  const tests = [];
  const coverage = [];
  const notices = leftovers.length > 0 ? [`Left out as an earlier run's: ${someOf(leftovers.map(({ path }) => shown(path, cwd)))}.`] : [];
  for (const { path, format, report } of parsed) {
    const origin = originOf(realPath(path), realPath(cwd), tree);
    if (report.kind === "coverage") {
      coverage.push({ format: format.name, report, missing: await placeCoverage(report, origin) });
      continue;
    }
    tests.push({ format: format.name, report, home: origin.home, missing: await placeTests(report, origin) });
    if (report.runFailed && report.tests.length > 0 && !report.tests.some(({ outcome }) => outcome === "failed"))
      notices.push(
        `${shown(path, cwd)} says that the run failed, but not that any test did. See the runner's output.`
      );
  }
  notices.push(
    ...missingNotice(
      tests.flatMap(({ missing }) => missing),
      "test"
    ),
    ...missingNotice(
      coverage.flatMap(({ missing }) => missing),
      "coverage"
    )
  );
  const lint = await readLint(inOrder(lintFiles), cwd, tree);
  for (const { path, format } of lint) sources.push({ path, format, kind: "lint" });
  return {
    tests: tests.length > 0 ? mergeTests(tests) : null,
    coverage: coverage.length > 0 ? mergeCoverage(coverage, notices) : null,
    sources,
    notices,
    ...lint.length > 0 && { lint: lint.map(({ report }) => report) },
    ...tests.some(stoppedEarly) && { stoppedEarly: true }
  };
}

export {
  coverageOf,
  mergeCoverage,
  readReports
};
