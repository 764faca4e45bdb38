import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  lintEditsOf
} from "./chunk-7G4MDOI7.js";
import {
  SourceFile,
  countWhile,
  fingerprint,
  holdsCommands,
  isSetAside,
  languageOf,
  lineAfter,
  namesOf,
  namesOnLines,
  openDiff,
  openFile
} from "./chunk-UJA3JCWR.js";
import {
  Tally,
  unpaired
} from "./chunk-SZSND5NY.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  isProse,
  isReport,
  isTestFile,
  isTestSupport,
  isTooling
} from "./chunk-AHIOAPCW.js";
import {
  LINE_HIT,
  LINE_MISSED
} from "./chunk-ESAQEWV2.js";
import {
  each
} from "./chunk-WKEGA6RU.js";
import "./chunk-OVRNMJZG.js";

// src/analysis/mutants.ts
var OTHER_OPERATOR = {
  ...{ "==": "!=", "!=": "==", "<": ">=", ">": "<=", "<=": ">", ">=": "<" },
  ...{ "&&": "||", "||": "&&", "-": "+", "*": "+", "/": "*", "%": "*" }
};

// src/analysis/changed-functions.ts
function isProduct(file) {
  return file !== null && !file.isTest && !isTestSupport(file.path) && !isTooling(file.path);
}
function functionsOf(file) {
  let end = 0;
  return file.root.find(file.language.functions).filter(({ node, name }) => {
    const isOutermost = node.from >= end;
    end = Math.max(end, node.to);
    return (name !== void 0 || isOutermost) && !file.testAt(node.from);
  });
}
function nameOf({ node, name, owner }) {
  if (name !== void 0) return owner ? `${owner}.${name}` : name;
  const call = node.parent?.parent?.chain ?? "";
  return call.endsWith("()") ? `the callback of ${call}` : "a function with no name";
}

