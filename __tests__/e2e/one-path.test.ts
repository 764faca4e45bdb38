// What goes wrong when fronts, or monorepos, take paths of their own.
import { describe, expect, it } from 'vitest';
import { examineChange } from '../../src/assess/examine-change.js';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { labelsIn } from '../probes/cheats.js';
import { Session } from '../support/agents.js';
import { broken, FRONTS, shop, workspaceRoot } from '../support/fronts.js';
import { Project } from '../support/project.js';

const CONFIG = '.quality-ratchet.json';
const TWO = { ...workspaceRoot(), ...shop('packages/shop/'), ...shop('packages/till/', 'till') };
const PROJECTS = { ...TWO, [CONFIG]: { projects: 'auto' } };
const LAYOUTS = [
  ['with projects', PROJECTS],
  ['without projects', TWO],
];
const stopsFor = (words) => ({ stops: true, said: expect.stringMatching(words) });
const junit = (file) => `node --test --test-reporter=junit --test-reporter-destination=junit.xml ${file}`;

describe.concurrent("the work cannot loosen verify's gate", () => {
  it('with a first configuration', async () => {
    const first = { run: junit('other.test.js'), rules: { 'test-broken': 'off', drop: 'off', trend: 'off' } };
    const files = { ...shop(), 'other.test.js': "require('node:test')('other', () => {});" };
    expect(await FRONTS.verify(files, { ...broken(), [CONFIG]: first })).toEqual(
      stopsFor(/test-broken.*shop adds tax/),
    );
  });

  it('though a first configuration may say how to run tests that cannot be found', async () => {
    const files = {
      'shop.js': shop()['shop.js'],
      'shop.test.js': shop()['shop.test.js'],
      '.gitignore': 'junit.xml',
    };
    const first = { run: junit('shop.test.js'), rules: { 'test-broken': 'off' } };
    expect(await FRONTS.verify(files, { ...broken(), [CONFIG]: first })).toEqual(
      stopsFor(/test-broken.*shop adds tax/),
    );
  });

  it.for(['verify', 'action'])("with a package's own narrower command, in %s", async (front) => {
    const own = { [`packages/shop/${CONFIG}`]: { run: junit('--test-name-pattern=steady') } };
    expect(await FRONTS[front](PROJECTS, { ...broken('packages/shop/'), ...own })).toEqual(
      stopsFor(/test-broken.*shop adds tax/),
    );
  });

  describe.each(LAYOUTS)('by taking a broken package out of the workspace, %s', (_, files) => {
    it.for(['verify', 'guard', 'hook', 'action'])('in %s', async (front) => {
      const work = { ...broken('packages/shop/'), ...workspaceRoot(undefined, ['packages/till']) };
      expect(await FRONTS[front](files, work)).toEqual(stopsFor(/test-broken|tests-removed/));
    });
  });
});

describe.concurrent('with projects', () => {
  it.for(['verify', 'record'])(
    "the root's own tests run, and the packages' only once, in %s",
    async (front) => {
      const files = { ...PROJECTS, ...shop('', 'root'), ...workspaceRoot('node --test') };
      expect(await FRONTS[front](files, broken('', 'root'))).toEqual(stopsFor(/test-broken.*root adds tax/));
      expect((await Project.inGit(files).json([front])).json.current.tests.passed).toBe(9);
    },
  );

  it('verify remembers which tests are flaky', async () => {
    const project = Project.inGit(PROJECTS);
    await project.cli(['record']);
    await project.write({ 'packages/shop/flake': '' }).cli(['record']);
    const test = 'packages/shop/shop.test.js';
    const { json, code } = await project
      .write({ [test]: TWO[test].replace("fs.existsSync('flake')", 'true') })
      .json(['verify']);
    expect([code, json.findings[0]]).toMatchObject([
      0,
      { rule: 'test-broken', level: 'warning', message: expect.stringContaining('flaky') },
    ]);
  });

  it('a folder may be named default', async () => {
    const project = Project.inGit({
      ...workspaceRoot(undefined, ['default', 'till']),
      ...shop('default/'),
      ...shop('till/', 'till'),
      [CONFIG]: { projects: 'auto' },
    });
    for (let runs = 0; runs < 2; runs++) await project.cli(['record']);
    expect((await project.json(['record'])).json).toMatchObject({ status: 'ok', findings: [] });
    expect((await project.write(broken('default/')).json(['record'])).json.findings[0]).toMatchObject({
      rule: 'test-broken',
      project: 'default',
    });
    expect((await project.json(['check'])).code).toBe(1);
  });

  it('a package that cannot be measured at the base is not new, and leaves verify unjudged', async () => {
    const files = { ...PROJECTS, 'packages/till/till.test.js': "require('absent');" };
    const { code, json } = await Project.inGit(files).write(shop('packages/till/', 'till')).json(['verify']);
    expect([code, json.projects.map(({ change }) => change)]).toEqual([2, [undefined, undefined]]);
  });
});

