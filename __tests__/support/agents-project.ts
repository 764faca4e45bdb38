// A project for the hook whose test command copies reports that the test writes.
import { Session } from './agents.js';
import { Project } from './project.js';
import { suite } from './verdicts.js';
import { junitOf, lcovOf } from './written-reports.js';

// A test may put a script in out/next.cjs, which runs once, in the middle of the next run.
const RUNNER = `const fs = require('fs');
fs.mkdirSync('out', { recursive: true });
fs.appendFileSync('out/runs', 'x');
if (fs.existsSync('out/next.cjs')) {
  fs.renameSync('out/next.cjs', 'out/now.cjs');
  require('./out/now.cjs');
}
fs.writeFileSync('out/junit.xml', globalThis.report ?? fs.readFileSync(process.argv[2] ?? 'tests.txt'));
fs.writeFileSync('out/lcov.info', fs.readFileSync('coverage.txt'));
console.log('the runner ran');
`;
const CONFIG = { run: 'node runner.cjs', tests: 'out/junit.xml', coverage: 'out/lcov.info' };
const STEADY = Array.from({ length: 20 }, (_, index) => `steady ${index}`);

/** One test a line, so that git can merge two changes. */
export const tests = (...specs) => ({
  'tests.txt': junitOf(suite('a.test.js', ...specs, ...STEADY)).replaceAll('<testcase', '\n\n<testcase'),
});
export const coverage = (covered) => ({ 'coverage.txt': lcovOf(covered) });
export const configured = (more) => ({ '.quality-ratchet.json': { ...CONFIG, ...more } });
export const runs = (project) => project.read('out/runs').length;
/** The next run alone reports these. */
export const onlyOnce = (...specs) => ({
  'out/next.cjs': `globalThis.report = ${JSON.stringify(tests(...specs)['tests.txt'])};`,
});

export const newProject = (config) =>
  Project.inGit({
    '.gitignore': 'out/\nnode_modules/\n',
    'runner.cjs': RUNNER,
    ...configured(config),
    ...tests('x', 'y'),
    ...coverage(90),
  });

export async function started(config, agent) {
  const session = new Session(newProject(config), agent);
  await session.start();
  return [session, session.project];
}

/** Which of the tests x and y a reply names. */
export const named = (text = '') => ['x', 'y'].filter((name) => new RegExp(`> ${name}\\b`).test(text));
