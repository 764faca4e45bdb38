// Runs the probes in one scratch copy, within the budget, and sorts their evidence by project.
import { groupBy } from '../base/group.js';
import { causeOf, Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import { onlyTests } from '../engine/model/plan.js';
import { joinProbeResults, type ProbeResults } from '../engine/model/probe-results.js';
import { snapshotTree } from '../git/snapshot.js';
import { NoSandbox, withCopy } from '../measuring/scratch/copy.js';
import { LONGEST_TIMER_MS } from '../processes/launch.js';
import { Lab, type Probe } from './lab.js';
import { mutants } from './mutants.js';
import { oldTests } from './old-tests.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';

const PROBES: Probe[] = [oldTests, mutants];

/** By folder. Starts no process unless source changed. What it could not find out is in `unchecked`. */
export async function runProbes(job: ProbeJob): Promise<Map<string, ProbeResults>> {
  const results = new Map<string, ProbeResults>();
  const open = new Map<Probe, Set<Subject>>();
  for (const probe of PROBES) {
    const subjects = (await probe.subjects(job)).filter(
      ({ file }) => job.projectOf(file).settings.rules[probe.rule] !== 'off',
    );
    if (subjects.length > 0) open.set(probe, new Set(subjects));
  }
  if (open.size === 0) return results;

  const take = (probe: Probe, { file, settles, ...found }: ProbeEvidence): void => {
    const { folder } = job.projectOf(file);
    results.set(folder, joinProbeResults(results.get(folder), found));
    if (settles) open.get(probe)?.delete(settles);
  };
  const budget = AbortSignal.timeout(Math.min(Math.ceil(job.budget * 1000), LONGEST_TIMER_MS));
  const signal = AbortSignal.any([budget, ...(job.signal ? [job.signal] : [])]);

  /** Says why a probe's subjects that are still open were not tried. */
  const giveUp = (probe: Probe, error: unknown): void => {
    const refusal = budget.aborted && error === budget.reason ? undefined : causeOf(error);
    for (const subject of error instanceof NoSandbox ? (open.get(probe) ?? []) : []) {
      const evidence = probe.withoutSandbox?.(subject, job);
      if (evidence) take(probe, evidence);
    }
    for (const subjects of groupBy(
      [...(open.get(probe) ?? [])],
      ({ file }) => job.projectOf(file).folder,
    ).values()) {
      const left = someOf([...new Set(subjects.map(({ name }) => name))]);
      const cause =
        refusal ??
        `The budget of ${job.budget} s ran out before ${left} had been tried. Raise it: "verify": { "budget": SECONDS }.`;
      take(probe, { file: subjects[0]?.file ?? '', unchecked: [{ rule: probe.rule, cause }] });
    }
  };

  try {
    if (onlyTests(job.plan).steps.length === 0) throw new Refusal('There is no command that runs the tests.');
    const tree = job.tree ?? (await snapshotTree(job.site.root, { skipLarge: true }));
    await withCopy(job.site, { plan: job.plan, use: 'experiments', signal }, async (copy) => {
      await copy.moveTo(tree, { isWork: true });
      const lab = new Lab(
        copy,
        { ...job, tree, signal },
        Array.from(open.keys(), ({ rule }) => rule),
      );
      for (const [probe, subjects] of open) {
        try {
          for await (const evidence of probe.run(lab, [...subjects])) take(probe, evidence);
        } catch (error) {
          giveUp(probe, error);
        }
        open.delete(probe);
      }
    });
  } catch (error) {
    for (const probe of open.keys()) giveUp(probe, error);
  }
  return results;
}
