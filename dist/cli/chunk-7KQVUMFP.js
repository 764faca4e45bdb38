import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  onlyTests
} from "./chunk-IXLE4SFK.js";
import {
  changedFunctions,
  mutate
} from "./chunk-SRKWEROX.js";
import {
  namesOf,
  openDiff
} from "./chunk-BHDSKRAT.js";
import {
  measure
} from "./chunk-X4K5FNHX.js";
import {
  isResultOf,
  liesIn
} from "./chunk-SOBXGGOE.js";
import {
  Tally
} from "./chunk-SZSND5NY.js";
import {
  withCopy
} from "./chunk-MDQWABMN.js";
import {
  snapshotTree,
  treeWithPathsFrom
} from "./chunk-DZYVXVAI.js";
import {
  isAuthored,
  isProse,
  isTestFile,
  isTestSupport
} from "./chunk-AHIOAPCW.js";
import {
  someOf
} from "./chunk-NZBBR4ZO.js";
import {
  Interruption
} from "./chunk-EYS7HJCE.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  projectFiles
} from "./chunk-746ADP7S.js";
import {
  LINE_HIT,
  testId
} from "./chunk-ESAQEWV2.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/engine/probe-results.ts
function noProbeResults() {
  return { oldTestsFailing: [], oldTestsNotLoading: [], untestedFunctions: [], unchecked: [] };
}

// src/probes/experiments.ts
var HANG = { times: 3, plusMs: 5e3 };
var COMPILER_ERROR = /\b(SyntaxError|IndentationError|PARSE_ERROR|Transform failed|error TS\d+|could not compile|COMPILATION ERROR)\b|\[(build|setup) failed\]/;
var Experiments = class {
  constructor(copy, job) {
    this.copy = copy;
    this.job = job;
    this.failedAtBaseline = new Set(failuresIn(job.baselineTests).keys());
    this.failingOutside = new Set(failuresIn(job.current.tests).keys());
  }
  copy;
  job;
  /** Source files whose damage a test noticed, which proves that the copy's are the ones in use. */
  provenFiles = /* @__PURE__ */ new Set();
  controls = [];
  failedAtBaseline;
  failingOutside;
  run(selection, options = {}) {
    const { plan, baseEnv, signal, log } = this.job;
    const only = selection === "all" ? void 0 : selection;
    return measure(this.copy, onlyTests(plan), { baseEnv, signal, log, only, coverage: false, ...options });
  }
  /** One that covers `selection`, run if there is none yet. Refuses a copy in which the tests do not work. */
  async control(selection) {
    const known = this.controls.find((control2) => covers(control2, selection));
    if (known) return known;
    this.job.onProgress?.(
      `Control run in a scratch copy (${selection === "all" ? "all tests" : someOf(selection)})`
    );
    this.copy.lay({});
    const started = Date.now();
    const measured = await this.run(selection);
    const { tests, runs } = measured;
    const failures = failuresIn(tests);
    const control = {
      selection,
      isWhole: selection === "all" || ranEverything(measured, this.job.current.tests),
      passed: runs.every(({ outcome }) => outcome !== "fail"),
      ms: Date.now() - started,
      failures,
      failingOnlyHere: [...failures].flatMap(([id, test]) => this.failingOutside.has(id) ? [] : test)
    };
    const failsAsOutside = failures.size > 0 && control.failingOnlyHere.length === 0;
    if (!control.passed && !failsAsOutside && !tests?.some(({ outcome }) => outcome === "passed"))
      throw new Refusal(this.whyUnfaithful(control, measured.notices[0]));
    this.controls.push(control);
    return control;
  }
  whyUnfaithful({ failingOnlyHere: [first] }, notice = "The test command failed.") {
    const example = first ? `${testId(first)}: ${first.message?.split("\n")[0] ?? "it failed"}` : notice;
    const { tooLarge } = this.copy;
    const lacking = tooLarge.length > 0 ? ` The copy lacks ${someOf(tooLarge)}, too large to copy.` : "";
    return `Tests fail in a scratch copy that do not fail in the project.${lacking} ${example}`;
  }
  async reactionTo(damage, selection) {
    const control = await this.control(selection);
    this.copy.lay(damage);
    const measured = await this.run(selection, {
      failFast: control.passed,
      timeoutMs: control.ms * HANG.times + HANG.plusMs
    });
    if (measured.timedOut) return "noticed";
    const news = [...failuresIn(measured.tests)].flatMap(([id, test]) => {
      const before = control.failures.get(id);
      const isNews = !before || before.message !== test.message && !this.failedAtBaseline.has(id);
      return isNews ? test : [];
    });
    if (news.some(({ wholeSuite }) => !wholeSuite)) return "noticed";
    const failedRuns = measured.runs.filter(({ outcome }) => outcome === "fail");
    if (news.length === 0 && !(control.passed && failedRuns.length > 0)) return "unnoticed";
    const said = [...news.map(({ message }) => message), ...failedRuns.map(({ tail }) => tail)];
    return COMPILER_ERROR.test(said.join("\n")) ? "does-not-compile" : "noticed";
  }
};
function failuresIn(tests) {
  return new Map(tests?.filter(({ outcome }) => outcome === "failed").map((test) => [testId(test), test]));
}
function joined(selections) {
  return selections.includes("all") ? "all" : [...new Set(selections.flat())];
}
function covers({ selection, isWhole }, wanted) {
  return isWhole || wanted !== "all" && wanted.every((path) => selection.includes(path));
}
function ranEverything({ tests, runs }, all) {
  return runs.every(({ outcome }) => outcome !== "skip") && (tests?.length ?? 0) >= (all?.length ?? 0);
}

