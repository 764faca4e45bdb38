import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  DATE_FORMS,
  parseDate
} from "./chunk-KNGFIBVC.js";
import {
  withDetail
} from "./chunk-V5JQWMP2.js";
import "./chunk-A4WIJWPN.js";
import {
  compareTests
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import {
  commitAt,
  commitsIn
} from "./chunk-DCUOHYFO.js";
import "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-ULFVYK7A.js";
import {
  findingsOf,
  lintTotal
} from "./chunk-K4QTMPEM.js";
import {
  timeOf
} from "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-EUZTZSKT.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  renamedPaths
} from "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-7G4MDOI7.js";
import {
  testId
} from "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/engine/since.ts
var MOST_LISTED = 10;
var NO_CHANGE = { touched: [], testedDeletedSource: [], lostOnlyCases: [], weakenings: [], patch: null };
function compareOverPeriod(period) {
  const { from, to, checkpoints } = period;
  const moves = coverageMoves(period);
  const flaky = groupBy(
    checkpoints.flatMap((point) => point.flaky ?? []),
    (test) => test
  );
  return {
    from: momentOf(from.checkpoint),
    to: momentOf(to.checkpoint),
    ...testChanges(period),
    coverage_lost: greatest(moves, (move) => -linesGained(move)),
    coverage_gained: greatest(moves, linesGained),
    lint: lintByRule(period),
    slowest: slowestTests(period),
    flakiest: greatest(
      [...flaky].map(([test, runs]) => ({ test, runs: runs.length })),
      ({ runs }) => runs
    )
  };
}
function momentOf({ commit, timestamp, dirty }) {
  return { commit: commit ?? null, timestamp, dirty: dirty ?? false };
}
function greatest(items, sizeOf) {
  return items.filter((item) => sizeOf(item) > 0).sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOST_LISTED);
}
function testChanges({
  from,
  to,
  checkpoints,
  renamed
}) {
  const [before, after] = [from.detail.tests, to.detail.tests];
  if (!before || !after) return { broken: [], mended: [], removed: [], added: 0 };
  const { broken, lostSuites, newlyFailing, fixed, gone, added } = compareTests(before, after, {
    partial: false,
    change: { ...NO_CHANGE, renamed }
  });
  const failing = [
    ...broken.map((pair) => pair.after),
    ...lostSuites.map(({ entry }) => entry).filter(({ outcome }) => outcome === "failed"),
    ...newlyFailing
  ];
  return {
    broken: failing.map((test) => ({
      test: testId(test),
      commit: whereBroken(testId(test), checkpoints),
      message: test.message
    })),
    mended: fixed.map(testId),
    removed: gone.map(testId),
    added: added.length
  };
}
function whereBroken(test, checkpoints) {
  const names = (point) => point?.broken?.includes(test) ?? false;
  const full = checkpoints.filter(({ partial }) => !partial);
  const first = full.findLast((point, index) => names(point) && !names(full[index - 1]));
  return first?.dirty ? null : first?.commit ?? null;
}
function coverageMoves({ from, to, renamed }) {
  if (!from.detail.files || !to.detail.files) return [];
  const newPaths = new Map(renamed);
  const earlier = new Map(from.detail.files.map((file) => [newPaths.get(file.path) ?? file.path, file]));
  const countOf = (file) => ({ covered: file?.covered ?? 0, total: file?.total ?? 0 });
  return to.detail.files.map((file) => ({
    path: file.path,
    before: countOf(earlier.get(file.path)),
    after: countOf(file)
  }));
}
function linesGained({ before, after }) {
  return before.total === 0 ? after.covered - after.total : (after.covered * before.total - before.covered * after.total) / before.total;
}
function lintByRule({ from, to }) {
  if (lintTotal(from.detail.lint) === null || lintTotal(to.detail.lint) === null) return [];
  const byRule = ({ lint }) => groupBy(findingsOf(lint), ({ rule }) => rule);
  const [before, after] = [byRule(from.detail), byRule(to.detail)];
  return [.../* @__PURE__ */ new Set([...after.keys(), ...before.keys()])].map((rule) => ({ rule, before: before.get(rule)?.length ?? 0, after: after.get(rule)?.length ?? 0 })).sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before) || b.after - a.after);
}
function slowestTests({ from, to }) {
  const earlier = new Map(from.detail.tests?.map((test) => [testId(test), test.duration]));
  return greatest(to.detail.tests ?? [], ({ duration = 0 }) => duration).map((test) => ({
    test: testId(test),
    duration: test.duration ?? 0,
    before: earlier.get(testId(test)) ?? null
  }));
}

// src/pipeline/since.ts
var CURE = "`quality-ratchet backfill` measures past commits.";
async function changesSince(workspace, series, since) {
  const isUpToStart = await startOf(workspace, since);
  const { checkpoints: all, detailOf } = await withDetail(workspace, series);
  const full = all.filter(({ partial, unjudged }) => !partial && !unjudged);
  const upToStart = full.filter(isUpToStart).reverse();
  const to = await firstWithDetail(full.toReversed(), detailOf);
  const from = await firstWithDetail([...upToStart, ...full], detailOf);
  if (!from || !to) throw new Refusal(`--since needs per-test results, and this clone has none. ${CURE}`);
  const notices = [];
  if (upToStart.length === 0) notices.push(`The history begins after ${since}. ${CURE}`);
  else if (from.checkpoint !== upToStart[0])
    notices.push(`The per-test results for ${since} are not kept here, so the nearest that are stand in.`);
  if (to.checkpoint !== full.at(-1))
    notices.push("The latest checkpoint's per-test results are not here, so an earlier one stands in.");
  const [older, newer] = [from.checkpoint.commit, to.checkpoint.commit];
  const renamed = older && newer ? await renamedPaths(workspace.root, older, newer) : [];
  const checkpoints = all.slice(all.indexOf(from.checkpoint) + 1);
  return { ...compareOverPeriod({ from, to, checkpoints, renamed }), notices };
}
async function startOf({ root }, since) {
  const commit = await commitAt(root, since);
  if (commit) {
    const ancestors = new Set(await commitsIn(root, [commit]));
    return (point) => ancestors.has(point.commit ?? "") && !(point.dirty && point.commit === commit);
  }
  const time = parseDate(since, Date.now());
  if (time === null)
    throw new Refusal(
      `--since "${since}" is neither a commit, tag or branch of this clone, nor ${DATE_FORMS}.`
    );
  return (point) => timeOf(point) <= time;
}
async function firstWithDetail(checkpoints, detailOf) {
  for (const checkpoint of checkpoints) {
    const detail = await detailOf(checkpoint);
    if (detail) return { checkpoint, detail };
  }
  return null;
}
export {
  changesSince
};
