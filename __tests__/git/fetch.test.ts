import { expect, it, onTestFinished } from 'vitest';
import { authenticate, fetchCommit, readCommit } from '../../src/git/fetch.js';
import { GitHub } from '../support/github/index.js';

it.for([
  ['a shallow checkout that kept no credentials', { fetchDepth: 1 }, 'true'],
  ['a shallow checkout that kept them', { fetchDepth: 1, persistCredentials: true }, 'true'],
  ['a full clone, which stays full', { fetchDepth: 0 }, 'false'],
])('fetches a commit into %s', async ([, checkout, shallow]) => {
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const [parent, run] = [github.push(), github.push()];
  github.push();
  const wanted = github.push({ 'new.txt': 'text' }).sha;
  const { workspace, token } = github.job(run, { checkout });
  const refs = workspace.git('show-ref', '--head');

  expect((await readCommit(workspace.root, 'HEAD')).parents).toEqual([parent.sha]);
  const remote = { url: `${github.state.serverUrl}/acme/widgets`, token };
  authenticate(remote);
  await fetchCommit(workspace.root, wanted, remote);
  expect(workspace.git('show', `${wanted}:new.txt`)).toBe('text');
  expect(workspace.git('rev-parse', '--is-shallow-repository')).toBe(shallow);
  expect(workspace.git('show-ref', '--head')).toBe(refs);
});
