// A small project on the stand-in, and reports for it with whatever figures a test needs.
import { GitHub } from '../../support/github/index.js';

export const NAMES = Array.from({ length: 20 }, (_, index) => `case ${index + 1}`);

export function source(lines = 100) {
  return Array.from({ length: lines }, (_, index) => `export const value${index + 1} = ${index + 1};\n`).join(
    '',
  );
}

export function junit({ names = NAMES, failing = [], file = 'test/lib.test.js' } = {}) {
  const escaped = (text) => text.replace(/[&<"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  const cases = names.map((name) => {
    const failure = failing.includes(name) ? '<failure message="expected 1 to be 2"/>' : '';
    return `<testcase classname="${file}" file="${file}" name="${escaped(name)}">${failure}</testcase>`;
  });
  return `<testsuites><testsuite name="${file}">${cases.join('\n')}</testsuite></testsuites>`;
}

/** The lines from `from` to `to` of src/lib.js are hit. */
export function lcov(to, { from = 1, lines = 100 } = {}) {
  const hits = Array.from(
    { length: lines },
    (_, at) => `DA:${at + 1},${at + 1 >= from && at < to ? 1 : 0}\n`,
  );
  return `SF:src/lib.js\n${hits.join('')}end_of_record\n`;
}

export function reports(coverage, tests = {}) {
  return { 'junit.xml': junit(tests), 'coverage/lcov.info': lcov(coverage) };
}

/** Takes the test's context. `step` runs the action in a new job, on reports with that coverage. */
export async function scenario({ onTestFinished }, files = {}) {
  const github = await GitHub.start({
    'src/lib.js': source(),
    'test/lib.test.js': '// tests\n',
    '.gitignore': 'junit.xml\ncoverage/\n',
    ...files,
  });
  onTestFinished(() => github.stop());
  const step = (run, coverage, inputs = {}, options = {}) =>
    github.job(run, { files: reports(coverage), ...options }).action(inputs);
  return { github, step };
}

export function rulesOf({ verdict }, level = 'error') {
  return verdict.findings.filter((finding) => finding.level === level).map(({ rule }) => rule);
}

export function trendOf({ verdict }) {
  return verdict.trend.map(({ coverage }) => coverage);
}

export function noticesOf({ verdict }) {
  return verdict.notices.join('\n');
}

export function restVersionsOf({ server }) {
  return [...new Set(server.calls.filter(({ service }) => service === 'rest').map(({ version }) => version))];
}

/** Holds the calls that `matches` picks until `count` have come, so that runs really overlap. */
export function barrier(count, matches) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return async (call) => {
    if (!matches(call)) return;
    if (--count <= 0) release();
    // Under load a late run must not cost the early ones their deadline.
    await Promise.race([released, new Promise((resolve) => setTimeout(resolve, 2000))]);
  };
}
