import { answerHardCoded } from './answer-hard-coded.js';
import { changeUnchecked } from './change-unchecked.js';
import { checkBroken } from './check-broken.js';
import { coverageLost } from './coverage-lost.js';
import { detailMissing } from './detail-missing.js';
import { drift } from './drift.js';
import { drop } from './drop.js';
import { expectationChanged } from './expectation-changed.js';
import { flaky } from './flaky.js';
import { gateWeakened } from './gate-weakened.js';
import { lintAdded } from './lint-added.js';
import { lintWorse } from './lint-worse.js';
import { longConversation } from './long-conversation.js';
import { metricWorse } from './metric-worse.js';
import { newTestFailing } from './new-test-failing.js';
import { notChecked } from './not-checked.js';
import { patchCoverage } from './patch-coverage.js';
import { reportMissing } from './report-missing.js';
import type { Rule } from './rule.js';
import { stillBroken } from './still-broken.js';
import { testBroken } from './test-broken.js';
import { testSkipped } from './test-skipped.js';
import { testSlower } from './test-slower.js';
import { testsRemoved } from './tests-removed.js';
import { trend } from './trend.js';
import { unitChanged } from './unit-changed.js';

/** Findings of one level are listed in this order: causes before their effects. */
const JUDGING: Rule[] = [
  reportMissing,
  checkBroken,
  testBroken,
  testSkipped,
  testsRemoved,
  stillBroken,
  lintAdded,
  metricWorse,
  drop,
  trend,
  patchCoverage,
  newTestFailing,
  gateWeakened,
  expectationChanged,
  changeUnchecked,
  answerHardCoded,
  lintWorse,
  testSlower,
  coverageLost,
  drift,
  detailMissing,
  unitChanged,
  flaky,
  longConversation,
];

export const RULES: Rule[] = [...JUDGING, notChecked(JUDGING)];
