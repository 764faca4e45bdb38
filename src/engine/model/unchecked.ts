import type { RuleId } from './settings.js';

/** Something that a rule needed and did not get. Each becomes a `not-checked` finding. */
export interface Unchecked {
  rule: RuleId;
  /** A sentence that names the cause and, where there is one, the cure. May hold users' text. */
  cause: string;
  file?: string;
}
