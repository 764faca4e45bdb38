import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  countWhile,
  openDiff
} from "./chunk-BHDSKRAT.js";
import {
  Tally
} from "./chunk-SZSND5NY.js";
import {
  isTestSupport,
  isTooling
} from "./chunk-AHIOAPCW.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";

// src/analysis/mutants.ts
var MOST_MUTANTS = 3;
var LONGEST_QUOTE = 60;
var KINDS = {
  result: (code) => `returning something else in place of ${code}`,
  condition: (code) => `negating the condition ${code}`,
  statement: (code) => `leaving out ${code}`,
  value: (code) => `putting another value in place of ${code}`,
  operator: (code) => `changing the operator of ${code}`
};
var OTHER_OPERATOR = {
  ...{ "==": "!=", "!=": "==", "<": ">=", ">": "<=", "<=": ">", ">=": "<" },
  ...{ "&&": "||", "||": "&&", "-": "+", "*": "+", "/": "*", "%": "*" }
};
function mutantsOf(file, owner, target) {
  const { heading } = file.language.mutation(file.path);
  const damages = damagesOf(file, owner, target);
  const byKind = Object.keys(KINDS).map((kind) => damages.filter((damage) => damage.kind === kind));
  const ranked = Array.from(
    { length: MOST_MUTANTS },
    (_, rank) => byKind.flatMap((list) => list[rank] ?? [])
  ).flat();
  const mutants = ranked.map(({ kind, node, replacement }) => {
    const { from, to } = node;
    return { line: file.lineAt(from), description: KINDS[kind](quoted(node)), from, to, replacement };
  });
  if (target.isNew || mutants.length === 0) mutants.unshift(...earlyReturn(file, owner, target));
  return mutants.slice(0, MOST_MUTANTS).map((mutant) => ({ ...mutant, heading }));
}
function damagesOf(file, { node: whole, body }, target) {
  const { branches, types, inert, functions } = file.language;
  const { damage, negate } = file.language.mutation(file.path);
  const found = [];
  const visit = (node) => {
    if (!touches(file, node, target) || node.read(inert).length > 0) return false;
    const isOwn = node.from === whole.from && node.type === whole.type;
    if (!isOwn && (node.to <= body.from || target.skips(node))) return false;
    found.push(...node.read(damage));
    for (const { test, labels } of node.read(branches))
      if (!labels) found.push({ kind: "condition", node: test, replacement: negate(test.text) });
    const [left, operator, right] = node.is(...types.binary) ? node.children : [];
    const other = OTHER_OPERATOR[operator?.text ?? ""];
    if (left && right && other)
      found.push({ kind: "operator", node, replacement: `${left.text} ${other} ${right.text}` });
    return true;
  };
  whole.walk(visit);
  const isSound = ({ node }) => {
    let sound = true;
    node.walk((inner) => sound &&= !inner.isError && (target.isNew || !changesInside(inner)));
    return sound;
  };
  const changesInside = (node) => !file.isChanged(file.lineAt(node.from)) && node.read(functions).some((inner) => touches(file, inner.body, target));
  return found.filter((candidate) => touches(file, candidate.node, target) && isSound(candidate));
}
function earlyReturn(file, owner, { lines, isNew }) {
  const { types, inert, functions } = file.language;
  const start = file.root.at(file.startOf(lines[0] ?? 0));
  const around = [start, ...start.ancestors].filter((node) => owner.body.holds(node));
  if (!owner.body.is(...types.blocks) || !isNew && around.some((node) => node.read(functions).length > 0))
    return [];
  const statement = isNew ? owner.body.children.find((child) => child.read(inert).length === 0) : around.find(({ parent }) => parent?.type === owner.body.type);
  const replacement = statement && file.language.mutation(file.path).leave(owner, statement);
  if (!statement || !replacement) return [];
  const line = file.lineAt(statement.from);
  const description = isNew ? "emptying its body" : `returning before line ${line}`;
  return [{ line, description, from: statement.from, to: statement.from, replacement }];
}
function touches(file, node, { lines }) {
  const { line, endLine } = file.linesOf(node);
  return (lines[countWhile(lines.length, (index) => (lines[index] ?? 0) < line)] ?? Infinity) <= endLine;
}
function quoted({ text }) {
  const code = text.slice(0, LONGEST_QUOTE * 10).replace(/\s+/g, " ").replace(/;$/, "");
  return `\`${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}\u2026` : code}\``;
}

// src/analysis/changed-functions.ts
async function changedFunctions(diff) {
  const edits = (await openDiff(diff)).sources.filter(({ before, after }) => isProduct(after ?? before));
  if (!edits.some(({ after }) => after?.changedLines.length)) return [];
  const old = edits.map(({ before }) => before ? bodiesOf(before) : []);
  const unchanged = new Set(old.flat().map(({ whole }) => whole));
  return edits.flatMap(({ before, after }, index) => {
    if (!after?.changedLines.length) return [];
    const predecessors = groupBy(old[index] ?? [], ({ owner }) => nameOf(owner));
    return bodiesOf(after).flatMap(({ owner, code, whole }) => {
      if (unchanged.has(whole)) return [];
      const name = nameOf(owner);
      const removed = new Tally(
        (predecessors.get(name) ?? []).flatMap(
          (body) => [...body.code].flatMap(([line, text]) => before?.isChanged(line) ? text : [])
        )
      );
      const lines = [...code].flatMap(
        ([line, text]) => after.isChanged(line) && !removed.take(text) ? line : []
      );
      const isNew = lines.length === code.size || !predecessors.has(name) && lines.length * 2 > code.size;
      const mutants = lines.length > 0 ? mutantsOf(after, owner, { lines, isNew, skips: (node) => isApart(after, node) }) : [];
      return mutants.length > 0 ? { file: after.path, name, line: after.lineAt(owner.node.from), lines, mutants } : [];
    });
  });
}
function mutate(text, mutants) {
  const mutated = mutants.toSorted((a, b) => b.from - a.from).reduce(
    (edited, { from, to, replacement }) => edited.slice(0, from) + replacement + edited.slice(to),
    text
  );
  const heading = mutants[0]?.heading;
  return heading ? mutated.replace(/^(#!.*\n)?/, `$1${heading}
`) : mutated;
}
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
function bodiesOf(file) {
  return functionsOf(file).map((owner) => {
    const tokens = file.runningTokensOf(owner.body, (node) => isApart(file, node)).filter(({ text }) => !/^[(){}[\]:]?$/.test(text));
    const lines = [...groupBy(tokens, ({ line }) => line)];
    const code = new Map(lines.map(([line, onLine]) => [line, onLine.map(({ text }) => text).join(" ")]));
    return { owner, code, whole: [...code.values()].join(" ") };
  });
}
function isApart({ language }, node) {
  if (node.is(...language.types.calls)) return language.logging.test(node.chain);
  return node.read(language.functions).some(({ name }) => name !== void 0);
}

export {
  changedFunctions,
  mutate,
  isProduct,
  functionsOf,
  nameOf
};
