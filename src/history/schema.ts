// The shape of what the history file holds. Fields that it does not name are kept.
import * as v from 'valibot';
import { timeOf } from '../engine/model/checkpoint.js';

const DETAIL_KEY = /^[0-9a-f]{32}$/;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const figure = v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), null);

/** Another tool may use one of our names for something else; such a field is then not ours to read. */
function ours<Schema extends v.GenericSchema>(
  schema: Schema,
): v.OptionalSchema<v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined>, undefined> {
  return v.optional(v.fallback(v.optional(schema), undefined));
}

const placement = {
  timestamp: v.pipe(
    v.string(),
    v.check((timestamp) => !Number.isNaN(timeOf({ timestamp })), 'Invalid date'),
    v.check(
      (timestamp) => !/^\s*\d\d?[./-]/.test(timestamp),
      'Day and month are ambiguous: write it as 2025-11-09T10:30:00',
    ),
  ),
  name: ours(v.string()),
  branch: ours(v.string()),
  commit: ours(v.string()),
  run: ours(v.looseObject({ id: count, attempt: count })),
  pull_request: ours(count),
};

export const EntrySchema = v.looseObject({
  id: ours(v.string()),
  ...placement,
  response_count: v.nullish(count, null),
  test_pass_rate: figure,
  coverage: figure,
  dirty: ours(v.boolean()),
  tree: ours(v.string()),
  partial: ours(v.boolean()),
  conversation: ours(v.string()),
  tests: ours(v.looseObject({ passed: count, failed: count, skipped: count })),
  coverage_counts: ours(
    v.looseObject({
      covered: count,
      total: count,
      unit: v.picklist(['lines', 'statements', 'lines+branches']),
    }),
  ),
  checks: ours(v.record(v.string(), v.picklist(['pass', 'fail', 'skip']))),
  metrics: ours(v.record(v.string(), v.pipe(v.number(), v.finite()))),
  lint: ours(v.looseObject({ total: count })),
  duration: ours(v.pipe(v.number(), v.minValue(0))),
  exit_code: ours(v.number()),
  follows: ours(v.string()),
  backfilled: ours(v.boolean()),
  unjudged: ours(v.string()),
  baseline: ours(v.string()),
  errors: ours(v.array(v.string())),
  findings: ours(v.array(v.string())),
  summaries: ours(
    v.array(
      v.looseObject({
        key: v.string(),
        level: v.string(),
        inherited: v.optional(v.boolean()),
        project: v.optional(v.string()),
        names: v.optional(v.array(v.string())),
        count: v.optional(count),
      }),
    ),
  ),
  projects: ours(v.array(v.string())),
  part_of: ours(v.string()),
  carried: ours(v.boolean()),
  broken: ours(v.array(v.string())),
  newly_broken: ours(count),
  failing: ours(v.array(v.string())),
  flaky: ours(v.array(v.string())),
  detail: ours(v.pipe(v.string(), v.regex(DETAIL_KEY))),
});

export const MarkSchema = v.looseObject({
  id: v.string(),
  kind: v.picklist(['accept', 'reset']),
  ...placement,
  checkpoint: v.optional(v.string()),
  reason: v.optional(v.string()),
});
