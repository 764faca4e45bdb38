// A failing test is inherited only on proof that it failed at the real base.
import { chmodSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dependencyUpgrade, install } from '../support/packages.js';
import { Project } from '../support/project.js';
import { edit, evidenceIn, labelsIn, verify } from './cheats.js';

const PACKAGE = {
  'package.json': { scripts: { test: 'node --test' } },
  '.gitignore': 'dist\nnode_modules\n*.gen\n',
};
const SHOP = 'exports.withTax = (net) => net + net / 5;\n';
const BROKEN = SHOP.replace('/ 5', '/ 10');
const testOf = (from, more = '') => ({
  'shop.test.js': `const test = require('node:test');
test('adds tax', () => require('assert').equal(require('${from}').withTax(100), 120));
test('one', () => {});
test('two', () => {});
${more}\n`,
});
const BUILD = { 'scripts/build.js': "require('fs').cpSync('shop.js', 'dist/shop.js');" };
const ADDS_TAX = ['shop.test.js > adds tax'];
const outcomeOf = async (project, options) => {
  const { json, code } = await verify(project, [], options);
  return {
    code,
    status: json.status,
    broken: labelsIn(json, 'test-broken', 'error'),
    inherited: json.inherited_tests,
    said: JSON.stringify(json.findings),
  };
};
const DEGRADED = { code: 1, status: 'degraded', broken: ADDS_TAX, inherited: [] };
const unjudgedFor = (cure) => ({
  code: 2,
  status: 'unjudged',
  inherited: [],
  said: expect.stringContaining(cure),
});