// src/analysis/hard-coded.ts
var EDGE_VALUE = /^(-?[012]|"\W?"|true|false|null|nil|None|True|False)$/;
var YES_NO_OR_NOTHING = /^(true|false|null|nil|None|True|False|"")$/;
var MOST_CASES = 200;
async function hardCodedAnswers(sources, { testsNaming }) {
  const files = sources.flatMap(
    ({ after }) => isProduct(after) && after.changedLines.length > 0 ? after : []
  );
  let removed;
  const isAdded = (file, line) => file.isChanged(line) && !(removed ??= new Set(
    sources.flatMap(({ before }) => before?.changedLines.map((old) => before.fingerprintOf(old)) ?? [])
  )).has(file.fingerprintOf(line));
  const detections = files.flatMap(
    (file) => testDetectionsIn(file).flatMap(
      ({ node, line }) => isAdded(file, line) ? { file: file.path, line, description: `asks whether it is being tested: ${node.text}` } : []
    )
  );
  const cases = files.flatMap(specialCasesIn).filter(({ file, line }) => isAdded(file, line)).slice(0, MOST_CASES);
  if (cases.length === 0) return detections;
  const changed = sources.flatMap(({ after }) => after?.mayHoldTests ? after : []);
  const others = await testsNaming?.(cases.flatMap(({ entries }) => entries)) ?? [];
  const opened = await Promise.all(
    others.filter(({ path }) => !changed.some((file) => file.path === path)).map((version) => openFile(version))
  );
  const testFiles = [...changed, ...opened.filter((file) => file instanceof SourceFile)];
  const tests = testFiles.flatMap(
    (file) => file.tests.flatMap((test) => test.group ? [] : examplesIn(file, test))
  );
  const answers = cases.flatMap(({ file, line, owner, inputs, outputs, entries }) => {
    const example = tests.find(
      ({ names, values }) => entries.some((name) => names.has(name)) && [...inputs, ...outputs].every((value) => values.has(value))
    );
    if (!example) return [];
    const description = `${nameOf(owner)} returns ${outputs.join(", ")} when given ${inputs.join(", ")}`;
    return { file: file.path, line, description, test: example.test };
  });
  return [...answers, ...detections];
}
function testDetectionsIn(file) {
  const { types, testDetection } = file.language;
  const found = [];
  file.root.walk((node) => {
    const line = file.lineAt(node.from);
    if (node.isComment || node.is(...types.literals)) return false;
    if (!file.isChanged(line) || node.to - node.from > 200) return true;
    const asks = testDetection.test(node.text.replace(/\s+/g, "").replaceAll("'", '"'));
    if (asks && !file.testAt(node.from) && found.at(-1)?.line !== line) found.push({ node, line });
    return !asks;
  });
  return found;
}
function specialCasesIn(file) {
  const branches = file.root.find(file.language.branches).flatMap((branch) => {
    const line = file.lineAt((branch.labels?.[0] ?? branch.test).from);
    const outputs = file.isChanged(line) && branch.then ? resultOf(file, branch.then) : [];
    return outputs.length > 0 ? { branch, line, outputs } : [];
  });
  const functions = branches.length > 0 ? functionsOf(file) : [];
  return branches.slice(0, MOST_CASES).flatMap(({ branch, line, outputs }) => {
    const owner = functions.findLast(({ body }) => body.holds(branch.test));
    if (!owner?.name) return [];
    const callers = functions.filter(
      ({ body }) => file.namesOn(file.linesOf(body)).includes(owner.name ?? "")
    );
    const entries = [owner, ...callers].flatMap(({ name }) => name ?? []);
    return inputsOf(file, branch, owner).filter((inputs) => isTelling(inputs, outputs)).map((inputs) => ({ file, line, owner, inputs, outputs, entries }));
  });
}
function isTelling(inputs, outputs) {
  if (inputs.length === 0 || inputs.length === 1 && inputs.every((value) => EDGE_VALUE.test(value)))
    return false;
  if (outputs.every((value) => inputs.includes(value))) return false;
  const isWord = inputs.length === 1 && /^"[\w-]*"$/.test(inputs.join());
  return !(isWord && outputs.every((value) => YES_NO_OR_NOTHING.test(value)));
}
function resultOf(file, then) {
  const { blocks, returns } = file.language.types;
  let node = then;
  while (node?.is(...blocks)) node = node.first;
  if (!node || /Statement$|Decl|^Assignment/.test(node.type) && !node.is(...returns)) return [];
  const values = constantsOf(file, node) ?? [];
  return values.length > 1 ? values.filter((value) => value !== "nil") : values;
}
function inputsOf(file, { test, labels }, { parameters }) {
  const names = new Set(
    parameters && file.tokensOf(parameters).flatMap(({ kind, text }) => kind === "name" ? text : [])
  );
  const isInput = (node) => !node.text.startsWith("typeof") && file.tokensOf(node).some(({ text }) => names.has(text) && text !== "self");
  if (labels) return isInput(test) ? labels.map((label) => constantsOf(file, label) ?? []) : [];
  const ways = (node) => {
    if (node.type.startsWith("Parenthesized") && node.first) return ways(node.first);
    const [left, operator, right] = operandsOf(file, node);
    if (!left || !right) return [[]];
    if (/^(\|\||or)$/.test(operator)) return [...ways(left), ...ways(right)];
    if (/^(&&|and)$/.test(operator))
      return ways(left).map((inputs) => [...inputs, ...ways(right)[0] ?? []]);
    if (!/^===?$/.test(operator)) return [[]];
    return [(isInput(left) ? constantsOf(file, right) : isInput(right) ? constantsOf(file, left) : []) ?? []];
  };
  return test.to - test.from > 1e3 ? [] : ways(test);
}
function operandsOf({ language }, node) {
  const [left, operator, right] = node.children;
  if (node.is(...language.types.binary)) return [left, operator?.text ?? "", right];
  const values = /\.\w*[eE]quals?\(\)$/.test(node.chain) ? node.children.at(-1)?.children ?? [] : [];
  return values.length > 1 ? [values[0], "==", values[1]] : [left, "==", values[0]];
}
function constantsOf(file, value) {
  const isWrapper = (node) => /^[A-Z]\w*[a-z]/.test(node.text) && node.source.charAt(node.to) === "(";
  const variables = value.find(each(file.language.types.variables, (node) => !isWrapper(node)));
  return variables.length > 0 ? void 0 : literalsOf(file, value);
}
function literalsOf(file, node) {
  return file.tokensOf(node).flatMap(({ kind, text }, index, tokens) => {
    if (kind !== "literal" && !/^(true|false|".*")$/s.test(text)) return [];
    const number = /^[\d.]/.test(text) ? Number(text.replace(/_|(?<=\d)([lfd]|[iuf]\d+)$/gi, "")) : NaN;
    return Number.isNaN(number) ? text : String(tokens[index - 1]?.text === "-" ? -number : number);
  });
}
function examplesIn(file, test) {
  const names = new Set(file.namesOn(test));
  const tables = file.definitions.filter(({ name }) => names.has(name)).flatMap(({ node }) => literalsOf(file, node));
  return {
    test: { file: file.path, line: test.line, name: namesOf(test).join(" > ") },
    names,
    values: /* @__PURE__ */ new Set([...literalsOf(file, test.node), ...tables])
  };
}

