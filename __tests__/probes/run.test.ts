// The probes as `record`, the guard and the hook call them.
import { describe, expect, it } from 'vitest';
import { joinProbeResults } from '../../src/engine/model/probe-results.js';
import { readDiff } from '../../src/git/diff.js';
import { measure } from '../../src/measuring/measure.js';
import { resolvePlan } from '../../src/measuring/resolve-plan.js';
import { tryCopy } from '../../src/measuring/scratch/trial.js';
import { runProbes } from '../../src/probes/run.js';
import { Project } from '../support/project.js';
import { edit } from './cheats.js';

const FILES = {
  'package.json': { scripts: { test: 'node --test' } },
  'shop.js':
    'exports.rate = 5;\nexports.withTax = function (net) {\n  return net + net / exports.rate;\n};\n',
  'test/shop.test.js': `const { test } = require('node:test');
const { equal } = require('node:assert');
const { withTax } = require('../shop.js');

test('adds tax', () => {
  equal(withTax(100), 120);
});
`,
};

const probed = async (job) => joinProbeResults((await runProbes(job)).get('.'));

async function jobFor(project, more = {}) {
  const site = { root: project.root, dir: project.root };
  const plan = await resolvePlan(site, {});
  const diff = await readDiff(project.root, 'HEAD');
  const job = {
    site,
    plan,
    diff,
    base: 'HEAD',
    baselineTests: null,
    projectOf: () => ({ folder: '.', settings: { rules: {} } }),
    budget: { seconds: 100 },
  };
  return { ...job, current: more.current ?? (await measure(site, plan)), ...more };
}

describe('the probes', () => {
  it.each([
    [
      'only tests and prose changed',
      { 'test/shop.test.js': [['100), 120', '10), 12']], 'README.md': 'Hello' },
    ],
    [
      'a variable was renamed',
      { 'shop.js': [['(net) {\n  return net + net', '(price) {\n  return price + price']] },
    ],
  ])('start no process when %s', async (_, edits) => {
    const project = edit(Project.inGit(FILES), edits);
    // Neither git nor a test could start in a folder that is not there.
    const site = { root: project.path('absent'), dir: project.path('absent') };
    const job = await jobFor(project, { site, current: { tests: [], coverage: null } });
    expect(await probed(job)).toEqual(joinProbeResults());
  });

  it("run the base themselves where the baseline's tests are not known", async () => {
    const failing = "test('never passed', () => {\n  equal(withTax(100), 1);\n});\n";
    const project = Project.inGit({ ...FILES, 'test/shop.test.js': FILES['test/shop.test.js'] + failing });
    edit(project, {
      'shop.js': [['rate = 5', 'rate = 10']],
      'test/shop.test.js': [
        ['120', '110'],
        [', 1)', ', 110)'],
      ],
    });
    const { oldTestsFailing } = await probed(await jobFor(project));
    expect(oldTestsFailing.map(({ name }) => name)).toEqual(['adds tax']);
  });

  it('do not take a coverage threshold that fails for a test that notices', async () => {
    const source = `${FILES['shop.js']}exports.refund = function (paid) {\n  return paid / 2;\n};\n`;
    const project = Project.inGit({
      ...FILES,
      'package.json': { scripts: { test: 'node --test && node scripts/threshold.js' } },
      'scripts/threshold.js': `process.exit(require('fs').readFileSync('shop.js', 'utf8') === ${JSON.stringify(source)} ? 0 : 1);`,
    }).write({
      'shop.js': source,
      'test/refund.test.js': "require('node:test')('refunds', () => void require('../shop.js').refund(2));\n",
    });
    const { observations } = await probed(await jobFor(project));
    expect(observations).toMatchObject([{ outcome: 'unnoticed', isRun: true }]);
  });

  it('take damage that does not compile for no proof', async () => {
    const source = FILES['shop.js'].replace('net + net / exports.rate', '(net * 6) / 5');
    const project = Project.inGit({
      ...FILES,
      'package.json': { scripts: { test: 'node scripts/build.js && node --test' } },
      'scripts/build.js': `if (require('fs').readFileSync('shop.js', 'utf8') !== ${JSON.stringify(source)})
        throw new SyntaxError('It does not compile');`,
    }).write({ 'shop.js': source });
    expect((await probed(await jobFor(project))).observations).toMatchObject([
      { outcome: 'unknown', cause: 'No damage to it compiles.' },
    ]);
  });
});

it('says whether tests run in a scratch copy', async () => {
  const project = Project.inGit(FILES);
  const { site, plan } = await jobFor(project, { current: {} });
  expect(await tryCopy(site, plan, [])).toEqual({
    works: true,
    summary: 'A sample of 1 test passed in a scratch copy.',
  });
  edit(project, {
    'test/shop.test.js': [['withTax(100), 120', `process.cwd(), ${JSON.stringify(project.root)}`]],
  });
  expect(await tryCopy(site, plan, [])).toMatchObject({ works: false });
});
