// Damages or undoes each piece of the change, and sees whether a test notices.
import { posix } from 'node:path';
import { languageOf } from '../analysis/languages/table.js';
import { MOST_MUTANTS, type Mutant } from '../analysis/mutants.js';
import { isLoaded, mutantsThatRun, runsByCoverage } from '../analysis/pieces/entries.js';
import { isScript, piecesOf, type NamedPiece } from '../analysis/pieces/pieces.js';
import { groupBy } from '../base/group.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import type { Observation } from '../engine/model/probe-results.js';
import { testId } from '../engine/model/results.js';
import { failuresIn } from '../engine/tests/failures.js';
import { NOT_IMPORTED } from '../measuring/scratch/uses-copy.js';
import { joined, type Lab, type Probe, type Selection } from './lab.js';
import { missingNameCheck } from './missing-names.js';
import { isInProject, type ProbeEvidence, type ProbeJob, type Subject } from './probe.js';
import { usesTheCopy } from './proof.js';
import type { Reaction } from './reactions.js';
import { reactionsAmong } from './together.js';
import { reactionsTo, type Trial } from './trials.js';
import { witnessFinder, type Witnesses } from './witnesses.js';

type Target = NamedPiece & Subject;

/** A piece that no test has yet been seen to check. */
interface Suspect {
  piece: Target;
  witnesses: Witnesses;
  /** By the coverage of the run outside the copy, if that tells. */
  isRun: boolean | undefined;
  /** No test is likelier to notice than another, so it is tried on them all. */
  isLongShot: boolean;
  /** The mutants that compile and that have gone unnoticed, strongest first. */
  missed: Mutant[];
}

const MOST_NAMED = 5;
const OTHER_LANGUAGE = 'No test that ran is written in its language.';

export const mutants: Probe<Target> = {
  rule: 'change-unchecked',
  subjects: piecesToDamage,
  run: tryMutants,
  unsettled: (piece, cause) => observed(piece, { outcome: 'unknown', cause }),
  withoutSandbox: (piece, { current }) =>
    runsByCoverage(piece, current.coverage) === false
      ? observed(piece, { outcome: 'unnoticed', isRun: false })
      : undefined,
};

async function piecesToDamage(job: ProbeJob): Promise<Target[]> {
  const { coverage } = job.current;
  const languages = new Set<unknown>(testedPaths(job).flatMap((path) => languageOf(path) ?? []));
  const targets: Target[] = [];
  for (const piece of await piecesOf(job.diff)) {
    const { file, id, kind, isMinor, isForOnePlatform } = piece;
    if (isScript(file) && !isLoaded(file, coverage) && !(await isImportedByTests(file, job))) continue;
    const target: Target = {
      ...piece,
      mutants: runsByCoverage(piece, coverage) ? mutantsThatRun(piece, coverage) : piece.mutants,
      question: id,
      isOptional: isMinor || isForOnePlatform || kind === 'deletion',
    };
    const language = languageOf(file);
    const cause = !isInProject(job, file)
      ? 'It lies outside the project whose tests ran.'
      : language && languages.size > 0 && !languages.has(language)
        ? OTHER_LANGUAGE
        : piece.mutants.length === 0
          ? (piece.unreadable ?? 'No way to damage or undo it is known.')
          : undefined;
    targets.push(cause ? { ...target, answer: observed(target, { outcome: 'unknown', cause }) } : target);
  }
  return targets;
}

function testedPaths({ current: { tests, coverage } }: ProbeJob): string[] {
  return [
    ...(tests ?? []).flatMap(({ file }) => file ?? []),
    ...(coverage?.files ?? []).map(({ path }) => path),
  ];
}

async function isImportedByTests(file: string, { diff }: ProbeJob): Promise<boolean> {
  const { name } = posix.parse(file);
  return ((await diff.testsNaming?.([name])) ?? []).some(({ path, text }) =>
    ecosystemOf(path)
      ?.importsIn?.(text ?? '')
      .some((module) => posix.basename(module) === name),
  );
}

function observed(
  piece: Target,
  found: Omit<Observation, 'id' | 'tests'> & { tests?: string[] },
): ProbeEvidence {
  return { file: piece.file, settles: piece, observations: [{ id: piece.id, tests: [], ...found }] };
}

