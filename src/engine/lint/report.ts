// The one model that every linter's and type checker's report lands in.

export interface LintFinding {
  /** Empty where the tool names none. */
  rule: string;
  level: 'error' | 'warning';
  message: string;
  /** Empty for a finding about the project as a whole. */
  file: string;
  line?: number;
  /** A hash of its line of source, less layout. Absent where the source was not at hand. */
  lineHash?: number;
  /** A hash of two characters for each word of that line, which tells an edited line from an unrelated one. No source is kept. */
  lineWords?: string;
}

export interface LintReport {
  /** The report's path, or the check's name. It finds the report's predecessor at the baseline. */
  source: string;
  /** It is a check's output, and not a file. */
  check?: boolean;
  /** In lower case, where the report tells. */
  tool?: string;
  version?: string;
  /** The file is empty, which is a clean run of some tools and a crash of others. */
  empty?: boolean;
  /** Its format is written even when there is nothing to report. */
  neverEmpty?: boolean;
  /** It has the findings that its tool hides by default: those past a cap, or under a bulk suppression. */
  unabridged?: boolean;
  findings: LintFinding[];
  /** Why findings may be missing: the tool crashed, or a syntax error cut its work short. */
  failure?: string;
  /** With `failure`: the earlier findings that it did not get to, so that the next run still knows them. */
  carried?: LintFinding[];
}

export function findingsOf(reports: readonly LintReport[] = []): LintFinding[] {
  // flatMap is many times slower on long lists.
  return ([] as LintFinding[]).concat(...reports.map(({ findings }) => findings));
}

/** `null` when there is no report, or one of them is not whole. */
export function lintTotal(reports: readonly LintReport[] = []): number | null {
  if (reports.length === 0 || reports.some(({ failure }) => failure)) return null;
  return reports.reduce((sum, { findings }) => sum + findings.length, 0);
}
