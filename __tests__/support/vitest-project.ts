import { join } from 'node:path';
import { REPOSITORY, run, type Project } from './project.js';

/** Runs this repository's Vitest in `project`, as a workflow's test step would. Failing tests are a result. */
export async function runVitest(project: Project): Promise<void> {
  const flags = [
    ...['run', '--no-cache', '--reporter=junit', '--outputFile=junit.xml', '--coverage'],
    ...['--coverage.reporter=lcovonly', '--coverage.include=src/**', '--coverage.reportOnFailure'],
  ];
  const vitest = join(REPOSITORY, 'node_modules/vitest/vitest.mjs');
  const { stdout, stderr } = await run(process.execPath, [vitest, ...flags], {
    cwd: project.linkPackages().root,
  });
  if (!stdout.includes('JUNIT report written'))
    throw new Error(`Vitest wrote no report:\n${stdout}${stderr}`);
}
