import { chmodSync, existsSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { MACHINES } from '../support/sandbox.js';

const withSh = test.skipIf(process.platform === 'win32');

const OLD = "module.exports = (text) => text || 'untitled';\n";
const NEW = "module.exports = (text) => text ?? 'untitled';\n";
const cases = (from = './src/title.js') =>
  `for (const input of ['a', '']) console.log([require(${JSON.stringify(from)})(input)]);\n`;
const CHANGE = [" [ 'a' ]", "-[ 'untitled' ]", "+[ '' ]"];

/** It has no tests and no manifest. */
const refactored = (files = {}, after = NEW) =>
  Project.inGit({ '.gitignore': 'tmp\nlib\ndist\nnode_modules\n', 'src/title.js': OLD, ...files }).write({
    'src/title.js': after,
  });
const compare = (project, words, options?) => project.json(['compare', '--', ...words], options);
const diffOf = ({ json }) => json.diffs?.[0]?.lines.slice(1) ?? json;

test('shows what a new script prints on each side, and leaves the project alone', async () => {
  const script = `${cases()}console.log(__filename); require('fs').writeFileSync('left', '');`;
  const project = refactored().write({ 'cases.js': script });
  const { code, stdout } = await project.cli(['compare', '--', 'node', 'cases.js']);
  expect(stdout).toContain([...CHANGE, ` ${project.path('cases.js')}`].join('\n'));
  expect([code, existsSync(project.path('left'))]).toEqual([1, false]);

  project.write({ 'src/title.js': `// The same.\n${OLD}` });
  expect(await compare(project, ['node', 'cases.js'])).toMatchObject({
    code: 0,
    json: { status: 'same', carried: ['cases.js'], notices: [], work: { lines: 3 } },
  });
});

test("runs the base's own version of a changed file, and refuses one that was moved", async () => {
  const cli = (code) => `// Prints its name, and ends.\nconsole.log('cli');\nprocess.exitCode = ${code};\n`;
  const project = refactored({ 'src/cli.js': cli(0) }).write({ 'src/cli.js': cli(3) });
  expect(await compare(project, ['node', project.path('src/cli.js')])).toMatchObject({
    code: 1,
    json: { base: { exit_code: 0 }, work: { exit_code: 3 }, carried: [] },
  });
  project.write({ 'src/cli.js': null, 'src/main.js': cli(3) });
  expect((await compare(project, ['node', 'src/main.js'])).json.error).toContain(
    'moved src/cli.js to src/main.js',
  );
});

withSh(
  "takes a shell line from a subfolder, with an ignored script, a new input and the project's tools",
  async () => {
    const project = refactored().write({
      'node_modules/.bin/tool': '#!/bin/sh\ncat\n',
      'tmp/cases.js': `#!/usr/bin/env node\n${cases('../src/title.js')}`,
      'src/input.txt': 'input\n',
    });
    for (const path of ['node_modules/.bin/tool', 'tmp/cases.js']) chmodSync(project.path(path), 0o755);
    const result = await compare(project, ['tool < input.txt && ../tmp/cases.js'], {
      cwd: project.path('src'),
    });
    expect(diffOf(result)).toEqual([' input', ...CHANGE]);
  },
);

withSh('leads a script outside the repository to the copy, or says that it cannot', async () => {
  const project = refactored();
  const title = project.path('src/title.js');
  const outside = new Project({
    'absolute.js': cases(title),
    'relative.js': cases(`../${basename(project.root)}/src/title.js`),
    'indirect.js': "require('./absolute.js');",
  });
  expect(diffOf(await compare(project, [`node '${outside.path('absolute.js')}'`]))).toEqual(CHANGE);
  expect(diffOf(await compare(project, ['node', `../${basename(outside.root)}/relative.js`]))).toEqual(
    CHANGE,
  );
  expect(await compare(project, ['node', outside.path('indirect.js')])).toMatchObject({
    code: 2,
    json: { error: expect.stringContaining("did not run each side's code") },
  });
});

withSh("builds each side, and without a build neither uses today's output nor blames the work", async () => {
  const project = refactored().write({
    'dist/title.js': NEW,
    'lib/bundle.js': `${NEW}console.log([module.exports('')]);`,
    'cases.js': cases('./dist/title.js'),
  });
  for (const script of ['cases.js', 'lib/bundle.js'])
    expect(await compare(project, ['node', script])).toMatchObject({
      code: 2,
      json: { error: expect.stringContaining('as "build" in') },
    });
  project.write({ '.quality-ratchet.json': { build: 'mkdir -p dist && cp src/title.js dist' } });
  expect(diffOf(await compare(project, ['node', 'cases.js']))).toEqual(CHANGE);
});

withSh('says when the same proves nothing', async () => {
  const project = refactored();
  const failed = await project.cli(['compare', '--', 'echo broken >&2; exit 4']);
  expect(failed.code).toBe(0);
  expect(failed.stdout).toMatch(/failed on both sides \(exit code 4\)[^]*\n {2}broken/);
  expect((await compare(project, ['echo', 'a'])).json.notices.join()).toContain('none of the changed source');
  project.commit();
  expect((await compare(project, ['cat'], { input: 'a' })).json.notices.join()).toMatch(
    /Nothing differs.*printed nothing/,
  );
  expect((await project.cli(['compare', '--base', 'HEAD~1', '--', 'cat', 'src/title.js'])).code).toBe(1);
});

withSh('does not blame the work for output that varies by itself', async () => {
  const project = refactored();
  expect(await compare(project, ['echo $$'])).toMatchObject({ code: 2, json: { status: 'unsteady' } });
  const mixed = await compare(project, ['echo $$; cat src/title.js']);
  expect(diffOf(mixed).slice(1)).toEqual([`-${OLD.trim()}`, `+${NEW.trim()}`]);
  expect(mixed.code).toBe(1);
});

withSh('keeps a diff short and inert, and shows differences that are hard to see', async () => {
  const text = (end) =>
    `::error::x\n${'x'.repeat(999)}${end}\n\x1b[31m##[error]${end}\n${`${end}\n`.repeat(500)}`;
  const project = Project.inGit({ 'out.txt': text('a') }).write({ 'out.txt': text('a ') });
  const { stdout } = await project.cli(['compare', '--', 'cat', 'out.txt']);
  expect(stdout).toMatch(/^ : :error::x\n-…x+a\n[^]*^\+…x+a\\x20\n\+\\u001b\[31m## \[error\]/m);
  expect(stdout).toContain('944 more lines');
});

test.runIf(process.platform === 'linux')('exits with 2 and the cause when it cannot run', async () => {
  const project = refactored();
  const results = await Promise.all([
    project.cli(['compare', '--', 'no-such-program', 'a']),
    project.cli(['compare', '--', 'no-such-program | sort']),
    project.cli(['compare', '--timeout', '1', '--', 'sleep', '60']),
    project.cli(['compare', '--', 'true'], { env: MACHINES['no sandbox']() }),
    new Project().cli(['compare', '--', 'true']),
  ]);
  expect(results.map(({ code, stderr }) => `${code} ${stderr.split('error: ')[1]}`)).toEqual(
    [
      /start no-such-program/,
      /no-such-program.*not found/,
      /1 second.*--timeout/,
      /only in a sandbox/,
      /not in a git/,
    ].map((cause) => expect.stringMatching(new RegExp(`^2 .*${cause.source}`))),
  );
});

test("init adds comparing to a section of an earlier release, and keeps the user's text", async () => {
  const ours =
    '# Ours\r\n\r\n<!-- quality-ratchet -->\r\n\r\n## Quality checkpoints\r\n\r\n- Record,\r\n  as edited.\r\n';
  const theirs = '\r\nOur own words.\r\n\r\n## More\r\n\r\n- Be brief.\r\n';
  const project = Project.inGit({ 'AGENTS.md': ours + theirs, '.quality-ratchet.json': { run: 'true' } });
  await project.cli(['init', '--agent', 'none']);
  const text = project.read('AGENTS.md');
  expect(text.replace(/- After a refactor.*\r\n( {2}.*\r\n)+/, '')).toBe(ours + theirs);
  expect(text.indexOf('- After a refactor')).toBe(ours.length);
  expect((await project.json(['init', '--agent', 'none'])).json.files).toEqual([]);
});
