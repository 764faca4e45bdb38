import { utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { environmentStamp } from '../../src/measuring/environment.js';
import { staleReports } from '../../src/measuring/stale-reports.js';
import { Project } from '../support/project.js';

describe('a report that was only read', () => {
  async function causes(project, secondsBeforeSource, changed = ['a.py']) {
    for (const file of ['a.py', 'README.md']) utimesSync(project.path(file), 1e9, 1e9);
    utimesSync(project.path('junit.xml'), 1e9, 1e9 - secondsBeforeSource);
    const stale = await staleReports(
      project.root,
      [{ path: project.path('junit.xml'), kind: 'tests' }],
      changed,
    );
    return stale.map(({ cause }) => cause).join();
  }
  const FILES = { 'a.py': '', 'README.md': '' };

  it('is stale when it is over a minute older than changed source', async () => {
    const project = Project.inGit(FILES).write({ 'junit.xml': '' });
    expect(await causes(project, 61)).toMatch(/junit\.xml was written before a\.py/);
    expect(await causes(project, 59)).toBe('');
    expect(await causes(project, 61, ['README.md', 'deleted.py'])).toBe('');
  });

  it('is stale when git tracks it, unless it was rewritten, even with the same content', async () => {
    const project = Project.inGit({ ...FILES, 'junit.xml': '' });
    expect(await causes(project, -0.1)).toMatch(/junit\.xml is tracked by git/);
    expect(await causes(project, -5)).toBe('');
    expect(await causes(project, 0, ['a.py', 'junit.xml'])).toBe('');
    expect(await causes(project.write({ 'junit.xml': 'new' }), 0)).toBe('');
  });
});

describe("the environment's stamp", () => {
  const SITE_PACKAGES = '.venv/lib/python3.12/site-packages';
  const stamps = (files, env = {}) => {
    const project = new Project({
      'node_modules/@a/b/package.json': {},
      [`${SITE_PACKAGES}/a-1.dist-info/METADATA`]: '',
    });
    const site = { root: project.root, dir: project.root };
    const before = environmentStamp(site, undefined, { PATH: process.env.PATH });
    project.write(files);
    return [
      before,
      environmentStamp(site, undefined, {
        PATH: `${project.path('node_modules/.bin')}:${process.env.PATH}`,
        ...env,
      }),
    ];
  };

  it.each([
    [{ 'node_modules/c/package.json': {} }, {}],
    [{ 'node_modules/@a/b/package.json': { version: '2' } }, {}],
    [{ [`${SITE_PACKAGES}/a-1.dist-info`]: null }, {}],
    [{ '.env': 'A=1' }, {}],
    [{}, { GOFLAGS: '-tags=slow' }],
  ])('changes with %j %j', (files, env) => {
    const [before, after] = stamps(files, env);
    expect(after).not.toBe(before);
  });

  it('does not change with source, or with what tests write', () => {
    const [before, after] = stamps({
      'a.js': '',
      'node_modules/.vite/a': '',
      [`${SITE_PACKAGES}/__pycache__/a.pyc`]: '',
    });
    expect(after).toBe(before);
  });
});
