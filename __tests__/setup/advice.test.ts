import { describe, expect, it } from 'vitest';
import { setupAdvice } from '../../src/measuring/advice.js';
import { Project } from '../support/project.js';

const pasted = (text) => JSON.parse(/\.json: (\{.*\})$/m.exec(text)[1]);

describe('where no runner is found', () => {
  it.each([
    ['mvn ', { 'pom.xml': '' }],
    ['./gradlew ', { 'build.gradle.kts': '', gradlew: '' }],
    ['dotnet test', { 'Shop.sln': '' }],
    ['rspec', { Gemfile: "gem 'rspec-rails'\ngem 'minitest'" }],
    ['rake test', { Gemfile: "gem 'minitest'" }],
    ['phpunit', { 'phpunit.xml.dist': '' }],
    ['ava', { 'package.json': { devDependencies: { ava: '6' } } }],
    ['tox', { 'tox.ini': '' }],
  ])('the recipe runs %s', async (command, files) => {
    expect(pasted(await setupAdvice(new Project(files).root)).run).toContain(command);
  });

  it.each(['verify', 'doctor', 'init'])('%s prints the recipe', async (command) => {
    const { stdout, stderr } = await Project.inGit({ 'pom.xml': '' }).cli([command]);
    expect(pasted(stdout + stderr).run).toMatch(/^mvn /);
  });

  it('the refusal names the applications in subfolders', async () => {
    const jest = { scripts: { test: 'jest' } };
    const { code, stderr } = await Project.inGit({
      'apps/web/package.json': jest,
      'examples/small/package.json': jest,
      'api/pom.xml': '',
      'api/core/pom.xml': '',
    }).cli(['verify']);
    expect([code, pasted(stderr)]).toEqual([2, { projects: ['api', 'apps/web'] }]);
    expect(stderr).toContain('api/.quality-ratchet.json: {"run":"mvn ');
  });
});

describe('a figure that means nothing', () => {
  it('verify gives the recipe for a --run that writes no report, before it measures the base', async () => {
    const project = Project.inGit({ 'pom.xml': '', 'a.js': '' }).write({ 'a.js': 'exports.a = 1;' });
    const { stderr } = await project.cli(['verify', '--run', 'node a.js']);
    expect(stderr.split('\n')[1]).toMatch(/`node a.js` wrote no test report\. There is a recipe for Maven/);
  });

  it('record says that changed files are not in the coverage report', async () => {
    const project = Project.inGit({
      '.gitignore': 'node_modules\n',
      'package.json': {
        scripts: { test: 'jest' },
        jest: { rootDir: 'test', collectCoverageFrom: ['**/*.js'] },
      },
      'add.js': 'exports.add = (a, b) => a + b;\n',
      'test/two.js': 'exports.two = 2;\n',
      'test/add.test.js':
        "it('adds', () => expect(require('../add').add(1, 1)).toBe(require('./two').two));\n",
    }).linkPackages();
    await project.cli(['record']);
    const { stdout } = await project.write({ 'add.js': 'exports.add = (a, b) => b + a;\n' }).cli(['record']);
    expect(stdout).toContain('Changed lines: not measured, as the coverage report leaves out add.js');
  });

  it('doctor does not call a check ok that crashed after some findings', async () => {
    const { json } = await Project.inGit({
      '.quality-ratchet.json': { checks: { lint: 'node lint.js' } },
      'lint.js': "console.log('lint.js:1:1: error: no console'); process.exitCode = 134;",
    }).json(['doctor']);
    expect(json.diagnoses.find(({ topic }) => topic === 'checks')).toMatchObject({
      status: 'problem',
      summary: 'lint did not finish: it ended with exit code 134.',
    });
  });
});
