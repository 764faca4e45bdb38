// All that needs no git, since Wine has none.
import { build } from 'esbuild';
import { beforeAll, describe, it } from 'vitest';
import { CLI, Project, REPOSITORY } from '../support/project.js';
import { onWindows, prepareWine, windowsNode } from '../support/wine.js';

beforeAll(prepareWine);

const cli = (project, ...args) => windowsNode(CLI, args, project.root);
async function json(project, ...args) {
  const { code, stdout, stderr } = await cli(project, ...args, '--json');
  if (!stdout) throw new Error(stderr);
  return { code, ...JSON.parse(stdout) };
}
const errorsOf = ({ findings }) => findings.filter(({ level }) => level === 'error');

describe.concurrent("Windows's Node under Wine", () => {
  it('records a pass, judges a broken test and a broken check, and shows the history', async ({ expect }) => {
    const project = new Project({
      'package.json': { scripts: { test: 'node --test' } },
      '.quality-ratchet.json': { checks: { types: 'typer' } },
      'node_modules/.bin/typer.cmd': '@exit /b 0\r\n',
      'src/sum.js': 'exports.sum = (a, b) => a + b;\r\n',
      'test/sum.test.js': `require('node:test')('adds', () => require('assert').equal(require('../src/sum.js').sum(2, 3), 5));`,
    });
    expect(await json(project, 'record')).toMatchObject({
      code: 0,
      notices: [],
      current: { tests: { passed: 1 }, checks: { types: 'pass' } },
    });

    project.write({
      'src/sum.js': 'exports.sum = (a, b) => a - b;\r\n',
      'node_modules/.bin/typer.cmd': '@echo src\\sum.js(1,9): error TS2322: No number.\r\n@exit /b 1\r\n',
    });
    const broken = await json(project, 'record');
    expect(broken).toMatchObject({ status: 'degraded', current: { checks: { types: 'fail' } } });
    expect(errorsOf(broken)).toContainEqual(
      expect.objectContaining({ rule: 'test-broken', tests: ['test/sum.test.js > adds'] }),
    );
    expect(JSON.stringify(errorsOf(broken))).toContain('"message":"No number.","file":"src/sum.js"');

    project.write({
      'reports/lcov.info': `SF:${onWindows(project.path('src/sum.js'))}\r\nDA:1,1\r\nend_of_record\r\n`,
    });
    const [check, stats, report, inspect] = await Promise.all([
      cli(project, 'check'),
      cli(project, 'stats'),
      cli(project, 'report', '--html', 'out\\page.html'),
      cli(project, 'inspect', 'reports\\*.info'),
    ]);
    expect([check, stats, report, inspect]).toMatchObject([
      { code: 1, stdout: expect.stringContaining('test/sum.test.js') },
      { code: 0, stdout: expect.stringContaining('2 checkpoints') },
      { code: 0 },
      { code: 0, stdout: expect.stringMatching(/\(lcov\)[^]*1\/1 +100.00%\n$/) },
    ]);
    expect(check.stdout).not.toContain('\x1b');
    expect(project.read('out/page.html')).toContain('adds');
    expect((await cli(project, 'accept', '--reason', 'Known')).code).toBe(0);
    expect((await cli(project, 'check')).code).toBe(0);
  });

  it('tells a program that is missing from one that fails', async ({ expect }) => {
    const project = new Project({
      '.quality-ratchet.json': {
        run: 'no-runner',
        checks: { absent: 'no-linter', real: 'real', fails: 'exit 1' },
      },
      // The cmd.exe of Windows answers so. That of Wine has other words, and exits with 9009.
      'real.cmd': `@echo 'tsc' is not recognized as an internal or external command, 1>&2\r\n@exit /b 1\r\n`,
    });
    const { stdout } = await cli(project, 'doctor');
    expect(stdout).toMatch(/`no-runner` ended with exit code 9009/);
    expect(stdout.match(/\w+(?= could not run)/g)).toEqual(['absent', 'real']);
  });

  it('passes on words and variables as they are, and stops a command', async ({ expect }) => {
    const words = ['a b', 'C:\\a b\\', 'say "hi" & exit', '%OS%', 'a\\%b', '(x)|^<y>', ''];
    const project = new Project({
      'shim.cmd': '@node show.cjs %*\r\n@exit /b 1\r\n',
      'show.cjs': `const paths = Object.entries(process.env).filter(([name]) => /^path$/i.test(name));
        console.log(JSON.stringify({ words: process.argv.slice(2), paths }));`,
    });
    const contents = `
      import { passThrough } from './src/guard/task-command.js';
      import { supervisionOf } from './src/measuring/options.js';
      import { launch } from './src/processes/launch.js';
      import { quote } from './src/processes/quote.js';
      const site = { root: '.', dir: '.' };
      const env = { PATH: 'C:\\\\venv;' + supervisionOf(site, {}).env.PATH };
      const program = ['node', 'show.cjs', ...${JSON.stringify(words)}].map(quote).join(' ');
      Promise.all([
        launch({ program, path: ['C:\\\\tools'] }, supervisionOf({ ...site, scratch: { env } }, {})),
        launch({ program: 'shim', args: ['a b'] }, supervisionOf(site, {})),
        launch({ program: 'node', args: ['-e', 'setTimeout(() => process.exit(7), 60000)'] }, supervisionOf(site, { timeoutMs: 1 })),
        passThrough({ program: 'exit 1' }, { cwd: '.', stdout: 'ignore' }),
      ]).then((endings) => console.log(JSON.stringify(endings)));`;
    const outfile = project.path('launch.cjs');
    await build({ stdin: { contents, resolveDir: REPOSITORY }, outfile, bundle: true, platform: 'node' });
    const [shown, shim, stopped, task] = JSON.parse((await windowsNode(outfile, [], project.root)).stdout);
    expect(JSON.parse(shown.tail)).toEqual({
      words,
      paths: [['Path', expect.stringMatching(/^C:\\tools;C:\\venv;.*windows-node/)]],
    });
    expect(shim).toMatchObject({ exitCode: 1, tail: expect.stringContaining('"words":["a b"]') });
    expect(task).toBe('ended with exit code 1');
    expect(stopped).toMatchObject({ exceeded: 'time', exitCode: 1 });
  });
});
