import { equal } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, type Scenario } from '../measure.js';

const COMMITS = 10;
const FILES = 5;

const TEST =
  'test -- --reporter=junit --outputFile=coverage/junit.xml --coverage --coverage.reporter=lcovonly';
const BY_HAND = `
  const { execFileSync: run } = require('node:child_process');
  for (let age = ${COMMITS - 1}; age >= 0; age--) {
    run('git', ['checkout', '--quiet', age ? 'main~' + age : 'main']);
    run('npm', '${TEST}'.split(' '));
  }`;

export const backfill: Scenario = {
  title: `${COMMITS} commits of a Vitest project with ${FILES} test files, with coverage`,
  time: 'wall',
  rounds: 3,
  prepare(folder) {
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', ...args], {
        cwd: folder,
      });
    const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
    const writeModule = (file: number, step: number) => {
      write(`src/${file}.js`, `export function add(n) {\n  return n + ${step};\n}\n`);
      write(
        `src/${file}.test.js`,
        `import { expect, it } from 'vitest';\nimport { add } from './${file}.js';\n` +
          `it.each([1, 2, 3])('adds to %i', (n) => {\n  expect(add(n)).toBe(n + ${step});\n});\n`,
      );
    };
    git('init', '--quiet', '--initial-branch=main');
    mkdirSync(join(folder, 'src'));
    symlinkSync(join(import.meta.dirname, '../../../node_modules'), join(folder, 'node_modules'), 'junction');
    write('.gitignore', 'node_modules\ncoverage\n');
    write('package.json', JSON.stringify({ type: 'module', scripts: { test: 'vitest run' } }));
    for (let file = 0; file < FILES; file++) writeModule(file, 0);
    for (let step = 1; step <= COMMITS; step++) {
      writeModule(step % FILES, step);
      git('add', '--all');
      git('commit', '--quiet', '--message', `Step ${step}`);
    }
    return [
      { label: 'git checkout and npm test', args: ['--eval', BY_HAND] },
      {
        label: 'backfill',
        args: [CLI, 'backfill', '--json', '--commits', String(COMMITS)],
        maxRatio: 1.3,
        before: () => rmSync(join(folder, '.claude'), { recursive: true, force: true }),
        verify: (stdout) => equal(JSON.parse(stdout).measured, COMMITS),
      },
    ];
  },
};
