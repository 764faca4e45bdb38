import { randomUUID } from 'node:crypto';
import { readSeries } from '../../pipeline/local-series.js';
import { openWorkspace } from '../../pipeline/workspace.js';
import type { Mark } from '../../engine/checkpoint.js';
import { Refusal } from '../../engine/refusal.js';
import { describeFigures } from '../../render/figures.js';
import { logLine } from '../../render/plain.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export async function accept(flags: CommonFlags & { reason: string }): Promise<ExitCode> {
  const reason = flags.reason.trim();
  if (!reason)
    throw new Refusal('--reason is empty. Say why the change is right; it is kept in the history.');
  const workspace = await openWorkspace(process.cwd(), flags);
  const latest = (await readSeries(workspace)).checkpoints.at(-1);
  if (!latest)
    throw new Refusal(`There is no checkpoint to accept in ${workspace.shared.path}. Run \`record\` first.`);
  if (latest.partial) {
    throw new Refusal(
      'The latest checkpoint is a partial run, which cannot be a baseline. Run a full `record`, then accept.',
    );
  }

  const mark: Mark = {
    id: randomUUID(),
    kind: 'accept',
    timestamp: new Date().toISOString(),
    name: latest.name,
    branch: workspace.repository?.branch,
    commit: workspace.repository?.commit,
    checkpoint: latest.id,
    reason,
  };
  // A checkpoint of the hook or the guard is copied over, so that the accept holds in every clone.
  const bytes = latest.detail === undefined ? null : await workspace.local?.readDetailBytes(latest.detail);
  await workspace.shared.update(
    (history) => ({
      ...history,
      checkpoints: history.checkpoints.some(({ id }) => id === latest.id)
        ? history.checkpoints
        : [...history.checkpoints, { ...latest, tree: undefined }],
      marks: [...history.marks, mark],
    }),
    bytes && latest.detail ? [{ key: latest.detail, bytes }] : [],
  );

  const figures = logLine(describeFigures(latest, workspace.config.settings.metrics));
  printResult(
    flags,
    { accepted: mark },
    () => `Accepted. The new start is the latest checkpoint: ${figures}.`,
  );
  return 0;
}
