import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupBy
} from "./chunk-PSPHJJQF.js";

// src/engine/rules/green-suite.ts
function doubtsAboutSuite(facts) {
  const cause = noTestRan(facts) ?? unexplainedExit(facts);
  return cause === void 0 ? [] : [{ rule: "test-broken", cause }];
}
function noTestRan({ current, baseline }) {
  const tests = current.detail?.tests;
  if (!tests || ranTests(current) || baseline && ranTests(baseline)) return void 0;
  const unloadable = tests.find(({ outcome }) => outcome === "failed");
  if (!unloadable) {
    const why = tests.length === 0 ? "The report holds none." : "Every one is skipped.";
    return current.checkpoint.partial ? void 0 : `No test ran. ${why}`;
  }
  const error = unloadable.message?.split("\n").at(-1);
  return `No test ran. ${unloadable.suite} did not load${error ? `: ${error}` : "."}`;
}
function ranTests({ checkpoint, detail }) {
  if (!detail) return Boolean(checkpoint.tests?.passed);
  return detail.tests?.some(({ outcome, wholeSuite }) => outcome !== "skipped" && !wholeSuite) ?? false;
}
function unexplainedExit({ current, baseline, checkpoints, origin }) {
  const { exit_code: code, tests } = current.checkpoint;
  if (!code || !tests || tests.failed > 0) return void 0;
  const didTheSame = (point = baseline?.checkpoint) => Boolean(point?.exit_code) && point?.tests?.failed === 0;
  const everSucceeded = checkpoints.some(({ exit_code: earlier }) => earlier === 0);
  if (origin ? didTheSame(origin) : didTheSame() && !everSucceeded) return void 0;
  return `The test command ended with exit code ${code}, though its report shows no failure. Its output says why.`;
}

// src/engine/rules/not-checked.ts
var [HISTORY, WHOLE_RUN, REQUIRED] = ["history", "run", "required"];
function leavesUnjudged({ key, accepted }) {
  if (key === `not-checked:${HISTORY}`) return true;
  return !accepted && (key === `not-checked:${WHOLE_RUN}` || key === `not-checked:${REQUIRED}`);
}
function notChecked(others) {
  return {
    id: "not-checked",
    level: "warning",
    observe(facts) {
      const { rules } = facts.settings;
      const gaps = gapsOf(others, facts).filter(({ rule }) => rules[rule] !== "off");
      const isRequired = ({ rule }) => rules[rule] === "error";
      return [
        ...aboutWholeRun(facts),
        ...aboutGaps(gaps.filter(isRequired)).map((observation) => ({
          ...observation,
          subject: REQUIRED,
          advice: "The configuration makes that an error, so the run is unjudged until the cause is mended."
        })),
        ...aboutGaps(gaps.filter((gap) => !isRequired(gap)))
      ];
    }
  };
}
function gapsOf(rules, facts) {
  return [
    ...facts.current.detail?.unchecked ?? [],
    ...doubtsAboutSuite(facts),
    ...facts.change?.unchecked ?? [],
    ...facts.probes?.unchecked ?? [],
    ...rules.flatMap(({ id, unchecked }) => unchecked?.(facts).map((gap) => ({ rule: id, ...gap })) ?? [])
  ];
}
function aboutWholeRun({ historyUnavailable, unjudged }) {
  const history = {
    subject: HISTORY,
    message: "The history could not be read, so this run was compared with nothing.",
    advice: "Run it again. The notes say what failed."
  };
  const run = {
    subject: WHOLE_RUN,
    message: "This run could not be judged.",
    advice: "Mend the cause, and run it again.",
    evidence: [{ label: "every rule", message: unjudged }]
  };
  return [...historyUnavailable ? [history] : [], ...unjudged === void 0 ? [] : [run]];
}
function aboutGaps(gaps) {
  const causes = [...groupBy(gaps, ({ file, cause }) => JSON.stringify([file, cause])).values()];
  const rulesOf = (same) => [...new Set(same.map(({ rule }) => rule))];
  return [...groupBy(causes, (same) => listed(rulesOf(same)))].map(([rules, group]) => ({
    subject: rules,
    message: `The rule${rules.includes(" ") ? "s" : ""} ${rules} could not be checked.`,
    advice: "Mend the cause, or look at that part of the work yourself.",
    evidence: group.flatMap((same) => same.slice(0, 1).map(evidenceOfGap))
  }));
}
function evidenceOfGap({ rule, file, cause }) {
  return { label: file ?? rule, message: cause, file };
}
function listed(rules) {
  return rules.join(", ").replace(/, (?=[^,]*$)/, " and ");
}

export {
  leavesUnjudged,
  notChecked
};