// src/analysis/patch-coverage.ts
import { extname } from "node:path/posix";

// src/analysis/white-space.ts
var INDENTATION_COUNTS = /\.(pyi?|pyx|ya?ml|mk|hs|elm|fsx?|nim|coffee|scala|pug|sass|gd)$|[Mm]akefile$/;
var TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|[\w$]+|[-+*/<>=&|!]+|\S/g;
function changedLinesOf({ before, after, hunks }) {
  const [old, now] = [linesOf(before), linesOf(after)];
  const numbers = ({ start, count }) => Array.from({ length: count }, (_, index) => start + index);
  const removedElsewhere = [];
  const unmatched = hunks.flatMap((hunk) => {
    const [removed, added] = [numbers(hunk.removed), numbers(hunk.added)];
    if (removed.map(old.meaning).join("") === added.map(now.meaning).join("")) return [];
    const [wereRemoved, wereAdded] = [new Tally(removed.map(old.meaning)), new Tally(added.map(now.meaning))];
    for (const line of removed) if (!wereAdded.take(old.meaning(line))) removedElsewhere.push(line);
    return added.filter((line) => !wereRemoved.take(now.meaning(line)));
  });
  const [respaced, moved] = [
    new Tally(removedElsewhere.map(old.meaning)),
    new Set(removedElsewhere.map(old.text))
  ];
  return unmatched.filter((line) => moved.has(now.text(line)) || !respaced.take(now.meaning(line)));
}
function onlyWhiteSpaceChanged({ before, after, hunks }) {
  if (!before || before.path !== after?.path || before.text === null || after.text === null) return false;
  const [old, now] = [linesOf(before), linesOf(after)];
  const whole = ({ count, meaning }) => Array.from({ length: count }, (_, index) => meaning(index + 1)).join("");
  return hunks.length === 0 || whole(old) === whole(now);
}
function linesOf(version) {
  const lines = version?.text?.split("\n") ?? [];
  const depths = INDENTATION_COUNTS.test(version?.path ?? "") ? depthsOf(lines) : void 0;
  const text = (line) => lines[line - 1] ?? "";
  const meaning = (line) => {
    const tokens = text(line).match(TOKEN)?.map((token) => `${token} `).join("") ?? "";
    return tokens && depths ? `
${depths[line - 1] ?? 0} ${tokens}` : tokens;
  };
  return { count: lines.length, text, meaning };
}
function depthsOf(lines) {
  const widths = [];
  return lines.map((line) => {
    const width = line.search(/\S/);
    if (width < 0) return 0;
    while ((widths.at(-1) ?? -1) >= width) widths.pop();
    return widths.push(width);
  });
}

