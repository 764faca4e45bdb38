// Tries many damages in one run, where most will go unnoticed. Only a run that fails is split.
import { apartFirst, withMutants, type Mutant } from '../analysis/mutants.js';
import { filesOf } from '../engine/tests/failures.js';
import { joined, type Lab, type Selection } from './lab.js';
import { search, type Reaction } from './reactions.js';

interface Trial {
  mutants: Mutant[];
  selection: Selection;
}

/** Gives each trial its own reaction. `only` takes the place of their selections. */
export async function* reactionsAmong<Own extends Trial>(
  lab: Lab,
  trials: Own[],
  { only, once }: { only?: Selection; once?: boolean } = {},
): AsyncIterable<[Own, Reaction]> {
  const [apart, later] = apartFirst(trials, ({ mutants }) => mutants);
  if (apart.length === 0) return;

  const selection = only ?? joined(apart.map((trial) => trial.selection));
  const reaction = await search(
    lab,
    withMutants(
      lab.job.diff,
      apart.flatMap(({ mutants }) => mutants),
    ),
    selection,
    once,
  );
  if (reaction.kind === 'unnoticed' || apart.length === 1) {
    for (const trial of apart) yield [trial, reaction];
    yield* reactionsAmong(lab, later, { only, once });
    return;
  }
  // The tests that failed tell quickly which of them they noticed, and then the others are tried together again.
  const failing = filesOf(reaction.by ?? []);
  const left = new Set(apart);
  if (
    failing?.length &&
    String(selection) !== String(failing) &&
    !lab.controls.some(({ isPlain }) => isPlain)
  ) {
    for await (const [trial, own] of reactionsAmong(lab, apart, { only: failing, once })) {
      if (own.kind === 'unnoticed') continue;
      left.delete(trial);
      yield [trial, own];
    }
  }
  const half = Math.ceil(apart.length / 2);
  const [first = [], second = []] =
    left.size < apart.length ? [[...left]] : [apart.slice(0, half), apart.slice(half)];
  yield* reactionsAmong(lab, first, { only, once });
  yield* reactionsAmong(lab, [...second, ...later], { only, once });
}
