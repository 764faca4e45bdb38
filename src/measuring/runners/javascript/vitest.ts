import { join } from 'node:path';
import { installCommand, isInstalled } from './package.js';
import { afterProgram, type Tool } from './tool.js';

const OTHER_COMMANDS = ['bench', 'list', 'init', 'typecheck'];

export const vitest: Tool = {
  id: 'vitest',
  bareCommand: 'vitest',
  flagsFirst: false,

  argumentsAt(words) {
    const at = afterProgram(words, /^vitest(\.mjs)?$/);
    return OTHER_COMMANDS.includes(words[at] ?? '') ? -1 : at;
  },

  isUsedBy: (project) => project.dependencies.includes('vitest'),

  adapt(project, args, { folder, coverage: wanted }) {
    const tests = join(folder, 'vitest.json');
    const add = ['--run', '--bail=0', '--reporter=default', '--reporter=json', `--outputFile.json=${tests}`];
    const switches = /^(--run|--watch|-w|--ui)$/;
    const options = /^--(bail|reporter|outputFile(\.\w+)?)$/;
    if (wanted !== 'on') return { add, drop: { switches, options }, reports: { tests }, notices: [] };

    const providers = ['v8', 'istanbul'].filter((name) => isInstalled(project, `@vitest/coverage-${name}`));
    const chosen = args.some((arg) => arg.startsWith('--coverage.provider'));
    const coverage = [
      '--coverage.enabled',
      '--coverage.reportOnFailure',
      '--coverage.reporter=lcovonly',
      `--coverage.reportsDirectory=${join(folder, 'coverage')}`,
      // It would rewrite the project's configuration.
      '--coverage.thresholds.autoUpdate=false',
      ...(providers[0] === 'istanbul' && !chosen ? ['--coverage.provider=istanbul'] : []),
    ];
    const install = installCommand(project, '@vitest/coverage-v8');
    return {
      add: [...add, ...(providers.length > 0 ? coverage : ['--coverage.enabled=false'])],
      drop: {
        switches: new RegExp(
          `${switches.source}|^--(no-)?coverage(\\.(enabled|reportOnFailure|thresholds\\.autoUpdate))?$`,
        ),
        options: new RegExp(`${options.source}|^--coverage\\.(reporter|reportsDirectory)$`),
      },
      reports: { tests, coverage: join(folder, 'coverage/lcov.info') },
      notices: providers.length > 0 ? [] : [`Coverage was not measured. To measure it: ${install}`],
    };
  },
};
