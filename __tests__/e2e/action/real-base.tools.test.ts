// The action's base in a private repository whose checkout kept no credentials.
import { expect, it, onTestFinished } from 'vitest';
import { GitHub } from '../../support/github/index.js';
import { dependencyUpgrade, install } from '../../support/packages.js';
import { rulesOf } from './scenario.js';

const FILES = {
  'package.json': { scripts: { test: 'node --test' } },
  'lib.js': 'exports.is = 5;\n',
  'lib.test.js': `const test = require('node:test'), { equal } = require('node:assert');
test('is five', () => equal(require('./lib.js').is, 5));
test('one', () => {});
test('two', () => {});\n`,
};
const brokenIn = ({ verdict }) => verdict.findings.find(({ rule }) => rule === 'test-broken')?.tests;

async function start(files) {
  const github = await GitHub.start(files);
  onTestFinished(() => github.stop());
  return github;
}

it('blames a dependency upgrade, though an earlier checkpoint is all that the history has', async () => {
  const { files, upgrade } = dependencyUpgrade();
  const github = await start(files);
  const judged = (run) => {
    const job = github.job(run);
    install(job.workspace);
    return job.action({ run: 'auto' });
  };
  await judged(github.push());
  github.push({ 'README.md': 'Not recorded' });
  expect(brokenIn(await judged(github.updatePull(github.openPull(), upgrade)))).toEqual([
    'shop.test.js > adds tax',
  ]);
});

it('is unjudged where a test fails and the base cannot be measured', async () => {
  const github = await start({ ...FILES, 'lib.test.js': "require('absent');" });
  const job = github.job(github.updatePull(github.openPull(), { ...FILES, 'lib.js': 'exports.is = 6;\n' }));
  expect((await job.action({ run: 'auto' })).verdict.status).toBe('unjudged');
});

it("fetches the base's files in a partial clone", async () => {
  const github = await start(FILES);
  const job = github.job(github.updatePull(github.openPull(), { 'lib.js': 'exports.is = 6;\n' }), {
    checkout: { filter: 'blob:none' },
  });
  const result = await job.action({ run: 'auto' });
  expect(brokenIn(result), result.log).toEqual(['lib.test.js > is five']);
  expect(rulesOf(result, 'warning')).not.toContain('not-checked');
});

it.each([true, false])(
  'measures the base with Git LFS, where the checkout has its files: %s',
  async (hasFiles) => {
    const github = await start({ ...FILES, '.gitattributes': '*.bin filter=lfs -text\n' });
    const readsData = `require('node:test')('reads', () => require('assert').match(require('fs').readFileSync('data.bin', 'utf8'), ${hasFiles ? '/^data/' : '/^version/'}));`;
    github.push({ 'data.bin': github.lfsPointer('data, old'), 'data.test.js': readsData });
    const job = github.job(
      github.updatePull(github.openPull(), {
        'lib.js': 'exports.is = 6;\n',
        'data.bin': github.lfsPointer('data, new'),
      }),
      // Git LFS would ask a name server for github.localhost. This gives the stand-in's address as a number.
      { enterprise: true },
    );
    job.workspace.git('lfs', 'install', '--local', '--skip-repo');
    if (hasFiles) job.workspace.write({ 'data.bin': 'data, new' });
    const result = await job.action({ run: 'auto' });
    expect(brokenIn(result), result.log).toEqual(['lib.test.js > is five']);
    expect(result.verdict.baseline.tests).toMatchObject({ passed: 4, failed: 0 });
  },
);
