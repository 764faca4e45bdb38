import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Project } from '../support/project.js';

const JUNIT = '<testsuite name="s"><testcase classname="s" name="one"/></testsuite>';
const projectWith = (config, files) =>
  Project.inGit({
    '.gitignore': '*.log\n*.xml\nlint.txt\n',
    '.quality-ratchet.json': config,
    'package.json': { scripts: { pretest: 'echo ran >> tests.log', test: 'node --test' } },
    'a.test.js': "require('node:test').test('a', () => {});\n",
    'a.js': 'first();\nsecond();\n',
    'findings.txt': 'a.js:1:1: first is not defined\n',
    ...files,
  });
const rules = ({ json }) => json.findings.map(({ rule }) => rule);

describe('record', () => {
  const CONFIG = {
    checks: { lint: 'cat findings.txt; exit 1', test: 'npm test' },
    metrics: {
      size: { run: 'echo ran >> metric.log; echo "> banner"; wc -c < a.js' },
      todos: { run: 'grep -c TODO a.js' },
    },
  };

  it('runs the checks, the metrics and the tests once, and ratchets a check that already fails', async () => {
    const project = projectWith(CONFIG);
    const first = await project.json(['record', '--metric', 'given=1.5']);
    expect(project.read('tests.log')).toBe('ran\n');
    expect(first.json.current).toMatchObject({
      tests: { passed: 1 },
      lint: { total: 1 },
      metrics: { size: 19, todos: 0, given: 1.5 },
    });

    project.write({ 'findings.txt': 'a.js:1:1: first is not defined\na.js:2:1: second is not defined\n' });
    const second = await project.json(['record', '--metric', 'given=2']);
    expect(rules(second)).toEqual(expect.arrayContaining(['lint-added', 'metric-worse']));
  });

  it.each([
    ['--tests', 'junit.xml'],
    ['--lint', 'findings.txt'],
  ])('runs nothing with %s', async (...flags) => {
    const project = projectWith({ ...CONFIG, verify: true }, { 'junit.xml': JUNIT });
    expect((await project.json(['record', ...flags])).code).toBe(0);
    expect(['tests.log', 'metric.log'].filter((file) => existsSync(project.path(file)))).toEqual([]);
  });

  it('takes a metric alone where there are no tests', async () => {
    expect((await Project.inGit().json(['record', '--metric', 'size=3'])).json.current.metrics).toEqual({
      size: 3,
    });
  });

  it('refuses a value that is no number by name, and says that a command which fails left its metric unchecked', async () => {
    const project = projectWith({ metrics: { size: { run: 'wc -c a.js' } } });
    expect((await project.json(['record', '--metric', 'time=2s'])).json.error).toMatch(/metric time is "2s"/);
    expect((await project.json(['record'])).json.error).toMatch(/metric size is "\d+ a\.js"/);
    project.write({ '.quality-ratchet.json': { metrics: { size: { run: 'wc -c < gone.js' } } } });
    const { json } = await project.json(['record']);
    expect(JSON.stringify(json.findings.find(({ rule }) => rule === 'not-checked'))).toMatch(
      /size has no value.*gone\.js/,
    );
  });

  it('that cannot read its report leaves check unjudged, until one that can', async () => {
    const project = projectWith({}, { 'junit.xml': JUNIT });
    const recordAndCheck = async () => [
      (await project.cli(['record', '--tests', 'junit.xml'])).code,
      (await project.json(['check'])).json.status,
    ];
    await recordAndCheck();
    project.write({ 'junit.xml': JUNIT.slice(0, 40) });
    expect(await recordAndCheck()).toEqual([2, 'unjudged']);
    project.write({ 'junit.xml': JUNIT });
    expect(await recordAndCheck()).toEqual([0, 'ok']);
  });

  it("reads the runner's report where a check named test writes none", async () => {
    const { json } = await projectWith({ checks: { test: 'true' } }).json(['record']);
    expect(json.current.tests).toMatchObject({ passed: 1 });
    expect(json.notices.join()).toContain('`true` wrote no test report');
  });
});
