import type { LintEdits } from './edits.js';

declare module '../change.js' {
  interface Change {
    lint?: LintEdits;
  }
}
