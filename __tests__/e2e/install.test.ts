// The product as a stranger gets it: from the committed files, with nothing else installed.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { GitHub } from '../support/github/index.js';
import { cleanEnv, Project, REPOSITORY } from '../support/project.js';
import { lcovOf } from '../support/written-reports.js';

let exported;

beforeAll(() => {
  exported = new Project();
  const shipped = readdirSync(REPOSITORY).filter((name) =>
    /^(dist|action\.yml|LICENSE|README\.md|.*\.json)$/.test(name),
  );
  for (const name of shipped) cpSync(join(REPOSITORY, name), exported.path(name), { recursive: true });
  exported.git('init', '--quiet');
  exported.commit();
});

function npm(project, ...args) {
  const inherited = Object.entries(cleanEnv()).filter(([name]) => !/^npm_/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_offline: 'true',
    npm_config_cache: new Project().root,
  };
  const { status, stdout, stderr } = spawn.sync('npm', args, { cwd: project.root, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

test.each([
  ['the tarball', () => exported.path(npm(exported, 'pack', '--silent'))],
  ['a git URL', () => `git+${pathToFileURL(exported.root).href}`],
])('the CLI installs from %s, and records and checks', (_, source) => {
  const project = Project.inGit({
    'package.json': { private: true, scripts: { test: 'node --test' } },
    'sum.test.js': "require('node:test')('sums', () => {});",
  });
  npm(project, 'install', '--no-audit', '--no-fund', source());
  expect(readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'quality-ratchet',
  ]);
  expect(existsSync(project.path('node_modules/quality-ratchet/dist/cli/licenses.txt'))).toBe(true);

  const ratchet = (...args) => npm(project, 'exec', '--no', '--', 'quality-ratchet', ...args);
  ratchet('record');
  expect(JSON.parse(ratchet('check', '--json')).current.tests).toEqual({ passed: 1, failed: 0, skipped: 0 });
  expect(ratchet('--version')).toBe(JSON.parse(exported.read('package.json')).version);
});

test('the action runs from a bare export, with no node_modules', async () => {
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const outputs = [];
  for (const covered of [90, 70]) {
    const job = github.job(github.push(), {
      files: { 'lcov.info': lcovOf(covered) },
      actionFolder: exported.root,
    });
    const result = await job.action();
    expect(result.code, result.log).toBe(0);
    expect(Object.keys(github.download(job.run, 'quality-ratchet-report'))).toContain('index.html');
    outputs.push(result.outputs.status);
  }
  expect(outputs).toEqual(['no-baseline', 'degraded']);
});
