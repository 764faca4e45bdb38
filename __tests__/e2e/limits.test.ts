// Files that would exhaust the memory or the time of a run. The heap is small, so that a lost limit crashes.
import { truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { junit, lcov } from '../support/reports.js';

const env = { NODE_OPTIONS: '--max-old-space-size=256' };
const nested = (open, close, levels = 20_000) => open.repeat(levels) + close.repeat(levels);
const GO_EVENT = '{"Time":"x","Action":"run","Package":"p","Test":"T"}\n';

it.each([
  ['deep XML', nested('<testsuite>', '</testsuite>'), 'nests more than 200'],
  ['deep JSON', `{"numTotalTests":1,"testResults":${nested('[', ']')}}`, 'nests more than 200'],
  ['a deep line of JSON', `${GO_EVENT}{"a":${nested('[', ']', 50_000)}}\n`, 'nests more than 200'],
  ['wide JSON', `{"numTotalTests":1,"testResults":[${'{},'.repeat(6e6)}{}]}`, "too large for Node's memory"],
  ['an endless line', 'TN:\nSF:a.js\nDA:1,1\n', 'a line of over 100 MB', 11e7],
  ['an endless tag', '<testsuite><testcase name="', 'an element of over 100 MB', 11e7],
  [
    'countless statements',
    `mode: set\n${Array.from({ length: 60 }, (_, line) => `a.go:${line + 1}.1,${line + 1}.9 99999 1\n`).join('')}`,
    'over 5 million',
  ],
])('%s is refused', async (_, report, cause, bytes) => {
  const project = new Project({ report });
  if (bytes) truncateSync(project.path('report'), bytes);
  expect(await project.cli(['inspect', 'report'], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

it('deep source and settings are named as unread, and the rest of the change is read', async () => {
  const deep = {
    'a.test.js': nested('describe("a", () => {\n', '});\n'),
    'a.tsx': `const a = ${nested('<a>\n', '</a>\n', 2000)}`,
    'a.py': `a = ${nested('[\n', ']\n')}`,
    'a.go': `package a\nfunc F() ${nested('{\n', '}\n')}`,
    'a.rs': nested('mod a {\n', '}\n'),
    'A.java': nested('class A {\n', '}\n'),
    'tsconfig.json': nested('[', ']'),
    'codecov.yml': nested('[', ']'),
    'ruff.toml': `a = ${nested('[', ']')}`,
  };
  const project = Project.inGit({
    'junit.xml': junit('a', 'adds'),
    'lcov.info': lcov(`/${'a/'.repeat(50_000)}a.js`, '1'),
  });
  const record = () => project.json(['record', '--tests', 'junit.xml', '--coverage', 'lcov.info'], { env });
  await record();
  project.write({ 'c.test.js': `const colours = \`${'[31m\n'.repeat(300)}\`;\n` });
  project.write({ ...deep, 'b.test.js': `it.only("a", f);\n${'f("(", /\\[/);\n'.repeat(300)}` });
  const { findings } = (await record()).json;
  const said = JSON.stringify(findings);
  expect(said.match(/[\w.]+(?= nests too deeply)/g).sort()).toEqual(Object.keys(deep).sort());
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'gate-weakened' }));
});
