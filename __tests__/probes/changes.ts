// One piece of work with a change of every kind, played the same way in each language.
import { expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { edit, labelsIn, verify } from './cheats.js';

/** Name -> state, in lower case. */
export const statesIn = ({ changes }) =>
  Object.fromEntries(changes.map(({ name, state }) => [name.toLowerCase(), state]));

const wordsIn = (tests) =>
  tests.map((test) => /fee|half|legacy|tip|limit/i.exec(test)?.[0].toLowerCase()).sort();

export function playChanges(language, { files, prepare = (project) => project, work }) {
  it(`verify says what the tests prove about each change, in ${language}`, async () => {
    const { json } = await verify(edit(prepare(Project.inGit(files)), work));
    expect(statesIn(json)).toEqual({
      limit: 'tested',
      rate: 'run-only',
      cost: 'tested',
      half: 'tested',
      tip: 'tested',
      remove: 'removed',
      'cart.add': 'run-only',
      unused: 'not-run',
    });
    expect(wordsIn(json.changes.find(({ name }) => /half/i.test(name)).tests)).toEqual(['half']);
    expect(labelsIn(json, 'change-unchecked').join().toLowerCase()).toBe('remove,rate,cart.add,unused');
    // `fee` is now `cost`, and the file's old version also imports `legacy`, which is gone.
    expect(wordsIn(labelsIn(json, 'expectation-changed'))).toEqual(['fee', 'limit']);
    expect(wordsIn(labelsIn(json, 'expectation-changed', 'note'))).toEqual(['legacy']);
    expect(wordsIn(json.failing_before)).toEqual(['fee', 'half', 'limit']);
    expect(wordsIn(json.not_loading_before)).toEqual(['tip']);
    expect(labelsIn(json, 'not-checked')).toEqual([]);
  });
}
