import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  modifiedFiles,
  trackedFiles
} from "./chunk-746ADP7S.js";
import {
  glob
} from "./chunk-RMZTBOGG.js";
import {
  endsTooSoon,
  openReport
} from "./chunk-UKWCVWA3.js";
import {
  withSlashes
} from "./chunk-W2EMGB5R.js";
import {
  textOf
} from "./chunk-RDE2OPFE.js";

// src/reports/find.ts
import { statSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/reports/discover.ts
import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
var EXTENSIONS = "xml,json,jsonl,ndjson,info,lcov,dat,out,cov,coverprofile,txt,tap,trx";
var OTHER_PEOPLES_FOLDERS = [
  ...[
    ".git",
    ".hg",
    ".claude",
    "node_modules",
    "bower_components",
    ".yarn",
    ".pnpm-store",
    ".cache",
    ".next",
    ".nx",
    ".turbo"
  ],
  ...[
    ".venv",
    "venv",
    ".tox",
    ".nox",
    "site-packages",
    "__pycache__",
    ".mypy_cache",
    ".gradle",
    ".m2",
    ".cargo",
    ".stryker-tmp"
  ],
  ...["vendor", "third_party", "third-party", "Pods", ".nyc_output", "lcov-report", "htmlcov"],
  ...["fixtures", "__fixtures__", "testdata", "test-classes", "__snapshots__", "resources"]
];
var REPORT_NAMES = {
  tests: /^(?:.*junit.*\.xml|TEST-.+\.xml|test-?(?:results?|report)\.(?:xml|json)|\.report\.json|ctrf-report\.json|.+\.trx)$/i,
  coverage: /^(?:lcov\.info|.+\.lcov|cover(?:age)?\.out|coverage(?:-final|-summary)?\.(?:xml|json)|.*(?:cobertura|clover|jacoco).*\.xml|\.resultset\.json)$/i
};
var LIKELY_PATH = /test|spec|junit|[xn]unit|report|result|cov|clover|jacoco|cobertura|ctrf|jest|mocha|\.(?:tap|trx|out)$/i;
var TEXT_REPORT = /(?:^|\/)cover[^/]*\.txt$/;
var OUTPUT_PLACE = /^(?:(?:coverage|reports?|test-results|test-reports)\/)?[^/]+$/;
function kindOf(path) {
  const pieces = textOf(path);
  try {
    const { head, format } = openReport(pieces);
    if (format || head.trim() && !endsTooSoon(head)) return format?.kind;
    const name = path.replace(/.*[\\/]/, "");
    return ["tests", "coverage"].find((kind) => REPORT_NAMES[kind].test(name));
  } catch {
    return void 0;
  } finally {
    pieces.return();
  }
}
function inForeignTree(folder, path) {
  const parent = posix.dirname(path);
  if (parent === ".") return false;
  return ["pyvenv.cfg", "conda-meta", ".git"].some((sign) => existsSync(join(folder, parent, sign))) || inForeignTree(folder, parent);
}
async function committedSamples(folder) {
  const [tracked, modified] = await Promise.all([trackedFiles(folder), modifiedFiles(folder)]);
  const rewritten = new Set(modified);
  return new Set(tracked.filter((path) => !rewritten.has(path) && !OUTPUT_PLACE.test(path)));
}
async function discover(folder, kinds, where) {
  const skipped = where === "usual" ? OTHER_PEOPLES_FOLDERS : [".git", "node_modules"];
  let paths = await glob(`**/*.{${EXTENSIONS}}`, {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: skipped.map((name) => `**/${name}/**`)
  });
  paths = paths.filter((path) => !path.endsWith(".txt") || TEXT_REPORT.test(path));
  if (where === "usual") {
    const samples = await committedSamples(folder);
    paths = paths.filter(
      (path) => LIKELY_PATH.test(path) && !samples.has(path) && !inForeignTree(folder, path)
    );
  }
  return paths.map((path) => resolve(folder, path)).filter((path) => kinds.some((kind) => kind === kindOf(path)));
}

// src/reports/find.ts
function statOf(path) {
  try {
    return statSync(path);
  } catch {
    return void 0;
  }
}
async function match(pattern, cwd, kind) {
  for (const literal of /* @__PURE__ */ new Set([pattern, withSlashes(pattern)])) {
    const path = resolve2(cwd, literal);
    const stat = statOf(path);
    if (!stat) continue;
    if (!stat.isDirectory()) return [path];
    return kind === "lint" ? match("**/*", path, kind) : discover(path, [kind], "anywhere");
  }
  const [, start = "", rest = ""] = /^([^*?]*\/)?(.*)$/s.exec(withSlashes(pattern)) ?? [];
  const literalStart = statOf(resolve2(cwd, start)) !== void 0;
  const found = await glob(literalStart ? rest : start + rest, {
    cwd: literalStart ? resolve2(cwd, start) : cwd,
    absolute: true,
    dot: true,
    expandDirectories: false,
    ignore: ["**/.git/**", ...pattern.includes("node_modules") ? [] : ["**/node_modules/**"]]
  });
  return found.map((path) => resolve2(path));
}
async function matchAll(patterns, cwd, kind) {
  const matches = await Promise.all(
    patterns.map(async (pattern) => [
      pattern,
      await match(pattern.replace(/^!/, ""), cwd, kind)
    ])
  );
  const excluded = new Set(matches.flatMap(([pattern, files]) => pattern.startsWith("!") ? files : []));
  return matches.filter(([pattern]) => !pattern.startsWith("!")).map(([pattern, files]) => [pattern, files.filter((file) => !excluded.has(file))]);
}
async function findReports(wanted) {
  const { cwd } = wanted;
  const unmatched = [];
  const named = async (kind) => (await matchAll(wanted[kind] ?? [], cwd, kind)).flatMap(([pattern, matched]) => {
    if (matched.length === 0) unmatched.push(pattern);
    return matched;
  });
  const sorted = (paths) => [...new Set(paths)].sort();
  const unnamed = ["tests", "coverage"].filter((kind) => !wanted[kind]);
  const discovered = unnamed.length > 0 ? await discover(cwd, unnamed, "usual") : [];
  const files = [...await named("tests"), ...await named("coverage")];
  const lint = sorted(await named("lint"));
  return { files: sorted([...discovered.filter((path) => !lint.includes(path)), ...files]), lint, unmatched };
}

export {
  findReports
};
