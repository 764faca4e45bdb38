import { statSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { FOLDER, mirror } from '../../src/measuring/scratch/mirror.js';
import { Project } from '../support/project.js';

// As on Windows for a user with no privilege: there are only junctions, and one to a file leads nowhere.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const symlinkSync = (target, path, type) => {
    if (type !== 'junction') throw Object.assign(new Error('not permitted'), { code: 'EPERM' });
    fs.symlinkSync(`${target}/`, path, type);
  };
  return { ...fs, symlinkSync };
});

it('makes links to a file and to a folder that are listed after them, where only junctions can be made', () => {
  const source = new Project({ file: 'text' }).path('file');
  const { size, mode, mtimeMs } = statSync(source);
  const copy = new Project();
  const listing = new Map([
    [copy.path('to-file'), { kind: 'link', target: copy.path('folder/file') }],
    [copy.path('to-folder'), { kind: 'link', target: copy.path('folder') }],
    [copy.path('folder'), FOLDER],
    [copy.path('folder/file'), { kind: 'file', source, size, mode, mtimeMs }],
  ]);
  mirror(copy.root, listing);
  expect([copy.read('to-file'), copy.read('to-folder/file')]).toEqual(['text', 'text']);
});
