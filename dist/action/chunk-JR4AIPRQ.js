import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/settings.ts
var RULE_IDS = [
  "report-missing",
  "check-broken",
  "test-broken",
  "test-skipped",
  "tests-removed",
  "still-broken",
  "lint-added",
  "metric-worse",
  "drop",
  "trend",
  "patch-coverage",
  "new-test-failing",
  "gate-weakened",
  "expectation-changed",
  "change-unchecked",
  "answer-hard-coded",
  "lint-worse",
  "test-slower",
  "coverage-lost",
  "drift",
  "detail-missing",
  "unit-changed",
  "flaky",
  "long-conversation",
  "not-checked"
];
var LEVELS = ["error", "warning", "note"];
var DEFAULT_SETTINGS = {
  threshold: 10,
  warnThreshold: 2,
  window: 3,
  maxResponses: 20,
  rules: {}
};

export {
  RULE_IDS,
  LEVELS,
  DEFAULT_SETTINGS
};
