import { join } from 'node:path';
import { afterProgram, type Tool } from './tool.js';

export const jest: Tool = {
  id: 'jest',
  bareCommand: 'jest',
  flagsFirst: false,

  argumentsAt(words) {
    const wrapped = afterProgram(words, /^(react-scripts|react-app-rewired|craco)$/);
    return words[wrapped] === 'test' ? wrapped + 1 : afterProgram(words, /^jest(\.js)?$/);
  },

  isUsedBy: (project) => project.dependencies.includes('jest'),

  adapt(_project, _args, { folder, coverage: wanted }) {
    const tests = join(folder, 'jest.json');
    const add = [
      '--watchAll=false',
      '--bail=0',
      '--json',
      `--outputFile=${tests}`,
      '--testLocationInResults',
    ];
    const switches = /^(--watch|--watchAll|--json|-b)$/;
    const options = /^--(bail|outputFile)$/;
    if (wanted !== 'on') return { add, drop: { switches, options }, reports: { tests }, notices: [] };
    return {
      add: [...add, '--coverage', '--coverageReporters=lcovonly', `--coverageDirectory=${folder}`],
      drop: { switches, options: new RegExp(`${options.source}|^--coverage(Directory|-directory)$`) },
      reports: { tests, coverage: join(folder, 'lcov.info') },
      notices: [],
    };
  },
};
