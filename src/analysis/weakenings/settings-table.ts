import { disabledSteps } from './ci-steps.js';
import { excludedTests } from './excluded-tests.js';
import type { WeakeningFinder } from './finder.js';
import { ignoredFailures } from './ignored-failures.js';
import { loosenedTools } from './loosened-tools.js';
import { loosenedConfig } from './ratchet-config.js';
import { editedHistory } from './ratchet-history.js';
import { loosenedStep, removedCommands } from './ratchet-step.js';
import { loweredThresholds } from './thresholds.js';

/** The finders that read configuration, CI files and scripts. */
export const IN_SETTINGS: WeakeningFinder[] = [
  loosenedConfig,
  editedHistory,
  loosenedStep,
  removedCommands,
  loweredThresholds,
  excludedTests,
  loosenedTools,
  disabledSteps,
  ignoredFailures,
];