async function* tryMutants(lab: Lab, pieces: Target[]): AsyncIterable<ProbeEvidence> {
  const { job } = lab;
  const witnessesOf = await witnessFinder(lab);
  const suspects = new Set(
    pieces.map((piece): Suspect => {
      const isRun = runsByCoverage(piece, job.current.coverage);
      const witnesses = witnessesOf(piece);
      const isUnseen = isRun === undefined && job.current.coverage !== null && witnesses.isNotImported;
      const isLongShot = isRun === false || isUnseen || piece.kind === 'data' || piece.lost !== undefined;
      return { piece, witnesses, isRun, isLongShot, missed: [] };
    }),
  );
  // All later runs take their limits from a control.
  const [likeliest] = [...suspects].sort((a, b) => Number(a.isLongShot) - Number(b.isLongShot));
  if (likeliest && lab.controls.length === 0) await lab.control(likeliest.witnesses.first);

  const namesWhatIsGone = missingNameCheck(job.diff);
  const settle = (suspect: Suspect, mutant: Mutant, reaction: Reaction): ProbeEvidence[] => {
    const { piece, missed } = suspect;
    if (reaction.kind === 'mends') {
      suspects.delete(suspect);
      return [
        observed(piece, {
          outcome: 'unknown',
          cause: `A test that this work breaks passes after ${mutant.description}.`,
        }),
      ];
    }
    if (reaction.kind === 'unnoticed' && !missed.includes(mutant)) missed.push(mutant);
    const by = reaction.by?.filter((test) => !mutant.mayNotFit || !namesWhatIsGone(test)) ?? [];
    if (reaction.kind !== 'noticed' || (mutant.mayNotFit && by.length === 0)) return [];
    lab.provenFiles.add(piece.file);
    suspects.delete(suspect);
    const tests = by.length > 0 ? by.map(testId) : (reaction.places ?? []);
    return [
      { ...observed(piece, { outcome: 'noticed', tests: tests.slice(0, MOST_NAMED) }), restsOn: by[0]?.file },
    ];
  };

  // 1. The likeliest tests. Every piece gets a try before any gets a second.
  const likely = (round: number): (Trial & { suspect: Suspect })[] =>
    [...suspects].flatMap((suspect) => {
      const mutant = suspect.isLongShot ? undefined : suspect.piece.mutants[round];
      return mutant ? { suspect, mutant, selection: suspect.witnesses.first } : [];
    });
  const trials = likely(0).map((trial, index, { length }) => {
    const { name, file } = trial.suspect.piece;
    return { ...trial, progress: `Damaging ${name} in ${file} (${index + 1} of ${length})` };
  });
  for await (const [{ suspect, mutant }, reaction] of reactionsTo(lab, trials))
    yield* settle(suspect, mutant, reaction);
  const tryTogether = async function* (
    all: (Trial & { suspect: Suspect })[],
    progress: string,
  ): AsyncIterable<ProbeEvidence> {
    if (all.length > 0) job.onProgress?.(progress);
    const together = all.map((trial) => ({ ...trial, mutants: [trial.mutant] }));
    for await (const [{ suspect, mutant }, reaction] of reactionsAmong(lab, together))
      yield* settle(suspect, mutant, reaction);
  };
  for (let round = 1; round < MOST_MUTANTS; round++)
    yield* tryTogether(likely(round), 'Damaging what went unnoticed in another way');

  // 2. Coverage misses other processes and, in Go, other packages. One run shows what really does not run.
  const isDoubted = ({ piece: { kind, lost }, isLongShot, isRun, witnesses }: Suspect): boolean =>
    isLongShot && !lost && (isRun === undefined || (!isRun && !witnesses.isCertain && kind !== 'statement'));
  await findOutWhatRuns(lab, [...suspects].filter(isDoubted));

  // 3. The other tests that run it. Any that could, as in another process, meet the strongest damage too.
  for (let round = 0; round < MOST_MUTANTS; round++) {
    const wider = [...suspects].flatMap((suspect) => {
      const { piece, witnesses, isLongShot, isRun, missed } = suspect;
      const mutant = (isLongShot ? piece.mutants : missed)[round];
      const selection = isLongShot
        ? witnesses.any
        : without(round === 0 ? witnesses.any : witnesses.all, witnesses.first, job);
      const isSettled =
        isRun === false &&
        (piece.kind !== 'statement' || witnesses.isCertain || witnesses.isNotImported || missed.length > 0);
      const hasHadItsTry = piece.isOptional === true && round > 0 && missed.length > 0;
      return mutant && selection.length > 0 && !isSettled && !hasHadItsTry
        ? { suspect, mutant, selection }
        : [];
    });
    yield* tryTogether(wider, 'Trying the damage that went unnoticed on more tests');
    // Weaker damage to what never runs would be wasted.
    if (round === 0)
      await findOutWhatRuns(
        lab,
        [...suspects].filter(({ isRun }) => isRun === undefined),
      );
  }
  for (const suspect of suspects) {
    const { piece, missed, isRun } = suspect;
    // Where the old code no longer fits, no test can have asked for it to go.
    if (missed.length > 0 || isRun === false || piece.lost) continue;
    suspects.delete(suspect);
    yield observed(piece, { outcome: 'unknown', cause: 'No damage to it compiles.' });
  }

  // 4. Silence means something only if the tests use the copy, and work there.
  const extensions = new Set(testedPaths(job).map((path) => posix.extname(path)));
  for (const { piece, witnesses, isRun, missed } of suspects) {
    // As a C extension is, on a machine where it was not built.
    const isForeign =
      piece.kind === 'text' && extensions.size > 0 && !extensions.has(posix.extname(piece.file));
    if (isForeign && !lab.provenFiles.has(piece.file)) {
      yield observed(piece, { outcome: 'unknown', cause: OTHER_LANGUAGE });
      continue;
    }
    if (isRun && breaksAny(job, witnesses.all)) {
      const cause = 'A test that this work breaks may be the one that would notice damage.';
      yield observed(piece, { outcome: 'unknown', cause });
      continue;
    }
    const cause = !(await usesTheCopy(lab, piece.file, witnesses))
      ? NOT_IMPORTED
      : isRun === false
        ? undefined
        : lab.doubt;
    const gap = { rule: 'change-unchecked' as const, cause: cause ?? '', file: piece.file };
    yield cause === undefined
      ? observed(piece, { outcome: 'unnoticed', isRun: isRun ?? true, damage: missed[0]?.description })
      : { ...observed(piece, { outcome: 'unknown', cause }), unchecked: piece.isOptional ? [] : [gap] };
  }
}

