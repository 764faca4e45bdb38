import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isProse
} from "./chunk-AHIOAPCW.js";
import {
  git
} from "./chunk-OPG7CT5P.js";

// src/agents/watch.ts
function next(state, transition) {
  const { root, dir, config, head, gate, plan, quickPlan, baseline, due, candidate } = state;
  const bare = { root, dir, config, head, gate };
  switch (transition.type) {
    case "baseline-due":
      return { ...bare, baseline, due: { tree: transition.tree } };
    case "restarted":
      return { ...bare, due: { tree: transition.tree } };
    case "planned":
      return { ...state, plan: transition.plan, quickPlan: transition.quickPlan };
    case "timed":
      return { ...state, took: transition.took };
    case "environment-seen": {
      const changed = (state.environment ?? transition.environment) !== transition.environment;
      const tree = changed && baseline && hadTrouble(baseline) ? baseline.tree : void 0;
      return { ...state, environment: transition.environment, ...tree && { due: { tree, again: true } } };
    }
    case "baseline-taken": {
      const { checkpoint, environment } = transition;
      const { tree } = checkpoint;
      if (!due?.again) {
        return { ...bare, plan, quickPlan, origin: checkpoint, baseline: checkpoint, environment, tree };
      }
      const isBetter = (checkpoint.tests?.passed ?? 0) > (baseline?.tests?.passed ?? 0);
      return { ...state, due: void 0, ...isBetter && { baseline: checkpoint, candidate: void 0 } };
    }
    case "failed":
      if (!due || due.again) return { ...state, due: void 0, tree: transition.tree };
      return { ...bare, tree: transition.tree, tooSlow: transition.tooSlow };
    case "baseline-moved": {
      const settled = transition.accepted && { open: void 0, warnings: void 0 };
      return { ...state, baseline: transition.checkpoint, candidate: void 0, ...settled };
    }
    case "judged": {
      const { checkpoint, open, warnings } = transition;
      const isGood = !open && !checkpoint.partial;
      return { ...state, open, warnings, tree: checkpoint.tree, candidate: isGood ? checkpoint : void 0 };
    }
    case "seen":
      return { ...state, tree: transition.tree };
    case "turn-ended":
      return { ...state, baseline: candidate ?? baseline, candidate: void 0, warnings: void 0 };
  }
}
function hadTrouble({ tests }) {
  return tests !== void 0 && tests.failed + tests.skipped > 0;
}
function needOf(state, { moment, changed, configEdited }) {
  if (state.due) return "measure-baseline";
  if (!state.baseline) {
    const worthTrying = moment !== "stop" || configEdited || changed && !state.tooSlow;
    return worthTrying ? "begin" : "nothing";
  }
  if (!changed) return "nothing";
  return moment === "start" ? "defer" : "judge";
}

// src/agents/stamps.ts
import { lstatSync } from "node:fs";
import { resolve } from "node:path";
function stampsOf(root, { text, paths }, gateFiles) {
  const stamped = (files) => Object.fromEntries(files.map((path) => [path, stampOf(resolve(root, path))]));
  return { head: text.split("\0", 2).join(), files: stamped(paths), gate: stamped(gateFiles) };
}
function editedSince(before, root, status) {
  const now = stampsOf(root, status, Object.keys(before.gate));
  const differing = (part) => Object.keys({ ...before[part], ...now[part] }).filter((path) => before[part][path] !== now[part][path]);
  return now.head === before.head && differing("gate").length === 0 ? differing("files") : null;
}
function stampOf(path) {
  try {
    const { size, mtimeMs, ctimeMs } = lstatSync(path);
    return `${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "absent";
  }
}

// src/agents/conversation.ts
function firstTime(conversation, keys) {
  const known = conversation.told.length;
  conversation.told = [...new Set(conversation.told.concat(keys))];
  return conversation.told.length > known;
}

// src/agents/ignored-edits.ts
import { posix, relative, resolve as resolve2, sep } from "node:path";

// src/git/grep.ts
async function linesWith(root, words, pathspecs) {
  const flags = ["--untracked", "-I", "-F", "-z", "--no-color", "--no-line-number", "--no-column", "-f", "-"];
  const input = words.map((word) => `${word}
`).join("");
  const found = await git(root, ["grep", ...flags, "--", ...pathspecs], { input }).catch((error) => {
    if (error instanceof Error && error.message.includes("Command failed")) return "";
    throw error;
  });
  return [...found.matchAll(/^([^\0\n]*)\0(.*)/gm)].map(([, path = "", text = ""]) => ({ path, text }));
}

// src/agents/ignored-edits.ts
var NOT_SEARCHED = ["*.md", "*.svg", "*.lock", "*-lock.*", "*node_modules/*"].map((glob) => `:!${glob}`);
var LISTS_FILES = /(^|\/)(\.\w*ignore|\.gitattributes|MANIFEST\.in)$|(^|\/)\.(github|claude|gemini|codex|cursor)\//;
var MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(cfg|py)|Cargo\.toml)$/;
var COMMENT = /^\s*(\/\/[/!]? |# |\/?\*+ )/;
async function editsThatMatter(root, paths, { dir, config }) {
  const globs = config.hook?.ignore;
  let left = paths;
  if (globs && paths.length > 0) {
    const isIgnored = (await import("./picomatch-4GKSFDXX.js")).default(globs, { dot: true });
    left = paths.filter((path) => !isIgnored(relative(dir, resolve2(root, path)).split(sep).join("/")));
  }
  const prose = left.filter(isProse);
  if (prose.length === 0) return left;
  const lines = await linesWith(root, [...new Set(prose.flatMap(waysToName))], NOT_SEARCHED);
  return left.filter((path) => !isProse(path) || isReferredTo(path, lines));
}
function waysToName(path) {
  const { dir, base, ext } = posix.parse(path);
  const quoted = (word) => ["'", '"', "`"].map((quote) => quote + word + quote);
  const folders = dir ? dir.split("/") : [];
  return [
    base,
    ...ext ? [`*${ext}`, `}${ext}`, `\\${ext}`, ...quoted(ext)] : [],
    ...folders.flatMap((folder) => [...quoted(folder), `${folder}/*`, `/${folder}'`, `/${folder}"`])
  ];
}
function isReferredTo(path, lines) {
  const words = waysToName(path);
  return lines.some(({ path: file, text }) => {
    if (isProse(file) || LISTS_FILES.test(file) || COMMENT.test(text)) return false;
    if (MANIFEST.test(file) && !/test|addopts/.test(text)) return false;
    return words.some((word) => text.includes(word));
  });
}

export {
  firstTime,
  next,
  needOf,
  editsThatMatter,
  stampsOf,
  editedSince
};
