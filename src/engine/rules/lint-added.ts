import { groupBy } from '../../base/group.js';
import { counted, grouped } from '../../base/wording.js';
import { findingsOf, type LintFinding, type LintReport } from '../lint/report.js';
import { NOT_RUN } from '../lint/sources.js';
import type { Evidence } from '../verdict/verdict.js';
import type { Facts, Observation, Rule } from './rule.js';

const FIX = 'Fix what the tool reports, rather than silencing it.';

const CAUSES = {
  error: (count) => ({ message: `${counted(count, 'new lint or type error')}.`, advice: FIX }),
  warning: (count) => ({ level: 'warning', message: `${counted(count, 'new lint warning')}.`, advice: FIX }),
  others: (count) => ({
    level: 'warning',
    message: `${counted(count, 'new lint finding')} on lines that this change does not touch.`,
    advice: 'The baseline is older than the base, so an earlier commit may be the cause.',
  }),
  inherited: (count) => ({
    level: 'warning',
    inherited: true,
    message: `${counted(count, 'lint finding')} came with a new report, rule or version of a tool.`,
    advice: 'They are the starting point from now on.',
  }),
} satisfies Record<string, (count: number) => Observation>;

export const lintAdded: Rule = {
  id: 'lint-added',
  level: 'error',
  observe(facts) {
    const { lint, baselineIsExact } = facts;
    if (!lint) return byTotals(facts);
    const causes = groupBy(lint.added, ({ finding, untouched }) =>
      untouched && !baselineIsExact ? 'others' : finding.level,
    );
    const observe = (cause: keyof typeof CAUSES, findings: LintFinding[]): Observation[] =>
      findings.length > 0
        ? [{ ...CAUSES[cause](findings.length), evidence: findings.map(lintEvidence) }]
        : [];
    return [
      ...[...causes].flatMap(([cause, added]) =>
        observe(
          cause,
          added.map(({ finding }) => finding),
        ),
      ),
      ...observe('inherited', lint.inherited),
    ];
  },
  unchecked({ current }) {
    // A run that only reads reports is not meant to run the checks.
    const expected = ({ failure }: LintReport): boolean => failure === NOT_RUN && !current.checkpoint.checks;
    return (current.detail?.lint ?? [])
      .filter((report) => report.failure && !expected(report))
      .map(({ source, check, failure = '' }) => ({
        cause: `${check ? `The check "${source}"` : source} gave no whole lint report: ${failure}. Nothing counts as fixed until it does.`,
      }));
  },
};

export function lintEvidence({ rule, message, file, line }: LintFinding): Evidence {
  return { label: rule || 'lint', message, file: file || undefined, line };
}

/** Without the baseline's findings, their number is still in the history. */
function byTotals({ baseline, current }: Facts): Observation[] {
  const [before, after] = [baseline?.checkpoint.lint?.total, current.checkpoint.lint?.total];
  if (before === undefined || after === undefined || after <= before) return [];
  const onlyWarnings =
    current.detail && findingsOf(current.detail.lint).every(({ level }) => level === 'warning');
  return [
    {
      level: onlyWarnings ? 'warning' : undefined,
      subject: 'total',
      message: `Lint findings rose from ${grouped(before)} to ${grouped(after)}. The baseline's are not here, so the new ones cannot be named.`,
      advice: FIX,
    },
  ];
}
