import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  REST
} from "./chunk-6DX3X3GB.js";
import {
  CONFIG_FILE,
  jsonText,
  lastGoodCheckpoint,
  parseConfig,
  repositoryPath,
  sinceStart
} from "./chunk-DUFZE6GB.js";
import {
  snapshotTree
} from "./chunk-DZYVXVAI.js";
import {
  readFileAt
} from "./chunk-TQNAQ4U3.js";
import {
  isAuthored,
  isTestFile,
  sizeLimit
} from "./chunk-AHIOAPCW.js";
import {
  git,
  gitBytes
} from "./chunk-OPG7CT5P.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/pipeline/local-projects.ts
import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
function projectSettings(workspace, since) {
  const { root, dir, config } = workspace;
  return async (folder) => {
    if (folder === REST) return config.settings;
    const path = join(dir, folder, CONFIG_FILE);
    const bytes = since ? await readFileAt(root, since, repositoryPath(workspace, path)) : await readFile(path).catch(() => null);
    return bytes ? parseConfig(bytes, posix.join(folder, CONFIG_FILE)).settings : config.settings;
  };
}
function asOf(moment, whole, project, settings) {
  const earlier = whole.checkpoints.slice(0, whole.checkpoints.findIndex(({ id }) => id === moment.id) + 1);
  const ids = new Set(earlier.map(({ id }) => id));
  const held = sinceStart(project).findLast(({ part_of: id, partial }) => !partial && ids.has(id));
  return held ?? lastGoodCheckpoint(project, settings);
}

// src/git/diff.ts
var MAX_TEXT_MB = 100;
var MOST_TESTS_FOUND = 20;
async function readDiff(root, from, to) {
  const [start = "", end = ""] = await idsOf(root, [
    from,
    to ?? await snapshotTree(root, { skipLarge: true })
  ]);
  const pairs = await changedPairs(root, start, end);
  const read = await readerOf(
    root,
    pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat())
  );
  const version = (file) => file && read(file);
  const files = pairs.map((pair) => {
    const [before, after] = [version(pair.before), version(pair.after)];
    return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
  });
  const edited = files.map(
    ({ before, after }) => typeof before?.text === "string" && typeof after?.text === "string" && before.text !== after.text
  );
  for (const [index, hunk] of await readHunks(root, pairs, edited)) files[index]?.hunks.push(hunk);
  return { files, testsNaming: (words) => testsNaming(root, end, words) };
}
async function idsOf(root, revisions) {
  const ids = (await git(root, ["cat-file", "--batch-check=%(objectname)"], asLines(revisions))).split("\n");
  const missing = revisions.find((_, index) => !/^[0-9a-f]+$/.test(ids[index] ?? ""));
  if (missing === void 0) return ids;
  throw new Refusal(`This clone does not have ${missing}. Fetch it to have the changed lines judged.`);
}
function asLines(lines) {
  return { input: lines.map((line) => `${line}
`).join("") };
}
async function testsNaming(root, tree, words) {
  const search = ["grep", "-l", "-z", "-I", "-w", "-F", "--no-color", "-f", "-", tree];
  const found = await git(root, [...search, "--", ":(icase)*test*", ":(icase)*spec*"], asLines(words)).catch(
    () => ""
  );
  const files = found.split("\0").map((name) => ({ path: name.slice(tree.length + 1), mode: "100644", blob: name })).filter(({ path }) => isTestFile(path) && !path.includes("\n")).slice(0, MOST_TESTS_FOUND);
  return files.map(await readerOf(root, files));
}
async function changedPairs(root, start, end) {
  const raw = await git(root, ["diff-tree", "-r", "-z", "--raw", "--find-renames", "-l2000", start, end]);
  const fields = raw.split("\0");
  const pairs = [];
  for (let at = 0; at < fields.length - 1; ) {
    const [oldMode = "", mode = "", oldBlob = "", blob = "", status = ""] = fields[at++]?.slice(1).split(" ") ?? [];
    const oldPath = fields[at++] ?? "";
    const path = status.startsWith("R") ? fields[at++] ?? "" : oldPath;
    pairs.push({
      before: status === "A" ? null : { path: oldPath, mode: oldMode, blob: oldBlob },
      after: status === "D" ? null : { path, mode, blob }
    });
  }
  return pairs;
}
function isReadable({ path, mode }) {
  return mode.startsWith("100") && isAuthored(path);
}
async function readerOf(root, files) {
  const texts = await readTexts(root, files.filter(isReadable));
  return (file) => {
    const [{ path }, text] = [file, texts.get(file.blob)];
    if (!isReadable(file)) return { path, text: null };
    if (text === void 0) return { path, text: null, tooLarge: true };
    return { path, text: text.includes("\0") && !isTestFile(path) ? null : text };
  };
}
async function readTexts(root, files) {
  const texts = /* @__PURE__ */ new Map();
  if (files.length === 0) return texts;
  const listed = await git(
    root,
    ["cat-file", "--batch-check=%(objectsize)"],
    asLines(files.map(({ blob }) => blob))
  );
  const sizes = /* @__PURE__ */ new Map();
  listed.split("\n").forEach((size, index) => {
    const file = files[index];
    if (size.endsWith("missing")) throw new Refusal(`This clone lacks the contents of ${file?.path ?? ""}.`);
    if (file && Number(size) <= sizeLimit(file.path)) sizes.set(file.blob, Number(size));
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
    throw new Refusal(
      `The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`
    );
  const contents = await gitBytes(root, ["cat-file", "--batch"], asLines([...sizes.keys()]));
  let at = 0;
  for (const [blob, size] of sizes) {
    at = contents.indexOf("\n", at) + 1;
    const text = jsonText(contents.subarray(at, at + size));
    texts.set(blob, text.replaceAll("\r\n", "\n"));
    at += size + 1;
  }
  return texts;
}
function wholeFile(before, after) {
  const text = (before ?? after)?.text;
  if (!text) return [];
  const all = { start: 1, count: text.replace(/\n$/, "").split("\n").length };
  const none = { start: 0, count: 0 };
  return [before ? { removed: all, added: none } : { removed: none, added: all }];
}
async function readHunks(root, pairs, wanted) {
  if (!wanted.includes(true)) return [];
  const listing = (side) => pairs.map((pair, index2) => wanted[index2] ? `100644 blob ${pair[side]?.blob ?? ""}	${index2}
` : "").join("");
  const trees = (await git(root, ["mktree", "--batch"], asLines([listing("before"), listing("after")]))).split("\n");
  const flags = ["--unified=0", "--text", "--no-prefix", "--ignore-cr-at-eol", "--indent-heuristic"];
  const patch = await git(root, ["diff-tree", ...flags, ...trees], { env: { GIT_DIFF_OPTS: "" } });
  const hunks = [];
  let index = 0;
  const headers = /(?:^|\n)(?:diff --git (\d+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?)/g;
  for (const [, name, oldStart, oldCount = 1, start, count = 1] of patch.matchAll(headers)) {
    if (name !== void 0) {
      index = Number(name);
      continue;
    }
    const removed = { start: Number(oldStart), count: Number(oldCount) };
    hunks.push([index, { removed, added: { start: Number(start), count: Number(count) } }]);
  }
  return hunks;
}

export {
  readDiff,
  projectSettings,
  asOf
};
