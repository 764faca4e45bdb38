// Runs the probes in one scratch copy, within the budget, and sorts their evidence by project.
import { groupBy } from '../base/group.js';
import { causeOf, Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import { onlyTests } from '../engine/model/plan.js';
import { joinProbeResults, type ProbeResults } from '../engine/model/probe-results.js';
import { snapshotTree } from '../git/snapshot.js';
import { NoSandbox } from '../measuring/scratch/copy.js';
import { LONGEST_TIMER_MS } from '../processes/watch-limits.js';
import { withBench } from './bench.js';
import { Lab, type Probe } from './lab.js';
import { Memory } from './memory.js';
import { mutants } from './mutants.js';
import { newTests } from './new-tests.js';
import { oldTests } from './old-tests.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';

const PROBES: Probe[] = [oldTests, newTests, mutants];

/** One probe's work: its subjects, those that are not settled yet, and its evidence so far. */
interface Inquiry {
  probe: Probe;
  subjects: Subject[];
  open: Set<Subject>;
  evidence: ProbeEvidence[];
}

/** By folder. Starts no process unless source changed. What it could not find out is in `unchecked`. */
export async function runProbes(job: ProbeJob): Promise<Map<string, ProbeResults>> {
  const inquiries: Inquiry[] = [];
  for (const probe of PROBES) {
    const subjects = (await probe.subjects(job)).filter(
      ({ file }) => job.projectOf(file).settings.rules[probe.rule] !== 'off',
    );
    const open = subjects.filter(({ answer }) => !answer);
    const evidence = subjects.flatMap(({ answer }) => answer ?? []);
    inquiries.push({ probe, subjects: open, open: new Set(open), evidence });
  }
  const pending = inquiries.filter(({ open }) => open.size > 0);
  if (pending.length > 0) await pursue(pending, job);
  const byProject = groupBy(
    inquiries.flatMap(({ evidence }) => evidence),
    ({ file }) => job.projectOf(file).folder,
  );
  return new Map(Array.from(byProject, ([folder, evidence]) => [folder, joinProbeResults(...evidence)]));
}

async function pursue(inquiries: Inquiry[], asked: ProbeJob): Promise<void> {
  const ms = Math.min(Math.ceil(asked.budget.seconds * 1000), LONGEST_TIMER_MS);
  const [budget, end] = [AbortSignal.timeout(Math.max(0, ms)), Date.now() + ms];
  const job = {
    ...asked,
    signal: AbortSignal.any([budget, ...(asked.signal ? [asked.signal] : [])]),
    onProgress: (line: string) =>
      asked.onProgress?.(`${line}, at most ${Math.max(0, Math.round((end - Date.now()) / 1000))} s left`),
  };
  const giveUp = (inquiry: Inquiry, error: unknown): void =>
    explainOpen(inquiry, job, budget.aborted && error === budget.reason ? undefined : error);

  let memory: Memory | undefined;
  try {
    if (onlyTests(job.plan).steps.length === 0) throw new Refusal('There is no command that runs the tests.');
    const tree = job.tree ?? (await snapshotTree(job.site.root, { skipLarge: true }));
    const known = (memory = await Memory.open({ ...job, tree }));
    for (const inquiry of inquiries) await recall(inquiry, known);
    const pending = inquiries.filter(({ open }) => open.size > 0);
    if (pending.length === 0) return;
    await withBench({ ...job, tree }, async (bench) => {
      const lab = new Lab(
        bench,
        { ...job, tree, deadline: end },
        inquiries.map(({ probe }) => probe.rule),
      );
      for (const inquiry of pending)
        await experiment(inquiry, lab, known).catch((error: unknown) => giveUp(inquiry, error));
    });
  } catch (error) {
    for (const inquiry of inquiries) giveUp(inquiry, error);
  }
  await memory?.save();
}

async function recall({ open, evidence }: Inquiry, memory: Memory): Promise<void> {
  for (const subject of open) {
    const known = await memory.recall(subject);
    if (!known) continue;
    evidence.push(...known);
    open.delete(subject);
  }
}

/** Evidence that settles no subject belongs to the next that is settled, at the latest when the probe ends. */
async function experiment({ probe, open, evidence }: Inquiry, lab: Lab, memory: Memory): Promise<void> {
  const unclaimed: ProbeEvidence[] = [];
  const settle = (subject: Subject): void => {
    memory.note(subject, unclaimed.splice(0));
    open.delete(subject);
  };
  for await (const found of probe.run(lab, [...open])) {
    evidence.push(found);
    unclaimed.push(found);
    if (found.settles) settle(found.settles);
  }
  open.forEach(settle);
}

/** Says why the subjects that are still open were not tried. Without an error, the budget ran out. */
function explainOpen({ probe, subjects, open, evidence }: Inquiry, job: ProbeJob, error: unknown): void {
  const refusal = error === undefined ? undefined : causeOf(error);
  for (const subject of error instanceof NoSandbox ? open : []) {
    const found = probe.withoutSandbox?.(subject, job);
    if (found) evidence.push(found);
    if (found) open.delete(subject);
  }
  const { seconds, cure = 'Raise it: "verify": { "budget": SECONDS }.' } = job.budget;
  const settled =
    open.size < subjects.length ? ` ${subjects.length - open.size} of ${subjects.length} were.` : '';
  for (const own of groupBy([...open], ({ file }) => job.projectOf(file).folder).values()) {
    const needed = own.filter(({ isOptional }) => !isOptional);
    const left = someOf([...new Set((needed.length > 0 ? needed : own).map(({ name }) => name))]);
    const cause =
      refusal ??
      `The budget of ${seconds} s ran out before ${left} had been tried in full.${settled} ${cure}`;
    evidence.push(...own.flatMap((subject) => probe.unsettled?.(subject, cause) ?? []));
    if (needed[0]) evidence.push({ file: needed[0].file, unchecked: [{ rule: probe.rule, cause }] });
  }
  open.clear();
}
