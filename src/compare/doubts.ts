// Checks that a result is the work's doing and not the copy's. Each check refuses, or gives notices.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { causeOf, Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import { hasBuild } from '../engine/model/plan.js';
import { withoutBuild } from '../measuring/scratch/explain.js';
import { destroyed, installedElsewhere, isInterpreted, sourceLike } from '../measuring/scratch/uses-copy.js';
import { areAlike, withoutNoise } from './noise.js';
import type { Outcome, Sides } from './sides.js';

/** For sides that gave the same, with the copy at the work. Source that cannot be parsed must change the result. */
export async function doubtsOfSame(sides: Sides, work: Outcome): Promise<string[]> {
  const { copy, job } = sides;
  const { carried, outside } = job.named;
  const isProduct = (path: string): boolean => !carried.includes(path) && existsSync(join(copy.root, path));
  const source = job.changed.filter((path) => ecosystemOf(path) && isProduct(path));
  if (source.length === 0 || work.exitCode !== 0) return [];
  const installed = source.some(isInterpreted) ? await installedElsewhere(copy) : undefined;
  // A build fails on such source whether or not the command uses what it makes.
  if (hasBuild(copy.plan) && !installed)
    return outside.map(
      (script) =>
        `${script} lies outside the project. If it finds the project other than by a path in its own text, both sides ran today's code.`,
    );
  const needs = (paths: string[]): Promise<boolean> =>
    sides.run({ overlay: destroyed(paths) }).then(
      (outcome) => !areAlike(outcome, work),
      (error: unknown) => Boolean(causeOf(error)),
    );
  if (await needs(source)) return [];

  const ignored = carried.filter((path) => !job.changed.includes(path) && ecosystemOf(path));
  const suspicion =
    installed ??
    (ignored.length > 0 ? withoutBuild(ignored) : undefined) ??
    (outside.length > 0
      ? `Put ${someOf(outside)} into the project, and have it import the project by a relative path.`
      : undefined);
  if (suspicion && !(await needs([...source, ...(await sourceLike(source, copy)).filter(isProduct)])))
    throw new Refusal(
      `The command gives the same even when the copy's source is destroyed, so it did not run each side's code. ${suspicion}`,
    );
  return [
    `The command loads none of the changed source (${someOf(source)}), so this says nothing about the change. It may be using an installed or built copy of the project.`,
  ];
}

/** For sides that differ, with the copy at the base, which gave `base` and then `again`. */
export async function doubtsOfDifferent(sides: Sides, base: Outcome, again: Outcome): Promise<string[]> {
  const { copy, job, lackedAtBase, unbuilt, whyNotInstalled } = sides;
  const hasFailed = base.exitCode !== 0;
  if (hasFailed && whyNotInstalled)
    throw new Refusal(`The command fails at the base, which has today's packages. ${whyNotInstalled}`);
  const lacks = (paths: string[]): Refusal =>
    new Refusal(
      `The command needs ${someOf(paths)}, which the base lacks. ${
        hasBuild(copy.plan)
          ? 'The "build" of .quality-ratchet.json does not make it there.'
          : withoutBuild(paths)
      } If it holds your own scripts or inputs, put those where git does not ignore them, and name them in the command.`,
    );
  const isInOutput = (path: string): boolean => (base.stdout + base.stderr).includes(posix.basename(path));
  if (hasFailed && unbuilt.some(isInOutput)) throw lacks(unbuilt);
  if (lackedAtBase.length > 0) {
    const lent = await sides.run({ borrowed: lackedAtBase });
    if (!areAlike(base, await withoutNoise(lent, base, again))) throw lacks(lackedAtBase);
  }

  // An import leaves out a file's extension.
  const isMentioned = (path: string): boolean =>
    base.stderr.split(/[^\w-]+/).includes(posix.basename(path).split('.')[0] || posix.basename(path));
  const absent = job.changed.filter((path) => !existsSync(join(copy.root, path)) && isMentioned(path));
  return hasFailed && absent.length > 0
    ? [
        `The base may fail only because it has no ${someOf(absent)}. If that is a helper or an input of your script, add its path to the command as an argument.`,
      ]
    : [];
}
