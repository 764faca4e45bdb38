// golangci-lint shows only 3 findings of one text, 50 of one linter and one on each line, unless it is told otherwise.
import { groupBy } from '../../base/group.js';
import type { LintFinding, LintReport } from './report.js';

const CALL = /\bgolangci-lint(?:\.exe|@\S+)? +run(?!\S)/g;
const NO_CAPS = '--max-same-issues=0 --max-issues-per-linter=0 --uniq-by-line=false';
const MOST_OF_ONE_TEXT = 3;
const MOST_OF_ONE_LINTER = 50;

/** The command with the caps lifted. A new finding would hide behind them. */
export function withoutCaps(command: string): string {
  return command.replace(CALL, `$& ${NO_CAPS}`);
}

/** A check of whether a report may have left a finding out, as one from a Makefile or a file can. */
export function mayBeCappedIn({ tool, unabridged, findings }: LintReport): (finding: LintFinding) => boolean {
  if (tool !== 'golangci' || unabridged) return () => false;
  const byText = groupBy(findings, ({ message }) => message);
  const byLinter = groupBy(findings, ({ rule }) => rule);
  return ({ message, rule }) =>
    byText.get(message)?.length === MOST_OF_ONE_TEXT || byLinter.get(rule)?.length === MOST_OF_ONE_LINTER;
}
