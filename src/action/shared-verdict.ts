// The verdict that a pull request's run uploads, for a run with a token that may comment. A fork can upload
// anything, so it is read as data alone: checked in full, and rendered afresh.
import * as v from 'valibot';
import { timeOf } from '../engine/checkpoint.js';
import { Refusal } from '../engine/refusal.js';
import { LEVELS, RULE_IDS } from '../engine/settings.js';
import { STATUSES, type Verdict } from '../engine/verdict.js';
import type { Files } from './stores/files.js';

export const MAX_VERDICT_BYTES = 8 * 2 ** 20;

const FILE = 'verdict.json';
// The comment shows far less. The report artifact has the verdict in full.
const MOST_ITEMS = 100;
const MOST_CHARACTERS = 1000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const percent = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100)));
const commit = v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{4,64}$/)));
const texts = v.array(v.string());

const figures = {
  timestamp: v.pipe(
    v.string(),
    v.check((timestamp) => !Number.isNaN(timeOf({ timestamp })), 'Invalid date'),
  ),
  commit,
  coverage: percent,
  coverage_unit: v.nullable(v.picklist(['lines', 'statements', 'lines+branches'])),
  test_pass_rate: percent,
  tests: v.nullable(v.object({ passed: count, failed: count, skipped: count })),
};
const point = { coverage: percent, test_pass_rate: percent, test_count: v.nullable(count) };

const EvidenceSchema = v.object({
  label: v.string(),
  message: v.optional(v.string()),
  file: v.optional(v.string()),
  line: v.optional(count),
  end_line: v.optional(count),
});

const FindingSchema = v.object({
  rule: v.picklist(RULE_IDS),
  level: v.picklist(LEVELS),
  inherited: v.boolean(),
  accepted: v.optional(v.boolean()),
  message: v.string(),
  advice: v.string(),
  tests: texts,
  evidence: v.array(EvidenceSchema),
  evidence_count: count,
});

const VerdictSchema = v.object({
  status: v.picklist(STATUSES),
  name: v.string(),
  findings: v.pipe(v.array(FindingSchema), v.maxLength(MOST_ITEMS)),
  recommendations: texts,
  notices: texts,
  current: v.nullable(
    v.object({
      ...figures,
      patch_coverage: percent,
      response_count: v.nullable(count),
      partial: v.boolean(),
      checks: v.record(v.string(), v.picklist(['pass', 'fail', 'skip'])),
    }),
  ),
  baseline: v.nullable(v.object({ ...figures, distance: v.nullable(count) })),
  patch: v.nullable(
    v.object({
      covered: count,
      total: count,
      uncovered: v.array(v.object({ file: v.string(), ranges: v.array(v.tuple([count, count])) })),
    }),
  ),
  fixed_tests: texts,
  inherited_tests: texts,
  peak: v.object(point),
  trend: v.pipe(v.array(v.object({ commit, ...point })), v.maxLength(MOST_ITEMS)),
});

const SharedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), pull_request: count, checkpoints: count, verdict: VerdictSchema }),
);

export interface SharedVerdict {
  /** Only ever chooses among the pull requests that GitHub says the run was for. */
  pull_request: number;
  checkpoints: number;
  verdict: Verdict;
}

export function encodeSharedVerdict({ verdict, ...rest }: SharedVerdict): Files {
  // Of a long list the comment needs the first few, and the length.
  const abridged = (names: string[]): string[] =>
    names.map((name, index) => (index < MOST_ITEMS ? name : ''));
  const shown: Verdict = {
    ...verdict,
    findings: verdict.findings.map((finding) => ({ ...finding, tests: finding.tests.slice(0, MOST_ITEMS) })),
    fixed_tests: abridged(verdict.fixed_tests),
    inherited_tests: abridged(verdict.inherited_tests),
  };
  const json = JSON.stringify({ version: 1, ...rest, verdict: shown }, (_, value: unknown) =>
    typeof value === 'string' ? value.slice(0, MOST_CHARACTERS) : value,
  );
  return new Map([[FILE, Buffer.from(json)]]);
}

export function decodeSharedVerdict(files: Files): SharedVerdict {
  const result = v.safeParse(SharedSchema, files.get(FILE)?.toString(), { abortEarly: true });
  if (result.success) return result.output;
  const where = v.getDotPath(result.issues[0]) ?? FILE;
  throw new Refusal(
    `The uploaded verdict is not valid at ${where}, so it was not posted. ` +
      'Check that both workflows use the same release of the action.',
  );
}
