/**
 * A reporter module for `node --test` that writes Jest's JSON. Node 20's JUnit names no files, so tests of
 * the same name could not be told apart, and a file that no longer loads would read as removed tests.
 */
export function nodeReporter(settings: { file: string; failFast: boolean }): string {
  return `const settings = ${JSON.stringify(settings)};${SOURCE}`;
}

const SOURCE = String.raw`
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export default async function* (events) {
  const files = new Map();
  const titles = [];
  const errors = new Map();
  for await (const { type, data } of events) {
    if (type === 'test:start') titles[data.nesting] = data.name;
    // Only its output says why a file did not load.
    const thrown = type === 'test:stderr' && /^\w*Error\b.*/m.exec(data.message);
    if (thrown) errors.set(resolve(data.file ?? ''), thrown[0]);
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const name = data.file?.startsWith('file:') ? fileURLToPath(data.file) : (data.file ?? '');
    if (!files.has(name)) files.set(name, { name, status: 'passed', message: '', assertionResults: [] });
    const file = files.get(name);
    const error = data.details?.error;
    const message = String(error?.cause?.message ?? error?.message ?? '');
    // Each is true or a reason, and the reason may be empty.
    const [skip, todo] = [data.skip, data.todo].map((mark) => mark !== undefined && mark !== false);
    const failed = type === 'test:fail' && !todo;
    if (failed) file.status = 'failed';

    if (data.nesting === 0 && resolve(data.name) === name) {
      if (failed) file.message = errors.get(name) ?? 'The test file did not run to its end.';
    } else if (data.details?.type !== 'suite' || skip || (failed && error?.failureType !== 'subtestsFailed')) {
      const ancestorTitles = titles.slice(0, data.nesting);
      file.assertionResults.push({
        ancestorTitles,
        title: data.name,
        fullName: [...ancestorTitles, data.name].join(' '),
        status: skip || todo ? 'pending' : failed ? 'failed' : 'passed',
        failureMessages: failed ? [message] : [],
        duration: data.details?.duration_ms,
        location: { line: data.line, column: data.column },
      });
    }
    if (failed && settings.failFast) {
      write(files);
      // Node has no flag for it. The files that are still running are ended from outside.
      process.exit(1);
    }
  }
  write(files);
}

function write(files) {
  const testResults = [...files.values()];
  const numTotalTests = testResults.reduce((sum, file) => sum + file.assertionResults.length, 0);
  writeFileSync(settings.file, JSON.stringify({ numTotalTestSuites: files.size, numTotalTests, testResults }));
}
`;
