import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRequest } from '../runner.js';
import { installCommand, installedVersion, isInstalled, type Package } from './package.js';
import { afterProgram, either, type Adaptation, type Tool } from './tool.js';
import { VITEST_REACH } from './vitest-reach.js';
import { VITEST_RESIDENT } from './vitest-resident.js';

const OTHER_COMMANDS = ['bench', 'list', 'init', 'typecheck'];
const SWITCHES =
  /^(-[uw]|--no-.*|--(run|watch|ui|update|coverage|silent|globals|dom|typecheck|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|.*\.(enabled|only|headless)))$/;

export const vitest: Tool = {
  id: 'vitest',
  bareCommand: 'vitest',
  flagsFirst: false,
  subcommands: ['run', 'watch', 'dev', 'related'],

  argumentsAt(words) {
    const at = afterProgram(words, /^vitest(\.mjs)?$/);
    return OTHER_COMMANDS.includes(words[at] ?? '') ? -1 : at;
  },

  valuesOf: (flag) => (SWITCHES.test(flag) ? 0 : 1),
  chooser: (pattern) => (file) => file.toLowerCase().includes(pattern.replace(/^\.\/?/, '').toLowerCase()),
  isUsedBy: (project) => project.dependencies.includes('vitest'),

  adapt(project, { args, patterns }, request) {
    const { folder, only, affectedBy, failFast, inThread } = request;
    // `related` takes no patterns, so it would run tests that the script leaves out.
    if (affectedBy && patterns.length > 0) return null;
    const files = affectedBy ?? only;
    const tests = join(folder, 'vitest.json');
    const coverage = coverageFlags(project, args, request);
    const [tracer, reach] = [join(folder, 'reach.mjs'), join(folder, 'reach.jsonl')];
    if (request.wantsReach)
      writeFileSync(tracer, `const REACH_FILE = ${JSON.stringify(reach)};${VITEST_REACH}`);
    const keeper = request.keepLoadedIn && join(folder, 'resident.mjs');
    if (keeper) writeFileSync(keeper, VITEST_RESIDENT);
    return {
      order: keeper ? { files: only ?? patterns, bail: failFast ? 1 : 0, report: tests } : undefined,
      add: [
        ...(request.wantsReach ? [`--reporter=${tracer}`] : []),
        ...(keeper ? [`--reporter=${keeper}`] : []),
        ...['--run', `--bail=${failFast ? 1 : 0}`, '--reporter=default', '--reporter=json'],
        ...(files && !args.some((arg) => arg.startsWith('--passWithNoTests'))
          ? ['--passWithNoTests=true']
          : []),
        ...(inThread && !args.some((arg) => arg.startsWith('--pool')) ? ['--pool=threads'] : []),
        `--outputFile.json=${tests}`,
        ...(coverage?.add ?? []),
      ],
      drop: {
        switches: either(/^(--run|--watch|-w|--ui)$/, ...(coverage ? [COVERAGE_SWITCHES] : [])),
        options: either(/^--(bail|reporter|outputFile(\.\w+)?)$/, ...(coverage ? [COVERAGE_OPTIONS] : [])),
      },
      files,
      subcommand: affectedBy && 'related',
      reports: { tests, coverage: join(folder, 'coverage/lcov.info'), reach },
      notices: coverage?.notices ?? [],
    };
  },
};

const COVERAGE_SWITCHES = /^--(no-)?coverage(\.(enabled|reportOnFailure|thresholds\.autoUpdate))?$/;
const COVERAGE_OPTIONS = /^--coverage\.(reporter|reportsDirectory)$/;

/** `null` leaves coverage as the project has it. */
function coverageFlags(
  project: Package,
  args: string[],
  { folder, coverage }: RunRequest,
): Pick<Adaptation, 'add' | 'notices'> | null {
  if (coverage === 'as-it-is') return null;
  const off = ['--coverage.enabled=false'];
  if (coverage === 'off') return { add: off, notices: [] };
  const provider = ['v8', 'istanbul'].find((name) => isInstalled(project, `@vitest/coverage-${name}`));
  if (!provider) {
    // It installs only beside the Vitest of its own version.
    const version = installedVersion(project, 'vitest');
    const install = installCommand(project, `@vitest/coverage-v8${version ? `@${version}` : ''}`);
    return { add: off, notices: [`Coverage was not measured. To measure it: ${install}`] };
  }
  const chosen = args.some((arg) => arg.startsWith('--coverage.provider'));
  const add = [
    '--coverage.enabled',
    '--coverage.reportOnFailure',
    '--coverage.reporter=lcovonly',
    `--coverage.reportsDirectory=${join(folder, 'coverage')}`,
    // It would rewrite the project's configuration.
    '--coverage.thresholds.autoUpdate=false',
    ...(provider === 'istanbul' && !chosen ? ['--coverage.provider=istanbul'] : []),
  ];
  return { add, notices: [] };
}
