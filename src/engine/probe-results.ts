import type { Unchecked } from './unchecked.js';

/** What the experiments on a change showed. It is stored with the detail, so `check` runs nothing. */
export interface ProbeResults {
  unchecked: Unchecked[];
}