/** Puts in code that throws wherever a piece runs, and takes away a file of data. */
async function findOutWhatRuns(lab: Lab, suspects: Suspect[]): Promise<void> {
  // The pieces of one file may share their tripwire.
  const groups = groupBy(suspects, ({ piece }) => JSON.stringify(piece.tripwires ?? []));
  const trials = [...groups.values()].flatMap((group) => {
    const mutants = group[0]?.piece.tripwires ?? [];
    return mutants.length > 0
      ? { group, mutants, selection: joined(group.map(({ witnesses }) => witnesses.any)) }
      : [];
  });
  if (trials.length > 0) lab.job.onProgress?.('Checking which changes the tests run');
  for await (const [{ group }, { kind }] of reactionsAmong(lab, trials, { once: true })) {
    for (const suspect of group) {
      if (kind !== 'does-not-compile' || suspect.isRun === undefined) suspect.isRun = kind !== 'unnoticed';
      if (suspect.isRun) lab.provenFiles.add(suspect.piece.file);
    }
  }
}

function breaksAny({ baselineTests, current }: ProbeJob, among: Selection): boolean {
  const failures = failuresIn(current.tests);
  return (baselineTests ?? []).some((old) => {
    const now = old.outcome === 'passed' ? failures.get(testId(old)) : undefined;
    return now !== undefined && (among === 'all' || among.includes(now.file ?? ''));
  });
}

function without(selection: Selection, asked: Selection, { current: { tests } }: ProbeJob): Selection {
  if (asked === 'all') return [];
  if (selection !== 'all') return selection.filter((file) => !asked.includes(file));
  return (tests ?? []).every(({ file }) => file !== undefined && asked.includes(file)) ? [] : 'all';
}