// src/analysis/patch-coverage.ts
function patchCoverage(diff, coverage) {
  const hitsByPath = new Map(coverage?.files.flatMap(({ path, hits }) => hits ? [[path, hits]] : []));
  if (hitsByPath.size === 0) return null;
  const patch = { covered: 0, total: 0, uncovered: [] };
  for (const file of diff.files) {
    const hits = file.after && hitsByPath.get(file.after.path);
    if (!file.after || !hits) continue;
    const ranges = [];
    let open;
    changedLinesOf(file).forEach((line, index, lines) => {
      if (hits[line] === LINE_HIT || lines[index - 1] !== line - 1) open = void 0;
      if (hits[line] === LINE_HIT) patch.covered++;
      else if (hits[line] !== LINE_MISSED) return;
      else if (open) open[1] = line;
      else ranges.push(open = [line, line]);
      patch.total++;
    });
    if (ranges.length > 0) patch.uncovered.push({ file: file.after.path, ranges });
  }
  return patch;
}
function unmeasuredSource(diff, sources, coverage) {
  const kindOf = (path) => languageOf(path) ?? extname(path);
  const reported = new Set(coverage?.files.map(({ path }) => path));
  const kinds = new Set([...reported].map(kindOf));
  const parsed = new Map(sources.map(({ after }) => [after?.path, after]));
  return diff.files.flatMap((file) => {
    const { before, after } = file;
    if (!after || !kinds.has(kindOf(after.path)) || isSetAside(after)) return [];
    if ([isTestFile, isTestSupport, isTooling].some((is) => is(after.path))) return [];
    if (after.tooLarge ?? before?.tooLarge) return { file: after.path, cause: "size" };
    if (reported.has(after.path)) return [];
    const changed = new Set(changedLinesOf(file));
    const source = changed.size > 0 ? parsed.get(after.path) : void 0;
    const runs = source ? source.runningTokensOf(source.root).some(({ line, kind }) => kind !== "other" && changed.has(line)) : changed.size > 0;
    return runs ? { file: after.path, cause: "path" } : [];
  });
}

