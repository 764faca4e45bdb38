import { realpathSync } from 'node:fs';
import { Refusal } from '../../base/refusal.js';
import { compareWork } from '../../compare/compare.js';
import { renderCompareText } from '../../render/compare-text.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export interface CompareFlags extends CommonFlags {
  base?: string;
  /** In seconds. */
  timeout: number;
}

const EXIT_CODES = { same: 0, different: 1, unsteady: 2 } as const;

export async function compare(words: string[], flags: CompareFlags): Promise<ExitCode> {
  if (!words[0]?.trim()) throw new Refusal('Give a command, as in: quality-ratchet compare -- node cases.js');
  const report = await compareWork(await openWorkspace(process.cwd(), flags), {
    words,
    cwd: realpathSync.native('.'),
    base: flags.base,
    timeoutSeconds: flags.timeout,
    isConfigNamed: flags.config !== undefined,
    say: (line) => process.stderr.write(`${line}...\n`),
  });
  process.stderr.write('\n');
  printResult(flags, report, (terminal) => renderCompareText(report, terminal));
  return EXIT_CODES[report.status];
}
