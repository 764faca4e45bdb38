import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { glob } from 'tinyglobby';
import { FOREIGN_FOLDERS } from '../project-folders.js';
import { NODE_REPORTER } from './node-reporter.js';
import { afterProgram, type Tool } from './tool.js';

const TEST_FILES = ['**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}', 'test/**/*.{js,cjs,mjs}'];
const FILES_TO_SAMPLE = 20;
// Node warns of a leak in itself when it has three reporters.
const COVERAGE = ['--experimental-test-coverage', '--disable-warning=MaxListenersExceededWarning'];

export const nodeTest: Tool = {
  id: 'node',
  bareCommand: 'node --test',
  flagsFirst: true,

  argumentsAt: (words) => (words.includes('--test') ? afterProgram(words, /^(node|tsx)$/) : -1),

  async isUsedBy({ folder }) {
    const files = await glob(TEST_FILES, { cwd: folder, absolute: true, deep: 4, ignore: FOREIGN_FOLDERS });
    const texts = await Promise.all(files.slice(0, FILES_TO_SAMPLE).map((file) => readFile(file, 'utf8')));
    return texts.some((text) => /['"]node:test['"]/.test(text));
  },

  adapt(_project, _args, { folder, coverage: wanted }) {
    const module = join(folder, 'reporter.mjs');
    writeFileSync(module, NODE_REPORTER);
    const tests = join(folder, 'tests.json');
    const coverage = join(folder, 'lcov.info');
    return {
      add: [
        ...reporter('spec', 'stdout'),
        ...reporter(pathToFileURL(module).href, tests),
        ...(wanted === 'on' ? [...COVERAGE, ...reporter('lcov', coverage)] : []),
      ],
      drop: { switches: /^--watch$/, options: /^--(test-reporter(-destination)?|watch-path)$/ },
      reports: { tests, coverage },
      notices: [],
    };
  },
};

function reporter(name: string, destination: string): string[] {
  return [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`];
}