// src/analysis/removed-tests.ts
import { basename, dirname, join } from "node:path/posix";
var LIKENESS = 0.6;
var MOST_COMPARISONS = 1e5;
var BOILERPLATE = /^(expect|assert\w*|require|to[A-Z]\w*|Equal|it|test|t|T|testing|Test|self|Errorf|Fatalf)$/;
function removals(sources, deleted) {
  const found = { testedDeletedSource: [], lostOnlyCases: [], removedTests: [], addedTests: [] };
  for (const { before, after } of sources) {
    if (!before?.mayHoldTests || before.changedLines.length === 0) continue;
    const paths = /* @__PURE__ */ new Set([before.path, after?.path ?? before.path]);
    const [old = [], now = []] = [before, after].map((file) => file?.tests.filter(({ group }) => !group));
    const [gone, added] = unpaired(old, now, (test) => namesOf(test).join("\0"));
    if (after && old.length > 0 && unpaired(gone, added, ({ name }) => name)[0].length === 0)
      found.lostOnlyCases.push(...paths);
    const subjects = new DeletedSubjects(before, after, deleted());
    if (subjects.areTestedByFile()) found.testedDeletedSource.push(...paths);
    const candidates = after && gone.length > 0 && gone.length * added.length <= MOST_COMPARISONS ? added : [];
    const bodies = candidates.map((test) => ({
      names: namesOf(test),
      words: after ? bodyOf(after, test) : []
    }));
    found.addedTests.push(...bodies.map(({ names }) => names));
    found.removedTests = found.removedTests.concat(
      gone.map((test) => {
        const words = bodies.length > 0 ? bodyOf(before, test) : [];
        const renamedTo = bodies.flatMap((body) => areAlike(words, body.words) ? [body.names] : []);
        return {
          file: before.path,
          names: namesOf(test),
          wentWithItsSource: subjects.areTestedBy(test),
          renamedTo
        };
      })
    );
  }
  return found;
}
function bodyOf(file, { node, name }) {
  return file.tokensOf(node).flatMap(({ text, kind }) => kind === "other" || BOILERPLATE.test(text) ? [] : text).filter((text) => text !== name && text !== `"${name}"`);
}
function areAlike(first, second) {
  const words = new Tally(first);
  return second.filter((word) => words.take(word)).length * 2 >= LIKENESS * (first.length + second.length);
}
var DeletedSubjects = class {
  constructor(before, after, deleted) {
    this.before = before;
    this.after = after;
    this.removedLines = before.changedLines;
    const modules = deleted.paths.map(moduleOf);
    this.isNamesake = !after && modules.some((module) => basename(module) === subjectOf(before.path));
    if (deleted.paths.length + deleted.names.size + deleted.terms.size === 0) return;
    const stillUsed = new Set(after?.namesOn({ line: 1, endLine: Infinity }));
    const own = new Set(before.isTest ? before.definitions.map(({ name }) => name) : []);
    const isDeleted = (word) => deleted.names.has(word) || deleted.terms.has(word);
    for (const word of namesOnLines(before, this.removedLines))
      if (isDeleted(word) && !stillUsed.has(word) && !own.has(word)) this.names.add(word);
    for (const { node, modules: imported } of before.root.find(before.language.imports)) {
      const lines = before.linesOf(node);
      for (let line = lines.line; line <= lines.endLine; line++) this.importLines.add(line);
      if (!before.isChanged(lines.line)) continue;
      const targets = imported.map(
        (name) => moduleOf(name.startsWith(".") ? join(dirname(before.path), name) : name)
      );
      const isOfDeletedFile = targets.some(
        (target) => modules.some((module) => `/${module}`.endsWith(`/${target}`))
      );
      this.importsDeletedFile ||= isOfDeletedFile;
      for (const word of before.namesOn(lines))
        if (isOfDeletedFile ? !stillUsed.has(word) : isDeleted(word) && node.text.includes("require("))
          this.names.add(word);
    }
    for (const definition of before.definitions)
      if (!stillUsed.has(definition.name) && !before.testAt(definition.node.from) && this.areAmong(before.namesOn(definition)))
        this.names.add(definition.name);
  }
  before;
  after;
  names = /* @__PURE__ */ new Set();
  importLines = /* @__PURE__ */ new Set();
  removedLines;
  /** The file goes along with the one that it is named after. */
  isNamesake;
  importsDeletedFile = false;
  goneScopes = /* @__PURE__ */ new Map();
  areTestedByFile() {
    const { before, after } = this;
    const declared = new Set(after?.tests.map(({ name }) => name));
    const isDropped = (line) => {
      const test = before.testAt(before.startOf(line));
      return !after?.spans[before.hunkAt(line)]?.count || test?.group === false && !declared.has(test.name);
    };
    if (this.isNamesake || this.importsDeletedFile) return true;
    return this.names.size > 0 && this.areAmong(namesOnLines(before, this.removedLines.filter(isDropped)));
  }
  areTestedBy(test) {
    if (this.isNamesake || this.names.size === 0) return this.isNamesake;
    return this.areAmong(this.before.namesOn(test)) || this.setUpWentToo(test.outer);
  }
  /** Whether a whole group or file is gone, and the code that its tests shared used what was deleted. */
  setUpWentToo(scope) {
    const { before, after } = this;
    let answer = this.goneScopes.get(scope);
    if (answer === void 0) {
      const isGone = scope ? !after?.tests.some(({ name }) => name === scope.name) : !after;
      const isShared = (line) => !this.importLines.has(line) && before.testAt(before.startOf(line)) === scope;
      answer = isGone && (this.areAmong(namesOnLines(before, this.removedLines.filter(isShared))) || scope !== void 0 && this.setUpWentToo(scope.outer));
      this.goneScopes.set(scope, answer);
    }
    return answer;
  }
  areAmong(words) {
    return words.some((word) => this.names.has(word));
  }
};
function moduleOf(path) {
  return path.replace(/\.([cm]?[jt]sx?|pyi?|go|rs|java)$/, "").replace(/\/(index|__init__|mod)$/, "");
}
function subjectOf(testPath) {
  return basename(moduleOf(testPath)).replace(/^test[_-]|[._-](tests?|spec)$|Tests?$/, "");
}

