import type { Checkpoint } from '../model/checkpoint.js';
import type { CoverageUnit, TestCounts } from '../model/results.js';
import type { RuleId } from '../model/settings.js';

/** The fields of a checkpoint that hold its figures. */
export type StoredFigures = Pick<
  Checkpoint,
  'coverage' | 'coverageCounts' | 'test_pass_rate' | 'tests' | 'lint' | 'duration' | 'metrics'
>;

/** A checkpoint, or the figures that a verdict gives of one. */
export type Measured = Omit<StoredFigures, 'tests'> & {
  tests?: TestCounts | null;
  coverage_unit?: CoverageUnit | null;
};

/** Values by the measure's id. */
export type Values = Record<string, number | null>;

/** One figure that is followed over time. */
export interface Measure {
  /** Its key in JSON, and the subject of findings about it. */
  id: string;
  /** Users' text for a named metric, as is `unit`. */
  label: string;
  /** `null` where neither way is held to be better, so that it has no peak. */
  better: 'higher' | 'lower' | null;
  unit: string;
  /** Listed even where it was never measured. */
  alwaysListed?: true;
  /** Set where `drop` and `trend` hold it to the threshold: how their sentences name it, and their advice. */
  gate?: { noun: string; advice: string };
  /** The rules that are about it, besides those whose subject is its id. */
  rules: RuleId[];
  valueOf: (point: Measured) => number | null;
  /** Values in different scales are not compared. One with no scale matches any. */
  scaleOf?: (point: Measured) => string | undefined;
  /** Whether `after` is as good as `before`, whatever their values say. */
  isAsGood?: (before: Measured, after: Measured) => boolean;
  /** A run with an error may have measured half a build, and sets no peak. */
  needsGoodRun?: true;
  /** Its fields for several projects taken as one. */
  pool: (parts: StoredFigures[]) => Partial<StoredFigures>;
  /** A value with its unit. */
  show: (value: number) => string;
  /** The size of a change, where it is written otherwise than a value. */
  showChange?: (size: number) => string;
  /** Words for a change for the better, where it is worth a word. */
  praise?: (size: number) => string;
}

/** The sum of what `amountOf` finds in the parts; `undefined` if it finds nothing. */
export function sumOf<Part>(parts: Part[], amountOf: (part: Part) => number | undefined): number | undefined {
  const amounts = parts.flatMap((part) => amountOf(part) ?? []);
  return amounts.length > 0 ? amounts.reduce((sum, amount) => sum + amount) : undefined;
}
