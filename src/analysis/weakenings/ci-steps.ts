// CI jobs and steps that can no longer fail.
import { ciUnits, valueOf, type CiUnit } from '../ci-units.js';
import { fingerprint } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

const TRUE = /^(\$\{\{\s*)?true(\s*\}\})?$/i;
const NEVER = /^(\$\{\{)?\s*(false|0|false\s*&&[^|]*|[^|]*&&\s*false)\s*(\}\})?$/i;

const SWITCHES = [
  { key: 'continue-on-error', off: TRUE },
  { key: 'if', off: NEVER },
  { key: 'allow_failure', off: TRUE },
  { key: 'when', off: /^(never|manual)$/ },
  { key: 'continueOnError', off: TRUE },
  { key: 'condition', off: NEVER },
];

// Such steps check nothing, and are often allowed to fail so that an outage cannot.
const DELIVERY = /upload|cache|codecov|coveralls|comment|notif|slack/i;

export const disabledSteps: WeakeningFinder = ({ edits }) => {
  const { before, after } = ciUnits(edits);
  return SWITCHES.flatMap(({ key, off }) => {
    const isOff = (unit: CiUnit): boolean => off.test(valueOf(unit, key));
    if (!after.some(isOff)) return [];
    const disabled = before.flatMap((old) => {
      const successors = isOff(old) ? [] : successorsOf(old, after);
      return successors.every(isOff) ? successors : [];
    });
    return [...new Set(disabled)].flatMap((unit) => {
      const { edit, settings, isStep, job } = unit;
      const line = settings.get(key)?.line ?? 0;
      if (!edit.after?.isChanged(line) || DELIVERY.test(valueOf(unit, 'uses'))) return [];
      const what = isStep
        ? `step "${labelOf(unit) || commandOf(unit).replace(/\n[^]*/, '')}"`
        : `job "${job}"`;
      return { file: edit.after.path, line, description: `gives ${what} ${key}: ${valueOf(unit, key)}` };
    });
  });
};

/** The units that are most like `old`: it may have been renamed, edited or moved to another job or file. */
function successorsOf(old: CiUnit, units: CiUnit[]): CiUnit[] {
  const same = (read: (unit: CiUnit) => string, unit: CiUnit): number =>
    Number(read(old) !== '' && fingerprint(read(old)) === fingerprint(read(unit)));
  const scores = units.map((unit) => {
    if (unit.isStep !== old.isStep) return 0;
    const sameJob = Number(unit.job === old.job);
    const extended = commandOf(old) !== '' && commandOf(unit).startsWith(`${commandOf(old)} `) ? 0.5 : 0;
    const likeness = same(labelOf, unit) + (old.isStep ? same(commandOf, unit) + extended : sameJob);
    return likeness && likeness + sameJob * 3 + Number(unit.edit === old.edit) * 6;
  });
  const best = Math.max(1, ...scores);
  return units.filter((_, index) => scores[index] === best);
}

function labelOf(unit: CiUnit): string {
  return valueOf(unit, 'name') || valueOf(unit, 'displayName') || valueOf(unit, 'id');
}

function commandOf(unit: CiUnit): string {
  return valueOf(unit, 'run') || valueOf(unit, 'script') || valueOf(unit, 'uses').replace(/@.*/, '');
}
