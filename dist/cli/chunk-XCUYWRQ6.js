import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  commitAt,
  treeAt
} from "./chunk-DCUOHYFO.js";
import {
  isHistoryFile,
  repositoryPath
} from "./chunk-DUFZE6GB.js";
import {
  snapshotTree
} from "./chunk-DZYVXVAI.js";
import {
  changedPaths
} from "./chunk-746ADP7S.js";
import {
  tryGit
} from "./chunk-OPG7CT5P.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/git/added-by.ts
async function commitThatAdded(root, path, text) {
  const flags = ["--first-parent", "--format=%H", "--no-patch", "--no-show-signature", `-S${text}`];
  const found = await tryGit(root, ["log", ...flags, "HEAD", "--", path]);
  return found?.split("\n").findLast(Boolean);
}

// src/pipeline/examine-change.ts
var NoRepository = class extends Refusal {
};
async function examineChange({ results, baseline }, settings, sources) {
  const { readDiff, probe } = sources;
  if (!readDiff) return { change: null, unchecked: [] };
  let diff;
  let change;
  try {
    diff = await readDiff();
    const { describeChange } = await import("./describe-6RNLG4SX.js");
    change = await describeChange(diff, {
      ...sources,
      coverage: results.coverage,
      ratchetsLint: results.lint !== void 0
    });
  } catch (error) {
    const rules = ["gate-weakened", "answer-hard-coded"];
    if (results.coverage) rules.push("coverage-lost");
    if (settings.minPatchCoverage !== void 0) rules.push("patch-coverage");
    if (probe) rules.push("expectation-changed", "change-unchecked");
    const cause = `There is no diff: ${messageOf(error)}`;
    const gaps = rules.map((rule) => ({ rule, cause }));
    if (!(error instanceof NoRepository)) return { change: null, unchecked: gaps };
    const required = gaps.filter(({ rule }) => settings.rules[rule] === "error");
    return {
      change: null,
      unchecked: required,
      notices: ["Outside git there is no diff, so the rules that read one do not apply."]
    };
  }
  return { change, probes: baseline ? await probe?.({ diff, baseline, results }) : void 0, unchecked: [] };
}

// src/pipeline/work-tree.ts
function treeOf({ root }) {
  return snapshotTree(root, { skipLarge: true });
}
async function haveSameWork(workspace, first, second) {
  if (first === second) return true;
  const paths = await changedPaths(workspace.root, first, second).catch(() => null);
  return paths?.every((path) => isHistoryFile(workspace, path)) ?? false;
}
async function revisionMeasured(workspace, { id, tree, commit, dirty }) {
  const { repository, root, shared } = workspace;
  if (!repository) throw new NoRepository("this is not a git repository.");
  if (tree && await treeAt(root, tree)) return tree;
  const found = commit && await commitAt(root, commit);
  if (found && !dirty) return found;
  const nearest = (commit && await commitThatAdded(root, repositoryPath(workspace, shared.path), id)) ?? found;
  if (nearest) return nearest;
  throw new Refusal(
    commit ? `the commit ${commit.slice(0, 7)} is not in this clone.` : "the baseline names no commit."
  );
}

export {
  examineChange,
  treeOf,
  haveSameWork,
  revisionMeasured
};
