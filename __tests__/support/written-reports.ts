// Small reports, written the way the tools do.
const escaped = (text) => text.replace(/[&<>"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const BODIES = { passed: '', failed: '<failure message="expected 1 to be 2"/>', skipped: '<skipped/>' };

export function junitOf(tests) {
  const cases = tests.map(
    ({ suite, name, outcome }) =>
      `<testsuite name="${escaped(suite)}"><testcase classname="${escaped(suite)}" name="${escaped(name)}">${BODIES[outcome]}</testcase></testsuite>`,
  );
  return `<?xml version="1.0"?>\n<testsuites name="vitest tests">\n${cases.join('\n')}\n</testsuites>\n`;
}

/** The first `covered` of a file's `total` lines are hit. */
export function lcovOf(covered, total = 100, file = 'src/lib.js') {
  const lines = Array.from({ length: total }, (_, index) => `DA:${index + 1},${index < covered ? 1 : 0}\n`);
  return `SF:${file}\n${lines.join('')}end_of_record\n`;
}
