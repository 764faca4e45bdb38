import type { LintComparison } from './comparison.js';

declare module '../rules/rule.js' {
  interface Facts {
    lint?: LintComparison | null;
  }
}
