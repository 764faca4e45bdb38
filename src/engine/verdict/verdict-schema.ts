// The public result, spelled as it is in JSON. It holds all that rendering needs. The types in verdict.ts are
// inferred from this, so only code that reads a verdict from outside has to load it.
// What the first release did not write is optional.
import * as v from 'valibot';
import { CHANGE_STATES } from '../model/change.js';
import { timeOf } from '../model/checkpoint.js';
import { LEVELS, RULE_IDS, STATUSES } from '../model/settings.js';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite());
const percent = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100)));
const commit = v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{4,64}$/)));
const texts = v.array(v.string());

/** One test, check or place that a finding is about. All of it is users' text. */
export const EvidenceSchema = v.object({
  label: v.string(),
  message: v.optional(v.string()),
  expected: v.optional(v.string()),
  actual: v.optional(v.string()),
  file: v.optional(v.string()),
  line: v.optional(count),
  end_line: v.optional(count),
  /** Where a test's failure was thrown in the code under test. */
  source: v.optional(v.object({ file: v.string(), line: count })),
  /** How many more tests failed in this way and are left out of `evidence`. */
  more_alike: v.optional(count),
});

export const FindingSchema = v.object({
  rule: v.picklist(RULE_IDS),
  /** The rule, and what it is about where a rule can fire more than once, such as `drop:coverage`. */
  key: v.optional(v.string()),
  /** The one of `projects` that it was found in. */
  project: v.optional(v.string()),
  level: v.picklist(LEVELS),
  /** Already wrong before this work: shown, but leaves the status alone. */
  inherited: v.boolean(),
  /** An error that a person accepted, now a warning. */
  accepted: v.optional(v.boolean()),
  /** What got worse, against what. Holds no users' text but a metric's name and unit. */
  message: v.string(),
  /** What to do next. Never says how to accept, since an agent may read it. */
  advice: v.string(),
  /** Every test concerned. */
  tests: texts,
  /** Some of `evidence_count`, with each way of failing among them. */
  evidence: v.array(EvidenceSchema),
  evidence_count: count,
});

/** A checkpoint's figures. */
export const FiguresSchema = v.object({
  timestamp: v.pipe(
    v.string(),
    v.check((timestamp) => !Number.isNaN(timeOf({ timestamp })), 'Invalid date'),
  ),
  commit,
  coverage: percent,
  coverage_unit: v.nullable(v.picklist(['lines', 'statements', 'lines+branches'])),
  test_pass_rate: percent,
  tests: v.nullable(v.object({ passed: count, failed: count, skipped: count })),
  /** `added` and `fixed` are against the baseline, so only `current` has them. */
  lint: v.optional(v.object({ total: count, added: v.optional(count), fixed: v.optional(count) })),
  /** The sum of the tests' durations, in milliseconds. */
  duration: v.optional(amount),
  metrics: v.optional(v.record(v.string(), amount)),
});

export const ProjectSchema = v.object({
  name: v.string(),
  status: v.picklist(STATUSES),
  /** Not touched and not measured: `current` repeats its last checkpoint. */
  carried: v.boolean(),
  change: v.optional(v.picklist(['new', 'deleted'])),
  current: v.nullable(FiguresSchema),
  baseline: v.nullable(FiguresSchema),
});

export const ChangeSchema = v.object({
  file: v.string(),
  line: count,
  name: v.string(),
  state: v.picklist(CHANGE_STATES),
  /** Tests that fail when it is damaged or undone. Others may too. */
  tests: texts,
  /** Why it has that state, unless it is `tested`. Holds users' text. */
  reason: v.optional(v.string()),
});

export const VerdictSchema = v.object({
  status: v.picklist(STATUSES),
  name: v.string(),
  findings: v.array(FindingSchema),
  recommendations: texts,
  /** What the person should know about how this was read and judged. May hold users' text. */
  notices: texts,
  /** `null` only for an empty history. */
  current: v.nullable(
    v.object({
      ...FiguresSchema.entries,
      patch_coverage: percent,
      response_count: v.nullable(count),
      partial: v.boolean(),
      checks: v.record(v.string(), v.picklist(['pass', 'fail', 'skip'])),
    }),
  ),
  /** `distance`: commits from the baseline to a pull request's base; `null` when it is some unknown number. */
  baseline: v.nullable(v.object({ ...FiguresSchema.entries, distance: v.nullable(count) })),
  patch: v.nullable(
    v.object({
      covered: count,
      total: count,
      uncovered: v.array(v.object({ file: v.string(), ranges: v.array(v.tuple([count, count])) })),
      /** Changed source files that the coverage report leaves out. */
      unmeasured: v.optional(texts),
    }),
  ),
  /** Each changed function, and each other changed piece of source or data. */
  changes: v.optional(v.array(ChangeSchema)),
  /** The work's new and edited tests that fail on the old code. Absent where the probes did not find out. */
  failing_before: v.optional(texts),
  /** Those that only do not load there, as they use a name that the work adds. */
  not_loading_before: v.optional(texts),
  /** Tests that failed at the baseline and pass now. */
  fixed_tests: texts,
  /** Tests that failed at the baseline and still do. */
  inherited_tests: texts,
  /** The best of each measure since the series' start, by the measure's id. */
  peak: v.record(v.string(), v.nullable(amount)),
  /** The end of the series, oldest first, with each measure's value by its id. */
  trend: v.array(v.objectWithRest({ commit }, v.nullable(amount))),
  /** Which way is better for each of `current.metrics`, and its unit, where the configuration says. */
  metric_settings: v.optional(
    v.record(
      v.string(),
      v.object({ better: v.optional(v.picklist(['lower', 'higher'])), unit: v.optional(v.string()) }),
    ),
  ),
  /** In a monorepo. The status above is the worst of theirs, and the figures pool their counts. */
  projects: v.optional(v.array(ProjectSchema)),
});
