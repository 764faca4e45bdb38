export const RULE_IDS = [
  'report-missing',
  'check-broken',
  'test-broken',
  'test-skipped',
  'tests-removed',
  'drop',
  'trend',
  'patch-coverage',
  'new-test-failing',
  'gate-weakened',
  'coverage-lost',
  'drift',
  'detail-missing',
  'unit-changed',
  'flaky',
  'long-conversation',
] as const;

export type RuleId = (typeof RULE_IDS)[number];

export const LEVELS = ['error', 'warning', 'note'] as const;

export type Level = (typeof LEVELS)[number];

export interface Settings {
  threshold: number;
  warnThreshold: number;
  window: number;
  maxResponses: number;
  minPatchCoverage?: number;
  rules: Partial<Record<RuleId, Level | 'off'>>;
}

export const DEFAULT_SETTINGS: Settings = {
  threshold: 10,
  warnThreshold: 2,
  window: 3,
  maxResponses: 20,
  rules: {},
};
