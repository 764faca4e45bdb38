// Coverage thresholds that are lowered or removed.
import { dirname } from 'node:path/posix';
import type { Weakening } from '../../engine/model/change.js';
import { lineAfter, pathOf } from '../edits.js';
import type { FileEdit } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';
import { thresholdsIn, type Threshold } from './threshold-formats.js';

type Placed = Threshold & { edit: FileEdit };

const sameLimit = (a: Placed, b: Placed): boolean => a.measure === b.measure && a.scope === b.scope;

// Ways to find what a threshold became, surest first. It may have moved to another file or tool.
const SUCCESSION: ((old: Placed, now: Placed) => boolean)[] = [
  (old, now) => old.edit === now.edit && sameLimit(old, now) && old.value === now.value,
  (old, now) => old.edit === now.edit && sameLimit(old, now),
  (old, now) => sameLimit(old, now) && old.value === now.value,
  sameLimit,
  (old, now) => old.measure === now.measure && old.value === now.value,
];

export const loweredThresholds: WeakeningFinder = ({ edits, deleted }) => {
  const placed = (side: keyof FileEdit): Placed[] =>
    edits.flatMap((edit) =>
      edit[side] ? thresholdsIn(edit[side]).map((found) => ({ ...found, edit })) : [],
    );
  const current = placed('after');
  const unclaimed = new Set(current);
  const weakenings: Weakening[] = [];
  let orphans = placed('before');
  for (const succeeds of SUCCESSION) {
    orphans = orphans.filter((old) => {
      const now = [...unclaimed].find((candidate) => succeeds(old, candidate));
      if (!now) return true;
      unclaimed.delete(now);
      if (isLower(now.value, old.value))
        weakenings.push(at(now, `lowers ${now.label} from ${old.value} to ${now.value}`));
      return false;
    });
  }

  const removedPackages = edits.flatMap(({ before, after }) =>
    before && !after && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(before.path)
      ? dirname(before.path)
      : [],
  );
  for (const old of orphans) {
    const file = pathOf(old.edit);
    const stillHeld = current.some(
      (now) => (now.measure === '*' || sameLimit(old, now)) && !isLower(now.value, old.value),
    );
    const subjectGone =
      removedPackages.some((folder) => file.startsWith(`${folder}/`)) ||
      (old.scope !== '' && deleted().paths.some((path) => path.includes(`${old.scope}.`)));
    if (stillHeld || subjectGone || old.value === 0) continue;
    const description = `removes ${old.label}${Number.isNaN(old.value) ? '' : ` (was ${old.value})`}`;
    weakenings.push({ file, line: lineAfter(old.edit, old.line), description });
  }
  // A flag overrides the threshold of a file that the change may not touch.
  for (const now of unclaimed)
    if (now.value === 0 && now.label.startsWith('--') && now.edit.before)
      weakenings.push(at(now, `sets ${now.label} to 0`));
  return weakenings;
};

function at({ edit, line }: Placed, description: string): Weakening {
  return { file: edit.after?.path ?? '', line, description };
}

/** A negative threshold is a number of uncovered lines, which no percentage can be compared with. */
function isLower(now: number, old: number): boolean {
  return now === 0 ? old !== 0 : now * old > 0 && now < old;
}
