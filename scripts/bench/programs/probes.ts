// The probes alone, on a project whose tests have already run. Like Stryker, they are told what changed.
import { json } from 'node:stream/consumers';
import type { ProbeJob } from '../../../src/probes/job.js';
import { runProbes } from '../../../src/probes/run.js';

const job = (await json(process.stdin)) as Omit<ProbeJob, 'base' | 'settings' | 'budget'>;
let damaged = 0;
const results = await runProbes({
  ...job,
  base: 'HEAD',
  settings: { rules: {} },
  budget: 600,
  onProgress: (line) => (damaged += Number(line.startsWith('Damaging'))),
});
console.log(JSON.stringify({ ...results, damaged }));
