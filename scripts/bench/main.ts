// Measures the bundled CLI against its targets. Usage: npm run bench [-- [--rounds N] SCENARIO...]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Scenario } from './measure.js';
import { runScenario } from './run.js';
import { actionLarge, actionProjects, actionSmall } from './scenarios/action.js';
import { flaskApplication, reactApplication } from './scenarios/application.js';
import { backfill } from './scenarios/backfill.js';
import { hook, hookBreak, hookGood } from './scenarios/hook.js';
import { junit } from './scenarios/junit.js';
import { lcov } from './scenarios/lcov.js';
import { lint, lintScaling } from './scenarios/lint.js';
import { output } from './scenarios/output.js';
import { probes, sandbox } from './scenarios/probes.js';
import { record } from './scenarios/record.js';
import { junitScaling, lcovScaling } from './scenarios/scaling.js';
import { startUp } from './scenarios/start-up.js';

const SCENARIOS: Record<string, Scenario> = {
  junit,
  lcov,
  'start-up': startUp,
  'junit-scaling': junitScaling,
  'lcov-scaling': lcovScaling,
  output,
  lint,
  'lint-scaling': lintScaling,
  record,
  hook,
  'hook-break': hookBreak,
  'hook-good': hookGood,
  backfill,
  probes,
  sandbox,
  'react-app': reactApplication,
  'flask-app': flaskApplication,
  'action-small': actionSmall,
  'action-large': actionLarge,
  'action-projects': actionProjects,
};

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in SCENARIOS));
if (unknown)
  throw new Error(`No scenario is called ${unknown}. There are: ${Object.keys(SCENARIOS).join(', ')}.`);

console.log(
  `Node ${process.version} on ${cpus().length} x ${cpus()[0].model}. Medians of CPU, its ratio, and peak memory.`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(SCENARIOS))
  await runScenario(SCENARIOS[name], values.rounds ? Number(values.rounds) : undefined);
