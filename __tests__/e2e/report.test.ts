import { cpSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, Project, run } from '../support/project.js';

const HISTORY = '.claude/quality_history.json';
const history = [90, 90, 70].map((coverage, index) => ({
  timestamp: `2025-11-09T10:3${index}:00`,
  response_count: 5 * (index + 1),
  test_pass_rate: 100,
  coverage,
}));
const withHistory = () => Project.inGit({ [HISTORY]: { history } });

test('prints Markdown and exits 0, even when quality is degraded', async () => {
  const { code, stdout } = await withHistory().cli(['report']);
  expect(code).toBe(0);
  expect(stdout).toContain('**Quality degraded.** 3 checkpoints on 2025-11-09.');
  expect(stdout).toContain('- Coverage fell 20.0 points');
  expect(stdout).toContain('at response 15');
});

test('writes the page and the badge from a copy of the bundle alone', async () => {
  const [project, install] = [withHistory(), new Project()];
  cpSync(dirname(CLI), install.path('é 100%'), { recursive: true });
  const args = ['report', '--json', '--html', 'out/trend.html', '--badge', 'badge.svg'];
  const { stdout } = await run(process.execPath, [install.path('é 100%/index.js'), ...args], {
    cwd: project.root,
  });
  expect(JSON.parse(stdout)).toMatchObject({
    checkpoints: 3,
    html: project.path('out/trend.html'),
    badge: project.path('badge.svg'),
  });
  expect(project.read('out/trend.html')).toMatch(/\.uplot[^]*var uPlot=[^]*showTrends\(\)/);
  expect(project.read('badge.svg')).toContain('degraded · 70.0% covered');
  expect(install.read('é 100%/licenses.txt')).toMatch(/^uplot\nMIT\n[^]*Leon Sorokin/m);
});

test('says what to do with an empty history, and creates nothing', async () => {
  const project = new Project();
  expect((await project.cli(['report'])).stdout).toContain('No checkpoints yet');
  expect(existsSync(project.path('.claude'))).toBe(false);
});

test('a mistyped --name lists the names that exist', async () => {
  const project = Project.inGit({
    [HISTORY]: { history: ['web', 'api'].map((name) => ({ ...history[0], name })) },
  });
  for (const command of [['stats'], ['report'], ['report', '--html', 'trend.html']]) {
    const { code, stdout } = await project.cli([...command, '--name', 'wbe']);
    expect([code, stdout]).toEqual([0, expect.stringContaining('The history has other names: api, web.')]);
  }
  expect(project.read('trend.html')).toContain('other names: api, web.');
});

test('--since names the commit that broke a test and the file that lost coverage', async () => {
  const project = Project.inGit({ '.gitignore': 'out/\n', 'tax.js': 'a();\nb();\n' });
  project.git('remote', 'add', 'origin', 'https://user:secret@github.localhost/o/r.git');
  const record = (failure, hits) => {
    project.write({
      'out/junit.xml': `<testsuite name="cart"><testcase classname="cart" name="rounds">${failure}</testcase></testsuite>`,
      'out/lcov.info': `SF:tax.js\nDA:1,1\nDA:2,${hits}\nend_of_record\n`,
    });
    return project.cli(['record', '--tests', 'out/junit.xml', '--coverage', 'out/lcov.info']);
  };
  await record('', 1);
  project.write({ 'tax.js': 'a();\nc();\n' });
  project.git('commit', '-qam', 'Break it');
  await record('<failure message="off by one"/>', 0);

  const commit = project.git('rev-parse', 'HEAD').trim();
  const { stdout } = await project.cli(['report', '--since', 'HEAD~1', '--json', '--html', 'out/trend.html']);
  const { since, markdown } = JSON.parse(stdout);
  expect(since.broken).toMatchObject([{ test: 'cart > rounds', commit }]);
  const link = `https://github.localhost/o/r/commit/${commit}`;
  expect(markdown).toContain(`- \`cart > rounds\`, at [${commit.slice(0, 7)}](${link}): off by one`);
  expect(markdown).toContain('- `tax.js`: 100% → 50.0% (1 of 2)');
  expect(project.read('out/trend.html')).toMatch(
    new RegExp(`Tests broken[^]*${link}[^]*lost most coverage[^]*tax\\.js`),
  );
});

test.each([
  [['--html', HISTORY], '--html would overwrite the history'],
  [['--html', 'a', '--badge', './a'], '--badge would overwrite the file of --html'],
  [['--badge', '.claude'], '--badge could not write'],
])('refuses %j', async (args, message) => {
  const project = withHistory();
  const { code, stderr } = await project.cli(['report', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(project.git('status', '--porcelain')).toBe('');
});
