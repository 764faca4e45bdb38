import type { TestResult } from './results.js';
import type { Unchecked } from './unchecked.js';

/** What the experiments on one piece of a change showed. */
export interface Observation {
  /** The piece's. */
  id: string;
  outcome: 'noticed' | 'unnoticed' | 'unknown';
  /** The tests that noticed. */
  tests: string[];
  /** One damage that went unnoticed, such as "emptying its body". Absent where only coverage could tell. */
  damage?: string;
  isRun?: boolean;
  /** Why it is unknown. */
  cause?: string;
}

/** What the experiments on a change showed. It is stored with the detail, so `check` runs nothing. */
export interface ProbeResults {
  /** Edited or dropped tests, as their old versions failed on the new code. */
  oldTestsFailing: TestResult[];
  /** Old tests and test files that name something which the new code no longer has. */
  oldTestsNotLoading: TestResult[];
  /** The ids of the work's new and edited tests, by how they fared on the old code. Absent if that is not known. */
  newTests?: { failing: string[]; notLoading: string[] };
  /** Not stored: they become the change's entries. */
  observations?: Observation[];
  unchecked: Unchecked[];
}

export function joinProbeResults(...all: (Partial<ProbeResults> | undefined)[]): ProbeResults {
  const newTests = all.flatMap((each) => each?.newTests ?? []);
  return {
    oldTestsFailing: all.flatMap((each) => each?.oldTestsFailing ?? []),
    oldTestsNotLoading: all.flatMap((each) => each?.oldTestsNotLoading ?? []),
    newTests:
      newTests.length === 0
        ? undefined
        : {
            failing: newTests.flatMap(({ failing }) => failing),
            notLoading: newTests.flatMap(({ notLoading }) => notLoading),
          },
    observations: all.flatMap((each) => each?.observations ?? []),
    unchecked: all.flatMap((each) => each?.unchecked ?? []),
  };
}
