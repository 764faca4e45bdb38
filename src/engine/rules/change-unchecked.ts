import { counted } from '../../base/wording.js';
import type { ChangeEntry } from '../model/change.js';
import type { Observation, Rule } from './rule.js';

export const changeUnchecked: Rule = {
  id: 'change-unchecked',
  level: 'warning',
  observe({ change }) {
    const about = (kind: ChangeEntry['finding'], describe: (count: number) => Observation): Observation[] => {
      const entries = change?.entries?.filter(({ finding }) => finding === kind) ?? [];
      const evidence = entries.map(({ file, line, name, reason }) => ({
        label: name,
        message: reason,
        file,
        line,
      }));
      return entries.length > 0 ? [{ ...describe(entries.length), evidence }] : [];
    };
    return [
      ...about('check-removed', (count) => ({
        subject: 'removed',
        message: `This work deletes ${counted(count, 'check')} that no test covered.`,
        advice: 'Put it back, or write a test of what should happen without it.',
      })),
      ...about('unnoticed', (count) => ({
        message: `No test notices damage to ${counted(count, 'change')} that this work makes.`,
        advice: 'Write a test that fails when the changed lines are wrong.',
      })),
    ];
  },
  // As a warning, the list of changes says enough. As an error, the rule must not pass what it has not seen.
  unchecked({ change, probes, settings }) {
    if (!probes || settings.rules['change-unchecked'] !== 'error') return [];
    const told = new Set(probes.unchecked.map(({ cause }) => cause));
    return (change?.entries ?? []).flatMap(({ state, file, name, reason = '' }) =>
      state === 'unknown' && !told.has(reason) ? { file, cause: `${name}: ${reason}` } : [],
    );
  },
};
