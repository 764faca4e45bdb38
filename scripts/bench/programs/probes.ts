// The probes alone, on a project whose tests have already run. Like Stryker, they are told what changed.
import { json } from 'node:stream/consumers';
import type { ProbeJob } from '../../../src/probes/probe.js';
import { runProbes } from '../../../src/probes/run.js';

const job = (await json(process.stdin)) as Omit<ProbeJob, 'base' | 'projectOf' | 'budget'>;
let damaged = 0;
const results = await runProbes({
  ...job,
  base: 'HEAD',
  projectOf: () => ({ folder: '.', settings: { rules: {} } }),
  budget: { seconds: 600 },
  onProgress: (line) => (damaged += Number(line.startsWith('Damaging'))),
});
console.log(JSON.stringify({ ...results.get('.'), damaged }));