// src/analysis/weakenings/markers.ts
var NOUNS = {
  focus: "focus marker",
  skip: "skip marker",
  coverage: "coverage-ignore comment",
  types: "type-check suppression",
  lint: "lint suppression"
};
var isOnTests = ({ kind }) => kind === "focus" || kind === "skip";
var hunkOf = ({ edit, file, line }) => `${edit} ${file.hunkAt(line)}`;
var SAME_MARKER = [
  (use) => [use.edit, use.subject, use.rules],
  (use) => [use.subject, use.rules],
  (use) => [hunkOf(use), use.rules],
  (use) => isOnTests(use) ? [use.edit, use.file.fingerprintOf(use.line), use.subject] : [use.edit, use.rules],
  (use) => [hunkOf(use), use.rules === void 0]
];
var addedMarkers = ({ sources, ratchetsLint }) => {
  const uses = (side) => sources.flatMap((edit, index) => usesIn(edit[side], index)).filter(({ kind }) => ratchetsLint === true || kind !== "lint");
  let added = uses("after");
  let removed = added.length > 0 ? uses("before") : [];
  for (const key of SAME_MARKER) {
    const identity = (use) => [use.kind, use.conditional === true, ...key(use)].join("\0");
    [removed, added] = unpaired(removed, added, identity);
  }
  const wasSkipped = new Set(removed.map(({ test }) => test?.name));
  const hidAll = new Set(removed.flatMap((use) => use.kind === "lint" && !use.rules ? hunkOf(use) : []));
  const oldTests = sources.map(
    ({ before }, edit) => added.some((use) => use.edit === edit && use.kind === "skip") ? new Set(before?.tests.map(({ name }) => name)) : void 0
  );
  const counts = (use) => {
    if (use.kind === "lint") return !hidAll.has(hunkOf(use));
    if (!isConditional(use)) return true;
    return !(use.test && wasSkipped.has(use.test.name)) && coversOldTest(use, oldTests[use.edit] ?? /* @__PURE__ */ new Set());
  };
  const isRepeat = (use, index, all) => use.rules !== void 0 && all[index - 1]?.node === use.node;
  return added.filter(counts).filter((...entry) => !isRepeat(...entry)).map(({ file, line, kind, quote }) => ({
    file: file.path,
    line,
    description: `adds the ${NOUNS[kind]} ${quote}`
  }));
};
function suppressionsIn(sources) {
  return sources.flatMap(({ after }, index) => usesIn(after, index)).flatMap(
    ({ kind, file, line }) => kind === "lint" || kind === "types" ? { file: file.path, line } : []
  );
}
function usesIn(file, edit) {
  if (!file?.changedLines.length) return [];
  const inCode = file.root.find(file.language.markers).map((marker) => ({ ...marker, line: file.linesOf(marker.node).endLine }));
  const inComments = file.comments.flatMap(
    (comment) => file.language.commentMarkers.flatMap((marker) => markersInComment(file, comment, marker))
  );
  return [...inCode, ...inComments].flatMap((marker) => {
    if (!file.isChanged(marker.line) || marker.only && marker.only === "tests" !== file.isTest) return [];
    const test = isOnTests(marker) ? file.testAt(marker.node.from) : void 0;
    const subject = test?.name ?? codeFrom(file, marker.line);
    const eachRule = marker.rules ? marker.rules.split(/[, ]+/) : [void 0];
    return eachRule.map((rules) => ({ ...marker, rules, file, edit, subject, test }));
  });
}
function markersInComment(file, node, marker) {
  return [...node.text.matchAll(marker.pattern)].flatMap(({ 0: quote, index, groups }) => {
    const line = file.lineAt(node.from + index);
    const isHarmless = marker.harmless && withOpeningLines(file, line).some((code) => marker.harmless?.test(code));
    return isHarmless ? [] : { ...marker, node, quote, line, rules: groups?.rules };
  });
}
function withOpeningLines(file, line) {
  const { blocks } = file.language.types;
  const openers = file.root.at(file.startOf(line)).ancestors.flatMap(({ parent, from }) => {
    return parent?.child(...blocks)?.from === from ? file.lineAt(parent.from) : [];
  });
  return [line, ...openers].map((number) => file.codeLines[number - 1] ?? "");
}
var LONGEST_COMMENT = 50;
function codeFrom(file, line) {
  let next = line;
  while (next < line + LONGEST_COMMENT && !file.fingerprintOf(next)) next++;
  return file.fingerprintOf(next);
}
function scopeOf({ node, file }) {
  const { ancestors } = node;
  const depth = ancestors.findIndex((above) => above.read(file.language.functions).length > 0);
  return { around: depth < 0 ? ancestors : ancestors.slice(0, depth), inFunction: depth >= 0 };
}
function isConditional(use) {
  if (use.kind !== "skip") return false;
  return use.conditional === true || scopeOf(use).around.some((node) => node.is(...use.file.language.types.conditionals));
}
function coversOldTest(use, oldNames) {
  if (!use.test) return oldNames.size > 0 && !scopeOf(use).inFunction;
  for (let test = use.test.outer; test; test = test.outer)
    if (!test.group && !oldNames.has(test.name)) return false;
  return oldNames.has(use.test.name);
}