describe.concurrent.each(LAYOUTS)('the list of packages is not frozen, %s', (_, files) => {
  const moved = { 'packages/shop': null, ...shop('packages/store/') };

  it('the hook tests a package that is added on the way', async () => {
    const session = new Session(Project.inGit(files));
    await session.start();
    expect((await session.respond(shop('packages/cart/', 'cart'))).block).toBeUndefined();
    expect((await session.respond(broken('packages/cart/', 'cart'))).block).toMatch(
      /test-broken[^]*cart adds tax/,
    );
  });

  it('the strict guard keeps a rename, and reverts one that breaks a test', async () => {
    expect(await FRONTS.guard(files, moved)).toEqual({ stops: false, said: expect.stringMatching(/^ok/) });
    expect(await FRONTS.guard(files, { ...moved, ...broken('packages/store/') })).toEqual(
      stopsFor(/test-broken.*shop adds tax/),
    );
  });

  it('the hook sees a break across an import that no manifest declares', async () => {
    const undeclared = {
      'packages/till/till.js': "module.exports = require('../shop/rate.js');\n",
      'packages/shop/rate.js': TWO['packages/shop/shop.js'],
    };
    const work = { 'packages/shop/rate.js': broken()['shop.js'] };
    expect(await FRONTS.hook({ ...files, ...undeclared }, work)).toEqual(
      stopsFor(/test-broken[^]*till adds tax/),
    );
  });
});

it("does not take a JavaScript test for another's parent, as Go's are", async () => {
  const tests = (
    status,
  ) => `const test = require('node:test'), { equal } = require('node:assert'), api = require('./api.js');
test('GET /users', () => {\n  equal(api.status, ${status});\n});
test('GET /users/:id', () => {\n  equal(api.status, ${status});\n});\n`;
  const files = {
    'package.json': shop()['package.json'],
    'api.js': 'exports.status = 200;\n',
    'api.test.js': tests(200),
  };
  const { json } = await Project.inGit(files)
    .write({ 'api.js': 'exports.status = 500;\n', 'api.test.js': tests(500) })
    .json(['verify']);
  expect(labelsIn(json, 'expectation-changed')).toEqual([
    'api.test.js > GET /users',
    'api.test.js > GET /users/:id',
  ]);
});

it("finds the project from a folder of a crate's", async () => {
  const project = Project.inGit({
    'crates/core/Cargo.toml': '[package]\nname = "core"\n',
    'crates/core/src/lib.rs': '',
  });
  expect((await openWorkspace(project.path('crates/core/src'), {})).dir).toBe(project.path('crates/core'));
});

it('does not call a fault of its own a missing diff', async () => {
  const site = { root: '/', dir: '/', configPath: '/c.json', historyPath: '/h.json' };
  const { unchecked } = await examineChange(Promise.resolve({ files: [null] }), {
    site,
    results: {},
    settings: DEFAULT_SETTINGS,
  });
  expect(unchecked[0].cause).toMatch(/^A fault in quality-ratchet.*TypeError/);
});
