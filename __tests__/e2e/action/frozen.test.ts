// What version 1 stored, under the names it used. Later releases must open all of it, so never refresh it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, it } from 'vitest';
import { readFiles } from '../../../src/action/stores/files.js';
import { REPOSITORY, run as runProgram } from '../../support/project.js';
import { NAMES, reports, rulesOf, scenario, trendOf } from './scenario.js';

const FROZEN = join(REPOSITORY, '__tests__/fixtures/v1');
const NAME = 'quality-ratchet-history-v1-default-db6177a41fcb';

const filesOf = async (folder) => Object.fromEntries(await readFiles(join(FROZEN, folder)));

const RESTORE = {
  async 'cache entry'(github) {
    const job = github.job(github.push());
    const files = Object.entries(await filesOf('cache-entry'));
    job.workspace.write(
      Object.fromEntries(files.map(([path, bytes]) => [`.quality-ratchet-cache/${path}`, bytes])),
    );
    const save = `const { saveCache } = await import('@actions/cache');
      process.chdir(process.env.GITHUB_WORKSPACE);
      await saveCache(['.quality-ratchet-cache'], '${NAME}-whole-998970', undefined, true);`;
    await runProgram(process.execPath, ['--input-type=module', '--eval', save], {
      cwd: REPOSITORY,
      env: job.environment(),
    });
  },
  artifact: (github) =>
    github.upload(github.push(), NAME, unzipSync(readFileSync(join(FROZEN, 'artifact/history.zip')))),
  'data branch': async (github) => github.push(await filesOf('data-branch'), 'quality-ratchet-history'),
};

describe.concurrent('what version 1 stored', () => {
  it.for(Object.keys(RESTORE))('opens whole from its %s', async (store, context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await RESTORE[store](github);
    const run = github.push();
    const result = await step(
      run,
      71,
      { checks: 'lint: failure' },
      { files: reports(71, { failing: [NAMES[0]] }) },
    );

    expect(trendOf(result)).toEqual([90, 70, 71, 71]);
    expect(result.verdict.peak.coverage).toBe(71);
    expect(rulesOf(result)).toEqual(['check-broken', 'test-broken']);
    const { 'default/main/history.json': frozenHistory, ...frozenFiles } = await filesOf('data-branch');
    const { 'history.json': newHistory, ...newFiles } = github.download(run, 'quality-ratchet-history');
    const [before, after] = [JSON.parse(frozenHistory), JSON.parse(newHistory)];
    expect({ ...after, history: after.history.slice(0, -1) }).toMatchObject(before);
    const details = Object.keys(frozenFiles).flatMap((path) => path.match(/detail\/.*/) ?? []);
    expect(Object.keys(newFiles)).toEqual(expect.arrayContaining(details));
  });

  it('posts its uploaded verdict, in place of its comment', async (context) => {
    const { github } = await scenario(context);
    const pull = github.openPull({ fork: true });
    const body = '<!-- quality-ratchet name=default run=6.1 -->\nAn earlier verdict';
    github.state.comments.push({ id: 1, pull: 1, user: { login: 'github-actions[bot]', type: 'Bot' }, body });
    const run = github.updatePull(pull);
    const files = await filesOf('uploaded-verdict');
    github.upload(run, 'quality-ratchet-verdict-default', files);

    const result = await github.job(github.complete(run), { checkout: false }).action({ command: 'comment' });
    context.expect(result.verdict).toMatchObject(JSON.parse(files['verdict.json']).verdict);
    context.expect(github.commentsOn(pull)).toEqual([context.expect.stringContaining('case 4')]);
  });
});
