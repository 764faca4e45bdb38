import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { glob, globSync } from 'tinyglobby';
import { readText } from '../../base/read-text.js';
import { FOREIGN_FOLDERS } from '../project-folders.js';
import { nodeReporter } from './node-reporter.js';
import { afterProgram, either, type Tool } from './tool.js';

const TEST_FILES = ['**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}', 'test/**/*.{js,cjs,mjs}'];
const FILES_TO_SAMPLE = 20;
// Node warns of a leak in itself when it has three reporters.
const COVERAGE = ['--experimental-test-coverage', '--disable-warning=MaxListenersExceededWarning'];
const OPTIONS =
  /^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file.*|tsconfig|disable-warning|watch-path|test-(concurrency|timeout|shard|isolation|global-setup|reporter.*|coverage-.*|.*-pattern)))$/;

export const nodeTest: Tool = {
  id: 'node',
  bareCommand: 'node --test',
  flagsFirst: true,

  argumentsAt: (words) => (words.includes('--test') ? afterProgram(words, /^(node|tsx)$/) : -1),
  valuesOf: (flag) => (OPTIONS.test(flag) ? 1 : 0),

  chooser(pattern, cwd) {
    // What the shell works out cannot be known here.
    if (/[$`]/.test(pattern)) return () => true;
    const files = new Set(globSync(pattern, { cwd, ignore: FOREIGN_FOLDERS }));
    return (file) => files.has(file);
  },

  async isUsedBy({ folder }) {
    const files = await glob(TEST_FILES, { cwd: folder, absolute: true, deep: 4, ignore: FOREIGN_FOLDERS });
    return files.slice(0, FILES_TO_SAMPLE).some((file) => /['"]node:test['"]/.test(readText(file) ?? ''));
  },

  adapt(_project, _call, { folder, coverage: wanted, only, affectedBy, failFast = false }) {
    if (affectedBy) return null;
    const module = join(folder, 'reporter.mjs');
    const tests = join(folder, 'tests.json');
    const coverage = join(folder, 'lcov.info');
    writeFileSync(module, nodeReporter({ file: tests, failFast }));
    return {
      add: [
        ...reporter('spec', 'stdout'),
        ...reporter(pathToFileURL(module).href, 'stderr'),
        ...(wanted === 'on' ? [...COVERAGE, ...reporter('lcov', coverage)] : []),
      ],
      drop: {
        switches: wanted === 'off' ? /^--(watch|experimental-test-coverage)$/ : /^--watch$/,
        options: either(
          /^--(test-reporter(-destination)?|watch-path)$/,
          ...(wanted === 'off' ? [/^--test-coverage-/] : []),
        ),
      },
      // From Node 21, a name such as `[id].test.js` is taken for a glob, and matches nothing.
      files: only?.some((file) => /[[\]{}()*?!]/.test(file)) ? undefined : only,
      reports: { tests, coverage },
      notices: [],
    };
  },
};

function reporter(name: string, destination: string): string[] {
  return [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
}
