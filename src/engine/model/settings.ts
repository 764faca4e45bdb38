export const RULE_IDS = [
  'report-missing',
  'check-broken',
  'test-broken',
  'test-skipped',
  'tests-removed',
  'still-broken',
  'lint-added',
  'metric-worse',
  'drop',
  'trend',
  'patch-coverage',
  'new-test-failing',
  'gate-weakened',
  'expectation-changed',
  'change-unchecked',
  'answer-hard-coded',
  'lint-worse',
  'test-slower',
  'coverage-lost',
  'drift',
  'detail-missing',
  'unit-changed',
  'flaky',
  'long-conversation',
  'not-checked',
] as const;

export type RuleId = (typeof RULE_IDS)[number];

export const LEVELS = ['error', 'warning', 'note'] as const;

export type Level = (typeof LEVELS)[number];

/** The worst first. */
export const STATUSES = ['degraded', 'unjudged', 'no-baseline', 'warning', 'ok'] as const;

/** How a named number is judged and shown. */
export interface MetricSettings {
  better?: 'lower' | 'higher';
  /** An amount, or a percentage such as "5%". */
  tolerance?: number | string;
  unit?: string;
}

export interface Settings {
  threshold: number;
  warnThreshold: number;
  window: number;
  maxResponses: number;
  minPatchCoverage?: number;
  metrics?: Record<string, MetricSettings>;
  rules: Partial<Record<RuleId, Level | 'off'>>;
}

/** In seconds. */
export const DEFAULT_VERIFY_BUDGET = 120;

export const DEFAULT_SETTINGS: Settings = {
  threshold: 10,
  warnThreshold: 2,
  window: 3,
  maxResponses: 20,
  rules: {},
};
