// In a workspace each package has a check of its own, such as `test (packages/a)`. Scripts also read the one name, `test`.
import { groupBy } from '../base/group.js';
import type { CheckOutcome } from '../engine/model/checkpoint.js';
import type { CheckReport, GuardReport } from '../engine/model/guard-report.js';
import type { BaselineCheck } from '../history/guard-state.js';

type NamedCheck = Pick<BaselineCheck, 'name' | 'folder'>;

/** The report as JSON gives it. A person is shown the packages alone. */
export function withTotals(report: GuardReport, checks: NamedCheck[] = []): GuardReport {
  const totals = totalsOf(checks, report.checks);
  const { verdict } = report;
  const outcomes = Object.entries(totals).map(([name, { after }]) => [name, after ?? 'skip'] as const);
  const current = verdict?.current && {
    ...verdict.current,
    checks: { ...verdict.current.checks, ...Object.fromEntries(outcomes) },
  };
  return {
    ...report,
    checks: { ...report.checks, ...totals },
    verdict: verdict && { ...verdict, current: current ?? null },
  };
}

/** By the plain name: failed if any package's check did, else passed if any did. */
function totalsOf(known: NamedCheck[], reports: Record<string, CheckReport>): Record<string, CheckReport> {
  // A check that the task added is that of a new package.
  const added = Object.keys(reports).filter((name) => !known.some((check) => check.name === name));
  const checks = [...known, ...added.map((name) => ({ name, folder: / \((.*)\)$/.exec(name)?.[1] }))];
  const plainName = ({ name, folder }: NamedCheck): string => name.replace(` (${folder ?? ''})`, '');
  const groups = [...groupBy(checks, plainName)].filter(([plain, group]) =>
    group.some(({ name }) => name !== plain),
  );
  const totals = groups.map(([plain, group]): [string, CheckReport] => {
    const parts = group.flatMap(({ name }) => reports[name] ?? []);
    const total = (side: 'before' | 'after'): CheckOutcome | undefined =>
      (['fail', 'pass', 'skip'] as const).find((outcome) => parts.some((part) => part[side] === outcome));
    // The other fields are those of any package that has them.
    const merged = parts.reduce((all, part) => ({ ...part, ...all }));
    return [plain, { ...merged, before: total('before') ?? 'skip', after: total('after') ?? null }];
  });
  return Object.fromEntries(totals);
}
