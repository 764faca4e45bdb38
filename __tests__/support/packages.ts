// A project whose dependency is a tarball that it holds, so that a real `npm ci` needs no registry.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cleanEnv, Project } from './project.js';

const version = (number, rate) => {
  const source = new Project({
    'package.json': { name: 'rate', version: number },
    'index.js': `module.exports = ${rate};`,
  });
  execFileSync('npm', ['pack', '--silent'], { cwd: source.root, env: cleanEnv() });
  return readFileSync(source.path(`rate-${number}.tgz`));
};

export const install = (project) =>
  execFileSync('npm', ['install', '--offline', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: project.root,
    env: cleanEnv(),
    stdio: 'ignore',
  });

/** The files of a project whose test passes with version 1 of its dependency, and those that upgrade it to version 2. */
export function dependencyUpgrade() {
  const project = new Project({
    'rate-1.0.0.tgz': version('1.0.0', 5),
    'rate-2.0.0.tgz': version('2.0.0', 10),
  });
  const [first, second] = ['1.0.0', '2.0.0'].map((number) => {
    install(
      project.write({
        'package.json': {
          name: 'shop',
          scripts: { test: 'node --test' },
          dependencies: { rate: `file:rate-${number}.tgz` },
        },
      }),
    );
    return Object.fromEntries(
      ['package.json', 'package-lock.json'].map((name) => [name, project.read(name)]),
    );
  });
  const files = {
    ...first,
    ...Object.fromEntries(
      ['rate-1.0.0.tgz', 'rate-2.0.0.tgz'].map((name) => [name, readFileSync(project.path(name))]),
    ),
    '.gitignore': 'node_modules\n',
    'shop.test.js': `const test = require('node:test');
test('adds tax', () => require('assert').equal(100 + 100 / require('rate'), 120));
test('one', () => {});
test('two', () => {});\n`,
  };
  return { files, upgrade: second };
}
