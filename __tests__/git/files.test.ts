import { expect, it } from 'vitest';
import { unmodifiedAmong } from '../../src/git/files.js';
import { Project } from '../support/project.js';

it.each([0, 200])('tells committed files from edited and untracked ones, among %d more', async (count) => {
  const project = Project.inGit({ 'out/[a].xml': '', 'out/a.xml': '', 'out/edited.xml': '' });
  project.write({ 'out/edited.xml': 'new', 'out/untracked.xml': '' });
  const absent = Array.from({ length: count }, (_, index) => `absent-${index}.xml`);
  const asked = ['[a].xml', 'edited.xml', 'untracked.xml', '../../elsewhere.xml', ...absent];
  expect([...(await unmodifiedAmong(project.path('out'), asked))]).toEqual(['[a].xml']);
});
