import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// `unit` starts no bundle and no test runner. `default` and `slow` need only Node and git.
// `tools` needs pytest, Go, act, actionlint, zizmor and Chromium.
// `corpus` reads the folder of real reports and histories that QUALITY_RATCHET_CORPUS names.
const project = (name, include, exclude = []) => ({
  test: {
    name,
    include,
    exclude: [...exclude, '__tests__/fixtures/**'],
    setupFiles: ['__tests__/support/setup.ts'],
    chaiConfig: { truncateThreshold: 2000 },
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});

const UNIT = [
  '__tests__/{engine,analysis,config,history,render,reports}/**/*.test.ts',
  '__tests__/**/*.unit.test.ts',
];
const SLOW = [
  '__tests__/{agents,past,probes,setup}/**/*.test.ts',
  '__tests__/e2e/**/!(matrix|compatibility|inspect).test.ts',
  '__tests__/measuring/{javascript,measure,record}.test.ts',
  '__tests__/workspace/{no-silent-pass,missing-detail}.test.ts',
];
const NEED_MORE = ['**/*.tools.test.ts', '**/*.corpus.test.ts'];

export default defineConfig({
  test: {
    // Tests mostly wait for child processes, so two cores have room for three of them.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    globalSetup: ['__tests__/support/bundle.ts'],
    coverage: { include: ['src/**'], reporter: ['lcovonly', 'text-summary'] },
    projects: [
      // Sharing modules between files saves most of the time that these take.
      { test: { ...project('unit', UNIT, NEED_MORE).test, isolate: false } },
      project('default', ['__tests__/**/*.test.ts'], [...UNIT, ...SLOW, ...NEED_MORE]),
      project('slow', SLOW, [...UNIT, ...NEED_MORE]),
      project('tools', ['__tests__/**/*.tools.test.ts']),
      project('corpus', ['__tests__/**/*.corpus.test.ts']),
    ],
  },
});
