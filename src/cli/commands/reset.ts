import { createInterface } from 'node:readline/promises';
import { Refusal } from '../../base/refusal.js';
import { counted } from '../../base/wording.js';
import { nameOf } from '../../engine/model/checkpoint.js';
import { logLine } from '../../render/plain.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export async function reset(flags: CommonFlags & { yes?: boolean }): Promise<ExitCode> {
  const { shared, local } = await openWorkspace(process.cwd(), flags);
  const stores = local ? [shared, local] : [shared];
  const histories = await Promise.all(stores.map((store) => store.read()));
  const doomed = histories
    .flatMap(({ checkpoints }) => checkpoints)
    .filter((checkpoint) => flags.name === undefined || nameOf(checkpoint) === flags.name);
  const count = new Set(doomed.map(({ id }) => id)).size;

  if (
    !flags.yes &&
    !(await confirmed(`Empty the history of ${counted(count, 'checkpoint')}? A backup is kept. [y/N] `))
  ) {
    printResult(flags, { removed: 0, backups: [] }, () => 'The history was left as it is.');
    return 0;
  }
  const now = new Date();
  const backups = (await Promise.all(stores.map((store) => store.empty(flags.name, now)))).flatMap(
    (path) => path ?? [],
  );
  printResult(flags, { removed: count, backups }, () =>
    [`Removed ${counted(count, 'checkpoint')}.`, ...backups.map((path) => `Backup: ${logLine(path)}`)].join(
      '\n',
    ),
  );
  return 0;
}

async function confirmed(question: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new Refusal('reset has no terminal to ask on. Pass --yes to empty the history.');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(es)?$/i.test((await terminal.question(question).catch(() => '')).trim());
  } finally {
    terminal.close();
  }
}
