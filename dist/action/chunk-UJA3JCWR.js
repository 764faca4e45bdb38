import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isTestFile
} from "./chunk-AHIOAPCW.js";
import {
  Node,
  unquoted
} from "./chunk-WKEGA6RU.js";

// src/analysis/deleted-source.ts
var TELLING_LENGTH = 10;
function deletedSource(edits) {
  const sources = edits.filter(({ before, after }) => !(after ?? before)?.isTest);
  const newFiles = sources.flatMap(({ after }) => after?.changedLines.length ? after : []);
  const addedLines = new Set(
    newFiles.flatMap((file) => file.changedLines.map((line) => file.fingerprintOf(line)))
  );
  const addedNames = new Set(
    newFiles.flatMap(
      (file) => definitionsOf(file).flatMap(({ name, line }) => file.isChanged(line) ? name : [])
    )
  );
  const addedWords = new Set(newFiles.flatMap((file) => namesOnLines(file, file.changedLines)));
  const survives = (file, first, last) => {
    let balance = 0;
    for (let line = first; line <= last; line++) {
      const print = file.fingerprintOf(line);
      if (print.length >= TELLING_LENGTH) balance += !file.isChanged(line) || addedLines.has(print) ? 1 : -1;
    }
    return balance > 0;
  };
  const deleted = { paths: [], names: /* @__PURE__ */ new Set(), terms: /* @__PURE__ */ new Set() };
  for (const { before, after } of sources) {
    if (!before || after && before.changedLines.length === 0) continue;
    const kept = new Set(after ? definitionsOf(after).map(({ name }) => name) : []);
    const defined = definitionsOf(before);
    const gone = defined.filter(
      ({ name, line, endLine }) => !kept.has(name) && !addedNames.has(name) && !addedLines.has(before.fingerprintOf(line)) && !survives(before, line + 1, endLine)
    );
    for (const { name } of gone) deleted.names.add(name);
    for (const term of after ? termsCutOut(before, after) : [])
      if (!addedWords.has(term)) deleted.terms.add(term);
    if (!after && gone.length * 2 >= defined.length && !survives(before, 1, before.lines.length))
      deleted.paths.push(before.path);
  }
  return deleted;
}
function definitionsOf(file) {
  return file.definitions.filter(({ node }) => !file.testAt(node.from));
}
function termsCutOut(before, after) {
  const removed = /* @__PURE__ */ new Set(["", ...before.changedLines.map((line) => before.fingerprintOf(line))]);
  if (!after.changedLines.every((line) => removed.has(after.fingerprintOf(line)))) return [];
  const kept = new Set(after.namesOn({ line: 1, endLine: Infinity }));
  const inCode = before.changedLines.filter((line) => !before.testAt(before.startOf(line)));
  return namesOnLines(before, inCode).filter(
    (word) => !kept.has(word) && /[a-z][A-Z]|[a-z]_[a-z]/.test(word)
  );
}
function namesOnLines(file, lines) {
  return lines.flatMap((line) => file.namesOn({ line, endLine: line }));
}

// src/analysis/languages/table.ts
var LANGUAGES = [
  { files: /\.[cm]?[jt]sx?$/, load: () => import("./javascript-PHHGUK5D.js") },
  { files: /\.pyi?$/, load: () => import("./python-NVUGTV5A.js") },
  { files: /\.go$/, load: () => import("./go-GNGOSYH7.js") },
  { files: /\.rs$/, load: () => import("./rust-DRIUMSCB.js") },
  { files: /\.java$/, load: () => import("./java-NUN7MOMV.js") }
];
function languageOf(path) {
  return LANGUAGES.find(({ files }) => files.test(path));
}

