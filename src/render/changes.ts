// What the tests prove about each change. The terminal and the comment say the same, in their own markup.
import { counted, grouped } from '../base/wording.js';
import { NOT_PROBED } from '../engine/model/change.js';
import type { Finding, ListedChange, Verdict } from '../engine/verdict/verdict.js';

export interface ChangeList {
  /** Such as "14 changes: 10 tested, 4 to read". */
  summary: string;
  /** The least tested first. */
  toRead: ListedChange[];
  tested: ListedChange[];
}

const ORDER: ListedChange['state'][] = ['removed', 'not-run', 'run-only', 'unknown'];

export function changeListOf({ changes = [], findings }: Verdict): ChangeList | undefined {
  if (changes.length === 0) return undefined;
  const tested = changes.filter(({ state }) => state === 'tested');
  // Without probes nearly all is unknown, and a list of it would only repeat the diff.
  const unprobed = changes.filter(({ state, reason }) => state === 'unknown' && reason?.endsWith(NOT_PROBED));
  const named = new Set(
    findings.flatMap(({ evidence }) => evidence.map(({ file, line }) => `${file ?? ''}:${line ?? ''}`)),
  );
  const rank = ({ state, file, line }: ListedChange): number =>
    ORDER.indexOf(state) - (named.has(`${file}:${line}`) ? ORDER.length : 0);
  const toRead = changes
    .filter((each) => each.state !== 'tested' && !unprobed.includes(each))
    .sort((a, b) => rank(a) - rank(b));
  const parts = [
    (tested.length > 0 || unprobed.length === 0) && `${grouped(tested.length)} tested`,
    toRead.length > 0 && `${grouped(toRead.length)} to read`,
    unprobed.length > 0 && `${grouped(unprobed.length)} not probed`,
  ];
  return {
    summary: `${counted(changes.length, 'change')}: ${parts.filter(Boolean).join(', ')}`,
    toRead,
    tested,
  };
}

/** Whether the work's tests tell its code from the old. It ends in a colon if `failing_before` is to follow. */
export function describeFailingBefore(verdict: Verdict): string | undefined {
  const {
    failing_before: failing,
    not_loading_before: notLoading = [],
    fixed_tests: fixed,
    findings,
  } = verdict;
  if (failing?.length)
    return `${counted(failing.length, 'new or edited test')} ${failing.length === 1 ? 'fails' : 'fail'} on the old code:`;
  const oldTestsTell =
    fixed.length > 0 ||
    findings.some(({ rule, level }) => level !== 'note' && /^(test-broken|expectation-changed)$/.test(rule));
  if (!failing || oldTestsTell) return undefined;
  const others =
    notLoading.length > 0 ? `, apart from ${grouped(notLoading.length)} that cannot run without the new` : '';
  return `No test tells the new code from the old${others}.`;
}

/** The list of changes names the places of such a finding. */
export function withoutListedEvidence<Own extends Finding>(finding: Own, { changes }: Verdict): Own {
  return finding.rule === 'change-unchecked' && changes?.length
    ? { ...finding, evidence: [], evidence_count: 0 }
    : finding;
}
