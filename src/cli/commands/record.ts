import { isAbsolute, join, relative, sep } from 'node:path';
import { rememberRun } from '../../pipeline/last-run.js';
import { recordRun } from '../../pipeline/record.js';
import { openWorkspace, type Workspace } from '../../pipeline/workspace.js';
import type { Results } from '../../engine/results.js';
import { findReports } from '../../reports/find.js';
import { readReports } from '../../reports/read.js';
import { humanStream, type CommonFlags, type ExitCode } from '../output.js';
import { printVerdict } from '../print-verdict.js';

export interface RecordFlags extends CommonFlags {
  responseCount?: number;
  tests?: string[];
  coverage?: string[];
  run?: string;
  partial?: boolean;
}

export async function record(flags: RecordFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  // A history that cannot be read is refused before the tests run, not after.
  await workspace.shared.read();
  const onlyReads = (flags.tests ?? flags.coverage) !== undefined && flags.run === undefined;
  const results = await (onlyReads ? readNamed(flags, workspace) : runAndRead(flags, workspace));
  const { responseCount, partial } = flags;
  const { verdict, checkpoint } = await recordRun(workspace, {
    results,
    store: 'shared',
    responseCount,
    partial,
  });
  const ranAsTheHookWould = !onlyReads && flags.run === undefined && !partial;
  if (ranAsTheHookWould) await rememberRun(workspace, checkpoint, checkpoint.tree);
  printVerdict(flags, verdict);
  return 0;
}

/** Nothing ran, so a report that was not named may be an old one, and is not looked for. */
async function readNamed({ tests = [], coverage = [] }: RecordFlags, { root }: Workspace): Promise<Results> {
  const cwd = process.cwd();
  const { files, unmatched } = await findReports({ cwd, tests, coverage });
  const results = await readReports(files, { root, cwd });
  const notices = unmatched.map(
    (pattern) => `"${pattern}" matches no file. Check the path, and that the tests wrote it.`,
  );
  return { ...results, notices: [...notices, ...results.notices] };
}

async function runAndRead(flags: RecordFlags, { config, dir, root }: Workspace): Promise<Results> {
  const { runTests } = await import('../../measuring/run-tests.js');
  // Flags are relative to where they were typed, and the configuration to the project's folder.
  const cwd = flags.run === undefined ? dir : process.cwd();
  const rebased = (globs: string[] | undefined): string[] | undefined =>
    globs?.map((glob) => (isAbsolute(glob) ? glob : join(relative(cwd, dir), glob).split(sep).join('/')));
  const { results } = await runTests({
    cwd,
    root,
    run: flags.run ?? config.run,
    tests: flags.tests ?? rebased(config.tests),
    coverage: flags.coverage ?? rebased(config.coverage),
    output: humanStream(flags),
  });
  return results;
}
