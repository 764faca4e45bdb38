import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/reports/paths/origin.ts
import { realpathSync } from "node:fs";
import { posix } from "node:path";
var MANIFEST = /^(?:package\.json|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Cargo\.toml|composer\.json|Gemfile|.+\.[cf]sproj)$/;
var WORKSPACE_MEMBER = /(?:^|\/)(?:packages|apps|libs|services|crates|modules)\/(?:@[^/]+\/)?[^/@][^/]*$/;
function realPath(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
function withSlashes(path) {
  return path.replaceAll("\\", "/");
}
function isAbsolute(path) {
  return /^(?:[A-Za-z]:)?\//.test(path);
}
function joined(folder, path) {
  if (!folder) return path;
  return path.startsWith(".") || !path ? posix.join(folder, path).replace(/^\.$/, "") : `${folder}/${path}`;
}
function within(root, path) {
  const prefix = root.endsWith("/") ? root : `${root}/`;
  const start = `${path}/`.slice(0, prefix.length);
  const same = prefix.startsWith("/") ? start === prefix : start.toLowerCase() === prefix.toLowerCase();
  return same ? path.slice(prefix.length) : void 0;
}
function upFrom(folder) {
  const names = folder ? folder.split("/") : [];
  return names.map((_, index) => names.slice(0, names.length - index).join("/"));
}
function originOf(report, cwd, tree) {
  const root = withSlashes(tree.root);
  const ranIn = within(root, withSlashes(cwd)) ?? "";
  const reportFolder = posix.dirname(withSlashes(report));
  const folder = within(root, reportFolder);
  const around = upFrom(folder);
  const below = around.filter((each) => !ranIn || each.startsWith(`${ranIn}/`));
  const isPackage = (each) => WORKSPACE_MEMBER.test(each) || [...tree.namesIn(each)].some((name) => MANIFEST.test(name));
  return {
    tree,
    bases: [.../* @__PURE__ */ new Set([...below, ...upFrom(ranIn), "", ...around])],
    home: below.find(isPackage) ?? ranIn,
    hint: folder ?? reportFolder
  };
}

// src/reports/paths/resolve.ts
import { posix as posix2 } from "node:path";
var VOTERS = 100;
var MAX_ROUNDS = 8;
var GITHUB_CHECKOUT = /^(?:.*?\/(?:_{0,2}w|_?work)|[A-Za-z]:\/a)\/([^/]+)\/\1\/|^\/github\/workspace\//;
var DEPENDENCY = /\/(?:node_modules|\.cargo|pkg\/mod)\/|^\/usr\/(?:local\/)?include\//;
function normalized(written) {
  if (!/\\|\/\/|(?:^|\/)\.\.?(?:\/|$)/.test(written)) return written;
  const path = written.startsWith("file://") ? decodedUri(written.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, "")) : withSlashes(written).replace(/^\/\/\?\//, "");
  return posix2.normalize(path);
}
function decodedUri(uri) {
  return uri.replace(
    /(?:%[0-9a-f]{2})+/gi,
    (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString()
  );
}
function sharedTail(left, right) {
  let count = 0;
  while (count < left.length && left.at(-1 - count) === right.at(-1 - count)) count++;
  return count;
}
function echoes(folder, hint) {
  const words = (text) => `-${text.toLowerCase().replace(/[^\p{L}\d]+/gu, "-")}-`;
  return folder.split("/").filter((name) => name && words(hint).includes(words(name))).length;
}
function clearWinner(items, score) {
  const [first, second] = [...items].map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score);
  return first?.score === second?.score ? void 0 : first?.item;
}
var Ballot = class {
  mappings = /* @__PURE__ */ new Map();
  vote(strip, base) {
    const prefix = strip.map((name) => `${name}/`).join("");
    const mapping = this.mappings.get(`${prefix}\0${base}`) ?? { strip: prefix, base, votes: 0 };
    mapping.votes++;
    this.mappings.set(`${prefix}\0${base}`, mapping);
  }
};
function amongBases(paths, { tree, bases }) {
  const ballot = new Ballot();
  for (const path of paths) {
    const names = path.split("/");
    const cuts = isAbsolute(path) ? [...names.keys()].slice(1) : /* @__PURE__ */ new Set([0, names.lastIndexOf("..") + 1]);
    for (const cut of cuts)
      for (const base of bases)
        if (tree.has(joined(base, names.slice(cut).join("/")))) ballot.vote(names.slice(0, cut), base);
  }
  return [...ballot.mappings.values()].sort(
    (a, b) => b.votes - a.votes || a.strip.length - b.strip.length || bases.indexOf(a.base) - bases.indexOf(b.base)
  )[0];
}
async function amongAll(paths, { tree, hint }) {
  const byName = await tree.byName();
  const ballot = new Ballot();
  for (const path of paths) {
    const names = path.split("/");
    const needed = isAbsolute(path) ? 2 : names.length - names.lastIndexOf("..") - 1;
    for (const candidate of byName.get(names.at(-1) ?? "") ?? []) {
      const known = candidate.split("/");
      const shared = sharedTail(names, known);
      if (shared >= needed) ballot.vote(names.slice(0, -shared), known.slice(0, -shared).join("/"));
    }
  }
  return clearWinner(
    ballot.mappings.values(),
    ({ votes, strip, base }) => votes * 1e6 - strip.length * 100 + echoes(base, hint)
  );
}
async function elect(paths, origin) {
  const step = Math.ceil(paths.length / VOTERS);
  const voters = paths.filter((_, index) => index % step === 0);
  let best = amongBases(voters, origin);
  if (best?.votes !== voters.length) {
    const other = await amongAll(voters, origin);
    if (other && other.votes > (best?.votes ?? 0)) best = other;
  }
  return best && { ...best, majority: best.votes * 2 > voters.length };
}
async function placeByVote(paths, origin, placed) {
  let rest = paths;
  const unproven = /* @__PURE__ */ new Map();
  for (let round = 0; round < MAX_ROUNDS && rest.length > 0; round++) {
    const mapping = await elect(rest, origin);
    if (!mapping) break;
    for (const path of rest.filter((each) => each.startsWith(mapping.strip))) {
      const mapped = joined(mapping.base, path.slice(mapping.strip.length));
      if (mapping.majority || origin.tree.has(mapped)) placed.set(path, mapped);
      else if (!unproven.has(path)) unproven.set(path, mapped);
    }
    rest = rest.filter((path) => !placed.has(path));
  }
  for (const [path, mapped] of unproven) if (!placed.has(path)) placed.set(path, mapped);
}
async function resolvePaths(written, origin) {
  const root = withSlashes(origin.tree.root);
  const paths = [...new Set(written)].map((raw) => ({ raw, path: normalized(raw) }));
  const placed = /* @__PURE__ */ new Map();
  const relative = [];
  const foreign = [];
  for (const { path } of paths) {
    const local = isAbsolute(path) ? within(root, path) : void 0;
    if (local !== void 0) placed.set(path, local);
    else if (!isAbsolute(path)) relative.push(path);
    else if (!DEPENDENCY.test(path)) foreign.push(path);
  }
  await placeByVote(relative, origin, placed);
  await placeByVote(foreign, origin, placed);
  const guess = (path) => isAbsolute(path) ? path.replace(GITHUB_CHECKOUT, "") : joined(origin.home, path);
  return new Map(paths.map(({ raw, path }) => [raw, placed.get(path) ?? guess(path)]));
}
async function findByTail(tail, clue, origin) {
  const names = tail.split("/");
  const needed = /\.(?:kt|scala|cs|fs)$/.test(tail) ? 1 : names.length;
  const candidates = ((await origin.tree.byName()).get(names.at(-1) ?? "") ?? []).map((path) => ({ path, shared: sharedTail(names, path.split("/")) })).filter(({ shared }) => shared >= needed);
  const declared = new RegExp(
    `^\\s*(?:package|namespace) ${names.slice(0, -1).join(".").replace(/\W/g, "\\$&")}\\s*[;{]?\\s*$`,
    "m"
  );
  const inPackage = needed === 1 && candidates.length > 1 ? candidates.filter(({ path }) => declared.test(origin.tree.text(path))) : [];
  return clearWinner(inPackage.length > 0 ? inPackage : candidates, ({ path, shared }) => {
    const folders = path.split("/").slice(0, -shared);
    const atHome = origin.home && path.startsWith(`${origin.home}/`) ? 1 : 0;
    return shared * 1e8 + echoes(folders.join("/"), clue) * 1e6 + atHome * 1e4 + echoes(folders.join("/"), origin.hint) * 100 - folders.length;
  })?.path;
}

export {
  realPath,
  withSlashes,
  isAbsolute,
  joined,
  within,
  originOf,
  normalized,
  decodedUri,
  resolvePaths,
  findByTail
};