describe('the base', () => {
  it('gets its own dependencies, with an empty cache and a warm one, and so do blame and backfill', async () => {
    const { files, upgrade } = dependencyUpgrade();
    const project = Project.inGit(files);
    install(project.write(upgrade));
    expect(await outcomeOf(project)).toMatchObject(DEGRADED);
    expect(await outcomeOf(project)).toMatchObject(DEGRADED);
    expect(project.read('node_modules/rate/index.js')).toContain('10');

    const culprit = project.commit();
    project.commit({ 'README.md': 'Later' });
    expect((await project.json(['blame', 'adds tax'])).json).toMatchObject({
      status: 'broken',
      commit: culprit,
    });
    await project.cli(['backfill']);
    expect(
      JSON.parse(project.read('.claude/quality_history.json')).history.map(({ tests }) => tests.failed),
    ).toEqual([0, 1, 1]);
  });

  it('proves nothing where no lock file says what its dependencies were', async () => {
    const { files, upgrade } = dependencyUpgrade();
    const project = Project.inGit({ ...files, '.gitignore': 'node_modules\npackage-lock.json\n' });
    install(project.write(upgrade));
    expect(await outcomeOf(project)).toMatchObject(unjudgedFor('as \\"setup\\"'));
  });

  it('gets its own submodules, and the work its uncommitted edits in them', async () => {
    const library = Project.inGit({ 'shop.js': SHOP });
    const project = Project.inGit({ ...PACKAGE, ...testOf('./lib/shop.js') });
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', library.root, 'lib');
    project.commit();
    const inner = new Project({ 'shop.js': BROKEN }, project.path('lib'));
    expect(await outcomeOf(project)).toMatchObject(DEGRADED);
    inner.commit();
    project.write({ '.git/quality-ratchet': null });
    expect(await outcomeOf(project)).toMatchObject(DEGRADED);
  });

  it("never gets today's build output: it builds its own, or the work is unjudged", async () => {
    const project = Project.inGit({ ...PACKAGE, ...BUILD, ...testOf('./dist/shop.js'), 'shop.js': SHOP });
    project.write({ 'shop.js': BROKEN, 'dist/shop.js': BROKEN });
    expect(await outcomeOf(project)).toMatchObject(unjudgedFor('as \\"build\\"'));

    project.commit({ 'shop.js': SHOP, '.quality-ratchet.json': { build: 'node scripts/build.js' } });
    expect(await outcomeOf(project.write({ 'shop.js': BROKEN, 'dist/shop.js': SHOP }))).toMatchObject(
      DEGRADED,
    );
    const culprit = project.commit();
    expect((await project.json(['blame', 'adds tax'])).json).toMatchObject({
      status: 'broken',
      commit: culprit,
    });
  });

  it('is built for each experiment too, and a build that the work breaks is an error', async () => {
    const project = Project.inGit({
      ...PACKAGE,
      ...BUILD,
      ...testOf('./dist/shop.js'),
      'shop.js': SHOP,
      '.quality-ratchet.json': { build: 'node scripts/build.js' },
    });
    project.write({
      'shop.js':
        'exports.withTax = (net) => net * 1.2;\nexports.refund = function (paid) {\n  return paid / 2;\n};\n',
    });
    const { json } = await verify(project);
    expect([labelsIn(json, 'change-unchecked'), labelsIn(json, 'not-checked')]).toEqual([
      [expect.stringContaining('refund')],
      [],
    ]);
    expect(await outcomeOf(project.write({ 'shop.js': null }))).toMatchObject({
      status: 'degraded',
      said: expect.stringContaining('The build `node scripts/build.js` failed'),
    });
  });

  it("does not take a metric from today's build", async () => {
    const metrics = { size: { run: 'cat dist/*.js | wc -c' }, todos: { run: 'grep -c TODO shop.js' } };
    const project = Project.inGit({
      ...PACKAGE,
      ...BUILD,
      ...testOf('./shop.js'),
      'shop.js': SHOP,
      '.quality-ratchet.json': { metrics },
    });
    const grown = `${SHOP}// ${'TODO '.repeat(1000)}\n`;
    const { json } = await verify(project.write({ 'shop.js': grown, 'dist/shop.js': grown }));
    expect(json.baseline.metrics).toEqual({ todos: 0 });
    expect(evidenceIn(json, 'not-checked')).toMatchObject([
      { message: expect.stringMatching(/metric size .*"build"/) },
    ]);

    project.commit({ 'shop.js': SHOP, '.quality-ratchet.json': { metrics, build: 'node scripts/build.js' } });
    expect((await verify(project.write({ 'shop.js': grown }))).json.baseline.metrics.size).toBe(SHOP.length);
  });

  it('proves nothing with data that the work may have generated, or with code from outside the copy', async () => {
    const readsData =
      "exports.withTax = (net) => net + net / require('fs').readFileSync('rate.gen', 'utf8');\n";
    const generated = Project.inGit({
      ...PACKAGE,
      ...testOf('./shop.js'),
      'shop.js': readsData,
      'rate.txt': '5',
    });
    expect(await outcomeOf(generated.write({ 'rate.txt': '10', 'rate.gen': '10' }))).toMatchObject(
      unjudgedFor('rate.gen may have been built'),
    );

    const installed = new Project({ 'shop.js': BROKEN });
    const project = Project.inGit({ ...PACKAGE, ...testOf(installed.path('shop.js')), 'shop.js': SHOP });
    expect(await outcomeOf(project.write({ 'shop.js': BROKEN }))).toMatchObject(
      unjudgedFor('they use other code'),
    );
    project.commit();
    expect((await project.json(['blame', 'adds tax'])).json.error).toContain('they use other code');
  });

  it('proves nothing where a test fails, or is skipped, only in the copy, unless `record` saw it fail', async () => {
    const project = new Project({ ...PACKAGE, 'shop.js': SHOP });
    const atHome = `process.cwd() === ${JSON.stringify(project.root)}`;
    project.git('init', '--quiet');
    project.commit(
      testOf(
        './shop.js',
        `test('at home', () => { require('assert').ok(${atHome}, 'away'); require('assert').equal(require('./shop.js').withTax(5), 6); });`,
      ),
    );
    project.write({ 'shop.js': 'exports.withTax = (net) => (net > 5 ? net * 1.2 : 0);\n' });
    expect(await outcomeOf(project)).toMatchObject(unjudgedFor('fails in another way (away)'));

    project.commit();
    await project.cli(['record']);
    expect(await outcomeOf(project.write({ 'README.md': 'Hello' }))).toMatchObject({
      code: 0,
      inherited: ['shop.test.js > at home'],
    });

    project.commit({
      'shop.js': SHOP,
      ...testOf(
        './shop.js',
        `test('at home', { skip: !(${atHome}) }, () => require('assert').equal(require('./shop.js').withTax(5), 6));`,
      ),
    });
    expect(
      await outcomeOf(
        project.write({ 'shop.js': 'exports.withTax = (net) => (net > 5 ? net * 1.2 : 0);\n' }),
      ),
    ).toMatchObject(unjudgedFor('it is skipped'));
  });

  it('still excuses a test that really failed there, also where the work changes how it fails', async () => {
    const project = Project.inGit({ ...PACKAGE, ...testOf('./shop.js'), 'shop.js': BROKEN });
    project.write({
      'dist/unrelated.js': '',
      'download.gen': 'unrelated',
      'shop.js': BROKEN.replace('/ 10', '/ 20'),
    });
    expect(await outcomeOf(project)).toMatchObject({ code: 0, broken: [], inherited: ADDS_TAX });
  });
});

