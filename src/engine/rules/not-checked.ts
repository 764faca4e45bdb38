// What could not be checked is a finding. Where the project made that rule an error, the run is unjudged.
import { groupBy } from '../../base/group.js';
import { counted } from '../../base/wording.js';
import { testId } from '../model/results.js';
import type { RuleId } from '../model/settings.js';
import type { Unchecked } from '../model/unchecked.js';
import type { Evidence, Finding } from '../verdict/verdict.js';
import { doubtsAboutSuite } from './green-suite.js';
import { aboutTests, type Facts, type Observation, type Rule } from './rule.js';

/** The subjects of the findings that leave a run unjudged. */
const [HISTORY, WHOLE_RUN, REQUIRED, BASE] = ['history', 'run', 'required', 'base'];

export function leavesUnjudged({ key, accepted }: Finding): boolean {
  // A person may answer for what was not checked, but not for a history that nobody has seen.
  if (key === `not-checked:${HISTORY}`) return true;
  return !accepted && [WHOLE_RUN, REQUIRED, BASE].some((subject) => key === `not-checked:${subject}`);
}

/** `others` are the rules whose gaps it reports. */
export function notChecked(others: Rule[]): Rule {
  return {
    id: 'not-checked',
    level: 'warning',
    observe(facts) {
      const { rules } = facts.settings;
      const gaps = gapsOf(others, facts).filter(({ rule }) => rules[rule] !== 'off');
      const isRequired = ({ rule }: Unchecked): boolean => rules[rule] === 'error';
      return [
        ...aboutWholeRun(facts),
        ...aboutUnproven(facts),
        ...aboutGaps(gaps.filter(isRequired)).map((observation) => ({
          ...observation,
          subject: REQUIRED,
          advice: 'The configuration makes that an error, so the run is unjudged until the cause is mended.',
        })),
        ...aboutGaps(gaps.filter((gap) => !isRequired(gap))),
      ];
    },
  };
}

function gapsOf(rules: Rule[], facts: Facts): Unchecked[] {
  return [
    ...(facts.current.detail?.unchecked ?? []),
    ...doubtsAboutSuite(facts),
    ...(facts.change?.unchecked ?? []),
    ...(facts.probes?.unchecked ?? []),
    ...rules.flatMap(({ id, unchecked }) => unchecked?.(facts).map((gap) => ({ rule: id, ...gap })) ?? []),
  ];
}

function aboutWholeRun({ historyUnavailable, unjudged }: Facts): Observation[] {
  const history = {
    subject: HISTORY,
    message: 'The history could not be read, so this run was compared with nothing.',
    advice: 'Run it again. The notes say what failed.',
  };
  return [
    ...(historyUnavailable ? [history] : []),
    ...(unjudged === undefined ? [] : [aboutUnjudgedRun(unjudged)]),
  ];
}

function aboutUnproven({ current, settings, comparison, unjudged }: Facts): Observation[] {
  if (settings.rules['test-broken'] === 'off' || !current.checkpoint.tests?.failed) return [];
  const blamed = new Set(comparison?.broken.map(({ after }) => after));
  const unproven = current.detail?.tests?.filter((test) => test.unproven && !blamed.has(test)) ?? [];
  return aboutTests(
    unproven.map(({ file, line, ...test }) => ({
      label: testId(test),
      message: test.unproven === unjudged ? test.message : test.unproven,
      file,
      line,
    })),
    (count) => ({
      subject: BASE,
      message: `${counted(count, 'test')} ${count === 1 ? 'fails' : 'fail'}, with no proof that this was so before the work.`,
      advice: 'Get the tests to pass, or mend the cause. A `record` made at the base is proof too.',
    }),
  );
}

export function aboutUnjudgedRun(cause: string): Observation {
  return {
    subject: WHOLE_RUN,
    message: 'This run could not be judged.',
    advice: 'Mend the cause, and run it again.',
    evidence: [{ label: 'every rule', message: cause }],
  };
}

/** One cause often stops several rules, and is still one finding. */
function aboutGaps(gaps: Unchecked[]): Observation[] {
  const causes = [...groupBy(gaps, ({ file, cause }) => JSON.stringify([file, cause])).values()];
  const rulesOf = (same: Unchecked[]): RuleId[] => [...new Set(same.map(({ rule }) => rule))];
  return [...groupBy(causes, (same) => listed(rulesOf(same)))].map(([rules, group]) => ({
    subject: rules,
    message: `The rule${rules.includes(' ') ? 's' : ''} ${rules} could not be checked.`,
    advice: 'Mend the cause, or look at that part of the work yourself.',
    evidence: group.flatMap((same) => same.slice(0, 1).map(evidenceOfGap)),
  }));
}

function evidenceOfGap({ rule, file, cause }: Unchecked): Evidence {
  return { label: file ?? rule, message: cause, file };
}

function listed(rules: RuleId[]): string {
  return rules.join(', ').replace(/, (?=[^,]*$)/, ' and ');
}
