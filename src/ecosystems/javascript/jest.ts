import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../base/read-text.js';
import { namesIn } from '../project-folders.js';
import { JEST_REACH, JEST_REPORTER } from './jest-reporter.js';
import type { Package } from './package.js';
import { afterProgram, either, type Tool } from './tool.js';

const SWITCHES =
  /^(-[beiou]|--no-.*|--(bail|ci|coverage|collectCoverage|watch|watchAll|runInBand|verbose|silent|colors?|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|json|cache|expand|noStackTrace|randomize|updateSnapshot|runTestsByPath))$/;
const LISTS =
  /^--(\w*[pP]rojects|roots|\w*[rR]eporters|\w+Patterns|setupFiles\w*|testMatch|testRegex|module(Paths|Directories|FileExtensions))$/;

export const jest: Tool = {
  id: 'jest',
  bareCommand: 'jest',
  flagsFirst: false,

  argumentsAt(words) {
    const wrapped = afterProgram(words, /^(react-scripts|react-app-rewired|craco)$/);
    return words[wrapped] === 'test' ? wrapped + 1 : afterProgram(words, /^jest(\.js)?$/);
  },

  valuesOf: (flag) => (SWITCHES.test(flag) ? 0 : LISTS.test(flag) ? Infinity : 1),

  chooser: (pattern) => (file) => {
    try {
      return new RegExp(pattern.replace(/^\.\//, ''), 'i').test(`/${file}`);
    } catch {
      // Jest, too, runs every test for a pattern that is no regular expression.
      return true;
    }
  },

  isUsedBy: (project) => project.dependencies.includes('jest'),

  adapt(project, { args, patterns }, request) {
    const { folder, caches, coverage, only, affectedBy, failFast } = request;
    // A search for related tests takes no patterns, so it would run tests that the script leaves out.
    if (affectedBy && (patterns.length > 0 || args.some((arg) => arg.startsWith('--testPathPattern'))))
      return null;
    const files = affectedBy ?? only;
    const tests = join(folder, 'jest.json');
    const reporter = join(folder, 'reporter.cjs');
    if (failFast) writeFileSync(reporter, JEST_REPORTER);
    const tracer = join(folder, 'reach.cjs');
    const traces = request.wantsReach && coverage === 'on' && !mayHaveReporters(project, args);
    if (traces) writeFileSync(tracer, JEST_REACH);
    const coverageFlags = {
      on: ['--coverage', '--coverageReporters=lcovonly', `--coverageDirectory=${folder}`],
      off: ['--coverage=false'],
      'as-it-is': [],
    };
    return {
      add: [
        '--watchAll=false',
        ...(failFast
          ? ['--bail=true', '--reporters=default', `--reporters=${reporter}`]
          : ['--bail=false', '--json', `--outputFile=${tests}`]),
        ...(traces ? ['--reporters=default', `--reporters=${tracer}`] : []),
        '--testLocationInResults',
        // Its cache would be in the temporary folder, which a scratch copy empties before each run.
        ...(caches && !args.some((arg) => /^--cache-?directory/i.test(arg))
          ? [`--cacheDirectory=${join(caches, 'jest')}`]
          : []),
        ...coverageFlags[coverage],
        ...(files ? ['--passWithNoTests', affectedBy ? '--findRelatedTests' : '--runTestsByPath'] : []),
      ],
      drop: {
        switches: /^(--watch|--watchAll|--json|--bail|-b)$/,
        options: either(/^--outputFile$/, ...(coverage === 'on' ? [/^--coverage(D|-d)irectory$/] : [])),
      },
      files,
      reports: { tests, coverage: join(folder, 'lcov.info'), reach: join(folder, 'reach.jsonl') },
      notices: [],
    };
  },
};

/** A reporter on the command line replaces those of the configuration, whose files a later step may need. */
function mayHaveReporters({ folder }: Package, args: string[]): boolean {
  const settings = namesIn(folder).filter((name) => /^(package\.json$|jest\.config\.)/.test(name));
  const text = settings.map((name) => readText(join(folder, name))).join('\n');
  return args.some((arg) => /^(-c|--config)\b/.test(arg)) || /\breporters\b|\.\.\.\w|['"]\.\.\//.test(text);
}
