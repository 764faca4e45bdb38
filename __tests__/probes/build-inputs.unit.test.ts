import { expect, it } from 'vitest';
import { watchReads } from '../../src/probes/build-inputs.js';
import { Project } from '../support/project.js';

it('counts a file that was read, or that is not there, among the inputs of a build', () => {
  const project = new Project({ 'a.js': 'a', 'b.js': 'b' });
  const read = watchReads(project.root, ['a.js', 'b.js', 'gone.js']);
  project.read('b.js');
  expect([...read()]).toEqual(expect.arrayContaining(['b.js', 'gone.js']));
});