// src/analysis/text-file.ts
var TextFile = class {
  /** `spans` are this version's side of each hunk. */
  constructor({ path, text }, spans) {
    this.spans = spans;
    this.path = path;
    this.text = text;
    this.lines = text.split("\n");
    let offset = 0;
    for (const line of this.lines) {
      this.starts.push(offset);
      offset += line.length + 1;
    }
    this.hunkOfLine = new Int32Array(this.lines.length + 1).fill(-1);
    spans.forEach(({ start, count }, hunk) => this.hunkOfLine.fill(hunk, start, start + count));
  }
  spans;
  path;
  text;
  lines;
  starts = [];
  hunkOfLine;
  lineAt(offset) {
    return countWhile(this.starts.length, (index) => (this.starts[index] ?? 0) <= offset);
  }
  /** The offset of the line's first character that is not white space. */
  startOf(line) {
    return (this.starts[line - 1] ?? 0) + Math.max(0, this.lines[line - 1]?.search(/\S/) ?? 0);
  }
  /** The lines without their comments, which are taken to start with `#`, or with `;` at the start of a line. */
  get codeLines() {
    return this.lines.map((line) => line.replace(/(^\s*;|(^|\s)#).*/, ""));
  }
  get changedLines() {
    return this.spans.flatMap(
      ({ start, count }) => Array.from({ length: count }, (_, index) => start + index)
    );
  }
  /** The index of the hunk that holds the line, or -1 if it is unchanged. */
  hunkAt(line) {
    return this.hunkOfLine[line] ?? -1;
  }
  isChanged(line) {
    return this.hunkAt(line) >= 0;
  }
};
function fingerprint(code) {
  return code.replace(/[\s"'`,;()\\]+/g, "");
}
function countWhile(length, passes) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = low + high >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

// src/analysis/source-file.ts
var LONGEST_FINGERPRINT = 500;
var SourceFile = class extends TextFile {
  constructor(version, spans, language) {
    super(version, spans);
    this.language = language;
    this.isTest = isTestFile(this.path);
  }
  language;
  isTest;
  cache = /* @__PURE__ */ new Map();
  get root() {
    return this.once("root", () => new Node(this.language.parse(this.text, this.path).topNode, this.text));
  }
  get mayHoldTests() {
    return this.once(
      "mayHoldTests",
      () => this.isTest || this.language.inlineTests?.test(this.text) === true
    );
  }
  /** In the order of the file, each before those that it holds. */
  get tests() {
    return this.once("tests", () => {
      let last;
      return (this.mayHoldTests ? this.root.find(this.language.tests) : []).map((test) => {
        let outer = last;
        while (outer && !outer.node.holds(test.node)) outer = outer.outer;
        return last = { ...test, ...this.linesOf(test.node), outer };
      });
    });
  }
  get definitions() {
    return this.once(
      "definitions",
      () => this.root.find(this.language.definitions).map((name) => {
        const node = name.parent ?? name;
        return { name: name.text, node, line: this.lineAt(name.from), endLine: this.linesOf(node).endLine };
      })
    );
  }
  get comments() {
    return this.once("comments", () => {
      const comments = [];
      this.root.walk((node) => !node.isComment || !comments.push(node));
      return comments;
    });
  }
  linesOf({ from, to }) {
    let end = to - 1;
    while (end > from && /\s/.test(this.text.charAt(end))) end--;
    return { line: this.lineAt(from), endLine: this.lineAt(Math.max(from, end)) };
  }
  /** The innermost test or group that holds this place in the text. */
  testAt(offset) {
    const { tests } = this;
    let test = tests[countWhile(tests.length, (index) => (tests[index]?.node.from ?? 0) <= offset) - 1];
    while (test && test.node.to <= offset) test = test.outer;
    return test;
  }
  /** The code of a node, free of all that a formatter may change. `skips` leaves out a node and its insides. */
  tokensOf(top, skips = () => false) {
    const { literals, blocks } = this.language.types;
    const tokens = [];
    const add = (text, kind, at) => tokens.push({ text, kind, line: this.lineAt(at) });
    top.walk(
      (node) => {
        if (node.isComment || node.is(",", ";") || skips(node)) return false;
        const isLiteral = node.is(...literals) && (node.isLeaf || !node.text.includes("{"));
        if (isLiteral) add(canonical(node.text), "literal", node.from);
        else if (node.is(...literals)) add(canonical(node.text), "other", node.from);
        else if (node.isLeaf && node.to > node.from)
          add(node.text, /(Name|Definition|Identifier)$/.test(node.type) ? "name" : "other", node.from);
        return !isLiteral;
      },
      // Where a block ends is all that Python's indentation says.
      (node) => node.is(...blocks) && add("", "other", node.to - 1)
    );
    return tokens;
  }
  /** The tokens that can run: no imports and no types. */
  runningTokensOf(top, skips = () => false) {
    const { inert, imports, types } = this.language;
    const isImport = (node) => !node.is(...types.calls) && node.read(imports).length > 0;
    return this.tokensOf(top, (node) => node.read(inert).length > 0 || isImport(node) || skips(node));
  }
  /** The names that the code on these lines uses or defines. */
  namesOn({ line, endLine }) {
    const byLine = this.once("names", () => {
      const names = this.lines.map(() => []);
      for (const token of this.tokensOf(this.root))
        if (token.kind === "name") names[token.line - 1]?.push(token.text);
      return names;
    });
    return byLine.slice(line - 1, endLine).flat();
  }
  /** The text with its comments blanked, so that all else keeps its place. */
  get code() {
    return this.once("code", () => {
      let code = "";
      for (const { from, text } of this.comments)
        code += this.text.slice(code.length, from) + text.replace(/[^\n]/g, " ");
      return code + this.text.slice(code.length);
    });
  }
  get codeLines() {
    return this.once("codeLines", () => this.code.split("\n"));
  }
  fingerprintOf(line) {
    const prints = this.once(
      "prints",
      () => this.codeLines.map((code) => fingerprint(code).slice(0, LONGEST_FINGERPRINT))
    );
    return prints[line - 1] ?? "";
  }
  once(key, make) {
    if (!this.cache.has(key)) this.cache.set(key, make());
    return this.cache.get(key);
  }
};
function namesOf(test) {
  return [...test.outer ? namesOf(test.outer) : [], test.name];
}
function canonical(literal) {
  const content = unquoted(literal);
  return content === literal ? literal : `"${content}"`;
}

// src/analysis/edits.ts
var PROSE = /\.(mdx?|markdown|rst|txt|adoc|html?)$/i;
var SAMPLES = /(^|\/)(testdata|fixtures|__fixtures__)\//;
var GENERATED = /^\s*(\/\/|\/?\*|#).*(@generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(auto-?|automatically )generated (by|from|file)|\bfile (is|was) (auto-?|automatically )?generated)/im;
var MOST_SOURCE_MB = 16;
var opened = /* @__PURE__ */ new WeakMap();
function openDiff(diff) {
  const known = opened.get(diff) ?? openFiles(diff.files);
  opened.set(diff, known);
  return known;
}
async function openFiles(all) {
  const files = all.filter(
    ({ before, after }) => before?.text !== null && after?.text !== null && [before, after].some((version) => version && !isSetAside(version))
  );
  const sizeOf = ({ before, after }) => (before?.text?.length ?? 0) + (after?.text?.length ?? 0);
  let room = MOST_SOURCE_MB * 2 ** 20;
  const leftOut = new Set(
    files.filter((file) => languageOf(pathOf(file))).sort((a, b) => Number(isTestFile(pathOf(b))) - Number(isTestFile(pathOf(a)))).filter((file) => (room -= sizeOf(file)) < 0)
  );
  const edits = [];
  for (const file of files) {
    if (leftOut.has(file)) continue;
    const [removed, added] = [file.hunks.map((hunk) => hunk.removed), file.hunks.map((hunk) => hunk.added)];
    edits.push({ before: await openFile(file.before, removed), after: await openFile(file.after, added) });
  }
  const sources = sourceEdits(edits);
  let deleted;
  return {
    edits,
    sources,
    deleted: () => deleted ??= deletedSource(sources),
    leftOut: [...leftOut].map(pathOf)
  };
}
function isSetAside({ path, text }) {
  if (PROSE.test(path) || SAMPLES.test(path)) return true;
  if (text === null || !languageOf(path)) return false;
  const isMinified = text.length > 2e3 && text.length / text.split("\n").length > 300;
  return GENERATED.test(text.slice(0, 600)) || isMinified && !isTestFile(path);
}
async function openFile(version, spans = []) {
  if (!version) return null;
  const [file, row] = [{ path: version.path, text: version.text ?? "" }, languageOf(version.path)];
  return row ? new SourceFile(file, spans, (await row.load()).language) : new TextFile(file, spans);
}
function pathOf({ before, after }) {
  return (after ?? before)?.path ?? "";
}
function sourceEdits(edits) {
  const source = (file) => file instanceof SourceFile ? file : null;
  return edits.map(({ before, after }) => ({ before: source(before), after: source(after) })).filter(({ before, after }) => before ?? after);
}
function lineAfter({ before, after }, line) {
  if (!before || !after) return void 0;
  let kept = 0;
  for (let old = 1; old < line; old++) if (!before.isChanged(old)) kept++;
  let place = 1;
  for (; kept > 0 && place < after.lines.length; place++) if (!after.isChanged(place)) kept--;
  if (!before.isChanged(line)) while (after.isChanged(place)) place++;
  return Math.max(1, Math.min(place, after.lines.length - (after.text.endsWith("\n") ? 1 : 0)));
}
function versionsAt(edits, path) {
  return {
    before: edits.find(({ before }) => before?.path === path)?.before ?? null,
    after: edits.find(({ after }) => after?.path === path)?.after ?? null
  };
}

// src/analysis/commands.ts
var CI_FILE = /(^|\/)(\.(github|gitea|forgejo)\/(workflows|actions)\/.*|\.circleci\/.*|\.gitlab\/.*|action|\.gitlab-ci|\.travis|azure-pipelines[^/]*|bitbucket-pipelines)\.ya?ml$/;
var SCRIPT_FILE = /(^|\/)(package\.json|(GNUm|[Mm])akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|Jenkinsfile|Dockerfile|(noxfile|tasks)\.py|\.husky\/[^/]+|\.ci\/[^/.]+|[^/]*\.(sh|bash|mk|ini|cfg|toml))$/;
function holdsCommands({ path, text }) {
  return CI_FILE.test(path) || SCRIPT_FILE.test(path) || /^#!.*\b(ba|z)?sh\b/.test(text);
}
function commandLines(file) {
  let continued = "";
  return file.codeLines.map((code, index) => {
    const isLabel = /^[\s"-]*(name|description|displayName|title|desc|help)"? *[:=]/.test(code);
    const own = isLabel ? "" : code.replace(/\b(echo|printf) +(-\w+ +)?(\\?["']).*?\3/g, "$1");
    const text = continued + own;
    continued = own.endsWith("\\") ? `${continued}${own.slice(0, -1)} ` : "";
    return { text: continued ? "" : text, line: index + 1 };
  });
}

export {
  namesOnLines,
  languageOf,
  fingerprint,
  countWhile,
  SourceFile,
  namesOf,
  openDiff,
  isSetAside,
  openFile,
  pathOf,
  lineAfter,
  versionsAt,
  CI_FILE,
  holdsCommands,
  commandLines
};
