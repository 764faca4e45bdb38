import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  jsonText
} from "./chunk-4F7T5FOD.js";
import {
  snapshotTree
} from "./chunk-45RQUQGP.js";
import {
  isAuthored,
  sizeLimit
} from "./chunk-6ICUDOSB.js";
import {
  git,
  gitBytes
} from "./chunk-OPG7CT5P.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/git/diff.ts
var MAX_TEXT_MB = 100;
async function readDiff(root, from, to) {
  const [start, end] = await Promise.all([
    idOf(root, from),
    to === void 0 ? snapshotTree(root, { skipLarge: true }) : idOf(root, to)
  ]);
  const pairs = await changedPairs(root, start, end);
  const texts = await readTexts(root, pairs);
  const version = (entry) => entry && { path: entry.path, text: isReadable(entry) ? texts.get(entry.blob) ?? null : null };
  const files = pairs.map((pair) => {
    const [before, after] = [version(pair.before), version(pair.after)];
    return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
  });
  const edited = files.map(
    ({ before, after }) => typeof before?.text === "string" && typeof after?.text === "string" && before.text !== after.text
  );
  for (const [index, hunk] of await readHunks(root, pairs, edited)) files[index]?.hunks.push(hunk);
  return { files };
}
async function idOf(root, revision) {
  const found = await git(root, ["cat-file", "--batch-check=%(objectname)"], { input: `${revision}
` });
  if (/^[0-9a-f]+$/.test(found)) return found;
  throw new Refusal(`This clone does not have ${revision}. Fetch it to have the changed lines judged.`);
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
async function readTexts(root, pairs) {
  const texts = /* @__PURE__ */ new Map();
  const entries = pairs.flatMap(({ before, after }) => [before, after]).filter((entry) => entry !== null && isReadable(entry));
  if (entries.length === 0) return texts;
  const ask = (blobs) => ({ input: blobs.map((blob) => `${blob}
`).join("") });
  const listed = await git(
    root,
    ["cat-file", "--batch-check=%(objectsize)"],
    ask(entries.map(({ blob }) => blob))
  );
  const sizes = /* @__PURE__ */ new Map();
  listed.split("\n").forEach((size, index) => {
    const entry = entries[index];
    if (size.endsWith("missing")) throw new Refusal(`This clone lacks the contents of ${entry?.path ?? ""}.`);
    if (entry && Number(size) <= sizeLimit(entry.path)) sizes.set(entry.blob, Number(size));
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
    throw new Refusal(
      `The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`
    );
  const contents = await gitBytes(root, ["cat-file", "--batch"], ask([...sizes.keys()]));
  let at = 0;
  for (const [blob, size] of sizes) {
    at = contents.indexOf("\n", at) + 1;
    const text = jsonText(contents.subarray(at, at + size));
    if (!text.includes("\0")) texts.set(blob, text.replaceAll("\r\n", "\n"));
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
  const numberedTree = (side) => {
    const rows = pairs.map(
      (pair, index2) => wanted[index2] ? `100644 blob ${pair[side]?.blob ?? ""}	${index2}
` : ""
    );
    return git(root, ["mktree"], { input: rows.join("") });
  };
  const trees = await Promise.all([numberedTree("before"), numberedTree("after")]);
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
  readDiff
};