// src/probes/job.ts
import { relative, sep } from "node:path";
function isInProject({ site }, path) {
  const folder = relative(site.root, site.dir).split(sep).join("/");
  return folder === "" || path.startsWith(`${folder}/`);
}

// src/probes/near-tests.ts
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";
function nearTestFinder({ copy, job }) {
  const testFiles = [...new Set(job.current.tests?.flatMap(({ file }) => file ?? []))];
  const touched = new Set(job.diff.files.map(({ after }) => after?.path));
  const texts = new Map(testFiles.map((path) => [path, textOf(join(copy.root, path))]));
  return ({ file, name }) => {
    if (file.endsWith(".go")) return [dirname(file)];
    const ownName = new RegExp(`\\b${/\w+$/.exec(name)?.[0] ?? "$^"}\\b`);
    const named = testFiles.filter(
      (path) => stemOf(path) === stemOf(file) || ownName.test(texts.get(path) ?? "")
    );
    const changed = testFiles.filter((path) => touched.has(path));
    return [named, changed].find(({ length }) => length > 0) ?? "all";
  };
}
function stemOf(path) {
  return basename(path).replace(/^(test)?_|(_test)?\..*$/g, "");
}
function textOf(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

// src/probes/proof.ts
import { extname } from "node:path/posix";

// src/probes/test-side.ts
import { basename as basename2 } from "node:path/posix";
var RUNNER_CONFIG = /^((vitest|jest)\.(config|workspace|projects)\b.*|\.?pytest\.(ini|toml)|\.mocharc.*)$/;
var SHARED_CONFIG = [
  [
    /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
    (text) => text.match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)?.join().trim() ?? ""
  ],
  [/^vite\.config\./, (text) => /\btest\s*:[^]*/.exec(text)?.[0] ?? ""],
  [/^package\.json$/, (text) => JSON.stringify(runnerPartOf(text))]
];
var BOOKKEEPING = /(^|\/)(\.github\/|\.claude\/|\.git\w+$|\.quality-ratchet\.json$)/;
function isTestSide(path) {
  return isTestFile(path) || isTestSupport(path) || RUNNER_CONFIG.test(basename2(path));
}
function pathsOf({ before, after }) {
  return [.../* @__PURE__ */ new Set([before?.path, after?.path])].filter((path) => path !== void 0);
}
function changesRunnerConfig(file) {
  const name = basename2(pathsOf(file)[0] ?? "");
  const partOf = SHARED_CONFIG.find(([pattern]) => pattern.test(name))?.[1];
  return partOf ? partOf(file.before?.text ?? "") !== partOf(file.after?.text ?? "") : RUNNER_CONFIG.test(name);
}
function changedSource({ files }) {
  return files.filter(
    (file) => !changesRunnerConfig(file) && pathsOf(file).some((path) => !isTestSide(path) && !isProse(path) && !BOOKKEEPING.test(path))
  );
}
function oldTestSide({ files }) {
  const paths = [];
  const overlay = {};
  for (const file of files) {
    const { before, after } = file;
    if (!changesRunnerConfig(file)) paths.push(...pathsOf(file).filter(isTestSide));
    else if (!pathsOf(file).some((path) => basename2(path) === "package.json")) paths.push(...pathsOf(file));
    else if (before?.text && after?.text) overlay[after.path] = withRunnerPart(after.text, before.text);
  }
  return { paths, overlay };
}
function manifestOf(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
function runnerPartOf(text) {
  const { scripts, jest, mocha } = manifestOf(text);
  const testScripts = Object.entries(scripts ?? {}).filter(([name]) => /^test(:|$)/.test(name));
  return { scripts: Object.fromEntries(testScripts), jest, mocha };
}
function withRunnerPart(text, source) {
  const [manifest, part] = [manifestOf(text), runnerPartOf(source)];
  return JSON.stringify({ ...manifest, ...part, scripts: { ...manifest.scripts, ...part.scripts } });
}

// src/probes/proof.ts
var NOT_IMPORTED = "The tests pass even when the scratch copy's source is destroyed, so they use other code, such as a build or an installed package. Have the test command build first, or install the project as editable.";
var SCRIPT = /^\.[cm]?[jt]sx?$/;
var CAN_BE_BYPASSED = [".js", ".py"];
var TOOLING = /(^|\/)(setup\.py|noxfile\.py|[^/]*\.config\.\w+|\.[^/]*)$/;
function languageOf(path) {
  return SCRIPT.test(extname(path)) ? ".js" : extname(path);
}
async function usesTheCopy(experiments, file, near) {
  const { provenFiles, job } = experiments;
  if (provenFiles.has(file) || !CAN_BE_BYPASSED.includes(languageOf(file))) return true;
  const { coverage } = job.current;
  const isLoaded = coverage?.files.some(({ path, lines }) => path === file && lines.covered > 0);
  if (isLoaded) return failsWithout(experiments, [file], near);
  return usesAnyOfTheCopy(experiments, [languageOf(file)], near);
}
async function usesAnyOfTheCopy(experiments, languages, near) {
  const { provenFiles, copy, job } = experiments;
  if (provenFiles.size > 0) return true;
  const source = (await projectFiles(copy.root)).filter(
    (path) => CAN_BE_BYPASSED.includes(languageOf(path)) && languages.includes(languageOf(path)) && isInProject(job, path) && isAuthored(path) && !isTestSide(path) && !TOOLING.test(path)
  );
  return source.length === 0 || failsWithout(experiments, source, near);
}
async function failsWithout(experiments, files, near) {
  experiments.job.onProgress?.("Checking that the tests use the copy");
  const destroyed = Object.fromEntries(files.map((path) => [path, ")(\n"]));
  for (const selection of [near, "all"]) {
    if (await experiments.reactionTo(destroyed, selection) !== "unnoticed") {
      experiments.provenFiles.add(files.length === 1 ? files.join() : "");
      return true;
    }
    if ((await experiments.control(selection)).isWhole) break;
  }
  return false;
}

// src/probes/mutants.ts
async function functionsToDamage(job) {
  const { tests, coverage } = job.current;
  const tested = [
    ...(tests ?? []).flatMap(({ file }) => file ?? []),
    ...(coverage?.files ?? []).map(({ path }) => path)
  ];
  const languages = new Set(tested.map(languageOf));
  return (await changedFunctions(job.diff)).filter(
    ({ file }) => isInProject(job, file) && (languages.size === 0 || languages.has(languageOf(file)))
  );
}
async function tryMutants(experiments, open, results) {
  const { job, provenFiles } = experiments;
  const nearTestsOf = nearTestFinder(experiments);
  const suspects = new Set(
    Array.from(open, (changed) => ({
      changed,
      near: nearTestsOf(changed),
      neverRun: isNeverRun(changed, job),
      missed: []
    }))
  );
  const close = (suspect, cause) => {
    if (cause) results.unchecked.push({ rule: "change-unchecked", cause, file: suspect.changed.file });
    suspects.delete(suspect);
    open.delete(suspect.changed);
  };
  const acquit = (suspect) => {
    provenFiles.add(suspect.changed.file);
    close(suspect);
  };
  const run = [...suspects].filter(({ neverRun }) => !neverRun);
  if (run.length > 0) await experiments.control(joined(run.map(({ near }) => near)));
  for (const [index, suspect] of run.entries()) {
    job.onProgress?.(
      `Damaging ${suspect.changed.name} in ${suspect.changed.file} (${index + 1} of ${run.length})`
    );
    if (await isNoticedNearby(experiments, suspect)) acquit(suspect);
    else if (suspect.missed.length === 0) close(suspect, `No damage to ${suspect.changed.name} compiles.`);
  }
  for (const suspect of suspects) if (suspect.neverRun) suspect.missed = suspect.changed.mutants.slice(0, 1);
  for (let round = 0; round < 3; round++) {
    const waiting = [...suspects].filter((suspect) => suspect.missed[round] && !metAllTests(suspect, job));
    if (waiting.length > 0) job.onProgress?.("Running all tests on the damage that went unnoticed");
    for (const suspect of await noticedByAnyTest(experiments, waiting, round)) acquit(suspect);
  }
  for (const suspect of suspects) {
    const { changed, near, neverRun, missed } = suspect;
    const { file, name, line } = changed;
    const control = await experiments.control("all");
    if (!await usesTheCopy(experiments, file, near)) close(suspect, NOT_IMPORTED);
    else if (control.failingOnlyHere.length > 0 && !neverRun)
      close(suspect, experiments.whyUnfaithful(control));
    else {
      results.untestedFunctions.push({
        file,
        name,
        line,
        neverRun,
        damage: missed[0]?.description ?? "damaging it"
      });
      close(suspect);
    }
  }
}
function isNeverRun({ file, lines }, { current: { coverage } }) {
  const hits = coverage?.files.find(({ path }) => path === file)?.hits;
  const measured = lines.filter((line) => hits?.[line]);
  return measured.length > 0 && measured.every((line) => hits?.[line] !== LINE_HIT);
}
function metAllTests({ near, neverRun }, { current: { tests } }) {
  return !neverRun && (near === "all" || (tests ?? []).every(({ file }) => file !== void 0 && near.includes(file)));
}
async function isNoticedNearby(experiments, suspect) {
  const { changed, near, missed } = suspect;
  for (const mutant of changed.mutants) {
    const reaction = await experiments.reactionTo(
      damageOf(experiments.job, [{ ...mutant, file: changed.file }]),
      near
    );
    if (reaction === "noticed") return true;
    if (reaction === "unnoticed") missed.push(mutant);
  }
  return false;
}
async function noticedByAnyTest(experiments, suspects, round) {
  const mutants = suspects.flatMap(
    ({ changed: { file }, missed }) => missed.slice(round, round + 1).map((mutant) => ({ ...mutant, file }))
  );
  if (mutants.length === 0) return [];
  const reaction = overlap(mutants) ? null : await experiments.reactionTo(damageOf(experiments.job, mutants), "all");
  if (reaction === "unnoticed") return [];
  if (suspects.length === 1) return reaction === "noticed" ? suspects : [];
  const half = Math.ceil(suspects.length / 2);
  return [
    ...await noticedByAnyTest(experiments, suspects.slice(0, half), round),
    ...await noticedByAnyTest(experiments, suspects.slice(half), round)
  ];
}
function overlap(mutants) {
  return mutants.some(
    (a, index) => mutants.slice(0, index).some((b) => a.file === b.file && a.from <= b.to && b.from <= a.to)
  );
}
function damageOf({ diff }, mutants) {
  const textOf2 = (file) => diff.files.find(({ after }) => after?.path === file)?.after?.text ?? "";
  return Object.fromEntries(
    Array.from(
      groupBy(mutants, ({ file }) => file),
      ([file, own]) => [file, mutate(textOf2(file), own)]
    )
  );
}

// src/probes/old-tests.ts
import { basename as basename4, dirname as dirname2 } from "node:path/posix";

// src/analysis/edited-tests.ts
async function editedTestFiles(diff) {
  return (await openDiff(diff)).sources.flatMap(({ before, after }) => {
    if (!before?.isTest || after?.isTest && after.text === before.text) return [];
    const now = after?.isTest ? after : null;
    const kept = new Tally(now ? testsOf(now).map((test) => spellingOf(now, test)) : []);
    const tests = testsOf(before).map((test) => {
      const { line, endLine } = test;
      return { names: namesOf(test), line, endLine, edited: !kept.take(spellingOf(before, test)) };
    });
    const sharedCodeChanged = !now || sharedCodeOf(before, now) !== sharedCodeOf(now, before) || lostImport(before, now);
    if (!sharedCodeChanged && !tests.some(({ edited }) => edited)) return [];
    return { before: before.path, after: after?.path ?? null, sharedCodeChanged, tests };
  });
}
function testsOf(file) {
  return file.tests.filter(({ group }) => !group);
}
function spellingOf(file, test) {
  return [...namesOf(test), ...file.tokensOf(test.node).map(({ text }) => text)].join("\0");
}
function sharedCodeOf(file, other) {
  const groups = new Set(other.tests.map((test) => namesOf(test).join("\0")));
  const isTest = (node) => {
    const test = file.testAt(node.from);
    return test !== void 0 && test.node.holds(node) && !(test.group && groups.has(namesOf(test).join("\0")));
  };
  const skips = (node) => isTest(node) || node.read(file.language.imports).length > 0;
  return file.tokensOf(file.root, skips).map(({ text }) => text).join("\0");
}
function lostImport(before, after) {
  const [old = [], now = []] = [before, after].map(
    (file) => file.root.find(file.language.imports).map(({ node }) => file.tokensOf(node).map(({ text }) => text))
  );
  return old.some(
    (tokens) => !now.some((candidate) => tokens.every((token) => /^\W$/.test(token) || candidate.includes(token)))
  );
}

// src/probes/go-compiler.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { basename as basename3, join as join2 } from "node:path";
var MOST_RUNS = 6;
async function runWhatCompiles(experiments, { files, selection }, overlay) {
  const { copy } = experiments;
  const texts = /* @__PURE__ */ new Map();
  const leftOut = [];
  for (let runs = 1; ; runs++) {
    const measured = await experiments.run(selection);
    let isMended = false;
    for (const failure of failuresIn(measured.tests).values()) {
      if (!failure.wholeSuite) continue;
      const output = [failure.message, ...measured.runs.map(({ tail }) => tail)].join("\n");
      for (const [, path = "", line, message] of output.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)) {
        const file = files.find(
          ({ before }) => basename3(before) === basename3(path) && liesIn([before])(failure)
        );
        if (!file) continue;
        const lines = texts.get(file.before) ?? readFileSync2(join2(copy.root, file.before), "utf8").split("\n");
        texts.set(file.before, lines);
        const removed = takeOutDeclaration(lines, Number(line) - 1);
        isMended ||= removed !== null;
        const name = /^func ((?:Test|Example|Fuzz)\w*)/.exec(removed ?? "")?.[1];
        if (name) leftOut.push({ suite: failure.suite, name, outcome: "failed", file: file.before, message });
      }
    }
    if (!isMended || runs === MOST_RUNS) return { measured, leftOut };
    copy.lay({
      ...overlay,
      ...Object.fromEntries(Array.from(texts, ([path, lines]) => [path, lines.join("\n")]))
    });
  }
}
function takeOutDeclaration(lines, at) {
  if (!lines[at]?.trim()) return null;
  const opens = (line) => /^(func|var|const|type|import)\b/.test(line);
  const start = lines.findLastIndex((line, index) => index <= at && opens(line));
  const first = lines[start];
  if (first === void 0) return null;
  const next = lines.findIndex((line, index) => index > at && opens(line));
  if (first.startsWith("import")) lines.fill("", at, at + 1);
  else lines.fill("", start, next < 0 ? lines.length : next);
  return first;
}

