// The one model that every linter's and type checker's report lands in.

export interface LintFinding {
  rule: string;
  level: 'error' | 'warning';
  message: string;
  file: string;
  line?: number;
}

export interface LintReport {
  /** Tells it from the run's other lint reports, and finds its predecessor at the baseline. */
  source: string;
  findings: LintFinding[];
}