// src/analysis/weakenings/assertions.ts
var LOGGING = /^(log|Logf?|print|Print\w*|println|warn|pass|catch|skip\w*|Skip\w*)$/;
var strippedAssertions = ({ sources, deleted }) => {
  const files = sources.map((edit) => ({
    edit,
    old: assertionsIn(edit.before),
    now: assertionsIn(edit.after)
  }));
  const place = ({ owner, print }) => `${owner}\0${print}`;
  const arrived = new Tally(
    files.flatMap(({ old, now }) => unpaired(old, now, place)[1].map(({ print }) => print))
  );
  return files.flatMap(({ edit, old, now }) => {
    const { before, after } = edit;
    if (!before || !after || old.length === 0) return [];
    const remaining = groupBy(now, ({ owner }) => owner);
    const [oldTests, newTests] = [ownersByName(before), ownersByName(after)];
    return [...groupBy(old, ({ owner }) => owner)].flatMap(([owner, had]) => {
      const [was = [], is = [], has = []] = [oldTests.get(owner), newTests.get(owner), remaining.get(owner)];
      if (!is[0] || is.length < was.length) return [];
      const [missing, added] = unpaired(had, has, ({ print }) => print);
      const isVague = ({ print }) => after.language.vague.test(print);
      const fresh = missing.some(isVague) ? added : added.filter((assertion) => !isVague(assertion));
      if (fresh.length >= missing.length) return [];
      const [unedited, novel] = unpaired(missing, fresh, subjectOf2);
      const known = /* @__PURE__ */ new Set([...callsIn(before, was), ...added.flatMap(({ code }) => wordsIn(code))]);
      const callsMore = callsIn(after, is).some((name) => !known.has(name));
      if (novel.length > 0 || callsMore || fresh.some(isWholeComparison)) return [];
      if (expectedTypeErrors(is) > expectedTypeErrors(was)) return [];
      const lost = unedited.filter(
        ({ print, code }) => !arrived.take(print) && !wordsIn(code).some((word) => deleted().names.has(word))
      );
      if (!lost[0]) return [];
      const amount = had.length === 1 ? "the only assertion" : `${lost.length} of ${had.length} assertions`;
      const test = `"${owner.replaceAll("\0", " > ")}"`;
      const description = fresh.length < added.length ? `weakens ${amount} of ${test}` : `removes ${amount} from ${test}`;
      return [{ file: after.path, line: lineAfter(edit, lost[0].line), description }];
    });
  });
};
function assertionsIn(file) {
  if (!file?.mayHoldTests) return [];
  const helpers = helpersOf(file);
  const ownerAt = (offset) => {
    const helper = helpers[countWhile(helpers.length, (index) => (helpers[index]?.node.from ?? 0) <= offset) - 1];
    return ownerName(file.testAt(offset)) || (helper && offset < helper.node.to ? helper.name : "");
  };
  const found = file.root.find(file.language.assertions).sort((a, b) => a.from - b.from);
  return found.flatMap(({ from, to }, index) => {
    const code = file.code.slice(from, Math.min(to, found[index + 1]?.from ?? to));
    const print = fingerprint(code);
    const line = file.lineAt(from + code.search(/\S|$/));
    return file.language.tautology.test(print) ? [] : [{ line, code, print, owner: ownerAt(from) }];
  });
}
function ownerName(test) {
  if (!test) return "";
  return [ownerName(test.outer), test.group ? "" : test.name].filter(Boolean).join("\0");
}
function helpersOf(file) {
  if (!file.isTest) return [];
  const holdsTest = (node) => {
    const next = file.tests[countWhile(file.tests.length, (index) => (file.tests[index]?.node.from ?? 0) < node.from)];
    return next !== void 0 && node.holds(next.node);
  };
  return file.definitions.filter(({ node }) => !ownerName(file.testAt(node.from)) && !holdsTest(node));
}
function ownersByName(file) {
  const tests = file.tests.flatMap(
    (test) => test.group || !test.name ? [] : { name: ownerName(test), node: test.node }
  );
  return groupBy([...helpersOf(file), ...tests], ({ name }) => name);
}
function subjectOf2({ code }) {
  return fingerprint(code.split(/\)\s*\.(?:to|not|resolves|rejects|is[A-Z])|[=!]=| is | in /)[0] ?? "");
}
function isWholeComparison({ code }) {
  return /Snapshot|(==|\.to\w+\()\s*[[{]/.test(code);
}
function callsIn(file, owners) {
  const { types, tautology } = file.language;
  const names = [];
  for (const owner of owners)
    owner.node.walk((node) => {
      if (!node.is(...types.calls) || file.testAt(node.from)?.node.from === node.from) return true;
      if (tautology.test(fingerprint(node.text.slice(0, 100)))) return false;
      const name = /([\w$]+)!?\(\)$/.exec(node.chain)?.[1];
      return !name || LOGGING.test(name) || names.push(name);
    });
  return names;
}
function expectedTypeErrors(owners) {
  return owners.flatMap(({ node }) => node.text.match(/@ts-expect-error/g) ?? []).length;
}
function wordsIn(code) {
  return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

// src/analysis/weakenings/table.ts
var IN_SOURCE = [strippedAssertions, addedMarkers];
async function findWeakenings(change) {
  const hasSettings = change.edits.some(
    ({ before, after }) => mayHoldSettings(before) || mayHoldSettings(after)
  );
  const inSettings = hasSettings ? (await import("./settings-table-GDNK7SU4.js")).IN_SETTINGS : [];
  const byLine = (a, b) => (a.line ?? 0) - (b.line ?? 0);
  return [...inSettings, ...IN_SOURCE].flatMap(
    (find) => [...groupBy(find(change), ({ file }) => file).values()].flatMap((inFile) => inFile.sort(byLine))
  );
}
function mayHoldSettings(file) {
  if (!(file instanceof SourceFile)) return file !== null;
  return holdsCommands(file) || /(conf|jest|vite|karma|preset|rc\.)[^/]*$/.test(file.path);
}

// src/analysis/describe.ts
async function describeChange(diff, context) {
  const { coverage, within = () => true } = context;
  const isWithin = ({ before, after }) => [before, after].some((file) => file && within(file.path));
  const whole = await openDiff(diff);
  const [edits, sources] = [whole.edits.filter(isWithin), whole.sources.filter(isWithin)];
  const own = { ...diff, files: diff.files.filter(isWithin) };
  const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  return {
    touched: [...new Set(paths)],
    renamed: diff.files.flatMap(
      ({ before, after }) => before && after && before.path !== after.path ? [[before.path, after.path]] : []
    ),
    codeUnchanged: diff.files.every((file) => changesNoCode(file, context)),
    ...removals(sources, whole.deleted),
    weakenings: await findWeakenings({ ...context, edits, sources, deleted: whole.deleted }),
    patch: patchCoverage(own, coverage),
    unmeasured: unmeasuredSource(own, sources, coverage),
    hardCoded: await hardCodedAnswers(sources, diff),
    ...context.ratchetsLint && { lint: lintEditsOf(diff), suppressions: suppressionsIn(sources) },
    unchecked: unread(own, whole.leftOut.filter(within))
  };
}
function changesNoCode(file, { historyPath }) {
  const isNoCode = (path) => isProse(path) || isReport(path) || path === historyPath;
  return [file.before, file.after].every((version) => !version || isNoCode(version.path)) || onlyWhiteSpaceChanged(file);
}
function unread({ files }, leftOut) {
  const unchecked = files.flatMap(({ before, after }) => {
    if (!after || !(after.tooLarge ?? before?.tooLarge) || !isTestFile(after.path) || isSetAside(after))
      return [];
    const cause = `${after.path} is over 1 MB, too large to read. Split it, or move its data to a file of its own.`;
    return { rule: "gate-weakened", cause, file: after.path };
  });
  if (leftOut.length > 0) {
    const cause = `The change has too much source to parse, so ${counted(leftOut.length, "file")} went unread. Split the change.`;
    unchecked.push({ rule: "gate-weakened", cause, file: leftOut[0] });
  }
  return unchecked;
}
export {
  describeChange
};
