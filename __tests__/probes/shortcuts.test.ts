// Choosing tests, keeping the runner loaded and remembering evidence must never change what the probes find.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Project } from '../support/project.js';

const PARTS = [0, 1, 2];
const STATES = ['checked', 'only-run', 'not-run', 'checked-in-another-process'];

const source = (part, edits) =>
  `export function total${part}(amount) {\n  return amount + ${part + 1 + edits} - ${edits};\n}\n`;
const TESTS = {
  checked: (part) => `expect(route(${part}, 10)).toBe(${11 + part});`,
  'only-run': (part) => `route(${part}, 10);`,
  'not-run': () => 'expect(route).toBeDefined();',
  'checked-in-another-process': (part) =>
    `expect(execFileSync('node', ['main.js', '${part}'], { encoding: 'utf8' })).toBe('${11 + part}');`,
};
const testFile = (part, state) => `import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { route } from './app.js';
it('works', () => {
  ${TESTS[state](part)}
});
`;

const start = (states, config) =>
  Project.inGit({
    '.gitignore': 'node_modules\nreports\n',
    '.quality-ratchet.json': config,
    'package.json': { type: 'module', scripts: { test: 'vitest run' } },
    'app.js': `${PARTS.map((part) => `import { total${part} } from './total${part}.js';`).join('\n')}
export const route = (part, amount) => [total0, total1, total2][part](amount);\n`,
    'main.js':
      "import { route } from './app.js';\nprocess.stdout.write(String(route(process.argv[2], 10)));\n",
    ...Object.fromEntries(PARTS.map((part) => [`total${part}.js`, source(part, 0)])),
    ...Object.fromEntries(
      PARTS.map((part) => [`story${(part + 1) % 3}.test.js`, testFile(part, states[part])]),
    ),
  }).linkPackages();

async function untested(project) {
  const { json, stderr } = await project.json(['verify']);
  const findings = json.findings.filter(({ rule }) => ['change-unchecked', 'not-checked'].includes(rule));
  return { names: findings.flatMap(({ evidence }) => evidence.map(({ label }) => label)).sort(), stderr };
}

const [part, state] = [fc.constantFrom(...PARTS), fc.constantFrom(...STATES)];
const stories = fc.record({
  states: fc.shuffledSubarray(STATES, { minLength: 3, maxLength: 3 }),
  next: fc.record({ part, state }),
});

it.each(fc.sample(stories, { seed: 23, numRuns: Number(process.env.PROPERTY_RUNS ?? 1) }))(
  '%j gives what running everything afresh does',
  { timeout: 400_000 },
  async ({ states, next }) => {
    // A plain command cannot choose tests or stay loaded, and tells nothing of what they reach.
    const plain = {
      run: 'node node_modules/vitest/vitest.mjs run --reporter=junit --outputFile=reports/junit.xml',
    };
    const [quick, afresh] = [start(states, {}), start(states, plain)];
    const edits = Object.fromEntries(PARTS.map((each) => [`total${each}.js`, source(each, 1)]));
    const unchecked = (all) =>
      PARTS.filter((each) => !all[each].startsWith('checked')).map((each) => `total${each}`);
    expect((await untested(quick.write(edits))).names).toEqual(unchecked(states));

    const more = { [`story${(next.part + 1) % 3}.test.js`]: testFile(next.part, next.state) };
    const { names } = await untested(afresh.write({ ...edits, ...more }));
    expect(names).toEqual(unchecked(states.with(next.part, next.state)));
    expect((await untested(quick.write(more))).names).toEqual(names);
  },
);

it('repeats only what no longer holds, and nothing when nothing has changed', async () => {
  const project = start(['checked', 'checked', 'checked'], {});
  const damaged = async (files) =>
    (await untested(project.write(files))).stderr.match(/(?<=^Damaging )\w+|^Running/gm);
  expect(await damaged({ 'total0.js': source(0, 1) })).toEqual(['Running', 'Running', 'total0']);
  expect(await damaged({ 'total1.js': source(1, 1) })).toEqual(['Running', 'total1']);
  expect(await damaged({})).toBeNull();
  // Each test runs this function, so no evidence outlasts a change to it.
  const app = project.read('app.js').replace('(amount);', '(+amount);');
  expect(await damaged({ 'app.js': app })).toEqual(['Running', 'route', 'total0', 'total1']);
});

it('does not take a test file that fails alone for one that notices', async () => {
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { scripts: { test: 'mocha' } },
    'a.js': 'exports.a = () => 1;\n',
    'b.js': 'exports.b = () => 2;\n',
    'test/a.js': "global.ready = true;\nit('a', () => require('assert').equal(require('../a.js').a(), 1));\n",
    'test/b.js': "it('b', () => void (ready && require('../b.js').b()));\n",
  }).linkPackages();
  project.write({ 'a.js': 'exports.a = () => 2 - 1;\n', 'b.js': 'exports.b = () => 3;\n' });
  expect((await untested(project)).names).toEqual([expect.stringMatching(/b$/)]);
});