// src/probes/old-tests.ts
var LOADS_BY_ITSELF = /(^|\/)(conftest\.py$|__mocks__\/)/;
var MOST_MESSAGE = 500;
async function testEditsOf(job) {
  if (changedSource(job.diff).length === 0) return null;
  const diff = {
    files: job.diff.files.filter((file) => pathsOf(file).some((path) => isInProject(job, path)))
  };
  const declared = (await editedTestFiles(diff)).filter(({ tests }) => tests.length > 0);
  const files = declared.filter(
    ({ sharedCodeChanged, tests }) => sharedCodeChanged || tests.some(({ edited }) => edited)
  );
  const holdsTests = (path) => job.baselineTests?.some(liesIn([path])) ?? false;
  const support = diff.files.flatMap((file) => {
    const [path = ""] = pathsOf(file);
    if (changesRunnerConfig(file) || LOADS_BY_ITSELF.test(path)) return path;
    if (!file.before || !isTestSide(path) || declared.some(({ before }) => before === path)) return [];
    return isTestFile(path) && holdsTests(path) && file.after && file.hunks.every(({ removed }) => !removed.count) ? [] : path;
  });
  const changedPaths = diff.files.flatMap(pathsOf).filter(isTestFile);
  const selection = joined([
    files.map(({ before }) => before.endsWith(".go") ? dirname2(before) : before),
    ...support.map(testsRestingOn),
    ...droppedTests(job).map((test) => {
      const paths = test.file ? [test.file] : changedPaths.filter((path) => liesIn([path])(test));
      return paths.length > 0 ? paths : "all";
    })
  ]);
  return selection.length > 0 ? { files, selection, supportChanged: support.length > 0 } : null;
}
function testsRestingOn(path) {
  const snapshot = /^(.*?)(__snapshots__\/)?([^/]+)\.(snap|snapshot)$/.exec(path);
  const testFile = snapshot && `${snapshot[1] ?? ""}${snapshot[3] ?? ""}`;
  return testFile && isTestFile(basename4(testFile)) ? [testFile] : "all";
}
function droppedTests({ baselineTests, current }) {
  if (!baselineTests || !current.tests) return [];
  const ran = new Set(current.tests.filter(({ outcome }) => outcome !== "skipped").map(testId));
  const unloaded = new Set(
    [...failuresIn(current.tests).values()].flatMap((test) => test.wholeSuite ? test.suite : [])
  );
  return baselineTests.filter(
    (test) => test.outcome === "passed" && !ran.has(testId(test)) && !unloaded.has(test.suite)
  );
}
async function tryOldTests(experiments, edits, results) {
  const { copy, job } = experiments;
  const control = await experiments.control(edits.selection);
  job.onProgress?.("Running the old tests on the new code");
  const { paths, overlay } = oldTestSide(job.diff);
  await copy.moveTo(await treeWithPathsFrom(job.site.root, job.tree, job.base, paths));
  copy.lay(overlay);
  const { measured, leftOut } = await runWhatCompiles(experiments, edits, overlay);
  if (!measured.tests && measured.exitCode)
    throw new Refusal(
      `The old tests fail on the new code, but no report says which. ${measured.notices[0] ?? ""}`
    );
  const failingNow = failuresIn(job.current.tests);
  const failing = [...failuresIn(measured.tests)].flatMap(
    ([id, test]) => failingNow.has(id) || control.failures.has(id) ? [] : test
  );
  const isEdited = editedCheck(job, edits);
  const [edited, others] = [failing.filter(isEdited), failing.filter((test) => !isEdited(test))];
  const resting = edits.supportChanged ? await failingAlone(experiments, others, edited) : [];
  const found = await thosePassingAtBase(
    experiments,
    withoutParents([...edited, ...resting]),
    edits.selection
  );
  const namesWhatIsGone = missingNameCheck(job.diff);
  results.oldTestsFailing = found.filter((test) => !namesWhatIsGone(test)).map((test) => forTheRecord(test, job));
  results.oldTestsNotLoading = [...found.filter(namesWhatIsGone), ...leftOut].map(
    (test) => forTheRecord(test, job)
  );
  if (control.failingOnlyHere.some(isEdited))
    results.unchecked.push({ rule: "expectation-changed", cause: experiments.whyUnfaithful(control) });
}
function editedCheck(job, { files }) {
  const dropped = new Set(droppedTests(job).map(testId));
  const checks = files.map(({ before, sharedCodeChanged, tests }) => {
    const declared = tests.filter(({ edited }) => edited || sharedCodeChanged).map(({ names }) => isResultOf(names));
    const holds = liesIn([before]);
    return (test) => holds(test) && (test.wholeSuite === true || sharedCodeChanged && test.file === before || declared.some((fits) => fits(test)));
  });
  return (test) => dropped.has(testId(test)) || checks.some((check) => check(test));
}
async function failingAlone(experiments, tests, edited) {
  const withEdited = new Set(edited.map(({ file }) => file));
  const files = new Set(
    tests.flatMap(({ file }) => file === void 0 || withEdited.has(file) ? [] : file)
  );
  if (edited.length === 0 || files.size === 0) return tests;
  const again = failuresIn((await experiments.run([...files])).tests);
  return tests.filter((test) => !files.has(test.file ?? "") || again.has(testId(test)));
}
function withoutParents(tests) {
  const parents = new Set(tests.flatMap((test) => /^(.*)\/[^/]*$/.exec(test.name)?.[1] ?? []));
  return tests.filter(({ name }) => !parents.has(name));
}
async function thosePassingAtBase(experiments, tests, selection) {
  if (tests.length === 0) return [];
  let before = experiments.job.baselineTests;
  if (!before) {
    await experiments.copy.moveTo(experiments.job.base);
    before = (await experiments.run(selection)).tests ?? [];
  }
  const passing = before.filter(({ outcome }) => outcome === "passed");
  const [ids, suites] = [new Set(passing.map(testId)), new Set(passing.map(({ suite }) => suite))];
  return tests.filter((test) => test.wholeSuite ? suites.has(test.suite) : ids.has(testId(test)));
}
var DOES_NOT_LOAD = /\b(ImportError|ModuleNotFoundError)\b|Cannot find (module|package)|does not provide an export|unexpected keyword argument|missing \d+ required|takes (from )?\d+ .*positional argument/;
var MISSING_NAME = /(?:has no attribute|does not have the attribute|Property) ['"`](\w+)|(\w+)\)? is not (?:a function|a constructor|defined)/;
function missingNameCheck(diff) {
  const removedWords = new Set(
    changedSource(diff).flatMap(({ before, hunks }) => {
      const lines = before?.text?.split("\n") ?? [];
      const removed = hunks.flatMap(
        ({ removed: { start, count } }) => lines.slice(start - 1, start - 1 + count)
      );
      return removed.join("\n").match(/\w+/g) ?? [];
    })
  );
  return ({ wholeSuite, message = "" }) => {
    const [, attribute, callee] = MISSING_NAME.exec(message) ?? [];
    const name = message.includes("'NoneType'") ? void 0 : attribute ?? callee;
    return wholeSuite === true || DOES_NOT_LOAD.test(message) || name !== void 0 && removedWords.has(name);
  };
}
function forTheRecord(test, { current }) {
  const { suite, name, outcome, expected, actual } = test;
  const now = current.tests?.find((other) => other.name === name && other.suite === suite);
  const message = test.message?.slice(0, MOST_MESSAGE);
  return { suite, name, outcome, file: now?.file ?? test.file, line: now?.line, message, expected, actual };
}

// src/probes/run.ts
var LONGEST_TIMER_MS = 2 ** 31 - 1;
async function runProbes(job) {
  const isOn = (rule) => job.settings.rules[rule] !== "off";
  const edits = isOn("expectation-changed") ? await testEditsOf(job) : null;
  const functions = new Set(isOn("change-unchecked") ? await functionsToDamage(job) : []);
  const results = noProbeResults();
  const open = /* @__PURE__ */ new Set();
  if (edits) open.add("expectation-changed");
  if (functions.size > 0) open.add("change-unchecked");
  if (open.size === 0) return results;
  const budget = AbortSignal.timeout(Math.min(Math.ceil(job.budget * 1e3), LONGEST_TIMER_MS));
  const signal = AbortSignal.any([budget, ...job.signal ? [job.signal] : []]);
  const attempt = async (rules, work) => {
    try {
      await work();
    } catch (error) {
      const isOverBudget = budget.aborted && error === budget.reason;
      if (!isOverBudget && (!(error instanceof Refusal) || error instanceof Interruption)) throw error;
      for (const rule of rules.filter((id) => open.has(id))) {
        const left = rule === "change-unchecked" ? someOf(Array.from(functions, ({ name }) => name)) : "the old tests";
        const cause = isOverBudget ? `The budget of ${job.budget} s ran out before ${left} had been tried. Raise it: "verify": { "budget": SECONDS }.` : error.message;
        results.unchecked.push({ rule, cause });
      }
    }
    for (const rule of rules) open.delete(rule);
  };
  await attempt([...open], async () => {
    if (onlyTests(job.plan).steps.length === 0) throw new Refusal("There is no command that runs the tests.");
    const { root, dir } = job.site;
    const tree = job.tree ?? await snapshotTree(root, { skipLarge: true });
    await withCopy({ root, dir, revision: tree }, async (copy) => {
      const experiments = new Experiments(copy, { ...job, tree, signal });
      if (edits) {
        await attempt(["expectation-changed"], async () => {
          await tryOldTests(experiments, edits, results).finally(() => copy.moveTo(tree));
          if (functions.size > 0 || results.oldTestsFailing.length + results.oldTestsNotLoading.length > 0)
            return;
          const languages = changedSource(job.diff).flatMap(pathsOf).map(languageOf);
          if (!await usesAnyOfTheCopy(experiments, languages, edits.selection))
            throw new Refusal(NOT_IMPORTED);
        });
      }
      if (functions.size > 0) await tryMutants(experiments, functions, results);
    });
  });
  return results;
}

export {
  runProbes
};
