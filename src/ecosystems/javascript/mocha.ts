import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coverageThrough } from './coverage-wrapper.js';
import { mochaPlugin } from './mocha-plugin.js';
import { afterProgram, type Tool } from './tool.js';

const OPTIONS =
  /^(-[fgjnORrstu]|--(config|package|opts|extension|file|globals?|ignore|exclude|f?grep|jobs|node-option|reporter(-options?)?|require|import|(experimental-)?loader|retries|slow|spec|timeouts?|ui|watch-(files|ignore)))$/;

export const mocha: Tool = {
  id: 'mocha',
  bareCommand: 'mocha',
  flagsFirst: false,

  argumentsAt: (words) => afterProgram(words, /^(_|ts-)?mocha(\.js)?$/),
  valuesOf: (flag) => (OPTIONS.test(flag) ? 1 : 0),
  // Mocha adds its configuration's `spec` to the patterns, so the plugin chooses among the files that Mocha finds.
  chooser: () => () => true,
  isUsedBy: (project) => project.dependencies.includes('mocha'),

  adapt(project, { head }, request) {
    const { folder, only, affectedBy, failFast = false } = request;
    if (affectedBy) return null;
    const plugin = join(folder, 'plugin.cjs');
    const tests = join(folder, 'mocha.json');
    writeFileSync(plugin, mochaPlugin({ report: tests, only, failFast }));
    const { report: coverage, ...wrapping } = coverageThrough(project, head, request);
    return {
      add: [`--require=${plugin}`],
      drop: { switches: /^(--watch|-w)$/, options: /^--watch-(files|ignore)$/ },
      reports: { tests, coverage },
      ...wrapping,
    };
  },
};
