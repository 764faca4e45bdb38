import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import type { Results } from '../../engine/model/results.js';
import { inspectionOf, renderInspection } from '../../render/inspection.js';
import { readReports, type Place } from '../../reports/read.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

/** Asking git would take longer than reading a small report. */
function rootAbove(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : rootAbove(dirname(folder));
}

/** Expands folders, and the globs that Windows' shells leave as they are. */
async function expand(names: string[], cwd: string): Promise<string[]> {
  if (names.every((name) => existsSync(name) && !statSync(name).isDirectory())) return names;
  const { findReports } = await import('../../reports/find.js');
  const { files, unmatched } = await findReports({ cwd, tests: names, coverage: names });
  const absent = names.find((name) => unmatched.filter((pattern) => pattern === name).length > 1);
  if (absent === undefined && files.length > 0) return files;
  throw new Refusal(
    `No report matches ${absent ?? names.join(' ')}. Check the path, and that the tests wrote it.`,
  );
}

/** Lint's formats are tried only once a file has proved to be in none of the others. */
async function readAnyKind(files: string[], place: Place): Promise<Results> {
  const results = await readReports(files, place).catch(async (error: unknown) => {
    const { isLintFile } = await import('../../reports/lint/file.js');
    const lint: string[] = [];
    for (const file of files) if (await isLintFile(file)) lint.push(file);
    if (lint.length === 0) throw error;
    return readReports(
      files.filter((file) => !lint.includes(file)),
      place,
      lint,
    );
  });
  for (const { source, failure, findings } of results.lint ?? []) {
    if (failure && findings.length === 0)
      throw new Refusal(`Cannot read ${source}: ${failure}. Mend that, and run the tool again.`);
    if (failure) results.notices.push(`${source} may lack findings: ${failure}.`);
  }
  return results;
}

export async function inspect(names: string[], flags: CommonFlags): Promise<ExitCode> {
  const cwd = process.cwd();
  const results = await readAnyKind(await expand(names, cwd), { root: rootAbove(cwd) ?? cwd, cwd });
  const shown = (path: string): string => (path.startsWith(cwd) ? relative(cwd, path) : path);
  const sources = results.sources.map((source) => ({ ...source, path: shown(source.path) }));
  const printed = { ...inspectionOf(results), sources, notices: results.notices };
  printResult(flags, printed, (terminal) => renderInspection(results, shown, terminal));
  return 0;
}
