// The probes alone, on a project whose tests have already run.
import { json } from 'node:stream/consumers';
import { readDiff } from '../../../src/git/diff.js';
import { snapshotTree } from '../../../src/git/snapshot.js';
import type { ProbeJob } from '../../../src/probes/job.js';
import { runProbes } from '../../../src/probes/run.js';

const measured = (await json(process.stdin)) as Pick<ProbeJob, 'site' | 'plan' | 'current' | 'baselineTests'>;
const tree = await snapshotTree(measured.site.root, { skipLarge: true });
let damaged = 0;
const results = await runProbes({
  ...measured,
  tree,
  diff: await readDiff(measured.site.root, 'HEAD', tree),
  base: 'HEAD',
  settings: { rules: {} },
  budget: 600,
  onProgress: (line) => (damaged += Number(line.startsWith('Damaging'))),
});
console.log(JSON.stringify({ ...results, damaged }));
