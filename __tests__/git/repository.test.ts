import { expect, it } from 'vitest';
import { webUrlOf } from '../../src/git/remote.js';
import { findRepository } from '../../src/git/repository.js';
import { defaultBranch } from '../../src/git/revisions.js';
import { Project, scratchFolder } from '../support/project.js';

it('finds a repository before its first commit, on a branch, detached and in a worktree', async () => {
  const project = new Project({ 'sub/HEAD': '' });
  expect(await findRepository(project.root)).toBe(null);
  project.git('init', '--quiet');
  const folders = { root: project.root, gitDir: project.path('.git'), commonDir: project.path('.git') };
  expect(await findRepository(project.path('sub'))).toEqual({ ...folders, branch: 'main' });

  const commit = project.commit();
  project.git('tag', 'main');
  expect(await findRepository(project.path('sub'))).toEqual({ ...folders, branch: 'main', commit });

  const linked = scratchFolder();
  project.git('worktree', 'add', '--quiet', '--detach', linked);
  const found = await findRepository(linked);
  expect(found).toMatchObject({ root: linked, commonDir: folders.commonDir, commit, branch: undefined });
  expect(found.gitDir).not.toBe(folders.gitDir);
});

it("takes origin's word on the default branch, else main or master", async () => {
  const project = Project.inGit();
  expect(await defaultBranch(project.root)).toEqual({ name: 'main', ref: 'refs/heads/main' });
  project.git('branch', '--move', 'trunk');
  expect(await defaultBranch(project.root)).toBe(null);
  project.git('update-ref', 'refs/remotes/origin/trunk', 'HEAD');
  project.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  expect(await defaultBranch(project.root)).toEqual({ name: 'trunk', ref: 'refs/remotes/origin/trunk' });
});

it("gives origin's address for a browser, without credentials", async () => {
  const project = Project.inGit();
  for (const [remote, expected] of [
    ['https://me:secret@example.invalid:8443/a/b.git/', 'https://example.invalid:8443/a/b'],
    ['git@example.invalid:a/b.git', 'https://example.invalid/a/b'],
    ['ssh://git@example.invalid:22/a/b', 'https://example.invalid/a/b'],
    ['../b.git', null],
    ['javascript:alert(1)', null],
  ]) {
    project.git('config', 'remote.origin.url', remote);
    expect(await webUrlOf(project.root)).toBe(expected);
  }
});
