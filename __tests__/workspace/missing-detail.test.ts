// A fresh clone has the history, and none of its detail.
import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { testFindings } from '../support/verdicts.js';

const testsOf = (...names) => ({
  'a.test.js': names
    .map(
      (name) =>
        `require('node:test')('${name}', () => require('node:assert').ok(require('./lib')['${name}']));\n`,
    )
    .join(''),
});

test('record measures the baseline in a scratch copy, also where its work was committed only afterwards', async () => {
  const project = Project.inGit({
    'package.json': { scripts: { test: 'node --test' } },
    'lib.js': 'exports.adds = 1;\n',
    ...testsOf('adds'),
  });
  await project
    .write({ 'lib.js': 'exports.adds = exports.sorts = 1;\n', ...testsOf('adds', 'sorts') })
    .cli(['record']);
  project.commit();
  const clone = new Project();
  clone.git('clone', '--no-local', project.root, '.');

  const { json } = await clone.write({ 'lib.js': 'exports.adds = 1;\n' }).json(['record']);
  expect(testFindings(json)).toEqual(['error test-broken: a.test.js > sorts']);
  expect(json.notices.join()).toContain('measured in a scratch copy');
  expect(testFindings((await clone.json(['check'])).json)).toEqual(testFindings(json));
  expect(clone.git('status', '--porcelain')).toBe('M .claude/quality_history.json\n M lib.js');
});

test('each project of a monorepo gets its own share, without the tests of a project inside it', async () => {
  const packageIn = (folder, name) => ({
    [`${folder}package.json`]: { name, scripts: { test: 'node --test a.test.js' } },
    [`${folder}lib.js`]: `exports.${name} = 1;\n`,
    [`${folder}a.test.js`]: testsOf(name)['a.test.js'],
  });
  const project = Project.inGit({
    '.quality-ratchet.json': { projects: ['api', 'api/admin', 'web'] },
    ...packageIn('api/', 'serves'),
    ...packageIn('api/admin/', 'bans'),
    ...packageIn('web/', 'shows'),
  });
  await project.cli(['record']);
  project.commit();
  const clone = new Project();
  clone.git('clone', '--no-local', project.root, '.');

  const { json } = await clone.write({ 'api/admin/lib.js': 'exports.bans = 0;\n' }).json(['record']);
  expect(json.notices.join()).toContain('measured in a scratch copy');
  expect(
    json.findings.filter(({ level }) => level !== 'note').map(({ project, rule }) => `${project} ${rule}`),
  ).toEqual(['api/admin test-broken', 'api/admin drop', 'api/admin trend']);
});