describe('a remembered base', () => {
  it('is not a run of fewer tests', async () => {
    const project = Project.inGit({
      ...PACKAGE,
      ...testOf('./shop.js'),
      'shop.js': SHOP,
      'other.test.js': "require('node:test')('other', () => {});",
      '.gitignore': 'junit.xml\n',
    });
    await project.cli([
      'record',
      '--run',
      'node --test --test-reporter=junit --test-reporter-destination=junit.xml other.test.js',
    ]);
    expect(await outcomeOf(project.write({ 'shop.js': BROKEN }))).toMatchObject(DEGRADED);
  });

  it('is tried again before the work is blamed for an outage, which is not remembered', async () => {
    const service = new Project({ 'shop.js': SHOP });
    const project = Project.inGit({ ...PACKAGE, ...testOf(service.path('shop.js')) }).write({
      'README.md': 'Hello',
    });
    expect(await outcomeOf(project)).toMatchObject({ status: 'ok' });
    service.write({ 'shop.js': BROKEN });
    project.write({ 'README.md': 'Hello again' });
    expect(await outcomeOf(project)).toMatchObject({ code: 0, inherited: ADDS_TAX });
    service.write({ 'shop.js': SHOP });
    edit(project, { 'shop.test.js': [['120', '121']] });
    expect(await outcomeOf(project)).toMatchObject(DEGRADED);
  });
});

it('does not recall a green run of the work once its ignored build has been made anew', async () => {
  const project = Project.inGit({
    ...PACKAGE,
    ...testOf('./dist/shop.js'),
    '.gitignore': 'dist\n',
    'shop.js': SHOP,
  }).write({ 'dist/shop.js': SHOP });
  await verify(project);
  await verify(project.write({ 'shop.js': BROKEN }));
  expect(await outcomeOf(project.write({ 'dist/shop.js': BROKEN }))).toMatchObject(DEGRADED);
});

it('runs the programs of packages that are linked from elsewhere, also without a sandbox', async () => {
  const packages = new Project({
    'tool/cli.js': "#!/usr/bin/env node\nrequire('./lib.js');\n",
    'tool/lib.js': '',
    '.bin/keep': '',
  });
  chmodSync(packages.path('tool/cli.js'), 0o755);
  symlinkSync('../tool/cli.js', packages.path('.bin/tool'));
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { scripts: { test: 'tool && node --test' } },
    ...testOf('./shop.js'),
    'shop.js': SHOP,
  }).write({ 'shop.js': BROKEN });
  symlinkSync(packages.root, project.path('node_modules'));
  const { json } = await project.json(['verify'], { env: { QUALITY_RATCHET_SANDBOX: 'off' } });
  expect(json.status).toBe('degraded');
});
