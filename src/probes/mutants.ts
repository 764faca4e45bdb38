// Damages each changed function, and sees whether a test notices.
import {
  changedFunctions,
  mutate,
  type ChangedFunction,
  type Mutant,
} from '../analysis/changed-functions.js';
import { languageOf } from '../analysis/languages/table.js';
import { groupBy } from '../base/group.js';
import { LINE_HIT } from '../engine/model/results.js';
import type { Overlay } from '../measuring/scratch/copy.js';
import { NOT_IMPORTED } from '../measuring/scratch/uses-copy.js';
import { joined, type Lab, type Probe, type Selection } from './lab.js';
import { nearTestFinder } from './near-tests.js';
import { isInProject, type ProbeEvidence, type ProbeJob } from './probe.js';
import { usesTheCopy } from './proof.js';

/** A function that no test has yet been seen to check. */
interface Suspect {
  changed: ChangedFunction;
  near: Selection;
  /** By the coverage of the run outside the copy. */
  neverRun: boolean;
  /** The mutants that compile and that the near tests missed, strongest first. */
  missed: Mutant[];
}

export const mutants: Probe<ChangedFunction> = {
  rule: 'change-unchecked',
  subjects: functionsToDamage,
  run: tryMutants,
  withoutSandbox: (changed, job) => (isNeverRun(changed, job) ? untested(changed, true) : undefined),
};

/** Those that this project's tests could check: a script in another language is not theirs to. */
async function functionsToDamage(job: ProbeJob): Promise<ChangedFunction[]> {
  const { tests, coverage } = job.current;
  const tested = [
    ...(tests ?? []).flatMap(({ file }) => file ?? []),
    ...(coverage?.files ?? []).map(({ path }) => path),
  ];
  const languages = new Set<unknown>(tested.flatMap((path) => languageOf(path) ?? []));
  return (await changedFunctions(job.diff)).filter(
    ({ file }) => isInProject(job, file) && (languages.size === 0 || languages.has(languageOf(file))),
  );
}

function untested(changed: ChangedFunction, neverRun: boolean, damage?: string): ProbeEvidence {
  const { file, name, line } = changed;
  return { file, settles: changed, untestedFunctions: [{ file, name, line, neverRun, damage }] };
}

async function* tryMutants(lab: Lab, functions: ChangedFunction[]): AsyncIterable<ProbeEvidence> {
  const { job, provenFiles } = lab;
  const nearTestsOf = nearTestFinder(lab);
  const suspects = new Set<Suspect>(
    functions.map((changed) => ({
      changed,
      near: nearTestsOf(changed),
      neverRun: isNeverRun(changed, job),
      missed: [],
    })),
  );
  const close = (suspect: Suspect, cause?: string): ProbeEvidence => {
    const { file } = suspect.changed;
    suspects.delete(suspect);
    return {
      file,
      settles: suspect.changed,
      unchecked: cause ? [{ rule: 'change-unchecked', cause, file }] : [],
    };
  };
  const acquit = (suspect: Suspect): ProbeEvidence => {
    provenFiles.add(suspect.changed.file);
    return close(suspect);
  };

  // One control for them all.
  const run = [...suspects].filter(({ neverRun }) => !neverRun);
  if (run.length > 0) await lab.control(joined(run.map(({ near }) => near)));
  for (const [index, suspect] of run.entries()) {
    job.onProgress?.(
      `Damaging ${suspect.changed.name} in ${suspect.changed.file} (${index + 1} of ${run.length})`,
    );
    if (await isNoticedNearby(lab, suspect)) yield acquit(suspect);
    else if (suspect.missed.length === 0)
      yield close(suspect, `No damage to ${suspect.changed.name} compiles.`);
  }

  // Coverage misses other processes and Go's other packages, and the near tests are a guess. So all tests get a say.
  for (const suspect of suspects) if (suspect.neverRun) suspect.missed = suspect.changed.mutants.slice(0, 1);
  for (let round = 0; round < 3; round++) {
    const waiting = [...suspects].filter((suspect) => suspect.missed[round] && !metAllTests(suspect, job));
    if (waiting.length > 0) job.onProgress?.('Running all tests on the damage that went unnoticed');
    for (const suspect of await noticedByAnyTest(lab, waiting, round)) yield acquit(suspect);
  }

  for (const suspect of suspects) {
    const { changed, near, neverRun, missed } = suspect;
    const control = await lab.control('all');
    if (!(await usesTheCopy(lab, changed.file, near))) yield close(suspect, NOT_IMPORTED);
    else if (control.failingOnlyHere.length > 0 && !neverRun)
      yield close(suspect, lab.whyUnfaithful(control));
    else yield untested(changed, neverRun, missed[0]?.description ?? 'damaging it');
  }
}

function isNeverRun({ file, lines }: ChangedFunction, { current: { coverage } }: ProbeJob): boolean {
  const hits = coverage?.files.find(({ path }) => path === file)?.hits;
  const measured = lines.filter((line) => hits?.[line]);
  return measured.length > 0 && measured.every((line) => hits?.[line] !== LINE_HIT);
}

function metAllTests({ near, neverRun }: Suspect, { current: { tests } }: ProbeJob): boolean {
  return (
    !neverRun &&
    (near === 'all' || (tests ?? []).every(({ file }) => file !== undefined && near.includes(file)))
  );
}

async function isNoticedNearby(lab: Lab, suspect: Suspect): Promise<boolean> {
  const { changed, near, missed } = suspect;
  for (const mutant of changed.mutants) {
    const reaction = await lab.reactionTo(damageOf(lab.job, [{ ...mutant, file: changed.file }]), near);
    if (reaction === 'noticed') return true;
    if (reaction === 'unnoticed') missed.push(mutant);
  }
  return false;
}

/** All are damaged at once, as most will again go unnoticed. Only a run that fails is split in two. */
async function noticedByAnyTest(lab: Lab, suspects: Suspect[], round: number): Promise<Suspect[]> {
  const mutants = suspects.flatMap(({ changed: { file }, missed }) =>
    missed.slice(round, round + 1).map((mutant) => ({ ...mutant, file })),
  );
  if (mutants.length === 0) return [];
  const reaction = overlap(mutants) ? null : await lab.reactionTo(damageOf(lab.job, mutants), 'all');
  if (reaction === 'unnoticed') return [];
  if (suspects.length === 1) return reaction === 'noticed' ? suspects : [];
  const half = Math.ceil(suspects.length / 2);
  return [
    ...(await noticedByAnyTest(lab, suspects.slice(0, half), round)),
    ...(await noticedByAnyTest(lab, suspects.slice(half), round)),
  ];
}

type PlacedMutant = Mutant & { file: string };

/** As those of a function and of one inside it do. */
function overlap(mutants: PlacedMutant[]): boolean {
  return mutants.some((a, index) =>
    mutants.slice(0, index).some((b) => a.file === b.file && a.from <= b.to && b.from <= a.to),
  );
}

function damageOf({ diff }: ProbeJob, mutants: PlacedMutant[]): Overlay {
  const textOf = (file: string): string =>
    diff.files.find(({ after }) => after?.path === file)?.after?.text ?? '';
  return Object.fromEntries(
    Array.from(
      groupBy(mutants, ({ file }) => file),
      ([file, own]) => [file, mutate(textOf(file), own)],
    ),
  );
}
