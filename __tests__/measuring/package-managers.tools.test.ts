// A script that has been given flags must still run as its package manager runs it.
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project, run } from '../support/project.js';
import { measured } from '../support/runner-cases.js';

// Each test is named after what it sees.
const seeing = (name) => `require('node:test')([
  '${name}', globalThis.preloaded, process.env.npm_package_version, process.env.npm_package_config_port,
  process.env.npm_lifecycle_event, process.env.WORD, process.env.npm_config_call,
].filter(Boolean).join(' '), () => {});`;

const GLOB = 'node --test test/**/*.test.js';
const PRELOAD = '--require ./preload.js';

test.each([
  ['npm', 'with no settings', GLOB, {}, { ran: ['middle 1.2.3 80 test'], pre: true }],
  [
    'npm',
    'with node-options, script-shell and ignore-scripts',
    'WORD=$npm_config_word node --test test/{top,a/b/deep}.test.js',
    { '.npmrc': `node-options=${PRELOAD}\nscript-shell=bash\nignore-scripts=true\nword=hello\n` },
    { ran: ['deep preloaded 1.2.3 80 test hello', 'top preloaded 1.2.3 80 test hello'], pre: false },
  ],
  [
    'pnpm',
    'with its own shell, and no pre scripts',
    GLOB,
    {
      'pnpm-lock.yaml': '',
      'pnpm-workspace.yaml': `shellEmulator: true\nenablePrePostScripts: false\nnodeOptions: ${PRELOAD}\n`,
    },
    { ran: ['deep', 'middle', 'top'].map((name) => `${name} preloaded 1.2.3 80 test`), pre: false },
  ],
  [
    'yarn',
    '4, with node_modules',
    GLOB,
    {
      'yarn.lock': '',
      '.yarnrc.yml':
        'nodeLinker: node-modules\nenableNetwork: false\nenableTelemetry: false\nglobalFolder: .yarn/global\n',
    },
    { ran: ['deep', 'middle', 'top'].map((name) => `${name} 1.2.3 test`), pre: false },
  ],
])('%s %s', async (manager, _, script, files, expected) => {
  const project = new Project({
    'package.json': {
      name: 'shop',
      version: '1.2.3',
      config: { port: 80 },
      scripts: { pretest: 'echo > pre.txt', test: script },
    },
    'preload.js': "globalThis.preloaded = 'preloaded';",
    'test/top.test.js': seeing('top'),
    'test/a/middle.test.js': seeing('middle'),
    'test/a/b/deep.test.js': seeing('deep'),
    ...files,
  });
  const seen = (names) => {
    const pre = existsSync(project.path('pre.txt'));
    project.write({ 'pre.txt': null });
    return { ran: names.toSorted(), pre };
  };
  if (manager === 'yarn') await run('yarn', ['install'], { cwd: project.root });
  const { stdout } = await run(manager, ['test'], { cwd: project.root });
  const own = seen(stdout.match(/(?<=^(✔|ok \d+ -) )[^(\n]*[^(\s]/gm) ?? []);
  expect(own, stdout).toEqual(expected);
  const { tests, notices } = await measured(project, { coverage: false, repeated: true });
  expect(seen((tests ?? []).map(({ name }) => name)), notices.join()).toEqual(own);
});
