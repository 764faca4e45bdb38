// Damages each changed function, and sees whether a test notices.
import { changedFunctions, type ChangedFunction } from '../analysis/changed-functions.js';
import { languageOf } from '../analysis/languages/table.js';
import { MOST_MUTANTS, overlap, withMutants, type Mutant } from '../analysis/mutants.js';
import { LINE_HIT } from '../engine/model/results.js';
import { filesOf } from '../engine/tests/failures.js';
import { NOT_IMPORTED } from '../measuring/scratch/uses-copy.js';
import { joined, type Lab, type Probe, type Selection } from './lab.js';
import { isInProject, type ProbeEvidence, type ProbeJob } from './probe.js';
import { usesTheCopy } from './proof.js';
import { search, type Reaction } from './reactions.js';
import { reactionsTo } from './trials.js';
import { witnessFinder, type Witnesses } from './witnesses.js';

/** A function that no test has yet been seen to check. */
interface Suspect {
  changed: ChangedFunction;
  witnesses: Witnesses;
  /** By the coverage of the run outside the copy. */
  neverRun: boolean;
  /** The mutants that compile and that its first witnesses missed, strongest first. */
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
  return (await changedFunctions(job.diff))
    .filter(({ file }) => isInProject(job, file) && (languages.size === 0 || languages.has(languageOf(file))))
    .map((changed) => ({ ...changed, question: questionOf(changed) }));
}

/** It holds no offset, so that an edit further up in the file leaves it the same. */
function questionOf({ line, mutants: all, code }: ChangedFunction): string {
  return JSON.stringify([
    code,
    all.map((mutant) => [mutant.line - line, mutant.description, mutant.replacement]),
  ]);
}

function untested(changed: ChangedFunction, neverRun: boolean, damage?: string): ProbeEvidence {
  const { file, name, line } = changed;
  return { file, settles: changed, untestedFunctions: [{ file, name, line, neverRun, damage }] };
}

async function* tryMutants(lab: Lab, functions: ChangedFunction[]): AsyncIterable<ProbeEvidence> {
  const { job, provenFiles } = lab;
  const witnessesOf = await witnessFinder(lab);
  const suspects = new Set<Suspect>(
    functions.map((changed) => ({
      changed,
      witnesses: witnessesOf(changed),
      neverRun: isNeverRun(changed, job),
      missed: [],
    })),
  );
  const doubt = (suspect: Suspect, cause: string): ProbeEvidence => {
    const { file } = suspect.changed;
    suspects.delete(suspect);
    return { file, settles: suspect.changed, unchecked: [{ rule: 'change-unchecked', cause, file }] };
  };
  const acquit = (suspect: Suspect, { by }: Reaction): ProbeEvidence => {
    const { file } = suspect.changed;
    provenFiles.add(file);
    suspects.delete(suspect);
    return { file, settles: suspect.changed, restsOn: by?.[0]?.file };
  };

  // 1. The likeliest tests. Every function gets a try before any gets a second.
  const run = [...suspects].filter(({ neverRun }) => !neverRun);
  // All later runs take their limits from a control.
  const [any] = suspects;
  if (any && run.length === 0) await lab.control(any.witnesses.first);
  for (let round = 0; round < MOST_MUTANTS; round++) {
    const waiting = run.filter((suspect) => suspects.has(suspect) && suspect.changed.mutants[round]);
    const trials = waiting.flatMap((suspect, index) => {
      const { name, file, mutants: all } = suspect.changed;
      const progress = `Damaging ${name} in ${file}${round > 0 ? ' in another way' : ''} (${index + 1} of ${waiting.length})`;
      return all
        .slice(round, round + 1)
        .map((mutant) => ({ suspect, mutant, selection: suspect.witnesses.first, progress }));
    });
    for await (const [{ suspect, mutant }, reaction] of reactionsTo(lab, trials)) {
      if (reaction.kind === 'noticed') yield acquit(suspect, reaction);
      else if (reaction.kind === 'unnoticed') suspect.missed.push(mutant);
    }
  }
  for (const suspect of run)
    if (suspects.has(suspect) && suspect.missed.length === 0)
      yield doubt(suspect, `No damage to ${suspect.changed.name} compiles.`);

  // 2. The other tests that run it. Coverage misses other processes, so the rest meet the strongest damage too.
  for (const suspect of suspects) if (suspect.neverRun) suspect.missed = suspect.changed.mutants.slice(0, 1);
  for (let round = 0; round < MOST_MUTANTS; round++) {
    const unasked = ({ witnesses, neverRun }: Suspect): Selection =>
      neverRun ? 'all' : without(round === 0 ? 'all' : witnesses.all, witnesses.first, job);
    const waiting = [...suspects].filter((suspect) => suspect.missed[round] && unasked(suspect).length > 0);
    if (waiting.length > 0) job.onProgress?.('Trying the damage that went unnoticed on more tests');
    for await (const [suspect, reaction] of noticedAmong(lab, waiting, { round, unasked }))
      yield acquit(suspect, reaction);
  }

  // 3. Silence means something only if the tests use the copy, and work there.
  for (const suspect of suspects) {
    const { changed, witnesses, neverRun, missed } = suspect;
    if (!(await usesTheCopy(lab, changed.file, witnesses.first))) yield doubt(suspect, NOT_IMPORTED);
    else if (lab.doubt && !neverRun) yield doubt(suspect, lab.doubt);
    else yield untested(changed, neverRun, missed[0]?.description ?? 'damaging it');
  }
}

function isNeverRun({ file, lines }: ChangedFunction, { current: { coverage } }: ProbeJob): boolean {
  const hits = coverage?.files.find(({ path }) => path === file)?.hits;
  const measured = lines.filter((line) => hits?.[line]);
  return measured.length > 0 && measured.every((line) => hits?.[line] !== LINE_HIT);
}

function without(selection: Selection, asked: Selection, { current: { tests } }: ProbeJob): Selection {
  if (asked === 'all') return [];
  if (selection !== 'all') return selection.filter((file) => !asked.includes(file));
  return (tests ?? []).every(({ file }) => file !== undefined && asked.includes(file)) ? [] : 'all';
}

/** All are damaged at once, as most will again go unnoticed. Only a run that fails is split in two. */
async function* noticedAmong(
  lab: Lab,
  suspects: Suspect[],
  trial: { round: number; unasked: (suspect: Suspect) => Selection },
): AsyncIterable<[Suspect, Reaction]> {
  const mutants = suspects.flatMap(({ missed }) => missed[trial.round] ?? []);
  const [first, second] = suspects;
  if (!first) return;
  const reaction = mutants.some((a, index) => mutants.slice(0, index).some((b) => overlap(a, b)))
    ? null
    : await search(lab, withMutants(lab.job.diff, mutants), joined(suspects.map(trial.unasked)));
  if (reaction?.kind === 'unnoticed') return;
  if (!second) {
    if (reaction?.kind === 'noticed') yield [first, reaction];
    return;
  }
  // The tests that failed tell quickly which of them they noticed, and then the others are tried together again.
  const failing = filesOf(reaction?.by ?? []);
  const left = new Set(suspects);
  if (failing?.length && joined(suspects.map(trial.unasked)).toString() !== failing.toString()) {
    for await (const found of noticedAmong(lab, suspects, { ...trial, unasked: () => failing })) {
      left.delete(found[0]);
      yield found;
    }
  }
  const half = Math.ceil(suspects.length / 2);
  const groups = left.size < suspects.length ? [[...left]] : [suspects.slice(0, half), suspects.slice(half)];
  for (const group of groups) yield* noticedAmong(lab, group, trial);
}
