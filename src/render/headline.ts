// The verdict in a few words.
import { counted } from '../base/wording.js';
import { fallOf } from '../engine/measures/compare.js';
import { coverage } from '../engine/measures/coverage.js';
import { exceeds } from '../engine/measures/figures.js';
import type { Measure, Measured } from '../engine/measures/measure.js';
import { measuresOf } from '../engine/measures/table.js';
import { leavesUnjudged } from '../engine/rules/not-checked.js';
import { causesOf, needsAttention, UNCHECKED_RULES, type Cause } from '../engine/verdict/causes.js';
import type { Finding, Verdict } from '../engine/verdict/verdict.js';

export const NOT_FULLY_CHECKED = 'Not fully checked';

export interface Headline {
  title: string;
  /** A sentence that can stand alone. May hold a metric's name. */
  reason: string;
  /** A shorter one, for where the causes follow at once. */
  tally: string;
}

export function headlineOf(verdict: Verdict): Headline {
  const own = causesOf(verdict.findings).filter(needsAttention);
  const unchecked = verdict.findings.find(({ rule }) => UNCHECKED_RULES.includes(rule));
  const plain = (title: string, reason: string): Headline => ({ title, reason, tally: reason });
  const more = own.length > 1 ? ` (${counted(own.length - 1, 'more finding')})` : '';
  const first = `${own[0]?.message.replace(/\.$/, '') ?? ''}${more}.`;
  switch (verdict.status) {
    case 'degraded':
      return { title: 'Quality degraded', reason: first, tally: tallyOf(own) };
    case 'warning':
      return { title: warningTitle(own), reason: first, tally: tallyOf(own) };
    case 'unjudged': {
      const reason = verdict.findings.find(leavesUnjudged)?.message;
      return reason === undefined
        ? plain('Not judged', 'The history could not be read, so nothing was compared.')
        : { title: 'Not judged', reason, tally: 'Something that must be checked could not be.' };
    }
    case 'no-baseline':
      return plain('No baseline', noBaselineReason(verdict));
    case 'ok': {
      const scope = verdict.current?.partial ? ' among the tests of this partial run' : '';
      if (unchecked) return plain(NOT_FULLY_CHECKED, `No regression was found${scope}. ${unchecked.message}`);
      return plain('Quality holds', `No regression was found${scope}.${inheritedRemark(verdict)}`);
    }
  }
}

function inheritedRemark({ findings, inherited_tests: failing }: Verdict): string {
  if (failing.length > 0) return ` ${counted(failing.length, 'test')} already failed before this work.`;
  const any = findings.some(({ level, inherited }) => inherited && level !== 'note');
  return any ? ' What is still wrong was so before this work.' : '';
}

function warningTitle(own: Cause[]): string {
  if (own.some(({ accepted }) => accepted)) return 'Accepted';
  if (own.every(({ rule }) => UNCHECKED_RULES.includes(rule))) return NOT_FULLY_CHECKED;
  if (own.some(({ rule }) => rule === 'still-broken')) return 'Still broken';
  return own.every(({ rule }) => rule === 'expectation-changed') ? 'Behaviour changed' : 'Warning';
}

function noBaselineReason({ current, projects = [] }: Verdict): string {
  const without = projects.filter(({ status }) => status === 'no-baseline').length;
  if (without < projects.length)
    return `There is nothing to compare with yet in ${without} of ${projects.length} projects.`;
  return current
    ? 'There is nothing to compare with yet.'
    : 'The history has no checkpoint for this name and branch.';
}

/** Such as "2 errors and 1 warning in 2 projects." */
function tallyOf(own: Cause[]): string {
  const errors = own.filter(({ level }) => level === 'error').length;
  const projects = new Set(own.flatMap(({ project }) => project ?? [])).size;
  const parts = [
    errors > 0 && counted(errors, 'error'),
    own.length > errors && counted(own.length - errors, 'warning'),
  ];
  return `${parts.filter(Boolean).join(' and ')}${projects > 0 ? ` in ${counted(projects, 'project')}` : ''}.`;
}

/** What got better, such as "2 tests fixed, coverage up 1.3 points"; or nothing. May hold a metric's name. */
export function creditOf({
  current,
  baseline,
  findings,
  fixed_tests: fixed,
  metric_settings,
  changes = [],
}: Verdict): string {
  const raised = new Set(findings.filter(needsAttention).map(({ rule }) => rule));
  // A figure that rose while a gate was weakened may have risen because of it.
  const comparable = current && baseline && !current.partial && !raised.has('gate-weakened');
  // Coverage rises when code that no test ran is deleted.
  const isEarned = (measure: Measure): boolean =>
    measure !== coverage || !changes.some(({ state }) => state === 'removed');
  const gains = comparable
    ? measuresOf([current], metric_settings).map((measure) => {
        const gain = -(fallOf(measure, baseline, current) ?? 0);
        const isReal =
          exceeds(gain, leastGain(measure, current)) && !measure.rules.some((rule) => raised.has(rule));
        return isReal && isEarned(measure) && measure.praise?.(gain);
      })
    : [];
  const lintFixed = current?.lint?.fixed ?? 0;
  return [
    fixed.length > 0 && `${counted(fixed.length, 'test')} fixed`,
    lintFixed > 0 && `${counted(lintFixed, 'lint finding')} fixed`,
    ...gains,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A count is worth a word from 1 on, a share from what shows in one decimal, and an amount from half a percent. */
function leastGain({ unit, valueOf }: Measure, current: Measured): number {
  if (unit === '') return 0;
  return unit === '%' ? 0.05 : Math.abs(valueOf(current) ?? 0) / 200;
}

/** What sets a finding apart from an ordinary one of its level, such as " (inherited)"; or nothing. */
export function qualifierOf({ inherited, accepted }: Finding): string {
  return inherited ? ' (inherited)' : accepted ? ' (accepted)' : '';
}
