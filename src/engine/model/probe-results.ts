import type { TestResult } from './results.js';
import type { Unchecked } from './unchecked.js';

/** A changed function whose damage no test noticed. */
export interface UntestedFunction {
  file: string;
  name: string;
  line: number;
  /** One damage that went unnoticed, such as "emptying its body". Absent where only coverage could tell. */
  damage?: string;
  /** No test runs its changed lines. */
  neverRun: boolean;
}

/** What the experiments on a change showed. It is stored with the detail, so `check` runs nothing. */
export interface ProbeResults {
  /** Edited or dropped tests, as their old versions failed on the new code. */
  oldTestsFailing: TestResult[];
  /** Old tests and test files that name something which the new code no longer has. */
  oldTestsNotLoading: TestResult[];
  untestedFunctions: UntestedFunction[];
  unchecked: Unchecked[];
}

export function joinProbeResults(...all: (Partial<ProbeResults> | undefined)[]): ProbeResults {
  return {
    oldTestsFailing: all.flatMap((each) => each?.oldTestsFailing ?? []),
    oldTestsNotLoading: all.flatMap((each) => each?.oldTestsNotLoading ?? []),
    untestedFunctions: all.flatMap((each) => each?.untestedFunctions ?? []),
    unchecked: all.flatMap((each) => each?.unchecked ?? []),
  };
}
